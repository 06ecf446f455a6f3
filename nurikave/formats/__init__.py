"""Text, links and files to puzzles and back, with a module a format."""
