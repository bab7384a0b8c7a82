format: 2
id: "2026-12-25-guarding-22b51a"
gate: guarding
title: guarding
question: "Does a run against a revision tell a slowdown from noise, and bisect find its commit?"
verdict: fail
method: 2
created: "2026-12-25T15:06:47.073982Z"
incomplete: The run was interrupted.
findings:
  - text: "Unchanged code fails: 0%. The rule of at most 1% has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/1]
  - text: "A 10% slowdown passes: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/2]
  - text: "A 10% slowdown fails, quiet: could not be judged: no case matches it."
    origin: rule
    rests_on: [rule/3]
  - text: "Unchanged code passes, quiet: 100%. The rule of at least 90% has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/4]
  - text: "The longest run of one case: 5.66 s. The rule of at most 15 s has no verdict: the run did not finish."
    origin: rule
    rests_on: [rule/5]
  - text: "Speed of the whole command, against asv: 0.771× (0.702–0.813). That misses the rule of at least 1×."
    origin: rule
    rests_on: [rule/6]
rules:
  - kind: bound
    outcome: no-verdict
    label: Unchanged code fails
    arm: gatebook
    metric: failed
    at_most: 0.01
    where: {slowdown: none}
  - kind: bound
    outcome: no-verdict
    label: "A 10% slowdown passes"
    arm: gatebook
    metric: passed
    at_most: 0.01
    where: {slowdown: "10%"}
  - kind: bound
    outcome: no-verdict
    label: "A 10% slowdown fails, quiet"
    arm: gatebook
    metric: failed
    at_least: 0.95
    where: {slowdown: "10%", load: quiet}
  - kind: bound
    outcome: no-verdict
    label: "Unchanged code passes, quiet"
    arm: gatebook
    metric: passed
    at_least: 0.9
    where: {slowdown: none, load: quiet}
  - kind: bound
    outcome: no-verdict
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
revision:
  commit: "55412991017e3e467920999f31bfd781e0e196b8"
  date: "2026-12-25T14:47:19.000000Z"
  subject: "Cite figures, not whole rules, in the FP8 attention tables"
  depth: 240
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
            samples: [3.9759803590004594, 4.062383166000473, 4.5847777939998196, 4.149267284000416, 4.608957003999421, 5.233621833000143, 4.891553348999878, 4.441080763000173, 5.236601089999567, 5.320327276999706, 4.855041544999949, 4.046744661000048, 3.9243351270006315, 4.510646017999534, 4.490121300999817, 4.676914673999818, 5.358978774000207, 4.394278904000203, 4.2509742590000315, 4.967495130000316, 4.358564043000115, 4.22175811499983, 3.4380467420005516, 4.734734343000127, 5.659632179000255, 4.902554698000131, 4.043577112000094, 4.183424474000276, 4.504751053999826, 5.012147137999818, 4.945534901999963, 4.768749525999738, 4.47063523199995, 4.042812878999939, 3.9503236489999836, 4.129191189999801, 5.351280908999797, 4.350533005000216, 4.250091113000053, 4.49168036500032, 4.300626653999643, 4.597706277000725, 5.415755025999715, 4.825457640999957, 4.505942388000221, 4.514570766999896, 5.654130252999494, 4.894600412999353, 4.936311026000112, 5.109838212999421]
          longest: {unit: s, better: lower, value: 5.659632179000255}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.15}
          passed: {unit: share, better: higher, value: 0.85}
          duration:
            unit: s
            better: lower
            samples: [3.601150081999549, 3.686407301000145, 3.559222432999377, 3.5056680609995965, 3.4419876920001116, 3.8313330359997053, 3.574508675999823, 3.5397383679992345, 3.4550410490001013, 3.447545674000139, 3.358943602999716, 3.542274854000425, 3.3771470769997904, 2.9045551649996924, 3.760422870000184, 2.991746520000561, 3.389205397999831, 3.4309491730000445, 3.6283302789997833, 3.0329054089997953]
          longest: {unit: s, better: lower, value: 3.8313330359997053}
digest: "sha256:6d66702c8af45ea6d5edc0395635d3141e3b7471458df8b1644f671701afc455"
