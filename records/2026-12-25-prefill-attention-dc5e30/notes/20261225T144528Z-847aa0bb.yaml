format: 2
id: "20261225T144528Z-847aa0bb"
record: "2026-12-25-prefill-attention-dc5e30"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:45:28.313528Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-prefill-attention-a656ef`."
replaces: "2026-12-25-prefill-attention-a656ef"
record_digest: "sha256:1c20ced47c182246bde8f3267ec2e741414754a506a6f56bae4bebe5943e2393"
digest: "sha256:6609bb667bb891b3a6324d59f2b9726eb4431bba4028d244d37e64f70b0ce2e1"
