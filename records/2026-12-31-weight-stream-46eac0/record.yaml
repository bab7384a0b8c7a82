format: 3
id: "2026-12-31-weight-stream-46eac0"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
method: 3
created: "2026-12-31T15:40:16.719168Z"
findings:
  - text: "Warm, a forward pass takes 91.5 ms: 1.015× (0.9917–1.037) the speed of `mmap`, the strongest peer. It has less to move: 167 MB against 248 MB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/mmap/bytes_moved
  - text: "Warm, a LoRA training step takes 268 ms: 0.995× (0.981–1.01) the speed of `mmap`, the strongest peer."
    rests_on:
      - case/study-warm_step-train/arm/gatebook/disk_bytes
      - case/study-warm_step-train/arm/gatebook/time
      - case/study-warm_step-train/arm/mmap/time
      - case/study-warm_step-train/arm/gatebook/bytes_moved
  - text: "`generate` gives 27.7 tokens/s: 1.005× (0.9681–1.035) the speed of `mmap`, the strongest peer."
    rests_on:
      - case/study-generate/arm/gatebook/tokens_per_second
      - case/study-generate/arm/gatebook/time
      - case/study-generate/arm/mmap/time
  - text: "Warm pass, against mmap: 1.015× (0.9917–1.037). The rule of at least 1× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against accelerate's disk offload: 1.54× (1.51–1.56). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm training step, against mmap: 0.995× (0.981–1.01). The rule of at least 1× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/3]
  - text: "Device memory against its budget: 0.733×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/4]
  - text: "Layers loaded above the lower bound: 4.00. That meets the rule of between 0 and 4."
    origin: rule
    rests_on: [rule/5]
  - text: "Generating, against mmap: 1.005× (0.9681–1.035). The rule of at least 1× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/6]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/7]
  - text: "Generated tokens that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/8]
  - text: "Gradients that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/9]
  - text: "Gradients that are all zero: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/10]
rules:
  - kind: speedup
    outcome: no-verdict
    label: "Warm pass, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: pass
    label: "Warm pass, against accelerate's disk offload"
    arm: gatebook
    over: accelerate
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Warm training step, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm, step: train}
  - kind: bound
    outcome: pass
    label: Device memory against its budget
    arm: half
    over: device_memory
    metric: weight_bytes
    at_most: 1.0
    where: {study: warm, step: forward}
  - kind: bound
    outcome: pass
    label: Layers loaded above the lower bound
    arm: half
    metric: excess_layers
    at_least: 0.0
    at_most: 4.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Generating, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: generate}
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
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - name: warm
    state: ok
    detail: "mmap read under 1% of its bytes from the disk."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
  - reason: "The link, device memory, and the peers that offload to the host, which need a GPU."
  - case: study-warm_step-train
    arm: accelerate
    reason: "it is for inference: it does not bring weights back for a backward pass"
