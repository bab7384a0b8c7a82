format: 3
id: "2026-12-31-step-detection-827e78"
gate: step-detection
title: step-detection
question: "Are steps, creeps and other slowdowns found, and nothing else?"
verdict: pass
method: 3
created: "2026-12-31T11:05:32.768557Z"
findings:
  - text: "False steps: 0.300%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/1]
  - text: "Steps found: 98.7% at worst, at step=newest. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/2]
  - text: "Peers better on both counts: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "Flat series fail: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/4]
  - text: "Series that end 1.5× worse fail: 100%. That meets the rule of at least 99%."
    origin: rule
    rests_on: [rule/5]
  - text: "Creeps of 25% fail: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/6]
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
  - kind: bound
    outcome: pass
    label: Flat series fail
    arm: gatebook
    metric: failed
    at_most: 0.01
    where: {history: flat}
  - kind: bound
    outcome: pass
    label: "Series that end 1.5× worse fail"
    arm: gatebook
    metric: failed
    at_least: 0.99
    where: {history: worse}
  - kind: bound
    outcome: pass
    label: "Creeps of 25% fail"
    arm: gatebook
    metric: failed
    at_least: 0.9
    where: {history: creep}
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

      The cases with a `history` ask whether a check would fail on the newest run. Each series has a noise between
      2% and 6%, the same outliers and drift, and 10 to 150 runs at its first level. Then comes:

      - `flat`: nothing.
      - `worse`: one of five shapes, each ending with three runs at 1.5 times the first level or more. They are one
        step, stairs of one to three runs each, a level that scatters up to 12 times the old one, a regression that
        is partly mended, and one that is mended and returns.
      - `creep`: a rise to 25% over 10 to 150 runs.

      asv fails a series if `detect_regressions` reports one, at the 5% of its regressions page. Otava gives change
      points and no such verdict, so here it fails a series whose last level is 5% above its lowest.
revision:
  commit: "0dfe546f0a509be2419346f87793ed7c9062d635"
  date: "2026-12-31T11:04:56.000000Z"
  subject: Do not take a peak of memory for an exact count in a history
  depth: 296
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run step-detection --device cpu --set part=accuracy"
  target: step-detection
  options: {part: accuracy}
  changed: [part]
  gate_digest: "sha256:e2c2ea909de888644386faf2e75c21dda0ad6bbba3989cdc90b7f1652f8e2c72"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  numpy: "2.2.0"
  asv: "0.6.6"
  otava: "0.8.0"
cases:
  - id: step-none
    params: {step: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          false_steps: {unit: share, better: lower, value: 0.003}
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
          found: {unit: share, better: higher, value: 0.965}
      - id: asv-all
        name: asv-all
        metrics:
          found: {unit: share, better: higher, value: 0.965}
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
  - id: history-flat
    params: {history: flat}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          failed: {unit: share, better: lower, value: 0.0}
      - id: asv
        name: asv
        metrics:
          failed: {unit: share, better: lower, value: 0.002}
      - id: otava
        name: otava
        metrics:
          failed: {unit: share, better: lower, value: 0.045}
  - id: history-worse
    params: {history: worse}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          failed: {unit: share, better: higher, value: 1.0}
      - id: asv
        name: asv
        metrics:
          failed: {unit: share, better: higher, value: 0.926}
      - id: otava
        name: otava
        metrics:
          failed: {unit: share, better: higher, value: 0.995}
  - id: history-creep
    params: {history: creep}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          failed: {unit: share, better: higher, value: 1.0}
      - id: asv
        name: asv
        metrics:
          failed: {unit: share, better: higher, value: 0.775}
      - id: otava
        name: otava
        metrics:
          failed: {unit: share, better: higher, value: 0.995}
digest: "sha256:22d118a6ce5279b8872c29395a6d2fa69ea46aba94a453ee4ba68a8e58b97f0c"
