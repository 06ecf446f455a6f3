"""Deadlines, killable workers, and batches on local cores or a cluster."""
