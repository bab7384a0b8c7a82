format: 3
id: "2026-12-31-lookups-d92907"
gate: lookups
title: lookups
question: "Is a set faster than a list?"
verdict: fail
method: 3
created: "2026-12-31T12:35:49.301362Z"
only:
  size: ["200"]
findings:
  - {text: The set wins because hashing is free.}
  - text: "97418c2310 with uncommitted changes was measured in turn with 97418c2310 (Start), in 20 pairs of processes."
    origin: run
  - text: "The speedup of set over list is 3.87× (3.81–3.96). That meets the rule of at least 2×."
    origin: rule
    rests_on: [rule/1]
  - text: |-
      - `set` at size=200 is 4.6× slower than main; the limit is 5%.
      - 1 of 2 is unchanged: no more than 5% worse than main, and not clearly better.
    origin: rule
    rests_on: [rule/2]
  - text: "The measurement read 1 of 1 changed file: `lib.py`."
    origin: run
  - text: "Loading: 1.70 ms, against 1.60 ms on main. Peak memory: 23.1 MB, against 23.1 MB on main."
    origin: run
rules:
  - kind: speedup
    outcome: pass
    arm: set
    over: list
    at_least: 2.0
  - {kind: no-regression, outcome: fail, at_least: 0.9523809523809523}
profiles:
  - case: size-200
    arm: set
    causes:
      - name: count
        file: lib.py
        line: 1
        changed: true
        kind: function
        times:
          before: {unit: s, better: lower, value: 4.2e-06}
          after: {unit: s, better: lower, value: 5.013e-05}
        facts:
          calls: [1, 1]
    stacks: profile-1.speedscope.json
checks:
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - {name: warm-up, state: ok, detail: Times settled before the first round.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
  - {name: same-output, state: ok, detail: "The two sides' outputs agree."}
revision:
  commit: "97418c2310429183627270ae135f25d64238c2e5"
  date: "2026-12-31T12:35:46.000000Z"
  subject: Start
  depth: 1
  dirty: true
provenance:
  gatebook: "0.3.0"
  command: "gatebook run lookups --device cpu --only size=200 --against 97418c2310429183627270ae135f25d64238c2e5"
  target: lookups
  gate_digest: "sha256:23dd8edc8aed176df66964ea93f87e51c5f9b89c9176be3d74bcd5d137c32021"
  code_digest: "sha256:646b4c03bcf0b6bbceb70ba7618d0a490d835a7cf1c54ad7eb1bce6165a23f7b"
  gate_files: [aa289326fb05 gates/lookups.py]
  code_files: [fb73b3d4456e lib.py]
  variables: {OMP_NUM_THREADS: "1"}
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
attachments:
  - name: profile-1.speedscope.json
    size: 680
    digest: "sha256:e3fe32cf7ecd71e17f6e704e02a19ed1633f483f5e6465521bf3aacd12aff64e"
cases:
  - id: size-200
    params: {size: 200}
    timer: wall
    cache: warm
    values:
      probes: {better: neither, value: 200}
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "0 1", "1 0", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: list
        name: list
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000204116, 0.00020107, 0.000205423, 0.00020082, 0.000202092, 0.00021787, 0.000220834, 0.00021706, 0.000217493, 0.000219862, 0.000200914, 0.00020075, 0.000200994, 0.000200624, 0.00020182, 0.000204539, 0.000230093, 0.000225518, 0.000210669, 0.000208012, 0.000200345, 0.000200087, 0.000216708, 0.000200031, 0.000200704, 0.000201888, 0.000200339, 0.000201898, 0.0002105, 0.000201573, 0.000206695, 0.000204026, 0.000206373, 0.000201042, 0.000200556, 0.000200574, 0.000204886, 0.000217105, 0.000204856, 0.00020081, 0.000206619, 0.000205976, 0.000201305, 0.000226735, 0.000203746, 0.000204263, 0.000212899, 0.000222863, 0.000202132, 0.000201684, 0.000201263, 0.00020062, 0.000204138, 0.000201281, 0.000203581, 0.000204671, 0.000201676, 0.000202826, 0.000201586, 0.000201858, 0.000202008, 0.000202112, 0.000201293, 0.000201612, 0.000203625, 0.000202457, 0.000202605, 0.000206671, 0.000201211, 0.000200291, 0.0002168, 0.000216514, 0.000202427, 0.00020209, 0.000205509, 0.000201513, 0.000201393, 0.000201163, 0.000201337, 0.000207158]
            processes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
          error: {better: lower, value: 0.0}
      - id: set
        name: set
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.2299e-05, 5.18514e-05, 5.24313e-05, 5.24403e-05, 5.2241e-05, 5.22947e-05, 5.24529e-05, 5.29671e-05, 5.33204e-05, 5.32872e-05, 5.25173e-05, 5.29191e-05, 5.35286e-05, 5.31279e-05, 5.21682e-05, 5.33183e-05, 5.26085e-05, 5.24097e-05, 5.26096e-05, 5.24092e-05, 5.33626e-05, 5.29882e-05, 5.25779e-05, 5.34417e-05, 5.20179e-05, 5.23644e-05, 5.40402e-05, 5.19599e-05, 5.2599e-05, 5.26865e-05, 5.25274e-05, 5.368e-05, 5.32155e-05, 5.2424e-05, 5.23422e-05, 5.39015e-05, 5.23269e-05, 5.21276e-05, 5.25848e-05, 5.22642e-05, 5.19521e-05, 5.22041e-05, 5.21034e-05, 5.19294e-05, 5.23322e-05, 5.32529e-05, 5.23296e-05, 5.21345e-05, 5.30235e-05, 5.26633e-05, 5.22716e-05, 5.24134e-05, 5.22294e-05, 5.32967e-05, 5.20738e-05, 5.28316e-05, 5.33763e-05, 5.33183e-05, 5.41667e-05, 5.25284e-05, 5.27082e-05, 5.23375e-05, 5.31669e-05, 5.41261e-05, 5.62743e-05, 5.43212e-05, 5.49898e-05, 5.43133e-05, 5.23137e-05, 5.23786e-05, 5.21988e-05, 5.32998e-05, 5.23554e-05, 5.21761e-05, 5.25726e-05, 5.27151e-05, 5.35977e-05, 5.22025e-05, 5.28837e-05, 5.33726e-05]
            processes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
          error: {better: lower, value: 0.0}
