format: 2
id: "2026-12-25-prefill-attention-dc5e30"
gate: prefill-attention
title: Prefill attention
question: "Is the project's attention faster than FlashAttention 4 and cuDNN, and as accurate as eager PyTorch?"
verdict: fail
method: 2
created: "2026-12-25T14:37:11.236190Z"
findings:
  - text: "Forward from 2k tokens, at head size 128, `gatebook` is 1.15× (1.15–1.16) as fast as `fa4`, the faster peer."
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
  - text: "Forward under sustained load, `gatebook` is 1.11× (1.10–1.12) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/cudnn/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
  - text: "Backward under sustained load, `gatebook` is 1.019× (1.007–1.027) as fast as `fa4`, the faster peer."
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
  - text: "On a real model's Q and K, `gatebook` is 1.029× (1.028–1.030) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/fa4/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/cudnn/time
  - text: "On logits that climb with every block of keys, the kernel's worst case, `gatebook` is 0.578× (0.577–0.580) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/cudnn/time
  - text: "Forward from 2k tokens, against FlashAttention 4: 1.15× (1.15–1.16), the geometric mean of 7 cases. That meets the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/1]
  - text: "Forward from 2k tokens, against cuDNN: 1.30× (1.29–1.30), the geometric mean of 7 cases. That meets the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/2]
  - text: "Forward in every shape, against FlashAttention 4: 0.956× (0.954–0.958) at worst, at head_size=128, mask=causal, length=32, logits=normal, batch=8, heads=32 on 8, keys=8192. That misses the rule of at least 0.97× in 1 of 22, measured twice."
    origin: rule
    rests_on: [rule/3]
  - text: "Forward in every shape, against cuDNN: 1.087× (1.086–1.089) at worst, at head_size=128, mask=full, length=1024, logits=normal. That meets the rule of at least 0.97×."
    origin: rule
    rests_on: [rule/4]
  - text: "Sustained forward, against cuDNN: 1.21× (1.19–1.22), the geometric mean of 2 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/5]
  - text: "Small eager calls, against SDPA: 0.735× (0.723–0.744) at worst, at mask=causal, length=512. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Sustained backward, against FlashAttention 4: 1.019× (1.007–1.027), the geometric mean of 6 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Sustained backward, against cuDNN: 1.16× (1.15–1.17), the geometric mean of 6 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Sustained backward in every shape, against FlashAttention 4: 0.978× (0.958–0.983) at worst, at head_size=128, mask=causal, length=16384. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/9]
  - text: "Sustained backward in every shape, against cuDNN: 1.096× (1.093–1.104) at worst, at head_size=128, mask=full, length=4096. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/10]
  - text: "Backward, against cuDNN: 1.14× (1.13–1.14), the geometric mean of 6 cases. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/11]
  - text: "Backward, against PyTorch's flash: 2.22× (2.21–2.23), the geometric mean of 6 cases. That meets the rule of at least 1.4×."
    origin: rule
    rests_on: [rule/12]
  - text: "Error, against eager PyTorch's: 0.871 at worst, at pass=backward, head_size=128, mask=causal, length=1024, logits=normal. That meets the rule of at most 2."
    origin: rule
    rests_on: [rule/13]
  - text: "Extra memory, against the inputs: 1.68× at worst, at pass=backward, head_size=128, mask=full, length=1024, logits=normal. That meets the rule of at most 3×."
    origin: rule
    rests_on: [rule/14]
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
    outcome: fail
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
    detail: "Warm-up ran out of time before times were seen to settle. (11 of 39 cases)"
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
  commit: "07d65c12ceaad27d38052876c663389da5b81d20"
  date: "2026-12-25T14:34:05.000000Z"
  subject: "Keep bisect from blaming the wrong commit, and refuse installed copies"
  depth: 223
  dirty: false
provenance:
  gatebook: "0.1.0"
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
  gate_digest: "sha256:e5de23caa25ae57c1fda18e57d51d9be7e7aa4a95409c58c832ca3dd89667517"
  kernels_digest: "sha256:3f6911f9fb792a63c01226bf401229058655ea0631d78427b8b0038a132bcff6"
  code_digest: "sha256:ac6234f14d5f2b3ec53a6c18aaa89fe49ecd7e7d7583536a4386c0f238032c19"
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128387584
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
  torch_threads: 1
  flash_attn_4: "4.0.0b36"
