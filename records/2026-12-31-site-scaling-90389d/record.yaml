format: 3
id: "2026-12-31-site-scaling-90389d"
gate: site-scaling
title: Site at scale
question: "Do the site and `list` stay quick in a book of thousands of records?"
verdict: fail
method: 3
created: "2026-12-31T13:01:56.895681Z"
findings:
  - text: "Second build against a clean one: 0.0688× at worst, at gates=5. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/1]
  - text: "The same after a new note: 0.103× at worst, at gates=1. That misses the rule of at most 0.1× in 1 of 2."
    origin: rule
    rests_on: [rule/2]
  - text: "Files that differ in a second build: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "New note, against 50 records: 0.767× (0.571–1.25). That meets the rule of at least 0.3333×."
    origin: rule
    rests_on: [rule/4]
  - text: "List, against one with no cache: 0.0775×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Search, against 100 records: 0.923× (0.894–1.11) at worst, at for=repeated sentence. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Fetched for a search, with its page: 1.15 MB (1.05–1.18) at worst, at for=repeated sentence. That meets the rule of at most 2 MB."
    origin: rule
    rests_on: [rule/7]
  - text: "Wrong first results: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/8]
  - text: "Record list, against 100: 0.986× (0.828–1.04) at worst, at for=newest. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/9]
  - text: "Publishing ten times the embeds: 2.14×. That meets the rule of at most 12×."
    origin: rule
    rests_on: [rule/10]
  - text: "Memory: 211 MB at worst, at part=largest build, records=2000. That meets the rule of at most 500 MB."
    origin: rule
    rests_on: [rule/11]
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
    label: "List, against one with no cache"
    over: uncached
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
    label: Publishing ten times the embeds
    over: few
    metric: many
    at_most: 12.0
    where: {part: embeds}
  - kind: bound
    outcome: pass
    label: Memory
    metric: peak
    at_most: 500000000.0
    where:
      part: [build, "serve's memory", list, largest build]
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
  command: "gatebook run site-scaling --device cpu --set records=2000"
  target: site-scaling
  options: {parts: "build,serve,list,search,embeds", records: 2000, scratch: ""}
  changed: [records]
  gate_digest: "sha256:33065663dcc7293d5981a72a70047db06e4113a6c310f86315f1ea011b90a48b"
  code_digest: "sha256:b55bfa81e73353f7900a16ce00934fa2958b584dafdfba40c035503bf7fa07e2"
  gate_files: ["5bdedb9b15e2 gates/site_scaling.py"]
  code_files:
    - "8876fa3db7ab tests/support/books.py"
    - "9797a8ee8d5d tests/support/browser.py"
    - eb712328b642 tests/support/generated_book.py
    - d523a273a1f2 tests/support/notes.py
    - "5b1b18753978 tooling/gatebook/"
  packages:
    annotated-types: "0.9.0"
    axe-playwright-python: "0.1.8"
    greenlet: "3.5.6"
    markdown-it-py: "4.4.0"
    mdit-py-plugins: "0.8.0"
    mdurl: "0.1.2"
    playwright: "1.66.1"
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
  generated_record_bytes: 25768
