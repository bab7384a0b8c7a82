format: 2
id: "2026-12-25-mxfp8-attention-07dde0"
gate: mxfp8-attention
title: MXFP8 attention
question: "With quantising counted, is FP8 attention faster than bf16, and what does it cost in accuracy?"
verdict: pass
method: 2
created: "2026-12-25T14:45:13.648016Z"
findings:
  - text: "On a real model's Q, K and V the worst error is 0.0589 with smoothing, and 0.11 without."
    rests_on:
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-0/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-6/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-12/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-18/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-24/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-29/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-0/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-6/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-12/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-18/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-24/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-real_mask-causal_length-256_layer-29/arm/prequantized/error_vs_original
  - text: "On inputs with outlier channels the worst error is 0.0457 with smoothing, and 0.118 without."
    rests_on:
      - case/pass-forward_inputs-outliers_mask-full_length-256/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-outliers_mask-causal_length-256/arm/gatebook/error_vs_original
      - case/pass-forward_inputs-outliers_mask-full_length-256/arm/prequantized/error_vs_original
      - case/pass-forward_inputs-outliers_mask-causal_length-256/arm/prequantized/error_vs_original
  - text: "Error, inputs=normal: 0.0520 at worst, at mask=full. That meets the rule of at most 0.06."
    origin: rule
    rests_on: [rule/1]
  - text: "Kernel's own error, inputs=normal: 0.0224 at worst, at mask=full. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/2]
  - text: "Prequantised error, inputs=normal: 0.0524 at worst, at mask=full. That meets the rule of at most 0.06."
    origin: rule
    rests_on: [rule/3]
  - text: "Error, inputs=outliers: 0.0457 at worst, at mask=full. That meets the rule of at most 0.25."
    origin: rule
    rests_on: [rule/4]
  - text: "Kernel's own error, inputs=outliers: 0.00660 at worst, at mask=causal. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/5]
  - text: "Error, inputs=spread: 0.0523 at worst, at mask=full. That meets the rule of at most 0.07."
    origin: rule
    rests_on: [rule/6]
  - text: "Kernel's own error, inputs=spread: 0.0228 at worst, at mask=full. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/7]
  - text: "Prequantised error, inputs=spread: 0.0528 at worst, at mask=full. That meets the rule of at most 0.07."
    origin: rule
    rests_on: [rule/8]
  - text: "Error, inputs=offset: 0.00794. That meets the rule of at most 0.015."
    origin: rule
    rests_on: [rule/9]
  - text: "Kernel's own error, inputs=offset: 0.00496. That meets the rule of at most 0.01."
    origin: rule
    rests_on: [rule/10]
  - text: "Prequantised error, inputs=offset: 0.00788. That meets the rule of at most 0.015."
    origin: rule
    rests_on: [rule/11]
  - text: "Error, inputs=real: 0.0589 at worst, at layer=18. That meets the rule of at most 0.07."
    origin: rule
    rests_on: [rule/12]
  - text: "Kernel's own error, inputs=real: 0.0135 at worst, at layer=24. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/13]
  - text: "Gradients' error: 0.00719 at worst, at mask=causal. That meets the rule of at most 0.035."
    origin: rule
    rests_on: [rule/14]
  - text: "Quantiser's wrong bytes: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/15]
rules:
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
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
not_measured:
  - reason: "Speed, the Hopper kernel and drift in FP8 sums: with no GPU, the plain Triton kernels are only checked, in Triton's interpreter, which sums in fp32."
