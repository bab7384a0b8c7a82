format: 2
id: "2026-12-25-lost-cases-1b4627"
gate: lost-cases
title: lost-cases
question: "Does a run that is killed at a random moment keep every finished case?"
verdict: pass
method: 2
created: "2026-12-25T14:40:11.729395Z"
findings:
  - text: "No finished case is lost: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/1]
  - text: "The book verifies: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/2]
  - text: "A short record is marked incomplete: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "No process outlives its run: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/4]
  - text: "Enough kills came in mid-run: 0.345× at worst, at signal=SIGHUP. That meets the rule of at least 0.2×."
    origin: rule
    rests_on: [rule/5]
rules:
  - kind: bound
    outcome: pass
    label: No finished case is lost
    metric: lost
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: The book verifies
    metric: violations
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: A short record is marked incomplete
    metric: unmarked
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: No process outlives its run
    metric: survivors
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: Enough kills came in mid-run
    over: kills
    metric: cut_short
    at_least: 0.2
revision:
  commit: "3675198285e198eac4ebea0c09ce65b79268a369"
  date: "2026-12-25T14:35:29.000000Z"
  subject: Test a peer that neither revision ran
  depth: 230
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run lost-cases --device cpu
  target: lost-cases
  options: {kills: 200, seed: 0}
  gate_digest: "sha256:7ae867a8c7ea2b61717ddbbdbb47022a56f1ba8ea2fd04a321aa92a8700b6f22"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: signal-SIGINT
    params: {signal: SIGINT}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 1411}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 73}
      recovered: {better: neither, value: 0}
  - id: signal-SIGTERM
    params: {signal: SIGTERM}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 1294}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 74}
      recovered: {better: neither, value: 0}
  - id: signal-SIGHUP
    params: {signal: SIGHUP}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 1207}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 69}
      recovered: {better: neither, value: 0}
  - id: signal-SIGKILL
    params: {signal: SIGKILL}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 1013}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 105}
      recovered: {better: neither, value: 110}
digest: "sha256:848994aa7385f3915187e6328e075efcd2923ebbfca2dfefeb75e8f37c7142bd"
