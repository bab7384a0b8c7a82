format: 2
id: "2026-12-25-large-model-c7adcd"
gate: large-model
title: A large model in little memory
question: "Does a checkpoint of 14 GB generate and fine-tune in 4 GB of device memory, with no bit changed?"
verdict: pass
method: 2
created: "2026-12-25T13:54:28.806160Z"
findings:
  - text: "A checkpoint of 14.8 GB generates 4.82 tokens/s, and takes 484 ms (483–484) for a LoRA step."
    rests_on:
      - case/batch-2_length-128_steps-20/value/checkpoint_bytes
      - case/batch-2_length-128_steps-20/value/tokens_per_second
      - case/batch-2_length-128_steps-20/value/training_step
  - text: "Size of the checkpoint: 14.8 GB. That meets the rule of at least 14 GB."
    origin: rule
    rests_on: [rule/1]
  - text: "Device memory, with the CUDA context: 3.48 GB. That meets the rule of at most 4 GB."
    origin: rule
    rests_on: [rule/2]
  - text: "Generated tokens that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/3]
  - text: "Losses that differ: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/4]
  - text: "Last loss against the first: 0.00554×. That meets the rule of at most 0.99×."
    origin: rule
    rests_on: [rule/5]
rules:
  - kind: bound
    outcome: pass
    label: Size of the checkpoint
    metric: checkpoint_bytes
    at_least: 14000000000.0
  - kind: bound
    outcome: pass
    label: "Device memory, with the CUDA context"
    metric: device_bytes
    at_most: 4000000000.0
  - kind: bound
    outcome: pass
    label: Generated tokens that differ
    metric: tokens_differing
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: Losses that differ
    metric: losses_differing
    at_most: 0.0
  - kind: bound
    outcome: pass
    label: Last loss against the first
    over: first_loss
    metric: last_loss
    at_most: 0.99
not_measured:
  - reason: "A cold start: the files were cached, and host memory had room for all of them."
revision:
  commit: b4d119d817f191bb52956998828d724910873506
  date: "2026-12-25T10:48:15.000000Z"
  subject: "Count attention's FLOPs in one place, and simplify the run's list of findings"
  depth: 69
  dirty: true
provenance:
  gatebook: "0.1.0"
  command: "gatebook run '…/large_model.py' --device cuda"
  target: "…/large_model.py"
  gate_digest: "sha256:0c79df0020364b6de5569ffb48cf5caedf674c0879742962ded4da14791c5ea3"
  kernels_digest: "sha256:85d943696b0072b2ffc0940d78ea0f874fe53491b5e85263ec7bceeb613d08a6"
  code_digest: "sha256:dbc3852bb480031bfcacc7f2fa01a1bbebdce77ec31767b367d2fb9f35d8c01c"
environment:
  device: NVIDIA H100 80GB HBM3
  device_type: cuda
  cores: 16
  cache_bytes: 52428800
  memory_bytes: 135128395776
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
  transformers: "5.17.0"
  accelerate: "1.15.0"
  torch_threads: 16
  model: "generated, Llama-shaped, random weights"
  device_memory: "2GB"
cases:
  - id: batch-2_length-128_steps-20
    params: {batch: 2, length: 128, steps: 20}
    values:
      checkpoint_bytes: {unit: B, better: neither, value: 14751801344}
      device_bytes: {unit: B, better: lower, value: 3484221440}
      tokens_per_second: {unit: tokens/s, better: higher, value: 4.816530987228948}
      training_step:
        unit: s
        better: lower
        samples: [0.5909915990000059, 0.48318263100000536, 0.4848907399999973, 0.4795948129999914, 0.4779665080000086, 0.6995105219999971, 0.4830981780000059, 0.4841199500000073, 0.48372538000000986, 0.4850923209999962, 0.48210612999999114, 0.48296607000000336, 0.48301862399999607, 0.4849381940000086, 0.47668021100000146, 0.48206481399999745, 0.48443403600001034, 0.4837091870000023, 0.4838016179999869, 0.4841882880000128]
      tokens_differing: {better: lower, value: 0}
      losses_differing: {better: lower, value: 0}
      first_loss: {better: lower, value: 12.595458030700684}
      last_loss: {better: lower, value: 0.06975758075714111}
digest: "sha256:ec85ba835e96da0e06c615e8da62c77bc1acd9a3321e0132cc5bf27b27fd5ed4"
