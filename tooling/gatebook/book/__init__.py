"""Records on disk: read, append, verify, cite."""
