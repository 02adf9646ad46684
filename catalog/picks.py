"""Option values that only this shop's catalogue can explain: "iPhone 15 Pro", "45mm", "King 6ft"."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from language.lexicon import Token, glossary, scan
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.words import fold, stem

LONGEST = 4
# These have rules of their own.
WORN_OR_PACKED = {"letter", "number", "y", "mo", "range", "g", "ml", "pack"}


@dataclass(frozen=True)
class Pick:
    key: str
    option: str
    parts: tuple[frozenset[str], ...]


def key_of(name: str, value: str) -> str:
    """The same for "King 6ft" and "6 ฟุต". Empty for a size, a colour or a value on a scale, which need no key."""
    tokens, name_tokens = (
        [token for token in scan(value, typos=False) if not token.has("pause", "and")],
        scan(name, typos=False),
    )
    measures = [token.size for token in tokens if token.size and system_of(token.size) not in (*WORN_OR_PACKED, "code")]
    if measures and not any(token.number is not None and not token.size for token in tokens):
        return measures[-1]
    is_amount = any(token.has("size", "body", "pack", "facet") for token in name_tokens) or any(
        token.has("counter") or (token.size and system_of(token.size) in WORN_OR_PACKED - {"number"})
        for token in tokens
    )
    is_known = all(is_scale(token.facet) or token.facet in ("substance", "feature") for token in tokens)
    return "" if is_amount or is_known else " ".join(token.size or token.concept or token.word for token in tokens)[:60]


class Picks:
    def __init__(self, options: Iterable[tuple[str, str]]) -> None:
        keyed = [(name, value, key) for name, value in sorted(options) if (key := key_of(name, value))]
        # "Model" and "รุ่น" are one option if they share a value.
        first_name: dict[str, str] = {}
        same_as: dict[str, str] = {}
        for name, _value, key in keyed:
            other = first_name.setdefault(key, name)
            same_as[name] = min(same_as.get(name, name), same_as.get(other, other))
        self.keys: dict[str, set[str]] = defaultdict(set)
        self._by_word: dict[str, list[Pick]] = defaultdict(list)
        for name, value, key in keyed:
            tokens = scan(value, typos=False)
            option = f"option-{system_of(key) if ' ' not in key and key[0].isdigit() else fold(same_as[name])}"[:60]
            pick = Pick(key, option, tuple(map(_readings, tokens)))
            self.keys[option].add(key)
            for word in frozenset().union(*pick.parts):
                self._by_word[word].append(pick)
        self._names = {stem(name) for name, _value, _key in keyed}

    def mark(self, tokens: Sequence[Token], in_mind: Collection[str] = ()) -> list[Token]:
        """Joins the words of each value into one token, whose word is the value's key."""
        marked: list[Token] = []
        place = 0
        while place < len(tokens):
            runs = (tokens[place : place + length] for length in range(min(LONGEST, len(tokens) - place), 0, -1))
            beside = [*tokens[max(place - 1, 0) : place], *tokens[place + 1 : place + 2]]
            run, pick = next(((run, pick) for run in runs if (pick := self._meant(run, beside, in_mind))), (None, None))
            if run and pick:
                cues = frozenset({"pick", f"pick:{pick.option}"})
                marked.append(
                    replace(
                        run[0],
                        end=run[-1].end,
                        word=pick.key,
                        cues=cues,
                        concept="",
                        facet="pick",
                        size="",
                        number=None,
                    )
                )
            else:
                marked.append(tokens[place])
            place += len(run or "1")
        return marked

    def _meant(self, run: Sequence[Token], beside: Sequence[Token], in_mind: Collection[str]) -> Pick | None:
        """The shortest value that has all these words, if they are enough to tell it by."""
        readings = [_readings(token) for token in run]
        near = {pick for word in readings[0] for pick in self._by_word.get(word, ())}
        fitting = [pick for pick in near if all(any(words & part for part in pick.parts) for words in readings)]
        shortest = [pick for pick in fitting if len(pick.parts) == min(len(each.parts) for each in fitting)]
        if len({pick.key for pick in shortest}) != 1:
            return None
        pick, token = shortest[0], run[0]
        if len(run) > 1:
            return pick if len(run) <= len(pick.parts) else None
        is_telling = (token.size and not token.size.isdigit() and not token.has("letter", "single")) or (
            is_scale(token.facet) and pick.key[0].isdigit()
        )
        is_whole_name = len(pick.parts) == 1 and token.is_plain
        is_announced = any(stem(each.word) in self._names or each.facet == "kind" for each in beside)
        is_word = token.is_plain or (token.facet == "colour" and any(stem(each.word) in self._names for each in beside))
        return (
            pick
            if is_telling or is_whole_name or (is_word and is_announced) or (pick.option in in_mind and not token.cues)
            else None
        )


def _readings(token: Token) -> frozenset[str]:
    """ควีนไซส์ and "queen bed" can both be the "Queen" of "Queen 5ft"."""
    if not is_scale(token.facet):
        return frozenset(filter(None, [token.size, token.concept, stem(token.word)]))
    return frozenset(
        {token.concept, stem(token.word.split()[0]), stem(glossary().name(token.concept, "en").split()[0])}
    )
