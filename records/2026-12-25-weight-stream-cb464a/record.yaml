format: 2
id: "2026-12-25-weight-stream-cb464a"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: fail
method: 2
created: "2026-12-25T17:11:27.847252Z"
findings:
  - text: "Cold, a forward pass takes 3.48 s: 1.46× (1.32–1.56) the speed of `mmap`, the strongest peer. It has less to move: 3.57 GB against 4.09 GB."
    rests_on:
      - case/study-cold_step-forward/arm/gatebook/disk_bytes
      - case/study-cold_step-forward/arm/gatebook/time
      - case/study-cold_step-forward/arm/mmap/time
      - case/study-cold_step-forward/arm/accelerate/time
      - case/study-cold_step-forward/arm/gatebook/bytes_moved
      - case/study-cold_step-forward/arm/mmap/bytes_moved
  - text: "Cold, a LoRA training step takes 3.33 s: 1.74× (1.60–1.81) the speed of `mmap`, the strongest peer."
    rests_on:
      - case/study-cold_step-train/arm/gatebook/disk_bytes
      - case/study-cold_step-train/arm/gatebook/time
      - case/study-cold_step-train/arm/mmap/time
      - case/study-cold_step-train/arm/gatebook/bytes_moved
  - text: "Warm, a forward pass takes 81.3 ms: 1.11× (1.08–1.13) the speed of `pinned`, the strongest peer. It has less to move: 2.92 GB against 3.57 GB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/pinned/time
      - case/study-warm_step-forward/arm/accelerate-cpu/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/pinned/bytes_moved
  - text: "Warm, a LoRA training step takes 395 ms: 5.66× (5.51–5.93) the speed of `mmap`, the strongest peer."
    rests_on:
      - case/study-warm_step-train/arm/gatebook/disk_bytes
      - case/study-warm_step-train/arm/gatebook/time
      - case/study-warm_step-train/arm/mmap/time
      - case/study-warm_step-train/arm/gatebook/bytes_moved
  - text: "`generate` gives 27.6 tokens/s."
    rests_on:
      - case/study-generate/arm/gatebook/tokens_per_second
  - text: "When `model.embed_tokens` and `lm_head` share a slot, each step starts by waiting 12.9 ms, or 3.10% of its time. Against a threshold of 5%, that is not material."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall_share
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
  - text: "The ablation confirms that the shared slot is the cause, and not the prefetch queue. Twice the queue leaves 12.9 ms; a slot each gives 1.074× (1.038–1.082) the speed."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/deep-queue/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/stall
      - case/study-stalls_step-train_pair-untied/arm/dedicated/stall
      - case/study-plans_step-train_pair-untied/arm/dedicated/time
      - case/study-plans_step-train_pair-untied/arm/shared/time
  - text: "`half` gave a wrong result at study=generate, and is not ranked: on a timed call its error is 0.188, and the tolerance is 0."
    origin: run
    rests_on: [case/study-generate/arm/half]
  - text: "`pinned` gave a wrong result at study=generate, and is not ranked: on a timed call its error is 0.188, and the tolerance is 0."
    origin: run
    rests_on: [case/study-generate/arm/pinned]
  - text: "Warm pass, share of the link: 84.8% (80.9–87.8). The rule of at least 85% has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against a pinned double buffer: 1.11× (1.08–1.13). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm pass, against accelerate's CPU offload: 16.5× (16.1–16.9). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/3]
  - text: "Warm pass, against accelerate's disk offload: 19.7× (17.8–20.4). That meets the rule of at least 3×."
    origin: rule
    rests_on: [rule/4]
  - text: "Warm pass, against mmap: 15.1× (13.9–16.1). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Warm training step, against mmap: 5.66× (5.51–5.93). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/6]
  - text: "Cold pass, share of the disk: 83.1% (72.9–93.7). The rule of at least 90% has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/7]
  - text: "Cold pass, against mmap: 1.46× (1.32–1.56). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Cold pass, against accelerate's disk offload: 1.50× (1.38–1.76). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/9]
  - text: "Cold training step, against mmap: 1.74× (1.60–1.81). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/10]
  - text: "Half on the device, against streaming all: 1.67× (1.57–1.72). The rule of at least 1.7× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/11]
  - text: "Streaming all, share of the link: 83.9% (81.1–86.9). The rule of at least 85% has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/12]
  - text: "Device memory against its budget: 0.970×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/13]
  - text: "Layers loaded above the lower bound: 3.50. That meets the rule of between 0 and 4."
    origin: rule
    rests_on: [rule/14]
  - text: "Slot plans, loads above the lower bound: 0 throughout. That meets the rule of exactly 0."
    origin: rule
    rests_on: [rule/15]
  - text: "Slot plans, bytes above the lower bound: 0 throughout. That meets the rule of exactly 0."
    origin: rule
    rests_on: [rule/16]
  - text: "Sharing stall, predicted against measured: 0.957× (0.921–1.01) at worst, at pair=untied. That meets the rule of between 0.8× and 1.2×."
    origin: rule
    rests_on: [rule/17]
  - text: "Tied control, stall at the start: 0 s. That meets the rule of at most 0 s."
    origin: rule
    rests_on: [rule/18]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/19]
  - text: "Generated tokens that differ: 3. That misses the rule of at most 0."
    origin: rule
    rests_on: [rule/20]
  - text: "Gradients that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/21]
  - text: "Gradients that are all zero: 0. That meets the rule of at most 0."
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
  - kind: speedup
    outcome: pass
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
    label: "Slot plans, loads above the lower bound"
    metric: excess_loads
    at_least: 0.0
    at_most: 0.0
    where: {study: plans}
  - kind: bound
    outcome: pass
    label: "Slot plans, bytes above the lower bound"
    metric: excess_layers
    at_least: 0.0
    at_most: 0.0
    where: {study: plans}
  - kind: bound
    outcome: pass
    label: "Sharing stall, predicted against measured"
    arm: shared
    metric: predicted_over_measured_stall
    at_least: 0.8
    at_most: 1.2
    where: {study: stalls}
  - kind: bound
    outcome: pass
    label: "Tied control, stall at the start"
    metric: start_stall
    at_most: 0.0
    where: {study: stalls, pair: tied}
  - kind: bound
    outcome: pass
    label: Logits that differ
    metric: logits_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: fail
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
sections:
  - id: stalls-in-the-attached-trace
    title: Stalls in the attached trace
    text: |-
      `trace.json` is two steps of the `shared` arm, one after the other: 833.3 ms.

      | Waited for | Cause | Stalls | ms | Share of the time |
      |---|---|--:|--:|--:|
      | `model.embed_tokens` | waiting for a slot | 2 | 26.16 | 3.1% |
      | `lm_head` | host-to-device copy | 2 | 12.79 | 1.5% |
