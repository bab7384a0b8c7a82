format: 3
id: "2026-12-31-tomlkit-parse-bisect-953d8b"
gate: tomlkit-parse-bisect
title: Bisecting tomlkit-parse
question: "Which is the first slow commit in e91fc38b31..957a98fe75?"
verdict: fail
method: 3
created: "2026-12-31T11:47:44.506020Z"
findings:
  - text: "The first slow commit is `0449c53058349b8c407f2e2b3d89ee0d036afbf1` (chore: Multiple code quality improvements (#212)). Against its parent: 7.1× slower."
    origin: run
  - text: "0449c53058 was measured in turn with f8099e6d6c (Absolute URL for documentation in README (#210)), in 8 pairs of processes."
    origin: run
  - text: "`parse` at packages=20 is 7.1× slower than f8099e6d6c; the limit is 2.47%."
    origin: rule
    rests_on: [rule/1]
  - text: "The measurement read 11 of 19 changed files: `tomlkit/__init__.py`, `tomlkit/_compat.py`, `tomlkit/_utils.py`, `tomlkit/api.py`, `tomlkit/container.py` and more."
    origin: run
  - text: "Loading: 1.50 ms, against 1.50 ms on f8099e6d6c. Peak memory: 52.1 MB, against 23.9 MB on f8099e6d6c."
    origin: run
rules:
  - {kind: no-regression, outcome: fail, at_least: 0.9759000729485332}
profiles:
  - case: packages-20
    arm: parse
    causes:
      - name: update_wrapper
        file: functools.py
        line: 35
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.05552}
        caller: {name: TOMLChar.__init__, file: tomlkit/toml_char.py, line: 7, changed: true}
        facts:
          calls: [0, 14406]
      - name: "lru_cache.<locals>.decorating_function"
        file: functools.py
        line: 518
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0}
          after: {unit: s, better: lower, value: 0.006975}
        caller: {name: TOMLChar.__init__, file: tomlkit/toml_char.py, line: 7, changed: true}
        facts:
          calls: [0, 14406]
      - name: TOMLChar.__init__
        file: tomlkit/toml_char.py
        line: 7
        changed: true
        kind: function
        times:
          before: {unit: s, better: lower, value: 0.0002299}
          after: {unit: s, better: lower, value: 0.005985}
        facts:
          calls: [2401, 2401]
    stacks: profile-1.speedscope.json
checks:
  - name: cpu-load
    state: void
    detail: "Other work kept 1.7 of 2 cores busy, so times need a quieter machine. A ratio within the run must clear its threshold by 2%."
    case: packages-20
    margin: 0.02
    unpaired_margin: 1.0
  - name: warm-up
    state: unknown
    detail: Warm-up ran out of time before times were seen to settle.
  - {name: drift, state: ok, detail: The two halves of the rounds agree.}
  - {name: same-output, state: ok, detail: "The two sides' outputs agree."}
