format: 2
id: "20261225T174333Z-3d36f8d5"
record: "2026-12-25-decode-attention-0953e3"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:33.495518Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again with FlashAttention 4 as a peer, and with the kernels as they are now."
by: "2026-12-25-decode-attention-c238a4"
record_digest: "sha256:36d885d39e885ca42499df8427b8663f784c612b47fa009e893d42b89b1d2fb2"
digest: "sha256:32e1b5940ef8734936ec9c484ed43e22814aa68d9b5ba50420f1856ab5c3f17b"
