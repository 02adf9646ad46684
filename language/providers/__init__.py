"""Released migrations, which are never edited, import two names from here. Nothing else may."""
