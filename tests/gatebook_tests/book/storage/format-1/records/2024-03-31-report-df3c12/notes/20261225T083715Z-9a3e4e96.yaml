format: 1
id: "20261225T083715Z-9a3e4e96"
record: "2024-03-31-report-df3c12"
kind: concern
date: "2024-04-02"
written: "2026-12-25T08:37:15.973760Z"
author: Gatebook tests
targets:
  - {address: section/results, quote: The cache was warm., start: 59}
text: Nothing shows that.
record_digest: "sha256:cb8f3c22d12d6e71bb9b90e22f273a419be2ff66a5b08f05c1e4e09334a1692d"
digest: "sha256:1fadaf46f2ecc625ab7bdfdf7f474d0519612b7f6b011fb2c1c546ce83058a12"
