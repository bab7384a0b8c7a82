format: 3
id: "20270101T000402Z-742b88dd"
record: "2026-12-31-weight-stream-7f5b02"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T00:04:02.888122Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-weight-stream-d290df`."
replaces: "2026-12-25-weight-stream-d290df"
record_digest: "sha256:a36e569f61c5daff6c9caa83f38e00b58b480f24d343e843fe9897cae82b1ca5"
seen:
  "20270101T000402Z-caef924a": "sha256:9c0c509ea93c98eef2acb0f2f1edf1bf7e8079e8a647ab727d48ab303dad98bb"
digest: "sha256:29662faf69ab9381d5f92ba5e19166c1114e1f0e2ae5bf1fa58a77bef3c374a0"
