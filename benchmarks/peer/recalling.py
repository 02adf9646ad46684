"""Recall on both sides, in process, with each query's vector given."""

from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import Any, NamedTuple

from benchmarks.peer.mem0_memory import Peer
from benchmarks.timing import Timings, ratio
from language.embeddings import Vector, embed
from memory.context import count_tokens, memory_context, recent_turns
from memory.facts.current import current_facts
from memory.models import Shopper, Turn
from memory.recall import recall_turns
from memory.recall.cache import drop_history
from memory.turns import open_conversation, store_turn

Person = dict[str, Any]

LIMIT = 10
ASKED_IN_TURNS = 60
ASKED_COLD = 20


class Question(NamedTuple):
    person: str
    shopper: Shopper
    query: str
    vector: Vector
    relevant: set[str]


def questions_of(people: Sequence[Person]) -> list[list[Question]]:
    return [
        [
            Question(person["id"], shopper, each["query"], vector, set(each["relevant"]))
            for each, vector in zip(person["questions"], embed([q["query"] for q in person["questions"]]), strict=True)
        ]
        for person in people
        for shopper in [Shopper.objects.get(external_id=person["id"])]
    ]


def unchanged_histories(questions: list[list[Question]], peer: Peer) -> dict[str, object]:
    """Every question, with nothing stored in between. This gives the quality figures."""
    ours, theirs = Timings(), Timings()
    our_shares, their_shares = [], []
    for question in (question for own in questions for question in own):
        with ours.timed():
            turns = recall_turns(question.shopper, question.query, limit=LIMIT, vector=question.vector)
        refs = _ask_peer(question, peer, theirs)
        our_shares.append(len(question.relevant & {turn.ref for turn in turns}) / len(question.relevant))
        their_shares.append(len(question.relevant & set(refs)) / len(question.relevant))
    quality = {"recall@10": round(mean(our_shares), 3), "mem0_recall@10": round(mean(their_shares), 3)}
    return quality | _figures("warm_recall", ours, theirs)


def cold(questions: list[list[Question]], peer: Peer) -> dict[str, object]:
    """The first search of a visit, which loads the shopper's history."""
    ours, theirs = Timings(), Timings()
    for question in _interleaved(questions, ASKED_COLD):
        drop_history(question.shopper.pk)
        with ours.timed():
            recall_turns(question.shopper, question.query, limit=LIMIT, vector=question.vector)
        _ask_peer(question, peer, theirs)
    return _figures("cold_recall", ours, theirs)


def as_a_turn_calls_it(questions: list[list[Question]], peer: Peer) -> dict[str, object]:
    """Shoppers take turns, and each question and a reply to it are stored on both sides."""
    ours, theirs = Timings(), Timings()
    for question in _interleaved(questions, ASKED_IN_TURNS):
        conversation = open_conversation(question.shopper, "recalling", channel="api")
        turn, _is_new = store_turn(conversation, role=Turn.Role.USER, text=question.query)
        with ours.timed():
            found = recall_turns(question.shopper, question.query, limit=LIMIT, vector=question.vector, asked_in=turn)
        _ask_peer(question, peer, theirs)
        store_turn(conversation, role=Turn.Role.ASSISTANT, text=found[0].text, reply_to=turn)
        peer.add(question.person, [("user", question.query), ("assistant", found[0].text)])
    return _figures("recall", ours, theirs)


def prompt_tokens(questions: list[list[Question]]) -> dict[str, object]:
    """The memory and recent turns that a model would be given, beside the whole history."""
    given, whole = [], []
    for own in questions:
        shopper = own[0].shopper
        conversation = shopper.conversations.latest("pk")
        recent = sum(count_tokens(turn.text) for turn in recent_turns(conversation))
        facts = current_facts(shopper, conversation)
        whole.append(sum(count_tokens(turn.text) for turn in shopper.turns.all()))
        for question in own[:ASKED_COLD]:
            recalled = recall_turns(shopper, question.query, limit=LIMIT, vector=question.vector)
            given.append(recent + count_tokens(memory_context(conversation, facts=facts, recalled=recalled)))
    return {"memory_tokens": median(given), "history_tokens": median(whole)}


def _interleaved(questions: list[list[Question]], each: int) -> Iterator[Question]:
    return (question for one_each in zip(*(own[:each] for own in questions), strict=False) for question in one_each)


def _ask_peer(question: Question, peer: Peer, timings: Timings) -> list[str]:
    with peer.given({question.query.strip(): question.vector.tolist()}), timings.timed():
        return peer.search(question.person, question.query, limit=LIMIT)


def _figures(name: str, ours: Timings, theirs: Timings) -> dict[str, object]:
    return {
        f"{name}_speedup": ratio(theirs.p50, ours.p50),
        f"{name}_ms": ours.as_json(),
        f"mem0_{name}_ms": theirs.as_json(),
    }
