format: 3
id: "20270101T000404Z-c5e036fb"
record: "2027-01-01-attention-report-f8fd29"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T00:04:04.183650Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-attention-report-f3a83d`."
replaces: "2026-12-31-attention-report-f3a83d"
record_digest: "sha256:83864ad06c1dbcb50a888be2d940a69f743d5ea99ade255b603c1fb3fbde38ce"
digest: "sha256:f13c469b3acb0fb9e310fb0044e04da4dbce771608708cef12e612298201e51a"
