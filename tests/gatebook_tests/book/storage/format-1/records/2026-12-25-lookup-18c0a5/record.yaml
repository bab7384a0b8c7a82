format: 1
id: "2026-12-25-lookup-18c0a5"
gate: lookup
title: lookup
question: "Is a set faster to search than a list?"
verdict: no-verdict
created: "2026-12-25T08:37:02.188538Z"
quick: true
findings:
  - text: "The speedup of set over list is between 114× (50.8–1,556) at size=500, tag=12.10 and 332× (61.4–1,970) at size=2000, tag=12.10. That meets the rule of at least 2×."
    rests_on: [rule/1]
  - text: "The bytes_moved where size=500 or 2000 is between 4.00 kB at size=500, tag=12.10 and 16.0 kB at size=2000, tag=12.10. That meets the rule of at most 20 kB."
    rests_on: [rule/2]
  - text: "The speed of each arm against the baseline is between 1.85× (0.244–9.02) for `set` at size=2000, tag=12.10 and 2.72× (0.308–9.62) for `list` at size=2000, tag=12.10. The rule of at least 0.9524× has no verdict: the baseline has no valid time for list."
    rests_on: [rule/3]
  - text: "The baseline is `2026-12-25-lookup-a27db0`. The recorded environment is the same. A comparison between runs is weaker than one within a run: the rounds are not paired, and the intervals do not cover what changed on the machine in between."
rules:
  - kind: speedup
    outcome: pass
    arm: set
    over: list
    at_least: 2.0
  - kind: bound
    outcome: pass
    metric: bytes_moved
    at_most: 20000.0
    where:
      size: [500, 2000]
  - {kind: no-regression, outcome: no-verdict, at_least: 0.9523809523809523}
checks:
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - {name: cpu-load, state: unknown, detail: The rounds were over too soon to tell.}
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
  command: gatebook run lookup.py --quick --device cpu --baseline 2026-12-25-lookup-a27db0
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
    samples: [16697600000.0, 10532300000.0, 10152300000.0, 10668700000.0, 11258000000.0, 11686700000.0, 11708400000.0, 11059600000.0, 11178000000.0, 12238800000.0, 10220500000.0, 10593500000.0]
cases:
  - id: size-500_tag-12.10
    params: {size: 500, tag: "12.10"}
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4000}
    ceilings: {bandwidth: memory}
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: list
        name: list
        calls: 60
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.26403e-06, 5.2308e-06, 8.54329e-05, 4.18502e-06, 8.34098e-06, 8.57338e-05]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        variant: hashed
        calls: 13124
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.66378e-08, 5.78142e-08, 5.07475e-07, 8.23626e-08, 5.96593e-08, 5.5082e-08]
          error: {better: lower, value: 0.0}
  - id: size-2000_tag-12.10
    params: {size: 2000, tag: "12.10"}
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 16000}
    ceilings: {bandwidth: memory}
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: list
        name: list
        calls: 44
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000114565, 1.8951e-05, 2.08468e-05, 1.96578e-05, 7.63213e-05, 1.84542e-05]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        variant: hashed
        calls: 14850
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.81407e-08, 6.27473e-08, 3.39501e-07, 5.72947e-08, 5.91716e-08, 5.73817e-08]
          error: {better: lower, value: 0.0}
baseline:
  id: "2026-12-25-lookup-a27db0"
  environment:
    device: AMD EPYC
    device_type: cpu
    cores: 2
    cache_bytes: 33554432
    memory_bytes: 25273536512
    os: Linux 7.3.0 x86_64
    python: "3.11.7"
  cases:
    - id: size-2000_tag-12.10
      params: {size: 2000, tag: "12.10"}
      timer: wall
      cache: warm
      values:
        bytes_moved: {unit: B, better: neither, value: 16000}
      ceilings: {bandwidth: memory}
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
digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
