"""The kernels behind `prefill`, forward and backward."""
