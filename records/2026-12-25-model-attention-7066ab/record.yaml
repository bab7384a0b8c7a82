format: 2
id: "2026-12-25-model-attention-7066ab"
gate: model-attention
title: Attention in a model
question: "Is a whole Llama-shaped model faster with the project's attention than with PyTorch's SDPA?"
verdict: pass
method: 2
created: "2026-12-25T17:05:03.521287Z"
findings:
  - text: "Compiled with a static cache, `generate` gives 420 tokens a second with `gatebook` and 400 with `sdpa`, prompt included."
    rests_on:
      - case/task-generate_batch-1_length-2048_padded-false/arm/gatebook/time
      - case/task-generate_batch-1_length-2048_padded-false/arm/sdpa/time
      - case/task-generate_batch-1_length-2048_padded-false/value/new_tokens
  - text: "Every task, against SDPA: 1.004× (0.9935–1.014) at worst, at task=prompt, batch=1, length=512, padded=False. That meets the rule of at least 0.98×."
    origin: rule
    rests_on: [rule/1]
  - text: "A 16k prompt, against SDPA: 1.037× (1.024–1.060). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Results, against SDPA's: 0.0225 at worst, at task=training, batch=2, length=4096, padded=False. That meets the rule of at most 0.05."
    origin: rule
    rests_on: [rule/3]
rules:
  - kind: speedup
    outcome: pass
    label: "Every task, against SDPA"
    arm: gatebook
    over: sdpa
    at_least: 0.98
  - kind: speedup
    outcome: pass
    label: "A 16k prompt, against SDPA"
    arm: gatebook
    over: sdpa
    at_least: 1.0
    where: {task: prompt, length: 16384}
  - kind: bound
    outcome: pass
    label: "Results, against SDPA's"
    arm: gatebook
    metric: error
    at_most: 0.05
checks:
  - name: warm-up
    state: unknown
    detail: "Warm-up ran out of time before times were seen to settle. (2 of 7 cases)"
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
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: ok, detail: Ratios do not depend on run order.}
revision:
  commit: f76e99a4570fbd3c8cf2ee79c538a71cad531f5d
  date: "2026-12-25T16:58:18.000000Z"
  subject: Start fresh workers where the project shadows a loaded module
  depth: 256
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run model-attention --device cuda
  target: model-attention
  options: {tasks: "prompt,training,generate", layers: 4, new_tokens: 32}
  gate_digest: "sha256:f5dfb9ee6bb58f72c5c5507ae9e0f8ad4a34967ebc4650d3e7e5c0d502a3a11c"
  kernels_digest: "sha256:b6cd7882a530ff3bf61682e1c4a1ea8d79bdcee8a464836b3a159a7ab4c906c9"
  code_digest: "sha256:a326d8d9f05436d9af8b19fffb16e773e8e3737b950c12b09ce825af93eaaefc"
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
  transformers: "5.17.0"
  accelerate: "1.15.0"
  torch_threads: 1
  model: "Llama, 4 layers of width 4096"
