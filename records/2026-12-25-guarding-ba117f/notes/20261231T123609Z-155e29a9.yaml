format: 3
id: "20261231T123609Z-155e29a9"
record: "2026-12-25-guarding-ba117f"
kind: concern
date: "2026-12-31"
written: "2026-12-31T12:36:09.879548Z"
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
    at: note/20261231T123609Z-155e29a9
    start: 314
refs: ["#28"]
record_digest: "sha256:0a1ae1025bb55e6326caaa5814808efe9faf5cf16e7cc418e4b12d68deaef70c"
seen:
  "20261225T184234Z-ed0496cf": "sha256:b8decce0b898247f59dc201ebd9d0755737142569fe2920cca18636ebb2cdf0d"
digest: "sha256:df1e5e53e899db6e8703f1cd777accdfcdbfdc4d1b155a9cdf378b4c18733fda"
