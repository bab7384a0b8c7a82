format: 2
id: "20261225T143451Z-5a0a76b8"
record: "2026-12-25-lookups-0f8926"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:34:51.911923Z"
author: Tester
targets:
  - {address: step}
text: Explained.
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143450Z-3d86e85f": "sha256:fbdc95b4b9287c4fd9865f4aadf4aab41ef9408f47d5000c81f5d3eb191c76b0"
digest: "sha256:feb5786f468c4778ccf987f8adc2434fa99c5909752027e3411098484156dccd"
