"""Compares a request to forget with what the shopper said, and not with how the reader cut and filed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.embeddings import EmbeddingUnavailable, embed
from language.lexicon import glossary
from language.reader.meaning import Topic
from memory.facts.search import TASTE_TOPICS
from memory.facts.topics import topic_of
from memory.facts.values import SEPARATOR
from memory.models import Fact, Turn
from memory.redaction import spans_of

MOST_COMPARED = 30
FIGURES = (Topic.SIZE, Topic.BUDGET, Topic.AGE)


@dataclass
class Match:
    """The facts of one clause, or a message that stated none."""

    facts: list[Fact]
    turns: list[Turn]
    cosine: float


def closest(phrasings: Sequence[str], facts: Sequence[Fact], turns: Sequence[Turn] = ()) -> list[Match]:
    """Best first. Messages are embedded afresh, as they may be only seconds old."""
    clauses = list(_clauses(facts[-MOST_COMPARED:]))
    texts = [*(text for text, _facts in clauses), *(turn.text for turn in turns)]
    try:
        vectors = embed([*phrasings, *texts], urgent=True)
    except EmbeddingUnavailable:
        return []
    cosines = vectors[len(phrasings) :] @ vectors[: len(phrasings)].T
    matches = [Match(told, [], float(row.max())) for (_text, told), row in zip(clauses, cosines, strict=False)]
    # Any two requests are alike, so a message that stated nothing is compared with the first phrasing only.
    matches += [Match([], [turn], float(row[0])) for turn, row in zip(turns, cosines[len(clauses) :], strict=True)]
    return sorted(matches, key=lambda match: -match.cosine)


def with_other_pieces(found: Sequence[Fact], facts: Sequence[Fact]) -> list[Fact]:
    """One name may have been stored as two facts: "Larkspur" and "Court"."""
    others = [other for other in facts if other not in found]
    return [*found, *(other for other in others if any(_are_one_phrase(fact, other) for fact in found))]


def is_free_text(fact: Fact) -> bool:
    is_listed = fact.value in glossary().facets and not fact.sensitive
    return not (is_listed or fact.is_avoidance or topic_of(fact) in (*FIGURES, *TASTE_TOPICS))


def _clauses(facts: Sequence[Fact]) -> Iterator[tuple[str, list[Fact]]]:
    left = list(facts)
    while left:
        pieces = with_other_pieces(left[:1], left)
        left = [fact for fact in left if fact not in pieces]
        turn = pieces[0].turn
        is_whole_message = all(fact in pieces for fact in facts if fact.turn == turn)
        yield turn.text if turn and is_whole_message else " ".join(f.quote or f.label for f in pieces), pieces


def _are_one_phrase(fact: Fact, other: Fact) -> bool:
    pair = fact, other
    if fact.turn is None or (fact.turn_id, fact.subject_id) != (other.turn_id, other.subject_id):
        return False
    if not any(map(is_free_text, pair)) or any(each.is_avoidance or topic_of(each) in FIGURES for each in pair):
        return False
    text = fact.turn.text
    places = sorted(span for each in pair for span in spans_of(each.label, text)[:1])
    if len(places) < len(pair):
        return False
    end, start = places[0][1], places[1][0]
    return not text[end:start].strip() and not SEPARATOR.search(text[end - 1 : start + 1])
