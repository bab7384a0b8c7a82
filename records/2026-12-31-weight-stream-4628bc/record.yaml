format: 3
id: "2026-12-31-weight-stream-4628bc"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
method: 3
created: "2026-12-31T23:52:02.686323Z"
findings:
  - text: "Cold, a forward pass takes 1.09 s: 1.53× (1.47–1.57) the speed of `mmap`, the strongest peer. It has less to move: 3.57 GB against 4.09 GB."
    rests_on:
      - case/study-cold_step-forward/arm/gatebook/disk_bytes
      - case/study-cold_step-forward/arm/gatebook/time
      - case/study-cold_step-forward/arm/mmap/time
      - case/study-cold_step-forward/arm/accelerate/time
      - case/study-cold_step-forward/arm/gatebook/bytes_moved
      - case/study-cold_step-forward/arm/mmap/bytes_moved
  - text: "Warm, a forward pass takes 59.5 ms: 1.12× (1.08–1.15) the speed of `pinned`, the strongest peer. It has less to move: 2.92 GB against 3.57 GB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/pinned/time
      - case/study-warm_step-forward/arm/accelerate-cpu/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/pinned/bytes_moved
  - text: "`generate` gives 35.9 tokens/s: 1.17× (1.09–1.18) the speed of `pinned`, the strongest peer."
    rests_on:
      - case/study-generate/arm/gatebook/tokens_per_second
      - case/study-generate/arm/gatebook/time
      - case/study-generate/arm/pinned/time
  - text: "When `model.embed_tokens` and `lm_head` share a slot, each step starts by waiting 9.82 ms, or 3.90% of its time. Against a threshold of 5%, that is not material."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall_share
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
  - text: "The ablation points to the shared slot in the traces, but the untraced rounds do not confirm a gain. Twice the queue leaves 9.82 ms; a slot each gives 1.047× (0.9018–1.155) the speed."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/deep-queue/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/stall
      - case/study-stalls_step-train_pair-untied/arm/dedicated/stall
      - case/study-plans_step-train_pair-untied/arm/dedicated/time
      - case/study-plans_step-train_pair-untied/arm/shared/time
  - text: "In 1.91 GB, the mixture generates 55.1 tokens/s: 8.89× (8.79–8.95) the speed of loading whole layers, and 40% of the resident model's. A token loads 337 MB, and finds 26.8% of its experts on the device."
    rests_on:
      - case/study-experts_step-token/arm/gatebook/time
      - case/study-experts_step-token/arm/whole/time
      - case/study-experts_step-token/arm/resident/time
      - case/study-experts_step-token/arm/gatebook/device_memory
      - case/study-experts_step-token/arm/gatebook/tokens_per_second
      - case/study-experts_step-token/arm/gatebook/loaded_bytes
      - case/study-experts_step-token/arm/gatebook/hit_rate
  - text: "Warm pass, share of the link: 88.5% (85.0–90.4). That meets the rule of at least 85%."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against a pinned double buffer: 1.12× (1.08–1.15). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm pass, against accelerate's CPU offload: 10.6× (9.66–11.1). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/3]
  - text: "Warm pass, against accelerate's disk offload: 12.4× (11.5–13.6). That meets the rule of at least 3×."
    origin: rule
    rests_on: [rule/4]
  - text: "Warm pass, against mmap: 9.82× (9.34–11.2). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Cold pass, share of the disk: 96.2% (91.4–103). That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/6]
  - text: "Cold pass, against mmap: 1.53× (1.47–1.57). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Cold pass, against accelerate's disk offload: 1.65× (1.57–1.78). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Half on the device, against streaming all: 1.79× (1.69–2.04). The rule of at least 1.7× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/9]
  - text: "Streaming all, share of the link: 87.9% (76.4–88.7). The rule of at least 85% has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/10]
  - text: "Device memory against its budget: 0.970×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/11]
  - text: "Layers loaded above the lower bound: 3.50. That meets the rule of between 0 and 4."
    origin: rule
    rests_on: [rule/12]
  - text: "Generating, against a pinned double buffer: 1.17× (1.09–1.18). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/13]
  - text: "Slot plans, loads above the lower bound: 0 throughout. That meets the rule of exactly 0."
    origin: rule
    rests_on: [rule/14]
  - text: "Slot plans, bytes above the lower bound: 0 throughout. That meets the rule of exactly 0."
    origin: rule
    rests_on: [rule/15]
  - text: "Sharing stall, predicted against measured: 0.976× (0.973–0.978) at worst, at pair=untied. That meets the rule of between 0.8× and 1.2×."
    origin: rule
    rests_on: [rule/16]
  - text: "Tied control, stall at the start: 0 s. That meets the rule of at most 0 s."
    origin: rule
    rests_on: [rule/17]
  - text: "Mixture, bytes a token against its routed experts': 0.745× (0.743–0.745). That meets the rule of at most 1.1×."
    origin: rule
    rests_on: [rule/18]
  - text: "Mixture, device memory against its budget: 1.00×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/19]
  - text: "Mixture, tokens against whole layers: 8.89× (8.79–8.95). That meets the rule of at least 6×."
    origin: rule
    rests_on: [rule/20]
  - text: "Mixture, tokens against accelerate's CPU offload: 46.4× (45.8–48.0). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/21]
  - text: "Mixture, cold tokens' share of the disk: 0.831× (0.823–0.857). That meets the rule of at least 0.7×."
    origin: rule
    rests_on: [rule/22]
  - text: "Mixture, prompt against whole layers: 0.999× (0.992–1.00). That meets the rule of at least 0.9524×."
    origin: rule
    rests_on: [rule/23]
  - text: "Mixture, training step against whole layers: 0.996× (0.985–1.02). That meets the rule of at least 0.9524×."
    origin: rule
    rests_on: [rule/24]
  - text: "Mixture, forecast against measured speed: 0.970×. That meets the rule of between 0.8× and 1.2×."
    origin: rule
    rests_on: [rule/25]
  - text: "Logits that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/26]
  - text: "Generated tokens that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/27]
  - text: "Gradients that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/28]
  - text: "Gradients that are all zero: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/29]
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
  - kind: share
    outcome: pass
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
  - kind: speedup
    outcome: pass
    label: "Generating, against a pinned double buffer"
    arm: gatebook
    over: pinned
    at_least: 1.0
    where: {study: generate}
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
  - name: touched
    state: ok
    detail: "Each arm read from the disk at least 99% of the bytes credited to it."
  - name: warm
    state: ok
    detail: "mmap read under 1% of its bytes from the disk."
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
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
      | 1,910 MB | 174 | 25.0% | 53.5 |
      | 3,819 MB | 377 | 43.8% | 58.8 |
      | 5,729 MB | 579 | 63.3% | 63.9 |
  - id: what-each-token-waited-for
    title: What each token waited for
    text: |-
      One traced call of the `gatebook` arm. The first token comes from the prompt's step.

      | Token | Experts | Missed | ms | Disk read, ms | Host-to-device copy, ms | Waiting for a slot, ms |
      |--:|--:|--:|--:|--:|--:|--:|
      | 2 | 48 | 48 | 22.03 | 0.00 | 9.83 | 0.00 |
      | 3 | 48 | 47 | 20.60 | 0.00 | 9.64 | 0.00 |
      | 4 | 48 | 47 | 20.91 | 0.00 | 9.65 | 0.00 |
      | 5 | 48 | 39 | 19.14 | 0.00 | 8.15 | 0.00 |
      | 6 | 48 | 34 | 18.09 | 0.00 | 7.26 | 0.00 |
      | 7 | 48 | 38 | 18.93 | 0.00 | 8.12 | 0.00 |
      | 8 | 48 | 35 | 18.55 | 0.00 | 7.44 | 0.00 |
      | 9 | 48 | 37 | 18.64 | 0.00 | 7.80 | 0.00 |
      | 10 | 48 | 35 | 18.14 | 0.00 | 7.42 | 0.00 |
      | 11 | 48 | 34 | 18.22 | 0.00 | 7.33 | 0.00 |
      | 12 | 48 | 34 | 17.99 | 0.00 | 7.26 | 0.00 |
      | 13 | 48 | 32 | 17.68 | 0.00 | 6.90 | 0.00 |
      | 14 | 48 | 34 | 18.00 | 0.00 | 7.22 | 0.00 |
      | 15 | 48 | 25 | 16.37 | 0.00 | 5.69 | 0.00 |
      | 16 | 48 | 27 | 16.81 | 0.00 | 5.99 | 0.00 |
      | 17 | 48 | 32 | 17.59 | 0.00 | 6.85 | 0.00 |
      | 18 | 48 | 27 | 16.84 | 0.00 | 5.99 | 0.00 |
      | 19 | 48 | 36 | 18.46 | 0.00 | 7.69 | 0.00 |
      | 20 | 48 | 35 | 18.25 | 0.00 | 7.42 | 0.00 |
      | 21 | 48 | 36 | 18.27 | 0.00 | 7.59 | 0.00 |
      | 22 | 48 | 28 | 16.85 | 0.00 | 6.16 | 0.00 |
      | 23 | 48 | 34 | 18.00 | 0.00 | 7.29 | 0.00 |
      | 24 | 48 | 33 | 17.56 | 0.00 | 7.04 | 0.00 |
  - id: stalls-in-the-attached-trace
    title: Stalls in the attached trace
    text: |-
      `trace.json` is two steps of the `shared` arm, one after the other: 467.1 ms.

      | Waited for | Cause | Stalls | ms | Share of the time |
      |---|---|--:|--:|--:|
      | `model.embed_tokens` | waiting for a slot | 2 | 19.62 | 4.2% |
      | `lm_head` | host-to-device copy | 2 | 13.01 | 2.8% |
