format: 2
id: "20261225T174336Z-ec1eb017"
record: "2026-12-25-mxfp8-attention-9a2543"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T17:43:36.855611Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again, on an H100, with quantising counted, against the project's bf16 kernel and FlashAttention 4, and on a real model's Q, K and V. Plain inputs are now smoothed, and take a faster kernel."
by: "2026-12-25-mxfp8-attention-53961f"
record_digest: "sha256:002e70f8fe40959b7d9663ccba547e7502b80737fe98dcf2eeef91e974518d35"
seen:
  "20261225T144702Z-acf64132": "sha256:028db3c6eb8cf0f804bd6422e000ce683cd144a8ccbec8dbf45e5e546f45ba1a"
digest: "sha256:6c7f14dfc44788f2ed2d9990b5ed8ed4d9f4c544683302ffa2df46908575d4a6"
