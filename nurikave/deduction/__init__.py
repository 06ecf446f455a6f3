"""Solving as people do, by named techniques: no solver, no guess, no appeal to uniqueness."""
