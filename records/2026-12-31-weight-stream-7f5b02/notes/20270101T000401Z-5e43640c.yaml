format: 3
id: "20270101T000401Z-5e43640c"
record: "2026-12-31-weight-stream-7f5b02"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T00:04:01.352908Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-weight-stream-66d182`."
replaces: "2026-12-31-weight-stream-66d182"
record_digest: "sha256:a36e569f61c5daff6c9caa83f38e00b58b480f24d343e843fe9897cae82b1ca5"
digest: "sha256:12c6153295e4cb752cf478e3c4706a633758fe0dfb6190bd0d6b271efdc2a411"
