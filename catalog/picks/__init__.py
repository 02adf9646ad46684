"""Option values that only this shop's catalogue can explain: "iPhone 15 Pro", "Hardcover", "King 6ft", "Box of 12"."""
