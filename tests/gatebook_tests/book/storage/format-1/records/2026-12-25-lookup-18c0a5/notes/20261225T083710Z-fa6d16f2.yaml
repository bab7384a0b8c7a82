format: 1
id: "20261225T083710Z-fa6d16f2"
record: "2026-12-25-lookup-18c0a5"
kind: correction
date: "2026-12-25"
written: "2026-12-25T08:37:10.310847Z"
targets:
  - {address: section/why, quote: "searched **from its start**", start: 10}
text: |-
  1234e56

  It is searched to its end, too.
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
seen:
  "20261225T083707Z-88471cd0": "sha256:0f16103f49dde9e43990810b0ea8eca628783cc07f12499b0ce0e267bd9f6867"
digest: "sha256:9f1d058b62befff4662d16e1a76f6e7c7de386d20865fd35ccae4ba405395186"
