format: 3
id: "2026-12-31-moe-dispatch-1723e0"
gate: moe-dispatch
title: MoE dispatch
question: "Does the projected cost of an MoE layer's all-to-all match the bytes that its ranks really send?"
verdict: fail
method: 1
created: "2026-12-31T13:10:47.690763Z"
findings:
  - text: "The 8 ranks outnumber the cores. That does not affect bytes, but the times of ranks that share cores say nothing about a real interconnect."
  - text: "At attention DP 8 and batch 64, the projection is **8×** what the busiest rank sent: 6,291,456 bytes against 786,432 counted. It charges each rank for the whole replica's batch, but a rank holds ceil(batch ÷ DP) requests."
    rests_on:
      - case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/counted_bytes
  - text: "The projected_bytes ÷ counted_bytes of gatebook where copies=expert is 8.00× at attn_dp=8, batch=64, routing=uniform, copies=expert, wire=bf16. That misses the rule of exactly 1×."
    origin: rule
    rests_on: [rule/1]
  - text: "The projected_combine_bytes ÷ counted_combine_bytes of gatebook where copies=expert is 1.000× at attn_dp=8, batch=64, routing=uniform, copies=expert, wire=bf16. That meets the rule of exactly 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "The error of gatebook where copies=expert is 0.00305 at attn_dp=8, batch=64, routing=uniform, copies=expert, wire=bf16. That meets the rule of at most 0.007812."
    origin: rule
    rests_on: [rule/3]
rules:
  - kind: bound
    outcome: fail
    arm: gatebook
    over: counted_bytes
    metric: projected_bytes
    at_least: 1.0
    at_most: 1.0
    where: {copies: expert}
  - kind: bound
    outcome: pass
    arm: gatebook
    over: counted_combine_bytes
    metric: projected_combine_bytes
    at_least: 1.0
    at_most: 1.0
    where: {copies: expert}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.0078125
    where:
      copies: [expert]
not_measured:
  - reason: "Several GPUs: this record says nothing about NVLink or InfiniBand."
  - reason: "Time: it needs two ranks or more, and the option timed."
sections:
  - id: every-rank
    title: Every rank
    text: |-
      Bytes in each rank's dispatch buffer. `ranks.json` holds every other count and time of each rank.

      | Case | Rank 0 | Rank 1 | Rank 2 | Rank 3 | Rank 4 | Rank 5 | Rank 6 | Rank 7 |
      |---|--:|--:|--:|--:|--:|--:|--:|--:|
      | attn_dp=8, batch=64, routing=uniform, copies=expert, wire=bf16 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 | 786,432 |
revision:
  commit: dd05932946708db43b4b4d9f5af30476643558ab
  dirty: false
provenance:
  gatebook: "0.1.0"
  command: "gatebook run moe-dispatch --device cpu --set pricing=replica --set attn_dp=8 --set batch=64 --set routing=uniform --set copies=expert --set wire=bf16 --set timed=false"
  options:
    pricing: replica
    ranks: null
    attn_dp: "8"
    batch: "64"
    tokens: 1
    hidden: 6144
    experts: 64
    top_k: 8
    routing: uniform
    copies: expert
    wire: bf16
    timed: false
    timeout: 60
  changed: [pricing, attn_dp, batch, routing, copies, wire, timed]
  gate_digest: "sha256:3728721fe2912b4b0cf34e1328f140a613cb5d1655964c2c2b75e3182245b2e5"
  kernels_digest: "sha256:56ddec54259e94ed58c1e870eafbb2e3fbba02153d4bb5d98693c4fa0fa1078b"
  rerun_of: "2026-12-25-moe-dispatch-e1a8e0"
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
  timed_ranks: 0
  timed_ranks_outnumber_cores: false
attachments:
  - name: ranks.json
    size: 2801
    digest: "sha256:6979c6db9ed7737028341f52a28b46c7a5191b007179a8299a89c6c35c01bc40"
cases:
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
          projected_bytes: {unit: B, better: neither, value: 6291456}
          counted_bytes: {unit: B, better: neither, value: 786432}
          projected_combine_bytes: {unit: B, better: neither, value: 786432}
          counted_combine_bytes: {unit: B, better: neither, value: 786432}
          projected_leaving_bytes: {unit: B, better: neither, value: 688128}
          counted_leaving_bytes: {unit: B, better: neither, value: 688128}
          most_received_bytes: {unit: B, better: neither, value: 897024}
          error: {better: lower, value: 0.003054030705243349}
digest: "sha256:ff6eaa24959031fcc3679517fc4c232230988b90985a6c797b1b25302228df9b"
