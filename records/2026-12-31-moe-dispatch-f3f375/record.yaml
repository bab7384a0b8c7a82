format: 3
id: "2026-12-31-moe-dispatch-f3f375"
gate: moe-dispatch
title: MoE dispatch
question: "Does the projected cost of an MoE layer's all-to-all match the bytes that its ranks really send?"
verdict: pass
method: 1
created: "2026-12-31T13:10:55.659018Z"
findings:
  - text: "The 8 ranks outnumber the cores. That does not affect bytes, but the times of ranks that share cores say nothing about a real interconnect, so only 2 ranks were timed, while the others slept."
  - text: "With a copy for each expert, projected bytes equal the busiest rank's counted bytes in all 26 cases."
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
  - text: "With a copy for each destination rank and uniform routing, the projection is 1.000× the mean counted bytes."
    rests_on:
      - case/attn_dp-8_batch-8_routing-uniform_copies-rank_wire-bf16_tokens-1024_hidden-128/arm/gatebook/projected_bytes
      - case/attn_dp-8_batch-8_routing-uniform_copies-rank_wire-bf16_tokens-1024_hidden-128/arm/gatebook/counted_bytes
  - text: "With a copy for each destination rank and skewed routing, the projection is 1.691× the mean counted bytes. The formula assumes uniform routing, so no rule holds it to this."
    rests_on:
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
  - text: "Dispatch among 2 ranks fits a latency of 394 µs and a bandwidth of 1.39 GB/s. On 4 sizes held out of the fit, projected time is off by 10.2% at the median and 18.8% at worst."
    rests_on:
      - case/link-fit_ranks-2/arm/gatebook/latency
      - case/link-fit_ranks-2/arm/gatebook/link_bandwidth
      - case/size-held-out_tokens-2/arm/gatebook/projected_time
      - case/size-held-out_tokens-2/arm/gatebook/time
      - case/size-held-out_tokens-8/arm/gatebook/projected_time
      - case/size-held-out_tokens-8/arm/gatebook/time
      - case/size-held-out_tokens-32/arm/gatebook/projected_time
      - case/size-held-out_tokens-32/arm/gatebook/time
      - case/size-held-out_tokens-128/arm/gatebook/projected_time
      - case/size-held-out_tokens-128/arm/gatebook/time
  - text: "The projected_bytes ÷ counted_bytes of gatebook where copies=expert is 1.000× throughout. That meets the rule of exactly 1×."
    origin: rule
    rests_on: [rule/1]
  - text: "The projected_combine_bytes ÷ counted_combine_bytes of gatebook where copies=expert is 1.000× throughout. That meets the rule of exactly 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "The projected_bytes ÷ counted_bytes of gatebook where copies=rank, routing=uniform is 1.00× at attn_dp=8, batch=8, routing=uniform, copies=rank, wire=bf16, tokens=1024, hidden=128. That meets the rule of between 0.98× and 1.02×."
    origin: rule
    rests_on: [rule/3]
  - text: "The error of gatebook where copies=expert or rank is between 0.00171 at attn_dp=1, batch=3, routing=uniform, copies=expert, wire=bf16 and 0.00337 at attn_dp=8, batch=64, routing=skewed, copies=expert, wire=fp8. That meets the rule of at most 0.007812."
    origin: rule
    rests_on: [rule/4]
  - text: "The time_error of gatebook where size=held-out is 10.2%, the median of 4 cases. That meets the rule of at most 25%."
    origin: rule
    rests_on: [rule/5]
rules:
  - kind: bound
    outcome: pass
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
    over: counted_bytes
    metric: projected_bytes
    at_least: 0.98
    at_most: 1.02
    where: {copies: rank, routing: uniform}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.0078125
    where:
      copies: [expert, rank]
  - kind: bound
    outcome: pass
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
  commit: dd05932946708db43b4b4d9f5af30476643558ab
  dirty: false
