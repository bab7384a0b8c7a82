format: 1
id: "2026-12-25-prefill-attention-a656ef"
gate: prefill-attention
title: Prefill attention
question: "Is the project's attention faster than cuDNN's over whole sequences, and as accurate as eager PyTorch?"
verdict: pass
created: "2026-12-25T08:40:53.013244Z"
findings:
  - text: "Forward at head size 128: `gatebook` is 1.21× (1.20–1.21) as fast as `cudnn`, 2.27× (2.27–2.28) as fast as `flash`, 1.82× (1.82–1.83) as fast as `flex` (at length 4,096 only), 1.67× (1.67–1.68) as fast as `portable`."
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
  - text: "Forward at head size 64: `gatebook` is 1.13× (1.13–1.13) as fast as `cudnn`, 1.78× (1.78–1.78) as fast as `flash`, 1.40× (1.39–1.40) as fast as `flex` (at length 4,096 only), 1.26× (1.26–1.26) as fast as `portable`."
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
  - text: "Backward: `gatebook` is 1.043× (1.039–1.046) as fast as `cudnn`, 2.01× (2.00–2.02) as fast as `flash`, 1.46× (1.46–1.47) as fast as `flex` (at length 4,096 only)."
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
  - text: "Forward on logits that climb with every block of keys, the Hopper kernel's worst case: `gatebook` is 0.608× (0.607–0.609) as fast as `cudnn`, 1.21× (1.21–1.21) as fast as `flash`, 0.927× (0.926–0.928) as fast as `portable`."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/flash/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/portable/time
  - text: "The speedup of gatebook over cudnn where pass=forward, head_size=128, logits=normal is 1.21× (1.20–1.21), the geometric mean of 6 cases. That meets the rule of at least 1.05×."
    rests_on: [rule/1]
  - text: "The speedup of gatebook over cudnn where pass=forward, head_size=128, logits=normal is between 1.087× (1.086–1.088) at pass=forward, head_size=128, mask=full, length=1024, logits=normal and 1.32× (1.30–1.33) at pass=forward, head_size=128, mask=causal, length=16384, logits=normal. That meets the rule of at least 0.97×."
    rests_on: [rule/2]
  - text: "The speedup of gatebook over cudnn where pass=forward, head_size=64 is 1.13× (1.13–1.13), the geometric mean of 6 cases. That meets the rule of at least 0.95×."
    rests_on: [rule/3]
  - text: "The speedup of gatebook over cudnn where pass=backward is 1.043× (1.039–1.046), the geometric mean of 6 cases. That meets the rule of at least 0.9×."
    rests_on: [rule/4]
  - text: "The speedup of gatebook over flash where pass=backward is 2.01× (2.00–2.02), the geometric mean of 6 cases. That meets the rule of at least 1.4×."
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
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (2 of 19 cases)"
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
  gate_digest: "sha256:393f0d041c995e50bd41d79e1408218987e664e6809162eb73241c6a8924ec3b"
  kernels_digest: "sha256:923d8e5ba25377ed703f16e35c3eeddacf36a7b1b06d30de2f5b3e1b2a19b1cb"
  commit: "9017489e9537c982b82e440861adc718d96b337d"
  dirty: false
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128395776
  os: Linux 6.18.44 x86_64
  python: "3.12.3"
  cpu: "Intel(R) Xeon(R) Processor"
  gpu_memory_bytes: 150109880320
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
    samples: [789825000000000.0, 789534000000000.0, 787327000000000.0, 788447000000000.0, 788067000000000.0, 788646000000000.0, 788465000000000.0, 788049000000000.0, 786192000000000.0, 788375000000000.0, 788737000000000.0, 788936000000000.0]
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
    order: ["0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0002096, 0.0002096, 0.000209408, 0.000209984, 0.000210336, 0.000209728, 0.000210336, 0.000209696, 0.00021072, 0.000209856, 0.000209664, 0.000210144, 0.000209088, 0.000209792, 0.000209664, 0.000210112, 0.000209952, 0.000209728, 0.000209728, 0.00020992, 0.000209984, 0.000209536, 0.000209888, 0.000209248, 0.000209664, 0.000209536, 0.000209664, 0.000209152, 0.000209856, 0.000209184, 0.00020912, 0.000209792]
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
            samples: [0.00035984, 0.000360288, 0.000360864, 0.000360192, 0.000360768, 0.00036176, 0.000361024, 0.000361216, 0.000361312, 0.000361312, 0.000361472, 0.000360032, 0.000358816, 0.000357696, 0.000359424, 0.000358752, 0.000358272, 0.000358464, 0.00035984, 0.000359712, 0.000358976, 0.000359616, 0.000360352, 0.000358496, 0.000358016, 0.000358528, 0.000358432, 0.000357792, 0.00035888, 0.000357984, 0.000357888, 0.000358272]
          error: {better: lower, value: 0.12666223957596898}
      - id: cudnn
        name: cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000227744, 0.000243056, 0.000227616, 0.000227984, 0.000227696, 0.000228736, 0.000228336, 0.000228192, 0.000227968, 0.000228528, 0.000228496, 0.000228672, 0.000228144, 0.000228608, 0.000227888, 0.000228064, 0.000227824, 0.000228224, 0.000228064, 0.00022824, 0.00022776, 0.000228176, 0.000228304, 0.000227856, 0.000227856, 0.000227808, 0.00022768, 0.000227856, 0.000227888, 0.000227488, 0.000227408, 0.000227824]
          error: {better: lower, value: 0.12666223957596898}
      - id: flash
        name: flash
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000413776, 0.00041344, 0.000412592, 0.000413488, 0.00041248, 0.000413568, 0.000414288, 0.000414448, 0.000414896, 0.000412176, 0.000412288, 0.000412656, 0.000409616, 0.00040984, 0.00041072, 0.000412096, 0.000410944, 0.000411904, 0.000412048, 0.000411312, 0.000411376, 0.000411936, 0.000411856, 0.000409136, 0.000410896, 0.000409984, 0.000410368, 0.000410624, 0.000410448, 0.000410544, 0.000409968, 0.000410336]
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
    top_up: 20
    order: ["1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000713056, 0.000717312, 0.00071664, 0.00071632, 0.00071392, 0.000715904, 0.000714784, 0.000715424, 0.000713056, 0.000714336, 0.00071696, 0.000714784, 0.000715488, 0.000712864, 0.00071216, 0.000713792, 0.000715776, 0.000717216, 0.000714688, 0.000712128, 0.000718336, 0.00071584, 0.00071488, 0.00071424, 0.000712896, 0.000713536, 0.000712544, 0.000714848, 0.000714304, 0.00071664, 0.000716064, 0.000717376, 0.000718816, 0.000719072, 0.00071552, 0.000716704, 0.000717792, 0.000718016, 0.000715296, 0.000715776, 0.000716864, 0.000716, 0.000716384, 0.000718048, 0.000716736, 0.00071504, 0.00071616, 0.000715136, 0.000715872, 0.00071504]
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
            samples: [0.001244, 0.00128726, 0.00128771, 0.0012649, 0.0012551, 0.00125776, 0.00127821, 0.00125696, 0.00124845, 0.00124717, 0.00124602, 0.00124694, 0.00124733, 0.00121562, 0.00119504, 0.00119693, 0.0011944, 0.00122925, 0.00120678, 0.0012025, 0.00126944, 0.00126461, 0.00123206, 0.00123248, 0.00120438, 0.00120237, 0.00120512, 0.00124378, 0.00122547, 0.00125504, 0.0012552, 0.00128842, 0.00129008, 0.00128822, 0.00124538, 0.00126461, 0.00128934, 0.00128957, 0.00125741, 0.00125552, 0.00126534, 0.00125626, 0.00125517, 0.00126518, 0.00124502, 0.00125437, 0.0012553, 0.00124512, 0.0012424, 0.0012248]
          error: {better: lower, value: 0.32349293489671527}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000835024, 0.00084592, 0.000845952, 0.00083928, 0.00084592, 0.000846384, 0.000845504, 0.0008436, 0.000837344, 0.000837488, 0.000840432, 0.000836736, 0.000835968, 0.000832576, 0.00083072, 0.000831424, 0.000832256, 0.000834528, 0.000833648, 0.000832576, 0.000840464, 0.000840448, 0.00083664, 0.00083248, 0.000832768, 0.000832352, 0.000832736, 0.000836096, 0.000833392, 0.00083864, 0.000839088, 0.000849168, 0.000849856, 0.000848768, 0.000838384, 0.000837424, 0.00084944, 0.000855024, 0.000860112, 0.000840704, 0.00084136, 0.000840976, 0.000839872, 0.000841328, 0.000835888, 0.000836272, 0.000838528, 0.00083808, 0.000834064, 0.000833104]
          error: {better: lower, value: 0.32349293489671527}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00162298, 0.00168392, 0.00168235, 0.0016749, 0.00168291, 0.00168194, 0.00167347, 0.00163893, 0.00165078, 0.0016559, 0.00166822, 0.00164272, 0.00163242, 0.0015571, 0.00155877, 0.0015563, 0.00155598, 0.001604, 0.00158341, 0.0016819, 0.00168235, 0.00166445, 0.00166075, 0.00156933, 0.0016005, 0.0015697, 0.00156922, 0.00162139, 0.00160422, 0.00169349, 0.00163832, 0.00170738, 0.00168221, 0.00168267, 0.00171957, 0.00165226, 0.00168363, 0.00173466, 0.00171346, 0.00163856, 0.00165275, 0.00163818, 0.00167374, 0.00165768, 0.00160998, 0.00161096, 0.00162523, 0.00162424, 0.00162534, 0.00160246]
          error: {better: lower, value: 0.3624019008296725}
      - id: flex
        name: flex
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00121258, 0.00123386, 0.0012128, 0.00121171, 0.00123322, 0.00120176, 0.00122307, 0.00120362, 0.00120122, 0.00119462, 0.00121072, 0.001192, 0.00119213, 0.00114435, 0.00114211, 0.00114502, 0.00119933, 0.00120144, 0.0011632, 0.0011591, 0.0012336, 0.00121376, 0.00119949, 0.00115075, 0.00114992, 0.00115075, 0.00115171, 0.00119325, 0.00120288, 0.0012016, 0.0012344, 0.0012335, 0.00123245, 0.00123251, 0.00119091, 0.00123357, 0.00123261, 0.00125462, 0.00120182, 0.00120154, 0.00120966, 0.00119971, 0.00120134, 0.00120931, 0.00119238, 0.00118397, 0.00119216, 0.00119133, 0.00119184, 0.00117078]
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
    top_up: 28
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00295034, 0.0027223, 0.00287827, 0.00279581, 0.00271613, 0.00272422, 0.00272778, 0.00272698, 0.0027327, 0.00271965, 0.00272346, 0.00279437, 0.00286256, 0.00288624, 0.00276483, 0.00274234, 0.00281894, 0.00272995, 0.00283056, 0.0028247, 0.00275958, 0.00274032, 0.00273184, 0.00276605, 0.00277533, 0.00285027, 0.00273274, 0.00273366, 0.00273974, 0.00279939, 0.00279901, 0.00279232, 0.00275011, 0.0027488, 0.00274442, 0.00274317, 0.00282829, 0.00284448, 0.00277379, 0.00273085, 0.00273014, 0.00272928, 0.00281747, 0.00277632, 0.00273171, 0.00272659, 0.00272243, 0.00273395, 0.00272365, 0.00272646, 0.00272634, 0.0027239, 0.00273094, 0.00272387, 0.00272512, 0.00273552, 0.00273398, 0.00273594, 0.00273187, 0.00349587]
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
            samples: [0.00466742, 0.00467021, 0.00466656, 0.00502365, 0.00464819, 0.00466627, 0.00476189, 0.00474938, 0.00502534, 0.0046648, 0.00467056, 0.00481747, 0.00500074, 0.00483254, 0.00477347, 0.00475898, 0.00495139, 0.00480976, 0.0045921, 0.00462506, 0.00458682, 0.00479216, 0.00482387, 0.0048641, 0.00473696, 0.00495581, 0.00483536, 0.00478822, 0.00496099, 0.0050065, 0.00533744, 0.00528371, 0.00519398, 0.0051551, 0.00497376, 0.00498602, 0.00502243, 0.00488704, 0.00471427, 0.00486566, 0.00474931, 0.00495283, 0.00505334, 0.00475082, 0.0046663, 0.00476701, 0.00468592, 0.00470739, 0.00472842, 0.00467974, 0.00470557, 0.00469408, 0.00470717, 0.00470602, 0.00458714, 0.00484976, 0.00478688, 0.00496653, 0.0049183, 0.00507126]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00326445, 0.00326051, 0.00326234, 0.0033671, 0.00325469, 0.00326246, 0.0032657, 0.00327571, 0.00327226, 0.0032625, 0.00326867, 0.00327046, 0.00326954, 0.00326237, 0.00327062, 0.00327642, 0.00327802, 0.00327133, 0.00326438, 0.00325942, 0.00326058, 0.00326272, 0.00327478, 0.00326608, 0.00326394, 0.0032671, 0.00326774, 0.00328422, 0.00330218, 0.00352291, 0.00352522, 0.00344787, 0.00342538, 0.00332938, 0.00331942, 0.00331347, 0.00329994, 0.00327654, 0.00326291, 0.00326333, 0.00327104, 0.00328038, 0.00328992, 0.00326768, 0.00326467, 0.00326653, 0.00326899, 0.00326909, 0.00326026, 0.0032625, 0.00326893, 0.00326413, 0.00327098, 0.00326685, 0.00327587, 0.0032759, 0.00327872, 0.0032784, 0.00327619, 0.00350733]
          error: {better: lower, value: 0.2174248194092898}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00626611, 0.00629139, 0.00629014, 0.00623574, 0.00619312, 0.00632659, 0.00634666, 0.00642541, 0.00651568, 0.00629062, 0.00637382, 0.00640166, 0.006432, 0.00646026, 0.00631795, 0.00651501, 0.00651501, 0.00640179, 0.00638541, 0.00618493, 0.00619024, 0.00623837, 0.00645766, 0.00629248, 0.00629056, 0.0062897, 0.00637786, 0.00645802, 0.0066969, 0.00715238, 0.00715187, 0.00694787, 0.00686954, 0.00680138, 0.00675549, 0.00664314, 0.00663101, 0.00652237, 0.00623862, 0.00635789, 0.00640342, 0.00640093, 0.00663293, 0.00640563, 0.00629171, 0.00629034, 0.00629197, 0.00634499, 0.00631626, 0.00618365, 0.00634362, 0.00639245, 0.00640138, 0.0061857, 0.00636182, 0.00645808, 0.00650397, 0.00652365, 0.00640147, 0.00640029]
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
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000135088, 0.000135088, 0.00013536, 0.000134944, 0.000134944, 0.000135152, 0.000134816, 0.000134704, 0.000134048, 0.000135424, 0.000133872, 0.00013496, 0.000135136, 0.000135264, 0.000134432, 0.00013448]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.20361351143551293}
      - id: portable
        name: portable
        variant: portable
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000231104, 0.000230528, 0.00023072, 0.000229856, 0.000230672, 0.00023024, 0.000231264, 0.000230144, 0.000230112, 0.000229616, 0.000230096, 0.00023, 0.000231216, 0.00023088, 0.000230832, 0.000229104]
          error: {better: lower, value: 0.20361351143551293}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001596, 0.000159728, 0.00016024, 0.00016, 0.000159056, 0.000159872, 0.000160144, 0.000159792, 0.000160832, 0.00016048, 0.000159808, 0.000159616, 0.000159696, 0.000160512, 0.000160336, 0.000159392]
          error: {better: lower, value: 0.20361351143551293}
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000277392, 0.0002776, 0.00027744, 0.000276352, 0.000278992, 0.000277696, 0.000278896, 0.000277472, 0.000277584, 0.000278096, 0.000277904, 0.000278208, 0.000278464, 0.000277824, 0.00027712, 0.000278672]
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
    order: ["2 1 3 0 4", "4 0 3 1 2", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000374208, 0.000373664, 0.00037344, 0.000373856, 0.000374624, 0.000374912, 0.000373568, 0.000374016, 0.00037392, 0.000373696, 0.00037456, 0.000374176, 0.000373728, 0.000373216, 0.000373792, 0.000374144, 0.000373824, 0.000373888, 0.000373952, 0.000373792, 0.000374464, 0.000374048, 0.000374304, 0.000374496, 0.000374016, 0.000373568, 0.000374816, 0.000373792, 0.000374272, 0.000374464]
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
            samples: [0.000578192, 0.00057832, 0.00057632, 0.0005768, 0.000576512, 0.00057768, 0.000578896, 0.000578304, 0.000577792, 0.000577408, 0.000577952, 0.000577056, 0.000576704, 0.00057592, 0.00057696, 0.000576192, 0.000576064, 0.00057512, 0.000575552, 0.000578576, 0.000577152, 0.000577184, 0.00057744, 0.000577248, 0.000577952, 0.000575488, 0.000574864, 0.000579504, 0.00057992, 0.000579408]
          error: {better: lower, value: 0.5304526853794872}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000480128, 0.00048224, 0.000480384, 0.000480736, 0.000480352, 0.0004816, 0.000480384, 0.000480032, 0.000480864, 0.000479168, 0.000480928, 0.000483648, 0.000480512, 0.000480768, 0.000481152, 0.000480992, 0.000482688, 0.000480896, 0.000480672, 0.000483392, 0.00048288, 0.000480224, 0.00048096, 0.000482912, 0.000482592, 0.00048048, 0.000478784, 0.000481152, 0.000482304, 0.000482496]
          error: {better: lower, value: 0.5304526853794872}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000886864, 0.000894096, 0.000903152, 0.000891264, 0.000893088, 0.000881232, 0.00088984, 0.000889696, 0.000898032, 0.000902112, 0.000896512, 0.000897584, 0.000889888, 0.00088712, 0.000891456, 0.00089776, 0.000893504, 0.000890976, 0.00088776, 0.000885296, 0.00089208, 0.000888672, 0.00088816, 0.00088728, 0.000896432, 0.000885712, 0.0008908, 0.000902384, 0.000894016, 0.00089552]
          error: {better: lower, value: 0.5304526853794872}
      - id: flex
        name: flex
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000739008, 0.000740768, 0.000738688, 0.000739264, 0.000738752, 0.000739264, 0.000739744, 0.000739584, 0.00074032, 0.00074096, 0.000739392, 0.000740256, 0.000740224, 0.000739072, 0.000739456, 0.000738272, 0.000738272, 0.000738144, 0.000738592, 0.000739648, 0.000740704, 0.00073968, 0.000739328, 0.000739136, 0.00073792, 0.00073824, 0.000738304, 0.000743616, 0.000743904, 0.000743744]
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
    top_up: 28
    order: ["1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00137395, 0.00137446, 0.00137402, 0.00137597, 0.0013768, 0.00137603, 0.00137478, 0.0013759, 0.00137674, 0.00137789, 0.00137994, 0.00137869, 0.00137485, 0.00137373, 0.00137757, 0.00137616, 0.0013753, 0.00136826, 0.00136771, 0.0013656, 0.00137821, 0.00137309, 0.00137744, 0.00137226, 0.0013688, 0.00136803, 0.00136576, 0.00136781, 0.00137158, 0.00137072, 0.00137325, 0.00137059, 0.0013744, 0.00136979, 0.00137005, 0.00136765, 0.00137066, 0.00137443, 0.00139654, 0.00139744, 0.00137558, 0.00137885, 0.00137162, 0.00137453, 0.00137235, 0.00137635, 0.00138515, 0.00137741, 0.00137104, 0.00136912, 0.0013687, 0.00137181, 0.0013752, 0.00136675, 0.00136605, 0.00136752, 0.0013719, 0.0013737, 0.00137258, 0.0013737]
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
            samples: [0.00207896, 0.00209587, 0.00210291, 0.00209739, 0.00221168, 0.00220038, 0.00219381, 0.00216165, 0.00215288, 0.0021643, 0.00223747, 0.00221235, 0.00220629, 0.00217232, 0.00221547, 0.00217336, 0.00218181, 0.00203037, 0.00201349, 0.00201062, 0.00221168, 0.00221229, 0.00227475, 0.0022207, 0.00211466, 0.00214341, 0.00209693, 0.00221112, 0.0022021, 0.00219133, 0.0021925, 0.00219266, 0.00211594, 0.00218869, 0.00217299, 0.00207942, 0.00208395, 0.00221203, 0.00238763, 0.00229621, 0.00231245, 0.0022168, 0.0021737, 0.00219754, 0.00235026, 0.00221158, 0.00245398, 0.00217691, 0.00211685, 0.00208682, 0.00212181, 0.00230832, 0.00206458, 0.0021805, 0.00204344, 0.00216643, 0.00213419, 0.00226627, 0.00218454, 0.00223107]
          error: {better: lower, value: 0.3844639487136301}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00175998, 0.00176381, 0.00176688, 0.00177099, 0.00179178, 0.00184166, 0.00181696, 0.00176045, 0.00178773, 0.00181547, 0.00182502, 0.001864, 0.00185267, 0.00181635, 0.00181027, 0.00182598, 0.00180571, 0.00174965, 0.0017464, 0.00175579, 0.00185387, 0.00186488, 0.00191974, 0.00187914, 0.00177707, 0.00176229, 0.00176688, 0.00177531, 0.00186512, 0.00183555, 0.00182603, 0.00184051, 0.0017695, 0.00177307, 0.00182386, 0.00176573, 0.00175557, 0.00203811, 0.00203285, 0.00194771, 0.00193594, 0.00190565, 0.0018179, 0.00181712, 0.00184622, 0.0019445, 0.00194816, 0.00178344, 0.00181048, 0.0017533, 0.00175592, 0.00175811, 0.00176934, 0.00186456, 0.00181336, 0.00182571, 0.0017784, 0.00179259, 0.00176858, 0.00185387]
          error: {better: lower, value: 0.3844639487136301}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00358397, 0.00350221, 0.00351514, 0.00358493, 0.0036376, 0.00371539, 0.00370118, 0.00352998, 0.0035505, 0.0036632, 0.00370141, 0.00382211, 0.00380083, 0.00363328, 0.00365674, 0.00369501, 0.00363712, 0.00340445, 0.00339094, 0.0034441, 0.00340086, 0.00367776, 0.00386397, 0.00378237, 0.00367546, 0.00360077, 0.0035489, 0.00353946, 0.0036728, 0.00369453, 0.0037312, 0.0037384, 0.00361491, 0.00360272, 0.00374435, 0.00372534, 0.00354288, 0.00396368, 0.0040143, 0.00405283, 0.00380678, 0.00379498, 0.00367379, 0.00365133, 0.00368736, 0.00413722, 0.00394378, 0.00375971, 0.00358509, 0.00399318, 0.00350966, 0.00378022, 0.00406544, 0.00351568, 0.00372538, 0.00370275, 0.00359066, 0.0036647, 0.00363763, 0.00368803]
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
    order: ["2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000151136, 0.000151296, 0.000150784, 0.000151296, 0.0001504, 0.000151008, 0.000151072, 0.00015056, 0.000150784, 0.000150176, 0.000150176, 0.000150496, 0.000150688, 0.000150944, 0.000150112, 0.000150336, 0.000150368, 0.000150848, 0.000150688, 0.000150752]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.24466628419109854}
      - id: portable
        name: portable
        variant: portable
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000194272, 0.000194336, 0.000194368, 0.000194848, 0.000194464, 0.00019424, 0.00019504, 0.000194624, 0.000194784, 0.000194208, 0.00019408, 0.000194112, 0.00019488, 0.00019456, 0.000194336, 0.00019424, 0.000194528, 0.000194304, 0.00019456, 0.000194784]
          error: {better: lower, value: 0.24466628419109854}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000163664, 0.000163872, 0.00016384, 0.000163936, 0.000163248, 0.000163824, 0.000163552, 0.000164096, 0.000163936, 0.00016344, 0.000163408, 0.000163936, 0.000163776, 0.000163792, 0.000163376, 0.00016328, 0.000163344, 0.00016376, 0.000163712, 0.000163264]
          error: {better: lower, value: 0.24466628419109854}
      - id: flash
        name: flash
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000247168, 0.000247104, 0.000248064, 0.00024656, 0.000246368, 0.000246336, 0.00024688, 0.000247072, 0.000247584, 0.000246144, 0.000247232, 0.000248, 0.000248224, 0.000247808, 0.000247168, 0.000246816, 0.000247136, 0.000247072, 0.000246624, 0.000246208]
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
    order: ["2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000532192, 0.00053168, 0.000531008, 0.000531744, 0.000530592, 0.000532224, 0.000532384, 0.000532352, 0.000532416, 0.000533056, 0.000531808, 0.000532864, 0.000532288, 0.000532384, 0.000532416, 0.000533408, 0.000528064, 0.000528128, 0.000531712, 0.000532704, 0.00053312, 0.000535488, 0.000533088, 0.000531872, 0.000532448, 0.000532352, 0.000532576, 0.000532544, 0.000533536, 0.000533568]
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
            samples: [0.00067792, 0.000676704, 0.000677152, 0.000676416, 0.000677184, 0.000678944, 0.000678976, 0.000679328, 0.00067872, 0.000677408, 0.0006776, 0.000679296, 0.000679072, 0.000679776, 0.00067616, 0.0006712, 0.000672416, 0.000673056, 0.0006776, 0.000676384, 0.000678368, 0.000678752, 0.000683488, 0.000679328, 0.000677632, 0.000679104, 0.000678144, 0.00067792, 0.000678944, 0.000677728]
          error: {better: lower, value: 0.4906064993332692}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000576272, 0.000575824, 0.000575904, 0.000576464, 0.000575008, 0.000576608, 0.000576496, 0.00057808, 0.000578, 0.000577504, 0.000577616, 0.000578112, 0.000576192, 0.00057808, 0.000576816, 0.000571712, 0.00057216, 0.00057184, 0.000578336, 0.00057752, 0.000577344, 0.000577424, 0.00057696, 0.00057784, 0.000578064, 0.000576272, 0.000578048, 0.000577024, 0.00057704, 0.000578096]
          error: {better: lower, value: 0.4906064993332692}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000916048, 0.00091672, 0.0009156, 0.000915344, 0.000915792, 0.00091592, 0.000916784, 0.000915072, 0.00091584, 0.000918832, 0.000916848, 0.00091576, 0.000916688, 0.000915648, 0.000917264, 0.000909984, 0.000909648, 0.000909536, 0.00091616, 0.000916272, 0.000917584, 0.000924736, 0.00091672, 0.000916144, 0.000917584, 0.000916096, 0.000916736, 0.00091592, 0.000918192, 0.000917824]
          error: {better: lower, value: 0.3630355428934534}
      - id: flex
        name: flex
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000687392, 0.000685664, 0.000685696, 0.000683712, 0.00068448, 0.00068576, 0.000687584, 0.000685568, 0.000688, 0.00068656, 0.000686976, 0.00068416, 0.000686048, 0.000686112, 0.000686048, 0.0006872, 0.000679136, 0.000679968, 0.000686464, 0.000684736, 0.000687072, 0.000689856, 0.00068608, 0.000688096, 0.00068608, 0.000686048, 0.000686304, 0.00068544, 0.000687648, 0.000687584]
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
    order: ["2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00205989, 0.00206187, 0.00209662, 0.00211827, 0.00207325, 0.00207037, 0.00205685, 0.00205512, 0.00205798, 0.00205386, 0.00206136, 0.00209296, 0.00207309, 0.00205635, 0.00205902, 0.00209381, 0.0021029, 0.00210139, 0.00207267, 0.00206578, 0.00206357, 0.00206621, 0.00205848, 0.00205858, 0.00206789, 0.00210578, 0.0020992, 0.0021001, 0.00207786, 0.00207392, 0.00206245, 0.00206194]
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
            samples: [0.00266646, 0.00261597, 0.00266102, 0.00270147, 0.00263082, 0.00260483, 0.00260742, 0.0026128, 0.0026167, 0.00260864, 0.00260717, 0.00264522, 0.00262442, 0.00267581, 0.00260493, 0.00265082, 0.00267043, 0.00264064, 0.00261744, 0.00261632, 0.0026153, 0.00262106, 0.00263661, 0.00260406, 0.00260502, 0.00265712, 0.0026081, 0.00263008, 0.00265744, 0.00261322, 0.00264157, 0.00261293]
          error: {better: lower, value: 0.44390480361029244}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00222378, 0.00222827, 0.00226563, 0.0022733, 0.00225307, 0.00222957, 0.00222672, 0.00222864, 0.00222854, 0.00222642, 0.00222634, 0.00226869, 0.00224262, 0.00223242, 0.00222501, 0.00226944, 0.00226381, 0.0022552, 0.00223392, 0.00223923, 0.00223278, 0.00223573, 0.00222893, 0.00222549, 0.00222523, 0.00222725, 0.00222632, 0.00224674, 0.00224533, 0.00222717, 0.00222718, 0.00223362]
          error: {better: lower, value: 0.44390480361029244}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00360557, 0.00359098, 0.00365114, 0.00365389, 0.00361341, 0.00361498, 0.0035801, 0.00358013, 0.00358064, 0.00358109, 0.00358333, 0.00364326, 0.00360989, 0.00358064, 0.00361174, 0.00361213, 0.00364192, 0.00362099, 0.00361984, 0.003596, 0.0036016, 0.00360058, 0.00358051, 0.00358282, 0.00358214, 0.00358176, 0.00358141, 0.00358483, 0.00361318, 0.0035889, 0.00358944, 0.00358979]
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
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.7584e-05, 9.7648e-05, 9.7744e-05, 9.7232e-05, 9.784e-05, 9.7264e-05, 9.7968e-05, 9.7648e-05, 9.8032e-05, 9.7744e-05, 9.776e-05, 9.7936e-05, 9.8016e-05, 9.808e-05, 9.7984e-05, 9.7744e-05, 9.7776e-05, 9.7984e-05, 9.7904e-05, 9.8016e-05]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5275213348894959}
      - id: portable
        name: portable
        variant: portable
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000123152, 0.000123248, 0.00012296, 0.000122848, 0.000123344, 0.000123472, 0.000122816, 0.00012304, 0.000123584, 0.000123184, 0.000122992, 0.000123136, 0.000122848, 0.00012304, 0.00012344, 0.000122976, 0.000123232, 0.00012312, 0.000123472, 0.000123536]
          error: {better: lower, value: 0.5275213348894959}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000109008, 0.000109184, 0.000108336, 0.000109088, 0.000109072, 0.000109392, 0.000108832, 0.000109472, 0.0001092, 0.000109552, 0.000109632, 0.000109408, 0.000109232, 0.000109824, 0.000109744, 0.000109392, 0.00010976, 0.000109392, 0.00010944, 0.000109776]
          error: {better: lower, value: 0.5275213348894959}
      - id: flash
        name: flash
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00017024, 0.000194368, 0.000170144, 0.00017024, 0.000169376, 0.000171168, 0.000169824, 0.000169856, 0.000170688, 0.000171168, 0.000170112, 0.000171904, 0.000171264, 0.0001712, 0.000170176, 0.000171328, 0.000171296, 0.000171136, 0.000170496, 0.000170752]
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
    order: ["4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00027744, 0.000277632, 0.000276688, 0.000276256, 0.000278128, 0.000277536, 0.000277664, 0.000277296, 0.000277952, 0.000276496, 0.000278096, 0.000276192, 0.00027768, 0.000276512, 0.000276176, 0.000276912, 0.000277712, 0.000277568, 0.000277168, 0.0002776]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5363476085591592}
      - id: portable
        name: portable
        variant: portable
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000344096, 0.000344752, 0.000343712, 0.000344784, 0.000343872, 0.000343456, 0.000344272, 0.000343968, 0.000344496, 0.000344592, 0.000343536, 0.000344192, 0.000343808, 0.000344176, 0.00034384, 0.00034352, 0.000344304, 0.00034384, 0.00034424, 0.000343792]
          error: {better: lower, value: 0.5363476085591592}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000331872, 0.000331664, 0.000331312, 0.00033048, 0.000332544, 0.000331728, 0.000331968, 0.000331696, 0.000331232, 0.000331584, 0.000331264, 0.000331664, 0.000331792, 0.000331312, 0.000331328, 0.000331408, 0.00033128, 0.00033128, 0.000331824, 0.00033144]
          error: {better: lower, value: 0.5363476085591592}
      - id: flash
        name: flash
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000514432, 0.000519328, 0.000516736, 0.00051552, 0.000516416, 0.000516416, 0.000519776, 0.000524928, 0.000517248, 0.000522144, 0.000517856, 0.000519072, 0.000515328, 0.000518208, 0.000520352, 0.000521856, 0.000517184, 0.00051488, 0.000518464, 0.000520832]
          error: {better: lower, value: 0.5363476085591592}
      - id: flex
        name: flex
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000420544, 0.000420432, 0.000419824, 0.000421216, 0.000418576, 0.000422208, 0.000420752, 0.000419584, 0.000416656, 0.000420032, 0.00041816, 0.000421584, 0.000424144, 0.000419744, 0.000420592, 0.000419824, 0.000418, 0.000418384, 0.000418656, 0.00041872]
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
    order: ["2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000982848, 0.000983824, 0.000982416, 0.000986096, 0.00100034, 0.000998624, 0.000987648, 0.000988944, 0.000992352, 0.000990752, 0.000989344, 0.000990512, 0.000993088, 0.000990352, 0.0009884, 0.000988768, 0.00098784, 0.000989648, 0.00099152, 0.000991424, 0.001, 0.000991904, 0.000989072, 0.000990128, 0.000991264, 0.000990976, 0.000992496, 0.0009908, 0.000989472, 0.00098928, 0.000989568, 0.00100749]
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
            samples: [0.00123219, 0.00122947, 0.00122848, 0.00122742, 0.00124749, 0.00124605, 0.00123696, 0.00123482, 0.00123936, 0.00123722, 0.00123651, 0.00123946, 0.00123523, 0.00123584, 0.00123722, 0.00123584, 0.00123523, 0.00123498, 0.0012376, 0.00123702, 0.00125088, 0.00123805, 0.00123939, 0.00123715, 0.00123795, 0.00123898, 0.00123824, 0.00123814, 0.00123728, 0.00123661, 0.00123574, 0.0012344]
          error: {better: lower, value: 0.6041884274712817}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00120499, 0.00120221, 0.00120358, 0.00120243, 0.00122182, 0.00122086, 0.00120938, 0.00121037, 0.00121066, 0.00121235, 0.00121219, 0.00121114, 0.00121181, 0.00121034, 0.00120909, 0.00120899, 0.00120941, 0.00120902, 0.00121088, 0.00122211, 0.00122272, 0.00121043, 0.00121149, 0.00121078, 0.00121098, 0.00121027, 0.00121165, 0.001212, 0.00120938, 0.00121027, 0.00120941, 0.0012095]
          error: {better: lower, value: 0.6041884274712817}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0019565, 0.00196606, 0.00195656, 0.00195613, 0.00197442, 0.00197648, 0.0019423, 0.00196011, 0.00195922, 0.00197226, 0.00197414, 0.00196789, 0.00195144, 0.00197322, 0.00198029, 0.00195685, 0.00194662, 0.00197598, 0.0019652, 0.0019524, 0.00198403, 0.00194301, 0.00197587, 0.00195059, 0.00195294, 0.00196691, 0.00195579, 0.00196283, 0.00197018, 0.00198248, 0.00197581, 0.00199637]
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
    order: ["1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00128669, 0.00128835, 0.00128877, 0.00130122, 0.00130048, 0.00131901, 0.00130016, 0.0012992, 0.00130262, 0.00129904, 0.00132166, 0.00129834, 0.0012887, 0.001288, 0.0013057, 0.00131056, 0.00129718, 0.00128688, 0.00128368, 0.00128237, 0.0012887, 0.00129712, 0.00135626, 0.00132352, 0.00130461, 0.00129942, 0.00128864, 0.00129776, 0.00130547, 0.00129373, 0.00128758, 0.00128566]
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
            samples: [0.00119504, 0.00119578, 0.00119453, 0.00120739, 0.00120618, 0.00120608, 0.00120614, 0.00120518, 0.00120502, 0.00120387, 0.00122323, 0.00120346, 0.00119283, 0.00119318, 0.0012137, 0.00121437, 0.00121331, 0.0011831, 0.00118266, 0.00118243, 0.00119341, 0.0011961, 0.00124854, 0.00122541, 0.00120938, 0.0011967, 0.00119539, 0.00120419, 0.00120451, 0.00120682, 0.00119402, 0.00119475]
          error: {better: lower, value: 0.22837937058116972}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000779104, 0.000784896, 0.000785024, 0.000793376, 0.000793056, 0.00079248, 0.000790368, 0.000790176, 0.000790944, 0.000792544, 0.000802912, 0.00078976, 0.00078288, 0.000784128, 0.000799168, 0.000796064, 0.000795776, 0.000781696, 0.00077904, 0.000782624, 0.00078256, 0.00078432, 0.000819232, 0.000806688, 0.00080528, 0.000783744, 0.000779136, 0.000790272, 0.000790496, 0.000792928, 0.00078288, 0.000782848]
          error: {better: lower, value: 0.22837937058116972}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0015492, 0.00154453, 0.00155824, 0.0015771, 0.00157578, 0.00159557, 0.00157272, 0.00157122, 0.00157485, 0.00157506, 0.00159734, 0.00157571, 0.00156144, 0.00158949, 0.00158443, 0.0015848, 0.00157458, 0.00155722, 0.00154451, 0.00156923, 0.00155712, 0.00156312, 0.00163218, 0.00161234, 0.00159926, 0.00155982, 0.00154413, 0.00154485, 0.00160574, 0.00157485, 0.0015793, 0.00154328]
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
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0008104, 0.000812096, 0.000809056, 0.00081024, 0.00080848, 0.000808224, 0.000812, 0.000809504, 0.000811168, 0.000809952, 0.000808352, 0.00081232, 0.00081328, 0.000810368, 0.00080944, 0.000811424, 0.00080912, 0.0008112, 0.000857856, 0.000809984, 0.000809536, 0.00081536, 0.000807808, 0.0008136, 0.00080816, 0.000810144, 0.000811648, 0.0008096, 0.000810528, 0.000809248]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.316352793773456}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000771712, 0.00077184, 0.000773088, 0.00077008, 0.000771584, 0.000777664, 0.000771648, 0.000771168, 0.000769664, 0.000769856, 0.000772192, 0.00077216, 0.000775744, 0.000775936, 0.0007736, 0.000770368, 0.0007712, 0.000770944, 0.000771648, 0.00077088, 0.000769024, 0.000773664, 0.000772672, 0.000773952, 0.000774112, 0.00077168, 0.000771648, 0.000772736, 0.00077344, 0.000771648]
          error: {better: lower, value: 0.43420251918343555}
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00149613, 0.00149651, 0.00149741, 0.0014951, 0.00149702, 0.00149552, 0.00149498, 0.00149674, 0.00149594, 0.00149821, 0.00149616, 0.00149565, 0.00149728, 0.00149712, 0.00149603, 0.00149626, 0.00149651, 0.00149606, 0.00149546, 0.00149526, 0.00149574, 0.00149526, 0.00149504, 0.00149565, 0.00149648, 0.00149626, 0.00149696, 0.00149581, 0.0014951, 0.00149613]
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
    order: ["1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00235699, 0.00235923, 0.00236381, 0.00235965, 0.0023604, 0.00236101, 0.00236277, 0.00236701, 0.00236386, 0.00243366, 0.00236597, 0.00236342, 0.00236434, 0.00236813, 0.00236282, 0.00236165, 0.00236379, 0.00236592, 0.00236306, 0.0023667, 0.00236701, 0.00236621, 0.00237141, 0.00238035, 0.00238021, 0.0023736, 0.00236531, 0.00237942]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.35986816905013347}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00243123, 0.00243334, 0.00244059, 0.00243842, 0.00243912, 0.00243813, 0.00244227, 0.00244086, 0.00244157, 0.00243891, 0.00243726, 0.00244122, 0.00243682, 0.00244306, 0.0024429, 0.00243821, 0.00244243, 0.00244011, 0.00244032, 0.00244141, 0.002444, 0.00244541, 0.00244138, 0.00246574, 0.00249821, 0.0024475, 0.00244218, 0.00243813]
          error: {better: lower, value: 0.35986816905013347}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00476048, 0.00480624, 0.00475878, 0.00476202, 0.00476598, 0.00476035, 0.00475597, 0.00483446, 0.00484038, 0.00476982, 0.00475914, 0.00476368, 0.0047575, 0.00498643, 0.0047969, 0.00475837, 0.0047992, 0.00480157, 0.00476154, 0.00476384, 0.00480707, 0.00480157, 0.00479587, 0.00503456, 0.00504003, 0.00484774, 0.00479261, 0.00476058]
          error: {better: lower, value: 0.35986816905013347}
      - id: flex
        name: flex
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00332573, 0.00333786, 0.0033105, 0.00331062, 0.00330858, 0.00330861, 0.00330928, 0.00336816, 0.00333862, 0.00332464, 0.00331232, 0.0033105, 0.00330688, 0.00339808, 0.00333734, 0.00357158, 0.00330704, 0.00333338, 0.00331542, 0.00334458, 0.00337267, 0.0033727, 0.0033384, 0.00347306, 0.0035167, 0.00337274, 0.00336506, 0.00330522]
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
    order: ["0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00927507, 0.00957398, 0.00913331, 0.00881837, 0.0088583, 0.00885533, 0.00907888, 0.00894352, 0.00898605, 0.00880678, 0.00926218, 0.00896928, 0.0089144, 0.00886714, 0.00906646, 0.00908019, 0.00893117, 0.00879053]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.4158305219791509}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00915066, 0.00915984, 0.0091791, 0.00915856, 0.00930774, 0.00966173, 0.00941206, 0.00915949, 0.00934352, 0.00917878, 0.00940931, 0.00920963, 0.00915846, 0.00915472, 0.00915898, 0.00919392, 0.00917558, 0.00917827]
          error: {better: lower, value: 0.4158305219791509}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0186469, 0.0187302, 0.0194644, 0.0185682, 0.0188759, 0.0196301, 0.0186043, 0.0183806, 0.0189156, 0.0185263, 0.0192823, 0.018537, 0.0182706, 0.0181879, 0.0186725, 0.018695, 0.0182498, 0.018305]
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
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00051824, 0.000517568, 0.000519104, 0.000517568, 0.000517376, 0.000517696, 0.000518176, 0.000517344, 0.000517024, 0.000519424, 0.000517184, 0.000517056, 0.000517856, 0.000516896, 0.000517888, 0.000517824, 0.000516704, 0.000517824, 0.000517728, 0.00051744, 0.00051872, 0.000517408, 0.000518112, 0.000517984, 0.00051664, 0.000516704, 0.000518624, 0.000518496, 0.000516832, 0.000517472]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.8705987582513938}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000542528, 0.000542016, 0.000542464, 0.0005424, 0.000543232, 0.000543072, 0.000542816, 0.00054288, 0.000541568, 0.000541888, 0.000542112, 0.000542752, 0.000543296, 0.000543616, 0.000542048, 0.000541984, 0.00054288, 0.000542464, 0.000543616, 0.000542208, 0.000543616, 0.000543616, 0.000542048, 0.000541664, 0.000542432, 0.000543648, 0.000543072, 0.000542688, 0.000542976, 0.000543712]
          error: {better: lower, value: 0.8705987582513938}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101616, 0.00101486, 0.00101509, 0.00101589, 0.00101707, 0.00101638, 0.00101619, 0.00101546, 0.00101515, 0.00101592, 0.00101531, 0.00101507, 0.00101594, 0.00101571, 0.00101699, 0.00101542, 0.00101602, 0.0010147, 0.00101643, 0.001016, 0.00101608, 0.00101581, 0.00101512, 0.00101547, 0.00101533, 0.00101648, 0.00101608, 0.00101592, 0.00101656, 0.00101581]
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
    order: ["0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00126288, 0.0012608, 0.00126477, 0.00126243, 0.00126611, 0.00126448, 0.00126301, 0.00126765, 0.00126493, 0.00126627, 0.00126445, 0.00126573, 0.00126378, 0.00126528, 0.00126573, 0.00126896, 0.00126602, 0.00126186, 0.0012616, 0.00126394, 0.00126544, 0.00126806, 0.00126627, 0.00126307, 0.001264, 0.00126496, 0.00126573, 0.00126413, 0.00126493, 0.00127133, 0.00126736, 0.00126422]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380391}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00142678, 0.00142458, 0.00142586, 0.00142608, 0.00142432, 0.00142573, 0.00142656, 0.00143645, 0.00142867, 0.00142659, 0.0014281, 0.00142627, 0.00142666, 0.00142666, 0.0014263, 0.00142595, 0.00142538, 0.00142685, 0.0014281, 0.00142861, 0.00142653, 0.00142691, 0.00143245, 0.00142816, 0.00142618, 0.00142826, 0.00142886, 0.00142842, 0.00142602, 0.00142659, 0.00143098, 0.00143181]
          error: {better: lower, value: 0.6022994799275219}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00267766, 0.00267629, 0.00267462, 0.00267622, 0.00267245, 0.00267133, 0.00274486, 0.00275168, 0.00272765, 0.00270077, 0.00270662, 0.00269558, 0.00269334, 0.00269443, 0.00269315, 0.0026936, 0.0026905, 0.00269302, 0.00271418, 0.00269155, 0.0026936, 0.00271882, 0.00276227, 0.00269514, 0.0026929, 0.00269216, 0.00269299, 0.00269277, 0.00269325, 0.00269261, 0.00275651, 0.0026929]
          error: {better: lower, value: 0.6289505488725616}
      - id: flex
        name: flex
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00203355, 0.00190584, 0.00190227, 0.00190456, 0.00190435, 0.00190099, 0.00193387, 0.00195488, 0.00194669, 0.00192302, 0.0019277, 0.00191322, 0.00191662, 0.00191421, 0.00191738, 0.00191366, 0.00191102, 0.00193901, 0.00191402, 0.00191094, 0.0021045, 0.00193309, 0.00200715, 0.00204267, 0.00191414, 0.00191563, 0.00191538, 0.00191581, 0.00191525, 0.0019595, 0.00195579, 0.0019195]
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
    order: ["2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00440285, 0.00458547, 0.00434992, 0.00460381, 0.00436445, 0.00438093, 0.00449568, 0.00471238, 0.00433536, 0.00434739, 0.00449357, 0.00434816, 0.00434781, 0.0045791, 0.00441363, 0.00438976, 0.00456141, 0.00434826, 0.00435181, 0.00466019, 0.00434893, 0.00435549, 0.00458003, 0.00447248, 0.00434858, 0.00434845, 0.00446586, 0.0045129, 0.00435459, 0.00434906]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380462}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00472326, 0.00472448, 0.00478406, 0.00471942, 0.00471939, 0.00471571, 0.00471501, 0.00472518, 0.00472618, 0.00472637, 0.00472518, 0.00472035, 0.00472787, 0.00472915, 0.00473789, 0.00473498, 0.00472403, 0.00472819, 0.00472112, 0.00472618, 0.00472867, 0.0047287, 0.0048689, 0.00473027, 0.00473062, 0.00472122, 0.00472474, 0.00474842, 0.00472397, 0.00472304]
          error: {better: lower, value: 0.5963764880423114}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00889069, 0.00914013, 0.00902214, 0.00900134, 0.00891734, 0.00886822, 0.00902435, 0.00909286, 0.00889328, 0.00887152, 0.00888234, 0.00888038, 0.00888006, 0.00902182, 0.00908838, 0.00909066, 0.00893984, 0.00886941, 0.00887046, 0.00893997, 0.00887091, 0.00920019, 0.00917008, 0.00915379, 0.00910938, 0.00896989, 0.0092337, 0.00933578, 0.00904755, 0.00916602]
          error: {better: lower, value: 0.635967171312833}
digest: "sha256:394129540f271d250c0cc45418ec60a84ff9e30f615dc0ccd463e5efa0727cd9"
