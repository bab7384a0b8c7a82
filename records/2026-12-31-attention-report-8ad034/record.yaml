format: 3
id: "2026-12-31-attention-report-8ad034"
gate: attention-report
title: "Where the attention kernels win, and where they do not"
verdict: none
method: 3
created: "2026-12-31T12:12:40.143999Z"
sections:
  - id: where-the-attention-kernels-win-and-where-they-do-not
    title: "Where the attention kernels win, and where they do not"
    level: 1
    text: |-
      On Hopper the bf16 kernels are faster than FlashAttention 4 (FA4) with windows and packed sequences, and in the dense forward
      pass on long sequences. The dense backward pass is level with it. Inside a whole model the large gain is with a window, where
      SDPA computes every masked score. The MXFP8 kernel is faster again on long sequences, at a cost in accuracy.

      Each ratio is the peer's time over ours, so more is better. The bf16 kernels and the model were measured on an
      NVIDIA H200, and decode and MXFP8, with an earlier version, on an NVIDIA H100 80GB HBM3.
  - id: wins
    title: Wins
    text: |-
      | Geometric mean, against FA4 | Speed |
      |---|--:|
      | Windows and packed sequences, forward | 1.14× |
      | Windows and packed sequences, backward | 1.18× |
      | Dense forward, from 2k tokens at head size 128 | 1.12× |

      Rule 7 of Prefill attention, NVIDIA H200, 2026-12-31

      In a Llama-shaped model, against PyTorch's SDPA:

      | Task | Speed |
      |---|--:|
      | A prompt of 16,384 tokens, with a window | 1.92× |
      | A training step, with a window | 1.42× |
      | A padded batch of prompts | 1.13× |
      | A prompt of 16,384 tokens | 1.046× |

      With quantising counted, MXFP8 is at least 1.14× our bf16 kernel from 16,384 tokens, and 1.036× from 8,192.

      > [!IMPORTANT]
      > MXFP8's error on a real model's Q, K and V is 0.0585. Its effect on a model's answers has not been measured.
  - id: ties-and-losses
    title: Ties and losses
    text: |-
      - **Dense backward** under sustained load is 0.997× FA4, and at head size 96 it is 0.899×.
      - **Head size 64** is behind FA4 in several shapes, and at 0.925× on a real model's Q and K.
      - **32 queries against a long cache** ran at 0.915× FA4. That card now splits their keys, which no record covers yet.
      - **Logits that keep climbing along the keys** make the forward kernel track its maximum. It then runs at 0.913× FA4.
      - **A small eager call** is mostly the host's time, and runs at as little as 0.684× SDPA. A model's prompt of 512
        tokens runs at 0.903×.
      - **Decode** is 1.073× cuDNN, the strongest peer there, and from a large cache it is a tie:
        0.983×.
      - **MXFP8 on short sequences** loses: on 2,048 causal tokens it is
        0.694× our bf16 kernel.
  - id: decision
    title: Decision
    text: |-
      Use the bf16 kernel for windows, packed sequences, long prompts and padded batches. Keep SDPA for short prompts, and expect
      no gain on decode from a large cache.
      Use MXFP8 from 16,384 tokens, after measuring its error on your own model.
