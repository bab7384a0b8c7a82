format: 3
id: "2026-12-31-weight-stream-7f5b02"
gate: weight-stream
title: Weight streaming
question: "How fast does a transformer run with its weights streamed from disk, and what does it wait for?"
verdict: no-verdict
method: 3
created: "2026-12-31T23:55:16.388098Z"
findings:
  - text: "Cold, a forward pass takes 1.14 s: 1.55× (1.49–1.63) the speed of `mmap`, the strongest peer. It has less to move: 3.57 GB against 4.09 GB."
    rests_on:
      - case/study-cold_step-forward/arm/gatebook/disk_bytes
      - case/study-cold_step-forward/arm/gatebook/time
      - case/study-cold_step-forward/arm/mmap/time
      - case/study-cold_step-forward/arm/accelerate/time
      - case/study-cold_step-forward/arm/gatebook/bytes_moved
      - case/study-cold_step-forward/arm/mmap/bytes_moved
  - text: "Warm, a forward pass takes 60.2 ms: 1.13× (1.10–1.16) the speed of `pinned`, the strongest peer. It has less to move: 2.92 GB against 3.57 GB."
    rests_on:
      - case/study-warm_step-forward/arm/gatebook/disk_bytes
      - case/study-warm_step-forward/arm/gatebook/time
      - case/study-warm_step-forward/arm/pinned/time
      - case/study-warm_step-forward/arm/accelerate-cpu/time
      - case/study-warm_step-forward/arm/accelerate/time
      - case/study-warm_step-forward/arm/mmap/time
      - case/study-warm_step-forward/arm/gatebook/bytes_moved
      - case/study-warm_step-forward/arm/pinned/bytes_moved
  - text: "`generate` gives 36.2 tokens/s: 1.179× (1.176–1.184) the speed of `pinned`, the strongest peer."
    rests_on:
      - case/study-generate/arm/gatebook/tokens_per_second
      - case/study-generate/arm/gatebook/time
      - case/study-generate/arm/pinned/time
  - text: "When `model.embed_tokens` and `lm_head` share a slot, each step starts by waiting 9.85 ms, or 3.28% of its time. Against a threshold of 5%, that is not material."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall_share
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
  - text: "The ablation points to the shared slot in the traces, but the untraced rounds do not confirm a gain. Twice the queue leaves 9.85 ms; a slot each gives 1.069× (0.9746–1.140) the speed."
    rests_on:
      - case/study-stalls_step-train_pair-untied/arm/shared/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/deep-queue/sharing_stall
      - case/study-stalls_step-train_pair-untied/arm/shared/stall
      - case/study-stalls_step-train_pair-untied/arm/dedicated/stall
      - case/study-plans_step-train_pair-untied/arm/dedicated/time
      - case/study-plans_step-train_pair-untied/arm/shared/time
  - text: "In 1.91 GB, the mixture generates 42.8 tokens/s: 7.18× (6.79–7.83) the speed of loading whole layers, and 43% of the resident model's. A token loads 337 MB, and finds 26.9% of its experts on the device."
    rests_on:
      - case/study-experts_step-token/arm/gatebook/time
      - case/study-experts_step-token/arm/whole/time
      - case/study-experts_step-token/arm/resident/time
      - case/study-experts_step-token/arm/gatebook/device_memory
      - case/study-experts_step-token/arm/gatebook/tokens_per_second
      - case/study-experts_step-token/arm/gatebook/loaded_bytes
      - case/study-experts_step-token/arm/gatebook/hit_rate
  - text: "Warm pass, share of the link: 87.5% (86.5–89.5). That meets the rule of at least 85%."
    origin: rule
    rests_on: [rule/1]
  - text: "Warm pass, against a pinned double buffer: 1.13× (1.10–1.16). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Warm pass, against accelerate's CPU offload: 11.8× (10.7–13.0). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/3]
  - text: "Warm pass, against accelerate's disk offload: 14.8× (13.6–16.0). That meets the rule of at least 3×."
    origin: rule
    rests_on: [rule/4]
  - text: "Warm pass, against mmap: 12.3× (11.4–13.5). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Cold pass, share of the disk: 95.8% (78.0–102). The rule of at least 90% has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/6]
  - text: "Cold pass, against mmap: 1.55× (1.49–1.63). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Cold pass, against accelerate's disk offload: 1.68× (1.63–1.82). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Half on the device, against streaming all: 1.65× (1.24–1.78). The rule of at least 1.7× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/9]
  - text: "Streaming all, share of the link: 88.1% (85.7–88.5). That meets the rule of at least 85%."
    origin: rule
    rests_on: [rule/10]
  - text: "Device memory against its budget: 0.970×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/11]
  - text: "Layers loaded above the lower bound: 3.50. That meets the rule of between 0 and 4."
    origin: rule
    rests_on: [rule/12]
  - text: "Generating, against a pinned double buffer: 1.179× (1.176–1.184). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/13]
  - text: "Slot plans, loads above the lower bound: 0 throughout. That meets the rule of exactly 0."
    origin: rule
    rests_on: [rule/14]
  - text: "Slot plans, bytes above the lower bound: 0 throughout. That meets the rule of exactly 0."
    origin: rule
    rests_on: [rule/15]
  - text: "Sharing stall, predicted against measured: 0.974× (0.970–0.975) at worst, at pair=untied. That meets the rule of between 0.8× and 1.2×."
    origin: rule
    rests_on: [rule/16]
  - text: "Tied control, stall at the start: 0 s. That meets the rule of at most 0 s."
    origin: rule
    rests_on: [rule/17]
  - text: "Mixture, bytes a token against its routed experts': 0.743× (0.743–0.744). That meets the rule of at most 1.1×."
    origin: rule
    rests_on: [rule/18]
  - text: "Mixture, device memory against its budget: 1.00×. That meets the rule of at most 1×."
    origin: rule
    rests_on: [rule/19]
  - text: "Mixture, tokens against whole layers: 7.18× (6.79–7.83). That meets the rule of at least 6×."
    origin: rule
    rests_on: [rule/20]
  - text: "Mixture, tokens against accelerate's CPU offload: 47.1× (41.7–49.0). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/21]
  - text: "Mixture, cold tokens' share of the disk: 0.864× (0.829–0.891). That meets the rule of at least 0.7×."
    origin: rule
    rests_on: [rule/22]
  - text: "Mixture, prompt against whole layers: 1.000× (0.9942–1.002). That meets the rule of at least 0.9524×."
    origin: rule
    rests_on: [rule/23]
  - text: "Mixture, training step against whole layers: 0.995× (0.986–1.01). That meets the rule of at least 0.9524×."
    origin: rule
    rests_on: [rule/24]
  - text: "Mixture, forecast against measured speed: 0.948×. That meets the rule of between 0.8× and 1.2×."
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
    outcome: no-verdict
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
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (6 of 9 cases)"}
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
      | 1,910 MB | 174 | 25.0% | 40.6 |
      | 3,819 MB | 377 | 43.8% | 45.9 |
      | 5,729 MB | 579 | 63.3% | 49.5 |
  - id: what-each-token-waited-for
    title: What each token waited for
    text: |-
      One traced call of the `gatebook` arm. The first token comes from the prompt's step.

      | Token | Experts | Missed | ms | Disk read, ms | Host-to-device copy, ms | Waiting for a slot, ms |
      |--:|--:|--:|--:|--:|--:|--:|
      | 2 | 48 | 48 | 34.70 | 0.00 | 10.96 | 0.00 |
      | 3 | 48 | 47 | 26.88 | 0.00 | 10.64 | 0.00 |
      | 4 | 48 | 47 | 25.34 | 0.00 | 10.01 | 0.00 |
      | 5 | 48 | 39 | 27.35 | 0.00 | 8.67 | 0.00 |
      | 6 | 48 | 34 | 32.04 | 0.00 | 8.46 | 0.00 |
      | 7 | 48 | 38 | 27.31 | 0.00 | 8.89 | 0.00 |
      | 8 | 48 | 35 | 22.06 | 0.00 | 7.85 | 0.00 |
      | 9 | 48 | 37 | 21.76 | 0.00 | 8.15 | 0.00 |
      | 10 | 48 | 35 | 23.26 | 0.00 | 7.82 | 0.00 |
      | 11 | 48 | 34 | 29.65 | 0.00 | 8.36 | 0.00 |
      | 12 | 48 | 34 | 26.09 | 0.00 | 8.05 | 0.00 |
      | 13 | 48 | 32 | 22.44 | 0.00 | 7.36 | 0.00 |
      | 14 | 48 | 34 | 21.35 | 0.00 | 7.67 | 0.00 |
      | 15 | 48 | 25 | 19.88 | 0.00 | 6.11 | 0.00 |
      | 16 | 48 | 27 | 26.68 | 0.00 | 6.72 | 0.00 |
      | 17 | 48 | 32 | 27.84 | 0.00 | 7.82 | 0.00 |
      | 18 | 48 | 27 | 27.42 | 0.00 | 6.87 | 0.00 |
      | 19 | 48 | 36 | 29.67 | 0.00 | 8.79 | 0.00 |
      | 20 | 48 | 35 | 31.69 | 0.00 | 8.59 | 0.00 |
      | 21 | 48 | 36 | 31.32 | 0.00 | 8.72 | 0.00 |
      | 22 | 48 | 28 | 30.53 | 0.00 | 7.28 | 0.00 |
      | 23 | 48 | 34 | 30.45 | 0.00 | 8.40 | 0.00 |
      | 24 | 48 | 33 | 29.58 | 0.00 | 7.97 | 0.00 |
  - id: stalls-in-the-attached-trace
    title: Stalls in the attached trace
    text: |-
      `trace.json` is two steps of the `shared` arm, one after the other: 565.7 ms.

      | Waited for | Cause | Stalls | ms | Share of the time |
      |---|---|--:|--:|--:|
      | `model.embed_tokens` | waiting for a slot | 2 | 19.66 | 3.5% |
      | `lm_head` | host-to-device copy | 2 | 9.76 | 1.7% |
