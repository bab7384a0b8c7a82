format: 3
id: "2026-12-31-decode-attention-2190f8"
gate: decode-attention
title: Decode attention
question: "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?"
verdict: pass
method: 3
created: "2026-12-31T15:09:25.538840Z"
findings:
  - text: "At batch 1 × 1,024 keys, `gatebook` runs at 1.38× (1.38–1.39) the speed of `cudnn`, and reads K and V at 858 GB/s, 20.3% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-1024_kv_mb-5/arm/gatebook/time
      - case/batch-1_keys-1024_kv_mb-5/arm/cudnn/time
      - case/batch-1_keys-1024_kv_mb-5/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 8,192 keys, `gatebook` runs at 1.134× (1.131–1.135) the speed of `cudnn`, and reads K and V at 2.63 TB/s, 62.2% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-8192_kv_mb-34/arm/gatebook/time
      - case/batch-1_keys-8192_kv_mb-34/arm/cudnn/time
      - case/batch-1_keys-8192_kv_mb-34/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 131,072 keys, `gatebook` runs at 1.009× (1.008–1.010) the speed of `cudnn`, and reads K and V at 4.38 TB/s, 103% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-131072_kv_mb-537/arm/gatebook/time
      - case/batch-1_keys-131072_kv_mb-537/arm/cudnn/time
      - case/batch-1_keys-131072_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 16 × 8,192 keys, `gatebook` runs at 1.005× (1.004–1.005) the speed of `cudnn`, and reads K and V at 4.44 TB/s, 105% of copy bandwidth."
    rests_on:
      - case/batch-16_keys-8192_kv_mb-537/arm/gatebook/time
      - case/batch-16_keys-8192_kv_mb-537/arm/cudnn/time
      - case/batch-16_keys-8192_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 64 × 4,096 keys, `gatebook` runs at 0.997× (0.996–0.998) the speed of `cudnn`, and reads K and V at 4.48 TB/s, 106% of copy bandwidth."
    rests_on:
      - case/batch-64_keys-4096_kv_mb-1074/arm/gatebook/time
      - case/batch-64_keys-4096_kv_mb-1074/arm/cudnn/time
      - case/batch-64_keys-4096_kv_mb-1074/value/bytes_moved
      - ceiling/memory
  - text: "Against cuDNN: 1.097× (1.096–1.097), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/1]
  - text: "Large caches, share of the bandwidth: 103% (103–104) at worst, at batch=1, keys=131072, kv_mb=537. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/2]
  - text: "Error, against eager PyTorch's: 0.441× at worst, at batch=16, keys=8192, kv_mb=537. That meets the rule of at most 2×."
    origin: rule
    rests_on: [rule/3]
  - text: "Against FlashAttention 4: 2.937× (2.936–2.938), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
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
not_measured:
  - reason: "Launch cost on the host: calls are replayed from CUDA graphs."
  - reason: "Batches whose requests differ in length, and paged caches."