ceilings:
  gemm:
    unit: FLOP/s
    better: higher
    samples: [798284000000000.0, 798173000000000.0, 797783000000000.0, 797432000000000.0, 794923000000000.0, 796470000000000.0, 797191000000000.0, 797173000000000.0, 796268000000000.0, 794059000000000.0, 796212000000000.0, 796175000000000.0]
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
    order: ["0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000209056, 0.00020976, 0.000209216, 0.000209664, 0.000209568, 0.000209984, 0.000209248, 0.000209376, 0.000209376, 0.00020896, 0.000209984, 0.000209824, 0.00021056, 0.000210016, 0.0002096, 0.000209216, 0.00020896, 0.000209728, 0.000209952, 0.000210912]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.1626269541411615}
      - id: fa4
        name: fa4
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00024112, 0.000237408, 0.0002368, 0.000240768, 0.000237024, 0.000237376, 0.000237216, 0.00023696, 0.000238016, 0.000237568, 0.000307392, 0.000237984, 0.000237344, 0.000237568, 0.000237088, 0.000237472, 0.000237504, 0.000237536, 0.00030768, 0.0002424]
          error: {better: lower, value: 0.11129203680203639}
      - id: cudnn
        name: cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000228704, 0.000228048, 0.000227584, 0.000228768, 0.000228112, 0.00022768, 0.000227424, 0.000227456, 0.000227936, 0.000228576, 0.00022792, 0.000228208, 0.000227728, 0.000227792, 0.000227776, 0.000227568, 0.00022768, 0.000227792, 0.000227984, 0.0002308]
          error: {better: lower, value: 0.12666223957596898}
      - id: flash
        name: flash
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000422448, 0.000415904, 0.00041256, 0.000421888, 0.00041536, 0.000412368, 0.000413424, 0.000412864, 0.000413456, 0.000413584, 0.000413904, 0.000415152, 0.000413248, 0.000413296, 0.00041288, 0.000413552, 0.00041328, 0.000413744, 0.000416752, 0.0004156]
          error: {better: lower, value: 0.11129203680203639}
      - id: portable
        name: portable
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000369056, 0.000361888, 0.000362688, 0.00036224, 0.00036496, 0.00036144, 0.000362016, 0.000362592, 0.000361792, 0.000361408, 0.000362016, 0.000363104, 0.000361696, 0.000360672, 0.0003616, 0.000361088, 0.000361792, 0.000361856, 0.000363392, 0.000363456]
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
    top_up: 20
    order: ["0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000714592, 0.000724896, 0.000719936, 0.000722784, 0.000718976, 0.000716576, 0.000719456, 0.00071824, 0.000716192, 0.000716096, 0.000714688, 0.000717472, 0.00071904, 0.000723392, 0.000717792, 0.000716768, 0.000721728, 0.000718464, 0.00072768, 0.000717632, 0.000717696, 0.000717184, 0.000715744, 0.00071776, 0.000723744, 0.000728288, 0.00072256, 0.000720192, 0.00072256, 0.000722464, 0.000763424, 0.000754912, 0.00073344, 0.00073424, 0.000729344, 0.000738432, 0.00072416, 0.000726016, 0.000727456, 0.000722624, 0.000719008, 0.000728608, 0.000724288, 0.000723808, 0.000731104, 0.000727488, 0.000730528, 0.000727648, 0.0007248, 0.000725024]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40219068398677255}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000817152, 0.00081328, 0.000814688, 0.00081232, 0.00081344, 0.0008024, 0.000806336, 0.000799552, 0.000792672, 0.000792896, 0.000794912, 0.000803936, 0.000803488, 0.000800896, 0.000801408, 0.000801312, 0.000816928, 0.000796224, 0.000803968, 0.000803712, 0.000793952, 0.000794144, 0.000793664, 0.0008216, 0.000807424, 0.00082112, 0.000807328, 0.000806528, 0.000806656, 0.000821824, 0.000875392, 0.000870304, 0.00083808, 0.000828864, 0.000825824, 0.000843808, 0.000815616, 0.000813184, 0.000816512, 0.000804384, 0.000802848, 0.000802336, 0.000813248, 0.000823872, 0.000842592, 0.000824384, 0.00082496, 0.000815616, 0.000815072, 0.000814912]
          error: {better: lower, value: 0.3624019008296725}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000871648, 0.00086368, 0.000855008, 0.000864096, 0.000863712, 0.000850304, 0.000849056, 0.00083952, 0.00084704, 0.000833216, 0.000833184, 0.000847296, 0.000838368, 0.000860032, 0.000841984, 0.000840672, 0.000867424, 0.000838144, 0.00084576, 0.000845664, 0.0008376, 0.000835136, 0.000837088, 0.000875936, 0.000850912, 0.000851776, 0.000851744, 0.00085216, 0.000897728, 0.000883168, 0.00092864, 0.000926272, 0.000954688, 0.000887328, 0.000882912, 0.00090048, 0.000868032, 0.000877824, 0.000867296, 0.00084816, 0.000842464, 0.000841792, 0.000880288, 0.000878432, 0.00087856, 0.00088208, 0.000886464, 0.000863744, 0.000862336, 0.000861856]
          error: {better: lower, value: 0.32349293489671527}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0017363, 0.00171586, 0.00175909, 0.0017155, 0.0017381, 0.00174016, 0.00173893, 0.00167541, 0.0018519, 0.00168571, 0.00166261, 0.00174219, 0.00165587, 0.00175696, 0.00167616, 0.00177016, 0.00173454, 0.00167357, 0.00168323, 0.00168346, 0.00169824, 0.00164925, 0.00166459, 0.00175218, 0.0016979, 0.00183616, 0.00171634, 0.00170742, 0.00182176, 0.00176731, 0.0018908, 0.00187322, 0.00195229, 0.00176534, 0.00177597, 0.00183944, 0.0017853, 0.0017691, 0.0017776, 0.00171432, 0.00172694, 0.00172022, 0.00179744, 0.00174678, 0.00175987, 0.00179806, 0.00177061, 0.00177179, 0.00173864, 0.00176379]
          error: {better: lower, value: 0.3624019008296725}
      - id: portable
        name: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00132346, 0.00131312, 0.0013119, 0.001312, 0.00131347, 0.00129011, 0.00129104, 0.00126998, 0.00128896, 0.00124397, 0.00125571, 0.00124486, 0.00126483, 0.00131104, 0.00127635, 0.00132339, 0.0013001, 0.00129898, 0.0012879, 0.00128778, 0.00126499, 0.00125421, 0.00125501, 0.00126518, 0.00129958, 0.00133546, 0.0012985, 0.00129936, 0.00129894, 0.00134048, 0.00142746, 0.00141469, 0.00136256, 0.0013432, 0.00136851, 0.00137347, 0.00132522, 0.0013369, 0.00132352, 0.00128838, 0.00128909, 0.00133702, 0.00131133, 0.00133699, 0.00137299, 0.00133814, 0.00133942, 0.00134035, 0.00131264, 0.0013129]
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
    order: ["1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00274448, 0.00273805, 0.00274627, 0.0027472, 0.00274202, 0.00274365, 0.00274435, 0.00274349, 0.00274426, 0.00273661, 0.00274435, 0.00274166, 0.00273971, 0.00274093, 0.00274368, 0.00275162, 0.00275408, 0.00274822, 0.0027465, 0.00274349, 0.00274557, 0.00274445, 0.00278858, 0.0028439, 0.00285706, 0.00286205, 0.00276477, 0.0027569, 0.00275466, 0.00275827]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00301171, 0.00300045, 0.0030137, 0.00301021, 0.00300998, 0.00300771, 0.00300416, 0.00300995, 0.00300358, 0.0030049, 0.00300768, 0.00300691, 0.00300912, 0.00300112, 0.00300525, 0.00300602, 0.00301501, 0.00302538, 0.00301354, 0.00301037, 0.00301123, 0.00301101, 0.00301773, 0.00321158, 0.00307821, 0.00318947, 0.0030559, 0.00303248, 0.00302448, 0.00303654]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00325824, 0.00324842, 0.00325856, 0.00326342, 0.00325306, 0.0032536, 0.00325357, 0.00325475, 0.0032513, 0.00325085, 0.00325878, 0.00325811, 0.00328112, 0.0032496, 0.00325498, 0.00326707, 0.00325392, 0.00327955, 0.00327402, 0.00349539, 0.00326035, 0.00325299, 0.00348826, 0.00355763, 0.00355744, 0.00344202, 0.00336598, 0.00328301, 0.00328077, 0.00334096]
          error: {better: lower, value: 0.2174248194092898}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00651651, 0.00651472, 0.00634429, 0.00651478, 0.00644982, 0.00640122, 0.00645843, 0.00640048, 0.00636029, 0.00629123, 0.0064576, 0.00645837, 0.0066337, 0.00661405, 0.00634509, 0.00655338, 0.00640038, 0.00663344, 0.00657315, 0.00651424, 0.00663254, 0.00663165, 0.00708189, 0.007224, 0.00722429, 0.00687907, 0.00682419, 0.00664285, 0.00663926, 0.00708278]
          error: {better: lower, value: 0.2174248194092898}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00483235, 0.00483158, 0.00475133, 0.00483002, 0.00478845, 0.00478893, 0.00474624, 0.00474726, 0.00488077, 0.00466624, 0.00478864, 0.00483325, 0.00470557, 0.00470688, 0.0047057, 0.00470544, 0.00491878, 0.00491882, 0.0048761, 0.00487549, 0.0048695, 0.00480067, 0.00525296, 0.00535034, 0.00513648, 0.0051287, 0.00511078, 0.00520621, 0.0049257, 0.0049655]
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
    order: ["2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000133936, 0.000133616, 0.000133264, 0.000133776, 0.000134048, 0.000134064, 0.00013384, 0.000133456, 0.0001336, 0.00013312, 0.000133792, 0.000133584, 0.000133632, 0.000133824, 0.00013416, 0.000134112, 0.000133984, 0.000133776, 0.000133904, 0.000133392]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.20361351143551293}
      - id: fa4
        name: fa4
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000167808, 0.000168352, 0.000167936, 0.000168064, 0.00016832, 0.00016832, 0.000168288, 0.000168128, 0.000168192, 0.000167648, 0.000167872, 0.000168032, 0.000167872, 0.000168192, 0.000168096, 0.000167776, 0.000167968, 0.000167776, 0.000167808, 0.000168032]
          error: {better: lower, value: 0.20361351143551293}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000158672, 0.0001588, 0.000159104, 0.000159248, 0.000158976, 0.000159456, 0.000159664, 0.000158784, 0.000158912, 0.000158624, 0.000158752, 0.000158864, 0.00015912, 0.000159408, 0.000158448, 0.000159328, 0.000159216, 0.000158544, 0.000158896, 0.00015864]
          error: {better: lower, value: 0.20361351143551293}
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000275664, 0.000277552, 0.000277168, 0.000279136, 0.000277664, 0.00027848, 0.000279888, 0.0002796, 0.000275872, 0.000275776, 0.000275792, 0.000275968, 0.000278736, 0.000277152, 0.00027664, 0.000276224, 0.000278096, 0.000274592, 0.00027624, 0.000277824]
          error: {better: lower, value: 0.20361351143551293}
      - id: portable
        name: portable
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000241312, 0.000241376, 0.000242944, 0.00024272, 0.000241664, 0.000242048, 0.000242176, 0.000241792, 0.000242976, 0.00024112, 0.000241504, 0.0002416, 0.000242432, 0.000241824, 0.000242688, 0.000241984, 0.000242112, 0.000241984, 0.000241312, 0.000241536]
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
    order: ["3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000374848, 0.00037616, 0.000378272, 0.00037696, 0.000375456, 0.000375392, 0.000375872, 0.000377344, 0.000374336, 0.00037472, 0.000378656, 0.000379072, 0.000382784, 0.000379584, 0.000378208, 0.000377984, 0.000377952, 0.0003784, 0.000378592, 0.00037824, 0.000381536, 0.000378112, 0.000377984, 0.000380832, 0.000377792, 0.000378016, 0.000378944, 0.000379456, 0.000381024, 0.000381184]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5304526853794872}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000572288, 0.000498224, 0.000445488, 0.000574496, 0.000512816, 0.000434576, 0.00043496, 0.000443136, 0.000443152, 0.000434032, 0.000446448, 0.000449872, 0.000451696, 0.000451664, 0.00044064, 0.000444352, 0.000447328, 0.000447376, 0.000446224, 0.000446448, 0.000456928, 0.000446064, 0.000446032, 0.000444256, 0.000444304, 0.000446656, 0.000451696, 0.000447664, 0.000453808, 0.000447872]
          error: {better: lower, value: 0.5304526853794872}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000482304, 0.000492448, 0.000499968, 0.000484224, 0.000485056, 0.000484416, 0.000479616, 0.000495296, 0.000482528, 0.000480512, 0.000498592, 0.00050432, 0.000526048, 0.000511008, 0.000488896, 0.000484768, 0.000494464, 0.000515584, 0.000516832, 0.000517856, 0.000514592, 0.000498816, 0.000500832, 0.000511104, 0.000496448, 0.000501792, 0.000512896, 0.00051392, 0.000512096, 0.000540192]
          error: {better: lower, value: 0.5304526853794872}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000929248, 0.000941056, 0.00095064, 0.000952272, 0.000930144, 0.000915296, 0.000908064, 0.00094416, 0.000908256, 0.000901104, 0.000911728, 0.000961392, 0.000971936, 0.0009596, 0.00094176, 0.00095128, 0.000951376, 0.000956992, 0.000985728, 0.000994992, 0.000954848, 0.000965248, 0.000949904, 0.000981472, 0.000950544, 0.000956, 0.000976912, 0.000965632, 0.000979632, 0.00103222]
          error: {better: lower, value: 0.5304526853794872}
      - id: portable
        name: portable
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000663568, 0.000680288, 0.000685424, 0.000685424, 0.000663968, 0.00065368, 0.000652592, 0.000680144, 0.000648208, 0.00064752, 0.000685584, 0.000691904, 0.00069192, 0.000686048, 0.000686544, 0.000681168, 0.000686336, 0.00068608, 0.000705104, 0.000704832, 0.000686944, 0.000686528, 0.00068784, 0.000704416, 0.000681264, 0.0006916, 0.000686976, 0.000686768, 0.000699712, 0.000686976]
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
    top_up: 10
    order: ["3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138118, 0.0013783, 0.00139933, 0.00137482, 0.0013737, 0.00138493, 0.00138346, 0.00138227, 0.00138064, 0.00137795, 0.00138387, 0.00138093, 0.0013775, 0.00137661, 0.00136832, 0.00136806, 0.00136323, 0.00137616, 0.00138352, 0.00136739, 0.00136672, 0.00136998, 0.00136915, 0.00137053, 0.00136614, 0.00136698, 0.00138032, 0.00136925, 0.00137405, 0.00137222, 0.00137203, 0.00137152, 0.00137325, 0.00137165, 0.00137363, 0.00137334, 0.00137322, 0.0013687, 0.00137562, 0.00137619]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.3844639487136301}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00156896, 0.00156726, 0.00165754, 0.00157325, 0.00155466, 0.00160192, 0.00158461, 0.00156262, 0.00156966, 0.00160096, 0.00157034, 0.00156522, 0.00156883, 0.00156813, 0.00153686, 0.00153603, 0.00155046, 0.0015497, 0.0016392, 0.00154602, 0.0015535, 0.00155248, 0.00157933, 0.00155427, 0.00154275, 0.00154893, 0.00162528, 0.00156166, 0.00156362, 0.00156611, 0.00156416, 0.0015625, 0.00161696, 0.00157462, 0.00158515, 0.00156054, 0.00156144, 0.00154272, 0.00159152, 0.00158931]
          error: {better: lower, value: 0.3844639487136301}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00194946, 0.00197973, 0.00188709, 0.0018637, 0.00179906, 0.00190773, 0.00182448, 0.00181934, 0.00191093, 0.0019072, 0.0018405, 0.00184554, 0.00184322, 0.00185117, 0.00174442, 0.00174554, 0.00176507, 0.00185752, 0.00194246, 0.00192174, 0.00180643, 0.00182389, 0.00188026, 0.00187821, 0.00188362, 0.00178874, 0.0018759, 0.00187974, 0.00184594, 0.00183718, 0.00189355, 0.00188325, 0.00183058, 0.0018747, 0.00189594, 0.00184186, 0.00186667, 0.0017787, 0.00189213, 0.0018957]
          error: {better: lower, value: 0.3844639487136301}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00391706, 0.00390166, 0.00373757, 0.00373296, 0.00392349, 0.00400934, 0.00380195, 0.00365203, 0.00382832, 0.00378378, 0.00384438, 0.00375584, 0.0036945, 0.00372275, 0.00349197, 0.00343136, 0.00342243, 0.00370163, 0.00390134, 0.00389731, 0.00365658, 0.00364826, 0.00381936, 0.00378765, 0.00375133, 0.00389594, 0.00377693, 0.00375363, 0.00373853, 0.00374026, 0.00382326, 0.00373174, 0.00369805, 0.00387395, 0.00375488, 0.0037176, 0.00368016, 0.00374979, 0.00383242, 0.00379504]
          error: {better: lower, value: 0.3844639487136301}
      - id: portable
        name: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00259907, 0.00264878, 0.0025756, 0.00250792, 0.00264906, 0.00264854, 0.00255936, 0.00255547, 0.00248411, 0.00253645, 0.00259659, 0.00248502, 0.00248866, 0.00248454, 0.0023432, 0.00229856, 0.00229709, 0.00251051, 0.00262267, 0.00249917, 0.00243598, 0.00247486, 0.00252861, 0.00248989, 0.00252882, 0.00243642, 0.00259798, 0.00248091, 0.00252002, 0.00250333, 0.00250754, 0.00246995, 0.00257838, 0.00250488, 0.00250342, 0.00250318, 0.00248682, 0.00248133, 0.00239728, 0.00254221]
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
    order: ["1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000143904, 0.000144288, 0.000144224, 0.000144864, 0.00014448, 0.000144448, 0.00014432, 0.00014464, 0.000144224, 0.000145184, 0.000144672, 0.000144704, 0.000144736, 0.000144032, 0.00014448, 0.00014512, 0.00014448, 0.000144224, 0.000144, 0.000144928]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.24466628419109854}
      - id: fa4
        name: fa4
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000177888, 0.000179104, 0.000178848, 0.000179488, 0.00017792, 0.00017808, 0.000178624, 0.000178048, 0.000178432, 0.000179008, 0.00017856, 0.000178944, 0.000178304, 0.000178432, 0.000178432, 0.000179264, 0.000178976, 0.0001784, 0.00017824, 0.000178528]
          error: {better: lower, value: 0.24466628419109854}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000162336, 0.000163584, 0.000162656, 0.000162352, 0.000162912, 0.000162784, 0.000162896, 0.000162272, 0.000163136, 0.00016304, 0.000163088, 0.000163648, 0.000162288, 0.000162496, 0.000163104, 0.000164896, 0.000163456, 0.000163072, 0.000163664, 0.000162784]
          error: {better: lower, value: 0.24466628419109854}
      - id: flash
        name: flash
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000246816, 0.000246464, 0.00024736, 0.000247584, 0.000246848, 0.000246976, 0.00024768, 0.000246976, 0.000247424, 0.000248288, 0.000247392, 0.000247456, 0.000246272, 0.00024704, 0.000247776, 0.000247296, 0.000248128, 0.000247392, 0.000247648, 0.000246912]
          error: {better: lower, value: 0.24466628419109854}
      - id: portable
        name: portable
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000193888, 0.000193808, 0.000194384, 0.00019392, 0.000193696, 0.000193952, 0.000193952, 0.000194224, 0.000193776, 0.00019536, 0.000194592, 0.000195376, 0.000194208, 0.000194048, 0.000194592, 0.000194352, 0.000195024, 0.00019424, 0.000193664, 0.00019384]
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
    order: ["4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000512384, 0.000509248, 0.000508448, 0.000519232, 0.000518496, 0.000513184, 0.000509024, 0.000513504, 0.000525472, 0.000525952, 0.000513632, 0.00051168, 0.000513024, 0.000511872, 0.000508096, 0.000514144, 0.00051776, 0.000517376, 0.000516224, 0.00050912, 0.000508224, 0.000509472, 0.000513632, 0.000513568, 0.000525056, 0.000521952, 0.00051824, 0.000519296, 0.000523392, 0.000510176]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.3630355428934534}
      - id: fa4
        name: fa4
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000521824, 0.00052048, 0.00051808, 0.000525216, 0.00052272, 0.000521888, 0.000518496, 0.000521888, 0.00053104, 0.000525696, 0.00051968, 0.000519872, 0.000527584, 0.000518304, 0.00051776, 0.000521376, 0.00052608, 0.000526016, 0.000521984, 0.000519232, 0.000518816, 0.000518752, 0.000524896, 0.000521376, 0.000521856, 0.000529568, 0.000525056, 0.00052576, 0.00053104, 0.00051952]
          error: {better: lower, value: 0.3630355428934534}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000575664, 0.000575136, 0.000574256, 0.000594176, 0.000586784, 0.000580224, 0.000576064, 0.000581792, 0.000595424, 0.00058176, 0.000582048, 0.000585616, 0.000588848, 0.000573728, 0.000574, 0.000582176, 0.000586976, 0.000586544, 0.000580544, 0.000575904, 0.000575728, 0.000574768, 0.000585424, 0.00058592, 0.000597632, 0.000590624, 0.000587056, 0.000586144, 0.000582992, 0.000582368]
          error: {better: lower, value: 0.4906064993332692}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000922272, 0.000916064, 0.000941344, 0.000946528, 0.000932, 0.0009232, 0.000922608, 0.0009232, 0.000948608, 0.000928144, 0.000923984, 0.000938208, 0.00092264, 0.000924272, 0.00091648, 0.000923424, 0.000932832, 0.000931568, 0.00091576, 0.000915088, 0.000915216, 0.000916016, 0.000933296, 0.000930944, 0.00094752, 0.000939232, 0.000938864, 0.000937504, 0.000925824, 0.00092392]
          error: {better: lower, value: 0.3630355428934534}
      - id: portable
        name: portable
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000681568, 0.000676704, 0.000674752, 0.000698048, 0.000688576, 0.00068208, 0.000676928, 0.000682272, 0.000700704, 0.000689472, 0.000683584, 0.000693984, 0.000681664, 0.000680928, 0.000674656, 0.000682368, 0.000688544, 0.000690944, 0.000681728, 0.000675616, 0.000676608, 0.000676704, 0.000682272, 0.000681984, 0.000700256, 0.00069936, 0.000692768, 0.000687776, 0.000697216, 0.00068432]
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
    order: ["2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00209502, 0.00209198, 0.00210344, 0.00205483, 0.00205005, 0.00212955, 0.00209618, 0.00210232, 0.00213842, 0.00215978, 0.00214136, 0.00203717, 0.00203853, 0.00204858, 0.00204075, 0.00206872, 0.00213398, 0.00212018, 0.0021169, 0.00203243, 0.00210155, 0.00211389, 0.00212651, 0.00209298, 0.00206499, 0.00202808, 0.00215928, 0.00220898, 0.00231699, 0.00226979]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.44390480361029244}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00196389, 0.00223864, 0.00207501, 0.00196462, 0.00211376, 0.00202082, 0.00208717, 0.0020779, 0.00220818, 0.00225389, 0.00230317, 0.00219261, 0.00208301, 0.00202843, 0.0020351, 0.0019484, 0.00217531, 0.00211638, 0.00220978, 0.00202259, 0.00213726, 0.0020609, 0.00209325, 0.0021133, 0.00201584, 0.00201621, 0.00214478, 0.00221088, 0.00226291, 0.00225256]
          error: {better: lower, value: 0.44390480361029244}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00228546, 0.00234413, 0.00230435, 0.00230166, 0.00230168, 0.00228184, 0.00238427, 0.00240635, 0.00243754, 0.00243856, 0.00240133, 0.00234197, 0.00223699, 0.00228352, 0.00226774, 0.0022768, 0.0023128, 0.00231464, 0.0024037, 0.00231614, 0.0023729, 0.00236088, 0.00235496, 0.00233438, 0.00229219, 0.00229163, 0.00228592, 0.00248131, 0.00258453, 0.00256678]
          error: {better: lower, value: 0.44390480361029244}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00367296, 0.00376547, 0.00371722, 0.00367226, 0.00367053, 0.00372355, 0.00388816, 0.00389267, 0.00375907, 0.00384592, 0.0038079, 0.00368096, 0.0036695, 0.0036729, 0.00367059, 0.00379232, 0.00379411, 0.00374282, 0.00376886, 0.00363878, 0.00382806, 0.00371914, 0.00376621, 0.0038417, 0.00364454, 0.00374675, 0.00387085, 0.00397738, 0.00411002, 0.00408928]
          error: {better: lower, value: 0.44390480361029244}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00267574, 0.00267206, 0.00267104, 0.0026719, 0.00267219, 0.00276506, 0.00276515, 0.00274566, 0.0026928, 0.00269357, 0.00270333, 0.00260694, 0.00260131, 0.00267056, 0.00266826, 0.00273901, 0.00273962, 0.00266758, 0.00278749, 0.00260941, 0.00270026, 0.00266096, 0.0027296, 0.00271722, 0.00265555, 0.00265376, 0.00281552, 0.00281472, 0.00297203, 0.00297133]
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
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.3712e-05, 9.3232e-05, 9.3152e-05, 9.328e-05, 9.3216e-05, 9.384e-05, 9.3472e-05, 9.312e-05, 9.4288e-05, 9.3888e-05, 9.4528e-05, 9.4048e-05, 9.4624e-05, 9.4e-05, 9.3968e-05, 9.4144e-05, 9.4496e-05, 9.4464e-05, 9.384e-05, 9.3632e-05]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5275213348894959}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000136656, 0.000136352, 0.00013632, 0.00013616, 0.00013656, 0.0001364, 0.000136656, 0.000135936, 0.000136272, 0.000136064, 0.00013608, 0.000136048, 0.000136336, 0.000136048, 0.000136208, 0.00013632, 0.0001364, 0.0001364, 0.000136336, 0.000136528]
          error: {better: lower, value: 0.5275213348894959}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000109296, 0.000109488, 0.00010928, 0.000109296, 0.000109696, 0.000109936, 0.00010992, 0.0001092, 0.000109408, 0.000109696, 0.000108896, 0.00010936, 0.000109168, 0.000108816, 0.000109312, 0.000109744, 0.000109968, 0.000110144, 0.000110208, 0.000109584]
          error: {better: lower, value: 0.5275213348894959}
      - id: flash
        name: flash
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000170368, 0.000170112, 0.000169536, 0.000170016, 0.00016976, 0.00017024, 0.00017072, 0.000169728, 0.000170624, 0.000170816, 0.000170784, 0.00017104, 0.000170208, 0.00017024, 0.00017056, 0.000170272, 0.000170848, 0.000171264, 0.000171424, 0.000170304]
          error: {better: lower, value: 0.5275213348894959}
      - id: portable
        name: portable
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000127152, 0.000126816, 0.000127328, 0.000127456, 0.000127328, 0.000127168, 0.000127376, 0.000127312, 0.000126704, 0.000127088, 0.000127296, 0.000127312, 0.000127024, 0.000127424, 0.00012728, 0.000126944, 0.000127424, 0.0001276, 0.00012752, 0.000126752]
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
    order: ["3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000268896, 0.000268976, 0.000269232, 0.000269424, 0.000269376, 0.00026992, 0.000270048, 0.00026984, 0.000270144, 0.00026896, 0.000269232, 0.000269264, 0.000269936, 0.000271232, 0.000269232, 0.000268784, 0.000269456, 0.000269168, 0.000269408, 0.000269248]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5363476085591592}
      - id: fa4
        name: fa4
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00030032, 0.000299936, 0.000299968, 0.000300384, 0.000300352, 0.000300256, 0.000301696, 0.000300448, 0.000300448, 0.000300384, 0.000300576, 0.000300256, 0.000301184, 0.000300832, 0.000301568, 0.00030016, 0.000300288, 0.000300832, 0.000299712, 0.000300224]
          error: {better: lower, value: 0.5363476085591592}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000331312, 0.0003316, 0.000331792, 0.000331552, 0.000331904, 0.000332448, 0.000333136, 0.000332304, 0.000331856, 0.000330992, 0.000331904, 0.000332688, 0.000332944, 0.00033304, 0.000332048, 0.00033184, 0.000331968, 0.000331616, 0.00033152, 0.000331376]
          error: {better: lower, value: 0.5363476085591592}
      - id: flash
        name: flash
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000516704, 0.000522336, 0.000518432, 0.000516928, 0.000519808, 0.000519168, 0.000519712, 0.000516704, 0.000517632, 0.000518496, 0.000519584, 0.000517024, 0.000519264, 0.000522624, 0.000518432, 0.000514912, 0.000520288, 0.0005224, 0.000519264, 0.000519808]
          error: {better: lower, value: 0.5363476085591592}
      - id: portable
        name: portable
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000359712, 0.000360544, 0.00035952, 0.000359168, 0.000359936, 0.000361824, 0.000362176, 0.000362464, 0.000361952, 0.000358944, 0.000360512, 0.000361376, 0.000362048, 0.000360864, 0.00035936, 0.00035984, 0.000359808, 0.000359648, 0.000359552, 0.000359296]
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
    order: ["1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000978736, 0.000972944, 0.000974704, 0.000986304, 0.000976176, 0.000971392, 0.00097104, 0.000989776, 0.000950256, 0.00095184, 0.000955328, 0.000951968, 0.000971264, 0.000977696, 0.000963824, 0.000963312, 0.000963168, 0.000965424, 0.000963888, 0.000971584, 0.000992736, 0.000993968, 0.000973488, 0.000972256, 0.000963888, 0.000962976, 0.0010027, 0.000997072, 0.000980496, 0.000982544]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.6041884274712817}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000976432, 0.000981584, 0.000980368, 0.000989344, 0.000981472, 0.000980032, 0.000980768, 0.00099096, 0.00097536, 0.00097448, 0.000973616, 0.000973696, 0.000980176, 0.00097704, 0.000977264, 0.000975904, 0.00097784, 0.000975504, 0.000972496, 0.00097408, 0.000991856, 0.000980016, 0.000982544, 0.0009812, 0.000976848, 0.0009764, 0.00100602, 0.000997936, 0.0010064, 0.00099928]
          error: {better: lower, value: 0.6041884274712817}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00122262, 0.00123443, 0.00123517, 0.00124682, 0.00123459, 0.00123421, 0.00122966, 0.00125318, 0.0012063, 0.00120534, 0.00121062, 0.00120547, 0.00123094, 0.00122189, 0.00122179, 0.00122221, 0.00122272, 0.00124182, 0.0012249, 0.00123078, 0.00125398, 0.00123216, 0.0012337, 0.00123526, 0.00122243, 0.00122486, 0.00127168, 0.0012639, 0.00127254, 0.00128378]
          error: {better: lower, value: 0.6041884274712817}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0020057, 0.00198048, 0.00199773, 0.00202171, 0.0019627, 0.00200832, 0.00198688, 0.00204197, 0.00199186, 0.00196027, 0.00195053, 0.00191686, 0.00201944, 0.00202549, 0.00198606, 0.00198595, 0.00201814, 0.00200413, 0.0019747, 0.00201344, 0.00203282, 0.00203014, 0.00201277, 0.00198272, 0.00196259, 0.00205619, 0.0020343, 0.00204522, 0.00207483, 0.00209392]
          error: {better: lower, value: 0.6041884274712817}
      - id: portable
        name: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00133357, 0.0013319, 0.00132342, 0.00133462, 0.00132685, 0.00132045, 0.00131734, 0.00134445, 0.00129235, 0.00129651, 0.0012968, 0.00129584, 0.00133322, 0.0013312, 0.0013128, 0.00131197, 0.00131258, 0.0013335, 0.00130893, 0.00132077, 0.00134554, 0.00134458, 0.00132685, 0.00132106, 0.00130906, 0.00136422, 0.00135542, 0.0013535, 0.0013417, 0.00133203]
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
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000697984, 0.000695872, 0.000699168, 0.000697984, 0.000697472, 0.000700192, 0.000698112, 0.000697632, 0.000698304, 0.000698464, 0.000699136, 0.000697248, 0.000698432, 0.0006976, 0.000698144, 0.000697952, 0.000697792, 0.000698048, 0.000698752, 0.00069904]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.316352793773456}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0006912, 0.000689952, 0.000689632, 0.000690848, 0.000692192, 0.000691616, 0.000691104, 0.00069056, 0.000690528, 0.000690368, 0.000691584, 0.000692192, 0.0006912, 0.000691712, 0.00069152, 0.000691232, 0.000689312, 0.000691968, 0.000688672, 0.000689664]
          error: {better: lower, value: 0.316352793773456}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000769024, 0.000770016, 0.00077008, 0.000768864, 0.000769952, 0.000767616, 0.000770784, 0.00077056, 0.00077424, 0.000767264, 0.000770304, 0.000770592, 0.000771104, 0.00077072, 0.000770176, 0.000772288, 0.000768736, 0.000771648, 0.000774432, 0.000770208]
          error: {better: lower, value: 0.43420251918343555}
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00149722, 0.00149728, 0.0014975, 0.00149773, 0.00149699, 0.00149904, 0.00149824, 0.00149904, 0.0014977, 0.0014975, 0.00149731, 0.00149677, 0.00149741, 0.00149904, 0.00149712, 0.00149664, 0.00149878, 0.00149632, 0.00149482, 0.0014967]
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
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00219894, 0.00221286, 0.00221101, 0.00220734, 0.00220979, 0.00220445, 0.00221376, 0.0022301, 0.00220624, 0.00221035, 0.00223254, 0.00223178, 0.00223667, 0.00221221, 0.00220883, 0.00220947, 0.00223869, 0.00220672, 0.00220523, 0.00220941, 0.00220808, 0.00228238, 0.00221635, 0.00220749]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.35986816905013347}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00216181, 0.0021687, 0.00217338, 0.00216808, 0.00216952, 0.00216514, 0.00216642, 0.0021699, 0.00217246, 0.00216917, 0.00220043, 0.00219582, 0.00219886, 0.00217067, 0.00216789, 0.00219106, 0.00219882, 0.00217438, 0.00216451, 0.0021675, 0.00216885, 0.00217589, 0.002178, 0.00216675]
          error: {better: lower, value: 0.35986816905013347}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00242261, 0.00245861, 0.00245723, 0.00252259, 0.00244109, 0.00243531, 0.00243736, 0.00243542, 0.00244845, 0.00244443, 0.00251472, 0.00251069, 0.00252499, 0.00246245, 0.00247611, 0.00251874, 0.00247714, 0.00246016, 0.00243083, 0.00244181, 0.00243771, 0.00256765, 0.0025173, 0.00251699]
          error: {better: lower, value: 0.35986816905013347}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00471552, 0.00493482, 0.00493686, 0.0050183, 0.00488138, 0.0048247, 0.0050561, 0.00505302, 0.0048663, 0.00504118, 0.00506166, 0.00505536, 0.00504634, 0.00497584, 0.0049729, 0.00505645, 0.00497821, 0.00493789, 0.00482077, 0.00486624, 0.00490963, 0.00514803, 0.00504528, 0.0048648]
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
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00815475, 0.0087233, 0.00855958, 0.00840723, 0.00817754, 0.00832259, 0.00817859, 0.00841584, 0.00819088, 0.00820099, 0.00817219, 0.00875254, 0.00820086, 0.00816365, 0.00820509, 0.00818355, 0.00817926, 0.00857018, 0.00817734, 0.00819984, 0.0083336, 0.00840512, 0.00846333, 0.009056]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.4158305219791509}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00790051, 0.0080672, 0.00820902, 0.00828144, 0.00791552, 0.0080792, 0.00791702, 0.00807651, 0.0079145, 0.00822592, 0.00793085, 0.00826144, 0.00811315, 0.00791139, 0.00793616, 0.00803594, 0.00792317, 0.00806365, 0.00791197, 0.00793094, 0.00791098, 0.0080593, 0.00805872, 0.00805718]
          error: {better: lower, value: 0.4158305219791509}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00907946, 0.00957862, 0.00973238, 0.00960749, 0.00927786, 0.0097256, 0.00910138, 0.00957475, 0.00981536, 0.00959354, 0.00921037, 0.00994304, 0.00926515, 0.00908694, 0.00953718, 0.00941686, 0.00912822, 0.00973782, 0.00975024, 0.00941094, 0.00932275, 0.00973661, 0.00956979, 0.010288]
          error: {better: lower, value: 0.4158305219791509}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0184708, 0.0197805, 0.0196273, 0.0196484, 0.0187173, 0.0200882, 0.0192889, 0.0193713, 0.0187457, 0.0196506, 0.0188932, 0.0200821, 0.0186411, 0.0183031, 0.0198499, 0.0192902, 0.018819, 0.0202018, 0.0186796, 0.0193574, 0.0185935, 0.0200586, 0.0203456, 0.0207189]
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
    order: ["2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000468544, 0.000469152, 0.000468272, 0.000469424, 0.000470528, 0.000469328, 0.000468848, 0.000469072, 0.000468688, 0.000468432, 0.000468032, 0.000469776, 0.000469984, 0.000468976, 0.000469008, 0.000469248]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.8705987582513938}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000466768, 0.000466688, 0.000467328, 0.000466656, 0.000465792, 0.000467824, 0.000467584, 0.000467312, 0.000466864, 0.00046712, 0.000466592, 0.00046728, 0.000466976, 0.000467472, 0.000466496, 0.000497072]
          error: {better: lower, value: 0.8705987582513938}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000540064, 0.000538496, 0.000537952, 0.000538912, 0.000538688, 0.000539008, 0.000539072, 0.00053952, 0.000539392, 0.000538848, 0.000538976, 0.00054176, 0.000539968, 0.000539456, 0.0005392, 0.00053872]
          error: {better: lower, value: 0.8705987582513938}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101246, 0.00101181, 0.00101074, 0.00101018, 0.0010113, 0.00101229, 0.00101277, 0.0010113, 0.00101126, 0.0010105, 0.00101162, 0.00101216, 0.00101216, 0.00101176, 0.00101147, 0.00101091]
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
    order: ["1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00121366, 0.00121306, 0.00121526, 0.0012119, 0.0012145, 0.00121344, 0.00121258, 0.00121248, 0.00121293, 0.00121258, 0.00121562, 0.00121446, 0.00121718, 0.0012201, 0.00121658, 0.00121648, 0.00121648, 0.00121498, 0.00121478, 0.00121331, 0.00121472, 0.00121536, 0.00121862, 0.00121469, 0.00121517, 0.0012184, 0.00122208, 0.00121738]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00122355, 0.00122752, 0.00122784, 0.00122688, 0.00122803, 0.00122582, 0.00122563, 0.00122582, 0.00122669, 0.00122538, 0.00122816, 0.00122563, 0.0012287, 0.0012328, 0.00122752, 0.001228, 0.00122595, 0.0012279, 0.00122701, 0.0012263, 0.00122586, 0.00123078, 0.00122758, 0.00122563, 0.00122691, 0.00122784, 0.0012344, 0.00122803]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00141597, 0.00141987, 0.00142141, 0.00141853, 0.00141747, 0.00141738, 0.00141917, 0.00141898, 0.00141962, 0.00141914, 0.00141923, 0.00141949, 0.00143555, 0.00145302, 0.00142451, 0.00142304, 0.00142214, 0.00141814, 0.00142461, 0.00142186, 0.00141968, 0.00143891, 0.00142051, 0.00141885, 0.0014224, 0.00142205, 0.00145354, 0.0014328]
          error: {better: lower, value: 0.6022994799275219}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0026944, 0.00271446, 0.00271533, 0.00271629, 0.00269658, 0.00269587, 0.00269629, 0.00269779, 0.00269891, 0.00270038, 0.00269434, 0.00269568, 0.00276256, 0.00280346, 0.00273654, 0.00273318, 0.00273434, 0.0027153, 0.00271603, 0.00271574, 0.00269578, 0.00276118, 0.00276086, 0.00269386, 0.0026952, 0.00280093, 0.00280755, 0.0027593]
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
    top_up: 16
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00413773, 0.00413862, 0.00419485, 0.00413264, 0.00413696, 0.00413245, 0.00413082, 0.0041471, 0.00418787, 0.00413923, 0.00413152, 0.00413322, 0.00413888, 0.0041409, 0.00413725, 0.0041423, 0.00413578, 0.00413344, 0.00416134, 0.00452355, 0.00439725, 0.0042135, 0.0041449, 0.00413904, 0.00413635, 0.00414253, 0.00413674, 0.00413002, 0.00417443, 0.00413334, 0.00413328, 0.00414374, 0.00412202, 0.00410995, 0.00412563, 0.00423011]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00404915, 0.00404637, 0.00405274, 0.00405162, 0.00404672, 0.00404893, 0.00404374, 0.00405005, 0.00406384, 0.00404982, 0.00404858, 0.00405078, 0.00404531, 0.00404592, 0.00405248, 0.0040471, 0.00404726, 0.00404867, 0.00406374, 0.00415098, 0.00427107, 0.00406816, 0.00407008, 0.00404614, 0.00406282, 0.00404966, 0.00405098, 0.00405034, 0.0040585, 0.00405011, 0.00404931, 0.00405277, 0.00403622, 0.00403469, 0.0040335, 0.00403504]
          error: {better: lower, value: 0.635967171312833}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00468707, 0.00473184, 0.00468941, 0.00479696, 0.00490362, 0.0049095, 0.00468054, 0.00484262, 0.00491264, 0.00476368, 0.00475498, 0.00468365, 0.00468227, 0.0046879, 0.0047217, 0.00473206, 0.00476909, 0.00471133, 0.00490669, 0.00503626, 0.00502746, 0.00503178, 0.00490112, 0.0048297, 0.00490547, 0.00483309, 0.00476214, 0.00474883, 0.0048607, 0.00471587, 0.0046809, 0.00468771, 0.00467258, 0.00465267, 0.00476355, 0.00495622]
          error: {better: lower, value: 0.5963764880423114}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00906822, 0.0092143, 0.00951178, 0.00935251, 0.00941392, 0.00940406, 0.00901824, 0.0094113, 0.00949443, 0.00916614, 0.00916102, 0.0090159, 0.009024, 0.00896307, 0.00912112, 0.00911472, 0.0091904, 0.00910147, 0.00909709, 0.0102864, 0.00993661, 0.0095721, 0.00971235, 0.00971597, 0.00948582, 0.0093345, 0.00942995, 0.00948074, 0.00949075, 0.00909437, 0.00894902, 0.0089673, 0.00891658, 0.00890035, 0.00933539, 0.00958243]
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
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00136195, 0.00135488, 0.00136173, 0.00135878, 0.00135994, 0.00133459, 0.0013552, 0.00135846, 0.00133926, 0.00134051, 0.0013704, 0.00137226, 0.00136803, 0.00137094, 0.0013736, 0.00134288, 0.00133395, 0.00135818, 0.00135478, 0.00138746, 0.00138192, 0.00137437, 0.00136061, 0.00136442, 0.00136659, 0.0013617, 0.00139482, 0.00140704, 0.00141206, 0.00136694, 0.00135795, 0.00137277, 0.00136893, 0.00137386, 0.00139997, 0.00140816]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.22837937058116972}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000796448, 0.000785952, 0.0007864, 0.000786624, 0.00078624, 0.000782784, 0.00078192, 0.000786976, 0.000782656, 0.000792704, 0.000793056, 0.000795264, 0.000791808, 0.00079168, 0.000781184, 0.000781984, 0.000781856, 0.000788, 0.000794976, 0.000794144, 0.000796352, 0.00079408, 0.000793536, 0.000788704, 0.0007888, 0.000786656, 0.000800352, 0.0008016, 0.000806464, 0.000790432, 0.000788032, 0.000790304, 0.000792864, 0.000791616, 0.00079968, 0.00080032]
          error: {better: lower, value: 0.22837937058116972}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000827456, 0.00082688, 0.000827072, 0.00082688, 0.000827488, 0.000826848, 0.000818688, 0.000827488, 0.000815008, 0.000816736, 0.000838336, 0.000836896, 0.0008352, 0.000835488, 0.000815648, 0.000815488, 0.00081568, 0.000829152, 0.000836032, 0.000836672, 0.000843104, 0.000839328, 0.00083776, 0.000829024, 0.000828768, 0.000827296, 0.0008488, 0.000856896, 0.000857632, 0.000834816, 0.000827264, 0.000835616, 0.000835744, 0.000837728, 0.000849248, 0.000849888]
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
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000313408, 0.0003088, 0.000308192, 0.000314144, 0.000313024, 0.000312608, 0.000312, 0.00030928, 0.00030848, 0.00031424, 0.000313536, 0.000312096, 0.000311904, 0.000310432, 0.00030896, 0.00030928, 0.000313248, 0.00031312, 0.00031488, 0.000314304, 0.00031264, 0.000315072, 0.000314848, 0.000311424, 0.000311296, 0.000310624, 0.000310368, 0.000311776, 0.000315328, 0.000314752, 0.000315072, 0.000316416, 0.000314528, 0.0003152, 0.0003176, 0.000313792]
          extra_memory: {unit: B, better: lower, value: 81920512}
          error: {better: lower, value: 0.45732319020052076}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000382432, 0.00037344, 0.0003824, 0.000382528, 0.000379744, 0.000378816, 0.000380544, 0.000380704, 0.000373856, 0.000382208, 0.000382816, 0.000378016, 0.000378816, 0.000376512, 0.000376416, 0.000384192, 0.000381536, 0.00038256, 0.00038224, 0.000382528, 0.00038128, 0.000385024, 0.000379744, 0.00038016, 0.000377472, 0.000376768, 0.000376192, 0.000380032, 0.00038368, 0.000384896, 0.00038352, 0.000387136, 0.00038368, 0.000390176, 0.000390976, 0.000382112]
          error: {better: lower, value: 0.45732319020052076}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000405504, 0.000389632, 0.000393536, 0.000405344, 0.00040544, 0.00040016, 0.000400256, 0.000402816, 0.000389888, 0.000405472, 0.000405824, 0.00039936, 0.000399808, 0.000395712, 0.000391104, 0.000391744, 0.000405024, 0.000407232, 0.000404896, 0.000404192, 0.000404992, 0.00040848, 0.000401568, 0.000401216, 0.000401344, 0.000397408, 0.000399648, 0.000399968, 0.000407008, 0.000406592, 0.000407712, 0.000407232, 0.00040624, 0.000418304, 0.000405632, 0.000405728]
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
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00071216, 0.000709792, 0.000709504, 0.000710112, 0.000709152, 0.000709504, 0.000712768, 0.000713184, 0.000723008, 0.000712224, 0.000711552, 0.000713024, 0.000722368, 0.0007144, 0.000724576, 0.000713504, 0.000712992, 0.000717888, 0.00071808, 0.000718976, 0.000717728, 0.00072304, 0.000725024, 0.00071568, 0.00071616, 0.000711552, 0.000714464, 0.000714816, 0.000716, 0.00073504, 0.00071488, 0.000713568, 0.000713152, 0.00071424, 0.000714592, 0.00070976]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40097015632590394}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000834368, 0.000819904, 0.000815776, 0.000815232, 0.000821184, 0.000822016, 0.000821088, 0.00084928, 0.00085216, 0.000826784, 0.000829888, 0.000828096, 0.00085232, 0.00083888, 0.000854112, 0.000852064, 0.000829216, 0.000845248, 0.000844256, 0.000843808, 0.000844896, 0.000854816, 0.00085264, 0.000852544, 0.000836416, 0.000838912, 0.000835968, 0.00083664, 0.000839872, 0.00086528, 0.00083024, 0.000833152, 0.000828384, 0.000829088, 0.000828704, 0.00082272]
          error: {better: lower, value: 0.40097015632590394}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000966752, 0.000998256, 0.000985088, 0.000985152, 0.0010008, 0.000998416, 0.0010203, 0.00101939, 0.00104538, 0.00100856, 0.0010049, 0.00100467, 0.00102002, 0.00102222, 0.00102491, 0.00100699, 0.00100762, 0.00103198, 0.00103187, 0.00103258, 0.0010376, 0.00104382, 0.00104466, 0.00102451, 0.00102221, 0.0010115, 0.00100837, 0.00102526, 0.00102947, 0.00105979, 0.0010128, 0.00101139, 0.00099568, 0.0010149, 0.0010125, 0.00101197]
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
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00051088, 0.000496224, 0.000494592, 0.000496576, 0.000496992, 0.0004968, 0.000498208, 0.000501536, 0.000500224, 0.000516128, 0.000512992, 0.000513312, 0.000513344, 0.00051072, 0.000511328, 0.000509888, 0.000509536, 0.000510016, 0.000508992, 0.000509664, 0.000510688, 0.000505984, 0.000503104, 0.000503872, 0.000503104, 0.000503744, 0.000503232, 0.0005024, 0.000506528, 0.000509536, 0.000509024, 0.000513888, 0.000515232, 0.000515264, 0.000506944, 0.000505984]
          extra_memory: {unit: B, better: lower, value: 71680512}
          error: {better: lower, value: 0.20212505166538378}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000604352, 0.000569424, 0.000562192, 0.000560688, 0.000569568, 0.000569232, 0.000577744, 0.000577536, 0.000579872, 0.000611888, 0.000610768, 0.000605936, 0.00060496, 0.000602352, 0.00060216, 0.00059672, 0.000596704, 0.0005988, 0.000595648, 0.000596304, 0.000592272, 0.000588752, 0.00057976, 0.000579936, 0.000582928, 0.000583664, 0.000582112, 0.000579168, 0.000595456, 0.000593616, 0.000606624, 0.00060896, 0.00060848, 0.000609008, 0.00059024, 0.000588624]
          error: {better: lower, value: 0.20212505166538378}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000693456, 0.00063608, 0.000627136, 0.00064184, 0.000641824, 0.000641008, 0.000657888, 0.000658928, 0.000659536, 0.000677568, 0.000701824, 0.000695152, 0.00069512, 0.000694624, 0.000687824, 0.000684096, 0.000681568, 0.000684032, 0.000684208, 0.0006828, 0.000674832, 0.0006716, 0.000660496, 0.000665568, 0.000665584, 0.000665216, 0.000665408, 0.000678784, 0.000679616, 0.000680784, 0.000684176, 0.000697504, 0.000696512, 0.00069584, 0.000675712, 0.000674912]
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
    order: ["0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000196368, 0.000196208, 0.000196112, 0.00019752, 0.000197264, 0.000197744, 0.000196752, 0.00019648, 0.000196304, 0.000196256, 0.000196512, 0.000196976, 0.000196784, 0.000196592, 0.000197024, 0.000196384, 0.000196544, 0.000196368, 0.000196976, 0.000197056, 0.000197088, 0.000196864, 0.000196144, 0.000196048]
          extra_memory: {unit: B, better: lower, value: 30720512}
          error: {better: lower, value: 0.33923191331691877}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000206304, 0.000205984, 0.00020576, 0.000205856, 0.0002072, 0.000206848, 0.000206432, 0.000206048, 0.00020608, 0.000205728, 0.000205856, 0.000206752, 0.00020688, 0.00020672, 0.00020624, 0.000206176, 0.000205984, 0.000206464, 0.00020672, 0.000206848, 0.000207104, 0.000206592, 0.000205792, 0.000205792]
          error: {better: lower, value: 0.20931148183686535}
      - id: cudnn
        name: cudnn
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000246656, 0.0002456, 0.000246144, 0.000247744, 0.000247744, 0.000247168, 0.000247168, 0.000246816, 0.000245984, 0.000245632, 0.000246304, 0.000247008, 0.00024848, 0.000247008, 0.000246912, 0.000246464, 0.0002464, 0.00024608, 0.000246112, 0.000247328, 0.000248, 0.000247456, 0.000246752, 0.00024624]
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
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 410
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.88605e-06, 9.91813e-06, 9.90704e-06, 9.87731e-06, 9.91001e-06, 9.92523e-06, 9.91188e-06, 9.92117e-06, 9.8841e-06, 9.88589e-06, 9.92453e-06, 9.8926e-06, 9.92718e-06, 9.89893e-06, 9.90782e-06, 9.94084e-06, 9.95497e-06, 9.93038e-06, 9.94271e-06, 9.88519e-06, 9.91602e-06, 9.96722e-06, 9.91547e-06, 9.93202e-06, 9.8926e-06, 9.95138e-06, 9.91563e-06, 9.92156e-06, 9.93202e-06, 9.89042e-06, 9.91399e-06, 9.91657e-06, 9.91079e-06, 9.91212e-06, 9.92554e-06, 9.92687e-06]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 328
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.11508e-05, 1.11452e-05, 1.12411e-05, 1.11395e-05, 1.11513e-05, 1.1136e-05, 1.10207e-05, 1.11258e-05, 1.11271e-05, 1.11503e-05, 1.10214e-05, 1.11773e-05, 1.12182e-05, 1.11456e-05, 1.11409e-05, 1.11663e-05, 1.11365e-05, 1.12547e-05, 1.10514e-05, 1.11482e-05, 1.11291e-05, 1.11425e-05, 1.12516e-05, 1.12454e-05, 1.11541e-05, 1.10916e-05, 1.11071e-05, 1.10311e-05, 1.10797e-05, 1.12841e-05, 1.10806e-05, 1.10764e-05, 1.11316e-05, 1.111e-05, 1.11525e-05, 1.11519e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: cudnn
        name: cudnn
        calls: 328
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.3993e-05, 1.39736e-05, 1.39862e-05, 1.39286e-05, 1.39921e-05, 1.39822e-05, 1.39866e-05, 1.40543e-05, 1.3954e-05, 1.39761e-05, 1.39368e-05, 1.39403e-05, 1.39597e-05, 1.40149e-05, 1.39347e-05, 1.39544e-05, 1.39435e-05, 1.40287e-05, 1.39766e-05, 1.39706e-05, 1.39508e-05, 1.40792e-05, 1.39799e-05, 1.39798e-05, 1.3957e-05, 1.39823e-05, 1.39423e-05, 1.39593e-05, 1.39563e-05, 1.39744e-05, 1.39527e-05, 1.39406e-05, 1.39659e-05, 1.40192e-05, 1.39905e-05, 1.39538e-05]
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
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: split
        calls: 60
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.55104e-05, 6.54475e-05, 6.57851e-05, 6.54112e-05, 6.54667e-05, 6.53872e-05, 6.55189e-05, 6.53723e-05, 6.54667e-05, 6.54352e-05, 6.62171e-05, 6.54144e-05, 6.54576e-05, 6.55008e-05, 6.53845e-05, 6.54592e-05, 6.5408e-05, 6.5496e-05, 6.56635e-05, 6.54603e-05, 6.58741e-05, 6.54309e-05, 6.55339e-05, 6.60389e-05, 6.55408e-05, 6.56325e-05, 6.54443e-05, 6.54448e-05, 6.59691e-05, 6.55797e-05, 6.56869e-05, 6.54496e-05, 6.5416e-05, 6.53909e-05, 6.56245e-05, 6.54192e-05]
          extra_memory: {unit: B, better: lower, value: 2424832}
          error: {better: lower, value: 0.44078463323050737}
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.95432e-05, 8.92512e-05, 8.94448e-05, 8.92032e-05, 8.9156e-05, 8.92144e-05, 8.92112e-05, 8.9516e-05, 8.92816e-05, 8.90976e-05, 8.93656e-05, 8.91632e-05, 8.90904e-05, 8.91592e-05, 8.91328e-05, 8.91968e-05, 8.91448e-05, 8.91368e-05, 9.0104e-05, 8.99304e-05, 8.94032e-05, 8.92528e-05, 8.984e-05, 8.94208e-05, 8.98728e-05, 8.94064e-05, 8.91608e-05, 8.93648e-05, 8.93088e-05, 8.92376e-05, 8.93384e-05, 8.97088e-05, 8.93744e-05, 8.94552e-05, 8.95416e-05, 8.92872e-05]
          error: {better: lower, value: 0.4349727925215685}
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00033112, 0.000331381, 0.00033348, 0.000331437, 0.000331323, 0.000331147, 0.000331528, 0.000331891, 0.000331149, 0.00034064, 0.000331685, 0.000331629, 0.000331192, 0.000331824, 0.000331565, 0.000331133, 0.000330931, 0.000331325, 0.000332296, 0.000331587, 0.000333992, 0.000331619, 0.00033224, 0.000332347, 0.000332541, 0.000332245, 0.000331325, 0.000331499, 0.000332283, 0.000332248, 0.00033216, 0.000334288, 0.000332336, 0.00033232, 0.000332139, 0.000332323]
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
    order: ["1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.54888e-05, 9.57e-05, 9.50864e-05, 9.39456e-05, 9.44264e-05, 9.49216e-05, 9.4736e-05, 9.59024e-05, 9.4644e-05, 9.50584e-05, 9.49496e-05, 9.51112e-05, 9.55552e-05, 9.5224e-05, 9.53976e-05, 9.46624e-05, 9.4604e-05, 9.5544e-05, 9.4796e-05, 9.46512e-05, 9.4752e-05, 9.544e-05, 9.54768e-05, 9.51832e-05, 9.55392e-05, 9.56696e-05, 9.48936e-05, 9.51096e-05, 9.502e-05, 9.53304e-05, 9.48632e-05, 9.47144e-05, 9.52232e-05, 9.49568e-05, 9.48488e-05, 9.54992e-05]
          extra_memory: {unit: B, better: lower, value: 2097152}
          error: {better: lower, value: 0.4348615314714275}
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.49336e-05, 9.41664e-05, 9.46792e-05, 9.52608e-05, 9.48536e-05, 9.52544e-05, 9.49624e-05, 9.61792e-05, 9.61824e-05, 9.5808e-05, 9.62944e-05, 9.53304e-05, 9.49712e-05, 9.6076e-05, 9.49376e-05, 9.47328e-05, 9.50152e-05, 9.50152e-05, 9.50104e-05, 9.51576e-05, 9.59824e-05, 9.5532e-05, 9.65784e-05, 9.48184e-05, 9.51936e-05, 9.53272e-05, 9.54744e-05, 9.61712e-05, 9.70976e-05, 9.55696e-05, 9.50504e-05, 9.63608e-05, 9.48408e-05, 9.61088e-05, 9.51344e-05, 9.54112e-05]
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.25624e-05, 9.13592e-05, 9.09328e-05, 8.96208e-05, 8.96256e-05, 9.07912e-05, 9.08656e-05, 9.08344e-05, 9.0652e-05, 9.0812e-05, 9.06072e-05, 9.06112e-05, 9.0732e-05, 9.09152e-05, 9.06312e-05, 9.08304e-05, 9.0808e-05, 9.07696e-05, 9.0784e-05, 9.094e-05, 9.2436e-05, 9.1428e-05, 9.0848e-05, 9.12568e-05, 9.11112e-05, 9.0948e-05, 9.08472e-05, 9.12536e-05, 9.0836e-05, 9.08832e-05, 9.0864e-05, 9.09352e-05, 9.0616e-05, 9.06624e-05, 9.06512e-05, 9.06904e-05]
          error: {better: lower, value: 0.3887381975209569}
        first_try:
          time:
            unit: s
            better: lower
            samples: [8.98232e-05, 8.98576e-05, 9.08224e-05, 9.1044e-05, 9.06872e-05, 9.09208e-05, 9.06936e-05, 9.14816e-05, 9.16696e-05, 9.14416e-05, 9.08944e-05, 9.09216e-05, 8.9944e-05, 8.9988e-05, 9.00232e-05, 9.00408e-05, 9.0256e-05, 9.06056e-05, 9.10528e-05, 9.10576e-05, 9.08912e-05, 9.13232e-05, 9.11288e-05, 9.08256e-05, 9.09896e-05, 9.12096e-05, 9.10928e-05, 9.08448e-05, 9.13496e-05, 9.112e-05, 9.08824e-05, 9.08376e-05, 9.06096e-05, 9.1148e-05, 9.07288e-05, 9.08112e-05]
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000377459, 0.000374314, 0.000371037, 0.000370589, 0.000371014, 0.00037369, 0.000373613, 0.000373862, 0.000373414, 0.000374531, 0.000374269, 0.000374147, 0.000374067, 0.000373334, 0.000376723, 0.000375126, 0.000374253, 0.000373654, 0.000374134, 0.000374016, 0.000374653, 0.000377606, 0.000374051, 0.000375389, 0.000374966, 0.000374819, 0.000374787, 0.000374374, 0.000374554, 0.000375133, 0.000373354, 0.000373603, 0.000373184, 0.000374128, 0.000373798, 0.00037369]
          error: {better: lower, value: 0.3887381975209569}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000370528, 0.000370893, 0.000373638, 0.00037313, 0.000372774, 0.000372554, 0.000376413, 0.000375811, 0.000374998, 0.00037584, 0.000375987, 0.000373786, 0.000374323, 0.000371043, 0.000371914, 0.00037223, 0.000373174, 0.000373846, 0.000374413, 0.000374781, 0.000375126, 0.000374672, 0.000378326, 0.000374986, 0.000375088, 0.000374858, 0.000373546, 0.000376467, 0.00037681, 0.000375661, 0.000374752, 0.000375376, 0.000376899, 0.000378355, 0.00037544, 0.00037537]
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
    order: ["2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000108144, 0.000108064, 0.000108304, 0.000108528, 0.000108, 0.000107456, 0.000107712, 0.000107456, 0.000107856, 0.000107984, 0.000108048, 0.000108048, 0.000108288, 0.00010784, 0.00010776, 0.000108064, 0.000107552, 0.000107936, 0.000107856, 0.000108, 0.000107936, 0.000108128, 0.000107888, 0.000107904]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.39337326952252116}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001092, 0.00010944, 0.000109024, 0.000109456, 0.00010928, 0.000108416, 0.000109024, 0.000109072, 0.00010856, 0.000109392, 0.00010864, 0.000108832, 0.00010896, 0.000109136, 0.00010904, 0.000108816, 0.000108848, 0.000109008, 0.000109328, 0.000109696, 0.000109312, 0.000109136, 0.000109376, 0.00010912]
          error: {better: lower, value: 0.39337326952252116}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000401856, 0.000403904, 0.000400992, 0.000401664, 0.000402304, 0.000401312, 0.00040352, 0.000401376, 0.000402112, 0.000401824, 0.000402208, 0.000401504, 0.000401568, 0.000401856, 0.00040112, 0.000401696, 0.00040128, 0.000400096, 0.000402976, 0.000401664, 0.000400416, 0.000402848, 0.000402272, 0.000402144]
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
    order: ["0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: split
        calls: 90
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.96619e-05, 4.95669e-05, 4.95776e-05, 4.95776e-05, 4.95964e-05, 4.93796e-05, 4.93924e-05, 4.94791e-05, 4.94588e-05, 4.96885e-05, 4.95157e-05, 4.94308e-05, 4.9494e-05, 4.9397e-05, 4.94375e-05, 4.9429e-05, 4.94293e-05, 4.98731e-05, 4.94151e-05, 4.95339e-05, 4.92914e-05, 4.96601e-05, 4.9296e-05, 4.9296e-05, 4.92828e-05, 4.92832e-05, 4.92732e-05, 4.92583e-05, 4.9541e-05, 4.94165e-05, 4.94009e-05, 4.94044e-05, 4.94037e-05, 4.94215e-05, 4.94315e-05, 4.93013e-05]
          extra_memory: {unit: B, better: lower, value: 7782400}
          error: {better: lower, value: 0.3608970724055221}
      - id: fa4
        name: fa4
        calls: 45
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.90176e-05, 8.9568e-05, 8.90496e-05, 8.90169e-05, 8.9142e-05, 8.86649e-05, 8.86265e-05, 8.85874e-05, 8.93461e-05, 8.90034e-05, 8.86748e-05, 8.86222e-05, 8.86087e-05, 8.85902e-05, 8.85703e-05, 8.85945e-05, 8.87474e-05, 8.91698e-05, 8.85703e-05, 8.86585e-05, 8.82844e-05, 8.85248e-05, 8.83435e-05, 8.83214e-05, 8.83044e-05, 8.83321e-05, 8.833e-05, 8.83712e-05, 8.89102e-05, 8.85468e-05, 8.85902e-05, 8.86123e-05, 8.8549e-05, 8.85888e-05, 8.8544e-05, 8.83314e-05]
          error: {better: lower, value: 0.3608970724055221}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000190356, 0.00019224, 0.000191346, 0.000192076, 0.000191948, 0.000192491, 0.000190695, 0.000190366, 0.000192558, 0.000190964, 0.000191234, 0.000190418, 0.000189724, 0.000191092, 0.000191461, 0.000190539, 0.00019098, 0.00019165, 0.00018976, 0.000192009, 0.000191156, 0.000190028, 0.000190613, 0.000189575, 0.00019054, 0.000190535, 0.000190196, 0.000190343, 0.000190912, 0.000190357, 0.000190846, 0.000189593, 0.000190729, 0.000190156, 0.000190731, 0.0001907]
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
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.06883e-05, 8.20662e-05, 8.12631e-05, 8.12317e-05, 8.17826e-05, 8.20894e-05, 8.18692e-05, 8.34008e-05, 8.23642e-05, 8.23937e-05, 8.24251e-05, 8.25142e-05, 8.22984e-05, 8.3926e-05, 8.37145e-05, 8.23787e-05, 8.20693e-05, 8.18064e-05, 8.20982e-05, 8.14381e-05, 8.14739e-05, 8.1733e-05, 8.1477e-05, 8.25751e-05, 8.24157e-05, 8.23448e-05, 8.28988e-05, 8.20493e-05, 8.23285e-05, 8.16527e-05, 8.20668e-05, 8.20593e-05, 8.23442e-05, 8.21823e-05, 8.17882e-05, 8.17035e-05]
          extra_memory: {unit: B, better: lower, value: 9437696}
          error: {better: lower, value: 0.32014552075482916}
      - id: fa4
        name: fa4
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.27978e-05, 8.43263e-05, 8.38914e-05, 8.37553e-05, 8.43363e-05, 8.42905e-05, 8.43282e-05, 8.51062e-05, 8.55944e-05, 8.46394e-05, 8.47103e-05, 8.47856e-05, 8.46519e-05, 8.63209e-05, 8.60894e-05, 8.43369e-05, 8.42667e-05, 8.38701e-05, 8.46431e-05, 8.38149e-05, 8.39385e-05, 8.39241e-05, 8.4901e-05, 8.49305e-05, 8.51056e-05, 8.68455e-05, 8.5482e-05, 8.447e-05, 8.48627e-05, 8.40671e-05, 8.45057e-05, 8.44442e-05, 8.44863e-05, 8.44725e-05, 8.45095e-05, 8.41142e-05]
          error: {better: lower, value: 0.32014552075482916}
      - id: cudnn
        name: cudnn
        calls: 34
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000112053, 0.000113996, 0.000113766, 0.000113826, 0.000113896, 0.000113971, 0.000113963, 0.000114045, 0.000114906, 0.000114724, 0.0001146, 0.000114721, 0.000116842, 0.000116661, 0.000115666, 0.000114759, 0.000114185, 0.000113404, 0.00011339, 0.000113451, 0.000113324, 0.000113311, 0.000114778, 0.0001148, 0.000116843, 0.000117648, 0.000115464, 0.00011476, 0.000115662, 0.000113725, 0.000114357, 0.000114489, 0.00011442, 0.000114518, 0.000113785, 0.00011372]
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
    top_up: 90
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: prefill
        calls: 31
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.35366e-05, 3.43339e-05, 3.49655e-05, 3.3066e-05, 3.13939e-05, 3.41518e-05, 3.44052e-05, 3.21721e-05, 3.243e-05, 3.49895e-05, 3.20863e-05, 3.43094e-05, 3.4052e-05, 3.36539e-05, 3.40976e-05, 3.41183e-05, 3.41061e-05, 3.51005e-05, 3.3057e-05, 3.27906e-05, 3.51099e-05, 3.42739e-05, 3.29815e-05, 3.52826e-05, 5.06741e-05, 4.60002e-05, 4.89467e-05, 4.79739e-05, 4.79475e-05, 6.84654e-05, 6.60023e-05, 5.86732e-05, 5.59533e-05, 5.76292e-05, 5.62473e-05, 4.62707e-05, 5.81969e-05, 5.5881e-05, 5.81479e-05, 5.18441e-05, 5.6952e-05, 6.60113e-05, 5.41505e-05, 5.59497e-05, 5.96065e-05, 6.15703e-05, 5.67486e-05, 5.71377e-05, 6.07357e-05, 6.45027e-05, 6.22467e-05, 5.83645e-05, 8.96686e-05, 5.84137e-05, 5.45895e-05, 5.70189e-05, 5.14673e-05, 4.85654e-05, 5.78852e-05, 5.60716e-05, 4.91885e-05, 6.07195e-05, 5.97983e-05, 5.63215e-05, 6.09056e-05, 6.21342e-05, 5.58416e-05, 5.89709e-05, 6.16726e-05, 5.78242e-05, 6.17338e-05, 5.85286e-05, 5.21638e-05, 6.08408e-05, 6.11764e-05, 6.31914e-05, 6.03295e-05, 6.08162e-05, 6.02051e-05, 6.12491e-05, 5.83815e-05, 6.02805e-05, 5.41467e-05, 6.11609e-05, 6.19149e-05, 5.73347e-05, 5.71228e-05, 6.24241e-05, 5.65497e-05, 5.99326e-05, 5.95579e-05, 6.17149e-05, 6.06897e-05, 5.61489e-05, 6.17161e-05, 6.10972e-05, 6.16003e-05, 5.7977e-05, 5.95112e-05, 5.07106e-05, 5.60944e-05, 6.04108e-05, 5.9175e-05, 5.87889e-05, 6.02458e-05, 5.88801e-05, 5.74949e-05, 5.91325e-05, 5.75993e-05, 5.82913e-05, 5.72548e-05, 6.04243e-05, 5.46841e-05, 6.65621e-05, 6.09214e-05, 5.56903e-05, 5.54177e-05, 5.56902e-05, 5.45719e-05, 5.80063e-05, 5.48854e-05, 5.54978e-05, 4.65634e-05, 5.84219e-05, 5.65003e-05, 5.47459e-05, 5.70538e-05, 5.82723e-05, 5.13431e-05, 5.95715e-05, 5.80319e-05, 6.00659e-05, 5.8414e-05, 5.37592e-05, 5.97759e-05, 5.87126e-05, 5.84769e-05, 5.88314e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: sdpa
        name: sdpa
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.63585e-05, 2.56047e-05, 2.50395e-05, 2.37852e-05, 2.42616e-05, 2.62858e-05, 2.45583e-05, 2.36432e-05, 2.40017e-05, 2.47539e-05, 2.54305e-05, 2.37279e-05, 2.65993e-05, 2.56859e-05, 2.70081e-05, 2.55221e-05, 2.64496e-05, 2.4116e-05, 2.53999e-05, 2.44547e-05, 2.52822e-05, 2.5165e-05, 2.60828e-05, 2.65184e-05, 3.52519e-05, 3.619e-05, 3.53459e-05, 3.57702e-05, 3.51222e-05, 4.39156e-05, 4.22291e-05, 3.68655e-05, 4.10304e-05, 3.98933e-05, 4.13545e-05, 3.62077e-05, 4.13696e-05, 4.30104e-05, 4.34659e-05, 4.35364e-05, 4.14467e-05, 4.15932e-05, 4.26378e-05, 4.46917e-05, 4.1269e-05, 4.23489e-05, 4.40972e-05, 4.29916e-05, 4.25572e-05, 4.13621e-05, 4.36716e-05, 4.55669e-05, 4.48272e-05, 4.26046e-05, 4.49357e-05, 4.37431e-05, 3.91767e-05, 3.86137e-05, 4.20363e-05, 4.41286e-05, 3.93549e-05, 4.1656e-05, 4.31114e-05, 4.44996e-05, 4.34347e-05, 4.13568e-05, 4.11129e-05, 4.33674e-05, 4.07284e-05, 4.57138e-05, 4.19299e-05, 4.74669e-05, 4.218e-05, 4.11943e-05, 4.50628e-05, 4.13489e-05, 4.39743e-05, 4.39766e-05, 4.47648e-05, 4.07992e-05, 4.68759e-05, 4.18417e-05, 4.51305e-05, 4.27911e-05, 4.44049e-05, 4.79782e-05, 3.97961e-05, 4.39205e-05, 4.45111e-05, 4.15901e-05, 4.573e-05, 4.19646e-05, 4.18879e-05, 3.71521e-05, 4.5466e-05, 4.59385e-05, 4.07807e-05, 4.35811e-05, 4.35111e-05, 4.2603e-05, 3.77028e-05, 4.25905e-05, 4.43522e-05, 4.21518e-05, 4.05087e-05, 4.15854e-05, 4.20697e-05, 4.2115e-05, 4.0384e-05, 4.31151e-05, 4.06956e-05, 4.3272e-05, 4.22433e-05, 4.28782e-05, 3.88579e-05, 4.24022e-05, 3.95239e-05, 4.33187e-05, 4.16073e-05, 3.72859e-05, 3.96632e-05, 4.20557e-05, 3.72719e-05, 4.17694e-05, 4.3422e-05, 3.57935e-05, 4.20182e-05, 4.33532e-05, 4.08438e-05, 4.20041e-05, 4.29206e-05, 4.05453e-05, 4.7724e-05, 4.02661e-05, 4.53562e-05, 4.4069e-05, 4.3322e-05, 4.49632e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000115172, 0.000130065, 0.000116114, 0.000124514, 0.000122938, 0.000110659, 0.000129361, 0.000122915, 0.000122506, 0.000111295, 0.000125841, 0.000129211, 0.000125226, 0.000134469, 0.000119951, 0.000121887, 0.000134157, 0.000118532, 0.000111653, 0.000119404, 0.000128849, 0.000113062, 0.000116926, 0.000117282, 0.000172818, 0.000173898, 0.00016614, 0.000175982, 0.000165465, 0.000153553, 0.000256198, 0.000197407, 0.000270644, 0.000213702, 0.000184124, 0.00020569, 0.000227895, 0.000217491, 0.000234499, 0.000277809, 0.000261245, 0.000271568, 0.000192179, 0.000269961, 0.000266091, 0.000244807, 0.000263315, 0.000242854, 0.000272967, 0.000234313, 0.000226258, 0.000240665, 0.000256683, 0.000238073, 0.000277195, 0.000211112, 0.000209549, 0.000189634, 0.000176373, 0.000244706, 0.000226173, 0.000277475, 0.000251173, 0.000245393, 0.000263345, 0.000286395, 0.000236933, 0.000278633, 0.000273825, 0.000259279, 0.000261765, 0.000246862, 0.000237591, 0.000267193, 0.000284586, 0.000276808, 0.000199337, 0.00025483, 0.000280519, 0.000267582, 0.000227484, 0.000281052, 0.000289484, 0.000246149, 0.000274652, 0.000267053, 0.000241572, 0.00029064, 0.000271194, 0.000260906, 0.000259773, 0.000344814, 0.000275367, 0.000246559, 0.000282197, 0.000269231, 0.000270494, 0.000255845, 0.000263488, 0.000250067, 0.000272062, 0.000236667, 0.000255321, 0.000268236, 0.000204206, 0.000271576, 0.000233162, 0.000254789, 0.000184149, 0.000238675, 0.000251925, 0.000236211, 0.000199944, 0.000256925, 0.000258387, 0.000261194, 0.000265652, 0.00019971, 0.000206425, 0.000167335, 0.000229178, 0.000188662, 0.00017594, 0.000257577, 0.000261963, 0.000272874, 0.000257661, 0.000255465, 0.00026243, 0.000265436, 0.000265304, 0.000245104, 0.000250901, 0.0002398, 0.000270959, 0.000268555, 0.000280388, 0.000217612]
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
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: decode
        calls: 25
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.70843e-05, 5.80421e-05, 5.70016e-05, 5.44186e-05, 5.63474e-05, 5.66038e-05, 6.00735e-05, 5.83218e-05, 5.81642e-05, 5.83531e-05, 5.68646e-05, 5.72883e-05, 5.87768e-05, 5.60664e-05, 5.74362e-05, 5.73055e-05, 5.78569e-05, 5.72452e-05, 5.70409e-05, 5.47574e-05, 5.9259e-05, 5.61379e-05, 5.22381e-05, 5.21088e-05, 5.23635e-05, 5.19382e-05, 5.05283e-05, 4.92027e-05, 5.21278e-05, 5.06776e-05, 5.13501e-05, 5.07879e-05, 5.05751e-05, 4.7771e-05, 5.26056e-05, 3.47702e-05, 3.36846e-05, 3.37939e-05, 3.28088e-05, 3.58643e-05, 3.49529e-05, 3.08315e-05, 3.0756e-05, 3.71994e-05, 3.26615e-05, 3.3346e-05, 4.37678e-05, 3.1067e-05, 3.29721e-05, 3.0531e-05, 3.39271e-05, 3.30811e-05, 3.36912e-05, 3.19039e-05, 3.03944e-05, 3.2919e-05, 5.1918e-05, 4.89327e-05, 5.42792e-05, 5.15075e-05, 5.14125e-05, 5.21286e-05, 5.15967e-05, 5.23714e-05, 4.9344e-05, 5.23058e-05, 5.00402e-05, 5.00151e-05, 5.1537e-05, 5.23542e-05, 5.46354e-05, 5.01176e-05, 5.40313e-05, 4.80314e-05, 4.93905e-05, 4.72557e-05, 5.19492e-05, 5.11435e-05, 4.97871e-05, 4.73624e-05, 5.35047e-05, 5.00431e-05, 5.78917e-05, 5.73954e-05, 3.21301e-05, 3.46474e-05, 3.35455e-05, 4.24316e-05, 3.69336e-05, 4.36552e-05, 3.41602e-05, 3.08883e-05, 4.36059e-05, 3.30578e-05, 3.5583e-05, 3.19013e-05, 4.31416e-05, 3.29218e-05, 3.58146e-05, 4.10462e-05, 3.42265e-05, 3.8608e-05, 5.25201e-05, 8.07669e-05, 5.53335e-05, 5.33777e-05, 4.9278e-05, 4.61234e-05, 3.61715e-05, 3.172e-05, 3.27577e-05, 4.06578e-05, 4.3053e-05, 3.78524e-05, 3.37725e-05, 3.33516e-05, 3.20594e-05, 3.20184e-05, 4.14542e-05, 3.38502e-05, 4.3429e-05, 3.2497e-05, 3.25653e-05, 3.56179e-05, 3.30669e-05, 4.95782e-05, 4.854e-05, 5.0521e-05, 5.01247e-05, 4.90816e-05, 5.54188e-05, 4.49791e-05, 5.94329e-05, 5.51382e-05, 5.4948e-05, 6.53309e-05, 5.73172e-05, 5.08436e-05, 5.25388e-05, 5.05011e-05, 5.53743e-05, 5.24665e-05, 5.41415e-05, 6.31559e-05, 4.83306e-05, 4.87617e-05, 4.87514e-05, 4.83122e-05, 4.98544e-05, 4.80566e-05, 4.9732e-05, 4.62665e-05, 4.89991e-05, 4.8039e-05, 4.84871e-05, 4.83183e-05, 4.79687e-05, 4.92721e-05, 4.92881e-05, 4.80161e-05, 5.48428e-05, 6.4193e-05, 5.41943e-05, 5.00633e-05, 5.24499e-05, 4.61074e-05, 4.94244e-05, 6.39088e-05, 4.81884e-05, 4.87294e-05, 5.04227e-05, 6.17622e-05, 4.7088e-05, 4.70354e-05, 5.77914e-05, 5.18698e-05, 5.10115e-05, 7.39094e-05, 4.95223e-05, 5.0306e-05, 5.37114e-05, 4.67423e-05, 5.3182e-05, 5.35022e-05, 4.9755e-05, 5.02235e-05, 5.13467e-05, 5.09791e-05, 5.12702e-05, 4.90462e-05, 5.05718e-05, 5.0855e-05, 5.28333e-05, 5.15219e-05, 5.14589e-05, 4.97708e-05, 5.4376e-05, 4.69396e-05, 5.20183e-05, 5.2702e-05, 5.30749e-05, 5.09797e-05, 5.11415e-05, 5.40427e-05, 5.27232e-05, 4.62328e-05, 5.1244e-05, 5.23259e-05, 5.24816e-05, 5.31452e-05, 5.37232e-05, 5.15488e-05, 5.18908e-05, 4.74396e-05, 4.62476e-05, 4.77835e-05, 4.90087e-05, 5.12116e-05, 5.07766e-05, 5.00749e-05, 5.1791e-05, 5.09645e-05, 5.17263e-05, 5.01577e-05, 4.88252e-05, 5.29372e-05, 4.5228e-05, 4.81348e-05, 5.33141e-05, 4.92028e-05, 5.56677e-05, 5.12664e-05, 6.07272e-05, 4.86408e-05, 5.0064e-05, 5.22851e-05, 5.43663e-05, 5.11027e-05, 4.8628e-05, 5.0457e-05]
          error: {better: lower, value: 0.44906245869959005}
      - id: sdpa
        name: sdpa
        calls: 25
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.62301e-05, 5.28397e-05, 5.34216e-05, 5.36894e-05, 4.78898e-05, 5.5293e-05, 5.29686e-05, 5.7015e-05, 5.36589e-05, 5.47667e-05, 5.59948e-05, 5.71808e-05, 5.43012e-05, 5.44174e-05, 5.46576e-05, 5.35945e-05, 5.41623e-05, 5.02951e-05, 5.449e-05, 5.29015e-05, 5.1422e-05, 4.83139e-05, 4.90034e-05, 4.65662e-05, 4.84356e-05, 5.01884e-05, 4.46218e-05, 4.76363e-05, 4.85532e-05, 4.64161e-05, 4.96815e-05, 4.95638e-05, 4.91978e-05, 4.81305e-05, 4.9186e-05, 3.84638e-05, 3.24334e-05, 2.90992e-05, 3.2794e-05, 3.39093e-05, 3.13107e-05, 3.22058e-05, 3.14054e-05, 2.88583e-05, 3.15216e-05, 3.31698e-05, 4.34125e-05, 3.30563e-05, 3.18374e-05, 3.24314e-05, 3.05328e-05, 3.05587e-05, 3.12914e-05, 2.93043e-05, 3.10666e-05, 3.03994e-05, 3.14842e-05, 4.93491e-05, 4.42761e-05, 4.6893e-05, 4.9399e-05, 4.6378e-05, 4.7593e-05, 4.81199e-05, 4.69736e-05, 4.85045e-05, 4.61202e-05, 4.49976e-05, 4.72226e-05, 4.74713e-05, 4.76316e-05, 4.6165e-05, 4.71302e-05, 4.70705e-05, 4.76061e-05, 4.82238e-05, 4.72603e-05, 4.53536e-05, 4.70223e-05, 4.88746e-05, 4.6101e-05, 5.05168e-05, 5.11822e-05, 3.1521e-05, 2.90969e-05, 3.38608e-05, 3.05295e-05, 4.18044e-05, 3.53876e-05, 3.24134e-05, 3.23118e-05, 3.26134e-05, 3.2789e-05, 3.1597e-05, 3.06051e-05, 4.00054e-05, 3.65697e-05, 4.07454e-05, 3.87583e-05, 3.41892e-05, 3.20254e-05, 3.77356e-05, 4.73522e-05, 6.13288e-05, 4.77401e-05, 4.55984e-05, 3.88493e-05, 3.29661e-05, 3.12633e-05, 2.9435e-05, 3.35818e-05, 2.91934e-05, 3.71588e-05, 3.07624e-05, 3.21587e-05, 3.07044e-05, 3.22876e-05, 3.17188e-05, 3.35914e-05, 3.17585e-05, 3.32227e-05, 2.8285e-05, 3.59312e-05, 3.08893e-05, 3.12469e-05, 4.59568e-05, 5.07888e-05, 4.70591e-05, 4.7944e-05, 4.78075e-05, 5.1483e-05, 5.18972e-05, 4.97044e-05, 5.18526e-05, 5.05542e-05, 4.75571e-05, 5.22034e-05, 4.81424e-05, 4.7529e-05, 4.71192e-05, 4.91524e-05, 5.21535e-05, 4.72321e-05, 4.52929e-05, 4.88209e-05, 4.71095e-05, 4.42997e-05, 4.69352e-05, 4.66469e-05, 4.45553e-05, 4.80614e-05, 4.39281e-05, 4.52943e-05, 4.22709e-05, 4.60344e-05, 4.28258e-05, 4.76738e-05, 4.53341e-05, 4.51757e-05, 4.44438e-05, 5.55697e-05, 4.92717e-05, 4.49904e-05, 5.01976e-05, 4.6005e-05, 4.64962e-05, 4.45265e-05, 4.19553e-05, 4.7845e-05, 4.91467e-05, 4.5384e-05, 7.91959e-05, 4.39735e-05, 5.73418e-05, 5.42593e-05, 4.76174e-05, 5.16226e-05, 6.57512e-05, 5.11147e-05, 5.31149e-05, 5.52263e-05, 5.00044e-05, 4.90584e-05, 4.83192e-05, 5.15145e-05, 5.47905e-05, 4.86511e-05, 4.86167e-05, 4.66775e-05, 4.76915e-05, 4.5982e-05, 4.51163e-05, 4.73919e-05, 4.99442e-05, 4.88198e-05, 4.79165e-05, 4.91703e-05, 4.90746e-05, 4.33911e-05, 5.12032e-05, 4.9712e-05, 5.27868e-05, 5.28979e-05, 5.10715e-05, 4.70386e-05, 4.86742e-05, 4.74392e-05, 5.08199e-05, 4.65889e-05, 5.09081e-05, 5.20734e-05, 4.96685e-05, 5.04676e-05, 4.74783e-05, 4.16642e-05, 4.80608e-05, 4.86414e-05, 4.72503e-05, 4.5357e-05, 4.65035e-05, 4.77689e-05, 4.19809e-05, 4.4823e-05, 4.59278e-05, 4.89217e-05, 5.10904e-05, 4.91753e-05, 4.63426e-05, 4.56324e-05, 4.69663e-05, 5.03706e-05, 4.95886e-05, 4.82726e-05, 5.03731e-05, 4.38432e-05, 4.66472e-05, 4.59567e-05, 5.21261e-05, 5.3403e-05, 4.71554e-05]
          error: {better: lower, value: 0.4560550260724349}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000247394, 0.000206105, 0.0002297, 0.000200276, 0.000245708, 0.000236365, 0.000241875, 0.00023032, 0.000225034, 0.000229067, 0.00022661, 0.000240817, 0.000222483, 0.000202633, 0.000230209, 0.000239617, 0.000226251, 0.000244403, 0.000233191, 0.000205945, 0.000233547, 0.000245222, 0.000230763, 0.000237241, 0.000226948, 0.000177366, 0.000229148, 0.00023023, 0.000253795, 0.0002353, 0.000217625, 0.000210869, 0.000217167, 0.000226421, 0.000199641, 0.000139782, 0.000130302, 0.000126882, 0.000122796, 0.000146206, 0.000133951, 0.000131507, 0.000111517, 0.000125339, 0.000120377, 0.000134173, 0.000136586, 0.000136407, 0.000114351, 0.000117343, 0.000119678, 0.000129426, 0.00012541, 0.000135905, 0.000115715, 0.000110281, 0.000153875, 0.00024566, 0.000218571, 0.000192932, 0.000302977, 0.000224377, 0.000226308, 0.000203557, 0.000225706, 0.000304013, 0.000276926, 0.000217615, 0.000231133, 0.000190234, 0.00022168, 0.000225845, 0.000226393, 0.000230631, 0.00020375, 0.00021626, 0.000229038, 0.000229115, 0.000210328, 0.000224954, 0.000224156, 0.00024051, 0.000235019, 0.000200674, 0.000143643, 0.000119605, 0.000150315, 0.000178668, 0.000143421, 0.000148465, 0.000131572, 0.000138043, 0.000175836, 0.000111522, 0.00017168, 0.000126482, 0.000220949, 0.000165482, 0.000206104, 0.000143206, 0.000143489, 0.000141983, 0.0002196, 0.000235434, 0.000191315, 0.00021179, 0.000187206, 0.000163127, 0.000133066, 0.000151571, 0.000122026, 0.000144219, 0.000142688, 0.000149304, 0.0001281, 0.000118752, 0.000146186, 0.00012894, 0.000170696, 0.000159992, 0.000144196, 0.000143556, 0.000143105, 0.000112427, 0.000138788, 0.000184607, 0.000251955, 0.00022705, 0.000275986, 0.000240399, 0.000230197, 0.000229001, 0.00023408, 0.000213045, 0.000200528, 0.000217471, 0.000239875, 0.000220897, 0.000228173, 0.000288363, 0.000222219, 0.000214912, 0.000237026, 0.000228083, 0.000207306, 0.000195497, 0.000192313, 0.000195293, 0.00019339, 0.000205281, 0.000177978, 0.00020435, 0.000181617, 0.000201378, 0.000200792, 0.000203208, 0.000183723, 0.000168476, 0.000202809, 0.000203457, 0.000219856, 0.000267983, 0.000205696, 0.000184383, 0.000222593, 0.000205655, 0.000206313, 0.000220574, 0.000209891, 0.000175426, 0.000220029, 0.000231697, 0.000205317, 0.00038537, 0.000262969, 0.000262091, 0.000210573, 0.000282719, 0.00025524, 0.000255055, 0.00023593, 0.000211706, 0.000203933, 0.00027855, 0.000284949, 0.000266833, 0.000247686, 0.000221542, 0.000220871, 0.000250889, 0.000259309, 0.000270328, 0.000270813, 0.000215374, 0.000258428, 0.00020788, 0.000275849, 0.000236945, 0.000255739, 0.000233231, 0.000259632, 0.000243544, 0.000218333, 0.000245591, 0.000283926, 0.000176334, 0.000275046, 0.000279892, 0.000264404, 0.000257497, 0.000284926, 0.000291188, 0.000285642, 0.000202744, 0.00024406, 0.000284498, 0.000244293, 0.000284664, 0.000255309, 0.000282318, 0.000259648, 0.000417562, 0.000271899, 0.000226032, 0.000258683, 0.000216607, 0.000277491, 0.000264828, 0.000212143, 0.000274615, 0.000268806, 0.000233145, 0.00030297, 0.000252666, 0.000216268, 0.000217321, 0.0002617, 0.000275344, 0.000270813, 0.000260897]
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
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00161223, 0.00162377, 0.00162253, 0.00161751, 0.00164247, 0.00160655]
          error: {better: lower, value: 0.27025135746107126}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00185294, 0.00183073, 0.00184294, 0.00186829, 0.00186083, 0.00184183]
          error: {better: lower, value: 0.27025135746107126}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00204311, 0.00203168, 0.00204984, 0.00202368, 0.00200682, 0.00204662]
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
    order: ["2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00317787, 0.00313612, 0.00316991, 0.00315147, 0.00314921, 0.00317096]
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00335748, 0.00342806, 0.00339527, 0.00342188, 0.00340241, 0.00343855]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00367654, 0.00368905, 0.0036865, 0.00368669, 0.00370278, 0.00367267]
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
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00226602, 0.00234377, 0.00233577, 0.00228608, 0.00233293, 0.00229307]
          error: {better: lower, value: 0.6457041343992166}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00253433, 0.00242359, 0.00246807, 0.00250393, 0.00251113, 0.00246869]
          error: {better: lower, value: 0.622583934036161}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00280263, 0.00272019, 0.00278821, 0.00274303, 0.00275162, 0.00277819]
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
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00502263, 0.00517045, 0.00507058, 0.00509106, 0.0050858, 0.00506978]
          error: {better: lower, value: 0.6008995665494665}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00519289, 0.0050482, 0.00515774, 0.00513122, 0.0051256, 0.00511352]
          error: {better: lower, value: 0.6656409842491623}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00576856, 0.00586656, 0.00580589, 0.00584949, 0.0058033, 0.00583068]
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
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00155741, 0.00151159, 0.00149916, 0.00155008, 0.00154758, 0.00152718]
          error: {better: lower, value: 0.8455553541052178}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00167855, 0.00164546, 0.00164664, 0.00160905, 0.00163578, 0.00164637]
          error: {better: lower, value: 0.7643460869294536}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00192482, 0.00194598, 0.00192466, 0.00195958, 0.00193794, 0.00194984]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00252788, 0.00253276, 0.00253908, 0.00253285, 0.00254375, 0.00253849]
          error: {better: lower, value: 0.35986816905013347}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00247796, 0.00247674, 0.00249292, 0.00247846, 0.00249148, 0.0024767]
          error: {better: lower, value: 0.35986816905013347}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00277346, 0.00278231, 0.00277852, 0.00279573, 0.00278503, 0.00277484]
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
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138552, 0.00138217, 0.00138764, 0.00138869, 0.00139431, 0.00138814]
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138669, 0.00138079, 0.00137625, 0.0013863, 0.00139551, 0.00137881]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00158664, 0.00158355, 0.00158329, 0.00159376, 0.00161644, 0.00158274]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00485531, 0.00480745, 0.0047928, 0.00479931, 0.00479698, 0.00478954]
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00465178, 0.00469327, 0.00471238, 0.00468264, 0.00469956, 0.00469491]
          error: {better: lower, value: 0.635967171312833}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00537994, 0.00543948, 0.00541718, 0.00541654, 0.00540981, 0.00541716]
          error: {better: lower, value: 0.5963764880423114}
digest: "sha256:1c20ced47c182246bde8f3267ec2e741414754a506a6f56bae4bebe5943e2393"