cases:
  - id: task-prompt_batch-1_length-16384_padded-false
    params: {task: prompt, batch: 1, length: 16384, padded: false}
    timer: wall
    cache: warm
    top_up: 16
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0727122, 0.0724478, 0.0719698, 0.0718312, 0.0706971, 0.0709159, 0.0707781, 0.0724889, 0.0715855, 0.0722957, 0.0704644, 0.06938, 0.0701011, 0.0699698, 0.0729019, 0.0726234, 0.0698742, 0.0706514, 0.070123, 0.0714055, 0.0713729, 0.0729312, 0.0725221, 0.0713663, 0.0703514, 0.071278, 0.0694419, 0.0738757, 0.0719495, 0.0726173, 0.0729105, 0.0697666, 0.0723647, 0.071262]
          error: {better: lower, value: 0.015607092533693094}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0763074, 0.0742983, 0.0731377, 0.0744166, 0.0715433, 0.0751595, 0.0731813, 0.0774013, 0.0733298, 0.0729834, 0.0764506, 0.0758854, 0.0753913, 0.0743631, 0.0787328, 0.0737323, 0.0744109, 0.0747266, 0.0745249, 0.0764463, 0.0740433, 0.0724551, 0.0762354, 0.0723539, 0.0729788, 0.0725606, 0.0756685, 0.0745073, 0.0738086, 0.0729877, 0.0751142, 0.0723497, 0.0753089, 0.0722937]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-2048_padded-false
    params: {task: prompt, batch: 1, length: 2048, padded: false}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00946484, 0.00944078, 0.00966002, 0.0094949, 0.00946482, 0.0093987, 0.00947704, 0.00920021, 0.00943353, 0.00943581, 0.00958015, 0.0094414, 0.00936842, 0.00946004, 0.00930331, 0.00944785, 0.0094927, 0.00932435, 0.00943824, 0.00956195, 0.00934898, 0.00936897, 0.00947402, 0.00955926, 0.00944684, 0.00947418, 0.0093863, 0.00950748, 0.00946601, 0.00931961, 0.00938622, 0.00934815]
          error: {better: lower, value: 0.015862762700315818}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00950232, 0.00959784, 0.00946414, 0.00962863, 0.0095548, 0.00945828, 0.00935365, 0.00938696, 0.00968983, 0.00961021, 0.00945942, 0.00924562, 0.00959136, 0.00955095, 0.00934419, 0.00945067, 0.00939911, 0.00940662, 0.00955475, 0.00940716, 0.00955841, 0.00938763, 0.00967261, 0.00943341, 0.00948046, 0.0094576, 0.00948606, 0.00938294, 0.0097494, 0.00961071, 0.00935564, 0.00945668]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-512_padded-false
    params: {task: prompt, batch: 1, length: 512, padded: false}
    timer: wall
    cache: warm
    top_up: 84
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00515703, 0.00517112, 0.00510844, 0.00516902, 0.00510617, 0.00502668, 0.00521381, 0.00509122, 0.00511285, 0.00506756, 0.00538126, 0.00514378, 0.0051761, 0.00517229, 0.00524888, 0.00517043, 0.00507353, 0.00523496, 0.0051754, 0.0053663, 0.00512883, 0.00518317, 0.00505965, 0.00499867, 0.00532613, 0.00511379, 0.0051362, 0.00514215, 0.00520619, 0.00530447, 0.00504938, 0.00527298, 0.00506924, 0.00516179, 0.00503544, 0.00490157, 0.00510984, 0.00514402, 0.00525127, 0.00501896, 0.00525213, 0.00502873, 0.00513213, 0.00538757, 0.00533824, 0.00526272, 0.00505257, 0.0050369, 0.00505273, 0.00502568, 0.00503864, 0.0050271, 0.0049982, 0.00513298, 0.00520436, 0.00509882, 0.00506635, 0.00493329, 0.00502999, 0.00498282, 0.00503222, 0.00513956, 0.00502576, 0.00522401, 0.00505884, 0.00491238, 0.00480545, 0.00497151, 0.00495089, 0.00504444, 0.00497755, 0.00509336, 0.00500806, 0.00517758, 0.00508684, 0.00502433, 0.00490741, 0.00505384, 0.00495696, 0.00504152, 0.00515673, 0.00521574, 0.00531222, 0.00493089, 0.00523789, 0.00494543, 0.00507003, 0.00506503, 0.00510012, 0.00514188, 0.00507138, 0.00527083, 0.00492468, 0.00514767, 0.00502039, 0.00503196, 0.00495474, 0.00481423, 0.00518746, 0.00510406, 0.0052375, 0.0052063, 0.00498418, 0.00506643, 0.00491476, 0.00513727, 0.00502576, 0.0051295, 0.00520137, 0.00522716, 0.00508812, 0.00530769, 0.00517331, 0.00526489, 0.00495544, 0.00529361]
          error: {better: lower, value: 0.015404541407407754}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00500731, 0.0051611, 0.00507165, 0.00512165, 0.00504496, 0.00509554, 0.00509881, 0.00527969, 0.00504442, 0.00529999, 0.00528056, 0.00532103, 0.005047, 0.0053603, 0.00521743, 0.00509646, 0.00527078, 0.0051617, 0.00533818, 0.00549953, 0.00517528, 0.00513918, 0.00519862, 0.00531009, 0.00512097, 0.00523363, 0.00507727, 0.0051293, 0.00519363, 0.00503048, 0.00528821, 0.00504133, 0.00513281, 0.00525527, 0.00515123, 0.00527267, 0.00504872, 0.00509734, 0.0052213, 0.00536607, 0.00510834, 0.00517608, 0.00527605, 0.00509449, 0.00529954, 0.00489264, 0.00521536, 0.00522899, 0.00499832, 0.00514279, 0.00491048, 0.00511606, 0.00503979, 0.00527576, 0.0050478, 0.00518379, 0.00513709, 0.00492101, 0.00493452, 0.00523566, 0.00500764, 0.00509874, 0.0050101, 0.00500248, 0.00513917, 0.0049864, 0.00514462, 0.0050512, 0.00515998, 0.00509704, 0.00490238, 0.00515816, 0.00506005, 0.00502182, 0.00502865, 0.00514055, 0.00492057, 0.00489102, 0.00514965, 0.00493564, 0.00518975, 0.00507059, 0.00536343, 0.0050848, 0.00502411, 0.00518197, 0.00503724, 0.00529327, 0.00521034, 0.00491777, 0.00518884, 0.00529942, 0.00505978, 0.00506439, 0.00507679, 0.00518719, 0.00505667, 0.00517724, 0.00505867, 0.00480882, 0.00522556, 0.00515307, 0.0051187, 0.00505998, 0.00505075, 0.00498337, 0.00512765, 0.00503515, 0.00522801, 0.00555133, 0.00503992, 0.00523335, 0.00499705, 0.00519237, 0.00514216, 0.00496549]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-8_length-2048_padded-true
    params: {task: prompt, batch: 8, length: 2048, padded: true}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0636278, 0.0610847, 0.0614119, 0.060394, 0.0609446, 0.0606596, 0.060369, 0.0624066, 0.0624484, 0.0603289, 0.0604501, 0.0612217, 0.060596, 0.0607192, 0.0618193, 0.061212, 0.0619152, 0.0641778, 0.0614845, 0.0611099]
          error: {better: lower, value: 0.017578125}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0678053, 0.0670851, 0.0671667, 0.0688072, 0.0672283, 0.0673936, 0.0679356, 0.0698268, 0.0689059, 0.068388, 0.067305, 0.0678323, 0.0686257, 0.0677278, 0.0669921, 0.0670296, 0.0675972, 0.0665542, 0.0682797, 0.0695582]
          error: {better: lower, value: 0.0}
  - id: task-training_batch-2_length-4096_padded-false
    params: {task: training, batch: 2, length: 4096, padded: false}
    timer: wall
    cache: warm
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.110131, 0.107364, 0.107355, 0.107957, 0.108593, 0.107072, 0.106663, 0.107857, 0.111564, 0.108947, 0.107837, 0.107388, 0.108011, 0.109082, 0.110019, 0.108718]
          error: {better: lower, value: 0.022451456310679612}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.110484, 0.107755, 0.109009, 0.112133, 0.110999, 0.110455, 0.110319, 0.108368, 0.110456, 0.109358, 0.110349, 0.111378, 0.111674, 0.111823, 0.107075, 0.109587]
          error: {better: lower, value: 0.0054611650485436895}
  - id: task-training_batch-4_length-2048_padded-true
    params: {task: training, batch: 4, length: 2048, padded: true}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.10208, 0.104365, 0.103037, 0.103128, 0.103879, 0.104987, 0.10387, 0.103733, 0.103582, 0.104644, 0.103889, 0.103061, 0.102549, 0.105547, 0.105607, 0.103897]
          error: {better: lower, value: 0.021624472573839662}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.112699, 0.113346, 0.113667, 0.113087, 0.114114, 0.113468, 0.112974, 0.114544, 0.113009, 0.113581, 0.114201, 0.115067, 0.113774, 0.114351, 0.114509, 0.115425]
          error: {better: lower, value: 0.00949367088607595}
  - id: task-generate_batch-1_length-2048_padded-false
    params: {task: generate, batch: 1, length: 2048, padded: false}
    timer: wall
    cache: warm
    values:
      new_tokens: {better: neither, value: 32}
    top_up: 14
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0789916, 0.0767121, 0.078406, 0.0763819, 0.0788157, 0.0759473, 0.0733009, 0.0764441, 0.0766994, 0.075917, 0.0749585, 0.0780201, 0.0781077, 0.0736651, 0.0748652, 0.0759449, 0.0742603, 0.0787073, 0.0762592, 0.0749055, 0.0745029, 0.0774173, 0.0732068, 0.0753931, 0.0764444, 0.0745441, 0.0766431, 0.0755131, 0.0773772, 0.0737939]
          error: {better: lower, value: 0.01284374870310939}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0821191, 0.0821825, 0.0809432, 0.0832589, 0.0794644, 0.0814379, 0.0818539, 0.0792757, 0.0792688, 0.0829382, 0.080948, 0.0798683, 0.0778009, 0.0807117, 0.0806097, 0.0782452, 0.0817035, 0.0800046, 0.0796572, 0.0804199, 0.081695, 0.0782086, 0.0801236, 0.0774532, 0.0780315, 0.0792469, 0.0783336, 0.080059, 0.0796458, 0.0802552]
          error: {better: lower, value: 0.006477801715299976}
digest: "sha256:db90a12d21a6243375fa1ef729c8105f07e289f57217509b71802eb4c2de5af4"
