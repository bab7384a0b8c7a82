format: 2
id: "2026-12-25-prefill-attention-842c69"
gate: prefill-attention
title: Prefill attention
question: "Is the project's attention faster than FlashAttention 4 and cuDNN, and as accurate as eager PyTorch?"
verdict: no-verdict
method: 2
created: "2026-12-25T17:29:26.336901Z"
findings:
  - text: "Forward from 2k tokens, at head size 128, `gatebook` is 1.17× (1.16–1.17) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2/arm/cudnn/time
  - text: "Forward under sustained load, `gatebook` is 1.11× (1.10–1.13) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/cudnn/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
  - text: "Backward under sustained load, `gatebook` is 1.013× (1.004–1.021) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc/arm/cudnn/time
      - case/pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch/arm/gatebook/time
      - case/pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch/arm/fa4/time
      - case/pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/cudnn/time
  - text: "On a real model's Q and K, `gatebook` is 1.029× (1.029–1.030) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/fa4/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/cudnn/time
  - text: "On logits that climb with every block of keys, the kernel's worst case, `gatebook` is 0.573× (0.572–0.574) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/cudnn/time
  - text: "Forward from 2k tokens, against FlashAttention 4: 1.17× (1.16–1.17), the geometric mean of 7 cases. That meets the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/1]
  - text: "Forward from 2k tokens, against cuDNN: 1.31× (1.30–1.31), the geometric mean of 7 cases. That meets the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/2]
  - text: "Forward in every shape, against FlashAttention 4: 0.963× (0.957–0.986) at worst, at head_size=128, mask=causal, length=32, logits=normal, batch=8, heads=32 on 8, keys=8192. The rule of at least 0.97× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/3]
  - text: "Forward in every shape, against cuDNN: 1.067× (1.065–1.068) at worst, at head_size=128, mask=full, length=1024, logits=normal. That meets the rule of at least 0.97×."
    origin: rule
    rests_on: [rule/4]
  - text: "Sustained forward, against cuDNN: 1.22× (1.21–1.24), the geometric mean of 2 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/5]
  - text: "Small eager calls, against SDPA: 0.954× (0.948–0.960) at worst, at mask=full, length=1, keys=1024. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Sustained backward, against FlashAttention 4: 1.013× (1.004–1.021), the geometric mean of 6 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Sustained backward, against cuDNN: 1.16× (1.15–1.17), the geometric mean of 6 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Sustained backward in every shape, against FlashAttention 4: 0.974× (0.958–0.986) at worst, at head_size=128, mask=full, length=4096. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/9]
  - text: "Sustained backward in every shape, against cuDNN: 1.092× (1.079–1.106) at worst, at head_size=128, mask=full, length=4096. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/10]
  - text: "Backward, against cuDNN: 1.12× (1.12–1.13), the geometric mean of 6 cases. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/11]
  - text: "Backward, against PyTorch's flash: 2.16× (2.15–2.17), the geometric mean of 6 cases. That meets the rule of at least 1.4×."
    origin: rule
    rests_on: [rule/12]
  - text: "Error, against eager PyTorch's: 0.871 at worst, at pass=backward, head_size=128, mask=causal, length=1024, logits=normal. That meets the rule of at most 2."
    origin: rule
    rests_on: [rule/13]
  - text: "Extra memory, against the inputs: 1.68× at worst, at pass=backward, head_size=128, mask=full, length=1024, logits=normal. That meets the rule of at most 3×."
    origin: rule
    rests_on: [rule/14]
  - text: "A rule failed at first at pass=forward, head_size=64, mask=full, length=16384, logits=normal, and in 1 more, and measuring once more did not confirm it. Both sets of samples are kept."
    origin: run
    rests_on:
      - case/pass-forward_head_size-64_mask-full_length-16384_logits-normal
rules:
  - kind: speedup
    outcome: pass
    label: "Forward from 2k tokens, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 1.15
    where:
      pass: forward
      head_size: 128
      logits: normal
      length: [2500, 4096, 5000, 8192, 16384]
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Forward from 2k tokens, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.15
    where:
      pass: forward
      head_size: 128
      logits: normal
      length: [2500, 4096, 5000, 8192, 16384]
    across: geomean
  - kind: speedup
    outcome: no-verdict
    label: "Forward in every shape, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.97
    where:
      pass: forward
      logits: [normal, real]
  - kind: speedup
    outcome: pass
    label: "Forward in every shape, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.97
    where:
      pass: forward
      logits: [normal, real]
  - kind: speedup
    outcome: pass
    label: "Sustained forward, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.05
    where: {pass: sustained forward}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Small eager calls, against SDPA"
    arm: gatebook
    over: sdpa
    at_least: 0.6666666666666666
    where: {pass: eager}
  - kind: speedup
    outcome: pass
    label: "Sustained backward, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 1.0
    where: {pass: sustained backward}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Sustained backward, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.0
    where: {pass: sustained backward}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Sustained backward in every shape, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.95
    where: {pass: sustained backward}
  - kind: speedup
    outcome: pass
    label: "Sustained backward in every shape, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.95
    where: {pass: sustained backward}
  - kind: speedup
    outcome: pass
    label: "Backward, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.9
    where: {pass: backward}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Backward, against PyTorch's flash"
    arm: gatebook
    over: flash
    at_least: 1.4
    where: {pass: backward}
    across: geomean
  - kind: bound
    outcome: pass
    label: "Error, against eager PyTorch's"
    arm: gatebook
    metric: error
    at_most: 2.0
  - kind: bound
    outcome: pass
    label: "Extra memory, against the inputs"
    arm: gatebook
    over: input_bytes
    metric: extra_memory
    at_most: 3.0
    where:
      pass: [forward, backward]
