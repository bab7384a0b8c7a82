format: 2
id: "20261225T143454Z-f514a523"
record: "2026-12-25-lookups-0f8926"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T14:34:54.100301Z"
author: Tester
targets:
  - {address: record}
text: "Supersedes `2026-12-25-lookups-91af25`."
replaces: "2026-12-25-lookups-91af25"
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143452Z-b0c19a67": "sha256:155dce18db89ea1f951629569d54460df139b41ad6c1e2d982165f0897487ffe"
digest: "sha256:5ac28fb32a52d4a5e500ab48efbf458a6ee2b0172a10bf7dae1cf2f1480610ee"
