format: 2
id: "20261225T174333Z-455dd673"
record: "2026-12-25-decode-attention-c238a4"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:33.517903Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-decode-attention-0953e3`."
replaces: "2026-12-25-decode-attention-0953e3"
record_digest: "sha256:df397aff8c08e8861874fa4547634649f1bf30424e045861db921a87f0af863c"
digest: "sha256:8141ebbd255123d7f469e1549ff0cbff79edc5b35c95160efbd6072bfe7c6cc3"
