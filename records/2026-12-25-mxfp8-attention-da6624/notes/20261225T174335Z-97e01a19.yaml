format: 2
id: "20261225T174335Z-97e01a19"
record: "2026-12-25-mxfp8-attention-da6624"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:35.675293Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again, on an H100, with quantising counted, against the project's bf16 kernel and FlashAttention 4, and on a real model's Q, K and V. Plain inputs are now smoothed, and take a faster kernel."
by: "2026-12-25-mxfp8-attention-53961f"
record_digest: "sha256:4a45a081a3a87e5fef5bdb8a13aea962bac1e2d8941476910c5e80e32e5b542e"
seen:
  "20261225T144702Z-fa80fec4": "sha256:41d4bc4691d53f02895dfa9f836380c114e8638f608928c1e99dc5b4d4ab3bc1"
digest: "sha256:840065592214d78aefe7124cc1c3437e0b9bb7b27980d973e3b66754f9ecf00e"