revision:
  commit: "045e60b3553aa26c6cea0af4482620e6839d1988"
  date: "2026-12-31T23:31:00.000000Z"
  subject: Record model-attention with the mask built once
  depth: 455
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run weight-stream --device cuda
  target: weight-stream
  options:
    model: null
    step: forward
    slot_step: train
    studies: ""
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
  gate_digest: "sha256:ca48cc828e62a85b81bc8964e0593802525cd6be147d40f023809c8787065f81"
  kernels_digest: "sha256:56cbac68f3a1dfaf9dbd52e5eabccd15dd3ca10a4162c1c5ef35d1133d551175"
  code_digest: "sha256:9e60abe029ad97f6fcc6a1b254ba8a489ab85f6cfb71e9114da841b36339a921"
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
    - c70ce678a325 tooling/gatebook/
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
  memory_bytes: 135128391680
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
  model: "generated, Llama-shaped, random weights"
  model_type: llama
  checkpoint_bytes: 4091543552
  layers: 25
  dtype: bfloat16
  batch: "2 × 512 random tokens"
  reference: the resident model
  shared_pair: model.embed_tokens and lm_head
attachments:
  - name: experts-trace.json
    size: 6798
    digest: "sha256:73b2fd244c18d59e62dee644b4297961da5dc53b865f1dd08f3cf2f2d45b0b36"
  - name: trace.json
    size: 33265
    digest: "sha256:66908709c810622532a3fcf6c2619b2e51121c7216f19f1cf9e5ca8255cab41f"
