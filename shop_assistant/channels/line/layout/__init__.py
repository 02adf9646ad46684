"""What LINE shows, as the JSON of its message objects."""
