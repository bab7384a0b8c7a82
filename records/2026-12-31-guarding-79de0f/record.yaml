format: 3
id: "2026-12-31-guarding-79de0f"
gate: guarding
title: guarding
question: "Does a run against a revision tell a slowdown from noise, and bisect find its commit?"
verdict: fail
method: 3
created: "2026-12-31T20:53:56.320911Z"
findings:
  - text: "Unchanged code fails: 0% throughout. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/1]
  - text: "A 10% slowdown passes: 0% throughout. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/2]
  - text: "A 10% slowdown fails, quiet: 100%. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/3]
  - text: "A 10% slowdown fails, bursty: 100%. That meets the rule of at least 85%."
    origin: rule
    rests_on: [rule/4]
  - text: "Unchanged code passes, quiet: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/5]
  - text: "The longest run of one case: 5.96 s. That meets the rule of at most 15 s."
    origin: rule
    rests_on: [rule/6]
  - text: "Speed of the whole command, against asv: 0.746× (0.696–0.793). That misses the rule of at least 1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Bisect names the slow commit: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/8]
  - text: "Bisect names a wrong commit: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/9]
  - text: "Fifty benchmarks: unchanged code fails: 0% throughout. That meets the rule of at most 0%."
    origin: rule
    rests_on: [rule/10]
  - text: "Fifty benchmarks: unchanged code passes, quiet: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/11]
  - text: "Fifty benchmarks: the mean ratio of equal sides: 1.001×. That meets the rule of between 0.995× and 1.005×."
    origin: rule
    rests_on: [rule/12]
  - text: "Fifty benchmarks: cases that lose in every run: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/13]
  - text: "Fifty benchmarks: the one slowed by 15% is named, and no other: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/14]
  - text: "Fifty benchmarks: the longest run, against pytest-benchmark on both sides: 1.18×. That meets the rule of at least 1×."
    origin: rule
    rests_on: [rule/15]
rules:
  - kind: bound
    outcome: pass
    label: Unchanged code fails
    arm: gatebook
    metric: failed
    at_most: 0.01
    where: {slowdown: none}
  - kind: bound
    outcome: pass
    label: "A 10% slowdown passes"
    arm: gatebook
    metric: passed
    at_most: 0.01
    where: {slowdown: "10%"}
  - kind: bound
    outcome: pass
    label: "A 10% slowdown fails, quiet"
    arm: gatebook
    metric: failed
    at_least: 0.95
    where: {slowdown: "10%", load: quiet}
  - kind: bound
    outcome: pass
    label: "A 10% slowdown fails, bursty"
    arm: gatebook
    metric: failed
    at_least: 0.85
    where: {slowdown: "10%", load: bursty}
  - kind: bound
    outcome: pass
    label: "Unchanged code passes, quiet"
    arm: gatebook
    metric: passed
    at_least: 0.9
    where: {slowdown: none, load: quiet}
  - kind: bound
    outcome: pass
    label: The longest run of one case
    arm: gatebook
    metric: longest
    at_most: 15.0
    where: {slowdown: none, load: quiet}
  - kind: speedup
    outcome: fail
    label: "Speed of the whole command, against asv"
    arm: gatebook
    over: asv
    metric: duration
    at_least: 1.0
    where: {slowdown: none, load: quiet}
  - kind: bound
    outcome: pass
    label: Bisect names the slow commit
    metric: found
    at_least: 0.9
    where: {slowdown: "15%"}
  - kind: bound
    outcome: pass
    label: Bisect names a wrong commit
    metric: wrong
    at_most: 0.0
    where: {slowdown: "15%"}
  - kind: bound
    outcome: pass
    label: "Fifty benchmarks: unchanged code fails"
    arm: gatebook
    metric: failed
    at_most: 0.0
    where: {slowed: none}
  - kind: bound
    outcome: pass
    label: "Fifty benchmarks: unchanged code passes, quiet"
    arm: gatebook
    metric: passed
    at_least: 0.9
    where: {slowed: none, load: quiet}
  - kind: bound
    outcome: pass
    label: "Fifty benchmarks: the mean ratio of equal sides"
    arm: gatebook
    metric: mean_ratio
    at_least: 0.995
    at_most: 1.005
    where: {slowed: none, load: quiet}
  - kind: bound
    outcome: pass
    label: "Fifty benchmarks: cases that lose in every run"
    arm: gatebook
    metric: always_losing
    at_most: 0.0
    where: {slowed: none, load: quiet}
  - kind: bound
    outcome: pass
    label: "Fifty benchmarks: the one slowed by 15% is named, and no other"
    arm: gatebook
    metric: named
    at_least: 0.9
    where: {slowed: one}
  - kind: speedup
    outcome: pass
    label: "Fifty benchmarks: the longest run, against pytest-benchmark on both sides"
    arm: gatebook
    over: pytest-benchmark
    metric: longest
    at_least: 1.0
    where: {slowed: none, load: quiet}
