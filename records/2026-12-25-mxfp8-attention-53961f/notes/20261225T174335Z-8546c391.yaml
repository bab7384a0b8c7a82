format: 2
id: "20261225T174335Z-8546c391"
record: "2026-12-25-mxfp8-attention-53961f"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:35.771854Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-mxfp8-attention-da6624`."
replaces: "2026-12-25-mxfp8-attention-da6624"
record_digest: "sha256:f2a23951c7ee201cff46d1a511762e618773209f214a49be1f9a089fbdf12693"
digest: "sha256:ef152530c11ff958c1097a468835a19cb3c41efb34a4b783a0d9ad7d04c1314c"
