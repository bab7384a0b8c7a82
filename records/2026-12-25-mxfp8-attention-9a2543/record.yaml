format: 1
id: "2026-12-25-mxfp8-attention-9a2543"
gate: mxfp8-attention
title: MXFP8 attention
question: "Is attention on MXFP8 inputs faster than bf16 cuDNN, and what does it cost in accuracy?"
verdict: fail
created: "2026-12-25T08:42:04.544701Z"
findings:
  - text: "At lengths of 4,096 and more, with its repacking, `gatebook` is 1.45× (1.44–1.46) as fast as `cudnn` and 1.51× (1.49–1.52) as fast as `dequantize-cudnn`."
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
  - text: "At lengths under 4,096, with its repacking, `gatebook` is 0.739× (0.739–0.740) as fast as `cudnn` and 1.18× (1.15–1.21) as fast as `dequantize-cudnn`."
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
  - text: "Quantising is in no arm's time. One tensor of length 16,384 takes 285 µs in blocks along the head axis."
    rests_on:
      - case/pass-quantize_axis-head_length-16384/arm/gatebook/time
  - text: "Quantising is in no arm's time. One tensor of length 16,384 takes 286 µs in blocks along the sequence axis."
    rests_on:
      - case/pass-quantize_axis-sequence_length-16384/arm/gatebook/time
  - text: "The backward pass uses no FP8 products: it dequantises Q, K and V, to bf16 on a GPU. With that included it is 1.005× (1.000–1.011) as fast as `cudnn`."
    rests_on:
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-full_length-4096/arm/cudnn/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/gatebook/time
      - case/pass-backward_inputs-normal_mask-causal_length-4096/arm/cudnn/time
  - text: "The speedup of gatebook over cudnn where pass=forward, inputs=normal, length=4096 or 8192 or 16384 or 32768 is 1.45× (1.44–1.46), the geometric mean of 8 cases. That meets the rule of at least 1.25×."
    rests_on: [rule/1]
  - text: "The rate of gatebook against the memory ceiling where pass=quantize is between 101% (101–102) at pass=quantize, axis=sequence, length=16384 and 102% (101–102) at pass=quantize, axis=head, length=16384. That meets the rule of at least 80%."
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
  gate_digest: "sha256:0b1b8d4253aa8c273af85ee39d0a4f5fb3af4072ad851cbd246298e136bb9b29"
  kernels_digest: "sha256:408d68718f7ccabdc519308d2fb16e11e08ba5a698eb4204ae71a35fc1aec613"
  commit: "9017489e9537c982b82e440861adc718d96b337d"
  dirty: false
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128395776
  os: Linux 6.18.44 x86_64
  python: "3.12.3"
  cpu: "Intel(R) Xeon(R) Processor"
  gpu_memory_bytes: 150109880320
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
    samples: [1507670000000000.0, 1503450000000000.0, 1501540000000000.0, 1504430000000000.0, 1501410000000000.0, 1505950000000000.0, 1505090000000000.0, 1506940000000000.0, 1507200000000000.0, 1509850000000000.0, 1503180000000000.0, 1504500000000000.0]
  gemm:
    unit: FLOP/s
    better: higher
    samples: [788049000000000.0, 785455000000000.0, 788194000000000.0, 788357000000000.0, 787002000000000.0, 787598000000000.0, 784236000000000.0, 787905000000000.0, 787851000000000.0, 786678000000000.0, 786570000000000.0, 785294000000000.0]
  memory:
    unit: B/s
    better: higher
    samples: [4202710000000.0, 4215910000000.0, 4188810000000.0, 4210880000000.0, 4207450000000.0, 4213000000000.0, 4200600000000.0, 4219360000000.0, 4212730000000.0, 4214320000000.0, 4213530000000.0, 4220150000000.0]
