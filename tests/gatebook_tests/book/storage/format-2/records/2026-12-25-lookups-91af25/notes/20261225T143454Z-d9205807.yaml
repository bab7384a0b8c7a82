format: 2
id: "20261225T143454Z-d9205807"
record: "2026-12-25-lookups-91af25"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T14:34:54.081768Z"
author: Tester
targets:
  - {address: record}
text: Run again.
by: "2026-12-25-lookups-0f8926"
record_digest: "sha256:5f1f6e7fdac0bdde84abec7c252c86014b993cbfd4461720841e55ef3da80060"
digest: "sha256:b0ce0d6b0e424154b99e521a4bb79a7bb2a7dab163e0ce51398f8548fd2e281b"
