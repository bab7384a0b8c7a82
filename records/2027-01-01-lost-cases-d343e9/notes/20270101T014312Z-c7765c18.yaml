format: 3
id: "20270101T014312Z-c7765c18"
record: "2027-01-01-lost-cases-d343e9"
kind: supersession
date: "2027-01-01"
written: "2027-01-01T01:43:12.762782Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "A draft named `report.md` was not found among the reports, so publishing it again added a copy. Commit 5401a48c mends that."
by: "2027-01-01-lost-cases-1d93a7"
record_digest: "sha256:d7041561790974b3e029f59565cee77b006a9cc7459c17de5880a6354e08e91d"
digest: "sha256:0cbe050d4bcc68e9df8ca51bd68c96a9feecf8ad1235f237f24a8ebe50d6a783"
