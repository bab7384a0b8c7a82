format: 3
id: "2026-12-31-model-attention-83f37d"
gate: model-attention
title: Attention in a model
question: "Is a whole Llama-shaped model faster with the project's attention than with PyTorch's SDPA?"
verdict: no-verdict
method: 3
created: "2026-12-31T23:20:41.744220Z"
findings:
  - text: "Compiled with a static cache, `generate` gives 359 tokens a second with `gatebook` and 358 with `sdpa`, prompt included."
    rests_on:
      - case/task-generate_batch-1_length-2048_mask-causal/arm/gatebook/time
      - case/task-generate_batch-1_length-2048_mask-causal/arm/sdpa/time
      - case/task-generate_batch-1_length-2048_mask-causal/value/new_tokens
  - text: "Every task, against SDPA: 0.972× (0.896–1.02) at worst, at task=generate, batch=1, length=2048, mask=causal. The rule of at least 0.98× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/1]
  - text: "A 16k prompt, against SDPA: 1.039× (1.022–1.051). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Results, against SDPA's: 0.0248 at worst, at task=training, batch=2, length=4096, mask=causal. That meets the rule of at most 0.05."
    origin: rule
    rests_on: [rule/3]
rules:
  - kind: speedup
    outcome: no-verdict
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
    where: {task: prompt, length: 16384, mask: causal}
  - kind: bound
    outcome: pass
    label: "Results, against SDPA's"
    arm: gatebook
    metric: error
    at_most: 0.05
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
    detail: "Warm-up ran out of time before times were seen to settle. (5 of 10 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (2 of 10 cases)"}
revision:
  commit: "4ea4c5913f33725bf5433c51f29b8f6154c863a8"
  date: "2026-12-31T22:55:33.000000Z"
  subject: "Take a row's withdrawn flag from its cell"
  depth: 454
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run model-attention --device cuda
  target: model-attention
  options: {tasks: "prompt,training,generate", layers: 4, new_tokens: 32}
  gate_digest: "sha256:84188495ead15db8d56f4405e50f868730ffdd3f5cb0dd995a0821c49b8212c6"
  kernels_digest: "sha256:43b755c18cafef0ee2c7267279cc8fe8817a66465a115f7ceb358d2e14811b26"
  code_digest: "sha256:152af6021217960e0424a1f0e43ec4aa1f08f12ebfc5e83a2a12f82fe3305b4c"
  gate_files:
    - d044270cb3d3 tooling/gatebook/builtin/__init__.py
    - d044270cb3d3 tooling/gatebook/builtin/attention/__init__.py
    - "7541a55b11c7 tooling/gatebook/builtin/attention/shared.py"
    - d044270cb3d3 tooling/gatebook/builtin/model_attention/__init__.py
    - "03a4d5d7f2e7 tooling/gatebook/builtin/model_attention/gate.py"
    - "2d365bfc0fa9 tooling/gatebook/builtin/model_attention/tasks.py"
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
    - "0af529c1a790 kernels/gatebook_kernels/attention/huggingface/__init__.py"
    - "14653336a6a2 kernels/gatebook_kernels/attention/huggingface/api.py"
    - ee44d7baf8d6 kernels/gatebook_kernels/attention/huggingface/masks.py
    - dbfe37286328 kernels/gatebook_kernels/attention/huggingface/patterns.py
    - d53bda742c78 kernels/gatebook_kernels/attention/huggingface/terms.py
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
    - d77b6bf1fd3e kernels/gatebook_kernels/attention/prefill_details/forward_results.py
    - "741248aba1b0 kernels/gatebook_kernels/attention/prefill_details/packing.py"
    - "1113a150eced kernels/gatebook_kernels/attention/prefill_details/padding.py"
    - "503230ddb87d kernels/gatebook_kernels/attention/rows.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - c70ce678a325 tooling/gatebook/
  packages:
    accelerate: "1.15.0"
    anyio: "4.15.1"
    certifi: "2026.7.22"
    charset-normalizer: "3.5.1"
    click: "8.5.0"
    cloudpickle: "3.1.2"
    colorama: "0.4.6"
    cython: "3.3.0"
    filelock: "3.32.5"
    h11: "0.16.0"
    httpcore: "1.0.9"
    httpx: "0.28.1"
    huggingface-hub: "1.33.0"
    idna: "3.19"
    jinja2: "3.1.6"
    joblib: "1.6.0"
    markupsafe: "3.0.3"
    mpmath: "1.3.0"
    narwhals: "2.26.0"
    networkx: "3.6.1"
    numba-cuda: "0.30.4"
    numpy: "2.5.2"
    nvidia-cuda-runtime: "13.0.96"
    nvidia-cudnn-cu13: "9.19.0.56"
    nvidia-cusparselt-cu13: "0.8.0"
    nvidia-ml-py: "13.610.43"
    nvidia-nccl-cu13: "2.28.9"
    nvidia-nvshmem-cu13: "3.4.5"
    opt-einsum: "3.4.0"
    packaging: "26.3"
    pandas: "3.0.6"
    pillow: "12.3.0"
    psutil: "7.2.2"
    pyarrow: "25.0.1"
    pygments: "2.21.0"
    python-dateutil: "2.9.0.post0"
    pyyaml: "6.0.3"
    regex: "2026.9.3"
    rich: "15.0.0"
    safetensors: "0.8.0"
    scikit-learn: "1.9.1"
    scipy: "1.18.1"
    six: "1.17.0"
    sympy: "1.14.0"
    threadpoolctl: "3.7.0"
    tokenizers: "0.23.2"
    torch: "2.11.0"
    torchaudio: "2.11.0"
    torchvision: "0.26.0"
    tqdm: "4.70.1"
    transformers: "5.17.0"
    triton: "3.6.0"
  variables:
    CUDA_VERSION: "13.0.2"
    KMP_DUPLICATE_LIB_OK: "True"
    KMP_INIT_AT_FORK: "FALSE"
    NCCL_VERSION: "2.28.3-1"
    TOKENIZERS_PARALLELISM: "0"
    TORCH_CUDA_ARCH_LIST: "9.0a"
