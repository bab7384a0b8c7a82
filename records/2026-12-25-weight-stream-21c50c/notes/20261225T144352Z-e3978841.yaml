format: 2
id: "20261225T144352Z-e3978841"
record: "2026-12-25-weight-stream-21c50c"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T14:43:52.750557Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "This measured an engine that `stream_model` has replaced. The new one keeps the layers in host memory for the backward pass."
by: "2026-12-25-weight-stream-0952c0"
record_digest: "sha256:b6074b734699037cd5058248a91496cd69621d84d359ceb9ed9ff73aded6466a"
digest: "sha256:bdcdfdb2eb05852460a629234a44d63612bbe933b6a5e98f98bd29a59e1c8261"