revision:
  commit: "982c200f592360ff19020b9d815a86fdec85a923"
  date: "2026-12-31T15:35:09.000000Z"
  subject: "Choose the timer of a tiny kernel by its graph's replays"
  depth: 428
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run weight-stream --device cpu --set studies=warm,generate --set step=forward,train --set rounds=16"
  target: weight-stream
  options:
    model: null
    step: "forward,train"
    slot_step: train
    studies: "warm,generate"
    batch: null
    length: null
    slots: 3
    reads: auto
    readers: 8
    read_ahead: 16
    rounds: 16
    material: 0.05
    layers: null
    cold_layers: null
    tied: false
    forecast: ""
    scratch: null
  changed: [step, studies, rounds]
  gate_digest: "sha256:ca48cc828e62a85b81bc8964e0593802525cd6be147d40f023809c8787065f81"
  kernels_digest: "sha256:56cbac68f3a1dfaf9dbd52e5eabccd15dd3ca10a4162c1c5ef35d1133d551175"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/weight_stream/__init__.py
    - f51eb470ab08 tooling/gatebook/builtin/weight_stream/bench.py
    - "1059d5830f29 tooling/gatebook/builtin/weight_stream/cases.py"
    - deaa5e4c1c14 tooling/gatebook/builtin/weight_stream/disk.py
    - cf4462d6e159 tooling/gatebook/builtin/weight_stream/findings.py
    - "6d9c78f6a122 tooling/gatebook/builtin/weight_stream/floor.py"
    - dc2cfc51fc6d tooling/gatebook/builtin/weight_stream/gate.py
    - "0cccfba6e928 tooling/gatebook/builtin/weight_stream/generated.py"
    - faf238395553 tooling/gatebook/builtin/weight_stream/mixture.py
    - c2b83bea49ce tooling/gatebook/builtin/weight_stream/peers.py
    - "0c379c367712 tooling/gatebook/builtin/weight_stream/routing.py"
    - fd4fbf2a5b0a tooling/gatebook/builtin/weight_stream/rules.py
    - c4eeff4d4e18 tooling/gatebook/builtin/weight_stream/slots.py
    - c76c57189171 tooling/gatebook/builtin/weight_stream/steps.py
    - "9a456986a4a3 tooling/gatebook/builtin/weight_stream/trace.py"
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
    - "11818bd550a4 tooling/gatebook/"
  packages:
    accelerate: "1.16.0"
    annotated-types: "0.9.0"
    anyio: "4.17.0"
    charset-normalizer: "3.5.3"
    colorama: "0.4.6"
    filelock: "4.7.0"
    fsspec: "2026.9.0"
    h11: "0.16.0"
    httpcore2: "2.18.4"
    httpx2: "2.18.4"
    huggingface-hub: "2.8.0"
    idna: "3.22"
    jinja2: "3.1.6"
    kernels: "0.19.3"
    markupsafe: "3.0.4"
    mpmath: "1.3.0"
    numpy: "2.4.6"
    nvidia-ml-py: "13.620.70"
    packaging: "26.4"
    peft: "0.22.0"
    psutil: "7.2.2"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    pyyaml: "6.0.5"
    regex: "2026.12.32"
    safetensors: "0.8.0"
    scipy: "1.17.1"
    sympy: "1.14.0"
    tokenizers: "0.23.3"
    torch: "2.13.0+cpu"
    tqdm: "4.70.2"
    transformers: "5.27.1"
    triton: "3.9.0"
    truststore: "0.10.5"
    typing-extensions: "4.16.0"
    typing-inspection: "0.4.5"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  torch: "2.13.0+cpu"
  triton: "3.9.0"
  numpy: "2.4.6"
  transformers: "5.27.1"
  accelerate: "1.16.0"
  torch_threads: 2
  model: "generated, Llama-shaped, random weights"
  model_type: llama
  checkpoint_bytes: 313524224
  layers: 12
  dtype: float32
  batch: "1 × 64 random tokens"
  reference: the resident model
  file_system: ext4
  storage: "virtual disk (virtio)"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [27419600000.0, 27134000000.0, 27673600000.0, 26024500000.0, 28096500000.0, 26158600000.0, 26418000000.0, 27535400000.0, 27575700000.0, 27944500000.0, 28255700000.0, 28321200000.0]