baseline:
  paired:
    purpose: against
    revision:
      commit: "97418c2310429183627270ae135f25d64238c2e5"
      date: "2026-12-31T12:35:46.000000Z"
      subject: Start
      depth: 1
    name: main
    pairs: {size-200: 20}
    changed: 1
    reached: [lib.py]
    load_seconds: [0.0017, 0.0016]
    peak_bytes: [23109632, 23113728]
  cases:
    - id: size-200
      params: {size: 200}
      timer: wall
      cache: warm
      values:
        probes: {better: neither, value: 200}
      arms:
        - id: list
          name: list
          calls: 5
          metrics:
            time:
              unit: s
              better: lower
              samples: [0.000201485, 0.000204924, 0.000201838, 0.000203483, 0.000205196, 0.000201098, 0.000201041, 0.000201501, 0.000205242, 0.000200998, 0.00020161, 0.000201239, 0.000202173, 0.000207571, 0.000204443, 0.000200922, 0.000203132, 0.000202153, 0.000202149, 0.000202756, 0.000200888, 0.000200844, 0.000217996, 0.000217471, 0.000204531, 0.000205663, 0.000201722, 0.000201053, 0.00020314, 0.000200884, 0.000209767, 0.000200658, 0.000201451, 0.000204517, 0.000204926, 0.000201121, 0.000200618, 0.000204451, 0.000200375, 0.000204587, 0.000204501, 0.000206723, 0.000204521, 0.000201776, 0.000201652, 0.000201339, 0.000200744, 0.000206463, 0.000200732, 0.000217481, 0.000221064, 0.000220176, 0.000202481, 0.000202407, 0.000205236, 0.000206655, 0.000201447, 0.000201327, 0.000201798, 0.000201413, 0.000209961, 0.000210025, 0.000205869, 0.000204569, 0.000201447, 0.000202772, 0.000205956, 0.000206595, 0.000201858, 0.000204589, 0.000200968, 0.000217948, 0.000206106, 0.000202068, 0.000205884, 0.000207771, 0.000201135, 0.00020075, 0.000203158, 0.000205675]
              processes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
            error: {better: lower, value: 0.0}
        - id: set
          name: set
          calls: 86
          preempted: 2
          metrics:
            time:
              unit: s
              better: lower
              samples: [1.14865e-05, 1.09666e-05, 1.12485e-05, 1.12424e-05, 1.11857e-05, 1.1509e-05, 1.11957e-05, 1.13727e-05, 1.17479e-05, 1.15118e-05, 1.16055e-05, 1.14909e-05, 1.15712e-05, 1.10616e-05, 1.09257e-05, 1.12484e-05, 1.15078e-05, 1.13507e-05, 1.12443e-05, 1.13107e-05, 1.13894e-05, 1.12661e-05, 1.1547e-05, 1.17501e-05, 1.09414e-05, 1.12634e-05, 1.0979e-05, 1.1354e-05, 1.13485e-05, 1.14488e-05, 1.17737e-05, 1.11568e-05, 1.12998e-05, 1.09453e-05, 1.11832e-05, 1.09447e-05, 1.12738e-05, 1.1208e-05, 1.1227e-05, 1.1537e-05, 1.1186e-05, 1.13214e-05, 1.10189e-05, 1.09807e-05, 1.13508e-05, 1.14012e-05, 1.13248e-05, 1.09681e-05, 1.1328e-05, 1.14553e-05, 1.12539e-05, 1.16651e-05, 1.15868e-05, 1.11654e-05, 1.12638e-05, 1.15386e-05, 1.12589e-05, 1.13924e-05, 1.17771e-05, 1.12539e-05, 1.17051e-05, 1.20416e-05, 1.15237e-05, 1.19305e-05, 1.18028e-05, 1.17077e-05, 1.13997e-05, 1.12837e-05, 1.13668e-05, 1.13601e-05, 1.18064e-05, 1.09259e-05, 1.13387e-05, 1.1334e-05, 1.16522e-05, 1.10142e-05, 1.17822e-05, 1.19273e-05, 1.19971e-05, 1.18446e-05]
              processes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
            error: {better: lower, value: 0.0}
digest: "sha256:691313e9da9945f4c2aa83246e2f5d31a7d51fb48d9f6dca07825cbf4232c747"
