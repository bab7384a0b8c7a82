format: 3
id: "2026-12-31-moe-dispatch-7309fe"
gate: moe-dispatch
title: MoE dispatch
question: "Does the projected cost of an MoE layer's all-to-all match the bytes that its ranks really send?"
verdict: pass
method: 3
created: "2026-12-31T15:49:58.579308Z"
findings:
  - text: "The 8 ranks outnumber the cores, which does not affect bytes. Only 2 were timed, while the others slept."
  - text: "With a copy for each rank, skewed routing makes the projection 1.69× the bytes counted. The formula assumes uniform routing."
    rests_on:
      - case/attn_dp-1_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-1_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-1_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-1_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-1_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-1_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-1_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-2_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-2_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-2_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-2_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-2_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-2_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-4_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-4_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-4_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-4_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-4_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-4_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-13_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-3_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-fp8/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-fp8/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-fp8/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-fp8/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-8_routing-skewed_copies-rank_wire-bf16_tokens-1024_hidden-128/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-8_routing-skewed_copies-rank_wire-bf16_tokens-1024_hidden-128/arm/gatebook/counted_bytes
  - text: "Under skewed routing one rank receives up to 4.92× what the busiest rank sends. The projection prices the sender only."
    rests_on:
      - case/attn_dp-1_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-1_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-1_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-1_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-1_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-2_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-2_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-2_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-2_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-4_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-4_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-4_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-4_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-8_batch-13_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/most_received_bytes
      - case/attn_dp-8_batch-3_routing-skewed_copies-expert_wire-bf16/arm/gatebook/counted_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-fp8/arm/gatebook/most_received_bytes
      - case/attn_dp-8_batch-64_routing-skewed_copies-expert_wire-fp8/arm/gatebook/counted_bytes
  - text: "Dispatch among 2 ranks fits a latency of 326 µs and a bandwidth of 1.47 GB/s."
    rests_on:
      - case/link-fit_ranks-2/arm/gatebook/latency
      - case/link-fit_ranks-2/arm/gatebook/link_bandwidth
  - text: "Dispatch bytes, projected against counted: 1.000× throughout. That meets the rule of exactly 1×."
    origin: rule
    rests_on: [rule/1]
  - text: "Combine bytes, projected against counted: 1.000× throughout. That meets the rule of exactly 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Bytes with a copy a rank, projected against counted: 1.00×. That meets the rule of between 0.98× and 1.02×."
    origin: rule
    rests_on: [rule/3]
  - text: "Error against the one-process layer: 0.00337 at worst, at attn_dp=8, batch=64, routing=skewed, copies=expert, wire=fp8. That meets the rule of at most 0.007812."
    origin: rule
    rests_on: [rule/4]
  - text: "Error of the projected time: 11.5%, the median of 4 cases. That meets the rule of at most 25%."
    origin: rule
    rests_on: [rule/5]
  - text: "`gatebook` has a heavy tail at size=fitted, tokens=1: its median is 521 µs, but 22 of 60 samples took up to 7.42 ms, 80% of all its time. So it is with 3 more. A rule on `p95` or `p99` can judge that."
    origin: run
    rests_on:
      - case/size-fitted_tokens-1/arm/gatebook/time
rules:
  - kind: bound
    outcome: pass
    label: "Dispatch bytes, projected against counted"
    arm: gatebook
    over: counted_bytes
    metric: projected_bytes
    at_least: 1.0
    at_most: 1.0
    where: {copies: expert}
  - kind: bound
    outcome: pass
    label: "Combine bytes, projected against counted"
    arm: gatebook
    over: counted_combine_bytes
    metric: projected_combine_bytes
    at_least: 1.0
    at_most: 1.0
    where: {copies: expert}
  - kind: bound
    outcome: pass
    label: "Bytes with a copy a rank, projected against counted"
    arm: gatebook
    over: counted_bytes
    metric: projected_bytes
    at_least: 0.98
    at_most: 1.02
    where: {copies: rank, routing: uniform}
  - kind: bound
    outcome: pass
    label: Error against the one-process layer
    arm: gatebook
    metric: error
    at_most: 0.0078125
    where:
      copies: [expert, rank]
  - kind: bound
    outcome: pass
    label: Error of the projected time
    arm: gatebook
    metric: time_error
    at_most: 0.25
    where: {size: held-out}
    across: median
checks:
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
not_measured:
  - reason: "Several GPUs: this record says nothing about NVLink or InfiniBand."
  - reason: "A real interconnect: the times are those of sockets within one machine."
