"""Runs as jobs on Slurm."""
