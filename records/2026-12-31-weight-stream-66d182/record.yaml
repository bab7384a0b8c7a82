format: 3
id: "2026-12-31-weight-stream-66d182"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: pass
method: 3
created: "2026-12-31T11:39:43.000891Z"
findings:
  - text: "In 1.91 GB, the mixture generates 55.8 tokens/s: 9.09× (8.85–9.20) the speed of loading whole layers, and 40% of the resident model's. A token loads 337 MB, and finds 26.8% of its experts on the device."
    rests_on:
      - case/study-experts_step-token/arm/gatebook/time
      - case/study-experts_step-token/arm/whole/time
      - case/study-experts_step-token/arm/resident/time
      - case/study-experts_step-token/arm/gatebook/device_memory
      - case/study-experts_step-token/arm/gatebook/tokens_per_second
      - case/study-experts_step-token/arm/gatebook/loaded_bytes
      - case/study-experts_step-token/arm/gatebook/hit_rate
  - text: "Mixture, bytes a token against its routed experts': 0.745× (0.743–0.745). That meets the rule of at most 1.1×."
    origin: rule
    rests_on: [rule/1]
  - text: "Mixture, device memory against its budget: 1.00×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Mixture, tokens against whole layers: 9.09× (8.85–9.20). That meets the rule of at least 6×."
    origin: rule
    rests_on: [rule/3]
  - text: "Mixture, tokens against accelerate's CPU offload: 50.6× (49.2–53.3). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/4]
  - text: "Mixture, cold tokens' share of the disk: 0.866× (0.801–0.921). That meets the rule of at least 0.7×."
    origin: rule
    rests_on: [rule/5]
  - text: "Mixture, prompt against whole layers: 0.999× (0.994–1.00). That meets the rule of at least 0.9524×."
    origin: rule
    rests_on: [rule/6]
  - text: "Mixture, training step against whole layers: 0.998× (0.995–1.01). That meets the rule of at least 0.9524×."
    origin: rule
    rests_on: [rule/7]
  - text: "Mixture, forecast against measured speed: 0.962×. That meets the rule of between 0.8× and 1.2×."
    origin: rule
    rests_on: [rule/8]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/9]
  - text: "Generated tokens that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/10]
  - text: "Gradients that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/11]
  - text: "Gradients that are all zero: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/12]
rules:
  - kind: bound
    outcome: pass
    label: "Mixture, bytes a token against its routed experts'"
    arm: gatebook
    over: needed_bytes
    metric: loaded_bytes
    at_most: 1.1
    where: {study: experts, step: token}
  - kind: bound
    outcome: pass
    label: "Mixture, device memory against its budget"
    arm: gatebook
    over: device_memory
    metric: weight_bytes
    at_most: 1.0
    where: {study: experts, step: token}
  - kind: speedup
    outcome: pass
    label: "Mixture, tokens against whole layers"
    arm: gatebook
    over: whole
    at_least: 6.0
    where: {study: experts, step: token}
  - kind: speedup
    outcome: pass
    label: "Mixture, tokens against accelerate's CPU offload"
    arm: gatebook
    over: accelerate
    at_least: 1.0
    where: {study: experts, step: token}
  - kind: speedup
    outcome: pass
    label: "Mixture, cold tokens' share of the disk"
    arm: gatebook
    over: disk
    at_least: 0.7
    where: {study: experts, step: cold}
  - kind: speedup
    outcome: pass
    label: "Mixture, prompt against whole layers"
    arm: gatebook
    over: whole
    at_least: 0.9523809523809523
    where: {study: experts, step: forward}
  - kind: speedup
    outcome: pass
    label: "Mixture, training step against whole layers"
    arm: gatebook
    over: whole
    at_least: 0.9523809523809523
    where: {study: experts, step: train}
  - kind: bound
    outcome: pass
    label: "Mixture, forecast against measured speed"
    metric: forecast_over_measured_speed
    at_least: 0.8
    at_most: 1.2
    where: {study: experts, step: forecast}
  - kind: bound
    outcome: pass
    label: Logits that differ
    metric: logits_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    label: Generated tokens that differ
    metric: tokens_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    label: Gradients that differ
    metric: gradients_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    label: Gradients that are all zero
    metric: zero_gradients
    at_most: 0.0
    where: {study: audit}
checks:
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - name: disk-load
    state: ok
    detail: "Other disk traffic was under a tenth of the run's, or 16 MB."
  - name: cold
    state: ok
    detail: "Before every call, under 1% of the files was cached."
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
  - reason: "A trained mixture's hit rate: random weights have no favourite experts."
