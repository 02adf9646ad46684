from django.db import connection
from django.db.migrations.state import ProjectState

from tests.sales.test_migrations import migrate


def test_pictures_move_to_memory(db):
    connection.cursor().execute("CREATE SCHEMA old; SET LOCAL search_path = old, public; SET CONSTRAINTS ALL IMMEDIATE")
    done = set()
    state = migrate(ProjectState(), done, ("handoff", "0002_reasons_for_trouble"))
    model = state.apps.get_model
    shopper = model("memory.Shopper").objects.create()
    conversation = model("memory.Conversation").objects.create(shopper=shopper)
    turn = model("memory.Turn").objects.create(shopper=shopper, conversation=conversation)
    model("handoff.Picture").objects.create(turn_id=turn.pk, content_type="image/png", content=b"slip")

    picture = migrate(state, done, ("handoff", "0004_move_pictures")).apps.get_model("memory.Picture").objects.get()

    assert (picture.pk, picture.content_type, bytes(picture.content)) == (turn.pk, "image/png", b"slip")
