format: 2
id: "20261225T143449Z-fa86bd67"
record: "2026-12-25-lookups-0f8926"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T14:34:49.593015Z"
author: Tester
targets:
  - {address: arm/list}
text: It was profiled.
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143448Z-5337871c": "sha256:b9a56fe0355165110d98c9d1d56a4bd77a1e9573b0c48a81053f43ba8c4d01a3"
digest: "sha256:8b63b7c874e8253a794270d5b665be8f4a7073406b609dce806502d3cfbd05cb"
