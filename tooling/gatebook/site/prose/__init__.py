"""Users' text as HTML."""
