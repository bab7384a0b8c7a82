format: 2
id: "2026-12-25-limits-bb8bc9"
gate: limits
title: limits
question: "Is a file past a limit refused quickly, and does a command's time grow no faster than its input?"
verdict: fail
method: 2
created: "2026-12-25T14:44:30.293274Z"
findings:
  - text: "A file past a limit is refused: 1 throughout. That meets the rule of at least 1."
    origin: rule
    rests_on: [rule/1]
  - text: "Refused within 2 s: 1.71 s at worst, at input=record: nested values. That meets the rule of at most 2 s."
    origin: rule
    rests_on: [rule/2]
  - text: "Refused within 200 MB: 181 MB at worst, at input=JSON: nesting. That meets the rule of at most 200 MB."
    origin: rule
    rests_on: [rule/3]
  - text: "Ten times the input, at most 12× the time: 12.3× at worst, at input=report, command=correct --quote. That misses the rule of at most 12× in 1 of 17."
    origin: rule
    rests_on: [rule/4]
rules:
  - kind: bound
    outcome: pass
    label: A file past a limit is refused
    metric: refused
    at_least: 1.0
    where: {what: refusal}
  - kind: bound
    outcome: pass
    label: Refused within 2 s
    metric: wait
    at_most: 2.0
    where: {what: refusal}
  - kind: bound
    outcome: pass
    label: Refused within 200 MB
    metric: memory
    at_most: 200000000.0
    where: {what: refusal}
  - kind: bound
    outcome: fail
    label: "Ten times the input, at most 12× the time"
    metric: growth
    at_most: 12.0
    where: {what: growth}
