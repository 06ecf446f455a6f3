"""The rules, stated plainly: no solver, and geometry of its own.

A kind's part has `broken_rules` and `mistakes`.
"""
