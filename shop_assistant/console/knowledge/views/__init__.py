"""The pages and buttons around the article editor."""
