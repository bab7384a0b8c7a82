format: 1
id: "2026-12-25-cache-grouping-316aee"
gate: cache-grouping
title: Cache-aware head grouping
question: "Is attention faster when only as many heads run together as keep their K and V in the last-level cache?"
verdict: fail
created: "2026-12-25T08:41:43.525823Z"
findings:
  - text: "With 1.07 GB of K and V and a cache of 62.9 MB, the planner's groups of 2 are 1.25× (1.24–1.25) as fast as the cache-blind order, and 0.991× (0.977–0.998) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-large_batch-4_heads-32_length-16384/arm/gatebook/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/cache-blind/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/one-head/time
      - case/working_set-large_batch-4_heads-32_length-16384/value/kv_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/cache_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/planned_group
  - text: "With 268 MB of K and V and a cache of 62.9 MB, the planner's groups of 10 are 1.29× (1.27–1.30) as fast as the cache-blind order, and 1.030× (1.026–1.031) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/gatebook/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/cache-blind/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/one-head/time
      - case/working_set-medium_batch-4_heads-32_length-4096/value/kv_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/cache_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/planned_group
  - text: "With 8.39 MB of K and V and a cache of 62.9 MB, the planner's groups of 8 are 1.005× (1.004–1.006) as fast as the cache-blind order, and 1.006× (1.005–1.008) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-small_batch-1_heads-8_length-2048/arm/gatebook/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/cache-blind/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/one-head/time
      - case/working_set-small_batch-1_heads-8_length-2048/value/kv_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/cache_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/planned_group
  - text: "The speedup of gatebook over cache-blind where working_set=large is 1.25× (1.24–1.25) at working_set=large, batch=4, heads=32, length=16384. That misses the rule of at least 1.4×."
    rests_on: [rule/1]
  - text: "The speedup of gatebook over one-head where working_set=large is 0.991× (0.977–0.998) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/2]
  - text: "The speedup of gatebook over group-2 where working_set=large is 0.992× (0.980–0.999) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/3]
  - text: "The speedup of gatebook over group-4 where working_set=large is 0.992× (0.984–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/4]
  - text: "The speedup of gatebook over group-8 where working_set=large is 0.997× (0.979–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/5]
  - text: "The speedup of gatebook over group-16 where working_set=large is 1.005× (0.9982–1.015) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/6]
  - text: "The speedup of gatebook over group-32 where working_set=large is 1.017× (1.010–1.026) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    rests_on: [rule/7]
  - text: "The error is between 0.245 for `gatebook` at working_set=small, batch=1, heads=8, length=2048 and 0.623 for `group-32` at working_set=medium, batch=4, heads=32, length=4096. That meets the rule of at most 2."
    rests_on: [rule/8]
rules:
  - kind: speedup
    outcome: fail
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
    samples: [791827000000000.0, 789589000000000.0, 790806000000000.0, 790097000000000.0, 790915000000000.0, 789516000000000.0, 789172000000000.0, 789045000000000.0, 789244000000000.0, 791517000000000.0, 789407000000000.0, 789607000000000.0]
