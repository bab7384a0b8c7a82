format: 2
id: "2026-12-25-decode-attention-c238a4"
gate: decode-attention
title: Decode attention
question: "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?"
verdict: pass
method: 2
created: "2026-12-25T17:32:13.281045Z"
findings:
  - text: "At batch 1 × 1,024 keys, `gatebook` runs at 1.31× (1.31–1.32) the speed of `cudnn`, and reads K and V at 803 GB/s, 26.5% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-1024_kv_mb-5/arm/gatebook/time
      - case/batch-1_keys-1024_kv_mb-5/arm/cudnn/time
      - case/batch-1_keys-1024_kv_mb-5/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 8,192 keys, `gatebook` runs at 1.11× (1.10–1.11) the speed of `cudnn`, and reads K and V at 2.14 TB/s, 70.9% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-8192_kv_mb-34/arm/gatebook/time
      - case/batch-1_keys-8192_kv_mb-34/arm/cudnn/time
      - case/batch-1_keys-8192_kv_mb-34/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 131,072 keys, `gatebook` runs at 1.002× (1.002–1.003) the speed of `cudnn`, and reads K and V at 3.06 TB/s, 101% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-131072_kv_mb-537/arm/gatebook/time
      - case/batch-1_keys-131072_kv_mb-537/arm/cudnn/time
      - case/batch-1_keys-131072_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 16 × 8,192 keys, `gatebook` runs at 0.983× (0.982–0.984) the speed of `cudnn`, and reads K and V at 3.07 TB/s, 101% of copy bandwidth."
    rests_on:
      - case/batch-16_keys-8192_kv_mb-537/arm/gatebook/time
      - case/batch-16_keys-8192_kv_mb-537/arm/cudnn/time
      - case/batch-16_keys-8192_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 64 × 4,096 keys, `gatebook` runs at 0.992× (0.992–0.993) the speed of `cudnn`, and reads K and V at 3.12 TB/s, 103% of copy bandwidth."
    rests_on:
      - case/batch-64_keys-4096_kv_mb-1074/arm/gatebook/time
      - case/batch-64_keys-4096_kv_mb-1074/arm/cudnn/time
      - case/batch-64_keys-4096_kv_mb-1074/value/bytes_moved
      - ceiling/memory
  - text: "Against cuDNN: 1.073× (1.072–1.073), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/1]
  - text: "Large caches, share of the bandwidth: 101.2% (101.1–101.4) at worst, at batch=1, keys=131072, kv_mb=537. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/2]
  - text: "Error, against eager PyTorch's: 0.444× at worst, at batch=1, keys=131072, kv_mb=537. That meets the rule of at most 2×."
    origin: rule
    rests_on: [rule/3]
  - text: "Against FlashAttention 4: 2.527× (2.526–2.528), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/4]
rules:
  - kind: speedup
    outcome: pass
    label: Against cuDNN
    arm: gatebook
    over: cudnn
    at_least: 1.05
    across: geomean
  - kind: share
    outcome: pass
    label: "Large caches, share of the bandwidth"
    arm: gatebook
    over: memory
    at_least: 0.95
    where:
      kv_mb: [537, 1074]
  - kind: bound
    outcome: pass
    label: "Error, against eager PyTorch's"
    arm: gatebook
    metric: error_over_eager
    at_most: 2.0
  - kind: speedup
    outcome: pass
    label: Against FlashAttention 4
    arm: gatebook
    over: fa4
    at_least: 1.05
    across: geomean
checks:
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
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
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "Launch cost on the host: calls are replayed from CUDA graphs."
  - reason: "Batches whose requests differ in length, and paged caches."
revision:
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run decode-attention --device cuda
  target: decode-attention
  options:
    shapes: null
    heads: 32
    kv_heads: 8
    head_dim: 128
    threads: 1
  gate_digest: "sha256:ce48b9039f505406c5a004bca685cc1f99c33256d13406191c3a0e261df20850"
  kernels_digest: "sha256:4cd597f743be6c9d504ef67b64cf25665e9711936d7bd9455f650d3f859c26d7"
  code_digest: "sha256:276d981c3d59ef767a13bdb8df50d00b6d0b16af940adedf6e8966ad122e7e66"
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
  dtype: bfloat16
  flash_attn_4: "4.0.0b36"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [3022110000000.0, 3021420000000.0, 3024560000000.0, 3023060000000.0, 3026190000000.0, 3028380000000.0, 3022650000000.0, 3023740000000.0, 3030700000000.0, 3028510000000.0, 3031390000000.0, 3028110000000.0]
