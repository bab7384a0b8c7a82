format: 3
id: "20261231T202058Z-4176c570"
record: "2026-12-31-attention-report-8ad034"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T20:20:58.650761Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: A new edition replaces this one.
by: "2026-12-31-attention-report-f3a83d"
record_digest: "sha256:c35091f203f5140d36bb2ba8fc478d1e3bf41d55c31d4419334ca3568b6d814a"
seen:
  "20261231T121240Z-4ba82792": "sha256:a055e87cde4827d05903bfdee4a1e1bd1e13d477cd2239e149fa8640922ea05e"
digest: "sha256:b3691ebe6a417bc24808528d7d40b2b49e903455dbc38c9b0c00194b76967e2f"
