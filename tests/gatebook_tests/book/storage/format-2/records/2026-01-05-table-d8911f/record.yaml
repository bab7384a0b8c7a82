format: 2
id: "2026-01-05-table-d8911f"
gate: table
title: "table (table)"
verdict: none
method: 2
created: "2026-12-25T14:34:42.954840Z"
provenance:
  gatebook: "0.2.0"
  options: {date: "2026-01-05", machine: Test GPU}
  imported: {tool: table, file: table.csv, date: "2026-01-05"}
environment: {device: Test GPU}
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
digest: "sha256:bffb4bb5f0324c4a070393ddf4d78aeedb877491657abfb81d0e5da9effda16d"
