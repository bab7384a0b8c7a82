format: 3
id: "20261231T202050Z-c65f981b"
record: "2026-12-31-prefill-attention-69cfb7"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:50.363599Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-prefill-attention-5bd719`."
replaces: "2026-12-31-prefill-attention-5bd719"
record_digest: "sha256:b61f63f2d2dfae5db9447b5be9cbd136689d5a529318924e1f1b760e34f46fbb"
digest: "sha256:67ecca373482163eae556f465c64caf6f0d3c758e634dbf52cba2bcbee4d0f3f"
