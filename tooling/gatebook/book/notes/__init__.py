"""Writing notes, and what they refer to."""
