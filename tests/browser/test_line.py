from shop_assistant.channels.line.codes import code_in
from shop_assistant.chat.answers import history
from tests.processes import wait_for


def test_a_size_told_on_line_shapes_the_web_after_linking(behind_nginx, phone, page, make_product):
    make_product(category="Shirt", options={"Size": ["S", "M", "L"]})
    phone.say("I wear size L")
    phone.tap("Remember me")

    page.goto(f"{behind_nginx}/")
    page.goto(f"{behind_nginx}/memory/")
    page.get_by_role("button", name="Link your LINE").click()
    phone.say(code_in(page.locator("h2.notice").inner_text()))
    phone.tap("Yes, link them")

    page.goto(f"{behind_nginx}/")
    page.get_by_role("textbox").fill("show me shirts")
    page.keyboard.press("Enter")
    page.get_by_text("Linen Shirt").first.wait_for()
    (card,) = wait_for(lambda: history(phone.shopper.conversations.get(channel="web"))[-1]["products"])
    assert [variant["options"] for variant in card["variants"]] == [{"Size": "L"}]