sections:
  - id: every-rank
    title: Every rank
    text: |-
      Bytes in each rank's dispatch buffer. `ranks.json` holds every other count and time of each rank.

      | Case | Rank 0 | Rank 1 | Rank 2 | Rank 3 | Rank 4 | Rank 5 | Rank 6 | Rank 7 |
      |---|--:|--:|--:|--:|--:|--:|--:|--:|
      | attn_dp=1, batch=64, routing=uniform, copies=expert, wire=bf16 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 |
      | attn_dp=1, batch=64, routing=skewed, copies=expert, wire=bf16 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 | 6,291,456 |
      | attn_dp=1, batch=13, routing=uniform, copies=expert, wire=bf16 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 |
      | attn_dp=1, batch=13, routing=skewed, copies=expert, wire=bf16 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 | 1,277,952 |
      | attn_dp=1, batch=3, routing=uniform, copies=expert, wire=bf16 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 |
      | attn_dp=1, batch=3, routing=skewed, copies=expert, wire=bf16 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 |
      | attn_dp=2, batch=64, routing=uniform, copies=expert, wire=bf16 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 |
      | attn_dp=2, batch=64, routing=skewed, copies=expert, wire=bf16 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 | 3,145,728 |
      | attn_dp=2, batch=13, routing=uniform, copies=expert, wire=bf16 | 688,128 | 688,128 | 688,128 | 688,128 | 589,824 | 589,824 | 589,824 | 589,824 |
      | attn_dp=2, batch=13, routing=skewed, copies=expert, wire=bf16 | 688,128 | 688,128 | 688,128 | 688,128 | 589,824 | 589,824 | 589,824 | 589,824 |
      | attn_dp=2, batch=3, routing=uniform, copies=expert, wire=bf16 | 196,608 | 196,608 | 196,608 | 196,608 | 98,304 | 98,304 | 98,304 | 98,304 |
      | attn_dp=2, batch=3, routing=skewed, copies=expert, wire=bf16 | 196,608 | 196,608 | 196,608 | 196,608 | 98,304 | 98,304 | 98,304 | 98,304 |
      | attn_dp=4, batch=64, routing=uniform, copies=expert, wire=bf16 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 |
      | attn_dp=4, batch=64, routing=skewed, copies=expert, wire=bf16 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 | 1,572,864 |
      | attn_dp=4, batch=13, routing=uniform, copies=expert, wire=bf16 | 393,216 | 393,216 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 |
      | attn_dp=4, batch=13, routing=skewed, copies=expert, wire=bf16 | 393,216 | 393,216 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 | 294,912 |
      | attn_dp=4, batch=3, routing=uniform, copies=expert, wire=bf16 | 98,304 | 98,304 | 98,304 | 98,304 | 98,304 | 98,304 | 0 | 0 |
      | attn_dp=4, batch=3, routing=skewed, copies=expert, wire=bf16 | 98,304 | 98,304 | 98,304 | 98,304 | 98,304 | 98,304 | 0 | 0 |
      | attn_dp=8, batch=64, routing=uniform, copies=expert, wire=bf16 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 |
      | attn_dp=8, batch=64, routing=skewed, copies=expert, wire=bf16 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 |
      | attn_dp=8, batch=13, routing=uniform, copies=expert, wire=bf16 | 196,608 | 196,608 | 196,608 | 196,608 | 196,608 | 98,304 | 98,304 | 98,304 |
      | attn_dp=8, batch=13, routing=skewed, copies=expert, wire=bf16 | 196,608 | 196,608 | 196,608 | 196,608 | 196,608 | 98,304 | 98,304 | 98,304 |
      | attn_dp=8, batch=3, routing=uniform, copies=expert, wire=bf16 | 98,304 | 98,304 | 98,304 | 0 | 0 | 0 | 0 | 0 |
      | attn_dp=8, batch=3, routing=skewed, copies=expert, wire=bf16 | 98,304 | 98,304 | 98,304 | 0 | 0 | 0 | 0 | 0 |
      | attn_dp=8, batch=64, routing=uniform, copies=expert, wire=fp8 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 |
      | attn_dp=8, batch=64, routing=skewed, copies=expert, wire=fp8 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 | 405,504 |
      | attn_dp=8, batch=8, routing=uniform, copies=rank, wire=bf16, tokens=1024, hidden=128 | 1,432,576 | 1,424,128 | 1,424,384 | 1,430,528 | 1,415,168 | 1,419,776 | 1,425,920 | 1,424,384 |
      | attn_dp=8, batch=8, routing=skewed, copies=rank, wire=bf16, tokens=1024, hidden=128 | 833,280 | 841,728 | 839,424 | 846,592 | 848,128 | 846,080 | 830,720 | 851,456 |
