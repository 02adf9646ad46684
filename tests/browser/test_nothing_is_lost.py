from playwright.sync_api import expect

from memory.models import Conversation
from shop_assistant.chat.handoff.states import call_staff


def test_back_closes_a_sheet_and_closing_it_leaves_no_extra_step(chat, page):
    address = page.url
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        chat.choose_from_menu("What we remember")
        page.get_by_role("dialog").wait_for()
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
        page.wait_for_function("() => history.state === null")
        assert page.url == address


def test_a_cut_in_the_network_keeps_the_delivery_form(chat, page, linen_shirt):
    chat.tap(chat.say("Show me linen shirts").get_by_role("button", name="Add"))
    expect(page.locator("[data-open-cart]").first).to_contain_text("1")
    page.evaluate("import('/static/web/sheet.js').then((sheet) => sheet.openSheet('/chat/order/'))")
    name = page.locator("#sheet [name=name]")
    name.fill("Malee")

    page.context.set_offline(True)
    name.evaluate("(field) => Object.assign(field.form, {noValidate: true}).requestSubmit()")

    expect(page.locator("#sheet").get_by_role("alert")).to_be_visible()
    expect(name).to_have_value("Malee")


def test_a_half_typed_reply_is_kept_and_reaches_a_shopper_who_started_again(chat, console_window, staff_member):
    chat.say("Hello")
    conversation = Conversation.objects.get()
    call_staff(conversation, reason="asked")
    chat.start_again()
    desk = console_window(staff_member)
    desk.goto(f"/admin/inbox/{conversation.pk}/")
    box = desk.get_by_label("Your reply")

    box.fill("Hello, this is Nok")
    desk.get_by_role("button", name="Take this chat").click()
    desk.get_by_role("button", name="Hand back").wait_for()
    expect(box).to_have_value("Hello, this is Nok")
    with desk.expect_navigation():
        box.press("Enter")

    expect(chat.log).to_contain_text("Hello, this is Nok")
    expect(box).to_have_value("")
