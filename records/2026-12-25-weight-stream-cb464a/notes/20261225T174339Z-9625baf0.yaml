format: 2
id: "20261225T174339Z-9625baf0"
record: "2026-12-25-weight-stream-cb464a"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:39.828737Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-weight-stream-0952c0`."
replaces: "2026-12-25-weight-stream-0952c0"
record_digest: "sha256:91d5af1478a2f60ace5b7031853a785e2b539ad6a10a5f5da98f50681a7da0d8"
digest: "sha256:2e7ae3f244a146ac7c60e08c442fdb15ba3f5a35a8b59276c10b91d65307289a"
