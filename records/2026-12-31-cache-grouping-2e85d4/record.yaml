format: 3
id: "2026-12-31-cache-grouping-2e85d4"
gate: cache-grouping
title: Cache-aware head grouping
question: "Is attention faster when only as many heads run together as keep their K and V in the last-level cache?"
verdict: fail
method: 3
created: "2026-12-31T15:11:01.026593Z"
findings:
  - text: "With 1.07 GB of K and V and a cache of 62.9 MB, the planner's groups of 2 are 1.21× (1.20–1.22) as fast as the cache-blind order, and 1.004× (0.9940–1.012) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-large_batch-4_heads-32_length-16384/arm/gatebook/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/cache-blind/time
      - case/working_set-large_batch-4_heads-32_length-16384/arm/one-head/time
      - case/working_set-large_batch-4_heads-32_length-16384/value/kv_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/cache_bytes
      - case/working_set-large_batch-4_heads-32_length-16384/value/planned_group
  - text: "With 268 MB of K and V and a cache of 62.9 MB, the planner's groups of 10 are 1.26× (1.24–1.27) as fast as the cache-blind order, and 1.023× (1.020–1.026) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/gatebook/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/cache-blind/time
      - case/working_set-medium_batch-4_heads-32_length-4096/arm/one-head/time
      - case/working_set-medium_batch-4_heads-32_length-4096/value/kv_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/cache_bytes
      - case/working_set-medium_batch-4_heads-32_length-4096/value/planned_group
  - text: "With 8.39 MB of K and V and a cache of 62.9 MB, the planner's groups of 8 are 1.007× (1.004–1.010) as fast as the cache-blind order, and 1.008× (1.005–1.010) as fast as one head at a time, which is the usual order."
    rests_on:
      - case/working_set-small_batch-1_heads-8_length-2048/arm/gatebook/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/cache-blind/time
      - case/working_set-small_batch-1_heads-8_length-2048/arm/one-head/time
      - case/working_set-small_batch-1_heads-8_length-2048/value/kv_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/cache_bytes
      - case/working_set-small_batch-1_heads-8_length-2048/value/planned_group
  - text: "The speedup of gatebook over cache-blind where working_set=large is 1.21× (1.20–1.22). That misses the rule of at least 1.4×, measured twice."
    origin: rule
    rests_on: [rule/1]
  - text: "The speedup of gatebook over one-head where working_set=large is 1.004× (0.9940–1.012). That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/2]
  - text: "The speedup of gatebook over group-2 where working_set=large is 1.000× (0.9955–1.011). That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/3]
  - text: "The speedup of gatebook over group-4 where working_set=large is 0.990× (0.982–1.00). That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/4]
  - text: "The speedup of gatebook over group-8 where working_set=large is 1.006× (0.9928–1.020). That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/5]
  - text: "The speedup of gatebook over group-16 where working_set=large is 1.004× (0.9878–1.007). That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/6]
  - text: "The speedup of gatebook over group-32 where working_set=large is 1.015× (1.006–1.024). That meets the rule of at least 0.9709×."
    origin: rule
    rests_on: [rule/7]
  - text: "The error is 0.623 at worst, for `gatebook` at working_set=medium, batch=4, heads=32, length=4096. That meets the rule of at most 2."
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
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
revision:
  commit: "8828fab26b5955021e3878fb0cf56ff726dc059a"
  date: "2026-12-31T15:01:40.000000Z"
  subject: "Hold the CPU to its budget in weight-stream, and shorten the set-up"
  depth: 414
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run cache-grouping --device cuda
  target: cache-grouping
  options: {batch: 4, heads: 32, length: 16384, kernel: best}
  gate_digest: "sha256:294bfaf081dc42b36747f64682132d79941c377c659e6dc1ca8bc809304da26e"
  kernels_digest: "sha256:8a4d3292f420295f2096704da2d135c6a6aab62ee4cb9c8ebf6c4adc97d0d7fb"
  code_digest: "sha256:12934cbcd3bd1c59de71a16ff711fed0378b0f116fa0473b53c714243f4b71d2"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "67c02a111671 tooling/gatebook/builtin/attention/accuracy.py"
    - "2c2f9004088f tooling/gatebook/builtin/attention/reference.py"
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/cache_grouping/__init__.py
    - fc59e58d57e2 tooling/gatebook/builtin/cache_grouping/gate.py
    - d044270cb3d3 tooling/gatebook/builtin/prefill_attention/__init__.py
    - b44596d5bda1 tooling/gatebook/builtin/prefill_attention/work.py
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "843a3aff105d kernels/gatebook_kernels/attention/decode_details/launch.py"
    - bf3ab556410e kernels/gatebook_kernels/attention/decode_details/plan.py
    - e00b20281b0d kernels/gatebook_kernels/attention/device.py
    - "6f50a57df180 kernels/gatebook_kernels/attention/hopper/__init__.py"
    - "5fcd1fcdca94 kernels/gatebook_kernels/attention/hopper/descriptors.py"
    - "219e4de958e2 kernels/gatebook_kernels/attention/hopper/gluon.py"
    - "15063ca4b4ad kernels/gatebook_kernels/attention/hopper/pipeline.py"
    - c2d424c91c1a kernels/gatebook_kernels/attention/hopper/softmax.py
    - fd10424eab0f kernels/gatebook_kernels/attention/inputs.py
    - e4c6b650a0a1 kernels/gatebook_kernels/attention/launches.py
    - c677178a6339 kernels/gatebook_kernels/attention/planner.py
    - "501cc753f910 kernels/gatebook_kernels/attention/prefill_details/__init__.py"
    - b4c97a270fb5 kernels/gatebook_kernels/attention/prefill_details/forward.py
    - "5c163094b7d4 kernels/gatebook_kernels/attention/prefill_details/forward_consumer.py"
    - "42f7c50b7e8b kernels/gatebook_kernels/attention/prefill_details/forward_hopper.py"
    - ec1908281c5e kernels/gatebook_kernels/attention/prefill_details/forward_loader.py
    - d77b6bf1fd3e kernels/gatebook_kernels/attention/prefill_details/forward_results.py
    - "741248aba1b0 kernels/gatebook_kernels/attention/prefill_details/packing.py"
    - "1113a150eced kernels/gatebook_kernels/attention/prefill_details/padding.py"
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - c7f53b213dd5 tooling/gatebook/
  packages:
    certifi: "2026.7.22"
    numba-cuda: "0.30.4"
    numpy: "2.5.2"
    nvidia-cuda-runtime: "13.0.96"
    nvidia-cudnn-cu13: "9.19.0.56"
    nvidia-cusparselt-cu13: "0.8.0"
    nvidia-ml-py: "13.610.43"
    nvidia-nccl-cu13: "2.28.9"
    nvidia-nvshmem-cu13: "3.4.5"
    opt-einsum: "3.4.0"
    torch: "2.11.0"
    tqdm: "4.70.1"
  variables: {CUDA_VERSION: "13.0.2", NCCL_VERSION: "2.28.3-1", TORCH_CUDA_ARCH_LIST: "9.0a"}
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128399872
  os: Linux 6.18.44 x86_64
  cpu: "Intel(R) Xeon(R) Processor"
  driver: "580.178.04"
  python: "3.12.3"
  gpu_memory_bytes: 150109880320
  compute_capability: "9.0"
  cuda: "13.0"
  cudnn: 91900
  torch: "2.11.0+cu130"
  triton: "3.9.0"
  numpy: "2.5.2"
  torch_threads: 16
