"""The techniques of Nurikabe."""
