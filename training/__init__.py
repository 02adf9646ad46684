"""Trains the reader. See docs/reader.md."""
