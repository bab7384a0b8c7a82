format: 1
id: "2026-12-25-weight-stream-a55b45"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: pass
created: "2026-12-25T09:31:00.806669Z"
findings:
  - text: "Warm, a streamed forward pass takes 267 ms and moves 1.01 GB/s. Its speed is 0.923× (0.840–0.997) that of `mmap` and 1.54× (1.48–1.85) that of `accelerate`. It read 269 MB buffered because it was already cached."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/cached_bytes
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/gatebook/direct_bytes
      - case/study-warm_step-forward/arm/gatebook/refused_bytes
      - case/study-warm_step-forward/arm/gatebook/buffered_bytes
  - text: "Cold, from ext4 on virtual disk (virtio), a streamed forward pass takes 224 ms and moves 1.20 GB/s, 30.3% (27.5–33.7) of the measured direct-read ceiling. Its speed is 2.11× (2.03–2.53) that of `mmap` and 2.81× (2.49–3.13) that of `accelerate`. It read 269 MB direct."
    rests_on:
      - case/study-cold_step-forward/arm/gatebook/cached_bytes
      - case/study-cold_step-forward/arm/gatebook/bytes_moved
      - case/study-cold_step-forward/arm/gatebook/time
      - ceiling/disk
      - case/study-cold_step-forward/arm/mmap/time
      - case/study-cold_step-forward/arm/accelerate/time
      - case/study-cold_step-forward/arm/gatebook/direct_bytes
      - case/study-cold_step-forward/arm/gatebook/refused_bytes
      - case/study-cold_step-forward/arm/gatebook/buffered_bytes
  - text: "Warm, the compute of a typical traced step never waits for weights."
    rests_on:
      - case/study-stalls_step-train_pair-tied/arm/shared/stall
  - text: "This checkpoint is tied: one tensor keeps the large slot, and a step starts with no stall."
    rests_on:
      - case/study-stalls_step-train_pair-tied/arm/shared/start_stall
  - text: "Over 44 streamed steps, 0 logits differ in any bit from those of the resident model. Of 3,360 adapter gradients, 0 differ and 0 are all zero."
    rests_on:
      - case/study-audit/value/steps_checked
      - case/study-audit/value/logits_differing
      - case/study-audit/value/gradients_checked
      - case/study-audit/value/gradients_differing
      - case/study-audit/value/zero_gradients
  - text: "The logits_differing where study=audit is 0. That meets the rule of at most 0."
    rests_on: [rule/1]
  - text: "The gradients_differing where study=audit is 0. That meets the rule of at most 0."
    rests_on: [rule/2]
  - text: "The zero_gradients where study=audit is 0. That meets the rule of at most 0."
    rests_on: [rule/3]
  - text: "The loads ÷ predicted_loads where study=plans is 1.000× at study=plans, step=train, pair=tied. That meets the rule of exactly 1×."
    rests_on: [rule/4]
  - text: "The copied_bytes ÷ predicted_copied_bytes where study=plans is 1.000× at study=plans, step=train, pair=tied. That meets the rule of exactly 1×."
    rests_on: [rule/5]
  - text: "The start_stall where study=stalls, pair=tied is 0 s at study=stalls, step=train, pair=tied. That meets the rule of at most 0 s."
    rests_on: [rule/6]
  - text: "The weight_bytes ÷ weight_bytes_at_half_depth where study=audit is 1.000×. That meets the rule of at most 1×."
    rests_on: [rule/7]
rules:
  - kind: bound
    outcome: pass
    metric: logits_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    metric: gradients_differing
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    metric: zero_gradients
    at_most: 0.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    over: predicted_loads
    metric: loads
    at_least: 1.0
    at_most: 1.0
    where: {study: plans}
  - kind: bound
    outcome: pass
    over: predicted_copied_bytes
    metric: copied_bytes
    at_least: 1.0
    at_most: 1.0
    where: {study: plans}
  - kind: bound
    outcome: pass
    metric: start_stall
    at_most: 0.0
    where: {study: stalls, pair: tied}
  - kind: bound
    outcome: pass
    over: weight_bytes_at_half_depth
    metric: weight_bytes
    at_most: 1.0
    where: {study: audit}
checks:
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - name: warm
    state: ok
    detail: "mmap read under 1% of its bytes from the disk."
  - name: disk-load
    state: ok
    detail: "Other disk traffic was under a tenth of the run's, or 16 MB."
  - name: cold
    state: ok
    detail: "Before every call, under 1% of the files was cached."
  - name: touched
    state: ok
    detail: "Each arm read from the disk at least 99% of the bytes credited to it."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "A bare NVMe drive: the storage here is virtual disk (virtio). A cache below this machine's own page cache can be neither seen nor dropped."
  - reason: "Peak device memory and pinned staging, which need a GPU."
sections:
  - id: stalls-in-the-attached-trace
    title: Stalls in the attached trace
    text: "`trace.json` is the `shared` arm's traced step of median length, 1956.6 ms. Its compute never waited for weights."
