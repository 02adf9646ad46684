import pytest

from shop_assistant.chat.turn import Message, begin, finish
from tests.fixtures.meanings import labelled, text_of
from tests.fixtures.model_server import choice, products_in, says, shop_data

SHIRTS = "search\tany [shirts|item]?"


@pytest.fixture
def say(send, model_server):
    model_server.provider()
    return lambda line: send(text_of(line), meaning=labelled(line))


@pytest.fixture
def shirts(make_product):
    return [make_product(f"Shirt {letter}", price=500, category="Shirt") for letter in "ABCDEFGH"]


def titles(answer):
    return [offer.product.title for offer in answer.evidence.offers]


def test_the_model_picks_and_orders_the_cards_and_the_first_one_is_its_first(say, model_server, shirts):
    model_server.script(says(choice([8, 2]) + "These two are the lightest."))
    given = say(SHIRTS)
    by_number = {number: title for title, number in products_in(model_server.requests[0]).items()}
    assert (given.reply, titles(given)) == ("These two are the lightest.", [by_number[8], by_number[2]])
    model_server.default = lambda body: says(choice([1]) + "It is ฿500.")
    assert titles(say("detail.price\thow much is [the first one|which]?")) == [by_number[8]]


def test_its_cards_count_though_the_shopper_wrote_again_meanwhile(say, model_server, shirts, conversation):
    model_server.script(says(choice([8]) + "This one."))
    draft = begin(Message(conversation, text_of(SHIRTS), meaning=labelled(SHIRTS)))
    say("chat.thanks\tthanks")
    list(finish(draft))
    (line,) = say("add\t[the first|which] please").cart.lines
    assert [line.variant.product.title] == titles(draft.answer)


def test_it_may_show_none(say, model_server, shirts, conversation):
    model_server.script(says(choice() + "We have no dress shirts, sorry."))
    assert titles(say(SHIRTS)) == []
    conversation.refresh_from_db()
    assert "shown" not in conversation.state


@pytest.mark.parametrize("line", [choice([99]), choice([0]), choice([1], [7]), '{"cards": "all"}\n'])
def test_choosing_what_it_was_not_shown_discards_the_reply(say, model_server, shirts, line):
    model_server.script(says(line + "Here you are."))
    given = say(SHIRTS)
    assert (given.trace.fallback, len(titles(given))) == ("guard", 5)


def test_it_never_sees_what_code_left_out(say, model_server, make_product):
    for title, stock in [("Peanut Cookies", 5), ("Oat Cookies", 5), ("Rye Cookies", 0)]:
        make_product(title, category="Cookies", stock=stock)
    given = say("tell search\tI am allergic to [peanuts|allergy.me], any [cookies|item]?")
    assert list(products_in(model_server.requests[0])) == titles(given) == ["Oat Cookies"]


def test_it_sees_a_products_specifications(say, model_server, make_product):
    make_product("Desk Fan", category="Fan", specifications={"Power": "45 W"})
    model_server.script(says(choice([1]) + "It draws 45 W."))
    assert say("detail\thow [thirsty|aspect] is the [desk fan|item]?").reply == "It draws 45 W."


def test_the_source_is_the_article_that_the_model_used(say, model_server, faq):
    def reply(body):
        (number,) = (each["n"] for each in shop_data(body)["articles"] if "หยุดวันพุธ" in each["text"])
        return says(choice(articles=[number]) + "We are closed on Wednesdays.")

    model_server.script(reply)
    given = say("policy\twhich day is the shop dark?")
    assert [source["slug"] for source in given.evidence.sources] == ["opening-hours"]
    assert (given.trace.unanswered, given.trace.choices) == (False, [])
    assert not say("yes\tyes").handoff


def test_when_the_shop_does_not_know_nothing_is_cited_and_a_yes_calls_staff(say, model_server, faq):
    model_server.script(says(choice(unknown=True) + "I don't know about sale items. Shall I ask our staff?"))
    given = say("policy\tCan I return an item bought in a sale?")
    assert (given.evidence.sources, given.trace.unanswered, given.handoff) == ([], True, False)
    assert say("yes\tyes").handoff