revision:
  commit: "045e60b3553aa26c6cea0af4482620e6839d1988"
  date: "2026-12-31T23:31:00.000000Z"
  subject: Record model-attention with the mask built once
  depth: 455
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run weight-stream --device cuda --set rounds=16"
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
    rounds: 16
    material: 0.05
    layers: null
    cold_layers: null
    tied: false
    forecast: ""
    scratch: null
  changed: [rounds]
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
    size: 6815
    digest: "sha256:f4c8082f48b9703b40d7eadc8e06e92ee74a46bd83bc323b9c586e4f144d9c42"
  - name: trace.json
    size: 33297
    digest: "sha256:7f563ed8ea5c76c32f1c4d8d4804ebda46cf0d6a3f2bfff2e388f47bdda70a7c"
ceilings:
  disk:
    unit: B/s
    better: higher
    samples: [3173210000.0, 3261600000.0, 3306150000.0, 3193250000.0, 3310690000.0, 3310150000.0, 3207010000.0, 3243460000.0, 3227690000.0, 3404620000.0, 3302210000.0, 3235650000.0]
  host-to-device:
    unit: B/s
    better: higher
    samples: [55500800000.0, 55441700000.0, 55274800000.0, 55486500000.0, 55509600000.0, 55477300000.0, 55479500000.0, 55527600000.0, 55511100000.0, 55494900000.0, 55462600000.0, 55485700000.0]
