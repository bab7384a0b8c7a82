format: 2
id: "2026-12-25-weight-stream-14c69f"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
method: 2
created: "2026-12-25T18:25:16.505390Z"
findings:
  - text: "Warm, a forward pass takes 148 ms: 1.006× (0.9935–1.020) the speed of `mmap`, the strongest peer. It has less to move: 177 MB against 269 MB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/mmap/bytes_moved
  - text: "Warm pass, against mmap: 1.006× (0.9935–1.020). The rule of at least 1× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against accelerate's disk offload: 2.12× (2.11–2.15). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Layers loaded above the lower bound: 4.00. That meets the rule of between 0 and 4."
    origin: rule
    rests_on: [rule/3]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/4]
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
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
  - name: warm
    state: ok
    detail: "mmap read under 1% of its bytes from the disk."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
  - reason: "The link, device memory, and the peers that offload to the host, which need a GPU."
revision:
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run weight-stream --device cpu --set model=HuggingFaceTB/SmolLM2-135M-Instruct --set studies=warm --set rounds=40"
  target: weight-stream
  options:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    step: forward
    slot_step: train
    studies: warm
    batch: null
    length: null
    slots: 3
    reads: auto
    readers: 8
    read_ahead: 16
    rounds: 40
    material: 0.05
    layers: null
    tied: false
    scratch: null
  changed: [model, studies, rounds]
  gate_digest: "sha256:08a2d86d3189dc4b80abfb711c471b96e4276a826df94173d1d8c8c0e73ad14a"
  kernels_digest: "sha256:8f04830a9bfd325bca749801c8ddc5667c05dd70158f9e26155997280162c655"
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
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  model_type: llama
  checkpoint_bytes: 268959744
  layers: 30
  dtype: bfloat16
  batch: "1 × 8 random tokens"
  reference: the resident model
  file_system: ext4
  storage: "virtual disk (virtio)"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [30375400000.0, 30551000000.0, 30108300000.0, 29766400000.0, 30390300000.0, 29858800000.0, 30252700000.0, 29950600000.0, 30494900000.0, 30586400000.0, 29877000000.0, 29513800000.0]
cases:
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: memory}
    yardstick: 5.02e-05
    order: ["2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.143744, 0.14071, 0.142311, 0.147478, 0.148484, 0.144757, 0.141357, 0.144972, 0.147251, 0.143908, 0.144362, 0.145321, 0.144625, 0.155182, 0.151038, 0.149651, 0.148055, 0.149768, 0.16339, 0.166213, 0.169064, 0.154934, 0.149393, 0.147417, 0.150429, 0.146934, 0.15441, 0.14551, 0.146392, 0.144145, 0.145714, 0.161931, 0.159046, 0.160657, 0.147008, 0.145545, 0.184972, 0.149493, 0.153199, 0.148878]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 113340928}
          bytes_moved: {unit: B, better: neither, value: 176947200}
          least_bytes: {unit: B, better: neither, value: 155618816}
          excess_layers: {better: lower, value: 3.013}
          error: {better: lower, value: 0.0}
      - id: least
        name: least
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.142232, 0.145346, 0.144578, 0.143076, 0.155065, 0.143786, 0.143841, 0.143134, 0.144931, 0.146588, 0.144135, 0.144087, 0.145172, 0.151236, 0.16257, 0.148625, 0.149684, 0.163793, 0.151109, 0.162934, 0.149422, 0.151585, 0.149163, 0.146701, 0.144396, 0.14534, 0.146897, 0.145804, 0.145446, 0.144932, 0.144269, 0.146067, 0.159789, 0.165278, 0.146107, 0.153306, 0.150793, 0.148225, 0.148742, 0.146327]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 56717824}
          bytes_moved: {unit: B, better: neither, value: 268968960}
          least_bytes: {unit: B, better: neither, value: 212241920}
          excess_layers: {better: lower, value: 8.013}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.141154, 0.144303, 0.144728, 0.144235, 0.148869, 0.142392, 0.144204, 0.141053, 0.145142, 0.144107, 0.143961, 0.142984, 0.145547, 0.14397, 0.148236, 0.148826, 0.148793, 0.155046, 0.150216, 0.148538, 0.149168, 0.150306, 0.149256, 0.15411, 0.146584, 0.142401, 0.153665, 0.146969, 0.147323, 0.142797, 0.146226, 0.174863, 0.164102, 0.191465, 0.160064, 0.150419, 0.147415, 0.161495, 0.154175, 0.146971]
          disk_bytes: {unit: B, better: neither, value: 0}
          device_memory: {unit: B, better: neither, value: 134479872}
          bytes_moved: {unit: B, better: neither, value: 162791424}
          least_bytes: {unit: B, better: neither, value: 134479872}
          excess_layers: {better: lower, value: 4.0}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.146269, 0.144054, 0.146359, 0.145696, 0.144768, 0.147507, 0.14491, 0.146314, 0.14334, 0.144747, 0.143299, 0.146151, 0.143692, 0.151193, 0.147521, 0.152594, 0.154743, 0.151223, 0.159202, 0.15047, 0.156747, 0.163051, 0.154666, 0.155609, 0.149403, 0.147643, 0.163906, 0.145125, 0.15139, 0.145541, 0.144781, 0.161062, 0.17428, 0.157699, 0.145225, 0.156972, 0.150941, 0.149852, 0.159792, 0.151957]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 268959744}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.302349, 0.303079, 0.30593, 0.305316, 0.308382, 0.309861, 0.302595, 0.304729, 0.305553, 0.308386, 0.305485, 0.308212, 0.315594, 0.324304, 0.313058, 0.315171, 0.313357, 0.319672, 0.326303, 0.329324, 0.36352, 0.323888, 0.325158, 0.330167, 0.329246, 0.34761, 0.358053, 0.317674, 0.310529, 0.307789, 0.30754, 0.376308, 0.327941, 0.339792, 0.348295, 0.315767, 0.339568, 0.32258, 0.325075, 0.310786]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 268959744}
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 135}
      logits_differing: {better: neither, value: 0}
digest: "sha256:d56f86c66c132929cbeb499920439c861092187d1b7d722dab189b9dd145bc8e"
