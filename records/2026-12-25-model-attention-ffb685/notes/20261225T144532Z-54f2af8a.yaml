format: 2
id: "20261225T144532Z-54f2af8a"
record: "2026-12-25-model-attention-ffb685"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:45:32.627913Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "A time limit on the machine stopped this run during its last case, `generate`, so tokens a second were not measured and no rule has a verdict. The six cases before it are whole."
record_digest: "sha256:4de0aeca02c499271ec7b4123034ec6f8a181b30a7f2075a88456b33194f0e4a"
digest: "sha256:cfd88a49cbb8a7afa24cc1f553832ff4a8e2bfd272dc0b4818512ee1064cf448"
