format: 3
id: "2026-12-31-lookups-571532"
gate: lookups
title: lookups
question: "Is a set faster than a list?"
verdict: pass
method: 3
created: "2026-12-31T12:35:48.218885Z"
findings:
  - {text: The set wins because hashing is free.}
  - text: "The speedup of set over list is 18.0× (17.4–18.5) at worst, at size=200. That meets the rule of at least 2×."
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
  rerun_of: "2026-12-31-lookups-645bb3"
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
    yardstick: 5.718e-05
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: list
        name: list
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000200716, 0.000206571, 0.000210095, 0.000207148, 0.000223122, 0.000223803, 0.000222525, 0.000222735, 0.000222717, 0.000225242, 0.000223765, 0.000222841, 0.000226941, 0.000224035, 0.00022307, 0.000224272]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 83
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.17815e-05, 1.18546e-05, 1.2099e-05, 1.22886e-05, 1.24589e-05, 1.24514e-05, 1.22939e-05, 1.25457e-05, 1.23908e-05, 1.22828e-05, 1.23133e-05, 1.23828e-05, 1.18893e-05, 1.20695e-05, 1.20568e-05, 1.19215e-05]
          error: {better: lower, value: 0.0}
  - id: size-400
    params: {size: 400}
    timer: wall
    cache: warm
    values:
      probes: {better: neither, value: 400}
    yardstick: 5.503e-05
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: list
        name: list
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000780717, 0.000775883, 0.000798651, 0.000788271, 0.000801927, 0.000802082, 0.000808083, 0.000781804, 0.000802042, 0.000805033, 0.000806044, 0.000803039, 0.000802328, 0.000797925, 0.000799282, 0.000807727]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.49736e-05, 2.4448e-05, 2.50193e-05, 2.47669e-05, 2.47488e-05, 2.4643e-05, 2.47456e-05, 2.50535e-05, 2.47305e-05, 2.46632e-05, 2.47249e-05, 2.47556e-05, 2.50068e-05, 2.4889e-05, 2.45853e-05, 2.46298e-05]
          error: {better: lower, value: 0.0}
digest: "sha256:dbd1d4b548b6699ff99879c9c7fb343199df56b4da48d802ed40f8223de04a60"
