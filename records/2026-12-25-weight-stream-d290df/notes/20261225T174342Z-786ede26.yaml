format: 2
id: "20261225T174342Z-786ede26"
record: "2026-12-25-weight-stream-d290df"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:42.594715Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The engine has since been made cheaper on the host, and passes these rules on an H100: room for half gives [[f4f42c/rule/6]]. The gate has not run on an H200 again."
figures: {f4f42c/rule/6: "1.77×"}
uses:
  - record: "2026-12-25-weight-stream-f4f42c"
    address: rule/6
    text: "1.77×"
    at: note/20261225T174342Z-786ede26
    start: 107
record_digest: "sha256:6ef9aba069e21973c3c2907840c346d5f63813af12b517377bbae2208eeb92ca"
seen:
  "20261225T144351Z-8cf53763": "sha256:6a8efbbfd1a84f84d8c3acd054252c05d87a63efb3861fd24985e678f80161d4"
digest: "sha256:41c2b34f84428b09d0521cf6257b9850972125423764f492e4fb54c1354329c9"
