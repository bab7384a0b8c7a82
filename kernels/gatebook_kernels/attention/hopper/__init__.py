"""What the Hopper kernels share: Gluon, the TMA pipeline and the softmax in registers."""
