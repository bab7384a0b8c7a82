format: 3
id: "20261231T123644Z-a3bc155c"
record: "2026-12-25-weight-stream-cb464a"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T12:36:44.352702Z"
author: Gatebook maintainers
targets:
  - {address: step}
text: "The wrong tokens came from PyTorch's default kernels, which are not deterministic, as the note on rule 20 shows."
record_digest: "sha256:91d5af1478a2f60ace5b7031853a785e2b539ad6a10a5f5da98f50681a7da0d8"
seen:
  "20261225T174341Z-5f318ab1": "sha256:554f37bcfea1eaa875cba55f4f72f70105c080f765cb923c9debbd2656e0cbbf"
digest: "sha256:290bbdf1580d68773be4b89b67ff6a0512cf6257565a15ba6d159ee935a90673"
