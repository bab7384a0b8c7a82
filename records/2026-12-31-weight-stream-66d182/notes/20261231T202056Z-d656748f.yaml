format: 3
id: "20261231T202056Z-d656748f"
record: "2026-12-31-weight-stream-66d182"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T20:20:56.238991Z"
author: Gatebook maintainers
targets:
  - {address: rule/3}
text: "This gain depends on the host. A later, unfinished run on an H200 with a slower host, where the resident model gave 58 tokens a second, measured 5.97× whole layers, and its forecast was 1.92× the measured speed, which fails. Its record was lost before it was published, so those figures cannot be checked here. Commit 53b154ff changes the forecast's fit, and has not run on a GPU."
record_digest: "sha256:096302ea843aa31275c691a6e98cd76830188f6fb51d4eead0a1ea42c020d1c2"
digest: "sha256:b52ea34b968ed177774089de689133e4c1ac680c8f9eb21e1ed266626cf68d02"