report:
  author: Gatebook maintainers
  uses:
    - record: "2026-12-31-prefill-attention-5bd719"
      address: env/device
      seen: ["20261231T121239Z-6adc7274"]
      text: NVIDIA H200
      at: section/where-the-attention-kernels-win-and-where-they-do-not
      start: 473
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: env/device
      seen: ["20261225T174338Z-0212fa9a"]
      text: NVIDIA H100 80GB HBM3
      at: section/where-the-attention-kernels-win-and-where-they-do-not
      start: 539
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/7
      seen: ["20261231T121239Z-6adc7274"]
      text: "1.14×"
      at: section/wins
      start: 92
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/22
      seen: ["20261231T121239Z-6adc7274"]
      text: "1.18×"
      at: section/wins
      start: 143
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/1
      seen: ["20261231T121239Z-6adc7274"]
      text: "1.12×"
      at: section/wins
      start: 202
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/7
      seen: ["20261231T121239Z-6adc7274"]
      text: "Rule 7 of Prefill attention, NVIDIA H200, 2026-12-31"
      embed: true
      at: section/wins
      start: 211
    - record: "2026-12-31-model-attention-c0ce18"
      address: case/task-prompt_batch-1_length-16384_mask-window/arm/gatebook/over/sdpa
      text: "1.92×"
      at: section/wins
      start: 387
    - record: "2026-12-31-model-attention-c0ce18"
      address: case/task-training_batch-1_length-8192_mask-window/arm/gatebook/over/sdpa
      text: "1.42×"
      at: section/wins
      start: 430
    - record: "2026-12-31-model-attention-c0ce18"
      address: case/task-prompt_batch-8_length-2048_mask-padded/arm/gatebook/over/sdpa
      text: "1.13×"
      at: section/wins
      start: 468
    - record: "2026-12-31-model-attention-c0ce18"
      address: case/task-prompt_batch-1_length-16384_mask-causal/arm/gatebook/over/sdpa
      text: "1.046×"
      at: section/wins
      start: 506
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: rule/1
      seen: ["20261225T174338Z-0212fa9a"]
      text: "1.14×"
      at: section/wins
      start: 559
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: rule/2
      seen: ["20261225T174338Z-0212fa9a"]
      text: "1.036×"
      at: section/wins
      start: 605
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: rule/16
      seen: ["20261225T174338Z-0212fa9a"]
      text: "0.0585"
      at: section/wins
      start: 688
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/16
      seen: ["20261231T121239Z-6adc7274"]
      text: "0.997×"
      at: section/ties-and-losses
      start: 45
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/24
      seen: ["20261231T121239Z-6adc7274"]
      text: "0.899×"
      at: section/ties-and-losses
      start: 83
    - record: "2026-12-31-prefill-attention-5bd719"
      address: case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/gatebook/over/fa4
      seen: ["20261231T121239Z-6adc7274"]
      text: "0.925×"
      at: section/ties-and-losses
      start: 150
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/3
      seen: ["20261231T121239Z-6adc7274"]
      text: "0.915×"
      at: section/ties-and-losses
      start: 229
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/14
      seen: ["20261231T121239Z-6adc7274"]
      text: "0.913×"
      at: section/ties-and-losses
      start: 408
    - record: "2026-12-31-prefill-attention-5bd719"
      address: rule/6
      seen: ["20261231T121239Z-6adc7274"]
      text: "0.684×"
      at: section/ties-and-losses
      start: 497
    - record: "2026-12-31-model-attention-c0ce18"
      address: case/task-prompt_batch-1_length-512_mask-causal/arm/gatebook/over/sdpa
      text: "0.903×"
      at: section/ties-and-losses
      start: 551
    - record: "2026-12-25-decode-attention-c238a4"
      address: rule/1
      seen: ["20261225T174333Z-455dd673"]
      text: "1.073×"
      at: section/ties-and-losses
      start: 575
    - record: "2026-12-25-decode-attention-c238a4"
      address: case/batch-16_keys-8192_kv_mb-537/arm/gatebook/over/cudnn
      seen: ["20261225T174333Z-455dd673"]
      text: "0.983×"
      at: section/ties-and-losses
      start: 653
    - record: "2026-12-25-mxfp8-attention-53961f"
      address: case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/over/bf16
      seen: ["20261225T174338Z-0212fa9a"]
      text: "0.694×"
      at: section/ties-and-losses
      start: 730
provenance: {gatebook: "0.3.0"}
environment: {}
attachments:
  - name: source.md
    size: 3167
    digest: "sha256:7d102ad95414399a987db0d3678598ba422e50d166719609d89bb8f7d2a26317"
digest: "sha256:c35091f203f5140d36bb2ba8fc478d1e3bf41d55c31d4419334ca3568b6d814a"
