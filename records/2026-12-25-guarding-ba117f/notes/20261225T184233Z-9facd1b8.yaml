format: 2
id: "20261225T184233Z-9facd1b8"
record: "2026-12-25-guarding-ba117f"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T18:42:33.312099Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-guarding-22b51a`."
replaces: "2026-12-25-guarding-22b51a"
record_digest: "sha256:0a1ae1025bb55e6326caaa5814808efe9faf5cf16e7cc418e4b12d68deaef70c"
digest: "sha256:31c0d5ec063d0d94287076907379cd114b027351cbdc8495d3c2bbf95bb02dec"
