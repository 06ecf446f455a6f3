"""The rules, stated plainly with networkx: no solver, and geometry of its own."""
