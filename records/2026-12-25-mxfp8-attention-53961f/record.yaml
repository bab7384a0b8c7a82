format: 2
id: "2026-12-25-mxfp8-attention-53961f"
gate: mxfp8-attention
title: MXFP8 attention
question: "With quantising counted, is FP8 attention faster than bf16, and what does it cost in accuracy?"
verdict: pass
method: 2
created: "2026-12-25T17:03:05.605041Z"
findings:
  - text: "From 16,384 tokens, with quantising counted, `mxfp8` runs at 1.23× the project's bf16 kernel, 1.43× FlashAttention 4, 1.57× cuDNN."
    rests_on:
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/fa4/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/fa4/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/fa4/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/fa4/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/cudnn/time
  - text: "On the output of `quantize_mx` it runs there at 1.14× the bf16 kernel, and at 1.086× with those calls counted."
    rests_on:
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/prequantized/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/prequantized/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/prequantized/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/prequantized/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/quantize-first/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/quantize-first/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/quantize-first/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/quantize-first/time
  - text: "Under 8,192 tokens it runs at 0.567× the bf16 kernel."
    rests_on:
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/bf16/time
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/bf16/time
  - text: "On a real model's Q, K and V the worst error is 0.0585 with smoothing, and 0.164 without."
    rests_on:
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-0/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-6/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-12/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-18/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-24/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-29/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-0/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-6/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-12/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-18/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-24/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-4096_layer-29/arm/prequantized/error_vs_original
  - text: "On inputs with outlier channels the worst error is 0.0703 with smoothing, and 0.257 without."
    rests_on:
      - case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-outliers_mask-causal_length-4096/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-outliers_mask-full_length-4096/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-outliers_mask-causal_length-4096/arm/prequantized/error_vs_original
  - text: "The backward pass dequantises to bf16, and with that runs at 1.032× cuDNN."
    rests_on:
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/cudnn/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/cudnn/time
  - text: "From 16k tokens, against bf16: 1.14× (1.13–1.18) at worst, at mask=causal, length=16384. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/1]
  - text: "From 8k tokens, against bf16: 1.036× (1.029–1.050) at worst, at mask=causal, length=8192. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Prequantised from 4k tokens, against cuDNN: 1.32× (1.30–1.34), the geometric mean of 8 cases. That meets the rule of at least 1.25×."
    origin: rule
    rests_on: [rule/3]
  - text: "Quantiser's bandwidth: 100.8% (100.7–101.0) at worst, at axis=head. That meets the rule of at least 80%."
    origin: rule
    rests_on: [rule/4]
  - text: "Error, inputs=normal: 0.0549 at worst, at mask=full, length=1024. That meets the rule of at most 0.06."
    origin: rule
    rests_on: [rule/5]
  - text: "Kernel's own error, inputs=normal: 0.0225 at worst, at mask=full, length=256. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/6]
  - text: "Prequantised error, inputs=normal: 0.0528 at worst, at mask=full, length=1024. That meets the rule of at most 0.06."
    origin: rule
    rests_on: [rule/7]
  - text: "Error, inputs=outliers: 0.0703 at worst, at mask=full. That meets the rule of at most 0.25."
    origin: rule
    rests_on: [rule/8]
  - text: "Kernel's own error, inputs=outliers: 0.00475 at worst, at mask=causal. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/9]
  - text: "Error, inputs=spread: 0.0536 at worst, at mask=full. That meets the rule of at most 0.07."
    origin: rule
    rests_on: [rule/10]
  - text: "Kernel's own error, inputs=spread: 0.0219 at worst, at mask=full. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/11]
  - text: "Prequantised error, inputs=spread: 0.0516 at worst, at mask=full. That meets the rule of at most 0.07."
    origin: rule
    rests_on: [rule/12]
  - text: "Error, inputs=offset: 0.00228. That meets the rule of at most 0.015."
    origin: rule
    rests_on: [rule/13]
  - text: "Kernel's own error, inputs=offset: 0.00198. That meets the rule of at most 0.01."
    origin: rule
    rests_on: [rule/14]
  - text: "Prequantised error, inputs=offset: 0.00269. That meets the rule of at most 0.015."
    origin: rule
    rests_on: [rule/15]
  - text: "Error, inputs=real: 0.0585 at worst, at layer=18. That meets the rule of at most 0.07."
    origin: rule
    rests_on: [rule/16]
  - text: "Kernel's own error, inputs=real: 0.00978 at worst, at layer=18. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/17]
  - text: "Gradients' error: 0.00565 at worst, at mask=causal. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/18]
  - text: "Quantiser's wrong bytes: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/19]
rules:
  - kind: speedup
    outcome: pass
    label: "From 16k tokens, against bf16"
    arm: gatebook
    over: bf16
    at_least: 1.05
    where:
      pass: forward
      inputs: normal
      length: [16384, 32768]
  - kind: speedup
    outcome: pass
    label: "From 8k tokens, against bf16"
    arm: gatebook
    over: bf16
    at_least: 1.0
    where:
      pass: forward
      inputs: normal
      length: [8192, 16384, 32768]
  - kind: speedup
    outcome: pass
    label: "Prequantised from 4k tokens, against cuDNN"
    arm: prequantized
    over: cudnn
    at_least: 1.25
    where:
      pass: forward
      inputs: normal
      length: [4096, 8192, 16384, 32768]
    across: geomean
  - kind: share
    outcome: pass
    label: "Quantiser's bandwidth"
    arm: gatebook
    over: memory
    at_least: 0.8
    where: {pass: quantize}
  - kind: bound
    outcome: pass
    label: "Error, inputs=normal"
    arm: gatebook
    metric: error_vs_original
    at_most: 0.06
    where: {pass: forward, inputs: normal}
  - kind: bound
    outcome: pass
    label: "Kernel's own error, inputs=normal"
    arm: prequantized
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: normal}
  - kind: bound
    outcome: pass
    label: "Prequantised error, inputs=normal"
    arm: prequantized
    metric: error_vs_original
    at_most: 0.06
    where: {pass: forward, inputs: normal}
  - kind: bound
    outcome: pass
    label: "Error, inputs=outliers"
    arm: gatebook
    metric: error_vs_original
    at_most: 0.25
    where: {pass: forward, inputs: outliers}
  - kind: bound
    outcome: pass
    label: "Kernel's own error, inputs=outliers"
    arm: prequantized
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: outliers}
  - kind: bound
    outcome: pass
    label: "Error, inputs=spread"
    arm: gatebook
    metric: error_vs_original
    at_most: 0.07
    where: {pass: forward, inputs: spread}
  - kind: bound
    outcome: pass
    label: "Kernel's own error, inputs=spread"
    arm: prequantized
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: spread}
  - kind: bound
    outcome: pass
    label: "Prequantised error, inputs=spread"
    arm: prequantized
    metric: error_vs_original
    at_most: 0.07
    where: {pass: forward, inputs: spread}
  - kind: bound
    outcome: pass
    label: "Error, inputs=offset"
    arm: gatebook
    metric: error_vs_original
    at_most: 0.015
    where: {pass: forward, inputs: offset}
  - kind: bound
    outcome: pass
    label: "Kernel's own error, inputs=offset"
    arm: prequantized
    metric: error
    at_most: 0.01
    where: {pass: forward, inputs: offset}
  - kind: bound
    outcome: pass
    label: "Prequantised error, inputs=offset"
    arm: prequantized
    metric: error_vs_original
    at_most: 0.015
    where: {pass: forward, inputs: offset}
  - kind: bound
    outcome: pass
    label: "Error, inputs=real"
    arm: gatebook
    metric: error_vs_original
    at_most: 0.07
    where: {pass: forward, inputs: real}
  - kind: bound
    outcome: pass
    label: "Kernel's own error, inputs=real"
    arm: prequantized
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: real}
  - kind: bound
    outcome: pass
    label: "Gradients' error"
    arm: gatebook
    metric: error
    at_most: 0.035
    where: {pass: backward}
  - kind: bound
    outcome: pass
    label: "Quantiser's wrong bytes"
    arm: gatebook
    metric: error
    at_most: 0.0
    where: {pass: quantize}
