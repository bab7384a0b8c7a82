format: 2
id: "2026-12-25-step-detection-c55ed4"
gate: step-detection
title: step-detection
question: "Does the step detector find 10% steps, and nothing else?"
verdict: pass
method: 2
created: "2026-12-25T15:52:17.895380Z"
findings:
  - text: "Speed, against asv: 16.0× (12.0–23.8). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/1]
rules:
  - kind: speedup
    outcome: pass
    label: "Speed, against asv"
    arm: gatebook
    over: asv
    at_least: 1.0
    where: {runs: 1000}
checks:
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: outputs
    state: unknown
    detail: "Outputs went unchecked: no reference was given."
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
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
  commit: "30b4fdfbb51f1577b2480db452bfa6418c593f53"
  date: "2026-12-25T15:52:16.000000Z"
  subject: "Mend two tests' inputs, and start the longest test files first"
  depth: 243
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run step-detection --device cpu --set part=speed"
  target: step-detection
  options: {part: speed}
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
  asv: "0.6.6"
  otava: "0.8.0"
cases:
  - id: runs-1000_series-1000
    params: {runs: 1000, series: 1000}
    timer: wall
    cache: rotating
    yardstick: 7.012e-05
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.943015, 0.921055, 1.0093, 0.61722, 1.05189, 0.51681]
      - id: asv
        name: asv
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [14.8879, 14.9649, 14.0735, 14.6792, 12.6743, 11.1783]
digest: "sha256:e765a188e87c60abd9a962c76050ac1a8a518ba742289924590065d82fb78bdc"
