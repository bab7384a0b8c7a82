format: 2
id: "2026-12-25-site-scaling-b85e3d"
gate: site-scaling
title: Site at scale
question: "Do the site and `list` stay quick in a book of thousands of records?"
verdict: fail
method: 2
created: "2026-12-25T14:53:18.199743Z"
findings:
  - text: "Second build against a clean one: 0.0567×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/1]
  - text: "The same after a new note: 0.114×. That misses the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Files that differ in a second build: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "New note, against 50 records: 0.620× (0.366–0.725). That meets the rule of at least 0.3333×."
    origin: rule
    rests_on: [rule/4]
  - text: "List, against the release: 0.0582×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Search, against 100 records: 0.875× (0.808–1.26) at worst, at for=repeated sentence. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Fetched for a search, with its page: 1.299 MB (1.296–1.299) at worst, at for=repeated sentence. That meets the rule of at most 2 MB."
    origin: rule
    rests_on: [rule/7]
  - text: "Wrong first results: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/8]
  - text: "Record list, against 100: 0.681× (0.640–1.08) at worst, at for=sorted. The rule of at least 0.6667× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/9]
  - text: "Memory: 1.64 GB at worst, at part=largest build, records=10000. That misses the rule of at most 500 MB in 2 of 4."
    origin: rule
    rests_on: [rule/10]
rules:
  - kind: bound
    outcome: pass
    label: Second build against a clean one
    over: clean
    metric: again
    at_most: 0.1
    where: {part: build}
  - kind: bound
    outcome: fail
    label: The same after a new note
    over: clean
    metric: noted
    at_most: 0.1
    where: {part: build}
  - kind: bound
    outcome: pass
    label: Files that differ in a second build
    metric: differing_files
    at_most: 0.0
    where: {part: build}
  - kind: speedup
    outcome: pass
    label: "New note, against 50 records"
    arm: large
    over: small
    at_least: 0.3333333333333333
    where: {part: serve}
  - kind: bound
    outcome: pass
    label: "List, against the release"
    over: released
    metric: again
    at_most: 0.1
    where: {part: list}
  - kind: speedup
    outcome: pass
    label: "Search, against 100 records"
    arm: large
    over: small
    at_least: 0.6666666666666666
    where: {part: search}
  - kind: bound
    outcome: pass
    label: "Fetched for a search, with its page"
    arm: large
    metric: fetched
    at_most: 2000000.0
    where: {part: search}
  - kind: bound
    outcome: pass
    label: Wrong first results
    metric: wrong_first
    at_most: 0.0
    where: {part: search}
  - kind: speedup
    outcome: no-verdict
    label: "Record list, against 100"
    arm: large
    over: small
    at_least: 0.6666666666666666
    where: {part: record list}
  - kind: bound
    outcome: fail
    label: Memory
    metric: peak
    at_most: 500000000.0
    where:
      part: [build, "serve's memory", list, largest build]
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
  command: gatebook run site-scaling --device cpu
  target: site-scaling
  options: {parts: "build,serve,list,search", release: b4d119d, scratch: ""}
  gate_digest: "sha256:6f9d6309e4b6f2dc1e4cb31031fee55d59f2e227e0845f0894a7b4bccf929692"
  code_digest: "sha256:5e35f43258e89651d964e12bebd2c2cf5177683184756dd84ffb07eba0e02ecb"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  generated_record_bytes: 25768
cases:
  - id: part-build_records-5000
    params: {part: build, records: 5000}
    values:
      differing_files: {better: neither, value: 0}
      peak: {unit: B, better: lower, value: 1595912192}
      clean: {unit: s, better: lower, value: 232.3681575419996}
      again: {unit: s, better: lower, value: 13.186685778999163}
      noted: {unit: s, better: lower, value: 26.486006193999856}
  - id: part-serve_records-5000
    params: {part: serve, records: 5000}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.24291, 1.10038, 1.26196, 0.692124, 1.39526, 1.28759]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.85084, 1.96162, 2.11327, 1.89301, 1.92319, 2.00192]
  - id: part-serve-s-memory_records-5000
    params: {part: "serve's memory", records: 5000}
    values:
      peak: {unit: B, better: lower, value: 112013312}
  - id: part-list_records-5000
    params: {part: list, records: 5000}
    values:
      peak: {unit: B, better: lower, value: 93128704}
      again: {unit: s, better: lower, value: 2.266699642000276}
      released: {unit: s, better: lower, value: 38.92676976999974}
  - id: part-largest-build_records-10000
    params: {part: largest build, records: 10000}
    values:
      peak: {unit: B, better: lower, value: 1637904384}
  - id: part-search_records-10000_for-part-of-a-name-in-every-record
    params: {part: search, records: 10000, for: part of a name in every record}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2341, 1.1132, 1.0116, 0.8354, 0.863, 0.8993, 1.0276]
          fetched:
            unit: B
            better: lower
            samples: [824213.0, 824213.0, 771355.0, 824213.0, 824213.0, 822043.0, 824213.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.8409, 1.0386, 1.0041, 1.1473, 0.9629, 0.989, 1.1875]
          fetched: {unit: B, better: lower, value: 899671}
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-repeated-sentence
    params: {part: search, records: 10000, for: repeated sentence}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2956, 0.8446, 1.2788, 1.047, 0.9716, 0.9297, 0.951]
          fetched:
            unit: B
            better: lower
            samples: [1065312.0, 1065312.0, 1065312.0, 1065312.0, 1065312.0, 1065312.0, 1063142.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.0311, 1.0023, 1.1486, 1.0811, 1.1684, 1.0627, 1.1767]
          fetched:
            unit: B
            better: lower
            samples: [1298589.0, 1298589.0, 1298589.0, 1298589.0, 1298589.0, 1298589.0, 1296419.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-commit
    params: {part: search, records: 10000, for: commit}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.6438, 0.6601, 0.6152, 0.6721, 0.6686, 0.5814, 0.5219]
          fetched: {unit: B, better: lower, value: 440784}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.4863, 0.5483, 0.7257, 0.5375, 0.6436, 0.5576, 0.6609]
          fetched: {unit: B, better: lower, value: 461926}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-10000_for-newest
    params: {part: record list, records: 10000, for: newest}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.9458, 0.6652, 0.7446, 0.6495, 0.7438, 0.5957, 1.015]
          fetched: {unit: B, better: lower, value: 437370}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.682, 0.6076, 0.6602, 0.6477, 0.6369, 0.6295, 0.7267]
          fetched: {unit: B, better: lower, value: 437331}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-10000_for-sorted
    params: {part: record list, records: 10000, for: sorted}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.8148, 0.8295, 0.9958, 1.1706, 0.9094, 0.9538, 1.2441]
          fetched: {unit: B, better: lower, value: 492235}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2409, 1.256, 1.4631, 1.2965, 1.1955, 1.4907, 1.1491]
          fetched: {unit: B, better: lower, value: 1647406}
          wrong_first: {better: lower, value: 0}
digest: "sha256:7898bc4b0c7a9a68adf42088ae90ef4d47c2878d3c0af371ff016e4ee7b9e379"
