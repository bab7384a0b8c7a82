format: 2
id: "20261225T174331Z-dcddf7ec"
record: "2026-12-25-model-attention-ffb685"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:31.500541Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run to its end, on an H100, after the host's cost of a call was cut."
by: "2026-12-25-model-attention-7066ab"
record_digest: "sha256:4de0aeca02c499271ec7b4123034ec6f8a181b30a7f2075a88456b33194f0e4a"
seen:
  "20261225T144532Z-54f2af8a": "sha256:cfd88a49cbb8a7afa24cc1f553832ff4a8e2bfd272dc0b4818512ee1064cf448"
digest: "sha256:b8f202619b13b59efcf90f4bd8246994b402a7268b76430b8fc76a80b637d32a"
