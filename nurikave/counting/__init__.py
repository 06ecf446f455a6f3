"""Counting, listing and sampling the solutions of a puzzle."""
