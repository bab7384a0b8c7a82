format: 3
id: "20261231T120751Z-682eada9"
record: "2026-12-25-cache-grouping-cfa10e"
kind: replication
date: "2026-12-31"
written: "2026-12-31T12:07:51.988091Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Differs on other hardware: NVIDIA H200, where the record had NVIDIA H100 80GB HBM3, at `6577161e27`.

  | Of                                                           | Recorded                    | Rerun                       | Outcome                |
  | ---                                                          | ---                         | ---                         | ---                    |
  | speedup of gatebook over cache-blind where working_set=large | pass, 1.87× (1.83–1.91)     | fail, 1.24× (1.24–1.25)     | differs (the verdicts) |
  | speedup of gatebook over one-head where working_set=large    | pass, 0.992× (0.976–1.00)   | pass, 1.000× (0.9884–1.005) | replicates             |
  | speedup of gatebook over group-2 where working_set=large     | pass, 0.990× (0.977–1.00)   | pass, 0.998× (0.990–1.00)   | replicates             |
  | speedup of gatebook over group-4 where working_set=large     | pass, 0.998× (0.982–1.00)   | pass, 0.988× (0.979–0.995)  | replicates             |
  | speedup of gatebook over group-8 where working_set=large     | pass, 1.003× (0.9862–1.023) | pass, 0.994× (0.985–1.00)   | replicates             |
  | speedup of gatebook over group-16 where working_set=large    | pass, 1.010× (1.006–1.029)  | pass, 1.001× (0.9891–1.007) | replicates             |
  | speedup of gatebook over group-32 where working_set=large    | pass, 1.035× (1.024–1.041)  | pass, 1.021× (1.015–1.027)  | replicates             |
  | error                                                        | pass, 0.623                 | pass, 0.623                 | replicates             |

  The runs differ in: cache_bytes 52428800 → 62914560; gpu_memory_bytes 85017493504 → 150109880320.
replication: {record: "2026-12-31-cache-grouping-7bf43b", outcome: differs}
record_digest: "sha256:08e3d6880083fbc580e3423f29097ecd13fd042ca3619d7e0441b70ee5a5d55b"
digest: "sha256:5ed27c2ec3b3eef0efc7a7c57fb4366b50ac5b86afbfd8f8c5c0ab4827f374fd"
