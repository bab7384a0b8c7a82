format: 3
id: "20270101T000402Z-caef924a"
record: "2026-12-31-weight-stream-7f5b02"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T00:04:02.120675Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-weight-stream-cb539f`."
replaces: "2026-12-31-weight-stream-cb539f"
record_digest: "sha256:a36e569f61c5daff6c9caa83f38e00b58b480f24d343e843fe9897cae82b1ca5"
seen:
  "20270101T000401Z-5e43640c": "sha256:12c6153295e4cb752cf478e3c4706a633758fe0dfb6190bd0d6b271efdc2a411"
digest: "sha256:9c0c509ea93c98eef2acb0f2f1edf1bf7e8079e8a647ab727d48ab303dad98bb"
