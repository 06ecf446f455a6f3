"""A board with marks, as text or SVG."""
