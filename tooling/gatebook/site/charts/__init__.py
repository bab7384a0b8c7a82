"""Charts and timelines."""
