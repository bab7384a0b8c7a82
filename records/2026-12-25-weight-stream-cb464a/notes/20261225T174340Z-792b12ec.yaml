format: 2
id: "20261225T174340Z-792b12ec"
record: "2026-12-25-weight-stream-cb464a"
kind: finding
date: "2026-12-25"
written: "2026-12-25T17:43:40.867022Z"
author: Gatebook maintainers
targets:
  - {address: rule/20}
text: "The tokens that differ come from PyTorch's default kernels, and not from streaming. In this run the `pinned` peer, which uses none of the engine's loading, had the same error in one call. In a separate trial on an H100, ten calls of `generate` on the resident model gave seven different sets of logits. With PyTorch's deterministic algorithms, eight resident calls and three streamed ones gave the same bits. The gate now generates with those, and a later run has [[f4f42c/rule/11]] tokens that differ."
stands: "The cold and training cases, and the slot study."
figures: {f4f42c/rule/11: "0"}
uses:
  - record: "2026-12-25-weight-stream-f4f42c"
    address: rule/11
    text: "0"
    at: note/20261225T174340Z-792b12ec
    start: 464
record_digest: "sha256:91d5af1478a2f60ace5b7031853a785e2b539ad6a10a5f5da98f50681a7da0d8"
seen:
  "20261225T174339Z-9625baf0": "sha256:2e7ae3f244a146ac7c60e08c442fdb15ba3f5a35a8b59276c10b91d65307289a"
digest: "sha256:46964a8b8f3ec468cd41f893e0a98d78522d056864fde505bd672912d27257c8"
