"""The two sides take turns, message by message, so that a slow moment of the machine falls on both."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import cycle, islice

from django.db import connection

from benchmarks.messages import visits
from benchmarks.peer import recalling
from benchmarks.peer.mem0_memory import Peer
from benchmarks.peer.recalling import LIMIT, Person
from benchmarks.shop import Client, Shop
from benchmarks.timing import Timings, progress, ratio

WARM_UP_VISITS, VISITS = 4, 60


def compare(shop: Shop, people: Sequence[Person]) -> dict[str, object]:
    client = shop.client()
    with closing(Peer(shop.folder / "mem0")) as peer:
        progress("Storing the conversations on both sides")
        _store(people, client, peer)
        progress("Recalling")
        questions = recalling.questions_of(people)
        recall = recalling.prompt_tokens(questions) | recalling.unchanged_histories(questions, peer)
        recall |= recalling.cold(questions, peer) | recalling.as_a_turn_calls_it(questions, peer)
        progress("Taking turns")
        shoppers, script = [person["id"] for person in people], visits()
        _turns(islice(script, WARM_UP_VISITS), shoppers, client, peer, label="warm-up")
        ours, theirs = _turns(islice(script, VISITS), shoppers, client, peer, label="shopping")
        our_chat, their_chat = _turns(_questions_as_visits(people), shoppers, client, peer, label="questions")
    return {
        **recall,
        "turn_speedup": ratio(theirs.p50, ours.p50),
        "turn_ms": ours.as_json(),
        "mem0_turn_ms": theirs.as_json(),
        "question_turn_speedup": ratio(their_chat.p50, our_chat.p50),
        "question_turn_ms": our_chat.as_json(),
        "mem0_question_turn_ms": their_chat.as_json(),
    }


def _store(people: Sequence[Person], client: Client, peer: Peer) -> None:
    for person in people:
        client.remember(person["id"])
        for conversation in person["conversations"]:
            client.api("POST", f"shoppers/{person['id']}/turns", conversation)
            for turn in conversation["turns"]:
                # Mem0 searches the text alone, and the questions name who spoke.
                peer.add(person["id"], [(turn["role"], f"{turn['name']}: {turn['text']}")], turn["ref"])
    client.settle()
    peer.analyse()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def _turns(
    script: Iterable[list[str]], shoppers: Sequence[str], client: Client, peer: Peer, *, label: str
) -> tuple[Timings, Timings]:
    ours, theirs = Timings(), Timings()
    for number, (visit, shopper) in enumerate(zip(script, cycle(shoppers))):
        for text in visit:
            with ours.timed():
                reply = client.say(shopper, f"{label} {number}", text)
            with theirs.timed():
                peer.search(shopper, text, limit=LIMIT)
                peer.add(shopper, [("user", text), ("assistant", reply)])
    return ours, theirs


def _questions_as_visits(people: Sequence[Person]) -> list[list[str]]:
    """The data's own questions as messages, one to a visit: talk that the catalogue has nothing to do with."""
    by_person = [list(dict.fromkeys(question["query"] for question in person["questions"])) for person in people]
    return [[query] for one_each in zip(*by_person, strict=False) for query in one_each]
