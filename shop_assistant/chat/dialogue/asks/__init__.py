"""Reading a message as an `Ask`: a typed request for products."""
