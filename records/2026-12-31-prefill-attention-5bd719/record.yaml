format: 3
id: "2026-12-31-prefill-attention-5bd719"
gate: prefill-attention
title: Prefill attention
question: "Is the project's attention faster than FlashAttention 4 and cuDNN, and as accurate as eager PyTorch?"
verdict: fail
method: 3
created: "2026-12-31T12:02:09.036784Z"
findings:
  - text: "Forward from 2k tokens, at head size 128, `gatebook` is 1.121× (1.118–1.123) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-16384_logits-normal/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2/arm/fa4/time
      - case/pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2/arm/cudnn/time
  - text: "Forward under sustained load, `gatebook` is 1.050× (1.039–1.070) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/cudnn/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
  - text: "Backward under sustained load, `gatebook` is 1.009× (0.9960–1.021) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc/arm/cudnn/time
      - case/pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch/arm/gatebook/time
      - case/pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch/arm/fa4/time
      - case/pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal/arm/cudnn/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/gatebook/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/fa4/time
      - case/pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal/arm/cudnn/time
  - text: "Forward with windows and packed sequences, `gatebook` is 1.144× (1.143–1.145) as fast as `fa4`."
    rests_on:
      - case/pass-forward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-forward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads/arm/cudnn/time
      - case/pass-forward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads-1/arm/gatebook/time
      - case/pass-forward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads-1/arm/fa4/time
      - case/pass-forward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads-1/arm/cudnn/time
      - case/pass-forward_head_size-64_mask-window_length-4096_logits-sinks_batch-2_heads-64/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-window_length-4096_logits-sinks_batch-2_heads-64/arm/fa4/time
      - case/pass-forward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads-3/arm/cudnn/time
      - case/pass-forward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-forward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads/arm/cudnn/time
  - text: "Backward with windows and packed sequences, `gatebook` is 1.181× (1.179–1.183) as fast as `fa4`."
    rests_on:
      - case/pass-backward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads/arm/cudnn/time
      - case/pass-backward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads/arm/gatebook/time
      - case/pass-backward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads/arm/fa4/time
      - case/pass-backward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads/arm/cudnn/time
      - case/pass-backward_head_size-64_mask-window_length-4096_logits-sinks_batch-2_heads-64/arm/gatebook/time
      - case/pass-backward_head_size-64_mask-window_length-4096_logits-sinks_batch-2_heads-64/arm/fa4/time
      - case/pass-backward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads/arm/cudnn/time
      - case/pass-backward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads/arm/cudnn/time
  - text: "Forward with head sizes 96, 192 and 256, `gatebook` is 1.011× (1.009–1.012) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-32/arm/gatebook/time
      - case/pass-forward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-32/arm/fa4/time
      - case/pass-forward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-32/arm/cudnn/time
      - case/pass-forward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads-1/arm/gatebook/time
      - case/pass-forward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads-1/arm/fa4/time
      - case/pass-forward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads-1/arm/cudnn/time
      - case/pass-forward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/cudnn/time
  - text: "Backward with head sizes 96, 192 and 256, `gatebook` is 0.96× as fast as the faster peer, which is `cudnn` in 1 of 3 cases and `fa4` in the rest."
    rests_on:
      - case/pass-backward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/gatebook/time
      - case/pass-backward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/fa4/time
      - case/pass-backward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-3/arm/cudnn/time
      - case/pass-backward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads/arm/cudnn/time
      - case/pass-backward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads/arm/cudnn/time
  - text: "Forward with soft caps and sinks, `gatebook` is 1.32× (1.32–1.33) as fast as `fa4`."
    rests_on:
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/fa4/time
  - text: "Backward with soft caps and sinks, `gatebook` is 1.201× (1.198–1.204) as fast as `fa4`."
    rests_on:
      - case/pass-backward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/gatebook/time
      - case/pass-backward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/fa4/time
  - text: "On a real model's Q and K, `gatebook` is 0.925× (0.924–0.926) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/fa4/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/cudnn/time
  - text: "On logits that climb with every block of keys, the kernel's worst case, `gatebook` is 0.913× (0.912–0.914) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/cudnn/time
  - text: "Forward from 2k tokens, against FlashAttention 4: 1.121× (1.118–1.123), the geometric mean of 7 cases. That misses the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/1]
  - text: "Forward from 2k tokens, against cuDNN: 1.26× (1.26–1.27), the geometric mean of 7 cases. That meets the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/2]
  - text: "Forward in every shape, against FlashAttention 4: 0.915× (0.911–0.921) at worst, at head_size=128, mask=causal, length=32, logits=normal, batch=8, heads=32 on 8, keys=8192. That misses the rule of at least 0.97× in 4 of 22, measured twice."
    origin: rule
    rests_on: [rule/3]
  - text: "Forward in every shape, against cuDNN: 1.029× (1.028–1.030) at worst, at head_size=64, mask=full, length=1024, logits=normal. That meets the rule of at least 0.97×."
    origin: rule
    rests_on: [rule/4]
  - text: "Sustained forward, against cuDNN: 1.15× (1.14–1.17), the geometric mean of 2 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/5]
  - text: "Small eager calls, against SDPA: 0.684× (0.675–0.690) at worst, at mask=causal, length=512. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Forward with windows and packing, against FlashAttention 4: 1.144× (1.143–1.145), the geometric mean of 7 cases. That meets the rule of at least 1.1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Forward with windows and packing, against cuDNN: 14.7× (14.6–14.7), the geometric mean of 6 cases. That meets the rule of at least 1.1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Forward at head sizes 96, 192 and 256, against FlashAttention 4: 0.988× (0.986–0.989) at worst, at head_size=96, heads=32 on 32. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/9]
  - text: "Forward at head sizes 96, 192 and 256, against cuDNN: 1.341× (1.339–1.343) at worst, at head_size=192, heads=32 on 32. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/10]
  - text: "Forward with a soft cap or sinks, against FlashAttention 4: 0.929× (0.927–0.931) at worst, at head_size=64, logits=sinks, heads=64 on 8. That misses the rule of at least 0.95× in 1 of 2, measured twice."
    origin: rule
    rests_on: [rule/11]
  - text: "Forward with any window or packing, against FlashAttention 4: 1.002× (1.002–1.003) at worst, at head_size=64, mask=window, length=4096, logits=sinks, batch=2, heads=64 on 8, window=128. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/12]
  - text: "Forward with any window or packing, against cuDNN: 7.07× (7.06–7.08) at worst, at head_size=128, mask=packed, length=4096, batch=1, heads=32 on 8, sequences=3. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/13]
  - text: "Forward on climbing logits, against FlashAttention 4: 0.913× (0.912–0.914). That meets the rule of at least 0.85×."
    origin: rule
    rests_on: [rule/14]
  - text: "Forward on climbing logits, against cuDNN: 0.964× (0.962–0.965). That meets the rule of at least 0.85×."
    origin: rule
    rests_on: [rule/15]
  - text: "Sustained backward, against FlashAttention 4: 0.997× (0.983–1.01), the geometric mean of 5 cases. That misses the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/16]
  - text: "Sustained backward, against cuDNN: 1.12× (1.10–1.14), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/17]
  - text: "Sustained backward in every shape, against FlashAttention 4: 0.971× (0.953–0.986) at worst, at head_size=128, mask=full, length=4096. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/18]
  - text: "Sustained backward in every shape, against cuDNN: 1.080× (1.064–1.093) at worst, at head_size=128, mask=full, length=4096. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/19]
  - text: "Backward, against cuDNN: 1.12× (1.11–1.12), the geometric mean of 6 cases. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/20]
  - text: "Backward, against PyTorch's flash: 2.19× (2.18–2.19), the geometric mean of 6 cases. That meets the rule of at least 1.4×."
    origin: rule
    rests_on: [rule/21]
  - text: "Backward with windows and packing, against FlashAttention 4: 1.181× (1.179–1.183), the geometric mean of 7 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/22]
  - text: "Backward with windows and packing, against cuDNN: 12.29× (12.28–12.31), the geometric mean of 6 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/23]
  - text: "Backward at head sizes 96, 192 and 256, against FlashAttention 4: 0.899× (0.896–0.900) at worst, at head_size=96, heads=32 on 32. The rule of at least 0.9× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/24]
  - text: "Backward at head sizes 96, 192 and 256, against cuDNN: 0.953× (0.950–0.961) at worst, at head_size=192, heads=32 on 32. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/25]
  - text: "Backward with a soft cap or sinks, against FlashAttention 4: 0.953× (0.950–0.956) at worst, at head_size=64, logits=sinks, heads=64 on 8. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/26]
  - text: "Error, against eager PyTorch's: 0.992 at worst, at pass=backward, head_size=128, mask=window, length=8192, logits=normal, batch=1, heads=32 on 8, window=1024. That meets the rule of at most 2."
    origin: rule
    rests_on: [rule/27]
  - text: "Extra memory, against the inputs: 2.68× at worst, at pass=backward, head_size=64, mask=window, length=4096, logits=sinks, batch=2, heads=64 on 8, window=128. That meets the rule of at most 3×."
    origin: rule
    rests_on: [rule/28]
rules:
  - kind: speedup
    outcome: fail
    label: "Forward from 2k tokens, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 1.15
    where:
      pass: forward
      head_size: 128
      mask: [full, causal]
      logits: normal
      length: [2500, 4096, 5000, 8192, 16384]
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Forward from 2k tokens, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.15
    where:
      pass: forward
      head_size: 128
      mask: [full, causal]
      logits: normal
      length: [2500, 4096, 5000, 8192, 16384]
    across: geomean
  - kind: speedup
    outcome: fail
    label: "Forward in every shape, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.97
    where:
      pass: forward
      head_size: [64, 128]
      mask: [full, causal]
      logits: [normal, real]
  - kind: speedup
    outcome: pass
    label: "Forward in every shape, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.97
    where:
      pass: forward
      head_size: [64, 128]
      mask: [full, causal]
      logits: [normal, real]
  - kind: speedup
    outcome: pass
    label: "Sustained forward, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.05
    where: {pass: sustained forward}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Small eager calls, against SDPA"
    arm: gatebook
    over: sdpa
    at_least: 0.6666666666666666
    where: {pass: eager}
  - kind: speedup
    outcome: pass
    label: "Forward with windows and packing, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 1.1
    where:
      pass: forward
      mask: [window, packed]
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Forward with windows and packing, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.1
    where:
      pass: forward
      mask: [window, packed]
      logits: normal
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Forward at head sizes 96, 192 and 256, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.95
    where:
      pass: forward
      mask: causal
      head_size: [96, 192, 256]
  - kind: speedup
    outcome: pass
    label: "Forward at head sizes 96, 192 and 256, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.95
    where:
      pass: forward
      mask: causal
      head_size: [96, 192, 256]
  - kind: speedup
    outcome: fail
    label: "Forward with a soft cap or sinks, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.95
    where:
      pass: forward
      mask: causal
      logits: [capped, sinks]
  - kind: speedup
    outcome: pass
    label: "Forward with any window or packing, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.9
    where:
      pass: forward
      mask: [window, packed]
  - kind: speedup
    outcome: pass
    label: "Forward with any window or packing, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.9
    where:
      pass: forward
      mask: [window, packed]
      logits: normal
  - kind: speedup
    outcome: pass
    label: "Forward on climbing logits, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.85
    where: {logits: climbing}
  - kind: speedup
    outcome: pass
    label: "Forward on climbing logits, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.85
    where: {logits: climbing}
  - kind: speedup
    outcome: fail
    label: "Sustained backward, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 1.05
    where: {pass: sustained backward, head_size: 128}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Sustained backward, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.05
    where: {pass: sustained backward, head_size: 128}
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Sustained backward in every shape, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.95
    where: {pass: sustained backward}
  - kind: speedup
    outcome: pass
    label: "Sustained backward in every shape, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.95
    where: {pass: sustained backward}
  - kind: speedup
    outcome: pass
    label: "Backward, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.9
    where:
      pass: backward
      head_size: [64, 128]
      mask: [full, causal]
      logits: normal
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Backward, against PyTorch's flash"
    arm: gatebook
    over: flash
    at_least: 1.4
    where:
      pass: backward
      head_size: [64, 128]
      mask: [full, causal]
      logits: normal
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Backward with windows and packing, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 1.0
    where:
      pass: backward
      mask: [window, packed]
    across: geomean
  - kind: speedup
    outcome: pass
    label: "Backward with windows and packing, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 1.0
    where:
      pass: backward
      mask: [window, packed]
      logits: normal
    across: geomean
  - kind: speedup
    outcome: no-verdict
    label: "Backward at head sizes 96, 192 and 256, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.9
    where:
      pass: backward
      mask: causal
      head_size: [96, 192, 256]
  - kind: speedup
    outcome: pass
    label: "Backward at head sizes 96, 192 and 256, against cuDNN"
    arm: gatebook
    over: cudnn
    at_least: 0.9
    where:
      pass: backward
      mask: causal
      head_size: [96, 192, 256]
  - kind: speedup
    outcome: pass
    label: "Backward with a soft cap or sinks, against FlashAttention 4"
    arm: gatebook
    over: fa4
    at_least: 0.9
    where:
      pass: backward
      mask: causal
      logits: [capped, sinks]
  - kind: bound
    outcome: pass
    label: "Error, against eager PyTorch's"
    arm: gatebook
    metric: error
    at_most: 2.0
  - kind: bound
    outcome: pass
    label: "Extra memory, against the inputs"
    arm: gatebook
    over: input_bytes
    metric: extra_memory
    at_most: 3.0
    where:
      pass: [forward, backward]
profiles:
  - case: pass-forward_head_size-128_mask-full_length-4096_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-128_mask-full_length-16384_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-128_mask-causal_length-4096_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-128_mask-causal_length-16384_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-64_mask-causal_length-16384_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-64_mask-full_length-1500_logits-normal_batch-8_heads-20-o
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-128_mask-causal_length-32_logits-normal_batch-8_heads-32
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
  - case: pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal
    arm: gatebook
    over: fa4
    missing: Profiling was interrupted.