cases:
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: memory}
    yardstick: 5.009e-05
    order: ["2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0877709, 0.0885981, 0.0938583, 0.0898014, 0.0950823, 0.0913214, 0.0920791, 0.0926667, 0.0936791, 0.091444, 0.0919126, 0.0950946, 0.0915476, 0.0903299, 0.0898176, 0.0911175]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 131124224}
          weight_bytes: {unit: B, better: neither, value: 99622912}
          bytes_moved: {unit: B, better: neither, value: 167378944}
          least_bytes: {unit: B, better: neither, value: 116864000}
          excess_layers: {better: lower, value: 3.314}
          error: {better: lower, value: 0.0}
      - id: least
        name: least
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0876521, 0.101641, 0.0946763, 0.0926053, 0.0930245, 0.0922693, 0.0923712, 0.0918008, 0.0922439, 0.0965782, 0.0912641, 0.0932638, 0.0902556, 0.0897252, 0.0914494, 0.0929098]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 65588224}
          weight_bytes: {unit: B, better: neither, value: 18874368}
          bytes_moved: {unit: B, better: neither, value: 248119296}
          least_bytes: {unit: B, better: neither, value: 182400000}
          excess_layers: {better: lower, value: 4.314}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0929781, 0.0902472, 0.0955763, 0.0870978, 0.0947089, 0.0926706, 0.0922504, 0.0937265, 0.0896733, 0.0925711, 0.0904891, 0.0928782, 0.090462, 0.0896176, 0.0935945, 0.0906495]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 156762112}
          weight_bytes: {unit: B, better: neither, value: 114831360}
          bytes_moved: {unit: B, better: neither, value: 152174592}
          least_bytes: {unit: B, better: neither, value: 91226112}
          excess_layers: {better: lower, value: 4.0}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.091637, 0.0908366, 0.0927871, 0.0909087, 0.0985661, 0.0929807, 0.0953054, 0.0913312, 0.0927509, 0.0956872, 0.0951357, 0.0945025, 0.0907871, 0.0944156, 0.0907976, 0.0911075]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 247988224}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.132254, 0.139109, 0.137653, 0.140642, 0.240644, 0.137991, 0.132898, 0.135518, 0.146204, 0.141289, 0.143302, 0.143852, 0.139331, 0.137757, 0.138882, 0.14179]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 247988224}
          error: {better: lower, value: 0.0}
  - id: study-warm_step-train
    params: {study: warm, step: train}
    timer: wall
    cache: warm
    ceilings: {bandwidth: memory}
    yardstick: 5.068e-05
    order: ["0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.264805, 0.267412, 0.265682, 0.265887, 0.273647, 0.267569, 0.270402, 0.27327, 0.26747, 0.264181, 0.26381, 0.266793, 0.311632, 0.316415, 0.303536, 0.305508]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 131124224}
          bytes_moved: {unit: B, better: neither, value: 243400704}
          least_bytes: {unit: B, better: neither, value: 233728000}
          excess_layers: {better: lower, value: 0.628}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.262003, 0.265804, 0.267895, 0.269203, 0.269266, 0.271161, 0.262705, 0.317626, 0.267239, 0.262894, 0.258371, 0.26167, 0.267992, 0.312304, 0.307003, 0.305142]
          disk_bytes: {unit: B, better: neither, value: 0}
          error: {better: lower, value: 0.0}
  - id: study-generate
    params: {study: generate}
    timer: wall
    cache: warm
    yardstick: 6.499e-05
    order: ["0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.286565, 0.271148, 0.277386, 0.277361, 0.281835, 0.282519, 0.294351, 0.304886, 0.29613, 0.290271, 0.284011, 0.291934, 0.300387, 0.301565, 0.283313, 0.295279]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [27.9205, 29.5079, 28.8445, 28.8469, 28.3889, 28.3204, 27.1819, 26.2424, 27.0185, 27.5641, 28.1717, 27.4071, 26.6358, 26.5319, 28.2412, 27.0965]
          device_memory: {unit: B, better: neither, value: 131124224}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.282617, 0.269577, 0.273705, 0.269409, 0.279376, 0.289515, 0.292496, 0.292837, 0.296426, 0.291293, 0.291437, 0.284877, 0.288314, 0.313589, 0.291633, 0.295632]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [28.3107, 29.6799, 29.2325, 29.6984, 28.6389, 27.636, 27.3546, 27.3229, 26.9919, 27.4673, 27.4538, 28.0861, 27.7511, 25.5145, 27.4354, 27.0645]
          device_memory: {unit: B, better: neither, value: 156762112}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.276803, 0.280551, 0.277244, 0.278727, 0.280939, 0.283711, 0.302991, 0.295152, 0.311869, 0.31833, 0.290205, 0.284688, 0.290172, 0.3092, 0.300573, 0.28388]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [28.9056, 28.5205, 28.8597, 28.7073, 28.4796, 28.2017, 26.4071, 27.1088, 25.6554, 25.1348, 27.5708, 28.1049, 27.574, 25.8767, 26.6199, 28.1853]
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 127}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 1008}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
      tokens_differing: {better: neither, value: 0}
digest: "sha256:5a7b533ebe23d67ae83212a13cabf0adc377602680b292fbac3968848510d704"
