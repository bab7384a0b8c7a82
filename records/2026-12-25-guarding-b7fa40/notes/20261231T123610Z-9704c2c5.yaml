format: 3
id: "20261231T123610Z-9704c2c5"
record: "2026-12-25-guarding-b7fa40"
kind: concern
date: "2026-12-31"
written: "2026-12-31T12:36:10.304173Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "These rates are for a gate of one case, and do not hold for a suite. With this version, fifty unchanged benchmarks passed in none of six runs and failed in two: cases that allocate lost on the same side in every pair. Version 0.3.0 shuffles both heaps and confirms a failure in fresh processes. It passes fifty in [[2026-12-31-guarding-633395/rule/11]] of ten runs."
stands: "The figures, for one case."
figures: {"2026-12-31-guarding-633395/rule/11": "100%"}
uses:
  - record: "2026-12-31-guarding-633395"
    address: rule/11
    text: "100%"
    at: note/20261231T123610Z-9704c2c5
    start: 314
refs: ["#28"]
record_digest: "sha256:08ceae1d1e829c64c59ad651e92caf901802b89deede9c995a01b030ddab58e7"
digest: "sha256:a63a9fa279a4ece0e4715f58f5c5b9eaf57f06a261bc9f4ab5018284beea5b38"
