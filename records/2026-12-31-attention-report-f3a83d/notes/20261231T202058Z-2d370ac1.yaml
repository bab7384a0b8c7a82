format: 3
id: "20261231T202058Z-2d370ac1"
record: "2026-12-31-attention-report-f3a83d"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:58.672458Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-attention-report-8ad034`."
replaces: "2026-12-31-attention-report-8ad034"
record_digest: "sha256:d81771811e3eae49e46af8ae20decc7722fe97f7ebbe01c0d701f6b72bb0bad6"
digest: "sha256:b51a0aecaaaae8a3f6d6207fb833acd868ea6fa555818493180831b73d12112d"
