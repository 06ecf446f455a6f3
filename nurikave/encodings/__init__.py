"""A puzzle as constraints: each rule once, and each way to state connectivity once.

A kind's part has `encode` and `encode_fastest`.
"""
