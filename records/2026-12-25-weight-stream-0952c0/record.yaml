format: 2
id: "2026-12-25-weight-stream-0952c0"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
method: 2
created: "2026-12-25T14:12:14.028162Z"
incomplete: The run was interrupted.
findings:
  - text: "Warm pass, share of the link: 86.5% (80.7–93.0). The rule of at least 85% has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against a pinned double buffer: 1.081× (1.060–1.105). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm pass, against accelerate's CPU offload: 11.8× (11.6–13.7). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/3]
  - text: "Warm pass, against accelerate's disk offload: 13.7× (13.5–15.5). The rule of at least 3× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/4]
  - text: "Warm pass, against mmap: 11.1× (10.7–12.3). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/5]
  - text: "Warm training step, against mmap: 4.82× (4.69–4.95). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/6]
  - text: "Cold pass, share of the disk: 93.4% (87.8–101). The rule of at least 90% has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/7]
  - text: "Cold pass, against mmap: 1.35× (1.29–1.37). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/8]
  - text: "Cold pass, against accelerate's disk offload: 1.39× (1.27–1.49). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/9]
  - text: "Cold training step, against mmap: 1.54× (1.45–1.66). The rule of at least 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/10]
  - text: "Half on the device, against streaming all: 1.64× (1.55–1.75). The rule of at least 1.7× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/11]
  - text: "Streaming all, share of the link: 86.4% (82.2–93.4). The rule of at least 85% has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/12]
  - text: "Device memory against its budget: 0.970×. The rule of at most 1× has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/13]
  - text: "Layers loaded above the lower bound: 3.50. The rule of between 0 and 4 has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/14]
  - text: "Slot plans, loads above the lower bound: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/15]
  - text: "Slot plans, bytes above the lower bound: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/16]
  - text: "Sharing stall, predicted against measured: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/17]
  - text: "Tied control, stall at the start: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/18]
  - text: "Logits that differ: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/19]
  - text: "Generated tokens that differ: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/20]
  - text: "Gradients that differ: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/21]
  - text: "Gradients that are all zero: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/22]
rules:
  - kind: share
    outcome: no-verdict
    label: "Warm pass, share of the link"
    arm: gatebook
    over: host-to-device
    at_least: 0.85
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Warm pass, against a pinned double buffer"
    arm: gatebook
    over: pinned
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Warm pass, against accelerate's CPU offload"
    arm: gatebook
    over: accelerate-cpu
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Warm pass, against accelerate's disk offload"
    arm: gatebook
    over: accelerate
    at_least: 3.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Warm pass, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Warm training step, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm, step: train}
  - kind: share
    outcome: no-verdict
    label: "Cold pass, share of the disk"
    arm: gatebook
    over: disk
    at_least: 0.9
    where: {study: cold, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Cold pass, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: cold, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Cold pass, against accelerate's disk offload"
    arm: gatebook
    over: accelerate
    at_least: 1.0
    where: {study: cold, step: forward}
  - kind: speedup
    outcome: no-verdict
    label: "Cold training step, against mmap"
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: cold, step: train}
  - kind: speedup
    outcome: no-verdict
    label: "Half on the device, against streaming all"
    arm: half
    over: least
    at_least: 1.7
    where: {study: warm, step: forward}
  - kind: share
    outcome: no-verdict
    label: "Streaming all, share of the link"
    arm: least
    over: host-to-device
    at_least: 0.85
    where: {study: warm, step: forward}
  - kind: bound
    outcome: no-verdict
    label: Device memory against its budget
    arm: half
    over: device_memory
    metric: weight_bytes
    at_most: 1.0
    where: {study: warm, step: forward}
  - kind: bound
    outcome: no-verdict
    label: Layers loaded above the lower bound
    arm: half
    metric: excess_layers
    at_least: 0.0
    at_most: 4.0
    where: {study: warm, step: forward}
  - kind: bound
    outcome: no-verdict
    label: "Slot plans, loads above the lower bound"
    metric: excess_loads
    at_least: 0.0
    at_most: 0.0
    where: {study: plans}
  - kind: bound
    outcome: no-verdict
    label: "Slot plans, bytes above the lower bound"
    metric: excess_layers
    at_least: 0.0
    at_most: 0.0
    where: {study: plans}
  - kind: bound
    outcome: no-verdict
    label: "Sharing stall, predicted against measured"
    arm: shared
    metric: predicted_over_measured_stall
    at_least: 0.8
    at_most: 1.2
    where: {study: stalls}
  - kind: bound
    outcome: no-verdict
    label: "Tied control, stall at the start"
    metric: start_stall
    at_most: 0.0
    where: {study: stalls, pair: tied}
  - kind: bound
    outcome: no-verdict
    label: Logits that differ
    metric: logits_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: no-verdict
    label: Generated tokens that differ
    metric: tokens_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: no-verdict
    label: Gradients that differ
    metric: gradients_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: no-verdict
    label: Gradients that are all zero
    metric: zero_gradients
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
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - name: warm
    state: ok
    detail: "mmap read under 1% of its bytes from the disk."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
  - case: study-cold_step-train
    arm: accelerate
    reason: "it is for inference: it does not bring weights back for a backward pass"
  - case: study-warm_step-train
    arm: pinned
    reason: "it is for inference: it does not bring weights back for a backward pass"
  - case: study-warm_step-train
    arm: accelerate-cpu
    reason: "it is for inference: it does not bring weights back for a backward pass"
  - case: study-warm_step-train
    arm: accelerate
    reason: "it is for inference: it does not bring weights back for a backward pass"
