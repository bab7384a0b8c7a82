format: 2
id: "20261225T144702Z-acf64132"
record: "2026-12-25-mxfp8-attention-9a2543"
kind: concern
date: "2026-12-25"
written: "2026-12-25T14:47:02.804123Z"
author: Gatebook maintainers
targets:
  - {address: rule/1}
  - {address: rule/4}
text: "These figures overstate what MXFP8 gains. The speedup of [[rule/1]] is against cuDNN alone: the project's own bf16 kernel and FlashAttention 4 are both faster than cuDNN, and neither is an arm here. It also leaves out quantising, which takes [[case/pass-quantize_axis-head_length-16384/arm/gatebook/time]] for each of Q, K and V at 16,384 tokens, beside [[case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/time]] for causal attention, and is a larger share at shorter lengths. The error of [[rule/4]] is that on random inputs. On the first 256 tokens of one layer of a real model, the format alone is off by [[07dde0/case/pass-forward_inputs-real_mask-causal_length-256_layer-18/value/format_error]]. Smoothing, which `mxfp8` now applies to plain tensors, brings the worst of six such layers to [[07dde0/rule/12]]."
stands: "Every time and error, as a measure of prequantised random inputs against cuDNN."
figures:
  rule/1: "1.45×"
  case/pass-quantize_axis-head_length-16384/arm/gatebook/time: "285 µs"
  case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/time: "14.3 ms"
  rule/4: "0.0528"
  "07dde0/case/pass-forward_inputs-real_mask-causal_length-256_layer-18/value/format_error": "0.109"
  "07dde0/rule/12": "0.0589"
uses:
  - record: "2026-12-25-mxfp8-attention-07dde0"
    address: case/pass-forward_inputs-real_mask-causal_length-256_layer-18/value/format_error
    text: "0.109"
    at: note/20261225T144702Z-acf64132
    start: 491
  - record: "2026-12-25-mxfp8-attention-07dde0"
    address: rule/12
    text: "0.0589"
    at: note/20261225T144702Z-acf64132
    start: 592
record_digest: "sha256:002e70f8fe40959b7d9663ccba547e7502b80737fe98dcf2eeef91e974518d35"
seen:
  "20261225T090600Z-89b43a34": "sha256:24c97a4d4901a2a39239c6de4898c2f7e177782cc03fb2e2e95d1b6deec9a14a"
digest: "sha256:028db3c6eb8cf0f804bd6422e000ce683cd144a8ccbec8dbf45e5e546f45ba1a"
