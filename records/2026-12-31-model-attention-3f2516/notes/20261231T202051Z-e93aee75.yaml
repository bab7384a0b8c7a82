format: 3
id: "20261231T202051Z-e93aee75"
record: "2026-12-31-model-attention-3f2516"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:51.270740Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-model-attention-c0ce18`."
replaces: "2026-12-31-model-attention-c0ce18"
record_digest: "sha256:e2f84a1fa7e5246ca847f75ee0a51ca3f3366a98c7d4c6f935d56be1a0877045"
digest: "sha256:d99cdc58c2118d8e00de8370ca07b2082ac47b339f865b9a195c80b527a1a7a4"
