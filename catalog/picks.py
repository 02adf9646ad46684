"""Option values that only this shop's catalogue can explain: "iPhone 15 Pro", "Hardcover", "King 6ft", "Box of 12"."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations

from language.lexicon import Token, glossary, scan
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import plain_number, system_of
from language.words import fold, is_thai

LONGEST = 4
# Sizes to wear, weights and volumes have rules of their own.
NO_PICKS = {"letter", "y", "mo", "range", "g", "ml"}


@dataclass(frozen=True)
class Option:
    """An option as one category has it, its values in the shop's order."""

    category: str
    name: str
    values: tuple[str, ...]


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


@lru_cache(maxsize=4096)
def key_of(name: str, value: str) -> str:
    """The same for "King 6ft" and "6 ฟุต", and for "90 count" and "90 เม็ด". Empty for a colour or a size to wear."""
    tokens, heading = _words(value), scan(name, typos=False)
    sizes = [token.size for token in tokens if token.size and not token.has("single")]
    numbers = [token.number for token in tokens if token.number is not None and not token.size]
    is_worn = any(token.has("size", "body") for token in heading) and all(
        t.has("letter", "size") or t.word.isdigit() for t in tokens
    )
    if len(sizes) == 1 and system_of(sizes[0]) == "code" and any(token.has("size", "facet") for token in heading):
        return sizes[0]
    if is_worn or any(token.has("facet:colour") for token in heading) or NO_PICKS & set(map(system_of, sizes)):
        return ""
    if all(token.facet in ("substance", "feature") or token.has("filler") for token in tokens):
        return ""
    if len(sizes) == 1 and not numbers and system_of(sizes[0]) not in ("code", "number"):
        return sizes[0]
    if len(numbers) == 1 and not sizes and (tokens[0].number is not None or any(t.has("counter") for t in tokens)):
        return plain_number(numbers[0]) + ("pack" if len(tokens) > 1 and numbers[0] % 1 == 0 else "")
    return " ".join(token.size or token.concept or token.word for token in tokens)[:60]


def _words(value: str) -> list[Token]:
    return [token for token in scan(value, typos=False) if not token.has("pause", "and", "stop")]


class Picks:
    def __init__(self, options: Iterable[Option]) -> None:
        options = [each for each in options if all(key_of(each.name, value) for value in each.values[:1])]
        self._by_key: dict[str, Pick] = {}
        self._spellings: dict[str, list[tuple[str, list[frozenset[str]]]]] = defaultdict(list)
        for name, value in {(each.name, value) for each in options for value in each.values}:
            if key := key_of(name, value):
                self._add(name, value, key)
        for name, values in {(each.name, each.values) for each in options if len(each.values) <= LONGEST + 2}:
            for value, concept in zip(values, _on_one_scale(values), strict=False):
                if (key := key_of(name, value)) and not any(token.facet == "platform" for token in _words(value)[:-1]):
                    self._by_key[key].concept = self._by_key[key].concept or concept
        for one, other in _translations(options):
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
        tokens = _words(value)
        pick = self._by_key.setdefault(key, Pick({key}))
        pick.names.add(name)
        pick.concept = pick.concept or next(
            (token.concept for token in tokens if is_scale(token.facet) and len(tokens) == 1), ""
        )
        parts = list(map(_readings, tokens))
        for word in frozenset().union(*parts):
            self._spellings[word].append((key, parts))

    def _join(self, key: str, other_key: str) -> None:
        if not key or not other_key or (pick := self._by_key[key]) is (other := self._by_key[other_key]):
            return
        pick.keys, pick.names, pick.concept = (
            pick.keys | other.keys,
            pick.names | other.names,
            pick.concept or other.concept,
        )
        self._by_key |= dict.fromkeys(other.keys, pick)

    def _name_options(self) -> None:
        """ "Model" and "รุ่น" are one option if they share a value. Measures go by their unit, as all are "Size"."""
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
        pick, token = picks.pop(), run[0]
        if len(run) > 1:
            return (
                pick if len(run) == fewest or all(not each.cues or each.has("counter", "of") for each in run) else None
            )
        is_announced = any(
            each.word.removesuffix("s") in self._names
            or each.word.removesuffix("es") in self._names
            or each.has("portion")
            for each in beside
        )
        is_measure = (token.word[0].isdigit() and not token.word.isdigit()) or (
            bool(token.size) and system_of(token.size) == "code"
        )
        if is_scale(token.facet) or (token.has("counter") and any(each.number for each in beside)):
            return None
        if (token.cues and not is_measure) or token.facet == "colour":
            return pick if is_announced and not token.has("not", "letter") else None
        is_name = token.number is None and (
            fewest == 1 or (bool(pick.concept) and token.is_plain and any(t.has("be") for t in beside))
        )
        is_beside_kind = token.is_plain and any(each.facet == "kind" for each in beside)
        return pick if is_measure or is_name or is_announced or is_beside_kind or pick.option in in_mind else None


def _as_token(run: Sequence[Token], pick: Pick) -> Token:
    token = Token(run[0].start, run[-1].end, pick.key, spaced=run[0].spaced)
    if pick.concept:
        return replace(token, concept=pick.concept, facet=glossary().facets[pick.concept])
    if pick.key.endswith("pack") and pick.key[0].isdigit():
        return replace(token, size=pick.key)
    return replace(token, cues=frozenset({"pick", f"pick:{pick.option}"}), facet="pick")


def _translations(options: Sequence[Option]) -> list[tuple[Option, Option]]:
    """Like products that list as many values, one in each script, list the same ones in the same order."""
    shelves: dict[tuple[str, int], list[Option]] = defaultdict(list)
    for option in options:
        shelves[option.category, len(option.values)].append(option)
    pairs = [pair for shelf in shelves.values() for pair in combinations(shelf, 2) if _could_translate(*pair)]
    partners = Counter(option for pair in pairs for option in pair)
    return [(one, other) for one, other in pairs if partners[one] == partners[other] == 1]


def _could_translate(one: Option, other: Option) -> bool:
    if is_thai(one.name) == is_thai(other.name) or len(one.values) < 2:
        return False
    pairs = zip(one.values, other.values, strict=True)
    return all(_sure_parts(mine) == _sure_parts(theirs) for mine, theirs in pairs)


def _sure_parts(value: str) -> set[object]:
    """What reads the same in any language, so that a translation must have it too."""
    parts = (
        token.concept if token.facet == "colour" else token.number or token.size
        for token in _words(value)
        if not token.has("single", "digit")
    )
    return set(filter(None, parts))


def _readings(token: Token) -> frozenset[str]:
    number = plain_number(token.number) if token.number is not None else ""
    return frozenset(filter(None, [token.size, token.concept, number, token.word.removesuffix("s")]))


def _on_one_scale(values: Sequence[str]) -> list[str]:
    """Single, Queen and King are bed sizes, and Soft and Firm a firmness, whatever the option is called."""
    book, words = glossary(), [{token.concept or token.word for token in _words(value)} for value in values]
    for facet in filter(is_scale, book.members):
        named = {
            concept: {concept, *(text.split()[0] for text in book.spellings["en"][concept])}
            for concept in book.members[facet]
        }
        found = [[concept for concept, names in named.items() if names & each] for each in words]
        if len(values) > 1 and all(found) and len({concepts[0] for concepts in found}) == len(values):
            return [concepts[0] for concepts in found]
    return []
