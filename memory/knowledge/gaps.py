"""What shoppers asked and did not get a good answer to, grouped by meaning, the most asked first."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

import numpy as np
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from infrastructure.locks import Lock
from language import embeddings
from language.embeddings import Vector
from memory.knowledge import articles, topics
from memory.knowledge.coverage import of_facet
from memory.knowledge.index import index_of_all
from memory.knowledge.models import Article, SettledQuestion
from memory.knowledge.question import Question
from memory.knowledge.scoring import Match, matches
from memory.models import Trace, Turn

PERIOD = timedelta(days=90)
MAX_QUESTIONS = 1_000
MAX_CHARACTERS = 300
SAME_MEANING = 0.75
NEAR = 0.2


@dataclass
class Asking:
    turn_id: int
    shopper_id: int
    text: str
    at: datetime
    is_disliked: bool
    topic: str
    # The places and products that it names. Questions that differ in these need different answers.
    particulars: str
    vector: Vector | None


@dataclass
class Gap:
    askings: list[Asking] = field(default_factory=list)

    @property
    def typical(self) -> Asking:
        """The most usual wording, and among equals the shortest, as the least likely to hold anything personal."""
        texts = [asking.text for asking in self.askings]
        return min(self.askings, key=lambda asking: (-texts.count(asking.text), len(asking.text)))

    @property
    def other_wordings(self) -> list[str]:
        return articles.other_phrasings(self.typical.text, [asking.text for asking in self.askings])

    @property
    def shoppers(self) -> int:
        return len({asking.shopper_id for asking in self.askings})

    @property
    def thumbs_down(self) -> int:
        return sum(asking.is_disliked for asking in self.askings)

    @property
    def last_asked(self) -> datetime:
        return max(asking.at for asking in self.askings)

    @property
    def turn_ids(self) -> list[int]:
        return [asking.turn_id for asking in self.askings]


def open_questions() -> QuerySet[Trace]:
    """The traces of the replies to them. Gaps keep no text of their own, so they forget whatever a turn forgets."""
    return Trace.objects.filter(
        (Q(unanswered=True) & ~Q(intent=Trace.PRODUCT_QUESTION)) | Q(rating__lt=0),
        created_at__gte=timezone.now() - PERIOD,
        reply__reply_to__isnull=False,
        reply__reply_to__settlement__isnull=True,
    )


def ranked() -> list[Gap]:
    return sorted(_grouped(_askings()), key=lambda gap: (gap.shoppers, len(gap.askings), gap.last_asked), reverse=True)


def with_nearest_articles(gaps: list[Gap]) -> list[tuple[Gap, Match | None]]:
    """Each with the article, even a draft, that comes near enough to be offered before a new one is made."""
    index = index_of_all()
    nearest = (matches(Question.of(gap.typical.text, gap.typical.vector), index, limit=1) for gap in gaps)
    return [
        (gap, found[0] if found and found[0].score >= NEAR else None) for gap, found in zip(gaps, nearest, strict=True)
    ]


def _askings() -> list[Asking]:
    rows = (
        open_questions()
        .order_by("-created_at")
        .values(
            "rating",
            "created_at",
            turn_id=F("reply__reply_to"),
            shopper_id=F("reply__shopper"),
            text=F("reply__reply_to__text"),
            vector=F("reply__reply_to__entry__embedding"),
            embedded_by=F("reply__reply_to__entry__embedding_model"),
        )
    )
    return [
        Asking(
            turn_id=row["turn_id"],
            shopper_id=row["shopper_id"],
            text=text,
            at=row["created_at"],
            is_disliked=(row["rating"] or 0) < 0,
            topic=next(iter(topics.topics_among(meanings)), ""),
            particulars=" ".join(sorted(of_facet("place", meanings) + of_facet("kind", meanings))),
            vector=np.array(row["vector"], np.float32) if row["embedded_by"] == embeddings.model_name() else None,
        )
        for row in rows[:MAX_QUESTIONS]
        if (text := _wording(row["text"]))
        for meanings in [topics.meanings_in(text)]
    ]


def _grouped(askings: list[Asking]) -> list[Gap]:
    """The newest question that has no group yet starts one, and takes all the others that mean the same."""
    width = max((len(asking.vector) for asking in askings if asking.vector is not None), default=0)
    vectors = np.array([np.zeros(width) if each.vector is None else each.vector for each in askings], np.float32)
    texts, subjects = np.array([each.text.casefold() for each in askings]), np.array([each.topic for each in askings])
    particulars = np.array([each.particulars for each in askings])
    waiting = np.ones(len(askings), bool)
    gaps = []
    for place, asking in enumerate(askings):
        if not waiting[place]:
            continue
        alike = (vectors @ vectors[place] >= SAME_MEANING) | (texts == texts[place])
        if asking.topic:
            alike = (subjects == asking.topic) | (alike & (subjects == ""))
        alike &= particulars == asking.particulars
        gaps.append(Gap([askings[member] for member in np.flatnonzero(alike & waiting)]))
        waiting &= ~alike
    return gaps


def _wording(text: str) -> str:
    return " ".join(text.split())[:MAX_CHARACTERS]


@transaction.atomic
def draft_from(turn: Turn, turn_ids: list[int], *, by: str) -> Article:
    """Only the wording that staff chose is copied, since an article stays after the shopper is erased."""
    settle(turn_ids)
    Lock.ARTICLES.take()
    draft = {"title": _wording(turn.text), "status": Article.Status.DRAFT}
    return Article.objects.filter(**draft).first() or articles.create(by=by, **draft)


@transaction.atomic
def add_to(article: Article, turn: Turn, turn_ids: list[int], *, by: str) -> None:
    settle(turn_ids)
    articles.add_phrasings(article, [_wording(turn.text)], by=by)


def settle(turn_ids: list[int]) -> None:
    remaining = Turn.objects.filter(pk__in=turn_ids).values_list("pk", flat=True)
    SettledQuestion.objects.bulk_create([SettledQuestion(turn_id=pk) for pk in remaining], ignore_conflicts=True)
