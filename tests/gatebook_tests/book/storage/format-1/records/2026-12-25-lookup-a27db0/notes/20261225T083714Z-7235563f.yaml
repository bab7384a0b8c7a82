format: 1
id: "20261225T083714Z-7235563f"
record: "2026-12-25-lookup-a27db0"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T08:37:14.849300Z"
targets:
  - {address: record}
text: Run again.
by: "2026-12-25-lookup-18c0a5"
record_digest: "sha256:a9604b93fb53289b0ee19a5ac955b98e0036d96dc27aaaaaee5602a5e41333d6"
digest: "sha256:a897e87562dbcdd70c8b632cd552c1e8aea76a33c2b70637214dc1452ba7c74b"
