format: 3
id: "20261231T202054Z-671cdb17"
record: "2026-12-31-model-attention-3f2516"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:54.057790Z"
author: Gatebook maintainers
targets:
  - {address: rule/1}
text: "With a static cache, each step of `generate` built its mask twice. Commit 0ee4d2ae builds it once. That code has not been timed."
record_digest: "sha256:e2f84a1fa7e5246ca847f75ee0a51ca3f3366a98c7d4c6f935d56be1a0877045"
seen:
  "20261231T202051Z-e93aee75": "sha256:d99cdc58c2118d8e00de8370ca07b2082ac47b339f865b9a195c80b527a1a7a4"
digest: "sha256:b4d8f2b631c4cb5babf2a39966222133d16aa0aecac0f219fee945c9a949f254"
