"""Cross-checks and benchmarks: where the families of proof meet."""
