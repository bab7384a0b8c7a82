format: 1
id: "20261225T083713Z-3babb941"
record: "2026-12-25-lookup-18c0a5"
kind: reinstatement
date: "2026-12-25"
written: "2026-12-25T08:37:13.818813Z"
targets:
  - {address: note/20261225T083712Z-1cc7d804}
text: So did the other arm.
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
seen:
  "20261225T083712Z-1cc7d804": "sha256:538bf2c0ae0d948cbfc9d96179821a8fb8daadc8d858adec137206cb2ff9844b"
digest: "sha256:db9f0f0cb9e2e03f57b69aa1dc3d360d9d6d8c10e4ce5fbb3a4e9d67c4330bb7"
