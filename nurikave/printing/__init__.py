"""Puzzles for paper: an SVG sheet and a PDF booklet."""
