format: 3
id: "20261231T131053Z-7b2eee66"
record: "2026-12-25-moe-dispatch-e1a8e0"
kind: replication
date: "2026-12-31"
written: "2026-12-31T13:10:53.043323Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Replicates on the same hardware, AMD EPYC, 2 cores, at `dd05932946`.

  | Of                                                                              | Recorded      | Rerun         | Outcome    |
  | ---                                                                             | ---           | ---           | ---        |
  | projected_bytes ÷ counted_bytes of gatebook where copies=expert                 | fail, 8.00×   | fail, 8.00×   | replicates |
  | projected_combine_bytes ÷ counted_combine_bytes of gatebook where copies=expert | pass, 1.000×  | pass, 1.000×  | replicates |
  | error of gatebook where copies=expert                                           | pass, 0.00305 | pass, 0.00305 | replicates |
replication: {record: "2026-12-31-moe-dispatch-1723e0", outcome: replicates}
record_digest: "sha256:ad0eb7bc75741799dac0639de779497c94ea9400593fef5af9718f49d3a90c72"
seen:
  "20261225T101939Z-106d8256": "sha256:4b8359c1b6e8814f7a440c6ca7cefe27bbe7b21d74f6bfbeb07cf5c35072e155"
digest: "sha256:d8d18e87c4c3dd8f92f6db57f1c86c421c94fcb699773de2312cd2696d454309"
