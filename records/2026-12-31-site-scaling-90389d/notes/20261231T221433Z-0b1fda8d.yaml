format: 3
id: "20261231T221433Z-0b1fda8d"
record: "2026-12-31-site-scaling-90389d"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T22:14:33.793141Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again at full size, after a rebuild was cut down to what a note changes. That run also has the book of 1,000 records of one gate."
by: "2026-12-31-site-scaling-e6ebe0"
record_digest: "sha256:c37e817f5718b5b1b19bf4e967f42b01ca4b2e2799b983066eb54c1ad2b9f4cd"
digest: "sha256:c9823bab3d4f5e5b1a91b1f73233ba343e4b524a8fc083807706639b12e77b21"
