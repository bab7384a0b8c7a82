format: 2
id: "20261225T174336Z-c6bbb9d7"
record: "2026-12-25-mxfp8-attention-53961f"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:36.967381Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-mxfp8-attention-9a2543`."
replaces: "2026-12-25-mxfp8-attention-9a2543"
record_digest: "sha256:f2a23951c7ee201cff46d1a511762e618773209f214a49be1f9a089fbdf12693"
seen:
  "20261225T174335Z-8546c391": "sha256:ef152530c11ff958c1097a468835a19cb3c41efb34a4b783a0d9ad7d04c1314c"
digest: "sha256:923b6e5fbf0982fa2534165cbe9b6ed2248a0b1d3f9110363e08eac80caf4b2b"
