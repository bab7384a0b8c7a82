format: 3
id: "2026-12-31-model-attention-3f2516"
gate: model-attention
title: Attention in a model
question: "Is a whole Llama-shaped model faster with the project's attention than with PyTorch's SDPA?"
verdict: fail
method: 3
created: "2026-12-31T15:11:24.281364Z"
findings:
  - text: "Compiled with a static cache, `generate` gives 303 tokens a second with `gatebook` and 384 with `sdpa`, prompt included."
    rests_on:
      - case/task-generate_batch-1_length-2048_mask-causal/arm/gatebook/time
      - case/task-generate_batch-1_length-2048_mask-causal/arm/sdpa/time
      - case/task-generate_batch-1_length-2048_mask-causal/value/new_tokens
  - text: "Every task, against SDPA: 0.828× (0.732–0.895) at worst, at task=generate, batch=1, length=2048, mask=causal. That misses the rule of at least 0.98× in 1 of 10, measured twice."
    origin: rule
    rests_on: [rule/1]
  - text: "A 16k prompt, against SDPA: 1.061× (1.043–1.070). That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/2]
  - text: "Results, against SDPA's: 0.0248 at worst, at task=training, batch=2, length=4096, mask=causal. That meets the rule of at most 0.05."
    origin: rule
    rests_on: [rule/3]
rules:
  - kind: speedup
    outcome: fail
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
    detail: "Warm-up ran out of time before times were seen to settle. (6 of 10 cases)"
  - name: outputs
    state: ok
    detail: Outputs were held against the reference.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: order, state: unknown, detail: "Fewer than 16 rounds. (1 of 10 cases)"}
