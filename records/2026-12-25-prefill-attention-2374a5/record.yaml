format: 1
id: "2026-12-25-prefill-attention-2374a5"
gate: prefill-attention
title: Prefill attention
question: "Is the project's attention faster than cuDNN's over whole sequences, and as accurate as eager PyTorch?"
verdict: pass
created: "2026-12-25T08:58:49.368477Z"
findings:
  - text: "Forward at head size 128: `gatebook` is 1.21× (1.20–1.21) as fast as `cudnn`, 2.32× (2.31–2.33) as fast as `flash`, 1.87× (1.86–1.88) as fast as `flex` (at length 4,096 only), 1.70× (1.70–1.71) as fast as `portable`."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-1024_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-1024_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-1024_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-1024_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-1024_logits-normal/arm/flash/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/flash/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/flash/time
      - case/pass-forward_head_size-128_mask-causal_length-1024_logits-normal/arm/flash/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/flash/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/flash/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/flex/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/flex/time
      - case/pass-forward_head_size-128_mask-full_length-1024_logits-normal/arm/portable/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/portable/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/portable/time
      - case/pass-forward_head_size-128_mask-causal_length-1024_logits-normal/arm/portable/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/portable/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/portable/time
  - text: "Forward at head size 64: `gatebook` is 1.12× (1.12–1.12) as fast as `cudnn`, 1.77× (1.77–1.78) as fast as `flash`, 1.40× (1.40–1.40) as fast as `flex` (at length 4,096 only), 1.26× (1.26–1.26) as fast as `portable`."
    rests_on:
      - case/pass-forward_head_size-64_mask-full_length-1024_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-full_length-1024_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-full_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-causal_length-1024_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-1024_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-full_length-1024_logits-normal/arm/flash/time
      - case/pass-forward_head_size-64_mask-full_length-4096_logits-normal/arm/flash/time
      - case/pass-forward_head_size-64_mask-full_length-16384_logits-normal/arm/flash/time
      - case/pass-forward_head_size-64_mask-causal_length-1024_logits-normal/arm/flash/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-normal/arm/flash/time
      - case/pass-forward_head_size-64_mask-causal_length-16384_logits-normal/arm/flash/time
      - case/pass-forward_head_size-64_mask-full_length-4096_logits-normal/arm/flex/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-normal/arm/flex/time
      - case/pass-forward_head_size-64_mask-full_length-1024_logits-normal/arm/portable/time
      - case/pass-forward_head_size-64_mask-full_length-4096_logits-normal/arm/portable/time
      - case/pass-forward_head_size-64_mask-full_length-16384_logits-normal/arm/portable/time
      - case/pass-forward_head_size-64_mask-causal_length-1024_logits-normal/arm/portable/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-normal/arm/portable/time
      - case/pass-forward_head_size-64_mask-causal_length-16384_logits-normal/arm/portable/time
  - text: "Backward: `gatebook` is 1.069× (1.063–1.073) as fast as `cudnn`, 2.03× (2.03–2.04) as fast as `flash`, 1.46× (1.45–1.46) as fast as `flex` (at length 4,096 only)."
    rests_on:
      - case/pass-backward_head_size-128_mask-full_length-1024_logits-normal/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-full_length-1024_logits-normal/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-causal_length-1024_logits-normal/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-causal_length-1024_logits-normal/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-full_length-1024_logits-normal/arm/flash/time
      - case/pass-backward_head_size-128_mask-full_length-4096_logits-normal/arm/flash/time
      - case/pass-backward_head_size-128_mask-full_length-16384_logits-normal/arm/flash/time
      - case/pass-backward_head_size-128_mask-causal_length-1024_logits-normal/arm/flash/time
      - case/pass-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/flash/time
      - case/pass-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/flash/time
      - case/pass-backward_head_size-128_mask-full_length-4096_logits-normal/arm/flex/time
      - case/pass-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/flex/time
  - text: "Forward on logits that climb with every block of keys, the Hopper kernel's worst case: `gatebook` is 0.609× (0.607–0.610) as fast as `cudnn`, 1.21× (1.21–1.21) as fast as `flash`, 0.929× (0.927–0.930) as fast as `portable`."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/flash/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/portable/time
  - text: "The speedup of gatebook over cudnn where pass=forward, head_size=128, logits=normal is 1.21× (1.20–1.21), the geometric mean of 6 cases. That meets the rule of at least 1.05×."
    rests_on: [rule/1]
  - text: "The speedup of gatebook over cudnn where pass=forward, head_size=128, logits=normal is between 1.058× (1.057–1.060) at pass=forward, head_size=128, mask=full, length=1024, logits=normal and 1.37× (1.37–1.38) at pass=forward, head_size=128, mask=causal, length=16384, logits=normal. That meets the rule of at least 0.97×."
    rests_on: [rule/2]
  - text: "The speedup of gatebook over cudnn where pass=forward, head_size=64 is 1.12× (1.12–1.12), the geometric mean of 6 cases. That meets the rule of at least 0.95×."
    rests_on: [rule/3]
  - text: "The speedup of gatebook over cudnn where pass=backward is 1.069× (1.063–1.073), the geometric mean of 6 cases. That meets the rule of at least 0.9×."
    rests_on: [rule/4]
  - text: "The speedup of gatebook over flash where pass=backward is 2.03× (2.03–2.04), the geometric mean of 6 cases. That meets the rule of at least 1.4×."
    rests_on: [rule/5]
  - text: "The error of gatebook is between 0.163 at pass=forward, head_size=128, mask=full, length=1024, logits=normal and 0.871 at pass=backward, head_size=128, mask=causal, length=1024, logits=normal. That meets the rule of at most 2."
    rests_on: [rule/6]
  - text: "The extra_memory ÷ input_bytes of gatebook is between 0.333× at pass=forward, head_size=128, mask=full, length=1024, logits=normal and 1.68× at pass=backward, head_size=128, mask=causal, length=16384, logits=normal. That meets the rule of at most 3×."
    rests_on: [rule/7]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 1.05
    where: {pass: forward, head_size: 128, logits: normal}
    across: geomean
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 0.97
    where: {pass: forward, head_size: 128, logits: normal}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 0.95
    where: {pass: forward, head_size: 64}
    across: geomean
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 0.9
    where: {pass: backward}
    across: geomean
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: flash
    at_least: 1.4
    where: {pass: backward}
    across: geomean
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 2.0
  - kind: bound
    outcome: pass
    arm: gatebook
    over: input_bytes
    metric: extra_memory
    at_most: 3.0
checks:
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "FlexAttention at lengths other than 4,096: it compiles for each shape. Use --set flex=all."
  - reason: "FlashAttention 3: flash_attn_interface is not installed."
