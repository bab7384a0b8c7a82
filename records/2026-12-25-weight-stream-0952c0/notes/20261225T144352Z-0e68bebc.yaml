format: 2
id: "20261225T144352Z-0e68bebc"
record: "2026-12-25-weight-stream-0952c0"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:43:52.768233Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-weight-stream-21c50c`."
replaces: "2026-12-25-weight-stream-21c50c"
record_digest: "sha256:f0b15813816fa45a89e5dcf4ef9c3c3c8cc9ed83f09412f17fa1bee04f1faa12"
seen:
  "20261225T142249Z-51e1a2d1": "sha256:07377a3cd9fbf6030b6bf7b375c48b16b700aac8523fa170781276ca0e72af30"
digest: "sha256:5564db5d5ff44531bb7d5d1e9bddf1501467988c36a2e2d2cea044a4a6384d45"
