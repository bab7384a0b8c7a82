"""Markdown, quotes, units and dates."""
