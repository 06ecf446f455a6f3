"""Making puzzles: the generators, Cave's levels, the bank, and fixing a setter's draft."""
