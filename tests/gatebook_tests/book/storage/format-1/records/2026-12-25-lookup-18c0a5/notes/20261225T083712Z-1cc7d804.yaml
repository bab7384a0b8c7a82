format: 1
id: "20261225T083712Z-1cc7d804"
record: "2026-12-25-lookup-18c0a5"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T08:37:12.420843Z"
targets:
  - {address: arm/list}
text: It ran beside other work.
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
seen:
  "20261225T083711Z-5e16b5c1": "sha256:812b68aab2f79ecd025a6ec9b7df71efdeb8930e9eeaec461152ad8d54046e60"
digest: "sha256:538bf2c0ae0d948cbfc9d96179821a8fb8daadc8d858adec137206cb2ff9844b"
