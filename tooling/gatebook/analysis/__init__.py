"""What follows from stored numbers: statistics, figures, rules and validity."""
