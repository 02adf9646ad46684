"""Talking about memory: learning, asking consent, recalling and forgetting."""
