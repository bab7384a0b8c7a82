format: 3
id: "20270101T000402Z-49ff6ce0"
record: "2026-12-25-weight-stream-d290df"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T00:04:02.845612Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "One run of all five studies on an H200, with a later engine."
by: "2026-12-31-weight-stream-7f5b02"
record_digest: "sha256:6ef9aba069e21973c3c2907840c346d5f63813af12b517377bbae2208eeb92ca"
seen:
  "20261225T174342Z-786ede26": "sha256:41c2b34f84428b09d0521cf6257b9850972125423764f492e4fb54c1354329c9"
digest: "sha256:be75986d255848cd3f511792fcadee17ea6c5ca4b060db8d768b2f370a018bb9"