revision:
  commit: "53f9aefca6253f443aef5563d9667664738c9a1d"
  date: "2026-12-25T14:45:11.000000Z"
  subject: "Let FP8 attention's warpgroups run freely"
  depth: 235
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run mxfp8-attention --device cpu --set heads=1 --set lengths=256 --set activations=activations.safetensors"
  target: mxfp8-attention
  options: {lengths: "256", batch: 4, heads: 1, activations: activations.safetensors}
  changed: [lengths, heads, activations]
  gate_digest: "sha256:2cc2222ee726ecec420ab17f77471ebf7b17610cae1970db2b212c8ca050f785"
  kernels_digest: "sha256:8fdbbeb334d6f0fa1de67b38925afa2a6ceebb32c55eec4c50ae514cfac2ce23"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  torch: "2.13.0+cpu"
  triton: "3.9.0"
  numpy: "2.4.6"
  torch_threads: 1
cases:
  - id: pass-forward_inputs-normal_mask-full_length-256
    params: {pass: forward, inputs: normal, mask: full, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 33554432}
      format_error: {better: lower, value: 0.047291144580597994}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.05195739060672161}
          error: {better: lower, value: 0.05195739060672161}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.05242574603987814}
          error: {better: lower, value: 0.02235435385123682}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.05242581759001594}
          error: {better: lower, value: 0.02235439163484263}
  - id: pass-forward_inputs-normal_mask-causal_length-256
    params: {pass: forward, inputs: normal, mask: causal, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 16777216.0}
      format_error: {better: lower, value: 0.041742048440619385}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04573604389191145}
          error: {better: lower, value: 0.04573604389191145}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04522889548980506}
          error: {better: lower, value: 0.018006051371190275}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.04522889540569286}
          error: {better: lower, value: 0.018006039324059885}
  - id: pass-forward_inputs-outliers_mask-full_length-256
    params: {pass: forward, inputs: outliers, mask: full, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 33554432}
      format_error: {better: lower, value: 0.11736890828641733}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04572541769626958}
          error: {better: lower, value: 0.04572541769626958}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.11794107681944598}
          error: {better: lower, value: 0.0060705516097595315}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.11794108051603633}
          error: {better: lower, value: 0.00607055411326513}
  - id: pass-forward_inputs-outliers_mask-causal_length-256
    params: {pass: forward, inputs: outliers, mask: causal, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 16777216.0}
      format_error: {better: lower, value: 0.09473486066284588}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.03893746091519698}
          error: {better: lower, value: 0.03893746091519698}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.09529457667383036}
          error: {better: lower, value: 0.006596822530701855}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.09529457689971661}
          error: {better: lower, value: 0.006596827609446395}
  - id: pass-forward_inputs-spread_mask-full_length-256
    params: {pass: forward, inputs: spread, mask: full, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 33554432}
      format_error: {better: lower, value: 0.04778019426429886}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.05228896126188179}
          error: {better: lower, value: 0.05228896126188179}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.05282865405056697}
          error: {better: lower, value: 0.022821891115122197}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.052733849511022474}
          error: {better: lower, value: 0.022382795059608128}
  - id: pass-forward_inputs-spread_mask-causal_length-256
    params: {pass: forward, inputs: spread, mask: causal, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 16777216.0}
      format_error: {better: lower, value: 0.04101093980925051}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04482392550081086}
          error: {better: lower, value: 0.04482392550081086}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04479967945621209}
          error: {better: lower, value: 0.01804244485312529}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.044508494896260846}
          error: {better: lower, value: 0.017900511219721214}
  - id: pass-forward_inputs-offset_mask-full_length-256
    params: {pass: forward, inputs: offset, mask: full, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 33554432}
      format_error: {better: lower, value: 0.005642555008032357}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.007936169245933116}
          error: {better: lower, value: 0.007936169245933116}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.007876254122577413}
          error: {better: lower, value: 0.004959414814970726}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.007876254122577413}
          error: {better: lower, value: 0.004959414814970726}
  - id: pass-forward_inputs-real_mask-causal_length-256_layer-0
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 256
      layer: 0
    values:
      format_error: {better: lower, value: 0.02200404505764353}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.022145325770741728}
          error: {better: lower, value: 0.022145325770741728}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.022018719681007878}
          error: {better: lower, value: 0.008699539012591618}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.022018719681007878}
          error: {better: lower, value: 0.008699539012591618}
  - id: pass-forward_inputs-real_mask-causal_length-256_layer-6
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 256
      layer: 6
    values:
      format_error: {better: lower, value: 0.07577670091506129}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04452507229265727}
          error: {better: lower, value: 0.04452507229265727}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.07706504273458642}
          error: {better: lower, value: 0.010602337346847129}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.07706539964457192}
          error: {better: lower, value: 0.010602306919176518}
  - id: pass-forward_inputs-real_mask-causal_length-256_layer-12
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 256
      layer: 12
    values:
      format_error: {better: lower, value: 0.05752402709502129}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.03293686086323088}
          error: {better: lower, value: 0.03293686086323088}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.05806094149024015}
          error: {better: lower, value: 0.010507067641163067}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.05806094865105283}
          error: {better: lower, value: 0.010507119470760499}
  - id: pass-forward_inputs-real_mask-causal_length-256_layer-18
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 256
      layer: 18
    values:
      format_error: {better: lower, value: 0.10933026225228613}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.05891493032926663}
          error: {better: lower, value: 0.05891493032926663}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.11023304028492935}
          error: {better: lower, value: 0.012468868946355965}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.11023316602592897}
          error: {better: lower, value: 0.012468669442582838}
  - id: pass-forward_inputs-real_mask-causal_length-256_layer-24
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 256
      layer: 24
    values:
      format_error: {better: lower, value: 0.08019586533004115}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.04561706798149818}
          error: {better: lower, value: 0.04561706798149818}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.08110314921657615}
          error: {better: lower, value: 0.013544103697754797}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.08110315036932193}
          error: {better: lower, value: 0.013544104436617434}
  - id: pass-forward_inputs-real_mask-causal_length-256_layer-29
    params:
      pass: forward
      inputs: real
      mask: causal
      length: 256
      layer: 29
    values:
      format_error: {better: lower, value: 0.08811135368203991}
    arms:
      - id: gatebook
        name: gatebook
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.03925171399374587}
          error: {better: lower, value: 0.03925171399374587}
      - id: prequantized
        name: prequantized
        variant: rebased
        metrics:
          error_vs_original: {better: lower, value: 0.08713552796136805}
          error: {better: lower, value: 0.008301303740985344}
      - id: block-scaled
        name: block-scaled
        variant: block-scaled
        metrics:
          error_vs_original: {better: lower, value: 0.08713552796136805}
          error: {better: lower, value: 0.008301303740985344}
  - id: pass-backward_inputs-normal_mask-full_length-256
    params: {pass: backward, inputs: normal, mask: full, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 83886080.0}
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to fp16
        metrics:
          error: {better: lower, value: 0.0034667678251390143}
  - id: pass-backward_inputs-normal_mask-causal_length-256
    params: {pass: backward, inputs: normal, mask: causal, length: 256}
    values:
      flops: {unit: FLOP, better: neither, value: 41943040.0}
    arms:
      - id: gatebook
        name: gatebook
        variant: dequantises to fp16
        metrics:
          error: {better: lower, value: 0.007192531250465354}
  - id: pass-quantize_axis-head_length-256
    params: {pass: quantize, axis: head, length: 256}
    values:
      bytes_moved: {unit: B, better: neither, value: 99328}
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        metrics:
          error: {better: lower, value: 0.0}
  - id: pass-quantize_axis-sequence_length-256
    params: {pass: quantize, axis: sequence, length: 256}
    values:
      bytes_moved: {unit: B, better: neither, value: 99328}
    arms:
      - id: gatebook
        name: gatebook
        variant: triton
        metrics:
          error: {better: lower, value: 0.0}
digest: "sha256:82868d5c894b138b4b87b61eca5f9e73ad984f6143cb14f85e9647b2ce07c954"