ceilings:
  gemm:
    unit: FLOP/s
    better: higher
    samples: [807116000000000.0, 808141000000000.0, 807628000000000.0, 805923000000000.0, 805999000000000.0, 805527000000000.0, 805111000000000.0, 805980000000000.0, 806396000000000.0, 806207000000000.0, 803943000000000.0, 805716000000000.0]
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
    order: ["4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.1648e-05, 3.1552e-05, 3.1936e-05, 3.1568e-05, 3.1712e-05, 3.1904e-05, 3.1696e-05, 3.1696e-05, 3.1712e-05, 3.168e-05, 3.1728e-05, 3.1536e-05, 3.1504e-05, 3.144e-05, 3.1584e-05, 3.1536e-05, 3.1776e-05, 3.1872e-05, 3.16e-05, 3.1824e-05, 3.1872e-05, 3.1824e-05, 3.192e-05, 3.168e-05, 3.1968e-05, 3.2144e-05, 3.2016e-05, 3.1824e-05, 3.1664e-05, 3.208e-05, 3.1952e-05, 3.1984e-05, 3.2112e-05, 3.1776e-05, 3.1984e-05, 3.1696e-05, 3.2192e-05, 3.2256e-05, 3.1584e-05, 3.1872e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 8"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.1824e-05, 3.1968e-05, 3.1936e-05, 3.2032e-05, 3.1984e-05, 3.2048e-05, 3.2e-05, 3.1872e-05, 3.1984e-05, 3.1856e-05, 3.1824e-05, 3.1936e-05, 3.1744e-05, 3.1744e-05, 3.1872e-05, 3.1936e-05, 3.1696e-05, 3.184e-05, 3.192e-05, 3.1936e-05, 3.2224e-05, 3.2432e-05, 3.2064e-05, 3.1984e-05, 3.2368e-05, 3.2128e-05, 3.2016e-05, 3.1936e-05, 3.2048e-05, 3.2384e-05, 3.2064e-05, 3.2032e-05, 3.2016e-05, 3.2128e-05, 3.2096e-05, 3.1824e-05, 3.2e-05, 3.216e-05, 3.2128e-05, 3.2384e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.1792e-05, 3.1872e-05, 3.1888e-05, 3.2032e-05, 3.184e-05, 3.2032e-05, 3.2016e-05, 3.1856e-05, 3.216e-05, 3.1808e-05, 3.1904e-05, 3.1824e-05, 3.184e-05, 3.1808e-05, 3.1872e-05, 3.1872e-05, 3.1888e-05, 3.1568e-05, 3.1984e-05, 3.1872e-05, 3.2176e-05, 3.2e-05, 3.2464e-05, 3.2256e-05, 3.2144e-05, 3.2064e-05, 3.2192e-05, 3.2128e-05, 3.2432e-05, 3.1984e-05, 3.2352e-05, 3.2224e-05, 3.2112e-05, 3.232e-05, 3.1872e-05, 3.216e-05, 3.1904e-05, 3.2448e-05, 3.184e-05, 3.216e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.208e-05, 3.2096e-05, 3.1968e-05, 3.1808e-05, 3.1888e-05, 3.2048e-05, 3.1952e-05, 3.2096e-05, 3.2e-05, 3.184e-05, 3.1984e-05, 3.2144e-05, 3.176e-05, 3.1856e-05, 3.1776e-05, 3.1616e-05, 3.1696e-05, 3.168e-05, 3.2e-05, 3.2e-05, 3.2048e-05, 3.2144e-05, 3.2192e-05, 3.192e-05, 3.2128e-05, 3.224e-05, 3.2064e-05, 3.216e-05, 3.2352e-05, 3.2368e-05, 3.224e-05, 3.2e-05, 3.2256e-05, 3.1952e-05, 3.2048e-05, 3.2448e-05, 3.1952e-05, 3.2e-05, 3.24e-05, 3.2112e-05]
          error: {better: lower, value: 0.24453064554631943}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2096e-05, 3.1776e-05, 3.1872e-05, 3.1808e-05, 3.1936e-05, 3.2032e-05, 3.2032e-05, 3.1968e-05, 3.1952e-05, 3.192e-05, 3.1872e-05, 3.1792e-05, 3.1696e-05, 3.1696e-05, 3.192e-05, 3.192e-05, 3.168e-05, 3.1936e-05, 3.1616e-05, 3.1904e-05, 3.2208e-05, 3.216e-05, 3.216e-05, 3.1712e-05, 3.2192e-05, 3.2016e-05, 3.232e-05, 3.2288e-05, 3.1856e-05, 3.216e-05, 3.2064e-05, 3.208e-05, 3.2384e-05, 3.1936e-05, 3.2304e-05, 3.2064e-05, 3.1952e-05, 3.1968e-05, 3.1888e-05, 3.2096e-05]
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
    order: ["3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 10"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00082496, 0.00083328, 0.00084112, 0.000805376, 0.000832352, 0.000840704, 0.000811776, 0.000812384, 0.000827264, 0.000816768, 0.0008984, 0.000897056, 0.000956832, 0.0009568, 0.000926048, 0.00086048, 0.000853696, 0.000851968, 0.000868768, 0.00083168, 0.000821408, 0.000857728, 0.000820448, 0.000823808]
          error: {better: lower, value: 0.6229628614123238}
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00104717, 0.00105931, 0.00105962, 0.0010451, 0.00105139, 0.00105286, 0.00104469, 0.00104373, 0.00104989, 0.00104669, 0.00105213, 0.00112984, 0.00112731, 0.0011244, 0.00109422, 0.00106378, 0.00105874, 0.00106042, 0.0010619, 0.0010507, 0.00104646, 0.00106179, 0.00104166, 0.00104702]
          error: {better: lower, value: 0.6229628614123238}
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00084368, 0.00087248, 0.00087248, 0.000855232, 0.00085088, 0.000860896, 0.000827712, 0.000833504, 0.000847936, 0.000834208, 0.00086384, 0.0009888, 0.00097936, 0.000974816, 0.000922048, 0.000930432, 0.000873024, 0.00087392, 0.00088096, 0.00084864, 0.000882656, 0.000876416, 0.000829728, 0.000827808]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000837536, 0.000868256, 0.000868128, 0.000851776, 0.000845824, 0.00085568, 0.000820224, 0.000827072, 0.000844448, 0.00083168, 0.00086848, 0.000984288, 0.000995584, 0.00096448, 0.0009392, 0.0009232, 0.000867744, 0.000866368, 0.000885632, 0.000831456, 0.000879136, 0.000883008, 0.000822784, 0.00083744]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000825184, 0.000853472, 0.000850592, 0.000806464, 0.000833568, 0.000843904, 0.00085312, 0.000815584, 0.000831808, 0.000816352, 0.000854944, 0.000971008, 0.00096752, 0.000939296, 0.000928992, 0.000861824, 0.00086336, 0.000864032, 0.000872864, 0.000883488, 0.000865536, 0.00086416, 0.000819712, 0.0008248]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000827552, 0.00085728, 0.000848384, 0.000807584, 0.00083616, 0.000856512, 0.000854336, 0.000819872, 0.000867552, 0.000867584, 0.000848352, 0.000959168, 0.000970464, 0.000952768, 0.000932864, 0.000864768, 0.000864064, 0.000863456, 0.000884896, 0.000880896, 0.000828832, 0.000859968, 0.000827712, 0.000837952]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000829504, 0.000857824, 0.000847072, 0.000848768, 0.000834816, 0.000853664, 0.000812864, 0.000817824, 0.000841248, 0.00086848, 0.000847296, 0.000960832, 0.000984512, 0.000955744, 0.000930016, 0.00086576, 0.000858752, 0.000858112, 0.000884256, 0.000885632, 0.000832352, 0.000860544, 0.000859744, 0.000838816]
          error: {better: lower, value: 0.6229628614123238}
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00085872, 0.000854688, 0.000862816, 0.000835008, 0.000855168, 0.000865536, 0.00083072, 0.000835424, 0.0008528, 0.000839648, 0.00092016, 0.000925472, 0.000973632, 0.00098032, 0.000953408, 0.0008832, 0.000873632, 0.000873152, 0.000889248, 0.000839616, 0.000857184, 0.000877088, 0.000843264, 0.000856]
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
    order: ["0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0123954, 0.0128449, 0.0133082, 0.0130135, 0.0129861, 0.0140144, 0.0133564, 0.0130056, 0.013013, 0.0134122, 0.0135785, 0.0130127, 0.0125027, 0.0139284, 0.0139377, 0.0133977, 0.0133071, 0.0133154, 0.0129804, 0.0127108, 0.0135115, 0.0133915, 0.0134037, 0.0132952, 0.0138989, 0.013344, 0.0133095, 0.0138976, 0.0130129, 0.0127378, 0.0131391, 0.0133785, 0.0133184, 0.0139772, 0.0135856, 0.0130163, 0.0133347, 0.0134072, 0.012559, 0.0130128, 0.0130152, 0.0140631, 0.0139109, 0.0129442, 0.0133483, 0.0130166, 0.0129757, 0.0132097, 0.0138371, 0.0115802, 0.0137316, 0.0133111, 0.0132292, 0.01301, 0.0133901, 0.0129676]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0142338, 0.0139311, 0.0125835, 0.0133648, 0.0129165, 0.0127856, 0.0128442, 0.0133808, 0.0137666, 0.0139163, 0.0132883, 0.012903, 0.013308, 0.0133151, 0.0137882, 0.0132392, 0.0136538, 0.0132425, 0.0133143, 0.0136712, 0.0128714, 0.0129985, 0.0130903, 0.0129611, 0.0131387, 0.0130614, 0.0138662, 0.0137908, 0.0139168, 0.0129196, 0.0130013, 0.0130969, 0.0132266, 0.0134119, 0.0135866, 0.0133126, 0.0133088, 0.0137877, 0.0128596, 0.0133082, 0.013317, 0.0129809, 0.0137103, 0.0133718, 0.0134013, 0.0135519, 0.0140352, 0.0129836, 0.0128689, 0.0128432, 0.0133117, 0.0131395, 0.0135389, 0.0134525, 0.0132296, 0.0136475]
      - id: cache-blind
        name: cache-blind
        variant: "hopper, groups of 128"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0152974, 0.0159322, 0.0158765, 0.0160905, 0.0162439, 0.0162679, 0.0159849, 0.016023, 0.0158742, 0.0160871, 0.0162887, 0.0160213, 0.0159041, 0.0162605, 0.0165192, 0.0154895, 0.015909, 0.0164137, 0.0159044, 0.0159492, 0.0157626, 0.015486, 0.0163653, 0.0159717, 0.0165073, 0.0161492, 0.0159784, 0.0159046, 0.0161907, 0.015995, 0.0162084, 0.0160161, 0.0159426, 0.0163692, 0.0161222, 0.0160225, 0.015968, 0.0159022, 0.0161684, 0.0159484, 0.0157701, 0.0160971, 0.0166118, 0.015917, 0.015782, 0.0162026, 0.0162735, 0.0160208, 0.0162642, 0.0158431, 0.0158905, 0.0159709, 0.0159995, 0.0159366, 0.0161887, 0.0158476]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0167799, 0.0158798, 0.0157331, 0.0158727, 0.0154001, 0.0159264, 0.0156705, 0.0164196, 0.0163375, 0.016024, 0.0160126, 0.015757, 0.0160151, 0.0159208, 0.0159651, 0.0159137, 0.0160564, 0.0161796, 0.0160452, 0.0156256, 0.0157562, 0.0163751, 0.0160403, 0.0157181, 0.0161806, 0.0159258, 0.0158962, 0.0164996, 0.0162387, 0.0156598, 0.0160786, 0.0158582, 0.0158952, 0.0164967, 0.0161508, 0.0160528, 0.0160714, 0.0157955, 0.0159328, 0.0160146, 0.0159172, 0.0159465, 0.0161578, 0.0161575, 0.0158179, 0.0161214, 0.0163444, 0.0158378, 0.0161348, 0.0157588, 0.0160906, 0.01649, 0.0162272, 0.0160963, 0.0157487, 0.015908]
      - id: one-head
        name: one-head
        variant: "hopper, groups of 1"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0131437, 0.0135268, 0.0123966, 0.0131703, 0.0127993, 0.012961, 0.0137159, 0.0132516, 0.0131555, 0.0131248, 0.0135691, 0.0130336, 0.0126855, 0.0131636, 0.0140292, 0.0128885, 0.0133852, 0.0136521, 0.0129909, 0.0139875, 0.0127925, 0.0133115, 0.0138113, 0.0131326, 0.0140053, 0.0133318, 0.0126699, 0.0125872, 0.0136402, 0.013836, 0.0136479, 0.0134601, 0.0129892, 0.0133882, 0.0131999, 0.0131712, 0.013311, 0.0134528, 0.0118764, 0.0135716, 0.0137042, 0.0132406, 0.0134119, 0.0138453, 0.0126711, 0.0131604, 0.0130319, 0.0134549, 0.0130964, 0.0138034, 0.0125865, 0.0133338, 0.0135372, 0.0138445, 0.0124463, 0.0138648]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0143369, 0.0126182, 0.0137488, 0.0127145, 0.0127655, 0.0130439, 0.0130273, 0.0135837, 0.0136092, 0.0135574, 0.0140265, 0.0133207, 0.0123088, 0.0135311, 0.0129083, 0.0140659, 0.0126894, 0.0134579, 0.0130887, 0.0131441, 0.0133337, 0.013272, 0.0134957, 0.0131398, 0.0136436, 0.0139246, 0.0127126, 0.01329, 0.0128809, 0.0133391, 0.01349, 0.0134505, 0.0125984, 0.0136166, 0.0133356, 0.0135168, 0.0140045, 0.0124453, 0.0138044, 0.0125134, 0.0133287, 0.0131415, 0.0135821, 0.0131164, 0.0131987, 0.0139083, 0.0128363, 0.0129513, 0.013463, 0.0131394, 0.0137484, 0.013533, 0.0132122, 0.0137615, 0.0138193, 0.0128382]
      - id: group-2
        name: group-2
        variant: "hopper, groups of 2"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0136152, 0.0128498, 0.0131148, 0.013018, 0.0132443, 0.0131197, 0.0133109, 0.013431, 0.0131515, 0.0130714, 0.013644, 0.0132563, 0.0127637, 0.012764, 0.0136757, 0.0115156, 0.0130087, 0.0130928, 0.0131149, 0.0138157, 0.0136829, 0.0123501, 0.0133948, 0.0129516, 0.013601, 0.0136926, 0.0124654, 0.0133673, 0.0131027, 0.0133435, 0.0133962, 0.0133967, 0.0136594, 0.0133557, 0.0130461, 0.0130017, 0.013059, 0.0133474, 0.0125796, 0.0136162, 0.0132011, 0.0131028, 0.0134031, 0.0138565, 0.0133186, 0.0132306, 0.0129793, 0.0133895, 0.0126986, 0.0134017, 0.0136209, 0.0133045, 0.013246, 0.013309, 0.0135507, 0.0133775]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.013928, 0.013206, 0.0132104, 0.0126265, 0.0134827, 0.0130156, 0.0128734, 0.0131467, 0.0140183, 0.0137004, 0.0132229, 0.0133571, 0.0121443, 0.0130762, 0.0126436, 0.0139886, 0.0134162, 0.0130577, 0.0136005, 0.0124402, 0.0130689, 0.0129749, 0.0132108, 0.012845, 0.0133447, 0.0136747, 0.0136313, 0.0132956, 0.0128347, 0.0129705, 0.013491, 0.0132315, 0.0123679, 0.0136824, 0.0129593, 0.0141103, 0.0133073, 0.013275, 0.0131705, 0.0127172, 0.0135955, 0.0131509, 0.0134742, 0.0131432, 0.0129782, 0.0136928, 0.0126973, 0.0138447, 0.0133879, 0.0118661, 0.0133654, 0.012842, 0.0137612, 0.0133253, 0.0131845, 0.0128744]
      - id: group-4
        name: group-4
        variant: "hopper, groups of 4"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0131099, 0.0134124, 0.013088, 0.0127608, 0.0132693, 0.0127316, 0.0136, 0.0135965, 0.0128527, 0.0136688, 0.0133662, 0.0127867, 0.0129472, 0.0132401, 0.013228, 0.0129172, 0.013, 0.0129936, 0.0127531, 0.013963, 0.0133427, 0.0125519, 0.0133968, 0.0130888, 0.0130881, 0.013026, 0.0131239, 0.0124913, 0.0132454, 0.0129604, 0.013226, 0.0133961, 0.0133166, 0.0139753, 0.0129807, 0.0131945, 0.0126011, 0.0129964, 0.0131696, 0.0130003, 0.0129271, 0.0141061, 0.0129943, 0.0138086, 0.0128035, 0.0130546, 0.0135578, 0.0134673, 0.0132178, 0.0137615, 0.0127756, 0.0132383, 0.0129189, 0.0132929, 0.012714, 0.0130056]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0135793, 0.0127804, 0.0133702, 0.0131558, 0.0132487, 0.012979, 0.0131314, 0.0132204, 0.0133702, 0.0137053, 0.0136333, 0.0131275, 0.0126052, 0.0129989, 0.0131195, 0.0140801, 0.0130772, 0.0129742, 0.0132879, 0.0133658, 0.0129388, 0.012482, 0.0131388, 0.0130463, 0.0133131, 0.0138638, 0.0130612, 0.0133198, 0.0133413, 0.0132289, 0.0131097, 0.013303, 0.0128498, 0.0134897, 0.0128409, 0.0137512, 0.0138855, 0.0127777, 0.0136166, 0.0128832, 0.0129739, 0.0133313, 0.0128671, 0.0132524, 0.0136225, 0.0133498, 0.0132634, 0.0131428, 0.0133889, 0.0127892, 0.0132924, 0.0131483, 0.0129594, 0.0134193, 0.0130802, 0.0132148]
      - id: group-8
        name: group-8
        variant: "hopper, groups of 8"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0134334, 0.0135688, 0.012602, 0.0135046, 0.013426, 0.0130589, 0.0132604, 0.0130634, 0.0131334, 0.0133433, 0.0133252, 0.0132669, 0.0131108, 0.0127754, 0.0134025, 0.0134196, 0.0132219, 0.01301, 0.0132554, 0.0133466, 0.0126648, 0.0131165, 0.0136183, 0.0135853, 0.0133197, 0.0135979, 0.0126677, 0.0126959, 0.0137194, 0.0128463, 0.0133381, 0.0134392, 0.01293, 0.0133786, 0.0129979, 0.0135234, 0.0132629, 0.0136575, 0.0135387, 0.0130646, 0.0133583, 0.0134018, 0.0133739, 0.0137394, 0.0126001, 0.0133468, 0.0136882, 0.0135541, 0.0131392, 0.0128783, 0.0125953, 0.0136213, 0.0133189, 0.0135616, 0.0125585, 0.0133945]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0135572, 0.0125932, 0.0130314, 0.012903, 0.0135263, 0.0128635, 0.0129997, 0.0140156, 0.0137823, 0.0130487, 0.0138002, 0.0129996, 0.0123452, 0.0130209, 0.0130265, 0.0138448, 0.0127211, 0.0135908, 0.0134573, 0.0134151, 0.0130828, 0.0128124, 0.0132328, 0.0131676, 0.0132498, 0.013854, 0.0130122, 0.0132294, 0.0129987, 0.0129233, 0.0128135, 0.013037, 0.0118303, 0.0136478, 0.0136687, 0.0133262, 0.0140227, 0.0126047, 0.0134285, 0.0124521, 0.0133085, 0.0130272, 0.0136423, 0.013605, 0.013419, 0.0133209, 0.0131634, 0.0131062, 0.0136693, 0.0128707, 0.0130893, 0.0129961, 0.0135279, 0.0132915, 0.013387, 0.0130915]
      - id: group-16
        name: group-16
        variant: "hopper, groups of 16"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0132319, 0.0129897, 0.0130085, 0.0128152, 0.0130977, 0.0136352, 0.013195, 0.0132116, 0.0134743, 0.0128084, 0.0136938, 0.0128541, 0.0130274, 0.0129292, 0.0133879, 0.013466, 0.0134942, 0.0130921, 0.0128581, 0.0128396, 0.0137706, 0.0133266, 0.0138587, 0.0130844, 0.0133871, 0.0133843, 0.0126076, 0.0139682, 0.0131079, 0.0129578, 0.0131946, 0.0130107, 0.0132073, 0.0131952, 0.0130627, 0.0130834, 0.0125425, 0.0133788, 0.0133802, 0.0135484, 0.0135791, 0.0129782, 0.0134452, 0.0129533, 0.0130551, 0.0127064, 0.0134339, 0.0134772, 0.0128115, 0.0124753, 0.0130548, 0.0133831, 0.0134708, 0.0130911, 0.0134671, 0.0137738]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0136962, 0.0134641, 0.0126086, 0.0127827, 0.0133753, 0.0129246, 0.0133818, 0.0138835, 0.0134168, 0.0136234, 0.013088, 0.0133845, 0.0122134, 0.0130611, 0.0127079, 0.0130837, 0.0128289, 0.0132838, 0.0134494, 0.0134755, 0.0134911, 0.0117253, 0.0130553, 0.0135088, 0.0133956, 0.0129916, 0.0131537, 0.0130917, 0.0129371, 0.0130475, 0.012884, 0.0134428, 0.012463, 0.0137162, 0.0130003, 0.013225, 0.0131097, 0.0131242, 0.0128275, 0.0125237, 0.0133799, 0.0134362, 0.013485, 0.0135826, 0.0134738, 0.0139713, 0.0125781, 0.0129398, 0.0129445, 0.0130349, 0.0133943, 0.0130631, 0.0132945, 0.0139651, 0.0133748, 0.0127731]
      - id: group-32
        name: group-32
        variant: "hopper, groups of 32"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130812, 0.0132209, 0.0135065, 0.0132339, 0.0134426, 0.0141637, 0.0142701, 0.0133317, 0.0134993, 0.0137585, 0.0134928, 0.0133188, 0.0132601, 0.0133039, 0.0141, 0.0135792, 0.0132947, 0.0134626, 0.0128104, 0.0133514, 0.0135095, 0.0132232, 0.0139148, 0.013232, 0.0132922, 0.0134215, 0.0130706, 0.0139421, 0.0137426, 0.0129259, 0.0134542, 0.0139084, 0.0134967, 0.013978, 0.0132904, 0.0130792, 0.0131564, 0.0132414, 0.0128115, 0.0134004, 0.0133351, 0.0136246, 0.0136939, 0.0134933, 0.0136524, 0.0132459, 0.0131934, 0.0132481, 0.0134924, 0.0136206, 0.0135282, 0.0137822, 0.0137897, 0.013599, 0.0136001, 0.0138324]
          error: {better: lower, value: 0.34454498158837854}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0144902, 0.0139209, 0.0135292, 0.0129821, 0.0125809, 0.0130146, 0.0131936, 0.0132691, 0.0138978, 0.0141549, 0.013803, 0.0128698, 0.0131599, 0.0133812, 0.0133478, 0.0142823, 0.0137978, 0.0134669, 0.0136991, 0.0135943, 0.0134871, 0.0131316, 0.0134474, 0.0134478, 0.0136955, 0.0135762, 0.0141393, 0.0135628, 0.0132491, 0.0136026, 0.0129442, 0.0136304, 0.0131173, 0.0134528, 0.0131697, 0.0137499, 0.0137971, 0.0141095, 0.0135478, 0.0128671, 0.0135778, 0.0133566, 0.0130992, 0.0140963, 0.0139136, 0.0132363, 0.0132299, 0.0132747, 0.0133169, 0.0130525, 0.0134301, 0.013359, 0.0133569, 0.0142442, 0.0136736, 0.0132862]
digest: "sha256:d153b344d7a37ce31bc008248f60927bb98e62a67721c6e84bf7c88162ef6d73"
