format: 1
id: "20261225T083717Z-43a5c3ed"
record: "2026-12-25-table-ddb244"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T08:37:17.354297Z"
targets:
  - {address: record}
text: Its figures are made up.
record_digest: "sha256:bc1294138c5fa5bfcf21226620057896197b4e29ae8af8af1bdf3f0aa8c33999"
digest: "sha256:7217628d80027ee3873a1d02fb2142baa5a9fef9de45889b0f94c734eb94c787"
