"""Adding, changing and removing cart lines in words."""
