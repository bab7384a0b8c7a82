"""The `model-attention` gate."""
