"""Checking that a book is as it was written, and taking a secret out of one."""
