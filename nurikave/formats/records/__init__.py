"""Records: ours, other programs' JSON, and the rows of a table of links."""
