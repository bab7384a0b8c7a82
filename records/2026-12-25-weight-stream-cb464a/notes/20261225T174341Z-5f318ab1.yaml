format: 2
id: "20261225T174341Z-5f318ab1"
record: "2026-12-25-weight-stream-cb464a"
kind: addendum
date: "2026-12-25"
written: "2026-12-25T17:43:41.860007Z"
author: Gatebook maintainers
targets:
  - {address: rule/1}
  - {address: rule/11}
  - {address: rule/12}
text: "The engine has since left part of the next step's copies for that step's start, when the link idled. On another H100 host a warm pass then took [[f4f42c/rule/1]] of the link, and room for half gave [[f4f42c/rule/6]]. No run compares the two engines on one host."
figures: {f4f42c/rule/1: "91.0%", f4f42c/rule/6: "1.77×"}
uses:
  - record: "2026-12-25-weight-stream-f4f42c"
    address: rule/1
    text: "91.0%"
    at: note/20261225T174341Z-5f318ab1
    start: 144
  - record: "2026-12-25-weight-stream-f4f42c"
    address: rule/6
    text: "1.77×"
    at: note/20261225T174341Z-5f318ab1
    start: 186
record_digest: "sha256:91d5af1478a2f60ace5b7031853a785e2b539ad6a10a5f5da98f50681a7da0d8"
seen:
  "20261225T174340Z-792b12ec": "sha256:46964a8b8f3ec468cd41f893e0a98d78522d056864fde505bd672912d27257c8"
digest: "sha256:554f37bcfea1eaa875cba55f4f72f70105c080f765cb923c9debbd2656e0cbbf"
