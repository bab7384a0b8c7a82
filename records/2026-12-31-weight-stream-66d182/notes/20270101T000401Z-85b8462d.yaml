format: 3
id: "20270101T000401Z-85b8462d"
record: "2026-12-31-weight-stream-66d182"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T00:04:01.311827Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "One run of all five studies on an H200, with a later engine."
by: "2026-12-31-weight-stream-7f5b02"
record_digest: "sha256:096302ea843aa31275c691a6e98cd76830188f6fb51d4eead0a1ea42c020d1c2"
seen:
  "20261231T202056Z-d656748f": "sha256:b52ea34b968ed177774089de689133e4c1ac680c8f9eb21e1ed266626cf68d02"
digest: "sha256:2547037f67217d80d6976c98005920dd2e1a0b173db10ed5f9420e61dc142580"
