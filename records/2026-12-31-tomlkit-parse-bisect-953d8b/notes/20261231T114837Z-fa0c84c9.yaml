format: 3
id: "20261231T114837Z-fa0c84c9"
record: "2026-12-31-tomlkit-parse-bisect-953d8b"
kind: finding
date: "2026-12-31"
written: "2026-12-31T11:48:37.031141Z"
author: Gatebook maintainers
targets:
  - {address: record}
text: "The commit moves six `lru_cache` wrappers from the class `TOMLChar` into its `__init__`, so they are built anew for each character of the text. `update_wrapper` alone adds [[case/packages-20/arm/parse/cause/1]] to a parse that took [[case/packages-20/arm/parse/before/time]]. tomlkit dropped the caches in `ade6619`, before 0.11.4. The machine was busy, so trust the ratio more than the times."
figures: {case/packages-20/arm/parse/cause/1: "55.5 ms", case/packages-20/arm/parse/before/time: "11.8 ms"}
record_digest: "sha256:9726e14c6012f80fff34febedfd1e1e3349db6de252320b20bdc5acfe4d91fec"
digest: "sha256:a3a1f4af225a77258b870fdfac881dd2a4f81c4c4e60c6b356f62a111e9899be"
