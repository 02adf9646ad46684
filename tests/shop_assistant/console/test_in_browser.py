from playwright.sync_api import expect

from memory.editing import add_fact


def test_a_shopper_and_staff_go_through_a_whole_handoff(chat, console_window, staff_member):
    desk = console_window(staff_member)
    expect(desk.get_by_text("Nobody is waiting")).to_be_visible()

    chat.say("I wear size M")
    expect(chat.say("I want to talk to a person")).to_contain_text("passed this on to our staff")
    desk.locator(".c-queue").get_by_text("I want to talk to a person").click()
    expect(desk.locator(".c-beside")).to_contain_text("size M", ignore_case=True)
    expect(chat.say("hello")).not_to_be_empty()

    desk.get_by_role("button", name="Take this chat").click()
    desk.get_by_role("button", name="Hand back").wait_for()
    desk.get_by_label("Your reply").fill("Hello, this is Nok")
    desk.get_by_label("Your reply").press("Enter")
    expect(chat.log).to_contain_text("Hello, this is Nok")

    chat.send("My parcel is late")
    expect(desk.locator(".c-turn").last).to_contain_text("My parcel is late")
    expect(chat.replies).to_have_count(3)

    desk.get_by_role("button", name="Hand back").click()
    expect(chat.log).to_contain_text("You're back with the assistant")
    expect(desk.get_by_text("Nobody is waiting")).to_be_visible()
    expect(chat.say("thank you")).not_to_be_empty()

    desk.get_by_role("link", name="Why?").first.click()
    expect(desk.locator("#peek")).to_contain_text("Facts learned")


def test_a_corrected_fact_changes_the_next_answer(chat, console_window, admin_member, make_product):
    make_product("Harbour Shirt", options={"Size": ["M"]}, category="Shirt")
    make_product("Meadow Shirt", options={"Size": ["XL"]}, category="Shirt")
    chat.say("I wear size M")
    chat.agree_to_be_remembered()
    before = chat.say("Show me shirts")
    expect(before).to_contain_text("Harbour Shirt")
    expect(before).not_to_contain_text("Meadow Shirt")

    desk = console_window(admin_member)
    desk.get_by_role("link", name="group Customers").click()
    desk.locator("#searchbar").fill("shirts")
    with desk.expect_navigation():
        desk.locator("#searchbar").press("Enter")
    desk.get_by_role("link", name="Visitor").click()
    desk.get_by_role("button", name="Correct").click()
    desk.get_by_label("Values").fill("XL")
    desk.get_by_role("button", name="Save").click()
    expect(desk.get_by_text("No longer true (1)")).to_be_visible()

    after = chat.say("Show me shirts")
    expect(after).to_contain_text("Meadow Shirt")
    expect(after).not_to_contain_text("Harbour Shirt")


def test_the_graph_answers_to_the_pointer(console_window, staff_member, shopper):
    add_fact(shopper, "I wear size S", author="staff")
    add_fact(shopper, "My brother wears size XL", author="staff")
    desk = console_window(staff_member)
    desk.goto(f"/admin/memory/shopper/{shopper.pk}/")
    brother = desk.locator(".c-graph .person")
    place = brother.get_attribute("transform")

    brother.locator("circle").drag_to(desk.locator(".c-graph"), target_position={"x": 40, "y": 40})

    expect(desk.locator("[data-caption]")).to_contain_text("XL")
    expect(desk.locator(".c-graph g.faded")).to_have_text("Size S", ignore_case=True)
    assert brother.get_attribute("transform") != place
