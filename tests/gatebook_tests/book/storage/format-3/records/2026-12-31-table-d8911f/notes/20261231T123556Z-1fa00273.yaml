format: 3
id: "20261231T123556Z-1fa00273"
record: "2026-12-31-table-d8911f"
kind: retraction
date: "2026-12-31"
written: "2026-12-31T12:35:56.773037Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: These figures were made up.
record_digest: "sha256:ea9aace13665e2e02194b155800506561abcced0f87a750aa46d0a67ec12597c"
digest: "sha256:3e83a514c14b81034e201c3da3d73f1d0e7d845596ebc7d2a25441e6b369129e"
