format: 3
id: "2026-12-31-causes-a03d4c"
gate: causes
title: causes
question: "Does profiling name the cause of a slowdown, and none where there is none?"
verdict: pass
method: 3
created: "2026-12-31T11:40:17.162350Z"
findings:
  - text: "The first cause is the planted function: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/1]
  - text: "A cause is named in unchanged code: 0%. That meets the rule of at most 5%."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: pass
    label: The first cause is the planted function
    metric: first
    at_least: 0.9
    where: {trial: planted}
  - kind: bound
    outcome: pass
    label: A cause is named in unchanged code
    metric: named
    at_most: 0.05
    where: {trial: unchanged}
not_measured:
  - reason: "Whole comparisons: causes were sought by the profiling step alone."
sections:
  - id: the-planted-slowdowns
    title: The planted slowdowns
    text: |-
      | Planted in | Kind | Slowdown | First cause | Right | Causes when unchanged |
      |---|---|---|---|---|---|
      | `jinja2/nodes.py: Node.__eq__` | helper | 17% | `_check` | yes | 0 |
      | `jinja2/nodes.py: Getattr.as_const` | loop | 27% | `Getattr.as_const` | yes | 0 |
      | `jinja2/compiler.py: CodeGenerator.temporary_identifier` | helper | 24% | `_check` | yes | 0 |
      | `jinja2/idtracking.py: Symbols.ref` | loop | 27% | `Symbols.ref` | yes | 0 |
      | `jinja2/parser.py: Parser.parse_postfix` | C call | 21% | `sum` | yes | 0 |
      | `jinja2/parser.py: Parser.parse_concat` | loop | 23% | `Parser.parse_concat` | yes | 0 |
      | `jinja2/nodes.py: TemplateData.as_const` | loop | 17% | `TemplateData.as_const` | yes | 0 |
      | `jinja2/lexer.py: TokenStream.__init__` | helper | 21% | `_check` | yes | 0 |
      | `jinja2/parser.py: Parser.parse_compare` | C call | 23% | `sum` | yes | 0 |
      | `jinja2/nodes.py: Node.__init__` | helper | 17% | `_check` | yes | 0 |
      | `markdown_it/rules_inline/state_inline.py: StateInline.pending` | C call | 20% | `sum` | yes | 0 |
      | `markdown_it/main.py: MarkdownIt.validateLink` | C call | 27% | `sum` | yes | 0 |
      | `markdown_it/rules_block/html_block.py: html_block` | helper | 20% | `_check` | yes | 0 |
      | `markdown_it/helpers/parse_link_label.py: parseLinkLabel` | helper | 20% | `_check` | yes | 0 |
      | `markdown_it/common/utils.py: isMdAsciiPunct` | loop | 19% | `isMdAsciiPunct` | yes | 0 |
      | `markdown_it/utils.py: OptionsDict.__getitem__` | helper | 17% | `_check` | yes | 0 |
      | `markdown_it/rules_block/list.py: skipOrderedListMarker` | C call | 20% | `sum` | yes | 0 |
      | `markdown_it/rules_core/text_join.py: _join_text_tokens` | C call | 22% | `sum` | yes | 0 |
      | `markdown_it/rules_inline/fragments_join.py: fragments_join` | helper | 23% | `_check` | yes | 0 |
      | `markdown_it/rules_block/paragraph.py: paragraph` | C call | 16% | `sum` | yes | 0 |
      | `yaml/constructor.py: BaseConstructor.construct_sequence` | helper | 21% | `_check` | yes | 0 |
      | `yaml/scanner.py: Scanner.check_value` | C call | 21% | `sum` | yes | 0 |
      | `yaml/composer.py: Composer.__init__` | helper | 25% | `_check` | yes | 0 |
      | `yaml/constructor.py: SafeConstructor.construct_yaml_str` | loop | 24% | `SafeConstructor.construct_yaml_str` | yes | 0 |
      | `yaml/representer.py: BaseRepresenter.represent` | loop | 28% | `BaseRepresenter.represent` | yes | 0 |
      | `yaml/__init__.py: load` | helper | 18% | `_check` | yes | 0 |
      | `yaml/tokens.py: ScalarToken.__init__` | loop | 25% | `ScalarToken.__init__` | yes | 0 |
      | `yaml/scanner.py: Scanner.stale_possible_simple_keys` | loop | 30% | `Scanner.stale_possible_simple_keys` | yes | 0 |
      | `yaml/parser.py: Parser.parse_block_node` | loop | 28% | `Parser.parse_block_node` | yes | 0 |
      | `yaml/emitter.py: Emitter.write_indent` | helper | 20% | `_check` | yes | 0 |
revision:
  commit: c405a069fbc82d95c2c8396b8bdcdc72d7aaf28e
  date: "2026-12-31T11:40:02.000000Z"
  subject: "Name the causes of a failure, and keep them in its record"
  depth: 342
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run causes --device cpu --set parts=planted"
  target: causes
  options: {parts: planted, gpu_pairs: 3}
  changed: [parts]
  gate_digest: "sha256:e96ed7c71f45009dc1a0a6d151be94cd81dad56317f87f4df9d6b796790d7089"
  code_digest: "sha256:ea13884862a990c2394bf3b8331b2e09790e11698bf901c8ed38e0e9acb5eeec"
  gate_files: ["8460673a31f7 gates/causes.py", "3e9d0e6410f6 gates/planting.py"]
  code_files: ["973580dac0d8 tooling/gatebook/"]
  packages:
    annotated-types: "0.9.0"
    jinja2: "3.1.6"
    markdown-it-py: "4.4.0"
    markupsafe: "3.0.4"
    mdurl: "0.1.2"
    psutil: "7.2.2"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    pyyaml: "6.0.5"
    typing-extensions: "4.16.0"
    typing-inspection: "0.4.5"
  variables: {OMP_NUM_THREADS: "1"}
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  jinja2: "3.1.6"
  markdown_it: "4.4.0"
  yaml: "6.0.5"
cases:
  - id: trial-planted
    params: {trial: planted}
    values:
      trials: {better: neither, value: 30}
      min_slowdown: {unit: share, better: neither, value: 0.1633951749750493}
      max_slowdown: {unit: share, better: neither, value: 0.29688642542662547}
      first: {unit: share, better: higher, value: 1.0}
  - id: trial-unchanged
    params: {trial: unchanged}
    values:
      trials: {better: neither, value: 30}
      named: {unit: share, better: lower, value: 0.0}
digest: "sha256:ed6317ae569a7b312c70566932c862ef947fd6f6b3b6b26b96643c6cc0af49fe"
