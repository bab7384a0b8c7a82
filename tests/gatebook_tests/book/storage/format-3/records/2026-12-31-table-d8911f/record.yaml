format: 3
id: "2026-12-31-table-d8911f"
gate: table
title: "table (table)"
verdict: none
method: 3
created: "2026-12-31T12:35:54.588329Z"
provenance:
  gatebook: "0.3.0"
  imported: {tool: table, file: table.csv}
environment: {device: unknown}
attachments:
  - name: source.csv
    size: 49
    digest: "sha256:d8911f03c270b791608911c22fa3f3de7710bfa536e845e48a820954312c6cb7"
cases:
  - id: N-256
    params: {"N": 256}
    arms:
      - id: Torch
        name: Torch
        metrics:
          bandwidth: {unit: B/s, better: higher, value: 10000000000.0}
      - id: Triton
        name: Triton
        metrics:
          bandwidth: {unit: B/s, better: higher, value: 20000000000.0}
  - id: N-512
    params: {"N": 512}
    arms:
      - id: Torch
        name: Torch
        metrics:
          bandwidth: {unit: B/s, better: higher, value: 12000000000.0}
      - id: Triton
        name: Triton
        metrics:
          bandwidth: {unit: B/s, better: higher, value: 30000000000.0}
digest: "sha256:ea9aace13665e2e02194b155800506561abcced0f87a750aa46d0a67ec12597c"
