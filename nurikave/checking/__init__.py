"""Questions about one puzzle: its verdict and why, its count, and what a draft forces."""
