"""A puzzle as constraints: each rule once, and each way to state connectivity once."""
