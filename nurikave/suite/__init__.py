"""Instances that are hard for a solver: their families, and the suite that ships."""
