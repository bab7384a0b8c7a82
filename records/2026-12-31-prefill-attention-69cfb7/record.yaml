format: 3
id: "2026-12-31-prefill-attention-69cfb7"
gate: prefill-attention
title: Prefill attention
question: "Is the project's attention faster than FlashAttention 4 and cuDNN, and as accurate as eager PyTorch?"
verdict: fail
method: 3
created: "2026-12-31T15:06:39.514241Z"
findings:
  - text: "Forward from 2k tokens, at head size 128, `gatebook` is 1.13× (1.12–1.13) as fast as `fa4`, the faster peer."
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
  - text: "Forward under sustained load, `gatebook` is 1.046× (1.033–1.055) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-causal_length-8192_logits-normal_batch/arm/cudnn/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/gatebook/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/fa4/time
      - case/pass-sustained-forward_head_size-128_mask-full_length-16384_logits-normal/arm/cudnn/time
  - text: "Backward under sustained load, `gatebook` is 1.017× (1.002–1.026) as fast as `fa4`, the faster peer."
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
  - text: "Forward with windows and packed sequences, `gatebook` is 1.151× (1.149–1.153) as fast as `fa4`."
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
  - text: "Backward with windows and packed sequences, `gatebook` is 1.18× (1.18–1.19) as fast as `fa4`."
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
  - text: "Forward with head sizes 96, 192 and 256, `gatebook` is 1.021× (1.019–1.022) as fast as `fa4`, the faster peer."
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
  - text: "Backward with head sizes 96, 192 and 256, `gatebook` is 0.97× as fast as the faster peer, which is `cudnn` in 1 of 3 cases and `fa4` in the rest."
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
  - text: "Forward with soft caps and sinks, `gatebook` is 1.45× (1.45–1.46) as fast as `fa4`."
    rests_on:
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads-3/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads-3/arm/fa4/time
      - case/pass-forward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/fa4/time
  - text: "Backward with soft caps and sinks, `gatebook` is 1.23× (1.21–1.24) as fast as `fa4`."
    rests_on:
      - case/pass-backward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads/arm/gatebook/time
      - case/pass-backward_head_size-128_mask-causal_length-8192_logits-capped_batch-1_heads/arm/fa4/time
      - case/pass-backward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/gatebook/time
      - case/pass-backward_head_size-64_mask-causal_length-8192_logits-sinks_batch-1_heads-64/arm/fa4/time
  - text: "On a real model's Q and K, `gatebook` is 1.011× (1.008–1.013) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/gatebook/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/fa4/time
      - case/pass-forward_head_size-64_mask-causal_length-4096_logits-real_batch-6_heads-3-on/arm/cudnn/time
  - text: "On logits that climb with every block of keys, the kernel's worst case, `gatebook` is 0.915× (0.913–0.917) as fast as `fa4`, the faster peer."
    rests_on:
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/gatebook/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/fa4/time
      - case/pass-forward_head_size-128_mask-full_length-4096_logits-climbing/arm/cudnn/time
  - text: "Forward from 2k tokens, against FlashAttention 4: 1.13× (1.12–1.13), the geometric mean of 7 cases. That misses the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/1]
  - text: "Forward from 2k tokens, against cuDNN: 1.28× (1.27–1.28), the geometric mean of 7 cases. That meets the rule of at least 1.15×."
    origin: rule
    rests_on: [rule/2]
  - text: "Forward in every shape, against FlashAttention 4: 0.980× (0.977–0.983) at worst, at head_size=128, mask=causal, length=512, logits=normal, batch=1, heads=32 on 8. That meets the rule of at least 0.97×."
    origin: rule
    rests_on: [rule/3]
  - text: "Forward in every shape, against cuDNN: 1.066× (1.063–1.067) at worst, at head_size=128, mask=full, length=1024, logits=normal. That meets the rule of at least 0.97×."
    origin: rule
    rests_on: [rule/4]
  - text: "Sustained forward, against cuDNN: 1.15× (1.13–1.16), the geometric mean of 2 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/5]
  - text: "Small eager calls, against SDPA: 0.901× (0.888–0.919) at worst, at mask=full, length=1, keys=1024. That meets the rule of at least 0.6667×."
    origin: rule
    rests_on: [rule/6]
  - text: "Forward with windows and packing, against FlashAttention 4: 1.151× (1.149–1.153), the geometric mean of 7 cases. That meets the rule of at least 1.1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Forward with windows and packing, against cuDNN: 14.9× (14.9–15.0), the geometric mean of 6 cases. That meets the rule of at least 1.1×."
    origin: rule
    rests_on: [rule/8]
  - text: "Forward at head sizes 96, 192 and 256, against FlashAttention 4: 1.013× (1.011–1.015) at worst, at head_size=192, heads=32 on 32. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/9]
  - text: "Forward at head sizes 96, 192 and 256, against cuDNN: 1.34× (1.32–1.34) at worst, at head_size=256, heads=16 on 8. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/10]
  - text: "Forward with a soft cap or sinks, against FlashAttention 4: 1.049× (1.048–1.050) at worst, at head_size=64, logits=sinks, heads=64 on 8. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/11]
  - text: "Forward with any window or packing, against FlashAttention 4: 1.028× (1.027–1.032) at worst, at head_size=256, mask=window, length=4096, logits=normal, batch=2, heads=16 on 8, window=1024. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/12]
  - text: "Forward with any window or packing, against cuDNN: 7.08× (7.06–7.09) at worst, at head_size=128, mask=packed, length=4096, batch=1, heads=32 on 8, sequences=3. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/13]
  - text: "Forward on climbing logits, against FlashAttention 4: 0.915× (0.913–0.917). That meets the rule of at least 0.85×."
    origin: rule
    rests_on: [rule/14]
  - text: "Forward on climbing logits, against cuDNN: 0.963× (0.963–0.965). That meets the rule of at least 0.85×."
    origin: rule
    rests_on: [rule/15]
  - text: "Sustained backward, against FlashAttention 4: 1.004× (0.9881–1.015), the geometric mean of 5 cases. That misses the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/16]
  - text: "Sustained backward, against cuDNN: 1.12× (1.11–1.14), the geometric mean of 5 cases. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/17]
  - text: "Sustained backward in every shape, against FlashAttention 4: 0.973× (0.958–0.999) at worst, at head_size=128, mask=causal, length=16384. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/18]
  - text: "Sustained backward in every shape, against cuDNN: 1.085× (1.076–1.090) at worst, at head_size=128, mask=full, length=4096. That meets the rule of at least 0.95×."
    origin: rule
    rests_on: [rule/19]
  - text: "Backward, against cuDNN: 1.112× (1.110–1.114), the geometric mean of 6 cases. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/20]
  - text: "Backward, against PyTorch's flash: 2.17× (2.17–2.18), the geometric mean of 6 cases. That meets the rule of at least 1.4×."
    origin: rule
    rests_on: [rule/21]
  - text: "Backward with windows and packing, against FlashAttention 4: 1.18× (1.18–1.19), the geometric mean of 7 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/22]
  - text: "Backward with windows and packing, against cuDNN: 12.41× (12.36–12.42), the geometric mean of 6 cases. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/23]
  - text: "Backward at head sizes 96, 192 and 256, against FlashAttention 4: 0.899× (0.887–0.913) at worst, at head_size=192, heads=32 on 32. The rule of at least 0.9× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/24]
  - text: "Backward at head sizes 96, 192 and 256, against cuDNN: 0.945× (0.929–0.963) at worst, at head_size=192, heads=32 on 32. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/25]
  - text: "Backward with a soft cap or sinks, against FlashAttention 4: 0.954× (0.952–0.958) at worst, at head_size=64, logits=sinks, heads=64 on 8. That meets the rule of at least 0.9×."
    origin: rule
    rests_on: [rule/26]
  - text: "Error, against eager PyTorch's: 0.992 at worst, at pass=backward, head_size=128, mask=window, length=8192, logits=normal, batch=1, heads=32 on 8, window=1024. That meets the rule of at most 2."
    origin: rule
    rests_on: [rule/27]
  - text: "Extra memory, against the inputs: 2.68× at worst, at pass=backward, head_size=64, mask=window, length=4096, logits=sinks, batch=2, heads=64 on 8, window=128. That meets the rule of at most 3×."
    origin: rule
    rests_on: [rule/28]
  - text: "A rule failed at first at pass=backward, head_size=192, mask=causal, length=8192, logits=normal, batch=1, heads=32 on 32, and measuring once more did not confirm it. Both sets of samples are kept."
    origin: run
    rests_on:
      - case/pass-backward_head_size-192_mask-causal_length-8192_logits-normal_batch-1_heads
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
    outcome: pass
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
    outcome: pass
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
    detail: "Warm-up ran out of time before times were seen to settle. (12 of 63 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (8 of 63 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (8 of 63 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "FlexAttention at any length: it compiles for each shape. Use --set flex=all."
