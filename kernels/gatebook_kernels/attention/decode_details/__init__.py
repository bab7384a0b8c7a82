"""The kernels behind `decode`."""