revision:
  commit: "8828fab26b5955021e3878fb0cf56ff726dc059a"
  date: "2026-12-31T15:01:40.000000Z"
  subject: "Hold the CPU to its budget in weight-stream, and shorten the set-up"
  depth: 414
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: gatebook run model-attention --device cuda
  target: model-attention
  options: {tasks: "prompt,training,generate", layers: 4, new_tokens: 32}
  gate_digest: "sha256:84188495ead15db8d56f4405e50f868730ffdd3f5cb0dd995a0821c49b8212c6"
  kernels_digest: "sha256:fe3e5a2b31117ec03d04d9fe9efe6c244d64734e06907b6a714f2c83b621a1e8"
  code_digest: "sha256:b251935496c7643e39e7da2920729644c212514d33cbebe94a9665456d980d62"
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
    - "15de206ed9f1 kernels/gatebook_kernels/attention/huggingface/masks.py"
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
    - c7f53b213dd5 tooling/gatebook/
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
    top_up: 16
    order: ["0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0732675, 0.067629, 0.0696785, 0.0676252, 0.0716473, 0.0694727, 0.0724768, 0.0726448, 0.0694635, 0.0676841, 0.0680762, 0.0692063, 0.0705325, 0.0683323, 0.0721826, 0.0692035, 0.0692728, 0.0676763, 0.0688096, 0.0680891, 0.0668774, 0.0684789, 0.0676731, 0.0677453, 0.067912, 0.0742583, 0.0702683, 0.067038, 0.0702044, 0.0665939, 0.069373, 0.0690294, 0.0720686, 0.0673676]
          error: {better: lower, value: 0.015822784810126583}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0739631, 0.0719436, 0.0713951, 0.0718732, 0.0723718, 0.0737589, 0.0726715, 0.0757552, 0.0705062, 0.0728676, 0.0722489, 0.0735916, 0.0740067, 0.0718626, 0.0756434, 0.071259, 0.07308, 0.0719184, 0.0769043, 0.0700773, 0.0741224, 0.0712245, 0.0731123, 0.0733379, 0.0760255, 0.0763109, 0.074473, 0.0735543, 0.0751228, 0.0735213, 0.0726851, 0.074931, 0.0745505, 0.0734824]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-2048_mask-causal
    params: {task: prompt, batch: 1, length: 2048, mask: causal}
    timer: wall
    cache: warm
    order: ["0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00903466, 0.0088561, 0.00891772, 0.00884283, 0.00880137, 0.00891094, 0.00880086, 0.00875462, 0.00922636, 0.00862018, 0.00913094, 0.00855722, 0.00867436, 0.00841713, 0.00898447, 0.0087778, 0.00873037, 0.00857541, 0.00838444, 0.00889288, 0.00840608, 0.00888751, 0.00852782, 0.00864555, 0.00863373, 0.00865302, 0.00850527, 0.00902135, 0.00858181, 0.00843022, 0.00864254, 0.00890048, 0.00867338, 0.00874932, 0.00843714, 0.00868451, 0.00852617, 0.00872999, 0.00839718, 0.00849949, 0.00864035, 0.00894506, 0.00861844, 0.00895857, 0.00904108, 0.00879219, 0.0091258, 0.0090045, 0.00880737, 0.00862792, 0.00866727, 0.00864041, 0.0085781, 0.00874112, 0.00854627, 0.00850307, 0.00849563, 0.00842442, 0.00849842, 0.00856249, 0.00898096, 0.00941514, 0.00866245, 0.00862415, 0.00877285, 0.0092228, 0.00929813, 0.00877232, 0.0091545, 0.00856452, 0.00845701, 0.00877511, 0.00873061, 0.00866805, 0.00853622, 0.00859426, 0.0103269, 0.008879, 0.00886452, 0.00886646, 0.00859605, 0.00864153, 0.00878536, 0.00860348, 0.00866777, 0.00849945, 0.00870124, 0.00861202, 0.00852257, 0.00849151, 0.00851946, 0.00870059, 0.0088502, 0.0094771, 0.0087302, 0.00946545, 0.00869921, 0.00876092, 0.00940074, 0.00852997, 0.00865053, 0.00848486, 0.00848028, 0.00859726, 0.00857899, 0.00835484, 0.00846329, 0.0084977, 0.00856311, 0.00894139, 0.00875858, 0.00882949, 0.00856559, 0.00849826, 0.00878882, 0.00917652, 0.00861362, 0.00856348]
          error: {better: lower, value: 0.018292682926829267}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00889369, 0.00884628, 0.00882924, 0.00878926, 0.00880839, 0.0106699, 0.00892521, 0.00866744, 0.00890306, 0.00868074, 0.00865125, 0.00874637, 0.00873227, 0.00849795, 0.00851163, 0.00872026, 0.00845793, 0.00889361, 0.00856473, 0.00855636, 0.00856499, 0.00976392, 0.00877575, 0.00877595, 0.00842014, 0.00859842, 0.008685, 0.00892382, 0.00968109, 0.0088354, 0.00842433, 0.00881525, 0.00893207, 0.00865214, 0.00872959, 0.00878649, 0.00864127, 0.00878932, 0.00863266, 0.00866956, 0.00854229, 0.00871828, 0.00855732, 0.00987426, 0.00856451, 0.00877178, 0.0092513, 0.00883815, 0.00928309, 0.00927046, 0.00869535, 0.0085274, 0.00877497, 0.0086288, 0.0086584, 0.00854207, 0.00850791, 0.00858045, 0.00849098, 0.00861425, 0.00870446, 0.00879664, 0.00875899, 0.00885643, 0.00885841, 0.00893161, 0.0089124, 0.00941519, 0.00857383, 0.00890275, 0.00858922, 0.00876904, 0.00889494, 0.00882961, 0.00873118, 0.00863113, 0.00905592, 0.00900086, 0.00882821, 0.00860867, 0.00863471, 0.00866722, 0.00874398, 0.0086002, 0.00861161, 0.00879492, 0.00874354, 0.010786, 0.00865008, 0.00857478, 0.00868683, 0.00879817, 0.0088574, 0.00890888, 0.00864535, 0.00885826, 0.00866568, 0.00876841, 0.00863643, 0.0087957, 0.00876518, 0.00859427, 0.0085149, 0.00857582, 0.00852218, 0.00849561, 0.00854869, 0.00838981, 0.00865829, 0.00893069, 0.00850591, 0.00874931, 0.00884087, 0.0087344, 0.00856173, 0.00992813, 0.00879759, 0.00845512]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-512_mask-causal
    params: {task: prompt, batch: 1, length: 512, mask: causal}
    timer: wall
    cache: warm
    order: ["0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00798152, 0.00443491, 0.00454139, 0.00492836, 0.0046516, 0.0054077, 0.00505726, 0.00522049, 0.00745367, 0.00495495, 0.0047349, 0.004463, 0.00434384, 0.00429266, 0.00702318, 0.00448348, 0.00448333, 0.00435195, 0.00462162, 0.00483425, 0.00438734, 0.00462775, 0.00448012, 0.00454863, 0.00445173, 0.00436501, 0.0045452, 0.00443332, 0.00531233, 0.00478062, 0.00466039, 0.0054144, 0.00453498, 0.00449614, 0.00445511, 0.00485119, 0.0045489, 0.00431732, 0.00470859, 0.00441079, 0.00452931, 0.00416329, 0.00423469, 0.00442454, 0.00444868, 0.00435702, 0.00448604, 0.00437391, 0.00479262, 0.00474144, 0.00480756, 0.00479066, 0.00460016, 0.00541647, 0.00546088, 0.00443153, 0.00492175, 0.00459689, 0.00543015, 0.0048203, 0.00446934, 0.0042205, 0.00472192, 0.00506546, 0.00429069, 0.00458185, 0.0043672, 0.00454387, 0.004871, 0.00441053, 0.00434263, 0.00480947, 0.00426009, 0.00433027, 0.00435875, 0.00441759, 0.00454743, 0.00434839, 0.00451712, 0.00440821, 0.00516486, 0.00478751, 0.00442987, 0.00432468, 0.0043288, 0.00413978, 0.00429657, 0.00423254, 0.00513339, 0.00440677, 0.00436937, 0.00450484, 0.00500533, 0.00462905, 0.0044032, 0.00453101, 0.00520284, 0.00435784, 0.00697959, 0.00509185, 0.00498076, 0.00454926, 0.00457978, 0.004599, 0.00469512, 0.00465717, 0.0046102, 0.00456596, 0.00816434, 0.0047526, 0.00517478, 0.00461832, 0.00467875, 0.00454604, 0.00456842, 0.00451288, 0.00460491, 0.0047511, 0.00467725, 0.00439844, 0.00477809, 0.00443242, 0.00448736, 0.00429144, 0.00465759, 0.00426597, 0.00434771, 0.00903296, 0.00452227, 0.00456767, 0.00442178, 0.00437593, 0.00524724, 0.00428268, 0.00435309, 0.00501103, 0.0048625, 0.0068878, 0.00450769, 0.00458551, 0.00435405, 0.00481728, 0.00443575, 0.00439808, 0.00448036, 0.00578151, 0.00476377, 0.00460846, 0.00442837, 0.00475807, 0.00447305, 0.0043205, 0.00423465, 0.00502018, 0.00620282, 0.00612302, 0.00561179, 0.00457152, 0.00439576, 0.00454957, 0.00447757, 0.0043784, 0.00443049, 0.00446361, 0.0055016, 0.00464567, 0.00443424, 0.00454374, 0.00442262, 0.00479172, 0.00456181, 0.00450182, 0.00445417, 0.00453062, 0.00461241, 0.00491954]
          error: {better: lower, value: 0.016163296502368706}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.00499749, 0.0044064, 0.00451019, 0.00500092, 0.00724416, 0.00524617, 0.00502861, 0.00500349, 0.00521386, 0.00535861, 0.00455447, 0.00443552, 0.00443371, 0.00431162, 0.00454031, 0.00459516, 0.00442392, 0.00447745, 0.00465469, 0.00527398, 0.00450136, 0.00449688, 0.00450608, 0.00439051, 0.00435407, 0.00439339, 0.00442198, 0.00430195, 0.00506638, 0.00487587, 0.00471821, 0.00458275, 0.00468946, 0.00528852, 0.00470473, 0.00459174, 0.00509429, 0.0042958, 0.00423468, 0.00442815, 0.00445932, 0.00432311, 0.00433055, 0.00440932, 0.00433733, 0.00447922, 0.00435837, 0.0042742, 0.00478997, 0.00532863, 0.00472102, 0.00452366, 0.00453853, 0.004962, 0.0046427, 0.00432768, 0.00488417, 0.00451881, 0.00495424, 0.0045045, 0.00449846, 0.00449926, 0.00463433, 0.00439528, 0.00454209, 0.00486422, 0.00453269, 0.00439461, 0.00435704, 0.004257, 0.00444034, 0.00485525, 0.00416846, 0.0043143, 0.00438889, 0.00473715, 0.00430705, 0.00420908, 0.00456876, 0.00429265, 0.00441779, 0.00455303, 0.00448531, 0.00437412, 0.00419658, 0.00415482, 0.00425449, 0.00440365, 0.00560013, 0.00442335, 0.00434155, 0.004375, 0.00545843, 0.00452506, 0.0046587, 0.00453491, 0.0044217, 0.00461359, 0.00523436, 0.0050132, 0.00482443, 0.00469371, 0.00665738, 0.00453014, 0.00466934, 0.00480778, 0.00452259, 0.00469914, 0.00561748, 0.00477793, 0.00507934, 0.00442332, 0.00455452, 0.005207, 0.00450247, 0.00454346, 0.00431518, 0.00467688, 0.00450852, 0.00559571, 0.00520999, 0.00451328, 0.00430857, 0.0052541, 0.0043301, 0.00426067, 0.00693897, 0.00699988, 0.00591403, 0.00450644, 0.00449016, 0.00429893, 0.00488394, 0.00419674, 0.00442396, 0.00557255, 0.00528837, 0.00458697, 0.00498198, 0.00445302, 0.00452183, 0.00449948, 0.00472942, 0.00448281, 0.00437524, 0.00486096, 0.00576516, 0.00512287, 0.00461624, 0.00511294, 0.00477412, 0.00435343, 0.00425135, 0.00474654, 0.00441735, 0.00515952, 0.00510544, 0.00496898, 0.00524062, 0.00455312, 0.00435556, 0.00478824, 0.00436842, 0.00433849, 0.00434852, 0.00460294, 0.00460213, 0.00452778, 0.00457328, 0.0056138, 0.00505226, 0.00452125, 0.00447968, 0.00461681, 0.00454739, 0.00668124]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-8_length-2048_mask-padded
    params: {task: prompt, batch: 8, length: 2048, mask: padded}
    timer: wall
    cache: warm
    top_up: 18
    order: ["1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0607315, 0.0602756, 0.0588975, 0.0582951, 0.0569998, 0.0578484, 0.0583426, 0.0586451, 0.059284, 0.0568163, 0.057552, 0.0574099, 0.059007, 0.0593326, 0.0611796, 0.058726, 0.0571953, 0.0573643, 0.0569826, 0.057804, 0.0587372, 0.0584617, 0.0583929, 0.0576311, 0.0599184, 0.0590664, 0.0580651, 0.0571502, 0.057574, 0.0576301, 0.0575281, 0.0590191, 0.0576728, 0.0578629, 0.0591581, 0.0584683, 0.0587161, 0.0605671]
          error: {better: lower, value: 0.017287234042553192}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0664458, 0.06483, 0.0672281, 0.0660201, 0.0657704, 0.0644369, 0.0669912, 0.0685431, 0.0652253, 0.0681011, 0.0670256, 0.0645858, 0.0653918, 0.0651773, 0.0645346, 0.0661094, 0.0673424, 0.0650427, 0.0650109, 0.0647418, 0.0651559, 0.0649386, 0.0661269, 0.0666899, 0.0655017, 0.0676717, 0.064533, 0.0667594, 0.0652646, 0.0673532, 0.0650444, 0.065341, 0.0656014, 0.0650008, 0.0648619, 0.065524, 0.0642431, 0.0643066]
          error: {better: lower, value: 0.0}
  - id: task-prompt_batch-1_length-16384_mask-window
    params: {task: prompt, batch: 1, length: 16384, mask: window}
    timer: wall
    cache: warm
    top_up: 12
    order: ["1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0633656, 0.0628591, 0.062355, 0.0624203, 0.0630674, 0.0614723, 0.0636744, 0.0621254, 0.0617794, 0.0648028, 0.0634491, 0.0612054, 0.0620108, 0.0627887, 0.062735, 0.0625953, 0.0618321, 0.0626696, 0.0635063, 0.0623418, 0.0653364, 0.0623543, 0.0609463, 0.0638712, 0.0617118, 0.0646876, 0.0623971, 0.064475]
          error: {better: lower, value: 0.0163545231485056}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.121139, 0.120676, 0.118815, 0.122118, 0.127552, 0.121155, 0.120273, 0.120797, 0.118938, 0.123313, 0.123685, 0.121481, 0.121296, 0.120286, 0.122192, 0.124141, 0.118703, 0.119876, 0.120129, 0.119052, 0.123221, 0.125285, 0.119513, 0.12135, 0.119737, 0.119975, 0.122732, 0.120518]
          error: {better: lower, value: 0.0}
  - id: task-training_batch-2_length-4096_mask-causal
    params: {task: training, batch: 2, length: 4096, mask: causal}
    timer: wall
    cache: warm
    top_up: 10
    order: ["0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0992189, 0.10359, 0.104011, 0.105956, 0.100303, 0.103199, 0.101754, 0.105331, 0.101563, 0.102651, 0.103631, 0.105382, 0.102261, 0.103077, 0.102727, 0.104396, 0.103184, 0.104436, 0.101529, 0.10265, 0.104734, 0.103693, 0.103307, 0.103336, 0.102639, 0.1041]
          error: {better: lower, value: 0.024764150943396228}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.106811, 0.102623, 0.10705, 0.104967, 0.106568, 0.105033, 0.108149, 0.104501, 0.106595, 0.103396, 0.103073, 0.106379, 0.105409, 0.104483, 0.102872, 0.102373, 0.109636, 0.103694, 0.104503, 0.103277, 0.105545, 0.107068, 0.105974, 0.104818, 0.104154, 0.105835]
          error: {better: lower, value: 0.005461594908609283}
  - id: task-training_batch-4_length-2048_mask-padded
    params: {task: training, batch: 4, length: 2048, mask: padded}
    timer: wall
    cache: warm
    top_up: 10
    order: ["0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0982004, 0.0957472, 0.0985451, 0.0974148, 0.0973551, 0.0965825, 0.0982988, 0.0980387, 0.0992233, 0.0987979, 0.101465, 0.098615, 0.0969621, 0.0968394, 0.0996917, 0.0987829, 0.0981974, 0.0972168, 0.0983131, 0.10157, 0.097931, 0.0991643, 0.0988021, 0.0961125, 0.0977775, 0.101641]
          error: {better: lower, value: 0.022267206477732792}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.109129, 0.108698, 0.107769, 0.110513, 0.110692, 0.109973, 0.106313, 0.106946, 0.111233, 0.108075, 0.106794, 0.108235, 0.106551, 0.109724, 0.110506, 0.10677, 0.108933, 0.106116, 0.109394, 0.109251, 0.110644, 0.107356, 0.10834, 0.109759, 0.110404, 0.108619]
          error: {better: lower, value: 0.008200860280615603}
  - id: task-training_batch-1_length-8192_mask-window
    params: {task: training, batch: 1, length: 8192, mask: window}
    timer: wall
    cache: warm
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.106323, 0.103428, 0.103129, 0.105224, 0.103948, 0.106961, 0.103725, 0.105451, 0.105758, 0.102797, 0.105006, 0.105304, 0.10752, 0.103807, 0.104089, 0.103227]
          error: {better: lower, value: 0.023923444976076555}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.148105, 0.149, 0.148312, 0.147425, 0.148302, 0.153562, 0.146111, 0.151351, 0.146178, 0.148886, 0.150146, 0.147634, 0.153005, 0.149489, 0.149709, 0.150479]
          error: {better: lower, value: 0.009569377990430622}
  - id: task-training_batch-1_length-8192_mask-packed
    params: {task: training, batch: 1, length: 8192, mask: packed}
    timer: wall
    cache: warm
    top_up: 8
    order: ["1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "1 0"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0983299, 0.0984936, 0.0993202, 0.0999496, 0.100955, 0.099445, 0.0970627, 0.0994352, 0.100819, 0.0989504, 0.0985443, 0.0984628, 0.10004, 0.0992759, 0.100665, 0.0975874, 0.0994843, 0.0987645, 0.101495, 0.099266, 0.101032, 0.0978998, 0.10102, 0.0980392]
          error: {better: lower, value: 0.02140921813349665}
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.149835, 0.148688, 0.147149, 0.146801, 0.146936, 0.148928, 0.148229, 0.152251, 0.151515, 0.146406, 0.147288, 0.149783, 0.147285, 0.148697, 0.147077, 0.147284, 0.147574, 0.148923, 0.148225, 0.147915, 0.14763, 0.147375, 0.148723, 0.148979]
          error: {better: lower, value: 0.009174311926605505}
  - id: task-generate_batch-1_length-2048_mask-causal
    params: {task: generate, batch: 1, length: 2048, mask: causal}
    timer: wall
    cache: warm
    values:
      new_tokens: {better: neither, value: 32}
    order: ["0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "0 1", "0 1", "1 0", "0 1", "1 0", "0 1", "1 0", "1 0", "0 1", "0 1", "1 0", "1 0", "0 1", "1 0", "0 1", "0 1"]
    arms:
      - id: gatebook
        name: gatebook
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.120995, 0.0941077, 0.129343, 0.120381, 0.0920277, 0.109785, 0.105061, 0.0803019, 0.136044, 0.117437, 0.0908212, 0.116128, 0.112924, 0.120391, 0.107986, 0.111723, 0.106074, 0.0947299, 0.0974243, 0.101292, 0.114127, 0.0983489, 0.0796674, 0.085317, 0.125505, 0.0971026, 0.0831631, 0.0957904]
          error: {better: lower, value: 0.013263685775726092}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.093343, 0.109773, 0.084979, 0.111474, 0.105146, 0.10151, 0.0915084, 0.0797661, 0.110114, 0.0960237, 0.11896, 0.0964341, 0.12939, 0.0933896, 0.117554, 0.0880134, 0.0901168, 0.0940547, 0.0877443, 0.12936, 0.0826686, 0.110741, 0.0967989, 0.0862134, 0.0932762, 0.143734, 0.0807273, 0.0801318]
      - id: sdpa
        name: sdpa
        calls: 1
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0686653, 0.0780541, 0.0707209, 0.0898676, 0.0949966, 0.101762, 0.0742186, 0.0840849, 0.115641, 0.102947, 0.0963428, 0.0832572, 0.0822299, 0.0876497, 0.0892616, 0.0716891, 0.101032, 0.0848109, 0.0712783, 0.0762185, 0.0835045, 0.0688219, 0.0803641, 0.084108, 0.0983522, 0.0805851, 0.0816582, 0.0795676]
          error: {better: lower, value: 0.00630904887784482}
        first_try:
          time:
            unit: s
            better: lower
            samples: [0.0735137, 0.0713137, 0.107629, 0.105137, 0.118766, 0.0885374, 0.068263, 0.0846009, 0.0811434, 0.0862923, 0.068091, 0.0670669, 0.0917604, 0.0803849, 0.0710896, 0.078358, 0.0758182, 0.0688928, 0.0834765, 0.0682134, 0.110027, 0.0802038, 0.0716425, 0.0813045, 0.0819154, 0.142481, 0.0836454, 0.112748]
digest: "sha256:e2f84a1fa7e5246ca847f75ee0a51ca3f3366a98c7d4c6f935d56be1a0877045"
