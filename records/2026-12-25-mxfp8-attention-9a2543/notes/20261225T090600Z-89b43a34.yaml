format: 1
id: "20261225T090600Z-89b43a34"
record: "2026-12-25-mxfp8-attention-9a2543"
kind: finding
date: "2026-12-25"
written: "2026-12-25T09:06:00.824951Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The one rule that fails measures the format, and not the kernel. With outlier channels, exact attention on the dequantised inputs is already [[case/pass-forward_inputs-outliers_mask-full_length-4096/value/format_error]] away from that on the originals, over the limit of 0.25 that was fixed beforehand. `dequantize-cudnn` is as far off, at [[case/pass-forward_inputs-outliers_mask-full_length-4096/arm/dequantize-cudnn/error_vs_original]], and the kernel's own error there is [[case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error]]. Do not quantise Q and K with such channels to MXFP8 as they are."
figures:
  case/pass-forward_inputs-outliers_mask-full_length-4096/value/format_error: "0.257"
  case/pass-forward_inputs-outliers_mask-full_length-4096/arm/dequantize-cudnn/error_vs_original: "0.257"
  case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error: "0.00443"
record_digest: "sha256:002e70f8fe40959b7d9663ccba547e7502b80737fe98dcf2eeef91e974518d35"
digest: "sha256:24c97a4d4901a2a39239c6de4898c2f7e177782cc03fb2e2e95d1b6deec9a14a"
