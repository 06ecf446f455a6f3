"""Making puzzles: the generators and the bank.

A kind's part has `make_draft`, `conflicts`, `LEVELS`, `STAND_INS` and `USUAL_SHARE`.
"""
