format: 2
id: "20261225T144702Z-fa80fec4"
record: "2026-12-25-mxfp8-attention-da6624"
kind: concern
date: "2026-12-25"
written: "2026-12-25T14:47:02.215724Z"
author: Gatebook maintainers
targets:
  - {address: rule/1}
  - {address: rule/4}
text: "These figures overstate what MXFP8 gains. The speedup of [[rule/1]] is against cuDNN alone: the project's own bf16 kernel and FlashAttention 4 are both faster than cuDNN, and neither is an arm here. It also leaves out quantising, which takes [[case/pass-quantize_axis-head_length-16384/arm/gatebook/time]] for each of Q, K and V at 16,384 tokens, beside [[case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/time]] for causal attention, and is a larger share at shorter lengths. The error of [[rule/4]] is that on random inputs. On the first 256 tokens of one layer of a real model, the format alone is off by [[07dde0/case/pass-forward_inputs-real_mask-causal_length-256_layer-18/value/format_error]]. Smoothing, which `mxfp8` now applies to plain tensors, brings the worst of six such layers to [[07dde0/rule/12]]."
stands: "Every time and error, as a measure of prequantised random inputs against cuDNN."
figures:
  rule/1: "1.41×"
  case/pass-quantize_axis-head_length-16384/arm/gatebook/time: "407 µs"
  case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/time: "14.5 ms"
  rule/4: "0.0528"
  "07dde0/case/pass-forward_inputs-real_mask-causal_length-256_layer-18/value/format_error": "0.109"
  "07dde0/rule/12": "0.0589"
uses:
  - record: "2026-12-25-mxfp8-attention-07dde0"
    address: case/pass-forward_inputs-real_mask-causal_length-256_layer-18/value/format_error
    text: "0.109"
    at: note/20261225T144702Z-fa80fec4
    start: 491
  - record: "2026-12-25-mxfp8-attention-07dde0"
    address: rule/12
    text: "0.0589"
    at: note/20261225T144702Z-fa80fec4
    start: 592
record_digest: "sha256:4a45a081a3a87e5fef5bdb8a13aea962bac1e2d8941476910c5e80e32e5b542e"
seen:
  "20261225T090600Z-256a3830": "sha256:58397a36a5d4c2b43ed990c407b5bdcc8808fe378b0418e4fad59af1d7046379"
digest: "sha256:41d4bc4691d53f02895dfa9f836380c114e8638f608928c1e99dc5b4d4ab3bc1"
