format: 2
id: "20261225T153928Z-7ee68597"
record: "2026-12-25-guarding-22b51a"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T15:39:28.281740Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "It was stopped by hand after its first case, for lack of time. No slowdown, neighbour or search was tried. The rule on speed needs only this case."
record_digest: "sha256:6d66702c8af45ea6d5edc0395635d3141e3b7471458df8b1644f671701afc455"
digest: "sha256:d1cdf8ccb7e824304b0b0a6151a4c21ebf4efe5007ad750175b5a18412c0147f"
