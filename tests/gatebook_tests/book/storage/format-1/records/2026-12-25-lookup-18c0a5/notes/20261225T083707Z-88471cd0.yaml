format: 1
id: "20261225T083707Z-88471cd0"
record: "2026-12-25-lookup-18c0a5"
kind: finding
date: "2026-12-25"
written: "2026-12-25T08:37:07.730415Z"
targets:
  - {address: record}
text: "The set gains [[rule/1]], fixed in #975."
figures: {rule/1: "114×"}
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
digest: "sha256:0f16103f49dde9e43990810b0ea8eca628783cc07f12499b0ce0e267bd9f6867"
