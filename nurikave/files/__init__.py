"""Files on disk: finding inputs in folders, and writing results without loss."""
