"""What a record and a note are, and what follows from them. No I/O, no torch."""
