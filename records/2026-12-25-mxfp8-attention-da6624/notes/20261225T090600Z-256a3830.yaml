format: 1
id: "20261225T090600Z-256a3830"
record: "2026-12-25-mxfp8-attention-da6624"
kind: finding
date: "2026-12-25"
written: "2026-12-25T09:06:00.400547Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The one rule that fails measures the format, and not the kernel. With outlier channels, exact attention on the dequantised inputs is already [[case/pass-forward_inputs-outliers_mask-full_length-4096/value/format_error]] away from that on the originals, over the limit of 0.25 that was fixed beforehand. `dequantize-cudnn` is as far off, at [[case/pass-forward_inputs-outliers_mask-full_length-4096/arm/dequantize-cudnn/error_vs_original]], and the kernel's own error there is [[case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error]]. Do not quantise Q and K with such channels to MXFP8 as they are."
figures:
  case/pass-forward_inputs-outliers_mask-full_length-4096/value/format_error: "0.257"
  case/pass-forward_inputs-outliers_mask-full_length-4096/arm/dequantize-cudnn/error_vs_original: "0.257"
  case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error: "0.00443"
record_digest: "sha256:4a45a081a3a87e5fef5bdb8a13aea962bac1e2d8941476910c5e80e32e5b542e"
digest: "sha256:58397a36a5d4c2b43ed990c407b5bdcc8808fe378b0418e4fad59af1d7046379"
