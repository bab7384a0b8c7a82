format: 3
id: "20270101T000400Z-c7b3ea88"
record: "2026-12-31-model-attention-83f37d"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T00:04:00.218814Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-model-attention-3f2516`."
replaces: "2026-12-31-model-attention-3f2516"
record_digest: "sha256:f7c49e591fd1a99c71158996c8d373674c9bd7d596774ed0085e988ac9ddde5a"
digest: "sha256:4fd631c82c3e5cd05cbf8730759565fd9c1498469981bd3698658f9214d1a089"
