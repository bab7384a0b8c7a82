format: 3
id: "2026-12-31-causes-b966e5"
gate: causes
title: causes
question: "Does profiling name the cause of a slowdown, and none where there is none?"
verdict: pass
method: 3
created: "2026-12-31T12:52:17.858666Z"
findings:
  - text: "Time added to a failing run: 13.4% at worst, at slower=50. That meets the rule of at most 25%."
    origin: rule
    rests_on: [rule/1]
  - text: "Time added to a run that passes: 0%. That meets the rule of at most 0%."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: pass
    label: Time added to a failing run
    metric: added
    at_most: 0.25
    where:
      slower: [1, 50]
  - kind: bound
    outcome: pass
    label: Time added to a run that passes
    metric: added
    at_most: 0.0
    where: {slower: 0}
revision:
  commit: a6c874c6b4d77e694f5b81d4161aa8cba7ffc130
  date: "2026-12-31T12:47:55.000000Z"
  subject: "Give pympler a floor, and free three tests from the process that runs them"
  depth: 383
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run causes --device cpu --set parts=cost"
  target: causes
  options: {parts: cost, gpu_pairs: 3}
  changed: [parts]
  gate_digest: "sha256:e96ed7c71f45009dc1a0a6d151be94cd81dad56317f87f4df9d6b796790d7089"
  code_digest: "sha256:697f00f6527648c6cb4bc9ed033f9542c9b5ada0b412ce41bba6d2ba14436532"
  gate_files: ["8460673a31f7 gates/causes.py", "3e9d0e6410f6 gates/planting.py"]
  code_files: ["5b1b18753978 tooling/gatebook/"]
  packages:
    annotated-types: "0.9.0"
    psutil: "7.2.2"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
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
  - id: slower-0
    params: {slower: 0}
    values:
      added: {unit: share, better: lower, value: 0.0}
      unprofiled: {unit: s, better: lower, value: 35.14998663900042}
      passed: {better: neither, value: 1}
  - id: slower-1
    params: {slower: 1}
    values:
      added: {unit: share, better: lower, value: 0.03540415200039426}
      unprofiled: {unit: s, better: lower, value: 63.409678784999414}
      passed: {better: neither, value: 0}
  - id: slower-50
    params: {slower: 50}
    values:
      added: {unit: share, better: lower, value: 0.13424482945709015}
      unprofiled: {unit: s, better: lower, value: 86.77697096500015}
      passed: {better: neither, value: 0}
digest: "sha256:862ffe08a32c948a75d48f48d0a1da1c83851769a6a723c5a5559a1988c9203a"
