"""What the importers have in common."""
