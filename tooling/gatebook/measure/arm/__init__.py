"""Calling one arm: its setup, inputs, outputs and limits."""
