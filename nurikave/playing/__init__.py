"""What a player uses: hints, explanations and the playable board."""