provenance:
  gatebook: "0.1.0"
  command: "gatebook run weight-stream --device cpu --set model=HuggingFaceTB/SmolLM2-135M-Instruct"
  options:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    step: forward
    slot_step: train
    studies: "cold,warm,slots"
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
  gate_digest: "sha256:8926001015e41597cf133024da7f4727a11cef669d8adbd705a0e1b1cdffbe01"
  kernels_digest: "sha256:9b56491fa987dd497cab69da25518147c7623dcb540ae642c87ede1505d2fdac"
  commit: dd05932946708db43b4b4d9f5af30476643558ab
  dirty: false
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
  checkpoint_bytes: 269028864
  layers: 30
  dtype: bfloat16
  batch: "1 × 8 random tokens"
  reference: the resident model
  file_system: ext4
  storage: "virtual disk (virtio)"
attachments:
  - name: trace.json
    size: 30341
    digest: "sha256:7926d3103361a650e709a8f3462efde9f9d61e66469e1a10b7398adfae1ab1fe"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [25181800000.0, 24574600000.0, 25209800000.0, 22628500000.0, 24257700000.0, 23397800000.0, 24758200000.0, 24214100000.0, 23573900000.0, 24258700000.0, 24537800000.0, 24043500000.0]
  disk:
    unit: B/s
    better: higher
    samples: [4193570000.0, 4039170000.0, 3945080000.0, 4042790000.0, 4006120000.0, 3648080000.0, 3789850000.0, 3741820000.0, 3952390000.0, 3723850000.0, 3985550000.0, 4142720000.0]
cases:
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: memory}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "shared plan, pageable staging"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.256504, 0.269842, 0.277454, 0.263446, 0.260668, 0.270864]
          disk_bytes: {unit: B, better: neither, value: 0}
          direct_bytes: {unit: B, better: neither, value: 0}
          buffered_bytes: {unit: B, better: neither, value: 0}
          cached_bytes: {unit: B, better: neither, value: 269028864}
          refused_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 269028864}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.255753, 0.253593, 0.272991, 0.238842, 0.225881, 0.227434]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 269028864}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.393998, 0.498904, 0.501552, 0.392548, 0.38581, 0.420439]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 269028864}
          error: {better: lower, value: 0.0}
  - id: study-plans_step-train_pair-tied
    params: {study: plans, step: train, pair: tied}
    timer: wall
    cache: warm
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.05797, 2.00898, 1.94626, 2.20466, 2.29124, 1.83723, 1.9239, 2.36745, 1.85464, 1.99364]
          weight_bytes: {unit: B, better: lower, value: 77867520}
          exposed_bytes: {unit: B, better: lower, value: 0}
          loads: {better: lower, value: 54}
          evictions: {better: lower, value: 54}
          copied_bytes: {unit: B, better: lower, value: 382330368}
          recopied_bytes: {unit: B, better: lower, value: 382330368}
          predicted_loads: {better: lower, value: 54}
          predicted_evictions: {better: lower, value: 54}
          predicted_copied_bytes: {unit: B, better: lower, value: 382330368}
          predicted_recopied_bytes: {unit: B, better: lower, value: 382330368}
          error: {better: lower, value: 0.0}
  - id: study-stalls_step-train_pair-tied
    params: {study: stalls, step: train, pair: tied}
    timer: reported
    cache: warm
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.88134, 1.90731, 1.81601, 1.93392, 2.04672, 1.95662, 2.06623, 2.00243, 2.35032, 2.01162]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall: {unit: s, better: lower, value: 0.0}
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall: {unit: s, better: lower, value: 0.0}
          predicted_sharing_stall: {unit: s, better: lower, value: 0.0}
          predicted_over_measured_stall: {unit: "×", better: neither, value: 1.0}
          sharing_stall_share: {unit: share, better: lower, value: 0.0}
          error: {better: lower, value: 0.0}
  - id: study-cold_step-forward
    params: {study: cold, step: forward}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "shared plan, pageable staging"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.21743, 0.235183, 0.241598, 0.219001, 0.213155, 0.228384]
          disk_bytes: {unit: B, better: neither, value: 269168640}
          direct_bytes: {unit: B, better: neither, value: 269028864}
          buffered_bytes: {unit: B, better: neither, value: 0}
          cached_bytes: {unit: B, better: neither, value: 0}
          refused_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 269028864}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.442116, 0.528559, 0.50589, 0.554212, 0.452002, 0.471931]
          disk_bytes: {unit: B, better: neither, value: 269062144}
          bytes_moved: {unit: B, better: neither, value: 269028864}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.655417, 0.637149, 0.600938, 0.610626, 0.666986, 0.646325]
          disk_bytes: {unit: B, better: neither, value: 269062144}
          bytes_moved: {unit: B, better: neither, value: 269028864}
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 44}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 3360}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
      layers: {better: neither, value: 30}
      weight_bytes: {unit: B, better: lower, value: 77867520}
      pinned_bytes: {unit: B, better: lower, value: 0}
      layers_at_half_depth: {better: neither, value: 15}
      weight_bytes_at_half_depth: {unit: B, better: lower, value: 77867520}
      pinned_bytes_at_half_depth: {unit: B, better: lower, value: 0}
digest: "sha256:8709c161a7608b4b7183901bdf184ff8678233d34a4ac0e048beebb96e3661c4"
