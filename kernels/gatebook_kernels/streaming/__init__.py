"""Weight streaming from safetensors, for the weight-stream gate. Nothing here is public."""
