"""The `moe-dispatch` gate."""
