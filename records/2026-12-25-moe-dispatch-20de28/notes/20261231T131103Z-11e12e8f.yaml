format: 3
id: "20261231T131103Z-11e12e8f"
record: "2026-12-25-moe-dispatch-20de28"
kind: replication
date: "2026-12-31"
written: "2026-12-31T13:11:03.917461Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Differs on the same hardware, AMD EPYC, 2 cores, at `dd05932946`.

  | Of                                                                              | Recorded      | Rerun         | Outcome              |
  | ---                                                                             | ---           | ---           | ---                  |
  | projected_bytes ÷ counted_bytes of gatebook where copies=expert                 | pass, 1.000×  | pass, 1.000×  | replicates           |
  | projected_combine_bytes ÷ counted_combine_bytes of gatebook where copies=expert | pass, 1.000×  | pass, 1.000×  | replicates           |
  | projected_bytes ÷ counted_bytes of gatebook where copies=rank, routing=uniform  | pass, 1.00×   | pass, 1.00×   | replicates           |
  | error of gatebook where copies=expert or rank                                   | pass, 0.00337 | pass, 0.00337 | replicates           |
  | time_error of gatebook where size=held-out                                      | pass, 14.9%   | pass, 10.2%   | differs (the ratios) |
replication: {record: "2026-12-31-moe-dispatch-f3f375", outcome: differs}
record_digest: "sha256:5568404a0fc7d59fc0eac4fa0e8d89dee7356fc3f5c9d11453a2d39e7703b142"
digest: "sha256:0b92d25e7a02f6f600a3a1bba2d0f1493af1bbe5bc651af1724ad9130b861287"
