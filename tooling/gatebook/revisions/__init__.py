"""Measuring other revisions: checkouts, builds, paired runs, bisecting and filling in a history."""
