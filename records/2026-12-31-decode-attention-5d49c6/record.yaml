format: 3
id: "2026-12-31-decode-attention-5d49c6"
gate: decode-attention
title: Decode attention
question: "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?"
verdict: fail
method: 3
created: "2026-12-31T12:58:29.865010Z"
findings:
  - text: "With a row for each query head, the claim that two GEMMs beat flash attention by 10–12% at decode **holds only in part on this machine**: the lead is 10% or more in 3 of 16 cases, less than that in 11, and too close to tell in 2. `unfused` runs at 0.499× to 1.37× the speed of `flash`. In layout BHSD at batch 1, the lead crosses over between 1,024 and 8,192 keys, to the two GEMMs. In layout BSHD at batch 1, the lead crosses over between 2,048 and 8,192 keys, to the two GEMMs."
    rests_on:
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
  - text: "With query heads folded on both sides, the claim that two GEMMs beat flash attention by 10–12% at decode **does not hold on this machine**: the lead is 10% or more in 0 of 16 cases, less than that in 15, and too close to tell in 1. `unfused-folded` runs at 0.709× to 1.084× the speed of `flash-folded`. In layout BHSD at batch 1, there is no crossover: the lead goes to flash at 6 of 8 lengths, and to neither at the rest. In layout BSHD at batch 1, the lead crosses over between 1,024 and 32,768 keys, to the two GEMMs."
    rests_on:
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/unfused-folded/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash-folded/time
  - text: "Without grouping, where nothing can be folded, `unfused` runs at 0.976× (0.954–0.995) the speed of `flash`."
    rests_on:
      - case/batch-1_keys-1024_kv_heads-32_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-1024_kv_heads-32_layout-BHSD_dtype-float32_threads-1/arm/flash/time
  - text: "`gatebook` runs at 1.23× to 55.6× the speed of `flash`, which is PyTorch's default here."
    rests_on:
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/flash/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/flash/time
  - text: "With both tuned, **each wins somewhere**: unfused leads by 3% or more in 14 of 40 cases, and tiled in 12. `gatebook-unfused` runs at 0.489× to 1.15× the speed of `gatebook`."
    rests_on:
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook-unfused/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
  - text: "In float32 from 1,024 keys, `gatebook` takes 0.947× to 2.42× the time of only reading K and V. Its FLOPs alone, as an fp32 GEMM, take 0.418× to 1.48× that time."
    rests_on:
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/multiply/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2/arm/multiply/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/multiply/time
      - case/batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2/arm/multiply/time
  - text: "In bfloat16 from 1,024 keys, `gatebook` takes 1.38× to 3.36× the time of only reading K and V. Its FLOPs alone, as an fp32 GEMM, take 0.920× to 2.19× that time."
    rests_on:
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/read/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/read/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/gatebook/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/read/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/gatebook/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/multiply/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2/arm/multiply/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/multiply/time
      - case/batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/multiply/time
      - case/batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1/arm/multiply/time
      - case/batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2/arm/multiply/time
  - text: "Never slower than SDPA: 1.23× (1.21–1.24) at worst, at keys=64, kv_heads=8, layout=BHSD, dtype=float32, threads=2. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/1]
  - text: "Grouped heads, against PyTorch's flash: 8.54× (8.44–8.67), the geometric mean of 40 cases. That meets the rule of at least 1.5×."
    origin: rule
    rests_on: [rule/2]
  - text: "Long caches, against flash with heads folded: 2.01× (1.99–2.05) at worst, at keys=1024, layout=BHSD, dtype=float32, threads=1. The rule of at least 2× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/3]
  - text: "Long caches in float32, within 1.5× of reading K and V: 0.413× (0.408–0.419) at worst, at keys=1024, kv_heads=8, layout=BSHD, threads=1. That misses the rule of at least 0.6667× in 5 of 15, measured twice."
    origin: rule
    rests_on: [rule/4]
  - text: "Long caches in bfloat16, within 1.5× of reading K and V: 0.298× (0.291–0.302) at worst, at keys=1024, layout=BHSD, threads=1. That misses the rule of at least 0.6667× in 8 of 12, measured twice."
    origin: rule
    rests_on: [rule/5]
  - text: "Error, against eager PyTorch's: 0.634× at worst, at keys=64, layout=BSHD, threads=1. That meets the rule of at most 2×."
    origin: rule
    rests_on: [rule/6]
  - text: "Error, against eager PyTorch's: 0.102×. That meets the rule of at most 2×."
    origin: rule
    rests_on: [rule/7]
rules:
  - kind: speedup
    outcome: pass
    label: Never slower than SDPA
    arm: gatebook
    over: flash
    at_least: 1.0
    where:
      dtype: [float32, bfloat16]
  - kind: speedup
    outcome: pass
    label: "Grouped heads, against PyTorch's flash"
    arm: gatebook
    over: flash
    at_least: 1.5
    where: {kv_heads: 8}
    across: geomean
  - kind: speedup
    outcome: no-verdict
    label: "Long caches, against flash with heads folded"
    arm: gatebook
    over: flash-folded
    at_least: 2.0
    where:
      kv_heads: 8
      keys: [1024, 2048, 8192, 32768]
  - kind: speedup
    outcome: fail
    label: "Long caches in float32, within 1.5× of reading K and V"
    arm: gatebook
    over: read
    at_least: 0.6666666666666666
    where:
      dtype: float32
      keys: [1024, 2048, 8192, 32768]
  - kind: speedup
    outcome: fail
    label: "Long caches in bfloat16, within 1.5× of reading K and V"
    arm: gatebook
    over: read
    at_least: 0.6666666666666666
    where:
      dtype: bfloat16
      keys: [1024, 2048, 8192, 32768]
  - kind: bound
    outcome: pass
    label: "Error, against eager PyTorch's"
    arm: gatebook
    metric: error_over_eager
    at_most: 2.0
    where: {dtype: bfloat16}
  - kind: bound
    outcome: pass
    label: "Error, against eager PyTorch's"
    arm: gatebook
    metric: error_over_eager
    at_most: 2.0
    where: {kernel: interpreted}
profiles:
  - case: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.00024}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0001701}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["1048576 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0001634}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: torch._C.TensorBase.new_empty
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 9.684e-06}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 2]
    stacks: profile-1.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.0001303}
        facts:
          calls: [0, 1]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0001113}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0001015}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["1048576 float", null]
      - name: torch._C.TensorBase.new_empty
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 7.221e-06}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 2]
    stacks: profile-2.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.00025}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0001769}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["1048576 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0001552}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
    stacks: profile-3.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2
    arm: gatebook
    over: read
    causes:
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0001322}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["1048576 float", null]
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.0001318}
        facts:
          calls: [0, 1]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 9.18e-05}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
    stacks: profile-4.speedscope.json
  - case: batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.000611}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0005611}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["2097152 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0004238}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
    stacks: profile-5.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.0002443}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.000108}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["524288 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0001005}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: torch._C.TensorBase.to
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 1.159e-05}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 1]
    stacks: profile-6.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.0001534}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 7.669e-05}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["524288 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 6.932e-05}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: torch._C.TensorBase.to
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 8.895e-06}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 1]
      - name: torch._C.TensorBase.new_empty
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 7.262e-06}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 2]
    stacks: profile-7.speedscope.json
  - case: batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.00213}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.001725}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["4194304 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.001366}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
    stacks: profile-8.speedscope.json
  - case: batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2
    arm: gatebook
    over: read
    causes:
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.001033}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["4194304 float", null]
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.001029}
        facts:
          calls: [0, 1]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0008476}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
    stacks: profile-9.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.0002496}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0001171}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["524288 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0001006}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: torch._C.TensorBase.to
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 1.105e-05}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 1]
    stacks: profile-10.speedscope.json
  - case: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.0001346}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 7.597e-05}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["524288 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 6.57e-05}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: torch._C.TensorBase.to
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 7.839e-06}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 1]
      - name: torch._C.TensorBase.new_empty
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 6.013e-06}
        caller:
          name: "prepare_cpu_decode.<locals>.run"
          file: gatebook_kernels/attention/cpu/launch.py
          line: 62
        facts:
          calls: [0, 2]
    stacks: profile-11.speedscope.json
  - case: batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.002412}
        facts:
          calls: [0, 1]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.001393}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.001371}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["4194304 float", null]
    stacks: profile-12.speedscope.json
  - case: batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2
    arm: gatebook
    over: read
    causes:
      - name: "prepare_cpu_decode.<locals>.run"
        file: gatebook_kernels/attention/cpu/launch.py
        line: 62
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.001321}
        facts:
          calls: [0, 1]
      - name: "aten::sum"
        kind: operator
        times:
          before: {unit: s, better: lower, value: 0.0009}
          after: {unit: s, better: lower, value: 0.0}
        facts:
          calls: [4, 0]
          shapes: ["4194304 float", null]
      - name: torch._C.TensorBase.sum
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0008918}
          after: {unit: s, better: lower, value: 0.0}
        caller:
          name: "cpu_cases.<locals>.<lambda>"
          file: gatebook/builtin/decode_attention/cpu.py
          line: 73
        facts:
          calls: [2, 0]
    stacks: profile-13.speedscope.json
checks:
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (14 of 41 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - name: drift
    state: void
    detail: "The ratio of flash-folded to multiply moved by 6% or more between the first and second half of the rounds. Look for state that builds up, heat or a change of load, and run again."
    case: batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    arms: [flash-folded, multiply]
    margin: 0.245
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (8 of 41 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (8 of 41 cases)"}
  - name: rate
    state: void
    detail: "multiply is credited with 70.3 GB/s, but the memory ceiling is 16.8 GB/s. Check that it really does all 268 MB of the work."
    case: batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    arms: [multiply]
  - name: rate
    state: void
    detail: "multiply is credited with 68.3 GB/s, but the memory ceiling is 16.8 GB/s. Check that it really does all 268 MB of the work."
    case: batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2
    arms: [multiply]
not_measured:
  - reason: "The speed of the Triton kernel: it was only checked, in the interpreter."
revision:
  commit: a6c874c6b4d77e694f5b81d4161aa8cba7ffc130
  date: "2026-12-31T12:47:55.000000Z"
  subject: "Give pympler a floor, and free three tests from the process that runs them"
  depth: 383
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run decode-attention --device cpu
  target: decode-attention
  options:
    shapes: null
    heads: 32
    kv_heads: 8
    head_dim: 128
    threads: null
  gate_digest: "sha256:a6086ad1db36f8384a9da8e4aee46d8c636b043f9ec939b27a53fe935a795869"
  kernels_digest: "sha256:04cbb82aae2cd7b9c2380fc4abdcc6668b7bef3721c51887d4e568e54fbba707"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "67c02a111671 tooling/gatebook/builtin/attention/accuracy.py"
    - "0360810092f7 tooling/gatebook/builtin/attention/peers.py"
    - "2c2f9004088f tooling/gatebook/builtin/attention/reference.py"
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/decode_attention/__init__.py
    - "977eeb52af9d tooling/gatebook/builtin/decode_attention/arms.py"
    - c4b96dbc7453 tooling/gatebook/builtin/decode_attention/cpu.py
    - "6a4985b08682 tooling/gatebook/builtin/decode_attention/findings.py"
    - "7c1205c3174c tooling/gatebook/builtin/decode_attention/gate.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "1d500c094c3f kernels/gatebook_kernels/attention/cpu/__init__.py"
    - f75cd134e0db kernels/gatebook_kernels/attention/cpu/jit.py
    - f760f088a406 kernels/gatebook_kernels/attention/cpu/kernel.py
    - "8f82afe059a1 kernels/gatebook_kernels/attention/cpu/launch.py"
    - d10aabb6d1c8 kernels/gatebook_kernels/attention/cpu/layout.py
    - "065b7516314d kernels/gatebook_kernels/attention/cpu/vectors.py"
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
    - c7d12c15dade kernels/gatebook_kernels/attention/decode_details/api.py
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "4afafc6220d7 kernels/gatebook_kernels/attention/decode_details/launch.py"
    - "45c82afebbcd kernels/gatebook_kernels/attention/decode_details/plan.py"
    - e00b20281b0d kernels/gatebook_kernels/attention/device.py
    - c79dbcac8e29 kernels/gatebook_kernels/attention/inputs.py
    - "986ba5c343e1 kernels/gatebook_kernels/attention/launches.py"
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - "5b1b18753978 tooling/gatebook/"
  packages:
    annotated-types: "0.9.0"
    llvmlite: "0.50.0"
    numpy: "2.4.6"
    nvidia-ml-py: "13.620.70"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    torch: "2.13.0+cpu"
    tqdm: "4.70.2"
    triton: "3.9.0"
    typing-extensions: "4.16.0"
    typing-inspection: "0.4.5"
  variables: {TRITON_INTERPRET: "1"}
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  torch: "2.13.0+cpu"
  triton: "3.9.0"
  numpy: "2.4.6"
  torch_threads: 1
  instructions: AVX2
attachments:
  - name: profile-1.speedscope.json
    size: 1902
    digest: "sha256:620f05f4df49408edeb4728331dd23ec01aac59cda585c562e3ba0e1023376dc"
  - name: profile-2.speedscope.json
    size: 2244
    digest: "sha256:17ab242c15af75c5a60d0b7932244f9bf11feb5e12d8b2f6decd47e65007d10e"
  - name: profile-3.speedscope.json
    size: 2025
    digest: "sha256:c0f066359a462c401083af11de2836516b39315aa54963e5eda25cda9459d323"
  - name: profile-4.speedscope.json
    size: 2088
    digest: "sha256:378d90a1664a3380048f38730424d427a28c4cf09afb508d2636c4906210eece"
  - name: profile-5.speedscope.json
    size: 1904
    digest: "sha256:7dceddef73d080c7b1de8d23904ecfebdd68db6b19cdc7d4e36ec5d64bdb2c42"
  - name: profile-6.speedscope.json
    size: 2119
    digest: "sha256:331e4027e7d756d2fe52322686c71e2d3554b0d6ce9e1f2d91bb793114de9a62"
  - name: profile-7.speedscope.json
    size: 2258
    digest: "sha256:06d6299c78ceed062751795ec8d503427849a6de6541030724a98103bc609612"
  - name: profile-8.speedscope.json
    size: 1779
    digest: "sha256:c1a25df1ce8298f275073cdffd0c603df482219dcc3b81eb3fcbb1e70c619969"
  - name: profile-9.speedscope.json
    size: 1925
    digest: "sha256:e1c0402772fa5e6873088982d8d6632e3a22a8dd2d4bf3831b22381b9c109686"
  - name: profile-10.speedscope.json
    size: 2028
    digest: "sha256:bf4d63ffc296c94995e958578da1babb014f92e440207185d509c84235d19082"
  - name: profile-11.speedscope.json
    size: 2416
    digest: "sha256:60ce717af7d62be87f97439be232e518612dacf77ff0f64dea3d29b96d83b2b6"
  - name: profile-12.speedscope.json
    size: 1877
    digest: "sha256:d8ec356c039404d7ce15436336e8300e1c7bb927144c7e60abe7318f6958465a"
  - name: profile-13.speedscope.json
    size: 2022
    digest: "sha256:976f678ae49332644ca67fe517d4cdd98df3a1f28137d5ca399a5551397e404a"
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [17123500000.0, 16978200000.0, 16873400000.0, 16925900000.0, 16624700000.0, 16648700000.0, 16671100000.0, 16796500000.0, 17113600000.0, 16832700000.0, 16840100000.0, 16390400000.0]
cases:
  - id: batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 524288}
    ceilings: {bandwidth: memory}
    top_up: 56
    yardstick: 4.949e-05
    order: ["3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5"]
    arms:
      - id: flash
        name: flash
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.30312e-05, 7.26598e-05, 7.43223e-05, 7.35289e-05, 7.38671e-05, 7.31583e-05, 7.36148e-05, 7.42797e-05, 7.36949e-05, 7.36899e-05, 7.41063e-05, 7.28527e-05, 7.3976e-05, 7.29748e-05, 7.26679e-05, 7.36241e-05, 7.25954e-05, 7.64024e-05, 7.39015e-05, 7.26918e-05, 7.31871e-05, 7.26636e-05, 7.40267e-05, 7.32684e-05, 7.34162e-05, 7.411e-05, 7.40412e-05, 7.37857e-05, 7.23517e-05, 7.28032e-05, 7.48789e-05, 7.33881e-05, 7.58114e-05, 7.20674e-05, 7.35972e-05, 7.42284e-05, 7.21827e-05, 7.42477e-05, 7.37412e-05, 7.37606e-05, 7.34857e-05, 7.49003e-05, 7.52271e-05, 7.39122e-05, 7.49303e-05, 7.27544e-05, 7.43242e-05, 7.42403e-05, 7.37713e-05, 7.36229e-05, 7.38426e-05, 7.50192e-05, 7.70769e-05, 7.45947e-05, 7.56379e-05, 7.39685e-05, 7.46924e-05, 7.5626e-05, 7.63574e-05, 7.49184e-05, 7.30317e-05, 7.38144e-05, 7.38514e-05, 7.3018e-05, 7.5291e-05, 7.31332e-05, 7.53467e-05, 7.69998e-05, 7.4477e-05, 7.27787e-05, 7.64951e-05, 7.60806e-05, 7.33749e-05, 7.77493e-05, 7.4224e-05, 7.48739e-05, 7.2832e-05, 7.43304e-05, 7.60888e-05, 7.52271e-05, 7.4281e-05, 7.59266e-05, 7.4569e-05, 7.48063e-05, 7.64319e-05, 7.41889e-05, 7.28477e-05, 7.51451e-05, 7.46561e-05, 7.34582e-05, 7.57137e-05, 7.38383e-05, 7.45409e-05, 7.65421e-05, 7.44701e-05, 7.42691e-05, 7.51163e-05, 7.21369e-05, 7.62522e-05, 7.51238e-05, 7.3105e-05, 7.47337e-05, 7.44482e-05, 7.46586e-05, 7.51426e-05, 7.36974e-05, 7.36154e-05, 7.78526e-05, 7.34676e-05, 7.33717e-05, 7.31958e-05, 7.43561e-05, 7.50844e-05, 7.37105e-05, 7.37081e-05, 7.65083e-05, 7.306e-05, 7.32278e-05, 7.62227e-05, 7.58621e-05]
          error: {better: lower, value: 4.784776985941433e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 28
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.56528e-05, 3.66107e-05, 3.70662e-05, 3.70894e-05, 3.70022e-05, 3.64991e-05, 3.69513e-05, 3.78015e-05, 3.62304e-05, 3.54904e-05, 3.7404e-05, 3.73754e-05, 3.63194e-05, 3.67045e-05, 3.52896e-05, 3.71442e-05, 3.58153e-05, 3.75385e-05, 3.68132e-05, 3.66801e-05, 3.74956e-05, 3.79543e-05, 3.83515e-05, 3.68873e-05, 3.75911e-05, 3.66404e-05, 3.78154e-05, 3.86316e-05, 3.60869e-05, 3.71134e-05, 3.66783e-05, 3.76469e-05, 3.65638e-05, 3.75174e-05, 3.72701e-05, 3.71804e-05, 3.57913e-05, 3.5972e-05, 3.82399e-05, 3.73996e-05, 3.64304e-05, 3.82549e-05, 3.71385e-05, 3.59405e-05, 3.86466e-05, 3.71363e-05, 3.79206e-05, 3.71102e-05, 3.65495e-05, 3.7955e-05, 3.63645e-05, 3.68741e-05, 3.78183e-05, 3.80276e-05, 3.72891e-05, 3.68082e-05, 3.68869e-05, 3.57777e-05, 3.74283e-05, 3.65087e-05, 3.67159e-05, 3.68286e-05, 3.6118e-05, 3.68365e-05, 3.82638e-05, 3.70537e-05, 3.72276e-05, 3.5636e-05, 3.77077e-05, 3.74566e-05, 3.7974e-05, 3.66332e-05, 3.74036e-05, 3.72272e-05, 3.63023e-05, 3.69392e-05, 3.62765e-05, 3.7506e-05, 3.72347e-05, 3.67603e-05, 3.89497e-05, 3.69388e-05, 3.80852e-05, 3.67835e-05, 3.68955e-05, 3.71349e-05, 3.60092e-05, 3.58253e-05, 3.74308e-05, 3.59674e-05, 3.6571e-05, 3.75002e-05, 3.66432e-05, 3.62758e-05, 3.81761e-05, 3.82921e-05, 3.73639e-05, 3.68676e-05, 3.67839e-05, 3.6533e-05, 3.71367e-05, 3.72412e-05, 3.70984e-05, 3.72726e-05, 3.63663e-05, 3.77876e-05, 3.63391e-05, 3.79264e-05, 3.70011e-05, 3.64007e-05, 3.6445e-05, 3.70301e-05, 3.62239e-05, 3.80838e-05, 3.70143e-05, 3.68851e-05, 3.61352e-05, 3.71356e-05, 3.72659e-05, 3.63395e-05]
          error: {better: lower, value: 3.622953423544616e-07}
      - id: flash-folded
        name: flash-folded
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.13248e-05, 5.99754e-05, 6.01208e-05, 5.91959e-05, 6.14006e-05, 6.08458e-05, 5.90512e-05, 5.96811e-05, 6.13994e-05, 6.15403e-05, 6.07719e-05, 5.98196e-05, 6.15496e-05, 6.1266e-05, 6.14846e-05, 6.03618e-05, 5.94263e-05, 6.14287e-05, 6.12391e-05, 5.94407e-05, 6.13574e-05, 6.34332e-05, 5.98364e-05, 5.90068e-05, 6.24219e-05, 5.94933e-05, 6.02134e-05, 5.8462e-05, 6.05741e-05, 5.9606e-05, 6.20756e-05, 5.98308e-05, 6.08834e-05, 6.09666e-05, 6.24419e-05, 6.04019e-05, 5.906e-05, 6.19222e-05, 6.37099e-05, 6.26166e-05, 6.01414e-05, 6.02309e-05, 6.25146e-05, 6.04425e-05, 6.29053e-05, 6.03649e-05, 6.06222e-05, 6.10055e-05, 5.97776e-05, 5.99241e-05, 6.16874e-05, 5.91482e-05, 5.99836e-05, 6.22447e-05, 6.11133e-05, 5.97262e-05, 6.2822e-05, 6.1306e-05, 6.10074e-05, 6.04125e-05, 6.05002e-05, 6.07538e-05, 6.04995e-05, 6.23655e-05, 6.08208e-05, 6.01013e-05, 6.17688e-05, 6.05196e-05, 6.19767e-05, 6.0467e-05, 6.04181e-05, 6.05677e-05, 5.81934e-05, 6.14394e-05, 6.19253e-05, 6.18759e-05, 6.12422e-05, 6.14457e-05, 5.89861e-05, 5.90882e-05, 6.22497e-05, 5.95052e-05, 6.142e-05, 6.01157e-05, 6.04745e-05, 6.05177e-05, 5.97356e-05, 6.00725e-05, 6.09335e-05, 5.93399e-05, 6.14864e-05, 5.95884e-05, 5.97819e-05, 6.05621e-05, 6.27926e-05, 6.04106e-05, 6.00043e-05, 6.07031e-05, 5.99723e-05, 6.23486e-05, 5.86642e-05, 6.33643e-05, 6.03104e-05, 6.04489e-05, 6.17807e-05, 6.00788e-05, 6.02566e-05, 6.20575e-05, 6.18345e-05, 6.19404e-05, 5.81689e-05, 6.21789e-05, 5.96073e-05, 5.98846e-05, 5.86586e-05, 5.92197e-05, 6.10481e-05, 6.20061e-05, 6.18659e-05, 6.01639e-05]
          error: {better: lower, value: 3.938166831403e-07}
      - id: unfused
        name: unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000144095, 0.000153467, 0.000157708, 0.000150662, 0.000147386, 0.000145212, 0.000154864, 0.000154187, 0.000146496, 0.000148032, 0.0001509, 0.000144332, 0.00014786, 0.000145935, 0.000150353, 0.000148995, 0.000148932, 0.000150908, 0.000150496, 0.000148125, 0.000145847, 0.000147034, 0.000151448, 0.000142939, 0.000146155, 0.000145341, 0.000149786, 0.000148359, 0.000153545, 0.000145654, 0.000152357, 0.000144074, 0.000152855, 0.000154027, 0.00014625, 0.000150329, 0.000158249, 0.000148097, 0.00015177, 0.000146718, 0.000158424, 0.000146792, 0.000149175, 0.000150945, 0.000148597, 0.000149423, 0.000153635, 0.000147399, 0.000144014, 0.00015191, 0.000150025, 0.000150153, 0.000157137, 0.000147857, 0.000156977, 0.00015126, 0.000144864, 0.000149992, 0.000152816, 0.000149657, 0.000143703, 0.000150363, 0.000151288, 0.000145163, 0.000155066, 0.000146325, 0.00015117, 0.000156223, 0.000149696, 0.000147864, 0.00014978, 0.000149476, 0.000144015, 0.000154465, 0.000141089, 0.000148302, 0.000159619, 0.000153765, 0.00014931, 0.000150064, 0.000147433, 0.000148289, 0.000150848, 0.000151867, 0.000152208, 0.000151574, 0.000149634, 0.000151903, 0.000148187, 0.000150566, 0.000146401, 0.000149113, 0.000146534, 0.000150518, 0.000147757, 0.000144787, 0.000149021, 0.000156323, 0.000146119, 0.000149076, 0.000144607, 0.000148769, 0.000152944, 0.000150558, 0.000140288, 0.000152958, 0.00014883, 0.000158441, 0.000148603, 0.000147316, 0.000142689, 0.00014898, 0.000143202, 0.000151392, 0.000145524, 0.000148173, 0.000147818, 0.000153915, 0.000156529, 0.000148995]
          error: {better: lower, value: 6.324782803416628e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.38835e-05, 8.45576e-05, 8.66094e-05, 8.39364e-05, 8.40696e-05, 8.40924e-05, 8.62436e-05, 8.31114e-05, 8.51931e-05, 8.28309e-05, 8.61091e-05, 8.21403e-05, 8.79318e-05, 8.64025e-05, 8.38055e-05, 8.38477e-05, 8.5586e-05, 8.41548e-05, 8.02596e-05, 8.40145e-05, 8.86288e-05, 8.44875e-05, 8.68591e-05, 8.44216e-05, 8.62609e-05, 8.30076e-05, 8.67103e-05, 8.49004e-05, 8.41447e-05, 8.38026e-05, 8.69471e-05, 8.54221e-05, 8.75304e-05, 8.41132e-05, 8.58594e-05, 8.85679e-05, 8.46141e-05, 8.22269e-05, 8.77186e-05, 8.51538e-05, 8.72348e-05, 8.51551e-05, 9.37219e-05, 8.36266e-05, 8.87419e-05, 8.5742e-05, 8.63209e-05, 8.8354e-05, 8.23378e-05, 8.45734e-05, 9.02311e-05, 8.45799e-05, 8.96836e-05, 8.48224e-05, 8.97109e-05, 8.36087e-05, 8.47386e-05, 8.44203e-05, 8.69371e-05, 8.40138e-05, 8.49233e-05, 8.65041e-05, 8.61584e-05, 8.57284e-05, 8.72921e-05, 8.49813e-05, 8.78595e-05, 8.26362e-05, 8.72584e-05, 8.61642e-05, 8.85444e-05, 8.68426e-05, 8.32201e-05, 8.57019e-05, 8.24322e-05, 9.12065e-05, 8.44439e-05, 8.41934e-05, 8.50342e-05, 8.27579e-05, 8.70616e-05, 8.55645e-05, 8.12679e-05, 8.69356e-05, 8.5951e-05, 8.62766e-05, 8.3852e-05, 8.39301e-05, 8.63074e-05, 8.59789e-05, 8.32259e-05, 8.81701e-05, 8.31471e-05, 8.24459e-05, 8.53541e-05, 8.67889e-05, 8.63946e-05, 8.38599e-05, 8.40459e-05, 8.75489e-05, 8.38477e-05, 8.60712e-05, 8.4997e-05, 8.38678e-05, 8.26619e-05, 8.61005e-05, 8.36931e-05, 8.7199e-05, 8.28788e-05, 8.91061e-05, 8.43308e-05, 8.53741e-05, 8.37769e-05, 8.92371e-05, 8.60511e-05, 8.75361e-05, 8.33111e-05, 8.35687e-05, 8.83805e-05, 8.75454e-05]
          error: {better: lower, value: 4.4982182701791474e-07}
      - id: gatebook
        name: gatebook
        calls: 28
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.10698e-05, 4.0951e-05, 4.0103e-05, 4.09055e-05, 3.98378e-05, 4.11049e-05, 4.08264e-05, 4.06386e-05, 3.9865e-05, 4.11002e-05, 4.01595e-05, 4.29297e-05, 4.04708e-05, 4.04168e-05, 4.23039e-05, 3.89075e-05, 4.23317e-05, 4.14408e-05, 3.96324e-05, 4.03892e-05, 3.97613e-05, 4.06579e-05, 4.09277e-05, 4.20509e-05, 4.12615e-05, 4.14866e-05, 4.07864e-05, 4.1375e-05, 4.16312e-05, 4.15034e-05, 4.09649e-05, 4.15557e-05, 4.17908e-05, 4.10848e-05, 3.99176e-05, 4.10494e-05, 4.28517e-05, 4.11793e-05, 4.16287e-05, 4.21296e-05, 4.11785e-05, 4.23461e-05, 4.24137e-05, 4.30549e-05, 3.9665e-05, 4.20101e-05, 4.02629e-05, 4.03924e-05, 4.17214e-05, 4.17907e-05, 4.11764e-05, 4.20491e-05, 4.01527e-05, 4.14172e-05, 4.17371e-05, 4.22165e-05, 4.02976e-05, 4.14476e-05, 3.96797e-05, 4.11524e-05, 4.1024e-05, 4.08776e-05, 4.13153e-05, 4.02608e-05, 4.12114e-05, 4.09098e-05, 4.18262e-05, 4.21951e-05, 3.95509e-05, 4.32245e-05, 3.99445e-05, 4.11099e-05, 4.14494e-05, 4.1779e-05, 4.11134e-05, 4.13453e-05, 4.17339e-05, 4.23078e-05, 3.89411e-05, 4.07009e-05, 4.00611e-05, 4.08419e-05, 4.05756e-05, 4.2208e-05, 4.09274e-05, 4.06558e-05, 4.17514e-05, 4.15607e-05, 3.9348e-05, 4.06525e-05, 4.11714e-05, 4.17385e-05, 4.06486e-05, 4.16576e-05, 3.97362e-05, 4.05255e-05, 4.14555e-05, 4.1249e-05, 3.94843e-05, 4.0629e-05, 4.16398e-05, 4.05853e-05, 4.08698e-05, 4.06357e-05, 4.20527e-05, 4.11649e-05, 4.18498e-05, 4.06293e-05, 4.00278e-05, 4.10848e-05, 4.0786e-05, 4.00819e-05, 4.1931e-05, 4.19156e-05, 4.11857e-05, 3.98539e-05, 4.20355e-05, 4.00117e-05, 4.09309e-05, 4.10927e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.7497878887473114}
          error: {better: lower, value: 3.622953423544616e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 68
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.49067e-05, 1.38039e-05, 1.30846e-05, 1.37802e-05, 1.34033e-05, 1.3952e-05, 1.29e-05, 1.41821e-05, 1.37634e-05, 1.35949e-05, 1.34145e-05, 1.36551e-05, 1.25569e-05, 1.36386e-05, 1.36595e-05, 1.24295e-05, 1.34969e-05, 1.32964e-05, 1.35e-05, 1.32747e-05, 1.43756e-05, 1.38428e-05, 1.27263e-05, 1.37765e-05, 1.37519e-05, 1.38238e-05, 1.2881e-05, 1.32646e-05, 1.33186e-05, 1.32613e-05, 1.32641e-05, 1.41813e-05, 1.28152e-05, 1.41556e-05, 1.30561e-05, 1.33777e-05, 1.33014e-05, 1.3331e-05, 1.49165e-05, 1.36928e-05, 1.49315e-05, 1.40435e-05, 1.3391e-05, 1.4085e-05, 1.44252e-05, 1.3059e-05, 1.30863e-05, 1.39613e-05, 1.28981e-05, 1.33578e-05, 1.26335e-05, 1.31156e-05, 1.34789e-05, 1.38216e-05, 1.36139e-05, 1.34057e-05, 1.39153e-05, 1.31452e-05, 1.41388e-05, 1.31309e-05, 1.38137e-05, 1.30114e-05, 1.32903e-05, 1.27175e-05, 1.36283e-05, 1.37589e-05, 1.26182e-05, 1.32782e-05, 1.34014e-05, 1.3321e-05, 1.30969e-05, 1.30284e-05, 1.30379e-05, 1.35311e-05, 1.37182e-05, 1.42563e-05, 1.39386e-05, 1.33021e-05, 1.29359e-05, 1.27636e-05, 1.31727e-05, 1.36383e-05, 1.28364e-05, 1.33664e-05, 1.33322e-05, 1.37083e-05, 1.3346e-05, 1.30634e-05, 1.34754e-05, 1.33855e-05, 1.33226e-05, 1.33864e-05, 1.35779e-05, 1.33873e-05, 1.30556e-05, 1.48929e-05, 1.30253e-05, 1.29215e-05, 1.28653e-05, 1.29824e-05, 1.43276e-05, 1.2515e-05, 1.3363e-05, 1.44699e-05, 1.29711e-05, 1.31367e-05, 1.38135e-05, 1.41662e-05, 1.28838e-05, 1.36777e-05, 1.34521e-05, 1.28532e-05, 1.34116e-05, 1.34956e-05, 1.33913e-05, 1.24851e-05, 1.31303e-05, 1.35779e-05, 1.35577e-05, 1.28657e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 52
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.04232e-05, 2.0115e-05, 1.94721e-05, 2.03593e-05, 2.01645e-05, 2.02812e-05, 1.98647e-05, 2.01034e-05, 2.00277e-05, 2.03834e-05, 2.01416e-05, 2.02479e-05, 2.00487e-05, 2.01133e-05, 2.05606e-05, 2.01587e-05, 2.01951e-05, 2.01333e-05, 2.02518e-05, 2.06024e-05, 1.93765e-05, 2.0545e-05, 1.96533e-05, 2.06907e-05, 1.95788e-05, 2.03968e-05, 1.96032e-05, 2.01631e-05, 2.03535e-05, 2.05751e-05, 2.01148e-05, 2.03705e-05, 1.98416e-05, 2.00793e-05, 2.01229e-05, 2.07743e-05, 2.03287e-05, 2.02556e-05, 1.95483e-05, 2.09648e-05, 2.00092e-05, 2.03801e-05, 2.02639e-05, 2.04406e-05, 2.00992e-05, 2.02757e-05, 2.00169e-05, 2.00423e-05, 2.06562e-05, 2.01244e-05, 1.99127e-05, 2.02078e-05, 2.05677e-05, 2.00834e-05, 2.02283e-05, 2.05263e-05, 2.01225e-05, 2.02096e-05, 1.94533e-05, 1.99385e-05, 2.01377e-05, 2.04471e-05, 2.01109e-05, 2.02971e-05, 2.01109e-05, 2.08949e-05, 2.004e-05, 2.03017e-05, 1.9399e-05, 2.1759e-05, 2.00776e-05, 2.00714e-05, 2.01701e-05, 1.9505e-05, 2.02645e-05, 1.98917e-05, 2.05215e-05, 2.07336e-05, 1.9958e-05, 2.03265e-05, 1.94314e-05, 2.00959e-05, 1.9895e-05, 2.01836e-05, 1.96052e-05, 1.99934e-05, 1.98859e-05, 2.04495e-05, 2.02063e-05, 2.02134e-05, 1.99911e-05, 1.98876e-05, 2.02387e-05, 2.01341e-05, 1.94655e-05, 2.00036e-05, 2.05377e-05, 1.98348e-05, 1.9762e-05, 1.98283e-05, 2.02252e-05, 2.00206e-05, 2.03105e-05, 2.02508e-05, 2.03198e-05, 1.99298e-05, 1.98377e-05, 2.05591e-05, 2.1077e-05, 1.96495e-05, 2.04146e-05, 1.95925e-05, 2.04263e-05, 1.96312e-05, 2.0629e-05, 1.99242e-05, 2.03707e-05, 2.04377e-05, 2.01697e-05, 2.02406e-05]
  - id: batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 524288}
    ceilings: {bandwidth: memory}
    top_up: 96
    yardstick: 5.032e-05
    order: ["5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.49908e-05, 4.54371e-05, 5.33338e-05, 6.40846e-05, 4.69198e-05, 4.61499e-05, 4.52918e-05, 4.48721e-05, 4.6202e-05, 4.39052e-05, 4.61133e-05, 5.2056e-05, 6.68782e-05, 6.98798e-05, 6.65045e-05, 7.32367e-05, 7.6676e-05, 4.99395e-05, 4.73963e-05, 6.51074e-05, 7.24487e-05, 7.43683e-05, 4.51265e-05, 4.44432e-05, 0.000146071, 4.49412e-05, 4.4039e-05, 4.3525e-05, 4.67716e-05, 4.58113e-05, 4.52227e-05, 4.45123e-05, 4.88675e-05, 4.4895e-05, 4.57226e-05, 4.45013e-05, 8.68842e-05, 4.543e-05, 4.41311e-05, 4.48876e-05, 4.47348e-05, 4.66113e-05, 4.42479e-05, 4.38992e-05, 4.54331e-05, 4.63528e-05, 4.72835e-05, 4.48029e-05, 4.55428e-05, 4.42964e-05, 4.34604e-05, 4.66734e-05, 5.93366e-05, 4.98418e-05, 7.01579e-05, 4.35e-05, 4.61805e-05, 4.36918e-05, 7.17439e-05, 4.5939e-05, 6.78621e-05, 5.21893e-05, 4.44953e-05, 6.98759e-05, 4.65892e-05, 4.63417e-05, 4.65426e-05, 4.65472e-05, 6.03616e-05, 5.22323e-05, 7.01423e-05, 7.46172e-05, 7.01885e-05, 8.22465e-05, 8.05333e-05, 8.27139e-05, 8.13383e-05, 6.91785e-05, 6.77218e-05, 8.45423e-05, 4.45935e-05, 4.47954e-05, 4.43351e-05, 4.36112e-05, 4.46486e-05, 4.4337e-05, 4.35946e-05, 4.44617e-05, 4.44347e-05, 4.62236e-05, 4.4021e-05, 4.42839e-05, 4.41197e-05, 4.35144e-05, 4.50088e-05, 4.49231e-05, 4.52367e-05, 4.49021e-05, 4.45034e-05, 4.48024e-05, 4.44693e-05, 4.48009e-05, 4.53003e-05, 4.35951e-05, 4.67871e-05, 4.5374e-05, 4.4602e-05, 4.45765e-05, 4.35847e-05, 4.7263e-05, 4.4306e-05, 4.37625e-05, 4.49391e-05, 4.47493e-05, 4.53219e-05, 4.34919e-05, 4.43851e-05, 4.43686e-05, 6.64814e-05, 5.58225e-05, 6.20763e-05, 8.82924e-05, 5.47831e-05, 5.798e-05, 5.69677e-05, 5.42791e-05, 5.28885e-05, 5.34987e-05, 5.70909e-05, 5.73188e-05, 5.69361e-05, 5.47665e-05, 5.4754e-05, 5.67412e-05, 5.81594e-05, 5.57955e-05, 5.94613e-05, 5.5576e-05, 5.40807e-05, 5.45782e-05, 5.42812e-05, 5.54874e-05, 5.83187e-05, 5.75468e-05, 5.90376e-05, 5.61221e-05, 5.40272e-05, 5.68735e-05, 5.54819e-05, 5.37582e-05, 5.44951e-05, 5.44801e-05, 5.57008e-05, 5.50476e-05, 5.60975e-05, 5.59097e-05, 5.41408e-05, 5.62287e-05, 5.64296e-05, 5.37857e-05, 5.74606e-05, 5.46343e-05, 5.48467e-05, 5.46543e-05, 5.68134e-05, 5.71365e-05, 5.33464e-05, 5.54989e-05, 5.80592e-05, 5.46242e-05, 5.78143e-05, 5.76289e-05, 5.57895e-05, 5.6886e-05, 5.99883e-05, 5.75733e-05, 5.79831e-05, 5.86519e-05, 5.74651e-05, 5.80237e-05, 6.06631e-05, 5.96452e-05, 5.56076e-05, 5.9519e-05, 6.36713e-05, 5.67483e-05, 5.42796e-05, 5.52936e-05, 5.57264e-05, 5.41153e-05, 5.83302e-05, 5.48166e-05, 5.3155e-05, 5.81414e-05, 5.48307e-05, 5.8192e-05, 5.58997e-05, 5.59778e-05]
          error: {better: lower, value: 4.784776985941433e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.26106e-05, 3.1769e-05, 4.9922e-05, 3.17535e-05, 3.11628e-05, 3.03268e-05, 2.92753e-05, 3.36009e-05, 3.00698e-05, 3.07181e-05, 4.24044e-05, 3.88838e-05, 5.0207e-05, 5.13306e-05, 4.22816e-05, 6.27731e-05, 4.47913e-05, 3.27603e-05, 4.85133e-05, 5.10496e-05, 4.91746e-05, 4.96144e-05, 3.20785e-05, 3.2582e-05, 3.27223e-05, 3.19699e-05, 2.95678e-05, 3.19839e-05, 3.16598e-05, 3.41354e-05, 3.19899e-05, 3.38414e-05, 3.0988e-05, 2.9101e-05, 3.23611e-05, 3.73535e-05, 4.56239e-05, 3.04881e-05, 3.24102e-05, 3.00593e-05, 3.36695e-05, 3.11047e-05, 3.26446e-05, 4.54361e-05, 3.11879e-05, 3.10707e-05, 2.97066e-05, 3.41429e-05, 3.23717e-05, 3.18667e-05, 3.18872e-05, 3.44024e-05, 3.28941e-05, 3.81158e-05, 3.28099e-05, 6.40955e-05, 4.49081e-05, 4.4053e-05, 3.55201e-05, 4.36803e-05, 5.05957e-05, 3.20611e-05, 3.18627e-05, 4.39378e-05, 3.43453e-05, 4.68507e-05, 3.26446e-05, 3.41064e-05, 5.33825e-05, 3.50431e-05, 3.05578e-05, 3.12746e-05, 5.97408e-05, 5.80943e-05, 6.33822e-05, 5.00893e-05, 6.0626e-05, 6.01146e-05, 4.7784e-05, 5.41695e-05, 3.32618e-05, 2.95719e-05, 3.18075e-05, 3.23586e-05, 2.91476e-05, 3.11854e-05, 2.89892e-05, 3.10422e-05, 3.27924e-05, 2.99506e-05, 4.04092e-05, 2.96014e-05, 3.08813e-05, 3.10111e-05, 2.97477e-05, 3.00557e-05, 3.17329e-05, 3.14755e-05, 3.16147e-05, 3.05397e-05, 3.01986e-05, 3.0688e-05, 3.41058e-05, 3.14458e-05, 3.08413e-05, 3.00483e-05, 3.1823e-05, 3.15416e-05, 2.91305e-05, 3.16232e-05, 3.15361e-05, 3.02612e-05, 3.21172e-05, 3.1244e-05, 2.97417e-05, 3.37352e-05, 3.17394e-05, 3.03493e-05, 2.92402e-05, 4.20983e-05, 4.07322e-05, 3.98937e-05, 3.87766e-05, 4.22552e-05, 3.89048e-05, 4.05259e-05, 3.8937e-05, 3.89069e-05, 4.08009e-05, 8.53885e-05, 4.08374e-05, 3.85237e-05, 4.05936e-05, 4.03997e-05, 3.90201e-05, 4.62406e-05, 4.70566e-05, 4.02754e-05, 4.12888e-05, 4.16264e-05, 4.08134e-05, 4.5972e-05, 4.0813e-05, 4.39774e-05, 4.06231e-05, 4.00445e-05, 4.02324e-05, 3.9016e-05, 4.48395e-05, 3.98511e-05, 4.14767e-05, 3.9531e-05, 3.8438e-05, 4.15418e-05, 4.22777e-05, 4.0304e-05, 4.01723e-05, 4.24896e-05, 3.849e-05, 3.94063e-05, 3.9513e-05, 4.07954e-05, 4.12522e-05, 3.98301e-05, 3.81744e-05, 4.18188e-05, 3.98071e-05, 3.99759e-05, 3.80367e-05, 4.0049e-05, 3.95611e-05, 3.91969e-05, 4.65732e-05, 4.16575e-05, 4.07513e-05, 3.91067e-05, 3.86835e-05, 3.96568e-05, 3.93807e-05, 4.3026e-05, 3.72748e-05, 4.29233e-05, 3.90752e-05, 4.09016e-05, 7.45115e-05, 4.06807e-05, 4.06036e-05, 3.93717e-05, 4.06481e-05, 4.01822e-05, 4.24219e-05, 4.12062e-05, 4.13434e-05, 4.01697e-05, 4.41848e-05, 3.98701e-05, 4.39959e-05, 4.16755e-05]
          error: {better: lower, value: 3.622953423544616e-07}
      - id: flash-folded
        name: flash-folded
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.96004e-05, 6.68462e-05, 8.33381e-05, 7.22733e-05, 6.95903e-05, 6.92407e-05, 7.23345e-05, 6.85474e-05, 7.29025e-05, 7.45917e-05, 7.33313e-05, 6.93248e-05, 0.000108897, 0.000107817, 0.000107101, 0.000116142, 0.000100582, 9.07369e-05, 7.21191e-05, 0.000107768, 0.000104937, 0.000104637, 7.40777e-05, 7.16532e-05, 6.43515e-05, 6.85303e-05, 6.95262e-05, 6.7833e-05, 6.91515e-05, 6.97476e-05, 6.30521e-05, 6.74113e-05, 7.00101e-05, 7.45295e-05, 7.10851e-05, 6.75224e-05, 9.81879e-05, 7.20539e-05, 6.94531e-05, 7.33033e-05, 6.53564e-05, 6.74513e-05, 7.00051e-05, 6.91595e-05, 7.62798e-05, 6.76166e-05, 6.45178e-05, 6.65456e-05, 7.18055e-05, 7.42991e-05, 6.96775e-05, 8.58127e-05, 7.27573e-05, 7.07455e-05, 7.19467e-05, 6.6717e-05, 6.80714e-05, 7.17163e-05, 0.000108183, 7.09539e-05, 0.000112996, 7.02736e-05, 9.19261e-05, 0.000104877, 6.86816e-05, 0.000108088, 8.68476e-05, 6.74994e-05, 0.000109749, 7.48031e-05, 8.98913e-05, 7.20208e-05, 0.000121178, 0.000120216, 0.000109154, 0.000105765, 0.00013431, 0.000104297, 0.000117562, 0.0001556, 0.000176757, 6.79353e-05, 6.95673e-05, 6.98659e-05, 6.86746e-05, 6.5668e-05, 6.66658e-05, 7.04519e-05, 6.96574e-05, 6.95773e-05, 7.06443e-05, 6.50699e-05, 6.85433e-05, 7.02446e-05, 6.75315e-05, 6.58813e-05, 7.0481e-05, 6.64654e-05, 7.17513e-05, 6.94821e-05, 6.73181e-05, 6.90412e-05, 7.28384e-05, 7.09669e-05, 6.7844e-05, 6.39858e-05, 7.36298e-05, 6.80554e-05, 6.67981e-05, 6.97266e-05, 7.14017e-05, 6.44196e-05, 0.000253336, 6.92407e-05, 6.4592e-05, 6.80635e-05, 6.96213e-05, 6.74333e-05, 6.62811e-05, 7.89729e-05, 7.49473e-05, 8.31768e-05, 8.15367e-05, 8.62055e-05, 7.39365e-05, 8.40193e-05, 7.55926e-05, 7.56708e-05, 8.98483e-05, 8.03455e-05, 7.94057e-05, 7.85882e-05, 8.37248e-05, 8.32649e-05, 7.60784e-05, 8.40815e-05, 7.98906e-05, 7.92935e-05, 8.03044e-05, 8.1146e-05, 8.34332e-05, 8.31998e-05, 7.7417e-05, 8.85989e-05, 9.23931e-05, 7.72737e-05, 8.18704e-05, 7.96081e-05, 8.35334e-05, 7.84018e-05, 7.85571e-05, 8.05217e-05, 7.92183e-05, 7.74601e-05, 8.2784e-05, 8.1722e-05, 7.98175e-05, 8.03084e-05, 7.40527e-05, 8.13493e-05, 7.70633e-05, 8.17992e-05, 8.51664e-05, 7.89469e-05, 7.4241e-05, 7.87715e-05, 8.04326e-05, 7.81142e-05, 7.24567e-05, 8.69388e-05, 8.55252e-05, 8.2777e-05, 8.51254e-05, 8.44091e-05, 7.9032e-05, 7.67748e-05, 8.28332e-05, 7.77095e-05, 0.000115662, 8.12061e-05, 8.09486e-05, 9.22768e-05, 8.39923e-05, 7.70102e-05, 7.12334e-05, 8.1178e-05, 8.56013e-05, 7.69921e-05, 7.68599e-05, 7.53441e-05, 8.30595e-05, 8.13795e-05, 7.61005e-05, 9.26214e-05, 8.19365e-05, 7.84489e-05, 8.2809e-05, 7.75653e-05]
          error: {better: lower, value: 3.938166831403e-07}
      - id: gatebook
        name: gatebook
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.56833e-05, 3.71215e-05, 7.262e-05, 3.50842e-05, 3.93758e-05, 3.90752e-05, 4.21494e-05, 3.77196e-05, 3.66672e-05, 4.35155e-05, 3.59784e-05, 5.69171e-05, 5.64317e-05, 5.94808e-05, 6.0575e-05, 6.3829e-05, 6.71958e-05, 4.52568e-05, 3.97785e-05, 3.83523e-05, 5.10296e-05, 3.85366e-05, 3.60384e-05, 3.57901e-05, 3.54769e-05, 3.64252e-05, 3.58617e-05, 3.55711e-05, 3.59222e-05, 3.51368e-05, 3.44455e-05, 3.84755e-05, 3.46138e-05, 3.48502e-05, 3.44715e-05, 4.034e-05, 3.69312e-05, 3.64097e-05, 3.39756e-05, 3.59588e-05, 3.8733e-05, 3.58682e-05, 3.48508e-05, 3.78429e-05, 3.40568e-05, 3.61347e-05, 3.58476e-05, 3.6866e-05, 3.79992e-05, 3.41595e-05, 3.55251e-05, 3.67293e-05, 3.45858e-05, 3.91318e-05, 3.62394e-05, 3.74085e-05, 3.80788e-05, 4.92552e-05, 5.59738e-05, 4.50258e-05, 5.79891e-05, 5.59513e-05, 5.3939e-05, 5.46518e-05, 3.98727e-05, 5.36956e-05, 3.4956e-05, 3.9005e-05, 4.85139e-05, 3.6546e-05, 4.56219e-05, 4.95132e-05, 6.31849e-05, 7.05065e-05, 6.14781e-05, 5.89484e-05, 6.15563e-05, 5.8999e-05, 5.63645e-05, 4.09652e-05, 0.000134718, 3.71581e-05, 3.37021e-05, 3.54604e-05, 3.62444e-05, 3.5783e-05, 3.35608e-05, 3.65154e-05, 3.39787e-05, 3.58121e-05, 3.47742e-05, 3.69256e-05, 3.98942e-05, 3.64888e-05, 3.71151e-05, 3.46348e-05, 3.48172e-05, 3.67774e-05, 3.50652e-05, 3.5229e-05, 3.71656e-05, 3.56528e-05, 3.62614e-05, 3.63365e-05, 3.65034e-05, 3.52405e-05, 3.39581e-05, 3.5477e-05, 3.49344e-05, 3.90572e-05, 3.66146e-05, 3.5773e-05, 4.00661e-05, 3.56578e-05, 3.33921e-05, 3.63221e-05, 3.64407e-05, 3.61828e-05, 4.80951e-05, 4.22346e-05, 4.4849e-05, 4.43465e-05, 4.91356e-05, 4.30175e-05, 4.65737e-05, 4.76277e-05, 4.55744e-05, 4.30987e-05, 4.80214e-05, 4.66759e-05, 4.6709e-05, 4.69479e-05, 4.2977e-05, 4.42514e-05, 4.53524e-05, 4.72761e-05, 5.00767e-05, 5.15465e-05, 4.70872e-05, 4.79858e-05, 4.62566e-05, 4.68928e-05, 4.49056e-05, 5.14303e-05, 4.94571e-05, 4.64315e-05, 4.8087e-05, 4.69033e-05, 4.48495e-05, 4.81943e-05, 4.28618e-05, 4.47173e-05, 4.95142e-05, 4.75571e-05, 4.83831e-05, 4.55398e-05, 4.44327e-05, 4.28307e-05, 4.4847e-05, 4.48059e-05, 5.07169e-05, 4.82974e-05, 4.38416e-05, 4.57277e-05, 4.38206e-05, 4.46335e-05, 4.75826e-05, 4.52232e-05, 4.23012e-05, 4.61194e-05, 4.81767e-05, 4.88214e-05, 4.40445e-05, 4.54721e-05, 5.00677e-05, 4.68437e-05, 4.54952e-05, 4.76302e-05, 4.50318e-05, 4.49126e-05, 4.51456e-05, 4.97322e-05, 5.02996e-05, 4.92668e-05, 4.31258e-05, 4.76848e-05, 4.66909e-05, 4.65682e-05, 4.71528e-05, 4.57983e-05, 4.8041e-05, 4.55247e-05, 0.000175913, 4.83415e-05, 4.42138e-05, 4.58619e-05, 4.53164e-05, 4.55312e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.7497878887473114}
          error: {better: lower, value: 3.622953423544616e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 36
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.93841e-05, 1.87885e-05, 2.14377e-05, 1.8835e-05, 1.84092e-05, 2.17574e-05, 2.04784e-05, 1.87777e-05, 1.89007e-05, 1.90306e-05, 2.13954e-05, 2.7551e-05, 2.61529e-05, 3.23021e-05, 3.93874e-05, 3.0341e-05, 2.57889e-05, 2.23363e-05, 1.98672e-05, 4.91668e-05, 3.29526e-05, 1.88194e-05, 1.89588e-05, 1.92254e-05, 1.9324e-05, 2.04344e-05, 1.93554e-05, 1.82606e-05, 2.0138e-05, 1.80747e-05, 1.95299e-05, 1.90465e-05, 1.98213e-05, 1.98218e-05, 1.87273e-05, 1.87281e-05, 1.95477e-05, 1.88355e-05, 1.8943e-05, 1.88208e-05, 1.97587e-05, 2.11646e-05, 2.12854e-05, 1.89767e-05, 1.86922e-05, 1.86892e-05, 1.94292e-05, 1.87863e-05, 1.99668e-05, 1.87078e-05, 1.89074e-05, 1.90691e-05, 2.16717e-05, 2.17864e-05, 2.5188e-05, 1.94041e-05, 2.01305e-05, 2.0305e-05, 1.86338e-05, 2.09671e-05, 3.23575e-05, 3.09671e-05, 3.12827e-05, 2.24774e-05, 1.84955e-05, 2.35519e-05, 1.92691e-05, 1.83831e-05, 3.23506e-05, 1.9172e-05, 1.88403e-05, 3.55148e-05, 3.82828e-05, 3.783e-05, 3.42032e-05, 3.20489e-05, 3.75108e-05, 3.41462e-05, 3.26793e-05, 2.36095e-05, 1.86744e-05, 1.96921e-05, 1.80435e-05, 1.9922e-05, 1.87437e-05, 1.99727e-05, 1.92377e-05, 1.80688e-05, 1.91881e-05, 1.87429e-05, 1.81042e-05, 1.852e-05, 1.98616e-05, 1.90142e-05, 1.82653e-05, 1.83218e-05, 1.84379e-05, 1.96421e-05, 1.86805e-05, 1.89766e-05, 1.86527e-05, 1.87741e-05, 1.88442e-05, 1.90434e-05, 1.82097e-05, 1.81509e-05, 1.87473e-05, 1.89547e-05, 1.90248e-05, 1.90699e-05, 1.88233e-05, 1.93206e-05, 1.76328e-05, 1.92466e-05, 1.88247e-05, 1.86196e-05, 1.89307e-05, 1.92254e-05, 2.55253e-05, 2.46673e-05, 2.38279e-05, 2.31623e-05, 2.46618e-05, 2.55993e-05, 2.33126e-05, 2.46233e-05, 2.36131e-05, 2.44024e-05, 2.29724e-05, 2.36117e-05, 2.38363e-05, 2.34651e-05, 2.38755e-05, 2.32931e-05, 2.44271e-05, 2.47038e-05, 2.48073e-05, 2.37648e-05, 2.50606e-05, 2.48226e-05, 2.33217e-05, 2.47834e-05, 2.79379e-05, 2.56572e-05, 2.43398e-05, 2.46233e-05, 2.44747e-05, 2.40091e-05, 2.32989e-05, 2.42518e-05, 2.35149e-05, 2.46439e-05, 2.27317e-05, 2.36048e-05, 2.42485e-05, 2.38057e-05, 2.4042e-05, 2.31308e-05, 2.41335e-05, 2.36983e-05, 2.30084e-05, 2.48181e-05, 2.35246e-05, 2.25264e-05, 2.37993e-05, 2.30448e-05, 2.40545e-05, 2.41947e-05, 2.41622e-05, 2.2021e-05, 2.47861e-05, 2.55103e-05, 2.41021e-05, 3.01506e-05, 2.24131e-05, 2.43709e-05, 2.37314e-05, 2.47592e-05, 2.47107e-05, 2.40918e-05, 2.29608e-05, 2.71174e-05, 2.54532e-05, 2.30418e-05, 2.42963e-05, 2.38152e-05, 2.44469e-05, 2.52044e-05, 2.45841e-05, 2.46709e-05, 2.32438e-05, 2.53219e-05, 2.43993e-05, 2.44313e-05, 2.37141e-05, 2.43701e-05, 2.28484e-05, 2.31425e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 36
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.9061e-05, 2.35499e-05, 2.12824e-05, 2.7273e-05, 2.0251e-05, 1.86427e-05, 2.00746e-05, 1.93254e-05, 1.97397e-05, 2.30543e-05, 1.92221e-05, 1.95936e-05, 2.85913e-05, 2.64081e-05, 2.92601e-05, 2.82835e-05, 2.54006e-05, 1.9804e-05, 2.01725e-05, 2.80177e-05, 2.74244e-05, 2.04678e-05, 1.98967e-05, 1.92802e-05, 1.99498e-05, 2.06751e-05, 2.00776e-05, 1.975e-05, 1.8626e-05, 1.90869e-05, 1.9243e-05, 1.86995e-05, 2.08599e-05, 1.92057e-05, 1.83471e-05, 1.94375e-05, 2.05496e-05, 1.96702e-05, 1.98828e-05, 1.89357e-05, 1.86839e-05, 2.04377e-05, 1.81445e-05, 1.90738e-05, 1.96869e-05, 1.86268e-05, 1.95029e-05, 1.86449e-05, 1.84042e-05, 1.96446e-05, 1.9686e-05, 1.94356e-05, 2.07656e-05, 2.07514e-05, 2.80781e-05, 2.02195e-05, 2.36899e-05, 1.92769e-05, 2.38288e-05, 2.41903e-05, 2.55209e-05, 2.02362e-05, 1.97175e-05, 2.04856e-05, 1.9039e-05, 1.87777e-05, 2.00612e-05, 2.24777e-05, 2.74436e-05, 2.06801e-05, 2.17257e-05, 2.73059e-05, 2.59981e-05, 2.74308e-05, 2.68622e-05, 3.17411e-05, 3.05174e-05, 2.68085e-05, 2.65391e-05, 2.6774e-05, 2.23285e-05, 1.92858e-05, 2.20129e-05, 1.80237e-05, 1.97759e-05, 1.85578e-05, 1.94394e-05, 1.9022e-05, 2.00871e-05, 1.9442e-05, 1.81618e-05, 1.84237e-05, 2.00183e-05, 1.98221e-05, 1.83257e-05, 1.9698e-05, 1.88879e-05, 1.9415e-05, 1.95558e-05, 1.94364e-05, 1.93151e-05, 2.01789e-05, 2.18529e-05, 2.00888e-05, 1.86432e-05, 2.05688e-05, 2.02246e-05, 1.95527e-05, 1.94453e-05, 1.9735e-05, 1.91915e-05, 1.92338e-05, 1.86638e-05, 1.98569e-05, 1.88901e-05, 2.05482e-05, 2.02376e-05, 1.82486e-05, 2.65185e-05, 2.45048e-05, 2.50464e-05, 2.41001e-05, 2.48838e-05, 2.45226e-05, 2.52289e-05, 2.43823e-05, 2.38341e-05, 2.50424e-05, 2.39106e-05, 2.54059e-05, 2.59775e-05, 2.53848e-05, 2.74322e-05, 2.36521e-05, 3.01409e-05, 2.4364e-05, 2.81599e-05, 2.49548e-05, 2.54669e-05, 2.45632e-05, 2.55275e-05, 2.50096e-05, 2.66791e-05, 2.62517e-05, 2.79813e-05, 2.63841e-05, 2.62049e-05, 2.68826e-05, 2.31367e-05, 2.54229e-05, 2.44975e-05, 2.65099e-05, 2.43297e-05, 2.63338e-05, 2.60413e-05, 2.48502e-05, 2.63304e-05, 2.34815e-05, 2.53981e-05, 2.40155e-05, 2.34798e-05, 2.44675e-05, 2.65227e-05, 2.39367e-05, 2.48206e-05, 2.44324e-05, 2.41783e-05, 2.51171e-05, 2.40487e-05, 2.44828e-05, 2.61957e-05, 2.6486e-05, 2.35419e-05, 2.5559e-05, 2.4303e-05, 2.40317e-05, 2.41469e-05, 2.45293e-05, 2.67125e-05, 2.42298e-05, 2.61398e-05, 2.52593e-05, 2.54287e-05, 2.64248e-05, 2.65539e-05, 2.47898e-05, 2.63424e-05, 2.53692e-05, 2.50388e-05, 2.70306e-05, 2.52915e-05, 2.77681e-05, 2.43979e-05, 2.61788e-05, 2.40968e-05, 2.71233e-05, 2.33546e-05, 2.61799e-05]
  - id: batch-1_keys-128_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 128
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 1048576}
    ceilings: {bandwidth: memory}
    top_up: 48
    yardstick: 4.938e-05
    order: ["3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000130531, 0.000132458, 0.000129794, 0.000132757, 0.000131965, 0.000135665, 0.000134649, 0.000133389, 0.00013328, 0.000132589, 0.000134543, 0.000131298, 0.000131151, 0.000132183, 0.000135205, 0.000131662, 0.000132739, 0.000129712, 0.000137307, 0.000132759, 0.00013415, 0.000133275, 0.000128245, 0.00013683, 0.000129403, 0.000131471, 0.000135233, 0.000132115, 0.00013219, 0.000133746, 0.000134574, 0.000134288, 0.000132106, 0.000136597, 0.000132225, 0.000138213, 0.000136028, 0.000129079, 0.000135696, 0.00013185, 0.000139057, 0.000132149, 0.000134429, 0.000132867, 0.00013656, 0.000132072, 0.000130235, 0.000134684, 0.000132317, 0.000137405, 0.000131418, 0.000133429, 0.000131634, 0.000134725, 0.000132304, 0.000135135, 0.000134752, 0.000153732, 0.000136883, 0.000132818, 0.000135997, 0.000140687, 0.000138531, 0.000135804, 0.0001417, 0.000136588, 0.000135439, 0.000138845, 0.000131397, 0.000135537, 0.000136817, 0.000138047, 0.000134966, 0.000140817, 0.000133198, 0.000132972, 0.000141375, 0.000131265, 0.000133098, 0.000133093, 0.000133851, 0.000134642, 0.000134938, 0.000135096, 0.000135702, 0.000129863, 0.000134219, 0.00013085, 0.000130225, 0.000130377, 0.000131722, 0.000137255, 0.00013957, 0.000134528, 0.000137153, 0.000137, 0.000131456, 0.000136969, 0.000135961, 0.000133663, 0.000131963, 0.000131325, 0.000130186, 0.000135286]
          error: {better: lower, value: 3.353853036474345e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.36167e-05, 5.50589e-05, 5.48264e-05, 5.53743e-05, 5.49444e-05, 5.45253e-05, 5.38082e-05, 5.64172e-05, 5.54807e-05, 5.84674e-05, 5.64964e-05, 5.5186e-05, 5.68312e-05, 5.45769e-05, 5.73585e-05, 5.35993e-05, 5.41598e-05, 5.43186e-05, 5.57317e-05, 5.60192e-05, 5.29296e-05, 5.68834e-05, 5.75383e-05, 5.45057e-05, 5.55604e-05, 5.51971e-05, 5.65021e-05, 5.34743e-05, 5.56421e-05, 5.52076e-05, 5.42374e-05, 5.50863e-05, 5.2685e-05, 5.62622e-05, 5.68369e-05, 5.39779e-05, 5.63466e-05, 5.55973e-05, 5.57892e-05, 5.50578e-05, 5.56442e-05, 5.53025e-05, 5.55899e-05, 5.45411e-05, 5.49566e-05, 5.3535e-05, 5.52983e-05, 5.58419e-05, 5.42084e-05, 5.48201e-05, 5.51554e-05, 5.66397e-05, 5.56005e-05, 5.46751e-05, 5.39225e-05, 5.67415e-05, 5.33336e-05, 6.04643e-05, 5.59031e-05, 5.68069e-05, 5.62564e-05, 5.63677e-05, 5.81868e-05, 5.50542e-05, 5.56194e-05, 5.59865e-05, 5.64367e-05, 5.86013e-05, 5.55097e-05, 5.62643e-05, 5.43945e-05, 5.44947e-05, 5.42516e-05, 5.75441e-05, 5.61498e-05, 5.54697e-05, 5.53473e-05, 5.51449e-05, 5.62127e-05, 5.49639e-05, 5.70616e-05, 5.4191e-05, 5.33077e-05, 5.65375e-05, 5.60682e-05, 5.48971e-05, 5.55598e-05, 5.62564e-05, 5.62179e-05, 5.75757e-05, 5.43338e-05, 5.67484e-05, 5.62881e-05, 5.76443e-05, 5.61663e-05, 5.64246e-05, 5.68628e-05, 5.69224e-05, 5.47878e-05, 5.35376e-05, 5.73501e-05, 5.67542e-05, 5.44072e-05, 5.62912e-05]
          error: {better: lower, value: 4.182219248147872e-07}
      - id: flash-folded
        name: flash-folded
        calls: 12
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.39142e-05, 9.65224e-05, 9.39827e-05, 9.40662e-05, 9.27721e-05, 9.57485e-05, 9.39133e-05, 0.000100614, 9.5832e-05, 9.6555e-05, 9.58628e-05, 9.32813e-05, 9.41655e-05, 9.56808e-05, 9.342e-05, 9.39225e-05, 9.49602e-05, 9.3556e-05, 9.25659e-05, 9.61325e-05, 9.59981e-05, 9.63772e-05, 9.37138e-05, 9.41797e-05, 9.29173e-05, 9.70567e-05, 9.26477e-05, 9.66293e-05, 9.42106e-05, 9.70526e-05, 9.43751e-05, 9.47958e-05, 8.88614e-05, 9.76762e-05, 9.47858e-05, 9.23513e-05, 9.76829e-05, 9.69532e-05, 9.26502e-05, 9.42139e-05, 9.94296e-05, 9.35135e-05, 8.9971e-05, 9.59472e-05, 9.38992e-05, 9.78357e-05, 9.40678e-05, 9.26844e-05, 9.18445e-05, 9.49812e-05, 9.59288e-05, 9.54212e-05, 9.4623e-05, 9.52124e-05, 9.40628e-05, 9.39627e-05, 9.53051e-05, 0.000100326, 9.85628e-05, 9.58487e-05, 9.65767e-05, 9.50763e-05, 9.25057e-05, 9.46464e-05, 9.56692e-05, 9.56232e-05, 9.59288e-05, 9.50738e-05, 9.72455e-05, 9.45313e-05, 9.23797e-05, 9.57852e-05, 9.12584e-05, 9.928e-05, 9.5852e-05, 9.83692e-05, 9.51849e-05, 9.52651e-05, 9.43433e-05, 9.20273e-05, 9.45822e-05, 9.28322e-05, 9.7556e-05, 9.74926e-05, 9.60474e-05, 9.3819e-05, 0.000100067, 9.63413e-05, 9.14312e-05, 9.39601e-05, 9.42724e-05, 9.96858e-05, 9.46238e-05, 9.74157e-05, 9.47307e-05, 9.48451e-05, 9.53494e-05, 9.48252e-05, 9.78031e-05, 9.56826e-05, 9.68722e-05, 9.38132e-05, 9.89236e-05, 9.22611e-05]
          error: {better: lower, value: 6.537965936482567e-07}
      - id: unfused
        name: unfused
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00023911, 0.000229616, 0.00022745, 0.000240847, 0.000225643, 0.000232822, 0.000221286, 0.000227975, 0.000234227, 0.000235806, 0.000239695, 0.00021593, 0.000235635, 0.000229416, 0.000226737, 0.000234553, 0.000228233, 0.000236459, 0.000228067, 0.000241546, 0.000240112, 0.000235044, 0.000217636, 0.000238919, 0.000236521, 0.000231774, 0.000229225, 0.000241689, 0.000233453, 0.00023607, 0.000231726, 0.000232341, 0.000227907, 0.000233147, 0.000222395, 0.000239647, 0.000225651, 0.000261616, 0.000233593, 0.000238649, 0.000238971, 0.000219804, 0.000237098, 0.000235056, 0.000230766, 0.000217948, 0.000240555, 0.00023482, 0.000228259, 0.000238707, 0.000226482, 0.000231566, 0.000234766, 0.000230153, 0.000245844, 0.000230648, 0.000244179, 0.000235563, 0.000232413, 0.000243893, 0.000237863, 0.000218683, 0.000242276, 0.000242642, 0.000237847, 0.000230985, 0.000261995, 0.000236511, 0.000244534, 0.000231978, 0.000236333, 0.000233543, 0.000232379, 0.000238064, 0.000231802, 0.000234742, 0.000233804, 0.00021706, 0.000233277, 0.000226646, 0.000242205, 0.000238845, 0.000234355, 0.000243308, 0.000233, 0.000263173, 0.000232113, 0.000231291, 0.00022732, 0.000234327, 0.000229057, 0.000234752, 0.000232077, 0.000233213, 0.000249892, 0.000232562, 0.000253402, 0.000245826, 0.000239817, 0.000218457, 0.000235535, 0.000240444, 0.000227975, 0.000232954]
          error: {better: lower, value: 4.39065883875961e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000120375, 0.000122764, 0.000122186, 0.00012435, 0.000123915, 0.000127206, 0.000120424, 0.000130888, 0.000122832, 0.000121965, 0.000126856, 0.000121924, 0.000122021, 0.000131285, 0.000124391, 0.000122123, 0.000121757, 0.000122359, 0.000122525, 0.000124428, 0.000118909, 0.000122449, 0.000120212, 0.000128117, 0.000122293, 0.000115868, 0.000122616, 0.000125342, 0.000118856, 0.000120757, 0.000124088, 0.000120695, 0.000114599, 0.000123042, 0.000121769, 0.000126439, 0.00012296, 0.000123437, 0.000123504, 0.000125872, 0.000127166, 0.000120756, 0.000121346, 0.000124182, 0.00012127, 0.000119251, 0.00012236, 0.000120904, 0.000125041, 0.000124294, 0.000120359, 0.000126964, 0.000122599, 0.000118011, 0.000123964, 0.000120093, 0.00011967, 0.000127232, 0.000119632, 0.000121763, 0.000127884, 0.000124431, 0.000126578, 0.00012601, 0.000126924, 0.000123446, 0.000124031, 0.00011867, 0.000127667, 0.000121117, 0.000122324, 0.000126787, 0.00012104, 0.000125538, 0.000119656, 0.000128145, 0.000126053, 0.000120318, 0.000129099, 0.000123216, 0.000128479, 0.00012875, 0.000118484, 0.000126863, 0.000119678, 0.000126042, 0.000125034, 0.000129828, 0.000120091, 0.000119387, 0.000117389, 0.0001229, 0.000121043, 0.000122984, 0.000120194, 0.000124361, 0.000128375, 0.00012711, 0.000127472, 0.000116816, 0.000131339, 0.000125521, 0.000122286, 0.000123613]
          error: {better: lower, value: 8.336953749391624e-07}
      - id: gatebook
        name: gatebook
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.10064e-05, 5.74913e-05, 6.14108e-05, 5.92188e-05, 5.97282e-05, 5.91192e-05, 6.23568e-05, 5.81278e-05, 6.19787e-05, 5.97904e-05, 5.98421e-05, 6.08508e-05, 6.04859e-05, 5.83983e-05, 6.00804e-05, 6.20124e-05, 5.79369e-05, 6.00746e-05, 5.81035e-05, 6.18221e-05, 6.05296e-05, 5.98589e-05, 6.11161e-05, 5.99133e-05, 6.02096e-05, 5.82602e-05, 6.00314e-05, 6.23067e-05, 5.7514e-05, 6.01299e-05, 5.79337e-05, 5.91745e-05, 5.89467e-05, 6.08344e-05, 5.92547e-05, 6.00788e-05, 6.04247e-05, 6.27981e-05, 5.88544e-05, 6.06446e-05, 5.92784e-05, 6.11355e-05, 5.91693e-05, 6.24738e-05, 5.68834e-05, 6.11287e-05, 6.17029e-05, 5.66946e-05, 5.96153e-05, 6.00994e-05, 5.89515e-05, 6.06473e-05, 5.99232e-05, 5.87864e-05, 6.14804e-05, 5.89282e-05, 6.37236e-05, 6.09937e-05, 6.24996e-05, 5.99196e-05, 5.95705e-05, 6.30418e-05, 6.11108e-05, 6.19518e-05, 5.93322e-05, 6.03019e-05, 5.95183e-05, 5.87785e-05, 6.24032e-05, 5.89778e-05, 6.0072e-05, 5.89731e-05, 6.35369e-05, 5.82401e-05, 6.09468e-05, 6.24738e-05, 5.76791e-05, 6.05223e-05, 6.37636e-05, 5.94403e-05, 5.80244e-05, 6.08524e-05, 5.98373e-05, 6.24211e-05, 6.05302e-05, 6.11082e-05, 6.15927e-05, 5.72024e-05, 5.96654e-05, 6.00508e-05, 6.00635e-05, 5.89341e-05, 5.91661e-05, 5.96548e-05, 6.02022e-05, 5.94213e-05, 6.16908e-05, 6.01184e-05, 5.82185e-05, 6.14087e-05, 6.04426e-05, 6.10238e-05, 6.13148e-05, 5.73801e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.8241072734201871}
          error: {better: lower, value: 4.182219248147872e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 37
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.65841e-05, 2.75321e-05, 2.78795e-05, 2.60198e-05, 2.66819e-05, 2.6456e-05, 2.63212e-05, 2.62884e-05, 2.73496e-05, 2.68145e-05, 2.81389e-05, 2.79272e-05, 2.77027e-05, 2.64996e-05, 2.66293e-05, 2.79445e-05, 2.69984e-05, 2.75603e-05, 2.71858e-05, 2.81755e-05, 2.65226e-05, 2.78649e-05, 2.68316e-05, 2.61739e-05, 2.91749e-05, 2.72925e-05, 2.63994e-05, 2.72418e-05, 2.63691e-05, 2.65757e-05, 2.60704e-05, 2.69418e-05, 2.62275e-05, 2.6156e-05, 2.74303e-05, 2.57579e-05, 2.6377e-05, 2.72605e-05, 2.63916e-05, 2.68909e-05, 2.66212e-05, 2.62876e-05, 2.66185e-05, 2.87362e-05, 2.76125e-05, 2.68183e-05, 2.75938e-05, 2.68625e-05, 2.73301e-05, 2.67669e-05, 2.77262e-05, 2.58208e-05, 2.64636e-05, 2.71785e-05, 2.73252e-05, 2.63345e-05, 2.72118e-05, 3.71382e-05, 2.75635e-05, 2.74335e-05, 2.73678e-05, 2.72069e-05, 2.71503e-05, 2.83574e-05, 2.6378e-05, 2.89258e-05, 2.80298e-05, 2.81755e-05, 2.62659e-05, 2.61698e-05, 2.71154e-05, 2.09414e-05, 2.65413e-05, 2.84275e-05, 2.8466e-05, 2.71495e-05, 2.73745e-05, 2.71573e-05, 2.61211e-05, 2.74368e-05, 2.59887e-05, 2.8081e-05, 2.68067e-05, 2.71108e-05, 3.02055e-05, 2.67144e-05, 2.72662e-05, 2.12769e-05, 2.67398e-05, 2.69499e-05, 2.71143e-05, 2.75253e-05, 2.68053e-05, 2.71931e-05, 2.77788e-05, 2.39226e-05, 2.69478e-05, 2.65262e-05, 2.75513e-05, 2.85825e-05, 2.63258e-05, 3.10896e-05, 2.68817e-05, 2.39443e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 37
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.29122e-05, 3.21394e-05, 3.25046e-05, 3.28702e-05, 3.31962e-05, 3.15997e-05, 3.36655e-05, 3.13111e-05, 3.27576e-05, 3.32214e-05, 3.29035e-05, 3.33319e-05, 3.26804e-05, 3.21962e-05, 3.37096e-05, 3.29658e-05, 3.31318e-05, 3.2962e-05, 3.35834e-05, 3.30949e-05, 3.35382e-05, 3.13381e-05, 3.27126e-05, 3.16812e-05, 3.35496e-05, 3.35699e-05, 3.27408e-05, 3.33075e-05, 3.23444e-05, 3.32285e-05, 3.26915e-05, 3.2617e-05, 3.2379e-05, 3.14779e-05, 3.2783e-05, 3.15659e-05, 3.27351e-05, 3.42162e-05, 3.28965e-05, 3.26503e-05, 3.38128e-05, 3.25618e-05, 3.22271e-05, 3.23197e-05, 3.26419e-05, 3.26706e-05, 3.22783e-05, 3.24004e-05, 3.29409e-05, 3.24091e-05, 3.30605e-05, 3.17611e-05, 3.28713e-05, 3.25382e-05, 3.26021e-05, 3.32558e-05, 3.34621e-05, 3.1633e-05, 3.2757e-05, 3.33795e-05, 3.2493e-05, 3.365e-05, 3.24134e-05, 3.28415e-05, 3.29531e-05, 3.33516e-05, 3.27857e-05, 3.47892e-05, 3.2829e-05, 3.35398e-05, 3.29241e-05, 3.14048e-05, 3.30825e-05, 3.12905e-05, 3.30311e-05, 3.23519e-05, 3.34045e-05, 3.37789e-05, 3.13609e-05, 3.33971e-05, 3.21415e-05, 3.28808e-05, 3.28394e-05, 3.11722e-05, 3.29522e-05, 3.41358e-05, 3.28326e-05, 3.20692e-05, 3.39365e-05, 3.32043e-05, 3.47789e-05, 3.21348e-05, 3.35851e-05, 3.26341e-05, 3.41271e-05, 3.27806e-05, 3.30329e-05, 3.43132e-05, 3.25036e-05, 3.26734e-05, 3.27386e-05, 3.2627e-05, 3.24708e-05, 3.30441e-05]
  - id: batch-1_keys-256_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 256
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 2097152}
    ceilings: {bandwidth: memory}
    top_up: 56
    yardstick: 4.962e-05
    order: ["6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 5
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000253653, 0.000247337, 0.000245896, 0.000251805, 0.000249862, 0.00025538, 0.000247207, 0.000247874, 0.000246924, 0.00025225, 0.000247011, 0.000245153, 0.00024781, 0.000252589, 0.000253936, 0.000247946, 0.000255152, 0.000243089, 0.000255849, 0.000252401, 0.000256809, 0.000250096, 0.000271881, 0.000252276, 0.000257715, 0.000249417, 0.000251527, 0.000245115, 0.000254216, 0.000255003, 0.000253228, 0.000247369, 0.000249634, 0.000381316, 0.000251142, 0.000248301, 0.000303464, 0.000295361, 0.000336919, 0.000361711, 0.00026397, 0.00026384, 0.000254464, 0.000254529, 0.000249633, 0.000260189, 0.000258332, 0.000252425, 0.000257608, 0.000256344, 0.000245063, 0.000251529, 0.000252032, 0.000248275, 0.000249732, 0.000261055, 0.000250611, 0.000258029, 0.000253853, 0.000252571, 0.000251281, 0.000248726, 0.000248237, 0.000256005, 0.000249359, 0.000248716, 0.000252968, 0.000251483, 0.000257721, 0.000336913, 0.00034188, 0.000332801, 0.000329796, 0.000262487, 0.000386682, 0.000354322, 0.000393862, 0.000343736, 0.000266319, 0.000252865, 0.000259077, 0.00026142, 0.000263223, 0.00025755, 0.00024659, 0.000247109, 0.000262347, 0.000251601, 0.000250958, 0.000253439, 0.000246572, 0.000273831, 0.000252671, 0.000251188, 0.000253613, 0.000253106, 0.00026271, 0.000278213, 0.000256889, 0.000284601, 0.000420455, 0.000337913, 0.000395587, 0.000374139, 0.000256867, 0.000254016, 0.000248696, 0.000259081, 0.000254813, 0.000250884, 0.000254256, 0.000251098, 0.000259889, 0.000269897, 0.000255705, 0.000252755, 0.000254727, 0.000256661, 0.00025497, 0.000252479]
          error: {better: lower, value: 6.274501164481152e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 13
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.30578e-05, 8.49907e-05, 8.21739e-05, 8.35288e-05, 8.47363e-05, 8.57715e-05, 8.49745e-05, 8.43811e-05, 8.29184e-05, 8.51695e-05, 8.50893e-05, 8.40952e-05, 8.4304e-05, 8.40466e-05, 8.18055e-05, 8.41322e-05, 8.59386e-05, 8.37885e-05, 8.71525e-05, 8.42578e-05, 8.74962e-05, 8.19797e-05, 8.8448e-05, 8.74198e-05, 8.84849e-05, 8.90653e-05, 8.40736e-05, 8.18972e-05, 8.59563e-05, 8.56543e-05, 8.48851e-05, 8.53445e-05, 8.41422e-05, 8.27588e-05, 8.85682e-05, 8.21924e-05, 0.000108711, 0.000115814, 0.000112182, 8.96217e-05, 9.3025e-05, 8.66276e-05, 8.26641e-05, 8.73243e-05, 8.28952e-05, 8.56312e-05, 8.69443e-05, 8.79078e-05, 8.40158e-05, 8.68588e-05, 8.33245e-05, 8.37098e-05, 8.80202e-05, 8.51833e-05, 8.75909e-05, 8.63301e-05, 8.30255e-05, 8.54408e-05, 8.5141e-05, 8.52897e-05, 8.65668e-05, 8.4835e-05, 8.48242e-05, 8.46138e-05, 8.61768e-05, 8.42139e-05, 8.61822e-05, 8.49313e-05, 8.78476e-05, 0.000122086, 9.34565e-05, 9.25595e-05, 0.000119895, 9.31159e-05, 0.000130965, 0.000138891, 0.000137997, 0.000136621, 8.47025e-05, 8.51402e-05, 8.42424e-05, 8.28906e-05, 8.57405e-05, 8.38401e-05, 8.23974e-05, 8.37368e-05, 8.50539e-05, 8.33492e-05, 8.21769e-05, 8.41545e-05, 8.21176e-05, 8.59633e-05, 8.02595e-05, 8.42771e-05, 8.25916e-05, 8.49845e-05, 8.30625e-05, 8.84548e-05, 8.09269e-05, 8.58531e-05, 0.000200492, 0.000129155, 0.000130605, 0.000126346, 8.61868e-05, 8.73474e-05, 8.57814e-05, 8.64065e-05, 8.6996e-05, 8.76518e-05, 8.57598e-05, 9.43267e-05, 8.52188e-05, 8.79886e-05, 8.35187e-05, 8.59865e-05, 8.60327e-05, 8.46338e-05, 8.64527e-05, 8.5356e-05]
          error: {better: lower, value: 6.524931130973305e-07}
      - id: flash-folded
        name: flash-folded
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000153121, 0.000170744, 0.000156035, 0.000151403, 0.000150456, 0.000151982, 0.000148905, 0.000152719, 0.000157596, 0.000153178, 0.000157554, 0.000152593, 0.000163515, 0.000154495, 0.000155454, 0.000161335, 0.000152526, 0.000153689, 0.000154713, 0.000157356, 0.000158531, 0.000155581, 0.000156618, 0.000172871, 0.00015572, 0.000154848, 0.000151259, 0.000150896, 0.000162323, 0.000153653, 0.00015481, 0.000156852, 0.000159092, 0.000207949, 0.000152344, 0.000156828, 0.000208176, 0.000202637, 0.000199353, 0.00023602, 0.00015503, 0.00016756, 0.000162522, 0.000161312, 0.000158521, 0.000159795, 0.000162426, 0.000163622, 0.000168782, 0.000169892, 0.000169746, 0.000174958, 0.000167977, 0.000165022, 0.000157599, 0.000166931, 0.000160578, 0.000160891, 0.000156825, 0.0001625, 0.000155501, 0.000163918, 0.000167684, 0.000162225, 0.000158856, 0.000163794, 0.000161956, 0.000159278, 0.000161713, 0.000198953, 0.000217049, 0.000193661, 0.000209604, 0.000197944, 0.000230739, 0.000266814, 0.000179707, 0.000261319, 0.000248138, 0.000163352, 0.000159233, 0.000150927, 0.000152972, 0.000153216, 0.000153266, 0.000151245, 0.000148794, 0.000150827, 0.000153097, 0.000155334, 0.000155465, 0.000155671, 0.000155975, 0.000149019, 0.000152083, 0.000155046, 0.000181812, 0.000157784, 0.000156643, 0.000166957, 0.000156573, 0.000223337, 0.000223119, 0.000219886, 0.000161152, 0.000157074, 0.000151359, 0.000153246, 0.000151373, 0.000164013, 0.00015563, 0.000174285, 0.000154987, 0.000158616, 0.000162605, 0.000165809, 0.00015316, 0.000152414, 0.000150593, 0.00015038]
          error: {better: lower, value: 2.019440965188581e-06}
      - id: unfused
        name: unfused
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000370764, 0.000368534, 0.00037586, 0.000366991, 0.000368189, 0.000380613, 0.000367218, 0.000383211, 0.000389286, 0.000367679, 0.000365458, 0.000373964, 0.000388995, 0.000378669, 0.000363948, 0.000401702, 0.000385034, 0.000390601, 0.000391937, 0.00038286, 0.000394355, 0.00039667, 0.000382199, 0.0004203, 0.000387412, 0.000403155, 0.000391399, 0.000395023, 0.000371786, 0.000391897, 0.000372745, 0.000378923, 0.000380486, 0.000560643, 0.000410496, 0.000387222, 0.000385766, 0.000494089, 0.000466774, 0.00047881, 0.000413511, 0.000389189, 0.000365638, 0.000414737, 0.000381858, 0.000392629, 0.000383565, 0.000382984, 0.000398049, 0.000413054, 0.000387626, 0.000396062, 0.000379878, 0.000382523, 0.000372905, 0.000380733, 0.000361006, 0.000382897, 0.000378896, 0.000379127, 0.000376418, 0.000367926, 0.000384109, 0.000391777, 0.000385205, 0.000401983, 0.000395588, 0.000381892, 0.000369866, 0.00040385, 0.000514477, 0.000410251, 0.000528259, 0.00046469, 0.000569927, 0.00057677, 0.000591518, 0.000583179, 0.000536438, 0.000402684, 0.000387329, 0.000387095, 0.000387813, 0.000372788, 0.00038796, 0.000379811, 0.000371493, 0.000375824, 0.000369505, 0.000388932, 0.000384607, 0.000367047, 0.000370708, 0.000382597, 0.000361888, 0.000401345, 0.000388036, 0.000380429, 0.000362455, 0.000400988, 0.000374044, 0.000567914, 0.000712918, 0.000569587, 0.000394796, 0.000380576, 0.000411905, 0.000391767, 0.000376926, 0.000391359, 0.000392264, 0.000385696, 0.000388501, 0.000389292, 0.00036518, 0.000389493, 0.000384407, 0.000383973, 0.000370434, 0.000382019]
          error: {better: lower, value: 5.678787070150375e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000192513, 0.000178523, 0.000188443, 0.000189263, 0.000181675, 0.000185625, 0.000183724, 0.000180975, 0.000187956, 0.000182694, 0.000180472, 0.000182864, 0.000181673, 0.000180173, 0.000179048, 0.000191603, 0.000190056, 0.000187246, 0.000187608, 0.000187059, 0.000181603, 0.000180988, 0.00018517, 0.000192549, 0.000186363, 0.000203744, 0.000194394, 0.000184503, 0.000182008, 0.000192961, 0.000181357, 0.000188401, 0.000185771, 0.000270429, 0.000182844, 0.000182777, 0.000177631, 0.000194742, 0.000237911, 0.000278692, 0.000178503, 0.00019923, 0.000187664, 0.000201102, 0.000199784, 0.000196469, 0.000195297, 0.000188735, 0.000192223, 0.000191682, 0.000206555, 0.000191388, 0.000195529, 0.000198688, 0.00018979, 0.000192496, 0.000190022, 0.000199705, 0.000184431, 0.000191887, 0.000186393, 0.000182334, 0.00018744, 0.000187919, 0.000192054, 0.000191394, 0.000184367, 0.000191235, 0.000196678, 0.000188464, 0.000219198, 0.000214867, 0.00022902, 0.000244011, 0.000284142, 0.000303052, 0.000307901, 0.000308664, 0.000280706, 0.000189365, 0.000181773, 0.000178677, 0.000191738, 0.000192151, 0.000180581, 0.000180326, 0.000183873, 0.000183152, 0.000175975, 0.000187713, 0.000194056, 0.000191381, 0.000179682, 0.000190883, 0.000179327, 0.000186489, 0.000185333, 0.000188476, 0.00018703, 0.000190421, 0.000182953, 0.000261, 0.000290055, 0.000269921, 0.000202552, 0.000187475, 0.00021051, 0.000200305, 0.000187591, 0.000193313, 0.000176994, 0.000191297, 0.000180531, 0.00019134, 0.000178616, 0.000191643, 0.000177983, 0.000192523, 0.000181267, 0.000184517]
          error: {better: lower, value: 5.604586850567094e-07}
      - id: gatebook
        name: gatebook
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.98806e-05, 8.86529e-05, 9.16524e-05, 8.54608e-05, 9.09642e-05, 9.04748e-05, 8.94498e-05, 8.8357e-05, 8.91978e-05, 8.95639e-05, 9.08439e-05, 8.90167e-05, 9.07453e-05, 8.79971e-05, 9.20278e-05, 9.43182e-05, 8.49452e-05, 9.22689e-05, 8.59764e-05, 8.87154e-05, 8.91492e-05, 8.99585e-05, 9.11908e-05, 9.32824e-05, 8.97858e-05, 8.97874e-05, 9.16539e-05, 9.05735e-05, 8.77528e-05, 9.08594e-05, 8.90768e-05, 8.90452e-05, 8.92665e-05, 9.3015e-05, 8.60565e-05, 9.02992e-05, 0.000100997, 0.00011805, 0.000122231, 9.6157e-05, 0.000164228, 8.8794e-05, 9.24469e-05, 9.33456e-05, 9.18921e-05, 9.01088e-05, 9.02636e-05, 9.27768e-05, 9.06629e-05, 8.99892e-05, 9.56792e-05, 9.40246e-05, 9.03468e-05, 9.30172e-05, 9.27352e-05, 8.97619e-05, 9.34843e-05, 9.24022e-05, 8.99993e-05, 9.06305e-05, 8.92818e-05, 9.28848e-05, 9.11947e-05, 8.93412e-05, 9.19822e-05, 9.20963e-05, 9.02629e-05, 9.16332e-05, 8.73875e-05, 8.9086e-05, 0.000139414, 9.86755e-05, 0.000136071, 0.000144506, 0.000117394, 0.000139961, 0.000147276, 0.000145873, 9.84575e-05, 9.18451e-05, 8.72002e-05, 9.09765e-05, 8.92425e-05, 8.99492e-05, 8.84927e-05, 8.90892e-05, 8.48481e-05, 8.88957e-05, 8.9456e-05, 8.96618e-05, 9.01249e-05, 8.56303e-05, 9.2299e-05, 9.39668e-05, 8.82923e-05, 8.81612e-05, 9.15122e-05, 8.83832e-05, 9.16802e-05, 8.8831e-05, 8.77466e-05, 0.000138042, 0.000126442, 0.000115155, 9.33171e-05, 9.00232e-05, 9.74348e-05, 9.16663e-05, 9.19468e-05, 9.01165e-05, 9.19414e-05, 9.03746e-05, 9.47258e-05, 9.12401e-05, 9.13488e-05, 8.97165e-05, 9.01211e-05, 8.93582e-05, 9.15345e-05, 9.05503e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.37925251768285545}
          error: {better: lower, value: 6.524931130973305e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.21189e-05, 3.83002e-05, 4.43599e-05, 3.89498e-05, 4.13469e-05, 3.95535e-05, 4.33939e-05, 3.98141e-05, 3.9196e-05, 3.71047e-05, 4.07442e-05, 3.62194e-05, 4.23773e-05, 4.13975e-05, 3.7091e-05, 4.56549e-05, 3.6791e-05, 4.16691e-05, 3.94381e-05, 3.98942e-05, 4.60267e-05, 4.38511e-05, 3.96057e-05, 4.16501e-05, 4.65124e-05, 4.22249e-05, 4.40214e-05, 3.95114e-05, 4.18188e-05, 4.28661e-05, 4.59739e-05, 3.75197e-05, 3.81936e-05, 4.29721e-05, 3.71237e-05, 4.00608e-05, 4.47243e-05, 4.14518e-05, 5.04793e-05, 4.85699e-05, 4.82635e-05, 4.44775e-05, 4.70629e-05, 4.62202e-05, 4.46278e-05, 4.40056e-05, 4.42254e-05, 4.54166e-05, 4.45808e-05, 4.60578e-05, 4.60051e-05, 4.63511e-05, 4.66415e-05, 4.67955e-05, 4.47343e-05, 4.60104e-05, 4.79841e-05, 4.68251e-05, 4.96831e-05, 4.39592e-05, 4.36043e-05, 4.38679e-05, 4.93397e-05, 4.52136e-05, 4.44116e-05, 4.69716e-05, 4.69158e-05, 4.46958e-05, 4.57583e-05, 4.66163e-05, 5.00195e-05, 5.44715e-05, 5.12623e-05, 4.85182e-05, 6.47834e-05, 6.37916e-05, 5.77882e-05, 5.87447e-05, 4.00693e-05, 3.86392e-05, 4.13068e-05, 4.02754e-05, 3.54828e-05, 3.76505e-05, 3.85327e-05, 3.79822e-05, 4.00423e-05, 4.14513e-05, 4.09351e-05, 3.67045e-05, 4.20767e-05, 3.77597e-05, 3.87905e-05, 3.79083e-05, 4.13253e-05, 3.86851e-05, 4.26747e-05, 3.92888e-05, 3.92963e-05, 4.34039e-05, 4.20952e-05, 7.41994e-05, 7.77372e-05, 5.81447e-05, 4.25359e-05, 4.45582e-05, 4.62318e-05, 4.00065e-05, 3.99095e-05, 4.70397e-05, 4.28776e-05, 4.74462e-05, 5.02241e-05, 5.02166e-05, 4.38099e-05, 4.86532e-05, 3.92419e-05, 4.19939e-05, 4.15294e-05, 3.67419e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.46745e-05, 5.52962e-05, 5.59173e-05, 5.43929e-05, 5.62828e-05, 5.30741e-05, 5.50478e-05, 5.59121e-05, 5.4568e-05, 5.36125e-05, 5.49376e-05, 5.53062e-05, 5.56526e-05, 5.41087e-05, 5.54623e-05, 5.56442e-05, 5.46486e-05, 5.51828e-05, 5.47541e-05, 5.49002e-05, 5.54011e-05, 5.58066e-05, 5.40354e-05, 5.65201e-05, 5.42664e-05, 5.64141e-05, 5.54402e-05, 5.66635e-05, 5.27541e-05, 5.47815e-05, 5.52593e-05, 5.55894e-05, 5.47146e-05, 7.29429e-05, 5.48696e-05, 5.66282e-05, 7.00016e-05, 6.18548e-05, 6.66158e-05, 6.23231e-05, 5.68154e-05, 5.29776e-05, 5.67542e-05, 5.62158e-05, 5.80429e-05, 5.47209e-05, 5.83356e-05, 5.56532e-05, 5.53642e-05, 5.60075e-05, 5.75805e-05, 5.79295e-05, 5.62743e-05, 5.47588e-05, 5.62881e-05, 5.37391e-05, 5.67895e-05, 5.36847e-05, 5.56411e-05, 5.58826e-05, 5.54839e-05, 5.47378e-05, 5.46919e-05, 5.42985e-05, 5.68122e-05, 5.56626e-05, 5.56632e-05, 5.63751e-05, 5.32882e-05, 5.72741e-05, 5.83276e-05, 5.91834e-05, 7.15598e-05, 5.54776e-05, 7.48692e-05, 7.77725e-05, 7.34803e-05, 5.58889e-05, 5.56701e-05, 5.79179e-05, 5.56869e-05, 5.52007e-05, 5.43544e-05, 5.4143e-05, 5.73353e-05, 5.57017e-05, 5.39837e-05, 5.63371e-05, 5.61657e-05, 5.52228e-05, 5.66804e-05, 5.55408e-05, 5.66867e-05, 5.34327e-05, 5.71091e-05, 5.77967e-05, 5.56199e-05, 5.50114e-05, 5.70732e-05, 5.46692e-05, 0.0001127, 6.90825e-05, 7.69699e-05, 5.8171e-05, 5.49033e-05, 5.59732e-05, 5.69251e-05, 5.63925e-05, 5.69756e-05, 5.47631e-05, 5.74502e-05, 5.70263e-05, 5.80946e-05, 5.32133e-05, 5.60977e-05, 5.46518e-05, 5.73115e-05, 5.40386e-05, 5.58483e-05, 5.57586e-05]
  - id: batch-1_keys-512_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 512
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    top_up: 48
    yardstick: 5.017e-05
    order: ["6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000567468, 0.000511599, 0.000571971, 0.000516057, 0.000864955, 0.000541013, 0.000527127, 0.000546558, 0.00053916, 0.000527333, 0.000519233, 0.000529247, 0.000509233, 0.000532998, 0.000575448, 0.000525048, 0.000537717, 0.000575047, 0.0005261, 0.000534661, 0.000540903, 0.000532732, 0.000633256, 0.000536605, 0.000525895, 0.000530498, 0.000627209, 0.000531049, 0.000609812, 0.000554233, 0.000517314, 0.000523651, 0.000533669, 0.000526201, 0.000529902, 0.000527102, 0.00064604, 0.000602739, 0.000590135, 0.000550521, 0.000525334, 0.000549168, 0.000526921, 0.000544094, 0.000722262, 0.000534716, 0.000524547, 0.000583858, 0.000534105, 0.000595725, 0.000520785, 0.000551914, 0.000675606, 0.000612491, 0.000548802, 0.000572542, 0.000615187, 0.000561782, 0.000540823, 0.000655067, 0.00054471, 0.000591127, 0.000548503, 0.000525674, 0.000648169, 0.000575738, 0.000548222, 0.000581444, 0.000540838, 0.000562043, 0.000544975, 0.000614867, 0.000528008, 0.000562513, 0.000554713, 0.000526155, 0.000546639, 0.000525905, 0.000712735, 0.000552584, 0.00052303, 0.000590891, 0.000526817, 0.000673211, 0.000546023, 0.000565705, 0.0005612, 0.000621955, 0.000548011, 0.000539285, 0.000538178, 0.00056871, 0.000563105, 0.000549589, 0.000602143, 0.000602638, 0.000541664, 0.000537251, 0.000638351, 0.000573504, 0.000541985, 0.000593752, 0.000558606, 0.000547335]
          error: {better: lower, value: 6.484623747808382e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000159138, 0.000151695, 0.000153658, 0.000144948, 0.000159343, 0.000151491, 0.000145819, 0.00014656, 0.000147201, 0.000152198, 0.000146864, 0.000145952, 0.000144781, 0.00014152, 0.000146258, 0.000146055, 0.000148359, 0.000148571, 0.000148873, 0.000146099, 0.000150442, 0.000147619, 0.000157585, 0.000152859, 0.000151576, 0.000144663, 0.000147965, 0.000141908, 0.000146303, 0.000152462, 0.000144254, 0.000149054, 0.000144844, 0.000146011, 0.000144291, 0.00014568, 0.000146457, 0.000155392, 0.000144165, 0.00015857, 0.000145778, 0.000147141, 0.000149188, 0.000147503, 0.000152065, 0.000151302, 0.000149573, 0.000149853, 0.000149246, 0.000149566, 0.00014882, 0.000152028, 0.000160069, 0.000149927, 0.00015629, 0.000150821, 0.000155798, 0.000149894, 0.000140929, 0.000149705, 0.000145417, 0.00014869, 0.000149823, 0.000146253, 0.000148998, 0.000152385, 0.000150398, 0.000147748, 0.000145694, 0.000144759, 0.000149003, 0.000154787, 0.00014622, 0.000149228, 0.00015231, 0.000151537, 0.000159947, 0.000145879, 0.00015098, 0.000148643, 0.000147558, 0.000151241, 0.000142311, 0.000150718, 0.000144, 0.000152885, 0.000151238, 0.000154993, 0.000143534, 0.000154523, 0.000145481, 0.000151699, 0.00015269, 0.00015088, 0.000151568, 0.000149514, 0.000143226, 0.000157625, 0.000150478, 0.000149385, 0.000155105, 0.000148152, 0.000145624, 0.000145173]
          error: {better: lower, value: 8.372520953264613e-07}
      - id: flash-folded
        name: flash-folded
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000292563, 0.000283012, 0.000362086, 0.000282288, 0.000317024, 0.000292062, 0.00028275, 0.000288698, 0.000302932, 0.000290439, 0.000290925, 0.0002938, 0.000305921, 0.000285798, 0.000290506, 0.000286249, 0.000293049, 0.000298056, 0.000311546, 0.000316485, 0.000304503, 0.000307689, 0.000310679, 0.000293668, 0.000319977, 0.000296908, 0.000305858, 0.000306426, 0.000292778, 0.000309192, 0.000296726, 0.000292034, 0.000382712, 0.000321499, 0.000317703, 0.000294274, 0.000302998, 0.000302755, 0.000293039, 0.000299859, 0.000358852, 0.000307801, 0.000303077, 0.000292926, 0.000304062, 0.000296134, 0.000390511, 0.000290226, 0.000289632, 0.00032427, 0.000287481, 0.000308307, 0.000333234, 0.000473975, 0.000309782, 0.000371145, 0.00034187, 0.000300082, 0.000305134, 0.000306654, 0.000297936, 0.000322153, 0.000299027, 0.0002922, 0.000305309, 0.000348981, 0.000300262, 0.000295824, 0.000301167, 0.000301705, 0.00031672, 0.000301542, 0.000286336, 0.000384545, 0.00031744, 0.000439501, 0.000298281, 0.00031514, 0.000309402, 0.000305502, 0.000316092, 0.000305076, 0.000288708, 0.000320132, 0.000313755, 0.000326366, 0.000388986, 0.000319719, 0.000297054, 0.000298048, 0.000439809, 0.000340342, 0.000330717, 0.000354071, 0.000318098, 0.000317397, 0.00037524, 0.000318313, 0.000307068, 0.000350757, 0.000348483, 0.000297913, 0.000309359, 0.000358226]
          error: {better: lower, value: 7.476600835832482e-07}
      - id: unfused
        name: unfused
        calls: 2
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000933432, 0.000660346, 0.000700121, 0.00066479, 0.000665942, 0.000670671, 0.000646336, 0.000629233, 0.000683665, 0.000645639, 0.000660046, 0.000630475, 0.000700497, 0.000630125, 0.000635997, 0.000630085, 0.000649581, 0.000704078, 0.000660477, 0.00067557, 0.000680423, 0.00072081, 0.000804361, 0.00066997, 0.000669934, 0.00065174, 0.000693568, 0.000724227, 0.000711378, 0.000703768, 0.000665306, 0.000668682, 0.000684962, 0.00063851, 0.000649912, 0.000642758, 0.000639993, 0.000729546, 0.000685869, 0.000716617, 0.000706307, 0.00065657, 0.00065417, 0.000666854, 0.000724126, 0.000639327, 0.000683896, 0.000655814, 0.000671703, 0.000753992, 0.000724626, 0.000705877, 0.000900847, 0.000751472, 0.000678075, 0.000738227, 0.00071323, 0.00063852, 0.000648339, 0.000690157, 0.000666884, 0.00072357, 0.000670315, 0.000706614, 0.000836571, 0.000729857, 0.000674613, 0.000697236, 0.000725584, 0.000700116, 0.000679036, 0.000837593, 0.000649136, 0.000716862, 0.000675215, 0.000724787, 0.000694807, 0.000719518, 0.000657847, 0.000670311, 0.000649442, 0.000765143, 0.00064629, 0.000662506, 0.000681972, 0.000751317, 0.000725634, 0.000806896, 0.000726791, 0.000691991, 0.000748616, 0.000678586, 0.00077206, 0.00069914, 0.000691069, 0.000674804, 0.000666067, 0.000773223, 0.000789679, 0.000731795, 0.000702265, 0.000740416, 0.000700407, 0.000694751]
          error: {better: lower, value: 8.589030218158044e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000342537, 0.000335846, 0.000328475, 0.00033209, 0.000354499, 0.000317021, 0.000399538, 0.000321279, 0.000343852, 0.000363548, 0.000334622, 0.000316317, 0.000321545, 0.000308766, 0.000326602, 0.000310176, 0.000332701, 0.000328252, 0.000366416, 0.000337409, 0.000326336, 0.000399075, 0.000338111, 0.00034981, 0.000333798, 0.000317878, 0.000362451, 0.000361254, 0.000327468, 0.0003242, 0.000381252, 0.000320798, 0.000321324, 0.000329274, 0.000335761, 0.000331977, 0.000325557, 0.000332092, 0.000405379, 0.000331428, 0.000324916, 0.000359258, 0.000337177, 0.000338096, 0.000342995, 0.000390526, 0.000337031, 0.000335343, 0.000337555, 0.000328332, 0.000469314, 0.000423906, 0.000360089, 0.000363773, 0.00037502, 0.000349359, 0.000374266, 0.000332167, 0.000326907, 0.000384841, 0.000348497, 0.000356495, 0.000324297, 0.000435932, 0.000331082, 0.000332257, 0.000367308, 0.000343603, 0.000353154, 0.000357064, 0.000334739, 0.000360087, 0.000362521, 0.000351065, 0.000355551, 0.000348598, 0.000333572, 0.00035677, 0.000330003, 0.000334006, 0.000331801, 0.000337014, 0.000350131, 0.00034733, 0.000351841, 0.000333222, 0.000353489, 0.000348405, 0.000431005, 0.00032447, 0.000377349, 0.000374501, 0.000341019, 0.000337039, 0.000384438, 0.000338817, 0.000342286, 0.000433387, 0.000346674, 0.000371498, 0.000344763, 0.000342654, 0.000430333, 0.000316725]
          error: {better: lower, value: 7.710716513423601e-07}
      - id: gatebook
        name: gatebook
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000163229, 0.000157226, 0.000149186, 0.000155001, 0.000158142, 0.000155621, 0.000155338, 0.000152469, 0.000153913, 0.000155098, 0.000152687, 0.0001535, 0.000153628, 0.000152032, 0.000153055, 0.000151738, 0.000151328, 0.000157535, 0.000158715, 0.000152409, 0.000155405, 0.000163418, 0.000148857, 0.000160199, 0.00015844, 0.000154453, 0.000150172, 0.000157159, 0.000153713, 0.000153985, 0.000156966, 0.000149117, 0.000156905, 0.000155318, 0.000154574, 0.000162389, 0.000154241, 0.000154588, 0.00016511, 0.000149757, 0.000157536, 0.000156726, 0.000153657, 0.000157362, 0.0001594, 0.000156027, 0.000159442, 0.00015392, 0.000161179, 0.000154959, 0.000168161, 0.000164423, 0.000154716, 0.00016349, 0.000154605, 0.000157207, 0.000167915, 0.000151357, 0.00015807, 0.000152488, 0.000158864, 0.00015483, 0.00015511, 0.000160224, 0.000150585, 0.000156502, 0.000168248, 0.000148269, 0.000158948, 0.000164781, 0.000155967, 0.000155286, 0.00016291, 0.000160134, 0.000166355, 0.000164236, 0.000160848, 0.000157744, 0.000158399, 0.000156646, 0.000154354, 0.000154647, 0.000164648, 0.000154915, 0.000163094, 0.000157092, 0.000163968, 0.0001613, 0.000162382, 0.000152752, 0.000158091, 0.000171457, 0.000155119, 0.000156248, 0.00015631, 0.000151529, 0.000162639, 0.000160949, 0.000155876, 0.000160551, 0.000161452, 0.0001587, 0.000160083, 0.000156707]
          error_over_eager: {unit: "×", better: lower, value: 0.9618907283038343}
          error: {better: lower, value: 8.372520953264613e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.16635e-05, 7.92398e-05, 7.26424e-05, 6.71908e-05, 9.3294e-05, 6.52121e-05, 9.48247e-05, 8.16321e-05, 7.07725e-05, 8.10589e-05, 8.10661e-05, 8.09351e-05, 8.25589e-05, 7.70959e-05, 7.17679e-05, 7.55178e-05, 6.90386e-05, 8.22132e-05, 7.56023e-05, 6.90722e-05, 9.05095e-05, 8.05286e-05, 7.17186e-05, 8.59338e-05, 7.50476e-05, 7.16449e-05, 6.93699e-05, 6.88346e-05, 6.70141e-05, 7.66314e-05, 7.49783e-05, 7.52394e-05, 8.41347e-05, 8.24158e-05, 6.80904e-05, 7.85063e-05, 7.8243e-05, 7.94495e-05, 8.74351e-05, 7.70851e-05, 7.6388e-05, 7.54255e-05, 7.78494e-05, 7.77477e-05, 7.19139e-05, 6.95824e-05, 7.63974e-05, 8.80671e-05, 6.66191e-05, 7.18631e-05, 9.037e-05, 8.61463e-05, 6.89563e-05, 9.21154e-05, 8.70108e-05, 8.69156e-05, 9.50623e-05, 8.73049e-05, 7.58291e-05, 7.72204e-05, 6.86329e-05, 8.18805e-05, 8.08686e-05, 7.9423e-05, 6.59707e-05, 9.47489e-05, 6.78364e-05, 7.51049e-05, 6.87051e-05, 7.7206e-05, 7.68646e-05, 6.672e-05, 7.40594e-05, 8.23556e-05, 7.36558e-05, 8.61678e-05, 7.98138e-05, 7.00348e-05, 7.83954e-05, 7.05214e-05, 8.05594e-05, 6.46009e-05, 8.01294e-05, 7.61169e-05, 7.07911e-05, 9.1374e-05, 6.85104e-05, 6.86622e-05, 8.36001e-05, 7.46405e-05, 8.22511e-05, 7.9043e-05, 8.89673e-05, 7.51794e-05, 7.82222e-05, 7.25222e-05, 6.83988e-05, 8.2979e-05, 7.02695e-05, 7.60424e-05, 7.37301e-05, 7.10166e-05, 8.1781e-05, 7.93894e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.83664e-05, 0.000100847, 0.000100322, 0.000107622, 9.64005e-05, 0.000100658, 0.000100452, 0.000101841, 9.85982e-05, 0.000101748, 9.94884e-05, 0.000101683, 0.000101418, 0.00010123, 9.60249e-05, 0.000101071, 9.86949e-05, 9.97174e-05, 0.000101335, 9.9628e-05, 0.000106001, 0.000104343, 9.9394e-05, 0.000102462, 0.000101192, 0.000101855, 9.77774e-05, 0.000102795, 9.62216e-05, 0.000100487, 0.000101511, 0.000102304, 0.000100568, 0.000101036, 9.82869e-05, 0.000104568, 9.65594e-05, 0.000101835, 0.000101911, 0.000102777, 0.000101263, 0.00010219, 0.000104317, 0.000104599, 9.67289e-05, 0.000100732, 0.000100156, 0.000103543, 9.96022e-05, 0.00010357, 0.000102984, 0.000101205, 0.000103586, 0.000105942, 0.00010179, 0.000113948, 0.000100535, 0.000100462, 0.000101919, 9.68327e-05, 0.000103486, 0.000100544, 0.000102526, 0.000100352, 0.000100032, 0.000101514, 9.84021e-05, 0.000101992, 0.000101678, 9.94827e-05, 0.000102786, 9.89717e-05, 0.000103237, 0.000102664, 0.000100636, 0.000102085, 0.000102062, 0.000103328, 9.64099e-05, 0.000101648, 0.00010178, 0.00010121, 0.000102714, 0.000101118, 0.000103469, 0.000100691, 9.84344e-05, 0.000101184, 0.000103864, 0.000100557, 0.00010284, 0.000102413, 0.000101365, 0.00010049, 0.000100563, 0.00010094, 0.000101517, 0.000100127, 0.000100958, 0.000100401, 0.000103795, 9.98155e-05, 0.000101784, 0.000100219]
  - id: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 8388608}
    ceilings: {bandwidth: memory}
    yardstick: 4.913e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00123493, 0.001162, 0.00115172, 0.0011816, 0.0011913, 0.00118014, 0.00115216, 0.00195719, 0.00130735, 0.00170992, 0.00118473, 0.00113316, 0.00143137, 0.00114909, 0.00126755, 0.00139419, 0.00144359, 0.00120846, 0.00124725, 0.00119493, 0.00112648, 0.00177924, 0.00110428, 0.00123579, 0.0012969, 0.00112118, 0.00112059, 0.00187689, 0.00115094, 0.00116574, 0.00111431, 0.00115837, 0.00111589, 0.00125945, 0.00123324, 0.00257349, 0.00112903, 0.00122926, 0.00116354, 0.00112917, 0.0011474, 0.00117235, 0.00116121, 0.00161602, 0.00120029, 0.00131261, 0.00116345, 0.00129899, 0.00113093, 0.00117416, 0.00112484, 0.00115282, 0.0012115, 0.00119023, 0.00109009, 0.00154358, 0.00111846, 0.0014398, 0.00120775, 0.00112095, 0.00122504, 0.00111275, 0.00113872, 0.00120395, 0.00117279, 0.0011111, 0.00114766, 0.00114318, 0.00112845, 0.00188235, 0.00111188, 0.00109623, 0.00114362, 0.00122246, 0.00137264, 0.00111239, 0.00120078, 0.00118078, 0.00118447, 0.00120172, 0.00115067, 0.00122551, 0.00124371, 0.00110459, 0.00140338, 0.00142065, 0.00114744, 0.00244542]
          error: {better: lower, value: 1.294932965641901e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.001783, 0.00141258, 0.00169561, 0.00125231, 0.00158104, 0.00176134, 0.00128049, 0.00206709, 0.00125782, 0.00206624, 0.00167555, 0.00156808, 0.00167993, 0.00177403, 0.00148243, 0.00148648, 0.00179478, 0.00158971, 0.00130732, 0.00120084, 0.00173847, 0.00129315, 0.00204391, 0.00116033, 0.0013022, 0.00223127, 0.00123661, 0.00140269, 0.00180942, 0.00169437, 0.00118555, 0.00121867, 0.00121843, 0.00149408, 0.0017554, 0.00174705, 0.0018584, 0.00194972, 0.00129261, 0.00158834, 0.00122607, 0.00114839, 0.00115119, 0.00136698, 0.00121102, 0.00116771, 0.00110445, 0.00133183, 0.00141083, 0.0011189, 0.00113219, 0.00165686, 0.00128374, 0.00121764, 0.00136073, 0.00131771, 0.00112491, 0.00179388, 0.00116887, 0.00133443, 0.00115071, 0.00128811, 0.0011302, 0.00118383, 0.0012082, 0.00140878, 0.0015022, 0.00115399, 0.00112348, 0.00117292, 0.00116192, 0.0011556, 0.00114196, 0.00114445, 0.00125153, 0.00119503, 0.00123119, 0.00139358, 0.00112659, 0.00169521, 0.00151062, 0.00117409, 0.00142169, 0.00156075, 0.00125188, 0.00121085, 0.00134624, 0.00121217]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000280465, 0.00026957, 0.000276077, 0.00027914, 0.000277858, 0.000289592, 0.000278993, 0.000314016, 0.000292863, 0.000299571, 0.000283874, 0.000280804, 0.000283576, 0.000269039, 0.000303426, 0.000300553, 0.000278762, 0.000279328, 0.000289081, 0.000270414, 0.00027087, 0.00028842, 0.000279261, 0.000279528, 0.000294043, 0.000269863, 0.000272848, 0.000285782, 0.000295762, 0.000293858, 0.0002805, 0.000276768, 0.000272428, 0.000294604, 0.000280626, 0.000313995, 0.000288169, 0.000283005, 0.000274564, 0.000281702, 0.000281475, 0.000275854, 0.000277229, 0.000284039, 0.000279448, 0.000280966, 0.000275679, 0.000287581, 0.000275999, 0.000286401, 0.000272706, 0.000282657, 0.000282822, 0.000280405, 0.000273986, 0.000277705, 0.000270063, 0.000277342, 0.000274942, 0.000273893, 0.000302241, 0.000279977, 0.00029335, 0.000287942, 0.000277527, 0.000269783, 0.000287578, 0.000286143, 0.000272482, 0.000292523, 0.000287381, 0.000270261, 0.0002789, 0.000279699, 0.000285567, 0.000268713, 0.000292716, 0.000278451, 0.000286695, 0.000280713, 0.00028146, 0.000282286, 0.000285071, 0.000276826, 0.00029894, 0.000295438, 0.000278807, 0.000314687]
          error: {better: lower, value: 1.352996946657461e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000311982, 0.000311476, 0.000308898, 0.00029382, 0.00043378, 0.000450386, 0.000313137, 0.000301623, 0.000265668, 0.00030176, 0.000302318, 0.000280816, 0.00035487, 0.000326973, 0.000319343, 0.000299431, 0.000305412, 0.000277602, 0.000288625, 0.000288498, 0.000311205, 0.000271531, 0.000336941, 0.000313743, 0.000289014, 0.000391132, 0.000283849, 0.000291458, 0.000313234, 0.000297515, 0.000315168, 0.000282587, 0.000303656, 0.000284768, 0.000298011, 0.000401457, 0.000438176, 0.000444806, 0.00031615, 0.000612189, 0.000292836, 0.000311541, 0.000285703, 0.000289507, 0.000296783, 0.000279609, 0.000277853, 0.000282183, 0.000293247, 0.0002841, 0.000273838, 0.0003018, 0.000288139, 0.000287636, 0.000371202, 0.000317372, 0.000273036, 0.000289024, 0.000289958, 0.000279205, 0.000276383, 0.000281983, 0.000281211, 0.000275015, 0.000287481, 0.000279967, 0.000282103, 0.000268227, 0.000275411, 0.000280643, 0.000279083, 0.000284288, 0.000277875, 0.000273485, 0.000290802, 0.000286669, 0.000275005, 0.00029236, 0.000275351, 0.000287456, 0.000291754, 0.000279466, 0.000287616, 0.000283248, 0.000275834, 0.000279861, 0.00028442, 0.00028284]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000604527, 0.000588532, 0.000572001, 0.000572622, 0.000679106, 0.000608735, 0.000578724, 0.000677474, 0.000644752, 0.000803595, 0.00060083, 0.000594218, 0.000644803, 0.000607022, 0.000682443, 0.000643004, 0.000616249, 0.00063813, 0.000605023, 0.000603495, 0.000578819, 0.000587871, 0.000560995, 0.000708376, 0.000566466, 0.000540823, 0.000575167, 0.000598936, 0.000607417, 0.000583218, 0.000588442, 0.000564196, 0.000590215, 0.00057396, 0.00064079, 0.00059843, 0.000594238, 0.000576976, 0.00057947, 0.000570142, 0.000568455, 0.000607423, 0.000627104, 0.000572202, 0.000552354, 0.000659901, 0.000598421, 0.000645779, 0.000556132, 0.000577923, 0.000559207, 0.000598135, 0.000673937, 0.000587029, 0.00059021, 0.000570458, 0.000540712, 0.000551773, 0.0005472, 0.000568409, 0.000575542, 0.00059261, 0.00056847, 0.000568836, 0.000552815, 0.00055241, 0.000594969, 0.000601106, 0.000581284, 0.000578533, 0.000580132, 0.000587761, 0.000566792, 0.000646526, 0.000564948, 0.000604402, 0.000653694, 0.0005956, 0.000565809, 0.000617021, 0.00059238, 0.00057135, 0.000558796, 0.000555039, 0.000664099, 0.000724547, 0.000781294, 0.000705917]
          error: {better: lower, value: 5.697058990906542e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000866002, 0.00061153, 0.000870014, 0.000625516, 0.00107091, 0.00120053, 0.00094786, 0.000702049, 0.000808589, 0.0006914, 0.000768835, 0.000676617, 0.000701964, 0.00107694, 0.000933914, 0.000773473, 0.000829344, 0.00066775, 0.000650889, 0.000865366, 0.000857651, 0.00101148, 0.00101117, 0.000634148, 0.000943873, 0.000681451, 0.000651139, 0.000852892, 0.000942785, 0.000767978, 0.000708792, 0.000891069, 0.00075866, 0.000605709, 0.000700738, 0.00123206, 0.000981848, 0.00103817, 0.000763064, 0.000969736, 0.0006546, 0.000661078, 0.000571194, 0.000588572, 0.00057959, 0.000644547, 0.000630526, 0.000568299, 0.000660452, 0.000577602, 0.000597184, 0.000650358, 0.000672615, 0.00065673, 0.00059302, 0.000734556, 0.000745511, 0.000609706, 0.000634654, 0.000569286, 0.000583573, 0.00060068, 0.000567879, 0.000782981, 0.000564101, 0.000592539, 0.000609786, 0.000649412, 0.000699174, 0.000627005, 0.000686145, 0.000564548, 0.000581464, 0.000615884, 0.000824574, 0.000656289, 0.000567228, 0.000612657, 0.000601982, 0.000629844, 0.00060088, 0.000598241, 0.000579801, 0.000693799, 0.000589173, 0.000639132, 0.000729596, 0.000593276]
      - id: unfused
        name: unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00150912, 0.00137378, 0.00130677, 0.0012932, 0.00138715, 0.00131759, 0.00142999, 0.00158485, 0.00140675, 0.00145774, 0.0012628, 0.00133514, 0.00129125, 0.00132511, 0.00145293, 0.00177371, 0.00131076, 0.0013027, 0.00151107, 0.00140239, 0.00137692, 0.001353, 0.00121679, 0.00133181, 0.00150436, 0.00131743, 0.00126307, 0.00132448, 0.00129182, 0.00132645, 0.00128882, 0.0013044, 0.0012978, 0.00131274, 0.00149313, 0.00138409, 0.00132571, 0.00142721, 0.00125062, 0.00128092, 0.001284, 0.0013511, 0.00132139, 0.00134363, 0.00126559, 0.00136606, 0.00129616, 0.00150485, 0.00136417, 0.00138421, 0.00126488, 0.00124315, 0.00124928, 0.00122099, 0.00132642, 0.00125335, 0.00122381, 0.00132288, 0.0013012, 0.0013056, 0.00124298, 0.00137872, 0.00125545, 0.00122309, 0.00133188, 0.00131351, 0.00128664, 0.00129994, 0.00137508, 0.00128661, 0.00122766, 0.0013465, 0.00129426, 0.00145099, 0.00125801, 0.00122021, 0.00126521, 0.00130392, 0.00131406, 0.00131191, 0.00131116, 0.00130897, 0.00140018, 0.00139205, 0.00145818, 0.00141427, 0.00154879, 0.00126798]
          error: {better: lower, value: 9.565054322958947e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00149474, 0.00130433, 0.00200519, 0.00172516, 0.00195739, 0.00216085, 0.00205553, 0.00152231, 0.00165484, 0.00149215, 0.00171196, 0.00178357, 0.00149791, 0.00159963, 0.00200022, 0.00164083, 0.00191483, 0.00189782, 0.001482, 0.00144216, 0.00169346, 0.00160058, 0.00158704, 0.00168535, 0.00164842, 0.00143579, 0.00138761, 0.0014744, 0.0017674, 0.00172178, 0.00146393, 0.00142323, 0.00149641, 0.00154597, 0.00210937, 0.00243892, 0.00248337, 0.00238212, 0.00196162, 0.00154777, 0.00126912, 0.00122713, 0.00139394, 0.00143911, 0.00126391, 0.00133383, 0.0014171, 0.00132394, 0.00130042, 0.00131191, 0.0013618, 0.00128566, 0.00128153, 0.00136077, 0.00169074, 0.00144472, 0.00153715, 0.00137436, 0.00133661, 0.00153681, 0.00134466, 0.00126685, 0.00128124, 0.00133474, 0.00141205, 0.00157217, 0.00136253, 0.00134667, 0.00126623, 0.00133003, 0.00127201, 0.00123863, 0.00126889, 0.00144427, 0.00159859, 0.0013693, 0.00140152, 0.00153445, 0.00131672, 0.00134704, 0.00131671, 0.00147525, 0.001305, 0.00141482, 0.0012994, 0.00138759, 0.00148123, 0.00151733]
      - id: unfused-folded
        name: unfused-folded
        calls: 2
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000644041, 0.000759332, 0.00058442, 0.000662987, 0.000627505, 0.000598305, 0.000667224, 0.000760689, 0.000873175, 0.000718, 0.000690583, 0.00067259, 0.000693394, 0.000685434, 0.000970227, 0.000681932, 0.000789799, 0.000634213, 0.000678541, 0.00084861, 0.000643866, 0.000685368, 0.000619585, 0.000637333, 0.000649045, 0.00093436, 0.000618954, 0.000698753, 0.000690327, 0.000680545, 0.000633066, 0.00057953, 0.000618874, 0.000615332, 0.000736399, 0.000747029, 0.000834708, 0.000617662, 0.000643334, 0.00060083, 0.000620186, 0.000655783, 0.000701073, 0.000648069, 0.000616915, 0.000653288, 0.000805163, 0.000612732, 0.0008544, 0.000594173, 0.000607107, 0.000658564, 0.000604206, 0.000558536, 0.00065906, 0.00062183, 0.00057941, 0.000626292, 0.000620647, 0.000713932, 0.000613789, 0.000646827, 0.000608685, 0.000623638, 0.000627305, 0.00071284, 0.000618683, 0.000626177, 0.000630667, 0.00066483, 0.000634193, 0.000629028, 0.000604457, 0.000694326, 0.000636632, 0.000640955, 0.00074506, 0.000637755, 0.00067551, 0.000641286, 0.00063303, 0.000585547, 0.000656249, 0.000950876, 0.000690659, 0.000802633, 0.00081459, 0.000655072]
          error: {better: lower, value: 6.714981105259248e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000779865, 0.000714092, 0.000703944, 0.00166048, 0.00105596, 0.00115635, 0.00115002, 0.000737471, 0.00085689, 0.000800304, 0.000677299, 0.00112234, 0.000890418, 0.000952934, 0.000757905, 0.000866808, 0.000800569, 0.00130414, 0.000663267, 0.000832554, 0.000932677, 0.00109606, 0.000780432, 0.00119117, 0.000959126, 0.000765574, 0.000730337, 0.000804912, 0.000806455, 0.00118586, 0.000668607, 0.000805263, 0.000786954, 0.000755661, 0.000965799, 0.00129073, 0.00095347, 0.00153512, 0.00104379, 0.000796226, 0.00076099, 0.000674834, 0.00073154, 0.000599457, 0.000687267, 0.000679117, 0.000712379, 0.000650808, 0.000662922, 0.000601952, 0.000652167, 0.000745846, 0.000682528, 0.000724587, 0.000635961, 0.000871131, 0.00081431, 0.000728444, 0.000820031, 0.000605309, 0.000634824, 0.000765383, 0.000632564, 0.000620888, 0.000911537, 0.000634528, 0.000735843, 0.000684172, 0.000669884, 0.000640294, 0.000646856, 0.000618834, 0.000646921, 0.000725233, 0.000692807, 0.000781278, 0.000961767, 0.000667349, 0.000701684, 0.000667064, 0.000695618, 0.000690022, 0.00075799, 0.000671192, 0.000639558, 0.000620137, 0.0010631, 0.000700011]
      - id: gatebook
        name: gatebook
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000417938, 0.000290406, 0.000286046, 0.000287381, 0.000304916, 0.000291466, 0.00029208, 0.000309983, 0.000328613, 0.000304954, 0.000311566, 0.000282902, 0.000288007, 0.000295599, 0.000300646, 0.000275661, 0.00031121, 0.000290581, 0.000291338, 0.000308129, 0.000282219, 0.000279871, 0.000287263, 0.000290073, 0.000280425, 0.000294702, 0.000289687, 0.00028835, 0.000309871, 0.000289229, 0.000285918, 0.000287666, 0.000293417, 0.000296407, 0.000305525, 0.000290727, 0.000296217, 0.000275596, 0.000294023, 0.000289114, 0.000288911, 0.000287158, 0.000297926, 0.000287371, 0.000287351, 0.000294444, 0.000302309, 0.000279644, 0.000287163, 0.00029254, 0.000303035, 0.0002846, 0.00029504, 0.000283075, 0.000287035, 0.00028058, 0.000286251, 0.000282674, 0.000283373, 0.000292052, 0.000284919, 0.000290762, 0.000295797, 0.000289975, 0.000290629, 0.000305657, 0.000282504, 0.000289988, 0.000303083, 0.000289968, 0.000291719, 0.000294602, 0.000283343, 0.000306346, 0.000287075, 0.000294499, 0.000304067, 0.000273637, 0.000291025, 0.000297422, 0.000290221, 0.000287406, 0.000298344, 0.000312039, 0.000326291, 0.000338286, 0.000330376, 0.000563959]
          error_over_eager: {unit: "×", better: lower, value: 0.9191395474165887}
          error: {better: lower, value: 6.625969161151885e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000335724, 0.000291549, 0.000297936, 0.000420112, 0.000449993, 0.00044974, 0.000428457, 0.000307476, 0.00030422, 0.000286309, 0.000316738, 0.000331566, 0.000306684, 0.000338219, 0.00030172, 0.0003313, 0.000333893, 0.000313066, 0.000298544, 0.000317988, 0.000312207, 0.000327188, 0.000308956, 0.000383513, 0.000302937, 0.000342083, 0.000312327, 0.000311206, 0.00030165, 0.000306374, 0.000296345, 0.000300054, 0.000330677, 0.000315852, 0.000283922, 0.000432851, 0.000542095, 0.000419, 0.000456573, 0.000310171, 0.000329327, 0.000294557, 0.000293838, 0.000283867, 0.000304115, 0.000295556, 0.000293915, 0.000278554, 0.000289938, 0.000290065, 0.000289121, 0.000290108, 0.000293267, 0.000299012, 0.000299806, 0.000305011, 0.000312635, 0.000286722, 0.000297613, 0.000283766, 0.000286664, 0.000314106, 0.000284553, 0.000292012, 0.000289344, 0.00028435, 0.000285349, 0.000295704, 0.000287296, 0.000293968, 0.000290604, 0.000283744, 0.000284054, 0.000295779, 0.00028937, 0.000294384, 0.000322512, 0.000276275, 0.000285287, 0.000282399, 0.000283619, 0.000299251, 0.00029648, 0.000300345, 0.000291866, 0.000290584, 0.000296563, 0.000284836]
      - id: read
        name: read
        variant: only sums K and V
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000178313, 0.000154243, 0.000163878, 0.000133208, 0.000151159, 0.000158289, 0.000136076, 0.000187637, 0.000170429, 0.000210706, 0.000203543, 0.000186047, 0.000166531, 0.000150502, 0.000229657, 0.000147628, 0.000152125, 0.000152667, 0.000153512, 0.000162914, 0.000134688, 0.000164376, 0.000142702, 0.000170318, 0.000151896, 0.000192795, 0.000145168, 0.000170741, 0.000147585, 0.000149053, 0.000149271, 0.000132332, 0.000145358, 0.000159603, 0.00015241, 0.000204273, 0.000187195, 0.000140296, 0.00014341, 0.000172078, 0.000160913, 0.00014332, 0.000141066, 0.000157066, 0.000145677, 0.000168375, 0.000181405, 0.000142369, 0.000161192, 0.000132604, 0.000156473, 0.000135799, 0.000156316, 0.000152646, 0.000144221, 0.000141259, 0.000140706, 0.000137665, 0.000147904, 0.0001673, 0.000151914, 0.000167109, 0.000158998, 0.00014735, 0.000156303, 0.000164757, 0.00013258, 0.000180651, 0.000153374, 0.000182764, 0.000160712, 0.00015337, 0.000163966, 0.000151382, 0.000162257, 0.000136908, 0.000177614, 0.000139216, 0.000158458, 0.000148677, 0.000166844, 0.000148176, 0.000160997, 0.000223927, 0.000239488, 0.000169061, 0.000143818, 0.000239511]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000218993, 0.000167396, 0.000150138, 0.00035709, 0.000194176, 0.000252514, 0.000183747, 0.000226185, 0.000154422, 0.000187899, 0.000165327, 0.000258278, 0.000197069, 0.000252564, 0.000231318, 0.000188351, 0.000182287, 0.000244406, 0.000208632, 0.000145059, 0.000250147, 0.000162586, 0.000222727, 0.000170501, 0.00016168, 0.000290023, 0.00018768, 0.000188015, 0.000165292, 0.000241033, 0.000165237, 0.000196439, 0.000186763, 0.000177544, 0.000192376, 0.000197202, 0.000219925, 0.000231909, 0.0002587, 0.000258275, 0.000239719, 0.000229971, 0.000176496, 0.000139676, 0.000165729, 0.000176803, 0.000149586, 0.000163981, 0.000189957, 0.000148326, 0.000157989, 0.000181232, 0.000178177, 0.000133934, 0.00016082, 0.000193929, 0.000149089, 0.000168301, 0.000163498, 0.00013091, 0.000190571, 0.000134731, 0.000152231, 0.000162985, 0.000170674, 0.000136115, 0.000150367, 0.00016069, 0.000156607, 0.000159144, 0.00014206, 0.000154061, 0.000146871, 0.000164481, 0.000197763, 0.000131415, 0.000176071, 0.000146735, 0.000151165, 0.00018599, 0.000148019, 0.000138511, 0.000147496, 0.000167803, 0.000144014, 0.00019928, 0.000203979, 0.000147675]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000199612, 0.000196728, 0.000195173, 0.000185543, 0.000199585, 0.000192158, 0.00019657, 0.000187199, 0.000197905, 0.000197504, 0.000220008, 0.000198847, 0.000186878, 0.000202678, 0.000198489, 0.00019198, 0.000201822, 0.000198579, 0.000190361, 0.000193909, 0.000193155, 0.000185437, 0.000191341, 0.000194207, 0.000197925, 0.000197309, 0.000193404, 0.000186359, 0.000201995, 0.00020082, 0.000189413, 0.000201978, 0.000193846, 0.000198356, 0.000207576, 0.000184348, 0.00019851, 0.000199519, 0.000197679, 0.000198864, 0.000196086, 0.00018845, 0.000205542, 0.000184295, 0.000199903, 0.000199724, 0.000195957, 0.000194776, 0.000196957, 0.000191185, 0.000199285, 0.000186312, 0.00019654, 0.000193783, 0.000200979, 0.000212017, 0.00019587, 0.000182267, 0.000195273, 0.000195423, 0.000197055, 0.000192764, 0.00019998, 0.00019162, 0.000198081, 0.000199067, 0.000192672, 0.00019766, 0.000202423, 0.00018441, 0.000192091, 0.000194762, 0.000198848, 0.000192239, 0.000200414, 0.000202243, 0.000196874, 0.000197175, 0.000199461, 0.000192944, 0.000197258, 0.000199011, 0.000193143, 0.000203387, 0.000205677, 0.000201085, 0.000206747, 0.000186451]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000202028, 0.000200415, 0.000202863, 0.000225109, 0.000243804, 0.000249992, 0.000200729, 0.000191411, 0.000210238, 0.000187168, 0.000209612, 0.000212008, 0.000208871, 0.000217696, 0.000202599, 0.000225823, 0.000201148, 0.000205692, 0.000196376, 0.000193857, 0.000191924, 0.000197351, 0.00021141, 0.000195592, 0.000206147, 0.000196655, 0.000200729, 0.000198552, 0.000191242, 0.000211027, 0.000200474, 0.000203095, 0.000202223, 0.000198038, 0.000195611, 0.000250008, 0.000245574, 0.000259058, 0.000199833, 0.000251268, 0.000196794, 0.000198296, 0.000193542, 0.000191713, 0.000196452, 0.00019678, 0.000200412, 0.000184669, 0.000201535, 0.000196197, 0.000192662, 0.000185008, 0.000206461, 0.000192166, 0.000191408, 0.000200318, 0.000198915, 0.000187657, 0.000199469, 0.000195575, 0.000199665, 0.000189387, 0.000194391, 0.000198134, 0.00019381, 0.000197285, 0.000198436, 0.000192518, 0.000190256, 0.00019985, 0.000196597, 0.00019453, 0.000192717, 0.000198313, 0.000203889, 0.000194425, 0.000200058, 0.00019095, 0.000194821, 0.000187206, 0.000196485, 0.000197384, 0.000192566, 0.000195379, 0.000201825, 0.000200941, 0.000201924, 0.000196965]
  - id: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 8388608}
    ceilings: {bandwidth: memory}
    yardstick: 4.955e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000645459, 0.000588437, 0.00059025, 0.000629268, 0.00059026, 0.000583984, 0.000582481, 0.000621363, 0.000581669, 0.000601362, 0.000592469, 0.000603455, 0.000583062, 0.000637003, 0.000594909, 0.00056853, 0.000581914, 0.00058519, 0.000565975, 0.000578914, 0.000607127, 0.000591272, 0.000607082, 0.000574646, 0.000606125, 0.000585231, 0.000601412, 0.000592219, 0.000591091, 0.000587516, 0.000586523, 0.000600034, 0.000592836, 0.000590962, 0.000603495, 0.000588352, 0.00058492, 0.000580126, 0.000600369, 0.000577737, 0.000601752, 0.000628832, 0.000678095, 0.000596147, 0.000661775, 0.000628122, 0.00060602, 0.000634428, 0.000607443, 0.000581068, 0.000677894, 0.000574967, 0.000584284, 0.000610568, 0.000588317, 0.000593276, 0.000571496, 0.000593862, 0.000683144, 0.000598761, 0.000588327, 0.000601076, 0.00059506, 0.000643715, 0.000595234, 0.000618954, 0.000603189, 0.000626959, 0.000568505, 0.000938973, 0.000580447, 0.000612257, 0.000605253, 0.000644507, 0.000597479, 0.000591458, 0.000590977, 0.000600314, 0.000608048, 0.000592545, 0.000597199, 0.000628813, 0.000594543, 0.000596447, 0.000610132, 0.00056297, 0.000612412, 0.00060368, 0.00057694, 0.000606365, 0.000584665, 0.000566396, 0.000586213, 0.000590721, 0.000608885, 0.000576019, 0.000620597, 0.000571821, 0.000601442, 0.000592249, 0.00058503, 0.000612487, 0.000626052, 0.000579455, 0.000607818, 0.000620602, 0.000596822, 0.000627795, 0.000589899, 0.000636812, 0.000594473, 0.000621885, 0.000595495, 0.000659425, 0.000611765, 0.000604311, 0.000578804, 0.00062183, 0.000589024, 0.000652112, 0.000632008, 0.000569165, 0.000630952, 0.000658879, 0.000581844, 0.000622586, 0.000589504, 0.000580888, 0.000633316, 0.000627896, 0.000587816, 0.000588808, 0.00058494, 0.000635069, 0.000619911, 0.000578454, 0.000623733, 0.000586999]
          error: {better: lower, value: 1.294932965641901e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000594964, 0.000569191, 0.000595616, 0.000598446, 0.000595981, 0.000604472, 0.000599748, 0.000601241, 0.000588718, 0.00057708, 0.00136637, 0.000584013, 0.000588016, 0.000574431, 0.000576805, 0.000581053, 0.00058181, 0.000608514, 0.000799647, 0.000782901, 0.000776299, 0.00077192, 0.00076364, 0.000789133, 0.000788051, 0.000586684, 0.000593897, 0.00057665, 0.000596597, 0.000723861, 0.000731054, 0.000738944, 0.00106538, 0.000746653, 0.000752129, 0.000740872, 0.00123272, 0.000610574, 0.000691745, 0.000620952, 0.000655112, 0.000604758, 0.000653544, 0.00059797, 0.000627045, 0.000607452, 0.000604502, 0.00079281, 0.000635565, 0.000582205, 0.000671743, 0.000597989, 0.000668271, 0.000586143, 0.00067281, 0.00059559, 0.000599643, 0.000678531, 0.000597469, 0.000617206, 0.000617246, 0.000612116, 0.000601492, 0.000593156, 0.00059518, 0.000604196, 0.000645875, 0.000609997, 0.000583738, 0.000623933, 0.000585111, 0.000628512, 0.000604192, 0.000594789, 0.000631192, 0.000603279, 0.00066219, 0.000578739, 0.000597258, 0.000627144, 0.000673742, 0.000593241, 0.000597799, 0.000617165, 0.000579129, 0.000606872, 0.00060341, 0.00057699, 0.000609912, 0.000624289, 0.000744259, 0.000590851, 0.000596152, 0.000620472, 0.000626719, 0.000590371, 0.00058767, 0.000603651, 0.000601496, 0.000585065, 0.000597955, 0.000601261, 0.000619109, 0.00062993, 0.000597339, 0.000593787, 0.000642153, 0.000612718, 0.000608414, 0.00059261, 0.000594709, 0.000596928, 0.000602483, 0.000587219, 0.00059509, 0.000595686, 0.000598686, 0.000573473, 0.000592389, 0.000576545, 0.000603354, 0.000607433, 0.000581199, 0.000602869, 0.000581895, 0.000605133, 0.000606245, 0.000591653, 0.000584735, 0.000590942, 0.00058444, 0.000596086, 0.000577581, 0.000577317, 0.000607688, 0.000572793, 0.000594328, 0.000663077]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000177714, 0.000169618, 0.000171805, 0.000165198, 0.000167532, 0.000158487, 0.000163063, 0.000178437, 0.00017173, 0.000176329, 0.000160762, 0.000168258, 0.000160974, 0.000174578, 0.00016998, 0.00016181, 0.000166842, 0.000174587, 0.000165612, 0.000165607, 0.000170594, 0.000169891, 0.000169693, 0.000168995, 0.000186947, 0.00016805, 0.000170087, 0.000164748, 0.000173874, 0.000164847, 0.000167887, 0.000175576, 0.000170363, 0.000167577, 0.000174826, 0.000163904, 0.000171292, 0.000164899, 0.000168669, 0.000163853, 0.000168009, 0.00019623, 0.000174139, 0.000166898, 0.000176584, 0.000167104, 0.00016655, 0.000195498, 0.000175711, 0.000164668, 0.000173133, 0.000172391, 0.000164451, 0.000192163, 0.000167817, 0.000171836, 0.000175706, 0.000165518, 0.000193112, 0.000172094, 0.000179777, 0.000173104, 0.000166822, 0.000177517, 0.00016694, 0.000181798, 0.000188573, 0.000172592, 0.000175705, 0.000168591, 0.000169403, 0.000179084, 0.000172257, 0.000185426, 0.000179971, 0.00016343, 0.000169608, 0.000175892, 0.000172811, 0.000177027, 0.000162446, 0.000181025, 0.000172019, 0.000168936, 0.000167557, 0.000174112, 0.000170425, 0.000169945, 0.000167392, 0.000175771, 0.00017307, 0.000168974, 0.000159383, 0.000171005, 0.000167016, 0.00016313, 0.000177606, 0.000174252, 0.000172525, 0.000179124, 0.000164902, 0.000185553, 0.000174156, 0.000164696, 0.000251687, 0.000173558, 0.000175716, 0.000172712, 0.000164373, 0.000185648, 0.000174673, 0.00016767, 0.000163518, 0.000180374, 0.000169386, 0.000172922, 0.000163373, 0.000175363, 0.000166151, 0.000180734, 0.000178761, 0.000167134, 0.000259764, 0.000179506, 0.000165002, 0.00018364, 0.000167611, 0.00016569, 0.000169022, 0.000189899, 0.000169702, 0.000166383, 0.000180097, 0.000168357, 0.000176542, 0.000172744, 0.000180724, 0.000166131]
          error: {better: lower, value: 1.352996946657461e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000181039, 0.00016957, 0.000222331, 0.000174173, 0.000166278, 0.000170767, 0.000171029, 0.000172868, 0.000169981, 0.000167136, 0.000193349, 0.000171372, 0.00016085, 0.000159713, 0.000170194, 0.000161359, 0.00016565, 0.000218078, 0.000211699, 0.000229108, 0.000234018, 0.000220725, 0.000227113, 0.000225884, 0.000197706, 0.000164544, 0.000168779, 0.000161626, 0.000164232, 0.000208689, 0.000208002, 0.000204417, 0.000206332, 0.000206455, 0.000202939, 0.000204562, 0.000227814, 0.000167975, 0.00018165, 0.000174095, 0.000181587, 0.00017254, 0.000195531, 0.000178516, 0.000171434, 0.000185439, 0.000175567, 0.000202558, 0.000175749, 0.000184571, 0.000181564, 0.000173804, 0.000185017, 0.000181673, 0.00018003, 0.000169344, 0.000174236, 0.000177693, 0.000168826, 0.00020759, 0.000174203, 0.000167727, 0.000169125, 0.000175929, 0.00018017, 0.000168763, 0.000187843, 0.000169369, 0.000171347, 0.00017314, 0.000165219, 0.000181404, 0.000178404, 0.000172161, 0.000178934, 0.000177379, 0.000189592, 0.000172201, 0.000177846, 0.000177869, 0.000179542, 0.000176498, 0.00017091, 0.000204391, 0.000176442, 0.000170496, 0.000163186, 0.000160868, 0.000176201, 0.000174561, 0.000176815, 0.000176337, 0.000167014, 0.000178536, 0.000173083, 0.000173219, 0.000175635, 0.000168531, 0.000173737, 0.000169828, 0.000175099, 0.000168543, 0.000174915, 0.00017775, 0.000173458, 0.000164255, 0.000196057, 0.000177989, 0.000173229, 0.000157874, 0.000170499, 0.000162381, 0.000195014, 0.000165969, 0.000178992, 0.000174617, 0.000167398, 0.00016633, 0.000165657, 0.000155621, 0.000159298, 0.000176708, 0.000168365, 0.000173277, 0.000167069, 0.000176191, 0.000174608, 0.000167351, 0.000174644, 0.000169032, 0.00016535, 0.000170608, 0.000165627, 0.000163027, 0.00016687, 0.000165265, 0.000163924, 0.000160702]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00036509, 0.000392245, 0.000371903, 0.000357293, 0.000351835, 0.000365571, 0.000348743, 0.000375363, 0.000451469, 0.000363457, 0.000367061, 0.0003718, 0.000357613, 0.000379698, 0.000351542, 0.000372027, 0.000366506, 0.000365792, 0.000360876, 0.000360642, 0.000358208, 0.000348913, 0.000362529, 0.000372421, 0.000355853, 0.000388785, 0.000353055, 0.000393961, 0.000361257, 0.000389937, 0.000375396, 0.000371045, 0.00036301, 0.000346325, 0.000349247, 0.000363083, 0.000348349, 0.000412486, 0.000364389, 0.000916643, 0.000369148, 0.000439156, 0.000366937, 0.00040376, 0.000370975, 0.000390642, 0.000372638, 0.000396436, 0.000360612, 0.00040595, 0.000352534, 0.000389623, 0.000385008, 0.000368347, 0.000355566, 0.000384613, 0.000356033, 0.000361624, 0.000416477, 0.000367411, 0.000379464, 0.000361026, 0.000370103, 0.000385422, 0.000387523, 0.000400977, 0.000382733, 0.000354731, 0.000358742, 0.000362145, 0.0003719, 0.000363424, 0.000380713, 0.000372711, 0.000369088, 0.000360228, 0.00041667, 0.000373476, 0.000363524, 0.000407757, 0.000353612, 0.00040069, 0.000374678, 0.00037043, 0.000351922, 0.000387148, 0.000391931, 0.000358548, 0.000356044, 0.000362208, 0.000349849, 0.00038284, 0.000392532, 0.000366944, 0.000360385, 0.000369636, 0.000364392, 0.000414663, 0.000408842, 0.0003593, 0.000354908, 0.000403295, 0.000358962, 0.00039708, 0.000357062, 0.000904086, 0.000419462, 0.000361423, 0.000365004, 0.000401372, 0.000355679, 0.000360358, 0.000362085, 0.00040034, 0.000435252, 0.000355639, 0.000379591, 0.000378182, 0.000398206, 0.000384664, 0.000354183, 0.000414399, 0.00104934, 0.00037581, 0.000365605, 0.000376258, 0.000371225, 0.00037557, 0.000362602, 0.000379594, 0.000364389, 0.000393781, 0.00050711, 0.000372431, 0.000375467, 0.000394332, 0.000349338, 0.000370033]
          error: {better: lower, value: 5.697058990906542e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000383014, 0.000394309, 0.000460529, 0.000368323, 0.000392679, 0.000370217, 0.000388972, 0.000380296, 0.000378993, 0.000358351, 0.00057874, 0.000361748, 0.000357052, 0.000363815, 0.000405169, 0.000357142, 0.000368303, 0.000422371, 0.000460332, 0.000458746, 0.000686682, 0.000457467, 0.000473921, 0.000442191, 0.000571644, 0.000403616, 0.000352961, 0.000363026, 0.000386671, 0.000426889, 0.000403926, 0.000429481, 0.00044688, 0.000429271, 0.000430787, 0.000445324, 0.000498794, 0.000432864, 0.000460976, 0.000383098, 0.000431572, 0.000444903, 0.000461361, 0.000617276, 0.000376298, 0.000398159, 0.000382302, 0.000485396, 0.000361904, 0.000469102, 0.000362098, 0.000422601, 0.000373817, 0.000406471, 0.000399962, 0.000380018, 0.000409063, 0.00037562, 0.000371723, 0.000406628, 0.000365314, 0.000424932, 0.000419626, 0.000360488, 0.000389593, 0.000349955, 0.00035766, 0.000422301, 0.000386854, 0.000384413, 0.000411861, 0.000362987, 0.00038065, 0.000351074, 0.000456862, 0.000366256, 0.000391617, 0.000404234, 0.00041666, 0.00037021, 0.000362886, 0.000389353, 0.000363825, 0.000383719, 0.000366109, 0.000369529, 0.000362579, 0.000438261, 0.000405656, 0.000362101, 0.000414814, 0.000355165, 0.000585807, 0.000363507, 0.000401596, 0.000342792, 0.000408054, 0.000354307, 0.000356858, 0.0003809, 0.000383572, 0.000352503, 0.000368991, 0.000353766, 0.000442776, 0.000915745, 0.000378923, 0.000368327, 0.000353419, 0.000378926, 0.000358084, 0.000353619, 0.000390341, 0.000363517, 0.000368784, 0.00036326, 0.000362552, 0.000406458, 0.000349525, 0.000347033, 0.000356862, 0.000365858, 0.000354678, 0.000347805, 0.000352216, 0.000357563, 0.000353966, 0.000378562, 0.000369058, 0.000362859, 0.000388134, 0.000353021, 0.000367732, 0.000348412, 0.000359503, 0.000371499, 0.000347437, 0.000333585]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00020982, 0.000179479, 0.000170335, 0.000162967, 0.000176488, 0.000173236, 0.000174945, 0.000173257, 0.000180545, 0.000165311, 0.000184275, 0.000193982, 0.000172328, 0.000181727, 0.000168702, 0.000180043, 0.000167399, 0.000171285, 0.000172859, 0.000172663, 0.000172042, 0.000167668, 0.000172327, 0.000180318, 0.00016782, 0.000179482, 0.000192936, 0.000171422, 0.000179194, 0.00017691, 0.000168777, 0.000180517, 0.000172356, 0.000169443, 0.000184889, 0.000172121, 0.00016945, 0.000174338, 0.000164801, 0.000186508, 0.000170234, 0.000187274, 0.000194705, 0.000191556, 0.000204625, 0.000189813, 0.000177886, 0.000182389, 0.000172842, 0.000183418, 0.000165188, 0.000180843, 0.000180318, 0.000173757, 0.000172333, 0.000180368, 0.000171649, 0.000173781, 0.000184959, 0.000182054, 0.000185791, 0.000166572, 0.000177405, 0.000235969, 0.000180807, 0.000179951, 0.000182334, 0.000163525, 0.000187027, 0.000163193, 0.000170362, 0.000172281, 0.000172967, 0.000180312, 0.000166107, 0.000168036, 0.000179467, 0.000183634, 0.000173207, 0.000185412, 0.00017009, 0.000180793, 0.000271573, 0.000171515, 0.000169862, 0.000182842, 0.000175386, 0.000182808, 0.000167484, 0.000180425, 0.000173687, 0.000179914, 0.000174052, 0.000179004, 0.000183306, 0.000194527, 0.000172782, 0.000186768, 0.000181676, 0.00016258, 0.000172957, 0.000176339, 0.000181876, 0.000177613, 0.000186505, 0.000192594, 0.000185497, 0.00017111, 0.000177726, 0.000178095, 0.000178977, 0.00017925, 0.000171726, 0.0001837, 0.000185058, 0.000173466, 0.000174201, 0.000182808, 0.000182307, 0.000183353, 0.000172464, 0.000183728, 0.000197869, 0.000170111, 0.000180249, 0.000184949, 0.000191529, 0.000176688, 0.000188237, 0.000184726, 0.000179612, 0.000180308, 0.000202515, 0.00017172, 0.000178265, 0.000187039, 0.00017023, 0.000178157]
          error_over_eager: {unit: "×", better: lower, value: 0.9191395474165887}
          error: {better: lower, value: 6.625969161151885e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000175387, 0.00503726, 0.000175786, 0.000172523, 0.000175605, 0.000170152, 0.000169529, 0.000166087, 0.000167581, 0.000162925, 0.000173871, 0.00016788, 0.000163978, 0.000167445, 0.000166684, 0.000166861, 0.000180426, 0.000173187, 0.000237563, 0.000215349, 0.000221128, 0.000225419, 0.000229085, 0.000211807, 0.00022216, 0.000168849, 0.000171432, 0.000166017, 0.000170061, 0.000167694, 0.000208739, 0.000209713, 0.000216596, 0.000207633, 0.000212534, 0.000210843, 0.000195236, 0.000179415, 0.000205552, 0.000185496, 0.000207338, 0.000181915, 0.000217141, 0.000189596, 0.000200142, 0.000189476, 0.000201529, 0.000191756, 0.000175407, 0.000195762, 0.000179897, 0.000181753, 0.000171998, 0.000191204, 0.00026987, 0.000185246, 0.000192941, 0.000185472, 0.000191023, 0.000176857, 0.000184921, 0.00018596, 0.000178615, 0.000166721, 0.000176657, 0.000174909, 0.000199194, 0.000180278, 0.000171616, 0.000179526, 0.000183461, 0.000181312, 0.000177233, 0.000184676, 0.000182908, 0.000181686, 0.000194874, 0.000197883, 0.000183972, 0.000194792, 0.000180001, 0.000178486, 0.00019143, 0.000193096, 0.000180047, 0.000159911, 0.000172693, 0.000191129, 0.000176662, 0.00019915, 0.000177803, 0.000181367, 0.000182569, 0.000179938, 0.000174062, 0.000168069, 0.000186884, 0.000165447, 0.000184415, 0.000174859, 0.000177228, 0.000175444, 0.000174135, 0.000161399, 0.000173243, 0.000183453, 0.000180258, 0.000173957, 0.000176158, 0.000177043, 0.000179346, 0.000185473, 0.000187561, 0.000174043, 0.000175934, 0.000169556, 0.000169509, 0.000183431, 0.000171169, 0.000166694, 0.000165594, 0.000175733, 0.000172429, 0.000174059, 0.00016761, 0.000170323, 0.000167935, 0.000177721, 0.000173824, 0.00017096, 0.000174783, 0.000159867, 0.000169664, 0.000170728, 0.000177023, 0.000171872, 0.000165712, 0.000171775]
      - id: read
        name: read
        variant: only sums K and V
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000152517, 9.2915e-05, 9.23018e-05, 8.65991e-05, 8.53709e-05, 9.55129e-05, 8.57866e-05, 8.39102e-05, 9.81278e-05, 8.80759e-05, 0.000106965, 8.71351e-05, 8.61954e-05, 8.65051e-05, 9.45842e-05, 9.15604e-05, 9.00085e-05, 8.89976e-05, 9.37476e-05, 8.20667e-05, 9.44578e-05, 9.09403e-05, 8.66192e-05, 9.70448e-05, 8.06972e-05, 9.66961e-05, 8.56183e-05, 9.97137e-05, 8.51925e-05, 9.31034e-05, 9.52023e-05, 0.000100032, 9.20534e-05, 9.32887e-05, 8.42197e-05, 8.88464e-05, 8.19625e-05, 9.61751e-05, 9.11858e-05, 0.00010191, 9.24021e-05, 8.75519e-05, 9.01728e-05, 0.000103024, 8.35274e-05, 0.000103777, 9.81858e-05, 9.2383e-05, 9.31996e-05, 9.75156e-05, 8.47498e-05, 9.66109e-05, 9.5613e-05, 9.01458e-05, 8.50744e-05, 0.000101959, 9.33608e-05, 8.21969e-05, 9.18681e-05, 9.49648e-05, 9.73132e-05, 8.80859e-05, 0.000120949, 9.7181e-05, 9.85946e-05, 9.62192e-05, 9.7706e-05, 9.30052e-05, 9.15394e-05, 8.42648e-05, 0.000102128, 8.62515e-05, 9.44108e-05, 8.67875e-05, 8.64239e-05, 9.20343e-05, 0.000104902, 8.28471e-05, 8.92602e-05, 9.78983e-05, 8.69418e-05, 9.15675e-05, 9.99432e-05, 8.84386e-05, 9.40452e-05, 8.94415e-05, 9.98229e-05, 8.50152e-05, 8.93533e-05, 8.55903e-05, 8.64479e-05, 9.13802e-05, 9.47174e-05, 8.71632e-05, 8.94144e-05, 0.000101455, 8.82893e-05, 9.83733e-05, 9.82841e-05, 9.13129e-05, 9.55229e-05, 9.32626e-05, 9.40701e-05, 0.000106586, 8.94725e-05, 0.000102592, 0.000100199, 8.80769e-05, 9.33367e-05, 9.04684e-05, 9.49057e-05, 8.55382e-05, 9.27027e-05, 9.04604e-05, 0.000103146, 9.24722e-05, 9.78823e-05, 8.2816e-05, 9.49167e-05, 9.10836e-05, 9.47194e-05, 9.69015e-05, 0.000209315, 9.29411e-05, 9.3981e-05, 8.58528e-05, 8.8109e-05, 9.60018e-05, 9.15334e-05, 8.95968e-05, 9.8241e-05, 0.000108399, 0.000106146, 9.0275e-05, 8.59489e-05, 9.08341e-05, 8.84456e-05, 9.95574e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000107117, 0.000110946, 0.000115235, 0.000100253, 0.000112281, 0.000111293, 0.000113293, 0.000106133, 0.000109279, 0.000104264, 0.000188926, 0.000104179, 0.000103392, 0.000104738, 8.88704e-05, 0.000102834, 0.000116164, 0.000100666, 0.000129295, 0.000122428, 0.000121734, 0.000127457, 0.00013273, 0.000114347, 0.000116944, 0.000110595, 8.93854e-05, 0.000101485, 9.8841e-05, 9.34339e-05, 0.000114647, 0.000114555, 0.000121929, 0.000110569, 0.000109721, 0.00012657, 0.000138849, 0.000132387, 0.000129347, 0.000127769, 0.000124838, 0.000141235, 0.000104125, 0.000108628, 9.33939e-05, 0.000119013, 0.000110019, 0.000461521, 0.000106045, 0.000107423, 9.44489e-05, 0.000108245, 9.69696e-05, 0.000101743, 0.0001152, 9.97568e-05, 0.000100305, 9.73383e-05, 0.000100871, 9.79915e-05, 9.75247e-05, 9.92979e-05, 9.2399e-05, 9.10525e-05, 8.44131e-05, 8.97721e-05, 8.62785e-05, 0.000102931, 0.000101887, 8.60832e-05, 0.000102146, 9.03332e-05, 9.67722e-05, 9.39369e-05, 9.60097e-05, 9.77561e-05, 0.000106614, 0.000107502, 0.000105036, 8.492e-05, 9.22728e-05, 0.000102709, 9.22067e-05, 8.91359e-05, 9.74204e-05, 9.13461e-05, 9.15966e-05, 0.00010005, 0.000102201, 8.90447e-05, 8.80469e-05, 9.19232e-05, 9.68223e-05, 8.64409e-05, 8.72163e-05, 8.35024e-05, 9.13901e-05, 8.62134e-05, 8.8085e-05, 8.88584e-05, 8.62546e-05, 8.79337e-05, 8.84917e-05, 8.94184e-05, 8.68336e-05, 9.38197e-05, 9.28879e-05, 8.85759e-05, 8.50682e-05, 9.76549e-05, 8.28822e-05, 9.77691e-05, 8.73816e-05, 8.99003e-05, 9.63514e-05, 8.71863e-05, 8.99004e-05, 9.79104e-05, 8.37228e-05, 9.5581e-05, 8.66262e-05, 8.98263e-05, 9.65979e-05, 8.23001e-05, 9.04814e-05, 8.51073e-05, 9.17198e-05, 8.97481e-05, 9.41313e-05, 8.16599e-05, 9.63956e-05, 9.00677e-05, 8.83464e-05, 8.74788e-05, 8.94545e-05, 9.28739e-05, 8.60541e-05, 9.38107e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000115049, 0.000116915, 0.00011193, 0.000112783, 0.00011214, 0.000113554, 0.000114142, 0.000109083, 0.000115217, 0.000113634, 0.000116484, 0.00011188, 0.000116865, 0.0001112, 0.000117118, 0.000116732, 0.000115986, 0.000110194, 0.000115019, 0.000111388, 0.000112505, 0.00011624, 0.000112043, 0.000114823, 0.000113839, 0.000117739, 0.000113159, 0.000115939, 0.000115837, 0.000114804, 0.000116649, 0.000111537, 0.000115601, 0.000117381, 0.000112599, 0.000115419, 0.00011473, 0.000114003, 0.000117186, 0.000114692, 0.000125281, 0.000107999, 0.000117871, 0.000117249, 0.000112315, 0.000117357, 0.000119403, 0.000115463, 0.000118574, 0.000116278, 0.000116802, 0.000116265, 0.000116667, 0.000110848, 0.000113612, 0.000117656, 0.000114268, 0.000114343, 0.00011565, 0.000123634, 0.000114343, 0.00011521, 0.000117747, 0.0001144, 0.000119333, 0.000109244, 0.000118616, 0.000114801, 0.000115445, 0.000119446, 0.00011837, 0.000110185, 0.000120231, 0.000107341, 0.000116923, 0.000117657, 0.000115889, 0.00011171, 0.000118156, 0.00011823, 0.00011786, 0.000108362, 0.000118737, 0.000112849, 0.000116037, 0.000118541, 0.0001214, 0.000109513, 0.000120209, 0.000108226, 0.000120085, 0.000115716, 0.000117453, 0.00011001, 0.000119364, 0.000120705, 0.000115042, 0.000118513, 0.000124237, 0.000114134, 0.000121917, 0.000108678, 0.000116482, 0.000116135, 0.000112034, 0.000118841, 0.000117866, 0.000116483, 0.000118038, 0.00011012, 0.000123147, 0.000112222, 0.000118262, 0.000107454, 0.000115527, 0.000113565, 0.000118303, 0.000109848, 0.000118442, 0.000109001, 0.000116395, 0.000115985, 0.000116105, 0.000120908, 0.000117964, 0.00010785, 0.000114748, 0.000121004, 0.000116386, 0.000108435, 0.000116365, 0.000117924, 0.000281621, 0.000121316, 0.000114068, 0.000117746, 0.000113872, 0.000115507]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000113477, 0.000115235, 0.000114113, 0.000110913, 0.000124524, 0.000115186, 0.000113377, 0.000119179, 0.000108606, 0.000219342, 0.000321566, 0.000114846, 0.000111952, 0.00011324, 0.000113272, 0.000113079, 0.000114713, 0.000111859, 0.00013901, 0.000135013, 0.000135557, 0.000139191, 0.000139186, 0.000135216, 0.000135339, 0.000118936, 0.000110606, 0.000115889, 0.000117845, 0.000135557, 0.000134725, 0.000126913, 0.00013238, 0.000131487, 0.000130966, 0.00013399, 0.000147992, 0.000120137, 0.00011649, 0.000117527, 0.000115418, 0.000125083, 0.000112509, 0.000119532, 0.000110167, 0.000120703, 0.000121496, 0.000109969, 0.000117721, 0.00011899, 0.000121842, 0.000124201, 0.000116415, 0.000118746, 0.000116083, 0.000117817, 0.00011438, 0.000118736, 0.000119202, 0.000110827, 0.000116864, 0.000117727, 0.000114749, 0.000116757, 0.000114124, 0.000120891, 0.000112511, 0.000118948, 0.000119315, 0.000116143, 0.000117145, 0.000116509, 0.000113754, 0.000121063, 0.000110285, 0.000122978, 0.000115073, 0.000116352, 0.000120486, 0.000121437, 0.000117948, 0.000119542, 0.000118019, 0.000108768, 0.000117456, 0.000116393, 0.000115565, 0.000119378, 0.000118678, 0.000119192, 0.000115696, 0.000120644, 0.00011755, 0.000112948, 0.00011524, 0.00011735, 0.000116359, 0.000116271, 0.000115134, 0.000117397, 0.000112425, 0.000116436, 0.000114531, 0.000115781, 0.000114118, 0.000119094, 0.00011223, 0.000119696, 0.000115225, 0.000119585, 0.000113444, 0.000118983, 0.000113556, 0.000119113, 0.000114145, 0.000113779, 0.000113431, 0.000114923, 0.000113932, 0.000115254, 0.000114548, 0.000108412, 0.000117897, 0.000113124, 0.000116871, 0.000111805, 0.000119581, 0.00011862, 0.000118121, 0.000112434, 0.000114517, 0.000113613, 0.00011135, 0.000114858, 0.000112841, 0.000112988, 0.000114213, 0.000117961]
  - id: batch-1_keys-2048_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 2048
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 16777216}
    ceilings: {bandwidth: memory}
    top_up: 16
    yardstick: 5.032e-05
    order: ["7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00452412, 0.00257164, 0.00404696, 0.00312989, 0.00374339, 0.00535858, 0.00597989, 0.00771911, 0.00479559, 0.0078306, 0.00899412, 0.00763024, 0.00816072, 0.00870328, 0.00614271, 0.00637935, 0.00925305, 0.00668922, 0.00512452, 0.00730211, 0.0080635, 0.00769038, 0.00484694, 0.00704532, 0.00733458, 0.00849373, 0.00514034, 0.00671442, 0.00917783, 0.00565462, 0.00729548, 0.00466651, 0.00668463, 0.0073832, 0.00709352, 0.00455618, 0.00578263, 0.00813906, 0.00585689, 0.00729014, 0.00726977, 0.00847068, 0.00668326, 0.00402445, 0.00627963, 0.0075591, 0.00497422, 0.00652487]
          error: {better: lower, value: 1.903013781540676e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000622015, 0.000590797, 0.00068871, 0.000619721, 0.000647648, 0.000757889, 0.000756967, 0.00102665, 0.00111885, 0.000988416, 0.0012874, 0.0011935, 0.00112912, 0.00101025, 0.00099328, 0.00149876, 0.00152, 0.00141933, 0.00167145, 0.00129015, 0.00110481, 0.000996191, 0.00116588, 0.00131825, 0.00127957, 0.00119696, 0.00161646, 0.00118247, 0.00114594, 0.00105616, 0.00161275, 0.00142403, 0.00125903, 0.00153659, 0.0018463, 0.00106783, 0.00134043, 0.00116292, 0.00130154, 0.0013414, 0.00105634, 0.00136654, 0.00105341, 0.000859885, 0.00124583, 0.00117604, 0.00121096, 0.00107299]
          error: {better: lower, value: 1.3825679475163968e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00170004, 0.00182236, 0.00193321, 0.00176805, 0.0016561, 0.00208399, 0.00177234, 0.0031741, 0.00334986, 0.00287789, 0.00281477, 0.00330759, 0.00266703, 0.0026982, 0.0024033, 0.00363906, 0.00380998, 0.0036713, 0.00396639, 0.00318099, 0.00326362, 0.00335726, 0.00291945, 0.00384373, 0.00367199, 0.0037143, 0.00387614, 0.00333511, 0.00363423, 0.00366137, 0.00370998, 0.00361784, 0.00362245, 0.00439347, 0.00493501, 0.00280505, 0.00365865, 0.00355406, 0.00346342, 0.00327863, 0.00290306, 0.00371222, 0.00332797, 0.00265717, 0.00321457, 0.00350881, 0.00332796, 0.00320152]
          error: {better: lower, value: 4.800929392691019e-07}
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00392008, 0.00425156, 0.00434989, 0.00366246, 0.00354472, 0.0043322, 0.00532065, 0.00491916, 0.00887941, 0.0050946, 0.00847699, 0.00774639, 0.00708328, 0.00687278, 0.0084296, 0.00714217, 0.00803791, 0.00629201, 0.00699997, 0.00522782, 0.00910218, 0.00527764, 0.00866029, 0.00509527, 0.0054355, 0.00811989, 0.007531, 0.00536925, 0.00756831, 0.00913578, 0.00491529, 0.00784027, 0.00866404, 0.00724192, 0.00928991, 0.00836507, 0.00677879, 0.0063792, 0.00762783, 0.00439307, 0.00697942, 0.00726262, 0.00741461, 0.00654192, 0.00713725, 0.00468548, 0.00653231, 0.00466185]
          error: {better: lower, value: 1.5630170428553306e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00190442, 0.00188599, 0.00208321, 0.00177807, 0.00203791, 0.00197938, 0.00270126, 0.00347708, 0.00345207, 0.00323757, 0.00357212, 0.00341756, 0.00287779, 0.00249376, 0.0039638, 0.00343011, 0.00364742, 0.00394046, 0.00403509, 0.00357405, 0.00381718, 0.00317112, 0.00369386, 0.00373995, 0.00391493, 0.00365931, 0.00426038, 0.00414063, 0.00405114, 0.00398524, 0.00341023, 0.00398108, 0.00387524, 0.00363888, 0.00537401, 0.00385043, 0.00343998, 0.00356676, 0.00358812, 0.00320128, 0.00337545, 0.00351633, 0.00424417, 0.00342207, 0.00382497, 0.00365094, 0.00340731, 0.00338591]
          error: {better: lower, value: 6.619154237609111e-07}
      - id: gatebook
        name: gatebook
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000585752, 0.000657536, 0.000665526, 0.000596227, 0.000652236, 0.000666428, 0.000691555, 0.00106305, 0.00128323, 0.000939249, 0.00120709, 0.000864419, 0.000956942, 0.000801281, 0.00144878, 0.00116357, 0.00137062, 0.0013565, 0.00148478, 0.00107031, 0.00101267, 0.00158374, 0.00109646, 0.00135453, 0.00104808, 0.00136225, 0.00140018, 0.0013616, 0.00144158, 0.00146173, 0.00128347, 0.00140744, 0.0014653, 0.00144201, 0.00191328, 0.00134336, 0.00114198, 0.00123199, 0.000962056, 0.0010421, 0.00131264, 0.00124707, 0.0012369, 0.00137098, 0.00121068, 0.00137098, 0.0012248, 0.00122284]
          error_over_eager: {unit: "×", better: lower, value: 1.1486316086543265}
          error: {better: lower, value: 5.263241744372637e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00052859, 0.000354728, 0.00050047, 0.000440178, 0.000473734, 0.000641258, 0.000699797, 0.000909968, 0.00111882, 0.000928262, 0.000904424, 0.000791315, 0.000932687, 0.000914703, 0.000990338, 0.0012745, 0.00139264, 0.00151464, 0.00113759, 0.00108394, 0.00113391, 0.00115484, 0.00116949, 0.00137901, 0.00137852, 0.00127353, 0.00132962, 0.00159124, 0.00131347, 0.00147498, 0.00157249, 0.00125483, 0.00152434, 0.00138549, 0.00164335, 0.000974181, 0.00135353, 0.00108401, 0.000877811, 0.00108296, 0.00118208, 0.00105842, 0.00129198, 0.000993574, 0.00114369, 0.00112748, 0.000976412, 0.00144675]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000409049, 0.00040763, 0.000420925, 0.000391854, 0.000406725, 0.000416513, 0.000414159, 0.000619704, 0.000575007, 0.000548156, 0.000544369, 0.000494589, 0.000473717, 0.000517122, 0.000458589, 0.000663957, 0.000660998, 0.000519466, 0.000711325, 0.000573133, 0.000459871, 0.000565439, 0.000382226, 0.000537253, 0.00047861, 0.000473009, 0.000655207, 0.000636676, 0.000667166, 0.000479401, 0.000520909, 0.000650131, 0.000630851, 0.000607875, 0.000767571, 0.000455236, 0.000781173, 0.000604806, 0.000444756, 0.000539083, 0.000551473, 0.000514724, 0.000642463, 0.000421045, 0.000627695, 0.000628777, 0.000562958, 0.000555714]
  - id: batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 67108864}
    ceilings: {bandwidth: memory}
    yardstick: 5.117e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0225187, 0.0283632, 0.0295295, 0.023892, 0.0247301, 0.0242076, 0.0227358, 0.0224415, 0.0248073, 0.0216211, 0.0232982, 0.0252035, 0.0255418, 0.0292488, 0.0276149, 0.0244765]
          error: {better: lower, value: 3.6141518260290867e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00531039, 0.00491053, 0.00488348, 0.00510298, 0.00460231, 0.00493981, 0.00544446, 0.00399049, 0.00455592, 0.00451331, 0.0047922, 0.00548989, 0.00586195, 0.00531096, 0.00549906, 0.0048945]
          error: {better: lower, value: 3.1007556899316678e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0137265, 0.0134175, 0.0129601, 0.0120628, 0.0117893, 0.0136632, 0.0128909, 0.0128075, 0.0130159, 0.0118532, 0.0116273, 0.013934, 0.013029, 0.0138029, 0.0120309, 0.0128082]
          error: {better: lower, value: 6.0693652901445e-07}
      - id: unfused
        name: unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0191546, 0.0203491, 0.0198066, 0.0196004, 0.019793, 0.0195754, 0.0195086, 0.0180915, 0.0184138, 0.0178068, 0.0200628, 0.0192534, 0.0199736, 0.021233, 0.0196273, 0.0181569]
          error: {better: lower, value: 2.910405125769446e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0136999, 0.0129691, 0.0130048, 0.0126003, 0.0129489, 0.0133172, 0.0125769, 0.0124734, 0.013576, 0.0113279, 0.0131605, 0.0148381, 0.0123317, 0.0140725, 0.0124862, 0.0132488]
          error: {better: lower, value: 5.888596500559846e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00451998, 0.00484269, 0.00416884, 0.00496675, 0.00409362, 0.00460406, 0.00416811, 0.00372883, 0.00411104, 0.00417998, 0.00409144, 0.00475024, 0.004632, 0.00458532, 0.00459336, 0.00503452]
          error_over_eager: {unit: "×", better: lower, value: 0.8091565379138486}
          error: {better: lower, value: 5.27672250710125e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00414328, 0.00471326, 0.0047737, 0.0041305, 0.00452742, 0.00433778, 0.00435782, 0.00412224, 0.00399918, 0.00425811, 0.00420026, 0.0042379, 0.00527306, 0.00420827, 0.00415555, 0.00447754]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00224709, 0.00220609, 0.00220746, 0.00217228, 0.00202989, 0.00262375, 0.00197786, 0.00190418, 0.00230963, 0.00225987, 0.00184195, 0.00217907, 0.00245043, 0.00270745, 0.00260584, 0.00242105]
  - id: batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 67108864}
    ceilings: {bandwidth: memory}
    top_up: 18
    yardstick: 4.947e-05
    order: ["1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0123938, 0.0120885, 0.0123913, 0.0108991, 0.0127367, 0.0129069, 0.0128995, 0.0114242, 0.0129662, 0.0101572, 0.0126107, 0.0126251, 0.0121763, 0.012069, 0.0125945, 0.0109815, 0.0123604, 0.0125402, 0.0126213, 0.0102222, 0.0125818, 0.0127063, 0.0129464, 0.012498, 0.0129729, 0.0126754, 0.0128461, 0.0134262, 0.0129151, 0.0109704, 0.0129333, 0.0113215, 0.0138984, 0.0140273, 0.0133754, 0.0105198, 0.0127432, 0.0128757, 0.0127514, 0.0132128, 0.0126115, 0.011588]
          error: {better: lower, value: 3.6141518260290867e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00229772, 0.00225859, 0.00265681, 0.00237617, 0.00237886, 0.00227725, 0.00255463, 0.002292, 0.00242102, 0.00230721, 0.00218717, 0.00257393, 0.00230648, 0.00255823, 0.00257391, 0.00235593, 0.00215983, 0.00249364, 0.00227728, 0.00216795, 0.00240171, 0.0024263, 0.00228727, 0.00252227, 0.00271234, 0.00243906, 0.00247524, 0.0026752, 0.00469591, 0.00230274, 0.00259575, 0.00263246, 0.00237803, 0.00235908, 0.00251763, 0.00232779, 0.0025874, 0.0024685, 0.00247733, 0.00268954, 0.00280142, 0.00245177]
          error: {better: lower, value: 3.1007556899316678e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00608642, 0.00627033, 0.00588323, 0.005906, 0.00599813, 0.00625174, 0.00575059, 0.00585638, 0.00628112, 0.00613872, 0.00585726, 0.00608886, 0.00622985, 0.00593796, 0.00657166, 0.0061543, 0.00624761, 0.00634748, 0.00611686, 0.00603317, 0.00643497, 0.00636429, 0.0063691, 0.00655743, 0.00694442, 0.00650351, 0.00639761, 0.00671251, 0.00664441, 0.00663853, 0.00679013, 0.00680388, 0.00649118, 0.00643439, 0.00602222, 0.00615, 0.00688895, 0.0068367, 0.00656002, 0.00652377, 0.0067499, 0.0063777]
          error: {better: lower, value: 6.0693652901445e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00208235, 0.00205138, 0.00213007, 0.00211194, 0.00209919, 0.00206825, 0.00209407, 0.00215867, 0.00215988, 0.0020888, 0.00217193, 0.0023516, 0.00196374, 0.00206708, 0.00213134, 0.00215616, 0.00210799, 0.0022289, 0.00210026, 0.00188193, 0.00212936, 0.00218179, 0.00216271, 0.00223825, 0.00206987, 0.00248894, 0.00217187, 0.00250813, 0.00199362, 0.00204794, 0.0021693, 0.00212667, 0.00218533, 0.00207741, 0.00203495, 0.00213384, 0.00213927, 0.00209935, 0.0020183, 0.00212728, 0.00216287, 0.00212336]
          error_over_eager: {unit: "×", better: lower, value: 0.8091565379138486}
          error: {better: lower, value: 5.27672250710125e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00212069, 0.00177, 0.00248836, 0.00163894, 0.00214489, 0.0024019, 0.00255514, 0.00193483, 0.00234996, 0.00224686, 0.00183635, 0.00244426, 0.00218272, 0.00190091, 0.00268586, 0.00219098, 0.00213431, 0.0023976, 0.00228947, 0.00156815, 0.00225087, 0.00180567, 0.00220426, 0.00248939, 0.00247813, 0.00230541, 0.00188942, 0.00249988, 0.00280344, 0.00191204, 0.00267843, 0.00250042, 0.00237066, 0.00245034, 0.00214613, 0.00213398, 0.00219002, 0.00250897, 0.00235952, 0.00193688, 0.00252106, 0.00228524]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000907895, 0.000836467, 0.00103353, 0.000770122, 0.00111005, 0.000930642, 0.00111858, 0.000761346, 0.00110566, 0.000860096, 0.000910555, 0.00106962, 0.000912724, 0.000833617, 0.00114018, 0.000962157, 0.000882072, 0.00114563, 0.00113028, 0.00077151, 0.000897771, 0.000847697, 0.000956561, 0.00116059, 0.000875024, 0.000896584, 0.000968598, 0.00113645, 0.00103133, 0.00076622, 0.00123549, 0.000986733, 0.00104071, 0.000909293, 0.00102145, 0.000943101, 0.000970252, 0.00115536, 0.000909498, 0.000847056, 0.00127622, 0.00109338]
  - id: batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 268435456}
    ceilings: {bandwidth: memory}
    yardstick: 5.022e-05
    order: ["3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.128511, 0.127164, 0.122171, 0.134378, 0.128406, 0.117487, 0.117945, 0.11945]
          error: {better: lower, value: 5.67578830508233e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0139923, 0.0156799, 0.0143929, 0.0161622, 0.0141223, 0.0147247, 0.0138902, 0.0136543]
          error: {better: lower, value: 7.492144934571808e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0418699, 0.0449727, 0.043505, 0.0457333, 0.0459014, 0.0403702, 0.0426969, 0.0409116]
          error: {better: lower, value: 7.796293488454864e-07}
      - id: unfused
        name: unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0912268, 0.11006, 0.101012, 0.0990866, 0.101205, 0.0996234, 0.100683, 0.102172]
          error: {better: lower, value: 4.9801402387358095e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0434299, 0.0452923, 0.0430713, 0.0460755, 0.0448246, 0.0410838, 0.0419624, 0.0420368]
          error: {better: lower, value: 9.000800560701364e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0128153, 0.012914, 0.0130595, 0.0139394, 0.0144016, 0.0120854, 0.0123518, 0.013706]
          error_over_eager: {unit: "×", better: lower, value: 0.7612551862634555}
          error: {better: lower, value: 4.835351938185495e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0131548, 0.0139529, 0.0135758, 0.0140009, 0.0143998, 0.0122928, 0.0134766, 0.0136008]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0079709, 0.00704037, 0.00677773, 0.00920299, 0.00736526, 0.00722264, 0.00699758, 0.0074087]
  - id: batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BHSD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 268435456}
    ceilings: {bandwidth: memory}
    yardstick: 4.938e-05
    order: ["2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0641973, 0.0637056, 0.0624962, 0.0755644, 0.104314, 0.0670993, 0.0667327, 0.0680435]
          error: {better: lower, value: 5.67578830508233e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00805371, 0.00868962, 0.00809215, 0.00800866, 0.00884446, 0.0111076, 0.0082852, 0.00827854]
          error: {better: lower, value: 7.492144934571808e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0250987, 0.0239977, 0.0250019, 0.0237244, 0.0254082, 0.0253296, 0.0250157, 0.0250582]
          error: {better: lower, value: 7.796293488454864e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00724203, 0.00789239, 0.0076134, 0.00745054, 0.00725359, 0.00813973, 0.00695284, 0.007745]
          error_over_eager: {unit: "×", better: lower, value: 0.7612551862634555}
          error: {better: lower, value: 4.835351938185495e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00782017, 0.00756566, 0.00836199, 0.00763739, 0.00710174, 0.00759445, 0.00709414, 0.00826836]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00429244, 0.00355178, 0.00396216, 0.00397171, 0.0035582, 0.0036711, 0.00356132, 0.00464751]
  - id: batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 524288}
    ceilings: {bandwidth: memory}
    yardstick: 4.886e-05
    order: ["0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.56751e-05, 8.83942e-05, 8.49157e-05, 8.49678e-05, 8.61306e-05, 8.41856e-05, 8.79327e-05, 8.69489e-05, 8.58969e-05, 8.58101e-05, 8.42878e-05, 8.59283e-05, 8.67925e-05, 8.63029e-05, 8.44461e-05, 8.46225e-05, 8.36413e-05, 8.5231e-05, 8.46365e-05, 8.46318e-05, 8.5804e-05, 8.36193e-05, 8.54213e-05, 8.35325e-05, 8.4746e-05, 8.39051e-05, 8.47261e-05, 8.36927e-05, 8.43459e-05, 8.68145e-05, 8.44562e-05, 8.56725e-05, 8.4911e-05, 8.42237e-05, 8.3855e-05, 8.4203e-05, 8.42217e-05, 8.65829e-05, 8.39191e-05, 8.46846e-05, 8.44287e-05, 8.37221e-05, 8.41409e-05, 8.44501e-05, 8.30235e-05, 8.39839e-05, 8.36159e-05, 8.4883e-05, 8.26975e-05, 8.37996e-05, 0.000145033, 0.000151766, 0.000143726, 8.78185e-05, 8.71612e-05, 8.61039e-05, 8.54407e-05, 8.70376e-05, 8.62194e-05, 8.58735e-05, 8.78091e-05, 8.5076e-05, 8.49043e-05, 8.57726e-05]
          error: {better: lower, value: 2.658199652698009e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 27
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.72828e-05, 3.73767e-05, 3.65959e-05, 3.73043e-05, 3.71021e-05, 3.80564e-05, 3.76702e-05, 3.80283e-05, 3.66134e-05, 3.66504e-05, 3.75047e-05, 3.62991e-05, 3.80104e-05, 3.77563e-05, 3.68516e-05, 3.73559e-05, 3.63622e-05, 3.5597e-05, 3.66776e-05, 3.73844e-05, 3.65162e-05, 3.76961e-05, 3.63904e-05, 3.83029e-05, 3.66958e-05, 3.6895e-05, 3.62279e-05, 3.69714e-05, 3.67566e-05, 3.75514e-05, 3.67232e-05, 3.66958e-05, 3.67974e-05, 3.68104e-05, 3.6629e-05, 3.75819e-05, 3.60149e-05, 3.70483e-05, 3.5849e-05, 3.71466e-05, 3.66015e-05, 3.65254e-05, 3.59206e-05, 3.63981e-05, 3.61091e-05, 3.63069e-05, 3.70991e-05, 3.63024e-05, 3.69622e-05, 3.72902e-05, 6.97721e-05, 6.86437e-05, 6.60511e-05, 3.89221e-05, 3.97162e-05, 4.46996e-05, 4.11018e-05, 5.95445e-05, 4.92426e-05, 4.10443e-05, 3.71032e-05, 3.84843e-05, 3.63933e-05, 3.80531e-05]
          error: {better: lower, value: 2.4480207565346334e-07}
      - id: flash-folded
        name: flash-folded
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.34268e-05, 7.57713e-05, 7.86079e-05, 7.74017e-05, 7.39498e-05, 7.36372e-05, 7.32799e-05, 7.43552e-05, 7.45369e-05, 7.38182e-05, 7.30568e-05, 7.31416e-05, 7.25846e-05, 7.27763e-05, 7.35037e-05, 7.30394e-05, 7.60277e-05, 7.37361e-05, 7.55562e-05, 7.47427e-05, 7.43853e-05, 7.26287e-05, 7.34909e-05, 7.24196e-05, 7.51273e-05, 7.33347e-05, 7.62327e-05, 7.51527e-05, 7.49197e-05, 7.39471e-05, 7.38229e-05, 7.38537e-05, 7.41348e-05, 7.20516e-05, 7.35844e-05, 7.32338e-05, 7.34536e-05, 7.38703e-05, 7.46491e-05, 7.55842e-05, 7.73361e-05, 7.58607e-05, 7.2095e-05, 7.49737e-05, 7.44655e-05, 7.44107e-05, 7.04205e-05, 7.27001e-05, 7.44073e-05, 7.35751e-05, 0.000129772, 0.000132232, 0.000129878, 0.000120118, 7.70777e-05, 7.99283e-05, 7.63477e-05, 0.000101863, 7.8883e-05, 7.80915e-05, 7.27555e-05, 7.56276e-05, 7.78464e-05, 8.00693e-05]
          error: {better: lower, value: 3.8247606779707997e-07}
      - id: unfused
        name: unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000167456, 0.000162137, 0.000151312, 0.000160927, 0.000162765, 0.000162949, 0.000163989, 0.000156837, 0.000152423, 0.000159524, 0.00016308, 0.00015891, 0.000158998, 0.000158896, 0.000162434, 0.000155684, 0.000158458, 0.000156277, 0.000161587, 0.000157144, 0.000169472, 0.00015502, 0.000159306, 0.000154602, 0.000156828, 0.000158306, 0.000162434, 0.000157335, 0.000153479, 0.000157287, 0.00015995, 0.000161105, 0.000156278, 0.00015893, 0.000162214, 0.000163881, 0.000159281, 0.000161112, 0.000150924, 0.000159816, 0.000156589, 0.000159069, 0.000155693, 0.000156954, 0.000156749, 0.000155644, 0.000157226, 0.000158879, 0.000160742, 0.000155493, 0.000285937, 0.000314228, 0.000296638, 0.00028527, 0.000171149, 0.000200143, 0.000171362, 0.000180633, 0.000174125, 0.00015932, 0.000163737, 0.00016229, 0.000158049, 0.000162503]
          error: {better: lower, value: 2.0916625687748112e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000101922, 0.000107043, 0.000102321, 0.000102828, 0.000105176, 0.000101304, 0.000104514, 0.000105192, 0.000105, 0.000103894, 0.000105061, 0.000100058, 0.000101209, 0.000106953, 0.000102124, 0.000104315, 0.000104095, 9.9169e-05, 0.000102517, 9.92608e-05, 0.000103424, 0.00010002, 0.000104785, 9.93837e-05, 0.000102591, 0.000100557, 0.000103104, 0.000102261, 0.000102325, 0.000107114, 0.000101167, 0.000101483, 0.000105774, 0.000101467, 0.000100218, 0.000101552, 9.88592e-05, 0.00010101, 0.000100661, 0.000100791, 0.000103165, 0.000103199, 0.000104118, 0.000101528, 9.95923e-05, 0.000103847, 0.000101387, 0.000105759, 9.64339e-05, 0.000103002, 0.000180631, 0.000183633, 0.000177927, 0.000180712, 0.000107871, 0.000145261, 0.000127657, 0.000142076, 0.000101933, 0.000102226, 0.000105745, 0.000101404, 0.000100431, 0.000109216]
          error: {better: lower, value: 4.0030770812896327e-07}
      - id: gatebook
        name: gatebook
        calls: 27
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.23894e-05, 4.15285e-05, 4.26265e-05, 4.09875e-05, 4.12183e-05, 4.40592e-05, 4.01563e-05, 4.00747e-05, 4.18306e-05, 4.17708e-05, 4.10227e-05, 4.12573e-05, 4.20825e-05, 4.03674e-05, 4.30977e-05, 3.95459e-05, 4.25319e-05, 4.04287e-05, 3.91088e-05, 4.11716e-05, 4.10424e-05, 4.07359e-05, 4.0947e-05, 4.22169e-05, 4.01986e-05, 4.1117e-05, 4.07322e-05, 3.90906e-05, 4.34447e-05, 4.11686e-05, 4.21545e-05, 4.0389e-05, 4.12005e-05, 4.0776e-05, 4.09363e-05, 4.02142e-05, 4.17567e-05, 4.0697e-05, 4.17949e-05, 4.13975e-05, 4.29178e-05, 4.14287e-05, 4.04124e-05, 3.99307e-05, 4.02777e-05, 4.01244e-05, 4.12294e-05, 4.04171e-05, 4.02402e-05, 4.05923e-05, 7.78146e-05, 7.45459e-05, 7.73326e-05, 4.75038e-05, 4.55679e-05, 7.66402e-05, 5.28233e-05, 4.28332e-05, 4.45334e-05, 4.38466e-05, 4.15649e-05, 4.03233e-05, 4.41364e-05, 4.31482e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.530563240447567}
          error: {better: lower, value: 2.4480207565346334e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 70
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.32807e-05, 1.40019e-05, 1.36433e-05, 1.28708e-05, 1.22316e-05, 1.30218e-05, 1.25797e-05, 1.35902e-05, 1.2729e-05, 1.28976e-05, 1.25306e-05, 1.29372e-05, 1.30902e-05, 1.26936e-05, 1.31655e-05, 1.27798e-05, 1.34377e-05, 1.28412e-05, 1.29057e-05, 1.29823e-05, 1.23052e-05, 1.2684e-05, 1.23272e-05, 1.30242e-05, 1.2372e-05, 1.28602e-05, 1.27095e-05, 1.29345e-05, 1.30122e-05, 1.2441e-05, 1.41222e-05, 1.42862e-05, 1.23096e-05, 1.35545e-05, 1.27729e-05, 1.25232e-05, 1.29368e-05, 1.34571e-05, 1.32597e-05, 1.33506e-05, 1.28236e-05, 1.27892e-05, 1.23361e-05, 1.23736e-05, 1.21141e-05, 1.24214e-05, 1.28325e-05, 1.29092e-05, 1.25406e-05, 1.27078e-05, 2.68776e-05, 2.65484e-05, 2.85897e-05, 1.64283e-05, 1.56108e-05, 1.52799e-05, 1.61004e-05, 1.58314e-05, 1.51641e-05, 1.36792e-05, 1.39981e-05, 1.41577e-05, 1.32706e-05, 1.46753e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 52
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.03211e-05, 1.992e-05, 1.97618e-05, 1.96306e-05, 1.93191e-05, 2.01387e-05, 1.95743e-05, 2.00389e-05, 1.97333e-05, 1.93593e-05, 1.98127e-05, 2.00263e-05, 2.00153e-05, 1.96745e-05, 1.99847e-05, 1.94892e-05, 1.97593e-05, 1.95021e-05, 1.9163e-05, 1.97123e-05, 1.96597e-05, 1.97304e-05, 1.92586e-05, 1.98015e-05, 1.94736e-05, 2.02369e-05, 1.98165e-05, 1.96256e-05, 1.98358e-05, 1.96142e-05, 2.06583e-05, 1.99786e-05, 1.92597e-05, 1.96616e-05, 1.96537e-05, 1.95233e-05, 1.99221e-05, 1.95449e-05, 1.97081e-05, 1.95591e-05, 1.99572e-05, 1.96589e-05, 1.96578e-05, 1.95738e-05, 2.00246e-05, 1.96499e-05, 1.96524e-05, 1.94192e-05, 1.9531e-05, 2.00795e-05, 3.23672e-05, 3.5188e-05, 3.27667e-05, 2.03219e-05, 1.95183e-05, 2.30376e-05, 2.12646e-05, 2.4639e-05, 2.14486e-05, 2.02223e-05, 2.01568e-05, 1.98391e-05, 2.02992e-05, 2.11693e-05]
  - id: batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 524288}
    ceilings: {bandwidth: memory}
    top_up: 96
    yardstick: 5.047e-05
    order: ["5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.27846e-05, 9.42214e-05, 9.55847e-05, 9.56407e-05, 9.11382e-05, 9.46047e-05, 7.49754e-05, 6.89248e-05, 5.90288e-05, 5.99389e-05, 6.22658e-05, 6.13315e-05, 6.06728e-05, 7.30584e-05, 6.37877e-05, 6.99543e-05, 6.56997e-05, 6.54801e-05, 5.87559e-05, 6.08631e-05, 6.04223e-05, 5.81631e-05, 6.33653e-05, 6.34797e-05, 6.28452e-05, 7.10088e-05, 7.68005e-05, 5.62487e-05, 5.42232e-05, 5.37707e-05, 4.9385e-05, 5.06699e-05, 5.1357e-05, 5.04403e-05, 5.20917e-05, 5.12402e-05, 5.15857e-05, 5.11859e-05, 4.86677e-05, 5.31563e-05, 5.02992e-05, 5.14013e-05, 5.18121e-05, 5.15799e-05, 5.88894e-05, 6.87704e-05, 6.33345e-05, 6.06085e-05, 6.17532e-05, 6.26156e-05, 6.09884e-05, 7.67529e-05, 6.13599e-05, 6.92347e-05, 7.27597e-05, 7.66427e-05, 7.30953e-05, 7.83434e-05, 6.00758e-05, 7.06732e-05, 6.60412e-05, 7.55448e-05, 6.18342e-05, 5.34918e-05, 5.1969e-05, 5.77849e-05, 5.6975e-05, 5.32748e-05, 7.70351e-05, 5.71929e-05, 7.73257e-05, 5.59647e-05, 5.19164e-05, 7.86372e-05, 5.42291e-05, 7.34985e-05, 4.90627e-05, 5.10966e-05, 5.20592e-05, 5.21953e-05, 4.92698e-05, 6.52772e-05, 7.22712e-05, 6.02804e-05, 7.10689e-05, 7.21659e-05, 5.48845e-05, 5.2864e-05, 5.37982e-05, 5.31812e-05, 5.57519e-05, 7.58002e-05, 5.42558e-05, 5.22578e-05, 5.41572e-05, 5.23463e-05, 5.09478e-05, 5.03693e-05, 5.09078e-05, 5.09988e-05, 5.03184e-05, 6.17531e-05, 6.11362e-05, 6.30072e-05, 5.41964e-05, 5.13603e-05, 5.3592e-05, 5.44528e-05, 5.18053e-05, 5.10147e-05, 5.38633e-05, 5.48127e-05, 5.10055e-05, 5.27371e-05, 5.18822e-05, 6.098e-05, 5.78216e-05, 8.15737e-05, 8.13708e-05, 6.00224e-05, 5.9807e-05, 5.9463e-05, 5.96809e-05, 8.22357e-05, 5.93252e-05, 5.88753e-05, 5.63714e-05, 5.96726e-05, 5.53462e-05, 5.87307e-05, 5.76914e-05, 5.72172e-05, 6.14693e-05, 5.85121e-05, 5.89679e-05, 5.6692e-05, 5.21894e-05, 4.99543e-05, 5.03234e-05, 5.01672e-05, 5.03819e-05, 5.24007e-05, 5.43184e-05, 4.9961e-05, 5.10991e-05, 4.92488e-05, 5.31897e-05, 5.01998e-05, 5.14838e-05, 5.04286e-05, 5.10848e-05, 5.24608e-05, 5.30652e-05, 5.2262e-05, 5.16476e-05, 5.81731e-05, 5.95064e-05, 5.8882e-05, 5.78893e-05, 8.28068e-05, 8.04658e-05, 7.86306e-05, 7.54555e-05, 7.97477e-05, 7.57385e-05, 7.97952e-05, 7.76595e-05, 8.61162e-05, 7.82457e-05, 8.08097e-05, 7.69892e-05, 7.87942e-05, 8.33327e-05, 8.44264e-05]
          error: {better: lower, value: 2.658199652698009e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.72304e-05, 5.49134e-05, 5.25363e-05, 5.34954e-05, 5.14616e-05, 4.97848e-05, 4.88515e-05, 4.01858e-05, 3.59737e-05, 4.59002e-05, 4.86068e-05, 4.96867e-05, 3.71959e-05, 3.51969e-05, 4.50365e-05, 3.83539e-05, 3.67219e-05, 5.23448e-05, 4.09103e-05, 5.51844e-05, 3.65231e-05, 3.56678e-05, 3.73985e-05, 3.59568e-05, 5.05363e-05, 3.98093e-05, 4.52052e-05, 3.44424e-05, 3.56436e-05, 3.45932e-05, 3.39894e-05, 3.35671e-05, 3.26923e-05, 3.52987e-05, 3.33282e-05, 3.24255e-05, 3.29011e-05, 3.3634e-05, 3.3102e-05, 3.37938e-05, 3.10745e-05, 3.62679e-05, 3.40548e-05, 3.30825e-05, 3.39082e-05, 5.52171e-05, 5.3497e-05, 3.39067e-05, 3.91744e-05, 3.67699e-05, 3.80634e-05, 5.21746e-05, 4.1561e-05, 3.85706e-05, 3.7438e-05, 5.96559e-05, 4.83242e-05, 5.14579e-05, 3.80544e-05, 4.17534e-05, 5.0146e-05, 4.70824e-05, 4.57098e-05, 3.80834e-05, 3.67678e-05, 3.61461e-05, 4.11476e-05, 5.56052e-05, 5.43755e-05, 3.64277e-05, 5.31996e-05, 3.70198e-05, 3.76995e-05, 5.37164e-05, 3.47092e-05, 4.41864e-05, 3.53198e-05, 3.25594e-05, 3.40116e-05, 3.11758e-05, 3.19282e-05, 4.076e-05, 5.03416e-05, 4.46457e-05, 4.70444e-05, 3.92878e-05, 3.60233e-05, 3.64472e-05, 3.64509e-05, 4.44744e-05, 3.38698e-05, 4.18716e-05, 3.52703e-05, 3.56193e-05, 3.65274e-05, 3.48663e-05, 3.42578e-05, 3.14447e-05, 3.49776e-05, 3.43216e-05, 3.29001e-05, 3.36093e-05, 3.69824e-05, 3.91159e-05, 3.36604e-05, 3.90336e-05, 3.67072e-05, 3.47936e-05, 3.39383e-05, 3.53826e-05, 3.54068e-05, 3.68606e-05, 3.47187e-05, 3.64941e-05, 3.44551e-05, 3.56352e-05, 4.01457e-05, 4.10843e-05, 5.46381e-05, 3.74406e-05, 0.000156679, 3.54569e-05, 3.35291e-05, 4.21189e-05, 3.34595e-05, 3.51216e-05, 3.41403e-05, 3.39562e-05, 3.12301e-05, 3.38508e-05, 3.43248e-05, 3.63412e-05, 3.32375e-05, 3.25942e-05, 3.63586e-05, 3.45932e-05, 3.44339e-05, 3.29264e-05, 3.28547e-05, 3.40722e-05, 3.32333e-05, 3.08293e-05, 3.40727e-05, 3.37595e-05, 3.08583e-05, 3.34036e-05, 3.2929e-05, 3.22151e-05, 3.28378e-05, 3.2349e-05, 3.59231e-05, 3.45827e-05, 3.46454e-05, 3.21929e-05, 3.62553e-05, 3.48299e-05, 3.58555e-05, 3.79859e-05, 3.50156e-05, 5.81299e-05, 5.90701e-05, 5.00854e-05, 5.17342e-05, 5.00242e-05, 5.03522e-05, 5.06206e-05, 5.15861e-05, 6.16033e-05, 5.21651e-05, 5.13161e-05, 5.23496e-05, 5.12828e-05, 5.53674e-05, 5.32334e-05]
          error: {better: lower, value: 2.4480207565346334e-07}
      - id: flash-folded
        name: flash-folded
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000127464, 0.000122977, 0.000136679, 0.000133579, 0.000123274, 0.000119198, 9.31021e-05, 7.8133e-05, 0.000111403, 0.000109003, 9.38224e-05, 9.16193e-05, 0.000114534, 0.000113589, 0.000117666, 0.000113582, 9.40996e-05, 9.60889e-05, 9.06698e-05, 9.28317e-05, 0.000117008, 0.000114671, 0.000115205, 9.10627e-05, 8.93562e-05, 0.000108345, 0.00010876, 7.88177e-05, 8.14226e-05, 7.61326e-05, 7.85782e-05, 7.69976e-05, 7.66302e-05, 8.18688e-05, 7.17477e-05, 7.62104e-05, 7.81018e-05, 8.20481e-05, 7.23098e-05, 7.61226e-05, 7.37259e-05, 8.00732e-05, 7.896e-05, 8.23699e-05, 8.60256e-05, 9.63081e-05, 0.0001448, 9.40751e-05, 9.47629e-05, 9.02434e-05, 9.13189e-05, 0.000117852, 9.62458e-05, 0.000115806, 9.03759e-05, 0.000114524, 0.000118159, 0.000116803, 0.000103033, 9.33671e-05, 0.000107879, 9.60066e-05, 8.78523e-05, 8.82486e-05, 8.23186e-05, 0.000126803, 0.000105152, 0.000106438, 0.000126395, 8.66678e-05, 0.000125772, 9.26513e-05, 0.000129196, 9.46717e-05, 8.25223e-05, 0.000113019, 8.4624e-05, 7.77411e-05, 7.48201e-05, 7.44728e-05, 7.46499e-05, 0.00011707, 9.24176e-05, 0.000107945, 8.6286e-05, 0.000114954, 8.09672e-05, 8.0798e-05, 8.06421e-05, 8.03717e-05, 7.87909e-05, 0.000122068, 8.2804e-05, 9.13132e-05, 8.63594e-05, 8.20826e-05, 7.7622e-05, 7.361e-05, 7.70443e-05, 7.66602e-05, 7.45719e-05, 7.79704e-05, 8.15672e-05, 9.13043e-05, 7.1623e-05, 8.39517e-05, 8.18834e-05, 7.94143e-05, 7.8527e-05, 8.07056e-05, 7.95289e-05, 8.06143e-05, 8.20803e-05, 7.93576e-05, 7.3471e-05, 9.06152e-05, 9.28371e-05, 9.14523e-05, 9.19043e-05, 9.24319e-05, 9.07477e-05, 8.4663e-05, 8.57061e-05, 8.53832e-05, 8.6129e-05, 8.61268e-05, 8.68882e-05, 8.61034e-05, 8.9256e-05, 8.79803e-05, 8.85091e-05, 9.15191e-05, 9.17551e-05, 8.31468e-05, 8.53442e-05, 8.94018e-05, 7.8949e-05, 7.47033e-05, 7.61348e-05, 9.60988e-05, 7.72669e-05, 7.94488e-05, 7.61516e-05, 7.4711e-05, 7.55904e-05, 7.71177e-05, 7.47934e-05, 7.3894e-05, 7.89501e-05, 7.5104e-05, 7.60246e-05, 7.38594e-05, 7.53299e-05, 7.53433e-05, 8.0307e-05, 8.63529e-05, 9.21503e-05, 8.86906e-05, 8.85803e-05, 0.000133356, 0.000129805, 0.000121002, 0.000110171, 0.000109098, 0.000109697, 0.000110639, 0.00011468, 0.000117932, 0.000108995, 0.000118864, 0.000116978, 0.00011517, 0.00012438, 0.000124538]
          error: {better: lower, value: 3.8247606779707997e-07}
      - id: gatebook
        name: gatebook
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.73648e-05, 5.70832e-05, 6.03472e-05, 5.73211e-05, 6.02012e-05, 5.77593e-05, 4.27047e-05, 4.16079e-05, 4.60478e-05, 4.44516e-05, 5.7253e-05, 4.02237e-05, 4.07747e-05, 4.33485e-05, 3.87262e-05, 4.23124e-05, 4.44522e-05, 4.55564e-05, 4.39027e-05, 3.90816e-05, 3.70652e-05, 4.49721e-05, 5.72752e-05, 5.47214e-05, 4.30095e-05, 5.61304e-05, 5.78842e-05, 3.93689e-05, 4.11138e-05, 4.20182e-05, 3.88085e-05, 3.94518e-05, 3.60475e-05, 3.72861e-05, 3.72872e-05, 3.86017e-05, 3.5507e-05, 3.64287e-05, 3.85379e-05, 3.46665e-05, 3.77043e-05, 3.85833e-05, 3.83592e-05, 3.91845e-05, 3.71306e-05, 5.84684e-05, 5.38318e-05, 4.95807e-05, 5.31632e-05, 4.21157e-05, 4.01056e-05, 6.23051e-05, 4.45835e-05, 4.3782e-05, 5.56579e-05, 5.88207e-05, 5.94434e-05, 5.53626e-05, 5.60882e-05, 6.15584e-05, 4.19185e-05, 4.54784e-05, 4.96567e-05, 5.29328e-05, 5.26728e-05, 6.53629e-05, 5.96444e-05, 4.34318e-05, 4.56313e-05, 4.23403e-05, 6.31071e-05, 4.92886e-05, 5.34438e-05, 5.64715e-05, 4.07347e-05, 6.04005e-05, 3.905e-05, 3.52418e-05, 3.79405e-05, 3.54005e-05, 3.93489e-05, 3.70678e-05, 4.05227e-05, 5.32117e-05, 4.97605e-05, 5.70378e-05, 3.91565e-05, 4.09414e-05, 4.21294e-05, 3.89018e-05, 4.02938e-05, 6.04258e-05, 4.17619e-05, 4.38827e-05, 4.75759e-05, 3.93548e-05, 3.64298e-05, 3.69845e-05, 3.60696e-05, 7.39348e-05, 3.69772e-05, 3.87605e-05, 4.46283e-05, 4.16395e-05, 3.99496e-05, 4.11423e-05, 4.18062e-05, 3.80644e-05, 3.95746e-05, 4.30306e-05, 4.12968e-05, 4.07975e-05, 4.13986e-05, 4.10896e-05, 4.01246e-05, 4.50112e-05, 4.04178e-05, 4.25143e-05, 4.53412e-05, 3.95019e-05, 4.31355e-05, 3.75524e-05, 4.03229e-05, 6.69259e-05, 3.83819e-05, 3.88813e-05, 3.50641e-05, 3.80539e-05, 4.26262e-05, 3.74106e-05, 3.75551e-05, 3.78799e-05, 4.16137e-05, 3.82558e-05, 3.67989e-05, 3.85669e-05, 3.88438e-05, 3.90616e-05, 3.40881e-05, 3.78942e-05, 3.69603e-05, 4.0006e-05, 3.60227e-05, 3.66518e-05, 3.82221e-05, 3.68722e-05, 3.69371e-05, 3.82464e-05, 3.42367e-05, 3.76774e-05, 3.48764e-05, 3.68501e-05, 3.97028e-05, 3.83687e-05, 3.87262e-05, 3.77169e-05, 4.24189e-05, 4.15963e-05, 4.13559e-05, 4.11824e-05, 7.27267e-05, 6.12742e-05, 5.98125e-05, 5.88392e-05, 5.54797e-05, 5.84721e-05, 5.59189e-05, 5.58768e-05, 6.00404e-05, 5.56458e-05, 5.78188e-05, 5.82333e-05, 6.14936e-05, 6.32374e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.530563240447567}
          error: {better: lower, value: 2.4480207565346334e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 31
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.49652e-05, 3.51949e-05, 3.44481e-05, 3.59625e-05, 3.28987e-05, 3.26269e-05, 2.68118e-05, 1.84045e-05, 1.82975e-05, 2.88175e-05, 2.24032e-05, 2.7113e-05, 3.12359e-05, 1.89115e-05, 3.02715e-05, 1.94923e-05, 2.76819e-05, 1.93382e-05, 1.95718e-05, 2.03375e-05, 2.4948e-05, 1.95954e-05, 1.86255e-05, 3.08041e-05, 1.91736e-05, 3.14903e-05, 2.46843e-05, 1.93886e-05, 1.93672e-05, 1.92729e-05, 1.9057e-05, 1.75978e-05, 1.92205e-05, 1.7845e-05, 1.79262e-05, 1.85528e-05, 1.76779e-05, 1.85651e-05, 1.78311e-05, 1.83944e-05, 1.84462e-05, 1.92796e-05, 1.93307e-05, 1.81395e-05, 1.95718e-05, 2.59353e-05, 3.20206e-05, 3.21867e-05, 3.35053e-05, 2.18351e-05, 2.02883e-05, 2.45311e-05, 2.19139e-05, 2.06949e-05, 2.36365e-05, 3.12957e-05, 2.95812e-05, 3.13772e-05, 2.2293e-05, 2.23457e-05, 2.3018e-05, 2.15972e-05, 2.32988e-05, 2.38683e-05, 2.22914e-05, 3.32607e-05, 2.41291e-05, 1.90486e-05, 2.31815e-05, 2.09783e-05, 3.35331e-05, 2.08019e-05, 2.10303e-05, 3.24718e-05, 2.10281e-05, 1.96429e-05, 2.03054e-05, 1.75108e-05, 1.87131e-05, 1.87403e-05, 1.7634e-05, 3.03145e-05, 2.97318e-05, 2.63503e-05, 2.5584e-05, 2.95508e-05, 2.13228e-05, 2.01548e-05, 2.00566e-05, 2.00404e-05, 2.08856e-05, 2.12546e-05, 2.16725e-05, 2.24133e-05, 2.85208e-05, 2.10892e-05, 1.86827e-05, 1.88036e-05, 1.8505e-05, 1.80418e-05, 1.96597e-05, 1.7792e-05, 2.0819e-05, 2.15109e-05, 2.20174e-05, 2.13962e-05, 2.07676e-05, 2.0607e-05, 2.14544e-05, 2.00475e-05, 2.10494e-05, 1.9567e-05, 2.00589e-05, 2.06254e-05, 2.21295e-05, 2.1138e-05, 2.10937e-05, 2.12375e-05, 2.18225e-05, 2.1552e-05, 2.14903e-05, 2.05491e-05, 1.80176e-05, 2.0055e-05, 1.82745e-05, 1.85276e-05, 1.76518e-05, 1.84103e-05, 1.86255e-05, 1.89574e-05, 1.90748e-05, 2.101e-05, 1.8196e-05, 1.99752e-05, 1.86627e-05, 1.91694e-05, 1.97053e-05, 1.87057e-05, 1.82739e-05, 1.8483e-05, 1.79013e-05, 1.84274e-05, 1.77413e-05, 1.76392e-05, 1.81841e-05, 1.78861e-05, 1.8535e-05, 1.87529e-05, 1.82781e-05, 1.88269e-05, 1.8068e-05, 1.89012e-05, 1.88689e-05, 1.89988e-05, 1.89032e-05, 2.85741e-05, 2.72339e-05, 2.08044e-05, 2.05995e-05, 2.35806e-05, 3.56286e-05, 3.07188e-05, 3.02761e-05, 3.13697e-05, 3.1203e-05, 3.05802e-05, 3.17468e-05, 3.07883e-05, 3.14647e-05, 3.15384e-05, 3.15471e-05, 3.05986e-05, 3.05424e-05, 3.38679e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 31
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.39132e-05, 3.96416e-05, 3.49513e-05, 3.5873e-05, 3.64951e-05, 3.5428e-05, 3.11328e-05, 2.57967e-05, 2.19847e-05, 4.65281e-05, 2.81724e-05, 2.23554e-05, 2.2837e-05, 2.60721e-05, 2.18706e-05, 2.32907e-05, 2.34701e-05, 2.27339e-05, 2.73574e-05, 2.21392e-05, 2.72607e-05, 2.29782e-05, 2.35638e-05, 2.52909e-05, 2.2752e-05, 0.000156911, 2.79016e-05, 2.28657e-05, 2.30289e-05, 2.18448e-05, 2.1394e-05, 1.99613e-05, 1.98381e-05, 2.04538e-05, 2.07815e-05, 1.94464e-05, 2.12802e-05, 1.98278e-05, 1.95446e-05, 1.93792e-05, 1.99955e-05, 1.99299e-05, 1.92583e-05, 2.15769e-05, 2.13849e-05, 2.82397e-05, 2.86853e-05, 2.87057e-05, 2.81999e-05, 2.23053e-05, 2.20506e-05, 2.47641e-05, 2.39523e-05, 2.71586e-05, 2.80412e-05, 3.00178e-05, 2.91808e-05, 2.90466e-05, 2.51274e-05, 2.6031e-05, 2.36397e-05, 2.82771e-05, 2.28027e-05, 2.51106e-05, 2.38097e-05, 2.8397e-05, 2.45715e-05, 2.11738e-05, 2.43294e-05, 2.10524e-05, 2.68422e-05, 2.38162e-05, 1.9822e-05, 2.81372e-05, 2.10801e-05, 2.09609e-05, 1.98695e-05, 1.93866e-05, 1.88026e-05, 1.86272e-05, 1.81181e-05, 2.60336e-05, 2.44681e-05, 2.36449e-05, 2.59017e-05, 2.52117e-05, 2.06335e-05, 2.00702e-05, 2.03885e-05, 1.95799e-05, 2.06988e-05, 1.99322e-05, 1.97632e-05, 2.35809e-05, 2.07227e-05, 2.02172e-05, 1.89384e-05, 1.88764e-05, 1.76304e-05, 1.80125e-05, 2.2432e-05, 1.87441e-05, 2.01074e-05, 2.1318e-05, 2.11493e-05, 2.04784e-05, 1.94852e-05, 2.09625e-05, 1.97124e-05, 1.98795e-05, 2.07996e-05, 2.04111e-05, 1.99987e-05, 2.02246e-05, 2.05291e-05, 2.2062e-05, 2.1211e-05, 2.24343e-05, 2.44594e-05, 2.09189e-05, 1.97444e-05, 2.09324e-05, 2.12925e-05, 2.24986e-05, 1.98824e-05, 1.90266e-05, 2.01384e-05, 2.02198e-05, 2.00611e-05, 2.05863e-05, 2.15362e-05, 2.11868e-05, 1.99803e-05, 2.1657e-05, 1.98924e-05, 2.03546e-05, 2.06112e-05, 1.86582e-05, 1.93003e-05, 2.07346e-05, 1.80877e-05, 1.97059e-05, 1.92603e-05, 1.91048e-05, 1.98675e-05, 1.99082e-05, 1.86989e-05, 1.97796e-05, 1.90091e-05, 1.96368e-05, 1.82845e-05, 1.88963e-05, 2.03171e-05, 2.09977e-05, 1.88236e-05, 2.1118e-05, 2.13542e-05, 2.11208e-05, 2.27749e-05, 2.82367e-05, 2.70701e-05, 2.82232e-05, 2.76395e-05, 2.62055e-05, 2.72863e-05, 2.71618e-05, 2.57912e-05, 2.78512e-05, 2.87791e-05, 2.69398e-05, 2.79352e-05, 2.69026e-05, 2.5564e-05, 2.79123e-05]
  - id: batch-1_keys-128_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 128
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 1048576}
    ceilings: {bandwidth: memory}
    top_up: 56
    yardstick: 4.909e-05
    order: ["1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7"]
    arms:
      - id: flash
        name: flash
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000158561, 0.000160299, 0.00015784, 0.000157376, 0.000162221, 0.000160632, 0.000167683, 0.00016327, 0.000162593, 0.000166636, 0.000162543, 0.00016155, 0.000164013, 0.000163868, 0.000172628, 0.000160558, 0.000165149, 0.000166419, 0.00016151, 0.000160418, 0.000161236, 0.000159145, 0.000158585, 0.000162121, 0.000161936, 0.000158186, 0.000159245, 0.000159555, 0.000156097, 0.000158812, 0.000159849, 0.000157947, 0.000159245, 0.000160728, 0.000163814, 0.000161923, 0.000159725, 0.000161521, 0.000156575, 0.00015953, 0.000158448, 0.000158855, 0.000159673, 0.000158643, 0.000161027, 0.000163566, 0.000159059, 0.00015772, 0.000157974, 0.000159122, 0.000160091, 0.000162882, 0.000164415, 0.000161583, 0.000156542, 0.00015481, 0.000159078, 0.000157345, 0.000163107, 0.000159408, 0.000157382, 0.000161548, 0.000159514, 0.000159098, 0.000158385, 0.000160841, 0.000160472, 0.000159404, 0.000162748, 0.000157544, 0.000158334, 0.000168553, 0.000161153, 0.000162479, 0.000161422, 0.000161902, 0.000162521, 0.000164792, 0.000163051, 0.000162808, 0.000169512, 0.000167187, 0.000165899, 0.000162479, 0.000162212, 0.000164982, 0.000158533, 0.000161352, 0.000165534, 0.000163908, 0.000159401, 0.000160022, 0.000162301, 0.000158773, 0.000162617, 0.000158493, 0.000165682, 0.000160032, 0.000161213, 0.000171892, 0.000165929, 0.000161505, 0.000166273, 0.000164949, 0.000164625, 0.000164551, 0.00015781, 0.00015925, 0.000162182, 0.000165833, 0.000164023, 0.000161614]
          error: {better: lower, value: 3.113860715814531e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.70885e-05, 5.49113e-05, 5.48227e-05, 5.55867e-05, 5.57476e-05, 5.62295e-05, 5.55519e-05, 5.43707e-05, 5.75478e-05, 5.56748e-05, 5.49977e-05, 5.60439e-05, 5.51369e-05, 5.50563e-05, 5.51554e-05, 5.33214e-05, 5.44039e-05, 5.33083e-05, 5.4443e-05, 5.43845e-05, 5.42875e-05, 5.37401e-05, 5.47362e-05, 5.39173e-05, 5.40818e-05, 5.39769e-05, 5.46461e-05, 5.30762e-05, 5.36536e-05, 5.45791e-05, 5.40022e-05, 5.53969e-05, 5.36726e-05, 5.44968e-05, 5.32729e-05, 5.48522e-05, 5.43133e-05, 5.40865e-05, 5.40955e-05, 5.42226e-05, 5.4201e-05, 5.44404e-05, 5.48569e-05, 5.35545e-05, 5.41182e-05, 5.51401e-05, 5.46645e-05, 5.39932e-05, 5.45195e-05, 5.38904e-05, 5.48928e-05, 5.42521e-05, 5.49687e-05, 5.3149e-05, 5.41293e-05, 5.44251e-05, 5.45026e-05, 5.2956e-05, 5.40427e-05, 5.40897e-05, 5.52608e-05, 5.46692e-05, 5.26749e-05, 5.38556e-05, 5.43459e-05, 5.52967e-05, 5.67442e-05, 5.34e-05, 5.42279e-05, 5.38593e-05, 5.37079e-05, 5.58282e-05, 5.62206e-05, 5.50842e-05, 5.49893e-05, 5.3419e-05, 5.58024e-05, 5.3632e-05, 5.47256e-05, 5.4723e-05, 5.54696e-05, 5.4742e-05, 5.45532e-05, 5.47878e-05, 5.43856e-05, 5.46618e-05, 5.36821e-05, 5.44678e-05, 5.41619e-05, 5.51565e-05, 5.46202e-05, 5.52002e-05, 5.56384e-05, 5.48791e-05, 5.56563e-05, 5.37227e-05, 5.58957e-05, 6.07928e-05, 5.59221e-05, 5.60592e-05, 5.60006e-05, 5.55198e-05, 5.61456e-05, 5.81578e-05, 5.47715e-05, 5.72219e-05, 5.75388e-05, 5.43223e-05, 5.52994e-05, 5.62717e-05, 5.43749e-05, 5.39083e-05]
          error: {better: lower, value: 4.59331316593762e-07}
      - id: flash-folded
        name: flash-folded
        calls: 9
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000117215, 0.000116215, 0.00011863, 0.000115522, 0.00011798, 0.000124065, 0.000122297, 0.000121555, 0.000125467, 0.000119253, 0.000120941, 0.000118998, 0.000121649, 0.000116557, 0.000114501, 0.000119654, 0.000117522, 0.000119645, 0.000120957, 0.000117614, 0.00011744, 0.000114749, 0.00011582, 0.000115785, 0.000120214, 0.000117244, 0.000116998, 0.000115912, 0.000118092, 0.000115335, 0.000115858, 0.000116362, 0.000116783, 0.000120727, 0.000113921, 0.000118473, 0.000118952, 0.000115724, 0.000120923, 0.000118833, 0.000119939, 0.000115889, 0.000117699, 0.000114396, 0.000117547, 0.000116695, 0.000116786, 0.000118441, 0.000118036, 0.000115944, 0.000115382, 0.00011852, 0.000113367, 0.000115603, 0.000117559, 0.000115782, 0.000119361, 0.000114068, 0.000116458, 0.000116953, 0.000112726, 0.000114605, 0.000114749, 0.000119198, 0.000116136, 0.000118747, 0.000117434, 0.000117089, 0.000117214, 0.000120419, 0.000116206, 0.00011648, 0.000118327, 0.000120403, 0.000117911, 0.00011773, 0.00011835, 0.000115899, 0.00011808, 0.000117502, 0.00012152, 0.000116963, 0.000117569, 0.000116484, 0.000119076, 0.000121554, 0.000118973, 0.000116088, 0.000114767, 0.000118573, 0.000119067, 0.000119008, 0.000117043, 0.000119342, 0.000121212, 0.00011846, 0.00012315, 0.00011652, 0.00012328, 0.00012164, 0.000118749, 0.000119586, 0.00012305, 0.000120346, 0.000124161, 0.000122134, 0.000117182, 0.000119827, 0.00012345, 0.000115412, 0.000121875, 0.000116336]
          error: {better: lower, value: 6.164099574327258e-07}
      - id: unfused
        name: unfused
        calls: 5
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000241825, 0.000241109, 0.000235291, 0.00023837, 0.000240126, 0.000253176, 0.000249822, 0.000239829, 0.000256164, 0.000251291, 0.000252439, 0.000249361, 0.000248083, 0.000241785, 0.000240234, 0.000246491, 0.000236687, 0.000234427, 0.000237176, 0.000249465, 0.000241719, 0.000237523, 0.000239645, 0.0002327, 0.000235579, 0.000248624, 0.000234351, 0.000236924, 0.000240364, 0.00023894, 0.00023621, 0.000232221, 0.000245343, 0.000244149, 0.000240322, 0.00023917, 0.00024033, 0.000245386, 0.000235852, 0.000236427, 0.000236988, 0.00023913, 0.000241344, 0.000234, 0.000245836, 0.000241274, 0.000235517, 0.000236421, 0.00023195, 0.000237691, 0.000246516, 0.000236018, 0.000249551, 0.000243933, 0.000236058, 0.000250882, 0.00023509, 0.000243576, 0.000243057, 0.000241939, 0.000238815, 0.000239456, 0.000236687, 0.000245951, 0.00023907, 0.000235385, 0.000243879, 0.000239839, 0.000240166, 0.000235242, 0.000239571, 0.000248423, 0.000237711, 0.000237525, 0.000246019, 0.00024117, 0.000238959, 0.000242546, 0.000244159, 0.000238465, 0.000240084, 0.000253054, 0.000245199, 0.000243284, 0.000242127, 0.000237318, 0.000238607, 0.000233846, 0.000241104, 0.000244271, 0.000243304, 0.000243117, 0.000240202, 0.000240116, 0.000239747, 0.000243198, 0.000247279, 0.000241881, 0.000255531, 0.000245682, 0.000274209, 0.000254607, 0.000252559, 0.000243778, 0.00024987, 0.000246323, 0.000240302, 0.000235471, 0.000255759, 0.000250042, 0.00024223, 0.000241092]
          error: {better: lower, value: 3.8194779306323534e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 9
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000146379, 0.000148238, 0.000146317, 0.000145947, 0.000140779, 0.000149835, 0.000148366, 0.000152453, 0.000149468, 0.000152951, 0.000151735, 0.000151833, 0.000149989, 0.000145353, 0.000148901, 0.000147549, 0.000145199, 0.000145773, 0.000147572, 0.000146598, 0.000146305, 0.000143296, 0.000145984, 0.000144909, 0.0001454, 0.000143603, 0.000143023, 0.000142703, 0.000144882, 0.000146896, 0.000148238, 0.000141961, 0.000149906, 0.000138407, 0.000141698, 0.000149275, 0.000143906, 0.000148938, 0.000144745, 0.000145532, 0.000145969, 0.000149743, 0.000145964, 0.000146007, 0.000145474, 0.000147975, 0.000144747, 0.000146828, 0.000149901, 0.00014867, 0.000146217, 0.000147038, 0.000148585, 0.00014637, 0.000150138, 0.000147781, 0.00014641, 0.000143355, 0.000144433, 0.000147265, 0.000142956, 0.000144613, 0.000143122, 0.000146498, 0.000142764, 0.000144515, 0.000147406, 0.000150061, 0.000146328, 0.000143621, 0.000142874, 0.000146582, 0.000149081, 0.000149492, 0.000150081, 0.000143882, 0.000148196, 0.000143569, 0.000146461, 0.000146149, 0.000144912, 0.000145903, 0.000144928, 0.000143748, 0.000147416, 0.000145287, 0.000148264, 0.000144269, 0.000147122, 0.000145537, 0.000142362, 0.000144292, 0.000145869, 0.000142928, 0.000147169, 0.000147492, 0.000147401, 0.000150379, 0.000148972, 0.00015186, 0.000153175, 0.000146686, 0.000155639, 0.000150327, 0.000148525, 0.000152414, 0.000150832, 0.000139104, 0.000144237, 0.000146922, 0.000145872, 0.000142025]
          error: {better: lower, value: 4.768364836749765e-07}
      - id: gatebook
        name: gatebook
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.99659e-05, 5.66935e-05, 5.94329e-05, 5.76786e-05, 5.78362e-05, 6.15336e-05, 5.88402e-05, 6.14345e-05, 6.1097e-05, 5.97624e-05, 6.04595e-05, 5.87295e-05, 6.09726e-05, 5.93137e-05, 5.92605e-05, 5.99433e-05, 5.78241e-05, 5.87796e-05, 5.96934e-05, 5.90501e-05, 5.67705e-05, 5.99876e-05, 5.83482e-05, 5.84684e-05, 5.85982e-05, 5.86372e-05, 6.05534e-05, 5.93406e-05, 5.92599e-05, 5.73748e-05, 5.95826e-05, 5.93469e-05, 5.82464e-05, 5.85713e-05, 5.98711e-05, 5.86841e-05, 5.85871e-05, 5.98299e-05, 5.90648e-05, 5.81737e-05, 5.92789e-05, 5.84653e-05, 5.80814e-05, 6.0353e-05, 6.00736e-05, 5.80107e-05, 5.9165e-05, 5.65396e-05, 5.89809e-05, 5.85966e-05, 5.86509e-05, 5.80935e-05, 5.80207e-05, 5.89573e-05, 5.78431e-05, 5.84473e-05, 5.70447e-05, 6.00419e-05, 5.91022e-05, 5.93369e-05, 5.84943e-05, 5.93169e-05, 6.06467e-05, 5.78752e-05, 5.83092e-05, 5.79248e-05, 5.97103e-05, 5.96412e-05, 5.97049e-05, 5.96427e-05, 5.99085e-05, 5.88101e-05, 5.96686e-05, 5.95605e-05, 5.96754e-05, 6.01779e-05, 5.95542e-05, 6.05112e-05, 5.9416e-05, 5.87142e-05, 6.00261e-05, 5.89757e-05, 5.86593e-05, 5.89341e-05, 6.01004e-05, 5.86329e-05, 5.88628e-05, 5.88782e-05, 6.01727e-05, 5.80645e-05, 5.86135e-05, 5.94434e-05, 5.83973e-05, 5.77292e-05, 5.99602e-05, 6.22144e-05, 6.20393e-05, 6.10575e-05, 5.9783e-05, 6.34061e-05, 6.01948e-05, 6.09341e-05, 6.07406e-05, 6.27549e-05, 6.14398e-05, 5.83461e-05, 5.87785e-05, 5.86614e-05, 6.09331e-05, 5.69931e-05, 5.90522e-05, 6.09294e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.9199531546850035}
          error: {better: lower, value: 4.59331316593762e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.69143e-05, 2.50151e-05, 2.86502e-05, 2.78761e-05, 2.63567e-05, 2.73388e-05, 2.7199e-05, 2.69615e-05, 2.73116e-05, 2.59288e-05, 2.71885e-05, 2.54064e-05, 2.72012e-05, 2.72774e-05, 2.50286e-05, 2.67907e-05, 2.48895e-05, 2.5289e-05, 2.58875e-05, 2.75927e-05, 2.78282e-05, 2.57287e-05, 2.55188e-05, 2.73715e-05, 2.53665e-05, 2.83998e-05, 2.60563e-05, 2.71374e-05, 2.61126e-05, 2.50665e-05, 2.59862e-05, 2.66558e-05, 2.6331e-05, 2.5519e-05, 2.54083e-05, 2.65536e-05, 2.64341e-05, 2.76975e-05, 2.68596e-05, 2.57096e-05, 2.53929e-05, 2.5206e-05, 2.86857e-05, 2.71552e-05, 2.70235e-05, 2.52742e-05, 2.53164e-05, 2.9202e-05, 2.92066e-05, 2.48959e-05, 2.6387e-05, 2.59652e-05, 2.643e-05, 2.66966e-05, 2.61353e-05, 2.61631e-05, 2.84807e-05, 2.5651e-05, 2.69512e-05, 2.48385e-05, 2.63633e-05, 2.49426e-05, 2.55234e-05, 2.76288e-05, 2.81156e-05, 2.63987e-05, 2.63775e-05, 2.82473e-05, 2.74101e-05, 2.6765e-05, 2.59422e-05, 2.50765e-05, 2.62601e-05, 2.6485e-05, 2.52206e-05, 2.62528e-05, 2.64373e-05, 2.61111e-05, 2.61135e-05, 2.51593e-05, 2.71628e-05, 2.79511e-05, 2.5171e-05, 2.89435e-05, 2.73439e-05, 2.48678e-05, 2.75594e-05, 2.56385e-05, 2.68459e-05, 2.66897e-05, 2.76127e-05, 2.69959e-05, 2.85527e-05, 2.68828e-05, 2.53944e-05, 2.86309e-05, 2.66428e-05, 2.78663e-05, 2.6313e-05, 2.68801e-05, 2.64498e-05, 2.69905e-05, 2.64869e-05, 2.77925e-05, 2.6698e-05, 2.66677e-05, 2.7936e-05, 2.61693e-05, 2.64525e-05, 2.56246e-05, 2.61707e-05, 2.94718e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.16476e-05, 3.11237e-05, 3.17277e-05, 3.11911e-05, 3.17646e-05, 3.25194e-05, 3.22504e-05, 3.23748e-05, 3.15268e-05, 3.21478e-05, 3.18836e-05, 3.13878e-05, 3.20764e-05, 3.16336e-05, 3.12123e-05, 3.1498e-05, 3.13375e-05, 3.1561e-05, 3.18005e-05, 3.1898e-05, 3.18303e-05, 3.16534e-05, 3.1295e-05, 3.1867e-05, 3.1225e-05, 3.1782e-05, 3.16085e-05, 3.15515e-05, 3.13575e-05, 3.10943e-05, 3.1106e-05, 3.18323e-05, 3.1445e-05, 3.20715e-05, 3.15789e-05, 3.12612e-05, 3.18543e-05, 3.1757e-05, 3.13824e-05, 3.18245e-05, 3.18326e-05, 3.17675e-05, 3.13924e-05, 3.18953e-05, 3.12722e-05, 3.16085e-05, 3.21756e-05, 3.08796e-05, 3.24151e-05, 3.14731e-05, 3.23516e-05, 3.14953e-05, 3.1229e-05, 3.14037e-05, 3.1369e-05, 3.18936e-05, 3.1824e-05, 3.22626e-05, 3.14396e-05, 3.11943e-05, 3.21981e-05, 3.10931e-05, 3.15295e-05, 3.08981e-05, 3.22675e-05, 3.13106e-05, 3.13162e-05, 3.15063e-05, 3.14479e-05, 3.18162e-05, 3.15928e-05, 3.1358e-05, 3.12517e-05, 3.24092e-05, 3.10359e-05, 3.16788e-05, 3.15039e-05, 3.20395e-05, 3.15833e-05, 3.17966e-05, 3.17668e-05, 3.17761e-05, 3.13323e-05, 3.1965e-05, 3.18059e-05, 3.15777e-05, 3.15862e-05, 3.193e-05, 3.16368e-05, 3.08949e-05, 3.23936e-05, 3.13204e-05, 3.14308e-05, 3.18445e-05, 3.19266e-05, 3.28471e-05, 3.24454e-05, 3.25033e-05, 3.24534e-05, 3.33884e-05, 3.21724e-05, 3.19273e-05, 3.26837e-05, 3.25595e-05, 3.22929e-05, 3.21397e-05, 3.26213e-05, 3.18179e-05, 3.17727e-05, 3.14355e-05, 3.1782e-05, 3.23154e-05]
  - id: batch-1_keys-256_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 256
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 2097152}
    ceilings: {bandwidth: memory}
    yardstick: 4.969e-05
    order: ["7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000408298, 0.000351017, 0.000368316, 0.000354641, 0.000352577, 0.000369245, 0.000369662, 0.000372401, 0.000365374, 0.00034864, 0.00035441, 0.000360599, 0.000357202, 0.000348262, 0.00036691, 0.000368009, 0.000351989, 0.000352507, 0.00034898, 0.000348122, 0.000346412, 0.000351846, 0.000345036, 0.00035436, 0.000362432, 0.000392335, 0.000349641, 0.000365962, 0.000358224, 0.000345504, 0.000346452, 0.00035231, 0.000344014, 0.000345721, 0.000343717, 0.000343103, 0.000348476, 0.000365965, 0.000354066, 0.000354895, 0.000381919, 0.000453342, 0.000355893, 0.000424522, 0.000563449, 0.000534357, 0.000353165, 0.000359263, 0.000348102, 0.000340094, 0.000339566, 0.000351104, 0.000356371, 0.000353512, 0.000354961, 0.000352721]
          error: {better: lower, value: 3.9914817700948627e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.35269e-05, 9.30533e-05, 9.32055e-05, 9.15734e-05, 9.71437e-05, 9.49743e-05, 9.54778e-05, 9.88633e-05, 9.6509e-05, 9.73514e-05, 9.38403e-05, 9.0709e-05, 9.01525e-05, 9.46545e-05, 9.33194e-05, 9.20952e-05, 9.39031e-05, 9.24122e-05, 9.37746e-05, 9.56546e-05, 9.29376e-05, 9.22035e-05, 9.17736e-05, 0.000120712, 9.07208e-05, 9.15678e-05, 0.000120017, 9.03847e-05, 8.86579e-05, 9.13757e-05, 9.09385e-05, 9.1618e-05, 9.13355e-05, 9.42018e-05, 9.17719e-05, 9.21672e-05, 9.31663e-05, 8.88072e-05, 9.17154e-05, 9.27683e-05, 9.09985e-05, 9.27336e-05, 9.03883e-05, 0.000131611, 0.000142422, 0.00014358, 9.01953e-05, 9.09275e-05, 8.88209e-05, 9.03637e-05, 9.55416e-05, 9.43676e-05, 9.26044e-05, 9.02572e-05, 9.21625e-05, 9.25041e-05]
          error: {better: lower, value: 5.56686066909003e-07}
      - id: flash-folded
        name: flash-folded
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000207557, 0.000202772, 0.000208006, 0.000207186, 0.000204882, 0.00021368, 0.00021048, 0.000213877, 0.000218675, 0.000216213, 0.000206527, 0.00020919, 0.000203964, 0.000207845, 0.000206318, 0.000209627, 0.000205832, 0.000203567, 0.00020957, 0.000208043, 0.000210448, 0.000207282, 0.000209084, 0.000267144, 0.000204317, 0.00020284, 0.000262017, 0.000202842, 0.0001988, 0.00020595, 0.000202275, 0.000203988, 0.000204186, 0.000199796, 0.000201882, 0.000208621, 0.000201313, 0.000207008, 0.000204741, 0.000206489, 0.000209005, 0.0002133, 0.000278217, 0.000275534, 0.000308436, 0.000304987, 0.00020847, 0.000204379, 0.000200646, 0.00020722, 0.000204485, 0.000202383, 0.000207156, 0.00020272, 0.000205383, 0.000200365]
          error: {better: lower, value: 5.229659936529008e-07}
      - id: unfused
        name: unfused
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000403399, 0.00038633, 0.000408792, 0.00041303, 0.000392301, 0.000399528, 0.00041122, 0.000418801, 0.000408839, 0.000414573, 0.000420614, 0.000398907, 0.000406969, 0.000396492, 0.000402791, 0.000403947, 0.000400947, 0.000394743, 0.000409066, 0.000400767, 0.000391019, 0.000388147, 0.000388267, 0.000401996, 0.000405145, 0.000394632, 0.000421416, 0.000395878, 0.00039522, 0.000403158, 0.000394292, 0.00039683, 0.000390194, 0.000384393, 0.000398409, 0.000393333, 0.000391844, 0.000388361, 0.000390318, 0.00038821, 0.000387082, 0.000389246, 0.000483996, 0.000545989, 0.000614661, 0.000623448, 0.000394866, 0.000393433, 0.000387476, 0.000388287, 0.000387379, 0.000402744, 0.000399087, 0.000392244, 0.000407202, 0.000394355]
          error: {better: lower, value: 4.79286423985153e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000238561, 0.000235421, 0.000241749, 0.000263335, 0.000238791, 0.000239028, 0.000241093, 0.000250684, 0.000260095, 0.000247223, 0.000238799, 0.000232411, 0.000241961, 0.000236483, 0.000237314, 0.000241633, 0.000242572, 0.000246792, 0.000240781, 0.000236948, 0.000227356, 0.000235671, 0.00023581, 0.000276275, 0.000231992, 0.000232088, 0.00030006, 0.000241807, 0.000240975, 0.000224508, 0.000235297, 0.000224074, 0.000235128, 0.00022963, 0.000229131, 0.00023506, 0.000234944, 0.000237084, 0.000231307, 0.000233521, 0.000273093, 0.000232211, 0.000238541, 0.000309678, 0.000244171, 0.000353494, 0.000237659, 0.000241699, 0.000231474, 0.000232201, 0.000238453, 0.000234874, 0.000228774, 0.000229123, 0.000234712, 0.000232397]
          error: {better: lower, value: 4.0862203576404033e-07}
      - id: gatebook
        name: gatebook
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00010348, 9.9111e-05, 0.000100058, 9.78186e-05, 9.97532e-05, 9.76447e-05, 0.00010249, 0.000101886, 0.000102029, 0.000103815, 9.69744e-05, 9.47938e-05, 9.87504e-05, 0.000100372, 9.77977e-05, 9.72048e-05, 9.98597e-05, 9.67985e-05, 9.71365e-05, 9.48002e-05, 9.74434e-05, 9.62165e-05, 9.6222e-05, 0.000124372, 0.000103161, 0.000103538, 0.000135211, 9.43321e-05, 9.46435e-05, 9.6743e-05, 9.66902e-05, 9.57621e-05, 9.67904e-05, 9.54697e-05, 9.68341e-05, 9.39268e-05, 9.51645e-05, 9.64086e-05, 9.68805e-05, 9.41727e-05, 9.73906e-05, 9.74661e-05, 9.91211e-05, 0.000113059, 0.000130135, 9.92095e-05, 9.46673e-05, 9.59979e-05, 9.84143e-05, 9.33648e-05, 9.49542e-05, 9.5262e-05, 9.69944e-05, 9.73796e-05, 9.63185e-05, 9.57784e-05]
          error_over_eager: {unit: "×", better: lower, value: 1.0328260894688817}
          error: {better: lower, value: 5.56686066909003e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.60414e-05, 4.74846e-05, 4.47185e-05, 4.44777e-05, 4.73343e-05, 4.53689e-05, 4.74619e-05, 4.57008e-05, 4.61525e-05, 4.68207e-05, 4.59473e-05, 4.48139e-05, 4.45591e-05, 4.28759e-05, 4.28942e-05, 4.33864e-05, 4.77821e-05, 4.41143e-05, 4.35307e-05, 4.36953e-05, 4.54403e-05, 4.36557e-05, 4.30837e-05, 4.90379e-05, 4.71823e-05, 5.01069e-05, 5.08696e-05, 4.43627e-05, 4.51824e-05, 4.52634e-05, 4.90261e-05, 4.26799e-05, 4.39833e-05, 4.30615e-05, 4.39375e-05, 4.3264e-05, 4.34967e-05, 4.39027e-05, 4.3762e-05, 4.42084e-05, 4.33111e-05, 4.52373e-05, 4.50727e-05, 4.26581e-05, 4.96778e-05, 4.69331e-05, 4.3964e-05, 4.28925e-05, 4.38042e-05, 4.30776e-05, 4.57248e-05, 4.39144e-05, 4.3917e-05, 4.46954e-05, 4.37559e-05, 4.45495e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.51816e-05, 5.67672e-05, 5.47016e-05, 5.3775e-05, 5.47582e-05, 5.50122e-05, 5.6616e-05, 5.62083e-05, 5.70085e-05, 5.73021e-05, 5.51084e-05, 5.36235e-05, 5.34863e-05, 5.3495e-05, 5.4222e-05, 5.3667e-05, 5.4249e-05, 5.46145e-05, 5.40512e-05, 5.29261e-05, 5.46057e-05, 5.37537e-05, 5.47033e-05, 5.33063e-05, 6.48637e-05, 5.47312e-05, 6.3962e-05, 5.33347e-05, 5.29618e-05, 5.47486e-05, 5.35503e-05, 5.47455e-05, 5.37223e-05, 5.3833e-05, 5.40952e-05, 5.26116e-05, 5.32985e-05, 5.37916e-05, 5.54233e-05, 5.29857e-05, 5.39789e-05, 5.33704e-05, 6.44633e-05, 5.32998e-05, 7.357e-05, 7.8568e-05, 5.50405e-05, 5.37663e-05, 5.48758e-05, 5.25463e-05, 5.37467e-05, 5.36583e-05, 5.34065e-05, 5.45408e-05, 5.3092e-05, 5.3211e-05]
  - id: batch-1_keys-512_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 512
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    yardstick: 4.924e-05
    order: ["3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000755069, 0.000798736, 0.000770057, 0.000803124, 0.000764161, 0.000772987, 0.000772141, 0.000767206, 0.0007796, 0.000752424, 0.000755705, 0.000760539, 0.000760494, 0.000780356, 0.000793652, 0.000778428, 0.00079246, 0.000776825, 0.000776268, 0.000791727, 0.000779525, 0.000789959, 0.000796346, 0.000769496, 0.000777491, 0.00076052, 0.000747711, 0.00076594, 0.000769131, 0.000754779, 0.000751708, 0.000767202, 0.000753961, 0.000756011, 0.000790044, 0.000750711, 0.00077175, 0.000752174, 0.000757644, 0.00075016, 0.000757729, 0.00076381, 0.000774034, 0.000792829, 0.000754172, 0.000765218, 0.000774165, 0.000777475, 0.000786864, 0.000758801, 0.000761572, 0.00075858, 0.000760389, 0.000794393, 0.000748206, 0.000767427]
          error: {better: lower, value: 9.358147530899105e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000163455, 0.000160949, 0.000163645, 0.000167547, 0.000163011, 0.000166692, 0.000163684, 0.000162905, 0.000160083, 0.000162479, 0.000160568, 0.000166261, 0.000162929, 0.000160939, 0.000163805, 0.000162031, 0.000159944, 0.000162347, 0.00016617, 0.000162756, 0.00016334, 0.000164103, 0.000164092, 0.000161678, 0.000165527, 0.00016389, 0.000164813, 0.000161425, 0.00016259, 0.000162159, 0.000160628, 0.000161825, 0.000167123, 0.000161839, 0.000160974, 0.000156424, 0.00016404, 0.000165593, 0.000160197, 0.000161126, 0.000162234, 0.000162032, 0.000158772, 0.000166118, 0.000161229, 0.000162642, 0.000165768, 0.000165659, 0.000163981, 0.0001648, 0.000164857, 0.000163586, 0.000164162, 0.000163904, 0.00015711, 0.000162341]
          error: {better: lower, value: 6.2999047102136e-07}
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000402701, 0.000411577, 0.00040418, 0.000405266, 0.000391279, 0.000402604, 0.000400069, 0.000413959, 0.000405399, 0.000400146, 0.000405646, 0.000421259, 0.000401181, 0.000396927, 0.000394409, 0.000401221, 0.000400841, 0.000394121, 0.000402009, 0.000408635, 0.00039489, 0.000399939, 0.000403208, 0.000404882, 0.000404508, 0.000403335, 0.000405696, 0.000408288, 0.000403856, 0.00040949, 0.000389286, 0.00041305, 0.000400136, 0.000410963, 0.000401064, 0.000397585, 0.000402016, 0.000393133, 0.000406418, 0.000394943, 0.000407831, 0.000408488, 0.000406735, 0.000401034, 0.000404294, 0.000416704, 0.000416113, 0.000409667, 0.000405833, 0.000392151, 0.00040939, 0.000408341, 0.000396159, 0.000418076, 0.00040062, 0.000405469]
          error: {better: lower, value: 4.59554599295767e-07}
      - id: unfused
        name: unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000830781, 0.000820447, 0.000812932, 0.00080071, 0.000814185, 0.000826388, 0.000837774, 0.000833491, 0.000808529, 0.000807748, 0.000811385, 0.000810317, 0.000819505, 0.000804036, 0.000842588, 0.000834613, 0.00081457, 0.000830491, 0.000831187, 0.000842658, 0.000812286, 0.000826458, 0.00081959, 0.000839186, 0.000819635, 0.000802979, 0.000820562, 0.000829404, 0.000843245, 0.000812246, 0.000825435, 0.000832073, 0.000809541, 0.00081454, 0.000831447, 0.000797604, 0.000821263, 0.000821809, 0.000823001, 0.000839342, 0.000820987, 0.000838871, 0.000804567, 0.000801185, 0.000828506, 0.00081397, 0.000845443, 0.000836958, 0.000838731, 0.000824304, 0.000840714, 0.000841295, 0.00082461, 0.000820838, 0.000852246, 0.000834883]
          error: {better: lower, value: 6.631423787593252e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000418454, 0.000419519, 0.000418801, 0.000412025, 0.000417909, 0.000424919, 0.000429014, 0.000417582, 0.00041274, 0.000423386, 0.000419382, 0.000407947, 0.000426849, 0.000424184, 0.000413544, 0.000424716, 0.000411744, 0.000427277, 0.00042879, 0.000414185, 0.000418784, 0.00042165, 0.000414716, 0.000416691, 0.000423022, 0.000424535, 0.000420554, 0.000411304, 0.000421376, 0.000424058, 0.000416073, 0.000420751, 0.000435168, 0.000431779, 0.00041988, 0.000427304, 0.000420548, 0.000425073, 0.000420437, 0.000410826, 0.000406742, 0.000411654, 0.000407072, 0.000437169, 0.000412653, 0.000415762, 0.000431288, 0.000429601, 0.00042881, 0.0004364, 0.000425697, 0.00042385, 0.000424572, 0.00041644, 0.000412913, 0.000418771]
          error: {better: lower, value: 5.529347192069007e-07}
      - id: gatebook
        name: gatebook
        calls: 7
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000168109, 0.000163383, 0.000166227, 0.00016863, 0.000167494, 0.000169722, 0.000169413, 0.00017233, 0.000168629, 0.000174434, 0.000174981, 0.000171128, 0.00017099, 0.000167634, 0.000167747, 0.00017175, 0.000172682, 0.000164989, 0.000167789, 0.000165033, 0.000164542, 0.000165154, 0.00016653, 0.000171259, 0.000170614, 0.000170182, 0.000168842, 0.000171093, 0.000167365, 0.000170459, 0.000174819, 0.000168035, 0.000170781, 0.000170572, 0.000167331, 0.000167023, 0.00017398, 0.000167373, 0.000165049, 0.000166682, 0.000168335, 0.000167587, 0.000173649, 0.000164889, 0.000166805, 0.00017633, 0.000171447, 0.000172576, 0.000170161, 0.000173138, 0.000173446, 0.000168317, 0.000174543, 0.000177857, 0.000175038, 0.000169957]
          error_over_eager: {unit: "×", better: lower, value: 1.446147945164826}
          error: {better: lower, value: 6.2999047102136e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.24575e-05, 7.91736e-05, 7.95805e-05, 7.96084e-05, 7.9821e-05, 8.09462e-05, 8.08082e-05, 8.14102e-05, 8.09685e-05, 8.09986e-05, 8.10857e-05, 8.03165e-05, 7.86204e-05, 8.04368e-05, 8.32605e-05, 7.87929e-05, 8.21978e-05, 8.13392e-05, 8.60797e-05, 7.91714e-05, 8.16036e-05, 7.83698e-05, 7.97748e-05, 8.05655e-05, 7.98356e-05, 8.02588e-05, 8.08013e-05, 7.99482e-05, 8.2224e-05, 8.13763e-05, 8.2718e-05, 7.84947e-05, 8.0826e-05, 7.98672e-05, 7.98657e-05, 8.37115e-05, 8.22055e-05, 8.2812e-05, 7.92685e-05, 8.15875e-05, 8.1078e-05, 8.20375e-05, 8.38301e-05, 7.95182e-05, 8.07875e-05, 8.00091e-05, 8.02395e-05, 8.13878e-05, 7.99451e-05, 8.05947e-05, 8.72518e-05, 8.12637e-05, 8.23858e-05, 7.95135e-05, 8.19665e-05, 7.89055e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000101609, 9.84228e-05, 9.88852e-05, 0.000100538, 9.97383e-05, 9.98547e-05, 0.000100153, 9.91202e-05, 0.000100756, 9.98138e-05, 9.93068e-05, 0.000100225, 9.94532e-05, 0.0001, 9.93098e-05, 9.89353e-05, 0.000102408, 9.87981e-05, 0.000101415, 9.70355e-05, 0.000100158, 9.84768e-05, 0.000100598, 0.000100524, 9.97036e-05, 0.000101036, 0.000100982, 9.93398e-05, 9.96065e-05, 0.000102942, 0.000100116, 9.6577e-05, 0.000103166, 0.000100128, 9.92328e-05, 0.000103471, 0.000101391, 9.82493e-05, 0.000100535, 0.000100375, 0.000102098, 9.89229e-05, 0.000100748, 9.85283e-05, 0.000100272, 0.000100574, 9.95341e-05, 9.97807e-05, 9.90177e-05, 0.000102457, 9.93522e-05, 9.89553e-05, 9.97622e-05, 0.000100729, 0.000100887, 9.66318e-05]
  - id: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 8388608}
    ceilings: {bandwidth: memory}
    yardstick: 4.936e-05
    order: ["0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00167294, 0.0014372, 0.00144137, 0.00145343, 0.00138854, 0.00142644, 0.00141133, 0.00140919, 0.00138158, 0.00142284, 0.00141701, 0.00140144, 0.00139967, 0.00141457, 0.00139376, 0.00139542, 0.00143271, 0.00140127, 0.00140179, 0.00144589, 0.00144472, 0.00143926, 0.00143697, 0.00143845, 0.00139471, 0.00143116, 0.00142714, 0.00148955, 0.00146319, 0.00144687, 0.0014341, 0.00144224, 0.00141649, 0.0014474, 0.00144195, 0.00145132, 0.00139928, 0.0014262, 0.00141254, 0.0014201, 0.00142931, 0.00143291, 0.0014365, 0.00141745, 0.00141045, 0.00142006, 0.00141145, 0.00140426, 0.00142463, 0.00136545, 0.00139144, 0.00137979, 0.00139583, 0.00140872, 0.00137626, 0.00141518, 0.00141631, 0.00140933, 0.00146449, 0.00142418, 0.00143477, 0.00142673, 0.00140228, 0.00140092, 0.00142026, 0.00143265, 0.00140786, 0.00140812, 0.00141038, 0.00138437, 0.00149735, 0.00141978, 0.00141883, 0.00147406, 0.0014108, 0.00140642, 0.001428, 0.00146858, 0.00148431, 0.00147257, 0.00141073, 0.00145806, 0.00142003, 0.00146986, 0.00148064, 0.00140662, 0.00143121, 0.00146422, 0.00142795, 0.00142383, 0.00152742, 0.00149136, 0.00143397, 0.00148354, 0.00140756, 0.001467, 0.00143267, 0.00149402, 0.00142247, 0.00139795, 0.00147994, 0.00142357, 0.0014294, 0.0014885]
          error: {better: lower, value: 1.3029487266952728e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00147346, 0.00141797, 0.00151372, 0.00143494, 0.00161081, 0.00146215, 0.00141812, 0.00143123, 0.00148081, 0.00142978, 0.001457, 0.00145368, 0.00141149, 0.00144223, 0.00149881, 0.00143432, 0.00142549, 0.00139729, 0.00139801, 0.00142783, 0.00142801, 0.00140859, 0.00138684, 0.00140178, 0.00139838, 0.00140017, 0.00139872, 0.00139617, 0.0013818, 0.00139062, 0.00140789, 0.0013735, 0.00143921, 0.00139989, 0.00141143, 0.00147492, 0.00137854, 0.00143747, 0.00142713, 0.00147161, 0.00146163, 0.00145266, 0.00143344, 0.00145728, 0.00146721, 0.00139928, 0.00138983, 0.00143657, 0.0014219, 0.00141421, 0.00142458, 0.00145626, 0.00145008, 0.00141263, 0.00142091, 0.00139951, 0.00144391, 0.00144662, 0.00146561, 0.00146777, 0.0014984, 0.00146903, 0.00144042, 0.0014631, 0.00141572, 0.00141339, 0.00146672, 0.00140375, 0.0014372, 0.00142683, 0.00145606, 0.00148276, 0.00145629, 0.00145643, 0.00146382, 0.00143985, 0.0014173, 0.00149957, 0.00143292, 0.00138455, 0.00141115, 0.00143215, 0.00141071, 0.00144516, 0.00141558, 0.00140183, 0.00143733, 0.00142891, 0.00139828, 0.00140455, 0.00139009, 0.00142341, 0.00143529, 0.00139699, 0.0014537, 0.00142437, 0.00140713, 0.00145127, 0.00142535, 0.00143453, 0.00140138, 0.00141671, 0.00138588, 0.00140832]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000306108, 0.000307486, 0.000300768, 0.000309495, 0.000301991, 0.0003046, 0.000301915, 0.000297469, 0.000297159, 0.000303143, 0.000304823, 0.000298361, 0.000295195, 0.000304851, 0.000301685, 0.000308075, 0.000300508, 0.000299992, 0.000314747, 0.0003124, 0.000306432, 0.000300994, 0.000300593, 0.000317196, 0.000305835, 0.000299951, 0.000311251, 0.000303604, 0.000304974, 0.00031798, 0.000305572, 0.000314564, 0.000305139, 0.000305875, 0.000304132, 0.00030718, 0.000303263, 0.000304495, 0.000296578, 0.000310529, 0.000301883, 0.000302501, 0.000298211, 0.000311027, 0.000301299, 0.000302116, 0.000315518, 0.000293029, 0.000309011, 0.000306884, 0.000300738, 0.000298627, 0.000297555, 0.0002994, 0.000307921, 0.000304285, 0.000308976, 0.000302176, 0.000307906, 0.000302397, 0.000309845, 0.000301672, 0.000307298, 0.000295744, 0.000296989, 0.000301031, 0.000309289, 0.000302745, 0.000308042, 0.000298872, 0.000298484, 0.000309582, 0.000297843, 0.000307278, 0.000309665, 0.000306724, 0.000311866, 0.000322336, 0.000307326, 0.000310053, 0.000311967, 0.000307551, 0.000303847, 0.000312876, 0.000316212, 0.00030406, 0.00030712, 0.000303814, 0.000306333, 0.000296971, 0.000318271, 0.000300608, 0.000296065, 0.00030582, 0.000352876, 0.00030435, 0.000312428, 0.00030188, 0.000314088, 0.000307904, 0.000311421, 0.000316237, 0.000297735, 0.000306557]
          error: {better: lower, value: 6.490339178061153e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000302346, 0.000298131, 0.000305642, 0.000297755, 0.000300771, 0.000298118, 0.000308598, 0.000312593, 0.000308986, 0.000302985, 0.000304658, 0.000306757, 0.000301134, 0.000306226, 0.000305577, 0.000316002, 0.000311383, 0.000297803, 0.000301099, 0.000306576, 0.00031257, 0.000301635, 0.000305199, 0.000295158, 0.000298048, 0.000304666, 0.000302769, 0.00029888, 0.000298742, 0.000297935, 0.000316628, 0.000308355, 0.000300543, 0.000304813, 0.000298469, 0.000303301, 0.000305367, 0.00029605, 0.000295508, 0.000300022, 0.000303949, 0.000319513, 0.00029796, 0.000307436, 0.000299664, 0.000300751, 0.00029887, 0.000297335, 0.000297888, 0.000303288, 0.000306677, 0.000297875, 0.000296768, 0.000299699, 0.000293324, 0.000299165, 0.000298714, 0.000301191, 0.000299947, 0.000298166, 0.00029878, 0.000307313, 0.000305873, 0.000294146, 0.000302542, 0.000311589, 0.000306642, 0.000306735, 0.000305788, 0.000308104, 0.000319786, 0.000301289, 0.000307486, 0.000308435, 0.000303611, 0.000305389, 0.000300638, 0.000304195, 0.000307851, 0.000314279, 0.000304558, 0.000299859, 0.000302296, 0.000306524, 0.000303118, 0.00029768, 0.000302975, 0.000302772, 0.000299468, 0.000304779, 0.000294581, 0.000307596, 0.000301124, 0.000297222, 0.000304613, 0.000299807, 0.000295947, 0.000299674, 0.000291501, 0.000307183, 0.000306003, 0.000306662, 0.000305572, 0.000301464]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000816098, 0.000806435, 0.000791567, 0.000795239, 0.000788562, 0.000796457, 0.000782986, 0.000771855, 0.000796171, 0.000785271, 0.000796697, 0.000799587, 0.000790175, 0.00080894, 0.00077436, 0.000797839, 0.000773538, 0.000800429, 0.000792384, 0.000804537, 0.000794893, 0.000788692, 0.000769626, 0.000816188, 0.000808138, 0.000794688, 0.000781108, 0.000797022, 0.000774035, 0.000793095, 0.000793466, 0.000790465, 0.000782957, 0.000776078, 0.00078219, 0.000789193, 0.000798851, 0.000790605, 0.000768965, 0.000773183, 0.000771445, 0.000786438, 0.000783517, 0.000812246, 0.000776429, 0.000795229, 0.000773739, 0.000790751, 0.000819454, 0.000768088, 0.000778027, 0.000784063, 0.00078515, 0.000782851, 0.000773273, 0.000771755, 0.000777986, 0.000779655, 0.0008249, 0.000767477, 0.000775432, 0.000800018, 0.00079571, 0.000793486, 0.000764517, 0.000776499, 0.000792714, 0.000765308, 0.000816624, 0.000795229, 0.000799607, 0.000777191, 0.000763916, 0.000801025, 0.000780041, 0.000791898, 0.000803575, 0.000822049, 0.000843364, 0.000809326, 0.000873034, 0.000814575, 0.000802283, 0.000803114, 0.000818833, 0.000798926, 0.000796131, 0.000786683, 0.000768429, 0.00084142, 0.000808444, 0.000795449, 0.000779204, 0.000806455, 0.00081485, 0.000790866, 0.000827745, 0.00082221, 0.000791041, 0.000796171, 0.000824675, 0.000805509, 0.000795865, 0.000779815]
          error: {better: lower, value: 9.096424101258985e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000798711, 0.000774725, 0.00081159, 0.000780406, 0.000785331, 0.000785331, 0.000808068, 0.000800449, 0.000782375, 0.00086511, 0.000771379, 0.000810713, 0.000784424, 0.000796873, 0.00075797, 0.000786684, 0.000821974, 0.000750511, 0.000794092, 0.000782185, 0.000806666, 0.000775612, 0.000809987, 0.000817982, 0.00084382, 0.000805298, 0.000807502, 0.000787435, 0.000784795, 0.000772697, 0.000801977, 0.00079333, 0.000764767, 0.00077703, 0.000796957, 0.000813228, 0.000778749, 0.000790881, 0.000771785, 0.000792484, 0.000756246, 0.000806861, 0.000789804, 0.000825206, 0.000805528, 0.000794813, 0.000780342, 0.000772612, 0.000779615, 0.000796978, 0.000788662, 0.000762919, 0.000781628, 0.00076091, 0.000788927, 0.000785982, 0.000765874, 0.000773704, 0.000798751, 0.000756076, 0.000773854, 0.000798675, 0.000792915, 0.000789919, 0.000759512, 0.000801676, 0.00077428, 0.000781919, 0.00078005, 0.000803184, 0.000768198, 0.000790891, 0.000801416, 0.000776695, 0.000785901, 0.000796947, 0.000786268, 0.000792478, 0.000806075, 0.000791016, 0.000775707, 0.000764497, 0.000799227, 0.000794468, 0.000806175, 0.000770007, 0.000783778, 0.00079009, 0.000784033, 0.000786878, 0.000770282, 0.000794568, 0.000804963, 0.000775833, 0.000781548, 0.00078213, 0.000775618, 0.000786738, 0.000768704, 0.000787871, 0.000793867, 0.000799588, 0.000806922, 0.000804426]
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0015616, 0.00158351, 0.00153946, 0.00153573, 0.00155341, 0.00157324, 0.00153362, 0.00150845, 0.00152436, 0.00155935, 0.00151236, 0.00154506, 0.00151327, 0.00152074, 0.00152705, 0.00147378, 0.00157408, 0.00156061, 0.00154609, 0.00159542, 0.00158078, 0.00155674, 0.00158384, 0.00158218, 0.00155487, 0.00151561, 0.00155282, 0.00156092, 0.00157034, 0.00154161, 0.00161297, 0.00164593, 0.00159004, 0.00157066, 0.0015701, 0.00156195, 0.00154739, 0.00157706, 0.00155554, 0.00158234, 0.00155411, 0.0015509, 0.00151027, 0.00153286, 0.00152583, 0.00155077, 0.00154622, 0.00152542, 0.00151875, 0.00152873, 0.00150144, 0.00151851, 0.00151835, 0.00150383, 0.00153533, 0.00153732, 0.00157433, 0.00156199, 0.00159668, 0.00150524, 0.00159213, 0.00161819, 0.00154271, 0.00150897, 0.00153791, 0.00149986, 0.00155333, 0.00151413, 0.00151156, 0.00154373, 0.00152658, 0.00151697, 0.00148382, 0.00164485, 0.00161906, 0.00158479, 0.00156882, 0.00166308, 0.00162376, 0.00158475, 0.0015618, 0.00162257, 0.00159219, 0.00156751, 0.00159608, 0.00162548, 0.00158721, 0.00156463, 0.00158352, 0.0015736, 0.00162485, 0.00156022, 0.00180422, 0.00180388, 0.00161753, 0.00153354, 0.00157694, 0.00158008, 0.00160314, 0.001624, 0.00160607, 0.00150716, 0.0016712, 0.00154159]
          error: {better: lower, value: 1.0628469649058997e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00163319, 0.00162973, 0.00155479, 0.00155454, 0.00159427, 0.00154126, 0.00159821, 0.00156994, 0.00153298, 0.00151794, 0.00149543, 0.00157816, 0.001524, 0.00152353, 0.00153513, 0.00155447, 0.00154553, 0.00148934, 0.00157169, 0.00162855, 0.00154313, 0.00162826, 0.00152744, 0.00158619, 0.0015442, 0.00155686, 0.00155483, 0.00151681, 0.00151734, 0.00158661, 0.00153812, 0.00154672, 0.00158105, 0.00160336, 0.00163697, 0.00180682, 0.00153739, 0.00153823, 0.00154329, 0.00152865, 0.00159614, 0.00153461, 0.0016184, 0.00157596, 0.00157143, 0.00149428, 0.00149946, 0.00156222, 0.00149874, 0.00153934, 0.00152769, 0.00151157, 0.00151457, 0.00149347, 0.00150422, 0.00152968, 0.00151581, 0.00151443, 0.00149571, 0.00155711, 0.00154942, 0.001568, 0.00155216, 0.001516, 0.0014992, 0.00152064, 0.00151818, 0.00156303, 0.00156714, 0.00154442, 0.00162604, 0.00160912, 0.00161003, 0.00161513, 0.00159734, 0.00160863, 0.00155163, 0.0016016, 0.00153394, 0.00155676, 0.00153383, 0.00154165, 0.00155582, 0.00152557, 0.00156644, 0.00147105, 0.00162518, 0.00153383, 0.00151931, 0.00157271, 0.00155685, 0.00156681, 0.0015451, 0.00155085, 0.00159984, 0.00153595, 0.00153717, 0.00155555, 0.00152916, 0.00156812, 0.00154338, 0.00159964, 0.0015283, 0.00153132]
      - id: unfused-folded
        name: unfused-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000815482, 0.000827229, 0.000835184, 0.000827414, 0.000815557, 0.000826182, 0.000819034, 0.000844816, 0.000831978, 0.000836732, 0.000840639, 0.000812702, 0.000790154, 0.000827319, 0.000810332, 0.000783342, 0.00081967, 0.000840389, 0.000834097, 0.000814566, 0.00083605, 0.000847391, 0.000833891, 0.000809185, 0.000852431, 0.000817832, 0.000836361, 0.000845283, 0.00084938, 0.000823562, 0.000837123, 0.000874623, 0.000831036, 0.000853313, 0.000822576, 0.000844116, 0.000803781, 0.000790836, 0.000842948, 0.000833786, 0.000809837, 0.00085693, 0.000821714, 0.000847783, 0.000791743, 0.00081698, 0.000875384, 0.000820111, 0.000827259, 0.000817686, 0.000801662, 0.000814385, 0.000807908, 0.000827143, 0.000817797, 0.000809967, 0.000837193, 0.000842548, 0.000843059, 0.000807041, 0.000820086, 0.0008652, 0.000840249, 0.000793251, 0.000841877, 0.000835009, 0.000838425, 0.000805514, 0.000855667, 0.000822836, 0.000800278, 0.000799311, 0.000797403, 0.000866928, 0.000821263, 0.000815637, 0.000858537, 0.00083563, 0.000901188, 0.000866127, 0.000833926, 0.000830265, 0.000840884, 0.000849686, 0.000850247, 0.000845683, 0.000818082, 0.000895998, 0.000817101, 0.000855557, 0.000817115, 0.000843941, 0.000850412, 0.00088083, 0.000804371, 0.000859414, 0.000817165, 0.00081947, 0.000840824, 0.000896183, 0.00085437, 0.000822941, 0.000843594, 0.000852757]
          error: {better: lower, value: 7.040740790025488e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000857421, 0.000818032, 0.000812041, 0.000844627, 0.000812512, 0.000836476, 0.000831457, 0.000834122, 0.000818983, 0.000842022, 0.000823797, 0.00085701, 0.000824914, 0.000816665, 0.000861438, 0.000826473, 0.000844051, 0.000810512, 0.000809115, 0.000845573, 0.000841806, 0.000815096, 0.000818238, 0.000816449, 0.000784775, 0.000836461, 0.000829508, 0.000808259, 0.000816493, 0.00082497, 0.000810237, 0.000815742, 0.000818397, 0.000808114, 0.000813994, 0.00082538, 0.000835886, 0.000841441, 0.000791187, 0.000861082, 0.000818252, 0.000834838, 0.000845418, 0.000813553, 0.000871072, 0.000804441, 0.000808073, 0.00082798, 0.000831286, 0.000829589, 0.000813944, 0.000823908, 0.000804757, 0.000816034, 0.000820171, 0.00081165, 0.000822521, 0.000815792, 0.000828146, 0.000820321, 0.000799673, 0.000800243, 0.000844156, 0.000807266, 0.000809957, 0.000826543, 0.000804832, 0.000857586, 0.000819239, 0.000815713, 0.000837739, 0.000860201, 0.000855998, 0.00084674, 0.000836071, 0.000826512, 0.000824123, 0.0008465, 0.000818653, 0.000793095, 0.000856128, 0.000824253, 0.000803475, 0.000815186, 0.00082791, 0.000829127, 0.000833882, 0.000846611, 0.000817586, 0.000820717, 0.000796221, 0.000838706, 0.000805268, 0.000821082, 0.000818218, 0.000841281, 0.00084072, 0.000815958, 0.000803966, 0.000846455, 0.000812196, 0.000817241, 0.000823967, 0.000824554]
      - id: gatebook
        name: gatebook
        calls: 4
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000316155, 0.000304453, 0.000315616, 0.000305755, 0.000313499, 0.000315098, 0.000311734, 0.000314607, 0.000315854, 0.000307125, 0.000308495, 0.000311133, 0.000304353, 0.000310231, 0.000298018, 0.000314299, 0.000308938, 0.000311418, 0.000314747, 0.000313049, 0.000305961, 0.000315313, 0.000313855, 0.000314381, 0.000319431, 0.000326772, 0.000310634, 0.000323506, 0.000309076, 0.000312628, 0.000329424, 0.000305565, 0.000311052, 0.00031356, 0.00032324, 0.000304513, 0.000306962, 0.000304773, 0.000324736, 0.000300012, 0.000309848, 0.000315794, 0.00032309, 0.000301231, 0.000310369, 0.000304806, 0.000316222, 0.000319408, 0.000308838, 0.000307804, 0.000307288, 0.000304468, 0.000313264, 0.000315115, 0.000311526, 0.000311351, 0.000311388, 0.000314509, 0.00030553, 0.000319518, 0.000311365, 0.000312891, 0.000308525, 0.00031655, 0.000315706, 0.000321692, 0.000314186, 0.000309472, 0.000311789, 0.00031124, 0.000311641, 0.000306111, 0.000315894, 0.000321342, 0.000307168, 0.000317973, 0.000319876, 0.00030678, 0.000315593, 0.000331696, 0.000317632, 0.000316683, 0.000325642, 0.000313182, 0.000320595, 0.000320187, 0.00030993, 0.000330912, 0.000317915, 0.000319468, 0.000310088, 0.00031526, 0.000320831, 0.000311957, 0.000314424, 0.000323578, 0.00031127, 0.00032718, 0.000309377, 0.000319178, 0.00030999, 0.000342789, 0.000319852, 0.000322832]
          error_over_eager: {unit: "×", better: lower, value: 0.5142990336565858}
          error: {better: lower, value: 5.025036509807443e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000314777, 0.000308881, 0.000308292, 0.000315078, 0.000306211, 0.000335669, 0.000324187, 0.000321712, 0.000316888, 0.000323075, 0.000318719, 0.000316999, 0.000318419, 0.000309129, 0.000314627, 0.00031506, 0.000309672, 0.00031135, 0.000317051, 0.000303463, 0.000316408, 0.000314246, 0.000305031, 0.000313858, 0.000309665, 0.000302359, 0.000323506, 0.000306456, 0.000315987, 0.000307751, 0.000311401, 0.000316137, 0.00030692, 0.000309171, 0.000314978, 0.000304513, 0.000307368, 0.000319193, 0.000314101, 0.000305835, 0.000316666, 0.000319215, 0.000313404, 0.000314832, 0.000315052, 0.000311511, 0.000311526, 0.000307183, 0.000309242, 0.000305627, 0.000309149, 0.000307293, 0.000310339, 0.000311924, 0.000321026, 0.000310519, 0.000314364, 0.000308834, 0.000308245, 0.000308858, 0.000305256, 0.000301339, 0.00030573, 0.000312934, 0.000305815, 0.000307568, 0.000319914, 0.000309016, 0.000313575, 0.000319884, 0.000312325, 0.000326489, 0.000313938, 0.000311796, 0.000316728, 0.00030971, 0.000322551, 0.000311323, 0.00031627, 0.000307421, 0.000305647, 0.000312871, 0.000309357, 0.000306178, 0.000305783, 0.000318935, 0.000310757, 0.000312996, 0.000311809, 0.000300415, 0.000305933, 0.000302404, 0.000312162, 0.000308047, 0.000309024, 0.000310479, 0.000313317, 0.000298346, 0.000314767, 0.000304129, 0.000314271, 0.000304743, 0.000309139, 0.000308894]
      - id: read
        name: read
        variant: only sums K and V
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000137966, 0.000125438, 0.00012681, 0.000126053, 0.000139274, 0.000125116, 0.000130825, 0.000120227, 0.000135592, 0.000127569, 0.00012201, 0.000127038, 0.000134121, 0.000120911, 0.000126037, 0.000138217, 0.000129571, 0.000123464, 0.000138236, 0.000128458, 0.000123141, 0.000135418, 0.000137327, 0.000124828, 0.000120749, 0.000136733, 0.000136032, 0.000126317, 0.00012943, 0.000135505, 0.000131571, 0.000133318, 0.00013481, 0.000122102, 0.000136806, 0.000128004, 0.000132113, 0.000121877, 0.0001267, 0.000127161, 0.000136434, 0.000121847, 0.000132375, 0.00012259, 0.000133021, 0.000123569, 0.000129213, 0.000141348, 0.000125491, 0.000133313, 0.000133436, 0.000126709, 0.000129743, 0.000129341, 0.00012662, 0.000125705, 0.000122183, 0.000132485, 0.000125234, 0.000132316, 0.000130567, 0.000130858, 0.000125034, 0.000137801, 0.000126186, 0.000134878, 0.000123254, 0.000144597, 0.000125569, 0.000129097, 0.000120559, 0.000123249, 0.000143991, 0.000128708, 0.000128376, 0.000148424, 0.000148677, 0.000143121, 0.000130572, 0.000161371, 0.000130294, 0.000128518, 0.000153044, 0.000122017, 0.000124138, 0.000139053, 0.000145945, 0.000126952, 0.000129221, 0.000133917, 0.000125745, 0.000141651, 0.000124711, 0.000127736, 0.000131396, 0.00012813, 0.000127261, 0.000130207, 0.000130815, 0.000126763, 0.000121877, 0.000125312, 0.000134543, 0.000126334]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000136257, 0.000139536, 0.00013215, 0.000131194, 0.000133676, 0.000139696, 0.000142683, 0.000126464, 0.000134323, 0.000128433, 0.000135462, 0.000125129, 0.00012207, 0.000127828, 0.000122488, 0.000124755, 0.000121881, 0.000134674, 0.000123188, 0.000127389, 0.000128801, 0.000139662, 0.000123096, 0.000129888, 0.000135707, 0.000125744, 0.000129899, 0.000131191, 0.000132729, 0.000128174, 0.000124143, 0.000135375, 0.000137207, 0.000134334, 0.000127107, 0.000132491, 0.000135255, 0.000134771, 0.000127463, 0.00012131, 0.000126686, 0.000122139, 0.000124376, 0.000121787, 0.000134602, 0.000124118, 0.00011987, 0.00012048, 0.000130074, 0.000119208, 0.000124778, 0.00011895, 0.000129402, 0.00013109, 0.000122594, 0.000119776, 0.000137977, 0.000131213, 0.000136105, 0.00012445, 0.000136604, 0.000125183, 0.000125922, 0.000123934, 0.000134037, 0.000124031, 0.000134322, 0.000122137, 0.000127998, 0.000141322, 0.000126892, 0.000143208, 0.000137518, 0.000122992, 0.000139189, 0.000122219, 0.000140791, 0.000132208, 0.000134395, 0.000132343, 0.00012959, 0.000134522, 0.000136129, 0.000127423, 0.000125505, 0.000134558, 0.000136747, 0.000120813, 0.000137176, 0.000134364, 0.000138777, 0.000120645, 0.000133043, 0.000135004, 0.000143513, 0.000131035, 0.000137253, 0.000124964, 0.000137765, 0.000121758, 0.000129444, 0.000127918, 0.000137098, 0.000124426]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 7
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000192476, 0.000191801, 0.000189681, 0.000192383, 0.000191119, 0.000184785, 0.000198476, 0.000187073, 0.000192777, 0.000193454, 0.000190744, 0.000189339, 0.000189588, 0.000185516, 0.000190895, 0.000192213, 0.000192317, 0.000185114, 0.000188369, 0.000193208, 0.000196405, 0.000192183, 0.000194924, 0.000191134, 0.000187664, 0.000191586, 0.000188097, 0.000190083, 0.000189227, 0.000194138, 0.000193882, 0.000191257, 0.000196794, 0.000188668, 0.000192072, 0.000187292, 0.000192667, 0.000191479, 0.000194808, 0.000187776, 0.000196641, 0.000187744, 0.000192585, 0.000187981, 0.000189349, 0.00019358, 0.000190419, 0.00019624, 0.0001893, 0.000188411, 0.00019231, 0.000183811, 0.000192926, 0.000190146, 0.000187641, 0.000191082, 0.00019318, 0.000192493, 0.000189546, 0.000192983, 0.000193754, 0.000189511, 0.000193936, 0.000190362, 0.000188024, 0.000189811, 0.000187991, 0.000195349, 0.000186993, 0.00018992, 0.000191038, 0.000190779, 0.000189399, 0.000188988, 0.000194141, 0.000196926, 0.000195453, 0.000189194, 0.000198721, 0.000199736, 0.000193365, 0.000195356, 0.000216223, 0.00018829, 0.000194765, 0.000194885, 0.000197992, 0.000191187, 0.000195496, 0.000191371, 0.0001917, 0.000190697, 0.000193787, 0.000183224, 0.000192784, 0.000189095, 0.000193282, 0.000190636, 0.000198231, 0.000193584, 0.000194743, 0.000199252, 0.000192364, 0.000186438]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000192048, 0.000190334, 0.000192885, 0.000186066, 0.000189382, 0.000191355, 0.000187755, 0.000196223, 0.000191161, 0.000187032, 0.000191414, 0.000183537, 0.000191659, 0.000192993, 0.000192923, 0.000192107, 0.000185792, 0.000196738, 0.000188669, 0.00019227, 0.000188494, 0.000189118, 0.000193014, 0.000187985, 0.000190525, 0.00018442, 0.000191623, 0.000195204, 0.000188756, 0.000191168, 0.000190009, 0.000192375, 0.000190105, 0.000192097, 0.00019234, 0.00018602, 0.000192813, 0.000191481, 0.000194895, 0.000207428, 0.000192582, 0.000190793, 0.000196322, 0.000189688, 0.000196956, 0.000191069, 0.000193269, 0.000185283, 0.000191018, 0.000193731, 0.000190218, 0.000188699, 0.000191016, 0.000195483, 0.000192177, 0.000183807, 0.000191788, 0.000188092, 0.000189731, 0.000185359, 0.000193366, 0.000192801, 0.000189033, 0.000191454, 0.000187591, 0.000189008, 0.000190404, 0.000188406, 0.000192249, 0.000197407, 0.000192638, 0.00020191, 0.000205217, 0.000190159, 0.000202054, 0.000196534, 0.000198675, 0.000184596, 0.000195971, 0.000190899, 0.000191789, 0.000189339, 0.00018928, 0.000185864, 0.000189083, 0.00019362, 0.00019902, 0.000185363, 0.000191139, 0.000189456, 0.000190849, 0.000184938, 0.000191542, 0.00019156, 0.000194736, 0.000185509, 0.000190003, 0.000189772, 0.000191318, 0.000189555, 0.000190178, 0.000192585, 0.000192177, 0.000182641]
  - id: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 8388608}
    ceilings: {bandwidth: memory}
    yardstick: 4.931e-05
    order: ["2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000708567, 0.000722032, 0.000711503, 0.000701955, 0.000713567, 0.00071006, 0.000712144, 0.000799137, 0.000718681, 0.000720354, 0.000717003, 0.000719327, 0.00071282, 0.000697141, 0.000713967, 0.000713897, 0.00070243, 0.000698984, 0.000711017, 0.000710244, 0.000709033, 0.000696184, 0.000704249, 0.000707254, 0.000707685, 0.000707585, 0.000708452, 0.000700581, 0.000705111, 0.000698959, 0.000710035, 0.000700286, 0.000699174, 0.000709078, 0.000709023, 0.000707896, 0.000708838, 0.00071588, 0.000719653, 0.000706157, 0.000690779, 0.000709709, 0.000691991, 0.000719477, 0.000713566, 0.000698839, 0.000698493, 0.000709548, 0.000707911, 0.000705682, 0.000700066, 0.000707069, 0.000700186, 0.000706558, 0.000706663, 0.000707339, 0.000698784, 0.000704559, 0.000701669, 0.000693609, 0.000718826, 0.000702891, 0.000714493, 0.000704038, 0.000697256, 0.000690958, 0.00069696, 0.000699721, 0.000711727, 0.000707855, 0.000711082, 0.000703557, 0.000711633, 0.000704895, 0.000711487, 0.000695984, 0.000709353, 0.000712284]
          error: {better: lower, value: 1.3029487266952728e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000713441, 0.000711242, 0.000745656, 0.000719256, 0.000715846, 0.000721195, 0.000722172, 0.000716151, 0.000738278, 0.000712109, 0.000732251, 0.00073696, 0.000727958, 0.000726044, 0.000719448, 0.000714984, 0.000708872, 0.000714007, 0.000714498, 0.000718009, 0.000709388, 0.000706724, 0.000721977, 0.00070477, 0.00071046, 0.000706092, 0.000720709, 0.000722793, 0.000713671, 0.000715174, 0.000721566, 0.000708381, 0.000712088, 0.000736103, 0.000719537, 0.000709929, 0.000716266, 0.000704554, 0.000725098, 0.000749253, 0.000723881, 0.000710716, 0.000711267, 0.000711573, 0.000720243, 0.000717193, 0.000722853, 0.000735092, 0.000706778, 0.000713982, 0.000716262, 0.000728218, 0.00071537, 0.000708727, 0.000718305, 0.000700968, 0.000716206, 0.000726245, 0.00072584, 0.000719903, 0.000716958, 0.000718666, 0.000721446, 0.000736149, 0.000724046, 0.000723174, 0.000726165, 0.00071834, 0.000735116, 0.000737972, 0.00112881, 0.000744044, 0.000700061, 0.000716587, 0.000732902, 0.000716787, 0.000727979, 0.000807707]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000186942, 0.000184312, 0.000186065, 0.000184071, 0.000181542, 0.000189032, 0.000185636, 0.000178032, 0.000182193, 0.000177893, 0.000182684, 0.000183109, 0.000180814, 0.000186641, 0.000180192, 0.000180014, 0.00018343, 0.000180256, 0.000182499, 0.000181395, 0.000181224, 0.00018608, 0.000178842, 0.000190958, 0.000182465, 0.000186419, 0.000180999, 0.00018178, 0.00017767, 0.00018137, 0.000178817, 0.000186466, 0.000184021, 0.000183393, 0.000178987, 0.000184606, 0.00017988, 0.000183517, 0.000186519, 0.000181049, 0.000180982, 0.0001818, 0.000181196, 0.000183021, 0.000180543, 0.000187326, 0.00017824, 0.000182271, 0.000193265, 0.000177811, 0.000183397, 0.000181183, 0.000183176, 0.000204598, 0.000182891, 0.000180186, 0.000182949, 0.000184387, 0.000181569, 0.000184133, 0.000184058, 0.000192913, 0.000184115, 0.000183687, 0.000181311, 0.000182916, 0.000181473, 0.000182856, 0.000180648, 0.000181677, 0.000181231, 0.000180839, 0.000184349, 0.000186159, 0.000191348, 0.000184407, 0.00018235, 0.000182156]
          error: {better: lower, value: 6.490339178061153e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00018861, 0.000187167, 0.000182002, 0.000178134, 0.000183405, 0.000186417, 0.000183781, 0.000180518, 0.000185714, 0.000187721, 0.000184432, 0.00018187, 0.000185933, 0.000439986, 0.0001827, 0.000182435, 0.000182968, 0.000180867, 0.000180116, 0.000186254, 0.000180254, 0.000188144, 0.000182575, 0.00018082, 0.000186185, 0.000182154, 0.000181143, 0.000181632, 0.000178469, 0.000183033, 0.000186043, 0.000180605, 0.000182953, 0.000179638, 0.00018333, 0.000182524, 0.000179803, 0.00018351, 0.000183806, 0.000180406, 0.000186279, 0.000181186, 0.000178412, 0.00018065, 0.000183871, 0.000178108, 0.000182547, 0.000179695, 0.000176556, 0.000179561, 0.000182854, 0.000181109, 0.000183412, 0.000184728, 0.000179488, 0.000179077, 0.000182622, 0.000179483, 0.000184808, 0.00017816, 0.000182181, 0.000183948, 0.000180511, 0.000182268, 0.000183116, 0.000182061, 0.000177512, 0.000179813, 0.000183455, 0.000473664, 0.000184559, 0.0001858, 0.000181269, 0.00018624, 0.000178633, 0.000189328, 0.000187927, 0.00018867]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000545184, 0.00046988, 0.00045759, 0.000457209, 0.000459036, 0.000456174, 0.000456665, 0.000470989, 0.000463702, 0.000453653, 0.000461708, 0.00045943, 0.000446466, 0.000447451, 0.000473637, 0.000452775, 0.000474418, 0.000451275, 0.000456859, 0.000455039, 0.000451993, 0.000462312, 0.000448069, 0.000470127, 0.000459497, 0.000455496, 0.000460128, 0.000451035, 0.000449572, 0.000478656, 0.000463224, 0.000462589, 0.000454478, 0.000461828, 0.000445915, 0.000461558, 0.000454872, 0.000452103, 0.000458682, 0.000461384, 0.000451623, 0.00046821, 0.000463872, 0.000458465, 0.00045061, 0.000458265, 0.000462109, 0.000460906, 0.000458198, 0.000456752, 0.000465381, 0.000451669, 0.000459023, 0.00044703, 0.000452728, 0.000472201, 0.000460639, 0.000455657, 0.000456756, 0.000442355, 0.000465839, 0.000464697, 0.000453493, 0.000464737, 0.000456198, 0.00045227, 0.000460756, 0.000457072, 0.000441323, 0.00045373, 0.000459958, 0.000453252, 0.000543545, 0.000455784, 0.000455233, 0.000456999, 0.000452444, 0.000468845]
          error: {better: lower, value: 9.096424101258985e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000459971, 0.00047515, 0.000463825, 0.000461037, 0.000453426, 0.000461481, 0.000524445, 0.0004664, 0.000456772, 0.000454925, 0.000468293, 0.000458822, 0.000460119, 0.000459056, 0.000453763, 0.000459297, 0.000451719, 0.000464002, 0.000451252, 0.000455687, 0.000452394, 0.000457443, 0.000457427, 0.00046086, 0.000456712, 0.000460609, 0.000454768, 0.000465151, 0.000456896, 0.000463221, 0.000458369, 0.000495074, 0.000458282, 0.000461548, 0.000456562, 0.000466627, 0.000457938, 0.000455657, 0.000462376, 0.000465161, 0.000453933, 0.000457894, 0.000460993, 0.000457052, 0.000455126, 0.000447254, 0.000461167, 0.000457066, 0.000449996, 0.000458906, 0.000460679, 0.000453957, 0.000452791, 0.000448998, 0.00045766, 0.000676724, 0.000456328, 0.000453202, 0.000472525, 0.000458432, 0.000469856, 0.000451085, 0.000462516, 0.000469175, 0.000455343, 0.000465291, 0.000467976, 0.000458996, 0.00046822, 0.000716255, 0.000455967, 0.000472605, 0.00045555, 0.000454241, 0.000456088, 0.000461287, 0.000496476, 0.0004682]
      - id: gatebook
        name: gatebook
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000177492, 0.000168992, 0.000168247, 0.000168642, 0.000167619, 0.000164648, 0.00016659, 0.000169669, 0.000167829, 0.000164201, 0.000164249, 0.000167415, 0.000166791, 0.000166006, 0.000159899, 0.000166235, 0.000169143, 0.000170381, 0.000158422, 0.000165966, 0.000165326, 0.000160991, 0.000163628, 0.000166507, 0.000167054, 0.000165831, 0.000165543, 0.000163645, 0.000163797, 0.000167123, 0.000169882, 0.000164151, 0.000167931, 0.000160759, 0.000167512, 0.000162711, 0.00016472, 0.000164977, 0.000171342, 0.000161833, 0.000170124, 0.000159048, 0.000182667, 0.000165415, 0.000168866, 0.000161871, 0.000162125, 0.000166844, 0.000166474, 0.000164513, 0.000166196, 0.00016551, 0.0001673, 0.000164748, 0.000165463, 0.000164563, 0.000164418, 0.000165351, 0.000160093, 0.000166096, 0.000160673, 0.000164296, 0.000164602, 0.000164905, 0.000165303, 0.00016578, 0.000161903, 0.000174757, 0.000167263, 0.000167772, 0.000164961, 0.000169643, 0.000165552, 0.000170287, 0.000163984, 0.000162361, 0.0001639, 0.00016631]
          error_over_eager: {unit: "×", better: lower, value: 0.5142990336565858}
          error: {better: lower, value: 5.025036509807443e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000174745, 0.000171665, 0.00016801, 0.000164448, 0.000166018, 0.000166088, 0.000170555, 0.000165592, 0.00016675, 0.000166864, 0.000173139, 0.000171847, 0.000162307, 0.000166196, 0.000177624, 0.000165073, 0.000163399, 0.000164558, 0.000167148, 0.000162357, 0.000165719, 0.000168148, 0.000167898, 0.00016713, 0.000166527, 0.00016747, 0.000169911, 0.000165717, 0.000164006, 0.000167846, 0.000163388, 0.000168036, 0.000166811, 0.000169759, 0.000166029, 0.000168459, 0.000166288, 0.000166393, 0.000190866, 0.000172308, 0.000167071, 0.000167232, 0.000248686, 0.000166854, 0.000163783, 0.000173602, 0.000167876, 0.000166585, 0.000165483, 0.000165957, 0.000163251, 0.000163942, 0.00016714, 0.000170469, 0.000164819, 0.000167317, 0.000165842, 0.000169396, 0.000167529, 0.000169643, 0.00016406, 0.000174946, 0.000168369, 0.000166722, 0.000172673, 0.000172727, 0.000165531, 0.000168636, 0.000162979, 0.000164438, 0.000175385, 0.000160158, 0.000178329, 0.000171541, 0.00016799, 0.000166769, 0.000167429, 0.000164416]
      - id: read
        name: read
        variant: only sums K and V
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.09285e-05, 8.45848e-05, 7.80981e-05, 7.69249e-05, 8.03222e-05, 8.31785e-05, 7.70225e-05, 8.25865e-05, 8.10563e-05, 8.14999e-05, 7.6362e-05, 7.70471e-05, 7.84387e-05, 7.7384e-05, 7.48693e-05, 7.8058e-05, 7.40086e-05, 7.97995e-05, 7.37983e-05, 7.5853e-05, 7.9089e-05, 9.03309e-05, 8.89165e-05, 8.05053e-05, 7.94925e-05, 7.7364e-05, 7.87685e-05, 7.49194e-05, 8.19025e-05, 7.64185e-05, 7.81163e-05, 7.91618e-05, 7.87875e-05, 7.62474e-05, 8.3632e-05, 7.66408e-05, 8.34809e-05, 7.93176e-05, 7.72301e-05, 7.70553e-05, 7.58804e-05, 7.99169e-05, 7.84897e-05, 7.5985e-05, 7.9794e-05, 7.64941e-05, 9.00405e-05, 8.23925e-05, 8.18651e-05, 8.66205e-05, 7.58083e-05, 7.66208e-05, 7.56781e-05, 7.90015e-05, 7.56325e-05, 8.07003e-05, 7.94643e-05, 8.43588e-05, 8.17832e-05, 7.62901e-05, 7.74852e-05, 7.52955e-05, 8.37842e-05, 7.60816e-05, 7.47108e-05, 7.86163e-05, 7.64878e-05, 7.5617e-05, 8.36785e-05, 7.57126e-05, 7.9089e-05, 7.64905e-05, 7.52837e-05, 7.671e-05, 7.90563e-05, 7.59414e-05, 8.51567e-05, 7.76736e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [8.1142e-05, 7.72074e-05, 7.74486e-05, 8.5154e-05, 7.72838e-05, 7.97294e-05, 7.78704e-05, 7.95399e-05, 8.25564e-05, 7.9344e-05, 7.56198e-05, 8.07804e-05, 7.89861e-05, 7.87748e-05, 7.46789e-05, 7.74888e-05, 8.24826e-05, 7.52874e-05, 7.65835e-05, 7.51371e-05, 8.30992e-05, 7.67675e-05, 7.72246e-05, 7.84068e-05, 8.59063e-05, 7.78257e-05, 7.68193e-05, 7.69377e-05, 8.48034e-05, 8.12931e-05, 8.10891e-05, 7.74878e-05, 7.53621e-05, 0.000104419, 8.05809e-05, 8.31885e-05, 7.7905e-05, 8.08523e-05, 8.1866e-05, 7.8262e-05, 7.70178e-05, 7.85553e-05, 7.96956e-05, 7.83039e-05, 7.92338e-05, 7.57691e-05, 7.73439e-05, 8.02212e-05, 7.5751e-05, 7.88841e-05, 7.72446e-05, 8.48252e-05, 8.63516e-05, 7.92803e-05, 8.31211e-05, 8.67169e-05, 7.92839e-05, 8.35065e-05, 7.61654e-05, 8.56877e-05, 7.4321e-05, 7.91701e-05, 8.59847e-05, 7.65306e-05, 8.37105e-05, 8.1622e-05, 8.20983e-05, 8.15674e-05, 7.65178e-05, 8.22832e-05, 8.76359e-05, 8.10372e-05, 8.09234e-05, 7.57565e-05, 8.17576e-05, 8.39463e-05, 8.08068e-05, 9.36363e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000103817, 0.000101139, 0.000101811, 0.000103154, 0.000102517, 0.000102468, 0.000102831, 0.000103654, 0.000103068, 0.000102803, 9.95582e-05, 0.000102182, 0.000103419, 0.000101223, 0.000101832, 0.000102354, 0.000100946, 0.000103745, 0.000101465, 0.000101136, 0.000102381, 0.000101893, 0.000102724, 0.00010133, 0.000103211, 0.000102467, 0.00010246, 0.000103681, 0.000102878, 0.000102295, 0.000103107, 0.000101427, 0.000102813, 0.000101802, 0.000103437, 9.94918e-05, 0.000105147, 0.000102098, 0.0001012, 0.000101901, 0.000104194, 0.000102476, 0.000109971, 0.000101185, 0.00010293, 0.000100894, 0.000102674, 0.000101577, 0.000103702, 0.000102292, 0.000101169, 0.000103478, 0.000102294, 0.00010179, 9.95928e-05, 0.000102702, 0.000102133, 0.00010266, 0.000101696, 0.000101625, 0.000102535, 0.000102978, 0.000226401, 0.000102753, 0.000160889, 0.000102489, 0.00010194, 0.000100566, 0.0001032, 0.00010233, 0.000102795, 0.000102772, 0.000106509, 0.000101327, 0.000105932, 0.000100909, 0.000104134, 0.000100885]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000104392, 0.000101972, 0.000102712, 0.000102632, 0.000100472, 0.000102321, 0.000103007, 0.000103768, 0.000101025, 0.000104027, 0.0001031, 0.000103722, 0.000102808, 0.00010252, 0.000100776, 0.000101945, 0.000104146, 0.000102302, 0.0001018, 0.000102768, 0.000107861, 0.000101661, 0.000100368, 0.00010222, 0.000101444, 0.000102829, 0.000102968, 0.000103172, 0.00010243, 0.000101727, 0.000102967, 0.000102427, 0.000103404, 0.000103109, 9.94463e-05, 0.000103888, 0.000103264, 0.000101124, 0.000102408, 0.000104411, 0.000101639, 0.0001045, 0.000102891, 0.000101516, 0.000101304, 0.000102093, 0.000104997, 0.000103948, 0.000105188, 0.000103756, 0.000100146, 0.000101601, 0.000102613, 0.000102198, 0.000102364, 0.000105241, 0.00010312, 0.000103938, 0.000100089, 0.000102833, 9.90755e-05, 0.000103181, 0.00010317, 0.000101841, 0.000105718, 0.000102684, 0.00010373, 0.000102462, 9.95911e-05, 0.00010194, 0.000108134, 0.000102588, 0.000103101, 0.000101442, 0.000103609, 0.000105924, 9.94535e-05, 0.000104616]
  - id: batch-1_keys-2048_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 2048
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 16777216}
    ceilings: {bandwidth: memory}
    yardstick: 4.925e-05
    order: ["3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00340006, 0.00343659, 0.00340845, 0.0043041, 0.00352586, 0.00348874, 0.00349257, 0.00358181, 0.00379577, 0.00336831, 0.00336632, 0.00370946, 0.0040431, 0.00340048, 0.00345853, 0.00347011, 0.00384099, 0.00344937, 0.00339879, 0.00329103, 0.00330034, 0.00361711, 0.00342903, 0.00333026, 0.00332092, 0.00352563, 0.00342651, 0.00338222, 0.0034298, 0.00342029, 0.00335004, 0.00331835, 0.00339923, 0.00341313, 0.00340063, 0.00346631, 0.00344611, 0.0035, 0.00331711, 0.00339888, 0.00335587, 0.00331393, 0.00339543, 0.00338856, 0.00350087, 0.00334586, 0.00342023, 0.00344695, 0.00351354, 0.00344202, 0.00340399, 0.00349094, 0.00353317, 0.00336599, 0.00334396, 0.00346124, 0.00339999, 0.00337055, 0.00335673, 0.00335604, 0.00333986, 0.00339622, 0.00338733, 0.00343605, 0.00338644, 0.00326874, 0.00329921, 0.0033587, 0.00331682, 0.00342257, 0.00342735, 0.00336257]
          error: {better: lower, value: 1.749831439387411e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00338945, 0.00344141, 0.00339328, 0.00334471, 0.00352604, 0.00325869, 0.0034245, 0.00344771, 0.00320724, 0.00342053, 0.0034559, 0.0033249, 0.00326073, 0.00322733, 0.00330703, 0.00328038, 0.00335536, 0.00333977, 0.00334032, 0.00323805, 0.00321768, 0.0032743, 0.00322777, 0.00336316, 0.00330426, 0.00326283, 0.00328123, 0.00321355, 0.00326845, 0.0033102, 0.00321346, 0.00327554, 0.00330256, 0.00332162, 0.00322038, 0.00325131, 0.00329659, 0.0034348, 0.00346415, 0.00341529, 0.0034799, 0.00367048, 0.00340599, 0.00331341, 0.00344212, 0.00345382, 0.00382087, 0.00345694, 0.00329862, 0.00340253, 0.00350515, 0.00415571, 0.00374644, 0.00343827, 0.00346505, 0.00392103, 0.00373618, 0.0034332, 0.00384694, 0.00415368, 0.0039716, 0.00334687, 0.00354023, 0.00348786, 0.00335329, 0.00342954, 0.00345895, 0.00370699, 0.00443146, 0.00336056, 0.0033876, 0.00342744]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000687598, 0.0006622, 0.00071523, 0.000795895, 0.000761135, 0.000719938, 0.000689862, 0.000769762, 0.000677319, 0.000644728, 0.000677779, 0.000807813, 0.000742009, 0.000839853, 0.000725219, 0.000701253, 0.000839332, 0.000754643, 0.000773574, 0.000668191, 0.0006245, 0.000690573, 0.000751453, 0.00074764, 0.000667721, 0.000657596, 0.000698192, 0.000728609, 0.000645118, 0.000698188, 0.000777821, 0.000672299, 0.000717579, 0.00074473, 0.00063833, 0.000692041, 0.000782696, 0.000741513, 0.000732637, 0.000652727, 0.000702721, 0.000656154, 0.000671157, 0.000708917, 0.000650859, 0.000636652, 0.000686681, 0.000801476, 0.000733003, 0.000706433, 0.000665647, 0.00067517, 0.00080335, 0.000694165, 0.000668137, 0.000622205, 0.000711548, 0.000701549, 0.000677053, 0.000661674, 0.00067842, 0.000670966, 0.000650097, 0.00063819, 0.000644236, 0.000625661, 0.000637178, 0.000705877, 0.000677524, 0.000697993, 0.000801386, 0.000690358]
          error: {better: lower, value: 1.4901303281662148e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000758375, 0.00072588, 0.00064625, 0.000671001, 0.000626774, 0.00061677, 0.000707059, 0.000701889, 0.000630671, 0.000672269, 0.000700412, 0.000661389, 0.000714718, 0.000630616, 0.000673717, 0.000657045, 0.000637058, 0.000764432, 0.000665381, 0.000613369, 0.000692938, 0.000666478, 0.000617606, 0.000705987, 0.000631598, 0.000614085, 0.000659591, 0.000628221, 0.000627741, 0.000636366, 0.000597409, 0.000611475, 0.000652698, 0.000655242, 0.00065938, 0.000621258, 0.000653469, 0.000616459, 0.000874107, 0.000695653, 0.000707656, 0.000913575, 0.000683059, 0.0006357, 0.000718405, 0.000704685, 0.000703798, 0.00077982, 0.000625967, 0.000661709, 0.000784785, 0.00087576, 0.000779209, 0.000748271, 0.000844401, 0.000799282, 0.000838861, 0.000719973, 0.000858152, 0.000858869, 0.000716802, 0.000663082, 0.00079844, 0.000806415, 0.000790721, 0.000661163, 0.000720103, 0.000795861, 0.00094277, 0.000670376, 0.000782275, 0.000738167]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00212153, 0.00185873, 0.00220797, 0.00212393, 0.00218508, 0.00179553, 0.00191153, 0.00220072, 0.00222794, 0.00195927, 0.001954, 0.00187786, 0.00240434, 0.00194584, 0.00197627, 0.0022112, 0.00210044, 0.0021832, 0.00180333, 0.00190942, 0.00180747, 0.00201855, 0.00220609, 0.00180977, 0.00209847, 0.00196493, 0.00176513, 0.00173156, 0.00188806, 0.00188198, 0.00176781, 0.0019483, 0.00200653, 0.00206984, 0.0019059, 0.00190425, 0.00191764, 0.00195006, 0.00185161, 0.00193175, 0.00163902, 0.00199113, 0.00188098, 0.00213166, 0.00172492, 0.00186495, 0.00213335, 0.00189631, 0.00178332, 0.00190813, 0.00191789, 0.0018963, 0.00187617, 0.00202171, 0.00188906, 0.00176924, 0.00202324, 0.00173794, 0.00190311, 0.00173643, 0.0021633, 0.00174834, 0.00176388, 0.00164787, 0.00169492, 0.00167349, 0.00187648, 0.00178095, 0.00198903, 0.00201049, 0.00185754, 0.00208818]
          error: {better: lower, value: 7.302119756079017e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00197185, 0.0020509, 0.00183272, 0.00196557, 0.0018684, 0.00194446, 0.00216024, 0.00183349, 0.00179624, 0.00181557, 0.0019289, 0.00179019, 0.00165621, 0.00188081, 0.00168251, 0.00175495, 0.00186535, 0.00171191, 0.00165775, 0.00190679, 0.00172587, 0.00173968, 0.00174536, 0.00178674, 0.00164889, 0.00166517, 0.00187837, 0.00163917, 0.00158652, 0.00174666, 0.00165482, 0.00161199, 0.00165226, 0.00169084, 0.00170928, 0.00181662, 0.00185562, 0.00168546, 0.0023297, 0.00235136, 0.002022, 0.00202782, 0.00210163, 0.00217026, 0.00177923, 0.0020996, 0.0020886, 0.00194435, 0.00187358, 0.00181467, 0.00210512, 0.00214566, 0.00197429, 0.00222104, 0.00208896, 0.0023768, 0.00202737, 0.00234633, 0.00222546, 0.00250867, 0.00202397, 0.00215164, 0.00187166, 0.00226208, 0.00218222, 0.00179208, 0.00201286, 0.00195472, 0.00226913, 0.00190534, 0.0018008, 0.00224398]
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00436971, 0.00379305, 0.0037927, 0.0037636, 0.00428561, 0.00361614, 0.00365634, 0.0039528, 0.00405273, 0.00381448, 0.00362163, 0.00377264, 0.0038947, 0.0039922, 0.00366551, 0.00372914, 0.0037816, 0.00401431, 0.00369133, 0.00354789, 0.00359035, 0.00393394, 0.00399971, 0.00378143, 0.00367098, 0.00373156, 0.0035483, 0.00363536, 0.00368091, 0.00388142, 0.00361604, 0.00361585, 0.00358676, 0.00394005, 0.00375539, 0.00364441, 0.00363616, 0.00370509, 0.00372819, 0.00373852, 0.00355402, 0.00355294, 0.00356348, 0.00359084, 0.00354025, 0.003618, 0.00368893, 0.00350282, 0.00353906, 0.00402816, 0.00371279, 0.00367896, 0.00372536, 0.00360335, 0.00370179, 0.00355093, 0.00362657, 0.0036501, 0.00366052, 0.00365352, 0.00362323, 0.00359531, 0.0038097, 0.00351177, 0.00371619, 0.00350129, 0.00348277, 0.00358084, 0.00356911, 0.00358904, 0.00355737, 0.00361465]
          error: {better: lower, value: 1.434254885177509e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00375769, 0.00369617, 0.00359058, 0.00368687, 0.00365132, 0.00353185, 0.00364658, 0.00353911, 0.00356225, 0.00355836, 0.00355744, 0.00368516, 0.0036325, 0.00346513, 0.00376192, 0.00349234, 0.00352754, 0.00348389, 0.00363325, 0.00347633, 0.00343712, 0.00350067, 0.00348824, 0.00349295, 0.00376855, 0.00353805, 0.00352633, 0.00348262, 0.00342943, 0.00352991, 0.00364247, 0.00342056, 0.00343476, 0.00341322, 0.00352878, 0.00346382, 0.00361113, 0.00380652, 0.00395117, 0.00382234, 0.00366648, 0.0038453, 0.00385654, 0.00381991, 0.00365341, 0.00384326, 0.0037472, 0.00388392, 0.0035315, 0.00367915, 0.00385709, 0.00389849, 0.00363116, 0.00379522, 0.00392576, 0.0038301, 0.00385959, 0.00372927, 0.00397071, 0.0039593, 0.00368645, 0.00365341, 0.00368982, 0.00387374, 0.00411303, 0.00377894, 0.00365234, 0.00375259, 0.00389837, 0.00362214, 0.00369685, 0.00390593]
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00236284, 0.00199201, 0.00189395, 0.00211027, 0.00257953, 0.00217216, 0.0022157, 0.00195676, 0.00255988, 0.00209747, 0.00190236, 0.00198114, 0.0021915, 0.00221241, 0.00193816, 0.00197719, 0.00244214, 0.00209293, 0.00213556, 0.00185816, 0.00194258, 0.00248794, 0.00205459, 0.00204884, 0.00224102, 0.00193477, 0.00196557, 0.00190892, 0.00231999, 0.00201627, 0.00204144, 0.00189497, 0.00251384, 0.00192979, 0.00198128, 0.0018897, 0.00203093, 0.00189065, 0.00192034, 0.00221526, 0.00194744, 0.00178463, 0.00186637, 0.00184189, 0.00180792, 0.00188272, 0.00189246, 0.00191153, 0.00212238, 0.00195459, 0.00207156, 0.00201918, 0.00202092, 0.00189098, 0.00185023, 0.00234781, 0.00188243, 0.00185692, 0.00193309, 0.00197694, 0.00196497, 0.00196732, 0.001836, 0.00191726, 0.00182102, 0.00181147, 0.00184218, 0.00178342, 0.0018322, 0.00194187, 0.00185361, 0.00184417]
          error: {better: lower, value: 6.903768518921722e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00193235, 0.00189799, 0.00201561, 0.00189133, 0.00189696, 0.00193928, 0.00200895, 0.001854, 0.00202785, 0.00191177, 0.00218672, 0.00200503, 0.00197354, 0.00178922, 0.00175702, 0.00178736, 0.00173444, 0.00164706, 0.00183418, 0.00183528, 0.00179527, 0.00171481, 0.00183299, 0.00188573, 0.00181331, 0.00176404, 0.00185583, 0.00173143, 0.00184493, 0.00174482, 0.0017843, 0.00174155, 0.00172298, 0.00173525, 0.00178865, 0.00182087, 0.00175954, 0.00230402, 0.0020612, 0.00199433, 0.00197133, 0.00191743, 0.00216923, 0.0021204, 0.0020655, 0.00186196, 0.00200974, 0.00227258, 0.00189658, 0.00199521, 0.00206652, 0.00208699, 0.0022066, 0.00194175, 0.0020193, 0.00243967, 0.00221324, 0.00202141, 0.00228107, 0.0023151, 0.00212187, 0.00210578, 0.00228941, 0.00216913, 0.00215789, 0.00199085, 0.00188384, 0.00201242, 0.00213306, 0.00187351, 0.00186299, 0.00233594]
      - id: gatebook
        name: gatebook
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000785506, 0.000643109, 0.000745716, 0.00087285, 0.000820797, 0.000691711, 0.000707565, 0.000657315, 0.00075833, 0.000721522, 0.000706889, 0.000708587, 0.000850237, 0.00087582, 0.000705035, 0.000743637, 0.000747775, 0.000682333, 0.000770714, 0.000712083, 0.000698233, 0.000636627, 0.000845428, 0.000805288, 0.00072096, 0.000726184, 0.000734085, 0.000673496, 0.000711823, 0.000681251, 0.000731439, 0.000740827, 0.000697642, 0.000670255, 0.000747284, 0.000674763, 0.000795881, 0.000685303, 0.000661304, 0.000689146, 0.000674884, 0.000743296, 0.000658964, 0.000718461, 0.000649526, 0.000689952, 0.000649993, 0.000754523, 0.000706999, 0.000698538, 0.000753516, 0.000662892, 0.000761496, 0.000871678, 0.000717709, 0.00072656, 0.000709749, 0.000695578, 0.000709949, 0.000669759, 0.000709168, 0.000646415, 0.000639667, 0.000635324, 0.000618373, 0.000648905, 0.00074472, 0.000713731, 0.00072044, 0.000684227, 0.000690222, 0.000725433]
          error_over_eager: {unit: "×", better: lower, value: 0.7364894765820523}
          error: {better: lower, value: 5.084552862944309e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000756336, 0.000676241, 0.000647773, 0.000631116, 0.000648194, 0.00069942, 0.00065404, 0.000714368, 0.00069915, 0.000669434, 0.000738207, 0.000711507, 0.000709403, 0.000668457, 0.00065416, 0.000664013, 0.000645994, 0.000653745, 0.000633456, 0.000670671, 0.000632765, 0.000601356, 0.000641827, 0.000682874, 0.000631222, 0.000646711, 0.00063798, 0.000648129, 0.000650333, 0.000615863, 0.000659821, 0.00061947, 0.000622626, 0.000659681, 0.000658358, 0.00066233, 0.000665606, 0.000685759, 0.000811034, 0.000692061, 0.000763384, 0.000803149, 0.00067282, 0.000719677, 0.000669959, 0.000656119, 0.000765093, 0.000863011, 0.000690248, 0.00062495, 0.000715189, 0.000890192, 0.000682258, 0.00064076, 0.000753531, 0.00073951, 0.000830386, 0.000751738, 0.000777476, 0.000865245, 0.000666894, 0.000748352, 0.000806645, 0.000762182, 0.000831978, 0.000660226, 0.000712484, 0.000782685, 0.000821583, 0.000710556, 0.000701934, 0.000820606]
      - id: read
        name: read
        variant: only sums K and V
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000464844, 0.000379364, 0.000527134, 0.000460556, 0.000509321, 0.000411427, 0.000427347, 0.000357135, 0.000438167, 0.000371719, 0.000486598, 0.000626036, 0.000458355, 0.000471616, 0.000415094, 0.000340314, 0.00053051, 0.000429561, 0.000460526, 0.000400781, 0.000371108, 0.000425403, 0.00058401, 0.000399872, 0.000379811, 0.000391069, 0.000416286, 0.000406695, 0.000488321, 0.000362753, 0.000389075, 0.000393901, 0.000456361, 0.000364847, 0.000400353, 0.000383428, 0.000481879, 0.000409567, 0.000355736, 0.000416243, 0.000387873, 0.000378719, 0.000381932, 0.000330312, 0.000348072, 0.000349475, 0.00039153, 0.000338631, 0.000398947, 0.000371756, 0.000361861, 0.000410816, 0.000423901, 0.000389329, 0.000387572, 0.000465786, 0.000387299, 0.000385061, 0.000348583, 0.000382176, 0.000443424, 0.000411821, 0.000345226, 0.000385211, 0.000348135, 0.000337499, 0.00036123, 0.000374632, 0.000402354, 0.000400704, 0.000383425, 0.000391356]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000432724, 0.000396429, 0.000382773, 0.000355683, 0.000381094, 0.000346365, 0.000381324, 0.000335852, 0.000347875, 0.000399481, 0.000486848, 0.000378358, 0.000360328, 0.000353118, 0.000378906, 0.000333141, 0.000360996, 0.000353018, 0.00037569, 0.00032925, 0.000339776, 0.000320801, 0.000352464, 0.000361537, 0.000348042, 0.000332967, 0.000363801, 0.00032405, 0.000357409, 0.000357984, 0.000343677, 0.000329207, 0.000362619, 0.00032196, 0.000346028, 0.000365802, 0.000346552, 0.000415458, 0.00037893, 0.000452761, 0.000407153, 0.000520014, 0.000458669, 0.000351418, 0.000386621, 0.000361714, 0.000390785, 0.000485095, 0.000363558, 0.000357366, 0.0004484, 0.000407082, 0.000404401, 0.000353629, 0.000452611, 0.000465625, 0.000487005, 0.000463321, 0.000569219, 0.000495989, 0.000498734, 0.000414142, 0.000540245, 0.000440899, 0.000427487, 0.000389563, 0.000474846, 0.000342608, 0.000563191, 0.000376893, 0.000420594, 0.000455927]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000396629, 0.000369806, 0.000397301, 0.00042738, 0.000420822, 0.00039859, 0.000397437, 0.000389416, 0.000428212, 0.000397952, 0.000383862, 0.000411938, 0.000403783, 0.00039882, 0.000408735, 0.000399922, 0.00039679, 0.000401489, 0.000392485, 0.000408392, 0.000402273, 0.00036482, 0.00041087, 0.000390955, 0.000394923, 0.000370618, 0.000403195, 0.000407994, 0.000394676, 0.000389613, 0.000396432, 0.00039679, 0.000397491, 0.000394556, 0.000393774, 0.000364179, 0.000416002, 0.000401401, 0.000394512, 0.000397504, 0.000390658, 0.000395975, 0.000394662, 0.00038108, 0.000410048, 0.000402801, 0.000392578, 0.000380242, 0.000403759, 0.000398897, 0.000394201, 0.000371445, 0.00040405, 0.000401011, 0.000396706, 0.00040059, 0.000412132, 0.000398894, 0.000398416, 0.000374571, 0.000428623, 0.000408074, 0.00039693, 0.000391172, 0.000387803, 0.000389085, 0.000387202, 0.000388247, 0.00039491, 0.000399578, 0.000398136, 0.000391466]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000410235, 0.000419953, 0.000391677, 0.000393527, 0.00041135, 0.000400881, 0.000397551, 0.000378926, 0.000394846, 0.00037006, 0.000395795, 0.000391837, 0.000392692, 0.000388103, 0.000401415, 0.000380025, 0.000393614, 0.000390936, 0.000395123, 0.000391383, 0.000386898, 0.000382483, 0.000390485, 0.000394953, 0.000390224, 0.000394659, 0.000391122, 0.00037723, 0.00041112, 0.00038243, 0.000394465, 0.000369385, 0.000402991, 0.000380449, 0.000390712, 0.000387131, 0.000387776, 0.000395965, 0.000416253, 0.00040403, 0.000414386, 0.000395785, 0.000400747, 0.000392862, 0.000408021, 0.000385646, 0.000410733, 0.000399338, 0.000394542, 0.000363835, 0.000400467, 0.000400046, 0.000396145, 0.000392108, 0.000396897, 0.000399174, 0.000414463, 0.000397107, 0.000401642, 0.000433048, 0.000440017, 0.000399405, 0.000407092, 0.00039715, 0.000397905, 0.000371265, 0.0004023, 0.000394499, 0.000421032, 0.000397004, 0.000400834, 0.000412245]
  - id: batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 67108864}
    ceilings: {bandwidth: memory}
    yardstick: 5.026e-05
    order: ["7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0238694, 0.0243127, 0.0236923, 0.0237882, 0.0239591, 0.023035, 0.0230439, 0.0236888, 0.0242797, 0.0249293, 0.0257275, 0.0247758, 0.0254181, 0.0295699, 0.0272214, 0.0253038]
          error: {better: lower, value: 3.1169483368213685e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00394133, 0.00386009, 0.00383699, 0.00424602, 0.00406882, 0.00393258, 0.00387443, 0.00378113, 0.0039851, 0.00411237, 0.00411633, 0.00410781, 0.00434493, 0.00447529, 0.00437303, 0.00432167]
          error: {better: lower, value: 2.772540595002008e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0112745, 0.0121357, 0.0106884, 0.0113675, 0.0116381, 0.0121712, 0.0111756, 0.011063, 0.0113986, 0.0119548, 0.0135849, 0.0122596, 0.0114749, 0.0122745, 0.0123947, 0.0123478]
          error: {better: lower, value: 5.948691707034651e-07}
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0180315, 0.0169988, 0.01797, 0.0175311, 0.0167918, 0.0184237, 0.0175852, 0.0174603, 0.017774, 0.0202791, 0.0187394, 0.0178306, 0.0165872, 0.0181267, 0.0181146, 0.0184207]
          error: {better: lower, value: 2.5056729935647217e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.01078, 0.0111594, 0.0111271, 0.0109051, 0.0113265, 0.0114691, 0.0104687, 0.0107558, 0.0109942, 0.0118114, 0.0118255, 0.0108766, 0.0115673, 0.0122195, 0.0124074, 0.012967]
          error: {better: lower, value: 5.847781137850195e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00368643, 0.00377208, 0.00384312, 0.00384843, 0.00372803, 0.00375467, 0.00365144, 0.00372119, 0.00380287, 0.00394583, 0.00372945, 0.00383593, 0.00412153, 0.00392392, 0.00420181, 0.00405463]
          error_over_eager: {unit: "×", better: lower, value: 0.6676298365483871}
          error: {better: lower, value: 4.546210632555937e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00291869, 0.00271513, 0.00281126, 0.00289597, 0.0029203, 0.00275217, 0.00283943, 0.00269096, 0.00282133, 0.00289244, 0.00293733, 0.00288917, 0.0032048, 0.002941, 0.00286159, 0.00308115]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00167044, 0.0020209, 0.00165121, 0.00220057, 0.00222787, 0.00224105, 0.00188528, 0.00169139, 0.00202935, 0.00177562, 0.00179309, 0.00174005, 0.00251515, 0.00185575, 0.00202836, 0.00226623]
  - id: batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 67108864}
    ceilings: {bandwidth: memory}
    top_up: 12
    yardstick: 5.109e-05
    order: ["1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0193431, 0.0177615, 0.0175759, 0.0259187, 0.019597, 0.0174772, 0.0169031, 0.0203862, 0.0170828, 0.0162281, 0.0172576, 0.0156103, 0.015651, 0.0173328, 0.0156628, 0.0150947, 0.0176674, 0.016071, 0.0183905, 0.0172181, 0.0191415, 0.0198424, 0.0189437, 0.022885, 0.0192391, 0.0174138, 0.0167712, 0.0214494, 0.0206267, 0.0213407]
          error: {better: lower, value: 3.1169483368213685e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00408492, 0.00401273, 0.00372668, 0.00444096, 0.00404104, 0.00411433, 0.00420901, 0.00386429, 0.0038682, 0.00402523, 0.00600039, 0.00381381, 0.00373671, 0.00448783, 0.00357367, 0.00437147, 0.00359516, 0.00366619, 0.00394262, 0.00385317, 0.00424365, 0.00415949, 0.003902, 0.00469333, 0.00448823, 0.00398145, 0.00394339, 0.0043969, 0.00412466, 0.00411514]
          error: {better: lower, value: 2.772540595002008e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00797893, 0.00758636, 0.00784626, 0.00877039, 0.00848984, 0.00843694, 0.00794926, 0.00711352, 0.00762172, 0.00778172, 0.00755177, 0.00792592, 0.00763469, 0.0076927, 0.00777267, 0.00755388, 0.00768119, 0.00715235, 0.0083314, 0.00745177, 0.00806359, 0.008489, 0.00887411, 0.0102467, 0.00845973, 0.00925278, 0.00796031, 0.00823686, 0.00883608, 0.00811382]
          error: {better: lower, value: 5.948691707034651e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00251173, 0.00279169, 0.00278125, 0.00277806, 0.00267222, 0.00263004, 0.0022389, 0.00264335, 0.00264774, 0.00253329, 0.00256106, 0.00247987, 0.00265356, 0.00242157, 0.00246077, 0.00247809, 0.00338947, 0.00255785, 0.00257139, 0.00239326, 0.00264519, 0.0025249, 0.00285274, 0.00291281, 0.00274788, 0.00260023, 0.00259235, 0.00276732, 0.0027775, 0.00250709]
          error_over_eager: {unit: "×", better: lower, value: 0.6676298365483871}
          error: {better: lower, value: 4.546210632555937e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0023307, 0.00217422, 0.00239745, 0.00232886, 0.00233345, 0.00231065, 0.00217844, 0.0020738, 0.00215345, 0.00214697, 0.00231917, 0.00213562, 0.00206726, 0.00221035, 0.00212783, 0.00203525, 0.0023563, 0.00216747, 0.00220549, 0.00252714, 0.0023592, 0.00216307, 0.00249467, 0.00249674, 0.00249144, 0.00238051, 0.00212524, 0.00246141, 0.00255505, 0.00226109]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000969892, 0.000810543, 0.00108643, 0.00107377, 0.00135213, 0.00122102, 0.000926415, 0.000792805, 0.00114569, 0.00105649, 0.00105815, 0.00115602, 0.00101014, 0.00104905, 0.00107357, 0.00117843, 0.00170286, 0.00113548, 0.0011537, 0.00122716, 0.00110105, 0.00100206, 0.0012192, 0.00308255, 0.00122931, 0.00120397, 0.00082759, 0.00129609, 0.00105855, 0.000957643]
  - id: batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 268435456}
    ceilings: {bandwidth: memory}
    yardstick: 4.925e-05
    order: ["6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.138328, 0.151753, 0.148858, 0.143552, 0.142069, 0.139556, 0.138092, 0.134368]
          error: {better: lower, value: 5.9462885833544044e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0178627, 0.0176358, 0.0174124, 0.0177475, 0.0174919, 0.0170057, 0.0173639, 0.0168955]
          error: {better: lower, value: 6.6125638232237986e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0517917, 0.0519906, 0.0542101, 0.050736, 0.0524236, 0.0514497, 0.0499716, 0.0498412]
          error: {better: lower, value: 7.035188006836181e-07}
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.13549, 0.131872, 0.123452, 0.129206, 0.137257, 0.126423, 0.135024, 0.127182]
          error: {better: lower, value: 6.230251541884029e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0461461, 0.0478774, 0.0489386, 0.049357, 0.0484849, 0.0479591, 0.0472847, 0.0457473]
          error: {better: lower, value: 8.432937700564967e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0154536, 0.0161596, 0.0157232, 0.0159015, 0.0161362, 0.0158622, 0.015307, 0.0154074]
          error_over_eager: {unit: "×", better: lower, value: 0.6373621275303736}
          error: {better: lower, value: 5.944352093347944e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0118143, 0.0117256, 0.0127782, 0.0121602, 0.0122475, 0.0119846, 0.011598, 0.0118814]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00676738, 0.00837819, 0.00635485, 0.00685789, 0.00657405, 0.00681184, 0.00712274, 0.00718643]
  - id: batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-float32_threads-2
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BSHD
      dtype: float32
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 268435456}
    ceilings: {bandwidth: memory}
    yardstick: 5.208e-05
    order: ["5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.108018, 0.0872593, 0.0925345, 0.102607, 0.085353, 0.0982179, 0.0906567, 0.0854201]
          error: {better: lower, value: 5.9462885833544044e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0171176, 0.0156266, 0.0139234, 0.015555, 0.0147915, 0.0151578, 0.0151342, 0.0155928]
          error: {better: lower, value: 6.6125638232237986e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0603022, 0.0322072, 0.0336716, 0.035649, 0.0313787, 0.0310271, 0.0312456, 0.0296547]
          error: {better: lower, value: 7.035188006836181e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0118573, 0.00996688, 0.0105291, 0.0132911, 0.0125246, 0.0108026, 0.00963661, 0.00936241]
          error_over_eager: {unit: "×", better: lower, value: 0.6373621275303736}
          error: {better: lower, value: 5.944352093347944e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0103639, 0.00861137, 0.00904433, 0.0115335, 0.0100297, 0.00922954, 0.00753543, 0.00790245]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00347156, 0.00418007, 0.00347247, 0.00468106, 0.00389582, 0.00396749, 0.00386651, 0.00443756]
  - id: batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 262144}
    ceilings: {bandwidth: memory}
    yardstick: 5.044e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 3
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00047907, 0.000478179, 0.000476045, 0.000484597, 0.000483692, 0.000482203, 0.000470732, 0.000467492, 0.000484177, 0.000470227, 0.000470845, 0.000477928, 0.000480757, 0.000472772, 0.000484521, 0.000478479, 0.000483936, 0.000469736, 0.000480146, 0.000469673, 0.00047503, 0.00047358, 0.000478733, 0.000472612, 0.000475223, 0.000479385, 0.000478844, 0.000474779, 0.000471713, 0.000474322, 0.000496403, 0.000493237, 0.0004862, 0.000498938, 0.00048416, 0.000492078, 0.000492489, 0.000481725, 0.000482116, 0.000488752, 0.000483585, 0.000487156, 0.000475621, 0.000479461, 0.000469803, 0.000476906, 0.000468804, 0.000472498, 0.000481842, 0.000473821, 0.00046992, 0.000472188, 0.000475116, 0.000472982, 0.000468925, 0.000474448, 0.000470865, 0.000475053, 0.00047857, 0.000473924, 0.00046805, 0.000476389, 0.000477057, 0.000478633, 0.000478363, 0.000470752, 0.000482553, 0.000475654, 0.000477691, 0.000487039, 0.000482527, 0.000474008, 0.000475681, 0.000475487, 0.000474986, 0.000481345, 0.000471189, 0.000469816, 0.000469265, 0.000476289, 0.000486728, 0.000486935, 0.000483231, 0.000466377]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.18871e-05, 4.11004e-05, 4.35498e-05, 4.30075e-05, 4.1908e-05, 4.40438e-05, 4.39005e-05, 4.04227e-05, 4.37986e-05, 4.40055e-05, 4.24312e-05, 4.21402e-05, 4.20322e-05, 4.33734e-05, 4.29644e-05, 4.27967e-05, 4.32397e-05, 4.13357e-05, 4.28843e-05, 4.51646e-05, 4.23998e-05, 4.14371e-05, 4.26486e-05, 4.29792e-05, 4.29125e-05, 4.19215e-05, 4.26529e-05, 4.29897e-05, 4.29003e-05, 4.24111e-05, 4.16798e-05, 4.33403e-05, 4.23994e-05, 4.46336e-05, 4.35097e-05, 4.29252e-05, 4.20466e-05, 4.22509e-05, 4.29326e-05, 4.44471e-05, 4.1773e-05, 4.3579e-05, 4.21184e-05, 4.2625e-05, 4.36731e-05, 4.35772e-05, 4.27435e-05, 4.1746e-05, 4.24425e-05, 4.28054e-05, 4.30589e-05, 4.2267e-05, 4.18946e-05, 4.38534e-05, 4.38439e-05, 4.41191e-05, 4.23032e-05, 4.4036e-05, 4.26307e-05, 4.43126e-05, 4.1831e-05, 4.42585e-05, 4.17194e-05, 4.45948e-05, 4.32841e-05, 4.40311e-05, 4.17177e-05, 4.28956e-05, 4.44633e-05, 4.1831e-05, 4.3964e-05, 4.35197e-05, 4.35193e-05, 4.17438e-05, 4.25985e-05, 4.23375e-05, 4.13997e-05, 4.22147e-05, 4.24208e-05, 4.45661e-05, 4.51293e-05, 4.36635e-05, 4.27366e-05, 4.38051e-05]
          error: {better: lower, value: 0.0024253649757109254}
      - id: flash-folded
        name: flash-folded
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.41407e-05, 8.09631e-05, 8.36998e-05, 8.0147e-05, 8.43734e-05, 8.35518e-05, 8.20267e-05, 7.99597e-05, 8.23989e-05, 8.15936e-05, 8.4993e-05, 8.48928e-05, 8.48959e-05, 8.18563e-05, 8.26895e-05, 8.18602e-05, 8.71139e-05, 8.17462e-05, 8.23064e-05, 8.30909e-05, 8.00275e-05, 8.1982e-05, 8.23766e-05, 8.2842e-05, 8.22417e-05, 7.96992e-05, 8.22772e-05, 8.17331e-05, 8.18456e-05, 8.05855e-05, 8.18842e-05, 8.27782e-05, 7.9932e-05, 8.24452e-05, 8.33252e-05, 8.05963e-05, 8.10079e-05, 8.33168e-05, 8.23658e-05, 8.07096e-05, 8.25724e-05, 8.03813e-05, 8.30725e-05, 8.31395e-05, 8.26386e-05, 7.888e-05, 8.2083e-05, 8.21754e-05, 8.2281e-05, 8.20475e-05, 8.33862e-05, 8.37353e-05, 8.09285e-05, 8.23619e-05, 8.27418e-05, 7.93655e-05, 8.44027e-05, 8.34316e-05, 8.25422e-05, 8.20837e-05, 8.25238e-05, 8.38278e-05, 8.05377e-05, 8.52188e-05, 8.02009e-05, 8.43418e-05, 8.08761e-05, 8.35527e-05, 8.27118e-05, 8.55425e-05, 8.32012e-05, 8.17168e-05, 8.16259e-05, 7.90634e-05, 8.11589e-05, 8.1468e-05, 8.37083e-05, 8.48921e-05, 8.35812e-05, 8.53328e-05, 8.45792e-05, 8.01316e-05, 8.58708e-05, 8.2214e-05]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook
        name: gatebook
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.75495e-05, 4.874e-05, 4.92191e-05, 4.87713e-05, 4.90937e-05, 4.69467e-05, 4.87805e-05, 4.782e-05, 5.09707e-05, 4.75721e-05, 4.69597e-05, 4.84437e-05, 4.67728e-05, 4.96822e-05, 4.56877e-05, 4.68865e-05, 4.6876e-05, 4.85679e-05, 4.76706e-05, 4.74833e-05, 4.83314e-05, 4.82852e-05, 4.71235e-05, 4.89795e-05, 4.71613e-05, 4.77503e-05, 4.8222e-05, 4.92121e-05, 4.9355e-05, 4.8861e-05, 4.81101e-05, 4.7587e-05, 4.85396e-05, 4.92875e-05, 4.94208e-05, 5.04161e-05, 4.90989e-05, 4.67214e-05, 4.82273e-05, 4.92143e-05, 4.71126e-05, 4.98817e-05, 4.82343e-05, 4.70756e-05, 4.71335e-05, 4.78605e-05, 4.63703e-05, 4.717e-05, 4.75038e-05, 4.87935e-05, 4.69897e-05, 4.88685e-05, 4.7235e-05, 4.85453e-05, 4.60937e-05, 4.85535e-05, 4.80543e-05, 4.757e-05, 4.93106e-05, 4.77581e-05, 4.77263e-05, 4.75351e-05, 4.66622e-05, 4.7218e-05, 4.75952e-05, 4.78496e-05, 4.87256e-05, 4.74711e-05, 5.06697e-05, 4.79864e-05, 4.7647e-05, 4.82229e-05, 4.85239e-05, 4.91664e-05, 4.99814e-05, 4.73334e-05, 4.76353e-05, 4.65493e-05, 4.83462e-05, 4.94661e-05, 5.15957e-05, 4.82708e-05, 4.80639e-05, 5.01561e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.3624337725307627}
          error: {better: lower, value: 0.0024253649757109254}
      - id: read
        name: read
        variant: only sums K and V
        calls: 131
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.88629e-06, 7.61663e-06, 7.42069e-06, 7.51108e-06, 7.50911e-06, 7.8196e-06, 7.57931e-06, 7.46704e-06, 7.65839e-06, 7.41144e-06, 7.71138e-06, 7.32241e-06, 7.76989e-06, 7.93922e-06, 7.51078e-06, 7.45679e-06, 7.38949e-06, 7.64715e-06, 7.66045e-06, 7.53571e-06, 7.53105e-06, 7.55453e-06, 7.64876e-06, 7.48478e-06, 7.55835e-06, 7.79689e-06, 7.78833e-06, 7.63392e-06, 7.41526e-06, 7.64898e-06, 7.69127e-06, 7.4304e-06, 7.53297e-06, 7.52738e-06, 7.54115e-06, 7.56485e-06, 7.41518e-06, 7.75292e-06, 7.42498e-06, 7.47751e-06, 7.45785e-06, 7.36899e-06, 7.54627e-06, 7.68998e-06, 7.50986e-06, 7.54696e-06, 7.61663e-06, 7.83383e-06, 7.7237e-06, 7.54153e-06, 7.74718e-06, 7.60393e-06, 7.61579e-06, 7.53427e-06, 7.84866e-06, 7.46314e-06, 7.53885e-06, 7.49465e-06, 7.60263e-06, 7.447e-06, 7.56011e-06, 7.70214e-06, 7.75445e-06, 7.82902e-06, 7.56722e-06, 7.68385e-06, 7.51032e-06, 7.70703e-06, 7.4496e-06, 7.60455e-06, 7.4623e-06, 7.80706e-06, 7.60898e-06, 7.57602e-06, 7.57526e-06, 7.84683e-06, 7.55515e-06, 7.44333e-06, 7.79398e-06, 7.71369e-06, 7.65892e-06, 7.99245e-06, 8.26686e-06, 7.65548e-06]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 52
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.96449e-05, 1.97372e-05, 2.12473e-05, 1.96281e-05, 1.97745e-05, 1.92728e-05, 2.02496e-05, 1.96603e-05, 1.95067e-05, 2.00518e-05, 1.95173e-05, 1.96362e-05, 1.9472e-05, 1.94969e-05, 1.96325e-05, 2.02492e-05, 1.9936e-05, 2.01082e-05, 1.96688e-05, 2.01907e-05, 1.9742e-05, 2.03758e-05, 1.93474e-05, 1.98533e-05, 2.0046e-05, 1.96632e-05, 1.94923e-05, 1.95942e-05, 2.02506e-05, 1.96487e-05, 1.97115e-05, 1.93684e-05, 1.99918e-05, 1.98156e-05, 1.94944e-05, 2.05086e-05, 1.92416e-05, 1.98649e-05, 2.04028e-05, 1.95522e-05, 2.01884e-05, 1.96894e-05, 2.02626e-05, 1.94123e-05, 2.02585e-05, 2.0345e-05, 1.95944e-05, 1.98117e-05, 1.98137e-05, 1.95928e-05, 1.93934e-05, 1.94982e-05, 2.02726e-05, 1.95094e-05, 1.95637e-05, 2.1081e-05, 1.97813e-05, 1.9726e-05, 1.96223e-05, 1.97454e-05, 1.98905e-05, 1.98121e-05, 1.97406e-05, 1.96973e-05, 2.11592e-05, 1.97959e-05, 1.96855e-05, 1.97086e-05, 1.9689e-05, 1.9862e-05, 2.04963e-05, 1.95909e-05, 1.97946e-05, 1.96832e-05, 2.012e-05, 2.03759e-05, 2.05394e-05, 2.07862e-05, 1.97306e-05, 1.98994e-05, 2.02957e-05, 2.03942e-05, 1.98867e-05, 2.04481e-05]
  - id: batch-1_keys-64_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 262144}
    ceilings: {bandwidth: memory}
    top_up: 96
    yardstick: 5.024e-05
    order: ["2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000308782, 0.000306614, 0.000306791, 0.000305395, 0.000301211, 0.000306911, 0.0003028, 0.000305496, 0.00030805, 0.000303495, 0.000303702, 0.000307569, 0.000304433, 0.000304176, 0.000307773, 0.000303458, 0.000307533, 0.000307072, 0.000309623, 0.000306117, 0.00030606, 0.000314596, 0.000309964, 0.000309075, 0.000320684, 0.000305128, 0.000303839, 0.000310929, 0.000320951, 0.000308788, 0.000317641, 0.000317441, 0.000306591, 0.000312114, 0.000307299, 0.000310428, 0.000310508, 0.000309633, 0.000305398, 0.000304684, 0.000306814, 0.000312272, 0.000315173, 0.000318136, 0.000306307, 0.000307452, 0.000306237, 0.000308768, 0.000307279, 0.000311406, 0.000319108, 0.000304267, 0.000306357, 0.000316333, 0.000312652, 0.000310188, 0.000324458, 0.000305158, 0.00030779, 0.000302243, 0.000310578, 0.000311022, 0.000312515, 0.000306541, 0.000314783, 0.000306598, 0.000308411, 0.00030448, 0.000317464, 0.000309116, 0.000306701, 0.000305519, 0.000306738, 0.000302824, 0.00031345, 0.000316032, 0.000306203, 0.000309516, 0.000310812, 0.000312178, 0.000307132, 0.000303288, 0.00030627, 0.000307643, 0.000309917, 0.000309787, 0.000309065, 0.000306881, 0.000311443, 0.000304213, 0.000307596, 0.000308822, 0.000305014, 0.000303161, 0.000313944, 0.000378472, 0.00030984, 0.000309406, 0.00031, 0.000307786, 0.000310555, 0.000316392, 0.000315427, 0.000303478, 0.000305953, 0.000312896, 0.00030611, 0.000303816, 0.000308398, 0.000316797, 0.000308909, 0.00030265, 0.000316539, 0.000310418, 0.000308925, 0.000309733, 0.000312068, 0.000307436, 0.00030604, 0.000304043, 0.000312569, 0.000309303, 0.000304433, 0.000295363, 0.000313487, 0.000303682, 0.00030775, 0.00031146, 0.000305449, 0.000314542, 0.000309263, 0.000309643, 0.000312452, 0.000305218, 0.000311019, 0.000308775, 0.000312549, 0.000311931, 0.000306214, 0.000312963, 0.000308147, 0.000305652, 0.000310391, 0.000323669, 0.000314255, 0.000307385, 0.000306704, 0.000307332, 0.000309733, 0.000309376, 0.000308448, 0.000301752, 0.000312425, 0.000327904, 0.000308905, 0.000308765, 0.000312198, 0.000314232, 0.000311821, 0.000298586, 0.00030083, 0.000305806, 0.000301485, 0.000310866, 0.000354517, 0.000315371, 0.000308999, 0.000305078]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.5633e-05, 4.03305e-05, 4.00876e-05, 3.85885e-05, 3.81765e-05, 3.97338e-05, 3.77664e-05, 4.25634e-05, 3.72203e-05, 4.04902e-05, 3.82059e-05, 3.83042e-05, 4.10982e-05, 4.01815e-05, 3.88021e-05, 3.66624e-05, 3.71283e-05, 3.9204e-05, 3.88841e-05, 3.86142e-05, 4.09892e-05, 7.60299e-05, 0.000102132, 4.31977e-05, 3.6859e-05, 3.92259e-05, 3.82654e-05, 3.87087e-05, 3.9802e-05, 4.05666e-05, 3.5854e-05, 3.91414e-05, 4.11164e-05, 3.92772e-05, 3.8174e-05, 3.86793e-05, 3.65034e-05, 4.29147e-05, 3.94157e-05, 3.74351e-05, 3.78152e-05, 4.09899e-05, 4.13863e-05, 3.71352e-05, 3.90199e-05, 3.94833e-05, 3.66386e-05, 3.94006e-05, 3.75466e-05, 4.14652e-05, 3.80807e-05, 3.77282e-05, 3.92973e-05, 3.81132e-05, 3.80644e-05, 3.92041e-05, 4.18471e-05, 3.94351e-05, 3.81815e-05, 3.69054e-05, 3.75509e-05, 4.13129e-05, 3.92022e-05, 3.85929e-05, 3.72016e-05, 4.41126e-05, 3.95247e-05, 3.90826e-05, 3.88703e-05, 3.84395e-05, 3.70713e-05, 3.72742e-05, 4.03649e-05, 3.82698e-05, 3.93856e-05, 3.70794e-05, 3.82009e-05, 3.81282e-05, 3.79516e-05, 3.94576e-05, 4.05359e-05, 4.00513e-05, 3.94144e-05, 3.89774e-05, 3.87056e-05, 3.73531e-05, 3.74501e-05, 3.96136e-05, 3.96449e-05, 4.17946e-05, 3.88346e-05, 4.20005e-05, 3.84189e-05, 3.94132e-05, 3.88314e-05, 3.7509e-05, 3.96561e-05, 3.59336e-05, 3.88503e-05, 3.82322e-05, 3.90682e-05, 3.88158e-05, 3.92391e-05, 3.92359e-05, 3.84439e-05, 3.85153e-05, 3.67751e-05, 3.72009e-05, 3.59297e-05, 3.84439e-05, 3.7566e-05, 3.73249e-05, 4.08834e-05, 3.99642e-05, 3.72767e-05, 3.82629e-05, 3.63174e-05, 4.07977e-05, 3.8298e-05, 4.01195e-05, 3.71207e-05, 3.97895e-05, 3.88678e-05, 3.95672e-05, 3.93355e-05, 3.906e-05, 3.84557e-05, 3.72986e-05, 3.94551e-05, 3.71671e-05, 3.67882e-05, 4.21283e-05, 3.96592e-05, 4.01927e-05, 3.79749e-05, 3.9509e-05, 3.78421e-05, 4.02072e-05, 4.12767e-05, 3.75466e-05, 3.71095e-05, 4.14652e-05, 3.89354e-05, 3.74557e-05, 3.88052e-05, 4.18371e-05, 3.72097e-05, 4.09761e-05, 3.76793e-05, 4.04157e-05, 3.84157e-05, 3.86856e-05, 3.72772e-05, 4.07282e-05, 3.91364e-05, 3.80556e-05, 4.35102e-05, 3.89297e-05, 4.13349e-05, 4.02153e-05, 3.8231e-05, 3.81371e-05, 4.16856e-05, 3.85779e-05, 3.97632e-05, 3.74076e-05, 3.88534e-05, 3.91276e-05]
          error: {better: lower, value: 0.0024253649757109254}
      - id: flash-folded
        name: flash-folded
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.42239e-05, 6.00825e-05, 6.04569e-05, 6.20945e-05, 6.0282e-05, 6.11563e-05, 6.11427e-05, 6.26191e-05, 6.34744e-05, 6.21536e-05, 6.43842e-05, 5.83593e-05, 6.1579e-05, 6.46702e-05, 6.37658e-05, 6.16282e-05, 6.13321e-05, 6.51738e-05, 6.02319e-05, 6.33131e-05, 6.19505e-05, 5.8812e-05, 0.000216705, 6.04441e-05, 6.76813e-05, 6.16426e-05, 5.80669e-05, 6.04405e-05, 5.98038e-05, 6.23714e-05, 6.00552e-05, 6.19533e-05, 6.04295e-05, 6.40107e-05, 6.38587e-05, 6.0394e-05, 6.55373e-05, 6.35726e-05, 6.60655e-05, 6.72177e-05, 6.0415e-05, 6.5224e-05, 6.59107e-05, 6.2262e-05, 6.37239e-05, 6.66284e-05, 6.01153e-05, 6.20772e-05, 6.08385e-05, 6.12265e-05, 6.35044e-05, 6.1425e-05, 6.40673e-05, 6.217e-05, 6.24415e-05, 6.24779e-05, 6.46575e-05, 6.53597e-05, 6.80465e-05, 6.5009e-05, 6.21409e-05, 6.36337e-05, 6.28622e-05, 5.95115e-05, 6.47422e-05, 6.2303e-05, 6.10772e-05, 6.64845e-05, 6.09705e-05, 6.22895e-05, 6.06435e-05, 6.62167e-05, 6.34251e-05, 5.94304e-05, 6.20845e-05, 6.30745e-05, 6.1517e-05, 6.09396e-05, 6.17019e-05, 6.29588e-05, 6.10899e-05, 6.23267e-05, 6.21482e-05, 6.22247e-05, 6.11081e-05, 6.19369e-05, 6.86331e-05, 6.38877e-05, 5.776e-05, 6.21382e-05, 6.05871e-05, 6.09442e-05, 6.23166e-05, 5.94868e-05, 6.01235e-05, 6.14551e-05, 6.31336e-05, 6.02965e-05, 6.40955e-05, 6.79746e-05, 6.06864e-05, 7.3259e-05, 6.8786e-05, 6.13941e-05, 6.26545e-05, 6.19296e-05, 6.31155e-05, 6.21746e-05, 6.15315e-05, 6.17237e-05, 6.61411e-05, 6.4846e-05, 6.0639e-05, 6.45573e-05, 6.19241e-05, 6.19014e-05, 6.29352e-05, 6.6326e-05, 6.63024e-05, 6.36355e-05, 6.61803e-05, 7.8721e-05, 6.06973e-05, 6.74545e-05, 6.31446e-05, 6.5907e-05, 6.26e-05, 6.02957e-05, 6.17921e-05, 6.89984e-05, 6.19634e-05, 6.96824e-05, 6.53333e-05, 6.83024e-05, 6.61639e-05, 6.52322e-05, 6.1007e-05, 6.61348e-05, 6.42904e-05, 6.55618e-05, 6.48724e-05, 6.08531e-05, 6.09769e-05, 6.4018e-05, 6.16655e-05, 6.56475e-05, 6.19041e-05, 6.6612e-05, 6.31446e-05, 6.14824e-05, 6.45464e-05, 6.56985e-05, 5.90114e-05, 6.38405e-05, 6.32448e-05, 6.35563e-05, 6.71794e-05, 6.19195e-05, 6.47822e-05, 7.31469e-05, 5.99341e-05, 6.43695e-05, 6.93426e-05, 6.36291e-05, 6.05197e-05, 6.19059e-05, 6.38905e-05, 5.98575e-05]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook
        name: gatebook
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.42986e-05, 4.14307e-05, 4.39448e-05, 4.23299e-05, 4.36254e-05, 4.37569e-05, 4.36229e-05, 4.36549e-05, 4.51846e-05, 4.32447e-05, 4.44219e-05, 4.28715e-05, 4.56022e-05, 4.46862e-05, 4.49586e-05, 4.36405e-05, 4.42209e-05, 4.23712e-05, 4.42886e-05, 4.50894e-05, 4.62391e-05, 4.56004e-05, 4.24683e-05, 4.52798e-05, 4.48421e-05, 4.86022e-05, 4.25917e-05, 4.39059e-05, 4.62247e-05, 4.42303e-05, 4.42535e-05, 4.28133e-05, 4.36086e-05, 4.67819e-05, 4.61477e-05, 4.25215e-05, 4.55378e-05, 4.63505e-05, 4.42147e-05, 4.44921e-05, 4.5499e-05, 4.43054e-05, 4.27682e-05, 4.38703e-05, 4.46229e-05, 4.36029e-05, 4.83963e-05, 4.48553e-05, 4.3112e-05, 4.55115e-05, 4.62397e-05, 4.53374e-05, 4.51164e-05, 4.49436e-05, 4.53129e-05, 4.08503e-05, 4.3112e-05, 4.87406e-05, 4.5303e-05, 4.34721e-05, 4.52347e-05, 4.75315e-05, 4.49034e-05, 4.21546e-05, 4.50988e-05, 4.22917e-05, 4.33587e-05, 4.24501e-05, 4.67137e-05, 4.34989e-05, 4.69636e-05, 4.46968e-05, 4.52879e-05, 4.50281e-05, 4.10813e-05, 4.45096e-05, 4.50061e-05, 4.58509e-05, 4.23392e-05, 4.3348e-05, 4.49423e-05, 4.54e-05, 4.24169e-05, 4.69836e-05, 4.58803e-05, 4.27281e-05, 4.27713e-05, 4.41251e-05, 4.36718e-05, 4.46724e-05, 4.43556e-05, 4.62285e-05, 4.60851e-05, 4.49386e-05, 4.30569e-05, 4.49147e-05, 4.46799e-05, 4.32667e-05, 4.63355e-05, 4.69968e-05, 4.62604e-05, 4.31589e-05, 0.000280706, 4.44395e-05, 4.35153e-05, 4.5529e-05, 4.5318e-05, 4.42434e-05, 4.30531e-05, 4.20481e-05, 4.50218e-05, 4.51477e-05, 4.47839e-05, 4.53693e-05, 4.48684e-05, 4.20756e-05, 4.75377e-05, 4.87212e-05, 4.40951e-05, 4.51439e-05, 4.21289e-05, 4.64632e-05, 4.41884e-05, 4.59479e-05, 4.55347e-05, 4.49173e-05, 4.43048e-05, 4.39761e-05, 4.44758e-05, 4.48759e-05, 4.27006e-05, 5.09016e-05, 4.64676e-05, 4.65083e-05, 4.36436e-05, 4.49617e-05, 4.51277e-05, 4.46524e-05, 4.50312e-05, 4.73337e-05, 4.24313e-05, 4.48089e-05, 4.39811e-05, 4.43299e-05, 4.30619e-05, 4.55546e-05, 4.4782e-05, 4.30356e-05, 4.50587e-05, 4.55002e-05, 4.59999e-05, 4.40894e-05, 4.66342e-05, 4.64739e-05, 4.24677e-05, 4.7137e-05, 4.43493e-05, 4.38076e-05, 4.70738e-05, 4.23906e-05, 4.74426e-05, 4.09717e-05, 4.48283e-05, 4.65478e-05, 4.58778e-05, 4.63931e-05, 4.89661e-05, 4.42886e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.3624337725307627}
          error: {better: lower, value: 0.0024253649757109254}
      - id: read
        name: read
        variant: only sums K and V
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.43749e-05, 1.42958e-05, 1.428e-05, 1.50357e-05, 1.50401e-05, 1.40631e-05, 1.44418e-05, 1.45415e-05, 1.44343e-05, 1.42675e-05, 1.49249e-05, 1.40458e-05, 1.43802e-05, 1.41438e-05, 1.37956e-05, 1.46029e-05, 1.38071e-05, 1.48674e-05, 1.43674e-05, 1.5106e-05, 1.45279e-05, 1.3888e-05, 1.45382e-05, 1.45886e-05, 1.38186e-05, 1.4277e-05, 1.57868e-05, 1.42329e-05, 1.45144e-05, 1.43118e-05, 1.47218e-05, 1.44683e-05, 1.45706e-05, 1.36754e-05, 1.41901e-05, 1.48999e-05, 1.47952e-05, 1.42782e-05, 1.40034e-05, 1.54396e-05, 1.41978e-05, 1.42207e-05, 1.45971e-05, 1.39374e-05, 1.39642e-05, 1.45372e-05, 1.49595e-05, 1.35536e-05, 1.42875e-05, 1.40824e-05, 1.38777e-05, 1.4006e-05, 1.44328e-05, 1.43592e-05, 1.42707e-05, 1.43248e-05, 1.41257e-05, 1.54589e-05, 1.47784e-05, 1.37049e-05, 1.40854e-05, 1.47228e-05, 1.38582e-05, 1.403e-05, 1.43617e-05, 1.44906e-05, 1.44729e-05, 1.45713e-05, 1.4567e-05, 1.40728e-05, 1.40726e-05, 1.41683e-05, 1.44593e-05, 1.45908e-05, 1.44871e-05, 1.39411e-05, 1.42111e-05, 1.44949e-05, 1.44751e-05, 1.39609e-05, 1.4412e-05, 1.39839e-05, 1.428e-05, 1.48729e-05, 1.41966e-05, 1.46417e-05, 1.47947e-05, 1.44145e-05, 1.37781e-05, 1.43935e-05, 1.47286e-05, 1.45087e-05, 1.41678e-05, 1.40278e-05, 1.46008e-05, 1.46386e-05, 1.45137e-05, 1.40218e-05, 1.46592e-05, 1.43646e-05, 1.39792e-05, 1.48816e-05, 1.52117e-05, 1.43754e-05, 1.50492e-05, 1.4403e-05, 1.43116e-05, 1.44315e-05, 1.4674e-05, 1.43251e-05, 1.45673e-05, 1.48413e-05, 1.44561e-05, 1.41355e-05, 1.43606e-05, 1.42174e-05, 1.40238e-05, 1.38652e-05, 1.41059e-05, 1.42394e-05, 1.43624e-05, 1.47992e-05, 1.43925e-05, 1.43824e-05, 1.40177e-05, 1.4159e-05, 1.53923e-05, 1.44478e-05, 1.40686e-05, 1.39561e-05, 1.45417e-05, 1.47178e-05, 1.40027e-05, 1.48478e-05, 1.45622e-05, 1.38988e-05, 1.47574e-05, 1.39459e-05, 1.43151e-05, 1.41695e-05, 1.44894e-05, 1.46612e-05, 1.45938e-05, 1.46103e-05, 1.45335e-05, 1.41097e-05, 1.44801e-05, 1.43025e-05, 1.50419e-05, 1.49061e-05, 1.48536e-05, 1.39569e-05, 1.42399e-05, 1.40774e-05, 1.47396e-05, 1.47434e-05, 1.43313e-05, 1.43466e-05, 1.40323e-05, 5.68675e-05, 1.46071e-05, 1.41127e-05, 1.57998e-05, 1.44736e-05, 1.50885e-05, 1.41578e-05, 1.4013e-05, 1.50607e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.01342e-05, 1.91208e-05, 2.05129e-05, 1.91824e-05, 1.9493e-05, 1.81212e-05, 1.79912e-05, 1.78862e-05, 1.94166e-05, 1.81658e-05, 1.85633e-05, 1.97658e-05, 1.99619e-05, 1.98439e-05, 1.85798e-05, 2.0445e-05, 1.85685e-05, 1.88643e-05, 1.96155e-05, 1.80115e-05, 1.97062e-05, 1.92555e-05, 1.94354e-05, 1.89645e-05, 1.8312e-05, 1.82637e-05, 1.97816e-05, 1.85104e-05, 1.9501e-05, 1.89482e-05, 2.20428e-05, 1.89455e-05, 1.92743e-05, 1.84072e-05, 2.02274e-05, 1.86276e-05, 2.10146e-05, 1.88423e-05, 1.9113e-05, 1.99173e-05, 1.92836e-05, 1.98414e-05, 1.79494e-05, 2.16095e-05, 1.89678e-05, 1.8957e-05, 2.06617e-05, 1.82344e-05, 1.89156e-05, 1.9616e-05, 1.96298e-05, 1.8569e-05, 1.8028e-05, 1.78031e-05, 2.15521e-05, 1.85525e-05, 2.05948e-05, 6.10158e-05, 1.9749e-05, 1.8546e-05, 1.89935e-05, 1.8542e-05, 1.90822e-05, 1.97435e-05, 2.0006e-05, 1.8406e-05, 1.96423e-05, 1.95012e-05, 2.32087e-05, 2.0034e-05, 1.95003e-05, 1.93878e-05, 1.93329e-05, 1.83634e-05, 1.87877e-05, 2.07356e-05, 2.071e-05, 1.85134e-05, 1.95721e-05, 1.80801e-05, 1.89295e-05, 2.02091e-05, 1.91383e-05, 1.87025e-05, 1.87233e-05, 2.06156e-05, 2.08934e-05, 1.90552e-05, 1.92188e-05, 1.8009e-05, 1.84495e-05, 1.97174e-05, 2.02143e-05, 1.80561e-05, 1.90414e-05, 2.05891e-05, 1.95191e-05, 1.90527e-05, 1.87364e-05, 1.93009e-05, 1.92313e-05, 2.01174e-05, 1.99183e-05, 1.97092e-05, 1.85781e-05, 2.12908e-05, 1.86146e-05, 1.96974e-05, 2.11078e-05, 2.0188e-05, 2.07836e-05, 1.9242e-05, 1.91479e-05, 2.06459e-05, 1.9078e-05, 1.9492e-05, 1.91804e-05, 1.87198e-05, 2.09748e-05, 2.19807e-05, 1.92007e-05, 2.24285e-05, 1.87759e-05, 1.95035e-05, 1.95339e-05, 1.97079e-05, 1.91556e-05, 2.21309e-05, 2.04218e-05, 1.90827e-05, 2.03188e-05, 2.12656e-05, 1.92716e-05, 2.02424e-05, 2.08763e-05, 1.94169e-05, 1.99945e-05, 1.90727e-05, 2.05851e-05, 2.02507e-05, 1.92618e-05, 1.93092e-05, 1.88458e-05, 2.0142e-05, 1.99346e-05, 1.97828e-05, 1.95837e-05, 1.93146e-05, 1.96871e-05, 2.0289e-05, 2.23554e-05, 1.91265e-05, 1.97563e-05, 1.84744e-05, 2.02154e-05, 1.87549e-05, 6.17517e-05, 2.04092e-05, 1.94209e-05, 2.11196e-05, 1.96651e-05, 1.90905e-05, 1.89685e-05, 2.10529e-05, 2.04896e-05, 1.8543e-05, 1.93775e-05, 1.93798e-05]
  - id: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    yardstick: 5.049e-05
    order: ["0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00864146, 0.00877514, 0.00879712, 0.00889559, 0.00878746, 0.00879828, 0.00883026, 0.00847537, 0.00846656, 0.00852545, 0.00880148, 0.00878283, 0.00876876, 0.00856556, 0.00849116, 0.00848065, 0.00879604, 0.00889195, 0.00877818, 0.00887592, 0.00851638, 0.00850196, 0.00848344, 0.00850799, 0.00851535, 0.00853077, 0.00848243, 0.00847706, 0.00848505, 0.00853985, 0.00845753, 0.00847283, 0.00848704, 0.0085537, 0.00851653, 0.00845594, 0.00845806, 0.00851385, 0.00848475, 0.00875838, 0.00873282, 0.00846485, 0.00848653, 0.0084633, 0.0084698, 0.00855365, 0.00847296, 0.00877436, 0.00842468, 0.00850943, 0.00843465, 0.00844584, 0.00845325, 0.00846085, 0.00842774, 0.00849384, 0.00845074, 0.00849091, 0.00859652, 0.00849994, 0.0087012, 0.0088588, 0.00898508, 0.00885866, 0.00885087, 0.00880857, 0.0088428, 0.00886608, 0.00855297, 0.00853999, 0.00855657, 0.00857654, 0.00854657, 0.00855695, 0.00852595, 0.00858974, 0.00852596, 0.00860901]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00850507, 0.00850578, 0.00850846, 0.00855657, 0.00844049, 0.00890169, 0.00877602, 0.00855585, 0.00850415, 0.0085213, 0.00852373, 0.00850114, 0.00852771, 0.00846513, 0.00855122, 0.00851779, 0.00862435, 0.00853209, 0.00882213, 0.00893342, 0.00883199, 0.00853737, 0.00850926, 0.00853016, 0.00852749, 0.0085617, 0.00849653, 0.00859919, 0.0084846, 0.00850384, 0.00853292, 0.00852929, 0.00850769, 0.00848721, 0.00846097, 0.00848541, 0.00843504, 0.00849051, 0.00847781, 0.00847667, 0.00846688, 0.00850071, 0.00843342, 0.0084958, 0.00845483, 0.00849596, 0.00849003, 0.00846444, 0.00855312, 0.00852997, 0.00847818, 0.00849419, 0.00852853, 0.00852932, 0.00850449, 0.00852552, 0.0084737, 0.0085125, 0.00847618, 0.00874228, 0.00879487, 0.00883795, 0.00867899, 0.00845564, 0.00843522, 0.00872686, 0.0086842, 0.00868808, 0.00857891, 0.00865244, 0.00840804, 0.00843449, 0.00836004, 0.00847598, 0.00843578, 0.00847134, 0.00841101, 0.0083947]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000312633, 0.000293592, 0.00029664, 0.000311994, 0.000308027, 0.000310266, 0.000311621, 0.000288899, 0.000275418, 0.000300543, 0.000297337, 0.000287263, 0.000287804, 0.000305717, 0.000294517, 0.000286033, 0.000281094, 0.000304763, 0.000305835, 0.000332478, 0.000296438, 0.000287884, 0.000288352, 0.000306118, 0.000282206, 0.000298023, 0.000315834, 0.000299183, 0.000285808, 0.000309535, 0.000304295, 0.000280057, 0.00029513, 0.000316791, 0.000298253, 0.000280092, 0.000290449, 0.000303521, 0.000285094, 0.000306814, 0.000284723, 0.000287636, 0.000291696, 0.00027644, 0.000291285, 0.000310166, 0.000284826, 0.000308884, 0.000280357, 0.000298229, 0.000314922, 0.000294028, 0.000279501, 0.000307398, 0.000289409, 0.00030194, 0.00029611, 0.000292488, 0.000297906, 0.000282121, 0.000321064, 0.000290739, 0.000309507, 0.000302031, 0.000307939, 0.000279618, 0.000295275, 0.000326436, 0.000297156, 0.000301029, 0.000293743, 0.000309081, 0.000281945, 0.000300132, 0.00028423, 0.000310138, 0.000294066, 0.00031244]
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000295709, 0.000289572, 0.000277422, 0.000294251, 0.000279849, 0.000304458, 0.000293815, 0.00029627, 0.000303999, 0.000289695, 0.000295704, 0.000296613, 0.000303624, 0.000287421, 0.000310799, 0.000283346, 0.000319388, 0.00029088, 0.000284658, 0.000309955, 0.000310394, 0.000289367, 0.000315158, 0.000299258, 0.00029107, 0.000280047, 0.00027641, 0.000312513, 0.000285858, 0.000297602, 0.000294649, 0.000282173, 0.000299892, 0.000331283, 0.000292961, 0.000344683, 0.00030865, 0.000275659, 0.000301259, 0.000278001, 0.000297314, 0.000290444, 0.000285377, 0.000298238, 0.000290176, 0.000277833, 0.000290056, 0.000283075, 0.00030324, 0.000284548, 0.000339241, 0.000292002, 0.000305167, 0.000276873, 0.000290737, 0.000275729, 0.000306567, 0.000287649, 0.000321735, 0.000284137, 0.000299143, 0.000332991, 0.000299088, 0.000287766, 0.000283238, 0.000305154, 0.000286712, 0.000300317, 0.000293402, 0.000290239, 0.000294221, 0.000287386, 0.000277342, 0.000292688, 0.000291416, 0.00030854, 0.000295551, 0.000282717]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000904088, 0.000758726, 0.000834328, 0.000816614, 0.000828281, 0.000781693, 0.000841361, 0.000856153, 0.000760865, 0.000853474, 0.000867846, 0.0007799, 0.000831477, 0.000798846, 0.000877143, 0.000762664, 0.000815713, 0.000836441, 0.000772266, 0.000830786, 0.000821889, 0.000793576, 0.000778809, 0.000839162, 0.000790851, 0.00081704, 0.000818172, 0.000776654, 0.000854239, 0.000821082, 0.000850187, 0.000765844, 0.000816975, 0.000852156, 0.000800323, 0.000767813, 0.000772651, 0.000818157, 0.0007954, 0.000868336, 0.000840554, 0.00083275, 0.000774315, 0.000754087, 0.000777801, 0.000861368, 0.000770684, 0.000869569, 0.000783833, 0.000770307, 0.000806756, 0.000772336, 0.000923625, 0.000788877, 0.000771785, 0.000839072, 0.000783402, 0.00078515, 0.000796893, 0.000762488, 0.000833787, 0.000775177, 0.000823798, 0.000868351, 0.000820296, 0.00081156, 0.000826538, 0.000879502, 0.000785817, 0.000885453, 0.000781153, 0.000828492, 0.000804652, 0.000862691, 0.000842728, 0.00082227, 0.000762748, 0.000875159]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000831688, 0.000882258, 0.000803365, 0.000824605, 0.000784625, 0.000805894, 0.00075549, 0.000869593, 0.000815637, 0.0007849, 0.000811415, 0.000845353, 0.000833321, 0.000761616, 0.000785666, 0.000755124, 0.000857265, 0.000806069, 0.000846826, 0.000826738, 0.000900206, 0.000829503, 0.000835274, 0.000770843, 0.000866112, 0.000870165, 0.000791097, 0.000803335, 0.000767868, 0.000856518, 0.000831362, 0.00076881, 0.000785977, 0.000811149, 0.000762333, 0.000875144, 0.000778353, 0.000767237, 0.000894846, 0.000769856, 0.000782706, 0.000794604, 0.000941573, 0.000788401, 0.00087834, 0.000765859, 0.000837213, 0.000754623, 0.00083576, 0.000770203, 0.000795325, 0.000801276, 0.00078515, 0.000739344, 0.000851966, 0.000799788, 0.000872724, 0.000783888, 0.000871893, 0.000785591, 0.000783081, 0.000799012, 0.000871648, 0.000769195, 0.000764642, 0.000775077, 0.000799417, 0.000832043, 0.00077424, 0.000786978, 0.000777281, 0.000825125, 0.000737005, 0.000775973, 0.000754482, 0.000777581, 0.000855748, 0.000768314]
      - id: gatebook
        name: gatebook
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000304447, 0.000287193, 0.000312733, 0.000297562, 0.000315185, 0.000288505, 0.000328673, 0.000304725, 0.000290842, 0.000286136, 0.000314451, 0.000286073, 0.000310188, 0.000296693, 0.000298334, 0.000327921, 0.000303073, 0.00029656, 0.000302694, 0.000309722, 0.000296137, 0.000325502, 0.000312252, 0.000301565, 0.000303478, 0.000292986, 0.000306344, 0.000296999, 0.000314437, 0.000295882, 0.000305765, 0.000321487, 0.000292671, 0.000303827, 0.00029205, 0.000299584, 0.000337788, 0.000305101, 0.000317362, 0.000301765, 0.000333848, 0.000300212, 0.000295689, 0.000295877, 0.000315967, 0.000305642, 0.000322687, 0.000306626, 0.00030697, 0.000292195, 0.000305011, 0.000281432, 0.000314842, 0.000288861, 0.000327854, 0.000381292, 0.000302464, 0.000281485, 0.000304836, 0.000304315, 0.000311265, 0.000302932, 0.000322256, 0.000323811, 0.000294762, 0.000302231, 0.000333722, 0.000314278, 0.000329106, 0.000301988, 0.000297637, 0.000315368, 0.000323594, 0.000314594, 0.00030707, 0.000291506, 0.000301182, 0.000316382]
          error_over_eager: {unit: "×", better: lower, value: 0.3928166492749729}
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000312593, 0.00029664, 0.000298208, 0.000298559, 0.000295784, 0.000291013, 0.000325945, 0.000306178, 0.000311511, 0.000291884, 0.000313733, 0.000303388, 0.000302872, 0.00028575, 0.000296225, 0.00029349, 0.000308761, 0.000285537, 0.000311807, 0.000307245, 0.00031123, 0.000319611, 0.000303523, 0.000285807, 0.000306304, 0.000334391, 0.000303734, 0.000287361, 0.000305477, 0.000311245, 0.000288498, 0.000300147, 0.000309204, 0.000298745, 0.000288551, 0.000300435, 0.000287922, 0.00029087, 0.000312415, 0.000315892, 0.000302857, 0.000289795, 0.000299293, 0.000294586, 0.000301625, 0.000316535, 0.000305407, 0.000318361, 0.000287241, 0.00029894, 0.00029936, 0.00028423, 0.000288197, 0.000302391, 0.000309848, 0.00030857, 0.000300563, 0.000288475, 0.000289071, 0.000294106, 0.0003231, 0.000303967, 0.000301535, 0.000308525, 0.000296986, 0.000292004, 0.000309868, 0.000310647, 0.000301768, 0.000284523, 0.000304576, 0.000296688, 0.000299977, 0.000285918, 0.000291483, 0.000294005, 0.000291474, 0.000307952]
      - id: read
        name: read
        variant: only sums K and V
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.85183e-05, 8.66113e-05, 9.24565e-05, 0.000113784, 9.08986e-05, 8.4196e-05, 0.000106916, 9.05696e-05, 8.96679e-05, 9.38207e-05, 9.21634e-05, 8.43062e-05, 8.43254e-05, 9.86798e-05, 9.78591e-05, 9.16216e-05, 8.85558e-05, 0.000109354, 9.06013e-05, 9.45345e-05, 8.77192e-05, 9.81546e-05, 8.98173e-05, 8.24327e-05, 9.12217e-05, 0.000105294, 9.19822e-05, 8.37209e-05, 9.43634e-05, 0.000110956, 8.58767e-05, 9.25708e-05, 8.45967e-05, 9.38725e-05, 0.00010805, 8.92296e-05, 9.11849e-05, 8.84464e-05, 0.000103662, 8.60687e-05, 9.22177e-05, 8.54692e-05, 9.80854e-05, 9.86623e-05, 9.42698e-05, 9.81538e-05, 9.19255e-05, 8.42887e-05, 9.4689e-05, 9.92258e-05, 9.40929e-05, 9.20648e-05, 8.7984e-05, 9.82398e-05, 9.08351e-05, 8.71858e-05, 8.59793e-05, 8.73502e-05, 0.000118873, 8.57214e-05, 9.39502e-05, 8.44197e-05, 9.3804e-05, 9.00428e-05, 0.000102683, 8.49408e-05, 9.14462e-05, 9.38958e-05, 9.81948e-05, 8.61004e-05, 9.41221e-05, 0.000105293, 9.47116e-05, 8.35547e-05, 8.84841e-05, 0.00010386, 8.57373e-05, 0.000100658]
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.58353e-05, 8.36676e-05, 8.55653e-05, 9.38165e-05, 8.58943e-05, 9.48268e-05, 8.5597e-05, 8.79748e-05, 9.10079e-05, 9.30509e-05, 9.75652e-05, 8.74446e-05, 9.63463e-05, 8.28936e-05, 0.00010801, 9.4851e-05, 9.2368e-05, 8.40323e-05, 8.77134e-05, 0.000104663, 8.58933e-05, 9.44502e-05, 0.000101124, 8.58107e-05, 0.000103518, 9.29874e-05, 8.95067e-05, 0.000103212, 8.71732e-05, 8.28126e-05, 9.32037e-05, 8.69937e-05, 8.65738e-05, 9.23738e-05, 8.32117e-05, 8.76057e-05, 0.000105666, 9.28513e-05, 0.000108062, 9.04042e-05, 8.71758e-05, 8.65095e-05, 8.75957e-05, 9.50497e-05, 8.49257e-05, 8.85232e-05, 8.58775e-05, 8.76642e-05, 0.000103021, 8.95611e-05, 8.79764e-05, 9.23421e-05, 0.000106225, 8.37577e-05, 9.11039e-05, 0.000105914, 8.70012e-05, 8.45157e-05, 9.99497e-05, 8.3938e-05, 9.33598e-05, 8.52071e-05, 9.02206e-05, 8.75423e-05, 8.45424e-05, 9.15088e-05, 8.84798e-05, 8.50818e-05, 8.7013e-05, 8.54492e-05, 8.4034e-05, 8.22641e-05, 9.24648e-05, 0.000106361, 8.60219e-05, 8.58858e-05, 8.45241e-05, 9.03175e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000206919, 0.000193998, 0.000214487, 0.000194174, 0.000209985, 0.000199818, 0.00021263, 0.000193806, 0.000198578, 0.000190936, 0.000203506, 0.000193786, 0.000197917, 0.000191317, 0.000194683, 0.000200977, 0.00020934, 0.000191806, 0.000198878, 0.000205582, 0.00019411, 0.000201968, 0.000200377, 0.000189809, 0.000206642, 0.000189832, 0.000202304, 0.000200202, 0.000201599, 0.000192609, 0.000201297, 0.00020055, 0.000194155, 0.000201295, 0.000203179, 0.000201694, 0.000198318, 0.000201366, 0.000201531, 0.000190781, 0.000207467, 0.000194407, 0.000194421, 0.000202988, 0.0001985, 0.000205787, 0.000201851, 0.00019228, 0.000199669, 0.000188207, 0.000201389, 0.000194317, 0.000201681, 0.000190807, 0.000203904, 0.000195296, 0.000203259, 0.000196613, 0.000201362, 0.000203079, 0.000203817, 0.000199277, 0.000209462, 0.000193072, 0.000207463, 0.000207196, 0.000200255, 0.000204768, 0.000204965, 0.000190443, 0.000198129, 0.000208377, 0.00020548, 0.000190201, 0.000205769, 0.000189902, 0.000201193, 0.000203022]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000202366, 0.00019492, 0.000200403, 0.000185977, 0.000197996, 0.000189086, 0.000200841, 0.000192283, 0.000206146, 0.00019746, 0.000214789, 0.00019482, 0.000204789, 0.000198832, 0.000205492, 0.000202309, 0.00020004, 0.000202182, 0.000203134, 0.000189772, 0.000205587, 0.000202314, 0.000203024, 0.000195371, 0.000200362, 0.000203454, 0.000200379, 0.000199357, 0.000196772, 0.000188642, 0.000196667, 0.00019759, 0.000194175, 0.000198827, 0.000199268, 0.000198413, 0.000196209, 0.000197887, 0.000189685, 0.000197875, 0.000199862, 0.000193901, 0.000209272, 0.000193265, 0.000200609, 0.000199081, 0.000189827, 0.000199913, 0.000191724, 0.000200871, 0.000201556, 0.000192485, 0.000208704, 0.000198869, 0.000192784, 0.000203747, 0.000201177, 0.00019465, 0.000207914, 0.000220216, 0.000194113, 0.00020914, 0.000196744, 0.000196942, 0.000195436, 0.000192969, 0.0001993, 0.000193374, 0.000200203, 0.000192801, 0.000196056, 0.000192051, 0.000199447, 0.000187902, 0.000194118, 0.000202035, 0.000197717, 0.000197194]
  - id: batch-1_keys-1024_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    yardstick: 5.038e-05
    order: ["0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00465675, 0.0045548, 0.00457797, 0.00461866, 0.00458075, 0.00456644, 0.00455334, 0.00457889, 0.00457552, 0.00459735, 0.00459867, 0.0045836, 0.00458238, 0.0045901, 0.00456311, 0.00459493, 0.00458391, 0.00458314, 0.00461386, 0.00459333, 0.0045771, 0.00462869, 0.00459718, 0.00460866, 0.00453446, 0.00463574, 0.00471804, 0.00458083, 0.00461831, 0.00458684, 0.00457479, 0.00455635, 0.00454714, 0.00454502, 0.00458486, 0.00460539, 0.00461317, 0.00458609, 0.00456976, 0.00459204, 0.00458586, 0.00459399, 0.00457797, 0.00459926, 0.00459392, 0.00459501, 0.00474534, 0.00458437, 0.00455319, 0.00460399, 0.00457487, 0.00652617, 0.00456642, 0.00468493, 0.00453922, 0.00457583, 0.00455593, 0.00457867, 0.00457074, 0.00455525, 0.00456094, 0.00462399, 0.00457779, 0.00458431, 0.00453841, 0.00461822, 0.00475839, 0.00458949, 0.00565877, 0.00463685, 0.00458804, 0.0046139, 0.00459014, 0.00468646, 0.0045578, 0.00458416, 0.00460005, 0.00461497, 0.00459534, 0.00457615, 0.00457427, 0.00459374, 0.00461009, 0.0044977, 0.00450614, 0.00462603, 0.00460223, 0.00461277, 0.00460492, 0.00463322, 0.00456722, 0.00643726, 0.00460981, 0.00463527, 0.00455636, 0.0045976]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00452958, 0.00510015, 0.0044976, 0.00454002, 0.00446776, 0.00450785, 0.00707226, 0.00484195, 0.00453177, 0.00449562, 0.00472055, 0.00465509, 0.00450334, 0.0044778, 0.00455408, 0.00449601, 0.00448446, 0.00456004, 0.00454513, 0.00456018, 0.00451967, 0.00565424, 0.00564049, 0.00564298, 0.00458281, 0.00455446, 0.00458978, 0.00456101, 0.00456964, 0.00459376, 0.00456773, 0.00455606, 0.00456633, 0.00455993, 0.00458532, 0.00467954, 0.00455553, 0.00459851, 0.00458938, 0.00455194, 0.00459663, 0.00456718, 0.00460195, 0.00465613, 0.00455844, 0.00457914, 0.00458009, 0.00456666, 0.00460216, 0.0045625, 0.0045674, 0.00463506, 0.00458417, 0.00463305, 0.00458369, 0.00458887, 0.00460345, 0.00457964, 0.00460041, 0.00454964, 0.00515454, 0.00457808, 0.00458968, 0.00464697, 0.00456852, 0.00458526, 0.00456991, 0.00455791, 0.00459859, 0.00462762, 0.00462226, 0.00458004, 0.00458348, 0.00466801, 0.00457538, 0.00458407, 0.0045795, 0.00457102, 0.00456853, 0.00455177, 0.00457859, 0.0045533, 0.00453873, 0.00477882, 0.00636811, 0.00458432, 0.00455244, 0.00460763, 0.00455234, 0.00459732, 0.00461527, 0.00457211, 0.0050848, 0.00453533, 0.004556, 0.00455013]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000198742, 0.000179555, 0.000182976, 0.000189777, 0.000185064, 0.000174784, 0.000185442, 0.000174723, 0.000192518, 0.000198918, 0.000192895, 0.000184232, 0.000188298, 0.000191453, 0.000194408, 0.000196913, 0.000194563, 0.000196097, 0.000198035, 0.00019161, 0.000200905, 0.000197485, 0.000195291, 0.000199878, 0.00019753, 0.000193779, 0.000189923, 0.000200434, 0.000190035, 0.000192075, 0.000194415, 0.000186121, 0.00018226, 0.0001867, 0.000182479, 0.000196684, 0.000188094, 0.000188018, 0.000189598, 0.000189677, 0.00018601, 0.000182446, 0.000185885, 0.000193271, 0.000194934, 0.00018691, 0.000187518, 0.000179191, 0.000182825, 0.000196295, 0.000189363, 0.000183163, 0.000205034, 0.000186227, 0.000191221, 0.000184759, 0.000175628, 0.000187683, 0.000190291, 0.000179596, 0.000189429, 0.00019429, 0.000192545, 0.000198439, 0.00020043, 0.000190955, 0.000202755, 0.000186136, 0.000302541, 0.000195413, 0.00019246, 0.00019445, 0.000205752, 0.000202316, 0.000186456, 0.000183194, 0.000176403, 0.000199222, 0.000190049, 0.000200395, 0.000184773, 0.00019457, 0.000279091, 0.00018524, 0.000187893, 0.000200126, 0.000199114, 0.000204825, 0.000188857, 0.000202804, 0.000182731, 0.000175293, 0.000176596, 0.000191614, 0.000176937, 0.000186786]
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000170269, 0.000174471, 0.000164667, 0.000168072, 0.000169108, 0.000173841, 0.000331631, 0.000174912, 0.000170057, 0.00017464, 0.000170671, 0.000159511, 0.00016632, 0.000158318, 0.000170774, 0.000169316, 0.000172703, 0.000201287, 0.000184434, 0.000196366, 0.000207197, 0.000208284, 0.000199929, 0.000230902, 0.000198361, 0.000185247, 0.000421436, 0.000196442, 0.000189058, 0.000185427, 0.00018464, 0.000188764, 0.000185811, 0.000187036, 0.000190972, 0.000187999, 0.000193701, 0.000190783, 0.000188295, 0.000180104, 0.000190706, 0.000178619, 0.000182565, 0.000195054, 0.000185357, 0.000193793, 0.000189767, 0.000178018, 0.000187013, 0.000177998, 0.000184805, 0.000189894, 0.00018239, 0.000191376, 0.000192316, 0.000184398, 0.000195286, 0.000179363, 0.000189254, 0.000191537, 0.000193803, 0.000201648, 0.000193414, 0.000181828, 0.000189615, 0.000176551, 0.000189194, 0.000183889, 0.000190137, 0.000185839, 0.000186264, 0.00017621, 0.000177085, 0.000195847, 0.00018543, 0.000183235, 0.000181414, 0.000192652, 0.000183929, 0.000192782, 0.000190379, 0.000185672, 0.000184945, 0.00018713, 0.000190208, 0.00017418, 0.000197142, 0.000191461, 0.000177555, 0.000192758, 0.000195777, 0.000189846, 0.000188758, 0.000176429, 0.000199973, 0.000183142]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000496516, 0.000424836, 0.000453529, 0.000449505, 0.000444569, 0.000450514, 0.000488598, 0.000420364, 0.000462446, 0.000494279, 0.000456688, 0.000981218, 0.000458131, 0.000476723, 0.000444766, 0.000479575, 0.000471089, 0.000443701, 0.000468263, 0.000476376, 0.000472101, 0.00051468, 0.000458652, 0.000462519, 0.000475063, 0.000425694, 0.000482647, 0.000452798, 0.000419726, 0.000490919, 0.000461244, 0.000430803, 0.000483472, 0.000453072, 0.000451916, 0.000459224, 0.000438712, 0.000472886, 0.000468514, 0.000521917, 0.000440338, 0.000438889, 0.000448533, 0.000458712, 0.000480203, 0.00045223, 0.000491905, 0.000449715, 0.0004537, 0.000458208, 0.000469339, 0.000417335, 0.000470204, 0.000453132, 0.000451996, 0.000459684, 0.000427497, 0.000485115, 0.000479849, 0.000438788, 0.000481178, 0.000460993, 0.000461955, 0.000464139, 0.00053965, 0.000443617, 0.000454945, 0.000421403, 0.00110268, 0.000469042, 0.000430055, 0.000482814, 0.000451225, 0.00047, 0.000682254, 0.000485202, 0.000452227, 0.00046636, 0.000468992, 0.000464223, 0.000461674, 0.000480309, 0.000495057, 0.000405339, 0.000450861, 0.000538451, 0.000443207, 0.000492375, 0.000447805, 0.000484027, 0.000456582, 0.000440395, 0.000452898, 0.000471136, 0.000427611, 0.000502771]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000465802, 0.000489761, 0.000439052, 0.000459237, 0.000431719, 0.000465468, 0.000446316, 0.000480907, 0.000483095, 0.000435422, 0.000433505, 0.000406317, 0.000495718, 0.000438518, 0.000528783, 0.00045925, 0.000443955, 0.000716736, 0.000466641, 0.000472929, 0.000598768, 0.000590205, 0.000594317, 0.000706466, 0.00047891, 0.000479915, 0.000467255, 0.000460078, 0.000459727, 0.000481535, 0.000454561, 0.000454852, 0.000461892, 0.000457827, 0.00047159, 0.000425968, 0.000475734, 0.000475948, 0.000488254, 0.000465291, 0.000467609, 0.000415548, 0.000459995, 0.000473089, 0.000437459, 0.000460659, 0.000479542, 0.000438364, 0.000523701, 0.000484841, 0.000457604, 0.000536288, 0.000455743, 0.000492846, 0.000437947, 0.00056227, 0.000445698, 0.000513091, 0.000489537, 0.00045377, 0.000457316, 0.000500761, 0.000446823, 0.000426078, 0.000478863, 0.000464914, 0.000499365, 0.000453523, 0.000463261, 0.000443133, 0.00049308, 0.000434708, 0.000438317, 0.000455059, 0.000455399, 0.000488945, 0.00046292, 0.000445745, 0.000516848, 0.000481071, 0.000467081, 0.000456532, 0.000458124, 0.000480223, 0.000477654, 0.00044859, 0.000461361, 0.000485219, 0.000455697, 0.000464283, 0.000461257, 0.000479989, 0.000477725, 0.000482086, 0.000452083, 0.000452968]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000189715, 0.000181265, 0.000183169, 0.000194762, 0.00019003, 0.00018928, 0.000185046, 0.000191178, 0.000202492, 0.000200661, 0.000189342, 0.000197431, 0.000198277, 0.000198599, 0.00019927, 0.000198331, 0.0002038, 0.000192203, 0.000208631, 0.000193565, 0.000199056, 0.000203407, 0.00021543, 0.00019067, 0.000197262, 0.000193617, 0.000199994, 0.00019226, 0.000199946, 0.000196057, 0.000189569, 0.000183363, 0.000196687, 0.000200849, 0.00018774, 0.000186794, 0.000185506, 0.000196054, 0.000194673, 0.000195204, 0.000187252, 0.000191088, 0.00019919, 0.000196624, 0.000194239, 0.000183247, 0.000199249, 0.000204636, 0.000190349, 0.000190969, 0.000186836, 0.000186068, 0.000194447, 0.000183235, 0.000187246, 0.000193374, 0.000180286, 0.000180036, 0.000198661, 0.000197925, 0.000195694, 0.00019066, 0.000198374, 0.000203971, 0.000199036, 0.000188231, 0.000191292, 0.000190291, 0.000211935, 0.000213616, 0.00019536, 0.000197912, 0.000189279, 0.000187623, 0.000199217, 0.00019985, 0.000189302, 0.000190138, 0.000190338, 0.000204107, 0.000193236, 0.000202738, 0.000192196, 0.000189585, 0.000198436, 0.000197989, 0.000187387, 0.000199316, 0.000189893, 0.000193551, 0.000191119, 0.000200318, 0.000184427, 0.000181421, 0.000189526, 0.000194403]
          error_over_eager: {unit: "×", better: lower, value: 0.3928166492749729}
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000178709, 0.000176054, 0.000178361, 0.000177097, 0.000186246, 0.000175512, 0.000171749, 0.000167126, 0.000182349, 0.00017091, 0.00017222, 0.000171909, 0.000189093, 0.000178028, 0.000178144, 0.000170704, 0.000173874, 0.00017335, 0.000195137, 0.00018762, 0.000217155, 0.000204045, 0.000224081, 0.000208127, 0.00020359, 0.000199848, 0.000199906, 0.000185069, 0.000191564, 0.000195609, 0.000187006, 0.000187338, 0.000200673, 0.000192313, 0.000186217, 0.00019509, 0.000193822, 0.000192927, 0.000186508, 0.000191215, 0.000188579, 0.00018179, 0.000199528, 0.000189097, 0.000185492, 0.000190371, 0.000181455, 0.000186817, 0.000202326, 0.000189622, 0.000196726, 0.000197365, 0.000184141, 0.000182971, 0.000190998, 0.000191726, 0.00018127, 0.000185915, 0.000198765, 0.000200329, 0.000188208, 0.000189751, 0.000185738, 0.000187785, 0.000208364, 0.000190936, 0.000192903, 0.000179685, 0.000187331, 0.000181866, 0.000201749, 0.000193076, 0.000189528, 0.000190802, 0.000195678, 0.000186868, 0.000187627, 0.000179947, 0.000187981, 0.000195918, 0.000191326, 0.000186817, 0.000193492, 0.000195154, 0.000191832, 0.000186733, 0.000195021, 0.000200096, 0.000190965, 0.000195976, 0.000181986, 0.000193621, 0.000185615, 0.000193215, 0.000183637, 0.000189063]
      - id: read
        name: read
        variant: only sums K and V
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.98162e-05, 6.39358e-05, 6.47821e-05, 6.36184e-05, 6.17973e-05, 7.20434e-05, 6.90616e-05, 6.613e-05, 6.80667e-05, 6.80906e-05, 7.10638e-05, 6.7192e-05, 7.21975e-05, 6.20377e-05, 6.86832e-05, 6.41286e-05, 6.83603e-05, 6.19067e-05, 7.40202e-05, 6.88752e-05, 8.0063e-05, 6.94624e-05, 6.46619e-05, 7.58952e-05, 6.52005e-05, 6.51813e-05, 6.56638e-05, 7.07109e-05, 6.75203e-05, 6.04779e-05, 6.62648e-05, 6.42765e-05, 7.31424e-05, 7.26762e-05, 6.42388e-05, 7.21613e-05, 6.44361e-05, 6.61539e-05, 6.60236e-05, 6.23899e-05, 6.8022e-05, 7.2233e-05, 7.29112e-05, 6.34943e-05, 6.72652e-05, 6.36115e-05, 7.15709e-05, 6.88343e-05, 6.50186e-05, 7.20657e-05, 7.86249e-05, 6.41116e-05, 6.57808e-05, 6.57185e-05, 7.23394e-05, 6.31705e-05, 6.72983e-05, 7.69433e-05, 7.17227e-05, 6.96458e-05, 6.60298e-05, 6.59497e-05, 7.90635e-05, 6.85831e-05, 7.43438e-05, 6.64675e-05, 7.18114e-05, 6.7138e-05, 8.39411e-05, 6.32238e-05, 6.44615e-05, 7.00481e-05, 6.51335e-05, 7.19409e-05, 6.66278e-05, 6.96188e-05, 6.99772e-05, 7.25004e-05, 6.49154e-05, 7.18777e-05, 7.34815e-05, 6.32353e-05, 6.60753e-05, 6.78347e-05, 6.67882e-05, 6.58448e-05, 6.87233e-05, 6.74656e-05, 6.68837e-05, 7.25459e-05, 6.82624e-05, 7.15663e-05, 6.49717e-05, 7.36811e-05, 7.03225e-05, 6.1425e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [7.12719e-05, 7.51407e-05, 8.41429e-05, 6.70194e-05, 7.17274e-05, 7.44101e-05, 6.92366e-05, 8.94645e-05, 7.37674e-05, 6.7659e-05, 8.05655e-05, 6.9299e-05, 7.73665e-05, 7.96608e-05, 7.41488e-05, 6.54811e-05, 6.94077e-05, 8.15712e-05, 6.55288e-05, 7.33959e-05, 7.50705e-05, 6.76883e-05, 6.88589e-05, 7.14522e-05, 6.76975e-05, 7.47284e-05, 7.01036e-05, 6.63172e-05, 6.92775e-05, 6.53123e-05, 6.60814e-05, 7.11764e-05, 6.86378e-05, 6.84836e-05, 7.25659e-05, 6.87896e-05, 6.77307e-05, 0.000113268, 6.98346e-05, 7.39993e-05, 7.69995e-05, 6.55958e-05, 6.72675e-05, 8.08305e-05, 6.57716e-05, 6.86324e-05, 8.31064e-05, 7.18955e-05, 7.25975e-05, 9.07446e-05, 6.68907e-05, 6.58942e-05, 7.2347e-05, 7.89108e-05, 6.9645e-05, 6.68783e-05, 6.86232e-05, 6.28685e-05, 7.19355e-05, 7.49419e-05, 6.59635e-05, 6.55042e-05, 6.50017e-05, 6.29934e-05, 7.22168e-05, 6.68198e-05, 0.000207237, 6.45386e-05, 6.70555e-05, 6.42835e-05, 7.1201e-05, 7.29612e-05, 6.56021e-05, 7.44086e-05, 6.71503e-05, 6.68906e-05, 6.34619e-05, 6.97653e-05, 6.44646e-05, 7.08435e-05, 6.29679e-05, 6.83342e-05, 6.94046e-05, 6.56044e-05, 7.2979e-05, 6.42511e-05, 7.11948e-05, 6.88928e-05, 6.42727e-05, 7.21474e-05, 6.4833e-05, 6.82386e-05, 6.30958e-05, 6.72228e-05, 7.81271e-05, 6.24369e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000116691, 0.000114011, 0.000114507, 0.000115796, 0.000111705, 0.00011593, 0.000113406, 0.000120832, 0.00011488, 0.000118206, 0.000113288, 0.000120061, 0.000116584, 0.000113969, 0.000117004, 0.0001112, 0.000118505, 0.000114347, 0.000121528, 0.000126523, 0.000116702, 0.000112965, 0.000122778, 0.000109851, 0.000117141, 0.000117195, 0.000121416, 0.000115681, 0.00012082, 0.000112185, 0.000117857, 0.000114529, 0.00011691, 0.000117821, 0.000119103, 0.000115079, 0.000116293, 0.00011743, 0.000116942, 0.000113433, 0.000115774, 0.000119702, 0.000112686, 0.000117958, 0.000118362, 0.000114437, 0.000118087, 0.000122819, 0.000116948, 0.000112071, 0.000115748, 0.000120148, 0.000119921, 0.0001133, 0.000118893, 0.000112434, 0.000117914, 0.000109871, 0.000118043, 0.00011837, 0.000115476, 0.000117727, 0.000124791, 0.000114611, 0.000121495, 0.00012212, 0.000119554, 0.000122688, 0.000131093, 0.000116754, 0.000115704, 0.00011827, 0.000136629, 0.00011297, 0.000115296, 0.00011699, 0.000122357, 0.000112603, 0.000116333, 0.000120285, 0.000120555, 0.000113957, 0.000125351, 0.000121551, 0.000112242, 0.00011959, 0.000115417, 0.000122705, 0.000133096, 0.000116852, 0.00011575, 0.000117938, 0.000127214, 0.000113136, 0.000120233, 0.000111607]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000104024, 0.000107246, 0.000104496, 0.000102413, 0.000108197, 0.000106092, 0.00011161, 0.000102159, 0.000108004, 0.000103658, 0.000105828, 0.000107997, 0.000101245, 0.00010736, 0.000106422, 0.00010329, 0.000106069, 0.000138769, 0.000130899, 0.000110345, 0.000148551, 0.000149652, 0.000161533, 0.000145129, 0.000146131, 0.00012857, 0.000120613, 0.000119945, 0.000117934, 0.000164772, 0.000118263, 0.000119068, 0.000115539, 0.000116546, 0.000115532, 0.00011783, 0.000118967, 0.000117014, 0.000116274, 0.000118433, 0.000113916, 0.000117625, 0.000115003, 0.000116508, 0.000112363, 0.000119666, 0.000114897, 0.000120749, 0.000113515, 0.000122705, 0.000115871, 0.000118923, 0.000122325, 0.000113707, 0.000121889, 0.000122358, 0.000122842, 0.000119885, 0.000113958, 0.00012302, 0.000116375, 0.00012129, 0.00011636, 0.000122701, 0.000114901, 0.000123252, 0.000116656, 0.000114798, 0.000116739, 0.000113915, 0.000117842, 0.000119529, 0.000118926, 0.000113735, 0.000121712, 0.000110324, 0.000117753, 0.00011303, 0.000118046, 0.00011893, 0.000118241, 0.000116421, 0.000123685, 0.000111979, 0.000121151, 0.000117473, 0.00012433, 0.000115134, 0.000121687, 0.000110523, 0.000116924, 0.00011728, 0.000115045, 0.000118015, 0.000114076, 0.000118698]
  - id: batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    yardstick: 4.95e-05
    order: ["1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0682465, 0.0687745, 0.0690332, 0.0699334, 0.0681627, 0.0686651, 0.0684776, 0.0692937, 0.0683101, 0.0680312, 0.068492, 0.0702572, 0.068028, 0.0682361, 0.0686683, 0.0690164, 0.0686187, 0.0685859, 0.0687028, 0.070567, 0.0693423, 0.0707496, 0.068568, 0.0704789]
          error: {better: lower, value: 0.002564191585360693}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0889726, 0.072096, 0.0689235, 0.0691522, 0.0689732, 0.0691159, 0.0693013, 0.0691593, 0.0692544, 0.0692858, 0.0693222, 0.0699884, 0.0707523, 0.0691027, 0.0683267, 0.0682096, 0.068472, 0.0690005, 0.0685928, 0.0684384, 0.068096, 0.0684269, 0.0679424, 0.068631]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00243885, 0.00236717, 0.00234527, 0.00243419, 0.00226969, 0.00240721, 0.00231052, 0.0024426, 0.00219059, 0.00242021, 0.00255941, 0.00240792, 0.00226493, 0.00219492, 0.00229388, 0.00219643, 0.00237655, 0.00227603, 0.00224841, 0.00234835, 0.00227172, 0.00236288, 0.00240434, 0.0023505]
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00245757, 0.00249903, 0.00232479, 0.00245586, 0.00240358, 0.0024359, 0.00246846, 0.00253802, 0.00233145, 0.00242711, 0.00243589, 0.00240449, 0.00247173, 0.0023233, 0.00241582, 0.00237235, 0.0023459, 0.00223115, 0.00232632, 0.00227409, 0.00228785, 0.00245534, 0.00235557, 0.00234868]
      - id: flash-folded
        name: flash-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00666024, 0.00707762, 0.00663732, 0.00695669, 0.00666206, 0.00738245, 0.00743381, 0.00654783, 0.00643922, 0.00647978, 0.00734221, 0.00684376, 0.00662693, 0.00631025, 0.0067033, 0.00643841, 0.00690388, 0.00676343, 0.00701707, 0.00684159, 0.00661799, 0.00690064, 0.00652932, 0.00638262]
          error: {better: lower, value: 0.0023670135811961895}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00762859, 0.0080212, 0.00669409, 0.00693333, 0.00678688, 0.00715384, 0.0069343, 0.00693998, 0.0066437, 0.00716775, 0.00679826, 0.00654485, 0.00673077, 0.00653133, 0.00664194, 0.00642814, 0.00648441, 0.00635338, 0.00652523, 0.0062825, 0.00633859, 0.00658354, 0.00676689, 0.00688639]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00245482, 0.00235191, 0.00229566, 0.00235582, 0.00247137, 0.00235482, 0.00249713, 0.00234164, 0.00232214, 0.00225702, 0.00230942, 0.00225653, 0.00229012, 0.0024307, 0.00230902, 0.00247152, 0.00231834, 0.00229923, 0.00230121, 0.00229393, 0.00256123, 0.00243135, 0.00235202, 0.00229496]
          error_over_eager: {unit: "×", better: lower, value: 0.33949501532952736}
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00321234, 0.00266706, 0.00242796, 0.00228208, 0.00266106, 0.00241133, 0.00240623, 0.00239409, 0.00241592, 0.00233045, 0.00245856, 0.00251547, 0.00247014, 0.00242327, 0.00236495, 0.00229397, 0.00225441, 0.00237036, 0.00243873, 0.00235534, 0.0022799, 0.00228419, 0.00229837, 0.00238945]
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00144042, 0.00115353, 0.0012968, 0.00134338, 0.00142199, 0.00129308, 0.00151697, 0.00143918, 0.00115932, 0.00143487, 0.00129899, 0.00116266, 0.00139471, 0.00136007, 0.00123263, 0.00142515, 0.00137022, 0.00125076, 0.00115051, 0.0014648, 0.00152411, 0.0012768, 0.00125384, 0.00122838]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00181754, 0.00164127, 0.00137529, 0.00147922, 0.00153834, 0.0012735, 0.0015582, 0.00152733, 0.00153944, 0.00163385, 0.00172181, 0.00155454, 0.00163857, 0.00159738, 0.00140017, 0.00127605, 0.00144733, 0.00132907, 0.00157031, 0.00129877, 0.00102315, 0.00120015, 0.00146347, 0.00137729]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00160437, 0.00159816, 0.00162521, 0.00162714, 0.00162931, 0.00159862, 0.00181666, 0.00144676, 0.0017496, 0.0014456, 0.00161833, 0.00165935, 0.00173251, 0.00162501, 0.00157937, 0.00166691, 0.00165672, 0.00164889, 0.00158977, 0.00149869, 0.00162267, 0.00165752, 0.0016045, 0.00161968]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00205776, 0.00166889, 0.00164272, 0.00148252, 0.00162015, 0.00165423, 0.00171534, 0.00166855, 0.00176348, 0.00148765, 0.00165507, 0.0017102, 0.00166342, 0.00160084, 0.00164274, 0.0018938, 0.00165529, 0.00160866, 0.00160346, 0.00162943, 0.00162219, 0.00163907, 0.00168742, 0.00172962]
  - id: batch-1_keys-8192_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    yardstick: 4.942e-05
    order: ["1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0363214, 0.0370567, 0.0363915, 0.0367039, 0.0364603, 0.0368266, 0.0365716, 0.0367888, 0.0367067, 0.0366699, 0.037374, 0.0402825, 0.0413361, 0.0365944, 0.0363192, 0.0363343, 0.0364531, 0.0366496, 0.0368495, 0.0366976, 0.0363533, 0.0369796, 0.038867, 0.0361027, 0.0369367, 0.0363427, 0.03648, 0.0365414, 0.0369848, 0.0375393]
          error: {better: lower, value: 0.002564191585360693}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0379854, 0.0365505, 0.0368405, 0.0365239, 0.0368567, 0.0367048, 0.037027, 0.0365093, 0.0365555, 0.0366796, 0.0365441, 0.0390468, 0.0363514, 0.0366896, 0.0364691, 0.0362957, 0.0365812, 0.0363533, 0.0360011, 0.0364614, 0.0367227, 0.0384682, 0.0367573, 0.0366918, 0.0364808, 0.0365366, 0.0368596, 0.0364349, 0.0364362, 0.0367496]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00134686, 0.00132353, 0.00121392, 0.00131141, 0.00125171, 0.00149987, 0.00127224, 0.00135355, 0.0012254, 0.00133948, 0.00136578, 0.0016544, 0.00165683, 0.0012574, 0.00126239, 0.00118689, 0.00129485, 0.00140215, 0.00117322, 0.00121502, 0.00139253, 0.0013498, 0.0011478, 0.0012198, 0.00118921, 0.00124296, 0.0013728, 0.00136889, 0.00122243, 0.00148799]
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00126808, 0.00152247, 0.00121431, 0.00145551, 0.00151419, 0.00158142, 0.00148565, 0.00120749, 0.00145141, 0.00123061, 0.00129885, 0.00126812, 0.00141023, 0.00182029, 0.00136731, 0.00138951, 0.00119176, 0.00125934, 0.00147474, 0.00125684, 0.00121387, 0.00131299, 0.00120352, 0.00127444, 0.00128963, 0.00130037, 0.00119673, 0.0012645, 0.00138518, 0.00128397]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00387142, 0.00373195, 0.00370895, 0.00393601, 0.00355283, 0.00400616, 0.00362979, 0.00361281, 0.00390225, 0.00385461, 0.00376905, 0.00474673, 0.00441581, 0.00397785, 0.00367649, 0.00348897, 0.00386177, 0.00397954, 0.00384964, 0.00370552, 0.00417244, 0.00440614, 0.00373539, 0.00406229, 0.0038086, 0.00366948, 0.00411661, 0.00387231, 0.00380344, 0.00361367]
          error: {better: lower, value: 0.0023670135811961895}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00387322, 0.00380796, 0.00361787, 0.00420837, 0.00416994, 0.00392873, 0.00381939, 0.00395034, 0.0044259, 0.00373836, 0.00532188, 0.00390026, 0.00417136, 0.00389837, 0.00355352, 0.00351256, 0.0033513, 0.00336145, 0.00372924, 0.00350699, 0.00334951, 0.00418501, 0.0036887, 0.00367438, 0.00399972, 0.00376981, 0.00357697, 0.00345191, 0.00388714, 0.0041808]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00140122, 0.00239245, 0.00127802, 0.0012598, 0.00120916, 0.00135437, 0.00134951, 0.00131983, 0.00127515, 0.00119262, 0.00148372, 0.00142368, 0.00139715, 0.0013043, 0.00130683, 0.00126288, 0.00126634, 0.00124969, 0.00141135, 0.00126846, 0.00127108, 0.00123549, 0.00132479, 0.00128511, 0.00156884, 0.00128592, 0.00129907, 0.00127589, 0.00131142, 0.00141629]
          error_over_eager: {unit: "×", better: lower, value: 0.33949501532952736}
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0014514, 0.001241, 0.00126185, 0.00138505, 0.00132713, 0.00137127, 0.00124629, 0.00129791, 0.0012316, 0.00143671, 0.00136707, 0.00145647, 0.00131981, 0.00130844, 0.00131399, 0.00132384, 0.00124856, 0.00137277, 0.00122569, 0.00120017, 0.00121802, 0.00130429, 0.00140837, 0.0014592, 0.00131734, 0.001261, 0.00126323, 0.00139426, 0.00128437, 0.00140847]
      - id: read
        name: read
        variant: only sums K and V
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00085728, 0.000882042, 0.000653028, 0.000741043, 0.000628446, 0.00074463, 0.000698818, 0.000759177, 0.000605323, 0.000802443, 0.000642388, 0.00083043, 0.000682939, 0.000802729, 0.000758977, 0.000669905, 0.000759588, 0.000683385, 0.0007527, 0.000594218, 0.000741674, 0.000785967, 0.000650288, 0.000840645, 0.000799211, 0.000647212, 0.000677499, 0.000915364, 0.000709524, 0.000761321]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00085452, 0.000886781, 0.000642643, 0.000886696, 0.000809796, 0.000845197, 0.000850994, 0.000682528, 0.000863677, 0.000840619, 0.000644472, 0.000809962, 0.000603175, 0.000869453, 0.000825035, 0.000865511, 0.000598476, 0.000661544, 0.000652292, 0.00077429, 0.000632915, 0.000930637, 0.000799793, 0.000847442, 0.000686616, 0.000896184, 0.000629945, 0.000792223, 0.000858393, 0.000680895]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000813514, 0.000822891, 0.000884721, 0.000830876, 0.000809952, 0.000807797, 0.000801075, 0.000809335, 0.000813869, 0.000864684, 0.00119892, 0.000944248, 0.000968488, 0.000965103, 0.000830651, 0.000904619, 0.000774545, 0.000859179, 0.000847512, 0.000821103, 0.000810522, 0.000823618, 0.000987975, 0.000796051, 0.00081411, 0.000825576, 0.000859194, 0.000822956, 0.000940025, 0.000845448]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000800995, 0.000794228, 0.000934731, 0.000838716, 0.000818704, 0.000854571, 0.000864599, 0.00106396, 0.000764212, 0.000794207, 0.00082243, 0.000793732, 0.000826057, 0.000879582, 0.000832168, 0.000884632, 0.000837158, 0.000809822, 0.000792133, 0.00080379, 0.000868862, 0.000837083, 0.000805108, 0.000802387, 0.000837433, 0.000828281, 0.000874954, 0.000822571, 0.000817145, 0.000830506]
  - id: batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 134217728}
    ceilings: {bandwidth: memory}
    yardstick: 5.044e-05
    order: ["0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.28228, 0.289339, 0.28656, 0.291405, 0.288665, 0.290789, 0.281051, 0.286709]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0103865, 0.00989715, 0.00968648, 0.00969207, 0.00949216, 0.00954557, 0.00973894, 0.00949272]
          error: {better: lower, value: 0.0029741091207595425}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0290627, 0.0279392, 0.0279028, 0.0279582, 0.0268557, 0.027471, 0.0282638, 0.0269841]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.010244, 0.0101225, 0.0104677, 0.00942435, 0.00948152, 0.00979025, 0.00971025, 0.00951199]
          error_over_eager: {unit: "×", better: lower, value: 0.43545318691608104}
          error: {better: lower, value: 0.0029741091207595425}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00648338, 0.00717071, 0.0068567, 0.00741971, 0.00610077, 0.00623185, 0.00639323, 0.0068945]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00744085, 0.00696036, 0.00756304, 0.00663188, 0.00773466, 0.00785525, 0.00659929, 0.00660753]
  - id: batch-1_keys-32768_kv_heads-8_layout-BHSD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BHSD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 134217728}
    ceilings: {bandwidth: memory}
    yardstick: 4.964e-05
    order: ["2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.149387, 0.151002, 0.151223, 0.15167, 0.158551, 0.176298, 0.149276, 0.150034]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00540819, 0.00523326, 0.00521034, 0.00524205, 0.00538681, 0.00520644, 0.00554472, 0.00530109]
          error: {better: lower, value: 0.0029741091207595425}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0149188, 0.0153633, 0.015492, 0.0150496, 0.0149453, 0.0149644, 0.014888, 0.0153446]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00542662, 0.00539351, 0.00538503, 0.00558896, 0.0055264, 0.00557015, 0.00555681, 0.00574417]
          error_over_eager: {unit: "×", better: lower, value: 0.43545318691608104}
          error: {better: lower, value: 0.0029741091207595425}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00440994, 0.00349083, 0.00347515, 0.00362815, 0.00397846, 0.00340033, 0.00418174, 0.0035757]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00348186, 0.00319498, 0.00331991, 0.00335748, 0.00330816, 0.00323649, 0.0034089, 0.00338991]
  - id: batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 262144}
    ceilings: {bandwidth: memory}
    yardstick: 4.972e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000838826, 0.000823432, 0.00083865, 0.000834518, 0.000838885, 0.000815307, 0.000815478, 0.00081978, 0.000832209, 0.000839968, 0.000828752, 0.000836291, 0.000825681, 0.000841842, 0.000821699, 0.000827089, 0.000828957, 0.000844822, 0.000838284, 0.000831733, 0.00083314, 0.000841656, 0.000823943, 0.000834678, 0.000829714, 0.000823347, 0.000827259, 0.000834118, 0.000825742, 0.000837689, 0.000833786, 0.00084924, 0.000844316, 0.000838796, 0.000848043, 0.00082469, 0.000842177, 0.000837338, 0.00083817, 0.000850383, 0.000830179, 0.000850918, 0.000854049, 0.000842272, 0.000830014, 0.000840198, 0.000850643, 0.000836652, 0.000830325, 0.000830947, 0.000835319, 0.000834864, 0.000824098, 0.000830625, 0.000829198, 0.000858583, 0.000827554, 0.000842819, 0.000842087, 0.000828031, 0.000841101, 0.000827855, 0.00083018, 0.000834968, 0.000842102, 0.000816629, 0.000839307, 0.00082235, 0.000828601, 0.000828521, 0.000832509, 0.000834773, 0.000834548, 0.000829283, 0.000834673, 0.00083823, 0.000838075, 0.000829714]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 23
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.38626e-05, 4.36247e-05, 4.49494e-05, 4.40516e-05, 4.23654e-05, 4.204e-05, 4.38469e-05, 4.4597e-05, 4.35389e-05, 4.23763e-05, 4.41174e-05, 4.29117e-05, 4.30105e-05, 4.40198e-05, 4.28276e-05, 4.37816e-05, 4.26756e-05, 4.43348e-05, 4.2723e-05, 4.54037e-05, 4.2436e-05, 4.27723e-05, 4.40102e-05, 4.27993e-05, 4.29927e-05, 4.26699e-05, 4.4086e-05, 4.26638e-05, 4.41109e-05, 4.49019e-05, 4.36156e-05, 4.35524e-05, 4.35668e-05, 4.63503e-05, 4.47028e-05, 4.69248e-05, 4.2524e-05, 4.40207e-05, 4.42895e-05, 4.2331e-05, 4.44397e-05, 4.38173e-05, 4.21524e-05, 4.52779e-05, 4.43273e-05, 4.40555e-05, 4.32789e-05, 4.4502e-05, 4.29117e-05, 4.32549e-05, 4.49503e-05, 4.3552e-05, 4.31917e-05, 4.30118e-05, 4.46488e-05, 4.19886e-05, 4.44088e-05, 4.35154e-05, 4.58114e-05, 4.1996e-05, 4.36966e-05, 4.35855e-05, 4.40237e-05, 4.32584e-05, 4.35206e-05, 4.33242e-05, 4.317e-05, 4.60632e-05, 4.35467e-05, 4.30127e-05, 4.5717e-05, 4.38813e-05, 4.4905e-05, 4.30746e-05, 4.45891e-05, 4.37863e-05, 4.3637e-05, 4.68299e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: flash-folded
        name: flash-folded
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.56665e-05, 8.43672e-05, 8.50277e-05, 8.39226e-05, 8.66469e-05, 8.77898e-05, 8.55209e-05, 8.70083e-05, 8.36705e-05, 8.18001e-05, 8.37468e-05, 8.51302e-05, 8.39657e-05, 8.47965e-05, 8.61467e-05, 8.30493e-05, 8.50708e-05, 8.48049e-05, 8.31111e-05, 8.5383e-05, 8.58423e-05, 8.80387e-05, 8.96842e-05, 8.42963e-05, 8.59202e-05, 8.68765e-05, 8.57044e-05, 8.60719e-05, 8.89227e-05, 8.51094e-05, 8.6532e-05, 8.90036e-05, 8.71425e-05, 8.98128e-05, 9.51875e-05, 8.93242e-05, 8.7218e-05, 9.09896e-05, 8.99376e-05, 8.64365e-05, 8.75694e-05, 8.94012e-05, 8.95168e-05, 8.80711e-05, 8.80749e-05, 8.93952e-05, 8.78931e-05, 8.84195e-05, 8.71548e-05, 8.8377e-05, 8.78229e-05, 9.09735e-05, 8.93273e-05, 9.15045e-05, 8.75825e-05, 8.72565e-05, 8.65991e-05, 8.56628e-05, 8.61598e-05, 8.63278e-05, 8.62091e-05, 8.73805e-05, 8.59178e-05, 8.70245e-05, 8.48821e-05, 8.42848e-05, 8.76079e-05, 8.57522e-05, 8.54062e-05, 8.57714e-05, 8.4684e-05, 8.48072e-05, 8.55202e-05, 8.6129e-05, 8.73398e-05, 8.79238e-05, 8.6606e-05, 8.61221e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook
        name: gatebook
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.97571e-05, 4.89735e-05, 4.76906e-05, 4.92618e-05, 4.8178e-05, 4.74824e-05, 4.72332e-05, 4.87587e-05, 4.79589e-05, 4.72363e-05, 5.03299e-05, 4.66094e-05, 4.70695e-05, 4.91211e-05, 4.77938e-05, 4.9271e-05, 4.79437e-05, 4.88053e-05, 4.77751e-05, 5.04767e-05, 5.13021e-05, 4.62135e-05, 4.74937e-05, 4.75979e-05, 4.9869e-05, 4.73277e-05, 5.33381e-05, 4.89504e-05, 4.78309e-05, 4.84407e-05, 5.05734e-05, 4.76092e-05, 4.88885e-05, 5.15975e-05, 4.98268e-05, 5.10617e-05, 4.87527e-05, 5.12538e-05, 4.76362e-05, 5.15457e-05, 5.03682e-05, 4.77803e-05, 5.25475e-05, 5.07516e-05, 4.81572e-05, 4.86241e-05, 4.94317e-05, 4.96147e-05, 5.00768e-05, 4.97149e-05, 4.98312e-05, 5.00738e-05, 5.01043e-05, 4.97741e-05, 4.75194e-05, 4.8283e-05, 5.06427e-05, 5.04048e-05, 4.8672e-05, 4.82503e-05, 4.93537e-05, 4.96443e-05, 5.15165e-05, 4.83623e-05, 4.86951e-05, 4.95728e-05, 4.80156e-05, 4.77699e-05, 4.91838e-05, 4.88946e-05, 4.91791e-05, 4.98877e-05, 4.84237e-05, 4.82957e-05, 4.94626e-05, 5.03992e-05, 4.76357e-05, 4.85392e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.6337298619102445}
          error: {better: lower, value: 0.003382676689393698}
      - id: read
        name: read
        variant: only sums K and V
        calls: 133
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.77124e-06, 7.60589e-06, 7.6065e-06, 7.62005e-06, 7.77727e-06, 7.61192e-06, 7.69419e-06, 7.58292e-06, 7.39226e-06, 7.51196e-06, 7.75626e-06, 7.57388e-06, 7.54593e-06, 7.52793e-06, 7.58586e-06, 7.39219e-06, 7.59452e-06, 7.53313e-06, 8.02141e-06, 7.43882e-06, 7.79452e-06, 7.53607e-06, 7.81259e-06, 7.56153e-06, 7.53983e-06, 7.46338e-06, 7.77268e-06, 7.71821e-06, 7.61365e-06, 7.6248e-06, 7.52808e-06, 7.47588e-06, 7.83128e-06, 7.50503e-06, 7.81765e-06, 8.09817e-06, 7.72311e-06, 7.45056e-06, 7.63791e-06, 7.67226e-06, 7.87323e-06, 7.83347e-06, 7.74721e-06, 7.55686e-06, 7.87844e-06, 7.46435e-06, 7.7656e-06, 7.61291e-06, 7.79467e-06, 7.49162e-06, 7.74209e-06, 7.83249e-06, 7.5937e-06, 7.76085e-06, 7.77916e-06, 7.89765e-06, 7.87121e-06, 7.66299e-06, 7.78668e-06, 7.63986e-06, 7.62556e-06, 7.55001e-06, 7.66827e-06, 7.59286e-06, 7.68205e-06, 7.67837e-06, 7.7732e-06, 7.7375e-06, 7.60747e-06, 7.56417e-06, 7.59414e-06, 7.55731e-06, 7.57268e-06, 7.76055e-06, 7.53147e-06, 7.67219e-06, 7.55249e-06, 7.53494e-06]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 53
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.92697e-05, 1.96451e-05, 1.94133e-05, 1.94799e-05, 1.94358e-05, 1.98598e-05, 1.92954e-05, 2.02086e-05, 1.94891e-05, 1.9605e-05, 1.93422e-05, 1.9354e-05, 1.99963e-05, 1.9416e-05, 2.01059e-05, 1.92026e-05, 1.99398e-05, 1.92678e-05, 1.98621e-05, 1.92612e-05, 2.00237e-05, 1.96275e-05, 1.94016e-05, 2.0309e-05, 1.96803e-05, 1.98666e-05, 1.99942e-05, 2.04789e-05, 1.94519e-05, 2.10074e-05, 1.94625e-05, 1.94099e-05, 1.98823e-05, 1.94871e-05, 2.09006e-05, 2.04685e-05, 2.10379e-05, 1.95292e-05, 1.97326e-05, 2.09224e-05, 1.99322e-05, 2.04638e-05, 2.0394e-05, 1.94872e-05, 2.06162e-05, 1.96523e-05, 2.1088e-05, 1.96262e-05, 2.01827e-05, 2.02044e-05, 1.97379e-05, 2.01218e-05, 2.03627e-05, 1.99606e-05, 2.10577e-05, 2.0167e-05, 2.04575e-05, 1.96995e-05, 2.04594e-05, 2.07655e-05, 2.01407e-05, 2.04793e-05, 2.01422e-05, 1.94443e-05, 1.95347e-05, 2.01955e-05, 2.12479e-05, 1.98311e-05, 2.07211e-05, 1.96899e-05, 1.9647e-05, 1.93975e-05, 2.00988e-05, 2.03765e-05, 1.983e-05, 1.96362e-05, 1.98099e-05, 1.9654e-05]
  - id: batch-1_keys-64_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 64
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 262144}
    ceilings: {bandwidth: memory}
    top_up: 72
    yardstick: 4.935e-05
    order: ["5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000537376, 0.000528766, 0.000515921, 0.000522058, 0.000521357, 0.00053391, 0.000529161, 0.000519909, 0.000516603, 0.000522369, 0.000518441, 0.000512971, 0.000521261, 0.000512585, 0.000525459, 0.000518736, 0.000530874, 0.000537286, 0.000559814, 0.000527177, 0.000516597, 0.000516973, 0.000521953, 0.000525063, 0.00053929, 0.000520189, 0.000518431, 0.000516397, 0.000520254, 0.000514909, 0.000521953, 0.000517799, 0.000522934, 0.000516167, 0.000529712, 0.000513792, 0.000518632, 0.000533193, 0.00051775, 0.000509514, 0.00052342, 0.000510301, 0.000535203, 0.000514033, 0.000529551, 0.000524763, 0.000523506, 0.000522659, 0.00052363, 0.000514428, 0.000520665, 0.000518977, 0.000522929, 0.000517038, 0.000526576, 0.000513427, 0.000663012, 0.00051773, 0.000525604, 0.000516522, 0.000528901, 0.000532182, 0.000511192, 0.000521617, 0.000556542, 0.000530358, 0.000569957, 0.000549254, 0.000519248, 0.000516216, 0.000517514, 0.000523616, 0.000535873, 0.000517879, 0.000538564, 0.000514839, 0.000520886, 0.000524482, 0.000519252, 0.000516663, 0.000528936, 0.000513541, 0.00053684, 0.000517429, 0.000518501, 0.000516683, 0.000528249, 0.000514598, 0.000514969, 0.000510802, 0.000525318, 0.000521066, 0.000529151, 0.000527187, 0.000527824, 0.000539936, 0.000515626, 0.000531676, 0.000523756, 0.000521812, 0.000514318, 0.000520405, 0.000535758, 0.000521136, 0.000513687, 0.000522548, 0.000521066, 0.000519638, 0.000516307, 0.000515756, 0.000534561, 0.000529978, 0.000517639, 0.000543107, 0.000515516, 0.0005288, 0.000524232, 0.000515145, 0.000536675, 0.00054739, 0.000515285, 0.000511919, 0.000525399, 0.000515711, 0.00051798, 0.000522379, 0.0005183, 0.00052886, 0.000518531, 0.000522674, 0.00127054, 0.000529341, 0.000519172, 0.000512575, 0.000514128, 0.000517739, 0.000519022, 0.000523856, 0.000546273, 0.000535653, 0.000517018, 0.000520145, 0.000518691, 0.000517774, 0.000523856, 0.000519518, 0.000515751, 0.000517499, 0.000513777, 0.000520946, 0.000514208, 0.000511253, 0.000525209, 0.00052826, 0.000519358, 0.000519904]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.69646e-05, 4.54042e-05, 4.39723e-05, 4.45806e-05, 5.36868e-05, 4.53449e-05, 4.47492e-05, 5.08945e-05, 4.50339e-05, 4.49855e-05, 4.47905e-05, 4.38538e-05, 4.44499e-05, 4.48715e-05, 4.44065e-05, 4.59339e-05, 4.55069e-05, 4.41999e-05, 4.33424e-05, 4.47259e-05, 4.49124e-05, 4.33203e-05, 4.19043e-05, 4.41222e-05, 4.39581e-05, 4.27221e-05, 4.36138e-05, 4.41698e-05, 4.36755e-05, 4.24766e-05, 4.37883e-05, 4.60124e-05, 4.38663e-05, 4.39561e-05, 4.26265e-05, 4.51997e-05, 4.35524e-05, 4.33641e-05, 4.39698e-05, 4.54831e-05, 4.42145e-05, 4.27213e-05, 4.38058e-05, 4.3342e-05, 4.29254e-05, 4.48699e-05, 4.34777e-05, 4.54656e-05, 4.41786e-05, 4.42641e-05, 4.27083e-05, 4.208e-05, 4.41009e-05, 4.42825e-05, 4.39055e-05, 4.33437e-05, 5.25538e-05, 4.64098e-05, 4.47045e-05, 4.48999e-05, 4.73236e-05, 4.45259e-05, 4.6275e-05, 4.71291e-05, 6.54622e-05, 6.21614e-05, 6.4166e-05, 6.28468e-05, 4.68114e-05, 4.57519e-05, 5.1865e-05, 4.40767e-05, 4.60354e-05, 4.59519e-05, 5.08677e-05, 4.65647e-05, 4.56914e-05, 4.31116e-05, 4.37932e-05, 4.78909e-05, 4.90339e-05, 4.42692e-05, 4.69621e-05, 4.62892e-05, 4.43514e-05, 4.57077e-05, 4.49116e-05, 4.40475e-05, 4.53704e-05, 4.63743e-05, 4.37728e-05, 4.4687e-05, 4.32473e-05, 4.46411e-05, 4.50898e-05, 4.48127e-05, 4.48043e-05, 4.56734e-05, 5.21969e-05, 4.50481e-05, 4.67145e-05, 4.76271e-05, 4.86261e-05, 4.99686e-05, 4.79594e-05, 4.45225e-05, 4.57398e-05, 5.13153e-05, 4.3769e-05, 4.54806e-05, 4.45973e-05, 4.80988e-05, 4.59452e-05, 4.44349e-05, 4.42391e-05, 4.44157e-05, 4.32126e-05, 4.60918e-05, 4.70902e-05, 4.44536e-05, 4.42491e-05, 4.27355e-05, 4.28924e-05, 4.49125e-05, 4.69187e-05, 4.38145e-05, 4.40446e-05, 4.44445e-05, 5.34919e-05, 4.62182e-05, 4.38663e-05, 4.61026e-05, 4.47592e-05, 4.35829e-05, 4.48173e-05, 4.48265e-05, 4.53813e-05, 5.04248e-05, 4.70105e-05, 4.71516e-05, 4.45401e-05, 4.59986e-05, 4.42821e-05, 4.47885e-05, 4.3544e-05, 4.51591e-05, 4.49742e-05, 4.33299e-05, 4.35081e-05, 4.41063e-05, 4.42028e-05, 4.39506e-05, 4.48536e-05, 4.53303e-05, 4.4032e-05, 4.30118e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: flash-folded
        name: flash-folded
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.99669e-05, 7.49468e-05, 8.11641e-05, 7.56989e-05, 9.17883e-05, 7.69384e-05, 7.39886e-05, 7.51321e-05, 7.66471e-05, 7.40308e-05, 7.19219e-05, 7.36844e-05, 6.93634e-05, 7.49468e-05, 7.71416e-05, 7.67817e-05, 7.5515e-05, 7.17759e-05, 7.36959e-05, 7.1272e-05, 6.88454e-05, 7.61011e-05, 6.98171e-05, 6.96862e-05, 6.96591e-05, 7.10101e-05, 7.11268e-05, 7.12606e-05, 7.23448e-05, 7.34483e-05, 6.94666e-05, 7.18731e-05, 7.21601e-05, 7.4267e-05, 7.00712e-05, 7.36551e-05, 7.23519e-05, 7.07754e-05, 7.19483e-05, 7.24994e-05, 7.39614e-05, 7.3079e-05, 7.03833e-05, 7.1871e-05, 6.92969e-05, 7.17816e-05, 7.09228e-05, 7.19384e-05, 7.11747e-05, 7.34182e-05, 7.08942e-05, 7.10359e-05, 7.30783e-05, 7.08526e-05, 7.40737e-05, 6.94886e-05, 7.62077e-05, 8.26226e-05, 7.76776e-05, 7.77256e-05, 7.94759e-05, 7.62921e-05, 7.5266e-05, 0.000185832, 9.06834e-05, 0.000100308, 9.87907e-05, 0.000100879, 0.000103938, 7.73291e-05, 7.59394e-05, 7.41796e-05, 7.16513e-05, 8.09681e-05, 7.86537e-05, 7.3761e-05, 7.50906e-05, 7.49425e-05, 7.36586e-05, 7.49389e-05, 7.76597e-05, 7.07281e-05, 7.27019e-05, 7.94852e-05, 8.88228e-05, 7.36794e-05, 7.49403e-05, 7.42906e-05, 7.53117e-05, 7.55715e-05, 7.26303e-05, 7.15604e-05, 7.5905e-05, 7.41546e-05, 7.27084e-05, 7.37846e-05, 7.33731e-05, 7.32544e-05, 8.24244e-05, 7.31971e-05, 7.55444e-05, 7.87031e-05, 7.64131e-05, 7.50041e-05, 7.35928e-05, 6.98536e-05, 7.14989e-05, 7.43399e-05, 7.1788e-05, 7.36429e-05, 7.39406e-05, 7.58549e-05, 7.26761e-05, 7.78279e-05, 7.59179e-05, 7.60367e-05, 6.87087e-05, 7.21594e-05, 7.61934e-05, 7.03289e-05, 7.03052e-05, 6.87351e-05, 7.19562e-05, 7.59937e-05, 7.10344e-05, 7.26826e-05, 7.30332e-05, 6.94071e-05, 7.52351e-05, 7.36837e-05, 7.12713e-05, 7.39513e-05, 7.22554e-05, 7.33223e-05, 7.32865e-05, 7.35792e-05, 7.19984e-05, 7.4365e-05, 7.47378e-05, 7.25924e-05, 7.22324e-05, 7.12741e-05, 7.56796e-05, 8.16622e-05, 7.32206e-05, 7.09364e-05, 7.34912e-05, 7.28557e-05, 7.17701e-05, 7.09307e-05, 7.52803e-05, 6.69984e-05, 6.93134e-05, 7.30797e-05, 7.23577e-05, 6.97199e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook
        name: gatebook
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.95323e-05, 4.97315e-05, 5.01523e-05, 5.42528e-05, 5.20775e-05, 4.97861e-05, 5.01965e-05, 4.83097e-05, 4.99051e-05, 5.06281e-05, 5.1377e-05, 4.93608e-05, 4.85655e-05, 5.06452e-05, 5.24595e-05, 4.7772e-05, 4.95436e-05, 4.91241e-05, 4.8452e-05, 4.78028e-05, 5.1438e-05, 4.74501e-05, 4.85718e-05, 4.87108e-05, 4.94605e-05, 4.81677e-05, 4.98583e-05, 4.84303e-05, 5.0103e-05, 4.88598e-05, 4.80387e-05, 4.78592e-05, 4.95678e-05, 4.9175e-05, 4.87525e-05, 4.74192e-05, 4.88707e-05, 5.13758e-05, 4.7734e-05, 5.21301e-05, 4.81193e-05, 4.9481e-05, 5.5064e-05, 4.97778e-05, 5.05889e-05, 4.72848e-05, 4.86849e-05, 4.96288e-05, 5.01138e-05, 4.83414e-05, 4.79836e-05, 4.85288e-05, 4.93942e-05, 4.79435e-05, 5.05814e-05, 5.05167e-05, 5.24207e-05, 5.07935e-05, 4.89433e-05, 5.22958e-05, 5.02629e-05, 5.0927e-05, 4.87471e-05, 5.07125e-05, 6.94067e-05, 7.03296e-05, 8.23003e-05, 7.18516e-05, 6.90422e-05, 5.3779e-05, 5.11796e-05, 5.03768e-05, 5.04737e-05, 4.91667e-05, 5.03852e-05, 5.14497e-05, 5.02157e-05, 5.08055e-05, 5.3223e-05, 5.33282e-05, 4.91462e-05, 5.26323e-05, 5.07355e-05, 5.16463e-05, 5.05797e-05, 5.00237e-05, 5.09513e-05, 5.08723e-05, 5.01297e-05, 5.20834e-05, 5.07045e-05, 5.07237e-05, 4.9913e-05, 4.86465e-05, 4.94167e-05, 5.09225e-05, 5.39051e-05, 5.6464e-05, 4.90827e-05, 5.07375e-05, 5.05397e-05, 5.80049e-05, 5.03393e-05, 5.21297e-05, 5.26503e-05, 5.37227e-05, 5.23151e-05, 5.13453e-05, 5.01948e-05, 5.07305e-05, 5.01873e-05, 5.68377e-05, 5.00909e-05, 5.21986e-05, 4.71687e-05, 5.30919e-05, 5.09133e-05, 5.20708e-05, 5.32313e-05, 5.03109e-05, 4.9759e-05, 4.78571e-05, 5.39168e-05, 5.13528e-05, 4.91721e-05, 5.14309e-05, 5.23355e-05, 5.13503e-05, 4.94075e-05, 5.13645e-05, 5.03714e-05, 4.94902e-05, 5.03397e-05, 5.06732e-05, 5.04299e-05, 4.80658e-05, 5.16898e-05, 4.89212e-05, 5.63572e-05, 5.07091e-05, 5.00091e-05, 5.26469e-05, 5.43276e-05, 5.43839e-05, 4.91838e-05, 4.92443e-05, 4.92005e-05, 5.16872e-05, 4.874e-05, 4.93579e-05, 4.88264e-05, 5.0386e-05, 4.80183e-05, 4.90435e-05, 4.95248e-05, 4.95256e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.6337298619102445}
          error: {better: lower, value: 0.003382676689393698}
      - id: read
        name: read
        variant: only sums K and V
        calls: 73
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.41937e-05, 1.39189e-05, 1.39758e-05, 1.42371e-05, 1.40478e-05, 1.3785e-05, 1.42526e-05, 1.39386e-05, 1.41571e-05, 1.37811e-05, 1.36734e-05, 1.34022e-05, 1.3617e-05, 1.38238e-05, 1.3859e-05, 1.43113e-05, 1.44156e-05, 1.34505e-05, 1.38737e-05, 1.39482e-05, 1.39224e-05, 1.36554e-05, 1.40766e-05, 1.36147e-05, 1.37183e-05, 1.40106e-05, 1.37925e-05, 1.36595e-05, 1.39032e-05, 1.39058e-05, 1.37648e-05, 1.37684e-05, 1.38498e-05, 1.37184e-05, 1.57889e-05, 1.4001e-05, 1.39366e-05, 1.37235e-05, 1.37861e-05, 1.38525e-05, 1.36081e-05, 1.38959e-05, 1.41814e-05, 1.41481e-05, 1.37335e-05, 1.3739e-05, 1.39571e-05, 1.36457e-05, 1.37929e-05, 1.37496e-05, 1.43968e-05, 1.37942e-05, 1.39782e-05, 1.39191e-05, 1.45877e-05, 1.3611e-05, 1.51113e-05, 1.41226e-05, 1.4458e-05, 1.44598e-05, 1.42831e-05, 1.46344e-05, 1.45048e-05, 1.35993e-05, 1.48537e-05, 2.33451e-05, 2.17098e-05, 2.26158e-05, 1.43522e-05, 1.38473e-05, 1.4421e-05, 1.38737e-05, 1.46126e-05, 1.40821e-05, 1.40931e-05, 1.43517e-05, 1.39281e-05, 1.4267e-05, 1.42537e-05, 1.44462e-05, 1.40106e-05, 1.4647e-05, 1.43547e-05, 1.40334e-05, 1.4169e-05, 1.42489e-05, 1.38204e-05, 1.46738e-05, 1.40149e-05, 1.45452e-05, 1.50998e-05, 1.36854e-05, 1.4501e-05, 1.3819e-05, 1.41298e-05, 1.3994e-05, 1.51845e-05, 1.43751e-05, 1.47499e-05, 1.42626e-05, 1.42735e-05, 1.51149e-05, 1.46584e-05, 1.46422e-05, 1.43609e-05, 1.34273e-05, 1.45644e-05, 1.44724e-05, 1.37534e-05, 1.3728e-05, 1.4056e-05, 1.47383e-05, 1.50438e-05, 1.39436e-05, 1.42991e-05, 1.38981e-05, 1.39792e-05, 1.46429e-05, 1.37931e-05, 1.41326e-05, 1.36946e-05, 1.39937e-05, 1.46573e-05, 1.44089e-05, 1.4075e-05, 1.39641e-05, 1.42505e-05, 1.35783e-05, 1.4009e-05, 1.42754e-05, 1.37947e-05, 1.40164e-05, 1.4263e-05, 1.42467e-05, 1.41314e-05, 1.36446e-05, 1.39766e-05, 1.36638e-05, 1.45352e-05, 1.43699e-05, 1.40164e-05, 1.35213e-05, 1.46144e-05, 1.48965e-05, 1.45305e-05, 1.40401e-05, 1.39014e-05, 1.46664e-05, 1.40128e-05, 1.44967e-05, 1.39317e-05, 1.37444e-05, 1.37655e-05, 1.41369e-05, 1.43607e-05, 1.34762e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 43
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.40353e-05, 2.59889e-05, 2.54686e-05, 2.43053e-05, 2.44225e-05, 2.33246e-05, 2.42415e-05, 2.42242e-05, 2.30555e-05, 2.54964e-05, 2.32386e-05, 2.46028e-05, 2.38353e-05, 2.63407e-05, 2.42776e-05, 2.29688e-05, 2.37428e-05, 2.25103e-05, 2.48402e-05, 2.31413e-05, 2.25848e-05, 2.24425e-05, 2.26816e-05, 2.17568e-05, 2.24043e-05, 2.28866e-05, 2.24744e-05, 2.23411e-05, 2.23346e-05, 2.29117e-05, 2.3326e-05, 2.18453e-05, 2.35015e-05, 2.31452e-05, 2.40054e-05, 2.18833e-05, 2.33386e-05, 2.75957e-05, 2.37733e-05, 2.38973e-05, 2.28411e-05, 2.3265e-05, 2.25664e-05, 2.32612e-05, 2.35818e-05, 2.23556e-05, 2.36844e-05, 2.28141e-05, 2.33016e-05, 2.37053e-05, 2.30707e-05, 2.19688e-05, 2.38574e-05, 2.29618e-05, 2.35637e-05, 2.19989e-05, 2.61841e-05, 2.54479e-05, 2.43393e-05, 2.39416e-05, 2.55285e-05, 2.60318e-05, 2.41934e-05, 2.39022e-05, 2.93571e-05, 3.05204e-05, 2.95658e-05, 2.94929e-05, 2.42838e-05, 2.28365e-05, 2.45909e-05, 2.38453e-05, 2.41517e-05, 2.26629e-05, 2.89156e-05, 2.48402e-05, 2.2928e-05, 2.3977e-05, 2.42757e-05, 2.40441e-05, 2.6354e-05, 2.38887e-05, 2.51424e-05, 2.26557e-05, 2.41902e-05, 2.39041e-05, 2.31447e-05, 2.36014e-05, 2.30403e-05, 2.46203e-05, 2.45499e-05, 2.27083e-05, 2.43787e-05, 2.34518e-05, 2.38246e-05, 2.42205e-05, 2.49728e-05, 2.34877e-05, 2.46259e-05, 2.49446e-05, 2.49917e-05, 2.55632e-05, 2.83943e-05, 2.67308e-05, 2.41259e-05, 2.3251e-05, 2.34001e-05, 2.37685e-05, 2.24383e-05, 2.37125e-05, 2.43976e-05, 2.29616e-05, 2.41231e-05, 2.31713e-05, 2.41175e-05, 2.482e-05, 2.25776e-05, 2.35308e-05, 2.2784e-05, 2.34695e-05, 2.24329e-05, 2.28488e-05, 2.30807e-05, 2.28162e-05, 2.24106e-05, 2.44001e-05, 2.36881e-05, 2.25268e-05, 2.62717e-05, 2.3443e-05, 2.50338e-05, 2.23789e-05, 2.36403e-05, 2.3988e-05, 2.33363e-05, 2.399e-05, 2.41533e-05, 2.36252e-05, 2.33673e-05, 2.25178e-05, 2.4056e-05, 2.23614e-05, 2.58489e-05, 2.37349e-05, 2.32731e-05, 2.30271e-05, 2.32969e-05, 2.34253e-05, 2.30809e-05, 2.24045e-05, 2.35147e-05, 2.24022e-05, 2.62182e-05, 2.28642e-05, 2.36597e-05, 2.30077e-05]
  - id: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    yardstick: 5.023e-05
    order: ["5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0134063, 0.0127878, 0.0130535, 0.0128653, 0.0129036, 0.0133383, 0.0129222, 0.0128054, 0.0127629, 0.0128108, 0.0128737, 0.0130814, 0.0128948, 0.0129232, 0.0129432, 0.0128534, 0.0130189, 0.0128255, 0.0128585, 0.0128578, 0.0128625, 0.013041, 0.0128412, 0.0128656, 0.0129081, 0.0128266, 0.0128165, 0.0130899, 0.0128712, 0.0127972, 0.0129262, 0.0129058, 0.0128248, 0.013106, 0.012909, 0.0127259, 0.0127036, 0.0127543, 0.0126928, 0.0130087, 0.0128738, 0.0130239, 0.0129935, 0.0129587, 0.0127761, 0.0130415, 0.0128874, 0.0130541, 0.0127937, 0.0128569, 0.0129037, 0.0131357, 0.0127769, 0.0127363]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0128307, 0.0127699, 0.0127811, 0.0127001, 0.012616, 0.0129509, 0.0128782, 0.0131188, 0.0128301, 0.0128072, 0.0129053, 0.0129314, 0.0127828, 0.0130183, 0.0128734, 0.0129993, 0.0130652, 0.0131038, 0.0129423, 0.0130946, 0.0128856, 0.0130674, 0.012915, 0.0128939, 0.0129517, 0.0129976, 0.0130805, 0.0129145, 0.0129167, 0.0131948, 0.0128992, 0.01289, 0.0130546, 0.0130454, 0.0129629, 0.0129166, 0.0128768, 0.0131177, 0.012892, 0.0130564, 0.0129022, 0.0131576, 0.0129841, 0.0131654, 0.0128215, 0.0129087, 0.0128602, 0.012907, 0.0129301, 0.0129308, 0.0131323, 0.0127465, 0.0127885, 0.012873]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000326231, 0.000280879, 0.000331418, 0.000293986, 0.000285572, 0.000342619, 0.000356392, 0.00030044, 0.000353868, 0.000300989, 0.000275053, 0.000327228, 0.000284811, 0.000300849, 0.000316215, 0.0003007, 0.000341489, 0.000290126, 0.000307318, 0.000300763, 0.000285284, 0.00029785, 0.000309031, 0.000299007, 0.000298482, 0.000285886, 0.000298294, 0.000345439, 0.000300242, 0.000281302, 0.000308543, 0.000284593, 0.000280052, 0.000312575, 0.000280405, 0.000302955, 0.00031501, 0.000308523, 0.000284638, 0.000305201, 0.000283636, 0.000310038, 0.000300535, 0.00031085, 0.000306952, 0.00035272, 0.000289207, 0.000340993, 0.000276125, 0.000305625, 0.000335736, 0.000319671, 0.000307797, 0.000303531]
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000296611, 0.000287942, 0.000322409, 0.000288373, 0.000307403, 0.000304763, 0.000281217, 0.000314697, 0.000314308, 0.000297297, 0.000301858, 0.00027764, 0.000291631, 0.000330151, 0.000346248, 0.000295318, 0.000281722, 0.000308427, 0.000303052, 0.000391811, 0.000313612, 0.000279729, 0.000357555, 0.000296345, 0.000307326, 0.000282078, 0.000314609, 0.00028857, 0.00028851, 0.000309662, 0.000301237, 0.000304921, 0.000291704, 0.000350616, 0.000309182, 0.000281289, 0.00031383, 0.000275761, 0.000310765, 0.000288505, 0.000292495, 0.000383736, 0.000274416, 0.000311649, 0.00028277, 0.000297349, 0.000288771, 0.000317975, 0.000298053, 0.000283897, 0.000321279, 0.000289269, 0.000292613, 0.000274511]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000961586, 0.000883314, 0.000932677, 0.000914618, 0.00118356, 0.000958289, 0.000930833, 0.000939008, 0.000941288, 0.00114163, 0.000940962, 0.000915779, 0.000900175, 0.00118317, 0.000961591, 0.000899088, 0.000946437, 0.000924802, 0.00095318, 0.00114358, 0.000904915, 0.00101527, 0.000973283, 0.00108229, 0.000921395, 0.000901989, 0.00090794, 0.000971675, 0.00106141, 0.000935838, 0.000976514, 0.000916226, 0.00106187, 0.000947059, 0.000885814, 0.0011498, 0.000959652, 0.000917678, 0.00111487, 0.000912278, 0.000936288, 0.00104516, 0.00106198, 0.00110653, 0.000938677, 0.00097191, 0.00091564, 0.000957428, 0.000923936, 0.00110118, 0.00101448, 0.00110348, 0.00100302, 0.00117837]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00106947, 0.000974205, 0.000950159, 0.000918971, 0.00101568, 0.00115636, 0.000943031, 0.00109362, 0.00100956, 0.00102526, 0.00114444, 0.000957393, 0.00093177, 0.00101357, 0.0010565, 0.000903582, 0.00116405, 0.000932171, 0.000871291, 0.00110815, 0.00123259, 0.000969466, 0.000985019, 0.000971775, 0.0011843, 0.00096111, 0.000926079, 0.000999337, 0.00122721, 0.00092934, 0.000938112, 0.00107218, 0.000914828, 0.000932436, 0.00095077, 0.00102686, 0.00106543, 0.000887878, 0.00107939, 0.00092644, 0.000933093, 0.00104267, 0.000873771, 0.00097216, 0.000921014, 0.00117688, 0.000925508, 0.000905721, 0.00110984, 0.000950224, 0.000975352, 0.000914488, 0.00112529, 0.000946858]
      - id: gatebook
        name: gatebook
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000292044, 0.000294331, 0.000295874, 0.000282389, 0.000304157, 0.000295686, 0.000306992, 0.000285244, 0.000347816, 0.000306742, 0.000297216, 0.000286882, 0.000326194, 0.000305435, 0.00030954, 0.000288838, 0.000302371, 0.000292551, 0.00033477, 0.000302316, 0.000294179, 0.000321815, 0.000328596, 0.000309134, 0.000299403, 0.000297725, 0.000330637, 0.000297122, 0.000306226, 0.000329119, 0.000305833, 0.000280385, 0.000309184, 0.000285199, 0.000323238, 0.000323516, 0.000305703, 0.000286815, 0.000316039, 0.000300129, 0.000306862, 0.000298053, 0.000347661, 0.000308941, 0.000293049, 0.00030707, 0.000278705, 0.000299789, 0.000327869, 0.000306799, 0.000334446, 0.000306093, 0.000326414, 0.000309379]
          error_over_eager: {unit: "×", better: lower, value: 0.2648854941156405}
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000313642, 0.000323321, 0.000306626, 0.000292793, 0.000325011, 0.000313998, 0.000309344, 0.00028976, 0.000320999, 0.000298612, 0.000318076, 0.000347443, 0.000291564, 0.000313229, 0.000324177, 0.000286176, 0.00031255, 0.000291784, 0.000287669, 0.000307431, 0.0003176, 0.000325888, 0.000305079, 0.000279356, 0.000327661, 0.000355824, 0.000298704, 0.000313154, 0.000326148, 0.000289432, 0.000353574, 0.000309833, 0.000293179, 0.000302822, 0.000287118, 0.000313011, 0.00033483, 0.000316969, 0.000324608, 0.00028003, 0.000336147, 0.000301234, 0.000294654, 0.000285144, 0.000314702, 0.000311611, 0.000289623, 0.000298331, 0.000291641, 0.000344763, 0.000287195, 0.000297487, 0.00030692, 0.000337815]
      - id: read
        name: read
        variant: only sums K and V
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000117905, 9.24256e-05, 9.75434e-05, 8.54767e-05, 8.75473e-05, 9.79701e-05, 8.59769e-05, 9.55865e-05, 9.47383e-05, 8.57614e-05, 9.40712e-05, 0.00010413, 9.39184e-05, 8.81251e-05, 8.54583e-05, 9.00753e-05, 8.70731e-05, 8.65537e-05, 8.72984e-05, 8.40807e-05, 9.40027e-05, 0.000110847, 9.87166e-05, 8.38754e-05, 0.00010064, 8.5258e-05, 9.50438e-05, 8.66088e-05, 9.53428e-05, 0.00010888, 8.56938e-05, 9.45737e-05, 0.000107201, 9.45228e-05, 9.37864e-05, 8.59919e-05, 9.46564e-05, 8.61772e-05, 0.000101028, 0.000108583, 8.47228e-05, 0.000103613, 9.62677e-05, 8.86769e-05, 8.78312e-05, 8.67366e-05, 8.51603e-05, 0.000102566, 0.000116395, 9.13902e-05, 0.000103369, 0.00011632, 0.000122664, 8.77285e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.15289e-05, 9.81137e-05, 8.82093e-05, 9.02507e-05, 0.000100355, 8.89658e-05, 8.53673e-05, 0.000116988, 9.34224e-05, 9.88284e-05, 0.000115361, 0.00010436, 9.67729e-05, 0.000111717, 9.82306e-05, 8.57389e-05, 0.000101304, 0.00011203, 9.30434e-05, 8.92004e-05, 0.00010568, 9.28172e-05, 8.75448e-05, 9.83851e-05, 0.000101463, 0.000100019, 0.000107253, 8.57514e-05, 9.06389e-05, 0.000105362, 0.000105979, 9.19505e-05, 8.57648e-05, 8.6588e-05, 9.84711e-05, 8.724e-05, 9.97134e-05, 9.39059e-05, 9.24523e-05, 8.62357e-05, 8.92847e-05, 9.36778e-05, 8.90134e-05, 0.000104895, 0.000102972, 8.8681e-05, 9.15698e-05, 9.47958e-05, 9.61951e-05, 9.37623e-05, 0.000117525, 8.47069e-05, 0.00010769, 9.78082e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000208003, 0.000206063, 0.000200282, 0.000194025, 0.000203648, 0.000189927, 0.000215141, 0.000196971, 0.000201482, 0.000190216, 0.000205889, 0.000195014, 0.000205827, 0.000193335, 0.000205831, 0.000197588, 0.000201177, 0.000197311, 0.000201451, 0.000196785, 0.000203863, 0.000188258, 0.000201235, 0.00019065, 0.000199093, 0.000201426, 0.000193242, 0.000202566, 0.00020035, 0.000201579, 0.00020116, 0.000194591, 0.00020315, 0.000190228, 0.000206794, 0.00020275, 0.000207464, 0.000196344, 0.000207495, 0.000195109, 0.000205959, 0.000190218, 0.000201768, 0.000196102, 0.000200664, 0.000207509, 0.000196777, 0.000203059, 0.000203246, 0.000193117, 0.000217798, 0.000192756, 0.000206807, 0.000190802]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000202426, 0.000201482, 0.000205073, 0.000196024, 0.000210232, 0.000195426, 0.000201252, 0.000188596, 0.000210777, 0.000203352, 0.000205578, 0.000201414, 0.000203117, 0.000187847, 0.000205318, 0.000197737, 0.000206391, 0.000189104, 0.000205072, 0.000218881, 0.000204169, 0.000209609, 0.000199308, 0.00019493, 0.000201923, 0.000213268, 0.00019111, 0.000209429, 0.000222398, 0.000197849, 0.000200841, 0.000198919, 0.000198527, 0.00020989, 0.000206326, 0.000200849, 0.000199861, 0.000211625, 0.000203787, 0.000198452, 0.000204662, 0.000213814, 0.000200839, 0.000189326, 0.000205311, 0.000202668, 0.000198539, 0.000197482, 0.000201389, 0.000208384, 0.000191203, 0.000229308, 0.000187939, 0.000202372]
  - id: batch-1_keys-1024_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 1024
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 4194304}
    ceilings: {bandwidth: memory}
    yardstick: 5.012e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00663049, 0.00658601, 0.00648076, 0.00654352, 0.00650058, 0.0394899, 0.00656183, 0.00641978, 0.00645915, 0.00640628, 0.00642268, 0.00647602, 0.0183238, 0.00795335, 0.00640971, 0.00643096, 0.00642237, 0.00641212, 0.0064215, 0.00642142, 0.00641969, 0.0064518, 0.00642166, 0.00639057, 0.00647622, 0.00648608, 0.00705447, 0.00640658, 0.00638659, 0.00642638, 0.006408, 0.00645093, 0.00639903, 0.0064116, 0.00643031, 0.00641993, 0.00641814, 0.00639505, 0.00641968, 0.00642891, 0.00642079, 0.00644311, 0.00642981, 0.00640662, 0.00642149, 0.00650302, 0.0065147, 0.0063799, 0.00642595, 0.00653274, 0.00639927, 0.00864191, 0.00668297, 0.00657581, 0.00643534, 0.00639267, 0.00649142, 0.00645103, 0.00645249, 0.00646566, 0.0065028, 0.00650187, 0.0064578, 0.00706228, 0.00658373, 0.00642753, 0.00656541, 0.00650551, 0.00647471, 0.00647945, 0.00648056, 0.00667616, 0.00644032, 0.00648071, 0.00641735, 0.00646947, 0.00640782, 0.00650271]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00655578, 0.00682965, 0.00653705, 0.00660668, 0.00674574, 0.00655275, 0.00649735, 0.00659057, 0.00649725, 0.00724856, 0.00659994, 0.00730031, 0.00665259, 0.00686071, 0.00702743, 0.00744233, 0.00783174, 0.00769373, 0.00773411, 0.00789447, 0.00775725, 0.00703751, 0.00681552, 0.00660156, 0.00656988, 0.00682818, 0.00675352, 0.00742886, 0.00663014, 0.00664615, 0.00654086, 0.00715628, 0.0066669, 0.0065184, 0.0065881, 0.00654643, 0.0067385, 0.00661522, 0.00652203, 0.0064626, 0.00643341, 0.00683565, 0.00689255, 0.00652629, 0.00645298, 0.0070497, 0.00675993, 0.00653493, 0.00644147, 0.00672772, 0.00653524, 0.00730742, 0.00638615, 0.00661238, 0.00640944, 0.00650478, 0.00650962, 0.00639908, 0.00879665, 0.00907846, 0.00641787, 0.00644468, 0.00636281, 0.00639287, 0.00636183, 0.00700693, 0.00640924, 0.00652486, 0.00641843, 0.0064058, 0.00639656, 0.00641965, 0.00643537, 0.00651098, 0.00643185, 0.00642287, 0.00634729, 0.0064766]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00203194, 0.000195377, 0.000177789, 0.000185812, 0.000183428, 0.000191892, 0.000190107, 0.000178264, 0.000183631, 0.000186485, 0.000175719, 0.000186921, 0.000192084, 0.000177417, 0.000188041, 0.000186684, 0.000229211, 0.000177299, 0.000186471, 0.000568685, 0.000181361, 0.000185251, 0.000184779, 0.000178862, 0.000179678, 0.000187775, 0.000179274, 0.000196671, 0.000176575, 0.000181289, 0.000175264, 0.000185041, 0.000179865, 0.000175158, 0.000179496, 0.000173217, 0.000181891, 0.000179543, 0.000180992, 0.000184083, 0.000178781, 0.000184235, 0.000177687, 0.000175473, 0.000176725, 0.000189103, 0.000178247, 0.000179582, 0.000194447, 0.000177368, 0.000178791, 0.000179635, 0.000229789, 0.000195495, 0.000190525, 0.000177375, 0.000184309, 0.000184667, 0.00018459, 0.000189204, 0.000176724, 0.000189977, 0.00019398, 0.000175606, 0.000190419, 0.000174105, 0.000186927, 0.000184172, 0.000184275, 0.000175831, 0.000181719, 0.000192868, 0.000182373, 0.000179062, 0.000177729, 0.000182774, 0.00017723, 0.000185788]
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000184599, 0.000208828, 0.000213053, 0.000179396, 0.000250323, 0.000173551, 0.000234023, 0.000197331, 0.000180538, 0.000232547, 0.000180013, 0.000208061, 0.000290868, 0.000229029, 0.000197583, 0.000266774, 0.000313191, 0.000286612, 0.000324083, 0.000302103, 0.000341146, 0.000281639, 0.000204897, 0.000178447, 0.000191144, 0.00022035, 0.000176897, 0.000208805, 0.000180432, 0.000206076, 0.000174932, 0.000210012, 0.000219481, 0.000187305, 0.000219364, 0.000198271, 0.000199849, 0.000177232, 0.000192566, 0.000179838, 0.000183043, 0.000223719, 0.000203135, 0.00017757, 0.000203586, 0.000221064, 0.000204849, 0.000182163, 0.000231478, 0.00021536, 0.000176287, 0.000202015, 0.000190461, 0.000199265, 0.000184206, 0.000172964, 0.000186879, 0.000196116, 0.000178053, 0.000206315, 0.000184248, 0.000194029, 0.000179555, 0.000200546, 0.00017781, 0.000179207, 0.00017541, 0.000183976, 0.00018318, 0.000174334, 0.000184085, 0.000182748, 0.000179626, 0.000172517, 0.000177571, 0.000178138, 0.00017623, 0.000190269]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000630926, 0.000575307, 0.000540427, 0.000529762, 0.000538709, 0.0004994, 0.000653274, 0.000544725, 0.000559368, 0.00049122, 0.000540076, 0.000517189, 0.000534216, 0.000501098, 0.000528365, 0.000573564, 0.000530588, 0.000495914, 0.000542211, 0.000528109, 0.00056595, 0.000499595, 0.000510792, 0.000502116, 0.000527387, 0.000568645, 0.000497136, 0.000523245, 0.00055774, 0.000517724, 0.000498023, 0.000532763, 0.00052909, 0.000527553, 0.000517449, 0.000508177, 0.000571986, 0.000517404, 0.000510871, 0.000530553, 0.000502441, 0.000524312, 0.000525694, 0.000482293, 0.000532017, 0.000520169, 0.00052048, 0.000604256, 0.000516402, 0.000505687, 0.000597644, 0.000633962, 0.000709644, 0.000535017, 0.000522298, 0.000514864, 0.000553592, 0.00053681, 0.000490729, 0.000545001, 0.000503132, 0.000747711, 0.000568069, 0.000508703, 0.000529322, 0.000501424, 0.00051536, 0.00057958, 0.000522063, 0.000559964, 0.000613754, 0.000553241, 0.000542966, 0.000508307, 0.000514589, 0.000470491, 0.000446977, 0.000549183]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000590911, 0.000551403, 0.00107544, 0.000476117, 0.000539185, 0.000527032, 0.000573629, 0.000669494, 0.000520444, 0.000716983, 0.000545636, 0.000634322, 0.0007873, 0.000647087, 0.000538839, 0.000715159, 0.00125948, 0.000868126, 0.000907695, 0.000791808, 0.00103122, 0.000821503, 0.000603556, 0.000522464, 0.000572377, 0.000762257, 0.000542691, 0.000578368, 0.000518667, 0.000721948, 0.000564497, 0.000550326, 0.000583968, 0.00053665, 0.000549709, 0.000708642, 0.000600214, 0.000522344, 0.000649616, 0.000527458, 0.00058753, 0.000591288, 0.000711117, 0.000581949, 0.00062192, 0.000808399, 0.000591268, 0.000519653, 0.000573684, 0.000719818, 0.00058996, 0.000574381, 0.000541975, 0.000578073, 0.000620853, 0.000509584, 0.000529025, 0.000518556, 0.000515245, 0.000545943, 0.000509268, 0.00052855, 0.000559437, 0.000505888, 0.000572477, 0.000509113, 0.00050996, 0.000526471, 0.000558841, 0.000496856, 0.000482985, 0.000527954, 0.00051529, 0.000477825, 0.000574941, 0.000492222, 0.000476001, 0.000569381]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000180339, 0.00018155, 0.000179658, 0.000168853, 0.000171058, 0.00016763, 0.000194639, 0.000170077, 0.000171301, 0.000161109, 0.000189784, 0.000163539, 0.000165079, 0.000165415, 0.000173227, 0.000168603, 0.000174256, 0.000161093, 0.000183854, 0.000196034, 0.000169922, 0.000171712, 0.000163194, 0.000162835, 0.000165355, 0.000166955, 0.000169157, 0.000167416, 0.000165675, 0.000177228, 0.000165469, 0.000168732, 0.000167647, 0.000171318, 0.000169589, 0.000166619, 0.00017159, 0.000177465, 0.000167416, 0.000169817, 0.000164296, 0.000167083, 0.000168679, 0.000162089, 0.000169513, 0.000164114, 0.000178579, 0.00016767, 0.000168849, 0.000165755, 0.000174422, 0.00024769, 0.000219537, 0.00016934, 0.000168126, 0.000161113, 0.00017227, 0.00018329, 0.000167614, 0.000165995, 0.000195602, 0.000175443, 0.000170947, 0.000165046, 0.000167409, 0.000165486, 0.000175094, 0.000170993, 0.000174137, 0.000168448, 0.000181169, 0.000170654, 0.00016805, 0.000176002, 0.000165682, 0.000164301, 0.000164837, 0.000169371]
          error_over_eager: {unit: "×", better: lower, value: 0.2648854941156405}
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000180844, 0.000185028, 0.000178832, 0.00020128, 0.00017562, 0.000169831, 0.000206073, 0.000180903, 0.000175118, 0.000185596, 0.000170023, 0.000173498, 0.000258793, 0.000194932, 0.000174006, 0.000198983, 0.000276461, 0.000353838, 0.000293918, 0.00026652, 0.00029668, 0.000232216, 0.000178935, 0.000464994, 0.000204755, 0.000188798, 0.000169528, 0.000174638, 0.000194371, 0.000185115, 0.000177464, 0.000177869, 0.000179171, 0.00017449, 0.000194262, 0.000186684, 0.000176551, 0.000169818, 0.00019581, 0.000205302, 0.00017401, 0.000180157, 0.000174867, 0.000203649, 0.000173459, 0.00018766, 0.00017263, 0.000171133, 0.000218697, 0.000182771, 0.000187667, 0.000174694, 0.000166815, 0.000182825, 0.000170632, 0.000178841, 0.000171431, 0.000176631, 0.000179263, 0.000172758, 0.000167039, 0.000166837, 0.000171766, 0.000165825, 0.000175383, 0.00017713, 0.000170348, 0.00017372, 0.000166722, 0.000170549, 0.000165544, 0.00017239, 0.000167232, 0.000167867, 0.000169162, 0.000169897, 0.000167142, 0.000174339]
      - id: read
        name: read
        variant: only sums K and V
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.08097e-05, 6.84196e-05, 6.87159e-05, 7.62421e-05, 6.21364e-05, 6.01383e-05, 9.75448e-05, 7.23039e-05, 6.54189e-05, 5.89382e-05, 6.32149e-05, 7.85449e-05, 8.05701e-05, 6.42611e-05, 6.91752e-05, 5.70669e-05, 6.57682e-05, 5.79757e-05, 6.49351e-05, 5.86942e-05, 7.69519e-05, 7.51444e-05, 6.90593e-05, 6.90522e-05, 6.6896e-05, 8.55023e-05, 6.23518e-05, 6.52028e-05, 5.90155e-05, 6.89713e-05, 6.25507e-05, 6.58906e-05, 6.07538e-05, 7.12219e-05, 6.73511e-05, 6.22945e-05, 6.71107e-05, 7.25244e-05, 6.0826e-05, 6.68036e-05, 6.45494e-05, 8.21524e-05, 6.74692e-05, 5.96889e-05, 6.33945e-05, 7.85521e-05, 7.12971e-05, 5.96259e-05, 6.08941e-05, 6.05641e-05, 6.71973e-05, 8.77944e-05, 8.18239e-05, 7.79159e-05, 6.33221e-05, 5.81259e-05, 7.55071e-05, 7.10624e-05, 6.03573e-05, 7.52703e-05, 7.54942e-05, 6.81054e-05, 6.51971e-05, 5.94707e-05, 8.75683e-05, 6.40414e-05, 7.16914e-05, 6.2248e-05, 6.00411e-05, 6.36027e-05, 6.03208e-05, 8.27593e-05, 5.98607e-05, 7.0867e-05, 6.09914e-05, 6.55413e-05, 5.18979e-05, 6.15381e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [5.65251e-05, 5.92589e-05, 5.62116e-05, 6.22852e-05, 9.34901e-05, 5.9797e-05, 7.34854e-05, 6.17721e-05, 5.93705e-05, 7.35341e-05, 5.12631e-05, 7.54319e-05, 6.80639e-05, 5.63105e-05, 5.95894e-05, 7.34554e-05, 0.000102653, 0.000121422, 9.86025e-05, 8.20694e-05, 0.000112608, 7.89071e-05, 7.94395e-05, 6.47176e-05, 7.05106e-05, 7.35814e-05, 6.53416e-05, 9.29899e-05, 7.65734e-05, 6.32627e-05, 6.38274e-05, 8.9119e-05, 5.9953e-05, 6.82729e-05, 7.3703e-05, 6.28062e-05, 8.29375e-05, 6.22759e-05, 8.21581e-05, 6.97514e-05, 6.50719e-05, 6.64551e-05, 6.26867e-05, 8.07655e-05, 6.41351e-05, 6.7155e-05, 8.56511e-05, 6.3924e-05, 7.9199e-05, 6.33765e-05, 6.27961e-05, 8.56525e-05, 7.21029e-05, 7.05128e-05, 5.8282e-05, 7.52366e-05, 7.47943e-05, 6.44972e-05, 7.09872e-05, 6.32284e-05, 6.331e-05, 8.08064e-05, 6.2205e-05, 6.54976e-05, 7.19941e-05, 7.59551e-05, 5.99631e-05, 7.97321e-05, 6.36657e-05, 7.02186e-05, 5.90426e-05, 6.71192e-05, 6.94293e-05, 6.11059e-05, 6.42446e-05, 6.70699e-05, 5.66934e-05, 6.22888e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000112649, 0.00010941, 0.00010646, 0.00010378, 0.000112938, 0.000104686, 0.000135412, 0.000104448, 0.000105747, 0.000104737, 0.000105633, 0.00010068, 0.00010648, 0.000105802, 0.000105665, 0.000102311, 0.000106677, 0.00010316, 0.000104093, 0.000112715, 0.000113095, 0.000109498, 0.000101768, 0.000110889, 0.000104724, 0.00010066, 0.00010403, 0.000122329, 0.000104274, 0.000105466, 0.000101362, 0.000104986, 0.000104053, 0.000105235, 0.000101562, 0.000106621, 0.000101988, 0.000107255, 0.000102866, 0.000104642, 0.000105519, 0.000100245, 0.000105839, 0.000103909, 0.000107399, 0.000102751, 0.000109337, 0.000101332, 0.000108802, 0.000104881, 0.000103915, 0.000129803, 0.000125188, 0.000106653, 0.000108136, 0.000102135, 0.000107175, 0.000107332, 0.000107568, 0.000101811, 0.000110145, 0.000113705, 0.000106727, 0.000104715, 0.000110554, 0.000106202, 0.00010919, 0.000102063, 0.000107921, 0.000106365, 0.000111504, 0.000102378, 0.000107318, 0.000107109, 0.000103635, 0.00010615, 0.000103232, 0.000107538]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000106081, 0.000112431, 0.000109998, 0.000109893, 0.000104572, 0.000126502, 0.000108389, 0.000105707, 0.000106461, 0.000112931, 0.000114919, 0.000106438, 0.000109254, 0.000141236, 0.000114197, 0.000145493, 0.000151824, 0.000163122, 0.000155699, 0.000154194, 0.000158026, 0.000114122, 0.000105247, 0.00011511, 0.000105211, 0.000110591, 0.000111253, 0.000105461, 0.000109396, 0.000103372, 0.000112584, 0.000102183, 0.000110575, 0.000107205, 0.000111619, 0.000105609, 0.000109696, 0.000111554, 0.000105635, 0.000111994, 0.000106547, 0.000113587, 0.000107, 0.00011038, 0.000108283, 0.000110787, 0.00010649, 0.000112421, 0.000111572, 0.000106246, 0.000113885, 0.000108135, 0.000105859, 0.000106781, 0.00010443, 0.000106778, 0.00010432, 0.000107551, 0.000104143, 0.000110615, 0.000104846, 0.00010083, 0.000108497, 0.000105407, 0.000106872, 0.000108507, 0.000106003, 0.000100281, 0.000105582, 0.000106637, 0.000102539, 0.000112628, 0.000104207, 0.000104646, 0.000102663, 0.000106714, 0.000101792, 0.000109661]
  - id: batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    yardstick: 5.284e-05
    order: ["3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.119397, 0.116978, 0.117002, 0.116313, 0.114348, 0.116648, 0.116532, 0.116076, 0.120855, 0.120069, 0.121885, 0.120018, 0.125673, 0.119029, 0.118882, 0.122581, 0.124604, 0.116317]
          error: {better: lower, value: 0.0023430375939877336}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.129995, 0.130789, 0.118979, 0.117927, 0.116844, 0.116208, 0.114873, 0.114799, 0.114467, 0.116985, 0.117404, 0.121869, 0.124676, 0.126375, 0.142682, 0.129578, 0.131492, 0.133384]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00272444, 0.00340018, 0.00268716, 0.0025257, 0.00275891, 0.00273311, 0.0028004, 0.00290075, 0.0028842, 0.00277857, 0.0027065, 0.00252383, 0.0028989, 0.00289426, 0.0027359, 0.00263611, 0.00289689, 0.00265622]
          error: {better: lower, value: 0.001718313021222428}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00318402, 0.00285588, 0.00254204, 0.00298289, 0.00268168, 0.00286183, 0.00256348, 0.00285706, 0.00255083, 0.00290931, 0.0025982, 0.00320419, 0.00288121, 0.00317712, 0.00351478, 0.00331756, 0.00285313, 0.00331734]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0145573, 0.0135136, 0.0132566, 0.0136421, 0.0142687, 0.0125007, 0.0126759, 0.0140071, 0.0141742, 0.0150921, 0.0146457, 0.0124254, 0.0128508, 0.0136927, 0.013148, 0.0140997, 0.0139888, 0.013654]
          error: {better: lower, value: 0.0023430375939877336}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.01611, 0.012921, 0.0128348, 0.0135257, 0.0137153, 0.0134111, 0.0138839, 0.0138812, 0.0132901, 0.0132077, 0.0143722, 0.0160581, 0.0151472, 0.0140355, 0.0158596, 0.0158064, 0.0163938, 0.0158496]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00326583, 0.00282442, 0.00250648, 0.00272431, 0.00253015, 0.00256915, 0.00247475, 0.00259449, 0.00239008, 0.00264996, 0.00265464, 0.00238996, 0.00240236, 0.00247955, 0.00235573, 0.00283364, 0.00238794, 0.00254161]
          error_over_eager: {unit: "×", better: lower, value: 0.25853481224223873}
          error: {better: lower, value: 0.001718313021222428}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00262583, 0.00244831, 0.00282686, 0.00248257, 0.00240911, 0.00235545, 0.00282427, 0.0024952, 0.00292537, 0.00245012, 0.00278053, 0.00279993, 0.0025529, 0.0031725, 0.00273766, 0.00275628, 0.00304329, 0.00303363]
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00163733, 0.00172348, 0.00143098, 0.00161292, 0.00139927, 0.00138156, 0.00151644, 0.00155468, 0.00140316, 0.00153621, 0.00149482, 0.00134537, 0.00152577, 0.00132587, 0.00128062, 0.00136794, 0.00152182, 0.00141857]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00148756, 0.001562, 0.00129067, 0.00140882, 0.00140592, 0.00163225, 0.00134029, 0.00157867, 0.00156208, 0.00155403, 0.00135131, 0.00161202, 0.00150676, 0.00172562, 0.00170265, 0.00180888, 0.00244138, 0.00168132]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00217096, 0.00164248, 0.00165397, 0.00165092, 0.00168046, 0.00218126, 0.00147423, 0.00169823, 0.00180602, 0.00187041, 0.00162196, 0.00214541, 0.00151881, 0.0016291, 0.00182134, 0.00251804, 0.00175519, 0.00196352]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0017099, 0.00171263, 0.00231893, 0.0016488, 0.0017587, 0.00242086, 0.00233332, 0.00186459, 0.0016355, 0.0015788, 0.00246019, 0.00172489, 0.00219866, 0.00183605, 0.0018257, 0.00176274, 0.0025754, 0.00194939]
  - id: batch-1_keys-8192_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 8192
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    yardstick: 5.347e-05
    order: ["5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0594913, 0.0599119, 0.0622946, 0.0626107, 0.0593639, 0.0611089, 0.0621897, 0.062721, 0.0629456, 0.0628852, 0.0620894, 0.0602504, 0.0673963, 0.0636479, 0.0631586, 0.0622587, 0.0630139, 0.0660947, 0.0625396, 0.0614522, 0.0602883, 0.0615423, 0.058972, 0.0593173]
          error: {better: lower, value: 0.0023430375939877336}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0631749, 0.0643936, 0.0671753, 0.0657846, 0.070242, 0.0699363, 0.0657467, 0.0725634, 0.0712827, 0.0687163, 0.0711983, 0.0694127, 0.0643147, 0.066501, 0.0618955, 0.0600009, 0.058501, 0.0615799, 0.0598253, 0.06156, 0.0601714, 0.0592865, 0.0589766, 0.0606213]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0023879, 0.00228411, 0.00270224, 0.00280535, 0.00242811, 0.0023168, 0.00258331, 0.00253169, 0.00240374, 0.00247425, 0.00263284, 0.00352666, 0.0025404, 0.00249149, 0.00261495, 0.00263949, 0.00276722, 0.0027869, 0.00281905, 0.00240123, 0.00278953, 0.00265421, 0.00246805, 0.00227423]
          error: {better: lower, value: 0.001718313021222428}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00276773, 0.00294861, 0.00339984, 0.00296542, 0.00334048, 0.00293956, 0.0032518, 0.00274552, 0.00298698, 0.00268968, 0.00295042, 0.0028415, 0.00299996, 0.00295576, 0.00306132, 0.00258344, 0.00258471, 0.00276557, 0.00243655, 0.00252563, 0.00253948, 0.00254046, 0.0025275, 0.00246885]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0068762, 0.00693294, 0.00981075, 0.0118406, 0.00801033, 0.00647852, 0.00757566, 0.00690343, 0.012638, 0.00665694, 0.00793623, 0.00737237, 0.00812123, 0.00714998, 0.00765722, 0.00728701, 0.00861635, 0.00767527, 0.00713961, 0.00755358, 0.00815621, 0.00702737, 0.00692966, 0.0071804]
          error: {better: lower, value: 0.0023430375939877336}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0073996, 0.00716439, 0.00831054, 0.00797717, 0.00925338, 0.00791235, 0.00836879, 0.00870226, 0.00764335, 0.00810743, 0.00817999, 0.0072674, 0.009983, 0.0088227, 0.00750253, 0.00805458, 0.007757, 0.00747245, 0.00859327, 0.00753485, 0.00807068, 0.00675159, 0.00706536, 0.00655304]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00146249, 0.00153394, 0.00175635, 0.00206839, 0.00136701, 0.00179112, 0.00162947, 0.00132736, 0.00170133, 0.00151112, 0.00158889, 0.00134064, 0.00169609, 0.00180883, 0.00155328, 0.00134114, 0.0014771, 0.00191347, 0.00153232, 0.00160488, 0.00139189, 0.00178039, 0.00146999, 0.00152494]
          error_over_eager: {unit: "×", better: lower, value: 0.25853481224223873}
          error: {better: lower, value: 0.001718313021222428}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00148676, 0.00131332, 0.00159037, 0.00142442, 0.00177866, 0.0016375, 0.00193479, 0.00195976, 0.00165383, 0.0016875, 0.00185521, 0.00143009, 0.0015537, 0.00188488, 0.00167257, 0.00139349, 0.00139895, 0.0012774, 0.00174811, 0.00150885, 0.00144541, 0.00172213, 0.0013828, 0.00124434]
      - id: read
        name: read
        variant: only sums K and V
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000862856, 0.000679362, 0.000855417, 0.000962572, 0.000895902, 0.00088106, 0.000769786, 0.000716091, 0.000723359, 0.000837508, 0.000909193, 0.000733193, 0.000849851, 0.000959652, 0.000856433, 0.00162779, 0.000904654, 0.00089737, 0.00090554, 0.000690808, 0.000919246, 0.000845538, 0.000835385, 0.000703588]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000780823, 0.000700913, 0.00085947, 0.000893207, 0.000866412, 0.00108891, 0.00100193, 0.00095353, 0.000988932, 0.00081705, 0.000865646, 0.000778693, 0.000934465, 0.00104485, 0.000933633, 0.000798791, 0.000806255, 0.000730589, 0.000784223, 0.000903953, 0.0008491, 0.000929976, 0.00075593, 0.00070246]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0012811, 0.00115834, 0.000840665, 0.00118831, 0.000885478, 0.000907184, 0.00101939, 0.000946067, 0.00147643, 0.00106107, 0.00101565, 0.000967722, 0.00152319, 0.000912604, 0.00100311, 0.000964481, 0.00127285, 0.000941959, 0.000831332, 0.00123628, 0.000992619, 0.000913701, 0.000823317, 0.00116108]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00100067, 0.000954067, 0.00110342, 0.000922849, 0.00129717, 0.000858688, 0.00102966, 0.000867269, 0.00106146, 0.00138094, 0.00109402, 0.00095323, 0.00133433, 0.000915665, 0.000915595, 0.000838335, 0.000986523, 0.000918305, 0.0011139, 0.00080099, 0.000995013, 0.000880835, 0.000952008, 0.000857275]
  - id: batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-1
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 134217728}
    ceilings: {bandwidth: memory}
    yardstick: 5.58e-05
    order: ["1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.585072, 0.585203, 0.560108, 0.574281, 0.581986, 0.572993, 0.573258, 0.571858]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0109411, 0.0117264, 0.0116909, 0.0110789, 0.0127587, 0.0124777, 0.0128122, 0.012293]
          error: {better: lower, value: 0.0026754520770587145}
      - id: flash-folded
        name: flash-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0651162, 0.0649698, 0.0627407, 0.066557, 0.069173, 0.0722006, 0.0679118, 0.0712018]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0108137, 0.00967123, 0.0100845, 0.0101919, 0.0104564, 0.00997024, 0.0109674, 0.0114385]
          error_over_eager: {unit: "×", better: lower, value: 0.40065213153386775}
          error: {better: lower, value: 0.0026754520770587145}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0066444, 0.00651144, 0.00624157, 0.00665167, 0.00688505, 0.00698366, 0.00756574, 0.00729083]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00727512, 0.00733905, 0.00772005, 0.00697229, 0.00729378, 0.0068891, 0.00699022, 0.00687911]
  - id: batch-1_keys-32768_kv_heads-8_layout-BSHD_dtype-bfloat16_threads-2
    params:
      batch: 1
      keys: 32768
      kv_heads: 8
      layout: BSHD
      dtype: bfloat16
      threads: 2
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 134217728}
    ceilings: {bandwidth: memory}
    yardstick: 5.277e-05
    order: ["2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.287361, 0.29369, 0.291222, 0.27678, 0.273166, 0.275471, 0.290175, 0.288445]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0123316, 0.0129652, 0.0126458, 0.0112435, 0.0110036, 0.0111806, 0.0120076, 0.0120919]
          error: {better: lower, value: 0.0026754520770587145}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0360246, 0.0395107, 0.03527, 0.0321595, 0.0337257, 0.0356597, 0.0344195, 0.0369067]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00580457, 0.00537657, 0.00641892, 0.00529044, 0.00571954, 0.00758631, 0.00528055, 0.0063425]
          error_over_eager: {unit: "×", better: lower, value: 0.40065213153386775}
          error: {better: lower, value: 0.0026754520770587145}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0042356, 0.00444845, 0.00459479, 0.00374681, 0.00430146, 0.00532762, 0.00453606, 0.00403405]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00451058, 0.00419438, 0.00353016, 0.00383021, 0.00365305, 0.00348131, 0.00412011, 0.00474929]
  - id: batch-1_keys-1024_kv_heads-32_layout-BHSD_dtype-float32_threads-1
    params:
      batch: 1
      keys: 1024
      kv_heads: 32
      layout: BHSD
      dtype: float32
      threads: 1
    timer: wall
    cache: warm
    values:
      bytes_moved: {unit: B, better: neither, value: 33554432}
    ceilings: {bandwidth: memory}
    top_up: 36
    yardstick: 4.995e-05
    order: ["5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00307525, 0.00296348, 0.00295978, 0.00306651, 0.0031614, 0.0032271, 0.00325581, 0.00331253, 0.0032222, 0.00342787, 0.00317646, 0.00323958, 0.00336563, 0.00335669, 0.0035019, 0.00353345, 0.00330527, 0.0032194, 0.00337255, 0.0032542, 0.00363785, 0.00315468, 0.00322298, 0.00320097, 0.00339402, 0.00331118, 0.00342981, 0.00332379, 0.00333204, 0.00335467, 0.00326894, 0.00375794, 0.00335243, 0.00330938, 0.00320018, 0.00344737, 0.0033341, 0.00321812, 0.00314261, 0.00312223, 0.00310613, 0.00303998, 0.00295107, 0.00327943, 0.00323881, 0.00307329, 0.00319874, 0.00319892, 0.00342883, 0.00320525, 0.00306445, 0.00326142, 0.00304538, 0.0030007, 0.00301253, 0.00305585, 0.00294335, 0.00305023, 0.0029874, 0.00295187, 0.00283411, 0.00293192, 0.00292945, 0.0031538, 0.00302574, 0.00329479, 0.0030484, 0.00298704, 0.00301746, 0.0029949, 0.00335735, 0.00316867, 0.00307072, 0.00307049, 0.00309633, 0.00298861, 0.00290694, 0.00319863]
          error: {better: lower, value: 1.05771629850326e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00089481, 0.000891174, 0.000929335, 0.000957563, 0.000951251, 0.00116977, 0.00112947, 0.00103693, 0.00102049, 0.00100081, 0.000990029, 0.00100129, 0.000921961, 0.00105627, 0.00098503, 0.00108904, 0.00125487, 0.00109592, 0.00101304, 0.000941363, 0.000997769, 0.000943212, 0.000999777, 0.000943712, 0.00102207, 0.00119813, 0.0010346, 0.00132669, 0.00115849, 0.00101169, 0.000897896, 0.000994042, 0.00106774, 0.00096625, 0.00103676, 0.000994603, 0.000968769, 0.00109013, 0.000898638, 0.00100563, 0.000911983, 0.000865461, 0.000967648, 0.00111272, 0.000906723, 0.000916476, 0.000946798, 0.000871922, 0.00110819, 0.000991286, 0.000941783, 0.00106749, 0.000957087, 0.000859108, 0.00101749, 0.000951697, 0.000922738, 0.000903687, 0.000920038, 0.000879707, 0.000934129, 0.000916251, 0.000859044, 0.00100342, 0.000901008, 0.00104017, 0.000930262, 0.000972456, 0.000933599, 0.000959456, 0.000860998, 0.00107268, 0.000951878, 0.000986352, 0.000869489, 0.000924291, 0.000919472, 0.000925518]
          error: {better: lower, value: 1.0086001379872857e-06}
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00309109, 0.00319914, 0.00311008, 0.00331027, 0.0032297, 0.00327878, 0.00326844, 0.00340918, 0.00344819, 0.00326105, 0.00318962, 0.00390293, 0.00321753, 0.00359041, 0.00350446, 0.00342634, 0.00311753, 0.00347752, 0.00356776, 0.00345957, 0.00342901, 0.00340784, 0.00348624, 0.0034788, 0.00354191, 0.00391052, 0.00352746, 0.00353529, 0.00370235, 0.00328678, 0.00342477, 0.00343616, 0.00359406, 0.00414167, 0.00348871, 0.00344781, 0.00372534, 0.00427883, 0.00337737, 0.00312282, 0.0032404, 0.00315687, 0.00321881, 0.00293932, 0.00333629, 0.00339153, 0.00317863, 0.00316214, 0.0035, 0.00321459, 0.00305086, 0.00318228, 0.00326617, 0.00292775, 0.00307259, 0.00299295, 0.00330094, 0.00291932, 0.00323599, 0.00292129, 0.00278231, 0.00305885, 0.00297279, 0.00309083, 0.00320254, 0.00317649, 0.00318373, 0.00305738, 0.00298127, 0.00306644, 0.00312521, 0.00320816, 0.0030268, 0.00309102, 0.00328216, 0.00306576, 0.00336237, 0.00313165]
          error: {better: lower, value: 1.649145910280514e-06}
      - id: gatebook
        name: gatebook
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00088346, 0.000943321, 0.000975933, 0.0010155, 0.000886691, 0.00100399, 0.00105374, 0.00100611, 0.000996496, 0.000980727, 0.000944494, 0.000970347, 0.00111419, 0.00101413, 0.00108537, 0.000959647, 0.000960574, 0.000934364, 0.000925112, 0.00100227, 0.000940321, 0.00104845, 0.000920203, 0.00106231, 0.0010204, 0.000992834, 0.00107596, 0.00100429, 0.000930788, 0.00101142, 0.000958575, 0.000915189, 0.00100706, 0.00101302, 0.000978211, 0.00106973, 0.000915985, 0.00156909, 0.000929761, 0.000851354, 0.000925899, 0.000901518, 0.000893674, 0.000853909, 0.000912554, 0.000996111, 0.000878175, 0.000973758, 0.00104879, 0.00101399, 0.000914623, 0.000929109, 0.000950796, 0.00095345, 0.000889501, 0.000935171, 0.000975998, 0.000898944, 0.000921316, 0.000910905, 0.000851234, 0.000886545, 0.000896709, 0.000912393, 0.00108274, 0.000906623, 0.000919011, 0.000987975, 0.000853804, 0.000901919, 0.000933553, 0.000910525, 0.000969665, 0.000969581, 0.000950716, 0.000929816, 0.000939424, 0.000882362]
          error_over_eager: {unit: "×", better: lower, value: 0.3434190204154287}
          error: {better: lower, value: 5.663480730306447e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00105859, 0.00103132, 0.00106443, 0.00139603, 0.00112529, 0.00116192, 0.00113656, 0.00130489, 0.00116184, 0.00118455, 0.00110848, 0.00123201, 0.00129435, 0.00120688, 0.00125011, 0.0014096, 0.00120936, 0.00110393, 0.00117612, 0.00125735, 0.00125293, 0.00112692, 0.00127916, 0.00111506, 0.00120513, 0.00116816, 0.00122802, 0.00128714, 0.00112419, 0.00125392, 0.00109311, 0.0013308, 0.00122655, 0.0011783, 0.00117165, 0.00127053, 0.00121238, 0.00119968, 0.00112024, 0.000995765, 0.00117236, 0.00105017, 0.00106907, 0.000964396, 0.00118726, 0.00104925, 0.00110353, 0.00102832, 0.00133884, 0.00109251, 0.00110718, 0.00111845, 0.00120823, 0.00107327, 0.00106439, 0.00106573, 0.00107368, 0.00107942, 0.000988667, 0.00102329, 0.000955188, 0.00100133, 0.000988767, 0.00115365, 0.00101995, 0.00118192, 0.00104564, 0.00104993, 0.0010321, 0.00109734, 0.00102019, 0.00127388, 0.00105165, 0.00113168, 0.00108155, 0.00109071, 0.00102099, 0.00108782]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000202655, 0.000208285, 0.000229832, 0.00020304, 0.000216853, 0.000242842, 0.000244571, 0.000214759, 0.000222376, 0.000206603, 0.000211212, 0.000209093, 0.000228234, 0.000218199, 0.000240586, 0.000198543, 0.000208901, 0.000229329, 0.000230568, 0.000207263, 0.000203169, 0.000238034, 0.000188199, 0.000228493, 0.000209746, 0.000210124, 0.000251212, 0.000230976, 0.000241333, 0.0002227, 0.000235908, 0.000200474, 0.000234609, 0.000207707, 0.000205381, 0.000219554, 0.000200801, 0.000216161, 0.000205744, 0.000202419, 0.000215447, 0.000211327, 0.000207595, 0.000206405, 0.000194928, 0.000208272, 0.00019137, 0.000215948, 0.000208063, 0.000201484, 0.000210464, 0.000222178, 0.000203934, 0.000203327, 0.000208604, 0.000203797, 0.000219893, 0.000190298, 0.00020925, 0.000203394, 0.000206791, 0.00020463, 0.000215829, 0.000191382, 0.000213518, 0.000216268, 0.000209494, 0.000204433, 0.000219334, 0.000208011, 0.000214899, 0.000191287, 0.000228456, 0.00022082, 0.000226035, 0.000201431, 0.000223986, 0.000193392]
  - id: kernel-interpreted
    params: {kernel: interpreted}
    arms:
      - id: gatebook
        name: gatebook
        variant: "Triton's interpreter, 2 splits, 64-key tiles, 4 warps, 2 stages"
        metrics:
          error_over_eager: {unit: "×", better: lower, value: 0.10221996095921129}
          error: {better: lower, value: 4.991209031211489e-05}
digest: "sha256:3acf7571e2a0e1d9982b66af53a136605de2a4da99bb737e4f3392d44db56ded"
