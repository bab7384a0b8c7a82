"""The machine: its description, clocks, sensors, ceilings and page cache."""
