format: 2
id: "20261225T174339Z-5807aadf"
record: "2026-12-25-weight-stream-0952c0"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:39.808284Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The same options, run to the end on another H100 host."
by: "2026-12-25-weight-stream-cb464a"
record_digest: "sha256:f0b15813816fa45a89e5dcf4ef9c3c3c8cc9ed83f09412f17fa1bee04f1faa12"
seen:
  "20261225T144352Z-0e68bebc": "sha256:5564db5d5ff44531bb7d5d1e9bddf1501467988c36a2e2d2cea044a4a6384d45"
digest: "sha256:2bf60b323aac3044c603a91d69ae95a426ac23cc8cf29dd52c175daae1286ce3"
