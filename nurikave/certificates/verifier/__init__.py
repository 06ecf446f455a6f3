"""Checking certificates, with no solver and no trust. models/certificates.md says why it is right.

A kind's part has `add_rules`.
"""
