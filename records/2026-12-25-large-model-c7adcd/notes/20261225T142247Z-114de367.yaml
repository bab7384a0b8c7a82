format: 2
id: "20261225T142247Z-114de367"
record: "2026-12-25-large-model-c7adcd"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:22:47.599522Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The run used a working tree laid over the commit that this record names. Its streaming engine and gate were those of commit `a385e29`. The tokens a second are from the first call of `generate`, so they include its one-time set-up."
record_digest: "sha256:ec85ba835e96da0e06c615e8da62c77bc1acd9a3321e0132cc5bf27b27fd5ed4"
digest: "sha256:4cbc04a9bf3dd64c6eb45d81bb2bd09b22f51612535c522ac86af2c36df6e6de"