revision:
  commit: "84fc39b5448b7bc8ced3d8cedc9805ba36138ea1"
  date: "2026-12-25T17:09:31.000000Z"
  subject: "Give a forked worker the process's own streams"
  depth: 258
  dirty: false
provenance:
  gatebook: "0.2.0"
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
  kernels_digest: "sha256:a63041b2b12f1db06fe62d9429f39c0663a03e2cb90f9f5c7b360cdf4b700f36"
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
  shared_pair: model.embed_tokens and lm_head
attachments:
  - name: trace.json
    size: 33374
    digest: "sha256:0c99b4baba5ed0426752e2f08e9ac97022115541a1d60a9abf34e578a7baf05e"
ceilings:
  disk:
    unit: B/s
    better: higher
    samples: [1213800000.0, 1230780000.0, 1285810000.0, 1201470000.0, 1184670000.0, 1285930000.0, 1226470000.0, 1224370000.0, 1234750000.0, 1267620000.0, 1300120000.0, 1263910000.0]
  host-to-device:
    unit: B/s
    better: higher
    samples: [41955200000.0, 41796500000.0, 42461100000.0, 42454600000.0, 41227300000.0, 42172500000.0, 43049000000.0, 42048800000.0, 42319300000.0, 43226400000.0, 43312100000.0, 44784600000.0]
