"""The reading exam. A model that does worse than the trained reader only words replies."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cache
from pathlib import Path

from django.db.models import Q
from django.utils import timezone

from infrastructure.workers import wake
from language import reader
from language.reader import Act, Meaning, Told, Topic
from language.reader.labels import Labelled, parse_line
from language.words import fold
from providers import timeouts
from providers.budget import BudgetSpent
from providers.calls import Attempt
from providers.exchange import ProviderFailed
from providers.models import Provider, Purpose
from providers.reading.asking import BATCH, Unread, ask, request_for
from providers.routing import providers_in_use

RETRY_AFTER = timedelta(minutes=10)
SILENCE_SECONDS, MORE_ROOM = 60, 4
# Labels that are acted on alike.
_ALIKE = {Topic.AVOID: Topic.ALLERGY, Topic.ONLY: Topic.LIKE}


@cache
def questions() -> list[Labelled]:
    """In the format of training/labels.md. They must stay out of the trained reader's data."""
    return [parse_line(line) for line in (Path(__file__).parent / "exam.tsv").read_text(encoding="utf-8").splitlines()]


def due() -> list[Provider]:
    waiting = [provider for provider in providers_in_use() if provider.exam == Provider.Exam.WAITING]
    return [provider for provider in waiting if provider.exam_due_at <= timezone.now()]


def schedule(provider: Provider) -> None:
    provider.as_stored().update(exam=Provider.Exam.WAITING, exam_due_at=timezone.now())
    wake("providers.tasks.sweep")


def give(provider: Provider) -> None:
    batches = [questions()[start : start + BATCH] for start in range(0, len(questions()), BATCH)]
    now, waiting = timezone.now(), provider.as_stored().filter(exam=Provider.Exam.WAITING)
    unclaimed = waiting.filter(Q(exam_claimed_until=None) | Q(exam_claimed_until__lt=now), exam_due_at__lte=now)
    if not unclaimed.update(exam_claimed_until=now + 2 * len(batches) * timeouts.claim()):
        return
    try:
        score = sum(_score(provider, batch) for batch in batches)
    except (BudgetSpent, ProviderFailed):
        waiting.update(exam_due_at=timezone.now() + RETRY_AFTER, exam_claimed_until=None)
        return
    pass_mark = sum(is_right(reader.read(each.text, each.context), each) for each in questions())
    result = Provider.Exam.PASSED if score >= pass_mark else Provider.Exam.FAILED
    waiting.update(exam=result, exam_score=score, exam_pass_mark=pass_mark, exam_claimed_until=None)


def is_right(meaning: Meaning | None, question: Labelled) -> bool:
    """The same requests and the same facts about the same people, give or take a word around each value."""
    right = reader.meaning_of(question.text, dict.fromkeys(question.acts, 1.0), question.spans)
    return (
        meaning is not None
        and _requests(meaning) == _requests(right)
        and all(any(_is_same(told, other) for other in right.told) for told in meaning.told)
        and all(any(_is_same(told, other) for other in meaning.told) for told in right.told)
    )


def _score(provider: Provider, batch: Sequence[Labelled]) -> int:
    """A model that thinks first needs more time and room for a dozen messages than for one."""
    messages = [Unread(question.text, question.context) for question in batch]
    provider = copy.copy(provider)
    provider.timeout = max(provider.timeout, SILENCE_SECONDS)

    def score() -> int:
        return sum(map(is_right, ask(Attempt(provider, request_for(messages, Purpose.EXAM)), messages), batch))

    try:
        return score()
    except ProviderFailed as error:
        if not error.is_the_models_own:
            raise
    provider.max_tokens *= MORE_ROOM
    with suppress(ProviderFailed):
        return score()
    return 0


def _requests(meaning: Meaning) -> set[Act]:
    acts: set[Act] = {Act.SEARCH if act is Act.REFINE else act for act in meaning.acts}
    return acts - {Act.TELL, Act.CHAT}


def _is_same(one: Told, other: Told) -> bool:
    values = sorted((fold(one.value), fold(other.value)), key=len)
    return (
        _ALIKE.get(one.topic, one.topic) == _ALIKE.get(other.topic, other.topic)
        and (one.about is None) == (other.about is None)
        and values[0] in values[1]
    )
