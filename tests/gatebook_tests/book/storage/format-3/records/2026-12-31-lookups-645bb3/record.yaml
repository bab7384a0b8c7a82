format: 3
id: "2026-12-31-lookups-645bb3"
gate: lookups
title: lookups
question: "Is a set faster than a list?"
verdict: pass
method: 3
created: "2026-12-31T12:35:46.754033Z"
findings:
  - {text: The set wins because hashing is free.}
  - text: "The speedup of set over list is 19.3× (19.0–19.9) at worst, at size=200. That meets the rule of at least 2×."
    origin: rule
    rests_on: [rule/1]
rules:
  - kind: speedup
    outcome: pass
    arm: set
    over: list
    at_least: 2.0
checks:
  - {name: cpu-load, state: unknown, detail: The rounds were over too soon to tell.}
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
revision:
  commit: "97418c2310429183627270ae135f25d64238c2e5"
  date: "2026-12-31T12:35:46.000000Z"
  subject: Start
  depth: 1
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run lookups --device cpu
  target: lookups
  gate_digest: "sha256:23dd8edc8aed176df66964ea93f87e51c5f9b89c9176be3d74bcd5d137c32021"
  code_digest: "sha256:182726860af24f4ccc5af1a4305ce66bc0b9a3a4ff1c50b0551c22da1fd72dee"
  gate_files: [aa289326fb05 gates/lookups.py]
  code_files: [bea0fe4b38dc lib.py]
  variables: {OMP_NUM_THREADS: "1"}
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: size-200
    params: {size: 200}
    timer: wall
    cache: warm
    values:
      probes: {better: neither, value: 200}
    yardstick: 8.55e-05
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: list
        name: list
        calls: 3
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000411444, 0.000425049, 0.000421766, 0.000415037, 0.000410515, 0.000408889, 0.000438551, 0.000404247, 0.000408846, 0.000406815, 0.000411347, 0.000233524, 0.000227877, 0.000228401, 0.000231503, 0.000228284]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 47
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.12775e-05, 2.11905e-05, 2.12404e-05, 2.15653e-05, 2.1405e-05, 2.1328e-05, 2.11272e-05, 2.12863e-05, 2.17341e-05, 2.17077e-05, 2.12592e-05, 1.18806e-05, 1.17004e-05, 1.20212e-05, 1.16277e-05, 1.20534e-05]
          error: {better: lower, value: 0.0}
  - id: size-400
    params: {size: 400}
    timer: wall
    cache: warm
    values:
      probes: {better: neither, value: 400}
    yardstick: 4.576e-05
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: list
        name: list
        calls: 2
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000854836, 0.000854079, 0.000850838, 0.000873505, 0.000882798, 0.000882152, 0.0008787, 0.000810613, 0.000883465, 0.000851029, 0.000849455, 0.000866527, 0.000887317, 0.000858187, 0.000881491, 0.000882553]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.34214e-05, 2.36235e-05, 2.37787e-05, 2.39223e-05, 2.41286e-05, 2.41467e-05, 2.45433e-05, 2.49286e-05, 2.47146e-05, 2.46256e-05, 2.49296e-05, 2.46078e-05, 2.46926e-05, 2.46735e-05, 2.50095e-05, 2.49318e-05]
          error: {better: lower, value: 0.0}
digest: "sha256:2d9b08d7be7efba9557e7c6d1acc57e7bf4f6d0b4269c44033ae3bbd8c52176b"
