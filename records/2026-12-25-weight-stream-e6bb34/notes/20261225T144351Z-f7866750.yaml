format: 2
id: "20261225T144351Z-f7866750"
record: "2026-12-25-weight-stream-e6bb34"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T14:43:51.744076Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "This measured an engine that `stream_model` has replaced, and left out the strongest warm peer, a double-buffered loop from pinned memory. The new engine's cold figures are in 2026-12-25-weight-stream-0952c0. The slot study has not been run again on a GPU."
by: "2026-12-25-weight-stream-d290df"
record_digest: "sha256:1febdf0d95abdeb489f8595142beb46831a8578d6906631ee1cfd853aca8b148"
seen:
  "20261225T142253Z-a19502c7": "sha256:15af83d5ad64f4ac6368106fa752537629df7ae545012d922c21bd0b0d34b936"
digest: "sha256:1dd2d990c4d45dd99174a486c021efea5ceb6f7110d0f723e0acb5ffca196277"
