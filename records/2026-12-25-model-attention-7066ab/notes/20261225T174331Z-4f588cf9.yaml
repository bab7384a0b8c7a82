format: 2
id: "20261225T174331Z-4f588cf9"
record: "2026-12-25-model-attention-7066ab"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:31.531715Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-model-attention-ffb685`."
replaces: "2026-12-25-model-attention-ffb685"
record_digest: "sha256:db90a12d21a6243375fa1ef729c8105f07e289f57217509b71802eb4c2de5af4"
digest: "sha256:db9f367723a592d4f5740265dd341b3fc20aa32b067944a0ca4d64e6dcb23dab"
