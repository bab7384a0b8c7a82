format: 2
id: "20261225T144351Z-8cf53763"
record: "2026-12-25-weight-stream-d290df"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:43:51.754980Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-weight-stream-e6bb34`."
replaces: "2026-12-25-weight-stream-e6bb34"
record_digest: "sha256:6ef9aba069e21973c3c2907840c346d5f63813af12b517377bbae2208eeb92ca"
digest: "sha256:6a8efbbfd1a84f84d8c3acd054252c05d87a63efb3861fd24985e678f80161d4"
