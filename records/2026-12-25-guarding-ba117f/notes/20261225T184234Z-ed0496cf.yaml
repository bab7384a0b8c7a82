format: 2
id: "20261225T184234Z-ed0496cf"
record: "2026-12-25-guarding-ba117f"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T18:42:34.164698Z"
author: Gatebook maintainers
targets:
  - {address: rule/7}
text: "Workers have since been spared work that each repeated. A run of the quiet trials then gave [[b7fa40/rule/6]], a tie. Both tools were much faster in that run, so the machine was too, and that may account for part of the gain."
figures: {b7fa40/rule/6: "1.001×"}
uses:
  - record: "2026-12-25-guarding-b7fa40"
    address: rule/6
    text: "1.001×"
    at: note/20261225T184234Z-ed0496cf
    start: 92
record_digest: "sha256:0a1ae1025bb55e6326caaa5814808efe9faf5cf16e7cc418e4b12d68deaef70c"
seen:
  "20261225T184233Z-9facd1b8": "sha256:31c0d5ec063d0d94287076907379cd114b027351cbdc8495d3c2bbf95bb02dec"
digest: "sha256:b8decce0b898247f59dc201ebd9d0755737142569fe2920cca18636ebb2cdf0d"
