format: 1
id: "2026-12-25-mxfp8-attention-da6624"
gate: mxfp8-attention
title: MXFP8 attention
question: "Is attention on MXFP8 inputs faster than bf16 cuDNN, and what does it cost in accuracy?"
verdict: fail
created: "2026-12-25T08:59:48.057864Z"
findings:
  - text: "At lengths of 4,096 and more, with its repacking, `gatebook` is 1.41× (1.40–1.42) as fast as `cudnn` and 1.51× (1.50–1.52) as fast as `dequantize-cudnn`."
    rests_on:
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-8192/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-8192/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-8192/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-8192/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-8192/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-8192/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/dequantize-cudnn/time
  - text: "At lengths under 4,096, with its repacking, `gatebook` is 0.734× (0.733–0.735) as fast as `cudnn` and 1.18× (1.18–1.18) as fast as `dequantize-cudnn`."
    rests_on:
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/time
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/dequantize-cudnn/time
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/dequantize-cudnn/time
  - text: "On `normal` inputs the error of `gatebook` is at most 0.0528 against the original inputs, and 0.0225 against the dequantised ones."
    rests_on:
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-8192/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-8192/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/gatebook/error
      - case/pass-forward_inputs-normal_mask-full_length-128/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-128/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-256/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-256/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-512/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-512/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-1024/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-1024/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-2048/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-2048/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-4096/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-4096/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-8192/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-8192/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-16384/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-16384/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-full_length-32768/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-normal_mask-causal_length-32768/arm/gatebook/error_vs_original
  - text: "On `outliers` inputs the error of `gatebook` is at most 0.257 against the original inputs, and 0.00475 against the dequantised ones."
    rests_on:
      - case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error
      - case/pass-forward_inputs-outliers_mask-causal_length-4096/arm/gatebook/error
      - case/pass-forward_inputs-outliers_mask-full_length-4096/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-outliers_mask-causal_length-4096/arm/gatebook/error_vs_original
  - text: "On `spread` inputs the error of `gatebook` is at most 0.0517 against the original inputs, and 0.0219 against the dequantised ones."
    rests_on:
      - case/pass-forward_inputs-spread_mask-full_length-4096/arm/gatebook/error
      - case/pass-forward_inputs-spread_mask-causal_length-4096/arm/gatebook/error
      - case/pass-forward_inputs-spread_mask-full_length-4096/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-spread_mask-causal_length-4096/arm/gatebook/error_vs_original
  - text: "On `offset` inputs the error of `gatebook` is at most 0.00269 against the original inputs, and 0.00198 against the dequantised ones."
    rests_on:
      - case/pass-forward_inputs-offset_mask-full_length-32768/arm/gatebook/error
      - case/pass-forward_inputs-offset_mask-full_length-32768/arm/gatebook/error_vs_original
  - text: "Quantising is in no arm's time. One tensor of length 16,384 takes 407 µs in blocks along the head axis."
    rests_on:
      - case/pass-quantize_axis-head_length-16384/arm/gatebook/time
  - text: "Quantising is in no arm's time. One tensor of length 16,384 takes 405 µs in blocks along the sequence axis."
    rests_on:
      - case/pass-quantize_axis-sequence_length-16384/arm/gatebook/time
  - text: "The backward pass uses no FP8 products: it dequantises Q, K and V, to bf16 on a GPU. With that included it is 1.015× (1.013–1.017) as fast as `cudnn`."
    rests_on:
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/cudnn/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/cudnn/time
  - text: "The speedup of gatebook over cudnn where pass=forward, inputs=normal, length=4096 or 8192 or 16384 or 32768 is 1.41× (1.40–1.42), the geometric mean of 8 cases. That meets the rule of at least 1.25×."
    rests_on: [rule/1]
  - text: "The rate of gatebook against the memory ceiling where pass=quantize is between 99.9% (99.8–100) at pass=quantize, axis=head, length=16384 and 101% (100–101) at pass=quantize, axis=sequence, length=16384. That meets the rule of at least 80%."
    rests_on: [rule/2]
  - text: "The error of gatebook where pass=forward, inputs=normal is between 0.0171 at pass=forward, inputs=normal, mask=causal, length=128 and 0.0225 at pass=forward, inputs=normal, mask=full, length=256. That meets the rule of at most 0.035."
    rests_on: [rule/3]
  - text: "The error_vs_original of gatebook where pass=forward, inputs=normal is between 0.0448 at pass=forward, inputs=normal, mask=causal, length=128 and 0.0528 at pass=forward, inputs=normal, mask=full, length=1024. That meets the rule of at most 0.06."
    rests_on: [rule/4]
  - text: "The error of gatebook where pass=forward, inputs=outliers is between 0.00443 at pass=forward, inputs=outliers, mask=full, length=4096 and 0.00475 at pass=forward, inputs=outliers, mask=causal, length=4096. That meets the rule of at most 0.035."
    rests_on: [rule/5]
  - text: "The error_vs_original of gatebook where pass=forward, inputs=outliers is between 0.237 at pass=forward, inputs=outliers, mask=causal, length=4096 and 0.257 at pass=forward, inputs=outliers, mask=full, length=4096. That misses the rule of at most 0.25 in 1 of 2."
    rests_on: [rule/6]
  - text: "The error of gatebook where pass=forward, inputs=spread is between 0.0211 at pass=forward, inputs=spread, mask=causal, length=4096 and 0.0219 at pass=forward, inputs=spread, mask=full, length=4096. That meets the rule of at most 0.035."
    rests_on: [rule/7]
  - text: "The error_vs_original of gatebook where pass=forward, inputs=spread is between 0.0504 at pass=forward, inputs=spread, mask=causal, length=4096 and 0.0517 at pass=forward, inputs=spread, mask=full, length=4096. That meets the rule of at most 0.07."
    rests_on: [rule/8]
  - text: "The error of gatebook where pass=forward, inputs=offset is 0.00198 at pass=forward, inputs=offset, mask=full, length=32768. That meets the rule of at most 0.01."
    rests_on: [rule/9]
  - text: "The error_vs_original of gatebook where pass=forward, inputs=offset is 0.00269 at pass=forward, inputs=offset, mask=full, length=32768. That meets the rule of at most 0.015."
    rests_on: [rule/10]
  - text: "The error of gatebook where pass=backward is between 0.00353 at pass=backward, inputs=normal, mask=full, length=4096 and 0.00565 at pass=backward, inputs=normal, mask=causal, length=4096. That meets the rule of at most 0.035."
    rests_on: [rule/11]
  - text: "The error of gatebook where pass=quantize is 0 throughout. That meets the rule of at most 0."
    rests_on: [rule/12]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 1.25
    where:
      pass: forward
      inputs: normal
      length: [4096, 8192, 16384, 32768]
    across: geomean
  - kind: share
    outcome: pass
    arm: gatebook
    over: memory
    at_least: 0.8
    where: {pass: quantize}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: normal}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error_vs_original
    at_most: 0.06
    where: {pass: forward, inputs: normal}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: outliers}
  - kind: bound
    outcome: fail
    arm: gatebook
    metric: error_vs_original
    at_most: 0.25
    where: {pass: forward, inputs: outliers}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.035
    where: {pass: forward, inputs: spread}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error_vs_original
    at_most: 0.07
    where: {pass: forward, inputs: spread}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.01
    where: {pass: forward, inputs: offset}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error_vs_original
    at_most: 0.015
    where: {pass: forward, inputs: offset}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.035
    where: {pass: backward}
  - kind: bound
    outcome: pass
    arm: gatebook
    metric: error
    at_most: 0.0
    where: {pass: quantize}
