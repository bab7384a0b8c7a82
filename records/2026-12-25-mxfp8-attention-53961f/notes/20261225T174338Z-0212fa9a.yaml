format: 2
id: "20261225T174338Z-0212fa9a"
record: "2026-12-25-mxfp8-attention-53961f"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:38.142919Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-mxfp8-attention-07dde0`."
replaces: "2026-12-25-mxfp8-attention-07dde0"
record_digest: "sha256:f2a23951c7ee201cff46d1a511762e618773209f214a49be1f9a089fbdf12693"
seen:
  "20261225T174336Z-c6bbb9d7": "sha256:923b6e5fbf0982fa2534165cbe9b6ed2248a0b1d3f9110363e08eac80caf4b2b"
digest: "sha256:caae546df849998474b51a187ade689a74d0683362ff4074af3a400c66cf22fe"
