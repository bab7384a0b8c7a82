format: 2
id: "20261225T143452Z-b0c19a67"
record: "2026-12-25-lookups-0f8926"
kind: retraction
date: "2026-12-25"
written: "2026-12-25T14:34:52.936127Z"
author: Tester
targets:
  - {address: attachment/lost.txt}
text: It was lost.
record_digest: "sha256:d24f3313f0a05d1e5c1b1463b27e19c833c0682a08566300e34e9a442c12088a"
seen:
  "20261225T143451Z-5a0a76b8": "sha256:feb5786f468c4778ccf987f8adc2434fa99c5909752027e3411098484156dccd"
digest: "sha256:155dce18db89ea1f951629569d54460df139b41ad6c1e2d982165f0897487ffe"
