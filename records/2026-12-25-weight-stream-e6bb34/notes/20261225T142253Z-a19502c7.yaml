format: 2
id: "20261225T142253Z-a19502c7"
record: "2026-12-25-weight-stream-e6bb34"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T14:22:53.818319Z"
author: Gatebook maintainers
targets:
  - {address: rule/10}
text: "This rule could not fail. The engine and the prediction came from the same function, so with every layer reloaded needlessly it still read 1.000×. The gate now holds these counts against a lower bound that shares no code with the engine."
record_digest: "sha256:1febdf0d95abdeb489f8595142beb46831a8578d6906631ee1cfd853aca8b148"
seen:
  "20261225T142251Z-977c75e1": "sha256:657a184e873e707faa1a76064de152fed03778061477d96662b767707318f289"
digest: "sha256:15af83d5ad64f4ac6368106fa752537629df7ae545012d922c21bd0b0d34b936"
