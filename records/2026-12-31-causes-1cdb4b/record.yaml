format: 3
id: "2026-12-31-causes-1cdb4b"
gate: causes
title: causes
question: "Does profiling name the cause of a slowdown, and none where there is none?"
verdict: pass
method: 3
created: "2026-12-31T12:07:21.090245Z"
findings:
  - text: "Each GPU cause is named: 1 throughout. That meets the rule of at least 1."
    origin: rule
    rests_on: [rule/1]
  - text: "No other one is: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: pass
    label: Each GPU cause is named
    metric: named
    at_least: 1.0
    where:
      change: [spills, copy, grid, host]
  - kind: bound
    outcome: pass
    label: No other one is
    metric: mistaken
    at_most: 0.0
    where:
      change: [spills, copy, grid, host, none]
not_measured:
  - reason: "Whole comparisons: causes were sought by the profiling step alone."
sections:
  - id: what-was-said-of-each-change
    title: What was said of each change
    text: |-
      - `spills`: The kernel `kernel` (norm.py:4, a changed file) takes 670 µs, where it took 68.4 µs. It spills 956 registers, where it spilled none. Its block is 32×1×1 threads, where it was 256×1×1. It uses 72 registers, where it used 128. Its shared memory is 0 B, where it was 32 B. Its occupancy is 44.0%, where it was 25.0%. Host time 45.4 µs, against 50.8 µs.
      - `copy`: The kernel `Memcpy DtoD (Device -> Device)` takes 65.2 µs, where it did not run. Its inputs are 4096×16384 BFloat16, 4096×16384 BFloat16. It runs under `aten::copy_`. `torch._C.TensorBase.clone` takes 14.3 µs, where it did not run. It runs under `rms` (norm.py:11, a changed file). Host time 67.7 µs, against 46.8 µs.
      - `grid`: The kernel `kernel` (norm.py:4, a changed file) takes 260 µs, where it took 18.6 µs. Its grid is 16×1×1, where it was 4096×1×1. Its occupancy is 2.00%, where it was 100%. Host time 42.1 µs, against 45.3 µs.
      - `host`: `rms` (norm.py:11, a changed file) takes 196 µs with its callees, where it took 43.2 µs. Its calls of `get_device_properties`: 100 times, against never. `get_device_properties` (torch/cuda/\_\_init\_\_.py:674) takes 47.9 µs, where it did not run. It is called 100 times. It runs under `rms` (norm.py:11, a changed file). `torch.cuda._get_device_properties` takes 32.3 µs, where it did not run. It is called 100 times. It runs under `rms` (norm.py:11, a changed file). Host time 196 µs, against 46.8 µs.
      - `none`: No cause was found: nothing differs by more than the profile's noise.
revision:
  commit: "950bf5abef2949d871d1d0bf5bf93d2b618a45d2"
  date: "2026-12-25T19:14:08.000000Z"
  subject: Correct what the decode page says of large caches
  depth: 272
  dirty: true