provenance:
  gatebook: "0.1.0"
  command: gatebook run moe-dispatch --device cpu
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
  gate_digest: "sha256:3728721fe2912b4b0cf34e1328f140a613cb5d1655964c2c2b75e3182245b2e5"
  kernels_digest: "sha256:56ddec54259e94ed58c1e870eafbb2e3fbba02153d4bb5d98693c4fa0fa1078b"
  rerun_of: "2026-12-25-moe-dispatch-20de28"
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
    size: 75705
    digest: "sha256:448032583bba1e475e5430af39216188464ac2820cced8cb8ee5f8351cbbcf64"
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
          latency: {unit: s, better: lower, value: 0.0003939609852303315}
          link_bandwidth: {unit: B/s, better: higher, value: 1386721641.048818}
  - id: size-fitted_tokens-1
    params: {size: fitted, tokens: 1}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000624239, 0.000300001, 0.000323014, 0.0051374, 0.00158799, 0.00373228, 0.000545542, 0.000734946, 0.00382656, 0.00196891, 0.000538188, 0.000605895, 0.000327724, 0.000519453, 0.000584495, 0.00241539, 0.000437098, 0.000490519, 0.00227201, 0.000318126, 0.00395314, 0.00564251, 0.000488935, 0.00235788, 0.000938968, 0.000322965, 0.000863678, 0.000425697, 0.000542857, 0.000874617, 0.0041284, 0.00342539, 0.000307366, 0.000312815, 0.00040046, 0.00293419, 0.000415989, 0.00045904, 0.00456435, 0.000410289, 0.0033617, 0.00344582, 0.000441587, 0.00109604, 0.00245606, 0.000366356, 0.00310891, 0.00303991, 0.000711302, 0.000566371, 0.000548957, 0.00080086, 0.00376851, 0.00045391, 0.00113645, 0.000422501, 0.00244764, 0.00319689, 0.00368462, 0.000666378]
          projected_time: {unit: s, better: neither, value: 0.00042940573386988175}
          projected_leaving_bytes: {unit: B, better: neither, value: 49152}
          time_error: {unit: share, better: lower, value: 0.40617966760222546}
  - id: size-held-out_tokens-2
    params: {size: held-out, tokens: 2}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000606435, 0.00259841, 0.000356638, 0.000430997, 0.000284342, 0.00239057, 0.000423944, 0.00201194, 0.000295955, 0.00238379, 0.00326892, 0.00062494, 0.000340948, 0.000439874, 0.000430175, 0.000394809, 0.000397735, 0.000287669, 0.000433672, 0.000317976, 0.000364743, 0.00040609, 0.000407333, 0.000444432, 0.00413535, 0.000253354, 0.00028285, 0.000364964, 0.00176359, 0.00252981, 0.00249088, 0.000384851, 0.000308958, 0.000424595, 0.000356107, 0.000454671, 0.00411449, 0.000394879, 0.00206938, 0.000349535, 0.000412012, 0.000346559, 0.000253314, 0.00033069, 0.00033129, 0.000366997, 0.000327724, 0.00375122, 0.000282208, 0.000318387, 0.000328585, 0.00226502, 0.000447197, 0.00035238, 0.000358752, 0.000319318, 0.00213436, 0.000634438, 0.000436968, 0.000602288]
          projected_time: {unit: s, better: neither, value: 0.00046485048250943204}
          projected_leaving_bytes: {unit: B, better: neither, value: 98304}
          time_error: {unit: share, better: lower, value: 0.1429489500197454}
  - id: size-fitted_tokens-4
    params: {size: fitted, tokens: 4}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000495809, 0.000335749, 0.000316282, 0.00046974, 0.000287158, 0.000384691, 0.000447768, 0.00034141, 0.00350759, 0.000492331, 0.00390896, 0.00357348, 0.000453319, 0.000633807, 0.000434824, 0.000473677, 0.000430907, 0.000414766, 0.000515786, 0.000649998, 0.00324491, 0.000450043, 0.0004482, 0.000489347, 0.000513342, 0.000349284, 0.00145118, 0.00052853, 0.000481522, 0.000407634, 0.000329156, 0.000589654, 0.00069399, 0.000299862, 0.000460112, 0.000473416, 0.000431588, 0.000423022, 0.000435105, 0.000588642, 0.000366076, 0.000420016, 0.000474017, 0.000305542, 0.000405359, 0.000407312, 0.000346839, 0.000301474, 0.000316863, 0.000404407, 0.00207232, 0.00375197, 0.00043233, 0.000407123, 0.000402223, 0.000399799, 0.00315181, 0.000365334, 0.00063013, 0.000444793]
          projected_time: {unit: s, better: neither, value: 0.0005357399797885326}
          projected_leaving_bytes: {unit: B, better: neither, value: 196608}
          time_error: {unit: share, better: lower, value: 0.20045572187938077}
  - id: size-held-out_tokens-8
    params: {size: held-out, tokens: 8}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00059802, 0.000374211, 0.000540723, 0.000594063, 0.00518252, 0.000489637, 0.000431689, 0.000370895, 0.000599423, 0.000749173, 0.00171489, 0.00610371, 0.000610002, 0.000474389, 0.000510857, 0.000600074, 0.00069449, 0.000607427, 0.000518791, 0.00050173, 0.000478897, 0.000579605, 0.000530163, 0.000476312, 0.000562193, 0.000380212, 0.000633867, 0.000623568, 0.000586609, 0.000577572, 0.000496811, 0.000664995, 0.00310776, 0.000456415, 0.00243171, 0.000521006, 0.000510205, 0.00219317, 0.00142691, 0.000581529, 0.000502812, 0.000480009, 0.000526737, 0.000358041, 0.000563295, 0.000502221, 0.000506057, 0.00243099, 0.000395692, 0.00514929, 0.000508693, 0.000761406, 0.000466564, 0.000562894, 0.000713146, 0.000505908, 0.00197902, 0.0042226, 0.000737081, 0.00351385]
          projected_time: {unit: s, better: neither, value: 0.0006775189743467336}
          projected_leaving_bytes: {unit: B, better: neither, value: 393216}
          time_error: {unit: share, better: lower, value: 0.18772648254276758}
  - id: size-fitted_tokens-16
    params: {size: fitted, tokens: 16}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00109776, 0.0023899, 0.000703227, 0.000879668, 0.000850934, 0.00084915, 0.000773178, 0.000554809, 0.000801802, 0.00113096, 0.000691445, 0.00371758, 0.0008969, 0.000820527, 0.000901678, 0.000579836, 0.000865591, 0.000660257, 0.000789889, 0.000823713, 0.00226154, 0.000871602, 0.000821368, 0.000831788, 0.000859189, 0.000812983, 0.00281652, 0.000927487, 0.000807643, 0.000810108, 0.00138058, 0.000960258, 0.000975607, 0.000668562, 0.000926004, 0.000868477, 0.00298871, 0.000732802, 0.000548908, 0.00287927, 0.000774089, 0.000562373, 0.000946472, 0.00325995, 0.000830244, 0.000620923, 0.00215562, 0.000931304, 0.00229872, 0.001031, 0.00314064, 0.000995273, 0.000824414, 0.000717484, 0.00084321, 0.000827289, 0.00117872, 0.000770342, 0.00180823, 0.00223059]
          projected_time: {unit: s, better: neither, value: 0.0009610769634631357}
          projected_leaving_bytes: {unit: B, better: neither, value: 786432}
          time_error: {unit: share, better: lower, value: 0.11443426191920913}
  - id: size-held-out_tokens-32
    params: {size: held-out, tokens: 32}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0014205, 0.00143024, 0.00105363, 0.00143064, 0.00139067, 0.00149868, 0.00114659, 0.00353564, 0.00174616, 0.00153357, 0.00111247, 0.00430455, 0.00140251, 0.0011236, 0.00132659, 0.00140963, 0.00156947, 0.00138078, 0.0038649, 0.000983611, 0.00105731, 0.0013854, 0.00143735, 0.00113786, 0.00132677, 0.00175702, 0.00380547, 0.00178585, 0.00129138, 0.00236097, 0.00133079, 0.00145969, 0.00148511, 0.00137474, 0.00199454, 0.0037754, 0.00166676, 0.00116916, 0.00303766, 0.00470786, 0.00139918, 0.00109126, 0.00104737, 0.00148519, 0.00144295, 0.00159272, 0.00137972, 0.00324492, 0.00553156, 0.00156208, 0.00125221, 0.00131218, 0.00218939, 0.00336016, 0.00141334, 0.00142918, 0.00153428, 0.00288729, 0.00204259, 0.00583503]
          projected_time: {unit: s, better: neither, value: 0.0015281929416959398}
          projected_leaving_bytes: {unit: B, better: neither, value: 1572864}
          time_error: {unit: share, better: lower, value: 0.06113345899356237}
  - id: size-fitted_tokens-64
    params: {size: fitted, tokens: 64}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00265371, 0.00265537, 0.00276535, 0.00271351, 0.00245264, 0.00275279, 0.00179295, 0.00277647, 0.00273002, 0.00237752, 0.00247691, 0.00250335, 0.00326153, 0.00455892, 0.00304455, 0.00545412, 0.00259163, 0.00254832, 0.00238101, 0.00543381, 0.0026555, 0.00224555, 0.00246468, 0.0042394, 0.00361426, 0.00316133, 0.00329441, 0.00268163, 0.0029175, 0.0022758, 0.00323547, 0.00242715, 0.00716808, 0.00270735, 0.00301848, 0.00268931, 0.00320264, 0.00299807, 0.00273511, 0.00307603, 0.0026259, 0.0028048, 0.00272349, 0.00297685, 0.00238123, 0.00273786, 0.00267965, 0.00268474, 0.00329774, 0.00301409, 0.00223201, 0.00260006, 0.005902, 0.0026937, 0.00260088, 0.0024715, 0.00348736, 0.00324013, 0.00357694, 0.00275793]
          projected_time: {unit: s, better: neither, value: 0.002662424898161548}
          projected_leaving_bytes: {unit: B, better: neither, value: 3145728}
          time_error: {unit: share, better: lower, value: 0.025669119572711563}
  - id: size-held-out_tokens-128
    params: {size: held-out, tokens: 128}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00453592, 0.00447426, 0.00385459, 0.00485095, 0.00455198, 0.00387146, 0.00494927, 0.0054843, 0.00570462, 0.00468182, 0.00452893, 0.00464247, 0.0061135, 0.00553925, 0.00508096, 0.00473747, 0.0048905, 0.00521027, 0.00480306, 0.00417692, 0.00366217, 0.0037228, 0.00355183, 0.00512093, 0.00750362, 0.0053345, 0.00526803, 0.00468596, 0.00565836, 0.00417583, 0.00506125, 0.00477707, 0.00541593, 0.00523076, 0.0046345, 0.00391821, 0.0049491, 0.0045173, 0.00488906, 0.00505768, 0.00451265, 0.0046053, 0.00399763, 0.00517909, 0.00511474, 0.00417394, 0.00423741, 0.00353293, 0.00517086, 0.00584365, 0.00480013, 0.00417147, 0.00412312, 0.00413065, 0.00483311, 0.00562946, 0.00669616, 0.00829263, 0.00515274, 0.00834008]
          projected_time: {unit: s, better: neither, value: 0.0049308888110927655}
          projected_leaving_bytes: {unit: B, better: neither, value: 6291456}
          time_error: {unit: share, better: lower, value: 0.02341205134261526}
  - id: size-fitted_tokens-256
    params: {size: fitted, tokens: 256}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0103739, 0.00959624, 0.0110846, 0.011786, 0.0113254, 0.00967082, 0.0126795, 0.0108987, 0.010718, 0.00926111, 0.0111328, 0.00923108, 0.0141344, 0.0102195, 0.0145661, 0.00860371, 0.00999196, 0.0114884, 0.00947611, 0.00948116, 0.0106739, 0.012584, 0.0119858, 0.011389, 0.00837973, 0.00945461, 0.0126519, 0.0140227, 0.0113564, 0.0092808, 0.0114632, 0.010151, 0.0101689, 0.0112102, 0.0117885, 0.0136122, 0.00880725, 0.00866179, 0.00919088, 0.00836809, 0.00900268, 0.00820499, 0.00905478, 0.00808884, 0.00923329, 0.00841277, 0.00861293, 0.010684, 0.0129831, 0.0108174, 0.0103643, 0.0118928, 0.00968702, 0.0120066, 0.0115708, 0.0113277, 0.0115389, 0.0144879, 0.0150529, 0.0134272]
          projected_time: {unit: s, better: neither, value: 0.009467816636955199}
          projected_leaving_bytes: {unit: B, better: neither, value: 12582912}
          time_error: {unit: share, better: lower, value: 0.11523997015272447}
digest: "sha256:9b7444117deaca2f3b88bb3f136fff8296d8918bc1fd3fb99fd948e31453398d"
