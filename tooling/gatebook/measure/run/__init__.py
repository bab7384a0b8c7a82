"""A run: the leader, its workers, and the record that comes of it."""
