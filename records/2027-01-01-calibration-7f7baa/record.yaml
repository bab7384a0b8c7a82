format: 3
id: "2027-01-01-calibration-7f7baa"
gate: calibration
title: calibration
question: "How often is a verdict within one run wrong?"
verdict: pass
method: 3
created: "2027-01-01T01:17:45.851177Z"
findings:
  - text: "Quiet: 3% slower fails a 1% rule: 97.5%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/1]
  - text: "Bursty: identical arms pass: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/2]
  - text: "Bursty: identical arms fail: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/3]
  - text: "Bursty: 10% slower fails: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/4]
  - text: "Bursty: 10% slower passes: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/5]
  - text: "Ten busy processes: 2× slower fails: 100%. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/6]
  - text: "50 unchanged cases fail: 0% throughout. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/7]
rules:
  - kind: bound
    outcome: pass
    label: "Quiet: 3% slower fails a 1% rule"
    arm: gatebook
    metric: failed
    at_least: 0.9
    where: {slower: 3}
  - kind: bound
    outcome: pass
    label: "Bursty: identical arms pass"
    arm: gatebook
    metric: passed
    at_least: 0.9
    where: {load: bursty, slower: 0}
  - kind: bound
    outcome: pass
    label: "Bursty: identical arms fail"
    arm: gatebook
    metric: failed
    at_most: 0.01
    where: {load: bursty, slower: 0}
  - kind: bound
    outcome: pass
    label: "Bursty: 10% slower fails"
    arm: gatebook
    metric: failed
    at_least: 0.9
    where: {load: bursty, slower: 10}
  - kind: bound
    outcome: pass
    label: "Bursty: 10% slower passes"
    arm: gatebook
    metric: passed
    at_most: 0.01
    where: {load: bursty, slower: 10}
  - kind: bound
    outcome: pass
    label: "Ten busy processes: 2× slower fails"
    arm: gatebook
    metric: failed
    at_least: 0.95
    where: {load: busy}
  - kind: bound
    outcome: pass
    label: "50 unchanged cases fail"
    arm: gatebook
    metric: failed
    at_most: 0.01
    where: {cases: 50}
sections:
  - id: method
    title: Method
    text: |
      A trial is one case that holds a Python loop of about a millisecond against the same loop with `slower`
      percent more steps, under the rule "no more than `limit` percent slower". The bursty neighbour copies memory
      on every core in random bursts. The busy one is five spinning processes a core, and there 12
      trials run at once, which adds to the load.

      pytest-benchmark times the same two calls one after the other in one session, and fails a trial if the
      second median is over the limit. **Neither tool has its default time in that comparison.** Gatebook has
      0.3 s for a case's rounds, not 1.5 s. pytest-benchmark gets as long as a Gatebook trial took
      on average, `per_trial`, where its default would be 2 s for the two calls. It also has fewer trials: see
      `trials`. The trials with no peer have Gatebook's default time.

      The gate of 50 unchanged cases has five workloads in ten sizes, under the 5% rule, with 0.1 s
      for each case's rounds. For a resampled run, 50 of the real runs' cases are drawn, and each one's rounds are
      drawn again in blocks of four. A case that fails is drawn once more, as a run would measure it once more.
revision:
  commit: "41b2e1b5a190e1b346bdc450bf5e1c48ddb96a32"
  date: "2027-01-01T00:23:38.000000Z"
  subject: Lose nothing when a streamed model is saved or closed
  depth: 466
  dirty: false
provenance:
  gatebook: "0.3.0"
  command: "gatebook run calibration --device cpu --set trials=80"
  target: calibration
  options: {part: all, trials: 80}
  changed: [trials]
  gate_digest: "sha256:bd6c1651be309ca6477cbb2154fd6e66d9c0a25f7faa5bbfdf4e922f9737ba59"
  code_digest: "sha256:d33d86b8309b67265609a76627cc6423c04093be33ab6103e8db9873efacffbe"
  gate_files: ["5d14628dc16a gates/calibration.py", "5168dd9e3710 gates/neighbours.py"]
  code_files: [c588545eb2d1 tooling/gatebook/]
  packages:
    annotated-types: "0.9.0"
    psutil: "7.2.2"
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
  pytest-benchmark: "5.3.1"
cases:
  - id: load-quiet_slower-0_limit-5
    params: {load: quiet, slower: 0, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 1.0}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 16}
          per_trial: {unit: s, better: lower, value: 0.26474641893742046}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.875}
          failed: {unit: share, better: neither, value: 0.125}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 16}
          per_trial: {unit: s, better: lower, value: 0.26474641893742046}
  - id: load-quiet_slower-10_limit-5
    params: {load: quiet, slower: 10, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 16}
          per_trial: {unit: s, better: lower, value: 0.5439949760000218}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.125}
          failed: {unit: share, better: neither, value: 0.875}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 16}
          per_trial: {unit: s, better: lower, value: 0.5439949760000218}
  - id: load-quiet_slower-3_limit-1
    params: {load: quiet, slower: 3, limit: 1}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 0.975}
          undecided: {unit: share, better: neither, value: 0.025}
          trials: {better: neither, value: 80}
          per_trial: {unit: s, better: lower, value: 2.0260449385624724}
  - id: load-bursty_slower-0_limit-5
    params: {load: bursty, slower: 0, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 1.0}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 80}
          per_trial: {unit: s, better: lower, value: 0.3157532875375182}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.75}
          failed: {unit: share, better: neither, value: 0.25}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 16}
          per_trial: {unit: s, better: lower, value: 0.3157532875375182}
  - id: load-bursty_slower-10_limit-5
    params: {load: bursty, slower: 10, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 80}
          per_trial: {unit: s, better: lower, value: 0.4619783219125111}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 16}
          per_trial: {unit: s, better: lower, value: 0.4619783219125111}
  - id: load-busy_slower-100_limit-5
    params: {load: busy, slower: 100, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 80}
          per_trial: {unit: s, better: lower, value: 7.649773483857383}
  - id: cases-50_runs-real
    params: {cases: 50, runs: real}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.9}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.1}
          trials: {better: neither, value: 10}
  - id: cases-50_runs-resampled
    params: {cases: 50, runs: resampled}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.7490000000000001}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.251}
          trials: {better: neither, value: 1000}
digest: "sha256:2cb99cbeea976c03175c2f46c7c2819e87f5de3d9fdfe6065036cc7de620f8eb"