revision:
  commit: "982c200f592360ff19020b9d815a86fdec85a923"
  date: "2026-12-31T15:35:09.000000Z"
  subject: "Choose the timer of a tiny kernel by its graph's replays"
  depth: 428
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run moe-dispatch --device cpu
  target: moe-dispatch
  options:
    pricing: rank
    ranks: null
    attn_dp: null
    batch: "64,13,3"
    tokens: 1
    hidden: 6144
    experts: 64
    top_k: 8
    routing: "uniform,skewed"
    copies: "expert,rank"
    wire: "bf16,fp8"
    timed: true
    timeout: 60
  gate_digest: "sha256:3ab8a703a306d5688aab1a76c36bc66eb4df41808f416e8b2008a93d767407b4"
  kernels_digest: "sha256:9e31939feaa0afc6a009a6ec131334adda916893dc19d625c442316ea5516847"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/moe_dispatch/__init__.py
    - "06798e67d523 tooling/gatebook/builtin/moe_dispatch/cases.py"
    - e61e19e5b271 tooling/gatebook/builtin/moe_dispatch/experiment.py
    - b2ad6badd712 tooling/gatebook/builtin/moe_dispatch/findings.py
    - "846cda2b5a32 tooling/gatebook/builtin/moe_dispatch/gate.py"
    - "6334aed6bfcb tooling/gatebook/builtin/moe_dispatch/launch.py"
    - fba3fbf84362 tooling/gatebook/builtin/moe_dispatch/plan.py
    - "87c27ac7eb54 tooling/gatebook/builtin/moe_dispatch/rank.py"
    - "8917175a7b5a tooling/gatebook/builtin/moe_dispatch/watch.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - "01f384e15cc7 kernels/gatebook_kernels/moe/__init__.py"
    - "72913a6f6519 kernels/gatebook_kernels/moe/cost.py"
    - c157482167d4 kernels/gatebook_kernels/moe/group.py
    - "04ff6923bf16 kernels/gatebook_kernels/moe/layer.py"
    - "11818bd550a4 tooling/gatebook/"
  packages:
    annotated-types: "0.9.0"
    numpy: "2.4.6"
    nvidia-ml-py: "13.620.70"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    torch: "2.13.0+cpu"
    tqdm: "4.70.2"
    typing-extensions: "4.16.0"
    typing-inspection: "0.4.5"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  torch: "2.13.0+cpu"
  numpy: "2.4.6"
  torch_threads: 2
  backend: gloo
  ranks: 8
  machines: 1
  ranks_outnumber_cores: true
  timed_ranks: 2
  timed_ranks_outnumber_cores: false
attachments:
  - name: ranks.json
    size: 75783
    digest: "sha256:3291bff099593af891abdf0806aea1a286e646f3c98ceebf0d0141635c8eef08"
