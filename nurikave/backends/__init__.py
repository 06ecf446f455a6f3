"""PySAT and CP-SAT behind one small contract."""
