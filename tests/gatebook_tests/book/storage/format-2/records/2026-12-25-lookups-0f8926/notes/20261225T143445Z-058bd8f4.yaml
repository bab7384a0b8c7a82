format: 2
id: "20261225T143445Z-058bd8f4"
record: "2026-12-25-lookups-0f8926"
kind: finding
date: "2026-12-25"
written: "2026-12-25T14:34:45.720049Z"
author: Tester
targets:
  - {address: record}
text: "The set gains [[rule/1]], and [[2026-12-25-lookups-91af25/rule/1]] before."
figures: {rule/1: "16.2×", "2026-12-25-lookups-91af25/rule/1": "17.2×"}
uses:
  - record: "2026-12-25-lookups-91af25"
    address: rule/1
    text: "17.2×"
    at: note/20261225T143445Z-058bd8f4
    start: 25
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
digest: "sha256:9feea14e6533459265360cd9e7c25a8660aae074977b5323bb6c8834e7b21a57"
