format: 3
id: "2026-12-31-table-speed-05f787"
gate: table-speed
title: table-speed
question: "Does `table` over 1,000 cases on five machines take at most 2 s, also the first time?"
verdict: pass
method: 3
created: "2026-12-31T13:10:37.413977Z"
only:
  table: [best]
findings:
  - text: "Time of \\`table\\`: 513 ms (500–546) at worst, for `first`. That meets the rule of at most 2 s."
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
  rerun_of: "2026-12-31-table-speed-81782a"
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
    yardstick: 7.577e-05
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: first
        name: first
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.506689, 0.513777, 0.545877, 0.53412, 0.511802, 0.500159]
      - id: cached
        name: cached
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.360805, 0.402314, 0.414495, 0.369, 0.373095, 0.362143]
digest: "sha256:161319f9faccbcca8012062ba77a7e84219f0afe50b5803cb69a8dfda7f00b1e"
