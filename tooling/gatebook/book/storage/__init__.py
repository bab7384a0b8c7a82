"""A book's files: reading and writing them, and the pieces of a run in progress."""
