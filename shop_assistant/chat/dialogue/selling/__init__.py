"""Handlers for the cart, the bill and orders already placed."""
