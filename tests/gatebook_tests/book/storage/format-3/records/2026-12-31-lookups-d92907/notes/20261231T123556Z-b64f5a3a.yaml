format: 3
id: "20261231T123556Z-b64f5a3a"
record: "2026-12-31-lookups-d92907"
kind: concern
date: "2026-12-31"
written: "2026-12-31T12:35:56.362306Z"
author: Gatebook maintainers
targets:
  - {address: case/size-200/arm/set/cause/1}
text: The profile is in doubt.
record_digest: "sha256:691313e9da9945f4c2aa83246e2f5d31a7d51fb48d9f6dca07825cbf4232c747"
digest: "sha256:ded72caa9481961be7e403abc5f150c579dc13a80883159abb15d029d3155550"
