format: 2
id: "20261225T144531Z-891ccf6b"
record: "2026-12-25-prefill-attention-dc5e30"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:45:31.312724Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-sustained-attention-7d0358`."
replaces: "2026-12-25-sustained-attention-7d0358"
record_digest: "sha256:1c20ced47c182246bde8f3267ec2e741414754a506a6f56bae4bebe5943e2393"
seen:
  "20261225T144529Z-73d31e89": "sha256:1edcf193236c86949562d2d8c9736a009657429faa103d759600935e81f8e9b5"
digest: "sha256:32f9f67d18eff4620956d8eba117c2f3385d7a5530c26fd7ebb0ee772dcd9cf4"
