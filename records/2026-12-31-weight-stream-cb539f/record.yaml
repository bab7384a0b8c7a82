format: 3
id: "2026-12-31-weight-stream-cb539f"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
method: 3
created: "2026-12-31T11:41:12.742750Z"
findings:
  - text: "Cold, a forward pass takes 347 ms: 1.95× (1.89–2.05) the speed of `mmap`, the strongest peer. It has less to move: 1.13 GB against 1.66 GB."
    rests_on:
      - case/study-cold_step-forward/arm/gatebook/disk_bytes
      - case/study-cold_step-forward/arm/gatebook/time
      - case/study-cold_step-forward/arm/mmap/time
      - case/study-cold_step-forward/arm/accelerate/time
      - case/study-cold_step-forward/arm/gatebook/bytes_moved
      - case/study-cold_step-forward/arm/mmap/bytes_moved
  - text: "Cold pass, share of the disk: 93.4% (88.4–98.0). The rule of at least 90% has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/1]
  - text: "Cold pass, against mmap: 1.95× (1.89–2.05). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Cold pass, against accelerate's disk offload: 2.02× (1.94–2.04). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/3]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/4]
rules:
  - kind: share
    outcome: no-verdict
    label: "Cold pass, share of the disk"
    arm: gatebook
    over: disk
    at_least: 0.9
    where: {study: cold, step: forward}
  - kind: speedup
    outcome: pass
    label: "Cold pass, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: cold, step: forward}
  - kind: speedup
    outcome: pass
    label: "Cold pass, against accelerate's disk offload"
    arm: gatebook
    over: accelerate
    at_least: 1.0
    where: {study: cold, step: forward}
  - kind: bound
    outcome: pass
    label: Logits that differ
    metric: logits_differing
    at_most: 0.0
    where: {study: audit}
checks:
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: disk-load
    state: ok
    detail: "Other disk traffic was under a tenth of the run's, or 16 MB."
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - name: cold
    state: ok
    detail: "Before every call, under 1% of the files was cached."
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - name: touched
    state: ok
    detail: "Each arm read from the disk at least 99% of the bytes credited to it."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
