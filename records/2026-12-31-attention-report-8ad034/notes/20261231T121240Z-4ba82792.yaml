format: 3
id: "20261231T121240Z-4ba82792"
record: "2026-12-31-attention-report-8ad034"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T12:12:40.187165Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-attention-report-6de87c`."
replaces: "2026-12-25-attention-report-6de87c"
record_digest: "sha256:c35091f203f5140d36bb2ba8fc478d1e3bf41d55c31d4419334ca3568b6d814a"
digest: "sha256:a055e87cde4827d05903bfdee4a1e1bd1e13d477cd2239e149fa8640922ea05e"
