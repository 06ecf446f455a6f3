"""Hints, judged moves and the explanation page."""
