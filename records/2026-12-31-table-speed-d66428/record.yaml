format: 3
id: "2026-12-31-table-speed-d66428"
gate: table-speed
title: table-speed
question: "Does `table` over 1,000 cases on five machines take at most 2 s, also the first time?"
verdict: fail
method: 3
created: "2026-12-31T12:47:56.526397Z"
findings:
  - text: "Time of \\`table\\`: 2.32 s (2.26–2.40) at worst, for `first` at table=every cell. That misses the rule of at most 2 s in 2 of 4, measured twice."
    origin: rule
    rests_on: [rule/1]
rules:
  - {kind: bound, outcome: fail, label: "Time of `table`", at_most: 2.0}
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
revision:
  commit: a6c874c6b4d77e694f5b81d4161aa8cba7ffc130
  date: "2026-12-31T12:47:55.000000Z"
  subject: "Give pympler a floor, and free three tests from the process that runs them"
  depth: 383
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run table-speed --device cpu
  target: table-speed
  options: {cases: 1000, machines: 5, rounds: 6}
  gate_digest: "sha256:0a852435c6d160e0de7d4d6e39997eb014982751425769d19dfac2622f523c1d"
  code_digest: "sha256:c46e411362da2cc07c2f829215b582dc75eeadab3b247aeee38d18ab29cc3a66"
  gate_files: ["1046128a8189 gates/table_speed.py"]
  code_files: ["8876fa3db7ab tests/support/books.py", a7100cf604ea tests/support/sweeps.py, "5b1b18753978 tooling/gatebook/"]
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
  - id: table-every-cell
    params: {table: every cell}
    timer: wall
    cache: warm
    yardstick: 6.723e-05
    order: ["1 0", "0 1", "1 0", "1 0", "0 1", "1 0"]
    arms:
      - id: first
        name: first
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.32721, 2.26317, 2.3201, 2.405, 2.30249, 2.33929]
        first_try:
          time:
            unit: s
            better: lower
            samples: [2.2884, 2.30004, 2.31524, 2.30849, 2.325, 2.34569]
      - id: cached
        name: cached
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.754645, 0.726628, 0.70826, 0.695715, 0.721472, 0.709003]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.707745, 0.765455, 0.761935, 0.704022, 0.727985, 0.734553]
  - id: table-best
    params: {table: best}
    timer: wall
    cache: warm
    yardstick: 7.568e-05
    order: ["0 1", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: first
        name: first
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.23478, 2.21346, 2.16333, 2.20409, 2.17979, 2.1809]
        first_try:
          time:
            unit: s
            better: lower
            samples: [2.16307, 2.20064, 2.1148, 2.12331, 2.17217, 2.21026]
      - id: cached
        name: cached
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.472943, 0.464054, 0.466317, 0.472969, 0.473922, 0.466617]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.453792, 0.470721, 0.446169, 0.465893, 0.44885, 0.475146]
digest: "sha256:f86a23f051f6279bbfd49c2872045a5a3facf80150b73d7f211d3dc36a0ca8ec"
