"""From rows to tables, figures, findings and files."""