sections:
  - id: forecast-for-other-budgets
    title: Forecast for other budgets
    text: |-
      From the routing and the times of the `half` arm.

      | `device_memory` | Experts cached | Hit rate | Tokens a second |
      |--:|--:|--:|--:|
      | 955 MB | | | No forecast |
      | 1,910 MB | 174 | 25.0% | 53.7 |
      | 3,819 MB | 377 | 43.8% | 59.5 |
      | 5,729 MB | 579 | 63.3% | 66.1 |
  - id: what-each-token-waited-for
    title: What each token waited for
    text: |-
      One traced call of the `gatebook` arm. The first token comes from the prompt's step.

      | Token | Experts | Missed | ms | Disk read, ms | Host-to-device copy, ms | Waiting for a slot, ms |
      |--:|--:|--:|--:|--:|--:|--:|
      | 2 | 48 | 48 | 21.75 | 0.00 | 9.79 | 0.00 |
      | 3 | 48 | 47 | 20.66 | 0.00 | 9.67 | 0.00 |
      | 4 | 48 | 47 | 20.37 | 0.00 | 9.66 | 0.00 |
      | 5 | 48 | 39 | 18.80 | 0.00 | 8.14 | 0.00 |
      | 6 | 48 | 34 | 17.82 | 0.00 | 7.23 | 0.00 |
      | 7 | 48 | 38 | 18.70 | 0.00 | 8.11 | 0.00 |
      | 8 | 48 | 35 | 18.09 | 0.00 | 7.47 | 0.00 |
      | 9 | 48 | 37 | 18.37 | 0.00 | 7.81 | 0.00 |
      | 10 | 48 | 35 | 17.90 | 0.00 | 7.41 | 0.00 |
      | 11 | 48 | 34 | 17.98 | 0.00 | 7.36 | 0.00 |
      | 12 | 48 | 34 | 17.67 | 0.00 | 7.18 | 0.00 |
      | 13 | 48 | 32 | 17.37 | 0.00 | 6.97 | 0.00 |
      | 14 | 48 | 34 | 18.29 | 0.00 | 7.27 | 0.00 |
      | 15 | 48 | 25 | 16.05 | 0.00 | 5.72 | 0.00 |
      | 16 | 48 | 27 | 16.42 | 0.00 | 5.94 | 0.00 |
      | 17 | 48 | 32 | 17.42 | 0.00 | 6.86 | 0.00 |
      | 18 | 48 | 27 | 16.26 | 0.00 | 5.90 | 0.00 |
      | 19 | 48 | 36 | 18.16 | 0.00 | 7.73 | 0.00 |
      | 20 | 48 | 35 | 17.86 | 0.00 | 7.39 | 0.00 |
      | 21 | 48 | 36 | 17.95 | 0.00 | 7.52 | 0.00 |
      | 22 | 48 | 28 | 16.43 | 0.00 | 6.08 | 0.00 |
      | 23 | 48 | 34 | 18.36 | 0.00 | 7.37 | 0.00 |
      | 24 | 48 | 33 | 17.32 | 0.00 | 7.01 | 0.00 |
revision:
  commit: "0e827b96b4e72e9ad49cd2fb792d7f04b8ed1760"
  date: "2026-12-31T11:36:44.000000Z"
  subject: Let the cold study use a shorter checkpoint
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run weight-stream --device cuda --set studies=experts"
  target: weight-stream
  options:
    model: null
    step: forward
    slot_step: train
    studies: experts
    batch: null
    length: null
    slots: 3
    reads: auto
    readers: 8
    read_ahead: 16
    rounds: 6
    material: 0.05
    layers: null
    cold_layers: null
    tied: false
    forecast: ""
    scratch: null
  changed: [studies]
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
  file_system: ext4
  storage: "virtual disk (virtio)"
  mixture: "generated, shaped like Qwen3-MoE, random weights"
  mixture_bytes: 7638876160
  routing: "8 of 128 experts in each of 6 layers"
attachments:
  - name: experts-trace.json
    size: 6795
    digest: "sha256:716edb0ddc9795dce454879f4a9e2b019d2003e2168ea0630c27734e59b8b4d0"
