format: 2
id: "2026-12-25-calibration-0944cc"
gate: calibration
title: calibration
question: "How often is a verdict within one run wrong?"
verdict: pass
method: 2
created: "2026-12-25T15:17:46.144569Z"
findings:
  - text: "Quiet: 3% slower fails a 1% rule: 90.0%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/1]
  - text: "Bursty: identical arms pass: 100%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/2]
  - text: "Bursty: identical arms fail: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/3]
  - text: "Bursty: 10% slower fails: 99.0%. That meets the rule of at least 90%."
    origin: rule
    rests_on: [rule/4]
  - text: "Bursty: 10% slower passes: 0%. That meets the rule of at most 1%."
    origin: rule
    rests_on: [rule/5]
  - text: "Ten busy processes: 2× slower fails: 100%. That meets the rule of at least 95%."
    origin: rule
    rests_on: [rule/6]
  - text: "50 unchanged cases fail: 0.100% at worst, at runs=resampled. That meets the rule of at most 1%."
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
  commit: "55412991017e3e467920999f31bfd781e0e196b8"
  date: "2026-12-25T14:47:19.000000Z"
  subject: "Cite figures, not whole rules, in the FP8 attention tables"
  depth: 240
  dirty: false
provenance:
  gatebook: "0.2.0"
  command: gatebook run calibration --device cpu
  target: calibration
  options: {part: all, trials: 200}
  gate_digest: "sha256:33d75309a9f21bfe407bcd4d9b0f49c1403e4053441d50c2beb57bdba13bbc9a"
environment:
  device: AMD EPYC
  device_type: cpu
  cores: 2
  cache_bytes: 33554432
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
          trials: {better: neither, value: 40}
          per_trial: {unit: s, better: lower, value: 0.3559326342499844}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.975}
          failed: {unit: share, better: neither, value: 0.025}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 40}
          per_trial: {unit: s, better: lower, value: 0.3559326342499844}
  - id: load-quiet_slower-10_limit-5
    params: {load: quiet, slower: 10, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 40}
          per_trial: {unit: s, better: lower, value: 0.6658454886000073}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.15}
          failed: {unit: share, better: neither, value: 0.85}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 40}
          per_trial: {unit: s, better: lower, value: 0.6658454886000073}
  - id: load-quiet_slower-3_limit-1
    params: {load: quiet, slower: 3, limit: 1}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 0.9}
          undecided: {unit: share, better: neither, value: 0.1}
          trials: {better: neither, value: 200}
          per_trial: {unit: s, better: lower, value: 1.8822756650700012}
  - id: load-bursty_slower-0_limit-5
    params: {load: bursty, slower: 0, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 1.0}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 200}
          per_trial: {unit: s, better: lower, value: 0.3093035960400084}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.875}
          failed: {unit: share, better: neither, value: 0.125}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 40}
          per_trial: {unit: s, better: lower, value: 0.3093035960400084}
  - id: load-bursty_slower-10_limit-5
    params: {load: bursty, slower: 10, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 0.99}
          undecided: {unit: share, better: neither, value: 0.01}
          trials: {better: neither, value: 200}
          per_trial: {unit: s, better: lower, value: 0.6080343629799972}
      - id: pytest-benchmark
        name: pytest-benchmark
        metrics:
          passed: {unit: share, better: neither, value: 0.2}
          failed: {unit: share, better: neither, value: 0.8}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 40}
          per_trial: {unit: s, better: lower, value: 0.6080343629799972}
  - id: load-busy_slower-100_limit-5
    params: {load: busy, slower: 100, limit: 5}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.0}
          failed: {unit: share, better: neither, value: 1.0}
          undecided: {unit: share, better: neither, value: 0.0}
          trials: {better: neither, value: 200}
          per_trial: {unit: s, better: lower, value: 7.461955725411826}
  - id: cases-50_runs-real
    params: {cases: 50, runs: real}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.6}
          failed: {unit: share, better: neither, value: 0.0}
          undecided: {unit: share, better: neither, value: 0.4}
          trials: {better: neither, value: 10}
  - id: cases-50_runs-resampled
    params: {cases: 50, runs: resampled}
    arms:
      - id: gatebook
        name: gatebook
        metrics:
          passed: {unit: share, better: neither, value: 0.325}
          failed: {unit: share, better: neither, value: 0.001}
          undecided: {unit: share, better: neither, value: 0.674}
          trials: {better: neither, value: 1000}
digest: "sha256:d1457be4d3f685dbf14164c907c113621735a7dce673c1160cfb7ebdf581224c"
