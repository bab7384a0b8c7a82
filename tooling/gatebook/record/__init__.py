"""The stored form of a record and a note. No I/O, no torch."""
