format: 3
id: "20261231T202050Z-78b16502"
record: "2026-12-31-prefill-attention-5bd719"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T20:20:50.282131Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again after head size 64 was tuned, few queries split their keys, and launches took less of the host's time."
by: "2026-12-31-prefill-attention-69cfb7"
record_digest: "sha256:7f6895d1b467ade724b28d839f98a8ded81757b4b9022c3fefba49de5368f93b"
seen:
  "20261231T121239Z-6adc7274": "sha256:e9d8840b4656fc97b7127a5edc6c1bcd3ba60e80158d711a86707723ad71c636"
digest: "sha256:0291c5259b31a3195379b873d934b72b2bcf707e3fc3818b1a3b30a32ecc3d69"
