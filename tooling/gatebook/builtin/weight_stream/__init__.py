"""The `weight-stream` gate."""
