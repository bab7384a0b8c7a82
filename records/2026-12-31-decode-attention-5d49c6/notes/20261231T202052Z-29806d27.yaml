format: 3
id: "20261231T202052Z-29806d27"
record: "2026-12-31-decode-attention-5d49c6"
kind: supersession
date: "2026-12-31"
written: "2026-12-31T20:20:52.787109Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again after the CPU kernel's scores and its call were made faster."
by: "2026-12-31-decode-attention-0985f8"
record_digest: "sha256:3acf7571e2a0e1d9982b66af53a136605de2a4da99bb737e4f3392d44db56ded"
digest: "sha256:e2fef5c4e0cc552f4eaaef507a686a9f3d4737c7cff3dfc399b92968b6da83b9"
