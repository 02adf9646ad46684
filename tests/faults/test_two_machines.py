"""A second web server and a second pair of workers, on the first one's Postgres and broker."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from shop_assistant.local import listening
from shop_assistant.local.supervisor import Child
from tests.faults.traffic import SHIRT, Gate, Traffic, purpose, say, tell_history, text_of, until_answered
from tests.processes import wait_for

TALK = [
    "My name is Malee",
    "I wear size M",
    "Do you have wool jumpers?",
    "Add the first one to my cart",
    "Actually I wear size L now",
    "Show me jumpers",
    "What do you know about me?",
    "Forget my size",
    "มีเสื้อกันหนาวไหมคะ",
    "What is in my cart?",
]


@pytest.fixture(scope="module")
def apis(shop):
    with listening.bind("127.0.0.1", 0) as listener:
        others = [Child("web", shop.environment, listener), *(Child(n, shop.environment) for n in ("worker", "bulk"))]
        for child in others:
            child.start()
        try:
            second = shop.client(listening.local_url(listener))
            until_answered(lambda: second.get("status"))
            yield [shop.api, second]
        finally:
            for child in others:
                child.wait_or_kill(deadline=0)


def titles(api, query):
    return [product["title"] for product in api.get("products", params={"q": query}).json()["results"]]


def test_alternating_gives_the_answers_of_one_server(shop, apis):
    def talk(servers):
        shopper = shop.new_shopper()
        for text, api in zip(TALK, cycle(servers)):
            answer = api.post(f"shoppers/{shopper}/messages", json={"text": text}).json()
            yield answer["reply"], answer["products"], answer["cart"], [fact["text"] for fact in answer["remembered"]]

    sizes = [{"sku": f"WOOL-{size}", "price": "900", "options": {"Size": size}} for size in "ML"]
    shop.api.put("products/jumper", json={"title": "Wool jumper", "variants": sizes}).raise_for_status()
    shop.settle()
    alone = list(talk(apis[:1]))
    assert alone[-1][2]
    assert list(talk(apis)) == alone


def test_a_change_to_the_catalogue_shows_at_once_on_the_other(shop, apis):
    for (writer, reader), name, price in zip((apis, apis[::-1]), ("Quokka", "Numbat"), ("10.00", "20.00"), strict=True):
        assert f"{name} mug" not in titles(reader, name)
        writer.put("products/mug", json={"title": f"{name} mug", "variants": [{"price": price}]}).raise_for_status()
        answer = reader.post(f"shoppers/{shop.new_shopper()}/messages", json={"text": f"{name} mug?"}).json()
        assert [(card["title"], card["variants"][0]["price"]) for card in answer["products"]] == [
            (f"{name} mug", price)
        ]
    apis[0].delete("products/mug").raise_for_status()
    assert "Numbat mug" not in titles(apis[1], "Numbat mug")


def test_what_one_stores_or_erases_the_other_knows_at_once(shop, apis):
    def recalled():
        found = apis[1].post(f"shoppers/{shopper}/recall", json={"query": "linen shirts", "limit": 10})
        return sorted(turn["text"] for turn in found.json().get("turns", []))

    shopper = shop.new_shopper()
    for messages in (1, 2):
        tell_history(apis[0], shopper, messages)
        assert recalled() == [text_of(number) for number in range(messages)]
    apis[0].delete(f"shoppers/{shopper}").raise_for_status()
    assert recalled() == []


def test_one_message_sent_to_both_at_once_is_stored_and_answered_once(shop, apis):
    shopper = shop.new_shopper()
    with ThreadPoolExecutor() as pool:
        for number in range(5):
            assert len({answer["id"] for answer in pool.map(say, apis, [shopper] * 2, [number] * 2)}) == 1
    assert shop.replies_to(shopper) == [(text_of(number), 1) for number in range(5)]


def test_workers_woken_together_write_one_summary(shop, apis, model):
    shopper = shop.new_shopper()
    with Gate(model, "summary") as gate:
        tell_history(apis[0], shopper, 20)
        gate.wait()
        # Each of these wakes a worker for the shopper, while the first is still writing.
        for messages, api in zip(range(21, 40), cycle(apis)):
            tell_history(api, shopper, messages)
    shop.settle()
    assert shop.summaries_of(shopper) == [20]
    assert [purpose(request) for request in model.requests].count("summary") == 1


def test_a_big_import_holds_up_neither_replies_nor_summaries(shop, apis, model):
    """The import is stopped at its last row, with all that it has locked, for as long as the others need."""
    rows = [f"MUG-{number},Stoneware mug {number},120" for number in range(3000)]
    sheet = "\n".join(["sku,title,price", f"linen-shirt,{SHIRT['title']},600", *rows, "LAST,Last,1"])
    file = shop.folder.with_name("products.csv")
    file.write_text(sheet)
    queue_import = (
        "from catalog import uploads; from catalog.models import ImportJob;"
        f"uploads.receive(ImportJob(state='importing'), open({str(file)!r}, 'rb'))"
    )
    with shop.database() as database:
        database.execute(
            "CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS"
            " 'BEGIN PERFORM pg_advisory_xact_lock(0); RETURN NEW; END';"
            "CREATE TRIGGER pause BEFORE INSERT ON catalog_variant FOR EACH ROW WHEN (NEW.sku = 'LAST')"
            " EXECUTE FUNCTION pause();"
            "SELECT pg_advisory_lock(0)"
        )
        shop.python(queue_import)
        wait_for(lambda: shop.rows("SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND objid = 0 AND NOT granted"))
        with Traffic(shop, apis) as traffic:
            traffic.send_more(18)
            wait_for(lambda: all(map(shop.summaries_of, traffic.acknowledged)))
            buying = {"text": "Add the first one to my cart"}
            buyer = shop.new_shopper()
            say(apis[0], buyer, 0)
            assert apis[1].post(f"shoppers/{buyer}/messages", json=buying).json()["cart"]
    wait_for(lambda: shop.rows("SELECT state FROM catalog_importjob") == [("done",)])
    assert [titles(api, "Stoneware mug 2999")[0] for api in apis] == ["Stoneware mug 2999"] * 2
