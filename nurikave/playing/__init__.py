"""What a player uses: hints, explanations, the playable board and the booklet."""
