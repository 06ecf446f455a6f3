"""The playable board, as a page and as a widget."""