provenance:
  gatebook: "0.1.0"
  command: gatebook run prefill-attention --device cuda
  options:
    passes: both
    lengths: "1024,4096,16384"
    tokens: 16384
    heads: 16
    dtype: bf16
    flex: middle
  gate_digest: "sha256:9ab3a22e0e5608ef29681747ae2cb9083b1c00a8155cb38da29e164216ebcf9d"
  kernels_digest: "sha256:fe591f71a0870d178cc14bbb7450f9fd4cb645fb65a846cb65a44e978a9bd219"
  commit: "6577161e274352d2ac3f487d8ae9a0d3ba6adb87"
  dirty: false
environment:
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128391680
  os: Linux 6.18.44 x86_64
  python: "3.12.3"
  cpu: "Intel(R) Xeon(R) Processor"
  gpu_memory_bytes: 85017493504
  compute_capability: "9.0"
  driver: "580.178.04"
  cuda: "13.0"
  cudnn: 91900
  torch: "2.11.0+cu130"
  triton: "3.6.0"
  numpy: "2.5.2"
  torch_threads: 16
ceilings:
  gemm:
    unit: FLOP/s
    better: higher
    samples: [800870000000000.0, 803586000000000.0, 803661000000000.0, 803060000000000.0, 803398000000000.0, 800162000000000.0, 803755000000000.0, 803154000000000.0, 802873000000000.0, 802366000000000.0, 802704000000000.0, 800106000000000.0]
