format: 2
id: "2026-12-25-large-runs-8f9eb2"
gate: large-runs
title: large-runs
question: "Are large runs stored whole, in time that grows with their size?"
verdict: pass
method: 2
created: "2026-12-25T14:49:55.980237Z"
findings:
  - text: "Ten times the cases, at most 12× the time: 8.26×. That meets the rule of at most 12×."
    origin: rule
    rests_on: [rule/1]
  - text: "Every case and sample is stored: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: pass
    label: "Ten times the cases, at most 12× the time"
    metric: growth
    at_most: 12.0
    where: {what: growth}
  - kind: bound
    outcome: pass
    label: Every case and sample is stored
    metric: missing
    at_most: 0.0
    where: {what: stored}
revision:
  commit: "55412991017e3e467920999f31bfd781e0e196b8"
  date: "2026-12-25T14:47:19.000000Z"
  subject: "Cite figures, not whole rules, in the FP8 attention tables"
  depth: 240
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run large-runs --device cpu
  target: large-runs
  options: {cases: 2000, rounds: 32, trials: 3}
  gate_digest: "sha256:a22f32e2be0f1d8eeff4a98e93e30ff050ccd2ebe929fd120e233e68db7da421"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: what-growth_cases-2000
    params: {what: growth, cases: 2000}
    values:
      growth: {unit: "×", better: lower, value: 8.264532475372159}
      small:
        unit: s
        better: lower
        samples: [3.326601, 4.092086, 4.661594]
      large:
        unit: s
        better: lower
        samples: [33.483119, 32.637993, 38.525895]
  - id: what-stored_gate-many_cases-2000_samples-192000_baseline-false
    params:
      what: stored
      gate: many
      cases: 2000
      samples: 192000
      baseline: false
    values:
      missing: {better: neither, value: 0}
      processor: {unit: s, better: lower, value: 38.525895}
      size: {unit: B, better: lower, value: 3971761}
  - id: what-stored_gate-many_cases-4000_samples-384000_baseline-true
    params:
      what: stored
      gate: many
      cases: 4000
      samples: 384000
      baseline: true
    values:
      missing: {better: neither, value: 0}
      processor: {unit: s, better: lower, value: 54.013789}
      size: {unit: B, better: lower, value: 7458912}
  - id: what-stored_gate-long_cases-1_samples-1000000_baseline-false
    params:
      what: stored
      gate: long
      cases: 1
      samples: 1000000
      baseline: false
    values:
      missing: {better: neither, value: 0}
      processor: {unit: s, better: lower, value: 9.855488000000001}
      size: {unit: B, better: lower, value: 22749165}
digest: "sha256:8e682c8c2888b0ef2fdd521b2032386c4a957e649e59c412b4ae7ff2197152fa"
