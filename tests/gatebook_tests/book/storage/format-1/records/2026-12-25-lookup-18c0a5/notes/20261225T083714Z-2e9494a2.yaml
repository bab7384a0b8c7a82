format: 1
id: "20261225T083714Z-2e9494a2"
record: "2026-12-25-lookup-18c0a5"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T08:37:14.874816Z"
targets:
  - {address: record}
text: "Supersedes `2026-12-25-lookup-a27db0`."
replaces: "2026-12-25-lookup-a27db0"
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
seen:
  "20261225T083713Z-3babb941": "sha256:db9f0f0cb9e2e03f57b69aa1dc3d360d9d6d8c10e4ce5fbb3a4e9d67c4330bb7"
digest: "sha256:6da9fe23c4c27c2449b8c43724b2c06eeb35b401b46bacf5015b9812536c541e"
