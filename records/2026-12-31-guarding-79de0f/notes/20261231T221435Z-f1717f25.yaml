format: 3
id: "20261231T221435Z-f1717f25"
record: "2026-12-31-guarding-79de0f"
kind: addendum
date: "2026-12-31"
written: "2026-12-31T22:14:35.028910Z"
author: Gatebook maintainers
targets:
  - {address: rule/7}
text: "The host was slower than for 2026-12-31-guarding-633395, where the two tools were level. That is not a regression of the code: soon after, on this host, seven unrecorded runs of each in turn took a median of 2.99 s with this commit's engine and 3.36 s with that record's. asv spends more of its time in samples of a fixed length, so it probably feels a slow host less."
record_digest: "sha256:c36fb77adcd8094b45aacd8acc112cd089236731dc0e18d2a314ff590c76ad34"
digest: "sha256:a01ecc7662f8e326b00d571fdd5292aa80135eb9f90426fb970af18b7c3231eb"
