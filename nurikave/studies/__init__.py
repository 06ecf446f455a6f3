"""Cross-checks, benchmarks and reports: where the families of proof meet."""
