format: 3
id: "2026-12-31-mxfp8-attention-28fcc8"
gate: mxfp8-attention
title: MXFP8 attention
question: "With quantising counted, is FP8 attention faster than bf16, and what does it cost in accuracy?"
verdict: fail
method: 3
created: "2026-12-31T15:09:41.476364Z"
findings:
  - text: "From 16,384 tokens, with quantising counted, `mxfp8` runs at 1.33× the project's bf16 kernel, 1.42× FlashAttention 4, 1.60× cuDNN."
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
  - text: "On the output of `quantize_mx` it runs there at 0.950× the bf16 kernel, and at 0.914× with those calls counted."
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
  - text: "Under 8,192 tokens it runs at 0.578× the bf16 kernel."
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
  - text: "The backward pass dequantises to bf16, and with that runs at 1.034× cuDNN."
    rests_on:
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/cudnn/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/cudnn/time
  - text: "From 16k tokens, against bf16: 1.26× (1.20–1.30) at worst, at mask=causal, length=16384. That meets the rule of at least 1.05×."
    origin: rule
    rests_on: [rule/1]
  - text: "From 8k tokens, against bf16: 1.13× (1.11–1.14) at worst, at mask=causal, length=8192. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Prequantised from 4k tokens, against cuDNN: 1.077× (1.060–1.090), the geometric mean of 8 cases. That misses the rule of at least 1.25×."
    origin: rule
    rests_on: [rule/3]
  - text: "Quantiser's bandwidth: 101% (101–102) at worst, at axis=sequence. That meets the rule of at least 80%."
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
    outcome: fail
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
    detail: "Warm-up ran out of time before times were seen to settle. (9 of 22 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (2 of 22 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (2 of 20 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "Native block-scaled products: they need a Blackwell GPU. Here blocks are rebased to a shared scale."
revision:
  commit: "8828fab26b5955021e3878fb0cf56ff726dc059a"
  date: "2026-12-31T15:01:40.000000Z"
  subject: "Hold the CPU to its budget in weight-stream, and shorten the set-up"
  depth: 414
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run mxfp8-attention --device cuda --set activations=activations.safetensors"
  target: mxfp8-attention
  options: {lengths: "", batch: 4, heads: 48, activations: activations.safetensors}
  changed: [activations]
  gate_digest: "sha256:c837e70fc02d507ef109d0c78d5a6bc33a7c6ef8ba29f07fc2d4ebb467f10484"
  kernels_digest: "sha256:eab628c5cc3dcb76a9ee36f34c8e1763298b0ca6ee1b3c4833afe86a968873d3"
  code_digest: "sha256:fa647b5ddf51bc94dd2e2303bea3d55f2a1435b33e9b0171f2fe813987bd55b5"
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
    - "90ff0de0832e kernels/gatebook_kernels/attention/mxfp8_details/hopper.py"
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
ceilings:
  gemm-fp8:
    unit: FLOP/s
    better: higher
    samples: [1536250000000000.0, 1537140000000000.0, 1531460000000000.0, 1533710000000000.0, 1538170000000000.0, 1535490000000000.0, 1535910000000000.0, 1534600000000000.0, 1537070000000000.0, 1537140000000000.0, 1537350000000000.0, 1537350000000000.0]
  gemm:
    unit: FLOP/s
    better: higher
    samples: [804376000000000.0, 805187000000000.0, 806813000000000.0, 806112000000000.0, 806870000000000.0, 805111000000000.0, 805262000000000.0, 806018000000000.0, 804829000000000.0, 804829000000000.0, 802966000000000.0, 803586000000000.0]
  memory:
    unit: B/s
    better: higher
    samples: [4189070000000.0, 4209040000000.0, 4205080000000.0, 4211410000000.0, 4201130000000.0, 4206660000000.0, 4198240000000.0, 4217770000000.0, 4212470000000.0, 4218030000000.0, 4214850000000.0, 4223070000000.0]
