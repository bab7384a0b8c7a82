format: 2
id: "20261225T143448Z-5337871c"
record: "2026-12-25-lookups-0f8926"
kind: correction
date: "2026-12-25"
written: "2026-12-25T14:34:48.147338Z"
author: Tester
targets:
  - {address: case/size-200/value/probes}
values:
  - {address: case/size-200/value/probes, old: 100, new: 50}
text: Half of them miss.
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143446Z-c49796f6": "sha256:1be609dd4bcde3910f648d88273664da1a738d895588a999c5ce46fcf45eb36f"
digest: "sha256:b9a56fe0355165110d98c9d1d56a4bd77a1e9573b0c48a81053f43ba8c4d01a3"