cases:
  - id: pass-forward_head_size-128_mask-full_length-1024_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 137438953472.0}
      batch: {better: neither, value: 16}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000214624, 0.000214528, 0.000214848, 0.000214976, 0.000215136, 0.0002152, 0.00021536, 0.00021472, 0.000215104, 0.000215008, 0.000214688, 0.000214752, 0.000214944, 0.000214912, 0.000214912, 0.00021472, 0.000214688, 0.00021552, 0.000214624, 0.000214528, 0.000215424, 0.000215712, 0.000215296, 0.000215296, 0.000215264, 0.000215328, 0.00021616, 0.000214816, 0.000215008, 0.00021536, 0.00021536, 0.000215904]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.1626269541411615}
      - id: portable
        name: portable
        variant: portable
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000356416, 0.00035584, 0.000355328, 0.000358688, 0.000358848, 0.000358272, 0.000358656, 0.0003592, 0.000359296, 0.00035856, 0.000358624, 0.00036, 0.000358816, 0.00035872, 0.000358528, 0.000359264, 0.000356672, 0.000356064, 0.000355264, 0.000355776, 0.000358976, 0.000359392, 0.000358656, 0.000359648, 0.000358592, 0.000358816, 0.000359168, 0.000358592, 0.000358624, 0.000359424, 0.00035888, 0.000358976]
          error: {better: lower, value: 0.12666223957596898}
      - id: cudnn
        name: cudnn
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000226912, 0.00022704, 0.000226976, 0.000227168, 0.000227424, 0.000227424, 0.000227744, 0.000228224, 0.000227424, 0.000228416, 0.000228032, 0.000227808, 0.000227904, 0.000227904, 0.000227136, 0.000227648, 0.000226944, 0.000227072, 0.00022688, 0.000227296, 0.000228128, 0.000227776, 0.00022736, 0.00022736, 0.00022832, 0.000227744, 0.000228224, 0.00022768, 0.000227712, 0.000228224, 0.000227744, 0.000227936]
          error: {better: lower, value: 0.12666223957596898}
      - id: flash
        name: flash
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000412768, 0.000412528, 0.00041568, 0.0004156, 0.000416272, 0.000415968, 0.000416912, 0.000416688, 0.000417152, 0.000415696, 0.000417648, 0.000416752, 0.000416416, 0.000417296, 0.000416896, 0.000416576, 0.000412688, 0.0004128, 0.00041304, 0.000413264, 0.00041728, 0.000416128, 0.00041608, 0.00041656, 0.000417232, 0.000416832, 0.000416016, 0.0004172, 0.000417536, 0.000416464, 0.000416816, 0.000416544]
          error: {better: lower, value: 0.11129203680203639}
  - id: pass-forward_head_size-128_mask-full_length-4096_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000704608, 0.000705888, 0.00070736, 0.000706656, 0.000705472, 0.000704224, 0.000704832, 0.000704256, 0.0007088, 0.000702528, 0.00070288, 0.00070224, 0.00070128, 0.000702176, 0.00070176, 0.000703808, 0.000704096, 0.000704544, 0.000703104, 0.000703424, 0.000704576, 0.000703392, 0.000703936, 0.000702464, 0.000701664, 0.0007016, 0.00070128, 0.0007, 0.00070048, 0.000700704]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40219068398677255}
      - id: portable
        name: portable
        variant: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00128682, 0.00128147, 0.00130205, 0.00122685, 0.00128077, 0.00125744, 0.00125165, 0.00127152, 0.00126074, 0.00124262, 0.00124214, 0.00122867, 0.00122714, 0.00122726, 0.00122864, 0.00122685, 0.00126845, 0.00126832, 0.00123958, 0.00127952, 0.00127923, 0.00127853, 0.00124848, 0.00123901, 0.00123491, 0.00122291, 0.00124051, 0.0012392, 0.00124006, 0.0012401]
          error: {better: lower, value: 0.32349293489671527}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000830672, 0.000853776, 0.000845392, 0.000843472, 0.000817216, 0.0008252, 0.000833648, 0.000839024, 0.000819072, 0.000819888, 0.000819776, 0.000822144, 0.000818096, 0.00081528, 0.000817024, 0.000816112, 0.000832272, 0.0008336, 0.00085664, 0.000840032, 0.000839744, 0.000819712, 0.000819856, 0.000817552, 0.000815936, 0.00081576, 0.000816864, 0.000818768, 0.000820192, 0.000817072]
          error: {better: lower, value: 0.32349293489671527}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00168146, 0.00169904, 0.00167038, 0.00167064, 0.0016369, 0.0016393, 0.00166264, 0.00166021, 0.00171029, 0.00161904, 0.00162842, 0.00162602, 0.00162386, 0.00160163, 0.00163872, 0.00165491, 0.00165427, 0.00169304, 0.0016556, 0.00167338, 0.00166856, 0.0016252, 0.00162603, 0.00160848, 0.00160426, 0.00159112, 0.00161525, 0.00162982, 0.00164088, 0.00161518]
          error: {better: lower, value: 0.3624019008296725}
      - id: flex
        name: flex
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00121709, 0.00124422, 0.00123107, 0.00122787, 0.00122995, 0.00119277, 0.00121882, 0.00121462, 0.0012249, 0.00119024, 0.00119469, 0.0011936, 0.0011761, 0.00118682, 0.00118416, 0.00121539, 0.00121251, 0.00121648, 0.00118906, 0.00122518, 0.00122675, 0.00119408, 0.00119606, 0.0011857, 0.00118118, 0.00116909, 0.00119418, 0.00119434, 0.00118858, 0.00120557]
          error: {better: lower, value: 0.32349293489671527}
  - id: pass-forward_head_size-128_mask-full_length-16384_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2199023255552.0}
      batch: {better: neither, value: 1}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00263734, 0.00263302, 0.00261718, 0.0026167, 0.00262038, 0.00261891, 0.00262675, 0.00262614, 0.00268518, 0.00264179, 0.00264077, 0.00276323, 0.00262186, 0.00262486, 0.00262496, 0.00262576, 0.00263082, 0.00263379, 0.00268077, 0.0026385, 0.0026295, 0.0026335, 0.0026384, 0.00263098, 0.0026193, 0.00261821, 0.00262496, 0.0026265, 0.00263091, 0.00268214, 0.00263229, 0.00263562, 0.00283226, 0.00282454, 0.00275504, 0.00288867]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.2174248194092898}
      - id: portable
        name: portable
        variant: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0048784, 0.00486096, 0.00485008, 0.00466998, 0.00466832, 0.00467018, 0.00463958, 0.0047897, 0.00505741, 0.00496275, 0.00491891, 0.00470771, 0.0047072, 0.00457408, 0.00474934, 0.00479091, 0.00479066, 0.0048327, 0.0050559, 0.00492035, 0.00485462, 0.00492032, 0.00487933, 0.00477699, 0.00455082, 0.00466803, 0.00466826, 0.00478934, 0.00483328, 0.00487958, 0.00487952, 0.00492835, 0.00518381, 0.00535827, 0.00520326, 0.00505898]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00324192, 0.00321379, 0.00321277, 0.00315888, 0.00316486, 0.00315846, 0.00315379, 0.00317075, 0.00330134, 0.0032977, 0.00326979, 0.0031648, 0.0031471, 0.00314538, 0.00317114, 0.00318774, 0.00319059, 0.0032129, 0.00321146, 0.00327491, 0.00321558, 0.00324832, 0.00326944, 0.00315344, 0.00316477, 0.00315798, 0.00315862, 0.00321389, 0.00321318, 0.00324976, 0.00324083, 0.00324582, 0.00324682, 0.00353811, 0.00345597, 0.00340682]
          error: {better: lower, value: 0.2174248194092898}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00657456, 0.00652598, 0.00613341, 0.00613341, 0.00629283, 0.00629123, 0.00613389, 0.0064568, 0.00682026, 0.00669498, 0.00663494, 0.00681174, 0.00636029, 0.00603232, 0.00642672, 0.00645814, 0.0064592, 0.00650784, 0.0068216, 0.00663542, 0.00651558, 0.00651603, 0.00657539, 0.00614902, 0.00634563, 0.00634304, 0.00629094, 0.00650282, 0.00662749, 0.00681859, 0.00657542, 0.00657514, 0.00682115, 0.00730726, 0.00713056, 0.00716413]
          error: {better: lower, value: 0.2174248194092898}
  - id: pass-forward_head_size-128_mask-causal_length-1024_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 68719476736.0}
      batch: {better: neither, value: 16}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00013752, 0.000137056, 0.00013808, 0.000137472, 0.000136688, 0.000136992, 0.00013648, 0.000137184, 0.000136512, 0.00013688, 0.000137104, 0.000137184, 0.000136992, 0.000136976, 0.0001372, 0.000136448, 0.000136624, 0.000136992, 0.000136832, 0.0001364, 0.000137008, 0.00013672, 0.000136736, 0.000136576, 0.000136816, 0.000136912, 0.000136656, 0.000136928, 0.000136688, 0.000136848, 0.000136768, 0.000136992]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.20361351143551293}
      - id: portable
        name: portable
        variant: portable
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000233824, 0.000233856, 0.000232672, 0.000233472, 0.000233024, 0.000231392, 0.000230944, 0.000231744, 0.000231104, 0.00023136, 0.000231584, 0.000230944, 0.000231136, 0.000230848, 0.000231488, 0.000231648, 0.000231904, 0.000231584, 0.00023168, 0.000231104, 0.000231968, 0.000231488, 0.000231392, 0.000231456, 0.000231872, 0.000231648, 0.000231904, 0.000231136, 0.000230784, 0.000230336, 0.000230656, 0.00023072]
          error: {better: lower, value: 0.20361351143551293}
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000160448, 0.000160112, 0.000160432, 0.000159936, 0.000159504, 0.000159136, 0.00015896, 0.000158704, 0.000159056, 0.000159712, 0.000159184, 0.000159216, 0.000159312, 0.000158896, 0.000159024, 0.000158736, 0.000158832, 0.00015984, 0.000159024, 0.000159344, 0.000158784, 0.000159216, 0.00015904, 0.000159328, 0.000158752, 0.000159056, 0.000158976, 0.0001588, 0.000158864, 0.000158672, 0.00015824, 0.00015848]
          error: {better: lower, value: 0.20361351143551293}
      - id: flash
        name: flash
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000281696, 0.00028256, 0.000283392, 0.00028112, 0.000280896, 0.00027808, 0.000281152, 0.000278944, 0.000279552, 0.00028064, 0.000281376, 0.00028, 0.000279552, 0.000279584, 0.00027952, 0.000278528, 0.000279232, 0.000281408, 0.000279104, 0.00027968, 0.000280224, 0.000278944, 0.000278048, 0.000280448, 0.000278816, 0.000278848, 0.000280768, 0.0002784, 0.000279232, 0.000279456, 0.000277312, 0.00027904]
          error: {better: lower, value: 0.20361351143551293}
  - id: pass-forward_head_size-128_mask-causal_length-4096_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 274877906944.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000373024, 0.000375232, 0.000375552, 0.000376, 0.00037456, 0.000374496, 0.000375424, 0.000373888, 0.000374272, 0.000375296, 0.000375744, 0.000376576, 0.000374464, 0.000374016, 0.000373824, 0.000375424, 0.000375776, 0.000375648, 0.000375424, 0.00037376, 0.00037504, 0.000378176, 0.000375872, 0.000373984, 0.000374656, 0.000373856, 0.000374496, 0.000374272, 0.000373664, 0.000373792]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5304526853794872}
      - id: portable
        name: portable
        variant: portable
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00058944, 0.0006084, 0.00060584, 0.000605472, 0.000596576, 0.000594048, 0.00060776, 0.000600144, 0.000598672, 0.000604048, 0.000613392, 0.000610208, 0.000598544, 0.000598064, 0.000593968, 0.000593184, 0.000610704, 0.00060272, 0.000604976, 0.000593104, 0.000604272, 0.000626384, 0.000604192, 0.000603152, 0.000597952, 0.000594464, 0.000594496, 0.000596784, 0.000591712, 0.000603552]
          error: {better: lower, value: 0.5304526853794872}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000474848, 0.000485568, 0.00048448, 0.00048192, 0.000476, 0.000485952, 0.000484992, 0.000479968, 0.000479424, 0.000481984, 0.000492, 0.000485696, 0.0004784, 0.000482752, 0.000477024, 0.00048064, 0.000486848, 0.000479744, 0.000482464, 0.000483136, 0.000482912, 0.000502912, 0.00048288, 0.000481344, 0.000479424, 0.00047872, 0.000476096, 0.000478592, 0.000479872, 0.000482976]
          error: {better: lower, value: 0.5304526853794872}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000918384, 0.000932352, 0.000937632, 0.0009284, 0.000928544, 0.00093624, 0.00092744, 0.000926992, 0.000904896, 0.000911504, 0.000947648, 0.000934976, 0.000919552, 0.000952864, 0.000932912, 0.000940752, 0.000944144, 0.000918656, 0.000933488, 0.000917568, 0.000970752, 0.000971376, 0.000935168, 0.000908864, 0.00092104, 0.000913104, 0.000905008, 0.000922608, 0.0009088, 0.000911712]
          error: {better: lower, value: 0.5304526853794872}
      - id: flex
        name: flex
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000753376, 0.000755008, 0.00077232, 0.000772608, 0.000757696, 0.000757952, 0.000773216, 0.000772256, 0.000755072, 0.000771072, 0.000784032, 0.000777952, 0.000766016, 0.000797376, 0.00076464, 0.0007776, 0.000777216, 0.000778016, 0.000758848, 0.000758144, 0.00080256, 0.000802272, 0.000770944, 0.0007608, 0.00076368, 0.000758784, 0.000753344, 0.000757792, 0.000756544, 0.00075312]
          error: {better: lower, value: 0.5304526853794872}
  - id: pass-forward_head_size-128_mask-causal_length-16384_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776.0}
      batch: {better: neither, value: 1}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00132774, 0.00132851, 0.00134006, 0.0013392, 0.00134086, 0.00133469, 0.00133814, 0.0013335, 0.00133334, 0.00133421, 0.00133126, 0.00133002, 0.0013329, 0.0013321, 0.00133418, 0.00133574, 0.00133667, 0.00132608, 0.0013264, 0.00132688, 0.00133008, 0.0013319, 0.00133379, 0.00133434, 0.00133395, 0.00132986, 0.00134205, 0.00133427, 0.00133763, 0.00133987, 0.00134032, 0.00133917, 0.00133843, 0.00133978, 0.0013369, 0.00133414]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.3844639487136301}
      - id: portable
        name: portable
        variant: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00219366, 0.00217579, 0.0022343, 0.0022348, 0.00223464, 0.00223275, 0.00220554, 0.00220507, 0.00220426, 0.00220352, 0.00219414, 0.00217512, 0.00219365, 0.0022025, 0.00221534, 0.00221683, 0.00217568, 0.00217494, 0.00213842, 0.00213728, 0.00213762, 0.00219552, 0.00220149, 0.0021925, 0.00219213, 0.0021952, 0.00221147, 0.0022099, 0.00223514, 0.00223587, 0.00223586, 0.00223461, 0.0022343, 0.00223757, 0.00225538, 0.00215885]
          error: {better: lower, value: 0.3844639487136301}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0018336, 0.00181885, 0.00186864, 0.00186115, 0.00185413, 0.00186363, 0.00182555, 0.00183085, 0.00182235, 0.00182342, 0.00181858, 0.00181038, 0.00180955, 0.00184502, 0.00183378, 0.00184517, 0.00181326, 0.00182058, 0.00178674, 0.00178459, 0.00177747, 0.00182418, 0.0018261, 0.0018012, 0.00181286, 0.00183005, 0.00186531, 0.00184006, 0.00185776, 0.00187798, 0.00185536, 0.0018676, 0.00183267, 0.00187563, 0.00188168, 0.00183528]
          error: {better: lower, value: 0.3844639487136301}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00374678, 0.00371773, 0.003772, 0.00379805, 0.00372003, 0.0038208, 0.00375101, 0.00367949, 0.0037192, 0.0037159, 0.00368013, 0.00369174, 0.00371638, 0.00381248, 0.00375315, 0.00370077, 0.00377808, 0.00356288, 0.00357082, 0.00367184, 0.00371174, 0.00371267, 0.00368717, 0.0037536, 0.00363869, 0.00379856, 0.00375386, 0.0036616, 0.003804, 0.00384365, 0.00381968, 0.00375722, 0.00369389, 0.00382934, 0.00372637, 0.00372259]
          error: {better: lower, value: 0.3844639487136301}
  - id: pass-forward_head_size-64_mask-full_length-1024_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 68719476736.0}
      batch: {better: neither, value: 16}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000151232, 0.000151136, 0.000151168, 0.000150848, 0.000149824, 0.000149984, 0.000150368, 0.000150464, 0.000149984, 0.000149888, 0.000150176, 0.000150912, 0.000151168, 0.000150496, 0.000151008, 0.000150464, 0.000150464, 0.000150144, 0.000149952, 0.000150112, 0.000149824, 0.0001496, 0.000149408, 0.000149792, 0.000149312, 0.000150336, 0.000149856, 0.000150304, 0.00015024, 0.000150272, 0.000150208, 0.000149824]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.24466628419109854}
      - id: portable
        name: portable
        variant: portable
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000195312, 0.000195104, 0.0001952, 0.000195024, 0.000194256, 0.000193984, 0.000194112, 0.000194192, 0.000194112, 0.000193904, 0.000194224, 0.000194592, 0.000194656, 0.000194688, 0.000194624, 0.000194, 0.000194096, 0.000194, 0.000193808, 0.000194176, 0.000193888, 0.000193584, 0.000193328, 0.000193648, 0.000193568, 0.000194224, 0.000194048, 0.000194112, 0.000194144, 0.000194032, 0.000193424, 0.000193856]
          error: {better: lower, value: 0.24466628419109854}
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00016344, 0.000163312, 0.000163024, 0.000163568, 0.00016224, 0.000162704, 0.000162304, 0.000162576, 0.000162048, 0.00016208, 0.000162128, 0.000162736, 0.000162624, 0.000162688, 0.000162832, 0.000161936, 0.000162496, 0.000162368, 0.000162368, 0.000162384, 0.000161888, 0.000162416, 0.000161936, 0.000161776, 0.000161904, 0.00016256, 0.000162304, 0.000162752, 0.000162496, 0.0001628, 0.000162288, 0.000162736]
          error: {better: lower, value: 0.24466628419109854}
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000249968, 0.000249248, 0.000249776, 0.000249216, 0.00024768, 0.00024728, 0.000247488, 0.000248208, 0.00024784, 0.000247744, 0.000248016, 0.000248592, 0.000248416, 0.000249104, 0.000249136, 0.000247456, 0.000248112, 0.000247248, 0.000248112, 0.00024768, 0.00024728, 0.000247072, 0.000247296, 0.000246544, 0.0002472, 0.000247456, 0.000247344, 0.00024808, 0.000248208, 0.000247824, 0.000247344, 0.000246704]
          error: {better: lower, value: 0.24466628419109854}
  - id: pass-forward_head_size-64_mask-full_length-4096_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 274877906944.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000527232, 0.000527888, 0.00052872, 0.000529136, 0.000528784, 0.00053888, 0.000539424, 0.000535504, 0.000540688, 0.000531552, 0.000529936, 0.000548768, 0.000549488, 0.00053808, 0.000539616, 0.000539296, 0.000531632, 0.000531248, 0.000530992, 0.00053096, 0.000531072, 0.000530464, 0.000530464, 0.00054104, 0.00053976, 0.000539472, 0.00053104, 0.00053264, 0.000540848, 0.00053992]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.3630355428934534}
      - id: portable
        name: portable
        variant: portable
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000671328, 0.000674368, 0.00067328, 0.000674272, 0.000673984, 0.000673536, 0.0006872, 0.000677184, 0.00067872, 0.000678528, 0.000675456, 0.000676064, 0.000701568, 0.000686752, 0.000686656, 0.00067824, 0.000678464, 0.000677088, 0.000676992, 0.000675776, 0.000676768, 0.000676096, 0.000675584, 0.000689504, 0.000690336, 0.000677088, 0.00067696, 0.000679136, 0.000689728, 0.00068912]
          error: {better: lower, value: 0.4906064993332692}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000574336, 0.000574304, 0.000572912, 0.000571552, 0.000571856, 0.000585424, 0.000585984, 0.00057608, 0.000577392, 0.0005764, 0.000574464, 0.000574768, 0.000596656, 0.00058432, 0.000583488, 0.000576704, 0.000576064, 0.000575856, 0.000575456, 0.000575488, 0.000575504, 0.000575616, 0.000575424, 0.000592032, 0.000586064, 0.000584048, 0.000576144, 0.000576432, 0.000577536, 0.000583968]
          error: {better: lower, value: 0.4906064993332692}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000908544, 0.000909936, 0.000910608, 0.000908944, 0.000909888, 0.00093168, 0.000930864, 0.00091608, 0.000932528, 0.000917744, 0.000917088, 0.000916672, 0.00094416, 0.000931712, 0.000931808, 0.000916912, 0.000916016, 0.000916192, 0.000916, 0.000914848, 0.000916816, 0.000915248, 0.000948464, 0.000948384, 0.00093128, 0.000931088, 0.000916176, 0.00091488, 0.000933024, 0.000932528]
          error: {better: lower, value: 0.3630355428934534}
      - id: flex
        name: flex
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00068096, 0.000682336, 0.000682976, 0.000683008, 0.0006808, 0.000697152, 0.000698592, 0.000686784, 0.000687264, 0.000685696, 0.00068496, 0.000710176, 0.000709248, 0.000696224, 0.000698048, 0.000686176, 0.000686912, 0.000686464, 0.000686464, 0.000683808, 0.000685632, 0.000684512, 0.000711104, 0.000712448, 0.000697856, 0.0006968, 0.000686848, 0.000685696, 0.000697632, 0.000696576]
          error: {better: lower, value: 0.4906064993332692}
  - id: pass-forward_head_size-64_mask-full_length-16384_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776.0}
      batch: {better: neither, value: 1}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00200866, 0.00201005, 0.00201923, 0.00206277, 0.00209312, 0.00209467, 0.00207629, 0.00207224, 0.00216691, 0.00213731, 0.00214646, 0.00213565, 0.00213522, 0.00214483, 0.00202435, 0.0020208, 0.00211315, 0.00211088, 0.00208738, 0.00208872, 0.00203843, 0.00204056, 0.00203693, 0.0020392, 0.00203762, 0.00205266, 0.00204968, 0.00205899, 0.00204606, 0.00204813, 0.0020627, 0.00209189]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.44390480361029244}
      - id: portable
        name: portable
        variant: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00260294, 0.00254234, 0.00259597, 0.0026144, 0.00265075, 0.00265222, 0.00263549, 0.00258595, 0.00273702, 0.00270976, 0.00273814, 0.00270806, 0.00273155, 0.00270816, 0.00256333, 0.00256224, 0.00265725, 0.00265443, 0.0026457, 0.00264589, 0.00258211, 0.0025825, 0.00258326, 0.00258691, 0.00258278, 0.00262502, 0.00260278, 0.00260976, 0.00260176, 0.00259098, 0.00261466, 0.00260115]
          error: {better: lower, value: 0.44390480361029244}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00223149, 0.00218314, 0.0021865, 0.00222789, 0.00223864, 0.00226366, 0.00224837, 0.00222923, 0.00234699, 0.00231027, 0.00231552, 0.00229931, 0.00228902, 0.00220592, 0.00218656, 0.00218907, 0.00228224, 0.00227997, 0.00226771, 0.00223674, 0.00220786, 0.00220642, 0.00223181, 0.00220712, 0.00220675, 0.00222022, 0.00222136, 0.00223189, 0.00222042, 0.00221718, 0.00221478, 0.00222013]
          error: {better: lower, value: 0.44390480361029244}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00352147, 0.00349866, 0.00352189, 0.00358845, 0.00364026, 0.0036399, 0.00362179, 0.00361165, 0.00377638, 0.00371814, 0.0037217, 0.00372224, 0.00368003, 0.00369114, 0.00352173, 0.00352109, 0.00367338, 0.00367242, 0.00364176, 0.00364189, 0.00355069, 0.00354986, 0.00355062, 0.0035504, 0.00355126, 0.00360995, 0.00356509, 0.00358454, 0.00356646, 0.00357606, 0.00356256, 0.00355795]
          error: {better: lower, value: 0.44390480361029244}
  - id: pass-forward_head_size-64_mask-causal_length-1024_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 34359738368.0}
      batch: {better: neither, value: 16}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000100432, 0.000101024, 0.00010096, 0.000100224, 0.0001004, 9.984e-05, 9.9744e-05, 0.000100832, 0.000100368, 0.000100112, 9.9936e-05, 9.9984e-05, 0.0001004, 0.000100528, 0.000100112, 9.9904e-05, 0.00010024, 0.000100576, 0.000100224, 9.9792e-05, 0.00010016, 0.000100288, 0.000100656, 0.000100144, 0.000100624, 0.000100256, 9.9632e-05, 9.9808e-05]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5275213348894959}
      - id: portable
        name: portable
        variant: portable
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000123872, 0.000124192, 0.000123712, 0.000123744, 0.000122976, 0.00012304, 0.0001232, 0.000122944, 0.000123136, 0.000123072, 0.00012288, 0.00012304, 0.0001232, 0.000123712, 0.000123488, 0.000123328, 0.00012368, 0.000122688, 0.0001224, 0.000122496, 0.000122592, 0.000123264, 0.000123424, 0.000123776, 0.000123712, 0.000123008, 0.000123232, 0.00012272]
          error: {better: lower, value: 0.5275213348894959}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00011016, 0.000110272, 0.000110192, 0.00011016, 0.000109056, 0.000109136, 0.000109024, 0.000109312, 0.000109152, 0.00010928, 0.000109344, 0.000108816, 0.000109824, 0.00010992, 0.000109936, 0.00010968, 0.00010872, 0.000108944, 0.000108816, 0.000109088, 0.000108736, 0.000109904, 0.000109488, 0.000109744, 0.00010944, 0.000109088, 0.000109152, 0.000109472]
          error: {better: lower, value: 0.5275213348894959}
      - id: flash
        name: flash
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000172944, 0.000173008, 0.000173248, 0.000171616, 0.000172384, 0.000170416, 0.000171376, 0.000171616, 0.000172704, 0.00017184, 0.00017208, 0.000172064, 0.00017184, 0.000172048, 0.00017296, 0.000171264, 0.000171072, 0.000171152, 0.000171136, 0.000171344, 0.000172256, 0.000172448, 0.000171648, 0.000172576, 0.000172144, 0.000171456, 0.000172976, 0.000171248]
          error: {better: lower, value: 0.5275213348894959}
  - id: pass-forward_head_size-64_mask-causal_length-4096_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 137438953472.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000277248, 0.000276064, 0.00027664, 0.000277344, 0.000277632, 0.000277888, 0.000277344, 0.000277408, 0.000278112, 0.000276768, 0.000276768, 0.000276992, 0.000276768, 0.00027696, 0.000277312, 0.000277632, 0.000278112, 0.000278304, 0.000277376, 0.000277792, 0.000278208, 0.000278624, 0.000278208, 0.0002784, 0.00027856, 0.000279008, 0.000279584, 0.000276832, 0.000277504, 0.000276864]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5363476085591592}
      - id: portable
        name: portable
        variant: portable
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000346048, 0.00034352, 0.000343904, 0.000343936, 0.0003448, 0.000344832, 0.000345184, 0.000344448, 0.000344896, 0.000343104, 0.00034256, 0.000343232, 0.000343072, 0.000343136, 0.00034464, 0.000345408, 0.000345408, 0.000344704, 0.0003448, 0.00034528, 0.000345248, 0.000344352, 0.000346368, 0.000345728, 0.000345696, 0.000345984, 0.000345344, 0.000344288, 0.000343488, 0.000344064]
          error: {better: lower, value: 0.5363476085591592}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000332048, 0.000330192, 0.000329632, 0.000329824, 0.000329872, 0.000330288, 0.000331088, 0.000331024, 0.000330608, 0.000329264, 0.00032944, 0.000329312, 0.000328992, 0.00033064, 0.000330352, 0.000330864, 0.000330832, 0.000331024, 0.000330768, 0.000330432, 0.000330848, 0.0003308, 0.00033152, 0.000331024, 0.000332016, 0.000331872, 0.000331776, 0.000329776, 0.00032984, 0.000329696]
          error: {better: lower, value: 0.5363476085591592}
      - id: flash
        name: flash
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0005224, 0.00051488, 0.000517984, 0.000516128, 0.000517376, 0.00052144, 0.000516864, 0.000514752, 0.000518048, 0.000516064, 0.000511232, 0.00051376, 0.000517472, 0.000516448, 0.000521376, 0.000512384, 0.000518272, 0.000513024, 0.00051744, 0.000514016, 0.00051712, 0.000521408, 0.000517024, 0.000519584, 0.000519712, 0.000518368, 0.000514432, 0.00052096, 0.000516864, 0.000518176]
          error: {better: lower, value: 0.5363476085591592}
      - id: flex
        name: flex
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000421024, 0.000417328, 0.00042056, 0.00042, 0.000420048, 0.000419056, 0.000418128, 0.000419424, 0.000418992, 0.000417728, 0.000418624, 0.000418288, 0.000420736, 0.000418624, 0.000420704, 0.000420064, 0.000420672, 0.000423472, 0.000423392, 0.000423472, 0.000421264, 0.000422544, 0.000419456, 0.00042072, 0.0004252, 0.000420144, 0.000418544, 0.00041808, 0.00041832, 0.000421568]
          error: {better: lower, value: 0.5363476085591592}
  - id: pass-forward_head_size-64_mask-causal_length-16384_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      batch: {better: neither, value: 1}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00100517, 0.000995216, 0.00101006, 0.00100474, 0.00101168, 0.00102621, 0.00102622, 0.00100418, 0.00100422, 0.00102854, 0.00102763, 0.00103038, 0.00101261, 0.00101805, 0.0010149, 0.0010133, 0.00101406, 0.00101749, 0.00100781, 0.00100635, 0.0010107, 0.00100336, 0.00100328, 0.00101421, 0.00100336, 0.000999328, 0.000993344, 0.00101432, 0.00101344, 0.00101429, 0.00100568, 0.0010049]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.6041884274712817}
      - id: portable
        name: portable
        variant: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00124701, 0.00124858, 0.00125411, 0.00124496, 0.00125402, 0.00127491, 0.00124784, 0.00124656, 0.00125251, 0.00127722, 0.00127654, 0.00127603, 0.00124864, 0.00127597, 0.0012585, 0.00125766, 0.00125587, 0.00127754, 0.00125181, 0.00125082, 0.00125469, 0.00127488, 0.0012448, 0.0012455, 0.00124627, 0.00124595, 0.00123779, 0.00125754, 0.00125731, 0.00125891, 0.00125731, 0.00123619]
          error: {better: lower, value: 0.6041884274712817}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00122256, 0.00121258, 0.00123037, 0.00122093, 0.0012192, 0.00124938, 0.0012217, 0.00121962, 0.0012312, 0.00123277, 0.00125296, 0.0012519, 0.00125072, 0.00125146, 0.00123574, 0.00123194, 0.00123251, 0.00123658, 0.00125014, 0.00123098, 0.00124944, 0.0012503, 0.00122282, 0.00122294, 0.00122355, 0.0012264, 0.00121242, 0.00123258, 0.00123187, 0.00123248, 0.00122595, 0.00121088]
          error: {better: lower, value: 0.6041884274712817}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00197322, 0.00199784, 0.00198638, 0.00199934, 0.00198035, 0.00200734, 0.00205406, 0.0019956, 0.00199314, 0.00201109, 0.00201798, 0.00204208, 0.00198445, 0.00201261, 0.00199189, 0.00200021, 0.00200571, 0.00200434, 0.00196715, 0.00202595, 0.00202037, 0.00203467, 0.00198397, 0.00199763, 0.00196414, 0.00198557, 0.00198437, 0.00197573, 0.00196299, 0.00199998, 0.00197736, 0.00198261]
          error: {better: lower, value: 0.6041884274712817}
  - id: pass-forward_head_size-128_mask-full_length-4096_logits-climbing
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 4096
      logits: climbing
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00133642, 0.00133978, 0.00132758, 0.00134246, 0.00134026, 0.00133018, 0.00133034, 0.00132787, 0.00132982, 0.00132707, 0.00129526, 0.00129344, 0.00128368, 0.00127606, 0.00131555, 0.00129389, 0.00137162, 0.00136147, 0.00133043, 0.00132934, 0.00133616, 0.00133226, 0.00132874, 0.0013352, 0.00130035, 0.00130077, 0.00132883, 0.00133648, 0.00134723, 0.00134269, 0.00133482, 0.00132688]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.22837937058116972}
      - id: portable
        name: portable
        variant: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00123539, 0.00123437, 0.00124602, 0.00124566, 0.00123619, 0.00123526, 0.00123459, 0.00123517, 0.00123446, 0.00122422, 0.00122352, 0.0012041, 0.00119373, 0.00119357, 0.00122342, 0.00122355, 0.001196, 0.00126851, 0.00123597, 0.00123568, 0.00123472, 0.00123651, 0.00123373, 0.00123418, 0.00120502, 0.00123402, 0.00123386, 0.0012344, 0.00124605, 0.0012455, 0.00124563, 0.00123402]
          error: {better: lower, value: 0.22837937058116972}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000808768, 0.00080992, 0.000808768, 0.000816768, 0.000813856, 0.000807936, 0.00080896, 0.000809184, 0.000809024, 0.000808896, 0.0008008, 0.00078816, 0.00078352, 0.00078288, 0.000800352, 0.00080048, 0.000785344, 0.000813504, 0.000811072, 0.000809696, 0.000810048, 0.000814464, 0.000811136, 0.000789632, 0.000791008, 0.000808288, 0.000808896, 0.00080864, 0.000815936, 0.000817952, 0.000817376, 0.000809024]
          error: {better: lower, value: 0.22837937058116972}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00161222, 0.00161149, 0.001612, 0.00162342, 0.00161312, 0.00161176, 0.00161194, 0.00161133, 0.0016116, 0.00161168, 0.00159762, 0.00157149, 0.00155819, 0.00155853, 0.00154498, 0.00156237, 0.0015595, 0.00165571, 0.00161227, 0.00161173, 0.0016135, 0.00161323, 0.00161254, 0.00157155, 0.00157334, 0.00161158, 0.00161205, 0.00161163, 0.0016151, 0.00162616, 0.00162614, 0.00161114]
          error: {better: lower, value: 0.22837937058116972}
  - id: pass-backward_head_size-128_mask-full_length-1024_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: full
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 343597383680.0}
      batch: {better: neither, value: 16}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0007896, 0.000793216, 0.000789248, 0.000789568, 0.000788928, 0.000788928, 0.000790208, 0.000788832, 0.000789856, 0.000789216, 0.000789856, 0.000792672, 0.000790528, 0.00078928, 0.00079024, 0.0007888, 0.000788576, 0.000789024, 0.000789824, 0.000787392, 0.00079248, 0.000790528, 0.000789856, 0.000789408, 0.000789088, 0.000790112, 0.000790912, 0.00079104, 0.000790144, 0.000792352, 0.000789856, 0.000790432, 0.000790048, 0.000787744, 0.000788512, 0.000787552]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.316352793773456}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000818368, 0.00081728, 0.000819568, 0.00081832, 0.00081952, 0.000819616, 0.000818992, 0.000819248, 0.000820832, 0.000817424, 0.000820064, 0.000819264, 0.000819552, 0.000820224, 0.000819424, 0.000821712, 0.000816608, 0.000818176, 0.000820656, 0.000818944, 0.000818224, 0.00081784, 0.00081712, 0.000816464, 0.000819296, 0.000819408, 0.000818528, 0.00082168, 0.00081888, 0.000817024, 0.000818848, 0.000819344, 0.000821568, 0.000819568, 0.000819104, 0.000819696]
          error: {better: lower, value: 0.43420251918343555}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00154317, 0.00153966, 0.00154675, 0.00154141, 0.00154203, 0.00154366, 0.00154288, 0.00154906, 0.00154478, 0.00154672, 0.00154365, 0.00154139, 0.00154366, 0.00153974, 0.00154291, 0.00154242, 0.00154525, 0.00154462, 0.00154024, 0.00154478, 0.00154029, 0.00154091, 0.0015429, 0.0015419, 0.0015399, 0.00154486, 0.0015475, 0.0015419, 0.00154394, 0.00154571, 0.00154704, 0.00154536, 0.00154523, 0.00154558, 0.00154282, 0.00154227]
          error: {better: lower, value: 0.316352793773456}
  - id: pass-backward_head_size-128_mask-full_length-4096_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: full
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00232725, 0.00232973, 0.00233011, 0.00232882, 0.00232714, 0.0023297, 0.00241542, 0.00232739, 0.00233203, 0.00233707, 0.00233434, 0.00233349, 0.00233974, 0.00234098, 0.00233397, 0.00233522, 0.00238547, 0.00233248, 0.00237906, 0.00237603, 0.00264837, 0.00233613, 0.00233648, 0.00233501, 0.00233645, 0.00241955, 0.00240062, 0.00233944]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.35986816905013347}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00244806, 0.00245178, 0.00245325, 0.002452, 0.00245486, 0.00244749, 0.00245395, 0.00245362, 0.00245062, 0.00245906, 0.00245995, 0.00245686, 0.00245954, 0.00246083, 0.00245906, 0.00245542, 0.00245592, 0.00245794, 0.00245467, 0.00245891, 0.00245886, 0.00246053, 0.00246174, 0.00245942, 0.00245872, 0.00248419, 0.00248549, 0.00246147]
          error: {better: lower, value: 0.35986816905013347}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00482682, 0.00482803, 0.00486522, 0.0048169, 0.00482272, 0.00482166, 0.0048287, 0.0048303, 0.00482819, 0.00482886, 0.0048215, 0.00484688, 0.00496646, 0.00486189, 0.0048192, 0.0048296, 0.00483235, 0.00482816, 0.00482416, 0.00482432, 0.00483171, 0.00482717, 0.00483878, 0.00482794, 0.0048313, 0.00497395, 0.00497661, 0.00486589]
          error: {better: lower, value: 0.35986816905013347}
      - id: flex
        name: flex
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00332387, 0.00332883, 0.00335498, 0.00332477, 0.00332371, 0.00332598, 0.00332774, 0.00333072, 0.00332464, 0.00333494, 0.0033263, 0.00332413, 0.0033968, 0.00335728, 0.00332246, 0.0033264, 0.00332371, 0.00332112, 0.00333027, 0.00332682, 0.00332691, 0.00332544, 0.00333485, 0.00334096, 0.00333917, 0.00343286, 0.00335821, 0.00335498]
          error: {better: lower, value: 0.35986816905013347}
  - id: pass-backward_head_size-128_mask-full_length-16384_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: full
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 5497558138880.0}
      batch: {better: neither, value: 1}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    top_up: 12
    order: ["0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00929037, 0.00945376, 0.00904102, 0.00887712, 0.00893107, 0.00869062, 0.00859117, 0.00938378, 0.00921158, 0.00917277, 0.00881043, 0.00929357, 0.00892627, 0.00931603, 0.00888368, 0.00874176, 0.00881814, 0.00889658, 0.00862205, 0.00865514, 0.00891917, 0.00900301, 0.00928461, 0.00868138, 0.00865571, 0.00884858, 0.00879242, 0.00869872, 0.00947734, 0.00898278]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.4158305219791509}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00919117, 0.00910662, 0.00921459, 0.00909549, 0.00921373, 0.0091017, 0.00917811, 0.00977136, 0.00910445, 0.00909075, 0.0091449, 0.00921261, 0.00909165, 0.0091577, 0.00914045, 0.00928621, 0.00912973, 0.00937136, 0.00909386, 0.00921267, 0.00964698, 0.00910509, 0.00913661, 0.00921424, 0.00922752, 0.00911725, 0.00936352, 0.00928902, 0.0092255, 0.00906739]
          error: {better: lower, value: 0.4158305219791509}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0187021, 0.0187665, 0.0190882, 0.0186245, 0.0183914, 0.01905, 0.0188767, 0.0198667, 0.0185514, 0.0187907, 0.0186159, 0.0193664, 0.0191044, 0.0194161, 0.0187013, 0.0188922, 0.0187797, 0.018744, 0.0185248, 0.019778, 0.0186427, 0.0183267, 0.0196587, 0.0189188, 0.018781, 0.019299, 0.0187456, 0.0185157, 0.0199414, 0.0185545]
          error: {better: lower, value: 0.4158305219791509}
  - id: pass-backward_head_size-128_mask-causal_length-1024_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 171798691840.0}
      batch: {better: neither, value: 16}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000554128, 0.000556192, 0.000555184, 0.000554624, 0.000553296, 0.000554512, 0.000553552, 0.000554256, 0.000553744, 0.000554656, 0.000554688, 0.000555232, 0.000552528, 0.000553312, 0.00055456, 0.000555968, 0.000555152, 0.00055592, 0.000553936, 0.00055248, 0.000553008, 0.00055568, 0.00055408, 0.00055504, 0.000553536, 0.000557056, 0.000554256, 0.000555712, 0.000553008, 0.000552576]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.8705987582513938}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000602336, 0.000598848, 0.00059984, 0.000602096, 0.00059968, 0.000600432, 0.000601168, 0.000599344, 0.000599648, 0.000599504, 0.000598832, 0.000599824, 0.000599808, 0.000600048, 0.000599072, 0.0006008, 0.000600256, 0.000600896, 0.000599392, 0.000599488, 0.000599168, 0.000600256, 0.000599344, 0.000600592, 0.00060032, 0.000601232, 0.000601632, 0.00060032, 0.000600512, 0.000600368]
          error: {better: lower, value: 0.8705987582513938}
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00106614, 0.00105517, 0.001056, 0.00105581, 0.00105514, 0.00105616, 0.00105386, 0.00105488, 0.00105456, 0.00105456, 0.0010545, 0.00105568, 0.0010536, 0.00105488, 0.00105539, 0.00105395, 0.00105568, 0.00105603, 0.00105578, 0.00105437, 0.00105498, 0.00105488, 0.00105373, 0.0010543, 0.00105488, 0.00105395, 0.00105648, 0.00105498, 0.00105411, 0.00105533]
          error: {better: lower, value: 0.8705987582513938}
  - id: pass-backward_head_size-128_mask-causal_length-4096_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
      batch: {better: neither, value: 4}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00129069, 0.00129037, 0.00180595, 0.00128973, 0.00128992, 0.00129421, 0.00129104, 0.00128886, 0.00129267, 0.00129363, 0.00128838, 0.00128973, 0.00131082, 0.00129306, 0.0012913, 0.00129187, 0.0012937, 0.00128989, 0.00129146, 0.00128906, 0.00129232, 0.00129005, 0.00129149, 0.00138115, 0.00128973, 0.00129168, 0.00128906, 0.00129101]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380391}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00145405, 0.00145482, 0.00145354, 0.00145402, 0.00145539, 0.0014561, 0.0014529, 0.00145395, 0.00145347, 0.00145494, 0.0014544, 0.00145472, 0.00145347, 0.00145213, 0.00145379, 0.0014528, 0.0014536, 0.00145203, 0.00145376, 0.00145482, 0.00145539, 0.0014569, 0.00145664, 0.00145398, 0.00145328, 0.00145296, 0.00145466, 0.00145379]
          error: {better: lower, value: 0.6022994799275219}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00272246, 0.00272154, 0.00272083, 0.0027265, 0.0027248, 0.00272304, 0.00272387, 0.00272134, 0.00272282, 0.00271978, 0.0027232, 0.00271965, 0.00272698, 0.00272384, 0.00272358, 0.00272336, 0.00272362, 0.00272272, 0.00272259, 0.00272022, 0.00272435, 0.00272506, 0.0027255, 0.00272509, 0.00272032, 0.00272054, 0.00272022, 0.00272093]
          error: {better: lower, value: 0.6289505488725616}
      - id: flex
        name: flex
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00191603, 0.001918, 0.00191578, 0.00192205, 0.00191899, 0.00191931, 0.00191845, 0.00191848, 0.00191459, 0.00191675, 0.00191589, 0.00192147, 0.0019208, 0.00192096, 0.00191859, 0.0019191, 0.00191338, 0.00191323, 0.00191253, 0.00191307, 0.00192674, 0.00191854, 0.00191901, 0.00192514, 0.00191373, 0.00191282, 0.00191266, 0.00191435]
          error: {better: lower, value: 0.6289505488725616}
  - id: pass-backward_head_size-128_mask-causal_length-16384_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2748779069440.0}
      batch: {better: neither, value: 1}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00433034, 0.00433456, 0.00432893, 0.00432925, 0.00444909, 0.00442163, 0.00440704, 0.00433104, 0.00433072, 0.00446752, 0.00432624, 0.00513923, 0.00446992, 0.00460115, 0.00459888, 0.00437984, 0.00439066, 0.00433395, 0.00436566, 0.00459059, 0.00433645, 0.00432922, 0.00433494, 0.00432842, 0.00464739, 0.00434346, 0.00459571, 0.00464419, 0.00433456, 0.00434266]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380462}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0047119, 0.00471094, 0.0047072, 0.00470931, 0.00471712, 0.00470912, 0.00476915, 0.00471744, 0.00471184, 0.00470646, 0.00471962, 0.00471702, 0.0047129, 0.00471296, 0.00471587, 0.00471882, 0.00483011, 0.00476678, 0.00472173, 0.00472109, 0.00472675, 0.00471318, 0.00471533, 0.0047271, 0.00472506, 0.00471952, 0.00484547, 0.00474266, 0.00474205, 0.00473818]
          error: {better: lower, value: 0.5963764880423114}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00892147, 0.00891357, 0.0088489, 0.00884883, 0.0088584, 0.00901334, 0.00906381, 0.00900557, 0.00893178, 0.00892144, 0.00899219, 0.00899603, 0.00892416, 0.00892013, 0.0089176, 0.0091809, 0.0092887, 0.00900458, 0.00899309, 0.00899101, 0.00900122, 0.00892099, 0.00891504, 0.00901094, 0.00901565, 0.00900618, 0.00929085, 0.00922006, 0.00907469, 0.0092951]
          error: {better: lower, value: 0.635967171312833}
digest: "sha256:f68c5a6b559da8faaf1b6aef30c117d9e766679548e29e8a437c9db9f8d86535"
