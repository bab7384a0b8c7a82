format: 2
id: "2026-12-25-attention-report-101b64"
gate: attention-report
title: "Where the attention kernels win, and where they do not"
verdict: none
method: 2
created: "2026-12-25T15:39:32.661768Z"
sections:
  - id: where-the-attention-kernels-win-and-where-they-do-not
    title: "Where the attention kernels win, and where they do not"
    level: 1
    text: |-
      On Hopper the bf16 forward kernel is faster than FlashAttention 4 (FA4) on long sequences, and the backward pass is level
      with it. Inside a whole model that is worth a few percent on a long prompt, and nothing on a short one. The MXFP8 kernel
      has not been shown to beat bf16.

      Each ratio is the peer's time over ours, so more is better. Unless another card is named, it was measured on one
      NVIDIA H200.
  - id: wins
    title: Wins
    text: |-
      | Geometric mean | Against FA4 | Against cuDNN |
      |---|--:|--:|
      | Forward, from 2k tokens at head size 128 | 1.15× | 1.30× |
      | Backward, under sustained load | 1.019× | 1.16× |

      Rule 1 of Prefill attention, NVIDIA H200, 2026-12-25

      In a Llama-shaped model, against PyTorch's SDPA:

      | Task | Speed |
      |---|--:|
      | A prompt of 16,384 tokens | 1.047× |
      | A padded batch of prompts | 1.097× |
      | A training step | 1.010× |
      | A prompt of 512 tokens | 0.978× |

      > [!IMPORTANT]
      > That run was cut short before `generate`, so it has no verdict and gives no tokens a second.
  - id: ties-and-losses
    title: Ties and losses
    text: |-
      - **32 queries against a long cache** run at 0.956× FA4, which fails the gate. Under half of the SMs have work there.
      - **Logits that keep climbing along the keys** make the forward kernel compute a tile again. It then runs at
        0.578× FA4.
      - **Backward at its worst shape** is 0.978× FA4. The mean's lead comes from grouped heads.
      - **A small eager call** is mostly the host's time, and runs at as little as 0.735× SDPA.
      - **Decode** is 1.083× cuDNN on an H100, and from a large cache it is a tie:
        0.987×. FA4 was not in that run.
      - **MXFP8** has no record against our bf16 kernel with quantising counted. It costs accuracy: with smoothing, its error on a
        real model's first 256 tokens is 0.0589, measured in the interpreter.
  - id: decision
    title: Decision
    text: |-
      Use the bf16 kernel for long prompts and padded batches. Expect no gain on short prompts or on decode from a large cache.
      Use MXFP8 only after measuring both its speed and its error on your own model.
report:
  author: Gatebook maintainers
  uses:
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: env/device
      text: NVIDIA H200
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/where-the-attention-kernels-win-and-where-they-do-not
      start: 390
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/1
      text: "1.15×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/wins
      start: 108
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/2
      text: "1.30×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/wins
      start: 116
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/7
      text: "1.019×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/wins
      start: 159
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/8
      text: "1.16×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/wins
      start: 168
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/1
      text: "Rule 1 of Prefill attention, NVIDIA H200, 2026-12-25"
      embed: true
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/wins
      start: 177
    - record: "2026-12-25-model-attention-ffb685"
      address: case/task-prompt_batch-1_length-16384_padded-false/arm/gatebook/over/sdpa
      text: "1.047×"
      seen: ["20261225T144532Z-54f2af8a"]
      at: section/wins
      start: 338
    - record: "2026-12-25-model-attention-ffb685"
      address: case/task-prompt_batch-8_length-2048_padded-true/arm/gatebook/over/sdpa
      text: "1.097×"
      seen: ["20261225T144532Z-54f2af8a"]
      at: section/wins
      start: 377
    - record: "2026-12-25-model-attention-ffb685"
      address: case/task-training_batch-2_length-4096_padded-false/arm/gatebook/over/sdpa
      text: "1.010×"
      seen: ["20261225T144532Z-54f2af8a"]
      at: section/wins
      start: 406
    - record: "2026-12-25-model-attention-ffb685"
      address: case/task-prompt_batch-1_length-512_padded-false/arm/gatebook/over/sdpa
      text: "0.978×"
      seen: ["20261225T144532Z-54f2af8a"]
      at: section/wins
      start: 442
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/3
      text: "0.956×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/ties-and-losses
      start: 45
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/over/fa4
      text: "0.578×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/ties-and-losses
      start: 229
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/9
      text: "0.978×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/ties-and-losses
      start: 278
    - record: "2026-12-25-prefill-attention-dc5e30"
      address: rule/6
      text: "0.735×"
      seen: ["20261225T144531Z-891ccf6b"]
      at: section/ties-and-losses
      start: 409
    - record: "2026-12-25-decode-attention-0953e3"
      address: rule/1
      text: "1.083×"
      at: section/ties-and-losses
      start: 438
    - record: "2026-12-25-decode-attention-0953e3"
      address: case/batch-16_keys-8192_kv_mb-537/arm/gatebook/over/cudnn
      text: "0.987×"
      at: section/ties-and-losses
      start: 501
    - record: "2026-12-25-mxfp8-attention-07dde0"
      address: rule/12
      text: "0.0589"
      at: section/ties-and-losses
      start: 694
provenance: {gatebook: "0.2.0"}
environment: {}
attachments:
  - name: source.md
    size: 2546
    digest: "sha256:a0039ca3af7d56a950c35e204d5ec0b6499b2d8ec1256810bf6f4a28d15db797"
digest: "sha256:1e3919acc135a793640474af2ab80211d452d6dadcece04917465f7d293fa33a"
