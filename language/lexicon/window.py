"""Looking around a token without falling off either end of the text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from language.lexicon.tokens import NOWHERE, Token


@dataclass(slots=True)
class Window:
    """A token among its neighbours: `here[-1]` is the one before it, and `here[2]` the next but one."""

    tokens: Sequence[Token]
    place: int

    def __getitem__(self, offset: int) -> Token:
        place = self.place + offset
        return self.tokens[place] if 0 <= place < len(self.tokens) else NOWHERE

    @property
    def token(self) -> Token:
        return self[0]

    def behind(self, count: int | None = None) -> Sequence[Token]:
        """The tokens before this one, or the last `count` of them, in reading order."""
        return self.tokens[0 if count is None else max(self.place - count, 0) : self.place]

    def ahead(self, count: int | None = None) -> Sequence[Token]:
        return self.tokens[self.place + 1 : None if count is None else self.place + 1 + count]

    def moved(self, offset: int) -> "Window":
        return Window(self.tokens, self.place + offset)


def windows(tokens: Sequence[Token]) -> Iterator[Window]:
    return (Window(tokens, place) for place in range(len(tokens)))


def any_has(tokens: Iterable[Token], *cues: str) -> bool:
    return any(not token.cues.isdisjoint(cues) for token in tokens)
