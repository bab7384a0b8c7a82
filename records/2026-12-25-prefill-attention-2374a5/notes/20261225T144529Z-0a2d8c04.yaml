format: 2
id: "20261225T144529Z-0a2d8c04"
record: "2026-12-25-prefill-attention-2374a5"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T14:45:29.374091Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "This run lacks FlashAttention 4, which is faster than cuDNN in most of these cases, and the backward kernel has since been rebuilt. The later run is on an H200; none has been made on an H100."
by: "2026-12-25-prefill-attention-dc5e30"
record_digest: "sha256:f68c5a6b559da8faaf1b6aef30c117d9e766679548e29e8a437c9db9f8d86535"
digest: "sha256:4b7bf3ddb54d4784d2c48a85001ce9456656a4b27cb1e270c55a05bbc504178c"