ceilings:
  disk:
    unit: B/s
    better: higher
    samples: [3523330000.0, 3430700000.0, 3397320000.0, 3378470000.0, 3408080000.0, 3473430000.0, 3288100000.0, 3420460000.0, 3431460000.0, 3473270000.0, 3113700000.0, 3249920000.0]
  host-to-device:
    unit: B/s
    better: higher
    samples: [55453400000.0, 55531600000.0, 55523900000.0, 55507000000.0, 55511100000.0, 55490100000.0, 55472100000.0, 55519500000.0, 55528700000.0, 55519500000.0, 55490500000.0, 55509600000.0]
cases:
  - id: study-experts_step-token
    params: {study: experts, step: token}
    timer: reported
    cache: warm
    order: ["0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0182789, 0.0182492, 0.0179817, 0.0179337, 0.0180216, 0.018535]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [54.7079, 54.7968, 55.612, 55.761, 55.4891, 53.9521]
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
            samples: [0.0169773, 0.0171934, 0.0163921, 0.0163913, 0.0168038, 0.0169157]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [58.9022, 58.1618, 61.0051, 61.0081, 59.5102, 59.1168]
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
            samples: [0.162266, 0.160809, 0.160383, 0.16052, 0.1606, 0.16293]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [6.16272, 6.21856, 6.23506, 6.22974, 6.22665, 6.13762]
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
            samples: [0.00725665, 0.00738357, 0.00739411, 0.00701001, 0.00711947, 0.00725536]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [137.805, 135.436, 135.243, 142.653, 140.46, 137.829]
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.877445, 0.873231, 0.822754, 0.820512, 0.827496, 0.867628]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [1.13967, 1.14517, 1.21543, 1.21875, 1.20846, 1.15257]
          error: {better: lower, value: 0.0}
  - id: study-experts_step-forecast
    params: {study: experts, step: forecast}
    values:
      stall: {unit: s, better: lower, value: 0.00746638}
      forecast_over_measured_speed: {unit: "×", better: neither, value: 0.970397}
      forecast_hit_rate: {unit: share, better: neither, value: 0.25}
  - id: study-experts_step-forward
    params: {study: experts, step: forward}
    timer: wall
    cache: warm
    order: ["0 1", "1 0", "0 1", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.159899, 0.160774, 0.161532, 0.162705, 0.161576, 0.160808]
          loaded_bytes: {unit: B, better: lower, value: 7380860928}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.160008, 0.1599, 0.162076, 0.161336, 0.161234, 0.161509]
          loaded_bytes: {unit: B, better: lower, value: 7380860928}
          error: {better: lower, value: 0.0}
  - id: study-experts_step-train
    params: {study: experts, step: train}
    timer: wall
    cache: warm
    order: ["0 1", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.325394, 0.330549, 0.328706, 0.325025, 0.324886, 0.328044]
          loaded_bytes: {unit: B, better: lower, value: 12298682368}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.325546, 0.327523, 0.324206, 0.330238, 0.325741, 0.323275]
          loaded_bytes: {unit: B, better: lower, value: 12298682368}
          error: {better: lower, value: 0.0}
  - id: study-experts_step-cold
    params: {study: experts, step: cold}
    timer: reported
    cache: cold
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00316384, 0.00314643, 0.00316255, 0.00316576, 0.00327431, 0.00323503]
          disk_bytes: {unit: B, better: neither, value: 1846329344}
          read_rate:
            unit: B/s
            better: higher
            samples: [2982830147.0, 2999333266.0, 2984045800.0, 2981018783.0, 2882188885.0, 2917187967.0]
          error: {better: lower, value: 0.0}
      - id: disk
        name: disk
        variant: "direct reads of 9.44 MB, 8 at a time"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00261375, 0.00261369, 0.00265849, 0.00271349, 0.00269544, 0.00269132]
          disk_bytes: {unit: B, better: neither, value: 528482304}
          read_rate:
            unit: B/s
            better: higher
            samples: [3610598512.0, 3610668692.0, 3549827208.0, 3477872413.0, 3501163701.0, 3506519837.0]
  - id: study-cold_step-forward
    params: {study: cold, step: forward}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.09256, 1.07996, 1.05669, 1.07879, 1.12314, 1.11464]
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
            samples: [1.60628, 1.65515, 1.60682, 1.67667, 1.65354, 1.74709]
          disk_bytes:
            unit: B
            better: neither
            samples: [4091838464.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0]
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.85604, 1.77025, 1.73036, 1.92012, 1.7656, 1.84538]
          disk_bytes: {unit: B, better: neither, value: 4091805696}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0595772, 0.0593727, 0.0613375, 0.061933, 0.058309, 0.0591329]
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
            samples: [0.0735057, 0.0741321, 0.084208, 0.0725008, 0.0727903, 0.0727205]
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
            samples: [0.0403075, 0.0437766, 0.041262, 0.0408071, 0.0416897, 0.0401977]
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
            samples: [0.0665735, 0.06653, 0.0666234, 0.0670123, 0.0671755, 0.0673015]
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
            samples: [0.633155, 0.632104, 0.597779, 0.598312, 0.617625, 0.654294]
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
            samples: [0.738505, 0.808722, 0.760535, 0.713472, 0.693808, 0.746789]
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
            samples: [0.58948, 0.639237, 0.687408, 0.578761, 0.568042, 0.566431]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-generate
    params: {study: generate}
    timer: wall
    cache: warm
    order: ["2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.440481, 0.440368, 0.451064, 0.453646, 0.441113, 0.478595]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [36.3339, 36.3418, 35.4797, 35.2797, 36.2798, 33.4408]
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
            samples: [0.30675, 0.327843, 0.305841, 0.304834, 0.317026, 0.307795]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [52.1768, 48.8223, 52.3317, 52.5048, 50.487, 51.9997]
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
            samples: [0.520698, 0.519524, 0.522762, 0.525241, 0.522409, 0.519432]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [30.8162, 30.8868, 30.6917, 30.5326, 30.7048, 30.8785]
          error: {better: lower, value: 0.0}
  - id: study-plans_step-train_pair-untied
    params: {study: plans, step: train, pair: untied}
    timer: wall
    cache: warm
    order: ["2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.279213, 0.282454, 0.274753, 0.250631, 0.253005, 0.260314]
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
            samples: [0.274591, 0.314, 0.245961, 0.244713, 0.24327, 0.248783]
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
            samples: [0.309629, 0.271428, 0.237819, 0.240491, 0.240352, 0.238125]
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
            samples: [0.306175, 0.320491, 0.245679, 0.254693, 0.261301, 0.260675]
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
            samples: [0.265153, 0.350454, 0.252994, 0.251663, 0.245487, 0.251995]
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
    order: ["1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.258945, 0.251334, 0.244079, 0.253373, 0.251669, 0.242514]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.00985062, 0.00982064, 0.0098097, 0.00983578, 0.00981389, 0.00981677]
          start_stall:
            unit: s
            better: lower
            samples: [0.00985062, 0.00982064, 0.0098097, 0.00983578, 0.00981389, 0.00981677]
          stall:
            unit: s
            better: lower
            samples: [0.0152298, 0.0157752, 0.0157213, 0.0159868, 0.0138618, 0.015668]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall:
            unit: s
            better: lower
            samples: [0.00537917, 0.00595453, 0.00591164, 0.00615105, 0.00404787, 0.00585126]
          slot_stall:
            unit: s
            better: lower
            samples: [0.00985062, 0.00982064, 0.0098097, 0.00983578, 0.00981389, 0.00981677]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.038041, 0.039074, 0.040191, 0.038819, 0.038995, 0.040479]
          predicted_over_measured_stall:
            unit: "×"
            better: neither
            samples: [0.973281, 0.976002, 0.977733, 0.974513, 0.976682, 0.976272]
          error: {better: lower, value: 0.0}
      - id: refill
        name: refill
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.244898, 0.250014, 0.236044, 0.239854, 0.243369, 0.238556]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall:
            unit: s
            better: lower
            samples: [0.00589142, 0.00595895, 0.00594525, 0.00584624, 0.00607748, 0.00551868]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall:
            unit: s
            better: lower
            samples: [0.00589142, 0.00595895, 0.00594525, 0.00584624, 0.00607748, 0.00551868]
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
            samples: [0.246511, 0.241433, 0.238161, 0.226915, 0.235024, 0.22604]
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
            samples: [0.239575, 0.240023, 0.237405, 0.234386, 0.235032, 0.232233]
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
            samples: [0.245975, 0.245749, 0.241013, 0.244476, 0.248741, 0.246543]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.0098096, 0.0098233, 0.00981706, 0.0098353, 0.00981376, 0.00981872]
          start_stall:
            unit: s
            better: lower
            samples: [0.0098096, 0.0098233, 0.00981706, 0.0098353, 0.00981376, 0.00981872]
          stall:
            unit: s
            better: lower
            samples: [0.0098096, 0.0098233, 0.00981706, 0.0098353, 0.00981376, 0.00981872]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall:
            unit: s
            better: lower
            samples: [0.0098096, 0.0098233, 0.00981706, 0.0098353, 0.00981376, 0.00981872]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.039881, 0.039973, 0.040733, 0.04023, 0.039454, 0.039826]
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
            samples: [0.220307, 0.226566, 0.219444, 0.21832, 0.221904, 0.22275]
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
      steps_checked: {better: neither, value: 252}
      tokens_differing: {better: neither, value: 0}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 12352}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
digest: "sha256:37b972faeb0e854f90fd45b158a6693f392a92979d7137c16f37d579091f6f3e"
