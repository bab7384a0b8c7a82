format: 2
id: "20261225T184232Z-40da2929"
record: "2026-12-25-between-runs-227830"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T18:42:32.889332Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again with more trials, after the fixed workload's time was taken beside the median round. The books of this run were not kept, so it is not known that this change is what removed its two false fails."
by: "2026-12-25-between-runs-364b36"
record_digest: "sha256:de0bb3183f3cdb8012d203ab78ccab4df5a54474ebee055d2084fba91b063d16"
digest: "sha256:bb0caab49313cf3c24935b56dad3ad1ec92abcbcb81a87724eb691ee0a0abd0e"