revision:
  commit: dcb39073556d28ba4bdaf8362ed37655fb5afa9f
  date: "2026-12-25T14:10:37.000000Z"
  subject: End a lease from a waiting thread
  depth: 168
  dirty: false
provenance:
  gatebook: "0.1.0"
  command: "gatebook run weight-stream --device cuda --set step=forward,train"
  target: weight-stream
  options:
    model: null
    step: "forward,train"
    slot_step: train
    studies: "cold,warm,generate,slots"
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
  changed: [step]
  gate_digest: "sha256:5d8403430e86e0a0c1657de74e23fded0bafa958a503ac7662a0728dfba7050c"
  kernels_digest: "sha256:f86e183385c044dadadbeedbec5fd64220615754a8eea9f91c2b49a4dbf51b1e"
  code_digest: "sha256:dbc3852bb480031bfcacc7f2fa01a1bbebdce77ec31767b367d2fb9f35d8c01c"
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
  shared_pair: model.embed_tokens and lm_head
ceilings:
  disk:
    unit: B/s
    better: higher
    samples: [1039700000.0, 1036530000.0, 950473000.0, 1086390000.0, 1008220000.0, 965045000.0, 981121000.0, 997873000.0, 1107500000.0, 946653000.0, 1004180000.0, 947565000.0]
  host-to-device:
    unit: B/s
    better: higher
    samples: [40885700000.0, 40504300000.0, 40291700000.0, 40574500000.0, 40783400000.0, 40464900000.0, 39583300000.0, 39100400000.0, 38536800000.0, 38377200000.0, 39230800000.0, 38370900000.0]
cases:
  - id: study-cold_step-forward
    params: {study: cold, step: forward}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.80058, 3.82568, 3.90533, 3.85114, 3.74675, 3.71244]
          disk_bytes: {unit: B, better: neither, value: 3575603200}
          bytes_moved: {unit: B, better: neither, value: 3566206976}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.88461, 5.17739, 5.08214, 5.27237, 5.14462, 4.9668]
          disk_bytes: {unit: B, better: neither, value: 4091805696}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.99371, 5.49099, 4.95289, 5.17074, 5.57104, 5.39268]
          disk_bytes: {unit: B, better: neither, value: 4091805696}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-cold_step-train
    params: {study: cold, step: train}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.00663, 3.78046, 3.94885, 3.78227, 3.69176, 3.80956]
          disk_bytes: {unit: B, better: neither, value: 3575603200}
          bytes_moved: {unit: B, better: neither, value: 3566206976}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.81397, 6.18034, 5.99574, 5.50247, 6.14651, 5.95313]
          disk_bytes: {unit: B, better: neither, value: 4091805696}
          error: {better: lower, value: 0.0}
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0815753, 0.082364, 0.0839485, 0.0863852, 0.089239, 0.0853316]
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
            samples: [0.0991861, 0.103432, 0.103449, 0.101838, 0.107005, 0.104837]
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
            samples: [0.0598685, 0.0591323, 0.0593329, 0.0625605, 0.069208, 0.0670315]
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
            samples: [0.0895962, 0.0910084, 0.0898726, 0.0915501, 0.09606, 0.0925554]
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
            samples: [0.964254, 0.963844, 0.982568, 0.999846, 1.22081, 1.12802]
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
            samples: [1.11703, 1.13377, 1.13049, 1.18461, 1.38418, 1.31771]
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
            samples: [0.870393, 0.904008, 0.919308, 0.975892, 1.04691, 1.05336]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-warm_step-train
    params: {study: warm, step: train}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.433593, 0.44241, 0.426316, 0.44034, 0.427898, 0.437405]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 1050883072}
          weight_bytes: {unit: B, better: neither, value: 1012084992}
          bytes_moved: {unit: B, better: neither, value: 5112848384}
          least_bytes: {unit: B, better: neither, value: 5030647808}
          excess_layers: {better: lower, value: 0.641}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.0931, 2.12512, 2.06467, 2.06384, 2.11955, 2.09499]
          disk_bytes: {unit: B, better: neither, value: 0}
          error: {better: lower, value: 0.0}
  - id: study-generate
    params: {study: generate}
    timer: wall
    cache: warm
    order: ["1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.669814, 0.659979, 0.681131, 0.651971, 0.655536, 0.675009]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [23.897, 24.2515, 23.4985, 24.5492, 24.4165, 23.7115]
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
            samples: [0.597454, 0.568791, 0.632776, 0.595604, 0.600179, 0.598344]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [26.7924, 28.141, 25.2963, 26.8737, 26.6695, 26.752]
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
            samples: [0.769941, 0.728462, 0.731921, 0.741337, 0.722917, 0.737537]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [20.8448, 22.0278, 21.9252, 21.648, 22.1997, 21.7579]
          error: {better: lower, value: 0.0}
digest: "sha256:f0b15813816fa45a89e5dcf4ef9c3c3c8cc9ed83f09412f17fa1bee04f1faa12"
