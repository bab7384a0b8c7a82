format: 3
id: "20261231T123610Z-4f48acef"
record: "2026-12-31-causes-224c5c"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T12:36:10.728442Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The spills were missed because torch's trace capitalises a kernel named `kernel`, which then did not match Triton's own name for it. [[2026-12-31-causes-1cdb4b]] has that mended."
figures: {"2026-12-31-causes-1cdb4b": causes}
uses:
  - record: "2026-12-31-causes-1cdb4b"
    address: record
    text: causes
    at: note/20261231T123610Z-4f48acef
    start: 133
record_digest: "sha256:aa054909cc02ac961858fa6db0c1c71689abae30e8c5ad4bd6843bde1a888756"
digest: "sha256:e7124e1cc8d9145ecfe2bea6d30f1bc471c50c8b5dcfd4e42bf9ad7684d8cce6"
