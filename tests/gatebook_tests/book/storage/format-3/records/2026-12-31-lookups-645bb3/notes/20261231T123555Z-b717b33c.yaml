format: 3
id: "20261231T123555Z-b717b33c"
record: "2026-12-31-lookups-645bb3"
kind: correction
date: "2026-12-31"
written: "2026-12-31T12:35:55.509768Z"
author: Gatebook maintainers
targets:
  - {address: finding/1, quote: hashing is free, start: 21}
text: It is only cheap.
stands: "The gain of [[rule/1]]."
figures: {rule/1: "19.3×"}
attachments:
  - name: b717b33c-evidence.txt
    size: 19
    digest: "sha256:ccc78960d6f19774faf2f76a65b2fb23a5ff3f203a49da3b6e4d4dffa462f8b9"
record_digest: "sha256:2d9b08d7be7efba9557e7c6d1acc57e7bf4f6d0b4269c44033ae3bbd8c52176b"
seen:
  "20261231T123548Z-3e622577": "sha256:0dce2a5fc78d646d1567acef6184d0640ca5264d75b8b6159b07003cd9f95240"
digest: "sha256:63254d0383def3029e5cd45acc2c73118c18510aaa293bc1424ec53b66e0e033"
