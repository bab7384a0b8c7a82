format: 3
id: "20261231T123548Z-3e622577"
record: "2026-12-31-lookups-645bb3"
kind: replication
date: "2026-12-31"
written: "2026-12-31T12:35:48.553447Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: |-
  Replicates on the same hardware, AMD EPYC, 2 cores, at `97418c2310`.

  | Of                       | Recorded                | Rerun                   | Outcome    |
  | ---                      | ---                     | ---                     | ---        |
  | speedup of set over list | pass, 19.3× (19.0–19.9) | pass, 18.0× (17.4–18.5) | replicates |
replication: {record: "2026-12-31-lookups-571532", outcome: replicates}
record_digest: "sha256:2d9b08d7be7efba9557e7c6d1acc57e7bf4f6d0b4269c44033ae3bbd8c52176b"
digest: "sha256:0dce2a5fc78d646d1567acef6184d0640ca5264d75b8b6159b07003cd9f95240"
