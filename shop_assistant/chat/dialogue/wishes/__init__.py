"""Turning an `Ask`, and what is remembered, into the `Wish` that the catalogue selects by."""
