format: 1
id: "2026-12-25-decode-attention-0953e3"
gate: decode-attention
title: Decode attention
question: "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?"
verdict: pass
created: "2026-12-25T08:58:37.202117Z"
findings:
  - text: "At batch 1 × 1,024 keys, `gatebook` runs at 1.35× (1.35–1.35) the speed of `cudnn`, and reads K and V at 816 GB/s, 27.1% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-1024_kv_mb-5/arm/gatebook/time
      - case/batch-1_keys-1024_kv_mb-5/arm/cudnn/time
      - case/batch-1_keys-1024_kv_mb-5/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 8,192 keys, `gatebook` runs at 1.12× (1.12–1.13) the speed of `cudnn`, and reads K and V at 2.13 TB/s, 70.8% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-8192_kv_mb-34/arm/gatebook/time
      - case/batch-1_keys-8192_kv_mb-34/arm/cudnn/time
      - case/batch-1_keys-8192_kv_mb-34/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 131,072 keys, `gatebook` runs at 1.002× (1.000–1.004) the speed of `cudnn`, and reads K and V at 2.99 TB/s, 99.3% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-131072_kv_mb-537/arm/gatebook/time
      - case/batch-1_keys-131072_kv_mb-537/arm/cudnn/time
      - case/batch-1_keys-131072_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 16 × 8,192 keys, `gatebook` runs at 0.987× (0.986–0.988) the speed of `cudnn`, and reads K and V at 3.01 TB/s, 100% of copy bandwidth."
    rests_on:
      - case/batch-16_keys-8192_kv_mb-537/arm/gatebook/time
      - case/batch-16_keys-8192_kv_mb-537/arm/cudnn/time
      - case/batch-16_keys-8192_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 64 × 4,096 keys, `gatebook` runs at 0.994× (0.993–0.995) the speed of `cudnn`, and reads K and V at 3.03 TB/s, 101% of copy bandwidth."
    rests_on:
      - case/batch-64_keys-4096_kv_mb-1074/arm/gatebook/time
      - case/batch-64_keys-4096_kv_mb-1074/arm/cudnn/time
      - case/batch-64_keys-4096_kv_mb-1074/value/bytes_moved
      - ceiling/memory
  - text: "The speedup of gatebook over cudnn is 1.083× (1.082–1.084), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    rests_on: [rule/1]
  - text: "The rate of gatebook against the memory ceiling where kv_mb=537 or 1074 is between 99.3% (99.2–99.5) at batch=1, keys=131072, kv_mb=537 and 101% (101–101) at batch=64, keys=4096, kv_mb=1074. That meets the rule of at least 95%."
    rests_on: [rule/2]
  - text: "The error_over_eager of gatebook is between 0.226× at batch=64, keys=4096, kv_mb=1074 and 0.444× at batch=1, keys=131072, kv_mb=537. That meets the rule of at most 2×."
    rests_on: [rule/3]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 1.05
    across: geomean
  - kind: share
    outcome: pass
    arm: gatebook
    over: memory
    at_least: 0.95
    where:
      kv_mb: [537, 1074]
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error_over_eager
    at_most: 2.0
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
  - reason: "Launch cost on the host: calls are replayed from CUDA graphs."
  - reason: "Batches whose requests differ in length, and paged caches."
