format: 2
id: "2026-12-25-site-scaling-5fd156"
gate: site-scaling
title: Site at scale
question: "Do the site and `list` stay quick in a book of thousands of records?"
verdict: pass
method: 2
created: "2026-12-25T17:33:13.627500Z"
findings:
  - text: "Second build against a clean one: 0.0585×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/1]
  - text: "The same after a new note: 0.0944×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Files that differ in a second build: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "New note, against 50 records: 0.580× (0.433–0.757). That meets the rule of at least 0.3333×."
    origin: rule
    rests_on: [rule/4]
  - text: "List, against the release: 0.0588×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Search, against 100 records: 0.917× (0.804–1.07) at worst, at for=repeated sentence. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Fetched for a search, with its page: 1.30 MB (1.23–1.30) at worst, at for=repeated sentence. That meets the rule of at most 2 MB."
    origin: rule
    rests_on: [rule/7]
  - text: "Wrong first results: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/8]
  - text: "Record list, against 100: 1.013× (0.6853–1.202) at worst, at for=sorted. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/9]
  - text: "Memory: 336 MB at worst, at part=largest build, records=10000. That meets the rule of at most 500 MB."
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
    outcome: pass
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
    outcome: pass
    label: "Record list, against 100"
    arm: large
    over: small
    at_least: 0.6666666666666666
    where: {part: record list}
  - kind: bound
    outcome: pass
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
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run site-scaling --device cpu
  target: site-scaling
  options: {parts: "build,serve,list,search", release: b4d119d, scratch: ""}
  gate_digest: "sha256:6f9d6309e4b6f2dc1e4cb31031fee55d59f2e227e0845f0894a7b4bccf929692"
  code_digest: "sha256:c03c7ca84b46bb5e21b1636092bb235d4fdd43b3a1f270f0abc779fe11d4f965"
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
      peak: {unit: B, better: lower, value: 211050496}
      clean: {unit: s, better: lower, value: 330.381716195001}
      again: {unit: s, better: lower, value: 19.342495686998518}
      noted: {unit: s, better: lower, value: 31.202969463000045}
  - id: part-serve_records-5000
    params: {part: serve, records: 5000}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.47429, 1.2381, 1.22166, 0.845815, 1.43277, 1.01421]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.94834, 1.94066, 2.31564, 1.95551, 2.10993, 2.33647]
  - id: part-serve-s-memory_records-5000
    params: {part: "serve's memory", records: 5000}
    values:
      peak: {unit: B, better: lower, value: 107909120}
  - id: part-list_records-5000
    params: {part: list, records: 5000}
    values:
      peak: {unit: B, better: lower, value: 91738112}
      again: {unit: s, better: lower, value: 2.835749455000041}
      released: {unit: s, better: lower, value: 48.21906176700213}
  - id: part-largest-build_records-10000
    params: {part: largest build, records: 10000}
    values:
      peak: {unit: B, better: lower, value: 335781888}
  - id: part-search_records-10000_for-part-of-a-name-in-every-record
    params: {part: search, records: 10000, for: part of a name in every record}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2113, 1.4581, 1.2523, 0.949, 1.1894, 1.0316, 0.9581]
          fetched:
            unit: B
            better: lower
            samples: [824499.0, 822329.0, 824499.0, 824499.0, 746412.0, 824499.0, 824499.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.2975, 1.2761, 1.1263, 1.0182, 1.2138, 0.82, 0.9429]
          fetched:
            unit: B
            better: lower
            samples: [897787.0, 899957.0, 899957.0, 899957.0, 899957.0, 899957.0, 899957.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-repeated-sentence
    params: {part: search, records: 10000, for: repeated sentence}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.3782, 1.4508, 1.1751, 1.1715, 1.1613, 1.0399, 1.047]
          fetched: {unit: B, better: lower, value: 1065598}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.3959, 1.3616, 1.2738, 1.4271, 1.2659, 1.2937, 1.2139]
          fetched:
            unit: B
            better: lower
            samples: [1243735.0, 1296705.0, 1296705.0, 1230570.0, 1298875.0, 1298875.0, 1298875.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-commit
    params: {part: search, records: 10000, for: commit}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.8631, 0.8513, 0.9092, 0.8914, 0.8735, 0.8442, 0.9771]
          fetched: {unit: B, better: lower, value: 441070}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.8605, 0.7946, 0.9025, 0.9456, 0.7239, 0.8377, 0.8893]
          fetched: {unit: B, better: lower, value: 462212}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-10000_for-newest
    params: {part: record list, records: 10000, for: newest}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.9831, 1.1989, 1.2568, 1.2153, 1.3468, 1.279, 1.1277]
          fetched: {unit: B, better: lower, value: 437656}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.0111, 1.1324, 1.054, 1.1055, 1.0933, 1.1232, 1.1336]
          fetched: {unit: B, better: lower, value: 437617}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-10000_for-sorted
    params: {part: record list, records: 10000, for: sorted}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.4056, 1.6121, 1.241, 1.0092, 1.3777, 1.3926, 1.46]
          fetched: {unit: B, better: lower, value: 512247}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.3897, 1.3407, 1.2246, 1.4726, 1.5314, 1.2805, 1.278]
          fetched: {unit: B, better: lower, value: 644329}
          wrong_first: {better: lower, value: 0}
digest: "sha256:ffe91f9effa014d7ba791cf76d4951e4fb7423b9ac38d7364f2368aed1657eeb"