revision:
  commit: "8828fab26b5955021e3878fb0cf56ff726dc059a"
  date: "2026-12-31T15:01:40.000000Z"
  subject: "Hold the CPU to its budget in weight-stream, and shorten the set-up"
  depth: 414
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
  gate_digest: "sha256:5ff451a4cf84e3af874a446f4b4f585416bc11ac20f6ee7ac36a3a5384718dea"
  kernels_digest: "sha256:41dc6eb0aaecbf923937b1bf9f638ab5652ff514cfd4df5654c34a2c1e19fc42"
  code_digest: "sha256:471679910a2083a3dfa8811878dfeb71e06a04f13c25c88a5a7eaeb45339bb55"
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
    - "58f77901581d tooling/gatebook/builtin/prefill_attention/cases.py"
    - fbc0c7b61b70 tooling/gatebook/builtin/prefill_attention/findings.py
    - "7e1114e16ff7 tooling/gatebook/builtin/prefill_attention/gate.py"
    - b44596d5bda1 tooling/gatebook/builtin/prefill_attention/work.py
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
    - c7d12c15dade kernels/gatebook_kernels/attention/decode_details/api.py
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "843a3aff105d kernels/gatebook_kernels/attention/decode_details/launch.py"
    - bf3ab556410e kernels/gatebook_kernels/attention/decode_details/plan.py
    - e00b20281b0d kernels/gatebook_kernels/attention/device.py
    - "6f50a57df180 kernels/gatebook_kernels/attention/hopper/__init__.py"
    - "5fcd1fcdca94 kernels/gatebook_kernels/attention/hopper/descriptors.py"
    - "219e4de958e2 kernels/gatebook_kernels/attention/hopper/gluon.py"
    - "15063ca4b4ad kernels/gatebook_kernels/attention/hopper/pipeline.py"
    - c2d424c91c1a kernels/gatebook_kernels/attention/hopper/softmax.py
    - fd10424eab0f kernels/gatebook_kernels/attention/inputs.py
    - e4c6b650a0a1 kernels/gatebook_kernels/attention/launches.py
    - c677178a6339 kernels/gatebook_kernels/attention/planner.py
    - "501cc753f910 kernels/gatebook_kernels/attention/prefill_details/__init__.py"
    - "5feff7220cba kernels/gatebook_kernels/attention/prefill_details/api.py"
    - "134b0ea29c24 kernels/gatebook_kernels/attention/prefill_details/backward.py"
    - "560e6fe6e04a kernels/gatebook_kernels/attention/prefill_details/backward_dkv.py"
    - "7d3fde2b53a7 kernels/gatebook_kernels/attention/prefill_details/backward_dq.py"
    - "42ad04106780 kernels/gatebook_kernels/attention/prefill_details/backward_hopper.py"
    - "40fbc2ac6598 kernels/gatebook_kernels/attention/prefill_details/backward_loader.py"
    - "430dee58ee28 kernels/gatebook_kernels/attention/prefill_details/backward_sums.py"
    - b4c97a270fb5 kernels/gatebook_kernels/attention/prefill_details/forward.py
    - "5c163094b7d4 kernels/gatebook_kernels/attention/prefill_details/forward_consumer.py"
    - "42f7c50b7e8b kernels/gatebook_kernels/attention/prefill_details/forward_hopper.py"
    - ec1908281c5e kernels/gatebook_kernels/attention/prefill_details/forward_loader.py
    - "373d3127f182 kernels/gatebook_kernels/attention/prefill_details/forward_portable.py"
    - d77b6bf1fd3e kernels/gatebook_kernels/attention/prefill_details/forward_results.py
    - "741248aba1b0 kernels/gatebook_kernels/attention/prefill_details/packing.py"
    - "1113a150eced kernels/gatebook_kernels/attention/prefill_details/padding.py"
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - c7f53b213dd5 tooling/gatebook/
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
  variables: {CUDA_VERSION: "13.0.2", NCCL_VERSION: "2.28.3-1", TORCH_CUDA_ARCH_LIST: "9.0a"}
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128399872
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
    samples: [808598000000000.0, 807780000000000.0, 805980000000000.0, 804734000000000.0, 806226000000000.0, 806851000000000.0, 807268000000000.0, 807002000000000.0, 804678000000000.0, 807590000000000.0, 807818000000000.0, 807173000000000.0]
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
    order: ["0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000211648, 0.000211888, 0.000212032, 0.000210896, 0.000210816, 0.000210736, 0.000211856, 0.00021136, 0.000211264, 0.000211728, 0.000211712, 0.000212048, 0.000211776, 0.000211952, 0.000212, 0.00021216, 0.00021264, 0.000211696, 0.000212112, 0.000211136]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.1626269541411615}
      - id: fa4
        name: fa4
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000239328, 0.000239232, 0.000240896, 0.00023872, 0.00023824, 0.000238624, 0.0002376, 0.000238368, 0.000238592, 0.000238656, 0.000239232, 0.0002384, 0.00023952, 0.000238688, 0.000238496, 0.000240928, 0.000240064, 0.000242304, 0.000240928, 0.000238752]
          error: {better: lower, value: 0.11129203680203639}
      - id: cudnn
        name: cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000225872, 0.000226064, 0.000226048, 0.000224992, 0.000224672, 0.000224992, 0.000225152, 0.000225072, 0.000225312, 0.00022544, 0.000225152, 0.00022592, 0.00022504, 0.000224768, 0.000224576, 0.000225424, 0.000226016, 0.000227824, 0.000226736, 0.000225152]
          error: {better: lower, value: 0.12666223957596898}
      - id: flash
        name: flash
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000416736, 0.000417024, 0.000416288, 0.000412704, 0.000412704, 0.000412624, 0.000414496, 0.000414048, 0.000413568, 0.000413312, 0.000414992, 0.00041296, 0.000413552, 0.000412688, 0.000413328, 0.0004136, 0.00041632, 0.000422672, 0.00041888, 0.000416064]
          error: {better: lower, value: 0.11129203680203639}
      - id: portable
        name: portable
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000347488, 0.000345376, 0.000346176, 0.00034288, 0.000342768, 0.00034344, 0.000343728, 0.000344208, 0.000343968, 0.000342768, 0.00034328, 0.000342416, 0.000344256, 0.000343712, 0.000343888, 0.000342544, 0.000344544, 0.000341968, 0.000349904, 0.000342848]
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
    order: ["2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "1 2 0 3 4", "4 3 0 2 1", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000728416, 0.000726784, 0.000727552, 0.000729472, 0.000728352, 0.00072448, 0.000725088, 0.000723936, 0.000727552, 0.000725504, 0.000723328, 0.000722784, 0.000723072, 0.00072224, 0.000752128, 0.00073392, 0.000731264, 0.000731264, 0.000732064, 0.000730912, 0.000738592, 0.000729632, 0.00073136, 0.000729664, 0.00073552, 0.00077504, 0.000752576, 0.000764736, 0.000793056, 0.000760832]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40219068398677255}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000793664, 0.000792704, 0.00079408, 0.00079584, 0.000794464, 0.000786816, 0.000788128, 0.0007936, 0.000790048, 0.00078848, 0.000781888, 0.000772288, 0.000776192, 0.000776992, 0.00080928, 0.000808832, 0.00080096, 0.000807008, 0.000802656, 0.000799168, 0.000795744, 0.000795424, 0.000818432, 0.000819328, 0.000813376, 0.000836352, 0.000837056, 0.00085312, 0.000886304, 0.000870592]
          error: {better: lower, value: 0.3624019008296725}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00082272, 0.000837728, 0.000838592, 0.000837728, 0.000838528, 0.000825696, 0.000825728, 0.000837408, 0.000830496, 0.00082432, 0.000809408, 0.000808544, 0.00081328, 0.000812224, 0.000884, 0.00085936, 0.000855296, 0.000855712, 0.000848512, 0.000846208, 0.000864352, 0.000842656, 0.000870304, 0.00086432, 0.000858208, 0.000905824, 0.000889312, 0.000890784, 0.000917824, 0.00091792]
          error: {better: lower, value: 0.32349293489671527}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00171, 0.00170302, 0.00166648, 0.00166835, 0.00167363, 0.00196301, 0.00175115, 0.00177328, 0.00173606, 0.00173448, 0.00173027, 0.00166331, 0.00167741, 0.00171323, 0.00176294, 0.00174259, 0.00173728, 0.00169774, 0.00173973, 0.00172864, 0.00191485, 0.00180789, 0.00176384, 0.00179267, 0.00173323, 0.00188077, 0.00183614, 0.00196725, 0.00194258, 0.00184112]
          error: {better: lower, value: 0.3624019008296725}
      - id: portable
        name: portable
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00118458, 0.00118061, 0.00118592, 0.00117958, 0.00118378, 0.0011625, 0.0011649, 0.00116688, 0.00118573, 0.00116774, 0.00116832, 0.00113514, 0.00113773, 0.00113878, 0.00124448, 0.00119648, 0.0011896, 0.00119651, 0.00119533, 0.00119443, 0.00122042, 0.00121386, 0.00122022, 0.00122074, 0.00126054, 0.00128602, 0.00124426, 0.00127501, 0.00132582, 0.0012616]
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
    top_up: 20
    order: ["0 4 1 3 2", "2 3 1 4 0", "0 1 4 2 3", "3 2 4 1 0", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2", "2 3 1 4 0", "0 4 1 3 2", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "2 1 3 0 4", "4 0 3 1 2", "3 2 4 1 0", "0 1 4 2 3", "2 3 1 4 0", "0 4 1 3 2", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00289907, 0.00295603, 0.00285901, 0.0027887, 0.00279834, 0.00277981, 0.00284422, 0.00276198, 0.00278045, 0.00286131, 0.00288227, 0.00285066, 0.00277302, 0.0027735, 0.0027745, 0.002768, 0.00276912, 0.00291181, 0.00281526, 0.00278666, 0.00283744, 0.00290038, 0.00287971, 0.00277475, 0.00298202, 0.00299075, 0.00294637, 0.00288714, 0.00285923, 0.0027823, 0.00299117, 0.00290464, 0.00298467, 0.00280765, 0.00278339, 0.00302618, 0.00297229, 0.00292794, 0.00276675, 0.00276842, 0.00284224, 0.00275789, 0.00290429, 0.0028257, 0.00287165, 0.00293181, 0.00284893, 0.00282301, 0.00282106, 0.0030553]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00320035, 0.00321174, 0.00317229, 0.00324029, 0.00317776, 0.00317462, 0.0030896, 0.00314317, 0.00337936, 0.00335613, 0.00355878, 0.00340675, 0.00324157, 0.00304733, 0.00303309, 0.00315971, 0.00296138, 0.00317757, 0.00318739, 0.00300922, 0.00342106, 0.00324765, 0.00315347, 0.003184, 0.00295981, 0.00342195, 0.00323654, 0.00336326, 0.00332339, 0.00323664, 0.00359386, 0.00350413, 0.00320387, 0.00294323, 0.00315168, 0.0034041, 0.00329414, 0.00329549, 0.00315795, 0.00300861, 0.00371139, 0.00317459, 0.00348758, 0.00332669, 0.00324202, 0.00323469, 0.00360195, 0.00316486, 0.00294349, 0.00397869]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00335731, 0.00316208, 0.00348192, 0.00337635, 0.00338026, 0.00332723, 0.00335866, 0.00324851, 0.0040153, 0.0038912, 0.00370902, 0.00338528, 0.00327146, 0.00331136, 0.00335078, 0.00356333, 0.00338874, 0.00346003, 0.00338038, 0.00345437, 0.00348944, 0.00324214, 0.00350659, 0.00359661, 0.00343686, 0.00362061, 0.00355517, 0.00365251, 0.00379635, 0.00350406, 0.0036361, 0.003648, 0.00348134, 0.00333754, 0.00351968, 0.00363766, 0.00357782, 0.00336963, 0.00343123, 0.00348522, 0.00366406, 0.00359574, 0.00363962, 0.00336714, 0.00318931, 0.0034704, 0.00335126, 0.00345776, 0.00339558, 0.00357568]
          error: {better: lower, value: 0.2174248194092898}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00639101, 0.0063775, 0.006608, 0.00669286, 0.00663382, 0.00676896, 0.00651984, 0.00640582, 0.00658397, 0.00671974, 0.00699459, 0.00676339, 0.00663555, 0.0066239, 0.0065905, 0.00684826, 0.00701594, 0.00701546, 0.00689472, 0.00677485, 0.00688819, 0.00653677, 0.00669363, 0.00669421, 0.00722458, 0.00727728, 0.00720147, 0.00725296, 0.00700304, 0.00674774, 0.00685123, 0.00690691, 0.00675722, 0.00677498, 0.00680352, 0.00699014, 0.00676874, 0.00682864, 0.00651901, 0.00677584, 0.00693411, 0.00678269, 0.0066785, 0.00658838, 0.00645792, 0.00659389, 0.00657427, 0.00673949, 0.00696995, 0.00688154]
          error: {better: lower, value: 0.2174248194092898}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00441078, 0.00438109, 0.00453456, 0.00463626, 0.00452765, 0.00471638, 0.00439488, 0.00445146, 0.00433917, 0.00471728, 0.00454986, 0.00440378, 0.00457606, 0.00452371, 0.00448128, 0.00464, 0.00451229, 0.00475888, 0.00469462, 0.00468813, 0.00471498, 0.00458064, 0.00443322, 0.00461021, 0.0049049, 0.00492544, 0.00475805, 0.00500752, 0.00468349, 0.00465472, 0.00463408, 0.00468198, 0.00461584, 0.00469645, 0.00460515, 0.00469427, 0.00466435, 0.0046313, 0.00451459, 0.00460643, 0.00467677, 0.00442182, 0.00457827, 0.00456054, 0.00457024, 0.00454749, 0.00441683, 0.0046577, 0.00474618, 0.00470432]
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
    top_up: 10
    order: ["0 1 4 2 3", "3 2 4 1 0", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "4 0 3 1 2", "2 1 3 0 4", "0 4 1 3 2", "2 3 1 4 0", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001352, 0.000135248, 0.000135792, 0.000135616, 0.000135456, 0.00013504, 0.000135776, 0.00013528, 0.000135824, 0.0001356, 0.00013544, 0.000135712, 0.000135616, 0.000135824, 0.000135552, 0.000135264, 0.000134784, 0.000135728, 0.000135504, 0.000135392, 0.000135648, 0.00013496, 0.000135424, 0.000135152, 0.000135184, 0.000135264, 0.00013528, 0.00013528, 0.000135472, 0.000135808]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.20361351143551293}
      - id: fa4
        name: fa4
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000291104, 0.000167296, 0.000167072, 0.000167072, 0.000167296, 0.000261728, 0.000205056, 0.000257408, 0.000167424, 0.000223232, 0.000167456, 0.000231008, 0.000292032, 0.000208864, 0.00028336, 0.000297152, 0.000272448, 0.00025664, 0.000167264, 0.000167136, 0.000319584, 0.00016704, 0.000167104, 0.000167168, 0.000268128, 0.000167168, 0.000167392, 0.000166656, 0.000167392, 0.000167296]
          error: {better: lower, value: 0.20361351143551293}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000157184, 0.000157648, 0.000157024, 0.000157392, 0.000156816, 0.000156544, 0.000156576, 0.000157024, 0.000157088, 0.000157328, 0.000157248, 0.0001568, 0.000157376, 0.000157424, 0.000160544, 0.000179184, 0.000157264, 0.000157152, 0.000156256, 0.000156704, 0.00015696, 0.000157088, 0.000156896, 0.000157216, 0.000157424, 0.000156368, 0.000156592, 0.000157376, 0.000157312, 0.000157776]
          error: {better: lower, value: 0.20361351143551293}
      - id: flash
        name: flash
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00027512, 0.000274112, 0.000275248, 0.000274832, 0.000275312, 0.000276592, 0.000277408, 0.00027816, 0.00027728, 0.00027688, 0.000276816, 0.000276064, 0.000275904, 0.000275008, 0.000275792, 0.000275248, 0.0002776, 0.000275968, 0.000276448, 0.000277328, 0.000277712, 0.000276976, 0.000275168, 0.000275088, 0.00027704, 0.000274592, 0.000277584, 0.000274896, 0.000275696, 0.000278416]
          error: {better: lower, value: 0.20361351143551293}
      - id: portable
        name: portable
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000232384, 0.000232608, 0.000232512, 0.000232704, 0.000233216, 0.000232256, 0.000232448, 0.00023264, 0.000233184, 0.000233056, 0.000233056, 0.000232736, 0.000233248, 0.000232352, 0.000232672, 0.000232704, 0.000232352, 0.000232608, 0.000231936, 0.000232128, 0.000232352, 0.000232352, 0.0002328, 0.000232384, 0.000232352, 0.000232256, 0.000232416, 0.000232352, 0.000232512, 0.000232448]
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
    top_up: 20
    order: ["4 0 3 1 2", "2 1 3 0 4", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "4 3 0 2 1", "1 2 0 3 4", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "2 3 1 4 0", "0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000381792, 0.00038336, 0.000388288, 0.0003888, 0.00038864, 0.000382048, 0.000381152, 0.000381056, 0.000385248, 0.000381824, 0.000380352, 0.00037952, 0.000381824, 0.00038016, 0.000380896, 0.000385408, 0.000384448, 0.000386848, 0.00038352, 0.000383328, 0.000383168, 0.000383008, 0.000384512, 0.000383744, 0.000383008, 0.00038192, 0.00038256, 0.000385088, 0.000383296, 0.0003808, 0.000390976, 0.000379968, 0.000383584, 0.000380832, 0.0003856, 0.000383104, 0.000383616, 0.0003832, 0.000382912, 0.000381952, 0.000387392, 0.00038272, 0.000385408, 0.000385728, 0.000390752, 0.000390432, 0.000383968, 0.000388032, 0.000388736, 0.000387776]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5304526853794872}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000423744, 0.000429952, 0.000440144, 0.000440144, 0.000440672, 0.000424256, 0.000424544, 0.0004244, 0.000434432, 0.000425152, 0.000425664, 0.000423184, 0.00042912, 0.00042304, 0.00042824, 0.000434464, 0.000433728, 0.000432832, 0.000436848, 0.000440384, 0.00043072, 0.000429728, 0.000481952, 0.000429952, 0.000429376, 0.000426624, 0.000430208, 0.000432736, 0.0004292, 0.000424032, 0.000422384, 0.000421856, 0.000429728, 0.00042912, 0.000438, 0.000429728, 0.000429216, 0.000433328, 0.000426864, 0.00045256, 0.000437184, 0.0004296, 0.000434608, 0.000436208, 0.000442736, 0.000441648, 0.000430864, 0.00043072, 0.000439216, 0.000448992]
          error: {better: lower, value: 0.5304526853794872}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000477056, 0.000476, 0.00050848, 0.000509184, 0.000509536, 0.000480288, 0.000474304, 0.000497696, 0.000480832, 0.000478368, 0.000477472, 0.000475232, 0.000475776, 0.00047792, 0.000484096, 0.000486624, 0.000500288, 0.000502528, 0.000494176, 0.000508128, 0.000505952, 0.00048528, 0.000493312, 0.000494624, 0.00048928, 0.000495136, 0.0004904, 0.000494624, 0.000974048, 0.000475296, 0.000603264, 0.000474048, 0.000488416, 0.00047808, 0.000504288, 0.000505792, 0.000485216, 0.00048896, 0.000484672, 0.00047888, 0.000487776, 0.000486592, 0.000500032, 0.000499936, 0.0005096, 0.000507904, 0.000489568, 0.000488896, 0.000514336, 0.000519424]
          error: {better: lower, value: 0.5304526853794872}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000911824, 0.0009416, 0.000986624, 0.000971216, 0.000972208, 0.000926704, 0.000921056, 0.000907024, 0.00093448, 0.00091032, 0.00092536, 0.000912432, 0.00092296, 0.000917632, 0.000944752, 0.000964176, 0.000952752, 0.000971472, 0.00095672, 0.00097432, 0.0009908, 0.000937472, 0.000955344, 0.00094536, 0.000937808, 0.00090952, 0.000946944, 0.000948112, 0.000943104, 0.000912848, 0.000903248, 0.000894064, 0.000937072, 0.00094936, 0.000973664, 0.000924368, 0.000947872, 0.000951232, 0.000939776, 0.000970176, 0.000936848, 0.000933776, 0.000950416, 0.000965888, 0.000965408, 0.00097144, 0.000942896, 0.00099072, 0.000977936, 0.000997776]
          error: {better: lower, value: 0.5304526853794872}
      - id: portable
        name: portable
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000611984, 0.000623232, 0.00063648, 0.000646016, 0.000646112, 0.000631056, 0.000605648, 0.000608, 0.000615232, 0.000614928, 0.000611824, 0.000602784, 0.000621344, 0.000601568, 0.00060112, 0.000635792, 0.000641568, 0.000640896, 0.000625728, 0.000627056, 0.000646848, 0.000621648, 0.000627456, 0.000630752, 0.000621744, 0.00061064, 0.000614048, 0.000628624, 0.000626848, 0.000601968, 0.000600768, 0.000621424, 0.000621552, 0.000636928, 0.000636528, 0.000621696, 0.000622832, 0.00062184, 0.00062424, 0.000643344, 0.000623248, 0.00062232, 0.000623872, 0.000638064, 0.000648992, 0.00064768, 0.000628208, 0.00065208, 0.000646544, 0.000646256]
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
    top_up: 10
    order: ["4 0 3 1 2", "2 1 3 0 4", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138189, 0.00138698, 0.00138922, 0.00138755, 0.00138547, 0.00137837, 0.00138774, 0.0014361, 0.00139987, 0.00140067, 0.00138106, 0.00138202, 0.00140509, 0.00140106, 0.00138848, 0.00140787, 0.00139088, 0.0014239, 0.00141155, 0.00139235, 0.00138842, 0.00142269, 0.00139568, 0.00138464, 0.00142323, 0.00138525, 0.00144067, 0.00149613, 0.00148371, 0.0013929, 0.00140883, 0.00140685, 0.00140573, 0.00145978, 0.00142378, 0.00138758, 0.00142035, 0.00141056, 0.00142326, 0.00138886]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.3844639487136301}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00149117, 0.0015016, 0.00152006, 0.00150518, 0.0017329, 0.0014863, 0.00148976, 0.00153981, 0.00153885, 0.00154547, 0.00150493, 0.00153914, 0.00152826, 0.00154342, 0.00150096, 0.00154477, 0.00154122, 0.00153488, 0.00156224, 0.00150349, 0.00151648, 0.00148899, 0.0015527, 0.00153968, 0.00155846, 0.00149539, 0.00153907, 0.00161587, 0.00161376, 0.00151558, 0.0015481, 0.00152682, 0.00154378, 0.00152797, 0.00156464, 0.00149901, 0.00152826, 0.00156102, 0.00154771, 0.00157712]
          error: {better: lower, value: 0.3844639487136301}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00190848, 0.00185802, 0.00198626, 0.00191802, 0.00195051, 0.00182699, 0.00191509, 0.00194694, 0.00189282, 0.00187675, 0.00189678, 0.00186085, 0.00195678, 0.00212213, 0.00197685, 0.00191611, 0.00197445, 0.00189454, 0.00209518, 0.00185765, 0.00196698, 0.00199949, 0.00202821, 0.00198755, 0.00204194, 0.00208592, 0.00212742, 0.00227429, 0.00206725, 0.001954, 0.0020376, 0.00195699, 0.0019388, 0.00207006, 0.00208072, 0.00189987, 0.0018597, 0.00201898, 0.00199035, 0.00212432]
          error: {better: lower, value: 0.3844639487136301}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00378474, 0.00379952, 0.00396755, 0.00382806, 0.00369046, 0.00375011, 0.0040633, 0.00380026, 0.00374346, 0.00374467, 0.0036839, 0.00385776, 0.0037016, 0.00385786, 0.0036791, 0.00381075, 0.00395053, 0.00371555, 0.00361664, 0.00373645, 0.00394054, 0.00391011, 0.00385846, 0.00386605, 0.00399718, 0.0038673, 0.00381875, 0.00411136, 0.00394714, 0.0037384, 0.0038937, 0.00388038, 0.00379654, 0.00403584, 0.00386733, 0.00376838, 0.00375334, 0.00382778, 0.00410781, 0.00406912]
          error: {better: lower, value: 0.3844639487136301}
      - id: portable
        name: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00229376, 0.0022761, 0.00227949, 0.00226658, 0.00228715, 0.00218074, 0.00227571, 0.00238981, 0.00229904, 0.00233286, 0.00224581, 0.00227242, 0.00232602, 0.00245349, 0.00235886, 0.00235163, 0.0023864, 0.00237651, 0.00228291, 0.0022649, 0.0023527, 0.00239731, 0.00234314, 0.00231954, 0.00239408, 0.00230341, 0.00237837, 0.00250816, 0.00242464, 0.00246077, 0.00234467, 0.00242758, 0.00234133, 0.00243078, 0.00235432, 0.00233998, 0.00229166, 0.00234026, 0.00234304, 0.00232048]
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
    order: ["3 2 4 1 0", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "3 2 4 1 0", "0 1 4 2 3", "3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "2 1 3 0 4", "4 0 3 1 2", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000146304, 0.000146624, 0.00014656, 0.00014624, 0.000146336, 0.000145952, 0.000146464, 0.000146432, 0.000146048, 0.000146464, 0.0001464, 0.000146464, 0.00014688, 0.000146304, 0.000146208, 0.000145984, 0.0001464, 0.000146304, 0.000146496, 0.000146336]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.24466628419109854}
      - id: fa4
        name: fa4
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000178224, 0.000178528, 0.0001784, 0.000178544, 0.000178672, 0.000178192, 0.000178688, 0.000178224, 0.00017816, 0.0001784, 0.000178592, 0.000178256, 0.000178304, 0.00017848, 0.000178656, 0.000178336, 0.000178672, 0.00017816, 0.00017848, 0.000178416]
          error: {better: lower, value: 0.24466628419109854}
      - id: cudnn
        name: cudnn
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000163328, 0.00016336, 0.000163104, 0.00016336, 0.000163232, 0.000163456, 0.000163744, 0.0001632, 0.000163296, 0.000163392, 0.000163424, 0.00016368, 0.00016288, 0.000162912, 0.00016304, 0.00016336, 0.000163072, 0.000163456, 0.000163104, 0.000163232]
          error: {better: lower, value: 0.24466628419109854}
      - id: flash
        name: flash
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000246112, 0.000245952, 0.000247392, 0.000246176, 0.000246144, 0.000247168, 0.000247072, 0.000247168, 0.000246272, 0.00024688, 0.000247872, 0.000245984, 0.0002464, 0.000246848, 0.000246368, 0.000247072, 0.0002464, 0.000246368, 0.0002472, 0.00024736]
          error: {better: lower, value: 0.24466628419109854}
      - id: portable
        name: portable
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000257504, 0.000257456, 0.000257648, 0.00025768, 0.000257872, 0.000257536, 0.000258256, 0.000258112, 0.00025784, 0.000257424, 0.000257696, 0.000257008, 0.000257728, 0.000257936, 0.000257312, 0.000257568, 0.000257568, 0.000257872, 0.000257488, 0.000258064]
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
    order: ["3 2 4 1 0", "0 1 4 2 3", "0 1 4 2 3", "3 2 4 1 0", "3 4 2 0 1", "1 0 2 4 3", "0 4 1 3 2", "2 3 1 4 0", "1 2 0 3 4", "4 3 0 2 1", "2 1 3 0 4", "4 0 3 1 2", "3 4 2 0 1", "1 0 2 4 3", "0 1 4 2 3", "3 2 4 1 0", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "1 2 0 3 4", "4 3 0 2 1", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "3 2 4 1 0", "0 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000477312, 0.000477024, 0.000486528, 0.00048128, 0.000480032, 0.000481472, 0.00048112, 0.000480992, 0.000480576, 0.0004864, 0.000479648, 0.000479712, 0.000478784, 0.000479648, 0.000480448, 0.000479712, 0.000478816, 0.000479744, 0.000482784, 0.0004808, 0.00048096, 0.000480992, 0.000481888, 0.00047904, 0.000480256, 0.000480224, 0.000479904, 0.000481216, 0.000481024, 0.000481344]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.3630355428934534}
      - id: fa4
        name: fa4
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000516512, 0.000515168, 0.00052656, 0.00051856, 0.000518592, 0.000520832, 0.000518944, 0.000517792, 0.000517824, 0.000524064, 0.00052304, 0.000517824, 0.000516928, 0.000516992, 0.000516768, 0.00051712, 0.000517056, 0.000516992, 0.00051984, 0.0005184, 0.000518016, 0.000518464, 0.000519296, 0.00051744, 0.000516704, 0.000516864, 0.000518048, 0.000518976, 0.000519584, 0.000519616]
          error: {better: lower, value: 0.3630355428934534}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000575328, 0.000583584, 0.0005824, 0.000578256, 0.00057768, 0.000577904, 0.000576944, 0.000578832, 0.000579168, 0.000585264, 0.00058288, 0.0005772, 0.000575392, 0.00057648, 0.000576816, 0.000576864, 0.000576736, 0.000576112, 0.000576496, 0.000577216, 0.000579648, 0.000577456, 0.000577984, 0.000576736, 0.00057688, 0.000578816, 0.000576288, 0.000578464, 0.00057824, 0.000578688]
          error: {better: lower, value: 0.4906064993332692}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000910576, 0.000925776, 0.000924064, 0.000917952, 0.000917008, 0.000916288, 0.000916624, 0.000917824, 0.000916928, 0.000930592, 0.00092424, 0.000914768, 0.000915888, 0.000915968, 0.000915664, 0.00091448, 0.000916208, 0.000916272, 0.000917344, 0.000916656, 0.000915632, 0.000917872, 0.000916288, 0.00091584, 0.0009148, 0.000916256, 0.000916976, 0.000915376, 0.0009184, 0.000916192]
          error: {better: lower, value: 0.3630355428934534}
      - id: portable
        name: portable
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00087216, 0.00087232, 0.000887344, 0.00087704, 0.000877376, 0.000878448, 0.000879536, 0.000879456, 0.000878816, 0.000892272, 0.000877024, 0.000875952, 0.000876848, 0.000877376, 0.000877168, 0.00087744, 0.00087688, 0.000876048, 0.00087832, 0.000877312, 0.000878624, 0.000880064, 0.000877392, 0.000877376, 0.00087696, 0.000877936, 0.000878064, 0.000877504, 0.000879456, 0.000877568]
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
    order: ["0 4 1 3 2", "2 3 1 4 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "3 2 4 1 0", "0 1 4 2 3", "0 4 1 3 2", "2 3 1 4 0", "4 0 3 1 2", "2 1 3 0 4", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "4 0 3 1 2", "2 1 3 0 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00187294, 0.00189694, 0.00189302, 0.00189691, 0.0018351, 0.0018604, 0.00181411, 0.00180517, 0.00186075, 0.00183766, 0.00190558, 0.0018717, 0.00182397, 0.00180693, 0.0019065, 0.00189117, 0.00183016, 0.00187939, 0.0018895, 0.00184717, 0.00187402, 0.00184426, 0.00191368, 0.00185418, 0.00186592, 0.00191958, 0.0018787, 0.00183896, 0.00182818, 0.00188688]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.44390480361029244}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00208586, 0.00208573, 0.00204003, 0.00211989, 0.00256998, 0.0020648, 0.0020579, 0.00192331, 0.00207178, 0.00210518, 0.00213168, 0.00209888, 0.00210338, 0.00197154, 0.00210238, 0.00213822, 0.00229467, 0.00207165, 0.00217774, 0.00213555, 0.00210979, 0.00192816, 0.00209147, 0.00194229, 0.00211629, 0.00221296, 0.00206451, 0.00195677, 0.00217582, 0.00212456]
          error: {better: lower, value: 0.44390480361029244}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00229224, 0.0022303, 0.0024421, 0.00234202, 0.00230282, 0.0023855, 0.0022468, 0.00234016, 0.00230496, 0.00226478, 0.00236787, 0.00228174, 0.00235013, 0.00228629, 0.00238306, 0.0026473, 0.00231163, 0.00224906, 0.00233117, 0.00228254, 0.00232486, 0.002304, 0.00235131, 0.00234803, 0.00236302, 0.00246331, 0.00232619, 0.00232192, 0.00244795, 0.00226226]
          error: {better: lower, value: 0.44390480361029244}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00372566, 0.00358118, 0.00399715, 0.00374688, 0.00371738, 0.0036177, 0.00359264, 0.00361165, 0.00372845, 0.00364054, 0.00379955, 0.00373174, 0.00361261, 0.00368765, 0.00372054, 0.00375955, 0.00361725, 0.00357917, 0.00379117, 0.00357843, 0.00378973, 0.00390992, 0.00383072, 0.00369949, 0.00374675, 0.00375696, 0.00369315, 0.00371846, 0.00386506, 0.00376301]
          error: {better: lower, value: 0.44390480361029244}
      - id: portable
        name: portable
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00337293, 0.00355971, 0.0037087, 0.00356832, 0.00343661, 0.00340883, 0.0033855, 0.00337331, 0.00343238, 0.00345962, 0.00366752, 0.00337875, 0.00346448, 0.00337437, 0.00345264, 0.00342541, 0.0034823, 0.00346682, 0.0035273, 0.00341456, 0.00353072, 0.00358304, 0.0035105, 0.00340643, 0.00348154, 0.0034904, 0.00349654, 0.00340608, 0.00338227, 0.00342813]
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
    order: ["3 4 2 0 1", "1 0 2 4 3", "4 3 0 2 1", "1 2 0 3 4", "0 1 4 2 3", "3 2 4 1 0", "1 0 2 4 3", "3 4 2 0 1", "0 4 1 3 2", "2 3 1 4 0", "2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "3 2 4 1 0", "0 1 4 2 3", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.592e-05, 9.5872e-05, 9.5776e-05, 9.6448e-05, 9.5808e-05, 9.6048e-05, 9.6384e-05, 9.5808e-05, 9.616e-05, 9.6144e-05, 9.6144e-05, 9.648e-05, 9.6352e-05, 9.6128e-05, 9.6304e-05, 9.624e-05, 9.6e-05, 9.6048e-05, 9.6832e-05, 9.664e-05]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5275213348894959}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000137152, 0.00013672, 0.000137264, 0.000137008, 0.000137072, 0.000137536, 0.000137376, 0.000137744, 0.000136688, 0.000136496, 0.000136432, 0.000136256, 0.000136304, 0.000136192, 0.000137184, 0.000137328, 0.000137168, 0.00013608, 0.000137472, 0.000137472]
          error: {better: lower, value: 0.5275213348894959}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000108544, 0.000108672, 0.000108384, 0.000108592, 0.000109088, 0.000108896, 0.000109024, 0.000107712, 0.000109168, 0.000109296, 0.000108992, 0.000109104, 0.000108496, 0.000109136, 0.000108752, 0.000109248, 0.000108832, 0.00010808, 0.000108928, 0.000109168]
          error: {better: lower, value: 0.5275213348894959}
      - id: flash
        name: flash
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000170496, 0.000170208, 0.000170144, 0.000169888, 0.000170272, 0.00017056, 0.000170752, 0.00016912, 0.0001704, 0.000169792, 0.000168768, 0.000169216, 0.000170624, 0.000170496, 0.000171328, 0.000170272, 0.000170464, 0.000169984, 0.000169984, 0.000171552]
          error: {better: lower, value: 0.5275213348894959}
      - id: portable
        name: portable
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000172288, 0.000172, 0.000171808, 0.000172384, 0.000172224, 0.00017264, 0.000172224, 0.000172096, 0.000172096, 0.000172512, 0.000172352, 0.000171904, 0.000172672, 0.000171968, 0.00017232, 0.000172672, 0.000172256, 0.000172672, 0.00017232, 0.000172864]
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
    order: ["2 1 3 0 4", "4 0 3 1 2", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "1 2 0 3 4", "4 3 0 2 1", "3 2 4 1 0", "0 1 4 2 3", "1 0 2 4 3", "3 4 2 0 1", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "3 4 2 0 1", "1 0 2 4 3", "2 3 1 4 0", "0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000273664, 0.000273408, 0.000274208, 0.000273936, 0.000273872, 0.000274864, 0.000274144, 0.000274608, 0.000275136, 0.000275504, 0.00027584, 0.000274848, 0.000273536, 0.000273968, 0.000273888, 0.000275264, 0.000276352, 0.000275328, 0.000274768, 0.000275328, 0.00027392, 0.00027496, 0.000274224, 0.000274544, 0.000275872, 0.000275168, 0.00027576, 0.00027488, 0.00027368, 0.000273552]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.5363476085591592}
      - id: fa4
        name: fa4
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000361856, 0.000298816, 0.000299744, 0.00029888, 0.000299904, 0.000300672, 0.000300448, 0.00030064, 0.00030096, 0.00030128, 0.000309856, 0.00029952, 0.000299232, 0.000299488, 0.00032528, 0.000299232, 0.00030112, 0.00030064, 0.000401728, 0.000300736, 0.000298912, 0.000345248, 0.000298848, 0.000349024, 0.00030048, 0.00030112, 0.000339584, 0.000300608, 0.000298784, 0.000299776]
          error: {better: lower, value: 0.5363476085591592}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000330272, 0.000330256, 0.000330448, 0.000330224, 0.000331456, 0.00033184, 0.000331856, 0.000332112, 0.000332096, 0.0003324, 0.000332144, 0.000332384, 0.00033072, 0.000331472, 0.000331088, 0.000331104, 0.000332528, 0.000332368, 0.000332048, 0.0003324, 0.00033136, 0.00033072, 0.000330576, 0.000330624, 0.000332528, 0.000332656, 0.000332352, 0.000331936, 0.000332656, 0.000330624]
          error: {better: lower, value: 0.5363476085591592}
      - id: flash
        name: flash
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000514848, 0.000516768, 0.00052, 0.00051808, 0.000518432, 0.000517248, 0.00052368, 0.00051952, 0.000516736, 0.000516992, 0.000524224, 0.000528192, 0.000522528, 0.000518688, 0.000519424, 0.000516928, 0.000518272, 0.000520128, 0.00052112, 0.000523136, 0.000522688, 0.000524416, 0.00052416, 0.000520608, 0.000526304, 0.000519328, 0.000523712, 0.000524736, 0.000522528, 0.000517888]
          error: {better: lower, value: 0.5363476085591592}
      - id: portable
        name: portable
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00046864, 0.000468256, 0.000468672, 0.000467872, 0.00046864, 0.000471136, 0.000471072, 0.000470528, 0.000471616, 0.000471776, 0.0004712, 0.00047184, 0.00047072, 0.000470368, 0.000470368, 0.000470624, 0.000471616, 0.000471456, 0.00047216, 0.000471584, 0.000470848, 0.000470304, 0.000471328, 0.000470784, 0.000470848, 0.000472, 0.000471808, 0.000472192, 0.00047056, 0.00047104]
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
    order: ["2 3 1 4 0", "0 4 1 3 2", "1 0 2 4 3", "3 4 2 0 1", "0 1 4 2 3", "3 2 4 1 0", "2 3 1 4 0", "0 4 1 3 2", "4 0 3 1 2", "2 1 3 0 4", "4 3 0 2 1", "1 2 0 3 4", "1 2 0 3 4", "4 3 0 2 1", "0 4 1 3 2", "2 3 1 4 0", "3 4 2 0 1", "1 0 2 4 3", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "1 0 2 4 3", "3 4 2 0 1", "3 2 4 1 0", "0 1 4 2 3", "2 1 3 0 4", "4 0 3 1 2", "1 2 0 3 4", "4 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000916416, 0.000910976, 0.00091328, 0.000911168, 0.000913248, 0.000927328, 0.000919376, 0.00091344, 0.000920272, 0.000911888, 0.000911168, 0.00091064, 0.000910048, 0.000919264, 0.000921136, 0.000917904, 0.000920256, 0.000919856, 0.000932784, 0.00092768, 0.000923104, 0.00091912, 0.000917216, 0.00094152, 0.000923408, 0.000918272, 0.00091568, 0.000920368, 0.00091968, 0.000932464]
          extra_memory: {unit: B, better: lower, value: 33554944}
          error: {better: lower, value: 0.6041884274712817}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000961472, 0.00095872, 0.00095808, 0.000958368, 0.000958864, 0.000975584, 0.000962272, 0.000962688, 0.000961008, 0.00095744, 0.00095792, 0.000958208, 0.000958096, 0.000967472, 0.000966336, 0.000967296, 0.000965744, 0.000966032, 0.000978192, 0.000975776, 0.00097552, 0.000964816, 0.000965328, 0.0009736, 0.000975904, 0.000966624, 0.0009676, 0.00096984, 0.000970272, 0.000973008]
          error: {better: lower, value: 0.6041884274712817}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00121514, 0.00121299, 0.00121152, 0.00122403, 0.00123728, 0.0012279, 0.00122397, 0.00121763, 0.00121792, 0.00121066, 0.00121158, 0.00121142, 0.00121094, 0.00122189, 0.00122064, 0.00122035, 0.00122224, 0.00124934, 0.00126966, 0.0012337, 0.00123354, 0.00122064, 0.00122368, 0.00124778, 0.00123184, 0.00122365, 0.00122022, 0.0012239, 0.00122627, 0.0012337]
          error: {better: lower, value: 0.6041884274712817}
      - id: flash
        name: flash
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00203323, 0.00211211, 0.00199952, 0.00197363, 0.00204522, 0.00210976, 0.00200138, 0.00203934, 0.00202774, 0.00204574, 0.00207659, 0.00212398, 0.00209331, 0.00206992, 0.00210712, 0.00209576, 0.00204878, 0.0020576, 0.00201085, 0.00201474, 0.00208709, 0.00209155, 0.0020549, 0.0020921, 0.00210104, 0.00197733, 0.00203973, 0.00200482, 0.00208538, 0.00203744]
          error: {better: lower, value: 0.6041884274712817}
      - id: portable
        name: portable
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00176264, 0.00174282, 0.00172834, 0.00173154, 0.00172651, 0.00177104, 0.00174102, 0.00168821, 0.00179456, 0.00168067, 0.00176952, 0.0017812, 0.00175637, 0.00173837, 0.00174198, 0.00174067, 0.00171144, 0.00176738, 0.0017692, 0.00172869, 0.00175792, 0.00174234, 0.00175893, 0.00176304, 0.00178472, 0.00177386, 0.00170802, 0.00169552, 0.00176962, 0.00169835]
          error: {better: lower, value: 0.6041884274712817}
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
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000210192, 0.00021072, 0.000210576, 0.00020992, 0.000209904, 0.000210832, 0.000210672, 0.000211024, 0.000210992, 0.000210544, 0.000211568, 0.000210656, 0.000210304, 0.000210384, 0.000210432, 0.000210048, 0.000210576, 0.000210064, 0.000210704, 0.0002104, 0.000210688, 0.000210528, 0.000210768, 0.000210864, 0.00021168, 0.00021112, 0.000210816, 0.000210304, 0.000211872, 0.000211488, 0.000211312, 0.000210672, 0.000211344, 0.000211008, 0.000210384, 0.000210368]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40097015632590394}
      - id: fa4
        name: fa4
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000249312, 0.000249728, 0.000249184, 0.000248992, 0.000249984, 0.000249472, 0.000250336, 0.00025104, 0.0002512, 0.000251776, 0.000251872, 0.00139795, 0.00031984, 0.000250176, 0.00033824, 0.000249728, 0.000257856, 0.000249824, 0.000249312, 0.000249632, 0.000250144, 0.000251008, 0.000249536, 0.000251424, 0.00025264, 0.000249984, 0.0002504, 0.00025008, 0.000250304, 0.000251552, 0.000251104, 0.000250272, 0.000250848, 0.00026144, 0.000251392, 0.000337376]
          error: {better: lower, value: 0.40097015632590394}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00335917, 0.0034424, 0.00332003, 0.00421942, 0.00336534, 0.00320365, 0.00352237, 0.00345206, 0.00333114, 0.00320365, 0.00334848, 0.0031975, 0.00350061, 0.0032873, 0.00347341, 0.00338086, 0.00342752, 0.00330227, 0.0033519, 0.00345382, 0.00341123, 0.00339446, 0.00334512, 0.00318672, 0.00331053, 0.00321866, 0.00331933, 0.00347254, 0.00339056, 0.00321754, 0.003332, 0.00327667, 0.00333098, 0.00325712, 0.00331744, 0.0032041]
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
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00125443, 0.00125299, 0.00125962, 0.0012567, 0.00130979, 0.00125642, 0.00125616, 0.00126074, 0.00125837, 0.00126931, 0.00126819, 0.00126918, 0.00130989, 0.00124755, 0.00124749, 0.00125155, 0.00126, 0.00125885, 0.00125123, 0.00125405, 0.00126858, 0.0012656, 0.00140947, 0.00135974]
          extra_memory: {unit: B, better: lower, value: 134218240}
          error: {better: lower, value: 0.4024783910225528}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00141542, 0.00140826, 0.00143306, 0.00141565, 0.00144883, 0.00143085, 0.00142067, 0.00143453, 0.00143347, 0.00145933, 0.00145776, 0.00143024, 0.00150733, 0.0013991, 0.00140365, 0.00139946, 0.00140499, 0.00143357, 0.00140518, 0.00140771, 0.00145206, 0.00160026, 0.00166333, 0.00166714]
          error: {better: lower, value: 0.4024783910225528}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0144541, 0.0143841, 0.0142008, 0.0143752, 0.0146286, 0.0140852, 0.014007, 0.0141474, 0.0143786, 0.0142707, 0.0143231, 0.0144095, 0.0145609, 0.0145183, 0.0138858, 0.0140347, 0.0140391, 0.0144021, 0.0145588, 0.0142031, 0.0145997, 0.0153943, 0.0156778, 0.0153603]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00020192, 0.000200576, 0.00020224, 0.00020192, 0.000201408, 0.000200448, 0.000200736, 0.000201312, 0.000200928, 0.000201344, 0.0002024, 0.000201728, 0.000200896, 0.00020064, 0.000202016, 0.00020144, 0.000200448, 0.0002008, 0.000200192, 0.000202272, 0.000202112, 0.000201376, 0.00020272, 0.000202464]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.724907946416821}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000207296, 0.000206976, 0.0002064, 0.000207296, 0.000206528, 0.000206656, 0.000207008, 0.000208064, 0.000207104, 0.0002064, 0.000208832, 0.000207296, 0.000207424, 0.00020816, 0.000206048, 0.000206816, 0.000205984, 0.000206624, 0.000207424, 0.000208096, 0.000207552, 0.00020832, 0.00020752, 0.000207872]
          error: {better: lower, value: 0.724907946416821}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00204166, 0.0020308, 0.00203213, 0.00202966, 0.00202888, 0.00203085, 0.00202944, 0.00210778, 0.00203051, 0.00202757, 0.00203086, 0.00203026, 0.00203115, 0.00203056, 0.00203067, 0.0020305, 0.00202638, 0.00202888, 0.00202798, 0.00203445, 0.00203843, 0.00203198, 0.00203362, 0.00203331]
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
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000141672, 0.000142954, 0.000142156, 0.000141894, 0.000141956, 0.000143267, 0.000143074, 0.000141988, 0.000142391, 0.000141888, 0.000141759, 0.000142601, 0.000141604, 0.000141648, 0.000141711, 0.000141747, 0.000141947, 0.000143098, 0.000141605, 0.00014359, 0.000141716, 0.00014199, 0.000141894, 0.00014342, 0.000142291, 0.000142034, 0.000142309, 0.000142293, 0.00014318, 0.000142944, 0.000143243, 0.000143004]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5741217927466081}
      - id: fa4
        name: fa4
        calls: 24
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000147747, 0.000146143, 0.000146047, 0.000146005, 0.000146285, 0.000148071, 0.000148159, 0.000146091, 0.000146153, 0.000146195, 0.000146761, 0.00014584, 0.000145837, 0.000145748, 0.000145883, 0.000145827, 0.000145791, 0.000147828, 0.000147748, 0.00014694, 0.000145812, 0.000147208, 0.00014618, 0.000149019, 0.000147531, 0.000146288, 0.000146175, 0.000146096, 0.000147851, 0.000147535, 0.000147379, 0.000147289]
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
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00025472, 0.000255536, 0.000254016, 0.000254736, 0.000255088, 0.000254064, 0.000254384, 0.000254816, 0.000256112, 0.00025424, 0.00025416, 0.000254528, 0.000254752, 0.000254656, 0.000254288, 0.000255264, 0.000254528, 0.000254752, 0.00025496, 0.00025464, 0.000254512, 0.000254096, 0.00025552, 0.000255616]
          extra_memory: {unit: B, better: lower, value: 67175424}
          error: {better: lower, value: 0.681881017446745}
      - id: fa4
        name: fa4
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000281376, 0.000282144, 0.00028144, 0.000281664, 0.000281888, 0.00028096, 0.000281664, 0.000280864, 0.000281728, 0.00028048, 0.000281984, 0.000281408, 0.000281984, 0.0002816, 0.00028176, 0.000281632, 0.000280544, 0.0002816, 0.000280512, 0.000281952, 0.000281024, 0.000281216, 0.00028064, 0.000281856]
          error: {better: lower, value: 0.681881017446745}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00318362, 0.00318234, 0.00316864, 0.00317104, 0.00316928, 0.0031817, 0.00317821, 0.00318995, 0.00317997, 0.00318694, 0.00318685, 0.00317776, 0.00317667, 0.00318173, 0.00317917, 0.0031672, 0.00317181, 0.0031777, 0.00317997, 0.0031849, 0.00318566, 0.00316979, 0.00318726, 0.00317923]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0001276, 0.000115232, 0.000115392, 0.000115328, 0.000114976, 0.0001148, 0.000115168, 0.000114992, 0.000115056, 0.000115472, 0.000115216, 0.000114592, 0.0001152, 0.000115248, 0.000115216, 0.000114928, 0.000115184, 0.000115104, 0.00011528, 0.000115104, 0.000114976, 0.000114624, 0.000114512, 0.00011528]
          extra_memory: {unit: B, better: lower, value: 33588224}
          error: {better: lower, value: 0.4345812855115407}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000282576, 0.000127024, 0.000126624, 0.000126304, 0.000126704, 0.0001264, 0.000126816, 0.000126688, 0.000126864, 0.000126112, 0.000244848, 0.000149152, 0.000225376, 0.000142448, 0.00012752, 0.000345888, 0.000127408, 0.000125936, 0.000126512, 0.000126544, 0.000126512, 0.000126592, 0.00012648, 0.000126496]
          error: {better: lower, value: 0.4345812855115407}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000817696, 0.000816704, 0.000817472, 0.000813888, 0.000814784, 0.0008152, 0.000815712, 0.000812128, 0.00081328, 0.000814176, 0.000814752, 0.00081632, 0.000812224, 0.000813856, 0.00081792, 0.000818624, 0.000817408, 0.000814176, 0.000816, 0.000816192, 0.000814784, 0.000812544, 0.000816384, 0.000812512]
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
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000196864, 0.00019744, 0.000197312, 0.000196864, 0.000196576, 0.000197248, 0.000196416, 0.000231072, 0.000196544, 0.000197248, 0.000197728, 0.000197568, 0.000197696, 0.000197056, 0.000197184, 0.00019744, 0.000196704, 0.000197952]
          extra_memory: {unit: B, better: lower, value: 134349824}
          error: {better: lower, value: 0.40295427476478657}
      - id: fa4
        name: fa4
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00030144, 0.000301312, 0.0003024, 0.000302304, 0.000302528, 0.000302176, 0.00066048, 0.000449248, 0.000394656, 0.000302304, 0.00030256, 0.000302496, 0.000302816, 0.000302976, 0.000302848, 0.000302752, 0.000302176, 0.000458656]
          error: {better: lower, value: 0.40295427476478657}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0134819, 0.0137314, 0.013616, 0.013503, 0.013575, 0.0136445, 0.0136285, 0.0137022, 0.0137113, 0.0138671, 0.0134649, 0.0134935, 0.0136707, 0.014321, 0.01363, 0.0134654, 0.0135844, 0.0138525]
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
    order: ["2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000671088, 0.0006644, 0.00068568, 0.00068248, 0.000678736, 0.000679424, 0.000671536, 0.00067176, 0.000669536, 0.000676016, 0.000675952, 0.0006764, 0.000659216, 0.00065904, 0.000647328, 0.000648208, 0.000667824, 0.000670304, 0.00066, 0.000661808, 0.000665536, 0.000662432, 0.000649536, 0.00064928, 0.000649088, 0.000695728, 0.000695792, 0.000685968, 0.000660528, 0.00066136, 0.000661296, 0.000676128, 0.000676832, 0.000714176, 0.000707728, 0.000691472]
          extra_memory: {unit: B, better: lower, value: 50332160}
          error: {better: lower, value: 0.5879194454811394}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000693488, 0.00067656, 0.000699152, 0.00069208, 0.000690976, 0.000670928, 0.000683184, 0.000682768, 0.00068456, 0.000687376, 0.000689056, 0.000686944, 0.000687536, 0.000669664, 0.000675152, 0.000659104, 0.000679968, 0.000680416, 0.000672224, 0.000670608, 0.000679296, 0.000673056, 0.000660608, 0.00066024, 0.000710576, 0.000710096, 0.000700656, 0.000701296, 0.000702704, 0.000670496, 0.000671632, 0.000684144, 0.00068568, 0.000731152, 0.000722512, 0.000705104]
          error: {better: lower, value: 0.5879194454811394}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000991584, 0.000976944, 0.00100805, 0.00100954, 0.000994384, 0.000968496, 0.000982768, 0.00098392, 0.000983472, 0.000989152, 0.000995232, 0.00098912, 0.000966112, 0.000963488, 0.000974832, 0.000945088, 0.00098096, 0.000978272, 0.000971664, 0.000970064, 0.000976368, 0.0009676, 0.000965856, 0.000946112, 0.00102557, 0.00102234, 0.00100717, 0.00101285, 0.00101341, 0.000964272, 0.0009592, 0.000959904, 0.00105698, 0.0010548, 0.00104813, 0.00101605]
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
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000680928, 0.00067984, 0.000688032, 0.000687424, 0.000687712, 0.000687872, 0.000688128, 0.000687328, 0.000732736, 0.000697728, 0.000691392, 0.000705024, 0.000723712, 0.00072656, 0.000703712, 0.000704992, 0.00070928, 0.000688992, 0.000687904, 0.000705472, 0.000705056, 0.000705696, 0.000709344, 0.000691872, 0.000698944, 0.000678208, 0.000677408, 0.000678176, 0.000682656, 0.000686016, 0.000685504, 0.00069856, 0.000680672, 0.00068208, 0.000685792, 0.000686464]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.4766885961766248}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000700736, 0.000705728, 0.000711648, 0.000711648, 0.000712288, 0.000712, 0.000711488, 0.0007112, 0.000721632, 0.000719392, 0.000716416, 0.00074112, 0.000741152, 0.000742016, 0.000723328, 0.000722976, 0.00072512, 0.000711744, 0.000725824, 0.000724704, 0.000724864, 0.000725216, 0.000717856, 0.00071616, 0.00070464, 0.000699808, 0.000699072, 0.000702432, 0.000703168, 0.000707392, 0.000719328, 0.0007208, 0.00071968, 0.000702816, 0.000703616, 0.000719616]
          error: {better: lower, value: 0.4766885961766248}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000885984, 0.000901264, 0.000902128, 0.000918064, 0.000918032, 0.000918624, 0.00091816, 0.000987184, 0.000936768, 0.000938064, 0.000923808, 0.000927248, 0.000972288, 0.000972048, 0.000973248, 0.00094544, 0.000947328, 0.000915728, 0.000948544, 0.00094568, 0.000947696, 0.000948112, 0.00094848, 0.000922576, 0.000890128, 0.000892288, 0.000865232, 0.00088304, 0.000894176, 0.000904176, 0.000937104, 0.000937504, 0.000928592, 0.000882816, 0.000902368, 0.000903072]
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
    order: ["2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00090016, 0.00089704, 0.000934976, 0.00093656, 0.000940384, 0.000933776, 0.000963024, 0.00096176, 0.000944688, 0.000914768, 0.000916544, 0.000915984, 0.0009536, 0.00095448, 0.000956032, 0.000944688, 0.000940528, 0.000912528, 0.000899936, 0.000935568, 0.000935632, 0.000926992, 0.000928784, 0.000926144, 0.000925504, 0.000926944, 0.000929136, 0.00093312, 0.000928976, 0.000958464, 0.000943952, 0.000941536, 0.000900768, 0.000901264, 0.000906256, 0.000936016]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.5279969128066081}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000914016, 0.000917104, 0.000928368, 0.00094936, 0.000945952, 0.000973392, 0.00097376, 0.000959504, 0.000960576, 0.000957392, 0.000925696, 0.000927024, 0.000968304, 0.000972176, 0.000962048, 0.000954448, 0.000949712, 0.00092032, 0.00092032, 0.000947808, 0.000949168, 0.000938512, 0.000937744, 0.00093808, 0.000939088, 0.00093936, 0.000939136, 0.000940704, 0.000940544, 0.000969216, 0.000962864, 0.000958512, 0.00092144, 0.000919168, 0.00091952, 0.00091808]
          error: {better: lower, value: 0.5279969128066081}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00118906, 0.00119955, 0.0012561, 0.00125517, 0.00125606, 0.00125504, 0.00129085, 0.00126819, 0.00126614, 0.00122022, 0.00122131, 0.00122435, 0.00122198, 0.00128134, 0.00127021, 0.00125971, 0.0012575, 0.00125568, 0.00120522, 0.00125594, 0.00125814, 0.00124371, 0.00124464, 0.00124346, 0.00124365, 0.00124595, 0.00124579, 0.00124512, 0.00124448, 0.00128048, 0.00128061, 0.00121014, 0.00120691, 0.00120944, 0.00120566, 0.00125427]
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
    top_up: 48
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000983952, 0.000983424, 0.000976272, 0.000973824, 0.000974704, 0.000973696, 0.000976816, 0.000977552, 0.000974592, 0.000974896, 0.000976096, 0.000975376, 0.00097544, 0.000980192, 0.000979248, 0.000980576, 0.000976016, 0.00097696, 0.000976448, 0.000974352, 0.000968144, 0.0009736, 0.000973792, 0.000970608, 0.000971904, 0.000968416, 0.000971616, 0.000972912, 0.00097184, 0.000973296, 0.000971984, 0.000972672, 0.000973856, 0.00097752, 0.000970528, 0.000970688, 0.000970224, 0.00097144, 0.000970464, 0.000969616, 0.000973648, 0.000970768, 0.000970032, 0.000969168, 0.000969904, 0.000971776, 0.000970256, 0.00096816, 0.000968624, 0.000971328, 0.00097, 0.000969184, 0.000974032, 0.000972736, 0.000973856, 0.000973136, 0.000968192, 0.000973328, 0.000974496, 0.0009712, 0.000972512, 0.000972656, 0.000968144, 0.000970544, 0.000970384, 0.000968928, 0.000970448, 0.000969968, 0.00096912, 0.000970032, 0.000968112, 0.000970576, 0.00097512, 0.000970864, 0.000972032, 0.000973168, 0.000970368, 0.000974416, 0.000973344, 0.000972272, 0.000973088, 0.000969792, 0.000967936, 0.000971152, 0.000968688, 0.000970368, 0.000970944, 0.000970032, 0.000970144, 0.000968416, 0.000970976, 0.000971552, 0.000971248, 0.000973376, 0.000972784, 0.000971264]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.27746834252893715}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00217797, 0.00186435, 0.00196798, 0.00197605, 0.0018403, 0.00198869, 0.00197165, 0.00184035, 0.00192824, 0.00183824, 0.00193597, 0.00210101, 0.00229266, 0.00208371, 0.00209984, 0.00224544, 0.00193357, 0.00221693, 0.00195739, 0.00198637, 0.00192029, 0.00200552, 0.00190234, 0.00197666, 0.00188304, 0.00193493, 0.00195346, 0.00182766, 0.00198699, 0.00182576, 0.00184896, 0.002098, 0.00298864, 0.00241958, 0.00203317, 0.00219363, 0.00193154, 0.00197136, 0.0018688, 0.00195875, 0.0019257, 0.00207581, 0.0020285, 0.00195163, 0.00220554, 0.00197288, 0.00202904, 0.00213163, 0.00191179, 0.00182309, 0.0018765, 0.00193909, 0.0018271, 0.00187706, 0.00184784, 0.00210299, 0.00192776, 0.00186106, 0.00207915, 0.0020399, 0.00187816, 0.00205466, 0.00202379, 0.00209216, 0.00197627, 0.00202992, 0.0019919, 0.0022933, 0.00188789, 0.00209954, 0.00201981, 0.00214621, 0.0021271, 0.00202421, 0.00206344, 0.00182646, 0.00188696, 0.00182968, 0.00182917, 0.00200998, 0.00200672, 0.00206558, 0.00197582, 0.00182202, 0.00208256, 0.0019348, 0.00194077, 0.00182517, 0.00183054, 0.00188758, 0.00186091, 0.0018832, 0.00183526, 0.00192771, 0.00195867, 0.00182454]
          error: {better: lower, value: 0.27746834252893715}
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
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0009532, 0.000949696, 0.00094952, 0.000950848, 0.000950496, 0.000947664, 0.00097504, 0.000964352, 0.000964048, 0.000965568, 0.000966976, 0.00095088, 0.000951648, 0.000950512, 0.000948752, 0.000951184, 0.000950368, 0.00094952, 0.00095168, 0.000969376, 0.000973296, 0.000966784, 0.00096176, 0.000965824, 0.000974544, 0.000989584, 0.000990384, 0.00098768, 0.00098968, 0.0009876, 0.000988352, 0.00100474]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.34671449597239856}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000995072, 0.000996672, 0.00099792, 0.00099808, 0.000996944, 0.0009976, 0.00101248, 0.00101531, 0.00101326, 0.00101158, 0.0010128, 0.000998736, 0.000997088, 0.000997968, 0.000995088, 0.000997968, 0.000994144, 0.000996512, 0.00099664, 0.00101875, 0.00102269, 0.00101299, 0.00101266, 0.00100832, 0.0010215, 0.00103611, 0.00103712, 0.00103718, 0.00103856, 0.00103779, 0.00103614, 0.00105557]
          error: {better: lower, value: 0.34671449597239856}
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
    order: ["3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000717632, 0.000714528, 0.000716768, 0.000718144, 0.000713664, 0.000715808, 0.00071376, 0.000718464, 0.000717664, 0.000718304, 0.000717248, 0.000716864, 0.000719552, 0.000716288, 0.000717056, 0.00071552, 0.000718592, 0.000716928, 0.000715936, 0.000716192]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.316352793773456}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00068896, 0.000688896, 0.00068464, 0.000685184, 0.000685856, 0.000684576, 0.00068656, 0.00068592, 0.000686912, 0.000688832, 0.000687968, 0.000727584, 0.000686816, 0.00068736, 0.00068544, 0.000686144, 0.00068544, 0.000685696, 0.000686784, 0.000686464]
          error: {better: lower, value: 0.316352793773456}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000764128, 0.000767104, 0.000765088, 0.000764672, 0.000765792, 0.000767968, 0.00076672, 0.000763616, 0.000764896, 0.000763392, 0.000762784, 0.00076288, 0.000763968, 0.000766784, 0.00076576, 0.00076512, 0.00076368, 0.000763552, 0.000763488, 0.000767072]
          error: {better: lower, value: 0.43420251918343555}
      - id: flash
        name: flash
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00149933, 0.00149968, 0.00149488, 0.00149686, 0.00149389, 0.00149744, 0.0014985, 0.00149782, 0.00149952, 0.00150013, 0.00149949, 0.00150115, 0.0014952, 0.00149475, 0.00149286, 0.00149821, 0.00149795, 0.00149664, 0.0014985, 0.00149933]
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
    order: ["1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00221296, 0.00221115, 0.00221128, 0.00220557, 0.00220474, 0.0022079, 0.00221205, 0.0022065, 0.00220922, 0.00220736, 0.00221538, 0.00221026, 0.00221181, 0.00221227, 0.00221176, 0.00221461, 0.00221198, 0.00221286, 0.00220947, 0.00220814]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.3598681690501998}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0021428, 0.00214094, 0.00213947, 0.00213923, 0.00213499, 0.00214187, 0.00213616, 0.00213723, 0.00213709, 0.00213694, 0.00213554, 0.00213896, 0.00214101, 0.00213973, 0.00214362, 0.0021463, 0.00214101, 0.00214555, 0.00214189, 0.00213933]
          error: {better: lower, value: 0.3598681690501998}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0024197, 0.00241218, 0.00241178, 0.00240981, 0.00240389, 0.00243986, 0.00241102, 0.00240362, 0.00240246, 0.0024007, 0.0024053, 0.00240576, 0.00241043, 0.00241539, 0.00248982, 0.00248006, 0.00240589, 0.0024359, 0.0024103, 0.00240939]
          error: {better: lower, value: 0.3598681690501998}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00487139, 0.0048703, 0.00484336, 0.00480499, 0.00476512, 0.00488266, 0.00487542, 0.00476595, 0.00476086, 0.00476717, 0.00487984, 0.00487933, 0.00484886, 0.00483632, 0.00499632, 0.00487869, 0.00488288, 0.00488141, 0.0048097, 0.00480874]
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
    top_up: 8
    order: ["2 3 1 0", "1 2 0 3", "3 0 2 1", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "1 2 0 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00848621, 0.00853936, 0.00865562, 0.00845594, 0.00821818, 0.0082032, 0.00820077, 0.00896301, 0.00826954, 0.00819965, 0.00856726, 0.00821981, 0.00853395, 0.00840067, 0.0082312, 0.00868112, 0.00867347, 0.00823021, 0.00821622, 0.00826938, 0.00843104, 0.00835162, 0.00821389, 0.00950678]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.4158305219791218}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00785152, 0.00785315, 0.00791773, 0.00811427, 0.00784874, 0.00785046, 0.00788176, 0.00786816, 0.0078479, 0.00785773, 0.00788128, 0.0078639, 0.00786262, 0.00793552, 0.00784989, 0.00787424, 0.00787216, 0.00822906, 0.00786275, 0.00792941, 0.0080023, 0.00787139, 0.00876157, 0.00786896]
          error: {better: lower, value: 0.4158305219791218}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00935386, 0.00919827, 0.00911533, 0.00920125, 0.00917613, 0.00903552, 0.00919114, 0.00927254, 0.00905482, 0.00903328, 0.00931526, 0.00908582, 0.00937046, 0.0091313, 0.00908102, 0.00919981, 0.00941677, 0.00906269, 0.00944918, 0.00905018, 0.0094792, 0.009204, 0.00922637, 0.00906339]
          error: {better: lower, value: 0.4158305219791218}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0183403, 0.0199931, 0.0190462, 0.0185934, 0.018376, 0.0181256, 0.0192902, 0.0185928, 0.0181122, 0.0181731, 0.0192143, 0.0186612, 0.0198668, 0.0190097, 0.0181004, 0.0196553, 0.0190021, 0.0195487, 0.0188028, 0.018447, 0.0191398, 0.0185588, 0.0182621, 0.0193096]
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
    top_up: 16
    order: ["1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0004768, 0.000477248, 0.000476544, 0.000477088, 0.000478464, 0.000476128, 0.000476224, 0.000476576, 0.000475232, 0.000476032, 0.0004776, 0.00047648, 0.000477472, 0.000477248, 0.000477184, 0.000477824, 0.000476352, 0.000476576, 0.000478208, 0.00047728, 0.000476736, 0.000476448, 0.000475616, 0.000477216, 0.000475232, 0.000477856, 0.000475936, 0.000477056, 0.000476192, 0.000476608, 0.00047712, 0.000476768, 0.000476896, 0.000476256, 0.000478272, 0.000477056]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.8705987582513938}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000658768, 0.000773808, 0.000694432, 0.000658976, 0.000716736, 0.000698224, 0.000787712, 0.000839184, 0.000703248, 0.000607392, 0.00077632, 0.000828, 0.000737136, 0.000592736, 0.000710256, 0.000723824, 0.00080104, 0.000584192, 0.000639248, 0.000701536, 0.000605696, 0.00071328, 0.0008788, 0.000485728, 0.000714768, 0.000651792, 0.000494992, 0.000604432, 0.00101773, 0.000747424, 0.000876944, 0.000858432, 0.00086136, 0.000558304, 0.000808336, 0.000775504]
          error: {better: lower, value: 0.8705987582513938}
      - id: cudnn
        name: cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000540288, 0.00053824, 0.000540192, 0.000541088, 0.000541312, 0.00054096, 0.000538144, 0.00053824, 0.00053808, 0.000539488, 0.000540928, 0.000538944, 0.000540416, 0.000539296, 0.000541312, 0.000538656, 0.000539968, 0.000541472, 0.000540192, 0.000540192, 0.000539168, 0.00074864, 0.000539456, 0.000540512, 0.000540288, 0.000541952, 0.000539808, 0.000539264, 0.000539648, 0.000540736, 0.000540352, 0.000538848, 0.000540352, 0.000541312, 0.000542176, 0.00053808]
          error: {better: lower, value: 0.8705987582513938}
      - id: flash
        name: flash
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00101315, 0.00101166, 0.00101422, 0.00101555, 0.00101338, 0.00101418, 0.00101101, 0.00101107, 0.00101125, 0.00101243, 0.00101285, 0.00101099, 0.00101229, 0.0010131, 0.00101216, 0.00101248, 0.00101266, 0.00101507, 0.00101483, 0.00101338, 0.00101266, 0.00101096, 0.00101078, 0.00101384, 0.00101373, 0.00101229, 0.00101181, 0.00101256, 0.00101386, 0.00101205, 0.00101179, 0.00101101, 0.00101242, 0.00101251, 0.00101122, 0.00101203]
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
    order: ["3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "0 1 3 2", "2 3 1 0", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00121341, 0.00121338, 0.00121197, 0.00121149, 0.00121347, 0.00121565, 0.00121514, 0.00121488, 0.00121533, 0.0012145, 0.00121606, 0.00121744, 0.0012143, 0.00121514, 0.00121469, 0.00121402, 0.00121491, 0.0012175, 0.00121322, 0.00121507, 0.00121542, 0.00121757, 0.00121389, 0.0012151]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00121008, 0.00120896, 0.00120758, 0.00121114, 0.0012113, 0.0012105, 0.00121136, 0.00121203, 0.00121101, 0.00121184, 0.00121274, 0.00121152, 0.00121539, 0.0012112, 0.00120973, 0.00121104, 0.00121027, 0.00121267, 0.00121194, 0.00121219, 0.00121014, 0.00121203, 0.00121235, 0.00121213]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00139952, 0.00140211, 0.00140166, 0.0014023, 0.0014031, 0.00140314, 0.00140592, 0.00140861, 0.00140675, 0.00140381, 0.00140461, 0.0014055, 0.00143296, 0.00140394, 0.00140618, 0.0014073, 0.00140611, 0.0014055, 0.00140874, 0.00140752, 0.0014055, 0.00140429, 0.00140586, 0.00140643]
          error: {better: lower, value: 0.6022994799275219}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00267395, 0.00267514, 0.00267526, 0.00267456, 0.00267248, 0.00269434, 0.00269523, 0.00269421, 0.00269002, 0.00269414, 0.00269347, 0.00276074, 0.00271805, 0.00271549, 0.0026935, 0.00269322, 0.00269613, 0.0026959, 0.00269549, 0.00269667, 0.00269987, 0.00269622, 0.00269715, 0.00269386]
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
    order: ["2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "3 0 2 1", "1 2 0 3", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "2 3 1 0", "0 1 3 2", "1 2 0 3", "3 0 2 1", "0 1 3 2", "2 3 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00412346, 0.00412781, 0.00412384, 0.0041264, 0.00412573, 0.00412931, 0.00412525, 0.00412147, 0.0041113, 0.00412896, 0.00417629, 0.0041296, 0.00412806, 0.00411546, 0.00413123, 0.004136, 0.00413069, 0.00412342, 0.00412627, 0.00412022]
          extra_memory: {unit: B, better: lower, value: 337641984}
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00402138, 0.00399962, 0.00400038, 0.00399926, 0.00399939, 0.00400112, 0.0039968, 0.00400525, 0.00400227, 0.00400221, 0.0039991, 0.00400269, 0.00399894, 0.00400515, 0.00399693, 0.00401123, 0.00399811, 0.0040455, 0.00400253, 0.00400192]
          error: {better: lower, value: 0.6252760404736587}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00463309, 0.00468378, 0.00461869, 0.0046361, 0.00470099, 0.00465402, 0.0046792, 0.00468512, 0.00462234, 0.00463062, 0.00483802, 0.00465379, 0.00464669, 0.00462893, 0.00462851, 0.00477485, 0.00472426, 0.00462179, 0.00484448, 0.00483597]
          error: {better: lower, value: 0.4634248557710377}
      - id: flash
        name: flash
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00888659, 0.00895264, 0.0089847, 0.00895107, 0.00902582, 0.00895802, 0.00902381, 0.0090247, 0.00960125, 0.0092904, 0.00919738, 0.00896006, 0.00887885, 0.00887584, 0.00888032, 0.00933866, 0.00896848, 0.00890634, 0.00921456, 0.00901741]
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
    order: ["1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000711392, 0.000709344, 0.000711008, 0.000710368, 0.000711616, 0.000710208, 0.000712704, 0.000710784, 0.000711104, 0.000711264, 0.000711488, 0.000711424, 0.000711072, 0.00071072, 0.000709536, 0.000711168, 0.000711712, 0.000773856]
          extra_memory: {unit: B, better: lower, value: 100663296}
          error: {better: lower, value: 0.9917973647154655}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0007808, 0.000777664, 0.000783264, 0.000779008, 0.000781888, 0.000780128, 0.000778752, 0.00077712, 0.000777792, 0.000779264, 0.000782368, 0.000779296, 0.000779968, 0.000779616, 0.00077936, 0.00077808, 0.00077792, 0.000780256]
          error: {better: lower, value: 0.7337896232430601}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00932634, 0.00920605, 0.00919952, 0.00918742, 0.00920323, 0.00919619, 0.00920765, 0.00918723, 0.00919261, 0.00920566, 0.00920138, 0.00919683, 0.00921693, 0.00921443, 0.00918166, 0.00920134, 0.00919443, 0.00919722]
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
    top_up: 6
    order: ["1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00387398, 0.003876, 0.00386554, 0.00492426, 0.00386925, 0.00397264, 0.00386906, 0.0039759, 0.00386989, 0.00387322, 0.00387088, 0.00387654, 0.00422794, 0.00386662, 0.00387619, 0.00392291, 0.00393219, 0.00395693, 0.00407482, 0.00398163, 0.0038785, 0.0041121, 0.00386656, 0.0041503]
          extra_memory: {unit: B, better: lower, value: 473956864}
          error: {better: lower, value: 0.8090668195975508}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0040136, 0.00409971, 0.00400269, 0.00416515, 0.00400947, 0.00401011, 0.00400598, 0.00400854, 0.0041175, 0.00400832, 0.00428544, 0.00427091, 0.0040088, 0.00401229, 0.00422368, 0.00401178, 0.00433907, 0.00481603, 0.00400851, 0.00413923, 0.00474682, 0.00426874, 0.0043544, 0.00400826]
          error: {better: lower, value: 0.6161462709229119}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0369936, 0.0368548, 0.0368797, 0.036992, 0.0369336, 0.0368368, 0.0369328, 0.0369122, 0.0369223, 0.0368828, 0.0368955, 0.03694, 0.0370823, 0.036921, 0.0371149, 0.0369321, 0.0368875, 0.0368573, 0.0370231, 0.0369813, 0.0369248, 0.0368689, 0.036927, 0.0368657]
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
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000850704, 0.00085224, 0.000851584, 0.000851696, 0.000858, 0.000853088, 0.000851088, 0.00084864, 0.000853072, 0.000851632, 0.00085312, 0.000852, 0.000855824, 0.000854576, 0.000853184, 0.000853104, 0.00084944, 0.00084968, 0.000849312, 0.000851776, 0.000854576, 0.000856864, 0.000853952, 0.000855136]
          extra_memory: {unit: B, better: lower, value: 269484544}
          error: {better: lower, value: 0.9175997538801489}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00118499, 0.00118739, 0.0011848, 0.00118451, 0.00118771, 0.00118685, 0.00118685, 0.00118538, 0.00118368, 0.00118819, 0.00118381, 0.00118406, 0.00118979, 0.00118762, 0.00118723, 0.00118621, 0.0011889, 0.0011881, 0.00118509, 0.00118438, 0.00118822, 0.00119062, 0.00118589, 0.00118531]
          error: {better: lower, value: 0.7264811482200055}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00695331, 0.00696272, 0.00694115, 0.00696058, 0.00696259, 0.00696918, 0.00695754, 0.0069591, 0.0069743, 0.00696602, 0.00697709, 0.00698182, 0.00698294, 0.00697379, 0.00696982, 0.00697616, 0.00697002, 0.00697517, 0.00695926, 0.00695981, 0.00697798, 0.0069961, 0.00696739, 0.00697379]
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
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000360352, 0.0003608, 0.000360832, 0.000360608, 0.000360096, 0.000358848, 0.000360096, 0.000359552, 0.000359424, 0.000359456, 0.000358816, 0.000360352, 0.000359456, 0.000361024, 0.00035968, 0.00035984, 0.000359872, 0.000360064]
          extra_memory: {unit: B, better: lower, value: 224395776}
          error: {better: lower, value: 0.6195891014243038}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000452784, 0.000454128, 0.000456208, 0.000455792, 0.000453968, 0.000454608, 0.000455328, 0.00045552, 0.000454496, 0.000454048, 0.000454976, 0.00045416, 0.000453408, 0.000454336, 0.000455632, 0.000455264, 0.000454288, 0.000454064]
          error: {better: lower, value: 0.902122689790874}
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
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000806432, 0.000810912, 0.0008112, 0.000809088, 0.000813536, 0.00081232, 0.000813248, 0.000813664, 0.000816416, 0.0008112, 0.000812512, 0.000845088, 0.000887584, 0.000813792, 0.000810912, 0.0008112, 0.00123658, 0.000813728, 0.000811456, 0.000813024, 0.00080784, 0.000815616, 0.000819104, 0.00134086]
          extra_memory: {unit: B, better: lower, value: 237044736}
          error: {better: lower, value: 0.9004790828855243}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000841568, 0.00084264, 0.0008404, 0.00084056, 0.00084264, 0.000843248, 0.00084456, 0.00084112, 0.000947152, 0.00084048, 0.000842736, 0.000843392, 0.00084424, 0.000846608, 0.0008396, 0.000839936, 0.000840096, 0.000842176, 0.000843248, 0.000842512, 0.000842832, 0.000841808, 0.000840752, 0.00084192]
          error: {better: lower, value: 0.9004790828855243}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00919603, 0.0091832, 0.00920499, 0.00918653, 0.00920598, 0.0091985, 0.00919136, 0.00920698, 0.00920061, 0.00919741, 0.0091847, 0.00920662, 0.009208, 0.00921562, 0.00920032, 0.00919267, 0.0091839, 0.0092031, 0.00919389, 0.0092095, 0.00919955, 0.00921498, 0.00918941, 0.00919261]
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
    order: ["1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000359424, 0.00036336, 0.000357536, 0.000361856, 0.000360192, 0.000362304, 0.000359136, 0.000359264, 0.000357504, 0.000361472, 0.000359136, 0.00036176, 0.000360352, 0.000362528, 0.000361408, 0.000361664, 0.00036064, 0.000363872]
          extra_memory: {unit: B, better: lower, value: 118522880}
          error: {better: lower, value: 0.8754356865012887}
      - id: fa4
        name: fa4
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000419488, 0.000418624, 0.00041704, 0.000418464, 0.0004184, 0.000418432, 0.000418688, 0.00041776, 0.0004208, 0.000419184, 0.000419424, 0.000418784, 0.00042032, 0.00042168, 0.000419776, 0.000420816, 0.000418656, 0.000420752]
          error: {better: lower, value: 0.8754356865012887}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0023616, 0.0023635, 0.00236398, 0.00236834, 0.00236494, 0.00236467, 0.00236634, 0.00236424, 0.00236139, 0.00236318, 0.00236258, 0.00236354, 0.00236203, 0.00236782, 0.0023649, 0.00272274, 0.00237038, 0.00236549]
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
    top_up: 6
    order: ["2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000761568, 0.000752608, 0.000758624, 0.00075584, 0.000756256, 0.000751008, 0.000754144, 0.000751648, 0.000755328, 0.00075232, 0.000757024, 0.000755744, 0.000754368, 0.00075552, 0.000751776, 0.000760672, 0.000754208, 0.000761184, 0.000751392, 0.000751392, 0.00075952, 0.000751392, 0.000754784, 0.000763712]
          extra_memory: {unit: B, better: lower, value: 474088448}
          error: {better: lower, value: 0.8447583716347353}
      - id: fa4
        name: fa4
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0010155, 0.00122843, 0.00101709, 0.00101653, 0.00101736, 0.00139686, 0.00102406, 0.00101738, 0.00101954, 0.00127648, 0.00123032, 0.00101718, 0.00131024, 0.00101747, 0.00101666, 0.00101666, 0.00101584, 0.00101779, 0.00101634, 0.00101768, 0.00101448, 0.00101434, 0.0010155, 0.00101726]
          error: {better: lower, value: 0.8447583716347353}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0372625, 0.0368908, 0.0369064, 0.0372869, 0.0369152, 0.0369487, 0.0369271, 0.036894, 0.0368596, 0.0369676, 0.036838, 0.036918, 0.0373542, 0.0368353, 0.0373143, 0.0368639, 0.0371914, 0.0368499, 0.0372805, 0.0368932, 0.0369465, 0.0368232, 0.0370821, 0.036845]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00202102, 0.00202046, 0.00200754, 0.00266787, 0.00198749, 0.00198064, 0.00196565, 0.00196683, 0.00196699, 0.00196842, 0.0019953, 0.00200325, 0.00196768, 0.00196309, 0.00196416, 0.00196448, 0.00199478, 0.00199555, 0.0019665, 0.00196125, 0.00196605, 0.00196626, 0.0019663, 0.00196525, 0.00196738, 0.00196795, 0.00196467, 0.00197451, 0.0020176, 0.00200656]
          extra_memory: {unit: B, better: lower, value: 287310336}
          error: {better: lower, value: 0.8171318374382573}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00186963, 0.00186208, 0.00185122, 0.00184339, 0.00183138, 0.00183027, 0.00183035, 0.00182629, 0.00182686, 0.00183403, 0.00184248, 0.00185667, 0.0019584, 0.00182571, 0.00182661, 0.00183898, 0.00184134, 0.00183954, 0.0018281, 0.00182402, 0.00182522, 0.00182643, 0.00182667, 0.00182635, 0.00182534, 0.00182714, 0.00182867, 0.00182878, 0.00185955, 0.00184723]
          error: {better: lower, value: 0.522454653483125}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00258725, 0.002586, 0.00256589, 0.00254646, 0.00253123, 0.00252762, 0.00251045, 0.00251186, 0.00250963, 0.00251022, 0.00254558, 0.00256851, 0.00253102, 0.00251077, 0.00250699, 0.00254714, 0.00254435, 0.00254707, 0.0025508, 0.00250571, 0.0025055, 0.00250254, 0.00250541, 0.00250445, 0.00250619, 0.00250298, 0.00250515, 0.00254011, 0.00258262, 0.00256685]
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
    order: ["2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00304474, 0.00304128, 0.00304045, 0.0030401, 0.00304326, 0.00304707, 0.00304643, 0.00336515, 0.00305674, 0.0030568, 0.00305427, 0.0030583, 0.00305699, 0.00305098, 0.00305318, 0.00305104, 0.00305037, 0.00304698, 0.00304704, 0.0030455, 0.00304643, 0.0030575, 0.00306205, 0.00305219, 0.00305942, 0.00305328, 0.00305683, 0.00305107, 0.0030513, 0.00304845, 0.00304813, 0.00304518, 0.00305117, 0.00304618, 0.00305245, 0.00305302]
          extra_memory: {unit: B, better: lower, value: 269484544}
          error: {better: lower, value: 0.7004513688221904}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00387802, 0.00388096, 0.00388202, 0.00387741, 0.00387613, 0.00387622, 0.00387386, 0.00387251, 0.00388624, 0.00386358, 0.00386621, 0.00387117, 0.00388445, 0.00388086, 0.00387878, 0.00389184, 0.00388483, 0.0038727, 0.0038743, 0.00388573, 0.00387805, 0.00387392, 0.00388506, 0.00388208, 0.0038792, 0.0038737, 0.00387542, 0.00388755, 0.00389248, 0.00388995, 0.00387578, 0.00388294, 0.00388307, 0.00388131, 0.0038824, 0.00387888]
          error: {better: lower, value: 0.7004513688221904}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00328803, 0.003292, 0.00329629, 0.00328563, 0.00329382, 0.00328208, 0.00330106, 0.00328531, 0.00329312, 0.00329299, 0.00330211, 0.00331024, 0.00331005, 0.00329869, 0.00330845, 0.00328205, 0.00327635, 0.0032744, 0.00329702, 0.00330179, 0.00329088, 0.00328064, 0.00331866, 0.00329638, 0.00328541, 0.00331667, 0.00330086, 0.00329606, 0.00327088, 0.00329446, 0.00329565, 0.00328016, 0.00328368, 0.00328733, 0.00328525, 0.00327907]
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
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00414246, 0.00395098, 0.00394845, 0.00395459, 0.0040025, 0.00409373, 0.00403018, 0.00402214, 0.00402874, 0.00400989, 0.00400582, 0.00399418, 0.00399184, 0.00400144, 0.00398947, 0.00398122, 0.00397786, 0.00397296, 0.00396278, 0.00396538, 0.00396458, 0.00395837, 0.00395728, 0.00396144, 0.00396166, 0.00395446, 0.00396211, 0.0039559, 0.00395878, 0.00396691, 0.00397629, 0.00398182, 0.0039624, 0.00396915, 0.00397094, 0.00395744]
          extra_memory: {unit: B, better: lower, value: 471859712}
          error: {better: lower, value: 0.7796051957108638}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00394797, 0.0039521, 0.00395027, 0.00394845, 0.00395568, 0.00395523, 0.00513318, 0.00395568, 0.00394864, 0.00394314, 0.00395194, 0.00395056, 0.00394976, 0.00395734, 0.00436752, 0.00395814, 0.00395174, 0.00395638, 0.00395827, 0.00395258, 0.00394989, 0.00394496, 0.00395357, 0.00396618, 0.00394928, 0.00395085, 0.0039512, 0.00396016, 0.00394253, 0.00394954, 0.00395411, 0.00394598, 0.00395664, 0.00394918, 0.00394006, 0.00395821]
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00344086, 0.00344061, 0.00344275, 0.00343878, 0.00365139, 0.00393379, 0.00384227, 0.00382781, 0.00382288, 0.00374368, 0.00373386, 0.00369766, 0.00376246, 0.00369741, 0.0036409, 0.00363866, 0.0035888, 0.00358816, 0.00355222, 0.00352371, 0.00349818, 0.00347248, 0.0048399, 0.00347594, 0.00347546, 0.00350637, 0.00347037, 0.00347453, 0.00347219, 0.00359155, 0.0036152, 0.00361194, 0.00352902, 0.00352467, 0.00353302, 0.00350944]
          error: {better: lower, value: 0.7034193568967079}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.00344112, 0.0034425, 0.0034447, 0.00344282, 0.00344096, 0.00344694, 0.00344454, 0.00344538, 0.00344669, 0.00344134, 0.00344611, 0.00345014, 0.0034593, 0.00345091, 0.00345235, 0.00345632, 0.00344339, 0.00343818, 0.00344163, 0.0034392, 0.00343866, 0.00343946, 0.00344336, 0.00343418, 0.00343642, 0.00342218, 0.00342374, 0.00345117, 0.00345293, 0.00344621, 0.00345709, 0.00345424, 0.00344986, 0.00344662, 0.0034447, 0.00343875]
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0036064, 0.00360934, 0.00361053, 0.00380822, 0.00382234, 0.00412381, 0.00401123, 0.0040073, 0.00395504, 0.00395696, 0.00390822, 0.00387904, 0.00387552, 0.0038745, 0.00387866, 0.0037623, 0.00376147, 0.0037704, 0.00369238, 0.00370819, 0.00365178, 0.00365181, 0.00460781, 0.00364147, 0.00364909, 0.00364093, 0.00366365, 0.00364397, 0.00364522, 0.00375821, 0.00378566, 0.00378598, 0.00369674, 0.00370003, 0.00369082, 0.00369299]
          error: {better: lower, value: 0.6549394317726496}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0036065, 0.00360992, 0.00361325, 0.00360765, 0.00361491, 0.0036136, 0.00361478, 0.00361837, 0.00361037, 0.00361146, 0.00361722, 0.00361763, 0.00361395, 0.00362557, 0.00361955, 0.00361453, 0.0036049, 0.00360976, 0.00360906, 0.00360854, 0.00360288, 0.00361136, 0.00362646, 0.0035943, 0.00359536, 0.00359174, 0.00359136, 0.00361856, 0.00362502, 0.00362074, 0.0036193, 0.00361984, 0.00363222, 0.00362099, 0.00361011, 0.00360925]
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
    top_up: 38
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00239862, 0.00240274, 0.00241245, 0.00240259, 0.00240141, 0.00239853, 0.00239502, 0.00239138, 0.00239435, 0.00239416, 0.00239382, 0.00240019, 0.00239842, 0.00244451, 0.00242426, 0.00239864, 0.00239528, 0.00240478, 0.00239635, 0.00240272, 0.00239635, 0.00239637, 0.00240558, 0.00240082, 0.0023964, 0.00239454, 0.00239805, 0.00240163, 0.00239365, 0.00239453, 0.00239754, 0.00240059, 0.00239637, 0.00239341, 0.00239902, 0.00239293, 0.00239832, 0.00239272, 0.00239699, 0.00239885, 0.00239626, 0.00240074, 0.00243222, 0.00239982, 0.00240224, 0.00239958, 0.00239742, 0.00239909, 0.00240099, 0.00239883, 0.00239555, 0.00239618, 0.0024007, 0.00239482, 0.00240069, 0.00239448, 0.00239978, 0.0023932, 0.0023987, 0.00240317, 0.00240261, 0.00239597, 0.00239746, 0.00239774, 0.00239779, 0.00240165, 0.00239627, 0.00239582, 0.00239872, 0.00239538, 0.00239558, 0.00239565, 0.00239698, 0.00240091, 0.00239374, 0.00239565]
          extra_memory: {unit: B, better: lower, value: 270533120}
          error: {better: lower, value: 0.6031565804189996}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00407686, 0.00417226, 0.00417891, 0.00521722, 0.00385731, 0.00371571, 0.00378432, 0.00409056, 0.00365094, 0.00365997, 0.00365952, 0.00367754, 0.00384432, 0.0064553, 0.00372022, 0.00372198, 0.00376474, 0.00390861, 0.00386451, 0.00371491, 0.00372502, 0.00368112, 0.00377523, 0.00373664, 0.00446835, 0.00370512, 0.00365386, 0.00418166, 0.00365098, 0.00384832, 0.00365187, 0.00421443, 0.00366003, 0.00365091, 0.00366243, 0.00364989, 0.00365565, 0.00406819, 0.00387315, 0.00366138, 0.00392694, 0.00429117, 0.00401139, 0.00379667, 0.00375158, 0.00400211, 0.0037864, 0.0036497, 0.0038679, 0.00365146, 0.00393642, 0.00365142, 0.00380752, 0.00379808, 0.00417082, 0.00382246, 0.00380605, 0.0044337, 0.00365395, 0.00443389, 0.00393446, 0.00365139, 0.00365178, 0.00364989, 0.00370912, 0.00368269, 0.0036841, 0.00423808, 0.00380573, 0.00365322, 0.00382544, 0.00393424, 0.00365715, 0.00364768, 0.00385843, 0.00391021]
          error: {better: lower, value: 0.5187825027128595}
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
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00270438, 0.00267194, 0.00265898, 0.00269168, 0.00268288, 0.00272243, 0.00272506, 0.00268269, 0.00270218, 0.00269466, 0.00267098, 0.002684, 0.00268726, 0.00267203, 0.00266454, 0.00268781, 0.00268733, 0.00270118, 0.00268464, 0.00270672, 0.00267117, 0.00271146, 0.00268835, 0.002712, 0.00271597, 0.00268573, 0.00306701, 0.00269427, 0.00326522, 0.00267773, 0.0026841, 0.00268237]
          extra_memory: {unit: B, better: lower, value: 224395776}
          error: {better: lower, value: 0.6966574071111774}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00255534, 0.00255094, 0.00255392, 0.00255483, 0.0025548, 0.00262571, 0.00260586, 0.00257856, 0.00257757, 0.0027249, 0.00255835, 0.00255874, 0.00255904, 0.00257194, 0.0025771, 0.00255968, 0.00256117, 0.00256157, 0.00261986, 0.00262336, 0.00262046, 0.00256558, 0.00256368, 0.00257542, 0.00258186, 0.00255907, 0.00256019, 0.00256109, 0.00256046, 0.00255779, 0.00256142, 0.00256054]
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
    order: ["2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00087792, 0.000861904, 0.00086288, 0.000859936, 0.000863808, 0.00089112, 0.000895728, 0.000892336, 0.000873344, 0.000861344, 0.00086112, 0.00086336, 0.000871056, 0.000860816, 0.000859264, 0.000897504, 0.000877376, 0.00087632, 0.000868512, 0.00086952, 0.00088112, 0.000881584, 0.000880944, 0.000860016, 0.00086784, 0.000868384, 0.000891472, 0.000892624, 0.00089448, 0.000871552, 0.00087184, 0.000868784, 0.000867568, 0.000877888, 0.000876064, 0.000875072]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.22837937058116972}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0007872, 0.000786464, 0.00078704, 0.00078912, 0.000789312, 0.000831584, 0.000827936, 0.000815424, 0.000795008, 0.000789088, 0.000786368, 0.00079328, 0.000792832, 0.00078592, 0.000822112, 0.000824224, 0.000802848, 0.000800256, 0.000798688, 0.0007952, 0.000807552, 0.000807392, 0.000787936, 0.000786592, 0.000788352, 0.000795808, 0.000816512, 0.000822144, 0.000811648, 0.00080672, 0.000793184, 0.000796032, 0.000799552, 0.000798976, 0.000801568, 0.000803232]
          error: {better: lower, value: 0.22837937058116972}
      - id: cudnn
        name: cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00084512, 0.00083072, 0.000830528, 0.00083008, 0.000832, 0.00083328, 0.000873824, 0.000835328, 0.000837536, 0.000830816, 0.00082912, 0.000837824, 0.000838528, 0.0008376, 0.0008288, 0.00086032, 0.000843872, 0.000843584, 0.000843584, 0.0008408, 0.000850112, 0.000849056, 0.000849824, 0.000828768, 0.000827488, 0.000863968, 0.00085984, 0.00086304, 0.0008504, 0.000851872, 0.00083664, 0.000837312, 0.000838272, 0.000844544, 0.000843584, 0.000842592]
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
    order: ["0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000312352, 0.000313376, 0.000312384, 0.000319264, 0.00032016, 0.000319264, 0.000323616, 0.000323616, 0.000319072, 0.000318272, 0.000320192, 0.000320928, 0.000320192, 0.000320448, 0.000328576, 0.000325056, 0.000315808, 0.000314944, 0.000315488, 0.000316096, 0.000329536, 0.000326304, 0.000326848, 0.000326592, 0.000325536, 0.00032096, 0.00032176, 0.00031984, 0.000319136, 0.00032016, 0.000329216, 0.000329024, 0.000329472, 0.000329664, 0.000318112, 0.000321376]
          extra_memory: {unit: B, better: lower, value: 81920512}
          error: {better: lower, value: 0.45732319020052076}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000370368, 0.000370528, 0.000370176, 0.000379776, 0.000380064, 0.000379392, 0.000385664, 0.000385824, 0.000386176, 0.000381728, 0.00038224, 0.000381536, 0.000381792, 0.00038256, 0.00039232, 0.00039248, 0.000390496, 0.000376032, 0.000374688, 0.000374528, 0.000394336, 0.00039056, 0.000389568, 0.00038928, 0.0003896, 0.000383456, 0.000383968, 0.00038288, 0.000379584, 0.000393792, 0.000393664, 0.000393472, 0.000509888, 0.0003776, 0.000382976, 0.000382592]
          error: {better: lower, value: 0.45732319020052076}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000388672, 0.000389024, 0.000402912, 0.000402496, 0.000403008, 0.0004024, 0.000404064, 0.0004104, 0.0004016, 0.000401632, 0.00040512, 0.000404992, 0.000405344, 0.000405568, 0.000418112, 0.00041392, 0.000413408, 0.000395264, 0.000394848, 0.000394656, 0.000416256, 0.000414368, 0.000414592, 0.000414208, 0.000414144, 0.000406208, 0.000406976, 0.000406016, 0.000402016, 0.00042016, 0.000419424, 0.000418112, 0.00041808, 0.000419328, 0.000402496, 0.000407296]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000746752, 0.000733984, 0.000733728, 0.0007352, 0.00072432, 0.000748512, 0.000747424, 0.0007472, 0.000714048, 0.000735456, 0.000733152, 0.000738624, 0.000737696, 0.000728288, 0.000757536, 0.00075712, 0.000719264, 0.000728608, 0.000766144, 0.00076432, 0.000758304, 0.000753024, 0.000715936, 0.000744928, 0.000745408, 0.000742272, 0.000761536, 0.000762048, 0.00072336, 0.000724768, 0.00074384, 0.00075968, 0.000756736, 0.00075056, 0.00073568, 0.000721024]
          extra_memory: {unit: B, better: lower, value: 67109376}
          error: {better: lower, value: 0.40097015632590394}
      - id: fa4
        name: fa4
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00083728, 0.000823424, 0.000824768, 0.000823584, 0.000828512, 0.000838944, 0.0008384, 0.000838656, 0.000797184, 0.000825376, 0.000820768, 0.000817024, 0.0008272, 0.000817184, 0.00085088, 0.000807392, 0.00082352, 0.000827104, 0.000860096, 0.000858336, 0.000857088, 0.000802784, 0.000801024, 0.000839008, 0.000838656, 0.000847488, 0.000851072, 0.000856992, 0.00085744, 0.000838624, 0.000836128, 0.000850784, 0.000845472, 0.000842848, 0.000829696, 0.000811072]
          error: {better: lower, value: 0.40097015632590394}
      - id: cudnn
        name: cudnn
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00102173, 0.00101408, 0.00100331, 0.000998992, 0.000987392, 0.00101822, 0.0010223, 0.00102002, 0.00100306, 0.00100138, 0.000986016, 0.000996912, 0.00100501, 0.000982528, 0.00143358, 0.00097672, 0.000973712, 0.00099104, 0.00104691, 0.00103989, 0.00103323, 0.00102659, 0.00096328, 0.00101722, 0.00101166, 0.00101517, 0.00103934, 0.00103538, 0.00098304, 0.000978112, 0.00101707, 0.00103587, 0.00102563, 0.00102651, 0.00102736, 0.000978768]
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
    order: ["0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000503232, 0.000514688, 0.000510016, 0.000503616, 0.000503648, 0.000511328, 0.000504896, 0.000504672, 0.00050416, 0.000503584, 0.000505632, 0.000505792, 0.0005056, 0.000505536, 0.000506816, 0.000508416, 0.000492992, 0.000493024, 0.00049936, 0.000499968, 0.000499904, 0.000506112, 0.000506112, 0.00049808, 0.000505728, 0.00050416, 0.000504704, 0.000504416, 0.00050464, 0.000509568, 0.000511392, 0.000508192, 0.000506944, 0.000505376, 0.000501632, 0.0005]
          extra_memory: {unit: B, better: lower, value: 71680512}
          error: {better: lower, value: 0.20212505166538378}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000589376, 0.000591024, 0.000584352, 0.000575056, 0.000583328, 0.00058672, 0.000574864, 0.000574624, 0.000576384, 0.00056216, 0.000578416, 0.000577504, 0.000577376, 0.000586784, 0.000579616, 0.000579696, 0.000556896, 0.000554352, 0.000566672, 0.00056632, 0.000577424, 0.00057904, 0.000569072, 0.000565456, 0.000577696, 0.000575952, 0.000576624, 0.000576304, 0.00057632, 0.000576176, 0.00058432, 0.000579792, 0.000576896, 0.000577696, 0.000568976, 0.0005672]
          error: {better: lower, value: 0.20212505166538378}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00066608, 0.000668064, 0.00066888, 0.000648608, 0.00066104, 0.000661616, 0.000649344, 0.000649008, 0.000648096, 0.000630608, 0.00065024, 0.000652512, 0.000651872, 0.00066216, 0.000662192, 0.00065624, 0.000618496, 0.000615776, 0.000616704, 0.000638736, 0.000636304, 0.000654144, 0.00102514, 0.000636576, 0.000652592, 0.000653472, 0.0006524, 0.000651808, 0.000652048, 0.000651808, 0.000658912, 0.00065424, 0.00065304, 0.000652432, 0.000652336, 0.00063712]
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
    order: ["2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000196928, 0.0001968, 0.000196736, 0.000196544, 0.00019872, 0.000197472, 0.000197056, 0.000197792, 0.000197344, 0.000197056, 0.000198784, 0.000199008, 0.000197632, 0.000198144, 0.000197664, 0.00019824, 0.000198848, 0.000198112, 0.000197984, 0.000199008, 0.000198272, 0.000196992, 0.000197504, 0.000198208, 0.000197152, 0.000196, 0.00019696, 0.00019696, 0.00019856, 0.000198208, 0.000197184, 0.000198496, 0.000197984, 0.000198528, 0.000196832, 0.00019808]
          extra_memory: {unit: B, better: lower, value: 30720512}
          error: {better: lower, value: 0.33923191331691877}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000205792, 0.00020496, 0.000205024, 0.000205536, 0.00020624, 0.000267296, 0.000205984, 0.000206016, 0.000206624, 0.0002072, 0.000207584, 0.000206944, 0.000206976, 0.000208064, 0.00020608, 0.00020704, 0.000206784, 0.000208032, 0.000206656, 0.000206624, 0.000206816, 0.000205536, 0.000205728, 0.000206208, 0.000206304, 0.0002072, 0.00020656, 0.00020656, 0.000206496, 0.000207712, 0.000205984, 0.000207136, 0.000206816, 0.0002064, 0.000205408, 0.000206112]
          error: {better: lower, value: 0.20931148183686535}
      - id: cudnn
        name: cudnn
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000244256, 0.000244768, 0.000244512, 0.000245728, 0.000245152, 0.000245536, 0.000246592, 0.000245568, 0.00024544, 0.000246016, 0.00024608, 0.000246368, 0.000246208, 0.0002464, 0.000246688, 0.000246112, 0.000246912, 0.000246176, 0.000246272, 0.000246368, 0.000246272, 0.0002464, 0.000244992, 0.000245408, 0.000245728, 0.000246112, 0.00024528, 0.000246016, 0.000246016, 0.00024688, 0.000246048, 0.000246048, 0.000246432, 0.000246528, 0.000245504, 0.000245728]
          error: {better: lower, value: 0.20931148183686535}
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
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 328
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.15884e-05, 1.13697e-05, 1.1379e-05, 1.1395e-05, 1.13427e-05, 1.13936e-05, 1.13855e-05, 1.13935e-05, 1.14564e-05, 1.1368e-05, 1.1411e-05, 1.13914e-05, 1.1412e-05, 1.13499e-05, 1.13956e-05, 1.14067e-05, 1.1388e-05, 1.14261e-05, 1.14172e-05, 1.14354e-05, 1.14075e-05, 1.13489e-05, 1.13979e-05, 1.13805e-05, 1.1426e-05, 1.14018e-05, 1.14023e-05, 1.14098e-05, 1.13523e-05, 1.1434e-05, 1.13689e-05, 1.13904e-05, 1.13762e-05, 1.13788e-05, 1.13807e-05, 1.15242e-05]
          extra_memory: {unit: B, better: lower, value: 4423680}
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 328
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.12037e-05, 1.11574e-05, 1.11513e-05, 1.11331e-05, 1.11335e-05, 1.13215e-05, 1.13176e-05, 1.11253e-05, 1.11599e-05, 1.11574e-05, 1.12386e-05, 1.11977e-05, 1.11494e-05, 1.11317e-05, 1.11509e-05, 1.11253e-05, 1.12113e-05, 1.11704e-05, 1.13445e-05, 1.11395e-05, 1.12079e-05, 1.11383e-05, 1.12052e-05, 1.1231e-05, 1.11816e-05, 1.11272e-05, 1.1153e-05, 1.11467e-05, 1.13202e-05, 1.11457e-05, 1.11328e-05, 1.11354e-05, 1.1221e-05, 1.11225e-05, 1.13211e-05, 1.11666e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: cudnn
        name: cudnn
        calls: 287
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.40042e-05, 1.40113e-05, 1.39344e-05, 1.3957e-05, 1.39879e-05, 1.39662e-05, 1.39353e-05, 1.39895e-05, 1.43615e-05, 1.39772e-05, 1.39907e-05, 1.39928e-05, 1.39977e-05, 1.3978e-05, 1.3997e-05, 1.39729e-05, 1.4037e-05, 1.40472e-05, 1.40118e-05, 1.40286e-05, 1.40203e-05, 1.40168e-05, 1.40511e-05, 1.39914e-05, 1.3976e-05, 1.39822e-05, 1.40958e-05, 1.40139e-05, 1.39746e-05, 1.399e-05, 1.4002e-05, 1.39764e-05, 1.39706e-05, 1.39977e-05, 1.40065e-05, 1.40955e-05]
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
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: split
        calls: 60
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.57125e-05, 6.53376e-05, 6.54389e-05, 6.53691e-05, 6.54128e-05, 6.53957e-05, 6.54933e-05, 6.54427e-05, 6.53963e-05, 6.55003e-05, 6.57168e-05, 6.54181e-05, 6.54544e-05, 6.54363e-05, 6.53797e-05, 6.54379e-05, 6.55056e-05, 6.54965e-05, 6.54496e-05, 6.53792e-05, 6.54976e-05, 6.53776e-05, 6.55029e-05, 6.55499e-05, 6.53664e-05, 6.54939e-05, 6.59947e-05, 6.54496e-05, 6.54139e-05, 6.54309e-05, 6.55243e-05, 6.54357e-05, 6.5432e-05, 6.54315e-05, 6.54757e-05, 6.54075e-05]
          extra_memory: {unit: B, better: lower, value: 1736704}
          error: {better: lower, value: 0.44078463323050737}
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.95e-05, 8.93512e-05, 8.93552e-05, 8.9292e-05, 8.92984e-05, 8.95192e-05, 8.954e-05, 8.9488e-05, 9.05392e-05, 8.95376e-05, 8.95216e-05, 8.97056e-05, 8.9748e-05, 8.97632e-05, 8.96552e-05, 8.98184e-05, 8.96992e-05, 8.982e-05, 8.97816e-05, 8.94992e-05, 8.9476e-05, 8.95776e-05, 8.95416e-05, 8.95472e-05, 8.95072e-05, 8.9516e-05, 9.07216e-05, 8.97792e-05, 8.98416e-05, 8.97728e-05, 8.9668e-05, 8.97376e-05, 8.97512e-05, 8.9668e-05, 8.95384e-05, 9.01752e-05]
          error: {better: lower, value: 0.4349727925215685}
      - id: cudnn
        name: cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000330533, 0.000330411, 0.000330723, 0.000330741, 0.000330485, 0.000330952, 0.000331752, 0.00033168, 0.000332931, 0.00033176, 0.000331584, 0.000333056, 0.000332973, 0.000332837, 0.000332821, 0.000333064, 0.000332453, 0.000334293, 0.000332885, 0.000331771, 0.000331685, 0.000331579, 0.000331667, 0.000331349, 0.000331659, 0.00033148, 0.0003384, 0.000333099, 0.000333096, 0.0003324, 0.000332821, 0.000332552, 0.000332904, 0.00033308, 0.000331821, 0.000332072]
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
    order: ["2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 48
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.8744e-05, 7.8722e-05, 7.85707e-05, 7.84547e-05, 7.85527e-05, 7.852e-05, 7.84587e-05, 7.87473e-05, 7.8634e-05, 7.95353e-05, 7.86673e-05, 7.847e-05, 7.8608e-05, 7.83367e-05, 7.9096e-05, 7.88753e-05, 7.87793e-05, 7.8586e-05, 7.85927e-05, 7.8672e-05, 7.86053e-05, 7.85073e-05, 7.87133e-05, 7.86173e-05, 7.863e-05, 7.8618e-05, 7.88207e-05, 7.89587e-05, 7.858e-05, 7.8396e-05, 7.868e-05, 7.8568e-05, 7.8656e-05, 7.86707e-05, 7.8588e-05, 7.87267e-05]
          extra_memory: {unit: B, better: lower, value: 11010048}
          error: {better: lower, value: 0.3887381975209569}
      - id: fa4
        name: fa4
        calls: 40
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.2256e-05, 9.22728e-05, 9.22688e-05, 9.10864e-05, 9.1136e-05, 9.12392e-05, 9.10376e-05, 9.176e-05, 9.1204e-05, 9.23928e-05, 9.1412e-05, 9.13704e-05, 9.11544e-05, 9.1044e-05, 9.32192e-05, 9.4976e-05, 9.4968e-05, 9.30712e-05, 9.27328e-05, 9.25512e-05, 9.14544e-05, 9.12992e-05, 9.24536e-05, 9.19256e-05, 9.24024e-05, 9.204e-05, 9.40152e-05, 9.5404e-05, 9.19648e-05, 9.20648e-05, 9.29008e-05, 9.28528e-05, 9.27672e-05, 9.21072e-05, 9.22232e-05, 9.21888e-05]
          error: {better: lower, value: 0.3887381975209569}
      - id: cudnn
        name: cudnn
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000381997, 0.000377664, 0.000378557, 0.000375786, 0.000374461, 0.00037415, 0.000375021, 0.000374755, 0.000375056, 0.000375056, 0.000374938, 0.00037521, 0.000375933, 0.000374909, 0.000385923, 0.000385165, 0.000386134, 0.00037881, 0.000381955, 0.00037633, 0.000374774, 0.000375536, 0.000376762, 0.000377379, 0.000377229, 0.000378723, 0.00037745, 0.000380234, 0.00037784, 0.000377894, 0.000377581, 0.000379325, 0.000379453, 0.000376557, 0.000377981, 0.000377878]
          error: {better: lower, value: 0.3887381975209569}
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
    order: ["1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000107376, 0.00010792, 0.000107728, 0.000107952, 0.00010848, 0.00010768, 0.000107616, 0.000108304, 0.000107552, 0.00010816, 0.00010776, 0.000108096, 0.00010792, 0.000108336, 0.000107568, 0.000108192, 0.000107888, 0.000107728, 0.000108256, 0.000107664, 0.000107808, 0.000107504, 0.000107568, 0.000108592, 0.000108, 0.000107296, 0.000107904, 0.000107904, 0.000107344, 0.000107696]
          extra_memory: {unit: B, better: lower, value: 4194304}
          error: {better: lower, value: 0.39337326952252116}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00011864, 0.000107632, 0.000173264, 0.000107696, 0.00010864, 0.000108752, 0.000107856, 0.000108704, 0.000107936, 0.00010784, 0.000108512, 0.0001092, 0.000108208, 0.000107984, 0.000107792, 0.000107584, 0.0001088, 0.000108704, 0.000107568, 0.000107584, 0.000108064, 0.000107888, 0.000108688, 0.000108912, 0.000108224, 0.000178144, 0.000107968, 0.000107712, 0.000108752, 0.000187456]
          error: {better: lower, value: 0.39337326952252116}
      - id: cudnn
        name: cudnn
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00039944, 0.000399856, 0.000401088, 0.000398656, 0.000399968, 0.000398576, 0.000398896, 0.000399984, 0.000402976, 0.00040152, 0.000401344, 0.000400128, 0.000398544, 0.000399376, 0.000400784, 0.000399376, 0.000398544, 0.0003988, 0.000399584, 0.000399632, 0.000400592, 0.00039936, 0.000401424, 0.00039984, 0.000399904, 0.000400128, 0.000401408, 0.000401968, 0.000399664, 0.000400944]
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
    order: ["1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 108
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.75452e-05, 3.71959e-05, 3.71221e-05, 3.71781e-05, 3.71253e-05, 3.71674e-05, 3.7347e-05, 3.70747e-05, 3.70993e-05, 3.7064e-05, 3.71321e-05, 3.72684e-05, 3.72898e-05, 3.72519e-05, 3.71822e-05, 3.71076e-05, 3.71804e-05, 3.71431e-05, 3.72181e-05, 3.72373e-05, 3.72744e-05, 3.71926e-05, 3.72856e-05, 3.72424e-05, 3.7259e-05, 3.77111e-05, 3.71988e-05, 3.72213e-05, 3.71831e-05, 3.7125e-05, 3.71677e-05, 3.71585e-05, 3.72613e-05, 3.71985e-05, 3.73846e-05, 3.73061e-05]
          extra_memory: {unit: B, better: lower, value: 7782400}
          error: {better: lower, value: 0.30563116488663983}
      - id: fa4
        name: fa4
        calls: 45
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.94613e-05, 8.88078e-05, 8.96676e-05, 8.86364e-05, 8.85717e-05, 8.86364e-05, 8.8603e-05, 8.86002e-05, 8.95253e-05, 8.9334e-05, 8.85817e-05, 8.87701e-05, 8.88683e-05, 8.87716e-05, 8.87986e-05, 8.87808e-05, 8.96711e-05, 8.87908e-05, 8.87424e-05, 8.87815e-05, 8.88092e-05, 8.8822e-05, 8.87758e-05, 8.88135e-05, 8.88747e-05, 8.87545e-05, 8.8778e-05, 8.87708e-05, 8.87616e-05, 8.8763e-05, 8.87424e-05, 8.88078e-05, 8.87716e-05, 8.87381e-05, 8.88398e-05, 8.88128e-05]
          error: {better: lower, value: 0.3608970724055221}
      - id: cudnn
        name: cudnn
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000192272, 0.000190684, 0.000191051, 0.000190928, 0.00019093, 0.00019326, 0.000191499, 0.00019182, 0.000191783, 0.00019349, 0.000190983, 0.000191428, 0.000191518, 0.000191598, 0.000191751, 0.000192108, 0.000194361, 0.0001912, 0.000193959, 0.000191913, 0.000191044, 0.000191652, 0.000191918, 0.000191408, 0.00018992, 0.000191915, 0.000192332, 0.000191097, 0.000191954, 0.000192599, 0.000191959, 0.000191753, 0.000191698, 0.000192142, 0.000192235, 0.00019176]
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
    order: ["0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.31529e-05, 8.24295e-05, 8.22262e-05, 8.23906e-05, 8.31529e-05, 8.25512e-05, 8.25148e-05, 8.25274e-05, 8.25882e-05, 8.23981e-05, 8.35319e-05, 8.36317e-05, 8.26673e-05, 8.37421e-05, 8.26629e-05, 8.26089e-05, 8.41895e-05, 8.38312e-05, 8.25493e-05, 8.24627e-05, 8.26824e-05, 8.239e-05, 8.28298e-05, 8.26058e-05, 8.34353e-05, 8.76656e-05, 8.32878e-05, 8.26786e-05, 8.2629e-05, 8.2442e-05, 8.30049e-05, 8.37867e-05, 8.41663e-05, 8.43313e-05, 8.33587e-05, 8.44229e-05]
          extra_memory: {unit: B, better: lower, value: 9437696}
          error: {better: lower, value: 0.32014552075482916}
      - id: fa4
        name: fa4
        calls: 51
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.4101e-05, 8.35721e-05, 8.35583e-05, 8.34334e-05, 8.41562e-05, 8.35602e-05, 8.34648e-05, 8.3562e-05, 8.4618e-05, 8.44938e-05, 8.41506e-05, 8.41983e-05, 8.36361e-05, 8.36298e-05, 8.34987e-05, 8.35307e-05, 8.37603e-05, 8.43978e-05, 8.37158e-05, 8.3675e-05, 8.38845e-05, 8.34435e-05, 8.35282e-05, 8.34673e-05, 8.37515e-05, 8.46569e-05, 8.44838e-05, 8.36147e-05, 8.44355e-05, 8.39554e-05, 8.35652e-05, 8.3584e-05, 8.50033e-05, 8.44938e-05, 8.41004e-05, 8.4224e-05]
          error: {better: lower, value: 0.32014552075482916}
      - id: cudnn
        name: cudnn
        calls: 34
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000113696, 0.00011229, 0.000112242, 0.000112287, 0.00011311, 0.000112591, 0.0001126, 0.000112543, 0.0001126, 0.00011401, 0.000112717, 0.000113154, 0.000112618, 0.000114228, 0.000113221, 0.000112553, 0.000114121, 0.000112704, 0.000112638, 0.000112623, 0.000112568, 0.000112615, 0.000112536, 0.000112501, 0.000115196, 0.000114183, 0.000114005, 0.000112615, 0.000112577, 0.000112658, 0.000113609, 0.000113656, 0.000114135, 0.000114614, 0.00011351, 0.00011338]
          error: {better: lower, value: 0.32014552075482916}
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
    top_up: 96
    order: ["2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: prefill
        calls: 44
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.57469e-05, 2.68616e-05, 2.51267e-05, 2.42824e-05, 2.36423e-05, 2.53284e-05, 2.523e-05, 2.42007e-05, 2.50312e-05, 2.44798e-05, 2.40218e-05, 2.2523e-05, 2.26736e-05, 2.38323e-05, 2.33498e-05, 2.11561e-05, 2.23425e-05, 2.331e-05, 2.38102e-05, 4.93117e-05, 2.45583e-05, 2.31614e-05, 2.33588e-05, 2.2309e-05, 2.34716e-05, 2.21882e-05, 2.34485e-05, 2.36783e-05, 2.73493e-05, 2.42461e-05, 2.34773e-05, 2.19161e-05, 2.23639e-05, 2.142e-05, 2.29932e-05, 2.17688e-05, 2.27561e-05, 2.22158e-05, 2.19938e-05, 2.28241e-05, 2.24972e-05, 2.2887e-05, 2.38059e-05, 3.71474e-05, 3.5414e-05, 3.61887e-05, 3.79039e-05, 3.45742e-05, 3.53276e-05, 4.82908e-05, 4.55904e-05, 4.13414e-05, 4.30855e-05, 4.35079e-05, 4.25705e-05, 3.74194e-05, 4.19356e-05, 4.06658e-05, 4.40422e-05, 4.08528e-05, 2.57961e-05, 2.55462e-05, 2.4595e-05, 2.5016e-05, 2.42657e-05, 2.3722e-05, 2.53616e-05, 3.61407e-05, 4.96932e-05, 3.71322e-05, 2.6477e-05, 2.41206e-05, 2.37481e-05, 2.45231e-05, 2.33745e-05, 2.34456e-05, 2.32463e-05, 2.18302e-05, 2.36292e-05, 2.69534e-05, 2.25264e-05, 2.64699e-05, 2.40195e-05, 2.48187e-05, 2.39588e-05, 2.41865e-05, 2.38989e-05, 2.47796e-05, 2.43417e-05, 2.80229e-05, 2.61003e-05, 2.27304e-05, 2.32701e-05, 2.27952e-05, 2.44417e-05, 2.34939e-05, 4.12628e-05, 2.61714e-05, 2.70032e-05, 2.83418e-05, 2.38432e-05, 2.21836e-05, 2.32133e-05, 2.36843e-05, 2.32339e-05, 2.35963e-05, 2.12093e-05, 2.18753e-05, 2.25749e-05, 2.14013e-05, 2.44872e-05, 2.26296e-05, 3.40392e-05, 3.7268e-05, 4.16579e-05, 4.04515e-05, 3.59666e-05, 5.32101e-05, 4.24456e-05, 3.72003e-05, 3.42965e-05, 3.49473e-05, 3.2726e-05, 3.1818e-05, 3.58196e-05, 3.60495e-05, 3.72345e-05, 4.15962e-05, 3.90931e-05, 4.37461e-05, 3.76451e-05, 2.39016e-05, 2.27277e-05, 2.2405e-05, 2.30442e-05, 2.32389e-05, 2.31129e-05, 2.83379e-05, 3.19281e-05, 2.7204e-05, 2.45974e-05, 2.95819e-05, 2.38535e-05, 2.89002e-05, 2.75568e-05, 2.91187e-05, 2.57455e-05, 2.42118e-05, 6.51949e-05, 2.84832e-05, 2.31228e-05, 2.43425e-05, 2.35402e-05, 2.3992e-05, 3.55798e-05, 3.47106e-05, 4.21631e-05, 3.81621e-05, 4.11329e-05, 3.77461e-05, 2.62856e-05, 2.56728e-05, 2.44484e-05, 2.38885e-05, 2.41315e-05, 2.20782e-05, 2.54034e-05, 2.38853e-05, 2.26841e-05, 2.37789e-05, 2.26064e-05, 2.45455e-05, 2.50263e-05, 2.28121e-05, 2.34503e-05, 3.78324e-05, 3.75752e-05, 3.64684e-05, 3.48285e-05, 3.33504e-05, 2.48784e-05, 2.22769e-05, 3.19851e-05, 2.62232e-05, 2.51178e-05, 2.26344e-05, 2.23213e-05, 2.25293e-05, 2.12566e-05, 2.38541e-05, 2.29e-05, 2.14516e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: sdpa
        name: sdpa
        calls: 44
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.28727e-05, 3.09257e-05, 2.94137e-05, 2.91403e-05, 2.94722e-05, 3.10144e-05, 3.26292e-05, 2.92697e-05, 3.16115e-05, 2.93743e-05, 3.07251e-05, 2.97672e-05, 2.89172e-05, 2.83403e-05, 3.07368e-05, 2.76566e-05, 2.93166e-05, 2.70948e-05, 2.81337e-05, 6.195e-05, 3.27788e-05, 3.20172e-05, 2.66516e-05, 3.0859e-05, 2.75572e-05, 2.75954e-05, 3.02898e-05, 3.87715e-05, 3.91226e-05, 2.74814e-05, 2.92339e-05, 2.82773e-05, 2.91341e-05, 2.78083e-05, 2.83519e-05, 2.86482e-05, 2.72688e-05, 3.0868e-05, 2.86946e-05, 2.65649e-05, 2.92309e-05, 2.67364e-05, 3.6347e-05, 4.80216e-05, 4.61443e-05, 4.33072e-05, 4.46259e-05, 4.50457e-05, 4.25004e-05, 5.73464e-05, 4.99614e-05, 5.369e-05, 5.34587e-05, 5.12435e-05, 5.55818e-05, 4.85332e-05, 4.65679e-05, 6.04952e-05, 5.35993e-05, 5.32016e-05, 3.38313e-05, 2.89604e-05, 2.75521e-05, 2.51645e-05, 2.71225e-05, 2.51158e-05, 3.04408e-05, 4.65864e-05, 6.64695e-05, 5.12663e-05, 2.9313e-05, 3.14578e-05, 3.24882e-05, 2.75443e-05, 3.03893e-05, 2.79329e-05, 3.06665e-05, 2.84795e-05, 3.67226e-05, 3.42846e-05, 2.84957e-05, 2.76377e-05, 2.81623e-05, 2.94212e-05, 2.83294e-05, 2.94222e-05, 2.88059e-05, 3.06688e-05, 3.06773e-05, 3.68587e-05, 2.93339e-05, 2.64707e-05, 2.96762e-05, 2.72498e-05, 3.07227e-05, 2.81299e-05, 4.37172e-05, 3.03037e-05, 3.52177e-05, 3.16675e-05, 2.91258e-05, 3.10027e-05, 2.82512e-05, 2.86793e-05, 2.93184e-05, 2.99149e-05, 2.71132e-05, 2.68646e-05, 2.90413e-05, 2.788e-05, 2.87497e-05, 2.9865e-05, 4.52202e-05, 6.05988e-05, 5.56617e-05, 5.34516e-05, 4.87003e-05, 4.80583e-05, 6.26029e-05, 4.46128e-05, 4.87342e-05, 4.95838e-05, 4.28606e-05, 4.0412e-05, 5.24501e-05, 4.70597e-05, 4.65988e-05, 4.54774e-05, 4.60938e-05, 4.37997e-05, 4.48446e-05, 3.07366e-05, 2.85686e-05, 2.70916e-05, 3.22227e-05, 2.84218e-05, 2.92602e-05, 3.44447e-05, 3.05662e-05, 3.39031e-05, 3.63381e-05, 3.09512e-05, 3.48709e-05, 4.24101e-05, 3.39012e-05, 3.11648e-05, 3.2704e-05, 3.03537e-05, 3.97593e-05, 3.42807e-05, 3.15943e-05, 2.98803e-05, 3.11892e-05, 3.2056e-05, 4.74664e-05, 4.58206e-05, 4.59035e-05, 4.75363e-05, 4.37582e-05, 3.3605e-05, 3.11579e-05, 3.06984e-05, 2.96691e-05, 2.83129e-05, 3.05719e-05, 3.61817e-05, 3.68694e-05, 3.02883e-05, 2.88095e-05, 2.68722e-05, 2.85495e-05, 4.19719e-05, 3.09154e-05, 3.03886e-05, 3.03233e-05, 4.56388e-05, 4.43297e-05, 4.62747e-05, 4.50858e-05, 3.1314e-05, 2.71395e-05, 3.76562e-05, 3.50003e-05, 2.96529e-05, 2.97244e-05, 2.70957e-05, 2.92857e-05, 2.74248e-05, 2.9418e-05, 2.7003e-05, 2.98014e-05, 2.79527e-05]
          error: {better: lower, value: 0.413834664766042}
      - id: fa4
        name: fa4
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000212011, 0.000175004, 0.000158086, 0.000141968, 0.00016341, 0.000179306, 0.000200567, 0.000177237, 0.000136183, 0.000176591, 0.000134996, 0.000163978, 0.000130723, 0.000174319, 0.000147816, 0.000163422, 0.000135936, 0.000164158, 0.000135657, 0.000323337, 0.000172143, 0.000147804, 0.000169886, 0.000149199, 0.000146363, 0.00016036, 0.000158133, 0.000147402, 0.000177142, 0.000159315, 0.000147274, 0.000164639, 0.0001368, 0.000158961, 0.000131902, 0.000143167, 0.000166826, 0.000134832, 0.000150024, 0.000139788, 0.000144586, 0.000160348, 0.000130178, 0.000333529, 0.000283416, 0.000270167, 0.000292012, 0.000299436, 0.000292613, 0.000363723, 0.000336512, 0.000366763, 0.000306107, 0.000334434, 0.000316272, 0.000311862, 0.000273567, 0.000317696, 0.000325213, 0.000222944, 0.00017155, 0.000151938, 0.000180305, 0.000151981, 0.000157506, 0.000160198, 0.00017571, 0.000347786, 0.000429835, 0.00024804, 0.000180335, 0.000134822, 0.000167555, 0.000159481, 0.000154309, 0.000144905, 0.000135337, 0.000160802, 0.000132115, 0.000168041, 0.000156557, 0.000127283, 0.000170725, 0.000170852, 0.000148281, 0.000166077, 0.000140187, 0.00016975, 0.00015595, 0.000161494, 0.000158413, 0.000148676, 0.000157627, 0.000162044, 0.000143114, 0.000164155, 0.000300646, 0.000173659, 0.000188448, 0.000171241, 0.000166536, 0.000142777, 0.000151089, 0.000134599, 0.000170089, 0.000127439, 0.000156429, 0.000142267, 0.00013382, 0.00013589, 0.000161962, 0.000126911, 0.000164284, 0.000324079, 0.000253462, 0.000289541, 0.000400717, 0.000272581, 0.000219049, 0.000393777, 0.000317738, 0.000249744, 0.000245541, 0.000340179, 0.000338391, 0.000292294, 0.000301422, 0.000271256, 0.000286352, 0.000299156, 0.000267662, 0.00013484, 0.000160985, 0.000175834, 0.000145701, 0.000133786, 0.000176931, 0.000186276, 0.000182407, 0.000226413, 0.00015625, 0.000195283, 0.000152878, 0.000184096, 0.000207181, 0.000190369, 0.000167745, 0.00017257, 0.000159067, 0.000191105, 0.000154784, 0.000130917, 0.000180998, 0.000177936, 0.000314462, 0.000286708, 0.000290029, 0.000287324, 0.00029487, 0.000184361, 0.000176933, 0.000136042, 0.000168932, 0.000163547, 0.000133634, 0.000205084, 0.000164509, 0.000136317, 0.000167266, 0.000140994, 0.00016475, 0.000129952, 0.000182701, 0.000168946, 0.000132582, 0.00029775, 0.000256257, 0.000308313, 0.000246245, 0.000227264, 0.00016419, 0.000152454, 0.000173741, 0.000176419, 0.000136508, 0.000143373, 0.000157788, 0.000130699, 0.000145107, 0.000165766, 0.000136109, 0.000154077]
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
    top_up: 108
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: decode
        calls: 28
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.99506e-05, 3.75605e-05, 3.7846e-05, 3.48792e-05, 3.74691e-05, 3.55507e-05, 3.79585e-05, 3.58156e-05, 4.49225e-05, 4.746e-05, 3.93937e-05, 3.7663e-05, 3.59905e-05, 3.62709e-05, 4.29704e-05, 3.69388e-05, 6.76114e-05, 6.8207e-05, 4.39679e-05, 4.17309e-05, 4.07603e-05, 4.19192e-05, 6.81849e-05, 6.76029e-05, 6.856e-05, 6.88108e-05, 7.37904e-05, 5.18764e-05, 7.43914e-05, 7.44596e-05, 6.66277e-05, 5.18003e-05, 0.000118029, 4.41302e-05, 6.27581e-05, 4.5622e-05, 3.94019e-05, 4.15552e-05, 3.97766e-05, 3.91965e-05, 5.46213e-05, 3.81527e-05, 6.36702e-05, 3.9943e-05, 3.81356e-05, 3.64082e-05, 4.42971e-05, 3.72472e-05, 3.67489e-05, 3.99324e-05, 3.64583e-05, 3.21962e-05, 3.48917e-05, 3.43593e-05, 3.65993e-05, 3.5221e-05, 3.65769e-05, 3.26165e-05, 3.51675e-05, 3.28357e-05, 3.70617e-05, 3.38762e-05, 3.12575e-05, 3.41126e-05, 3.52717e-05, 3.2005e-05, 3.36048e-05, 3.26089e-05, 3.3987e-05, 3.15097e-05, 3.39735e-05, 3.42607e-05, 3.17745e-05, 3.02285e-05, 3.22342e-05, 3.26735e-05, 2.91811e-05, 3.13988e-05, 3.26143e-05, 3.12033e-05, 3.21707e-05, 3.2084e-05, 3.32701e-05, 3.34034e-05, 3.3133e-05, 3.35757e-05, 3.19835e-05, 3.21205e-05, 3.28059e-05, 3.28279e-05, 3.10119e-05, 3.13138e-05, 3.22156e-05, 3.13914e-05, 3.11921e-05, 3.24405e-05, 2.91719e-05, 3.08329e-05, 3.24232e-05, 3.4204e-05, 3.31346e-05, 3.42531e-05, 3.34469e-05, 3.68239e-05, 3.1827e-05, 3.28325e-05, 3.32619e-05, 3.04024e-05, 3.22609e-05, 2.94039e-05, 3.20858e-05, 3.18968e-05, 3.09902e-05, 3.35196e-05, 3.08193e-05, 3.16929e-05, 3.02717e-05, 3.44961e-05, 3.0822e-05, 3.18053e-05, 3.06497e-05, 3.21119e-05, 3.00775e-05, 3.24911e-05, 3.01209e-05, 2.93179e-05, 3.25148e-05, 3.29032e-05, 3.15717e-05, 3.27402e-05, 3.18016e-05, 5.09553e-05, 3.56241e-05, 3.4671e-05, 3.2897e-05, 3.1927e-05, 3.3437e-05, 3.29951e-05, 3.13392e-05, 3.22416e-05, 3.1255e-05, 3.06095e-05, 3.16279e-05, 3.15795e-05, 3.19687e-05, 3.19811e-05, 3.17602e-05, 2.94045e-05, 3.04951e-05, 3.04959e-05, 3.26499e-05, 2.98913e-05, 3.23175e-05, 3.20935e-05, 3.25057e-05, 3.23113e-05, 2.94023e-05, 3.21825e-05, 3.28265e-05, 3.38779e-05, 3.1562e-05, 2.9609e-05, 3.26819e-05, 3.35401e-05, 3.31424e-05, 3.49388e-05, 3.92415e-05, 3.36915e-05, 3.40163e-05, 2.99954e-05, 3.39256e-05, 4.23574e-05, 3.34829e-05, 7.07345e-05, 3.93671e-05, 3.18404e-05, 3.31803e-05, 3.65142e-05, 3.21063e-05, 3.45779e-05, 3.39086e-05, 3.02097e-05, 3.31592e-05, 3.25461e-05, 3.37928e-05, 3.01144e-05]
          error: {better: lower, value: 0.44906245869959005}
      - id: sdpa
        name: sdpa
        calls: 28
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.64082e-05, 3.45556e-05, 3.27022e-05, 3.18028e-05, 3.29945e-05, 3.59814e-05, 3.26528e-05, 2.9903e-05, 3.91441e-05, 3.37834e-05, 3.37952e-05, 3.48079e-05, 3.16886e-05, 3.41664e-05, 3.45899e-05, 2.8965e-05, 5.86384e-05, 5.59708e-05, 3.61136e-05, 3.28141e-05, 3.96243e-05, 4.61959e-05, 6.75189e-05, 5.80846e-05, 5.30614e-05, 6.56363e-05, 5.13204e-05, 6.48518e-05, 6.41184e-05, 5.93382e-05, 6.67526e-05, 6.23626e-05, 4.01334e-05, 3.26346e-05, 4.1296e-05, 3.53862e-05, 3.80842e-05, 3.57399e-05, 3.52175e-05, 3.08801e-05, 3.81721e-05, 3.51385e-05, 3.27909e-05, 3.06375e-05, 3.31985e-05, 3.53613e-05, 3.43639e-05, 3.44661e-05, 2.9828e-05, 4.17079e-05, 3.49561e-05, 2.84649e-05, 2.939e-05, 2.77961e-05, 3.26459e-05, 2.83957e-05, 3.00856e-05, 3.17386e-05, 3.1681e-05, 2.98891e-05, 3.02953e-05, 2.99029e-05, 3.14982e-05, 3.17237e-05, 2.88374e-05, 2.98426e-05, 3.11508e-05, 2.82999e-05, 2.89124e-05, 3.02304e-05, 2.68226e-05, 2.84929e-05, 2.82158e-05, 2.94072e-05, 3.08442e-05, 2.94558e-05, 2.87429e-05, 2.93234e-05, 5.27102e-05, 3.02496e-05, 3.0195e-05, 2.88583e-05, 3.25305e-05, 3.27722e-05, 2.88824e-05, 3.21211e-05, 2.83746e-05, 3.10237e-05, 3.04263e-05, 2.9318e-05, 2.84851e-05, 2.95849e-05, 2.7433e-05, 3.03262e-05, 2.79952e-05, 2.62456e-05, 2.98846e-05, 2.79715e-05, 2.89078e-05, 2.78666e-05, 3.17725e-05, 3.12961e-05, 3.09497e-05, 2.96449e-05, 3.68465e-05, 3.18459e-05, 2.93159e-05, 3.03619e-05, 2.81988e-05, 2.99965e-05, 2.80226e-05, 2.70333e-05, 3.11682e-05, 2.73208e-05, 2.87341e-05, 2.85099e-05, 2.87601e-05, 2.96795e-05, 2.93015e-05, 2.95072e-05, 2.83496e-05, 2.79491e-05, 3.04339e-05, 3.09466e-05, 2.8114e-05, 2.75989e-05, 2.94601e-05, 2.75914e-05, 3.02766e-05, 2.66783e-05, 3.01495e-05, 4.20607e-05, 3.34011e-05, 2.79545e-05, 3.13269e-05, 2.85469e-05, 3.02058e-05, 2.8272e-05, 2.96495e-05, 2.88028e-05, 2.92937e-05, 2.5783e-05, 2.82321e-05, 2.83593e-05, 2.80365e-05, 2.76738e-05, 2.97994e-05, 2.95157e-05, 2.62098e-05, 2.88634e-05, 2.97755e-05, 2.83643e-05, 2.94304e-05, 2.83926e-05, 2.94268e-05, 3.01366e-05, 3.0685e-05, 2.68299e-05, 2.93292e-05, 3.27849e-05, 3.14301e-05, 2.77257e-05, 3.73696e-05, 3.20611e-05, 2.82857e-05, 3.03783e-05, 3.07461e-05, 3.08814e-05, 2.99072e-05, 2.96835e-05, 3.56007e-05, 3.46348e-05, 3.21005e-05, 2.74425e-05, 3.33556e-05, 3.03652e-05, 2.79225e-05, 3.13767e-05, 3.02356e-05, 3.28686e-05, 2.99012e-05, 2.95118e-05, 2.96908e-05, 3.21621e-05, 3.06934e-05, 2.65125e-05]
          error: {better: lower, value: 0.4560550260724349}
      - id: fa4
        name: fa4
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000171697, 0.000160303, 0.000162823, 0.000167636, 0.000167365, 0.000175062, 0.000143744, 0.000207835, 0.00013955, 0.000179989, 0.000172896, 0.000159551, 0.000181915, 0.000148068, 0.00018387, 0.000172269, 0.000340805, 0.000315768, 0.00019781, 0.00018428, 0.000155288, 0.000300546, 0.000385727, 0.000378074, 0.000338083, 0.00031171, 0.000259593, 0.000334121, 0.000244635, 0.000232034, 0.000238425, 0.000375393, 0.000287672, 0.000197824, 0.000279429, 0.000317508, 0.000196709, 0.000149929, 0.000169364, 0.000177582, 0.000178089, 0.000141407, 0.00034753, 0.00017565, 0.000159705, 0.000152435, 0.000174265, 0.000141665, 0.000164843, 0.000166001, 0.000176224, 0.000159551, 0.000132778, 0.000163285, 0.000149223, 0.000162311, 0.000130559, 0.000168076, 0.000131815, 0.000157247, 0.000143502, 0.000146201, 0.000156814, 0.00013507, 0.000146527, 0.000130358, 0.000148353, 0.000152714, 0.000134313, 0.000117725, 0.000152846, 0.000139082, 0.000141059, 0.000145438, 0.000121854, 0.000146444, 0.000133021, 0.000115051, 0.000169136, 0.000151892, 0.000130146, 0.000161888, 0.000132692, 0.000133508, 0.000146344, 0.000122183, 0.000140313, 0.000146667, 0.000132407, 0.000144351, 0.000135097, 0.000116185, 0.000137808, 0.000136809, 0.000125025, 0.000110768, 0.000140433, 0.00013014, 0.000171176, 0.000147569, 0.000122388, 0.000156033, 0.000138939, 0.000118226, 0.000169258, 0.000142298, 0.000133409, 0.000139516, 0.000118141, 0.000139349, 0.000133807, 0.000146044, 0.000121589, 0.000133522, 0.000138473, 0.000143976, 0.000136601, 0.000119303, 0.00014848, 0.000117671, 0.000142695, 0.000147784, 0.000149195, 0.000117986, 0.000133128, 0.000142902, 0.000120955, 0.000147331, 0.000117218, 0.000141577, 0.000140202, 0.000162753, 0.00012673, 0.000152638, 0.000137941, 0.00013272, 0.000128444, 0.000145576, 0.00013187, 0.000127394, 0.000138807, 0.000135413, 0.000142073, 0.000112951, 0.000145052, 0.000152988, 0.000128337, 0.000137911, 0.000140511, 0.000119864, 0.000144464, 0.000133605, 0.000131311, 0.000140654, 0.000140122, 0.000116099, 0.000136752, 0.000136355, 0.000154265, 0.000145758, 0.000126839, 0.000152731, 0.000157258, 0.000160667, 0.00014484, 0.000139398, 0.000170153, 0.000138891, 0.000148794, 0.00015021, 0.000144432, 0.000213202, 0.000125897, 0.000271381, 0.000155827, 0.000144897, 0.000154318, 0.000127557, 0.00015925, 0.000130827, 0.000170578, 0.000128911, 0.00014, 0.000122888, 0.000149379, 0.000144771]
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
    order: ["2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00173169, 0.00168461, 0.00169423, 0.00172134, 0.00169347, 0.00174031]
          error: {better: lower, value: 0.27025135746107126}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00186275, 0.00182767, 0.00180711, 0.00181057, 0.00182381, 0.00183229]
          error: {better: lower, value: 0.27025135746107126}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00198424, 0.00198423, 0.00201622, 0.00204233, 0.00199671, 0.00199936]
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
    order: ["2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00329583, 0.00327891, 0.00329572, 0.00325061, 0.00328687, 0.00327349]
          error: {better: lower, value: 0.2174248194092898}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00330774, 0.00334932, 0.00340164, 0.00332063, 0.00336801, 0.00332238]
          error: {better: lower, value: 0.2174248194092898}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00373243, 0.00369199, 0.00362887, 0.00367586, 0.00361134, 0.00369532]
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
            samples: [0.00242114, 0.00243421, 0.00227553, 0.00226941, 0.00232752, 0.00232545]
          error: {better: lower, value: 0.6457041343992166}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00248294, 0.00243501, 0.00242604, 0.00245736, 0.0024958, 0.00249062]
          error: {better: lower, value: 0.6225839340357668}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00266495, 0.00264991, 0.00266341, 0.00277609, 0.00268519, 0.00268846]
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
    order: ["1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00505679, 0.00507668, 0.00504622, 0.00522374, 0.00512563, 0.00514307]
          error: {better: lower, value: 0.651130671551647}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00532265, 0.00520976, 0.0052181, 0.00509797, 0.00506771, 0.00511261]
          error: {better: lower, value: 0.6656409842491623}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00578581, 0.00576755, 0.00570912, 0.00571512, 0.00582457, 0.00582713]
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
    order: ["0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00150727, 0.00149459, 0.00151834, 0.00154012, 0.00151149, 0.00150281]
          error: {better: lower, value: 0.7891987645036332}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00162476, 0.00164719, 0.00166365, 0.00166451, 0.00158231, 0.00161956]
          error: {better: lower, value: 0.7643460869294536}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00199411, 0.00195077, 0.00191776, 0.00195015, 0.00194271, 0.00195538]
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
    order: ["0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00254517, 0.00255025, 0.00256004, 0.00254208, 0.00254168, 0.00254636]
          error: {better: lower, value: 0.3598681690501998}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00249212, 0.00248296, 0.00251031, 0.00246821, 0.00249081, 0.00244795]
          error: {better: lower, value: 0.3598681690501998}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00277003, 0.00275809, 0.002755, 0.00274201, 0.00277058, 0.0027697]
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
    order: ["1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138845, 0.00139246, 0.0013858, 0.00137925, 0.00139802, 0.00141209]
          error: {better: lower, value: 0.7778955878380391}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00137707, 0.00135814, 0.00140034, 0.001403, 0.00139984, 0.0013717]
          error: {better: lower, value: 0.6289505488725616}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00160098, 0.00157004, 0.00160609, 0.00156479, 0.00158442, 0.00158464]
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
    order: ["2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00478652, 0.00489794, 0.00479861, 0.00486399, 0.00478336, 0.00487606]
          error: {better: lower, value: 0.7778955878380462}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00463818, 0.00478837, 0.00479188, 0.00466485, 0.00475573, 0.00467069]
          error: {better: lower, value: 0.6252760404736587}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00546629, 0.00531046, 0.00534941, 0.00537752, 0.00537058, 0.00535869]
          error: {better: lower, value: 0.4634248557710377}
digest: "sha256:b61f63f2d2dfae5db9447b5be9cbd136689d5a529318924e1f1b760e34f46fbb"
