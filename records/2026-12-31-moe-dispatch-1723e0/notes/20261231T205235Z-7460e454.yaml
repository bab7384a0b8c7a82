format: 3
id: "20261231T205235Z-7460e454"
record: "2026-12-31-moe-dispatch-1723e0"
kind: correction
date: "2026-12-31"
written: "2026-12-31T20:52:35.735932Z"
author: Gatebook maintainers
targets:
  - address: case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
values:
  - address: case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
    old: 6291456
    new: 786432
text: "This rerun repeats its original's deliberate mistake: dispatch was priced on the whole batch of 64. At DP 8 a rank holds 8 requests."
stands: "The counted bytes, and the projection for combine."
record_digest: "sha256:ff6eaa24959031fcc3679517fc4c232230988b90985a6c797b1b25302228df9b"
digest: "sha256:4e32700769d11aa26ae9d5d0aa9f313f80a105ebb77b9b12dd785ae9abd322ec"
