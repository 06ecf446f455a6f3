"""Grids as people type them and spreadsheets save them. `text.py` is the way in."""
