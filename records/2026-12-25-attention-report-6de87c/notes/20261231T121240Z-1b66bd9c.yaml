format: 3
id: "20261231T121240Z-1b66bd9c"
record: "2026-12-25-attention-report-6de87c"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T12:12:40.183414Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: A new edition replaces this one.
by: "2026-12-31-attention-report-8ad034"
record_digest: "sha256:8476ccefc99c4cc57669bed0deac1301cda9844d2056bd3de39d7779027a3bae"
seen:
  "20261225T174354Z-180c2379": "sha256:dabc8ad0493161a10a5f218e9aea9198acbc16d59f047900bac64c856d92f75d"
digest: "sha256:9d91899ea23b9c5d3318714cee257f9b4a1c3501a53cf763d1440ce590586bcc"
