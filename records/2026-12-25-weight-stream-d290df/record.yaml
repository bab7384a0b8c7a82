format: 2
id: "2026-12-25-weight-stream-d290df"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: fail
method: 2
created: "2026-12-25T14:42:03.540541Z"
findings:
  - text: "Warm, a forward pass takes 69.9 ms: 1.059× (0.8917–1.123) the speed of `pinned`, the strongest peer. It has less to move: 2.92 GB against 3.57 GB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/pinned/time
      - case/study-warm_step-forward/arm/accelerate-cpu/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/pinned/bytes_moved
  - text: "Warm pass, share of the link: 77.8% (64.3–82.3). The rule of at least 85% has no verdict: it failed in only one of two measurements."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against a pinned double buffer: 1.059× (0.8917–1.123). The rule of at least 1× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm pass, against accelerate's CPU offload: 15.6× (12.5–16.6). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/3]
  - text: "Warm pass, against accelerate's disk offload: 16.5× (13.1–17.6). That meets the rule of at least 3×."
    origin: rule
    rests_on: [rule/4]
  - text: "Warm pass, against mmap: 12.3× (11.4–13.8). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Half on the device, against streaming all: 1.40× (1.27–1.50). That misses the rule of at least 1.7×, measured twice."
    origin: rule
    rests_on: [rule/6]
  - text: "Streaming all, share of the link: 75.4% (63.2–81.9). The rule of at least 85% has no verdict: it failed in only one of two measurements."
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
    outcome: fail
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
  commit: e9b6dfa66f89e3d56c9c1876aed8673536d66e3e
  date: "2026-12-25T14:33:15.000000Z"
  subject: Close three ways to a wrong weight
  depth: 220
  dirty: false
provenance:
  gatebook: "0.1.0"
  command: "gatebook run weight-stream --device cuda --set studies=warm"
  target: weight-stream
  options:
    model: null
    step: forward
    slot_step: train
    studies: warm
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
  gate_digest: "sha256:5d8403430e86e0a0c1657de74e23fded0bafa958a503ac7662a0728dfba7050c"
  kernels_digest: "sha256:90b3ed5043eaa6acdb85ecc4d0916dc9b988781a411ff4756a3af0d59b4507c1"
  code_digest: "sha256:dbc3852bb480031bfcacc7f2fa01a1bbebdce77ec31767b367d2fb9f35d8c01c"
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128387584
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
    samples: [54348700000.0, 54329300000.0, 54836800000.0, 52743600000.0, 53553100000.0, 52593800000.0, 52900600000.0, 54533500000.0, 53970300000.0, 54266400000.0, 52925000000.0, 52486500000.0]
cases:
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0682271, 0.0739783, 0.0681375, 0.0716223, 0.0836743, 0.067317]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 1050883072}
          weight_bytes: {unit: B, better: neither, value: 1012084992}
          bytes_moved: {unit: B, better: neither, value: 2923421696}
          least_bytes: {unit: B, better: neither, value: 2515323904}
          excess_layers: {better: lower, value: 3.321}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0680576, 0.0673354, 0.0718135, 0.084348, 0.0640184, 0.0645899]
      - id: least
        name: least
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0826861, 0.0928392, 0.0831625, 0.0929626, 0.103912, 0.0833269]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 525546496}
          weight_bytes: {unit: B, better: neither, value: 525545728}
          bytes_moved: {unit: B, better: neither, value: 3570393088}
          least_bytes: {unit: B, better: neither, value: 3040660480}
          excess_layers: {better: lower, value: 4.321}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.101449, 0.0854035, 0.0864555, 0.0924351, 0.0952009, 0.0796155]
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0583189, 0.0674058, 0.0573304, 0.0683271, 0.0694001, 0.0655866]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 2045771776}
          weight_bytes: {unit: B, better: neither, value: 1985163520}
          bytes_moved: {unit: B, better: neither, value: 1950343168}
          least_bytes: {unit: B, better: neither, value: 1520435200}
          excess_layers: {better: lower, value: 3.5}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0686171, 0.0666302, 0.0734987, 0.0725208, 0.0681924, 0.04962]
      - id: pinned
        name: pinned
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0754568, 0.073684, 0.0748269, 0.0731487, 0.0746116, 0.075619]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 3566206976}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0781342, 0.0741676, 0.073189, 0.0748483, 0.0731696, 0.0731338]
      - id: accelerate-cpu
        name: accelerate-cpu
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.10064, 0.964814, 1.12875, 1.11842, 1.04523, 1.05162]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [1.10603, 1.01994, 1.11695, 1.06065, 1.0421, 1.0563]
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.892764, 1.18723, 1.17245, 1.26156, 1.26663, 1.14295]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [1.18779, 1.13617, 1.16183, 1.23578, 1.24617, 1.19612]
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.835794, 0.918603, 0.891758, 0.98877, 0.954121, 0.814545]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.947539, 0.861043, 0.88084, 0.965305, 0.91286, 0.871925]
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 53}
      logits_differing: {better: neither, value: 0}
digest: "sha256:6ef9aba069e21973c3c2907840c346d5f63813af12b517377bbae2208eeb92ca"
