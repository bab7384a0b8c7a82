format: 3
id: "2026-12-31-decode-attention-0985f8"
gate: decode-attention
title: Decode attention
question: "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?"
verdict: fail
method: 3
created: "2026-12-31T15:37:45.270185Z"
findings:
  - text: "With a row for each query head, the claim that two GEMMs beat flash attention by 10–12% at decode **holds only in part on this machine**: the lead is 10% or more in 1 of 16 cases, less than that in 12, and too close to tell in 3. `unfused` runs at 0.475× to 1.26× the speed of `flash`. In layout BHSD at batch 1, the lead crosses over between 1,024 and 8,192 keys, to the two GEMMs. In layout BSHD at batch 1, the lead crosses over between 2,048 and 8,192 keys, to the two GEMMs."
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
  - text: "With query heads folded on both sides, the claim that two GEMMs beat flash attention by 10–12% at decode **does not hold on this machine**: the lead is 10% or more in 0 of 16 cases, less than that in 15, and too close to tell in 1. `unfused-folded` runs at 0.681× to 1.073× the speed of `flash-folded`. In layout BHSD at batch 1, the lead crosses over between 2,048 and 32,768 keys, to the two GEMMs. In layout BSHD at batch 1, the lead crosses over between 2,048 and 8,192 keys, to the two GEMMs."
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
  - text: "Without grouping, where nothing can be folded, `unfused` runs at 1.001× (0.9823–1.021) the speed of `flash`."
    rests_on:
      - case/batch-1_keys-1024_kv_heads-32_layout-BHSD_dtype-float32_threads-1/arm/unfused/time
      - case/batch-1_keys-1024_kv_heads-32_layout-BHSD_dtype-float32_threads-1/arm/flash/time
  - text: "`gatebook` runs at 1.36× to 62.3× the speed of `flash`, which is PyTorch's default here."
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
  - text: "With both tuned, **each wins somewhere**: unfused leads by 3% or more in 16 of 40 cases, and tiled in 8. `gatebook-unfused` runs at 0.482× to 1.14× the speed of `gatebook`."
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
  - text: "In float32 from 1,024 keys, `gatebook` takes 0.900× to 2.29× the time of only reading K and V. Its FLOPs alone, as an fp32 GEMM, take 0.408× to 1.46× that time."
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
  - text: "In bfloat16 from 1,024 keys, `gatebook` takes 1.22× to 3.51× the time of only reading K and V. Its FLOPs alone, as an fp32 GEMM, take 0.945× to 2.55× that time."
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
  - text: "Never slower than SDPA: 1.36× (1.34–1.37) at worst, at keys=64, kv_heads=8, layout=BHSD, dtype=float32, threads=2. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/1]
  - text: "Grouped heads, against PyTorch's flash: 9.39× (9.33–9.47), the geometric mean of 40 cases. That meets the rule of at least 1.5×."
    origin: rule
    rests_on: [rule/2]
  - text: "Long caches, against flash with heads folded: 2.33× (2.29–2.38) at worst, at keys=1024, layout=BHSD, dtype=float32, threads=1. That meets the rule of at least 2×."
    origin: rule
    rests_on: [rule/3]
  - text: "Long caches in float32, within 1.5× of reading K and V: 0.436× (0.430–0.445) at worst, at keys=1024, kv_heads=8, layout=BSHD, threads=1. That misses the rule of at least 0.6667× in 5 of 15, measured twice."
    origin: rule
    rests_on: [rule/4]
  - text: "Long caches in bfloat16, within 1.5× of reading K and V: 0.285× (0.276–0.304) at worst, at keys=1024, layout=BSHD, threads=1. That misses the rule of at least 0.6667× in 7 of 12, measured twice."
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
    outcome: pass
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
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (8 of 41 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (8 of 41 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "The speed of the Triton kernel: it was only checked, in the interpreter."
revision:
  commit: "982c200f592360ff19020b9d815a86fdec85a923"
  date: "2026-12-31T15:35:09.000000Z"
  subject: "Choose the timer of a tiny kernel by its graph's replays"
  depth: 428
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
  gate_digest: "sha256:e7238f9272001c21d29426ea8bfb8d2b4e40c1dc30459b311dfe8e0e6b648737"
  kernels_digest: "sha256:35b7e01732aa002fb24b099bc56bd03d6099854741f0aa1788b4cf2c404368d1"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "67c02a111671 tooling/gatebook/builtin/attention/accuracy.py"
    - "0360810092f7 tooling/gatebook/builtin/attention/peers.py"
    - "2c2f9004088f tooling/gatebook/builtin/attention/reference.py"
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/decode_attention/__init__.py
    - "977eeb52af9d tooling/gatebook/builtin/decode_attention/arms.py"
    - f56d06d1f896 tooling/gatebook/builtin/decode_attention/cpu.py
    - "6a4985b08682 tooling/gatebook/builtin/decode_attention/findings.py"
    - "7c1205c3174c tooling/gatebook/builtin/decode_attention/gate.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "1d500c094c3f kernels/gatebook_kernels/attention/cpu/__init__.py"
    - b8f52f20bbdb kernels/gatebook_kernels/attention/cpu/jit.py
    - d87898fe544f kernels/gatebook_kernels/attention/cpu/kernel.py
    - "9ef3e6fa877c kernels/gatebook_kernels/attention/cpu/launch.py"
    - "63781d799907 kernels/gatebook_kernels/attention/cpu/layout.py"
    - "9f224d9a8364 kernels/gatebook_kernels/attention/cpu/vectors.py"
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
    - c7d12c15dade kernels/gatebook_kernels/attention/decode_details/api.py
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "843a3aff105d kernels/gatebook_kernels/attention/decode_details/launch.py"
    - bf3ab556410e kernels/gatebook_kernels/attention/decode_details/plan.py
    - e00b20281b0d kernels/gatebook_kernels/attention/device.py
    - fd10424eab0f kernels/gatebook_kernels/attention/inputs.py
    - e4c6b650a0a1 kernels/gatebook_kernels/attention/launches.py
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - "11818bd550a4 tooling/gatebook/"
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
ceilings:
  memory:
    unit: B/s
    better: higher
    samples: [17846900000.0, 17620300000.0, 17826600000.0, 17502400000.0, 17764200000.0, 18015600000.0, 17562400000.0, 17774500000.0, 18116400000.0, 18220600000.0, 17749200000.0, 17796800000.0]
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
    yardstick: 4.951e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.42941e-05, 7.25809e-05, 7.38784e-05, 7.28364e-05, 7.32028e-05, 7.46191e-05, 8.88914e-05, 7.47278e-05, 7.32364e-05, 7.37539e-05, 7.70908e-05, 7.32128e-05, 7.39649e-05, 7.51829e-05, 7.47041e-05, 7.50448e-05, 7.32986e-05, 7.48065e-05, 7.53669e-05, 7.54885e-05, 8.44639e-05, 7.37589e-05, 7.38684e-05, 7.33466e-05, 7.50348e-05, 7.46004e-05, 7.41975e-05, 7.45969e-05, 7.56846e-05, 7.35234e-05, 7.69341e-05, 7.64918e-05, 7.32866e-05, 7.50084e-05, 7.38369e-05, 7.27534e-05, 7.29866e-05, 7.37088e-05, 7.38884e-05, 7.22296e-05, 7.94029e-05, 7.60575e-05, 7.30296e-05, 7.52616e-05, 7.37481e-05, 7.55364e-05, 7.64539e-05, 7.22746e-05, 7.3537e-05, 7.31284e-05, 7.37868e-05, 7.85149e-05, 7.33961e-05, 7.39149e-05, 7.67474e-05, 7.3718e-05, 7.57561e-05, 7.45504e-05, 7.52709e-05, 7.40394e-05, 7.6031e-05, 7.30934e-05, 7.41424e-05, 7.3021e-05, 7.3849e-05, 7.63801e-05, 7.7377e-05, 7.35806e-05, 7.35556e-05, 7.44516e-05, 7.86724e-05, 7.72575e-05, 7.60603e-05, 7.84505e-05, 8.2989e-05, 7.70336e-05, 7.55844e-05, 7.44015e-05, 7.46949e-05, 7.24071e-05, 7.39163e-05, 7.553e-05, 7.34576e-05, 7.63544e-05, 7.37689e-05, 7.28335e-05, 7.37939e-05, 7.62485e-05, 7.3225e-05, 7.70006e-05, 7.44809e-05, 7.55086e-05, 7.53876e-05, 9.47983e-05, 7.20606e-05, 7.47356e-05, 7.37374e-05, 7.69204e-05, 7.40823e-05, 7.31577e-05, 7.67216e-05, 7.83224e-05, 7.47571e-05, 7.47994e-05, 7.37646e-05, 7.44244e-05, 7.31176e-05, 7.31376e-05, 7.49303e-05, 7.43185e-05, 7.34018e-05, 7.48065e-05, 7.28271e-05, 7.57884e-05, 7.78422e-05, 7.35356e-05, 7.48802e-05, 7.51601e-05, 7.61998e-05, 7.58778e-05]
          error: {better: lower, value: 4.784776985941433e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 29
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.67405e-05, 3.45042e-05, 3.48819e-05, 3.71648e-05, 3.55556e-05, 3.66835e-05, 3.61781e-05, 3.49689e-05, 3.65263e-05, 3.45288e-05, 3.74584e-05, 3.647e-05, 3.68888e-05, 3.60085e-05, 3.61677e-05, 3.68138e-05, 3.45924e-05, 3.53351e-05, 3.7607e-05, 3.52578e-05, 4.35405e-05, 3.88787e-05, 3.47022e-05, 3.58699e-05, 3.68356e-05, 3.65602e-05, 3.56412e-05, 3.64268e-05, 3.63571e-05, 3.54073e-05, 3.46846e-05, 3.57642e-05, 3.60005e-05, 3.48318e-05, 3.50837e-05, 3.76063e-05, 3.58281e-05, 3.58758e-05, 3.63356e-05, 3.45229e-05, 5.8266e-05, 3.55949e-05, 3.4336e-05, 3.73821e-05, 3.60789e-05, 3.51551e-05, 3.42576e-05, 3.58029e-05, 3.60848e-05, 3.42106e-05, 3.6735e-05, 3.5597e-05, 3.52322e-05, 3.53213e-05, 3.42687e-05, 3.6953e-05, 3.67039e-05, 3.63201e-05, 3.61221e-05, 3.39822e-05, 3.51469e-05, 3.59511e-05, 3.50124e-05, 3.54426e-05, 3.70148e-05, 3.60081e-05, 3.46117e-05, 3.89999e-05, 3.57991e-05, 3.52809e-05, 3.64113e-05, 3.7208e-05, 3.59788e-05, 3.63847e-05, 4.12072e-05, 3.73154e-05, 3.82451e-05, 3.53389e-05, 3.56554e-05, 3.54757e-05, 3.56754e-05, 3.89381e-05, 3.62434e-05, 3.62938e-05, 3.57853e-05, 3.69402e-05, 3.55701e-05, 3.66396e-05, 3.60347e-05, 3.59788e-05, 3.70173e-05, 3.70587e-05, 3.60841e-05, 4.90964e-05, 3.61446e-05, 3.70701e-05, 3.54927e-05, 3.55808e-05, 3.66476e-05, 3.69164e-05, 3.41743e-05, 3.73479e-05, 3.51686e-05, 3.64307e-05, 3.78692e-05, 3.51441e-05, 3.51644e-05, 3.5425e-05, 3.49071e-05, 3.8272e-05, 3.60872e-05, 3.44777e-05, 3.70891e-05, 3.5093e-05, 3.72584e-05, 3.56602e-05, 3.60959e-05, 3.71765e-05, 3.56706e-05, 3.58226e-05]
          error: {better: lower, value: 3.175165704245542e-07}
      - id: flash-folded
        name: flash-folded
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.71977e-05, 5.85575e-05, 5.65965e-05, 5.74022e-05, 5.66493e-05, 6.21986e-05, 5.64794e-05, 5.51053e-05, 5.70067e-05, 5.76685e-05, 5.87121e-05, 6.06984e-05, 5.83155e-05, 6.28683e-05, 5.75615e-05, 5.71507e-05, 5.77059e-05, 5.81236e-05, 5.66276e-05, 5.81721e-05, 0.000102623, 6.54911e-05, 5.51928e-05, 5.72493e-05, 5.76343e-05, 5.74471e-05, 5.69962e-05, 5.73289e-05, 5.65934e-05, 5.69551e-05, 5.86008e-05, 5.99127e-05, 5.72636e-05, 5.76326e-05, 5.89172e-05, 5.55546e-05, 5.85907e-05, 5.89304e-05, 5.57924e-05, 5.77228e-05, 6.55179e-05, 5.74292e-05, 5.62147e-05, 5.6616e-05, 5.66086e-05, 5.68005e-05, 5.69197e-05, 5.78805e-05, 5.83039e-05, 5.86055e-05, 5.71528e-05, 5.73848e-05, 5.74249e-05, 5.71502e-05, 5.7832e-05, 5.77956e-05, 5.74086e-05, 5.64304e-05, 6.15601e-05, 6.86512e-05, 5.79554e-05, 5.72905e-05, 5.73368e-05, 5.82807e-05, 5.88945e-05, 5.92947e-05, 5.87147e-05, 5.97624e-05, 6.17351e-05, 6.0526e-05, 5.86593e-05, 6.48141e-05, 6.13976e-05, 5.63418e-05, 6.95382e-05, 6.80796e-05, 5.77328e-05, 5.88344e-05, 5.92362e-05, 5.85375e-05, 6.01706e-05, 5.76448e-05, 5.73637e-05, 5.68839e-05, 5.77007e-05, 5.87616e-05, 5.85839e-05, 5.75767e-05, 5.79296e-05, 6.01189e-05, 5.77708e-05, 5.96322e-05, 5.69208e-05, 6.94232e-05, 5.81605e-05, 5.74613e-05, 5.75251e-05, 5.60302e-05, 5.82006e-05, 5.77439e-05, 5.79396e-05, 5.81378e-05, 5.75335e-05, 5.74945e-05, 5.87252e-05, 5.93248e-05, 5.66434e-05, 5.87754e-05, 5.68254e-05, 5.57692e-05, 5.87284e-05, 5.70526e-05, 5.76975e-05, 5.65644e-05, 5.71223e-05, 5.93971e-05, 5.86282e-05, 5.97055e-05, 5.72625e-05, 5.72008e-05]
          error: {better: lower, value: 3.938166831403e-07}
      - id: unfused
        name: unfused
        calls: 7
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000161431, 0.000165164, 0.000158444, 0.000159854, 0.000155873, 0.000155234, 0.000158288, 0.000152352, 0.00015771, 0.000145533, 0.000152503, 0.000170741, 0.000152621, 0.000156603, 0.000159822, 0.000162457, 0.000161882, 0.000153437, 0.000159875, 0.000156807, 0.000160037, 0.000160038, 0.000153158, 0.000151945, 0.000156709, 0.000154217, 0.000156407, 0.000151302, 0.000161877, 0.000164409, 0.000181684, 0.000154778, 0.000157129, 0.000145673, 0.000153502, 0.00014772, 0.000160979, 0.000160873, 0.000155641, 0.000173767, 0.00016189, 0.000154007, 0.000160419, 0.00016633, 0.000151067, 0.000148551, 0.000149335, 0.0001573, 0.000151751, 0.000156997, 0.000151893, 0.000153967, 0.000153596, 0.000155846, 0.000147877, 0.000163136, 0.000156381, 0.000154519, 0.000233899, 0.000222342, 0.000156496, 0.000150549, 0.000159028, 0.000154683, 0.000155816, 0.000155832, 0.000150644, 0.000152228, 0.000157173, 0.000164187, 0.000156459, 0.00016336, 0.000159965, 0.000153688, 0.000256346, 0.000212318, 0.00016044, 0.000158265, 0.0001603, 0.000167129, 0.000156602, 0.000147596, 0.000166887, 0.000155342, 0.000153559, 0.000180764, 0.000156016, 0.000156012, 0.000154189, 0.000160528, 0.000188135, 0.000169881, 0.000160542, 0.00015356, 0.000163782, 0.000154452, 0.000165789, 0.000154169, 0.000158515, 0.000169061, 0.000151987, 0.000158208, 0.000153599, 0.000156891, 0.000155266, 0.000157393, 0.000154471, 0.000150658, 0.000156469, 0.00015623, 0.000154844, 0.000150452, 0.000156234, 0.000154617, 0.000159028, 0.000169542, 0.000164942, 0.000162463, 0.000165878, 0.000163828]
          error: {better: lower, value: 6.324782803416628e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.97159e-05, 9.11407e-05, 8.26934e-05, 8.67954e-05, 8.34656e-05, 8.06975e-05, 0.000108267, 7.9647e-05, 8.32394e-05, 8.15942e-05, 8.95906e-05, 8.8608e-05, 8.19585e-05, 9.0561e-05, 8.49391e-05, 8.55216e-05, 8.51129e-05, 8.28788e-05, 8.36881e-05, 8.73536e-05, 8.38241e-05, 8.41598e-05, 7.86366e-05, 8.43851e-05, 8.50529e-05, 8.02316e-05, 8.72084e-05, 8.23177e-05, 8.61799e-05, 8.59016e-05, 8.64032e-05, 8.55152e-05, 8.34083e-05, 8.07863e-05, 8.94268e-05, 8.12808e-05, 8.50178e-05, 8.05394e-05, 8.80899e-05, 8.34226e-05, 8.43701e-05, 8.35979e-05, 8.16609e-05, 8.92264e-05, 8.41812e-05, 8.07719e-05, 8.16701e-05, 8.60096e-05, 8.49033e-05, 8.29346e-05, 8.26419e-05, 8.87434e-05, 8.1557e-05, 8.47322e-05, 8.0261e-05, 8.76606e-05, 8.94775e-05, 8.32946e-05, 8.70487e-05, 0.000109781, 8.90704e-05, 8.40202e-05, 8.99921e-05, 8.11076e-05, 8.41762e-05, 9.10276e-05, 8.16321e-05, 9.08208e-05, 8.19706e-05, 8.62079e-05, 8.81565e-05, 8.74945e-05, 9.33384e-05, 8.71339e-05, 0.0001031, 0.000110475, 8.88041e-05, 8.58479e-05, 8.77909e-05, 8.39844e-05, 8.96321e-05, 8.10683e-05, 8.34269e-05, 8.48432e-05, 8.59266e-05, 8.56762e-05, 8.44367e-05, 9.02376e-05, 8.25876e-05, 9.13088e-05, 8.5445e-05, 8.40238e-05, 8.75626e-05, 8.52954e-05, 8.07641e-05, 8.22812e-05, 8.54472e-05, 8.2561e-05, 8.5143e-05, 8.77286e-05, 8.04171e-05, 8.45383e-05, 8.26749e-05, 8.52232e-05, 8.42099e-05, 8.95778e-05, 8.49334e-05, 8.12278e-05, 8.73686e-05, 8.58594e-05, 8.62973e-05, 8.44102e-05, 8.75146e-05, 8.16486e-05, 9.45643e-05, 8.61764e-05, 8.34512e-05, 8.09988e-05, 8.46858e-05, 8.44925e-05]
          error: {better: lower, value: 4.4982182701791474e-07}
      - id: gatebook
        name: gatebook
        calls: 29
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.015e-05, 4.10514e-05, 3.92943e-05, 3.83366e-05, 3.90853e-05, 3.85947e-05, 5.55095e-05, 3.9107e-05, 3.78543e-05, 3.93451e-05, 3.91747e-05, 4.13295e-05, 3.98215e-05, 4.02875e-05, 4.19831e-05, 3.88583e-05, 4.05867e-05, 3.96784e-05, 4.06713e-05, 4.13284e-05, 3.96163e-05, 3.99956e-05, 3.83408e-05, 3.81794e-05, 3.95361e-05, 3.89208e-05, 4.05556e-05, 4.00529e-05, 3.94031e-05, 4.27487e-05, 4.0804e-05, 3.80264e-05, 3.98726e-05, 3.9382e-05, 4.012e-05, 3.94242e-05, 4.04506e-05, 3.9457e-05, 4.08558e-05, 4.24671e-05, 3.91948e-05, 3.95489e-05, 4.05145e-05, 3.77811e-05, 4.06475e-05, 3.93368e-05, 3.93036e-05, 3.98446e-05, 3.9258e-05, 4.18024e-05, 4.15716e-05, 3.98097e-05, 4.01511e-05, 3.96584e-05, 3.99759e-05, 3.98847e-05, 4.06064e-05, 4.06572e-05, 3.90531e-05, 4.01186e-05, 4.07974e-05, 4.10645e-05, 3.98919e-05, 4.01441e-05, 4.13281e-05, 3.87643e-05, 4.1725e-05, 3.88469e-05, 4.19658e-05, 4.21261e-05, 4.08171e-05, 3.93779e-05, 4.16238e-05, 4.3421e-05, 4.06907e-05, 4.2283e-05, 4.09346e-05, 4.2076e-05, 3.88103e-05, 4.05542e-05, 3.91523e-05, 4.09719e-05, 4.13571e-05, 3.80374e-05, 3.96021e-05, 4.14435e-05, 3.91209e-05, 4.0776e-05, 4.12103e-05, 4.09225e-05, 4.21655e-05, 3.99586e-05, 4.04399e-05, 4.52869e-05, 4.07383e-05, 3.79794e-05, 3.98501e-05, 4.0198e-05, 3.91547e-05, 4.0263e-05, 3.9078e-05, 4.00968e-05, 4.09442e-05, 3.91644e-05, 4.06154e-05, 3.93896e-05, 4.01659e-05, 3.98912e-05, 4.24678e-05, 3.81166e-05, 3.83705e-05, 4.10876e-05, 3.9666e-05, 4.07916e-05, 4.1146e-05, 4.15419e-05, 4.08479e-05, 3.90228e-05, 4.08669e-05, 4.02747e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.6571160353146112}
          error: {better: lower, value: 3.175165704245542e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 81
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.30401e-05, 1.3328e-05, 1.23176e-05, 1.26697e-05, 1.34732e-05, 1.40834e-05, 1.27368e-05, 1.23071e-05, 1.23368e-05, 1.26541e-05, 1.35816e-05, 1.37528e-05, 1.32421e-05, 1.22694e-05, 1.34148e-05, 1.23428e-05, 1.32804e-05, 1.30253e-05, 1.35967e-05, 1.21435e-05, 1.30416e-05, 1.16505e-05, 1.13861e-05, 1.13588e-05, 1.26443e-05, 1.26319e-05, 1.2381e-05, 1.24998e-05, 1.27306e-05, 1.29681e-05, 1.23915e-05, 1.27045e-05, 1.30314e-05, 1.28068e-05, 1.28192e-05, 1.38454e-05, 1.29076e-05, 1.29627e-05, 1.2554e-05, 1.30734e-05, 1.27078e-05, 1.18254e-05, 1.22448e-05, 1.30112e-05, 1.24393e-05, 1.34438e-05, 1.25238e-05, 1.28714e-05, 1.27635e-05, 1.33122e-05, 1.27248e-05, 1.23824e-05, 1.27502e-05, 1.30344e-05, 1.30583e-05, 1.22536e-05, 1.24588e-05, 1.25461e-05, 1.55214e-05, 1.19472e-05, 1.23749e-05, 1.25561e-05, 1.28006e-05, 1.2637e-05, 1.25257e-05, 1.39261e-05, 1.31154e-05, 1.33431e-05, 1.29371e-05, 1.34736e-05, 1.29236e-05, 1.30442e-05, 1.30097e-05, 1.45312e-05, 1.36567e-05, 1.25876e-05, 1.15229e-05, 1.25801e-05, 1.28723e-05, 1.26329e-05, 1.22315e-05, 1.26553e-05, 1.26275e-05, 1.25743e-05, 1.2717e-05, 1.26678e-05, 1.38264e-05, 1.27856e-05, 1.4033e-05, 1.21801e-05, 1.30405e-05, 1.21259e-05, 1.30053e-05, 2.34747e-05, 1.19936e-05, 1.25173e-05, 1.28241e-05, 1.27476e-05, 1.25048e-05, 1.28761e-05, 1.26695e-05, 1.28098e-05, 1.25896e-05, 1.23641e-05, 1.33169e-05, 1.22997e-05, 1.25034e-05, 1.2316e-05, 1.31955e-05, 1.26542e-05, 1.37196e-05, 1.31195e-05, 1.24722e-05, 1.27442e-05, 1.29671e-05, 1.27643e-05, 1.39038e-05, 1.27253e-05, 1.3569e-05, 1.28747e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 53
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.01033e-05, 1.99562e-05, 2.01421e-05, 1.91623e-05, 1.9946e-05, 2.02908e-05, 2.94175e-05, 2.03426e-05, 1.97937e-05, 2.00559e-05, 2.00116e-05, 2.10197e-05, 2.06143e-05, 1.9784e-05, 2.00674e-05, 1.97544e-05, 1.99341e-05, 1.99545e-05, 2.03358e-05, 2.00279e-05, 1.9902e-05, 2.01672e-05, 1.9594e-05, 1.90908e-05, 1.98455e-05, 1.98833e-05, 1.96262e-05, 2.00967e-05, 1.95494e-05, 2.01483e-05, 2.0602e-05, 1.93959e-05, 2.01373e-05, 2.01483e-05, 1.94358e-05, 2.02662e-05, 1.95937e-05, 2.06133e-05, 1.9837e-05, 2.0064e-05, 2.4832e-05, 2.01888e-05, 1.97665e-05, 2.02107e-05, 1.98226e-05, 1.99475e-05, 2.00268e-05, 1.91442e-05, 2.01216e-05, 2.0294e-05, 2.0691e-05, 1.95173e-05, 2.02171e-05, 1.95489e-05, 2.04508e-05, 1.9529e-05, 2.04867e-05, 2.10417e-05, 1.99439e-05, 2.00819e-05, 1.94264e-05, 2.00177e-05, 1.94479e-05, 2.03404e-05, 2.01719e-05, 1.98627e-05, 2.06899e-05, 1.96162e-05, 2.00789e-05, 1.95451e-05, 2.02648e-05, 2.0964e-05, 2.12844e-05, 2.0757e-05, 2.05963e-05, 2.01608e-05, 2.03676e-05, 1.98651e-05, 2.02814e-05, 2.08621e-05, 2.02558e-05, 2.03772e-05, 1.98886e-05, 1.97084e-05, 2.00971e-05, 1.9643e-05, 2.04676e-05, 2.02122e-05, 2.04884e-05, 2.0274e-05, 2.12562e-05, 2.01377e-05, 2.04063e-05, 1.94145e-05, 2.00782e-05, 1.96842e-05, 1.97294e-05, 2.04385e-05, 1.96906e-05, 2.02496e-05, 2.02269e-05, 1.9209e-05, 1.99273e-05, 2.00708e-05, 1.99844e-05, 1.97445e-05, 2.04746e-05, 1.9809e-05, 1.98508e-05, 2.04358e-05, 1.94776e-05, 2.08464e-05, 1.91939e-05, 2.06491e-05, 2.01362e-05, 2.04543e-05, 2.02341e-05, 2.01466e-05, 2.01721e-05, 1.95625e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    top_up: 66
    yardstick: 4.966e-05
    order: ["3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.49505e-05, 4.29812e-05, 4.47581e-05, 4.45745e-05, 4.39667e-05, 4.58168e-05, 4.39583e-05, 4.41821e-05, 4.43774e-05, 4.40575e-05, 4.36624e-05, 4.43978e-05, 4.50353e-05, 4.62506e-05, 4.45377e-05, 4.35312e-05, 4.40301e-05, 4.3763e-05, 4.65131e-05, 4.49184e-05, 4.39216e-05, 4.34587e-05, 4.49395e-05, 4.34661e-05, 4.46573e-05, 4.53656e-05, 4.43814e-05, 4.46102e-05, 4.33979e-05, 4.40866e-05, 4.4113e-05, 4.6807e-05, 4.46369e-05, 4.40926e-05, 4.45484e-05, 5.71925e-05, 5.58937e-05, 5.54448e-05, 5.62977e-05, 5.76156e-05, 5.5554e-05, 5.52919e-05, 5.59989e-05, 5.46383e-05, 5.5884e-05, 5.69216e-05, 5.86702e-05, 5.88439e-05, 5.57254e-05, 5.72395e-05, 5.57571e-05, 5.63672e-05, 5.88936e-05, 5.69219e-05, 5.69453e-05, 5.72876e-05, 5.60697e-05, 5.5886e-05, 5.79161e-05, 5.50595e-05, 5.92473e-05, 5.76065e-05, 5.69941e-05, 5.44636e-05, 5.52017e-05, 5.78707e-05, 5.62426e-05, 5.46083e-05, 5.47148e-05, 5.51088e-05, 5.61338e-05, 5.61715e-05, 5.64955e-05, 5.5198e-05, 5.59621e-05, 5.5193e-05, 5.605e-05, 5.64484e-05, 5.56619e-05, 5.53914e-05, 5.54819e-05, 5.6422e-05, 5.63489e-05, 5.5175e-05, 5.65362e-05, 5.44817e-05, 5.68591e-05, 5.77575e-05, 5.61602e-05, 5.5554e-05, 5.6948e-05, 5.80407e-05, 5.63883e-05, 5.63078e-05, 5.50925e-05, 5.69994e-05, 5.80363e-05, 5.73003e-05, 5.54645e-05, 5.64427e-05, 5.54689e-05, 5.80931e-05, 5.74062e-05, 5.59561e-05, 5.61031e-05, 5.54906e-05, 5.62634e-05, 5.50251e-05, 5.72492e-05, 5.59197e-05, 5.89845e-05, 5.72392e-05, 5.5536e-05, 5.64998e-05, 5.54502e-05, 5.80093e-05, 5.80383e-05, 5.59868e-05, 5.64293e-05, 5.82077e-05, 5.66955e-05, 5.46797e-05, 5.80667e-05, 5.64567e-05, 5.48747e-05, 5.60924e-05, 5.69079e-05, 5.6405e-05, 5.74646e-05, 5.85029e-05, 5.89975e-05, 5.62647e-05, 5.58539e-05, 5.49613e-05, 6.00521e-05, 5.45625e-05, 5.3739e-05, 5.5685e-05, 6.0706e-05, 5.4972e-05, 5.52294e-05, 5.58513e-05, 5.52768e-05, 5.84869e-05]
          error: {better: lower, value: 4.784776985941433e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 35
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.28152e-05, 3.14403e-05, 3.05023e-05, 2.90052e-05, 3.07954e-05, 3.03554e-05, 3.01688e-05, 2.93146e-05, 3.02727e-05, 2.88781e-05, 2.94343e-05, 3.01923e-05, 2.88217e-05, 3.06963e-05, 2.92694e-05, 2.92502e-05, 2.93115e-05, 2.91357e-05, 3.03846e-05, 2.91927e-05, 3.07582e-05, 2.84702e-05, 2.92407e-05, 3.04496e-05, 2.93501e-05, 2.94907e-05, 2.9669e-05, 2.93607e-05, 2.88661e-05, 2.90656e-05, 2.85437e-05, 2.96427e-05, 2.88297e-05, 2.81808e-05, 3.44242e-05, 3.80856e-05, 3.61563e-05, 3.68923e-05, 3.85714e-05, 3.6089e-05, 3.45341e-05, 3.62299e-05, 3.51026e-05, 3.74985e-05, 3.7287e-05, 3.67354e-05, 3.72457e-05, 3.75804e-05, 3.65753e-05, 3.74682e-05, 3.62742e-05, 3.75635e-05, 3.60916e-05, 3.72607e-05, 3.71321e-05, 3.76073e-05, 3.61325e-05, 3.59659e-05, 3.72274e-05, 3.56422e-05, 3.75077e-05, 3.63317e-05, 3.92023e-05, 3.57833e-05, 3.68587e-05, 3.73087e-05, 3.59925e-05, 3.68089e-05, 3.56656e-05, 3.54719e-05, 3.47164e-05, 3.51206e-05, 3.54876e-05, 3.67915e-05, 3.84139e-05, 3.57092e-05, 3.77023e-05, 3.52801e-05, 3.97353e-05, 3.62782e-05, 3.70142e-05, 3.64299e-05, 3.71739e-05, 3.94862e-05, 3.55721e-05, 3.56722e-05, 3.87901e-05, 3.61151e-05, 3.64517e-05, 3.55958e-05, 3.71215e-05, 3.50685e-05, 3.64786e-05, 3.57257e-05, 3.63901e-05, 4.03553e-05, 3.66134e-05, 3.75752e-05, 3.64983e-05, 3.69838e-05, 3.69051e-05, 3.58251e-05, 3.46495e-05, 3.7477e-05, 3.632e-05, 3.63235e-05, 3.65616e-05, 3.67494e-05, 3.55672e-05, 3.71012e-05, 3.52208e-05, 3.66461e-05, 3.54647e-05, 3.69615e-05, 3.50743e-05, 3.53562e-05, 3.67007e-05, 3.85321e-05, 3.94047e-05, 3.68874e-05, 3.68132e-05, 3.55761e-05, 3.55022e-05, 3.78615e-05, 3.65845e-05, 3.57243e-05, 3.54931e-05, 3.76307e-05, 3.65782e-05, 3.73353e-05, 3.67351e-05, 4.05949e-05, 3.64892e-05, 3.68762e-05, 3.58056e-05, 3.86661e-05, 3.7467e-05, 3.65836e-05, 7.36969e-05, 3.93915e-05, 3.76797e-05, 3.65012e-05, 3.8142e-05, 3.80999e-05]
          error: {better: lower, value: 3.175165704245542e-07}
      - id: flash-folded
        name: flash-folded
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.13186e-05, 6.64118e-05, 6.88571e-05, 6.28126e-05, 7.09836e-05, 6.42709e-05, 6.75634e-05, 6.79397e-05, 6.57938e-05, 6.57826e-05, 6.89836e-05, 6.42353e-05, 6.41933e-05, 6.78991e-05, 6.58321e-05, 6.43455e-05, 6.91727e-05, 6.58521e-05, 6.54614e-05, 6.21752e-05, 6.54851e-05, 6.78045e-05, 6.41502e-05, 6.66454e-05, 6.4797e-05, 6.49385e-05, 6.70456e-05, 6.40443e-05, 6.58865e-05, 6.5209e-05, 6.37757e-05, 6.42109e-05, 7.53279e-05, 6.55702e-05, 7.49153e-05, 7.86911e-05, 7.02709e-05, 7.00518e-05, 7.33072e-05, 7.03899e-05, 7.26961e-05, 7.39968e-05, 7.37982e-05, 8.93136e-05, 7.35208e-05, 7.05809e-05, 7.14664e-05, 7.23493e-05, 7.20619e-05, 7.23117e-05, 7.36422e-05, 7.37901e-05, 7.26178e-05, 7.2837e-05, 7.22603e-05, 7.95032e-05, 7.17024e-05, 7.25252e-05, 7.35484e-05, 7.16798e-05, 7.79071e-05, 7.43993e-05, 7.24638e-05, 7.30017e-05, 7.17481e-05, 7.54769e-05, 7.20831e-05, 7.31263e-05, 7.35539e-05, 7.03643e-05, 7.48339e-05, 7.04251e-05, 7.06974e-05, 7.36335e-05, 7.12791e-05, 8.97443e-05, 7.40136e-05, 6.82578e-05, 7.12697e-05, 7.48476e-05, 7.16967e-05, 7.35114e-05, 7.41037e-05, 7.31451e-05, 7.29203e-05, 7.03529e-05, 7.34269e-05, 8.01927e-05, 8.04144e-05, 8.09303e-05, 7.75709e-05, 7.02816e-05, 7.40574e-05, 7.25389e-05, 7.59616e-05, 7.29936e-05, 6.98777e-05, 7.23624e-05, 8.19572e-05, 7.09904e-05, 7.23674e-05, 7.34544e-05, 7.44281e-05, 7.27882e-05, 7.18495e-05, 7.40474e-05, 7.50243e-05, 7.08734e-05, 7.33974e-05, 7.20931e-05, 7.2837e-05, 7.63674e-05, 7.67111e-05, 7.01394e-05, 7.46623e-05, 6.99999e-05, 7.13643e-05, 7.4976e-05, 7.60674e-05, 7.15221e-05, 7.23386e-05, 7.31151e-05, 7.55991e-05, 7.48502e-05, 7.15202e-05, 8.27969e-05, 7.23881e-05, 7.59974e-05, 7.57575e-05, 7.37807e-05, 7.26924e-05, 7.36504e-05, 7.24594e-05, 7.64313e-05, 8.22716e-05, 7.51207e-05, 7.7564e-05, 7.53474e-05, 7.14789e-05, 7.77976e-05, 7.63586e-05, 7.85139e-05, 7.41351e-05, 7.21651e-05]
          error: {better: lower, value: 3.938166831403e-07}
      - id: gatebook
        name: gatebook
        calls: 35
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.42404e-05, 3.49769e-05, 3.33425e-05, 3.41425e-05, 3.32151e-05, 3.42433e-05, 3.48933e-05, 3.34151e-05, 3.41625e-05, 3.40283e-05, 3.40423e-05, 3.49512e-05, 3.60289e-05, 3.27648e-05, 3.32171e-05, 3.55503e-05, 3.29841e-05, 3.57481e-05, 3.21605e-05, 3.41411e-05, 3.48375e-05, 3.28661e-05, 3.35566e-05, 3.23569e-05, 3.38193e-05, 3.36963e-05, 6.76089e-05, 3.52374e-05, 3.19965e-05, 3.39126e-05, 3.27299e-05, 3.26059e-05, 3.31335e-05, 3.39121e-05, 4.14279e-05, 3.91344e-05, 4.03287e-05, 4.50833e-05, 5.81163e-05, 4.08376e-05, 3.88081e-05, 4.3095e-05, 3.94785e-05, 3.89295e-05, 4.091e-05, 4.18913e-05, 4.02843e-05, 4.13403e-05, 4.10305e-05, 4.37923e-05, 4.17293e-05, 3.92306e-05, 4.13489e-05, 3.921e-05, 4.34439e-05, 3.89572e-05, 4.10849e-05, 4.16417e-05, 4.04426e-05, 4.04775e-05, 4.07088e-05, 4.21827e-05, 4.2189e-05, 3.89298e-05, 4.02729e-05, 4.19125e-05, 3.94785e-05, 4.02291e-05, 3.88779e-05, 4.07761e-05, 4.21277e-05, 5.94476e-05, 3.98395e-05, 3.91548e-05, 4.02299e-05, 3.84325e-05, 4.0033e-05, 4.18335e-05, 3.95049e-05, 4.25714e-05, 4.08915e-05, 3.86037e-05, 4.12793e-05, 3.96697e-05, 3.94742e-05, 4.07586e-05, 4.19574e-05, 4.25525e-05, 4.22377e-05, 4.0884e-05, 3.91049e-05, 4.08241e-05, 4.25016e-05, 4.08545e-05, 4.15303e-05, 3.88035e-05, 3.99983e-05, 4.00253e-05, 4.06613e-05, 4.27858e-05, 3.951e-05, 4.10254e-05, 3.91925e-05, 3.96236e-05, 4.19866e-05, 4.02331e-05, 4.07071e-05, 4.14476e-05, 4.27724e-05, 3.90477e-05, 4.02863e-05, 4.12816e-05, 4.14296e-05, 4.19752e-05, 4.06667e-05, 3.93397e-05, 4.09278e-05, 4.12281e-05, 3.97985e-05, 4.45617e-05, 3.95509e-05, 4.08038e-05, 4.2019e-05, 4.36245e-05, 4.09908e-05, 3.92137e-05, 4.05433e-05, 4.03685e-05, 4.20287e-05, 4.37986e-05, 4.13586e-05, 4.07306e-05, 4.21443e-05, 4.12177e-05, 4.33704e-05, 4.09501e-05, 4.36446e-05, 4.10603e-05, 4.11657e-05, 3.99625e-05, 4.34081e-05, 4.27873e-05, 4.33452e-05, 4.38704e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.6571160353146112}
          error: {better: lower, value: 3.175165704245542e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 54
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.89325e-05, 1.9305e-05, 1.87178e-05, 1.84514e-05, 1.9078e-05, 1.88952e-05, 1.87386e-05, 1.79479e-05, 1.79052e-05, 1.87317e-05, 1.85529e-05, 1.76553e-05, 1.82919e-05, 1.87907e-05, 1.83631e-05, 1.83367e-05, 1.79425e-05, 1.8451e-05, 1.8116e-05, 1.77876e-05, 1.84629e-05, 1.83948e-05, 1.83583e-05, 1.86126e-05, 1.87534e-05, 1.857e-05, 1.83985e-05, 1.81958e-05, 1.81135e-05, 1.78575e-05, 1.84572e-05, 1.81696e-05, 1.76237e-05, 1.85349e-05, 2.24738e-05, 2.23992e-05, 2.22932e-05, 2.13209e-05, 2.28183e-05, 2.23949e-05, 2.1976e-05, 2.20801e-05, 2.25363e-05, 2.42975e-05, 2.53109e-05, 2.2417e-05, 2.38643e-05, 2.27615e-05, 2.22908e-05, 2.17518e-05, 2.23316e-05, 2.23029e-05, 2.2925e-05, 2.29944e-05, 2.27075e-05, 2.19895e-05, 2.21181e-05, 2.1471e-05, 2.27294e-05, 2.26405e-05, 3.47297e-05, 2.31838e-05, 2.2347e-05, 2.24819e-05, 2.26387e-05, 2.23133e-05, 2.23058e-05, 2.15563e-05, 2.1896e-05, 2.22107e-05, 2.25875e-05, 2.49078e-05, 2.19292e-05, 2.2261e-05, 2.19511e-05, 2.11891e-05, 2.30409e-05, 2.25704e-05, 2.28109e-05, 2.18895e-05, 2.1886e-05, 2.17357e-05, 2.2453e-05, 2.29201e-05, 2.18826e-05, 2.23596e-05, 2.16969e-05, 2.21055e-05, 2.24617e-05, 2.1912e-05, 2.24155e-05, 2.32984e-05, 2.2437e-05, 2.14574e-05, 2.25131e-05, 2.18581e-05, 2.22463e-05, 2.16893e-05, 2.36723e-05, 2.2999e-05, 2.22713e-05, 2.29298e-05, 2.19129e-05, 2.18058e-05, 2.27363e-05, 2.27407e-05, 2.13952e-05, 2.36387e-05, 2.27309e-05, 2.22589e-05, 2.25825e-05, 2.1803e-05, 2.24752e-05, 2.2017e-05, 2.20875e-05, 2.16387e-05, 2.34024e-05, 2.35406e-05, 2.2458e-05, 2.24348e-05, 2.164e-05, 2.24164e-05, 2.37101e-05, 2.25494e-05, 2.19826e-05, 2.16194e-05, 2.25005e-05, 2.27279e-05, 2.23068e-05, 2.28934e-05, 2.39689e-05, 2.31504e-05, 2.20608e-05, 2.24005e-05, 2.29691e-05, 2.28615e-05, 2.23799e-05, 2.21157e-05, 2.2578e-05, 2.2942e-05, 2.30506e-05, 2.30578e-05, 2.29613e-05, 2.19656e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 54
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.8618e-05, 1.88496e-05, 1.79011e-05, 2.0554e-05, 1.85822e-05, 1.94412e-05, 1.78731e-05, 1.91726e-05, 1.85525e-05, 1.8929e-05, 1.80391e-05, 1.77499e-05, 2.00566e-05, 1.86694e-05, 1.94871e-05, 1.84523e-05, 1.93366e-05, 1.80766e-05, 1.87661e-05, 1.92462e-05, 1.83134e-05, 1.82509e-05, 1.87486e-05, 1.7341e-05, 1.83139e-05, 1.78928e-05, 1.92999e-05, 1.83716e-05, 1.92023e-05, 1.77913e-05, 1.81709e-05, 1.7592e-05, 1.80297e-05, 1.87967e-05, 3.14433e-05, 2.48679e-05, 2.31661e-05, 2.18029e-05, 2.43154e-05, 2.35137e-05, 2.2706e-05, 2.51382e-05, 2.35621e-05, 2.15231e-05, 2.36866e-05, 2.2642e-05, 2.38035e-05, 2.12834e-05, 2.47543e-05, 2.27561e-05, 2.31955e-05, 2.32747e-05, 2.42627e-05, 2.14461e-05, 2.38394e-05, 2.46423e-05, 2.39849e-05, 2.29491e-05, 2.39192e-05, 2.35741e-05, 2.31779e-05, 2.40727e-05, 2.37005e-05, 2.33307e-05, 2.18904e-05, 2.48374e-05, 2.39096e-05, 2.27226e-05, 2.49488e-05, 2.23912e-05, 2.41361e-05, 2.30415e-05, 2.50232e-05, 2.19956e-05, 2.37298e-05, 2.43681e-05, 2.24086e-05, 2.27871e-05, 2.2855e-05, 2.38456e-05, 2.43749e-05, 2.46899e-05, 2.38059e-05, 2.18298e-05, 2.39599e-05, 2.31278e-05, 2.31791e-05, 2.31624e-05, 2.2599e-05, 2.44391e-05, 2.26274e-05, 2.31276e-05, 2.28326e-05, 2.38656e-05, 2.49287e-05, 2.46124e-05, 2.37793e-05, 2.22069e-05, 2.30608e-05, 2.33454e-05, 2.39463e-05, 2.28086e-05, 2.34098e-05, 2.13147e-05, 2.43688e-05, 2.31038e-05, 2.39575e-05, 2.35539e-05, 2.32504e-05, 2.15581e-05, 2.43905e-05, 2.25661e-05, 2.45224e-05, 2.38977e-05, 2.33289e-05, 2.23686e-05, 2.46935e-05, 2.20229e-05, 2.41385e-05, 2.32227e-05, 2.32959e-05, 2.33999e-05, 2.40042e-05, 2.34202e-05, 2.39626e-05, 2.45402e-05, 2.39712e-05, 2.14236e-05, 2.45753e-05, 2.44039e-05, 2.66957e-05, 2.3971e-05, 2.54911e-05, 2.46614e-05, 2.53215e-05, 2.20925e-05, 3.03557e-05, 2.46558e-05, 2.42747e-05, 2.3812e-05, 2.49879e-05, 2.41682e-05, 2.29068e-05, 2.47122e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    yardstick: 4.92e-05
    order: ["6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000132032, 0.000133368, 0.000128744, 0.00013847, 0.000134982, 0.000128233, 0.000134869, 0.000131364, 0.000130519, 0.000131103, 0.000132755, 0.000131152, 0.000131445, 0.000131079, 0.000130987, 0.000129732, 0.000142447, 0.000129869, 0.00013043, 0.00012739, 0.000131534, 0.000130169, 0.000131497, 0.000127318, 0.000127947, 0.0001302, 0.000129065, 0.000135133, 0.000130735, 0.000136017, 0.000135892, 0.000132284, 0.000135579, 0.000128715, 0.000137752, 0.000137545, 0.000131237, 0.000133853, 0.000131875, 0.000133204, 0.000130956, 0.000134736, 0.000132952, 0.000131337, 0.000136496, 0.000132879, 0.00013346, 0.00013211, 0.000131313, 0.000133724, 0.000134245, 0.000129036, 0.000133382, 0.000132014, 0.000130337, 0.000133136, 0.000129983, 0.000130607, 0.000128446, 0.000131788, 0.000130744, 0.00013157, 0.000130737, 0.000128612]
          error: {better: lower, value: 3.353853036474345e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 19
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.20464e-05, 5.46281e-05, 5.07872e-05, 5.48691e-05, 5.39779e-05, 5.12096e-05, 5.34723e-05, 5.25395e-05, 5.21139e-05, 6.07607e-05, 5.30283e-05, 5.33236e-05, 5.3284e-05, 5.44857e-05, 5.25373e-05, 5.32908e-05, 5.43196e-05, 5.00812e-05, 5.45179e-05, 5.1932e-05, 5.25405e-05, 6.13828e-05, 5.20021e-05, 5.11969e-05, 5.19219e-05, 5.16615e-05, 5.28342e-05, 5.25511e-05, 5.29866e-05, 5.60813e-05, 5.37681e-05, 5.10709e-05, 5.42067e-05, 5.2319e-05, 5.25157e-05, 5.285e-05, 5.67563e-05, 5.29428e-05, 5.31827e-05, 5.25505e-05, 5.38593e-05, 5.20738e-05, 5.22726e-05, 5.23602e-05, 5.32207e-05, 5.12581e-05, 5.37348e-05, 5.26259e-05, 5.41983e-05, 5.41429e-05, 5.44757e-05, 5.22257e-05, 5.44325e-05, 5.37485e-05, 5.30224e-05, 5.17401e-05, 5.42173e-05, 5.44483e-05, 5.14969e-05, 5.47325e-05, 5.51659e-05, 5.22025e-05, 5.39389e-05, 5.32423e-05]
          error: {better: lower, value: 4.7476511148238326e-07}
      - id: flash-folded
        name: flash-folded
        calls: 12
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.96862e-05, 8.62782e-05, 9.62794e-05, 9.21518e-05, 9.1053e-05, 8.79772e-05, 9.17853e-05, 9.2383e-05, 8.80983e-05, 9.12208e-05, 8.79598e-05, 9.03851e-05, 8.82652e-05, 9.07708e-05, 8.89932e-05, 9.1265e-05, 9.06147e-05, 8.91837e-05, 8.70947e-05, 8.89015e-05, 9.21042e-05, 8.74537e-05, 9.16024e-05, 9.31144e-05, 9.07208e-05, 8.81909e-05, 8.77326e-05, 9.2196e-05, 9.16483e-05, 8.96445e-05, 9.29065e-05, 8.77017e-05, 8.67449e-05, 9.0391e-05, 9.38065e-05, 8.97473e-05, 8.76057e-05, 9.08868e-05, 8.80825e-05, 9.05153e-05, 9.15406e-05, 9.20633e-05, 8.99251e-05, 9.15357e-05, 9.11072e-05, 8.90242e-05, 8.65328e-05, 8.81083e-05, 8.98357e-05, 9.12458e-05, 8.90359e-05, 9.03408e-05, 8.73218e-05, 8.78503e-05, 8.95018e-05, 8.97388e-05, 8.89232e-05, 8.62457e-05, 8.69069e-05, 8.98683e-05, 8.75272e-05, 9.14362e-05, 9.20999e-05, 9.10772e-05]
          error: {better: lower, value: 6.537965936482567e-07}
      - id: unfused
        name: unfused
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000237521, 0.000231758, 0.000228794, 0.00024251, 0.000238621, 0.000232712, 0.000238244, 0.000234603, 0.00023066, 0.000229464, 0.000226701, 0.000220832, 0.000227712, 0.000221555, 0.000218405, 0.000235517, 0.000231009, 0.000219227, 0.000225055, 0.000229275, 0.000225693, 0.000217716, 0.00022528, 0.000227855, 0.000222799, 0.000221667, 0.000219678, 0.000227788, 0.000216035, 0.000216966, 0.000222471, 0.000239142, 0.000219078, 0.000243247, 0.000228514, 0.000227219, 0.000227189, 0.000223494, 0.000227945, 0.000239156, 0.000234776, 0.000232491, 0.000228396, 0.00022665, 0.000226891, 0.000223795, 0.000227839, 0.000228963, 0.000225811, 0.00023605, 0.000226891, 0.000230618, 0.000235289, 0.000222366, 0.000227342, 0.000224673, 0.000227003, 0.000225314, 0.000210831, 0.000223182, 0.00023705, 0.000249637, 0.000227622, 0.000239208]
          error: {better: lower, value: 4.39065883875961e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000123722, 0.00012315, 0.000117727, 0.000129797, 0.000117624, 0.000119992, 0.000119298, 0.000118845, 0.000125188, 0.000120854, 0.00012621, 0.000122165, 0.00012002, 0.000123842, 0.000115044, 0.000121101, 0.000126126, 0.000113874, 0.000125133, 0.000116719, 0.000127333, 0.000119371, 0.00012337, 0.000116809, 0.000117246, 0.00011351, 0.000116761, 0.000125787, 0.000121269, 0.000114793, 0.000122774, 0.000116257, 0.000113687, 0.000131042, 0.000124866, 0.000113991, 0.000117147, 0.00011637, 0.000118745, 0.000122199, 0.000118537, 0.000125896, 0.000116812, 0.000120381, 0.000118518, 0.000114658, 0.000120972, 0.000119248, 0.00011725, 0.000122164, 0.000122488, 0.000117448, 0.0001193, 0.000124948, 0.000125315, 0.000115505, 0.000126155, 0.00012467, 0.000116734, 0.000124697, 0.00012301, 0.00012793, 0.000123715, 0.000117835]
          error: {better: lower, value: 8.336953749391624e-07}
      - id: gatebook
        name: gatebook
        calls: 19
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.9146e-05, 5.74666e-05, 5.60259e-05, 5.71765e-05, 5.64636e-05, 6.02971e-05, 5.76701e-05, 5.68001e-05, 5.77755e-05, 5.60739e-05, 5.84025e-05, 5.80103e-05, 5.92019e-05, 5.60892e-05, 5.84394e-05, 5.87105e-05, 5.68291e-05, 5.94323e-05, 5.54348e-05, 5.82744e-05, 5.73574e-05, 5.90163e-05, 5.59996e-05, 5.67146e-05, 5.81979e-05, 5.30567e-05, 5.74471e-05, 5.84505e-05, 5.68133e-05, 5.74966e-05, 5.95004e-05, 5.90374e-05, 5.63956e-05, 5.95241e-05, 5.52967e-05, 6.05666e-05, 5.70632e-05, 5.58989e-05, 5.92784e-05, 5.62954e-05, 5.91708e-05, 5.89473e-05, 6.01953e-05, 5.82802e-05, 5.53004e-05, 5.97851e-05, 6.07232e-05, 5.85966e-05, 5.81647e-05, 5.49624e-05, 5.65259e-05, 5.68544e-05, 5.69931e-05, 5.87142e-05, 5.67183e-05, 5.86097e-05, 5.73279e-05, 5.76327e-05, 5.731e-05, 5.65702e-05, 5.76174e-05, 6.12568e-05, 5.58161e-05, 5.73964e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.9355257539691382}
          error: {better: lower, value: 4.7476511148238326e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 37
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.5286e-05, 2.53247e-05, 2.0949e-05, 2.23524e-05, 2.54858e-05, 2.58974e-05, 2.55265e-05, 2.69735e-05, 2.61592e-05, 2.59245e-05, 2.05921e-05, 2.73664e-05, 2.53117e-05, 2.66066e-05, 2.57035e-05, 2.57325e-05, 2.52903e-05, 2.63921e-05, 2.47409e-05, 2.59789e-05, 2.68703e-05, 2.56786e-05, 2.58351e-05, 2.63881e-05, 2.51945e-05, 1.95932e-05, 2.57626e-05, 1.94965e-05, 2.56786e-05, 2.06589e-05, 2.02146e-05, 2.55422e-05, 2.66396e-05, 2.09663e-05, 2.00196e-05, 2.45649e-05, 1.97472e-05, 2.69673e-05, 2.57718e-05, 2.48124e-05, 2.56607e-05, 2.57479e-05, 2.54964e-05, 2.58682e-05, 2.52335e-05, 2.50017e-05, 2.60472e-05, 2.63753e-05, 2.61991e-05, 2.47206e-05, 2.64374e-05, 2.59261e-05, 2.60932e-05, 2.60109e-05, 2.54807e-05, 2.5664e-05, 2.611e-05, 2.58541e-05, 2.5974e-05, 2.52091e-05, 2.54718e-05, 2.5348e-05, 1.99785e-05, 2.02696e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 37
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.16019e-05, 3.30562e-05, 3.17026e-05, 3.15209e-05, 3.25006e-05, 3.21743e-05, 3.35136e-05, 3.2161e-05, 3.14015e-05, 3.20814e-05, 3.27367e-05, 3.33749e-05, 3.16274e-05, 3.12531e-05, 3.24275e-05, 3.19228e-05, 3.26509e-05, 3.27998e-05, 3.14594e-05, 3.13498e-05, 3.17814e-05, 3.17754e-05, 3.12304e-05, 3.1252e-05, 3.23465e-05, 3.20601e-05, 3.19739e-05, 3.10682e-05, 3.1467e-05, 3.26734e-05, 3.22815e-05, 3.21199e-05, 3.21261e-05, 3.32563e-05, 3.14657e-05, 3.22268e-05, 3.19536e-05, 3.20192e-05, 3.19157e-05, 3.11814e-05, 3.25079e-05, 3.13858e-05, 3.23844e-05, 3.18199e-05, 3.15678e-05, 3.17557e-05, 3.17197e-05, 3.1493e-05, 3.23896e-05, 3.30202e-05, 3.18063e-05, 3.20606e-05, 3.26514e-05, 3.09282e-05, 3.22109e-05, 3.24795e-05, 3.20755e-05, 3.11727e-05, 3.29206e-05, 3.10286e-05, 3.22101e-05, 3.25802e-05, 3.30015e-05, 3.15881e-05]
          bytes_moved: {unit: B, better: neither, value: 294912}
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
    yardstick: 4.888e-05
    order: ["6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000245149, 0.000243797, 0.000248756, 0.000248523, 0.000257104, 0.000267413, 0.000257638, 0.000250259, 0.00025017, 0.000246852, 0.000253066, 0.00024882, 0.000251036, 0.000264591, 0.000243392, 0.000257554, 0.00024552, 0.000251912, 0.000250345, 0.000252148, 0.000252082, 0.000242049, 0.000255446, 0.000247768, 0.000250858, 0.000250487, 0.000253184, 0.000244317, 0.000255001, 0.000257625, 0.000252008, 0.000245774, 0.000244482, 0.000250096, 0.000240524, 0.000262191, 0.000252817, 0.000245959, 0.000250834, 0.000245898, 0.000262425, 0.000246107, 0.000258761, 0.000253953, 0.000259967, 0.00025847, 0.000272364, 0.000251274, 0.000248439, 0.000255114, 0.000251974, 0.000248105, 0.000245482, 0.000246107, 0.000247245, 0.000241641, 0.000249946, 0.000247936, 0.00025196, 0.000260332, 0.000245305, 0.000249401, 0.000247908, 0.000246067, 0.000254633, 0.000250657, 0.000253096, 0.000269408, 0.000254659, 0.000250497, 0.000253609, 0.000251389, 0.000249034, 0.000250477, 0.000245231, 0.000253014, 0.000252899, 0.000245277, 0.000240659, 0.000244201, 0.000261305, 0.000250481, 0.000251986, 0.000253699, 0.00025719, 0.000251579, 0.000249323, 0.000256657, 0.00024773, 0.000244029, 0.00024268, 0.000252507, 0.00026724, 0.000248267, 0.000252274, 0.00024555, 0.000266697, 0.000244434, 0.000254843, 0.000242889, 0.0002436, 0.000249279, 0.000246702, 0.000245872, 0.000243237, 0.00024143, 0.000250878, 0.000242075, 0.000245967, 0.000248383, 0.000256779, 0.000239647]
          error: {better: lower, value: 6.274501164481152e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 13
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.29098e-05, 8.19835e-05, 8.11358e-05, 8.46732e-05, 7.71784e-05, 8.70408e-05, 8.38909e-05, 7.94642e-05, 8.31935e-05, 7.77948e-05, 7.94342e-05, 8.83847e-05, 7.87459e-05, 8.68003e-05, 7.98533e-05, 8.65335e-05, 8.1945e-05, 8.13747e-05, 8.20174e-05, 7.85078e-05, 8.32035e-05, 7.68948e-05, 8.20313e-05, 7.93778e-05, 7.93841e-05, 7.59885e-05, 7.98087e-05, 8.02411e-05, 8.39695e-05, 8.18209e-05, 7.92284e-05, 8.11952e-05, 8.36945e-05, 8.09485e-05, 8.01763e-05, 8.32436e-05, 8.0631e-05, 8.2207e-05, 8.15642e-05, 7.90311e-05, 8.39703e-05, 8.23064e-05, 8.92355e-05, 8.35618e-05, 8.10241e-05, 7.89271e-05, 8.22679e-05, 7.85224e-05, 8.94152e-05, 8.34239e-05, 8.23072e-05, 8.06341e-05, 8.11852e-05, 8.43749e-05, 8.49237e-05, 7.99535e-05, 7.94804e-05, 8.37198e-05, 7.77348e-05, 8.31696e-05, 8.16699e-05, 7.97547e-05, 8.04468e-05, 8.56034e-05, 8.86314e-05, 8.31788e-05, 8.1461e-05, 7.82581e-05, 7.95975e-05, 8.23057e-05, 7.84638e-05, 8.39542e-05, 8.12768e-05, 8.02342e-05, 7.92862e-05, 8.0584e-05, 8.43141e-05, 8.14263e-05, 8.99284e-05, 8.21515e-05, 8.18471e-05, 8.90591e-05, 8.31156e-05, 8.2738e-05, 8.08152e-05, 8.29646e-05, 8.28167e-05, 8.02179e-05, 7.83845e-05, 8.29877e-05, 8.27065e-05, 8.3501e-05, 8.1061e-05, 8.15936e-05, 8.70429e-05, 8.56465e-05, 8.57629e-05, 7.96322e-05, 8.1273e-05, 7.90349e-05, 8.15589e-05, 8.15435e-05, 8.13346e-05, 8.72781e-05, 8.17616e-05, 7.90473e-05, 8.30055e-05, 7.79698e-05, 8.08738e-05, 7.92222e-05, 8.35719e-05, 8.14757e-05]
          error: {better: lower, value: 6.24624546859091e-07}
      - id: flash-folded
        name: flash-folded
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000158782, 0.00016086, 0.00018635, 0.000160913, 0.000169509, 0.000165623, 0.000171951, 0.000153294, 0.000159957, 0.000169592, 0.000158279, 0.00015283, 0.00015027, 0.00015092, 0.000166961, 0.000165128, 0.000155643, 0.000153399, 0.000165268, 0.000160031, 0.00016185, 0.000163468, 0.000158408, 0.00015778, 0.000157388, 0.000178732, 0.000157266, 0.000159241, 0.000159682, 0.000157634, 0.000167479, 0.000162015, 0.000150946, 0.000151127, 0.000161507, 0.000159071, 0.000154265, 0.000154804, 0.00016114, 0.00016467, 0.000163938, 0.000154734, 0.000154214, 0.000148136, 0.000165687, 0.000160538, 0.000160855, 0.000160465, 0.000156165, 0.000153523, 0.000156749, 0.000161037, 0.000162013, 0.000156877, 0.000156549, 0.000157183, 0.000159619, 0.000156192, 0.000146635, 0.000168514, 0.000160863, 0.000162221, 0.000160811, 0.000156515, 0.000162311, 0.000178051, 0.000146374, 0.00016861, 0.000149719, 0.000158689, 0.000163548, 0.000165644, 0.000160272, 0.000153642, 0.000161335, 0.000153911, 0.000158196, 0.000160533, 0.000156682, 0.000158935, 0.000162553, 0.000161694, 0.000157091, 0.000161303, 0.000164216, 0.000159703, 0.000195256, 0.000158467, 0.000158687, 0.000162756, 0.000162871, 0.000155267, 0.000161415, 0.000161173, 0.000161281, 0.000159984, 0.000162746, 0.000157625, 0.000162468, 0.000158913, 0.000163569, 0.000154137, 0.00016176, 0.000159559, 0.000157091, 0.000154734, 0.000160299, 0.000155513, 0.000157705, 0.000147246, 0.00016301, 0.000166224]
          error: {better: lower, value: 2.019440965188581e-06}
      - id: unfused
        name: unfused
        calls: 3
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000366266, 0.000351024, 0.000403208, 0.000399408, 0.000405606, 0.000368964, 0.000366309, 0.000382443, 0.000386541, 0.000379407, 0.000385612, 0.000364226, 0.000391827, 0.00038425, 0.000377089, 0.000360508, 0.000372287, 0.00038083, 0.000359473, 0.00035764, 0.000508716, 0.000404528, 0.000413404, 0.000387158, 0.000364286, 0.000371806, 0.00035221, 0.00037398, 0.000364149, 0.000367248, 0.000386981, 0.000351542, 0.000374247, 0.000358271, 0.000408836, 0.000370768, 0.000375617, 0.000353585, 0.000377861, 0.00040223, 0.000393888, 0.000377848, 0.000399311, 0.000376442, 0.00038795, 0.000359981, 0.000376839, 0.000352544, 0.000380653, 0.000388173, 0.000378375, 0.000371295, 0.000373149, 0.00036847, 0.000368747, 0.000412846, 0.000374775, 0.000378552, 0.00036513, 0.000383695, 0.000366179, 0.000388457, 0.000373206, 0.000470999, 0.000364463, 0.000393657, 0.000418143, 0.000398499, 0.000430406, 0.000395411, 0.000384757, 0.000356287, 0.000357576, 0.000362078, 0.000353355, 0.000405446, 0.000381975, 0.000366764, 0.000366323, 0.000363738, 0.000385208, 0.000384894, 0.000381324, 0.000381217, 0.000371342, 0.000382303, 0.000394151, 0.000371456, 0.000355342, 0.000354925, 0.000360936, 0.000379568, 0.000393841, 0.000376461, 0.000393073, 0.000391289, 0.000373546, 0.000358722, 0.000374271, 0.000387907, 0.00036129, 0.000363314, 0.000368921, 0.000346956, 0.000361791, 0.000378385, 0.000360411, 0.000364219, 0.000365742, 0.000348165, 0.000370911, 0.000395534]
          error: {better: lower, value: 5.678787070150375e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000190467, 0.000193743, 0.000193542, 0.00017868, 0.000182509, 0.000195226, 0.00018774, 0.000179078, 0.000192765, 0.00018919, 0.000185987, 0.000187714, 0.0001864, 0.00020669, 0.000186833, 0.000184256, 0.000197415, 0.000186827, 0.000185636, 0.000178967, 0.000201752, 0.000189598, 0.000199704, 0.000185749, 0.000183863, 0.000180202, 0.000181413, 0.000181725, 0.000191248, 0.000183667, 0.000192622, 0.000180614, 0.000179291, 0.000181144, 0.000197398, 0.000188197, 0.000197898, 0.000182516, 0.000191829, 0.000194567, 0.000190583, 0.000182625, 0.000215461, 0.00020059, 0.000195814, 0.000179558, 0.000192701, 0.000186907, 0.000286339, 0.000181792, 0.000197498, 0.000180007, 0.000189528, 0.000190092, 0.000190418, 0.000184902, 0.000183192, 0.000187341, 0.000177761, 0.000196127, 0.000181978, 0.000187626, 0.000195719, 0.000186078, 0.000191049, 0.000194026, 0.000186705, 0.000200752, 0.000180754, 0.000187909, 0.000200165, 0.000198268, 0.000183747, 0.000190047, 0.0001879, 0.000189871, 0.000193865, 0.000183041, 0.000186462, 0.000188632, 0.000185616, 0.000197348, 0.00019665, 0.000198022, 0.000193545, 0.000187155, 0.00018903, 0.000197697, 0.000187979, 0.000190969, 0.000193366, 0.000197123, 0.000188464, 0.000177107, 0.000195027, 0.000187039, 0.000194029, 0.000185829, 0.00019296, 0.000189906, 0.000191125, 0.000185223, 0.00018631, 0.000179792, 0.000198641, 0.000183315, 0.000189685, 0.00018779, 0.000185573, 0.000183239, 0.000192761, 0.00019067]
          error: {better: lower, value: 5.604586850567094e-07}
      - id: gatebook
        name: gatebook
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.84579e-05, 8.54678e-05, 8.77212e-05, 9.28832e-05, 9.04425e-05, 8.39727e-05, 8.36666e-05, 9.03492e-05, 8.46061e-05, 8.81451e-05, 8.84264e-05, 8.60218e-05, 8.98035e-05, 8.53236e-05, 9.03676e-05, 8.57838e-05, 8.80449e-05, 8.7722e-05, 8.24144e-05, 8.98752e-05, 9.02128e-05, 9.01303e-05, 8.22171e-05, 8.79655e-05, 8.18387e-05, 8.53561e-05, 9.04047e-05, 8.68688e-05, 8.50323e-05, 8.65328e-05, 8.72735e-05, 8.54801e-05, 8.36775e-05, 8.37699e-05, 8.68042e-05, 8.4687e-05, 8.59911e-05, 9.02706e-05, 8.54115e-05, 9.30342e-05, 8.72302e-05, 8.59394e-05, 8.77705e-05, 8.57976e-05, 8.62238e-05, 8.82375e-05, 8.60403e-05, 9.01311e-05, 9.48261e-05, 8.40752e-05, 9.06135e-05, 8.64434e-05, 8.64896e-05, 8.94806e-05, 8.68612e-05, 9.27515e-05, 8.97049e-05, 9.01288e-05, 9.25379e-05, 8.79462e-05, 8.86105e-05, 8.92603e-05, 8.87532e-05, 8.97819e-05, 8.57706e-05, 8.70831e-05, 8.70245e-05, 9.31468e-05, 8.78591e-05, 8.61983e-05, 8.72095e-05, 8.35364e-05, 8.72672e-05, 9.22004e-05, 8.82676e-05, 8.31411e-05, 8.57143e-05, 8.77551e-05, 8.44658e-05, 8.40096e-05, 8.81173e-05, 8.76179e-05, 8.91401e-05, 8.43788e-05, 9.0575e-05, 8.64088e-05, 9.532e-05, 8.92109e-05, 8.57313e-05, 8.31334e-05, 9.00756e-05, 8.41707e-05, 9.10513e-05, 8.78715e-05, 8.5245e-05, 8.95785e-05, 8.41036e-05, 8.69035e-05, 8.61983e-05, 8.55086e-05, 9.77715e-05, 8.52496e-05, 8.25331e-05, 8.82422e-05, 8.66892e-05, 8.48196e-05, 8.90937e-05, 8.73119e-05, 8.51109e-05, 8.50562e-05, 8.94861e-05, 8.65775e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.36305430240991177}
          error: {better: lower, value: 6.24624546859091e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 22
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.05629e-05, 4.87495e-05, 4.86342e-05, 4.75919e-05, 4.85127e-05, 4.91193e-05, 4.72489e-05, 4.63987e-05, 4.66842e-05, 4.86215e-05, 4.64693e-05, 5.08862e-05, 4.80923e-05, 4.68987e-05, 4.67034e-05, 4.69962e-05, 4.64174e-05, 4.6829e-05, 4.8627e-05, 3.88464e-05, 4.81429e-05, 4.68404e-05, 4.64329e-05, 4.43767e-05, 3.59469e-05, 3.43079e-05, 4.61391e-05, 4.06147e-05, 4.63873e-05, 4.80828e-05, 3.70466e-05, 3.88824e-05, 3.50443e-05, 3.6268e-05, 3.52014e-05, 4.61268e-05, 4.72439e-05, 5.07687e-05, 4.67225e-05, 4.62102e-05, 6.0854e-05, 4.80896e-05, 4.85723e-05, 4.70927e-05, 3.8958e-05, 4.64447e-05, 4.63008e-05, 4.71893e-05, 5.05519e-05, 3.49919e-05, 5.05574e-05, 4.77175e-05, 4.66665e-05, 4.6815e-05, 5.08535e-05, 4.2659e-05, 4.75322e-05, 4.60522e-05, 3.60406e-05, 5.0668e-05, 5.02373e-05, 4.68332e-05, 4.64534e-05, 4.71665e-05, 4.74835e-05, 4.82376e-05, 4.60448e-05, 5.29901e-05, 4.23707e-05, 4.69343e-05, 4.94859e-05, 5.06207e-05, 5.48067e-05, 3.44504e-05, 4.6187e-05, 4.62248e-05, 4.64192e-05, 4.66679e-05, 4.18297e-05, 4.69215e-05, 4.75099e-05, 4.6099e-05, 5.12e-05, 4.77312e-05, 4.59706e-05, 4.65895e-05, 5.02705e-05, 3.89871e-05, 5.15442e-05, 4.5829e-05, 4.73928e-05, 5.10342e-05, 4.98661e-05, 4.59893e-05, 4.7336e-05, 5.07979e-05, 4.67794e-05, 4.63409e-05, 4.82103e-05, 4.9617e-05, 4.98356e-05, 4.94922e-05, 5.0087e-05, 3.55962e-05, 4.6483e-05, 4.57612e-05, 5.49005e-05, 4.6553e-05, 4.56983e-05, 4.67594e-05, 4.53695e-05, 4.6054e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 22
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.3864e-05, 5.55194e-05, 5.35362e-05, 5.54757e-05, 5.50786e-05, 5.45726e-05, 5.60135e-05, 5.51064e-05, 5.4054e-05, 5.53505e-05, 5.5942e-05, 5.60185e-05, 5.62963e-05, 5.39601e-05, 5.50927e-05, 5.52926e-05, 5.42352e-05, 5.61985e-05, 5.3767e-05, 5.52412e-05, 5.91822e-05, 5.74563e-05, 5.52034e-05, 5.48318e-05, 5.41528e-05, 5.39073e-05, 5.4456e-05, 5.61738e-05, 5.40612e-05, 5.47648e-05, 5.52284e-05, 5.38167e-05, 5.60536e-05, 5.46382e-05, 5.70864e-05, 5.55012e-05, 5.50381e-05, 5.52065e-05, 5.52594e-05, 5.64166e-05, 5.57134e-05, 5.68483e-05, 5.6253e-05, 5.69617e-05, 5.4232e-05, 5.60172e-05, 5.29195e-05, 5.50053e-05, 5.679e-05, 5.41855e-05, 5.53791e-05, 5.58081e-05, 5.45654e-05, 5.37105e-05, 5.59671e-05, 5.85747e-05, 5.47075e-05, 5.31058e-05, 5.78898e-05, 5.34847e-05, 5.65413e-05, 5.40162e-05, 5.57294e-05, 5.56565e-05, 5.60955e-05, 5.77204e-05, 5.49215e-05, 5.64525e-05, 5.62986e-05, 5.31081e-05, 5.56442e-05, 5.37857e-05, 5.59475e-05, 5.47398e-05, 5.46683e-05, 5.43171e-05, 5.65819e-05, 5.47175e-05, 5.51e-05, 5.3722e-05, 5.4707e-05, 5.33144e-05, 5.45025e-05, 5.45886e-05, 5.4686e-05, 5.6704e-05, 5.62016e-05, 5.45325e-05, 5.47844e-05, 5.3921e-05, 5.61305e-05, 5.5457e-05, 5.4947e-05, 5.44274e-05, 5.37894e-05, 5.50931e-05, 5.56556e-05, 5.51474e-05, 5.50731e-05, 5.40376e-05, 5.67321e-05, 5.61256e-05, 5.3431e-05, 5.44315e-05, 5.40475e-05, 5.43914e-05, 5.62822e-05, 5.52152e-05, 5.3956e-05, 5.63027e-05, 5.40695e-05, 5.6187e-05]
          bytes_moved: {unit: B, better: neither, value: 327680}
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
    yardstick: 4.88e-05
    order: ["4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000521456, 0.000512289, 0.000524512, 0.00052602, 0.000531515, 0.000540974, 0.000529456, 0.000530754, 0.000538699, 0.000540607, 0.000532052, 0.000536945, 0.000519954, 0.000528475, 0.000551843, 0.000537316, 0.000551262, 0.000555691, 0.000548012, 0.000525379, 0.000736008, 0.000523866, 0.000541819, 0.000696013, 0.000514724, 0.000550421, 0.000517905, 0.000532457, 0.000544574, 0.000535974, 0.000595631, 0.000529407, 0.000528755, 0.000540948, 0.00054954, 0.00055301, 0.000620467, 0.000533209, 0.000549338, 0.000529517, 0.000558305, 0.000547881, 0.00061113, 0.000521847, 0.000529151, 0.000548772, 0.000553121, 0.000539475, 0.0005364, 0.000553607, 0.000516628, 0.000514824, 0.000521997, 0.000520605, 0.000534401, 0.000532757, 0.000538779, 0.000533555, 0.000520961, 0.000548647, 0.000537747, 0.000666263, 0.000529616, 0.000533739, 0.000557318, 0.000535683, 0.000545176, 0.000540261, 0.00051813, 0.000519217, 0.000530108, 0.000521412, 0.00051266, 0.000562393, 0.000526711, 0.000516533, 0.000594549, 0.000526055, 0.000532087, 0.000511939, 0.000513792, 0.000518005, 0.0005206, 0.00052856, 0.000518201, 0.000516227, 0.000728124, 0.000519913, 0.000529632, 0.000524111, 0.000532883, 0.000510837, 0.000537166, 0.000523951, 0.000518842, 0.000675721, 0.000511808, 0.000522334, 0.000541038, 0.000553597, 0.000526826, 0.00053919, 0.000959376, 0.000507761]
          error: {better: lower, value: 6.484623747808382e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 8
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000171668, 0.000133415, 0.00013282, 0.000135473, 0.000130343, 0.000142289, 0.000132981, 0.000141044, 0.000139829, 0.00013481, 0.000141277, 0.000142125, 0.000133884, 0.00013531, 0.000140144, 0.000138221, 0.000135777, 0.000136622, 0.000140074, 0.00013476, 0.000138617, 0.000135879, 0.000136872, 0.00014467, 0.000136459, 0.000136913, 0.000137256, 0.000136547, 0.00014463, 0.000137313, 0.000137246, 0.000137561, 0.000138234, 0.000136243, 0.00013899, 0.000137669, 0.000140224, 0.000137466, 0.00014113, 0.000142578, 0.000140189, 0.000135562, 0.000142481, 0.000135773, 0.000136716, 0.00013889, 0.000138716, 0.000134201, 0.000138591, 0.000137385, 0.000135783, 0.000131521, 0.000137659, 0.000136026, 0.000137806, 0.000143283, 0.000140611, 0.000136307, 0.000131688, 0.000138802, 0.000133412, 0.000139232, 0.000130896, 0.000132151, 0.000142627, 0.000135098, 0.000134858, 0.000137122, 0.000137186, 0.000133184, 0.000135336, 0.000133613, 0.000130454, 0.000137025, 0.000141256, 0.000134764, 0.000136122, 0.000133859, 0.000136919, 0.000138065, 0.000132926, 0.000135395, 0.000141008, 0.000136754, 0.000132327, 0.000132628, 0.000140377, 0.000140139, 0.000137028, 0.000138263, 0.000134597, 0.000133788, 0.000136273, 0.000133354, 0.000132846, 0.000133978, 0.000137262, 0.000133047, 0.000134632, 0.000138444, 0.000131201, 0.000134318, 0.000137773, 0.000134593]
          error: {better: lower, value: 9.73260283441426e-07}
      - id: flash-folded
        name: flash-folded
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000287278, 0.000300738, 0.000282755, 0.000302892, 0.000283273, 0.000284468, 0.000278088, 0.000295869, 0.000296603, 0.000278762, 0.000293415, 0.000299183, 0.00028286, 0.000292658, 0.000286331, 0.00029656, 0.000296963, 0.000279298, 0.000294499, 0.000282672, 0.000300132, 0.000283886, 0.000399148, 0.000296077, 0.000288285, 0.000280668, 0.000276638, 0.000329878, 0.000295967, 0.00028037, 0.00029762, 0.000294674, 0.000270309, 0.000280841, 0.000286461, 0.000289067, 0.0002885, 0.000286281, 0.000287982, 0.000283115, 0.000302043, 0.000294481, 0.000286459, 0.000292826, 0.000290389, 0.00028152, 0.000285971, 0.000332069, 0.000298536, 0.000285101, 0.000278607, 0.000296731, 0.000285727, 0.00028578, 0.00028309, 0.000287671, 0.000298609, 0.000284175, 0.000287626, 0.000276623, 0.000290163, 0.000333079, 0.000282179, 0.000283176, 0.000283796, 0.000292511, 0.000292768, 0.000291436, 0.00028599, 0.000296365, 0.000276591, 0.000280878, 0.000307365, 0.000275155, 0.000276335, 0.000283799, 0.000366834, 0.00027627, 0.000268325, 0.000286008, 0.000322677, 0.000307576, 0.000276004, 0.000283942, 0.000287719, 0.000277805, 0.000290364, 0.000289522, 0.000282294, 0.000301983, 0.000276035, 0.000290987, 0.000286664, 0.000277683, 0.000287556, 0.000298136, 0.000281615, 0.000284991, 0.000279223, 0.000279233, 0.000281026, 0.000274073, 0.000300142, 0.000293532]
          error: {better: lower, value: 7.476600835832482e-07}
      - id: unfused
        name: unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000656575, 0.00064877, 0.000618554, 0.000615192, 0.000669414, 0.00068082, 0.000647412, 0.000668251, 0.000655247, 0.000623383, 0.000649517, 0.000687352, 0.000681516, 0.000650518, 0.0006487, 0.000617887, 0.000642569, 0.000633667, 0.000628988, 0.000649391, 0.000664093, 0.000654806, 0.000681371, 0.00062202, 0.000593311, 0.000638811, 0.000666232, 0.000700848, 0.000673737, 0.000639978, 0.000617887, 0.000647452, 0.00062763, 0.000672494, 0.000650924, 0.000651691, 0.000648008, 0.00065415, 0.000762603, 0.000659189, 0.000653889, 0.000682433, 0.000655237, 0.000639989, 0.000654696, 0.000708442, 0.000655603, 0.000677564, 0.000683936, 0.000652307, 0.000673466, 0.000693238, 0.000642147, 0.000638526, 0.000650237, 0.000634237, 0.000711477, 0.000648946, 0.000641536, 0.000652753, 0.000638245, 0.00063042, 0.000600665, 0.000819374, 0.000644802, 0.000630446, 0.000654401, 0.000673311, 0.000628196, 0.000650819, 0.000621353, 0.000634924, 0.000591919, 0.000718796, 0.000650133, 0.000682543, 0.00069174, 0.000637363, 0.000667139, 0.00067499, 0.000640911, 0.000647232, 0.000629704, 0.000661719, 0.000667059, 0.000720379, 0.000622696, 0.000611445, 0.000633587, 0.000626828, 0.000618123, 0.000636807, 0.000645779, 0.000621374, 0.000633512, 0.000634484, 0.000629083, 0.000627124, 0.00062761, 0.000700572, 0.000651034, 0.000643435, 0.000626388, 0.000669925]
          error: {better: lower, value: 8.589030218158044e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 4
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000305194, 0.000312638, 0.000319591, 0.000317615, 0.000303666, 0.000326289, 0.000343098, 0.000319516, 0.000304107, 0.000305592, 0.000334299, 0.000313612, 0.000330093, 0.000315441, 0.000329031, 0.000321414, 0.000342005, 0.000325715, 0.000310659, 0.000316039, 0.000320523, 0.000304595, 0.000309034, 0.000337041, 0.000310314, 0.000324024, 0.00034304, 0.000319255, 0.000307117, 0.000320673, 0.000333206, 0.000330095, 0.000324668, 0.000312941, 0.00029889, 0.00030812, 0.000329998, 0.000397444, 0.000318477, 0.000313963, 0.000305657, 0.000334739, 0.000320918, 0.000336688, 0.000307075, 0.000315073, 0.00031245, 0.000376951, 0.000307892, 0.000331914, 0.000311561, 0.000304099, 0.000298807, 0.000318166, 0.000337958, 0.000317838, 0.000305427, 0.000302845, 0.000307884, 0.000310038, 0.000328147, 0.000325908, 0.000312989, 0.000325369, 0.000323654, 0.000335281, 0.000307533, 0.000310299, 0.000310164, 0.000324818, 0.000299924, 0.000308247, 0.000305835, 0.000317923, 0.000300613, 0.000329151, 0.000309612, 0.000300681, 0.000305172, 0.000302972, 0.0003027, 0.000318366, 0.000302424, 0.000312708, 0.000322364, 0.000319586, 0.000335411, 0.000305196, 0.000323989, 0.000318083, 0.0003019, 0.000373632, 0.000315381, 0.000310336, 0.000320858, 0.000305369, 0.000308184, 0.000323258, 0.000320658, 0.000312821, 0.000368332, 0.000314301, 0.000320503, 0.000305615]
          error: {better: lower, value: 7.710716513423601e-07}
      - id: gatebook
        name: gatebook
        calls: 8
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000140626, 0.000139452, 0.000170468, 0.000138497, 0.000144075, 0.000141556, 0.000144208, 0.000138702, 0.000144483, 0.000141689, 0.00015589, 0.000155053, 0.000148385, 0.000146662, 0.000142126, 0.000147093, 0.000150309, 0.000145565, 0.000143466, 0.00014292, 0.000141386, 0.000145139, 0.000144921, 0.000139857, 0.000142125, 0.000143024, 0.000148533, 0.000145879, 0.000142001, 0.000147983, 0.000145187, 0.000141209, 0.000141888, 0.000150205, 0.000152344, 0.000144573, 0.000139987, 0.000146049, 0.000138229, 0.000157008, 0.000147802, 0.000152831, 0.000138334, 0.000146335, 0.000152591, 0.000145882, 0.000141536, 0.000139412, 0.000145723, 0.000146194, 0.000143454, 0.00014163, 0.00013861, 0.000142489, 0.000150893, 0.00014335, 0.000144593, 0.000140036, 0.000147498, 0.000144989, 0.000146975, 0.000141564, 0.000146362, 0.000143369, 0.000138685, 0.00014355, 0.000141712, 0.000142211, 0.000141929, 0.000143868, 0.000136715, 0.000140739, 0.000142716, 0.000144635, 0.000140631, 0.000141823, 0.000146146, 0.000139404, 0.000139961, 0.000138945, 0.000148313, 0.000142521, 0.000145333, 0.000141842, 0.000158311, 0.000142938, 0.000138645, 0.000143913, 0.000141804, 0.00013753, 0.000148764, 0.000147548, 0.000135767, 0.000146798, 0.000144966, 0.000141414, 0.000139947, 0.000142626, 0.000140756, 0.000139336, 0.000148285, 0.000138218, 0.000138037, 0.000145444]
          error_over_eager: {unit: "×", better: lower, value: 1.1181459540016296}
          error: {better: lower, value: 9.73260283441426e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 14
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.52209e-05, 7.06752e-05, 7.0014e-05, 7.64454e-05, 7.39413e-05, 6.72574e-05, 8.78846e-05, 6.65267e-05, 7.75381e-05, 7.16406e-05, 6.60107e-05, 6.42353e-05, 7.18553e-05, 7.25423e-05, 6.55785e-05, 7.73678e-05, 6.38346e-05, 8.16558e-05, 6.81691e-05, 7.42068e-05, 6.58512e-05, 7.47314e-05, 6.64494e-05, 7.34833e-05, 6.83738e-05, 6.53581e-05, 6.89706e-05, 6.88504e-05, 6.82371e-05, 6.73161e-05, 6.57567e-05, 6.18816e-05, 7.40436e-05, 7.46412e-05, 6.59377e-05, 8.13738e-05, 6.61861e-05, 7.25738e-05, 7.57354e-05, 7.61963e-05, 7.45195e-05, 7.18732e-05, 7.09378e-05, 7.91561e-05, 6.43655e-05, 6.31633e-05, 7.45604e-05, 8.37074e-05, 6.44056e-05, 7.06981e-05, 7.08562e-05, 8.26669e-05, 6.50011e-05, 8.2141e-05, 6.58196e-05, 6.58519e-05, 6.55664e-05, 6.33171e-05, 7.30318e-05, 7.86859e-05, 7.51986e-05, 7.15168e-05, 7.60724e-05, 7.06201e-05, 7.05743e-05, 7.49103e-05, 7.62843e-05, 6.34703e-05, 6.84868e-05, 6.84939e-05, 6.32326e-05, 7.03339e-05, 6.60129e-05, 6.60666e-05, 6.39004e-05, 6.44221e-05, 7.49611e-05, 6.44865e-05, 7.46376e-05, 6.40085e-05, 6.56358e-05, 6.42818e-05, 7.62529e-05, 6.40686e-05, 8.22018e-05, 7.21523e-05, 7.37996e-05, 7.24392e-05, 7.07196e-05, 7.44136e-05, 6.61231e-05, 6.95238e-05, 6.7228e-05, 6.96605e-05, 6.53917e-05, 6.77118e-05, 7.40386e-05, 6.59793e-05, 7.21623e-05, 7.31112e-05, 7.05006e-05, 6.63994e-05, 6.54168e-05, 7.02058e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 14
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00010086, 0.000100871, 9.86955e-05, 9.85353e-05, 0.0001004, 9.90663e-05, 9.86849e-05, 0.000100336, 0.000100363, 0.000100326, 9.79929e-05, 0.000100531, 0.000100306, 0.000100583, 9.75928e-05, 0.000103443, 9.98735e-05, 9.96638e-05, 0.000100055, 0.000102, 0.000103293, 0.000101985, 0.000100319, 0.000101714, 0.000103802, 9.81259e-05, 9.98413e-05, 9.9779e-05, 0.000103321, 9.81781e-05, 0.000102546, 9.82189e-05, 0.000100578, 0.000100601, 9.95049e-05, 0.000104413, 9.61779e-05, 9.98964e-05, 0.000100453, 0.000100947, 0.000100014, 0.000100996, 9.95336e-05, 0.00010043, 0.000102027, 0.000100532, 0.000100158, 9.87327e-05, 0.000100847, 0.000100626, 0.000100035, 0.000100028, 0.000100889, 0.000101009, 9.90555e-05, 0.000102533, 0.00010243, 0.000100837, 0.000100205, 9.94434e-05, 9.98248e-05, 0.000100515, 0.000101607, 9.98979e-05, 9.84321e-05, 0.000101239, 0.000100592, 0.000100462, 9.94756e-05, 0.000103111, 9.87986e-05, 0.000100079, 9.91034e-05, 0.000100274, 9.90183e-05, 0.000101288, 0.000102045, 9.86655e-05, 0.000100556, 0.000101683, 9.90934e-05, 9.81109e-05, 0.00010062, 9.95643e-05, 0.000102598, 9.98134e-05, 9.98212e-05, 0.000100002, 9.90011e-05, 9.77338e-05, 0.000100355, 0.000100841, 9.82719e-05, 0.000101944, 0.000100294, 0.000101677, 9.90369e-05, 0.000100035, 0.000100447, 9.79763e-05, 9.99622e-05, 0.000103651, 9.59754e-05, 0.000100933]
          bytes_moved: {unit: B, better: neither, value: 393216}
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
    yardstick: 4.917e-05
    order: ["1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00115976, 0.00144757, 0.00144516, 0.00113566, 0.00142662, 0.00120078, 0.00136087, 0.00114654, 0.00155839, 0.00131932, 0.0013577, 0.00193119, 0.00115514, 0.00116048, 0.00130074, 0.00135592, 0.00113972, 0.00134674, 0.00113466, 0.00116823, 0.00181775, 0.00119677, 0.00112534, 0.00131747, 0.00117308, 0.00145178, 0.00114705, 0.00139954, 0.00126798, 0.00131236, 0.0011429, 0.0011659, 0.00122228, 0.00114058, 0.00123536, 0.00131909, 0.00112983, 0.00117173, 0.00113756, 0.00111968, 0.00113948, 0.00112886, 0.00115067, 0.00112069, 0.00115183, 0.00124275, 0.00117832, 0.00117437, 0.0011389, 0.00110272, 0.00119318, 0.00111028, 0.00115562, 0.00128675, 0.00112966, 0.00115761, 0.0012061, 0.00115582, 0.00124859, 0.00113061, 0.00114182, 0.00114883, 0.00143964, 0.00171948, 0.00125996, 0.00165022, 0.00112185, 0.00117426, 0.00116192, 0.00147114, 0.001177, 0.00143119, 0.00119405, 0.00117549, 0.00113087, 0.00111262, 0.00113078, 0.00111113, 0.0011168, 0.00122962, 0.00120593, 0.0011484, 0.00112102, 0.00117354, 0.00120158, 0.00113465, 0.0012874, 0.00123601, 0.00110807, 0.00112042, 0.00111321, 0.00133659, 0.0011355, 0.00118615, 0.0013368, 0.00125812, 0.0011167, 0.00115353, 0.00117918, 0.00141538, 0.00113351, 0.00121265, 0.00119103, 0.00114252]
          error: {better: lower, value: 1.294932965641901e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00110224, 0.00114877, 0.00131499, 0.00116238, 0.00181758, 0.00111394, 0.00115199, 0.00114845, 0.00115071, 0.00121942, 0.00117812, 0.00113542, 0.00112946, 0.00114096, 0.00122965, 0.00117244, 0.0011952, 0.00117867, 0.00114604, 0.00125086, 0.00120913, 0.0011926, 0.00146439, 0.00138004, 0.00140407, 0.00132226, 0.00159026, 0.00141584, 0.00112367, 0.00153883, 0.00129633, 0.00126413, 0.00115971, 0.00131099, 0.00151938, 0.00146947, 0.00166372, 0.00165694, 0.00123151, 0.00178741, 0.00116141, 0.00139918, 0.00152965, 0.00121512, 0.00150488, 0.00131568, 0.0011383, 0.00159498, 0.00125578, 0.00115286, 0.00116854, 0.00117192, 0.00142031, 0.00133399, 0.00177601, 0.00140879, 0.00153062, 0.00116219, 0.00158493, 0.00134282, 0.00117233, 0.00139958, 0.00114996, 0.00161275, 0.00116027, 0.00123825, 0.00124977, 0.00117245, 0.00116375, 0.0013712, 0.00111026, 0.00120746, 0.00112146, 0.00111704, 0.00118796, 0.00123413, 0.00122955, 0.00135775, 0.00125267, 0.00118449, 0.0013753, 0.00113122, 0.00146779, 0.00130062, 0.00113427, 0.0011436, 0.00117889, 0.00116583, 0.00118404, 0.00114548, 0.00114739, 0.00123001, 0.00117426, 0.00183811, 0.00153917, 0.00133451, 0.00121168, 0.00115247, 0.00114607, 0.00132219, 0.00113776, 0.00124609, 0.00111186, 0.00126259]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000347498, 0.000253222, 0.000260433, 0.000254459, 0.000257495, 0.000252222, 0.000261833, 0.000285623, 0.000265036, 0.000296873, 0.00026554, 0.000267701, 0.000256949, 0.000252135, 0.000320127, 0.000264919, 0.000249878, 0.000282752, 0.000260866, 0.000246764, 0.000276159, 0.000259744, 0.000266189, 0.000261309, 0.000302722, 0.000265164, 0.000265379, 0.000277677, 0.000251947, 0.000266812, 0.000267413, 0.000289474, 0.000271987, 0.000258695, 0.000266995, 0.000265903, 0.000251388, 0.000264673, 0.000270717, 0.00025904, 0.00025885, 0.000272387, 0.000279265, 0.000260636, 0.0002629, 0.000262304, 0.000253908, 0.00027365, 0.000262461, 0.000259326, 0.000257482, 0.000263764, 0.000263474, 0.000259493, 0.000254434, 0.000261782, 0.000259266, 0.000277798, 0.000267616, 0.000271661, 0.000256125, 0.00026311, 0.000271982, 0.000287556, 0.000261191, 0.000286349, 0.000253071, 0.000253147, 0.000265515, 0.000276413, 0.000267904, 0.000279015, 0.0002788, 0.000263646, 0.000259674, 0.000248478, 0.000257034, 0.00026419, 0.000265154, 0.000256222, 0.000268718, 0.00026167, 0.000257788, 0.000256583, 0.000257868, 0.000247774, 0.00025493, 0.000287979, 0.000260906, 0.000255446, 0.000254674, 0.000265069, 0.000264312, 0.000266707, 0.000271093, 0.000256543, 0.000251909, 0.000267967, 0.00026156, 0.000261294, 0.000248901, 0.00026854, 0.00025615, 0.000258466]
          error: {better: lower, value: 1.22678347447786e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00026693, 0.000248398, 0.000268045, 0.000252628, 0.000280791, 0.000269212, 0.000258853, 0.000276763, 0.00025894, 0.000262101, 0.00026302, 0.000271984, 0.000256207, 0.000262501, 0.000269853, 0.000266912, 0.000267594, 0.000266579, 0.000254283, 0.00026422, 0.000257364, 0.00029515, 0.000314168, 0.000298552, 0.000364836, 0.000272395, 0.000274161, 0.000315817, 0.000266709, 0.000269512, 0.000253044, 0.000266975, 0.000252132, 0.000290269, 0.000279862, 0.000292903, 0.000276931, 0.000277773, 0.000270852, 0.000268884, 0.000253379, 0.000292908, 0.000258414, 0.00025887, 0.000263829, 0.000260305, 0.000251641, 0.000282431, 0.000311063, 0.000305319, 0.000255471, 0.00025891, 0.000263631, 0.000281152, 0.000266782, 0.000267333, 0.000267969, 0.000277452, 0.000270129, 0.00027623, 0.000260575, 0.000266902, 0.000249124, 0.00026957, 0.000247581, 0.000283679, 0.000258236, 0.00028012, 0.000269775, 0.00026991, 0.000251541, 0.000269552, 0.000251155, 0.000251995, 0.000286243, 0.000293996, 0.000272891, 0.000279896, 0.00026563, 0.000267236, 0.000271263, 0.000256127, 0.000261971, 0.000258144, 0.000253079, 0.000263969, 0.000257848, 0.000254336, 0.000262033, 0.000260806, 0.000261931, 0.000274269, 0.000250191, 0.000286113, 0.000304187, 0.000296463, 0.000262036, 0.000264949, 0.000270384, 0.000266354, 0.000275441, 0.000261375, 0.000250832, 0.000265292]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000669859, 0.000623954, 0.000609732, 0.000607052, 0.000981643, 0.000781248, 0.00061695, 0.00073916, 0.000769176, 0.000667475, 0.00078997, 0.000658869, 0.000616013, 0.000627014, 0.000602729, 0.000666804, 0.000629388, 0.000724426, 0.000635866, 0.000629794, 0.000607973, 0.000636186, 0.000630546, 0.000673311, 0.000627916, 0.000632755, 0.000764868, 0.000732276, 0.000633927, 0.000635009, 0.000627951, 0.000669163, 0.000740622, 0.000616425, 0.000636186, 0.000674188, 0.000613524, 0.000647337, 0.000687663, 0.000732176, 0.000614345, 0.000599352, 0.000641446, 0.000759653, 0.0006061, 0.000632299, 0.000660471, 0.00066184, 0.000608269, 0.000591698, 0.00059538, 0.000627294, 0.000714483, 0.000646661, 0.000623287, 0.000608449, 0.000677128, 0.000814951, 0.000618728, 0.000640564, 0.000716191, 0.000620587, 0.000717123, 0.00100248, 0.000776209, 0.00066178, 0.00103357, 0.000586658, 0.000587129, 0.000671157, 0.000635375, 0.000742996, 0.000698257, 0.00066776, 0.00062771, 0.000584805, 0.000585907, 0.000624685, 0.000617782, 0.000740858, 0.000595105, 0.000590385, 0.000661498, 0.000605995, 0.000596507, 0.000630601, 0.000581344, 0.000738989, 0.000597399, 0.000827435, 0.000605218, 0.000760394, 0.000939444, 0.00064606, 0.000645719, 0.000619771, 0.000595125, 0.000610398, 0.000605889, 0.000647893, 0.000626093, 0.000598721, 0.000594348, 0.000612512]
          error: {better: lower, value: 5.697058990906542e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0006221, 0.000605679, 0.000603475, 0.000616619, 0.000636988, 0.000604201, 0.000598546, 0.000735377, 0.000609191, 0.000626574, 0.000730984, 0.000632109, 0.000627946, 0.000645759, 0.000615888, 0.000627495, 0.0006114, 0.000638706, 0.000632745, 0.000641196, 0.000666028, 0.000693349, 0.000878309, 0.000673957, 0.00134571, 0.000893778, 0.000650829, 0.00100591, 0.000675525, 0.000689516, 0.000854636, 0.000642778, 0.000609872, 0.000644406, 0.000756146, 0.000658583, 0.0012108, 0.000820336, 0.000866027, 0.000890157, 0.000662902, 0.000750455, 0.000713536, 0.00062464, 0.000655438, 0.00066197, 0.000628532, 0.0013818, 0.000636817, 0.000621349, 0.000788547, 0.000628587, 0.000645163, 0.000728614, 0.00065723, 0.00105615, 0.00091861, 0.000658448, 0.00085165, 0.000937024, 0.000621869, 0.000759001, 0.000620432, 0.000658333, 0.000690438, 0.000666473, 0.000611284, 0.000615543, 0.000732662, 0.000656669, 0.000617888, 0.000776679, 0.000605374, 0.000806295, 0.000786007, 0.000666097, 0.000787595, 0.000672995, 0.000627695, 0.000678761, 0.000602228, 0.000651365, 0.000646295, 0.000713441, 0.000633145, 0.000621764, 0.00108737, 0.00064582, 0.000678009, 0.000613559, 0.000635205, 0.00067545, 0.000716987, 0.000773102, 0.00100161, 0.000627049, 0.000630185, 0.000707666, 0.000647317, 0.000726025, 0.000630962, 0.000610944, 0.000647974, 0.000696339]
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00134963, 0.00140979, 0.00160091, 0.00125885, 0.00138412, 0.00145457, 0.00134166, 0.00166183, 0.0015594, 0.00129494, 0.00138723, 0.00142254, 0.00157843, 0.00128919, 0.00172695, 0.00172439, 0.00132346, 0.0016847, 0.001385, 0.00153244, 0.00122327, 0.00126017, 0.00123943, 0.00138152, 0.00128248, 0.00128868, 0.00127921, 0.00163799, 0.00144427, 0.00141305, 0.0012444, 0.00123113, 0.00127537, 0.0015394, 0.00161426, 0.00139362, 0.00130625, 0.00123702, 0.00139275, 0.00131605, 0.00120275, 0.00120797, 0.00123656, 0.00122401, 0.00122617, 0.00153152, 0.00156065, 0.0014317, 0.00133056, 0.0012261, 0.00148945, 0.00130389, 0.00122236, 0.00127358, 0.00124275, 0.00123478, 0.00129078, 0.0013329, 0.00121414, 0.00126502, 0.00123261, 0.0012793, 0.001614, 0.00177317, 0.00153778, 0.00137728, 0.00165762, 0.00125956, 0.00121276, 0.00158419, 0.00155903, 0.00133871, 0.00136889, 0.00131398, 0.00124166, 0.001267, 0.00122388, 0.00120463, 0.0012668, 0.00129174, 0.00140121, 0.00124561, 0.00129467, 0.00124794, 0.00133398, 0.00127651, 0.00125129, 0.00127145, 0.00124297, 0.00136321, 0.00122967, 0.00129284, 0.00161982, 0.00145872, 0.00153207, 0.00131489, 0.00122627, 0.00122231, 0.00128729, 0.00137259, 0.00131072, 0.00135594, 0.00125957, 0.00120509]
          error: {better: lower, value: 9.565054322958947e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00148048, 0.00139756, 0.0015669, 0.00128972, 0.00123088, 0.00123536, 0.00135995, 0.00139888, 0.00132494, 0.00141146, 0.00159653, 0.00137036, 0.00133303, 0.00137963, 0.00128185, 0.00136051, 0.00126406, 0.00124238, 0.00122991, 0.00126341, 0.00122266, 0.0013884, 0.00129704, 0.00133259, 0.00174264, 0.00164852, 0.00135174, 0.00129617, 0.00131129, 0.0017096, 0.00172961, 0.00135497, 0.00126231, 0.00150497, 0.00196363, 0.00157143, 0.00160285, 0.00169891, 0.00137624, 0.00130639, 0.00130464, 0.00172009, 0.00140879, 0.00148868, 0.00127086, 0.00141756, 0.00144816, 0.00179604, 0.00155234, 0.00130722, 0.00129955, 0.00145391, 0.00164307, 0.00143035, 0.00190191, 0.0019903, 0.00146511, 0.00167586, 0.001473, 0.00146668, 0.00120521, 0.00161623, 0.00149786, 0.00132326, 0.00128879, 0.00164993, 0.00145927, 0.0012657, 0.00132459, 0.00141904, 0.00123419, 0.00134249, 0.00125081, 0.00147133, 0.00138326, 0.00138858, 0.00131573, 0.00162354, 0.00159422, 0.00131794, 0.00122562, 0.00172204, 0.00189703, 0.00127159, 0.00124501, 0.0015207, 0.00132093, 0.00127987, 0.00130746, 0.00125859, 0.00120853, 0.00137229, 0.00176451, 0.0013658, 0.00175905, 0.0016791, 0.001365, 0.00129568, 0.00145666, 0.00150479, 0.00134929, 0.00134161, 0.00168445, 0.0013692]
      - id: unfused-folded
        name: unfused-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000994222, 0.000705401, 0.000620287, 0.000643901, 0.000767808, 0.000891765, 0.000679091, 0.000686811, 0.000713666, 0.000802488, 0.000655327, 0.000756687, 0.000723555, 0.000677223, 0.000677779, 0.000647232, 0.000970307, 0.000780863, 0.000722082, 0.000651971, 0.000640609, 0.000630836, 0.000703487, 0.000653138, 0.000670421, 0.000706704, 0.000841742, 0.000708307, 0.000995079, 0.000687843, 0.000717063, 0.000629033, 0.000629173, 0.00124685, 0.000642168, 0.000834994, 0.00066717, 0.000699995, 0.000626017, 0.000874628, 0.000644041, 0.000651005, 0.000641952, 0.000602884, 0.00064926, 0.000890893, 0.000718084, 0.000678456, 0.00073183, 0.000664079, 0.000625512, 0.000625887, 0.000687713, 0.00064358, 0.000729286, 0.000748101, 0.000630054, 0.000657857, 0.000594298, 0.000637965, 0.00068394, 0.000635325, 0.000705801, 0.000718565, 0.00112275, 0.000711101, 0.000941939, 0.000612812, 0.000566571, 0.000684116, 0.00102016, 0.000740201, 0.000666488, 0.000662811, 0.00060843, 0.000612297, 0.000637669, 0.000611511, 0.000646291, 0.00081744, 0.000658313, 0.000621875, 0.000709789, 0.000780672, 0.000632535, 0.000670571, 0.00060042, 0.00061925, 0.000598059, 0.000650198, 0.000620638, 0.000654436, 0.00071531, 0.000639302, 0.00075571, 0.000654165, 0.000599868, 0.000773032, 0.000638576, 0.000672645, 0.000703597, 0.000626212, 0.000725669, 0.000644962]
          error: {better: lower, value: 6.714981105259248e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000718961, 0.000808669, 0.000649035, 0.000645143, 0.000677103, 0.00066975, 0.000627459, 0.000612532, 0.000665506, 0.00069176, 0.000867966, 0.000898633, 0.000667906, 0.000695632, 0.000698588, 0.000632424, 0.000673516, 0.000678531, 0.000655152, 0.000682167, 0.000626849, 0.000994423, 0.000917328, 0.000913225, 0.000697671, 0.000705726, 0.000822746, 0.000846961, 0.000819555, 0.000716722, 0.00101923, 0.000774546, 0.000669348, 0.00103358, 0.000797398, 0.000711638, 0.000715981, 0.000678561, 0.00093724, 0.000812787, 0.000661163, 0.000693449, 0.000785736, 0.00067799, 0.000668091, 0.000671392, 0.000688034, 0.000713626, 0.000706688, 0.000694385, 0.000741433, 0.00110427, 0.000682784, 0.000849656, 0.000887583, 0.000807377, 0.000679102, 0.000672805, 0.000749589, 0.000739179, 0.000670751, 0.000636808, 0.000939039, 0.000754413, 0.000695443, 0.00125013, 0.000842066, 0.000658588, 0.000805643, 0.000669889, 0.000592094, 0.000632699, 0.000657811, 0.000633045, 0.000661955, 0.000691064, 0.000655142, 0.00130412, 0.000748858, 0.000703382, 0.000655998, 0.00107819, 0.000681006, 0.000659736, 0.00064637, 0.000705101, 0.000620487, 0.000676767, 0.000611244, 0.000685439, 0.000675711, 0.000680064, 0.000791116, 0.000738332, 0.00070208, 0.000840489, 0.000617051, 0.000635625, 0.000631949, 0.000722648, 0.00063008, 0.000635685, 0.000741333, 0.000670271]
      - id: gatebook
        name: gatebook
        calls: 4
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000281397, 0.000272974, 0.000261928, 0.000265833, 0.00027609, 0.000290581, 0.000272969, 0.000275518, 0.000279549, 0.00028328, 0.000274141, 0.00026682, 0.000271671, 0.000270907, 0.000270366, 0.00025912, 0.000282008, 0.000263273, 0.000278186, 0.000274689, 0.000263754, 0.000266669, 0.000280588, 0.000282995, 0.000272072, 0.000265973, 0.000299301, 0.000300548, 0.000286662, 0.000282722, 0.000285264, 0.000274204, 0.000272826, 0.000284523, 0.000261187, 0.00026561, 0.000276498, 0.000275644, 0.000268881, 0.000271829, 0.000277249, 0.000266722, 0.000273665, 0.000274672, 0.000272913, 0.000266181, 0.000288152, 0.000278206, 0.000270194, 0.000268227, 0.000256969, 0.0002724, 0.000267218, 0.000268944, 0.000276483, 0.000273602, 0.000277582, 0.00028044, 0.000269011, 0.000273921, 0.00027222, 0.000274128, 0.000294685, 0.00030045, 0.000282544, 0.000270502, 0.000290849, 0.000266359, 0.000258519, 0.00027751, 0.000293004, 0.00028331, 0.00028441, 0.000284275, 0.000283779, 0.000266529, 0.000272395, 0.000275717, 0.000272175, 0.000283806, 0.000260823, 0.000275361, 0.000267914, 0.000279306, 0.000270058, 0.000269898, 0.000263012, 0.00026813, 0.00026155, 0.000271484, 0.000260012, 0.000284533, 0.000274975, 0.000285447, 0.000276483, 0.000259048, 0.000267466, 0.000265545, 0.000271974, 0.000262694, 0.0002707, 0.000265229, 0.000272099, 0.00026451]
          error_over_eager: {unit: "×", better: lower, value: 0.8835769293424851}
          error: {better: lower, value: 6.369602419767365e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000271869, 0.00031484, 0.00026466, 0.000276681, 0.000276926, 0.000283799, 0.000267458, 0.000271053, 0.000282782, 0.000290249, 0.000309016, 0.000272551, 0.000283659, 0.000285985, 0.000273976, 0.000271503, 0.000293008, 0.000272786, 0.000274231, 0.000269442, 0.000287831, 0.000302326, 0.000285512, 0.000297537, 0.000259201, 0.000285032, 0.000289783, 0.000278196, 0.000286058, 0.0002832, 0.000287123, 0.000262169, 0.000286341, 0.000279995, 0.000261455, 0.000278051, 0.000286248, 0.000290694, 0.000286391, 0.000268606, 0.000282589, 0.000287386, 0.00027912, 0.00026966, 0.000276425, 0.000270216, 0.000280528, 0.000352876, 0.000269119, 0.000269044, 0.000286143, 0.000278567, 0.000266905, 0.000291756, 0.000270562, 0.000286774, 0.000289998, 0.000281026, 0.000282108, 0.000274011, 0.000291153, 0.000264147, 0.000275266, 0.000264698, 0.000310559, 0.000294076, 0.000257127, 0.000263834, 0.000279767, 0.00027626, 0.000283787, 0.000265404, 0.000267438, 0.000269171, 0.000277132, 0.000274677, 0.000281462, 0.00029131, 0.000258306, 0.000276738, 0.000275719, 0.000282339, 0.000257402, 0.000271226, 0.000279068, 0.000271907, 0.000272789, 0.000278108, 0.000270141, 0.000285823, 0.000269051, 0.000291143, 0.000287674, 0.000302391, 0.000282394, 0.000281943, 0.000254244, 0.000271521, 0.000271293, 0.000298276, 0.00027111, 0.000266912, 0.000272212, 0.00027378]
      - id: read
        name: read
        variant: only sums K and V
        calls: 6
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000167193, 0.000166482, 0.000162204, 0.00016841, 0.000166323, 0.000170401, 0.000178548, 0.000188491, 0.000197067, 0.000168744, 0.000174044, 0.000188408, 0.000161626, 0.000173281, 0.000164313, 0.000159409, 0.000173851, 0.000164587, 0.000172449, 0.000173515, 0.000173587, 0.000173817, 0.000162429, 0.000167918, 0.000164293, 0.000178509, 0.000176295, 0.000198034, 0.000171301, 0.000175275, 0.000162147, 0.000176631, 0.000172495, 0.000180186, 0.00017025, 0.000219187, 0.000171391, 0.000194886, 0.000166032, 0.000169235, 0.000168168, 0.000165231, 0.00016631, 0.000174642, 0.000185026, 0.000170456, 0.000178207, 0.000176377, 0.000162412, 0.000168965, 0.000168178, 0.000163575, 0.000163501, 0.000163209, 0.000168319, 0.000168998, 0.000167412, 0.0001816, 0.00017809, 0.00017884, 0.000163895, 0.000163863, 0.000185474, 0.00017417, 0.000193504, 0.000174514, 0.000163752, 0.000162097, 0.000161102, 0.000174483, 0.000201713, 0.000171363, 0.000173021, 0.000167486, 0.000173408, 0.000163667, 0.000163862, 0.000161055, 0.000168697, 0.000193242, 0.000169768, 0.000167315, 0.000162546, 0.000165827, 0.000169644, 0.00016268, 0.000161838, 0.000169521, 0.000169198, 0.000191407, 0.000161995, 0.000181669, 0.000164269, 0.000171914, 0.000191686, 0.00017258, 0.000165365, 0.000171521, 0.00016715, 0.000176834, 0.000164029, 0.000171662, 0.000163478, 0.000167616]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00016548, 0.000174654, 0.00016208, 0.000170837, 0.000197296, 0.000186649, 0.000170847, 0.000201895, 0.000177541, 0.000171981, 0.000177833, 0.000186118, 0.000173635, 0.000184325, 0.000168237, 0.000184516, 0.000164186, 0.000166513, 0.000162212, 0.000163893, 0.000168001, 0.000182849, 0.000171686, 0.000179929, 0.000167534, 0.00018058, 0.000167445, 0.00017895, 0.000167003, 0.000166492, 0.000186671, 0.00015408, 0.000168335, 0.000181251, 0.000168786, 0.000194386, 0.0002, 0.000177152, 0.000172258, 0.000185968, 0.000168933, 0.000168574, 0.000173643, 0.000177818, 0.000162564, 0.000168222, 0.000167527, 0.000289525, 0.00013775, 0.000166687, 0.000172096, 0.000185539, 0.000163256, 0.000136502, 0.000129877, 0.000162833, 0.00017687, 0.000184197, 0.000207976, 0.000176559, 0.000160659, 0.000168633, 0.000169431, 0.00017249, 0.000126661, 0.000302632, 0.000169399, 0.00017959, 0.00017995, 0.000171461, 0.000170748, 0.000173176, 0.000161684, 0.000167485, 0.00017802, 0.000188001, 0.000171767, 0.000247607, 0.000163361, 0.000170215, 0.000191009, 0.000177948, 0.000167734, 0.00017016, 0.000165366, 0.000177992, 0.000175636, 0.000168524, 0.00017968, 0.000163346, 0.000168065, 0.000166208, 0.000172537, 0.000187519, 0.000220785, 0.000171044, 0.000163905, 0.000175625, 0.000169549, 0.000165323, 0.000169624, 0.000171142, 0.000169836, 0.000164797]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000196533, 0.000198814, 0.000196557, 0.000196642, 0.000189453, 0.000199634, 0.000186733, 0.000197623, 0.000205702, 0.000194711, 0.000204987, 0.000203908, 0.000198111, 0.000188785, 0.000204829, 0.000191929, 0.000198139, 0.000195681, 0.000201683, 0.000197059, 0.000193776, 0.000200255, 0.000189303, 0.00019681, 0.000197218, 0.000198134, 0.000203546, 0.000200694, 0.000203027, 0.00019917, 0.00019134, 0.00020038, 0.000195464, 0.000218244, 0.000196262, 0.000194506, 0.000196151, 0.000190776, 0.000200357, 0.000193842, 0.000194912, 0.000194613, 0.000201626, 0.00019298, 0.000201267, 0.000191782, 0.00019764, 0.000192717, 0.000195092, 0.000191916, 0.000193985, 0.000195189, 0.000188204, 0.000197727, 0.000197136, 0.0001978, 0.000194658, 0.000198754, 0.000198136, 0.000196478, 0.000196181, 0.000202588, 0.000187177, 0.000202803, 0.000202529, 0.000206063, 0.00019477, 0.000188897, 0.000197002, 0.000199378, 0.000197885, 0.000206243, 0.00019759, 0.000193745, 0.000195828, 0.000191953, 0.000184701, 0.000194619, 0.000199834, 0.000205966, 0.000199706, 0.000203915, 0.000193594, 0.000198201, 0.000196039, 0.000194422, 0.000184778, 0.000218638, 0.000194882, 0.000192689, 0.000193148, 0.000199175, 0.000193676, 0.000199262, 0.00019601, 0.00019282, 0.00019491, 0.00019126, 0.000198962, 0.00019601, 0.000196705, 0.000189249, 0.000193958, 0.000198113]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000196481, 0.00020662, 0.000196107, 0.000198824, 0.000191085, 0.000194294, 0.000196947, 0.000199363, 0.000194541, 0.000199065, 0.000198081, 0.000194145, 0.000194434, 0.000196621, 0.000198235, 0.000201192, 0.000195319, 0.000199519, 0.000194903, 0.000194259, 0.000198747, 0.000206991, 0.000195758, 0.000201541, 0.000197266, 0.000203007, 0.00019927, 0.00020905, 0.000202621, 0.000198699, 0.000198537, 0.000197919, 0.000197413, 0.000198251, 0.000223075, 0.000196346, 0.000214052, 0.000204095, 0.000197805, 0.000196032, 0.000197481, 0.000190577, 0.000198874, 0.000195859, 0.000189607, 0.000198564, 0.000203444, 0.000213234, 0.000195793, 0.000208013, 0.000195172, 0.000196633, 0.000201735, 0.000198747, 0.000187894, 0.000199557, 0.000199101, 0.000195977, 0.000206024, 0.000202532, 0.000198922, 0.000194852, 0.000195429, 0.000198191, 0.000198779, 0.000211767, 0.000199115, 0.000194357, 0.000197017, 0.00019775, 0.000200519, 0.0001947, 0.000191632, 0.000195042, 0.000198063, 0.000204222, 0.000201217, 0.000209936, 0.000195444, 0.000200095, 0.00018671, 0.000200691, 0.000198497, 0.000201025, 0.000200836, 0.000199342, 0.000207682, 0.000197715, 0.000197047, 0.000190759, 0.000201421, 0.000191181, 0.000198649, 0.000201651, 0.000205316, 0.00020282, 0.000192642, 0.000197136, 0.000200384, 0.000195311, 0.000197079, 0.000188582, 0.000201222, 0.00019112]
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
    yardstick: 4.975e-05
    order: ["5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00119122, 0.000585732, 0.000610624, 0.000727387, 0.000614992, 0.000625681, 0.000636312, 0.000566962, 0.000603615, 0.000581043, 0.000613288, 0.00055555, 0.000560715, 0.000697756, 0.000572672, 0.000610699, 0.000625937, 0.000624094, 0.000594218, 0.000568369, 0.000584941, 0.000585006, 0.000930668, 0.000582906, 0.000759127, 0.000588903, 0.000585923, 0.000760755, 0.00080668, 0.000594979, 0.000570478, 0.000786453, 0.000584645, 0.000620351, 0.000567518, 0.000610533, 0.000647112, 0.000591603, 0.000585657, 0.000610934, 0.000600409, 0.000592184, 0.000608129, 0.000586894, 0.000622225, 0.000601346, 0.00106322, 0.000575022, 0.00069976, 0.00057434, 0.000919337, 0.000580291, 0.000573824, 0.000600991, 0.000590071, 0.000585371, 0.000580888, 0.000576996, 0.000579139, 0.000585556, 0.000571916, 0.000740743, 0.00116985, 0.000574341, 0.000610393, 0.000725879, 0.00060351, 0.000581243, 0.000569627, 0.000568084, 0.00104491, 0.000593852, 0.000589629, 0.000603199, 0.000599598, 0.000615843, 0.000582596, 0.000567713, 0.000580387, 0.000863462, 0.000585071, 0.000805969, 0.000583327, 0.000581189, 0.000679823, 0.000606986, 0.000769931, 0.000572131, 0.000576565, 0.000728114, 0.000628572, 0.000608329, 0.000643395, 0.000567769, 0.000575408, 0.000676667, 0.000572522, 0.000558526, 0.000579781, 0.000570509, 0.000564607, 0.000766601, 0.000591052, 0.000644266, 0.000572482, 0.000578203, 0.000582225, 0.000660547, 0.000577165, 0.000570122, 0.000580918, 0.000657566, 0.00058244, 0.000578683, 0.00056116, 0.000578017, 0.00058759, 0.00063272, 0.000612908, 0.000639939, 0.000588798, 0.000579901, 0.000583648, 0.000581624, 0.000580271, 0.000577241, 0.000569372, 0.000680855, 0.000588062, 0.000579274, 0.000605764, 0.000593656, 0.000633562, 0.000588322, 0.000597224, 0.00072046, 0.000585802, 0.00056066, 0.000568074, 0.000580822, 0.000586288, 0.000612126, 0.000589674, 0.000773379, 0.000594578, 0.000563114, 0.000579706, 0.000605268, 0.000601035, 0.000567543, 0.000572893, 0.00119877, 0.000597308, 0.0006436, 0.000836246, 0.000611195]
          error: {better: lower, value: 1.294932965641901e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00067805, 0.000575523, 0.000594087, 0.000600074, 0.000571375, 0.000612658, 0.000605644, 0.000601341, 0.000591287, 0.000605839, 0.000597689, 0.000612427, 0.000638586, 0.000593561, 0.00070989, 0.000589734, 0.000723184, 0.000572487, 0.000590927, 0.000564928, 0.000599052, 0.000561095, 0.000565985, 0.00057923, 0.00057419, 0.000568485, 0.000755189, 0.00103522, 0.000906067, 0.00075814, 0.000741969, 0.000785461, 0.000748251, 0.000786553, 0.000570368, 0.000894936, 0.000756401, 0.000603951, 0.000577772, 0.000905571, 0.000607533, 0.000581143, 0.000566661, 0.000566646, 0.000674073, 0.000561762, 0.000605269, 0.000597319, 0.000569206, 0.000561196, 0.000603505, 0.00062989, 0.000964506, 0.000576033, 0.000707515, 0.000564933, 0.000575232, 0.000577993, 0.000572296, 0.000634578, 0.000572372, 0.000566706, 0.0006594, 0.000566305, 0.000725264, 0.000583858, 0.000573719, 0.000609532, 0.000567438, 0.000570563, 0.000573805, 0.000583523, 0.000628873, 0.000566836, 0.000572658, 0.000591097, 0.00060367, 0.00057707, 0.000557524, 0.000607933, 0.000560129, 0.000545261, 0.000556347, 0.000618603, 0.000573489, 0.000579019, 0.000573689, 0.000575423, 0.000599062, 0.000591928, 0.000590195, 0.000575338, 0.000769917, 0.000595179, 0.000585962, 0.00140904, 0.000599943, 0.000582386, 0.000572607, 0.000741408, 0.000582356, 0.000581383, 0.000618288, 0.000569316, 0.000592289, 0.000571135, 0.000596137, 0.000590662, 0.00056648, 0.000782841, 0.000607548, 0.000571485, 0.000575037, 0.000563711, 0.00056068, 0.00104949, 0.000593937, 0.000650158, 0.000572697, 0.000580538, 0.000638591, 0.000593396, 0.000568445, 0.000795029, 0.000571044, 0.0008279, 0.000620206, 0.000628998, 0.000699866, 0.000586779, 0.000568805, 0.000573604, 0.000568344, 0.000561947, 0.000555972, 0.00059295, 0.000577366, 0.00064849, 0.000584164, 0.000569582, 0.00059812, 0.000637103, 0.00056851, 0.000572001, 0.000558376, 0.000725363, 0.00055273, 0.000661028, 0.000575158, 0.000573839, 0.000580858, 0.000601917, 0.00060328, 0.000587761, 0.000702631, 0.00106779]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000150251, 0.000134995, 0.000152066, 0.00014073, 0.000150796, 0.000151133, 0.0001394, 0.000138331, 0.000140308, 0.000139578, 0.000141623, 0.000140522, 0.000138502, 0.000138199, 0.000135833, 0.000147202, 0.000141908, 0.000145773, 0.000139137, 0.000143163, 0.000145225, 0.000144596, 0.000144144, 0.000134548, 0.000144058, 0.000140624, 0.000134973, 0.000144109, 0.000150837, 0.000136202, 0.00014171, 0.000156565, 0.000141607, 0.000149123, 0.00014455, 0.000141592, 0.000144899, 0.000134651, 0.000138722, 0.00014082, 0.000138277, 0.000144812, 0.000142797, 0.000148655, 0.00014476, 0.000143158, 0.000173988, 0.000135762, 0.000145596, 0.00013758, 0.000145261, 0.000139059, 0.000137204, 0.000137817, 0.000137772, 0.000150555, 0.000151786, 0.000137774, 0.00013489, 0.000137414, 0.000138458, 0.000141002, 0.000145596, 0.000134767, 0.000141699, 0.000142532, 0.000139074, 0.000137329, 0.00013975, 0.000139608, 0.000144892, 0.00014071, 0.00013999, 0.000137189, 0.000142302, 0.000161928, 0.000144683, 0.000137331, 0.000135172, 0.000148658, 0.000137895, 0.000146696, 0.000139593, 0.000144038, 0.000140816, 0.000139575, 0.000145457, 0.00013376, 0.000143409, 0.000142347, 0.000138333, 0.00014142, 0.00014038, 0.000138474, 0.000133891, 0.000141719, 0.000137101, 0.000135961, 0.000140366, 0.000143113, 0.000137912, 0.000146416, 0.0001358, 0.000146706, 0.000138593, 0.000138272, 0.000140185, 0.000146126, 0.000138516, 0.000135232, 0.000135808, 0.000143433, 0.000140233, 0.000139483, 0.000135837, 0.000138046, 0.000141182, 0.00016304, 0.000135898, 0.000148449, 0.000137769, 0.000140523, 0.000139102, 0.000140633, 0.000135169, 0.000139988, 0.00013554, 0.000146982, 0.000147356, 0.000139952, 0.000149274, 0.000135546, 0.000142662, 0.000139529, 0.000135597, 0.000143229, 0.000142135, 0.000143382, 0.000135714, 0.000150627, 0.000136709, 0.000141186, 0.000138012, 0.000146723, 0.000151476, 0.000140462, 0.000141236, 0.000134087, 0.000142567, 0.000139137, 0.000138094, 0.000140582, 0.000135516, 0.000146369, 0.000144603, 0.000140911]
          error: {better: lower, value: 1.22678347447786e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000143257, 0.000136883, 0.000139908, 0.000138779, 0.000133956, 0.000141281, 0.000136228, 0.000140459, 0.000144218, 0.000145567, 0.000139414, 0.000139609, 0.000143287, 0.000135982, 0.000141425, 0.000150138, 0.000145573, 0.000134261, 0.000142929, 0.000137912, 0.000144689, 0.000137023, 0.000140099, 0.000138056, 0.000135231, 0.000142717, 0.000157678, 0.000173878, 0.000177119, 0.000164213, 0.000176664, 0.000179798, 0.000163865, 0.000173628, 0.000138011, 0.000145504, 0.000145721, 0.000140973, 0.000144513, 0.000211526, 0.000141477, 0.000139855, 0.000136681, 0.000139269, 0.000141876, 0.000133305, 0.000139343, 0.000147131, 0.000136522, 0.000133813, 0.000144133, 0.000135805, 0.000149877, 0.000141541, 0.000142058, 0.000134224, 0.000165754, 0.000137867, 0.000137504, 0.000141885, 0.000136744, 0.000139912, 0.000139127, 0.000134401, 0.00014029, 0.000137971, 0.000135624, 0.000135125, 0.000138888, 0.000136693, 0.000133877, 0.000139529, 0.000138754, 0.000137997, 0.000138277, 0.000137514, 0.000138289, 0.000135476, 0.000140396, 0.000135086, 0.000135572, 0.000136659, 0.00013482, 0.000142074, 0.000141463, 0.000136507, 0.000135401, 0.000137541, 0.000135327, 0.000142015, 0.00014015, 0.000141842, 0.000142052, 0.000140626, 0.000134724, 0.000148101, 0.000139379, 0.000143843, 0.000136242, 0.000141398, 0.000140314, 0.000142361, 0.000145345, 0.00014153, 0.000143375, 0.000140093, 0.000136333, 0.000136488, 0.000137123, 0.000144485, 0.000142382, 0.000143326, 0.00013638, 0.000139207, 0.000134008, 0.000143013, 0.000133772, 0.000140485, 0.000139735, 0.000139017, 0.000143025, 0.000140225, 0.000137379, 0.000142657, 0.000137251, 0.000143781, 0.00016291, 0.000149588, 0.000145704, 0.000133982, 0.000138728, 0.000138006, 0.000135456, 0.000134807, 0.000138837, 0.000138673, 0.000136172, 0.000145753, 0.000138011, 0.000142538, 0.000136836, 0.000141406, 0.000137522, 0.000139326, 0.000133406, 0.000140105, 0.0001373, 0.000147515, 0.000135797, 0.000136884, 0.000142378, 0.000141891, 0.000140926, 0.000140082, 0.000145944, 0.000149432]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000367595, 0.000333528, 0.000381387, 0.000378986, 0.000395374, 0.000605187, 0.000387115, 0.000326234, 0.000349211, 0.000366022, 0.000360656, 0.000332105, 0.000343243, 0.000369749, 0.000327914, 0.000399558, 0.00032939, 0.000348115, 0.000364499, 0.000358251, 0.000345003, 0.000463808, 0.000351983, 0.000339292, 0.000350209, 0.000382887, 0.000369769, 0.000362205, 0.000390494, 0.000382927, 0.000341633, 0.000638719, 0.000520515, 0.000408281, 0.000351335, 0.000368126, 0.000367381, 0.000333722, 0.000490298, 0.000346275, 0.000333264, 0.000366299, 0.000566103, 0.000377935, 0.000396806, 0.000460476, 0.000382076, 0.000328475, 0.000427457, 0.000348616, 0.000359032, 0.000383418, 0.000338844, 0.000346596, 0.000428158, 0.000345965, 0.000378629, 0.000362445, 0.000358935, 0.000350303, 0.000329651, 0.000358478, 0.000376401, 0.000435058, 0.000408151, 0.000376008, 0.000359119, 0.000345293, 0.00035078, 0.000513381, 0.000386788, 0.00036155, 0.000348649, 0.000350106, 0.000392632, 0.000360201, 0.000357566, 0.000367755, 0.000377604, 0.00037382, 0.000352073, 0.00035774, 0.000616087, 0.000359046, 0.000368817, 0.000381358, 0.000343784, 0.00033304, 0.000341854, 0.000405412, 0.000375934, 0.000417899, 0.000347654, 0.000343403, 0.000364449, 0.00034333, 0.000328235, 0.00041633, 0.000335685, 0.000360011, 0.000477985, 0.000362342, 0.000394405, 0.000390608, 0.00040026, 0.000342184, 0.000331407, 0.000353609, 0.000341369, 0.000357249, 0.000362235, 0.000345307, 0.000356558, 0.000379968, 0.000338871, 0.000338113, 0.000632888, 0.000343353, 0.000539554, 0.000360371, 0.000353943, 0.000422878, 0.000372935, 0.000365965, 0.000358515, 0.000336417, 0.000338988, 0.000352253, 0.000334473, 0.000372828, 0.000375413, 0.000340067, 0.000346502, 0.000347194, 0.000363604, 0.000352437, 0.000339462, 0.000396072, 0.000363173, 0.000358745, 0.000385271, 0.000412269, 0.00046997, 0.000350817, 0.000331621, 0.000373293, 0.000349344, 0.000362459, 0.000371619, 0.000325553, 0.000345464, 0.000408037, 0.000342585, 0.000424582, 0.00037191, 0.000454368]
          error: {better: lower, value: 5.697058990906542e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00035973, 0.000347184, 0.000340778, 0.000364456, 0.000349888, 0.000339546, 0.000418463, 0.000345824, 0.00036142, 0.000422207, 0.000388461, 0.000348349, 0.00036331, 0.000333661, 0.000474813, 0.000368584, 0.0003881, 0.000354661, 0.000358892, 0.000343476, 0.000350523, 0.000340047, 0.000335458, 0.000330372, 0.000374481, 0.000344889, 0.000351392, 0.000480914, 0.000437092, 0.000458065, 0.000563044, 0.000467178, 0.000465736, 0.000621487, 0.000376422, 0.000377647, 0.000363377, 0.000372481, 0.000373342, 0.000379183, 0.000381187, 0.000345207, 0.000336246, 0.000336964, 0.000341994, 0.000321048, 0.00035952, 0.000352904, 0.000346402, 0.00034364, 0.000358552, 0.000778828, 0.000431772, 0.000335966, 0.000344639, 0.000332189, 0.000407002, 0.000385836, 0.000343567, 0.000367268, 0.000338688, 0.000390939, 0.000362312, 0.000329647, 0.000533462, 0.000364943, 0.000342361, 0.000332923, 0.000339513, 0.000348042, 0.000346599, 0.000338447, 0.000348456, 0.00033471, 0.000335161, 0.000355469, 0.000362917, 0.000358441, 0.000573387, 0.000338945, 0.00033488, 0.000342101, 0.000334396, 0.000343193, 0.000341252, 0.000341606, 0.000353024, 0.00032949, 0.000366239, 0.00035631, 0.000356681, 0.000330442, 0.000483676, 0.000351769, 0.000350062, 0.000408285, 0.000365114, 0.000404367, 0.000347714, 0.000347167, 0.000339075, 0.000375016, 0.000339058, 0.000547842, 0.000356471, 0.000360952, 0.000357763, 0.000334119, 0.000356898, 0.000345019, 0.000370641, 0.000341697, 0.000552288, 0.000333361, 0.000324588, 0.000350497, 0.000344268, 0.000362662, 0.000332756, 0.000344385, 0.000362956, 0.000351475, 0.000351909, 0.000371756, 0.000330659, 0.000400777, 0.000419763, 0.000647599, 0.000357853, 0.000328298, 0.000349548, 0.000332142, 0.000329664, 0.000325246, 0.000340811, 0.000345577, 0.00035966, 0.000360689, 0.000385756, 0.000337108, 0.000349428, 0.000364058, 0.000354193, 0.000382854, 0.000361624, 0.000352336, 0.000318356, 0.000374722, 0.000328442, 0.000337813, 0.000359349, 0.00042517, 0.000373176, 0.000385275, 0.000347163, 0.00053415]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000145953, 0.000150645, 0.000154186, 0.000181324, 0.000178301, 0.000160877, 0.000149544, 0.000147093, 0.000157329, 0.000843289, 0.000142045, 0.000144366, 0.000154525, 0.000155082, 0.000141771, 0.000146467, 0.000155639, 0.000168148, 0.000150805, 0.000144129, 0.000145807, 0.000156223, 0.000143178, 0.000145305, 0.000198798, 0.000156762, 0.000149491, 0.000145389, 0.000217472, 0.000152438, 0.000147923, 0.000160891, 0.000242261, 0.000143579, 0.000154468, 0.000181587, 0.000148956, 0.000150583, 0.000158183, 0.000147479, 0.000147572, 0.000151813, 0.000170223, 0.000145255, 0.000157408, 0.000162365, 0.000167497, 0.000146042, 0.000160516, 0.000148903, 0.000154114, 0.00015861, 0.000144957, 0.000159582, 0.00015475, 0.000146454, 0.000153827, 0.000152759, 0.000154488, 0.000156881, 0.000146102, 0.000144243, 0.000149765, 0.000154814, 0.000155583, 0.000142202, 0.000166376, 0.000155981, 0.000146175, 0.000161339, 0.000145348, 0.000159516, 0.000159171, 0.00015577, 0.000152338, 0.000141715, 0.000155169, 0.000151462, 0.000152136, 0.000147095, 0.00016021, 0.000147148, 0.000155726, 0.000143175, 0.00015284, 0.000301987, 0.000149106, 0.000145349, 0.000152198, 0.000153801, 0.000151876, 0.000154929, 0.000153151, 0.00015233, 0.000148142, 0.000145003, 0.000146672, 0.000157738, 0.000158674, 0.000146806, 0.000154684, 0.000142996, 0.000159762, 0.000152632, 0.000154651, 0.00014245, 0.000147934, 0.000145543, 0.000149831, 0.000148258, 0.000150855, 0.000148919, 0.000149361, 0.000152715, 0.000144442, 0.000149468, 0.000158156, 0.000148188, 0.000170389, 0.000154126, 0.000151073, 0.000156675, 0.000154206, 0.000142912, 0.000149722, 0.000160619, 0.000146928, 0.000149072, 0.000147523, 0.0001532, 0.000145968, 0.000147559, 0.000166204, 0.000151793, 0.000159139, 0.000151143, 0.000147413, 0.000155691, 0.000147855, 0.00016104, 0.000152845, 0.000162504, 0.000167278, 0.000152291, 0.000144336, 0.000160098, 0.000151621, 0.000154758, 0.000146511, 0.000147523, 0.000152511, 0.000152589, 0.000147432, 0.000170856, 0.000150842, 0.000161165]
          error_over_eager: {unit: "×", better: lower, value: 0.8835769293424851}
          error: {better: lower, value: 6.369602419767365e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00014818, 0.000141771, 0.000145615, 0.000152466, 0.000144877, 0.00014425, 0.000160073, 0.000158165, 0.000149413, 0.000155318, 0.000159128, 0.00015706, 0.000145505, 0.000151444, 0.000154798, 0.000149189, 0.000147496, 0.000150469, 0.000156998, 0.000147148, 0.000143477, 0.000145492, 0.000147023, 0.00015027, 0.000155282, 0.000143585, 0.000147744, 0.000181113, 0.00024317, 0.000179479, 0.000196786, 0.000169407, 0.000172446, 0.000187263, 0.000150887, 0.000147034, 0.000155753, 0.000141139, 0.000150684, 0.00014625, 0.000161352, 0.000153462, 0.000147035, 0.000142979, 0.000149474, 0.000143462, 0.000155719, 0.000153867, 0.00015319, 0.000146524, 0.000154126, 0.000155696, 0.000151144, 0.00014551, 0.000145435, 0.000143248, 0.000150911, 0.000155334, 0.000151743, 0.000143579, 0.000145276, 0.000155754, 0.000143134, 0.00014505, 0.00015488, 0.000150082, 0.000146612, 0.000155756, 0.000144924, 0.000146663, 0.000145022, 0.000150788, 0.000144005, 0.000144682, 0.00014924, 0.000148371, 0.00014472, 0.000152201, 0.000149647, 0.000147224, 0.000141674, 0.00015051, 0.000142271, 0.000144107, 0.000146406, 0.000146623, 0.000146954, 0.00014015, 0.000149965, 0.000154227, 0.000144459, 0.000151476, 0.000155288, 0.00014126, 0.000150751, 0.000148242, 0.000149398, 0.000153314, 0.000152136, 0.000147022, 0.000145956, 0.000155422, 0.000144458, 0.000158429, 0.000143909, 0.000158096, 0.000146579, 0.000147525, 0.000145865, 0.000144627, 0.000158326, 0.000148882, 0.00015246, 0.000139998, 0.000145036, 0.000151382, 0.000153366, 0.000145315, 0.000157181, 0.000154249, 0.00015017, 0.000140117, 0.000150857, 0.000149562, 0.000153403, 0.000200244, 0.000147727, 0.000155511, 0.000144751, 0.000146281, 0.000150223, 0.000143195, 0.000149789, 0.000142942, 0.000148517, 0.00015768, 0.000149653, 0.000146706, 0.000149788, 0.000141936, 0.000149055, 0.000166337, 0.000144936, 0.000163188, 0.00015128, 0.000145982, 0.000143513, 0.000150488, 0.000149563, 0.000146304, 0.000153317, 0.000153442, 0.000155619, 0.000149254, 0.000149006, 0.000152102]
      - id: read
        name: read
        variant: only sums K and V
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000102046, 9.31007e-05, 9.27901e-05, 0.000116576, 9.322e-05, 0.000122969, 9.16571e-05, 8.46758e-05, 8.55548e-05, 0.000106478, 8.48589e-05, 8.6838e-05, 8.45938e-05, 9.29886e-05, 9.05724e-05, 8.76423e-05, 0.00011483, 9.12727e-05, 9.42593e-05, 8.34144e-05, 8.49736e-05, 9.50425e-05, 8.71851e-05, 9.59251e-05, 8.67379e-05, 0.000106777, 9.1219e-05, 8.69684e-05, 9.43139e-05, 0.000102156, 8.81596e-05, 0.000122748, 0.000106813, 9.31563e-05, 0.000105319, 7.80962e-05, 8.24881e-05, 7.94688e-05, 8.51185e-05, 7.8486e-05, 8.57615e-05, 8.0029e-05, 0.000122853, 8.60238e-05, 8.27777e-05, 9.94608e-05, 8.81241e-05, 9.31244e-05, 9.3424e-05, 7.83986e-05, 8.53344e-05, 8.14297e-05, 8.87015e-05, 7.55469e-05, 9.91447e-05, 7.74796e-05, 8.21684e-05, 8.46002e-05, 0.000100991, 7.61608e-05, 8.15155e-05, 8.13969e-05, 8.27559e-05, 8.74602e-05, 9.27819e-05, 8.24926e-05, 9.54624e-05, 8.50775e-05, 7.93239e-05, 0.00011101, 8.53435e-05, 8.35675e-05, 0.000116974, 9.21772e-05, 9.17054e-05, 8.18587e-05, 8.22814e-05, 0.000117627, 8.96989e-05, 9.11115e-05, 8.35665e-05, 8.2622e-05, 0.00011092, 8.52086e-05, 8.35965e-05, 9.92385e-05, 7.96209e-05, 8.56131e-05, 8.04043e-05, 9.55545e-05, 9.46281e-05, 8.36266e-05, 8.91324e-05, 9.91757e-05, 8.72562e-05, 8.29325e-05, 8.35447e-05, 9.53959e-05, 8.11392e-05, 8.93327e-05, 9.76183e-05, 8.41895e-05, 8.40738e-05, 8.57615e-05, 8.65475e-05, 7.96283e-05, 8.95659e-05, 8.53098e-05, 8.65931e-05, 9.94608e-05, 8.41958e-05, 8.42897e-05, 8.10482e-05, 9.48567e-05, 8.40474e-05, 8.10408e-05, 0.000117144, 8.55611e-05, 8.70985e-05, 9.32775e-05, 0.000118546, 8.29908e-05, 9.40025e-05, 8.37905e-05, 9.47875e-05, 8.02357e-05, 9.03993e-05, 9.14166e-05, 8.06911e-05, 8.9493e-05, 8.85449e-05, 8.0079e-05, 0.000103867, 0.000112195, 8.03969e-05, 8.59582e-05, 8.66968e-05, 0.000100267, 0.000104193, 7.80589e-05, 9.43995e-05, 8.32422e-05, 8.17786e-05, 8.47223e-05, 7.94797e-05, 9.21235e-05, 9.79698e-05, 9.76629e-05, 7.77556e-05, 8.63571e-05, 8.28305e-05, 9.24176e-05, 9.97733e-05, 8.50475e-05, 9.42893e-05, 9.79079e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000103245, 8.72615e-05, 9.76292e-05, 0.000101011, 9.52219e-05, 8.57187e-05, 0.000107577, 8.81815e-05, 9.78287e-05, 0.000101016, 0.000111298, 8.739e-05, 9.55435e-05, 9.52556e-05, 0.000101126, 9.24613e-05, 8.99812e-05, 8.90905e-05, 8.3602e-05, 9.18638e-05, 8.24726e-05, 8.39873e-05, 9.27874e-05, 7.68685e-05, 9.8407e-05, 7.57518e-05, 9.03009e-05, 0.000104621, 9.50607e-05, 0.000103959, 0.000106225, 9.56545e-05, 0.000109602, 8.98383e-05, 9.16644e-05, 8.98427e-05, 9.45935e-05, 8.6706e-05, 9.11926e-05, 9.07363e-05, 8.6675e-05, 7.96984e-05, 8.91615e-05, 8.02658e-05, 8.53307e-05, 8.92116e-05, 8.80613e-05, 9.05486e-05, 8.67598e-05, 9.54715e-05, 8.01182e-05, 9.22682e-05, 8.93883e-05, 8.26748e-05, 8.34045e-05, 8.84302e-05, 8.89629e-05, 7.78667e-05, 8.55665e-05, 8.203e-05, 8.43297e-05, 9.55644e-05, 8.24353e-05, 8.86186e-05, 0.000108993, 9.14967e-05, 9.68805e-05, 7.52199e-05, 8.2622e-05, 8.65211e-05, 8.14152e-05, 7.88558e-05, 8.66605e-05, 8.21465e-05, 8.08988e-05, 8.64473e-05, 8.33397e-05, 8.33433e-05, 8.26047e-05, 7.89724e-05, 8.67925e-05, 8.25491e-05, 8.04944e-05, 7.88877e-05, 8.65102e-05, 7.88276e-05, 8.61368e-05, 7.67638e-05, 9.83059e-05, 8.28588e-05, 9.16516e-05, 8.70594e-05, 0.000106611, 8.35775e-05, 9.03856e-05, 9.28939e-05, 8.91888e-05, 8.22276e-05, 8.55712e-05, 8.03314e-05, 9.5915e-05, 8.17632e-05, 8.40647e-05, 0.000106769, 7.81764e-05, 9.19139e-05, 8.56759e-05, 7.78722e-05, 8.71968e-05, 8.32559e-05, 8.38816e-05, 7.95964e-05, 0.000106216, 8.13095e-05, 9.08365e-05, 9.51345e-05, 9.28794e-05, 9.49697e-05, 9.50307e-05, 8.57606e-05, 9.79325e-05, 8.62378e-05, 9.20023e-05, 9.17345e-05, 0.000128215, 8.85932e-05, 9.85272e-05, 0.000117116, 8.33187e-05, 8.69018e-05, 8.39435e-05, 8.36212e-05, 8.7972e-05, 9.65208e-05, 0.000101815, 8.0917e-05, 8.76815e-05, 7.85035e-05, 8.81123e-05, 8.06638e-05, 8.85358e-05, 8.13705e-05, 8.71049e-05, 0.000121298, 8.64574e-05, 9.42875e-05, 9.3414e-05, 9.66811e-05, 8.9779e-05, 0.000111807, 9.05605e-05, 0.000101207, 9.64806e-05, 9.06406e-05, 9.55344e-05, 0.000106953]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000111592, 0.0001041, 0.000103568, 0.000113283, 0.000111851, 0.000112343, 0.000104248, 0.00010571, 0.000101519, 0.000106135, 0.000101551, 0.000104154, 0.000103831, 0.00010679, 0.000105108, 0.000101351, 0.000108381, 0.000116974, 0.000105861, 0.00010304, 0.000102888, 0.000105194, 0.000103021, 0.000106012, 0.0004234, 0.000105264, 0.00010362, 0.00010134, 0.000171666, 0.000104804, 0.000105393, 0.000112308, 0.000111172, 0.000113367, 0.00010618, 0.000108183, 0.000108576, 0.000106897, 0.000105347, 9.9439e-05, 0.000106266, 0.000103293, 0.000108674, 0.000105353, 0.000108115, 0.000111917, 0.000104832, 0.000106918, 0.000102619, 0.000105834, 0.000103467, 0.000106648, 0.000101332, 0.000100653, 0.000104703, 0.000105718, 0.000107891, 0.000103375, 0.000107195, 0.000105736, 0.000104792, 9.95264e-05, 0.000103459, 0.000104624, 0.000103027, 0.000106939, 0.00010737, 0.000106251, 0.000101482, 0.000107106, 0.000108024, 0.000105682, 0.000103423, 0.000104063, 0.000102963, 0.000103652, 0.000105414, 0.000105614, 0.000103901, 9.9459e-05, 0.00010586, 0.000101985, 0.000107075, 0.000104868, 0.000106247, 0.000104884, 0.000101415, 0.00010438, 0.000102907, 0.000106792, 0.000105684, 0.000102451, 0.000103401, 0.000105079, 0.000104039, 9.95427e-05, 0.000103502, 0.00010238, 0.000105456, 0.000104334, 0.000104601, 0.000105887, 0.000105094, 0.000100657, 0.000106758, 0.000105058, 0.000105134, 0.000100966, 0.000104318, 0.000117357, 0.000104308, 0.000100771, 0.000103024, 0.00010298, 0.00010379, 0.000101611, 0.00010965, 0.000103963, 0.000106948, 9.94918e-05, 0.000107968, 0.000104773, 0.000105273, 0.000105006, 0.000104714, 0.000101817, 0.000105147, 0.000101143, 0.00010651, 0.000103329, 0.00010575, 0.000107456, 0.000106789, 0.000104192, 0.000104223, 9.97076e-05, 0.000104544, 0.000103583, 0.000110152, 0.00010375, 0.00010912, 0.000119595, 0.000105476, 0.000100653, 0.000105315, 0.000109704, 0.0001088, 0.000107032, 0.000101697, 0.000104865, 0.000104731, 0.000106252, 0.000104541, 0.000101265, 0.000104773, 0.000107976]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000101855, 0.000102936, 0.000105238, 0.000105359, 0.000103827, 0.000101251, 0.000105062, 0.000103186, 0.000103936, 0.000105456, 0.000105014, 0.000102938, 0.00010775, 0.000104909, 0.000104143, 0.000107075, 0.000105672, 0.000103805, 0.00010032, 0.00010566, 0.000100143, 0.000105013, 0.000102369, 0.00010099, 0.000103116, 0.00010232, 0.000130126, 0.00012712, 0.000141745, 0.000132606, 0.000129052, 0.000129975, 0.000128096, 0.00012762, 0.000106172, 0.000100999, 0.000107271, 0.000103415, 0.00010743, 9.95492e-05, 0.000107948, 0.000104918, 0.000104588, 0.000102976, 0.000102282, 0.0001049, 0.000102591, 0.000103302, 0.000103469, 0.000103201, 0.000101241, 0.00010619, 0.000108106, 0.000106276, 0.000104759, 0.000109628, 0.000102916, 0.000103004, 0.000104384, 9.9356e-05, 0.00010308, 0.000105962, 0.000104336, 0.000104012, 0.000104476, 0.000104398, 0.000103278, 0.00010193, 0.000104762, 0.000102764, 0.000104578, 0.000100567, 0.000102532, 0.000104145, 0.000103038, 0.000103983, 0.000102209, 0.00010517, 0.000103878, 0.000103068, 0.000103181, 0.000102987, 0.000103664, 0.000101005, 0.000104132, 0.000101183, 0.000102149, 0.000102036, 0.000107614, 0.000104688, 0.000103301, 0.000108, 0.000103977, 0.000102636, 0.000105048, 9.98944e-05, 0.000107678, 0.000109601, 0.000106922, 9.96184e-05, 0.000103627, 0.000100951, 0.000104081, 0.000110913, 0.000104591, 0.000107358, 0.000104715, 0.00010122, 0.000104929, 9.90555e-05, 0.000105861, 0.000101173, 0.000103751, 0.000101727, 0.000103827, 9.96548e-05, 0.000105363, 9.93296e-05, 0.000108512, 0.000104358, 0.000104562, 0.00010265, 0.000105764, 0.000100875, 0.000106983, 0.000103939, 0.000105509, 0.000111234, 0.000109931, 0.00010502, 0.000101177, 0.000102255, 0.000101609, 0.000103374, 0.000104179, 0.000101643, 0.000105647, 0.000101461, 0.000104968, 0.000102902, 0.000107163, 0.000101315, 0.000165709, 0.000103268, 0.000103818, 9.93643e-05, 0.000104755, 9.95693e-05, 0.000104164, 0.000105153, 0.00010486, 0.000105008, 0.000105385, 0.000100992, 0.000106531, 0.000109005]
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
    top_up: 24
    yardstick: 4.928e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0032797, 0.00442056, 0.00286807, 0.0030025, 0.00318917, 0.00445401, 0.00286592, 0.00250386, 0.0023983, 0.00305554, 0.00314826, 0.00410698, 0.00433517, 0.00308939, 0.00307303, 0.00352328, 0.00358738, 0.00463729, 0.00395934, 0.00429696, 0.00519063, 0.00336717, 0.00411186, 0.00579722, 0.00413998, 0.00453672, 0.00411703, 0.00522085, 0.00548908, 0.00417847, 0.00426569, 0.00541026, 0.00342791, 0.00617555, 0.0047593, 0.00435402, 0.00384461, 0.00480621, 0.00292101, 0.00259067, 0.00266875, 0.0025119, 0.00320584, 0.00273826, 0.00268469, 0.00323909, 0.00254874, 0.00455995, 0.00413038, 0.00399591, 0.00230549, 0.00226837, 0.00290982, 0.00269939, 0.00245574, 0.00323684]
          error: {better: lower, value: 1.903013781540676e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000863748, 0.000765694, 0.000548723, 0.000617366, 0.000589675, 0.000527057, 0.000596392, 0.000606621, 0.000612682, 0.000534782, 0.000642153, 0.000778814, 0.000651484, 0.00056041, 0.000624158, 0.000520434, 0.000563746, 0.00062767, 0.000652432, 0.000652888, 0.000652607, 0.000719794, 0.000781117, 0.000817751, 0.000701384, 0.000858408, 0.000708146, 0.000691645, 0.00057162, 0.000649216, 0.000981488, 0.00089425, 0.000626087, 0.000618208, 0.000717729, 0.000733809, 0.000670385, 0.000673862, 0.000579916, 0.000536905, 0.00052048, 0.000526255, 0.000527789, 0.000543678, 0.000533879, 0.000545822, 0.000569241, 0.000561702, 0.000679743, 0.000593497, 0.000505817, 0.000500882, 0.000533795, 0.000540347, 0.000505151, 0.000524522]
          error: {better: lower, value: 1.4430270931045596e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0023599, 0.00228454, 0.00137927, 0.00158199, 0.00180836, 0.00134082, 0.00200202, 0.00165463, 0.00199061, 0.0013482, 0.00175414, 0.00206489, 0.00191164, 0.00148065, 0.00185246, 0.00145079, 0.00163125, 0.0020353, 0.00221934, 0.00212489, 0.00174071, 0.00272015, 0.00246943, 0.00217872, 0.00219187, 0.00225121, 0.00193375, 0.00214933, 0.00137724, 0.00209202, 0.00265864, 0.00237022, 0.00189446, 0.00139323, 0.00209286, 0.00195744, 0.00229608, 0.00193316, 0.00141536, 0.00134118, 0.00126946, 0.00140715, 0.00132183, 0.00126939, 0.00140248, 0.00144854, 0.00157089, 0.00149738, 0.00172754, 0.00180729, 0.00130006, 0.00147333, 0.00134098, 0.00134019, 0.0014481, 0.0014161]
          error: {better: lower, value: 4.800929392691019e-07}
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00354093, 0.00351292, 0.0027532, 0.00277664, 0.0028238, 0.00285551, 0.00293543, 0.00266463, 0.00422606, 0.00262488, 0.00452192, 0.00586898, 0.00437011, 0.00349163, 0.00330152, 0.00413135, 0.00377166, 0.00459787, 0.00389089, 0.00440584, 0.00483166, 0.00513553, 0.00549764, 0.00539006, 0.00491426, 0.0050047, 0.00421174, 0.00321751, 0.00246635, 0.00275608, 0.00364211, 0.00569559, 0.00360533, 0.00352791, 0.00483107, 0.00508047, 0.00331595, 0.00325706, 0.00308957, 0.00311336, 0.00280296, 0.00290031, 0.00270073, 0.0027231, 0.00267556, 0.00348422, 0.00310574, 0.00311536, 0.00376975, 0.00276919, 0.00243489, 0.00283855, 0.00308715, 0.00304119, 0.00260105, 0.00280394]
          error: {better: lower, value: 1.5630170428553306e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00159112, 0.00261366, 0.00191672, 0.00145959, 0.00171503, 0.00161503, 0.00166222, 0.00166073, 0.00229208, 0.00141825, 0.0021608, 0.00247217, 0.0026566, 0.0018233, 0.00145209, 0.00213565, 0.00255961, 0.00226171, 0.00192331, 0.00183243, 0.00204513, 0.00299687, 0.00268042, 0.00262509, 0.00245893, 0.00242711, 0.00186895, 0.00146526, 0.00146086, 0.00207291, 0.00198665, 0.00253608, 0.00150099, 0.00163858, 0.00257483, 0.00250535, 0.00156408, 0.00159203, 0.00183625, 0.00126609, 0.00149537, 0.00148208, 0.00148901, 0.00147434, 0.00154012, 0.00155701, 0.00168455, 0.00167533, 0.00206246, 0.00132349, 0.00127506, 0.00141437, 0.0015503, 0.00123603, 0.00149897, 0.00147694]
          error: {better: lower, value: 6.619154237609111e-07}
      - id: gatebook
        name: gatebook
        calls: 2
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000656429, 0.000657091, 0.000549183, 0.000540031, 0.000594152, 0.00050705, 0.000588722, 0.00055259, 0.000648955, 0.000540212, 0.000682663, 0.000815442, 0.000609537, 0.000572908, 0.000529272, 0.000609286, 0.000657196, 0.000665291, 0.000630305, 0.000677529, 0.000620783, 0.000782676, 0.000760655, 0.000843254, 0.00068334, 0.00079003, 0.000572332, 0.000531555, 0.000536605, 0.000665602, 0.000690938, 0.000842202, 0.000666829, 0.000557449, 0.000654015, 0.000614646, 0.000547616, 0.000569031, 0.000537521, 0.000495343, 0.000508873, 0.000560931, 0.000534817, 0.000553241, 0.000535368, 0.000588576, 0.000593306, 0.000561572, 0.000619199, 0.000534682, 0.000508979, 0.000532092, 0.000529081, 0.00049667, 0.000544119, 0.000537632]
          error_over_eager: {unit: "×", better: lower, value: 1.3809435498249707}
          error: {better: lower, value: 6.32773787809652e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000395714, 0.000683039, 0.000384123, 0.000372297, 0.000456645, 0.000413548, 0.000414473, 0.000342682, 0.000409534, 0.000393053, 0.000560757, 0.00054487, 0.000650969, 0.000419763, 0.000335629, 0.000531465, 0.000501179, 0.00060182, 0.000441056, 0.000584732, 0.000539634, 0.000602846, 0.000672503, 0.000670733, 0.000626149, 0.000607691, 0.000476512, 0.000376906, 0.000492753, 0.000491176, 0.000719801, 0.000714598, 0.000535934, 0.000472117, 0.00044342, 0.000454004, 0.000367054, 0.000397661, 0.000463925, 0.000336971, 0.00042919, 0.000367358, 0.00037932, 0.000351548, 0.000396299, 0.000420491, 0.00038608, 0.000463084, 0.000475587, 0.000404624, 0.000343487, 0.000342846, 0.000391303, 0.00034159, 0.000382236, 0.000381885]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000396032, 0.000448029, 0.000395464, 0.000394736, 0.000409236, 0.000386524, 0.000391507, 0.000387075, 0.00039535, 0.000371038, 0.000406341, 0.000472445, 0.000401108, 0.000389716, 0.000389596, 0.000407383, 0.000415652, 0.000398139, 0.000407413, 0.000416674, 0.000397671, 0.000408044, 0.000432303, 0.000481822, 0.000483445, 0.000451636, 0.000423189, 0.000391329, 0.000421663, 0.000436007, 0.000458458, 0.000497131, 0.000423851, 0.00038095, 0.00045569, 0.000408331, 0.000389239, 0.000419348, 0.000411434, 0.000397982, 0.000391029, 0.000404698, 0.000389222, 0.000396522, 0.000398353, 0.000417475, 0.000387412, 0.00036679, 0.000414102, 0.000392338, 0.000385903, 0.000374641, 0.000399605, 0.000383041, 0.000391276, 0.000370728]
          bytes_moved: {unit: B, better: neither, value: 786432}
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
    top_up: 8
    yardstick: 4.924e-05
    order: ["5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0173018, 0.0187735, 0.0170872, 0.0181647, 0.0180029, 0.0179866, 0.0178633, 0.0190622, 0.0189105, 0.019481, 0.0185803, 0.0181608, 0.0176086, 0.0175578, 0.0186141, 0.0198071, 0.0191273, 0.0174012, 0.0208088, 0.0177378, 0.0191117, 0.0180101, 0.0179579, 0.0182906]
          error: {better: lower, value: 3.6141518260290867e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00321374, 0.00324994, 0.00333579, 0.0032592, 0.00319705, 0.00291575, 0.00315494, 0.00325116, 0.00327714, 0.00327883, 0.003151, 0.00324916, 0.00296316, 0.00319839, 0.00326884, 0.00306099, 0.00312033, 0.00299419, 0.00331906, 0.00325034, 0.00314067, 0.00332909, 0.00333449, 0.0033199]
          error: {better: lower, value: 3.331114524570507e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.010263, 0.0100307, 0.00928772, 0.00939927, 0.0100787, 0.00967979, 0.00919451, 0.0106415, 0.0104542, 0.00974261, 0.0100823, 0.010236, 0.00938531, 0.00945369, 0.00995736, 0.00987303, 0.00937889, 0.0109057, 0.0105027, 0.0108729, 0.00952971, 0.00964625, 0.0103167, 0.00964298]
          error: {better: lower, value: 6.0693652901445e-07}
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0157617, 0.0166661, 0.0158231, 0.0158623, 0.0159547, 0.0160139, 0.0171378, 0.016005, 0.016085, 0.0165695, 0.0162288, 0.0159788, 0.0168066, 0.0167866, 0.0170565, 0.0165387, 0.0152015, 0.0160948, 0.0159021, 0.0163692, 0.0155162, 0.0168986, 0.0171525, 0.0165284]
          error: {better: lower, value: 2.910405125769446e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00984308, 0.0103643, 0.00991454, 0.0094532, 0.01043, 0.00980097, 0.00943947, 0.00985722, 0.0105214, 0.0098537, 0.00986064, 0.0102511, 0.00992248, 0.0104273, 0.0103342, 0.0105557, 0.00972781, 0.00954975, 0.00992308, 0.0104277, 0.00949027, 0.00976296, 0.0107866, 0.010129]
          error: {better: lower, value: 5.888596500559846e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00313028, 0.00283747, 0.00279889, 0.00295404, 0.00282113, 0.00276963, 0.00284416, 0.00298519, 0.0029122, 0.00283877, 0.00306055, 0.00292921, 0.00258523, 0.00310815, 0.00340911, 0.00305902, 0.0027919, 0.00261156, 0.00312758, 0.00287868, 0.00279686, 0.00289774, 0.00299215, 0.00282609]
          error_over_eager: {unit: "×", better: lower, value: 0.7893591453410289}
          error: {better: lower, value: 5.14761850549453e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00316586, 0.00347364, 0.00303754, 0.00334902, 0.00291254, 0.00308942, 0.00308103, 0.00346866, 0.00299646, 0.00307414, 0.00315643, 0.00309577, 0.00298995, 0.00318925, 0.00327094, 0.00304828, 0.00304912, 0.00279777, 0.00321438, 0.00292427, 0.00321367, 0.00304087, 0.00302437, 0.00366642]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00177589, 0.00194616, 0.00175348, 0.0018856, 0.00166535, 0.00169812, 0.00150623, 0.00210243, 0.00167586, 0.00169815, 0.001921, 0.00171007, 0.00146331, 0.00171626, 0.00198236, 0.00177763, 0.00170966, 0.00166006, 0.0016641, 0.00168815, 0.00182567, 0.00172749, 0.00169862, 0.00173438]
          bytes_moved: {unit: B, better: neither, value: 2359296}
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
    yardstick: 4.85e-05
    order: ["3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0112453, 0.0108167, 0.0113609, 0.0122548, 0.0115709, 0.0109742, 0.0110481, 0.0132104, 0.00976887, 0.0115657, 0.00962731, 0.0104348, 0.0102994, 0.00879235, 0.0101068, 0.00897709, 0.0107738, 0.00920737, 0.0105019, 0.0103513, 0.0107926, 0.00943446, 0.0107394, 0.00954473, 0.0104885, 0.0093939, 0.010621, 0.0103022, 0.00964714, 0.010865, 0.0107097, 0.00960083, 0.0107692, 0.0108065, 0.0103597, 0.0110396, 0.00983608, 0.0108182, 0.0107805, 0.00928942, 0.010421, 0.0109567]
          error: {better: lower, value: 3.6141518260290867e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0023995, 0.00217836, 0.00199918, 0.00236097, 0.00216308, 0.00188802, 0.00174306, 0.00197955, 0.0017822, 0.00197957, 0.00195104, 0.00170088, 0.0023088, 0.00173119, 0.00176651, 0.00173298, 0.00204469, 0.00169907, 0.00163378, 0.00211132, 0.00171861, 0.00167228, 0.00180444, 0.00170204, 0.00175801, 0.00179053, 0.00181378, 0.00163441, 0.0017631, 0.00192626, 0.00184864, 0.00164625, 0.00179658, 0.00191129, 0.00172935, 0.00156988, 0.00177552, 0.00189379, 0.00175586, 0.00163979, 0.00176698, 0.00172472]
          error: {better: lower, value: 3.331114524570507e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00543286, 0.00580588, 0.00715188, 0.00628199, 0.00579817, 0.0059142, 0.00573587, 0.0057353, 0.00565331, 0.00629602, 0.00574283, 0.00504846, 0.00504749, 0.0052252, 0.00538247, 0.00513503, 0.00580401, 0.00502123, 0.00488617, 0.00498817, 0.00509147, 0.00550427, 0.00533316, 0.00556254, 0.00516927, 0.00484021, 0.0052093, 0.00517615, 0.00679436, 0.00548252, 0.00516219, 0.00498442, 0.00510986, 0.00536678, 0.00502737, 0.00530159, 0.00590735, 0.00575192, 0.00511683, 0.00512115, 0.00519344, 0.00523673]
          error: {better: lower, value: 6.0693652901445e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00198348, 0.00192481, 0.00200912, 0.00209342, 0.00192252, 0.00176454, 0.00175288, 0.00175925, 0.00170906, 0.00180404, 0.0016914, 0.00173252, 0.00157226, 0.00168134, 0.00174207, 0.00163731, 0.00171362, 0.00161645, 0.00163524, 0.00169824, 0.00164018, 0.0017988, 0.00176077, 0.00232445, 0.00165694, 0.00149641, 0.00167655, 0.00164446, 0.00194199, 0.00175055, 0.00160068, 0.001524, 0.00175288, 0.00190556, 0.00165679, 0.00167666, 0.00183911, 0.00182048, 0.00164108, 0.00161219, 0.00174663, 0.00162943]
          error_over_eager: {unit: "×", better: lower, value: 0.7893591453410289}
          error: {better: lower, value: 5.14761850549453e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0018793, 0.00213438, 0.00205825, 0.00199991, 0.00218168, 0.00194849, 0.00182542, 0.00208906, 0.00163306, 0.00232566, 0.00177665, 0.00144894, 0.0017451, 0.00170338, 0.00203839, 0.00132345, 0.00204882, 0.00139371, 0.00181168, 0.00159168, 0.00184916, 0.00183098, 0.00198783, 0.00163713, 0.00187068, 0.00145574, 0.00168768, 0.00178383, 0.00183923, 0.00215451, 0.00201317, 0.00150585, 0.00182695, 0.00185644, 0.00159704, 0.00187237, 0.00187887, 0.00212524, 0.0019734, 0.00144259, 0.0018009, 0.00177373]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000954437, 0.000844471, 0.000949458, 0.000991381, 0.00136002, 0.000824975, 0.00085413, 0.000961991, 0.00093169, 0.00101676, 0.000791357, 0.000772397, 0.00085435, 0.000802427, 0.000912544, 0.000770438, 0.000893232, 0.00075257, 0.000803509, 0.000819329, 0.000939134, 0.000809852, 0.000850257, 0.000797137, 0.000938828, 0.000760594, 0.000872238, 0.000797664, 0.000868667, 0.000962442, 0.000897987, 0.000769055, 0.0009, 0.00081432, 0.000802693, 0.000816885, 0.000867735, 0.000895627, 0.000814866, 0.000762583, 0.000890553, 0.000795029]
          bytes_moved: {unit: B, better: neither, value: 2359296}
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
    yardstick: 6.16e-05
    order: ["4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.128488, 0.122057, 0.120346, 0.128845, 0.136766, 0.12213, 0.118341, 0.123908]
          error: {better: lower, value: 5.67578830508233e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0138186, 0.01343, 0.0197629, 0.0133705, 0.0144934, 0.0135759, 0.0139219, 0.0126956]
          error: {better: lower, value: 6.53870308151528e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0438028, 0.0424965, 0.048196, 0.0454426, 0.0448971, 0.0431248, 0.0410869, 0.0447521]
          error: {better: lower, value: 7.796293488454864e-07}
      - id: unfused
        name: unfused
        calls: 1
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.123316, 0.115275, 0.129297, 0.115773, 0.129226, 0.106468, 0.0978463, 0.113321]
          error: {better: lower, value: 4.9801402387358095e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0421135, 0.0402858, 0.044179, 0.0436247, 0.0447732, 0.0417886, 0.0405196, 0.0429687]
          error: {better: lower, value: 9.000800560701364e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0121855, 0.0127071, 0.0145962, 0.0123999, 0.0146296, 0.0122252, 0.0122596, 0.0119841]
          error_over_eager: {unit: "×", better: lower, value: 0.7230110232663549}
          error: {better: lower, value: 4.93812158506353e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0131796, 0.0150208, 0.0135701, 0.0135707, 0.0147331, 0.0134978, 0.0134417, 0.0124528]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00707982, 0.00709581, 0.00756722, 0.00695299, 0.00817685, 0.00674837, 0.00790488, 0.00713415]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    yardstick: 5.138e-05
    order: ["2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0641416, 0.0702677, 0.0608229, 0.0618636, 0.0648053, 0.0643672, 0.0648666, 0.0797609]
          error: {better: lower, value: 5.67578830508233e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00896412, 0.00939642, 0.00902163, 0.00900281, 0.00972756, 0.00898317, 0.00856298, 0.00875266]
          error: {better: lower, value: 6.53870308151528e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0243187, 0.0229897, 0.0235037, 0.0225813, 0.0247389, 0.02423, 0.0237174, 0.0230972]
          error: {better: lower, value: 7.796293488454864e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00855296, 0.00854036, 0.00827533, 0.00828062, 0.00888638, 0.00912395, 0.00833875, 0.00827853]
          error_over_eager: {unit: "×", better: lower, value: 0.7230110232663549}
          error: {better: lower, value: 4.93812158506353e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00830112, 0.00824966, 0.0081326, 0.00838453, 0.0087611, 0.00835743, 0.00790062, 0.00791145]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00492063, 0.00428015, 0.00443419, 0.00400046, 0.00440448, 0.00491796, 0.00390512, 0.00470334]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    top_up: 56
    yardstick: 4.877e-05
    order: ["1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 14
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.16694e-05, 8.33167e-05, 8.59188e-05, 8.22082e-05, 8.47594e-05, 8.49147e-05, 8.61571e-05, 8.47737e-05, 8.29439e-05, 8.74274e-05, 8.71783e-05, 8.66537e-05, 8.34134e-05, 8.69149e-05, 8.51387e-05, 8.52719e-05, 8.43358e-05, 8.48024e-05, 8.5767e-05, 8.70416e-05, 8.48646e-05, 8.43029e-05, 8.4285e-05, 8.19771e-05, 8.36459e-05, 8.58494e-05, 8.33997e-05, 8.27858e-05, 8.32789e-05, 8.67446e-05, 8.57549e-05, 8.34291e-05, 8.30147e-05, 8.33382e-05, 8.44904e-05, 8.37425e-05, 8.34305e-05, 8.44932e-05, 8.3759e-05, 8.40996e-05, 8.44946e-05, 8.36187e-05, 8.36524e-05, 8.44789e-05, 8.49105e-05, 8.36423e-05, 8.47609e-05, 8.40846e-05, 8.42756e-05, 8.68562e-05, 8.52539e-05, 8.51766e-05, 8.40288e-05, 8.46113e-05, 8.53799e-05, 8.24165e-05, 8.43909e-05, 8.31471e-05, 8.38756e-05, 8.78151e-05, 8.2863e-05, 8.39279e-05, 0.000103142, 8.49226e-05, 8.42671e-05, 8.34534e-05, 8.32953e-05, 8.49749e-05, 8.34019e-05, 8.34549e-05, 8.31536e-05, 8.65114e-05, 8.62215e-05, 8.67668e-05, 8.32702e-05, 8.46972e-05, 8.38126e-05, 8.58572e-05, 8.30827e-05, 8.4333e-05, 8.36896e-05, 8.2999e-05, 8.37283e-05, 8.38169e-05, 8.41726e-05, 8.4816e-05, 8.34949e-05, 8.24651e-05, 8.27278e-05, 8.3034e-05, 8.56296e-05, 8.39636e-05, 8.29518e-05, 8.24122e-05, 8.3223e-05, 8.50421e-05, 8.16257e-05, 8.36051e-05, 8.39165e-05, 8.23964e-05, 8.21389e-05, 8.17187e-05, 8.47416e-05, 8.25769e-05, 8.21374e-05, 8.2478e-05, 8.2868e-05, 8.28101e-05, 8.30691e-05, 8.41804e-05, 8.2926e-05, 8.24079e-05, 8.56761e-05, 8.27721e-05, 8.44539e-05, 8.33167e-05, 8.45412e-05, 8.3676e-05, 8.21245e-05, 8.24551e-05]
          error: {better: lower, value: 2.658199652698009e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 29
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.60576e-05, 3.73078e-05, 3.67564e-05, 3.83988e-05, 3.82803e-05, 3.74968e-05, 3.74743e-05, 3.64576e-05, 3.68272e-05, 3.50981e-05, 3.6934e-05, 3.64292e-05, 3.70293e-05, 3.66828e-05, 3.57445e-05, 3.55994e-05, 3.74771e-05, 3.79569e-05, 3.72491e-05, 3.68169e-05, 3.64766e-05, 3.75528e-05, 3.73603e-05, 3.70788e-05, 3.82616e-05, 3.78018e-05, 3.5245e-05, 3.58941e-05, 3.66766e-05, 3.61442e-05, 3.64921e-05, 3.74111e-05, 3.62206e-05, 3.58209e-05, 3.58409e-05, 3.63329e-05, 3.69551e-05, 3.58578e-05, 3.64248e-05, 3.75248e-05, 3.60444e-05, 3.65723e-05, 3.73766e-05, 3.8092e-05, 3.65847e-05, 3.64116e-05, 3.74439e-05, 3.59134e-05, 3.81107e-05, 3.61622e-05, 3.58761e-05, 3.54377e-05, 3.79607e-05, 3.66469e-05, 3.60206e-05, 3.69381e-05, 3.68096e-05, 3.63e-05, 3.56647e-05, 3.61646e-05, 3.60282e-05, 3.56817e-05, 3.58502e-05, 3.51303e-05, 3.61657e-05, 3.65916e-05, 3.52039e-05, 3.61456e-05, 3.51952e-05, 3.64562e-05, 3.71631e-05, 3.56606e-05, 3.65533e-05, 3.62641e-05, 3.52e-05, 3.55483e-05, 3.63709e-05, 3.65315e-05, 3.58433e-05, 3.5521e-05, 3.52516e-05, 3.59912e-05, 3.51645e-05, 3.43243e-05, 3.63629e-05, 3.58257e-05, 3.73247e-05, 3.65692e-05, 3.74069e-05, 3.54084e-05, 3.55929e-05, 3.48235e-05, 3.56685e-05, 3.63927e-05, 3.51182e-05, 3.57356e-05, 3.59912e-05, 3.53835e-05, 3.55435e-05, 3.59362e-05, 3.60721e-05, 3.54219e-05, 3.61069e-05, 3.55148e-05, 3.59266e-05, 3.65664e-05, 3.64597e-05, 3.6205e-05, 3.63118e-05, 3.556e-05, 3.53925e-05, 3.55169e-05, 3.53444e-05, 4.74129e-05, 3.6876e-05, 3.6243e-05, 3.57922e-05, 3.57898e-05, 3.59902e-05, 3.60012e-05]
          error: {better: lower, value: 3.2987281501308684e-07}
      - id: flash-folded
        name: flash-folded
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.87604e-05, 7.67516e-05, 7.55257e-05, 7.38125e-05, 7.54377e-05, 7.43471e-05, 7.42219e-05, 7.37324e-05, 7.38283e-05, 7.26303e-05, 7.47701e-05, 7.33051e-05, 7.37073e-05, 7.79932e-05, 7.62571e-05, 7.56066e-05, 7.44716e-05, 7.28435e-05, 7.65333e-05, 7.38461e-05, 7.81635e-05, 7.62642e-05, 7.74966e-05, 7.89543e-05, 7.58836e-05, 7.50513e-05, 7.47199e-05, 7.51786e-05, 7.03481e-05, 7.54764e-05, 7.71638e-05, 7.25466e-05, 7.47357e-05, 7.63966e-05, 7.71781e-05, 7.23899e-05, 7.42433e-05, 7.41761e-05, 7.4906e-05, 7.28221e-05, 7.38354e-05, 7.68167e-05, 7.63036e-05, 7.65519e-05, 7.60181e-05, 7.55736e-05, 7.30496e-05, 7.46562e-05, 7.33596e-05, 7.30096e-05, 7.6718e-05, 7.48122e-05, 7.60817e-05, 7.81571e-05, 7.42876e-05, 7.6368e-05, 7.60288e-05, 7.54541e-05, 7.172e-05, 7.45632e-05, 7.44652e-05, 7.29874e-05, 7.30053e-05, 7.33016e-05, 7.50984e-05, 7.26561e-05, 7.40179e-05, 7.26095e-05, 7.39026e-05, 7.33323e-05, 7.42934e-05, 7.2017e-05, 7.49167e-05, 7.4496e-05, 7.60761e-05, 7.35113e-05, 7.3328e-05, 7.49747e-05, 7.36637e-05, 7.24578e-05, 7.16206e-05, 7.55107e-05, 7.3298e-05, 7.15476e-05, 7.50426e-05, 7.24342e-05, 7.31885e-05, 7.3054e-05, 7.13958e-05, 7.31935e-05, 7.16836e-05, 7.43077e-05, 7.49059e-05, 7.36093e-05, 7.13393e-05, 7.32135e-05, 7.23984e-05, 7.18094e-05, 7.45489e-05, 7.24764e-05, 7.28035e-05, 7.51056e-05, 7.22409e-05, 7.21959e-05, 7.38318e-05, 7.27691e-05, 7.32787e-05, 7.44144e-05, 7.42591e-05, 7.25752e-05, 7.32458e-05, 7.28622e-05, 7.08677e-05, 7.39041e-05, 7.49117e-05, 7.39341e-05, 7.33237e-05, 7.21222e-05, 7.32586e-05, 7.41446e-05]
          error: {better: lower, value: 3.8247606779707997e-07}
      - id: unfused
        name: unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000166095, 0.000160303, 0.000178184, 0.000168674, 0.000162114, 0.000165762, 0.000165062, 0.000161432, 0.000164209, 0.00015855, 0.000169794, 0.000158955, 0.000164286, 0.000176951, 0.000166158, 0.000159733, 0.000171281, 0.000161226, 0.000163007, 0.000165629, 0.000162489, 0.000169052, 0.00016991, 0.000160465, 0.000162597, 0.000167092, 0.000157486, 0.000162084, 0.000156547, 0.000167326, 0.000158653, 0.000157635, 0.000156702, 0.000168308, 0.000161677, 0.000157518, 0.00016187, 0.000152533, 0.000158949, 0.000162454, 0.000163249, 0.000166948, 0.000164103, 0.000164386, 0.000158241, 0.000169145, 0.000172144, 0.000164359, 0.000161295, 0.000166718, 0.000157679, 0.000160698, 0.000166927, 0.000166143, 0.000168056, 0.000162086, 0.000160539, 0.000158292, 0.000155521, 0.000163249, 0.0001566, 0.000156605, 0.000161829, 0.000157057, 0.000160916, 0.000163038, 0.000152859, 0.00015708, 0.000157462, 0.000155298, 0.000160038, 0.000159503, 0.000167262, 0.00016012, 0.000158889, 0.000155819, 0.000165198, 0.000157416, 0.000161411, 0.000163946, 0.000158168, 0.00016337, 0.000156577, 0.000162141, 0.000162856, 0.000159733, 0.000164945, 0.000159804, 0.000157794, 0.000158604, 0.000155848, 0.000155398, 0.00016172, 0.000158262, 0.000162395, 0.000155819, 0.000160924, 0.000160684, 0.000154964, 0.000155839, 0.00015404, 0.000157317, 0.000156184, 0.000157373, 0.000155239, 0.00016198, 0.000160433, 0.000158952, 0.000153455, 0.000160521, 0.000154219, 0.00015729, 0.000155206, 0.000157058, 0.000157315, 0.00015916, 0.000156935, 0.000156064, 0.000155314, 0.000153019]
          error: {better: lower, value: 2.0916625687748112e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 13
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000102035, 0.000100277, 0.000107897, 9.97761e-05, 0.00010084, 0.000102561, 0.000106032, 0.000102192, 9.97815e-05, 0.000101825, 0.000100071, 0.000104643, 0.000100674, 0.000106286, 0.000102021, 0.00010223, 0.000104735, 0.00010355, 0.000100823, 0.000105915, 0.000100066, 0.000102047, 0.000103552, 0.000100877, 0.000105827, 0.000101273, 9.938e-05, 0.000105541, 0.000101364, 0.000101747, 0.000107987, 0.000102354, 0.000102298, 0.000102376, 0.000100057, 0.00010006, 0.000104158, 0.000105142, 0.000102614, 0.000101519, 0.00010249, 0.000100855, 0.000104859, 0.000101821, 0.000102981, 0.000103891, 0.000103429, 0.000104944, 0.000100645, 0.000102992, 0.000102321, 9.67766e-05, 0.000102114, 9.89607e-05, 9.99332e-05, 0.000102439, 0.000100469, 0.000105533, 0.0001012, 0.000102087, 9.99579e-05, 9.91927e-05, 9.6725e-05, 9.87942e-05, 9.88398e-05, 9.90686e-05, 9.92397e-05, 0.000100319, 9.88005e-05, 9.82385e-05, 0.000103155, 0.000100534, 0.000102114, 0.000101744, 9.99711e-05, 0.000104705, 0.000103392, 0.000102077, 9.91256e-05, 9.92813e-05, 0.000101257, 9.90054e-05, 0.000101134, 9.91202e-05, 9.75851e-05, 9.88089e-05, 9.60507e-05, 0.000100494, 0.000102736, 9.80328e-05, 9.95102e-05, 9.81523e-05, 9.74964e-05, 0.000100423, 9.75249e-05, 0.00010167, 9.66217e-05, 9.99942e-05, 9.82093e-05, 9.93391e-05, 0.000100382, 9.98725e-05, 9.65038e-05, 9.93753e-05, 0.000100867, 0.000103391, 0.000103477, 9.79372e-05, 9.89453e-05, 9.94239e-05, 0.000100329, 9.8328e-05, 0.000100993, 0.000102921, 0.000102109, 9.86216e-05, 0.000100058, 9.83311e-05, 0.000103116, 9.81654e-05]
          error: {better: lower, value: 4.0030770812896327e-07}
      - id: gatebook
        name: gatebook
        calls: 29
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.33678e-05, 4.38843e-05, 4.35039e-05, 4.0907e-05, 4.17292e-05, 4.2189e-05, 4.19157e-05, 4.05421e-05, 4.16822e-05, 4.08918e-05, 4.01666e-05, 4.14994e-05, 4.14331e-05, 3.90953e-05, 4.16784e-05, 4.09678e-05, 4.22346e-05, 4.21151e-05, 4.07352e-05, 4.07387e-05, 4.16079e-05, 4.19928e-05, 4.26461e-05, 4.40691e-05, 3.903e-05, 4.02868e-05, 4.10033e-05, 4.0215e-05, 4.07567e-05, 4.13008e-05, 4.06599e-05, 4.08603e-05, 4.06192e-05, 4.10659e-05, 4.01642e-05, 4.03611e-05, 3.91253e-05, 4.07529e-05, 3.87605e-05, 4.10209e-05, 4.26471e-05, 4.13025e-05, 4.20401e-05, 4.3308e-05, 4.2018e-05, 4.13595e-05, 4.07681e-05, 4.11004e-05, 4.26913e-05, 4.06613e-05, 4.14842e-05, 4.09419e-05, 4.0634e-05, 4.07812e-05, 4.09705e-05, 4.1448e-05, 3.94332e-05, 4.04437e-05, 4.0803e-05, 4.10907e-05, 3.8624e-05, 4.00229e-05, 3.9077e-05, 4.10362e-05, 3.96798e-05, 3.94252e-05, 4.14908e-05, 3.97887e-05, 4.06396e-05, 4.11695e-05, 4.03791e-05, 4.09363e-05, 4.04537e-05, 4.01632e-05, 4.00985e-05, 3.99265e-05, 4.11637e-05, 3.9382e-05, 3.99317e-05, 3.98747e-05, 4.09266e-05, 3.93851e-05, 3.98785e-05, 4.01455e-05, 4.03286e-05, 4.00588e-05, 3.96156e-05, 3.94369e-05, 3.92812e-05, 4.04412e-05, 3.98198e-05, 3.9106e-05, 3.98308e-05, 3.8992e-05, 4.06423e-05, 3.94014e-05, 4.01911e-05, 3.93043e-05, 3.90936e-05, 4.08358e-05, 3.97849e-05, 3.94608e-05, 3.95137e-05, 4.08949e-05, 4.00975e-05, 5.23733e-05, 4.11156e-05, 3.97282e-05, 4.03393e-05, 4.21175e-05, 3.82544e-05, 4.04934e-05, 3.95347e-05, 4.06306e-05, 4.01687e-05, 4.04641e-05, 3.98391e-05, 4.05919e-05, 3.99953e-05, 3.86244e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.7149383402968222}
          error: {better: lower, value: 3.2987281501308684e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 77
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.32131e-05, 1.33156e-05, 1.30382e-05, 1.55424e-05, 1.35946e-05, 1.37624e-05, 1.29191e-05, 1.29578e-05, 1.27298e-05, 1.27625e-05, 1.33987e-05, 1.2932e-05, 1.23086e-05, 1.23025e-05, 1.26685e-05, 1.24056e-05, 1.34607e-05, 1.27498e-05, 1.3125e-05, 1.36078e-05, 1.29766e-05, 1.27579e-05, 1.39059e-05, 1.34126e-05, 1.30777e-05, 1.42454e-05, 1.32569e-05, 1.27734e-05, 1.31001e-05, 1.21573e-05, 1.35088e-05, 1.31757e-05, 1.34072e-05, 1.28828e-05, 1.21633e-05, 1.31402e-05, 1.36452e-05, 1.3094e-05, 1.25488e-05, 1.26391e-05, 1.23819e-05, 1.3221e-05, 1.29845e-05, 1.36653e-05, 1.3303e-05, 1.26766e-05, 1.32382e-05, 1.33073e-05, 1.35729e-05, 1.29263e-05, 1.33739e-05, 1.3009e-05, 1.30154e-05, 1.2489e-05, 1.25691e-05, 1.33611e-05, 1.24541e-05, 1.27597e-05, 1.31343e-05, 1.22952e-05, 1.26451e-05, 1.23418e-05, 1.21976e-05, 1.24557e-05, 1.276e-05, 1.26789e-05, 1.26589e-05, 1.31479e-05, 1.28407e-05, 1.26222e-05, 1.29596e-05, 1.24298e-05, 1.21865e-05, 1.24698e-05, 1.35645e-05, 1.22009e-05, 1.39662e-05, 1.23336e-05, 1.22103e-05, 1.35027e-05, 1.24119e-05, 1.2123e-05, 1.23872e-05, 1.2233e-05, 1.29333e-05, 1.36163e-05, 1.32294e-05, 1.30585e-05, 1.25802e-05, 1.22139e-05, 1.2766e-05, 1.29432e-05, 1.21219e-05, 1.3429e-05, 1.22822e-05, 1.26005e-05, 1.35987e-05, 1.24027e-05, 1.34297e-05, 1.24407e-05, 1.25829e-05, 1.28477e-05, 1.27653e-05, 1.29118e-05, 1.30884e-05, 1.32343e-05, 1.3212e-05, 1.34691e-05, 1.31977e-05, 1.22883e-05, 1.20709e-05, 1.21745e-05, 1.20453e-05, 1.33646e-05, 1.3606e-05, 1.34224e-05, 1.2626e-05, 1.24415e-05, 1.24019e-05, 1.26015e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 53
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.06341e-05, 2.03298e-05, 1.94203e-05, 1.98592e-05, 2.00213e-05, 2.00659e-05, 1.94383e-05, 1.97685e-05, 2.00209e-05, 1.98095e-05, 1.99148e-05, 1.99007e-05, 1.96201e-05, 2.21534e-05, 1.97101e-05, 2.00504e-05, 1.92958e-05, 1.97194e-05, 1.99952e-05, 1.94341e-05, 1.98557e-05, 2.02867e-05, 1.99867e-05, 2.07041e-05, 2.01224e-05, 1.97545e-05, 1.9654e-05, 1.91133e-05, 2.02443e-05, 1.95976e-05, 1.95721e-05, 1.97298e-05, 2.03723e-05, 1.95874e-05, 2.0587e-05, 1.99576e-05, 1.9164e-05, 2.0443e-05, 1.92585e-05, 1.942e-05, 2.14211e-05, 1.95094e-05, 2.00268e-05, 2.01657e-05, 2.03092e-05, 1.98392e-05, 2.06468e-05, 2.00933e-05, 1.99464e-05, 1.95379e-05, 1.94742e-05, 1.97237e-05, 1.973e-05, 2.04341e-05, 2.04421e-05, 2.0623e-05, 2.00116e-05, 2.00086e-05, 2.01094e-05, 1.99838e-05, 2.04523e-05, 1.99719e-05, 1.9454e-05, 1.92593e-05, 1.95304e-05, 1.92296e-05, 1.96589e-05, 1.93218e-05, 1.96581e-05, 1.97163e-05, 1.94099e-05, 1.96801e-05, 2.06893e-05, 1.96199e-05, 1.93956e-05, 1.91986e-05, 1.99029e-05, 1.95139e-05, 1.98285e-05, 1.924e-05, 1.95315e-05, 1.97243e-05, 1.944e-05, 1.96704e-05, 1.95037e-05, 1.95145e-05, 1.95578e-05, 1.91842e-05, 1.93449e-05, 1.92786e-05, 1.94364e-05, 1.92474e-05, 1.90037e-05, 1.93787e-05, 1.96608e-05, 1.92078e-05, 1.9605e-05, 1.98508e-05, 1.9423e-05, 1.93194e-05, 1.98281e-05, 1.92425e-05, 1.96056e-05, 1.9216e-05, 1.99118e-05, 1.93498e-05, 1.97491e-05, 1.97396e-05, 1.94702e-05, 1.97025e-05, 1.90927e-05, 1.93338e-05, 1.92827e-05, 1.97901e-05, 1.93906e-05, 1.97672e-05, 1.97617e-05, 1.92802e-05, 1.94226e-05, 1.91596e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    top_up: 60
    yardstick: 4.846e-05
    order: ["2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 21
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.93787e-05, 4.95633e-05, 4.94836e-05, 4.96272e-05, 4.87885e-05, 4.8915e-05, 4.89092e-05, 4.93663e-05, 4.96372e-05, 4.91005e-05, 4.85924e-05, 4.97207e-05, 4.92913e-05, 4.90275e-05, 5.01258e-05, 4.90099e-05, 5.08357e-05, 4.93166e-05, 4.8446e-05, 4.859e-05, 4.87312e-05, 4.8736e-05, 4.91249e-05, 5.04707e-05, 4.98686e-05, 4.97942e-05, 4.99402e-05, 4.83544e-05, 4.95156e-05, 4.89708e-05, 4.86172e-05, 4.9611e-05, 5.03481e-05, 5.03309e-05, 5.03114e-05, 4.96625e-05, 5.01859e-05, 5.05666e-05, 5.034e-05, 4.98982e-05, 4.96725e-05, 5.01368e-05, 4.9424e-05, 4.83701e-05, 5.44634e-05, 5.0235e-05, 4.95218e-05, 5.06334e-05, 5.07922e-05, 0.000234371, 4.9892e-05, 7.145e-05, 0.000179655, 4.99178e-05, 0.000170989, 0.000166165, 5.09473e-05, 8.78335e-05, 4.95437e-05, 4.87217e-05, 4.89216e-05, 5.00542e-05, 0.000390639, 5.0195e-05, 4.94765e-05, 4.86377e-05, 6.54259e-05, 6.4935e-05, 4.89617e-05, 5.19692e-05, 6.58872e-05, 6.44263e-05, 4.87814e-05, 0.000124906, 0.000125724, 7.42739e-05, 7.21231e-05, 7.18527e-05, 4.95366e-05, 0.000186978, 5.0871e-05, 0.000124929, 0.000164169, 5.07755e-05, 0.000213859, 4.96296e-05, 5.08194e-05, 5.11658e-05, 5.0902e-05, 5.0706e-05, 4.97832e-05, 4.93648e-05, 4.90247e-05, 4.93548e-05, 4.93558e-05, 5.05575e-05, 5.03037e-05, 4.99335e-05, 5.04717e-05, 5.01258e-05, 4.90428e-05, 5.05184e-05, 4.8725e-05, 4.9944e-05, 4.97264e-05, 0.000176963, 4.9372e-05, 4.95256e-05, 4.87098e-05, 4.92718e-05, 4.98161e-05, 4.9911e-05, 4.93434e-05, 4.9401e-05, 4.91687e-05, 4.9351e-05, 4.93305e-05, 5.0881e-05, 4.98419e-05, 4.89855e-05, 4.83219e-05, 4.93768e-05, 4.92837e-05, 4.88672e-05, 5.07398e-05, 4.95881e-05, 4.94288e-05, 5.00971e-05, 5.0247e-05, 4.95156e-05, 4.91659e-05, 4.92441e-05, 4.87728e-05, 4.8529e-05, 4.92914e-05, 5.0236e-05, 4.96573e-05, 4.97579e-05, 4.86434e-05, 4.94364e-05, 4.90714e-05, 4.96692e-05, 4.9717e-05, 5.05141e-05]
          error: {better: lower, value: 2.658199652698009e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.03187e-05, 3.17291e-05, 3.02466e-05, 3.1092e-05, 3.11007e-05, 3.1741e-05, 3.23064e-05, 3.0179e-05, 3.10942e-05, 3.38919e-05, 3.17282e-05, 3.23021e-05, 3.22191e-05, 3.13637e-05, 3.04216e-05, 3.17519e-05, 3.17225e-05, 3.05616e-05, 3.03731e-05, 3.28725e-05, 3.10569e-05, 2.956e-05, 3.02426e-05, 3.04148e-05, 3.123e-05, 3.13237e-05, 3.05669e-05, 3.11274e-05, 3.16383e-05, 3.20087e-05, 3.1266e-05, 3.18694e-05, 3.21477e-05, 3.07585e-05, 3.09971e-05, 3.02304e-05, 3.27028e-05, 3.38784e-05, 3.20657e-05, 3.35841e-05, 3.17e-05, 3.01089e-05, 3.09032e-05, 3.06937e-05, 3.02579e-05, 3.23039e-05, 3.98346e-05, 3.13631e-05, 3.15804e-05, 3.27576e-05, 4.32623e-05, 3.08531e-05, 0.000117044, 0.000108101, 3.16402e-05, 3.03162e-05, 3.26458e-05, 3.20422e-05, 4.32241e-05, 4.35541e-05, 4.20876e-05, 4.29241e-05, 4.63847e-05, 0.000774203, 4.50178e-05, 4.27503e-05, 2.94073e-05, 3.23976e-05, 3.05547e-05, 3.42977e-05, 3.12751e-05, 3.19598e-05, 4.15434e-05, 3.41051e-05, 0.000216449, 3.17454e-05, 3.06834e-05, 3.32783e-05, 3.11624e-05, 3.05422e-05, 3.52378e-05, 3.09173e-05, 3.20093e-05, 3.02097e-05, 3.13957e-05, 3.12823e-05, 3.22041e-05, 2.97507e-05, 3.12701e-05, 3.31953e-05, 3.00316e-05, 3.06261e-05, 3.12892e-05, 3.10657e-05, 3.03622e-05, 3.03581e-05, 3.10162e-05, 3.07326e-05, 3.23224e-05, 3.0288e-05, 3.3179e-05, 3.14545e-05, 3.26987e-05, 3.08753e-05, 3.16183e-05, 3.15748e-05, 3.09887e-05, 2.91555e-05, 3.01677e-05, 3.10381e-05, 3.05772e-05, 3.03277e-05, 2.99204e-05, 3.17905e-05, 2.99705e-05, 3.01859e-05, 3.20206e-05, 2.9499e-05, 2.94198e-05, 3.14953e-05, 3.04746e-05, 3.44338e-05, 3.07732e-05, 3.10616e-05, 3.02908e-05, 3.30043e-05, 2.9752e-05, 3.25688e-05, 3.20165e-05, 2.99602e-05, 3.16402e-05, 2.99933e-05, 3.13124e-05, 3.13919e-05, 3.19733e-05, 3.10713e-05, 3.20735e-05, 2.99292e-05, 3.13487e-05, 3.06684e-05, 2.96574e-05, 3.13221e-05, 3.09361e-05, 3.16424e-05]
          error: {better: lower, value: 3.2987281501308684e-07}
      - id: flash-folded
        name: flash-folded
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.66306e-05, 7.44588e-05, 7.29859e-05, 7.34454e-05, 7.51071e-05, 7.46441e-05, 7.4073e-05, 7.42361e-05, 7.42705e-05, 7.34797e-05, 7.36916e-05, 7.52866e-05, 7.37889e-05, 7.44931e-05, 7.517e-05, 7.41919e-05, 7.45833e-05, 7.20756e-05, 7.31377e-05, 7.54427e-05, 7.53031e-05, 7.60882e-05, 7.60231e-05, 7.57089e-05, 0.000299481, 7.59859e-05, 7.78358e-05, 7.61655e-05, 7.77012e-05, 7.49661e-05, 7.7085e-05, 7.64604e-05, 7.61018e-05, 7.59995e-05, 7.62893e-05, 7.72539e-05, 9.19572e-05, 7.74701e-05, 7.6265e-05, 7.69104e-05, 7.63208e-05, 7.81163e-05, 7.80684e-05, 7.57254e-05, 7.58199e-05, 7.75044e-05, 7.58943e-05, 7.7863e-05, 7.70056e-05, 0.000136647, 7.90895e-05, 0.000118747, 0.000213151, 7.82945e-05, 9.49163e-05, 0.000269485, 0.00029271, 7.94059e-05, 0.000186763, 7.59959e-05, 7.73971e-05, 7.75903e-05, 7.63573e-05, 8.0626e-05, 7.95554e-05, 7.38154e-05, 7.82401e-05, 7.51292e-05, 9.37956e-05, 0.000141558, 8.10983e-05, 7.62679e-05, 7.23455e-05, 7.57519e-05, 7.66657e-05, 7.41388e-05, 0.000111882, 7.40995e-05, 7.60624e-05, 7.68353e-05, 7.68611e-05, 0.000333724, 0.000163077, 0.000151107, 8.04399e-05, 7.48216e-05, 7.44408e-05, 7.29874e-05, 7.35391e-05, 7.44587e-05, 7.39556e-05, 7.51779e-05, 7.66844e-05, 7.52187e-05, 7.43056e-05, 7.54119e-05, 7.62671e-05, 7.42419e-05, 7.402e-05, 7.41259e-05, 7.35621e-05, 7.53111e-05, 8.51122e-05, 7.67094e-05, 7.40709e-05, 7.2996e-05, 7.39922e-05, 7.35249e-05, 7.51657e-05, 7.592e-05, 7.33752e-05, 7.49518e-05, 7.55443e-05, 7.56044e-05, 7.54571e-05, 7.39019e-05, 7.34239e-05, 7.22589e-05, 7.29624e-05, 7.61125e-05, 7.34633e-05, 7.45482e-05, 7.34332e-05, 7.45052e-05, 7.55923e-05, 7.37381e-05, 7.35678e-05, 7.49217e-05, 7.41525e-05, 7.36186e-05, 7.33324e-05, 7.41696e-05, 7.43184e-05, 7.34361e-05, 7.58886e-05, 7.38269e-05, 7.52166e-05, 7.73234e-05, 7.84927e-05, 7.35692e-05, 7.82895e-05, 7.28586e-05, 7.25802e-05, 7.42233e-05]
          error: {better: lower, value: 3.8247606779707997e-07}
      - id: gatebook
        name: gatebook
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.59636e-05, 3.46893e-05, 3.3989e-05, 3.51358e-05, 3.51076e-05, 3.33925e-05, 3.54207e-05, 3.44977e-05, 3.58318e-05, 3.58653e-05, 3.73515e-05, 3.46853e-05, 3.68894e-05, 3.55237e-05, 3.72547e-05, 3.40058e-05, 3.44943e-05, 3.67723e-05, 3.45287e-05, 3.32704e-05, 3.49517e-05, 3.67303e-05, 3.42827e-05, 3.52278e-05, 3.54996e-05, 3.41987e-05, 3.44148e-05, 3.54166e-05, 3.54799e-05, 3.3458e-05, 3.52087e-05, 3.43349e-05, 3.57745e-05, 3.5344e-05, 3.57328e-05, 3.5725e-05, 3.8931e-05, 3.5757e-05, 3.69736e-05, 3.47504e-05, 3.70619e-05, 3.83196e-05, 3.56399e-05, 3.56414e-05, 3.36887e-05, 0.000112222, 3.48784e-05, 3.66821e-05, 3.66436e-05, 3.41524e-05, 5.68462e-05, 3.69843e-05, 4.65378e-05, 8.21639e-05, 3.70613e-05, 7.91751e-05, 3.61687e-05, 5.2586e-05, 3.52861e-05, 3.70769e-05, 5.02168e-05, 6.33205e-05, 3.50231e-05, 0.000101701, 3.75447e-05, 3.74505e-05, 3.58772e-05, 4.24063e-05, 3.67307e-05, 4.78988e-05, 5.29495e-05, 4.5385e-05, 3.66925e-05, 3.70694e-05, 3.69445e-05, 3.64013e-05, 3.5947e-05, 3.56959e-05, 3.6308e-05, 3.81217e-05, 3.51502e-05, 4.12657e-05, 3.53302e-05, 5.28743e-05, 3.62698e-05, 3.75024e-05, 3.40773e-05, 4.01383e-05, 3.58647e-05, 3.32595e-05, 3.43565e-05, 3.49952e-05, 3.43105e-05, 3.58788e-05, 3.57185e-05, 3.48127e-05, 3.45616e-05, 3.70309e-05, 3.47053e-05, 3.57858e-05, 3.68186e-05, 3.46734e-05, 3.4725e-05, 4.08183e-05, 3.45369e-05, 3.48143e-05, 3.4324e-05, 3.38928e-05, 3.55378e-05, 3.42776e-05, 3.54379e-05, 3.39899e-05, 3.45206e-05, 3.34122e-05, 3.50663e-05, 3.60967e-05, 3.41026e-05, 3.5519e-05, 3.5659e-05, 3.36436e-05, 3.61311e-05, 3.31327e-05, 3.53621e-05, 3.42272e-05, 3.57745e-05, 3.60635e-05, 3.54761e-05, 3.43415e-05, 3.55519e-05, 3.55015e-05, 3.6003e-05, 3.5968e-05, 3.54348e-05, 3.66806e-05, 3.41965e-05, 3.48693e-05, 3.41624e-05, 3.6014e-05, 7.90984e-05, 3.50359e-05, 3.51117e-05, 3.53021e-05, 3.61696e-05, 3.52601e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.7149383402968222}
          error: {better: lower, value: 3.2987281501308684e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 59
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.73698e-05, 1.72494e-05, 1.74795e-05, 1.6793e-05, 1.71187e-05, 1.72e-05, 1.70336e-05, 1.73882e-05, 1.72535e-05, 1.73063e-05, 1.97359e-05, 1.76843e-05, 1.70489e-05, 1.72827e-05, 1.72669e-05, 1.70006e-05, 1.71795e-05, 1.72122e-05, 1.71491e-05, 1.71134e-05, 1.75593e-05, 1.73661e-05, 1.78439e-05, 1.69793e-05, 1.75011e-05, 1.71241e-05, 1.71019e-05, 1.72907e-05, 1.71486e-05, 1.70813e-05, 1.76816e-05, 1.73844e-05, 1.76792e-05, 1.70348e-05, 1.75481e-05, 1.74326e-05, 1.77363e-05, 1.74316e-05, 1.7102e-05, 1.72363e-05, 1.74396e-05, 1.74111e-05, 1.75142e-05, 1.75551e-05, 1.71661e-05, 1.74878e-05, 1.78573e-05, 2.65969e-05, 4.38545e-05, 1.7228e-05, 2.76851e-05, 1.73112e-05, 5.83505e-05, 6.47292e-05, 5.82082e-05, 3.58227e-05, 5.9524e-05, 1.73797e-05, 1.71487e-05, 4.3386e-05, 1.74114e-05, 5.98628e-05, 0.000125458, 1.7397e-05, 2.14055e-05, 2.15757e-05, 1.71141e-05, 1.73747e-05, 1.73282e-05, 1.70059e-05, 1.72447e-05, 1.74535e-05, 3.30962e-05, 1.71251e-05, 3.80769e-05, 1.68799e-05, 6.67756e-05, 1.7478e-05, 1.71973e-05, 4.68861e-05, 3.56537e-05, 6.74025e-05, 3.17044e-05, 1.72686e-05, 1.7163e-05, 1.71764e-05, 1.72864e-05, 1.74761e-05, 1.71737e-05, 1.71898e-05, 1.71238e-05, 1.69787e-05, 1.70153e-05, 1.70696e-05, 1.73894e-05, 1.71531e-05, 1.69642e-05, 1.74663e-05, 1.73088e-05, 1.74805e-05, 1.77154e-05, 1.73933e-05, 1.85556e-05, 1.72015e-05, 1.73224e-05, 1.68767e-05, 1.74656e-05, 1.73533e-05, 1.72119e-05, 1.73532e-05, 1.72253e-05, 1.71185e-05, 1.72107e-05, 1.69173e-05, 1.72571e-05, 1.69174e-05, 1.72134e-05, 1.72871e-05, 1.71677e-05, 1.73409e-05, 1.70278e-05, 1.71552e-05, 1.77515e-05, 1.72506e-05, 1.78521e-05, 1.68395e-05, 1.73624e-05, 1.72156e-05, 1.74065e-05, 1.71075e-05, 1.71966e-05, 1.74944e-05, 1.72119e-05, 1.71211e-05, 1.77709e-05, 1.71757e-05, 1.72521e-05, 1.77974e-05, 1.71606e-05, 1.76126e-05, 1.73319e-05, 1.69431e-05, 1.72224e-05, 1.75228e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 59
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.87696e-05, 1.7289e-05, 1.8388e-05, 1.71937e-05, 1.77646e-05, 1.80273e-05, 1.73586e-05, 1.76748e-05, 1.85308e-05, 1.78796e-05, 1.88736e-05, 1.98079e-05, 1.86559e-05, 1.91518e-05, 1.83989e-05, 1.75639e-05, 1.78945e-05, 1.87638e-05, 1.79928e-05, 1.84391e-05, 1.78417e-05, 1.86487e-05, 1.8345e-05, 1.83647e-05, 1.86447e-05, 1.76792e-05, 1.80913e-05, 1.88183e-05, 1.87624e-05, 1.74107e-05, 1.77957e-05, 1.96892e-05, 1.80086e-05, 1.76991e-05, 1.88463e-05, 1.90197e-05, 2.04556e-05, 1.90961e-05, 1.85811e-05, 1.79006e-05, 1.91156e-05, 1.82603e-05, 1.96767e-05, 1.78411e-05, 1.85739e-05, 1.78091e-05, 2.26064e-05, 3.89613e-05, 4.47217e-05, 1.88677e-05, 2.03473e-05, 1.86787e-05, 2.61906e-05, 1.87295e-05, 5.99322e-05, 1.8865e-05, 4.30199e-05, 2.6347e-05, 2.05891e-05, 1.83727e-05, 1.96351e-05, 6.07429e-05, 2.06451e-05, 8.90496e-05, 2.04209e-05, 1.82579e-05, 1.8639e-05, 1.72433e-05, 2.40056e-05, 1.85171e-05, 1.9489e-05, 1.77402e-05, 1.83807e-05, 0.000194981, 6.14298e-05, 3.73751e-05, 1.85581e-05, 1.75464e-05, 1.90078e-05, 1.94026e-05, 2.62227e-05, 5.33042e-05, 1.81608e-05, 1.79134e-05, 1.8614e-05, 1.85559e-05, 1.74763e-05, 1.85955e-05, 1.91166e-05, 1.73591e-05, 1.8152e-05, 1.76025e-05, 1.73027e-05, 1.76787e-05, 1.76705e-05, 1.76707e-05, 1.80041e-05, 1.80255e-05, 1.73712e-05, 1.74184e-05, 1.74033e-05, 1.78871e-05, 1.74405e-05, 1.75629e-05, 1.73634e-05, 1.74943e-05, 1.75558e-05, 1.78227e-05, 1.76828e-05, 1.79163e-05, 1.76777e-05, 1.80737e-05, 1.75169e-05, 1.72117e-05, 1.76913e-05, 1.72628e-05, 1.73922e-05, 1.77392e-05, 1.76502e-05, 1.72155e-05, 1.78752e-05, 1.75721e-05, 1.74771e-05, 1.77271e-05, 1.75024e-05, 1.73882e-05, 1.77867e-05, 1.90687e-05, 1.78376e-05, 1.7747e-05, 1.75298e-05, 1.77538e-05, 1.77512e-05, 1.77821e-05, 1.7388e-05, 1.77687e-05, 1.77188e-05, 1.79721e-05, 1.73499e-05, 1.72676e-05, 1.79757e-05, 1.77397e-05, 1.79886e-05, 1.87213e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    top_up: 48
    yardstick: 4.885e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 8
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000152224, 0.000154597, 0.000155549, 0.000159732, 0.000158134, 0.000157657, 0.000157273, 0.000154729, 0.000153366, 0.000157753, 0.000154817, 0.000154899, 0.000152588, 0.000152279, 0.000152104, 0.000153613, 0.000152536, 0.000153271, 0.000151522, 0.000154342, 0.000156785, 0.000152746, 0.000154003, 0.000154934, 0.000153494, 0.000158308, 0.000155325, 0.000153883, 0.000158174, 0.000156642, 0.000153997, 0.000153892, 0.000154943, 0.000155638, 0.000154224, 0.000156042, 0.000152801, 0.000153594, 0.000151683, 0.000152661, 0.000152378, 0.000151431, 0.000150885, 0.000156507, 0.000153538, 0.000152643, 0.000154134, 0.000154043, 0.000155874, 0.000153348, 0.000155946, 0.000153702, 0.000153625, 0.000152682, 0.000153862, 0.000150305, 0.000155708, 0.000154266, 0.000155077, 0.000153903, 0.000155441, 0.000157328, 0.000153075, 0.000153888, 0.000153635, 0.00015419, 0.000151718, 0.00015536, 0.000158696, 0.000157719, 0.000154129, 0.000158165, 0.000155937, 0.000156001, 0.000157012, 0.000155859, 0.000157816, 0.000156224, 0.00015616, 0.000155283, 0.000155619, 0.000156581, 0.000156542, 0.000155168, 0.000157972, 0.00015741, 0.000157465, 0.000154105, 0.000157875, 0.000155847, 0.000156228, 0.000157539, 0.000161462, 0.00015546, 0.000158076, 0.000159171, 0.000155739, 0.000154611, 0.000154184, 0.000162667, 0.000158285, 0.00015759, 0.000160589, 0.000155368]
          error: {better: lower, value: 3.113860715814531e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.42612e-05, 5.37001e-05, 5.35272e-05, 5.88692e-05, 5.29602e-05, 5.30949e-05, 5.25269e-05, 5.27063e-05, 5.26511e-05, 5.31395e-05, 5.28926e-05, 5.26231e-05, 5.33569e-05, 5.20475e-05, 5.19848e-05, 5.27948e-05, 5.45451e-05, 5.42972e-05, 5.22468e-05, 5.24402e-05, 5.30909e-05, 5.27924e-05, 5.2857e-05, 5.25544e-05, 5.21993e-05, 5.3939e-05, 5.24818e-05, 5.32457e-05, 5.67117e-05, 5.27207e-05, 5.22674e-05, 5.34997e-05, 5.24397e-05, 5.48717e-05, 5.40778e-05, 5.25088e-05, 5.34546e-05, 5.26807e-05, 5.40337e-05, 5.22999e-05, 5.14102e-05, 5.42651e-05, 5.26797e-05, 5.28139e-05, 5.56752e-05, 5.38974e-05, 5.37196e-05, 5.26772e-05, 5.39099e-05, 5.42436e-05, 5.46068e-05, 5.29156e-05, 5.32236e-05, 5.28565e-05, 5.22819e-05, 5.26657e-05, 5.34691e-05, 5.28981e-05, 5.24582e-05, 5.0727e-05, 5.25134e-05, 5.2888e-05, 5.29542e-05, 5.23355e-05, 5.19643e-05, 5.31531e-05, 5.50145e-05, 5.26716e-05, 5.20479e-05, 5.27663e-05, 5.28144e-05, 5.1245e-05, 5.23049e-05, 5.45462e-05, 5.19463e-05, 5.35568e-05, 5.40146e-05, 5.26216e-05, 5.36981e-05, 5.24513e-05, 5.3134e-05, 5.43072e-05, 5.2022e-05, 5.43668e-05, 5.43959e-05, 5.1796e-05, 5.2618e-05, 5.37246e-05, 5.16873e-05, 5.35964e-05, 5.21512e-05, 5.31655e-05, 5.28785e-05, 5.21853e-05, 5.27363e-05, 5.17724e-05, 5.41209e-05, 5.29467e-05, 5.41314e-05, 5.41789e-05, 5.35012e-05, 5.2859e-05, 5.20875e-05, 5.2067e-05]
          error: {better: lower, value: 5.033319664034032e-07}
      - id: flash-folded
        name: flash-folded
        calls: 9
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000119046, 0.000118553, 0.000122847, 0.000124947, 0.000119434, 0.000120195, 0.000120038, 0.000118506, 0.000120155, 0.000120009, 0.000116848, 0.000117189, 0.000120145, 0.000116438, 0.00011767, 0.000120338, 0.000119645, 0.000118286, 0.000118559, 0.000118996, 0.000119667, 0.000116556, 0.000117963, 0.000118898, 0.000120555, 0.000118018, 0.000116824, 0.000118195, 0.000120845, 0.000119803, 0.000117424, 0.000121969, 0.000118781, 0.000119303, 0.000116439, 0.000120626, 0.000116123, 0.000118234, 0.000117864, 0.000116161, 0.000117057, 0.000118769, 0.000121402, 0.00011782, 0.000118878, 0.000118003, 0.000118069, 0.000117738, 0.000119377, 0.000120871, 0.000119353, 0.000119862, 0.000116508, 0.000118521, 0.000118045, 0.000119175, 0.0001192, 0.000117719, 0.00011773, 0.000118427, 0.000119699, 0.000121809, 0.000116796, 0.000117164, 0.000119705, 0.000120064, 0.000117089, 0.000115837, 0.000117714, 0.000120506, 0.000120983, 0.000115317, 0.000116064, 0.000117857, 0.000114534, 0.000118209, 0.000119115, 0.00011924, 0.000118661, 0.000117459, 0.000117313, 0.00011761, 0.000121038, 0.000118858, 0.00011829, 0.000119211, 0.000118007, 0.000119395, 0.00011578, 0.00011606, 0.000115323, 0.000119322, 0.000117649, 0.000122743, 0.000118777, 0.000118756, 0.000118923, 0.000120863, 0.00011851, 0.000117118, 0.000114777, 0.000121718, 0.000117827, 0.00011697]
          error: {better: lower, value: 6.164099574327258e-07}
      - id: unfused
        name: unfused
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000233403, 0.00024216, 0.00023508, 0.000250243, 0.000244095, 0.000242095, 0.000240801, 0.000236777, 0.000236793, 0.000238937, 0.000237018, 0.000232666, 0.000233213, 0.000231237, 0.000233738, 0.000234377, 0.000238807, 0.000240544, 0.00023474, 0.000235549, 0.000240438, 0.000237839, 0.000233351, 0.000230862, 0.000238022, 0.000233876, 0.000237318, 0.000235838, 0.000243586, 0.00024902, 0.000237911, 0.00023586, 0.000234141, 0.000240126, 0.000233391, 0.000242139, 0.000236196, 0.000237928, 0.000237098, 0.000242925, 0.000245386, 0.000234479, 0.000234295, 0.000230866, 0.000236517, 0.000235551, 0.000234654, 0.000232772, 0.000240544, 0.000235774, 0.000238593, 0.000233611, 0.000232668, 0.000235363, 0.000231992, 0.000243879, 0.000239222, 0.000230043, 0.000236268, 0.000223759, 0.00023397, 0.000231169, 0.000231071, 0.000237363, 0.000233016, 0.000232557, 0.000235934, 0.000229432, 0.000232381, 0.000232644, 0.00023368, 0.000230281, 0.000237697, 0.000235012, 0.000238515, 0.000242195, 0.000234571, 0.000232121, 0.000230682, 0.000240456, 0.000238803, 0.000240689, 0.000234227, 0.000237004, 0.000243959, 0.000239597, 0.000244648, 0.000234309, 0.000243704, 0.000230971, 0.000241009, 0.00023368, 0.000232846, 0.00023494, 0.000234625, 0.000233892, 0.000243927, 0.0002383, 0.000240997, 0.000230892, 0.000235054, 0.000235952, 0.000229726, 0.000240837]
          error: {better: lower, value: 3.8194779306323534e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000150578, 0.000145663, 0.000147738, 0.000153097, 0.000145468, 0.000146551, 0.00014486, 0.000148557, 0.000146388, 0.00015117, 0.000144724, 0.000144353, 0.000145112, 0.000145692, 0.000146404, 0.000143617, 0.000143498, 0.000145172, 0.000145553, 0.000146074, 0.000147463, 0.0001443, 0.000145826, 0.000145762, 0.000146764, 0.000145236, 0.000146355, 0.000140014, 0.000154005, 0.00015091, 0.000144807, 0.000146823, 0.000142491, 0.000146022, 0.000143056, 0.000146257, 0.00014778, 0.000139686, 0.000145431, 0.000147963, 0.0001449, 0.00014778, 0.000144894, 0.000148451, 0.000148798, 0.00014693, 0.000144731, 0.000147121, 0.000145084, 0.000148527, 0.000148434, 0.000146483, 0.000144776, 0.000147303, 0.00014614, 0.000144946, 0.000146384, 0.00014482, 0.000145468, 0.000140825, 0.000143178, 0.000142446, 0.000142778, 0.000145602, 0.000140901, 0.000142898, 0.000140573, 0.000147388, 0.000144124, 0.000146865, 0.000142088, 0.000142991, 0.000144979, 0.000145622, 0.000141233, 0.000143577, 0.00014495, 0.000142949, 0.000148269, 0.000144794, 0.000145574, 0.000144656, 0.000143063, 0.000150685, 0.000146265, 0.000147964, 0.000144723, 0.000142534, 0.000142099, 0.000143624, 0.000149817, 0.000142033, 0.00014872, 0.000144797, 0.000142233, 0.00014324, 0.000149605, 0.000143294, 0.000144366, 0.00014381, 0.000147811, 0.000145744, 0.000148226, 0.000145633]
          error: {better: lower, value: 4.768364836749765e-07}
      - id: gatebook
        name: gatebook
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.09371e-05, 5.74701e-05, 5.77196e-05, 5.92044e-05, 5.86769e-05, 5.70228e-05, 5.76309e-05, 5.72271e-05, 6.00144e-05, 5.6075e-05, 5.67808e-05, 5.64742e-05, 5.85536e-05, 5.78042e-05, 5.63716e-05, 5.56993e-05, 5.70789e-05, 5.52946e-05, 5.72272e-05, 5.72512e-05, 5.70358e-05, 5.82391e-05, 5.65604e-05, 5.97073e-05, 5.72467e-05, 5.61126e-05, 5.69847e-05, 5.72472e-05, 6.10839e-05, 5.79064e-05, 5.77997e-05, 5.56412e-05, 5.84334e-05, 5.85837e-05, 5.80167e-05, 5.61592e-05, 5.68079e-05, 5.68344e-05, 5.76023e-05, 5.54979e-05, 5.74206e-05, 5.58296e-05, 5.77176e-05, 5.52494e-05, 5.77697e-05, 5.6872e-05, 5.74921e-05, 5.79044e-05, 5.848e-05, 5.77471e-05, 5.78573e-05, 5.70664e-05, 5.79105e-05, 5.59198e-05, 5.72272e-05, 5.74921e-05, 5.78654e-05, 5.59051e-05, 5.67853e-05, 5.61702e-05, 5.70093e-05, 5.90947e-05, 5.70459e-05, 5.60379e-05, 5.6334e-05, 5.82701e-05, 5.77862e-05, 5.54349e-05, 5.75768e-05, 5.68895e-05, 5.56837e-05, 5.955e-05, 5.7692e-05, 5.79685e-05, 5.95305e-05, 5.62077e-05, 5.75308e-05, 5.62694e-05, 5.68008e-05, 5.65874e-05, 5.7165e-05, 5.76985e-05, 5.86839e-05, 5.64687e-05, 5.76575e-05, 5.81294e-05, 5.62212e-05, 5.59598e-05, 5.61662e-05, 5.62614e-05, 5.73153e-05, 5.85827e-05, 5.81584e-05, 5.73949e-05, 5.75432e-05, 5.7668e-05, 5.90481e-05, 5.91718e-05, 5.8746e-05, 5.68054e-05, 5.71936e-05, 5.51442e-05, 5.62383e-05, 5.72026e-05]
          error_over_eager: {unit: "×", better: lower, value: 1.0080780770193745}
          error: {better: lower, value: 5.033319664034032e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.70778e-05, 2.66003e-05, 2.52111e-05, 2.81454e-05, 2.58892e-05, 2.64679e-05, 2.49154e-05, 2.68745e-05, 2.4987e-05, 2.46858e-05, 2.61194e-05, 2.48465e-05, 2.47649e-05, 2.68576e-05, 2.49213e-05, 2.55823e-05, 2.67442e-05, 2.48592e-05, 2.51532e-05, 2.57844e-05, 2.52854e-05, 2.4818e-05, 3.05428e-05, 2.67579e-05, 2.83692e-05, 2.6126e-05, 2.69324e-05, 2.74783e-05, 2.4933e-05, 2.52558e-05, 2.47156e-05, 2.59579e-05, 2.52666e-05, 2.7024e-05, 2.51576e-05, 2.45682e-05, 2.74526e-05, 2.54892e-05, 2.60651e-05, 2.53333e-05, 2.5976e-05, 2.74494e-05, 2.68965e-05, 2.4834e-05, 2.76958e-05, 2.85398e-05, 2.57411e-05, 2.69111e-05, 2.65969e-05, 2.55972e-05, 2.78788e-05, 2.51442e-05, 2.45753e-05, 2.55337e-05, 2.60898e-05, 2.4976e-05, 2.73756e-05, 2.47837e-05, 2.65197e-05, 2.69429e-05, 2.48578e-05, 2.43414e-05, 2.48421e-05, 2.3592e-05, 2.47354e-05, 2.47842e-05, 2.59139e-05, 2.38918e-05, 2.4762e-05, 2.42813e-05, 2.79868e-05, 2.39441e-05, 2.52529e-05, 2.43502e-05, 2.6084e-05, 2.67115e-05, 2.69827e-05, 2.32565e-05, 2.38014e-05, 2.81219e-05, 2.36536e-05, 2.74561e-05, 2.38195e-05, 2.63357e-05, 2.55202e-05, 2.62506e-05, 2.48976e-05, 2.412e-05, 2.49976e-05, 2.34405e-05, 2.48957e-05, 2.38925e-05, 2.35409e-05, 2.60354e-05, 2.40885e-05, 2.49836e-05, 2.41308e-05, 2.74534e-05, 2.61094e-05, 2.65592e-05, 2.52307e-05, 2.40739e-05, 2.42867e-05, 2.50623e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 41
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.18462e-05, 3.19894e-05, 3.19623e-05, 3.18426e-05, 3.16466e-05, 3.15669e-05, 3.14619e-05, 3.18342e-05, 3.16173e-05, 3.1344e-05, 3.22096e-05, 3.15483e-05, 3.14181e-05, 3.16124e-05, 3.17128e-05, 3.09585e-05, 3.13856e-05, 3.12463e-05, 3.15679e-05, 3.14985e-05, 3.25439e-05, 3.10533e-05, 3.17978e-05, 3.16141e-05, 3.15393e-05, 3.17331e-05, 3.13841e-05, 3.19601e-05, 3.24591e-05, 3.12292e-05, 3.2308e-05, 3.13113e-05, 3.21431e-05, 3.10547e-05, 3.15982e-05, 3.14535e-05, 3.1327e-05, 3.2017e-05, 3.1248e-05, 3.13006e-05, 3.16539e-05, 3.20065e-05, 3.18154e-05, 3.1106e-05, 3.18782e-05, 3.18391e-05, 3.12602e-05, 3.22162e-05, 3.23208e-05, 3.1247e-05, 3.1802e-05, 3.24698e-05, 3.24151e-05, 3.08976e-05, 3.13736e-05, 3.19442e-05, 3.22621e-05, 3.12282e-05, 3.13695e-05, 3.14135e-05, 3.19247e-05, 3.13221e-05, 3.18523e-05, 3.15483e-05, 3.17377e-05, 3.18098e-05, 3.17749e-05, 3.11537e-05, 3.15371e-05, 3.18597e-05, 3.17402e-05, 3.19811e-05, 3.23557e-05, 3.1496e-05, 3.15225e-05, 3.13995e-05, 3.22052e-05, 3.1554e-05, 3.13446e-05, 3.2104e-05, 3.16314e-05, 3.18724e-05, 3.15972e-05, 3.16048e-05, 3.14934e-05, 3.2081e-05, 3.24129e-05, 3.18731e-05, 3.13971e-05, 3.14098e-05, 3.12573e-05, 3.18042e-05, 3.17201e-05, 3.18477e-05, 3.13343e-05, 3.15559e-05, 3.20979e-05, 3.2507e-05, 3.14418e-05, 3.21602e-05, 3.21507e-05, 3.10147e-05, 3.15496e-05, 3.153e-05]
          bytes_moved: {unit: B, better: neither, value: 294912}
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
    yardstick: 4.899e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000345707, 0.00034197, 0.000350817, 0.000344248, 0.000344114, 0.000354841, 0.000345283, 0.000352831, 0.000358251, 0.000348947, 0.00036313, 0.000343396, 0.000351856, 0.000334944, 0.000355709, 0.000351953, 0.000392505, 0.000394796, 0.000382156, 0.000358177, 0.000368006, 0.00035746, 0.000351251, 0.000359787, 0.000354274, 0.000366757, 0.000358879, 0.000365565, 0.000345794, 0.000356882, 0.000348663, 0.000342401, 0.000345627, 0.000341633, 0.000342835, 0.000352894, 0.000345457, 0.000360639, 0.000374488, 0.000381999, 0.000358147, 0.000462409, 0.000350753, 0.000354798, 0.000343964, 0.000345828, 0.000340872, 0.000337171, 0.000387636, 0.000346088, 0.000349809, 0.000346021, 0.00035408, 0.000377216, 0.000354821, 0.000354237]
          error: {better: lower, value: 3.9914817700948627e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.85149e-05, 8.86167e-05, 8.85082e-05, 8.94174e-05, 8.89132e-05, 8.73386e-05, 8.63759e-05, 9.04936e-05, 8.88965e-05, 8.85901e-05, 8.76567e-05, 9.07908e-05, 8.82527e-05, 8.92497e-05, 8.85157e-05, 8.92129e-05, 9.60999e-05, 9.37406e-05, 9.22427e-05, 8.94242e-05, 9.24957e-05, 9.18069e-05, 8.74472e-05, 8.94199e-05, 8.94392e-05, 9.06448e-05, 9.23797e-05, 8.86977e-05, 8.88957e-05, 9.11523e-05, 8.78703e-05, 8.68994e-05, 8.92405e-05, 8.75339e-05, 8.7882e-05, 8.75356e-05, 8.96796e-05, 9.05871e-05, 9.29223e-05, 9.1852e-05, 9.16633e-05, 8.8823e-05, 8.75698e-05, 8.80391e-05, 8.99793e-05, 9.00721e-05, 8.93815e-05, 8.69228e-05, 9.11006e-05, 8.80991e-05, 8.99752e-05, 8.82168e-05, 8.88698e-05, 8.80607e-05, 9.0234e-05, 8.86418e-05]
          error: {better: lower, value: 4.232914239766906e-07}
      - id: flash-folded
        name: flash-folded
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000197019, 0.00020194, 0.000209896, 0.00020054, 0.000201352, 0.000207277, 0.000199212, 0.000202897, 0.000205015, 0.00020503, 0.000208167, 0.000202262, 0.000199261, 0.000199413, 0.000204463, 0.000203885, 0.000202887, 0.000202795, 0.000205079, 0.00021364, 0.000202715, 0.000199988, 0.000199185, 0.000201847, 0.000196386, 0.00020813, 0.000205982, 0.000197613, 0.000203793, 0.000204777, 0.000206321, 0.000199507, 0.00020053, 0.000204409, 0.00020298, 0.00019759, 0.000199253, 0.000202846, 0.000203152, 0.00019764, 0.000196757, 0.000200891, 0.000200016, 0.000195014, 0.000202204, 0.000200285, 0.000206442, 0.000204899, 0.000205825, 0.000202836, 0.000201142, 0.000204656, 0.000200739, 0.000199741, 0.000201476, 0.000197346]
          error: {better: lower, value: 5.229659936529008e-07}
      - id: unfused
        name: unfused
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000383301, 0.000384954, 0.000388645, 0.00038999, 0.000389576, 0.00039003, 0.000385626, 0.000391229, 0.000409631, 0.000383598, 0.000388848, 0.000391289, 0.000386868, 0.000394505, 0.000382246, 0.000412576, 0.000392278, 0.000408007, 0.000397701, 0.000410085, 0.000412496, 0.000400063, 0.000390181, 0.000393567, 0.000390882, 0.000398676, 0.000405419, 0.000398146, 0.000408752, 0.000388938, 0.000384697, 0.00038255, 0.000383739, 0.000379675, 0.000379637, 0.000387572, 0.00039692, 0.000388618, 0.000427895, 0.000410238, 0.000402353, 0.000417816, 0.000393751, 0.000381057, 0.00038473, 0.000389149, 0.000379711, 0.000388377, 0.00038781, 0.000402584, 0.000387135, 0.000384974, 0.000384901, 0.00038276, 0.000396579, 0.000384881]
          error: {better: lower, value: 4.79286423985153e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 6
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000235688, 0.000229727, 0.000233571, 0.000232046, 0.000228677, 0.00022812, 0.000230652, 0.000233167, 0.000230669, 0.00023138, 0.000233559, 0.000237637, 0.000240287, 0.000229743, 0.000227857, 0.000230476, 0.000231186, 0.000236352, 0.000235541, 0.000232232, 0.000229855, 0.000231714, 0.000230128, 0.000235422, 0.000229697, 0.000236668, 0.000248796, 0.000230052, 0.000243887, 0.000230877, 0.000229079, 0.000229388, 0.000230679, 0.000230963, 0.00022689, 0.000228718, 0.000233152, 0.000224422, 0.000247523, 0.000232153, 0.000233213, 0.00024005, 0.000229032, 0.000231829, 0.00022851, 0.000237714, 0.000224026, 0.000229917, 0.00023941, 0.000236548, 0.000234857, 0.000237645, 0.000231425, 0.00022514, 0.00022864, 0.000233592]
          error: {better: lower, value: 4.0862203576404033e-07}
      - id: gatebook
        name: gatebook
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.58954e-05, 9.65876e-05, 9.2479e-05, 9.3895e-05, 9.52225e-05, 9.43734e-05, 9.26076e-05, 9.33365e-05, 9.13469e-05, 9.37148e-05, 9.34133e-05, 9.27528e-05, 9.48861e-05, 9.36194e-05, 9.41463e-05, 9.41747e-05, 9.65091e-05, 9.57919e-05, 9.39869e-05, 9.34124e-05, 9.70108e-05, 9.23948e-05, 9.43534e-05, 9.34433e-05, 9.6014e-05, 9.25032e-05, 9.51849e-05, 9.60867e-05, 9.47892e-05, 9.43492e-05, 9.68522e-05, 9.39543e-05, 9.07298e-05, 9.44894e-05, 8.94233e-05, 9.69933e-05, 9.30692e-05, 9.29758e-05, 9.47416e-05, 9.63062e-05, 9.65684e-05, 9.56299e-05, 9.25918e-05, 9.26267e-05, 9.21918e-05, 9.12425e-05, 9.5184e-05, 9.50656e-05, 9.39643e-05, 9.30867e-05, 9.65808e-05, 9.30308e-05, 9.25542e-05, 9.32413e-05, 9.34742e-05, 9.10563e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.7853374677743159}
          error: {better: lower, value: 4.232914239766906e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.55862e-05, 4.67079e-05, 4.78527e-05, 4.4052e-05, 4.59308e-05, 4.50635e-05, 4.61943e-05, 4.54647e-05, 4.58001e-05, 4.69562e-05, 4.48723e-05, 4.47616e-05, 4.50945e-05, 4.55405e-05, 4.60628e-05, 4.50234e-05, 4.95885e-05, 4.96587e-05, 4.9666e-05, 4.67576e-05, 4.86429e-05, 4.6981e-05, 4.66055e-05, 4.54651e-05, 4.78574e-05, 4.57274e-05, 4.6038e-05, 4.60405e-05, 4.50064e-05, 4.71465e-05, 4.65685e-05, 4.66713e-05, 4.51141e-05, 4.4999e-05, 4.7587e-05, 4.52992e-05, 4.66883e-05, 4.73317e-05, 5.31883e-05, 5.13035e-05, 4.88654e-05, 4.60671e-05, 4.526e-05, 4.61238e-05, 4.63146e-05, 4.46162e-05, 4.54921e-05, 4.48213e-05, 4.55366e-05, 4.62863e-05, 4.62048e-05, 4.51262e-05, 4.57422e-05, 4.70969e-05, 4.61325e-05, 4.52582e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.34039e-05, 5.38574e-05, 5.32985e-05, 5.28738e-05, 5.33887e-05, 5.31949e-05, 5.32741e-05, 5.31177e-05, 5.35102e-05, 5.31792e-05, 5.30463e-05, 5.33212e-05, 5.36727e-05, 5.31369e-05, 5.40394e-05, 5.49917e-05, 5.32376e-05, 5.41213e-05, 5.33286e-05, 5.26116e-05, 5.3255e-05, 5.32367e-05, 5.29714e-05, 5.338e-05, 5.54369e-05, 5.27671e-05, 5.38339e-05, 5.51446e-05, 5.38534e-05, 5.3278e-05, 5.39036e-05, 5.2906e-05, 5.26965e-05, 5.40077e-05, 5.33203e-05, 5.34562e-05, 5.3082e-05, 5.51289e-05, 5.30345e-05, 5.46353e-05, 5.29056e-05, 5.36265e-05, 5.37476e-05, 5.30088e-05, 5.32114e-05, 5.39083e-05, 5.28468e-05, 5.2832e-05, 5.31234e-05, 5.3021e-05, 5.29862e-05, 5.42324e-05, 5.2466e-05, 5.28629e-05, 5.2704e-05, 5.24142e-05]
          bytes_moved: {unit: B, better: neither, value: 327680}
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
    yardstick: 4.925e-05
    order: ["0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00079311, 0.000855071, 0.000815998, 0.000821393, 0.000821227, 0.000816484, 0.000797012, 0.000818202, 0.000795535, 0.000823357, 0.000820036, 0.000806686, 0.000805669, 0.000792164, 0.00077182, 0.000797689, 0.000801005, 0.000772827, 0.00079599, 0.000793431, 0.000826317, 0.000802588, 0.000792519, 0.000766951, 0.00078547, 0.000788967, 0.000834157, 0.000825205, 0.000868967, 0.000821749, 0.000823907, 0.000809556, 0.000811945, 0.000792228, 0.000802638, 0.000816323, 0.000869288, 0.000821638, 0.000826222, 0.000810132, 0.000795073, 0.00080904, 0.000798195, 0.000808299, 0.000836581, 0.000789924, 0.000789444, 0.00081971, 0.000809781, 0.000818307, 0.000801871, 0.00076082, 0.000785902, 0.000733414, 0.00078778, 0.000790526]
          error: {better: lower, value: 9.358147530899105e-07}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000153613, 0.000156087, 0.000155988, 0.000154839, 0.000154821, 0.000154478, 0.000159482, 0.00015046, 0.000152633, 0.000157408, 0.000153253, 0.000154551, 0.000153689, 0.000155229, 0.000155506, 0.000154734, 0.000155958, 0.000154143, 0.00015251, 0.000150536, 0.000154338, 0.000155428, 0.0001564, 0.000150838, 0.000157994, 0.000149599, 0.000160128, 0.000155816, 0.000154967, 0.000156198, 0.000157836, 0.00015465, 0.00015418, 0.000149852, 0.000154698, 0.000155442, 0.000157522, 0.000157163, 0.000160336, 0.00016004, 0.000154896, 0.000159897, 0.000159337, 0.000153958, 0.000158377, 0.000152775, 0.000156089, 0.000149484, 0.00015779, 0.0001517, 0.000157422, 0.000156516, 0.000153741, 0.000149922, 0.000161364, 0.000155334]
          error: {better: lower, value: 5.031213784468271e-07}
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000404294, 0.000414276, 0.000406308, 0.000402364, 0.000403763, 0.000402347, 0.000404661, 0.000395778, 0.000412346, 0.000398256, 0.00041272, 0.000412492, 0.000410639, 0.000412078, 0.000409921, 0.000409741, 0.000399642, 0.000398657, 0.00042019, 0.000403252, 0.000401318, 0.000395033, 0.000407229, 0.000406688, 0.000406721, 0.000390999, 0.000405927, 0.000410268, 0.000407042, 0.000397, 0.000400096, 0.00040393, 0.000417689, 0.000411835, 0.000401495, 0.000406782, 0.000406705, 0.00039899, 0.000414436, 0.000418457, 0.00039665, 0.000411691, 0.000409881, 0.00041111, 0.000407984, 0.000406658, 0.000401154, 0.000406982, 0.000399248, 0.000401879, 0.000401852, 0.000403215, 0.000405656, 0.000409988, 0.00040967, 0.000415248]
          error: {better: lower, value: 4.59554599295767e-07}
      - id: unfused
        name: unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000841807, 0.000849771, 0.00085169, 0.000860261, 0.000839001, 0.000829278, 0.000840324, 0.000823648, 0.000848439, 0.000832915, 0.000821413, 0.00084383, 0.000804596, 0.00080325, 0.000814054, 0.000821989, 0.00082278, 0.000809245, 0.000835259, 0.000817596, 0.000818162, 0.000810443, 0.000847472, 0.00080638, 0.000818533, 0.000804852, 0.000860226, 0.000841481, 0.000818673, 0.000858527, 0.000842958, 0.000834583, 0.000842498, 0.000817025, 0.000828487, 0.000895046, 0.000868912, 0.000867204, 0.000853709, 0.000861849, 0.000822901, 0.000845599, 0.000837448, 0.000847592, 0.000863768, 0.000812742, 0.000807572, 0.000788371, 0.000821092, 0.000831592, 0.000813509, 0.000835239, 0.000804958, 0.000836562, 0.00081407, 0.000833421]
          error: {better: lower, value: 6.631423787593252e-07}
      - id: unfused-folded
        name: unfused-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000416203, 0.000408502, 0.000421506, 0.0004184, 0.000424949, 0.000411981, 0.000425961, 0.000415558, 0.000417438, 0.000419178, 0.000422715, 0.000417819, 0.000412987, 0.000400453, 0.000418203, 0.000406458, 0.000410729, 0.000408024, 0.000420531, 0.000407924, 0.000423486, 0.000419823, 0.000416697, 0.000418119, 0.000425881, 0.000422294, 0.000438257, 0.000419846, 0.0004164, 0.000424762, 0.00041285, 0.00040777, 0.000431665, 0.000422655, 0.000424816, 0.000429822, 0.000435228, 0.000416046, 0.00043413, 0.000428559, 0.000420634, 0.000429387, 0.000427063, 0.0004163, 0.000415498, 0.000430132, 0.000414854, 0.000415622, 0.000427157, 0.000419589, 0.000412719, 0.000403693, 0.000421559, 0.000417819, 0.00042878, 0.000425474]
          error: {better: lower, value: 5.529347192069007e-07}
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000159383, 0.000161564, 0.000162164, 0.000160031, 0.000155826, 0.0001624, 0.000158581, 0.000164037, 0.000162942, 0.000165589, 0.000160956, 0.000158324, 0.000163194, 0.000161528, 0.000159275, 0.000157246, 0.000159493, 0.000160482, 0.00015696, 0.00016228, 0.000163707, 0.000162562, 0.00016021, 0.000163002, 0.000156504, 0.000166493, 0.000166177, 0.000163513, 0.000169517, 0.000163098, 0.000165912, 0.000162937, 0.00016048, 0.000162541, 0.000158976, 0.000159874, 0.00016915, 0.000170614, 0.000168468, 0.000172195, 0.000162134, 0.00016707, 0.000162264, 0.000168339, 0.000162643, 0.000160017, 0.000160512, 0.000159005, 0.000161292, 0.000160846, 0.000159457, 0.00016224, 0.00015769, 0.000166144, 0.000161623, 0.000167806]
          error_over_eager: {unit: "×", better: lower, value: 1.1549189727104694}
          error: {better: lower, value: 5.031213784468271e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.46131e-05, 8.46816e-05, 8.96517e-05, 8.6085e-05, 8.56966e-05, 8.57598e-05, 8.27596e-05, 8.41306e-05, 9.17418e-05, 8.421e-05, 8.36305e-05, 8.38648e-05, 8.36635e-05, 8.44967e-05, 8.62585e-05, 8.29515e-05, 8.42785e-05, 8.22372e-05, 8.45838e-05, 8.88948e-05, 8.79894e-05, 8.58423e-05, 8.50015e-05, 8.32189e-05, 8.35742e-05, 8.44836e-05, 8.66377e-05, 8.36621e-05, 8.66754e-05, 8.37252e-05, 8.47796e-05, 8.47818e-05, 8.52428e-05, 8.59718e-05, 8.40165e-05, 8.38994e-05, 9.02768e-05, 8.94699e-05, 8.61213e-05, 8.7463e-05, 8.38347e-05, 8.34039e-05, 8.64665e-05, 8.52689e-05, 8.47148e-05, 8.51495e-05, 8.30925e-05, 8.28544e-05, 8.37623e-05, 8.31057e-05, 8.30856e-05, 8.39048e-05, 8.29562e-05, 8.46285e-05, 8.61898e-05, 8.4778e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.92242e-05, 0.000100694, 0.000100765, 9.80652e-05, 9.98894e-05, 9.93931e-05, 9.75002e-05, 9.89322e-05, 9.83034e-05, 0.000100463, 9.98369e-05, 9.87565e-05, 9.82232e-05, 9.90694e-05, 9.76382e-05, 9.80421e-05, 9.79912e-05, 9.71296e-05, 9.80436e-05, 0.000100681, 9.77176e-05, 9.83696e-05, 9.8459e-05, 9.89399e-05, 9.96312e-05, 0.000101193, 9.78671e-05, 9.92782e-05, 0.000100336, 9.86016e-05, 9.93992e-05, 9.83827e-05, 9.85276e-05, 9.95464e-05, 0.000100554, 9.68052e-05, 0.000100729, 0.000101697, 9.96258e-05, 0.000100126, 0.000100653, 9.67643e-05, 0.000100477, 0.000100422, 0.000101149, 9.90709e-05, 9.74895e-05, 0.000101136, 9.80428e-05, 9.85654e-05, 9.75696e-05, 9.83172e-05, 9.95788e-05, 9.96288e-05, 9.84058e-05, 9.85384e-05]
          bytes_moved: {unit: B, better: neither, value: 393216}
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
    yardstick: 4.878e-05
    order: ["5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00140731, 0.00148217, 0.00141804, 0.00138719, 0.00137505, 0.00140198, 0.00139429, 0.00143633, 0.00136781, 0.00135645, 0.00139174, 0.00141106, 0.00141377, 0.00136617, 0.00136609, 0.00140165, 0.00140199, 0.00139606, 0.00135981, 0.00136516, 0.0013703, 0.00138423, 0.00136523, 0.00138075, 0.00137398, 0.00136747, 0.00144116, 0.0013775, 0.0013766, 0.00136316, 0.00136896, 0.00137178, 0.0013903, 0.00140949, 0.00138279, 0.00141106, 0.00136663, 0.00135936, 0.00137151, 0.00137317, 0.00135809, 0.00136429, 0.00141473, 0.00143384, 0.00140557, 0.00137829, 0.00139618, 0.00142189, 0.00138605, 0.00138601, 0.00143752, 0.00141923, 0.00145681, 0.00144561, 0.00144927, 0.00142284, 0.0014856, 0.00141637, 0.0014017, 0.00139221, 0.0014396, 0.00140983, 0.00151482, 0.00139217, 0.00140749, 0.00163469, 0.00146441, 0.0016496, 0.00141337, 0.00143334, 0.001427, 0.00141233, 0.00137499, 0.00153617, 0.00160448, 0.00143827, 0.00153476, 0.00146615, 0.00146406, 0.0015391, 0.00143214, 0.00169487, 0.00146198, 0.00155783, 0.00150261, 0.0016158, 0.00150072, 0.00152552]
          error: {better: lower, value: 1.3029487266952728e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00177845, 0.00162516, 0.00170769, 0.00169301, 0.00167521, 0.0016356, 0.00166282, 0.00168905, 0.00167391, 0.00168868, 0.00146464, 0.00151029, 0.00153886, 0.00144043, 0.00152406, 0.00145751, 0.00139647, 0.00138345, 0.00141143, 0.00142104, 0.00143696, 0.00139084, 0.00138074, 0.00141955, 0.00138821, 0.00137936, 0.00138939, 0.0013956, 0.00139073, 0.00140422, 0.00143684, 0.0014449, 0.00140465, 0.0014289, 0.00139993, 0.00142629, 0.00137849, 0.00139089, 0.00149273, 0.00142779, 0.00140608, 0.00140537, 0.00142079, 0.00137318, 0.0014086, 0.00141563, 0.00138873, 0.00137777, 0.0014016, 0.0015825, 0.0014434, 0.00148629, 0.00153744, 0.00145245, 0.00148498, 0.00142816, 0.0014057, 0.00139645, 0.00143206, 0.00142926, 0.00142393, 0.00143144, 0.00151339, 0.00148549, 0.00148696, 0.00141949, 0.00145534, 0.00143679, 0.00149038, 0.00143996, 0.00147958, 0.00150988, 0.00150208, 0.00142826, 0.00149831, 0.00142905, 0.00142149, 0.00143561, 0.00143371, 0.00144984, 0.00142691, 0.00153787, 0.00144254, 0.0014442, 0.0014237, 0.00147525, 0.00141122, 0.00145645]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000289249, 0.000281881, 0.000290013, 0.000286304, 0.000288924, 0.000286173, 0.000283939, 0.000298409, 0.000291348, 0.000286649, 0.000284102, 0.000283644, 0.000283914, 0.000289735, 0.000282724, 0.000287243, 0.000282867, 0.000286279, 0.000285605, 0.000290614, 0.000283862, 0.000286792, 0.00028436, 0.000284706, 0.000285991, 0.00028719, 0.000286121, 0.000281044, 0.000286819, 0.000283581, 0.000285176, 0.000285572, 0.000296813, 0.000285555, 0.000288237, 0.000288643, 0.000285392, 0.00028319, 0.000283919, 0.000289845, 0.000287373, 0.000297507, 0.000282967, 0.000283553, 0.000287669, 0.000284991, 0.00028425, 0.00028815, 0.000287794, 0.000281287, 0.000286587, 0.000306472, 0.000308445, 0.000294481, 0.000293024, 0.000288638, 0.000289497, 0.000302614, 0.000296498, 0.000314351, 0.000295601, 0.000288771, 0.000309036, 0.000295468, 0.000306216, 0.000287291, 0.000299937, 0.00031009, 0.000323118, 0.000289903, 0.00028819, 0.000282376, 0.000290557, 0.00028698, 0.000334003, 0.00029384, 0.000329838, 0.000287391, 0.000290093, 0.000296162, 0.000296473, 0.000291588, 0.000304781, 0.000309189, 0.000294399, 0.000313254, 0.000301209, 0.000300911]
          error: {better: lower, value: 8.456870760908025e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000299606, 0.000294171, 0.000301838, 0.000298389, 0.00030711, 0.000315142, 0.00029663, 0.000305016, 0.00028989, 0.000300976, 0.00029927, 0.000285693, 0.000306484, 0.000295263, 0.000297204, 0.000291193, 0.000292137, 0.000283548, 0.000296951, 0.000289725, 0.000293287, 0.000291047, 0.000292964, 0.000292425, 0.000285166, 0.00028538, 0.000288027, 0.000290406, 0.000290206, 0.000304914, 0.000292661, 0.000294489, 0.000291443, 0.00029241, 0.000297224, 0.000282404, 0.000286725, 0.000283411, 0.000294527, 0.000295641, 0.000292438, 0.000287338, 0.000286193, 0.000287135, 0.00028443, 0.00028699, 0.000283401, 0.000287564, 0.000285016, 0.000346414, 0.000306975, 0.000317592, 0.000297389, 0.000297172, 0.00030166, 0.000308149, 0.000291273, 0.00028556, 0.000286464, 0.00028711, 0.000291611, 0.000296418, 0.000288849, 0.000303223, 0.000297114, 0.000296167, 0.000287634, 0.000294855, 0.000307822, 0.000297397, 0.000295551, 0.000303198, 0.000310864, 0.000300282, 0.000401655, 0.000293737, 0.000290487, 0.00028826, 0.000288458, 0.000296848, 0.000287, 0.000389757, 0.000285587, 0.00028688, 0.000294624, 0.000287473, 0.00029383, 0.000300668]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000792178, 0.000771134, 0.000792314, 0.000783882, 0.000790997, 0.000808955, 0.000783156, 0.000802483, 0.000771705, 0.000775753, 0.000781258, 0.000774495, 0.000796772, 0.000777531, 0.000799172, 0.000789248, 0.000767367, 0.000788537, 0.000777386, 0.000786067, 0.000805223, 0.000767332, 0.00078789, 0.000802127, 0.000800849, 0.000773919, 0.000778077, 0.00077178, 0.000797529, 0.000798365, 0.000777947, 0.00076917, 0.000788877, 0.000773749, 0.000801361, 0.000763861, 0.000797974, 0.000771515, 0.000798651, 0.000773038, 0.000767122, 0.000769326, 0.000759778, 0.000764812, 0.000784299, 0.000761987, 0.000787259, 0.000776605, 0.000784614, 0.000773694, 0.000772146, 0.000866518, 0.00081147, 0.000791332, 0.000791176, 0.000780126, 0.000796737, 0.000781443, 0.000805638, 0.000841976, 0.000811845, 0.000852983, 0.000808314, 0.000761491, 0.000823231, 0.000813653, 0.000815036, 0.000831847, 0.000823542, 0.000794313, 0.000783752, 0.000810037, 0.000788317, 0.000947429, 0.000820201, 0.00085929, 0.000829995, 0.000833846, 0.000826858, 0.000793226, 0.000778403, 0.00078784, 0.00092942, 0.000839838, 0.000823668, 0.000844973, 0.000925453, 0.000798525]
          error: {better: lower, value: 9.096424101258985e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000852316, 0.000812561, 0.000826578, 0.000815658, 0.000812441, 0.000796817, 0.000792038, 0.000817817, 0.000792314, 0.000788577, 0.000804517, 0.000780407, 0.000831678, 0.000808739, 0.000807532, 0.000810203, 0.000776459, 0.000781208, 0.000804802, 0.000802598, 0.000781223, 0.000767207, 0.000760624, 0.00080656, 0.000768885, 0.000795615, 0.000788196, 0.000777446, 0.000804457, 0.000830996, 0.000778418, 0.000781002, 0.000823417, 0.000800353, 0.000798706, 0.000822575, 0.000807527, 0.000805128, 0.000787815, 0.00080123, 0.000781478, 0.000794202, 0.000785957, 0.000789464, 0.000770373, 0.000785531, 0.000778643, 0.000790365, 0.000782936, 0.00081989, 0.000846099, 0.000813859, 0.000817571, 0.000834754, 0.000810698, 0.00080109, 0.000793, 0.000779695, 0.000790024, 0.000794603, 0.000777732, 0.000804808, 0.000801907, 0.000806355, 0.00080652, 0.000778919, 0.000788717, 0.000830866, 0.000807051, 0.000905575, 0.000812722, 0.000789489, 0.00082502, 0.000800915, 0.000847156, 0.000795345, 0.000794217, 0.00079268, 0.000798806, 0.000803385, 0.000791087, 0.000876846, 0.000802523, 0.000768624, 0.000790841, 0.000777782, 0.000794693, 0.000782465]
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00153943, 0.00147514, 0.00153997, 0.00151298, 0.00148321, 0.00151377, 0.0014811, 0.00163591, 0.00153931, 0.0014719, 0.00146746, 0.00143205, 0.0014948, 0.00147873, 0.00144889, 0.00145894, 0.00144612, 0.00147402, 0.00144447, 0.00145176, 0.0014961, 0.0014795, 0.00147782, 0.00149628, 0.00146121, 0.00145457, 0.00145359, 0.00142281, 0.00148938, 0.00146939, 0.0015096, 0.00144688, 0.001505, 0.00145697, 0.00147221, 0.00145241, 0.00144979, 0.00144589, 0.00145323, 0.00143875, 0.00146901, 0.00147155, 0.00147288, 0.00144054, 0.00154587, 0.00147888, 0.00152478, 0.00147407, 0.00149694, 0.00148079, 0.00153944, 0.00172476, 0.00154163, 0.0014949, 0.00151409, 0.00154797, 0.00155482, 0.00160027, 0.00158266, 0.00166302, 0.00161903, 0.00152625, 0.00164981, 0.0015043, 0.00174613, 0.00158242, 0.00161041, 0.00156242, 0.00155408, 0.00162093, 0.00160451, 0.00153034, 0.00152991, 0.00186727, 0.00156004, 0.00169731, 0.00161836, 0.00162003, 0.00154873, 0.00153948, 0.00153647, 0.00149918, 0.00177147, 0.00174781, 0.0016525, 0.00196955, 0.00166414, 0.00154067]
          error: {better: lower, value: 1.0628469649058997e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00186001, 0.0017546, 0.00184033, 0.00176282, 0.00179068, 0.00185309, 0.00177955, 0.00182159, 0.00180922, 0.00168884, 0.00178998, 0.00154439, 0.00151087, 0.00155376, 0.00161772, 0.00160435, 0.00156781, 0.00145011, 0.00154229, 0.00148469, 0.00150205, 0.00145809, 0.00150685, 0.00152498, 0.00147831, 0.00152783, 0.00147447, 0.00152336, 0.00147697, 0.0015418, 0.00157325, 0.0015145, 0.00153988, 0.00154639, 0.00157782, 0.00150302, 0.00150663, 0.00148504, 0.00149197, 0.00153113, 0.00156119, 0.00157128, 0.00152574, 0.00151539, 0.00151047, 0.00146848, 0.00147249, 0.00146886, 0.00158424, 0.00150457, 0.0016964, 0.00168819, 0.00168367, 0.00154568, 0.00164264, 0.00159666, 0.00150885, 0.00145314, 0.00155289, 0.00164925, 0.00150884, 0.00162765, 0.00162364, 0.00153198, 0.00157118, 0.00156635, 0.00158286, 0.00149937, 0.00158956, 0.00162821, 0.00162179, 0.00164748, 0.0016161, 0.00157961, 0.00172528, 0.0015572, 0.00152745, 0.00152542, 0.00149115, 0.00150307, 0.00149328, 0.00154876, 0.00151501, 0.00152294, 0.00151359, 0.00148034, 0.0015095, 0.00150476]
      - id: unfused-folded
        name: unfused-folded
        calls: 2
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000851675, 0.000848619, 0.000835911, 0.000827519, 0.000815802, 0.000823587, 0.000807062, 0.000849631, 0.000852607, 0.000816834, 0.000800013, 0.000814034, 0.000826127, 0.000797493, 0.000808133, 0.000817481, 0.000807191, 0.000823493, 0.000800043, 0.00079323, 0.000813418, 0.000827971, 0.000837514, 0.000797443, 0.000800399, 0.000805879, 0.000829929, 0.000805343, 0.000796246, 0.000810057, 0.000806014, 0.000830595, 0.00083299, 0.000794608, 0.000814065, 0.000825631, 0.000812001, 0.000804376, 0.000809035, 0.00081681, 0.000802062, 0.000783647, 0.000822686, 0.000806165, 0.000812427, 0.000804522, 0.000819971, 0.000828091, 0.000822375, 0.000803735, 0.000831011, 0.000820857, 0.000940781, 0.000847562, 0.000816665, 0.000866027, 0.000857556, 0.000879136, 0.00089226, 0.000822349, 0.00085949, 0.000852692, 0.000953721, 0.000847091, 0.000847497, 0.000966235, 0.00084132, 0.000875104, 0.000858392, 0.000836116, 0.000851214, 0.000828627, 0.000804266, 0.00108827, 0.000916011, 0.000896269, 0.000846701, 0.000842002, 0.000845743, 0.000871207, 0.0008463, 0.000903732, 0.0010017, 0.000926149, 0.000900842, 0.000855107, 0.000877322, 0.000858493]
          error: {better: lower, value: 7.040740790025488e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000847868, 0.000856459, 0.000848329, 0.000916005, 0.000834007, 0.000875925, 0.000831742, 0.000836857, 0.000818533, 0.00099551, 0.000839262, 0.000845633, 0.000860847, 0.000844211, 0.000839793, 0.000835796, 0.000828, 0.000815552, 0.000832879, 0.000827329, 0.000836146, 0.000825827, 0.000861508, 0.000802177, 0.000832289, 0.000830871, 0.000839001, 0.00084093, 0.000813989, 0.00083068, 0.000867455, 0.000848108, 0.000824894, 0.00082214, 0.0008439, 0.000847347, 0.00082459, 0.000812757, 0.000800429, 0.000838701, 0.000849271, 0.000836907, 0.000824829, 0.000821534, 0.000815241, 0.000823231, 0.000796391, 0.000815908, 0.000869548, 0.000817065, 0.000922888, 0.000871267, 0.000911652, 0.000909834, 0.000882337, 0.000859489, 0.000835805, 0.000823136, 0.00083814, 0.000817862, 0.000808744, 0.000861594, 0.00085719, 0.000824995, 0.000859214, 0.000839907, 0.000850463, 0.000826658, 0.000911307, 0.000890432, 0.000895457, 0.000873726, 0.000890293, 0.000831943, 0.00112967, 0.000844822, 0.000824959, 0.000824759, 0.000853178, 0.000823316, 0.000850357, 0.000836667, 0.000850588, 0.00083049, 0.000813533, 0.000843564, 0.000820692, 0.000835841]
      - id: gatebook
        name: gatebook
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000360783, 0.000296598, 0.000293066, 0.00029632, 0.000293237, 0.000290005, 0.000289753, 0.000296758, 0.000304072, 0.000294569, 0.000287073, 0.000301186, 0.000292979, 0.000287288, 0.000289359, 0.000286424, 0.000292177, 0.000296242, 0.000299147, 0.000291065, 0.000292498, 0.000290264, 0.000289312, 0.000283261, 0.000294339, 0.000295161, 0.000295388, 0.00029498, 0.000288182, 0.00028964, 0.000288232, 0.000295486, 0.00030171, 0.000298083, 0.000292741, 0.000288007, 0.000294464, 0.00028712, 0.000299211, 0.000295759, 0.000287809, 0.000287533, 0.000296032, 0.000300134, 0.000290048, 0.000291616, 0.000300886, 0.000291508, 0.000292898, 0.00029623, 0.00030563, 0.000298153, 0.00031395, 0.000302915, 0.000293951, 0.000308428, 0.000344538, 0.0003006, 0.000307298, 0.000309765, 0.000301219, 0.000326805, 0.000409031, 0.000302133, 0.000293325, 0.000322108, 0.000325873, 0.000299636, 0.000311603, 0.000297109, 0.000300991, 0.00029511, 0.00029243, 0.000302887, 0.000321502, 0.000340007, 0.000296828, 0.000309221, 0.000305079, 0.00031363, 0.000293718, 0.00035504, 0.000361853, 0.000311887, 0.000342148, 0.000297207, 0.000331799, 0.000306935]
          error_over_eager: {unit: "×", better: lower, value: 0.46299959614744807}
          error: {better: lower, value: 4.523807595214281e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000307523, 0.000329487, 0.000310945, 0.00031476, 0.00030964, 0.000311548, 0.000303579, 0.000306003, 0.00030842, 0.000292275, 0.000303834, 0.000317411, 0.000316913, 0.000308546, 0.000306862, 0.000298238, 0.000303941, 0.000297332, 0.000303966, 0.000299253, 0.000293512, 0.000300628, 0.00030063, 0.000306159, 0.000302139, 0.000306594, 0.000293582, 0.000293585, 0.000305344, 0.000295609, 0.000296012, 0.000307253, 0.000299553, 0.000296092, 0.000294599, 0.000305026, 0.000290552, 0.000290702, 0.000298359, 0.000308606, 0.00029641, 0.00029359, 0.000291982, 0.000288418, 0.000290745, 0.000290915, 0.000292778, 0.000288603, 0.000313705, 0.000306341, 0.000323383, 0.00030872, 0.000306466, 0.000339866, 0.000330895, 0.000309362, 0.00029361, 0.000296328, 0.000300493, 0.000290314, 0.000300338, 0.000317875, 0.000310331, 0.000306356, 0.000314091, 0.000290547, 0.000301312, 0.000314281, 0.000316207, 0.000308886, 0.000321364, 0.000317425, 0.000306729, 0.000314296, 0.000351243, 0.000301019, 0.000296936, 0.000291093, 0.00029398, 0.000287974, 0.000289269, 0.000303228, 0.00029493, 0.000297998, 0.000299831, 0.00030469, 0.000303526, 0.000300748]
      - id: read
        name: read
        variant: only sums K and V
        calls: 7
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000171405, 0.000130788, 0.000126278, 0.000134665, 0.000139739, 0.000126498, 0.000134131, 0.000128631, 0.000124304, 0.000127778, 0.0001213, 0.000138455, 0.000124031, 0.000131002, 0.000132591, 0.000123264, 0.000131744, 0.000130733, 0.000130565, 0.000125859, 0.000120959, 0.000130542, 0.000130489, 0.000121045, 0.000122743, 0.000124953, 0.000122192, 0.000134206, 0.000123906, 0.000124848, 0.000126647, 0.000129785, 0.00012128, 0.000137128, 0.000124639, 0.000120916, 0.000129962, 0.000127683, 0.000134187, 0.000126229, 0.000119585, 0.000122484, 0.000124864, 0.000144909, 0.000133772, 0.000144999, 0.00011919, 0.000134121, 0.00012525, 0.000147624, 0.000174478, 0.00015047, 0.000130334, 0.000135258, 0.000130317, 0.000130491, 0.000162566, 0.000120487, 0.000136038, 0.000126706, 0.000134307, 0.000129998, 0.000182234, 0.000129145, 0.000126113, 0.000158804, 0.000134774, 0.000127205, 0.000134503, 0.000125054, 0.000129295, 0.00013365, 0.000142192, 0.000129597, 0.000134211, 0.000151846, 0.000126464, 0.000130836, 0.000154089, 0.00014735, 0.000154821, 0.000167432, 0.000160317, 0.000121294, 0.000131007, 0.000133743, 0.000162207, 0.000131672]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000168873, 0.000162579, 0.000171168, 0.00016736, 0.000164711, 0.000178693, 0.000164909, 0.000164293, 0.000166675, 0.000161706, 0.000138591, 0.00014522, 0.000136916, 0.00015497, 0.000156141, 0.00014351, 0.000140933, 0.000127829, 0.000131559, 0.000139485, 0.000120752, 0.000122071, 0.000126462, 0.000120652, 0.000128163, 0.000121543, 0.000131758, 0.000120577, 0.000131251, 0.000125154, 0.000131509, 0.000135863, 0.000140171, 0.000130811, 0.00012594, 0.000138429, 0.000123424, 0.000120348, 0.000124653, 0.000137105, 0.000125471, 0.000125684, 0.000131488, 0.000122577, 0.00012269, 0.000127168, 0.000131531, 0.000126511, 0.000126407, 0.000131435, 0.000158087, 0.00013348, 0.000134518, 0.000146407, 0.000182751, 0.000147729, 0.000124957, 0.000134297, 0.000126226, 0.000127064, 0.000122658, 0.000136095, 0.000135621, 0.000139651, 0.000135936, 0.00013637, 0.00012733, 0.000132412, 0.000133566, 0.000155487, 0.000150785, 0.000147306, 0.000134045, 0.000132989, 0.000129294, 0.000125605, 0.000130477, 0.000126673, 0.000126085, 0.000124696, 0.000126702, 0.00014559, 0.000129613, 0.000130576, 0.000131207, 0.000134161, 0.000129296, 0.000129845]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000191907, 0.000189702, 0.000193046, 0.000192991, 0.000198274, 0.000183061, 0.00018771, 0.000186037, 0.000192752, 0.000187796, 0.000185858, 0.000186711, 0.000187066, 0.000191039, 0.000185492, 0.000187146, 0.000186612, 0.000188728, 0.000186491, 0.000187488, 0.000187564, 0.000188077, 0.000185812, 0.000185412, 0.00018447, 0.000186018, 0.000190647, 0.000187651, 0.000185759, 0.000188406, 0.00018828, 0.000188462, 0.000185796, 0.000186436, 0.000185578, 0.000185017, 0.000185641, 0.00018674, 0.000186074, 0.000187659, 0.000185002, 0.000186018, 0.000185183, 0.000188625, 0.000187183, 0.000186937, 0.000189717, 0.0001876, 0.000189256, 0.000191162, 0.000186054, 0.000205707, 0.000187734, 0.000197991, 0.00019062, 0.000195728, 0.000196663, 0.000199038, 0.000193022, 0.000193551, 0.000189814, 0.000197722, 0.000191025, 0.000197481, 0.000191377, 0.000196989, 0.000205483, 0.000184202, 0.000201295, 0.000187786, 0.000197444, 0.000192161, 0.000198973, 0.000184013, 0.000205259, 0.000203188, 0.000195828, 0.000198506, 0.000195284, 0.000199468, 0.00018866, 0.000215216, 0.000204241, 0.000205835, 0.00020541, 0.000192528, 0.000210965, 0.000193993]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000195641, 0.000194948, 0.000199146, 0.000191584, 0.000196389, 0.000193754, 0.000193465, 0.000187289, 0.00019384, 0.000188978, 0.000202175, 0.000196176, 0.000195884, 0.000189491, 0.000190893, 0.000186577, 0.000191068, 0.00019093, 0.000187802, 0.000198867, 0.00018531, 0.000192021, 0.000186939, 0.000189969, 0.000188947, 0.000184692, 0.000191918, 0.000189257, 0.000187261, 0.000194311, 0.0001937, 0.000190973, 0.000193796, 0.000185901, 0.000190643, 0.000191497, 0.000193126, 0.000188059, 0.000190185, 0.000187538, 0.000195389, 0.00018841, 0.000194507, 0.000190547, 0.000185238, 0.000190235, 0.000191878, 0.000182719, 0.000192977, 0.000204454, 0.000196667, 0.0002006, 0.000194238, 0.000203473, 0.000189549, 0.000204547, 0.00019133, 0.000196312, 0.0001917, 0.000189684, 0.000190477, 0.000195279, 0.000204127, 0.000201261, 0.000197667, 0.000195674, 0.000192042, 0.000204305, 0.000195522, 0.000200206, 0.000199061, 0.000203494, 0.000191646, 0.00020151, 0.000204487, 0.000189913, 0.000188738, 0.000193135, 0.00019151, 0.000188048, 0.00019078, 0.000201306, 0.00018778, 0.000196641, 0.000187693, 0.000198608, 0.000186817, 0.000190769]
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
    yardstick: 4.921e-05
    order: ["2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000773118, 0.000726756, 0.000736193, 0.000750054, 0.000728023, 0.000735212, 0.000741058, 0.000741518, 0.000739565, 0.000738043, 0.000732442, 0.000726099, 0.000733323, 0.000742826, 0.000735097, 0.000733403, 0.000738187, 0.000740932, 0.000729757, 0.000727503, 0.00072626, 0.000746863, 0.000728864, 0.0007264, 0.000752955, 0.00074491, 0.000743442, 0.000735603, 0.000731931, 0.000723315, 0.000725719, 0.000740281, 0.000737696, 0.000730323, 0.000723635, 0.000737982, 0.00073416, 0.000741834, 0.000740127, 0.000736018, 0.000733589, 0.000726055, 0.000753807, 0.000794593, 0.000743157, 0.000741539, 0.000734866, 0.000741954, 0.000723204, 0.000731464, 0.000723249, 0.00073452, 0.000731656, 0.000717704, 0.000722152, 0.00072891, 0.000739134, 0.000750986, 0.000729366, 0.000725133, 0.000756477, 0.000731134, 0.00076657, 0.000747179, 0.000746708, 0.000800489, 0.000749563, 0.000722944, 0.000736133, 0.000741258, 0.000740302, 0.000735673, 0.000721431, 0.00072365, 0.000724943, 0.000724862, 0.000736033, 0.000735347, 0.000732833, 0.000721486, 0.000730778, 0.000720634, 0.000731986, 0.000731745, 0.000738968, 0.000726931, 0.000735232, 0.000717113, 0.000720244, 0.000730959, 0.000736459, 0.000735397, 0.000731069, 0.000731585, 0.000719002, 0.000740442, 0.00072375, 0.000715695, 0.000729335, 0.00071576, 0.000754057, 0.00071564, 0.000748542, 0.000740081, 0.000729777, 0.000719793, 0.000737772, 0.000741654, 0.000726526, 0.000727583, 0.000721651, 0.000716893, 0.000742195, 0.000733203, 0.000747595, 0.000749669, 0.000737862, 0.000734461, 0.000718556, 0.000721075, 0.000716918, 0.000725874, 0.000724482, 0.000707665, 0.000716717, 0.00071841, 0.000727622, 0.000719673, 0.000725608, 0.000719648, 0.00072087, 0.000739845, 0.000721742, 0.000770177, 0.000729572, 0.00073131, 0.000731911, 0.000728099]
          error: {better: lower, value: 1.3029487266952728e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000753651, 0.000747705, 0.000747846, 0.000760695, 0.000774615, 0.00076641, 0.000762818, 0.00074991, 0.000739454, 0.000763164, 0.0007579, 0.000732747, 0.000734165, 0.000724282, 0.000740682, 0.000758376, 0.000753581, 0.000730728, 0.000778859, 0.000742325, 0.00073435, 0.000747344, 0.000748587, 0.000806971, 0.000797794, 0.000755935, 0.000757684, 0.000733338, 0.000749919, 0.00074518, 0.000765319, 0.000751602, 0.000796356, 0.000744138, 0.000761281, 0.000744153, 0.000745572, 0.0007422, 0.000766155, 0.000773153, 0.000759582, 0.000751883, 0.000762669, 0.000737185, 0.000752594, 0.00073684, 0.000754944, 0.000735698, 0.000734961, 0.000729581, 0.00072617, 0.00073385, 0.000728464, 0.000727913, 0.000735092, 0.00071809, 0.000726485, 0.000723229, 0.000731245, 0.000734982, 0.00073429, 0.0007235, 0.000724607, 0.000719863, 0.000722182, 0.000738974, 0.000732026, 0.000727012, 0.000726581, 0.000729005, 0.000721987, 0.000723355, 0.000738488, 0.000722984, 0.000723509, 0.000721295, 0.000725203, 0.000759768, 0.000738573, 0.000736153, 0.000726721, 0.000735112, 0.00073906, 0.000724812, 0.000728865, 0.000722293, 0.000730488, 0.000747846, 0.000722769, 0.000732377, 0.000729611, 0.000724502, 0.000712595, 0.000708833, 0.000712754, 0.000735638, 0.000708051, 0.000729606, 0.00073703, 0.000724862, 0.000737816, 0.000734821, 0.000724356, 0.000727533, 0.000717364, 0.000735838, 0.000728028, 0.000723345, 0.000723555, 0.00074205, 0.000723224, 0.000724788, 0.000727713, 0.000728659, 0.000723976, 0.000733133, 0.000743127, 0.000721677, 0.000736169, 0.000721937, 0.000726174, 0.000719622, 0.000737191, 0.000727883, 0.000738278, 0.000722558, 0.000725113, 0.0007237, 0.000727357, 0.000723761, 0.000730327, 0.00071857, 0.000731224, 0.00072879, 0.000736539, 0.000726771, 0.000725309, 0.000729311]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000186893, 0.00018145, 0.000180366, 0.000183134, 0.000180592, 0.000179631, 0.000183207, 0.000186053, 0.000180335, 0.000184746, 0.000179307, 0.000182683, 0.00018153, 0.000181989, 0.000180804, 0.000181521, 0.000184072, 0.000180448, 0.000182724, 0.000182429, 0.000185025, 0.000182115, 0.000180312, 0.000183293, 0.000179708, 0.000182057, 0.000180391, 0.0001867, 0.00017998, 0.000185649, 0.000183952, 0.000180572, 0.000182022, 0.000181826, 0.000184607, 0.000203545, 0.000181822, 0.000185615, 0.000362652, 0.000186465, 0.000182367, 0.000183393, 0.000182821, 0.00018559, 0.000183054, 0.00018249, 0.000184027, 0.000182706, 0.000181921, 0.000184893, 0.000182333, 0.000184019, 0.000189256, 0.000185165, 0.00018614, 0.000181796, 0.000188512, 0.000183259, 0.000186841, 0.000185489, 0.000188437, 0.000186641, 0.000187135, 0.000195662, 0.000183834, 0.000188636, 0.000185082, 0.000185606, 0.000186463, 0.000183396, 0.000188464, 0.000183801, 0.000184974, 0.000187537, 0.000187315, 0.000183608, 0.000184052, 0.000186598, 0.000186388, 0.000186053, 0.000189438, 0.000183465, 0.000187564, 0.00018458, 0.000183817, 0.000182764, 0.000182954, 0.000181042, 0.000183183, 0.000184234, 0.000183592, 0.000181131, 0.000183283, 0.000183499, 0.000182021, 0.000182134, 0.000182585, 0.000186358, 0.000181003, 0.00018325, 0.000184581, 0.000184397, 0.000182851, 0.000180972, 0.000181456, 0.000183353, 0.000180438, 0.000185781, 0.000185894, 0.000185802, 0.000181567, 0.000184037, 0.000180674, 0.00018282, 0.000185287, 0.00018373, 0.000178428, 0.000184782, 0.000183067, 0.000184112, 0.000180484, 0.00018947, 0.00018086, 0.000183622, 0.000182008, 0.000182031, 0.000182732, 0.00018682, 0.000188826, 0.000183559, 0.000186602, 0.000187796, 0.000184891, 0.0001867, 0.000183894, 0.000183512, 0.000190481, 0.000183421]
          error: {better: lower, value: 8.456870760908025e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000182293, 0.000185462, 0.000188882, 0.000184868, 0.000186091, 0.000205133, 0.000183156, 0.000186714, 0.000183565, 0.000190938, 0.000186448, 0.000182251, 0.000181374, 0.000181032, 0.000180623, 0.000184541, 0.000188394, 0.000182015, 0.00018615, 0.000179226, 0.000181922, 0.000180502, 0.000182478, 0.000198273, 0.00018998, 0.000181526, 0.000212415, 0.000181799, 0.000188769, 0.000195772, 0.000181934, 0.000275618, 0.000185712, 0.000178301, 0.000182164, 0.000187865, 0.000185824, 0.000181682, 0.000182191, 0.000186911, 0.000187132, 0.00018718, 0.000181928, 0.000183516, 0.000189461, 0.000180202, 0.000183701, 0.000179797, 0.00018329, 0.000182812, 0.000180696, 0.000176419, 0.000197727, 0.00036787, 0.000180296, 0.000178613, 0.000180796, 0.000180411, 0.000180272, 0.00017673, 0.000183041, 0.000185057, 0.000183272, 0.000181436, 0.000180442, 0.00017779, 0.000179961, 0.00017836, 0.000183257, 0.000180575, 0.000177843, 0.000184948, 0.000179704, 0.000179778, 0.00017982, 0.000180933, 0.00017934, 0.000180565, 0.000182693, 0.000183289, 0.00018072, 0.000180769, 0.000178985, 0.000180972, 0.000182552, 0.000179697, 0.000180584, 0.000180832, 0.000178499, 0.000181474, 0.00017926, 0.000180228, 0.000180949, 0.000184078, 0.000179407, 0.000177643, 0.000179443, 0.000179812, 0.000179508, 0.000181707, 0.000181886, 0.000181497, 0.000182878, 0.000186548, 0.000180892, 0.00018093, 0.000182921, 0.000178975, 0.000181805, 0.000181942, 0.000182221, 0.000181905, 0.000180595, 0.000180278, 0.000181667, 0.000358149, 0.000179513, 0.000183172, 0.000184361, 0.000183173, 0.000180421, 0.000179387, 0.000182516, 0.000178095, 0.000179566, 0.000181099, 0.000182894, 0.000181158, 0.000179797, 0.000179811, 0.000186734, 0.000180924, 0.000182117, 0.000183614, 0.000177265, 0.000182034, 0.000181948, 0.000179738]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000473884, 0.00045765, 0.000465689, 0.000462115, 0.000463555, 0.000469476, 0.000463611, 0.000456178, 0.000462099, 0.000454665, 0.000468657, 0.000457186, 0.000461975, 0.000465505, 0.000455446, 0.000453212, 0.000457129, 0.000459454, 0.000465078, 0.000450206, 0.00045054, 0.000466029, 0.000458195, 0.000453489, 0.000452283, 0.000456555, 0.000465515, 0.000459006, 0.00045043, 0.00045381, 0.000457944, 0.000451121, 0.000463424, 0.000456612, 0.000454718, 0.000459751, 0.000447892, 0.000447952, 0.000453302, 0.000458696, 0.000455573, 0.000453987, 0.00045392, 0.000458635, 0.000462289, 0.000447939, 0.000469068, 0.000465498, 0.000463441, 0.000453786, 0.00046632, 0.000460596, 0.0004541, 0.000452941, 0.000461985, 0.000456438, 0.000460115, 0.000452815, 0.000456338, 0.000463732, 0.000461147, 0.000463692, 0.000490866, 0.00047152, 0.000463197, 0.000459784, 0.00045896, 0.000463976, 0.000461631, 0.000455693, 0.000450166, 0.000461634, 0.000456201, 0.000452587, 0.0004539, 0.000455376, 0.00046457, 0.000451896, 0.000456939, 0.000456789, 0.000459197, 0.000456471, 0.000450931, 0.000463521, 0.000453703, 0.00046111, 0.000456007, 0.000457781, 0.000467048, 0.00046117, 0.000471496, 0.000469272, 0.000446686, 0.000456521, 0.000463615, 0.000505613, 0.000466036, 0.000463228, 0.000455479, 0.000463448, 0.000463234, 0.00046113, 0.000463862, 0.000452047, 0.000468935, 0.000459474, 0.000455563, 0.000467332, 0.00045394, 0.000456458, 0.000448744, 0.00045907, 0.00045398, 0.000460135, 0.000455934, 0.00046257, 0.00045371, 0.000462249, 0.000452417, 0.000455162, 0.000457604, 0.000447792, 0.000455833, 0.000448456, 0.000454969, 0.000457226, 0.000462997, 0.000467579, 0.000450974, 0.000461264, 0.000448109, 0.000467556, 0.000465635, 0.000463575, 0.000450881, 0.000457617, 0.000456452, 0.000458198]
          error: {better: lower, value: 9.096424101258985e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00046118, 0.000469663, 0.000458028, 0.000487406, 0.000470324, 0.000474051, 0.000479895, 0.000478195, 0.000463017, 0.000485967, 0.000484364, 0.000487266, 0.000475, 0.000456218, 0.00045945, 0.000462499, 0.000480687, 0.000461865, 0.000473507, 0.000472762, 0.000466066, 0.000463875, 0.000477501, 0.000473871, 0.000472445, 0.000463037, 0.000470551, 0.000554038, 0.000467699, 0.000464944, 0.000472943, 0.000473737, 0.000471924, 0.00046095, 0.000467876, 0.000471139, 0.00045924, 0.000461047, 0.000454812, 0.000461504, 0.000520014, 0.000482871, 0.000471677, 0.000461688, 0.000471062, 0.000468093, 0.000471262, 0.000450156, 0.000462102, 0.000459116, 0.000456869, 0.000447284, 0.000458352, 0.000460893, 0.000465679, 0.000452043, 0.000455439, 0.000451385, 0.000458776, 0.000454117, 0.000455172, 0.000447237, 0.000453513, 0.000446259, 0.000462206, 0.000460245, 0.000453439, 0.000449772, 0.000518447, 0.00045233, 0.000460105, 0.000457851, 0.000454057, 0.000456485, 0.000461227, 0.000450707, 0.000456702, 0.000461204, 0.000472745, 0.000457316, 0.00045578, 0.000454037, 0.000461421, 0.000458078, 0.000453379, 0.000452554, 0.000458609, 0.000456982, 0.000467582, 0.000459865, 0.000467312, 0.000449639, 0.000447822, 0.000448824, 0.000451739, 0.000449766, 0.000453563, 0.000458325, 0.000458469, 0.000458225, 0.000452885, 0.000456475, 0.00046997, 0.000455429, 0.000458953, 0.000451492, 0.000461334, 0.000456405, 0.000453469, 0.000463101, 0.000451993, 0.000452056, 0.000458916, 0.000460553, 0.000463926, 0.000461818, 0.000468197, 0.000453259, 0.00046125, 0.000462787, 0.000457026, 0.000463238, 0.000468658, 0.00047501, 0.000467425, 0.000461194, 0.000457316, 0.000455096, 0.000457627, 0.00045768, 0.000461444, 0.000465645, 0.000453609, 0.000455463, 0.000456802, 0.000453229, 0.000454761, 0.000451876]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000164932, 0.00015738, 0.000155856, 0.000159499, 0.000158241, 0.000159554, 0.000160827, 0.000158027, 0.000159353, 0.000161548, 0.000159065, 0.00015641, 0.000160592, 0.00015923, 0.000159567, 0.0001594, 0.000158729, 0.00015871, 0.000156135, 0.000158494, 0.000161532, 0.000156629, 0.000160274, 0.000162544, 0.000159658, 0.000161253, 0.000157316, 0.000158294, 0.000158989, 0.000161348, 0.000162006, 0.000158125, 0.000159555, 0.000159245, 0.000154715, 0.000156994, 0.00015694, 0.000159925, 0.000156316, 0.000159617, 0.000159934, 0.000161491, 0.000158534, 0.000161369, 0.000157581, 0.000159257, 0.000168173, 0.000161985, 0.000158827, 0.000159361, 0.000157808, 0.000163569, 0.000159036, 0.000161248, 0.00015922, 0.000162888, 0.000162003, 0.000161092, 0.000157567, 0.000158946, 0.00016099, 0.000164515, 0.000160661, 0.000158445, 0.000163679, 0.000162224, 0.000162091, 0.000160021, 0.000162088, 0.000161763, 0.000157943, 0.000158611, 0.000155932, 0.000161172, 0.000165003, 0.000159082, 0.00015883, 0.00016081, 0.000158972, 0.000159968, 0.000161004, 0.00015883, 0.000159944, 0.000160689, 0.00015737, 0.000156172, 0.000159085, 0.000162689, 0.000155845, 0.000158183, 0.000158276, 0.000162128, 0.000160004, 0.000154365, 0.00015959, 0.000158962, 0.000159414, 0.000156638, 0.000158, 0.000157289, 0.000159032, 0.000158527, 0.000158681, 0.000159248, 0.000157662, 0.000159497, 0.000159058, 0.000157221, 0.000162021, 0.000157635, 0.000156834, 0.000154919, 0.000157813, 0.000157432, 0.000158726, 0.000159769, 0.000160151, 0.000154642, 0.000157482, 0.000155491, 0.00016116, 0.000160174, 0.0001588, 0.000159639, 0.000160375, 0.000180703, 0.000158455, 0.000158318, 0.000158628, 0.000158565, 0.000161853, 0.000157086, 0.000163697, 0.000159029, 0.00016235, 0.000160047, 0.000159162, 0.000159706]
          error_over_eager: {unit: "×", better: lower, value: 0.46299959614744807}
          error: {better: lower, value: 4.523807595214281e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000162476, 0.000158205, 0.000164645, 0.000166098, 0.000178722, 0.000167801, 0.000169721, 0.000157933, 0.000162758, 0.000169422, 0.000170724, 0.000169058, 0.000167555, 0.000165165, 0.000163589, 0.000159998, 0.000169407, 0.000171265, 0.000166903, 0.000162934, 0.000162722, 0.000160031, 0.000165019, 0.000160247, 0.000166987, 0.000165705, 0.000162099, 0.00017215, 0.000159629, 0.000163605, 0.000164073, 0.000168972, 0.000164806, 0.000160074, 0.000163957, 0.000163393, 0.000170247, 0.000160253, 0.000160438, 0.000167625, 0.000170707, 0.000164325, 0.000177366, 0.000163944, 0.000169955, 0.000161087, 0.000159403, 0.000165324, 0.000159865, 0.000156658, 0.000159009, 0.000160581, 0.000159012, 0.000159437, 0.00015852, 0.000162155, 0.000158626, 0.000164093, 0.000155475, 0.000158975, 0.000161202, 0.000159353, 0.000158673, 0.000159152, 0.000159295, 0.000160711, 0.000158952, 0.000157409, 0.000160764, 0.000159225, 0.000158616, 0.000156427, 0.000160917, 0.000162909, 0.00015785, 0.00016108, 0.000162228, 0.000159897, 0.000160721, 0.000171684, 0.000163802, 0.000162285, 0.000158657, 0.000158481, 0.000156317, 0.000159958, 0.000159653, 0.000158816, 0.000157917, 0.000158198, 0.00016099, 0.000257134, 0.000160048, 0.000157637, 0.000160216, 0.000159623, 0.000164392, 0.000163493, 0.000160456, 0.000161067, 0.000161378, 0.000160606, 0.000162457, 0.000164315, 0.000158248, 0.000161896, 0.000164857, 0.000160442, 0.000164014, 0.000161415, 0.000161737, 0.000159748, 0.000162758, 0.000161009, 0.000162086, 0.000160416, 0.000160784, 0.000163931, 0.000160675, 0.000158604, 0.000165161, 0.000160881, 0.000163266, 0.000161198, 0.000161958, 0.000158425, 0.000161972, 0.000160385, 0.000162968, 0.00016549, 0.000161983, 0.000164172, 0.000159086, 0.00016154, 0.000161887, 0.000164969, 0.000160362, 0.000158766]
      - id: read
        name: read
        variant: only sums K and V
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.07426e-05, 7.61863e-05, 8.26211e-05, 9.04084e-05, 8.92307e-05, 7.62665e-05, 7.57154e-05, 8.37677e-05, 7.66526e-05, 7.75907e-05, 7.84086e-05, 7.57992e-05, 7.49331e-05, 7.63265e-05, 7.65589e-05, 7.59841e-05, 7.62884e-05, 7.85215e-05, 7.75134e-05, 8.11228e-05, 7.72975e-05, 7.5689e-05, 7.59677e-05, 7.4944e-05, 7.90525e-05, 7.56881e-05, 8.64055e-05, 7.51253e-05, 7.54978e-05, 7.61344e-05, 7.5873e-05, 8.1387e-05, 7.57674e-05, 7.65225e-05, 7.56581e-05, 9.52429e-05, 7.81491e-05, 7.47508e-05, 8.72415e-05, 7.59422e-05, 8.29189e-05, 7.68221e-05, 8.24881e-05, 8.79856e-05, 7.57819e-05, 8.13223e-05, 8.67197e-05, 7.73958e-05, 7.66927e-05, 8.67644e-05, 7.60825e-05, 8.67242e-05, 7.69578e-05, 7.90535e-05, 8.09297e-05, 8.16246e-05, 7.52919e-05, 7.68248e-05, 7.91173e-05, 9.18092e-05, 7.86127e-05, 7.70615e-05, 9.57075e-05, 7.77765e-05, 8.27285e-05, 8.24116e-05, 8.47696e-05, 9.27975e-05, 7.66007e-05, 8.45656e-05, 7.91072e-05, 8.28443e-05, 8.01355e-05, 8.69437e-05, 7.64477e-05, 7.74113e-05, 7.79624e-05, 7.87548e-05, 7.42883e-05, 9.08355e-05, 8.12449e-05, 8.55466e-05, 7.64595e-05, 7.67965e-05, 7.80644e-05, 7.57164e-05, 7.85489e-05, 7.54705e-05, 8.15508e-05, 8.80741e-05, 7.67182e-05, 7.56298e-05, 7.98915e-05, 8.6655e-05, 9.04075e-05, 8.65676e-05, 8.29808e-05, 8.10736e-05, 7.87019e-05, 8.69155e-05, 9.20696e-05, 8.60384e-05, 8.47651e-05, 9.37801e-05, 7.98213e-05, 8.00991e-05, 7.75788e-05, 7.66845e-05, 7.59259e-05, 8.80258e-05, 8.17376e-05, 7.6853e-05, 7.8701e-05, 7.52008e-05, 7.80598e-05, 8.17503e-05, 7.57819e-05, 7.6659e-05, 7.78813e-05, 8.46813e-05, 7.61298e-05, 7.52008e-05, 7.93148e-05, 7.57946e-05, 7.88021e-05, 7.79378e-05, 8.97508e-05, 7.7435e-05, 9.13456e-05, 7.83149e-05, 8.16365e-05, 8.46257e-05, 7.71982e-05, 7.73631e-05, 8.4776e-05, 7.5791e-05, 8.47933e-05, 7.88304e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [8.01127e-05, 8.71159e-05, 8.74401e-05, 7.72036e-05, 7.8712e-05, 7.75689e-05, 8.03842e-05, 8.29435e-05, 7.98541e-05, 8.42477e-05, 8.23443e-05, 8.15281e-05, 8.18943e-05, 8.09707e-05, 8.69091e-05, 7.88094e-05, 7.5669e-05, 8.65895e-05, 7.72383e-05, 8.5858e-05, 8.07539e-05, 7.86409e-05, 8.36512e-05, 9.09594e-05, 7.82337e-05, 9.35169e-05, 8.03641e-05, 8.98418e-05, 8.3265e-05, 8.80422e-05, 8.21885e-05, 8.23324e-05, 8.1581e-05, 8.54682e-05, 8.65029e-05, 8.42396e-05, 8.28233e-05, 8.27824e-05, 8.58663e-05, 7.77219e-05, 8.14425e-05, 7.66153e-05, 8.19944e-05, 9.01379e-05, 8.35911e-05, 8.9974e-05, 7.65543e-05, 8.41922e-05, 8.02338e-05, 8.36275e-05, 7.59768e-05, 8.27878e-05, 7.62127e-05, 8.28133e-05, 7.99907e-05, 7.80571e-05, 7.60661e-05, 7.46954e-05, 7.71591e-05, 7.79076e-05, 8.48926e-05, 7.88039e-05, 7.74123e-05, 7.75598e-05, 8.22823e-05, 8.19089e-05, 7.56544e-05, 8.79775e-05, 7.65452e-05, 7.78495e-05, 8.65275e-05, 7.51525e-05, 8.24353e-05, 8.18242e-05, 7.82775e-05, 8.68773e-05, 7.54886e-05, 7.98523e-05, 7.7211e-05, 8.63098e-05, 7.67501e-05, 7.66791e-05, 8.47477e-05, 9.48322e-05, 7.56453e-05, 8.57186e-05, 7.67728e-05, 8.34363e-05, 7.70971e-05, 8.49701e-05, 7.90362e-05, 8.41749e-05, 8.8064e-05, 7.83066e-05, 7.52573e-05, 8.77553e-05, 8.18305e-05, 8.80731e-05, 7.74076e-05, 8.07294e-05, 7.75544e-05, 7.66344e-05, 7.5455e-05, 8.37824e-05, 7.71973e-05, 8.63535e-05, 7.71755e-05, 7.69586e-05, 8.11202e-05, 7.86918e-05, 7.62746e-05, 8.03058e-05, 7.69295e-05, 9.49833e-05, 7.93404e-05, 8.06455e-05, 8.14189e-05, 7.84734e-05, 8.94184e-05, 7.57191e-05, 7.88977e-05, 8.204e-05, 7.79933e-05, 8.43971e-05, 7.64085e-05, 7.50669e-05, 7.63348e-05, 7.63822e-05, 7.56845e-05, 8.13159e-05, 8.72752e-05, 7.65907e-05, 7.76089e-05, 7.65797e-05, 7.94405e-05, 7.69295e-05, 7.7854e-05, 7.97002e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00010139, 0.000100067, 0.000100695, 0.000100573, 0.000102595, 0.00010216, 0.000101872, 0.000100984, 0.000102555, 0.000101179, 0.000101146, 0.000101826, 0.000102261, 0.00010316, 0.000104547, 0.000101189, 0.000101282, 0.000101927, 0.000100733, 0.000102681, 0.000100828, 0.000100822, 0.000102987, 0.000100257, 0.000100924, 9.98515e-05, 0.000100996, 9.94809e-05, 0.000101983, 0.000100988, 0.000100413, 0.000100339, 0.000101721, 0.000101341, 0.000102182, 0.000102445, 0.000100908, 0.00010049, 0.000100991, 0.000102812, 0.000102244, 0.000100918, 0.000101133, 0.000102909, 0.000100865, 0.000101615, 0.000103455, 0.000103131, 0.000101194, 0.000101915, 9.96857e-05, 0.000101289, 0.000101074, 0.000101095, 0.000102815, 0.000100738, 0.000101014, 0.000101934, 0.000116529, 0.000102597, 0.000101516, 0.000102856, 0.00010168, 0.000100261, 0.000102563, 0.000101291, 0.000101798, 0.000102435, 0.000101635, 0.00010309, 0.000101769, 0.00010167, 0.000100561, 0.000103334, 0.00010027, 0.000102505, 0.000100499, 0.000100673, 0.000100819, 0.000100974, 0.000101115, 0.000100916, 0.000100836, 0.000101273, 0.000102555, 0.000102573, 0.000101855, 0.000102531, 0.000101064, 0.000102081, 0.000102398, 0.000101125, 0.000100685, 0.000100045, 0.000101443, 0.000102098, 0.000100848, 0.000100921, 0.000101036, 0.000101341, 0.000100944, 0.000101315, 0.000101894, 0.000100985, 0.00010122, 0.000102997, 0.000100981, 0.000101165, 0.000101333, 0.000103679, 0.000102661, 9.95728e-05, 0.000101019, 0.000100748, 0.000100678, 0.000102209, 0.000100822, 0.000100029, 0.00010119, 0.000100636, 0.000101194, 0.00010202, 0.000159634, 0.00010153, 0.000103052, 0.000100867, 0.000101056, 0.000100815, 0.000101207, 9.93105e-05, 0.00010089, 0.000100892, 0.000100566, 0.000100749, 0.00010084, 9.93278e-05, 0.000100732, 0.000100865]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000102728, 0.000102292, 0.000103384, 9.95947e-05, 0.000106476, 0.000101339, 0.000107372, 0.000103785, 0.000105639, 9.93487e-05, 0.00010756, 0.000104862, 0.000103655, 0.000104148, 0.000106027, 0.000103093, 0.000103389, 0.000107514, 0.000101304, 0.000104396, 0.000102428, 0.000102194, 0.000102078, 0.000115938, 0.000104448, 0.000104011, 0.000103641, 0.000104783, 0.000106265, 0.000107317, 0.000104969, 0.000101175, 0.000104776, 0.000103786, 0.000102119, 0.00010513, 0.000102499, 0.000103406, 0.000104281, 9.95055e-05, 0.000106592, 0.000108273, 0.000103304, 0.000104737, 0.000101995, 0.000103369, 0.000100517, 0.000104561, 0.000101432, 0.000101072, 0.000102817, 0.000101084, 0.000102228, 0.000100737, 0.000101157, 0.00010124, 0.000102008, 0.000100482, 0.000100426, 0.000100715, 0.000103266, 0.000101164, 0.000100358, 0.000100611, 0.000102047, 0.000100568, 0.000100184, 0.000100584, 0.000100969, 0.000100705, 0.000101048, 0.000100789, 0.000100419, 0.000102693, 0.000100755, 0.000113867, 0.000101252, 0.000102363, 0.000101596, 0.000102063, 0.000102561, 0.000101272, 0.000101353, 0.000102154, 0.000102859, 0.000100534, 0.000100204, 0.000101913, 0.000100724, 0.000102438, 0.000101301, 0.00010086, 0.000102525, 0.000100953, 0.000101913, 0.000100886, 0.000101324, 0.000101706, 0.00010304, 0.000102902, 0.00010076, 0.00010104, 0.00010073, 0.000102425, 9.99654e-05, 0.000102501, 0.000100433, 0.000102513, 0.000101361, 0.000100567, 0.000101737, 0.000100022, 0.000101351, 0.000101159, 0.000102052, 0.000101021, 0.00010075, 0.00010171, 0.000100991, 9.98761e-05, 0.000100833, 0.000102411, 0.000100858, 0.000101874, 0.000101191, 0.000102934, 0.000102322, 0.000101373, 0.000102191, 0.000102546, 0.00010222, 9.95418e-05, 0.000100447, 0.000100266, 0.000101794, 0.000101415, 0.000101097, 0.000100733]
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
    yardstick: 4.924e-05
    order: ["7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "4 5 3 6 2 7 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00362284, 0.00305739, 0.00295344, 0.0031314, 0.00299578, 0.00309136, 0.00312164, 0.00301094, 0.00303186, 0.00304195, 0.00310382, 0.00318155, 0.0029696, 0.00297601, 0.00331969, 0.00317686, 0.0031284, 0.00310079, 0.00309636, 0.00305461, 0.00316728, 0.00301778, 0.00295248, 0.00292012, 0.00304541, 0.00286802, 0.00305246, 0.00297527, 0.00297113, 0.00291494, 0.00326123, 0.00301421, 0.00304757, 0.00299272, 0.00297539, 0.00304178, 0.00329521, 0.00393566, 0.00354836, 0.00299568, 0.00317858, 0.00301049, 0.00369969, 0.00358379, 0.00299842, 0.00303066, 0.00305562, 0.00317795, 0.00323317, 0.0031164, 0.00294442, 0.00308419, 0.00333218, 0.00343789, 0.00514099, 0.00308333, 0.00316868, 0.00339557, 0.00342468, 0.00396495, 0.00330983, 0.00444837, 0.0038172, 0.00402804, 0.00303077, 0.00365128, 0.00313545, 0.00315348, 0.00313666, 0.00404676, 0.00382715, 0.00441566]
          error: {better: lower, value: 1.749831439387411e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00295628, 0.00286576, 0.00291042, 0.00289359, 0.00290106, 0.00287063, 0.00291908, 0.00284356, 0.00300632, 0.00295617, 0.0028992, 0.00292399, 0.00293215, 0.00292724, 0.00290844, 0.00284872, 0.00291281, 0.00293708, 0.00287492, 0.00290579, 0.00290248, 0.00306009, 0.00289888, 0.0028572, 0.00303993, 0.0029777, 0.00310816, 0.0029715, 0.00297832, 0.00294654, 0.00302864, 0.00304654, 0.0029407, 0.00292864, 0.00300699, 0.00306395, 0.00306068, 0.00303139, 0.00287495, 0.00288644, 0.00284373, 0.00291443, 0.00302429, 0.00283173, 0.00304189, 0.00295474, 0.00299011, 0.00316935, 0.0029512, 0.00298814, 0.0030726, 0.00311885, 0.00297316, 0.00319506, 0.00295524, 0.00306118, 0.00321099, 0.00303308, 0.00319069, 0.00299457, 0.00301458, 0.0030411, 0.0029163, 0.00301977, 0.00303943, 0.00289084, 0.00293724, 0.00292974, 0.00292468, 0.0029426, 0.0029714, 0.00289352]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 2
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000579991, 0.000583693, 0.00055313, 0.000607713, 0.000570148, 0.000583137, 0.00059809, 0.000587746, 0.000580437, 0.000586804, 0.000586233, 0.000571471, 0.000566757, 0.000609186, 0.000579235, 0.000607252, 0.000631688, 0.000584846, 0.000568795, 0.000587415, 0.000610313, 0.000605218, 0.00057675, 0.000562884, 0.000633687, 0.000570974, 0.000574236, 0.000581344, 0.000585135, 0.000577997, 0.00060882, 0.000573875, 0.000579415, 0.000584129, 0.000618378, 0.000707144, 0.000582902, 0.000735112, 0.000759778, 0.000711899, 0.000583102, 0.00059506, 0.000629343, 0.000628607, 0.000569742, 0.000589769, 0.00063278, 0.000570203, 0.00063592, 0.000575889, 0.000585481, 0.000566601, 0.000585522, 0.000813293, 0.00075838, 0.000818678, 0.000657491, 0.000682584, 0.000708668, 0.000661869, 0.000602633, 0.000751041, 0.00068082, 0.000637378, 0.000646355, 0.000626994, 0.000637879, 0.000641586, 0.000686872, 0.000726766, 0.000732772, 0.000981498]
          error: {better: lower, value: 1.3060310669011733e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000564592, 0.000560946, 0.000553907, 0.000564142, 0.000567298, 0.000556688, 0.000572052, 0.00054214, 0.00056588, 0.000665246, 0.000580051, 0.000573153, 0.000557379, 0.000609511, 0.000578008, 0.000555631, 0.000564523, 0.000565524, 0.000546904, 0.000569927, 0.000549113, 0.000556672, 0.00057426, 0.000551427, 0.000579365, 0.000548653, 0.000560735, 0.000561742, 0.000569446, 0.000573779, 0.000587174, 0.000562213, 0.000624955, 0.000541555, 0.000579725, 0.000561096, 0.000567684, 0.000555671, 0.000569126, 0.00054999, 0.000582, 0.000552069, 0.000564071, 0.000556452, 0.000578483, 0.000581809, 0.000590166, 0.000584981, 0.0005712, 0.000606746, 0.000610017, 0.000586529, 0.000618358, 0.000579641, 0.000573439, 0.000582776, 0.000562748, 0.000574957, 0.000594373, 0.000571044, 0.000599182, 0.000564768, 0.000562323, 0.000585526, 0.000560715, 0.000560109, 0.000583843, 0.000566165, 0.000568234, 0.000559998, 0.000576916, 0.000565133]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00169985, 0.00165911, 0.00163395, 0.0015944, 0.00171513, 0.0017267, 0.00163951, 0.00166328, 0.00175285, 0.00170007, 0.00163199, 0.00164665, 0.00197702, 0.00181122, 0.00174819, 0.00197441, 0.00165647, 0.00163045, 0.00171163, 0.00178139, 0.00168387, 0.00174003, 0.00165038, 0.00173938, 0.00169073, 0.00174254, 0.00164246, 0.00182556, 0.00170223, 0.0017586, 0.00168212, 0.00162485, 0.00175712, 0.00183615, 0.0016928, 0.00207048, 0.00169079, 0.00233609, 0.00285429, 0.00215564, 0.00168, 0.00171382, 0.00243552, 0.00168963, 0.00179758, 0.00179303, 0.00160924, 0.00165192, 0.00175708, 0.00186775, 0.0017576, 0.00163231, 0.00173282, 0.00192827, 0.0018283, 0.00175196, 0.00170107, 0.0018331, 0.00251775, 0.00186611, 0.00172179, 0.00219666, 0.00215871, 0.00186238, 0.00184573, 0.0020458, 0.00178954, 0.00181479, 0.00264665, 0.00234491, 0.00174995, 0.00231029]
          error: {better: lower, value: 7.302119756079017e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00157769, 0.00164041, 0.00160423, 0.00159842, 0.00158469, 0.00158014, 0.0016006, 0.00158536, 0.00159581, 0.00211055, 0.00165606, 0.00156463, 0.00168671, 0.00166203, 0.00166927, 0.00162711, 0.00155482, 0.00160742, 0.00167474, 0.00160175, 0.00165687, 0.00170559, 0.00155329, 0.0016097, 0.00155947, 0.00156548, 0.00161739, 0.00162828, 0.00159197, 0.00157197, 0.0016293, 0.00157261, 0.00160696, 0.0015792, 0.00154162, 0.00152242, 0.00179401, 0.00193197, 0.00162537, 0.00152129, 0.00161733, 0.00157019, 0.00157116, 0.00154096, 0.00170314, 0.00164904, 0.00161263, 0.00170212, 0.00175002, 0.00161354, 0.00172656, 0.00176602, 0.00163761, 0.00162725, 0.00182001, 0.00170875, 0.00165344, 0.00167365, 0.0016463, 0.00167355, 0.00162712, 0.00158338, 0.00164944, 0.00161894, 0.00160741, 0.00169121, 0.00159931, 0.00162454, 0.00156315, 0.00157394, 0.00163694, 0.00161877]
      - id: unfused
        name: unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00333381, 0.00326199, 0.00313026, 0.00308428, 0.0031227, 0.00312779, 0.00313293, 0.00311889, 0.00309852, 0.00326821, 0.0031535, 0.00331263, 0.0032124, 0.00338853, 0.00338924, 0.00322385, 0.00321964, 0.00332468, 0.00320427, 0.00315873, 0.00317597, 0.0031909, 0.00334056, 0.00307041, 0.00320975, 0.00316282, 0.00320785, 0.00316843, 0.00315071, 0.00313932, 0.00317928, 0.00320907, 0.00339252, 0.00310928, 0.00321033, 0.00460551, 0.00363933, 0.0035725, 0.0034449, 0.00311487, 0.00317661, 0.00314485, 0.00343275, 0.00376495, 0.00313536, 0.00313948, 0.00328221, 0.00333155, 0.00348122, 0.00316747, 0.00316178, 0.00317767, 0.00317555, 0.00317179, 0.00340204, 0.00359079, 0.00390917, 0.0044506, 0.0041354, 0.00363218, 0.00358079, 0.0038187, 0.0035845, 0.0039386, 0.00460084, 0.00416404, 0.00331175, 0.00339333, 0.0038814, 0.00460082, 0.00365822, 0.00413739]
          error: {better: lower, value: 1.434254885177509e-06}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00308877, 0.00304287, 0.00308291, 0.00313229, 0.00302292, 0.00301598, 0.00313137, 0.00311467, 0.00320619, 0.00364004, 0.00305, 0.00319514, 0.00307623, 0.00306794, 0.00310317, 0.00301377, 0.00309027, 0.00304512, 0.0030408, 0.00305045, 0.00303915, 0.0030275, 0.00313671, 0.00305741, 0.00316732, 0.00307562, 0.00306301, 0.00302369, 0.00304939, 0.00304145, 0.0031031, 0.00309841, 0.00323484, 0.00303839, 0.00304292, 0.00302885, 0.0031558, 0.00302326, 0.0031443, 0.00296916, 0.00307702, 0.0029955, 0.00304886, 0.00303785, 0.0032441, 0.00309788, 0.00310072, 0.00323647, 0.00318512, 0.00314437, 0.00331716, 0.00313162, 0.00320476, 0.00320962, 0.00316979, 0.00323118, 0.00318205, 0.00313451, 0.00314001, 0.00311752, 0.00308644, 0.00309984, 0.00303858, 0.00316438, 0.00303025, 0.00306713, 0.00307595, 0.00307136, 0.00305867, 0.00303217, 0.0030803, 0.00326608]
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00179787, 0.00166546, 0.00181654, 0.00170865, 0.00170658, 0.0017141, 0.00166922, 0.00172424, 0.00167294, 0.00175694, 0.00192279, 0.00181251, 0.00193002, 0.00186901, 0.00173538, 0.00170537, 0.00169758, 0.00177883, 0.00198813, 0.00177117, 0.00178692, 0.00198755, 0.00173096, 0.00169272, 0.001736, 0.00179245, 0.00171104, 0.00168206, 0.00179611, 0.00170925, 0.0019514, 0.0019212, 0.00173377, 0.00171602, 0.00170507, 0.00254984, 0.00203998, 0.00249131, 0.00180988, 0.00211515, 0.00173983, 0.00169501, 0.00193037, 0.00198057, 0.00177937, 0.00175984, 0.00173541, 0.00232907, 0.00188979, 0.00193778, 0.00171258, 0.00171668, 0.00172964, 0.00178011, 0.00198627, 0.00236317, 0.00190959, 0.00240587, 0.00202414, 0.002128, 0.00270812, 0.00186917, 0.00231908, 0.00188493, 0.00224842, 0.00193368, 0.00197977, 0.00181809, 0.00258599, 0.00253004, 0.00194742, 0.001843]
          error: {better: lower, value: 6.903768518921722e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00163448, 0.00164207, 0.00163001, 0.00163078, 0.00169963, 0.00169773, 0.00162755, 0.00164078, 0.00166894, 0.0017529, 0.00171233, 0.0016821, 0.00169165, 0.00171397, 0.00165259, 0.00162669, 0.00163481, 0.00165153, 0.00170265, 0.00168873, 0.00163834, 0.00162624, 0.00163244, 0.00171185, 0.00164261, 0.00166565, 0.00165372, 0.00165538, 0.00164102, 0.00170536, 0.0016267, 0.00168082, 0.00165642, 0.00159065, 0.00158845, 0.00166468, 0.00173118, 0.00162242, 0.00158232, 0.00163297, 0.0016209, 0.00164736, 0.0016119, 0.0016224, 0.00166687, 0.00168873, 0.0017288, 0.00170318, 0.00174646, 0.00206202, 0.00171227, 0.00175019, 0.00173092, 0.00173011, 0.00170094, 0.00169001, 0.00184539, 0.00168049, 0.00167785, 0.00171432, 0.00164161, 0.00165214, 0.00173421, 0.00167062, 0.00173451, 0.00170642, 0.00164801, 0.00167301, 0.00165222, 0.00163189, 0.00175717, 0.00174468]
      - id: gatebook
        name: gatebook
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000573173, 0.00058435, 0.000588171, 0.000586253, 0.00060327, 0.000604122, 0.000584354, 0.000603555, 0.000570653, 0.000585702, 0.000575558, 0.000586743, 0.000615017, 0.000662451, 0.000570493, 0.000588132, 0.000590291, 0.000599137, 0.000604286, 0.000618183, 0.000594007, 0.000593582, 0.000572748, 0.000594738, 0.000589244, 0.000602584, 0.000553326, 0.000582906, 0.000599678, 0.000599562, 0.000602318, 0.000598756, 0.000586077, 0.000610418, 0.00059033, 0.000722062, 0.000602333, 0.000647353, 0.000638365, 0.000738353, 0.000575824, 0.000618167, 0.000597865, 0.000647838, 0.000605539, 0.000598886, 0.000596422, 0.000587836, 0.000613048, 0.000593902, 0.000609111, 0.000567462, 0.000600635, 0.000588226, 0.000620918, 0.000741444, 0.000581705, 0.000640625, 0.000796657, 0.000621098, 0.000961205, 0.000595125, 0.00063539, 0.000593241, 0.000640996, 0.000665992, 0.000659731, 0.000602388, 0.000691244, 0.00073662, 0.000778573, 0.000639547]
          error_over_eager: {unit: "×", better: lower, value: 0.8061685402211921}
          error: {better: lower, value: 5.565600988924145e-07}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00056362, 0.000595475, 0.000574461, 0.000565289, 0.000566356, 0.000567473, 0.000559017, 0.000569046, 0.000548938, 0.000588748, 0.000586117, 0.000583653, 0.000585646, 0.000586819, 0.000566155, 0.000595766, 0.000562634, 0.000572347, 0.000592549, 0.000568695, 0.0005609, 0.000579576, 0.000568194, 0.000580211, 0.000569236, 0.000585556, 0.000567738, 0.000570804, 0.000575067, 0.000569747, 0.000568179, 0.000636497, 0.000591353, 0.000558812, 0.000560534, 0.000582185, 0.000596412, 0.000560334, 0.000571751, 0.000566391, 0.000574887, 0.000573759, 0.00054751, 0.000567733, 0.000576034, 0.000582285, 0.000582496, 0.000576911, 0.000591477, 0.000590486, 0.000574672, 0.00058986, 0.000590396, 0.000590921, 0.000608755, 0.00058726, 0.000572798, 0.000578945, 0.000572231, 0.000580603, 0.000582596, 0.000555591, 0.000588577, 0.000576695, 0.000587795, 0.000574295, 0.000585011, 0.000598772, 0.000563786, 0.000576229, 0.000576329, 0.000579466]
      - id: read
        name: read
        variant: only sums K and V
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000282414, 0.000286261, 0.000308252, 0.000288345, 0.000281147, 0.000323175, 0.000260804, 0.000294725, 0.000324953, 0.000256553, 0.000296788, 0.000278722, 0.000297575, 0.000290812, 0.000306737, 0.000326985, 0.000282456, 0.000271358, 0.000292375, 0.000260833, 0.000299579, 0.000301975, 0.000265367, 0.000317137, 0.000289422, 0.000294293, 0.000275103, 0.000325354, 0.000265437, 0.000269349, 0.000314073, 0.000298038, 0.000279664, 0.00031205, 0.000277562, 0.000406168, 0.000353039, 0.000480182, 0.000455253, 0.000358088, 0.000277933, 0.000267636, 0.00033365, 0.000360059, 0.000262046, 0.000310634, 0.000285605, 0.000331476, 0.000310085, 0.000320117, 0.00025888, 0.000275047, 0.000313204, 0.000340129, 0.000365066, 0.000616069, 0.000335215, 0.000332069, 0.000399917, 0.000358273, 0.000633719, 0.000290772, 0.000415448, 0.000382045, 0.000382679, 0.000431748, 0.000381599, 0.000395473, 0.000497043, 0.000555793, 0.000479082, 0.000436428]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000250469, 0.000256293, 0.000266987, 0.000258088, 0.000279336, 0.000272756, 0.000267852, 0.000271721, 0.000249307, 0.000272323, 0.000248105, 0.000253507, 0.000282456, 0.000271654, 0.000260169, 0.000288192, 0.00026574, 0.000253903, 0.000278905, 0.000255979, 0.000286119, 0.000314449, 0.000250196, 0.00027782, 0.000250091, 0.000292946, 0.00025115, 0.000253001, 0.000280508, 0.000277107, 0.000250466, 0.000282767, 0.000263015, 0.000294363, 0.000257006, 0.000249713, 0.000314038, 0.000299466, 0.000255328, 0.00027786, 0.000253868, 0.000293482, 0.000257254, 0.000278048, 0.000263208, 0.000315942, 0.00026043, 0.000270021, 0.000305517, 0.000287331, 0.000276746, 0.000301157, 0.000278106, 0.000267631, 0.000318572, 0.000284007, 0.000309404, 0.000270073, 0.000291606, 0.000305141, 0.00026283, 0.000262529, 0.000290316, 0.000267799, 0.000283995, 0.000300373, 0.000260756, 0.000253009, 0.000283471, 0.000283942, 0.000249775, 0.000291072]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000368761, 0.000379708, 0.000383889, 0.000386407, 0.000377059, 0.000381888, 0.00038243, 0.0003845, 0.000383588, 0.000377033, 0.000387526, 0.000385946, 0.000392508, 0.000384363, 0.000360017, 0.000390875, 0.000381394, 0.000380005, 0.000388053, 0.000384707, 0.000391807, 0.000383899, 0.000384891, 0.000384807, 0.000384487, 0.000384166, 0.000365956, 0.000383047, 0.00037594, 0.000377577, 0.000382269, 0.000385933, 0.000376782, 0.000393059, 0.000382146, 0.000391246, 0.000365541, 0.000404985, 0.00043229, 0.000386751, 0.000364132, 0.000377674, 0.000403031, 0.000407744, 0.000379, 0.000389576, 0.000391907, 0.00040053, 0.000384106, 0.000390849, 0.000374097, 0.000375193, 0.000398663, 0.000409547, 0.000408315, 0.000413515, 0.000397334, 0.000373656, 0.000416156, 0.00040777, 0.000415655, 0.000400644, 0.000419532, 0.000398867, 0.000449041, 0.000411965, 0.000382196, 0.00040232, 0.00044137, 0.000413735, 0.000408415, 0.000417512]
          bytes_moved: {unit: B, better: neither, value: 786432}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000360221, 0.000372651, 0.00038259, 0.000376919, 0.000375179, 0.000374131, 0.000370597, 0.000383328, 0.000357049, 0.000391286, 0.000381878, 0.000381371, 0.000371876, 0.000385151, 0.000369378, 0.000377307, 0.000378195, 0.00037013, 0.000380199, 0.000371566, 0.00037567, 0.000383602, 0.000381882, 0.000384787, 0.00037386, 0.000392158, 0.000361838, 0.000379574, 0.000382182, 0.00037388, 0.000380366, 0.00039326, 0.00038973, 0.000372494, 0.000361183, 0.000383518, 0.000378659, 0.000385201, 0.000382947, 0.000370313, 0.000367592, 0.000373767, 0.000365147, 0.000369806, 0.000382944, 0.000389349, 0.000374465, 0.000388304, 0.000385482, 0.000379367, 0.000380222, 0.00038443, 0.00037573, 0.000378268, 0.000390421, 0.000372384, 0.00039159, 0.000392198, 0.000392842, 0.000385655, 0.000389062, 0.000374385, 0.000381034, 0.000366289, 0.000381678, 0.000376545, 0.000375132, 0.000372504, 0.000380887, 0.000375764, 0.000368917, 0.000379751]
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
    top_up: 8
    yardstick: 4.922e-05
    order: ["7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "2 3 1 4 0 5 7 6", "6 7 5 0 4 1 3 2", "3 4 2 5 1 6 0 7", "7 0 6 1 5 2 4 3", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "5 6 4 7 3 0 2 1", "1 2 0 3 7 4 6 5", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "7 0 6 1 5 2 4 3", "3 4 2 5 1 6 0 7", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0311793, 0.0194444, 0.0201368, 0.0194557, 0.0200713, 0.0188428, 0.0195183, 0.0195435, 0.0193228, 0.020524, 0.0180846, 0.0185159, 0.0188402, 0.018796, 0.0182539, 0.018719, 0.0181088, 0.0180353, 0.0190841, 0.0190615, 0.0193345, 0.018735, 0.0185052, 0.0221507]
          error: {better: lower, value: 3.1169483368213685e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00352746, 0.00341462, 0.00342946, 0.0035608, 0.00344208, 0.00345805, 0.00345981, 0.00338549, 0.00332407, 0.0032671, 0.00392223, 0.00379101, 0.00340066, 0.00347515, 0.0032376, 0.00311937, 0.00339309, 0.00323113, 0.00324725, 0.00344242, 0.00360277, 0.0032102, 0.00323678, 0.00329355]
          error: {better: lower, value: 2.9030032296788145e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.011888, 0.011131, 0.0106349, 0.0115091, 0.0110685, 0.0132339, 0.0111148, 0.0110338, 0.010817, 0.0103839, 0.0107586, 0.0109861, 0.0105459, 0.010285, 0.00981537, 0.0111717, 0.0107615, 0.0104527, 0.0103432, 0.0114158, 0.0120904, 0.0106792, 0.0103697, 0.0102254]
          error: {better: lower, value: 5.948691707034651e-07}
      - id: unfused
        name: unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0154739, 0.0156174, 0.0152473, 0.0173841, 0.0148064, 0.0160369, 0.0146177, 0.0148333, 0.0150003, 0.0144674, 0.0143413, 0.0160676, 0.0152778, 0.0154881, 0.0139679, 0.0156326, 0.0149278, 0.0154428, 0.0144104, 0.0150532, 0.0142896, 0.015349, 0.0154456, 0.0149012]
          error: {better: lower, value: 2.5056729935647217e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0112341, 0.0107193, 0.0109487, 0.0115396, 0.0110022, 0.0102868, 0.0105573, 0.00967005, 0.0110546, 0.0102389, 0.0102624, 0.0100899, 0.0110078, 0.0100214, 0.00964273, 0.0105826, 0.00984918, 0.00962337, 0.0111815, 0.0106632, 0.0103228, 0.0100813, 0.0104037, 0.00944265]
          error: {better: lower, value: 5.847781137850195e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00336125, 0.00333483, 0.0033415, 0.00356132, 0.00337443, 0.00352201, 0.00310894, 0.00311676, 0.00311063, 0.00301249, 0.00312749, 0.00319284, 0.00363235, 0.003965, 0.00308864, 0.0041003, 0.00314785, 0.00296202, 0.00325275, 0.00317343, 0.00305764, 0.00294284, 0.00314042, 0.00304584]
          error_over_eager: {unit: "×", better: lower, value: 0.6936476150243852}
          error: {better: lower, value: 4.717768713051596e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0029268, 0.00269665, 0.00264062, 0.0032411, 0.00267872, 0.00319303, 0.00269768, 0.00266748, 0.00270852, 0.00261929, 0.00259931, 0.00249434, 0.00253122, 0.00265402, 0.00273178, 0.00308103, 0.00272628, 0.00257016, 0.00256259, 0.00257903, 0.0027898, 0.00261124, 0.00239845, 0.00243333]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00171787, 0.00169776, 0.00169809, 0.00172031, 0.00170735, 0.00182434, 0.00165532, 0.00160371, 0.00188344, 0.00161219, 0.00186687, 0.00166715, 0.00168967, 0.00172604, 0.00184922, 0.00164982, 0.00173699, 0.00188159, 0.00168805, 0.00170545, 0.00158248, 0.00166675, 0.00165779, 0.00166523]
          bytes_moved: {unit: B, better: neither, value: 2359296}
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
    top_up: 18
    yardstick: 4.944e-05
    order: ["0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0130659, 0.0134387, 0.0128305, 0.013824, 0.0130996, 0.012897, 0.0137253, 0.016816, 0.0131103, 0.0138917, 0.0173325, 0.0156657, 0.0187297, 0.0230194, 0.0127355, 0.0118397, 0.0137304, 0.0134468, 0.0134446, 0.0138576, 0.0141311, 0.0133681, 0.0124228, 0.0141727, 0.0129737, 0.0134806, 0.0134428, 0.0129923, 0.0133377, 0.0147033, 0.0127972, 0.0147516, 0.01426, 0.0128036, 0.011962, 0.0143402, 0.0130073, 0.0134296, 0.0118345, 0.0122917, 0.0119428, 0.0121796]
          error: {better: lower, value: 3.1169483368213685e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00335483, 0.00292989, 0.00317947, 0.00335596, 0.00304214, 0.00355957, 0.00339321, 0.00396264, 0.00383169, 0.00360697, 0.00390284, 0.00350358, 0.00327347, 0.00330445, 0.00344812, 0.00352404, 0.00347881, 0.00324103, 0.00326312, 0.00330624, 0.00375334, 0.00363242, 0.00320235, 0.0033079, 0.00361084, 0.00320926, 0.00349824, 0.0031611, 0.00327429, 0.00336818, 0.00317434, 0.0033959, 0.00355695, 0.00326892, 0.00329815, 0.00319488, 0.00323391, 0.00406889, 0.00298719, 0.00349534, 0.00356997, 0.00342034]
          error: {better: lower, value: 2.9030032296788145e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00731969, 0.00611273, 0.00631178, 0.00612548, 0.0064921, 0.00706655, 0.0062799, 0.00744705, 0.00663739, 0.006788, 0.00709344, 0.00682631, 0.00710314, 0.006633, 0.00664574, 0.00673254, 0.00625193, 0.00677455, 0.00656914, 0.00690547, 0.00633955, 0.00651196, 0.00670802, 0.00632815, 0.00772488, 0.00653385, 0.00793474, 0.00651858, 0.00697488, 0.00681207, 0.00653175, 0.00659454, 0.00663688, 0.00618099, 0.00687241, 0.00631814, 0.00629613, 0.0068432, 0.00638633, 0.00619799, 0.00701269, 0.0066891]
          error: {better: lower, value: 5.948691707034651e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00191947, 0.00189065, 0.00178119, 0.00197285, 0.00204017, 0.00185541, 0.00197436, 0.00270358, 0.00198496, 0.00222777, 0.00211335, 0.00202376, 0.00230546, 0.00197568, 0.00189829, 0.00185428, 0.00182917, 0.00200118, 0.00214896, 0.00200594, 0.00197278, 0.00226478, 0.00204058, 0.00175762, 0.00218404, 0.002046, 0.00210906, 0.0018807, 0.00221154, 0.00190184, 0.00204714, 0.00215101, 0.00183072, 0.00239288, 0.00185405, 0.00204051, 0.00211433, 0.00206758, 0.00199924, 0.001763, 0.00183307, 0.00196061]
          error_over_eager: {unit: "×", better: lower, value: 0.6936476150243852}
          error: {better: lower, value: 4.717768713051596e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00184039, 0.00202431, 0.00183846, 0.00187388, 0.00175833, 0.00188212, 0.00180939, 0.00193667, 0.00198494, 0.00208923, 0.00217977, 0.00211128, 0.001989, 0.00224082, 0.00189959, 0.00181631, 0.00170238, 0.00200435, 0.00190831, 0.0019522, 0.0017788, 0.0019484, 0.00202974, 0.00185351, 0.00199098, 0.00187092, 0.00216369, 0.0018226, 0.00213087, 0.00187067, 0.00179571, 0.00210771, 0.00205555, 0.00214791, 0.00184974, 0.00206464, 0.00187792, 0.00205543, 0.00193413, 0.00184125, 0.00181382, 0.00192031]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000926225, 0.00084101, 0.000810828, 0.00084116, 0.000784374, 0.000883149, 0.000986974, 0.000929866, 0.000802142, 0.000783257, 0.000840344, 0.000881686, 0.000792644, 0.000991697, 0.00085152, 0.000876111, 0.000877108, 0.000903136, 0.000801817, 0.000941323, 0.000995248, 0.000943327, 0.000765022, 0.000946899, 0.0010004, 0.000900586, 0.000807993, 0.000896659, 0.000765268, 0.000831417, 0.000783732, 0.000932687, 0.000826287, 0.000824168, 0.00091317, 0.000818969, 0.00079872, 0.000849956, 0.000731846, 0.00088936, 0.000890673, 0.000946383]
          bytes_moved: {unit: B, better: neither, value: 2359296}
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
    yardstick: 4.898e-05
    order: ["3 4 2 5 1 6 0 7", "1 2 0 3 7 4 6 5", "5 6 4 7 3 0 2 1", "6 7 5 0 4 1 3 2", "2 3 1 4 0 5 7 6", "0 1 7 2 6 3 5 4", "4 5 3 6 2 7 1 0", "1 2 0 3 7 4 6 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.145542, 0.154403, 0.150259, 0.143209, 0.152435, 0.145997, 0.142396, 0.147416]
          error: {better: lower, value: 5.9462885833544044e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.015403, 0.0152454, 0.0159843, 0.0163038, 0.0162135, 0.0156937, 0.0162859, 0.01529]
          error: {better: lower, value: 6.2887807684277e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0510615, 0.0520666, 0.0516163, 0.0502895, 0.0498202, 0.0509272, 0.0524042, 0.0502338]
          error: {better: lower, value: 7.035188006836181e-07}
      - id: unfused
        name: unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.142324, 0.140606, 0.141369, 0.140755, 0.143934, 0.141208, 0.143641, 0.132995]
          error: {better: lower, value: 6.230251541884029e-06}
      - id: unfused-folded
        name: unfused-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0461516, 0.0475736, 0.0464633, 0.0472112, 0.0477816, 0.0515404, 0.0486653, 0.0469827]
          error: {better: lower, value: 8.432937700564967e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0153507, 0.0146815, 0.0144031, 0.0148032, 0.0142242, 0.015104, 0.0148525, 0.0142575]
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
            samples: [0.0133767, 0.012523, 0.0119032, 0.0138901, 0.01287, 0.0127059, 0.0134497, 0.0121956]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00711344, 0.00712543, 0.00647919, 0.00752884, 0.0067277, 0.00700906, 0.00695667, 0.00694017]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    yardstick: 4.921e-05
    order: ["2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0948924, 0.0956682, 0.099397, 0.0964991, 0.0988725, 0.10075, 0.0956036, 0.0972718]
          error: {better: lower, value: 5.9462885833544044e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0140821, 0.0160857, 0.0146763, 0.0145194, 0.01512, 0.0140812, 0.0143924, 0.0165368]
          error: {better: lower, value: 6.2887807684277e-06}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0295443, 0.0311781, 0.0310033, 0.0304903, 0.0321702, 0.0299901, 0.0301531, 0.0296297]
          error: {better: lower, value: 7.035188006836181e-07}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00818587, 0.00841518, 0.00820161, 0.00818874, 0.00786708, 0.00782418, 0.00803198, 0.00807563]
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
            samples: [0.00974579, 0.0118537, 0.00867645, 0.00796929, 0.00844788, 0.00686573, 0.00923193, 0.0100886]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00393956, 0.00327825, 0.00347173, 0.00338783, 0.00406987, 0.00351835, 0.00380366, 0.00312829]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    yardstick: 4.93e-05
    order: ["1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000478269, 0.000472351, 0.000477832, 0.000470474, 0.000482316, 0.000475417, 0.000473547, 0.000471169, 0.000473166, 0.000482985, 0.000475337, 0.000468033, 0.00047348, 0.000481765, 0.000472388, 0.000483091, 0.000472679, 0.000470464, 0.000471593, 0.000479231, 0.000484928, 0.000482731, 0.000476539, 0.000470818, 0.00048388, 0.000470578, 0.000476977, 0.000475307, 0.000470681, 0.000483175, 0.000475891, 0.000472712, 0.0004786, 0.000470845, 0.000480073, 0.000475594, 0.000481201, 0.000470137, 0.000473861, 0.000474161, 0.000478152, 0.000479247]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.48897e-05, 3.37813e-05, 3.43303e-05, 3.45096e-05, 3.41857e-05, 3.45046e-05, 3.40401e-05, 3.34553e-05, 3.35882e-05, 3.38294e-05, 3.3662e-05, 3.30279e-05, 3.3817e-05, 3.29667e-05, 3.50102e-05, 3.3673e-05, 3.40929e-05, 3.30222e-05, 3.43887e-05, 3.34122e-05, 3.28883e-05, 3.39733e-05, 3.35956e-05, 3.37759e-05, 3.35468e-05, 3.36056e-05, 3.27607e-05, 3.51201e-05, 3.40929e-05, 3.31975e-05, 3.37044e-05, 3.4554e-05, 3.35602e-05, 3.35585e-05, 3.3291e-05, 3.48553e-05, 3.39239e-05, 3.3988e-05, 3.47354e-05, 3.35645e-05, 3.39716e-05, 3.43627e-05]
          error: {better: lower, value: 0.0024253649757109254}
      - id: flash-folded
        name: flash-folded
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.8401e-05, 8.5114e-05, 8.34509e-05, 8.40574e-05, 8.17346e-05, 8.49529e-05, 8.56612e-05, 8.30625e-05, 8.18202e-05, 8.21832e-05, 8.23373e-05, 8.53837e-05, 8.29445e-05, 8.13138e-05, 8.14726e-05, 8.49583e-05, 8.09092e-05, 8.13045e-05, 8.26278e-05, 8.1266e-05, 8.11612e-05, 8.14972e-05, 8.34408e-05, 8.10972e-05, 8.13585e-05, 8.08768e-05, 8.37514e-05, 8.15928e-05, 8.17638e-05, 7.96261e-05, 8.35403e-05, 8.21122e-05, 8.43441e-05, 8.15835e-05, 8.09578e-05, 8.29299e-05, 8.13084e-05, 8.07959e-05, 8.26964e-05, 8.1387e-05, 8.33577e-05, 8.20313e-05]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook
        name: gatebook
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.81641e-05, 3.76311e-05, 3.71058e-05, 3.96543e-05, 3.7389e-05, 3.74464e-05, 3.7522e-05, 3.79267e-05, 3.774e-05, 3.78933e-05, 3.74718e-05, 3.79407e-05, 3.72972e-05, 3.79497e-05, 3.91537e-05, 3.67174e-05, 3.83742e-05, 3.80222e-05, 3.75884e-05, 3.77587e-05, 3.85685e-05, 3.70133e-05, 3.72708e-05, 3.83104e-05, 3.71973e-05, 3.79718e-05, 3.72945e-05, 3.6659e-05, 3.75143e-05, 3.83391e-05, 3.7536e-05, 3.82299e-05, 3.69288e-05, 3.90575e-05, 3.683e-05, 3.72497e-05, 3.76044e-05, 3.70995e-05, 3.75383e-05, 3.77106e-05, 3.65648e-05, 3.80987e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.3624337725307627}
          error: {better: lower, value: 0.0024253649757109254}
      - id: read
        name: read
        variant: only sums K and V
        calls: 138
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.25075e-06, 7.15492e-06, 7.39428e-06, 7.324e-06, 7.28538e-06, 7.37417e-06, 7.27841e-06, 7.25337e-06, 7.32052e-06, 7.28974e-06, 7.26665e-06, 7.26781e-06, 7.35196e-06, 7.25271e-06, 7.33628e-06, 7.29417e-06, 7.23833e-06, 7.28836e-06, 7.21503e-06, 7.24712e-06, 7.26825e-06, 7.21627e-06, 7.24393e-06, 7.34346e-06, 7.2326e-06, 7.33707e-06, 7.35588e-06, 7.33976e-06, 7.2379e-06, 7.28342e-06, 7.26215e-06, 7.23246e-06, 7.29852e-06, 7.25329e-06, 7.34833e-06, 7.2278e-06, 7.35428e-06, 7.25453e-06, 7.30085e-06, 7.34448e-06, 7.52504e-06, 7.28225e-06]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.00568e-05, 1.96067e-05, 1.92734e-05, 1.97808e-05, 1.9792e-05, 1.90583e-05, 1.93181e-05, 1.92708e-05, 1.93448e-05, 1.91521e-05, 1.97181e-05, 1.99289e-05, 1.90783e-05, 1.93727e-05, 1.92313e-05, 1.91382e-05, 1.92435e-05, 1.92488e-05, 1.90969e-05, 1.92533e-05, 1.9291e-05, 1.90089e-05, 1.91245e-05, 1.97535e-05, 1.91757e-05, 1.93005e-05, 1.91694e-05, 1.96586e-05, 1.96543e-05, 1.94112e-05, 1.96248e-05, 1.90311e-05, 1.94152e-05, 1.96232e-05, 1.92276e-05, 1.95458e-05, 1.95115e-05, 1.9293e-05, 1.91934e-05, 1.92065e-05, 1.91669e-05, 1.93013e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    yardstick: 4.983e-05
    order: ["0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000327749, 0.000325492, 0.00033486, 0.000326794, 0.000322451, 0.000326328, 0.000325132, 0.000329765, 0.000326429, 0.00032572, 0.000328893, 0.000321946, 0.000322482, 0.000326702, 0.00032703, 0.000325317, 0.000331882, 0.000322146, 0.000324683, 0.000323188, 0.000324891, 0.000329036, 0.000320876, 0.000323912, 0.000325474, 0.000327363, 0.000324698, 0.000325835, 0.000326907, 0.000329973, 0.000325637, 0.00032161, 0.000319163, 0.000332275, 0.00032688, 0.000324573, 0.000322632, 0.00032712, 0.000327343, 0.000333923, 0.000324139, 0.000324703, 0.000327265, 0.000324062, 0.000321222, 0.000319112, 0.000322409, 0.000327638, 0.000325292, 0.000324931, 0.000324135, 0.000324207, 0.000327824, 0.000320791, 0.000327583, 0.000328543, 0.000328853, 0.000319751, 0.000323634, 0.000332357, 0.000323441, 0.000331193, 0.000333134, 0.000325329, 0.000328923, 0.00032286, 0.000323448, 0.000325707, 0.000325823, 0.000325582, 0.000318739, 0.000326567, 0.000325287, 0.000321595, 0.000327143, 0.000323734, 0.000322118, 0.000324074, 0.000326234, 0.000329437, 0.000326273, 0.00032283, 0.000323997, 0.000323909]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 31
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.4567e-05, 3.36521e-05, 3.42335e-05, 3.28447e-05, 3.33657e-05, 3.33344e-05, 3.33537e-05, 3.29666e-05, 3.35228e-05, 3.34497e-05, 3.28861e-05, 3.33198e-05, 3.34368e-05, 0.000145215, 3.3219e-05, 3.36902e-05, 3.30835e-05, 3.34614e-05, 3.39174e-05, 3.39196e-05, 3.34045e-05, 3.33641e-05, 3.39061e-05, 3.37338e-05, 3.37105e-05, 3.34387e-05, 3.40153e-05, 3.41204e-05, 3.32377e-05, 3.34643e-05, 3.38185e-05, 3.3813e-05, 3.39413e-05, 3.34291e-05, 3.34539e-05, 3.33379e-05, 3.34368e-05, 3.2921e-05, 3.39048e-05, 3.63729e-05, 3.39229e-05, 3.48866e-05, 3.3378e-05, 3.34714e-05, 3.38615e-05, 3.37968e-05, 3.35525e-05, 3.34568e-05, 3.3515e-05, 3.34252e-05, 3.40231e-05, 3.37926e-05, 3.35742e-05, 3.36572e-05, 3.38101e-05, 3.32009e-05, 3.35822e-05, 3.37706e-05, 3.34921e-05, 3.36475e-05, 3.36243e-05, 3.38324e-05, 3.28389e-05, 3.69385e-05, 3.42083e-05, 3.46733e-05, 3.34905e-05, 3.31308e-05, 3.33053e-05, 3.40935e-05, 3.38062e-05, 3.38463e-05, 3.35858e-05, 3.33114e-05, 3.32358e-05, 3.45641e-05, 3.39575e-05, 3.25384e-05, 3.44532e-05, 3.30235e-05, 3.44099e-05, 3.43866e-05, 3.46669e-05, 3.43844e-05]
          error: {better: lower, value: 0.0024253649757109254}
      - id: flash-folded
        name: flash-folded
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.73889e-05, 6.96337e-05, 6.61659e-05, 6.89171e-05, 6.46757e-05, 6.81937e-05, 6.72773e-05, 6.83633e-05, 6.44867e-05, 6.59749e-05, 6.65627e-05, 6.80467e-05, 6.57598e-05, 7.06857e-05, 7.20115e-05, 6.55915e-05, 6.42209e-05, 6.70689e-05, 6.54679e-05, 7.11799e-05, 6.65673e-05, 6.69207e-05, 6.69654e-05, 6.67583e-05, 6.6926e-05, 6.47619e-05, 6.66995e-05, 6.60023e-05, 6.54065e-05, 6.81897e-05, 6.56316e-05, 6.94447e-05, 6.60771e-05, 6.61005e-05, 6.49676e-05, 6.70609e-05, 6.86219e-05, 6.48761e-05, 6.59883e-05, 6.56069e-05, 6.61813e-05, 6.32518e-05, 6.69487e-05, 6.62908e-05, 6.84889e-05, 6.71317e-05, 7.00586e-05, 6.47739e-05, 6.54545e-05, 6.48134e-05, 6.79506e-05, 6.58566e-05, 6.549e-05, 6.96752e-05, 6.69921e-05, 6.66875e-05, 6.66221e-05, 6.48942e-05, 6.73234e-05, 6.58012e-05, 7.08947e-05, 6.52088e-05, 6.38035e-05, 6.90093e-05, 6.50845e-05, 6.60137e-05, 6.68545e-05, 6.37735e-05, 6.73748e-05, 6.64885e-05, 6.53457e-05, 6.83553e-05, 6.58333e-05, 6.46798e-05, 6.31409e-05, 6.65406e-05, 6.54699e-05, 6.44607e-05, 6.49523e-05, 6.55915e-05, 6.51366e-05, 6.56215e-05, 6.53397e-05, 6.71658e-05]
          error: {better: lower, value: 0.0028484811629930617}
      - id: gatebook
        name: gatebook
        calls: 31
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.85147e-05, 3.71405e-05, 3.89487e-05, 3.73138e-05, 3.8612e-05, 3.74624e-05, 3.69127e-05, 3.71328e-05, 3.79165e-05, 3.7625e-05, 3.71447e-05, 3.67255e-05, 3.76315e-05, 3.90574e-05, 3.82038e-05, 3.64783e-05, 3.73852e-05, 3.74249e-05, 3.83605e-05, 3.636e-05, 3.77898e-05, 3.68723e-05, 3.6893e-05, 3.74401e-05, 3.6359e-05, 3.69815e-05, 3.75859e-05, 3.67921e-05, 3.69159e-05, 3.70856e-05, 3.70801e-05, 3.65824e-05, 3.85451e-05, 3.65003e-05, 3.70332e-05, 3.7571e-05, 3.69705e-05, 3.7666e-05, 3.75209e-05, 3.8199e-05, 3.68361e-05, 3.89869e-05, 3.7561e-05, 3.82206e-05, 3.8209e-05, 3.85325e-05, 3.76612e-05, 3.73625e-05, 3.71121e-05, 3.88198e-05, 3.6233e-05, 3.80257e-05, 3.70613e-05, 3.79979e-05, 3.59586e-05, 3.82753e-05, 3.67475e-05, 3.90111e-05, 3.5957e-05, 3.75849e-05, 3.75351e-05, 3.74947e-05, 3.84042e-05, 3.61726e-05, 3.70025e-05, 3.75409e-05, 3.68991e-05, 3.70381e-05, 3.69114e-05, 3.74514e-05, 3.86262e-05, 3.71735e-05, 3.68167e-05, 3.87671e-05, 3.7847e-05, 3.67546e-05, 3.7127e-05, 3.70568e-05, 3.83217e-05, 3.7211e-05, 3.70956e-05, 9.09487e-05, 4.19453e-05, 3.68616e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.3624337725307627}
          error: {better: lower, value: 0.0024253649757109254}
      - id: read
        name: read
        variant: only sums K and V
        calls: 75
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.4254e-05, 1.38597e-05, 1.34079e-05, 1.46233e-05, 1.37238e-05, 1.38849e-05, 1.36894e-05, 1.37294e-05, 1.38228e-05, 1.37026e-05, 1.41366e-05, 1.36334e-05, 1.39161e-05, 1.37893e-05, 1.41817e-05, 1.38653e-05, 1.39552e-05, 1.40094e-05, 1.35848e-05, 1.39195e-05, 1.39198e-05, 1.39133e-05, 1.38013e-05, 1.40955e-05, 1.39946e-05, 1.37747e-05, 1.43053e-05, 1.39097e-05, 1.38887e-05, 1.41526e-05, 1.3761e-05, 1.41923e-05, 1.38984e-05, 1.41313e-05, 1.35782e-05, 1.38618e-05, 1.36681e-05, 1.373e-05, 1.39064e-05, 1.39377e-05, 1.36685e-05, 1.39015e-05, 1.4181e-05, 1.37688e-05, 1.36056e-05, 1.38593e-05, 1.36259e-05, 1.3835e-05, 1.36867e-05, 1.38499e-05, 1.36797e-05, 1.40108e-05, 1.38022e-05, 1.39527e-05, 1.4079e-05, 1.38219e-05, 1.36609e-05, 1.38133e-05, 1.36656e-05, 1.3828e-05, 1.38763e-05, 1.37941e-05, 1.37432e-05, 1.38069e-05, 1.42213e-05, 1.38578e-05, 1.36536e-05, 1.40615e-05, 1.39026e-05, 1.39934e-05, 1.39989e-05, 1.43159e-05, 1.39886e-05, 1.42033e-05, 1.40487e-05, 1.38084e-05, 1.41234e-05, 1.38541e-05, 1.34978e-05, 1.3789e-05, 1.42631e-05, 1.42042e-05, 1.3518e-05, 1.42456e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 47
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.24938e-05, 2.21317e-05, 2.13476e-05, 2.20869e-05, 2.15126e-05, 2.16192e-05, 2.13161e-05, 2.11876e-05, 2.02475e-05, 2.20246e-05, 2.15898e-05, 2.07874e-05, 2.14173e-05, 2.10434e-05, 2.12091e-05, 2.16691e-05, 2.12455e-05, 2.15278e-05, 2.05408e-05, 2.14082e-05, 2.13986e-05, 2.06323e-05, 2.20713e-05, 2.11247e-05, 2.10439e-05, 2.15013e-05, 2.05598e-05, 2.13312e-05, 2.06491e-05, 2.24077e-05, 2.38837e-05, 2.06058e-05, 2.10631e-05, 2.15883e-05, 2.0486e-05, 2.18111e-05, 2.16571e-05, 2.1269e-05, 2.0836e-05, 2.18825e-05, 2.04001e-05, 2.0942e-05, 2.19279e-05, 2.15156e-05, 2.21713e-05, 2.16563e-05, 2.12035e-05, 2.10136e-05, 2.20541e-05, 2.07177e-05, 2.08086e-05, 2.14131e-05, 2.06455e-05, 2.12146e-05, 2.14365e-05, 2.1208e-05, 2.01533e-05, 2.15292e-05, 2.06077e-05, 2.08316e-05, 2.17213e-05, 2.07616e-05, 2.13308e-05, 2.0224e-05, 2.17772e-05, 2.09275e-05, 2.12008e-05, 2.14201e-05, 2.16996e-05, 2.06386e-05, 2.09469e-05, 2.0888e-05, 2.18936e-05, 2.13707e-05, 2.09356e-05, 2.1561e-05, 2.16853e-05, 2.22414e-05, 2.0674e-05, 2.29125e-05, 2.04521e-05, 2.18609e-05, 2.02884e-05, 2.19534e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    yardstick: 4.913e-05
    order: ["0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00852062, 0.00838837, 0.00838919, 0.0083838, 0.00836584, 0.00835319, 0.00858944, 0.00837987, 0.00831234, 0.00836925, 0.0084339, 0.00840389, 0.00842803, 0.00845409, 0.00840553, 0.00841216, 0.00839278, 0.00831705, 0.00841208, 0.00841798, 0.0084161, 0.00841709, 0.00867378, 0.0087047, 0.00869039, 0.00869015, 0.00867965, 0.00866556, 0.00838745, 0.00837852, 0.00837451, 0.00841842, 0.00839068, 0.00839055, 0.00839487, 0.00841705, 0.00838036, 0.00838598, 0.00840487, 0.00843838, 0.00838651, 0.00841732, 0.00838819, 0.00840028, 0.00839444, 0.00839825, 0.0084057, 0.00840163, 0.00839593, 0.00838104, 0.0083992, 0.00840241, 0.00838429, 0.0084035, 0.00839221, 0.00840026, 0.00841107, 0.0083791, 0.00837361, 0.00837272, 0.00845486, 0.00870539, 0.00875099, 0.00845826, 0.00839145, 0.00839953, 0.00840028, 0.00840261, 0.008409, 0.00841191, 0.00851586, 0.00870793, 0.00870785, 0.00871232, 0.00866558, 0.00868598, 0.00866677, 0.00839379]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0083781, 0.00839096, 0.00838623, 0.00838778, 0.00836432, 0.00837469, 0.00837458, 0.00838537, 0.00838993, 0.00838496, 0.00837028, 0.00839525, 0.0083961, 0.00840383, 0.00852666, 0.00868011, 0.00862827, 0.00864741, 0.00863865, 0.00864969, 0.00864135, 0.00872682, 0.0087132, 0.00870087, 0.00868058, 0.00862625, 0.00862523, 0.00865104, 0.00838461, 0.00841729, 0.00836293, 0.00838676, 0.00839272, 0.00840461, 0.00838317, 0.00839148, 0.00838239, 0.00836675, 0.00835331, 0.00838541, 0.00839817, 0.00844668, 0.00844739, 0.00846211, 0.0084211, 0.00837961, 0.00838083, 0.00840076, 0.00850311, 0.00859935, 0.00836804, 0.00836639, 0.00836334, 0.0083665, 0.00836834, 0.00839233, 0.00837154, 0.00836306, 0.00838978, 0.00836831, 0.00837051, 0.00839194, 0.00839353, 0.00839589, 0.00837902, 0.00836727, 0.00837425, 0.00837793, 0.00837088, 0.00835212, 0.00838902, 0.0083954, 0.00840189, 0.00839358, 0.00839912, 0.00839238, 0.00838453, 0.00867398]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000253819, 0.0002551, 0.000253881, 0.000252884, 0.000254985, 0.000251244, 0.0002563, 0.00025948, 0.000259777, 0.000256406, 0.000257312, 0.000251232, 0.000257164, 0.000262996, 0.000251124, 0.000260644, 0.000253352, 0.000256348, 0.000250752, 0.000255128, 0.00026079, 0.000261313, 0.0002552, 0.000259125, 0.000254779, 0.000261127, 0.000253998, 0.000259047, 0.000255849, 0.000259348, 0.000251781, 0.000252779, 0.000252773, 0.000252948, 0.000251249, 0.000255671, 0.00025757, 0.000254368, 0.00025323, 0.000262271, 0.000252998, 0.000253092, 0.000252689, 0.000254498, 0.000253683, 0.00025543, 0.000258386, 0.000252487, 0.000252537, 0.000249409, 0.00025433, 0.000253174, 0.000259187, 0.000254449, 0.000253705, 0.000252573, 0.00025765, 0.000254142, 0.000255743, 0.000259021, 0.000255356, 0.000254621, 0.000256705, 0.000258462, 0.000256294, 0.000251527, 0.000252321, 0.000254028, 0.000250207, 0.000258783, 0.000261858, 0.000260294, 0.000262053, 0.000267753, 0.00025402, 0.000253733, 0.000254661, 0.000253276]
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00025429, 0.000249782, 0.0002574, 0.000260382, 0.000254318, 0.000254286, 0.000255434, 0.000261756, 0.000251852, 0.000252605, 0.000255917, 0.000253535, 0.000252573, 0.000256833, 0.000255669, 0.000256005, 0.000261524, 0.000255064, 0.000258789, 0.000255791, 0.000259057, 0.000260305, 0.000258364, 0.000256821, 0.00025845, 0.000253453, 0.00026369, 0.000262049, 0.000251595, 0.000257037, 0.000252306, 0.000251495, 0.000253855, 0.000257875, 0.000253038, 0.000257835, 0.000251405, 0.000258897, 0.000252353, 0.000252759, 0.000253789, 0.000265151, 0.00025532, 0.000264269, 0.00025865, 0.000251399, 0.000254807, 0.000252074, 0.000251641, 0.000268505, 0.000260961, 0.000255378, 0.000253753, 0.000257041, 0.000253226, 0.000251629, 0.000256518, 0.000257975, 0.000251902, 0.000258711, 0.00025642, 0.000251461, 0.000251665, 0.000252631, 0.000253461, 0.000260063, 0.000255044, 0.000252399, 0.000254801, 0.000254567, 0.000256406, 0.000251938, 0.000254703, 0.000254545, 0.000249615, 0.000252855, 0.000256075, 0.00026145]
      - id: flash-folded
        name: flash-folded
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000767116, 0.00073169, 0.000732782, 0.000739806, 0.000745716, 0.000740252, 0.000758035, 0.0007454, 0.000760153, 0.00074243, 0.000752404, 0.000759918, 0.000743312, 0.000789203, 0.000768584, 0.000775703, 0.00073458, 0.000848459, 0.000729265, 0.000831732, 0.000837163, 0.000811345, 0.000785101, 0.000775026, 0.000744765, 0.000786698, 0.000777236, 0.000748602, 0.000743442, 0.000751052, 0.000744795, 0.000734661, 0.0007688, 0.000736825, 0.000768414, 0.000741078, 0.000728599, 0.000767778, 0.000746082, 0.000776429, 0.000802472, 0.000737706, 0.000749874, 0.000740942, 0.00074256, 0.000757589, 0.000752364, 0.00075038, 0.000760078, 0.000739244, 0.000762313, 0.000753291, 0.000797829, 0.000764657, 0.000751467, 0.000738287, 0.000751983, 0.000741329, 0.000802562, 0.000756377, 0.000758731, 0.000751959, 0.000837053, 0.00076625, 0.000765458, 0.00076909, 0.000750169, 0.000772096, 0.000734395, 0.000771725, 0.000839748, 0.000794879, 0.000788356, 0.00080146, 0.000770478, 0.00076101, 0.000741528, 0.000734621]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000747685, 0.000737632, 0.000767557, 0.000786427, 0.000754222, 0.000784699, 0.000737992, 0.00075029, 0.00075585, 0.000799086, 0.000733999, 0.000776184, 0.000733273, 0.000816244, 0.000804812, 0.000760089, 0.00074498, 0.000745451, 0.000782861, 0.00079804, 0.000746829, 0.000760559, 0.000772492, 0.000783818, 0.000809581, 0.000791076, 0.000753902, 0.000802709, 0.000735047, 0.000755875, 0.000750009, 0.000740092, 0.000751417, 0.000759913, 0.000798991, 0.000776103, 0.00074492, 0.000780822, 0.000755735, 0.000785976, 0.000732757, 0.000765378, 0.000756912, 0.000821653, 0.000810112, 0.00081149, 0.000767933, 0.000747104, 0.000879407, 0.000780507, 0.000739991, 0.000781223, 0.000736975, 0.000761662, 0.000742435, 0.000739335, 0.000743297, 0.000749188, 0.000739455, 0.000745566, 0.000752915, 0.000738778, 0.000730748, 0.000781273, 0.000735227, 0.000763279, 0.000738433, 0.000770718, 0.000758571, 0.000766085, 0.000742029, 0.000753276, 0.000755655, 0.00076384, 0.000742581, 0.000748797, 0.000734621, 0.000761085]
      - id: gatebook
        name: gatebook
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000262163, 0.000261798, 0.000265385, 0.000258282, 0.000264393, 0.00026178, 0.000260073, 0.000261686, 0.000263085, 0.00026254, 0.000268356, 0.000270296, 0.000262896, 0.000263517, 0.000261682, 0.000263423, 0.000269703, 0.000262602, 0.000260187, 0.000265872, 0.000261229, 0.000272877, 0.000265756, 0.000262497, 0.000260905, 0.000264187, 0.000258736, 0.000262193, 0.000259496, 0.000260873, 0.00026297, 0.000265, 0.000260546, 0.000262281, 0.000259895, 0.000259548, 0.000264938, 0.000262203, 0.000258668, 0.000264652, 0.000258871, 0.000261323, 0.000264563, 0.000263696, 0.000262704, 0.000267625, 0.000264129, 0.000256492, 0.000257194, 0.000265315, 0.000263906, 0.000258208, 0.000265311, 0.000266725, 0.000264074, 0.000257759, 0.00026179, 0.000260542, 0.000266816, 0.000258356, 0.000264255, 0.00026171, 0.000273566, 0.000263039, 0.00026472, 0.000260853, 0.000258438, 0.00026365, 0.000260335, 0.000259899, 0.000263814, 0.000271274, 0.000271434, 0.000264357, 0.000262413, 0.000261195, 0.000260237, 0.00026386]
          error_over_eager: {unit: "×", better: lower, value: 0.3928166492749729}
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000258745, 0.000269579, 0.000261353, 0.000265421, 0.000260879, 0.000260292, 0.000258466, 0.000257292, 0.000259059, 0.000258334, 0.00026154, 0.000262982, 0.000260702, 0.000259346, 0.000259378, 0.000266688, 0.000260288, 0.000260704, 0.000266173, 0.000262383, 0.000257737, 0.000264269, 0.000273242, 0.000267761, 0.000264936, 0.000262059, 0.000259718, 0.000262536, 0.000261147, 0.000263822, 0.000255667, 0.000263343, 0.000264243, 0.0002551, 0.000261123, 0.000264628, 0.000260786, 0.000264525, 0.000259943, 0.000259911, 0.000260448, 0.00025968, 0.000264197, 0.000267617, 0.000261937, 0.000262383, 0.000256861, 0.000261708, 0.000289604, 0.000272969, 0.000264559, 0.000261087, 0.000264644, 0.000259212, 0.000264297, 0.000263463, 0.000259955, 0.000264483, 0.000260574, 0.000264603, 0.000263359, 0.000259209, 0.000259097, 0.000262271, 0.000261249, 0.000255841, 0.000267283, 0.000263069, 0.000265633, 0.000262263, 0.000263503, 0.000258173, 0.000266649, 0.000258893, 0.000263215, 0.000260542, 0.000259201, 0.000261021]
      - id: read
        name: read
        variant: only sums K and V
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.16137e-05, 8.18979e-05, 8.78117e-05, 8.81852e-05, 8.69145e-05, 8.94903e-05, 7.60351e-05, 9.23547e-05, 8.98928e-05, 7.8885e-05, 9.31991e-05, 9.55571e-05, 9.16288e-05, 8.17267e-05, 9.14303e-05, 0.000110084, 8.64292e-05, 8.15527e-05, 8.63663e-05, 9.29795e-05, 9.26407e-05, 9.24941e-05, 8.43115e-05, 7.97548e-05, 7.72592e-05, 8.44609e-05, 7.82475e-05, 9.2465e-05, 8.03942e-05, 8.52214e-05, 8.26384e-05, 8.87672e-05, 8.19845e-05, 7.76928e-05, 8.73882e-05, 8.76624e-05, 8.69392e-05, 8.20755e-05, 9.03629e-05, 8.22314e-05, 8.85604e-05, 9.07399e-05, 9.16589e-05, 8.57086e-05, 9.14503e-05, 7.96064e-05, 8.35236e-05, 7.93267e-05, 9.28165e-05, 8.74793e-05, 8.39736e-05, 8.7278e-05, 8.60529e-05, 9.05076e-05, 9.74005e-05, 6.43897e-05, 9.9683e-05, 9.0617e-05, 7.74086e-05, 8.59719e-05, 8.27959e-05, 8.67243e-05, 8.72361e-05, 9.23439e-05, 7.88458e-05, 9.12145e-05, 8.04397e-05, 8.34472e-05, 9.08028e-05, 8.14872e-05, 0.000101087, 9.00824e-05, 8.99303e-05, 8.43681e-05, 8.28989e-05, 7.72018e-05, 8.36448e-05, 8.88755e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.64579e-05, 8.54181e-05, 9.86903e-05, 7.89561e-05, 8.51212e-05, 8.37696e-05, 8.0519e-05, 9.91165e-05, 9.39933e-05, 7.98222e-05, 8.29927e-05, 8.01474e-05, 7.8252e-05, 8.2785e-05, 8.21629e-05, 9.13865e-05, 9.65199e-05, 8.30355e-05, 9.5354e-05, 8.49774e-05, 9.1004e-05, 9.2588e-05, 8.08359e-05, 8.36275e-05, 7.71864e-05, 0.000101267, 7.84141e-05, 8.78983e-05, 8.91979e-05, 0.000102762, 9.27746e-05, 8.39272e-05, 7.88667e-05, 7.9089e-05, 9.13429e-05, 7.88395e-05, 9.25989e-05, 7.76773e-05, 8.49564e-05, 8.496e-05, 8.24617e-05, 0.000106604, 9.17072e-05, 8.28506e-05, 7.74114e-05, 9.92149e-05, 0.000100499, 8.28879e-05, 8.58307e-05, 0.000110499, 8.74775e-05, 8.03286e-05, 8.93136e-05, 8.64546e-05, 8.73308e-05, 8.71495e-05, 8.89074e-05, 8.42615e-05, 8.73772e-05, 7.66709e-05, 8.61131e-05, 8.81478e-05, 7.72174e-05, 8.32395e-05, 8.6553e-05, 8.80304e-05, 8.64737e-05, 8.19525e-05, 8.70175e-05, 7.67801e-05, 8.66095e-05, 9.34868e-05, 8.71459e-05, 8.27795e-05, 8.80959e-05, 8.82079e-05, 8.81133e-05, 8.36739e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00018892, 0.000190502, 0.000191215, 0.000188354, 0.000189575, 0.000192384, 0.000191894, 0.000196398, 0.000191146, 0.00018792, 0.000195877, 0.000195636, 0.000186583, 0.000197133, 0.000194108, 0.000185928, 0.00019668, 0.000189725, 0.000194202, 0.000186107, 0.000193906, 0.000200811, 0.00019426, 0.000193925, 0.00019135, 0.000196184, 0.000188773, 0.000192182, 0.000192038, 0.000185564, 0.000187889, 0.000188937, 0.000189341, 0.000189715, 0.000188962, 0.000194231, 0.000189977, 0.00019033, 0.000193284, 0.000197077, 0.000188677, 0.000187844, 0.000189774, 0.00018624, 0.000198335, 0.000188381, 0.000190393, 0.000187733, 0.000188827, 0.000195254, 0.000191926, 0.000187094, 0.000188139, 0.000197537, 0.000188423, 0.000184319, 0.000190034, 0.000192668, 0.000189865, 0.000188229, 0.000195221, 0.000193349, 0.000200667, 0.000187954, 0.000188196, 0.000192652, 0.000187102, 0.000192454, 0.000189201, 0.00018677, 0.000193183, 0.000200091, 0.00019034, 0.000197031, 0.000190891, 0.000190121, 0.000190185, 0.00019206]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000189914, 0.000197074, 0.000190572, 0.000187418, 0.000189333, 0.000192125, 0.000190849, 0.000189954, 0.000191457, 0.000187618, 0.000188541, 0.000191557, 0.000190963, 0.000190071, 0.000188904, 0.000191772, 0.000190839, 0.000195778, 0.000190312, 0.000187601, 0.000193088, 0.000201516, 0.000191642, 0.000196727, 0.000190037, 0.000194306, 0.000188496, 0.000193895, 0.000191402, 0.000187414, 0.000189784, 0.000192861, 0.000190473, 0.000188545, 0.000194853, 0.000188371, 0.000193497, 0.000187691, 0.000188012, 0.000189734, 0.000192784, 0.000190395, 0.000196505, 0.000204202, 0.000188516, 0.000195192, 0.000189173, 0.000203474, 0.000211493, 0.000192003, 0.000196149, 0.000190156, 0.000190188, 0.000189306, 0.000188588, 0.000188439, 0.000187175, 0.000188601, 0.000191043, 0.000187408, 0.000189682, 0.000188002, 0.000188015, 0.000188611, 0.000193467, 0.000186337, 0.000192687, 0.000189019, 0.000188353, 0.000190056, 0.000194254, 0.000189144, 0.000188186, 0.00018945, 0.000188901, 0.000185965, 0.000187252, 0.000188882]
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
    yardstick: 4.899e-05
    order: ["2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00449343, 0.00448383, 0.00447429, 0.00448935, 0.00450228, 0.00450661, 0.00449104, 0.0045193, 0.0044854, 0.00448618, 0.00448037, 0.00447318, 0.00446766, 0.00449581, 0.00447675, 0.00447411, 0.00448208, 0.00452355, 0.00470888, 0.00456298, 0.00448547, 0.00447089, 0.00446601, 0.00445715, 0.00445872, 0.00473839, 0.00446189, 0.00446942, 0.00446518, 0.00446829, 0.00446268, 0.00445721, 0.00442441, 0.0044252, 0.00446987, 0.00445179, 0.0044303, 0.00442191, 0.0044216, 0.00443257, 0.0044303, 0.00441195, 0.00441563, 0.00442116, 0.00444102, 0.00442503, 0.00444103, 0.00443571, 0.00489312, 0.00521858, 0.00444367, 0.00444106, 0.00443258, 0.00444408, 0.00444923, 0.0044484, 0.00445358, 0.00444532, 0.00444748, 0.00441371, 0.00442585, 0.00442551, 0.0044218, 0.00443617, 0.00573116, 0.00448497, 0.00445126, 0.0044211, 0.00441974, 0.00441519, 0.00441717, 0.00443503, 0.00449574, 0.00443029, 0.00444204, 0.0044211, 0.00444329, 0.00442388, 0.00441826, 0.0044251, 0.00441125, 0.00443503, 0.00442041, 0.0044248, 0.0044222, 0.00441792, 0.00441904, 0.00440756, 0.00441272, 0.00441508, 0.00440653, 0.00443379, 0.00441494, 0.00443165, 0.00441654, 0.00442632, 0.00440852, 0.00440506, 0.00440227, 0.00441168, 0.00440886, 0.00440301]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00454053, 0.00452995, 0.0045351, 0.00455415, 0.00453853, 0.00453811, 0.0045303, 0.00452891, 0.00453668, 0.00452837, 0.00454821, 0.00454441, 0.00453479, 0.00452874, 0.00453991, 0.00631193, 0.00456294, 0.0045313, 0.00454405, 0.00453833, 0.00451348, 0.00451925, 0.0045167, 0.00452819, 0.00454929, 0.0045349, 0.00452083, 0.00454184, 0.00453901, 0.00510177, 0.00570676, 0.00574083, 0.00563935, 0.00449748, 0.00450271, 0.00449152, 0.00454929, 0.00448495, 0.0046285, 0.00447819, 0.00450606, 0.00454412, 0.00448977, 0.00502683, 0.00448349, 0.00452217, 0.00449633, 0.00449038, 0.00448626, 0.00447755, 0.00450241, 0.00447879, 0.00448504, 0.00449069, 0.00448916, 0.00449162, 0.00449981, 0.00449619, 0.00447622, 0.00448084, 0.0044883, 0.00449063, 0.00448648, 0.00455347, 0.00449517, 0.0044765, 0.00450287, 0.00452237, 0.00448993, 0.0045864, 0.00449105, 0.00448771, 0.0044741, 0.00447105, 0.00449326, 0.00606769, 0.00449034, 0.00448278, 0.00463296, 0.00451916, 0.0044899, 0.00448158, 0.0044897, 0.00451154, 0.00448959, 0.00449684, 0.00448208, 0.00513182, 0.00450895, 0.00451768, 0.00448315, 0.00450735, 0.00448545, 0.00450549, 0.0044917, 0.00448578, 0.00448101, 0.004554, 0.00450793, 0.00449442, 0.0044848, 0.00448541]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000148464, 0.000153354, 0.000150572, 0.000152258, 0.000154831, 0.000154177, 0.000149351, 0.000160549, 0.000153704, 0.000150558, 0.00015274, 0.00015115, 0.000149614, 0.000153124, 0.000152082, 0.000152845, 0.000148786, 0.000152858, 0.000157207, 0.000154694, 0.000153207, 0.000142521, 0.000142176, 0.000140447, 0.000142687, 0.000142003, 0.000141873, 0.000139941, 0.000142368, 0.000142162, 0.000142511, 0.000144617, 0.000141605, 0.000142727, 0.000141821, 0.000141647, 0.000141254, 0.00014418, 0.000144761, 0.000140922, 0.000141886, 0.000142487, 0.000140915, 0.000143981, 0.000141385, 0.000142159, 0.000139239, 0.00022679, 0.000170754, 0.000138512, 0.000142704, 0.000141127, 0.000142687, 0.000141045, 0.000140234, 0.000143789, 0.000143769, 0.000141161, 0.000143241, 0.000142556, 0.000142971, 0.000144151, 0.000141479, 0.000144546, 0.000139372, 0.000142594, 0.000145726, 0.000141986, 0.000142712, 0.00014186, 0.000141828, 0.000140568, 0.000164069, 0.000141684, 0.000141861, 0.00014138, 0.000142795, 0.000139058, 0.000142199, 0.000141036, 0.000141287, 0.000142355, 0.000139123, 0.000141312, 0.000143859, 0.000142571, 0.000141703, 0.000138209, 0.000141953, 0.00014349, 0.000143545, 0.000140778, 0.000141136, 0.00014048, 0.000141575, 0.000139058, 0.000142906, 0.000141994, 0.00014194, 0.000139181, 0.000145282, 0.000140993]
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000151614, 0.000151507, 0.00015183, 0.000151615, 0.000150015, 0.000151684, 0.000154778, 0.000152507, 0.000153822, 0.000154103, 0.000149491, 0.000153924, 0.000151298, 0.000152647, 0.000154223, 0.000202451, 0.00015321, 0.000151999, 0.000151748, 0.00015015, 0.000151227, 0.00015013, 0.000150221, 0.000151763, 0.000158202, 0.000153158, 0.000159977, 0.00015084, 0.000151122, 0.000189043, 0.000186777, 0.000182611, 0.000186879, 0.000153374, 0.000161817, 0.00015107, 0.000156191, 0.00015769, 0.000176412, 0.000154275, 0.000148591, 0.000152966, 0.000152795, 0.000149894, 0.000153933, 0.000151605, 0.000151328, 0.000148573, 0.00015435, 0.000154866, 0.00015014, 0.000152673, 0.00015959, 0.000153854, 0.000151345, 0.000150406, 0.00015744, 0.000150661, 0.000148285, 0.000157065, 0.000151192, 0.000155899, 0.000152308, 0.000153474, 0.000154524, 0.000154558, 0.000151472, 0.000150728, 0.000174414, 0.0001497, 0.000155088, 0.000151761, 0.000152168, 0.000153058, 0.000152939, 0.000155407, 0.000150747, 0.000153485, 0.000151612, 0.000150691, 0.00015623, 0.000155946, 0.000148832, 0.000178119, 0.000153885, 0.000154323, 0.000149358, 0.000155294, 0.000156082, 0.000150233, 0.000157611, 0.000150684, 0.000155378, 0.000151225, 0.000152649, 0.000151137, 0.00015038, 0.000154544, 0.000154591, 0.000152407, 0.000151942, 0.00015509]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000455012, 0.000440799, 0.000413364, 0.00053216, 0.000406351, 0.000440632, 0.000413802, 0.000455496, 0.000427166, 0.000440294, 0.000429544, 0.000412299, 0.000411658, 0.000404761, 0.000434544, 0.000413578, 0.000402013, 0.000422922, 0.000449715, 0.000448967, 0.00043049, 0.000417018, 0.000485018, 0.000400316, 0.000396352, 0.000407443, 0.000434066, 0.000402811, 0.000419943, 0.000395892, 0.000456098, 0.000413271, 0.000390421, 0.000390555, 0.000406294, 0.000423854, 0.000407416, 0.000420174, 0.000396522, 0.000447548, 0.000380974, 0.000396432, 0.000381157, 0.000394689, 0.000394335, 0.000391076, 0.00040914, 0.000508071, 0.00038268, 0.000392518, 0.000405309, 0.000410051, 0.000419512, 0.000394813, 0.000382266, 0.000425567, 0.000386146, 0.000386992, 0.000403071, 0.000379444, 0.000380162, 0.000405376, 0.000388454, 0.00038275, 0.000387669, 0.000414667, 0.000400223, 0.000397107, 0.000394586, 0.000404498, 0.000388094, 0.000436274, 0.0003825, 0.00039154, 0.0004413, 0.000382306, 0.000400296, 0.000396656, 0.000389864, 0.000396877, 0.000406024, 0.000399659, 0.000390758, 0.000390454, 0.000421863, 0.000387376, 0.000381334, 0.000382246, 0.000382703, 0.000399618, 0.000383585, 0.000397124, 0.000389246, 0.000382439, 0.000419342, 0.000392799, 0.00039496, 0.000392956, 0.00040255, 0.000382934, 0.000384503, 0.00038102]
          error: {better: lower, value: 0.003061922744184139}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000410385, 0.000413534, 0.000418163, 0.000408705, 0.000418611, 0.000417402, 0.00041649, 0.000405586, 0.000414279, 0.000416387, 0.000411324, 0.000405102, 0.000413832, 0.000452464, 0.000412422, 0.000439202, 0.000406114, 0.000426449, 0.000428442, 0.000426953, 0.000406144, 0.000428402, 0.000424118, 0.000405383, 0.000418931, 0.000409861, 0.000417175, 0.000427254, 0.000419663, 0.000557223, 0.000550952, 0.000555651, 0.000568972, 0.000424465, 0.000424869, 0.000414603, 0.000429033, 0.00041854, 0.000487329, 0.000422231, 0.000414837, 0.00041664, 0.000410556, 0.000422474, 0.000421963, 0.000409109, 0.000426221, 0.000421309, 0.000429885, 0.000420681, 0.000412927, 0.000417592, 0.000423169, 0.00041633, 0.000437205, 0.000434286, 0.000425961, 0.000435993, 0.000415839, 0.00041676, 0.000413955, 0.000414957, 0.000412392, 0.000419442, 0.000405757, 0.000419339, 0.000416687, 0.000432166, 0.000414713, 0.000414292, 0.000421473, 0.000437175, 0.000411938, 0.000410599, 0.000468187, 0.000434844, 0.000421703, 0.000414573, 0.000438438, 0.000422872, 0.000462743, 0.000426743, 0.000414924, 0.000446159, 0.00043967, 0.000429307, 0.000424067, 0.000408058, 0.000481485, 0.000419659, 0.000413471, 0.000407523, 0.000418647, 0.000420053, 0.000452554, 0.000440101, 0.000424455, 0.000433759, 0.00041328, 0.000433913, 0.000464062, 0.000425079]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000166582, 0.00016502, 0.000158447, 0.000161617, 0.000162457, 0.000164289, 0.000164049, 0.000165237, 0.000157093, 0.000161756, 0.000162886, 0.000161839, 0.000160068, 0.000159426, 0.000159655, 0.00015936, 0.000162012, 0.000162211, 0.000165384, 0.000160214, 0.000208961, 0.000149825, 0.000149805, 0.000146884, 0.000144383, 0.000152081, 0.000147896, 0.00014714, 0.000145105, 0.000147898, 0.00015078, 0.000148514, 0.000146819, 0.000148601, 0.000146268, 0.000148066, 0.000147485, 0.000146805, 0.000147589, 0.000147522, 0.000146324, 0.000145053, 0.000146447, 0.000150492, 0.000146829, 0.000144591, 0.000147548, 0.000146974, 0.000147394, 0.000148462, 0.000143679, 0.000149484, 0.000146636, 0.000147667, 0.000144628, 0.000147035, 0.000148525, 0.000147167, 0.00014738, 0.000143865, 0.000146596, 0.000147887, 0.000143835, 0.000143844, 0.0001464, 0.00014725, 0.000147717, 0.000148036, 0.00014904, 0.000146812, 0.000150236, 0.000147773, 0.000143826, 0.000146622, 0.000147325, 0.000146245, 0.00014655, 0.000148042, 0.000144741, 0.000149506, 0.000150028, 0.000144748, 0.000146636, 0.000151079, 0.000147741, 0.000147658, 0.000148611, 0.000149604, 0.000148275, 0.0001489, 0.000146544, 0.000148644, 0.000146423, 0.000144667, 0.000149388, 0.00014623, 0.000146932, 0.000146758, 0.000147999, 0.000148229, 0.000146274, 0.000148512]
          error_over_eager: {unit: "×", better: lower, value: 0.3928166492749729}
          error: {better: lower, value: 0.002416631307696869}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000161159, 0.000161719, 0.00016039, 0.000161233, 0.00016029, 0.000161017, 0.00016049, 0.000158872, 0.000159417, 0.000160701, 0.000161011, 0.000158186, 0.000158716, 0.000160216, 0.000161571, 0.000159649, 0.000163256, 0.000158039, 0.000165521, 0.000160267, 0.000159764, 0.000159593, 0.000158794, 0.000158943, 0.000159325, 0.000162457, 0.000167329, 0.000160282, 0.00016115, 0.000176229, 0.000175765, 0.000180756, 0.000178886, 0.000160924, 0.000160188, 0.000161398, 0.000158975, 0.000164531, 0.000162507, 0.000156808, 0.000158689, 0.000162062, 0.000158169, 0.000158239, 0.000160575, 0.00016025, 0.00015996, 0.00016097, 0.000158282, 0.000160325, 0.000158442, 0.000164292, 0.000165221, 0.000158707, 0.000164651, 0.00016254, 0.000159743, 0.000160382, 0.000163702, 0.000161434, 0.000163817, 0.000158408, 0.000160264, 0.000161727, 0.000156835, 0.00016341, 0.000160681, 0.000160174, 0.000162257, 0.000158494, 0.000157077, 0.000164033, 0.000162866, 0.000164988, 0.000161651, 0.000161269, 0.000158657, 0.000159758, 0.000163978, 0.000157675, 0.00016473, 0.000156865, 0.000158975, 0.000159251, 0.000159174, 0.000161703, 0.000160465, 0.000162053, 0.000162937, 0.000158989, 0.000160997, 0.000162431, 0.000158166, 0.000160459, 0.000163794, 0.000159076, 0.000163884, 0.000170456, 0.000169675, 0.000164448, 0.000158203, 0.000159353]
      - id: read
        name: read
        variant: only sums K and V
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.19226e-05, 5.99303e-05, 5.96337e-05, 6.22766e-05, 6.22245e-05, 6.78765e-05, 6.04105e-05, 6.0172e-05, 5.9074e-05, 6.23561e-05, 5.98808e-05, 5.7859e-05, 5.99496e-05, 5.84454e-05, 5.86785e-05, 6.99583e-05, 5.91221e-05, 6.2292e-05, 6.07605e-05, 5.94133e-05, 9.15354e-05, 6.83072e-05, 7.95002e-05, 6.81436e-05, 7.88791e-05, 6.39151e-05, 8.30075e-05, 6.18057e-05, 8.62462e-05, 6.59361e-05, 7.31389e-05, 6.65339e-05, 5.35222e-05, 7.26e-05, 7.15834e-05, 7.33053e-05, 5.3058e-05, 6.98021e-05, 5.46697e-05, 6.32471e-05, 5.30413e-05, 7.82065e-05, 6.83587e-05, 7.19981e-05, 5.04411e-05, 6.79613e-05, 6.45896e-05, 6.04853e-05, 5.41895e-05, 6.33079e-05, 7.10725e-05, 5.59688e-05, 7.27209e-05, 5.85303e-05, 5.01205e-05, 6.19247e-05, 5.38916e-05, 6.14431e-05, 6.79179e-05, 5.40773e-05, 5.29932e-05, 6.25665e-05, 5.34995e-05, 7.30882e-05, 5.90826e-05, 6.95803e-05, 5.62467e-05, 6.07291e-05, 7.47907e-05, 7.47914e-05, 5.25751e-05, 6.01847e-05, 5.12192e-05, 5.87099e-05, 6.08313e-05, 4.79124e-05, 6.62781e-05, 5.46764e-05, 7.76868e-05, 5.59909e-05, 7.00913e-05, 6.1747e-05, 6.16588e-05, 6.14137e-05, 6.23247e-05, 5.60035e-05, 4.81795e-05, 5.51567e-05, 6.10397e-05, 6.42743e-05, 4.99295e-05, 6.49549e-05, 5.17469e-05, 5.89297e-05, 5.84134e-05, 5.70795e-05, 7.00485e-05, 5.61051e-05, 6.71111e-05, 5.55427e-05, 6.65807e-05, 5.90191e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [6.07584e-05, 6.01146e-05, 6.09361e-05, 6.05901e-05, 6.049e-05, 6.05694e-05, 5.97525e-05, 6.17229e-05, 6.21691e-05, 5.90867e-05, 6.13215e-05, 6.09087e-05, 6.1421e-05, 6.03136e-05, 5.77949e-05, 6.15981e-05, 5.9818e-05, 5.94219e-05, 5.84581e-05, 5.93799e-05, 5.82925e-05, 6.20221e-05, 6.49142e-05, 6.08299e-05, 6.2467e-05, 5.90819e-05, 6.10477e-05, 0.000171691, 6.7449e-05, 6.55467e-05, 6.42837e-05, 6.32451e-05, 6.44333e-05, 6.19667e-05, 6.36379e-05, 6.30354e-05, 6.33587e-05, 6.28043e-05, 6.38516e-05, 6.31977e-05, 6.34181e-05, 6.60009e-05, 6.25271e-05, 5.97913e-05, 6.24536e-05, 6.21845e-05, 6.16281e-05, 6.24342e-05, 6.68258e-05, 6.98909e-05, 6.32444e-05, 6.41134e-05, 6.54131e-05, 6.32077e-05, 6.06449e-05, 6.4786e-05, 6.73221e-05, 5.86639e-05, 6.52535e-05, 5.95929e-05, 6.14424e-05, 6.15679e-05, 6.16074e-05, 6.19286e-05, 6.08459e-05, 6.24937e-05, 6.58753e-05, 5.77361e-05, 6.55281e-05, 5.9635e-05, 6.58847e-05, 6.25912e-05, 5.9096e-05, 6.19734e-05, 5.86565e-05, 6.92971e-05, 6.24042e-05, 6.52909e-05, 6.12287e-05, 5.87193e-05, 6.19847e-05, 6.02822e-05, 6.37774e-05, 6.33266e-05, 5.91868e-05, 6.18932e-05, 5.93164e-05, 5.79653e-05, 5.94179e-05, 6.0864e-05, 6.38315e-05, 6.13656e-05, 7.01113e-05, 6.0015e-05, 5.89337e-05, 5.91487e-05, 6.19139e-05, 6.14571e-05, 5.80481e-05, 6.22165e-05, 5.79025e-05, 6.32885e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000121055, 0.000113849, 0.00011218, 0.000111082, 0.000114713, 0.000111328, 0.000118105, 0.00011602, 0.000112243, 0.000113842, 0.000111465, 0.000114867, 0.000113852, 0.000112311, 0.000110603, 0.000114988, 0.000117393, 0.000111896, 0.00011729, 0.000113937, 0.000155294, 0.000102331, 0.000103128, 0.000100903, 9.96797e-05, 0.000101197, 0.000104302, 0.000101391, 9.96987e-05, 0.000100316, 0.000103208, 0.000101435, 0.000100571, 0.000102613, 0.000102293, 0.000101884, 0.000100523, 0.000102627, 0.000101317, 0.00010342, 0.000102521, 0.000101089, 0.000101362, 0.000102053, 0.00010184, 0.000100993, 0.00010169, 0.000101739, 0.000112824, 0.000101539, 9.94102e-05, 0.0001001, 0.000103148, 0.000102358, 0.000101969, 0.000100771, 0.000101135, 0.000100646, 0.000103844, 0.000101162, 0.000101141, 0.00010118, 0.000100573, 0.000100985, 0.000101479, 0.000102944, 0.000105666, 0.000101406, 0.000101525, 0.000101792, 0.000100369, 0.000102387, 0.00010022, 0.000102959, 0.000101519, 0.000102051, 0.000101999, 0.000101308, 9.99632e-05, 0.000101309, 0.000102131, 0.000102103, 0.000101817, 0.000102443, 0.000101778, 0.000103979, 0.000102297, 0.000101645, 0.000100163, 0.000101499, 0.000101635, 0.000101645, 0.000100627, 9.99862e-05, 0.000102325, 0.00010142, 0.000103021, 0.00010097, 0.000101548, 0.000102538, 9.96045e-05, 0.000101679]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000113982, 0.000113598, 0.00011224, 0.000112463, 0.000113515, 0.000112673, 0.000111818, 0.000112848, 0.000111731, 0.000113553, 0.000111622, 0.000114941, 0.000112832, 0.000113734, 0.000111201, 0.000114028, 0.000111091, 0.000112617, 0.000114692, 0.000115238, 0.000112909, 0.000113277, 0.000116018, 0.000115151, 0.000111132, 0.000113553, 0.000122013, 0.000112802, 0.000114057, 0.000113685, 0.000363978, 0.0001515, 0.000137183, 0.000113561, 0.000178987, 0.000113001, 0.000112844, 0.000114466, 0.00011469, 0.000112652, 0.00011476, 0.000112184, 0.000111506, 0.000111567, 0.000114201, 0.000113056, 0.000111321, 0.00011612, 0.000111524, 0.000112186, 0.000114503, 0.000111723, 0.000115111, 0.00011427, 0.000114928, 0.00011688, 0.000124611, 0.000113491, 0.000114548, 0.000112841, 0.00011473, 0.000111681, 0.000112658, 0.000111781, 0.000113222, 0.000111041, 0.000115339, 0.000110688, 0.000114798, 0.000114565, 0.000111919, 0.000114773, 0.000112284, 0.000114556, 0.000112159, 0.00011216, 0.000114549, 0.000111536, 0.000112107, 0.000111186, 0.00011658, 0.000113332, 0.000113971, 0.000113718, 0.000112307, 0.000116986, 0.00011188, 0.000112518, 0.000115741, 0.000115459, 0.000113349, 0.00011459, 0.000111526, 0.000112811, 0.000114601, 0.000111097, 0.000116346, 0.000118499, 0.000111093, 0.000114605, 0.000112294, 0.000112078]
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
    yardstick: 4.931e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0755989, 0.0710031, 0.0686961, 0.0716809, 0.0684641, 0.068356, 0.0681253, 0.0687679, 0.0686441, 0.0689895, 0.068316, 0.0678147, 0.0680093, 0.0680668, 0.0706169, 0.0704358, 0.0683442, 0.0683115, 0.0679476, 0.0684551, 0.0676921, 0.0676006, 0.0676616, 0.0683542]
          error: {better: lower, value: 0.002564191585360693}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0680102, 0.0683583, 0.0680245, 0.068011, 0.0706195, 0.0695495, 0.070343, 0.070504, 0.0690039, 0.0690895, 0.0693028, 0.0688744, 0.0682222, 0.0788879, 0.0702291, 0.0719801, 0.0700707, 0.0721832, 0.0693035, 0.0691697, 0.0719756, 0.0712804, 0.0716936, 0.0732253]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00212426, 0.00201502, 0.00215481, 0.00214961, 0.00217255, 0.00211744, 0.00204853, 0.00222763, 0.00215278, 0.00207454, 0.00216036, 0.00214719, 0.00205981, 0.00212964, 0.00213621, 0.00209208, 0.00211103, 0.00205999, 0.0020853, 0.00209148, 0.00210614, 0.00202919, 0.00215124, 0.00203501]
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00211012, 0.00201287, 0.00206647, 0.00213722, 0.00213122, 0.00210199, 0.00219813, 0.00214955, 0.00209944, 0.00217816, 0.00210014, 0.00207089, 0.00216489, 0.00227464, 0.00225258, 0.00222667, 0.00227141, 0.00215366, 0.00228442, 0.00215902, 0.00212755, 0.00226742, 0.00213275, 0.00294751]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00670872, 0.0067506, 0.00724319, 0.00730127, 0.00679858, 0.00675013, 0.00757121, 0.00765634, 0.00729366, 0.0067995, 0.00684021, 0.00666731, 0.00696249, 0.00685485, 0.00818745, 0.00675924, 0.00699098, 0.00679891, 0.00686963, 0.00671134, 0.00693051, 0.00648544, 0.00697357, 0.00654504]
          error: {better: lower, value: 0.0023670135811961895}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00666386, 0.00655514, 0.00665807, 0.0065112, 0.00659947, 0.00639512, 0.00713452, 0.00726649, 0.00662012, 0.00685325, 0.00693384, 0.00672829, 0.00701487, 0.0090017, 0.00710139, 0.00689952, 0.00686033, 0.00740995, 0.00692614, 0.00725356, 0.00713325, 0.0069311, 0.00690666, 0.00909639]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00314587, 0.00235925, 0.00219237, 0.00240361, 0.00220406, 0.00214849, 0.00220614, 0.002225, 0.002263, 0.00233331, 0.00217453, 0.00215833, 0.00215564, 0.00214288, 0.00231893, 0.00232807, 0.00214657, 0.00211949, 0.00213296, 0.00218194, 0.00227114, 0.00205656, 0.00217268, 0.00208333]
          error_over_eager: {unit: "×", better: lower, value: 0.33949501532952736}
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00208476, 0.00205431, 0.00221278, 0.00214707, 0.00231259, 0.00235752, 0.00225354, 0.00239584, 0.00232455, 0.00223892, 0.00214545, 0.00218063, 0.0021815, 0.00211142, 0.00227047, 0.00224107, 0.00238728, 0.00249389, 0.00237473, 0.00219378, 0.00225832, 0.00241556, 0.00246776, 0.00300827]
      - id: read
        name: read
        variant: only sums K and V
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00184123, 0.0013627, 0.00121964, 0.00147603, 0.00138792, 0.00135782, 0.00134658, 0.00173493, 0.00157644, 0.00158393, 0.00134662, 0.001353, 0.00116803, 0.00149227, 0.00135922, 0.0013391, 0.00126614, 0.00115858, 0.00146317, 0.00125602, 0.00124014, 0.00136808, 0.00127147, 0.00120003]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00118346, 0.00110747, 0.00136652, 0.00121173, 0.00140969, 0.00136979, 0.00140095, 0.00133299, 0.00142892, 0.0013718, 0.00170092, 0.00124349, 0.0013686, 0.00101824, 0.00156375, 0.00155312, 0.00178654, 0.00157917, 0.00169091, 0.00136893, 0.00142151, 0.00151549, 0.00143584, 0.00179667]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00239659, 0.00162891, 0.00163566, 0.00165281, 0.00168671, 0.00166041, 0.00177342, 0.0014508, 0.00177293, 0.00167769, 0.00164738, 0.00201078, 0.00172657, 0.0014556, 0.00180465, 0.00170321, 0.00167235, 0.00168464, 0.00172002, 0.00164277, 0.00164811, 0.00145327, 0.00191499, 0.00181439]
          bytes_moved: {unit: B, better: neither, value: 2359296}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00162598, 0.00165203, 0.00167442, 0.00168033, 0.00162943, 0.00165398, 0.00168289, 0.00166075, 0.00160071, 0.0016205, 0.00185382, 0.00164898, 0.00161242, 0.00153327, 0.00167213, 0.00174423, 0.00183034, 0.00181606, 0.00172662, 0.0016431, 0.00169985, 0.00167701, 0.0016243, 0.00151388]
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
    yardstick: 4.867e-05
    order: ["4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0353163, 0.0359111, 0.0378808, 0.0349974, 0.036569, 0.0359851, 0.0354289, 0.0356502, 0.0364147, 0.03664, 0.0356948, 0.0377104, 0.037659, 0.037499, 0.0369161, 0.0426518, 0.0429159, 0.0378772, 0.0351007, 0.0365203, 0.0370952, 0.0362887, 0.03467, 0.035606, 0.0362527, 0.0367083, 0.0386281, 0.035215, 0.0341999, 0.0363749]
          error: {better: lower, value: 0.002564191585360693}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0367595, 0.0372269, 0.0368518, 0.0370389, 0.0388479, 0.0369556, 0.0386043, 0.0356186, 0.0370436, 0.0366232, 0.0451671, 0.036668, 0.0366474, 0.0365478, 0.037817, 0.0362593, 0.0385106, 0.0363117, 0.0371837, 0.0369489, 0.0365477, 0.0345138, 0.0356594, 0.0347614, 0.0355447, 0.0362376, 0.0362774, 0.0362549, 0.0372722, 0.037363]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00119323, 0.00122235, 0.00125048, 0.00138717, 0.00120432, 0.00130965, 0.00116028, 0.00123406, 0.00114, 0.00119669, 0.00106315, 0.00118502, 0.00125112, 0.00114755, 0.00109526, 0.00115466, 0.00123762, 0.00136817, 0.00119231, 0.00119448, 0.00123821, 0.00118104, 0.00111247, 0.0058473, 0.00108233, 0.00109972, 0.00118042, 0.00121095, 0.00114948, 0.00119208]
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00129794, 0.00114394, 0.00129617, 0.00113367, 0.0012335, 0.00123635, 0.00125314, 0.00117056, 0.00114152, 0.00115843, 0.00382164, 0.00109113, 0.00110358, 0.0011216, 0.00110747, 0.00107226, 0.0012098, 0.00120382, 0.00137726, 0.00126333, 0.00120759, 0.001171, 0.00114129, 0.00116673, 0.00118116, 0.00109752, 0.00136336, 0.00127138, 0.00132992, 0.00134498]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00380189, 0.00383953, 0.00325714, 0.00386155, 0.00349504, 0.00370795, 0.00323537, 0.00365925, 0.00364202, 0.00334468, 0.00331504, 0.00357111, 0.00382068, 0.00364003, 0.00354245, 0.00383214, 0.00818114, 0.00379882, 0.00365357, 0.00336248, 0.00382839, 0.00374076, 0.00342499, 0.00362369, 0.00356935, 0.00353472, 0.00351984, 0.00378073, 0.00326383, 0.00370729]
          error: {better: lower, value: 0.0023670135811961895}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00393637, 0.00394359, 0.00353568, 0.00379641, 0.003909, 0.00360489, 0.00368794, 0.00356895, 0.00368189, 0.00338352, 0.00948336, 0.00354864, 0.00370359, 0.00337793, 0.00310905, 0.00337129, 0.00362722, 0.00397814, 0.0039128, 0.0035876, 0.00373789, 0.00363752, 0.00366392, 0.00353127, 0.00372883, 0.00363123, 0.00376912, 0.00376997, 0.00363211, 0.00387384]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0013116, 0.00125513, 0.00120689, 0.00142511, 0.00120907, 0.00127854, 0.00116797, 0.00120652, 0.00116779, 0.00116373, 0.00117119, 0.00134961, 0.00136825, 0.00120576, 0.00119073, 0.00117192, 0.0011362, 0.00127418, 0.00119957, 0.00125463, 0.00121508, 0.00119087, 0.00121485, 0.00124505, 0.0013269, 0.00123487, 0.0011736, 0.00121901, 0.00115003, 0.0012197]
          error_over_eager: {unit: "×", better: lower, value: 0.33949501532952736}
          error: {better: lower, value: 0.001997153747481628}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00126256, 0.00121886, 0.00119625, 0.00135337, 0.00125986, 0.00120266, 0.00145689, 0.00129308, 0.00157663, 0.00150546, 0.00126227, 0.00128939, 0.0012474, 0.00118629, 0.00115662, 0.00118481, 0.00114965, 0.00135239, 0.0013146, 0.00134122, 0.00126151, 0.00123386, 0.00134362, 0.00135309, 0.00123737, 0.00123394, 0.00128086, 0.00122185, 0.00121695, 0.00136666]
      - id: read
        name: read
        variant: only sums K and V
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000561889, 0.000603099, 0.000454772, 0.000677034, 0.000617162, 0.000515569, 0.000446416, 0.000565489, 0.000390234, 0.000614634, 0.000489931, 0.000913534, 0.000548046, 0.000823472, 0.000465258, 0.000670793, 0.000431351, 0.000605544, 0.000389269, 0.000526152, 0.000540813, 0.00058551, 0.000459794, 0.000640613, 0.000720155, 0.000487162, 0.000688863, 0.000524492, 0.000428008, 0.000496944]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000673117, 0.000596848, 0.000584702, 0.000622249, 0.00045733, 0.000618658, 0.00065676, 0.000657111, 0.00038286, 0.000689491, 0.000635146, 0.00062811, 0.00039842, 0.000420922, 0.000425627, 0.000497909, 0.000769615, 0.00069777, 0.000783407, 0.0006766, 0.000519817, 0.000523524, 0.000673458, 0.000602859, 0.000394342, 0.00050707, 0.000742123, 0.000560516, 0.000533619, 0.000744772]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000824684, 0.000828416, 0.000815257, 0.00089171, 0.000749168, 0.00082768, 0.000809315, 0.000814325, 0.0007664, 0.000794583, 0.000823101, 0.0011929, 0.000822119, 0.000805944, 0.000820676, 0.000797693, 0.000812416, 0.000807012, 0.000772101, 0.00081459, 0.000826007, 0.000792714, 0.000808565, 0.000777741, 0.000806616, 0.000823107, 0.000752354, 0.000824099, 0.00084371, 0.000821779]
          bytes_moved: {unit: B, better: neither, value: 2359296}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000849732, 0.000999928, 0.000752384, 0.000819229, 0.000800674, 0.000810077, 0.000898567, 0.000811003, 0.000796927, 0.000817961, 0.000912664, 0.000808759, 0.000791127, 0.000801636, 0.000810092, 0.000817436, 0.000738668, 0.000797433, 0.000883299, 0.000824404, 0.000813925, 0.000815382, 0.00083333, 0.000819264, 0.000768534, 0.000852943, 0.000759047, 0.000838851, 0.000836727, 0.000811841]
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
    yardstick: 5.097e-05
    order: ["0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.278001, 0.286189, 0.276671, 0.27931, 0.277414, 0.289537, 0.284525, 0.278433]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00853637, 0.00815065, 0.00822034, 0.00855944, 0.00807265, 0.00864672, 0.00819883, 0.00833882]
          error: {better: lower, value: 0.0029741091207595425}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.027466, 0.0267498, 0.0266655, 0.0275522, 0.0259807, 0.0283618, 0.0260559, 0.0269794]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0087535, 0.00896661, 0.00851026, 0.00862373, 0.00850812, 0.00878313, 0.00858741, 0.00887578]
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
            samples: [0.00631581, 0.00632401, 0.00670506, 0.0065488, 0.00570744, 0.00670943, 0.00587263, 0.00608843]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00645316, 0.00658884, 0.00635172, 0.0064044, 0.00644302, 0.00664198, 0.00643953, 0.00651784]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    yardstick: 4.878e-05
    order: ["0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.147898, 0.147233, 0.147007, 0.147247, 0.146712, 0.146142, 0.146334, 0.146172]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0045197, 0.00426123, 0.0042187, 0.0044282, 0.00462617, 0.00431824, 0.0044748, 0.00423402]
          error: {better: lower, value: 0.0029741091207595425}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0148556, 0.0134494, 0.0146288, 0.0148178, 0.0148798, 0.0135071, 0.0150015, 0.0136305]
          error: {better: lower, value: 0.0029741091207595425}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00451123, 0.0045104, 0.0046228, 0.0044956, 0.00455442, 0.00445473, 0.00445516, 0.00448334]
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
            samples: [0.00344807, 0.00329349, 0.00326594, 0.00392126, 0.00352519, 0.00333223, 0.0040617, 0.00345426]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00502624, 0.00339534, 0.00319538, 0.00292109, 0.00330127, 0.0032296, 0.00319802, 0.00316947]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    yardstick: 4.891e-05
    order: ["3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000820291, 0.000817756, 0.000817441, 0.00082254, 0.000835871, 0.000828787, 0.00082728, 0.000823527, 0.000825641, 0.000821739, 0.000827605, 0.000825601, 0.000834909, 0.000821283, 0.000827124, 0.000825331, 0.00082772, 0.000829403, 0.000832735, 0.000824274, 0.000824494, 0.000831167, 0.000832228, 0.000825456, 0.000820577, 0.000830826, 0.00084131, 0.000824018, 0.00083589, 0.000826823, 0.000830741, 0.00083018, 0.000815602, 0.000833095, 0.000818207, 0.000825726]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.49735e-05, 3.43356e-05, 3.3809e-05, 3.44268e-05, 3.37161e-05, 3.5269e-05, 3.40274e-05, 3.54858e-05, 3.43597e-05, 3.42591e-05, 3.50086e-05, 3.44068e-05, 3.42094e-05, 3.49615e-05, 3.34132e-05, 3.50192e-05, 3.45457e-05, 3.43133e-05, 3.41787e-05, 3.45547e-05, 3.57767e-05, 3.41436e-05, 3.42582e-05, 3.50757e-05, 3.53806e-05, 3.55475e-05, 3.44298e-05, 3.68123e-05, 3.42351e-05, 3.56204e-05, 3.35649e-05, 3.61527e-05, 3.65357e-05, 3.50864e-05, 3.47414e-05, 3.61928e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: flash-folded
        name: flash-folded
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.55062e-05, 8.42532e-05, 8.44527e-05, 8.51765e-05, 8.32536e-05, 8.30879e-05, 8.18287e-05, 8.28992e-05, 8.5339e-05, 8.26001e-05, 8.23118e-05, 8.25045e-05, 8.60295e-05, 8.28035e-05, 8.26016e-05, 8.25454e-05, 8.21731e-05, 8.26378e-05, 8.49013e-05, 8.37492e-05, 8.28775e-05, 8.27881e-05, 8.47448e-05, 8.53922e-05, 8.60781e-05, 8.34732e-05, 8.88071e-05, 8.37461e-05, 8.62569e-05, 8.51016e-05, 8.79555e-05, 8.33923e-05, 8.53807e-05, 8.42177e-05, 8.53491e-05, 8.50069e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook
        name: gatebook
        calls: 30
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.83889e-05, 3.8815e-05, 3.81742e-05, 3.92408e-05, 3.89736e-05, 3.83585e-05, 3.83324e-05, 3.91994e-05, 3.77029e-05, 3.91627e-05, 3.92519e-05, 3.76201e-05, 3.78202e-05, 3.91774e-05, 3.80125e-05, 3.76184e-05, 3.8099e-05, 3.82907e-05, 3.86417e-05, 3.77788e-05, 3.79427e-05, 3.87993e-05, 3.91647e-05, 3.78769e-05, 3.96205e-05, 3.8625e-05, 3.85616e-05, 3.85829e-05, 3.88498e-05, 3.80549e-05, 3.79971e-05, 3.8466e-05, 3.92208e-05, 3.88822e-05, 3.90244e-05, 3.9351e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.6337298619102445}
          error: {better: lower, value: 0.003382676689393698}
      - id: read
        name: read
        variant: only sums K and V
        calls: 139
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.34526e-06, 7.4363e-06, 7.26908e-06, 7.12607e-06, 7.22778e-06, 7.21466e-06, 7.23427e-06, 7.19441e-06, 7.19917e-06, 7.33294e-06, 7.24205e-06, 7.34058e-06, 7.14388e-06, 7.23773e-06, 7.23023e-06, 7.32148e-06, 7.21308e-06, 7.16118e-06, 7.2662e-06, 7.2685e-06, 7.18057e-06, 7.31867e-06, 7.31737e-06, 7.48294e-06, 7.26699e-06, 7.27427e-06, 7.61945e-06, 7.25034e-06, 7.24393e-06, 7.4464e-06, 7.37871e-06, 7.5287e-06, 7.27765e-06, 7.38664e-06, 7.21776e-06, 7.24162e-06]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 52
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.9184e-05, 1.928e-05, 1.96605e-05, 1.91873e-05, 1.92108e-05, 1.90592e-05, 1.95582e-05, 1.91187e-05, 1.96826e-05, 1.95451e-05, 1.91185e-05, 1.92653e-05, 1.92183e-05, 1.92748e-05, 1.94801e-05, 1.90347e-05, 1.92539e-05, 1.90241e-05, 1.92058e-05, 1.95279e-05, 1.95483e-05, 1.93252e-05, 1.91971e-05, 1.91125e-05, 1.93911e-05, 1.91185e-05, 1.93618e-05, 1.94921e-05, 1.91805e-05, 1.92389e-05, 1.93524e-05, 1.97065e-05, 1.93586e-05, 1.91655e-05, 1.94609e-05, 1.93252e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    yardstick: 4.879e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000536879, 0.000499626, 0.000482817, 0.000490258, 0.000487787, 0.00049105, 0.00049323, 0.000489313, 0.000488047, 0.00049492, 0.000497128, 0.000486598, 0.000488592, 0.0004964, 0.000480567, 0.000490839, 0.000484484, 0.000486464, 0.000496296, 0.000492318, 0.000490792, 0.000488498, 0.000492432, 0.000483222, 0.000488131, 0.000481428, 0.000489677, 0.000490629, 0.000493284, 0.000483756, 0.000484207, 0.000496062, 0.000486357, 0.000486969, 0.000489914, 0.000496202, 0.00048923, 0.000487984, 0.000489146, 0.00048748, 0.000492542, 0.000494122, 0.000484921, 0.000489299, 0.000486682, 0.000482326, 0.000489069, 0.000492115, 0.000477534, 0.000490155, 0.000487095, 0.000489957, 0.000488595, 0.000524409, 0.000484527, 0.000486515, 0.000495261, 0.000490278, 0.000483332, 0.000490902, 0.000487884, 0.000493584, 0.000493918, 0.000485493, 0.000490251, 0.00048606]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 36
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.00474e-05, 3.03677e-05, 2.98696e-05, 2.94142e-05, 3.09109e-05, 2.94552e-05, 2.94268e-05, 2.94312e-05, 2.97179e-05, 2.98801e-05, 2.95208e-05, 3.01378e-05, 3.0334e-05, 2.98918e-05, 2.90144e-05, 2.97635e-05, 2.96012e-05, 2.91919e-05, 2.95323e-05, 3.06421e-05, 2.94529e-05, 2.98765e-05, 2.98339e-05, 2.91724e-05, 2.94282e-05, 2.94251e-05, 3.03827e-05, 2.95309e-05, 2.96839e-05, 2.9414e-05, 3.03808e-05, 3.0036e-05, 2.98348e-05, 2.91409e-05, 2.95979e-05, 2.94596e-05, 2.91769e-05, 3.00254e-05, 2.95292e-05, 3.01119e-05, 3.01222e-05, 2.97607e-05, 3.01776e-05, 2.89539e-05, 2.94493e-05, 3.07857e-05, 2.99789e-05, 2.98041e-05, 3.00699e-05, 2.9488e-05, 2.99834e-05, 2.96013e-05, 2.96433e-05, 2.99547e-05, 2.97145e-05, 2.90511e-05, 3.11839e-05, 2.90405e-05, 2.93759e-05, 2.95874e-05, 3.01184e-05, 2.92192e-05, 2.95434e-05, 2.95696e-05, 2.94301e-05, 2.95815e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: flash-folded
        name: flash-folded
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.95554e-05, 6.13627e-05, 6.28983e-05, 6.06887e-05, 6.06641e-05, 6.17863e-05, 5.91218e-05, 5.95359e-05, 5.97346e-05, 6.01477e-05, 5.95081e-05, 5.98972e-05, 6.04421e-05, 6.42993e-05, 6.28516e-05, 9.47363e-05, 6.06681e-05, 6.01972e-05, 5.91279e-05, 6.04905e-05, 6.05439e-05, 6.06079e-05, 5.94073e-05, 5.97731e-05, 5.92259e-05, 6.13666e-05, 6.14724e-05, 5.83671e-05, 6.14673e-05, 5.94157e-05, 5.97096e-05, 0.00014575, 5.95192e-05, 5.93601e-05, 6.16087e-05, 5.97068e-05, 5.92321e-05, 5.94218e-05, 5.97926e-05, 6.01287e-05, 5.96462e-05, 6.01777e-05, 5.95972e-05, 5.92827e-05, 5.92693e-05, 6.13955e-05, 6.01237e-05, 5.90573e-05, 6.12263e-05, 6.00263e-05, 5.92059e-05, 6.06046e-05, 6.12619e-05, 5.95142e-05, 6.05918e-05, 6.00285e-05, 6.01432e-05, 5.94041e-05, 5.95398e-05, 6.16348e-05, 6.04042e-05, 5.90734e-05, 5.87673e-05, 5.94502e-05, 5.97819e-05, 6.06569e-05]
          error: {better: lower, value: 0.003382676689393698}
      - id: gatebook
        name: gatebook
        calls: 36
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.41234e-05, 3.34924e-05, 3.49288e-05, 3.39336e-05, 3.25727e-05, 3.32801e-05, 3.41078e-05, 3.37554e-05, 3.39338e-05, 3.26358e-05, 3.45956e-05, 3.35665e-05, 3.29128e-05, 3.39647e-05, 3.30886e-05, 3.43095e-05, 3.39366e-05, 3.30472e-05, 3.34752e-05, 3.3176e-05, 3.33386e-05, 3.427e-05, 3.40282e-05, 3.35361e-05, 3.4614e-05, 3.30819e-05, 3.31242e-05, 3.38784e-05, 3.33766e-05, 3.37218e-05, 3.32929e-05, 3.41796e-05, 3.39703e-05, 3.29834e-05, 3.29617e-05, 3.40632e-05, 3.28218e-05, 3.23998e-05, 3.35186e-05, 3.32901e-05, 3.33803e-05, 3.3778e-05, 3.30085e-05, 3.35194e-05, 3.39085e-05, 3.29448e-05, 3.36566e-05, 3.40279e-05, 3.38796e-05, 3.37087e-05, 3.49463e-05, 3.35411e-05, 3.40156e-05, 3.73522e-05, 3.4191e-05, 3.30722e-05, 3.3407e-05, 3.36692e-05, 3.40852e-05, 3.25715e-05, 3.27352e-05, 3.37109e-05, 3.37148e-05, 3.30795e-05, 3.37128e-05, 3.39528e-05]
          error_over_eager: {unit: "×", better: lower, value: 0.6337298619102445}
          error: {better: lower, value: 0.003382676689393698}
      - id: read
        name: read
        variant: only sums K and V
        calls: 74
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.41686e-05, 1.40401e-05, 1.42628e-05, 1.40146e-05, 1.41759e-05, 1.41194e-05, 1.40668e-05, 1.40623e-05, 1.41307e-05, 1.40303e-05, 1.3855e-05, 1.40408e-05, 1.40477e-05, 1.42617e-05, 1.4038e-05, 1.35451e-05, 1.38982e-05, 1.39326e-05, 1.38671e-05, 1.40944e-05, 1.41244e-05, 1.41248e-05, 1.40596e-05, 1.4176e-05, 1.41887e-05, 1.39965e-05, 1.43152e-05, 1.39705e-05, 1.38451e-05, 1.39606e-05, 1.39414e-05, 1.40986e-05, 1.38611e-05, 1.42738e-05, 1.38283e-05, 1.41382e-05, 1.39958e-05, 1.40087e-05, 1.42404e-05, 1.4103e-05, 1.39178e-05, 1.39226e-05, 1.41182e-05, 1.38423e-05, 1.42685e-05, 1.44067e-05, 1.4081e-05, 1.40894e-05, 1.39718e-05, 1.3849e-05, 1.40998e-05, 1.38179e-05, 1.42121e-05, 1.43102e-05, 1.39859e-05, 1.41312e-05, 1.42836e-05, 1.38982e-05, 1.41608e-05, 1.38226e-05, 1.42715e-05, 1.39557e-05, 1.39729e-05, 1.39728e-05, 1.40601e-05, 1.39629e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 57
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.76518e-05, 1.78243e-05, 1.82932e-05, 1.82076e-05, 1.82621e-05, 1.779e-05, 1.76706e-05, 1.76618e-05, 1.78169e-05, 1.76448e-05, 1.76947e-05, 1.77446e-05, 1.77286e-05, 1.77641e-05, 1.79884e-05, 1.78097e-05, 1.84639e-05, 1.79985e-05, 1.91552e-05, 1.81094e-05, 1.74829e-05, 1.79026e-05, 1.79638e-05, 1.76026e-05, 1.79381e-05, 1.79462e-05, 1.79761e-05, 1.82679e-05, 1.76495e-05, 1.82556e-05, 1.82357e-05, 1.77805e-05, 1.75896e-05, 1.76464e-05, 1.77532e-05, 1.79596e-05, 1.80264e-05, 1.75137e-05, 1.76401e-05, 1.78075e-05, 1.78733e-05, 1.76176e-05, 1.79788e-05, 1.7826e-05, 1.76891e-05, 1.79127e-05, 1.78736e-05, 1.92754e-05, 1.8102e-05, 1.79011e-05, 1.78397e-05, 1.7723e-05, 1.78617e-05, 1.76845e-05, 1.76332e-05, 1.79046e-05, 1.77123e-05, 1.77483e-05, 1.78921e-05, 1.77784e-05, 1.7851e-05, 1.79666e-05, 1.75362e-05, 1.77766e-05, 1.77276e-05, 1.79849e-05]
          bytes_moved: {unit: B, better: neither, value: 278528}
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
    yardstick: 4.922e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0126146, 0.0126982, 0.0126359, 0.0126069, 0.0126351, 0.0125984, 0.012598, 0.0125615, 0.0125937, 0.0125389, 0.0125904, 0.0125644, 0.0125772, 0.0126508, 0.0127102, 0.0126153, 0.0127711, 0.0126339, 0.0126057, 0.0129138, 0.0127222, 0.0130765, 0.0127167, 0.0129775, 0.0128913, 0.0131737, 0.0128471, 0.0131344, 0.0126615, 0.0127199, 0.0125651, 0.0125789, 0.0128766, 0.0125022, 0.0127437, 0.0126948, 0.0125767, 0.0124999, 0.0126425, 0.012958, 0.0126809, 0.0127048, 0.0126422, 0.0126672, 0.0128597, 0.0126453, 0.0127222, 0.0126916, 0.0126376, 0.0126192, 0.0126568, 0.0128639, 0.0126989, 0.0126012, 0.0126423, 0.0126721, 0.0128781, 0.0127836, 0.0126892, 0.0126199, 0.0126044, 0.0126068, 0.0125893, 0.0125839, 0.0125843, 0.0125867]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0125987, 0.0126045, 0.0125765, 0.0125955, 0.0125823, 0.0125317, 0.0126168, 0.0125353, 0.0126028, 0.0125908, 0.0125528, 0.0126576, 0.0127142, 0.0126339, 0.0126693, 0.012598, 0.0126284, 0.0125946, 0.0125914, 0.0125969, 0.0125871, 0.012589, 0.0125974, 0.0125791, 0.0130459, 0.0126385, 0.0126885, 0.0127294, 0.012685, 0.0126168, 0.0125979, 0.0126149, 0.012569, 0.012595, 0.0126142, 0.0125918, 0.0125996, 0.0125729, 0.0125901, 0.0126203, 0.0126168, 0.012578, 0.0126572, 0.0126065, 0.0125995, 0.0125402, 0.0125741, 0.0126026, 0.0124995, 0.0124844, 0.0124399, 0.0124565, 0.0124591, 0.0124931, 0.0125857, 0.0125907, 0.0125986, 0.0126117, 0.0125936, 0.0125943, 0.0129417, 0.0126738, 0.0128505, 0.0126542, 0.0126639, 0.0125879]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000262622, 0.000250825, 0.00025747, 0.00026019, 0.000255759, 0.000259789, 0.000260215, 0.000260886, 0.000254775, 0.000260944, 0.00025505, 0.000250274, 0.000262023, 0.000264533, 0.00026707, 0.000252966, 0.000286948, 0.000255674, 0.000266396, 0.000274386, 0.000276122, 0.000255496, 0.000251566, 0.00026418, 0.000258181, 0.000275636, 0.000258038, 0.000268433, 0.000266484, 0.000258787, 0.000255604, 0.000262527, 0.000284112, 0.000278727, 0.000258907, 0.000279839, 0.00026434, 0.000270794, 0.000257713, 0.000251529, 0.000261487, 0.000271573, 0.000263513, 0.000256859, 0.000279508, 0.000257039, 0.000277886, 0.000253697, 0.000265918, 0.000265585, 0.000257131, 0.000269865, 0.000255218, 0.000253297, 0.000285415, 0.000261199, 0.000253886, 0.000267666, 0.000265352, 0.000258709, 0.000256087, 0.000251809, 0.000253557, 0.000258274, 0.000259503, 0.000254692]
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000256846, 0.000255561, 0.000257748, 0.000262003, 0.000260035, 0.000254494, 0.000252242, 0.00025616, 0.000256638, 0.000260262, 0.000255426, 0.000260598, 0.000259581, 0.000255994, 0.000255408, 0.000255035, 0.000256603, 0.00025478, 0.000262794, 0.000257227, 0.000256989, 0.000255676, 0.000253605, 0.000251661, 0.000266371, 0.000254241, 0.000257279, 0.00026683, 0.000255847, 0.000255892, 0.000254541, 0.000255599, 0.000260458, 0.00026018, 0.000249953, 0.000258727, 0.000254647, 0.000254414, 0.000254872, 0.000255188, 0.000259243, 0.00026027, 0.000254241, 0.000253993, 0.000255499, 0.000255371, 0.000255716, 0.000256841, 0.000260245, 0.000254402, 0.000263386, 0.000258539, 0.00025385, 0.000268049, 0.000263794, 0.000254775, 0.000254887, 0.000256991, 0.000255844, 0.000256325, 0.000269963, 0.000259982, 0.000266797, 0.000260888, 0.000254702, 0.000258639]
      - id: flash-folded
        name: flash-folded
        calls: 2
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000844366, 0.000830781, 0.00084113, 0.000816764, 0.000812607, 0.000934395, 0.000815853, 0.000811975, 0.000875815, 0.000864945, 0.000867414, 0.000849009, 0.000817456, 0.000921331, 0.000857225, 0.00083574, 0.000862581, 0.000849175, 0.000844326, 0.00100141, 0.0010765, 0.000919257, 0.000844216, 0.000870114, 0.000840915, 0.000901197, 0.000856434, 0.00104755, 0.000863237, 0.0008383, 0.00107692, 0.000900356, 0.000946547, 0.000937982, 0.000868672, 0.00091584, 0.000833276, 0.00086533, 0.000834192, 0.00092644, 0.00105006, 0.000879807, 0.000810062, 0.00101671, 0.00096366, 0.000841912, 0.00106231, 0.000829053, 0.000898848, 0.000906903, 0.000892301, 0.000882252, 0.000847392, 0.00084902, 0.00090508, 0.000887417, 0.000834362, 0.000905886, 0.00109123, 0.000840539, 0.000903422, 0.000823087, 0.000838235, 0.000856278, 0.000819295, 0.000877793]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000848619, 0.000969275, 0.000961791, 0.000816549, 0.00083314, 0.000944108, 0.00085418, 0.000840874, 0.000877308, 0.000932081, 0.000828461, 0.000963875, 0.000839592, 0.000877147, 0.000883985, 0.000851074, 0.000813133, 0.000932687, 0.000826263, 0.000854886, 0.000903367, 0.000806591, 0.000896619, 0.000853994, 0.000915805, 0.000850487, 0.000836757, 0.000911432, 0.000872064, 0.00085155, 0.000840108, 0.000814982, 0.000808344, 0.000896659, 0.000819134, 0.000873019, 0.000817987, 0.000797558, 0.000821944, 0.000924026, 0.000803405, 0.000815833, 0.000891955, 0.000809426, 0.0009, 0.000956341, 0.000829223, 0.000821969, 0.000968414, 0.000865666, 0.000821063, 0.000935241, 0.000817746, 0.000848078, 0.000884577, 0.000875194, 0.00081961, 0.00093442, 0.000904053, 0.000848675, 0.000972266, 0.000822456, 0.000866252, 0.000851475, 0.000865686, 0.000897576]
      - id: gatebook
        name: gatebook
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000267727, 0.000275651, 0.000257602, 0.00025897, 0.000260615, 0.000260478, 0.000259614, 0.000255922, 0.000259912, 0.00026175, 0.000260014, 0.000260758, 0.000264496, 0.00026993, 0.000261793, 0.000266988, 0.000271616, 0.000280846, 0.000285943, 0.000266118, 0.000262895, 0.000290108, 0.000262907, 0.000273495, 0.000258484, 0.000265775, 0.000276696, 0.000261615, 0.000268262, 0.000262346, 0.000287463, 0.000260052, 0.000270997, 0.000283972, 0.000260956, 0.000271353, 0.000263566, 0.000280202, 0.000263992, 0.000259699, 0.000289184, 0.00026944, 0.000273452, 0.000261795, 0.000271203, 0.000257913, 0.000264139, 0.000270993, 0.000265319, 0.000260165, 0.000267611, 0.000267471, 0.000255063, 0.000268706, 0.000269049, 0.000261833, 0.000265961, 0.000270229, 0.00026691, 0.000265838, 0.000258459, 0.000268172, 0.000267949, 0.000259346, 0.000259238, 0.000258995]
          error_over_eager: {unit: "×", better: lower, value: 0.2648854941156405}
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000260929, 0.000260087, 0.000260593, 0.000254003, 0.00025764, 0.000259243, 0.000260571, 0.000256929, 0.000260395, 0.000267857, 0.000257925, 0.000268417, 0.000257207, 0.000261229, 0.000261557, 0.000262093, 0.000263017, 0.000259796, 0.000257162, 0.000259388, 0.000261077, 0.000259957, 0.000262339, 0.000260458, 0.000266391, 0.000261081, 0.000273317, 0.000264385, 0.000262033, 0.00027237, 0.000261299, 0.000264034, 0.000257157, 0.000260538, 0.000259759, 0.000268641, 0.000254176, 0.000259924, 0.000260115, 0.000264099, 0.000257259, 0.000255787, 0.000259734, 0.000258299, 0.000269379, 0.000261851, 0.000256042, 0.000260097, 0.000268157, 0.000267536, 0.000266253, 0.000265898, 0.000266687, 0.000259022, 0.000269895, 0.000262381, 0.000258474, 0.000266487, 0.000260383, 0.000265943, 0.000269289, 0.000255934, 0.000256733, 0.000263243, 0.000270447, 0.000261014]
      - id: read
        name: read
        variant: only sums K and V
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.80716e-05, 7.78733e-05, 8.81033e-05, 8.63992e-05, 8.63734e-05, 7.85663e-05, 8.08163e-05, 8.77969e-05, 7.251e-05, 8.78028e-05, 6.65663e-05, 8.78362e-05, 7.88778e-05, 6.63827e-05, 8.80733e-05, 7.74676e-05, 0.000140394, 7.7496e-05, 7.89587e-05, 7.05129e-05, 8.84397e-05, 9.83993e-05, 7.99656e-05, 9.51824e-05, 7.5463e-05, 9.3e-05, 0.000119349, 7.9382e-05, 7.68907e-05, 6.44682e-05, 6.68978e-05, 7.93403e-05, 6.17798e-05, 8.08815e-05, 6.59167e-05, 7.63279e-05, 7.24423e-05, 7.39076e-05, 8.19025e-05, 6.76492e-05, 6.59009e-05, 6.6917e-05, 6.83688e-05, 7.22394e-05, 6.37752e-05, 7.05288e-05, 8.49082e-05, 7.7071e-05, 6.37252e-05, 6.74346e-05, 7.51332e-05, 0.000100483, 7.31453e-05, 7.57418e-05, 8.21613e-05, 6.28736e-05, 8.20069e-05, 6.33211e-05, 6.69829e-05, 8.39539e-05, 7.96208e-05, 6.41777e-05, 7.34759e-05, 6.56538e-05, 8.25188e-05, 6.45024e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [8.7023e-05, 9.10129e-05, 8.85767e-05, 8.40825e-05, 8.77026e-05, 8.38737e-05, 8.6588e-05, 8.88288e-05, 8.80365e-05, 7.74784e-05, 8.74754e-05, 8.188e-05, 9.19973e-05, 8.77936e-05, 8.62799e-05, 9.40595e-05, 9.34684e-05, 7.22169e-05, 8.65646e-05, 8.79455e-05, 7.65367e-05, 6.40549e-05, 9.38457e-05, 9.65241e-05, 9.28606e-05, 7.92767e-05, 8.65947e-05, 7.32313e-05, 7.27588e-05, 8.9147e-05, 7.25683e-05, 8.74128e-05, 7.88059e-05, 7.28047e-05, 9.15164e-05, 6.36767e-05, 8.92663e-05, 9.16608e-05, 8.53832e-05, 8.02995e-05, 7.89303e-05, 8.69946e-05, 7.37782e-05, 7.02841e-05, 8.93407e-05, 6.76167e-05, 8.87011e-05, 8.54074e-05, 9.47475e-05, 9.30534e-05, 7.03668e-05, 7.95014e-05, 8.07187e-05, 8.96922e-05, 8.82377e-05, 9.48476e-05, 7.09804e-05, 6.9056e-05, 6.5106e-05, 0.000105711, 7.22319e-05, 7.08793e-05, 9.23145e-05, 9.2575e-05, 8.32117e-05, 6.97707e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000186394, 0.000194057, 0.00018536, 0.000188981, 0.000186613, 0.000189448, 0.00018689, 0.000186713, 0.000185554, 0.000191412, 0.000186462, 0.00019075, 0.000185153, 0.000197436, 0.000186017, 0.000200053, 0.000187059, 0.000198757, 0.00019307, 0.000201691, 0.000190427, 0.000204366, 0.000205094, 0.000189441, 0.000187586, 0.000208227, 0.000193693, 0.000186449, 0.000198889, 0.000185745, 0.000196261, 0.000185992, 0.000184965, 0.000197834, 0.000189226, 0.000205371, 0.000189703, 0.000201098, 0.000193375, 0.00020403, 0.000196124, 0.000192394, 0.000197994, 0.000187994, 0.00020186, 0.000188426, 0.000186783, 0.000195332, 0.000195185, 0.000195271, 0.000197934, 0.000186959, 0.000193372, 0.000202285, 0.000194554, 0.000183953, 0.000184547, 0.000202192, 0.000186751, 0.000199295, 0.000184672, 0.000199954, 0.000186752, 0.000186823, 0.000185235, 0.000184446]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000194419, 0.000187267, 0.000186686, 0.000184011, 0.000185432, 0.000188276, 0.000187498, 0.000183901, 0.000189994, 0.000183357, 0.0001879, 0.000192839, 0.000188222, 0.000195067, 0.000184764, 0.000190667, 0.000188581, 0.000185751, 0.000188104, 0.000189727, 0.000187785, 0.000189363, 0.000187715, 0.000193903, 0.000187722, 0.000193521, 0.000191759, 0.000193749, 0.000188308, 0.000193347, 0.00018889, 0.000187379, 0.000187159, 0.000188955, 0.000192108, 0.000187481, 0.000187648, 0.000190846, 0.000185948, 0.000189567, 0.000190881, 0.000184479, 0.000187807, 0.000189413, 0.000198026, 0.000184724, 0.00018617, 0.000191507, 0.000193756, 0.000196348, 0.000186948, 0.00019027, 0.000191008, 0.000186441, 0.000189737, 0.000192915, 0.000185577, 0.000188132, 0.000185743, 0.000192018, 0.000196875, 0.000187695, 0.000192689, 0.000198116, 0.000186391, 0.00019287]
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
    yardstick: 4.921e-05
    order: ["0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00655062, 0.00647035, 0.00645933, 0.00647953, 0.00645982, 0.00656065, 0.0064719, 0.00662156, 0.00658506, 0.00678924, 0.0066206, 0.00647841, 0.00649644, 0.0064803, 0.00651892, 0.00652753, 0.00661961, 0.00651143, 0.00647433, 0.0065115, 0.00663043, 0.00649128, 0.00648358, 0.00649836, 0.00652338, 0.00650654, 0.00653, 0.00652113, 0.00644384, 0.00647405, 0.00646136, 0.00652135, 0.00646625, 0.00645819, 0.00645869, 0.00646628, 0.00646576, 0.00685084, 0.00660553, 0.00653942, 0.00648328, 0.00646356, 0.00646617, 0.00649034, 0.00646844, 0.00649451, 0.00646117, 0.00650611, 0.00646904, 0.00650242, 0.00670201, 0.00646665, 0.00664915, 0.00679393, 0.00672195, 0.00671602, 0.00648427, 0.00663277, 0.00653173, 0.00661602, 0.00647951, 0.00656786, 0.00653221, 0.00648528, 0.00644947, 0.00652294, 0.00662897, 0.00650394, 0.00652965, 0.0066308, 0.0065513, 0.0070535, 0.00648698, 0.00648767, 0.00651411, 0.00655971, 0.00651504, 0.00649824, 0.00649614, 0.00654171, 0.00646167, 0.00655359, 0.00667109, 0.00657703]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00643174, 0.00640518, 0.00638508, 0.00787817, 0.00641532, 0.00640662, 0.00641674, 0.00641913, 0.0064233, 0.00668914, 0.00669182, 0.00645624, 0.0063939, 0.00643829, 0.00640095, 0.00640081, 0.00644011, 0.00644558, 0.00647049, 0.00647794, 0.00645618, 0.00650299, 0.00658253, 0.00645727, 0.00661051, 0.00654498, 0.00655576, 0.00656893, 0.00653582, 0.00653061, 0.00652794, 0.00660943, 0.00656508, 0.0065551, 0.00652237, 0.00656623, 0.00649999, 0.0071624, 0.00658786, 0.00653591, 0.00652658, 0.00650604, 0.00651119, 0.00651251, 0.00662098, 0.00666056, 0.00655513, 0.00663347, 0.00655128, 0.00658212, 0.00649474, 0.00658656, 0.00649622, 0.00657305, 0.00648814, 0.00652903, 0.00669384, 0.00659515, 0.00719693, 0.00689625, 0.00660989, 0.00655166, 0.00667058, 0.00646588, 0.00648267, 0.00658815, 0.00656071, 0.0065443, 0.00649518, 0.00662877, 0.00648283, 0.00649839, 0.0065534, 0.00654053, 0.00802926, 0.00651263, 0.00653732, 0.00667031, 0.00646735, 0.00646474, 0.00656525, 0.00653253, 0.00644543, 0.00653593]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000171647, 0.00017307, 0.0001764, 0.000172762, 0.000167581, 0.000209873, 0.000178566, 0.000181179, 0.000195236, 0.000198606, 0.000183074, 0.000170801, 0.000189317, 0.000165267, 0.000175506, 0.000173428, 0.000178493, 0.000171963, 0.000178636, 0.000168762, 0.000179054, 0.000170236, 0.000176824, 0.000174126, 0.000177289, 0.000170486, 0.000387743, 0.000178564, 0.00017014, 0.000180212, 0.000170803, 0.000175988, 0.000176396, 0.000172517, 0.000172293, 0.000187334, 0.000170711, 0.000217107, 0.000183506, 0.000199193, 0.000174842, 0.000172937, 0.000168722, 0.000177246, 0.000166435, 0.000175642, 0.000169754, 0.00017998, 0.000174926, 0.00018143, 0.000174746, 0.000171431, 0.000186368, 0.000211072, 0.000178672, 0.000176539, 0.000193989, 0.000174428, 0.000167634, 0.000208199, 0.000173074, 0.000177979, 0.000173353, 0.000171219, 0.000175504, 0.000171221, 0.000193933, 0.000172639, 0.000187826, 0.000202854, 0.000178929, 0.000171126, 0.000179396, 0.000171918, 0.000193288, 0.000212255, 0.000201577, 0.000182685, 0.000179751, 0.000170871, 0.000173651, 0.000174276, 0.000172907, 0.000172879]
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000161857, 0.000153356, 0.000154362, 0.000159152, 0.000156887, 0.000178978, 0.000157138, 0.000152448, 0.000183445, 0.000157166, 0.000163276, 0.000159605, 0.000162079, 0.000150432, 0.000155827, 0.000156035, 0.000250373, 0.000162395, 0.000156636, 0.000281058, 0.000172994, 0.000188144, 0.000189883, 0.000171573, 0.000176206, 0.000185079, 0.000189677, 0.000170272, 0.000176973, 0.000169361, 0.000181069, 0.000186141, 0.000178739, 0.000169526, 0.000179479, 0.000175771, 0.000190601, 0.000235199, 0.000275738, 0.000171912, 0.000178579, 0.000169671, 0.0001846, 0.000174126, 0.000201703, 0.000177492, 0.0001854, 0.000259343, 0.000179247, 0.000169082, 0.000177408, 0.000234542, 0.000171358, 0.00017298, 0.000172287, 0.000175374, 0.000221602, 0.000176546, 0.000170758, 0.000271411, 0.000210719, 0.000174629, 0.000185522, 0.000174218, 0.000192875, 0.00022964, 0.000183793, 0.000189634, 0.000169185, 0.000177283, 0.000179167, 0.00017245, 0.000172597, 0.000182092, 0.00018144, 0.000170854, 0.000181984, 0.000183096, 0.000172223, 0.000170806, 0.000173657, 0.000204536, 0.000171493, 0.000174417]
      - id: flash-folded
        name: flash-folded
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000519219, 0.00046264, 0.000475541, 0.000519536, 0.000477878, 0.00050021, 0.000525157, 0.000467759, 0.000583643, 0.000533011, 0.000465098, 0.000459187, 0.000499542, 0.000458282, 0.00049663, 0.000455526, 0.000484227, 0.000490692, 0.000496944, 0.000456992, 0.00047186, 0.00046807, 0.000476736, 0.000530253, 0.000488221, 0.00046467, 0.000522799, 0.000525941, 0.000484891, 0.000498788, 0.000484935, 0.000493073, 0.000550601, 0.000465462, 0.000480643, 0.00052507, 0.000472562, 0.000510583, 0.00053015, 0.000524108, 0.000501907, 0.000503359, 0.000491213, 0.000488792, 0.000464617, 0.000499699, 0.000481098, 0.000524375, 0.000482614, 0.00057324, 0.000529592, 0.000475454, 0.000467769, 0.000542075, 0.00054466, 0.000477955, 0.000540973, 0.000535563, 0.000552304, 0.000598548, 0.000470277, 0.00137094, 0.000478379, 0.000526726, 0.00144677, 0.000479819, 0.000508265, 0.000488722, 0.000522131, 0.000577077, 0.000504331, 0.000467572, 0.000548698, 0.000478235, 0.000482213, 0.000526379, 0.000666688, 0.000470201, 0.000492369, 0.000483048, 0.000509521, 0.000486154, 0.000504194, 0.000492526]
          error: {better: lower, value: 0.003362843686196111}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000466527, 0.000445992, 0.0004666, 0.000476335, 0.00047678, 0.00050377, 0.000448751, 0.000454344, 0.000543094, 0.000462783, 0.000505289, 0.000448092, 0.00046482, 0.000436861, 0.000456067, 0.000499302, 0.000442789, 0.00049986, 0.000466911, 0.000442726, 0.000538485, 0.000543081, 0.000512273, 0.000479424, 0.000535109, 0.000660994, 0.000548805, 0.000492606, 0.000560199, 0.000515211, 0.000547923, 0.000526459, 0.000572796, 0.000530236, 0.000518614, 0.000521997, 0.000542887, 0.000515462, 0.000547368, 0.000479698, 0.000527337, 0.000494373, 0.000471152, 0.000470334, 0.000507354, 0.000497622, 0.000524289, 0.000505754, 0.000607401, 0.000479915, 0.000517583, 0.000494546, 0.000533953, 0.000527204, 0.000475557, 0.000477454, 0.000489877, 0.000465886, 0.000489727, 0.000563399, 0.000618074, 0.000478296, 0.000527117, 0.000485783, 0.000516023, 0.000648701, 0.000508252, 0.000486792, 0.000469369, 0.000527294, 0.000479181, 0.000567266, 0.000500604, 0.000513582, 0.000488107, 0.000491774, 0.000538993, 0.000507187, 0.000528543, 0.000486939, 0.000463969, 0.000480931, 0.000485342, 0.0005053]
      - id: gatebook
        name: gatebook
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000172934, 0.000166945, 0.000168543, 0.000175696, 0.000165865, 0.000170432, 0.000168373, 0.000169967, 0.000170797, 0.000170687, 0.000164592, 0.000166256, 0.000166138, 0.000171644, 0.000167175, 0.000170127, 0.000169037, 0.000164105, 0.00016867, 0.000165045, 0.000170754, 0.000166125, 0.000167458, 0.000174105, 0.000169835, 0.000162046, 0.000168119, 0.000166692, 0.000163561, 0.000168882, 0.000166605, 0.000165563, 0.000168442, 0.000175383, 0.000166476, 0.000169463, 0.000168152, 0.000170117, 0.000173307, 0.000173104, 0.000169419, 0.000166561, 0.000166419, 0.000167089, 0.000168981, 0.000163944, 0.00016803, 0.00016618, 0.000164514, 0.00016931, 0.000168196, 0.000166881, 0.000165398, 0.000168974, 0.000166231, 0.000166254, 0.000169724, 0.000167227, 0.000168856, 0.000172774, 0.000170066, 0.000207925, 0.000166104, 0.000167807, 0.000172588, 0.000183343, 0.000169569, 0.000171468, 0.000172569, 0.000171726, 0.000168188, 0.000166986, 0.000168717, 0.000164933, 0.00017073, 0.000177351, 0.000181342, 0.000172476, 0.000166422, 0.000166306, 0.000168212, 0.000171816, 0.000169901, 0.000162967]
          error_over_eager: {unit: "×", better: lower, value: 0.2648854941156405}
          error: {better: lower, value: 0.002777023851479887}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000149978, 0.000143383, 0.000153228, 0.000146705, 0.000145405, 0.000164213, 0.000145948, 0.000148509, 0.000154724, 0.000150598, 0.000171593, 0.000152717, 0.000145958, 0.000147094, 0.000153231, 0.000156775, 0.000153062, 0.000150583, 0.000153802, 0.000148407, 0.00016726, 0.000163626, 0.00016844, 0.000164313, 0.000171644, 0.000168128, 0.000174183, 0.000165272, 0.000195203, 0.000175899, 0.000166246, 0.000166193, 0.000169474, 0.00017098, 0.00016726, 0.000166475, 0.000174676, 0.00017495, 0.000175546, 0.000169386, 0.000169671, 0.000168676, 0.000164819, 0.0001655, 0.000166591, 0.00017724, 0.000187302, 0.000183536, 0.000172563, 0.000176347, 0.000171895, 0.000171554, 0.000179708, 0.000170524, 0.000165029, 0.000167169, 0.000170081, 0.000172055, 0.000168627, 0.000180172, 0.000171699, 0.000171749, 0.00017305, 0.000168488, 0.000171364, 0.000171687, 0.000172593, 0.000166629, 0.000168531, 0.000164133, 0.000170066, 0.000166092, 0.00016396, 0.000170731, 0.000166402, 0.000169915, 0.000165022, 0.000165885, 0.000169675, 0.000183743, 0.000164385, 0.000165782, 0.000170349, 0.000168461]
      - id: read
        name: read
        variant: only sums K and V
        calls: 21
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.23363e-05, 5.98049e-05, 6.07953e-05, 5.61948e-05, 5.86084e-05, 6.73476e-05, 5.83101e-05, 5.76565e-05, 6.50031e-05, 6.22112e-05, 6.47399e-05, 5.64767e-05, 5.95062e-05, 6.25824e-05, 5.65931e-05, 6.48705e-05, 5.6951e-05, 5.85697e-05, 6.38853e-05, 5.79299e-05, 6.49445e-05, 5.93917e-05, 6.20132e-05, 5.94714e-05, 5.78512e-05, 5.85921e-05, 6.10796e-05, 6.07337e-05, 5.78379e-05, 5.93769e-05, 6.8775e-05, 5.90439e-05, 6.54521e-05, 6.29269e-05, 5.70664e-05, 6.0136e-05, 6.73986e-05, 7.45539e-05, 6.38143e-05, 6.19322e-05, 5.7814e-05, 6.37117e-05, 6.08778e-05, 6.50695e-05, 6.12943e-05, 6.11569e-05, 6.22943e-05, 5.86995e-05, 6.90245e-05, 6.1541e-05, 5.52663e-05, 6.65761e-05, 6.07471e-05, 5.97462e-05, 6.4558e-05, 5.95634e-05, 6.3248e-05, 5.82176e-05, 5.97686e-05, 8.2224e-05, 6.09303e-05, 7.2865e-05, 6.59282e-05, 6.02886e-05, 5.76942e-05, 6.01584e-05, 6.81849e-05, 5.72362e-05, 5.77453e-05, 6.62684e-05, 5.8708e-05, 7.05321e-05, 5.95458e-05, 5.85787e-05, 7.05311e-05, 5.98244e-05, 5.7781e-05, 6.61677e-05, 6.28324e-05, 5.87452e-05, 5.91832e-05, 6.41139e-05, 5.7482e-05, 5.82567e-05]
        first_try:
          time:
            unit: s
            better: lower
            samples: [5.77763e-05, 4.68286e-05, 6.76801e-05, 5.10418e-05, 6.08644e-05, 6.72827e-05, 6.08501e-05, 5.66833e-05, 5.73183e-05, 4.97675e-05, 6.97511e-05, 6.44278e-05, 5.7844e-05, 5.414e-05, 6.65651e-05, 4.8018e-05, 5.67782e-05, 5.6606e-05, 5.56414e-05, 6.21388e-05, 6.19617e-05, 6.65828e-05, 6.9523e-05, 5.93416e-05, 6.54612e-05, 5.97939e-05, 6.78991e-05, 5.95291e-05, 7.25979e-05, 6.67379e-05, 5.81198e-05, 0.000100962, 6.57737e-05, 6.76944e-05, 6.2029e-05, 5.82915e-05, 6.23434e-05, 7.4791e-05, 5.98735e-05, 6.50532e-05, 6.33725e-05, 6.99897e-05, 6.02466e-05, 6.02175e-05, 6.95937e-05, 6.34569e-05, 6.93541e-05, 6.37389e-05, 6.00262e-05, 7.13521e-05, 5.87849e-05, 6.1157e-05, 6.85245e-05, 5.6555e-05, 6.27647e-05, 5.90921e-05, 6.86963e-05, 5.92142e-05, 6.37083e-05, 6.25476e-05, 6.00047e-05, 6.588e-05, 5.73369e-05, 6.57092e-05, 6.55203e-05, 5.73989e-05, 5.76513e-05, 6.65585e-05, 5.97834e-05, 6.23582e-05, 6.30285e-05, 5.8168e-05, 5.8117e-05, 5.98168e-05, 5.99351e-05, 5.81379e-05, 6.1216e-05, 6.35729e-05, 6.23296e-05, 6.1821e-05, 5.93683e-05, 6.74969e-05, 6.28061e-05, 5.845e-05]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000116801, 0.000111629, 0.000115309, 0.000113585, 0.00011479, 0.000109683, 0.00011668, 0.000113282, 0.000122677, 0.000116286, 0.000113924, 0.000113991, 0.000113488, 0.000112458, 0.000112114, 0.000112646, 0.000114185, 0.000112615, 0.000112294, 0.000116027, 0.000113127, 0.000113854, 0.0001126, 0.000111843, 0.00011475, 0.000112382, 0.000114921, 0.000110243, 0.000114628, 0.00011591, 0.000112145, 0.000118275, 0.000116148, 0.000119112, 0.000112762, 0.00011827, 0.000116882, 0.000110631, 0.00012111, 0.000116141, 0.000112068, 0.000120784, 0.000115537, 0.000113075, 0.000114042, 0.000115257, 0.000114101, 0.000111146, 0.000113408, 0.000117356, 0.000119523, 0.000118169, 0.000118963, 0.000118974, 0.000119898, 0.000124868, 0.000112351, 0.000109759, 0.000118018, 0.000113068, 0.000116104, 0.0001139, 0.000116426, 0.000117965, 0.000118749, 0.000111735, 0.0001165, 0.000120978, 0.000117002, 0.000111743, 0.000113458, 0.000117523, 0.000115295, 0.000116216, 0.000114683, 0.000118655, 0.000115371, 0.000116891, 0.000110561, 0.000115408, 0.000116605, 0.000109745, 0.000114365, 0.000111874]
          bytes_moved: {unit: B, better: neither, value: 524288}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000109732, 0.000102102, 0.000104055, 0.000100333, 0.000103778, 0.000104055, 0.000102098, 0.000111956, 0.000104082, 0.0001064, 0.000110181, 0.000107433, 0.00010166, 0.000106629, 0.000105252, 0.000102455, 0.000104483, 0.000107524, 0.000103406, 0.000122185, 0.000114817, 0.000111033, 0.000118026, 0.000115441, 0.000114835, 0.000111969, 0.000120099, 0.000114847, 0.000115001, 0.000116012, 0.000119254, 0.000111789, 0.000112509, 0.000115942, 0.000112976, 0.000115167, 0.000119268, 0.000114039, 0.000120133, 0.000266177, 0.000113503, 0.000111966, 0.000111837, 0.000117396, 0.000112751, 0.000122304, 0.000113777, 0.000120731, 0.000115388, 0.000116987, 0.000114099, 0.000116761, 0.000115984, 0.000110423, 0.000112396, 0.000117645, 0.00011295, 0.000124541, 0.000112398, 0.000119345, 0.000117172, 0.000119432, 0.000115424, 0.000114301, 0.000118417, 0.000112702, 0.000119228, 0.000112069, 0.000115845, 0.000117447, 0.000116871, 0.000114836, 0.000112236, 0.00011548, 0.000114719, 0.00011239, 0.000117579, 0.000110854, 0.000113052, 0.00011659, 0.000116931, 0.000113042, 0.000114092, 0.000112221]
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
    yardstick: 4.87e-05
    order: ["2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.110586, 0.107638, 0.110083, 0.106442, 0.111112, 0.107739, 0.10666, 0.10954, 0.109347, 0.114474, 0.111302, 0.109335, 0.107832, 0.107665, 0.106577, 0.10735, 0.106582, 0.118821]
          error: {better: lower, value: 0.0023430375939877336}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.113993, 0.105651, 0.108551, 0.111268, 0.108069, 0.112456, 0.108317, 0.107294, 0.111456, 0.109497, 0.113311, 0.113059, 0.108362, 0.115187, 0.111902, 0.106471, 0.109167, 0.110533]
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00211969, 0.00222522, 0.00235967, 0.00222613, 0.00213768, 0.0021519, 0.00240489, 0.0023702, 0.00223231, 0.00222628, 0.00213887, 0.0021258, 0.00221047, 0.00225241, 0.00218707, 0.00210812, 0.00211965, 0.00251975]
          error: {better: lower, value: 0.001718313021222428}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00213459, 0.00206443, 0.00222148, 0.00215618, 0.00228874, 0.00216351, 0.00218526, 0.00211535, 0.00215177, 0.00226711, 0.00224455, 0.00224765, 0.00232619, 0.00215548, 0.00208357, 0.00211874, 0.00212, 0.00220665]
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0105624, 0.0116361, 0.0108181, 0.011724, 0.0117721, 0.00954113, 0.0140523, 0.0120371, 0.0110621, 0.0109666, 0.0109829, 0.0105097, 0.0114857, 0.0103774, 0.0098099, 0.0100505, 0.0104781, 0.0134344]
          error: {better: lower, value: 0.0023430375939877336}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0116015, 0.0107021, 0.0118555, 0.0105072, 0.0113903, 0.0117809, 0.0105404, 0.0101464, 0.0117022, 0.0124965, 0.0113058, 0.0108637, 0.0125603, 0.0124848, 0.0100607, 0.0116042, 0.0106886, 0.0108725]
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00209163, 0.00211879, 0.00202319, 0.00208816, 0.00223031, 0.00210395, 0.00216232, 0.00212453, 0.00212277, 0.00219429, 0.00211053, 0.00206096, 0.00207489, 0.00206564, 0.0020191, 0.00203834, 0.00207538, 0.0021794]
          error_over_eager: {unit: "×", better: lower, value: 0.25853481224223873}
          error: {better: lower, value: 0.001718313021222428}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00207796, 0.00205453, 0.00202804, 0.00205109, 0.00210153, 0.0020582, 0.00204205, 0.00212985, 0.0020964, 0.00209154, 0.00207971, 0.00227368, 0.00212891, 0.00208358, 0.00199435, 0.00204999, 0.00222497, 0.00202504]
      - id: read
        name: read
        variant: only sums K and V
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000976864, 0.00102718, 0.000967056, 0.0011837, 0.00140096, 0.00121237, 0.00140155, 0.00140086, 0.00115148, 0.00131015, 0.00119878, 0.000954613, 0.00112932, 0.000989904, 0.000900511, 0.0009741, 0.000934705, 0.00159047]
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00125661, 0.000933573, 0.00121179, 0.00100487, 0.00119289, 0.00112112, 0.00120309, 0.00118227, 0.00107419, 0.00109263, 0.00109645, 0.00136318, 0.00121285, 0.00116458, 0.00102114, 0.00095064, 0.00115888, 0.00120932]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00166616, 0.00163659, 0.00162498, 0.00165101, 0.00171429, 0.00162598, 0.0016974, 0.00158545, 0.00169246, 0.00163639, 0.00162636, 0.00187099, 0.00153618, 0.00162106, 0.00162177, 0.00174549, 0.00193379, 0.00164038]
          bytes_moved: {unit: B, better: neither, value: 2359296}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00186836, 0.00182087, 0.00151683, 0.00160932, 0.00164005, 0.00201169, 0.00159968, 0.00184862, 0.00164282, 0.00170769, 0.00163788, 0.00168703, 0.00158647, 0.00173814, 0.00153976, 0.00164247, 0.00167405, 0.00163309]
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
    top_up: 6
    yardstick: 4.901e-05
    order: ["3 4 2 5 1 0", "0 1 5 2 4 3", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "2 3 1 4 0 5", "5 0 4 1 3 2", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0584381, 0.0655632, 0.0659735, 0.0731058, 0.0647528, 0.0641771, 0.0700126, 0.0708012, 0.0685979, 0.0693469, 0.0613693, 0.0675965, 0.0682466, 0.0658731, 0.0693667, 0.0640347, 0.0627696, 0.0714914, 0.0697069, 0.0693931, 0.0681568, 0.0722782, 0.0633498, 0.0663996]
          error: {better: lower, value: 0.0023430375939877336}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00252291, 0.00253586, 0.0024799, 0.0023927, 0.00307494, 0.0027143, 0.0029514, 0.00270399, 0.0024566, 0.00324696, 0.00260438, 0.00280318, 0.00254168, 0.00256217, 0.00273658, 0.00265417, 0.00235654, 0.00254968, 0.00295936, 0.00265444, 0.00276609, 0.00327532, 0.00249467, 0.00244192]
          error: {better: lower, value: 0.001718313021222428}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00607385, 0.00716392, 0.00750236, 0.00703645, 0.00874352, 0.00730227, 0.00684487, 0.00739632, 0.00546222, 0.00887013, 0.00843028, 0.00739615, 0.00609837, 0.00611098, 0.00774006, 0.00651094, 0.00716311, 0.00630786, 0.00811298, 0.00887523, 0.00872473, 0.00706628, 0.00779499, 0.00765226]
          error: {better: lower, value: 0.0023430375939877336}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00127326, 0.0012618, 0.00123104, 0.00126385, 0.00132846, 0.00125922, 0.00131686, 0.00124453, 0.00122397, 0.00124886, 0.00120553, 0.00151992, 0.00127504, 0.00120341, 0.00130484, 0.00125749, 0.00123342, 0.00120882, 0.00160337, 0.00129187, 0.00128976, 0.00122432, 0.00121882, 0.00137732]
          error_over_eager: {unit: "×", better: lower, value: 0.25853481224223873}
          error: {better: lower, value: 0.001718313021222428}
      - id: read
        name: read
        variant: only sums K and V
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00053927, 0.000729917, 0.00080834, 0.000944926, 0.000983615, 0.000492693, 0.000921392, 0.000849858, 0.000736118, 0.000992422, 0.000502361, 0.000908895, 0.000929554, 0.000848529, 0.00101184, 0.000751394, 0.000764047, 0.000995938, 0.00108479, 0.000615843, 0.00115169, 0.000726795, 0.000996239, 0.000981455]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000808303, 0.000879117, 0.00111862, 0.00076079, 0.000835149, 0.000832809, 0.000849857, 0.000978702, 0.000817952, 0.00102281, 0.000813093, 0.000844351, 0.000801271, 0.00108723, 0.000928328, 0.000898788, 0.00106512, 0.000788897, 0.000891008, 0.00081711, 0.000937466, 0.000850012, 0.000881666, 0.000845899]
          bytes_moved: {unit: B, better: neither, value: 2359296}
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
    yardstick: 4.962e-05
    order: ["4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4"]
    arms:
      - id: flash
        name: flash
        calls: 1
        preempted: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.532402, 0.541154, 0.552666, 0.517102, 0.527402, 0.518645, 0.524796, 0.516064]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0126447, 0.00986038, 0.00947519, 0.00930753, 0.0097091, 0.00877147, 0.00883843, 0.00924871]
          error: {better: lower, value: 0.0026754520770587145}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0606575, 0.0648632, 0.0640656, 0.0565752, 0.061186, 0.0551868, 0.054738, 0.0602475]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00846153, 0.00867573, 0.00904898, 0.00832187, 0.00875588, 0.00819407, 0.00834958, 0.00877242]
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
            samples: [0.00576148, 0.00653764, 0.00652899, 0.00542499, 0.00628426, 0.00559164, 0.00550522, 0.00596636]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00756909, 0.0063552, 0.0067316, 0.00639283, 0.00640306, 0.0065569, 0.00669006, 0.00644963]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    yardstick: 4.878e-05
    order: ["1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.273682, 0.274137, 0.273447, 0.270266, 0.26757, 0.269072, 0.273035, 0.269558]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00953788, 0.00903065, 0.0120746, 0.00892467, 0.00877697, 0.00923745, 0.00960184, 0.00914805]
          error: {better: lower, value: 0.0026754520770587145}
      - id: flash-folded
        name: flash-folded
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0325034, 0.0327168, 0.0305844, 0.0310614, 0.0301733, 0.0326292, 0.0319254, 0.0325303]
          error: {better: lower, value: 0.0027206570711342908}
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00472909, 0.00488614, 0.00452654, 0.00439869, 0.00455734, 0.00455312, 0.00477546, 0.00486038]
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
            samples: [0.00403935, 0.00411547, 0.00363183, 0.00376069, 0.00337455, 0.00535815, 0.00379898, 0.00385214]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00324454, 0.00401331, 0.00332888, 0.00384052, 0.00401259, 0.00338307, 0.00324626, 0.00387246]
          bytes_moved: {unit: B, better: neither, value: 8650752}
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
    top_up: 42
    yardstick: 4.937e-05
    order: ["4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "3 4 2 5 1 0", "0 1 5 2 4 3", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "2 3 1 4 0 5", "5 0 4 1 3 2", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "3 4 2 5 1 0", "0 1 5 2 4 3", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "0 1 5 2 4 3", "3 4 2 5 1 0", "1 2 0 3 5 4", "4 5 3 0 2 1", "5 0 4 1 3 2", "2 3 1 4 0 5", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "1 2 0 3 5 4", "4 5 3 0 2 1", "0 1 5 2 4 3", "3 4 2 5 1 0", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2", "3 4 2 5 1 0", "0 1 5 2 4 3", "4 5 3 0 2 1", "1 2 0 3 5 4", "0 1 5 2 4 3", "3 4 2 5 1 0", "4 5 3 0 2 1", "1 2 0 3 5 4", "5 0 4 1 3 2", "2 3 1 4 0 5", "4 5 3 0 2 1", "1 2 0 3 5 4", "2 3 1 4 0 5", "5 0 4 1 3 2"]
    arms:
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00262235, 0.00267311, 0.00283973, 0.00258673, 0.00268672, 0.0027934, 0.00284135, 0.00268164, 0.00271238, 0.00260204, 0.00260339, 0.00286257, 0.00301675, 0.00240645, 0.00269528, 0.00281414, 0.00274516, 0.0026394, 0.0030141, 0.00277994, 0.00275862, 0.00293244, 0.00366926, 0.00281467, 0.00291719, 0.00273614, 0.002889, 0.00300172, 0.00311368, 0.0029996, 0.00297117, 0.00286078, 0.00298094, 0.00309819, 0.00287303, 0.00290755, 0.00292692, 0.0027229, 0.00297423, 0.00266988, 0.00285934, 0.00290107, 0.0029211, 0.00295571, 0.00265851, 0.00293367, 0.00285994, 0.00271688, 0.00333868, 0.00293347, 0.00298265, 0.00297819, 0.00299672, 0.00292601, 0.00312286, 0.00297495, 0.00328353, 0.00306107, 0.00299799, 0.00296321, 0.00317887, 0.00291022, 0.00284513, 0.00282823, 0.00297638, 0.00304975, 0.00334322, 0.00283282, 0.00306131, 0.00328276, 0.00330322, 0.00325686, 0.00324861, 0.00337371, 0.00302226, 0.00321886, 0.00348458, 0.00346328, 0.00285102, 0.00310423, 0.00312563, 0.00291323, 0.00318109, 0.00318186, 0.00327828, 0.0030389, 0.00302385, 0.00329988, 0.00265804, 0.0028126]
          error: {better: lower, value: 1.05771629850326e-06}
      - id: gatebook-unfused
        name: gatebook-unfused
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000864834, 0.000781579, 0.000826383, 0.000777435, 0.000844757, 0.000853579, 0.000831818, 0.00083554, 0.000804897, 0.000836502, 0.000802243, 0.000900461, 0.000858117, 0.000776685, 0.000839867, 0.000887441, 0.000798425, 0.000872384, 0.000887592, 0.000856148, 0.00080917, 0.000823407, 0.0010895, 0.000891344, 0.000866147, 0.000827604, 0.000864384, 0.000971028, 0.00091039, 0.000788041, 0.000941042, 0.000887487, 0.000829623, 0.000898242, 0.000866858, 0.000914527, 0.000922818, 0.00084623, 0.000823146, 0.000831602, 0.000883554, 0.000813428, 0.000864845, 0.000865065, 0.000853384, 0.00080085, 0.000832413, 0.000904895, 0.00108493, 0.000809431, 0.000906007, 0.000917514, 0.0008942, 0.000886184, 0.000873561, 0.000811159, 0.000881617, 0.000801325, 0.000885488, 0.000824835, 0.000975402, 0.000912293, 0.000865851, 0.000905225, 0.000847678, 0.000869578, 0.000991166, 0.000882813, 0.00086508, 0.00106081, 0.000913391, 0.00129989, 0.00106203, 0.000914297, 0.000888434, 0.000933668, 0.000981849, 0.00109241, 0.000908666, 0.00087829, 0.000900682, 0.000891485, 0.000954859, 0.000875008, 0.00102785, 0.000901092, 0.000908101, 0.000831672, 0.000847893, 0.00080384]
          error: {better: lower, value: 1.0086001379872857e-06}
      - id: unfused
        name: unfused
        calls: 1
        preempted: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00271919, 0.00267229, 0.00262443, 0.00262323, 0.00271941, 0.00258667, 0.0026466, 0.00272056, 0.002645, 0.00263145, 0.00281802, 0.00265641, 0.00266003, 0.0025361, 0.00257067, 0.00281171, 0.00270442, 0.00287643, 0.00287685, 0.00289787, 0.00282214, 0.00359059, 0.00343938, 0.00306964, 0.00306947, 0.00287739, 0.00299747, 0.00323197, 0.00298219, 0.0028489, 0.00320563, 0.00317758, 0.00318169, 0.00288929, 0.00281975, 0.00273193, 0.00290002, 0.00273305, 0.00264397, 0.002742, 0.00305763, 0.0027169, 0.00278967, 0.00313971, 0.00271451, 0.00269765, 0.00292877, 0.00262457, 0.00304982, 0.00282451, 0.00306032, 0.00288488, 0.00304152, 0.00303513, 0.00280705, 0.00274987, 0.00287058, 0.00274162, 0.00304574, 0.00280176, 0.00361191, 0.0030764, 0.00296313, 0.00292022, 0.00310396, 0.00307, 0.00351428, 0.00305139, 0.00438514, 0.00320913, 0.00304761, 0.00322283, 0.00330714, 0.00333087, 0.00313193, 0.00299627, 0.00286887, 0.00330955, 0.00299973, 0.00303233, 0.00293402, 0.0027627, 0.00312544, 0.00314059, 0.00316198, 0.00318864, 0.00332343, 0.00326709, 0.002979, 0.00275485]
          error: {better: lower, value: 1.649145910280514e-06}
      - id: gatebook
        name: gatebook
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000848709, 0.000832639, 0.00081155, 0.000836687, 0.000830361, 0.000799392, 0.00088391, 0.000853273, 0.000839597, 0.000839818, 0.000828341, 0.00077165, 0.000816298, 0.000832128, 0.000842282, 0.000876441, 0.000838179, 0.000850197, 0.000810423, 0.000930728, 0.00090532, 0.000810948, 0.000890543, 0.000807542, 0.000906538, 0.000874212, 0.000833726, 0.000984293, 0.000865421, 0.000911983, 0.000907038, 0.000853618, 0.000921841, 0.000829809, 0.000852106, 0.00085421, 0.000889491, 0.000902215, 0.000822289, 0.000933363, 0.00085439, 0.000938683, 0.000843981, 0.000926996, 0.000830395, 0.000898137, 0.000830259, 0.000793, 0.000868406, 0.000903993, 0.000901433, 0.000857882, 0.000917133, 0.000924917, 0.000851074, 0.000914718, 0.000851644, 0.000908531, 0.000898302, 0.000939774, 0.000935382, 0.000872649, 0.000876797, 0.000842973, 0.000856353, 0.000945766, 0.000953124, 0.000883765, 0.00113449, 0.000984779, 0.00114003, 0.00152104, 0.000935998, 0.00100253, 0.000979284, 0.000885699, 0.000932246, 0.000889631, 0.000954297, 0.00095849, 0.000877664, 0.000813198, 0.000935041, 0.00102954, 0.000940175, 0.000977786, 0.000908076, 0.00101828, 0.000884611, 0.00080386]
          error_over_eager: {unit: "×", better: lower, value: 0.3992178932099881}
          error: {better: lower, value: 6.583685558980548e-07}
      - id: read
        name: read
        variant: only sums K and V
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000958505, 0.000943632, 0.00099317, 0.000916076, 0.000976734, 0.000916908, 0.00101517, 0.000895487, 0.000962858, 0.000937286, 0.000983011, 0.000946037, 0.0011466, 0.000858809, 0.000891564, 0.00102405, 0.000924226, 0.000924316, 0.00104649, 0.000990084, 0.000963063, 0.00102786, 0.00119252, 0.000986438, 0.0010439, 0.00100491, 0.000957438, 0.00121611, 0.00118209, 0.000931239, 0.00102884, 0.000979294, 0.00101731, 0.00115805, 0.000999637, 0.00100676, 0.000985094, 0.00105446, 0.00106042, 0.000977295, 0.000961376, 0.00105061, 0.00100284, 0.00107945, 0.00100232, 0.00106286, 0.000991327, 0.000903257, 0.00126568, 0.00098775, 0.0011368, 0.0010204, 0.00108365, 0.00102232, 0.00109961, 0.000974029, 0.00123953, 0.000978808, 0.00108867, 0.00111119, 0.00125107, 0.00100596, 0.00104735, 0.000945039, 0.00101783, 0.000999943, 0.00104187, 0.000983031, 0.00174319, 0.00136865, 0.00120336, 0.00115588, 0.00113832, 0.00114556, 0.00114166, 0.00119702, 0.0011439, 0.00125959, 0.00106621, 0.00122549, 0.00105577, 0.000981137, 0.00108702, 0.00118743, 0.00123752, 0.00102818, 0.00111142, 0.00113793, 0.000928819, 0.00096891]
      - id: multiply
        name: multiply
        variant: as many FLOPs in an fp32 GEMM
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000204894, 0.000205143, 0.000197717, 0.000207358, 0.000197894, 0.00020036, 0.000201794, 0.000201192, 0.000198679, 0.000199807, 0.000200102, 0.000204513, 0.000203361, 0.000199392, 0.000200392, 0.000203005, 0.00019935, 0.000199863, 0.000200442, 0.000199756, 0.000202032, 0.000188076, 0.000201823, 0.000201597, 0.000201314, 0.000201786, 0.000205792, 0.000201533, 0.000203925, 0.000202917, 0.000204172, 0.00020572, 0.000207387, 0.000189825, 0.000201584, 0.000198502, 0.0002138, 0.000199786, 0.000193983, 0.000206196, 0.000192793, 0.000203239, 0.000202047, 0.000206719, 0.00020029, 0.000200626, 0.000201072, 0.000203361, 0.000208063, 0.000200148, 0.000199894, 0.000202646, 0.000206238, 0.00019948, 0.000202486, 0.000206351, 0.000188989, 0.000199943, 0.000195471, 0.000202254, 0.000210673, 0.00020489, 0.000207161, 0.000204077, 0.000198114, 0.000204722, 0.000206782, 0.000198794, 0.000223019, 0.000206051, 0.000202584, 0.000213012, 0.000193888, 0.000205842, 0.000208162, 0.000190146, 0.000207582, 0.00020549, 0.000203328, 0.000204266, 0.000209302, 0.000204398, 0.000203212, 0.000203994, 0.000197338, 0.000204753, 0.000191679, 0.00020499, 0.000198892, 0.000186214]
          bytes_moved: {unit: B, better: neither, value: 524288}
  - id: kernel-interpreted
    params: {kernel: interpreted}
    arms:
      - id: gatebook
        name: gatebook
        variant: "Triton's interpreter, 2 splits, 64-key tiles, 4 warps, 2 stages"
        metrics:
          error_over_eager: {unit: "×", better: lower, value: 0.10221996095921129}
          error: {better: lower, value: 4.991209031211489e-05}
digest: "sha256:f12c2b30dbc0d9aea4d5b2ed471736cc0cb250c95da7fdb2f4af1eb94fa26a6b"
