"""The kernels that the built-in gates measure. Needs torch; never imports gatebook."""
