format: 1
id: "2026-12-25-sustained-attention-7d0358"
gate: sustained-attention
title: Sustained attention
question: "Does the attention kernel's lead over cuDNN last when each runs without a pause?"
verdict: pass
created: "2026-12-25T09:30:52.896725Z"
findings:
  - text: "After 0.6 s of its own calls back to back, the forward pass of `gatebook` is 1.21× (1.21–1.22) as fast as `cudnn`."
    rests_on:
      - case/mask-full_length-4096/arm/gatebook/time
      - case/mask-full_length-4096/arm/cudnn/time
      - case/mask-full_length-16384/arm/gatebook/time
      - case/mask-full_length-16384/arm/cudnn/time
      - case/mask-causal_length-4096/arm/gatebook/time
      - case/mask-causal_length-4096/arm/cudnn/time
      - case/mask-causal_length-16384/arm/gatebook/time
      - case/mask-causal_length-16384/arm/cudnn/time
  - text: "The speedup of gatebook over cudnn is 1.21× (1.21–1.22), the geometric mean of 4 cases. That meets the rule of at least 1.05×."
    rests_on: [rule/1]
rules:
  - kind: speedup
    outcome: pass
    arm: gatebook
    over: cudnn
    at_least: 1.05
    across: geomean
checks:
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - name: cpu-load
    state: ok
    detail: Other work left the run the cores that it used.
  - name: gpu-clock
    state: ok
    detail: The GPU ran above half of its top clock.
  - {name: gpu-shared, state: ok, detail: No other process used the GPU.}
  - {name: drift, state: unknown, detail: Fewer than 16 rounds.}
  - {name: order, state: unknown, detail: Fewer than 16 rounds.}
  - {name: rate, state: ok, detail: No rate is beyond the hardware.}
provenance:
  gatebook: "0.1.0"
  command: "gatebook run '…/sustained_attention.py' --device cuda"
  options: {heat: 0.6, timed: 0.3}
  gate_digest: "sha256:1434a36b276d1f86ef8935913d3c54a8afda54908fa942ff8872973cf87a8e16"
  kernels_digest: "sha256:6b3aeb1145ffbd5c5426f56b770c6f7be46c21151025744c5da968969dfb21dd"
  commit: dd05932946708db43b4b4d9f5af30476643558ab
  dirty: false
environment:
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128399872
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
  gemm:
    unit: FLOP/s
    better: higher
    samples: [797839000000000.0, 797839000000000.0, 796711000000000.0, 797358000000000.0, 796581000000000.0, 796452000000000.0, 794941000000000.0, 795641000000000.0, 796600000000000.0, 796028000000000.0, 796157000000000.0, 795954000000000.0]
cases:
  - id: mask-full_length-4096
    params: {mask: full, length: 4096}
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 549755813888.0}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000824197, 0.000827481, 0.000828545, 0.000829904, 0.000822559, 0.000826588]
          error: {better: lower, value: 0.004291845493562232}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000929476, 0.000942564, 0.000936074, 0.000934519, 0.00093802, 0.000940862]
          error: {better: lower, value: 0.004291845493562232}
  - id: mask-full_length-16384
    params: {mask: full, length: 16384}
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 2199023255552.0}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00291479, 0.00295892, 0.00299765, 0.00300868, 0.00305543, 0.00302287]
          error: {better: lower, value: 0.005434782608695652}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00353369, 0.00357115, 0.00359497, 0.00363807, 0.00366505, 0.00362926]
          error: {better: lower, value: 0.005434782608695652}
  - id: mask-causal_length-4096
    params: {mask: causal, length: 4096}
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 274877906944.0}
    ceilings: {throughput: gemm}
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000433413, 0.000432508, 0.000433421, 0.000436603, 0.000431603, 0.000430766]
          error: {better: lower, value: 0.001962544146794557}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.000543703, 0.000536465, 0.000538466, 0.000549682, 0.00054346, 0.000537155]
          error: {better: lower, value: 0.0019345868047569974}
  - id: mask-causal_length-16384
    params: {mask: causal, length: 16384}
    timer: reported
    cache: warm
    values:
      flops: {unit: FLOP, better: neither, value: 1099511627776.0}
    ceilings: {throughput: gemm}
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00153005, 0.0015462, 0.00153884, 0.00154916, 0.00153875, 0.00153631]
          error: {better: lower, value: 0.002200525373700629}
      - id: cudnn
        name: cudnn
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00195543, 0.00196609, 0.00197479, 0.00196928, 0.00196194, 0.00196128]
          error: {better: lower, value: 0.00217707049439864}
digest: "sha256:f6414f72c5921340acff8995084269f7c298f3846e3f3c0bfd1b386ed8eb30af"
