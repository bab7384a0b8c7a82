"""The built-in gates: a folder each, with its peers and harness."""
