format: 3
id: "20261231T131046Z-0cfe29dd"
record: "2026-12-31-table-speed-81782a"
kind: replication
date: "2026-12-31"
written: "2026-12-31T13:10:46.489196Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Replicates on the same hardware, AMD EPYC, 2 cores, at `a6c874c6b4`.

  | Of                                       | Recorded               | Rerun                  | Outcome    |
  | ---                                      | ---                    | ---                    | ---        |
  | Time of \`table\`                        | pass, 502 ms (495–525) | pass, 513 ms (500–546) | replicates |
  | speedup of cached over first, table=best | 1.36× (1.25–1.48)      | 1.38× (1.28–1.45)      | replicates |
replication: {record: "2026-12-31-table-speed-05f787", outcome: replicates}
record_digest: "sha256:72b1843d2ca40bcd93023238264a1017df5bca1155c6739a6948e79ba7bda81c"
digest: "sha256:d3c14e410cdea6a65d7df3142025ec21cafca53f5a1e0104417d731f1d5229c9"
