format: 1
id: "2026-12-25-weight-stream-e6bb34"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: pass
created: "2026-12-25T09:01:14.567322Z"
findings:
  - text: "Warm, a streamed forward pass takes 227 ms and moves 18.0 GB/s. Its speed is 3.77× (3.67–4.12) that of `mmap` and 4.78× (4.52–5.13) that of `accelerate`. It read 4.09 GB buffered because it was already cached."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/gatebook/direct_bytes
      - case/study-warm_step-forward/arm/gatebook/cached_bytes
      - case/study-warm_step-forward/arm/gatebook/refused_bytes
      - case/study-warm_step-forward/arm/gatebook/buffered_bytes
  - text: "Cold, from ext4 on virtual disk (virtio), a streamed forward pass takes 2.01 s and moves 2.04 GB/s, 104% (92.5–114) of the measured direct-read ceiling. Its speed is 1.27× (1.16–1.37) that of `mmap` and 1.60× (1.41–1.66) that of `accelerate`. It read 4.09 GB direct."
    rests_on:
      - case/study-cold_step-forward/arm/gatebook/time
      - case/study-cold_step-forward/arm/gatebook/bytes_moved
      - ceiling/disk
      - case/study-cold_step-forward/arm/mmap/time
      - case/study-cold_step-forward/arm/accelerate/time
      - case/study-cold_step-forward/arm/gatebook/direct_bytes
      - case/study-cold_step-forward/arm/gatebook/cached_bytes
      - case/study-cold_step-forward/arm/gatebook/refused_bytes
      - case/study-cold_step-forward/arm/gatebook/buffered_bytes
  - text: "`model.embed_tokens.weight` and `lm_head.weight` share one slot, so every LoRA training step starts by copying 525 MB again with nothing to hide it behind. The compute stalls for 29.2 ms (25.9–31.5), which is 7.64% (7.09–8.12) of the step. Against the threshold of 5%, that is material. The predicted stall was 30.1 ms."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall_share
      - case/study-plans_step-train_pair-untied/arm/shared/exposed_bytes
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/predicted_sharing_stall
  - text: "`refill` (refilling the embedding as soon as the head is done) costs no more memory, waits 0 s at the start and 36.0 ms in all, and runs at 1.052× (1.043–1.104) the speed of `shared`. `dedicated` (a slot each) costs 525 MB more memory, waits 0 s at the start and 22.0 ms in all, and runs at 1.13× (1.09–1.22) the speed of `shared`. `rows` (fetching only the batch's rows) costs 4.19 MB more memory, waits 5.95 ms at the start and 25.5 ms in all, and runs at 1.13× (1.09–1.19) the speed of `shared`."
    rests_on:
      - case/study-plans_step-train_pair-untied/arm/shared/weight_bytes
      - case/study-plans_step-train_pair-untied/arm/refill/weight_bytes
      - case/study-stalls_step-train_pair-untied/arm/refill/start_stall
      - case/study-stalls_step-train_pair-untied/arm/refill/stall
      - case/study-plans_step-train_pair-untied/arm/refill/time
      - case/study-plans_step-train_pair-untied/arm/shared/time
      - case/study-plans_step-train_pair-untied/arm/dedicated/weight_bytes
      - case/study-stalls_step-train_pair-untied/arm/dedicated/start_stall
      - case/study-stalls_step-train_pair-untied/arm/dedicated/stall
      - case/study-plans_step-train_pair-untied/arm/dedicated/time
      - case/study-plans_step-train_pair-untied/arm/rows/weight_bytes
      - case/study-stalls_step-train_pair-untied/arm/rows/start_stall
      - case/study-stalls_step-train_pair-untied/arm/rows/stall
      - case/study-plans_step-train_pair-untied/arm/rows/time
  - text: "The ablation confirms that the shared slot is the cause, and not the prefetch queue. With twice the read-ahead the stall goes from 29.2 ms to 29.0 ms. With a slot each, all of a step's waiting goes from 61.0 ms to 22.0 ms, and the untraced step runs at 1.13× (1.09–1.22) the speed."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/deep-queue/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/stall
      - case/study-stalls_step-train_pair-untied/arm/dedicated/stall
      - case/study-plans_step-train_pair-untied/arm/dedicated/time
      - case/study-plans_step-train_pair-untied/arm/shared/time
  - text: "Warm, with the shared plan, the compute waits 61.0 ms of a traced step of 375 ms. By cause, each a median of its own, it waits 7.92 ms for disk reads, 22.8 ms for host-to-device copies and 29.2 ms for a slot. A read from the page cache counts as a disk read."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/stall
      - case/study-stalls_step-train_pair-untied/arm/shared/disk_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/copy_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/slot_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/time
  - text: "The control is the same checkpoint with its head tied: one tensor keeps the large slot, and a step starts with no stall."
    rests_on:
      - case/study-stalls_step-train_pair-tied/arm/shared/start_stall
  - text: "Over 155 streamed steps, 0 logits differ in any bit from those of the resident model. Of 14,000 adapter gradients, 0 differ and 0 are all zero."
    rests_on:
      - case/study-audit/value/steps_checked
      - case/study-audit/value/logits_differing
      - case/study-audit/value/gradients_checked
      - case/study-audit/value/gradients_differing
      - case/study-audit/value/zero_gradients
  - text: "The speedup of gatebook over accelerate where study=warm is 4.78× (4.52–5.13) at study=warm, step=forward. That meets the rule of at least 3×."
    rests_on: [rule/1]
  - text: "The speedup of gatebook over mmap where study=warm is 3.77× (3.67–4.12) at study=warm, step=forward. That meets the rule of at least 1×."
    rests_on: [rule/2]
  - text: "The rate of gatebook against the disk ceiling where study=cold is 104% (92.5–114) at study=cold, step=forward. That meets the rule of at least 90%."
    rests_on: [rule/3]
  - text: "The speedup of gatebook over mmap where study=cold is 1.27× (1.16–1.37) at study=cold, step=forward. That meets the rule of at least 1×."
    rests_on: [rule/4]
  - text: "The speedup of gatebook over accelerate where study=cold is 1.60× (1.41–1.66) at study=cold, step=forward. That meets the rule of at least 1×."
    rests_on: [rule/5]
  - text: "The logits_differing where study=audit is 0 at study=audit. That meets the rule of at most 0."
    rests_on: [rule/6]
  - text: "The gradients_differing where study=audit is 0 at study=audit. That meets the rule of at most 0."
    rests_on: [rule/7]
  - text: "The zero_gradients where study=audit is 0 at study=audit. That meets the rule of at most 0."
    rests_on: [rule/8]
  - text: "The loads ÷ predicted_loads where study=plans is 1.000× throughout. That meets the rule of exactly 1×."
    rests_on: [rule/9]
  - text: "The copied_bytes ÷ predicted_copied_bytes where study=plans is 1.000× throughout. That meets the rule of exactly 1×."
    rests_on: [rule/10]
  - text: "The start_stall where study=stalls, pair=tied is 0 s at study=stalls, step=train, pair=tied. That meets the rule of at most 0 s."
    rests_on: [rule/11]
  - text: "The peak_bytes ÷ predicted_peak_bytes where study=plans is between 0.985× for `deep-queue` at study=plans, step=train, pair=untied and 0.988× for `dedicated` at study=plans, step=train, pair=untied. That meets the rule of between 0.95× and 1×."
    rests_on: [rule/12]
  - text: "The predicted_over_measured_stall of shared where study=stalls is between 1.000× at study=stalls, step=train, pair=tied and 1.040× (0.9680–1.118) at study=stalls, step=train, pair=untied. That meets the rule of between 0.8× and 1.2×."
    rests_on: [rule/13]
  - text: "The weight_bytes ÷ weight_bytes_at_half_depth where study=audit is 1.000× at study=audit. That meets the rule of at most 1×."
    rests_on: [rule/14]
  - text: "The pinned_bytes ÷ pinned_bytes_at_half_depth where study=audit is 1.000× at study=audit. That meets the rule of at most 1×."
    rests_on: [rule/15]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: accelerate
    at_least: 3.0
    where: {study: warm}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: warm}
  - kind: share
    outcome: pass
    arm: gatebook
    over: disk
    at_least: 0.9
    where: {study: cold}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: mmap
    at_least: 1.0
    where: {study: cold}
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: accelerate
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
    over: predicted_peak_bytes
    metric: peak_bytes
    at_least: 0.95
    at_most: 1.0
    where: {study: plans}
  - kind: bound
    outcome: pass
    arm: shared
    metric: predicted_over_measured_stall
    at_least: 0.8
    at_most: 1.2
    where: {study: stalls}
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
sections:
  - id: stalls-in-the-attached-trace
    title: Stalls in the attached trace
    text: |-
      `trace.json` is the `shared` arm's traced step of median length, 375.5 ms.

      | Tensor | Main cause | Stalls | ms | Share of the step |
      |---|---|--:|--:|--:|
      | `model.embed_tokens.weight` | waiting for a slot | 1 | 28.39 | 7.6% |
      | `model.layers.14.mlp.up_proj.weight` | host-to-device copy | 1 | 3.65 | 1.0% |
      | `model.layers.12.self_attn.o_proj.weight` | host-to-device copy | 1 | 3.49 | 0.9% |
      | `model.layers.17.self_attn.o_proj.weight` | host-to-device copy | 1 | 3.02 | 0.8% |
      | `model.layers.10.mlp.up_proj.weight` | host-to-device copy | 1 | 2.92 | 0.8% |
      | `model.layers.11.mlp.up_proj.weight` | host-to-device copy | 1 | 2.67 | 0.7% |
      | `model.layers.21.self_attn.o_proj.weight` | host-to-device copy | 1 | 2.59 | 0.7% |
      | `model.layers.15.mlp.up_proj.weight` | host-to-device copy | 1 | 2.50 | 0.7% |
      | other tensors | host-to-device copy | 9 | 13.29 | 3.5% |
