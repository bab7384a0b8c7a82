format: 2
id: "20261225T184233Z-955eac64"
record: "2026-12-25-weight-stream-a55b45"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T18:42:33.752799Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The warm pass of the same model through `stream_model`, which replaces the engine that this run measured. Its cold case and slot study have not been run on the CPU again."
by: "2026-12-25-weight-stream-14c69f"
record_digest: "sha256:8709c161a7608b4b7183901bdf184ff8678233d34a4ac0e048beebb96e3661c4"
seen:
  "20261225T142257Z-4ea20eef": "sha256:c353f221a835ff57a894208275fcb9a858662b319f34c812837ba7e46314f31a"
digest: "sha256:1bc8cdaef56abc31b0606e6ab29bce86eda09cd57fe301e70f687e0b3a668771"
