"""Makes each pass over the messages a little different, so that the network learns the wording and not the lines."""

import re
from collections import defaultdict
from random import Random

from language.reader.labels import Labelled, Span
from language.reader.meaning import Context

SWAP_MESSAGE, SWAP_VALUE = 0.5, 0.7
SLIP, RESPACE, UNPUNCTUATE = 0.15, 0.2, 0.15
DROP_CONTEXT, ADD_CONTEXT = 0.25, 0.25
JOIN = 0.1
# A shorter message may mean something else in another context, or beside another message.
SELF_CONTAINED = 22
BARE = 12

_THAI = re.compile("[ก-๎]")
_TONE_MARK = re.compile("[่-๋]")
# Values that can stand in for each other. A thing liked in one line is disliked in the next, so that only the
# words around it can tell. Diets and conditions are bans by their own name, so `avoid` is never swapped out.
_POOLS = {
    **dict.fromkeys(("like.", "dislike.", "only."), "taste"),
    **dict.fromkeys(("allergy.", "without"), "substance"),
    **dict.fromkeys(("person", "recipient", "companion"), "person"),
    **dict.fromkeys(("price", "minprice", "budget."), "price"),
    **dict.fromkeys(("size", "size."), "size"),
    **{name: name for name in ("item", "colour", "name.", "town.", "job.", "owns.", "place", "scope")},
    **{name: name for name in ("order", "code", "addressee", "address", "phone")},
}
_BORROWS_FROM = {
    "taste": ("taste", "taste", "taste", "taste", "substance", "item", "size", "colour"),
}
_JOINABLE = frozenset({"tell", "search", "detail", "policy", "add", "order", "complain", "haggle", "chat"})
_LIKELY_CONTEXTS = (*[Context.PRODUCTS] * 5, *[Context.REMEMBERED, Context.ANSWER] * 2, *list(Context)[1:])

Part = tuple[str, str]  # Some words, and their label or "".


class Augmenter:
    def __init__(self, messages: list[Labelled], random: Random) -> None:
        # A bare reply costs few tokens, and is all that teaches what a context means.
        self._messages = messages + [each for each in messages if each.context and len(each.text) <= BARE]
        self._random = random
        values: dict[tuple[str, bool], set[str]] = defaultdict(set)
        for message in messages:
            for span in message.spans:
                if span.type in _POOLS:
                    values[_POOLS[span.type], _is_thai(span.words(message.text))].add(span.words(message.text))
        self._values = {pool: sorted(words) for pool, words in values.items()}

    def epoch(self) -> list[Labelled]:
        """Every message, some of them joined in twos and threes."""
        alone: list[Labelled] = []
        waiting: dict[bool, Labelled] = {}
        for message in map(self._varied, self._random.sample(self._messages, len(self._messages))):
            if not (_can_join(message) and self._chance(2 * JOIN)):
                alone.append(message)
            elif (first := waiting.pop(_is_thai(message.text), None)) is None:
                waiting[_is_thai(message.text)] = message
            elif self._chance(0.25):
                waiting[_is_thai(message.text)] = self._joined(first, message)
            else:
                alone.append(self._joined(first, message))
        return [*alone, *waiting.values()]

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _varied(self, message: Labelled) -> Labelled:
        parts = _parts(message)
        if self._chance(SWAP_MESSAGE):
            parts = [(self._swapped(words, label, message), label) for words, label in parts]
        if self._chance(SLIP) and len(message.text) > 8:
            place = self._random.choices(range(len(parts)), [len(words) for words, _ in parts])[0]
            parts[place] = (self._slipped(parts[place][0]), parts[place][1])
        if self._chance(RESPACE) and _is_thai(message.text):
            parts = self._respaced(parts)
        if self._chance(UNPUNCTUATE):
            parts = [(words if label else re.sub(r"[.,!'](?!\d)", "", words), label) for words, label in parts]
        varied = _message(parts, message.acts, self._context(message))
        return varied if varied.text.strip() else message

    def _swapped(self, words: str, label: str, message: Labelled) -> str:
        pool = _POOLS.get(Span(0, 0, label).type)
        # What is complained of decides whether it is a hazard, and a lone value has no other words to go by.
        is_fixed = any(act.startswith("complain.") for act in message.acts) or len(message.text) - len(words) < 4
        if not pool or is_fixed or not self._chance(SWAP_VALUE):
            return words
        pool = self._random.choice(_BORROWS_FROM.get(pool, (pool,)))
        return self._random.choice(self._values.get((pool, _is_thai(words)), [words]))

    def _slipped(self, words: str) -> str:
        letters = [place for place in range(1, len(words) - 1) if words[place].isalpha() or _is_thai(words[place])]
        if len(letters) < 3:
            return words
        place = self._random.choice(letters)
        head, letter, tail = words[:place], words[place], words[place + 1 :]
        slips = [head + tail, head + letter * 2 + tail]
        if _is_thai(letter):
            slips += [_TONE_MARK.sub("", words, count=1), words.replace("้", "่", 1), words.replace("ร", "ล", 1)]
        elif tail[0].isalpha():
            slips.append(head + tail[0] + letter + tail[1:])
        return self._random.choice(slips)

    def _respaced(self, parts: list[Part]) -> list[Part]:
        """Thai with no spaces, or with spaces around each value."""
        if self._chance(0.6):
            return [(words if label else re.sub("(?<=[ก-๎]) | (?=[ก-๎])", "", words), label) for words, label in parts]
        return [(words if label else f" {words.strip()} ", label) for words, label in parts]

    def _context(self, message: Labelled) -> Context:
        if message.context:
            return Context.NONE if self._chance(DROP_CONTEXT) else message.context
        is_free = len(message.text) >= SELF_CONTAINED or any(span.is_told for span in message.spans)
        return self._random.choice(_LIKELY_CONTEXTS) if is_free and self._chance(ADD_CONTEXT) else Context.NONE

    def _joined(self, first: Labelled, second: Labelled) -> Labelled:
        is_closed = _is_thai(first.text) or first.text[-1] in ".?!"
        glue = " " if is_closed else self._random.choice((". ", ". ", ", ", " ", ". also ", ". btw "))
        acts = tuple(dict.fromkeys(first.acts + second.acts))
        asking = tuple(act for act in acts if not act.startswith("chat"))
        return _message([*_parts(first), (glue, ""), *_parts(second)], asking or acts, first.context or second.context)


def _can_join(message: Labelled) -> bool:
    return len(message.text) >= SELF_CONTAINED and all(act.partition(".")[0] in _JOINABLE for act in message.acts)


def _is_thai(text: str) -> bool:
    return bool(_THAI.search(text))


def _parts(message: Labelled) -> list[Part]:
    parts, done = [], 0
    for span in message.spans:
        parts += [(message.text[done : span.start], ""), (span.words(message.text), span.label)]
        done = span.end
    return [*parts, (message.text[done:], "")]


def _message(parts: list[Part], acts: tuple[str, ...], context: Context) -> Labelled:
    text, spans = "", []
    for words, label in parts:
        if label:
            spans.append(Span(len(text), len(text) + len(words), label))
        text += words
    return Labelled(text, acts, tuple(spans), context)
