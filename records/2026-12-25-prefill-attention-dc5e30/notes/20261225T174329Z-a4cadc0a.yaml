format: 2
id: "20261225T174329Z-a4cadc0a"
record: "2026-12-25-prefill-attention-dc5e30"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:29.203555Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The forward kernel has since changed for few queries, and an eager call is cheaper. The later run is on an H100; the kernel as it is now has not run on an H200."
by: "2026-12-25-prefill-attention-842c69"
record_digest: "sha256:1c20ced47c182246bde8f3267ec2e741414754a506a6f56bae4bebe5943e2393"
seen:
  "20261225T144531Z-891ccf6b": "sha256:32f9f67d18eff4620956d8eba117c2f3385d7a5530c26fd7ebb0ee772dcd9cf4"
digest: "sha256:9ddcad78fdc2e3d35f233696d33ffc69f1be8314dccd76fbb92d82dae3ac708a"
