format: 3
id: "2026-12-31-causes-224c5c"
gate: causes
title: causes
question: "Does profiling name the cause of a slowdown, and none where there is none?"
verdict: fail
method: 3
created: "2026-12-31T11:46:05.997575Z"
findings:
  - text: "Each GPU cause is named: 0 at worst, at change=spills. That misses the rule of at least 1 in 1 of 4."
    origin: rule
    rests_on: [rule/1]
  - text: "No other one is: 0 throughout. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/2]
rules:
  - kind: bound
    outcome: fail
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
      - `spills`: The kernel `Kernel` takes 670 µs, up from 68.0 µs. Its block is 32×1×1 threads, where it was 256×1×1. It uses 72 registers, where it used 128. It uses none of shared memory, where it used 32 B. Its occupancy is 44.0%, where it was 25.0%. `torch.empty_like` takes 7.96 µs, up from 5.71 µs. It runs under `rms` (norm.py:11, a changed file). Host time 58.7 µs, against 57.2 µs.
      - `copy`: The kernel `Memcpy DtoD (Device -> Device)` is new, and takes 64.4 µs. Its inputs are 4096×16384, 4096×16384. It runs under `aten::copy_`. `torch._C.TensorBase.clone` is new, and takes 21.7 µs. It runs under `rms` (norm.py:11, a changed file). Host time 87.2 µs, against 58.3 µs.
      - `grid`: The kernel `Kernel` takes 256 µs, up from 18.4 µs. Its grid is 16×1×1, where it was 4096×1×1. Its occupancy is 2.00%, where it was 100%. `len` takes 152 ns with its callees, down from 3.33 µs. Its calls of `Tensor.__len__`: never, against once. It runs under `rms` (norm.py:11, a changed file). `Tensor.__len__` (torch/\_tensor.py:1187) is gone; it took 1.68 µs. It runs under `len`. Host time 55.8 µs, against 58.2 µs.
      - `host`: `rms` (norm.py:11, a changed file) takes 255 µs with its callees, up from 37.6 µs. Its calls of `get_device_properties`: 100 times, against never. `get_device_properties` (torch/cuda/\_\_init\_\_.py:674) is new, and takes 52.1 µs. It runs under `rms` (norm.py:11, a changed file). `torch.cuda._get_device_properties` is new, and takes 47.2 µs. It runs under `rms` (norm.py:11, a changed file). Host time 243 µs, against 56.9 µs.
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
  code_digest: "sha256:78be99d1c5728fcf4af629a86f6e69e04a23b28db4f3fe393a2fccaa3ed64722"
  gate_files: ["8460673a31f7 gates/causes.py", "3e9d0e6410f6 gates/planting.py"]
  code_files: [bc048005e095 tooling/gatebook/]
  edited_files:
    - "11ead5291b00 .ci/run"
    - "6e3bc3571f4f Makefile"
    - "2e7862d6a936 README.md"
    - "2ea7b71459f7 action/action.yml"
    - "5454e8735c40 action/run.py"
    - "1a7529e64970 docs/architecture.md"
    - b08b1374fdb7 docs/ci.md
    - bcd4799acde3 docs/corrections.md
    - "475db4227926 docs/format.md"
    - c53a8ff5a50f docs/gates/decode-attention.md
    - "6e4190b35857 docs/gates/model-attention.md"
    - "92c3695a52fa docs/gates/moe-dispatch.md"
    - "88a01913dad8 docs/gates/weight-stream.md"
    - b9986f75484c docs/guarding.md
    - fe38990df2f9 docs/history.md
    - "17b1fcd3390c docs/importing.md"
    - "6e46969dc994 docs/method.md"
    - f72db4dafe8f docs/publishing.md
    - "395aef2285dd docs/python.md"
    - ddf353767866 docs/reports.md
    - "23046da5d9ba docs/running.md"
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
    - "40aae91ce2c8 kernels/gatebook_kernels/attention/planner.py"
    - "71ecc07442aa kernels/gatebook_kernels/attention/prefill_details/api.py"
    - "134b0ea29c24 kernels/gatebook_kernels/attention/prefill_details/backward.py"
    - e385107c29f2 kernels/gatebook_kernels/attention/prefill_details/backward_dkv.py
    - "7d3fde2b53a7 kernels/gatebook_kernels/attention/prefill_details/backward_dq.py"
    - "8d54d493087f kernels/gatebook_kernels/attention/prefill_details/backward_hopper.py"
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
    - "2e6b10d00281 tests/gatebook_tests/cli/test_run_suites.py"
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
    - "456e53d61ec2 tests/gatebook_tests/revisions/test_history.py"
    - "96d875c7f846 tests/gatebook_tests/site/conftest.py"
    - "767a14b22177 tests/gatebook_tests/site/test_reading.py"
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
    size: 3426
    digest: "sha256:0787452f726b45c6f4128fef484025c3b431a782d40271178fbbaf813d183db7"
  - name: profile-1.trace.json
    size: 23923
    digest: "sha256:2aba6880c21042962f1d326e941ae24cb04ef38c532582516cb04c743e503fe7"
  - name: profile-2.speedscope.json
    size: 3562
    digest: "sha256:bde78e49d7f69f18385b3e6077386817cb4b12794bd907577605bdabd7803122"
  - name: profile-2.trace.json
    size: 38187
    digest: "sha256:5a4913d5baf1abe5ca74f21da21dfd3740f5a2807e913e7a80181cd475a6c28b"
  - name: profile-3.speedscope.json
    size: 3416
    digest: "sha256:f38db0a34d45184c61a08bd42285c64da9b862481383516190aad02562eff1ee"
  - name: profile-3.trace.json
    size: 23864
    digest: "sha256:33d27138eb7df5a9a90c90b59afc6be27d727a5b4443e30e8e20ad4d9b220345"
  - name: profile-4.speedscope.json
    size: 3755
    digest: "sha256:69ef58c747dbcfe538237c86c06edcae15ee1b5633964ced4a0b5ac5ae7f0a9a"
  - name: profile-4.trace.json
    size: 23719
    digest: "sha256:08574f6f9e0b0ed5790377856298b3e685a90b6e12349e83624659f1d8279f0b"
  - name: profile-5.speedscope.json
    size: 3423
    digest: "sha256:17cf02204094db095aaaad8b44ed5a096b4300509967ecedbe043261d03fdf9b"
  - name: profile-5.trace.json
    size: 23944
    digest: "sha256:f1c1fb99da49789ed4875a36fc51030118e006bb858435e6948593012e603c96"
cases:
  - id: change-spills
    params: {change: spills}
    values:
      named: {better: higher, value: 0}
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
digest: "sha256:aa054909cc02ac961858fa6db0c1c71689abae30e8c5ad4bd6843bde1a888756"
