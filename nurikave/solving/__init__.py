"""The methods that solve a puzzle: presets, users' own, and one run of any of them."""
