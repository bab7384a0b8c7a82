format: 3
id: "20270101T000402Z-d4b1b866"
record: "2026-12-31-weight-stream-cb539f"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T00:04:02.078134Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "One run of all five studies on an H200, with a later engine."
by: "2026-12-31-weight-stream-7f5b02"
record_digest: "sha256:e59314fbeeb34f75626dc2d0808fb6cf3892002b82778786e421b77f57f1d0cf"
digest: "sha256:7471123081002e7469e84143ab946b8579d7bb0fa0c33134068f76627551780e"