cases:
  - id: working_set-small_batch-1_heads-8_length-2048
    params: {working_set: small, batch: 1, heads: 8, length: 2048}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 8589934592.0}
      kv_bytes: {unit: B, better: neither, value: 8388608}
      cache_bytes: {unit: B, better: neither, value: 62914560}
      planned_group: {better: neither, value: 8}
    ceilings: {throughput: gemm}
    order: ["4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.168e-05, 3.184e-05, 3.1776e-05, 3.1856e-05, 3.1824e-05, 3.1744e-05, 3.1792e-05, 3.1696e-05, 3.2112e-05, 3.176e-05, 3.192e-05, 3.192e-05, 3.1936e-05, 3.1888e-05, 3.176e-05, 3.192e-05, 3.1808e-05, 3.176e-05, 3.1888e-05, 3.1792e-05, 3.1712e-05, 3.1728e-05, 3.1824e-05, 3.1744e-05, 3.1792e-05, 3.1728e-05, 3.1776e-05, 3.1648e-05, 3.1744e-05, 3.1632e-05, 3.1776e-05, 3.1648e-05, 3.1648e-05, 3.1776e-05, 3.1664e-05, 3.1504e-05, 3.1584e-05, 3.1664e-05, 3.184e-05, 3.1696e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2016e-05, 3.2064e-05, 3.1952e-05, 3.184e-05, 3.1936e-05, 3.192e-05, 3.2096e-05, 3.1952e-05, 3.2192e-05, 3.208e-05, 3.2144e-05, 3.2064e-05, 3.2096e-05, 3.2096e-05, 3.216e-05, 3.208e-05, 3.1872e-05, 3.1872e-05, 3.1968e-05, 3.1936e-05, 3.192e-05, 3.1888e-05, 3.192e-05, 3.1872e-05, 3.1888e-05, 3.192e-05, 3.1744e-05, 3.184e-05, 3.1776e-05, 3.1808e-05, 3.184e-05, 3.1888e-05, 3.176e-05, 3.1824e-05, 3.1824e-05, 3.184e-05, 3.2e-05, 3.192e-05, 3.2032e-05, 3.1872e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2032e-05, 3.1856e-05, 3.2e-05, 3.1952e-05, 3.1952e-05, 3.2096e-05, 3.2016e-05, 3.1888e-05, 3.2032e-05, 3.2224e-05, 3.2208e-05, 3.2144e-05, 3.2016e-05, 3.2192e-05, 3.2032e-05, 3.1888e-05, 3.2064e-05, 3.1952e-05, 3.2032e-05, 3.2064e-05, 3.1792e-05, 3.1856e-05, 3.1888e-05, 3.1904e-05, 3.192e-05, 3.1952e-05, 3.2032e-05, 3.1808e-05, 3.1872e-05, 3.176e-05, 3.192e-05, 3.2032e-05, 3.184e-05, 3.192e-05, 3.1824e-05, 3.1808e-05, 3.192e-05, 3.1904e-05, 3.2032e-05, 3.2016e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.184e-05, 3.184e-05, 3.176e-05, 3.1776e-05, 3.1696e-05, 3.1952e-05, 3.1952e-05, 3.1728e-05, 3.1888e-05, 3.2e-05, 3.1888e-05, 3.1968e-05, 3.2032e-05, 3.1872e-05, 3.1856e-05, 3.176e-05, 3.1792e-05, 3.1808e-05, 3.1808e-05, 3.1792e-05, 3.1776e-05, 3.1728e-05, 3.1728e-05, 3.1776e-05, 3.1808e-05, 3.1776e-05, 3.1632e-05, 3.176e-05, 3.192e-05, 3.168e-05, 3.176e-05, 3.1744e-05, 3.152e-05, 3.1648e-05, 3.1776e-05, 3.1504e-05, 3.1584e-05, 3.1744e-05, 3.1616e-05, 3.1696e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2064e-05, 3.2176e-05, 3.192e-05, 3.1888e-05, 3.1856e-05, 3.1904e-05, 3.1984e-05, 3.1824e-05, 3.2016e-05, 3.2096e-05, 3.2112e-05, 3.2064e-05, 3.2e-05, 3.2096e-05, 3.1968e-05, 3.208e-05, 3.1904e-05, 3.2016e-05, 3.192e-05, 3.1856e-05, 3.1904e-05, 3.1776e-05, 3.1744e-05, 3.2048e-05, 3.192e-05, 3.2064e-05, 3.1856e-05, 3.176e-05, 3.1792e-05, 3.1824e-05, 3.1744e-05, 3.1776e-05, 3.1936e-05, 3.1856e-05, 3.1776e-05, 3.1888e-05, 3.1872e-05, 3.1936e-05, 3.1952e-05, 3.1968e-05]
          error: {better: lower, value: 0.24453064554631943}
  - id: working_set-medium_batch-4_heads-32_length-4096
    params: {working_set: medium, batch: 4, heads: 32, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      kv_bytes: {unit: B, better: neither, value: 268435456}
      cache_bytes: {unit: B, better: neither, value: 62914560}
      planned_group: {better: neither, value: 10}
    ceilings: {throughput: gemm}
    top_up: 8
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 10"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000805344, 0.00081232, 0.00081856, 0.000804288, 0.000811808, 0.000811232, 0.0007968, 0.000818016, 0.00079728, 0.000819072, 0.000855264, 0.000853888, 0.0009344, 0.000934752, 0.00092288, 0.000845056, 0.000838336, 0.000819072, 0.000803776, 0.000815328, 0.000808128, 0.000811744, 0.00081296, 0.000747104]
          error: {better: lower, value: 0.6229628614123238}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00105118, 0.0010508, 0.00104901, 0.00104848, 0.00105104, 0.00103899, 0.00104994, 0.00105398, 0.00104525, 0.00105317, 0.00106157, 0.00107442, 0.00114568, 0.0011387, 0.00108878, 0.00106469, 0.00106755, 0.00105296, 0.00105054, 0.00105144, 0.00104918, 0.00105141, 0.00104994, 0.00102954]
          error: {better: lower, value: 0.6229628614123238}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00083488, 0.0008368, 0.000836096, 0.000829408, 0.000836672, 0.000800928, 0.00084384, 0.000842912, 0.000821792, 0.000820384, 0.000864192, 0.000906592, 0.000964736, 0.000951776, 0.000907776, 0.000880864, 0.00087264, 0.000843584, 0.000829056, 0.000836672, 0.000832, 0.000837056, 0.00083664, 0.000769312]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000823424, 0.000832, 0.000830976, 0.000833824, 0.000833376, 0.000787392, 0.000837216, 0.000837344, 0.000816512, 0.000837888, 0.0008536, 0.000939008, 0.000955552, 0.000954976, 0.000899808, 0.00087536, 0.00086528, 0.000840128, 0.00082256, 0.000826464, 0.000830368, 0.000833536, 0.000830784, 0.000765984]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000810464, 0.000831232, 0.000818112, 0.000817696, 0.000825664, 0.000775872, 0.000803968, 0.000820832, 0.000803136, 0.000821472, 0.000843328, 0.000882816, 0.000939712, 0.000950336, 0.00088256, 0.000881056, 0.000849248, 0.000823072, 0.000814752, 0.00081344, 0.000809824, 0.000819712, 0.00081184, 0.000818464]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000809312, 0.000823328, 0.000811936, 0.000813632, 0.000825536, 0.000775296, 0.000775744, 0.000823232, 0.000802432, 0.000833888, 0.000843104, 0.00088544, 0.00095056, 0.000951424, 0.000882464, 0.000861888, 0.000841472, 0.000840512, 0.000824224, 0.000812608, 0.000814176, 0.000814912, 0.000816864, 0.000753152]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000810944, 0.000826368, 0.000812704, 0.000814368, 0.000821728, 0.000785632, 0.000777152, 0.000824416, 0.00083136, 0.000836, 0.000862368, 0.000863072, 0.00094208, 0.000953696, 0.00088304, 0.000867392, 0.000845504, 0.000843072, 0.000819072, 0.000814336, 0.000815904, 0.000817184, 0.000819168, 0.000755328]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00083392, 0.000858624, 0.000844672, 0.000843584, 0.000843872, 0.000810816, 0.000807776, 0.000846496, 0.000828224, 0.000861632, 0.000886208, 0.000887936, 0.0009648, 0.000972544, 0.000913728, 0.000881632, 0.000864416, 0.000865824, 0.000835232, 0.00083728, 0.000838144, 0.000845536, 0.00084064, 0.000794912]
          error: {better: lower, value: 0.6229628614123238}
  - id: working_set-large_batch-4_heads-32_length-16384
    params: {working_set: large, batch: 4, heads: 32, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 8796093022208.0}
      kv_bytes: {unit: B, better: neither, value: 1073741824}
      cache_bytes: {unit: B, better: neither, value: 62914560}
      planned_group: {better: neither, value: 2}
    ceilings: {throughput: gemm}
    top_up: 24
    order: ["2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130646, 0.0133749, 0.0126095, 0.0118101, 0.0123716, 0.0127911, 0.0127174, 0.0130961, 0.0127087, 0.0130539, 0.0131017, 0.0131682, 0.0127684, 0.0125051, 0.0120743, 0.0128099, 0.0131495, 0.0129619, 0.0128151, 0.0126528, 0.0124251, 0.0127331, 0.0124291, 0.0124519, 0.0128437, 0.0127974, 0.0125944, 0.0127273, 0.0123636, 0.0121535, 0.0127987, 0.0131443, 0.0125098, 0.0127356, 0.012731, 0.0128074, 0.0127115, 0.012658, 0.0123535, 0.0131589, 0.012735, 0.0125247, 0.0131916, 0.0125163, 0.0127249, 0.0117597, 0.0124292, 0.013187, 0.012864, 0.013302, 0.0131926, 0.0135016, 0.0128032, 0.0124093, 0.0130709, 0.0127414]
          error: {better: lower, value: 0.34454498158837854}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.015859, 0.0163853, 0.0157448, 0.015777, 0.0156124, 0.0159086, 0.0158747, 0.0159729, 0.0163619, 0.0159723, 0.0161404, 0.0160143, 0.0158326, 0.0157932, 0.0157652, 0.0159166, 0.0161094, 0.0158365, 0.0158505, 0.0163516, 0.0157721, 0.0159406, 0.0157668, 0.015916, 0.0158166, 0.0160953, 0.01573, 0.0159494, 0.0158333, 0.0159911, 0.0158861, 0.0162509, 0.0158592, 0.0159792, 0.015985, 0.015946, 0.0157259, 0.0158614, 0.0157188, 0.0163596, 0.0164418, 0.0158983, 0.0161769, 0.0156786, 0.0157491, 0.0156739, 0.0157964, 0.0160488, 0.0160328, 0.0158525, 0.0159434, 0.0158416, 0.0159179, 0.0157301, 0.015901, 0.0159348]
          error: {better: lower, value: 0.34454498158837854}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0127449, 0.013107, 0.0121375, 0.0127991, 0.012463, 0.012344, 0.0124241, 0.0127617, 0.0134365, 0.0123164, 0.0127738, 0.0124032, 0.0128341, 0.0128594, 0.0119285, 0.0128296, 0.0132914, 0.01248, 0.012704, 0.0127704, 0.0124035, 0.0124066, 0.0127515, 0.0123742, 0.0109729, 0.0127171, 0.0127554, 0.0124041, 0.0123149, 0.0110074, 0.0128652, 0.0128684, 0.0128762, 0.0126851, 0.0126871, 0.012669, 0.0121343, 0.0131748, 0.0127522, 0.0124573, 0.0127636, 0.0126011, 0.0128042, 0.0123624, 0.012276, 0.012761, 0.0128623, 0.0121822, 0.012821, 0.0121413, 0.013318, 0.012389, 0.0124076, 0.0122818, 0.012853, 0.0127612]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0124271, 0.0134273, 0.0127383, 0.0125953, 0.0124491, 0.0122075, 0.012573, 0.0127342, 0.0129744, 0.0127452, 0.0126123, 0.0122685, 0.0124353, 0.0127113, 0.0120822, 0.0128069, 0.013152, 0.0128193, 0.0127315, 0.0124462, 0.0121727, 0.0124418, 0.0127485, 0.0123044, 0.0117695, 0.0127897, 0.0127414, 0.0121607, 0.0124408, 0.012202, 0.0125148, 0.0127023, 0.0123889, 0.0126944, 0.0130002, 0.0126515, 0.0130234, 0.0127483, 0.0124518, 0.0122011, 0.0124643, 0.0124448, 0.0131147, 0.0120386, 0.0128193, 0.0126464, 0.0128081, 0.0121688, 0.0124168, 0.0122905, 0.0131829, 0.0121765, 0.0124652, 0.0122132, 0.0129791, 0.0127323]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0127355, 0.0132269, 0.0124037, 0.0128309, 0.0122017, 0.0121738, 0.0125094, 0.012854, 0.0132364, 0.0127482, 0.012423, 0.0124062, 0.0127665, 0.0123857, 0.0127823, 0.0123974, 0.0132058, 0.0126088, 0.0128219, 0.012622, 0.0125141, 0.0128258, 0.0125655, 0.0126758, 0.0108969, 0.0127997, 0.0125676, 0.0125294, 0.0123939, 0.0125238, 0.0122761, 0.0131786, 0.0124957, 0.0127047, 0.0129294, 0.0122878, 0.0136367, 0.0127044, 0.0125942, 0.0126132, 0.0122756, 0.0126828, 0.0130925, 0.0123811, 0.0126197, 0.0128448, 0.012788, 0.0125621, 0.0126304, 0.0123384, 0.0125574, 0.0126092, 0.012761, 0.0123676, 0.0128433, 0.0126037]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0127503, 0.0124422, 0.0121739, 0.0124467, 0.012367, 0.012203, 0.0127488, 0.0131602, 0.0135404, 0.0124873, 0.0124424, 0.0124026, 0.0124425, 0.0127198, 0.0125231, 0.012829, 0.0130565, 0.0123389, 0.0127602, 0.012442, 0.0125702, 0.0127388, 0.0127196, 0.0124892, 0.011665, 0.0125011, 0.0127537, 0.0121748, 0.012748, 0.0128428, 0.0128003, 0.0125943, 0.0124565, 0.0127339, 0.0130387, 0.0130402, 0.0121809, 0.0130568, 0.0124617, 0.0121107, 0.0124517, 0.012385, 0.0130944, 0.0126045, 0.012204, 0.012577, 0.0128276, 0.0121927, 0.0131056, 0.0121776, 0.0131784, 0.0122495, 0.0125327, 0.0123249, 0.0130695, 0.0127323]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130089, 0.0129448, 0.0125126, 0.0121716, 0.0125454, 0.0123974, 0.0127176, 0.0133062, 0.0127933, 0.0126365, 0.0130496, 0.0124052, 0.0127959, 0.0129572, 0.0128816, 0.0127864, 0.0130919, 0.0134346, 0.0129945, 0.0124692, 0.012462, 0.0130093, 0.0130708, 0.0124411, 0.0128931, 0.013096, 0.01317, 0.012763, 0.01281, 0.0125312, 0.0126417, 0.0129601, 0.0126979, 0.0128438, 0.0131727, 0.0126876, 0.0124885, 0.0127231, 0.0130473, 0.0125421, 0.0126352, 0.0124106, 0.0128946, 0.0131258, 0.0128696, 0.0122152, 0.0130855, 0.012445, 0.0131872, 0.0131007, 0.0132665, 0.0123987, 0.013035, 0.0128131, 0.0132306, 0.0129693]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0132473, 0.0127696, 0.013076, 0.0126754, 0.012711, 0.0130914, 0.0127752, 0.0130906, 0.0134651, 0.0131882, 0.0128643, 0.0127848, 0.0127752, 0.0128834, 0.0124213, 0.0126591, 0.0134987, 0.0131188, 0.0130659, 0.0127415, 0.0127068, 0.0130698, 0.0126364, 0.0128336, 0.0133759, 0.0131143, 0.013061, 0.0127639, 0.0126418, 0.0125586, 0.0128214, 0.012778, 0.0127884, 0.0131165, 0.0129213, 0.0127837, 0.0130904, 0.0130797, 0.0125216, 0.0130833, 0.0126703, 0.0129509, 0.0131364, 0.0130009, 0.0130652, 0.0128024, 0.0131204, 0.0127111, 0.0135399, 0.0135398, 0.0133365, 0.0127775, 0.0129293, 0.0125293, 0.0130864, 0.0128287]
          error: {better: lower, value: 0.34454498158837854}
digest: "sha256:810d7f3c0f4d383bd832cdf54419475f9444cd22b693082d9f01d165e43c5d86"
