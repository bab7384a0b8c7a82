"""Keeping secrets, host names and home paths out of what is stored."""
