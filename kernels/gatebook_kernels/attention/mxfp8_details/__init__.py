"""The format and kernels behind `quantize_mx` and `mxfp8`."""
