format: 2
id: "2026-12-25-lookups-c55513"
gate: lookups
title: lookups
question: "Is a set faster than a list?"
verdict: pass
method: 2
created: "2026-12-25T14:34:34.013150Z"
quick: true
findings:
  - {text: The list is searched from its start.}
  - text: "fd3957b42b was measured in turn with the baseline, 9aadb0a2fc (Count with a set), in 6 pairs of processes."
    origin: run
  - text: "Set, against list: 12.1× (11.3–13.8). That meets the rule of at least 2×."
    origin: rule
    rests_on: [rule/1]
  - text: "The p75 of set is 23.1 µs (19.8–28.1). That meets the rule of at most 1 s."
    origin: rule
    rests_on: [rule/2]
  - text: "The speed of each arm against the baseline is 0.975× (0.879–1.18) at worst, for `set`. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/3]
rules:
  - kind: speedup
    outcome: pass
    label: "Set, against list"
    arm: set
    over: list
    at_least: 2.0
  - kind: bound
    outcome: pass
    arm: set
    metric: p75
    at_most: 1.0
  - {kind: no-regression, outcome: pass, at_least: 0.6666666666666666}
checks:
  - {name: cpu-load, state: unknown, detail: The rounds were over too soon to tell.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
  - name: own-code
    state: ok
    detail: "Each side ran its own checkout, and no code of the working tree: lookup.py."
  - {name: same-output, state: ok, detail: "The two sides' outputs agree."}
sections:
  - id: setting
    title: Setting
    text: |-
      A toy, with a footnote.[^1]

      [^1]: It says nothing about performance.
revision:
  commit: fd3957b42b0fdca387324a056f2b602ce3cdedd9
  date: "2026-12-25T14:34:29.000000Z"
  subject: Freeze the set
  depth: 2
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run lookups --quick --device cpu --against 9aadb0a2fc6f61765a58562adabaebbe25801ddc --within 0.5
  target: lookups
  options: {size: 200}
  gate_digest: "sha256:38f2605465e209039b6346f17702e028b3a61b2efb7793c595bfa130aca81827"
  code_digest: "sha256:6e11206fe82c823dc06b67b1a50d57bc8be435df9726fb97ce524eee6cad1f15"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
attachments:
  - name: kept.txt
    size: 5
    digest: "sha256:78051faade059d70866df6a3fb83ef348721fd74a87e93ef95c493f87d0d236b"
  - name: lost.txt
    size: 5
    digest: "sha256:ed1d1a8db09e369fa33bde54f504d1fda0161a5ccd8a0d5517d92456fec28c41"
cases:
  - id: size-200
    params: {size: 200}
    timer: wall
    cache: warm
    values:
      probes: {better: neither, value: 100}
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: list
        name: list
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000255419, 0.000202469, 0.000200656, 0.0002023, 0.000300073, 0.000247514, 0.000243637, 0.000242154, 0.000236363, 0.000206747, 0.000206387, 0.000215524, 0.000337061, 0.000269436, 0.000313818, 0.000305694, 0.000175259, 0.0001763, 0.000176481, 0.000174387, 0.000205896, 0.000196789, 0.000203241, 0.000188945]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.2412e-05, 2.637e-05, 2.8113e-05, 2.0308e-05, 2.3144e-05, 2.7121e-05, 2.3794e-05, 1.7403e-05, 1.9777e-05, 1.8164e-05, 1.7953e-05, 1.3516e-05, 2.0629e-05, 2.3654e-05, 1.7893e-05, 1.5929e-05, 4.0646e-05, 1.3806e-05, 1.1852e-05, 1.2624e-05, 1.8214e-05, 1.605e-05, 1.6701e-05, 1.5319e-05]
          error: {better: lower, value: 0.0}
baseline:
  id: "9aadb0a2fc6f"
  paired:
    purpose: against
    revision:
      commit: "9aadb0a2fc6f61765a58562adabaebbe25801ddc"
      date: "2026-12-25T14:34:25.000000Z"
      subject: Count with a set
      depth: 1
    pairs: {size-200: 6}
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
        probes: {better: neither, value: 100}
      arms:
        - id: list
          name: list
          calls: 1
          metrics:
            time:
              unit: s
              better: lower
              samples: [0.000210806, 0.000201988, 0.000203241, 0.000189736, 0.00024559, 0.000276378, 0.000279153, 0.000216766, 0.00022391, 0.000237134, 0.00020818, 0.000190698, 0.000297157, 0.000275527, 0.000283061, 0.0002775, 0.00017585, 0.000175619, 0.000173906, 0.000218971, 0.000169908, 0.000209914, 0.000209823, 0.000174968]
            error: {better: lower, value: 0.0}
        - id: set
          name: set
          calls: 1
          metrics:
            time:
              unit: s
              better: lower
              samples: [2.4436e-05, 2.3354e-05, 2.4626e-05, 2.5869e-05, 2.4575e-05, 1.5479e-05, 2.4275e-05, 2.0509e-05, 1.9377e-05, 2.2733e-05, 1.9937e-05, 1.8174e-05, 1.8494e-05, 1.8895e-05, 1.9848e-05, 1.6602e-05, 1.3736e-05, 1.1391e-05, 1.8705e-05, 1.1832e-05, 1.8123e-05, 1.2904e-05, 1.5489e-05, 2.0589e-05]
            error: {better: lower, value: 0.0}
digest: "sha256:9f3448371de402a8a60b288311bd810445971df98d9529b37035111061dbbddc"
