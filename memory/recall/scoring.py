"""Scores every turn of a history against a query, as a weighted sum of signals."""

from datetime import date, datetime, time, timedelta

import numpy as np
from django.utils import timezone

from language.ranking import Scores, bm25, rarity, standardise, tally
from language.words import terms
from memory.models import Turn
from memory.recall import hints
from memory.recall.history import History

MAX_QUERY_TERMS = 64
_NONE = np.zeros(1, np.float32)

# Fitted by benchmarks/fit_recall.py.
WEIGHTS = {
    "meaning": 0.62,
    "meaning_of_question_answered": 0.24,
    "meaning_two_before": 0.28,
    "meaning_of_next": 0.13,
    "conversation_meaning": 0.21,
    "words": 2.1,
    "words_nearby": 3.11,
    "words_of_question_answered": 1.49,
    "conversation_words": 0.5,
    "in_named_period": 2.23,
    "near_named_period": 2.69,
    "novelty": 0.56,
    "is_question": -0.55,
    "tells_time": 0.56,
    "tells_time_when_asked": 1.85,
    "speaker": 2.76,
}


def signals(history: History, query: str, cosines: Scores) -> dict[str, Scores]:
    query_terms = list(dict.fromkeys(terms(query)))[:MAX_QUERY_TERMS]
    names = [term for term in query_terms if hash(term) in history.names]
    # A speaker's name says whose turn is wanted. Turns that merely greet them by it are not.
    topic = [term for term in query_terms if term not in names] or query_terms
    tells_time = history.turns["tells_time"].astype(np.float32)
    return {
        **_meaning_signals(history, standardise(cosines)),
        **_word_signals(history, topic),
        **_period_signals(history, hints.named_periods(query, timezone.localdate())),
        "novelty": history.novelty,
        "is_question": history.turns["asks"].astype(np.float32),
        "tells_time": tells_time,
        "tells_time_when_asked": tells_time * hints.asks_when(query),
        "speaker": _is_wanted_speaker(history, query, names),
    }


def _meaning_signals(history: History, meaning: Scores) -> dict[str, Scores]:
    best = np.full(len(history.conversation_numbers), -np.inf, np.float32)
    np.maximum.at(best, history.conversations, meaning)
    return {
        "meaning": meaning,
        "meaning_of_question_answered": _of_neighbour(history, meaning * history.turns["asks"], -1),
        "meaning_two_before": _of_neighbour(history, meaning, -2),
        "meaning_of_next": _of_neighbour(history, meaning, 1),
        "conversation_meaning": best[history.conversations],
    }


def _word_signals(history: History, topic: list[str]) -> dict[str, Scores]:
    """`words` is the share of the query's terms in a turn, with rare terms counting for more."""
    found, turns = history.words.find(topic)
    weights = rarity(np.minimum(np.bincount(found, minlength=len(topic)), len(history)), len(history))
    weights /= weights.sum() or 1
    # A column for each turn, and one more that stands for none.
    holds, is_near = np.zeros((2, len(topic), len(history) + 1), np.float32)
    holds[found, turns] = is_near[found, history.windows[:, turns]] = 1
    words = (weights @ holds)[:-1]
    lengths = np.bincount(history.conversations, history.words.lengths)
    by_conversation = tally(found, history.conversations[turns], shape=(len(topic), len(lengths)))
    return {
        "words": words,
        "words_nearby": (weights @ is_near)[:-1],
        "words_of_question_answered": _of_neighbour(history, words * history.turns["asks"], -1),
        "conversation_words": standardise(bm25(by_conversation, lengths))[history.conversations],
    }


def _period_signals(history: History, periods: list[tuple[date, date]]) -> dict[str, Scores]:
    def within(days_before: int, days_after: int) -> Scores:
        inside = np.zeros(len(history), np.float32)
        for first, last in periods:
            start, end = _midnight(first - timedelta(days_before)), _midnight(last + timedelta(days_after + 1))
            inside[(history.turns["at"] >= start) & (history.turns["at"] < end)] = 1
        return inside

    # People mention a day for a while after it, and a little before.
    return {"in_named_period": within(0, 0), "near_named_period": within(3, 10)}


def _is_wanted_speaker(history: History, query: str, names: list[str]) -> Scores:
    """Whoever the query names. Otherwise the shopper, unless it asks what the shop said."""
    wanted = np.zeros(len(history), np.float32)
    for name in names:
        wanted[history.turns["name"] == hash(name)] = 1
    if not names and not hints.asks_what_the_shop_said(query):
        wanted[history.turns["role"] == hash(Turn.Role.USER.value)] = 1
    return wanted


def _of_neighbour(history: History, scores: Scores, offset: int) -> Scores:
    shifted: Scores = np.concatenate([scores, _NONE])[history.windows[2 + offset]]
    return shifted


def _midnight(day: date) -> float:
    return datetime.combine(day, time.min, timezone.get_current_timezone()).timestamp()
