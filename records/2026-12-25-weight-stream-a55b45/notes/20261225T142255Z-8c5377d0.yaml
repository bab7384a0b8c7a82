format: 2
id: "20261225T142255Z-8c5377d0"
record: "2026-12-25-weight-stream-a55b45"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T14:22:55.815703Z"
author: Gatebook maintainers
targets:
  - {address: rule/4}
text: "This rule could not fail. The engine and the prediction came from the same function, so with every layer reloaded needlessly it still read 1.000×. The gate now holds these counts against a lower bound that shares no code with the engine."
record_digest: "sha256:8709c161a7608b4b7183901bdf184ff8678233d34a4ac0e048beebb96e3661c4"
digest: "sha256:aac11292bfaadda4496728146b9848c386a9e45e6695f0f4a7a04ba80c398582"