checks:
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (4 of 22 cases)"
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - {name: drift, state: unknown, detail: "Fewer than 16 rounds. (2 of 22 cases)"}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (2 of 20 cases)"}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
not_measured:
  - reason: "Native block-scaled products: they need a Blackwell GPU. Here blocks are rebased to a shared scale."
provenance:
  gatebook: "0.1.0"
  command: gatebook run mxfp8-attention --device cuda
  options: {lengths: "", batch: 4, heads: 48}
  gate_digest: "sha256:ad04e8e9efc3c60464ff3521fc1aa9addc3ed7125913e7370380180f5a4ab994"
  kernels_digest: "sha256:51b18e1884b5f6fc690e85634e41943bdd4d1ea62f72dd66f603cb262e057e98"
  commit: "6577161e274352d2ac3f487d8ae9a0d3ba6adb87"
  dirty: false
environment:
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128391680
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
  torch_threads: 16
ceilings:
  gemm-fp8:
    unit: FLOP/s
    better: higher
    samples: [1527910000000000.0, 1527370000000000.0, 1519330000000000.0, 1523850000000000.0, 1528660000000000.0, 1524460000000000.0, 1526690000000000.0, 1526350000000000.0, 1524660000000000.0, 1527510000000000.0, 1527510000000000.0, 1526560000000000.0]
  gemm:
    unit: FLOP/s
    better: higher
    samples: [804056000000000.0, 803342000000000.0, 803567000000000.0, 799770000000000.0, 802067000000000.0, 801487000000000.0, 801936000000000.0, 802235000000000.0, 799715000000000.0, 802179000000000.0, 800423000000000.0, 798618000000000.0]
  memory:
    unit: B/s
    better: higher
    samples: [2993930000000.0, 2999280000000.0, 2996070000000.0, 2999550000000.0, 2995660000000.0, 3000620000000.0, 3001830000000.0, 3003170000000.0, 3009100000000.0, 2997000000000.0, 3001830000000.0, 2995130000000.0]