checks:
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (11 of 63 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (8 of 63 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (9 of 63 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "FlexAttention at any length: it compiles for each shape. Use --set flex=all."
revision:
  commit: b086f56ba2b82ac67c0d03e40d456e608533516c
  date: "2026-12-31T12:02:05.000000Z"
  subject: "Mend MXFP8's backward pass, and group fewer packed heads"
  depth: 372
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run prefill-attention --device cuda --set flex=none --set activations=activations.safetensors --set heat=0.1 --set timed=0.15"
  target: prefill-attention
  options:
    passes: both
    lengths: "1024,4096,16384"
    tokens: 16384
    heads: 16
    dtype: bf16
    flex: none
    activations: activations.safetensors
    heat: 0.1
    timed: 0.15
  changed: [flex, activations, heat, timed]
  gate_digest: "sha256:c1ed64fe3c1b4aa0017ebebe0d956cac2c24366d2ad863d39051f07ec6861cc0"
  kernels_digest: "sha256:9d72dbb114df090eaf273a904647af58efeefa206a6613fa0a72c6a50cca80b8"
  code_digest: "sha256:f75fcb3b61c394b885910a5e069378438b12f68f58b46f8c3643478e572ee4e4"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "67c02a111671 tooling/gatebook/builtin/attention/accuracy.py"
    - "0360810092f7 tooling/gatebook/builtin/attention/peers.py"
    - f6edcf701131 tooling/gatebook/builtin/attention/real.py
    - "2c2f9004088f tooling/gatebook/builtin/attention/reference.py"
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/prefill_attention/__init__.py
    - "40dd5bd5caa8 tooling/gatebook/builtin/prefill_attention/arms.py"
    - a1c9008e25c7 tooling/gatebook/builtin/prefill_attention/cases.py
    - fbc0c7b61b70 tooling/gatebook/builtin/prefill_attention/findings.py
    - "641a6a247a38 tooling/gatebook/builtin/prefill_attention/gate.py"
    - "944d765506e5 tooling/gatebook/builtin/prefill_attention/work.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
    - c7d12c15dade kernels/gatebook_kernels/attention/decode_details/api.py
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "4afafc6220d7 kernels/gatebook_kernels/attention/decode_details/launch.py"
    - "45c82afebbcd kernels/gatebook_kernels/attention/decode_details/plan.py"
    - e00b20281b0d kernels/gatebook_kernels/attention/device.py
    - "6f50a57df180 kernels/gatebook_kernels/attention/hopper/__init__.py"
    - "80ed4746bd1b kernels/gatebook_kernels/attention/hopper/descriptors.py"
    - "219e4de958e2 kernels/gatebook_kernels/attention/hopper/gluon.py"
    - "57a30bae3ae8 kernels/gatebook_kernels/attention/hopper/pipeline.py"
    - c2d424c91c1a kernels/gatebook_kernels/attention/hopper/softmax.py
    - c79dbcac8e29 kernels/gatebook_kernels/attention/inputs.py
    - "986ba5c343e1 kernels/gatebook_kernels/attention/launches.py"
    - "40aae91ce2c8 kernels/gatebook_kernels/attention/planner.py"
    - "501cc753f910 kernels/gatebook_kernels/attention/prefill_details/__init__.py"
    - "71ecc07442aa kernels/gatebook_kernels/attention/prefill_details/api.py"
    - "134b0ea29c24 kernels/gatebook_kernels/attention/prefill_details/backward.py"
    - e385107c29f2 kernels/gatebook_kernels/attention/prefill_details/backward_dkv.py
    - "7d3fde2b53a7 kernels/gatebook_kernels/attention/prefill_details/backward_dq.py"
    - "4e075ce9abf9 kernels/gatebook_kernels/attention/prefill_details/backward_hopper.py"
    - "40fbc2ac6598 kernels/gatebook_kernels/attention/prefill_details/backward_loader.py"
    - "430dee58ee28 kernels/gatebook_kernels/attention/prefill_details/backward_sums.py"
    - afc848c72a6a kernels/gatebook_kernels/attention/prefill_details/forward.py
    - "7612bcb768d0 kernels/gatebook_kernels/attention/prefill_details/forward_consumer.py"
    - "60a025abf45f kernels/gatebook_kernels/attention/prefill_details/forward_hopper.py"
    - ec1908281c5e kernels/gatebook_kernels/attention/prefill_details/forward_loader.py
    - cca5e8f5ce68 kernels/gatebook_kernels/attention/prefill_details/forward_portable.py
    - d77b6bf1fd3e kernels/gatebook_kernels/attention/prefill_details/forward_results.py
    - b1ad169730bd kernels/gatebook_kernels/attention/prefill_details/packing.py
    - "8d35abeb5d38 kernels/gatebook_kernels/attention/prefill_details/padding.py"
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - "185f4be53462 tooling/gatebook/"
  packages:
    certifi: "2026.7.22"
    cloudpickle: "3.1.2"
    colorama: "0.4.6"
    cuda-bindings: "13.3.1"
    cuda-pathfinder: "1.8.1"
    einops: "0.8.2"
    etils: "1.14.0"
    filelock: "3.32.5"
    flatbuffers: "25.12.19"
    jax: "0.11.2"
    jax-cuda13-plugin: "0.11.2"
    jaxlib: "0.11.2"
    ml-dtypes: "0.6.0"
    mpmath: "1.3.0"
    numba-cuda: "0.30.4"
    numpy: "2.5.2"
    nvidia-cuda-runtime: "13.0.96"
    nvidia-cudnn-cu13: "9.19.0.56"
    nvidia-cusparselt-cu13: "0.8.0"
    nvidia-ml-py: "13.610.43"
    nvidia-nccl-cu13: "2.28.9"
    nvidia-nvshmem-cu13: "3.4.5"
    opt-einsum: "3.4.0"
    pygments: "2.21.0"
    safetensors: "0.8.0"
    sympy: "1.14.0"
    torch: "2.11.0"
    tqdm: "4.70.1"
  variables: {CUDA_VERSION: "13.0.2", NCCL_VERSION: "2.28.3-1", TORCHINDUCTOR_COMPILE_THREADS: "1", TORCH_CUDA_ARCH_LIST: "9.0a"}
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128391680
  os: Linux 6.18.44 x86_64
  cpu: "Intel(R) Xeon(R) Processor"
  driver: "580.178.04"
  python: "3.12.3"
  gpu_memory_bytes: 150109880320
  compute_capability: "9.0"
  cuda: "13.0"
  cudnn: 91900
  torch: "2.11.0+cu130"
  triton: "3.9.0"
  numpy: "2.5.2"
  torch_threads: 16
  flash_attn_4: "4.0.0b43"
ceilings:
  gemm:
    unit: FLOP/s
    better: higher
    samples: [791571000000000.0, 792777000000000.0, 793051000000000.0, 792704000000000.0, 792649000000000.0, 790333000000000.0, 792502000000000.0, 791973000000000.0, 791480000000000.0, 791882000000000.0, 791225000000000.0, 790824000000000.0]
cases:
  - id: pass-forward_head_size-128_mask-full_length-1024_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 137438953472}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3 4", "4 3 0 2 1", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000214224, 0.00021408, 0.00021496, 0.000215984, 0.000217136, 0.000216, 0.000214816, 0.000213936, 0.000213456, 0.000214032, 0.000216032, 0.000215072, 0.000214608, 0.000214944, 0.000214848, 0.00021624, 0.000214896, 0.000214928, 0.000218832, 0.000216896, 0.000217104, 0.000215456, 0.000215536, 0.000214784, 0.000214016, 0.000214096, 0.000214272, 0.000214832, 0.000214352, 0.000215184]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.1626269541411615}
      - id: fa4
        name: fa4
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000244832, 0.000239936, 0.000240832, 0.000243136, 0.000247712, 0.000243872, 0.000240608, 0.000238592, 0.000238624, 0.000239328, 0.000244128, 0.000242048, 0.000241248, 0.000241088, 0.00024192, 0.000242752, 0.000240864, 0.000241536, 0.00024912, 0.000248, 0.000247936, 0.000240864, 0.0002416, 0.00024048, 0.000239392, 0.000239008, 0.000239904, 0.000240512, 0.000240864, 0.000240352]
          error: {better: lower, value: 0.11129203680203639}
      - id: cudnn
        name: cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00023088, 0.000228416, 0.000229952, 0.000229568, 0.000230544, 0.000229552, 0.000228368, 0.000228864, 0.000227536, 0.000227392, 0.000234384, 0.000229424, 0.000229056, 0.000229008, 0.000232432, 0.000232768, 0.00022904, 0.00022904, 0.000234416, 0.000232896, 0.00023328, 0.000229168, 0.000228624, 0.00022864, 0.000228224, 0.000228208, 0.000228208, 0.00022968, 0.000229024, 0.000229472]
          error: {better: lower, value: 0.12666223957596898}
      - id: flash
        name: flash
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000419696, 0.000418928, 0.000425328, 0.00042528, 0.000433472, 0.00042256, 0.000417072, 0.000413808, 0.000412432, 0.00041224, 0.00044376, 0.00041824, 0.000417104, 0.000416464, 0.000433472, 0.0004332, 0.000417488, 0.000416896, 0.000416384, 0.000433072, 0.00042432, 0.000425632, 0.000417648, 0.000414224, 0.000412576, 0.000412976, 0.000413632, 0.000413584, 0.00041832, 0.000417136]
          error: {better: lower, value: 0.11129203680203639}
      - id: portable
        name: portable
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00034808, 0.000348352, 0.000352704, 0.000353264, 0.000350336, 0.000350128, 0.000347024, 0.000342688, 0.000341904, 0.000343712, 0.000353152, 0.000348544, 0.000346272, 0.000346752, 0.000345872, 0.000350704, 0.000351536, 0.00034632, 0.000345696, 0.000358624, 0.000351536, 0.00035304, 0.000349072, 0.000342448, 0.00034408, 0.00034184, 0.000342944, 0.000343504, 0.000343856, 0.000346464]
          error: {better: lower, value: 0.12666223957596898}
  - id: pass-forward_head_size-128_mask-full_length-4096_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00073952, 0.000738656, 0.000745024, 0.00074416, 0.000739456, 0.000761152, 0.000740768, 0.000748416, 0.000749216, 0.000742688, 0.000745568, 0.00074048, 0.000749952, 0.000748512, 0.000742368, 0.00074288, 0.000740512, 0.000739232, 0.000754304, 0.000754304, 0.000749504, 0.000742464, 0.000743296, 0.000744288, 0.000743456, 0.000737024, 0.000739392, 0.000794624, 0.000834656, 0.000808]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40219068398677255}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000798976, 0.000809728, 0.00081104, 0.00080944, 0.000806752, 0.000843552, 0.00080576, 0.000805824, 0.000819488, 0.000815072, 0.00081904, 0.000808128, 0.000827776, 0.00081984, 0.000826592, 0.000813184, 0.000800832, 0.000801824, 0.000837696, 0.000834816, 0.00082592, 0.000811488, 0.00083264, 0.000811584, 0.000812832, 0.000798464, 0.000804736, 0.0008048, 0.00093888, 0.000930112]
          error: {better: lower, value: 0.3624019008296725}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000838464, 0.000854208, 0.00085296, 0.000852864, 0.000852704, 0.000852032, 0.000849248, 0.000848096, 0.000878144, 0.000886496, 0.000871296, 0.000851712, 0.000876256, 0.000875392, 0.000875776, 0.00085248, 0.000849984, 0.000841792, 0.000891808, 0.00088272, 0.000877536, 0.000857152, 0.000884096, 0.000878208, 0.000862144, 0.000836192, 0.000838272, 0.000935712, 0.00099216, 0.000986176]
          error: {better: lower, value: 0.32349293489671527}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00166742, 0.0016667, 0.00169808, 0.00169808, 0.00169845, 0.00169843, 0.00170142, 0.00172275, 0.00174669, 0.00176214, 0.00174208, 0.00169776, 0.00174656, 0.00173798, 0.0017452, 0.00169862, 0.00169758, 0.00177366, 0.00176139, 0.00176182, 0.00176701, 0.00170165, 0.00175139, 0.00174555, 0.00173934, 0.00174917, 0.0017037, 0.00186843, 0.00201618, 0.00196816]
          error: {better: lower, value: 0.3624019008296725}
      - id: portable
        name: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00118461, 0.00118518, 0.0012008, 0.00120173, 0.00120218, 0.00125664, 0.00120784, 0.00124349, 0.00124077, 0.00125338, 0.00124605, 0.00120307, 0.00123514, 0.00123344, 0.00123462, 0.00121168, 0.0012015, 0.00118829, 0.00125162, 0.00124595, 0.00123491, 0.00120643, 0.00125014, 0.00123469, 0.00122227, 0.00122842, 0.0011737, 0.00132509, 0.00140202, 0.0013664]
          error: {better: lower, value: 0.32349293489671527}
  - id: pass-forward_head_size-128_mask-full_length-16384_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2199023255552}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00283446, 0.00285088, 0.00283482, 0.00282605, 0.00284739, 0.00283741, 0.00283597, 0.00282922, 0.00283517, 0.00283043, 0.00283709, 0.00283174, 0.00283728, 0.00284214, 0.00285757, 0.00293117, 0.00284675, 0.00285123, 0.00283552, 0.00283712, 0.00283139, 0.00282771, 0.00283482, 0.00282675, 0.00291683, 0.00285126, 0.00280874, 0.00309923, 0.00305773, 0.00296237]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00314218, 0.00308045, 0.00304157, 0.00301744, 0.00312653, 0.00312806, 0.00312746, 0.0030879, 0.00304611, 0.0030223, 0.00306838, 0.00306112, 0.00301578, 0.00312637, 0.00308794, 0.00311811, 0.00318262, 0.00311149, 0.00310707, 0.00302704, 0.00312176, 0.00301232, 0.0031311, 0.00303389, 0.00302816, 0.00314262, 0.00345683, 0.00348422, 0.00334394, 0.00324656]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00333162, 0.00333078, 0.00327792, 0.00327299, 0.00327539, 0.00330755, 0.00327654, 0.00347152, 0.00344317, 0.0032856, 0.00328138, 0.00326042, 0.00326739, 0.00349354, 0.00339552, 0.0034752, 0.00338976, 0.00333418, 0.00329942, 0.00329997, 0.00326371, 0.00332915, 0.00327629, 0.00326086, 0.00337178, 0.00339213, 0.00376858, 0.00374317, 0.00360378, 0.00352429]
          error: {better: lower, value: 0.2174248194092898}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00675814, 0.0066423, 0.0066335, 0.00663811, 0.00694774, 0.00671114, 0.00663555, 0.0067617, 0.00676086, 0.00669347, 0.00665344, 0.0067001, 0.0065824, 0.00708403, 0.00706768, 0.00686035, 0.00676045, 0.0067097, 0.00676067, 0.00698285, 0.00703667, 0.00663411, 0.00663408, 0.00657238, 0.00660867, 0.00688294, 0.0076009, 0.00752045, 0.00733434, 0.00715245]
          error: {better: lower, value: 0.2174248194092898}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00462048, 0.00459075, 0.00452317, 0.00450093, 0.00458394, 0.00474275, 0.00453072, 0.00458605, 0.00454355, 0.00454182, 0.00454982, 0.00454362, 0.00449142, 0.00458998, 0.0046712, 0.00459011, 0.00462211, 0.00459517, 0.00458698, 0.00475894, 0.00447757, 0.00447984, 0.00451827, 0.00446099, 0.00447763, 0.00461261, 0.00438147, 0.00511146, 0.00485437, 0.00485174]
          error: {better: lower, value: 0.2174248194092898}
  - id: pass-forward_head_size-128_mask-causal_length-1024_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 68719476736.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00013712, 0.000137216, 0.000137312, 0.00013728, 0.000137168, 0.00013664, 0.000137056, 0.000136736, 0.000137056, 0.000137216, 0.000137296, 0.000137376, 0.000136928, 0.000137168, 0.000136976, 0.000137072, 0.00013672, 0.000137056, 0.000137328, 0.000136384]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.20361351143551293}
      - id: fa4
        name: fa4
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000167456, 0.000167424, 0.00016736, 0.00016752, 0.000167456, 0.000167072, 0.0001672, 0.000167616, 0.000166976, 0.000167104, 0.000167328, 0.000167264, 0.000167328, 0.00016672, 0.000166976, 0.000167008, 0.000167008, 0.000167616, 0.000167104, 0.000167072]
          error: {better: lower, value: 0.20361351143551293}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000158384, 0.000158224, 0.000159008, 0.000158352, 0.000158288, 0.00015824, 0.000158544, 0.000158304, 0.00016208, 0.000158832, 0.000158544, 0.0001584, 0.000158336, 0.000157888, 0.000158848, 0.000158784, 0.000158528, 0.000158608, 0.000158544, 0.000158672]
          error: {better: lower, value: 0.20361351143551293}
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000275664, 0.00027504, 0.000275776, 0.00027624, 0.000276656, 0.000276768, 0.000275248, 0.0002744, 0.000275184, 0.000276624, 0.000274864, 0.000274432, 0.000276064, 0.000276352, 0.000275872, 0.000274832, 0.000275456, 0.000275824, 0.000276608, 0.00027696]
          error: {better: lower, value: 0.20361351143551293}
      - id: portable
        name: portable
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000232016, 0.000231856, 0.000231408, 0.000232208, 0.000231984, 0.000231504, 0.000231984, 0.000231936, 0.000231984, 0.000231968, 0.000232112, 0.000231568, 0.000232192, 0.000232416, 0.000232016, 0.000232256, 0.000231872, 0.000232304, 0.00023232, 0.000231824]
          error: {better: lower, value: 0.20361351143551293}
  - id: pass-forward_head_size-128_mask-causal_length-4096_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 274877906944.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00038816, 0.000387552, 0.000394272, 0.0003928, 0.000391872, 0.00038912, 0.000388928, 0.000388896, 0.00039648, 0.000394496, 0.000388672, 0.000388672, 0.0003888, 0.000388224, 0.000395232, 0.000388288, 0.000390048, 0.000390624, 0.000392128, 0.000392032, 0.000396096, 0.00039072, 0.000392512, 0.000392064, 0.000390784, 0.000390688, 0.000390816, 0.000391008, 0.000402944, 0.000416288]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5304526853794872}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000438592, 0.000433248, 0.000446512, 0.000440224, 0.00044008, 0.000438512, 0.000434576, 0.00043856, 0.000439808, 0.00044648, 0.00044376, 0.000433872, 0.00044232, 0.00043432, 0.00044304, 0.000439232, 0.000439376, 0.000439296, 0.00044128, 0.0004408, 0.000448096, 0.000439136, 0.000439552, 0.000437968, 0.000438032, 0.000438256, 0.000440112, 0.000438352, 0.00045832, 0.000473632]
          error: {better: lower, value: 0.5304526853794872}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000499488, 0.000485376, 0.00051616, 0.000511968, 0.000501984, 0.0004976, 0.0004904, 0.000500992, 0.000518048, 0.000514752, 0.00051136, 0.000490368, 0.000493408, 0.000519904, 0.000509632, 0.00051072, 0.000490528, 0.000501536, 0.00050512, 0.000504192, 0.00051664, 0.000512864, 0.00050304, 0.000499488, 0.000500704, 0.000491552, 0.00050352, 0.000499712, 0.000531392, 0.000555968]
          error: {better: lower, value: 0.5304526853794872}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000962576, 0.000981392, 0.000983664, 0.000978704, 0.000971152, 0.000937808, 0.000926592, 0.000932144, 0.000988816, 0.000979648, 0.00097856, 0.000935632, 0.000964704, 0.000987088, 0.00097312, 0.000945152, 0.000932592, 0.000953968, 0.000959184, 0.000971696, 0.000996896, 0.000979808, 0.000956496, 0.000960768, 0.000956096, 0.000944064, 0.000937696, 0.000949168, 0.00100899, 0.00104834]
          error: {better: lower, value: 0.5304526853794872}
      - id: portable
        name: portable
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000637232, 0.000621648, 0.000653472, 0.000640736, 0.000652864, 0.000627376, 0.000622176, 0.00062152, 0.000654752, 0.000655168, 0.000651856, 0.000625648, 0.000625792, 0.000625408, 0.000657248, 0.000622272, 0.000622512, 0.000638192, 0.000641552, 0.000644736, 0.000655968, 0.000652976, 0.000646352, 0.00064672, 0.000637072, 0.00063736, 0.000641104, 0.000638208, 0.000676512, 0.000701648]
          error: {better: lower, value: 0.5304526853794872}
  - id: pass-forward_head_size-128_mask-causal_length-16384_logits-normal
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    top_up: 20
    order: ["2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00142026, 0.00141779, 0.00141146, 0.00141162, 0.00147459, 0.0014615, 0.0014097, 0.00140851, 0.00140893, 0.00143517, 0.0014351, 0.00142323, 0.00141139, 0.0014135, 0.00141501, 0.0014137, 0.00141008, 0.00140781, 0.00141389, 0.00141078, 0.001444, 0.00141475, 0.00140848, 0.00143286, 0.00144707, 0.00162669, 0.00157318, 0.00155482, 0.00150854, 0.00151718, 0.00141408, 0.00141952, 0.00147258, 0.00143651, 0.00141725, 0.00147594, 0.0014183, 0.00141888, 0.00141139, 0.0014103, 0.00141056, 0.00141338, 0.00141683, 0.00141504, 0.00151712, 0.00141968, 0.00141069, 0.00140918, 0.00141187, 0.00141142]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.3844639487136301}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00155267, 0.00155475, 0.00152954, 0.00152698, 0.00167594, 0.00154218, 0.00152928, 0.00153715, 0.0015672, 0.00157066, 0.00157718, 0.00152669, 0.00153478, 0.00153763, 0.00156918, 0.00152947, 0.00152598, 0.00152413, 0.00153504, 0.00161069, 0.0015879, 0.00154304, 0.00159715, 0.00156973, 0.00167907, 0.0017824, 0.00169418, 0.00169171, 0.00164518, 0.00166192, 0.00153629, 0.00154106, 0.00157974, 0.00157722, 0.00154579, 0.00162896, 0.00159725, 0.00155242, 0.00153165, 0.00152589, 0.00153274, 0.0015329, 0.00153594, 0.00154134, 0.00162576, 0.00155242, 0.00152234, 0.0015223, 0.00152387, 0.00153293]
          error: {better: lower, value: 0.3844639487136301}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00189917, 0.00186949, 0.00184824, 0.00209101, 0.0020859, 0.00190086, 0.00185954, 0.00184762, 0.00191758, 0.00193219, 0.00193187, 0.00191936, 0.00185784, 0.00184822, 0.00187539, 0.00187594, 0.00183107, 0.00183378, 0.0019487, 0.00199238, 0.00188077, 0.00188027, 0.00196725, 0.00196821, 0.00208486, 0.002232, 0.00210898, 0.00208925, 0.00204691, 0.00206485, 0.00186582, 0.00188925, 0.00193613, 0.00192275, 0.00187574, 0.00199224, 0.00196274, 0.00189624, 0.0018781, 0.0018765, 0.00184485, 0.00186162, 0.00181779, 0.00206232, 0.0020152, 0.00193346, 0.00183765, 0.00181915, 0.00181069, 0.00184811]
          error: {better: lower, value: 0.3844639487136301}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00393946, 0.00381645, 0.00372829, 0.0040543, 0.00397283, 0.00399894, 0.0037679, 0.00367456, 0.0042089, 0.0038624, 0.00393904, 0.00388614, 0.00367043, 0.00378928, 0.00379837, 0.00387462, 0.00368112, 0.00380074, 0.00388723, 0.00397594, 0.0039287, 0.00375366, 0.00396794, 0.00389712, 0.00421859, 0.00435917, 0.0042367, 0.00412797, 0.00413533, 0.00400573, 0.00391901, 0.00386496, 0.00397453, 0.00384317, 0.00379997, 0.00394461, 0.0039248, 0.0037601, 0.0038, 0.00377776, 0.00373667, 0.0037527, 0.00366138, 0.00415053, 0.00399373, 0.00377181, 0.00380477, 0.0036937, 0.00375635, 0.0038255]
          error: {better: lower, value: 0.3844639487136301}
      - id: portable
        name: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.002336, 0.00233578, 0.00228298, 0.0023236, 0.00242851, 0.0024525, 0.00227635, 0.00226942, 0.00225589, 0.00236157, 0.00236051, 0.0023599, 0.00227435, 0.00234762, 0.00231877, 0.0023176, 0.00239819, 0.0023128, 0.00228648, 0.00242523, 0.00239586, 0.00231867, 0.00225714, 0.00236, 0.00252922, 0.0026905, 0.0025904, 0.00258136, 0.00250296, 0.00250499, 0.00230277, 0.00232803, 0.00239411, 0.00236176, 0.00234819, 0.00241934, 0.00238962, 0.00233618, 0.00230245, 0.00227266, 0.00227651, 0.00228048, 0.00225368, 0.00241349, 0.00247987, 0.0023361, 0.00234202, 0.00225245, 0.00233488, 0.00233523]
          error: {better: lower, value: 0.3844639487136301}
  - id: pass-forward_head_size-64_mask-full_length-1024_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 68719476736}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3 4", "4 3 0 2 1", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000156896, 0.000157488, 0.000157184, 0.000157552, 0.000157744, 0.000157664, 0.00015752, 0.000157968, 0.000157808, 0.000157696, 0.000157776, 0.000156928, 0.000157232, 0.000157168, 0.000157008, 0.000157664, 0.000157584, 0.0001572, 0.000158, 0.00015728, 0.000157424, 0.000157328, 0.000156928, 0.000157056, 0.000157472, 0.000157616, 0.000157312, 0.000156624, 0.000157344, 0.000157616]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.24466628419109854}
      - id: fa4
        name: fa4
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000269152, 0.000176832, 0.000176928, 0.000177888, 0.000177472, 0.000177856, 0.000177888, 0.000177696, 0.0001776, 0.000177088, 0.000177504, 0.00017696, 0.0001768, 0.000176736, 0.000176928, 0.000177312, 0.000177632, 0.000177248, 0.000177216, 0.00017712, 0.000176928, 0.000176864, 0.00017712, 0.000177152, 0.00017728, 0.000177696, 0.000177088, 0.000212992, 0.000176992, 0.000176832]
          error: {better: lower, value: 0.24466628419109854}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000161472, 0.000161472, 0.000162144, 0.000162016, 0.000162464, 0.000162, 0.000161936, 0.000161568, 0.000162, 0.00016248, 0.000162272, 0.0001616, 0.00016184, 0.000161536, 0.000161248, 0.00016256, 0.000162192, 0.000161952, 0.00016288, 0.000161824, 0.000161904, 0.000161344, 0.000162144, 0.000161776, 0.000162112, 0.00016192, 0.000161776, 0.000161376, 0.000161584, 0.000161872]
          error: {better: lower, value: 0.24466628419109854}
      - id: flash
        name: flash
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000246016, 0.000246208, 0.000246976, 0.000247232, 0.000246304, 0.00024688, 0.000246688, 0.00024768, 0.00024736, 0.000246848, 0.000246816, 0.000246496, 0.000245792, 0.000247264, 0.000246944, 0.000246848, 0.000246688, 0.000247104, 0.00024768, 0.000245792, 0.000246112, 0.000246464, 0.000246016, 0.000246464, 0.000247712, 0.000245632, 0.00024592, 0.000245984, 0.000246048, 0.000246912]
          error: {better: lower, value: 0.24466628419109854}
      - id: portable
        name: portable
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000257344, 0.000256512, 0.00025696, 0.000257472, 0.00025728, 0.00025712, 0.000257344, 0.000256896, 0.000256992, 0.00025712, 0.000257312, 0.000256832, 0.000256928, 0.000256672, 0.000257056, 0.000257856, 0.000257664, 0.000257536, 0.000257312, 0.00025712, 0.000256672, 0.000256768, 0.00025712, 0.000257504, 0.000257696, 0.000256832, 0.00025728, 0.000257344, 0.000257664, 0.000256704]
          error: {better: lower, value: 0.24466628419109854}
  - id: pass-forward_head_size-64_mask-full_length-4096_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 274877906944}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000525792, 0.00052752, 0.000525152, 0.000527744, 0.000532352, 0.000525184, 0.000525888, 0.000527552, 0.000534048, 0.000530528, 0.000533472, 0.000530368, 0.00053344, 0.000533248, 0.000530496, 0.000531104, 0.000527008, 0.000525568, 0.00052608, 0.000532704, 0.000531104, 0.00053216, 0.000532096, 0.000534912, 0.000534496, 0.000534112, 0.000535872, 0.000527552, 0.000534464, 0.000533472]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.3630355428934534}
      - id: fa4
        name: fa4
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000518912, 0.000519008, 0.000518272, 0.000518624, 0.000524192, 0.000517728, 0.000518016, 0.000517632, 0.000523232, 0.000518176, 0.000523936, 0.000518592, 0.000519072, 0.000523744, 0.000518048, 0.000523264, 0.000517824, 0.000518016, 0.000517984, 0.000523936, 0.000523904, 0.000517792, 0.000523648, 0.000523104, 0.000526656, 0.000524768, 0.000525664, 0.000520736, 0.000525088, 0.000526368]
          error: {better: lower, value: 0.3630355428934534}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000576544, 0.00057576, 0.00057576, 0.000576208, 0.000583664, 0.000582688, 0.000574688, 0.000582832, 0.000583904, 0.000575696, 0.000584496, 0.000575632, 0.000574928, 0.000584672, 0.000574576, 0.00057432, 0.000573952, 0.000574272, 0.000593808, 0.000593616, 0.000584816, 0.00057704, 0.00058304, 0.000584352, 0.000586384, 0.000585424, 0.00057736, 0.000576688, 0.00057552, 0.000632432]
          error: {better: lower, value: 0.4906064993332692}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000919664, 0.00091592, 0.000915168, 0.00093104, 0.000931024, 0.000931152, 0.000914048, 0.000916016, 0.000930384, 0.000916256, 0.000921536, 0.000915888, 0.00092848, 0.000931056, 0.000914368, 0.000924032, 0.000913456, 0.000916432, 0.000947712, 0.000946192, 0.000930304, 0.000929632, 0.000929552, 0.000931312, 0.000931104, 0.000931872, 0.000932208, 0.000917696, 0.000916432, 0.00100776]
          error: {better: lower, value: 0.3630355428934534}
      - id: portable
        name: portable
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000878208, 0.00087608, 0.000876672, 0.000889856, 0.000890752, 0.000889792, 0.000875936, 0.000875584, 0.00089024, 0.000889632, 0.000890384, 0.000876832, 0.0008904, 0.000890048, 0.000876112, 0.000889968, 0.00087584, 0.000875632, 0.000877104, 0.000900608, 0.000890304, 0.000889536, 0.000875712, 0.000890944, 0.000891056, 0.000891712, 0.000893568, 0.000878096, 0.000876496, 0.000893856]
          error: {better: lower, value: 0.4906064993332692}
  - id: pass-forward_head_size-64_mask-full_length-16384_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0020559, 0.0020669, 0.00202624, 0.00201811, 0.00202906, 0.00198867, 0.00201718, 0.00198602, 0.0019744, 0.0019999, 0.00209032, 0.00210048, 0.00198018, 0.00195898, 0.00200173, 0.00197786, 0.00200883, 0.00195389, 0.00200299, 0.00198051, 0.00199397, 0.00196491, 0.0019729, 0.00197504, 0.00200949, 0.00201312, 0.00199224, 0.00198909, 0.00200707, 0.00200646]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.44390480361029244}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00206189, 0.00202725, 0.00201842, 0.00207165, 0.00201226, 0.00201741, 0.0019891, 0.00199859, 0.00195619, 0.00195482, 0.00212917, 0.00195742, 0.00200152, 0.00197197, 0.00204544, 0.00200534, 0.00199934, 0.00198419, 0.00198626, 0.00195723, 0.00208642, 0.00196368, 0.00194296, 0.001968, 0.00198818, 0.00200178, 0.00196645, 0.00196824, 0.00198733, 0.00198904]
          error: {better: lower, value: 0.44390480361029244}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00235971, 0.0023725, 0.00230957, 0.00236957, 0.00231555, 0.00228043, 0.00228206, 0.00228222, 0.0022687, 0.00226566, 0.00239051, 0.00228746, 0.00223797, 0.00226986, 0.00224579, 0.00233478, 0.00223123, 0.00228827, 0.0022845, 0.00229808, 0.00231928, 0.00228691, 0.00222776, 0.00232763, 0.00230962, 0.00230992, 0.00228768, 0.00228739, 0.00230973, 0.00230693]
          error: {better: lower, value: 0.44390480361029244}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00374272, 0.00383197, 0.00374042, 0.0037417, 0.00367126, 0.00378112, 0.00377846, 0.00370432, 0.00364086, 0.00364122, 0.00402061, 0.00364442, 0.00361827, 0.00361315, 0.00363338, 0.00367277, 0.00369485, 0.00360269, 0.00367296, 0.00364467, 0.00362707, 0.00361709, 0.00358237, 0.00371744, 0.00370592, 0.00371552, 0.00367258, 0.00367242, 0.00371248, 0.00370746]
          error: {better: lower, value: 0.44390480361029244}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00356506, 0.0035831, 0.00349782, 0.00364141, 0.00345962, 0.00345984, 0.00345658, 0.00345523, 0.0034248, 0.00345133, 0.00368826, 0.0034073, 0.00344566, 0.00340509, 0.00339824, 0.00354013, 0.00338141, 0.00338547, 0.00345821, 0.00342867, 0.00340918, 0.00340752, 0.00337309, 0.00349798, 0.00348864, 0.00353971, 0.00345706, 0.0034551, 0.00349386, 0.00349075]
          error: {better: lower, value: 0.44390480361029244}
  - id: pass-forward_head_size-64_mask-causal_length-1024_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 34359738368.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00010104, 0.000101424, 0.000101392, 0.000101184, 0.000101344, 0.00010104, 0.000102, 0.000101936, 0.000101616, 0.000101568, 0.000101312, 0.000100752, 0.000101104, 0.00010104, 0.000101456, 0.000101408, 0.000101728, 0.000101104, 0.00010136, 0.000101584, 0.000101952, 0.000101936, 0.000101504, 0.00010096, 0.000101056, 0.000101248, 0.000101008, 0.000101232, 0.00010184, 0.000101584]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5275213348894959}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00013728, 0.000136992, 0.000136736, 0.000136688, 0.000136736, 0.000136688, 0.000137376, 0.00013736, 0.000137104, 0.000137552, 0.000136672, 0.000136848, 0.00013632, 0.000136608, 0.000136448, 0.000137056, 0.000136672, 0.00013696, 0.000136656, 0.000136912, 0.0001372, 0.000137744, 0.000137632, 0.000136288, 0.0001364, 0.00013632, 0.000136592, 0.000136944, 0.00013696, 0.000137184]
          error: {better: lower, value: 0.5275213348894959}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000108624, 0.00010848, 0.000108528, 0.000108912, 0.000108384, 0.000108768, 0.000108544, 0.000109088, 0.000108592, 0.000108672, 0.00010864, 0.00010872, 0.000121168, 0.000108704, 0.000108448, 0.00010832, 0.000149472, 0.000108688, 0.000108208, 0.000108608, 0.000108736, 0.00010896, 0.0001088, 0.000108912, 0.000107904, 0.00010816, 0.00010816, 0.000109168, 0.00010872, 0.000108656]
          error: {better: lower, value: 0.5275213348894959}
      - id: flash
        name: flash
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001704, 0.0001704, 0.00017056, 0.000170912, 0.000171232, 0.0001712, 0.000170528, 0.00017104, 0.000170784, 0.00017008, 0.000170976, 0.00017072, 0.000169952, 0.000170624, 0.00017072, 0.000170944, 0.000169632, 0.000170528, 0.000170688, 0.00017136, 0.000171648, 0.000170304, 0.000170208, 0.000170496, 0.000170432, 0.0001712, 0.000170848, 0.000171104, 0.000170144, 0.000170336]
          error: {better: lower, value: 0.5275213348894959}
      - id: portable
        name: portable
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001728, 0.000172672, 0.000172672, 0.000172928, 0.000172704, 0.000173216, 0.000172992, 0.000173568, 0.00017312, 0.000173248, 0.000172992, 0.000172736, 0.000172448, 0.000172736, 0.00017264, 0.000172992, 0.000172832, 0.000173248, 0.000172928, 0.000173472, 0.00017296, 0.000173408, 0.000173088, 0.00017264, 0.000172512, 0.0001728, 0.000172512, 0.0001728, 0.000173056, 0.000173312]
          error: {better: lower, value: 0.5275213348894959}
  - id: pass-forward_head_size-64_mask-causal_length-4096_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 137438953472.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000297408, 0.000298144, 0.00029776, 0.000297824, 0.000297504, 0.00029904, 0.000298528, 0.000299104, 0.000298688, 0.0002992, 0.000297952, 0.00029808, 0.00029808, 0.0002976, 0.000297984, 0.000299552, 0.00029872, 0.000299392, 0.000297504, 0.000297696, 0.000297888, 0.000297696, 0.000298752, 0.00029904, 0.000299808, 0.000299104, 0.000299712, 0.000297216, 0.000297984, 0.000297888]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5363476085591592}
      - id: fa4
        name: fa4
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0003, 0.000300256, 0.000300704, 0.000300192, 0.00030048, 0.000301088, 0.000300672, 0.000300704, 0.000301024, 0.000300512, 0.000300576, 0.000300288, 0.000300512, 0.000300576, 0.000300672, 0.00030112, 0.000301248, 0.000301024, 0.00030048, 0.00030016, 0.00030064, 0.00030048, 0.000301024, 0.00030112, 0.000301312, 0.000301024, 0.000300416, 0.00030064, 0.000300544, 0.00030064]
          error: {better: lower, value: 0.5363476085591592}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000330288, 0.000330608, 0.00033056, 0.000330544, 0.000330256, 0.000331088, 0.000331248, 0.000331472, 0.00033176, 0.000330608, 0.000330864, 0.000330416, 0.000330544, 0.00033064, 0.00033128, 0.000331456, 0.000331984, 0.000331504, 0.000330832, 0.000330128, 0.000331072, 0.000330432, 0.00033168, 0.00033176, 0.00033136, 0.000331296, 0.000330576, 0.000330784, 0.000330432, 0.00033008]
          error: {better: lower, value: 0.5363476085591592}
      - id: flash
        name: flash
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00051264, 0.000517824, 0.000510848, 0.000515264, 0.000515968, 0.000515872, 0.00051952, 0.000522752, 0.000522048, 0.000515104, 0.000519424, 0.000514336, 0.000515392, 0.00051424, 0.000521024, 0.000516256, 0.000519488, 0.000520768, 0.000519584, 0.000513088, 0.000514592, 0.000512064, 0.000523008, 0.000522976, 0.000520544, 0.0005168, 0.00051488, 0.000512224, 0.000516448, 0.000517696]
          error: {better: lower, value: 0.5363476085591592}
      - id: portable
        name: portable
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000468032, 0.000468512, 0.000468576, 0.00046864, 0.000468192, 0.000470176, 0.000470112, 0.0004688, 0.000468768, 0.00046896, 0.00046864, 0.000468576, 0.000468608, 0.000468192, 0.000468576, 0.000469536, 0.000469376, 0.000468416, 0.000468736, 0.000467616, 0.000469152, 0.000468576, 0.00046864, 0.00046912, 0.000470112, 0.00046912, 0.000469728, 0.000468544, 0.000468448, 0.000468032]
          error: {better: lower, value: 0.5363476085591592}
  - id: pass-forward_head_size-64_mask-causal_length-16384_logits-normal
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00110374, 0.00110181, 0.0010465, 0.00102509, 0.00102459, 0.00104595, 0.00103938, 0.00104061, 0.00103128, 0.00102914, 0.00102453, 0.00102104, 0.00102813, 0.0010283, 0.00107696, 0.00102891, 0.00102626, 0.00104522, 0.00102838, 0.00102998, 0.00105552, 0.00102387, 0.00102626, 0.0010232, 0.00102362, 0.0010413, 0.00103157, 0.00108114, 0.00103293, 0.00103942]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.6041884274712817}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00101917, 0.0010199, 0.00102296, 0.00104112, 0.00102152, 0.00102317, 0.0010192, 0.00101874, 0.00101818, 0.00102178, 0.00101878, 0.00102394, 0.00102859, 0.00102739, 0.00102477, 0.00102283, 0.00102048, 0.00101816, 0.00102355, 0.00102286, 0.00104086, 0.0010261, 0.00101901, 0.00101923, 0.00107267, 0.00102269, 0.00102307, 0.00102064, 0.00107334, 0.00110122]
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00105653, 0.00105354, 0.000997728, 0.000981696, 0.000980272, 0.000980656, 0.000994176, 0.000996064, 0.00098336, 0.000980128, 0.000972384, 0.000972224, 0.000983312, 0.000982864, 0.000994208, 0.00098224, 0.000979664, 0.00099952, 0.000983024, 0.000983056, 0.000983232, 0.000983872, 0.000976512, 0.000972368, 0.00100035, 0.0009964, 0.000984096, 0.000984448, 0.00100133, 0.000999584]
          error: {better: lower, value: 0.6041884274712817}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000977664, 0.000970624, 0.000978176, 0.000977264, 0.000978016, 0.000975392, 0.00097216, 0.000968704, 0.00096928, 0.00096936, 0.000969456, 0.000972576, 0.000982672, 0.000980992, 0.0009808, 0.000976928, 0.000969552, 0.000968, 0.000977072, 0.000985216, 0.000992624, 0.00097712, 0.000972288, 0.000968496, 0.0010247, 0.000979008, 0.000977008, 0.000972912, 0.00102837, 0.00105064]
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00133376, 0.00133616, 0.00126138, 0.00125971, 0.00123818, 0.00123693, 0.00126093, 0.00126522, 0.00124627, 0.0012328, 0.00123322, 0.00122166, 0.00129578, 0.0012441, 0.00125539, 0.00125306, 0.00123238, 0.00126259, 0.00124221, 0.00124064, 0.00124282, 0.00124256, 0.00123398, 0.00122125, 0.00126486, 0.00126093, 0.00124659, 0.00129872, 0.00126243, 0.00126237]
          error: {better: lower, value: 0.6041884274712817}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00123219, 0.00122186, 0.00123181, 0.00123498, 0.00123373, 0.00122403, 0.00122198, 0.00121402, 0.00121242, 0.0012129, 0.00121187, 0.00121459, 0.0012232, 0.00123232, 0.00123334, 0.00122422, 0.00121107, 0.00121005, 0.00125459, 0.0012569, 0.00125683, 0.00123382, 0.0012312, 0.00126739, 0.0012527, 0.00125677, 0.00123606, 0.00122234, 0.00129734, 0.00132877]
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00223482, 0.00215533, 0.00205384, 0.00203237, 0.00201683, 0.00203363, 0.0020437, 0.0020435, 0.0020223, 0.00200419, 0.00197496, 0.00210405, 0.00210621, 0.00211118, 0.00205888, 0.0020099, 0.00198904, 0.00207202, 0.0020213, 0.0020559, 0.00203754, 0.00196227, 0.00198147, 0.00199338, 0.00203342, 0.00202904, 0.00200995, 0.00201008, 0.00202434, 0.00205123]
          error: {better: lower, value: 0.6041884274712817}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00205757, 0.00197499, 0.00202211, 0.00203331, 0.00198925, 0.00212885, 0.00207456, 0.00205819, 0.00205531, 0.00195403, 0.00195936, 0.00197046, 0.00200715, 0.00198283, 0.00199306, 0.00200366, 0.00197696, 0.00197674, 0.00204397, 0.00205277, 0.00205211, 0.00198634, 0.00201677, 0.00210592, 0.0020199, 0.00204341, 0.00199899, 0.00200346, 0.00210608, 0.00215208]
      - id: portable
        name: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00186656, 0.00186395, 0.00179518, 0.00174872, 0.00171595, 0.0017475, 0.00174861, 0.00174453, 0.00173187, 0.00172544, 0.00171245, 0.0018029, 0.00179126, 0.00172706, 0.00177109, 0.00172646, 0.00171902, 0.00175709, 0.00175786, 0.00177219, 0.00177173, 0.00171507, 0.00171237, 0.00171179, 0.0017567, 0.00174802, 0.00173046, 0.00178496, 0.00172915, 0.00174262]
          error: {better: lower, value: 0.6041884274712817}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00174603, 0.0017159, 0.00174272, 0.0017417, 0.00171243, 0.00173061, 0.00177112, 0.00177232, 0.00175539, 0.00170787, 0.00169797, 0.00169773, 0.00172566, 0.00172514, 0.00171574, 0.0017701, 0.00173275, 0.00169837, 0.00172008, 0.00174336, 0.00174574, 0.0017108, 0.00169899, 0.0016973, 0.00180333, 0.00171293, 0.00169848, 0.00169818, 0.0017725, 0.00185648]
  - id: pass-forward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads-3
    params:
      pass: forward
      head_size: 128
      mask: window
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 8"
      window: 1024
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 128849018880.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000215296, 0.000213136, 0.000214, 0.000214384, 0.00021392, 0.000212768, 0.000213552, 0.000212624, 0.000213088, 0.000214192, 0.00021304, 0.000213872, 0.000214464, 0.000214496, 0.000214432, 0.000214112, 0.000214544, 0.00021376, 0.000213616, 0.000214448, 0.000214672, 0.00021352, 0.000214496, 0.000213648, 0.000213552, 0.000214336, 0.000214256, 0.00021408, 0.000213712, 0.000213632, 0.000214112, 0.000213504, 0.000214208, 0.00021312, 0.000213104, 0.000215568]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40097015632590394}
      - id: fa4
        name: fa4
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000252352, 0.000252128, 0.000251968, 0.000251808, 0.000251232, 0.000251328, 0.00025152, 0.000251232, 0.00025136, 0.000251104, 0.000251328, 0.000251744, 0.000252768, 0.000253088, 0.000252704, 0.000252416, 0.000252448, 0.000251616, 0.000251904, 0.000252032, 0.000251968, 0.00025184, 0.000252352, 0.00025216, 0.00025168, 0.000252, 0.000251968, 0.000251648, 0.000251872, 0.000251648, 0.000251168, 0.00025136, 0.000251488, 0.000251328, 0.000253536, 0.00025456]
          error: {better: lower, value: 0.40097015632590394}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00320538, 0.00319718, 0.00319875, 0.0032007, 0.0032039, 0.00317104, 0.00318381, 0.00318726, 0.00317914, 0.00318557, 0.00317725, 0.00317808, 0.00323539, 0.0031999, 0.00320045, 0.00323677, 0.00319782, 0.0032031, 0.0031999, 0.00319171, 0.00326141, 0.00330144, 0.00319155, 0.00318758, 0.00319152, 0.00319805, 0.0031985, 0.0031967, 0.00321853, 0.00318592, 0.00318182, 0.00317622, 0.0031841, 0.00317885, 0.00318733, 0.00321152]
          error: {better: lower, value: 0.40097015632590394}
  - id: pass-forward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads
    params:
      pass: forward
      head_size: 128
      mask: window
      length: 16384
      logits: normal
      batch: 1
      heads: "32 on 8"
      window: 4096
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 962072674304.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00128832, 0.00129139, 0.00128842, 0.00128288, 0.00128518, 0.00127226, 0.00127357, 0.00128227, 0.0012793, 0.00129069, 0.00128461, 0.00128186, 0.001288, 0.00128262, 0.00128381, 0.00127603, 0.00127411, 0.001288, 0.00128778, 0.00128579, 0.00129411, 0.00130726, 0.00143923, 0.00150243]
          extra_memory: {unit: B, better: lower, value: 134218240}
          error: {better: lower, value: 0.4024783910225528}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00144752, 0.00145952, 0.0014687, 0.00147638, 0.00145408, 0.00142365, 0.00143344, 0.00143491, 0.00144138, 0.00146691, 0.00146397, 0.00145504, 0.0014625, 0.00145286, 0.00145203, 0.00142717, 0.00143754, 0.0014679, 0.0014601, 0.00148275, 0.00148038, 0.00150598, 0.00173379, 0.00173443]
          error: {better: lower, value: 0.4024783910225528}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0142063, 0.0141, 0.0141698, 0.0142108, 0.014235, 0.0139762, 0.0138359, 0.0141596, 0.0145318, 0.0144123, 0.0143132, 0.0142266, 0.0143284, 0.0142458, 0.0141764, 0.0141701, 0.0143522, 0.0142287, 0.0141966, 0.0142262, 0.014192, 0.0143444, 0.0147747, 0.0172843]
          error: {better: lower, value: 0.4024783910225528}
  - id: pass-forward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads-1
    params:
      pass: forward
      head_size: 256
      mask: window
      length: 4096
      logits: normal
      batch: 2
      heads: "16 on 8"
      window: 1024
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 120259084288.0}
      input_bytes: {unit: B, better: neither, value: 134217728}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000204448, 0.00020432, 0.00020416, 0.000204448, 0.000204576, 0.000204544, 0.000204256, 0.000204288, 0.000204224, 0.000204736, 0.000204928, 0.000204256, 0.00020512, 0.00020544, 0.000204896, 0.000204384, 0.00020432, 0.000205504, 0.000204192, 0.000204768, 0.000204672, 0.000204384, 0.00020512, 0.0002048, 0.000204608, 0.00020448, 0.000204736, 0.000204576, 0.000203552, 0.000204352]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.724907946416821}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000210176, 0.00020976, 0.000210208, 0.00020992, 0.000209664, 0.000209696, 0.00020976, 0.000210208, 0.000209824, 0.000209696, 0.00020976, 0.000209632, 0.00021008, 0.000210176, 0.000210496, 0.000210368, 0.00021056, 0.000210432, 0.000210016, 0.000209696, 0.000209728, 0.000209952, 0.000209984, 0.000209824, 0.000210048, 0.000209952, 0.000209856, 0.000210048, 0.000210208, 0.000210048]
          error: {better: lower, value: 0.724907946416821}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00203126, 0.00203128, 0.00203122, 0.00206299, 0.00203021, 0.0020333, 0.00203011, 0.00202963, 0.00203035, 0.00202946, 0.00205322, 0.00202933, 0.0020331, 0.00203213, 0.00202994, 0.00203131, 0.00203016, 0.00203283, 0.00207915, 0.00202752, 0.00203813, 0.00202939, 0.00203078, 0.00203029, 0.00203221, 0.0020304, 0.00202907, 0.00202867, 0.00203408, 0.00203362]
          error: {better: lower, value: 0.724907946416821}
  - id: pass-forward_head_size-64_mask-window_length-4096_logits-sinks_batch-2_heads-64
    params:
      pass: forward
      head_size: 64
      mask: window
      length: 4096
      logits: sinks
      batch: 2
      heads: "64 on 8"
      window: 128
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 16911433728.0}
      input_bytes: {unit: B, better: neither, value: 83886080}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000145719, 0.000145612, 0.000145248, 0.000145304, 0.000145527, 0.000145583, 0.000145671, 0.000145591, 0.000145624, 0.000145223, 0.000146551, 0.00014644, 0.000144885, 0.000145197, 0.000145463, 0.000145473, 0.000145557, 0.000145252, 0.000145376, 0.000145435, 0.000145185, 0.000145399, 0.000145371, 0.000145176, 0.000145231, 0.000145383, 0.000145464, 0.000145293, 0.000145336, 0.000145272, 0.000145692, 0.000145259]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5741217927466081}
      - id: fa4
        name: fa4
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000145712, 0.000145896, 0.000145879, 0.000145856, 0.00014586, 0.000145885, 0.000145905, 0.000145869, 0.000145952, 0.000146561, 0.000146617, 0.0001467, 0.000146273, 0.000145676, 0.000145689, 0.000145811, 0.000145687, 0.000145672, 0.000145667, 0.000145775, 0.000145756, 0.000145728, 0.000145668, 0.00014576, 0.000145679, 0.000145723, 0.000145792, 0.000145659, 0.000145703, 0.000145701, 0.000145852, 0.000145684]
          error: {better: lower, value: 0.5741217927466081}
  - id: pass-forward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads-3
    params:
      pass: forward
      head_size: 128
      mask: packed
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 8"
      sequences: 7
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 137824370688.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000256, 0.000254592, 0.000255616, 0.000255936, 0.0002552, 0.000256064, 0.000256224, 0.000255872, 0.000255616, 0.000255872, 0.000256832, 0.000256576, 0.000256832, 0.000255968, 0.000256224, 0.000256128, 0.000256832, 0.000255968, 0.000255968, 0.000256, 0.000256896, 0.000256512, 0.000256096, 0.000256352, 0.000257152, 0.000256384, 0.000256896, 0.000256576, 0.000255648, 0.000256928, 0.000257024, 0.000256256, 0.000256192, 0.000256032, 0.00025632, 0.000256864]
          extra_memory: {unit: B, better: lower, value: 67175424}
          error: {better: lower, value: 0.681881017446745}
      - id: fa4
        name: fa4
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000282704, 0.000282608, 0.000282816, 0.000283008, 0.000282528, 0.000283312, 0.000283232, 0.000283136, 0.000282928, 0.000282896, 0.000283968, 0.000283984, 0.000283536, 0.000283616, 0.00028408, 0.000284112, 0.000284304, 0.000284224, 0.000283504, 0.000283712, 0.000283568, 0.000283808, 0.000283216, 0.000283856, 0.0002836, 0.000284, 0.0002844, 0.00028424, 0.000284144, 0.000283936, 0.000284304, 0.000284192, 0.000283808, 0.000283712, 0.00028448, 0.000283984]
          error: {better: lower, value: 0.681881017446745}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00325811, 0.00323533, 0.00317302, 0.00317053, 0.00316858, 0.00319843, 0.00319437, 0.00322454, 0.00320256, 0.0031952, 0.00318736, 0.00319235, 0.00320534, 0.0031968, 0.0032544, 0.00319437, 0.00318656, 0.00318912, 0.00319686, 0.00319197, 0.00320419, 0.00320854, 0.00320099, 0.0032031, 0.00320285, 0.00321581, 0.00319037, 0.00319197, 0.00319872, 0.00331741, 0.0031968, 0.00322147, 0.00319856, 0.00319315, 0.00323699, 0.00323235]
          error: {better: lower, value: 0.681881017446745}
  - id: pass-forward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads-3
    params:
      pass: forward
      head_size: 128
      mask: packed
      length: 4096
      logits: normal
      batch: 1
      heads: "32 on 8"
      sequences: 3
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 54109929472.0}
      input_bytes: {unit: B, better: neither, value: 50331648}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000115248, 0.00011576, 0.000115056, 0.000115392, 0.00011544, 0.000115568, 0.000114912, 0.000115424, 0.0001156, 0.000115472, 0.000115136, 0.000115296, 0.000115312, 0.000115744, 0.000115488, 0.000115216, 0.00011496, 0.00011512, 0.000114864, 0.0001148, 0.000115504, 0.000115472, 0.000115312, 0.000115696, 0.000115632, 0.000115248, 0.000115136, 0.000154752, 0.000114336, 0.000115184]
          extra_memory: {unit: B, better: lower, value: 33588224}
          error: {better: lower, value: 0.4345812855115407}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000127504, 0.0001272, 0.000126912, 0.00012704, 0.00012736, 0.000127264, 0.000127024, 0.000126528, 0.000127296, 0.000127424, 0.000126592, 0.000126928, 0.000126992, 0.000127072, 0.000126576, 0.000126112, 0.000126432, 0.000126432, 0.0001264, 0.000127376, 0.000126368, 0.000126704, 0.000126672, 0.00012664, 0.000126976, 0.000126688, 0.000126288, 0.000126512, 0.000127056, 0.000127072]
          error: {better: lower, value: 0.4345812855115407}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00081536, 0.000813856, 0.000817088, 0.000813152, 0.000813568, 0.00081264, 0.000820416, 0.000815008, 0.000817664, 0.000817696, 0.000815872, 0.000815808, 0.000816064, 0.000815328, 0.000815104, 0.000813056, 0.0008152, 0.00081632, 0.000812672, 0.000815008, 0.00081584, 0.000816384, 0.000816288, 0.000811552, 0.00081568, 0.000814368, 0.000814688, 0.000819072, 0.00081488, 0.00081616]
          error: {better: lower, value: 0.4345812855115407}
  - id: pass-forward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads
    params:
      pass: forward
      head_size: 128
      mask: packed
      length: 16384
      logits: normal
      batch: 1
      heads: "32 on 8"
      sequences: 64
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 53311963136.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000196992, 0.000196992, 0.000198016, 0.000197696, 0.000196704, 0.000195808, 0.000197504, 0.00019712, 0.000197408, 0.000198336, 0.00019792, 0.000197568, 0.000198496, 0.000199104, 0.000199072, 0.000198848, 0.000197568, 0.000199008, 0.000198784, 0.000197184, 0.000197408, 0.000197664, 0.000197312, 0.000197088]
          extra_memory: {unit: B, better: lower, value: 134349824}
          error: {better: lower, value: 0.40295427476478657}
      - id: fa4
        name: fa4
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000301888, 0.000302208, 0.000302144, 0.000302624, 0.000302112, 0.000300768, 0.000301088, 0.00030368, 0.000304416, 0.000303712, 0.000304, 0.000304128, 0.000303648, 0.000304512, 0.000304256, 0.000304544, 0.000303616, 0.000303744, 0.000301088, 0.000302272, 0.000301856, 0.000302048, 0.00030176, 0.000300864]
          error: {better: lower, value: 0.40295427476478657}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0134932, 0.0134178, 0.0135025, 0.0135252, 0.0135084, 0.013405, 0.0135132, 0.0134507, 0.0135127, 0.0135044, 0.0135719, 0.0135477, 0.0134989, 0.0135388, 0.0135128, 0.0135381, 0.013541, 0.0135125, 0.0133906, 0.0135148, 0.0134997, 0.0135192, 0.0134796, 0.0133999]
          error: {better: lower, value: 0.40295427476478657}
  - id: pass-forward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-32
    params:
      pass: forward
      head_size: 96
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 32"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 412316860416.0}
      input_bytes: {unit: B, better: neither, value: 150994944}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000714048, 0.000711616, 0.00070608, 0.000691264, 0.00072608, 0.000730848, 0.000728, 0.000705056, 0.000681088, 0.00067952, 0.000688064, 0.000717504, 0.000724384, 0.000723904, 0.000716128, 0.000714752, 0.000729952, 0.00069344, 0.000689888, 0.000690464, 0.000727328, 0.000726624, 0.000716864, 0.000715712, 0.000700544, 0.000698208, 0.000692672, 0.00069776, 0.00070576, 0.0007032, 0.000708224, 0.000710944, 0.000729664, 0.00070096, 0.000705632, 0.000694304]
          extra_memory: {unit: B, better: lower, value: 50332160}
          error: {better: lower, value: 0.5879194454811394}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000702432, 0.000699504, 0.000696496, 0.000682784, 0.000691136, 0.000722176, 0.000709536, 0.000697312, 0.00069712, 0.00067608, 0.00067992, 0.000715296, 0.00071464, 0.000713072, 0.000705984, 0.0007064, 0.000726144, 0.000685936, 0.000681856, 0.00068136, 0.000681552, 0.00071152, 0.000711168, 0.00070352, 0.000693216, 0.000694, 0.000684544, 0.000685824, 0.00068584, 0.00069952, 0.00070464, 0.0007244, 0.000723968, 0.000691632, 0.000685968, 0.000685584]
          error: {better: lower, value: 0.5879194454811394}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101602, 0.00101822, 0.00100715, 0.000984672, 0.00104518, 0.00104746, 0.00102739, 0.00100642, 0.000955248, 0.000959968, 0.00097544, 0.000975264, 0.00102987, 0.00102442, 0.00103205, 0.00105018, 0.00104733, 0.000988832, 0.000990512, 0.000982592, 0.000983616, 0.001032, 0.00102176, 0.001018, 0.000999776, 0.000994032, 0.000986192, 0.000985536, 0.00100536, 0.00100589, 0.00101632, 0.0010477, 0.00100154, 0.00100184, 0.00100152, 0.00099136]
          error: {better: lower, value: 0.5879194454811394}
  - id: pass-forward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads-1
    params:
      pass: forward
      head_size: 256
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "16 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      input_bytes: {unit: B, better: neither, value: 134217728}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000714496, 0.000713472, 0.000714496, 0.000714432, 0.00071344, 0.000714976, 0.00071264, 0.000702368, 0.000710656, 0.00070592, 0.000705568, 0.00070512, 0.00070736, 0.000711712, 0.00071744, 0.000716736, 0.000696288, 0.000693696, 0.000693248, 0.000704768, 0.000705408, 0.000746432, 0.00074976, 0.000742752, 0.000743584, 0.000710112, 0.000709856, 0.000734336, 0.000735552, 0.000735936, 0.000725344, 0.000729888, 0.0007112, 0.000710464, 0.000712512, 0.000711264, 0.000712352, 0.000711168, 0.000706208, 0.00070672, 0.000718304, 0.000717088]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.4766885961766248}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000737856, 0.000736576, 0.00073648, 0.000736768, 0.000736512, 0.00073648, 0.000731328, 0.0007272, 0.000734336, 0.000732128, 0.000730848, 0.000731104, 0.000731104, 0.000738816, 0.000738752, 0.0007384, 0.000740672, 0.00071472, 0.00071392, 0.000715136, 0.000760928, 0.00076592, 0.000767936, 0.00076192, 0.000762816, 0.000734816, 0.000733888, 0.00072608, 0.000754848, 0.000743648, 0.000742272, 0.000749536, 0.00073568, 0.000735968, 0.00073584, 0.000735744, 0.000734976, 0.000735392, 0.000731744, 0.000739232, 0.000738016, 0.000728288]
          error: {better: lower, value: 0.4766885961766248}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000962, 0.000960256, 0.0009604, 0.000960128, 0.000960048, 0.000959584, 0.000951216, 0.000947296, 0.000953712, 0.000944304, 0.000944432, 0.000943664, 0.000943408, 0.000953776, 0.000962064, 0.000963712, 0.000900624, 0.000898096, 0.000880992, 0.000881888, 0.000976464, 0.000999824, 0.00100898, 0.00100978, 0.000953216, 0.000953984, 0.000952656, 0.000926992, 0.000989104, 0.000970544, 0.000981312, 0.000980976, 0.000956096, 0.00095472, 0.000955696, 0.000956464, 0.000956016, 0.000954304, 0.000944512, 0.000961808, 0.000962384, 0.00093096]
          error: {better: lower, value: 0.4766885961766248}
  - id: pass-forward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads-3
    params:
      pass: forward
      head_size: 192
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 32"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
      input_bytes: {unit: B, better: neither, value: 268435456}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000940944, 0.000940448, 0.000938928, 0.000958752, 0.000953024, 0.000955296, 0.000955856, 0.000947552, 0.00095256, 0.00095416, 0.00095288, 0.000951408, 0.000954656, 0.000947616, 0.000949776, 0.000955904, 0.000974544, 0.000952, 0.000944096, 0.000948336, 0.000954384, 0.000951296, 0.000944384, 0.000941728, 0.000927776, 0.000917552, 0.000921968, 0.000965968, 0.000973472, 0.000957232, 0.000967984, 0.00096544, 0.000974032, 0.000959024, 0.000958848, 0.000955056]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5279969128066081}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000953584, 0.000955808, 0.000962672, 0.000959664, 0.000963248, 0.000968592, 0.00096808, 0.000963104, 0.000961664, 0.000964288, 0.000963088, 0.000958576, 0.000962864, 0.000959776, 0.000967904, 0.000965408, 0.000992224, 0.000958848, 0.00095928, 0.0009596, 0.000958976, 0.000957488, 0.0009572, 0.000965952, 0.000939152, 0.000939264, 0.00093816, 0.00097808, 0.00097664, 0.000964928, 0.000969632, 0.00098464, 0.0009884, 0.000982992, 0.000967952, 0.000966784]
          error: {better: lower, value: 0.5279969128066081}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00126326, 0.0012616, 0.00127024, 0.00126963, 0.00128339, 0.00128131, 0.00128653, 0.00127437, 0.00127542, 0.00127565, 0.0012745, 0.00127168, 0.00127344, 0.00127491, 0.00127318, 0.00130752, 0.00130794, 0.00126922, 0.00126816, 0.00127002, 0.00127226, 0.00126762, 0.00126851, 0.00127008, 0.00128019, 0.00123213, 0.00127888, 0.00127872, 0.00129309, 0.00128262, 0.00129792, 0.00129382, 0.00129802, 0.00129485, 0.00128448, 0.00128141]
          error: {better: lower, value: 0.5279969128066081}
  - id: pass-forward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads-3
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 8192
      logits: capped
      batch: 1
      heads: "32 on 16"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      input_bytes: {unit: B, better: neither, value: 134217728}
    ceilings: {throughput: gemm}
    top_up: 44
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101293, 0.0010087, 0.00100539, 0.00100306, 0.00100282, 0.00100294, 0.0010029, 0.0010013, 0.0010023, 0.00100365, 0.00100406, 0.0010032, 0.0010029, 0.00100802, 0.00100878, 0.00100798, 0.00100562, 0.00100867, 0.00101024, 0.00100842, 0.00100749, 0.00100926, 0.00100246, 0.000998016, 0.000996864, 0.000996688, 0.000997504, 0.000999872, 0.000996192, 0.000997344, 0.000997584, 0.000999888, 0.00100075, 0.000997936, 0.00099552, 0.00099752, 0.00099688, 0.000997648, 0.000998512, 0.000996528, 0.00100056, 0.000999056, 0.000991472, 0.00099808, 0.00099776, 0.000998912, 0.000998512, 0.000996304, 0.00100002, 0.000994864, 0.000995552, 0.00099704, 0.00099544, 0.00099784, 0.00100315, 0.00100477, 0.0010053, 0.00100093, 0.00100362, 0.0010055, 0.00100094, 0.0010021, 0.00100546, 0.000999104, 0.00100272, 0.000995328, 0.000998704, 0.000998208, 0.000997952, 0.000998208, 0.000999248, 0.000998736, 0.000998192, 0.000996416, 0.000997008, 0.0010033]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.2696356166076652}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.001924, 0.00196778, 0.00194022, 0.00186909, 0.00197019, 0.00192538, 0.00194941, 0.0019516, 0.00194224, 0.00194272, 0.00192098, 0.00190274, 0.00191467, 0.00185056, 0.00188638, 0.00188734, 0.00189461, 0.00185264, 0.00189091, 0.00191002, 0.00187597, 0.00184298, 0.00192616, 0.00194282, 0.00184582, 0.00185584, 0.00188589, 0.00183976, 0.00185851, 0.00182619, 0.00193256, 0.00185925, 0.00191792, 0.00183749, 0.00187733, 0.00186443, 0.00185586, 0.00186851, 0.00185802, 0.00188149, 0.00184325, 0.00186896, 0.00182306, 0.00182789, 0.00182416, 0.00189093, 0.00186931, 0.00182419, 0.00182502, 0.00182154, 0.00183123, 0.0018261, 0.00203226, 0.00196878, 0.00192397, 0.00185614, 0.00191413, 0.00185886, 0.00193787, 0.00188486, 0.00183282, 0.00182786, 0.00183331, 0.00182683, 0.00183043, 0.00188206, 0.00191091, 0.00182976, 0.00182797, 0.00187549, 0.00186261, 0.00189192, 0.00194651, 0.00192302, 0.0019044, 0.00183922]
          error: {better: lower, value: 0.2696356166076652}
  - id: pass-forward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 8192
      logits: sinks
      batch: 1
      heads: "64 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      input_bytes: {unit: B, better: neither, value: 83886080}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00110499, 0.00108101, 0.00108062, 0.00110885, 0.00110581, 0.00111614, 0.00114544, 0.0011439, 0.001146, 0.00116288, 0.00116174, 0.00115354, 0.00115493, 0.00115573, 0.00115347, 0.0011516, 0.00114301, 0.00114131, 0.00114459, 0.00115466, 0.00115246, 0.00115691, 0.0011564, 0.00115363, 0.00115594, 0.00116389, 0.0011657, 0.00116301, 0.00116472, 0.00116291, 0.00116414, 0.00116386]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.34671449597239856}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00111386, 0.00111411, 0.00111298, 0.00116045, 0.00115438, 0.00114837, 0.00115077, 0.00115163, 0.00115045, 0.00114832, 0.00114912, 0.00115338, 0.00112398, 0.0011149, 0.00111123, 0.00110642, 0.00111397, 0.00111283, 0.00111232, 0.00111374, 0.00111789, 0.00111544, 0.00110749, 0.00111123, 0.0011188, 0.00111501, 0.00111635, 0.00111662, 0.00111309, 0.00111782, 0.00111627, 0.00111058]
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00102581, 0.00100624, 0.00100608, 0.00102616, 0.0010271, 0.00102638, 0.00106469, 0.0010608, 0.00107093, 0.0010787, 0.00107499, 0.00107186, 0.00106923, 0.00107216, 0.00107179, 0.00106082, 0.00106474, 0.00106088, 0.00107221, 0.00107474, 0.00107448, 0.00107234, 0.0010749, 0.00107477, 0.00107478, 0.00107363, 0.00108112, 0.00108414, 0.00108054, 0.00108259, 0.00107891, 0.00108248]
          error: {better: lower, value: 0.34671449597239856}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00103312, 0.00103624, 0.00106062, 0.00107696, 0.00107747, 0.00106733, 0.00106763, 0.00106819, 0.00106858, 0.00106869, 0.00106814, 0.00106763, 0.00103326, 0.00104003, 0.00102643, 0.00102715, 0.00103198, 0.00104022, 0.00103741, 0.00103699, 0.00104093, 0.00103824, 0.00103008, 0.00103328, 0.00103702, 0.00103941, 0.00103987, 0.00103842, 0.00103658, 0.00103613, 0.0010404, 0.00103456]
  - id: pass-backward_head_size-128_mask-full_length-1024_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: full
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 343597383680.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000728832, 0.000728864, 0.000732224, 0.000726816, 0.000728864, 0.00072736, 0.000727264, 0.00073008, 0.0007288, 0.000728096, 0.000727392, 0.000732672, 0.000729056, 0.000727968, 0.000730624, 0.000733792, 0.00086528, 0.000733312, 0.000731808, 0.000730336, 0.000732704, 0.00073168, 0.0007296, 0.000730208, 0.0007296, 0.000731008, 0.000728096, 0.000729728]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.316352793773456}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000696128, 0.000696544, 0.000696064, 0.000695392, 0.000695808, 0.000695616, 0.000695904, 0.000696288, 0.000697248, 0.000695104, 0.000694496, 0.000697632, 0.000697696, 0.000695584, 0.000699104, 0.000698464, 0.000700544, 0.000698304, 0.000700544, 0.000697632, 0.000696832, 0.000697664, 0.000698592, 0.000695328, 0.000694688, 0.000695424, 0.000696448, 0.00069936]
          error: {better: lower, value: 0.316352793773456}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000783936, 0.000780576, 0.00077504, 0.0007752, 0.000779872, 0.000778944, 0.000776896, 0.000779808, 0.000778336, 0.000780032, 0.0007856, 0.000785184, 0.000781248, 0.000781408, 0.000779104, 0.000778816, 0.000788704, 0.000790848, 0.000791776, 0.0007824, 0.000781568, 0.00078464, 0.000780416, 0.000779104, 0.000777888, 0.000780448, 0.000778208, 0.000784512]
          error: {better: lower, value: 0.43420251918343555}
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00152605, 0.00152451, 0.00152326, 0.00150499, 0.00150381, 0.00150854, 0.00150742, 0.00150467, 0.00150582, 0.00150554, 0.00150688, 0.00151968, 0.00151987, 0.00151222, 0.00152688, 0.00152307, 0.00154691, 0.00152416, 0.00154822, 0.00153021, 0.00152515, 0.00152554, 0.00151629, 0.00151203, 0.00150723, 0.00150637, 0.00150474, 0.0015279]
          error: {better: lower, value: 0.316352793773456}
  - id: pass-backward_head_size-128_mask-full_length-4096_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: full
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00226864, 0.00226997, 0.00231038, 0.0022781, 0.00227963, 0.00225949, 0.00225357, 0.00226174, 0.00226499, 0.00226189, 0.00224067, 0.00223968, 0.00224254, 0.0022568, 0.002254, 0.00225629, 0.00225411, 0.00227488, 0.00226898, 0.00225702, 0.0022589, 0.00225218, 0.00227432, 0.00228011]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.3598681690501998}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00219672, 0.00219562, 0.00227293, 0.00220325, 0.00220429, 0.00218195, 0.00218189, 0.0021873, 0.00219005, 0.00219218, 0.00216971, 0.00216878, 0.00217133, 0.00218443, 0.00218392, 0.00218187, 0.00218197, 0.00219832, 0.00220165, 0.00218186, 0.00218458, 0.00217651, 0.00217426, 0.00217643]
          error: {better: lower, value: 0.3598681690501998}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00249885, 0.00249514, 0.00255984, 0.00255872, 0.00252706, 0.00244854, 0.00244654, 0.00247474, 0.00247005, 0.00247235, 0.0024377, 0.00243397, 0.00248379, 0.00252418, 0.00248218, 0.0024811, 0.00248123, 0.00246451, 0.0025221, 0.00247886, 0.00248067, 0.00252154, 0.00244389, 0.00249398]
          error: {better: lower, value: 0.3598681690501998}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0050247, 0.00507818, 0.00514918, 0.00511277, 0.00506973, 0.00484406, 0.00485469, 0.0049519, 0.00499475, 0.00495293, 0.00489347, 0.00480992, 0.00480838, 0.00503626, 0.00499638, 0.00499405, 0.00499123, 0.0049576, 0.00506646, 0.00504237, 0.00498915, 0.00493306, 0.00507328, 0.00508003]
          error: {better: lower, value: 0.3598681690501998}
  - id: pass-backward_head_size-128_mask-full_length-16384_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: full
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 5497558138880.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00834208, 0.0083417, 0.00867082, 0.0087265, 0.00835133, 0.00834371, 0.00833411, 0.00859603, 0.00899283, 0.00853853, 0.00868576, 0.00837802, 0.00871078, 0.0086112, 0.00835347, 0.00836186]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.4158305219791218}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00797965, 0.00823152, 0.00821722, 0.00802947, 0.00811856, 0.0080951, 0.00798547, 0.00814186, 0.00850621, 0.00806758, 0.00804122, 0.00819005, 0.00825338, 0.00814643, 0.00797286, 0.0080751]
          error: {better: lower, value: 0.4158305219791218}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00950794, 0.0092145, 0.00972544, 0.00921661, 0.00926051, 0.00918995, 0.00919213, 0.00950074, 0.0104086, 0.00928886, 0.00963942, 0.00919526, 0.00976832, 0.00953978, 0.00944659, 0.00930182]
          error: {better: lower, value: 0.4158305219791218}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0191723, 0.0189392, 0.0200107, 0.0191173, 0.0191098, 0.0194956, 0.0187206, 0.0200196, 0.0212852, 0.0198468, 0.0199023, 0.0193811, 0.0200427, 0.0200332, 0.0184264, 0.0190907]
          error: {better: lower, value: 0.4158305219791218}
  - id: pass-backward_head_size-128_mask-causal_length-1024_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 1024
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 171798691840.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 16}
    ceilings: {throughput: gemm}
    order: ["0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000482272, 0.000480768, 0.000481024, 0.000482944, 0.000480896, 0.000483168, 0.0004808, 0.000480928, 0.000481504, 0.000481504, 0.000480032, 0.00048128, 0.000480256, 0.000480384, 0.000480032, 0.000480512, 0.000478432, 0.00048112, 0.000479328, 0.000481312]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.8705987582513938}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000469216, 0.00046992, 0.000469904, 0.000470304, 0.000470576, 0.000470704, 0.000470032, 0.00046976, 0.000469744, 0.000469856, 0.000469456, 0.00046904, 0.00047056, 0.000469984, 0.000470656, 0.00047104, 0.00047008, 0.00046984, 0.000470448, 0.000470528]
          error: {better: lower, value: 0.8705987582513938}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000543872, 0.000543648, 0.000543072, 0.000543392, 0.000544544, 0.000544704, 0.000543648, 0.000543104, 0.000544288, 0.000544128, 0.000543488, 0.000543456, 0.000543232, 0.000543648, 0.000543168, 0.000543712, 0.0005448, 0.000544032, 0.000543168, 0.000543488]
          error: {better: lower, value: 0.8705987582513938}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101731, 0.00101701, 0.00101653, 0.0010168, 0.00101802, 0.001018, 0.00101803, 0.0010173, 0.00101699, 0.00101677, 0.00101667, 0.00101629, 0.00101717, 0.00101574, 0.00101715, 0.00101701, 0.0010171, 0.00101582, 0.00101669, 0.00101648]
          error: {better: lower, value: 0.8705987582513938}
  - id: pass-backward_head_size-128_mask-causal_length-4096_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 4096
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00127184, 0.00124157, 0.00124214, 0.00124006, 0.00123904, 0.00123552, 0.00123744, 0.00123891, 0.00123994, 0.00123654, 0.0012377, 0.00123578, 0.00123808, 0.00123699, 0.00123773, 0.00123872, 0.00123638, 0.00125245, 0.00125379, 0.00123805, 0.00123619, 0.00123962, 0.00124048, 0.00124061, 0.00124173, 0.00124336, 0.00123827, 0.00124032]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00125894, 0.00124477, 0.00123638, 0.00123376, 0.00123347, 0.00123411, 0.00123334, 0.00123354, 0.00123354, 0.00123526, 0.00123638, 0.00123526, 0.00123146, 0.00123082, 0.00123222, 0.0012407, 0.0012359, 0.00124368, 0.00124842, 0.00123677, 0.0012345, 0.0012351, 0.00123526, 0.00123814, 0.00123754, 0.00123664, 0.00123728, 0.00123619]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00150624, 0.00145107, 0.00143222, 0.00143386, 0.00142915, 0.00142851, 0.00142957, 0.0014297, 0.00143043, 0.00144317, 0.00143523, 0.00143376, 0.00142998, 0.00142912, 0.00143818, 0.00145133, 0.0014337, 0.00148435, 0.00149312, 0.00143882, 0.00142912, 0.00143251, 0.00144739, 0.00144534, 0.00145792, 0.00143587, 0.00144723, 0.00145037]
          error: {better: lower, value: 0.6022994799275219}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00288077, 0.00280157, 0.00279763, 0.00275574, 0.00274003, 0.00274016, 0.00273968, 0.00273837, 0.0027848, 0.00278992, 0.00275728, 0.00275882, 0.0027359, 0.00273536, 0.00269552, 0.00280422, 0.00275837, 0.00286755, 0.00289242, 0.00278051, 0.00273834, 0.00273696, 0.00279488, 0.00278701, 0.00280726, 0.00276275, 0.00275939, 0.00279053]
          error: {better: lower, value: 0.6289505488725616}
  - id: pass-backward_head_size-128_mask-causal_length-16384_logits-normal
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 16384
      logits: normal
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2748779069440.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 1}
    ceilings: {throughput: gemm}
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00420458, 0.00420931, 0.00421363, 0.00421149, 0.00421008, 0.00420691, 0.00421379, 0.00421379, 0.00420646, 0.00421811, 0.00421526, 0.00421005, 0.00421238, 0.00421472, 0.00422685, 0.00434259, 0.00421818, 0.00421187, 0.0042193, 0.00439827]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00408403, 0.00407805, 0.00407456, 0.00408125, 0.0040728, 0.00408006, 0.00408304, 0.00407949, 0.00407981, 0.00407651, 0.00408003, 0.00408605, 0.00407894, 0.00408518, 0.0040889, 0.00408381, 0.0040777, 0.00409018, 0.00413325, 0.00422288]
          error: {better: lower, value: 0.6252760404736587}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00476288, 0.00477242, 0.00480666, 0.00480346, 0.00471725, 0.0047409, 0.00482234, 0.00480582, 0.00472173, 0.00472547, 0.00472765, 0.00475354, 0.00479581, 0.00473066, 0.00473363, 0.00488016, 0.00479834, 0.00473562, 0.00496221, 0.00495843]
          error: {better: lower, value: 0.4634248557710377}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00926333, 0.0093801, 0.00924998, 0.00925427, 0.00912653, 0.0093544, 0.00926582, 0.00925712, 0.00907056, 0.00902378, 0.00901104, 0.00907709, 0.00914298, 0.00908784, 0.00973376, 0.00973754, 0.00925517, 0.00926275, 0.00959139, 0.00971248]
          error: {better: lower, value: 0.6252760404736587}
  - id: pass-backward_head_size-128_mask-window_length-8192_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 128
      mask: window
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 8"
      window: 1024
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 322122547200.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000721504, 0.000720416, 0.000720992, 0.000722624, 0.000720256, 0.000719104, 0.00072208, 0.00072224, 0.000721312, 0.000721088, 0.000719936, 0.000720512, 0.000719264, 0.000720864, 0.000721312, 0.000721728, 0.00072208, 0.00072096, 0.000722368, 0.000724736, 0.000721088, 0.000721856, 0.0007216, 0.000720928]
          extra_memory: {unit: B, better: lower, value: 236978688}
          error: {better: lower, value: 0.9917973647154655}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000788416, 0.000792256, 0.000790752, 0.00079184, 0.000792576, 0.000804608, 0.000788576, 0.000789248, 0.000789344, 0.000790688, 0.00078848, 0.000791136, 0.000787584, 0.000791776, 0.000789184, 0.000790464, 0.000788992, 0.000790912, 0.000791776, 0.000790784, 0.000791392, 0.00079392, 0.00078992, 0.00100237]
          error: {better: lower, value: 0.7337896232430601}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00917722, 0.00921014, 0.00922813, 0.00922006, 0.00921078, 0.0092001, 0.00918918, 0.00918499, 0.00918518, 0.00919443, 0.00920096, 0.00921088, 0.00919782, 0.00919469, 0.00919302, 0.0091927, 0.0091945, 0.00918634, 0.00919683, 0.00921379, 0.00921581, 0.00919968, 0.00918822, 0.00918778]
          error: {better: lower, value: 0.8894143848602026}
  - id: pass-backward_head_size-128_mask-window_length-16384_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 128
      mask: window
      length: 16384
      logits: normal
      batch: 1
      heads: "32 on 8"
      window: 4096
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2405181685760.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00395818, 0.00395878, 0.00395683, 0.00395814, 0.00395891, 0.00395997, 0.00395827, 0.00395459, 0.0039592, 0.00395747, 0.0039641, 0.00395805, 0.00395715, 0.00395965, 0.0039648, 0.00396237, 0.00396582, 0.00396701]
          extra_memory: {unit: B, better: lower, value: 473956864}
          error: {better: lower, value: 0.8090668195975508}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00410298, 0.00409696, 0.00410714, 0.00409894, 0.00423261, 0.00430278, 0.0041024, 0.00410285, 0.00410141, 0.00410755, 0.00410266, 0.00414064, 0.00410147, 0.00410816, 0.00417005, 0.00410253, 0.00413315, 0.00410678]
          error: {better: lower, value: 0.6161462709229119}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0373607, 0.0370503, 0.0370271, 0.0370548, 0.0370522, 0.0370631, 0.0368636, 0.0368293, 0.0368422, 0.0367655, 0.0367817, 0.0368214, 0.0368022, 0.0368244, 0.0367989, 0.0369045, 0.0369627, 0.0373706]
          error: {better: lower, value: 0.8956870324042674}
  - id: pass-backward_head_size-256_mask-window_length-4096_logits-normal_batch-2_heads
    params:
      pass: backward
      head_size: 256
      mask: window
      length: 4096
      logits: normal
      batch: 2
      heads: "16 on 8"
      window: 1024
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 300647710720.0}
      input_bytes: {unit: B, better: neither, value: 134217728}
    ceilings: {throughput: gemm}
    order: ["0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000850576, 0.00084752, 0.000847792, 0.000850832, 0.00085056, 0.000849088, 0.00085152, 0.0008488, 0.000851488, 0.00103856, 0.000853616, 0.000849648, 0.000849904, 0.000850992, 0.000853104, 0.000851216, 0.000853568, 0.00085288, 0.00085248, 0.000854128, 0.000850896, 0.00085152, 0.000851568, 0.000849712, 0.000851632, 0.000853328, 0.00109107, 0.0010765, 0.00085256, 0.000852272]
          extra_memory: {unit: B, better: lower, value: 269484544}
          error: {better: lower, value: 0.9175997538801489}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0011887, 0.00118659, 0.00118778, 0.00118605, 0.00118848, 0.00118838, 0.00118765, 0.00118646, 0.00118989, 0.00118624, 0.00118806, 0.00118755, 0.00118976, 0.00118678, 0.00118474, 0.00118842, 0.00119008, 0.00118528, 0.00118765, 0.00118896, 0.0011864, 0.00118954, 0.00118861, 0.00118755, 0.00118762, 0.0011865, 0.00134685, 0.00118832, 0.0011897, 0.00118909]
          error: {better: lower, value: 0.7264811482200055}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00690858, 0.00693194, 0.00692339, 0.0069263, 0.00692989, 0.00694352, 0.00693597, 0.00694339, 0.00692736, 0.00693216, 0.00692928, 0.0069384, 0.00692755, 0.00692819, 0.00695789, 0.00695523, 0.00693974, 0.00694867, 0.00695139, 0.00695811, 0.00694003, 0.00696342, 0.00696224, 0.00695702, 0.00692406, 0.00693981, 0.0069625, 0.00695341, 0.00693958, 0.00695549]
          error: {better: lower, value: 1.2079950339603356}
  - id: pass-backward_head_size-64_mask-window_length-4096_logits-sinks_batch-2_heads-64
    params:
      pass: backward
      head_size: 64
      mask: window
      length: 4096
      logits: sinks
      batch: 2
      heads: "64 on 8"
      window: 128
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 42278584320.0}
      input_bytes: {unit: B, better: neither, value: 83886080}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000364832, 0.000363136, 0.000362304, 0.000363808, 0.000364544, 0.000363776, 0.000362624, 0.00036288, 0.000363424, 0.000363616, 0.000363072, 0.000365024, 0.00036336, 0.000363616, 0.000363168, 0.000363296, 0.000362848, 0.000363456, 0.00036384, 0.000362656, 0.000364288, 0.000362944, 0.00036368, 0.000363808, 0.000363712, 0.000364832]
          extra_memory: {unit: B, better: lower, value: 224395776}
          error: {better: lower, value: 0.6953986726254442}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000454624, 0.000452928, 0.000455888, 0.000454928, 0.000454528, 0.000453488, 0.0004528, 0.000454624, 0.000455424, 0.000453344, 0.000451888, 0.000454208, 0.000453712, 0.00045512, 0.000455536, 0.000455008, 0.000452688, 0.000453856, 0.00045424, 0.000454, 0.000454224, 0.000454256, 0.000454752, 0.000452944, 0.000455808, 0.00045392]
          error: {better: lower, value: 0.6953986726254442}
  - id: pass-backward_head_size-128_mask-packed_length-8192_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 128
      mask: packed
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 8"
      sequences: 7
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 344560926720.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000820448, 0.000822752, 0.000817568, 0.000817248, 0.0008216, 0.00082128, 0.000822272, 0.00082704, 0.000818848, 0.000818432, 0.00081488, 0.000820544, 0.00082064, 0.000821856, 0.00081872, 0.000815168, 0.00081664, 0.00081888, 0.00126624, 0.000999872, 0.000819488, 0.000819136, 0.000822592, 0.000821376, 0.000822496, 0.000820576, 0.000823456, 0.00082, 0.00081888, 0.000821344]
          extra_memory: {unit: B, better: lower, value: 237044736}
          error: {better: lower, value: 0.9004790828855243}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000849344, 0.000848272, 0.000848208, 0.000847808, 0.000847536, 0.000848528, 0.000848464, 0.000849008, 0.000848, 0.000848816, 0.000847504, 0.000847968, 0.000847104, 0.000848032, 0.000849248, 0.000848656, 0.000850128, 0.000897456, 0.0008804, 0.00098264, 0.00084792, 0.000851424, 0.000850304, 0.000850784, 0.000851296, 0.000849392, 0.00085072, 0.000850144, 0.000849392, 0.000849792]
          error: {better: lower, value: 0.9004790828855243}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00919693, 0.00919149, 0.00920979, 0.00919846, 0.00917648, 0.009192, 0.00918458, 0.00919347, 0.00919405, 0.00918778, 0.0091873, 0.00919075, 0.00918256, 0.00918643, 0.00918512, 0.00917869, 0.00917782, 0.00918147, 0.00920061, 0.0091985, 0.00920381, 0.00919258, 0.00919306, 0.00920922, 0.00921523, 0.00919894, 0.0092017, 0.00918822, 0.00919197, 0.00919082]
          error: {better: lower, value: 1.072399515791538}
  - id: pass-backward_head_size-128_mask-packed_length-4096_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 128
      mask: packed
      length: 4096
      logits: normal
      batch: 1
      heads: "32 on 8"
      sequences: 3
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 135274823680.0}
      input_bytes: {unit: B, better: neither, value: 50331648}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000360672, 0.000361952, 0.000364576, 0.0003616, 0.000357792, 0.000359552, 0.000363264, 0.000366432, 0.000362272, 0.00036064, 0.000363264, 0.00036128, 0.000360096, 0.000362912, 0.000360736, 0.000363584, 0.00036256, 0.000361248, 0.000357344, 0.000360512, 0.000363104, 0.00036272, 0.00035968, 0.000358272]
          extra_memory: {unit: B, better: lower, value: 118522880}
          error: {better: lower, value: 0.8754356865012887}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00042, 0.000419008, 0.000419408, 0.00042048, 0.000419248, 0.000420912, 0.000420768, 0.000420848, 0.000419872, 0.000419616, 0.000419056, 0.000420784, 0.000492064, 0.00041728, 0.000418112, 0.000420304, 0.000421104, 0.000417856, 0.000417808, 0.000420944, 0.00041968, 0.000419632, 0.000417936, 0.000420368]
          error: {better: lower, value: 0.8754356865012887}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00236077, 0.00235944, 0.00235832, 0.00237365, 0.00236008, 0.00236499, 0.00235981, 0.00236138, 0.0023601, 0.00238259, 0.00236213, 0.00236534, 0.00236125, 0.00236038, 0.00236205, 0.00237275, 0.00235522, 0.00235813, 0.00235606, 0.00236667, 0.00236582, 0.00236363, 0.0023581, 0.0023621]
          error: {better: lower, value: 0.8754356865012887}
  - id: pass-backward_head_size-128_mask-packed_length-16384_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 128
      mask: packed
      length: 16384
      logits: normal
      batch: 1
      heads: "32 on 8"
      sequences: 64
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 133279907840.0}
      input_bytes: {unit: B, better: neither, value: 201326592}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0007472, 0.000756576, 0.000758656, 0.000753344, 0.000754944, 0.000758592, 0.000762272, 0.000760224, 0.000760832, 0.000758816, 0.000751296, 0.000760128, 0.000752864, 0.0007656, 0.00075408, 0.000757696, 0.000761216, 0.000760096]
          extra_memory: {unit: B, better: lower, value: 474088448}
          error: {better: lower, value: 0.8447583716347353}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101674, 0.00101531, 0.00101653, 0.0010171, 0.00101614, 0.00110587, 0.00101469, 0.0011279, 0.0010135, 0.00101742, 0.00101638, 0.00101546, 0.00101701, 0.00101792, 0.00105659, 0.00101624, 0.00110074, 0.00101654]
          error: {better: lower, value: 0.8447583716347353}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.03693, 0.0368759, 0.0368279, 0.0368483, 0.0367846, 0.0368201, 0.0369023, 0.0368625, 0.0367242, 0.0368986, 0.036862, 0.0368008, 0.0367906, 0.0368797, 0.0368549, 0.0367884, 0.0368937, 0.0367873]
          error: {better: lower, value: 0.8776717882621331}
  - id: pass-backward_head_size-96_mask-causal_length-8192_logits-normal_batch-1_heads-3
    params:
      pass: backward
      head_size: 96
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 32"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1030792151040.0}
      input_bytes: {unit: B, better: neither, value: 150994944}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00212986, 0.00208275, 0.00208237, 0.00208038, 0.00208198, 0.00211832, 0.00211405, 0.00208115, 0.00208106, 0.00207968, 0.00208184, 0.00206536, 0.00207958, 0.00209352, 0.00209627, 0.00209826, 0.00206726, 0.00206357, 0.00210856, 0.00210242, 0.00208795, 0.00208656, 0.00215013, 0.0021507, 0.00213982, 0.00210771, 0.00208672, 0.00206262, 0.00207178, 0.00208578]
          extra_memory: {unit: B, better: lower, value: 287310336}
          error: {better: lower, value: 0.8171318374382573}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00190747, 0.00187093, 0.0018704, 0.00187269, 0.00187534, 0.00189418, 0.00189418, 0.0018681, 0.00187163, 0.00187176, 0.00187304, 0.00187435, 0.00186918, 0.00187675, 0.00187778, 0.00205024, 0.00186773, 0.00189221, 0.00189611, 0.00187949, 0.00186834, 0.00186725, 0.00185896, 0.00192173, 0.0019255, 0.00196982, 0.00187374, 0.0018736, 0.00187144, 0.00186882]
          error: {better: lower, value: 0.522454653483125}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00264782, 0.00258496, 0.00258632, 0.00258458, 0.00258518, 0.00262768, 0.00262238, 0.00258563, 0.00258637, 0.00258667, 0.0025848, 0.00258181, 0.00257706, 0.00260522, 0.0026037, 0.00259597, 0.00257286, 0.00256413, 0.00262728, 0.00260624, 0.00259066, 0.00254483, 0.00267048, 0.00267187, 0.00267285, 0.00260995, 0.00259266, 0.00257418, 0.00259346, 0.00259424]
          error: {better: lower, value: 0.6074314424132496}
  - id: pass-backward_head_size-256_mask-causal_length-8192_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 256
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "16 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
      input_bytes: {unit: B, better: neither, value: 134217728}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00306435, 0.00306922, 0.00309504, 0.00310221, 0.00309136, 0.00307213, 0.00307152, 0.00307443, 0.00306976, 0.00307504, 0.00307914, 0.00307402, 0.00307258, 0.00309587, 0.0030807, 0.00306682, 0.0030657, 0.00306861, 0.00305894, 0.00306502, 0.00306867, 0.00306947, 0.0030808, 0.00307312, 0.00306906, 0.00307238, 0.0030713, 0.00307395, 0.00307101, 0.00320083, 0.00320042, 0.00315008, 0.00314922, 0.00311472, 0.00308058, 0.00306989]
          extra_memory: {unit: B, better: lower, value: 269484544}
          error: {better: lower, value: 0.7004513688221904}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00388051, 0.00388435, 0.00388179, 0.0039032, 0.00388906, 0.00388323, 0.00388701, 0.00388477, 0.00389379, 0.00388976, 0.00390886, 0.00388464, 0.00389485, 0.00387603, 0.00387574, 0.00388611, 0.00388573, 0.0038823, 0.00388566, 0.0038847, 0.00388301, 0.00388496, 0.00388301, 0.00387411, 0.00388045, 0.00387507, 0.0038736, 0.00386931, 0.00385994, 0.00385194, 0.00386038, 0.00386352, 0.00387174, 0.00386611, 0.0038791, 0.00387606]
          error: {better: lower, value: 0.7004513688221904}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00334275, 0.00333638, 0.00334438, 0.00334413, 0.00334602, 0.00334835, 0.00334282, 0.00334006, 0.00334422, 0.00333523, 0.00333843, 0.00335302, 0.00334941, 0.0033481, 0.00334685, 0.00334659, 0.00334205, 0.00334813, 0.00334858, 0.00334803, 0.0033527, 0.0033528, 0.00335709, 0.00335325, 0.00335024, 0.00334874, 0.00335613, 0.00335584, 0.00337162, 0.00337491, 0.00343757, 0.00338342, 0.00339011, 0.0033641, 0.00335734, 0.00335379]
          error: {better: lower, value: 0.900156373184026}
  - id: pass-backward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads
    params:
      pass: backward
      head_size: 192
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 32"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1717986918400.0}
      input_bytes: {unit: B, better: neither, value: 268435456}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00400406, 0.00399565, 0.00398534, 0.0039961, 0.00399949, 0.00398685, 0.00399021, 0.0039879, 0.0039913, 0.00397594, 0.00397482, 0.00397507, 0.00397552, 0.00399382, 0.00399955, 0.00398608, 0.00400006, 0.00398259, 0.00398301, 0.0040073, 0.0040009, 0.00399968, 0.00399802, 0.00399802, 0.0040073, 0.00400506, 0.00400672, 0.00398768, 0.00399757, 0.00399466, 0.00399098, 0.00398051, 0.00398144, 0.00396986, 0.0039823, 0.00399824]
          extra_memory: {unit: B, better: lower, value: 471859712}
          error: {better: lower, value: 0.7796051957108638}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00363981, 0.00363533, 0.00364141, 0.00363718, 0.0036128, 0.00360989, 0.00360976, 0.00361062, 0.00356893, 0.00351232, 0.00351293, 0.00351376, 0.00361779, 0.00361366, 0.00361078, 0.00360986, 0.0036672, 0.00360752, 0.00360573, 0.0036087, 0.00366493, 0.00366586, 0.00367258, 0.00367456, 0.0036791, 0.00370627, 0.00366896, 0.00361226, 0.00361968, 0.00363942, 0.00361795, 0.00362864, 0.00361917, 0.00354147, 0.00361414, 0.00367677]
          error: {better: lower, value: 0.7034193568967079}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00381539, 0.0038223, 0.00381696, 0.00382029, 0.00379149, 0.00379299, 0.00379117, 0.00378976, 0.0036975, 0.00368285, 0.00368042, 0.0036928, 0.00379635, 0.00379802, 0.0037935, 0.00378733, 0.00384326, 0.00383334, 0.00378986, 0.00385203, 0.00384707, 0.00384675, 0.00385706, 0.00385149, 0.00389046, 0.00389603, 0.00387866, 0.0037896, 0.00385834, 0.00385117, 0.00379158, 0.00379104, 0.00379587, 0.00370842, 0.0038007, 0.00379066]
          error: {better: lower, value: 0.6549394317726496}
  - id: pass-backward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads
    params:
      pass: backward
      head_size: 128
      mask: causal
      length: 8192
      logits: capped
      batch: 1
      heads: "32 on 16"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
      input_bytes: {unit: B, better: neither, value: 134217728}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00244296, 0.00244387, 0.00244178, 0.00243862, 0.00244686, 0.00244014, 0.0024436, 0.00244688, 0.00244888, 0.00246274, 0.00244824, 0.00244458, 0.00244613, 0.00244707, 0.00244603, 0.00244704, 0.0024467, 0.00244493, 0.00244616, 0.00244962, 0.00244106, 0.00244651, 0.00244776, 0.00244368, 0.00245192, 0.00244982, 0.00245269, 0.00244552, 0.00244334, 0.00244669, 0.00244862, 0.00244382]
          extra_memory: {unit: B, better: lower, value: 270533120}
          error: {better: lower, value: 0.6103994141751401}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00371686, 0.00375798, 0.00367843, 0.00369373, 0.00370208, 0.00368381, 0.00371264, 0.00370749, 0.00370726, 0.00389325, 0.00374192, 0.00373776, 0.00368413, 0.00369942, 0.00370976, 0.00368234, 0.00368682, 0.00364714, 0.0037152, 0.00371574, 0.00368368, 0.00368515, 0.00366298, 0.0037671, 0.00377018, 0.00376832, 0.0037672, 0.00368653, 0.00365245, 0.00364797, 0.00364963, 0.00364845]
          error: {better: lower, value: 0.6103994141751401}
  - id: pass-backward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64
    params:
      pass: backward
      head_size: 64
      mask: causal
      length: 8192
      logits: sinks
      batch: 1
      heads: "64 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
      input_bytes: {unit: B, better: neither, value: 83886080}
    ceilings: {throughput: gemm}
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0027057, 0.00274704, 0.00274669, 0.00273219, 0.00271766, 0.00272342, 0.0027337, 0.00272086, 0.0027104, 0.00272669, 0.00273267, 0.00273565, 0.00273523, 0.00273414, 0.00274029, 0.00276246, 0.00272298, 0.00273811, 0.00273987, 0.00274554, 0.00275347, 0.00272304, 0.00274509, 0.00273491, 0.0027576, 0.00274186, 0.00275958, 0.00276419, 0.00275469, 0.002732, 0.00275696, 0.00274355]
          extra_memory: {unit: B, better: lower, value: 224395776}
          error: {better: lower, value: 0.6966574071111774}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00259168, 0.00259434, 0.00259486, 0.0025953, 0.00260302, 0.00259763, 0.00260106, 0.00259925, 0.00259763, 0.00259554, 0.00260182, 0.00259746, 0.00260674, 0.00262203, 0.00262325, 0.00260552, 0.0026033, 0.0026236, 0.00263579, 0.0026109, 0.00260682, 0.00260424, 0.00260939, 0.00260765, 0.00263562, 0.00263605, 0.00262224, 0.0026136, 0.00260749, 0.00260594, 0.0026005, 0.00261118]
          error: {better: lower, value: 0.8918299156626153}
  - id: pass-forward_head_size-128_mask-full_length-4096_logits-climbing
    params:
      pass: forward
      head_size: 128
      mask: full
      length: 4096
      logits: climbing
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888}
      input_bytes: {unit: B, better: neither, value: 201326592}
      batch: {better: neither, value: 4}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00088216, 0.000881312, 0.000880944, 0.000883568, 0.000882784, 0.000881312, 0.000881264, 0.000880416, 0.00088824, 0.00086768, 0.000872048, 0.000889504, 0.0008888, 0.000932032, 0.000934944, 0.000938384, 0.000932096, 0.00090432, 0.000904352, 0.00091392, 0.000913248, 0.000912464, 0.000922192, 0.000925456, 0.000916768, 0.000914784, 0.000902976, 0.00090576, 0.0009068, 0.00090696, 0.000916576, 0.000905664, 0.000907232, 0.00089824, 0.00089208, 0.000876432, 0.00087808, 0.000888752, 0.000913264, 0.000871136, 0.000870704, 0.000869376]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.22837937058116972}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000804672, 0.000805536, 0.000805408, 0.000806176, 0.00080576, 0.000805376, 0.000804032, 0.000802752, 0.000807872, 0.000796288, 0.000801504, 0.000800352, 0.00080944, 0.000811168, 0.000851648, 0.000851872, 0.000849664, 0.000825312, 0.00082784, 0.000835264, 0.000834912, 0.000842848, 0.000841248, 0.00084592, 0.000836736, 0.00082704, 0.00082352, 0.000829376, 0.000829344, 0.000835904, 0.000835168, 0.000828896, 0.000819232, 0.000812032, 0.000808576, 0.000804768, 0.000810688, 0.000812576, 0.000835072, 0.000797728, 0.000797312, 0.00080032]
          error: {better: lower, value: 0.22837937058116972}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000851872, 0.0008504, 0.00084976, 0.000849952, 0.000849536, 0.00084976, 0.000849568, 0.00085152, 0.000835424, 0.000836864, 0.000844448, 0.000844832, 0.00085424, 0.000855008, 0.0009064, 0.000906752, 0.000898336, 0.000872608, 0.000881344, 0.00088144, 0.000881024, 0.000889536, 0.00088944, 0.00089056, 0.00088192, 0.00086624, 0.000866016, 0.000865952, 0.000875232, 0.000873664, 0.000881504, 0.0008744, 0.000857184, 0.00085536, 0.000858432, 0.000846784, 0.000845856, 0.000855072, 0.000881216, 0.000881472, 0.00083712, 0.000836768]
          error: {better: lower, value: 0.22837937058116972}
  - id: pass-forward_head_size-128_mask-causal_length-2500_logits-normal_batch-4_heads-3
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 2500
      logits: normal
      batch: 4
      heads: "32 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 204800000000.0}
      input_bytes: {unit: B, better: neither, value: 122880000}
    ceilings: {throughput: gemm}
    order: ["0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000328032, 0.00032496, 0.000323232, 0.000323392, 0.000323392, 0.000326944, 0.000326912, 0.000327008, 0.00032544, 0.00032512, 0.000320448, 0.000326528, 0.000329248, 0.000328, 0.000328672, 0.000340224, 0.000339936, 0.00032656, 0.000326432, 0.000324448, 0.000324608, 0.000323744, 0.00032784, 0.000328288, 0.000324352, 0.000319744, 0.000320544, 0.000321344, 0.000320896, 0.000325504, 0.000325536, 0.000330048, 0.000330016, 0.00032256, 0.00032272, 0.000321376]
          extra_memory: {unit: B, better: lower, value: 81920512}
          error: {better: lower, value: 0.45732319020052076}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000387872, 0.00038736, 0.000386368, 0.000385152, 0.0003848, 0.000388864, 0.0003896, 0.00038976, 0.000388192, 0.000381856, 0.000386112, 0.000387584, 0.000392608, 0.000391776, 0.00040496, 0.00040512, 0.000399584, 0.000398432, 0.000386016, 0.000386272, 0.00038624, 0.000386528, 0.00038448, 0.000391232, 0.000386848, 0.000379008, 0.000379968, 0.00038128, 0.000381856, 0.00038784, 0.000387712, 0.00039424, 0.000394112, 0.000384288, 0.000384416, 0.000382784]
          error: {better: lower, value: 0.45732319020052076}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000412064, 0.00041136, 0.000411264, 0.00040784, 0.000411104, 0.000413504, 0.000414688, 0.00041376, 0.000411232, 0.000410336, 0.000410944, 0.000410496, 0.000417088, 0.000416512, 0.00041664, 0.000433344, 0.000433536, 0.000412544, 0.000412192, 0.000408544, 0.000409056, 0.000406496, 0.000413728, 0.000415712, 0.000399488, 0.000399968, 0.000401504, 0.000401984, 0.000403936, 0.000412224, 0.000411456, 0.000421568, 0.000466976, 0.00040816, 0.000404736, 0.000405088]
          error: {better: lower, value: 0.45732319020052076}
  - id: pass-forward_head_size-128_mask-causal_length-8192_logits-normal_batch-1_heads-3
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 8192
      logits: normal
      batch: 1
      heads: "32 on 8"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
      input_bytes: {unit: B, better: neither, value: 100663296}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000745216, 0.000745376, 0.000748736, 0.000748224, 0.000747712, 0.000748736, 0.00076832, 0.000762368, 0.000763808, 0.000763392, 0.000742048, 0.000740992, 0.000741792, 0.000741824, 0.000749952, 0.000769856, 0.000751232, 0.000750816, 0.000748864, 0.000749632, 0.00074976, 0.000748352, 0.000750944, 0.000738016, 0.000733504, 0.000733952, 0.000733856, 0.000750944, 0.00073248, 0.000732832, 0.000741568, 0.000742432, 0.000742304, 0.0007384, 0.000757792, 0.000755968]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40097015632590394}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00083552, 0.000836928, 0.000840352, 0.00083984, 0.000840928, 0.000839488, 0.000861248, 0.000853696, 0.000856864, 0.000841408, 0.000835072, 0.000834528, 0.000833312, 0.000840992, 0.000841536, 0.0008648, 0.000842176, 0.000845824, 0.0008432, 0.000841888, 0.000842368, 0.00084512, 0.000851232, 0.000832544, 0.000828224, 0.000821088, 0.00082096, 0.000845792, 0.000843552, 0.000821696, 0.00083248, 0.000833376, 0.000833504, 0.000833568, 0.000847968, 0.000851648]
          error: {better: lower, value: 0.40097015632590394}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000965024, 0.00102066, 0.00102283, 0.00102066, 0.00102125, 0.00102229, 0.00103547, 0.00104406, 0.00103979, 0.00101555, 0.00101291, 0.00100886, 0.00101402, 0.00101208, 0.00102307, 0.00105446, 0.00105336, 0.00102051, 0.00102325, 0.00102374, 0.0010241, 0.00102262, 0.00102758, 0.00100512, 0.00100261, 0.000994032, 0.00102571, 0.00102978, 0.00102787, 0.000993056, 0.00101286, 0.00101322, 0.00100938, 0.000998224, 0.00100277, 0.00103254]
          error: {better: lower, value: 0.40097015632590394}
  - id: pass-forward_head_size-128_mask-causal_length-5000_logits-normal_batch-2_heads-2
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 5000
      logits: normal
      batch: 2
      heads: "28 on 4"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 358400000000.0}
      input_bytes: {unit: B, better: neither, value: 92160000}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000513248, 0.000512448, 0.000524256, 0.000523168, 0.000519488, 0.000525472, 0.000529952, 0.000518816, 0.000519648, 0.000517984, 0.000514656, 0.000515104, 0.000515328, 0.000516576, 0.00051744, 0.000516288, 0.000517376, 0.000516352, 0.000513824, 0.0005264, 0.0005264, 0.000526208, 0.000519616, 0.000520384, 0.00051984, 0.00051232, 0.000520064, 0.000530144, 0.000531616, 0.000531392, 0.000530528, 0.00052528, 0.000532416, 0.00051712, 0.000516576, 0.000513184]
          extra_memory: {unit: B, better: lower, value: 71680512}
          error: {better: lower, value: 0.20212505166538378}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000584176, 0.000581552, 0.000581984, 0.000594464, 0.000599488, 0.000600784, 0.000607536, 0.00060176, 0.000592944, 0.00058408, 0.000585744, 0.000585376, 0.000587264, 0.00058624, 0.00058776, 0.000587984, 0.000587712, 0.0005828, 0.000582384, 0.000603088, 0.000602864, 0.00059648, 0.000592528, 0.0005924, 0.000592672, 0.000580016, 0.000592784, 0.000608816, 0.000608352, 0.000609712, 0.000608784, 0.000603728, 0.000610064, 0.000588416, 0.000585216, 0.00058232]
          error: {better: lower, value: 0.20212505166538378}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00066424, 0.000658672, 0.00068104, 0.000674512, 0.000675248, 0.000681792, 0.000689408, 0.000689168, 0.000671424, 0.000670528, 0.000662112, 0.00066232, 0.000665088, 0.000662848, 0.000664448, 0.000664496, 0.000666544, 0.000663568, 0.000659792, 0.000682672, 0.000683392, 0.00068312, 0.000671536, 0.00067136, 0.00065488, 0.000655792, 0.000672608, 0.000671872, 0.000690208, 0.000690064, 0.000689712, 0.00069104, 0.000689888, 0.00066368, 0.000659728, 0.000659952]
          error: {better: lower, value: 0.20212505166538378}
  - id: pass-forward_head_size-64_mask-full_length-1500_logits-normal_batch-8_heads-20-o
    params:
      pass: forward
      head_size: 64
      mask: full
      length: 1500
      logits: normal
      batch: 8
      heads: "20 on 20"
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 92160000000}
      input_bytes: {unit: B, better: neither, value: 92160000}
    ceilings: {throughput: gemm}
    order: ["0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000217024, 0.00021552, 0.000215568, 0.000216112, 0.00021424, 0.00021472, 0.00021432, 0.000213904, 0.00021384, 0.000214176, 0.000214016, 0.000214672, 0.000214576, 0.00021512, 0.000214144, 0.000214528, 0.000213808, 0.000213632, 0.000213536, 0.000213616, 0.000213696, 0.000214608, 0.000214224, 0.000215312, 0.000214784, 0.000215296, 0.00021408, 0.00021448, 0.000214144, 0.00021392]
          extra_memory: {unit: B, better: lower, value: 30720512}
          error: {better: lower, value: 0.33923191331691877}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000214704, 0.000214736, 0.000214688, 0.000215216, 0.000215776, 0.000215376, 0.000215136, 0.000215296, 0.000214928, 0.000215072, 0.000214816, 0.000214928, 0.000215456, 0.000215904, 0.000216192, 0.00021584, 0.00021528, 0.000214192, 0.000213632, 0.00021424, 0.000214768, 0.000214256, 0.000214224, 0.000214672, 0.000214784, 0.000214512, 0.00021472, 0.000214896, 0.000215408, 0.000214896]
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000207104, 0.000207328, 0.000207488, 0.000206912, 0.000205632, 0.000206112, 0.00020608, 0.000206496, 0.000206336, 0.000205568, 0.00020624, 0.000206016, 0.00020592, 0.000206432, 0.000207008, 0.000206304, 0.00020592, 0.000205632, 0.00020544, 0.000205696, 0.00020576, 0.000205664, 0.000206432, 0.000206592, 0.000206624, 0.00020592, 0.000205856, 0.000206656, 0.0002064, 0.000205536]
          error: {better: lower, value: 0.20931148183686535}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000206432, 0.000206944, 0.000206848, 0.000206176, 0.000206848, 0.000206304, 0.000205664, 0.000206752, 0.000206784, 0.000206816, 0.00020624, 0.00020688, 0.000207072, 0.00020784, 0.000206592, 0.000207648, 0.00020736, 0.00020624, 0.000205184, 0.0002064, 0.000205856, 0.00020608, 0.000206624, 0.000206912, 0.000206592, 0.000206368, 0.000206016, 0.000207136, 0.000206816, 0.00020752]
      - id: cudnn
        name: cudnn
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000247168, 0.000246752, 0.000246816, 0.000246688, 0.00024624, 0.000245824, 0.000245728, 0.000245664, 0.00024608, 0.00024592, 0.000245696, 0.0002456, 0.00024608, 0.0002456, 0.000245504, 0.000245696, 0.000245888, 0.000245056, 0.000245344, 0.000245056, 0.000245024, 0.000244992, 0.00024528, 0.000246016, 0.00024576, 0.00024592, 0.000245632, 0.00024592, 0.00024608, 0.000245056]
          error: {better: lower, value: 0.20931148183686535}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000246304, 0.000246176, 0.000246336, 0.000246272, 0.000246272, 0.000246432, 0.000246336, 0.000245856, 0.000246464, 0.000245696, 0.000246528, 0.0002464, 0.000247232, 0.0002472, 0.000246784, 0.000246368, 0.000245696, 0.00024528, 0.000245536, 0.000245696, 0.000245696, 0.00024576, 0.000245536, 0.000246048, 0.000246464, 0.000246208, 0.000246592, 0.000246464, 0.00024608, 0.000247104]
  - id: pass-forward_head_size-128_mask-causal_length-512_logits-normal_batch-1_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 512
      logits: normal
      batch: 1
      heads: "32 on 8"
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 2147483648.0}
      input_bytes: {unit: B, better: neither, value: 6291456}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 328
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.14179e-05, 1.14019e-05, 1.14226e-05, 1.14078e-05, 1.1386e-05, 1.14189e-05, 1.13854e-05, 1.14122e-05, 1.14151e-05, 1.13963e-05, 1.13857e-05, 1.13813e-05, 1.15017e-05, 1.13905e-05, 1.14484e-05, 1.1408e-05, 1.1422e-05, 1.13967e-05, 1.1494e-05, 1.14729e-05, 1.14088e-05, 1.14212e-05, 1.1418e-05, 1.14246e-05, 1.14823e-05, 1.14724e-05, 1.1446e-05, 1.14236e-05, 1.14153e-05, 1.14061e-05, 1.13903e-05, 1.14783e-05, 1.14358e-05, 1.14024e-05, 1.13933e-05, 1.14284e-05]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 328
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.11656e-05, 1.11486e-05, 1.11274e-05, 1.12052e-05, 1.11311e-05, 1.10857e-05, 1.1104e-05, 1.12845e-05, 1.11389e-05, 1.11299e-05, 1.11295e-05, 1.12429e-05, 1.1278e-05, 1.12372e-05, 1.10836e-05, 1.11453e-05, 1.11534e-05, 1.10767e-05, 1.1377e-05, 1.12349e-05, 1.12868e-05, 1.12118e-05, 1.12835e-05, 1.11685e-05, 1.11307e-05, 1.12739e-05, 1.11492e-05, 1.11434e-05, 1.11824e-05, 1.1144e-05, 1.10845e-05, 1.12441e-05, 1.10813e-05, 1.125e-05, 1.12812e-05, 1.11899e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: cudnn
        name: cudnn
        calls: 287
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.3926e-05, 1.39298e-05, 1.39463e-05, 1.39727e-05, 1.39674e-05, 1.39672e-05, 1.39837e-05, 1.39823e-05, 1.4108e-05, 1.39724e-05, 1.39607e-05, 1.39687e-05, 1.39756e-05, 1.4003e-05, 1.39935e-05, 1.39404e-05, 1.39803e-05, 1.39744e-05, 1.40067e-05, 1.40028e-05, 1.3992e-05, 1.39986e-05, 1.40787e-05, 1.40164e-05, 1.40771e-05, 1.40857e-05, 1.39924e-05, 1.39456e-05, 1.39404e-05, 1.39432e-05, 1.39415e-05, 1.39369e-05, 1.39454e-05, 1.39621e-05, 1.39461e-05, 1.39378e-05]
          error: {better: lower, value: 0.413834664766042}
  - id: pass-forward_head_size-128_mask-causal_length-5_logits-normal_batch-8_heads-32-o
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 5
      logits: normal
      batch: 8
      heads: "32 on 8"
      keys: 8192
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 5367070720.0}
      input_bytes: {unit: B, better: neither, value: 268763136}
    ceilings: {throughput: gemm}
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: split
        calls: 60
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.56816e-05, 6.56731e-05, 6.56704e-05, 6.55685e-05, 6.56357e-05, 6.57024e-05, 6.56384e-05, 6.55925e-05, 6.55296e-05, 6.56661e-05, 6.55659e-05, 6.56245e-05, 6.55637e-05, 6.55328e-05, 6.56363e-05, 6.56e-05, 6.5656e-05, 6.5624e-05, 6.56309e-05, 6.56075e-05, 6.56416e-05, 6.56581e-05, 6.57456e-05, 6.5584e-05, 6.56571e-05, 6.56021e-05, 6.62352e-05, 6.56939e-05, 6.5664e-05, 6.56011e-05, 6.56283e-05, 6.57072e-05, 6.56128e-05, 6.56139e-05, 6.55829e-05, 6.57083e-05]
          extra_memory: {unit: B, better: lower, value: 2424832}
          error: {better: lower, value: 0.44078463323050737}
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.99712e-05, 8.94408e-05, 8.9432e-05, 8.96424e-05, 8.958e-05, 8.93936e-05, 8.96816e-05, 8.94536e-05, 8.95464e-05, 8.93296e-05, 8.9304e-05, 8.9296e-05, 8.93848e-05, 8.92928e-05, 8.94624e-05, 8.93408e-05, 8.9372e-05, 8.9568e-05, 8.9524e-05, 8.9416e-05, 8.95896e-05, 8.94568e-05, 8.94584e-05, 8.94712e-05, 8.94776e-05, 8.93064e-05, 8.93648e-05, 8.93416e-05, 8.94056e-05, 8.93928e-05, 8.93744e-05, 8.92616e-05, 8.9416e-05, 8.97064e-05, 8.94208e-05, 8.94808e-05]
          error: {better: lower, value: 0.4349727925215685}
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000333216, 0.000331229, 0.000332979, 0.000332264, 0.000331965, 0.000331901, 0.000335101, 0.000331888, 0.0003316, 0.000330851, 0.000331072, 0.00033116, 0.000331165, 0.000331168, 0.000331016, 0.000331317, 0.000331075, 0.000332728, 0.000332656, 0.000331821, 0.000332187, 0.000332101, 0.000332117, 0.00033192, 0.000331805, 0.000331515, 0.000331141, 0.000331147, 0.00033112, 0.000330928, 0.000330949, 0.000331171, 0.000331213, 0.000332629, 0.00033296, 0.000332347]
          error: {better: lower, value: 0.44336828423858055}
  - id: pass-forward_head_size-128_mask-causal_length-32_logits-normal_batch-8_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 32
      logits: normal
      batch: 8
      heads: "32 on 8"
      keys: 8192
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 34292629504.0}
      input_bytes: {unit: B, better: neither, value: 270532608}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000101418, 9.88552e-05, 9.89576e-05, 0.00010195, 0.00010031, 0.000100142, 0.000101904, 9.8204e-05, 0.000100698, 9.9256e-05, 9.96656e-05, 9.96416e-05, 9.77824e-05, 9.94368e-05, 9.9836e-05, 9.7288e-05, 9.98128e-05, 0.000100432, 9.89192e-05, 9.9596e-05, 0.000101304, 0.000101242, 9.93328e-05, 9.6796e-05, 9.8544e-05, 0.000101356, 0.000103782, 0.000101496, 0.000100734, 0.000100403, 9.79128e-05, 0.000100539, 0.000103165, 9.75624e-05, 0.000100356, 9.99344e-05]
          extra_memory: {unit: B, better: lower, value: 2097152}
          error: {better: lower, value: 0.4348615314714275}
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.88336e-05, 9.88216e-05, 9.80536e-05, 9.9428e-05, 0.000101494, 9.61184e-05, 0.000100842, 9.9472e-05, 0.000100411, 0.000100461, 9.88368e-05, 0.00010029, 0.000101334, 9.97568e-05, 9.98416e-05, 9.73208e-05, 0.000100174, 0.000100162, 9.96384e-05, 0.000101861, 9.85392e-05, 9.95592e-05, 9.91912e-05, 9.91176e-05, 9.94112e-05, 0.000102764, 9.98368e-05, 0.000100828, 9.92352e-05, 0.000101078, 0.000102282, 9.9932e-05, 9.96024e-05, 9.9068e-05, 9.97144e-05, 0.000101095]
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.13656e-05, 9.10824e-05, 9.0972e-05, 9.0892e-05, 9.08424e-05, 9.08584e-05, 9.08416e-05, 9.08624e-05, 9.09064e-05, 9.09e-05, 9.08304e-05, 9.092e-05, 9.09416e-05, 9.08304e-05, 9.10952e-05, 9.09968e-05, 9.1004e-05, 9.17632e-05, 9.10144e-05, 9.1008e-05, 9.10392e-05, 9.11608e-05, 9.09344e-05, 9.24336e-05, 9.234e-05, 9.4372e-05, 9.39544e-05, 9.48568e-05, 9.2852e-05, 9.238e-05, 9.28888e-05, 9.28856e-05, 9.24192e-05, 9.10864e-05, 9.1008e-05, 9.19352e-05]
          error: {better: lower, value: 0.3887381975209569}
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.1748e-05, 9.17776e-05, 9.10856e-05, 9.12576e-05, 9.1148e-05, 9.10104e-05, 9.12176e-05, 9.12712e-05, 9.1216e-05, 9.17224e-05, 9.08352e-05, 9.08464e-05, 9.16176e-05, 9.09264e-05, 9.0808e-05, 9.08496e-05, 9.08824e-05, 9.10072e-05, 9.12304e-05, 9.12696e-05, 9.10272e-05, 9.10968e-05, 9.09568e-05, 9.05856e-05, 9.23872e-05, 9.0976e-05, 9.12648e-05, 9.1116e-05, 9.10008e-05, 9.09328e-05, 9.09528e-05, 9.10112e-05, 9.24304e-05, 9.1616e-05, 9.09384e-05, 9.23792e-05]
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000372474, 0.000372528, 0.00037272, 0.000372435, 0.000372298, 0.000371872, 0.000373178, 0.000372208, 0.00037264, 0.000372512, 0.000372179, 0.000371478, 0.000372422, 0.000372371, 0.000372064, 0.000372022, 0.000372189, 0.00037199, 0.000373357, 0.000372842, 0.000373504, 0.000372531, 0.000373635, 0.000375779, 0.000376598, 0.000381712, 0.000381635, 0.000381264, 0.000378291, 0.000377213, 0.000378432, 0.000377811, 0.000373549, 0.000373075, 0.000373018, 0.000378214]
          error: {better: lower, value: 0.3887381975209569}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000375187, 0.000373069, 0.00037185, 0.000372074, 0.000372893, 0.000373014, 0.000373283, 0.000373334, 0.000373206, 0.000372442, 0.00037313, 0.000373472, 0.000373136, 0.000372992, 0.000372774, 0.000372307, 0.000372349, 0.000371773, 0.000372982, 0.000372611, 0.000373392, 0.000373504, 0.000372704, 0.000370832, 0.000376973, 0.000371955, 0.000372605, 0.000372582, 0.000373664, 0.000373014, 0.000372867, 0.000372899, 0.000377488, 0.000377261, 0.000371731, 0.000374874]
  - id: pass-forward_head_size-128_mask-causal_length-64_logits-normal_batch-8_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 64
      logits: normal
      batch: 8
      heads: "32 on 8"
      keys: 8192
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 68451041280.0}
      input_bytes: {unit: B, better: neither, value: 272629760}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000108064, 0.00010824, 0.000108496, 0.000109072, 0.000109024, 0.000108816, 0.000108656, 0.00010888, 0.000108528, 0.000108352, 0.000107664, 0.000108208, 0.000108096, 0.00010824, 0.000107792, 0.000108096, 0.00010896, 0.0001084, 0.00010864, 0.000108656, 0.000108, 0.000108, 0.000108096, 0.00010816, 0.000108608, 0.0001088, 0.000108608, 0.000108544, 0.00010856, 0.000108192, 0.000195184, 0.00010856, 0.000107952, 0.000108016, 0.000108656, 0.000108384]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.39337326952252116}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000109648, 0.000108768, 0.000108832, 0.000108848, 0.00011024, 0.000111056, 0.000110144, 0.000110048, 0.000108688, 0.000108816, 0.00010968, 0.000110256, 0.000110032, 0.000109072, 0.000109328, 0.000109328, 0.000109744, 0.00010968, 0.000109696, 0.000110016, 0.000109744, 0.00010984, 0.000110544, 0.00010936, 0.00011032, 0.000109536, 0.000109632, 0.000110464, 0.000109952, 0.00033456, 0.000109872, 0.000110256, 0.000110032, 0.000109936, 0.000109216, 0.0001104]
          error: {better: lower, value: 0.39337326952252116}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000403008, 0.00040272, 0.000402304, 0.000400064, 0.000402688, 0.000403136, 0.00040336, 0.000401344, 0.000401376, 0.000400704, 0.000401312, 0.000402336, 0.000400064, 0.000401376, 0.000400064, 0.0004008, 0.000400384, 0.000401312, 0.000401888, 0.000400384, 0.000400896, 0.000403552, 0.000399648, 0.000402848, 0.00040208, 0.00040064, 0.000402304, 0.000399712, 0.000400864, 0.000399936, 0.000401216, 0.000401344, 0.000401952, 0.000400256, 0.00040384, 0.000401568]
          error: {better: lower, value: 0.36583363420633835}
  - id: pass-forward_head_size-128_mask-causal_length-100_logits-normal_batch-1_heads-32
    params:
      pass: forward
      head_size: 128
      mask: causal
      length: 100
      logits: normal
      batch: 1
      heads: "32 on 8"
      keys: 8192
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 13339852800.0}
      input_bytes: {unit: B, better: neither, value: 34373632}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 108
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.76527e-05, 3.75049e-05, 3.77126e-05, 3.74442e-05, 3.74607e-05, 3.74812e-05, 3.74522e-05, 3.74264e-05, 3.7387e-05, 3.7539e-05, 3.74856e-05, 3.74883e-05, 3.74604e-05, 3.75354e-05, 3.74809e-05, 3.75179e-05, 3.76169e-05, 3.75502e-05, 3.74136e-05, 3.73487e-05, 3.73873e-05, 3.74913e-05, 3.74519e-05, 3.74465e-05, 3.74643e-05, 3.74225e-05, 3.74919e-05, 3.75487e-05, 3.74844e-05, 3.74791e-05, 3.74833e-05, 3.75114e-05, 3.74714e-05, 3.75022e-05, 3.7419e-05, 3.74018e-05]
          extra_memory: {unit: B, better: lower, value: 7782400}
          error: {better: lower, value: 0.30563116488663983}
      - id: fa4
        name: fa4
        calls: 45
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.8694e-05, 8.86066e-05, 8.86428e-05, 8.85483e-05, 8.85945e-05, 8.85177e-05, 8.8645e-05, 8.86044e-05, 8.85689e-05, 8.86073e-05, 8.87268e-05, 8.86578e-05, 8.86997e-05, 8.87196e-05, 8.88555e-05, 8.87424e-05, 8.86613e-05, 8.86492e-05, 8.86101e-05, 8.85632e-05, 8.8576e-05, 8.85646e-05, 8.85774e-05, 8.85532e-05, 8.85881e-05, 8.87708e-05, 8.86684e-05, 8.87744e-05, 8.87296e-05, 8.86706e-05, 8.86898e-05, 8.86713e-05, 8.95872e-05, 8.87083e-05, 8.85113e-05, 8.85518e-05]
          error: {better: lower, value: 0.3608970724055221}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000190201, 0.000189504, 0.000189772, 0.000190313, 0.000189899, 0.000190005, 0.000190868, 0.000190325, 0.000190075, 0.000188875, 0.000189851, 0.000190432, 0.000190005, 0.000189056, 0.000190878, 0.000190183, 0.000191188, 0.000189883, 0.000189463, 0.000189525, 0.000189371, 0.000190478, 0.000190389, 0.000190014, 0.000189692, 0.000190169, 0.000190878, 0.000190329, 0.000190405, 0.000191556, 0.000190498, 0.000189906, 0.000190546, 0.000190108, 0.000190098, 0.000189796]
          error: {better: lower, value: 0.30563116488663983}
  - id: pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on
    params:
      pass: forward
      head_size: 64
      mask: causal
      length: 4096
      logits: real
      batch: 6
      heads: "3 on 1"
    timer: cuda-graph
    cache: rotating
    values:
      flops: {unit: FLOP, better: neither, value: 38654705664.0}
      input_bytes: {unit: B, better: neither, value: 15728640}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.10877e-05, 9.08838e-05, 9.10707e-05, 9.12301e-05, 9.09164e-05, 9.10249e-05, 9.07934e-05, 9.06541e-05, 9.1493e-05, 9.17271e-05, 9.11548e-05, 9.1365e-05, 9.18231e-05, 9.14566e-05, 9.08706e-05, 9.08605e-05, 9.08072e-05, 9.11498e-05, 9.11611e-05, 9.09271e-05, 9.09622e-05, 9.07809e-05, 9.08543e-05, 9.10237e-05, 9.07834e-05, 9.06748e-05, 9.08273e-05, 9.1158e-05, 9.18162e-05, 9.09151e-05, 9.09101e-05, 9.10457e-05, 9.11103e-05, 9.08649e-05, 9.087e-05, 9.09063e-05]
          extra_memory: {unit: B, better: lower, value: 9437696}
          error: {better: lower, value: 0.32014552075482916}
        first_try:
          time:
            unit: s
            better: lower
            samples: [9.03561e-05, 9.03824e-05, 9.03165e-05, 9.02318e-05, 9.02488e-05, 9.01691e-05, 9.02676e-05, 9.03153e-05, 9.0619e-05, 9.04264e-05, 9.08687e-05, 9.20596e-05, 9.10036e-05, 9.09038e-05, 9.10024e-05, 9.11404e-05, 9.16555e-05, 9.11115e-05, 9.10005e-05, 9.09227e-05, 9.10739e-05, 9.1082e-05, 9.1158e-05, 9.14146e-05, 9.09453e-05, 9.10513e-05, 9.0907e-05, 9.0907e-05, 9.09722e-05, 9.10036e-05, 9.0912e-05, 9.10958e-05, 9.16091e-05, 9.04276e-05, 9.06773e-05, 9.02331e-05]
      - id: fa4
        name: fa4
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.49989e-05, 8.42089e-05, 8.42541e-05, 8.43294e-05, 8.42554e-05, 8.39661e-05, 8.40025e-05, 8.40295e-05, 8.45597e-05, 8.4768e-05, 8.39554e-05, 8.46061e-05, 8.4662e-05, 8.45296e-05, 8.44599e-05, 8.41205e-05, 8.40816e-05, 8.4106e-05, 8.41475e-05, 8.42265e-05, 8.41656e-05, 8.40521e-05, 8.40709e-05, 8.4101e-05, 8.41399e-05, 8.40144e-05, 8.3995e-05, 8.40502e-05, 8.48119e-05, 8.41481e-05, 8.41481e-05, 8.4059e-05, 8.40841e-05, 8.41368e-05, 8.41299e-05, 8.40772e-05]
          error: {better: lower, value: 0.32014552075482916}
        first_try:
          time:
            unit: s
            better: lower
            samples: [8.3616e-05, 8.37867e-05, 8.37139e-05, 8.36938e-05, 8.3643e-05, 8.36104e-05, 8.38136e-05, 8.37534e-05, 8.38042e-05, 8.36373e-05, 8.36662e-05, 8.47623e-05, 8.42184e-05, 8.41462e-05, 8.41763e-05, 8.42322e-05, 8.4411e-05, 8.4197e-05, 8.42604e-05, 8.43187e-05, 8.43225e-05, 8.4266e-05, 8.41594e-05, 8.42491e-05, 8.41838e-05, 8.43012e-05, 8.42585e-05, 8.41976e-05, 8.42227e-05, 8.41581e-05, 8.43225e-05, 8.43005e-05, 8.42215e-05, 8.38136e-05, 8.37252e-05, 8.38582e-05]
      - id: cudnn
        name: cudnn
        calls: 34
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000116103, 0.000113507, 0.000113531, 0.000113586, 0.00011355, 0.00011284, 0.000112866, 0.000112896, 0.000114001, 0.000113999, 0.000112795, 0.000113933, 0.00011404, 0.000113791, 0.000113361, 0.000113386, 0.00011341, 0.000113331, 0.00011334, 0.000113375, 0.000113102, 0.000113163, 0.000113156, 0.000113098, 0.000113024, 0.00011308, 0.0001131, 0.000114323, 0.000114541, 0.000113391, 0.000113293, 0.000113361, 0.000113429, 0.00011328, 0.000113413, 0.000113279]
          error: {better: lower, value: 0.32014552075482916}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.000113073, 0.000112773, 0.000112784, 0.000112746, 0.000112725, 0.000112676, 0.000112648, 0.00011267, 0.000112846, 0.000112586, 0.000112658, 0.000113346, 0.000113412, 0.000113455, 0.00011337, 0.000113474, 0.000114486, 0.000113523, 0.00011363, 0.000113493, 0.000113402, 0.000113462, 0.000113423, 0.000113448, 0.000113899, 0.000113513, 0.000113547, 0.000113561, 0.000113463, 0.000113479, 0.000113409, 0.000113492, 0.000113146, 0.000113146, 0.000112838, 0.000114744]
  - id: pass-eager_head_size-128_mask-causal_length-512_logits-normal_batch-1_heads-32-o
    params:
      pass: eager
      head_size: 128
      mask: causal
      length: 512
      logits: normal
      batch: 1
      heads: "32 on 8"
    timer: wall
    cache: warm
    top_up: 126
    order: ["1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: prefill
        calls: 23
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.10917e-05, 5.84375e-05, 5.90257e-05, 5.94865e-05, 8.04949e-05, 5.30052e-05, 5.1679e-05, 5.17327e-05, 5.46313e-05, 5.8172e-05, 5.37756e-05, 5.1879e-05, 5.22576e-05, 5.34048e-05, 5.08818e-05, 5.01283e-05, 5.00312e-05, 4.97467e-05, 4.90172e-05, 4.95994e-05, 4.69364e-05, 9.08577e-05, 3.43642e-05, 3.0879e-05, 3.34512e-05, 2.94736e-05, 3.35693e-05, 4.34104e-05, 4.65856e-05, 4.7925e-05, 3.72391e-05, 3.42051e-05, 3.13421e-05, 3.50112e-05, 3.17536e-05, 3.30915e-05, 3.3815e-05, 3.07499e-05, 4.82137e-05, 4.59797e-05, 5.11539e-05, 4.9103e-05, 5.09443e-05, 4.95678e-05, 4.75883e-05, 4.9329e-05, 4.84796e-05, 4.51658e-05, 4.99883e-05, 4.82197e-05, 4.66571e-05, 4.8158e-05, 4.89822e-05, 4.79438e-05, 4.99887e-05, 4.84483e-05, 4.73493e-05, 4.87081e-05, 4.72482e-05, 4.57354e-05, 5.03388e-05, 4.87422e-05, 4.63435e-05, 4.7361e-05, 4.87419e-05, 4.77539e-05, 4.96963e-05, 4.81653e-05, 4.88216e-05, 4.82088e-05, 4.80138e-05, 4.50623e-05, 3.48283e-05, 4.91253e-05, 4.7945e-05, 4.85175e-05, 4.75609e-05, 3.32091e-05, 3.37981e-05, 3.11183e-05, 3.3247e-05, 3.02554e-05, 3.35391e-05, 3.20877e-05, 3.42014e-05, 3.04191e-05, 3.43283e-05, 3.12153e-05, 3.2637e-05, 3.03303e-05, 3.43139e-05, 3.34677e-05, 4.70693e-05, 4.64082e-05, 4.87416e-05, 4.80703e-05, 4.75503e-05, 4.99213e-05, 4.69833e-05, 4.93508e-05, 3.94914e-05, 3.10708e-05, 4.89137e-05, 5.01601e-05, 4.98525e-05, 4.68338e-05, 3.39799e-05, 3.32652e-05, 3.38584e-05, 3.15678e-05, 3.88598e-05, 3.45039e-05, 3.79165e-05, 3.27905e-05, 3.25972e-05, 3.09045e-05, 3.38935e-05, 3.06082e-05, 3.3713e-05, 3.21928e-05, 3.3922e-05, 4.93755e-05, 4.52297e-05, 3.7048e-05, 5.09752e-05, 3.31904e-05, 3.1677e-05, 3.38877e-05, 0.000115815, 3.54989e-05, 3.0852e-05, 3.46218e-05, 3.05887e-05, 3.54937e-05, 3.08993e-05, 4.07601e-05, 3.45923e-05, 3.41681e-05, 3.2224e-05, 3.23475e-05, 3.404e-05, 3.02321e-05, 3.3172e-05, 3.08623e-05, 3.39527e-05, 3.45922e-05, 3.12001e-05, 3.36007e-05, 3.01143e-05, 3.40157e-05, 3.13508e-05, 3.27226e-05, 4.7779e-05, 4.44443e-05, 5.02596e-05, 5.12078e-05, 4.76717e-05, 4.4446e-05, 3.11075e-05, 2.96033e-05, 4.87235e-05, 4.60007e-05, 4.97716e-05, 4.88775e-05, 4.70844e-05, 4.62219e-05, 5.05987e-05, 4.86755e-05, 4.98757e-05, 4.88617e-05, 4.7461e-05, 4.9308e-05, 4.81759e-05, 4.70237e-05, 4.85036e-05, 4.72657e-05, 4.81533e-05, 4.74108e-05, 4.84023e-05, 4.44113e-05, 4.87109e-05, 4.75865e-05, 4.49244e-05, 4.84145e-05, 4.84855e-05, 4.47602e-05, 4.65386e-05, 4.31296e-05, 4.99618e-05, 4.94682e-05, 4.86135e-05, 4.8782e-05, 4.93815e-05, 4.39013e-05, 4.83077e-05, 4.69474e-05, 4.6325e-05, 4.8236e-05, 4.70885e-05, 4.7593e-05, 4.67793e-05, 5.011e-05, 4.51062e-05, 4.77049e-05, 4.75143e-05, 4.7659e-05, 4.73102e-05, 4.78023e-05, 4.8221e-05, 4.81455e-05, 4.93204e-05, 4.56951e-05, 4.99878e-05, 4.87168e-05, 4.76403e-05, 4.83374e-05, 4.71395e-05, 5.11386e-05, 4.93473e-05, 4.92141e-05, 4.95784e-05, 4.42843e-05, 4.88455e-05, 5.08204e-05, 4.66834e-05, 4.78706e-05, 4.67319e-05, 4.87372e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: sdpa
        name: sdpa
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.79176e-05, 3.74101e-05, 3.67038e-05, 3.64898e-05, 3.55268e-05, 3.51427e-05, 3.79877e-05, 3.30492e-05, 4.43098e-05, 3.5963e-05, 3.88098e-05, 4.88416e-05, 3.47876e-05, 3.94286e-05, 3.4592e-05, 3.45745e-05, 3.44591e-05, 3.1568e-05, 3.3907e-05, 3.46655e-05, 4.0076e-05, 5.26091e-05, 2.37669e-05, 2.22422e-05, 2.35307e-05, 2.35702e-05, 2.22705e-05, 3.25498e-05, 3.21646e-05, 3.40218e-05, 2.34046e-05, 2.19038e-05, 2.31765e-05, 2.29148e-05, 2.3735e-05, 2.37078e-05, 2.28287e-05, 2.29418e-05, 2.34927e-05, 3.29731e-05, 4.28434e-05, 3.53318e-05, 3.38621e-05, 3.11339e-05, 3.3579e-05, 3.39795e-05, 3.31802e-05, 3.26432e-05, 3.27713e-05, 3.29703e-05, 3.25097e-05, 3.08325e-05, 3.37632e-05, 3.25241e-05, 3.26674e-05, 3.03587e-05, 3.27165e-05, 3.15193e-05, 3.39015e-05, 3.24833e-05, 3.22274e-05, 3.28907e-05, 3.23573e-05, 3.04911e-05, 3.40448e-05, 3.31907e-05, 3.23352e-05, 3.08752e-05, 3.21284e-05, 3.27805e-05, 3.01189e-05, 3.25244e-05, 2.98365e-05, 3.11883e-05, 3.27845e-05, 3.28827e-05, 3.22842e-05, 2.41113e-05, 2.19331e-05, 2.46661e-05, 2.19088e-05, 2.29898e-05, 2.29538e-05, 2.27803e-05, 2.26348e-05, 2.47694e-05, 2.24402e-05, 2.23916e-05, 2.19646e-05, 2.2973e-05, 2.22205e-05, 2.35996e-05, 2.4226e-05, 3.22609e-05, 3.26673e-05, 3.16737e-05, 3.28975e-05, 3.3123e-05, 3.16701e-05, 3.27665e-05, 3.12374e-05, 2.63566e-05, 3.68031e-05, 3.29348e-05, 3.26407e-05, 3.25379e-05, 2.34883e-05, 2.37003e-05, 2.36474e-05, 2.27425e-05, 2.40378e-05, 2.68198e-05, 2.35989e-05, 2.13959e-05, 2.40822e-05, 2.13804e-05, 2.33965e-05, 2.34142e-05, 2.31324e-05, 2.25115e-05, 3.30916e-05, 3.10007e-05, 3.26259e-05, 2.93093e-05, 3.4963e-05, 2.49306e-05, 2.17074e-05, 2.34479e-05, 6.67412e-05, 7.03375e-05, 2.30306e-05, 2.36898e-05, 2.33462e-05, 2.31306e-05, 2.36538e-05, 2.71222e-05, 2.60864e-05, 2.4003e-05, 2.41408e-05, 2.13685e-05, 2.38611e-05, 2.44569e-05, 2.16557e-05, 2.15751e-05, 2.40828e-05, 2.36584e-05, 2.22173e-05, 2.10762e-05, 2.20592e-05, 2.31465e-05, 2.30056e-05, 2.30195e-05, 2.21938e-05, 3.3134e-05, 3.25226e-05, 3.1229e-05, 3.36285e-05, 3.17807e-05, 2.39562e-05, 2.27173e-05, 3.56178e-05, 3.28666e-05, 2.95981e-05, 3.28589e-05, 3.2851e-05, 3.10725e-05, 3.27812e-05, 3.12946e-05, 3.2922e-05, 3.27239e-05, 3.09772e-05, 3.27464e-05, 3.23912e-05, 3.20422e-05, 3.24153e-05, 3.07845e-05, 3.22517e-05, 3.16737e-05, 3.38789e-05, 3.31552e-05, 3.26499e-05, 3.26078e-05, 3.23922e-05, 3.03556e-05, 3.24343e-05, 3.31312e-05, 3.25747e-05, 3.31544e-05, 3.23286e-05, 3.27682e-05, 3.27901e-05, 3.28103e-05, 3.27845e-05, 3.51971e-05, 3.03134e-05, 3.21228e-05, 3.27634e-05, 3.13715e-05, 3.28818e-05, 3.1529e-05, 3.26694e-05, 3.27141e-05, 3.24215e-05, 3.20851e-05, 3.22252e-05, 3.13587e-05, 3.14674e-05, 3.0588e-05, 3.30036e-05, 3.14246e-05, 3.33205e-05, 3.25546e-05, 3.06903e-05, 3.12643e-05, 3.34643e-05, 3.20561e-05, 3.0836e-05, 3.29807e-05, 3.40283e-05, 3.20899e-05, 3.22975e-05, 3.31089e-05, 3.15443e-05, 2.91216e-05, 3.36162e-05, 3.02509e-05, 3.19431e-05, 3.35003e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000275693, 0.000260193, 0.000282877, 0.00026871, 0.000482629, 0.000281057, 0.000252651, 0.000297293, 0.000276679, 0.000261545, 0.000299522, 0.000454284, 0.000278122, 0.000269552, 0.000289696, 0.000324954, 0.00027435, 0.000391291, 0.000277183, 0.000246182, 0.000260109, 0.000325728, 0.000366636, 0.000162778, 0.000140292, 0.00015001, 0.000155326, 0.000142875, 0.000236695, 0.000206408, 0.000163005, 0.0001575, 0.000164798, 0.000132845, 0.000180678, 0.000130871, 0.000150674, 0.000173457, 0.000203808, 0.000225869, 0.000256455, 0.000248593, 0.000248455, 0.000241357, 0.000245789, 0.000219348, 0.00023679, 0.000243408, 0.000241175, 0.000200136, 0.000245236, 0.000234542, 0.000224865, 0.000245641, 0.000196611, 0.00024722, 0.000246253, 0.000241407, 0.000206307, 0.000238697, 0.000235868, 0.000213781, 0.000247398, 0.000233992, 0.000217544, 0.000242106, 0.000191458, 0.000235324, 0.000243051, 0.000244822, 0.000234704, 0.00021971, 0.000196834, 0.000243297, 0.000233613, 0.000199872, 0.00024273, 0.000237951, 0.000159255, 0.000151918, 0.00013926, 0.000163565, 0.00014961, 0.000138452, 0.000153296, 0.000142295, 0.00014115, 0.000162697, 0.000147511, 0.000144369, 0.000137506, 0.000180074, 0.0001292, 0.000235068, 0.000222468, 0.000235603, 0.000218073, 0.000241738, 0.000256686, 0.000183761, 0.00020618, 0.000150752, 0.000244843, 0.000227928, 0.000234022, 0.000243043, 0.000137777, 0.000158745, 0.000151613, 0.000165236, 0.000141266, 0.000180075, 0.000161809, 0.0001582, 0.000149153, 0.000175865, 0.000123755, 0.000155981, 0.000175849, 0.000131103, 0.000162293, 0.000236716, 0.0002271, 0.000179189, 0.000205697, 0.000129271, 0.000164464, 0.000134938, 0.000491093, 0.000209721, 0.000156832, 0.000146871, 0.00014837, 0.000166482, 0.000138919, 0.000181573, 0.000176232, 0.000169128, 0.000133669, 0.000181252, 0.000150199, 0.000161144, 0.000139162, 0.000140846, 0.000176318, 0.000136785, 0.000161727, 0.000154569, 0.000152873, 0.000134606, 0.000164969, 0.000124015, 0.000161129, 0.000231728, 0.000228861, 0.000233927, 0.00023684, 0.00023649, 0.00015841, 0.000171817, 0.00024261, 0.000233234, 0.000237415, 0.000206233, 0.000329998, 0.0002293, 0.000190866, 0.000243372, 0.000244151, 0.000218856, 0.000240049, 0.00023705, 0.000239123, 0.000239726, 0.000209404, 0.000225103, 0.000242164, 0.000231139, 0.000189687, 0.00023953, 0.000231097, 0.0002344, 0.000206676, 0.00023861, 0.00023825, 0.000216023, 0.000218082, 0.000235313, 0.000230048, 0.000200187, 0.00022992, 0.000256648, 0.000243305, 0.000221453, 0.000236776, 0.000200732, 0.000229569, 0.00024299, 0.000220032, 0.000215098, 0.000242196, 0.00021711, 0.000239261, 0.00018989, 0.000241863, 0.000245375, 0.000218709, 0.0002256, 0.000221814, 0.000236969, 0.00025164, 0.000223668, 0.000224273, 0.000184788, 0.000235822, 0.000202274, 0.000238301, 0.000250413, 0.000232696, 0.000192284, 0.000230567, 0.000245266, 0.000215403, 0.000231031, 0.000221986, 0.000241595, 0.000229188, 0.000225023]
          error: {better: lower, value: 0.413834664766042}
  - id: pass-eager_head_size-128_mask-full_length-1_logits-normal_batch-1_heads-32-on-8_
    params:
      pass: eager
      head_size: 128
      mask: full
      length: 1
      logits: normal
      batch: 1
      heads: "32 on 8"
      keys: 1024
    timer: wall
    cache: warm
    top_up: 114
    order: ["2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: decode
        calls: 38
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.20611e-05, 3.01307e-05, 3.15089e-05, 3.12821e-05, 4.85072e-05, 5.13747e-05, 4.47553e-05, 4.35062e-05, 4.47294e-05, 4.49835e-05, 4.5953e-05, 4.47457e-05, 4.20443e-05, 3.14334e-05, 3.03092e-05, 3.05801e-05, 3.10415e-05, 3.13404e-05, 3.00825e-05, 3.05048e-05, 2.86995e-05, 3.03125e-05, 3.16936e-05, 3.15536e-05, 3.0806e-05, 2.98267e-05, 3.16338e-05, 3.02639e-05, 3.36135e-05, 3.12878e-05, 2.94557e-05, 3.08378e-05, 3.02761e-05, 3.11959e-05, 3.148e-05, 3.0276e-05, 2.90014e-05, 3.07112e-05, 3.02166e-05, 3.17264e-05, 2.98534e-05, 3.1924e-05, 3.25291e-05, 4.34653e-05, 4.39913e-05, 4.39064e-05, 3.14489e-05, 3.00089e-05, 3.07387e-05, 3.01319e-05, 3.21991e-05, 3.22988e-05, 3.01114e-05, 3.23957e-05, 3.03695e-05, 3.05819e-05, 3.13986e-05, 3.09224e-05, 2.97997e-05, 3.13132e-05, 2.96655e-05, 3.20046e-05, 3.10038e-05, 4.04479e-05, 4.39003e-05, 4.50401e-05, 3.08932e-05, 3.12362e-05, 3.06533e-05, 3.02721e-05, 3.05009e-05, 3.04965e-05, 2.98236e-05, 3.09844e-05, 3.07914e-05, 4.25457e-05, 3.43663e-05, 3.13846e-05, 3.40477e-05, 4.22725e-05, 4.23651e-05, 3.99928e-05, 3.08067e-05, 3.06481e-05, 3.00109e-05, 4.46496e-05, 4.39588e-05, 4.44593e-05, 4.23499e-05, 4.31749e-05, 4.39219e-05, 4.33979e-05, 4.36906e-05, 4.26199e-05, 4.29726e-05, 4.22049e-05, 4.40781e-05, 4.36549e-05, 4.39981e-05, 4.43103e-05, 4.21893e-05, 4.4701e-05, 4.46612e-05, 4.51384e-05, 4.62977e-05, 5.57909e-05, 4.47424e-05, 4.26529e-05, 4.47335e-05, 4.25268e-05, 4.44989e-05, 4.29844e-05, 4.46834e-05, 4.32714e-05, 4.46809e-05, 4.41185e-05, 4.45374e-05, 4.44013e-05, 5.03333e-05, 5.0499e-05, 5.25961e-05, 4.43719e-05, 4.19887e-05, 4.38275e-05, 3.58892e-05, 3.06064e-05, 3.07329e-05, 3.05225e-05, 4.45086e-05, 4.27781e-05, 4.40193e-05, 3.32552e-05, 3.14931e-05, 3.66071e-05, 3.63769e-05, 3.16451e-05, 3.16671e-05, 3.06529e-05, 3.16604e-05, 3.14449e-05, 3.15432e-05, 4.45786e-05, 3.19101e-05, 3.01745e-05, 4.61035e-05, 4.52716e-05, 4.25966e-05, 5.08843e-05, 3.13011e-05, 8.61422e-05, 3.13895e-05, 3.12222e-05, 3.26021e-05, 3.08853e-05, 3.11073e-05, 3.02753e-05, 3.12236e-05, 3.06055e-05, 3.08889e-05, 2.97792e-05, 3.12087e-05, 2.99082e-05, 3.09974e-05, 3.04014e-05, 3.74152e-05, 4.32877e-05, 4.36253e-05, 4.25263e-05, 3.09702e-05, 2.98089e-05, 3.15494e-05, 3.05186e-05, 3.0618e-05, 4.37062e-05, 4.46242e-05, 4.22313e-05, 3.04969e-05, 2.98065e-05, 3.15995e-05, 3.12479e-05, 2.95607e-05, 3.10695e-05, 2.99581e-05, 3.10948e-05, 3.04676e-05, 3.08546e-05, 3.05127e-05, 3.03265e-05, 3.07618e-05, 3.06847e-05, 3.1152e-05, 3.07343e-05, 3.06086e-05, 3.24461e-05, 3.06617e-05, 3.27711e-05, 4.40946e-05, 4.57418e-05, 4.40653e-05, 3.75683e-05, 4.74459e-05, 3.34377e-05, 3.05133e-05, 3.25917e-05, 4.31791e-05, 4.31662e-05, 4.03632e-05, 4.35544e-05, 4.08771e-05, 2.97586e-05, 3.12363e-05, 3.01796e-05, 2.93577e-05, 3.09021e-05, 3.0566e-05, 2.97805e-05, 2.87796e-05, 3.20151e-05, 3.02131e-05, 4.32991e-05, 3.76899e-05, 3.08239e-05, 3.05729e-05, 3.11199e-05, 3.11332e-05, 3.20307e-05, 3.2306e-05, 2.96089e-05, 3.11209e-05, 3.11669e-05, 3.04168e-05, 3.03154e-05, 3.6229e-05, 3.25657e-05]
          error: {better: lower, value: 0.44906245869959005}
      - id: sdpa
        name: sdpa
        calls: 38
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.69358e-05, 3.57353e-05, 2.66839e-05, 2.63276e-05, 2.75133e-05, 4.10688e-05, 3.78169e-05, 3.74589e-05, 3.82269e-05, 3.55989e-05, 3.74371e-05, 3.65367e-05, 3.96461e-05, 3.07671e-05, 2.55632e-05, 2.53004e-05, 2.54284e-05, 2.63704e-05, 2.50899e-05, 2.58694e-05, 2.46566e-05, 2.47818e-05, 2.74679e-05, 2.65525e-05, 2.51191e-05, 2.53139e-05, 2.36033e-05, 2.63366e-05, 2.52007e-05, 2.79822e-05, 2.53709e-05, 2.73859e-05, 2.51194e-05, 2.69959e-05, 2.49869e-05, 2.63183e-05, 2.79224e-05, 2.64578e-05, 2.42559e-05, 2.64167e-05, 2.5267e-05, 2.6477e-05, 3.38094e-05, 2.72568e-05, 3.60459e-05, 2.69909e-05, 2.61103e-05, 2.61495e-05, 2.649e-05, 2.51868e-05, 2.63991e-05, 2.57851e-05, 2.52712e-05, 2.53526e-05, 2.6316e-05, 2.53321e-05, 2.57148e-05, 3.04653e-05, 2.61014e-05, 2.48011e-05, 2.63323e-05, 2.44497e-05, 2.65407e-05, 3.56684e-05, 3.64523e-05, 3.73178e-05, 2.66242e-05, 2.5936e-05, 2.51021e-05, 2.55203e-05, 2.47099e-05, 2.5515e-05, 2.60105e-05, 2.58337e-05, 2.67853e-05, 3.78075e-05, 2.70743e-05, 2.71569e-05, 2.50759e-05, 3.70745e-05, 3.33821e-05, 3.56575e-05, 3.49026e-05, 2.55513e-05, 4.51017e-05, 3.46739e-05, 3.73617e-05, 3.5982e-05, 3.56638e-05, 3.60526e-05, 3.67937e-05, 3.72629e-05, 3.5484e-05, 3.64556e-05, 3.66521e-05, 3.79533e-05, 3.43996e-05, 3.64042e-05, 3.72326e-05, 3.65982e-05, 3.68237e-05, 3.62531e-05, 3.62914e-05, 3.72033e-05, 3.70979e-05, 3.86274e-05, 3.60854e-05, 4.56564e-05, 3.633e-05, 3.70544e-05, 3.70043e-05, 3.72811e-05, 3.75966e-05, 3.61854e-05, 3.76972e-05, 3.78562e-05, 3.54573e-05, 3.67829e-05, 3.53429e-05, 3.89899e-05, 3.79373e-05, 3.87548e-05, 4.28648e-05, 3.07095e-05, 2.50091e-05, 2.70816e-05, 2.62042e-05, 3.52058e-05, 3.62714e-05, 3.76741e-05, 3.51078e-05, 3.6667e-05, 2.56333e-05, 2.81521e-05, 2.65633e-05, 2.72248e-05, 2.60672e-05, 2.65785e-05, 2.57942e-05, 2.7283e-05, 3.69691e-05, 3.68561e-05, 2.6558e-05, 2.56292e-05, 3.65175e-05, 3.62764e-05, 2.88738e-05, 4.40812e-05, 2.75927e-05, 6.59409e-05, 5.11624e-05, 2.60118e-05, 2.46216e-05, 2.59367e-05, 2.71149e-05, 2.68564e-05, 2.49183e-05, 2.63116e-05, 2.61484e-05, 2.58553e-05, 2.69615e-05, 2.64109e-05, 2.47706e-05, 2.61126e-05, 3.70565e-05, 3.65161e-05, 3.80854e-05, 3.70881e-05, 2.8759e-05, 2.69077e-05, 2.62885e-05, 2.70072e-05, 2.48711e-05, 3.63188e-05, 3.6711e-05, 2.63948e-05, 2.4636e-05, 2.66783e-05, 2.63461e-05, 2.62479e-05, 2.60379e-05, 2.56857e-05, 2.61132e-05, 2.63176e-05, 2.68031e-05, 2.6509e-05, 2.60809e-05, 2.59484e-05, 2.57214e-05, 2.61845e-05, 2.44053e-05, 3.20375e-05, 2.57426e-05, 2.49482e-05, 2.71858e-05, 2.86852e-05, 2.58606e-05, 3.70495e-05, 3.65887e-05, 2.70158e-05, 2.57994e-05, 2.55757e-05, 2.64512e-05, 2.74072e-05, 2.49916e-05, 3.66876e-05, 3.69324e-05, 3.60958e-05, 2.64283e-05, 2.58808e-05, 2.43794e-05, 2.62972e-05, 2.43637e-05, 2.63502e-05, 2.61584e-05, 3.2403e-05, 2.63747e-05, 2.5547e-05, 2.57083e-05, 3.74819e-05, 3.24929e-05, 2.74231e-05, 2.53416e-05, 2.67993e-05, 2.62564e-05, 2.64755e-05, 2.71121e-05, 2.54844e-05, 2.55846e-05, 2.83128e-05, 2.53916e-05, 2.54091e-05, 2.68743e-05, 2.6531e-05]
          error: {better: lower, value: 0.4560550260724349}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000150049, 0.000178933, 0.000134792, 0.000158072, 0.000206406, 0.000274986, 0.00019709, 0.000246443, 0.000209725, 0.000236961, 0.000221965, 0.000209273, 0.000251643, 0.000161265, 0.000127102, 0.00014409, 0.00016526, 0.000197988, 0.000151597, 0.000218762, 0.000154067, 0.000166241, 0.000128355, 0.000165445, 0.000155917, 0.00013397, 0.000136932, 0.000126846, 0.000228738, 0.000175729, 0.000155451, 0.000269453, 0.000168436, 0.000128359, 0.000169159, 0.000138343, 0.000192609, 0.000159525, 0.000147153, 0.000158873, 0.000164457, 0.00015031, 0.000147367, 0.000232937, 0.000195642, 0.000207464, 0.000159993, 0.000156355, 0.000179223, 0.00015667, 0.000193769, 0.000134508, 0.000157214, 0.000163671, 0.000128352, 0.000150913, 0.000167443, 0.00015688, 0.000154855, 0.00016643, 0.000138595, 0.000179588, 0.000128922, 0.000242044, 0.000192958, 0.000211577, 0.00013341, 0.000156842, 0.000160755, 0.000133523, 0.00013734, 0.000148474, 0.000158187, 0.000164567, 0.000133662, 0.000250443, 0.00016876, 0.000164213, 0.000138779, 0.000206044, 0.000225944, 0.00019813, 0.000175998, 0.000166157, 0.000123453, 0.000249481, 0.000229284, 0.000244361, 0.000227175, 0.000233888, 0.000203041, 0.000236678, 0.000226845, 0.000238496, 0.000197313, 0.000233409, 0.000237929, 0.000232824, 0.000194881, 0.000250202, 0.000237987, 0.000234864, 0.00020054, 0.00024183, 0.000209042, 0.000242582, 0.000302408, 0.00023236, 0.000243396, 0.000240145, 0.000197984, 0.00024219, 0.00019727, 0.000239649, 0.000200421, 0.000238641, 0.000235735, 0.000219402, 0.00029926, 0.000296031, 0.000247985, 0.000200058, 0.000238136, 0.000225549, 0.000194275, 0.000176916, 0.000140341, 0.000243961, 0.00020785, 0.000238618, 0.000243613, 0.000236915, 0.000162077, 0.000154972, 0.000170507, 0.00016232, 0.000126001, 0.000161763, 0.000142636, 0.000157334, 0.000130768, 0.000189543, 0.000146935, 0.000158543, 0.00023627, 0.000243806, 0.000204042, 0.000136221, 0.000365158, 0.000446831, 0.000405811, 0.000167327, 0.000147106, 0.000152521, 0.000125147, 0.000156806, 0.000154782, 0.000162756, 0.000128096, 0.000163607, 0.000128325, 0.00016811, 0.000139235, 0.000171983, 0.000127156, 0.000236854, 0.00021274, 0.000229428, 0.000178649, 0.000163649, 0.000150461, 0.000153213, 0.000233254, 0.000234038, 0.000210354, 0.000167099, 0.000157134, 0.000162046, 0.000123432, 0.000161609, 0.000148145, 0.000154193, 0.000130693, 0.000137575, 0.000167441, 0.000143304, 0.000126486, 0.000156233, 0.00016061, 0.000158758, 0.00016825, 0.00016701, 0.000132367, 0.00017427, 0.000197912, 0.00016874, 0.000129367, 0.00023948, 0.00020227, 0.00014846, 0.000161051, 0.000139413, 0.000167283, 0.000206396, 0.000233363, 0.000224468, 0.00023638, 0.000205628, 0.000159949, 0.00012885, 0.000156474, 0.000157133, 0.000160881, 0.000148023, 0.000128011, 0.000168578, 0.000154707, 0.00013239, 0.000172919, 0.000254593, 0.000177138, 0.000144771, 0.000156871, 0.000153061, 0.000164547, 0.000158289, 0.000126877, 0.00015154, 0.000165019, 0.000147343, 0.000158588, 0.000162303, 0.000126334, 0.000160884]
          error: {better: lower, value: 0.4560550260724349}
  - id: pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch
    params:
      pass: sustained forward
      head_size: 128
      mask: causal
      length: 8192
      logits: normal
      batch: 2
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776.0}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0017202, 0.00166906, 0.00169746, 0.00169046, 0.00169459, 0.00168011]
          error: {better: lower, value: 0.27025135746107126}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00182739, 0.00178915, 0.00184961, 0.00185472, 0.0018033, 0.00187232]
          error: {better: lower, value: 0.27025135746107126}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.002038, 0.00203573, 0.00203255, 0.00198203, 0.0020049, 0.00204454]
          error: {better: lower, value: 0.27025135746107126}
  - id: pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal
    params:
      pass: sustained forward
      head_size: 128
      mask: full
      length: 16384
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2199023255552}
    ceilings: {throughput: gemm}
    order: ["2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00328459, 0.00327251, 0.00328502, 0.0032958, 0.00329449, 0.00329793]
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00335334, 0.00333532, 0.00335989, 0.00333278, 0.00332527, 0.00343607]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00367705, 0.00366776, 0.00369162, 0.00365429, 0.00366749, 0.00361919]
          error: {better: lower, value: 0.2174248194092898}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-2500_logits-normal_batc
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 2500
      logits: normal
      batch: 8
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1024000000000.0}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00247262, 0.00227166, 0.00235089, 0.00226828, 0.0023396, 0.00232404]
          error: {better: lower, value: 0.6457041343992166}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00244559, 0.00237867, 0.00240151, 0.00249311, 0.00239358, 0.0024937]
          error: {better: lower, value: 0.6225839340357668}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00265821, 0.00282575, 0.00271341, 0.00268621, 0.00275302, 0.00273025]
          error: {better: lower, value: 0.9119125587880379}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-8192_logits-normal_batc
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 8192
      logits: normal
      batch: 2
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2748779069440.0}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00516438, 0.00503707, 0.00504557, 0.00506234, 0.00522902, 0.00507954]
          error: {better: lower, value: 0.651130671551647}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00524738, 0.00520056, 0.0051897, 0.00512883, 0.00509196, 0.00515929]
          error: {better: lower, value: 0.6656409842491623}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00563411, 0.00567666, 0.00572743, 0.00580966, 0.00576435, 0.00574646]
          error: {better: lower, value: 0.7270172382231128}
  - id: pass-sustained-backward_head_size-64_mask-causal_length-4096_logits-normal_batch
    params:
      pass: sustained backward
      head_size: 64
      mask: causal
      length: 4096
      logits: normal
      batch: 4
      heads: "32 on 8"
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00149536, 0.00154371, 0.00154079, 0.00155773, 0.00153405, 0.00150504]
          error: {better: lower, value: 0.7891987645036332}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00162331, 0.00162835, 0.00161774, 0.00161537, 0.0016717, 0.00162609]
          error: {better: lower, value: 0.7643460869294536}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00199369, 0.00191302, 0.00193463, 0.0019085, 0.00193146, 0.00194936]
          error: {better: lower, value: 0.9131142556921733}
  - id: pass-sustained-backward_head_size-128_mask-full_length-4096_logits-normal
    params:
      pass: sustained backward
      head_size: 128
      mask: full
      length: 4096
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1374389534720.0}
    ceilings: {throughput: gemm}
    order: ["0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00254492, 0.00255188, 0.00253323, 0.00257134, 0.00254449, 0.00257094]
          error: {better: lower, value: 0.3598681690501998}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00248109, 0.00251665, 0.00244614, 0.00248905, 0.00248396, 0.00245063]
          error: {better: lower, value: 0.3598681690501998}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00275563, 0.002755, 0.00276882, 0.00273474, 0.00274738, 0.00274181]
          error: {better: lower, value: 0.3598681690501998}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-4096_logits-normal
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 4096
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 687194767360.0}
    ceilings: {throughput: gemm}
    order: ["1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138489, 0.00140406, 0.00139941, 0.00140088, 0.00140273, 0.00139044]
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00137367, 0.00136529, 0.00137704, 0.00138832, 0.00137753, 0.00137819]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00162852, 0.00155892, 0.00161002, 0.00155605, 0.00158173, 0.00156817]
          error: {better: lower, value: 0.6022994799275219}
  - id: pass-sustained-backward_head_size-128_mask-causal_length-16384_logits-normal
    params:
      pass: sustained backward
      head_size: 128
      mask: causal
      length: 16384
      logits: normal
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2748779069440.0}
    ceilings: {throughput: gemm}
    order: ["2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00481401, 0.00477245, 0.00485075, 0.00492828, 0.00481298, 0.00481831]
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00461045, 0.00476009, 0.00465572, 0.00478635, 0.00475677, 0.00474421]
          error: {better: lower, value: 0.6252760404736587}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00544352, 0.00537643, 0.00537257, 0.00533012, 0.00532063, 0.00536992]
          error: {better: lower, value: 0.4634248557710377}
digest: "sha256:7f6895d1b467ade724b28d839f98a8ded81757b4b9022c3fefba49de5368f93b"
