format: 2
id: "20261225T144529Z-73d31e89"
record: "2026-12-25-prefill-attention-dc5e30"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:45:29.493660Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-prefill-attention-2374a5`."
replaces: "2026-12-25-prefill-attention-2374a5"
record_digest: "sha256:1c20ced47c182246bde8f3267ec2e741414754a506a6f56bae4bebe5943e2393"
seen:
  "20261225T144528Z-847aa0bb": "sha256:6609bb667bb891b3a6324d59f2b9726eb4431bba4028d244d37e64f70b0ce2e1"
digest: "sha256:1edcf193236c86949562d2d8c9736a009657429faa103d759600935e81f8e9b5"
