format: 3
id: "2026-12-31-site-scaling-23cb09"
gate: site-scaling
title: Site at scale
question: "Do the site and `list` stay quick in a book of thousands of records?"
verdict: no-verdict
method: 3
created: "2026-12-31T15:41:08.675082Z"
findings:
  - text: "Second build against a clean one: 0.0489× at worst, at records=1000, gates=1. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/1]
  - text: "The same after a new note: 0.0594× at worst, at records=1000, gates=1. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Files that differ in a second build: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "New note, against 50 records: 0.483× (0.306–0.709). The rule of at least 0.3333× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/4]
  - text: "List, against one with no cache: 0.0388×. That meets the rule of at most 0.1×."
    origin: rule
    rests_on: [rule/5]
  - text: "Search, against 100 records: 0.926× (0.894–0.988) at worst, at for=repeated sentence. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Fetched for a search, with its page: 1.35 MB (1.30–1.35) at worst, at for=repeated sentence. That meets the rule of at most 2 MB."
    origin: rule
    rests_on: [rule/7]
  - text: "Wrong first results: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/8]
  - text: "Record list, against 100: 0.990× (0.916–1.14) at worst, at for=newest. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/9]
  - text: "Publishing ten times the embeds: 2.39×. That meets the rule of at most 12×."
    origin: rule
    rests_on: [rule/10]
  - text: "Memory: 416 MB at worst, at part=largest build, records=10000. That meets the rule of at most 500 MB."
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
    outcome: no-verdict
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
  commit: "982c200f592360ff19020b9d815a86fdec85a923"
  date: "2026-12-31T15:35:09.000000Z"
  subject: "Choose the timer of a tiny kernel by its graph's replays"
  depth: 428
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run site-scaling --device cpu
  target: site-scaling
  options: {parts: "build,serve,list,search,embeds", records: 10000, scratch: ""}
  gate_digest: "sha256:33065663dcc7293d5981a72a70047db06e4113a6c310f86315f1ea011b90a48b"
  code_digest: "sha256:d687af95464c47f813c57671070b87950ee6a75470c8d2240dc589a52494153e"
  gate_files: ["5bdedb9b15e2 gates/site_scaling.py"]
  code_files:
    - "8876fa3db7ab tests/support/books.py"
    - "9797a8ee8d5d tests/support/browser.py"
    - eb712328b642 tests/support/generated_book.py
    - d523a273a1f2 tests/support/notes.py
    - "11818bd550a4 tooling/gatebook/"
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
      peak: {unit: B, better: lower, value: 165246976}
      clean: {unit: s, better: lower, value: 30.22897776699756}
      again: {unit: s, better: lower, value: 1.479121619999205}
      noted: {unit: s, better: lower, value: 1.7942486760002794}
  - id: part-build_records-5000_gates-5
    params: {part: build, records: 5000, gates: 5}
    values:
      differing_files: {better: neither, value: 0}
      peak: {unit: B, better: lower, value: 255958016}
      clean: {unit: s, better: lower, value: 150.18327053199755}
      again: {unit: s, better: lower, value: 5.297240355001122}
      noted: {unit: s, better: lower, value: 4.436440048997611}
  - id: part-serve_records-5000
    params: {part: serve, records: 5000}
    timer: reported
    cache: warm
    order: ["1 0", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.522663, 0.572262, 0.904154, 0.665829, 0.499034, 0.363413]
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.59891, 1.16738, 1.43454, 0.938616, 1.05008, 1.186]
  - id: part-serve-s-memory_records-5000
    params: {part: "serve's memory", records: 5000}
    values:
      peak: {unit: B, better: lower, value: 124940288}
  - id: part-list_records-5000
    params: {part: list, records: 5000}
    values:
      peak: {unit: B, better: lower, value: 84732928}
      again: {unit: s, better: lower, value: 1.3856852960016113}
      uncached: {unit: s, better: lower, value: 35.71135592200153}
  - id: part-largest-build_records-10000
    params: {part: largest build, records: 10000}
    values:
      peak: {unit: B, better: lower, value: 415626240}
  - id: part-search_records-10000_for-part-of-a-name-in-every-record
    params: {part: search, records: 10000, for: part of a name in every record}
    timer: reported
    cache: warm
    order: ["0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: small
        name: small
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.6365, 0.4853, 0.4319, 0.4083, 0.4499, 0.4113, 0.3925]
          fetched:
            unit: B
            better: lower
            samples: [878223.0, 878223.0, 880393.0, 871817.0, 801807.0, 750395.0, 750395.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.5035, 0.5093, 0.4821, 0.4629, 0.4461, 0.4501, 0.4172]
          fetched:
            unit: B
            better: lower
            samples: [945968.0, 945968.0, 948138.0, 892656.0, 948138.0, 945968.0, 948138.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-repeated-sentence
    params: {part: search, records: 10000, for: repeated sentence}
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
            samples: [0.4596, 0.4515, 0.4697, 0.4557, 0.4655, 0.4552, 0.4789]
          fetched:
            unit: B
            better: lower
            samples: [1123389.0, 1123389.0, 1125559.0, 1078788.0, 1125559.0, 1125559.0, 1125559.0]
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.4839, 0.5051, 0.5102, 0.4929, 0.502, 0.4917, 0.4845]
          fetched:
            unit: B
            better: lower
            samples: [1350808.0, 1304114.0, 1352978.0, 1350808.0, 1350808.0, 1352978.0, 1350808.0]
          wrong_first: {better: lower, value: 0}
  - id: part-search_records-10000_for-commit
    params: {part: search, records: 10000, for: commit}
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
            samples: [0.2998, 0.3012, 0.2775, 0.3045, 0.3444, 0.3083, 0.2943]
          fetched: {unit: B, better: lower, value: 487015}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.2942, 0.283, 0.3014, 0.3131, 0.3494, 0.2991, 0.3182]
          fetched: {unit: B, better: lower, value: 511394}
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
            samples: [0.4041, 0.332, 0.3343, 0.3826, 0.3289, 0.3919, 0.398]
          fetched: {unit: B, better: lower, value: 461547}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.3743, 0.3355, 0.3457, 0.3356, 0.359, 0.4055, 0.3931]
          fetched: {unit: B, better: lower, value: 461472}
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
            samples: [0.5097, 0.4097, 0.4653, 0.4057, 0.4305, 0.4366, 0.4183]
          fetched: {unit: B, better: lower, value: 536624}
          wrong_first: {better: lower, value: 0}
      - id: large
        name: large
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.448, 0.4422, 0.414, 0.4322, 0.4253, 0.4562, 0.4098]
          fetched: {unit: B, better: lower, value: 688245}
          wrong_first: {better: lower, value: 0}
  - id: part-embeds_embeds-1000
    params: {part: embeds, embeds: 1000}
    values:
      few: {unit: s, better: lower, value: 0.5006865649993415}
      many: {unit: s, better: lower, value: 1.1968105480009399}
digest: "sha256:51c764ee63d3d542ab0d5984565808f8d39c57cc4d880872bfc116857b70b502"
