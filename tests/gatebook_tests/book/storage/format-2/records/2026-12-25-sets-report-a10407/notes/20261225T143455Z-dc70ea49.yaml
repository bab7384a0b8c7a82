format: 2
id: "20261225T143455Z-dc70ea49"
record: "2026-12-25-sets-report-a10407"
kind: concern
date: "2026-12-25"
written: "2026-12-25T14:34:55.292143Z"
author: Tester
targets:
  - {address: section/sets, quote: Made up, start: 110}
text: "Is it?"
record_digest: "sha256:c747d41d325f65ddbbfab9543dbfca2ad17bf5e63e2f4d982245ff0fb5c67554"
digest: "sha256:74bac86999bd82a4907562879630118954cef7014b11b3530424436493a926ba"
