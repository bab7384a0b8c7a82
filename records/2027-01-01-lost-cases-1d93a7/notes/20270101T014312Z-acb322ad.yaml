format: 3
id: "20270101T014312Z-acb322ad"
record: "2027-01-01-lost-cases-1d93a7"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T01:43:12.786139Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2027-01-01-lost-cases-d343e9`."
replaces: "2027-01-01-lost-cases-d343e9"
record_digest: "sha256:41b91dd2e5ab8a77a996476ba2de4ce564dbabb69fb2b65e196cd22e8e34da3d"
digest: "sha256:ac0e948afdc97e6ebf826345f62cfe46181cc7dbe1f0a0c57c811000eaffbc87"
