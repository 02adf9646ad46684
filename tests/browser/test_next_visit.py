import re

from playwright.sync_api import expect

from tests.fixtures.chat_page import Chat

ICED_COFFEES = re.compile("Iced Latte|Iced Mocha|Cold Brew|โอเลี้ยง")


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
    expect(reply.get_by_role("heading").first).to_contain_text(ICED_COFFEES)
    expect(reply.locator(".reasons").first).to_contain_text("กาแฟเย็น")