cases:
  - id: attn_dp-1_batch-64_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 1
      batch: 64
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 6291456}
          counted_bytes: {unit: B, better: neither, value: 6291456}
          projected_combine_bytes: {unit: B, better: neither, value: 6291456}
          counted_combine_bytes: {unit: B, better: neither, value: 6291456}
          projected_leaving_bytes: {unit: B, better: neither, value: 5505024}
          counted_leaving_bytes: {unit: B, better: neither, value: 5505024}
          most_received_bytes: {unit: B, better: neither, value: 7962624}
          error: {better: lower, value: 0.0022994622122496367}
  - id: attn_dp-1_batch-64_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 1
      batch: 64
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 6291456}
          counted_bytes: {unit: B, better: neither, value: 6291456}
          projected_combine_bytes: {unit: B, better: neither, value: 6291456}
          counted_combine_bytes: {unit: B, better: neither, value: 6291456}
          projected_leaving_bytes: {unit: B, better: neither, value: 5505024}
          counted_leaving_bytes: {unit: B, better: neither, value: 5505024}
          most_received_bytes: {unit: B, better: neither, value: 29294592}
          error: {better: lower, value: 0.0017808701377362013}
  - id: attn_dp-1_batch-13_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 1
      batch: 13
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 1277952}
          counted_bytes: {unit: B, better: neither, value: 1277952}
          projected_combine_bytes: {unit: B, better: neither, value: 1277952}
          counted_combine_bytes: {unit: B, better: neither, value: 1277952}
          projected_leaving_bytes: {unit: B, better: neither, value: 1118208}
          counted_leaving_bytes: {unit: B, better: neither, value: 1118208}
          most_received_bytes: {unit: B, better: neither, value: 1769472}
          error: {better: lower, value: 0.0020206670742481947}
  - id: attn_dp-1_batch-13_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 1
      batch: 13
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 1277952}
          counted_bytes: {unit: B, better: neither, value: 1277952}
          projected_combine_bytes: {unit: B, better: neither, value: 1277952}
          counted_combine_bytes: {unit: B, better: neither, value: 1277952}
          projected_leaving_bytes: {unit: B, better: neither, value: 1118208}
          counted_leaving_bytes: {unit: B, better: neither, value: 1118208}
          most_received_bytes: {unit: B, better: neither, value: 6291456}
          error: {better: lower, value: 0.0021802657283842564}
  - id: attn_dp-1_batch-3_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 1
      batch: 3
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 294912}
          counted_bytes: {unit: B, better: neither, value: 294912}
          projected_combine_bytes: {unit: B, better: neither, value: 294912}
          counted_combine_bytes: {unit: B, better: neither, value: 294912}
          projected_leaving_bytes: {unit: B, better: neither, value: 258048}
          counted_leaving_bytes: {unit: B, better: neither, value: 258048}
          most_received_bytes: {unit: B, better: neither, value: 491520}
          error: {better: lower, value: 0.0017135023372247815}
  - id: attn_dp-1_batch-3_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 1
      batch: 3
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 294912}
          counted_bytes: {unit: B, better: neither, value: 294912}
          projected_combine_bytes: {unit: B, better: neither, value: 294912}
          counted_combine_bytes: {unit: B, better: neither, value: 294912}
          projected_leaving_bytes: {unit: B, better: neither, value: 258048}
          counted_leaving_bytes: {unit: B, better: neither, value: 258048}
          most_received_bytes: {unit: B, better: neither, value: 1376256}
          error: {better: lower, value: 0.002618171041831374}
  - id: attn_dp-2_batch-64_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 2
      batch: 64
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 3145728}
          counted_bytes: {unit: B, better: neither, value: 3145728}
          projected_combine_bytes: {unit: B, better: neither, value: 3145728}
          counted_combine_bytes: {unit: B, better: neither, value: 3145728}
          projected_leaving_bytes: {unit: B, better: neither, value: 2752512}
          counted_leaving_bytes: {unit: B, better: neither, value: 2752512}
          most_received_bytes: {unit: B, better: neither, value: 3637248}
          error: {better: lower, value: 0.0029063657857477665}
  - id: attn_dp-2_batch-64_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 2
      batch: 64
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 3145728}
          counted_bytes: {unit: B, better: neither, value: 3145728}
          projected_combine_bytes: {unit: B, better: neither, value: 3145728}
          counted_combine_bytes: {unit: B, better: neither, value: 3145728}
          projected_leaving_bytes: {unit: B, better: neither, value: 2752512}
          counted_leaving_bytes: {unit: B, better: neither, value: 2740224}
          most_received_bytes: {unit: B, better: neither, value: 15040512}
          error: {better: lower, value: 0.0028247195295989513}
  - id: attn_dp-2_batch-13_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 2
      batch: 13
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 688128}
          counted_bytes: {unit: B, better: neither, value: 688128}
          projected_combine_bytes: {unit: B, better: neither, value: 688128}
          counted_combine_bytes: {unit: B, better: neither, value: 688128}
          projected_leaving_bytes: {unit: B, better: neither, value: 602112}
          counted_leaving_bytes: {unit: B, better: neither, value: 608256}
          most_received_bytes: {unit: B, better: neither, value: 835584}
          error: {better: lower, value: 0.0027865141164511442}
  - id: attn_dp-2_batch-13_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 2
      batch: 13
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 688128}
          counted_bytes: {unit: B, better: neither, value: 688128}
          projected_combine_bytes: {unit: B, better: neither, value: 688128}
          counted_combine_bytes: {unit: B, better: neither, value: 688128}
          projected_leaving_bytes: {unit: B, better: neither, value: 602112}
          counted_leaving_bytes: {unit: B, better: neither, value: 528384}
          most_received_bytes: {unit: B, better: neither, value: 2998272}
          error: {better: lower, value: 0.0023162709549069405}
  - id: attn_dp-2_batch-3_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 2
      batch: 3
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 196608}
          counted_bytes: {unit: B, better: neither, value: 196608}
          projected_combine_bytes: {unit: B, better: neither, value: 196608}
          counted_combine_bytes: {unit: B, better: neither, value: 196608}
          projected_leaving_bytes: {unit: B, better: neither, value: 172032}
          counted_leaving_bytes: {unit: B, better: neither, value: 184320}
          most_received_bytes: {unit: B, better: neither, value: 294912}
          error: {better: lower, value: 0.002863217843696475}
  - id: attn_dp-2_batch-3_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 2
      batch: 3
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 196608}
          counted_bytes: {unit: B, better: neither, value: 196608}
          projected_combine_bytes: {unit: B, better: neither, value: 196608}
          counted_combine_bytes: {unit: B, better: neither, value: 196608}
          projected_leaving_bytes: {unit: B, better: neither, value: 172032}
          counted_leaving_bytes: {unit: B, better: neither, value: 156672}
          most_received_bytes: {unit: B, better: neither, value: 638976}
          error: {better: lower, value: 0.00273501081392169}
  - id: attn_dp-4_batch-64_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 4
      batch: 64
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 1572864}
          counted_bytes: {unit: B, better: neither, value: 1572864}
          projected_combine_bytes: {unit: B, better: neither, value: 1572864}
          counted_combine_bytes: {unit: B, better: neither, value: 1572864}
          projected_leaving_bytes: {unit: B, better: neither, value: 1376256}
          counted_leaving_bytes: {unit: B, better: neither, value: 1390080}
          most_received_bytes: {unit: B, better: neither, value: 1867776}
          error: {better: lower, value: 0.0026529375463724136}
  - id: attn_dp-4_batch-64_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 4
      batch: 64
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 1572864}
          counted_bytes: {unit: B, better: neither, value: 1572864}
          projected_combine_bytes: {unit: B, better: neither, value: 1572864}
          counted_combine_bytes: {unit: B, better: neither, value: 1572864}
          projected_leaving_bytes: {unit: B, better: neither, value: 1376256}
          counted_leaving_bytes: {unit: B, better: neither, value: 1374720}
          most_received_bytes: {unit: B, better: neither, value: 7446528}
          error: {better: lower, value: 0.0024673854932188988}
  - id: attn_dp-4_batch-13_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 4
      batch: 13
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 393216}
          counted_bytes: {unit: B, better: neither, value: 393216}
          projected_combine_bytes: {unit: B, better: neither, value: 393216}
          counted_combine_bytes: {unit: B, better: neither, value: 393216}
          projected_leaving_bytes: {unit: B, better: neither, value: 344064}
          counted_leaving_bytes: {unit: B, better: neither, value: 362496}
          most_received_bytes: {unit: B, better: neither, value: 442368}
          error: {better: lower, value: 0.003047625534236431}
  - id: attn_dp-4_batch-13_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 4
      batch: 13
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 393216}
          counted_bytes: {unit: B, better: neither, value: 393216}
          projected_combine_bytes: {unit: B, better: neither, value: 393216}
          counted_combine_bytes: {unit: B, better: neither, value: 393216}
          projected_leaving_bytes: {unit: B, better: neither, value: 344064}
          counted_leaving_bytes: {unit: B, better: neither, value: 245760}
          most_received_bytes: {unit: B, better: neither, value: 1449984}
          error: {better: lower, value: 0.0027297527994960546}
  - id: attn_dp-4_batch-3_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 4
      batch: 3
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 98304}
          counted_bytes: {unit: B, better: neither, value: 98304}
          projected_combine_bytes: {unit: B, better: neither, value: 98304}
          counted_combine_bytes: {unit: B, better: neither, value: 98304}
          projected_leaving_bytes: {unit: B, better: neither, value: 86016}
          counted_leaving_bytes: {unit: B, better: neither, value: 92160}
          most_received_bytes: {unit: B, better: neither, value: 172032}
          error: {better: lower, value: 0.0028528133407235146}
  - id: attn_dp-4_batch-3_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 4
      batch: 3
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 98304}
          counted_bytes: {unit: B, better: neither, value: 98304}
          projected_combine_bytes: {unit: B, better: neither, value: 98304}
          counted_combine_bytes: {unit: B, better: neither, value: 98304}
          projected_leaving_bytes: {unit: B, better: neither, value: 86016}
          counted_leaving_bytes: {unit: B, better: neither, value: 81920}
          most_received_bytes: {unit: B, better: neither, value: 294912}
          error: {better: lower, value: 0.00273501081392169}
  - id: attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 8
      batch: 64
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 786432}
          counted_bytes: {unit: B, better: neither, value: 786432}
          projected_combine_bytes: {unit: B, better: neither, value: 786432}
          counted_combine_bytes: {unit: B, better: neither, value: 786432}
          projected_leaving_bytes: {unit: B, better: neither, value: 688128}
          counted_leaving_bytes: {unit: B, better: neither, value: 688128}
          most_received_bytes: {unit: B, better: neither, value: 897024}
          error: {better: lower, value: 0.003054030705243349}
  - id: attn_dp-8_batch-64_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 8
      batch: 64
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 786432}
          counted_bytes: {unit: B, better: neither, value: 786432}
          projected_combine_bytes: {unit: B, better: neither, value: 786432}
          counted_combine_bytes: {unit: B, better: neither, value: 786432}
          projected_leaving_bytes: {unit: B, better: neither, value: 688128}
          counted_leaving_bytes: {unit: B, better: neither, value: 685056}
          most_received_bytes: {unit: B, better: neither, value: 3833856}
          error: {better: lower, value: 0.00310288998298347}
  - id: attn_dp-8_batch-13_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 8
      batch: 13
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 196608}
          counted_bytes: {unit: B, better: neither, value: 196608}
          projected_combine_bytes: {unit: B, better: neither, value: 196608}
          counted_combine_bytes: {unit: B, better: neither, value: 196608}
          projected_leaving_bytes: {unit: B, better: neither, value: 172032}
          counted_leaving_bytes: {unit: B, better: neither, value: 176947}
          most_received_bytes: {unit: B, better: neither, value: 196608}
          error: {better: lower, value: 0.002863217843696475}
  - id: attn_dp-8_batch-13_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 8
      batch: 13
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 196608}
          counted_bytes: {unit: B, better: neither, value: 196608}
          projected_combine_bytes: {unit: B, better: neither, value: 196608}
          counted_combine_bytes: {unit: B, better: neither, value: 196608}
          projected_leaving_bytes: {unit: B, better: neither, value: 172032}
          counted_leaving_bytes: {unit: B, better: neither, value: 157286}
          most_received_bytes: {unit: B, better: neither, value: 737280}
          error: {better: lower, value: 0.002701054560020566}
  - id: attn_dp-8_batch-3_routing-uniform_copies-expert_wire-bf16
    params:
      attn_dp: 8
      batch: 3
      routing: uniform
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 98304}
          counted_bytes: {unit: B, better: neither, value: 98304}
          projected_combine_bytes: {unit: B, better: neither, value: 98304}
          counted_combine_bytes: {unit: B, better: neither, value: 98304}
          projected_leaving_bytes: {unit: B, better: neither, value: 86016}
          counted_leaving_bytes: {unit: B, better: neither, value: 98304}
          most_received_bytes: {unit: B, better: neither, value: 86016}
          error: {better: lower, value: 0.0028528133407235146}
  - id: attn_dp-8_batch-3_routing-skewed_copies-expert_wire-bf16
    params:
      attn_dp: 8
      batch: 3
      routing: skewed
      copies: expert
      wire: bf16
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 98304}
          counted_bytes: {unit: B, better: neither, value: 98304}
          projected_combine_bytes: {unit: B, better: neither, value: 98304}
          counted_combine_bytes: {unit: B, better: neither, value: 98304}
          projected_leaving_bytes: {unit: B, better: neither, value: 86016}
          counted_leaving_bytes: {unit: B, better: neither, value: 73728}
          most_received_bytes: {unit: B, better: neither, value: 147456}
          error: {better: lower, value: 0.00273501081392169}
  - id: attn_dp-8_batch-64_routing-uniform_copies-expert_wire-fp8
    params:
      attn_dp: 8
      batch: 64
      routing: uniform
      copies: expert
      wire: fp8
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 405504}
          counted_bytes: {unit: B, better: neither, value: 405504}
          projected_combine_bytes: {unit: B, better: neither, value: 786432}
          counted_combine_bytes: {unit: B, better: neither, value: 786432}
          projected_leaving_bytes: {unit: B, better: neither, value: 354816}
          counted_leaving_bytes: {unit: B, better: neither, value: 354816}
          most_received_bytes: {unit: B, better: neither, value: 462528}
          error: {better: lower, value: 0.0028831493109464645}
  - id: attn_dp-8_batch-64_routing-skewed_copies-expert_wire-fp8
    params:
      attn_dp: 8
      batch: 64
      routing: skewed
      copies: expert
      wire: fp8
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 405504}
          counted_bytes: {unit: B, better: neither, value: 405504}
          projected_combine_bytes: {unit: B, better: neither, value: 786432}
          counted_combine_bytes: {unit: B, better: neither, value: 786432}
          projected_leaving_bytes: {unit: B, better: neither, value: 354816}
          counted_leaving_bytes: {unit: B, better: neither, value: 353232}
          most_received_bytes: {unit: B, better: neither, value: 1976832}
          error: {better: lower, value: 0.0033680670894682407}
  - id: attn_dp-8_batch-8_routing-uniform_copies-rank_wire-bf16_tokens-1024_hidden-128
    params:
      attn_dp: 8
      batch: 8
      routing: uniform
      copies: rank
      wire: bf16
      tokens: 1024
      hidden: 128
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 1424111}
          counted_bytes: {unit: B, better: neither, value: 1424608}
          projected_combine_bytes: {unit: B, better: neither, value: 1424111}
          counted_combine_bytes: {unit: B, better: neither, value: 1424608}
          projected_leaving_bytes: {unit: B, better: neither, value: 1246097}
          counted_leaving_bytes: {unit: B, better: neither, value: 1247040}
          most_received_bytes: {unit: B, better: neither, value: 1435904}
          error: {better: lower, value: 0.003274213057011366}
  - id: attn_dp-8_batch-8_routing-skewed_copies-rank_wire-bf16_tokens-1024_hidden-128
    params:
      attn_dp: 8
      batch: 8
      routing: skewed
      copies: rank
      wire: bf16
      tokens: 1024
      hidden: 128
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          projected_bytes: {unit: B, better: neither, value: 1424111}
          counted_bytes: {unit: B, better: neither, value: 842176}
          projected_combine_bytes: {unit: B, better: neither, value: 1424111}
          counted_combine_bytes: {unit: B, better: neither, value: 842176}
          projected_leaving_bytes: {unit: B, better: neither, value: 1246097}
          counted_leaving_bytes: {unit: B, better: neither, value: 738112}
          most_received_bytes: {unit: B, better: neither, value: 2097152}
          error: {better: lower, value: 0.0032780568581074476}
  - id: link-fit_ranks-2
    params: {link: fit, ranks: 2}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          latency: {unit: s, better: lower, value: 0.0003257196551274894}
          link_bandwidth: {unit: B/s, better: higher, value: 1470481696.072226}
  - id: size-fitted_tokens-1
    params: {size: fitted, tokens: 1}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00245165, 0.00393885, 0.000481291, 0.00380436, 0.000276627, 0.000720449, 0.000372788, 0.00275965, 0.00402881, 0.000461504, 0.000321612, 0.00038974, 0.000461905, 0.00248139, 0.00312258, 0.000534571, 0.000312285, 0.000393838, 0.00171562, 0.000527478, 0.0035828, 0.00327394, 0.00420019, 0.00414471, 0.000490258, 0.000487373, 0.000479739, 0.00310011, 0.00269196, 0.00361753, 0.000371306, 0.000478586, 0.000303708, 0.00323912, 0.00401483, 0.00363713, 0.000471472, 0.000514293, 0.00049174, 0.00475045, 0.000581499, 0.00741723, 0.000338304, 0.00425367, 0.000460723, 0.000317866, 0.00030953, 0.000394669, 0.000389269, 0.000382667, 0.00299182, 0.000379641, 0.000353873, 0.000196839, 0.00305384, 0.000303699, 0.00345111, 0.000928839, 0.00555936, 0.000347951]
          projected_time: {unit: s, better: neither, value: 0.0003591454367140871}
          projected_leaving_bytes: {unit: B, better: neither, value: 49152}
          time_error: {unit: share, better: lower, value: 0.3105098208574373}
  - id: size-held-out_tokens-2
    params: {size: held-out, tokens: 2}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000356317, 0.000455513, 0.000369692, 0.000386865, 0.000324277, 0.00043226, 0.000359023, 0.00029399, 0.000395431, 0.00249246, 0.000357941, 0.000312065, 0.00042172, 0.000539761, 0.000326021, 0.00292943, 0.000357189, 0.000350356, 0.00383328, 0.000329587, 0.000319659, 0.00313928, 0.00039539, 0.000347811, 0.000393727, 0.000268733, 0.000358061, 0.000396703, 0.000300613, 0.000423854, 0.000400721, 0.000305673, 0.000324367, 0.00033105, 0.00228154, 0.00187389, 0.000263063, 0.000263794, 0.000392775, 0.000257102, 0.000424495, 0.000460643, 0.00350317, 0.00286038, 0.000330679, 0.000235812, 0.000361858, 0.00036329, 0.000315641, 0.000373199, 0.000374701, 0.0027119, 0.000242854, 0.000534962, 0.000458438, 0.000356558, 0.000417792, 0.000750265, 0.0038614, 0.000511709]
          projected_time: {unit: s, better: neither, value: 0.00039257121830068485}
          projected_leaving_bytes: {unit: B, better: neither, value: 98304}
          time_error: {unit: share, better: lower, value: 0.04979601404720335}
  - id: size-fitted_tokens-4
    params: {size: fitted, tokens: 4}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000465842, 0.00042203, 0.000516357, 0.000335588, 0.000401973, 0.000433351, 0.000367949, 0.000387796, 0.000317895, 0.000338053, 0.000486922, 0.000555831, 0.000473607, 0.000590215, 0.00335568, 0.00390764, 0.000322925, 0.000344585, 0.000359052, 0.00271184, 0.000404036, 0.000374311, 0.000375914, 0.000495658, 0.000329538, 0.000316563, 0.000494717, 0.000297467, 0.000344886, 0.000460482, 0.000346869, 0.00035788, 0.000474649, 0.00335214, 0.000478827, 0.000286787, 0.000286867, 0.00269621, 0.000401141, 0.00211327, 0.000295123, 0.000319468, 0.000329557, 0.000263774, 0.000367889, 0.00274876, 0.000339295, 0.000411842, 0.000278983, 0.000398436, 0.000414707, 0.000252323, 0.000292628, 0.000377046, 0.000329217, 0.000292278, 0.000420979, 0.000614951, 0.000524903, 0.000294852]
          projected_time: {unit: s, better: neither, value: 0.0004594227814738803}
          projected_leaving_bytes: {unit: B, better: neither, value: 196608}
          time_error: {unit: share, better: lower, value: 0.20135343430057784}
  - id: size-held-out_tokens-8
    params: {size: held-out, tokens: 8}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000595295, 0.000542836, 0.00085433, 0.000471633, 0.000604082, 0.00170676, 0.000463327, 0.00053929, 0.000579816, 0.000435576, 0.000414736, 0.000536154, 0.00273748, 0.00068338, 0.00332534, 0.00255253, 0.000460172, 0.000450815, 0.000437199, 0.000576931, 0.000458008, 0.000516838, 0.000425467, 0.000522669, 0.00041647, 0.000348713, 0.00348406, 0.00296114, 0.000499856, 0.000575868, 0.000443921, 0.000455383, 0.000471423, 0.000490589, 0.000474138, 0.000546634, 0.000338734, 0.00061398, 0.000488935, 0.00042746, 0.000477003, 0.000420137, 0.0025672, 0.00117726, 0.000510216, 0.00390592, 0.00041709, 0.000460392, 0.000548858, 0.000616404, 0.000573003, 0.000367999, 0.000442037, 0.000454902, 0.000467305, 0.000663493, 0.000543137, 0.000717083, 0.000523159, 0.000353873]
          projected_time: {unit: s, better: neither, value: 0.0005931259078202711}
          projected_leaving_bytes: {unit: B, better: neither, value: 393216}
          time_error: {unit: share, better: lower, value: 0.15500432787544072}
  - id: size-fitted_tokens-16
    params: {size: fitted, tokens: 16}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000873126, 0.000743903, 0.000909333, 0.000682668, 0.000869859, 0.000814515, 0.000550991, 0.000713156, 0.000877203, 0.00266401, 0.000694942, 0.000858798, 0.000701684, 0.00098231, 0.00254203, 0.000520424, 0.000564156, 0.000567874, 0.000815958, 0.000775202, 0.000718025, 0.000752178, 0.00394835, 0.000896189, 0.000852116, 0.000612097, 0.000553165, 0.000643816, 0.000796542, 0.000822731, 0.000711281, 0.000795661, 0.000959296, 0.000737631, 0.000601577, 0.00137326, 0.000700181, 0.000671737, 0.00057137, 0.000710831, 0.000594474, 0.000761456, 0.000818994, 0.00110273, 0.000753892, 0.000473006, 0.000607107, 0.00277187, 0.000849861, 0.000894355, 0.000817732, 0.000905736, 0.000552174, 0.00379002, 0.00226156, 0.000834343, 0.00192392, 0.000946633, 0.000960279, 0.00266332]
          projected_time: {unit: s, better: neither, value: 0.0008605321605130529}
          projected_leaving_bytes: {unit: B, better: neither, value: 786432}
          time_error: {unit: share, better: lower, value: 0.06828269981853041}
  - id: size-held-out_tokens-32
    params: {size: held-out, tokens: 32}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00149525, 0.00346355, 0.00112519, 0.0012636, 0.00112272, 0.000848289, 0.00107706, 0.00129545, 0.00133658, 0.00466462, 0.00122443, 0.00122155, 0.00122541, 0.00115032, 0.0011408, 0.000848849, 0.00416534, 0.00124016, 0.00118672, 0.0011482, 0.00136087, 0.00143952, 0.00105814, 0.00113464, 0.00219657, 0.00119187, 0.00370531, 0.00223346, 0.00142687, 0.00140107, 0.00132163, 0.00111208, 0.00125843, 0.0011787, 0.00125306, 0.00126943, 0.00509481, 0.00109123, 0.00119804, 0.00121793, 0.000926546, 0.000958084, 0.00120264, 0.001478, 0.0012769, 0.00227151, 0.000900777, 0.00390862, 0.00132121, 0.00123732, 0.00154156, 0.000999512, 0.00342193, 0.000793506, 0.000936274, 0.00127566, 0.00160657, 0.00166571, 0.00143095, 0.00174279]
          projected_time: {unit: s, better: neither, value: 0.0013953446658986164}
          projected_leaving_bytes: {unit: B, better: neither, value: 1572864}
          time_error: {unit: share, better: lower, value: 0.11117145591249411}
  - id: size-fitted_tokens-64
    params: {size: fitted, tokens: 64}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00292116, 0.00291954, 0.00275328, 0.0018092, 0.00201399, 0.00436689, 0.00239229, 0.00275396, 0.00254628, 0.00255991, 0.00165961, 0.0023488, 0.00356453, 0.00344866, 0.00493681, 0.00537814, 0.00153018, 0.0017691, 0.00539805, 0.00209084, 0.0016705, 0.00252147, 0.00173744, 0.00288792, 0.00425728, 0.00178453, 0.00228356, 0.0027168, 0.00167298, 0.00231075, 0.00237578, 0.00286599, 0.00214115, 0.0025693, 0.00267382, 0.00258829, 0.00339109, 0.00230886, 0.00313417, 0.00202032, 0.00176726, 0.002692, 0.00216486, 0.00208169, 0.0018055, 0.00256557, 0.00175474, 0.00249395, 0.00250214, 0.00256985, 0.0020879, 0.00226981, 0.00270251, 0.00189301, 0.00243152, 0.00243036, 0.00230551, 0.00257265, 0.00256773, 0.00285364]
          projected_time: {unit: s, better: neither, value: 0.0024649696766697437}
          projected_leaving_bytes: {unit: B, better: neither, value: 3145728}
          time_error: {unit: share, better: lower, value: 0.013239891251423996}
  - id: size-held-out_tokens-128
    params: {size: held-out, tokens: 128}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00413975, 0.00552985, 0.00572483, 0.00470219, 0.00377667, 0.00466884, 0.00430447, 0.00355814, 0.00417334, 0.00422348, 0.00430332, 0.00375332, 0.00363451, 0.00333334, 0.00386356, 0.00353991, 0.00395719, 0.00331423, 0.00409286, 0.00315597, 0.00624225, 0.00364378, 0.00605707, 0.00328112, 0.0038434, 0.00458501, 0.00392992, 0.00402442, 0.00472795, 0.0036106, 0.00447728, 0.00421839, 0.00409118, 0.00491498, 0.00457447, 0.00384003, 0.0037978, 0.00429361, 0.00385588, 0.00359746, 0.00477986, 0.00417429, 0.00416509, 0.00408801, 0.00315112, 0.00420214, 0.00374201, 0.00447327, 0.00459145, 0.0043943, 0.00278376, 0.0051576, 0.00400373, 0.003118, 0.00407603, 0.00392274, 0.00446684, 0.00480912, 0.0048682, 0.00524762]
          projected_time: {unit: s, better: neither, value: 0.0046042196982119974}
          projected_leaving_bytes: {unit: B, better: neither, value: 6291456}
          time_error: {unit: share, better: lower, value: 0.11853247419615531}
  - id: size-fitted_tokens-256
    params: {size: fitted, tokens: 256}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0103472, 0.0121787, 0.00990847, 0.0080325, 0.00927446, 0.0120251, 0.00896269, 0.00977201, 0.00759089, 0.00801565, 0.0127303, 0.00867534, 0.00699911, 0.00767591, 0.0064823, 0.012691, 0.00762797, 0.00702406, 0.0106991, 0.00649294, 0.00877422, 0.00989633, 0.0130929, 0.00983443, 0.00771419, 0.0105414, 0.011345, 0.00939315, 0.0112353, 0.0116825, 0.0095945, 0.0118673, 0.00798782, 0.00733882, 0.0104239, 0.0110601, 0.0103667, 0.00693329, 0.0127995, 0.00818097, 0.0100236, 0.00662604, 0.0114323, 0.0118244, 0.00712826, 0.00800754, 0.00828584, 0.0112394, 0.00834418, 0.00991257, 0.0137333, 0.00984188, 0.00820363, 0.0110503, 0.00964728, 0.00728172, 0.0123682, 0.0121435, 0.010236, 0.0128609]
          projected_time: {unit: s, better: neither, value: 0.008882719741296506}
          projected_leaving_bytes: {unit: B, better: neither, value: 12582912}
          time_error: {unit: share, better: lower, value: 0.0971151506679101}
digest: "sha256:8122a14b16aaabe2e168faac6ff60038a18d0f62a1a57942d7a07700ee3da384"
