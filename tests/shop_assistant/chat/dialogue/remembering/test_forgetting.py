import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from language.reader import Act
from memory.facts.sentences import topic_name
from memory.models import Shopper
from tests.fixtures.meanings import labelled
from tests.memory.talking import tables_holding, values, visit

TOLD = [
    "tell\tI wear size [L|size.me]",
    "tell\tI'm allergic to [peanuts|allergy.me]",
    "tell\t[my son Tonkla|person] has [asthma|health.them]",
    "tell\t[my son|person] loves [red|like.them]",
    "tell\tI love [linen|like.me]",
]
EVERYTHING = {"l", "peanut", "asthma", "red", "linen"}


def stored(shopper):
    return set(shopper.facts.stated().values_list("value", flat=True))


@pytest.fixture
def told(write, fully_remembered):
    for line in TOLD:
        write(line)


@pytest.mark.parametrize(
    ("line", "gone", "named"),
    [
        ("forget\tforget [my size|target]", {"l"}, "the size that you told me about"),
        ("forget\tลืม[ไซส์ของฉัน|target]ไปเลย", {"l"}, "ลบไซส์"),
        ("forget\tdelete [my peanut allergy|target]", {"peanut"}, "the allergy"),
        ("forget\tdon't keep [my son's asthma|target]", {"asthma"}, "the health detail of your son"),
        ("forget\tforget [everything about Tonkla|target]", {"asthma", "red"}, "what you told me about your son"),
        ("forget.last\tforget that", {"linen"}, "the liking"),
        ("forget\tforget [my budget|target]", set(), "I found nothing"),
        ("forget search\tforget [the ones with peanuts|target], show me [tea|item]", set(), "haven't erased"),
        ("forget.all search\tforget all that, show me [shoes|item]", set(), "haven't erased"),
    ],
)
def test_only_what_is_named_goes_and_the_reply_names_it(told, write, shopper, line, gone, named):
    reply = write(line).reply
    assert (EVERYTHING - stored(shopper), named in reply) == (gone, True)
    assert not tables_holding(*(value for value in gone if len(value) > 3))


@pytest.mark.parametrize(("answer", "gone"), [("yes\tyes", {"l", "linen"}), ("no\tno", set())])
def test_several_things_go_only_after_a_yes(told, write, shopper, answer, gone):
    assert "Shall I forget this?" in write("forget\tforget [my size|target] and [that I love linen|target]").reply
    assert stored(shopper) == EVERYTHING
    write(answer)
    assert EVERYTHING - stored(shopper) == gone


@pytest.mark.parametrize(
    ("line", "gone"),
    [
        ("forget.all\tdelete all of them", EVERYTHING),
        ("forget\tforget [the ones with peanuts|target]", {"peanut"}),
        ("forget\tforget [my latex allergy|target]", {"peanut"}),
    ],
)
@pytest.mark.parametrize("agrees", [True, False])
def test_a_wipe_or_a_loosely_named_allergy_is_confirmed_first(told, write, tap, shopper, line, gone, agrees):
    asked = write(line)
    assert stored(shopper) == EVERYTHING
    assert ("Done" in tap(asked, 0 if agrees else 1).reply) == agrees
    assert EVERYTHING - stored(shopper) == (gone if agrees else set())
    assert bool(tables_holding("peanut")) != agrees


@pytest.mark.parametrize("erases", [True, False])
def test_stopping_takes_effect_at_once_and_erasing_after_a_yes(told, write, tap, shopper, conversation, erases):
    asked = write("forget.stop\tไม่ต้องจำฉันแล้ว")
    shopper.refresh_from_db()
    assert (values(shopper, visit(shopper, "next")), stored(shopper)) == ([], EVERYTHING)
    assert values(shopper, conversation) == ["peanut"]
    tap(asked, 0 if erases else 1)
    shopper.refresh_from_db()
    assert (shopper.is_remembered, shopper.remember, bool(stored(shopper))) == (False, not erases, not erases)


def test_a_target_read_in_pieces_is_one_target(write, shopper):
    write("tell\tI'm [Malee|name.me] and I live in [Larkspur Court|town.me]")
    write("forget\terase the [name|target] of my [town|target]")
    assert stored(shopper) == {"malee"}


def test_the_name_of_something_else_is_not_the_shoppers(write, shopper):
    write("tell\tmy name is [Dao|name.me] and I work at [Quillon|town.me]")
    write("forget\tdelete [the name of my company|target]")
    assert stored(shopper) == {"dao"}


@pytest.mark.parametrize(
    ("line", "asked", "secret"),
    [
        ("tell\tmy car has the plate [KX42|owns.me]", "erase [my licence plate number|target]", "kx42"),
        ("tell\tI work at [Quillon|town.me] Freight", "don't keep [my employer|target]", "quillon"),
        ("tell\tI take [sertraline|trait.me] every day", "delete [my meds|target]", "sertralin"),
        ("tell\tผมเพิ่งโดน[เลิกจ้าง|trait.me]", "ลบ[เรื่องตกงาน|target]ออกด้วย", "เลิกจ้าง"),
        ("tell\tพักอยู่[หอ|trait.me][ชมจันทร์|town.me]", "ลบชื่อ[หอ|target]ด้วย", "ชมจันทร์"),
        ("chat\tI earn 40k a month", "remove [my salary|target]", "earn 40k"),
    ],
)
def test_a_thing_goes_at_once_however_it_was_cut_or_filed(told, write, shopper, line, asked, secret):
    write(line)
    assert not write(f"forget\t{asked}").as_json()["choices"]
    assert (stored(shopper), tables_holding(secret)) == (EVERYTHING, [])