cases:
  - id: pass-forward_inputs-normal_mask-full_length-128
    params: {pass: forward, inputs: normal, mask: full, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1610612736}
      format_error: {better: lower, value: 0.04563005142862961}
    ceilings: {throughput: gemm-fp8}
    order: ["3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3376e-05, 4.3568e-05, 4.3856e-05, 4.3472e-05, 4.3936e-05, 4.3392e-05, 4.352e-05, 4.3664e-05, 4.3536e-05, 4.384e-05, 4.3472e-05, 4.3472e-05, 4.3696e-05, 4.4064e-05, 4.3568e-05, 4.3424e-05, 4.3408e-05, 4.3856e-05, 4.3488e-05, 4.3744e-05, 4.4208e-05, 4.3472e-05, 4.352e-05, 4.3728e-05, 4.3728e-05, 4.3424e-05, 4.376e-05, 4.3872e-05, 4.3984e-05, 4.3472e-05, 4.3712e-05, 4.4064e-05, 4.3536e-05, 4.344e-05, 4.3856e-05, 4.3664e-05, 4.3872e-05, 4.3872e-05, 4.3536e-05, 4.3424e-05, 4.3568e-05, 4.3552e-05]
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
            samples: [4.2736e-05, 4.2352e-05, 4.2912e-05, 4.2032e-05, 4.1984e-05, 4.1648e-05, 4.1952e-05, 4.2032e-05, 4.2912e-05, 4.2224e-05, 4.2128e-05, 4.2e-05, 4.184e-05, 4.2816e-05, 4.2048e-05, 4.1968e-05, 4.2272e-05, 4.2512e-05, 4.2288e-05, 4.2752e-05, 4.288e-05, 4.2752e-05, 4.3056e-05, 4.2224e-05, 4.2848e-05, 4.3024e-05, 4.2592e-05, 4.2704e-05, 4.2048e-05, 4.2224e-05, 4.2992e-05, 4.1936e-05, 4.2752e-05, 4.2192e-05, 4.2496e-05, 4.224e-05, 4.208e-05, 4.2336e-05, 4.1728e-05, 4.2256e-05, 4.2176e-05, 4.1952e-05]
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
            samples: [5.3712e-05, 5.3712e-05, 5.4208e-05, 5.3808e-05, 5.3936e-05, 5.3904e-05, 5.416e-05, 5.392e-05, 5.3968e-05, 5.3984e-05, 5.4064e-05, 5.4256e-05, 5.3888e-05, 5.3968e-05, 5.3872e-05, 5.4032e-05, 5.368e-05, 5.3904e-05, 5.4016e-05, 5.4128e-05, 5.392e-05, 5.4512e-05, 5.4032e-05, 5.4016e-05, 5.4e-05, 5.3808e-05, 5.3744e-05, 5.4416e-05, 5.4144e-05, 5.3952e-05, 5.384e-05, 5.3984e-05, 5.3888e-05, 5.3952e-05, 5.432e-05, 5.3968e-05, 5.3856e-05, 5.3712e-05, 5.4064e-05, 5.3856e-05, 5.3472e-05, 5.3952e-05]
          error_vs_original: {better: lower, value: 0.05088675017693658}
          error: {better: lower, value: 0.022364345894699884}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.6928e-05, 1.6528e-05, 1.7152e-05, 1.6672e-05, 1.6912e-05, 1.6624e-05, 1.6416e-05, 1.6304e-05, 1.6512e-05, 1.6864e-05, 1.6848e-05, 1.6496e-05, 1.648e-05, 1.6544e-05, 1.6624e-05, 1.6448e-05, 1.6928e-05, 1.6384e-05, 1.6544e-05, 1.6608e-05, 1.6976e-05, 1.664e-05, 1.6384e-05, 1.6608e-05, 1.6416e-05, 1.6976e-05, 1.6496e-05, 1.6528e-05, 1.6864e-05, 1.7024e-05, 1.7072e-05, 1.6624e-05, 1.7168e-05, 1.6912e-05, 1.6944e-05, 1.656e-05, 1.6528e-05, 1.6832e-05, 1.656e-05, 1.6704e-05, 1.6896e-05, 1.6272e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.8224e-05, 1.848e-05, 1.8064e-05, 1.8528e-05, 1.832e-05, 1.8352e-05, 1.824e-05, 1.816e-05, 1.8112e-05, 1.8256e-05, 1.8512e-05, 1.8208e-05, 1.8608e-05, 1.8048e-05, 1.8272e-05, 1.8048e-05, 1.8192e-05, 1.8576e-05, 1.8192e-05, 1.8432e-05, 1.7952e-05, 1.8208e-05, 1.8448e-05, 1.8432e-05, 1.8192e-05, 1.808e-05, 1.7952e-05, 1.8176e-05, 1.8528e-05, 1.816e-05, 1.8288e-05, 1.8208e-05, 1.8144e-05, 1.8624e-05, 1.8288e-05, 1.8096e-05, 1.8224e-05, 1.8448e-05, 1.816e-05, 1.8112e-05, 1.8192e-05, 1.8432e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.6064e-05, 1.6096e-05, 1.5968e-05, 1.6144e-05, 1.5968e-05, 1.6016e-05, 1.6064e-05, 1.6048e-05, 1.5936e-05, 1.6256e-05, 1.6288e-05, 1.5936e-05, 1.5776e-05, 1.584e-05, 1.5936e-05, 1.5712e-05, 1.5792e-05, 1.616e-05, 1.5984e-05, 1.64e-05, 1.5904e-05, 1.64e-05, 1.568e-05, 1.6016e-05, 1.584e-05, 1.6e-05, 1.6384e-05, 1.6032e-05, 1.5936e-05, 1.5952e-05, 1.6192e-05, 1.6064e-05, 1.6176e-05, 1.5936e-05, 1.5936e-05, 1.6304e-05, 1.5984e-05, 1.5824e-05, 1.6032e-05, 1.6128e-05, 1.6192e-05, 1.5728e-05]
          error: {better: lower, value: 0.002156543949717343}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.7456e-05, 2.7536e-05, 2.728e-05, 2.7312e-05, 2.7408e-05, 2.712e-05, 2.7232e-05, 2.7392e-05, 2.7024e-05, 2.728e-05, 2.744e-05, 2.7568e-05, 2.752e-05, 2.7504e-05, 2.7408e-05, 2.7216e-05, 2.744e-05, 2.7952e-05, 2.7584e-05, 2.7472e-05, 2.7152e-05, 2.7488e-05, 2.7584e-05, 2.7488e-05, 2.768e-05, 2.7344e-05, 2.7344e-05, 2.7472e-05, 2.7376e-05, 2.7424e-05, 2.7392e-05, 2.7232e-05, 2.752e-05, 2.7328e-05, 2.72e-05, 2.7344e-05, 2.7072e-05, 2.704e-05, 2.76e-05, 2.7216e-05, 2.7648e-05, 2.7376e-05]
          error: {better: lower, value: 0.002158464660204422}
  - id: pass-forward_inputs-normal_mask-causal_length-128
    params: {pass: forward, inputs: normal, mask: causal, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 805306368.0}
      format_error: {better: lower, value: 0.04123269664346502}
    ceilings: {throughput: gemm-fp8}
    order: ["4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.4128e-05, 4.4032e-05, 4.3744e-05, 4.392e-05, 4.4352e-05, 4.3696e-05, 4.44e-05, 4.4192e-05, 4.4304e-05, 4.4272e-05, 4.4528e-05, 4.4288e-05, 4.4256e-05, 4.4112e-05, 4.4624e-05, 4.416e-05, 4.4288e-05, 4.4496e-05, 4.4288e-05, 4.4176e-05, 4.4176e-05, 4.44e-05, 4.4416e-05, 4.4288e-05, 4.4096e-05, 4.4112e-05, 4.3952e-05, 4.4016e-05, 4.4144e-05, 4.4144e-05, 4.408e-05, 4.4096e-05, 4.3632e-05, 4.4144e-05, 4.4336e-05, 4.392e-05, 4.424e-05, 4.4672e-05, 4.4096e-05, 4.4112e-05, 4.4496e-05, 4.4224e-05]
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
            samples: [4.2864e-05, 4.3008e-05, 4.272e-05, 4.3152e-05, 4.2464e-05, 4.2512e-05, 4.3072e-05, 4.2288e-05, 4.216e-05, 4.248e-05, 4.2576e-05, 4.2432e-05, 4.2816e-05, 4.2592e-05, 4.3024e-05, 4.2176e-05, 4.2752e-05, 4.2304e-05, 4.2928e-05, 4.256e-05, 4.2944e-05, 4.232e-05, 4.2608e-05, 4.2464e-05, 4.2176e-05, 4.2896e-05, 4.2256e-05, 4.2304e-05, 4.248e-05, 4.256e-05, 4.24e-05, 4.3104e-05, 4.2064e-05, 4.304e-05, 4.216e-05, 4.2832e-05, 4.2352e-05, 4.2832e-05, 4.2496e-05, 4.3136e-05, 4.2816e-05, 4.192e-05]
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
            samples: [5.3872e-05, 5.4352e-05, 5.4256e-05, 5.4048e-05, 5.4464e-05, 5.4048e-05, 5.4048e-05, 5.4288e-05, 5.432e-05, 5.4448e-05, 5.4336e-05, 5.4672e-05, 5.4048e-05, 5.4304e-05, 5.4224e-05, 5.4064e-05, 5.4448e-05, 5.4192e-05, 5.44e-05, 5.4608e-05, 5.4416e-05, 5.4384e-05, 5.4512e-05, 5.4256e-05, 5.3888e-05, 5.4112e-05, 5.4368e-05, 5.3904e-05, 5.4048e-05, 5.4032e-05, 5.4016e-05, 5.408e-05, 5.432e-05, 5.4336e-05, 5.4448e-05, 5.4192e-05, 5.4528e-05, 5.4448e-05, 5.432e-05, 5.3968e-05, 5.384e-05, 5.4688e-05]
          error_vs_original: {better: lower, value: 0.04480112330930825}
          error: {better: lower, value: 0.017124975713832223}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.6608e-05, 1.768e-05, 1.6832e-05, 1.7648e-05, 1.736e-05, 1.6688e-05, 1.6576e-05, 1.6896e-05, 1.7328e-05, 1.7424e-05, 1.7152e-05, 1.7296e-05, 1.6832e-05, 1.7504e-05, 1.7216e-05, 1.7216e-05, 1.6928e-05, 1.7376e-05, 1.7424e-05, 1.7184e-05, 1.6768e-05, 1.6992e-05, 1.7184e-05, 1.7168e-05, 1.712e-05, 1.6768e-05, 1.7216e-05, 1.7264e-05, 1.7456e-05, 1.7056e-05, 1.7184e-05, 1.7712e-05, 1.7184e-05, 1.6944e-05, 1.7584e-05, 1.7232e-05, 1.7696e-05, 1.6896e-05, 1.7328e-05, 1.696e-05, 1.736e-05, 1.6896e-05]
          error: {better: lower, value: 0.0019079162291170866}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.856e-05, 1.8512e-05, 1.8288e-05, 1.8416e-05, 1.8272e-05, 1.8224e-05, 1.8336e-05, 1.8304e-05, 1.84e-05, 1.84e-05, 1.8464e-05, 1.8352e-05, 1.8384e-05, 1.8288e-05, 1.8672e-05, 1.824e-05, 1.8656e-05, 1.8704e-05, 1.8512e-05, 1.8208e-05, 1.8768e-05, 1.8448e-05, 1.8672e-05, 1.848e-05, 1.8416e-05, 1.8112e-05, 1.8576e-05, 1.8384e-05, 1.848e-05, 1.8384e-05, 1.8432e-05, 1.848e-05, 1.8448e-05, 1.8288e-05, 1.8544e-05, 1.816e-05, 1.8352e-05, 1.8288e-05, 1.848e-05, 1.824e-05, 1.8608e-05, 1.84e-05]
          error: {better: lower, value: 0.0019079187838367318}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.5872e-05, 1.6032e-05, 1.6368e-05, 1.6496e-05, 1.6128e-05, 1.6064e-05, 1.6512e-05, 1.6144e-05, 1.6608e-05, 1.6368e-05, 1.608e-05, 1.64e-05, 1.6256e-05, 1.6496e-05, 1.6384e-05, 1.6976e-05, 1.6256e-05, 1.6336e-05, 1.6624e-05, 1.6128e-05, 1.6496e-05, 1.6208e-05, 1.624e-05, 1.6592e-05, 1.6512e-05, 1.648e-05, 1.6688e-05, 1.6448e-05, 1.6e-05, 1.6144e-05, 1.6512e-05, 1.6528e-05, 1.6016e-05, 1.6208e-05, 1.624e-05, 1.6656e-05, 1.6368e-05, 1.712e-05, 1.6688e-05, 1.6288e-05, 1.616e-05, 1.6416e-05]
          error: {better: lower, value: 0.0019079162291170866}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.7984e-05, 2.7872e-05, 2.8112e-05, 2.7952e-05, 2.7712e-05, 2.784e-05, 2.7888e-05, 2.776e-05, 2.792e-05, 2.784e-05, 2.8064e-05, 2.8272e-05, 2.7952e-05, 2.7696e-05, 2.7648e-05, 2.8032e-05, 2.784e-05, 2.792e-05, 2.7872e-05, 2.8048e-05, 2.7904e-05, 2.776e-05, 2.7632e-05, 2.808e-05, 2.792e-05, 2.8016e-05, 2.808e-05, 2.7984e-05, 2.776e-05, 2.8384e-05, 2.7696e-05, 2.792e-05, 2.7456e-05, 2.8016e-05, 2.8128e-05, 2.7712e-05, 2.7776e-05, 2.7888e-05, 2.7904e-05, 2.7904e-05, 2.7872e-05, 2.7968e-05]
          error: {better: lower, value: 0.0019108732703305826}
  - id: pass-forward_inputs-normal_mask-full_length-256
    params: {pass: forward, inputs: normal, mask: full, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6442450944}
      format_error: {better: lower, value: 0.04762147266221028}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.5552e-05, 6.5648e-05, 6.5424e-05, 6.544e-05, 6.5376e-05, 6.504e-05, 6.5728e-05, 6.568e-05, 6.544e-05, 6.56e-05, 6.5808e-05, 6.504e-05, 6.5088e-05, 6.5408e-05, 6.5312e-05, 6.5248e-05, 6.5328e-05, 6.584e-05, 6.5792e-05, 6.5408e-05, 6.5392e-05, 6.5408e-05, 6.5744e-05, 6.5152e-05, 6.536e-05, 6.5792e-05, 6.528e-05, 6.5664e-05, 6.5456e-05, 6.5536e-05, 6.5632e-05, 6.544e-05, 6.584e-05, 6.5824e-05, 6.5488e-05, 6.528e-05, 6.512e-05, 6.5344e-05, 6.5392e-05, 6.5392e-05, 6.6016e-05, 6.6208e-05]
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
            samples: [5.8432e-05, 5.8464e-05, 5.8336e-05, 5.88e-05, 5.7984e-05, 5.8416e-05, 5.8656e-05, 5.824e-05, 5.8656e-05, 5.8304e-05, 5.8784e-05, 5.8336e-05, 5.8368e-05, 5.8816e-05, 5.8112e-05, 5.872e-05, 5.7904e-05, 5.8656e-05, 5.8384e-05, 5.808e-05, 5.8512e-05, 5.8e-05, 5.8256e-05, 5.8288e-05, 5.816e-05, 5.8192e-05, 5.8256e-05, 5.8368e-05, 5.8416e-05, 5.8512e-05, 5.8432e-05, 5.8832e-05, 5.8288e-05, 5.8752e-05, 5.8528e-05, 5.8304e-05, 5.8e-05, 5.816e-05, 5.7888e-05, 5.8416e-05, 5.8208e-05, 5.8896e-05]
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
            samples: [7.5808e-05, 7.568e-05, 7.5232e-05, 7.5616e-05, 7.5632e-05, 7.5264e-05, 7.5824e-05, 7.5504e-05, 7.528e-05, 7.5952e-05, 7.5776e-05, 7.5968e-05, 7.5472e-05, 7.568e-05, 7.5584e-05, 7.568e-05, 7.5504e-05, 7.528e-05, 7.576e-05, 7.5584e-05, 7.5568e-05, 7.536e-05, 7.5264e-05, 7.5744e-05, 7.5232e-05, 7.5216e-05, 7.56e-05, 7.5456e-05, 7.5696e-05, 7.5856e-05, 7.5568e-05, 7.5296e-05, 7.5584e-05, 7.5648e-05, 7.5184e-05, 7.5248e-05, 7.496e-05, 7.5664e-05, 7.5392e-05, 7.5568e-05, 7.5216e-05, 7.5472e-05]
          error_vs_original: {better: lower, value: 0.05266481581817022}
          error: {better: lower, value: 0.022461342225388568}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.8e-05, 2.7968e-05, 2.7856e-05, 2.76e-05, 2.7952e-05, 2.8112e-05, 2.7856e-05, 2.792e-05, 2.792e-05, 2.8224e-05, 2.792e-05, 2.8192e-05, 2.7712e-05, 2.7824e-05, 2.784e-05, 2.792e-05, 2.7952e-05, 2.7904e-05, 2.8336e-05, 2.7904e-05, 2.7824e-05, 2.7808e-05, 2.8208e-05, 2.7776e-05, 2.8144e-05, 2.7632e-05, 2.808e-05, 2.7904e-05, 2.8208e-05, 2.7808e-05, 2.7744e-05, 2.7824e-05, 2.8128e-05, 2.8048e-05, 2.7648e-05, 2.7728e-05, 2.8e-05, 2.7936e-05, 2.7824e-05, 2.7936e-05, 2.7904e-05, 2.792e-05]
          error: {better: lower, value: 0.002272106788612669}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.9936e-05, 3.0096e-05, 3.0064e-05, 2.9968e-05, 3.0352e-05, 3.0096e-05, 3.064e-05, 3.0368e-05, 3.0384e-05, 3.0272e-05, 3.064e-05, 3.0144e-05, 2.9792e-05, 2.9984e-05, 3.0128e-05, 3.0544e-05, 3.0384e-05, 3.0288e-05, 3.0416e-05, 3.0528e-05, 3.0304e-05, 3.0192e-05, 3.0432e-05, 3.0352e-05, 3.0352e-05, 3.0432e-05, 3.04e-05, 3.0144e-05, 3.0016e-05, 3.0384e-05, 3.0768e-05, 3.016e-05, 3.04e-05, 3.0512e-05, 3.0608e-05, 3.0048e-05, 3.0176e-05, 2.9824e-05, 3.0e-05, 3.0112e-05, 3.0128e-05, 3.0224e-05]
          error: {better: lower, value: 0.002189133603565111}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.4336e-05, 2.4608e-05, 2.4352e-05, 2.4336e-05, 2.4928e-05, 2.448e-05, 2.456e-05, 2.4432e-05, 2.4512e-05, 2.472e-05, 2.4208e-05, 2.424e-05, 2.456e-05, 2.4832e-05, 2.4576e-05, 2.4928e-05, 2.456e-05, 2.472e-05, 2.5072e-05, 2.4592e-05, 2.4608e-05, 2.4384e-05, 2.4944e-05, 2.4896e-05, 2.4704e-05, 2.448e-05, 2.4624e-05, 2.4544e-05, 2.4736e-05, 2.4736e-05, 2.4464e-05, 2.4864e-05, 2.4256e-05, 2.4832e-05, 2.4512e-05, 2.4288e-05, 2.4656e-05, 2.464e-05, 2.4496e-05, 2.4976e-05, 2.464e-05, 2.4496e-05]
          error: {better: lower, value: 0.0021907369299346497}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3696e-05, 4.2848e-05, 4.3136e-05, 4.3232e-05, 4.3824e-05, 4.2832e-05, 4.336e-05, 4.3008e-05, 4.3008e-05, 4.384e-05, 4.2864e-05, 4.2752e-05, 4.2784e-05, 4.288e-05, 4.3728e-05, 4.3264e-05, 4.336e-05, 4.2752e-05, 4.312e-05, 4.2736e-05, 4.3776e-05, 4.2752e-05, 4.368e-05, 4.3456e-05, 4.2496e-05, 4.2944e-05, 4.2832e-05, 4.2752e-05, 4.2768e-05, 4.2704e-05, 4.2944e-05, 4.2928e-05, 4.3008e-05, 4.288e-05, 4.2928e-05, 4.3328e-05, 4.2864e-05, 4.2624e-05, 4.2688e-05, 4.3248e-05, 4.3088e-05, 4.2832e-05]
          error: {better: lower, value: 0.002195607839432145}
  - id: pass-forward_inputs-normal_mask-causal_length-256
    params: {pass: forward, inputs: normal, mask: causal, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3221225472.0}
      format_error: {better: lower, value: 0.04203626553720557}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.4592e-05, 6.552e-05, 6.5104e-05, 6.472e-05, 6.5088e-05, 6.5344e-05, 6.5104e-05, 6.5344e-05, 6.5008e-05, 6.5056e-05, 6.4832e-05, 6.4848e-05, 6.44e-05, 6.5056e-05, 6.5168e-05, 6.4608e-05, 6.4864e-05, 6.4816e-05, 6.5168e-05, 6.4928e-05, 6.5008e-05, 6.4928e-05, 6.4976e-05, 6.5056e-05, 6.4736e-05, 6.5264e-05, 6.52e-05, 6.4944e-05, 6.5168e-05, 6.5088e-05, 6.5504e-05, 6.5088e-05, 6.5152e-05, 6.4864e-05, 6.5088e-05, 6.4864e-05, 6.488e-05, 6.4816e-05, 6.4912e-05, 6.4784e-05, 6.5408e-05, 6.5008e-05]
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
            samples: [5.7216e-05, 5.7184e-05, 5.6896e-05, 5.7328e-05, 5.7856e-05, 5.7504e-05, 5.7408e-05, 5.7328e-05, 5.7696e-05, 5.7216e-05, 5.7744e-05, 5.752e-05, 5.7056e-05, 5.7248e-05, 5.6864e-05, 5.6816e-05, 5.7136e-05, 5.728e-05, 5.7056e-05, 5.7456e-05, 5.792e-05, 5.7296e-05, 5.7328e-05, 5.7264e-05, 5.7104e-05, 5.7504e-05, 5.7168e-05, 5.6832e-05, 5.6832e-05, 5.7296e-05, 5.7376e-05, 5.7104e-05, 5.7152e-05, 5.7392e-05, 5.72e-05, 5.6896e-05, 5.6752e-05, 5.7408e-05, 5.7344e-05, 5.7312e-05, 5.6912e-05, 5.688e-05]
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
            samples: [7.5168e-05, 7.5248e-05, 7.4752e-05, 7.5344e-05, 7.4768e-05, 7.52e-05, 7.4848e-05, 7.504e-05, 7.5696e-05, 7.4336e-05, 7.5152e-05, 7.5104e-05, 7.4864e-05, 7.504e-05, 7.4464e-05, 7.4752e-05, 7.5152e-05, 7.5056e-05, 7.4656e-05, 7.472e-05, 7.4688e-05, 7.4512e-05, 7.4624e-05, 7.5328e-05, 7.4432e-05, 7.4416e-05, 7.4528e-05, 7.5152e-05, 7.4576e-05, 7.4608e-05, 7.4576e-05, 7.4672e-05, 7.5296e-05, 7.44e-05, 7.4464e-05, 7.5056e-05, 7.4928e-05, 7.4928e-05, 7.4752e-05, 7.5008e-05, 7.5024e-05, 7.4816e-05]
          error_vs_original: {better: lower, value: 0.04554499646694895}
          error: {better: lower, value: 0.01810719818444144}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.6208e-05, 2.6464e-05, 2.6352e-05, 2.5968e-05, 2.6288e-05, 2.5904e-05, 2.6192e-05, 2.6512e-05, 2.5872e-05, 2.5936e-05, 2.6336e-05, 2.6048e-05, 2.6208e-05, 2.6064e-05, 2.6096e-05, 2.5904e-05, 2.664e-05, 2.6512e-05, 2.6304e-05, 2.64e-05, 2.6256e-05, 2.584e-05, 2.6016e-05, 2.5968e-05, 2.6096e-05, 2.6128e-05, 2.592e-05, 2.5776e-05, 2.5936e-05, 2.6272e-05, 2.6144e-05, 2.6336e-05, 2.6032e-05, 2.6256e-05, 2.5664e-05, 2.6336e-05, 2.6144e-05, 2.5984e-05, 2.6064e-05, 2.6112e-05, 2.592e-05, 2.648e-05]
          error: {better: lower, value: 0.0019663354794676275}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.9392e-05, 2.9248e-05, 2.9536e-05, 2.9856e-05, 2.9392e-05, 2.9424e-05, 2.96e-05, 2.9312e-05, 2.9712e-05, 2.92e-05, 2.9536e-05, 2.9312e-05, 2.9344e-05, 2.9472e-05, 2.888e-05, 2.9136e-05, 2.9072e-05, 2.9216e-05, 2.9136e-05, 2.92e-05, 2.8848e-05, 2.9296e-05, 2.92e-05, 2.9136e-05, 2.8928e-05, 2.9296e-05, 2.9216e-05, 2.9104e-05, 2.9488e-05, 2.9296e-05, 2.9392e-05, 2.9088e-05, 2.8992e-05, 2.904e-05, 2.9328e-05, 2.9104e-05, 2.9232e-05, 2.9376e-05, 2.9392e-05, 2.9392e-05, 2.9248e-05, 2.9552e-05]
          error: {better: lower, value: 0.001945100463045461}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.504e-05, 2.536e-05, 2.5424e-05, 2.5296e-05, 2.5296e-05, 2.5104e-05, 2.5504e-05, 2.5728e-05, 2.4992e-05, 2.5232e-05, 2.5664e-05, 2.4944e-05, 2.5488e-05, 2.5296e-05, 2.5248e-05, 2.5632e-05, 2.5392e-05, 2.5184e-05, 2.552e-05, 2.5504e-05, 2.52e-05, 2.5584e-05, 2.5472e-05, 2.5632e-05, 2.544e-05, 2.5568e-05, 2.5072e-05, 2.5872e-05, 2.6144e-05, 2.5408e-05, 2.5264e-05, 2.5344e-05, 2.5296e-05, 2.5296e-05, 2.5168e-05, 2.5248e-05, 2.536e-05, 2.5616e-05, 2.488e-05, 2.4944e-05, 2.5392e-05, 2.5376e-05]
          error: {better: lower, value: 0.0019465292747201162}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.2912e-05, 4.3104e-05, 4.3168e-05, 4.3168e-05, 4.32e-05, 4.3392e-05, 4.3872e-05, 4.336e-05, 4.3968e-05, 4.336e-05, 4.28e-05, 4.3872e-05, 4.3744e-05, 4.352e-05, 4.3072e-05, 4.3248e-05, 4.36e-05, 4.3248e-05, 4.2992e-05, 4.3088e-05, 4.3136e-05, 4.3488e-05, 4.304e-05, 4.3936e-05, 4.3456e-05, 4.4128e-05, 4.3488e-05, 4.3472e-05, 4.4112e-05, 4.3824e-05, 4.3344e-05, 4.296e-05, 4.3968e-05, 4.3984e-05, 4.3552e-05, 4.3216e-05, 4.3424e-05, 4.312e-05, 4.3504e-05, 4.344e-05, 4.3472e-05, 4.3776e-05]
          error: {better: lower, value: 0.0019446794135855427}
  - id: pass-forward_inputs-normal_mask-full_length-512
    params: {pass: forward, inputs: normal, mask: full, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 25769803776}
      format_error: {better: lower, value: 0.046640963766465156}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000109984, 0.00011032, 0.000109568, 0.000110176, 0.000109664, 0.000109792, 0.000110352, 0.000110112, 0.000110448, 0.000109776, 0.000109744, 0.00011, 0.000109776, 0.00011048, 0.000110496, 0.000110608, 0.00011032, 0.00011016, 0.000110256, 0.000110144, 0.000109984, 0.000110208, 0.000110256, 0.000110272, 0.000110576, 0.0001104, 0.000109936, 0.000110192]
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
            samples: [0.000108656, 0.000109008, 0.000109136, 0.000108752, 0.000109328, 0.000109408, 0.000109408, 0.00010896, 0.000109024, 0.00010904, 0.00010904, 0.00010912, 0.000109168, 0.000108976, 0.000109632, 0.000108912, 0.000109072, 0.000108656, 0.000109632, 0.000109136, 0.000108912, 0.00010872, 0.000108736, 0.000108704, 0.00010928, 0.000109232, 0.000109152, 0.000109232]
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
            samples: [0.000143344, 0.000143472, 0.000142736, 0.000142448, 0.000142992, 0.00014336, 0.000143568, 0.000142928, 0.000143024, 0.000142624, 0.000143008, 0.00014304, 0.000142496, 0.000143488, 0.000143344, 0.000143584, 0.00014232, 0.000142848, 0.000143024, 0.000143328, 0.000143936, 0.0001424, 0.000142912, 0.00014272, 0.00014304, 0.000143568, 0.000143008, 0.000143072]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.6592e-05, 5.7008e-05, 5.7024e-05, 5.728e-05, 5.728e-05, 5.7168e-05, 5.6688e-05, 5.7104e-05, 5.7072e-05, 5.68e-05, 5.672e-05, 5.7296e-05, 5.72e-05, 5.7008e-05, 5.6944e-05, 5.704e-05, 5.6896e-05, 5.7072e-05, 5.6992e-05, 5.664e-05, 5.7024e-05, 5.7072e-05, 5.7024e-05, 5.7152e-05, 5.6864e-05, 5.76e-05, 5.6816e-05, 5.6992e-05]
          error: {better: lower, value: 0.0023050594014551087}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [6.3712e-05, 6.3408e-05, 6.3456e-05, 6.3632e-05, 6.3984e-05, 6.368e-05, 6.4016e-05, 6.4e-05, 6.352e-05, 6.3472e-05, 6.3488e-05, 6.3408e-05, 6.3712e-05, 6.3664e-05, 6.3792e-05, 6.3936e-05, 6.3504e-05, 6.3552e-05, 6.3568e-05, 6.368e-05, 6.36e-05, 6.3712e-05, 6.3968e-05, 6.3808e-05, 6.3968e-05, 6.3952e-05, 6.3232e-05, 6.344e-05]
          error: {better: lower, value: 0.0022128024390671826}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.3248e-05, 5.3488e-05, 5.3504e-05, 5.3232e-05, 5.3552e-05, 5.3392e-05, 5.3424e-05, 5.3744e-05, 5.32e-05, 5.3232e-05, 5.3056e-05, 5.3664e-05, 5.4048e-05, 5.3936e-05, 5.3616e-05, 5.3872e-05, 5.4176e-05, 5.344e-05, 5.3632e-05, 5.352e-05, 5.3856e-05, 5.4192e-05, 5.368e-05, 5.3632e-05, 5.3568e-05, 5.3616e-05, 5.3376e-05, 5.3312e-05]
          error: {better: lower, value: 0.002210920430689132}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.8864e-05, 8.88e-05, 8.8752e-05, 8.8784e-05, 8.8752e-05, 8.88e-05, 8.9008e-05, 8.896e-05, 8.896e-05, 8.9008e-05, 8.912e-05, 8.9056e-05, 8.8736e-05, 8.9104e-05, 8.8992e-05, 8.92e-05, 8.9296e-05, 8.872e-05, 8.9056e-05, 8.9072e-05, 8.9184e-05, 8.912e-05, 8.92e-05, 8.904e-05, 8.9104e-05, 8.9056e-05, 8.912e-05, 8.8864e-05]
          error: {better: lower, value: 0.0022064509413575804}
  - id: pass-forward_inputs-normal_mask-causal_length-512
    params: {pass: forward, inputs: normal, mask: causal, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 12884901888.0}
      format_error: {better: lower, value: 0.041961935183994645}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000101632, 0.000101328, 0.000101392, 0.000101472, 0.000101408, 0.000101424, 0.000101456, 0.000101104, 0.000101392, 0.000101376, 0.00010184, 0.000101888, 0.000101616, 0.000101232, 0.000102096, 0.000101216, 0.000101584, 0.000102048, 0.000101344, 0.000101568, 0.000101408, 0.000101568, 0.000101584, 0.000101632, 0.00010128, 0.000101376, 0.000101424, 0.000101664, 0.000101664, 0.000100992, 0.000101616, 0.000101456, 0.000101792, 0.000101728, 0.000101072, 0.000101024, 0.000101136, 0.00010152, 0.000101744, 0.000101472, 0.00010128, 0.000101024]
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
            samples: [9.5376e-05, 9.4992e-05, 9.4688e-05, 9.5136e-05, 9.5088e-05, 9.6096e-05, 9.5184e-05, 9.5056e-05, 9.432e-05, 9.5376e-05, 9.5072e-05, 9.512e-05, 9.5728e-05, 9.5072e-05, 9.4928e-05, 9.5072e-05, 9.52e-05, 9.472e-05, 9.432e-05, 9.5632e-05, 9.552e-05, 9.4832e-05, 9.4784e-05, 9.5504e-05, 9.5312e-05, 9.5264e-05, 9.5392e-05, 9.4784e-05, 9.4768e-05, 9.584e-05, 9.5344e-05, 9.5168e-05, 9.5264e-05, 9.5184e-05, 9.4336e-05, 9.6272e-05, 9.4864e-05, 9.4816e-05, 9.544e-05, 9.5344e-05, 9.5136e-05, 9.5184e-05]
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
            samples: [0.000130272, 0.000129792, 0.00013016, 0.000129824, 0.000129664, 0.000129056, 0.00012968, 0.000129568, 0.0001304, 0.00012952, 0.000130496, 0.000130688, 0.00012936, 0.000129024, 0.000129936, 0.00012952, 0.000129664, 0.000129248, 0.00012936, 0.000129072, 0.000130144, 0.000129952, 0.000130128, 0.000129392, 0.000129408, 0.000129008, 0.000128688, 0.000128736, 0.000130176, 0.000130592, 0.00012968, 0.00012944, 0.000128912, 0.00012936, 0.000129968, 0.000129072, 0.00012864, 0.000129824, 0.000130016, 0.000129696, 0.000129536, 0.0001284]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3104e-05, 4.3024e-05, 4.3552e-05, 4.3344e-05, 4.3056e-05, 4.4208e-05, 4.3248e-05, 4.4128e-05, 4.304e-05, 4.304e-05, 4.3424e-05, 4.3984e-05, 4.3072e-05, 4.3792e-05, 4.3024e-05, 4.2848e-05, 4.2944e-05, 4.3072e-05, 4.2896e-05, 4.3312e-05, 4.3616e-05, 4.416e-05, 4.4032e-05, 4.3072e-05, 4.3056e-05, 4.3168e-05, 4.416e-05, 4.328e-05, 4.3328e-05, 4.3504e-05, 4.3824e-05, 4.4e-05, 4.296e-05, 4.4208e-05, 4.3184e-05, 4.2688e-05, 4.3552e-05, 4.3856e-05, 4.4016e-05, 4.3056e-05, 4.3296e-05, 4.336e-05]
          error: {better: lower, value: 0.0020027424662581103}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.5152e-05, 5.5392e-05, 5.5376e-05, 5.5072e-05, 5.552e-05, 5.5248e-05, 5.496e-05, 5.5328e-05, 5.5152e-05, 5.5152e-05, 5.4832e-05, 5.4864e-05, 5.4736e-05, 5.5424e-05, 5.4928e-05, 5.4944e-05, 5.5472e-05, 5.5152e-05, 5.5088e-05, 5.5328e-05, 5.5376e-05, 5.528e-05, 5.536e-05, 5.5168e-05, 5.5168e-05, 5.5296e-05, 5.528e-05, 5.5344e-05, 5.536e-05, 5.5328e-05, 5.5376e-05, 5.5296e-05, 5.5536e-05, 5.5584e-05, 5.5216e-05, 5.4928e-05, 5.5248e-05, 5.5472e-05, 5.488e-05, 5.5152e-05, 5.5104e-05, 5.5216e-05]
          error: {better: lower, value: 0.001965071987512137}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.6144e-05, 4.584e-05, 4.6224e-05, 4.5888e-05, 4.6256e-05, 4.6272e-05, 4.5952e-05, 4.64e-05, 4.6016e-05, 4.6464e-05, 4.6144e-05, 4.5952e-05, 4.5984e-05, 4.6112e-05, 4.6336e-05, 4.616e-05, 4.5856e-05, 4.5952e-05, 4.64e-05, 4.6576e-05, 4.648e-05, 4.632e-05, 4.6304e-05, 4.6256e-05, 4.6016e-05, 4.6048e-05, 4.6128e-05, 4.6224e-05, 4.5936e-05, 4.5856e-05, 4.6464e-05, 4.6096e-05, 4.5984e-05, 4.6384e-05, 4.6528e-05, 4.5904e-05, 4.5936e-05, 4.5952e-05, 4.6416e-05, 4.5824e-05, 4.5888e-05, 4.5888e-05]
          error: {better: lower, value: 0.001968395515898982}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.2352e-05, 8.2512e-05, 8.2656e-05, 8.2256e-05, 8.2416e-05, 8.2224e-05, 8.2512e-05, 8.2288e-05, 8.2096e-05, 8.2144e-05, 8.224e-05, 8.2304e-05, 8.2528e-05, 8.2288e-05, 8.2752e-05, 8.2176e-05, 8.2656e-05, 8.2544e-05, 8.2416e-05, 8.2944e-05, 8.2352e-05, 8.2656e-05, 8.2496e-05, 8.2016e-05, 8.2688e-05, 8.2608e-05, 8.2448e-05, 8.2624e-05, 8.2608e-05, 8.2192e-05, 8.2848e-05, 8.2256e-05, 8.2304e-05, 8.2512e-05, 8.224e-05, 8.2464e-05, 8.2528e-05, 8.2688e-05, 8.2752e-05, 8.232e-05, 8.248e-05, 8.2464e-05]
          error: {better: lower, value: 0.001972482122456225}
  - id: pass-forward_inputs-normal_mask-full_length-1024
    params: {pass: forward, inputs: normal, mask: full, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 103079215104}
      format_error: {better: lower, value: 0.047820310559204056}
    ceilings: {throughput: gemm-fp8}
    order: ["3 2 4 1 5 0 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 5 0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000239456, 0.000238336, 0.000237952, 0.00023792, 0.000238336, 0.00023872, 0.000239072, 0.000237472, 0.000238048, 0.00023888, 0.000239424, 0.000239328, 0.000239968, 0.000240032, 0.00023968, 0.000237536, 0.000238336, 0.000238432, 0.000396288, 0.000238304, 0.000238112, 0.000238688, 0.000238976, 0.000239712, 0.000238624, 0.00023824, 0.000239104, 0.00023792]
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
            samples: [0.00025536, 0.000255808, 0.000253888, 0.00025296, 0.000254016, 0.00025408, 0.00025504, 0.000252384, 0.000253024, 0.000255008, 0.00025696, 0.000255072, 0.00025504, 0.00025632, 0.000254656, 0.00025408, 0.000256512, 0.00025648, 0.000253984, 0.000253024, 0.000254368, 0.000253696, 0.000255456, 0.000255104, 0.000254176, 0.00025472, 0.00025408, 0.000253568]
          error_vs_original: {better: lower, value: 0.05280515223101341}
          error: {better: lower, value: 0.022370782326347302}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000320064, 0.000318992, 0.000320688, 0.000318992, 0.000319216, 0.000319952, 0.000317568, 0.000318816, 0.000318672, 0.000319024, 0.000319584, 0.000320944, 0.000317728, 0.000319568, 0.0003196, 0.000319248, 0.000319584, 0.000320224, 0.000320176, 0.000320208, 0.000320816, 0.000318144, 0.000318432, 0.000319952, 0.000318624, 0.000318688, 0.000319216, 0.000319104]
          error_vs_original: {better: lower, value: 0.05280515223101341}
          error: {better: lower, value: 0.022370782326347302}
      - id: bf16
        name: bf16
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000161712, 0.000162576, 0.000162208, 0.000162352, 0.000162464, 0.00016152, 0.000161952, 0.000161552, 0.000161152, 0.000161856, 0.000162496, 0.000162192, 0.00016208, 0.000162064, 0.000161824, 0.000161984, 0.00016256, 0.000162752, 0.000161712, 0.000161888, 0.000162256, 0.000161952, 0.000161952, 0.000162, 0.000162128, 0.000162048, 0.000161248, 0.000162224]
          error: {better: lower, value: 0.002345079793760851}
      - id: fa4
        name: fa4
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000181632, 0.00018296, 0.000182816, 0.000182368, 0.000183456, 0.000182208, 0.000183152, 0.00018152, 0.000182624, 0.000182656, 0.000182656, 0.000183456, 0.000182016, 0.000182656, 0.000181744, 0.000182112, 0.00018272, 0.000182736, 0.00018152, 0.000181872, 0.0001824, 0.000181712, 0.00018184, 0.000182832, 0.000182528, 0.00018248, 0.000182688, 0.000181968]
          error: {better: lower, value: 0.002245911683234954}
      - id: cudnn
        name: cudnn
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000172224, 0.000172864, 0.000171712, 0.000171488, 0.000171968, 0.000171232, 0.000170976, 0.000171744, 0.000171936, 0.000171552, 0.000172224, 0.000172448, 0.000171392, 0.000172352, 0.000172, 0.000171264, 0.000172192, 0.000172032, 0.000171456, 0.0001712, 0.000171392, 0.0001712, 0.000171264, 0.00017136, 0.00017136, 0.00017168, 0.000171808, 0.000172096]
          error: {better: lower, value: 0.0022483971462370217}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000235808, 0.000235696, 0.000233072, 0.000234352, 0.000234736, 0.000234208, 0.000233616, 0.00023272, 0.0002328, 0.000234592, 0.000235328, 0.000234048, 0.000234864, 0.000272912, 0.000234304, 0.000234704, 0.000235152, 0.00023432, 0.000356416, 0.000235184, 0.000233888, 0.000233728, 0.00023504, 0.000235328, 0.000234368, 0.000234768, 0.000233472, 0.0002344]
          error: {better: lower, value: 0.002247352863218703}
  - id: pass-forward_inputs-normal_mask-causal_length-1024
    params: {pass: forward, inputs: normal, mask: causal, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 51539607552.0}
      format_error: {better: lower, value: 0.043221017242675026}
    ceilings: {throughput: gemm-fp8}
    order: ["3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000199552, 0.00020016, 0.000199296, 0.000200448, 0.0002008, 0.000200768, 0.000200256, 0.000199648, 0.000199392, 0.00019968, 0.000199648, 0.000199456, 0.000201152, 0.000200416, 0.000199296, 0.000200096, 0.000199808, 0.00019904, 0.000200768, 0.000199328, 0.00020032, 0.000200064, 0.000199712, 0.000200896, 0.000200224, 0.000200704, 0.00020048, 0.000200352]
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
            samples: [0.000203616, 0.00020272, 0.000201696, 0.000202336, 0.000202112, 0.000203904, 0.000201216, 0.000201632, 0.000203552, 0.000202112, 0.00020336, 0.000203104, 0.00020192, 0.000202144, 0.000202496, 0.000202336, 0.00020128, 0.000202752, 0.000202496, 0.000203424, 0.00020208, 0.000202432, 0.000202752, 0.000202912, 0.000202368, 0.000203104, 0.000202592, 0.000202784]
          error_vs_original: {better: lower, value: 0.04735798248568316}
          error: {better: lower, value: 0.01962524748305789}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000267856, 0.000268752, 0.00026816, 0.000267968, 0.000266976, 0.000268896, 0.000268384, 0.000267072, 0.000267056, 0.000268016, 0.000267952, 0.000267168, 0.000268656, 0.000267504, 0.000266432, 0.000268416, 0.00026872, 0.000266224, 0.000267936, 0.000267408, 0.000266704, 0.000268016, 0.000266496, 0.000267552, 0.000268304, 0.000267488, 0.000267552, 0.000268064]
          error_vs_original: {better: lower, value: 0.04735798248568316}
          error: {better: lower, value: 0.01962524748305789}
      - id: bf16
        name: bf16
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000105136, 0.000106128, 0.000106128, 0.000105648, 0.000105984, 0.000105712, 0.000106016, 0.0001056, 0.000105712, 0.000105456, 0.000105968, 0.000105984, 0.0001056, 0.000106032, 0.000105504, 0.000105216, 0.000105568, 0.00010544, 0.000105328, 0.00010576, 0.000105568, 0.000105888, 0.000105552, 0.000105584, 0.000105744, 0.000105776, 0.00010568, 0.000105568]
          error: {better: lower, value: 0.0021328867935851816}
      - id: fa4
        name: fa4
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00012896, 0.00012944, 0.00012952, 0.000128592, 0.000128832, 0.000129136, 0.000129296, 0.000128528, 0.000128656, 0.0001288, 0.00012976, 0.000129264, 0.000128592, 0.000128704, 0.000129008, 0.000128912, 0.00012896, 0.000129072, 0.000128928, 0.000128576, 0.000129152, 0.00012856, 0.000128976, 0.0001296, 0.00012936, 0.000128896, 0.000129232, 0.000129136]
          error: {better: lower, value: 0.002087429614520901}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000124464, 0.000123936, 0.000123728, 0.000123536, 0.00012376, 0.000124448, 0.00012424, 0.000123408, 0.00012336, 0.000123568, 0.000124112, 0.00012352, 0.00012304, 0.000123456, 0.000123568, 0.000124192, 0.000124256, 0.000123648, 0.000124272, 0.000123552, 0.000123712, 0.000123808, 0.00012384, 0.000124624, 0.000123648, 0.000122992, 0.000124208, 0.000124144]
          error: {better: lower, value: 0.002089717287929614}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000188896, 0.000186128, 0.000185408, 0.000187376, 0.000186304, 0.000189648, 0.000188384, 0.00018616, 0.000188336, 0.000186384, 0.00018624, 0.000187744, 0.000185856, 0.000188368, 0.000340224, 0.00018824, 0.000185584, 0.000187904, 0.000189088, 0.000186016, 0.000187328, 0.000186608, 0.000187552, 0.000187168, 0.0001868, 0.000495648, 0.000189312, 0.000186608]
          error: {better: lower, value: 0.002052792814959238}
  - id: pass-forward_inputs-normal_mask-full_length-2048
    params: {pass: forward, inputs: normal, mask: full, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 412316860416}
      format_error: {better: lower, value: 0.04680712100651072}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000598224, 0.00059848, 0.0005936, 0.000599024, 0.00059504, 0.000597664, 0.000595904, 0.000623264, 0.000622528, 0.00062984, 0.000612064, 0.000610144, 0.000606672, 0.000637776, 0.00061224, 0.000610496, 0.00061096, 0.000613664, 0.000613104, 0.000613904, 0.000623104, 0.00060344, 0.000597728, 0.000635664, 0.000629984, 0.0006324, 0.000624832, 0.000598992]
          error_vs_original: {better: lower, value: 0.05367351379223566}
          error: {better: lower, value: 0.05367351379223566}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000719552, 0.000715552, 0.00071088, 0.00071344, 0.000715904, 0.00071856, 0.000717408, 0.000746688, 0.000746816, 0.000753216, 0.000735328, 0.000732992, 0.000715104, 0.000713504, 0.000736224, 0.000732128, 0.000731072, 0.000734432, 0.000738144, 0.000736928, 0.000749248, 0.000728096, 0.000717824, 0.000765792, 0.000755808, 0.000775776, 0.000757536, 0.00103008]
          error_vs_original: {better: lower, value: 0.051594530271242695}
          error: {better: lower, value: 0.021811354580306353}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000838976, 0.000839552, 0.000831104, 0.000833856, 0.000832096, 0.000832992, 0.00083296, 0.000864032, 0.000860864, 0.00100806, 0.000848832, 0.000848576, 0.00083568, 0.000831232, 0.000845376, 0.000867264, 0.000850208, 0.000850208, 0.000854432, 0.000855552, 0.000864288, 0.00084112, 0.000837376, 0.000885952, 0.000876192, 0.000895584, 0.0009944, 0.00105472]
          error_vs_original: {better: lower, value: 0.051594530271242695}
          error: {better: lower, value: 0.021811354580306353}
      - id: bf16
        name: bf16
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000567888, 0.000567696, 0.000566096, 0.00056808, 0.000567136, 0.000567984, 0.000565904, 0.00057416, 0.000570016, 0.00057576, 0.000568928, 0.00056912, 0.000568416, 0.000566944, 0.000567952, 0.000572144, 0.000569168, 0.000569744, 0.000570576, 0.000569472, 0.000572672, 0.00057, 0.000569552, 0.000581136, 0.000570864, 0.00057056, 0.000571296, 0.000570528]
          error: {better: lower, value: 0.002328611893937455}
      - id: fa4
        name: fa4
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000616, 0.00071016, 0.000613504, 0.000624, 0.000611776, 0.00061608, 0.000609632, 0.000609184, 0.000625344, 0.000649936, 0.000628752, 0.000624992, 0.000612736, 0.000613856, 0.000620528, 0.000640032, 0.000626176, 0.000628192, 0.000626592, 0.00063864, 0.000642128, 0.000619952, 0.000615152, 0.000639888, 0.00064336, 0.000671104, 0.000617872, 0.000617376]
          error: {better: lower, value: 0.0022461240662886954}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000625088, 0.000622688, 0.000629792, 0.000629824, 0.00062288, 0.000623136, 0.000622704, 0.000622896, 0.000631264, 0.000663152, 0.000635888, 0.000632768, 0.000624496, 0.000624384, 0.000628496, 0.000648752, 0.000628384, 0.000635056, 0.000633792, 0.000648544, 0.000649808, 0.000628096, 0.000627712, 0.00065032, 0.0006588, 0.000677632, 0.000638544, 0.000626336]
          error: {better: lower, value: 0.0022457445861853243}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0007344, 0.000724832, 0.000732, 0.000730688, 0.000723136, 0.000722496, 0.00072608, 0.000767616, 0.000746912, 0.000776, 0.000752416, 0.000746752, 0.000732416, 0.000784896, 0.0007544, 0.00076624, 0.000758112, 0.000753664, 0.000752864, 0.000765216, 0.000766944, 0.000771872, 0.00073504, 0.000768576, 0.000776736, 0.0007784, 0.000755776, 0.000737728]
          error: {better: lower, value: 0.002246274862943037}
  - id: pass-forward_inputs-normal_mask-causal_length-2048
    params: {pass: forward, inputs: normal, mask: causal, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 206158430208.0}
      format_error: {better: lower, value: 0.04441795951746746}
    ceilings: {throughput: gemm-fp8}
    order: ["0 6 1 5 2 4 3", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "5 4 6 3 0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000432224, 0.000433376, 0.000434208, 0.000435984, 0.000434432, 0.000436304, 0.000433888, 0.000433728, 0.00043448, 0.000434896, 0.000444992, 0.00044536, 0.000436288, 0.00043696, 0.00043592, 0.000434944, 0.000436112, 0.00043512, 0.000434512, 0.000433616, 0.000438528, 0.000434256, 0.000436048, 0.000438784, 0.000435984, 0.0004356, 0.000435856, 0.000435072]
          error_vs_original: {better: lower, value: 0.04988104887278516}
          error: {better: lower, value: 0.04988104887278516}
      - id: prequantized
        name: prequantized
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000477632, 0.000479392, 0.000481856, 0.000481728, 0.000481856, 0.00048144, 0.000478752, 0.000481856, 0.000480576, 0.000480768, 0.00050944, 0.000490144, 0.000482848, 0.00048256, 0.000483936, 0.000480512, 0.000479936, 0.000481888, 0.00048032, 0.000479936, 0.000481472, 0.00048144, 0.00048208, 0.000487168, 0.000557888, 0.000482784, 0.000480544, 0.000481824]
          error_vs_original: {better: lower, value: 0.048584841905906256}
          error: {better: lower, value: 0.020014394360969003}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000597184, 0.000598912, 0.000599184, 0.000597184, 0.000597712, 0.000596656, 0.000599424, 0.000597216, 0.000598544, 0.000598352, 0.000625056, 0.000605216, 0.000602048, 0.00060024, 0.000601008, 0.000599312, 0.000598688, 0.000601488, 0.000599104, 0.000597792, 0.000601888, 0.000599872, 0.00059768, 0.000599568, 0.000599376, 0.000599536, 0.000599824, 0.000597328]
          error_vs_original: {better: lower, value: 0.048584841905906256}
          error: {better: lower, value: 0.020014394360969003}
      - id: bf16
        name: bf16
        calls: 10
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00031824, 0.000317968, 0.000318112, 0.00031904, 0.000318976, 0.000318528, 0.000318656, 0.00031856, 0.000319408, 0.000319168, 0.000319568, 0.000320192, 0.000319472, 0.000319456, 0.000319648, 0.000319728, 0.000318032, 0.000319664, 0.000318544, 0.000319056, 0.00031864, 0.00031944, 0.00031896, 0.000320112, 0.000319584, 0.000320032, 0.000319424, 0.000319232]
          error: {better: lower, value: 0.0021436561621878086}
      - id: fa4
        name: fa4
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000366912, 0.00036672, 0.000367552, 0.000368608, 0.000368352, 0.000368832, 0.000368448, 0.0003672, 0.000368128, 0.00036816, 0.000367776, 0.000371904, 0.000368832, 0.000369536, 0.000368928, 0.00036784, 0.000367968, 0.000368224, 0.00036752, 0.000368256, 0.000366912, 0.000367872, 0.000368896, 0.000368384, 0.000368384, 0.00037008, 0.000369184, 0.000368704]
          error: {better: lower, value: 0.0020887870438943317}
      - id: cudnn
        name: cudnn
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000381152, 0.000382112, 0.000381472, 0.000382208, 0.000383104, 0.000382272, 0.000382784, 0.000380256, 0.000381632, 0.000381568, 0.00038144, 0.00038656, 0.000382272, 0.000382624, 0.000381024, 0.000382304, 0.000380896, 0.000381792, 0.000380896, 0.00038208, 0.000381536, 0.000381376, 0.000381056, 0.000383104, 0.00038256, 0.000382016, 0.000382528, 0.000382368]
          error: {better: lower, value: 0.002093103779384267}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00049232, 0.0004928, 0.000494112, 0.000498272, 0.000495712, 0.000496096, 0.00049648, 0.000495424, 0.000494112, 0.000496, 0.000526624, 0.000502624, 0.000496672, 0.000497504, 0.000495808, 0.000495392, 0.00049888, 0.000496704, 0.00049712, 0.000494624, 0.000497536, 0.000495584, 0.00049536, 0.000495936, 0.000497472, 0.000496352, 0.000498528, 0.000496288]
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
    order: ["2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00200741, 0.00196282, 0.00206373, 0.00196333, 0.0019591, 0.00210008, 0.00198254, 0.0019001, 0.00196029, 0.00196066, 0.00204698, 0.00206317, 0.0022897, 0.00220162, 0.00218142, 0.00201086, 0.00200862, 0.0020643, 0.0019365, 0.0019136, 0.00196133, 0.00196128, 0.0020003, 0.00198062, 0.00186189, 0.00185914, 0.0019768, 0.00198115, 0.00198549, 0.00198128, 0.00200995, 0.00198184, 0.00198282, 0.00226442, 0.00220234, 0.00224437, 0.00217402, 0.00201405, 0.00210346, 0.00209536, 0.00194392, 0.00196112]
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
            samples: [0.00259518, 0.00256058, 0.00267922, 0.0025469, 0.00254093, 0.00272198, 0.00254928, 0.00252501, 0.00254619, 0.0025688, 0.0026756, 0.00267522, 0.00302813, 0.00285109, 0.00268131, 0.00292182, 0.00260664, 0.00279632, 0.00250917, 0.00249018, 0.00251947, 0.00254606, 0.00262686, 0.00256838, 0.00241494, 0.00246579, 0.0025668, 0.00267371, 0.00248547, 0.00257568, 0.00260482, 0.00257107, 0.00257565, 0.00293459, 0.00267042, 0.00299862, 0.00269981, 0.00270096, 0.00272693, 0.00268163, 0.00255459, 0.00267738]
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
            samples: [0.00280296, 0.00280803, 0.00276877, 0.00290925, 0.0026996, 0.00304781, 0.00276435, 0.00274925, 0.00276176, 0.00280402, 0.00289952, 0.00290256, 0.00317419, 0.00307493, 0.0028072, 0.00292542, 0.00276144, 0.00299016, 0.0027307, 0.00273085, 0.00270715, 0.00283323, 0.00286814, 0.00274462, 0.00268682, 0.00268773, 0.00279616, 0.0030668, 0.00270805, 0.00275603, 0.00282938, 0.00279974, 0.00280397, 0.00314586, 0.00276613, 0.00292054, 0.0030731, 0.00275642, 0.00295582, 0.00277448, 0.00284819, 0.00294155]
          error_vs_original: {better: lower, value: 0.05176430270831652}
          error: {better: lower, value: 0.02183281033422778}
      - id: bf16
        name: bf16
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00215101, 0.00215386, 0.00213734, 0.00218902, 0.00215293, 0.00217314, 0.00216203, 0.00214525, 0.00218382, 0.00223381, 0.00213504, 0.00222216, 0.00242486, 0.00244162, 0.00216654, 0.00215978, 0.00229274, 0.0021639, 0.00215251, 0.00213053, 0.00212859, 0.00213306, 0.00219824, 0.00213182, 0.00212723, 0.00214134, 0.00216018, 0.00220606, 0.00221056, 0.00214634, 0.00215194, 0.00214155, 0.00213702, 0.00225552, 0.00213853, 0.00213144, 0.0024255, 0.0021468, 0.0021303, 0.00214931, 0.0021735, 0.00219954]
          error: {better: lower, value: 0.0023384334432863143}
      - id: fa4
        name: fa4
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0026213, 0.00248778, 0.0024589, 0.00243392, 0.00242859, 0.00241243, 0.00248861, 0.00239902, 0.00251794, 0.00259126, 0.00254205, 0.00262294, 0.00287534, 0.00268165, 0.00253251, 0.00251099, 0.00248083, 0.00245491, 0.00241541, 0.00239238, 0.0024396, 0.00247896, 0.00259107, 0.00239259, 0.00233965, 0.00248397, 0.00253245, 0.00257093, 0.00243349, 0.00244882, 0.002472, 0.00236341, 0.00244974, 0.0024956, 0.00246438, 0.00240045, 0.00282762, 0.00243549, 0.00233443, 0.00264259, 0.00247365, 0.00243387]
          error: {better: lower, value: 0.00227437124842972}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00272861, 0.00249245, 0.00258699, 0.00263458, 0.00248765, 0.00262643, 0.00260698, 0.00240688, 0.00251614, 0.00263294, 0.00249114, 0.00272411, 0.00288942, 0.00293278, 0.00258778, 0.00260776, 0.00259616, 0.00286667, 0.00263067, 0.00251432, 0.00255744, 0.00249432, 0.00268125, 0.00248843, 0.00255666, 0.00246525, 0.00254818, 0.00265608, 0.0025611, 0.002604, 0.00252338, 0.00242261, 0.0024829, 0.00269182, 0.00251493, 0.00307339, 0.00292288, 0.00248125, 0.00266568, 0.00253701, 0.00249219, 0.00249878]
          error: {better: lower, value: 0.0022752740297937992}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00289722, 0.0027152, 0.0028592, 0.00271734, 0.00271466, 0.00290851, 0.0027511, 0.00262874, 0.00270829, 0.00271773, 0.00271312, 0.00285622, 0.00307738, 0.00317869, 0.0029184, 0.0027825, 0.00278259, 0.00293347, 0.00301613, 0.00264774, 0.00271424, 0.0028425, 0.00280496, 0.00274016, 0.00268867, 0.00277635, 0.0027391, 0.00285789, 0.00294672, 0.0027504, 0.00274771, 0.00271107, 0.00271274, 0.00290598, 0.00296374, 0.00320314, 0.00311104, 0.00270429, 0.00291418, 0.00272518, 0.00276486, 0.00271546]
          error: {better: lower, value: 0.002269749268359911}
  - id: pass-forward_inputs-normal_mask-causal_length-4096
    params: {pass: forward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 824633720832.0}
      format_error: {better: lower, value: 0.045249306935061066}
    ceilings: {throughput: gemm-fp8}
    order: ["2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00120189, 0.0012113, 0.00120509, 0.00120365, 0.00122243, 0.00120416, 0.00123722, 0.00124016, 0.00126406, 0.00125334, 0.00122192, 0.0012345, 0.00121318, 0.00121456, 0.0012249, 0.00145427, 0.0013313, 0.00131069, 0.00131501, 0.00131456, 0.00121293, 0.00136035, 0.00122691, 0.00122854, 0.00127107, 0.0012545, 0.00123738, 0.00122454]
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
            samples: [0.00147491, 0.00148819, 0.00148938, 0.00148326, 0.00150083, 0.00147635, 0.00152032, 0.00152291, 0.00155709, 0.00156003, 0.00148774, 0.00152154, 0.00150589, 0.00148877, 0.00150278, 0.00178266, 0.00178387, 0.0016168, 0.00162634, 0.0015513, 0.00149408, 0.00167194, 0.00158381, 0.00153178, 0.00155699, 0.00153875, 0.00151594, 0.00150163]
          error_vs_original: {better: lower, value: 0.04971140167285936}
          error: {better: lower, value: 0.020730029039085777}
      - id: quantize-first
        name: quantize-first
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00175962, 0.00171102, 0.00170005, 0.00170194, 0.00166922, 0.00170085, 0.00175826, 0.00174538, 0.00178205, 0.00170994, 0.00171226, 0.00174422, 0.00172598, 0.00166155, 0.00169163, 0.00200867, 0.00200469, 0.00183339, 0.00192936, 0.00176706, 0.00171552, 0.00189235, 0.0019807, 0.00178557, 0.00174248, 0.00195664, 0.00175576, 0.00172523]
          error_vs_original: {better: lower, value: 0.04971140167285936}
          error: {better: lower, value: 0.020730029039085777}
      - id: bf16
        name: bf16
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0011463, 0.00113203, 0.00112963, 0.00113318, 0.00112752, 0.00112774, 0.00114256, 0.00113536, 0.00116013, 0.00113171, 0.00113178, 0.00113555, 0.00113718, 0.00112765, 0.00113283, 0.00133174, 0.00122077, 0.0011976, 0.00120163, 0.00113011, 0.0011631, 0.0011687, 0.00118128, 0.00116438, 0.0011391, 0.00113277, 0.0011559, 0.00113549]
          error: {better: lower, value: 0.0021991054444879823}
      - id: fa4
        name: fa4
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00126893, 0.00127885, 0.00126861, 0.00127197, 0.00125766, 0.00127059, 0.00131418, 0.0013009, 0.00133904, 0.00127427, 0.00128682, 0.00130122, 0.00130493, 0.00125661, 0.00129002, 0.00154515, 0.00141085, 0.00138176, 0.00138362, 0.00128154, 0.00134397, 0.00134803, 0.00133069, 0.00131168, 0.00129094, 0.0012871, 0.00129632, 0.00128474]
          error: {better: lower, value: 0.0021381105334345655}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00138813, 0.00140067, 0.00139907, 0.00139242, 0.00136077, 0.00139126, 0.00144298, 0.00144931, 0.00148854, 0.00140099, 0.00141603, 0.00144678, 0.00143091, 0.00135347, 0.00142451, 0.0014504, 0.00154835, 0.00154845, 0.00155181, 0.00147414, 0.00148845, 0.00150125, 0.00143555, 0.00143539, 0.00144886, 0.00143165, 0.00145162, 0.00142528]
          error: {better: lower, value: 0.0021405232895030236}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00161875, 0.00162894, 0.00162211, 0.0016472, 0.00164666, 0.00161301, 0.0016689, 0.0016701, 0.00178994, 0.0016284, 0.00164802, 0.0016425, 0.0016424, 0.00162835, 0.00170099, 0.00167442, 0.00187157, 0.00178022, 0.0017813, 0.00170512, 0.00166488, 0.00183168, 0.00166061, 0.00165808, 0.00172594, 0.00169542, 0.00167152, 0.00167029]
          error: {better: lower, value: 0.0021374083720196043}
  - id: pass-forward_inputs-normal_mask-full_length-8192
    params: {pass: forward, inputs: normal, mask: full, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6597069766656}
      format_error: {better: lower, value: 0.046815323619802805}
    ceilings: {throughput: gemm-fp8}
    order: ["6 5 0 4 1 3 2", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "2 1 3 0 4 6 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00706237, 0.00714006, 0.0068775, 0.00777578, 0.00732861, 0.00675258, 0.00740307, 0.00711462, 0.00667232, 0.00720982, 0.00725661, 0.00672208, 0.00713885, 0.00673981, 0.00687555, 0.00706429, 0.00756931, 0.00725286, 0.00717654, 0.0073359, 0.00721283, 0.00713546, 0.00684064, 0.00692013, 0.00702541, 0.00720368, 0.00693939, 0.00698925]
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
            samples: [0.00976237, 0.00984422, 0.00908534, 0.0107188, 0.0105961, 0.00967581, 0.00991997, 0.00993766, 0.00923613, 0.0099457, 0.00965795, 0.00966173, 0.00994669, 0.0095551, 0.00974835, 0.00961731, 0.0104342, 0.0100157, 0.00949344, 0.0107747, 0.00933658, 0.0098417, 0.00943702, 0.00966026, 0.00955299, 0.00993706, 0.0105005, 0.0102121]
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
            samples: [0.0102829, 0.010662, 0.00963366, 0.011247, 0.0114715, 0.00992922, 0.010633, 0.0103311, 0.0102846, 0.0101042, 0.010446, 0.00996186, 0.0103309, 0.0100261, 0.0101787, 0.00990243, 0.0110425, 0.0102884, 0.0100571, 0.0115031, 0.00969677, 0.0105552, 0.0100895, 0.00981674, 0.0103934, 0.00990707, 0.0105352, 0.0103335]
          error_vs_original: {better: lower, value: 0.05157249192310109}
          error: {better: lower, value: 0.021768727588340128}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00867862, 0.00868266, 0.00830598, 0.0096345, 0.0101446, 0.00833155, 0.00900477, 0.00870717, 0.00832765, 0.0083545, 0.00896083, 0.00824634, 0.00872019, 0.00826253, 0.00850157, 0.00861603, 0.00948022, 0.00886339, 0.00860941, 0.00869952, 0.00838659, 0.00877517, 0.0083777, 0.00833347, 0.00889965, 0.00836416, 0.00877632, 0.00857555]
          error: {better: lower, value: 0.002337126097380518}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00954966, 0.00964902, 0.00918387, 0.0106424, 0.0111051, 0.0091873, 0.00984253, 0.00964157, 0.00927322, 0.0098168, 0.0100918, 0.00961914, 0.00972067, 0.0097321, 0.00937178, 0.0095264, 0.0104909, 0.0099943, 0.00948246, 0.00959261, 0.00963955, 0.00974186, 0.00937645, 0.0098696, 0.0104932, 0.00992093, 0.00959837, 0.00979763]
          error: {better: lower, value: 0.0022904596410281684}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.01021, 0.0104347, 0.0096897, 0.0114269, 0.011755, 0.0100549, 0.0104767, 0.0105098, 0.0103141, 0.00989824, 0.0107139, 0.010314, 0.0105665, 0.0103333, 0.0102317, 0.0101164, 0.0114273, 0.0107326, 0.0100021, 0.0113721, 0.00974848, 0.0107224, 0.0101645, 0.00984963, 0.0105532, 0.0107186, 0.00981107, 0.0106983]
          error: {better: lower, value: 0.0022887621529686666}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0106695, 0.0109724, 0.00978906, 0.0117498, 0.0111879, 0.010195, 0.011268, 0.0107413, 0.0107065, 0.0105193, 0.0109678, 0.00998336, 0.0107668, 0.0110593, 0.0101941, 0.0106644, 0.0114036, 0.0111044, 0.0108692, 0.0119399, 0.010196, 0.010766, 0.0107672, 0.0101946, 0.011076, 0.0107795, 0.010603, 0.0107625]
          error: {better: lower, value: 0.0022908820663909597}
  - id: pass-forward_inputs-normal_mask-causal_length-8192
    params: {pass: forward, inputs: normal, mask: causal, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3298534883328.0}
      format_error: {better: lower, value: 0.04514780246749082}
    ceilings: {throughput: gemm-fp8}
    order: ["3 4 2 5 1 6 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "5 6 4 0 3 1 2", "2 1 3 0 4 6 5", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "5 6 4 0 3 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00393776, 0.00391574, 0.00383472, 0.00385098, 0.00381194, 0.0042327, 0.00381027, 0.00411606, 0.00410973, 0.0043976, 0.00445235, 0.00428602, 0.00385194, 0.00384368, 0.00393187, 0.00398464, 0.00407245, 0.00423238, 0.00396714, 0.00383341, 0.00378154, 0.00391552, 0.00377904, 0.00390995, 0.00380486, 0.00382877, 0.00386413, 0.00437034]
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
            samples: [0.00542506, 0.00515693, 0.00504669, 0.00515043, 0.00500586, 0.00552602, 0.00543021, 0.0053991, 0.00540394, 0.0058336, 0.00583424, 0.00530774, 0.00534218, 0.00505312, 0.00515472, 0.00553277, 0.00528464, 0.00501248, 0.0052104, 0.00504765, 0.00516093, 0.005152, 0.00514259, 0.00513565, 0.00507446, 0.00503936, 0.00526083, 0.00553939]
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
            samples: [0.00570384, 0.00558045, 0.00586064, 0.00557891, 0.00536458, 0.00598797, 0.00544186, 0.0058271, 0.0055456, 0.00626512, 0.00627293, 0.00573312, 0.00568723, 0.00548848, 0.00550467, 0.00549827, 0.00579277, 0.00541594, 0.00578294, 0.00554541, 0.00557446, 0.00551747, 0.00644538, 0.00551171, 0.0054599, 0.00546982, 0.00558851, 0.005784]
          error_vs_original: {better: lower, value: 0.049156766616879705}
          error: {better: lower, value: 0.020783053389945225}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00445389, 0.00432621, 0.00435565, 0.00446432, 0.00431667, 0.00493894, 0.0043879, 0.00455091, 0.00428096, 0.00485498, 0.00495709, 0.00452381, 0.00451155, 0.00428858, 0.00432669, 0.00439866, 0.00451187, 0.00429264, 0.00449126, 0.0042568, 0.00430189, 0.00442509, 0.00447958, 0.00450419, 0.00440218, 0.00435139, 0.00437472, 0.00469338]
          error: {better: lower, value: 0.002219129816964849}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00493539, 0.00493155, 0.0048097, 0.00525942, 0.00499056, 0.00465606, 0.00492368, 0.00470768, 0.00516131, 0.00574483, 0.00569466, 0.00518234, 0.00545184, 0.00497485, 0.00501987, 0.00514493, 0.00480826, 0.00475664, 0.00526275, 0.00506122, 0.00491046, 0.0055463, 0.00487408, 0.00496179, 0.00487414, 0.0049689, 0.00501968, 0.00491757]
          error: {better: lower, value: 0.0021544712743823335}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00594278, 0.00557018, 0.0052937, 0.00566765, 0.00529635, 0.00541888, 0.0051615, 0.00592422, 0.00540595, 0.00642352, 0.00633472, 0.00619258, 0.00568733, 0.00547997, 0.00558272, 0.00541066, 0.00545776, 0.0053768, 0.00585171, 0.0055848, 0.0055463, 0.00575648, 0.00527277, 0.00551258, 0.0054687, 0.00529232, 0.0055719, 0.00549962]
          error: {better: lower, value: 0.0021567930628153633}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00596797, 0.00589718, 0.00586733, 0.00590122, 0.00565338, 0.00644099, 0.00569373, 0.00624451, 0.00612813, 0.00671024, 0.00679597, 0.00660874, 0.00576115, 0.00574682, 0.00592086, 0.00563814, 0.0061841, 0.00572915, 0.00599034, 0.0057656, 0.00568682, 0.00574365, 0.0055807, 0.00587056, 0.00574106, 0.00572986, 0.00580179, 0.00574234]
          error: {better: lower, value: 0.002145122737237872}
  - id: pass-forward_inputs-normal_mask-full_length-16384
    params: {pass: forward, inputs: normal, mask: full, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 26388279066624}
      format_error: {better: lower, value: 0.04744850654518018}
    ceilings: {throughput: gemm-fp8}
    order: ["1 2 0 3 6 4 5", "5 4 6 3 0 2 1", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "0 1 6 2 5 3 4", "4 3 5 2 6 1 0", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0256828, 0.0286861, 0.0293317, 0.0268702, 0.0255887, 0.0249749, 0.0269888, 0.027214, 0.0251064, 0.0257339, 0.0250659, 0.0262357, 0.0259686, 0.0265547, 0.0294679, 0.0285388, 0.0287966, 0.0287415, 0.0264019, 0.0253276, 0.0261415, 0.0260767, 0.0291096, 0.0261484, 0.0303359, 0.0257831, 0.0283655, 0.0296408]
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
            samples: [0.0358461, 0.0368555, 0.0396878, 0.0411141, 0.0364909, 0.035063, 0.03956, 0.0383521, 0.0373227, 0.0386208, 0.0371453, 0.0364604, 0.0391363, 0.0384275, 0.035931, 0.0395244, 0.0399826, 0.0419107, 0.0364773, 0.0368003, 0.0371672, 0.0384368, 0.0389868, 0.0391788, 0.0372877, 0.0344426, 0.0409866, 0.0399813]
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
            samples: [0.0366725, 0.0393316, 0.0415316, 0.0394874, 0.0380064, 0.0394492, 0.0404411, 0.0409985, 0.0401775, 0.0412391, 0.0421358, 0.0381129, 0.0374468, 0.0394577, 0.03779, 0.0387409, 0.0408656, 0.0376325, 0.0369274, 0.0399634, 0.0404976, 0.0418569, 0.0407924, 0.0398473, 0.0399479, 0.036141, 0.0424541, 0.0373153]
          error_vs_original: {better: lower, value: 0.05220642314559505}
          error: {better: lower, value: 0.02186818697797831}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0343639, 0.0348675, 0.0348598, 0.034718, 0.0360929, 0.0340054, 0.0344124, 0.0368126, 0.0363855, 0.0380875, 0.0348309, 0.0347425, 0.0351333, 0.035828, 0.0343338, 0.0356362, 0.0352928, 0.0345543, 0.0373135, 0.0383972, 0.0379093, 0.0379408, 0.0341197, 0.0340836, 0.0363171, 0.0338618, 0.0359149, 0.0338112]
          error: {better: lower, value: 0.002341071437986585}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0366703, 0.0391173, 0.0393448, 0.0372162, 0.0368717, 0.0418697, 0.0373048, 0.0364024, 0.0370551, 0.0419917, 0.0378404, 0.041859, 0.0411072, 0.0396603, 0.0394657, 0.0369409, 0.0393274, 0.0398948, 0.0414655, 0.0397692, 0.0377894, 0.04103, 0.0373068, 0.0369603, 0.0394315, 0.038981, 0.0387383, 0.037098]
          error: {better: lower, value: 0.0023033567612139026}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0404597, 0.0418121, 0.0422922, 0.0417769, 0.0430352, 0.0446033, 0.043141, 0.0402038, 0.0398427, 0.0423348, 0.0454106, 0.0385029, 0.0454364, 0.0433749, 0.0405829, 0.0412087, 0.0369251, 0.0420353, 0.0408006, 0.0455849, 0.0391566, 0.0411459, 0.0396791, 0.0409628, 0.0440551, 0.044095, 0.0417436, 0.0418503]
          error: {better: lower, value: 0.0023000534778958807}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0454188, 0.0444113, 0.0393184, 0.041807, 0.0441736, 0.0409939, 0.0440059, 0.0417422, 0.0388508, 0.0407867, 0.0423828, 0.0401594, 0.0395603, 0.0438848, 0.0429648, 0.0419762, 0.0367896, 0.0425048, 0.0394642, 0.0408052, 0.0408795, 0.040387, 0.0429003, 0.0400418, 0.0443005, 0.0436472, 0.0427949, 0.0432878]
          error: {better: lower, value: 0.002305464182878908}
  - id: pass-forward_inputs-normal_mask-causal_length-16384
    params: {pass: forward, inputs: normal, mask: causal, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 13194139533312.0}
      format_error: {better: lower, value: 0.04620236904016948}
    ceilings: {throughput: gemm-fp8}
    order: ["2 3 1 4 0 5 6", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "1 0 2 6 3 5 4", "4 5 3 6 2 0 1", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "0 6 1 5 2 4 3", "3 4 2 5 1 6 0", "4 3 5 2 6 1 0", "0 1 6 2 5 3 4", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "3 2 4 1 5 0 6", "6 0 5 1 4 2 3", "6 5 0 4 1 3 2", "2 3 1 4 0 5 6", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "4 5 3 6 2 0 1", "1 0 2 6 3 5 4", "6 5 0 4 1 3 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0147456, 0.0138166, 0.0139507, 0.0142675, 0.0131426, 0.0139183, 0.0139736, 0.0154395, 0.0127706, 0.0147451, 0.0136374, 0.0133629, 0.0132473, 0.0142677, 0.0132814, 0.0147369, 0.014457, 0.0140618, 0.0130584, 0.0145037, 0.014127, 0.0140937, 0.0136705, 0.01382, 0.0135353, 0.0140263, 0.0130498, 0.0145009]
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
            samples: [0.0213519, 0.018384, 0.0203087, 0.0201212, 0.0194404, 0.0193454, 0.0193183, 0.0214672, 0.0193101, 0.0189126, 0.0191928, 0.0188061, 0.0182444, 0.0197925, 0.0187875, 0.020259, 0.0200263, 0.0202037, 0.0192402, 0.0207028, 0.0192299, 0.0193404, 0.0193147, 0.0198828, 0.0186842, 0.019075, 0.0188037, 0.021551]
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
            samples: [0.0232355, 0.0195471, 0.0207225, 0.0202247, 0.0204631, 0.0196002, 0.0225106, 0.022307, 0.0187853, 0.0195209, 0.0220477, 0.0212369, 0.0195091, 0.0205506, 0.019238, 0.0226596, 0.0210485, 0.0212146, 0.0201341, 0.0222842, 0.0205202, 0.0210432, 0.020316, 0.021131, 0.0198654, 0.0208419, 0.0193619, 0.0222615]
          error_vs_original: {better: lower, value: 0.050671143757939775}
          error: {better: lower, value: 0.021536669727943946}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0177671, 0.0164122, 0.018186, 0.0165088, 0.0170964, 0.0165862, 0.0184634, 0.0170124, 0.0166058, 0.0169473, 0.0188488, 0.0174998, 0.0179197, 0.0173715, 0.0168319, 0.0163913, 0.0177321, 0.0164192, 0.0170243, 0.0178275, 0.0164863, 0.0183636, 0.0165091, 0.0180493, 0.0170777, 0.0179282, 0.0168481, 0.018772]
          error: {better: lower, value: 0.0022737328334806006}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0195212, 0.018961, 0.0181908, 0.0188153, 0.0182771, 0.0213892, 0.0208064, 0.0185253, 0.0190147, 0.0179603, 0.0205276, 0.0180762, 0.0208919, 0.0203203, 0.0194643, 0.0200511, 0.0180902, 0.0190978, 0.0182109, 0.0191535, 0.0189504, 0.0195596, 0.0207411, 0.0195977, 0.0181464, 0.019377, 0.0206483, 0.0193821]
          error: {better: lower, value: 0.002208753180442459}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0226183, 0.0224656, 0.021298, 0.0221396, 0.0208091, 0.0250045, 0.0237928, 0.0210373, 0.0226004, 0.0205183, 0.0222006, 0.0232337, 0.021371, 0.0249638, 0.0244009, 0.0225284, 0.0216815, 0.0223129, 0.0205646, 0.0210614, 0.0223238, 0.0237791, 0.0243906, 0.0225219, 0.0207291, 0.0228755, 0.0233013, 0.0220623]
          error: {better: lower, value: 0.0022165837762149697}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0231288, 0.0228348, 0.0210126, 0.0223807, 0.0211737, 0.0214529, 0.0253457, 0.0223212, 0.023277, 0.0221098, 0.0214357, 0.0228627, 0.021344, 0.024047, 0.0240145, 0.0239716, 0.0218447, 0.0219758, 0.0213983, 0.0222963, 0.0232788, 0.0252291, 0.0217094, 0.0225087, 0.0213273, 0.0244854, 0.0210786, 0.0233763]
          error: {better: lower, value: 0.0021992257966867482}
  - id: pass-forward_inputs-normal_mask-full_length-32768
    params: {pass: forward, inputs: normal, mask: full, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 105553116266496}
      format_error: {better: lower, value: 0.047089505620661117}
    ceilings: {throughput: gemm-fp8}
    order: ["5 6 4 0 3 1 2", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "6 0 5 1 4 2 3", "3 2 4 1 5 0 6", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.110769, 0.110264, 0.105466, 0.104071, 0.104305, 0.108139, 0.102833, 0.104385, 0.103918]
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
            samples: [0.147277, 0.151037, 0.148602, 0.15048, 0.147042, 0.142628, 0.142851, 0.145176, 0.144282]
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
            samples: [0.143365, 0.14455, 0.149972, 0.150932, 0.15135, 0.145258, 0.149685, 0.148968, 0.149876]
          error_vs_original: {better: lower, value: 0.05188029126619082}
          error: {better: lower, value: 0.0218048031185186}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.150996, 0.149973, 0.148992, 0.144706, 0.15133, 0.149092, 0.151447, 0.149876, 0.152454]
          error: {better: lower, value: 0.0023444989632438445}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.16008, 0.159759, 0.1619, 0.157568, 0.160267, 0.161581, 0.157507, 0.160896, 0.157514]
          error: {better: lower, value: 0.002319451427105906}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.169393, 0.170738, 0.173982, 0.173519, 0.172263, 0.174079, 0.173095, 0.174552, 0.174258]
          error: {better: lower, value: 0.0023160661056336805}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.165087, 0.163824, 0.160828, 0.159809, 0.162089, 0.16936, 0.169381, 0.161779, 0.16529]
          error: {better: lower, value: 0.0023176344171549506}
  - id: pass-forward_inputs-normal_mask-causal_length-32768
    params: {pass: forward, inputs: normal, mask: causal, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 52776558133248.0}
      format_error: {better: lower, value: 0.04728499891832362}
    ceilings: {throughput: gemm-fp8}
    order: ["6 0 5 1 4 2 3", "2 3 1 4 0 5 6", "6 5 0 4 1 3 2", "3 4 2 5 1 6 0", "0 6 1 5 2 4 3", "2 1 3 0 4 6 5", "5 6 4 0 3 1 2", "5 4 6 3 0 2 1", "1 2 0 3 6 4 5"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0534584, 0.0562004, 0.0557921, 0.051979, 0.0514337, 0.0595061, 0.0577898, 0.0588233, 0.0532861]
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
            samples: [0.0770123, 0.0845458, 0.0821724, 0.0745108, 0.0739321, 0.0725356, 0.0819006, 0.0722701, 0.0716762]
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
            samples: [0.080321, 0.0793837, 0.0795209, 0.0786756, 0.0830548, 0.0798253, 0.0736905, 0.0757915, 0.0731731]
          error_vs_original: {better: lower, value: 0.05196291601359086}
          error: {better: lower, value: 0.021933396533588393}
      - id: bf16
        name: bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0724295, 0.065326, 0.0706599, 0.0693789, 0.0781857, 0.068814, 0.0759721, 0.0724443, 0.0785547]
          error: {better: lower, value: 0.002254449208668591}
      - id: fa4
        name: fa4
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0786113, 0.0777902, 0.0808376, 0.0819998, 0.0778984, 0.0807905, 0.0779624, 0.0794935, 0.0728053]
          error: {better: lower, value: 0.0022067489435310676}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0921056, 0.0888919, 0.0871094, 0.084785, 0.0887738, 0.086676, 0.0879014, 0.0855385, 0.0947324]
          error: {better: lower, value: 0.0022037984993494046}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0864045, 0.0868678, 0.0842211, 0.0830026, 0.086162, 0.0888064, 0.0878602, 0.0902669, 0.0932647]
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
    top_up: 30
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00719251, 0.00774589, 0.00735184, 0.00686893, 0.00768858, 0.007148, 0.00730781, 0.00703619, 0.00712074, 0.00684288, 0.00806813, 0.00881958, 0.00747523, 0.00668669, 0.00751434, 0.00734925, 0.00740429, 0.00805466, 0.00708995, 0.00692262, 0.00786032, 0.00716339, 0.0084177, 0.00707043, 0.00833898, 0.00791869, 0.00785862, 0.0069615, 0.00691626, 0.00722746, 0.00774768, 0.0068641, 0.00992093, 0.0117933, 0.00855258, 0.00762, 0.00805744, 0.0081759, 0.00757178, 0.00707562, 0.00718, 0.00751315, 0.00774547, 0.00715043, 0.00703498, 0.008112, 0.0077216, 0.00758774, 0.00788227, 0.00731277, 0.00774701, 0.00731322, 0.00690166, 0.0074744, 0.00684784, 0.00821392, 0.00708934, 0.00669174, 0.00793219, 0.0070135, 0.00729472, 0.00722589]
          error: {better: lower, value: 0.0035314488568386018}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00741149, 0.00734848, 0.0072279, 0.0071249, 0.0070247, 0.00702387, 0.00711024, 0.00711709, 0.00710794, 0.00709248, 0.00730877, 0.00726288, 0.0072784, 0.00718195, 0.00727146, 0.00731789, 0.0072393, 0.00710957, 0.00704211, 0.00703485, 0.00703834, 0.00745549, 0.00746102, 0.0074473, 0.00704314, 0.00703664, 0.00740797, 0.00741898, 0.00740214, 0.00728627, 0.0072432, 0.00707078, 0.00763136, 0.00766358, 0.00817872, 0.00816438, 0.00794365, 0.00794109, 0.00790387, 0.00744982, 0.0074928, 0.00755718, 0.0077487, 0.00749888, 0.00747958, 0.00744464, 0.00772694, 0.00772134, 0.00748416, 0.00745306, 0.00709702, 0.00741216, 0.00740797, 0.00739811, 0.00731469, 0.00723107, 0.00706118, 0.0070488, 0.00728122, 0.00727686, 0.00728608, 0.00742048]
          error: {better: lower, value: 0.002367225891218134}
  - id: pass-backward_inputs-normal_mask-causal_length-4096
    params: {pass: backward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2061584302080.0}
    ceilings: {throughput: gemm}
    top_up: 48
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00386963, 0.00416813, 0.00374202, 0.00398317, 0.00370333, 0.00370973, 0.00424563, 0.00371482, 0.00394429, 0.00388595, 0.0039377, 0.00488275, 0.00414701, 0.00370723, 0.0037111, 0.00391206, 0.00495242, 0.00460362, 0.00371603, 0.00373414, 0.00388102, 0.00376362, 0.00437603, 0.00383434, 0.00386262, 0.00425021, 0.00373014, 0.00371334, 0.00370714, 0.00370915, 0.00371088, 0.00404115, 0.00374522, 0.00373606, 0.00374749, 0.00381773, 0.00372947, 0.00373146, 0.00371792, 0.00371939, 0.00372019, 0.00374634, 0.00376211, 0.00375248, 0.00394525, 0.0037504, 0.00372518, 0.00372771, 0.00372653, 0.00461453, 0.00372787, 0.00399322, 0.00375795, 0.00376134, 0.0037225, 0.0040831, 0.00371107, 0.00455501, 0.00503558, 0.00372448, 0.00469773, 0.00381258, 0.00378323, 0.00371923, 0.00431773, 0.00377318, 0.00500003, 0.0047615, 0.00419994, 0.00457696, 0.00384851, 0.00380627, 0.00432429, 0.00374173, 0.00406298, 0.0038296, 0.00382246, 0.00483222, 0.00375738, 0.00371658, 0.00455482, 0.00398982, 0.00382685, 0.00395574, 0.00418102, 0.00394768, 0.00397808, 0.00411418, 0.0041536, 0.00413619, 0.00416224, 0.00430403, 0.00413504, 0.00435888, 0.00385254, 0.00438982, 0.00391878, 0.00450061, 0.00399952, 0.00377021]
          error: {better: lower, value: 0.00565168665155077}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00400982, 0.00403427, 0.0048639, 0.00406131, 0.00404771, 0.00404362, 0.00404234, 0.00402202, 0.0040209, 0.00422656, 0.00400928, 0.00400992, 0.00400784, 0.00400694, 0.00400835, 0.004008, 0.00401146, 0.00400858, 0.00401075, 0.00400582, 0.00401011, 0.00401962, 0.00402026, 0.00401958, 0.00400803, 0.00401306, 0.00403123, 0.00402154, 0.00401354, 0.00401344, 0.00401181, 0.00401565, 0.00407715, 0.00406218, 0.00405162, 0.00414259, 0.00413533, 0.00403936, 0.00402614, 0.00402358, 0.00402096, 0.00402346, 0.00407158, 0.0041392, 0.0041695, 0.00407904, 0.00406042, 0.0040503, 0.00404451, 0.00406013, 0.00403795, 0.0040296, 0.00408058, 0.00402698, 0.00402285, 0.00401258, 0.00401382, 0.00401763, 0.00404957, 0.00403037, 0.0040175, 0.00401478, 0.00401709, 0.00408746, 0.00407459, 0.0040656, 0.00402464, 0.00426208, 0.00424947, 0.00422806, 0.00417702, 0.00404515, 0.00404768, 0.00405978, 0.0040336, 0.00414419, 0.00420358, 0.00420256, 0.00408851, 0.00408198, 0.0040265, 0.00402499, 0.00414474, 0.00430326, 0.00429987, 0.00429459, 0.00431203, 0.00432806, 0.00432765, 0.00432928, 0.00425702, 0.00425984, 0.0042575, 0.00423024, 0.00417469, 0.0041785, 0.00426362, 0.00426016, 0.00414115, 0.00408688]
          error: {better: lower, value: 0.0024416520465235865}
  - id: pass-quantize_axis-head_length-16384
    params: {pass: quantize, axis: head, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      bytes_moved: {unit: B, better: neither, value: 1220542464}
    ceilings: {bandwidth: memory}
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000284816, 0.00028496, 0.000285248, 0.00028504, 0.000284736, 0.000285168, 0.00028488, 0.000284992, 0.000284896, 0.000285328, 0.000285168, 0.000285024, 0.000284512, 0.000284848, 0.000285008, 0.000284656, 0.000285344, 0.000285168, 0.000284768, 0.000284896, 0.000285008, 0.000285104, 0.00028488, 0.00028472, 0.000284304, 0.000284816, 0.000284752, 0.000284672, 0.000284928, 0.00028496, 0.0002848, 0.00028472]
          error: {better: lower, value: 0.0}
  - id: pass-quantize_axis-sequence_length-16384
    params: {pass: quantize, axis: sequence, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      bytes_moved: {unit: B, better: neither, value: 1220542464}
    ceilings: {bandwidth: memory}
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000285952, 0.000286592, 0.000286048, 0.000287008, 0.000286976, 0.000287232, 0.00028608, 0.000286976, 0.000286496, 0.000286816, 0.000286144, 0.000286816, 0.000286112, 0.00028624, 0.000286496, 0.000286432, 0.000285984, 0.000286208, 0.000286336, 0.0002864, 0.000285696, 0.000287296, 0.00028608, 0.000286848, 0.000285856, 0.000286368, 0.000286176, 0.000286816, 0.00028592, 0.000287168, 0.000286336, 0.000286816]
          error: {better: lower, value: 0.0}
digest: "sha256:241f69b82fb2e3d9c4f388a1e9b21674cd00616480f3ada3f1ffd38c3bdd9d14"
