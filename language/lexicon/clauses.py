"""Splits a message into clauses, since one message often tells one thing and asks another."""

from dataclasses import dataclass, field

from language.lexicon.concepts import is_scale
from language.lexicon.tokens import Token

VERBS = ("uses", "wears", "be", "likes", "dislikes", "avoids", "allergy", "has")
THAI_OPENERS = ("self", "they", "title", "you", "request", "has", "not", "allergy", "habit", "now", "likes", "dislikes")
THAI_LEADS = ("and", "for", "allergy", "named", "size", "without", "only")
MERE_JOINERS = {"and", "particle", "filler", "comma", "pause", "stop", "trailing", "context", "facet"}


@dataclass(eq=False)
class Clause:
    tokens: list[Token] = field(default_factory=list)

    def has(self, *cues: str) -> bool:
        return any(token.has(*cues) for token in self.tokens)

    def of_facet(self, *facets: str) -> list[Token]:
        return [token for token in self.tokens if token.facet in facets]

    @property
    def words(self) -> list[Token]:
        """Without what only joins or softens it."""
        words = [t for t in self.tokens if not t.has("stop", "pause", "particle", "break")]
        return words[1:] if words[1:] and words[0].has("plain-and") else words

    @property
    def is_question(self) -> bool:
        words = [token for token in self.words if not token.has("and", "greeting", "agrees")]
        if words and words[0].has("opens-question") and not any(token.has("not") for token in words[1:2]):
            return True
        # อะไร asks, unless it means "anything": ไม่แพ้อะไร, ซื้ออะไรต้องเอาเผ็ดน้อยตลอด.
        general = self.has("not", "habit", "only", "at-most") and not self.has("recalls", "request", "which")
        asking = [t for t in self.tokens if t.has("question", "which") and not (general and t.has("any-at-all"))]
        return bool(asking) or _opens_with_question_word(words)

    @property
    def is_request(self) -> bool:
        wanted = [place for place, token in enumerate(self.tokens) if token.has("request", "adds", "cart")]
        # มี…ไหม, "have you got…?"
        if self.has("has-any") and self.has("question") and not self.has("looks-back", "recalls"):
            return True
        return any(not _is_negated(self.tokens[:place], self.tokens[place]) for place in wanted)


def _opens_with_question_word(words: list[Token]) -> bool:
    """ "Delete where I live" and "that's what I wear" ask nothing."""
    for token in words[:4]:
        if token.has("asks") or token.has(*VERBS, "forget", "self", "remember", "points", "the"):
            return token.has("asks")
    return False


def _is_negated(before: list[Token], token: Token) -> bool:
    """ "I can't stand ginger in anything" asks for nothing."""
    return not token.is_thai and any(each.has("not", "dislikes", "avoids", "allergy") for each in before)


def split(tokens: list[Token]) -> list[Clause]:
    clauses = [Clause()]
    for place, token in enumerate(tokens):
        if clauses[-1].words and _starts_clause(clauses[-1], token, tokens[place + 1 : place + 3]):
            clauses.append(Clause())
        clauses[-1].tokens.append(token)
    joined: list[Clause] = []
    for clause in clauses:
        is_afterthought = bool(clause.words) and all(token.has("habit") for token in clause.words)
        if joined and (is_afterthought or _continues_list(joined[-1], clause)):
            joined[-1].tokens += clause.tokens
        elif clause.tokens:
            joined.append(clause)
    return joined


def _starts_clause(clause: Clause, token: Token, ahead: list[Token]) -> bool:
    last = clause.tokens[-1]
    if token.has("stop", "pause", "particle") or (token.is_thai and token.has("question") and not token.spaced):
        return False
    is_break = token.has("break") and not last.has("be", "not", "uses")
    if last.has("stop", "pause", "particle") or is_break or (token.has("but") and token.spaced):
        return True
    if token.is_thai and token.spaced and not token.has("trailing") and not (last.has(*THAI_LEADS) and not token.cues):
        ends_size = bool(last.size) and not token.concept and not token.has("size", "body", "counter", "at-most")
        ends_size = ends_size or last.has("pick") or is_scale(last.facet)
        if last.is_thai or ends_size or token.has(*THAI_OPENERS, "supposing", "one-off") or token.facet == "kin":
            return True
    if token.has("and") and not token.is_thai and ahead:
        opens = ahead[0].has(*VERBS, "self", "they", "only", "habit", "not", "asks", "adds", "removes", "keep")
        opens = opens or (ahead[0].capitalised and ahead[0].is_plain and any(each.has(*VERBS) for each in ahead[1:]))
        another = clause.has("named", "aged") and any(each.facet in ("kin", "animal") for each in ahead)
        return opens or another or (ahead[0].has("my") and clause.has(*VERBS))
    if token.has("asks") or (token.has("wants-goods") and not token.is_thai and not token.has("filler")):
        return clause.has("self", "my") and clause.has(*VERBS) and _has_value(clause) and not clause.has("reaction")
    speaks = token.has("self", "my", "title") or token.facet == "kin"
    follows_on = (last.has("for", "my", "title", "context", "be") and not last.has("and")) or last.facet in (
        "kin",
        "animal",
    )
    return speaks and not follows_on and clause.has(*VERBS) and _has_value(clause) and _is_subject(ahead)


def _has_value(clause: Clause) -> bool:
    return any(token.size or token.facet not in ("", "kin", "animal") for token in clause.tokens)


def _is_subject(ahead: list[Token]) -> bool:
    """Whether a new statement follows, unlike in "black is the only colour I wear"."""
    return len(ahead) == 2 and not ahead[1].has("stop", "pause", "particle")


def _continues_list(last: Clause, clause: Clause) -> bool:
    """ "แพ้กุ้ง ปู หอย" and "allergic to nuts, eggs and milk" are one statement each."""
    if last.has("stop", "particle") or not last.words or not last.has(*VERBS, "without"):
        return False
    tail = last.words[-1]
    listed = [token for token in clause.words if token.concept or token.is_plain]
    only_listed = all(token in listed or token.has(*MERE_JOINERS) for token in clause.words)
    alike = bool(listed) and (listed[0].facet == tail.facet or (last.has("allergy") and listed[0].facet == "substance"))
    in_english_list = last.has("allergy") and last.has("comma") and bool(listed) and not tail.is_thai
    is_list = (alike and bool(listed[0].concept)) or (in_english_list and all(map(_is_listable, listed)))
    return (
        is_list and only_listed and len(clause.words) <= 2 * len(listed) + 1 and not clause.has("question", "reaction")
    )


def _is_listable(token: Token) -> bool:
    return token.is_plain or token.facet == "substance"
