format: 3
id: "2027-01-01-lost-cases-d343e9"
gate: lost-cases
title: lost-cases
question: "Does a command that is stopped at a random moment lose anything?"
verdict: fail
method: 3
created: "2027-01-01T01:24:50.441642Z"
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
  - text: "Enough stops came before the end: 0.295× at worst, at command=run, signal=SIGHUP. That meets the rule of at least 0.2×."
    origin: rule
    rests_on: [rule/5]
  - text: "Running a command again finishes its work: 20 at worst, at command=publish, signal=SIGKILL. That misses the rule of at most 0 in 2 of 8."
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
    outcome: fail
    label: Running a command again finishes its work
    metric: unfinished
    at_most: 0.0
    where:
      command: [redact, publish, import, build]
revision:
  commit: "41b2e1b5a190e1b346bdc450bf5e1c48ddb96a32"
  date: "2027-01-01T00:23:38.000000Z"
  subject: Lose nothing when a streamed model is saved or closed
  depth: 466
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run lost-cases --device cpu
  target: lost-cases
  options: {kills: 200, seed: 0}
  gate_digest: "sha256:f1637ac0c1c2d08cd80ff7afc2b93377f1ad6d10c6b0d36b070ed9108abd63a4"
  code_digest: "sha256:d33d86b8309b67265609a76627cc6423c04093be33ab6103e8db9873efacffbe"
  gate_files: ["22c376904df8 gates/lost_cases.py"]
  code_files: [c588545eb2d1 tooling/gatebook/]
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
      finished: {better: neither, value: 892}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 61}
      recovered: {better: neither, value: 0}
  - id: command-run_signal-SIGTERM
    params: {command: run, signal: SIGTERM}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 771}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 60}
      recovered: {better: neither, value: 0}
  - id: command-run_signal-SIGHUP
    params: {command: run, signal: SIGHUP}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 793}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 59}
      recovered: {better: neither, value: 0}
  - id: command-run_signal-SIGKILL
    params: {command: run, signal: SIGKILL}
    values:
      kills: {better: neither, value: 200}
      finished: {better: neither, value: 687}
      lost: {better: neither, value: 0}
      unmarked: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      survivors: {better: neither, value: 0}
      cut_short: {better: neither, value: 65}
      recovered: {better: neither, value: 70}
  - id: command-redact_signal-SIGINT
    params: {command: redact, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 69}
      mid_write: {better: neither, value: 7}
  - id: command-redact_signal-SIGKILL
    params: {command: redact, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 70}
      mid_write: {better: neither, value: 49}
  - id: command-publish_signal-SIGINT
    params: {command: publish, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 15}
      cut_short: {better: neither, value: 43}
      mid_write: {better: neither, value: 15}
  - id: command-publish_signal-SIGKILL
    params: {command: publish, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 20}
      cut_short: {better: neither, value: 58}
      mid_write: {better: neither, value: 26}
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
      cut_short: {better: neither, value: 62}
      mid_write: {better: neither, value: 46}
  - id: command-build_signal-SIGINT
    params: {command: build, signal: SIGINT}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 81}
      mid_write: {better: neither, value: 1}
  - id: command-build_signal-SIGKILL
    params: {command: build, signal: SIGKILL}
    values:
      kills: {better: neither, value: 100}
      lost: {better: neither, value: 0}
      violations: {better: neither, value: 0}
      unfinished: {better: neither, value: 0}
      cut_short: {better: neither, value: 91}
      mid_write: {better: neither, value: 89}
digest: "sha256:d7041561790974b3e029f59565cee77b006a9cc7459c17de5880a6354e08e91d"