cases:
  - id: batch-1_keys-1024_kv_mb-5
    params: {batch: 1, keys: 1024, kv_mb: 5}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    order: ["3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 612
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.93548e-06, 6.94552e-06, 6.93082e-06, 6.93773e-06, 6.92716e-06, 6.86092e-06, 6.87116e-06, 6.87446e-06, 6.87744e-06, 6.84314e-06, 6.86426e-06, 6.88847e-06, 6.83864e-06, 6.87639e-06, 6.88136e-06, 6.86369e-06, 6.85987e-06, 6.86452e-06, 6.86437e-06, 6.88199e-06, 6.84408e-06, 6.84852e-06, 6.86803e-06, 6.86782e-06, 6.8824e-06, 6.88309e-06, 6.86907e-06, 6.86567e-06, 6.86865e-06, 6.85945e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: flash
        name: flash
        calls: 408
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.79725e-06, 9.80431e-06, 9.8e-06, 9.80792e-06, 9.88675e-06, 9.81231e-06, 9.64541e-06, 9.71608e-06, 9.81671e-06, 9.75663e-06, 9.71984e-06, 9.64471e-06, 9.70973e-06, 9.80165e-06, 9.81757e-06, 9.71435e-06, 9.82196e-06, 9.70078e-06, 9.80573e-06, 9.80557e-06, 9.82925e-06, 9.81702e-06, 9.81035e-06, 9.79882e-06, 9.81067e-06, 9.728e-06, 9.71788e-06, 9.82416e-06, 9.77137e-06, 9.72627e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: fa4
        name: fa4
        calls: 306
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.39649e-05, 1.38486e-05, 1.38528e-05, 1.38465e-05, 1.3845e-05, 1.37537e-05, 1.36738e-05, 1.36719e-05, 1.36617e-05, 1.36691e-05, 1.36681e-05, 1.36724e-05, 1.367e-05, 1.36659e-05, 1.36806e-05, 1.36682e-05, 1.36676e-05, 1.36628e-05, 1.36655e-05, 1.3663e-05, 1.36522e-05, 1.36687e-05, 1.36782e-05, 1.3662e-05, 1.36783e-05, 1.36624e-05, 1.36612e-05, 1.36661e-05, 1.36578e-05, 1.36681e-05]
          error: {better: lower, value: 0.003287878239590833}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 306
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.30685e-05, 1.30331e-05, 1.29902e-05, 1.30295e-05, 1.30335e-05, 1.29181e-05, 1.28827e-05, 1.2928e-05, 1.29355e-05, 1.28714e-05, 1.28945e-05, 1.28732e-05, 1.29256e-05, 1.2919e-05, 1.29192e-05, 1.2881e-05, 1.28878e-05, 1.28648e-05, 1.28899e-05, 1.28853e-05, 1.29315e-05, 1.29248e-05, 1.29192e-05, 1.2901e-05, 1.29237e-05, 1.29473e-05, 1.28945e-05, 1.28836e-05, 1.29206e-05, 1.28682e-05]
          error: {better: lower, value: 0.0059661215556246336}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 714
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.27745e-06, 5.25938e-06, 5.25678e-06, 5.25974e-06, 5.25804e-06, 5.22201e-06, 5.22452e-06, 5.22245e-06, 5.22232e-06, 5.2246e-06, 5.22268e-06, 5.22425e-06, 5.22743e-06, 5.22393e-06, 5.2255e-06, 5.22259e-06, 5.22649e-06, 5.2246e-06, 5.22532e-06, 5.22053e-06, 5.22169e-06, 5.22671e-06, 5.22474e-06, 5.22102e-06, 5.22474e-06, 5.22035e-06, 5.22487e-06, 5.22245e-06, 5.22227e-06, 5.22501e-06]
          error_over_eager: {unit: "×", better: lower, value: 0.4239927359575704}
          error: {better: lower, value: 0.0030748999485754455}
  - id: batch-1_keys-8192_kv_mb-34
    params: {batch: 1, keys: 8192, kv_mb: 34}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    order: ["4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 240
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.73712e-05, 1.72297e-05, 1.72585e-05, 1.73559e-05, 1.72812e-05, 1.73432e-05, 1.72479e-05, 1.74477e-05, 1.72803e-05, 1.73575e-05, 1.71343e-05, 1.73472e-05, 1.72836e-05, 1.72303e-05, 1.73843e-05, 1.72721e-05, 1.72296e-05, 1.72588e-05, 1.73792e-05, 1.73693e-05, 1.74452e-05, 1.72744e-05, 1.72848e-05, 1.72592e-05, 1.73583e-05, 1.72285e-05, 1.72935e-05, 1.71365e-05, 1.72711e-05, 1.7184e-05]
          error: {better: lower, value: 0.002196756648137238}
      - id: flash
        name: flash
        calls: 160
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.45096e-05, 2.45608e-05, 2.47774e-05, 2.44044e-05, 2.46546e-05, 2.46436e-05, 2.47796e-05, 2.45948e-05, 2.43788e-05, 2.47866e-05, 2.46352e-05, 2.45178e-05, 2.47434e-05, 2.46632e-05, 2.45714e-05, 2.45474e-05, 2.48026e-05, 2.44124e-05, 2.44084e-05, 2.46092e-05, 2.45186e-05, 2.45176e-05, 2.44308e-05, 2.44226e-05, 2.45824e-05, 2.4413e-05, 2.43892e-05, 2.45946e-05, 2.43948e-05, 2.45548e-05]
          error: {better: lower, value: 0.002196756648137238}
      - id: fa4
        name: fa4
        calls: 48
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.35787e-05, 8.35693e-05, 8.35613e-05, 8.35927e-05, 8.35913e-05, 8.35873e-05, 8.35887e-05, 8.3582e-05, 8.36013e-05, 8.35873e-05, 8.35553e-05, 8.3584e-05, 8.36e-05, 8.3562e-05, 8.3582e-05, 8.358e-05, 8.3562e-05, 8.3552e-05, 8.35467e-05, 8.35967e-05, 8.35813e-05, 8.35647e-05, 8.36187e-05, 8.3594e-05, 8.35947e-05, 8.3558e-05, 8.3586e-05, 8.35913e-05, 8.3568e-05, 8.35687e-05]
          error: {better: lower, value: 0.002276386255162362}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 144
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.71864e-05, 2.70558e-05, 2.70093e-05, 2.7044e-05, 2.69971e-05, 2.69982e-05, 2.69867e-05, 2.69969e-05, 2.69831e-05, 2.69893e-05, 2.69827e-05, 2.70202e-05, 2.69833e-05, 2.69976e-05, 2.70538e-05, 2.70604e-05, 2.69962e-05, 2.70513e-05, 2.69924e-05, 2.70189e-05, 2.69978e-05, 2.69838e-05, 2.69669e-05, 2.70093e-05, 2.69831e-05, 2.69758e-05, 2.69938e-05, 2.69944e-05, 2.70487e-05, 2.69836e-05]
          error: {better: lower, value: 0.006249385175018859}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 240
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.57396e-05, 1.56692e-05, 1.56101e-05, 1.56472e-05, 1.56051e-05, 1.56591e-05, 1.563e-05, 1.56583e-05, 1.56339e-05, 1.56148e-05, 1.56708e-05, 1.56293e-05, 1.56196e-05, 1.57012e-05, 1.56568e-05, 1.5636e-05, 1.56189e-05, 1.56525e-05, 1.56503e-05, 1.56131e-05, 1.56328e-05, 1.5682e-05, 1.56416e-05, 1.56669e-05, 1.56729e-05, 1.56651e-05, 1.56288e-05, 1.56177e-05, 1.56669e-05, 1.56333e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.3135764661615218}
          error: {better: lower, value: 0.002196756648137238}
  - id: batch-1_keys-131072_kv_mb-537
    params: {batch: 1, keys: 131072, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000175571, 0.000175903, 0.000175359, 0.000175655, 0.000175316, 0.000175281, 0.000175769, 0.000175537, 0.000175549, 0.000175685, 0.000175576, 0.000175828, 0.000175821, 0.000175803, 0.000175765, 0.000175853, 0.000175432, 0.000175961, 0.000175723, 0.000175705, 0.000175355, 0.000175607, 0.000175493, 0.00017558, 0.000175809, 0.000175599, 0.000175616, 0.000175691, 0.000176089, 0.00017596]
          error: {better: lower, value: 0.0031274482576694003}
      - id: flash
        name: flash
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000186588, 0.000185895, 0.000185699, 0.000186355, 0.000186983, 0.000185848, 0.000186025, 0.000186801, 0.000187132, 0.000186439, 0.000186551, 0.000187315, 0.000186993, 0.000187091, 0.000187275, 0.000186508, 0.000186971, 0.000186085, 0.000186467, 0.000186263, 0.000185832, 0.000187239, 0.000186849, 0.0001865, 0.000186032, 0.000185884, 0.000187105, 0.000186003, 0.000187201, 0.000187185]
          error: {better: lower, value: 0.0030326466925815008}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00131765, 0.00131776, 0.00129612, 0.00129599, 0.00129559, 0.00129508, 0.00132065, 0.0013207, 0.00132023, 0.00132101, 0.00132108, 0.00132086, 0.0013217, 0.00132046, 0.00131843, 0.00131718, 0.00131715, 0.00131705, 0.00131646, 0.00132092, 0.00132102, 0.00132102, 0.00132059, 0.00131749, 0.00131622, 0.00131641, 0.00131732, 0.00132066, 0.00132083, 0.00132079]
          error: {better: lower, value: 0.003708016403954555}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000300072, 0.000299821, 0.000299131, 0.000299184, 0.000298963, 0.000298797, 0.000298931, 0.000300381, 0.000299789, 0.000299635, 0.000299997, 0.000300824, 0.000299973, 0.000300144, 0.000300152, 0.000299949, 0.000299832, 0.000300491, 0.000300197, 0.000300541, 0.000300264, 0.000300056, 0.000299976, 0.000299728, 0.000299952, 0.000300259, 0.000299773, 0.000300187, 0.000299909, 0.000300032]
          error: {better: lower, value: 0.006695164739536232}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000175256, 0.000175349, 0.000175044, 0.000175025, 0.00017534, 0.000175512, 0.000175187, 0.000175216, 0.000175631, 0.000175465, 0.00017548, 0.000175689, 0.000175355, 0.000175023, 0.000175363, 0.000175412, 0.000175016, 0.000175468, 0.000174976, 0.00017526, 0.00017546, 0.000175249, 0.000175285, 0.000175335, 0.000174737, 0.000175012, 0.000175167, 0.000175096, 0.00017502, 0.000175403]
          error_over_eager: {unit: "×", better: lower, value: 0.4442445899164566}
          error: {better: lower, value: 0.0031872580810511884}
  - id: batch-16_keys-8192_kv_mb-537
    params: {batch: 16, keys: 8192, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000172117, 0.000172267, 0.000172164, 0.000172116, 0.000172493, 0.000172165, 0.000172216, 0.00017214, 0.000172137, 0.000171984, 0.000172028, 0.000171996, 0.000171997, 0.000172171, 0.000172121, 0.000172169, 0.0001722, 0.000172057, 0.000172243, 0.000172013, 0.000171997, 0.000172219, 0.000172035, 0.000172235, 0.000172081, 0.000172057, 0.000172356, 0.000172172, 0.000171955, 0.000172232]
          error: {better: lower, value: 0.003416206649290236}
      - id: flash
        name: flash
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000178023, 0.000177933, 0.000177957, 0.000178352, 0.000178169, 0.000177936, 0.000178116, 0.000178001, 0.000178563, 0.000178276, 0.000177905, 0.000177737, 0.000178019, 0.000178059, 0.000178141, 0.000177908, 0.000177724, 0.000177975, 0.000178009, 0.000178212, 0.00017812, 0.000178276, 0.000178389, 0.000177815, 0.000177948, 0.000178029, 0.000178, 0.000177904, 0.000177967, 0.000178115]
          error: {better: lower, value: 0.003390354374063779}
      - id: fa4
        name: fa4
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000172515, 0.000172204, 0.000172337, 0.000172592, 0.000172501, 0.000172345, 0.000172285, 0.000172563, 0.000172213, 0.000172457, 0.000172336, 0.000172359, 0.000172647, 0.000172261, 0.000172535, 0.000172452, 0.000172291, 0.000172349, 0.000172341, 0.000172648, 0.000172257, 0.000172352, 0.000172544, 0.000172655, 0.00017258, 0.000172288, 0.000172363, 0.000172263, 0.000172476, 0.000172715]
          error: {better: lower, value: 0.003390354374063779}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000209378, 0.000209147, 0.00020933, 0.00020907, 0.000209118, 0.000209365, 0.000209365, 0.000209357, 0.000209378, 0.000209192, 0.000209163, 0.00020925, 0.000209259, 0.000209304, 0.000209416, 0.000209362, 0.00020911, 0.000209058, 0.000209107, 0.000209328, 0.000209179, 0.000209181, 0.000209259, 0.000209154, 0.000209379, 0.000209141, 0.000209331, 0.000209286, 0.00020913, 0.000209506]
          error: {better: lower, value: 0.00580337915614152}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000175788, 0.000174923, 0.000174827, 0.000175224, 0.000174964, 0.000175245, 0.000174747, 0.000174917, 0.000175329, 0.000174971, 0.00017546, 0.000175555, 0.000175037, 0.000174969, 0.000174804, 0.000174943, 0.000175453, 0.000175137, 0.000175255, 0.000175075, 0.000174633, 0.000175281, 0.000174696, 0.000175225, 0.000175296, 0.000175509, 0.000174951, 0.000175219, 0.000175681, 0.000175065]
          error_over_eager: {unit: "×", better: lower, value: 0.28446646327795616}
          error: {better: lower, value: 0.003416206649290236}
  - id: batch-64_keys-4096_kv_mb-1074
    params: {batch: 64, keys: 4096, kv_mb: 1074}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 1073741824}
    ceilings: {bandwidth: memory}
    order: ["3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000341888, 0.00034192, 0.0003414, 0.000342155, 0.00034188, 0.000341755, 0.000341403, 0.000342056, 0.000342301, 0.000341784, 0.00034136, 0.000341579, 0.000342163, 0.000342483, 0.000341923, 0.000341973, 0.000341867, 0.000341901, 0.000342421, 0.000342211, 0.00034204, 0.000342125, 0.000341805, 0.000342411, 0.000342171, 0.000342168, 0.000341979, 0.000342341, 0.000341869, 0.000341947]
          error: {better: lower, value: 0.002824171939273766}
      - id: flash
        name: flash
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00039584, 0.00039632, 0.000397053, 0.000396048, 0.000396496, 0.000394256, 0.000394256, 0.000395206, 0.000394147, 0.000395568, 0.000395462, 0.00039583, 0.000395491, 0.000395613, 0.000393779, 0.000394083, 0.000394246, 0.000394317, 0.000394045, 0.000396074, 0.000396064, 0.000396986, 0.000395939, 0.000395635, 0.000396093, 0.000396605, 0.000396454, 0.000394301, 0.00039583, 0.000394822]
          error: {better: lower, value: 0.002853732094878907}
      - id: fa4
        name: fa4
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000342909, 0.000342581, 0.00034312, 0.000342189, 0.000342965, 0.000342171, 0.000342683, 0.000342576, 0.000343024, 0.000342581, 0.000343389, 0.000342632, 0.000342936, 0.000342651, 0.000342816, 0.000342869, 0.000343088, 0.000342672, 0.000343013, 0.000342901, 0.000342691, 0.000342352, 0.000342669, 0.000342605, 0.000342771, 0.000342635, 0.00034284, 0.000342632, 0.000342749, 0.000342859]
          error: {better: lower, value: 0.002853732094878907}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00040384, 0.00040264, 0.000403744, 0.000403402, 0.00040297, 0.000403891, 0.00040392, 0.000403648, 0.00040376, 0.000403165, 0.000403862, 0.000402963, 0.000403814, 0.000403805, 0.000403894, 0.000403094, 0.000402787, 0.000403805, 0.000403782, 0.000403638, 0.000404166, 0.00040384, 0.000403984, 0.000403968, 0.000402758, 0.000404422, 0.000404179, 0.000403859, 0.000402422, 0.000403702]
          error: {better: lower, value: 0.01125002776329179}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000344917, 0.000344995, 0.000344531, 0.000344504, 0.000344661, 0.000344192, 0.000344741, 0.000344661, 0.000344669, 0.000344824, 0.000344707, 0.000344472, 0.000344885, 0.000344573, 0.000344616, 0.000344608, 0.000344923, 0.000344477, 0.000344501, 0.000344576, 0.000344363, 0.000345035, 0.000344757, 0.000344451, 0.000344699, 0.000344344, 0.000344587, 0.000344221, 0.000344661, 0.000344685]
          error_over_eager: {unit: "×", better: lower, value: 0.2263294444472843}
          error: {better: lower, value: 0.002934837744708252}
digest: "sha256:df397aff8c08e8861874fa4547634649f1bf30424e045861db921a87f0af863c"
