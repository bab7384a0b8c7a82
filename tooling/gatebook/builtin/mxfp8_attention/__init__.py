"""The `mxfp8-attention` gate."""
