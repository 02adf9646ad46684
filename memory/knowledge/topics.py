"""What a text is about, named the same in every language."""

from language import words


def meanings_in(text: str) -> list[str]:
    return [term for term in words.terms(text) if term.isdigit()]


def version() -> str:
    return "1"
