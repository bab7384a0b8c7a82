"""Benchmark results that people can trust, and correct in public."""
