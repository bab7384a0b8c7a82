"""The API that gates are written in, and each kind of source: a gate, a suite, commands."""
