format: 2
id: "20261225T144531Z-7b974bb1"
record: "2026-12-25-sustained-attention-7d0358"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T14:45:31.205437Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Sustained load is now a set of cases in prefill-attention, with FlashAttention 4 and the backward pass. The later run is on an H200."
by: "2026-12-25-prefill-attention-dc5e30"
record_digest: "sha256:f6414f72c5921340acff8995084269f7c298f3846e3f3c0bfd1b386ed8eb30af"
digest: "sha256:8ca69a8832d7f4d27a3384a19c95d6518927b885037bbca8abf36ea1e11361ea"
