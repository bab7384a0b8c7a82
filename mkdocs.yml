site_name: Gatebook
site_description: Benchmark results that people can trust, and correct in public.

theme:
  name: material
  font: false  # web fonts would be fetched from another host
  icon:
    logo: material/book-check-outline
  features: [navigation.tabs, navigation.sections, navigation.top, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

plugins:
  - search
  - gatebook:
      gate_pages:  # for gates without a page of their name in docs/gates/
        between-runs: history.md#between-runs
        calibration: method.md#how-often-a-verdict-is-wrong
        gpu-timer: method.md#timers
        guarding: guarding.md#targets
        causes: causes.md#targets
        hyperfine-agreement: suites.md#commands
        large-model: streaming.md
        large-runs: running.md#when-a-run-stops-early
        limits: format.md#limits
        lost-cases: running.md#when-a-run-stops-early
        note-scaling: corrections.md#speed
        site-scaling: publishing.md#speed-and-size
        slurm-sweeps: sweeps.md#targets
        step-detection: history.md#how-steps-are-found
        sustained-attention: gates/prefill-attention.md
        table-speed: tables.md
        tampering: verifying.md

markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  anchors: warn

nav:
  - Overview: index.md
  - Records: records/index.md
  - Regressions: records/regressions.md
  - Corrections: records/corrections.md
  - Manual:
      - tutorial.md
      - writing-gates.md
      - corrections.md
      - python.md
      - running.md
      - sweeps.md
      - suites.md
      - guarding.md
      - causes.md
      - rerunning.md
      - ci.md
      - history.md
      - reports.md
      - tables.md
      - verifying.md
      - streaming.md
      - method.md
      - publishing.md
      - importing.md
      - format.md
      - architecture.md
  - Gates:
      - gates/prefill-attention.md
      - gates/model-attention.md
      - gates/cache-grouping.md
      - gates/mxfp8-attention.md
      - gates/decode-attention.md
      - gates/weight-stream.md
      - gates/moe-dispatch.md
