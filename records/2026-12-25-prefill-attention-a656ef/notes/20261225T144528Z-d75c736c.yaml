format: 2
id: "20261225T144528Z-d75c736c"
record: "2026-12-25-prefill-attention-a656ef"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T14:45:28.258418Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again with FlashAttention 4, which is faster than cuDNN in most of these cases, with models' shapes, and with a rebuilt backward kernel."
by: "2026-12-25-prefill-attention-dc5e30"
record_digest: "sha256:394129540f271d250c0cc45418ec60a84ff9e30f615dc0ccd463e5efa0727cd9"
digest: "sha256:76a7ec684db6575bf9db5a2bb8f804bd408a02434672b9ac65a3bf5a58615b1a"