revision:
  commit: "8828fab26b5955021e3878fb0cf56ff726dc059a"
  date: "2026-12-31T15:01:40.000000Z"
  subject: "Hold the CPU to its budget in weight-stream, and shorten the set-up"
  depth: 414
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run decode-attention --device cuda
  target: decode-attention
  options:
    shapes: null
    heads: 32
    kv_heads: 8
    head_dim: 128
    threads: null
  gate_digest: "sha256:a6086ad1db36f8384a9da8e4aee46d8c636b043f9ec939b27a53fe935a795869"
  kernels_digest: "sha256:00cc712b1f23c091c8302d66f30e20b08b8f27b63b47b786eee9dbd69e0f88b4"
  code_digest: "sha256:f75fcb3b61c394b885910a5e069378438b12f68f58b46f8c3643478e572ee4e4"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "67c02a111671 tooling/gatebook/builtin/attention/accuracy.py"
    - "0360810092f7 tooling/gatebook/builtin/attention/peers.py"
    - "2c2f9004088f tooling/gatebook/builtin/attention/reference.py"
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/decode_attention/__init__.py
    - "977eeb52af9d tooling/gatebook/builtin/decode_attention/arms.py"
    - c4b96dbc7453 tooling/gatebook/builtin/decode_attention/cpu.py
    - "6a4985b08682 tooling/gatebook/builtin/decode_attention/findings.py"
    - "7c1205c3174c tooling/gatebook/builtin/decode_attention/gate.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "1d500c094c3f kernels/gatebook_kernels/attention/cpu/__init__.py"
    - f75cd134e0db kernels/gatebook_kernels/attention/cpu/jit.py
    - f760f088a406 kernels/gatebook_kernels/attention/cpu/kernel.py
    - "8f82afe059a1 kernels/gatebook_kernels/attention/cpu/launch.py"
    - d10aabb6d1c8 kernels/gatebook_kernels/attention/cpu/layout.py
    - "065b7516314d kernels/gatebook_kernels/attention/cpu/vectors.py"
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
    - c7d12c15dade kernels/gatebook_kernels/attention/decode_details/api.py
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "843a3aff105d kernels/gatebook_kernels/attention/decode_details/launch.py"
    - bf3ab556410e kernels/gatebook_kernels/attention/decode_details/plan.py
    - e00b20281b0d kernels/gatebook_kernels/attention/device.py
    - fd10424eab0f kernels/gatebook_kernels/attention/inputs.py
    - e4c6b650a0a1 kernels/gatebook_kernels/attention/launches.py
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - c7f53b213dd5 tooling/gatebook/
  packages:
    certifi: "2026.7.22"
    cloudpickle: "3.1.2"
    colorama: "0.4.6"
    cuda-bindings: "13.3.1"
    cuda-pathfinder: "1.8.1"
    einops: "0.8.2"
    etils: "1.14.0"
    filelock: "3.32.5"
    flatbuffers: "25.12.19"
    jax: "0.11.2"
    jax-cuda13-plugin: "0.11.2"
    jaxlib: "0.11.2"
    llvmlite: "0.50.0"
    ml-dtypes: "0.6.0"
    mpmath: "1.3.0"
    numba-cuda: "0.30.4"
    numpy: "2.5.2"
    nvidia-cuda-runtime: "13.0.96"
    nvidia-cudnn-cu13: "9.19.0.56"
    nvidia-cusparselt-cu13: "0.8.0"
    nvidia-ml-py: "13.610.43"
    nvidia-nccl-cu13: "2.28.9"
    nvidia-nvshmem-cu13: "3.4.5"
    opt-einsum: "3.4.0"
    pygments: "2.21.0"
    sympy: "1.14.0"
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
  dtype: bfloat16
  flash_attn_4: "4.0.0b43"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [4222280000000.0, 4229190000000.0, 4219890000000.0, 4234260000000.0, 4227600000000.0, 4225470000000.0, 4225200000000.0, 4237470000000.0, 4234000000000.0, 4239350000000.0, 4232930000000.0, 4237740000000.0]