cases:
  - id: study-cold_step-forward
    params: {study: cold, step: forward}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.56146, 3.59204, 3.80225, 3.39919, 3.19581, 3.13427]
          disk_bytes:
            unit: B
            better: neither
            samples: [3583897600.0, 3575603200.0, 3575603200.0, 3575603200.0, 3575603200.0, 3575603200.0]
          bytes_moved: {unit: B, better: neither, value: 3566206976}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.69432, 5.10965, 5.05595, 5.11453, 4.96266, 4.90512]
          disk_bytes:
            unit: B
            better: neither
            samples: [4091809792.0, 4092035072.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0]
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.33008, 5.41895, 5.25067, 5.06159, 5.63209, 4.88133]
          disk_bytes: {unit: B, better: neither, value: 4091805696}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-cold_step-train
    params: {study: cold, step: train}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.19367, 3.38738, 3.30067, 3.29627, 3.35144, 3.73185]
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
            samples: [5.68224, 5.73153, 5.67139, 5.79479, 6.08128, 5.96416]
          disk_bytes:
            unit: B
            better: neither
            samples: [4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4092067840.0, 4091805696.0]
          error: {better: lower, value: 0.0}
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0816147, 0.08361, 0.0822038, 0.0809597, 0.0793444, 0.0808145]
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
            samples: [0.0992803, 0.100914, 0.101311, 0.101894, 0.0979363, 0.0998594]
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
            samples: [0.0631737, 0.0608624, 0.0589833, 0.0593921, 0.0611018, 0.0595915]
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
            samples: [0.0907767, 0.0901009, 0.0901078, 0.08988, 0.0897767, 0.089209]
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
            samples: [1.3795, 1.35314, 1.38092, 1.34116, 1.30372, 1.3016]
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
            samples: [1.66216, 1.66564, 1.67715, 1.44201, 1.44745, 1.56697]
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
            samples: [1.30479, 1.26974, 1.32417, 1.12546, 1.1773, 1.20557]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-warm_step-train
    params: {study: warm, step: train}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.38903, 0.394223, 0.400418, 0.393786, 0.402307, 0.396695]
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
            samples: [2.14408, 2.27899, 2.25974, 2.2275, 2.28177, 2.35143]
          disk_bytes:
            unit: B
            better: neither
            samples: [0.0, 0.0, 2097152.0, 0.0, 0.0, 0.0]
          error: {better: lower, value: 0.0}
  - id: study-generate
    params: {study: generate}
    timer: wall
    cache: warm
    order: ["0", "0", "0", "0", "0", "0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.575367, 0.575713, 0.593148, 0.588275, 0.580894, 0.578824]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [27.8184, 27.8022, 26.9859, 27.21, 27.5542, 27.6538]
          device_memory: {unit: B, better: neither, value: 1050883072}
          weight_bytes: {unit: B, better: neither, value: 1012084992}
          error: {better: lower, value: 0.0}
      - id: half
        name: half
        wrong: "on a timed call its error is 0.188, and the tolerance is 0"
        metrics:
          tokens_per_second: {unit: tokens/s, better: higher, value: 19.832}
          device_memory: {unit: B, better: neither, value: 2045771776}
          weight_bytes: {unit: B, better: neither, value: 1985163520}
          error: {better: lower, value: 0.1875}
      - id: pinned
        name: pinned
        wrong: "on a timed call its error is 0.188, and the tolerance is 0"
        metrics:
          tokens_per_second: {unit: tokens/s, better: higher, value: 23.4678}
          error: {better: lower, value: 0.1875}
  - id: study-plans_step-train_pair-untied
    params: {study: plans, step: train, pair: untied}
    timer: wall
    cache: warm
    order: ["3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.427736, 0.410296, 0.426638, 0.418849, 0.418076, 0.436168]
          weight_bytes: {unit: B, better: lower, value: 890241024}
          copied_bytes: {unit: B, better: lower, value: 6402605056}
          least_bytes: {unit: B, better: lower, value: 6402605056}
          loads: {better: lower, value: 46}
          least_loads: {better: lower, value: 46}
          excess_loads: {better: lower, value: 0}
          excess_layers: {better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: refill
        name: refill
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.418486, 0.397264, 0.404029, 0.39569, 0.388259, 0.4131]
          weight_bytes: {unit: B, better: lower, value: 890241024}
          copied_bytes: {unit: B, better: lower, value: 6402605056}
          least_bytes: {unit: B, better: lower, value: 6402605056}
          loads: {better: lower, value: 46}
          least_loads: {better: lower, value: 46}
          excess_loads: {better: lower, value: 0}
          excess_layers: {better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: dedicated
        name: dedicated
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.396569, 0.385524, 0.394712, 0.39136, 0.40269, 0.403033]
          weight_bytes: {unit: B, better: lower, value: 1415577600}
          copied_bytes: {unit: B, better: lower, value: 5351931904}
          least_bytes: {unit: B, better: lower, value: 5351931904}
          loads: {better: lower, value: 44}
          least_loads: {better: lower, value: 44}
          excess_loads: {better: lower, value: 0}
          excess_layers: {better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: rows
        name: rows
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.395094, 0.393514, 0.397999, 0.409533, 0.407647, 0.440085]
          weight_bytes: {unit: B, better: lower, value: 890241024}
          copied_bytes: {unit: B, better: lower, value: 5351931904}
          least_bytes: {unit: B, better: lower, value: 5351931904}
          loads: {better: lower, value: 44}
          least_loads: {better: lower, value: 44}
          excess_loads: {better: lower, value: 0}
          excess_layers: {better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: deep-queue
        name: deep-queue
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.403264, 0.393081, 0.397874, 0.413355, 0.40335, 0.419771]
          weight_bytes: {unit: B, better: lower, value: 1255145472}
          copied_bytes: {unit: B, better: lower, value: 5672796160}
          least_bytes: {unit: B, better: lower, value: 5672796160}
          loads: {better: lower, value: 40}
          least_loads: {better: lower, value: 40}
          excess_loads: {better: lower, value: 0}
          excess_layers: {better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
  - id: study-stalls_step-train_pair-untied
    params: {study: stalls, step: train, pair: untied}
    timer: reported
    cache: warm
    order: ["0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.417608, 0.418406, 0.410441, 0.414825, 0.445341, 0.412499]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.0128389, 0.0127998, 0.0129141, 0.0129954, 0.0157145, 0.0123472]
          start_stall:
            unit: s
            better: lower
            samples: [0.0128389, 0.0127998, 0.0129141, 0.0129954, 0.0157145, 0.0123472]
          stall:
            unit: s
            better: lower
            samples: [0.0188796, 0.0195785, 0.0192305, 0.0192677, 0.0245286, 0.0188254]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall:
            unit: s
            better: lower
            samples: [0.00604068, 0.00677869, 0.00631636, 0.00627229, 0.00881412, 0.00647821]
          slot_stall:
            unit: s
            better: lower
            samples: [0.0128389, 0.0127998, 0.0129141, 0.0129954, 0.0157145, 0.0123472]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.030744, 0.030592, 0.031464, 0.031327, 0.035286, 0.029933]
          predicted_over_measured_stall:
            unit: "×"
            better: neither
            samples: [0.964479, 0.989928, 0.945558, 0.950202, 0.921291, 1.00684]
          error: {better: lower, value: 0.0}
      - id: refill
        name: refill
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.409043, 0.408518, 0.39237, 0.397093, 0.43664, 0.406388]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall:
            unit: s
            better: lower
            samples: [0.00645462, 0.00693372, 0.00674042, 0.0058904, 0.00932887, 0.00466121]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall:
            unit: s
            better: lower
            samples: [0.00645462, 0.00693372, 0.00674042, 0.0058904, 0.00932887, 0.00466121]
          slot_stall: {unit: s, better: lower, value: 0.0}
          sharing_stall_share: {unit: share, better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: dedicated
        name: dedicated
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.400382, 0.397038, 0.397335, 0.387452, 0.416859, 0.396753]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall: {unit: s, better: lower, value: 0.0}
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall: {unit: s, better: lower, value: 0.0}
          sharing_stall_share: {unit: share, better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: rows
        name: rows
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.413237, 0.411206, 0.391981, 0.389083, 0.404762, 0.396446]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall: {unit: s, better: lower, value: 0.0}
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall: {unit: s, better: lower, value: 0.0}
          sharing_stall_share: {unit: share, better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
      - id: deep-queue
        name: deep-queue
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.414642, 0.400523, 0.399052, 0.400312, 0.427512, 0.409493]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.0126879, 0.0128607, 0.0128967, 0.0128747, 0.0148438, 0.0132697]
          start_stall:
            unit: s
            better: lower
            samples: [0.0126879, 0.0128607, 0.0128967, 0.0128747, 0.0148438, 0.0132697]
          stall:
            unit: s
            better: lower
            samples: [0.0126879, 0.0128607, 0.0128967, 0.0128747, 0.0148438, 0.0132697]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall:
            unit: s
            better: lower
            samples: [0.0126879, 0.0128607, 0.0128967, 0.0128747, 0.0148438, 0.0132697]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.0306, 0.03211, 0.032318, 0.032162, 0.034721, 0.032405]
          error: {better: lower, value: 0.0}
  - id: study-stalls_step-train_pair-tied
    params: {study: stalls, step: train, pair: tied}
    timer: reported
    cache: warm
    order: ["0", "0", "0", "0", "0", "0"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.406358, 0.404402, 0.40313, 0.396531, 0.405831, 0.405807]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall: {unit: s, better: lower, value: 0.0}
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall: {unit: s, better: lower, value: 0.0}
          sharing_stall_share: {unit: share, better: lower, value: 0.0}
          predicted_over_measured_stall: {unit: "×", better: neither, value: 1.0}
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 185}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 13000}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
      tokens_differing: {better: neither, value: 3}
digest: "sha256:91d5af1478a2f60ace5b7031853a785e2b539ad6a10a5f5da98f50681a7da0d8"
