format: 1
id: "20261225T101939Z-106d8256"
record: "2026-12-25-moe-dispatch-e1a8e0"
kind: correction
date: "2026-12-25"
written: "2026-12-25T10:19:39.117139Z"
author: Gatebook maintainers
targets:
  - address: case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
values:
  - address: case/attn_dp-8_batch-64_routing-uniform_copies-expert_wire-bf16/arm/gatebook/projected_bytes
    old: 6291456
    new: 786432
text: "Dispatch was priced on the replica's whole batch of 64. Attention DP deals out requests, so at DP 8 a rank holds 8 of them. This run made that mistake on purpose, with `--set pricing=replica`, to show that the gate catches it."
stands: "The counted bytes, and the projection for combine."
record_digest: "sha256:ad0eb7bc75741799dac0639de779497c94ea9400593fef5af9718f49d3a90c72"
digest: "sha256:4b8359c1b6e8814f7a440c6ca7cefe27bbe7b21d74f6bfbeb07cf5c35072e155"
