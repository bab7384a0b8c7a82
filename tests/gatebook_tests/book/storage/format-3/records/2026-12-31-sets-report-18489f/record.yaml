format: 3
id: "2026-12-31-sets-report-18489f"
gate: sets-report
title: Sets
verdict: none
method: 3
created: "2026-12-31T12:35:55.084376Z"
sections:
  - id: sets
    title: Sets
    level: 1
    text: |-
      A set gains 19.3×, or 388 µs.

      lookups: time, lower is better
report:
  author: Gatebook maintainers
  uses:
    - record: "2026-12-31-lookups-645bb3"
      address: rule/1
      seen: ["20261231T123548Z-3e622577"]
      text: "19.3×"
      at: section/sets
      start: 12
    - record: "2026-12-31-lookups-645bb3"
      address: case/size-200/arm/list/time
      seen: ["20261231T123548Z-3e622577"]
      others:
        - record: "2026-12-31-lookups-645bb3"
          address: case/size-200/arm/set/time
          seen: ["20261231T123548Z-3e622577"]
      formula: difference
      text: "388 µs"
      at: section/sets
      start: 22
    - record: "2026-12-31-lookups-571532"
      address: cases
      table: table lookups --rows size
      text: "lookups: time, lower is better"
      embed: true
      at: section/sets
      start: 31
provenance: {gatebook: "0.3.0"}
environment: {}
attachments:
  - name: source.md
    size: 207
    digest: "sha256:e703da8d590f0cc406e3c52d3455e03c66f365dce8597cda6fce386417b78f84"
digest: "sha256:eedf80e8e4078f21d9f9b94dd173f2821dedc198cc713efbef3f4337d8cf0dd9"
