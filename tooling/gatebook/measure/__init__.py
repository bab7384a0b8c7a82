"""Running a gate: the API that gates are written in, timers, validity checks and the environment."""