checks:
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (9 of 39 cases)"
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (8 of 39 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (8 of 39 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "FlexAttention at any length: it compiles for each shape. Use --set flex=all."
revision:
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run prefill-attention --device cuda --set flex=none --set activations=activations.safetensors"
  target: prefill-attention
  options:
    passes: both
    lengths: "1024,4096,16384"
    tokens: 16384
    heads: 16
    dtype: bf16
    flex: none
    activations: activations.safetensors
    heat: 0.2
    timed: 0.3
  changed: [flex, activations]
  gate_digest: "sha256:0d0bc5a05cf8be39b0b04912b3de276a5de92e9f9c5e309dcac7f86f6675cf1d"
  kernels_digest: "sha256:5a752175fcd2e1ed2dafea3e0bed7d95b07d6bf748f080454c88135433182624"
  code_digest: "sha256:9fea50d0f95377d3c43887b223e71950c429179b491fa4b77438f3be9f8bf383"
environment:
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128387584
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
  torch_threads: 1
  flash_attn_4: "4.0.0b36"
ceilings:
  gemm:
    unit: FLOP/s
    better: higher
    samples: [807780000000000.0, 808579000000000.0, 809074000000000.0, 808864000000000.0, 807211000000000.0, 808940000000000.0, 805716000000000.0, 808483000000000.0, 808103000000000.0, 809055000000000.0, 808464000000000.0, 805961000000000.0]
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
      flops: {unit: FLOP, better: neither, value: 137438953472}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000214688, 0.000214752, 0.000214496, 0.000214368, 0.000213792, 0.000213184, 0.000213632, 0.000214208, 0.000214048, 0.000214816, 0.000213792, 0.000214784, 0.000217024, 0.000217312, 0.000214752, 0.000214144, 0.000214592, 0.000214112, 0.000214176, 0.000214912, 0.000213952, 0.000214464, 0.000214304, 0.000215168, 0.000214592, 0.00021376, 0.000214048, 0.000214848, 0.000215488, 0.0002144]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.1626269541411615}
      - id: fa4
        name: fa4
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000240592, 0.000239856, 0.000237712, 0.000236912, 0.00023688, 0.000236928, 0.000237136, 0.000237648, 0.000237856, 0.000238064, 0.000237568, 0.000238576, 0.000238688, 0.000247056, 0.000238816, 0.000238048, 0.000238256, 0.000238336, 0.000237584, 0.00023792, 0.000239056, 0.000238816, 0.000237968, 0.000237632, 0.000237456, 0.00023728, 0.000239376, 0.00024072, 0.000238384, 0.000237872]
          error: {better: lower, value: 0.11129203680203639}
      - id: cudnn
        name: cudnn
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000229504, 0.000228672, 0.000228544, 0.000227584, 0.00022832, 0.000228416, 0.000227648, 0.000228224, 0.000228512, 0.000228416, 0.000228384, 0.000229472, 0.000229216, 0.000230752, 0.000230336, 0.000228896, 0.000228128, 0.000228672, 0.00022896, 0.00022832, 0.000228288, 0.00022912, 0.000228448, 0.000228096, 0.000228512, 0.000228544, 0.000230464, 0.000230272, 0.000228736, 0.000228032]
          error: {better: lower, value: 0.12666223957596898}
      - id: flash
        name: flash
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000422544, 0.000418912, 0.000418592, 0.000417824, 0.00041784, 0.000417584, 0.000418848, 0.00041928, 0.000418688, 0.000419488, 0.000422752, 0.000422576, 0.000425648, 0.00043832, 0.000419472, 0.000419872, 0.000418112, 0.000419088, 0.000418368, 0.000418624, 0.000418672, 0.000418752, 0.000418848, 0.000417744, 0.000418032, 0.00041816, 0.000424272, 0.000425072, 0.000425584, 0.000417968]
          error: {better: lower, value: 0.11129203680203639}
      - id: portable
        name: portable
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000364576, 0.000360864, 0.00035984, 0.000360992, 0.000360992, 0.00036128, 0.000361344, 0.000361376, 0.000360928, 0.000361056, 0.0003624, 0.000365504, 0.00037888, 0.000378304, 0.000362816, 0.000362336, 0.000361216, 0.000362368, 0.000361536, 0.000361184, 0.000362944, 0.000362208, 0.000361152, 0.000360704, 0.000360672, 0.000360896, 0.000364192, 0.000366272, 0.000366304, 0.000361024]
          error: {better: lower, value: 0.12666223957596898}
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
      flops: {unit: FLOP, better: neither, value: 549755813888}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00071552, 0.000714176, 0.000707776, 0.000709408, 0.000705536, 0.000714176, 0.000709696, 0.000708512, 0.000710272, 0.000705824, 0.000716192, 0.000714464, 0.00071168, 0.000704384, 0.000703392, 0.000704896, 0.000713152, 0.000713184, 0.000714688, 0.000705024, 0.000703296, 0.000706624, 0.000731936, 0.000720384, 0.000715776, 0.000709376, 0.000712704, 0.0007136, 0.000711328, 0.000710912]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40219068398677255}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000822848, 0.000790784, 0.00079296, 0.00079088, 0.000778016, 0.000810016, 0.000798976, 0.000796896, 0.000800928, 0.000778464, 0.000815872, 0.00080496, 0.000806432, 0.000801792, 0.000771488, 0.000769024, 0.000808896, 0.00081024, 0.000765568, 0.00076624, 0.000766112, 0.000766464, 0.000823424, 0.000825184, 0.000786208, 0.000786176, 0.00080208, 0.000803104, 0.000788832, 0.000805504]
          error: {better: lower, value: 0.3624019008296725}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000871648, 0.000846368, 0.0008444, 0.00084336, 0.000887264, 0.000886592, 0.000849696, 0.00085136, 0.00084984, 0.000827792, 0.000866656, 0.0008588, 0.000862624, 0.000859936, 0.000811968, 0.000813936, 0.000861584, 0.000862304, 0.00081232, 0.000810352, 0.000810672, 0.000828224, 0.00089384, 0.000878656, 0.000840032, 0.000840512, 0.000856128, 0.000856976, 0.000853568, 0.00086944]
          error: {better: lower, value: 0.32349293489671527}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00173232, 0.00172098, 0.00170034, 0.00167261, 0.00176486, 0.00176341, 0.00173826, 0.00168616, 0.00171934, 0.00164866, 0.00174152, 0.00170568, 0.00173723, 0.0016295, 0.00158518, 0.00158421, 0.00172397, 0.00172203, 0.00157677, 0.00156333, 0.00159358, 0.00173454, 0.00178067, 0.00177613, 0.00171694, 0.00166598, 0.00173218, 0.00169933, 0.00174514, 0.00173032]
          error: {better: lower, value: 0.3624019008296725}
      - id: portable
        name: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00131638, 0.00131565, 0.0012817, 0.00128112, 0.00135056, 0.00131603, 0.00131034, 0.00129168, 0.0012913, 0.00126032, 0.0013175, 0.00130525, 0.00130858, 0.00124349, 0.00121712, 0.00122861, 0.00122973, 0.00131376, 0.00121757, 0.00120205, 0.00120141, 0.0012615, 0.0013632, 0.00131523, 0.00131558, 0.00127094, 0.00129174, 0.00130381, 0.00127869, 0.00132432]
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
      flops: {unit: FLOP, better: neither, value: 2199023255552}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00265344, 0.0026625, 0.00267382, 0.00265312, 0.00265805, 0.00265597, 0.00264787, 0.00269549, 0.00274035, 0.00265578, 0.00268688, 0.00270051, 0.00266234, 0.00264941, 0.00264282, 0.00266365, 0.00266202, 0.00266298, 0.00265245, 0.00265373, 0.00265594, 0.00265427, 0.00276637, 0.00265763, 0.00265418, 0.00277299, 0.00279046, 0.002748, 0.00272266, 0.00266192]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00296384, 0.00295645, 0.00299139, 0.00302864, 0.00291478, 0.00297181, 0.00294998, 0.00291645, 0.00315542, 0.00293987, 0.00292653, 0.0029231, 0.00298816, 0.00300701, 0.00290618, 0.00291171, 0.00302413, 0.00299245, 0.00303363, 0.00292256, 0.00293971, 0.00292278, 0.0031256, 0.00297443, 0.00297597, 0.00304992, 0.00314938, 0.00309613, 0.00310461, 0.00296845]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00327722, 0.00335027, 0.00330298, 0.00327325, 0.00324842, 0.00324582, 0.00319923, 0.00319946, 0.00342547, 0.00325411, 0.00323776, 0.0032921, 0.0033041, 0.00327728, 0.00317878, 0.0031728, 0.0033063, 0.00331379, 0.00330867, 0.00332192, 0.00328672, 0.00323958, 0.00340291, 0.00324019, 0.00322474, 0.00345888, 0.00342739, 0.00342528, 0.00328006, 0.00328861]
          error: {better: lower, value: 0.2174248194092898}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00629629, 0.00675942, 0.00669558, 0.00663418, 0.00647072, 0.00657386, 0.00658016, 0.00683104, 0.00695024, 0.00658595, 0.00652026, 0.00653283, 0.00669587, 0.0066303, 0.00636026, 0.00669523, 0.00669661, 0.00669869, 0.0066991, 0.00672733, 0.00676742, 0.00654554, 0.00688336, 0.00683536, 0.00652432, 0.00701875, 0.00715478, 0.0069497, 0.00663782, 0.00663709]
          error: {better: lower, value: 0.2174248194092898}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00484918, 0.00501926, 0.0049689, 0.00492211, 0.00491782, 0.00487917, 0.00488842, 0.00515482, 0.00492874, 0.00492352, 0.00486794, 0.0048936, 0.00497926, 0.00472435, 0.00471952, 0.00497469, 0.00497117, 0.00497216, 0.00497062, 0.0048552, 0.00502349, 0.00484592, 0.00518291, 0.00484691, 0.00485587, 0.00520896, 0.00520758, 0.0051032, 0.00510618, 0.0049279]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000135776, 0.000135632, 0.000135168, 0.000135424, 0.000135728, 0.000135232, 0.000135712, 0.000135648, 0.000135776, 0.000135168, 0.000135728, 0.000135104, 0.000135744, 0.00013536, 0.00013544, 0.000135664, 0.00013528, 0.000135472, 0.000135344, 0.00013584, 0.000135648, 0.000135456, 0.000135664, 0.000135536, 0.000135632, 0.000135616, 0.000135488, 0.000135728, 0.000135584, 0.000135216]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.20361351143551293}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000178048, 0.000178336, 0.00017872, 0.000178848, 0.000178528, 0.000178336, 0.00017856, 0.000178336, 0.000178048, 0.000178368, 0.000178496, 0.000178016, 0.000178656, 0.000178208, 0.000178272, 0.000178624, 0.000178368, 0.000178496, 0.000178688, 0.000178688, 0.000178272, 0.000178272, 0.000178784, 0.00017856, 0.0001784, 0.000178496, 0.000178432, 0.000178688, 0.000178784, 0.000178432]
          error: {better: lower, value: 0.20361351143551293}
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000158416, 0.000158496, 0.000158256, 0.000158352, 0.000158832, 0.000159056, 0.000158992, 0.00015848, 0.000159104, 0.000158384, 0.000159184, 0.000158832, 0.0001588, 0.000159664, 0.000158624, 0.000159168, 0.000159136, 0.0001592, 0.000158832, 0.000159088, 0.000158784, 0.000158128, 0.000158864, 0.00015872, 0.00015864, 0.0001592, 0.000158944, 0.000158368, 0.000158608, 0.000158928]
          error: {better: lower, value: 0.20361351143551293}
      - id: flash
        name: flash
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000278144, 0.000277248, 0.000279808, 0.000279808, 0.00027792, 0.0002792, 0.000279584, 0.000280416, 0.000278784, 0.00027856, 0.000278144, 0.00027872, 0.000278656, 0.000280768, 0.000278336, 0.000280096, 0.00027744, 0.000278592, 0.000279424, 0.000278784, 0.000277504, 0.00027952, 0.000281248, 0.00027792, 0.0002776, 0.000278144, 0.0002776, 0.000279648, 0.000278496, 0.000281184]
          error: {better: lower, value: 0.20361351143551293}
      - id: portable
        name: portable
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000243856, 0.000243424, 0.000244176, 0.000244, 0.00024384, 0.000243776, 0.000243392, 0.000243936, 0.000243248, 0.000243632, 0.000243008, 0.000243024, 0.00024352, 0.000243312, 0.000244208, 0.000244064, 0.000243728, 0.000243424, 0.000244304, 0.00024344, 0.000243856, 0.000244128, 0.00024408, 0.000244256, 0.000243664, 0.00024344, 0.000243152, 0.000243808, 0.000243696, 0.000243568]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000377792, 0.000378976, 0.000379008, 0.000378048, 0.000378592, 0.00038208, 0.000381216, 0.00038256, 0.000380288, 0.000377728, 0.00038048, 0.000376928, 0.000377728, 0.000379424, 0.000377824, 0.000379424, 0.000385376, 0.000380224, 0.000379296, 0.000381024, 0.00037968, 0.000377504, 0.000379136, 0.000381184, 0.0003784, 0.000377536, 0.000378368, 0.000378272, 0.000380384, 0.000378688]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5304526853794872}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0004392, 0.000439936, 0.000443696, 0.00044208, 0.000440592, 0.000456304, 0.000449856, 0.00045464, 0.000451632, 0.000440192, 0.000447776, 0.000437808, 0.00044384, 0.000443472, 0.000441008, 0.000447088, 0.000462192, 0.000449648, 0.000438272, 0.000437536, 0.0004508, 0.000441728, 0.000450896, 0.000450864, 0.00044736, 0.000437488, 0.000444224, 0.00044952, 0.000449296, 0.000444032]
          error: {better: lower, value: 0.5304526853794872}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000489216, 0.000490432, 0.00049728, 0.000492032, 0.000485856, 0.000511712, 0.00050352, 0.000506848, 0.000508256, 0.000502272, 0.00049552, 0.000493792, 0.000494528, 0.000496224, 0.000486272, 0.000500608, 0.00052272, 0.000502368, 0.000483328, 0.000483008, 0.00050272, 0.000492352, 0.000491776, 0.000503488, 0.000501344, 0.000488, 0.000493568, 0.00050704, 0.000495424, 0.000497088]
          error: {better: lower, value: 0.5304526853794872}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000963216, 0.000953264, 0.000952464, 0.000957664, 0.000930608, 0.000985488, 0.000965344, 0.00100491, 0.000979392, 0.000962976, 0.000948608, 0.000956048, 0.00095968, 0.000951088, 0.00093496, 0.000985872, 0.00100331, 0.000964384, 0.000961936, 0.000968848, 0.00095216, 0.000946016, 0.000939168, 0.000963328, 0.000955136, 0.000960064, 0.0009536, 0.000959792, 0.000950992, 0.000938848]
          error: {better: lower, value: 0.5304526853794872}
      - id: portable
        name: portable
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000677568, 0.000685024, 0.000685216, 0.000680384, 0.000677472, 0.000706432, 0.00070672, 0.000706112, 0.000698272, 0.000689344, 0.000683776, 0.0006712, 0.00068336, 0.000684192, 0.000673632, 0.000689088, 0.000693952, 0.000693888, 0.000689408, 0.000695712, 0.000683104, 0.000682784, 0.00068096, 0.000697504, 0.000689792, 0.000668512, 0.000683296, 0.000683232, 0.000695232, 0.000683136]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00134422, 0.001344, 0.00136608, 0.0013345, 0.00133654, 0.001344, 0.00133904, 0.00133923, 0.00134019, 0.00134518, 0.0013439, 0.00134403, 0.00134467, 0.00134221, 0.00134298, 0.00133907, 0.00134323, 0.00136339, 0.00134074, 0.00133827, 0.00137987, 0.00134301, 0.00133811, 0.00134707, 0.00135238, 0.0013439, 0.00134528, 0.0013865, 0.00134118, 0.00134486]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.3844639487136301}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00158464, 0.00164822, 0.0016159, 0.00152179, 0.00160378, 0.00158723, 0.00155469, 0.00154906, 0.00152221, 0.00152579, 0.00158246, 0.00154918, 0.00158202, 0.00157344, 0.00157357, 0.00153354, 0.00158669, 0.00161478, 0.0015576, 0.00155312, 0.00158163, 0.00159184, 0.0015561, 0.00160173, 0.00161578, 0.00159146, 0.00159322, 0.00165315, 0.00155645, 0.00154781]
          error: {better: lower, value: 0.3844639487136301}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00179774, 0.00195219, 0.00191314, 0.00175773, 0.0018763, 0.0018816, 0.00182298, 0.0018115, 0.0017505, 0.00174094, 0.001856, 0.00182758, 0.00186131, 0.00184278, 0.00185037, 0.00179459, 0.00186685, 0.00193142, 0.00194782, 0.00181901, 0.00184512, 0.001854, 0.00186816, 0.00187075, 0.0018899, 0.00189381, 0.00186197, 0.00195355, 0.00181394, 0.00184987]
          error: {better: lower, value: 0.3844639487136301}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00370653, 0.00392256, 0.00391622, 0.00378163, 0.00380266, 0.00374717, 0.00362912, 0.00373379, 0.0035568, 0.00373539, 0.00378758, 0.00366582, 0.00375734, 0.00383398, 0.00382963, 0.00375101, 0.00360627, 0.00395811, 0.00388534, 0.00390195, 0.00374333, 0.00382045, 0.00359709, 0.00382186, 0.0038439, 0.00380186, 0.00384006, 0.0039447, 0.00406019, 0.00379357]
          error: {better: lower, value: 0.3844639487136301}
      - id: portable
        name: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00250131, 0.00262702, 0.00257594, 0.00255211, 0.00247827, 0.00252942, 0.00246363, 0.00246355, 0.00244304, 0.00251205, 0.00251299, 0.00251408, 0.0025113, 0.00250962, 0.00250704, 0.00250699, 0.00252723, 0.0025808, 0.00260818, 0.00246349, 0.00251208, 0.0025183, 0.00246082, 0.00254018, 0.00253771, 0.00253093, 0.00252962, 0.00262598, 0.00273138, 0.00252914]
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
      flops: {unit: FLOP, better: neither, value: 68719476736}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000144672, 0.000145024, 0.000145056, 0.000144544, 0.000144576, 0.000144544, 0.00014416, 0.000144512, 0.000144512, 0.000144736, 0.000144416, 0.00014448, 0.000144256, 0.00014512, 0.000144896, 0.000144928, 0.000144704, 0.000144512, 0.00014432, 0.000144512, 0.000145024, 0.000144672, 0.000144448, 0.000144736, 0.000144768, 0.000144512, 0.000144864, 0.0001448, 0.000145696, 0.000144608]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.24466628419109854}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000178976, 0.000179136, 0.000179552, 0.000178624, 0.00017872, 0.000178528, 0.000178656, 0.000179072, 0.000178592, 0.000178784, 0.000178688, 0.000178848, 0.00017952, 0.000179392, 0.000179616, 0.000179136, 0.00017888, 0.000178976, 0.000179136, 0.000178656, 0.00017888, 0.00017872, 0.000178784, 0.00017936, 0.000178784, 0.000178656, 0.000179232, 0.000179424, 0.000179456, 0.000178688]
          error: {better: lower, value: 0.24466628419109854}
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000162928, 0.000163296, 0.00016384, 0.000163824, 0.000162848, 0.000163184, 0.000162832, 0.000162656, 0.000163024, 0.000162912, 0.000162848, 0.000162736, 0.000163232, 0.000163424, 0.000163344, 0.000163552, 0.000163488, 0.000162992, 0.000162864, 0.000163568, 0.000163296, 0.000163056, 0.00016296, 0.00016312, 0.000163328, 0.00016304, 0.000163216, 0.0001632, 0.000163104, 0.000162768]
          error: {better: lower, value: 0.24466628419109854}
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0002492, 0.000248624, 0.000249504, 0.000249888, 0.000249312, 0.000249008, 0.000248912, 0.000249136, 0.000248864, 0.000249312, 0.000249392, 0.000249024, 0.00024928, 0.000249248, 0.000249888, 0.000249152, 0.000248832, 0.00024896, 0.000249216, 0.000249008, 0.000249456, 0.00024808, 0.000249392, 0.000248288, 0.000248464, 0.000248912, 0.000249216, 0.000249808, 0.0002488, 0.000249312]
          error: {better: lower, value: 0.24466628419109854}
      - id: portable
        name: portable
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000194912, 0.000195056, 0.00019536, 0.00019472, 0.000194976, 0.00019464, 0.000194768, 0.00019472, 0.00019472, 0.000194768, 0.000194512, 0.000194672, 0.000194912, 0.000195232, 0.000195152, 0.000195216, 0.000195184, 0.000194528, 0.000195136, 0.000194704, 0.000194672, 0.000194848, 0.00019472, 0.000194896, 0.000194672, 0.000194896, 0.000195152, 0.000195072, 0.000194672, 0.0001944]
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
      flops: {unit: FLOP, better: neither, value: 274877906944}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000513472, 0.000512256, 0.00051264, 0.000520672, 0.000513664, 0.000512992, 0.000513888, 0.000508576, 0.000507712, 0.000514112, 0.000509056, 0.000507968, 0.00050928, 0.000520192, 0.000510688, 0.000511232, 0.000511584, 0.000521664, 0.000521664, 0.000510112, 0.000509952, 0.000527552, 0.000522048, 0.000520096, 0.00052256, 0.000515008, 0.000520096, 0.000519104, 0.000513856, 0.000508288]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.3630355428934534}
      - id: fa4
        name: fa4
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00052192, 0.000521056, 0.000521664, 0.000522464, 0.000522112, 0.000531936, 0.000522464, 0.000516672, 0.000516896, 0.00052224, 0.000521248, 0.000517728, 0.000516352, 0.000529888, 0.00051824, 0.000518176, 0.000522432, 0.000522912, 0.000523584, 0.000517472, 0.00051888, 0.000534848, 0.000533536, 0.000529952, 0.000530464, 0.000522816, 0.000529792, 0.000528416, 0.00052208, 0.000521696]
          error: {better: lower, value: 0.3630355428934534}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000582304, 0.000581824, 0.000581392, 0.00058888, 0.000593376, 0.000592768, 0.000580288, 0.000581648, 0.000575904, 0.000581264, 0.000582288, 0.000575936, 0.000576032, 0.000582432, 0.000584128, 0.000578288, 0.000582224, 0.000583472, 0.000584352, 0.000576496, 0.000579488, 0.000598032, 0.000594144, 0.000591312, 0.000591952, 0.000582528, 0.000584064, 0.000590352, 0.000581968, 0.000582048]
          error: {better: lower, value: 0.4906064993332692}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000923616, 0.000923792, 0.000924912, 0.000939024, 0.000924736, 0.000946688, 0.000923136, 0.000923504, 0.000916064, 0.000915968, 0.00091592, 0.00091576, 0.000916688, 0.000930256, 0.000925472, 0.000917472, 0.0009168, 0.000939824, 0.00092584, 0.000924336, 0.000927792, 0.000948656, 0.000947248, 0.000938992, 0.000939392, 0.000924912, 0.000925872, 0.000938688, 0.000925456, 0.000924208]
          error: {better: lower, value: 0.3630355428934534}
      - id: portable
        name: portable
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00067648, 0.000684096, 0.000684832, 0.00069264, 0.000684128, 0.000697472, 0.00068256, 0.000684096, 0.000677568, 0.000677472, 0.000676384, 0.000676864, 0.000677088, 0.00069504, 0.00068656, 0.000678656, 0.00067808, 0.000695648, 0.00068704, 0.000678048, 0.000686688, 0.000701216, 0.00069904, 0.000695968, 0.000694368, 0.000685056, 0.000692896, 0.000694048, 0.000692448, 0.000677024]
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
      flops: {unit: FLOP, better: neither, value: 1099511627776}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00223253, 0.00209021, 0.0020703, 0.00225512, 0.00216251, 0.0021125, 0.00194686, 0.00195453, 0.00201582, 0.00201642, 0.00202797, 0.00202662, 0.00195818, 0.00198045, 0.00211475, 0.00211474, 0.00209483, 0.00203979, 0.0019533, 0.00194698, 0.00205179, 0.0019984, 0.00195992, 0.00206482, 0.00205238, 0.00204488, 0.00203235, 0.00200272, 0.00194437, 0.0019988]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.44390480361029244}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00205253, 0.00203678, 0.00203229, 0.0020325, 0.00215485, 0.00202307, 0.00202242, 0.00203184, 0.00195838, 0.0019547, 0.00195498, 0.00201222, 0.00210438, 0.00210552, 0.0020561, 0.00204922, 0.00206754, 0.00206486, 0.0019945, 0.00195923, 0.00197568, 0.0019619, 0.0021351, 0.00208294, 0.00204042, 0.00203936, 0.00207733, 0.00195373, 0.00216352, 0.00214397]
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00209475, 0.00200918, 0.00200072, 0.00219888, 0.0020948, 0.00207258, 0.0019208, 0.00188362, 0.00194307, 0.00195693, 0.00194298, 0.00198538, 0.00189242, 0.00188675, 0.00212762, 0.00202378, 0.00202746, 0.00196326, 0.0018864, 0.00198395, 0.0019791, 0.00198054, 0.00188694, 0.00199774, 0.00196491, 0.00197098, 0.00199544, 0.00189318, 0.00192901, 0.00192766]
          error: {better: lower, value: 0.44390480361029244}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00197965, 0.00196693, 0.00195131, 0.00198261, 0.00207198, 0.00197574, 0.0019487, 0.0019484, 0.0019287, 0.00188986, 0.00189115, 0.00194456, 0.00198592, 0.00201757, 0.00197957, 0.00197189, 0.00199077, 0.0018916, 0.001948, 0.00190382, 0.00190544, 0.00189528, 0.00210749, 0.00201326, 0.00196538, 0.00195224, 0.00199986, 0.00195546, 0.00196774, 0.0020796]
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00237875, 0.0023065, 0.00242238, 0.00254141, 0.00242558, 0.00242579, 0.00218576, 0.00218578, 0.00226531, 0.00226138, 0.00228059, 0.0022617, 0.00218925, 0.0021963, 0.00251435, 0.00234141, 0.00234141, 0.0022865, 0.00227806, 0.00233115, 0.00228669, 0.00228392, 0.00221462, 0.00237323, 0.00228795, 0.0023127, 0.00231576, 0.00218522, 0.00226059, 0.00226344]
          error: {better: lower, value: 0.44390480361029244}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0022977, 0.00228466, 0.00227997, 0.00231299, 0.00238707, 0.00232411, 0.00226651, 0.00226486, 0.00223298, 0.00218709, 0.0021868, 0.0022791, 0.00224786, 0.00235749, 0.00231862, 0.00226448, 0.00226622, 0.00219485, 0.00223083, 0.00221528, 0.00220118, 0.00220603, 0.00231131, 0.00238222, 0.00228754, 0.00231874, 0.00232661, 0.00221502, 0.0022771, 0.00242962]
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00388944, 0.00371382, 0.00405187, 0.00405075, 0.00390688, 0.00382038, 0.00352163, 0.00352045, 0.00364125, 0.00364234, 0.0036409, 0.00363933, 0.00352403, 0.00374774, 0.00405139, 0.00376902, 0.00376829, 0.00367402, 0.00367274, 0.00373741, 0.00367565, 0.00364397, 0.00376237, 0.00381878, 0.00367866, 0.00367965, 0.00362198, 0.00362102, 0.00364182, 0.00363104]
          error: {better: lower, value: 0.44390480361029244}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00370429, 0.00367075, 0.00367334, 0.00386451, 0.0037416, 0.0037392, 0.00364554, 0.00364493, 0.00352182, 0.00352157, 0.00352022, 0.00367226, 0.0036159, 0.00373494, 0.00370323, 0.00370397, 0.00373046, 0.00352547, 0.00358877, 0.00353488, 0.00353194, 0.00352848, 0.00353331, 0.0036872, 0.00367229, 0.00364538, 0.00373629, 0.00352442, 0.00371331, 0.00386832]
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00281322, 0.00270022, 0.00271933, 0.00294333, 0.00283997, 0.00276509, 0.00269763, 0.00258806, 0.0026465, 0.00264726, 0.00264851, 0.00264733, 0.00264822, 0.00294285, 0.0027704, 0.00277072, 0.00267347, 0.00268042, 0.00256054, 0.00271926, 0.00271885, 0.00256848, 0.00259766, 0.00277808, 0.00267901, 0.00268045, 0.00263603, 0.00263654, 0.00255766, 0.00262909]
          error: {better: lower, value: 0.44390480361029244}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00269392, 0.00267571, 0.00265533, 0.00267261, 0.0027217, 0.00272115, 0.00265146, 0.00265149, 0.00255862, 0.00255859, 0.00256054, 0.00267194, 0.0026311, 0.00271462, 0.00269059, 0.00269206, 0.00271526, 0.00269485, 0.00258042, 0.00257299, 0.00257258, 0.00256682, 0.00281526, 0.00273933, 0.00267283, 0.0026617, 0.00256771, 0.00256198, 0.00281283, 0.00281184]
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
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.688e-05, 9.6912e-05, 9.5904e-05, 9.6016e-05, 9.6016e-05, 9.6256e-05, 9.6256e-05, 9.6208e-05, 9.6544e-05, 9.6368e-05, 9.6112e-05, 9.6128e-05, 9.5664e-05, 9.6336e-05, 9.6336e-05, 9.632e-05, 9.592e-05, 9.5968e-05, 9.5904e-05, 9.6272e-05, 9.6336e-05, 9.6096e-05, 9.608e-05, 9.5904e-05, 9.5824e-05, 9.6128e-05, 9.608e-05, 9.6432e-05, 9.6368e-05, 9.6016e-05]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5275213348894959}
      - id: fa4
        name: fa4
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000142288, 0.000141952, 0.000140672, 0.000140672, 0.000140432, 0.000140656, 0.000141072, 0.00014104, 0.000141088, 0.00014096, 0.00014112, 0.000140768, 0.000140832, 0.000140944, 0.000140608, 0.000140768, 0.000141696, 0.000141536, 0.000140688, 0.00014088, 0.000140896, 0.000140672, 0.00014072, 0.000140576, 0.000141744, 0.00014168, 0.000140528, 0.000140848, 0.000140608, 0.000140672]
          error: {better: lower, value: 0.5275213348894959}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000109936, 0.000109808, 0.000109248, 0.00010904, 0.0001092, 0.000109344, 0.00010976, 0.000109456, 0.000109952, 0.000109712, 0.00010912, 0.00010896, 0.000109328, 0.000109552, 0.00010928, 0.00010864, 0.000108944, 0.000109248, 0.00010944, 0.000109632, 0.00010984, 0.000108992, 0.000109376, 0.000109984, 0.000108944, 0.000108752, 0.000108896, 0.000109104, 0.00010896, 0.000109088]
          error: {better: lower, value: 0.5275213348894959}
      - id: flash
        name: flash
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00017248, 0.000173568, 0.000172544, 0.000173216, 0.000172864, 0.00017264, 0.000171584, 0.000172384, 0.000172544, 0.00017264, 0.000171488, 0.00017152, 0.000172384, 0.000171744, 0.000172448, 0.000172128, 0.000171296, 0.000172224, 0.000171968, 0.000171488, 0.000172064, 0.00017296, 0.000171776, 0.000173248, 0.000171936, 0.000171616, 0.000172416, 0.000171264, 0.000172576, 0.000172832]
          error: {better: lower, value: 0.5275213348894959}
      - id: portable
        name: portable
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000128832, 0.000128096, 0.000127104, 0.000127328, 0.000127008, 0.000127168, 0.000128, 0.000127776, 0.000128256, 0.000127776, 0.000127552, 0.000127296, 0.00012736, 0.000127744, 0.000127488, 0.00012784, 0.000127296, 0.00012736, 0.000127872, 0.000127392, 0.000127776, 0.000127264, 0.000127648, 0.000127392, 0.00012752, 0.000127264, 0.000127616, 0.000127744, 0.000127488, 0.000127648]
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
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000270336, 0.000268448, 0.000268416, 0.000267424, 0.00026736, 0.000267168, 0.000267392, 0.000267616, 0.000268736, 0.000268128, 0.000268, 0.000267904, 0.000269312, 0.0002696, 0.000269056, 0.000269536, 0.00026896, 0.0002688, 0.000268384, 0.000268512, 0.000268352, 0.000268128, 0.000269024, 0.000269504, 0.00026912, 0.00026864, 0.000269152, 0.000268512, 0.000268992, 0.000268576]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5363476085591592}
      - id: fa4
        name: fa4
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000300448, 0.00029888, 0.000298624, 0.000298192, 0.000298192, 0.000298464, 0.000297744, 0.00029824, 0.000299072, 0.000298656, 0.000298576, 0.000298688, 0.000299712, 0.000299504, 0.00029976, 0.000299792, 0.000299264, 0.00029912, 0.000299248, 0.00029872, 0.000298608, 0.000299104, 0.000299824, 0.000299808, 0.000299968, 0.000299088, 0.0002984, 0.000298896, 0.000299008, 0.000298928]
          error: {better: lower, value: 0.5363476085591592}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000332304, 0.000330336, 0.00033064, 0.00032936, 0.000329616, 0.000329408, 0.000330192, 0.00033112, 0.000330512, 0.0003304, 0.000330784, 0.00033088, 0.000331568, 0.000330896, 0.00033152, 0.000331552, 0.000331008, 0.00033072, 0.000330592, 0.000330016, 0.000330416, 0.000330656, 0.00033112, 0.00033128, 0.000331344, 0.00033184, 0.000330496, 0.00033088, 0.000331024, 0.0003304]
          error: {better: lower, value: 0.5363476085591592}
      - id: flash
        name: flash
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000521424, 0.000513024, 0.000520064, 0.000520496, 0.000513664, 0.000519424, 0.00051416, 0.000518832, 0.000520416, 0.00051952, 0.000516832, 0.00051816, 0.000521408, 0.000517728, 0.000516592, 0.000519792, 0.000521824, 0.000516048, 0.000512512, 0.000517104, 0.00051544, 0.000515168, 0.000517664, 0.000522752, 0.00052112, 0.00051984, 0.000521584, 0.000522688, 0.000516032, 0.000516976]
          error: {better: lower, value: 0.5363476085591592}
      - id: portable
        name: portable
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000360032, 0.00036016, 0.000360352, 0.000359616, 0.000359904, 0.000359552, 0.000359712, 0.000359904, 0.000360736, 0.000360736, 0.000360864, 0.000360928, 0.000360608, 0.000361408, 0.000361184, 0.000361248, 0.000361056, 0.000360864, 0.000360768, 0.000360416, 0.00036096, 0.000360064, 0.000362112, 0.000361856, 0.000361696, 0.000361632, 0.00036144, 0.000360352, 0.000359744, 0.00036128]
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
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000979216, 0.00097912, 0.00097896, 0.000978448, 0.000978016, 0.000980912, 0.000982816, 0.000977696, 0.000966992, 0.000966048, 0.000964096, 0.000964976, 0.000968816, 0.000969824, 0.000965632, 0.000997632, 0.000976784, 0.000979824, 0.000981168, 0.000956768, 0.00095768, 0.000963504, 0.000983552, 0.000973008, 0.00096496, 0.000971216, 0.000965152, 0.000968128, 0.00097688, 0.000974112]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.6041884274712817}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000991232, 0.000982096, 0.000980352, 0.000982416, 0.000967344, 0.0009828, 0.00098336, 0.000984784, 0.000971328, 0.0009688, 0.00096296, 0.000968176, 0.000975904, 0.000976848, 0.000968016, 0.000999904, 0.000997248, 0.000982288, 0.000968768, 0.000961072, 0.000958112, 0.000967984, 0.000985968, 0.000974752, 0.000967408, 0.000979008, 0.000976784, 0.00100082, 0.000980896, 0.000977872]
          error: {better: lower, value: 0.6041884274712817}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00125085, 0.00126211, 0.00126125, 0.00124022, 0.00122157, 0.00121952, 0.00124099, 0.0012449, 0.0012152, 0.00121962, 0.00121866, 0.00121888, 0.00122864, 0.00122717, 0.00122464, 0.00126106, 0.00123395, 0.00127235, 0.00122029, 0.00122058, 0.0012128, 0.00122054, 0.00123926, 0.00122416, 0.00122451, 0.0012615, 0.00123155, 0.00126096, 0.0012313, 0.00126582]
          error: {better: lower, value: 0.6041884274712817}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00200072, 0.00205045, 0.00204722, 0.00201678, 0.00194835, 0.00199429, 0.00200322, 0.00200434, 0.00200528, 0.001962, 0.00197022, 0.00197053, 0.00198491, 0.00197685, 0.00201514, 0.00206333, 0.00209298, 0.00205565, 0.00198306, 0.00199093, 0.00192274, 0.00196814, 0.00199171, 0.00199074, 0.00195347, 0.00197638, 0.00201578, 0.00204891, 0.00206488, 0.00202389]
          error: {better: lower, value: 0.6041884274712817}
      - id: portable
        name: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00135325, 0.00134202, 0.00136346, 0.00134058, 0.00133469, 0.00134173, 0.00134442, 0.00134291, 0.0013287, 0.00131574, 0.00131616, 0.00131782, 0.00131594, 0.00132288, 0.00132221, 0.00136115, 0.00137722, 0.00137645, 0.00133904, 0.00131242, 0.0013297, 0.00132672, 0.00134173, 0.00133101, 0.00132445, 0.00136432, 0.00132493, 0.00132346, 0.00133181, 0.00134762]
          error: {better: lower, value: 0.6041884274712817}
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000744448, 0.000746112, 0.000745376, 0.000744704, 0.000746464, 0.000745888, 0.000746624, 0.000746272, 0.000747136, 0.000746336, 0.000746944, 0.000747328, 0.0007472, 0.000746848, 0.000743904, 0.00074544, 0.000745824, 0.00074704, 0.000745472, 0.000745856]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.316352793773456}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000732896, 0.00073264, 0.000733568, 0.000732544, 0.00073376, 0.000733088, 0.000733824, 0.000733024, 0.000733056, 0.000734976, 0.000732704, 0.000731904, 0.000732, 0.000732512, 0.000732704, 0.000734592, 0.000732704, 0.000731552, 0.000732544, 0.000733216]
          error: {better: lower, value: 0.316352793773456}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000815152, 0.000815472, 0.000817264, 0.000815168, 0.000814704, 0.000813792, 0.000815232, 0.0008168, 0.00081792, 0.000816176, 0.00081464, 0.000814512, 0.000817584, 0.000816448, 0.000815632, 0.000813392, 0.00081264, 0.000816448, 0.000815504, 0.000817056]
          error: {better: lower, value: 0.43420251918343555}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0015552, 0.00155405, 0.00155445, 0.00155117, 0.00155498, 0.0015529, 0.00155622, 0.00155264, 0.00155742, 0.00155499, 0.00155142, 0.00155445, 0.00155624, 0.00155189, 0.00155594, 0.00155606, 0.00155619, 0.00155781, 0.0015551, 0.00155834]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00222054, 0.00222187, 0.00223746, 0.00223269, 0.00222794, 0.00222968, 0.00222838, 0.0022268, 0.00222363, 0.00223077, 0.00222582, 0.00222195, 0.00223165, 0.00223448, 0.00223546, 0.00222587, 0.00222362, 0.00222813, 0.00223115, 0.00223293, 0.00222694, 0.00222443, 0.00222355, 0.00222341]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.35986816905013347}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0021824, 0.00218739, 0.00219366, 0.00218682, 0.00218906, 0.0021863, 0.00218757, 0.00218406, 0.00218541, 0.00218789, 0.00218712, 0.00219096, 0.00219013, 0.00218896, 0.0021923, 0.00218418, 0.00218141, 0.00218395, 0.00218413, 0.00218899, 0.00218264, 0.00218259, 0.00218269, 0.002182]
          error: {better: lower, value: 0.35986816905013347}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00245189, 0.00245509, 0.00250621, 0.002522, 0.0024805, 0.00246822, 0.00246666, 0.00247094, 0.0024565, 0.00246957, 0.00246787, 0.0025087, 0.00248446, 0.0024876, 0.00248818, 0.00247165, 0.00245669, 0.00245925, 0.00245581, 0.00248581, 0.00245909, 0.00245592, 0.00245381, 0.00245245]
          error: {better: lower, value: 0.35986816905013347}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00482806, 0.00484166, 0.0050113, 0.00501466, 0.00496579, 0.00492298, 0.00493133, 0.00487072, 0.00485155, 0.00493571, 0.00493258, 0.00500819, 0.00498605, 0.00500422, 0.00500778, 0.00486714, 0.0049225, 0.0049241, 0.00485581, 0.00496192, 0.0048543, 0.0048272, 0.00481987, 0.00482525]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    top_up: 8
    order: ["1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00830752, 0.00815882, 0.00820355, 0.00820253, 0.00818042, 0.00821459, 0.00819318, 0.008348, 0.00817984, 0.00831638, 0.00816486, 0.0092639, 0.00846682, 0.00821485, 0.0081656, 0.00871168, 0.00818426, 0.00869286, 0.00832438, 0.00817162, 0.00815984, 0.0087673, 0.00828669, 0.00816931]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.4158305219791509}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00804256, 0.00794, 0.00790618, 0.00797494, 0.00790115, 0.00793971, 0.00790922, 0.00791722, 0.00790989, 0.00797046, 0.00803331, 0.00812848, 0.00810986, 0.00789334, 0.00791216, 0.00821571, 0.00805552, 0.00805955, 0.00789709, 0.00790592, 0.00805024, 0.00814877, 0.00794253, 0.00789805]
          error: {better: lower, value: 0.4158305219791509}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00951962, 0.00908128, 0.0094487, 0.0092928, 0.00952461, 0.00936016, 0.0093056, 0.00931741, 0.00945235, 0.00928733, 0.00910528, 0.0101516, 0.00911354, 0.00910691, 0.00916342, 0.00970438, 0.00910941, 0.00980717, 0.00911139, 0.0090943, 0.00909466, 0.00982384, 0.00911632, 0.00911414]
          error: {better: lower, value: 0.4158305219791509}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0190396, 0.0189156, 0.0195149, 0.019383, 0.01897, 0.0194213, 0.019277, 0.0194269, 0.0187597, 0.0195449, 0.018454, 0.0209293, 0.018859, 0.0183212, 0.0188096, 0.0197442, 0.0193901, 0.0201716, 0.0183906, 0.0183565, 0.0181887, 0.0200866, 0.0187175, 0.0183268]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00054072, 0.000540848, 0.000541792, 0.000541392, 0.00054048, 0.00053888, 0.000539984, 0.000540736, 0.00053912, 0.000539184, 0.000539424, 0.00054, 0.000540128, 0.000540432, 0.000539696, 0.000540624, 0.000541056, 0.000541536, 0.000541344, 0.00053872]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.8705987582513938}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000533632, 0.000535184, 0.000535616, 0.000535216, 0.000534, 0.000532832, 0.000535744, 0.000535408, 0.000533984, 0.00053368, 0.000533088, 0.000534608, 0.000533808, 0.000534656, 0.000533952, 0.000533968, 0.000533376, 0.00053376, 0.000533712, 0.000534672]
          error: {better: lower, value: 0.8705987582513938}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000598032, 0.000597072, 0.000598304, 0.00059712, 0.000597216, 0.000596816, 0.000597664, 0.000594912, 0.00059616, 0.000595936, 0.000596528, 0.000596832, 0.000599264, 0.000597184, 0.000598112, 0.000597248, 0.000597776, 0.000596336, 0.000596896, 0.00059656]
          error: {better: lower, value: 0.8705987582513938}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00105595, 0.00105502, 0.00105584, 0.00105525, 0.00105466, 0.0010555, 0.00105541, 0.00105472, 0.00105608, 0.00105443, 0.00105478, 0.00105469, 0.00105538, 0.00105507, 0.00105666, 0.00105515, 0.00105442, 0.00105662, 0.00105477, 0.0010556]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00124182, 0.00124262, 0.00124122, 0.00124304, 0.00124106, 0.00124195, 0.00124192, 0.00124112, 0.00124621, 0.00124678, 0.00124467, 0.00124256, 0.00124125, 0.00124557, 0.0012449, 0.00124394, 0.00124704, 0.00124426, 0.00124243, 0.00124282, 0.00124662, 0.00124538, 0.0012432, 0.00124035, 0.00124496, 0.0012441, 0.00124419, 0.00124426]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00125818, 0.00125709, 0.0012591, 0.00125926, 0.00125949, 0.0012576, 0.00125926, 0.00125795, 0.00126106, 0.0012625, 0.00126061, 0.00126032, 0.0012583, 0.0012583, 0.00126195, 0.00126307, 0.00126243, 0.00125814, 0.00125923, 0.00125856, 0.0012609, 0.00126266, 0.00125949, 0.00126038, 0.00125837, 0.00125882, 0.00126093, 0.00126003]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.001452, 0.00145245, 0.00145158, 0.00145299, 0.00145325, 0.00145219, 0.00145094, 0.00145136, 0.0014537, 0.00147642, 0.00146995, 0.00146282, 0.00145331, 0.00145446, 0.001464, 0.00146678, 0.00145408, 0.00145238, 0.00145398, 0.0014535, 0.00146566, 0.00146528, 0.00146291, 0.00145219, 0.00145462, 0.00146544, 0.00146579, 0.00145552]
          error: {better: lower, value: 0.6022994799275219}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00277859, 0.00273933, 0.00274131, 0.00274064, 0.00273779, 0.00274086, 0.0027391, 0.00273946, 0.00273696, 0.00279597, 0.00279856, 0.00273914, 0.00273757, 0.0027777, 0.0027807, 0.00278061, 0.00274301, 0.00273565, 0.0027384, 0.00273914, 0.00279834, 0.00278202, 0.00277878, 0.00273923, 0.00273898, 0.00278074, 0.00273914, 0.00273827]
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
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00413258, 0.00413091, 0.00412544, 0.0041313, 0.00413616, 0.00413094, 0.004132, 0.00415498, 0.00413718, 0.00412986, 0.00413184, 0.00416435, 0.00413142, 0.00412826, 0.00413693, 0.00413466, 0.00414234, 0.00413725, 0.00413549, 0.00413072]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00405526, 0.00405731, 0.00405328, 0.00405859, 0.00406074, 0.00404864, 0.00405315, 0.00405702, 0.0040655, 0.00405683, 0.004056, 0.00405322, 0.00405616, 0.00405325, 0.00405248, 0.00405491, 0.00405293, 0.00405523, 0.00405427, 0.00406064]
          error: {better: lower, value: 0.635967171312833}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.004808, 0.00470838, 0.0047712, 0.00485043, 0.00471152, 0.00471862, 0.00471811, 0.00482154, 0.00481731, 0.00482186, 0.00481488, 0.0047929, 0.0049328, 0.00474394, 0.00472019, 0.00471795, 0.00473309, 0.00479763, 0.00478362, 0.00496947]
          error: {better: lower, value: 0.5963764880423114}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0092105, 0.0091593, 0.00913475, 0.00904365, 0.00912269, 0.00901517, 0.00902355, 0.00934474, 0.0092913, 0.00915856, 0.00901696, 0.00944701, 0.00920707, 0.00900061, 0.00899366, 0.00901286, 0.00929568, 0.00929206, 0.00914826, 0.00932026]
          error: {better: lower, value: 0.635967171312833}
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
      flops: {unit: FLOP, better: neither, value: 549755813888}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00141571, 0.00138579, 0.00139405, 0.00138717, 0.00137488, 0.00137216, 0.00138067, 0.00137315, 0.00141299, 0.00141014, 0.00139357, 0.00136006, 0.00141018, 0.00140925, 0.00138611, 0.00138218, 0.00141533, 0.0013927, 0.00138656, 0.00141296, 0.00141162, 0.00138634, 0.00137456, 0.00137891, 0.00136829, 0.00136464, 0.00135328, 0.00135808, 0.00135424, 0.00134752, 0.00134691, 0.00141594, 0.00141238, 0.00138336, 0.00138819, 0.00137968]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.22837937058116972}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000812512, 0.000796, 0.000791168, 0.000791936, 0.000790368, 0.000791744, 0.000792608, 0.000784832, 0.000812512, 0.000811008, 0.000784448, 0.00078064, 0.000810048, 0.000808864, 0.0007944, 0.00078896, 0.000810752, 0.000813216, 0.000798016, 0.000809888, 0.000811488, 0.000793792, 0.000791392, 0.000789856, 0.000781952, 0.000780768, 0.000773888, 0.000775104, 0.000774624, 0.000773728, 0.000770048, 0.000808992, 0.000796544, 0.000793856, 0.000793024, 0.00079392]
          error: {better: lower, value: 0.22837937058116972}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000846272, 0.000846624, 0.000838976, 0.000838816, 0.000837696, 0.000839424, 0.000836992, 0.000839424, 0.000861952, 0.000859328, 0.00085776, 0.000832352, 0.00085776, 0.000859776, 0.000838016, 0.00083792, 0.000862112, 0.000846976, 0.000860768, 0.00086224, 0.000861216, 0.00084064, 0.000839104, 0.000836288, 0.000835072, 0.00082208, 0.000821376, 0.000822112, 0.000821632, 0.000822912, 0.000817824, 0.000835712, 0.000858624, 0.000843264, 0.000843392, 0.000836288]
          error: {better: lower, value: 0.22837937058116972}
  - id: pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 2500
      logits: normal
      batch: 4
      heads: "32 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 204800000000.0}
      input_bytes: {unit: B, better: neither, value: 122880000}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000326816, 0.000327472, 0.000308496, 0.000308336, 0.00030856, 0.000308576, 0.000308688, 0.000315904, 0.000312768, 0.00031248, 0.000309728, 0.000309696, 0.00030992, 0.000310048, 0.00030976, 0.000312768, 0.000311648, 0.000314576, 0.000314688, 0.00031176, 0.000312144, 0.000314704, 0.000314608, 0.00031608, 0.000316352, 0.00030776, 0.000307472, 0.000308432, 0.000308592, 0.00032, 0.000319168, 0.000316192, 0.000316064, 0.000316016, 0.000319872, 0.000319536]
          extra_memory: {unit: B, better: lower, value: 81920512}
          error: {better: lower, value: 0.45732319020052076}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000403584, 0.000394624, 0.000377952, 0.00037808, 0.000378752, 0.00037776, 0.000378048, 0.00038928, 0.000382784, 0.000384384, 0.000379296, 0.000378912, 0.000379264, 0.000378944, 0.000378944, 0.000379232, 0.000383328, 0.000387488, 0.000386624, 0.000382528, 0.000380384, 0.00038096, 0.00038736, 0.000389088, 0.000389088, 0.000377312, 0.000375872, 0.000377472, 0.000378304, 0.000394208, 0.000389376, 0.000388416, 0.00038896, 0.000388832, 0.00039344, 0.000393344]
          error: {better: lower, value: 0.45732319020052076}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000427712, 0.000419008, 0.000418944, 0.00039712, 0.0003968, 0.00039744, 0.00039744, 0.000398816, 0.000411744, 0.000398304, 0.00039904, 0.000398656, 0.000399072, 0.000398944, 0.000399328, 0.000398496, 0.00040352, 0.000409696, 0.000403424, 0.000404512, 0.000403648, 0.000401216, 0.000408736, 0.000411968, 0.000412224, 0.000394272, 0.000385696, 0.000386336, 0.000397184, 0.000417344, 0.000411648, 0.00041072, 0.000411296, 0.0004104, 0.000417184, 0.000417152]
          error: {better: lower, value: 0.45732319020052076}
  - id: pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00074624, 0.000733408, 0.000732704, 0.000713472, 0.000714048, 0.000713056, 0.000712928, 0.000709504, 0.000713472, 0.00068912, 0.000689984, 0.00068576, 0.000689376, 0.000698368, 0.00069728, 0.000733728, 0.000731584, 0.000727328, 0.000726272, 0.000715744, 0.000709024, 0.000709056, 0.000716192, 0.000720384, 0.000719904, 0.000689056, 0.000689504, 0.000707712, 0.00070848, 0.000708288, 0.000704736, 0.000703072, 0.000703392, 0.00069872, 0.000716256, 0.000715328]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40097015632590394}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000877472, 0.000865856, 0.000841312, 0.000841216, 0.00084048, 0.00083952, 0.00083392, 0.000837376, 0.000834624, 0.000808512, 0.0008064, 0.00079392, 0.000807648, 0.000808032, 0.000864704, 0.000862528, 0.00085584, 0.000856736, 0.000827936, 0.000841664, 0.000832192, 0.000832544, 0.000841088, 0.000851616, 0.000849312, 0.000857088, 0.00080784, 0.00083376, 0.00083184, 0.00083488, 0.000829152, 0.000826656, 0.000826336, 0.000821344, 0.00082144, 0.000854976]
          error: {better: lower, value: 0.40097015632590394}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00107272, 0.00104782, 0.00101317, 0.00101485, 0.00101072, 0.00101251, 0.00100987, 0.00100042, 0.00101219, 0.00096648, 0.00096488, 0.000951392, 0.00096488, 0.000984608, 0.00098392, 0.00104589, 0.00103674, 0.0010316, 0.000991456, 0.00101531, 0.00101675, 0.00101446, 0.00101626, 0.00101851, 0.00102672, 0.00103981, 0.000965728, 0.000989296, 0.00100406, 0.00100197, 0.000996032, 0.000995696, 0.000993584, 0.000986288, 0.00101514, 0.0010184]
          error: {better: lower, value: 0.40097015632590394}
  - id: pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 5000
      logits: normal
      batch: 2
      heads: "28 on 4"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 358400000000.0}
      input_bytes: {unit: B, better: neither, value: 92160000}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000509664, 0.000504704, 0.000506144, 0.000495104, 0.000505152, 0.00050496, 0.000508288, 0.000503072, 0.000498784, 0.0004992, 0.000499744, 0.000499296, 0.000496832, 0.00050288, 0.000498144, 0.000495232, 0.000519328, 0.000518304, 0.00051456, 0.00050512, 0.000501952, 0.000501632, 0.000506144, 0.000502816, 0.000502784, 0.000488128, 0.000488096, 0.000506496, 0.000502688, 0.00050128, 0.000512256, 0.000511136, 0.000511072, 0.000511872, 0.000504128, 0.000501792]
          extra_memory: {unit: B, better: lower, value: 71680512}
          error: {better: lower, value: 0.20212505166538378}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000604528, 0.000598704, 0.0005988, 0.000598416, 0.00058568, 0.000598608, 0.000602048, 0.00059808, 0.000598016, 0.000593424, 0.00059328, 0.000589696, 0.000588928, 0.000596256, 0.00059624, 0.00058904, 0.000616368, 0.000616448, 0.000600752, 0.000599664, 0.000594416, 0.000595776, 0.000600736, 0.000596736, 0.000595344, 0.000595872, 0.000574464, 0.000574288, 0.00059936, 0.000595776, 0.000605872, 0.000605232, 0.000606, 0.00060584, 0.0006064, 0.000595792]
          error: {better: lower, value: 0.20212505166538378}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000689104, 0.00068864, 0.00068216, 0.000665504, 0.000682416, 0.000681744, 0.000683664, 0.000681056, 0.000677984, 0.000672816, 0.000672672, 0.00067264, 0.000668768, 0.000677664, 0.000667424, 0.000667136, 0.000701536, 0.000701904, 0.000696512, 0.000682736, 0.00068016, 0.000682592, 0.00068288, 0.000677856, 0.000677568, 0.000676992, 0.000650736, 0.000682688, 0.000683216, 0.000677328, 0.00067728, 0.000690848, 0.000689328, 0.000689984, 0.000677632, 0.00067744]
          error: {better: lower, value: 0.20212505166538378}
  - id: pass-forward_head_size-64_mask-full_length-1500_logits-normal_batch-8_heads-20-o
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 1500
      logits: normal
      batch: 8
      heads: "20 on 20"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 92160000000}
      input_bytes: {unit: B, better: neither, value: 92160000}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000196224, 0.00019584, 0.000195744, 0.000195472, 0.000195808, 0.000195712, 0.00019576, 0.00019608, 0.000196512, 0.000196336, 0.00019584, 0.0001964, 0.000196608, 0.000196128, 0.000196352, 0.000196064, 0.000196608, 0.00019648, 0.00019664, 0.00019632, 0.000196464, 0.000196144, 0.000195728, 0.000195984, 0.000196064, 0.000195744, 0.000195552, 0.000196032, 0.000197008, 0.000197072, 0.000197008, 0.000197232, 0.00019712, 0.00019704, 0.000197008, 0.000196144]
          extra_memory: {unit: B, better: lower, value: 30720512}
          error: {better: lower, value: 0.33923191331691877}
      - id: fa4
        name: fa4
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000206272, 0.000205552, 0.000205632, 0.000205792, 0.00020568, 0.000205568, 0.000205536, 0.000206832, 0.00020656, 0.000206544, 0.000206128, 0.000206544, 0.000206592, 0.000206496, 0.000206304, 0.000206656, 0.000205968, 0.000206336, 0.000206176, 0.000206656, 0.000206384, 0.000205664, 0.000205888, 0.000206048, 0.000205808, 0.000205952, 0.000205872, 0.000206192, 0.000206352, 0.000207488, 0.0002072, 0.000206928, 0.000206944, 0.000207472, 0.000206672, 0.000206]
          error: {better: lower, value: 0.20931148183686535}
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000244736, 0.000245264, 0.000244928, 0.000244928, 0.000245008, 0.00024536, 0.000244848, 0.000245728, 0.000245888, 0.000245904, 0.000245824, 0.000246048, 0.000246064, 0.00024592, 0.000246192, 0.000245968, 0.000245632, 0.000246112, 0.000245872, 0.000245952, 0.000246288, 0.000244544, 0.000244912, 0.000245104, 0.000245456, 0.000245392, 0.000245104, 0.000245584, 0.000246304, 0.000246928, 0.00024688, 0.00024688, 0.000247008, 0.000246688, 0.000246304, 0.000246992]
          error: {better: lower, value: 0.20931148183686535}
  - id: pass-forward_head_size-128_mask-causal_length-512_logits-normal_batch-1_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 512
      logits: normal
      batch: 1
      heads: "32 on 8"
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 2147483648.0}
      input_bytes: {unit: B, better: neither, value: 6291456}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 350
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.02626e-05, 1.02313e-05, 1.02574e-05, 1.02473e-05, 1.0238e-05, 1.02586e-05, 1.01664e-05, 1.01514e-05, 1.01612e-05, 1.01533e-05, 1.01541e-05, 1.01634e-05, 1.01312e-05, 1.01765e-05, 1.01483e-05, 1.01269e-05, 1.01656e-05, 1.01171e-05, 1.01389e-05, 1.01325e-05, 1.0147e-05, 1.01212e-05, 1.01457e-05, 1.01616e-05, 1.0153e-05, 1.01188e-05, 1.01567e-05, 1.01131e-05, 1.01392e-05, 1.01607e-05, 1.01586e-05, 1.01336e-05, 1.01428e-05, 1.01316e-05, 1.0165e-05, 1.01424e-05]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 350
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.11792e-05, 1.12014e-05, 1.12089e-05, 1.12773e-05, 1.12443e-05, 1.11483e-05, 1.10763e-05, 1.10544e-05, 1.10736e-05, 1.10661e-05, 1.11084e-05, 1.11431e-05, 1.11461e-05, 1.10288e-05, 1.11525e-05, 1.11003e-05, 1.10292e-05, 1.11437e-05, 1.10901e-05, 1.11026e-05, 1.11607e-05, 1.11539e-05, 1.10955e-05, 1.11498e-05, 1.10924e-05, 1.11014e-05, 1.10372e-05, 1.1148e-05, 1.11022e-05, 1.10892e-05, 1.10968e-05, 1.11417e-05, 1.11319e-05, 1.11389e-05, 1.11332e-05, 1.10987e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: cudnn
        name: cudnn
        calls: 280
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.39693e-05, 1.39661e-05, 1.39899e-05, 1.3955e-05, 1.39489e-05, 1.39726e-05, 1.38639e-05, 1.38485e-05, 1.38431e-05, 1.38657e-05, 1.38959e-05, 1.38097e-05, 1.38387e-05, 1.38505e-05, 1.38151e-05, 1.38435e-05, 1.38302e-05, 1.38497e-05, 1.38368e-05, 1.38274e-05, 1.38087e-05, 1.38482e-05, 1.38499e-05, 1.38421e-05, 1.38291e-05, 1.38294e-05, 1.38256e-05, 1.38527e-05, 1.38513e-05, 1.38087e-05, 1.38522e-05, 1.38688e-05, 1.38448e-05, 1.38445e-05, 1.38641e-05, 1.38256e-05]
          error: {better: lower, value: 0.413834664766042}
  - id: pass-forward_head_size-128_mask-causal_length-5_logits-normal_batch-8_heads-32-o
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 5
      logits: normal
      batch: 8
      heads: "32 on 8"
      keys: 8192
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 5367070720.0}
      input_bytes: {unit: B, better: neither, value: 268763136}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: split
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.15528e-05, 9.15272e-05, 9.16216e-05, 9.1492e-05, 9.15248e-05, 9.15256e-05, 9.16008e-05, 9.15088e-05, 9.14944e-05, 9.13984e-05, 9.1376e-05, 9.16136e-05, 9.16472e-05, 9.14928e-05, 9.1528e-05, 9.15352e-05, 9.15704e-05, 9.14736e-05, 9.15768e-05, 9.14328e-05, 9.15504e-05, 9.13696e-05, 9.16192e-05, 9.14992e-05, 9.15056e-05, 9.14728e-05, 9.15056e-05, 9.16384e-05, 9.14944e-05, 9.16328e-05, 9.14792e-05, 9.15904e-05, 9.14392e-05, 9.15288e-05, 9.15528e-05, 9.15568e-05]
          extra_memory: {unit: B, better: lower, value: 2424832}
          error: {better: lower, value: 0.44078463323050737}
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.08192e-05, 9.11032e-05, 9.03592e-05, 9.04672e-05, 9.04912e-05, 9.04424e-05, 9.03608e-05, 9.04424e-05, 9.04368e-05, 9.02632e-05, 9.01504e-05, 9.02656e-05, 9.01424e-05, 9.02096e-05, 9.03744e-05, 9.02376e-05, 9.02576e-05, 9.02704e-05, 9.0244e-05, 9.03392e-05, 9.02432e-05, 9.03704e-05, 9.0208e-05, 9.00176e-05, 9.00496e-05, 9.01744e-05, 9.03472e-05, 9.02192e-05, 9.0296e-05, 9.0188e-05, 9.0332e-05, 9.02824e-05, 9.016e-05, 9.00704e-05, 9.03224e-05, 9.02208e-05]
          error: {better: lower, value: 0.4349727925215685}
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000329376, 0.00033216, 0.000326792, 0.000326901, 0.000327035, 0.000326739, 0.000326832, 0.000326907, 0.000325197, 0.000323339, 0.000323349, 0.000324765, 0.000323437, 0.000323411, 0.000323936, 0.000323667, 0.000323333, 0.00032444, 0.000323712, 0.000324269, 0.000323357, 0.000323819, 0.000323291, 0.000323155, 0.000324403, 0.000323139, 0.000324339, 0.000323733, 0.000323821, 0.000324285, 0.000324621, 0.000324493, 0.000324243, 0.000323616, 0.000323547, 0.000323789]
          error: {better: lower, value: 0.44336828423858055}
  - id: pass-forward_head_size-128_mask-causal_length-32_logits-normal_batch-8_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 32
      logits: normal
      batch: 8
      heads: "32 on 8"
      keys: 8192
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 34292629504.0}
      input_bytes: {unit: B, better: neither, value: 270532608}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.74552e-05, 9.73416e-05, 9.7408e-05, 9.76144e-05, 9.7304e-05, 9.75704e-05, 9.65336e-05, 9.67624e-05, 9.68392e-05, 9.6904e-05, 9.66136e-05, 9.7236e-05, 9.68472e-05, 9.69616e-05, 9.64504e-05, 9.76552e-05, 9.76872e-05, 9.77824e-05, 9.78592e-05, 9.75704e-05, 9.78744e-05, 9.83432e-05, 9.81008e-05, 9.80848e-05, 9.7916e-05, 9.85744e-05, 9.88192e-05, 9.89632e-05, 9.99672e-05, 9.83296e-05, 9.80152e-05, 9.77696e-05, 9.8028e-05, 9.7936e-05, 9.81352e-05, 9.8008e-05]
          extra_memory: {unit: B, better: lower, value: 2097152}
          error: {better: lower, value: 0.4348615314714275}
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.70224e-05, 9.68152e-05, 9.722e-05, 9.7476e-05, 9.79904e-05, 9.76752e-05, 9.76024e-05, 9.78096e-05, 9.79808e-05, 9.776e-05, 9.81752e-05, 9.66592e-05, 9.68168e-05, 9.66416e-05, 9.67528e-05, 9.66824e-05, 9.6648e-05, 9.68192e-05, 9.69416e-05, 9.81048e-05, 9.80448e-05, 9.74912e-05, 9.71184e-05, 9.71088e-05, 9.70136e-05, 9.74616e-05, 9.73288e-05, 9.72184e-05, 9.75312e-05, 9.74112e-05, 9.75256e-05, 9.70928e-05, 9.70608e-05, 9.70432e-05, 9.70656e-05, 9.73376e-05]
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.32744e-05, 9.32096e-05, 9.33536e-05, 9.33336e-05, 9.3108e-05, 9.32184e-05, 9.316e-05, 9.23168e-05, 9.22832e-05, 9.22248e-05, 9.22688e-05, 9.23336e-05, 9.22208e-05, 9.22432e-05, 9.22016e-05, 9.42896e-05, 9.43048e-05, 9.40056e-05, 9.40544e-05, 9.42096e-05, 9.39584e-05, 9.4496e-05, 9.45712e-05, 9.53288e-05, 0.000102363, 0.00010253, 0.0001026, 0.000102538, 0.000106203, 0.000102538, 0.000102557, 0.000100394, 9.8056e-05, 9.81184e-05, 9.68032e-05, 9.67896e-05]
          error: {better: lower, value: 0.3887381975209569}
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.26872e-05, 9.25792e-05, 9.3384e-05, 9.31424e-05, 9.4084e-05, 9.40064e-05, 9.412e-05, 9.42856e-05, 9.42848e-05, 9.43816e-05, 9.22576e-05, 9.2152e-05, 9.21768e-05, 9.22344e-05, 9.21408e-05, 9.23432e-05, 9.2284e-05, 9.2316e-05, 9.21544e-05, 9.48384e-05, 9.40832e-05, 9.40424e-05, 9.33576e-05, 9.31256e-05, 9.32192e-05, 9.3184e-05, 9.34e-05, 9.29152e-05, 9.30264e-05, 9.37672e-05, 9.30416e-05, 9.29704e-05, 9.37512e-05, 9.30112e-05, 9.28504e-05, 9.31512e-05]
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000373206, 0.000372826, 0.000372237, 0.000373248, 0.000372381, 0.000371904, 0.00037328, 0.000366221, 0.000369107, 0.000368426, 0.000368886, 0.000368371, 0.000368864, 0.000368643, 0.000369958, 0.00037617, 0.000375901, 0.000376733, 0.000377238, 0.00037649, 0.000377632, 0.000378144, 0.000393325, 0.000380474, 0.000403581, 0.000400749, 0.000402237, 0.00040232, 0.000406861, 0.000402141, 0.000394166, 0.000395261, 0.000388816, 0.000386822, 0.000384643, 0.000384595]
          error: {better: lower, value: 0.3887381975209569}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00037105, 0.000369088, 0.000370832, 0.000373754, 0.000376758, 0.000375997, 0.000376285, 0.000375814, 0.00037839, 0.000377059, 0.000376845, 0.000368509, 0.000368749, 0.000369018, 0.00036929, 0.000368374, 0.000368918, 0.000368362, 0.000368349, 0.000378915, 0.000375994, 0.000376349, 0.000372954, 0.000373494, 0.000371651, 0.000372285, 0.000372928, 0.000372861, 0.000374419, 0.000375523, 0.000372758, 0.00037255, 0.000375523, 0.000377104, 0.000372013, 0.00037327]
  - id: pass-forward_head_size-128_mask-causal_length-64_logits-normal_batch-8_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 64
      logits: normal
      batch: 8
      heads: "32 on 8"
      keys: 8192
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 68451041280.0}
      input_bytes: {unit: B, better: neither, value: 272629760}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000115888, 0.000115296, 0.000115072, 0.000116384, 0.00011528, 0.000115696, 0.000115488, 0.000115904, 0.000115488, 0.00011504, 0.000115504, 0.000115792, 0.000115488, 0.000115504, 0.000115216, 0.00011568, 0.000115088, 0.000115152, 0.000115376, 0.00011592, 0.00011576, 0.00011592, 0.00011552, 0.000115696, 0.000115408, 0.00011576, 0.00011512, 0.0001156, 0.000115248, 0.000115584, 0.000115488, 0.000115152, 0.000115552, 0.000115328, 0.000115584, 0.000115168]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.39337326952252116}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000115808, 0.000114176, 0.000115696, 0.000116272, 0.000115024, 0.00011368, 0.000116464, 0.000114192, 0.000115648, 0.000115856, 0.000115856, 0.000114272, 0.000115424, 0.00011616, 0.000115808, 0.000115248, 0.00011544, 0.000113632, 0.000114752, 0.000115856, 0.00011424, 0.00011528, 0.000113952, 0.000115408, 0.000116768, 0.00011544, 0.00011568, 0.000115376, 0.000115824, 0.000114736, 0.000114384, 0.000116176, 0.000115392, 0.000115024, 0.000115392, 0.000115504]
          error: {better: lower, value: 0.39337326952252116}
      - id: cudnn
        name: cudnn
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00040264, 0.000405168, 0.000407504, 0.000404528, 0.000406976, 0.00040464, 0.000404688, 0.000405616, 0.00040312, 0.000405472, 0.000401712, 0.000404128, 0.000403872, 0.000403584, 0.000402, 0.000401472, 0.000404368, 0.00040632, 0.000404256, 0.000404608, 0.00040232, 0.000406192, 0.00040624, 0.000405584, 0.000403888, 0.000405808, 0.000402096, 0.000406176, 0.000404112, 0.000403344, 0.000403104, 0.000400672, 0.00040672, 0.000403008, 0.000403376, 0.000404496]
          error: {better: lower, value: 0.36583363420633835}
  - id: pass-forward_head_size-128_mask-causal_length-100_logits-normal_batch-1_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 100
      logits: normal
      batch: 1
      heads: "32 on 8"
      keys: 8192
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 13339852800.0}
      input_bytes: {unit: B, better: neither, value: 34373632}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 120
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.21872e-05, 3.21827e-05, 3.2272e-05, 3.21136e-05, 3.22357e-05, 3.21037e-05, 3.23176e-05, 3.22885e-05, 3.23624e-05, 3.24024e-05, 3.21432e-05, 3.22848e-05, 3.21733e-05, 3.14381e-05, 3.13795e-05, 3.13707e-05, 3.15304e-05, 3.15739e-05, 3.13421e-05, 3.13784e-05, 3.1276e-05, 3.13029e-05, 3.12805e-05, 3.12197e-05, 3.12608e-05, 3.1364e-05, 3.12899e-05, 3.12184e-05, 3.1216e-05, 3.14136e-05, 3.13712e-05, 3.12779e-05, 3.13352e-05, 3.13349e-05, 3.12051e-05, 3.22872e-05]
          extra_memory: {unit: B, better: lower, value: 7782400}
          error: {better: lower, value: 0.30563116488663983}
      - id: fa4
        name: fa4
        calls: 48
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.8196e-05, 8.82053e-05, 8.81727e-05, 8.8192e-05, 8.82113e-05, 8.81873e-05, 8.81767e-05, 8.8272e-05, 8.84707e-05, 8.85993e-05, 8.85967e-05, 8.85327e-05, 8.8566e-05, 8.76827e-05, 8.67493e-05, 8.67227e-05, 8.673e-05, 8.67293e-05, 8.6738e-05, 8.67067e-05, 8.67073e-05, 8.57453e-05, 8.5722e-05, 8.57733e-05, 8.57807e-05, 8.58007e-05, 8.5818e-05, 8.5822e-05, 8.5742e-05, 8.5754e-05, 8.5778e-05, 8.5736e-05, 8.5754e-05, 8.57547e-05, 8.57647e-05, 8.817e-05]
          error: {better: lower, value: 0.3608970724055221}
      - id: cudnn
        name: cudnn
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001913, 0.000191887, 0.000192104, 0.000192131, 0.000191335, 0.000191505, 0.000191455, 0.000192079, 0.000191699, 0.000192027, 0.000192276, 0.000192492, 0.000191727, 0.000187916, 0.000187571, 0.000187303, 0.000187279, 0.000187356, 0.000187296, 0.000187328, 0.000187459, 0.0001847, 0.000185331, 0.000185065, 0.000185533, 0.000185837, 0.000184975, 0.000184976, 0.000185461, 0.000185619, 0.000185796, 0.000185437, 0.000185364, 0.000184631, 0.000187369, 0.0001913]
          error: {better: lower, value: 0.30563116488663983}
  - id: pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 4096
      logits: real
      batch: 6
      heads: "3 on 1"
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 38654705664.0}
      input_bytes: {unit: B, better: neither, value: 15728640}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 45
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.06492e-05, 8.06023e-05, 8.08796e-05, 8.1125e-05, 8.09643e-05, 8.12956e-05, 8.09543e-05, 8.11285e-05, 8.16789e-05, 8.28487e-05, 8.26382e-05, 8.16242e-05, 8.1541e-05, 8.28814e-05, 8.26524e-05, 8.14066e-05, 8.177e-05, 8.16128e-05, 8.13575e-05, 8.15246e-05, 8.13625e-05, 8.14322e-05, 8.1366e-05, 8.15388e-05, 8.14549e-05, 8.13632e-05, 8.13291e-05, 8.13817e-05, 8.12587e-05, 8.15438e-05, 8.15943e-05, 8.16661e-05, 8.14151e-05, 8.16128e-05, 8.1531e-05, 8.23815e-05]
          extra_memory: {unit: B, better: lower, value: 9437696}
          error: {better: lower, value: 0.32014552075482916}
      - id: fa4
        name: fa4
        calls: 45
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.31908e-05, 8.30521e-05, 8.33223e-05, 8.34155e-05, 8.34283e-05, 8.35769e-05, 8.32725e-05, 8.33159e-05, 8.33685e-05, 8.529e-05, 8.51371e-05, 8.42908e-05, 8.40213e-05, 8.53106e-05, 8.50382e-05, 8.40064e-05, 8.37625e-05, 8.39424e-05, 8.37426e-05, 8.38414e-05, 8.38286e-05, 8.36779e-05, 8.36892e-05, 8.3717e-05, 8.38684e-05, 8.37262e-05, 8.3909e-05, 8.37995e-05, 8.38201e-05, 8.41031e-05, 8.3877e-05, 8.39118e-05, 8.41337e-05, 8.40036e-05, 8.39516e-05, 8.46578e-05]
          error: {better: lower, value: 0.32014552075482916}
      - id: cudnn
        name: cudnn
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000112093, 0.000112055, 0.000112275, 0.000112715, 0.000112684, 0.000112619, 0.000112501, 0.000112657, 0.000112591, 0.000114725, 0.000114796, 0.000114981, 0.000113114, 0.000114083, 0.000113958, 0.000113095, 0.000113122, 0.000113121, 0.000113132, 0.000113102, 0.000112769, 0.000112802, 0.000112745, 0.000112741, 0.00011304, 0.000113036, 0.000113003, 0.000112959, 0.000113086, 0.00011334, 0.000113468, 0.000113296, 0.000113364, 0.000113381, 0.000113338, 0.000113316]
          error: {better: lower, value: 0.32014552075482916}
  - id: pass-eager_head_size-128_mask-causal_length-512_logits-normal_batch-1_heads-32-o
    params:
      pass: eager
      head_size: 128
      mask: causal
      length: 512
      logits: normal
      batch: 1
      heads: "32 on 8"
    timer: wall
    cache: warm
    top_up: 120
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: prefill
        calls: 49
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.29077e-05, 2.19281e-05, 2.42759e-05, 2.27201e-05, 2.36635e-05, 2.21438e-05, 2.42139e-05, 2.21197e-05, 2.29835e-05, 2.22369e-05, 2.36906e-05, 2.21498e-05, 2.30635e-05, 2.61989e-05, 2.31139e-05, 2.36129e-05, 2.2429e-05, 2.26079e-05, 2.22108e-05, 2.26091e-05, 2.25492e-05, 2.16989e-05, 2.22306e-05, 2.259e-05, 2.15757e-05, 2.31522e-05, 2.21952e-05, 2.24491e-05, 2.24357e-05, 2.27088e-05, 2.3573e-05, 2.27164e-05, 2.25788e-05, 2.1118e-05, 2.31569e-05, 2.35599e-05, 2.23372e-05, 2.28151e-05, 2.1643e-05, 2.215e-05, 2.29024e-05, 2.39249e-05, 2.35616e-05, 2.171e-05, 2.31902e-05, 2.37278e-05, 2.32285e-05, 2.24788e-05, 2.21914e-05, 2.29617e-05, 2.33816e-05, 2.21809e-05, 2.27599e-05, 2.24841e-05, 2.32907e-05, 2.26169e-05, 2.40493e-05, 2.21415e-05, 2.33386e-05, 2.18685e-05, 2.30492e-05, 2.29783e-05, 2.30891e-05, 2.21607e-05, 2.26994e-05, 2.2018e-05, 2.27702e-05, 2.31349e-05, 2.37308e-05, 2.27096e-05, 2.34816e-05, 2.20562e-05, 2.36219e-05, 2.22063e-05, 2.26713e-05, 2.28946e-05, 2.28771e-05, 2.30003e-05, 2.32436e-05, 2.21898e-05, 2.33584e-05, 2.24549e-05, 2.27693e-05, 2.31736e-05, 2.24217e-05, 2.33298e-05, 2.2132e-05, 2.32312e-05, 2.24742e-05, 2.22106e-05, 2.29303e-05, 2.19828e-05, 2.31138e-05, 2.2918e-05, 2.32254e-05, 2.40271e-05, 2.3476e-05, 2.3998e-05, 2.32286e-05, 2.3412e-05, 2.16989e-05, 2.30673e-05, 2.23783e-05, 2.31785e-05, 2.19324e-05, 2.29509e-05, 2.27037e-05, 2.22935e-05, 2.31926e-05, 2.20904e-05, 2.33873e-05, 2.46781e-05, 2.26882e-05, 2.32415e-05, 2.29179e-05, 2.41951e-05, 2.42323e-05, 2.21001e-05, 2.47502e-05, 2.3097e-05, 2.40997e-05, 2.25353e-05, 2.37539e-05, 2.25124e-05, 2.40193e-05, 2.35124e-05, 2.33393e-05, 2.34213e-05, 2.25875e-05, 2.36747e-05, 2.3361e-05, 2.33876e-05, 2.30528e-05, 2.29763e-05, 2.30178e-05, 2.20846e-05, 2.4273e-05, 2.31564e-05, 2.35264e-05, 2.26798e-05, 2.29894e-05, 2.29353e-05, 2.33667e-05, 2.22174e-05, 2.27571e-05, 2.29345e-05, 2.33421e-05, 2.16234e-05, 2.391e-05, 2.32457e-05, 2.26483e-05, 2.33573e-05, 2.39214e-05, 2.33666e-05, 2.19991e-05, 2.32923e-05, 2.27536e-05, 2.22654e-05, 2.14974e-05, 2.31737e-05, 2.34375e-05, 2.40949e-05, 2.38547e-05, 2.27499e-05, 2.45396e-05, 2.20966e-05, 2.28827e-05, 2.40302e-05, 2.25609e-05, 2.41688e-05, 2.375e-05, 2.26478e-05, 2.24144e-05, 2.27084e-05, 2.30681e-05, 2.17353e-05, 2.37571e-05, 2.32816e-05, 2.33511e-05, 2.20565e-05, 2.2855e-05, 2.41971e-05, 2.26798e-05, 2.37111e-05, 2.26933e-05, 2.30159e-05, 2.36992e-05, 2.25319e-05, 2.30018e-05, 2.35272e-05, 2.32088e-05, 2.30867e-05, 2.3095e-05, 2.28012e-05, 2.29237e-05, 2.23358e-05, 2.34548e-05, 2.29129e-05, 2.35093e-05, 2.26204e-05, 2.35352e-05, 2.39672e-05, 2.36019e-05, 2.20971e-05, 2.33754e-05, 2.33599e-05, 2.29999e-05, 2.31111e-05, 2.27486e-05, 2.30649e-05, 2.32031e-05, 2.34615e-05, 2.34502e-05, 2.24457e-05, 2.32361e-05, 2.35772e-05, 2.27802e-05, 2.28443e-05, 2.33166e-05, 2.2263e-05, 2.35123e-05, 2.38869e-05, 2.26652e-05, 2.21303e-05, 2.43881e-05, 2.40519e-05, 2.32604e-05, 2.27596e-05, 2.32078e-05, 2.3335e-05, 2.31249e-05, 2.33635e-05, 2.274e-05, 2.33543e-05, 2.37556e-05, 2.28915e-05, 2.37221e-05, 2.2477e-05, 2.4038e-05, 2.36212e-05, 2.30294e-05, 2.32347e-05, 2.38183e-05, 2.37395e-05, 2.32184e-05, 2.31472e-05, 2.37965e-05, 2.35072e-05, 2.29722e-05, 2.36491e-05, 2.27764e-05, 2.40807e-05, 2.31725e-05, 2.21366e-05, 2.31009e-05, 2.32774e-05, 2.30283e-05, 2.26566e-05, 2.28401e-05, 2.35783e-05, 2.35154e-05, 2.24999e-05, 2.33154e-05, 2.27169e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: sdpa
        name: sdpa
        calls: 49
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.29634e-05, 2.16793e-05, 2.206e-05, 2.28926e-05, 2.22904e-05, 2.15004e-05, 2.27092e-05, 2.25174e-05, 2.24121e-05, 2.08661e-05, 2.15549e-05, 2.3062e-05, 2.06301e-05, 2.26928e-05, 2.08749e-05, 2.24406e-05, 2.24793e-05, 2.20374e-05, 2.14092e-05, 2.11412e-05, 2.25843e-05, 2.13086e-05, 2.17278e-05, 2.10617e-05, 2.17272e-05, 2.2643e-05, 2.10091e-05, 2.1618e-05, 2.03694e-05, 2.09084e-05, 2.20958e-05, 2.21263e-05, 2.10964e-05, 2.05037e-05, 2.2631e-05, 2.31171e-05, 2.16956e-05, 2.34045e-05, 2.01109e-05, 2.21281e-05, 2.06892e-05, 2.17501e-05, 2.16364e-05, 2.22749e-05, 2.36444e-05, 2.55003e-05, 2.13458e-05, 2.22381e-05, 2.03105e-05, 2.22123e-05, 2.18372e-05, 2.29432e-05, 2.27319e-05, 2.22836e-05, 1.97856e-05, 2.3498e-05, 2.26806e-05, 2.14886e-05, 2.21049e-05, 2.20857e-05, 2.18765e-05, 2.26893e-05, 2.11246e-05, 2.20879e-05, 2.2542e-05, 2.15416e-05, 2.20391e-05, 2.19212e-05, 2.23662e-05, 2.17459e-05, 2.23194e-05, 2.13918e-05, 2.20328e-05, 2.19979e-05, 2.11842e-05, 2.29285e-05, 2.14509e-05, 2.16966e-05, 2.20224e-05, 2.15643e-05, 2.31331e-05, 2.23672e-05, 2.22832e-05, 2.23745e-05, 2.17743e-05, 2.25314e-05, 2.16714e-05, 2.13339e-05, 2.27946e-05, 2.25141e-05, 2.19451e-05, 2.13549e-05, 2.18956e-05, 2.13093e-05, 2.3159e-05, 2.13222e-05, 2.26858e-05, 2.06475e-05, 2.22539e-05, 2.25475e-05, 2.18484e-05, 2.10385e-05, 2.25737e-05, 2.10536e-05, 2.26139e-05, 2.26141e-05, 2.25488e-05, 2.05902e-05, 2.2044e-05, 2.2824e-05, 2.18453e-05, 2.64144e-05, 2.35761e-05, 2.24858e-05, 2.30738e-05, 2.15835e-05, 2.32443e-05, 2.23248e-05, 2.38311e-05, 2.3499e-05, 2.18687e-05, 2.34039e-05, 2.54096e-05, 2.33223e-05, 2.24076e-05, 2.2786e-05, 2.27617e-05, 2.31587e-05, 2.23417e-05, 2.24433e-05, 2.31455e-05, 2.22348e-05, 2.29927e-05, 2.26717e-05, 2.20321e-05, 2.31614e-05, 2.16418e-05, 2.32119e-05, 2.15768e-05, 2.33657e-05, 2.46973e-05, 2.32792e-05, 2.28766e-05, 2.36919e-05, 2.22499e-05, 2.31818e-05, 2.27269e-05, 2.15739e-05, 2.31326e-05, 2.33261e-05, 2.35003e-05, 2.18683e-05, 2.30313e-05, 2.27137e-05, 2.17977e-05, 2.30572e-05, 2.32463e-05, 2.2339e-05, 2.28226e-05, 2.14689e-05, 2.28174e-05, 2.22414e-05, 2.29638e-05, 2.14534e-05, 2.32714e-05, 2.18951e-05, 2.35444e-05, 2.23409e-05, 2.42888e-05, 2.15696e-05, 2.27159e-05, 2.17959e-05, 2.21704e-05, 2.31692e-05, 2.39338e-05, 2.31912e-05, 2.31866e-05, 2.29679e-05, 2.23007e-05, 2.31078e-05, 2.35008e-05, 2.18422e-05, 2.42822e-05, 2.23309e-05, 2.29923e-05, 2.22979e-05, 2.22048e-05, 2.36761e-05, 2.18458e-05, 2.40351e-05, 2.2741e-05, 2.18663e-05, 2.31835e-05, 2.31835e-05, 2.25742e-05, 2.28583e-05, 2.24725e-05, 2.2776e-05, 2.32876e-05, 2.25867e-05, 2.3048e-05, 2.37006e-05, 2.28177e-05, 2.20259e-05, 2.24771e-05, 2.37258e-05, 2.20352e-05, 2.29859e-05, 2.28382e-05, 2.22505e-05, 2.34014e-05, 2.21856e-05, 2.30002e-05, 2.20061e-05, 2.32692e-05, 2.54816e-05, 2.31626e-05, 2.21752e-05, 2.40109e-05, 2.2688e-05, 2.32768e-05, 2.26895e-05, 2.18699e-05, 2.29515e-05, 2.27896e-05, 2.16124e-05, 2.34432e-05, 2.24761e-05, 2.37063e-05, 2.33803e-05, 2.27986e-05, 2.27711e-05, 2.3311e-05, 2.25066e-05, 2.28298e-05, 2.28971e-05, 2.18981e-05, 2.3255e-05, 2.25767e-05, 2.22988e-05, 2.32218e-05, 2.3042e-05, 2.2841e-05, 2.21801e-05, 2.288e-05, 2.16227e-05, 2.31551e-05, 2.15915e-05, 2.29359e-05, 2.22549e-05, 2.35845e-05, 2.2007e-05, 2.39061e-05, 2.29627e-05, 2.29006e-05, 2.21629e-05, 2.41217e-05, 2.26981e-05, 2.3437e-05, 2.22722e-05, 2.30068e-05, 2.17478e-05, 2.29775e-05, 2.24199e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000104933, 0.000117854, 0.000102513, 0.000114645, 0.000107484, 0.000119882, 0.000102655, 0.000122872, 0.000102816, 0.000109456, 0.000112124, 0.00010984, 0.000112769, 0.000101697, 0.000112152, 0.000111897, 0.000113294, 0.000109698, 0.000110654, 9.49359e-05, 0.0001174, 0.000116086, 0.000100228, 0.000116258, 0.000115966, 0.000105425, 0.000108134, 0.000106624, 0.000107974, 0.000107962, 0.000120715, 0.000104684, 0.000107155, 0.000120967, 0.000106359, 0.000101965, 0.000114919, 9.93323e-05, 0.000112799, 0.000120338, 0.000110968, 0.000101893, 0.00011048, 0.000116603, 0.000109335, 0.0001019, 0.000119664, 0.000111258, 0.000101929, 0.000108482, 9.90804e-05, 0.000122241, 0.000110378, 0.000102541, 0.000102968, 0.000114932, 0.000107336, 0.000120017, 9.81868e-05, 0.000124924, 0.00010582, 9.94971e-05, 0.000114066, 0.000104664, 0.000116281, 9.73676e-05, 0.000101068, 0.000118455, 0.000100164, 0.000118737, 0.000116134, 0.00012071, 9.80454e-05, 0.00012012, 0.000102553, 0.000111644, 0.000106719, 0.000113443, 0.000104261, 0.000116599, 0.000105404, 0.000103035, 0.000115419, 9.99749e-05, 0.000117179, 9.988e-05, 0.000107646, 0.000109242, 0.000108392, 0.00011532, 9.92718e-05, 0.00011169, 0.00010324, 0.000118536, 0.000101311, 0.000116732, 0.000113731, 0.000117309, 0.000110103, 9.85529e-05, 0.000112696, 0.000114704, 0.000116508, 0.000100882, 0.00011444, 9.76435e-05, 0.000112295, 0.000110715, 0.000101589, 0.000111542, 0.00011926, 0.000143708, 0.000116325, 0.000121409, 0.000106449, 0.000105655, 0.000106676, 0.000175778, 0.000109196, 9.78382e-05, 0.00011496, 9.75829e-05, 0.000129868, 0.000108931, 0.000112692, 0.000100504, 0.000115265, 0.000105768, 0.000113258, 0.000113801, 0.000101826, 0.000114689, 0.000110266, 9.96959e-05, 0.000111564, 0.000103908, 0.000107802, 9.83572e-05, 0.000113701, 9.92451e-05, 0.000111343, 0.000115883, 0.00010929, 0.000101279, 0.000112861, 0.000109702, 0.000100064, 0.000108465, 0.000109987, 0.000104255, 0.000109805, 0.000110046, 0.000101992, 0.000117649, 0.000101399, 9.51033e-05, 0.000116026, 0.000100034, 0.00011357, 0.000114585, 0.000105674, 0.000112315, 0.000103235, 0.000113472, 9.79237e-05, 0.000112655, 0.000109038, 0.000111768, 0.00011186, 0.000102047, 0.000104581, 0.000106174, 0.000120242, 9.93127e-05, 0.000116082, 0.000103418, 0.000117265, 9.94343e-05, 0.000104814, 0.000111629, 9.95803e-05, 0.000104158, 0.000107909, 0.000116751, 0.000112009, 9.64581e-05, 0.000107826, 0.000114421, 0.000109759, 9.99475e-05, 0.000110074, 0.000104115, 0.0001013, 0.000110155, 0.000111401, 0.000100617, 0.000103591, 0.000116746, 0.000105728, 0.000102671, 0.000119366, 9.77978e-05, 0.000116101, 0.000108559, 0.000114664, 9.81631e-05, 0.000113807, 0.000107095, 0.000107024, 0.000109497, 0.000106995, 0.000114376, 0.000106679, 0.000107106, 0.00011119, 0.000109616, 0.000107325, 0.000101916, 0.000102965, 0.00011229, 0.000110191, 9.56538e-05, 0.000109359, 0.00011076, 0.000110098, 0.000109883, 0.000114481, 0.000105973, 0.000108009, 0.000105296, 0.00010446, 0.000113418, 9.79901e-05, 0.000112078, 0.000115232, 9.93499e-05, 0.00010755, 0.000107261, 0.000103503, 0.000110767, 0.000103314, 9.63643e-05, 0.000107241, 0.000111184, 0.000103447, 0.000112453, 9.87751e-05, 0.000109952, 0.000107183, 9.59502e-05, 0.000110481, 0.000104723, 0.000118831, 0.000107756, 0.000101104, 0.00011212, 0.00010299, 0.000107958, 0.00010245, 0.000105142, 0.000115981, 0.000106599, 9.84987e-05, 0.000117256]
          error: {better: lower, value: 0.413834664766042}
  - id: pass-eager_head_size-128_mask-full_length-1_logits-normal_batch-1_heads-32-on-8_
    params:
      pass: eager
      head_size: 128
      mask: full
      length: 1
      logits: normal
      batch: 1
      heads: "32 on 8"
      keys: 1024
    timer: wall
    cache: warm
    top_up: 120
    order: ["0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: decode
        calls: 39
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.88489e-05, 2.84212e-05, 2.75945e-05, 2.75509e-05, 2.7447e-05, 2.93935e-05, 2.76898e-05, 2.76907e-05, 2.84418e-05, 2.81761e-05, 2.71377e-05, 2.90098e-05, 2.81134e-05, 2.71983e-05, 2.82959e-05, 2.88342e-05, 2.82093e-05, 2.80721e-05, 2.80948e-05, 2.71628e-05, 2.78899e-05, 2.73337e-05, 2.85001e-05, 2.77453e-05, 2.82604e-05, 2.87326e-05, 2.846e-05, 2.73292e-05, 2.80293e-05, 2.86045e-05, 2.83165e-05, 2.77552e-05, 2.79361e-05, 2.75403e-05, 2.88396e-05, 2.76807e-05, 2.77562e-05, 2.81422e-05, 2.76578e-05, 2.79331e-05, 2.8594e-05, 2.72479e-05, 2.77639e-05, 2.72731e-05, 2.7906e-05, 2.80447e-05, 2.81225e-05, 2.80793e-05, 2.71954e-05, 2.84306e-05, 2.72064e-05, 2.81037e-05, 2.83486e-05, 2.83306e-05, 2.78428e-05, 2.78893e-05, 2.80817e-05, 2.8812e-05, 2.7733e-05, 2.77224e-05, 2.7645e-05, 2.86382e-05, 2.96567e-05, 2.7574e-05, 2.8246e-05, 2.78114e-05, 2.79253e-05, 2.79125e-05, 2.84969e-05, 2.75819e-05, 2.8106e-05, 2.85308e-05, 2.87038e-05, 2.81332e-05, 2.82881e-05, 2.84389e-05, 2.81057e-05, 2.834e-05, 2.81979e-05, 2.80443e-05, 2.80357e-05, 2.79564e-05, 2.8653e-05, 2.83774e-05, 2.87825e-05, 2.69315e-05, 2.91787e-05, 2.78096e-05, 2.75857e-05, 2.77745e-05, 2.85277e-05, 2.7832e-05, 2.75976e-05, 2.79347e-05, 2.76558e-05, 2.77292e-05, 2.78174e-05, 2.73994e-05, 2.82267e-05, 3.32117e-05, 2.79665e-05, 2.93832e-05, 2.91221e-05, 2.89776e-05, 2.81948e-05, 2.79722e-05, 2.81793e-05, 2.70024e-05, 2.81688e-05, 2.82788e-05, 2.9374e-05, 2.68762e-05, 2.88358e-05, 2.89823e-05, 2.73354e-05, 2.81274e-05, 2.77866e-05, 2.84231e-05, 2.77158e-05, 2.69394e-05, 2.86656e-05, 2.88556e-05, 2.8801e-05, 2.81235e-05, 2.79085e-05, 2.72916e-05, 2.83876e-05, 2.82193e-05, 2.7903e-05, 2.69532e-05, 2.81377e-05, 2.73153e-05, 2.79302e-05, 2.85007e-05, 2.88751e-05, 2.87238e-05, 2.67401e-05, 2.88399e-05, 2.77555e-05, 2.78667e-05, 2.84844e-05, 2.80211e-05, 2.8642e-05, 2.78017e-05, 2.74595e-05, 2.82006e-05, 2.7696e-05, 2.9058e-05, 2.69463e-05, 2.90479e-05, 2.80431e-05, 2.74831e-05, 2.71967e-05, 2.85879e-05, 2.82191e-05, 2.83402e-05, 2.74734e-05, 2.84873e-05, 2.74401e-05, 2.80122e-05, 2.95276e-05, 2.77727e-05, 2.80094e-05, 2.78e-05, 2.75976e-05, 2.80288e-05, 2.81226e-05, 2.80647e-05, 2.74082e-05, 2.76932e-05, 2.84584e-05, 2.68449e-05, 2.78945e-05, 2.88509e-05, 2.91108e-05, 2.56821e-05, 2.79155e-05, 2.82861e-05, 2.683e-05, 2.73423e-05, 2.94566e-05, 2.80472e-05, 2.74665e-05, 2.67043e-05, 2.70926e-05, 2.73594e-05, 2.79777e-05, 2.92127e-05, 2.75153e-05, 2.76129e-05, 2.66574e-05, 2.91728e-05, 2.78706e-05, 2.69358e-05, 2.68539e-05, 2.69635e-05, 2.76814e-05, 2.85669e-05, 2.83351e-05, 2.77585e-05, 2.76125e-05, 2.82844e-05, 2.89402e-05, 2.8352e-05, 2.86897e-05, 2.78364e-05, 2.72623e-05, 2.92862e-05, 2.88072e-05, 2.84797e-05, 2.74878e-05, 2.74561e-05, 2.88048e-05, 2.89291e-05, 2.80034e-05, 2.70846e-05, 2.83022e-05, 2.7601e-05, 2.94881e-05, 2.86735e-05, 2.85194e-05, 3.04378e-05, 2.66257e-05, 2.84006e-05, 2.88217e-05, 2.83928e-05, 2.91763e-05, 2.92402e-05, 2.83422e-05, 2.8468e-05, 2.92891e-05, 3.00225e-05, 2.794e-05, 2.97207e-05, 3.00187e-05, 2.93957e-05, 2.7799e-05, 2.86187e-05, 2.84257e-05, 2.92217e-05, 2.86021e-05, 2.79876e-05, 2.85286e-05, 2.84824e-05, 2.86054e-05, 2.94436e-05, 2.95442e-05, 2.88382e-05, 2.90617e-05, 2.69303e-05, 2.93191e-05, 2.75153e-05, 2.80522e-05, 2.83347e-05, 2.91008e-05, 2.76572e-05, 2.84674e-05, 2.8078e-05]
          error: {better: lower, value: 0.44906245869959005}
      - id: sdpa
        name: sdpa
        calls: 39
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.7981e-05, 2.55559e-05, 2.66676e-05, 2.74278e-05, 2.64384e-05, 2.66874e-05, 2.60269e-05, 2.64249e-05, 2.5627e-05, 2.62554e-05, 2.67446e-05, 2.66883e-05, 2.6128e-05, 2.77861e-05, 2.69445e-05, 2.54729e-05, 2.75555e-05, 2.55522e-05, 2.89777e-05, 2.57367e-05, 2.69036e-05, 2.69465e-05, 2.63533e-05, 2.64854e-05, 2.74063e-05, 2.71591e-05, 2.67359e-05, 2.72614e-05, 2.6954e-05, 2.76538e-05, 2.58132e-05, 2.72455e-05, 2.61933e-05, 2.79455e-05, 2.60752e-05, 2.65441e-05, 2.75697e-05, 2.60221e-05, 2.65069e-05, 2.63623e-05, 2.68084e-05, 2.70483e-05, 2.58658e-05, 2.64956e-05, 2.64186e-05, 2.71029e-05, 2.64796e-05, 2.5783e-05, 2.68313e-05, 2.70845e-05, 2.62057e-05, 2.65452e-05, 2.77774e-05, 2.7855e-05, 2.61411e-05, 2.56716e-05, 2.67036e-05, 2.5868e-05, 2.77862e-05, 2.71711e-05, 2.65427e-05, 2.73042e-05, 2.65727e-05, 2.75776e-05, 2.56152e-05, 2.71992e-05, 2.79412e-05, 2.55699e-05, 2.65216e-05, 2.60098e-05, 2.77428e-05, 2.73109e-05, 2.68647e-05, 2.69761e-05, 2.67533e-05, 2.69532e-05, 2.63847e-05, 2.54591e-05, 2.70465e-05, 2.67718e-05, 2.63592e-05, 2.53967e-05, 2.74424e-05, 2.61342e-05, 2.64403e-05, 2.75467e-05, 2.63134e-05, 2.63888e-05, 2.65525e-05, 2.75179e-05, 2.65277e-05, 2.67383e-05, 2.64052e-05, 2.64063e-05, 2.72384e-05, 2.71487e-05, 2.52763e-05, 2.70245e-05, 2.76865e-05, 2.99529e-05, 2.72166e-05, 2.77435e-05, 2.68515e-05, 2.65458e-05, 2.75323e-05, 2.70893e-05, 2.55431e-05, 2.82131e-05, 2.54558e-05, 2.79719e-05, 2.64211e-05, 2.63363e-05, 2.67461e-05, 2.64471e-05, 2.72531e-05, 2.72182e-05, 2.67881e-05, 2.73044e-05, 2.73426e-05, 2.71018e-05, 2.59092e-05, 2.72156e-05, 2.79732e-05, 2.75454e-05, 2.67961e-05, 2.73815e-05, 2.87593e-05, 2.68557e-05, 2.62194e-05, 2.6737e-05, 2.72331e-05, 2.71599e-05, 2.5675e-05, 2.86483e-05, 2.74784e-05, 2.64971e-05, 2.74032e-05, 2.53506e-05, 2.75093e-05, 2.64167e-05, 2.69121e-05, 2.66971e-05, 2.70958e-05, 2.64815e-05, 2.70171e-05, 2.64355e-05, 2.76111e-05, 2.5556e-05, 2.61589e-05, 2.79458e-05, 2.71893e-05, 2.8184e-05, 2.58691e-05, 2.85238e-05, 2.64648e-05, 2.65446e-05, 2.60809e-05, 2.75911e-05, 2.56983e-05, 2.6366e-05, 2.64431e-05, 2.76825e-05, 2.63483e-05, 2.6831e-05, 2.71443e-05, 2.66053e-05, 2.66592e-05, 2.66813e-05, 2.74661e-05, 2.74245e-05, 2.66563e-05, 2.62229e-05, 2.70888e-05, 2.69489e-05, 2.54789e-05, 2.67723e-05, 2.57745e-05, 2.77899e-05, 2.65624e-05, 2.79136e-05, 2.77094e-05, 2.59843e-05, 2.57134e-05, 2.54427e-05, 2.62487e-05, 2.5904e-05, 2.6338e-05, 2.66597e-05, 2.69023e-05, 2.63972e-05, 2.69335e-05, 2.58596e-05, 2.77225e-05, 2.64141e-05, 2.59199e-05, 2.52806e-05, 2.56092e-05, 2.60481e-05, 2.78632e-05, 2.6162e-05, 2.49568e-05, 2.81523e-05, 2.78471e-05, 2.84462e-05, 2.71307e-05, 2.58695e-05, 2.88084e-05, 2.94171e-05, 2.76305e-05, 2.78309e-05, 2.70792e-05, 2.85287e-05, 2.62502e-05, 2.8082e-05, 2.81628e-05, 2.72188e-05, 2.68229e-05, 2.9287e-05, 2.74601e-05, 2.69925e-05, 2.7671e-05, 2.77824e-05, 2.70707e-05, 2.80792e-05, 2.73094e-05, 2.81197e-05, 2.74736e-05, 2.74613e-05, 2.82585e-05, 2.8099e-05, 2.64399e-05, 3.33073e-05, 2.63452e-05, 2.64356e-05, 2.80297e-05, 2.56505e-05, 2.75528e-05, 2.67455e-05, 2.62499e-05, 2.71578e-05, 2.7012e-05, 2.68052e-05, 2.79716e-05, 2.76451e-05, 2.72919e-05, 2.60067e-05, 2.68273e-05, 2.72665e-05, 2.64621e-05, 2.7169e-05, 2.59545e-05, 2.64231e-05, 2.64416e-05, 2.72414e-05, 2.6889e-05, 2.70235e-05, 2.65674e-05, 2.69997e-05]
          error: {better: lower, value: 0.4560550260724349}
      - id: fa4
        name: fa4
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000112822, 0.000112953, 0.000112628, 9.585e-05, 0.000105236, 9.83329e-05, 0.000112411, 0.000100018, 0.000105488, 9.71458e-05, 0.000112208, 9.98897e-05, 0.000104245, 0.000113516, 0.000105786, 0.000104159, 0.000106698, 0.000112726, 0.000116905, 0.000113896, 0.000101333, 9.78609e-05, 0.000105698, 0.00011146, 0.000110578, 9.92115e-05, 0.000110518, 0.000106833, 0.000109708, 9.63045e-05, 0.000110924, 9.59722e-05, 0.000108899, 0.000109387, 0.000107062, 0.000114343, 9.72713e-05, 0.000116066, 0.000102617, 9.87094e-05, 0.000113606, 0.000102064, 0.000103891, 0.000112795, 9.62699e-05, 0.000124312, 9.7225e-05, 0.000112084, 0.000111626, 0.00010807, 0.000109842, 0.000112264, 0.000103786, 0.000109434, 0.000105013, 0.0001073, 0.000114386, 0.000107664, 0.000101966, 0.000110212, 0.000106743, 0.000108619, 0.000110994, 0.000109122, 0.000108619, 0.000108711, 0.000106555, 0.000108024, 9.97761e-05, 0.000113753, 0.000104069, 0.000109176, 0.000111415, 0.00010368, 0.000114474, 9.95261e-05, 0.000101942, 0.000104531, 0.000115445, 0.000100767, 0.000103216, 0.000108935, 0.000105091, 0.000113334, 0.000104806, 0.000100242, 0.000103119, 0.000115887, 9.99989e-05, 0.000102394, 0.000107404, 0.000110754, 0.000106443, 0.000100117, 0.000109382, 0.000106446, 0.000110209, 0.000106497, 0.000113675, 0.000119152, 0.000115551, 0.000101963, 0.000116262, 0.000111481, 0.000107506, 9.74596e-05, 0.000110629, 0.000103969, 0.000111111, 9.73828e-05, 0.000104412, 0.000113026, 0.000101255, 0.000110036, 0.000110746, 0.000106239, 0.000112993, 0.000101512, 0.000110454, 0.00010675, 0.000111904, 9.94498e-05, 0.000106646, 0.000112206, 0.000110573, 9.98141e-05, 0.000112046, 9.81266e-05, 0.00011064, 0.000109333, 0.00010467, 0.000109996, 0.000111851, 0.00011929, 0.000112369, 9.54964e-05, 0.000105025, 0.000109494, 0.000109732, 9.65977e-05, 0.00010461, 0.000112275, 9.85632e-05, 0.000101506, 0.000103778, 0.000102785, 0.000111388, 9.93852e-05, 0.000109738, 9.65339e-05, 0.000115851, 0.000101225, 0.00010755, 0.000104206, 0.000107683, 9.9835e-05, 0.000112468, 9.62891e-05, 0.000111483, 9.54074e-05, 0.000109484, 0.000106071, 0.00010799, 0.000106406, 9.93637e-05, 0.000100512, 0.000107441, 0.000107431, 0.000102484, 0.000104094, 0.000101693, 0.000110781, 0.0001086, 9.59042e-05, 0.000105504, 0.000102818, 0.000107224, 9.97799e-05, 0.00010333, 9.82088e-05, 0.000111339, 0.000106041, 9.48072e-05, 0.00010775, 9.52577e-05, 0.000107783, 0.00011091, 9.82902e-05, 0.000103348, 9.71416e-05, 0.000102754, 0.000107562, 0.000105496, 9.99619e-05, 0.000103711, 0.00010434, 9.72625e-05, 0.000109348, 0.000102766, 0.000105809, 0.000102174, 0.000157241, 0.000104566, 0.000111042, 0.000100939, 0.000106567, 0.000108322, 0.000106784, 0.000104084, 0.000114964, 0.000107467, 0.000105597, 0.000101701, 9.49136e-05, 0.000112813, 0.000108167, 0.000104852, 0.000109572, 0.000100937, 0.000117849, 0.000106153, 9.95264e-05, 0.000101108, 9.7246e-05, 0.000111628, 0.00010638, 0.000110347, 9.94916e-05, 0.00010988, 0.000106378, 0.000109069, 9.67237e-05, 0.000115569, 0.000107071, 0.000113781, 0.000106854, 0.000100795, 0.000112152, 0.000107661, 0.00011285, 0.0001002, 0.000112305, 0.000106374, 0.000113571, 9.65446e-05, 0.000108855, 0.000115594, 9.75632e-05, 0.00010521, 0.000105946, 0.000104, 0.000116467, 9.86785e-05, 0.000121477, 0.000102794, 0.000104547, 0.000105401, 0.000112331]
          error: {better: lower, value: 0.4560550260724349}
  - id: pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch
    params:
      pass: sustained forward
      head_size: 128
      mask: causal
      length: 8192
      logits: normal
      batch: 2
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776.0}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00155791, 0.00155611, 0.00155967, 0.00154987, 0.00156746, 0.00153705]
          error: {better: lower, value: 0.27025135746107126}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00175846, 0.00179794, 0.00178017, 0.00177974, 0.00176875, 0.00179502]
          error: {better: lower, value: 0.27025135746107126}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00198265, 0.00195241, 0.00196931, 0.00197667, 0.00196796, 0.00198948]
          error: {better: lower, value: 0.27025135746107126}
  - id: pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal
    params:
      pass: sustained forward
      head_size: 128
      mask: full
      length: 16384
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2199023255552}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0030211, 0.00301788, 0.00302846, 0.00301811, 0.00304704, 0.00301497]
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00327476, 0.0032774, 0.0032728, 0.00330845, 0.00325749, 0.00328229]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00358433, 0.00355885, 0.00357525, 0.00354193, 0.00352764, 0.0036196]
          error: {better: lower, value: 0.2174248194092898}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 2500
      logits: normal
      batch: 8
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1024000000000.0}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00238354, 0.00243768, 0.00243919, 0.00239407, 0.00244853, 0.00242503]
          error: {better: lower, value: 0.6457041343992166}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00255889, 0.00254274, 0.00256859, 0.00255134, 0.00254795, 0.00256022]
          error: {better: lower, value: 0.622583934036161}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0028812, 0.0028117, 0.00281841, 0.00285361, 0.00283332, 0.00281594]
          error: {better: lower, value: 0.9119125587865728}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 8192
      logits: normal
      batch: 2
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2748779069440.0}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00495911, 0.00518961, 0.00499709, 0.00505469, 0.00501161, 0.00507525]
          error: {better: lower, value: 0.6008995665494665}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0051567, 0.00496819, 0.00500583, 0.00509893, 0.00510617, 0.00509211]
          error: {better: lower, value: 0.6656409842491623}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00572569, 0.00592231, 0.00584467, 0.00573678, 0.00573653, 0.00572403]
          error: {better: lower, value: 0.6709319072329285}
  - id: pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch
    params:
      pass: sustained backward
      head_size: 64
      mask: causal
      length: 4096
      logits: normal
      batch: 4
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00156037, 0.0015378, 0.00152721, 0.00153874, 0.00154399, 0.00153151]
          error: {better: lower, value: 0.8455553541052178}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00165459, 0.00165247, 0.00163678, 0.00164755, 0.00163476, 0.00166396]
          error: {better: lower, value: 0.7643460869294536}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00201206, 0.0019664, 0.0019831, 0.00196641, 0.00196175, 0.00195769]
          error: {better: lower, value: 0.9783196357330567}
  - id: pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal
    params:
      pass: sustained backward
      head_size: 128
      mask: full
      length: 4096
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00250665, 0.00250875, 0.00253094, 0.00248562, 0.00249141, 0.0025054]
          error: {better: lower, value: 0.35986816905013347}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00245815, 0.00244957, 0.00243885, 0.00241471, 0.00245737, 0.00239962]
          error: {better: lower, value: 0.35986816905013347}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00273735, 0.00273977, 0.00273065, 0.00274929, 0.00273903, 0.00273472]
          error: {better: lower, value: 0.35986816905013347}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 4096
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138938, 0.00139283, 0.0013904, 0.00139492, 0.00139284, 0.00138492]
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138858, 0.00139434, 0.00140163, 0.0013988, 0.00137728, 0.00138463]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00160162, 0.00159533, 0.00160392, 0.00160277, 0.00159661, 0.00159664]
          error: {better: lower, value: 0.6022994799275219}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 16384
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2748779069440.0}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00467118, 0.00471446, 0.00470994, 0.00467256, 0.0047122, 0.00465727]
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00453749, 0.00465115, 0.00453921, 0.00460524, 0.00455699, 0.00459628]
          error: {better: lower, value: 0.635967171312833}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00536298, 0.00528885, 0.00526116, 0.00529165, 0.00530665, 0.00530175]
          error: {better: lower, value: 0.5963764880423114}
digest: "sha256:efc779cc929a86508312abfb5b5631e1bff57173bf1b13711f3f806143768406"
