"""The text that benchmark harnesses print. Each module has a `TOOL`, a `RESULT` line and a `read`."""
