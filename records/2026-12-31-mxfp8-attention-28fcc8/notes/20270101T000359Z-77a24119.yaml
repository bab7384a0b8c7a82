format: 3
id: "20270101T000359Z-77a24119"
record: "2026-12-31-mxfp8-attention-28fcc8"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T00:03:59.026930Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The same gate on an H200, with the kernel for inputs kept in MXFP8 no longer spilling."
by: "2026-12-31-mxfp8-attention-06f136"
record_digest: "sha256:241f69b82fb2e3d9c4f388a1e9b21674cd00616480f3ada3f1ffd38c3bdd9d14"
seen:
  "20261231T202055Z-085c1803": "sha256:c60988f972f9d43074b4d4d9439d5a37a9600165bff59ca1b2cac93b5b973442"
digest: "sha256:f52d496fb3c2f06ad6e0209fbbe2585825ce1f7ba45614940bf5319a867901bc"
