format: 3
id: "2026-12-31-mxfp8-attention-06f136"
gate: mxfp8-attention
title: MXFP8 attention
question: "With quantising counted, is FP8 attention faster than bf16, and what does it cost in accuracy?"
verdict: no-verdict
method: 3
created: "2026-12-31T23:47:24.149000Z"
findings:
  - text: "From 16,384 tokens, with quantising counted, `mxfp8` runs at 1.32× the project's bf16 kernel, 1.41× FlashAttention 4, 1.57× cuDNN."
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
  - text: "On the output of `quantize_mx` it runs there at 1.12× the bf16 kernel, and at 1.091× with those calls counted."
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
  - text: "Under 8,192 tokens it runs at 0.575× the bf16 kernel."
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
  - text: "The backward pass dequantises to bf16, and with that runs at 1.075× cuDNN."
    rests_on:
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/cudnn/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/cudnn/time
  - text: "From 16k tokens, against bf16: 1.24× (1.18–1.27) at worst, at mask=causal, length=16384. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/1]
  - text: "From 8k tokens, against bf16: 1.084× (1.076–1.096) at worst, at mask=causal, length=8192. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Prequantised from 4k tokens, against cuDNN: 1.24× (1.23–1.27), the geometric mean of 8 cases. The rule of at least 1.25× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/3]
  - text: "Quantiser's bandwidth: 101.2% (101.1–101.4) at worst, at axis=sequence. That meets the rule of at least 80%."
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
    outcome: no-verdict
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
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (8 of 22 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (2 of 22 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (2 of 20 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "Native block-scaled products: they need a Blackwell GPU. Here blocks are rebased to a shared scale."
revision:
  commit: "045e60b3553aa26c6cea0af4482620e6839d1988"
  date: "2026-12-31T23:31:00.000000Z"
  subject: Record model-attention with the mask built once
  depth: 455
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run mxfp8-attention --device cuda --set activations=activations.safetensors"
  target: mxfp8-attention
  options: {lengths: "", batch: 4, heads: 48, activations: activations.safetensors}
  changed: [activations]
  gate_digest: "sha256:c837e70fc02d507ef109d0c78d5a6bc33a7c6ef8ba29f07fc2d4ebb467f10484"
  kernels_digest: "sha256:b465f7b4a06edb5a808368e982994c79a184864b466ad88f88ffd5791794fccf"
  code_digest: "sha256:f7863814c9e751015472c734f85c8d8ff9b8e8eab7a1fb911e7ce2c7f1b50aca"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "0360810092f7 tooling/gatebook/builtin/attention/peers.py"
    - f6edcf701131 tooling/gatebook/builtin/attention/real.py
    - "2c2f9004088f tooling/gatebook/builtin/attention/reference.py"
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/mxfp8_attention/__init__.py
    - "695ea30a2019 tooling/gatebook/builtin/mxfp8_attention/cases.py"
    - b8f5bb0ba5fb tooling/gatebook/builtin/mxfp8_attention/findings.py
    - "486c7e22985f tooling/gatebook/builtin/mxfp8_attention/gate.py"
    - "6e61b2b1e538 tooling/gatebook/builtin/mxfp8_attention/work.py"
  code_files:
    - "069fe93e1fe9 kernels/gatebook_kernels/__init__.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - "092f6c0abb2a kernels/gatebook_kernels/attention/decode_details/__init__.py"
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
    - fdb8717923a6 kernels/gatebook_kernels/attention/mxfp8_details/__init__.py
    - "2fbccc2607a8 kernels/gatebook_kernels/attention/mxfp8_details/api.py"
    - baf4a654f147 kernels/gatebook_kernels/attention/mxfp8_details/blocks.py
    - fa447d141392 kernels/gatebook_kernels/attention/mxfp8_details/casts.py
    - e244b42ac918 kernels/gatebook_kernels/attention/mxfp8_details/coded_weights.py
    - ea60474f69a5 kernels/gatebook_kernels/attention/mxfp8_details/format.py
    - "614f8bf69795 kernels/gatebook_kernels/attention/mxfp8_details/forward.py"
    - "3d70de8a6280 kernels/gatebook_kernels/attention/mxfp8_details/hopper.py"
    - "349f76514b2e kernels/gatebook_kernels/attention/mxfp8_details/hopper_loader.py"
    - e7716f86fd41 kernels/gatebook_kernels/attention/mxfp8_details/operators.py
    - "6b1b923adf17 kernels/gatebook_kernels/attention/mxfp8_details/pack.py"
    - "4370325bfc76 kernels/gatebook_kernels/attention/mxfp8_details/portable.py"
    - d4b05addd33f kernels/gatebook_kernels/attention/mxfp8_details/quantize.py
    - "70373853a435 kernels/gatebook_kernels/attention/mxfp8_details/smoothing.py"
    - "217619b6b0b0 kernels/gatebook_kernels/attention/mxfp8_details/softmax.py"
    - "78e52025ccf6 kernels/gatebook_kernels/attention/mxfp8_details/tile.py"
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
    - d77b6bf1fd3e kernels/gatebook_kernels/attention/prefill_details/forward_results.py
    - "741248aba1b0 kernels/gatebook_kernels/attention/prefill_details/packing.py"
    - "1113a150eced kernels/gatebook_kernels/attention/prefill_details/padding.py"
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - c70ce678a325 tooling/gatebook/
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
ceilings:
  gemm-fp8:
    unit: FLOP/s
    better: higher
    samples: [1539900000000000.0, 1538930000000000.0, 1540590000000000.0, 1542460000000000.0, 1542180000000000.0, 1539350000000000.0, 1541280000000000.0, 1540660000000000.0, 1541900000000000.0, 1540590000000000.0, 1538790000000000.0, 1534260000000000.0]
  gemm:
    unit: FLOP/s
    better: higher
    samples: [806964000000000.0, 805357000000000.0, 805961000000000.0, 804791000000000.0, 802891000000000.0, 803680000000000.0, 803925000000000.0, 804565000000000.0, 804584000000000.0, 801730000000000.0, 803530000000000.0, 804395000000000.0]
  memory:
    unit: B/s
    better: higher
    samples: [4218300000000.0, 4219090000000.0, 4199550000000.0, 4213790000000.0, 4214850000000.0, 4219360000000.0, 4216970000000.0, 4220680000000.0, 4218030000000.0, 4214320000000.0, 4226000000000.0, 4223070000000.0]
cases:
  - id: pass-forward_inputs-normal_mask-full_length-128
    params: {pass: forward, inputs: normal, mask: full, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1610612736}
      format_error: {better: lower, value: 0.04563005142862961}
    ceilings: {throughput: gemm-fp8}
    order: ["5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3312e-05, 4.336e-05, 4.3616e-05, 4.3552e-05, 4.3536e-05, 4.336e-05, 4.3776e-05, 4.3392e-05, 4.328e-05, 4.3056e-05, 4.32e-05, 4.312e-05, 4.3296e-05, 4.336e-05, 4.3264e-05, 4.3248e-05, 4.3264e-05, 4.328e-05, 4.36e-05, 4.3424e-05, 4.328e-05, 4.3488e-05, 4.3264e-05, 4.3488e-05, 4.3216e-05, 4.3264e-05, 4.384e-05, 4.3232e-05, 4.3392e-05, 4.3312e-05, 4.3392e-05, 4.3296e-05, 4.3296e-05, 4.3296e-05, 4.3184e-05, 4.3536e-05, 4.3504e-05, 4.3264e-05, 4.328e-05, 4.3472e-05, 4.3344e-05, 4.3936e-05]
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
            samples: [3.9168e-05, 3.9696e-05, 3.9104e-05, 4.0192e-05, 4.0384e-05, 3.8976e-05, 3.9408e-05, 3.9872e-05, 3.9216e-05, 3.9152e-05, 3.9344e-05, 3.9168e-05, 3.9696e-05, 3.9616e-05, 3.936e-05, 3.9968e-05, 3.9184e-05, 3.9472e-05, 3.9232e-05, 3.9216e-05, 3.9328e-05, 3.9184e-05, 3.9184e-05, 3.9344e-05, 3.9152e-05, 3.9456e-05, 3.9552e-05, 3.992e-05, 3.9264e-05, 3.9328e-05, 3.952e-05, 3.928e-05, 3.952e-05, 3.9568e-05, 3.912e-05, 3.9152e-05, 3.8912e-05, 3.8944e-05, 3.9856e-05, 3.9136e-05, 3.936e-05, 3.9728e-05]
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
            samples: [5.0544e-05, 5.0608e-05, 5.0848e-05, 5.0848e-05, 5.0864e-05, 5.1152e-05, 5.0864e-05, 5.0656e-05, 5.0736e-05, 5.0288e-05, 5.072e-05, 5.0528e-05, 5.1024e-05, 5.0704e-05, 5.0528e-05, 5.0656e-05, 5.1008e-05, 5.0896e-05, 5.0464e-05, 5.0912e-05, 5.088e-05, 5.0688e-05, 5.0816e-05, 5.0912e-05, 5.0944e-05, 5.0736e-05, 5.08e-05, 5.0912e-05, 5.0704e-05, 5.0784e-05, 5.1024e-05, 5.1152e-05, 5.0384e-05, 5.0672e-05, 5.0896e-05, 5.0304e-05, 5.0944e-05, 5.0304e-05, 5.0752e-05, 5.0464e-05, 5.048e-05, 5.1056e-05]
          error_vs_original: {better: lower, value: 0.05088675017693658}
          error: {better: lower, value: 0.022364345894699884}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.6432e-05, 1.632e-05, 1.6496e-05, 1.6576e-05, 1.6688e-05, 1.6656e-05, 1.64e-05, 1.6512e-05, 1.6304e-05, 1.6384e-05, 1.6176e-05, 1.6432e-05, 1.656e-05, 1.6336e-05, 1.632e-05, 1.6384e-05, 1.6368e-05, 1.6512e-05, 1.68e-05, 1.6336e-05, 1.6368e-05, 1.632e-05, 1.64e-05, 1.6752e-05, 1.64e-05, 1.6496e-05, 1.6688e-05, 1.6576e-05, 1.6672e-05, 1.6784e-05, 1.672e-05, 1.6352e-05, 1.6176e-05, 1.6416e-05, 1.6352e-05, 1.6208e-05, 1.64e-05, 1.6272e-05, 1.664e-05, 1.664e-05, 1.6704e-05, 1.6544e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.8096e-05, 1.8144e-05, 1.808e-05, 1.7952e-05, 1.8448e-05, 1.8256e-05, 1.808e-05, 1.8064e-05, 1.7904e-05, 1.7936e-05, 1.7968e-05, 1.7952e-05, 1.8288e-05, 1.8016e-05, 1.8096e-05, 1.8032e-05, 1.7936e-05, 1.8096e-05, 1.8048e-05, 1.8144e-05, 1.816e-05, 1.832e-05, 1.8512e-05, 1.8032e-05, 1.7936e-05, 1.8144e-05, 1.8224e-05, 1.8144e-05, 1.808e-05, 1.8128e-05, 1.8256e-05, 1.8112e-05, 1.7952e-05, 1.7904e-05, 1.8016e-05, 1.7984e-05, 1.792e-05, 1.792e-05, 1.808e-05, 1.8048e-05, 1.792e-05, 1.8e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.5856e-05, 1.6016e-05, 1.5792e-05, 1.5856e-05, 1.6016e-05, 1.5744e-05, 1.6144e-05, 1.6112e-05, 1.5728e-05, 1.5952e-05, 1.5648e-05, 1.5808e-05, 1.5776e-05, 1.6176e-05, 1.5952e-05, 1.592e-05, 1.5872e-05, 1.5776e-05, 1.592e-05, 1.6048e-05, 1.608e-05, 1.5952e-05, 1.6304e-05, 1.6048e-05, 1.5824e-05, 1.5744e-05, 1.6e-05, 1.6032e-05, 1.6064e-05, 1.6064e-05, 1.632e-05, 1.6128e-05, 1.584e-05, 1.5744e-05, 1.5712e-05, 1.5536e-05, 1.5712e-05, 1.584e-05, 1.616e-05, 1.6144e-05, 1.5696e-05, 1.592e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.6896e-05, 2.728e-05, 2.7424e-05, 2.7184e-05, 2.7376e-05, 2.6976e-05, 2.7216e-05, 2.7328e-05, 2.6992e-05, 2.6992e-05, 2.7008e-05, 2.68e-05, 2.6928e-05, 2.6912e-05, 2.7088e-05, 2.72e-05, 2.688e-05, 2.7056e-05, 2.6896e-05, 2.7312e-05, 2.7184e-05, 2.7472e-05, 2.736e-05, 2.7232e-05, 2.7008e-05, 2.6896e-05, 2.7424e-05, 2.728e-05, 2.7024e-05, 2.7264e-05, 2.7392e-05, 2.7056e-05, 2.6912e-05, 2.7152e-05, 2.6944e-05, 2.7024e-05, 2.6928e-05, 2.688e-05, 2.7328e-05, 2.7296e-05, 2.7072e-05, 2.7264e-05]
          error: {better: lower, value: 0.002158464660204422}
  - id: pass-forward_inputs-normal_mask-causal_length-128
    params: {pass: forward, inputs: normal, mask: causal, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 805306368.0}
      format_error: {better: lower, value: 0.04123269664346502}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.4e-05, 4.4192e-05, 4.3984e-05, 4.408e-05, 4.4016e-05, 4.4064e-05, 4.408e-05, 4.4016e-05, 4.3744e-05, 4.368e-05, 4.416e-05, 4.3984e-05, 4.3936e-05, 4.4208e-05, 4.3808e-05, 4.3936e-05, 4.4064e-05, 4.392e-05, 4.3856e-05, 4.4208e-05, 4.4064e-05, 4.3984e-05, 4.4336e-05, 4.4144e-05, 4.3696e-05, 4.3888e-05, 4.4112e-05, 4.4e-05, 4.3856e-05, 4.384e-05, 4.3776e-05, 4.4112e-05, 4.3952e-05, 4.416e-05, 4.4032e-05, 4.4256e-05, 4.4144e-05, 4.3968e-05, 4.3936e-05, 4.3888e-05, 4.4272e-05, 4.4112e-05]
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
            samples: [3.9168e-05, 3.9648e-05, 3.9504e-05, 4.0144e-05, 3.9904e-05, 3.92e-05, 3.9136e-05, 3.9376e-05, 3.8976e-05, 3.9904e-05, 3.936e-05, 3.9136e-05, 3.9216e-05, 3.9408e-05, 3.9568e-05, 3.936e-05, 3.9344e-05, 3.944e-05, 3.9296e-05, 3.9664e-05, 3.9408e-05, 4.0128e-05, 3.9712e-05, 3.9984e-05, 3.9696e-05, 3.992e-05, 3.9456e-05, 3.9312e-05, 3.9424e-05, 3.9184e-05, 3.9856e-05, 3.9456e-05, 3.9072e-05, 3.96e-05, 3.904e-05, 3.992e-05, 3.936e-05, 3.952e-05, 3.9312e-05, 3.9328e-05, 3.9584e-05, 4.0048e-05]
          error_vs_original: {better: lower, value: 0.04480112330930825}
          error: {better: lower, value: 0.017124975713832223}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.0976e-05, 5.0864e-05, 5.0992e-05, 5.112e-05, 5.0672e-05, 5.1152e-05, 5.0544e-05, 5.112e-05, 5.0864e-05, 5.08e-05, 5.0832e-05, 5.1168e-05, 5.0736e-05, 5.088e-05, 5.0848e-05, 5.0576e-05, 5.0784e-05, 5.064e-05, 5.12e-05, 5.0752e-05, 5.12e-05, 5.0832e-05, 5.0848e-05, 5.1104e-05, 5.0976e-05, 5.0832e-05, 5.0912e-05, 5.1152e-05, 5.1328e-05, 5.0784e-05, 5.1168e-05, 5.0752e-05, 5.1232e-05, 5.0944e-05, 5.1072e-05, 5.1168e-05, 5.1008e-05, 5.0768e-05, 5.0896e-05, 5.0912e-05, 5.0704e-05, 5.1072e-05]
          error_vs_original: {better: lower, value: 0.04480112330930825}
          error: {better: lower, value: 0.017124975713832223}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.6992e-05, 1.6912e-05, 1.6656e-05, 1.7136e-05, 1.7056e-05, 1.6992e-05, 1.696e-05, 1.6928e-05, 1.6496e-05, 1.6512e-05, 1.7072e-05, 1.7152e-05, 1.6752e-05, 1.6496e-05, 1.6736e-05, 1.7024e-05, 1.7024e-05, 1.696e-05, 1.6736e-05, 1.6784e-05, 1.6496e-05, 1.6768e-05, 1.6864e-05, 1.7136e-05, 1.6384e-05, 1.6528e-05, 1.696e-05, 1.6656e-05, 1.6512e-05, 1.6608e-05, 1.6896e-05, 1.6832e-05, 1.68e-05, 1.6608e-05, 1.6768e-05, 1.6832e-05, 1.6688e-05, 1.6928e-05, 1.712e-05, 1.6976e-05, 1.6896e-05, 1.6848e-05]
          error: {better: lower, value: 0.0019079162291170866}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.8528e-05, 1.864e-05, 1.8432e-05, 1.8384e-05, 1.8384e-05, 1.8752e-05, 1.8416e-05, 1.8512e-05, 1.816e-05, 1.8384e-05, 1.8416e-05, 1.8384e-05, 1.8672e-05, 1.8224e-05, 1.8576e-05, 1.8496e-05, 1.8464e-05, 1.848e-05, 1.8704e-05, 1.8384e-05, 1.848e-05, 1.8608e-05, 1.8432e-05, 1.864e-05, 1.8352e-05, 1.8624e-05, 1.8448e-05, 1.8368e-05, 1.8176e-05, 1.824e-05, 1.8352e-05, 1.848e-05, 1.816e-05, 1.8176e-05, 1.848e-05, 1.8416e-05, 1.8368e-05, 1.84e-05, 1.864e-05, 1.8672e-05, 1.864e-05, 1.8672e-05]
          error: {better: lower, value: 0.0019079187838367318}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.6e-05, 1.6e-05, 1.616e-05, 1.616e-05, 1.6368e-05, 1.6416e-05, 1.6432e-05, 1.6384e-05, 1.5952e-05, 1.6128e-05, 1.6048e-05, 1.6128e-05, 1.6112e-05, 1.5872e-05, 1.624e-05, 1.6208e-05, 1.6208e-05, 1.6096e-05, 1.608e-05, 1.6016e-05, 1.6064e-05, 1.6464e-05, 1.6112e-05, 1.6016e-05, 1.6128e-05, 1.6416e-05, 1.64e-05, 1.6144e-05, 1.632e-05, 1.6032e-05, 1.6032e-05, 1.6624e-05, 1.5936e-05, 1.6096e-05, 1.6e-05, 1.6128e-05, 1.6336e-05, 1.6288e-05, 1.6448e-05, 1.64e-05, 1.616e-05, 1.6416e-05]
          error: {better: lower, value: 0.0019079162291170866}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.7728e-05, 2.7984e-05, 2.7792e-05, 2.7936e-05, 2.8016e-05, 2.7712e-05, 2.7728e-05, 2.7744e-05, 2.7616e-05, 2.736e-05, 2.7616e-05, 2.7488e-05, 2.736e-05, 2.7424e-05, 2.7456e-05, 2.7664e-05, 2.8288e-05, 2.7664e-05, 2.7904e-05, 2.7824e-05, 2.7936e-05, 2.7808e-05, 2.7824e-05, 2.8032e-05, 2.7776e-05, 2.7744e-05, 2.7824e-05, 2.7712e-05, 2.76e-05, 2.7504e-05, 2.7968e-05, 2.7904e-05, 2.76e-05, 2.7648e-05, 2.8e-05, 2.7856e-05, 2.7824e-05, 2.7696e-05, 2.7968e-05, 2.7904e-05, 2.768e-05, 2.792e-05]
          error: {better: lower, value: 0.0019108732703305826}
  - id: pass-forward_inputs-normal_mask-full_length-256
    params: {pass: forward, inputs: normal, mask: full, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6442450944}
      format_error: {better: lower, value: 0.04762147266221028}
    ceilings: {throughput: gemm-fp8}
    order: ["4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.5552e-05, 6.5296e-05, 6.544e-05, 6.5296e-05, 6.4848e-05, 6.552e-05, 6.536e-05, 6.5376e-05, 6.5312e-05, 6.5344e-05, 6.5472e-05, 6.5568e-05, 6.5232e-05, 6.5312e-05, 6.5136e-05, 6.5312e-05, 6.5248e-05, 6.5472e-05, 6.5424e-05, 6.5632e-05, 6.5504e-05, 6.56e-05, 6.5584e-05, 6.5472e-05, 6.5584e-05, 6.5632e-05, 6.5216e-05, 6.5312e-05, 6.5488e-05, 6.5808e-05, 6.5872e-05, 6.5808e-05, 6.5504e-05, 6.5296e-05, 6.568e-05, 6.512e-05, 6.5488e-05, 6.528e-05, 6.5264e-05, 6.5232e-05, 6.5344e-05, 6.5456e-05]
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
            samples: [5.392e-05, 5.4208e-05, 5.4464e-05, 5.4464e-05, 5.4736e-05, 5.4224e-05, 5.4624e-05, 5.4912e-05, 5.432e-05, 5.4576e-05, 5.4032e-05, 5.424e-05, 5.4096e-05, 5.4144e-05, 5.4112e-05, 5.4048e-05, 5.4608e-05, 5.4512e-05, 5.4608e-05, 5.456e-05, 5.4448e-05, 5.472e-05, 5.4112e-05, 5.4432e-05, 5.44e-05, 5.4608e-05, 5.4752e-05, 5.4576e-05, 5.4624e-05, 5.4176e-05, 5.4416e-05, 5.4368e-05, 5.4704e-05, 5.4352e-05, 5.472e-05, 5.4544e-05, 5.4432e-05, 5.408e-05, 5.4336e-05, 5.4096e-05, 5.4432e-05, 5.4176e-05]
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
            samples: [7.2032e-05, 7.1648e-05, 7.1936e-05, 7.2016e-05, 7.1888e-05, 7.2128e-05, 7.2224e-05, 7.2368e-05, 7.2224e-05, 7.2144e-05, 7.176e-05, 7.2032e-05, 7.1616e-05, 7.208e-05, 7.224e-05, 7.192e-05, 7.1616e-05, 7.2032e-05, 7.208e-05, 7.192e-05, 7.1696e-05, 7.2112e-05, 7.2048e-05, 7.2016e-05, 7.1856e-05, 7.1904e-05, 7.2512e-05, 7.144e-05, 7.224e-05, 7.2432e-05, 7.1776e-05, 7.1616e-05, 7.224e-05, 7.192e-05, 7.2e-05, 7.2208e-05, 7.1568e-05, 7.1504e-05, 7.1904e-05, 7.2e-05, 7.224e-05, 7.2016e-05]
          error_vs_original: {better: lower, value: 0.05266481581817022}
          error: {better: lower, value: 0.022461342225388568}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.7856e-05, 2.7632e-05, 2.776e-05, 2.792e-05, 2.8096e-05, 2.7904e-05, 2.7808e-05, 2.7792e-05, 2.7904e-05, 2.776e-05, 2.8064e-05, 2.776e-05, 2.7728e-05, 2.7808e-05, 2.7632e-05, 2.7552e-05, 2.7648e-05, 2.8096e-05, 2.7824e-05, 2.7984e-05, 2.7792e-05, 2.7712e-05, 2.7552e-05, 2.792e-05, 2.7968e-05, 2.7568e-05, 2.7872e-05, 2.8048e-05, 2.7728e-05, 2.7616e-05, 2.7536e-05, 2.776e-05, 2.7856e-05, 2.8e-05, 2.8192e-05, 2.7792e-05, 2.7648e-05, 2.7712e-05, 2.7616e-05, 2.7744e-05, 2.792e-05, 2.784e-05]
          error: {better: lower, value: 0.002272106788612669}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.0224e-05, 3.056e-05, 3.0224e-05, 3.0064e-05, 3.0384e-05, 3.0112e-05, 3.032e-05, 2.9984e-05, 3.0272e-05, 3.0112e-05, 3.0112e-05, 3.0016e-05, 3.0112e-05, 3.016e-05, 2.9904e-05, 3.0144e-05, 2.9952e-05, 3.0192e-05, 3.032e-05, 3.0256e-05, 3.0096e-05, 2.9856e-05, 2.984e-05, 3.016e-05, 3.0256e-05, 3.0128e-05, 3.0112e-05, 3.024e-05, 2.992e-05, 3.0e-05, 3.0096e-05, 3.024e-05, 3.0128e-05, 3.0304e-05, 3.0352e-05, 3.0016e-05, 2.9952e-05, 3.032e-05, 3.0288e-05, 3.016e-05, 3.0064e-05, 3.0224e-05]
          error: {better: lower, value: 0.002189133603565111}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.4352e-05, 2.4432e-05, 2.4592e-05, 2.4864e-05, 2.4432e-05, 2.4464e-05, 2.4336e-05, 2.448e-05, 2.4592e-05, 2.4192e-05, 2.4592e-05, 2.4512e-05, 2.4432e-05, 2.4496e-05, 2.448e-05, 2.4416e-05, 2.4256e-05, 2.4592e-05, 2.448e-05, 2.4592e-05, 2.4576e-05, 2.4288e-05, 2.4272e-05, 2.4496e-05, 2.4416e-05, 2.48e-05, 2.432e-05, 2.4448e-05, 2.4256e-05, 2.4464e-05, 2.44e-05, 2.4432e-05, 2.4624e-05, 2.456e-05, 2.4688e-05, 2.4352e-05, 2.4272e-05, 2.464e-05, 2.4768e-05, 2.4496e-05, 2.4368e-05, 2.4256e-05]
          error: {better: lower, value: 0.0021907369299346497}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.2864e-05, 4.2768e-05, 4.296e-05, 4.2832e-05, 4.2688e-05, 4.2912e-05, 4.2688e-05, 4.2784e-05, 4.2784e-05, 4.2672e-05, 4.2576e-05, 4.272e-05, 4.3232e-05, 4.2736e-05, 4.2736e-05, 4.2752e-05, 4.2944e-05, 4.344e-05, 4.3392e-05, 4.2784e-05, 4.3264e-05, 4.2656e-05, 4.3648e-05, 4.2656e-05, 4.264e-05, 4.2752e-05, 4.2752e-05, 4.2848e-05, 4.2736e-05, 4.2944e-05, 4.2768e-05, 4.2768e-05, 4.2672e-05, 4.2816e-05, 4.2592e-05, 4.3584e-05, 4.2688e-05, 4.28e-05, 4.2512e-05, 4.2704e-05, 4.2464e-05, 4.2672e-05]
          error: {better: lower, value: 0.002195607839432145}
  - id: pass-forward_inputs-normal_mask-causal_length-256
    params: {pass: forward, inputs: normal, mask: causal, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3221225472.0}
      format_error: {better: lower, value: 0.04203626553720557}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.4592e-05, 6.4672e-05, 6.44e-05, 6.8624e-05, 6.7664e-05, 6.4608e-05, 6.4736e-05, 6.456e-05, 6.4496e-05, 6.4992e-05, 6.4688e-05, 6.4224e-05, 6.4784e-05, 6.4768e-05, 6.4496e-05, 6.4656e-05, 6.44e-05, 6.472e-05, 6.4672e-05, 6.4896e-05, 6.4688e-05, 6.5088e-05, 6.4464e-05, 6.4864e-05, 6.4992e-05, 6.4768e-05, 6.4496e-05, 6.4544e-05, 6.4752e-05, 6.5008e-05, 6.4576e-05, 6.4832e-05, 6.4848e-05, 6.4832e-05, 6.4816e-05, 6.4816e-05, 6.4848e-05, 6.4896e-05, 6.4752e-05, 6.4768e-05, 6.472e-05, 6.4656e-05]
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
            samples: [5.3008e-05, 5.3168e-05, 5.304e-05, 5.7328e-05, 5.904e-05, 5.2992e-05, 5.3136e-05, 5.3248e-05, 5.3056e-05, 5.328e-05, 5.344e-05, 5.2944e-05, 5.28e-05, 5.2896e-05, 5.3184e-05, 5.3168e-05, 5.3056e-05, 5.2976e-05, 5.3104e-05, 5.3056e-05, 5.3808e-05, 5.3152e-05, 5.328e-05, 5.2944e-05, 5.2816e-05, 5.272e-05, 5.3104e-05, 5.2848e-05, 5.3728e-05, 5.3504e-05, 5.3408e-05, 5.3664e-05, 5.2992e-05, 5.3504e-05, 5.3296e-05, 5.3168e-05, 5.312e-05, 5.3104e-05, 5.3008e-05, 5.304e-05, 5.3664e-05, 5.3216e-05]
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
            samples: [7.1184e-05, 7.1312e-05, 7.104e-05, 7.128e-05, 7.112e-05, 7.104e-05, 7.152e-05, 7.1168e-05, 7.1328e-05, 7.136e-05, 7.1472e-05, 7.152e-05, 7.072e-05, 7.1008e-05, 7.144e-05, 7.1232e-05, 7.1568e-05, 7.1056e-05, 7.1008e-05, 7.152e-05, 7.1408e-05, 7.136e-05, 7.136e-05, 7.1392e-05, 7.064e-05, 7.0976e-05, 7.1136e-05, 7.168e-05, 7.12e-05, 7.1584e-05, 7.1696e-05, 7.1664e-05, 7.1264e-05, 7.168e-05, 7.096e-05, 7.1312e-05, 7.1712e-05, 7.1184e-05, 7.1056e-05, 7.1296e-05, 7.1168e-05, 7.0912e-05]
          error_vs_original: {better: lower, value: 0.04554499646694895}
          error: {better: lower, value: 0.01810719818444144}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.576e-05, 2.576e-05, 2.5664e-05, 3.7584e-05, 2.576e-05, 2.5536e-05, 2.6112e-05, 2.5744e-05, 2.6176e-05, 2.6064e-05, 2.5984e-05, 2.576e-05, 2.5808e-05, 2.5664e-05, 2.6144e-05, 2.5824e-05, 2.5904e-05, 2.5616e-05, 2.5536e-05, 2.6032e-05, 2.5792e-05, 2.6144e-05, 2.5952e-05, 2.5856e-05, 2.552e-05, 2.5808e-05, 2.5968e-05, 2.6256e-05, 2.6016e-05, 2.5824e-05, 2.6544e-05, 2.5904e-05, 2.6144e-05, 2.6352e-05, 2.6064e-05, 2.6224e-05, 2.6384e-05, 2.6144e-05, 2.6064e-05, 2.5984e-05, 2.5984e-05, 2.5952e-05]
          error: {better: lower, value: 0.0019663354794676275}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.8768e-05, 2.864e-05, 2.8864e-05, 3.8448e-05, 2.8832e-05, 2.8912e-05, 2.8704e-05, 2.8944e-05, 2.904e-05, 2.9264e-05, 2.9152e-05, 2.9088e-05, 2.912e-05, 2.9056e-05, 2.9104e-05, 2.9184e-05, 2.92e-05, 2.8832e-05, 2.912e-05, 2.896e-05, 2.9088e-05, 2.888e-05, 2.88e-05, 2.8768e-05, 2.8816e-05, 2.8912e-05, 2.8816e-05, 2.9136e-05, 2.8928e-05, 2.8928e-05, 2.8976e-05, 2.9168e-05, 2.9056e-05, 2.9248e-05, 2.9376e-05, 2.9408e-05, 2.9136e-05, 2.912e-05, 2.9296e-05, 2.9104e-05, 2.8928e-05, 2.92e-05]
          error: {better: lower, value: 0.001945100463045461}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.5056e-05, 2.4928e-05, 3.8928e-05, 3.9296e-05, 2.4992e-05, 2.5168e-05, 2.4912e-05, 2.4944e-05, 2.5408e-05, 2.5072e-05, 2.5312e-05, 2.5312e-05, 2.5168e-05, 2.4992e-05, 2.5232e-05, 2.5264e-05, 2.5472e-05, 2.5024e-05, 2.5072e-05, 2.5136e-05, 2.5152e-05, 2.4864e-05, 2.5088e-05, 2.5168e-05, 2.488e-05, 2.5152e-05, 2.464e-05, 2.5056e-05, 2.4976e-05, 2.5056e-05, 2.5376e-05, 2.5056e-05, 2.5568e-05, 2.4896e-05, 2.4848e-05, 2.5344e-05, 2.5184e-05, 2.5344e-05, 2.5104e-05, 2.512e-05, 2.5456e-05, 2.4928e-05]
          error: {better: lower, value: 0.0019465292747201162}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.2688e-05, 4.3616e-05, 4.2608e-05, 4.8608e-05, 5.0784e-05, 4.2688e-05, 4.2688e-05, 4.3824e-05, 4.4096e-05, 4.312e-05, 4.3024e-05, 4.2848e-05, 4.3648e-05, 4.2736e-05, 4.2768e-05, 4.3072e-05, 4.2928e-05, 4.2896e-05, 4.304e-05, 4.3264e-05, 4.2704e-05, 4.2848e-05, 4.3104e-05, 4.2704e-05, 4.3024e-05, 4.2688e-05, 4.2912e-05, 4.2912e-05, 4.3088e-05, 4.288e-05, 4.3008e-05, 4.3744e-05, 4.4112e-05, 4.3216e-05, 4.2896e-05, 4.3168e-05, 4.3008e-05, 4.3264e-05, 4.3584e-05, 4.296e-05, 4.2976e-05, 4.336e-05]
          error: {better: lower, value: 0.0019446794135855427}
  - id: pass-forward_inputs-normal_mask-full_length-512
    params: {pass: forward, inputs: normal, mask: full, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 25769803776}
      format_error: {better: lower, value: 0.046640963766465156}
    ceilings: {throughput: gemm-fp8}
    order: ["5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00011032, 0.000109984, 0.000110288, 0.000109824, 0.000109696, 0.000110432, 0.000110288, 0.000110528, 0.000110224, 0.00011032, 0.000109872, 0.000109968, 0.000110336, 0.0001104, 0.000110048, 0.000110448, 0.000110384, 0.000110416, 0.000110096, 0.000109824, 0.000109616, 0.000109488, 0.000110192, 0.000110224, 0.000110032, 0.000110384, 0.000110336, 0.000109968, 0.000109936, 0.000110064, 0.000110016, 0.000109584, 0.000110288, 0.000110368, 0.000110432, 0.00010992, 0.000110144, 0.000109984, 0.000109712, 0.000110096, 0.000110608, 0.000110592]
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
            samples: [9.792e-05, 9.792e-05, 9.7856e-05, 9.808e-05, 9.7872e-05, 9.8352e-05, 9.8288e-05, 9.8576e-05, 9.8096e-05, 9.8064e-05, 9.7696e-05, 9.7936e-05, 9.7856e-05, 9.8032e-05, 9.8032e-05, 9.7952e-05, 9.8048e-05, 9.8e-05, 9.8096e-05, 9.768e-05, 9.7984e-05, 9.8016e-05, 9.7856e-05, 9.8432e-05, 9.824e-05, 9.8032e-05, 9.8048e-05, 9.7904e-05, 9.8256e-05, 9.8e-05, 9.8144e-05, 9.8208e-05, 9.8032e-05, 9.8144e-05, 9.8528e-05, 9.8256e-05, 9.8512e-05, 9.832e-05, 9.8048e-05, 9.8256e-05, 9.8432e-05, 9.8224e-05]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000131616, 0.00013216, 0.000131552, 0.000131408, 0.000131584, 0.000131648, 0.000131904, 0.000131744, 0.00013216, 0.000132112, 0.000132032, 0.000131888, 0.000131488, 0.00013184, 0.000131792, 0.000131856, 0.000132096, 0.000132016, 0.000131824, 0.00013168, 0.000131584, 0.00013152, 0.000132128, 0.000131984, 0.000131952, 0.000131904, 0.000132192, 0.000131648, 0.000131664, 0.000132, 0.000131632, 0.000131568, 0.00013208, 0.000131776, 0.000132336, 0.000131456, 0.000131808, 0.000132112, 0.000132016, 0.00013184, 0.000132272, 0.000131648]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.6816e-05, 5.648e-05, 5.5984e-05, 5.6816e-05, 5.6992e-05, 5.728e-05, 5.712e-05, 5.7104e-05, 5.7072e-05, 5.6736e-05, 5.6752e-05, 5.672e-05, 5.6752e-05, 5.6832e-05, 5.7104e-05, 5.6528e-05, 5.7072e-05, 5.6736e-05, 5.6976e-05, 5.6896e-05, 5.6432e-05, 5.6608e-05, 5.6768e-05, 5.7408e-05, 5.704e-05, 5.7152e-05, 5.6704e-05, 5.7088e-05, 5.7088e-05, 5.6288e-05, 5.7088e-05, 5.6656e-05, 5.696e-05, 5.728e-05, 5.7312e-05, 5.6608e-05, 5.6816e-05, 5.6976e-05, 5.6704e-05, 5.7104e-05, 5.7296e-05, 5.7296e-05]
          error: {better: lower, value: 0.0023050594014551087}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.3312e-05, 6.3344e-05, 6.3344e-05, 6.3472e-05, 6.3616e-05, 6.3888e-05, 6.3712e-05, 6.3696e-05, 6.3696e-05, 6.4016e-05, 6.3392e-05, 6.3664e-05, 6.3456e-05, 6.3696e-05, 6.384e-05, 6.368e-05, 6.3856e-05, 6.3776e-05, 6.36e-05, 6.3328e-05, 6.3424e-05, 6.3488e-05, 6.3456e-05, 6.3824e-05, 6.3648e-05, 6.376e-05, 6.3936e-05, 6.3808e-05, 6.3424e-05, 6.3472e-05, 6.3504e-05, 6.3632e-05, 6.3712e-05, 6.3776e-05, 6.3648e-05, 6.3808e-05, 6.3808e-05, 6.3808e-05, 6.3584e-05, 6.368e-05, 6.3696e-05, 6.3488e-05]
          error: {better: lower, value: 0.0022128024390671826}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.3536e-05, 5.2992e-05, 5.3376e-05, 5.3072e-05, 5.344e-05, 5.3648e-05, 5.376e-05, 5.3568e-05, 5.3824e-05, 5.3584e-05, 5.336e-05, 5.3472e-05, 5.3472e-05, 5.3408e-05, 5.3648e-05, 5.3392e-05, 5.352e-05, 5.3712e-05, 5.3456e-05, 5.3328e-05, 5.3264e-05, 5.3328e-05, 5.344e-05, 5.3584e-05, 5.3568e-05, 5.3696e-05, 5.3632e-05, 5.3568e-05, 5.3456e-05, 5.336e-05, 5.3024e-05, 5.3504e-05, 5.3664e-05, 5.368e-05, 5.336e-05, 5.392e-05, 5.3744e-05, 5.3312e-05, 5.344e-05, 5.3584e-05, 5.36e-05, 5.3424e-05]
          error: {better: lower, value: 0.002210920430689132}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.8944e-05, 8.9184e-05, 8.8816e-05, 8.8496e-05, 8.9104e-05, 8.9824e-05, 8.9504e-05, 8.896e-05, 8.9072e-05, 8.9248e-05, 8.888e-05, 8.9056e-05, 8.912e-05, 8.9632e-05, 8.904e-05, 8.912e-05, 8.9536e-05, 8.9344e-05, 8.9056e-05, 8.88e-05, 8.8736e-05, 8.8928e-05, 8.8928e-05, 8.8928e-05, 8.9344e-05, 8.8672e-05, 8.9056e-05, 8.8864e-05, 8.9024e-05, 8.9056e-05, 8.9472e-05, 8.9056e-05, 8.9088e-05, 8.9248e-05, 8.9072e-05, 8.9008e-05, 8.9136e-05, 8.9456e-05, 8.904e-05, 8.9168e-05, 8.896e-05, 8.9168e-05]
          error: {better: lower, value: 0.0022064509413575804}
  - id: pass-forward_inputs-normal_mask-causal_length-512
    params: {pass: forward, inputs: normal, mask: causal, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 12884901888.0}
      format_error: {better: lower, value: 0.041961935183994645}
    ceilings: {throughput: gemm-fp8}
    order: ["2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000101232, 0.000101312, 0.000101808, 0.000101072, 0.000101888, 0.00010176, 0.000101648, 0.000101552, 0.000101904, 0.000101072, 0.000101168, 0.000101376, 0.000101184, 0.000101296, 0.000101216, 0.000101776, 0.000101552, 0.000101632, 0.000101504, 0.00010152, 0.000101536, 0.000101776, 0.0001016, 0.00010152, 0.000101856, 0.000101728, 0.000101424, 0.0001016, 0.000101328, 0.000101696, 0.000100784, 0.000101296, 0.000101344, 0.00010112, 0.000101312, 0.000101712, 0.000101136, 0.000101488, 0.000101456, 0.000101584, 0.00010144, 0.000101488]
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
            samples: [8.8064e-05, 8.84e-05, 8.7792e-05, 8.8544e-05, 8.8352e-05, 8.8096e-05, 8.8976e-05, 8.864e-05, 8.8336e-05, 8.8e-05, 8.8e-05, 8.7936e-05, 8.8704e-05, 8.8544e-05, 8.8352e-05, 8.8544e-05, 8.8128e-05, 8.872e-05, 8.8256e-05, 8.8112e-05, 8.84e-05, 8.8448e-05, 8.8528e-05, 8.84e-05, 8.8352e-05, 8.8864e-05, 8.84e-05, 8.8464e-05, 8.8864e-05, 8.8176e-05, 8.8576e-05, 8.8368e-05, 8.824e-05, 8.8672e-05, 8.8432e-05, 8.8352e-05, 8.8432e-05, 8.7968e-05, 8.8576e-05, 8.824e-05, 8.872e-05, 8.8592e-05]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000121856, 0.000122256, 0.000122304, 0.000122592, 0.000121952, 0.00012312, 0.000122512, 0.000122768, 0.000122192, 0.000122, 0.000122224, 0.000122144, 0.00012264, 0.000121936, 0.0001212, 0.0001216, 0.000122528, 0.000122048, 0.000122464, 0.00012248, 0.000122224, 0.000122208, 0.000121216, 0.000122144, 0.00012216, 0.000122464, 0.000122304, 0.000122224, 0.000122176, 0.000122, 0.000121744, 0.000121776, 0.000122288, 0.000122496, 0.00012176, 0.000122224, 0.000121904, 0.000122432, 0.000122448, 0.000122528, 0.00012296, 0.00012184]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3184e-05, 4.2848e-05, 4.296e-05, 4.328e-05, 4.328e-05, 4.336e-05, 4.3296e-05, 4.312e-05, 4.4176e-05, 4.3632e-05, 4.3072e-05, 4.2976e-05, 4.3104e-05, 4.3792e-05, 4.3392e-05, 4.4144e-05, 4.3056e-05, 4.3152e-05, 4.3616e-05, 4.304e-05, 4.3152e-05, 4.3296e-05, 4.3088e-05, 4.3184e-05, 4.3216e-05, 4.304e-05, 4.3104e-05, 4.4592e-05, 4.2944e-05, 4.3632e-05, 4.2832e-05, 4.3008e-05, 4.3024e-05, 4.4064e-05, 4.4208e-05, 4.3248e-05, 4.312e-05, 4.3904e-05, 4.2976e-05, 4.3168e-05, 4.3024e-05, 4.4192e-05]
          error: {better: lower, value: 0.0020027424662581103}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.536e-05, 5.4896e-05, 5.5168e-05, 5.5488e-05, 5.5584e-05, 5.5472e-05, 5.5264e-05, 5.5344e-05, 5.5136e-05, 5.5056e-05, 5.4896e-05, 5.4768e-05, 5.4864e-05, 5.5472e-05, 5.5424e-05, 5.5552e-05, 5.544e-05, 5.5088e-05, 5.5328e-05, 5.5168e-05, 5.5152e-05, 5.5024e-05, 5.5072e-05, 5.5152e-05, 5.5216e-05, 5.5248e-05, 5.5408e-05, 5.52e-05, 5.4976e-05, 5.5488e-05, 5.5024e-05, 5.4848e-05, 5.5008e-05, 5.4864e-05, 5.5392e-05, 5.4944e-05, 5.528e-05, 5.536e-05, 5.5328e-05, 5.5024e-05, 5.536e-05, 5.496e-05]
          error: {better: lower, value: 0.001965071987512137}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.6144e-05, 4.6256e-05, 4.632e-05, 4.6368e-05, 4.6768e-05, 4.6576e-05, 4.6752e-05, 4.6432e-05, 4.584e-05, 4.6192e-05, 4.6352e-05, 4.616e-05, 4.6208e-05, 4.6512e-05, 4.648e-05, 4.6272e-05, 4.6288e-05, 4.6272e-05, 4.6288e-05, 4.6144e-05, 4.6464e-05, 4.6256e-05, 4.632e-05, 4.6128e-05, 4.6416e-05, 4.6624e-05, 4.6752e-05, 4.6352e-05, 4.6384e-05, 4.5872e-05, 4.6192e-05, 4.6e-05, 4.6192e-05, 4.6176e-05, 4.6144e-05, 4.6528e-05, 4.656e-05, 4.6384e-05, 4.6656e-05, 4.6128e-05, 4.6432e-05, 4.6528e-05]
          error: {better: lower, value: 0.001968395515898982}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.2288e-05, 8.2016e-05, 8.2224e-05, 8.2192e-05, 8.232e-05, 8.24e-05, 8.2784e-05, 8.2336e-05, 8.1744e-05, 8.216e-05, 8.208e-05, 8.2288e-05, 8.2432e-05, 8.2352e-05, 8.24e-05, 8.2336e-05, 8.2384e-05, 8.2144e-05, 8.24e-05, 8.2e-05, 8.216e-05, 8.2544e-05, 8.2144e-05, 8.2048e-05, 8.2128e-05, 8.2288e-05, 8.1872e-05, 8.224e-05, 8.2064e-05, 8.2112e-05, 8.2336e-05, 8.1984e-05, 8.2176e-05, 8.2288e-05, 8.2368e-05, 8.248e-05, 8.2368e-05, 8.2112e-05, 8.2096e-05, 8.1968e-05, 8.24e-05, 8.2224e-05]
          error: {better: lower, value: 0.001972482122456225}
  - id: pass-forward_inputs-normal_mask-full_length-1024
    params: {pass: forward, inputs: normal, mask: full, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 103079215104}
      format_error: {better: lower, value: 0.047820310559204056}
    ceilings: {throughput: gemm-fp8}
    order: ["4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000239904, 0.000239392, 0.000238816, 0.0002392, 0.000239424, 0.00023952, 0.000422048, 0.000239936, 0.00023872, 0.000240096, 0.000239456, 0.000238528, 0.000240256, 0.000240256, 0.000239136, 0.000628576, 0.00078448, 0.000239264, 0.000238752, 0.000238656, 0.000459168, 0.00045376, 0.000239872, 0.000239904, 0.000238912, 0.000238528, 0.000239776, 0.000237952]
          error_vs_original: {better: lower, value: 0.054884339285936536}
          error: {better: lower, value: 0.054884339285936536}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000225136, 0.00022456, 0.000224256, 0.000223888, 0.000224224, 0.000223488, 0.000504224, 0.000224208, 0.000225248, 0.000224976, 0.000225168, 0.000223696, 0.000224576, 0.0002248, 0.000224512, 0.000834672, 0.00082112, 0.000224032, 0.000223296, 0.00022368, 0.00054424, 0.000512944, 0.000423184, 0.000225696, 0.000224848, 0.00022536, 0.00022464, 0.000292784]
          error_vs_original: {better: lower, value: 0.05280515223101341}
          error: {better: lower, value: 0.022370782326347302}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000365952, 0.000289632, 0.000289568, 0.00028896, 0.000289056, 0.000288512, 0.000462464, 0.000289056, 0.000289216, 0.000289504, 0.000289376, 0.000290048, 0.00096, 0.00095936, 0.000289536, 0.0011207, 0.00139498, 0.000289152, 0.000288544, 0.000288928, 0.000742016, 0.000290112, 0.000791872, 0.000289376, 0.000435808, 0.000288704, 0.000289344, 0.00028864]
          error_vs_original: {better: lower, value: 0.05280515223101341}
          error: {better: lower, value: 0.022370782326347302}
      - id: bf16
        name: bf16
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000161424, 0.000161152, 0.000160848, 0.000161216, 0.000161168, 0.000161536, 0.000161648, 0.000161312, 0.000161008, 0.000161344, 0.000161312, 0.00016088, 0.00016096, 0.000161616, 0.000160976, 0.000161088, 0.000160928, 0.000161248, 0.000161072, 0.000160656, 0.000160704, 0.000161024, 0.000161904, 0.000161024, 0.000161392, 0.000161024, 0.000161056, 0.000161536]
          error: {better: lower, value: 0.002345079793760851}
      - id: fa4
        name: fa4
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000182304, 0.000183152, 0.000182272, 0.000182336, 0.000182368, 0.0001828, 0.000182704, 0.000182464, 0.00023096, 0.000182912, 0.000182736, 0.000183024, 0.000182496, 0.000184112, 0.000182496, 0.000371872, 0.000395712, 0.000182768, 0.00018256, 0.000182528, 0.000182048, 0.000245616, 0.000256768, 0.000182752, 0.000182304, 0.000182704, 0.000182544, 0.00018272]
          error: {better: lower, value: 0.002245911683234954}
      - id: cudnn
        name: cudnn
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000171584, 0.00017136, 0.000171104, 0.00017152, 0.000171232, 0.000171552, 0.000171456, 0.0001712, 0.000171264, 0.000171776, 0.000171328, 0.000171456, 0.00017088, 0.000171712, 0.000171072, 0.00017152, 0.00017104, 0.0001712, 0.000171296, 0.000171488, 0.000170656, 0.000172288, 0.000172224, 0.000171424, 0.000171392, 0.00017168, 0.00017168, 0.000171808]
          error: {better: lower, value: 0.0022483971462370217}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000233312, 0.000234512, 0.00023304, 0.000233584, 0.000233936, 0.000233968, 0.000509472, 0.00023384, 0.000438976, 0.000233536, 0.000234, 0.00023392, 0.000276656, 0.000233808, 0.000233712, 0.000703616, 0.000846592, 0.00023344, 0.000233232, 0.000233504, 0.000233328, 0.0002356, 0.00053336, 0.000233344, 0.000233696, 0.0002332, 0.000233152, 0.000232832]
          error: {better: lower, value: 0.002247352863218703}
  - id: pass-forward_inputs-normal_mask-causal_length-1024
    params: {pass: forward, inputs: normal, mask: causal, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 51539607552.0}
      format_error: {better: lower, value: 0.043221017242675026}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "0 6 1 5 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000199744, 0.000201088, 0.000483456, 0.000441792, 0.000200448, 0.000200064, 0.000488768, 0.000199456, 0.000437152, 0.00019872, 0.000200128, 0.00020128, 0.000199328, 0.000199168, 0.00020064, 0.000199616, 0.000200384, 0.000199744, 0.000426336, 0.000350112, 0.00036992, 0.000198528, 0.00020048, 0.000200864, 0.000247968, 0.00019968, 0.000199104, 0.000199456]
          error_vs_original: {better: lower, value: 0.049364699726181197}
          error: {better: lower, value: 0.049364699726181197}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000181856, 0.000179584, 0.000538848, 0.000464992, 0.000179776, 0.000180736, 0.00050816, 0.000178528, 0.000503776, 0.00017984, 0.000179552, 0.000180064, 0.000179296, 0.000180256, 0.000180416, 0.00017984, 0.00017952, 0.000179904, 0.0001808, 0.000379552, 0.000377664, 0.00018176, 0.000179904, 0.000179392, 0.000366944, 0.000179424, 0.000179392, 0.000179328]
          error_vs_original: {better: lower, value: 0.04735798248568316}
          error: {better: lower, value: 0.01962524748305789}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000244576, 0.000245024, 0.000764032, 0.000790272, 0.000245344, 0.000245216, 0.0010119, 0.000406912, 0.000414592, 0.00024416, 0.000244416, 0.000245824, 0.00024448, 0.000246176, 0.000244832, 0.000244544, 0.00077472, 0.000244, 0.000245568, 0.000535104, 0.000561952, 0.000245952, 0.00095184, 0.000244672, 0.000480224, 0.000268192, 0.000245408, 0.000245184]
          error_vs_original: {better: lower, value: 0.04735798248568316}
          error: {better: lower, value: 0.01962524748305789}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00010528, 0.000105216, 0.000105056, 0.000104864, 0.000104848, 0.000104656, 0.000105072, 0.000104736, 0.00010512, 0.000104832, 0.000105392, 0.000105184, 0.000105168, 0.00010512, 0.00010552, 0.0001048, 0.000104608, 0.000105184, 0.00010512, 0.000104864, 0.000105008, 0.000105376, 0.000104912, 0.00010536, 0.000105056, 0.000104688, 0.000104736, 0.000105232]
          error: {better: lower, value: 0.0021328867935851816}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000128688, 0.000128336, 0.00019256, 0.000208464, 0.000127856, 0.000128592, 0.000127312, 0.00012936, 0.000206816, 0.000127968, 0.000128384, 0.000129008, 0.000177008, 0.000129136, 0.000128384, 0.000128016, 0.000183168, 0.000128784, 0.000128144, 0.000140832, 0.000163152, 0.000128576, 0.000209808, 0.000127952, 0.00012808, 0.000128816, 0.000127744, 0.000128624]
          error: {better: lower, value: 0.002087429614520901}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000123056, 0.00012312, 0.000122608, 0.000122496, 0.000122704, 0.000122752, 0.000122704, 0.000123152, 0.00012336, 0.000122304, 0.000123984, 0.000123856, 0.00012344, 0.000123952, 0.000123728, 0.000122688, 0.00012256, 0.000122672, 0.000122704, 0.000123184, 0.000123056, 0.000123296, 0.000123664, 0.000123232, 0.000122816, 0.000122384, 0.000122672, 0.000123648]
          error: {better: lower, value: 0.002089717287929614}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000186608, 0.000187104, 0.000427344, 0.00040528, 0.000185888, 0.000185984, 0.000406096, 0.00018576, 0.0003828, 0.00037648, 0.000187456, 0.000186752, 0.00034888, 0.0001864, 0.000187296, 0.000186528, 0.000364768, 0.000185968, 0.000310864, 0.000304864, 0.000318112, 0.000186576, 0.000186816, 0.00018744, 0.000186192, 0.00018592, 0.000186336, 0.000186224]
          error: {better: lower, value: 0.002052792814959238}
  - id: pass-forward_inputs-normal_mask-full_length-2048
    params: {pass: forward, inputs: normal, mask: full, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 412316860416}
      format_error: {better: lower, value: 0.04680712100651072}
    ceilings: {throughput: gemm-fp8}
    top_up: 14
    order: ["6 5 0 4 1 3 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00059936, 0.000594752, 0.000753008, 0.00071928, 0.000704656, 0.00059816, 0.000595504, 0.00059568, 0.000623136, 0.000617008, 0.000685648, 0.000660592, 0.00081472, 0.000897088, 0.000739744, 0.000594448, 0.000631056, 0.00062288, 0.000603936, 0.00060024, 0.000641216, 0.000612128, 0.000601536, 0.000598048, 0.000607168, 0.000601056, 0.0006232, 0.000783424, 0.000685984, 0.000600128, 0.000600512, 0.000705984, 0.000723936, 0.000600416, 0.000599648, 0.000629728, 0.000607856, 0.000631408, 0.000598976, 0.000592352, 0.000721536, 0.000702592]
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
            samples: [0.00062, 0.000872816, 0.000951824, 0.000839248, 0.000839232, 0.000827792, 0.000606448, 0.000607264, 0.00063832, 0.000620656, 0.00124678, 0.000777536, 0.000866288, 0.000964032, 0.000979936, 0.000848704, 0.000651408, 0.000625488, 0.000623904, 0.000617312, 0.0006608, 0.000626928, 0.000626528, 0.000614576, 0.000650272, 0.000633712, 0.00068256, 0.000811552, 0.000726464, 0.00061544, 0.000620064, 0.000769984, 0.00079272, 0.000615984, 0.00062488, 0.000651008, 0.000625104, 0.000651952, 0.00061896, 0.000606288, 0.000767232, 0.000710768]
          error_vs_original: {better: lower, value: 0.051594530271242695}
          error: {better: lower, value: 0.021811354580306353}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000734848, 0.00073312, 0.00110141, 0.00113056, 0.0011015, 0.00113142, 0.000725376, 0.000727424, 0.00076208, 0.000739328, 0.00073664, 0.00111533, 0.00123434, 0.0013409, 0.00141091, 0.000725696, 0.000768064, 0.00073648, 0.000743968, 0.000735424, 0.000781632, 0.000747136, 0.000749024, 0.000731008, 0.000743264, 0.00075264, 0.00075584, 0.00102125, 0.00111715, 0.000732288, 0.000733856, 0.0011001, 0.0010729, 0.000739744, 0.000748832, 0.000768704, 0.000743168, 0.000767456, 0.000737216, 0.000724544, 0.00108323, 0.00111837]
          error_vs_original: {better: lower, value: 0.051594530271242695}
          error: {better: lower, value: 0.021811354580306353}
      - id: bf16
        name: bf16
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000566128, 0.0005664, 0.000562336, 0.00056352, 0.000563328, 0.00056456, 0.000563888, 0.000564688, 0.000570592, 0.000567152, 0.000565904, 0.00056528, 0.0005656, 0.00056368, 0.000563264, 0.0005628, 0.000567216, 0.000565904, 0.000564784, 0.000565104, 0.000569984, 0.000567376, 0.000564944, 0.000565152, 0.000566384, 0.000566464, 0.000567728, 0.000566976, 0.000565248, 0.000565936, 0.000565056, 0.000563664, 0.000563648, 0.000564688, 0.00056736, 0.000567296, 0.000566336, 0.00056784, 0.00056696, 0.00056512, 0.000561136, 0.000562992]
          error: {better: lower, value: 0.002328611893937455}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000619936, 0.000614592, 0.000612064, 0.000610544, 0.000610224, 0.000621168, 0.000612576, 0.000627488, 0.000628848, 0.000621472, 0.00061888, 0.000623456, 0.000619392, 0.000613616, 0.000613152, 0.000611328, 0.000611632, 0.000616928, 0.000616208, 0.000616144, 0.000634432, 0.000629248, 0.000615904, 0.0006156, 0.000626576, 0.0006252, 0.000625264, 0.000639328, 0.000615088, 0.000616544, 0.000614864, 0.000612256, 0.0006112, 0.000615728, 0.00061744, 0.000621472, 0.000621648, 0.00064848, 0.000619344, 0.000616048, 0.000611712, 0.000613104]
          error: {better: lower, value: 0.0022461240662886954}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000625984, 0.00062528, 0.000625184, 0.000624832, 0.00062472, 0.0006276, 0.000625664, 0.000636176, 0.000635456, 0.000630576, 0.000654864, 0.0006276, 0.000628256, 0.00062624, 0.000625184, 0.000625712, 0.000626624, 0.000628928, 0.000627184, 0.00062768, 0.000644864, 0.0006368, 0.000626992, 0.000627616, 0.000633504, 0.000638016, 0.000689072, 0.000647424, 0.000628096, 0.000628336, 0.000628096, 0.000626384, 0.000630144, 0.000629344, 0.000628896, 0.000629248, 0.00062912, 0.000657856, 0.000628544, 0.000625872, 0.00062376, 0.000626304]
          error: {better: lower, value: 0.0022457445861853243}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000723136, 0.00078288, 0.000749856, 0.000720032, 0.000721408, 0.000728864, 0.000730208, 0.00073104, 0.000760864, 0.0007544, 0.00077408, 0.000730176, 0.000857216, 0.000820352, 0.000723264, 0.00072256, 0.000771776, 0.000735936, 0.0007384, 0.000732832, 0.00076064, 0.00074896, 0.000729568, 0.000729024, 0.000743264, 0.000733568, 0.000808256, 0.000764416, 0.000729888, 0.000730304, 0.000729408, 0.000722976, 0.00073504, 0.00073472, 0.000733664, 0.000733152, 0.000735264, 0.00077184, 0.000728736, 0.000720384, 0.00072304, 0.000722112]
          error: {better: lower, value: 0.002246274862943037}
  - id: pass-forward_inputs-normal_mask-causal_length-2048
    params: {pass: forward, inputs: normal, mask: causal, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 206158430208.0}
      format_error: {better: lower, value: 0.04441795951746746}
    ceilings: {throughput: gemm-fp8}
    order: ["5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000434368, 0.000435648, 0.000436576, 0.000435488, 0.000434048, 0.00043408, 0.000434944, 0.00043536, 0.000434816, 0.000435424, 0.000433536, 0.000434656, 0.000434944, 0.000433792, 0.000434016, 0.000434016, 0.000434848, 0.00043536, 0.000432896, 0.000433888, 0.000433536, 0.000434656, 0.000434112, 0.000433344, 0.000433408, 0.000435776, 0.000433088, 0.00043472]
          error_vs_original: {better: lower, value: 0.04988104887278516}
          error: {better: lower, value: 0.04988104887278516}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000420224, 0.000419808, 0.000424272, 0.000423664, 0.000422944, 0.000422704, 0.000422544, 0.000422272, 0.000422576, 0.000422112, 0.000422112, 0.000423008, 0.000423088, 0.000423664, 0.000420832, 0.000420272, 0.000422144, 0.000423088, 0.000420256, 0.000421104, 0.00041952, 0.000420352, 0.000420848, 0.000422384, 0.000420496, 0.00042224, 0.000421056, 0.000422064]
          error_vs_original: {better: lower, value: 0.048584841905906256}
          error: {better: lower, value: 0.020014394360969003}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000542208, 0.000540032, 0.000662496, 0.000539424, 0.000538432, 0.000541344, 0.00090832, 0.000540768, 0.000540672, 0.000543264, 0.000540576, 0.00054272, 0.000541984, 0.000542048, 0.000542272, 0.00054048, 0.000541472, 0.000542848, 0.000538656, 0.00054064, 0.000540224, 0.00053888, 0.000538656, 0.000538016, 0.00053952, 0.000540576, 0.000573536, 0.000541312]
          error_vs_original: {better: lower, value: 0.048584841905906256}
          error: {better: lower, value: 0.020014394360969003}
      - id: bf16
        name: bf16
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00031696, 0.000318288, 0.000318256, 0.000317184, 0.000317168, 0.00031696, 0.000317728, 0.000317616, 0.000317488, 0.000317568, 0.00031648, 0.00031712, 0.000317632, 0.00031792, 0.00031696, 0.000317072, 0.000317776, 0.000317824, 0.0003168, 0.000316352, 0.000316416, 0.00031712, 0.00031704, 0.000318144, 0.000316992, 0.000317648, 0.000317664, 0.000318176]
          error: {better: lower, value: 0.0021436561621878086}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000368416, 0.000370016, 0.000370816, 0.000368608, 0.000369408, 0.000369856, 0.00037024, 0.0003704, 0.0003696, 0.000370304, 0.000368512, 0.000368608, 0.000370496, 0.000369888, 0.000368448, 0.000368384, 0.000368608, 0.000370016, 0.000369376, 0.000367008, 0.000369248, 0.0003688, 0.000369152, 0.000368, 0.000367744, 0.00036832, 0.0003688, 0.000368736]
          error: {better: lower, value: 0.0020887870438943317}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00037968, 0.000381728, 0.0003808, 0.00038016, 0.000379968, 0.00037984, 0.000380576, 0.000380736, 0.000380672, 0.00038112, 0.000378464, 0.000379264, 0.000379808, 0.000381504, 0.000380192, 0.00038, 0.000379616, 0.000381312, 0.00038112, 0.000379104, 0.000380736, 0.000379808, 0.000380352, 0.000379008, 0.00038, 0.000380224, 0.000380032, 0.000380224]
          error: {better: lower, value: 0.002093103779384267}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000495104, 0.000497088, 0.000496608, 0.000495136, 0.00049344, 0.000496096, 0.000495552, 0.000495648, 0.000496832, 0.0004952, 0.000493888, 0.000493248, 0.0004968, 0.000496992, 0.00049424, 0.00049488, 0.000495328, 0.000495232, 0.000496352, 0.00049312, 0.00049552, 0.000494432, 0.00049376, 0.000494208, 0.000494112, 0.000762464, 0.000494496, 0.00049424]
          error: {better: lower, value: 0.002113228922282621}
  - id: pass-forward_inputs-normal_mask-full_length-4096
    params: {pass: forward, inputs: normal, mask: full, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664}
      format_error: {better: lower, value: 0.04695831173797674}
    ceilings: {throughput: gemm-fp8}
    top_up: 14
    order: ["4 5 3 6 2 0 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 4 6 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00200389, 0.00200606, 0.00201176, 0.0020235, 0.00192946, 0.00207067, 0.0019435, 0.00197474, 0.00205506, 0.00196186, 0.00195386, 0.00186552, 0.00194274, 0.00192226, 0.00220797, 0.00221021, 0.00194408, 0.0019405, 0.00205144, 0.00198995, 0.00189576, 0.00189176, 0.0020324, 0.00194038, 0.00189358, 0.00203717, 0.00194133, 0.00189573, 0.00191086, 0.00195466, 0.00199573, 0.0019932, 0.00208939, 0.0019931, 0.00189261, 0.00193968, 0.00199018, 0.00190915, 0.00203302, 0.0019568, 0.00199304, 0.0019908]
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
            samples: [0.00221355, 0.002172, 0.00222224, 0.00210523, 0.00212406, 0.00228648, 0.00232763, 0.0021297, 0.00226678, 0.00219285, 0.00208912, 0.00204816, 0.00215267, 0.00212366, 0.00249322, 0.00225064, 0.00214102, 0.00214205, 0.00227346, 0.00219269, 0.00210315, 0.0021373, 0.00225054, 0.0022015, 0.00208731, 0.00225139, 0.00219426, 0.00216019, 0.00216038, 0.00215899, 0.00215923, 0.00220275, 0.00215962, 0.00220557, 0.00208421, 0.00214554, 0.00222635, 0.0021061, 0.00224614, 0.00215621, 0.00212424, 0.00222453]
          error_vs_original: {better: lower, value: 0.05176430270831652}
          error: {better: lower, value: 0.02183281033422778}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00243486, 0.00232632, 0.00244336, 0.00233112, 0.00233906, 0.00242995, 0.00246454, 0.00230413, 0.00249059, 0.00246851, 0.00231357, 0.00225862, 0.00236946, 0.0024204, 0.00271672, 0.00245214, 0.00245517, 0.00234942, 0.00257382, 0.0023623, 0.00236446, 0.00230677, 0.00247384, 0.00247059, 0.00234645, 0.00247395, 0.0023671, 0.00230678, 0.00238408, 0.00237664, 0.00239362, 0.00234819, 0.00238341, 0.00236651, 0.00236054, 0.00236139, 0.00245138, 0.00247293, 0.00247075, 0.00234523, 0.00234882, 0.00245078]
          error_vs_original: {better: lower, value: 0.05176430270831652}
          error: {better: lower, value: 0.02183281033422778}
      - id: bf16
        name: bf16
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00213835, 0.00211827, 0.00212136, 0.0021225, 0.00212083, 0.00213274, 0.00214829, 0.0021497, 0.00212773, 0.00218419, 0.00212838, 0.00215304, 0.00211229, 0.00215115, 0.00212405, 0.0021845, 0.00213989, 0.00210869, 0.00215715, 0.00211878, 0.00211298, 0.0021068, 0.00211054, 0.00211075, 0.00210966, 0.0021169, 0.00211094, 0.00217566, 0.00210533, 0.00215725, 0.00212886, 0.00211024, 0.00211446, 0.00212565, 0.00212166, 0.00211064, 0.00211485, 0.00214011, 0.00216154, 0.00211229, 0.00215022, 0.00212661]
          error: {better: lower, value: 0.0023384334432863143}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0023663, 0.00234141, 0.00240326, 0.00235344, 0.00235282, 0.00236224, 0.00246592, 0.00244341, 0.00235221, 0.00247464, 0.00234837, 0.00230758, 0.00233952, 0.00238142, 0.00273544, 0.00261643, 0.00238146, 0.00236621, 0.0023933, 0.00237483, 0.00229181, 0.00230586, 0.00240842, 0.00235256, 0.00239579, 0.00240058, 0.0023449, 0.00233003, 0.00234904, 0.00240395, 0.00241973, 0.00236368, 0.00232067, 0.00241717, 0.00233398, 0.00234491, 0.00238491, 0.00236789, 0.00235058, 0.00238213, 0.00238496, 0.00241688]
          error: {better: lower, value: 0.00227437124842972}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00249843, 0.00246688, 0.00257763, 0.00267245, 0.00244451, 0.00249088, 0.00251408, 0.00271715, 0.00249926, 0.00262486, 0.00249744, 0.00240157, 0.00239818, 0.00248419, 0.0028823, 0.00278912, 0.00249139, 0.00246538, 0.00275312, 0.0026784, 0.00263434, 0.00243398, 0.0025807, 0.00242758, 0.00265987, 0.00248678, 0.00243184, 0.00250707, 0.00241904, 0.00250061, 0.00244426, 0.00241616, 0.00246224, 0.00257984, 0.00246003, 0.00249523, 0.0025399, 0.00266733, 0.00240909, 0.00244138, 0.00242835, 0.00250333]
          error: {better: lower, value: 0.0022752740297937992}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0028801, 0.00273814, 0.00275299, 0.00350643, 0.00262826, 0.00271914, 0.00278989, 0.00319779, 0.00267402, 0.00287034, 0.00271312, 0.00254179, 0.0025815, 0.00263014, 0.00302038, 0.00313168, 0.00265494, 0.00265318, 0.00280557, 0.00280733, 0.00258221, 0.0027089, 0.00278019, 0.00264634, 0.0027216, 0.00268336, 0.00265523, 0.00258221, 0.00258541, 0.00269974, 0.0027608, 0.00265706, 0.00267379, 0.00285443, 0.00264714, 0.00290214, 0.00271936, 0.00295747, 0.00262762, 0.00266979, 0.00272954, 0.00272922]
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
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00137853, 0.00120413, 0.00119018, 0.00118829, 0.00120512, 0.0011791, 0.00118819, 0.00129376, 0.00120819, 0.00118243, 0.00119405, 0.00118922, 0.00128941, 0.00130922, 0.00137741, 0.0012143, 0.00130643, 0.00126205, 0.00124058, 0.00120256, 0.00128637, 0.00121594, 0.00119725, 0.00119613, 0.00124592, 0.00119354, 0.0011736, 0.00119488, 0.00119984, 0.00119869, 0.00121677, 0.00126083, 0.0011999, 0.00120246, 0.00121773, 0.0012063, 0.0011823, 0.00120096, 0.00132806, 0.00132179, 0.00122589, 0.00126179]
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
            samples: [0.00130438, 0.00128317, 0.00126442, 0.00129898, 0.00126294, 0.00126016, 0.00126666, 0.00129552, 0.00134624, 0.00133421, 0.00128867, 0.00126726, 0.0012567, 0.00145171, 0.0014527, 0.00138896, 0.00142128, 0.00135114, 0.00131994, 0.00128499, 0.00137827, 0.00129184, 0.00130582, 0.00133424, 0.00133158, 0.00127306, 0.00125453, 0.00130627, 0.00128198, 0.00127302, 0.00129997, 0.00134131, 0.00129984, 0.00128144, 0.0013223, 0.00139862, 0.00130176, 0.00129898, 0.00142352, 0.0014239, 0.00131162, 0.00136336]
          error_vs_original: {better: lower, value: 0.04971140167285936}
          error: {better: lower, value: 0.020730029039085777}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00152374, 0.00150474, 0.00155549, 0.00208918, 0.00193939, 0.00180563, 0.00180797, 0.00163907, 0.00163414, 0.00200918, 0.00155603, 0.00148746, 0.00214669, 0.00212838, 0.00220787, 0.00226986, 0.00216726, 0.00150714, 0.00169789, 0.00150051, 0.00154422, 0.00152662, 0.00152557, 0.00155747, 0.00155744, 0.00149587, 0.0016655, 0.00165696, 0.00171629, 0.00156544, 0.00169318, 0.00155824, 0.00152746, 0.00150314, 0.00178182, 0.0019448, 0.00152595, 0.00163312, 0.00155827, 0.00158602, 0.00158384, 0.00158957]
          error_vs_original: {better: lower, value: 0.04971140167285936}
          error: {better: lower, value: 0.020730029039085777}
      - id: bf16
        name: bf16
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00112989, 0.00112586, 0.00112723, 0.0011265, 0.00112765, 0.00112291, 0.00112333, 0.00112838, 0.00113037, 0.00112368, 0.00113974, 0.00112557, 0.00112342, 0.00117062, 0.00123261, 0.00116726, 0.00112877, 0.00112826, 0.00113622, 0.00112314, 0.00117386, 0.00113104, 0.00112531, 0.00112858, 0.00113005, 0.00112627, 0.00112643, 0.00112704, 0.00112902, 0.00112752, 0.00112867, 0.00114781, 0.001136, 0.00113341, 0.00113222, 0.00112698, 0.0011297, 0.00112566, 0.00114013, 0.00115866, 0.00113024, 0.0011585]
          error: {better: lower, value: 0.0021991054444879823}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00127142, 0.00126061, 0.00127658, 0.00127802, 0.00126528, 0.00126227, 0.00125507, 0.00127715, 0.00126304, 0.00125853, 0.0013063, 0.00126598, 0.00124899, 0.00134854, 0.0014248, 0.00135037, 0.0012831, 0.00127098, 0.00127258, 0.00125738, 0.00135638, 0.00128077, 0.00126832, 0.00126781, 0.0012879, 0.00125363, 0.00126211, 0.00126266, 0.00126675, 0.00125821, 0.00127814, 0.00132259, 0.00128358, 0.00127312, 0.00129712, 0.00127299, 0.00126019, 0.00126317, 0.00126176, 0.00133629, 0.00128714, 0.00132819]
          error: {better: lower, value: 0.0021381105334345655}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0013807, 0.00135795, 0.00143968, 0.00139677, 0.00135597, 0.00134707, 0.00135142, 0.00138768, 0.00135546, 0.00135606, 0.00140314, 0.00135517, 0.00134854, 0.00151632, 0.00163389, 0.00140966, 0.00140598, 0.00138192, 0.00145046, 0.0013529, 0.00150739, 0.00140128, 0.00137072, 0.00136829, 0.00141699, 0.00134784, 0.00140656, 0.00141136, 0.00137155, 0.0013543, 0.0013896, 0.00147027, 0.00140995, 0.00137328, 0.00141219, 0.00138854, 0.00135213, 0.00135418, 0.00144176, 0.00148954, 0.00143197, 0.00148006]
          error: {better: lower, value: 0.0021405232895030236}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00160054, 0.0015753, 0.00157466, 0.00158262, 0.00156784, 0.00153795, 0.00155808, 0.00161082, 0.00158608, 0.0015688, 0.0016047, 0.00158602, 0.0015439, 0.00153914, 0.0018609, 0.00162246, 0.0017977, 0.00169632, 0.00165866, 0.00156608, 0.00172784, 0.0017049, 0.00158717, 0.00158707, 0.00163254, 0.00158854, 0.00155619, 0.00159584, 0.00160106, 0.00158355, 0.00161302, 0.00168922, 0.0016, 0.00159946, 0.00161648, 0.00161424, 0.00157155, 0.00157626, 0.00167066, 0.00171846, 0.001656, 0.00170451]
          error: {better: lower, value: 0.0021374083720196043}
  - id: pass-forward_inputs-normal_mask-full_length-8192
    params: {pass: forward, inputs: normal, mask: full, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6597069766656}
      format_error: {better: lower, value: 0.046815323619802805}
    ceilings: {throughput: gemm-fp8}
    order: ["2 1 3 0 4 6 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "1 0 2 6 3 5 4"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00683549, 0.0072513, 0.0081352, 0.00707059, 0.00697328, 0.00732227, 0.00731155, 0.00692438, 0.0085415, 0.00686445, 0.00677194, 0.00709101, 0.00739091, 0.00689405, 0.00675974, 0.0074296, 0.00703501, 0.00709859, 0.00736035, 0.00736512, 0.00702771, 0.00723133, 0.00685875, 0.00703616, 0.007096, 0.00670413, 0.00723408, 0.00689603]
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
            samples: [0.00799795, 0.00857888, 0.00896573, 0.00840714, 0.00828627, 0.00871034, 0.00831808, 0.00841328, 0.00951171, 0.0100628, 0.00767811, 0.00870598, 0.00863254, 0.00827213, 0.00777462, 0.0088544, 0.00827443, 0.00822781, 0.00867376, 0.00858291, 0.00830899, 0.00862624, 0.00857562, 0.00840512, 0.00822397, 0.0082264, 0.00846538, 0.00805942]
          error_vs_original: {better: lower, value: 0.05157249192310109}
          error: {better: lower, value: 0.021768727588340128}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0084809, 0.00874301, 0.00890134, 0.00916845, 0.00913536, 0.00914653, 0.00892182, 0.00883302, 0.0116344, 0.00866198, 0.00803738, 0.00913267, 0.00930822, 0.00882573, 0.00843882, 0.00903981, 0.00900976, 0.00863325, 0.00914669, 0.00935728, 0.00818909, 0.00912528, 0.00913923, 0.00846211, 0.00847632, 0.00902218, 0.0089816, 0.00848307]
          error_vs_original: {better: lower, value: 0.05157249192310109}
          error: {better: lower, value: 0.021768727588340128}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00820986, 0.00836653, 0.0087177, 0.00903405, 0.00892957, 0.00861629, 0.00875632, 0.0085761, 0.00900752, 0.0085145, 0.00820467, 0.00849414, 0.00876502, 0.0085871, 0.00839821, 0.00834646, 0.00858237, 0.00846928, 0.00889242, 0.00875747, 0.00819424, 0.00880957, 0.00830371, 0.00822403, 0.00829491, 0.00827949, 0.00876058, 0.00823658]
          error: {better: lower, value: 0.002337126097380518}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0092065, 0.0096289, 0.00984554, 0.00928134, 0.00993149, 0.0094049, 0.0100528, 0.00943469, 0.0100076, 0.00953386, 0.00889395, 0.00962794, 0.0097649, 0.0094313, 0.00911213, 0.00996598, 0.0095079, 0.00934627, 0.00979632, 0.00980493, 0.00980822, 0.00949741, 0.00915613, 0.00899693, 0.0090528, 0.00971811, 0.010061, 0.00953366]
          error: {better: lower, value: 0.0022904596410281684}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0103551, 0.00999155, 0.0104222, 0.0106974, 0.0103535, 0.0102191, 0.0107989, 0.0098079, 0.0101683, 0.00993002, 0.0094048, 0.0105268, 0.0106209, 0.0102753, 0.00961322, 0.010675, 0.0100971, 0.010196, 0.0106166, 0.0106767, 0.0093801, 0.0103079, 0.0104961, 0.00992934, 0.00986717, 0.0107384, 0.010892, 0.0096848]
          error: {better: lower, value: 0.0022887621529686666}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0105762, 0.0107017, 0.0113986, 0.010816, 0.0104422, 0.0105659, 0.0108695, 0.0105301, 0.0116084, 0.0107209, 0.0097544, 0.0108079, 0.0107536, 0.0103107, 0.00982029, 0.0108625, 0.0109152, 0.0107855, 0.0110704, 0.0115093, 0.00986438, 0.0107609, 0.00994675, 0.0104674, 0.0107609, 0.0109046, 0.0111124, 0.0102152]
          error: {better: lower, value: 0.0022908820663909597}
  - id: pass-forward_inputs-normal_mask-causal_length-8192
    params: {pass: forward, inputs: normal, mask: causal, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3298534883328.0}
      format_error: {better: lower, value: 0.04514780246749082}
    ceilings: {throughput: gemm-fp8}
    order: ["0 6 1 5 2 4 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00397005, 0.00388134, 0.00397034, 0.0039303, 0.00378973, 0.00408272, 0.00398554, 0.00411114, 0.00392954, 0.00443638, 0.00448221, 0.00439501, 0.0038344, 0.00408109, 0.00394282, 0.00401571, 0.00394627, 0.00384778, 0.00411386, 0.00392099, 0.00400195, 0.0039191, 0.00390755, 0.00392422, 0.00376528, 0.00373888, 0.00387869, 0.00391248]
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
            samples: [0.00427142, 0.00437661, 0.00454038, 0.00442538, 0.00443043, 0.0046121, 0.00444506, 0.00464566, 0.00446077, 0.00501309, 0.00506205, 0.0046072, 0.00436403, 0.00460906, 0.00461014, 0.00462458, 0.00446227, 0.00433245, 0.00464621, 0.00464387, 0.00451587, 0.00441734, 0.00442934, 0.00443645, 0.00423626, 0.00420883, 0.00437494, 0.00437421]
          error_vs_original: {better: lower, value: 0.049156766616879705}
          error: {better: lower, value: 0.020783053389945225}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00472557, 0.0048024, 0.00520838, 0.00533011, 0.00470301, 0.00501862, 0.00485773, 0.00508166, 0.00486784, 0.00544826, 0.00548109, 0.00499546, 0.00487974, 0.00503789, 0.00504294, 0.00508867, 0.00483411, 0.00475104, 0.0050304, 0.00485466, 0.00495779, 0.00484563, 0.0048591, 0.00481821, 0.00466259, 0.00480096, 0.00480726, 0.00486266]
          error_vs_original: {better: lower, value: 0.049156766616879705}
          error: {better: lower, value: 0.020783053389945225}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00427434, 0.00425341, 0.00431158, 0.00434371, 0.00428275, 0.00449837, 0.00431888, 0.00427363, 0.0042448, 0.004764, 0.00471325, 0.00439642, 0.00422691, 0.00436285, 0.00425613, 0.00441251, 0.00424096, 0.00420291, 0.00431021, 0.00422458, 0.00430506, 0.00425085, 0.00425744, 0.00420528, 0.0043047, 0.00423747, 0.00423347, 0.00429626]
          error: {better: lower, value: 0.002219129816964849}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0047191, 0.00471622, 0.00476896, 0.00479642, 0.00461027, 0.00491622, 0.00484938, 0.00474947, 0.00471437, 0.00537859, 0.00528394, 0.00494093, 0.00470051, 0.00489606, 0.00471008, 0.00500442, 0.00476042, 0.00464986, 0.0047975, 0.00463354, 0.00470621, 0.00472544, 0.00470976, 0.00462461, 0.00480566, 0.00462694, 0.00470698, 0.00480653]
          error: {better: lower, value: 0.0021544712743823335}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00515971, 0.0054752, 0.00548122, 0.00520198, 0.00521706, 0.00560787, 0.00555514, 0.00548963, 0.00532173, 0.00633066, 0.00638752, 0.00631725, 0.00522077, 0.00528051, 0.0053047, 0.00556979, 0.00544336, 0.00514419, 0.00558448, 0.00513066, 0.0053824, 0.00515466, 0.00529318, 0.00501962, 0.0050808, 0.00507507, 0.00530141, 0.00547834]
          error: {better: lower, value: 0.0021567930628153633}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00567904, 0.00593069, 0.00592928, 0.00557709, 0.0055801, 0.00598899, 0.00598621, 0.00571139, 0.00581923, 0.00670701, 0.0067753, 0.00677075, 0.00562682, 0.00604653, 0.00578736, 0.00600838, 0.00588982, 0.0056679, 0.00617261, 0.00550832, 0.00573837, 0.0054593, 0.005744, 0.00584368, 0.00551843, 0.00552438, 0.00592941, 0.00583642]
          error: {better: lower, value: 0.002145122737237872}
  - id: pass-forward_inputs-normal_mask-full_length-16384
    params: {pass: forward, inputs: normal, mask: full, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 26388279066624}
      format_error: {better: lower, value: 0.04744850654518018}
    ceilings: {throughput: gemm-fp8}
    order: ["0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0241994, 0.0252072, 0.0293625, 0.0247076, 0.0276254, 0.0277909, 0.0250254, 0.0252346, 0.0274898, 0.0258231, 0.0280172, 0.0251315, 0.0248391, 0.0301627, 0.0265319, 0.0275278, 0.0279704, 0.0291891, 0.0280929, 0.0281006, 0.02615, 0.0252499, 0.024947, 0.0264656, 0.0286125, 0.0267673, 0.0245804, 0.0292983]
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
            samples: [0.0291007, 0.0308527, 0.0357323, 0.0286853, 0.0333, 0.0346045, 0.0322608, 0.0319972, 0.0347621, 0.0353542, 0.031601, 0.0323648, 0.0317438, 0.0305969, 0.0334814, 0.0339487, 0.0347251, 0.0291204, 0.0330462, 0.0340787, 0.0324355, 0.0300512, 0.0314605, 0.031164, 0.0314666, 0.0329914, 0.03111, 0.0307469]
          error_vs_original: {better: lower, value: 0.05220642314559505}
          error: {better: lower, value: 0.02186818697797831}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0322201, 0.0366763, 0.0327779, 0.0307661, 0.0364098, 0.0323652, 0.0333672, 0.0355898, 0.0313206, 0.0353085, 0.0350867, 0.0371334, 0.0311802, 0.0342916, 0.0363777, 0.0371396, 0.032345, 0.0299885, 0.0358997, 0.0319859, 0.0323296, 0.0368644, 0.0344933, 0.0326279, 0.0340942, 0.0369186, 0.0305895, 0.0343806]
          error_vs_original: {better: lower, value: 0.05220642314559505}
          error: {better: lower, value: 0.02186818697797831}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0356961, 0.0365829, 0.0370364, 0.0327363, 0.0337619, 0.0336897, 0.0348476, 0.0369103, 0.032681, 0.0343476, 0.0366508, 0.0385967, 0.0343045, 0.0350257, 0.0359182, 0.0386163, 0.0352427, 0.0334817, 0.0336878, 0.0334138, 0.0336805, 0.0383016, 0.0358534, 0.0361778, 0.0369542, 0.0392162, 0.0351084, 0.0347578]
          error: {better: lower, value: 0.002341071437986585}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0400655, 0.039292, 0.0378164, 0.0407418, 0.0368485, 0.0367501, 0.0395266, 0.0386448, 0.0363597, 0.0370304, 0.0364634, 0.0419521, 0.0374791, 0.0389813, 0.0367534, 0.0366519, 0.0370411, 0.0384239, 0.0371094, 0.0362882, 0.0397811, 0.0394807, 0.0347104, 0.0401299, 0.0359833, 0.0420208, 0.0385858, 0.037264]
          error: {better: lower, value: 0.0023033567612139026}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0396404, 0.0452483, 0.0392726, 0.043015, 0.0405568, 0.0414125, 0.0445051, 0.0435855, 0.0405065, 0.0418171, 0.0390128, 0.0423973, 0.0419465, 0.0414124, 0.0408688, 0.0406028, 0.0391417, 0.0409631, 0.0399796, 0.0416584, 0.042838, 0.0440091, 0.0440692, 0.0393439, 0.0393612, 0.040788, 0.0429296, 0.0413002]
          error: {better: lower, value: 0.0023000534778958807}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0385647, 0.0406453, 0.0428623, 0.0465315, 0.0419475, 0.0424493, 0.0398811, 0.0454636, 0.0412293, 0.0389064, 0.0413618, 0.0389669, 0.0445377, 0.0432374, 0.0376805, 0.0415157, 0.0405652, 0.0423232, 0.0369927, 0.0419067, 0.039328, 0.0476001, 0.0393413, 0.0388965, 0.0410231, 0.0398567, 0.0460939, 0.0420504]
          error: {better: lower, value: 0.002305464182878908}
  - id: pass-forward_inputs-normal_mask-causal_length-16384
    params: {pass: forward, inputs: normal, mask: causal, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 13194139533312.0}
      format_error: {better: lower, value: 0.04620236904016948}
    ceilings: {throughput: gemm-fp8}
    order: ["6 0 5 1 4 2 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0147126, 0.0152372, 0.0139447, 0.0136337, 0.0136817, 0.0144343, 0.012889, 0.0138842, 0.0148564, 0.0139524, 0.0139202, 0.0133435, 0.0132368, 0.0148469, 0.0129871, 0.0146852, 0.0132426, 0.0133197, 0.0133256, 0.014447, 0.0144137, 0.0146979, 0.0145612, 0.0133532, 0.0141831, 0.0147939, 0.0139633, 0.0135712]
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
            samples: [0.0175641, 0.0183236, 0.017152, 0.016632, 0.0160653, 0.0166182, 0.0156486, 0.0157889, 0.0176543, 0.0163106, 0.0157102, 0.0157839, 0.016058, 0.0164021, 0.0155913, 0.0178907, 0.0154875, 0.0162404, 0.0160496, 0.0172011, 0.0151594, 0.0162836, 0.017156, 0.0159403, 0.0160442, 0.017324, 0.0172482, 0.0168632]
          error_vs_original: {better: lower, value: 0.050671143757939775}
          error: {better: lower, value: 0.021536669727943946}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0189669, 0.0186872, 0.0179168, 0.0184391, 0.0172005, 0.0178941, 0.016002, 0.0176449, 0.0178723, 0.0166892, 0.017502, 0.0185218, 0.0166841, 0.0178638, 0.015998, 0.0196316, 0.0188158, 0.0173825, 0.0172436, 0.0175148, 0.0165488, 0.0171579, 0.0173201, 0.0172565, 0.0183693, 0.0164214, 0.0180095, 0.017806]
          error_vs_original: {better: lower, value: 0.050671143757939775}
          error: {better: lower, value: 0.021536669727943946}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0178692, 0.0175828, 0.0172959, 0.0169095, 0.0174025, 0.0170698, 0.0164692, 0.0164162, 0.0175749, 0.0164254, 0.0186505, 0.0165763, 0.0172155, 0.0177447, 0.0164307, 0.018773, 0.0177448, 0.0167512, 0.0173342, 0.017598, 0.0164817, 0.0164554, 0.0170973, 0.0170553, 0.0185218, 0.0164069, 0.0172367, 0.0169071]
          error: {better: lower, value: 0.0022737328334806006}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0196098, 0.0194943, 0.0186935, 0.0187686, 0.0183532, 0.0197095, 0.0199597, 0.0199123, 0.0190502, 0.020103, 0.0210646, 0.0178629, 0.0205359, 0.0202796, 0.0196639, 0.0201833, 0.0177799, 0.0181425, 0.0182113, 0.018412, 0.0190424, 0.0184154, 0.019425, 0.0209191, 0.0205332, 0.0192042, 0.0187963, 0.0187017]
          error: {better: lower, value: 0.002208753180442459}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0228363, 0.0228744, 0.0204863, 0.0219744, 0.0199603, 0.0237862, 0.0230789, 0.0232631, 0.0221815, 0.019828, 0.0246458, 0.0234812, 0.0196429, 0.0250836, 0.0237927, 0.0231297, 0.0196512, 0.0211595, 0.0206996, 0.0235343, 0.0221155, 0.0224916, 0.0203702, 0.0243566, 0.0241498, 0.0221813, 0.0205703, 0.0205458]
          error: {better: lower, value: 0.0022165837762149697}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0224741, 0.0230411, 0.0216907, 0.0219135, 0.0212812, 0.0231975, 0.0245298, 0.0250937, 0.0234902, 0.0204925, 0.024382, 0.0221849, 0.0213454, 0.0247782, 0.020057, 0.0228102, 0.0213531, 0.0209798, 0.0208238, 0.0229583, 0.0242282, 0.0236277, 0.0213826, 0.0220958, 0.0249489, 0.0230151, 0.0223196, 0.0220851]
          error: {better: lower, value: 0.0021992257966867482}
  - id: pass-forward_inputs-normal_mask-full_length-32768
    params: {pass: forward, inputs: normal, mask: full, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 105553116266496}
      format_error: {better: lower, value: 0.047089505620661117}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.103768, 0.101768, 0.104607, 0.101341, 0.103937, 0.110944, 0.107578, 0.104394, 0.108193]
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
            samples: [0.122867, 0.120906, 0.11639, 0.120156, 0.122678, 0.116827, 0.126536, 0.122298, 0.126795]
          error_vs_original: {better: lower, value: 0.05188029126619082}
          error: {better: lower, value: 0.0218048031185186}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.123881, 0.120749, 0.122583, 0.124188, 0.124803, 0.12293, 0.118513, 0.128913, 0.127887]
          error_vs_original: {better: lower, value: 0.05188029126619082}
          error: {better: lower, value: 0.0218048031185186}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.150573, 0.147682, 0.151864, 0.150849, 0.150643, 0.147888, 0.149916, 0.14414, 0.149705]
          error: {better: lower, value: 0.0023444989632438445}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.161199, 0.157938, 0.156737, 0.156341, 0.158813, 0.155163, 0.155333, 0.156359, 0.153211]
          error: {better: lower, value: 0.002319451427105906}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.171636, 0.177487, 0.171526, 0.173201, 0.170307, 0.1724, 0.171001, 0.169492, 0.167773]
          error: {better: lower, value: 0.0023160661056336805}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.159232, 0.168046, 0.163964, 0.160488, 0.160723, 0.16721, 0.162869, 0.160636, 0.161499]
          error: {better: lower, value: 0.0023176344171549506}
  - id: pass-forward_inputs-normal_mask-causal_length-32768
    params: {pass: forward, inputs: normal, mask: causal, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 52776558133248.0}
      format_error: {better: lower, value: 0.04728499891832362}
    ceilings: {throughput: gemm-fp8}
    order: ["4 5 3 6 2 0 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0498098, 0.0580275, 0.0570906, 0.058854, 0.0582405, 0.0581746, 0.0520553, 0.0526719, 0.055054]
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
            samples: [0.0610487, 0.0667076, 0.0665177, 0.0593053, 0.0676587, 0.0592448, 0.0590771, 0.0645024, 0.0671932]
          error_vs_original: {better: lower, value: 0.05196291601359086}
          error: {better: lower, value: 0.021933396533588393}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0622376, 0.0615416, 0.0685233, 0.0612735, 0.0610806, 0.064129, 0.0606056, 0.06853, 0.067942]
          error_vs_original: {better: lower, value: 0.05196291601359086}
          error: {better: lower, value: 0.021933396533588393}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0753247, 0.0716869, 0.0703376, 0.0663281, 0.0748334, 0.0729747, 0.0745946, 0.0694118, 0.0739863]
          error: {better: lower, value: 0.002254449208668591}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0801886, 0.0735995, 0.0804737, 0.0793172, 0.0798246, 0.0781717, 0.0768309, 0.0772812, 0.0775646]
          error: {better: lower, value: 0.0022067489435310676}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0951665, 0.0868139, 0.0898303, 0.0856116, 0.0874367, 0.0802482, 0.0899341, 0.0861587, 0.0868799]
          error: {better: lower, value: 0.0022037984993494046}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0916059, 0.0851566, 0.0835252, 0.0943696, 0.0863228, 0.0889099, 0.097162, 0.0825097, 0.0858065]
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
          error_vs_original: {better: lower, value: 0.25703482591864957}
          error: {better: lower, value: 0.004426024480928489}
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
          error_vs_original: {better: lower, value: 0.2369554950381655}
          error: {better: lower, value: 0.004749255962161443}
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
          error_vs_original: {better: lower, value: 0.051642503885856186}
          error: {better: lower, value: 0.02192495769319386}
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
          error_vs_original: {better: lower, value: 0.050476178703242724}
          error: {better: lower, value: 0.02110687383854067}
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
          error_vs_original: {better: lower, value: 0.0026877213890965836}
          error: {better: lower, value: 0.0019807542639478635}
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
          error_vs_original: {better: lower, value: 0.06355840967932874}
          error: {better: lower, value: 0.0058432543995892055}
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
          error_vs_original: {better: lower, value: 0.07810183878406023}
          error: {better: lower, value: 0.007102617937608772}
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
          error_vs_original: {better: lower, value: 0.08310146212139406}
          error: {better: lower, value: 0.005055144459236223}
  - id: pass-backward_inputs-normal_mask-full_length-4096
    params: {pass: backward, inputs: normal, mask: full, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 4123168604160.0}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0069169, 0.00675222, 0.00675734, 0.00675702, 0.00697702, 0.00700819, 0.0069847, 0.00690707, 0.0069041, 0.00669632, 0.00669354, 0.00685072, 0.00685718, 0.00673952, 0.0068312, 0.00690845, 0.00699894, 0.00705075, 0.00690307, 0.00691424, 0.00689715, 0.00682467, 0.00688995, 0.00711405, 0.00711923, 0.00706381, 0.00694506, 0.00697437, 0.00710246, 0.00715363, 0.00705786, 0.00683798]
          error: {better: lower, value: 0.003531449324657048}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0072289, 0.00722371, 0.00722445, 0.00722726, 0.00727088, 0.007508, 0.00745098, 0.00743722, 0.00738275, 0.00715645, 0.00715562, 0.00718003, 0.00733354, 0.00721238, 0.00720675, 0.00745811, 0.00735674, 0.00738624, 0.00756509, 0.00737875, 0.00737917, 0.00729811, 0.00735197, 0.00753811, 0.00763091, 0.0076281, 0.00727846, 0.00728518, 0.00749347, 0.00764086, 0.0075591, 0.0074849]
          error: {better: lower, value: 0.0023672269040603514}
  - id: pass-backward_inputs-normal_mask-causal_length-4096
    params: {pass: backward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2061584302080.0}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00381558, 0.00373725, 0.00373939, 0.00374218, 0.00373667, 0.00374112, 0.00374413, 0.0037695, 0.00377114, 0.00376954, 0.0037105, 0.00372554, 0.00372038, 0.00371635, 0.00371747, 0.00376336, 0.00377136, 0.00376333, 0.00566813, 0.00372656, 0.00429306, 0.0037025, 0.00370496, 0.00370893, 0.0037296, 0.00373546, 0.00370688, 0.00370883, 0.00371165, 0.00375885, 0.00381482, 0.00383171]
          error: {better: lower, value: 0.00565168512998373}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00409555, 0.00405347, 0.00404464, 0.00404733, 0.00405818, 0.00404384, 0.00405392, 0.00404928, 0.00407798, 0.00407469, 0.00412717, 0.00402, 0.00402576, 0.00402304, 0.00401718, 0.00402026, 0.00408387, 0.00406973, 0.00406474, 0.00515744, 0.0042265, 0.00399885, 0.00400154, 0.00400163, 0.00404755, 0.00405206, 0.00400778, 0.00400592, 0.0040072, 0.00406941, 0.00414022, 0.00407965]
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
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000285184, 0.00028512, 0.000284416, 0.000284864, 0.000285184, 0.000284992, 0.000284832, 0.000285408, 0.00028496, 0.000285024, 0.000284672, 0.000284704, 0.000285056, 0.00028496, 0.000284704, 0.000284864, 0.0002848, 0.000284832, 0.000284736, 0.000284992, 0.000284832, 0.000284992, 0.00028496, 0.000285184, 0.000284864, 0.000285088, 0.000285184, 0.000285088, 0.000285376, 0.00028512, 0.000284864, 0.000284864, 0.000284928, 0.0002848, 0.000284864, 0.00028496, 0.000285056, 0.000285152]
          error: {better: lower, value: 0.0}
  - id: pass-quantize_axis-sequence_length-16384
    params: {pass: quantize, axis: sequence, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      bytes_moved: {unit: B, better: neither, value: 1220542464}
    ceilings: {bandwidth: memory}
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000285408, 0.000286144, 0.00028544, 0.000286432, 0.000285664, 0.00028608, 0.0002856, 0.000285632, 0.000286016, 0.00028576, 0.000285856, 0.000285664, 0.000285728, 0.000286048, 0.00028528, 0.000286016, 0.000285696, 0.000285728, 0.0002856, 0.000285824, 0.000285952, 0.000285824, 0.000286368, 0.000286144, 0.00028544, 0.000285792, 0.000285792, 0.000285632, 0.000286304, 0.000286016, 0.000285824, 0.000285792, 0.000285504, 0.000285312, 0.000285952, 0.00028544]
          error: {better: lower, value: 0.0}
digest: "sha256:8123bcb4e82633d2196f88b2ab63b8e5c20358eceef9d99a987ea2380e25bea4"
