"""Splits a message into clauses, since one message often tells one thing and asks another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from language.lexicon.concepts import BEINGS, is_scale
from language.lexicon.tokens import Token
from language.lexicon.window import Window, any_has, any_of_facet, windows

VERBS = ("uses", "wears", "be", "likes", "dislikes", "avoids", "allergy", "has")
ENDINGS = ("stop", "pause", "particle")
ENGLISH_OPENERS = (*VERBS, "self", "they", "only", "habit", "not", "asks", "adds", "removes", "keep")
THAI_OPENERS = ("self", "they", "title", "you", "request", "has", "not", "allergy", "habit", "now", "likes", "dislikes")
THAI_LEADS = ("and", "for", "allergy", "named", "size", "without", "only")
MERE_JOINERS = ("and", "particle", "filler", "comma", "pause", "stop", "trailing", "context", "facet")


@dataclass(frozen=True, eq=False)
class Clause:
    tokens: list[Token]

    def has(self, *cues: str) -> bool:
        return any_has(self.tokens, *cues)

    def of_facet(self, *facets: str) -> list[Token]:
        return [token for token in self.tokens if token.facet in facets]

    def around(self, token: Token) -> Window:
        return Window(self.tokens, next(n for n, each in enumerate(self.tokens) if each.start == token.start))

    @cached_property
    def words(self) -> list[Token]:
        """Without what only joins or softens it."""
        words = [token for token in self.tokens if not token.has("stop", "pause", "particle", "break")]
        return words[1:] if len(words) > 1 and words[0].has("plain-and") else words

    @cached_property
    def is_question(self) -> bool:
        words = [token for token in self.words if not token.has("and", "greeting", "agrees")]
        opening = Window(words, 0)
        if opening.token.has("opens-question") and not opening[1].has("not"):
            return True
        return self._has_question_marker() or _opens_with_question_word(words)

    @cached_property
    def is_request(self) -> bool:
        # มี…ไหม, "have you got…?"
        if self.has("has-any") and self.has("question") and not self.has("looks-back", "recalls"):
            return True
        return any(
            token.has("request", "adds", "cart") and not _is_negated(Window(self.tokens, place))
            for place, token in enumerate(self.tokens)
        )

    def _has_question_marker(self) -> bool:
        markers = [token for token in self.tokens if token.has("question", "which")]
        if not all(token.has("any-at-all") for token in markers):
            return True
        # อะไร asks, unless it means "anything": ไม่แพ้อะไร, ซื้ออะไรต้องเอาเผ็ดน้อยตลอด.
        return bool(markers) and not self._generalises()

    def _generalises(self) -> bool:
        return self.has("not", "habit", "only", "at-most") and not self.has("recalls", "request", "which")


def _opens_with_question_word(words: list[Token]) -> bool:
    """Unlike "delete where I live", which asks nothing."""
    for token in words[:4]:
        if token.has("asks"):
            return True
        if token.has(*VERBS, "forget", "self", "remember", "points", "the"):
            return False
    return False


def _is_negated(here: Window) -> bool:
    """Nothing is asked for in "I can't stand ginger in anything"."""
    return not here.token.is_thai and any_has(here.behind(), "not", "dislikes", "avoids", "allergy")


def split(tokens: list[Token]) -> list[Clause]:
    clauses: list[Clause] = []
    for fragment in _fragments(tokens):
        if clauses and (_is_afterthought(fragment) or _continues_list(clauses[-1], fragment)):
            clauses[-1] = Clause(clauses[-1].tokens + fragment.tokens)
        else:
            clauses.append(fragment)
    return clauses


def _fragments(tokens: list[Token]) -> Iterator[Clause]:
    start = 0
    for here in windows(tokens):
        so_far = Clause(tokens[start : here.place])
        if _starts_clause(so_far, here) and so_far.words:
            yield so_far
            start = here.place
    if tokens:
        yield Clause(tokens[start:])


def _starts_clause(so_far: Clause, here: Window) -> bool:
    last, token = here[-1], here.token
    if _closes_clause(token):
        return False
    if last.has(*ENDINGS) or _changes_tack(last, token) or _follows_thai_pause(last, token):
        return True
    if token.has("and") and not token.is_thai and here.ahead(1):
        return _joins_statements(so_far, here)
    if token.has("asks") or (token.has("wants-goods") and not token.is_thai and not token.has("filler")):
        return so_far.has("self", "my") and _is_complete(so_far) and not so_far.has("reaction")
    return _is_new_subject(here) and _is_complete(so_far)


def _closes_clause(token: Token) -> bool:
    return token.has(*ENDINGS) or (token.is_thai and token.has("question") and not token.spaced)


def _changes_tack(last: Token, token: Token) -> bool:
    return (token.has("break") and not last.has("be", "not", "uses")) or (token.has("but") and token.spaced)


def _follows_thai_pause(last: Token, token: Token) -> bool:
    """A space ends a Thai clause, unless it only sets off a number, a Latin word or a name."""
    if not token.is_thai or not token.spaced or token.has("trailing"):
        return False
    if last.has(*THAI_LEADS) and not token.cues:
        return False
    if last.is_thai or last.has("pick") or is_scale(last.facet):
        return True
    ends_size = bool(last.size) and not token.concept and not token.has("size", "body", "counter", "at-most")
    return ends_size or token.has(*THAI_OPENERS, "supposing", "one-off") or token.facet == "kin"


def _joins_statements(so_far: Clause, here: Window) -> bool:
    """The "and" of "I wear M and Tom wears L", and not that of "black and white"."""
    first = here[1]
    if first.has(*ENGLISH_OPENERS) or (first.has("my") and so_far.has(*VERBS)):
        return True
    is_a_name = first.capitalised and first.is_plain and here[2].has(*VERBS)
    return is_a_name or (so_far.has("named", "aged") and any_of_facet(here.ahead(2), *BEINGS))


def _is_complete(clause: Clause) -> bool:
    """It has a verb, and something that the verb tells."""
    return clause.has(*VERBS) and any(token.size or token.facet not in ("", *BEINGS) for token in clause.tokens)


def _is_new_subject(here: Window) -> bool:
    """Whether a new statement follows, unlike in "black is the only colour I wear"."""
    last, token = here[-1], here.token
    if not token.has("self", "my", "title") and token.facet != "kin":
        return False
    leads_in = last.has("for", "my", "title", "context", "be", "avoids") and not last.has("and")
    follows_on = last.facet in BEINGS or leads_in
    return not follows_on and not here[2].has(*ENDINGS)


def _is_afterthought(clause: Clause) -> bool:
    """The end of "I wear black, always"."""
    return bool(clause.words) and all(token.has("habit") for token in clause.words)


def _continues_list(last: Clause, clause: Clause) -> bool:
    """Both "แพ้กุ้ง ปู หอย" and "allergic to nuts, eggs and milk" are one statement."""
    if last.has("stop", "particle") or not last.words or not last.has(*VERBS, "without"):
        return False
    items = _bare_items(clause)
    return bool(items) and (_is_more_of_the_same(last, items[0]) or _is_english_allergy_list(last, items))


def _bare_items(clause: Clause) -> list[Token]:
    """The things in a clause that does nothing but list them."""
    words = clause.words
    items = [token for token in words if token.concept or token.is_plain]
    only_lists = all(token in items or token.has(*MERE_JOINERS) for token in words)
    return items if only_lists and len(words) <= 2 * len(items) + 1 and not clause.has("question", "reaction") else []


def _is_more_of_the_same(last: Clause, item: Token) -> bool:
    is_allergen = last.has("allergy") and item.facet == "substance"
    return bool(item.concept) and (item.facet == last.words[-1].facet or is_allergen)


def _is_english_allergy_list(last: Clause, items: Sequence[Token]) -> bool:
    """Here a word that the glossary lacks is an item too."""
    is_open = last.has("allergy") and last.has("comma") and not last.words[-1].is_thai
    return is_open and all(token.is_plain or token.facet == "substance" for token in items)
