format: 3
id: "20270101T000404Z-645b1f8b"
record: "2026-12-31-attention-report-f3a83d"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T00:04:04.175803Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: A new edition replaces this one.
by: "2027-01-01-attention-report-f8fd29"
record_digest: "sha256:d81771811e3eae49e46af8ae20decc7722fe97f7ebbe01c0d701f6b72bb0bad6"
seen:
  "20261231T202058Z-2d370ac1": "sha256:b51a0aecaaaae8a3f6d6207fb833acd868ea6fa555818493180831b73d12112d"
digest: "sha256:759ab896897854c455c6f07ba4a13a3bccd28e5a4bece33c1d7e33fe9673a261"
