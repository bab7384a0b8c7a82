"""The `decode-attention` gate."""
