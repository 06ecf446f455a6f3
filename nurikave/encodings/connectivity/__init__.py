"""Ways to say that a region is connected. Each serves both kinds and both backends."""
