format: 2
id: "20261225T153927Z-d3f59174"
record: "2026-12-25-limits-bb8bc9"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T15:39:27.527823Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Another gate and other work ran on the machine's two cores during part of this run. Its times are processor times, which that can still raise."
record_digest: "sha256:b7d86dbf2224b19c46a0992a5e488e25a48984b3fdba391c285d7c11874db7b8"
digest: "sha256:bce91c7ed1c34ff87fc6963e742b71b26415bc40b0fd84caacdb48572881cdaf"
