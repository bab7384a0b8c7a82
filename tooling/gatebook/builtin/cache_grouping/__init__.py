"""The `cache-grouping` gate."""
