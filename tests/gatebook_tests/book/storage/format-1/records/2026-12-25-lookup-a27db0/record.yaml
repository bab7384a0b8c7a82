format: 1
id: "2026-12-25-lookup-a27db0"
gate: lookup
title: lookup
question: "Is a set faster to search than a list?"
verdict: no-verdict
created: "2026-12-25T08:36:56.324837Z"
quick: true
findings:
  - text: "The speedup of set over list is between 80.3× (8.07–816) at size=500, tag=12.10 and 460× (68.3–1,654) at size=2000, tag=12.10. The rule of at least 2× has no verdict: the cpu-load check is void."
    rests_on: [rule/1]
  - text: "The bytes_moved where size=500 or 2000 is between 4.00 kB at size=500, tag=12.10 and 16.0 kB at size=2000, tag=12.10. That meets the rule of at most 20 kB."
    rests_on: [rule/2]
rules:
  - kind: speedup
    outcome: no-verdict
    arm: set
    over: list
    at_least: 2.0
  - kind: bound
    outcome: pass
    metric: bytes_moved
    at_most: 20000.0
    where:
      size: [500, 2000]
checks:
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - name: cpu-load
    state: void
    detail: "Other work kept 1.7 of 2 cores busy. Stop it, or run on a quieter machine."
    case: size-500_tag-12.10
  - name: cpu-load
    state: unknown
    detail: "The rounds were over too soon to tell. (1 of 2 cases)"
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - {case: size-500_tag-12.10, arm: bisect, reason: It needs sorted input.}
  - {case: size-2000_tag-12.10, arm: bisect, reason: It needs sorted input.}
  - {reason: Items that are present.}
sections:
  - id: why
    title: Why
    text: |
      A list is searched **from its start**.

      No item is ever found: größe, 速度, 😀.
provenance:
  gatebook: "0.1.0"
  command: gatebook run lookup.py --quick --device cpu
  options: {label: "cuda:0"}
  gate_digest: "sha256:2202ada86ace4819e6b3788a76e59b24ee955e6f0c9bf827180d16f00b790eb7"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
attachments:
  - name: sizes.bin
    size: 7
    digest: "sha256:0b5ddf9d4c65691e5d16fa4bd4daf60a8e59f7f821ee5fc79676f39e1a2d740c"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [8056790000.0, 8260990000.0, 7531220000.0, 9104840000.0, 8424710000.0, 10003900000.0, 9848520000.0, 9764370000.0, 8892650000.0, 12083000000.0, 9447960000.0, 10477100000.0]
cases:
  - id: size-500_tag-12.10
    params: {size: 500, tag: "12.10"}
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4000}
    ceilings: {bandwidth: memory}
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: list
        name: list
        calls: 152
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.24332e-06, 1.2049e-05, 4.55849e-06, 5.07447e-05, 5.12567e-06, 5.10214e-06]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        variant: hashed
        calls: 14172
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.28342e-07, 5.7635e-08, 6.39656e-08, 6.22209e-08, 5.66735e-08, 6.32577e-07]
          error: {better: lower, value: 0.0}
  - id: size-2000_tag-12.10
    params: {size: 2000, tag: "12.10"}
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 16000}
    ceilings: {bandwidth: memory}
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: list
        name: list
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.57095e-05, 0.000177468, 3.52596e-05, 0.000137193, 3.52647e-05, 7.42643e-05]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        variant: hashed
        calls: 12115
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.0172e-07, 2.94379e-07, 5.16574e-07, 8.29372e-08, 1.12655e-07, 1.046e-07]
          error: {better: lower, value: 0.0}
digest: "sha256:a9604b93fb53289b0ee19a5ac955b98e0036d96dc27aaaaaee5602a5e41333d6"
