"""Puzzles to hand on: sheets, booklets, and the one way to every format."""
