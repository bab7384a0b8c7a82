format: 3
id: "20270101T014313Z-c2ca8c53"
record: "2027-01-01-guarding-ff0926"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T01:43:13.491569Z"
author: Gatebook maintainers
targets:
  - {address: rule/15}
text: "The code of `2026-12-31-guarding-79de0f`, which passes this rule, was no quicker on this host. In unrecorded runs taken in turn, it took 71.3 s and 66.9 s, and this code 61.7 s."
record_digest: "sha256:66c3121d7a33e894c08314b16b469f2804538b92aceb061a6367dac25acdad1c"
digest: "sha256:3d85611b3307fd197a56837818ba3002bcd67568551da7151b0213801be92790"
