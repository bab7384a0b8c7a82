"""Running a record again: its command, in a checkout of its code."""
