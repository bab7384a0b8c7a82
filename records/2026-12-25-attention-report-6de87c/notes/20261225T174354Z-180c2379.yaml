format: 2
id: "20261225T174354Z-180c2379"
record: "2026-12-25-attention-report-6de87c"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:54.553594Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-attention-report-101b64`."
replaces: "2026-12-25-attention-report-101b64"
record_digest: "sha256:8476ccefc99c4cc57669bed0deac1301cda9844d2056bd3de39d7779027a3bae"
digest: "sha256:dabc8ad0493161a10a5f218e9aea9198acbc16d59f047900bac64c856d92f75d"