provenance:
  gatebook: "0.3.0"
  command: "gatebook run causes --device cuda --set parts=gpu --set gpu_pairs=2"
  target: causes
  options: {parts: gpu, gpu_pairs: 2}
  changed: [parts, gpu_pairs]
  gate_digest: "sha256:e96ed7c71f45009dc1a0a6d151be94cd81dad56317f87f4df9d6b796790d7089"
  code_digest: "sha256:5743a62a65b63157484f12a92e6b7b196cde10cfa78887e97ea44d15015c882c"
  gate_files: ["8460673a31f7 gates/causes.py", "3e9d0e6410f6 gates/planting.py"]
  code_files: ["40ab24f28870 tooling/gatebook/"]
  edited_files:
    - "11ead5291b00 .ci/run"
    - "6e3bc3571f4f Makefile"
    - "29b05d10a11b README.md"
    - "2ea7b71459f7 action/action.yml"
    - "5454e8735c40 action/run.py"
    - "6c4ca2feb840 docs/architecture.md"
    - b08b1374fdb7 docs/ci.md
    - "9105ae8d63ea docs/corrections.md"
    - b796c51260c1 docs/format.md
    - c53a8ff5a50f docs/gates/decode-attention.md
    - "6e4190b35857 docs/gates/model-attention.md"
    - f7705221bed5 docs/gates/moe-dispatch.md
    - "85d225f05d84 docs/gates/weight-stream.md"
    - "3c659b9771c3 docs/guarding.md"
    - "689f5e53ae59 docs/history.md"
    - "17b1fcd3390c docs/importing.md"
    - "6e46969dc994 docs/method.md"
    - "1dd541b6ef73 docs/publishing.md"
    - "395aef2285dd docs/python.md"
    - "97cdd633395c docs/reports.md"
    - d9378b70ab6a docs/running.md
    - "9fd430a6c75b docs/streaming.md"
    - bd50cc0bb5ce docs/verifying.md
    - "55d8eacdee72 docs/writing-gates.md"
    - d5bafce293c5 gates/calibration.py
    - a92fccf623e4 gates/gpu_timer.py
    - "02bab73f56c9 gates/guarding.py"
    - "7484f48d4255 gates/hyperfine_agreement.py"
    - "3de1ce07640e gates/large_model.py"
    - "1dd5cd2b1b9d gates/large_runs.py"
    - "3bebbaa3fea3 gates/limits.py"
    - d90697c4f3be gates/lost_cases.py
    - "9a47cad6773c gates/note_scaling.py"
    - "10a07eacc9ef gates/site_scaling.py"
    - b22456ac2f00 gates/step_detection.py
    - "450e8a0f80f8 gates/tampering.py"
    - f3133435c435 kernels/gatebook_kernels/attention/__init__.py
    - c7d12c15dade kernels/gatebook_kernels/attention/decode_details/api.py
    - "4a75ea554967 kernels/gatebook_kernels/attention/decode_details/kernels.py"
    - "4afafc6220d7 kernels/gatebook_kernels/attention/decode_details/launch.py"
    - "45c82afebbcd kernels/gatebook_kernels/attention/decode_details/plan.py"
    - "80ed4746bd1b kernels/gatebook_kernels/attention/hopper/descriptors.py"
    - "57a30bae3ae8 kernels/gatebook_kernels/attention/hopper/pipeline.py"
    - c2d424c91c1a kernels/gatebook_kernels/attention/hopper/softmax.py
    - c79dbcac8e29 kernels/gatebook_kernels/attention/inputs.py
    - "986ba5c343e1 kernels/gatebook_kernels/attention/launches.py"
    - "2fbccc2607a8 kernels/gatebook_kernels/attention/mxfp8_details/api.py"
    - e7716f86fd41 kernels/gatebook_kernels/attention/mxfp8_details/operators.py
    - "40aae91ce2c8 kernels/gatebook_kernels/attention/planner.py"
    - "71ecc07442aa kernels/gatebook_kernels/attention/prefill_details/api.py"
    - "134b0ea29c24 kernels/gatebook_kernels/attention/prefill_details/backward.py"
    - e385107c29f2 kernels/gatebook_kernels/attention/prefill_details/backward_dkv.py
    - "7d3fde2b53a7 kernels/gatebook_kernels/attention/prefill_details/backward_dq.py"
    - "4e075ce9abf9 kernels/gatebook_kernels/attention/prefill_details/backward_hopper.py"
    - "40fbc2ac6598 kernels/gatebook_kernels/attention/prefill_details/backward_loader.py"
    - "55530e0df1a5 kernels/gatebook_kernels/attention/prefill_details/backward_portable.py"
    - afc848c72a6a kernels/gatebook_kernels/attention/prefill_details/forward.py
    - "60a025abf45f kernels/gatebook_kernels/attention/prefill_details/forward_hopper.py"
    - ec1908281c5e kernels/gatebook_kernels/attention/prefill_details/forward_loader.py
    - cca5e8f5ce68 kernels/gatebook_kernels/attention/prefill_details/forward_portable.py
    - d77b6bf1fd3e kernels/gatebook_kernels/attention/prefill_details/forward_results.py
    - "8d35abeb5d38 kernels/gatebook_kernels/attention/prefill_details/padding.py"
    - "5160f42e6dca kernels/gatebook_kernels/attention/tiles.py"
    - ac6e7c8702ac kernels/gatebook_kernels/streaming/checkpoint.py
    - "412743b26a0f kernels/gatebook_kernels/streaming/copier.py"
    - "02d5f207f7ac kernels/gatebook_kernels/streaming/engine.py"
    - "9be0222d23a7 kernels/gatebook_kernels/streaming/host.py"
    - f37b74831e19 kernels/gatebook_kernels/streaming/layout.py
    - af356588e362 kernels/gatebook_kernels/streaming/loader.py
    - "7f30039fc015 kernels/gatebook_kernels/streaming/mapper.py"
    - "366a9423db16 kernels/gatebook_kernels/streaming/model.py"
    - "57de770f5687 kernels/gatebook_kernels/streaming/plan.py"
    - ddb724b8a595 kernels/gatebook_kernels/streaming/shard.py
    - aa6e5fa10f17 kernels/gatebook_kernels/streaming/skeleton.py
    - b1aed3ef45fa kernels/gatebook_kernels/streaming/streams.py
    - "90161a519f41 kernels/gatebook_kernels/streaming/tensor.py"
    - "7a7b7dd192a8 mkdocs.yml"
    - e0150e4d28f3 pyproject.toml
    - b67703c532b5 tests/conftest.py
    - eaa2b37cd540 tests/gatebook_tests/builtin/test_decode_attention.py
    - "3c3aadb11215 tests/gatebook_tests/builtin/test_moe_dispatch.py"
    - "380a2f5938d8 tests/gatebook_tests/builtin/test_moe_faults.py"
    - dd7b329e054b tests/gatebook_tests/builtin/test_prefill_gates.py
    - "693d856cd064 tests/gatebook_tests/builtin/test_weight_stream.py"
    - f2c627748288 tests/gatebook_tests/cli/test_import.py
    - d2b36a1bb372 tests/gatebook_tests/cli/test_run.py
    - "874554cad472 tests/gatebook_tests/cli/test_run_endings.py"
    - f0c940c546b8 tests/gatebook_tests/cli/test_run_suites.py
    - "14c8f274462a tests/gatebook_tests/cli/test_show.py"
    - "91f36bb5d32a tests/gatebook_tests/cli/test_terminal.py"
    - "6d9deef4ecc8 tests/gatebook_tests/cli/test_tutorial.py"
    - "48e6a90399cc tests/gatebook_tests/importers/data/README.md"
    - d054cb09ece7 tests/gatebook_tests/importers/test_any_file.py
    - d12bc52fb206 tests/gatebook_tests/importers/test_any_table.py
    - "758db09de55b tests/gatebook_tests/importers/test_histories.py"
    - cc17e10c0211 tests/gatebook_tests/importers/test_json_tools.py
    - b05bda0cb9c4 tests/gatebook_tests/importers/test_markdown_report.py
    - "3343b970a7a6 tests/gatebook_tests/importers/test_tables.py"
    - "169eebe5bf7c tests/gatebook_tests/measure/conftest.py"
    - f8fd59a174b7 tests/gatebook_tests/revisions/conftest.py
    - d7fc9ae86ccf tests/gatebook_tests/revisions/test_against.py
    - "00ff7661262a tests/gatebook_tests/revisions/test_checkouts.py"
    - "3ea59778ae07 tests/gatebook_tests/revisions/test_history.py"
    - "96d875c7f846 tests/gatebook_tests/site/conftest.py"
    - e9004144b116 tests/gatebook_tests/site/test_reading.py
    - "9667f0231a5c tests/gatebook_tests/text/test_dates.py"
    - a576e417b8fd tests/gatebook_tests/view/test_history.py
    - "4e4f88656553 tests/gatebook_tests/view/test_sheet.py"
    - b91ae7fc69e1 tests/kernel_tests/attention/test_backward_compile.py
    - bc29b2dbc688 tests/kernel_tests/attention/test_decode.py
    - "80e4898734ed tests/kernel_tests/attention/test_operators.py"
    - "96c80fb63ac1 tests/kernel_tests/attention/test_prefill_compile.py"
    - "57fd5818b4d8 tests/kernel_tests/attention/test_prefill_inputs.py"
    - a7b5e904e411 tests/kernel_tests/attention/test_transformers.py
    - "4f7ff6390fc7 tests/kernel_tests/streaming/test_plan.py"
    - d7d56a98a259 tests/kernel_tests/streaming/test_stream_faults.py
    - f648bdf01a46 tests/kernel_tests/streaming/test_streamed_model.py
    - a72ed63a55db tests/support/backward.py
    - "8876fa3db7ab tests/support/books.py"
    - "9797a8ee8d5d tests/support/browser.py"
    - eddaec918e66 tests/support/checkpoints.py
    - "7ae041fb4acb tests/support/gates.py"
    - eb712328b642 tests/support/generated_book.py
    - c03e5ec8c41c tests/support/histories.py
    - "788154a4a8d5 tests/support/history.py"
    - d523a273a1f2 tests/support/notes.py
    - "080bce49bb07 tests/support/projects.py"
    - "086629434f88 tests/support/sites.py"
    - ec42ebd93b99 tests/support/verifier.py
    - "3c2ee89654bb tests/test_architecture.py"
    - "7df8a4afd528 tests/test_floors.py"
    - f0e818c2bb77 tests/test_install.py
    - "3d00b6e3a87e tooling/gatebook/__init__.py"
    - f2a906970e09 tooling/gatebook/analysis/compare.py
    - "4a6ec12acfe2 tooling/gatebook/analysis/figures.py"
    - bf9956256e28 tooling/gatebook/analysis/findings.py
    - "3d4001c2242a tooling/gatebook/analysis/lineage.py"
    - bb68c9dfe761 tooling/gatebook/analysis/lookup.py
    - d9b49b9f56d5 tooling/gatebook/analysis/names.py
    - fa01c9bcc28d tooling/gatebook/analysis/paired.py
    - "71a5fcc773f2 tooling/gatebook/analysis/rows.py"
    - "412bb4d3cef5 tooling/gatebook/analysis/rules.py"
    - "9e359aff73a2 tooling/gatebook/analysis/setup.py"
    - "8719d58a35f3 tooling/gatebook/analysis/stats.py"
    - "8be3ca6a91ab tooling/gatebook/analysis/steps.py"
    - "44160d4d1d09 tooling/gatebook/analysis/validity.py"
  packages:
    certifi: "2026.7.22"
    numba-cuda: "0.30.4"
    numpy: "2.5.2"
    nvidia-cuda-runtime: "13.0.96"
    nvidia-cudnn-cu13: "9.19.0.56"
    nvidia-cusparselt-cu13: "0.8.0"
    nvidia-ml-py: "13.610.43"
    nvidia-nccl-cu13: "2.28.9"
    nvidia-nvshmem-cu13: "3.4.5"
    opt-einsum: "3.4.0"
    psutil: "7.2.2"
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
  numpy: "2.5.2"
  torch_threads: 16
