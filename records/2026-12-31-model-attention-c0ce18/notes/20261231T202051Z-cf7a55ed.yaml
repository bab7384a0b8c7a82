format: 3
id: "20261231T202051Z-cf7a55ed"
record: "2026-12-31-model-attention-c0ce18"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T20:20:51.249430Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again, to its end, after the mask and the launches took less of the host's time."
by: "2026-12-31-model-attention-3f2516"
record_digest: "sha256:ec16fce4bfb05276e81da27ca788fd62d37af86fa177d2b7a7688a093482b90d"
digest: "sha256:24f52f3fe025cbbdf86b1002068fc1dd52c798e9ef051cce857aee93b26d7924"
