format: 3
id: "20261231T202055Z-085c1803"
record: "2026-12-31-mxfp8-attention-28fcc8"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:55.246317Z"
author: Gatebook maintainers
targets:
  - {address: rule/3}
text: Under Triton 3.9 the kernel for inputs kept in MXFP8 spilled registers. From commit 47030594 it compiles with no spill. That code has not been timed.
record_digest: "sha256:241f69b82fb2e3d9c4f388a1e9b21674cd00616480f3ada3f1ffd38c3bdd9d14"
digest: "sha256:c60988f972f9d43074b4d4d9439d5a37a9600165bff59ca1b2cac93b5b973442"
