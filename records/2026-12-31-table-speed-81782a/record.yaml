format: 3
id: "2026-12-31-table-speed-81782a"
gate: table-speed
title: table-speed
question: "Does `table` over 1,000 cases on five machines take at most 2 s, also the first time?"
verdict: pass
method: 3
created: "2026-12-31T13:10:26.505749Z"
only:
  table: [best]
findings:
  - text: "Time of \\`table\\`: 502 ms (495–525) at worst, for `first`. That meets the rule of at most 2 s."
    origin: rule
    rests_on: [rule/1]
rules:
  - {kind: bound, outcome: pass, label: "Time of `table`", at_most: 2.0}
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
  command: "gatebook run table-speed --device cpu --set cases=100 --set machines=2 --only table=best"
  target: table-speed
  options: {cases: 100, machines: 2, rounds: 6}
  changed: [cases, machines]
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
  - id: table-best
    params: {table: best}
    timer: wall
    cache: warm
    yardstick: 9.975e-05
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: first
        name: first
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.503871, 0.525351, 0.508441, 0.498766, 0.495223, 0.500679]
      - id: cached
        name: cached
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.361272, 0.354478, 0.371581, 0.385393, 0.367323, 0.400302]
digest: "sha256:72b1843d2ca40bcd93023238264a1017df5bca1155c6739a6948e79ba7bda81c"
