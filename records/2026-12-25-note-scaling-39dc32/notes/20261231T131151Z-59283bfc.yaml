format: 3
id: "20261231T131151Z-59283bfc"
record: "2026-12-25-note-scaling-39dc32"
kind: replication
date: "2026-12-31"
written: "2026-12-31T13:11:51.586354Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Replicates on the same hardware, AMD EPYC, 2 cores, at `5541299101`.

  | Of                      | Recorded                   | Rerun                      | Outcome    |
  | ---                     | ---                        | ---                        | ---        |
  | Speed in the large book | pass, 0.915× (0.851–0.972) | pass, 0.906× (0.844–0.924) | replicates |
replication: {record: "2026-12-31-note-scaling-3cc08b", outcome: replicates}
record_digest: "sha256:d503aa4b3621657b054fa79fe159ccc96d1c0a276ecd7ad0790ca81843a54125"
digest: "sha256:70b46d949f41c8c1d5ad5d3cd748912fb39b99fa9104e018b361a8da58fb560c"
