format: 2
id: "20261225T174338Z-439eee14"
record: "2026-12-25-mxfp8-attention-07dde0"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:38.037354Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The same inputs at their whole length, on a GPU."
by: "2026-12-25-mxfp8-attention-53961f"
record_digest: "sha256:82868d5c894b138b4b87b61eca5f9e73ad984f6143cb14f85e9647b2ce07c954"
digest: "sha256:4e95596463d9f44f6ed9618a354ed6e5ced62d7db66c649937ece21f49ca08e4"
