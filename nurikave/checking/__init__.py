"""Methods by name, verdicts, counts, and why a puzzle has its verdict."""
