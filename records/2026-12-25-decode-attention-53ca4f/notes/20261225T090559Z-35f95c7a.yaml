format: 1
id: "20261225T090559Z-35f95c7a"
record: "2026-12-25-decode-attention-53ca4f"
kind: correction
date: "2026-12-25"
written: "2026-12-25T09:05:59.612147Z"
author: Gatebook maintainers
targets:
  - {address: finding/2}
  - {address: finding/3}
  - {address: finding/4}
  - {address: finding/5}
text: "This finding's list of what it rests on leaves out the time of `cudnn` in its case, so it would not be flagged if that time were retracted. The gate read all five ratios before it wrote the first finding, and that finding was credited with them. It now reads each case in turn."
stands: "Every figure in these findings, and the verdict."
record_digest: "sha256:ecde34cb5809803fb41b5c4be040913e32c831dfc72ddfc291f64f9e4fba3ea6"
digest: "sha256:67d2b8597f8c2bb95e8656504aa6ced434ebc8bd415d03ee3784896b2da80d3f"
