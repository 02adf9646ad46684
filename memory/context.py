"""What a model is told of the past, within a budget that does not grow with the history."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import ceil

from memory.facts.quotes import without_outdated
from memory.facts.wording import describe
from memory.models import Conversation, Fact, Turn
from memory.profiles import current_profile

# In tokens. The two parts together are the 600 that memory may take of a prompt.
MEMORY_BUDGET = 360
RECENT_BUDGET = 240
PROFILE_TOKENS = 120
RECALLED_TOKENS = 90
LINE_TOKENS = 45
RECENT_TURN_TOKENS = 80
RECENT_TURNS = 8

# Leaving one of these out would make a reply wrong or unsafe, so they go in whatever the budget.
ALWAYS = (Fact.Kind.INSTRUCTION, Fact.Kind.AVOIDANCE)
MOST_ALWAYS = 40
THEN = (Fact.Kind.IDENTITY, Fact.Kind.TEMPORARY, Fact.Kind.ATTRIBUTE, Fact.Kind.PREFERENCE, Fact.Kind.NOTE)


def count_tokens(text: str) -> int:
    """An estimate that needs no model's own tokenizer: four ASCII characters to a token, and two of any other."""
    plain = len(text.encode("ascii", "ignore"))
    return ceil(plain / 4 + (len(text) - plain) / 2)


def memory_context(conversation: Conversation, *, facts: Sequence[Fact], recalled: Sequence[Turn]) -> str:
    """The profile, facts and recalled turns, the slowest to change first. Each is a JSON string, so it stays data."""
    profile = current_profile(conversation.shopper) if conversation.uses_memory else None
    summary = [_line(profile.summary, PROFILE_TOKENS)] if profile and profile.summary else []
    earlier = _within(RECALLED_TOKENS, (f"{_line(turn.text)} ({turn.role}, {turn.at:%Y-%m-%d})" for turn in recalled))

    newest_first = sorted(facts, key=lambda fact: fact.last_said_at, reverse=True)
    always = [_line(describe(fact)) for fact in newest_first if fact.kind in ALWAYS][:MOST_ALWAYS]
    others = sorted((fact for fact in newest_first if fact.kind not in ALWAYS), key=_rank)
    spent = count_tokens(_sections(summary, [*always, ""], earlier))
    stated = always + _within(MEMORY_BUDGET - spent, (_line(describe(fact)) for fact in others))
    return _sections(summary, stated, earlier)


def recent_turns(conversation: Conversation, *, before: Turn | None = None) -> list[Turn]:
    """The latest turns that fit, oldest first, each shortened and without statements that no longer hold."""
    turns = conversation.turns.filter(pk__lt=before.pk) if before else conversation.turns.all()
    latest = list(turns.order_by("-pk")[:RECENT_TURNS])
    still_true = without_outdated(latest)
    texts = (_clip(still_true[turn.pk], RECENT_TURN_TOKENS) for turn in latest)
    fitting = []
    for turn, text in zip(latest, _within(RECENT_BUDGET, texts), strict=False):
        turn.text = text
        fitting.append(turn)
    return fitting[::-1]


def _rank(fact: Fact) -> int:
    return THEN.index(Fact.Kind(fact.kind)) if fact.kind in THEN else len(THEN)


def _sections(summary: list[str], facts: list[str], earlier: list[str]) -> str:
    sections = {"Profile:": summary, "Current facts, which outrank the rest:": facts, "Said earlier:": earlier}
    return "\n".join(line for heading, lines in sections.items() if lines for line in (heading, *lines))


def _line(text: str, tokens: int = LINE_TOKENS) -> str:
    return json.dumps(_clip(" ".join(text.split()), tokens), ensure_ascii=False)


def _within(budget: int, texts: Iterable[str]) -> list[str]:
    fitting = []
    for text in texts:
        budget -= count_tokens(f"{text}\n")
        if budget < 0:
            break
        fitting.append(text)
    return fitting


def _clip(text: str, tokens: int) -> str:
    if count_tokens(text) <= tokens:
        return text
    fits = bisect_left(range(len(text)), tokens, key=lambda length: count_tokens(text[:length]))
    return f"{text[: fits - 1]}…"
