"""What the attention gates share."""