cases:
  - id: pass-forward_inputs-normal_mask-full_length-128
    params: {pass: forward, inputs: normal, mask: full, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1610612736.0}
      format_error: {better: lower, value: 0.04563005142862961}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.1568e-05, 3.16e-05, 3.1456e-05, 3.1504e-05, 3.1536e-05, 3.1424e-05, 3.1552e-05, 3.1632e-05, 3.16e-05, 3.152e-05, 3.1264e-05, 3.144e-05, 3.1504e-05, 3.1664e-05, 3.144e-05, 3.1472e-05, 3.1504e-05, 3.1504e-05, 3.1408e-05, 3.1376e-05, 3.1552e-05, 3.1392e-05, 3.1296e-05, 3.1424e-05, 3.1616e-05, 3.1312e-05, 3.1504e-05, 3.144e-05, 3.1376e-05, 3.1104e-05, 3.1376e-05, 3.1408e-05, 3.144e-05, 3.1552e-05, 3.1328e-05, 3.1312e-05]
          error_vs_original: {better: lower, value: 0.05088675017693658}
          error: {better: lower, value: 0.022364345894699884}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.9184e-05, 2.9328e-05, 2.9472e-05, 2.9536e-05, 2.9344e-05, 2.9408e-05, 2.9312e-05, 2.9216e-05, 2.9264e-05, 2.9312e-05, 2.9408e-05, 2.912e-05, 2.936e-05, 3.0528e-05, 2.9376e-05, 2.9152e-05, 2.9296e-05, 2.9232e-05, 2.92e-05, 2.9216e-05, 2.9456e-05, 2.9296e-05, 2.92e-05, 2.9088e-05, 2.936e-05, 2.9376e-05, 2.9184e-05, 2.9104e-05, 2.928e-05, 2.9408e-05, 2.9216e-05, 2.9232e-05, 2.9104e-05, 2.9088e-05, 2.9264e-05, 2.9344e-05]
          error_vs_original: {better: lower, value: 0.0456749761363578}
          error: {better: lower, value: 0.002158464660204422}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.8512e-05, 1.8144e-05, 1.8464e-05, 1.8016e-05, 1.8192e-05, 1.8096e-05, 1.7952e-05, 1.8864e-05, 1.9232e-05, 1.832e-05, 1.8176e-05, 1.8368e-05, 1.8448e-05, 1.7952e-05, 1.8192e-05, 1.8336e-05, 1.8368e-05, 1.816e-05, 1.8272e-05, 1.8464e-05, 1.8112e-05, 1.8224e-05, 1.808e-05, 1.8912e-05, 1.8608e-05, 1.8096e-05, 1.7968e-05, 1.8016e-05, 1.808e-05, 1.8144e-05, 1.9104e-05, 1.8128e-05, 1.8112e-05, 1.904e-05, 1.8608e-05, 1.8288e-05]
          error_vs_original: {better: lower, value: 0.002156543949717343}
          error: {better: lower, value: 0.002156543949717343}
  - id: pass-forward_inputs-normal_mask-causal_length-128
    params: {pass: forward, inputs: normal, mask: causal, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 805306368.0}
      format_error: {better: lower, value: 0.04123269664346502}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.192e-05, 3.1872e-05, 3.1952e-05, 3.1792e-05, 3.2064e-05, 3.176e-05, 3.2224e-05, 3.2224e-05, 3.192e-05, 3.184e-05, 3.1904e-05, 3.1872e-05, 3.208e-05, 3.2144e-05, 3.1888e-05, 3.1808e-05, 3.208e-05, 3.2032e-05, 3.2144e-05, 3.216e-05, 3.2032e-05, 3.232e-05, 3.1968e-05, 3.1712e-05, 3.1872e-05, 3.1984e-05, 3.2016e-05, 3.1904e-05, 3.2e-05, 3.2096e-05, 3.2048e-05, 3.1968e-05, 3.1952e-05, 3.2336e-05, 3.2064e-05, 3.1872e-05]
          error_vs_original: {better: lower, value: 0.044801134735225165}
          error: {better: lower, value: 0.017124992863462408}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.0288e-05, 3.0208e-05, 3.0208e-05, 3.024e-05, 3.0224e-05, 3.0272e-05, 3.0288e-05, 3.0272e-05, 3.0336e-05, 3.056e-05, 3.0208e-05, 3.0368e-05, 3.0304e-05, 3.0224e-05, 3.032e-05, 3.0448e-05, 3.0352e-05, 3.0224e-05, 3.072e-05, 3.0288e-05, 3.04e-05, 3.0208e-05, 3.0304e-05, 3.0288e-05, 3.0432e-05, 3.0288e-05, 3.0256e-05, 3.0304e-05, 3.032e-05, 3.0272e-05, 3.0416e-05, 3.04e-05, 3.0336e-05, 3.0304e-05, 3.0368e-05, 3.032e-05]
          error_vs_original: {better: lower, value: 0.04127376024160197}
          error: {better: lower, value: 0.0019108732703305826}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.848e-05, 1.8448e-05, 1.832e-05, 1.8528e-05, 1.8544e-05, 1.9328e-05, 1.8352e-05, 1.8688e-05, 1.8304e-05, 1.8576e-05, 1.9552e-05, 1.848e-05, 1.8512e-05, 1.872e-05, 1.9072e-05, 1.8448e-05, 1.8528e-05, 1.8736e-05, 1.8368e-05, 1.8352e-05, 1.856e-05, 1.8944e-05, 1.872e-05, 1.8448e-05, 1.8496e-05, 1.92e-05, 1.8816e-05, 1.8768e-05, 1.8576e-05, 1.8688e-05, 1.8416e-05, 1.8912e-05, 1.8512e-05, 1.8528e-05, 1.9248e-05, 1.84e-05]
          error_vs_original: {better: lower, value: 0.0019079162291170866}
          error: {better: lower, value: 0.0019079162291170866}
  - id: pass-forward_inputs-normal_mask-full_length-256
    params: {pass: forward, inputs: normal, mask: full, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6442450944.0}
      format_error: {better: lower, value: 0.04762147266221028}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.7632e-05, 4.8032e-05, 4.776e-05, 4.7872e-05, 4.7824e-05, 4.7584e-05, 4.7904e-05, 4.7856e-05, 4.8032e-05, 4.8368e-05, 4.7664e-05, 4.7968e-05, 4.7616e-05, 4.7712e-05, 4.7904e-05, 4.7744e-05, 4.7984e-05, 4.7392e-05, 4.7696e-05, 4.7824e-05, 4.7728e-05, 4.7696e-05, 4.7808e-05, 4.784e-05, 4.8e-05, 4.7888e-05, 4.8416e-05, 4.7648e-05, 4.8192e-05, 4.7584e-05, 4.768e-05, 4.768e-05, 4.768e-05, 4.776e-05, 4.76e-05, 4.7728e-05]
          error_vs_original: {better: lower, value: 0.05266481581817022}
          error: {better: lower, value: 0.022461342225388568}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.8352e-05, 4.8368e-05, 4.8128e-05, 4.8048e-05, 4.8416e-05, 4.8752e-05, 4.872e-05, 4.7872e-05, 4.824e-05, 4.8208e-05, 4.8496e-05, 4.8432e-05, 4.8448e-05, 4.8192e-05, 4.8064e-05, 4.8048e-05, 4.8464e-05, 4.76e-05, 4.7904e-05, 4.8256e-05, 4.8208e-05, 4.864e-05, 4.8208e-05, 4.8144e-05, 4.8048e-05, 4.8416e-05, 4.8512e-05, 4.8272e-05, 4.8368e-05, 4.8288e-05, 4.8144e-05, 4.8256e-05, 4.7792e-05, 4.792e-05, 4.8064e-05, 4.8256e-05]
          error_vs_original: {better: lower, value: 0.04767861497766322}
          error: {better: lower, value: 0.002195607839432145}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.776e-05, 2.8112e-05, 2.7968e-05, 2.8096e-05, 2.8064e-05, 2.84e-05, 2.8112e-05, 2.8144e-05, 2.8208e-05, 2.816e-05, 2.8064e-05, 2.7968e-05, 2.8064e-05, 2.7776e-05, 2.7824e-05, 2.8016e-05, 2.8128e-05, 2.8032e-05, 2.7856e-05, 2.8368e-05, 2.8288e-05, 2.8016e-05, 2.7696e-05, 2.8112e-05, 2.7952e-05, 2.7904e-05, 2.808e-05, 2.8048e-05, 2.7888e-05, 2.8048e-05, 2.7952e-05, 2.7776e-05, 2.776e-05, 2.8288e-05, 2.7952e-05, 2.7888e-05]
          error_vs_original: {better: lower, value: 0.0021907369299346497}
          error: {better: lower, value: 0.0021907369299346497}
  - id: pass-forward_inputs-normal_mask-causal_length-256
    params: {pass: forward, inputs: normal, mask: causal, length: 256}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3221225472.0}
      format_error: {better: lower, value: 0.04203626553720557}
    ceilings: {throughput: gemm-fp8}
    order: ["0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.664e-05, 4.616e-05, 4.616e-05, 4.6304e-05, 4.6352e-05, 4.5888e-05, 4.6144e-05, 4.6464e-05, 4.6528e-05, 4.6368e-05, 4.6528e-05, 4.672e-05, 4.6688e-05, 4.648e-05, 4.648e-05, 4.632e-05, 4.6752e-05, 4.6624e-05, 4.624e-05, 4.6384e-05, 4.6336e-05, 4.6448e-05, 4.6144e-05, 4.6528e-05, 4.6656e-05, 4.648e-05, 4.6608e-05, 4.6864e-05, 4.6288e-05, 4.6608e-05, 4.6208e-05, 4.6416e-05, 4.6432e-05, 4.664e-05, 4.6208e-05, 4.6448e-05]
          error_vs_original: {better: lower, value: 0.04554499646694895}
          error: {better: lower, value: 0.01810719818444144}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.864e-05, 4.8448e-05, 4.8976e-05, 4.848e-05, 4.8608e-05, 4.872e-05, 4.8848e-05, 4.8752e-05, 4.8384e-05, 4.8608e-05, 4.8832e-05, 4.8896e-05, 4.8768e-05, 4.84e-05, 4.8832e-05, 4.8224e-05, 4.8464e-05, 4.8816e-05, 4.8848e-05, 4.8656e-05, 4.8912e-05, 4.8704e-05, 4.8384e-05, 4.8736e-05, 4.888e-05, 4.8704e-05, 4.8688e-05, 4.8784e-05, 4.8784e-05, 4.8576e-05, 4.8528e-05, 4.8384e-05, 4.8304e-05, 4.8368e-05, 4.8432e-05, 4.864e-05]
          error_vs_original: {better: lower, value: 0.04208900885990275}
          error: {better: lower, value: 0.0019446794135855427}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.8576e-05, 2.8496e-05, 2.864e-05, 2.848e-05, 2.8464e-05, 2.864e-05, 2.8768e-05, 2.8496e-05, 2.8416e-05, 2.84e-05, 2.856e-05, 2.8368e-05, 2.8528e-05, 2.888e-05, 2.8992e-05, 2.864e-05, 2.872e-05, 2.8496e-05, 2.8848e-05, 2.8688e-05, 2.8624e-05, 2.856e-05, 2.8336e-05, 2.8576e-05, 2.8512e-05, 2.848e-05, 2.8384e-05, 2.8464e-05, 2.8624e-05, 2.8672e-05, 2.8336e-05, 2.8304e-05, 2.856e-05, 2.856e-05, 2.8544e-05, 2.864e-05]
          error_vs_original: {better: lower, value: 0.0019465292747201162}
          error: {better: lower, value: 0.0019465292747201162}
  - id: pass-forward_inputs-normal_mask-full_length-512
    params: {pass: forward, inputs: normal, mask: full, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 25769803776.0}
      format_error: {better: lower, value: 0.046640963766465156}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.3904e-05, 8.3872e-05, 8.4064e-05, 8.4064e-05, 8.4016e-05, 8.3888e-05, 8.3904e-05, 8.3664e-05, 8.4608e-05, 8.336e-05, 8.3712e-05, 8.4032e-05, 8.3872e-05, 8.3712e-05, 8.4384e-05, 8.3568e-05, 8.4416e-05, 8.4528e-05, 8.4304e-05, 8.4384e-05, 8.4528e-05, 8.432e-05, 8.4704e-05, 8.3952e-05, 8.4352e-05, 8.3872e-05, 8.4112e-05, 8.5072e-05, 8.4736e-05, 8.4464e-05, 8.4048e-05, 8.456e-05, 8.4032e-05, 8.4192e-05, 8.4288e-05, 8.4464e-05]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000101408, 0.00010144, 0.000101456, 0.000101472, 0.000101376, 0.000101472, 0.000101168, 0.000101232, 0.000101152, 0.000101424, 0.000101376, 0.000101248, 0.000101424, 0.00010144, 0.0001016, 0.000102112, 0.000101936, 0.000102016, 0.000102208, 0.000101488, 0.00010192, 0.000101776, 0.000101696, 0.00010184, 0.000101568, 0.00010184, 0.000102112, 0.000101776, 0.000101664, 0.00010168, 0.000102048, 0.00010152, 0.000102096, 0.000101712, 0.000101536, 0.000101984]
          error_vs_original: {better: lower, value: 0.04668611562406533}
          error: {better: lower, value: 0.0022064509413575804}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.6256e-05, 5.64e-05, 5.624e-05, 5.6176e-05, 5.632e-05, 5.6256e-05, 5.6176e-05, 5.696e-05, 5.6272e-05, 5.6096e-05, 5.6192e-05, 5.6496e-05, 5.6048e-05, 5.6176e-05, 5.6208e-05, 5.6384e-05, 5.7184e-05, 5.6624e-05, 5.6592e-05, 5.688e-05, 5.6848e-05, 5.6464e-05, 5.664e-05, 5.632e-05, 5.6704e-05, 5.6608e-05, 5.6944e-05, 5.6752e-05, 5.7152e-05, 5.6704e-05, 5.6832e-05, 5.72e-05, 5.6544e-05, 5.6864e-05, 5.6768e-05, 5.664e-05]
          error_vs_original: {better: lower, value: 0.002210920430689132}
          error: {better: lower, value: 0.002210920430689132}
  - id: pass-forward_inputs-normal_mask-causal_length-512
    params: {pass: forward, inputs: normal, mask: causal, length: 512}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 12884901888.0}
      format_error: {better: lower, value: 0.041961935183994645}
    ceilings: {throughput: gemm-fp8}
    order: ["2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.9968e-05, 8.056e-05, 8.0544e-05, 8.0336e-05, 8.0304e-05, 8.064e-05, 8.064e-05, 8.112e-05, 8.0368e-05, 8.0064e-05, 8.032e-05, 8.1008e-05, 7.976e-05, 8.0976e-05, 8.0864e-05, 8.0528e-05, 8.0992e-05, 8.0272e-05, 8.0784e-05, 8.064e-05, 8.0624e-05, 8.048e-05, 8.064e-05, 8.0752e-05, 8.0608e-05, 7.9904e-05, 8.0848e-05, 8.0576e-05, 8.1344e-05, 8.056e-05, 8.0496e-05, 8.0752e-05, 8.0736e-05, 8.0624e-05, 8.0768e-05, 8.1056e-05]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [9.5376e-05, 9.5024e-05, 9.5696e-05, 9.5296e-05, 9.5248e-05, 9.4784e-05, 9.5232e-05, 9.5456e-05, 9.5424e-05, 9.5232e-05, 9.5376e-05, 9.5168e-05, 9.4736e-05, 9.5488e-05, 9.536e-05, 9.4704e-05, 9.5296e-05, 9.5104e-05, 9.52e-05, 9.5248e-05, 9.5376e-05, 9.4928e-05, 9.5488e-05, 9.544e-05, 9.504e-05, 9.5056e-05, 9.5136e-05, 9.5312e-05, 9.472e-05, 9.5088e-05, 9.5072e-05, 9.4992e-05, 9.5168e-05, 9.5648e-05, 9.52e-05, 9.4864e-05]
          error_vs_original: {better: lower, value: 0.042001177182162064}
          error: {better: lower, value: 0.001972482122456225}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.048e-05, 5.0352e-05, 5.0096e-05, 5.024e-05, 5.0304e-05, 5.0496e-05, 5.016e-05, 5.0384e-05, 5.0064e-05, 5.0272e-05, 5.0224e-05, 5.0224e-05, 5.0544e-05, 5.056e-05, 5.0256e-05, 5.0576e-05, 5.0432e-05, 5.0272e-05, 5.016e-05, 5.0416e-05, 5.0144e-05, 5.0176e-05, 5.0192e-05, 5.0384e-05, 5.0192e-05, 5.032e-05, 5.0368e-05, 5.032e-05, 5.032e-05, 5.032e-05, 5.0272e-05, 5.0064e-05, 5.056e-05, 5.0464e-05, 5.016e-05, 5.0272e-05]
          error_vs_original: {better: lower, value: 0.001968395515898982}
          error: {better: lower, value: 0.001968395515898982}
  - id: pass-forward_inputs-normal_mask-full_length-1024
    params: {pass: forward, inputs: normal, mask: full, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 103079215104.0}
      format_error: {better: lower, value: 0.047820310559204056}
    ceilings: {throughput: gemm-fp8}
    order: ["0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000190592, 0.000190544, 0.000191376, 0.000191744, 0.0001912, 0.000191472, 0.0001912, 0.000191728, 0.000192208, 0.000191104, 0.000191312, 0.000191792, 0.000190448, 0.000190624, 0.000189936, 0.000190656, 0.000190688, 0.000190912, 0.00019184, 0.000191232, 0.000190624, 0.000190496, 0.000190944, 0.000190176, 0.00019032, 0.000190688, 0.000191264, 0.000190848, 0.000191232, 0.000190896, 0.000191024, 0.000190368, 0.000190896, 0.000191488, 0.000191024, 0.000190864]
          error_vs_original: {better: lower, value: 0.05280515272129838}
          error: {better: lower, value: 0.022370783355495628}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 12
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000254368, 0.000255264, 0.000256832, 0.000255744, 0.000255056, 0.000256208, 0.000255936, 0.00025584, 0.000254752, 0.000256736, 0.000256176, 0.000255008, 0.000254144, 0.000256064, 0.000254912, 0.000254416, 0.00025608, 0.000256496, 0.000256672, 0.000255664, 0.000255456, 0.000255808, 0.000255056, 0.000254784, 0.00025424, 0.000255296, 0.000255184, 0.00025616, 0.000256944, 0.000257408, 0.000255616, 0.000255488, 0.000256624, 0.000257248, 0.000255216, 0.000255024]
          error_vs_original: {better: lower, value: 0.04788088927725951}
          error: {better: lower, value: 0.002247352863218703}
      - id: cudnn
        name: cudnn
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000173312, 0.000173056, 0.000174144, 0.00017376, 0.000173728, 0.000173856, 0.000174048, 0.000173888, 0.000174816, 0.000173824, 0.000174208, 0.000173792, 0.000173664, 0.000173216, 0.000173312, 0.000172736, 0.00017344, 0.000173632, 0.000174016, 0.000174048, 0.000173728, 0.000173184, 0.000173728, 0.000173024, 0.000173664, 0.000173216, 0.000173888, 0.000173824, 0.000174528, 0.000174048, 0.00017424, 0.000173504, 0.0001736, 0.000173184, 0.000173952, 0.000173472]
          error_vs_original: {better: lower, value: 0.0022483971462370217}
          error: {better: lower, value: 0.0022483971462370217}
  - id: pass-forward_inputs-normal_mask-causal_length-1024
    params: {pass: forward, inputs: normal, mask: causal, length: 1024}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 51539607552.0}
      format_error: {better: lower, value: 0.043221017242675026}
    ceilings: {throughput: gemm-fp8}
    order: ["2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 17
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00015904, 0.00015824, 0.000158656, 0.000158752, 0.00015856, 0.000158624, 0.000158464, 0.000159456, 0.000157664, 0.000157856, 0.000158272, 0.000157472, 0.000159072, 0.000159296, 0.000158432, 0.000158016, 0.000159328, 0.000158528, 0.000158528, 0.000159872, 0.000158016, 0.000158912, 0.0001584, 0.00015936, 0.000159008, 0.000159264, 0.000158784, 0.000159296, 0.000159424, 0.000159712]
          error_vs_original: {better: lower, value: 0.047357968956414434}
          error: {better: lower, value: 0.019625238807371184}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 14
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000207968, 0.000207696, 0.000208784, 0.000208448, 0.00020784, 0.000208912, 0.00020768, 0.000208096, 0.000208816, 0.000208224, 0.000208592, 0.00020872, 0.000208432, 0.000208672, 0.000207264, 0.00020856, 0.00020832, 0.000208224, 0.000208272, 0.00020832, 0.000208752, 0.000207984, 0.000208496, 0.000209008, 0.000208192, 0.000207856, 0.000208512, 0.000208576, 0.000208176, 0.00020872]
          error_vs_original: {better: lower, value: 0.04328196144572215}
          error: {better: lower, value: 0.002052792814959238}
      - id: cudnn
        name: cudnn
        calls: 19
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000124768, 0.0001248, 0.000124832, 0.000124896, 0.000124992, 0.000124288, 0.000125088, 0.000124256, 0.00012432, 0.000125312, 0.000124672, 0.000125152, 0.000124512, 0.000125024, 0.000124928, 0.000124288, 0.000124192, 0.00012448, 0.000124096, 0.00012528, 0.000124672, 0.000124832, 0.000124448, 0.000125248, 0.000124448, 0.00012448, 0.000124736, 0.000124192, 0.000124352, 0.000125088]
          error_vs_original: {better: lower, value: 0.002089717287929614}
          error: {better: lower, value: 0.002089717287929614}
  - id: pass-forward_inputs-normal_mask-full_length-2048
    params: {pass: forward, inputs: normal, mask: full, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 412316860416.0}
      format_error: {better: lower, value: 0.04680712100651072}
    ceilings: {throughput: gemm-fp8}
    order: ["0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000527008, 0.000530944, 0.000531968, 0.000527776, 0.000521728, 0.000523104, 0.000531232, 0.000544832, 0.000544192, 0.000536416, 0.000539264, 0.00053184, 0.000534336, 0.000539072, 0.00052336, 0.00052496, 0.000528128, 0.000527264, 0.000536608, 0.000538112, 0.00053664, 0.000534688, 0.000545248, 0.00054528, 0.000546176, 0.000537632, 0.00053792, 0.000530688, 0.0005312, 0.000524064, 0.000527296, 0.000540288, 0.000535872, 0.000536, 0.000548128, 0.000535872]
          error_vs_original: {better: lower, value: 0.05159452957534968}
          error: {better: lower, value: 0.02181140640133626}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00077952, 0.000773792, 0.000785312, 0.000783712, 0.000779232, 0.000777312, 0.000784256, 0.000784736, 0.000785568, 0.000784064, 0.000796832, 0.00078832, 0.00079424, 0.000796416, 0.000787904, 0.000774592, 0.000779232, 0.000777792, 0.00077808, 0.000795552, 0.00079296, 0.000788128, 0.000789344, 0.000809248, 0.000806112, 0.000806048, 0.000796224, 0.0007904, 0.000786752, 0.000780544, 0.000781504, 0.000797088, 0.000795168, 0.000795168, 0.000812544, 0.000792992]
          error_vs_original: {better: lower, value: 0.0468529444036566}
          error: {better: lower, value: 0.002246274862943037}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000628352, 0.000626736, 0.00063072, 0.000627296, 0.000627504, 0.000627168, 0.000629936, 0.000629856, 0.000629488, 0.00062936, 0.000636288, 0.000630752, 0.000631376, 0.000635872, 0.000629808, 0.000627008, 0.000626992, 0.000627152, 0.0006276, 0.000634576, 0.000631536, 0.000631904, 0.00063144, 0.000644352, 0.000648272, 0.000635712, 0.000636288, 0.000635696, 0.000631136, 0.00063032, 0.000637792, 0.000637104, 0.000633728, 0.000634224, 0.000633952, 0.000633552]
          error_vs_original: {better: lower, value: 0.0022457445861853243}
          error: {better: lower, value: 0.0022457445861853243}
  - id: pass-forward_inputs-normal_mask-causal_length-2048
    params: {pass: forward, inputs: normal, mask: causal, length: 2048}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 206158430208.0}
      format_error: {better: lower, value: 0.04441795951746746}
    ceilings: {throughput: gemm-fp8}
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000364992, 0.000365888, 0.000366048, 0.000364384, 0.000366624, 0.000365312, 0.000364512, 0.00036448, 0.000366272, 0.000364992, 0.000364576, 0.00036608, 0.00036624, 0.000363616, 0.000365536, 0.00036512, 0.000365856, 0.000364832, 0.000363328, 0.000364288, 0.000363936, 0.00036384, 0.000363232, 0.000363904, 0.000363008, 0.000363392, 0.00036368, 0.000364128, 0.000363904, 0.000363136, 0.000363808, 0.000363296, 0.000363136, 0.00036368, 0.000363424, 0.000364864]
          error_vs_original: {better: lower, value: 0.04858484223297829}
          error: {better: lower, value: 0.020014395115970855}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000539184, 0.000538256, 0.000539376, 0.000538256, 0.000538976, 0.000539104, 0.00053984, 0.00053832, 0.000538336, 0.000537264, 0.000538688, 0.000537952, 0.000539456, 0.000538432, 0.000540336, 0.000539328, 0.000538368, 0.0005384, 0.000540192, 0.000538512, 0.000538896, 0.000536816, 0.000536672, 0.000538032, 0.000536192, 0.00053648, 0.000536576, 0.00053664, 0.00053624, 0.0005356, 0.0005356, 0.0005364, 0.000536224, 0.000535936, 0.000536736, 0.000537344]
          error_vs_original: {better: lower, value: 0.04447348557499772}
          error: {better: lower, value: 0.002113228922282621}
      - id: cudnn
        name: cudnn
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00038352, 0.000383456, 0.000385072, 0.00038488, 0.000383632, 0.00038456, 0.00038488, 0.000382752, 0.000383376, 0.000382688, 0.000383456, 0.000384528, 0.000383504, 0.000383776, 0.000383536, 0.000383648, 0.000384304, 0.000383392, 0.000384752, 0.000383744, 0.000382816, 0.000384272, 0.000383328, 0.000383296, 0.000383312, 0.0003836, 0.000382736, 0.000383344, 0.000383488, 0.000383536, 0.000383472, 0.000383424, 0.000383632, 0.000383424, 0.000383808, 0.000383776]
          error_vs_original: {better: lower, value: 0.002093103779384267}
          error: {better: lower, value: 0.002093103779384267}
  - id: pass-forward_inputs-normal_mask-full_length-4096
    params: {pass: forward, inputs: normal, mask: full, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664.0}
      format_error: {better: lower, value: 0.04695831173797674}
    ceilings: {throughput: gemm-fp8}
    order: ["2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00190605, 0.00191611, 0.00188267, 0.00194722, 0.00194645, 0.00193083, 0.00193064, 0.00192024, 0.00189888, 0.00179938, 0.00179901, 0.00180034, 0.00181, 0.00184867, 0.00185885, 0.00185453, 0.00188939, 0.00201965, 0.0020133, 0.00197931, 0.00193326, 0.0019344, 0.00191715, 0.00190229, 0.00182174, 0.00181598, 0.00180987, 0.00187227, 0.00187442, 0.0018729, 0.00187653, 0.0018716, 0.00194758, 0.00194128, 0.00193088, 0.00191942, 0.00191486, 0.0019165, 0.00191546, 0.00188355, 0.00183029, 0.00188595, 0.0018832, 0.00188517, 0.00188365, 0.00193282, 0.0019315, 0.00205691]
          error_vs_original: {better: lower, value: 0.05176430139162926}
          error: {better: lower, value: 0.021832810613748026}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00281974, 0.00281888, 0.0027769, 0.00285782, 0.00286074, 0.00284307, 0.00284435, 0.00282275, 0.00279997, 0.00279763, 0.00265146, 0.00265245, 0.00267066, 0.00275482, 0.0027551, 0.00277629, 0.00277843, 0.00287325, 0.00284602, 0.00284534, 0.00284573, 0.00284538, 0.00282432, 0.00280195, 0.00280038, 0.0026696, 0.0026712, 0.00276205, 0.00275523, 0.00275754, 0.00276019, 0.00275542, 0.00286835, 0.00284346, 0.00282128, 0.00281946, 0.00281994, 0.00282064, 0.00282022, 0.00282013, 0.00269715, 0.00277747, 0.00277667, 0.00277405, 0.00277654, 0.00278237, 0.00284477, 0.00302461]
          error_vs_original: {better: lower, value: 0.04701465584239337}
          error: {better: lower, value: 0.002269749268359911}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00249472, 0.00251989, 0.00246272, 0.0024687, 0.00257272, 0.00252824, 0.00254581, 0.00250488, 0.00251189, 0.00247254, 0.0024183, 0.00241413, 0.00239432, 0.00244006, 0.00244442, 0.0025277, 0.00246646, 0.00270517, 0.0025807, 0.00254019, 0.00253403, 0.0025311, 0.00253251, 0.00248955, 0.0024812, 0.00245928, 0.00239474, 0.00241178, 0.00249595, 0.00245306, 0.00244819, 0.00246528, 0.00250318, 0.00253277, 0.00254794, 0.00250517, 0.00250426, 0.00255288, 0.0025047, 0.00241717, 0.00244237, 0.00246864, 0.00248408, 0.00248163, 0.00247542, 0.00252845, 0.0025496, 0.00271206]
          error_vs_original: {better: lower, value: 0.0022752740297937992}
          error: {better: lower, value: 0.0022752740297937992}
  - id: pass-forward_inputs-normal_mask-causal_length-4096
    params: {pass: forward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 824633720832.0}
      format_error: {better: lower, value: 0.045249306935061066}
    ceilings: {throughput: gemm-fp8}
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0011864, 0.00118381, 0.00117597, 0.00117571, 0.0011704, 0.00117824, 0.00114157, 0.00113126, 0.00114154, 0.00116893, 0.00113997, 0.00113366, 0.00113584, 0.00116227, 0.00116794, 0.00115382, 0.0011199, 0.00112998, 0.00110067, 0.00111466, 0.00111446, 0.00113296, 0.00112688, 0.00112707, 0.00111661, 0.00111318, 0.00116067, 0.00114173, 0.00115174, 0.00115366, 0.00115088, 0.00113462, 0.00113587, 0.00110787, 0.00110618, 0.00111395]
          error_vs_original: {better: lower, value: 0.04971139698517942}
          error: {better: lower, value: 0.020730028992449974}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00178035, 0.00176626, 0.00176637, 0.00176514, 0.00177518, 0.0017628, 0.00169866, 0.00169656, 0.00174302, 0.00175154, 0.00175181, 0.0016956, 0.0016957, 0.00175283, 0.00172475, 0.00172278, 0.00168122, 0.00168843, 0.00164725, 0.00165421, 0.00169325, 0.00169221, 0.00168061, 0.00167931, 0.00165901, 0.00168557, 0.00173808, 0.00169426, 0.00170208, 0.00172014, 0.0017216, 0.00169718, 0.00169413, 0.00168738, 0.00165174, 0.00167098]
          error_vs_original: {better: lower, value: 0.045255461477755964}
          error: {better: lower, value: 0.0021374083720196043}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00146611, 0.00145155, 0.00144474, 0.00146253, 0.00145078, 0.00145046, 0.00138896, 0.00138589, 0.00138579, 0.00143798, 0.00143539, 0.00138502, 0.00138749, 0.00137386, 0.00143613, 0.0014129, 0.00140131, 0.00136928, 0.00137187, 0.00136099, 0.0013624, 0.00137875, 0.00137958, 0.00136218, 0.00136278, 0.0013655, 0.00138874, 0.0013864, 0.00140954, 0.001408, 0.00141408, 0.00140912, 0.00138554, 0.00137117, 0.00135914, 0.00135648]
          error_vs_original: {better: lower, value: 0.0021405232895030236}
          error: {better: lower, value: 0.0021405232895030236}
  - id: pass-forward_inputs-normal_mask-full_length-8192
    params: {pass: forward, inputs: normal, mask: full, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 6597069766656.0}
      format_error: {better: lower, value: 0.046815323619802805}
    ceilings: {throughput: gemm-fp8}
    order: ["2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00717786, 0.00698733, 0.00698614, 0.00740762, 0.00741891, 0.00744816, 0.00724493, 0.00744525, 0.00731117, 0.00698909, 0.00717786, 0.00699344, 0.00718054, 0.00702538, 0.00717942, 0.00757437, 0.00774282, 0.00790694, 0.00798854, 0.00764419, 0.00731814, 0.00727523, 0.00737181, 0.00760333]
          error_vs_original: {better: lower, value: 0.05157249186225938}
          error: {better: lower, value: 0.021768727785034768}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0107328, 0.0106987, 0.0104526, 0.0104525, 0.0110411, 0.0107315, 0.0108304, 0.0111328, 0.0109305, 0.010766, 0.0107328, 0.0106659, 0.010825, 0.0108327, 0.0107334, 0.0112427, 0.0115703, 0.0118065, 0.0115644, 0.0114588, 0.0111801, 0.0110348, 0.0109411, 0.011222]
          error_vs_original: {better: lower, value: 0.04687161325285406}
          error: {better: lower, value: 0.0022908820663909597}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00983181, 0.00982499, 0.00982678, 0.00982643, 0.0104043, 0.0102215, 0.0101914, 0.0101082, 0.0103041, 0.00982934, 0.0098951, 0.00983366, 0.0101097, 0.0100337, 0.0101086, 0.0101705, 0.0109432, 0.0110819, 0.0110253, 0.0108318, 0.0102523, 0.0101186, 0.0103233, 0.0103109]
          error_vs_original: {better: lower, value: 0.0022887621529686666}
          error: {better: lower, value: 0.0022887621529686666}
  - id: pass-forward_inputs-normal_mask-causal_length-8192
    params: {pass: forward, inputs: normal, mask: causal, length: 8192}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 3298534883328.0}
      format_error: {better: lower, value: 0.04514780246749082}
    ceilings: {throughput: gemm-fp8}
    order: ["1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00397238, 0.00391104, 0.00387731, 0.00387584, 0.00387254, 0.0038681, 0.00366851, 0.00365174, 0.00374205, 0.00374851, 0.00381853, 0.00390141, 0.00403542, 0.00397075, 0.00386211, 0.00386672, 0.00386323, 0.00377942, 0.00378118, 0.00383738, 0.0037168, 0.00385472, 0.00386019, 0.00386618, 0.00375219, 0.00380957, 0.00386506, 0.00383754, 0.00384326, 0.00384275, 0.0038065, 0.00390291, 0.00390259, 0.00390413, 0.00386266, 0.0041489]
          error_vs_original: {better: lower, value: 0.04915676593663684}
          error: {better: lower, value: 0.02078305684768609}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00614918, 0.00603344, 0.00601773, 0.00597699, 0.00596762, 0.00592566, 0.00562336, 0.00561037, 0.00572973, 0.00577808, 0.00603427, 0.00603846, 0.00625379, 0.00616006, 0.00598557, 0.00597661, 0.00598096, 0.0060936, 0.0059161, 0.00592186, 0.00570528, 0.0057112, 0.00597059, 0.00590787, 0.00576477, 0.00576486, 0.00597942, 0.00582666, 0.00592794, 0.00592445, 0.00596957, 0.00598534, 0.0060353, 0.00597917, 0.00598166, 0.00643126]
          error_vs_original: {better: lower, value: 0.04515824702320853}
          error: {better: lower, value: 0.002145122737237872}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00554013, 0.00542586, 0.00536682, 0.0053591, 0.00531085, 0.00531443, 0.00505216, 0.00505357, 0.00514842, 0.0051441, 0.0052407, 0.00535638, 0.00565587, 0.00551354, 0.00534707, 0.00535795, 0.00535357, 0.00535472, 0.00518874, 0.00517616, 0.00509469, 0.00518656, 0.00535885, 0.00514998, 0.00515312, 0.00514102, 0.00534915, 0.00535306, 0.00525702, 0.00525299, 0.0052616, 0.00535622, 0.00546269, 0.00534854, 0.00535216, 0.00553459]
          error_vs_original: {better: lower, value: 0.0021567930628153633}
          error: {better: lower, value: 0.0021567930628153633}
  - id: pass-forward_inputs-normal_mask-full_length-16384
    params: {pass: forward, inputs: normal, mask: full, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 26388279066624.0}
      format_error: {better: lower, value: 0.04744850654518018}
    ceilings: {throughput: gemm-fp8}
    order: ["0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0276772, 0.0293701, 0.0297967, 0.0268521, 0.0286786, 0.0274471, 0.0274386, 0.0290812, 0.0278999, 0.0295755, 0.0286949, 0.028692, 0.0269303, 0.0283815, 0.0275991, 0.0263246, 0.0293507, 0.0286181]
          error_vs_original: {better: lower, value: 0.05220641313689945}
          error: {better: lower, value: 0.021868195694554903}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0438434, 0.0460348, 0.041832, 0.0397176, 0.0416095, 0.0421638, 0.0421342, 0.0398875, 0.0407276, 0.0455748, 0.0424596, 0.0413099, 0.0404641, 0.0413032, 0.0422849, 0.0395468, 0.0420391, 0.0445328]
          error_vs_original: {better: lower, value: 0.04749954502574519}
          error: {better: lower, value: 0.002305464182878908}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0441163, 0.0441001, 0.0408564, 0.039559, 0.0403577, 0.0394888, 0.0389171, 0.0403164, 0.0416116, 0.0428644, 0.0414398, 0.0417589, 0.0398693, 0.040934, 0.0393742, 0.0408661, 0.0405432, 0.0412819]
          error_vs_original: {better: lower, value: 0.0023000534778958807}
          error: {better: lower, value: 0.0023000534778958807}
  - id: pass-forward_inputs-normal_mask-causal_length-16384
    params: {pass: forward, inputs: normal, mask: causal, length: 16384}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 13194139533312.0}
      format_error: {better: lower, value: 0.04620236904016948}
    ceilings: {throughput: gemm-fp8}
    order: ["1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0138293, 0.0149528, 0.0143715, 0.0151158, 0.0151155, 0.0157705, 0.0154059, 0.0143801, 0.0137116, 0.014613, 0.0139204, 0.0146398, 0.013918, 0.013894, 0.0143982, 0.014186, 0.0146343, 0.0146884]
          error_vs_original: {better: lower, value: 0.05067115161652764}
          error: {better: lower, value: 0.021536674603971233}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0219189, 0.0229076, 0.0217145, 0.0234391, 0.0255186, 0.025377, 0.023058, 0.0234655, 0.0213108, 0.022516, 0.0218193, 0.022332, 0.0215335, 0.0215387, 0.0224515, 0.0215493, 0.0219243, 0.0227361]
          error_vs_original: {better: lower, value: 0.04623240001923748}
          error: {better: lower, value: 0.0021992257966867482}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0199812, 0.0210814, 0.0210312, 0.0220578, 0.0225293, 0.0237476, 0.0214064, 0.0219088, 0.01992, 0.0212531, 0.0202624, 0.02101, 0.0206786, 0.0201522, 0.0211614, 0.0205182, 0.0210144, 0.0213824]
          error_vs_original: {better: lower, value: 0.0022165837762149697}
          error: {better: lower, value: 0.0022165837762149697}
  - id: pass-forward_inputs-normal_mask-full_length-32768
    params: {pass: forward, inputs: normal, mask: full, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 105553116266496.0}
      format_error: {better: lower, value: 0.047089505620661117}
    ceilings: {throughput: gemm-fp8}
    order: ["1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.107147, 0.103846, 0.1062, 0.104995, 0.106879, 0.107485, 0.10569, 0.105911, 0.110097, 0.108453, 0.10803, 0.10779]
          error_vs_original: {better: lower, value: 0.051880288430379756}
          error: {better: lower, value: 0.02180480162787209}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.161485, 0.170026, 0.161515, 0.161008, 0.165407, 0.162244, 0.165385, 0.161572, 0.166583, 0.158679, 0.167502, 0.162672]
          error_vs_original: {better: lower, value: 0.04714843116780429}
          error: {better: lower, value: 0.0023176344171549506}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.165056, 0.173159, 0.168161, 0.176777, 0.167199, 0.166884, 0.173424, 0.168154, 0.168461, 0.168318, 0.170334, 0.168026]
          error_vs_original: {better: lower, value: 0.0023160661056336805}
          error: {better: lower, value: 0.0023160661056336805}
  - id: pass-forward_inputs-normal_mask-causal_length-32768
    params: {pass: forward, inputs: normal, mask: causal, length: 32768}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 52776558133248.0}
      format_error: {better: lower, value: 0.04728499891832362}
    ceilings: {throughput: gemm-fp8}
    order: ["2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0564766, 0.0548378, 0.0604259, 0.0544515, 0.0567258, 0.0547207, 0.0568381, 0.0548932, 0.0578312, 0.0542696, 0.0558846, 0.0585261]
          error_vs_original: {better: lower, value: 0.051962914775730604}
          error: {better: lower, value: 0.021933394949806177}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0838139, 0.0833562, 0.0870158, 0.0874205, 0.08312, 0.0870636, 0.0861582, 0.088555, 0.0821278, 0.0884128, 0.0844083, 0.0853709]
          error_vs_original: {better: lower, value: 0.047358065761066735}
          error: {better: lower, value: 0.0022158627626710048}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.085389, 0.0864451, 0.0847082, 0.0865522, 0.0855562, 0.085147, 0.0853115, 0.0874327, 0.0849727, 0.0838693, 0.0854099, 0.0879854]
          error_vs_original: {better: lower, value: 0.0022037984993494046}
          error: {better: lower, value: 0.0022037984993494046}
  - id: pass-forward_inputs-outliers_mask-full_length-4096
    params: {pass: forward, inputs: outliers, mask: full, length: 4096}
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664.0}
      format_error: {better: lower, value: 0.2569104338939103}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.2570348239488054}
          error: {better: lower, value: 0.004426023245647466}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.25691015069633977}
          error: {better: lower, value: 0.0016590293131373056}
      - id: cudnn
        name: cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.001684740803131711}
          error: {better: lower, value: 0.001684740803131711}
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
          error_vs_original: {better: lower, value: 0.23695549799265603}
          error: {better: lower, value: 0.004749255627869716}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.23692115208856168}
          error: {better: lower, value: 0.0016309621268618534}
      - id: cudnn
        name: cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.00165584794805163}
          error: {better: lower, value: 0.00165584794805163}
  - id: pass-forward_inputs-spread_mask-full_length-4096
    params: {pass: forward, inputs: spread, mask: full, length: 4096}
    values:
      flops: {unit: FLOP, better: neither, value: 1649267441664.0}
      format_error: {better: lower, value: 0.04675322694840809}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.05165233236555056}
          error: {better: lower, value: 0.02194589498828389}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.04681454187705344}
          error: {better: lower, value: 0.0022680845022321995}
      - id: cudnn
        name: cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.002265913427850186}
          error: {better: lower, value: 0.002265913427850186}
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
          error_vs_original: {better: lower, value: 0.050397718633966776}
          error: {better: lower, value: 0.02114323132657522}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.045430783589551}
          error: {better: lower, value: 0.0021522410382051674}
      - id: cudnn
        name: cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.0021610873030701565}
          error: {better: lower, value: 0.0021610873030701565}
  - id: pass-forward_inputs-offset_mask-full_length-32768
    params: {pass: forward, inputs: offset, mask: full, length: 32768}
    values:
      flops: {unit: FLOP, better: neither, value: 105553116266496.0}
      format_error: {better: lower, value: 0.0011391556871016017}
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        metrics:
          error_vs_original: {better: lower, value: 0.002687710740672292}
          error: {better: lower, value: 0.0019807473341652694}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.0021528716887514003}
          error: {better: lower, value: 0.0017455443770361342}
      - id: cudnn
        name: cudnn
        metrics:
          error_vs_original: {better: lower, value: 0.0017972316475797986}
          error: {better: lower, value: 0.0017972316475797986}
  - id: pass-backward_inputs-normal_mask-full_length-4096
    params: {pass: backward, inputs: normal, mask: full, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 4123168604160.0}
    ceilings: {throughput: gemm}
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00738858, 0.00739277, 0.00755408, 0.00755898, 0.00722842, 0.00720262, 0.00708477, 0.00733469, 0.00749862, 0.00796262, 0.00771562, 0.00759949, 0.00737872, 0.00732832, 0.00708557, 0.0073136, 0.00754208, 0.00717587, 0.00701206, 0.00708768, 0.00722826, 0.00739062, 0.00749088, 0.00757462, 0.0076567, 0.00762995, 0.00759514, 0.00751517, 0.00733056, 0.00722845, 0.00747574, 0.00754141]
          error: {better: lower, value: 0.003531414002069667}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00744662, 0.00752381, 0.0075944, 0.00726634, 0.00726726, 0.00721648, 0.00721696, 0.00737565, 0.00737939, 0.00794112, 0.00776765, 0.00767069, 0.00759443, 0.00737869, 0.00729642, 0.0073833, 0.00750678, 0.00719373, 0.00721814, 0.00721658, 0.00726221, 0.00727958, 0.00751174, 0.00786768, 0.00778288, 0.00768666, 0.00768109, 0.0074047, 0.00739085, 0.00721546, 0.00721779, 0.00762086]
          error: {better: lower, value: 0.0023672231644163433}
  - id: pass-backward_inputs-normal_mask-causal_length-4096
    params: {pass: backward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2061584302080.0}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00411446, 0.00409782, 0.00407882, 0.00407677, 0.00410221, 0.00409763, 0.00410038, 0.0041088, 0.00415277, 0.00410854, 0.00410922, 0.00411421, 0.00410778, 0.0041007, 0.00410362, 0.00409942, 0.00408173, 0.00409197, 0.00407968, 0.00407958, 0.00407622, 0.0040631, 0.0040616, 0.00408314, 0.00408035, 0.0040769, 0.00408742, 0.00415373, 0.00414666, 0.00408957, 0.00407194, 0.00409354]
          error: {better: lower, value: 0.005651659152253908}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00424051, 0.00418832, 0.00418365, 0.00417699, 0.00417779, 0.00418922, 0.00419014, 0.00417872, 0.00423866, 0.00424358, 0.00418838, 0.00418874, 0.00419162, 0.00419274, 0.00419754, 0.0041831, 0.00418179, 0.00418106, 0.00417869, 0.0041831, 0.00418397, 0.00417642, 0.00417987, 0.00417475, 0.0041928, 0.0041849, 0.00424272, 0.00424358, 0.00423526, 0.00423248, 0.00418246, 0.0041872]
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
            samples: [0.000407088, 0.00040752, 0.000407104, 0.000407088, 0.000407216, 0.000407408, 0.000407376, 0.000406768, 0.000407328, 0.000407328, 0.000407616, 0.000407376, 0.000407104, 0.00040712, 0.000407392, 0.000407408, 0.000407552, 0.0004072, 0.000406992, 0.000407408, 0.000407312, 0.000407072, 0.000407152, 0.000407088, 0.000407552, 0.000407152, 0.00040816, 0.000407216, 0.000407584, 0.000407424, 0.000407136, 0.000406848, 0.00040696, 0.00040728, 0.000407312, 0.000407376, 0.00040696, 0.000407168]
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
            samples: [0.000404448, 0.00040472, 0.00040536, 0.000404768, 0.000405536, 0.000404128, 0.000404336, 0.000405264, 0.000404816, 0.000405136, 0.000404912, 0.000404816, 0.000404432, 0.00040464, 0.000404736, 0.000405344, 0.000405504, 0.000404832, 0.00040488, 0.000404736, 0.000404816, 0.000404848, 0.000404848, 0.0004048, 0.000404992, 0.000404848, 0.00040504, 0.0004044, 0.000404976, 0.000405024, 0.000404848, 0.000404768, 0.000405456, 0.000404368, 0.00040496, 0.000405024, 0.000405024, 0.000404864]
          error: {better: lower, value: 0.0}
digest: "sha256:4a45a081a3a87e5fef5bdb8a13aea962bac1e2d8941476910c5e80e32e5b542e"
