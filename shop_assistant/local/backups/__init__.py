"""The whole shop in one file. See docs/backups.md."""
