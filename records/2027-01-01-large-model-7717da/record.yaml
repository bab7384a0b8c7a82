format: 3
id: "2027-01-01-large-model-7717da"
gate: large-model
title: A large model in little memory
question: "Does a checkpoint of 14 GB generate and fine-tune in 4 GB of device memory, with no bit changed?"
verdict: pass
method: 3
created: "2027-01-01T00:02:03.943469Z"
findings:
  - text: "A checkpoint of 14.8 GB generates 8.16 tokens/s, and takes 466 ms (464–467) for a LoRA step."
    rests_on:
      - case/batch-2_length-128_steps-20/value/checkpoint_bytes
      - case/batch-2_length-128_steps-20/value/tokens_per_second
      - case/batch-2_length-128_steps-20/value/training_step
  - text: "Size of the checkpoint: 14.8 GB. That meets the rule of at least 14 GB."
    origin: rule
    rests_on: [rule/1]
  - text: "Device memory, with the CUDA context: 3.60 GB. That meets the rule of at most 4 GB."
    origin: rule
    rests_on: [rule/2]
  - text: "Generated tokens that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "Losses that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/4]
  - text: "Last loss against the first: 0.00576×. That meets the rule of at most 0.99×."
    origin: rule
    rests_on: [rule/5]
rules:
  - kind: bound
    outcome: pass
    label: Size of the checkpoint
    metric: checkpoint_bytes
    at_least: 14000000000.0
  - kind: bound
    outcome: pass
    label: "Device memory, with the CUDA context"
    metric: device_bytes
    at_most: 4000000000.0
  - kind: bound
    outcome: pass
    label: Generated tokens that differ
    metric: tokens_differing
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: Losses that differ
    metric: losses_differing
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: Last loss against the first
    over: first_loss
    metric: last_loss
    at_most: 0.99
not_measured:
  - reason: "A cold start: the files were cached, and host memory had room for all of them."
revision:
  commit: "045e60b3553aa26c6cea0af4482620e6839d1988"
  date: "2026-12-31T23:31:00.000000Z"
  subject: Record model-attention with the mask built once
  depth: 455
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run gates/large_model.py --device cuda
  target: gates/large_model.py
  gate_digest: "sha256:2918b92b44a1fc21d9dba3ba4c78af197da223533720c8e5301dccf4eb23d343"
  kernels_digest: "sha256:56cbac68f3a1dfaf9dbd52e5eabccd15dd3ca10a4162c1c5ef35d1133d551175"
  code_digest: "sha256:cb22fa8a503613b456e2174c752bbd410063c6f073c8ab6825eccc37542c526e"
  gate_files: [dfe8a4e26669 gates/large_model.py]
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - "1fd2501f5e0a kernels/gatebook_kernels/streaming/__init__.py"
    - "27b558832d63 kernels/gatebook_kernels/streaming/budget.py"
    - ce549c25062a kernels/gatebook_kernels/streaming/cache.py
    - ac6e7c8702ac kernels/gatebook_kernels/streaming/checkpoint.py
    - "021dec7d0b8f kernels/gatebook_kernels/streaming/chunks.py"
    - "412743b26a0f kernels/gatebook_kernels/streaming/copier.py"
    - "947e23c795f7 kernels/gatebook_kernels/streaming/engine.py"
    - cae99a09a7ec kernels/gatebook_kernels/streaming/experts.py
    - bb02d3f1188f kernels/gatebook_kernels/streaming/extents.py
    - f7dd0a77d44c kernels/gatebook_kernels/streaming/forecast.py
    - "9be0222d23a7 kernels/gatebook_kernels/streaming/host.py"
    - e607b77995c1 kernels/gatebook_kernels/streaming/layout.py
    - a44d7b88519c kernels/gatebook_kernels/streaming/linear.py
    - "7a0aab9899ef kernels/gatebook_kernels/streaming/loader.py"
    - "790761c28464 kernels/gatebook_kernels/streaming/mapper.py"
    - dc834e161c79 kernels/gatebook_kernels/streaming/model.py
    - f6edd3a21009 kernels/gatebook_kernels/streaming/outline.py
    - "57de770f5687 kernels/gatebook_kernels/streaming/plan.py"
    - f089d9b0e25c kernels/gatebook_kernels/streaming/shard.py
    - aa6e5fa10f17 kernels/gatebook_kernels/streaming/skeleton.py
    - "2f29fcc63be7 kernels/gatebook_kernels/streaming/stacks.py"
    - b1aed3ef45fa kernels/gatebook_kernels/streaming/streams.py
    - "319d4739510f kernels/gatebook_kernels/streaming/tensor.py"
    - c70ce678a325 tooling/gatebook/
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
    fsspec: "2026.7.0"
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
    peft: "0.21.0"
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
    sentencepiece: "0.2.2"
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
  memory_bytes: 135128391680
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
  device_memory: "2GB"
cases:
  - id: batch-2_length-128_steps-20
    params: {batch: 2, length: 128, steps: 20}
    values:
      checkpoint_bytes: {unit: B, better: neither, value: 14751801344}
      device_bytes: {unit: B, better: lower, value: 3601661952}
      tokens_per_second: {unit: tokens/s, better: higher, value: 8.162196932845596}
      training_step:
        unit: s
        better: lower
        samples: [0.8518083800001932, 0.4656651039999815, 0.4684030010000697, 0.4666014280001036, 0.46398859000009907, 0.4652407029998358, 0.46253932000013265, 0.46597535999990214, 0.46519203100001505, 0.4663347939999767, 0.4731286740000087, 0.4697041930000978, 0.46813848100009636, 0.4623977209998884, 0.4663350190000983, 0.46303047299988975, 0.46666819200004284, 0.4631990779998887, 0.4643748379999124, 0.46239494800011016]
      tokens_differing: {better: lower, value: 0}
      losses_differing: {better: lower, value: 0}
      first_loss: {better: lower, value: 12.595458030700684}
      last_loss: {better: lower, value: 0.07250797003507614}
digest: "sha256:cfa0917b4c4a8fd347033a5aaff564aad1163bbafca091502a3afa23107c1076"
