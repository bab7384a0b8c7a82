format: 3
id: "20261231T202052Z-7cdd6248"
record: "2026-12-31-decode-attention-0985f8"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:52.946916Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-decode-attention-5d49c6`."
replaces: "2026-12-31-decode-attention-5d49c6"
record_digest: "sha256:f12c2b30dbc0d9aea4d5b2ed471736cc0cb250c95da7fdb2f4af1eb94fa26a6b"
digest: "sha256:8236644a06a6ec901764c9240642b29d61fa0ae239318005d965641612df2036"
