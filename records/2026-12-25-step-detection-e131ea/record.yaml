format: 2
id: "2026-12-25-step-detection-e131ea"
gate: step-detection
title: step-detection
question: "Does the step detector find 10% steps, and nothing else?"
verdict: pass
method: 2
created: "2026-12-25T14:44:25.404354Z"
findings:
  - text: "False steps: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/1]
  - text: "Steps found: 98.7% at worst, at step=newest. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/2]
  - text: "Peers better on both counts: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
rules:
  - kind: bound
    outcome: pass
    label: False steps
    arm: gatebook
    metric: false_steps
    at_most: 0.01
    where: {step: none}
  - kind: bound
    outcome: pass
    label: Steps found
    arm: gatebook
    metric: found
    at_least: 0.95
    where:
      step: [anywhere, newest]
  - kind: bound
    outcome: pass
    label: Peers better on both counts
    metric: peers_better_on_both
    at_most: 0.0
    where: {step: all}
checks:
  - name: outputs
    state: unknown
    detail: "Outputs went unchecked: no reference was given."
sections:
  - id: the-series
    title: The series
    text: |
      Each run has log-normal noise of 2%. One run in 50 is an outlier, 10% to 50% slow. The level drifts along a
      line by up to 3% over 200 runs, and walks at random by 0.1% a run. A step is 10% up or down. It falls anywhere
      that leaves 20 runs before it and 5 after; in the `newest` case, exactly 5 follow it. It counts as found if a
      detector reports a step within one run of it.

      `asv` is `detect_steps`, less the steps under the 5% that its regressions page ignores by default; `asv-all`
      keeps them. `otava` has Otava's defaults, and `otava-5%` the same smallest size.
revision:
  commit: "3675198285e198eac4ebea0c09ce65b79268a369"
  date: "2026-12-25T14:35:29.000000Z"
  subject: Test a peer that neither revision ran
  depth: 230
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run step-detection --device cpu --set part=accuracy"
  target: step-detection
  options: {part: accuracy}
  changed: [part]
  gate_digest: "sha256:63e6f404add6bd7f2d0412ba62b822a9d7be83052850e54b2d1a7767d6943653"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  numpy: "2.4.6"
  asv: "0.6.6"
  otava: "0.8.0"
cases:
  - id: step-none
    params: {step: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          false_steps: {unit: share, better: lower, value: 0.0}
      - id: asv
        name: asv
        metrics:
          false_steps: {unit: share, better: lower, value: 0.005}
      - id: asv-all
        name: asv-all
        metrics:
          false_steps: {unit: share, better: lower, value: 0.107}
      - id: otava
        name: otava
        metrics:
          false_steps: {unit: share, better: lower, value: 0.48700000000000004}
      - id: otava-5
        name: "otava-5%"
        metrics:
          false_steps: {unit: share, better: lower, value: 0.408}
  - id: step-anywhere
    params: {step: anywhere}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          found: {unit: share, better: higher, value: 0.997}
      - id: asv
        name: asv
        metrics:
          found: {unit: share, better: higher, value: 0.966}
      - id: asv-all
        name: asv-all
        metrics:
          found: {unit: share, better: higher, value: 0.966}
      - id: otava
        name: otava
        metrics:
          found: {unit: share, better: higher, value: 0.9520000000000001}
      - id: otava-5
        name: "otava-5%"
        metrics:
          found: {unit: share, better: higher, value: 0.95}
  - id: step-newest
    params: {step: newest}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          found: {unit: share, better: higher, value: 0.987}
      - id: asv
        name: asv
        metrics:
          found: {unit: share, better: higher, value: 0.14400000000000002}
      - id: asv-all
        name: asv-all
        metrics:
          found: {unit: share, better: higher, value: 0.14400000000000002}
      - id: otava
        name: otava
        metrics:
          found: {unit: share, better: higher, value: 0.726}
      - id: otava-5
        name: "otava-5%"
        metrics:
          found: {unit: share, better: higher, value: 0.723}
  - id: step-all
    params: {step: all}
    values:
      peers_better_on_both: {better: lower, value: 0}
digest: "sha256:bcaf2764a91f29e63492fad2deb655fcedfaff1b6b14ed67421a27e640c12f21"
