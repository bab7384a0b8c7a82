format: 2
id: "2026-12-25-guarding-ba117f"
gate: guarding
title: guarding
question: "Does a run against a revision tell a slowdown from noise, and bisect find its commit?"
verdict: fail
method: 2
created: "2026-12-25T18:01:04.775294Z"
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
  - text: "The longest run of one case: 4.81 s. That meets the rule of at most 15 s."
    origin: rule
    rests_on: [rule/6]
  - text: "Speed of the whole command, against asv: 0.922× (0.882–0.966). That misses the rule of at least 1×."
    origin: rule
    rests_on: [rule/7]
  - text: "Bisect names the slow commit: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/8]
  - text: "Bisect names a wrong commit: 0. That meets the rule of at most 0."
    origin: rule
    rests_on: [rule/9]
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
revision:
  commit: "6fef8224369aade24930d618e400c6392b904202"
  date: "2026-12-25T17:26:39.000000Z"
  subject: Launch a half-empty Hopper grid in the ordinary way
  depth: 263
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: "gatebook run guarding --device cpu --set 'clone=…/more-itertools' --set 'asv=…/asv'"
  target: guarding
  options:
    clone: "…/more-itertools"
    parts: "gatebook,asv,bisect"
    loads: "quiet,bursty"
    trials: 50
    asv_trials: 20
    searches: 10
    asv: "…/asv"
  changed: [clone, asv]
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
            samples: [3.8868551369996567, 4.36239050900258, 4.3694426830006705, 4.304824464998092, 4.261286756001937, 4.391925169999013, 4.778703880998364, 3.852600745001837, 4.035764290998486, 4.141960823999398, 4.648642699998163, 4.14738578700053, 4.34191492500031, 3.9895526290019916, 4.1826116499978525, 4.123222887999873, 4.186636757996894, 4.210696231999464, 4.244447559998662, 4.3776297949989385, 4.277696927001671, 4.399696844000573, 4.396090129997901, 4.2914800319995265, 3.947470589002478, 4.317770792000374, 4.12068922799881, 4.432298726002045, 3.857956328, 4.255500696002855, 4.44630280599813, 4.186853063001763, 4.303914668998914, 4.159893200001534, 3.889802795001742, 3.7909945160026837, 3.892827646999649, 4.141937740998401, 4.069910981001158, 4.696711183998559, 4.348716046999471, 4.621879655998782, 4.811387978999846, 4.522850412999105, 4.428349039997556, 4.6596012779991725, 4.1454687520017615, 4.075093679999554, 4.647698589000356, 4.681264860999363]
          longest: {unit: s, better: lower, value: 4.811387978999846}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.15}
          passed: {unit: share, better: higher, value: 0.85}
          duration:
            unit: s
            better: lower
            samples: [4.024452941001073, 3.9653347570019832, 3.7011890889989445, 3.6767145060002804, 3.9037283869984094, 3.8366700040023716, 3.6263729889979004, 3.745218369000213, 3.875444751000032, 3.9201025500005926, 4.02792246700119, 3.849211851000291, 3.9163980850025837, 3.953375181998126, 4.038468622002256, 3.9510269980019075, 4.108211910999671, 4.136024482999346, 3.979373961999954, 4.020440416999918]
          longest: {unit: s, better: lower, value: 4.136024482999346}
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
            samples: [4.538745778998418, 4.544253415999265, 4.47764988599738, 4.836783048001962, 5.153625610000745, 4.88880669900027, 4.797207609000907, 4.503449683001236, 4.505715823001083, 4.404150294001738, 4.481413692999922, 4.455591534002451, 4.181080008998833, 4.651662651998777, 4.666801169001701, 4.447727457001747, 4.347976351000398, 4.3687370590014325, 4.732349892001366, 4.333119251001335, 4.560174008998729, 4.712736384000891, 4.713006760997814, 4.7368750179994095, 7.356640384001366, 4.2354391679982655, 4.8007262559985975, 4.750057597000705, 4.785461544001009, 4.641631242000585, 4.484996360999503, 4.661857168001006, 4.375558321000426, 4.555267017996812, 7.430809749999753, 4.601264248001826, 4.586662219000573, 4.678169707000052, 4.7209029469995585, 4.567850833998818, 4.435509385999467, 4.835422596999706, 4.6282333500021196, 4.641323536001437, 4.420827005000319, 7.806251453999721, 4.42438511599903, 4.912179596001806, 4.262801365999621, 4.472182613997575]
          longest: {unit: s, better: lower, value: 7.806251453999721}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.55}
          passed: {unit: share, better: lower, value: 0.45}
          duration:
            unit: s
            better: lower
            samples: [3.782771956997749, 3.932807323999441, 3.769622529998742, 3.7149662029987667, 3.915559632001532, 3.9467443580033432, 3.9826024969988794, 3.424202221998712, 3.660970584001916, 3.955817701000342, 3.8368143850020715, 3.779126121000445, 3.8152228770013608, 3.8897160919987073, 3.8038702800004103, 3.898304715999984, 3.9184794969987706, 3.7356033500000194, 3.963572231998114, 3.8014910179990693]
          longest: {unit: s, better: lower, value: 3.9826024969988794}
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
            samples: [4.568584619999456, 5.102753407998534, 4.866188937998231, 5.033148438997159, 4.8047869309993985, 5.226720111000759, 4.194399844000145, 4.7149157599997125, 5.2715048089994525, 5.058147726002062, 5.375782864000939, 5.031543879998935, 4.384830667000642, 4.912754003998998, 5.057811044000118, 5.140229741002258, 5.284343293002166, 5.160766128999967, 5.460026941997057, 5.095449001000816, 4.645325118999608, 4.472263065003062, 4.560031330998754, 4.82413660399834, 5.157004205000703, 5.254502416999458, 4.837135488000058, 7.813507480001135, 4.361630212999444, 5.20267957300166, 5.009488584000792, 5.083780479999405, 3.8908199619982042, 4.10626315600166, 4.476619474000472, 4.588336627999524, 4.514413761997275, 4.27415810200182, 4.086024104999524, 4.2950700349974795, 4.8150603950016375, 4.105122508000932, 3.7857236720010405, 7.071531085999595, 4.629732559998956, 4.4232263039993995, 4.303655854000681, 4.753062420000788, 4.617649333002191, 4.167626560996723]
          longest: {unit: s, better: lower, value: 7.813507480001135}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: lower, value: 0.05}
          passed: {unit: share, better: higher, value: 0.95}
          duration:
            unit: s
            better: lower
            samples: [3.998462956998992, 3.7608315569996194, 3.604687406001176, 3.655172342001606, 3.776877044001594, 3.4257801800013112, 3.293238417001703, 3.60888977599825, 3.7001185410008475, 3.884998727000493, 3.9314491570003156, 3.8830907979972835, 3.659548428000562, 3.378566958999727, 3.737931354997272, 3.961696664999181, 3.928599724000378, 3.84699531500155, 3.897988474000158, 4.129229992002365]
          longest: {unit: s, better: lower, value: 4.129229992002365}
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
            samples: [4.713727643000311, 4.750572601999011, 4.966484795000724, 5.002294011999766, 4.810181025000929, 5.249204612999165, 4.884670593000919, 4.478831030999572, 4.574219106001692, 5.204764491998503, 5.127953860999696, 4.9028214890022355, 4.444924401002936, 5.29362832300103, 5.032342967999284, 4.56397955400098, 4.824081942002522, 3.9510709309979575, 4.602496659997996, 4.328645853998751, 4.506494233002741, 4.508302022000862, 4.275980498998251, 4.640649231001589, 4.11779930800185, 4.903946457998245, 4.157057161999546, 3.5123456420005823, 4.245437727000535, 4.2090225239990104, 3.99205140399863, 4.240601178000361, 3.6481205790005333, 3.112327645998448, 4.426881017003325, 4.542505909001193, 4.508469667001918, 7.977279774997442, 4.914181680000183, 4.731681387998833, 4.406690727999376, 4.194430061001185, 4.320404999998573, 4.663740009000321, 4.4934889059986745, 4.024451268000121, 4.0538154700007, 4.494847694000782, 3.8645318990020314, 3.425355685001705]
          longest: {unit: s, better: lower, value: 7.977279774997442}
      - id: asv
        name: asv
        metrics:
          trials: {better: neither, value: 20}
          failed: {unit: share, better: higher, value: 0.6}
          passed: {unit: share, better: lower, value: 0.4}
          duration:
            unit: s
            better: lower
            samples: [3.3605328429985093, 3.506548682002176, 3.5375189959995623, 3.1027465900006064, 2.801782192000246, 3.050859564998973, 3.167905972000881, 3.1097175409995543, 2.944828081999731, 3.273565186998894, 3.2383274819985672, 3.2652630400007183, 3.0776932810003927, 3.4999386980016425, 3.7082770400011213, 3.875978723001026, 3.6281167890010693, 3.955811879997782, 3.6521639109996613, 3.6451229070007685]
          longest: {unit: s, better: lower, value: 3.955811879997782}
  - id: load-quiet_slowdown-15-_commits-64
    params: {load: quiet, slowdown: "15%", commits: 64}
    values:
      searches: {better: neither, value: 10}
      found: {unit: share, better: higher, value: 1.0}
      wrong: {better: lower, value: 0}
      duration:
        unit: s
        better: lower
        samples: [24.935894529000507, 23.12750162299926, 24.413057540998125, 19.535432398999546, 19.406244533998688, 19.922550907002005, 19.69617831800133, 20.52809438099939, 18.094484962002753, 18.281338325999968]
digest: "sha256:0a1ae1025bb55e6326caaa5814808efe9faf5cf16e7cc418e4b12d68deaef70c"
