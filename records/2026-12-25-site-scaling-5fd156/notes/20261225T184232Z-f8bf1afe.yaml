format: 2
id: "20261225T184232Z-f8bf1afe"
record: "2026-12-25-site-scaling-5fd156"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T18:42:32.430837Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-site-scaling-b85e3d`."
replaces: "2026-12-25-site-scaling-b85e3d"
record_digest: "sha256:ffe91f9effa014d7ba791cf76d4951e4fb7423b9ac38d7364f2368aed1657eeb"
digest: "sha256:1414b7273bbe97ec858ffe826d6f9c76103e71ec34a04f28bde5f51552bf47b4"
