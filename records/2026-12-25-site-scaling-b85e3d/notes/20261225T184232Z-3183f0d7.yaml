format: 2
id: "20261225T184232Z-3183f0d7"
record: "2026-12-25-site-scaling-b85e3d"
kind: supersession
date: "2026-12-25"
written: "2026-12-25T18:42:32.423392Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "Run again after a leak in the build was mended, a changed history was made once, and a sorted list got its first rows in one file."
by: "2026-12-25-site-scaling-5fd156"
record_digest: "sha256:7898bc4b0c7a9a68adf42088ae90ef4d47c2878d3c0af371ff016e4ee7b9e379"
digest: "sha256:3d419e9cb26ecd7a58d422ee71ab324481da8dddb73a5e77b9fbabb4e7650b7f"
