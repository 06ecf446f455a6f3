"""Counting solutions with no solver, and with no code from the encodings or the deduction."""
