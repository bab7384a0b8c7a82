format: 3
id: "2026-12-31-site-scaling-e6ebe0"
gate: site-scaling
title: Site at scale
question: "Do the site and `list` stay quick in a book of thousands of records?"
verdict: pass
method: 3
created: "2026-12-31T21:44:41.564339Z"
findings:
  - text: "Second build against a clean one: 0.0390× at worst, at records=1000, gates=1. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/1]
  - text: "Build after a new note, against a clean one: 0.0483× at worst, at records=1000, gates=1. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Files that differ in a second build: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "New note, against 50 records: 0.637× (0.569–0.780). That meets the rule of at least 0.3333×."
    origin: rule
    rests_on: [rule/4]
  - text: "List, against one with no cache: 0.0288×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Search, against 100 records: 0.878× (0.853–1.08) at worst, at for=repeated sentence. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Fetched for a search, with its page: 1.35 MB at worst, at for=repeated sentence. That meets the rule of at most 2 MB."
    origin: rule
    rests_on: [rule/7]
  - text: "Wrong first results: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/8]
  - text: "Record list, against 100: 0.930× (0.751–1.16) at worst, at for=newest. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/9]
  - text: "Publishing ten times the embeds: 2.63×. That meets the rule of at most 12×."
    origin: rule
    rests_on: [rule/10]
  - text: "Memory: 421 MB at worst, at part=largest build, records=10000. That meets the rule of at most 500 MB."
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
    outcome: pass
    label: "Build after a new note, against a clean one"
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
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (5 of 6 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (5 of 6 cases)"}
revision:
  commit: "623c87c2db09974ee0e28dd96c7c86b20a036c63"
  date: "2026-12-31T20:53:55.000000Z"
  subject: Let no pass on a withdrawn number clear a failure
  depth: 448
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run site-scaling --device cpu
  target: site-scaling
  options: {parts: "build,serve,list,search,embeds", records: 10000, scratch: ""}
  gate_digest: "sha256:7cb357726862638efdfde401a40f33db2c566df971736b918116b0285724e2ed"
  code_digest: "sha256:87bcefc8d2fe4a05cad840dd041f367c209166984ccf451ef57bab2d587cd4e3"
  gate_files: ["82f07b4e4bc0 gates/site_scaling.py"]
  code_files:
    - "8876fa3db7ab tests/support/books.py"
    - "9797a8ee8d5d tests/support/browser.py"
    - eb712328b642 tests/support/generated_book.py
    - d523a273a1f2 tests/support/notes.py
    - c49820ebbb20 tooling/gatebook/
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
  cache_bytes: 8388608
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  generated_record_bytes: 25768
cases:
  - id: part-build_records-1000_gates-1
    params: {part: build, records: 1000, gates: 1}
    values:
      differing_files: {better: neither, value: 0}
      peak: {unit: B, better: lower, value: 163694592}
      clean: {unit: s, better: lower, value: 55.75201387099969}
      again: {unit: s, better: lower, value: 2.173293071000444}
      noted: {unit: s, better: lower, value: 2.6944272310001907}
  - id: part-build_records-5000_gates-5
    params: {part: build, records: 5000, gates: 5}
    values:
      differing_files: {better: neither, value: 0}
      peak: {unit: B, better: lower, value: 252220416}
      clean: {unit: s, better: lower, value: 259.5477470599999}
      again: {unit: s, better: lower, value: 6.723087157000009}
      noted: {unit: s, better: lower, value: 5.8301931519999926}
  - id: part-serve_records-5000
    params: {part: serve, records: 5000}
    timer: reported
    cache: warm
    order: ["0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.816596, 0.790508, 0.986227, 0.632906, 0.899666, 0.855054, 0.602907, 0.886895, 0.801785, 0.725252, 1.02939, 0.958476, 1.12251, 0.980061, 0.794272, 0.937645, 0.91508, 0.774193, 0.781248, 0.84903, 0.740093]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.46538, 1.25293, 1.30364, 1.07037, 1.53963, 1.19622, 1.28546, 1.19636, 1.4382, 1.27397, 1.29698, 1.17494, 1.30538, 1.02112, 1.05135, 1.20221, 1.5202, 1.73242, 1.22706, 0.970448, 1.42566]
  - id: part-serve-s-memory_records-5000
    params: {part: "serve's memory", records: 5000}
    values:
      peak: {unit: B, better: lower, value: 125906944}
  - id: part-list_records-5000
    params: {part: list, records: 5000}
    values:
      peak: {unit: B, better: lower, value: 87250944}
      again: {unit: s, better: lower, value: 1.724590437000188}
      uncached: {unit: s, better: lower, value: 59.82201543999963}
  - id: part-largest-build_records-10000
    params: {part: largest build, records: 10000}
    values:
      peak: {unit: B, better: lower, value: 421175296}
  - id: part-search_records-10000_for-part-of-a-name-in-every-record
    params: {part: search, records: 10000, for: part of a name in every record}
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
            samples: [1.0117, 0.8666, 0.8399, 0.9635, 0.9008, 0.9751, 0.852]
          fetched:
            unit: B
            better: lower
            samples: [880466.0, 878296.0, 880466.0, 880466.0, 880466.0, 880466.0, 880466.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.988, 0.949, 1.0022, 0.9911, 0.9623, 0.993, 0.9765]
          fetched:
            unit: B
            better: lower
            samples: [946041.0, 948211.0, 948211.0, 948211.0, 948211.0, 948211.0, 948211.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-repeated-sentence
    params: {part: search, records: 10000, for: repeated sentence}
    timer: reported
    cache: warm
    order: ["1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.9918, 0.9706, 1.0418, 0.9785, 1.0254, 1.0493, 1.0005]
          fetched: {unit: B, better: lower, value: 1125632}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.1299, 1.108, 0.9683, 1.1475, 1.1768, 1.0828, 1.12]
          fetched: {unit: B, better: lower, value: 1353051}
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-commit
    params: {part: search, records: 10000, for: commit}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.735, 0.7081, 0.7941, 0.7667, 0.7283, 0.7167, 0.6683]
          fetched: {unit: B, better: lower, value: 487088}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.697, 0.6505, 0.759, 0.7702, 0.6602, 0.6325, 0.6874]
          fetched: {unit: B, better: lower, value: 511467}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-10000_for-newest
    params: {part: record list, records: 10000, for: newest}
    timer: reported
    cache: warm
    order: ["1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.9445, 0.9641, 1.0398, 0.9288, 0.7289, 0.8784, 0.9327]
          fetched: {unit: B, better: lower, value: 461620}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.052, 0.9691, 0.8943, 0.9826, 0.971, 0.9485, 1.0026]
          fetched: {unit: B, better: lower, value: 461545}
          wrong_first: {better: lower, value: 0}
  - id: part-record-list_records-10000_for-sorted
    params: {part: record list, records: 10000, for: sorted}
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
            samples: [1.1199, 1.1487, 1.0972, 1.1527, 1.2247, 1.1644, 1.0792]
          fetched: {unit: B, better: lower, value: 536697}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.1357, 1.0053, 1.0964, 1.0975, 1.1594, 1.1761, 1.1666]
          fetched: {unit: B, better: lower, value: 688318}
          wrong_first: {better: lower, value: 0}
  - id: part-embeds_embeds-1000
    params: {part: embeds, embeds: 1000}
    values:
      few: {unit: s, better: lower, value: 0.799347769000633}
      many: {unit: s, better: lower, value: 2.1019074470004853}
digest: "sha256:49b013a7bccf2fc32f455e0cd6beeae85e996f8f18f090fc6871a2fae1b7ce92"
