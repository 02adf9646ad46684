"""All of a shop's picks, and finding them in a message."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from catalog.picks.keys import key_of, words_of
from catalog.picks.options import Option, on_one_scale, translations
from language.lexicon import Token, glossary
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import plain_number, system_of
from language.words import fold

LONGEST = 4


@dataclass(eq=False)
class Pick:
    """One choice under all its spellings."""

    keys: set[str]
    names: set[str] = field(default_factory=set)
    concept: str = ""
    option: str = ""

    @property
    def key(self) -> str:
        return min(self.keys)


class Picks:
    def __init__(self, options: Iterable[Option]) -> None:
        options = [each for each in options if all(key_of(each.name, value) for value in each.values[:1])]
        self._by_key: dict[str, Pick] = {}
        self._spellings: dict[str, list[tuple[str, list[frozenset[str]]]]] = defaultdict(list)
        for name, value in {(each.name, value) for each in options for value in each.values}:
            if key := key_of(name, value):
                self._add(name, value, key)
        for name, values in {(each.name, each.values) for each in options if len(each.values) <= LONGEST + 2}:
            self._place_on_scale(name, values)
        for one, other in translations(options):
            for mine, theirs in zip(one.values, other.values, strict=True):
                self._join(key_of(one.name, mine), key_of(other.name, theirs))
        self._name_options()
        self._names = {fold(name) for pick in self._by_key.values() for name in pick.names}

    def traits(self, value: str) -> tuple[set[str], set[str]]:
        """For a key, or a value on a scale: the traits of variants that have it, and of all with that option."""
        meant = [pick for pick in self._by_key.values() if value in pick.keys or value == pick.concept]
        options = {pick.option for pick in meant}
        rivals = {f"pick:{key}" for key, pick in self._by_key.items() if pick.option in options}
        return {f"pick:{key}" for pick in meant for key in pick.keys}, rivals

    def mark(self, tokens: Sequence[Token], in_mind: Collection[str] = ()) -> list[Token]:
        """Joins the words of each value into one token."""
        marked: list[Token] = []
        place = 0
        while place < len(tokens):
            beside = [*tokens[max(place - 2, 0) : place], *tokens[place + 1 : place + 2]]
            for length in range(min(LONGEST, len(tokens) - place), 0, -1):
                run = tokens[place : place + length]
                if pick := self._meant(run, beside, in_mind):
                    break
            marked.append(_as_token(run, pick) if pick else run[0])
            place += length
        return marked

    def _add(self, name: str, value: str, key: str) -> None:
        tokens = words_of(value)
        pick = self._by_key.setdefault(key, Pick({key}))
        pick.names.add(name)
        if not pick.concept and len(tokens) == 1 and is_scale(tokens[0].facet):
            pick.concept = tokens[0].concept
        parts = list(map(_readings, tokens))
        for word in frozenset().union(*parts):
            self._spellings[word].append((key, parts))

    def _place_on_scale(self, name: str, values: Sequence[str]) -> None:
        for value, concept in zip(values, on_one_scale(values), strict=False):
            is_a_model = any(token.facet == "platform" for token in words_of(value)[:-1])
            if (key := key_of(name, value)) and not is_a_model:
                self._by_key[key].concept = self._by_key[key].concept or concept

    def _join(self, key: str, other_key: str) -> None:
        if not key or not other_key or (pick := self._by_key[key]) is (other := self._by_key[other_key]):
            return
        pick.keys |= other.keys
        pick.names |= other.names
        pick.concept = pick.concept or other.concept
        self._by_key |= dict.fromkeys(other.keys, pick)

    def _name_options(self) -> None:
        """Model and รุ่น are one option if they share a value. Measures go by their unit, as all are called Size."""
        same_as = {name: name for pick in self._by_key.values() for name in pick.names}
        for pick in sorted(self._by_key.values(), key=lambda pick: sorted(pick.names)):
            same_as |= dict.fromkeys(pick.names, min(same_as[name] for name in pick.names))
        for pick in self._by_key.values():
            is_measure = pick.key[0].isdigit() and system_of(pick.key) not in ("number", "code", "pack")
            pick.option = f"option-{system_of(pick.key) if is_measure else fold(same_as[min(pick.names)])}"[:60]

    def _meant(self, run: Sequence[Token], beside: Sequence[Token], in_mind: Collection[str]) -> Pick | None:
        """The shortest value that has all these words, if they are enough to tell it by."""
        readings = [_readings(token) for token in run]
        near = [spelling for word in readings[0] for spelling in self._spellings.get(word, ())]
        fitting = [
            (key, parts)
            for key, parts in near
            if len(run) <= len(parts) and all(any(r & p for p in parts) for r in readings)
        ]
        fewest = min((len(parts) for _key, parts in fitting), default=0)
        picks = {self._by_key[key] for key, parts in fitting if len(parts) == fewest}
        if len(picks) != 1:
            return None
        pick, is_whole = picks.pop(), len(run) == fewest
        if len(run) == 1:
            is_enough = self._one_word_tells(pick, run[0], beside, is_whole=is_whole, in_mind=in_mind)
        else:
            is_enough = is_whole or all(not token.cues or token.has("counter", "of") for token in run)
        return pick if is_enough else None

    def _one_word_tells(
        self, pick: Pick, token: Token, beside: Sequence[Token], *, is_whole: bool, in_mind: Collection[str]
    ) -> bool:
        """Hardcover does by itself. A word with other uses, such as "15" or "plus", needs the words beside it."""
        if is_scale(token.facet) or (token.has("counter") and any(each.number for each in beside)):
            return False
        if token.size.isdigit() and pick.key.endswith("pack"):
            return False  # "Size 32" is worn, though the shop has a box of 32.
        is_announced = any(map(self._announces, beside))
        if token.facet == "colour" or (token.cues and not _is_measure(token)):
            return is_announced and not token.has("not", "letter")
        if is_announced or _is_measure(token) or pick.option in in_mind:
            return True
        is_described = bool(pick.concept) and token.is_plain and any(each.has("be") for each in beside)
        if token.number is None and (is_whole or is_described):
            return True
        return token.is_plain and any(each.facet == "kind" for each in beside)

    def _announces(self, token: Token) -> bool:
        """The name of an option, as in "model 15"."""
        singulars = {token.word.removesuffix("s"), token.word.removesuffix("es")}
        return token.has("portion") or not singulars.isdisjoint(self._names)


def _is_measure(token: Token) -> bool:
    """As are "6ft" and "A5"."""
    has_unit = token.word[0].isdigit() and (not token.word.isdigit() or token.has("unit"))
    return has_unit or (bool(token.size) and system_of(token.size) == "code")


def _as_token(run: Sequence[Token], pick: Pick) -> Token:
    token = Token(run[0].start, run[-1].end, pick.key, spaced=run[0].spaced)
    if pick.concept:
        return replace(token, concept=pick.concept, facet=glossary().facets[pick.concept])
    if pick.key.endswith("pack") and pick.key[0].isdigit():
        return replace(token, size=pick.key)
    return replace(token, cues=frozenset({"pick", f"pick:{pick.option}"}), facet="pick")


def _readings(token: Token) -> frozenset[str]:
    if token.size and token.has("unit:in"):
        return frozenset({f"{token.size}in"})  # 16 inches is no iPhone 16.
    number = plain_number(token.number) if token.number is not None else ""
    return frozenset(filter(None, [token.size, token.concept, number, token.word.removesuffix("s")]))