cases:
  - id: part-build_records-1000_gates-1
    params: {part: build, records: 1000, gates: 1}
    values:
      differing_files: {better: neither, value: 0}
      peak: {unit: B, better: lower, value: 175096832}
      clean: {unit: s, better: lower, value: 30.81062701799965}
      again: {unit: s, better: lower, value: 1.8916268220000347}
      noted: {unit: s, better: lower, value: 3.176431453000987}
  - id: part-build_records-1000_gates-5
    params: {part: build, records: 1000, gates: 5}
    values:
      differing_files: {better: neither, value: 0}
      peak: {unit: B, better: lower, value: 175048704}
      clean: {unit: s, better: lower, value: 31.24995398700048}
      again: {unit: s, better: lower, value: 2.149252687000626}
      noted: {unit: s, better: lower, value: 2.757418935001624}
  - id: part-serve_records-1000
    params: {part: serve, records: 1000}
    timer: reported
    cache: warm
    order: ["1 0", "1 0", "0 1", "1 0", "0 1", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.455595, 0.66368, 0.852253, 0.68448, 0.536834, 0.830687]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.688897, 0.816571, 0.831233, 0.946319, 0.940747, 0.663432]
  - id: part-serve-s-memory_records-1000
    params: {part: "serve's memory", records: 1000}
    values:
      peak: {unit: B, better: lower, value: 82296832}
  - id: part-list_records-1000
    params: {part: list, records: 1000}
    values:
      peak: {unit: B, better: lower, value: 90444800}
      again: {unit: s, better: lower, value: 0.6011284989999695}
      uncached: {unit: s, better: lower, value: 7.757267136001246}
  - id: part-largest-build_records-2000
    params: {part: largest build, records: 2000}
    values:
      peak: {unit: B, better: lower, value: 211366912}
  - id: part-search_records-2000_for-part-of-a-name-in-every-record
    params: {part: search, records: 2000, for: part of a name in every record}
    timer: reported
    cache: warm
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.4248, 0.4388, 0.4361, 0.4261, 0.4171, 0.4344, 0.4807]
          fetched:
            unit: B
            better: lower
            samples: [762418.0, 883840.0, 892416.0, 890246.0, 794731.0, 890246.0, 890246.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.4259, 0.4382, 0.4215, 0.4513, 0.4312, 0.4539, 0.4922]
          fetched:
            unit: B
            better: lower
            samples: [928305.0, 839899.0, 928305.0, 926135.0, 928305.0, 793561.0, 926135.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-2000_for-repeated-sentence
    params: {part: search, records: 2000, for: repeated sentence}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.5268, 0.4792, 0.5246, 0.5445, 0.5313, 0.6515, 0.5569]
          fetched:
            unit: B
            better: lower
            samples: [954687.0, 1078323.0, 948325.0, 1076153.0, 1078323.0, 1076153.0, 980638.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.5263, 0.5254, 0.5871, 0.5927, 0.5756, 0.5875, 0.5815]
          fetched:
            unit: B
            better: lower
            samples: [1046323.0, 1181067.0, 1145589.0, 1059654.0, 1178897.0, 1059585.0, 1178897.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-2000_for-commit
    params: {part: search, records: 2000, for: commit}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.3551, 0.3497, 0.3529, 0.3544, 0.3515, 0.3484, 0.3642]
          fetched: {unit: B, better: lower, value: 483863}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.3575, 0.3525, 0.3111, 0.327, 0.3385, 0.3354, 0.3587]
          fetched: {unit: B, better: lower, value: 487783}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-2000_for-newest
    params: {part: record list, records: 2000, for: newest}
    timer: reported
    cache: warm
    order: ["0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.3563, 0.4232, 0.4239, 0.3792, 0.4329, 0.4455, 0.4252]
          fetched: {unit: B, better: lower, value: 461210}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.4305, 0.4933, 0.4096, 0.4279, 0.4192, 0.4279, 0.4313]
          fetched: {unit: B, better: lower, value: 461308}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-2000_for-sorted
    params: {part: record list, records: 2000, for: sorted}
    timer: reported
    cache: warm
    order: ["0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.5705, 0.5558, 0.5128, 0.4713, 0.4962, 0.562, 0.5577]
          fetched: {unit: B, better: lower, value: 536287}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.5423, 0.6029, 0.5134, 0.4915, 0.5041, 0.504, 0.4774]
          fetched: {unit: B, better: lower, value: 572741}
          wrong_first: {better: lower, value: 0}
  - id: part-embeds_embeds-1000
    params: {part: embeds, embeds: 1000}
    values:
      few: {unit: s, better: lower, value: 0.6095378160007385}
      many: {unit: s, better: lower, value: 1.3043055289999756}
digest: "sha256:c37e817f5718b5b1b19bf4e967f42b01ca4b2e2799b983066eb54c1ad2b9f4cd"
