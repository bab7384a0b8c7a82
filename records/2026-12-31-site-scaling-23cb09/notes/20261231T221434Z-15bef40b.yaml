format: 3
id: "20261231T221434Z-15bef40b"
record: "2026-12-31-site-scaling-23cb09"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T22:14:34.417750Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again with 21 rounds of `serve`, whose interval here was too wide for a verdict."
by: "2026-12-31-site-scaling-e6ebe0"
record_digest: "sha256:51c764ee63d3d542ab0d5984565808f8d39c57cc4d880872bfc116857b70b502"
digest: "sha256:8e7a5ab5890075407aa725da1cd603bc739031acc02011eff68026055c72cd46"
