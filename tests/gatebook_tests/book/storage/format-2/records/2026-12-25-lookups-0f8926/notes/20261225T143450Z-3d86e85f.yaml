format: 2
id: "20261225T143450Z-3d86e85f"
record: "2026-12-25-lookups-0f8926"
kind: reinstatement
date: "2026-12-25"
written: "2026-12-25T14:34:50.788593Z"
author: Tester
targets:
  - {address: note/20261225T143449Z-fa86bd67}
text: It was not.
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143449Z-fa86bd67": "sha256:8b63b7c874e8253a794270d5b665be8f4a7073406b609dce806502d3cfbd05cb"
digest: "sha256:fbdc95b4b9287c4fd9865f4aadf4aab41ef9408f47d5000c81f5d3eb191c76b0"
