format: 2
id: "2026-12-25-guarding-b7fa40"
gate: guarding
title: guarding
question: "Does a run against a revision tell a slowdown from noise, and bisect find its commit?"
verdict: no-verdict
method: 2
created: "2026-12-25T18:35:41.769822Z"
findings:
  - text: "Unchanged code fails: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/1]
  - text: "A 10% slowdown passes: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/2]
  - text: "A 10% slowdown fails, quiet: 100%. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/3]
  - text: "Unchanged code passes, quiet: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/4]
  - text: "The longest run of one case: 4.06 s. That meets the rule of at most 15 s."
    origin: rule
    rests_on: [rule/5]
  - text: "Speed of the whole command, against asv: 1.001× (0.9112–1.042). The rule of at least 1× has no verdict: the interval includes the threshold."
    origin: rule
    rests_on: [rule/6]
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
revision:
  commit: f4c504703805012e40ca81e7ed8338d7da61e63b
  date: "2026-12-25T18:35:41.000000Z"
  subject: Spare each worker work that its parent can do once
  depth: 267
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run guarding --device cpu --set 'clone=…/more-itertools' --set 'asv=…/asv' --set parts=gatebook,asv --set loads=quiet"
  target: guarding
  options:
    clone: "…/more-itertools"
    parts: "gatebook,asv"
    loads: quiet
    trials: 50
    asv_trials: 20
    searches: 10
    asv: "…/asv"
  changed: [clone, parts, loads, asv]
  gate_digest: "sha256:7f47ee650b6582aa23f92538ff4c6f44cec0cd678d137e9ffc8526a7a4795bd7"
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
            samples: [2.929111681001814, 2.800514505997853, 2.4501363700001093, 3.157543731998885, 2.407020291000663, 2.4104321289996733, 2.5174124210025184, 2.295191427001555, 2.2874420560001454, 2.7159509470002376, 2.2687691819992324, 2.8942426169996907, 2.5640827940005693, 2.6578394809985184, 2.7303829989978112, 2.3566996629997448, 2.398830253001506, 2.3496291450028366, 2.302032324998436, 2.2771888909992413, 2.2769032349970075, 2.4822587740018207, 2.282821793000039, 2.3158275929999945, 2.2837347940003383, 2.42411881299995, 2.9282413700020697, 2.431122926998796, 2.5825626460027706, 2.9964933409974037, 3.0007947869999043, 3.0041267839987995, 3.2342388649994973, 2.44405532699966, 2.4136103189994174, 4.056625819997862, 2.7940476490002766, 2.2330243960022926, 2.318763809002121, 2.8543650819992763, 2.3102585000015097, 2.2585364050028147, 2.3769400769997446, 2.425508889999037, 2.683931595998729, 2.862681146001705, 2.5985897700011265, 2.429368527002225, 2.464055640000879, 2.5036938070006727]
          longest: {unit: s, better: lower, value: 4.056625819997862}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.15}
          passed: {unit: share, better: higher, value: 0.85}
          duration:
            unit: s
            better: lower
            samples: [2.577343649998511, 2.7121284790009668, 2.435757477000152, 2.508724751001864, 2.4464582729997346, 2.575780549002957, 2.543931287000305, 2.480108711999492, 2.4619845959969098, 2.651251596998918, 2.417833266998059, 2.337367964002624, 2.2941283639993344, 2.192700904000958, 2.2852589630019793, 2.3684844819981663, 2.3104742239993357, 2.367918500000087, 2.49979186100245, 2.4515660899996874]
          longest: {unit: s, better: lower, value: 2.7121284790009668}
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
            samples: [2.5116840800001228, 2.752435841000988, 2.749187659999734, 2.8803522910020547, 2.6833311400005186, 2.6543674700005795, 3.4130701569993107, 3.715876490001392, 3.617341963999934, 3.0569594830012647, 2.974356931998045, 2.731371912999748, 2.6892535159968247, 2.4278650079977524, 2.557513226001902, 2.518390894998447, 4.183477794002101, 4.026816032001079, 2.291601887001889, 2.263594228999864, 2.368909798999084, 2.291352188996825, 2.494785522998427, 2.537570090000372, 2.3300469660025556, 2.44743049599856, 2.733022759002779, 2.485506061999331, 2.2612747290004336, 2.4227576099983708, 2.449172532000375, 2.671469929999148, 2.4645581820004736, 2.520399652999913, 2.8977794489983353, 2.602024749998236, 2.3741335550002987, 2.581989792000968, 2.4831888869994145, 2.6479240769986063, 2.5351178210003127, 2.6688842010007647, 2.965231701000448, 4.185375673001545, 2.878398457000003, 3.2763525749978726, 3.267968143001781, 3.6686689100024523, 3.0306325160017877, 2.790700752997509]
          longest: {unit: s, better: lower, value: 4.185375673001545}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.8}
          passed: {unit: share, better: lower, value: 0.2}
          duration:
            unit: s
            better: lower
            samples: [2.862399697998626, 2.7615866600026493, 2.8170223189990793, 2.8053537189989584, 2.6582205749982677, 2.68061496700102, 2.7841162759978033, 2.725399113001913, 2.7498858389990346, 2.5773029239971947, 2.5518310309998924, 2.814067047998833, 2.549910589001229, 2.684461929999088, 2.523921686999529, 3.0049955639988184, 2.694005316003313, 2.9053673470007197, 2.8521007259987528, 2.511993120002444]
          longest: {unit: s, better: lower, value: 3.0049955639988184}
digest: "sha256:08ceae1d1e829c64c59ad651e92caf901802b89deede9c995a01b030ddab58e7"
