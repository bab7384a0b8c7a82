format: 3
id: "2026-12-31-step-detection-16c7d6"
gate: step-detection
title: step-detection
question: "Are steps, creeps and other slowdowns found, and nothing else?"
verdict: pass
method: 3
created: "2026-12-31T13:28:04.444001Z"
findings:
  - text: "Speed, against asv: 8.76× (8.02–9.42). That meets the rule of at least 1×."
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
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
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
  commit: d46800811743103f171d0e122a55175be0090d02
  date: "2026-12-31T13:26:05.000000Z"
  subject: Let a jump end before the touch test selects words
  depth: 388
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run step-detection --device cpu --set part=speed"
  target: step-detection
  options: {part: speed}
  changed: [part]
  gate_digest: "sha256:6089051c441b332a0ba178671a51772d0bde56f2fa6344b5936840c349f800df"
  code_digest: "sha256:a9b891e0fa68e72a3988a776199033b53485597d232588ca96853239e537fc58"
  gate_files: [ffc7f6596377 gates/step_detection.py]
  code_files: [bd340a7ea026 tooling/gatebook/]
  packages:
    asv: "0.6.6"
    asv-runner: "0.3.2"
    certifi: "2026.5.20"
    importlib-metadata: "10.2.0"
    json5: "0.18.0"
    lazy-importer: "0.1.0"
    packaging: "26.4"
    pyyaml: "6.0.3"
    tabulate: "0.10.0"
    wcwidth: "0.7.0"
    zipp: "4.1.2"
  variables: {OMP_NUM_THREADS: "1"}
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
    yardstick: 4.678e-05
    order: ["0 1", "0 1", "1 0", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.15733, 0.979751, 1.13475, 0.996353, 1.15214, 0.987607]
      - id: asv
        name: asv
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.27602, 9.19793, 9.27645, 9.34576, 9.35994, 9.3036]
digest: "sha256:5110f93cf404f416b4c051f95e57080aa9e555266ae2cae73d3d1d8e4de0a711"
