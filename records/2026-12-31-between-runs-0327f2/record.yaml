format: 3
id: "2026-12-31-between-runs-0327f2"
gate: between-runs
title: between-runs
question: "How often is a comparison with an earlier run wrong?"
verdict: pass
method: 3
created: "2026-12-31T22:05:32.651067Z"
findings:
  - text: "Unchanged code fails: 1.00%. That meets the rule of at most 2%."
    origin: rule
    rests_on: [rule/1]
  - text: "A 2× slowdown fails: 100%. That meets the rule of at least 80%."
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
  commit: "049d50842891300eee89f01006fbc1039ab421f6"
  date: "2026-12-31T22:02:21.000000Z"
  subject: Publish guarding and site-scaling at their full sizes
  depth: 449
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run between-runs --device cpu
  target: between-runs
  options: {trials: 100}
  gate_digest: "sha256:83a82156155538efff63f64902f6e315d4a7feb3e9682120935822472f8671ca"
  code_digest: "sha256:d79a6fdd77281dc24cb8f0d3a5bb232e84002f72d4c0c9e2979ad5f4d8ef0917"
  gate_files: ["88b2d7ef871d gates/between_runs.py"]
  code_files: [c49820ebbb20 tooling/gatebook/]
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 8388608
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
          passed: {unit: share, better: neither, value: 0.46}
          failed: {unit: share, better: neither, value: 0.01}
          undecided: {unit: share, better: neither, value: 0.53}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.82}
          failed: {unit: share, better: neither, value: 0.18}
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
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
digest: "sha256:04d3ffe2d3e79a1c119287d6d161c9253ebb1bb85a9bf707e87a6be99a8b070d"