cases:
  - id: pass-forward_inputs-normal_mask-full_length-128
    params: {pass: forward, inputs: normal, mask: full, length: 128}
    timer: cuda-graph
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 1610612736.0}
      format_error: {better: lower, value: 0.04563005142862961}
    ceilings: {throughput: gemm-fp8}
    order: ["1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.9344e-05, 2.9184e-05, 2.9376e-05, 2.9312e-05, 2.9248e-05, 2.9264e-05, 2.9296e-05, 2.9312e-05, 2.9296e-05, 2.9248e-05, 2.9264e-05, 2.9264e-05, 2.9232e-05, 2.9648e-05, 2.984e-05, 2.9616e-05, 2.9312e-05, 2.9264e-05, 2.9344e-05, 2.9456e-05, 2.9584e-05, 2.9616e-05, 2.9456e-05, 2.9264e-05, 2.9392e-05, 2.9312e-05, 2.9328e-05, 2.9392e-05, 2.9392e-05, 2.9264e-05, 2.9376e-05, 2.9456e-05, 2.944e-05, 2.9424e-05, 2.9472e-05, 2.9328e-05]
          error_vs_original: {better: lower, value: 0.05088675017693658}
          error: {better: lower, value: 0.022364345894699884}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.648e-05, 2.6848e-05, 2.6608e-05, 2.6608e-05, 2.6608e-05, 2.664e-05, 2.6592e-05, 2.6816e-05, 2.6576e-05, 2.6672e-05, 2.6528e-05, 2.6672e-05, 2.6656e-05, 2.7392e-05, 2.744e-05, 2.7104e-05, 2.6736e-05, 2.6736e-05, 2.6672e-05, 2.6624e-05, 2.6752e-05, 2.672e-05, 2.6624e-05, 2.68e-05, 2.656e-05, 2.664e-05, 2.6592e-05, 2.6656e-05, 2.6688e-05, 2.6784e-05, 2.6704e-05, 2.6624e-05, 2.6688e-05, 2.6672e-05, 2.6672e-05, 2.696e-05]
          error_vs_original: {better: lower, value: 0.0456749761363578}
          error: {better: lower, value: 0.002158464660204422}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.5936e-05, 1.592e-05, 1.5888e-05, 1.5808e-05, 1.5856e-05, 1.584e-05, 1.6e-05, 1.5744e-05, 1.5728e-05, 1.5728e-05, 1.5856e-05, 1.5888e-05, 1.5712e-05, 1.6528e-05, 1.624e-05, 1.6272e-05, 1.592e-05, 1.5888e-05, 1.5856e-05, 1.5936e-05, 1.5984e-05, 1.5952e-05, 1.6016e-05, 1.5824e-05, 1.5664e-05, 1.5872e-05, 1.5904e-05, 1.5968e-05, 1.5776e-05, 1.5808e-05, 1.5792e-05, 1.5856e-05, 1.6032e-05, 1.5888e-05, 1.5824e-05, 1.5984e-05]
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
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [3.008e-05, 3.0272e-05, 3.0288e-05, 3.0256e-05, 3.024e-05, 3.024e-05, 3.0176e-05, 3.0096e-05, 3.0336e-05, 3.0208e-05, 3.0176e-05, 3.0e-05, 3.04e-05, 3.0256e-05, 3.0304e-05, 3.0176e-05, 3.0304e-05, 3.0112e-05, 3.0272e-05, 3.0272e-05, 3.0112e-05, 3.0144e-05, 3.0224e-05, 3.008e-05, 3.0256e-05, 3.0432e-05, 3.0016e-05, 3.0352e-05, 3.0128e-05, 3.0304e-05, 3.0384e-05, 3.008e-05, 3.0224e-05, 3.032e-05, 3.0192e-05, 3.0144e-05]
          error_vs_original: {better: lower, value: 0.044801134735225165}
          error: {better: lower, value: 0.017124992863462408}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.8448e-05, 2.8416e-05, 2.8624e-05, 2.8656e-05, 2.8448e-05, 2.8384e-05, 2.8576e-05, 2.8704e-05, 2.8592e-05, 2.8544e-05, 2.8528e-05, 2.8416e-05, 2.8336e-05, 2.8512e-05, 2.8512e-05, 2.8576e-05, 2.856e-05, 2.8656e-05, 2.8608e-05, 2.8608e-05, 2.8912e-05, 2.8464e-05, 2.8656e-05, 2.8608e-05, 2.8624e-05, 2.856e-05, 2.84e-05, 2.856e-05, 2.8816e-05, 2.8576e-05, 2.8528e-05, 2.8592e-05, 2.8432e-05, 2.8448e-05, 2.8736e-05, 2.8528e-05]
          error_vs_original: {better: lower, value: 0.04127376024160197}
          error: {better: lower, value: 0.0019108732703305826}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [1.5856e-05, 1.5952e-05, 1.6496e-05, 1.6032e-05, 1.6032e-05, 1.6096e-05, 1.6032e-05, 1.6064e-05, 1.6048e-05, 1.592e-05, 1.6384e-05, 1.584e-05, 1.6176e-05, 1.6064e-05, 1.6176e-05, 1.6016e-05, 1.6144e-05, 1.5904e-05, 1.632e-05, 1.6256e-05, 1.608e-05, 1.6112e-05, 1.5984e-05, 1.6064e-05, 1.6064e-05, 1.5984e-05, 1.6048e-05, 1.6096e-05, 1.6048e-05, 1.592e-05, 1.6112e-05, 1.6368e-05, 1.6176e-05, 1.6256e-05, 1.6016e-05, 1.6064e-05]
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
    top_up: 78
    order: ["2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.4192e-05, 4.4144e-05, 4.464e-05, 4.432e-05, 4.4448e-05, 4.5024e-05, 4.4672e-05, 4.4528e-05, 4.3968e-05, 5.5472e-05, 4.4832e-05, 4.4352e-05, 4.4688e-05, 4.456e-05, 4.4016e-05, 4.4672e-05, 4.4768e-05, 4.4848e-05, 4.3984e-05, 4.5088e-05, 4.7296e-05, 4.5424e-05, 5.0e-05, 4.6688e-05, 4.5584e-05, 4.5296e-05, 4.648e-05, 4.8416e-05, 4.472e-05, 4.4944e-05, 4.4816e-05, 4.456e-05, 4.4304e-05, 4.4016e-05, 4.3968e-05, 4.4032e-05, 4.4448e-05, 4.4704e-05, 4.4592e-05, 4.4176e-05, 4.4352e-05, 4.4288e-05, 4.4576e-05, 4.3952e-05, 4.448e-05, 4.4432e-05, 4.4656e-05, 4.424e-05, 4.44e-05, 4.4848e-05, 4.424e-05, 4.4592e-05, 4.4624e-05, 4.4592e-05, 4.4832e-05, 4.4544e-05, 4.4624e-05, 4.4224e-05, 4.4224e-05, 4.4624e-05, 4.4272e-05, 4.4832e-05, 4.4224e-05, 4.464e-05, 4.4736e-05, 4.4144e-05, 4.48e-05, 4.4464e-05, 4.4048e-05, 4.4128e-05, 4.4512e-05, 4.44e-05, 4.4528e-05, 4.4432e-05, 4.4528e-05, 4.4688e-05, 4.4448e-05, 4.424e-05, 4.4416e-05, 4.4496e-05, 4.4768e-05, 4.4704e-05, 4.4592e-05, 4.4592e-05, 4.472e-05, 4.448e-05, 4.424e-05, 4.4352e-05, 4.4928e-05, 4.4528e-05, 4.464e-05, 4.4864e-05, 4.4224e-05, 4.4688e-05, 4.4544e-05, 4.4144e-05, 4.4064e-05, 4.4704e-05, 4.4592e-05, 4.4528e-05, 4.4704e-05, 4.448e-05, 4.4896e-05, 4.4432e-05, 4.432e-05, 4.4816e-05, 4.4512e-05, 4.4432e-05, 4.44e-05, 4.4288e-05, 4.4896e-05, 4.5104e-05, 4.4784e-05, 4.4016e-05]
          error_vs_original: {better: lower, value: 0.05266481581817022}
          error: {better: lower, value: 0.022461342225388568}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.2368e-05, 6.2176e-05, 4.144e-05, 4.2816e-05, 4.2208e-05, 4.2448e-05, 4.1248e-05, 4.1264e-05, 5.0304e-05, 4.1248e-05, 4.144e-05, 4.2832e-05, 4.1504e-05, 4.1488e-05, 4.2336e-05, 4.1808e-05, 4.248e-05, 4.24e-05, 4.264e-05, 4.272e-05, 4.3856e-05, 4.3248e-05, 4.9728e-05, 5.0928e-05, 4.4512e-05, 4.6848e-05, 4.6544e-05, 4.9696e-05, 4.2512e-05, 4.1296e-05, 4.1408e-05, 4.1424e-05, 4.248e-05, 4.1744e-05, 4.1248e-05, 4.1184e-05, 4.136e-05, 4.1408e-05, 4.1376e-05, 4.1296e-05, 4.24e-05, 4.264e-05, 4.1456e-05, 4.1248e-05, 4.2736e-05, 4.1392e-05, 4.2736e-05, 4.2528e-05, 4.2224e-05, 4.1296e-05, 4.2208e-05, 4.144e-05, 4.2864e-05, 4.1424e-05, 4.1392e-05, 4.1664e-05, 4.1232e-05, 4.144e-05, 4.2432e-05, 4.2704e-05, 4.1488e-05, 4.2624e-05, 4.136e-05, 4.1296e-05, 4.2512e-05, 4.1344e-05, 4.1312e-05, 4.1296e-05, 4.1328e-05, 4.1296e-05, 4.2688e-05, 4.2368e-05, 4.2496e-05, 4.2352e-05, 4.2576e-05, 4.128e-05, 4.1552e-05, 4.1264e-05, 4.2816e-05, 4.1328e-05, 4.2384e-05, 4.1424e-05, 4.152e-05, 4.28e-05, 4.1392e-05, 4.1264e-05, 4.1296e-05, 4.1984e-05, 4.1344e-05, 4.1248e-05, 4.1616e-05, 4.2592e-05, 4.16e-05, 4.144e-05, 4.1344e-05, 4.1232e-05, 4.1344e-05, 4.1536e-05, 4.1392e-05, 4.1408e-05, 4.2496e-05, 4.1216e-05, 4.2432e-05, 4.1376e-05, 4.1168e-05, 4.168e-05, 4.2032e-05, 4.1072e-05, 4.1264e-05, 4.2064e-05, 4.1216e-05, 4.1072e-05, 4.2272e-05, 4.16e-05]
          error_vs_original: {better: lower, value: 0.04767861497766322}
          error: {better: lower, value: 0.002195607839432145}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.3536e-05, 6.1648e-05, 2.3504e-05, 2.3424e-05, 2.3536e-05, 4.8544e-05, 2.384e-05, 2.344e-05, 6.0432e-05, 2.3568e-05, 4.208e-05, 2.36e-05, 2.3712e-05, 2.3776e-05, 2.3648e-05, 2.3488e-05, 2.3792e-05, 2.3344e-05, 2.3328e-05, 2.3312e-05, 4.2144e-05, 4.4128e-05, 4.552e-05, 3.9088e-05, 4.2928e-05, 4.7728e-05, 4.2448e-05, 4.6592e-05, 2.3712e-05, 2.3568e-05, 2.3952e-05, 2.3744e-05, 2.3184e-05, 2.3648e-05, 2.3504e-05, 2.376e-05, 2.3424e-05, 2.3616e-05, 2.3488e-05, 2.3584e-05, 2.3328e-05, 2.3552e-05, 2.3504e-05, 2.3456e-05, 2.352e-05, 2.3568e-05, 2.3488e-05, 2.3552e-05, 2.3552e-05, 2.3712e-05, 2.3776e-05, 2.3584e-05, 2.3328e-05, 2.344e-05, 2.3712e-05, 2.3248e-05, 2.3568e-05, 2.3392e-05, 2.3312e-05, 2.3616e-05, 2.3616e-05, 2.36e-05, 2.3312e-05, 2.3424e-05, 2.3648e-05, 2.3648e-05, 2.3536e-05, 2.3488e-05, 2.3216e-05, 2.3552e-05, 2.3456e-05, 2.3376e-05, 2.344e-05, 2.3552e-05, 2.3568e-05, 2.3568e-05, 2.3472e-05, 2.3408e-05, 2.3744e-05, 2.3488e-05, 2.3792e-05, 2.3472e-05, 2.368e-05, 2.3296e-05, 2.3616e-05, 2.336e-05, 2.3648e-05, 2.3328e-05, 2.3968e-05, 2.368e-05, 2.3456e-05, 2.3184e-05, 2.3952e-05, 2.3776e-05, 2.3952e-05, 2.3808e-05, 2.3552e-05, 2.3552e-05, 2.352e-05, 2.4032e-05, 2.36e-05, 2.336e-05, 2.368e-05, 2.3728e-05, 2.3984e-05, 2.3616e-05, 2.3952e-05, 2.352e-05, 2.3616e-05, 2.3616e-05, 2.3888e-05, 2.328e-05, 2.3744e-05, 2.3792e-05]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3776e-05, 4.2656e-05, 4.296e-05, 4.304e-05, 4.36e-05, 4.2832e-05, 4.3168e-05, 4.3168e-05, 4.264e-05, 4.3472e-05, 4.2944e-05, 4.3456e-05, 4.2928e-05, 4.384e-05, 4.3904e-05, 4.2784e-05, 4.3424e-05, 4.28e-05, 4.3712e-05, 4.3664e-05, 4.296e-05, 4.3664e-05, 4.376e-05, 4.2704e-05, 4.2848e-05, 4.288e-05, 4.2592e-05, 4.272e-05, 4.2864e-05, 4.288e-05, 4.288e-05, 4.3184e-05, 4.2672e-05, 4.3248e-05, 4.312e-05, 4.312e-05]
          error_vs_original: {better: lower, value: 0.04554499646694895}
          error: {better: lower, value: 0.01810719818444144}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.3104e-05, 4.2928e-05, 4.2704e-05, 4.2528e-05, 4.2688e-05, 4.2368e-05, 4.2448e-05, 4.2896e-05, 4.2496e-05, 4.2448e-05, 4.2576e-05, 4.2688e-05, 4.2512e-05, 4.248e-05, 4.2416e-05, 4.2736e-05, 4.3488e-05, 4.336e-05, 4.296e-05, 4.2608e-05, 4.3168e-05, 4.3376e-05, 4.24e-05, 4.2448e-05, 4.2432e-05, 4.2448e-05, 4.2528e-05, 4.2496e-05, 4.2544e-05, 4.3344e-05, 4.2896e-05, 4.2816e-05, 4.304e-05, 4.2544e-05, 4.2592e-05, 4.2784e-05]
          error_vs_original: {better: lower, value: 0.04208900885990275}
          error: {better: lower, value: 0.0019446794135855427}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [2.4624e-05, 2.4336e-05, 2.4784e-05, 2.4896e-05, 2.4816e-05, 2.464e-05, 2.5344e-05, 2.4592e-05, 2.504e-05, 2.4928e-05, 2.4848e-05, 2.4848e-05, 2.4816e-05, 2.504e-05, 2.496e-05, 2.4288e-05, 2.488e-05, 2.4752e-05, 2.52e-05, 2.4672e-05, 2.4896e-05, 2.5072e-05, 2.4944e-05, 2.4784e-05, 2.4736e-05, 2.4768e-05, 2.4624e-05, 2.4816e-05, 2.4752e-05, 2.472e-05, 2.4624e-05, 2.4752e-05, 2.4784e-05, 2.4352e-05, 2.504e-05, 2.4784e-05]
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
    order: ["0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.536e-05, 7.544e-05, 7.5184e-05, 7.592e-05, 7.552e-05, 7.5312e-05, 7.5424e-05, 7.5984e-05, 7.5648e-05, 7.5168e-05, 7.5904e-05, 7.5664e-05, 7.5136e-05, 7.5488e-05, 7.5392e-05, 7.5808e-05, 7.6176e-05, 7.608e-05, 7.576e-05, 7.5168e-05, 7.5376e-05, 7.5488e-05, 7.56e-05, 7.5408e-05, 7.5168e-05, 7.5088e-05, 7.5568e-05, 7.52e-05, 7.5616e-05, 7.5568e-05, 7.5536e-05, 7.5888e-05, 7.5104e-05, 7.4864e-05, 7.568e-05, 7.5408e-05]
          error_vs_original: {better: lower, value: 0.05155516171919859}
          error: {better: lower, value: 0.02211456005032981}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.872e-05, 8.8672e-05, 8.9152e-05, 8.8896e-05, 8.8976e-05, 8.8816e-05, 8.9008e-05, 8.9104e-05, 8.888e-05, 8.8672e-05, 8.9056e-05, 8.8768e-05, 8.8752e-05, 8.9008e-05, 8.8768e-05, 8.8528e-05, 8.9168e-05, 8.8896e-05, 8.92e-05, 8.9024e-05, 8.864e-05, 8.8352e-05, 8.9072e-05, 8.896e-05, 8.8496e-05, 8.896e-05, 8.8672e-05, 8.92e-05, 8.8944e-05, 8.872e-05, 8.856e-05, 8.8672e-05, 8.896e-05, 8.864e-05, 8.8832e-05, 8.8976e-05]
          error_vs_original: {better: lower, value: 0.04668611562406533}
          error: {better: lower, value: 0.0022064509413575804}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [5.3136e-05, 5.3728e-05, 5.3568e-05, 5.3696e-05, 5.3648e-05, 5.3424e-05, 5.3232e-05, 5.3696e-05, 5.3632e-05, 5.3408e-05, 5.3728e-05, 5.3584e-05, 5.3808e-05, 5.328e-05, 5.3728e-05, 5.3616e-05, 5.3184e-05, 5.312e-05, 5.3712e-05, 5.3616e-05, 5.3216e-05, 5.3504e-05, 5.3472e-05, 5.3216e-05, 5.3536e-05, 5.28e-05, 5.3248e-05, 5.3376e-05, 5.3136e-05, 5.2704e-05, 5.2864e-05, 5.2896e-05, 5.3008e-05, 5.2864e-05, 5.3312e-05, 5.3552e-05]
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
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [7.0256e-05, 7.0864e-05, 7.016e-05, 7.0336e-05, 6.9808e-05, 7.0368e-05, 7.032e-05, 7.0112e-05, 6.9856e-05, 7.0448e-05, 7.0048e-05, 7.0096e-05, 7.0288e-05, 7.0e-05, 7.0496e-05, 7.024e-05, 7.0064e-05, 7.0e-05, 7.0336e-05, 6.9872e-05, 7.0256e-05, 7.0416e-05, 7.0e-05, 7.0176e-05, 7.0e-05, 7.0448e-05, 7.1104e-05, 7.0352e-05, 7.0544e-05, 7.0352e-05, 7.0016e-05, 7.04e-05, 7.0208e-05, 7.0128e-05, 7.0416e-05, 7.024e-05]
          error_vs_original: {better: lower, value: 0.04595431609606819}
          error: {better: lower, value: 0.018404460226824463}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [8.1744e-05, 8.2128e-05, 8.1968e-05, 8.1936e-05, 8.2032e-05, 8.1856e-05, 8.2176e-05, 8.1728e-05, 0.000103472, 8.3056e-05, 8.2016e-05, 8.1904e-05, 8.208e-05, 8.2048e-05, 8.168e-05, 8.2496e-05, 8.1984e-05, 8.176e-05, 8.2176e-05, 8.1744e-05, 8.2096e-05, 8.2032e-05, 8.1952e-05, 8.2048e-05, 8.1728e-05, 8.216e-05, 8.232e-05, 8.2112e-05, 8.1968e-05, 8.2144e-05, 8.2144e-05, 8.2032e-05, 8.1776e-05, 8.1744e-05, 8.2208e-05, 8.1808e-05]
          error_vs_original: {better: lower, value: 0.042001177182162064}
          error: {better: lower, value: 0.001972482122456225}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [4.6048e-05, 4.584e-05, 4.5648e-05, 4.6048e-05, 4.5968e-05, 4.5984e-05, 4.616e-05, 4.5776e-05, 4.5888e-05, 4.5776e-05, 4.6096e-05, 4.5968e-05, 4.5808e-05, 4.5664e-05, 4.5872e-05, 4.6048e-05, 4.632e-05, 4.5904e-05, 4.624e-05, 4.5936e-05, 4.6016e-05, 4.5904e-05, 4.5792e-05, 4.6288e-05, 4.6144e-05, 4.6208e-05, 4.6096e-05, 4.6016e-05, 4.5968e-05, 4.5888e-05, 4.6176e-05, 4.584e-05, 4.5952e-05, 4.5744e-05, 4.6368e-05, 4.608e-05]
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
    top_up: 18
    order: ["1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000180304, 0.000181296, 0.00018048, 0.000181888, 0.00018, 0.000180832, 0.000180496, 0.000180544, 0.000179376, 0.000181008, 0.000180976, 0.000179952, 0.000180032, 0.000180912, 0.00018112, 0.00018016, 0.000181008, 0.000181824, 0.00018088, 0.00018088, 0.000181712, 0.00018208, 0.000180592, 0.000181424, 0.000181184, 0.000181024, 0.000179616, 0.000181568, 0.000181232, 0.000181488, 0.000179648, 0.000182096, 0.000181776, 0.00018168, 0.000180256, 0.000179424, 0.000179344, 0.000180688, 0.000181024, 0.000275808, 0.000179888, 0.00018144]
          error_vs_original: {better: lower, value: 0.05280515272129838}
          error: {better: lower, value: 0.022370783355495628}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 13
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000321856, 0.000476032, 0.00033376, 0.000301024, 0.000265824, 0.000323904, 0.000235456, 0.000233856, 0.000234336, 0.00024704, 0.000235584, 0.000233472, 0.000234496, 0.00023568, 0.000235584, 0.000233248, 0.000400832, 0.000234016, 0.000234208, 0.000236032, 0.000235328, 0.000235296, 0.00024944, 0.00023312, 0.000233824, 0.00023248, 0.000234144, 0.0002336, 0.00023376, 0.000234208, 0.000261696, 0.000333312, 0.000333632, 0.00032608, 0.00026336, 0.000233088, 0.000233248, 0.000280192, 0.000238784, 0.000255168, 0.000269024, 0.00024016]
          error_vs_original: {better: lower, value: 0.04788088927725951}
          error: {better: lower, value: 0.002247352863218703}
      - id: cudnn
        name: cudnn
        calls: 16
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000174, 0.00017376, 0.000173568, 0.000173632, 0.000173536, 0.000174336, 0.000173616, 0.000173728, 0.000173968, 0.000174208, 0.000174112, 0.000173824, 0.000174448, 0.000174288, 0.000174816, 0.000173984, 0.000174416, 0.000174608, 0.000174224, 0.000174848, 0.0001752, 0.000175488, 0.000173776, 0.000173824, 0.000174208, 0.000173856, 0.000173808, 0.000174144, 0.00017392, 0.000173952, 0.000173936, 0.00017408, 0.000174304, 0.000174336, 0.000173504, 0.000173264, 0.000173536, 0.00017368, 0.000173472, 0.000173856, 0.000173568, 0.000173696]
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
    top_up: 12
    order: ["0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 18
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00014416, 0.00014416, 0.000143088, 0.000142848, 0.000143248, 0.000143456, 0.000143968, 0.000143392, 0.000142832, 0.0001436, 0.00014424, 0.000142976, 0.000143088, 0.0001432, 0.000143472, 0.000143248, 0.000143152, 0.000142384, 0.000143104, 0.000143344, 0.000142912, 0.00014288, 0.000143216, 0.000153776, 0.000143504, 0.000144592, 0.000143056, 0.000143552, 0.00014304, 0.000142688]
          error_vs_original: {better: lower, value: 0.047357968956414434}
          error: {better: lower, value: 0.019625238807371184}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 15
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000185568, 0.000186464, 0.000246624, 0.00024016, 0.000238496, 0.0002424, 0.000371552, 0.000234432, 0.000249248, 0.00025376, 0.000557056, 0.000185792, 0.000186816, 0.00018656, 0.000186784, 0.000307904, 0.0001856, 0.00037296, 0.000348896, 0.0001872, 0.000240128, 0.000195488, 0.00031504, 0.000209568, 0.000406176, 0.000363104, 0.000338592, 0.000187136, 0.00029072, 0.000319936]
          error_vs_original: {better: lower, value: 0.04328196144572215}
          error: {better: lower, value: 0.002052792814959238}
      - id: cudnn
        name: cudnn
        calls: 20
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000124144, 0.000124752, 0.00012472, 0.000123872, 0.000124784, 0.000124272, 0.000124624, 0.000124192, 0.000125296, 0.00012416, 0.000124208, 0.000124224, 0.000123968, 0.000125184, 0.000139744, 0.000124304, 0.000124736, 0.000123328, 0.000123984, 0.000125664, 0.000125216, 0.000124, 0.000124256, 0.000124032, 0.000123824, 0.000125216, 0.000124032, 0.000124128, 0.000124624, 0.00012384]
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
    order: ["0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000496928, 0.00049728, 0.000497088, 0.00049648, 0.000496288, 0.000497248, 0.000496224, 0.000494304, 0.000496096, 0.000510592, 0.000508576, 0.000500384, 0.000498752, 0.000497504, 0.000495456, 0.00049664, 0.000504448, 0.000502176, 0.00050704, 0.000506976, 0.000499328, 0.000498752, 0.00049808, 0.000495616, 0.00049584, 0.000496992, 0.000496384, 0.000496576, 0.000497248, 0.000496832, 0.000498304, 0.000496832, 0.000496704, 0.000497376, 0.000496448, 0.00049648]
          error_vs_original: {better: lower, value: 0.05159452957534968}
          error: {better: lower, value: 0.02181140640133626}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 5
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000723808, 0.000723744, 0.000723872, 0.000723392, 0.000723072, 0.000722976, 0.000724256, 0.000724224, 0.000722464, 0.000733056, 0.0007368, 0.000729408, 0.000726272, 0.000726464, 0.00072432, 0.000725056, 0.000737568, 0.000727872, 0.000725696, 0.000734144, 0.000727232, 0.000727392, 0.000725632, 0.000725376, 0.00072624, 0.00072864, 0.0007248, 0.000723616, 0.000722784, 0.000724448, 0.00072432, 0.00072528, 0.000726592, 0.000725664, 0.00072624, 0.000725216]
          error_vs_original: {better: lower, value: 0.0468529444036566}
          error: {better: lower, value: 0.002246274862943037}
      - id: cudnn
        name: cudnn
        calls: 6
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000633808, 0.00063488, 0.000635392, 0.000634288, 0.00063504, 0.000634416, 0.00063448, 0.000634672, 0.000634944, 0.00063504, 0.000637744, 0.000635152, 0.000635072, 0.000634832, 0.000635872, 0.00063528, 0.000637616, 0.000635584, 0.000636112, 0.00063568, 0.000636064, 0.000636304, 0.000636368, 0.000634928, 0.000635952, 0.000635408, 0.00063552, 0.000635488, 0.000635376, 0.00063488, 0.000635008, 0.000635344, 0.000635712, 0.000634944, 0.000635408, 0.000635344]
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
    order: ["0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 9
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000342752, 0.000343744, 0.00034576, 0.000343424, 0.000342752, 0.000343808, 0.000343936, 0.000342112, 0.000343072, 0.000343392, 0.000344928, 0.000344256, 0.00034448, 0.000342976, 0.000342688, 0.00034272, 0.00034608, 0.000342208, 0.000343168, 0.000343808, 0.000344672, 0.00034256, 0.00034384, 0.00034336, 0.000344224, 0.000341504, 0.000343072, 0.00034384, 0.0003448, 0.000344256]
          error_vs_original: {better: lower, value: 0.04858484223297829}
          error: {better: lower, value: 0.020014395115970855}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 7
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000493952, 0.000493312, 0.000493312, 0.000494944, 0.000495072, 0.000492992, 0.000494496, 0.000492544, 0.000494464, 0.000493344, 0.000491936, 0.000493984, 0.000493696, 0.000494048, 0.000492864, 0.000493984, 0.000494816, 0.000494176, 0.000493312, 0.000492192, 0.000492288, 0.000493408, 0.000493504, 0.000493024, 0.000492416, 0.000493472, 0.000494336, 0.000494368, 0.000496096, 0.000493728]
          error_vs_original: {better: lower, value: 0.04447348557499772}
          error: {better: lower, value: 0.002113228922282621}
      - id: cudnn
        name: cudnn
        calls: 8
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000387312, 0.000387664, 0.000387984, 0.000388272, 0.000387456, 0.000386848, 0.000388528, 0.000386432, 0.000386064, 0.000386352, 0.000387728, 0.00038688, 0.000386752, 0.000386352, 0.000387136, 0.000386112, 0.000386832, 0.00038632, 0.000386336, 0.000387552, 0.000386912, 0.000386928, 0.000387392, 0.000387088, 0.000386944, 0.000387312, 0.000387344, 0.000386528, 0.00038744, 0.00038856]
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
    order: ["1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00183054, 0.00184397, 0.0018449, 0.00183214, 0.00183013, 0.00183402, 0.00187933, 0.0018799, 0.00184848, 0.00184805, 0.00187806, 0.0018893, 0.00188099, 0.00188181, 0.00188085, 0.00188318, 0.00214226, 0.00217371, 0.00175973, 0.0017579, 0.00177232, 0.00192381, 0.0018953, 0.0018917, 0.00184594, 0.00189563, 0.00189568, 0.00190787, 0.00190544, 0.0018951, 0.00179098, 0.00181744, 0.00181558, 0.00181158, 0.00189456, 0.00189771, 0.00189227, 0.00182933, 0.00188318, 0.00187974, 0.00188037, 0.00188189, 0.00189693, 0.00189446, 0.00192562, 0.00189442, 0.00203669, 0.00209693]
          error_vs_original: {better: lower, value: 0.05176430139162926}
          error: {better: lower, value: 0.021832810613748026}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00268886, 0.00268806, 0.002688, 0.00266522, 0.00266656, 0.00266621, 0.00273302, 0.00273626, 0.00268806, 0.00270301, 0.00273568, 0.0027352, 0.00273962, 0.00274131, 0.00274122, 0.00274406, 0.00324189, 0.00308371, 0.00256403, 0.00256483, 0.00258352, 0.002756, 0.00275798, 0.00275683, 0.00268995, 0.00275872, 0.0027591, 0.0027591, 0.00307133, 0.00276934, 0.00260589, 0.00262826, 0.0026432, 0.00262099, 0.00276086, 0.00276448, 0.00271955, 0.00264406, 0.0027377, 0.00273891, 0.00274096, 0.00274189, 0.00278317, 0.00278064, 0.00275696, 0.00284211, 0.00296442, 0.00304736]
          error_vs_original: {better: lower, value: 0.04701465584239337}
          error: {better: lower, value: 0.002269749268359911}
      - id: cudnn
        name: cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00247688, 0.00246888, 0.00245678, 0.00245608, 0.00245672, 0.00245874, 0.00247656, 0.00247525, 0.00247349, 0.00251462, 0.00253222, 0.00250528, 0.00253909, 0.00251549, 0.00251341, 0.00264237, 0.00252224, 0.0025651, 0.00244691, 0.00244806, 0.00244594, 0.00252662, 0.00257347, 0.00247712, 0.00247701, 0.00253141, 0.00253363, 0.00253061, 0.00255509, 0.00250734, 0.0024519, 0.00245538, 0.00246563, 0.0024529, 0.00267155, 0.00254862, 0.00245685, 0.00245533, 0.00250698, 0.0025131, 0.00250906, 0.00251022, 0.00251616, 0.002574, 0.00254147, 0.00258422, 0.00274992, 0.0027788]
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
    order: ["1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 4
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0010323, 0.00103259, 0.00102944, 0.00107472, 0.00107402, 0.00103766, 0.00104016, 0.00102949, 0.00103277, 0.00103515, 0.0010283, 0.00105749, 0.00105978, 0.00104878, 0.00106034, 0.0010464, 0.00104253, 0.00103499, 0.00103656, 0.0010317, 0.00104632, 0.00104573, 0.00103926, 0.00104728, 0.00114963, 0.00103667, 0.00103803, 0.00103568, 0.00103635, 0.00103117, 0.00102731, 0.00103139, 0.00103042, 0.00103787, 0.00103229, 0.00103398]
          error_vs_original: {better: lower, value: 0.04971139698517942}
          error: {better: lower, value: 0.020730028992449974}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 2
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00153501, 0.00153554, 0.00153427, 0.00153816, 0.00159478, 0.00186592, 0.0015393, 0.00153662, 0.00153819, 0.00153658, 0.00154006, 0.00154683, 0.00157496, 0.00158472, 0.00157118, 0.0015504, 0.00154685, 0.00153957, 0.00154042, 0.00153678, 0.0015385, 0.00155738, 0.00154088, 0.00154842, 0.00203939, 0.00154507, 0.00164568, 0.00154194, 0.00153742, 0.00153085, 0.00153294, 0.00153274, 0.00153525, 0.00153402, 0.00153728, 0.00153314]
          error_vs_original: {better: lower, value: 0.045255461477755964}
          error: {better: lower, value: 0.0021374083720196043}
      - id: cudnn
        name: cudnn
        calls: 3
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00137814, 0.00137856, 0.00137658, 0.00137645, 0.00138451, 0.00138202, 0.0013857, 0.00138557, 0.00138368, 0.00138426, 0.00137949, 0.00138083, 0.00138976, 0.00139168, 0.00138496, 0.00138192, 0.0013817, 0.00137904, 0.00138317, 0.00138346, 0.0013815, 0.00138256, 0.00138486, 0.0013825, 0.0013849, 0.00138982, 0.00138813, 0.00138038, 0.00138086, 0.00136634, 0.00136982, 0.00137565, 0.00137002, 0.00136909, 0.00137654, 0.00137261]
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
    top_up: 18
    order: ["2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 1 0", "0 1 2"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00731738, 0.00731613, 0.00761475, 0.00701843, 0.00702038, 0.00673498, 0.00716685, 0.00716694, 0.00699795, 0.00699427, 0.00696166, 0.00724758, 0.0073167, 0.0074273, 0.0079127, 0.00810339, 0.00760794, 0.00740998, 0.00702106, 0.0073159, 0.0069777, 0.00723779, 0.00723958, 0.00723696, 0.00701824, 0.00722986, 0.00724678, 0.00704355, 0.00712112, 0.00734522, 0.00701882, 0.00701533, 0.00717517, 0.00711277, 0.00703309, 0.00702349, 0.00707107, 0.00737472, 0.00701168, 0.00720474, 0.007188, 0.00724141]
          error_vs_original: {better: lower, value: 0.05157249186225938}
          error: {better: lower, value: 0.021768727785034768}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0107722, 0.0110222, 0.0103401, 0.0103896, 0.0103936, 0.0102749, 0.0103818, 0.0105065, 0.0104553, 0.0105795, 0.0103791, 0.0111775, 0.0111413, 0.0111772, 0.0120003, 0.012125, 0.0115692, 0.0105655, 0.0103929, 0.0103907, 0.0106633, 0.0113995, 0.0109525, 0.010389, 0.010397, 0.0107314, 0.0107584, 0.0104325, 0.0103069, 0.0103916, 0.0103934, 0.0103883, 0.0107011, 0.0103917, 0.0103759, 0.0103891, 0.0102756, 0.0105507, 0.010386, 0.0103963, 0.010375, 0.0107599]
          error_vs_original: {better: lower, value: 0.04687161325285406}
          error: {better: lower, value: 0.0022908820663909597}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00993942, 0.00996186, 0.0101629, 0.0099376, 0.00995514, 0.00976816, 0.00972614, 0.00992349, 0.00993088, 0.0100454, 0.00980749, 0.00976266, 0.0104843, 0.0107832, 0.0114354, 0.0116098, 0.0115167, 0.0100099, 0.00994349, 0.0104077, 0.00985411, 0.00975168, 0.0109434, 0.00993962, 0.00993965, 0.00994496, 0.010209, 0.00983853, 0.00983024, 0.010268, 0.0101054, 0.0099433, 0.0102506, 0.0099281, 0.0099207, 0.00994182, 0.00967344, 0.0105652, 0.00992499, 0.00992166, 0.0100466, 0.0103759]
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
    order: ["0 1 2", "2 1 0", "2 0 1", "1 0 2", "0 2 1", "1 2 0", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00375725, 0.00381814, 0.00381603, 0.00384502, 0.00386906, 0.00375731, 0.00370528, 0.00371686, 0.00386358, 0.00384208, 0.00378, 0.00393459, 0.00374208, 0.00383405, 0.00388621, 0.00388474, 0.00386045, 0.00381642, 0.00393994, 0.00372413, 0.00385603, 0.0038592, 0.00413328, 0.00369526, 0.00366106, 0.0038456, 0.00378758, 0.00379075, 0.00378544, 0.00379328, 0.00385587, 0.00375667, 0.00402298, 0.00402672, 0.00406016, 0.00402598]
          error_vs_original: {better: lower, value: 0.04915676593663684}
          error: {better: lower, value: 0.02078305684768609}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00555747, 0.0055087, 0.00586154, 0.00587126, 0.00563107, 0.00574806, 0.0057496, 0.00586557, 0.0058137, 0.00584387, 0.00586298, 0.00573456, 0.00574595, 0.00573075, 0.00556794, 0.00599174, 0.00594298, 0.0058937, 0.00574464, 0.00562218, 0.0057152, 0.00580896, 0.00580966, 0.0058633, 0.00593821, 0.00592454, 0.00580176, 0.00580045, 0.00579238, 0.00580448, 0.00557587, 0.00568701, 0.00624701, 0.00624474, 0.00664291, 0.00651702]
          error_vs_original: {better: lower, value: 0.04515824702320853}
          error: {better: lower, value: 0.002145122737237872}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00515085, 0.00514915, 0.00541226, 0.0054033, 0.00518221, 0.00534544, 0.00527251, 0.00541939, 0.0053495, 0.00535264, 0.00529277, 0.00533405, 0.00528547, 0.00519238, 0.00515405, 0.00553872, 0.00548438, 0.00548842, 0.00531926, 0.00518195, 0.00550384, 0.00540845, 0.00536822, 0.00514643, 0.00515341, 0.00538758, 0.00539456, 0.00534474, 0.00538608, 0.00535539, 0.00516448, 0.00529523, 0.00536115, 0.00582224, 0.00609363, 0.00579443]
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
    order: ["2 0 1", "1 0 2", "1 2 0", "0 2 1", "2 1 0", "0 1 2", "0 2 1", "1 2 0", "2 1 0", "0 1 2", "2 0 1", "1 0 2", "0 1 2", "2 1 0", "1 0 2", "2 0 1", "0 2 1", "1 2 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0335325, 0.0276304, 0.0292756, 0.0275831, 0.0274904, 0.026004, 0.0289702, 0.0295054, 0.0289292, 0.0279531, 0.0298051, 0.0275404, 0.0296192, 0.027572, 0.0277511, 0.029494, 0.0267301, 0.0305046]
          error_vs_original: {better: lower, value: 0.05220641313689945}
          error: {better: lower, value: 0.021868195694554903}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0458324, 0.0413643, 0.0420171, 0.0433652, 0.0424429, 0.0396668, 0.0427557, 0.0409214, 0.0451079, 0.0401453, 0.041447, 0.0406545, 0.0407713, 0.0429864, 0.0401033, 0.0407956, 0.0457576, 0.0406031]
          error_vs_original: {better: lower, value: 0.04749954502574519}
          error: {better: lower, value: 0.002305464182878908}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0432874, 0.0404728, 0.0414124, 0.040164, 0.0408738, 0.0409801, 0.0405388, 0.0406709, 0.0417093, 0.0420079, 0.0441848, 0.0405956, 0.041212, 0.0436174, 0.040178, 0.0420739, 0.0416857, 0.0406206]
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
    top_up: 6
    order: ["2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "2 1 0", "0 1 2", "1 2 0", "0 2 1", "0 1 2", "2 1 0", "0 2 1", "1 2 0", "2 0 1", "1 0 2", "2 0 1", "1 0 2", "2 1 0", "0 1 2", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0142929, 0.0140656, 0.0141286, 0.0140683, 0.016108, 0.0158127, 0.0141812, 0.0154938, 0.0140845, 0.0141173, 0.0146025, 0.0144485, 0.0140182, 0.0145734, 0.0141621, 0.0145353, 0.0144979, 0.0138606, 0.014311, 0.014312, 0.0145736, 0.014307, 0.0149109, 0.0152068]
          error_vs_original: {better: lower, value: 0.05067115161652764}
          error: {better: lower, value: 0.021536674603971233}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0220606, 0.0220542, 0.022512, 0.0223847, 0.0266701, 0.0227818, 0.0225862, 0.0230848, 0.0215977, 0.0213809, 0.019938, 0.0230959, 0.0207837, 0.0236871, 0.023156, 0.022718, 0.022291, 0.021828, 0.0220812, 0.0225214, 0.0235681, 0.0220426, 0.022169, 0.0256206]
          error_vs_original: {better: lower, value: 0.04623240001923748}
          error: {better: lower, value: 0.0021992257966867482}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0217434, 0.0211461, 0.0221822, 0.0239349, 0.0246612, 0.022484, 0.0210848, 0.0233533, 0.0210811, 0.0208456, 0.0202294, 0.0211933, 0.0206014, 0.0222212, 0.020498, 0.0213374, 0.0217248, 0.0209731, 0.0214583, 0.0213919, 0.0232768, 0.0213659, 0.0217651, 0.0230414]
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
    order: ["2 1 0", "0 1 2", "1 2 0", "0 2 1", "1 0 2", "2 0 1", "1 0 2", "2 0 1", "0 1 2", "2 1 0", "1 2 0", "0 2 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.107617, 0.10634, 0.109253, 0.105893, 0.107477, 0.10888, 0.108062, 0.110164, 0.107762, 0.107531, 0.109546, 0.10664]
          error_vs_original: {better: lower, value: 0.051880288430379756}
          error: {better: lower, value: 0.02180480162787209}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.164733, 0.166072, 0.164169, 0.168458, 0.163171, 0.164102, 0.16534, 0.162488, 0.164488, 0.167162, 0.162094, 0.167197]
          error_vs_original: {better: lower, value: 0.04714843116780429}
          error: {better: lower, value: 0.0023176344171549506}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.169895, 0.178745, 0.172294, 0.172664, 0.175252, 0.1728, 0.172364, 0.174764, 0.17178, 0.174404, 0.172548, 0.176594]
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
    order: ["0 1 2", "2 1 0", "1 2 0", "0 2 1", "2 0 1", "1 0 2", "1 0 2", "2 0 1", "0 2 1", "1 2 0", "0 1 2", "2 1 0"]
    arms:
      - id: gatebook
        name: gatebook
        variant: hopper
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0541044, 0.057102, 0.0588913, 0.0540834, 0.0566796, 0.0542807, 0.0546745, 0.0568737, 0.0543794, 0.0572052, 0.0534856, 0.0542802]
          error_vs_original: {better: lower, value: 0.051962914775730604}
          error: {better: lower, value: 0.021933394949806177}
      - id: dequantize-cudnn
        name: dequantize-cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0840851, 0.0866119, 0.0870393, 0.0870656, 0.0842185, 0.0841284, 0.0882384, 0.0845639, 0.0869535, 0.0842255, 0.0850256, 0.0910714]
          error_vs_original: {better: lower, value: 0.047358065761066735}
          error: {better: lower, value: 0.0022158627626710048}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0869049, 0.0860867, 0.0916176, 0.0871981, 0.0846537, 0.0892221, 0.0922789, 0.0892444, 0.0883715, 0.0871117, 0.0898699, 0.0916]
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
    top_up: 30
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00798768, 0.00762874, 0.00755162, 0.00775866, 0.0105537, 0.00755933, 0.00750118, 0.00761062, 0.00759581, 0.00752723, 0.00756544, 0.00766083, 0.00729299, 0.00701283, 0.00721187, 0.00773504, 0.00746506, 0.00757206, 0.00728147, 0.00864976, 0.00741795, 0.00775629, 0.00756, 0.00822794, 0.00756752, 0.00781898, 0.00771501, 0.00763088, 0.00775062, 0.00778042, 0.00797296, 0.00781923, 0.0081697, 0.00840768, 0.00872899, 0.00833386, 0.00837635, 0.00821347, 0.00811101, 0.0079719, 0.00781373, 0.00790266, 0.00801171, 0.0078463, 0.00776528, 0.00778218, 0.00758358, 0.00712134, 0.00709472, 0.00887664, 0.0079161, 0.00753952, 0.00786218, 0.00790275, 0.00758746, 0.00759024, 0.00855696, 0.00876234, 0.00828621, 0.00832208, 0.00758486, 0.00766384]
          error: {better: lower, value: 0.00353140631309192}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00733376, 0.00727946, 0.00751043, 0.00754675, 0.00756627, 0.00762355, 0.00738822, 0.0073953, 0.0073313, 0.00732621, 0.00744883, 0.0071504, 0.0071513, 0.00720976, 0.00740685, 0.00751936, 0.0074905, 0.00733818, 0.00723101, 0.00733776, 0.00727654, 0.00728042, 0.00758522, 0.00754342, 0.00745197, 0.00747248, 0.00746557, 0.00728362, 0.00727373, 0.00723254, 0.00722358, 0.007592, 0.00761571, 0.00843648, 0.00861587, 0.00857507, 0.00832179, 0.0080768, 0.00801219, 0.00786307, 0.00778979, 0.00778918, 0.00770579, 0.00770221, 0.00758531, 0.00752582, 0.00733526, 0.00747062, 0.00725338, 0.00734627, 0.00734042, 0.00728922, 0.00729866, 0.00749443, 0.00734307, 0.00758339, 0.00840554, 0.00839846, 0.008084, 0.00787037, 0.00753293, 0.00753718]
          error: {better: lower, value: 0.0023672060182664935}
  - id: pass-backward_inputs-normal_mask-causal_length-4096
    params: {pass: backward, inputs: normal, mask: causal, length: 4096}
    timer: cuda-events
    cache: flushed
    values:
      flops: {unit: FLOP, better: neither, value: 2061584302080.0}
    ceilings: {throughput: gemm}
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to bf16
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00439046, 0.00397875, 0.00391629, 0.00388307, 0.00388557, 0.00420352, 0.00395702, 0.00396371, 0.00391299, 0.00397718, 0.00391584, 0.00398941, 0.00391418, 0.00397533, 0.00401277, 0.00390874, 0.00413818, 0.0039984, 0.00395808, 0.00401523, 0.00401363, 0.00407734, 0.00400128, 0.00392493, 0.00391434, 0.00425354, 0.00393091, 0.00402637, 0.00401254, 0.00441568, 0.00398931, 0.00405174, 0.00406365, 0.00400557, 0.00423306, 0.00395958, 0.00396934, 0.0039128, 0.0039055, 0.0040551, 0.00399238, 0.00391613, 0.00441482, 0.00389296, 0.00389808, 0.00389507, 0.00399894, 0.00434666, 0.00395363, 0.0041401, 0.00397059, 0.00395472, 0.00447565, 0.00400419, 0.00390256, 0.00389226]
          error: {better: lower, value: 0.00565165887330939}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0041352, 0.0041399, 0.0040865, 0.00407894, 0.00408534, 0.00407798, 0.00414, 0.00413891, 0.00409907, 0.00409542, 0.004104, 0.00409757, 0.00408739, 0.00409302, 0.0040927, 0.00410058, 0.00410237, 0.0041047, 0.00411101, 0.00411693, 0.00421318, 0.00420122, 0.00418896, 0.00410051, 0.00410138, 0.00410205, 0.00410298, 0.00420259, 0.00415139, 0.00413453, 0.00413363, 0.00417715, 0.00413731, 0.00413722, 0.00413389, 0.00410832, 0.00410019, 0.00410458, 0.00410378, 0.00410749, 0.00414096, 0.00411235, 0.00410506, 0.00410496, 0.0040951, 0.00409846, 0.00413546, 0.00413357, 0.0041192, 0.00411712, 0.00414426, 0.0041407, 0.00413453, 0.00409408, 0.00410144, 0.00409581]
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
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000284512, 0.000285376, 0.000283264, 0.000285248, 0.000285024, 0.000285248, 0.000283328, 0.00028544, 0.000284992, 0.00028512, 0.00028448, 0.00028528, 0.000285088, 0.000284672, 0.000285088, 0.000285248, 0.00028528, 0.000285408, 0.000285088, 0.000285024, 0.000283616, 0.000285056, 0.000284832, 0.000283488, 0.000284672, 0.000285312, 0.00028512, 0.0002832, 0.000285312, 0.000285184, 0.000283936, 0.000285216]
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
        calls: 11
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000286144, 0.000285696, 0.000286208, 0.00028624, 0.000285792, 0.00028656, 0.000285664, 0.000285568, 0.00028624, 0.00028592, 0.000285568, 0.000286176, 0.000286336, 0.000286208, 0.000285888, 0.000285824, 0.000285984, 0.000285792, 0.000285856, 0.000285504, 0.000285824, 0.00028608, 0.0002856, 0.000285984, 0.000285952, 0.000285952, 0.000285824, 0.00028592, 0.000285824, 0.000285344, 0.000285728, 0.000286784, 0.00028592, 0.000285984, 0.00028592, 0.000285536, 0.000285824, 0.000285984]
          error: {better: lower, value: 0.0}
digest: "sha256:002e70f8fe40959b7d9663ccba547e7502b80737fe98dcf2eeef91e974518d35"