cases:
  - id: batch-1_keys-1024_kv_mb-5
    params: {batch: 1, keys: 1024, kv_mb: 5}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    order: ["3 4 2 0 1", "1 0 2 4 3", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 610
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.74266e-06, 6.76805e-06, 6.77256e-06, 6.76296e-06, 6.78809e-06, 6.78862e-06, 6.76863e-06, 6.78269e-06, 6.76307e-06, 6.76454e-06, 6.75955e-06, 6.7733e-06, 6.76496e-06, 6.75646e-06, 6.75761e-06, 6.76921e-06, 6.78505e-06, 6.77377e-06, 6.784e-06, 6.77136e-06, 6.83725e-06, 6.769e-06, 6.76936e-06, 6.79953e-06, 6.77492e-06, 6.7862e-06, 6.77812e-06, 6.77618e-06, 6.77786e-06, 6.78363e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: flash
        name: flash
        calls: 427
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.80407e-06, 9.74314e-06, 9.85735e-06, 9.73977e-06, 9.77948e-06, 9.86859e-06, 9.80616e-06, 9.74096e-06, 9.90231e-06, 9.95994e-06, 9.91603e-06, 9.91813e-06, 9.8847e-06, 9.74996e-06, 9.80242e-06, 9.80369e-06, 9.93349e-06, 1.00215e-05, 9.91843e-06, 1.00213e-05, 1.00025e-05, 1.00036e-05, 9.8503e-06, 9.99037e-06, 9.923e-06, 9.84244e-06, 9.82565e-06, 9.91385e-06, 9.79342e-06, 9.77371e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: fa4
        name: fa4
        calls: 305
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.42303e-05, 1.42557e-05, 1.42177e-05, 1.42606e-05, 1.42611e-05, 1.42296e-05, 1.42275e-05, 1.42504e-05, 1.42433e-05, 1.42498e-05, 1.42308e-05, 1.4232e-05, 1.42823e-05, 1.42473e-05, 1.42252e-05, 1.42966e-05, 1.43075e-05, 1.42775e-05, 1.42862e-05, 1.42706e-05, 1.42948e-05, 1.42959e-05, 1.42782e-05, 1.42959e-05, 1.42835e-05, 1.44063e-05, 1.4317e-05, 1.43025e-05, 1.43181e-05, 1.43144e-05]
          error: {better: lower, value: 0.003287878239590833}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 305
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.30253e-05, 1.30787e-05, 1.30402e-05, 1.30406e-05, 1.30973e-05, 1.30148e-05, 1.30915e-05, 1.30216e-05, 1.30206e-05, 1.30647e-05, 1.30368e-05, 1.30818e-05, 1.30889e-05, 1.30314e-05, 1.31005e-05, 1.30454e-05, 1.3083e-05, 1.30472e-05, 1.3111e-05, 1.31064e-05, 1.3093e-05, 1.30316e-05, 1.30963e-05, 1.30986e-05, 1.30462e-05, 1.30834e-05, 1.3089e-05, 1.3087e-05, 1.30945e-05, 1.30887e-05]
          error: {better: lower, value: 0.0059661215556246336}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 854
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.88899e-06, 4.88892e-06, 4.88956e-06, 4.88986e-06, 4.88873e-06, 4.89308e-06, 4.88536e-06, 4.88547e-06, 4.88659e-06, 4.88952e-06, 4.93148e-06, 4.88495e-06, 4.89443e-06, 4.88603e-06, 4.88779e-06, 4.89645e-06, 4.89334e-06, 4.89645e-06, 4.89042e-06, 4.88978e-06, 4.89147e-06, 4.89821e-06, 4.89098e-06, 4.89308e-06, 4.89222e-06, 4.89222e-06, 4.88734e-06, 4.89345e-06, 4.89263e-06, 4.89559e-06]
          error_over_eager: {unit: "×", better: lower, value: 0.4239927359575704}
          error: {better: lower, value: 0.0030748999485754455}
  - id: batch-1_keys-8192_kv_mb-34
    params: {batch: 1, keys: 8192, kv_mb: 34}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    order: ["2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 270
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.44997e-05, 1.44689e-05, 1.44632e-05, 1.44863e-05, 1.45069e-05, 1.44551e-05, 1.45161e-05, 1.43732e-05, 1.44401e-05, 1.4357e-05, 1.44146e-05, 1.44233e-05, 1.44615e-05, 1.44052e-05, 1.43877e-05, 1.45285e-05, 1.45293e-05, 1.44215e-05, 1.45126e-05, 1.44846e-05, 1.44961e-05, 1.44659e-05, 1.44691e-05, 1.44468e-05, 1.44194e-05, 1.44596e-05, 1.43423e-05, 1.43668e-05, 1.44951e-05, 1.45227e-05]
          error: {better: lower, value: 0.0039209764209674845}
      - id: flash
        name: flash
        calls: 180
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.2048e-05, 2.17193e-05, 2.2088e-05, 2.17986e-05, 2.18007e-05, 2.17991e-05, 2.20228e-05, 2.18114e-05, 2.19998e-05, 2.20267e-05, 2.19413e-05, 2.16985e-05, 2.20306e-05, 2.19346e-05, 2.21595e-05, 2.20475e-05, 2.16427e-05, 2.19543e-05, 2.19666e-05, 2.17849e-05, 2.19093e-05, 2.18107e-05, 2.19708e-05, 2.17813e-05, 2.23356e-05, 2.22514e-05, 2.19163e-05, 2.21353e-05, 2.19659e-05, 2.18679e-05]
          error: {better: lower, value: 0.003255811813841753}
      - id: fa4
        name: fa4
        calls: 45
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.75876e-05, 8.76608e-05, 8.75804e-05, 8.75463e-05, 8.76494e-05, 8.86777e-05, 8.78642e-05, 8.79076e-05, 8.78308e-05, 8.74304e-05, 8.73671e-05, 8.73756e-05, 8.73913e-05, 8.73749e-05, 8.75904e-05, 8.80832e-05, 8.76117e-05, 8.75648e-05, 8.75577e-05, 8.7562e-05, 8.76011e-05, 8.76245e-05, 8.75605e-05, 8.7557e-05, 8.75534e-05, 8.87737e-05, 8.75904e-05, 8.78535e-05, 8.79161e-05, 8.7931e-05]
          error: {better: lower, value: 0.0039209764209674845}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 162
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.5108e-05, 2.50985e-05, 2.5088e-05, 2.51004e-05, 2.50844e-05, 2.51299e-05, 2.51087e-05, 2.50653e-05, 2.50963e-05, 2.51121e-05, 2.50746e-05, 2.50574e-05, 2.5071e-05, 2.50854e-05, 2.50633e-05, 2.54147e-05, 2.50995e-05, 2.50878e-05, 2.50769e-05, 2.50844e-05, 2.50546e-05, 2.50842e-05, 2.51194e-05, 2.51228e-05, 2.50987e-05, 2.53851e-05, 2.50635e-05, 2.50722e-05, 2.51625e-05, 2.50862e-05]
          error: {better: lower, value: 0.005903420571242306}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 315
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.27627e-05, 1.27661e-05, 1.27501e-05, 1.27491e-05, 1.27845e-05, 1.27984e-05, 1.2792e-05, 1.27731e-05, 1.27977e-05, 1.27158e-05, 1.2709e-05, 1.27091e-05, 1.27452e-05, 1.27556e-05, 1.27731e-05, 1.27554e-05, 1.27583e-05, 1.27528e-05, 1.27517e-05, 1.27489e-05, 1.27549e-05, 1.27538e-05, 1.27524e-05, 1.27588e-05, 1.28698e-05, 1.27417e-05, 1.27527e-05, 1.27577e-05, 1.28033e-05, 1.28065e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.37638975875957636}
          error: {better: lower, value: 0.003255811813841753}
  - id: batch-1_keys-131072_kv_mb-537
    params: {batch: 1, keys: 131072, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["2 1 3 0 4", "4 0 3 1 2", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000123417, 0.00012375, 0.000123762, 0.000123336, 0.000123861, 0.000123798, 0.000123522, 0.000123969, 0.000123552, 0.000123937, 0.000123719, 0.000123449, 0.000123666, 0.000123507, 0.000123825, 0.000123977, 0.000123768, 0.000123761, 0.000123931, 0.00012372, 0.000123966, 0.000123828, 0.000124012, 0.000125437, 0.000124148, 0.000123847, 0.000123677, 0.000123619, 0.000123443, 0.000123509]
          error: {better: lower, value: 0.0031565309224412417}
      - id: flash
        name: flash
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00014192, 0.00014135, 0.000141925, 0.000142481, 0.000142227, 0.000141879, 0.000142804, 0.000142061, 0.000141564, 0.000142021, 0.000141796, 0.00014144, 0.000141879, 0.000142381, 0.000141831, 0.00014285, 0.000143492, 0.000143052, 0.000142377, 0.00014177, 0.000142192, 0.000141604, 0.000142247, 0.000142308, 0.000142022, 0.00014197, 0.000142117, 0.000142098, 0.000142231, 0.000141907]
          error: {better: lower, value: 0.0026295920639230704}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00133251, 0.00132973, 0.00133058, 0.00133054, 0.00133051, 0.0013443, 0.00133093, 0.00133077, 0.0013312, 0.00132965, 0.00134456, 0.00132946, 0.00133075, 0.00132998, 0.00133013, 0.00133074, 0.00132976, 0.00133422, 0.00132968, 0.00132955, 0.00133011, 0.00133075, 0.00133147, 0.00133368, 0.0013305, 0.00132928, 0.00133056, 0.00133008, 0.00133021, 0.00133032]
          error: {better: lower, value: 0.003650904257980192}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000267206, 0.00026756, 0.000267278, 0.000266916, 0.000267058, 0.000267752, 0.000267464, 0.000267472, 0.000267458, 0.00026714, 0.000267612, 0.00026728, 0.000267482, 0.00026753, 0.00026694, 0.000267706, 0.000267326, 0.000267186, 0.000267232, 0.00026749, 0.000270756, 0.000267432, 0.000267152, 0.000267306, 0.000267348, 0.000267546, 0.000267324, 0.000267466, 0.000267502, 0.000267242]
          error: {better: lower, value: 0.005785853857318069}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000122683, 0.000122697, 0.000122662, 0.000122547, 0.000122614, 0.000123438, 0.000122593, 0.000122485, 0.000122546, 0.000122886, 0.00012256, 0.000122693, 0.0001228, 0.000122676, 0.000122559, 0.000122535, 0.000122633, 0.000122474, 0.000122612, 0.00012258, 0.000122421, 0.000122417, 0.000123799, 0.000122492, 0.000122472, 0.000122637, 0.000122572, 0.000122719, 0.000122688, 0.000122491]
          error_over_eager: {unit: "×", better: lower, value: 0.39745118445160804}
          error: {better: lower, value: 0.0031470908343542324}
  - id: batch-16_keys-8192_kv_mb-537
    params: {batch: 16, keys: 8192, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000121395, 0.000121315, 0.000121467, 0.000121117, 0.000121446, 0.000121161, 0.000121326, 0.00012113, 0.000121344, 0.000121391, 0.000123072, 0.000121371, 0.000121465, 0.000121389, 0.000121243, 0.000121312, 0.00012128, 0.00012135, 0.000121288, 0.000121418, 0.000121321, 0.000121225, 0.000121682, 0.000121356, 0.000121428, 0.000121457, 0.000121157, 0.000121171, 0.000121238, 0.000121373]
          error: {better: lower, value: 0.003704709187098635}
      - id: flash
        name: flash
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000126723, 0.000127228, 0.0001271, 0.000126744, 0.000127036, 0.000127264, 0.000126982, 0.000126763, 0.000127013, 0.000127077, 0.000126819, 0.000126707, 0.000126656, 0.000126856, 0.000126973, 0.000126843, 0.000126776, 0.000126917, 0.000127027, 0.000126885, 0.000127369, 0.000126889, 0.000126934, 0.000126851, 0.000126775, 0.000127657, 0.000126729, 0.000126771, 0.000126739, 0.000126689]
          error: {better: lower, value: 0.0033801715391633025}
      - id: fa4
        name: fa4
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000120946, 0.00012239, 0.00012094, 0.000121045, 0.000120813, 0.000120969, 0.000121237, 0.00012094, 0.000121114, 0.000121172, 0.000121124, 0.000121, 0.000121967, 0.000121231, 0.000120893, 0.000120866, 0.000120775, 0.000120981, 0.000120991, 0.000120949, 0.000122186, 0.000120988, 0.000120887, 0.00012097, 0.000120954, 0.000120877, 0.000120767, 0.000120773, 0.000121, 0.000120605]
          error: {better: lower, value: 0.0037494113291072968}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000153663, 0.000154668, 0.000153712, 0.000153605, 0.000153531, 0.000153644, 0.000153412, 0.000153551, 0.000153491, 0.000153705, 0.000153475, 0.000153629, 0.000153559, 0.000153579, 0.000153607, 0.000153761, 0.000153427, 0.00015368, 0.000153639, 0.000153472, 0.000153576, 0.000153613, 0.000153399, 0.000153575, 0.000153557, 0.000153439, 0.000153383, 0.000153231, 0.000153495, 0.000153556]
          error: {better: lower, value: 0.006713187164854516}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00012074, 0.000120765, 0.000120701, 0.000120968, 0.000120851, 0.000120879, 0.000120455, 0.000120804, 0.000120799, 0.000120938, 0.000120856, 0.000120927, 0.000120591, 0.000120906, 0.000120826, 0.000120701, 0.00012113, 0.000120743, 0.000121007, 0.000120493, 0.000121023, 0.000120885, 0.000120839, 0.000120804, 0.000120672, 0.000120569, 0.000120593, 0.000120801, 0.000120685, 0.00012076]
          error_over_eager: {unit: "×", better: lower, value: 0.4412493160271112}
          error: {better: lower, value: 0.003704709187098635}
  - id: batch-64_keys-4096_kv_mb-1074
    params: {batch: 64, keys: 4096, kv_mb: 1074}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 1073741824}
    ceilings: {bandwidth: memory}
    order: ["2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000238456, 0.000238682, 0.000238896, 0.000239634, 0.000239162, 0.000239298, 0.000238778, 0.000239118, 0.000239538, 0.000238688, 0.000239042, 0.000238986, 0.00023923, 0.000239922, 0.00023851, 0.000238816, 0.000239212, 0.000238604, 0.00023987, 0.000239714, 0.000239228, 0.00024031, 0.000238988, 0.000239394, 0.00023923, 0.000239082, 0.000238836, 0.000239624, 0.000238384, 0.000239672]
          error: {better: lower, value: 0.00297031047287942}
      - id: flash
        name: flash
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000389046, 0.000388387, 0.000388173, 0.000392448, 0.000389862, 0.000389891, 0.000394342, 0.000389642, 0.000393846, 0.000389485, 0.00039, 0.000390224, 0.000390512, 0.00039176, 0.000391392, 0.000395366, 0.000390909, 0.000391744, 0.00039071, 0.000390992, 0.000391184, 0.000388995, 0.000389283, 0.000389718, 0.000390438, 0.000390253, 0.00039569, 0.000395926, 0.000390688, 0.000390717]
          error: {better: lower, value: 0.003887993610356828}
      - id: fa4
        name: fa4
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00024059, 0.000240478, 0.000240602, 0.000240632, 0.000241074, 0.000240834, 0.000240846, 0.0002408, 0.000240468, 0.000240572, 0.000240894, 0.000240544, 0.000240726, 0.000240822, 0.00024087, 0.000240426, 0.000240676, 0.00024034, 0.000241006, 0.000240356, 0.00024077, 0.000240674, 0.000241058, 0.00024047, 0.00024088, 0.00024029, 0.000240866, 0.000240526, 0.000240684, 0.000241102]
          error: {better: lower, value: 0.003887993610356828}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000292013, 0.000291861, 0.000291968, 0.000292939, 0.000292536, 0.000293032, 0.000292603, 0.000292088, 0.000292696, 0.000293595, 0.000295765, 0.0002926, 0.000292571, 0.000292424, 0.000292581, 0.000292235, 0.000292096, 0.000292819, 0.000292683, 0.000292232, 0.000292125, 0.000292307, 0.000292245, 0.000292245, 0.000292568, 0.000292469, 0.000293125, 0.000292131, 0.00029256, 0.000292397]
          error: {better: lower, value: 0.007486522642271817}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000240094, 0.000239744, 0.00023964, 0.000240286, 0.00024017, 0.000239962, 0.000239524, 0.000239624, 0.000239974, 0.000239772, 0.000239364, 0.000239656, 0.000239474, 0.000239758, 0.000239442, 0.000240218, 0.000239696, 0.000239646, 0.000240122, 0.000239686, 0.00024011, 0.000240044, 0.000239872, 0.000239462, 0.000239864, 0.000239628, 0.00023941, 0.000240032, 0.000239618, 0.00023947]
          error_over_eager: {unit: "×", better: lower, value: 0.28332932171975}
          error: {better: lower, value: 0.00297031047287942}
digest: "sha256:2aafb191d74d7165c5aaa459540441ea5b0a0d922f51cbc62b64eb2c27519ffd"