checks:
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (9 of 22 cases)"
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (2 of 22 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (2 of 20 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "Native block-scaled products: they need a Blackwell GPU. Here blocks are rebased to a shared scale."
revision:
  commit: f76e99a4570fbd3c8cf2ee79c538a71cad531f5d
  date: "2026-12-25T16:58:18.000000Z"
  subject: Start fresh workers where the project shadows a loaded module
  depth: 256
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run mxfp8-attention --device cuda --set activations=activations.safetensors"
  target: mxfp8-attention
  options: {lengths: "", batch: 4, heads: 48, activations: activations.safetensors}
  changed: [activations]
  gate_digest: "sha256:2a74c1ad09f5414d01cce4c40a997543f23f40118b4c70ce242c17e1fb707128"
  kernels_digest: "sha256:ea35759318353604a81a6c2460529280fcc2c95622abb4124f36939f44850833"
  code_digest: "sha256:0e1f4093d6a075fae09509281b81322f16088e175a37267ed988fbc5fefb18ee"
environment:
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128387584
  os: Linux 6.18.44 x86_64
  python: "3.12.3"
  cpu: "Intel(R) Xeon(R) Processor"
  gpu_memory_bytes: 85017493504
  compute_capability: "9.0"
  driver: "580.178.04"
  cuda: "13.0"
  cudnn: 91900
  torch: "2.11.0+cu130"
  triton: "3.6.0"
  numpy: "2.5.2"
  torch_threads: 1
ceilings:
  gemm-fp8:
    unit: FLOP/s
    better: higher
    samples: [1513110000000000.0, 1515710000000000.0, 1507070000000000.0, 1514510000000000.0, 1510850000000000.0, 1512310000000000.0, 1512780000000000.0, 1516520000000000.0, 1511580000000000.0, 1512650000000000.0, 1514910000000000.0, 1511850000000000.0]
  gemm:
    unit: FLOP/s
    better: higher
    samples: [793143000000000.0, 793674000000000.0, 794518000000000.0, 793949000000000.0, 791863000000000.0, 792192000000000.0, 793051000000000.0, 792978000000000.0, 794243000000000.0, 792978000000000.0, 790988000000000.0, 793051000000000.0]
  memory:
    unit: B/s
    better: higher
    samples: [3007610000000.0, 3019930000000.0, 3016540000000.0, 3017620000000.0, 3013560000000.0, 3021560000000.0, 3011930000000.0, 3018980000000.0, 3020340000000.0, 3018030000000.0, 3020880000000.0, 3021290000000.0]
cases:
  - id: pass-forward_inputs-normal_mask-full_length-128
    params: {pass: forward, inputs: normal, mask: full, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1610612736}
      format_error: {better: lower, value: 0.04563005142862961}
    ceilings: {throughput: gemm-fp8}
    order: ["2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.9856e-05, 5.0e-05, 4.96e-05, 4.9856e-05, 4.9824e-05, 4.9888e-05, 4.96e-05, 5.0048e-05, 4.9744e-05, 4.9696e-05, 4.9664e-05, 4.968e-05, 4.9552e-05, 4.9776e-05, 4.9552e-05, 4.9712e-05, 4.9712e-05, 4.9648e-05, 4.9856e-05, 4.9472e-05, 4.9632e-05, 4.9712e-05, 4.9488e-05, 4.96e-05, 4.976e-05, 4.9664e-05, 4.9568e-05, 4.9776e-05, 4.96e-05, 4.992e-05, 4.9792e-05, 4.9888e-05, 4.9808e-05, 4.9728e-05, 4.9712e-05, 4.9856e-05, 4.9584e-05, 4.9632e-05, 4.9424e-05, 4.9536e-05, 4.9504e-05, 4.9616e-05]
          error_vs_original: {better: lower, value: 0.05217805321981146}
          error: {better: lower, value: 0.05217805321981146}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.872e-05, 3.84e-05, 3.8576e-05, 3.8624e-05, 3.8576e-05, 3.8832e-05, 3.8544e-05, 3.8624e-05, 3.8288e-05, 3.8752e-05, 3.8256e-05, 3.8576e-05, 3.8496e-05, 3.856e-05, 3.8384e-05, 3.8768e-05, 3.8912e-05, 3.8304e-05, 3.8608e-05, 3.8576e-05, 3.8512e-05, 3.88e-05, 3.8528e-05, 3.8512e-05, 3.8512e-05, 3.864e-05, 3.8464e-05, 3.8752e-05, 3.8352e-05, 3.8432e-05, 3.8208e-05, 3.88e-05, 3.8336e-05, 3.8576e-05, 3.8416e-05, 3.9136e-05, 3.8224e-05, 3.8256e-05, 3.8688e-05, 3.8752e-05, 3.8512e-05, 3.8384e-05]
          error_vs_original: {better: lower, value: 0.05088675017693658}
          error: {better: lower, value: 0.022364345894699884}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.2496e-05, 5.2336e-05, 5.2256e-05, 5.2384e-05, 5.2512e-05, 5.2208e-05, 5.2032e-05, 5.248e-05, 5.232e-05, 5.2496e-05, 5.2608e-05, 5.2672e-05, 5.232e-05, 5.2256e-05, 5.2032e-05, 5.2736e-05, 5.2304e-05, 5.248e-05, 5.216e-05, 5.2336e-05, 5.2352e-05, 5.2368e-05, 5.232e-05, 5.2464e-05, 5.2096e-05, 5.2224e-05, 5.2336e-05, 5.2304e-05, 5.2208e-05, 5.2288e-05, 5.2288e-05, 5.2352e-05, 5.2304e-05, 5.2416e-05, 5.2272e-05, 5.2384e-05, 5.224e-05, 5.2288e-05, 5.1984e-05, 5.232e-05, 5.232e-05, 5.2576e-05]
          error_vs_original: {better: lower, value: 0.05088675017693658}
          error: {better: lower, value: 0.022364345894699884}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.9296e-05, 1.9104e-05, 1.9104e-05, 1.9008e-05, 1.9184e-05, 1.9296e-05, 1.9072e-05, 1.9536e-05, 1.8864e-05, 1.896e-05, 1.904e-05, 2.0064e-05, 1.9312e-05, 1.9008e-05, 1.9776e-05, 1.8944e-05, 1.9312e-05, 1.9504e-05, 1.9056e-05, 1.9344e-05, 1.9152e-05, 1.904e-05, 1.8976e-05, 1.8944e-05, 1.9856e-05, 1.9056e-05, 1.9216e-05, 1.9136e-05, 1.9008e-05, 1.9584e-05, 1.8992e-05, 1.92e-05, 1.8976e-05, 1.8928e-05, 1.896e-05, 1.8992e-05, 1.9216e-05, 1.9248e-05, 1.9024e-05, 1.8896e-05, 1.9008e-05, 1.96e-05]
          error: {better: lower, value: 0.002156556990964558}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.968e-05, 1.9696e-05, 1.9552e-05, 1.9712e-05, 2.0208e-05, 1.9664e-05, 1.9744e-05, 1.9584e-05, 1.9648e-05, 2.0448e-05, 1.9488e-05, 1.9568e-05, 1.9488e-05, 1.952e-05, 1.9664e-05, 1.9776e-05, 1.976e-05, 1.968e-05, 1.9696e-05, 1.9728e-05, 2.0384e-05, 1.9648e-05, 1.9536e-05, 1.9696e-05, 1.9712e-05, 1.9488e-05, 1.9472e-05, 1.9568e-05, 1.9584e-05, 1.9664e-05, 2.0464e-05, 1.968e-05, 1.9552e-05, 1.9632e-05, 2.0656e-05, 1.9584e-05, 1.9776e-05, 1.9616e-05, 1.96e-05, 2.0256e-05, 1.9728e-05, 1.9664e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.7808e-05, 1.8432e-05, 1.8448e-05, 1.8176e-05, 1.8432e-05, 1.8416e-05, 1.7632e-05, 1.8176e-05, 1.7616e-05, 1.8096e-05, 1.8192e-05, 1.7792e-05, 1.8304e-05, 1.8256e-05, 1.7584e-05, 1.7696e-05, 1.8e-05, 1.824e-05, 1.7904e-05, 1.8064e-05, 1.816e-05, 1.7856e-05, 1.8208e-05, 1.8144e-05, 1.7888e-05, 1.7808e-05, 1.7792e-05, 1.784e-05, 1.7984e-05, 1.84e-05, 1.7664e-05, 1.832e-05, 1.7728e-05, 1.8336e-05, 1.7856e-05, 1.824e-05, 1.8128e-05, 1.7888e-05, 1.7728e-05, 1.7712e-05, 1.7728e-05, 1.784e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.8624e-05, 2.8752e-05, 2.8528e-05, 2.9088e-05, 2.9168e-05, 2.8448e-05, 2.8592e-05, 2.8784e-05, 2.9056e-05, 2.848e-05, 2.864e-05, 2.8432e-05, 2.8512e-05, 2.8896e-05, 2.8784e-05, 2.8752e-05, 2.8512e-05, 2.8752e-05, 2.8912e-05, 2.8688e-05, 2.8768e-05, 2.8672e-05, 2.88e-05, 2.8576e-05, 2.8624e-05, 2.856e-05, 2.8848e-05, 2.896e-05, 2.856e-05, 2.8832e-05, 2.8624e-05, 2.8432e-05, 2.8768e-05, 2.864e-05, 2.8928e-05, 2.8736e-05, 2.8832e-05, 2.8928e-05, 2.8624e-05, 2.8768e-05, 2.8704e-05, 2.8624e-05]
          error: {better: lower, value: 0.002158464660204422}
  - id: pass-forward_inputs-normal_mask-causal_length-128
    params: {pass: forward, inputs: normal, mask: causal, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 805306368.0}
      format_error: {better: lower, value: 0.04123269664346502}
    ceilings: {throughput: gemm-fp8}
    order: ["6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.0128e-05, 5.0304e-05, 5.0112e-05, 5.0304e-05, 5.0432e-05, 5.0016e-05, 5.032e-05, 5.0112e-05, 5.0272e-05, 5.024e-05, 5.0192e-05, 5.0208e-05, 5.0128e-05, 5.0288e-05, 5.0432e-05, 5.0336e-05, 5.048e-05, 5.0384e-05, 5.048e-05, 5.0112e-05, 5.0384e-05, 5.0096e-05, 5.0496e-05, 5.0048e-05, 5.0464e-05, 5.0208e-05, 5.0112e-05, 5.0048e-05, 5.0384e-05, 5.0064e-05, 5.0048e-05, 5.0048e-05, 5.0048e-05, 5.04e-05, 5.0368e-05, 5.008e-05, 5.0368e-05, 5.04e-05, 5.0288e-05, 5.0144e-05, 5.04e-05, 5.0416e-05]
          error_vs_original: {better: lower, value: 0.04532451736157933}
          error: {better: lower, value: 0.04532451736157933}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.976e-05, 3.9808e-05, 3.9904e-05, 3.9584e-05, 3.96e-05, 3.9424e-05, 3.9296e-05, 3.9696e-05, 3.96e-05, 3.9744e-05, 4.016e-05, 3.9472e-05, 3.9824e-05, 3.9968e-05, 3.952e-05, 3.9776e-05, 3.9536e-05, 3.9744e-05, 3.9616e-05, 3.952e-05, 3.9664e-05, 3.9584e-05, 3.928e-05, 3.9744e-05, 4.0128e-05, 3.9664e-05, 3.9776e-05, 3.9792e-05, 3.952e-05, 3.9456e-05, 3.9792e-05, 3.9568e-05, 3.9712e-05, 3.9248e-05, 3.9536e-05, 3.9664e-05, 3.9552e-05, 3.96e-05, 3.9616e-05, 3.9584e-05, 3.968e-05, 4.0048e-05]
          error_vs_original: {better: lower, value: 0.044801134735225165}
          error: {better: lower, value: 0.017124992863462408}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.3376e-05, 5.3296e-05, 5.3696e-05, 5.3616e-05, 5.3488e-05, 5.3696e-05, 5.3392e-05, 5.3632e-05, 5.3392e-05, 5.3488e-05, 5.3872e-05, 5.368e-05, 5.344e-05, 5.3504e-05, 5.376e-05, 5.3392e-05, 5.3456e-05, 5.3744e-05, 5.3632e-05, 5.3472e-05, 5.3312e-05, 5.368e-05, 5.3536e-05, 5.3968e-05, 5.3312e-05, 5.3664e-05, 5.3696e-05, 5.3808e-05, 5.3136e-05, 5.3216e-05, 5.3456e-05, 5.3536e-05, 5.3616e-05, 5.3456e-05, 5.3808e-05, 5.3264e-05, 5.3648e-05, 5.3856e-05, 5.384e-05, 5.352e-05, 5.3424e-05, 5.3392e-05]
          error_vs_original: {better: lower, value: 0.044801134735225165}
          error: {better: lower, value: 0.017124992863462408}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.928e-05, 1.9424e-05, 1.9968e-05, 2.0064e-05, 1.9488e-05, 1.936e-05, 1.9376e-05, 2.0176e-05, 1.9424e-05, 2.0016e-05, 1.9376e-05, 2.0e-05, 1.9424e-05, 2.008e-05, 1.9424e-05, 1.936e-05, 2.0384e-05, 1.9376e-05, 1.9248e-05, 1.9472e-05, 1.952e-05, 1.9424e-05, 1.9248e-05, 1.9536e-05, 2.0128e-05, 1.9936e-05, 1.9664e-05, 1.9248e-05, 1.9328e-05, 1.9216e-05, 1.9744e-05, 1.9152e-05, 2.0304e-05, 1.96e-05, 1.9312e-05, 2.0064e-05, 1.944e-05, 1.9072e-05, 1.936e-05, 1.9632e-05, 1.9392e-05, 1.9312e-05]
          error: {better: lower, value: 0.001907936384682379}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.968e-05, 1.9744e-05, 1.984e-05, 1.976e-05, 1.9584e-05, 1.9584e-05, 1.9536e-05, 1.9536e-05, 2.0592e-05, 1.9648e-05, 1.952e-05, 1.992e-05, 1.9712e-05, 1.9584e-05, 1.9568e-05, 1.992e-05, 1.976e-05, 1.9632e-05, 1.9696e-05, 1.9456e-05, 1.9648e-05, 1.9728e-05, 1.9792e-05, 1.968e-05, 1.9584e-05, 1.9632e-05, 1.9376e-05, 2.0384e-05, 1.9584e-05, 1.9696e-05, 2.0432e-05, 1.968e-05, 1.9632e-05, 2.048e-05, 2.0256e-05, 1.9648e-05, 1.9712e-05, 2.0288e-05, 1.9552e-05, 1.984e-05, 1.9808e-05, 1.9712e-05]
          error: {better: lower, value: 0.0019079187838367318}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.8224e-05, 1.8176e-05, 1.8304e-05, 1.8112e-05, 1.8272e-05, 1.8944e-05, 1.8352e-05, 1.872e-05, 1.8176e-05, 1.8528e-05, 1.8128e-05, 1.864e-05, 1.8192e-05, 1.792e-05, 1.7952e-05, 1.8384e-05, 1.8416e-05, 1.856e-05, 1.8352e-05, 1.7888e-05, 1.8384e-05, 1.8448e-05, 1.8144e-05, 1.8304e-05, 1.8048e-05, 1.832e-05, 1.8128e-05, 1.7952e-05, 1.9248e-05, 1.824e-05, 1.8528e-05, 1.8496e-05, 1.8144e-05, 1.8368e-05, 1.8304e-05, 1.808e-05, 1.8064e-05, 1.8016e-05, 1.9264e-05, 1.848e-05, 1.808e-05, 1.7984e-05]
          error: {better: lower, value: 0.0019079162291170866}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.9136e-05, 2.8848e-05, 2.9136e-05, 2.9168e-05, 2.8912e-05, 2.92e-05, 2.9184e-05, 2.9024e-05, 2.904e-05, 2.9184e-05, 2.8976e-05, 2.9248e-05, 2.896e-05, 2.9072e-05, 2.912e-05, 2.9136e-05, 2.8736e-05, 2.896e-05, 2.8976e-05, 2.8992e-05, 2.9216e-05, 2.9152e-05, 2.9184e-05, 2.9136e-05, 2.9104e-05, 2.9024e-05, 2.9008e-05, 2.8928e-05, 2.9104e-05, 2.8976e-05, 2.8896e-05, 2.9056e-05, 2.8848e-05, 2.9312e-05, 2.9072e-05, 2.9392e-05, 2.8944e-05, 2.912e-05, 2.9008e-05, 2.896e-05, 2.9152e-05, 2.944e-05]
          error: {better: lower, value: 0.0019108732703305826}
  - id: pass-forward_inputs-normal_mask-full_length-256
    params: {pass: forward, inputs: normal, mask: full, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6442450944}
      format_error: {better: lower, value: 0.04762147266221028}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.1568e-05, 7.1392e-05, 7.112e-05, 7.1408e-05, 7.1296e-05, 7.1376e-05, 7.1104e-05, 7.096e-05, 7.1504e-05, 7.1168e-05, 7.1552e-05, 7.1872e-05, 7.1264e-05, 7.12e-05, 7.136e-05, 7.12e-05, 7.1664e-05, 7.1696e-05, 7.1152e-05, 7.1376e-05, 7.136e-05, 7.1696e-05, 7.1472e-05, 7.0992e-05, 7.1248e-05, 7.112e-05, 7.128e-05, 7.136e-05, 7.1328e-05, 7.1472e-05, 7.1264e-05, 7.1472e-05, 7.136e-05, 7.1408e-05, 7.1232e-05, 7.1232e-05, 7.1456e-05, 7.1184e-05, 7.16e-05, 7.144e-05, 7.152e-05, 7.1168e-05]
          error_vs_original: {better: lower, value: 0.053942049615220554}
          error: {better: lower, value: 0.053942049615220554}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.5904e-05, 5.5696e-05, 5.5568e-05, 5.5664e-05, 5.5584e-05, 5.5648e-05, 5.5872e-05, 5.5968e-05, 5.5696e-05, 5.5904e-05, 5.5936e-05, 5.6016e-05, 5.5776e-05, 5.5744e-05, 5.576e-05, 5.584e-05, 5.624e-05, 5.5904e-05, 5.5744e-05, 5.5824e-05, 5.576e-05, 5.5904e-05, 5.5632e-05, 5.5904e-05, 5.5904e-05, 5.5536e-05, 5.6e-05, 5.576e-05, 5.6032e-05, 5.6096e-05, 5.5888e-05, 5.5616e-05, 5.6176e-05, 5.584e-05, 5.5952e-05, 5.5712e-05, 5.5536e-05, 5.6e-05, 5.5664e-05, 5.5904e-05, 5.5776e-05, 5.592e-05]
          error_vs_original: {better: lower, value: 0.05266481581817022}
          error: {better: lower, value: 0.022461342225388568}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.9248e-05, 7.9168e-05, 7.8896e-05, 7.8848e-05, 7.872e-05, 7.8704e-05, 7.8704e-05, 7.9024e-05, 7.9072e-05, 7.9072e-05, 7.8896e-05, 7.9152e-05, 7.8928e-05, 7.9056e-05, 7.9072e-05, 7.9008e-05, 7.8912e-05, 7.8944e-05, 7.9376e-05, 7.944e-05, 7.9136e-05, 7.8784e-05, 7.9056e-05, 7.88e-05, 7.896e-05, 7.9232e-05, 7.8736e-05, 7.8976e-05, 7.8912e-05, 7.9168e-05, 7.9056e-05, 7.8736e-05, 7.8736e-05, 7.88e-05, 7.8784e-05, 7.904e-05, 7.8864e-05, 7.912e-05, 7.896e-05, 7.9056e-05, 7.8976e-05, 7.8768e-05]
          error_vs_original: {better: lower, value: 0.05266481581817022}
          error: {better: lower, value: 0.022461342225388568}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.168e-05, 3.1792e-05, 3.1552e-05, 3.184e-05, 3.1776e-05, 3.1648e-05, 3.136e-05, 3.1536e-05, 3.1456e-05, 3.1776e-05, 3.1888e-05, 3.1904e-05, 3.1584e-05, 3.1488e-05, 3.144e-05, 3.1392e-05, 3.1392e-05, 3.1552e-05, 3.1696e-05, 3.1328e-05, 3.152e-05, 3.1504e-05, 3.1632e-05, 3.1456e-05, 3.1456e-05, 3.1536e-05, 3.1536e-05, 3.1664e-05, 3.1808e-05, 3.1568e-05, 3.1536e-05, 3.144e-05, 3.1696e-05, 3.1936e-05, 3.1504e-05, 3.1568e-05, 3.1248e-05, 3.1472e-05, 3.1664e-05, 3.152e-05, 3.1488e-05, 3.1648e-05]
          error: {better: lower, value: 0.002272114187815321}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2128e-05, 3.2528e-05, 3.2064e-05, 3.2112e-05, 3.2352e-05, 3.2288e-05, 3.2304e-05, 3.2416e-05, 3.2512e-05, 3.232e-05, 3.2432e-05, 3.248e-05, 3.2448e-05, 3.2288e-05, 3.2432e-05, 3.232e-05, 3.2304e-05, 3.2432e-05, 3.2288e-05, 3.2304e-05, 3.248e-05, 3.2272e-05, 3.2032e-05, 3.2528e-05, 3.2384e-05, 3.2224e-05, 3.248e-05, 3.248e-05, 3.2624e-05, 3.2528e-05, 3.232e-05, 3.2528e-05, 3.2256e-05, 3.232e-05, 3.24e-05, 3.2448e-05, 3.2256e-05, 3.208e-05, 3.2464e-05, 3.2576e-05, 3.2096e-05, 3.232e-05]
          error: {better: lower, value: 0.002189133603565111}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.7824e-05, 2.8272e-05, 2.8288e-05, 2.784e-05, 2.8032e-05, 2.7952e-05, 2.8048e-05, 2.7808e-05, 2.848e-05, 2.7824e-05, 2.832e-05, 2.8128e-05, 2.8576e-05, 2.8144e-05, 2.8304e-05, 2.88e-05, 2.8048e-05, 2.8304e-05, 2.8272e-05, 2.8e-05, 2.7776e-05, 2.8096e-05, 2.7872e-05, 2.7712e-05, 2.8048e-05, 2.76e-05, 2.8e-05, 2.8112e-05, 2.7776e-05, 2.8352e-05, 2.8208e-05, 2.7632e-05, 2.8128e-05, 2.8368e-05, 2.8064e-05, 2.8352e-05, 2.7728e-05, 2.8192e-05, 2.8608e-05, 2.7872e-05, 2.832e-05, 2.7776e-05]
          error: {better: lower, value: 0.0021907369299346497}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.8256e-05, 4.8256e-05, 4.8384e-05, 4.7904e-05, 4.7984e-05, 4.8032e-05, 4.7616e-05, 4.8128e-05, 4.8272e-05, 4.8e-05, 4.8304e-05, 4.8304e-05, 4.8128e-05, 4.8512e-05, 4.8032e-05, 4.7888e-05, 4.8336e-05, 4.8272e-05, 4.8128e-05, 4.8224e-05, 4.7936e-05, 4.8016e-05, 4.7904e-05, 4.7824e-05, 4.8016e-05, 4.832e-05, 4.8192e-05, 4.8416e-05, 4.8336e-05, 4.8352e-05, 4.7888e-05, 4.8016e-05, 4.8048e-05, 4.7792e-05, 4.7936e-05, 4.792e-05, 4.8032e-05, 4.824e-05, 4.7968e-05, 4.7952e-05, 4.8304e-05, 4.8448e-05]
          error: {better: lower, value: 0.002195607839432145}
  - id: pass-forward_inputs-normal_mask-causal_length-256
    params: {pass: forward, inputs: normal, mask: causal, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3221225472.0}
      format_error: {better: lower, value: 0.04203626553720557}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.032e-05, 7.008e-05, 7.0064e-05, 6.968e-05, 7.0112e-05, 7.0192e-05, 7.008e-05, 7.0064e-05, 7.0144e-05, 6.9936e-05, 7.0416e-05, 7.0448e-05, 6.9904e-05, 7.0224e-05, 7.0144e-05, 6.9984e-05, 7.0176e-05, 7.0e-05, 7.016e-05, 7.0656e-05, 7.0128e-05, 7.008e-05, 7.016e-05, 6.9744e-05, 7.0192e-05, 7.0336e-05, 6.9856e-05, 7.0016e-05, 7.0592e-05, 6.9968e-05, 6.9872e-05, 7.0096e-05, 7.0176e-05, 6.9904e-05, 7.0e-05, 7.0208e-05, 7.0048e-05, 7.032e-05, 7.0048e-05, 6.984e-05, 7.0272e-05, 7.0128e-05]
          error_vs_original: {better: lower, value: 0.046376489496001656}
          error: {better: lower, value: 0.046376489496001656}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.56e-05, 5.5456e-05, 5.5488e-05, 5.5616e-05, 5.552e-05, 5.5904e-05, 5.5648e-05, 5.5904e-05, 5.608e-05, 5.6304e-05, 5.5328e-05, 5.576e-05, 5.5792e-05, 5.5632e-05, 5.5472e-05, 5.5536e-05, 5.5904e-05, 5.5472e-05, 5.5856e-05, 5.5456e-05, 5.5392e-05, 5.5808e-05, 5.5632e-05, 5.5664e-05, 5.608e-05, 5.544e-05, 5.5312e-05, 5.5664e-05, 5.5568e-05, 5.5696e-05, 5.5728e-05, 5.592e-05, 5.5536e-05, 5.5728e-05, 5.5776e-05, 5.5824e-05, 5.5168e-05, 5.5824e-05, 5.5392e-05, 5.5696e-05, 5.5456e-05, 5.5328e-05]
          error_vs_original: {better: lower, value: 0.04554499646694895}
          error: {better: lower, value: 0.01810719818444144}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.928e-05, 7.8608e-05, 7.8736e-05, 7.856e-05, 7.88e-05, 7.8784e-05, 7.8848e-05, 7.8944e-05, 7.8656e-05, 7.8592e-05, 7.8336e-05, 7.8528e-05, 7.896e-05, 7.8384e-05, 7.9024e-05, 7.856e-05, 7.8368e-05, 7.9024e-05, 7.88e-05, 7.872e-05, 7.8416e-05, 7.848e-05, 7.8752e-05, 7.856e-05, 7.8368e-05, 7.8656e-05, 7.8384e-05, 7.8416e-05, 7.8512e-05, 7.8752e-05, 7.8336e-05, 7.8272e-05, 7.8352e-05, 7.8816e-05, 7.8528e-05, 7.8416e-05, 7.9104e-05, 7.8688e-05, 7.8752e-05, 7.8496e-05, 7.8528e-05, 7.8416e-05]
          error_vs_original: {better: lower, value: 0.04554499646694895}
          error: {better: lower, value: 0.01810719818444144}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.896e-05, 2.9216e-05, 2.9168e-05, 2.928e-05, 2.9232e-05, 2.8624e-05, 2.9072e-05, 2.92e-05, 2.9024e-05, 2.9248e-05, 2.904e-05, 2.9328e-05, 2.9248e-05, 2.9424e-05, 2.8976e-05, 2.9056e-05, 2.9136e-05, 2.9424e-05, 2.9184e-05, 2.9056e-05, 2.8912e-05, 2.8976e-05, 2.8992e-05, 2.9072e-05, 2.9232e-05, 2.952e-05, 2.9008e-05, 2.912e-05, 2.9264e-05, 2.8752e-05, 2.9248e-05, 2.904e-05, 2.912e-05, 2.9216e-05, 2.9216e-05, 2.9216e-05, 2.9312e-05, 2.9056e-05, 2.904e-05, 2.9152e-05, 2.9104e-05, 2.9248e-05]
          error: {better: lower, value: 0.001966336371704383}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.2368e-05, 3.2032e-05, 3.2e-05, 3.1744e-05, 3.2432e-05, 3.1968e-05, 3.2304e-05, 3.2144e-05, 3.1824e-05, 3.2064e-05, 3.2256e-05, 3.1952e-05, 3.2064e-05, 3.1824e-05, 3.2096e-05, 3.2192e-05, 3.2016e-05, 3.2176e-05, 3.2016e-05, 3.1904e-05, 3.2048e-05, 3.1808e-05, 3.1968e-05, 3.2032e-05, 3.1936e-05, 3.2128e-05, 3.2016e-05, 3.2144e-05, 3.2224e-05, 3.2096e-05, 3.1936e-05, 3.216e-05, 3.2016e-05, 3.2144e-05, 3.2192e-05, 3.1776e-05, 3.1984e-05, 3.2224e-05, 3.2016e-05, 3.208e-05, 3.1952e-05, 3.2064e-05]
          error: {better: lower, value: 0.001945100463045461}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.832e-05, 2.8288e-05, 2.8128e-05, 2.8752e-05, 2.8528e-05, 2.8496e-05, 2.8208e-05, 2.8736e-05, 2.816e-05, 2.824e-05, 2.8352e-05, 2.8528e-05, 2.8432e-05, 2.8832e-05, 2.8224e-05, 2.8432e-05, 2.8384e-05, 2.8048e-05, 2.8768e-05, 2.8528e-05, 2.8496e-05, 2.8384e-05, 2.8144e-05, 2.7952e-05, 2.888e-05, 2.8288e-05, 2.8464e-05, 2.8528e-05, 2.8368e-05, 2.8304e-05, 2.8688e-05, 2.848e-05, 2.856e-05, 2.8416e-05, 2.8304e-05, 2.8688e-05, 2.8384e-05, 2.8576e-05, 2.8672e-05, 2.856e-05, 2.856e-05, 2.8704e-05]
          error: {better: lower, value: 0.0019465292747201162}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.8176e-05, 4.856e-05, 4.8656e-05, 4.8464e-05, 4.8256e-05, 4.8528e-05, 4.8192e-05, 4.856e-05, 4.8592e-05, 4.8752e-05, 4.8576e-05, 4.8608e-05, 4.856e-05, 4.8624e-05, 4.8496e-05, 4.8528e-05, 4.856e-05, 4.8608e-05, 4.8416e-05, 4.832e-05, 4.8704e-05, 4.8544e-05, 4.8464e-05, 4.8416e-05, 4.8144e-05, 4.8656e-05, 4.8144e-05, 4.8848e-05, 4.792e-05, 4.8464e-05, 4.8352e-05, 4.8592e-05, 4.8496e-05, 4.8624e-05, 4.8144e-05, 4.8208e-05, 4.8544e-05, 4.8848e-05, 4.8464e-05, 4.832e-05, 4.8272e-05, 4.8496e-05]
          error: {better: lower, value: 0.0019446794135855427}
  - id: pass-forward_inputs-normal_mask-full_length-512
    params: {pass: forward, inputs: normal, mask: full, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 25769803776}
      format_error: {better: lower, value: 0.046640963766465156}
    ceilings: {throughput: gemm-fp8}
    order: ["2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000121408, 0.000121088, 0.0001216, 0.000121056, 0.00012112, 0.000121024, 0.00012112, 0.000121504, 0.000121216, 0.000121376, 0.000120832, 0.000121152, 0.000120992, 0.000120864, 0.000121056, 0.000121024, 0.000120832, 0.000121504, 0.000121344, 0.000120864, 0.00012112, 0.000121792, 0.000121248, 0.000121184, 0.000120576, 0.000121472, 0.000121216, 0.000121088]
          error_vs_original: {better: lower, value: 0.05353206595557552}
          error: {better: lower, value: 0.05353206595557552}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000102464, 0.000102592, 0.000102592, 0.00010192, 0.000102592, 0.000102576, 0.00010256, 0.000102624, 0.000102864, 0.000102608, 0.000102336, 0.000102864, 0.000102256, 0.000102304, 0.000101936, 0.000102272, 0.000102624, 0.00010248, 0.000101984, 0.000102112, 0.000102704, 0.000102176, 0.000102224, 0.000102432, 0.000102464, 0.000102208, 0.000102384, 0.000102784]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000146464, 0.000146592, 0.000146208, 0.00014624, 0.000146848, 0.000146656, 0.000146976, 0.000146336, 0.00014624, 0.000146752, 0.000146944, 0.000147552, 0.00014656, 0.00014688, 0.00014624, 0.000146848, 0.000147392, 0.000146944, 0.0001472, 0.000147232, 0.000147168, 0.00014672, 0.000146944, 0.00014672, 0.000146816, 0.00014672, 0.000146752, 0.00014672]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.9344e-05, 5.9248e-05, 5.9184e-05, 5.8768e-05, 5.9296e-05, 5.9184e-05, 5.968e-05, 5.952e-05, 5.9904e-05, 5.9328e-05, 5.936e-05, 5.9328e-05, 5.9216e-05, 5.9424e-05, 5.9312e-05, 5.9552e-05, 5.96e-05, 5.9424e-05, 5.9344e-05, 5.9136e-05, 5.9008e-05, 5.9216e-05, 5.9248e-05, 5.936e-05, 5.9376e-05, 5.9488e-05, 5.9376e-05, 5.9312e-05]
          error: {better: lower, value: 0.0023050611303608746}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.5728e-05, 6.5856e-05, 6.5776e-05, 6.5792e-05, 6.592e-05, 6.5904e-05, 6.5696e-05, 6.5808e-05, 6.6176e-05, 6.5648e-05, 6.5488e-05, 6.5792e-05, 6.568e-05, 6.5744e-05, 6.5856e-05, 6.584e-05, 6.5808e-05, 6.5856e-05, 6.5936e-05, 6.5824e-05, 6.576e-05, 6.5744e-05, 6.5936e-05, 6.5824e-05, 6.5888e-05, 6.5952e-05, 6.5856e-05, 6.5872e-05]
          error: {better: lower, value: 0.0022128024390671826}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.6464e-05, 5.6368e-05, 5.6512e-05, 5.688e-05, 5.6832e-05, 5.6672e-05, 5.688e-05, 5.6784e-05, 5.6672e-05, 5.6928e-05, 5.6512e-05, 5.6704e-05, 5.672e-05, 5.68e-05, 5.6624e-05, 5.6592e-05, 5.664e-05, 5.6864e-05, 5.6352e-05, 5.6496e-05, 5.656e-05, 5.6464e-05, 5.6656e-05, 5.6848e-05, 5.6576e-05, 5.6736e-05, 5.6592e-05, 5.68e-05]
          error: {better: lower, value: 0.002210920430689132}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00010152, 0.000101472, 0.00010128, 0.0001016, 0.000100912, 0.000101104, 0.000101216, 0.000101136, 0.000101296, 0.000101216, 0.000101344, 0.000101488, 0.000101344, 0.000101024, 0.000101264, 0.000101248, 0.000101344, 0.00010152, 0.000101408, 0.000101248, 0.000101376, 0.000101312, 0.000101392, 0.000101776, 0.00010144, 0.000101472, 0.000101296, 0.000101152]
          error: {better: lower, value: 0.0022064509413575804}
  - id: pass-forward_inputs-normal_mask-causal_length-512
    params: {pass: forward, inputs: normal, mask: causal, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 12884901888.0}
      format_error: {better: lower, value: 0.041961935183994645}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000111184, 0.00011104, 0.000111264, 0.00011096, 0.000111264, 0.000111136, 0.000110928, 0.000110624, 0.000110592, 0.000111312, 0.000111296, 0.000111168, 0.000110624, 0.000110576, 0.000111328, 0.000111072, 0.000110896, 0.000111232, 0.000111104, 0.000110976, 0.000111184, 0.000110816, 0.000110976, 0.000110688, 0.000110832, 0.000110688, 0.000111152, 0.00011112]
          error_vs_original: {better: lower, value: 0.04744140763485543}
          error: {better: lower, value: 0.04744140763485543}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.4496e-05, 9.4048e-05, 9.376e-05, 9.4352e-05, 9.3664e-05, 9.4528e-05, 9.472e-05, 9.4224e-05, 9.3584e-05, 9.3824e-05, 9.3952e-05, 9.4256e-05, 9.3008e-05, 9.408e-05, 9.3952e-05, 9.3984e-05, 9.3968e-05, 9.4448e-05, 9.384e-05, 9.44e-05, 9.4432e-05, 9.3696e-05, 9.4256e-05, 9.44e-05, 9.4368e-05, 9.4224e-05, 9.3936e-05, 9.3776e-05]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000138352, 0.000138976, 0.000139264, 0.000138896, 0.000139296, 0.000138432, 0.00013928, 0.000138528, 0.000139504, 0.000138832, 0.000138352, 0.000138336, 0.000138848, 0.000138576, 0.000138496, 0.00013888, 0.00013856, 0.000138928, 0.000139328, 0.000138768, 0.000139024, 0.000138848, 0.000139056, 0.000139168, 0.000138576, 0.000138432, 0.000138432, 0.000138432]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.8608e-05, 4.8816e-05, 4.8736e-05, 4.8448e-05, 4.864e-05, 4.8736e-05, 4.8752e-05, 4.8848e-05, 4.8944e-05, 4.888e-05, 4.8576e-05, 4.8784e-05, 4.8544e-05, 4.888e-05, 4.8704e-05, 4.8688e-05, 4.8624e-05, 4.8512e-05, 4.8432e-05, 4.8704e-05, 4.8672e-05, 4.8448e-05, 4.8624e-05, 4.8608e-05, 4.8496e-05, 4.8704e-05, 4.8736e-05, 4.9088e-05]
          error: {better: lower, value: 0.0020027565005273263}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.0848e-05, 6.096e-05, 6.088e-05, 6.0784e-05, 6.0912e-05, 6.096e-05, 6.0496e-05, 6.0944e-05, 6.12e-05, 6.08e-05, 6.0832e-05, 6.112e-05, 6.1296e-05, 6.0912e-05, 6.0928e-05, 6.104e-05, 6.0928e-05, 6.0896e-05, 6.0576e-05, 6.0832e-05, 6.0912e-05, 6.0736e-05, 6.08e-05, 6.0832e-05, 6.12e-05, 6.0704e-05, 6.0912e-05, 6.0944e-05]
          error: {better: lower, value: 0.001965071987512137}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.0048e-05, 5.0432e-05, 5.0096e-05, 5.0016e-05, 5.0384e-05, 5.0288e-05, 5.0208e-05, 5.0496e-05, 4.9952e-05, 4.9888e-05, 5.0064e-05, 5.0176e-05, 5.0224e-05, 5.0432e-05, 4.9952e-05, 4.9808e-05, 4.96e-05, 5.032e-05, 5.0288e-05, 4.9872e-05, 5.0352e-05, 5.0096e-05, 5.0448e-05, 5.0112e-05, 5.0128e-05, 5.0192e-05, 4.9952e-05, 5.0464e-05]
          error: {better: lower, value: 0.001968395515898982}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.5024e-05, 9.4512e-05, 9.456e-05, 9.496e-05, 9.4416e-05, 9.5216e-05, 9.4944e-05, 9.4656e-05, 9.4352e-05, 9.48e-05, 9.4944e-05, 9.4608e-05, 9.5184e-05, 9.4784e-05, 9.4576e-05, 9.4928e-05, 9.4144e-05, 9.4336e-05, 9.4816e-05, 9.4368e-05, 9.4608e-05, 9.4864e-05, 9.5008e-05, 9.4272e-05, 9.4688e-05, 9.4608e-05, 9.4832e-05, 9.5152e-05]
          error: {better: lower, value: 0.001972482122456225}
  - id: pass-forward_inputs-normal_mask-full_length-1024
    params: {pass: forward, inputs: normal, mask: full, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 103079215104}
      format_error: {better: lower, value: 0.047820310559204056}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000252288, 0.000253776, 0.00025336, 0.000252864, 0.000251952, 0.000252656, 0.000252464, 0.000253536, 0.000252208, 0.000253248, 0.000253584, 0.000253424, 0.000252592, 0.000252912, 0.000253184, 0.000253728, 0.00025184, 0.000252208, 0.000253328, 0.00025392, 0.000253696, 0.000252368, 0.000252848, 0.00025368, 0.00025336, 0.000253936, 0.000252848, 0.000252528]
          error_vs_original: {better: lower, value: 0.054884339285936536}
          error: {better: lower, value: 0.054884339285936536}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000231168, 0.000232, 0.00023136, 0.000231232, 0.000230048, 0.00023136, 0.000231744, 0.00023168, 0.000231136, 0.000231168, 0.000231488, 0.000231616, 0.000232096, 0.000230752, 0.000232224, 0.000231072, 0.000230112, 0.000231968, 0.000231136, 0.000232256, 0.000231072, 0.00023168, 0.000231808, 0.0002312, 0.000232, 0.000231456, 0.000231744, 0.000230208]
          error_vs_original: {better: lower, value: 0.05280515272129838}
          error: {better: lower, value: 0.022370783355495628}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000317136, 0.000318624, 0.000317456, 0.0003176, 0.000316864, 0.00031752, 0.000317808, 0.000317392, 0.000317008, 0.000317152, 0.00031832, 0.00031672, 0.000318336, 0.000316416, 0.000316256, 0.000317584, 0.000316864, 0.000317392, 0.000317808, 0.000319024, 0.000316208, 0.00031728, 0.000318032, 0.000317216, 0.000317248, 0.000317776, 0.000318816, 0.000315904]
          error_vs_original: {better: lower, value: 0.05280515272129838}
          error: {better: lower, value: 0.022370783355495628}
      - id: bf16
        name: bf16
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000166576, 0.0001668, 0.000166448, 0.000166912, 0.000166208, 0.00016632, 0.000166848, 0.000166608, 0.000166512, 0.000166592, 0.000165984, 0.000166, 0.000166816, 0.00016624, 0.000165856, 0.00016688, 0.000166368, 0.000166208, 0.00016672, 0.000166784, 0.000167104, 0.000166496, 0.000166736, 0.000166096, 0.000166432, 0.000166528, 0.000167152, 0.000166464]
          error: {better: lower, value: 0.0023450684713204836}
      - id: fa4
        name: fa4
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000181408, 0.00018352, 0.00018272, 0.000183232, 0.00018272, 0.000184736, 0.000183104, 0.000183488, 0.00018304, 0.000182496, 0.000183488, 0.00018432, 0.00018464, 0.000183264, 0.000183552, 0.00018368, 0.000182976, 0.000181824, 0.000183488, 0.000183616, 0.00018464, 0.000183712, 0.000183872, 0.000184128, 0.00018304, 0.000183456, 0.000183392, 0.000182496]
          error: {better: lower, value: 0.002245911683234954}
      - id: cudnn
        name: cudnn
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000174592, 0.000175648, 0.0001752, 0.000174176, 0.000174592, 0.000175328, 0.0001752, 0.00017536, 0.000174496, 0.000174176, 0.000175008, 0.00017456, 0.000175744, 0.0001744, 0.000175488, 0.000175488, 0.000174144, 0.000174432, 0.000175104, 0.000175584, 0.000175616, 0.00017504, 0.000174656, 0.000174944, 0.000176192, 0.000175648, 0.000175136, 0.000174624]
          error: {better: lower, value: 0.0022483971462370217}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00025584, 0.000255808, 0.00025624, 0.000254816, 0.000254896, 0.00025704, 0.000256688, 0.000256336, 0.00025592, 0.000254576, 0.000256064, 0.000255792, 0.000256624, 0.000256976, 0.000256592, 0.00025584, 0.000254272, 0.000255952, 0.000256816, 0.000256592, 0.000257232, 0.000255456, 0.000255712, 0.000256272, 0.00025648, 0.000255488, 0.000255936, 0.000256144]
          error: {better: lower, value: 0.002247352863218703}
  - id: pass-forward_inputs-normal_mask-causal_length-1024
    params: {pass: forward, inputs: normal, mask: causal, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 51539607552.0}
      format_error: {better: lower, value: 0.043221017242675026}
    ceilings: {throughput: gemm-fp8}
    order: ["4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000212672, 0.000212672, 0.000212512, 0.00021264, 0.00021264, 0.000213664, 0.00021232, 0.000212416, 0.000212544, 0.000213376, 0.000212, 0.000213792, 0.000213632, 0.000212448, 0.0002136, 0.000212736, 0.000212928, 0.000212832, 0.0002136, 0.000213408, 0.000213664, 0.000212736, 0.000213632, 0.000213568, 0.000212992, 0.000212736, 0.000213568, 0.000212352]
          error_vs_original: {better: lower, value: 0.049364699726181197}
          error: {better: lower, value: 0.049364699726181197}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000189504, 0.000189824, 0.000189472, 0.000189728, 0.000189568, 0.000189824, 0.00018944, 0.000188896, 0.00018896, 0.000189632, 0.00018976, 0.000189248, 0.00019024, 0.000188064, 0.000188992, 0.000189248, 0.000188736, 0.00018912, 0.000189632, 0.000189632, 0.000189952, 0.000188544, 0.000190176, 0.000187936, 0.000189216, 0.000189888, 0.000189728, 0.000189504]
          error_vs_original: {better: lower, value: 0.047357968956414434}
          error: {better: lower, value: 0.019625238807371184}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000275776, 0.000276032, 0.00027616, 0.00027632, 0.000277216, 0.000275712, 0.000276192, 0.000274912, 0.0002752, 0.000275072, 0.000275104, 0.000274432, 0.000275904, 0.00027536, 0.000276096, 0.0002752, 0.000275232, 0.000275648, 0.000275712, 0.000274976, 0.000275584, 0.000274624, 0.000275264, 0.000275808, 0.000275392, 0.000275616, 0.000274848, 0.000275104]
          error_vs_original: {better: lower, value: 0.047357968956414434}
          error: {better: lower, value: 0.019625238807371184}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000106912, 0.000107104, 0.000106992, 0.000106576, 0.00010728, 0.000107184, 0.000107024, 0.000106848, 0.000106896, 0.000106992, 0.000107152, 0.00010688, 0.000106832, 0.000107232, 0.000107152, 0.000106976, 0.000106656, 0.00010712, 0.000106944, 0.000107312, 0.000106736, 0.000106656, 0.000106704, 0.000107328, 0.000107072, 0.000107248, 0.000107408, 0.00010736]
          error: {better: lower, value: 0.0021328925566868233}
      - id: fa4
        name: fa4
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000137408, 0.000137312, 0.000136912, 0.0001376, 0.000138192, 0.000137328, 0.000137584, 0.000137264, 0.00013704, 0.000137232, 0.000137648, 0.00013752, 0.000138, 0.000138128, 0.000137472, 0.000137504, 0.000137216, 0.000138128, 0.0001376, 0.000137488, 0.00013776, 0.000137344, 0.000137232, 0.000137424, 0.000138016, 0.000137776, 0.000137984, 0.000137824]
          error: {better: lower, value: 0.002087429614520901}
      - id: cudnn
        name: cudnn
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00012576, 0.0001256, 0.00012544, 0.000125376, 0.000125792, 0.000125632, 0.000125408, 0.00012624, 0.000125728, 0.000125632, 0.0001256, 0.000125568, 0.0001256, 0.000125664, 0.000125568, 0.000125088, 0.000126208, 0.000125888, 0.0001256, 0.000125536, 0.000125056, 0.000125088, 0.00012576, 0.000125568, 0.000125536, 0.000125536, 0.000125696, 0.000125408]
          error: {better: lower, value: 0.002089717287929614}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000208304, 0.000208576, 0.00020872, 0.000207632, 0.00020792, 0.0002088, 0.00020856, 0.000208032, 0.00020824, 0.000207872, 0.00020808, 0.000208064, 0.00020824, 0.00020824, 0.000206496, 0.000208368, 0.00020792, 0.000208816, 0.000208224, 0.000209024, 0.000208736, 0.000208272, 0.000207072, 0.000208416, 0.000208848, 0.000208704, 0.000208192, 0.000208272]
          error: {better: lower, value: 0.002052792814959238}
  - id: pass-forward_inputs-normal_mask-full_length-2048
    params: {pass: forward, inputs: normal, mask: full, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 412316860416}
      format_error: {better: lower, value: 0.04680712100651072}
    ceilings: {throughput: gemm-fp8}
    order: ["3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000624128, 0.000623536, 0.000627296, 0.000625936, 0.000625296, 0.000624144, 0.00062536, 0.000625648, 0.000622832, 0.000622848, 0.000623744, 0.000621936, 0.000621632, 0.000629808, 0.00062688, 0.000625872, 0.00063632, 0.000627616, 0.000627632, 0.000626784, 0.000623488, 0.00065056, 0.000627776, 0.00062648, 0.000627536, 0.000622288, 0.000625232, 0.000622608]
          error_vs_original: {better: lower, value: 0.05367351379223566}
          error: {better: lower, value: 0.05367351379223566}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000611168, 0.000602128, 0.000609248, 0.000604256, 0.000601536, 0.000607456, 0.000599392, 0.000607696, 0.000607088, 0.000599264, 0.000602928, 0.000599472, 0.000600512, 0.00063648, 0.000613216, 0.000605904, 0.00062272, 0.000613808, 0.000630592, 0.000603264, 0.000606128, 0.00062056, 0.000609888, 0.000604352, 0.000610304, 0.000610288, 0.00060368, 0.000599136]
          error_vs_original: {better: lower, value: 0.05159452957534968}
          error: {better: lower, value: 0.02181140640133626}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000769312, 0.000760672, 0.000770464, 0.000765024, 0.000755552, 0.000775776, 0.000758496, 0.000776128, 0.000767008, 0.000758336, 0.000758016, 0.000757408, 0.000758528, 0.000794176, 0.0007752, 0.000761216, 0.000760544, 0.000771136, 0.000792384, 0.00076368, 0.000766464, 0.0007944, 0.00078368, 0.00076544, 0.000771136, 0.000768512, 0.00076176, 0.00075696]
          error_vs_original: {better: lower, value: 0.05159452957534968}
          error: {better: lower, value: 0.02181140640133626}
      - id: bf16
        name: bf16
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00056416, 0.000560608, 0.000561424, 0.0005604, 0.000562656, 0.000563744, 0.000559472, 0.000559424, 0.000560528, 0.00055984, 0.000559344, 0.000559072, 0.00055944, 0.000561056, 0.000561824, 0.000558912, 0.00055896, 0.000561632, 0.000564128, 0.00056008, 0.000559408, 0.000564, 0.000564112, 0.0005592, 0.000560224, 0.000560496, 0.000560128, 0.000558272]
          error: {better: lower, value: 0.0023286041290068635}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000617392, 0.00061576, 0.000615712, 0.000616512, 0.000615248, 0.0006156, 0.000612992, 0.000613648, 0.000612944, 0.000612976, 0.0006128, 0.00061176, 0.000613808, 0.000614016, 0.000619168, 0.000612256, 0.0006136, 0.00061544, 0.000619712, 0.000614832, 0.000615856, 0.000613904, 0.000626464, 0.000613632, 0.000615936, 0.000615168, 0.000613664, 0.00061432]
          error: {better: lower, value: 0.0022461240662886954}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000632272, 0.000632368, 0.000631504, 0.000631424, 0.000632672, 0.000630896, 0.000628576, 0.0006336, 0.00062912, 0.000629376, 0.000629216, 0.00062912, 0.000628864, 0.000654944, 0.000632656, 0.00063032, 0.000628896, 0.000630576, 0.000632864, 0.000631488, 0.00063072, 0.00063032, 0.000637264, 0.000629136, 0.000630464, 0.00063088, 0.000629728, 0.000628752]
          error: {better: lower, value: 0.0022457445861853243}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000773344, 0.000772544, 0.000767616, 0.000769696, 0.000769312, 0.000775072, 0.000765984, 0.000785376, 0.00076624, 0.000766688, 0.000765344, 0.000765824, 0.000766112, 0.000815552, 0.000777888, 0.000775712, 0.000765312, 0.00078128, 0.000773856, 0.000776992, 0.000766272, 0.000810848, 0.000781824, 0.000772864, 0.00077488, 0.000766048, 0.000768576, 0.000767616]
          error: {better: lower, value: 0.002246274862943037}
  - id: pass-forward_inputs-normal_mask-causal_length-2048
    params: {pass: forward, inputs: normal, mask: causal, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 206158430208.0}
      format_error: {better: lower, value: 0.04441795951746746}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000458528, 0.000458368, 0.000460384, 0.000458688, 0.000459552, 0.000458496, 0.000458432, 0.000457952, 0.000457504, 0.000458176, 0.000459328, 0.000458304, 0.00046, 0.00045792, 0.00045888, 0.000457952, 0.00045744, 0.000456576, 0.000457856, 0.000457536, 0.000458272, 0.000457376, 0.000457792, 0.000458688, 0.000457344, 0.000457824, 0.000458592, 0.000459232]
          error_vs_original: {better: lower, value: 0.04988104887278516}
          error: {better: lower, value: 0.04988104887278516}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000432768, 0.0004352, 0.000441232, 0.000435936, 0.000435648, 0.000434608, 0.000434256, 0.000434096, 0.000434256, 0.000434, 0.0004344, 0.000434176, 0.000431824, 0.000432176, 0.00043368, 0.000431584, 0.000432304, 0.000433232, 0.000430576, 0.0004308, 0.000434016, 0.000434272, 0.000433632, 0.000432928, 0.0004312, 0.000431536, 0.000433216, 0.000432992]
          error_vs_original: {better: lower, value: 0.04858484223297829}
          error: {better: lower, value: 0.020014395115970855}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0005948, 0.000596368, 0.000601616, 0.000595888, 0.000598544, 0.000594816, 0.000596928, 0.00059608, 0.000595632, 0.000593888, 0.000594704, 0.000593584, 0.000593056, 0.00059352, 0.0005944, 0.000593264, 0.000594912, 0.000591696, 0.000592512, 0.000595136, 0.000595152, 0.000594304, 0.00059472, 0.000592688, 0.000592272, 0.000594144, 0.000593456, 0.000593792]
          error_vs_original: {better: lower, value: 0.04858484223297829}
          error: {better: lower, value: 0.020014395115970855}
      - id: bf16
        name: bf16
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000318368, 0.000318576, 0.000319232, 0.000317552, 0.0003184, 0.000318016, 0.00031792, 0.000318256, 0.000318432, 0.000318208, 0.000317728, 0.000317056, 0.00031784, 0.000317472, 0.000316928, 0.000317616, 0.000318672, 0.000317072, 0.000317184, 0.000318832, 0.000318848, 0.000317616, 0.000317664, 0.00031824, 0.000317344, 0.000317168, 0.00031768, 0.000317632]
          error: {better: lower, value: 0.0021436556191528383}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000382208, 0.000382752, 0.000382592, 0.000381856, 0.000382688, 0.000381312, 0.0003824, 0.000382944, 0.000382752, 0.00038144, 0.000382368, 0.000380576, 0.000381536, 0.000381312, 0.000380544, 0.000381216, 0.000381792, 0.000381152, 0.000380512, 0.000381856, 0.000380608, 0.000381376, 0.000381536, 0.000381088, 0.0003808, 0.000380832, 0.0003816, 0.000380768]
          error: {better: lower, value: 0.0020887870438943317}
      - id: cudnn
        name: cudnn
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000388288, 0.000388384, 0.000389472, 0.000388112, 0.0003884, 0.000387824, 0.000388176, 0.000388112, 0.000388368, 0.00038968, 0.000389744, 0.000387632, 0.000387952, 0.000387584, 0.000389184, 0.000387312, 0.000387728, 0.00038712, 0.00038792, 0.000387248, 0.00038792, 0.000387616, 0.000387024, 0.000388336, 0.000387104, 0.00038728, 0.000388048, 0.000388752]
          error: {better: lower, value: 0.002093103779384267}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000541376, 0.000542, 0.000540944, 0.000539392, 0.000540736, 0.000539808, 0.000541376, 0.000539984, 0.000540976, 0.00053992, 0.000540784, 0.000541008, 0.000536512, 0.00053696, 0.00053816, 0.000536352, 0.000538368, 0.000535984, 0.00053736, 0.00053784, 0.000537904, 0.000538736, 0.000537056, 0.000538368, 0.000537264, 0.000535824, 0.000537344, 0.000538592]
          error: {better: lower, value: 0.002113228922282621}
  - id: pass-forward_inputs-normal_mask-full_length-4096
    params: {pass: forward, inputs: normal, mask: full, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664}
      format_error: {better: lower, value: 0.04695831173797674}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00209466, 0.00203912, 0.00199728, 0.0020656, 0.00204229, 0.00200221, 0.00200086, 0.00203883, 0.00203656, 0.00200406, 0.00205163, 0.00194654, 0.00202251, 0.00202669, 0.00197682, 0.00204613, 0.00212256, 0.00211675, 0.00201539, 0.0020523, 0.00197598, 0.00197758, 0.00203125, 0.00203381, 0.00202523, 0.00204789, 0.00198133, 0.00205541]
          error_vs_original: {better: lower, value: 0.0538480718331614}
          error: {better: lower, value: 0.0538480718331614}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00216885, 0.00210416, 0.00205461, 0.00213306, 0.00206723, 0.00206837, 0.00206648, 0.00210357, 0.00210293, 0.00208086, 0.00211461, 0.00205581, 0.00208227, 0.00208682, 0.00203915, 0.00218896, 0.00226646, 0.00218792, 0.00208909, 0.0021143, 0.00203862, 0.00203622, 0.0021001, 0.00209965, 0.00206802, 0.0021149, 0.00200005, 0.00216678]
          error_vs_original: {better: lower, value: 0.05176430139162926}
          error: {better: lower, value: 0.021832810613748026}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00249301, 0.00235888, 0.0024107, 0.00253291, 0.00237429, 0.00237254, 0.00239235, 0.00241413, 0.00240843, 0.0023721, 0.00242435, 0.00231037, 0.00239315, 0.0023957, 0.00240994, 0.00259605, 0.00262547, 0.00239083, 0.0023884, 0.00242523, 0.00244704, 0.0022829, 0.00240907, 0.00241125, 0.00240702, 0.00242544, 0.00230317, 0.00234952]
          error_vs_original: {better: lower, value: 0.05176430139162926}
          error: {better: lower, value: 0.021832810613748026}
      - id: bf16
        name: bf16
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00209922, 0.002124, 0.00212072, 0.00213091, 0.00211291, 0.00207664, 0.00211781, 0.00213181, 0.00212278, 0.00211466, 0.00212906, 0.00209565, 0.00210683, 0.00212091, 0.00211403, 0.00215118, 0.00226683, 0.00211314, 0.00210824, 0.00210781, 0.00217861, 0.00211899, 0.00209885, 0.00211792, 0.00211136, 0.0021209, 0.00211795, 0.002078]
          error: {better: lower, value: 0.002338404142441824}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00236859, 0.00238578, 0.00238395, 0.00230738, 0.00239502, 0.00240622, 0.00239675, 0.00244059, 0.00251139, 0.00238306, 0.0022788, 0.00236402, 0.00239606, 0.00242571, 0.00238059, 0.00246784, 0.00266085, 0.00244522, 0.0024227, 0.00236098, 0.00252118, 0.00238606, 0.00232208, 0.00241746, 0.00236954, 0.00246954, 0.00237637, 0.00250514]
          error: {better: lower, value: 0.00227437124842972}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00266202, 0.00253867, 0.00248174, 0.00264565, 0.00248368, 0.00252982, 0.00246674, 0.00246709, 0.00253266, 0.00243139, 0.00241374, 0.00240811, 0.0024888, 0.00256168, 0.00253763, 0.0025295, 0.0028371, 0.0025337, 0.0024712, 0.00253242, 0.00258144, 0.00244182, 0.00246563, 0.00251355, 0.00258746, 0.00253256, 0.00244219, 0.00268994]
          error: {better: lower, value: 0.0022752740297937992}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00291616, 0.00282438, 0.00282378, 0.00288742, 0.00286909, 0.00277286, 0.00277523, 0.00278845, 0.00287965, 0.00271133, 0.00281229, 0.00261373, 0.00274762, 0.00282394, 0.00284294, 0.00284147, 0.00304672, 0.00292029, 0.00277901, 0.00293069, 0.0027328, 0.00273152, 0.00269539, 0.00282627, 0.00284346, 0.0028417, 0.00286442, 0.00284093]
          error: {better: lower, value: 0.002269749268359911}
  - id: pass-forward_inputs-normal_mask-causal_length-4096
    params: {pass: forward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 824633720832.0}
      format_error: {better: lower, value: 0.045249306935061066}
    ceilings: {throughput: gemm-fp8}
    top_up: 14
    order: ["6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0012399, 0.00125082, 0.00121706, 0.00125312, 0.00126112, 0.00121978, 0.00131152, 0.00131171, 0.00130227, 0.0012713, 0.00125686, 0.00125235, 0.00121661, 0.00121878, 0.00123798, 0.00125296, 0.00125366, 0.00121427, 0.00125664, 0.00127107, 0.00129981, 0.00129811, 0.00132134, 0.00126566, 0.00133216, 0.00129133, 0.00123226, 0.00132288, 0.00126813, 0.00126646, 0.00121648, 0.00126464, 0.00123184, 0.00125229, 0.001232, 0.00123802, 0.00128954, 0.00125098, 0.00126374, 0.0012607, 0.00121872, 0.00121824]
          error_vs_original: {better: lower, value: 0.05112973461376152}
          error: {better: lower, value: 0.05112973461376152}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00128768, 0.00128752, 0.00127245, 0.00132221, 0.00129408, 0.00129523, 0.00134954, 0.00129846, 0.00133523, 0.00130842, 0.0012913, 0.0012696, 0.00124346, 0.00125194, 0.00126275, 0.0012735, 0.00125642, 0.00123782, 0.00132787, 0.00130778, 0.00134093, 0.00134118, 0.00135933, 0.00135507, 0.00137434, 0.0013087, 0.00127034, 0.00135891, 0.00130525, 0.00129821, 0.00124982, 0.0012975, 0.00128032, 0.00125994, 0.00126189, 0.00127222, 0.00132445, 0.00128726, 0.00129843, 0.00129008, 0.00126259, 0.00125024]
          error_vs_original: {better: lower, value: 0.04971139698517942}
          error: {better: lower, value: 0.020730028992449974}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00159101, 0.0015923, 0.00157685, 0.00163301, 0.00160227, 0.00161002, 0.00159466, 0.0016063, 0.00155907, 0.00156573, 0.0015871, 0.00157496, 0.00154976, 0.00155587, 0.00156885, 0.00157502, 0.00156485, 0.00156446, 0.00163368, 0.00163373, 0.00164622, 0.00164299, 0.00166618, 0.00167162, 0.0016967, 0.00162294, 0.00156997, 0.00166894, 0.00167355, 0.0015591, 0.0015951, 0.00160386, 0.00159318, 0.00156869, 0.00156616, 0.00155984, 0.00160334, 0.00159402, 0.00161018, 0.00160405, 0.00156589, 0.00154843]
          error_vs_original: {better: lower, value: 0.04971139698517942}
          error: {better: lower, value: 0.020730028992449974}
      - id: bf16
        name: bf16
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00111072, 0.00110912, 0.00110746, 0.00111507, 0.00110992, 0.00110682, 0.00110752, 0.00111098, 0.00111226, 0.00110925, 0.00110874, 0.00110829, 0.00110803, 0.00111002, 0.00111094, 0.00110611, 0.00110819, 0.00110864, 0.00111539, 0.00111683, 0.00111955, 0.00111939, 0.00113078, 0.00111341, 0.00111482, 0.00111309, 0.00110851, 0.00110938, 0.00111075, 0.00111034, 0.00111018, 0.00110893, 0.00110813, 0.00110944, 0.00111037, 0.00110726, 0.00111558, 0.00110992, 0.00111347, 0.00111053, 0.00110752, 0.00110794]
          error: {better: lower, value: 0.0021991042472488164}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00130333, 0.00130454, 0.00129446, 0.00129987, 0.00131443, 0.00129418, 0.0012936, 0.00131584, 0.00129366, 0.00129734, 0.00130544, 0.00129648, 0.00129533, 0.00129014, 0.00129674, 0.0012992, 0.0012953, 0.00129782, 0.00130845, 0.00132976, 0.00134672, 0.00132368, 0.00138835, 0.00132019, 0.00131974, 0.00133565, 0.00129706, 0.0012976, 0.0014008, 0.00129405, 0.00130477, 0.00132496, 0.00129795, 0.00130323, 0.00129606, 0.00129261, 0.00131274, 0.00130838, 0.0013072, 0.00129923, 0.00129456, 0.00130515]
          error: {better: lower, value: 0.0021381105334345655}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00137891, 0.00139808, 0.00136691, 0.00137901, 0.00146454, 0.00136864, 0.00137555, 0.00141942, 0.00148272, 0.00142474, 0.00140515, 0.00140477, 0.00136643, 0.00137078, 0.0013759, 0.00137786, 0.00137763, 0.00137027, 0.00139475, 0.00143379, 0.00142986, 0.0014263, 0.0014255, 0.00142211, 0.00142522, 0.00144285, 0.00137395, 0.00138189, 0.00143133, 0.00136874, 0.00136666, 0.00142554, 0.001372, 0.00139114, 0.00137482, 0.00136707, 0.00146349, 0.00141034, 0.00140646, 0.00137267, 0.00137434, 0.00139888]
          error: {better: lower, value: 0.0021405232895030236}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00168293, 0.00170819, 0.00165408, 0.00168526, 0.00172568, 0.00165829, 0.00180525, 0.00172042, 0.00179218, 0.00173755, 0.00171282, 0.00171563, 0.00164506, 0.00165683, 0.00165488, 0.00170586, 0.00170734, 0.00163638, 0.00171014, 0.0017431, 0.00173626, 0.00173102, 0.00182573, 0.00173354, 0.0018429, 0.00175045, 0.00167462, 0.00171589, 0.00173776, 0.0016672, 0.00166176, 0.00173024, 0.00167642, 0.00170432, 0.00167267, 0.0016479, 0.00176962, 0.00170851, 0.00171421, 0.00167594, 0.00164523, 0.00166334]
          error: {better: lower, value: 0.0021374083720196043}
  - id: pass-forward_inputs-normal_mask-full_length-8192
    params: {pass: forward, inputs: normal, mask: full, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6597069766656}
      format_error: {better: lower, value: 0.046815323619802805}
    ceilings: {throughput: gemm-fp8}
    order: ["0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00714995, 0.00735366, 0.00713674, 0.0069728, 0.00769373, 0.00737702, 0.00749651, 0.00780771, 0.00718774, 0.00745088, 0.00723706, 0.0073176, 0.00725942, 0.00724323, 0.00765459, 0.00737731, 0.00714646, 0.0077191, 0.00702486, 0.00702029, 0.00794144, 0.00757936, 0.00739024, 0.00774858, 0.00705446, 0.00761002, 0.00685859, 0.00758477]
          error_vs_original: {better: lower, value: 0.05358041559505264}
          error: {better: lower, value: 0.05358041559505264}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00714035, 0.00788883, 0.00755126, 0.00755101, 0.00865376, 0.00766739, 0.0075752, 0.00810224, 0.00773981, 0.00784835, 0.00753629, 0.00760563, 0.0081017, 0.00795021, 0.00810528, 0.00766205, 0.00736992, 0.00850448, 0.00776922, 0.00741165, 0.00810682, 0.00748272, 0.00760746, 0.00790726, 0.00768589, 0.00767514, 0.0076384, 0.00775088]
          error_vs_original: {better: lower, value: 0.05157249186225938}
          error: {better: lower, value: 0.021768727785034768}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00750048, 0.00879501, 0.00849581, 0.00815958, 0.00864342, 0.0082599, 0.00852611, 0.00911328, 0.00820845, 0.00849181, 0.00811498, 0.00777206, 0.00842822, 0.00820352, 0.00808848, 0.00820966, 0.00797443, 0.00941885, 0.00851514, 0.00784998, 0.00878442, 0.00832013, 0.00822509, 0.00845398, 0.00805632, 0.00870656, 0.00784733, 0.00864659]
          error_vs_original: {better: lower, value: 0.05157249186225938}
          error: {better: lower, value: 0.021768727785034768}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00801152, 0.00865091, 0.00802371, 0.00801338, 0.00850512, 0.00805818, 0.00805571, 0.00912752, 0.00804262, 0.00839024, 0.00804022, 0.00803546, 0.00801466, 0.00802182, 0.00834963, 0.00805626, 0.00802195, 0.00807834, 0.00831635, 0.00799939, 0.00890768, 0.00816429, 0.00820963, 0.00829274, 0.00801184, 0.00846141, 0.00799437, 0.00855907]
          error: {better: lower, value: 0.0023371272207707273}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00895011, 0.00939411, 0.00925299, 0.0090159, 0.0105805, 0.00935709, 0.00918893, 0.00918486, 0.00925597, 0.00970541, 0.00915773, 0.00920998, 0.00887661, 0.00905974, 0.00994243, 0.00948918, 0.00893117, 0.0101135, 0.00963654, 0.00887309, 0.0102329, 0.00980048, 0.00922755, 0.00958515, 0.00932074, 0.00963814, 0.00880902, 0.00957485]
          error: {better: lower, value: 0.0022904596410281684}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00944858, 0.0108583, 0.0105632, 0.0103156, 0.0115556, 0.0101098, 0.00992362, 0.0108858, 0.0101003, 0.0102202, 0.0103907, 0.0105146, 0.0107194, 0.0101807, 0.0107527, 0.0103082, 0.00968474, 0.011438, 0.0104355, 0.00953562, 0.0108321, 0.0108306, 0.0101978, 0.0104433, 0.00995731, 0.010618, 0.00987994, 0.0103452]
          error: {better: lower, value: 0.0022887621529686666}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00997798, 0.0111238, 0.0106452, 0.0106482, 0.0112159, 0.0110292, 0.0105427, 0.0119154, 0.010369, 0.0112457, 0.0110492, 0.0111354, 0.0111715, 0.0107858, 0.0113425, 0.0112874, 0.0105326, 0.0115657, 0.0113469, 0.0103043, 0.0115803, 0.0113441, 0.0110279, 0.0112586, 0.0102215, 0.0112443, 0.00980342, 0.0113556]
          error: {better: lower, value: 0.0022908820663909597}
  - id: pass-forward_inputs-normal_mask-causal_length-8192
    params: {pass: forward, inputs: normal, mask: causal, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3298534883328.0}
      format_error: {better: lower, value: 0.04514780246749082}
    ceilings: {throughput: gemm-fp8}
    order: ["1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00403642, 0.00409027, 0.00396125, 0.00396214, 0.00405549, 0.00399946, 0.00400275, 0.0041489, 0.00408496, 0.00411443, 0.00445744, 0.00410397, 0.00400147, 0.00400224, 0.00415645, 0.00405568, 0.00408765, 0.00433494, 0.0042215, 0.00403866, 0.00405696, 0.00405645, 0.00399098, 0.00386525, 0.00408029, 0.00397094, 0.0039911, 0.00398422]
          error_vs_original: {better: lower, value: 0.050924608410811714}
          error: {better: lower, value: 0.050924608410811714}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00423062, 0.00429005, 0.00414918, 0.00414858, 0.00418266, 0.0041824, 0.0042744, 0.00451859, 0.00429149, 0.00431578, 0.00468826, 0.0042871, 0.00422026, 0.00419059, 0.00428518, 0.00425069, 0.00429366, 0.00455434, 0.00432362, 0.00425158, 0.00425965, 0.00442912, 0.00418483, 0.00399891, 0.00424848, 0.00424576, 0.00436563, 0.00437005]
          error_vs_original: {better: lower, value: 0.04915676593663684}
          error: {better: lower, value: 0.02078305684768609}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0048416, 0.00490669, 0.00478797, 0.00474, 0.00479805, 0.00478986, 0.00474384, 0.00510566, 0.00489082, 0.00529366, 0.00518547, 0.00514925, 0.00485229, 0.00485824, 0.00489386, 0.0048751, 0.0049001, 0.00515494, 0.0050392, 0.00483626, 0.0047969, 0.00473712, 0.0048552, 0.00460611, 0.00485667, 0.00485613, 0.00496973, 0.00479142]
          error_vs_original: {better: lower, value: 0.04915676593663684}
          error: {better: lower, value: 0.02078305684768609}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00417194, 0.00423744, 0.00420701, 0.00414928, 0.00417773, 0.00414573, 0.0041808, 0.00418755, 0.00423184, 0.00421488, 0.0044425, 0.0044503, 0.0042009, 0.00420064, 0.00421462, 0.0041839, 0.00420531, 0.00445859, 0.00424029, 0.00419107, 0.00418131, 0.00412646, 0.0042015, 0.00419155, 0.00418928, 0.0041825, 0.00421322, 0.00418266]
          error: {better: lower, value: 0.00221913201570767}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00486086, 0.00484118, 0.00489222, 0.0047759, 0.00493606, 0.00493686, 0.00490506, 0.00490592, 0.00497606, 0.00502832, 0.00542458, 0.00532374, 0.00506189, 0.00500112, 0.00517242, 0.00502278, 0.00496659, 0.00512432, 0.00541203, 0.0049416, 0.00497757, 0.00479917, 0.00501744, 0.00485101, 0.0051289, 0.00487523, 0.00500147, 0.00494528]
          error: {better: lower, value: 0.0021544712743823335}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00524768, 0.00522006, 0.00536851, 0.00525341, 0.00548765, 0.00531709, 0.00529642, 0.0054408, 0.00521843, 0.00524314, 0.00592928, 0.00602675, 0.00549123, 0.00531786, 0.00553654, 0.00548794, 0.00534445, 0.00600022, 0.00583456, 0.0051143, 0.00542726, 0.00585197, 0.00546285, 0.00508608, 0.00514826, 0.00529789, 0.0053017, 0.00528243]
          error: {better: lower, value: 0.0021567930628153633}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0058495, 0.00603949, 0.0058617, 0.00586643, 0.00599866, 0.00592416, 0.00609974, 0.00647856, 0.00571136, 0.00586102, 0.00655056, 0.00654704, 0.00592739, 0.00592653, 0.00599936, 0.00609059, 0.00609139, 0.00655299, 0.00628384, 0.0057336, 0.00604579, 0.0063497, 0.00591808, 0.00592237, 0.00583107, 0.00589155, 0.00592867, 0.00589802]
          error: {better: lower, value: 0.002145122737237872}
  - id: pass-forward_inputs-normal_mask-full_length-16384
    params: {pass: forward, inputs: normal, mask: full, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 26388279066624}
      format_error: {better: lower, value: 0.04744850654518018}
    ceilings: {throughput: gemm-fp8}
    order: ["6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0270796, 0.0285941, 0.0273721, 0.0248729, 0.0285624, 0.027682, 0.0283571, 0.0264036, 0.02649, 0.0254839, 0.030052, 0.0264833, 0.0291678, 0.0258808, 0.0266035, 0.0269781, 0.0282164, 0.0258297, 0.0263493, 0.0245763, 0.0260139, 0.0261609, 0.0291975, 0.0270969, 0.0259707, 0.0289628, 0.0288959, 0.026002]
          error_vs_original: {better: lower, value: 0.05403568251387748}
          error: {better: lower, value: 0.05403568251387748}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0300291, 0.0318978, 0.0288565, 0.0276749, 0.0307833, 0.0313019, 0.0313737, 0.0299581, 0.0304159, 0.0289701, 0.0309564, 0.0289357, 0.02824, 0.0274311, 0.0303526, 0.0297048, 0.0314829, 0.0312615, 0.0278983, 0.0274265, 0.0285378, 0.0279071, 0.0332142, 0.0305347, 0.0304794, 0.0291102, 0.0303236, 0.0265796]
          error_vs_original: {better: lower, value: 0.05220641313689945}
          error: {better: lower, value: 0.021868195694554903}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0326377, 0.031008, 0.0319108, 0.0284609, 0.0327874, 0.0306276, 0.0331716, 0.0322079, 0.0322986, 0.0309112, 0.0299483, 0.0327062, 0.0304599, 0.0280468, 0.0315177, 0.0310694, 0.032575, 0.0316244, 0.0315121, 0.0295406, 0.0332278, 0.0294488, 0.0329262, 0.0325013, 0.0291841, 0.0314185, 0.0297255, 0.0289839]
          error_vs_original: {better: lower, value: 0.05220641313689945}
          error: {better: lower, value: 0.021868195694554903}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0323983, 0.0323653, 0.0352656, 0.032692, 0.0325083, 0.0322636, 0.0315267, 0.0329622, 0.0340304, 0.0348474, 0.0336892, 0.0341351, 0.0335872, 0.0323229, 0.0334609, 0.0335676, 0.033982, 0.033255, 0.034746, 0.0341874, 0.0347215, 0.0337798, 0.0343086, 0.0331214, 0.0316423, 0.0324125, 0.0333429, 0.0313012]
          error: {better: lower, value: 0.002341075312002577}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0360187, 0.0384407, 0.0361805, 0.0407712, 0.0371615, 0.0364921, 0.0384329, 0.0369476, 0.0396188, 0.0368155, 0.0392884, 0.0387462, 0.0381645, 0.0406084, 0.0387722, 0.0362175, 0.0384082, 0.0377513, 0.039514, 0.0388871, 0.0388811, 0.0407248, 0.0393573, 0.0376032, 0.0389133, 0.035815, 0.0378224, 0.0388082]
          error: {better: lower, value: 0.0023033567612139026}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0408877, 0.0413299, 0.043152, 0.0434205, 0.0419055, 0.0402611, 0.0419199, 0.0397755, 0.0414498, 0.0394068, 0.0397241, 0.0446518, 0.0404076, 0.0455804, 0.0395864, 0.0404496, 0.0423087, 0.0379521, 0.0434482, 0.047178, 0.0440969, 0.0394532, 0.0414897, 0.0384277, 0.0410972, 0.0399444, 0.0403793, 0.0427449]
          error: {better: lower, value: 0.0023000534778958807}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0452949, 0.0423178, 0.0457439, 0.0387171, 0.0455587, 0.0416506, 0.0415928, 0.0397071, 0.0409227, 0.0396829, 0.0415687, 0.041093, 0.0436899, 0.0433175, 0.0398575, 0.0406764, 0.0412459, 0.0391556, 0.0452086, 0.0388517, 0.0416771, 0.03932, 0.0413888, 0.038828, 0.0479649, 0.04195, 0.0438254, 0.0453285]
          error: {better: lower, value: 0.002305464182878908}
  - id: pass-forward_inputs-normal_mask-causal_length-16384
    params: {pass: forward, inputs: normal, mask: causal, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 13194139533312.0}
      format_error: {better: lower, value: 0.04620236904016948}
    ceilings: {throughput: gemm-fp8}
    order: ["6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0156136, 0.0150141, 0.0146084, 0.013538, 0.0144863, 0.0139497, 0.0140279, 0.01379, 0.0142815, 0.0140865, 0.0138299, 0.013657, 0.0152255, 0.014489, 0.0142611, 0.014324, 0.0148587, 0.0142874, 0.0144565, 0.0152479, 0.0144679, 0.0143282, 0.0131766, 0.0149054, 0.0135204, 0.0143391, 0.0147038, 0.0142348]
          error_vs_original: {better: lower, value: 0.05262348271272572}
          error: {better: lower, value: 0.05262348271272572}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0165071, 0.0152506, 0.0148639, 0.0157984, 0.0150088, 0.0146224, 0.0147728, 0.0147765, 0.0161486, 0.0148382, 0.0149191, 0.01438, 0.0161263, 0.0165788, 0.0155756, 0.0147436, 0.0160898, 0.0155091, 0.0156266, 0.0155584, 0.01552, 0.0151464, 0.0152838, 0.0150099, 0.014729, 0.0163307, 0.0154244, 0.0162544]
          error_vs_original: {better: lower, value: 0.05067115166855835}
          error: {better: lower, value: 0.02153667474120713}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0174883, 0.0167555, 0.0162544, 0.0167818, 0.0168104, 0.0149257, 0.0168275, 0.0164627, 0.0180226, 0.0168258, 0.0173659, 0.0160753, 0.0176192, 0.0173004, 0.0174866, 0.0163884, 0.0179331, 0.0171526, 0.0178977, 0.0173083, 0.0168894, 0.0164872, 0.0158012, 0.0165773, 0.015582, 0.0169082, 0.0174475, 0.0180461]
          error_vs_original: {better: lower, value: 0.05067115166855835}
          error: {better: lower, value: 0.02153667474120713}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0170731, 0.0159476, 0.0164972, 0.0159669, 0.0160524, 0.0159316, 0.0170173, 0.0162717, 0.0175123, 0.0167048, 0.0166162, 0.0163153, 0.0160648, 0.0164308, 0.0161964, 0.0162183, 0.0175166, 0.0163697, 0.0163269, 0.0161489, 0.0161837, 0.015901, 0.015929, 0.0162669, 0.0159257, 0.0167604, 0.0171372, 0.0174748]
          error: {better: lower, value: 0.002273731524882007}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.020683, 0.0193963, 0.0187991, 0.0197272, 0.0199499, 0.0202415, 0.0202934, 0.0211858, 0.0211562, 0.0188451, 0.0202903, 0.0204124, 0.0216532, 0.0190058, 0.0189929, 0.0208512, 0.0201361, 0.0190128, 0.0189887, 0.0204604, 0.0182906, 0.0196517, 0.0198434, 0.0200564, 0.0201428, 0.019929, 0.0199532, 0.0208135]
          error: {better: lower, value: 0.002208753180442459}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0214487, 0.0234555, 0.0210592, 0.0202702, 0.0223841, 0.0228914, 0.0226889, 0.0229314, 0.0229319, 0.0205446, 0.0229302, 0.0203981, 0.0227007, 0.022358, 0.022197, 0.0208564, 0.0215516, 0.0205392, 0.0213181, 0.0225126, 0.0197474, 0.021909, 0.0219886, 0.0231128, 0.0219603, 0.0221501, 0.0213322, 0.0230168]
          error: {better: lower, value: 0.0022165837762149697}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0230482, 0.0237029, 0.0223994, 0.0215141, 0.0228204, 0.0233584, 0.0249926, 0.0218734, 0.022742, 0.0213395, 0.0230274, 0.021283, 0.0244074, 0.0218437, 0.0234462, 0.0215512, 0.0231024, 0.0228594, 0.0232847, 0.0228395, 0.0200775, 0.0234993, 0.0238551, 0.0231384, 0.0204691, 0.0237022, 0.0224579, 0.0227631]
          error: {better: lower, value: 0.0021992257966867482}
  - id: pass-forward_inputs-normal_mask-full_length-32768
    params: {pass: forward, inputs: normal, mask: full, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 105553116266496}
      format_error: {better: lower, value: 0.047089505620661117}
    ceilings: {throughput: gemm-fp8}
    order: ["4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.104381, 0.104186, 0.102993, 0.112622, 0.105051, 0.104637, 0.104056, 0.104824, 0.106893]
          error_vs_original: {better: lower, value: 0.053915506406654545}
          error: {better: lower, value: 0.053915506406654545}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.111914, 0.109119, 0.113432, 0.111418, 0.117051, 0.111689, 0.113908, 0.113086, 0.113618]
          error_vs_original: {better: lower, value: 0.051880288430379756}
          error: {better: lower, value: 0.02180480162787209}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.114094, 0.113824, 0.108085, 0.112958, 0.117882, 0.116807, 0.113082, 0.113172, 0.119287]
          error_vs_original: {better: lower, value: 0.051880288430379756}
          error: {better: lower, value: 0.02180480162787209}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.136355, 0.142096, 0.136939, 0.136743, 0.136171, 0.142149, 0.139508, 0.135223, 0.138397]
          error: {better: lower, value: 0.002344497786447382}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.151834, 0.159246, 0.154341, 0.149426, 0.156134, 0.152872, 0.156156, 0.157554, 0.148725]
          error: {better: lower, value: 0.002319451427105906}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.170917, 0.170074, 0.176918, 0.17082, 0.161787, 0.16373, 0.173732, 0.170707, 0.165084]
          error: {better: lower, value: 0.0023160661056336805}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.166203, 0.161377, 0.167513, 0.164582, 0.164421, 0.163961, 0.159745, 0.16412, 0.161899]
          error: {better: lower, value: 0.0023176344171549506}
  - id: pass-forward_inputs-normal_mask-causal_length-32768
    params: {pass: forward, inputs: normal, mask: causal, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 52776558133248.0}
      format_error: {better: lower, value: 0.04728499891832362}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 0 2 6 3 5 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0525497, 0.0518665, 0.0571771, 0.0557834, 0.0637819, 0.0549494, 0.0505453, 0.0527174, 0.0538012]
          error_vs_original: {better: lower, value: 0.052664302985229845}
          error: {better: lower, value: 0.052664302985229845}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0591155, 0.0561755, 0.0645567, 0.0592129, 0.0588964, 0.0659791, 0.0578378, 0.0566006, 0.057127]
          error_vs_original: {better: lower, value: 0.05196291564673533}
          error: {better: lower, value: 0.021933395706793344}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0667554, 0.061109, 0.0657073, 0.0672821, 0.0606568, 0.0626719, 0.0581148, 0.0591092, 0.0600403]
          error_vs_original: {better: lower, value: 0.05196291564673533}
          error: {better: lower, value: 0.021933395706793344}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0660705, 0.0702599, 0.0714876, 0.0676257, 0.0675536, 0.0659797, 0.0718177, 0.0682502, 0.0730372]
          error: {better: lower, value: 0.0022544455695150687}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0923676, 0.0775079, 0.0792328, 0.0779728, 0.0783395, 0.0759658, 0.0857271, 0.0814401, 0.0789003]
          error: {better: lower, value: 0.0022067489435310676}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0856145, 0.0829074, 0.0848503, 0.0813941, 0.082724, 0.0804264, 0.0836896, 0.0893935, 0.0935667]
          error: {better: lower, value: 0.0022037984993494046}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0815299, 0.0828469, 0.0841866, 0.0813881, 0.0869795, 0.0869124, 0.0868481, 0.0843394, 0.0815474]
          error: {better: lower, value: 0.0022158627626710048}
  - id: pass-forward_inputs-outliers_mask-full_length-4096
    params: {pass: forward, inputs: outliers, mask: full, length: 4096}
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664}
      format_error: {better: lower, value: 0.2569104338939103}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.0703017382962747}
          error: {better: lower, value: 0.0703017382962747}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.257034824055276}
          error: {better: lower, value: 0.00442602299018543}
  - id: pass-forward_inputs-outliers_mask-causal_length-4096
    params: {pass: forward, inputs: outliers, mask: causal, length: 4096}
    values:
      flops: {unit: FLOP, better: neither, value: 824633720832.0}
      format_error: {better: lower, value: 0.2369323577347659}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.05943451670655031}
          error: {better: lower, value: 0.05943451670655031}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.23695549799265603}
          error: {better: lower, value: 0.004749255627869716}
  - id: pass-forward_inputs-spread_mask-full_length-4096
    params: {pass: forward, inputs: spread, mask: full, length: 4096}
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664}
      format_error: {better: lower, value: 0.04675322694840809}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.053613597697704886}
          error: {better: lower, value: 0.053613597697704886}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.0516425009195331}
          error: {better: lower, value: 0.021924934567066588}
  - id: pass-forward_inputs-spread_mask-causal_length-4096
    params: {pass: forward, inputs: spread, mask: causal, length: 4096}
    values:
      flops: {unit: FLOP, better: neither, value: 824633720832.0}
      format_error: {better: lower, value: 0.045429409919485506}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.05116694344978414}
          error: {better: lower, value: 0.05116694344978414}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.05047620692649602}
          error: {better: lower, value: 0.021106905698069504}
  - id: pass-forward_inputs-offset_mask-full_length-32768
    params: {pass: forward, inputs: offset, mask: full, length: 32768}
    values:
      flops: {unit: FLOP, better: neither, value: 105553116266496}
      format_error: {better: lower, value: 0.0011391556871016017}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.002276620257375593}
          error: {better: lower, value: 0.002276620257375593}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.002687710740672292}
          error: {better: lower, value: 0.0019807473341652694}
  - id: pass-forward_inputs-real_mask-causal_length-4096_layer-0
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 4096
      layer: 0
    values:
      format_error: {better: lower, value: 0.018282909601442753}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.01773602961018638}
          error: {better: lower, value: 0.01773602961018638}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.018791628064347615}
          error: {better: lower, value: 0.004328582562723209}
  - id: pass-forward_inputs-real_mask-causal_length-4096_layer-6
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 4096
      layer: 6
    values:
      format_error: {better: lower, value: 0.06331271669833856}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.043761095261753674}
          error: {better: lower, value: 0.043761095261753674}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.0635584111998367}
          error: {better: lower, value: 0.005843252987585176}
  - id: pass-forward_inputs-real_mask-causal_length-4096_layer-12
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 4096
      layer: 12
    values:
      format_error: {better: lower, value: 0.07780803724239257}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.03435206747386147}
          error: {better: lower, value: 0.03435206747386147}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.07810183986502146}
          error: {better: lower, value: 0.00710261722712475}
  - id: pass-forward_inputs-real_mask-causal_length-4096_layer-18
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 4096
      layer: 18
    values:
      format_error: {better: lower, value: 0.16370165573522855}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.0584663557524981}
          error: {better: lower, value: 0.0584663557524981}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.16393380011853573}
          error: {better: lower, value: 0.009782744470273688}
  - id: pass-forward_inputs-real_mask-causal_length-4096_layer-24
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 4096
      layer: 24
    values:
      format_error: {better: lower, value: 0.07212465077178001}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.03953011991686499}
          error: {better: lower, value: 0.03953011991686499}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.07253876977904601}
          error: {better: lower, value: 0.00715742672373254}
  - id: pass-forward_inputs-real_mask-causal_length-4096_layer-29
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 4096
      layer: 29
    values:
      format_error: {better: lower, value: 0.0831601037720049}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.037843875781802844}
          error: {better: lower, value: 0.037843875781802844}
      - id: prequantized
        name: prequantized
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.0831014566175578}
          error: {better: lower, value: 0.005055141426005417}
  - id: pass-backward_inputs-normal_mask-full_length-4096
    params: {pass: backward, inputs: normal, mask: full, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 4123168604160.0}
    ceilings: {throughput: gemm}
    top_up: 30
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00843792, 0.00698278, 0.00715766, 0.00683821, 0.0070177, 0.00721923, 0.00790822, 0.00681629, 0.00720669, 0.00731261, 0.00774416, 0.00783898, 0.00798976, 0.00712384, 0.00727622, 0.00723779, 0.00726701, 0.0072593, 0.00762106, 0.00840934, 0.00724998, 0.00792822, 0.00722611, 0.0069105, 0.00710461, 0.00696131, 0.00729085, 0.00752746, 0.00712637, 0.00698445, 0.00863222, 0.00822269, 0.00822874, 0.00859712, 0.00858202, 0.00775363, 0.00843638, 0.00903699, 0.00820166, 0.00798835, 0.00697626, 0.00694509, 0.0081343, 0.00763542, 0.00695478, 0.00710554, 0.007616, 0.00773843, 0.00740202, 0.00774979, 0.00735331, 0.00734944, 0.00730752, 0.00741194, 0.00685475, 0.00682666, 0.00700182, 0.00681798, 0.00686042, 0.00763942, 0.00731853, 0.0081641, 0.00733568, 0.00717059]
          error: {better: lower, value: 0.0035314216631985385}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00741693, 0.0074713, 0.00746586, 0.00725373, 0.00724883, 0.00721706, 0.00722026, 0.00729891, 0.00739274, 0.00740829, 0.00741494, 0.00732698, 0.00754976, 0.00750189, 0.00748326, 0.00722803, 0.00721853, 0.00740429, 0.0073648, 0.00726032, 0.00748058, 0.0072952, 0.00722592, 0.00722566, 0.00722339, 0.00729158, 0.00752163, 0.00752362, 0.00734262, 0.00743805, 0.00747965, 0.00804214, 0.00855107, 0.00856147, 0.00836195, 0.00835552, 0.0082063, 0.0082904, 0.00735754, 0.0073511, 0.00745002, 0.00732246, 0.00732134, 0.00773322, 0.00768342, 0.0074271, 0.00740774, 0.00764845, 0.00759414, 0.00758102, 0.0074992, 0.00746301, 0.00752208, 0.00745747, 0.00734592, 0.00730365, 0.00731027, 0.00725638, 0.00747376, 0.0074599, 0.00745437, 0.00758179, 0.00757632, 0.00753466]
          error: {better: lower, value: 0.002367206147334709}
  - id: pass-backward_inputs-normal_mask-causal_length-4096
    params: {pass: backward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2061584302080.0}
    ceilings: {throughput: gemm}
    top_up: 44
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00397018, 0.0041609, 0.00437939, 0.00391859, 0.0042721, 0.0042031, 0.00392189, 0.00392458, 0.00392179, 0.0039279, 0.00392579, 0.00506109, 0.00423562, 0.00401011, 0.00393168, 0.00392867, 0.00398134, 0.00392598, 0.00424733, 0.00397574, 0.00392307, 0.00392672, 0.00392515, 0.00403258, 0.00418778, 0.00422074, 0.00421869, 0.00430746, 0.00505808, 0.00392272, 0.00393133, 0.00392522, 0.00496733, 0.00392854, 0.00466768, 0.00392304, 0.00483043, 0.00411859, 0.00410816, 0.00497242, 0.0039687, 0.00392781, 0.00492483, 0.00392666, 0.00403814, 0.00393037, 0.00401786, 0.00392477, 0.00396419, 0.0039264, 0.00393968, 0.00392403, 0.00462387, 0.0039305, 0.00404176, 0.00425795, 0.00392675, 0.00465315, 0.00392909, 0.0041376, 0.0049081, 0.00393149, 0.00524067, 0.00392477, 0.00430182, 0.00415578, 0.00392918, 0.00426787, 0.00488704, 0.00392448, 0.00428109, 0.00393139, 0.00483635, 0.00392813, 0.00392947, 0.00399229, 0.00419315, 0.00401686, 0.0051984, 0.00394189, 0.00392387, 0.00429034, 0.00392755, 0.00453715, 0.00444429, 0.00405763, 0.00393802, 0.00392278, 0.00475277, 0.0041729, 0.00394339, 0.00509546, 0.00392445, 0.00490259]
          error: {better: lower, value: 0.005651656909175544}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00419107, 0.0041841, 0.00417795, 0.00418496, 0.00418422, 0.00418218, 0.00419059, 0.00418771, 0.00418522, 0.00418704, 0.00419418, 0.0041945, 0.00418662, 0.00418573, 0.00419315, 0.00419104, 0.00418829, 0.00419306, 0.00418938, 0.0041871, 0.00418602, 0.00418803, 0.0041929, 0.00418733, 0.00419283, 0.00419094, 0.00418979, 0.00418467, 0.00419661, 0.00419549, 0.00418912, 0.00418746, 0.00418979, 0.00419104, 0.00418509, 0.00418611, 0.00419056, 0.00419011, 0.00418973, 0.0041863, 0.00418624, 0.00419488, 0.00418835, 0.00418714, 0.00419078, 0.00419229, 0.00418886, 0.00418614, 0.00419302, 0.00419075, 0.00419136, 0.00419114, 0.00419302, 0.00419283, 0.00419274, 0.00418726, 0.00419574, 0.00419427, 0.00419011, 0.00418861, 0.00419622, 0.0041952, 0.00419542, 0.00419389, 0.00419258, 0.00419498, 0.0041936, 0.00418765, 0.00418954, 0.00419501, 0.00419178, 0.00418947, 0.00419242, 0.00419037, 0.0041945, 0.00418768, 0.0041871, 0.00419514, 0.00419123, 0.00418723, 0.00419043, 0.00419126, 0.00419312, 0.0041839, 0.0041903, 0.00419347, 0.00419395, 0.00419094, 0.00418874, 0.00418541, 0.00419373, 0.00418854, 0.00419229, 0.00419174]
          error: {better: lower, value: 0.0024416520465235865}
  - id: pass-quantize_axis-head_length-16384
    params: {pass: quantize, axis: head, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      bytes_moved: {unit: B, better: neither, value: 1220542464}
    ceilings: {bandwidth: memory}
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000400816, 0.000401024, 0.000400928, 0.000400928, 0.00040104, 0.00040144, 0.00040104, 0.000400896, 0.000400928, 0.000401392, 0.00040096, 0.000401248, 0.0004012, 0.000401392, 0.00040104, 0.000401248, 0.000400992, 0.000401184, 0.000400832, 0.000401136, 0.000401024, 0.00040112, 0.000400608, 0.000400976, 0.000401296, 0.00040128, 0.000400896, 0.000401088, 0.000400944, 0.000401392, 0.000401024, 0.00040112, 0.000400688, 0.000401136, 0.000400768, 0.000401312, 0.000400976, 0.000401104]
          error: {better: lower, value: 0.0}
  - id: pass-quantize_axis-sequence_length-16384
    params: {pass: quantize, axis: sequence, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      bytes_moved: {unit: B, better: neither, value: 1220542464}
    ceilings: {bandwidth: memory}
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000399872, 0.000399424, 0.000399888, 0.000399584, 0.000399808, 0.000399408, 0.000399904, 0.000399824, 0.00039984, 0.000400016, 0.000399776, 0.00039992, 0.000399776, 0.00039984, 0.000399968, 0.000399776, 0.000399984, 0.000399536, 0.000400208, 0.000399712, 0.000399936, 0.00039968, 0.000399936, 0.000399392, 0.000399856, 0.00039992, 0.000399472, 0.00039944, 0.000399504, 0.00039976, 0.000399888, 0.000400112, 0.000399888, 0.00039968, 0.000399728, 0.000399392, 0.00040016, 0.000399552]
          error: {better: lower, value: 0.0}
digest: "sha256:f2a23951c7ee201cff46d1a511762e618773209f214a49be1f9a089fbdf12693"
