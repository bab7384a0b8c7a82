format: 2
id: "20261225T184232Z-cf0195d2"
record: "2026-12-25-between-runs-364b36"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T18:42:32.895021Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-between-runs-227830`."
replaces: "2026-12-25-between-runs-227830"
record_digest: "sha256:69d1f562654ac49c6de778ff508ea31b5625c1c0dfde9aa4ded621de0c84016e"
digest: "sha256:f04d820f01dca9f8deb0dc72cb7efe5643db3a2cd63b22e8619a96eb54d512b1"
