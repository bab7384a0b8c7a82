format: 1
id: "2026-12-25-moe-dispatch-20de28"
gate: moe-dispatch
title: MoE dispatch
question: "Does the projected cost of an MoE layer's all-to-all match the bytes that its ranks really send?"
verdict: pass
created: "2026-12-25T09:30:29.264041Z"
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
  - text: "Dispatch among 2 ranks fits a latency of 533 µs and a bandwidth of 1.01 GB/s. On 4 sizes held out of the fit, projected time is off by 14.9% at the median and 25.7% at worst."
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
    rests_on: [rule/1]
  - text: "The projected_combine_bytes ÷ counted_combine_bytes of gatebook where copies=expert is 1.000× throughout. That meets the rule of exactly 1×."
    rests_on: [rule/2]
  - text: "The projected_bytes ÷ counted_bytes of gatebook where copies=rank, routing=uniform is 1.00× at attn_dp=8, batch=8, routing=uniform, copies=rank, wire=bf16, tokens=1024, hidden=128. That meets the rule of between 0.98× and 1.02×."
    rests_on: [rule/3]
  - text: "The error of gatebook where copies=expert or rank is between 0.00171 at attn_dp=1, batch=3, routing=uniform, copies=expert, wire=bf16 and 0.00337 at attn_dp=8, batch=64, routing=skewed, copies=expert, wire=fp8. That meets the rule of at most 0.007812."
    rests_on: [rule/4]
  - text: "The time_error of gatebook where size=held-out is 14.9%, the median of 4 cases. That meets the rule of at most 25%."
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
    size: 75616
    digest: "sha256:2543bc00a9017a0063e9607d0d8392b2859fa3409b93fbc26db3a2433ad61444"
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
          latency: {unit: s, better: lower, value: 0.0005329017051932349}
          link_bandwidth: {unit: B/s, better: higher, value: 1014911480.9975835}
  - id: size-fitted_tokens-1
    params: {size: fitted, tokens: 1}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0017894, 0.00254438, 0.00117434, 0.00163147, 0.0011509, 0.000875142, 0.00505066, 0.00124543, 0.0022464, 0.000507201, 0.000964539, 0.00139962, 0.00212429, 0.00290037, 0.000710192, 0.000361949, 0.00108785, 0.00151508, 0.000440676, 0.000572404, 0.000994666, 0.000533851, 0.0039139, 0.000668674, 0.00191794, 0.000603572, 0.000557576, 0.000937539, 0.000792286, 0.00130013, 0.000740839, 0.000522911, 0.00064492, 0.00478664, 0.000590388, 0.00418036, 0.00352082, 0.00086861, 0.000903996, 0.000602501, 0.00271721, 0.000622197, 0.00412065, 0.00260479, 0.0025649, 0.00044236, 0.000508714, 0.000882946, 0.000881193, 0.000905478, 0.00113818, 0.000807164, 0.00109264, 0.000893566, 0.000848071, 0.00340426, 0.00384618, 0.00059137, 0.000560551, 0.00301923]
          projected_time: {unit: s, better: neither, value: 0.0005813315445637455}
          projected_leaving_bytes: {unit: B, better: neither, value: 49152}
          time_error: {unit: share, better: lower, value: 0.38874058314515936}
  - id: size-held-out_tokens-2
    params: {size: held-out, tokens: 2}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000545944, 0.00034115, 0.000496351, 0.000681047, 0.000775836, 0.000492544, 0.000710573, 0.00204055, 0.000877175, 0.000652394, 0.000770285, 0.000584317, 0.00086924, 0.000506711, 0.000346049, 0.00204848, 0.000439776, 0.000548529, 0.000401783, 0.000599765, 0.000446778, 0.000491792, 0.00244722, 0.000347621, 0.00431901, 0.00319983, 0.000552456, 0.000650801, 0.000354716, 0.000460464, 0.000680346, 0.000761478, 0.000615715, 0.000506671, 0.000511189, 0.000593003, 0.000367038, 0.000706856, 0.000478968, 0.000435347, 0.000508514, 0.00040512, 0.000423194, 0.00276301, 0.000304311, 0.000679374, 0.0003892, 0.000557887, 0.000455845, 0.000576943, 0.000452339, 0.000957527, 0.00564794, 0.000510107, 0.000439204, 0.000696396, 0.000733406, 0.000508194, 0.000696106, 0.000436138]
          projected_time: {unit: s, better: neither, value: 0.0006297613839342561}
          projected_leaving_bytes: {unit: B, better: neither, value: 98304}
          time_error: {unit: share, better: lower, value: 0.14399630138081188}
  - id: size-fitted_tokens-4
    params: {size: fitted, tokens: 4}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000491181, 0.000651382, 0.000520016, 0.0005385, 0.000592011, 0.000422102, 0.000697098, 0.000719821, 0.000676639, 0.000854834, 0.00598387, 0.000747291, 0.000689754, 0.00270086, 0.000464752, 0.000396443, 0.000671861, 0.000508083, 0.000567965, 0.00365976, 0.00281872, 0.00060755, 0.000526999, 0.000379833, 0.000553137, 0.000470923, 0.000544773, 0.00592165, 0.000466284, 0.000629651, 0.000652955, 0.000563307, 0.000370014, 0.000560111, 0.000703881, 0.000597271, 0.00315691, 0.000677852, 0.00406914, 0.00562988, 0.000496692, 0.000690285, 0.000571752, 0.00385295, 0.000461045, 0.00529492, 0.003008, 0.000562615, 0.000755728, 0.000589776, 0.00053268, 0.000589616, 0.0042792, 0.000690715, 0.00083149, 0.000656722, 0.000759925, 0.000446377, 0.000537719, 0.000472677]
          projected_time: {unit: s, better: neither, value: 0.0007266210626752773}
          projected_leaving_bytes: {unit: B, better: neither, value: 196608}
          time_error: {unit: share, better: lower, value: 0.17462087872035936}
  - id: size-held-out_tokens-8
    params: {size: held-out, tokens: 8}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000716854, 0.000777599, 0.000572594, 0.000828003, 0.0013407, 0.000822112, 0.000817924, 0.000885702, 0.000765295, 0.000636594, 0.000891913, 0.000730641, 0.000792486, 0.000764824, 0.000713308, 0.000570581, 0.000768802, 0.000663815, 0.000780595, 0.000670668, 0.000600026, 0.000744135, 0.000800752, 0.00253129, 0.000631595, 0.000614352, 0.0007249, 0.00292245, 0.00056545, 0.000733666, 0.00175115, 0.00057591, 0.000689384, 0.000786405, 0.000712326, 0.000700725, 0.000573516, 0.000674646, 0.000567675, 0.00447605, 0.000629461, 0.000791996, 0.000552215, 0.00177489, 0.00044779, 0.00524272, 0.000585639, 0.000617989, 0.00077278, 0.000565441, 0.000638238, 0.000913043, 0.00110623, 0.000914936, 0.000695444, 0.00076242, 0.000854083, 0.000661, 0.000816211, 0.00046415]
          projected_time: {unit: s, better: neither, value: 0.0009203404201573197}
          projected_leaving_bytes: {unit: B, better: neither, value: 393216}
          time_error: {unit: share, better: lower, value: 0.25703205673124985}
  - id: size-fitted_tokens-16
    params: {size: fitted, tokens: 16}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00118787, 0.00114583, 0.00558143, 0.00137847, 0.00122703, 0.000836639, 0.001667, 0.00165915, 0.00151979, 0.00140723, 0.00139977, 0.00112179, 0.00095964, 0.00104805, 0.00101183, 0.000862549, 0.00325143, 0.000984246, 0.00111304, 0.00114436, 0.00113927, 0.00107548, 0.00225564, 0.000727394, 0.000910217, 0.00282108, 0.000700344, 0.000953138, 0.000989536, 0.00118215, 0.000969348, 0.00110903, 0.0011855, 0.000886363, 0.00151316, 0.00132593, 0.000819066, 0.00119284, 0.00498901, 0.00116488, 0.00114781, 0.00114494, 0.000786456, 0.00124314, 0.00221543, 0.00104009, 0.00119711, 0.00356938, 0.000925836, 0.0006717, 0.000915868, 0.00124288, 0.00521359, 0.00129801, 0.00124895, 0.00124656, 0.00153126, 0.000746361, 0.00107409, 0.000649618]
          projected_time: {unit: s, better: neither, value: 0.0013077791351214047}
          projected_leaving_bytes: {unit: B, better: neither, value: 786432}
          time_error: {unit: share, better: lower, value: 0.14035107913856382}
  - id: size-held-out_tokens-32
    params: {size: held-out, tokens: 32}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00194459, 0.00182177, 0.0052316, 0.00211345, 0.0017088, 0.00222053, 0.00198809, 0.00212734, 0.00205241, 0.00190785, 0.0022077, 0.00142379, 0.00176675, 0.00174644, 0.00170613, 0.00568067, 0.00351483, 0.0016223, 0.00170017, 0.00181313, 0.00357953, 0.00410873, 0.00121375, 0.00179844, 0.00222144, 0.00145269, 0.00161216, 0.00164174, 0.0016165, 0.00192231, 0.00165744, 0.00189118, 0.00187181, 0.0019114, 0.00182449, 0.003125, 0.00266816, 0.00311781, 0.00168816, 0.00181531, 0.00116569, 0.00178174, 0.00196864, 0.00154205, 0.0019723, 0.00194672, 0.00373006, 0.00360351, 0.00151602, 0.00162676, 0.00147447, 0.00173865, 0.0035527, 0.00196486, 0.00211855, 0.00334382, 0.00212149, 0.00160671, 0.0015263, 0.00335197]
          projected_time: {unit: s, better: neither, value: 0.0020826565650495744}
          projected_leaving_bytes: {unit: B, better: neither, value: 1572864}
          time_error: {unit: share, better: lower, value: 0.0964160629127766}
  - id: size-fitted_tokens-64
    params: {size: fitted, tokens: 64}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00314203, 0.00373049, 0.00356321, 0.00321575, 0.00417003, 0.00375102, 0.00360425, 0.00482728, 0.00427587, 0.00255943, 0.00354028, 0.00369705, 0.00358266, 0.00272816, 0.00317256, 0.00329141, 0.00308754, 0.00319216, 0.00271092, 0.00290084, 0.00345715, 0.00340753, 0.00355559, 0.00366346, 0.00287427, 0.00368811, 0.00337888, 0.0030868, 0.00340686, 0.00344208, 0.00401376, 0.00266902, 0.00386703, 0.00341438, 0.00282251, 0.00270362, 0.00320559, 0.0034558, 0.00313011, 0.00370136, 0.00301536, 0.00385709, 0.0032789, 0.00299048, 0.00342625, 0.00329432, 0.00360949, 0.00337273, 0.0032117, 0.00307024, 0.00381535, 0.00364875, 0.00389462, 0.00408641, 0.00342279, 0.00394014, 0.00320839, 0.00263553, 0.00336368, 0.00274754]
          projected_time: {unit: s, better: neither, value: 0.0036324114249059137}
          projected_leaving_bytes: {unit: B, better: neither, value: 3145728}
          time_error: {unit: share, better: lower, value: 0.06609977580618676}
  - id: size-held-out_tokens-128
    params: {size: held-out, tokens: 128}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00773021, 0.00646717, 0.00663198, 0.00988036, 0.00943328, 0.0100188, 0.00894651, 0.00867089, 0.00822121, 0.00765356, 0.00732585, 0.00933026, 0.00999338, 0.0110369, 0.00784922, 0.00523536, 0.00875776, 0.00531693, 0.00844121, 0.0074605, 0.00911798, 0.00781632, 0.00812652, 0.00786784, 0.013503, 0.00642594, 0.00664855, 0.0117657, 0.00623456, 0.00803965, 0.00739102, 0.00974998, 0.00627793, 0.0060576, 0.0110426, 0.0103878, 0.00888047, 0.00514774, 0.0111778, 0.00868244, 0.00509514, 0.00561728, 0.00976481, 0.00549831, 0.00882237, 0.00902455, 0.0111555, 0.00593713, 0.00987431, 0.00638752, 0.0101054, 0.00706434, 0.0090656, 0.00691045, 0.00837204, 0.00751631, 0.00606476, 0.00666641, 0.00511455, 0.00604846]
          projected_time: {unit: s, better: neither, value: 0.006731921144618593}
          projected_leaving_bytes: {unit: B, better: neither, value: 6291456}
          time_error: {unit: share, better: lower, value: 0.15361617138848005}
  - id: size-fitted_tokens-256
    params: {size: fitted, tokens: 256}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0158372, 0.0188857, 0.0158702, 0.0200098, 0.0184095, 0.01871, 0.018191, 0.0197689, 0.0181069, 0.0228723, 0.0164184, 0.0246185, 0.017946, 0.0156168, 0.012967, 0.0126175, 0.0164756, 0.0167249, 0.0156826, 0.016701, 0.0211899, 0.0208455, 0.0205207, 0.0179499, 0.0158134, 0.0213526, 0.0173502, 0.0168585, 0.0188441, 0.0179012, 0.0162275, 0.0205125, 0.0242197, 0.021932, 0.0148069, 0.0179609, 0.016599, 0.0166354, 0.0173733, 0.0176227, 0.0166689, 0.0190834, 0.0168893, 0.0145204, 0.0181861, 0.0169309, 0.019047, 0.0176039, 0.018557, 0.0107827, 0.016513, 0.019641, 0.0202134, 0.0203991, 0.0204047, 0.0171753, 0.0174751, 0.0163959, 0.0190967, 0.0131858]
          projected_time: {unit: s, better: neither, value: 0.01293094058404395}
          projected_leaving_bytes: {unit: B, better: neither, value: 12582912}
          time_error: {unit: share, better: lower, value: 0.2719878261277431}
digest: "sha256:5568404a0fc7d59fc0eac4fa0e8d89dee7356fc3f5c9d11453a2d39e7703b142"