cases:
  - id: study-experts_step-token
    params: {study: experts, step: token}
    timer: reported
    cache: warm
    order: ["3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0178638, 0.0178422, 0.0177765, 0.0183085, 0.0179698, 0.0180003]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [55.979, 56.047, 56.2541, 54.6195, 55.6489, 55.5547]
          loaded_bytes:
            unit: B
            better: lower
            samples: [337554387.0, 337554387.0, 337554387.0, 337144075.0, 336733763.0, 336733763.0]
          hit_rate:
            unit: share
            better: higher
            samples: [0.26721, 0.26721, 0.26721, 0.268116, 0.269022, 0.269022]
          device_memory: {unit: B, better: neither, value: 1909719040}
          needed_bytes: {unit: B, better: neither, value: 452984832}
          weight_bytes: {unit: B, better: neither, value: 1909713664}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0164316, 0.0163835, 0.0168821, 0.0168727, 0.0170198, 0.0164643]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [60.8584, 61.037, 59.2345, 59.2675, 58.755, 60.7375]
          loaded_bytes:
            unit: B
            better: lower
            samples: [259549451.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0]
          hit_rate:
            unit: share
            better: higher
            samples: [0.451993, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899]
          device_memory: {unit: B, better: neither, value: 3819438080}
          needed_bytes: {unit: B, better: neither, value: 452984832}
          weight_bytes: {unit: B, better: neither, value: 3819432704}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.162223, 0.162871, 0.163505, 0.16206, 0.16344, 0.162002]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [6.16434, 6.13981, 6.11604, 6.17056, 6.11847, 6.17276]
          loaded_bytes: {unit: B, better: lower, value: 7376736256}
          device_memory: {unit: B, better: neither, value: 1909719040}
          needed_bytes: {unit: B, better: neither, value: 452984832}
          weight_bytes: {unit: B, better: neither, value: 1360582400}
          error: {better: lower, value: 0.0}
      - id: resident
        name: resident
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00720209, 0.00711836, 0.00731891, 0.00745236, 0.00717973, 0.00708899]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [138.849, 140.482, 136.632, 134.186, 139.281, 141.064]
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.913238, 0.88412, 0.902259, 0.975753, 0.904998, 0.885038]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [1.095, 1.13107, 1.10833, 1.02485, 1.10497, 1.12989]
          error: {better: lower, value: 0.0}
  - id: study-experts_step-forecast
    params: {study: experts, step: forecast}
    values:
      stall: {unit: s, better: lower, value: 0.00746055}
      forecast_over_measured_speed: {unit: "×", better: neither, value: 0.961853}
      forecast_hit_rate: {unit: share, better: neither, value: 0.25}
  - id: study-experts_step-forward
    params: {study: experts, step: forward}
    timer: wall
    cache: warm
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.163589, 0.163059, 0.163672, 0.162639, 0.162546, 0.162334]
          loaded_bytes: {unit: B, better: lower, value: 7380860928}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.162526, 0.163524, 0.162787, 0.162577, 0.162443, 0.162306]
          loaded_bytes: {unit: B, better: lower, value: 7380860928}
          error: {better: lower, value: 0.0}
  - id: study-experts_step-train
    params: {study: experts, step: train}
    timer: wall
    cache: warm
    order: ["0 1", "0 1", "1 0", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.334217, 0.333945, 0.338345, 0.335877, 0.337539, 0.337477]
          loaded_bytes: {unit: B, better: lower, value: 12298682368}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.333276, 0.336517, 0.338948, 0.334339, 0.335734, 0.336969]
          loaded_bytes: {unit: B, better: lower, value: 12298682368}
          error: {better: lower, value: 0.0}
  - id: study-experts_step-cold
    params: {study: experts, step: cold}
    timer: reported
    cache: cold
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00350273, 0.0033047, 0.00338013, 0.00329388, 0.00332283, 0.00332768]
          disk_bytes: {unit: B, better: neither, value: 1846329344}
          read_rate:
            unit: B/s
            better: higher
            samples: [2694236697.0, 2855687955.0, 2791961200.0, 2865068826.0, 2840107779.0, 2835962537.0]
          error: {better: lower, value: 0.0}
      - id: disk
        name: disk
        variant: "direct reads of 9.44 MB, 8 at a time"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00280572, 0.00284097, 0.00281515, 0.00293755, 0.00289871, 0.00306352]
          disk_bytes: {unit: B, better: neither, value: 528482304}
          read_rate:
            unit: B/s
            better: higher
            samples: [3363547706.0, 3321819908.0, 3352287771.0, 3212603368.0, 3255650805.0, 3080503940.0]
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 82}
      tokens_differing: {better: neither, value: 0}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 1152}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
digest: "sha256:096302ea843aa31275c691a6e98cd76830188f6fb51d4eead0a1ea42c020d1c2"