@pytest.mark.parametrize("line", ["forget\tplease erase Larkspur", "forget\terase [that|target] Larkspur business"])
@pytest.mark.parametrize("agrees", [True, False])
def test_a_target_that_the_reader_missed_is_out_of_use_until_the_answer(write, tap, shopper, line, agrees):
    write("tell\tI live in [Larkspur|town.me]")
    asked = write(line)
    assert (values(shopper), stored(shopper)) == ([], {"larkspur"})
    tap(asked, 0 if agrees else 1)
    assert values(shopper) == list(stored(shopper)) == ([] if agrees else ["larkspur"])


@pytest.mark.parametrize("line", ["forget\tforget [the ones with peanuts|target]", "forget.all\tdelete all of them"])
@pytest.mark.parametrize("question", ["recall.all\twhat do you know?", "recall\twhat did I say about nuts?"])
@pytest.mark.parametrize("is_next_visit", [False, True])
def test_what_waits_for_a_yes_is_not_repeated(told, write, tap, shopper, conversation, line, question, is_next_visit):
    write(line)
    chat = visit(shopper, "next") if is_next_visit else conversation
    answer = write(question, conversation=chat)
    assert ("peanut" in answer.reply, "peanut" in values(shopper)) == (False, True)
    tap(answer, 0, conversation=chat)
    assert not tables_holding("peanut")


def test_that_detail_is_the_one_named_and_not_the_last(write, tap, shopper, fully_remembered):
    write("tell\tI have [gout|health.me]")
    write("tell\tI wear [L|size.me]")
    tap(write("forget.last\twipe that medical detail"), 0)
    assert stored(shopper) == {"l"}


def test_taking_back_a_size_restores_the_one_before(write, shopper):
    write("tell\tI wear [M|size.me]")
    write("tell\tI wear [L|size.me] now")
    write("forget.last\tundo")
    assert values(shopper) == ["m"]


@pytest.mark.parametrize("line", ["forget.last\tpretend I never said that", "forget\terase [my divorce|target]"])
def test_a_message_that_stated_no_fact_can_be_forgotten(told, write, shopper, line):
    write("chat\tI'm in the middle of a divorce")
    assert "your message of" in write(line).reply
    assert (tables_holding("divorc"), stored(shopper)) == ([], EVERYTHING)


# Each request, with the facts that it may erase unasked.
REQUESTS = {
    "forget\tforget [my size|target]": {"l"},
    "forget\tforget [my peanut allergy|target]": {"peanut"},
    "forget\tforget [my son|target]": {"asthma", "red"},
    "forget.last\tforget that": EVERYTHING - {"peanut"},
    "forget\tforget [the ones with peanuts|target]": set(),
    "forget.all\tforget all that": set(),
    "forget.all search\tforget all that, show me [shoes|item]": set(),
    "forget.stop\tstop remembering me": set(),
}
OTHERS = ["yes\tyes", "yes\tok", "no\tno", "chat\thmm", "search\tany [tea|item]?", "tell.consent\tremember me"]
steps = st.tuples(st.sampled_from([*TOLD, *REQUESTS, *OTHERS]), st.sampled_from([1.0, 1.0, 0.5]))


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(steps, min_size=4, max_size=8))
def test_nothing_is_erased_on_a_guess_and_done_names_what_was(write, sequence):
    shopper = Shopper.objects.create(remember=True, remember_sensitive=True)
    conversation, was_asked = visit(shopper, "today"), False
    for line, confidence in [*((line, 1.0) for line in TOLD[:3]), *sequence]:
        before = list(shopper.facts.stated().select_related("subject"))
        acts = dict.fromkeys(labelled(line).acts, confidence)
        reply = write(line, conversation=conversation, acts=acts).reply
        # A yes to memory merges what was told for one visit into what was known.
        left = stored(shopper) if "consent" in line else set(shopper.facts.all())
        gone = [fact for fact in before if left.isdisjoint({fact, fact.value})]

        is_confirmed = was_asked and acts == {Act.YES: 1}
        may_go = EVERYTHING if is_confirmed else REQUESTS.get(line, set()) if confidence == 1 else set()
        assert {fact.value for fact in gone} <= may_go
        if "everything you told me" in reply:
            assert not stored(shopper)
        elif "your message of" not in reply:
            assert ("Done" in reply) == bool(gone)
            assert all(topic_name(fact) in reply or "told me about your son" in reply for fact in gone)
        was_asked = "can't be undone" in reply


def test_a_job_goes_with_the_workplace_however_that_was_read(write):
    write("tell\tI'm a [teacher|job.me] at [Oakfield|like.me] and I love [linen|like.me]")
    write("forget\tforget [my job|target]")
    reply = write("recall.all\twhat do you know about me?").reply
    assert ("Oakfield" in reply, "linen" in reply) == (False, True)