provenance:
  gatebook: "0.1.0"
  command: gatebook run weight-stream --device cuda
  options:
    model: null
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
  gate_digest: "sha256:d2a8ec7ae74e657c818d10bccfe383b19374384b53a19ec8b25c6d29e378af49"
  kernels_digest: "sha256:b3d9829b0723d0c0cbd851ccf60af69907b309732e17c6bba552848fe8c8d086"
  commit: "6577161e274352d2ac3f487d8ae9a0d3ba6adb87"
  dirty: false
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
  checkpoint_bytes: 4091748352
  layers: 25
  dtype: bfloat16
  batch: "2 × 512 random tokens"
  reference: the resident model
  file_system: ext4
  storage: "virtual disk (virtio)"
  shared_pair: model.embed_tokens.weight and lm_head.weight
attachments:
  - name: trace.json
    size: 82126
    digest: "sha256:c10a2512d96352cb168ad3aa3ed6d8dc7f984b39523475f8a27ee163cf203c3a"
ceilings:
  host-to-device:
    unit: B/s
    better: higher
    samples: [49265300000.0, 50510000000.0, 51391300000.0, 51304300000.0, 48016400000.0, 47082600000.0, 48606800000.0, 48228700000.0, 48962800000.0, 49561900000.0, 49651400000.0, 47060700000.0]
  disk:
    unit: B/s
    better: higher
    samples: [1958180000.0, 1927720000.0, 1948470000.0, 1957710000.0, 1998030000.0, 1774930000.0, 1935050000.0, 1710250000.0, 1867750000.0, 1979650000.0, 2011220000.0, 1994970000.0]
