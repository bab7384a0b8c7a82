"""A view as terminal text, Markdown, JSON or CSV."""
