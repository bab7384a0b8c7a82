format: 2
id: "2026-12-25-lookups-91af25"
gate: lookups
title: lookups
question: "Is a set faster than a list?"
verdict: pass
method: 2
created: "2026-12-25T14:34:26.257403Z"
findings:
  - {text: The list is searched from its start.}
  - text: "Set, against list: 17.2× (16.5–19.7). That meets the rule of at least 2×."
    origin: rule
    rests_on: [rule/1]
  - text: "The p75 of set is 12.5 µs (11.2–15.0). That meets the rule of at most 1 s."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: speedup
    outcome: pass
    label: "Set, against list"
    arm: set
    over: list
    at_least: 2.0
  - kind: bound
    outcome: pass
    arm: set
    metric: p75
    at_most: 1.0
checks:
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - {name: cpu-load, state: unknown, detail: The rounds were over too soon to tell.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
sections:
  - id: setting
    title: Setting
    text: |-
      A toy, with a footnote.[^1]

      [^1]: It says nothing about performance.
revision:
  commit: "9aadb0a2fc6f61765a58562adabaebbe25801ddc"
  date: "2026-12-25T14:34:25.000000Z"
  subject: Count with a set
  depth: 1
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run lookups --device cpu --machine bench
  target: lookups
  options: {size: 200}
  gate_digest: "sha256:38f2605465e209039b6346f17702e028b3a61b2efb7793c595bfa130aca81827"
  code_digest: "sha256:be750c43aeec82a14d9159d76deff289da981f778b8af87244f218efbcbec9b7"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  machine_label: bench
attachments:
  - name: kept.txt
    size: 5
    digest: "sha256:78051faade059d70866df6a3fb83ef348721fd74a87e93ef95c493f87d0d236b"
  - name: lost.txt
    size: 5
    digest: "sha256:ed1d1a8db09e369fa33bde54f504d1fda0161a5ccd8a0d5517d92456fec28c41"
cases:
  - id: size-200
    params: {size: 200}
    timer: wall
    cache: warm
    values:
      probes: {better: neither, value: 100}
    yardstick: 8.192e-05
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: list
        name: list
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000190226, 0.000215104, 0.000214662, 0.000213731, 0.00021344, 0.000232185, 0.000209673, 0.000227526, 0.000193033, 0.000192872, 0.000215124, 0.000193993, 0.000179407, 0.000176351, 0.000176641, 0.000209092]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.1151e-05, 1.3004e-05, 1.5018e-05, 1.2453e-05, 1.2022e-05, 1.1772e-05, 1.3505e-05, 1.1151e-05, 1.121e-05, 1.0651e-05, 1.07e-05, 1.3224e-05, 1.083e-05, 1.026e-05, 1.0289e-05, 1.0129e-05]
          error: {better: lower, value: 0.0}
digest: "sha256:5f1f6e7fdac0bdde84abec7c252c86014b993cbfd4461720841e55ef3da80060"
