format: 1
id: "2026-12-25-table-ddb244"
gate: table
title: "table (CSV)"
verdict: none
created: "2026-12-25T08:37:06.564475Z"
not_measured:
  - {case: "größe-速度", arm: "fusé", reason: "No time: failed"}
provenance:
  gatebook: "0.1.0"
  imported: {tool: CSV, file: table.csv}
environment: {device: unknown}
attachments:
  - name: source.csv
    size: 224
    digest: "sha256:ddb244096e63e544f075f01a75b0514628455817d4513ee375732638a91df69d"
cases:
  - id: rows-8-dtype-bf16
    params: {rows: 8, dtype: bf16}
    arms:
      - id: eager
        name: eager
        metrics:
          time: {unit: s, better: lower, value: 0.0025, "n": 20}
      - id: "fusé"
        name: "fusé"
        metrics:
          time: {unit: s, better: lower, value: 0.0012505, "n": 20}
  - id: "größe-速度"
    name: "größe 速度"
    arms:
      - id: eager
        name: eager
        metrics:
          bandwidth: {unit: B/s, better: higher, value: 12500000000.0, "n": 1200}
digest: "sha256:bc1294138c5fa5bfcf21226620057896197b4e29ae8af8af1bdf3f0aa8c33999"
