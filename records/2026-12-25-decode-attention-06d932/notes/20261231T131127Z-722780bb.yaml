format: 3
id: "20261231T131127Z-722780bb"
record: "2026-12-25-decode-attention-06d932"
kind: replication
date: "2026-12-31"
written: "2026-12-31T13:11:27.226766Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Replicates on the same hardware, AMD EPYC, 2 cores, at `dd05932946`.

  | Of                                                    | Recorded                | Rerun                   | Outcome    |
  | ---                                                   | ---                     | ---                     | ---        |
  | speedup of gatebook over flash where kv_heads=8       | pass, 1.54× (1.53–1.55) | pass, 1.56× (1.56–1.57) | replicates |
  | error_over_eager of gatebook where kernel=interpreted | pass, 0.0894×           | pass, 0.0894×           | replicates |
replication: {record: "2026-12-31-decode-attention-6bfe6c", outcome: replicates}
record_digest: "sha256:988fa2e50bb44d1e0dc36f67ca4cfd9afc69c5ecfafef9fcff95bde2da21c5e0"
digest: "sha256:564510522c2bbe292023e71eeff62b3d01288e835eb5df8d7d8fc30c5bebd7ac"
