from playwright.sync_api import expect

from tests.fixtures.chat_page import Chat


def test_after_a_restart_he_is_greeted_by_name_and_offered_iced_coffee(running_shop, page):
    chat = Chat(page)
    page.goto(running_shop.url)
    chat.agree_to_be_remembered()
    chat.say("ผมชื่อสมชาย ชอบกาแฟเย็น")

    running_shop.stop()
    running_shop.start("--demo")
    page.reload()
    chat.start_again()
    reply = chat.say("มีอะไรดื่มบ้างครับ")

    expect(reply.locator(".bubble")).to_contain_text("สมชาย")
    # The demo draws its iced coffees, and no other drink, as bottles.
    assert "/bottle-" in reply.locator(".card img").first.get_attribute("src")
    expect(reply.locator(".card .reasons").first).to_contain_text("กาแฟเย็น")
