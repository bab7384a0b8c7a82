format: 3
id: "2026-12-31-cache-grouping-7bf43b"
gate: cache-grouping
title: Cache-aware head grouping
question: "Is attention faster when only as many heads run together as keep their K and V in the last-level cache?"
verdict: fail
method: 1
created: "2026-12-31T12:07:36.326054Z"
findings:
  - text: "With 1.07 GB of K and V and a cache of 62.9 MB, the planner's groups of 2 are 1.24× (1.24–1.25) as fast as the cache-blind order, and 1.000× (0.9884–1.005) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-large_batch-4_heads-32_length-16384/arm/gatebook/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/cache-blind/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/one-head/time
      - case/working_set-large_batch-4_heads-32_length-16384/value/kv_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/cache_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/planned_group
  - text: "With 268 MB of K and V and a cache of 62.9 MB, the planner's groups of 10 are 1.30× (1.27–1.30) as fast as the cache-blind order, and 1.030× (1.029–1.038) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/gatebook/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/cache-blind/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/one-head/time
      - case/working_set-medium_batch-4_heads-32_length-4096/value/kv_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/cache_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/planned_group
  - text: "With 8.39 MB of K and V and a cache of 62.9 MB, the planner's groups of 8 are 1.008× (1.006–1.009) as fast as the cache-blind order, and 1.011× (1.009–1.013) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-small_batch-1_heads-8_length-2048/arm/gatebook/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/cache-blind/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/one-head/time
      - case/working_set-small_batch-1_heads-8_length-2048/value/kv_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/cache_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/planned_group
  - text: "The speedup of gatebook over cache-blind where working_set=large is 1.24× (1.24–1.25) at working_set=large, batch=4, heads=32, length=16384. That misses the rule of at least 1.4×."
    origin: rule
    rests_on: [rule/1]
  - text: "The speedup of gatebook over one-head where working_set=large is 1.000× (0.9884–1.005) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/2]
  - text: "The speedup of gatebook over group-2 where working_set=large is 0.998× (0.990–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/3]
  - text: "The speedup of gatebook over group-4 where working_set=large is 0.988× (0.979–0.995) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/4]
  - text: "The speedup of gatebook over group-8 where working_set=large is 0.994× (0.985–1.00) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/5]
  - text: "The speedup of gatebook over group-16 where working_set=large is 1.001× (0.9891–1.007) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/6]
  - text: "The speedup of gatebook over group-32 where working_set=large is 1.021× (1.015–1.027) at working_set=large, batch=4, heads=32, length=16384. That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/7]
  - text: "The error is between 0.245 for `gatebook` at working_set=small, batch=1, heads=8, length=2048 and 0.623 for `group-32` at working_set=medium, batch=4, heads=32, length=4096. That meets the rule of at most 2."
    origin: rule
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
revision:
  commit: "6577161e274352d2ac3f487d8ae9a0d3ba6adb87"
  dirty: false
