"""Making puzzles: the generators and the bank.

A kind's part has `make_draft`, `conflict`, `LEVELS` and `USUAL_SHARE`.
"""
