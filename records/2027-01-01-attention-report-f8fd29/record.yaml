format: 3
id: "2027-01-01-attention-report-f8fd29"
gate: attention-report
title: "Where the attention kernels win, and where they do not"
verdict: none
method: 3
created: "2027-01-01T00:04:04.104504Z"
sections:
  - id: where-the-attention-kernels-win-and-where-they-do-not
    title: "Where the attention kernels win, and where they do not"
    level: 1
    text: |-
      On Hopper the bf16 kernels are faster than FlashAttention 4 (FA4) with windows and packed sequences, and in the dense forward
      pass on long sequences. The dense backward pass is level with it. Inside a whole model the large gain is with a window or packing, where
      SDPA computes every masked score. The MXFP8 kernel is faster again on long sequences, at a cost in accuracy.

      Each ratio is the peer's time over ours, so more is better. All was measured on an NVIDIA H200.
  - id: wins
    title: Wins
    text: |-
      | Geometric mean, against FA4 | Speed |
      |---|--:|
      | Windows and packed sequences, forward | 1.15× |
      | Windows and packed sequences, backward | 1.18× |
      | Dense forward, from 2k tokens at head size 128 | 1.13× |

      Rule 7 of Prefill attention, NVIDIA H200, 2026-12-31

      In a Llama-shaped model, against PyTorch's SDPA:

      | Task | Speed |
      |---|--:|
      | A prompt of 16,384 tokens, with a window | 1.93× |
      | A training step, with a window | 1.41× |
      | A training step, packed | 1.50× |
      | A padded batch of prompts | 1.13× |
      | A prompt of 16,384 tokens | 1.039× |

      With quantising counted, MXFP8 is at least 1.24× our bf16 kernel from 16,384 tokens, and 1.084× from 8,192.

      > [!IMPORTANT]
      > MXFP8's error on a real model's Q, K and V is 0.0585. Its effect on a model's answers has not been measured.
  - id: ties-and-losses
    title: Ties and losses
    text: |-
      - **Dense backward** under sustained load is 1.004× FA4, and at head size 192 it is 0.899×.
      - **Head size 64** is ahead of FA4 on normal inputs, and level with it, at 1.011×, on a real model's Q and K.
      - **Logits that keep climbing along the keys** make the forward kernel track its maximum. It then runs at 0.915× FA4.
      - **A small eager call** is mostly the host's time, and runs at as little as 0.901× SDPA. A model's prompt of 512
        tokens runs at 0.988×, and compiled `generate` at 0.972×, with no verdict.
      - **Decode** is 1.097× cuDNN, the strongest peer there, and from a large cache it is a tie:
        1.005×.
      - **MXFP8 on short sequences** loses: on 2,048 causal tokens it is
        0.730× our bf16 kernel.
  - id: decision
    title: Decision
    text: |-
      Use the bf16 kernel for windows, packed sequences, long prompts and padded batches. Expect no gain on short prompts, or on decode
      from a large cache.
      Use MXFP8 from 16,384 tokens, after measuring its error on your own model.