sections:
  - id: search
    title: The search
    text: |-
      | Commit | Subject | Against | Worst ratio | Answer |
      | --- | --- | --- | --- | --- |
      | `957a98fe75` | Prepare for release 0.11.2 (#220) | `e91fc38b31` | 0.143× (0.130–0.152) | slow |
      | `01e56ea366` | Keep consistent line endings when changing files and use os.linesep as default for new files (#201) | `e91fc38b31` | 0.999× (0.976–1.03) | fast |
      | `0449c53058` | chore: Multiple code quality improvements (#212) | `e91fc38b31` | 0.145× (0.133–0.150) | slow |
      | `e15bb79401` | Release 0.11.1 (#209) | `e91fc38b31` | 1.004× (0.9857–1.043) | fast |
      | `f8099e6d6c` | Absolute URL for documentation in README (#210) | `e91fc38b31` | 0.997× (0.972–1.01) | fast |
      | `0449c53058` | chore: Multiple code quality improvements (#212) | `f8099e6d6c` | 0.141× (0.122–0.153) | slow |
revision:
  commit: "0449c53058349b8c407f2e2b3d89ee0d036afbf1"
  date: "2022-07-28T03:39:35.000000Z"
  subject: "chore: Multiple code quality improvements (#212)"
  depth: 305
provenance:
  gatebook: "0.3.0"
  command: gatebook bisect tomlkit-parse --device cpu e91fc38b312e473a414733c13f56855a38c5c226..957a98fe75313d2389d1e3d152506ba690ec026f
  target: tomlkit-parse
  options: {packages: 20}
  gate_digest: "sha256:c619e58caaedb1d9dc052531401c56ea02e43c6493cf18e1fbd9f23b13b53051"
  code_digest: "sha256:8700efecc46f142b9d7b03b99067f856301f107a2415ac5bf76d9943e6369908"
  gate_files: ["40b0aae03e1f …/tomlkit_parse.py"]
  code_files: ["95a06cc2aa20 tomlkit/__init__.py", cf173bc88bc1 tomlkit/_compat.py, "6ae692c7764d tomlkit/_utils.py", ad6f4a3b1887 tomlkit/api.py, f3b190e5045d tomlkit/container.py, "6eb3b9200504 tomlkit/exceptions.py", d43703593572 tomlkit/items.py, "89b80403fd6b tomlkit/parser.py", "6d7be50c3351 tomlkit/source.py", "5fbfd74715be tomlkit/toml_char.py", "3824e4597777 tomlkit/toml_document.py"]
  variables: {OMP_NUM_THREADS: "1"}
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
attachments:
  - name: bisect.json
    size: 150
    digest: "sha256:365fca6f6266ba28f588b784802cdba19e94a6f6142b65eec9cad0577dfce2b3"
  - name: profile-1.speedscope.json
    size: 3485
    digest: "sha256:24a2e73c6c2b0911ea7231cc5eb67cb1bd6a163bab0d179dc9b1ffeebe4e2931"
cases:
  - id: packages-20
    params: {packages: 20}
    timer: wall
    cache: warm
    order: ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0"]
    arms:
      - id: parse
        name: parse
        calls: 1
        preempted: 32
        metrics:
          time:
            unit: s
            better: lower
            samples: [0.0795376, 0.0740867, 0.079851, 0.0693206, 0.0957816, 0.0930955, 0.0882855, 0.0943251, 0.0977721, 0.0880799, 0.0847167, 0.0789321, 0.106964, 0.111822, 0.101748, 0.0909705, 0.103884, 0.0975624, 0.0768757, 0.0867266, 0.0837, 0.0779406, 0.0796772, 0.0771019, 0.0814991, 0.0777124, 0.0781552, 0.0767667, 0.0847116, 0.0832869, 0.0866866, 0.08118]
            processes: [4, 4, 4, 4, 4, 4, 4, 4]
baseline:
  paired:
    purpose: bisect
    revision:
      commit: f8099e6d6cb68bd0e7676252d7c379dc4d49b982
      date: "2022-07-12T13:06:32.000000Z"
      subject: "Absolute URL for documentation in README (#210)"
      depth: 304
    pairs: {packages-20: 8}
    changed: 19
    reached: [tomlkit/__init__.py, tomlkit/_compat.py, tomlkit/_utils.py, tomlkit/api.py, tomlkit/container.py, tomlkit/exceptions.py, tomlkit/items.py, tomlkit/parser.py, tomlkit/source.py, tomlkit/toml_char.py, tomlkit/toml_document.py]
    load_seconds: [0.0015, 0.0015]
    peak_bytes: [52133888, 23859200]
  cases:
    - id: packages-20
      params: {packages: 20}
      timer: wall
      cache: warm
      arms:
        - id: parse
          name: parse
          calls: 1
          preempted: 32
          metrics:
            time:
              unit: s
              better: lower
              samples: [0.011363, 0.0118859, 0.0117184, 0.0115005, 0.0116466, 0.0124656, 0.0129141, 0.0123514, 0.0124952, 0.0118779, 0.0120371, 0.0118962, 0.0129117, 0.0135255, 0.0124471, 0.0125435, 0.0127511, 0.0118517, 0.0113281, 0.0114182, 0.0121724, 0.011459, 0.0117272, 0.0111485, 0.0119289, 0.0118815, 0.0114358, 0.0115856, 0.0132342, 0.0118001, 0.0117632, 0.0117415]
              processes: [4, 4, 4, 4, 4, 4, 4, 4]
digest: "sha256:9726e14c6012f80fff34febedfd1e1e3349db6de252320b20bdc5acfe4d91fec"
