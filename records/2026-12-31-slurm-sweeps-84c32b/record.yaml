format: 3
id: "2026-12-31-slurm-sweeps-84c32b"
gate: slurm-sweeps
title: slurm-sweeps
question: "Do two jobs make a sweep 1.6× as fast, and does a cancelled job keep every finished case?"
verdict: pass
method: 3
created: "2026-12-31T12:49:33.076513Z"
findings:
  - text: "Speedup of --jobs 2: 1.95×. That meets the rule of at least 1.6×."
    origin: rule
    rests_on: [rule/1]
  - text: "Length of the sweep: 69.0 s. That meets the rule of at least 60 s."
    origin: rule
    rests_on: [rule/2]
  - text: "Other cases or verdict: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "Finished cases lost: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/4]
  - text: "Runs cancelled: 20. That meets the rule of at least 20."
    origin: rule
    rests_on: [rule/5]
rules:
  - kind: bound
    outcome: pass
    label: Speedup of --jobs 2
    metric: speedup
    at_least: 1.6
    where: {trial: speed}
  - kind: bound
    outcome: pass
    label: Length of the sweep
    metric: one_job
    at_least: 60.0
    where: {trial: speed}
  - kind: bound
    outcome: pass
    label: Other cases or verdict
    metric: differing
    at_most: 0.0
    where: {trial: speed}
  - kind: bound
    outcome: pass
    label: Finished cases lost
    metric: lost
    at_most: 0.0
    where: {trial: cancel}
  - kind: bound
    outcome: pass
    label: Runs cancelled
    metric: stopped
    at_least: 20.0
    where: {trial: cancel}
not_measured:
  - reason: "A cluster of several machines: both nodes were this one."
revision:
  commit: a6c874c6b4d77e694f5b81d4161aa8cba7ffc130
  date: "2026-12-31T12:47:55.000000Z"
  subject: "Give pympler a floor, and free three tests from the process that runs them"
  depth: 383
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run slurm-sweeps --device cpu
  target: slurm-sweeps
  options: {seconds: 64, cases: 22, runs: 20}
  gate_digest: "sha256:cb908c9eb86cbbdcc8c3cfdfee28a717ec3c410550394e31e6b38aec3e5f695a"
  code_digest: "sha256:8ff40b6c95873ddd28f4b47147551a0959b7806f309f8caf1f54d3519b0cf744"
  gate_files: ["846c63d5c51f gates/slurm_sweeps.py"]
  code_files: ["8876fa3db7ab tests/support/books.py", "749f9abb17e1 tests/support/slurm.py", "5b1b18753978 tooling/gatebook/"]
  packages:
    annotated-types: "0.9.0"
    psutil: "7.2.2"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    ruamel-yaml: "0.19.1"
    ruamel-yaml-clib: "0.2.15"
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
cases:
  - id: trial-speed
    params: {trial: speed}
    values:
      one_job: {unit: s, better: lower, value: 68.9590423410009}
      two_jobs: {unit: s, better: lower, value: 35.34909994999907}
      speedup: {unit: "×", better: higher, value: 1.9508005136917979}
      differing: {better: neither, value: 0}
  - id: trial-cancel
    params: {trial: cancel}
    values:
      stopped: {better: neither, value: 20}
      finished: {better: neither, value: 264}
      lost: {better: neither, value: 0}
digest: "sha256:cfb3bd073437653e3a304c786aad3526e4d8fec093af9e6f806220af5b8d7d12"
