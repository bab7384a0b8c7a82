format: 3
id: "20261231T123555Z-d99180f7"
record: "2026-12-31-lookups-645bb3"
kind: correction
date: "2026-12-31"
written: "2026-12-31T12:35:55.935527Z"
author: Gatebook maintainers
targets:
  - {address: case/size-200/value/probes}
values:
  - {address: case/size-200/value/probes, old: 200, new: 250}
text: They were miscounted.
record_digest: "sha256:2d9b08d7be7efba9557e7c6d1acc57e7bf4f6d0b4269c44033ae3bbd8c52176b"
seen:
  "20261231T123555Z-b717b33c": "sha256:63254d0383def3029e5cd45acc2c73118c18510aaa293bc1424ec53b66e0e033"
digest: "sha256:2d80cb4c89da578428bc05d96903ba65e5d0a2616f80c524b28aadb5d611f669"
