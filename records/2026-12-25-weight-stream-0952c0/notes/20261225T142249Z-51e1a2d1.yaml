format: 2
id: "20261225T142249Z-51e1a2d1"
record: "2026-12-25-weight-stream-0952c0"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:22:49.533739Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "A time limit stopped this run before the slot study and the tally of bit-for-bit comparisons, so no rule has a verdict. The five cases here are whole, and each streamed arm's output was checked against the resident model's with a tolerance of 0."
record_digest: "sha256:f0b15813816fa45a89e5dcf4ef9c3c3c8cc9ed83f09412f17fa1bee04f1faa12"
digest: "sha256:07377a3cd9fbf6030b6bf7b375c48b16b700aac8523fa170781276ca0e72af30"
