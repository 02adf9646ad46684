"""Understanding a message, acting on it, and wording an answer with no model."""

from shop_assistant.chat.dialogue.conduct import find_offers, respond

__all__ = ["find_offers", "respond"]
