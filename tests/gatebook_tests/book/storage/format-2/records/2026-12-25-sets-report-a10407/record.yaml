format: 2
id: "2026-12-25-sets-report-a10407"
gate: sets-report
title: Sets
verdict: none
method: 2
created: "2026-12-25T14:34:44.227358Z"
sections:
  - id: sets
    title: Sets
    level: 1
    text: |-
      The set is 16.2× as fast, over 100 probes.

      Chart with size=200 of lookups, AMD EPYC, 2026-12-25

      > [!NOTE]
      > Made up.
report:
  author: Tester
  uses:
    - record: "2026-12-25-lookups-0f8926"
      address: rule/1
      text: "16.2×"
      at: section/sets
      start: 11
    - record: "2026-12-25-lookups-0f8926"
      address: case/size-200/value/probes
      text: "100"
      at: section/sets
      start: 31
    - record: "2026-12-25-lookups-0f8926"
      address: case/size-200/chart
      text: "Chart with size=200 of lookups, AMD EPYC, 2026-12-25"
      embed: true
      at: section/sets
      start: 44
provenance: {gatebook: "0.2.0"}
environment: {}
attachments:
  - name: source.md
    size: 209
    digest: "sha256:c3ccb9e328e2dae84dfc514932ae78679b8306a51fb044c0613a17fd56f32a1a"
digest: "sha256:c747d41d325f65ddbbfab9543dbfca2ad17bf5e63e2f4d982245ff0fb5c67554"
