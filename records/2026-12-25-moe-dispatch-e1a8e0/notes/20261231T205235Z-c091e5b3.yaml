format: 3
id: "20261231T205235Z-c091e5b3"
record: "2026-12-25-moe-dispatch-e1a8e0"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:52:35.769653Z"
author: Gatebook maintainers
targets:
  - {address: note/20261231T131053Z-7b2eee66}
text: "The rerun `2026-12-31-moe-dispatch-1723e0` is corrected. Its figures here are those that it published."
record_digest: "sha256:ad0eb7bc75741799dac0639de779497c94ea9400593fef5af9718f49d3a90c72"
seen:
  "20261231T131053Z-7b2eee66": "sha256:d8d18e87c4c3dd8f92f6db57f1c86c421c94fcb699773de2312cd2696d454309"
digest: "sha256:6db6d6be8bd58b1b70e5f80e6b36a837099f8c357115aaf7cb3a216d1252580c"