revision:
  commit: "623c87c2db09974ee0e28dd96c7c86b20a036c63"
  date: "2026-12-31T20:53:55.000000Z"
  subject: Let no pass on a withdrawn number clear a failure
  depth: 448
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run guarding --device cpu --set 'clone=…/mi' --set 'asv=…/asv'"
  target: guarding
  options:
    clone: "…/mi"
    parts: "gatebook,asv,bisect,fifty"
    loads: "quiet,bursty"
    trials: 50
    asv_trials: 20
    searches: 10
    asv: "…/asv"
  changed: [clone, asv]
  gate_digest: "sha256:b709472b1b8f47df858393a2664a847e333a44b27388f6e3f75c42fd73cbd492"
  code_digest: "sha256:d79a6fdd77281dc24cb8f0d3a5bb232e84002f72d4c0c9e2979ad5f4d8ef0917"
  gate_files: [e4838080db4b gates/fifty_benchmarks.py, "1815f38ff610 gates/guarding.py", "5168dd9e3710 gates/neighbours.py"]
  code_files: [c49820ebbb20 tooling/gatebook/]
  packages:
    annotated-types: "0.9.0"
    pydantic: "2.14.4"
    pydantic-core: "2.50.5"
    ruamel-yaml: "0.19.1"
    ruamel-yaml-clib: "0.2.15"
    typing-extensions: "4.16.0"
    typing-inspection: "0.4.5"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 8388608
  memory_bytes: 25273536512
  os: Linux 7.3.0 x86_64
  python: "3.11.7"
  library: more-itertools 2fe1b2eeb9
