"""On the PYTHONPATH of a command during its first call, and never imported by Gatebook."""
