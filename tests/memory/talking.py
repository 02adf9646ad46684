"""A conversation at the memory layer: a message is stored and reconciled, and the reply acknowledges it."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

from django.db import connection
from django.db.models import F
from django.utils import timezone, translation

from memory.facts.background import Background
from memory.facts.current import current_facts
from memory.facts.learning import learn, statements_of
from memory.facts.wording import describe
from memory.models import Turn
from memory.recall import recall_turns
from memory.turns import open_conversation, store_turn
from tests.fixtures.meanings import labelled
from tests.fixtures.meanings import text_of as text_of_line

_MARKED = [
    *(f"I wear size [{size}|size.me]{now}" for size in ("S", "M", "L", "XL") for now in ("", " now")),
    *(f"I live in [{town}|town.me]{now}" for town in ("Bangkok", "Phuket", "Chiang Mai") for now in ("", " now")),
    *(f"[My brother|person] wears {word}[{size}|size.them]" for size in ("M", "XL") for word in ("", "size ")),
    "My size is [M|size.me]",
    "My name is [Malee|name.me]",
    "I hate [wool|dislike.me]",
    "I like [linen|like.me]",
    "I love [green tea|like.me]",
    "I live in [Phuket|town.me]. I love [green tea|like.me].",
    "I wear size [M|size.me]. [My brother|person] wears [XL|size.them].",
    "[My brother|person] wears size [XL|size.them]. I like [linen|like.me]. I like [blue|like.me].",
    "I'm allergic to [peanuts|allergy.me]",
    "I'm allergic to [peanuts|allergy.me] and [shrimp|allergy.me]",
    "[My girlfriend Marisol|person] loves [green tea|like.them]",
    "[My girlfriend Marisol|person] wears size [S|size.them]",
    "I wear size [M|size.me]. I'm allergic to [peanuts|allergy.me].",
    "I wear size [M|size.me]. Linen is my weakness.",
    "My [shoe|scope] size is [38|size.me]",
    "I already have a [tent|owns.me]",
    "I sold my [tent|former.me]",
    "I love [iced coffee|like.me]",
    "[Iced coffee|like.me] is my favourite",
    "I work at [Quillfeather Logistics|job.me]",
    "Only [black|only.me] clothes for me [this week|until]",
    "ใส่ไซส์ [M|size.me] ค่ะ แพ้[ถั่วลิสง|allergy.me]ด้วย",
    "ชอบ[กาแฟเย็น|like.me]ค่ะ",
    "ผมชื่อ[สมชาย|name.me]",
    "[พี่ชาย|person]ใส่ [XL|size.them]",
    "ตอนนี้อยู่[เชียงใหม่|town.me]ค่ะ",
]
_LINES = [
    *(f"tell\t{marked}" for marked in _MARKED),
    "tell.brief\tPlease always answer briefly",
    "forget\tPlease forget [where I work|target]",
    "recall.all\tWhat do you know about me?",
    "recall\t[Where do I live|aspect]?",
    "chat\tRing the bell twice",
]
SAYINGS = {text_of_line(line): line for line in _LINES}


def line_of(text):
    """`text` may be marked as in training/labels.md. The sentences of `SAYINGS` need no marks."""
    return SAYINGS.get(text) or (text if "\t" in text else f"tell\t{text}")


def statements(text, said_at):
    return statements_of(labelled(line_of(text)), said_at, Background())


def visit(shopper, label):
    return open_conversation(shopper, label, channel="api")


def say(conversation, text, *, days_ago=0, reply=None, language="en"):
    line = line_of(text)
    turn, _ = store_turn(
        conversation, role="user", text=text_of_line(line), at=timezone.now() - timedelta(days=days_ago)
    )
    saved = learn(turn, labelled(line))
    with translation.override(language):
        reply = reply or " ".join(["Noted.", *map(describe, saved)])
    store_turn(conversation, role="assistant", text=reply, at=turn.at, reply_to=turn)
    return turn


def chat(conversation, count, text="Do you have jackets?"):
    return [store_turn(conversation, role="user", text=text)[0] for _ in range(count)]


def age(shopper, **span):
    """As if the server had received all the shopper's messages that long ago."""
    past = timedelta(**span)
    shopper.turns.update(received_at=F("received_at") - past)
    shopper.conversations.update(last_received_at=F("last_received_at") - past)
    type(shopper).objects.filter(pk=shopper.pk).update(last_seen_at=F("last_seen_at") - past)


def values(shopper, conversation=None):
    return sorted(fact.value for fact in current_facts(shopper, conversation))


def fact_of(shopper, value):
    return shopper.facts.get(value=value)


def recalled(shopper, query):
    return " | ".join(turn.text for turn in recall_turns(shopper, query, limit=50))


def text_of(turn):
    return Turn.objects.get(pk=turn.pk).text


def dump():
    """Every row of every table, as text."""
    with connection.cursor() as cursor:
        rows = {}
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f'SELECT to_jsonb(t) FROM "{table}" t')
            rows[table] = sorted(json.dumps(json.loads(row), ensure_ascii=False) for (row,) in cursor.fetchall())
    return rows


def tables_holding(*words):
    return [
        table
        for table, rows in dump().items()
        if any(word.casefold() in row.casefold() for row in rows for word in words)
    ]


def at_once(*jobs):
    """Run each in a thread with a connection of its own, all released together."""
    start = Barrier(len(jobs))

    def run(job):
        try:
            start.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