provenance:
  gatebook: "0.1.0"
  command: gatebook run decode-attention --device cuda
  options:
    shapes: null
    heads: 32
    kv_heads: 8
    head_dim: 128
    threads: 1
  gate_digest: "sha256:d12a4c98d50aa7afcb291dd6caf3f00d69cc77084751e3a9117f0d0338d92807"
  kernels_digest: "sha256:27323216868ebd2abfc46d703beb3514ae7f135b41f0fde7d72682781dc3622b"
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
  dtype: bfloat16
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [2999820000000.0, 3008420000000.0, 3008690000000.0, 3005860000000.0, 3004250000000.0, 3010040000000.0, 3006670000000.0, 3010040000000.0, 3013420000000.0, 3015320000000.0, 3008830000000.0, 3009910000000.0]
cases:
  - id: batch-1_keys-1024_kv_mb-5
    params: {batch: 1, keys: 1024, kv_mb: 5}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    order: ["1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 510
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.97669e-06, 7.00355e-06, 7.00091e-06, 7.01095e-06, 6.9605e-06, 6.9472e-06, 6.94456e-06, 6.95555e-06, 6.9504e-06, 6.95893e-06, 6.91533e-06, 6.92951e-06, 6.93816e-06, 6.92003e-06, 6.88985e-06, 6.91696e-06, 6.90717e-06, 6.93252e-06, 6.89192e-06, 6.89079e-06, 6.91991e-06, 6.9253e-06, 6.91551e-06, 6.90792e-06, 6.92706e-06, 6.8923e-06, 6.91144e-06, 6.91965e-06, 6.91871e-06, 6.92355e-06, 6.93145e-06, 6.90993e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: flash
        name: flash
        calls: 408
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.91082e-06, 9.87522e-06, 9.87796e-06, 9.9149e-06, 9.81302e-06, 9.81137e-06, 9.79992e-06, 9.91592e-06, 9.81074e-06, 9.92165e-06, 9.8058e-06, 9.87992e-06, 9.60831e-06, 9.82839e-06, 9.60847e-06, 9.8411e-06, 9.7749e-06, 9.86784e-06, 9.77208e-06, 9.8349e-06, 9.86188e-06, 9.7771e-06, 9.86753e-06, 9.82761e-06, 9.86847e-06, 9.60792e-06, 9.87302e-06, 9.87726e-06, 9.81278e-06, 9.86667e-06, 9.75835e-06, 9.86024e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 306
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.31616e-05, 1.3127e-05, 1.31529e-05, 1.31517e-05, 1.30376e-05, 1.30632e-05, 1.3022e-05, 1.30606e-05, 1.30131e-05, 1.30228e-05, 1.29648e-05, 1.30182e-05, 1.29718e-05, 1.29546e-05, 1.30018e-05, 1.29463e-05, 1.30097e-05, 1.30112e-05, 1.29541e-05, 1.29638e-05, 1.29828e-05, 1.30263e-05, 1.30202e-05, 1.30143e-05, 1.29396e-05, 1.2972e-05, 1.30344e-05, 1.30158e-05, 1.30108e-05, 1.29643e-05, 1.29491e-05, 1.30154e-05]
          error: {better: lower, value: 0.0059661215556246336}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 714
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.18158e-06, 5.18288e-06, 5.18015e-06, 5.1784e-06, 5.1585e-06, 5.15684e-06, 5.15971e-06, 5.15774e-06, 5.15948e-06, 5.16128e-06, 5.14187e-06, 5.14106e-06, 5.14398e-06, 5.14375e-06, 5.14223e-06, 5.14062e-06, 5.14456e-06, 5.14169e-06, 5.14272e-06, 5.14353e-06, 5.14263e-06, 5.14142e-06, 5.14111e-06, 5.13976e-06, 5.14187e-06, 5.1386e-06, 5.13855e-06, 5.14124e-06, 5.14111e-06, 5.14183e-06, 5.14026e-06, 5.13833e-06]
          error_over_eager: {unit: "×", better: lower, value: 0.4239927359575704}
          error: {better: lower, value: 0.0030748999485754455}
  - id: batch-1_keys-8192_kv_mb-34
    params: {batch: 1, keys: 8192, kv_mb: 34}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 240
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.77135e-05, 1.78264e-05, 1.78023e-05, 1.77204e-05, 1.76761e-05, 1.76759e-05, 1.78667e-05, 1.76677e-05, 1.77623e-05, 1.78045e-05, 1.76188e-05, 1.77537e-05, 1.77611e-05, 1.77527e-05, 1.76861e-05, 1.76637e-05, 1.77412e-05, 1.76624e-05, 1.76791e-05, 1.76177e-05, 1.77303e-05, 1.77353e-05, 1.76012e-05, 1.78792e-05, 1.75992e-05, 1.77363e-05, 1.76648e-05, 1.75757e-05, 1.76941e-05, 1.76991e-05, 1.76813e-05, 1.77379e-05]
          error: {better: lower, value: 0.002196756648137238}
      - id: flash
        name: flash
        calls: 160
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.47654e-05, 2.48336e-05, 2.47988e-05, 2.44298e-05, 2.46942e-05, 2.44354e-05, 2.46114e-05, 2.48094e-05, 2.48426e-05, 2.48442e-05, 2.46946e-05, 2.47656e-05, 2.48572e-05, 2.4876e-05, 2.47398e-05, 2.4683e-05, 2.45072e-05, 2.48712e-05, 2.48472e-05, 2.46816e-05, 2.48598e-05, 2.48528e-05, 2.4608e-05, 2.47112e-05, 2.47538e-05, 2.46072e-05, 2.48606e-05, 2.47012e-05, 2.4607e-05, 2.45946e-05, 2.45392e-05, 2.4572e-05]
          error: {better: lower, value: 0.002196756648137238}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 144
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.71142e-05, 2.71193e-05, 2.7106e-05, 2.7082e-05, 2.70698e-05, 2.70558e-05, 2.7044e-05, 2.70442e-05, 2.70558e-05, 2.70453e-05, 2.70551e-05, 2.706e-05, 2.70551e-05, 2.70662e-05, 2.70318e-05, 2.7046e-05, 2.70816e-05, 2.70371e-05, 2.70573e-05, 2.7074e-05, 2.7046e-05, 2.70827e-05, 2.70442e-05, 2.70318e-05, 2.70536e-05, 2.7032e-05, 2.70616e-05, 2.70553e-05, 2.70802e-05, 2.70671e-05, 2.70842e-05, 2.70538e-05]
          error: {better: lower, value: 0.006249385175018859}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 240
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.57776e-05, 1.58092e-05, 1.57939e-05, 1.57523e-05, 1.57233e-05, 1.57803e-05, 1.57123e-05, 1.57356e-05, 1.57381e-05, 1.57753e-05, 1.57297e-05, 1.57345e-05, 1.57264e-05, 1.57711e-05, 1.57459e-05, 1.57768e-05, 1.57167e-05, 1.57508e-05, 1.57823e-05, 1.57573e-05, 1.57672e-05, 1.57337e-05, 1.57449e-05, 1.57409e-05, 1.57401e-05, 1.57456e-05, 1.57349e-05, 1.57008e-05, 1.57132e-05, 1.57349e-05, 1.5758e-05, 1.57176e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.3135764661615218}
          error: {better: lower, value: 0.002196756648137238}
  - id: batch-1_keys-131072_kv_mb-537
    params: {batch: 1, keys: 131072, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000180595, 0.000179787, 0.000180525, 0.000180363, 0.000179669, 0.000179456, 0.000179824, 0.000179691, 0.000179637, 0.000179825, 0.000179833, 0.000179773, 0.000179523, 0.000180021, 0.00017996, 0.000179992, 0.000179937, 0.00017996, 0.000180439, 0.000180204, 0.000179929, 0.000180063, 0.000179837, 0.000180196, 0.000179797, 0.000179932, 0.000179696, 0.000179751, 0.000179907, 0.000179464, 0.0001804, 0.000180092]
          error: {better: lower, value: 0.0031274482576694003}
      - id: flash
        name: flash
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000193299, 0.000191818, 0.000192824, 0.000190794, 0.000192341, 0.000193091, 0.000191531, 0.00019159, 0.000192371, 0.000192085, 0.000192627, 0.000192011, 0.0001924, 0.000191426, 0.000193165, 0.000191862, 0.000191613, 0.000192416, 0.000192227, 0.000192581, 0.000193237, 0.00019192, 0.000191606, 0.000191517, 0.000192341, 0.000191666, 0.000193032, 0.000191483, 0.000192376, 0.000192819, 0.000192674, 0.000191603]
          error: {better: lower, value: 0.0030326466925815008}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000303611, 0.000304344, 0.000303957, 0.000303512, 0.000302621, 0.000302659, 0.000302835, 0.000302109, 0.000301819, 0.000302085, 0.000302989, 0.000302939, 0.0003024, 0.000303803, 0.000303563, 0.000303763, 0.000303832, 0.00030368, 0.000304408, 0.000303664, 0.000303707, 0.000304339, 0.000303867, 0.000304096, 0.000303888, 0.000302555, 0.000303451, 0.000303037, 0.000303037, 0.000302544, 0.000303715, 0.000303853]
          error: {better: lower, value: 0.006695164739536232}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00017964, 0.00017958, 0.000179537, 0.000179623, 0.000179903, 0.00017966, 0.000178812, 0.000179692, 0.000179587, 0.000178961, 0.000179776, 0.000179728, 0.000179355, 0.000180236, 0.000179625, 0.000179997, 0.000179035, 0.000179824, 0.000179747, 0.000179651, 0.000179559, 0.000179648, 0.000179176, 0.000179704, 0.000179741, 0.000179953, 0.000178892, 0.000178811, 0.000179584, 0.000179047, 0.000179635, 0.000179863]
          error_over_eager: {unit: "×", better: lower, value: 0.4442445899164566}
          error: {better: lower, value: 0.0031872580810511884}
  - id: batch-16_keys-8192_kv_mb-537
    params: {batch: 16, keys: 8192, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000176093, 0.000175747, 0.000176047, 0.000175829, 0.000175884, 0.000176172, 0.000175905, 0.000175989, 0.000176153, 0.000175712, 0.000175885, 0.000175973, 0.000175897, 0.000175997, 0.000175941, 0.000175839, 0.000175985, 0.000176164, 0.000175689, 0.000176049, 0.000175993, 0.000175923, 0.000175948, 0.000175869, 0.000175724, 0.000175851, 0.000175923, 0.000176096]
          error: {better: lower, value: 0.003416206649290236}
      - id: flash
        name: flash
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00018168, 0.000181968, 0.000181743, 0.000181491, 0.000181701, 0.000181887, 0.000181604, 0.000182248, 0.000181597, 0.000181547, 0.000181584, 0.000181781, 0.000182025, 0.000181661, 0.000181896, 0.000182173, 0.000181692, 0.000181995, 0.000181464, 0.00018182, 0.000181657, 0.000181824, 0.000181829, 0.000181407, 0.000181789, 0.000182125, 0.000181788, 0.00018162]
          error: {better: lower, value: 0.003390354374063779}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000217221, 0.000217078, 0.000217475, 0.000217437, 0.000217131, 0.000216992, 0.000217022, 0.000217272, 0.000217283, 0.000217205, 0.000217114, 0.000217173, 0.000217078, 0.000217096, 0.000217274, 0.000217213, 0.000217046, 0.00021728, 0.000217461, 0.000217136, 0.000217536, 0.000216994, 0.00021723, 0.000217506, 0.000217077, 0.000217302, 0.00021719, 0.000217182]
          error: {better: lower, value: 0.00580337915614152}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000178357, 0.000178152, 0.000178215, 0.000178675, 0.000178636, 0.00017834, 0.000177876, 0.000178388, 0.000178556, 0.000177892, 0.000177836, 0.000178684, 0.000178115, 0.000178472, 0.000178221, 0.000178157, 0.000178108, 0.000177955, 0.000178084, 0.000178305, 0.000178071, 0.000178037, 0.000178599, 0.000178403, 0.000178296, 0.000178621, 0.00017882, 0.000177747]
          error_over_eager: {unit: "×", better: lower, value: 0.28446646327795616}
          error: {better: lower, value: 0.003416206649290236}
  - id: batch-64_keys-4096_kv_mb-1074
    params: {batch: 64, keys: 4096, kv_mb: 1074}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 1073741824}
    ceilings: {bandwidth: memory}
    order: ["2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000351869, 0.000352243, 0.000351656, 0.000351816, 0.000352043, 0.000351923, 0.000351805, 0.000351773, 0.000352355, 0.00035212, 0.000351736, 0.000352072, 0.000351968, 0.000351928, 0.000351504, 0.000352115, 0.000351669, 0.000352208, 0.000351789, 0.000351819, 0.0003522, 0.000351787, 0.000351688, 0.000351552, 0.000351712, 0.000352384, 0.000351816, 0.000351832, 0.000351875, 0.000351064, 0.000351973, 0.000351987]
          error: {better: lower, value: 0.002824171939273766}
      - id: flash
        name: flash
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000399734, 0.000400902, 0.000399677, 0.000400403, 0.000400371, 0.000399949, 0.000399018, 0.000398941, 0.000398749, 0.0003984, 0.000398374, 0.000398237, 0.000399792, 0.000400502, 0.000399408, 0.00040023, 0.000399501, 0.000399325, 0.000398579, 0.000398147, 0.00039953, 0.000399171, 0.000398589, 0.000400682, 0.000400579, 0.00039977, 0.000399146, 0.000399261, 0.000400035, 0.000399088, 0.000398989, 0.000399507]
          error: {better: lower, value: 0.002853732094878907}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000413171, 0.000413114, 0.000413405, 0.000413808, 0.000412883, 0.000413379, 0.000413152, 0.000413613, 0.000413379, 0.000413616, 0.000413302, 0.000413434, 0.00041425, 0.000412979, 0.000414051, 0.000413728, 0.000413395, 0.000413526, 0.00041345, 0.000413654, 0.000413235, 0.000413728, 0.000413222, 0.000413066, 0.00041352, 0.000413558, 0.000414029, 0.000413229, 0.000413638, 0.000413626, 0.000413366, 0.000413517]
          error: {better: lower, value: 0.01125002776329179}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000354627, 0.000354056, 0.000354475, 0.000353653, 0.000353696, 0.00035348, 0.000353784, 0.000354512, 0.000353952, 0.000354405, 0.000353704, 0.000353859, 0.0003536, 0.000354155, 0.000353827, 0.000353427, 0.000354037, 0.000353899, 0.000353888, 0.000354149, 0.000354397, 0.000353765, 0.000353472, 0.000354061, 0.000354277, 0.000354573, 0.000354341, 0.000353907, 0.000354035, 0.000353723, 0.000354123, 0.000353888]
          error_over_eager: {unit: "×", better: lower, value: 0.2263294444472843}
          error: {better: lower, value: 0.002934837744708252}
digest: "sha256:36d885d39e885ca42499df8427b8663f784c612b47fa009e893d42b89b1d2fb2"
