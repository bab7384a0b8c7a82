format: 2
id: "2026-12-25-weight-stream-f4f42c"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: pass
method: 2
created: "2026-12-25T17:28:08.847683Z"
findings:
  - text: "Warm, a forward pass takes 65.3 ms: 1.14× (1.11–1.24) the speed of `pinned`, the strongest peer. It has less to move: 2.92 GB against 3.57 GB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/pinned/time
      - case/study-warm_step-forward/arm/accelerate-cpu/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/pinned/bytes_moved
  - text: "`generate` gives 33.8 tokens/s: 1.17× (1.16–1.20) the speed of `pinned`, the strongest peer."
    rests_on:
      - case/study-generate/arm/gatebook/tokens_per_second
      - case/study-generate/arm/gatebook/time
      - case/study-generate/arm/pinned/time
  - text: "Warm pass, share of the link: 91.0% (87.8–97.0). That meets the rule of at least 85%."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against a pinned double buffer: 1.14× (1.11–1.24). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm pass, against accelerate's CPU offload: 13.6× (13.1–14.4). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/3]
  - text: "Warm pass, against accelerate's disk offload: 15.3× (14.6–16.4). That meets the rule of at least 3×."
    origin: rule
    rests_on: [rule/4]
  - text: "Warm pass, against mmap: 12.1× (11.9–12.2). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Half on the device, against streaming all: 1.77× (1.74–1.79). That meets the rule of at least 1.7×."
    origin: rule
    rests_on: [rule/6]
  - text: "Streaming all, share of the link: 91.4% (86.4–94.1). That meets the rule of at least 85%."
    origin: rule
    rests_on: [rule/7]
  - text: "Device memory against its budget: 0.970×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Layers loaded above the lower bound: 3.50. That meets the rule of between 0 and 4."
    origin: rule
    rests_on: [rule/9]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/10]
  - text: "Generated tokens that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/11]
rules:
  - kind: share
    outcome: pass
    label: "Warm pass, share of the link"
    arm: gatebook
    over: host-to-device
    at_least: 0.85
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: pass
    label: "Warm pass, against a pinned double buffer"
    arm: gatebook
    over: pinned
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: pass
    label: "Warm pass, against accelerate's CPU offload"
    arm: gatebook
    over: accelerate-cpu
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: pass
    label: "Warm pass, against accelerate's disk offload"
    arm: gatebook
    over: accelerate
    at_least: 3.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: pass
    label: "Warm pass, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: pass
    label: "Half on the device, against streaming all"
    arm: half
    over: least
    at_least: 1.7
    where: {study: warm, step: forward}
  - kind: share
    outcome: pass
    label: "Streaming all, share of the link"
    arm: least
    over: host-to-device
    at_least: 0.85
    where: {study: warm, step: forward}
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
checks:
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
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
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - name: warm
    state: ok
    detail: "mmap read under 1% of its bytes from the disk."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
revision:
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run weight-stream --device cuda --set studies=warm,generate"
  target: weight-stream
  options:
    model: null
    step: forward
    slot_step: train
    studies: "warm,generate"
    batch: null
    length: null
    slots: 3
    reads: auto
    readers: 8
    read_ahead: 16
    rounds: 6
    material: 0.05
    layers: null
    tied: false
    scratch: null
  changed: [studies]
  gate_digest: "sha256:b329285f388d3b17eff82a5bdee8de445d5cab5cd3ff269a2b1d75ae441c929d"
  kernels_digest: "sha256:8f04830a9bfd325bca749801c8ddc5667c05dd70158f9e26155997280162c655"
  code_digest: "sha256:5a094af1cf8644a34ec22ac44dc90c7671b12dc79fca0d2029046ddd24a19bd7"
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
  transformers: "5.17.0"
  accelerate: "1.15.0"
  torch_threads: 16
  model: "generated, Llama-shaped, random weights"
  model_type: llama
  checkpoint_bytes: 4091543552
  layers: 25
  dtype: bfloat16
  batch: "2 × 512 random tokens"
  reference: the resident model
  file_system: ext4
  storage: "virtual disk (virtio)"
ceilings:
  host-to-device:
    unit: B/s
    better: higher
    samples: [50298400000.0, 49051600000.0, 50184000000.0, 49532100000.0, 48293100000.0, 50201400000.0, 49394400000.0, 50479400000.0, 48913700000.0, 47755900000.0, 47767600000.0, 48666600000.0]
cases:
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0659348, 0.0651355, 0.0624286, 0.0638196, 0.0653862, 0.066346]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 1050883072}
          weight_bytes: {unit: B, better: neither, value: 1012084992}
          bytes_moved: {unit: B, better: neither, value: 2923421696}
          least_bytes: {unit: B, better: neither, value: 2515323904}
          excess_layers: {better: lower, value: 3.321}
          error: {better: lower, value: 0.0}
      - id: least
        name: least
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.079432, 0.0793532, 0.0787299, 0.0785346, 0.0805304, 0.0823208]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 525546496}
          weight_bytes: {unit: B, better: neither, value: 525545728}
          bytes_moved: {unit: B, better: neither, value: 3570393088}
          least_bytes: {unit: B, better: neither, value: 3040660480}
          excess_layers: {better: lower, value: 4.321}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0443291, 0.0447607, 0.0448076, 0.0443386, 0.0463896, 0.0462072]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 2045771776}
          weight_bytes: {unit: B, better: neither, value: 1985163520}
          bytes_moved: {unit: B, better: neither, value: 1950343168}
          least_bytes: {unit: B, better: neither, value: 1520435200}
          excess_layers: {better: lower, value: 3.5}
          error: {better: lower, value: 0.0}
      - id: pinned
        name: pinned
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0735769, 0.0759377, 0.0772108, 0.074233, 0.0727096, 0.074545]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 3566206976}
          error: {better: lower, value: 0.0}
      - id: accelerate-cpu
        name: accelerate-cpu
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.873921, 0.856436, 0.867667, 0.917684, 0.867436, 0.921557]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.04382, 0.965429, 0.968553, 1.04607, 0.952507, 1.0076]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.799359, 0.774553, 0.754692, 0.771318, 0.800964, 0.801345]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-generate
    params: {study: generate}
    timer: wall
    cache: warm
    order: ["0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.490256, 0.487799, 0.475626, 0.470711, 0.458643, 0.463632]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [32.6447, 32.8088, 33.6499, 34.0006, 34.8944, 34.5191]
          device_memory: {unit: B, better: neither, value: 1050883072}
          weight_bytes: {unit: B, better: neither, value: 1012084992}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.324011, 0.329931, 0.333291, 0.326217, 0.313469, 0.31487]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [49.4034, 48.5132, 48.0254, 49.0646, 51.0641, 50.8383]
          device_memory: {unit: B, better: neither, value: 2045771776}
          weight_bytes: {unit: B, better: neither, value: 1985163520}
          error: {better: lower, value: 0.0}
      - id: pinned
        name: pinned
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.566454, 0.565313, 0.559178, 0.56299, 0.54413, 0.543038]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [28.3226, 28.3772, 28.6911, 28.4971, 29.4816, 29.5547]
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 53}
      logits_differing: {better: neither, value: 0}
      tokens_differing: {better: neither, value: 0}
digest: "sha256:67114086d2cfeed525e2f1b415753b3116b743d08939ec49855772f4568f7d62"
