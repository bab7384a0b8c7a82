format: 1
id: "2024-03-31-report-df3c12"
gate: report
title: Made-up results for lm_head
verdict: none
created: "2026-12-25T08:37:05.501211Z"
sections:
  - id: top
    title: ""
    level: 0
    text: |-
      <!--
      # Hardware: 8 × Example GPU, driver 12.10
      -->
  - id: made-up-results-for-lm_head
    title: Made-up results for lm_head
    level: 1
    text: |-
      The fused kernel is **1.4× faster**
      than eager, fixed in #975.
  - id: results
    title: Results
    text: "| Shape | Time | Remark |\n|---|---:|---|\n| 1k | 12.10 ms | The cache was warm. |\n---\n\n> Nothing was measured\n> above 8k tokens.\n> ## Not a section\n\n- one\n  - two, with a hard break  \n    and a\ttab\n\n```sh\n# not a heading\ncase,arm,metric,unit,median\n```"
  - {id: "résumé-速度", title: "Résumé 速度", text: ""}
  - {id: results-2, title: Results, text: The second run agreed.}
provenance:
  gatebook: "0.1.0"
  options: {date: "2024-03-31", machine: Example GPU}
  imported: {tool: Markdown, file: report.md, date: "2024-03-31"}
environment: {device: Example GPU}
attachments:
  - name: source.md
    size: 480
    digest: "sha256:df3c12a2b1fd517bc2593abe69fd496014f93ba7c049df600a1931a7361c4f60"
digest: "sha256:cb8f3c22d12d6e71bb9b90e22f273a419be2ff66a5b08f05c1e4e09334a1692d"