cases:
  - id: study-experts_step-token
    params: {study: experts, step: token}
    timer: reported
    cache: warm
    order: ["1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0216097, 0.0263844, 0.0225374, 0.0215782, 0.0254139, 0.0275923, 0.0217477, 0.0264228, 0.0216293, 0.0217558, 0.0218889, 0.0255603, 0.0239265, 0.0246379, 0.0232171, 0.023535]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [46.2755, 37.9012, 44.3708, 46.3431, 39.3485, 36.242, 45.982, 37.8461, 46.2336, 45.9647, 45.6853, 39.1232, 41.7946, 40.5878, 43.0718, 42.49]
          loaded_bytes:
            unit: B
            better: lower
            samples: [337554387.0, 337554387.0, 337554387.0, 337144075.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0, 336733763.0]
          hit_rate:
            unit: share
            better: higher
            samples: [0.26721, 0.26721, 0.26721, 0.268116, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022, 0.269022]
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
            samples: [0.0197448, 0.0251833, 0.020441, 0.0204287, 0.0252294, 0.0204186, 0.0243981, 0.0209147, 0.0226207, 0.023828, 0.0234226, 0.0223953, 0.0235004, 0.02008, 0.0198454, 0.0207258]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [50.6462, 39.7089, 48.9214, 48.9507, 39.6363, 48.975, 40.9867, 47.8134, 44.2074, 41.9675, 42.6937, 44.6522, 42.5525, 49.8009, 50.3894, 48.2491]
          loaded_bytes:
            unit: B
            better: lower
            samples: [259549451.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0, 259139139.0]
          hit_rate:
            unit: share
            better: higher
            samples: [0.451993, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899, 0.452899]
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
            samples: [0.173158, 0.169396, 0.17248, 0.169044, 0.180686, 0.178187, 0.167222, 0.168907, 0.175593, 0.173479, 0.169878, 0.173522, 0.169741, 0.168817, 0.168512, 0.167178]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [5.77508, 5.90333, 5.79779, 5.91561, 5.53446, 5.61207, 5.98006, 5.9204, 5.69499, 5.76439, 5.88659, 5.76295, 5.89132, 5.92358, 5.9343, 5.98165]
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
            samples: [0.00956158, 0.00934242, 0.0110501, 0.0089459, 0.0146412, 0.0144355, 0.0117826, 0.00944515, 0.00964527, 0.0102242, 0.00889086, 0.0102637, 0.00937184, 0.0104509, 0.0113088, 0.00932004]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [104.585, 107.039, 90.4965, 111.783, 68.3005, 69.2738, 84.871, 105.874, 103.678, 97.8073, 112.475, 97.4303, 106.703, 95.6852, 88.4268, 107.296]
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.02363, 1.05448, 1.05346, 1.057, 1.21382, 1.08211, 1.23108, 1.10306, 1.10524, 1.14224, 1.06827, 0.999033, 1.1337, 1.07458, 1.047, 1.01057]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [0.97692, 0.948334, 0.949256, 0.946072, 0.823848, 0.924117, 0.812295, 0.906569, 0.904781, 0.87547, 0.936096, 1.00097, 0.882068, 0.930594, 0.955106, 0.989539]
          error: {better: lower, value: 0.0}
  - id: study-experts_step-forecast
    params: {study: experts, step: forecast}
    values:
      stall: {unit: s, better: lower, value: 0.00826697}
      forecast_over_measured_speed: {unit: "×", better: neither, value: 0.947942}
      forecast_hit_rate: {unit: share, better: neither, value: 0.25}
  - id: study-experts_step-forward
    params: {study: experts, step: forward}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.16436, 0.164202, 0.164036, 0.165266, 0.163684, 0.165001, 0.165124, 0.164404, 0.163995, 0.164041, 0.165825, 0.1653, 0.164797, 0.165794, 0.165343, 0.16496]
          loaded_bytes: {unit: B, better: lower, value: 7380860928}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.164595, 0.164509, 0.164051, 0.163258, 0.162567, 0.164909, 0.16653, 0.164341, 0.163407, 0.164699, 0.164544, 0.165477, 0.165032, 0.164836, 0.165486, 0.165494]
          loaded_bytes: {unit: B, better: lower, value: 7380860928}
          error: {better: lower, value: 0.0}
  - id: study-experts_step-train
    params: {study: experts, step: train}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.351542, 0.349497, 0.352262, 0.350776, 0.352289, 0.35761, 0.363896, 0.364958, 0.362318, 0.391571, 0.378347, 0.392568, 0.364825, 0.354542, 0.35988, 0.364215]
          loaded_bytes: {unit: B, better: lower, value: 12298682368}
          error: {better: lower, value: 0.0}
      - id: whole
        name: whole
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.347892, 0.349068, 0.355279, 0.349144, 0.353189, 0.35524, 0.38607, 0.356467, 0.388377, 0.365111, 0.366018, 0.38964, 0.366033, 0.373317, 0.357627, 0.35897]
          loaded_bytes: {unit: B, better: lower, value: 12298682368}
          error: {better: lower, value: 0.0}
  - id: study-experts_step-cold
    params: {study: experts, step: cold}
    timer: reported
    cache: cold
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00364999, 0.00374856, 0.00421563, 0.00409374, 0.00408108, 0.00421807, 0.00430694, 0.00435979, 0.00403309, 0.0041002, 0.00400664, 0.00435472, 0.00431193, 0.00420336, 0.00418346, 0.00412211]
          disk_bytes: {unit: B, better: neither, value: 1846329344}
          read_rate:
            unit: B/s
            better: higher
            samples: [2585536521.0, 2517551875.0, 2238615988.0, 2305271706.0, 2312424069.0, 2237320458.0, 2191158614.0, 2164596868.0, 2339937536.0, 2301637706.0, 2355386260.0, 2167115233.0, 2188620078.0, 2245153567.0, 2255833014.0, 2289406939.0]
          error: {better: lower, value: 0.0}
      - id: disk
        name: disk
        variant: "direct reads of 9.44 MB, 8 at a time"
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00305238, 0.00331907, 0.00326664, 0.0035217, 0.00337636, 0.00349766, 0.00340731, 0.00380154, 0.00361986, 0.00365332, 0.00380185, 0.00389863, 0.00368777, 0.00369883, 0.00362057, 0.00355147]
          disk_bytes: {unit: B, better: neither, value: 528482304}
          read_rate:
            unit: B/s
            better: higher
            samples: [3091744521.0, 2843319632.0, 2888956861.0, 2679727407.0, 2795072496.0, 2698139762.0, 2769687612.0, 2482461300.0, 2607057178.0, 2583183438.0, 2482259769.0, 2420644013.0, 2559051765.0, 2551397963.0, 2606548373.0, 2657261653.0]
  - id: study-cold_step-forward
    params: {study: cold, step: forward}
    timer: wall
    cache: cold
    ceilings: {bandwidth: disk}
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.42499, 1.39302, 1.38186, 1.43007, 1.36616, 1.08708, 1.12668, 1.07656, 1.08674, 1.07736, 1.07565, 1.13006, 1.12723, 1.15913, 1.1871, 1.2599]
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
            samples: [2.40225, 2.38238, 1.941, 2.26311, 1.7709, 1.73971, 1.7079, 1.74489, 1.66166, 1.64888, 1.6955, 1.68494, 1.67051, 1.72269, 1.93103, 2.05097]
          disk_bytes:
            unit: B
            better: neither
            samples: [4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091838464.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0, 4091805696.0]
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
      - id: accelerate
        name: accelerate
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.49376, 2.53157, 2.50898, 2.53411, 2.07331, 1.83495, 1.83229, 1.80142, 1.80786, 1.82857, 2.18153, 1.84615, 1.77147, 1.87244, 1.98861, 2.31931]
          disk_bytes: {unit: B, better: neither, value: 4091805696}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-warm_step-forward
    params: {study: warm, step: forward}
    timer: wall
    cache: warm
    ceilings: {bandwidth: host-to-device}
    order: ["0 1 6 2 5 3 4", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0602993, 0.058107, 0.0623897, 0.0607752, 0.0584894, 0.0602072, 0.0588347, 0.0615095, 0.0611627, 0.0606369, 0.0595722, 0.0588921, 0.0609174, 0.059058, 0.0602503, 0.0589633]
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
            samples: [0.0729299, 0.0728633, 0.0770191, 0.073163, 0.075308, 0.0748667, 0.0725716, 0.0727079, 0.072341, 0.07796, 0.0729604, 0.07295, 0.0732466, 0.0750514, 0.0726996, 0.0732411]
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
            samples: [0.0590496, 0.0402903, 0.0597612, 0.0570391, 0.0639203, 0.0647165, 0.0402446, 0.041392, 0.0413618, 0.0530307, 0.0413234, 0.0409636, 0.0609222, 0.0460302, 0.0435445, 0.0409257]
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
            samples: [0.0678051, 0.0676358, 0.0677571, 0.0674079, 0.0666822, 0.0690412, 0.0666493, 0.066735, 0.0668458, 0.0674363, 0.070314, 0.0667152, 0.0672071, 0.066709, 0.0741143, 0.0682579]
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
            samples: [0.793061, 0.743516, 0.762821, 0.788562, 0.796004, 0.784824, 0.71249, 0.657986, 0.64055, 0.74277, 0.639918, 0.645728, 0.642765, 0.677264, 0.632353, 0.665627]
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
            samples: [1.01757, 0.844512, 0.941477, 0.952999, 0.993365, 0.825715, 0.93857, 0.811505, 0.802838, 1.01143, 0.810325, 0.814497, 0.832847, 0.907863, 0.811116, 0.90791]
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
            samples: [0.816155, 0.722976, 0.848105, 0.841357, 0.785322, 0.698519, 0.735971, 0.693947, 0.695771, 0.837396, 0.792873, 0.685225, 0.660908, 0.712686, 0.674002, 0.706952]
          disk_bytes: {unit: B, better: neither, value: 0}
          bytes_moved: {unit: B, better: neither, value: 4091543552}
          error: {better: lower, value: 0.0}
  - id: study-generate
    params: {study: generate}
    timer: wall
    cache: warm
    order: ["2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.442008, 0.443405, 0.442985, 0.440161, 0.441111, 0.441283, 0.4479, 0.442145, 0.443168, 0.443268, 0.442584, 0.439953, 0.440244, 0.442796, 0.447683, 0.440788]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [36.2068, 36.0932, 36.1264, 36.3583, 36.2802, 36.266, 35.7306, 36.1953, 36.1122, 36.1038, 36.1605, 36.3757, 36.3518, 36.1424, 35.7477, 36.3071]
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
            samples: [0.340335, 0.323781, 0.404433, 0.332671, 0.321152, 0.350099, 0.353974, 0.329731, 0.355206, 0.454182, 0.347101, 0.318692, 0.319363, 0.411262, 0.316627, 0.415417]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [47.0267, 49.4312, 39.573, 48.1102, 49.8368, 45.7139, 45.2172, 48.5394, 45.0574, 35.2361, 46.112, 50.2206, 50.1139, 38.916, 50.5484, 38.5247]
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
            samples: [0.522814, 0.521822, 0.521718, 0.519254, 0.519946, 0.523997, 0.519912, 0.523402, 0.521186, 0.528701, 0.520106, 0.519805, 0.522058, 0.520595, 0.5209, 0.519858]
          tokens_per_second:
            unit: tokens/s
            better: higher
            samples: [30.6775, 30.7282, 30.7339, 30.884, 30.8541, 30.6211, 30.8634, 30.6429, 30.7631, 30.3318, 30.8486, 30.8708, 30.7353, 30.8191, 30.8069, 30.8684]
          error: {better: lower, value: 0.0}
  - id: study-plans_step-train_pair-untied
    params: {study: plans, step: train, pair: untied}
    timer: wall
    cache: warm
    order: ["1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.354622, 0.28761, 0.276174, 0.341368, 0.255525, 0.282588, 0.294034, 0.276733, 0.275315, 0.273328, 0.353578, 0.287324, 0.296013, 0.265965, 0.265077, 0.306718]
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
            samples: [0.349061, 0.250507, 0.250903, 0.378207, 0.250967, 0.309919, 0.266573, 0.307639, 0.272582, 0.29285, 0.26078, 0.285039, 0.281808, 0.285993, 0.281276, 0.263919]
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
            samples: [0.3124, 0.263744, 0.321548, 0.288817, 0.247062, 0.244563, 0.260487, 0.255271, 0.261304, 0.351674, 0.287071, 0.252109, 0.28846, 0.272907, 0.256113, 0.323015]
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
            samples: [0.29673, 0.26989, 0.280275, 0.248813, 0.250254, 0.249329, 0.256193, 0.257197, 0.248708, 0.266248, 0.33537, 0.257293, 0.262188, 0.281245, 0.252213, 0.2845]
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
            samples: [0.330432, 0.269617, 0.360229, 0.354559, 0.246677, 0.319242, 0.264345, 0.325147, 0.265324, 0.268131, 0.62361, 0.265878, 0.264945, 0.278523, 0.277222, 0.290481]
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
    order: ["1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.292191, 0.289623, 0.297236, 0.36922, 0.304723, 0.283392, 0.312997, 0.318833, 0.342642, 0.398779, 0.313648, 0.326057, 0.28265, 0.261637, 0.282216, 0.283478]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.00984208, 0.00989002, 0.00985744, 0.00996576, 0.00986, 0.00983094, 0.00984118, 0.00987254, 0.0098479, 0.00993395, 0.00990749, 0.00988525, 0.00983587, 0.00980963, 0.00984797, 0.00983498]
          start_stall:
            unit: s
            better: lower
            samples: [0.00984208, 0.00989002, 0.00985744, 0.00996576, 0.00986, 0.00983094, 0.00984118, 0.00987254, 0.0098479, 0.00993395, 0.00990749, 0.00988525, 0.00983587, 0.00980963, 0.00984797, 0.00983498]
          stall:
            unit: s
            better: lower
            samples: [0.0156191, 0.014122, 0.0145208, 0.0145839, 0.0153785, 0.0154977, 0.0154974, 0.0121685, 0.0156413, 0.0117168, 0.0155468, 0.015495, 0.0155187, 0.0154135, 0.0152451, 0.0156686]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall:
            unit: s
            better: lower
            samples: [0.00577705, 0.00423203, 0.00466334, 0.00461816, 0.00551853, 0.00566672, 0.00565617, 0.00229597, 0.00579337, 0.00178287, 0.00563929, 0.00560976, 0.00568285, 0.00560384, 0.00539718, 0.00583363]
          slot_stall:
            unit: s
            better: lower
            samples: [0.00984208, 0.00989002, 0.00985744, 0.00996576, 0.00986, 0.00983094, 0.00984118, 0.00987254, 0.0098479, 0.00993395, 0.00990749, 0.00988525, 0.00983587, 0.00980963, 0.00984797, 0.00983498]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.033684, 0.034148, 0.033164, 0.026991, 0.032357, 0.03469, 0.031442, 0.030965, 0.028741, 0.024911, 0.031588, 0.030318, 0.034799, 0.037493, 0.034895, 0.034694]
          predicted_over_measured_stall:
            unit: "×"
            better: neither
            samples: [0.974256, 0.971271, 0.973186, 0.964496, 0.976257, 0.975857, 0.97546, 0.971513, 0.973842, 0.968982, 0.967827, 0.970101, 0.974627, 0.977606, 0.975096, 0.975044]
          error: {better: lower, value: 0.0}
      - id: refill
        name: refill
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.251867, 0.638564, 0.370161, 0.303174, 0.308771, 0.273032, 0.293113, 0.378033, 0.269199, 0.366948, 0.278974, 0.287801, 0.27108, 0.251814, 0.296323, 0.28349]
          sharing_stall: {unit: s, better: lower, value: 0.0}
          start_stall: {unit: s, better: lower, value: 0.0}
          stall:
            unit: s
            better: lower
            samples: [0.0058113, 0.000987183, 0.00138621, 0.00540282, 0.00551126, 0.00576147, 0.00468259, 0.00257175, 0.00496026, 0.0, 0.00526147, 0.000827423, 0.00574329, 0.00589945, 0.00545821, 0.0054489]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall:
            unit: s
            better: lower
            samples: [0.0058113, 0.000987183, 0.00138621, 0.00540282, 0.00551126, 0.00576147, 0.00468259, 0.00257175, 0.00496026, 0.0, 0.00526147, 0.000827423, 0.00574329, 0.00589945, 0.00545821, 0.0054489]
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
            samples: [0.267192, 0.334875, 0.289447, 0.29816, 0.318903, 0.331035, 0.345629, 0.285797, 0.351854, 0.345675, 0.274878, 0.269612, 0.585756, 0.256406, 0.279336, 0.253186]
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
            samples: [0.3856, 0.356504, 0.257919, 0.267761, 0.275944, 0.289897, 0.36993, 0.2684, 0.263089, 0.304815, 0.30943, 0.270532, 0.257469, 0.300577, 0.268073, 0.258233]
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
            samples: [0.331346, 0.295439, 0.282899, 0.280799, 0.297539, 0.304851, 0.335678, 0.285477, 0.354141, 0.287279, 0.353534, 0.322194, 0.299198, 0.283164, 0.262774, 0.26107]
          sharing_stall:
            unit: s
            better: lower
            samples: [0.00981843, 0.0098983, 0.00985059, 0.00991261, 0.0099065, 0.00992586, 0.00985542, 0.0098615, 0.00982582, 0.00984899, 0.00994314, 0.00989635, 0.00984445, 0.0098441, 0.00982624, 0.0098272]
          start_stall:
            unit: s
            better: lower
            samples: [0.00981843, 0.0098983, 0.00985059, 0.00991261, 0.0099065, 0.00992586, 0.00985542, 0.0098615, 0.00982582, 0.00984899, 0.00994314, 0.00989635, 0.00984445, 0.0098441, 0.00982624, 0.0098272]
          stall:
            unit: s
            better: lower
            samples: [0.00981843, 0.0098983, 0.00985059, 0.00991261, 0.0099065, 0.00992586, 0.00985542, 0.0098615, 0.00982582, 0.00984899, 0.00994314, 0.00989635, 0.00984445, 0.0098441, 0.00982624, 0.0098272]
          disk_stall: {unit: s, better: lower, value: 0.0}
          copy_stall: {unit: s, better: lower, value: 0.0}
          slot_stall:
            unit: s
            better: lower
            samples: [0.00981843, 0.0098983, 0.00985059, 0.00991261, 0.0099065, 0.00992586, 0.00985542, 0.0098615, 0.00982582, 0.00984899, 0.00994314, 0.00989635, 0.00984445, 0.0098441, 0.00982624, 0.0098272]
          sharing_stall_share:
            unit: share
            better: lower
            samples: [0.029632, 0.033504, 0.03482, 0.035301, 0.033295, 0.03256, 0.02936, 0.034544, 0.027746, 0.034284, 0.028125, 0.030715, 0.032903, 0.034765, 0.037394, 0.037642]
          error: {better: lower, value: 0.0}
  - id: study-stalls_step-train_pair-tied
    params: {study: stalls, step: train, pair: tied}
    timer: reported
    cache: warm
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: shared
        name: shared
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.257001, 0.258083, 0.258842, 0.267113, 0.271972, 0.270325, 0.246168, 0.255623, 0.248954, 0.24909, 0.243782, 0.245599, 0.248397, 0.266224, 0.244919, 0.265949]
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
      steps_checked: {better: neither, value: 504}
      tokens_differing: {better: neither, value: 0}
      logits_differing: {better: neither, value: 0}
      gradients_checked: {better: neither, value: 24312}
      gradients_differing: {better: neither, value: 0}
      zero_gradients: {better: neither, value: 0}
digest: "sha256:a36e569f61c5daff6c9caa83f38e00b58b480f24d343e843fe9897cae82b1ca5"
