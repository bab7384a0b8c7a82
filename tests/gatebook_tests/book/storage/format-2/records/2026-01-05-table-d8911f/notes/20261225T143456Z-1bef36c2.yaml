format: 2
id: "20261225T143456Z-1bef36c2"
record: "2026-01-05-table-d8911f"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T14:34:56.230826Z"
author: Tester
targets:
  - {address: record}
text: Made up.
record_digest: "sha256:bffb4bb5f0324c4a070393ddf4d78aeedb877491657abfb81d0e5da9effda16d"
digest: "sha256:34d0de36757dc1e5d8c9d30de5e7c4135b8582c6146dc3c3bb9f0d49809a83ff"