revision:
  commit: "0e827b96b4e72e9ad49cd2fb792d7f04b8ed1760"
  date: "2026-12-31T11:36:44.000000Z"
  subject: Let the cold study use a shorter checkpoint
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run weight-stream --device cuda --set studies=cold --set layers=5"
  target: weight-stream
  options:
    model: null
    step: forward
    slot_step: train
    studies: cold
    batch: null
    length: null
    slots: 3
    reads: auto
    readers: 8
    read_ahead: 16
    rounds: 6
    material: 0.05
    layers: 5
    cold_layers: null
    tied: false
    forecast: ""
    scratch: null
  changed: [studies, layers]
  gate_digest: "sha256:a65832f6d8296931c504b3f425d1ddfc79f26bf978c03fe36b5d599d6fd4c111"
  kernels_digest: "sha256:365fb1a9d339ac88076d1a55e9daaf9a700e0bafce7e9f3e750094bde5b7b6ba"
  code_digest: "sha256:9e60abe029ad97f6fcc6a1b254ba8a489ab85f6cfb71e9114da841b36339a921"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/weight_stream/__init__.py
    - "5d6a6fcc19aa tooling/gatebook/builtin/weight_stream/bench.py"
    - "40839093b6c8 tooling/gatebook/builtin/weight_stream/cases.py"
    - deaa5e4c1c14 tooling/gatebook/builtin/weight_stream/disk.py
    - cf4462d6e159 tooling/gatebook/builtin/weight_stream/findings.py
    - "6d9c78f6a122 tooling/gatebook/builtin/weight_stream/floor.py"
    - fbe7efaf6c08 tooling/gatebook/builtin/weight_stream/gate.py
    - a2e310c8fa82 tooling/gatebook/builtin/weight_stream/generated.py
    - faf238395553 tooling/gatebook/builtin/weight_stream/mixture.py
    - c2b83bea49ce tooling/gatebook/builtin/weight_stream/peers.py
    - "7a7f00fd76c4 tooling/gatebook/builtin/weight_stream/routing.py"
    - d1365bc333da tooling/gatebook/builtin/weight_stream/rules.py
    - c4eeff4d4e18 tooling/gatebook/builtin/weight_stream/slots.py
    - c76c57189171 tooling/gatebook/builtin/weight_stream/steps.py
    - "9a456986a4a3 tooling/gatebook/builtin/weight_stream/trace.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - "1fd2501f5e0a kernels/gatebook_kernels/streaming/__init__.py"
    - "27b558832d63 kernels/gatebook_kernels/streaming/budget.py"
    - ce549c25062a kernels/gatebook_kernels/streaming/cache.py
    - ac6e7c8702ac kernels/gatebook_kernels/streaming/checkpoint.py
    - "9e09da57c75b kernels/gatebook_kernels/streaming/chunks.py"
    - "412743b26a0f kernels/gatebook_kernels/streaming/copier.py"
    - "02d5f207f7ac kernels/gatebook_kernels/streaming/engine.py"
    - "535658c4d9b1 kernels/gatebook_kernels/streaming/experts.py"
    - f7dd0a77d44c kernels/gatebook_kernels/streaming/forecast.py
    - "9be0222d23a7 kernels/gatebook_kernels/streaming/host.py"
    - f37b74831e19 kernels/gatebook_kernels/streaming/layout.py
    - af356588e362 kernels/gatebook_kernels/streaming/loader.py
    - "7f30039fc015 kernels/gatebook_kernels/streaming/mapper.py"
    - "366a9423db16 kernels/gatebook_kernels/streaming/model.py"
    - f6edd3a21009 kernels/gatebook_kernels/streaming/outline.py
    - "57de770f5687 kernels/gatebook_kernels/streaming/plan.py"
    - ddb724b8a595 kernels/gatebook_kernels/streaming/shard.py
    - aa6e5fa10f17 kernels/gatebook_kernels/streaming/skeleton.py
    - "2f29fcc63be7 kernels/gatebook_kernels/streaming/stacks.py"
    - b1aed3ef45fa kernels/gatebook_kernels/streaming/streams.py
    - "90161a519f41 kernels/gatebook_kernels/streaming/tensor.py"
    - "289569e45f5c tooling/gatebook/"
  packages:
    accelerate: "1.15.0"
    anyio: "4.15.1"
    certifi: "2026.7.22"
    charset-normalizer: "3.5.1"
    click: "8.5.0"
    cloudpickle: "3.1.2"
    colorama: "0.4.6"
    cython: "3.3.0"
    filelock: "3.32.5"
    h11: "0.16.0"
    httpcore: "1.0.9"
    httpx: "0.28.1"
    huggingface-hub: "1.33.0"
    idna: "3.19"
    jinja2: "3.1.6"
    joblib: "1.6.0"
    markupsafe: "3.0.3"
    mpmath: "1.3.0"
    narwhals: "2.26.0"
    numba-cuda: "0.30.4"
    numpy: "2.5.2"
    nvidia-cuda-runtime: "13.0.96"
    nvidia-cudnn-cu13: "9.19.0.56"
    nvidia-cusparselt-cu13: "0.8.0"
    nvidia-ml-py: "13.610.43"
    nvidia-nccl-cu13: "2.28.9"
    nvidia-nvshmem-cu13: "3.4.5"
    opt-einsum: "3.4.0"
    packaging: "26.3"
    pandas: "3.0.6"
    pillow: "12.3.0"
    psutil: "7.2.2"
    pyarrow: "25.0.1"
    pygments: "2.21.0"
    python-dateutil: "2.9.0.post0"
    pyyaml: "6.0.3"
    regex: "2026.9.3"
    rich: "15.0.0"
    safetensors: "0.8.0"
    scikit-learn: "1.9.1"
    scipy: "1.18.1"
    six: "1.17.0"
    sympy: "1.14.0"
    threadpoolctl: "3.7.0"
    tokenizers: "0.23.2"
    torch: "2.11.0"
    torchaudio: "2.11.0"
    torchvision: "0.26.0"
    tqdm: "4.70.1"
    transformers: "5.17.0"
    triton: "3.6.0"
  variables:
    CUDA_VERSION: "13.0.2"
    KMP_DUPLICATE_LIB_OK: "True"
    KMP_INIT_AT_FORK: "FALSE"
    NCCL_VERSION: "2.28.3-1"
    TORCH_CUDA_ARCH_LIST: "9.0a"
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
  triton: "3.6.0"
  numpy: "2.5.2"
  transformers: "5.17.0"
  accelerate: "1.15.0"
  torch_threads: 16
  model: "generated, Llama-shaped, random weights"
  model_type: llama
  checkpoint_bytes: 1658847232
  layers: 5
  dtype: bfloat16
  batch: "2 × 512 random tokens"
  reference: the resident model
  file_system: ext4
  storage: "virtual disk (virtio)"
ceilings:
  disk:
    unit: B/s
    better: higher
    samples: [3460990000.0, 3487500000.0, 3501020000.0, 3566630000.0, 3577040000.0, 3503250000.0, 3470690000.0, 3515390000.0, 3365200000.0, 3472190000.0, 3320160000.0, 3516230000.0]
cases:
  - id: study-cold_step-forward
    params: {study: cold, step: forward}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.364588, 0.361431, 0.343286, 0.34282, 0.334345, 0.351235]
          disk_bytes: {unit: B, better: neither, value: 1142161408}
          bytes_moved: {unit: B, better: neither, value: 1133510656}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.745811, 0.684663, 0.66945, 0.660513, 0.659237, 0.681463]
          disk_bytes: {unit: B, better: neither, value: 1658912768}
          bytes_moved: {unit: B, better: neither, value: 1658847232}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.742298, 0.724935, 0.696093, 0.695755, 0.669965, 0.680466]
          disk_bytes: {unit: B, better: neither, value: 1658912768}
          bytes_moved: {unit: B, better: neither, value: 1658847232}
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 7}
      logits_differing: {better: neither, value: 0}
digest: "sha256:e59314fbeeb34f75626dc2d0808fb6cf3892002b82778786e421b77f57f1d0cf"
