format: 2
id: "20261225T143446Z-c49796f6"
record: "2026-12-25-lookups-0f8926"
kind: correction
date: "2026-12-25"
written: "2026-12-25T14:34:46.945721Z"
author: Tester
targets:
  - {address: finding/1, quote: searched from its start, start: 12}
text: It may be.
stands: The timings.
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143445Z-058bd8f4": "sha256:9feea14e6533459265360cd9e7c25a8660aae074977b5323bb6c8834e7b21a57"
digest: "sha256:1be609dd4bcde3910f648d88273664da1a738d895588a999c5ce46fcf45eb36f"
