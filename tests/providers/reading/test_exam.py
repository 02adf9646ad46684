import json
from pathlib import Path

import pytest
from django.utils import timezone

from providers import tasks
from providers.models import Provider
from providers.reading import exam, read_history
from tests.fixtures.model_server import reads, refuses, says

pytestmark = pytest.mark.django_db


def right_answers(body):
    key = {question.text: question for question in exam.questions()}
    asked = [key[each["text"]] for each in json.loads(body["messages"][1]["content"])["messages"]]
    labels = [{"acts": q.acts, "spans": [f"{span.label}:{span.words(q.text)}" for span in q.spans]} for q in asked]
    return says({"messages": labels})


def test_a_new_model_is_pending_until_it_has_passed_in_two_calls(model_server):
    model_server.reading = right_answers
    model_server.provider(exam="waiting")
    assert tasks.pending() == 1
    tasks.sweep()
    tasks.sweep()
    assert Provider.objects.values_list("exam", "exam_score").get() == ("passed", len(exam.questions()))
    assert (tasks.pending(), len(model_server.readings)) == (0, 2)


def test_the_environments_model_is_pending_from_the_first_time_it_is_seen(settings, model_server):
    settings.CHAT_MODEL, settings.OPENAI_BASE_URL = "one", model_server.url
    assert tasks.pending() == 1


@pytest.mark.parametrize(
    "answer", [says("Gladly!"), says("and on", finish="length"), says({"messages": [{"acts": ["search"]}] * 12})]
)
def test_a_weak_model_fails(model_server, answer):
    model_server.reading = answer
    model_server.provider(exam="waiting")
    tasks.sweep()
    assert Provider.objects.get().exam == "failed"


def test_a_model_that_thinks_at_length_is_given_room(model_server):
    model_server.reading = lambda body: right_answers(body) if body["max_tokens"] > 2000 else says("", finish="length")
    model_server.provider(exam="waiting")
    tasks.sweep()
    assert Provider.objects.get().has_passed


def test_a_server_that_is_down_is_asked_again_later(model_server):
    model_server.reading = refuses(500)
    model_server.provider(exam="waiting")
    tasks.sweep()
    assert (Provider.objects.get().exam, tasks.pending()) == ("waiting", 0)
    model_server.reading = right_answers
    Provider.objects.update(exam_due_at=timezone.now())
    tasks.sweep()
    assert Provider.objects.get().has_passed


def test_the_trained_reader_has_not_seen_the_questions():
    from language.reader.labels import parse_marks

    files = list((Path(__file__).parents[3] / "training").rglob("*.tsv"))
    seen = "".join(parse_marks(file.read_text(encoding="utf-8"))[0] for file in files)
    assert files
    assert [question.text for question in exam.questions() if question.text in seen] == []


@pytest.mark.parametrize(("result", "reader"), [("passed", "scripted"), ("failed", "trained"), ("waiting", "trained")])
def test_history_is_read_by_a_model_that_has_passed(model_server, result, reader):
    model_server.reading = reads("tell", "size.me:M")
    model_server.provider(exam=result)
    assert [meaning.reader for meaning in read_history(["I wear M"], shopper_id=1)] == [reader]
