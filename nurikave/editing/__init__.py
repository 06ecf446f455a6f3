"""The Python half of the setter's editor. The other half is web/editor/."""
