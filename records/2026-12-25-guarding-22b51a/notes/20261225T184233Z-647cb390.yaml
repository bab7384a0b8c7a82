format: 2
id: "20261225T184233Z-647cb390"
record: "2026-12-25-guarding-22b51a"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T18:42:33.303780Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The whole gate, with workers that start sooner."
by: "2026-12-25-guarding-ba117f"
record_digest: "sha256:6d66702c8af45ea6d5edc0395635d3141e3b7471458df8b1644f671701afc455"
seen:
  "20261225T153928Z-7ee68597": "sha256:d1cdf8ccb7e824304b0b0a6151a4c21ebf4efe5007ad750175b5a18412c0147f"
digest: "sha256:fd3208e809b957df3fbace56315e9edce0c765a9fa3a3a56bbfe7c9c1b13c44f"
