"""Finding products for a request, and talking about them."""
