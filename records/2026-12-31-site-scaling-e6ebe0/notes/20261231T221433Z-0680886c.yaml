format: 3
id: "20261231T221433Z-0680886c"
record: "2026-12-31-site-scaling-e6ebe0"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T22:14:33.815665Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-site-scaling-90389d`."
replaces: "2026-12-31-site-scaling-90389d"
record_digest: "sha256:49b013a7bccf2fc32f455e0cd6beeae85e996f8f18f090fc6871a2fae1b7ce92"
digest: "sha256:742280e1681039932f42d3fc3069494688fc84d74a7f90725fbcad8ea8ce431d"