attachments:
  - name: profile-1.speedscope.json
    size: 3465
    digest: "sha256:a6f920910ea042196ca23f55cd5d23e93ddb9b1a6d6c72bd0affd8d3fa9e0c65"
  - name: profile-1.trace.json
    size: 23901
    digest: "sha256:f65f0b7c5a22be07806b049ac8d1eca1a8d19c5b68eaf662377bf573bdc427e7"
  - name: profile-2.speedscope.json
    size: 3417
    digest: "sha256:ce27875b7e8e95c3185071e907f1276b32fed0cd2a24022f6d334fad7d7d0ef7"
  - name: profile-2.trace.json
    size: 38145
    digest: "sha256:69ed3d6af5ccf9d79cf64d759ea1bd5b656e7ecb91fe761cc569148a7d5a4c4c"
  - name: profile-3.speedscope.json
    size: 3446
    digest: "sha256:2410f9cfb3f757ebaa1a2eb2cd66601bd0bec74e88caf57f0a8a96185df89464"
  - name: profile-3.trace.json
    size: 23845
    digest: "sha256:51e5cabb7fc06eb789095a065557da0afa179010d6edea28204a089078919019"
  - name: profile-4.speedscope.json
    size: 3026
    digest: "sha256:a8d589dc51409688399505dba211c0c81f4f32f78760c0ddce2a614abd77e028"
  - name: profile-4.trace.json
    size: 23698
    digest: "sha256:d5f3acd5a86eea295305424916a39cd7ab0ae1ee9527355978e8ee4303847730"
  - name: profile-5.speedscope.json
    size: 3461
    digest: "sha256:a8b95c8db5085b9e698f26ce107dde0137c475dfb9e01c2d9547a999af7cd00b"
  - name: profile-5.trace.json
    size: 23931
    digest: "sha256:64701d462f52cf46d9a8a9b5830ea8056198eff4c27f2f60e3d16d3c9694ab95"
cases:
  - id: change-spills
    params: {change: spills}
    values:
      named: {better: higher, value: 1}
      mistaken: {better: lower, value: 0}
  - id: change-copy
    params: {change: copy}
    values:
      named: {better: higher, value: 1}
      mistaken: {better: lower, value: 0}
  - id: change-grid
    params: {change: grid}
    values:
      named: {better: higher, value: 1}
      mistaken: {better: lower, value: 0}
  - id: change-host
    params: {change: host}
    values:
      named: {better: higher, value: 1}
      mistaken: {better: lower, value: 0}
  - id: change-none
    params: {change: none}
    values:
      named: {better: higher, value: 0}
      mistaken: {better: lower, value: 0}
digest: "sha256:6c9d90c36adbaa611866f7884cbd440fbf2a4c6344a57ef9d83a611c069b0d60"
