format: 2
id: "2026-12-25-between-runs-227830"
gate: between-runs
title: between-runs
question: "How often is a comparison with an earlier run wrong?"
verdict: fail
method: 2
created: "2026-12-25T15:33:30.659025Z"
findings:
  - text: "Unchanged code fails: 3.33%. That misses the rule of at most 2%."
    origin: rule
    rests_on: [rule/1]
  - text: "A 2× slowdown fails: 80.0%. That meets the rule of at least 80%."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: fail
    label: Unchanged code fails
    arm: gatebook
    metric: failed
    at_most: 0.02
    where: {code: unchanged}
  - kind: bound
    outcome: pass
    label: "A 2× slowdown fails"
    arm: gatebook
    metric: failed
    at_least: 0.8
    where: {code: "2× slower"}
checks:
  - name: outputs
    state: unknown
    detail: "Outputs went unchecked: no reference was given."
sections:
  - id: method
    title: Method
    text: |
      Five small Python workloads each get a new book and a first run. Every later run is a new process, compared
      with the run before it under a 5% limit: `gatebook run --baseline trial@latest`, and pytest-benchmark with
      `--benchmark-compare-fail=median:5%`. Both have their default times. Before every second one, a run that does
      the work twice is compared in the same way, and is not stored. So short histories count too.
revision:
  commit: "55412991017e3e467920999f31bfd781e0e196b8"
  date: "2026-12-25T14:47:19.000000Z"
  subject: "Cite figures, not whole rules, in the FP8 attention tables"
  depth: 240
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run between-runs --device cpu --set trials=60"
  target: between-runs
  options: {trials: 60}
  changed: [trials]
  gate_digest: "sha256:8178b9fd0a8060607030b88dd06aeb1d1d14feed0907e9a23e3a5374157f96d2"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  pytest-benchmark: "5.3.1"
cases:
  - id: code-unchanged
    params: {code: unchanged}
    values:
      trials: {better: neither, value: 60}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.3}
          failed: {unit: share, better: neither, value: 0.03333333333333333}
          undecided: {unit: share, better: neither, value: 0.6666666666666667}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.65}
          failed: {unit: share, better: neither, value: 0.35}
          undecided: {unit: share, better: neither, value: 0.0}
  - id: code-2-slower
    params: {code: "2× slower"}
    values:
      trials: {better: neither, value: 30}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 0.8}
          undecided: {unit: share, better: neither, value: 0.2}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
digest: "sha256:de0bb3183f3cdb8012d203ab78ccab4df5a54474ebee055d2084fba91b063d16"
