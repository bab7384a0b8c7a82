format: 3
id: "2027-01-01-lost-cases-1d93a7"
gate: lost-cases
title: lost-cases
question: "Does a command that is stopped at a random moment lose anything?"
verdict: pass
method: 3
created: "2027-01-01T01:29:58.293673Z"
findings:
  - text: "No finished case, record, note or site is lost: 0 throughout. That meets the rule of at most 0."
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
  - text: "Enough stops came before the end: 0.260× at worst, at command=run, signal=SIGHUP. That meets the rule of at least 0.2×."
    origin: rule
    rests_on: [rule/5]
  - text: "Running a command again finishes its work: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/6]
rules:
  - kind: bound
    outcome: pass
    label: "No finished case, record, note or site is lost"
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
    where: {command: run}
  - kind: bound
    outcome: pass
    label: No process outlives its run
    metric: survivors
    at_most: 0.0
    where: {command: run}
  - kind: bound
    outcome: pass
    label: Enough stops came before the end
    over: kills
    metric: cut_short
    at_least: 0.2
  - kind: bound
    outcome: pass
    label: Running a command again finishes its work
    metric: unfinished
    at_most: 0.0
    where:
      command: [redact, publish, import, build]
revision:
  commit: b6004d44ec636d5a6565344d60c71fae38385e2e
  date: "2027-01-01T01:29:57.000000Z"
  subject: "Record guarding, calibration and lost-cases"
  depth: 468
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run lost-cases --device cpu
  target: lost-cases
  options: {kills: 200, seed: 0}
  gate_digest: "sha256:f1637ac0c1c2d08cd80ff7afc2b93377f1ad6d10c6b0d36b070ed9108abd63a4"
  code_digest: "sha256:c2c06399ec71b9174a25a8bcad33f0e28ac26d598f1b0a945dc2425049f4ef7e"
  gate_files: ["22c376904df8 gates/lost_cases.py"]
  code_files: [e62abefb93ef tooling/gatebook/]
  packages:
    annotated-doc: "0.0.7"
    annotated-types: "0.9.0"
    babel: "2.19.0"
    backrefs: "8.3.3"
    click: "8.5.1"
    colorama: "0.4.6"
    jinja2: "3.1.6"
    markdown: "3.11.5"
    markdown-it-py: "4.4.0"
    markupsafe: "3.0.4"
    mdit-py-plugins: "0.8.0"
    mdurl: "0.1.2"
    mergedeep: "1.3.4"
    mkdocs: "1.6.1"
    mkdocs-material: "9.8.3"
    nh3: "0.3.8"
    pathspec: "1.1.1"
    psutil: "7.2.2"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    pygments: "2.21.1"
    pyyaml: "6.0.5"
    pyyaml-env-tag: "1.1"
    rich: "15.0.0"
    ruamel-yaml: "0.19.1"
    ruamel-yaml-clib: "0.2.15"
    shellingham: "1.5.4"
    typer: "0.31.1"
    typing-extensions: "4.16.0"
    typing-inspection: "0.4.5"
    watchdog: "7.1.1"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 8388608
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: command-run_signal-SIGINT
    params: {command: run, signal: SIGINT}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 849}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 67}
      recovered: {better: neither, value: 0}
  - id: command-run_signal-SIGTERM
    params: {command: run, signal: SIGTERM}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 904}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 58}
      recovered: {better: neither, value: 0}
  - id: command-run_signal-SIGHUP
    params: {command: run, signal: SIGHUP}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 896}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 52}
      recovered: {better: neither, value: 0}
  - id: command-run_signal-SIGKILL
    params: {command: run, signal: SIGKILL}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 653}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 63}
      recovered: {better: neither, value: 68}
  - id: command-redact_signal-SIGINT
    params: {command: redact, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 84}
      mid_write: {better: neither, value: 1}
  - id: command-redact_signal-SIGKILL
    params: {command: redact, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 79}
      mid_write: {better: neither, value: 54}
  - id: command-publish_signal-SIGINT
    params: {command: publish, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 48}
      mid_write: {better: neither, value: 17}
  - id: command-publish_signal-SIGKILL
    params: {command: publish, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 54}
      mid_write: {better: neither, value: 20}
  - id: command-import_signal-SIGINT
    params: {command: import, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 69}
      mid_write: {better: neither, value: 37}
  - id: command-import_signal-SIGKILL
    params: {command: import, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 61}
      mid_write: {better: neither, value: 45}
  - id: command-build_signal-SIGINT
    params: {command: build, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 80}
      mid_write: {better: neither, value: 0}
  - id: command-build_signal-SIGKILL
    params: {command: build, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 93}
      mid_write: {better: neither, value: 90}
digest: "sha256:41b91dd2e5ab8a77a996476ba2de4ce564dbabb69fb2b65e196cd22e8e34da3d"