revision:
  commit: "3675198285e198eac4ebea0c09ce65b79268a369"
  date: "2026-12-25T14:35:29.000000Z"
  subject: Test a peer that neither revision ran
  depth: 230
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run limits --device cpu
  target: limits
  options: {trials: 5}
  gate_digest: "sha256:bfdabef1f6a59e32d25bef72b39c1b25b4b15850d70cf5856c1868c05e946b96"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: what-refusal_input-record-size
    params: {what: refusal, input: "record: size"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.616099}
      memory: {unit: B, better: lower, value: 39956480.0}
  - id: what-refusal_input-record-size-without-samples
    params: {what: refusal, input: "record: size without samples"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.6139749999999999}
      memory: {unit: B, better: lower, value: 140574720.0}
  - id: what-refusal_input-record-nesting
    params: {what: refusal, input: "record: nesting"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.716546}
      memory: {unit: B, better: lower, value: 49860608.0}
  - id: what-refusal_input-record-aliases
    params: {what: refusal, input: "record: aliases"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.461174}
      memory: {unit: B, better: lower, value: 40095744.0}
  - id: what-refusal_input-record-values
    params: {what: refusal, input: "record: values"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.3779430000000001}
      memory: {unit: B, better: lower, value: 57868288.0}
  - id: what-refusal_input-record-keys
    params: {what: refusal, input: "record: keys"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.181018}
      memory: {unit: B, better: lower, value: 53125120.0}
  - id: what-refusal_input-record-nested-values
    params: {what: refusal, input: "record: nested values"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.705817}
      memory: {unit: B, better: lower, value: 43405312.0}
  - id: what-refusal_input-record-nested-keys
    params: {what: refusal, input: "record: nested keys"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.260327}
      memory: {unit: B, better: lower, value: 42315776.0}
  - id: what-refusal_input-record-samples
    params: {what: refusal, input: "record: samples"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.563836}
      memory: {unit: B, better: lower, value: 54816768.0}
  - id: what-refusal_input-note-length
    params: {what: refusal, input: "note: length"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.632521}
      memory: {unit: B, better: lower, value: 73412608.0}
  - id: what-refusal_input-import-size
    params: {what: refusal, input: "import: size"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.866409}
      memory: {unit: B, better: lower, value: 42962944.0}
  - id: what-refusal_input-JSON-nesting
    params: {what: refusal, input: "JSON: nesting"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.744557}
      memory: {unit: B, better: lower, value: 181440512.0}
  - id: what-refusal_input-JSON-brackets
    params: {what: refusal, input: "JSON: brackets"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.1137190000000001}
      memory: {unit: B, better: lower, value: 47857664.0}
  - id: what-refusal_input-JSON-values
    params: {what: refusal, input: "JSON: values"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.7252730000000001}
      memory: {unit: B, better: lower, value: 167038976.0}
  - id: what-refusal_input-JSON-results
    params: {what: refusal, input: "JSON: results"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.1569989999999999}
      memory: {unit: B, better: lower, value: 134180864.00000001}
  - id: what-refusal_input-Markdown-size
    params: {what: refusal, input: "Markdown: size"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.627547}
      memory: {unit: B, better: lower, value: 63131648.0}
  - id: what-refusal_input-Markdown-headings
    params: {what: refusal, input: "Markdown: headings"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.610753}
      memory: {unit: B, better: lower, value: 57831424.0}
  - id: what-refusal_input-CSV-size
    params: {what: refusal, input: "CSV: size"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.704437}
      memory: {unit: B, better: lower, value: 147714048.0}
  - id: what-refusal_input-CSV-rows
    params: {what: refusal, input: "CSV: rows"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.674236}
      memory: {unit: B, better: lower, value: 78127104.0}
  - id: what-refusal_input-record-emoji-CRLF
    params: {what: refusal, input: "record: emoji, CRLF"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.700785}
      memory: {unit: B, better: lower, value: 84848640.0}
  - id: what-refusal_input-JSON-emoji-CRLF
    params: {what: refusal, input: "JSON: emoji, CRLF"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 0.7654349999999999}
      memory: {unit: B, better: lower, value: 155189248.0}
  - id: what-refusal_input-CSV-emoji-CRLF
    params: {what: refusal, input: "CSV: emoji, CRLF"}
    values:
      refused: {better: higher, value: 1}
      wait: {unit: s, better: lower, value: 1.0824529999999999}
      memory: {unit: B, better: lower, value: 176238592.0}
  - id: what-growth_input-report_command-import
    params: {what: growth, input: report, command: import}
    values:
      growth: {unit: "×", better: lower, value: 9.246814848751098}
      large:
        unit: s
        better: lower
        samples: [1.4581480039999999, 1.4457828599999996, 1.5535913709999996, 1.4780621960000033, 1.5150955820000007]
      size: {unit: B, better: neither, value: 1076623}
  - id: what-growth_input-report_command-show
    params: {what: growth, input: report, command: show}
    values:
      growth: {unit: "×", better: lower, value: 10.166121674112125}
      large:
        unit: s
        better: lower
        samples: [3.377470188000001, 3.6112903050000007, 4.64133932, 4.583230065999999, 3.6995138810000014]
      size: {unit: B, better: neither, value: 1076623}
  - id: what-growth_input-report_command-verify
    params: {what: growth, input: report, command: verify}
    values:
      growth: {unit: "×", better: lower, value: 5.565421768769525}
      large:
        unit: s
        better: lower
        samples: [0.09705765100000008, 0.11181797200000076, 0.10641102099999955, 0.13552417399999683, 0.16513345199999918]
      size: {unit: B, better: neither, value: 1076623}
  - id: what-growth_input-report_command-correct-quote
    params: {what: growth, input: report, command: correct --quote}
    values:
      growth: {unit: "×", better: lower, value: 12.251746784244943}
      large:
        unit: s
        better: lower
        samples: [2.817188196, 3.767321238000001, 4.035108306999998, 4.839630767000003, 5.126520321000001]
      size: {unit: B, better: neither, value: 1076623}
  - id: what-growth_input-prose_command-note-file
    params: {what: growth, input: prose, command: note --file}
    values:
      growth: {unit: "×", better: lower, value: 1.6769129203535258}
      large:
        unit: s
        better: lower
        samples: [0.03245830299999852, 0.034259752000004084, 0.03187703500000083, 0.032106812000002094, 0.03251970699999163]
      size: {unit: B, better: neither, value: 180000}
  - id: what-growth_input-prose_command-show
    params: {what: growth, input: prose, command: show}
    values:
      growth: {unit: "×", better: lower, value: 7.084602528819129}
      large:
        unit: s
        better: lower
        samples: [0.4978530359999951, 0.5081191350000012, 0.4893125910000009, 0.48886525300000017, 0.4937466150000063]
      size: {unit: B, better: neither, value: 180000}
  - id: what-growth_input-table_command-import
    params: {what: growth, input: table, command: import}
    values:
      growth: {unit: "×", better: lower, value: 9.463554834718423}
      large:
        unit: s
        better: lower
        samples: [0.9588775920000074, 1.0672850190000105, 1.0247836059999997, 1.0851735709999986, 1.1261455839999996]
      size: {unit: B, better: neither, value: 87808}
  - id: what-growth_input-table_command-show
    params: {what: growth, input: table, command: show}
    values:
      growth: {unit: "×", better: lower, value: 9.498847763669055}
      large:
        unit: s
        better: lower
        samples: [3.1172755579999887, 2.977324616000004, 3.0117987250000056, 2.9374478950000054, 3.042257536000008]
      size: {unit: B, better: neither, value: 87808}
  - id: what-growth_input-table_command-verify
    params: {what: growth, input: table, command: verify}
    values:
      growth: {unit: "×", better: lower, value: 6.39274978929788}
      large:
        unit: s
        better: lower
        samples: [0.21108022800000015, 0.2238737050000026, 0.22205603499999427, 0.22715010699999993, 0.22878438499999731]
      size: {unit: B, better: neither, value: 87808}
  - id: what-growth_input-table_command-show-as-JSON
    params: {what: growth, input: table, command: show as JSON}
    values:
      growth: {unit: "×", better: lower, value: 6.864953243524}
      large:
        unit: s
        better: lower
        samples: [0.2507988229999967, 0.267304062000008, 0.28617737999999804, 0.292846095999991, 0.2767297460000009]
      size: {unit: B, better: neither, value: 87808}
  - id: what-growth_input-table_command-compare
    params: {what: growth, input: table, command: compare}
    values:
      growth: {unit: "×", better: lower, value: 9.779400133233601}
      large:
        unit: s
        better: lower
        samples: [2.3472276019999896, 2.3822122419999943, 2.2544851870000002, 2.6763034749999974, 2.4308105379999887]
      size: {unit: B, better: neither, value: 87808}
  - id: what-growth_input-triton_command-import
    params: {what: growth, input: triton, command: import}
    values:
      growth: {unit: "×", better: lower, value: 9.335787808592858}
      large:
        unit: s
        better: lower
        samples: [1.6635196780000001, 1.3382052009999938, 1.333592851000006, 1.3302221089999904, 1.3772894970000067]
      size: {unit: B, better: neither, value: 24916}
  - id: what-growth_input-hyperfine_command-import
    params: {what: growth, input: hyperfine, command: import}
    values:
      growth: {unit: "×", better: lower, value: 7.6737381907446265}
      large:
        unit: s
        better: lower
        samples: [0.7155562420000052, 0.6599448730000006, 0.677720665999999, 0.6486387210000117, 0.758803472000011]
      size: {unit: B, better: neither, value: 1845737}
  - id: what-growth_input-hyperfine_command-show
    params: {what: growth, input: hyperfine, command: show}
    values:
      growth: {unit: "×", better: lower, value: 4.580504417670529}
      large:
        unit: s
        better: lower
        samples: [0.15800188900000478, 0.15934121999998752, 0.15891263700000025, 0.16226458300000957, 0.27037466000000165]
      size: {unit: B, better: neither, value: 1845737}
  - id: what-growth_input-hyperfine_command-verify
    params: {what: growth, input: hyperfine, command: verify}
    values:
      growth: {unit: "×", better: lower, value: 5.567362828948307}
      large:
        unit: s
        better: lower
        samples: [0.17147783800000127, 0.22014552399998877, 0.15369057600000247, 0.15438233100000787, 0.27559727199999884]
      size: {unit: B, better: neither, value: 1845737}
  - id: what-growth_input-google_command-import
    params: {what: growth, input: google, command: import}
    values:
      growth: {unit: "×", better: lower, value: 9.330825515080175}
      large:
        unit: s
        better: lower
        samples: [1.8525911680000036, 1.6818543610000063, 1.693032224999996, 1.8055503829999964, 2.3434339979999947]
      size: {unit: B, better: neither, value: 163921}
  - id: what-growth_input-pytest_benchmark_command-import
    params: {what: growth, input: pytest_benchmark, command: import}
    values:
      growth: {unit: "×", better: lower, value: 9.798296154597576}
      large:
        unit: s
        better: lower
        samples: [1.714834685999989, 1.6190372509999804, 1.6269175719999964, 1.6074539690000051, 1.630584693000003]
      size: {unit: B, better: neither, value: 523906}
digest: "sha256:b7d86dbf2224b19c46a0992a5e488e25a48984b3fdba391c285d7c11874db7b8"
