"""Puzzles to hand on: sheets, booklets, Penpa links, and the one way to every format."""
