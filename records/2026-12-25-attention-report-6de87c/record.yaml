format: 2
id: "2026-12-25-attention-report-6de87c"
gate: attention-report
title: "Where the attention kernels win, and where they do not"
verdict: none
method: 2
created: "2026-12-25T17:43:54.459419Z"
sections:
  - id: where-the-attention-kernels-win-and-where-they-do-not
    title: "Where the attention kernels win, and where they do not"
    level: 1
    text: |-
      On Hopper the bf16 forward kernel is faster than FlashAttention 4 (FA4) on long sequences, and the backward pass is level
      with it. Inside a whole model that is worth a few percent on a long prompt, and nothing on a short one. The MXFP8 kernel
      is faster again on long sequences, at a cost in accuracy.

      Each ratio is the peer's time over ours, so more is better. All were measured on an
      NVIDIA H100 80GB HBM3.
  - id: wins
    title: Wins
    text: |-
      | Geometric mean | Against FA4 | Against cuDNN |
      |---|--:|--:|
      | Forward, from 2k tokens at head size 128 | 1.17× | 1.31× |
      | Backward, under sustained load | 1.013× | 1.16× |

      Rule 1 of Prefill attention, NVIDIA H100 80GB HBM3, 2026-12-25

      In a Llama-shaped model, against PyTorch's SDPA:

      | Task | Speed |
      |---|--:|
      | A prompt of 16,384 tokens | 1.037× |
      | A padded batch of prompts | 1.11× |
      | A training step | 1.019× |
      | `generate`, compiled | 1.052× |
      | A prompt of 512 tokens | 1.004× |

      With quantising counted, MXFP8 is at least 1.14× our bf16 kernel from 16,384 tokens, and 1.036× from 8,192.

      > [!IMPORTANT]
      > MXFP8's error on a real model's Q, K and V is 0.0585. Its effect on a model's answers has not been measured.
  - id: ties-and-losses
    title: Ties and losses
    text: |-
      - **32 queries against a long cache** run at 0.963× FA4, which leaves the gate without a verdict. Memory is the limit there.
      - **Logits that keep climbing along the keys** make the forward kernel compute a tile again. It then runs at
        0.573× FA4.
      - **Backward at its worst shape** is 0.974× FA4. The mean's lead comes from grouped heads.
      - **A small eager call** is mostly the host's time, and runs at as little as 0.954× SDPA.
      - **Decode** is 1.073× cuDNN, the strongest peer there, and from a large cache it is a tie:
        0.983×.
      - **MXFP8 on short sequences** loses: on 2,048 causal tokens it is
        0.694× our bf16 kernel.
  - id: decision
    title: Decision
    text: |-
      Use the bf16 kernel for long prompts and padded batches. Expect no gain on short prompts or on decode from a large cache.
      Use MXFP8 from 16,384 tokens, after measuring its error on your own model.
report:
  author: Gatebook maintainers
  uses:
    - record: "2026-12-25-prefill-attention-842c69"
      address: env/device
      text: NVIDIA H100 80GB HBM3
      seen: ["20261225T174329Z-eda62fff"]
      at: section/where-the-attention-kernels-win-and-where-they-do-not
      start: 386
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/1
      text: "1.17×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/wins
      start: 108
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/2
      text: "1.31×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/wins
      start: 116
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/7
      text: "1.013×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/wins
      start: 159
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/8
      text: "1.16×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/wins
      start: 168
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/1
      text: "Rule 1 of Prefill attention, NVIDIA H100 80GB HBM3, 2026-12-25"
      embed: true
      seen: ["20261225T174329Z-eda62fff"]
      at: section/wins
      start: 177
    - record: "2026-12-25-model-attention-7066ab"
      address: case/task-prompt_batch-1_length-16384_padded-false/arm/gatebook/over/sdpa
      text: "1.037×"
      seen: ["20261225T174331Z-4f588cf9"]
      at: section/wins
      start: 348
    - record: "2026-12-25-model-attention-7066ab"
      address: case/task-prompt_batch-8_length-2048_padded-true/arm/gatebook/over/sdpa
      text: "1.11×"
      seen: ["20261225T174331Z-4f588cf9"]
      at: section/wins
      start: 387
    - record: "2026-12-25-model-attention-7066ab"
      address: case/task-training_batch-2_length-4096_padded-false/arm/gatebook/over/sdpa
      text: "1.019×"
      seen: ["20261225T174331Z-4f588cf9"]
      at: section/wins
      start: 415
    - record: "2026-12-25-model-attention-7066ab"
      address: case/task-generate_batch-1_length-2048_padded-false/arm/gatebook/over/sdpa
      text: "1.052×"
      seen: ["20261225T174331Z-4f588cf9"]
      at: section/wins
      start: 449
    - record: "2026-12-25-model-attention-7066ab"
      address: case/task-prompt_batch-1_length-512_padded-false/arm/gatebook/over/sdpa
      text: "1.004×"
      seen: ["20261225T174331Z-4f588cf9"]
      at: section/wins
      start: 485
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: rule/1
      text: "1.14×"
      seen: ["20261225T174338Z-0212fa9a"]
      at: section/wins
      start: 538
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: rule/2
      text: "1.036×"
      seen: ["20261225T174338Z-0212fa9a"]
      at: section/wins
      start: 584
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: rule/16
      text: "0.0585"
      seen: ["20261225T174338Z-0212fa9a"]
      at: section/wins
      start: 667
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/3
      text: "0.963×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/ties-and-losses
      start: 45
    - record: "2026-12-25-prefill-attention-842c69"
      address: case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/over/fa4
      text: "0.573×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/ties-and-losses
      start: 236
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/9
      text: "0.974×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/ties-and-losses
      start: 285
    - record: "2026-12-25-prefill-attention-842c69"
      address: rule/6
      text: "0.954×"
      seen: ["20261225T174329Z-eda62fff"]
      at: section/ties-and-losses
      start: 416
    - record: "2026-12-25-decode-attention-c238a4"
      address: rule/1
      text: "1.073×"
      seen: ["20261225T174333Z-455dd673"]
      at: section/ties-and-losses
      start: 445
    - record: "2026-12-25-decode-attention-c238a4"
      address: case/batch-16_keys-8192_kv_mb-537/arm/gatebook/over/cudnn
      text: "0.983×"
      seen: ["20261225T174333Z-455dd673"]
      at: section/ties-and-losses
      start: 523
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/over/bf16
      text: "0.694×"
      seen: ["20261225T174338Z-0212fa9a"]
      at: section/ties-and-losses
      start: 600
provenance: {gatebook: "0.2.0"}
environment: {}
attachments:
  - name: source.md
    size: 2775
    digest: "sha256:3b03ecccc5694deccf117cfd503f130e122ae7d6e41e63a78a65a9d2ac8067d5"
digest: "sha256:8476ccefc99c4cc57669bed0deac1301cda9844d2056bd3de39d7779027a3bae"
