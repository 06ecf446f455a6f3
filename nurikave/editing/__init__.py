"""The setter's editor. Its JavaScript is in playing/web, beside the board that it is built on."""