cases:
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "shared plan, pinned staging"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.229172, 0.230473, 0.223557, 0.209233, 0.234691, 0.224951]
          disk_bytes:
            unit: B
            better: neither
            samples: [34111488.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          direct_bytes:
            unit: B
            better: neither
            samples: [33529856.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          buffered_bytes: {unit: B, better: neither, value: 0}
          cached_bytes:
            unit: B
            better: neither
            samples: [4058218496.0, 4091748352.0, 4091748352.0, 4091748352.0, 4091748352.0, 4091748352.0]
          refused_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.841837, 0.85966, 0.863656, 0.861456, 0.877464, 0.855069]
          disk_bytes:
            unit: B
            better: neither
            samples: [4194304.0, 0.0, 0.0, 0.0, 2392064.0, 0.0]
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.03604, 1.11086, 1.01965, 1.07361, 1.12371, 1.07323]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
  - id: study-plans_step-train_pair-untied
    params: {study: plans, step: train, pair: untied}
    timer: wall
    cache: warm
    order: ["2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "1 0 2 4 3", "3 4 2 0 1"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.423478, 0.441357, 0.38131, 0.369407, 0.378848, 0.362546, 0.40582, 0.395977, 0.374604, 0.383884]
          weight_bytes: {unit: B, better: lower, value: 890269696}
          exposed_bytes: {unit: B, better: lower, value: 525336576}
          loads: {better: lower, value: 46}
          evictions: {better: lower, value: 46}
          copied_bytes: {unit: B, better: lower, value: 6402965504}
          recopied_bytes: {unit: B, better: lower, value: 6402965504}
          predicted_loads: {better: lower, value: 46}
          predicted_evictions: {better: lower, value: 46}
          predicted_copied_bytes: {unit: B, better: lower, value: 6402965504}
          predicted_recopied_bytes: {unit: B, better: lower, value: 6402965504}
          peak_bytes: {unit: B, better: lower, value: 2846537728}
          predicted_peak_bytes: {unit: B, better: lower, value: 2886316032}
          error: {better: lower, value: 0.0}
      - id: refill
        name: refill
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.404674, 0.41767, 0.364086, 0.354186, 0.332475, 0.346785, 0.377057, 0.369894, 0.369786, 0.34777]
          weight_bytes: {unit: B, better: lower, value: 890269696}
          exposed_bytes: {unit: B, better: lower, value: 0}
          loads: {better: lower, value: 46}
          evictions: {better: lower, value: 46}
          copied_bytes: {unit: B, better: lower, value: 6402965504}
          recopied_bytes: {unit: B, better: lower, value: 6402965504}
          predicted_loads: {better: lower, value: 46}
          predicted_evictions: {better: lower, value: 46}
          predicted_copied_bytes: {unit: B, better: lower, value: 6402965504}
          predicted_recopied_bytes: {unit: B, better: lower, value: 6402965504}
          peak_bytes: {unit: B, better: lower, value: 2846537728}
          predicted_peak_bytes: {unit: B, better: lower, value: 2886316032}
          error: {better: lower, value: 0.0}
      - id: dedicated
        name: dedicated
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.374518, 0.38894, 0.337183, 0.299612, 0.351136, 0.331485, 0.343651, 0.344785, 0.330621, 0.313727]
          weight_bytes: {unit: B, better: lower, value: 1415606272}
          exposed_bytes: {unit: B, better: lower, value: 0}
          loads: {better: lower, value: 44}
          evictions: {better: lower, value: 44}
          copied_bytes: {unit: B, better: lower, value: 5352292352}
          recopied_bytes: {unit: B, better: lower, value: 5352292352}
          predicted_loads: {better: lower, value: 44}
          predicted_evictions: {better: lower, value: 44}
          predicted_copied_bytes: {unit: B, better: lower, value: 5352292352}
          predicted_recopied_bytes: {unit: B, better: lower, value: 5352292352}
          peak_bytes: {unit: B, better: lower, value: 3370825728}
          predicted_peak_bytes: {unit: B, better: lower, value: 3412701184}
          error: {better: lower, value: 0.0}
      - id: rows
        name: rows
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.387869, 0.387289, 0.355555, 0.309877, 0.306596, 0.332821, 0.361654, 0.350929, 0.333397, 0.33771]
          weight_bytes: {unit: B, better: lower, value: 894464000}
          exposed_bytes: {unit: B, better: lower, value: 0}
          loads: {better: lower, value: 45}
          evictions: {better: lower, value: 44}
          copied_bytes: {unit: B, better: lower, value: 5356486656}
          recopied_bytes: {unit: B, better: lower, value: 5352292352}
          predicted_loads: {better: lower, value: 45}
          predicted_evictions: {better: lower, value: 44}
          predicted_copied_bytes: {unit: B, better: lower, value: 5356486656}
          predicted_recopied_bytes: {unit: B, better: lower, value: 5352292352}
          peak_bytes: {unit: B, better: lower, value: 2848634880}
          predicted_peak_bytes: {unit: B, better: lower, value: 2891558912}
          error: {better: lower, value: 0.0}
      - id: deep-queue
        name: deep-queue
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.42411, 0.419239, 0.379883, 0.359205, 0.346302, 0.357325, 0.389392, 0.388473, 0.375523, 0.408412]
          weight_bytes: {unit: B, better: lower, value: 890269696}
          exposed_bytes: {unit: B, better: lower, value: 525336576}
          loads: {better: lower, value: 46}
          evictions: {better: lower, value: 46}
          copied_bytes: {unit: B, better: lower, value: 6402965504}
          recopied_bytes: {unit: B, better: lower, value: 6402965504}
          predicted_loads: {better: lower, value: 46}
          predicted_evictions: {better: lower, value: 46}
          predicted_copied_bytes: {unit: B, better: lower, value: 6402965504}
          predicted_recopied_bytes: {unit: B, better: lower, value: 6402965504}
          peak_bytes: {unit: B, better: lower, value: 2843392000}
          predicted_peak_bytes: {unit: B, better: lower, value: 2886316032}
          error: {better: lower, value: 0.0}
  - id: study-stalls_step-train_pair-untied
    params: {study: stalls, step: train, pair: untied}
    timer: reported
    cache: warm
    order: ["4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.365573, 0.35754, 0.375473, 0.364533, 0.360749, 0.387831, 0.390253, 0.389601, 0.404577, 0.374946]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.0259284, 0.0248152, 0.0283859, 0.0277809, 0.0284985, 0.0314734, 0.0299987, 0.0298645, 0.0299964, 0.0360147]
          start_stall:
            unit: s
            better: lower
            samples: [0.0259284, 0.0248152, 0.0283859, 0.0277809, 0.0284985, 0.0314734, 0.0299987, 0.0298645, 0.0299964, 0.0360147]
          stall:
            unit: s
            better: lower
            samples: [0.0653283, 0.0594671, 0.062499, 0.0699393, 0.0666051, 0.0484433, 0.0504091, 0.0534068, 0.0565048, 0.06974]
          disk_stall:
            unit: s
            better: lower
            samples: [0.0118065, 0.0116425, 0.0115714, 0.0121432, 0.0087445, 0.00534822, 0.00418289, 0.00704208, 0.00690895, 0.00709448]
          copy_stall:
            unit: s
            better: lower
            samples: [0.0275933, 0.0230094, 0.0225418, 0.0300152, 0.0293622, 0.0116217, 0.0162275, 0.0165002, 0.0195994, 0.0266308]
          slot_stall:
            unit: s
            better: lower
            samples: [0.0259284, 0.0248152, 0.0283859, 0.0277809, 0.0284985, 0.0314734, 0.0299987, 0.0298645, 0.0299964, 0.0360147]
          predicted_sharing_stall:
            unit: s
            better: lower
            samples: [0.0271171, 0.0300964, 0.0317325, 0.0303723, 0.0275874, 0.029236, 0.0299204, 0.0300561, 0.0310182, 0.0382997]
          predicted_over_measured_stall:
            unit: "×"
            better: neither
            samples: [1.045845, 1.212823, 1.117897, 1.093279, 0.96803, 0.928912, 0.997391, 1.006414, 1.034065, 1.063447]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.070925, 0.069405, 0.0756, 0.07621, 0.078998, 0.081152, 0.07687, 0.076654, 0.074143, 0.096053]
          error: {better: lower, value: 0.0}
      - id: refill
        name: refill
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.347108, 0.361571, 0.363329, 0.346464, 0.340429, 0.377327, 0.372065, 0.365018, 0.381004, 0.349864]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall:
            unit: s
            better: lower
            samples: [0.0336706, 0.0449729, 0.0401683, 0.0415504, 0.0342663, 0.0388929, 0.0194915, 0.018664, 0.0274357, 0.0376776]
          disk_stall:
            unit: s
            better: lower
            samples: [0.0106289, 0.0167685, 0.0161875, 0.0151455, 0.0120934, 0.0141701, 0.00603002, 0.00520183, 0.00774577, 0.0154345]
          copy_stall:
            unit: s
            better: lower
            samples: [0.0230416, 0.0282044, 0.0239808, 0.0264048, 0.022173, 0.0247228, 0.0134615, 0.0134622, 0.01969, 0.0222431]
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
            samples: [0.320344, 0.33043, 0.322585, 0.319522, 0.328421, 0.345786, 0.335229, 0.340382, 0.34675, 0.342733]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall:
            unit: s
            better: lower
            samples: [0.0232843, 0.0327753, 0.0314477, 0.0317135, 0.0262993, 0.0139029, 0.0126546, 0.0207407, 0.0128806, 0.00900345]
          disk_stall:
            unit: s
            better: lower
            samples: [0.00538101, 0.00808518, 0.00847497, 0.00659277, 0.00513764, 0.00162201, 0.00116569, 0.00220524, 0.00185962, 0.000447866]
          copy_stall:
            unit: s
            better: lower
            samples: [0.0179033, 0.0246902, 0.0229727, 0.0251207, 0.0211617, 0.0122809, 0.0114889, 0.0185355, 0.011021, 0.00855559]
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
            samples: [0.328221, 0.306079, 0.327124, 0.323057, 0.321673, 0.344817, 0.346565, 0.362179, 0.35684, 0.354399]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall:
            unit: s
            better: lower
            samples: [0.00583482, 0.00541837, 0.00563104, 0.00563549, 0.00600029, 0.0101627, 0.00592854, 0.00597334, 0.00720752, 0.00610176]
          stall:
            unit: s
            better: lower
            samples: [0.030053, 0.0199224, 0.0308376, 0.0350021, 0.0323227, 0.0129168, 0.0283462, 0.0226439, 0.0176324, 0.0181273]
          disk_stall:
            unit: s
            better: lower
            samples: [0.0107937, 0.00609937, 0.0124571, 0.0144629, 0.010363, 0.00950926, 0.0097984, 0.00947949, 0.00704049, 0.00575285]
          copy_stall:
            unit: s
            better: lower
            samples: [0.0192594, 0.0138231, 0.0183805, 0.0205393, 0.0219597, 0.0034075, 0.0185478, 0.0131644, 0.0105919, 0.0123744]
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
            samples: [0.368586, 0.370602, 0.372605, 0.349975, 0.396982, 0.377794, 0.375263, 0.380446, 0.388427, 0.399277]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.026898, 0.0306872, 0.0313299, 0.027413, 0.0287181, 0.0281796, 0.0295675, 0.0293045, 0.0281556, 0.0335034]
          start_stall:
            unit: s
            better: lower
            samples: [0.026898, 0.0306872, 0.0313299, 0.027413, 0.0287181, 0.0281796, 0.0295675, 0.0293045, 0.0281556, 0.0335034]
          stall:
            unit: s
            better: lower
            samples: [0.0681599, 0.0720566, 0.0711879, 0.0574739, 0.0598469, 0.0559925, 0.0543558, 0.0607053, 0.0501831, 0.0614254]
          disk_stall:
            unit: s
            better: lower
            samples: [0.0153584, 0.0150541, 0.0138709, 0.0102745, 0.00936001, 0.00867351, 0.00633218, 0.0104183, 0.00434399, 0.00828412]
          copy_stall:
            unit: s
            better: lower
            samples: [0.0259035, 0.0263153, 0.0259872, 0.0197864, 0.0217689, 0.0191394, 0.0184561, 0.0209825, 0.0176835, 0.0196379]
          slot_stall:
            unit: s
            better: lower
            samples: [0.026898, 0.0306872, 0.0313299, 0.027413, 0.0287181, 0.0281796, 0.0295675, 0.0293045, 0.0281556, 0.0335034]
          predicted_sharing_stall:
            unit: s
            better: lower
            samples: [0.0289799, 0.0281682, 0.0334233, 0.0265517, 0.0287288, 0.0283479, 0.0318901, 0.0308608, 0.0293578, 0.0326893]
          predicted_over_measured_stall:
            unit: "×"
            better: neither
            samples: [1.077402, 0.917913, 1.06682, 0.968579, 1.000372, 1.005973, 1.078555, 1.053108, 1.042698, 0.975702]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.072976, 0.082804, 0.084083, 0.078328, 0.072341, 0.07459, 0.078791, 0.077027, 0.072486, 0.08391]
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
            samples: [0.352646, 0.341143, 0.348187, 0.344023, 0.362937, 0.369463]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall:
            unit: s
            better: lower
            samples: [0.0182709, 0.0124035, 0.0112588, 0.00435682, 0.0129357, 0.0121466]
          disk_stall:
            unit: s
            better: lower
            samples: [0.00394219, 0.000675789, 0.00217211, 0.000681417, 0.000915294, 0.00123611]
          copy_stall:
            unit: s
            better: lower
            samples: [0.0143287, 0.0117278, 0.00908664, 0.0036754, 0.0120204, 0.0109105]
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
    order: ["0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: "shared plan, pinned staging"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.21824, 1.95859, 2.03513, 2.21214, 1.92131, 1.97879]
          disk_bytes: {unit: B, better: neither, value: 4092850176}
          direct_bytes: {unit: B, better: neither, value: 4091748352}
          buffered_bytes: {unit: B, better: neither, value: 0}
          cached_bytes: {unit: B, better: neither, value: 0}
          refused_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
      - id: mmap
        name: mmap
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.72454, 2.56627, 2.47297, 2.57285, 2.51449, 2.71029]
          disk_bytes: {unit: B, better: neither, value: 4091801600}
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.12736, 3.09714, 3.38466, 3.26907, 3.12327, 3.20811]
          disk_bytes: {unit: B, better: neither, value: 4091801600}
          bytes_moved: {unit: B, better: neither, value: 4091748352}
          error: {better: lower, value: 0.0}
  - id: study-audit
    params: {study: audit}
    values:
      steps_checked: {better: neither, value: 155}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 14000}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
      layers: {better: neither, value: 25}
      weight_bytes: {unit: B, better: lower, value: 890269952}
      pinned_bytes: {unit: B, better: lower, value: 268435456}
      layers_at_half_depth: {better: neither, value: 12}
      weight_bytes_at_half_depth: {unit: B, better: lower, value: 890269952}
      pinned_bytes_at_half_depth: {unit: B, better: lower, value: 268435456}
digest: "sha256:1febdf0d95abdeb489f8595142beb46831a8578d6906631ee1cfd853aca8b148"