cases:
  - id: benchmarks-50_load-quiet_slowed-none
    params: {benchmarks: 50, load: quiet, slowed: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 10}
          failed: {unit: share, better: neither, value: 0.0}
          passed: {unit: share, better: neither, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [46.4497794089998, 48.712065123999764, 69.83390756800009, 51.50216377800007, 46.99260892800021, 46.39025879300016, 61.94348520499989, 58.3247298199999, 61.93680892100019, 47.48204832099964]
          longest: {unit: s, better: lower, value: 69.83390756800009}
          mean_ratio: {unit: "×", better: neither, value: 1.0006854555130562}
          always_losing: {better: lower, value: 0}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          longest: {unit: s, better: lower, value: 82.68664587000012}
  - id: benchmarks-50_load-bursty_slowed-none
    params: {benchmarks: 50, load: bursty, slowed: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 5}
          failed: {unit: share, better: neither, value: 0.0}
          passed: {unit: share, better: neither, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [61.58737483699997, 58.70184864800012, 64.13912791199982, 58.89224275300012, 58.7688034910002]
          longest: {unit: s, better: lower, value: 64.13912791199982}
          mean_ratio: {unit: "×", better: neither, value: 1.000064767574679}
          always_losing: {better: lower, value: 0}
  - id: benchmarks-50_load-quiet_slowed-one
    params: {benchmarks: 50, load: quiet, slowed: one}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 10}
          failed: {unit: share, better: neither, value: 1.0}
          passed: {unit: share, better: neither, value: 0.0}
          duration:
            unit: s
            better: lower
            samples: [76.4839843740001, 73.93972422399975, 79.89251582199995, 48.571899222999946, 63.046413177999966, 77.80677842900013, 93.130544009, 78.19395685900008, 76.3132818669992, 70.37849220899989]
          longest: {unit: s, better: lower, value: 93.130544009}
          named: {unit: share, better: higher, value: 1.0}
  - id: load-quiet_slowdown-none
    params: {load: quiet, slowdown: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 50}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [3.3015873599997576, 3.306163244000345, 3.402001729999938, 3.5148998889999348, 3.5069397959996422, 2.916941341999518, 3.01318615999935, 3.317392019000181, 2.6701782619993537, 5.553215622000607, 3.032368443999985, 3.2065746930002206, 3.8808852910005953, 3.2719378889996733, 5.682966015000602, 3.643754921999971, 3.1888574570002675, 3.110339582999586, 3.1799394669997127, 3.2009921199996825, 3.424064737999288, 3.039495273999819, 3.532864678999431, 2.857354290999865, 3.328010176999669, 3.156106938999983, 3.282373646999986, 3.547135210000306, 3.3967813070003103, 3.780263032000221, 4.191635476000556, 5.80439378400024, 3.628881480000018, 5.760616582000694, 3.3709318049996, 3.4642006399999445, 3.6581347670007744, 3.496041731999867, 3.1099935840002217, 3.393685199000174, 4.266005368000151, 3.6430072190005376, 3.714133125999979, 3.3211349499997596, 2.882622652000464, 3.256558459000189, 3.375292865999654, 3.5463900020004075, 5.960645342000134, 3.13200412399965]
          longest: {unit: s, better: lower, value: 5.960645342000134}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.5119387660006396, 2.4526385530007246, 2.5410187380002753, 2.446497362999253, 2.4309147109997866, 2.4268545750001067, 2.4506417879993023, 2.44325366799967, 2.439139449999857, 2.4684878660000322, 2.5859152110006107, 2.5606262100000095, 2.6017484120002337, 2.603913313000703, 2.6320868950006115, 2.4412047650002933, 2.5847470590006196, 2.613732524000625, 2.6478469000003315, 2.6581210029999056]
          longest: {unit: s, better: lower, value: 2.6581210029999056}
  - id: load-quiet_slowdown-10
    params: {load: quiet, slowdown: "10%"}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 50}
          failed: {unit: share, better: higher, value: 1.0}
          passed: {unit: share, better: lower, value: 0.0}
          duration:
            unit: s
            better: lower
            samples: [4.779112870999597, 5.326542989999325, 5.134938924999915, 5.136736346999896, 5.9302186029999575, 5.338523274999716, 5.800395184000081, 6.347838708000381, 7.626907347999804, 8.234374963999471, 5.843126133000624, 6.1332934359998035, 5.041859576000206, 5.599563327999931, 5.698454168999888, 5.400427753000258, 4.8822593760005475, 6.572496418999435, 5.973368138999831, 6.961331696000343, 5.298551941999904, 5.318361614000423, 5.702369935000206, 5.612104925000494, 5.15002526599983, 5.140028161999908, 4.239944761000515, 4.915304928000296, 3.7144150549993356, 3.55146945100023, 3.603024344000005, 3.792935132999446, 4.889352353000504, 5.259073913000066, 4.468133155999567, 5.075190360999841, 4.1051298980000865, 4.585378490000039, 6.957270789000177, 5.203786799000227, 8.063250698000047, 5.536050993000572, 5.544212181999683, 5.2513809620004395, 4.7828577870004665, 5.311562988999867, 5.771649758999956, 10.359461814000497, 5.442180248000113, 6.019261581000137]
          longest: {unit: s, better: lower, value: 10.359461814000497}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.75}
          passed: {unit: share, better: lower, value: 0.25}
          duration:
            unit: s
            better: lower
            samples: [2.6032351909998397, 2.517889369000841, 2.610713650999969, 2.6052303050000774, 2.5911337500001537, 2.605282663000253, 2.478123681999932, 2.4514419779998207, 2.4478251529999397, 2.4459831889998895, 2.462972379000348, 2.28361096000026, 2.2897330240002702, 2.4488018060001195, 2.5077950329996384, 2.479440342000089, 2.6035133739997036, 2.617248810000092, 2.5850866760001736, 2.548276522999913]
          longest: {unit: s, better: lower, value: 2.617248810000092}
  - id: load-bursty_slowdown-none
    params: {load: bursty, slowdown: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 50}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [3.139586347000659, 2.9439109140002984, 3.0068571069996324, 3.6922985560004236, 3.397772285999963, 3.19313813700046, 2.743857688999924, 2.8592391469992435, 3.1481763120000323, 3.0504671159997088, 3.32706147800036, 3.0457608980004807, 3.559538216999499, 3.305037572999936, 3.654428485000608, 5.853962502000286, 3.3514650770002845, 3.1490711200003716, 3.044948664000003, 3.4119457650003824, 3.269150160999743, 3.3188770639999348, 3.6973289729994576, 3.3535036210005273, 3.2392645370000537, 6.139768923999327, 5.270595577000677, 3.1977934799997456, 3.228616131000308, 3.17598629099939, 3.133297911000227, 3.6865787659999114, 2.8003239760000724, 3.287549855999714, 3.0837503239999933, 3.41552584999954, 2.762852601999839, 2.9675577449997945, 3.3217925540002398, 3.4224181390000012, 5.166945757999201, 3.460255029000109, 3.0502529650002543, 2.943295840999781, 3.584205631000259, 3.137005006000436, 3.4016866989995833, 4.1223920710008315, 2.82916673300042, 3.1421231459999035]
          longest: {unit: s, better: lower, value: 6.139768923999327}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.8409457790003216, 2.827839332999247, 3.0293405350003013, 2.820093842999995, 2.7589665530003913, 2.705238511999596, 2.828255753999656, 2.945966640999359, 2.88182928399965, 2.8139957530001993, 2.7338361190004434, 2.881201506999787, 2.8892370800003846, 2.8057711239998753, 2.8940193019998333, 2.927289854999799, 2.8185558079994735, 2.8503487990001304, 2.8046364149995497, 2.7608200989998295]
          longest: {unit: s, better: lower, value: 3.0293405350003013}
  - id: load-bursty_slowdown-10
    params: {load: bursty, slowdown: "10%"}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 50}
          failed: {unit: share, better: higher, value: 1.0}
          passed: {unit: share, better: lower, value: 0.0}
          duration:
            unit: s
            better: lower
            samples: [5.0969579049997265, 5.560611596999479, 4.94611960399925, 4.988699581000219, 6.649249452999356, 5.218677924000076, 4.987787340000068, 5.369795278999845, 5.358929496000201, 5.077594160999979, 5.719276029999492, 5.809781250999549, 5.451057741999648, 5.597022721999565, 5.254024621999633, 4.9848575030000575, 5.431417376999889, 4.888501816999451, 5.029548359999353, 5.174088217000644, 5.484132978999696, 5.352870849999817, 5.359283851000328, 5.362789376999899, 5.6531916300000375, 5.341509758000029, 6.519462471999759, 5.14696933400046, 5.454849714999909, 5.005520867000087, 5.529313222999917, 5.829444658000284, 5.7649031529999775, 5.589861898999516, 4.913024148999284, 5.136009013000148, 5.586538613999437, 5.7113991939995685, 5.37639262599987, 5.323058533999756, 5.440086741000414, 5.522613835999437, 6.761038119999284, 5.350249972999336, 5.262479441999858, 5.398123410999688, 5.055142272000012, 5.47162291099994, 5.534883553000327, 5.166240515000027]
          longest: {unit: s, better: lower, value: 6.761038119999284}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.3}
          passed: {unit: share, better: lower, value: 0.7}
          duration:
            unit: s
            better: lower
            samples: [2.8630575589995715, 2.754837796999709, 2.8939411049996124, 2.8309583339996607, 2.9355671729999813, 2.756974856000852, 2.715518487000736, 2.734367076000126, 2.833924868000395, 2.7910797349995846, 2.8987453669997194, 2.6804559720003454, 2.901136804000089, 2.7746218310003314, 3.0797270160001062, 2.900648036000348, 3.0043052400005763, 2.828272977000779, 2.768588812999951, 2.718312658999821]
          longest: {unit: s, better: lower, value: 3.0797270160001062}
  - id: load-quiet_slowdown-15-_commits-64
    params: {load: quiet, slowdown: "15%", commits: 64}
    values:
      searches: {better: neither, value: 10}
      found: {unit: share, better: higher, value: 1.0}
      wrong: {better: lower, value: 0}
      duration:
        unit: s
        better: lower
        samples: [28.507724826999947, 19.737716483999975, 20.3554015159998, 24.477871934000177, 33.858158215, 24.465147654000248, 24.993820165000216, 21.22148726100022, 24.34665126300024, 25.572810058999494]
digest: "sha256:c36fb77adcd8094b45aacd8acc112cd089236731dc0e18d2a314ff590c76ad34"
