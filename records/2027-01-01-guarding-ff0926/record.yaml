format: 3
id: "2027-01-01-guarding-ff0926"
gate: guarding
title: guarding
question: "Does a run against a revision tell a slowdown from noise, and bisect find its commit?"
verdict: fail
method: 3
created: "2027-01-01T00:26:28.139774Z"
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
  - text: "The longest run of one case: 5.19 s. That meets the rule of at most 15 s."
    origin: rule
    rests_on: [rule/6]
  - text: "Speed of the whole command, against asv: 0.997× (0.931–1.03). The rule of at least 1× has no verdict: the interval includes the threshold."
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
  - text: "Fifty benchmarks: the longest run, against pytest-benchmark on both sides: 0.838×. That misses the rule of at least 1×."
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
    outcome: fail
    label: "Fifty benchmarks: the longest run, against pytest-benchmark on both sides"
    arm: gatebook
    over: pytest-benchmark
    metric: longest
    at_least: 1.0
    where: {slowed: none, load: quiet}
revision:
  commit: "41b2e1b5a190e1b346bdc450bf5e1c48ddb96a32"
  date: "2027-01-01T00:23:38.000000Z"
  subject: Lose nothing when a streamed model is saved or closed
  depth: 466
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
  code_digest: "sha256:d33d86b8309b67265609a76627cc6423c04093be33ab6103e8db9873efacffbe"
  gate_files: [e4838080db4b gates/fifty_benchmarks.py, "1815f38ff610 gates/guarding.py", "5168dd9e3710 gates/neighbours.py"]
  code_files: [c588545eb2d1 tooling/gatebook/]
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
            samples: [70.19987087899972, 88.58526093600085, 97.16486121700109, 74.6538838460001, 84.64470410600006, 64.07284801599963, 68.78334142200038, 64.94171645999995, 65.01819298499868, 54.42855487599991]
          longest: {unit: s, better: lower, value: 97.16486121700109}
          mean_ratio: {unit: "×", better: neither, value: 1.0002418414699454}
          always_losing: {better: lower, value: 0}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          longest: {unit: s, better: lower, value: 81.46900935000122}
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
            samples: [71.76030881800034, 63.70119104399964, 62.423602380000375, 56.09648203799952, 62.14938748200075]
          longest: {unit: s, better: lower, value: 71.76030881800034}
          mean_ratio: {unit: "×", better: neither, value: 0.9995227814457488}
          always_losing: {better: lower, value: 1}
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
            samples: [64.52878899899952, 63.773707929998636, 67.52001577400006, 71.18338264699923, 70.73848892800015, 68.0902017619992, 67.80907547899915, 64.92407192099927, 61.028969379000046, 55.323632969000755]
          longest: {unit: s, better: lower, value: 71.18338264699923}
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
            samples: [3.116901321998739, 3.344367842997599, 5.190053906997491, 3.3358144679987163, 2.5921528109975043, 3.038814788000309, 2.8352409479994094, 2.8029694489996473, 3.0891524979997484, 2.5464017759986746, 2.8585488210010226, 2.7694944419999956, 2.8761033520022465, 3.0700725550013885, 2.8374557530005404, 3.009851744998741, 2.5810897779992956, 2.5494893879986193, 2.546431773000222, 2.601029783996637, 2.642026581997925, 2.548988067999744, 2.5346972400002414, 2.6448941210001067, 2.6853935139988607, 2.746902251001302, 2.6435423449984228, 2.688718492001499, 2.835290349998104, 2.7231921730017348, 2.6531556289992295, 2.5398560969988466, 2.5492600680008763, 2.677679653999803, 4.372578522998083, 2.6836598119989503, 2.6997029679987463, 4.581993148996844, 2.8793185639988224, 2.712835754999105, 2.5349224109995703, 2.5400884519985993, 3.2701940789993387, 5.033048937002604, 2.6858089939996717, 2.970250706002844, 2.7620455590003985, 2.9442784639977617, 3.2975334850016225, 2.961569620998489]
          longest: {unit: s, better: lower, value: 5.190053906997491}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [2.718712247999065, 2.6767812479993154, 2.6135299439993105, 2.6376022419972287, 2.6263815019992762, 2.5937849339970853, 2.7818639559991425, 2.7483635019998474, 2.735121882000385, 2.7517985659978876, 2.749528095999267, 2.8349694479984464, 2.7571794600007706, 2.8299885939995875, 2.7891802710000775, 2.6785559880008805, 2.7720499059978465, 2.7495166850021633, 2.4367461999972875, 2.7423523550023674]
          longest: {unit: s, better: lower, value: 2.8349694479984464}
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
            samples: [6.14254948999951, 5.863520761999098, 5.036037262998434, 5.127182514999731, 4.5553497380024055, 4.318201324000256, 4.836287116002495, 4.713088675001927, 4.928510460002144, 4.658680769000057, 4.810413257997425, 4.476663708999695, 4.922088532999624, 6.387031351001497, 5.356420608997723, 5.27164391399856, 4.596405154999957, 4.626789113000996, 5.7977398420007376, 5.2353195719988435, 6.885231137999654, 5.289288874999329, 4.794141383998067, 4.742691157000081, 4.6918160380009795, 4.371085040998878, 4.4642857590006315, 4.371446498000296, 4.297449626003072, 4.402844668999023, 4.512559015998704, 4.6570253139980196, 5.048198306001723, 5.2139148589994875, 5.016330315000232, 4.979845842000941, 5.321225424999284, 6.416598345997045, 4.6454518729988195, 4.481103668000287, 4.854675540998869, 5.686207475999254, 4.758035792001465, 4.600140853002813, 5.872803266000119, 5.5666881460019795, 4.705944944002113, 4.922486760002357, 5.312213159002567, 4.6866717179982516]
          longest: {unit: s, better: lower, value: 6.885231137999654}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.85}
          passed: {unit: share, better: lower, value: 0.15}
          duration:
            unit: s
            better: lower
            samples: [2.6388541599990276, 2.6507257600023877, 2.847030524000729, 2.96186072799901, 3.0218821029993705, 3.0292101099985302, 3.338522678001027, 3.2710846590016445, 3.034403312001814, 2.9738129190009204, 2.79804361800052, 2.8640851470008784, 2.9436961120009073, 2.8833318229990255, 3.131998693999776, 2.8438077780010644, 3.1419331500001135, 2.8460004509979626, 3.0097385730005044, 3.0162472230003914]
          longest: {unit: s, better: lower, value: 3.338522678001027}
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
            samples: [3.292253048999555, 3.4337892110015673, 3.0012487359999795, 3.222975019001751, 3.3458978939997905, 3.3263957390008727, 3.2798698999977205, 3.1965516399977787, 3.2307005610018678, 3.186195514001156, 3.182053843000176, 5.0946324540018395, 3.0764637239990407, 3.293912012002693, 3.0739126080006827, 3.303496651999012, 3.460510589000478, 3.124483876999875, 3.1953958019985294, 3.3110955160009325, 3.122365532999538, 3.147826406002423, 2.968018758998369, 2.887747896998917, 3.20100679800089, 3.3385447090004163, 3.1335788590004086, 3.1841263820024324, 3.2124274629968568, 3.2290240270012873, 3.009682576997875, 3.2307099390018266, 3.141638718003378, 5.044533241001773, 3.334665512000356, 2.9399539420010115, 3.234502284001792, 3.260270902999764, 2.987367506000737, 5.367283807998319, 3.146286396000505, 3.413762391999626, 3.6211383339978056, 3.233377833999839, 3.5516921290000028, 3.3819597829970007, 3.1215448830007517, 2.969087473997206, 3.1080570310004987, 3.187080273000902]
          longest: {unit: s, better: lower, value: 5.367283807998319}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.0}
          passed: {unit: share, better: higher, value: 1.0}
          duration:
            unit: s
            better: lower
            samples: [3.1484195079974597, 3.107397484000103, 3.230720999999903, 2.9572907139991003, 3.1546487329978845, 3.2670156359999964, 3.149109252000926, 3.0392249769975024, 3.2133430800022325, 3.0511757460008084, 3.1396075779994135, 3.192262764998304, 3.1683336950009107, 3.00963486800174, 2.984604262997891, 3.2065368319999834, 3.372897782999644, 3.1452490110023064, 3.079536449000443, 3.020107434000238]
          longest: {unit: s, better: lower, value: 3.372897782999644}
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
            samples: [5.952251495000382, 5.668752610999945, 5.709655091999593, 5.1961576270005025, 5.14240825700108, 5.477286565001123, 5.465943635997974, 5.029542278996814, 6.428822407000553, 5.092237881002802, 5.358621157000016, 5.294174318998557, 5.31903362400044, 5.262854205000622, 5.198453785000311, 5.266645225998218, 5.905882470000506, 5.244892990998778, 5.319159650000074, 5.266102999998111, 4.954595082999731, 4.854916864002007, 5.084508211002685, 5.205082208998647, 5.028297483997449, 5.178053774998261, 5.283236240000406, 5.243020097997942, 6.0554706170005375, 5.23054927299745, 5.0306626000019605, 5.029663506000361, 5.3216293240002415, 4.7561939070001245, 5.01967083099953, 5.056993365997187, 5.363895341000898, 5.253439633997914, 5.164325862999249, 4.886357253999449, 4.919271918999584, 4.939809065999725, 5.088278232997254, 4.842173449000256, 5.011883180999575, 5.286048535999726, 5.0402295970015984, 5.230419700001221, 4.969088852998539, 4.977987545997166]
          longest: {unit: s, better: lower, value: 6.428822407000553}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.65}
          passed: {unit: share, better: lower, value: 0.35}
          duration:
            unit: s
            better: lower
            samples: [3.0361150030003046, 3.225922918998549, 3.139885819997289, 2.936955688001035, 3.164764439999999, 3.2770035619978444, 3.42720237499816, 2.8197540850014775, 3.004039671999635, 3.1009423440009414, 3.026018832999398, 3.133109026999591, 2.995743458999641, 2.9348323340018396, 3.1750452760024928, 2.999262950997945, 2.9394727290018636, 3.0302329090009152, 3.0453908140007115, 3.1808503460015345]
          longest: {unit: s, better: lower, value: 3.42720237499816}
  - id: load-quiet_slowdown-15-_commits-64
    params: {load: quiet, slowdown: "15%", commits: 64}
    values:
      searches: {better: neither, value: 10}
      found: {unit: share, better: higher, value: 1.0}
      wrong: {better: lower, value: 0}
      duration:
        unit: s
        better: lower
        samples: [18.401616857998306, 19.453837537002983, 20.219006829996943, 19.7106075590018, 20.246872463001637, 21.68001163000008, 20.87802589200146, 21.690465279003547, 19.088531919998786, 22.402418502999353]
digest: "sha256:66c3121d7a33e894c08314b16b469f2804538b92aceb061a6367dac25acdad1c"
