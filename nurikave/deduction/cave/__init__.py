"""The techniques of Cave."""
