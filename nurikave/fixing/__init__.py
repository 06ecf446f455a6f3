"""Changing the clues of a setter's draft until it has one solution.

A kind's part has `clue_places`, `may_stand` and `largest_clue_tried`.
"""
