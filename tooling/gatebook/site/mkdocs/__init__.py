"""Building, serving and exporting with MkDocs."""
