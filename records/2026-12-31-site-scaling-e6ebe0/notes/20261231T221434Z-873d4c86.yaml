format: 3
id: "20261231T221434Z-873d4c86"
record: "2026-12-31-site-scaling-e6ebe0"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T22:14:34.439299Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-site-scaling-23cb09`."
replaces: "2026-12-31-site-scaling-23cb09"
record_digest: "sha256:49b013a7bccf2fc32f455e0cd6beeae85e996f8f18f090fc6871a2fae1b7ce92"
seen:
  "20261231T221433Z-0680886c": "sha256:742280e1681039932f42d3fc3069494688fc84d74a7f90725fbcad8ea8ce431d"
digest: "sha256:515315fa50bb035da1b750f8c0eb4c26343e3ea513e0946b24b942608e848d67"
