"""A shop of 50,000 shoppers, a million turns and 50,000 products, beside the demo shop."""

PARTS = ("turns", "history", "surfaces", "commands", "imports", "load", "streams", "tokens")
