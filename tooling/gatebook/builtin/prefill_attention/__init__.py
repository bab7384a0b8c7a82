"""The `prefill-attention` gate."""
