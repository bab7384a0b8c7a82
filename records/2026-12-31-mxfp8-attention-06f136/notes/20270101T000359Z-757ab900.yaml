format: 3
id: "20270101T000359Z-757ab900"
record: "2026-12-31-mxfp8-attention-06f136"
kind: addendum
date: "2027-01-01"
written: "2027-01-01T00:03:59.113012Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Supersedes `2026-12-31-mxfp8-attention-28fcc8`."
replaces: "2026-12-31-mxfp8-attention-28fcc8"
record_digest: "sha256:8123bcb4e82633d2196f88b2ab63b8e5c20358eceef9d99a987ea2380e25bea4"
digest: "sha256:28d346b643e43094f84d4279d454bef53f2cd148d53f24b28dff30959d475c8a"
