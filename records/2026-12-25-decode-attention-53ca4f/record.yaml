format: 1
id: "2026-12-25-decode-attention-53ca4f"
gate: decode-attention
title: Decode attention
question: "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?"
verdict: pass
created: "2026-12-25T08:40:18.772590Z"
findings:
  - text: "At batch 1 × 1,024 keys, `gatebook` runs at 1.43× (1.43–1.43) the speed of `cudnn`, and reads K and V at 883 GB/s, 20.9% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-1024_kv_mb-5/arm/gatebook/time
      - case/batch-1_keys-1024_kv_mb-5/arm/cudnn/time
      - case/batch-1_keys-8192_kv_mb-34/arm/gatebook/time
      - case/batch-1_keys-8192_kv_mb-34/arm/cudnn/time
      - case/batch-1_keys-131072_kv_mb-537/arm/gatebook/time
      - case/batch-1_keys-131072_kv_mb-537/arm/cudnn/time
      - case/batch-16_keys-8192_kv_mb-537/arm/gatebook/time
      - case/batch-16_keys-8192_kv_mb-537/arm/cudnn/time
      - case/batch-64_keys-4096_kv_mb-1074/arm/gatebook/time
      - case/batch-64_keys-4096_kv_mb-1074/arm/cudnn/time
      - case/batch-1_keys-1024_kv_mb-5/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 8,192 keys, `gatebook` runs at 1.20× (1.20–1.21) the speed of `cudnn`, and reads K and V at 2.78 TB/s, 65.5% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-8192_kv_mb-34/arm/gatebook/time
      - case/batch-1_keys-8192_kv_mb-34/value/bytes_moved
      - ceiling/memory
  - text: "At batch 1 × 131,072 keys, `gatebook` runs at 1.020× (1.018–1.022) the speed of `cudnn`, and reads K and V at 4.41 TB/s, 104% of copy bandwidth."
    rests_on:
      - case/batch-1_keys-131072_kv_mb-537/arm/gatebook/time
      - case/batch-1_keys-131072_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 16 × 8,192 keys, `gatebook` runs at 1.003× (1.002–1.005) the speed of `cudnn`, and reads K and V at 4.44 TB/s, 105% of copy bandwidth."
    rests_on:
      - case/batch-16_keys-8192_kv_mb-537/arm/gatebook/time
      - case/batch-16_keys-8192_kv_mb-537/value/bytes_moved
      - ceiling/memory
  - text: "At batch 64 × 4,096 keys, `gatebook` runs at 0.994× (0.993–0.994) the speed of `cudnn`, and reads K and V at 4.47 TB/s, 106% of copy bandwidth."
    rests_on:
      - case/batch-64_keys-4096_kv_mb-1074/arm/gatebook/time
      - case/batch-64_keys-4096_kv_mb-1074/value/bytes_moved
      - ceiling/memory
  - text: "The speedup of gatebook over cudnn is 1.12× (1.12–1.12), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    rests_on: [rule/1]
  - text: "The rate of gatebook against the memory ceiling where kv_mb=537 or 1074 is between 104% (104–105) at batch=1, keys=131072, kv_mb=537 and 106% (105–106) at batch=64, keys=4096, kv_mb=1074. That meets the rule of at least 95%."
    rests_on: [rule/2]
  - text: "The error_over_eager of gatebook is between 0.283× at batch=64, keys=4096, kv_mb=1074 and 0.441× at batch=16, keys=8192, kv_mb=537. That meets the rule of at most 2×."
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
  gate_digest: "sha256:8cb98a6e6747652e2f4bc7763524c94c7be4404f46f5e5675224b8e9ac5e18ca"
  kernels_digest: "sha256:27323216868ebd2abfc46d703beb3514ae7f135b41f0fde7d72682781dc3622b"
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
  dtype: bfloat16
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [4224930000000.0, 4235330000000.0, 4226800000000.0, 4232130000000.0, 4236140000000.0, 4211680000000.0, 4230790000000.0, 4236140000000.0, 4241220000000.0, 4236400000000.0, 4240150000000.0, 4244710000000.0]
cases:
  - id: batch-1_keys-1024_kv_mb-5
    params: {batch: 1, keys: 1024, kv_mb: 5}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 549
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.82946e-06, 6.76885e-06, 6.78826e-06, 6.77205e-06, 6.78394e-06, 6.80766e-06, 6.78895e-06, 6.76372e-06, 6.80382e-06, 6.80009e-06, 6.79618e-06, 6.85546e-06, 6.77875e-06, 6.78167e-06, 6.79898e-06, 6.79239e-06, 6.79659e-06, 6.78482e-06, 6.77584e-06, 6.80376e-06, 6.81478e-06, 6.78248e-06, 6.7724e-06, 6.77666e-06, 6.78313e-06, 6.81064e-06, 6.77193e-06, 6.78691e-06, 6.78353e-06, 6.80877e-06, 6.78138e-06, 6.8269e-06]
          error: {better: lower, value: 0.0037176984788134205}
      - id: flash
        name: flash
        calls: 366
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.9353e-06, 9.91974e-06, 9.9214e-06, 9.88057e-06, 9.94876e-06, 9.92245e-06, 9.91974e-06, 9.80433e-06, 9.89902e-06, 9.9541e-06, 9.95882e-06, 9.86859e-06, 9.94562e-06, 9.9172e-06, 9.94973e-06, 9.88328e-06, 9.79795e-06, 1.00331e-05, 9.88774e-06, 9.7795e-06, 9.8908e-06, 9.87585e-06, 9.87926e-06, 9.85119e-06, 9.78195e-06, 1.0008e-05, 9.87165e-06, 9.90042e-06, 1.00936e-05, 9.84901e-06, 9.9464e-06, 1.00365e-05]
          error: {better: lower, value: 0.0037176984788134205}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 305
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.31308e-05, 1.31174e-05, 1.31328e-05, 1.31304e-05, 1.31268e-05, 1.31768e-05, 1.30685e-05, 1.30837e-05, 1.30746e-05, 1.30752e-05, 1.30486e-05, 1.31218e-05, 1.31375e-05, 1.30681e-05, 1.30864e-05, 1.30878e-05, 1.30937e-05, 1.31565e-05, 1.30863e-05, 1.31045e-05, 1.31566e-05, 1.31354e-05, 1.31194e-05, 1.31042e-05, 1.30785e-05, 1.31001e-05, 1.30961e-05, 1.3145e-05, 1.31553e-05, 1.31264e-05, 1.32215e-05, 1.32178e-05]
          error: {better: lower, value: 0.0059661215556246336}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 854
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.77223e-06, 4.74244e-06, 4.75852e-06, 4.74372e-06, 4.74702e-06, 4.74709e-06, 4.74825e-06, 4.74743e-06, 4.75249e-06, 4.74035e-06, 4.74331e-06, 4.74971e-06, 4.7463e-06, 4.74492e-06, 4.74248e-06, 4.74436e-06, 4.7493e-06, 4.75106e-06, 4.75507e-06, 4.75129e-06, 4.7508e-06, 4.73866e-06, 4.74481e-06, 4.74511e-06, 4.74679e-06, 4.76313e-06, 4.75803e-06, 4.75001e-06, 4.77268e-06, 4.75118e-06, 4.74222e-06, 4.78895e-06]
          error_over_eager: {unit: "×", better: lower, value: 0.4239927359575704}
          error: {better: lower, value: 0.0030748999485754455}
  - id: batch-1_keys-8192_kv_mb-34
    params: {batch: 1, keys: 8192, kv_mb: 34}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 270
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.44627e-05, 1.45518e-05, 1.45765e-05, 1.44284e-05, 1.45851e-05, 1.4713e-05, 1.4594e-05, 1.46705e-05, 1.45743e-05, 1.44295e-05, 1.45843e-05, 1.44135e-05, 1.45929e-05, 1.4473e-05, 1.45496e-05, 1.45961e-05, 1.4606e-05, 1.45076e-05, 1.44756e-05, 1.45182e-05, 1.46125e-05, 1.44243e-05, 1.46248e-05, 1.45138e-05, 1.44878e-05, 1.45541e-05, 1.44383e-05, 1.43898e-05, 1.45845e-05, 1.44145e-05, 1.44447e-05, 1.45062e-05]
          error: {better: lower, value: 0.0039209764209674845}
      - id: flash
        name: flash
        calls: 180
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.23152e-05, 2.21828e-05, 2.22494e-05, 2.2259e-05, 2.20939e-05, 2.20327e-05, 2.19929e-05, 2.22252e-05, 2.23319e-05, 2.18994e-05, 2.20839e-05, 2.20089e-05, 2.213e-05, 2.2042e-05, 2.19966e-05, 2.22764e-05, 2.23074e-05, 2.22805e-05, 2.2259e-05, 2.22224e-05, 2.22793e-05, 2.22878e-05, 2.23029e-05, 2.2262e-05, 2.18876e-05, 2.22297e-05, 2.22377e-05, 2.19415e-05, 2.22251e-05, 2.22037e-05, 2.21095e-05, 2.19824e-05]
          error: {better: lower, value: 0.003255811813841753}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 162
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.51018e-05, 2.50989e-05, 2.50945e-05, 2.50519e-05, 2.5038e-05, 2.5213e-05, 2.51216e-05, 2.50256e-05, 2.49861e-05, 2.51285e-05, 2.49466e-05, 2.49369e-05, 2.50493e-05, 2.50596e-05, 2.49353e-05, 2.49608e-05, 2.50031e-05, 2.50044e-05, 2.50058e-05, 2.5022e-05, 2.51145e-05, 2.51024e-05, 2.5071e-05, 2.49971e-05, 2.49833e-05, 2.51281e-05, 2.49331e-05, 2.49442e-05, 2.49321e-05, 2.50027e-05, 2.50013e-05, 2.49721e-05]
          error: {better: lower, value: 0.005903420571242306}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 324
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2107e-05, 1.21425e-05, 1.20996e-05, 1.2092e-05, 1.20535e-05, 1.22113e-05, 1.20806e-05, 1.21038e-05, 1.2078e-05, 1.2164e-05, 1.20556e-05, 1.2113e-05, 1.21014e-05, 1.20863e-05, 1.20731e-05, 1.2068e-05, 1.21022e-05, 1.20749e-05, 1.21003e-05, 1.20912e-05, 1.21227e-05, 1.21319e-05, 1.20973e-05, 1.20829e-05, 1.20982e-05, 1.20611e-05, 1.20809e-05, 1.20802e-05, 1.20643e-05, 1.20898e-05, 1.20763e-05, 1.206e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.37638975875957636}
          error: {better: lower, value: 0.003255811813841753}
  - id: batch-1_keys-131072_kv_mb-537
    params: {batch: 1, keys: 131072, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000124923, 0.000124141, 0.000124115, 0.000124585, 0.000123688, 0.000124555, 0.000124582, 0.000123553, 0.000124477, 0.000123953, 0.000124283, 0.000124888, 0.000123903, 0.000124926, 0.000123697, 0.000124339, 0.000124253, 0.00012421, 0.000123847, 0.000123837, 0.00012502, 0.000123946, 0.000123997, 0.000123914, 0.000123899, 0.000124201, 0.000124025, 0.000123582, 0.00012436, 0.000124037, 0.000124422, 0.000125046]
          error: {better: lower, value: 0.0031565309224412417}
      - id: flash
        name: flash
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000143308, 0.000142257, 0.00014202, 0.000142991, 0.000142959, 0.000142229, 0.000142162, 0.000142725, 0.000142147, 0.000141849, 0.000142319, 0.000142811, 0.000142348, 0.000143087, 0.000142791, 0.000142956, 0.000142114, 0.000143555, 0.000141824, 0.00014235, 0.000142687, 0.000141652, 0.000142077, 0.000142395, 0.000142042, 0.000143408, 0.000142071, 0.000142611, 0.000142025, 0.00014275, 0.000142645, 0.000142164]
          error: {better: lower, value: 0.0026295920639230704}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000269024, 0.000267542, 0.000267536, 0.000267796, 0.000270042, 0.000270458, 0.000267136, 0.000267412, 0.000269006, 0.000267534, 0.000267224, 0.000270346, 0.000267884, 0.000268054, 0.000269554, 0.00026778, 0.00026783, 0.000268526, 0.000267676, 0.000267184, 0.000267248, 0.000267442, 0.000267538, 0.000267222, 0.000267464, 0.000267358, 0.000267438, 0.00026703, 0.000266934, 0.000267598, 0.000267522, 0.00026728]
          error: {better: lower, value: 0.005785853857318069}
      - id: gatebook
        name: gatebook
        variant: "Triton, 16 splits, 64-key tiles, 4 warps, 4 stages, dependent launch"
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000122091, 0.00012151, 0.000121629, 0.000121545, 0.000121653, 0.000122628, 0.000122115, 0.000122548, 0.0001218, 0.000121502, 0.0001217, 0.000121455, 0.000122314, 0.0001215, 0.000122493, 0.000122238, 0.000121676, 0.000121797, 0.000121532, 0.000121444, 0.000121536, 0.00012156, 0.000121366, 0.000121712, 0.000122501, 0.000122632, 0.000121672, 0.000121744, 0.000121566, 0.000121649, 0.000121616, 0.000121438]
          error_over_eager: {unit: "×", better: lower, value: 0.39745118445160804}
          error: {better: lower, value: 0.0031470908343542324}
  - id: batch-16_keys-8192_kv_mb-537
    params: {batch: 16, keys: 8192, kv_mb: 537}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 536870912}
    ceilings: {bandwidth: memory}
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000121921, 0.000121207, 0.000121071, 0.000121114, 0.000121041, 0.000121141, 0.000121977, 0.000121116, 0.000121896, 0.000120953, 0.000121195, 0.000121143, 0.000121336, 0.000121731, 0.000121547, 0.000121092, 0.000121172, 0.000121076, 0.000121401, 0.000121241, 0.000120951, 0.000121074, 0.000121379, 0.000121381, 0.000121695, 0.000121394, 0.000121186, 0.000121248, 0.000121601, 0.00012107, 0.000121882, 0.00012209]
          error: {better: lower, value: 0.003704709187098635}
      - id: flash
        name: flash
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000127192, 0.000126969, 0.000129116, 0.000126826, 0.000126779, 0.000126762, 0.000126765, 0.00012669, 0.000127484, 0.000127593, 0.000126804, 0.000126901, 0.000126808, 0.000126714, 0.000127751, 0.000126743, 0.000126779, 0.000126998, 0.000126873, 0.000126745, 0.000126901, 0.000126901, 0.000126562, 0.000127024, 0.000126643, 0.000127044, 0.000126754, 0.00012691, 0.000126819, 0.000126723, 0.000126935, 0.000126945]
          error: {better: lower, value: 0.0033801715391633025}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000153455, 0.000153188, 0.000153764, 0.000153253, 0.000153411, 0.000153811, 0.000153325, 0.000155204, 0.000153412, 0.000153341, 0.000153464, 0.000153543, 0.000154563, 0.000154361, 0.000153431, 0.00015334, 0.000153255, 0.000153279, 0.000153377, 0.000154484, 0.000153272, 0.000153355, 0.000153317, 0.000154631, 0.00015334, 0.000153604, 0.000153412, 0.000153416, 0.000153317, 0.0001535, 0.000154636, 0.000153407]
          error: {better: lower, value: 0.006713187164854516}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000121006, 0.000120635, 0.000121541, 0.000120879, 0.000120806, 0.000120758, 0.000121253, 0.000121061, 0.000120779, 0.000120587, 0.000121075, 0.000120868, 0.000120592, 0.000121539, 0.000120846, 0.00012088, 0.000122122, 0.000120889, 0.000120832, 0.000120823, 0.000121598, 0.000120791, 0.000120579, 0.000121048, 0.000121267, 0.000121452, 0.000120674, 0.000120587, 0.000121662, 0.000120597, 0.000120961, 0.000121655]
          error_over_eager: {unit: "×", better: lower, value: 0.4412493160271112}
          error: {better: lower, value: 0.003704709187098635}
  - id: batch-64_keys-4096_kv_mb-1074
    params: {batch: 64, keys: 4096, kv_mb: 1074}
    timer: cuda-graph
    cache: rotating
    values:
      bytes_moved: {unit: B, better: neither, value: 1073741824}
    ceilings: {bandwidth: memory}
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00023839, 0.00023877, 0.00023857, 0.000238894, 0.000239812, 0.000238782, 0.00023862, 0.0002387, 0.00023905, 0.000239806, 0.000241286, 0.000237986, 0.00024075, 0.000238698, 0.000239924, 0.000238494, 0.000237712, 0.000238588, 0.000238688, 0.00023864, 0.000238642, 0.000238272, 0.00023828, 0.000239208, 0.00023811, 0.000240274, 0.000238766, 0.000238218, 0.000238828, 0.000238614, 0.000238472, 0.000240002]
          error: {better: lower, value: 0.00297031047287942}
      - id: flash
        name: flash
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000391254, 0.000390605, 0.000392003, 0.000390589, 0.000390982, 0.000392048, 0.00039112, 0.000392512, 0.000392822, 0.000392054, 0.000393942, 0.000393334, 0.000393766, 0.000399574, 0.000391635, 0.00039175, 0.000389494, 0.000394992, 0.000395936, 0.000393462, 0.000394163, 0.000391187, 0.000390851, 0.00039137, 0.00039241, 0.000392682, 0.000394899, 0.000394067, 0.00039384, 0.000392429, 0.000395094, 0.000392774]
          error: {better: lower, value: 0.003887993610356828}
      - id: unfused
        name: unfused
        variant: heads folded
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000292045, 0.000291973, 0.000292405, 0.000292381, 0.000291872, 0.00029184, 0.000291635, 0.000292957, 0.000292512, 0.00029244, 0.000292107, 0.000293493, 0.000293123, 0.000292275, 0.000292032, 0.000292192, 0.000291512, 0.000291664, 0.000292448, 0.000292392, 0.000292315, 0.000292349, 0.000292317, 0.000292285, 0.00029284, 0.000292173, 0.000292333, 0.000292123, 0.000292392, 0.000292624, 0.000292197, 0.000295165]
          error: {better: lower, value: 0.007486522642271817}
      - id: gatebook
        name: gatebook
        variant: "Triton, unsplit, 64-key tiles, 4 warps, 4 stages"
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00024041, 0.000240094, 0.000240348, 0.000239896, 0.000240066, 0.000240168, 0.000240216, 0.000240116, 0.000240462, 0.000240548, 0.000241604, 0.000241334, 0.000240056, 0.00024017, 0.00024146, 0.000239886, 0.000240164, 0.000239968, 0.000240154, 0.000240354, 0.000240074, 0.000241016, 0.000240354, 0.000239956, 0.000240094, 0.000239802, 0.00024062, 0.00024019, 0.000240302, 0.00023999, 0.000239804, 0.000241594]
          error_over_eager: {unit: "×", better: lower, value: 0.28332932171975}
          error: {better: lower, value: 0.00297031047287942}
digest: "sha256:ecde34cb5809803fb41b5c4be040913e32c831dfc72ddfc291f64f9e4fba3ea6"
