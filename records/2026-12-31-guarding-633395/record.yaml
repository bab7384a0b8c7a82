format: 3
id: "2026-12-31-guarding-633395"
gate: guarding
title: guarding
question: "Does a run against a revision tell a slowdown from noise, and bisect find its commit?"
verdict: no-verdict
method: 3
created: "2026-12-31T12:11:56.300455Z"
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
  - text: "The longest run of one case: 3.35 s. That meets the rule of at most 15 s."
    origin: rule
    rests_on: [rule/6]
  - text: "Speed of the whole command, against asv: 1.011× (0.9100–1.077). The rule of at least 1× has no verdict: the interval includes the threshold."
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
  - text: "Fifty benchmarks: the mean ratio of equal sides: 1.000×. That meets the rule of between 0.995× and 1.005×."
    origin: rule
    rests_on: [rule/12]
  - text: "Fifty benchmarks: cases that lose in every run: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/13]
  - text: "Fifty benchmarks: the one slowed by 15% is named, and no other: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/14]
  - text: "Fifty benchmarks: the longest run, against pytest-benchmark on both sides: 1.43×. That meets the rule of at least 1×."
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
    outcome: no-verdict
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
  commit: "233ca8c6a1f0c2f66bf6c3fc87e6f9b2fc03e7cc"
  date: "2026-12-31T12:11:46.000000Z"
  subject: Mark an explanation whose timing is corrected
  depth: 376
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run guarding --device cpu --set 'clone=…/more-itertools' --set 'asv=…/asv' --set trials=20 --set asv_trials=8 --set searches=4"
  target: guarding
  options:
    clone: "…/more-itertools"
    parts: "gatebook,asv,bisect,fifty"
    loads: "quiet,bursty"
    trials: 20
    asv_trials: 8
    searches: 4
    asv: "…/asv"
  changed: [clone, trials, asv_trials, searches, asv]
  gate_digest: "sha256:c675f87e35376d3c51b68f3591bb3bd3eb9805c5979d0083d557e8beeaf33cfe"
  code_digest: "sha256:b62840ea638fb0f353acf09c26c01cd1a6e6c1fc132204604dc62d98a2a730c0"
  gate_files: ["5ca92c2549a7 gates/fifty_benchmarks.py", dc4206d70438 gates/guarding.py, "5168dd9e3710 gates/neighbours.py"]
  code_files: ["7568dcdfccab tooling/gatebook/"]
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
  cache_bytes: 33554432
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
            samples: [29.231429960999776, 32.02908012500029, 29.634434059999876, 31.73705628300013, 34.65551771599985, 31.628769961000216, 33.56508057999963, 30.617655548000585, 35.75582118900002, 49.68370802300069]
          longest: {unit: s, better: lower, value: 49.68370802300069}
          mean_ratio: {unit: "×", better: neither, value: 1.0004244399664628}
          always_losing: {better: lower, value: 0}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          longest: {unit: s, better: lower, value: 71.18937934199948}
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
            samples: [34.25246126999991, 33.75772113000039, 33.36050831600005, 37.15917741800058, 33.125561359999665]
          longest: {unit: s, better: lower, value: 37.15917741800058}
          mean_ratio: {unit: "×", better: neither, value: 0.999167189225097}
          always_losing: {better: lower, value: 4}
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
            samples: [38.21551286399972, 39.7003459890002, 41.02159201299946, 36.30127086199991, 36.6325943869997, 36.45096751199981, 35.73009596599968, 35.43743962000008, 35.2258271719993, 34.823097236999274]
          longest: {unit: s, better: lower, value: 41.02159201299946}
          named: {unit: share, better: higher, value: 1.0}
  - id: load-quiet_slowdown-none
    params: {load: quiet, slowdown: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.469106173, 2.5727466879998246, 2.2103009399997973, 2.011955396999838, 2.18316975200014, 2.0555330119996142, 3.351580507000108, 2.448143287999301, 2.1252752760001385, 2.2062281230000735, 2.0776216059994113, 2.3703121360003934, 2.3907614509998893, 2.14421143600066, 2.0170878270000685, 2.0007199259998742, 2.1415846279996913, 2.2621217120004076, 2.096149594000053, 2.121749072000057]
          longest: {unit: s, better: lower, value: 3.351580507000108}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 8}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.2014218829999663, 2.2567164310003136, 2.2474527519998446, 2.1971159790000456, 2.1569103069996345, 2.165429660999507, 2.1789651789995332, 2.157729792000282]
          longest: {unit: s, better: lower, value: 2.2567164310003136}
  - id: load-quiet_slowdown-10
    params: {load: quiet, slowdown: "10%"}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 1.0}
          passed: {unit: share, better: lower, value: 0.0}
          duration:
            unit: s
            better: lower
            samples: [3.264742139000191, 3.3830132699995374, 3.2779709609994825, 3.2295606160005264, 3.1636070869999457, 3.254936927000017, 3.3391890019993298, 3.1889877759995215, 3.300738117000037, 3.3171660610005347, 3.394604607000474, 3.306201086999863, 3.2504458769999474, 3.3535131559992806, 3.7973550810002052, 3.3351996720002717, 4.364407036000557, 3.4782750329995906, 3.611761518000094, 4.365608976999283]
          longest: {unit: s, better: lower, value: 4.365608976999283}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 8}
          failed: {unit: share, better: higher, value: 1.0}
          passed: {unit: share, better: lower, value: 0.0}
          duration:
            unit: s
            better: lower
            samples: [2.225086288000057, 2.1026581209998767, 2.1028194129994517, 2.1279106010006217, 2.156182974999865, 2.10274814100012, 2.088342984000519, 2.1465793309998844]
          longest: {unit: s, better: lower, value: 2.225086288000057}
  - id: load-bursty_slowdown-none
    params: {load: bursty, slowdown: none}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.82865129899983, 2.633558456999708, 2.636330557999827, 2.782388544999776, 2.7256549920002726, 2.371607793000294, 2.6284140730003855, 2.635126522999599, 2.522231789000216, 2.48185824400025, 2.4740692280001895, 2.4638176409998778, 2.703468062999491, 2.888281466999615, 2.5717505419997906, 2.4082566030001544, 2.9297553630003677, 4.3610213060001115, 2.8952327540000624, 2.4794899990001795]
          longest: {unit: s, better: lower, value: 4.3610213060001115}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 8}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.4619863810003153, 2.2744984599994496, 2.238981247999618, 2.3806752020000204, 2.437666557999364, 2.351837508999779, 2.3399271950002003, 2.5347486400005437]
          longest: {unit: s, better: lower, value: 2.5347486400005437}
  - id: load-bursty_slowdown-10
    params: {load: bursty, slowdown: "10%"}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 1.0}
          passed: {unit: share, better: lower, value: 0.0}
          duration:
            unit: s
            better: lower
            samples: [4.061560547999761, 3.9613682419994802, 3.7287120060000234, 3.7490305960000114, 3.933245727999747, 4.0096110249996855, 4.12530659299955, 4.102965244999723, 3.9358702330000597, 3.9345754480000323, 3.730237111999486, 3.9119190999999773, 3.823300998999912, 3.9448086920001515, 3.880205862999901, 3.6435536030003277, 3.953183765000176, 3.7082410510001864, 4.126312416000474, 3.8765840500000195]
          longest: {unit: s, better: lower, value: 4.126312416000474}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 8}
          failed: {unit: share, better: higher, value: 0.75}
          passed: {unit: share, better: lower, value: 0.25}
          duration:
            unit: s
            better: lower
            samples: [2.343115194999882, 2.2385449310004333, 2.2843658980000328, 2.4018213019999166, 2.4306281780000063, 2.262616398999853, 2.3481756319997658, 2.3688024590001078]
          longest: {unit: s, better: lower, value: 2.4306281780000063}
  - id: load-quiet_slowdown-15-_commits-64
    params: {load: quiet, slowdown: "15%", commits: 64}
    values:
      searches: {better: neither, value: 4}
      found: {unit: share, better: higher, value: 1.0}
      wrong: {better: lower, value: 0}
      duration:
        unit: s
        better: lower
        samples: [17.60091586300041, 17.897098923000158, 15.669489780999356, 15.948669237999638]
digest: "sha256:6198a7daf2019d54f699e2982e1ac0e803f711dc0bebc4f35f2997f7641f0d57"
