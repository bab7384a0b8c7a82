format: 1
id: "2026-12-25-cache-grouping-cfa10e"
gate: cache-grouping
title: Cache-aware head grouping
question: "Is attention faster when only as many heads run together as keep their K and V in the last-level cache?"
verdict: pass
created: "2026-12-25T08:59:29.634495Z"
findings:
  - text: "With 1.07 GB of K and V and a cache of 52.4 MB, the planner's groups of 2 are 1.87× (1.83–1.91) as fast as the cache-blind order, and 0.992× (0.976–1.00) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-large_batch-4_heads-32_length-16384/arm/gatebook/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/cache-blind/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/one-head/time
      - case/working_set-large_batch-4_heads-32_length-16384/value/kv_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/cache_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/planned_group
  - text: "With 268 MB of K and V and a cache of 52.4 MB, the planner's groups of 8 are 1.88× (1.84–1.91) as fast as the cache-blind order, and 1.022× (1.019–1.023) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/gatebook/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/cache-blind/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/one-head/time
      - case/working_set-medium_batch-4_heads-32_length-4096/value/kv_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/cache_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/planned_group
  - text: "With 8.39 MB of K and V and a cache of 52.4 MB, the planner's groups of 8 are 1.003× (0.9995–1.005) as fast as the cache-blind order, and 1.009× (1.006–1.011) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-small_batch-1_heads-8_length-2048/arm/gatebook/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/cache-blind/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/one-head/time
      - case/working_set-small_batch-1_heads-8_length-2048/value/kv_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/cache_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/planned_group
  - text: "The speedup of gatebook over cache-blind where working_set=large is 1.87× (1.83–1.91) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 1.4×."
    rests_on: [rule/1]
  - text: "The speedup of gatebook over one-head where working_set=large is 0.992× (0.976–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/2]
  - text: "The speedup of gatebook over group-2 where working_set=large is 0.990× (0.977–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/3]
  - text: "The speedup of gatebook over group-4 where working_set=large is 0.998× (0.982–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/4]
  - text: "The speedup of gatebook over group-8 where working_set=large is 1.003× (0.9862–1.023) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/5]
  - text: "The speedup of gatebook over group-16 where working_set=large is 1.010× (1.006–1.029) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/6]
  - text: "The speedup of gatebook over group-32 where working_set=large is 1.035× (1.024–1.041) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/7]
  - text: "The error is between 0.245 for `gatebook` at working_set=small, batch=1, heads=8, length=2048 and 0.623 for `group-32` at working_set=medium, batch=4, heads=32, length=4096. That meets the rule of at most 2."
    rests_on: [rule/8]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cache-blind
    at_least: 1.4
    where: {working_set: large}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: one-head
    at_least: 0.970873786407767
    where: {working_set: large}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: group-2
    at_least: 0.970873786407767
    where: {working_set: large}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: group-4
    at_least: 0.970873786407767
    where: {working_set: large}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: group-8
    at_least: 0.970873786407767
    where: {working_set: large}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: group-16
    at_least: 0.970873786407767
    where: {working_set: large}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: group-32
    at_least: 0.970873786407767
    where: {working_set: large}
  - {kind: bound, outcome: pass, metric: error, at_most: 2.0}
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
provenance:
  gatebook: "0.1.0"
  command: gatebook run cache-grouping --device cuda
  options: {batch: 4, heads: 32, length: 16384, kernel: best}
  gate_digest: "sha256:2658ff0e9ae4f317fc445adaf3fa5b60a38ebd3ecd94f83062b648360e9408d5"
  kernels_digest: "sha256:6d93cdd57b3b65ec3a4412c9b7d39940bd892d8bbee4a77291ad9f08fa593c79"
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
    samples: [804037000000000.0, 803267000000000.0, 803586000000000.0, 800013000000000.0, 802929000000000.0, 801898000000000.0, 801730000000000.0, 802910000000000.0, 802741000000000.0, 800833000000000.0, 801823000000000.0, 802891000000000.0]
