"""The kernels as an attention implementation of Hugging Face Transformers."""
