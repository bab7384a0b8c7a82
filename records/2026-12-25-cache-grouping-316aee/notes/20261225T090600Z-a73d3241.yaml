format: 1
id: "20261225T090600Z-a73d3241"
record: "2026-12-25-cache-grouping-316aee"
kind: finding
date: "2026-12-25"
written: "2026-12-25T09:06:00.003761Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The rule is missed because this card's memory is fast, and not because the groups are slow. A tile of 128 queries does 128 FLOP for each byte of K and V that it reads. So an order that finds nothing in the cache can run at 128 times the memory bandwidth, which is about 540 TFLOP/s on an H200 and 385 on an H100 (from the copy rates in the `decode-attention` records of those cards). `cache-blind` ran at [[case/working_set-large_batch-4_heads-32_length-16384/arm/cache-blind/throughput]] here, and at 386 TFLOP/s on the H100, where the same rule passes. To pass here `gatebook` would have to hold about 775 TFLOP/s. It held [[case/working_set-large_batch-4_heads-32_length-16384/arm/gatebook/throughput]], and no group size in the sweep was 1.5% faster. Memory traffic was not counted: this reading rests on the arithmetic alone."
figures:
  case/working_set-large_batch-4_heads-32_length-16384/arm/cache-blind/throughput: "553 TFLOP/s"
  case/working_set-large_batch-4_heads-32_length-16384/arm/gatebook/throughput: "691 TFLOP/s"
record_digest: "sha256:810d7f3c0f4d383bd832cdf54419475f9444cd22b693082d9f01d165e43c5d86"
digest: "sha256:87dabf62a5aeabd57e11d2495305a6685a8261946d86a19258d271f2330989f3"