cases:
  - id: working_set-small_batch-1_heads-8_length-2048
    params: {working_set: small, batch: 1, heads: 8, length: 2048}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 8589934592.0}
      kv_bytes: {unit: B, better: neither, value: 8388608}
      cache_bytes: {unit: B, better: neither, value: 52428800}
      planned_group: {better: neither, value: 8}
    ceilings: {throughput: gemm}
    order: ["0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "3 4 2 0 1", "1 0 2 4 3", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.288e-05, 3.2832e-05, 3.2736e-05, 3.2864e-05, 3.296e-05, 3.3008e-05, 3.3008e-05, 3.2896e-05, 3.28e-05, 3.2752e-05, 3.2576e-05, 3.2704e-05, 3.2576e-05, 3.2608e-05, 3.2976e-05, 3.2688e-05, 3.264e-05, 3.296e-05, 3.3008e-05, 3.2848e-05, 3.304e-05, 3.2928e-05, 3.2816e-05, 3.3248e-05, 3.28e-05, 3.2688e-05, 3.2816e-05, 3.2656e-05, 3.2832e-05, 3.2752e-05, 3.3056e-05, 3.2608e-05, 3.2832e-05, 3.2864e-05, 3.3008e-05, 3.2896e-05, 3.264e-05, 3.2608e-05, 3.2848e-05, 3.3088e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2992e-05, 3.304e-05, 3.3184e-05, 3.296e-05, 3.288e-05, 3.312e-05, 3.2896e-05, 3.2976e-05, 3.3008e-05, 3.2848e-05, 3.296e-05, 3.3056e-05, 3.2848e-05, 3.2688e-05, 3.3104e-05, 3.2576e-05, 3.3168e-05, 3.28e-05, 3.2832e-05, 3.3104e-05, 3.296e-05, 3.2976e-05, 3.3024e-05, 3.288e-05, 3.28e-05, 3.2768e-05, 3.2704e-05, 3.2784e-05, 3.2912e-05, 3.3152e-05, 3.2848e-05, 3.2768e-05, 3.3024e-05, 3.2832e-05, 3.2688e-05, 3.2832e-05, 3.2864e-05, 3.3104e-05, 3.2832e-05, 3.2896e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.3216e-05, 3.3408e-05, 3.344e-05, 3.3392e-05, 3.3296e-05, 3.3408e-05, 3.296e-05, 3.2976e-05, 3.3168e-05, 3.312e-05, 3.3136e-05, 3.2896e-05, 3.2944e-05, 3.2896e-05, 3.288e-05, 3.2864e-05, 3.3216e-05, 3.3344e-05, 3.3216e-05, 3.312e-05, 3.3296e-05, 3.3072e-05, 3.3008e-05, 3.304e-05, 3.2992e-05, 3.3088e-05, 3.2896e-05, 3.3008e-05, 3.304e-05, 3.3136e-05, 3.2992e-05, 3.2976e-05, 3.2992e-05, 3.3056e-05, 3.3008e-05, 3.3296e-05, 3.304e-05, 3.3072e-05, 3.2944e-05, 3.3008e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2848e-05, 3.288e-05, 3.2928e-05, 3.3152e-05, 3.2784e-05, 3.3104e-05, 3.3056e-05, 3.2944e-05, 3.2928e-05, 3.2832e-05, 3.2992e-05, 3.272e-05, 3.28e-05, 3.2736e-05, 3.2976e-05, 3.28e-05, 3.2848e-05, 3.3008e-05, 3.3168e-05, 3.2896e-05, 3.3008e-05, 3.2912e-05, 3.2992e-05, 3.2992e-05, 3.3104e-05, 3.2816e-05, 3.2944e-05, 3.2736e-05, 3.2736e-05, 3.296e-05, 3.2864e-05, 3.3104e-05, 3.2832e-05, 3.272e-05, 3.2912e-05, 3.2944e-05, 3.2848e-05, 3.296e-05, 3.3088e-05, 3.3008e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.328e-05, 3.312e-05, 3.304e-05, 3.3264e-05, 3.3312e-05, 3.3056e-05, 3.3104e-05, 3.3104e-05, 3.3248e-05, 3.28e-05, 3.2992e-05, 3.296e-05, 3.312e-05, 3.2704e-05, 3.304e-05, 3.3056e-05, 3.3168e-05, 3.3152e-05, 3.3248e-05, 3.3344e-05, 3.3408e-05, 3.3392e-05, 3.3232e-05, 3.3392e-05, 3.3152e-05, 3.2688e-05, 3.2848e-05, 3.3152e-05, 3.2912e-05, 3.3152e-05, 3.2944e-05, 3.3088e-05, 3.296e-05, 3.3216e-05, 3.32e-05, 3.3088e-05, 3.2992e-05, 3.32e-05, 3.3232e-05, 3.3024e-05]
          error: {better: lower, value: 0.24453064554631943}
  - id: working_set-medium_batch-4_heads-32_length-4096
    params: {working_set: medium, batch: 4, heads: 32, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      kv_bytes: {unit: B, better: neither, value: 268435456}
      cache_bytes: {unit: B, better: neither, value: 52428800}
      planned_group: {better: neither, value: 8}
    ceilings: {throughput: gemm}
    top_up: 8
    order: ["1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 8"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000793056, 0.000829056, 0.000793856, 0.000799232, 0.000792032, 0.000806944, 0.000798688, 0.000816928, 0.000799936, 0.000799584, 0.000798624, 0.000792544, 0.000852, 0.000872512, 0.000918048, 0.000897888, 0.000898304, 0.00082752, 0.0008296, 0.000831104, 0.000836128, 0.000821216, 0.000827488, 0.000844192, 0.000808704, 0.000811456, 0.00079232, 0.000792704, 0.00081344, 0.000789056, 0.000815328, 0.000813184]
          error: {better: lower, value: 0.6229628614123238}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00152325, 0.00152387, 0.00152517, 0.00152582, 0.00152347, 0.00152506, 0.00152648, 0.00152611, 0.00152478, 0.00152469, 0.00152523, 0.00152445, 0.00152395, 0.00153134, 0.00153202, 0.00153032, 0.00152986, 0.00152654, 0.00152342, 0.00152675, 0.00152614, 0.00152653, 0.0015256, 0.00152643, 0.00152462, 0.00152547, 0.00152627, 0.00152502, 0.00152525, 0.00152523, 0.0015241, 0.00152707]
          error: {better: lower, value: 0.6229628614123238}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000809024, 0.000851008, 0.000813792, 0.000816832, 0.000807776, 0.000824352, 0.000815744, 0.000831808, 0.000818432, 0.000811008, 0.000817024, 0.000810784, 0.00080944, 0.000942688, 0.000941632, 0.000919072, 0.000908096, 0.000865536, 0.000840064, 0.00083952, 0.000842912, 0.000839936, 0.000845472, 0.000862784, 0.000824256, 0.000831136, 0.00080864, 0.000810048, 0.000826976, 0.000827936, 0.000807488, 0.000831552]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0008032, 0.000822848, 0.000806688, 0.000811904, 0.000802848, 0.000810912, 0.000812352, 0.000831712, 0.000830208, 0.000804992, 0.000805824, 0.000804224, 0.000805984, 0.000924064, 0.000923776, 0.000912736, 0.00090272, 0.00085968, 0.000833536, 0.000833376, 0.000846464, 0.000840448, 0.000840576, 0.000858176, 0.000817536, 0.000825728, 0.000827488, 0.000804736, 0.000818592, 0.000821888, 0.000802752, 0.000841344]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000784928, 0.00081248, 0.000793824, 0.000800064, 0.000789056, 0.000807104, 0.000799744, 0.000814752, 0.000821312, 0.000791904, 0.000793344, 0.000791744, 0.00084768, 0.000892544, 0.0009088, 0.000898464, 0.000879104, 0.00087936, 0.000820864, 0.000826752, 0.000829504, 0.000821088, 0.000811232, 0.000843648, 0.00080448, 0.000813568, 0.00081504, 0.000797856, 0.000809824, 0.000788896, 0.000793728, 0.000827456]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000784768, 0.000788512, 0.000794272, 0.000800064, 0.000791104, 0.000809504, 0.000799296, 0.00081888, 0.000814912, 0.000794592, 0.000799584, 0.000791648, 0.00085296, 0.000872832, 0.00089728, 0.000898528, 0.000880576, 0.000878656, 0.000828288, 0.000833376, 0.000825856, 0.00082096, 0.000817632, 0.000805248, 0.000805024, 0.000816512, 0.000814656, 0.000798112, 0.000800384, 0.000787136, 0.00081344, 0.000814304]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000790368, 0.00081216, 0.00083776, 0.000799008, 0.000797504, 0.000814656, 0.000806496, 0.000822752, 0.000824896, 0.000800992, 0.000805056, 0.00080176, 0.000876544, 0.000877632, 0.000904832, 0.00090176, 0.000889728, 0.000852672, 0.000835008, 0.000843264, 0.000842656, 0.000825696, 0.000816992, 0.000811232, 0.000812256, 0.000819136, 0.000796736, 0.00080096, 0.0008056, 0.000800096, 0.000816896, 0.000817216]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000835616, 0.000854656, 0.000838368, 0.000842176, 0.000848608, 0.0008528, 0.000841408, 0.000860224, 0.000843136, 0.000840352, 0.000844352, 0.000840096, 0.000894176, 0.000906656, 0.000941984, 0.000933632, 0.000931392, 0.000889024, 0.000868672, 0.000879808, 0.00088096, 0.000859872, 0.000852992, 0.000881312, 0.000848384, 0.000854112, 0.000837248, 0.000835392, 0.00084256, 0.00083312, 0.000856896, 0.000856192]
          error: {better: lower, value: 0.6229628614123238}
  - id: working_set-large_batch-4_heads-32_length-16384
    params: {working_set: large, batch: 4, heads: 32, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 8796093022208.0}
      kv_bytes: {unit: B, better: neither, value: 1073741824}
      cache_bytes: {unit: B, better: neither, value: 52428800}
      planned_group: {better: neither, value: 2}
    ceilings: {throughput: gemm}
    top_up: 24
    order: ["3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0119063, 0.0126214, 0.0118191, 0.01217, 0.0116572, 0.0129987, 0.0105033, 0.0132857, 0.0119212, 0.0119102, 0.012166, 0.0109001, 0.0106076, 0.0126015, 0.0115391, 0.0125733, 0.0121994, 0.0114267, 0.0128582, 0.0124315, 0.0124324, 0.0115454, 0.0125656, 0.0124294, 0.0116725, 0.012773, 0.0115392, 0.0127837, 0.0128469, 0.0126562, 0.0127299, 0.0114158, 0.012819, 0.0121635, 0.011492, 0.0128477, 0.0127711, 0.0129437, 0.011664, 0.012169, 0.0119162, 0.01257, 0.0119046, 0.012852, 0.0121703, 0.0119099, 0.0128503, 0.0121169, 0.0121099, 0.0121282, 0.0124276, 0.0121709, 0.0128485, 0.0114517, 0.0119309, 0.012171]
          error: {better: lower, value: 0.34454498158837854}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0228007, 0.022809, 0.0229113, 0.0227834, 0.0227607, 0.0228668, 0.0228719, 0.0227862, 0.0228158, 0.0227752, 0.0227905, 0.0229017, 0.0227569, 0.022794, 0.022807, 0.022924, 0.0228072, 0.0227364, 0.0228193, 0.0228552, 0.0227894, 0.0229341, 0.0228194, 0.0228262, 0.0227748, 0.0228159, 0.0228159, 0.0228266, 0.0228235, 0.0229145, 0.0228062, 0.0227418, 0.0228092, 0.0228347, 0.0227712, 0.0228841, 0.0228094, 0.0228352, 0.0227805, 0.022738, 0.0227434, 0.0228474, 0.022871, 0.0228662, 0.0227982, 0.0227717, 0.0228097, 0.0228131, 0.0227858, 0.0227981, 0.0228441, 0.0228216, 0.0228005, 0.0227743, 0.0227955, 0.0228179]
          error: {better: lower, value: 0.34454498158837854}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0118992, 0.0128728, 0.0119411, 0.0120407, 0.0116013, 0.0122777, 0.01072, 0.0114984, 0.0121023, 0.011656, 0.0121618, 0.0108771, 0.0115278, 0.012397, 0.0125852, 0.0115444, 0.0119015, 0.0118956, 0.0121607, 0.0118991, 0.0124284, 0.0115319, 0.0118971, 0.0124316, 0.0113104, 0.0121554, 0.0115787, 0.0128062, 0.0122625, 0.0115326, 0.0117778, 0.0117975, 0.011906, 0.0119038, 0.0121966, 0.0119005, 0.0115372, 0.0121528, 0.0116521, 0.0121633, 0.0116679, 0.0119013, 0.0118994, 0.0128525, 0.0118984, 0.0118983, 0.0121599, 0.011902, 0.0124335, 0.0120926, 0.0120313, 0.0116779, 0.0119043, 0.0118635, 0.0124246, 0.0123656]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0121255, 0.0125371, 0.0117156, 0.0119553, 0.0116655, 0.0119478, 0.0104845, 0.0116601, 0.0116626, 0.0128508, 0.0121631, 0.011176, 0.0119294, 0.0125003, 0.0122001, 0.0119468, 0.0119136, 0.0113066, 0.0121644, 0.012216, 0.0124277, 0.0116619, 0.0119888, 0.0119101, 0.0118977, 0.0119084, 0.0115651, 0.0122125, 0.0121554, 0.0121654, 0.0118066, 0.0115447, 0.0121599, 0.0118846, 0.0119418, 0.0119071, 0.0117599, 0.0121556, 0.0117877, 0.0121613, 0.0121407, 0.0119122, 0.0118996, 0.0128571, 0.0119108, 0.0119086, 0.012157, 0.0122038, 0.0119546, 0.0119055, 0.011658, 0.0123141, 0.0119131, 0.01166, 0.0128395, 0.0121619]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0121319, 0.0127067, 0.012103, 0.0120444, 0.0120661, 0.0121729, 0.0105045, 0.0131848, 0.0116509, 0.0128321, 0.0123424, 0.0125249, 0.0115261, 0.0121639, 0.0118434, 0.0124508, 0.0121506, 0.0114149, 0.0121551, 0.0121192, 0.0124193, 0.012498, 0.012153, 0.0121597, 0.0112098, 0.0119079, 0.0118427, 0.0121575, 0.0121983, 0.0126236, 0.0121851, 0.0114646, 0.0121712, 0.0120156, 0.0116569, 0.0127276, 0.0115372, 0.0121487, 0.012718, 0.0121508, 0.0124316, 0.0121663, 0.0119608, 0.0119244, 0.0121471, 0.0119008, 0.012148, 0.0118988, 0.012416, 0.0119023, 0.011891, 0.0124213, 0.0128315, 0.0115106, 0.0126353, 0.01216]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0119409, 0.0129473, 0.012218, 0.012234, 0.0116978, 0.0120531, 0.0109424, 0.0132955, 0.0117039, 0.0128632, 0.0128648, 0.0125862, 0.0115743, 0.0125619, 0.0116155, 0.0126913, 0.0120884, 0.0119449, 0.0122105, 0.0120561, 0.0124663, 0.01259, 0.0122032, 0.0120469, 0.0114523, 0.0121939, 0.0125999, 0.0126065, 0.0122073, 0.0122119, 0.0127352, 0.0121019, 0.0122076, 0.0118176, 0.0118367, 0.0128601, 0.0119738, 0.0121907, 0.0129365, 0.0128691, 0.0124524, 0.0120226, 0.0122244, 0.0121952, 0.0120023, 0.0120855, 0.0124904, 0.0119419, 0.0128643, 0.0124428, 0.0116952, 0.0124565, 0.0128573, 0.0117084, 0.0122011, 0.0128298]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.012027, 0.0128632, 0.0123014, 0.0123261, 0.0117886, 0.0122988, 0.0125708, 0.0137022, 0.0119092, 0.0127211, 0.0122777, 0.0126682, 0.0110021, 0.0132046, 0.0120395, 0.0128909, 0.011843, 0.0121979, 0.0129354, 0.0125417, 0.0125378, 0.0126697, 0.0120467, 0.0120721, 0.011786, 0.0126656, 0.0126175, 0.012304, 0.0122693, 0.0121898, 0.0129887, 0.0125066, 0.0122887, 0.0120347, 0.0122897, 0.0128085, 0.0125331, 0.0127283, 0.0130941, 0.012724, 0.0117867, 0.0120451, 0.0123109, 0.0120875, 0.012055, 0.0125477, 0.0129394, 0.0122179, 0.0129423, 0.0122678, 0.0117846, 0.0122915, 0.0125723, 0.0119934, 0.0122775, 0.0129312]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0125148, 0.0126945, 0.0123043, 0.0124573, 0.0117399, 0.0128332, 0.0122985, 0.0135948, 0.0126322, 0.0122848, 0.0128497, 0.0123004, 0.011728, 0.0127276, 0.0121567, 0.0132812, 0.0118973, 0.0123794, 0.0132383, 0.0128514, 0.0128761, 0.0123772, 0.0124288, 0.0128789, 0.0126222, 0.0132422, 0.012098, 0.0126505, 0.0128429, 0.0123181, 0.0128196, 0.0126179, 0.0125109, 0.0123993, 0.0124396, 0.0132158, 0.0132803, 0.0133827, 0.0126105, 0.0126075, 0.0119341, 0.0128787, 0.0124025, 0.0129443, 0.012413, 0.0128308, 0.0133165, 0.0128658, 0.0124462, 0.0124177, 0.0127064, 0.0122326, 0.0124973, 0.0121725, 0.0126228, 0.0126247]
          error: {better: lower, value: 0.34454498158837854}
digest: "sha256:08e3d6880083fbc580e3423f29097ecd13fd042ca3619d7e0441b70ee5a5d55b"
