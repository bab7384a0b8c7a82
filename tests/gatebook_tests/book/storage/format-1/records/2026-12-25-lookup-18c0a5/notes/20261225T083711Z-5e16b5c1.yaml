format: 1
id: "20261225T083711Z-5e16b5c1"
record: "2026-12-25-lookup-18c0a5"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T08:37:11.104994Z"
targets:
  - {address: record}
text: "12.10"
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
seen:
  "20261225T083710Z-fa6d16f2": "sha256:9f1d058b62befff4662d16e1a76f6e7c7de386d20865fd35ccae4ba405395186"
digest: "sha256:812b68aab2f79ecd025a6ec9b7df71efdeb8930e9eeaec461152ad8d54046e60"