environment:
  device: NVIDIA H200
  device_type: cuda
  cores: 16
  cache_bytes: 62914560
  memory_bytes: 135128403968
  os: Linux 6.18.44 x86_64
  cpu: "Intel(R) Xeon(R) Processor"
  driver: "580.178.04"
  python: "3.12.3"
  gpu_memory_bytes: 150109880320
  compute_capability: "9.0"
  cuda: "13.0"
  cudnn: 91900
  torch: "2.11.0+cu130"
  triton: "3.6.0"
  numpy: "2.5.2"
  transformers: "5.17.0"
  accelerate: "1.15.0"
  torch_threads: 16
  model: "Llama, 4 layers of width 4096"
cases:
  - id: task-prompt_batch-1_length-16384_mask-causal
    params: {task: prompt, batch: 1, length: 16384, mask: causal}
    timer: wall
    cache: warm
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0755719, 0.0693645, 0.0707236, 0.0689029, 0.0701623, 0.0696511, 0.0694633, 0.0750096, 0.0690606, 0.0713612, 0.0706822, 0.0728454, 0.0718827, 0.0702885, 0.0731774, 0.0690618, 0.0712847, 0.0701376]
          error: {better: lower, value: 0.015822784810126583}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0755511, 0.0721353, 0.074375, 0.0723887, 0.0724697, 0.0705226, 0.0713993, 0.0758864, 0.0732087, 0.0729, 0.0741029, 0.0761198, 0.073323, 0.0722323, 0.0760159, 0.0723957, 0.0754662, 0.0746539]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-2048_mask-causal
    params: {task: prompt, batch: 1, length: 2048, mask: causal}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00937289, 0.00929521, 0.00945302, 0.00949584, 0.00936189, 0.00863141, 0.00860584, 0.00944407, 0.00972567, 0.00908363, 0.00962362, 0.00853899, 0.00858562, 0.00946122, 0.00862285, 0.0085813, 0.00857349, 0.00859192, 0.00853285, 0.00935932, 0.00957573, 0.00973946, 0.00883513, 0.00902539, 0.00912981, 0.00865844, 0.0093743, 0.00938497, 0.00907242, 0.00907275, 0.00919896, 0.00911102]
          error: {better: lower, value: 0.018292682926829267}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00935961, 0.0094966, 0.00944284, 0.00959694, 0.00944084, 0.00884914, 0.00871931, 0.00900339, 0.00893242, 0.00959578, 0.0101006, 0.00857294, 0.00857125, 0.0087255, 0.0088861, 0.00883064, 0.00932451, 0.00865528, 0.008572, 0.008562, 0.00948834, 0.00959649, 0.00857768, 0.00949221, 0.00862296, 0.00984509, 0.00949087, 0.00928577, 0.00963434, 0.00918326, 0.00924667, 0.00917289]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-512_mask-causal
    params: {task: prompt, batch: 1, length: 512, mask: causal}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00612181, 0.0050932, 0.00465317, 0.00480178, 0.005186, 0.00819824, 0.00604107, 0.00582986, 0.00740809, 0.00728843, 0.00716089, 0.00697013, 0.00688666, 0.00728883, 0.00576283, 0.00513508, 0.00559611, 0.00575391, 0.00656449, 0.00634154, 0.00636895, 0.0073286, 0.00696471, 0.00706438, 0.00686175, 0.00473349, 0.00478089, 0.00481743, 0.00476234, 0.00703741, 0.00706435, 0.00697924, 0.0070803, 0.00702605, 0.00720241, 0.00699122, 0.00716608, 0.00633072, 0.00618146, 0.0063782, 0.00603029, 0.00621755, 0.00604504, 0.00616016, 0.00743156, 0.00500975, 0.00580913, 0.00614291, 0.0049217, 0.00728747, 0.00505198, 0.00488293, 0.00739239, 0.00703037, 0.00726101, 0.007845, 0.00717907, 0.00718838, 0.00735611, 0.00766238, 0.00741057, 0.00705581, 0.00712103, 0.00517834, 0.00676644, 0.00749557, 0.00743352, 0.0050586, 0.00616177, 0.00706145, 0.00557834, 0.00713102, 0.00610437, 0.00764496, 0.00727797, 0.00730485, 0.00710099, 0.00704405, 0.00784675, 0.00644858, 0.00712596, 0.00710668, 0.00726326, 0.00755211, 0.00719973, 0.00707863, 0.00719726, 0.0066818, 0.0058883, 0.00591422, 0.00567745, 0.00565572, 0.00687495, 0.00677768, 0.00789144, 0.00475383, 0.00482138, 0.00463206, 0.00470369, 0.00468015, 0.004722, 0.0070659, 0.0076255, 0.0048657, 0.0048166, 0.00719888, 0.00695011, 0.00698243, 0.00706843, 0.00694791, 0.00613313, 0.00648909, 0.00637943, 0.00621538, 0.00619512, 0.00619841, 0.00625198, 0.00736424, 0.00477985, 0.00709368, 0.00725359, 0.00753512, 0.00869295, 0.00718587, 0.0070772, 0.00964794, 0.00607288, 0.0061123, 0.00595119, 0.00600702, 0.00589099, 0.00766641, 0.00751108, 0.00567718, 0.00658285, 0.00744315, 0.0051013, 0.00474419, 0.00723735, 0.00998941]
          error: {better: lower, value: 0.016163296502368706}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00623006, 0.0048312, 0.00542244, 0.00668978, 0.00468145, 0.00698864, 0.00609912, 0.00770203, 0.00726284, 0.00726663, 0.00709669, 0.00703274, 0.00697645, 0.00699035, 0.00627513, 0.00669168, 0.00578636, 0.00504874, 0.00583336, 0.00585795, 0.00474136, 0.00522461, 0.0076131, 0.00677588, 0.00652191, 0.00466812, 0.00469578, 0.00468634, 0.00545914, 0.00723934, 0.00696592, 0.0069914, 0.00697302, 0.00687149, 0.00672652, 0.0073972, 0.00720098, 0.00679002, 0.00608947, 0.00629782, 0.00599572, 0.00595246, 0.00620287, 0.00624075, 0.0065038, 0.00696198, 0.00493842, 0.00469766, 0.00481523, 0.00662746, 0.00557504, 0.00476391, 0.00751357, 0.00729371, 0.00720957, 0.00728828, 0.0070772, 0.00704387, 0.00694961, 0.00754763, 0.00725924, 0.007204, 0.00712834, 0.00531399, 0.00617013, 0.00524418, 0.00704262, 0.00712754, 0.00504836, 0.00650359, 0.00651405, 0.00673049, 0.00616497, 0.00719531, 0.00710662, 0.00710265, 0.00722941, 0.00728121, 0.00509128, 0.0063743, 0.00676561, 0.00593446, 0.00703463, 0.00726423, 0.00721497, 0.00710705, 0.00721152, 0.00700845, 0.00607409, 0.00597668, 0.00686772, 0.00566239, 0.0063317, 0.00656877, 0.00882417, 0.00493648, 0.00481626, 0.00468288, 0.00470574, 0.00469759, 0.00472431, 0.00723761, 0.0069932, 0.00471782, 0.00765762, 0.00702021, 0.00695799, 0.00708426, 0.00697751, 0.00692496, 0.00622196, 0.0062152, 0.00613779, 0.00622345, 0.00610545, 0.00610722, 0.0062459, 0.00534721, 0.00529759, 0.00709138, 0.00551944, 0.00693906, 0.00723981, 0.00705595, 0.0071912, 0.00739402, 0.00614166, 0.00609146, 0.00598906, 0.00601031, 0.00604948, 0.00686781, 0.00638128, 0.00568607, 0.0067073, 0.00605971, 0.00457282, 0.00471341, 0.00557656, 0.00717662]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-8_length-2048_mask-padded
    params: {task: prompt, batch: 8, length: 2048, mask: padded}
    timer: wall
    cache: warm
    top_up: 18
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.059866, 0.0621663, 0.0613512, 0.0618541, 0.0589984, 0.060136, 0.0614387, 0.0599091, 0.0600101, 0.0590908, 0.0602618, 0.0589987, 0.0577342, 0.0584536, 0.0597419, 0.0603071, 0.0606015, 0.0619593, 0.0601809, 0.0608382, 0.0585049, 0.0588107, 0.0578732, 0.0586487, 0.0618618, 0.0593765, 0.0600465, 0.058782, 0.0610926, 0.059579, 0.0592474, 0.0584845, 0.0587537, 0.0589109, 0.0583747, 0.058357, 0.0579863, 0.0592147]
          error: {better: lower, value: 0.017287234042553192}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0690282, 0.0668536, 0.0673702, 0.0665549, 0.0685915, 0.0652725, 0.0656862, 0.0654265, 0.0681583, 0.0704162, 0.0680588, 0.0658086, 0.0680364, 0.0662303, 0.0671, 0.0660951, 0.0669288, 0.0674587, 0.0696792, 0.0657915, 0.0662266, 0.066986, 0.0662053, 0.0682887, 0.0662975, 0.0663207, 0.0673236, 0.0663974, 0.0667153, 0.0667718, 0.0656511, 0.0663922, 0.0692437, 0.0692662, 0.0662686, 0.0680425, 0.0650074, 0.0674811]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-16384_mask-window
    params: {task: prompt, batch: 1, length: 16384, mask: window}
    timer: wall
    cache: warm
    top_up: 12
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0630707, 0.0624342, 0.0627642, 0.0643755, 0.0636423, 0.0677293, 0.0632439, 0.0611005, 0.0627595, 0.0637853, 0.0681183, 0.0638751, 0.0609495, 0.061541, 0.0608907, 0.0635794, 0.0623681, 0.0639122, 0.0620521, 0.0612461, 0.0627769, 0.0619283, 0.0677527, 0.0682511, 0.0627043, 0.0623834, 0.0652616, 0.0641272]
          error: {better: lower, value: 0.0163545231485056}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.122785, 0.121005, 0.120238, 0.124992, 0.127306, 0.121709, 0.12172, 0.122186, 0.126393, 0.122837, 0.125654, 0.121904, 0.120419, 0.119416, 0.119689, 0.121212, 0.122877, 0.126151, 0.119232, 0.120694, 0.120532, 0.122678, 0.1248, 0.12252, 0.120292, 0.120893, 0.120668, 0.123131]
          error: {better: lower, value: 0.0}
  - id: task-training_batch-2_length-4096_mask-causal
    params: {task: training, batch: 2, length: 4096, mask: causal}
    timer: wall
    cache: warm
    top_up: 10
    order: ["0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.110914, 0.105903, 0.102596, 0.105908, 0.109374, 0.106332, 0.102713, 0.103948, 0.105894, 0.108092, 0.103168, 0.106604, 0.107065, 0.104224, 0.104231, 0.105753, 0.105995, 0.104671, 0.106475, 0.103809, 0.107893, 0.105654, 0.10683, 0.103757, 0.104234, 0.105008]
          error: {better: lower, value: 0.024764150943396228}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.108521, 0.105046, 0.10765, 0.105674, 0.106461, 0.106868, 0.10651, 0.108048, 0.106528, 0.107055, 0.108097, 0.10609, 0.105979, 0.108536, 0.106827, 0.106688, 0.107422, 0.10924, 0.104615, 0.108324, 0.107106, 0.105991, 0.106388, 0.108857, 0.110008, 0.104955]
          error: {better: lower, value: 0.00589622641509434}
  - id: task-training_batch-4_length-2048_mask-padded
    params: {task: training, batch: 4, length: 2048, mask: padded}
    timer: wall
    cache: warm
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.101518, 0.101329, 0.0983311, 0.0998057, 0.100509, 0.100562, 0.0986452, 0.0987991, 0.10117, 0.102142, 0.100616, 0.0990219, 0.0997021, 0.0999298, 0.100929, 0.100921]
          error: {better: lower, value: 0.02277327935222672}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.111393, 0.107715, 0.108943, 0.10924, 0.110096, 0.108883, 0.109198, 0.108588, 0.109763, 0.111975, 0.109823, 0.109163, 0.110068, 0.109292, 0.110855, 0.109229]
          error: {better: lower, value: 0.008187944268718985}
  - id: task-training_batch-1_length-8192_mask-window
    params: {task: training, batch: 1, length: 8192, mask: window}
    timer: wall
    cache: warm
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.104952, 0.107864, 0.106403, 0.105661, 0.106508, 0.102927, 0.110944, 0.106253, 0.107576, 0.106553, 0.108984, 0.106157, 0.10827, 0.105932, 0.109354, 0.10663]
          error: {better: lower, value: 0.023214285714285715}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.15011, 0.154454, 0.150393, 0.150845, 0.147984, 0.153304, 0.153553, 0.149443, 0.153753, 0.148251, 0.154224, 0.148082, 0.150828, 0.147418, 0.154432, 0.150824]
          error: {better: lower, value: 0.009523809523809525}
  - id: task-training_batch-1_length-8192_mask-packed
    params: {task: training, batch: 1, length: 8192, mask: packed}
    timer: wall
    cache: warm
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0988383, 0.100334, 0.0997232, 0.100815, 0.100153, 0.0987046, 0.101441, 0.100617, 0.0992202, 0.100087, 0.0994751, 0.102282, 0.100617, 0.101483, 0.0995711, 0.0994575]
          error: {better: lower, value: 0.021414494123734258}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.150375, 0.150477, 0.147728, 0.151214, 0.148022, 0.150029, 0.148406, 0.150737, 0.148566, 0.148904, 0.149018, 0.150179, 0.153243, 0.15131, 0.149444, 0.150196]
          error: {better: lower, value: 0.009216589861751152}
  - id: task-generate_batch-1_length-2048_mask-causal
    params: {task: generate, batch: 1, length: 2048, mask: causal}
    timer: wall
    cache: warm
    values:
      new_tokens: {better: neither, value: 32}
    top_up: 12
    order: ["1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0893214, 0.105126, 0.0967064, 0.0869472, 0.0992173, 0.0825057, 0.104108, 0.0858239, 0.0882354, 0.0853319, 0.0983686, 0.0795036, 0.0999937, 0.0890542, 0.0980512, 0.0869794, 0.103018, 0.0825869, 0.0792455, 0.0868359, 0.109161, 0.100824, 0.0892842, 0.0937835, 0.0762986, 0.0970917, 0.0822427, 0.0756947]
          error: {better: lower, value: 0.013337139612948867}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0905352, 0.0890824, 0.090854, 0.0840543, 0.0887754, 0.098414, 0.0894276, 0.077104, 0.0902666, 0.0896958, 0.0908942, 0.0825898, 0.0900959, 0.0884378, 0.0873465, 0.0849908, 0.0910398, 0.092172, 0.0932902, 0.0892489, 0.119414, 0.069004, 0.0796186, 0.0917571, 0.0781597, 0.0690162, 0.0960673, 0.0678164]
          error: {better: lower, value: 0.006368012258704468}
digest: "sha256:f7c49e591fd1a99c71158996c8d373674c9bd7d596774ed0085e988ac9ddde5a"
