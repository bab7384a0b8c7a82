format: 3
id: "20270101T000400Z-b7130374"
record: "2026-12-31-model-attention-3f2516"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T00:04:00.192660Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The same gate on an H200, with the mask of each step built once."
by: "2026-12-31-model-attention-83f37d"
record_digest: "sha256:e2f84a1fa7e5246ca847f75ee0a51ca3f3366a98c7d4c6f935d56be1a0877045"
seen:
  "20261231T202054Z-671cdb17": "sha256:b4d8f2b631c4cb5babf2a39966222133d16aa0aecac0f219fee945c9a949f254"
digest: "sha256:0cf852b25f785c2560e0496dd367b2d44107d274032667437681cbc2b5803711"
