format: 2
id: "20261225T184233Z-ed3a741d"
record: "2026-12-25-weight-stream-14c69f"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T18:42:33.758691Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-weight-stream-a55b45`."
replaces: "2026-12-25-weight-stream-a55b45"
record_digest: "sha256:d56f86c66c132929cbeb499920439c861092187d1b7d722dab189b9dd145bc8e"
digest: "sha256:8cd1d2039eae8a1b17e52fed6319ce229da82e8cadb4eb49c38225ca91d4301b"
