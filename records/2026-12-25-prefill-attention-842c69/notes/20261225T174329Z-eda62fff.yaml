format: 2
id: "20261225T174329Z-eda62fff"
record: "2026-12-25-prefill-attention-842c69"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:29.328055Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-25-prefill-attention-dc5e30`."
replaces: "2026-12-25-prefill-attention-dc5e30"
record_digest: "sha256:efc779cc929a86508312abfb5b5631e1bff57173bf1b13711f3f806143768406"
digest: "sha256:c3918842a966fe8178ba7b0e6f799d75d86ec2b01ae036668c681aab4082572b"
