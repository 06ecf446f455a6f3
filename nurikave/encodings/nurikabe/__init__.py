"""Nurikabe as constraints."""
