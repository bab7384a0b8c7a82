format: 1
id: "2026-12-25-weight-stream-21c50c"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
created: "2026-12-25T09:32:04.880205Z"
findings:
  - text: "Warm, a streamed LoRA training step takes 324 ms and moves 20.9 GB/s. Its speed is 3.85× (3.66–3.90) that of `mmap`. It read 6.77 GB buffered because it was already cached."
    rests_on:
      - case/study-warm_step-train/arm/gatebook/cached_bytes
      - case/study-warm_step-train/arm/gatebook/bytes_moved
      - case/study-warm_step-train/arm/gatebook/time
      - case/study-warm_step-train/arm/mmap/time
      - case/study-warm_step-train/arm/gatebook/direct_bytes
      - case/study-warm_step-train/arm/gatebook/refused_bytes
      - case/study-warm_step-train/arm/gatebook/buffered_bytes
  - text: "Cold, from ext4 on virtual disk (virtio), a streamed LoRA training step takes 2.44 s and moves 2.77 GB/s, 101% (89.9–113) of the measured direct-read ceiling. Its speed is 1.010× (0.9870–1.096) that of `mmap`. It read 6.77 GB direct."
    rests_on:
      - case/study-cold_step-train/arm/gatebook/cached_bytes
      - case/study-cold_step-train/arm/gatebook/bytes_moved
      - case/study-cold_step-train/arm/gatebook/time
      - ceiling/disk
      - case/study-cold_step-train/arm/mmap/time
      - case/study-cold_step-train/arm/gatebook/direct_bytes
      - case/study-cold_step-train/arm/gatebook/refused_bytes
      - case/study-cold_step-train/arm/gatebook/buffered_bytes
  - text: "Over 16 streamed steps, 0 logits differ in any bit from those of the resident model. Of 1,600 adapter gradients, 0 differ and 0 are all zero."
    rests_on:
      - case/study-audit/value/steps_checked
      - case/study-audit/value/logits_differing
      - case/study-audit/value/gradients_checked
      - case/study-audit/value/gradients_differing
      - case/study-audit/value/zero_gradients
  - text: "The speedup of gatebook over mmap where study=warm is 3.85× (3.66–3.90) at study=warm, step=train. That meets the rule of at least 1×."
    rests_on: [rule/1]
  - text: "The rate of gatebook against the disk ceiling where study=cold is 101% (89.9–113) at study=cold, step=train. The rule of at least 90% has no verdict: the interval includes the threshold."
    rests_on: [rule/2]
  - text: "The speedup of gatebook over mmap where study=cold is 1.010× (0.9870–1.096) at study=cold, step=train. The rule of at least 1× has no verdict: the interval includes the threshold."
    rests_on: [rule/3]
  - text: "The logits_differing where study=audit is 0. That meets the rule of at most 0."
    rests_on: [rule/4]
  - text: "The gradients_differing where study=audit is 0. That meets the rule of at most 0."
    rests_on: [rule/5]
  - text: "The zero_gradients where study=audit is 0. That meets the rule of at most 0."
    rests_on: [rule/6]
  - text: "The weight_bytes ÷ weight_bytes_at_half_depth where study=audit is 1.000×. That meets the rule of at most 1×."
    rests_on: [rule/7]
  - text: "The pinned_bytes ÷ pinned_bytes_at_half_depth where study=audit is 1.000×. That meets the rule of at most 1×."
    rests_on: [rule/8]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm}
  - kind: share
    outcome: no-verdict
    arm: gatebook
    over: disk
    at_least: 0.9
    where: {study: cold}
  - kind: speedup
    outcome: no-verdict
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: cold}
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
    over: weight_bytes_at_half_depth
    metric: weight_bytes
    at_most: 1.0
    where: {study: audit}
  - kind: bound
    outcome: pass
    over: pinned_bytes_at_half_depth
    metric: pinned_bytes
    at_most: 1.0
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
  - case: study-warm_step-train
    arm: accelerate
    reason: "its disk offload is for inference: autograd would keep every weight loaded"
  - case: study-cold_step-train
    arm: accelerate
    reason: "its disk offload is for inference: autograd would keep every weight loaded"
provenance:
  gatebook: "0.1.0"
  command: "gatebook run weight-stream --device cuda --set step=train --set studies=cold,warm"
  options:
    model: null
    step: train
    slot_step: train
    studies: "cold,warm"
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
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128399872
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
  checkpoint_bytes: 4091748352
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
    samples: [54727300000.0, 53521000000.0, 55430400000.0, 53857000000.0, 53323000000.0, 53416700000.0, 53391500000.0, 53327000000.0, 53739000000.0, 55446500000.0, 53712200000.0, 54080600000.0]
  disk:
    unit: B/s
    better: higher
    samples: [2799780000.0, 2690670000.0, 2738650000.0, 2756040000.0, 2763600000.0, 2759920000.0, 2807080000.0, 2567850000.0, 2827790000.0, 2767120000.0, 2715760000.0, 2678520000.0]
cases:
  - id: study-warm_step-train
    params: {study: warm, step: train}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "shared plan, pinned staging"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.331542, 0.32315, 0.316362, 0.329995, 0.322811, 0.324048]
          disk_bytes: {unit: B, better: neither, value: 0}
          direct_bytes: {unit: B, better: neither, value: 0}
          buffered_bytes: {unit: B, better: neither, value: 0}
          cached_bytes: {unit: B, better: neither, value: 6767894528}
          refused_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 6767894528}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2335, 1.2469, 1.21876, 1.20895, 1.25865, 1.24887]
          disk_bytes:
            unit: B
            better: neither
            samples: [2097152.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
  - id: study-cold_step-train
    params: {study: cold, step: train}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "shared plan, pinned staging"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.64132, 2.68797, 2.47082, 2.40763, 2.22001, 2.2695]
          disk_bytes: {unit: B, better: neither, value: 6769733632}
          direct_bytes: {unit: B, better: neither, value: 6767894528}
          buffered_bytes: {unit: B, better: neither, value: 0}
          cached_bytes: {unit: B, better: neither, value: 0}
          refused_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 6767894528}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.61821, 2.65293, 2.51173, 2.41739, 2.43317, 2.45531]
          disk_bytes: {unit: B, better: neither, value: 4091801600}
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 16}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 1600}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
      layers: {better: neither, value: 25}
      weight_bytes: {unit: B, better: lower, value: 890269952}
      pinned_bytes: {unit: B, better: lower, value: 268435456}
      layers_at_half_depth: {better: neither, value: 12}
      weight_bytes_at_half_depth: {unit: B, better: lower, value: 890269952}
      pinned_bytes_at_half_depth: {unit: B, better: lower, value: 268435456}
digest: "sha256:b6074b734699037cd5058248a91496cd69621d84d359ceb9ed9ff73aded6466a"
