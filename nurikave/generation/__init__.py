"""Making puzzles: orders, batches and the bank. The recipe is in core/generation.

A kind's part has `conflicts`, `LEVELS`, `STAND_INS`, `OPENING_TECHNIQUES` and `USUAL_SHARE`.
"""
