format: 3
id: "2026-12-31-note-scaling-3cc08b"
gate: note-scaling
title: note-scaling
question: "Do `note` and `show` take at most 1.5× as long in a large book as in one of 10 records?"
verdict: pass
method: 2
created: "2026-12-31T13:11:28.625744Z"
findings:
  - text: "Speed in the large book: 0.906× (0.844–0.924) at worst, at command=show, named_by=gate. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/1]
rules:
  - kind: speedup
    outcome: pass
    label: Speed in the large book
    arm: large
    over: small
    at_least: 0.6666666666666666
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
revision:
  commit: "55412991017e3e467920999f31bfd781e0e196b8"
  date: "2026-12-25T14:47:19.000000Z"
  subject: "Cite figures, not whole rules, in the FP8 attention tables"
  depth: 240
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run note-scaling --device cpu
  target: note-scaling
  options: {records: 10000, rounds: 6}
  gate_digest: "sha256:35dd76a620eaf271b6abb0400ea2321f07f7b13e06e6f1b0e3c09d4026e1125c"
  code_digest: "sha256:9d30c708aea9c23ead97c0c76da01db10fbbd44a8e506f5301c856679d35d9ad"
  rerun_of: "2026-12-25-note-scaling-39dc32"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: command-show_named_by-gate
    params: {command: show, named_by: gate}
    timer: wall
    cache: warm
    yardstick: 9.549e-05
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.481381, 0.489122, 0.495036, 0.47871, 0.500401, 0.507047]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.560557, 0.539776, 0.546201, 0.567087, 0.541718, 0.552263]
  - id: command-note_named_by-part-of-the-id
    params: {command: note, named_by: part of the id}
    timer: wall
    cache: warm
    yardstick: 6.292e-05
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.383671, 0.377944, 0.3661, 0.380833, 0.36522, 0.387094]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.41474, 0.413025, 0.403597, 0.427517, 0.41304, 0.413637]
digest: "sha256:34cfb7056e79449915e7183cc9fc4f89c1a6ddffaba0b5bcb7129f82096bbc67"
