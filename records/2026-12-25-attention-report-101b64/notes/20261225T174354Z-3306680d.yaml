format: 2
id: "20261225T174354Z-3306680d"
record: "2026-12-25-attention-report-101b64"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:54.540507Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: A new edition replaces this one.
by: "2026-12-25-attention-report-6de87c"
record_digest: "sha256:1e3919acc135a793640474af2ab80211d452d6dadcece04917465f7d293fa33a"
digest: "sha256:3de906afbbdd23b228e35a744a0a05d76a55202ba756e610491f802454e3b89c"
