format: 2
id: "2026-12-25-tampering-9b0915"
gate: tampering
title: tampering
question: "Does `verify` catch every edit of a book's content, and pass every reformatting?"
verdict: pass
method: 2
created: "2026-12-25T13:50:56.032624Z"
findings:
  - text: The misjudged is 0 throughout. That meets the rule of at most 0.
    origin: rule
    rests_on: [rule/1]
rules:
  - {kind: bound, outcome: pass, metric: misjudged, at_most: 0.0}
revision:
  commit: "9192ba6ebd401db6e02f091c471a9c06dd94d626"
  date: "2026-12-25T13:49:30.000000Z"
  subject: "Add stream_model, and measure it against stronger peers"
  depth: 117
  dirty: false
provenance:
  gatebook: "0.1.0"
  command: gatebook run gates/tampering.py --device cpu
  target: gates/tampering.py
  options: {trials: 1000, seed: 0}
  gate_digest: "sha256:9d8b5638dc28db61105b7e99d219510de97e66e75fb0824f842a2f2faa00b34d"
  code_digest: "sha256:9d30c708aea9c23ead97c0c76da01db10fbbd44a8e506f5301c856679d35d9ad"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
cases:
  - id: kind-edits_change-cut_short
    params: {kind: edits, change: cut_short}
    values:
      trials: {better: neither, value: 242}
      misjudged: {better: lower, value: 0}
  - id: kind-edits_change-drop_a_value
    params: {kind: edits, change: drop_a_value}
    values:
      trials: {better: neither, value: 193}
      misjudged: {better: lower, value: 0}
  - id: kind-edits_change-edit_a_byte
    params: {kind: edits, change: edit_a_byte}
    values:
      trials: {better: neither, value: 202}
      misjudged: {better: lower, value: 0}
  - id: kind-edits_change-edit_a_line
    params: {kind: edits, change: edit_a_line}
    values:
      trials: {better: neither, value: 192}
      misjudged: {better: lower, value: 0}
  - id: kind-edits_change-edit_a_value
    params: {kind: edits, change: edit_a_value}
    values:
      trials: {better: neither, value: 171}
      misjudged: {better: lower, value: 0}
  - id: kind-reformattings_change-as_json
    params: {kind: reformattings, change: as_json}
    values:
      trials: {better: neither, value: 194}
      misjudged: {better: lower, value: 0}
  - id: kind-reformattings_change-encoding_alone
    params: {kind: reformattings, change: encoding_alone}
    values:
      trials: {better: neither, value: 236}
      misjudged: {better: lower, value: 0}
  - id: kind-reformattings_change-through_pyyaml
    params: {kind: reformattings, change: through_pyyaml}
    values:
      trials: {better: neither, value: 180}
      misjudged: {better: lower, value: 0}
  - id: kind-reformattings_change-through_ruamel
    params: {kind: reformattings, change: through_ruamel}
    values:
      trials: {better: neither, value: 184}
      misjudged: {better: lower, value: 0}
  - id: kind-reformattings_change-with_comments
    params: {kind: reformattings, change: with_comments}
    values:
      trials: {better: neither, value: 206}
      misjudged: {better: lower, value: 0}
digest: "sha256:de8b10bcaf101b80078c556a18d99f1162a3659d99ebc618c2baae6695bbfbd6"
