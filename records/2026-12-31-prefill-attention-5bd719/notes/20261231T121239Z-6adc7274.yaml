format: 3
id: "20261231T121239Z-6adc7274"
record: "2026-12-31-prefill-attention-5bd719"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T12:12:39.054594Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The kernels changed in two ways after this run. Four forward cases at head size 64 ran with tiles of 192 rows: 4,096 and 16,384 tokens with no mask, 16,384 causal, and 8,192 with sinks. Those tiles were withdrawn because their own tests had not run on a GPU, and in separate timings 128 rows were 4 to 12% slower. And on an H200, 32 queries on 8,192 keys now split their keys, which in separate timings took 82 µs against FlashAttention 4's 95."
record_digest: "sha256:7f6895d1b467ade724b28d839f98a8ded81757b4b9022c3fefba49de5368f93b"
digest: "sha256:e9d8840b4656fc97b7127a5edc6c1bcd3ba60e80158d711a86707723ad71c636"
