format: 2
id: "2026-12-25-between-runs-364b36"
gate: between-runs
title: between-runs
question: "How often is a comparison with an earlier run wrong?"
verdict: pass
method: 2
created: "2026-12-25T17:52:38.602470Z"
findings:
  - text: "Unchanged code fails: 0%. That meets the rule of at most 2%."
    origin: rule
    rests_on: [rule/1]
  - text: "A 2× slowdown fails: 90.0%. That meets the rule of at least 80%."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: pass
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
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run between-runs --device cpu
  target: between-runs
  options: {trials: 100}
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
      trials: {better: neither, value: 100}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.15}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.85}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.66}
          failed: {unit: share, better: neither, value: 0.34}
          undecided: {unit: share, better: neither, value: 0.0}
  - id: code-2-slower
    params: {code: "2× slower"}
    values:
      trials: {better: neither, value: 50}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 0.9}
          undecided: {unit: share, better: neither, value: 0.1}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
digest: "sha256:69d1f562654ac49c6de778ff508ea31b5625c1c0dfde9aa4ded621de0c84016e"
