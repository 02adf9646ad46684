"""A conversation at the memory layer: her message is stored and reconciled, and the reply acknowledges it."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

from django.db import connection
from django.db.models import F
from django.utils import timezone, translation

from memory.facts.reading import current_facts
from memory.facts.reconcile import reconcile
from memory.facts.rules import extract
from memory.facts.wording import describe
from memory.models import Turn
from memory.recall import recall_turns
from memory.turns import open_conversation, store_turn


def visit(shopper, label):
    return open_conversation(shopper, label, channel="api")


def say(conversation, text, *, days_ago=0, reply=None, language="en"):
    shopper = conversation.shopper
    turn, _ = store_turn(conversation, role="user", text=text, at=timezone.now() - timedelta(days=days_ago))
    statements = extract(turn.text, said_at=turn.at, known=current_facts(shopper, conversation))
    saved = reconcile(shopper, statements, author="rule", said_at=turn.at, turn=turn)
    with translation.override(language):
        reply = reply or " ".join(["Noted.", *map(describe, saved)])
    store_turn(conversation, role="assistant", text=reply, at=turn.at, reply_to=turn)
    return turn


def chat(conversation, count, text="Do you have jackets?"):
    return [store_turn(conversation, role="user", text=text)[0] for _ in range(count)]


def age(shopper, **span):
    """As if the server had received everything of hers that long ago."""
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