report:
  author: Gatebook maintainers
  uses:
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: env/device
      seen: ["20261231T202050Z-c65f981b"]
      text: NVIDIA H200
      at: section/where-the-attention-kernels-win-and-where-they-do-not
      start: 456
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/7
      seen: ["20261231T202050Z-c65f981b"]
      text: "1.15×"
      at: section/wins
      start: 92
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/22
      seen: ["20261231T202050Z-c65f981b"]
      text: "1.18×"
      at: section/wins
      start: 143
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/1
      seen: ["20261231T202050Z-c65f981b"]
      text: "1.13×"
      at: section/wins
      start: 202
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/7
      seen: ["20261231T202050Z-c65f981b"]
      text: "Rule 7 of Prefill attention, NVIDIA H200, 2026-12-31"
      embed: true
      at: section/wins
      start: 211
    - record: "2026-12-31-model-attention-83f37d"
      address: case/task-prompt_batch-1_length-16384_mask-window/arm/gatebook/over/sdpa
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "1.93×"
      at: section/wins
      start: 387
    - record: "2026-12-31-model-attention-83f37d"
      address: case/task-training_batch-1_length-8192_mask-window/arm/gatebook/over/sdpa
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "1.41×"
      at: section/wins
      start: 430
    - record: "2026-12-31-model-attention-83f37d"
      address: case/task-training_batch-1_length-8192_mask-packed/arm/gatebook/over/sdpa
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "1.50×"
      at: section/wins
      start: 466
    - record: "2026-12-31-model-attention-83f37d"
      address: case/task-prompt_batch-8_length-2048_mask-padded/arm/gatebook/over/sdpa
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "1.13×"
      at: section/wins
      start: 504
    - record: "2026-12-31-model-attention-83f37d"
      address: case/task-prompt_batch-1_length-16384_mask-causal/arm/gatebook/over/sdpa
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "1.039×"
      at: section/wins
      start: 542
    - record: "2026-12-31-mxfp8-attention-06f136"
      address: rule/1
      seen: ["20270101T000359Z-757ab900"]
      text: "1.24×"
      at: section/wins
      start: 595
    - record: "2026-12-31-mxfp8-attention-06f136"
      address: rule/2
      seen: ["20270101T000359Z-757ab900"]
      text: "1.084×"
      at: section/wins
      start: 641
    - record: "2026-12-31-mxfp8-attention-06f136"
      address: rule/16
      seen: ["20270101T000359Z-757ab900"]
      text: "0.0585"
      at: section/wins
      start: 724
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/16
      seen: ["20261231T202050Z-c65f981b"]
      text: "1.004×"
      at: section/ties-and-losses
      start: 45
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/24
      seen: ["20261231T202050Z-c65f981b"]
      text: "0.899×"
      at: section/ties-and-losses
      start: 84
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/gatebook/over/fa4
      seen: ["20261231T202050Z-c65f981b"]
      text: "1.011×"
      at: section/ties-and-losses
      start: 167
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/14
      seen: ["20261231T202050Z-c65f981b"]
      text: "0.915×"
      at: section/ties-and-losses
      start: 308
    - record: "2026-12-31-prefill-attention-69cfb7"
      address: rule/6
      seen: ["20261231T202050Z-c65f981b"]
      text: "0.901×"
      at: section/ties-and-losses
      start: 397
    - record: "2026-12-31-model-attention-83f37d"
      address: case/task-prompt_batch-1_length-512_mask-causal/arm/gatebook/over/sdpa
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "0.988×"
      at: section/ties-and-losses
      start: 451
    - record: "2026-12-31-model-attention-83f37d"
      address: rule/1
      seen: ["20270101T000400Z-c7b3ea88"]
      text: "0.972×"
      at: section/ties-and-losses
      start: 486
    - record: "2026-12-31-decode-attention-2190f8"
      address: rule/1
      text: "1.097×"
      at: section/ties-and-losses
      start: 527
    - record: "2026-12-31-decode-attention-2190f8"
      address: case/batch-16_keys-8192_kv_mb-537/arm/gatebook/over/cudnn
      text: "1.005×"
      at: section/ties-and-losses
      start: 605
    - record: "2026-12-31-mxfp8-attention-06f136"
      address: case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/over/bf16
      seen: ["20270101T000359Z-757ab900"]
      text: "0.730×"
      at: section/ties-and-losses
      start: 682
provenance: {gatebook: "0.3.0"}
environment: {}
attachments:
  - name: source.md
    size: 3129
    digest: "sha256:abfe437fb011d5919d6e5e1b781a6f8e1c3e8efcfbf87ad55f4409e5b8fc2c73"
digest: "sha256:83864ad06c1dbcb50a888be2d940a69f743d5ea99ade255b603c1fb3fbde38ce"
