"""Causes: profiling both sides once the timing is over, and naming what differs."""
