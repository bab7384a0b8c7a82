format: 1
id: "20261225T083743Z-8697aa1c"
record: "2026-12-25-lookup-18c0a5"
kind: correction
date: "2026-12-25"
written: "2026-12-25T08:37:43.648602Z"
targets:
  - address: case/size-2000_tag-12.10/value/bytes_moved
values:
  - address: case/size-2000_tag-12.10/value/bytes_moved
    old: 16000
    new: 32000
text: "no"
stands: "The timings, such as [[case/size-500_tag-12.10/arm/set/time]]."
figures: {case/size-500_tag-12.10/arm/set/time: "58.7 ns"}
refs: ["#12", "https://example.org/why"]
record_digest: "sha256:76eeae5036a76d9a4379c8f3b0be95ac0cab3bfeb5b65d8ccda485a5b8b245bf"
seen:
  "20261225T083714Z-2e9494a2": "sha256:6da9fe23c4c27c2449b8c43724b2c06eeb35b401b46bacf5015b9812536c541e"
digest: "sha256:e06bb712b716ff079b288b907a04a66f28370b2757ef64310dfb2a14bab20b73"