provenance:
  gatebook: "0.1.0"
  command: gatebook run cache-grouping --device cuda
  options: {batch: 4, heads: 32, length: 16384, kernel: best}
  gate_digest: "sha256:2658ff0e9ae4f317fc445adaf3fa5b60a38ebd3ecd94f83062b648360e9408d5"
  kernels_digest: "sha256:6d93cdd57b3b65ec3a4412c9b7d39940bd892d8bbee4a77291ad9f08fa593c79"
  rerun_of: "2026-12-25-cache-grouping-cfa10e"
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128391680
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
    samples: [792046000000000.0, 794849000000000.0, 793399000000000.0, 793912000000000.0, 793784000000000.0, 790843000000000.0, 792502000000000.0, 792813000000000.0, 793088000000000.0, 792905000000000.0, 790515000000000.0, 786786000000000.0]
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
    order: ["3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2144e-05, 3.2e-05, 3.2048e-05, 3.2064e-05, 3.2112e-05, 3.2192e-05, 3.192e-05, 3.2176e-05, 3.2096e-05, 3.1968e-05, 3.2176e-05, 3.1968e-05, 3.2096e-05, 3.2176e-05, 3.1792e-05, 3.1904e-05, 3.168e-05, 3.1856e-05, 3.1904e-05, 3.1696e-05, 3.192e-05, 3.1952e-05, 3.1904e-05, 3.1824e-05, 3.184e-05, 3.1936e-05, 3.1792e-05, 3.176e-05, 3.1968e-05, 3.1952e-05, 3.192e-05, 3.1936e-05, 3.192e-05, 3.1904e-05, 3.1808e-05, 3.1888e-05, 3.1984e-05, 3.2032e-05, 3.1936e-05, 3.2064e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2368e-05, 3.2336e-05, 3.2288e-05, 3.2144e-05, 3.2544e-05, 3.2368e-05, 3.224e-05, 3.2288e-05, 3.2464e-05, 3.2256e-05, 3.2368e-05, 3.2336e-05, 3.2208e-05, 3.2352e-05, 3.2032e-05, 3.2048e-05, 3.2176e-05, 3.2272e-05, 3.2144e-05, 3.2112e-05, 3.2e-05, 3.216e-05, 3.2176e-05, 3.1936e-05, 3.2256e-05, 3.2192e-05, 3.2064e-05, 3.2304e-05, 3.2144e-05, 3.2048e-05, 3.2096e-05, 3.2208e-05, 3.2224e-05, 3.2096e-05, 3.2272e-05, 3.2144e-05, 3.2368e-05, 3.2304e-05, 3.2224e-05, 3.224e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2432e-05, 3.224e-05, 3.2288e-05, 3.2432e-05, 3.2432e-05, 3.2528e-05, 3.2496e-05, 3.2416e-05, 3.2672e-05, 3.2368e-05, 3.2464e-05, 3.2528e-05, 3.2448e-05, 3.2464e-05, 3.2224e-05, 3.2016e-05, 3.2128e-05, 3.2288e-05, 3.2176e-05, 3.2032e-05, 3.2112e-05, 3.232e-05, 3.2224e-05, 3.2112e-05, 3.2096e-05, 3.2432e-05, 3.2224e-05, 3.24e-05, 3.2256e-05, 3.2352e-05, 3.2352e-05, 3.2224e-05, 3.2192e-05, 3.248e-05, 3.2336e-05, 3.2288e-05, 3.2288e-05, 3.2464e-05, 3.2416e-05, 3.2176e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.1904e-05, 3.2064e-05, 3.2048e-05, 3.2128e-05, 3.2288e-05, 3.224e-05, 3.2112e-05, 3.2128e-05, 3.2336e-05, 3.208e-05, 3.224e-05, 3.216e-05, 3.2432e-05, 3.1872e-05, 3.1936e-05, 3.1856e-05, 3.1888e-05, 3.1776e-05, 3.2048e-05, 3.1776e-05, 3.1728e-05, 3.1888e-05, 3.1936e-05, 3.1936e-05, 3.2016e-05, 3.2e-05, 3.2128e-05, 3.2048e-05, 3.1888e-05, 3.2032e-05, 3.2032e-05, 3.2096e-05, 3.2144e-05, 3.208e-05, 3.2112e-05, 3.2016e-05, 3.1968e-05, 3.1936e-05, 3.2192e-05, 3.1968e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2496e-05, 3.256e-05, 3.2432e-05, 3.2304e-05, 3.2496e-05, 3.2288e-05, 3.2368e-05, 3.2464e-05, 3.24e-05, 3.232e-05, 3.2544e-05, 3.2384e-05, 3.2144e-05, 3.2384e-05, 3.2256e-05, 3.2112e-05, 3.2e-05, 3.1984e-05, 3.224e-05, 3.2064e-05, 3.2304e-05, 3.2096e-05, 3.2336e-05, 3.1904e-05, 3.208e-05, 3.2144e-05, 3.2272e-05, 3.2208e-05, 3.24e-05, 3.2304e-05, 3.224e-05, 3.216e-05, 3.2112e-05, 3.2096e-05, 3.2304e-05, 3.2448e-05, 3.2464e-05, 3.2192e-05, 3.2256e-05, 3.2288e-05]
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
    order: ["4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 10"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000787392, 0.000786528, 0.000809152, 0.000807808, 0.000813408, 0.00078656, 0.000806752, 0.000810368, 0.000790304, 0.000805952, 0.000811616, 0.00083152, 0.000943936, 0.000943296, 0.000911808, 0.000901792, 0.000860736, 0.000812736, 0.000838624, 0.000839104, 0.000800608, 0.000810688, 0.000810848, 0.000783232]
          error: {better: lower, value: 0.6229628614123238}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00104202, 0.0010423, 0.00105034, 0.00104971, 0.00104752, 0.00104248, 0.00104797, 0.00105141, 0.00105058, 0.00104966, 0.00105109, 0.00106542, 0.00114936, 0.00115208, 0.00112408, 0.00110414, 0.00107642, 0.0010519, 0.0010629, 0.0010627, 0.00106166, 0.00105016, 0.00105229, 0.00105125]
          error: {better: lower, value: 0.6229628614123238}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000810464, 0.000833376, 0.000831296, 0.000828512, 0.000830912, 0.000809632, 0.000832288, 0.000836, 0.000835552, 0.000836288, 0.000835968, 0.00087184, 0.000937696, 0.00101946, 0.000973376, 0.00088992, 0.000871264, 0.00083664, 0.000862784, 0.000863328, 0.000862112, 0.000834944, 0.000834624, 0.000806528]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00080384, 0.000831296, 0.000824672, 0.000824192, 0.000823936, 0.000802496, 0.000822784, 0.000829152, 0.00082976, 0.00083024, 0.00083072, 0.000850496, 0.00093184, 0.0010008, 0.000965472, 0.000883936, 0.000864384, 0.000830432, 0.000849952, 0.00085728, 0.0008568, 0.0008296, 0.000829984, 0.000802336]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000791744, 0.000816096, 0.000817632, 0.000818432, 0.000816, 0.000791424, 0.00081408, 0.000815232, 0.000814624, 0.000812544, 0.0008176, 0.00083488, 0.000848064, 0.000982336, 0.000950976, 0.000872416, 0.00084448, 0.00084624, 0.000835232, 0.000842048, 0.000806112, 0.000814528, 0.000813952, 0.000786208]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000798624, 0.000818624, 0.00081936, 0.000811872, 0.000818976, 0.000790368, 0.000817152, 0.000817312, 0.000794624, 0.00081136, 0.00081984, 0.000832992, 0.000850112, 0.000984, 0.000920544, 0.000884352, 0.000844, 0.000845664, 0.000842272, 0.000845088, 0.000818176, 0.000816384, 0.000818176, 0.000791072]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000795456, 0.000819904, 0.000819008, 0.000819008, 0.00081824, 0.000818656, 0.000816416, 0.000818016, 0.00081104, 0.000815008, 0.000819232, 0.000832096, 0.000917888, 0.000992672, 0.000918208, 0.000907072, 0.00085392, 0.000817728, 0.000845184, 0.000844032, 0.000820288, 0.000820032, 0.000819456, 0.000791328]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000818816, 0.000829632, 0.000837888, 0.000840128, 0.00084464, 0.000844832, 0.000844512, 0.000844192, 0.0008368, 0.00083472, 0.000844448, 0.00085888, 0.000941696, 0.000970592, 0.000930432, 0.00093088, 0.000878816, 0.000842016, 0.000866656, 0.000865504, 0.000843424, 0.000842528, 0.000840992, 0.00081808]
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
    order: ["0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0129731, 0.013693, 0.0130585, 0.0122099, 0.0123049, 0.0129627, 0.0125476, 0.0129767, 0.0133987, 0.0130985, 0.0130799, 0.0132719, 0.0128429, 0.0129108, 0.0129606, 0.0126908, 0.0128428, 0.0132981, 0.0123245, 0.0132986, 0.0129747, 0.0128345, 0.0129859, 0.0129962, 0.0125201, 0.0136411, 0.0127405, 0.0129803, 0.0129842, 0.0129178, 0.0127028, 0.0129798, 0.0126435, 0.0128436, 0.013425, 0.0129606, 0.012957, 0.0133567, 0.0126972, 0.0129972, 0.0127558, 0.0129137, 0.0123157, 0.0129955, 0.0129811, 0.0128616, 0.0128361, 0.0132435, 0.0126177, 0.012883, 0.0127857, 0.0128036, 0.0129791, 0.013162, 0.0130069, 0.0123221]
          error: {better: lower, value: 0.34454498158837854}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0161767, 0.0162638, 0.015976, 0.015954, 0.0157345, 0.0160749, 0.0160748, 0.016241, 0.0159973, 0.0161609, 0.0162005, 0.0163197, 0.0158688, 0.0158784, 0.0159809, 0.0157345, 0.0160249, 0.0167062, 0.0161448, 0.0159617, 0.0158816, 0.0159276, 0.0159843, 0.0160514, 0.0160407, 0.0161557, 0.0159492, 0.0160956, 0.0160511, 0.0158763, 0.015888, 0.0159514, 0.0159621, 0.0160495, 0.0163412, 0.0160689, 0.0160699, 0.0166627, 0.015878, 0.0160132, 0.0159727, 0.0161929, 0.0160307, 0.0159105, 0.0161111, 0.0160885, 0.0159686, 0.0159911, 0.0161974, 0.0157208, 0.0159857, 0.015905, 0.0160512, 0.0158893, 0.0166174, 0.0159249]
          error: {better: lower, value: 0.34454498158837854}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130932, 0.012644, 0.0128066, 0.0129016, 0.0124202, 0.0127685, 0.012752, 0.0129771, 0.0126973, 0.0130437, 0.0131097, 0.0133096, 0.0131983, 0.0122761, 0.0129901, 0.0124113, 0.0128418, 0.0133164, 0.0131817, 0.012352, 0.0131633, 0.0123487, 0.0123485, 0.0130024, 0.0131406, 0.0123774, 0.0125389, 0.012998, 0.0132327, 0.0123099, 0.0123748, 0.0125394, 0.0124292, 0.0130117, 0.0128045, 0.0129304, 0.0129063, 0.0134473, 0.0128368, 0.012846, 0.0126993, 0.0129807, 0.0129311, 0.0124378, 0.0132037, 0.0130842, 0.0132348, 0.0123267, 0.0127923, 0.0125972, 0.0130398, 0.0127874, 0.013106, 0.0123268, 0.0130464, 0.012392]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130154, 0.0127486, 0.0139068, 0.0126098, 0.0122589, 0.0124739, 0.0125386, 0.0129812, 0.0130132, 0.0132154, 0.0132179, 0.0131713, 0.0127227, 0.0121878, 0.012527, 0.0122361, 0.0128423, 0.013099, 0.0129596, 0.0128479, 0.0128391, 0.0123116, 0.0123122, 0.0128644, 0.012923, 0.0123085, 0.0128312, 0.0129238, 0.0129785, 0.0129924, 0.0123411, 0.0122589, 0.0131543, 0.0128884, 0.0124339, 0.0129893, 0.0131279, 0.0130116, 0.0126227, 0.0129509, 0.0129277, 0.0127034, 0.0129396, 0.012513, 0.0130539, 0.0130335, 0.0132243, 0.0121868, 0.0126146, 0.0131288, 0.0127726, 0.0124161, 0.012991, 0.0127757, 0.0130053, 0.0128886]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0129725, 0.012976, 0.012897, 0.0128225, 0.012292, 0.0127456, 0.0122976, 0.0129776, 0.0128662, 0.0130511, 0.0126232, 0.0128376, 0.0123795, 0.0123476, 0.0127322, 0.012681, 0.0128482, 0.0129708, 0.0130345, 0.012804, 0.0128267, 0.0126924, 0.012301, 0.0124767, 0.0123802, 0.0123116, 0.0129933, 0.0129092, 0.0129783, 0.0123753, 0.0124372, 0.0126, 0.0125797, 0.0129881, 0.012434, 0.0129382, 0.0123762, 0.01283, 0.012471, 0.0129461, 0.012606, 0.0122932, 0.0128207, 0.012288, 0.0129684, 0.0130273, 0.0129185, 0.0127137, 0.0132951, 0.0126181, 0.0127083, 0.0126717, 0.0129821, 0.0121573, 0.0129121, 0.0128927]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130067, 0.013166, 0.0125785, 0.0128626, 0.0123303, 0.01288, 0.0124085, 0.0130093, 0.0126782, 0.0130593, 0.0130872, 0.0128478, 0.0128203, 0.0124096, 0.012741, 0.0127061, 0.0129852, 0.0131032, 0.0130291, 0.0123282, 0.0128724, 0.0125573, 0.0123407, 0.0130545, 0.0124863, 0.0123275, 0.0134815, 0.0129986, 0.013208, 0.012358, 0.012392, 0.0128614, 0.0123719, 0.0128481, 0.0124853, 0.0130121, 0.0128758, 0.0128476, 0.0124557, 0.0128582, 0.0128072, 0.0128092, 0.0129559, 0.0124186, 0.0130294, 0.0127992, 0.0130555, 0.0126325, 0.0132074, 0.0129754, 0.0124584, 0.0127287, 0.0129171, 0.0123279, 0.013004, 0.0130082]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130835, 0.0124117, 0.0130898, 0.0123422, 0.0127266, 0.0131646, 0.0124178, 0.0130795, 0.01278, 0.0130804, 0.01297, 0.0129187, 0.0131246, 0.0122513, 0.013098, 0.0129428, 0.012916, 0.0131525, 0.0124092, 0.013034, 0.0128095, 0.0129161, 0.0124154, 0.0129372, 0.0130832, 0.0124349, 0.0133753, 0.0130676, 0.0128355, 0.0130626, 0.0129278, 0.0130549, 0.0124297, 0.0128115, 0.012851, 0.0131818, 0.0125534, 0.0129202, 0.0123999, 0.0123907, 0.0124171, 0.0125897, 0.0126404, 0.0126675, 0.0131687, 0.013039, 0.0133483, 0.0122855, 0.0127546, 0.0126157, 0.0126517, 0.0127894, 0.0130606, 0.0132436, 0.01308, 0.0130645]
          error: {better: lower, value: 0.34454498158837854}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0133489, 0.0132024, 0.0135356, 0.0133491, 0.0127145, 0.0130826, 0.0127011, 0.0132369, 0.0137553, 0.0136544, 0.0132788, 0.0132808, 0.0135382, 0.0127056, 0.0127044, 0.0130354, 0.0131854, 0.0133231, 0.0131481, 0.0135055, 0.0130904, 0.0124323, 0.0130534, 0.0132414, 0.012886, 0.013326, 0.0133404, 0.0130398, 0.013326, 0.013226, 0.012913, 0.0131691, 0.0133952, 0.0134725, 0.0134069, 0.0133128, 0.0127895, 0.0132771, 0.0127594, 0.0132949, 0.0131848, 0.0128107, 0.0131146, 0.0134731, 0.0132595, 0.0130616, 0.0132045, 0.0127461, 0.0132653, 0.0129023, 0.0129071, 0.0131136, 0.013363, 0.0135665, 0.0132252, 0.0132919]
          error: {better: lower, value: 0.34454498158837854}
digest: "sha256:1ebce15b91ab73caf5aae99903b15264b652b36624b590f386d00c8a38923c63"
