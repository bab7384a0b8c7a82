"""A book as a site. Only `plugin` and `driver` know MkDocs."""
