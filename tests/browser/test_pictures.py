import random
from io import BytesIO

from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from memory.models import Conversation
from shop_assistant.console.models import SavedReply
from tests.fixtures.pictures import photo


def file(content):
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}


def test_a_camera_photo_reaches_staff_who_answer_with_a_reply_a_photo_and_a_card(
    chat, page, console_window, staff_member, variant
):
    SavedReply.objects.create(title="Sorry", text="We will send a new one.")
    noise = Image.frombytes("RGB", (3000, 2400), random.Random(1).randbytes(3 * 3000 * 2400))
    noise.save(large := BytesIO(), "JPEG", quality=100)
    assert large.tell() > 10 * 2**20
    page.locator(".welcome").wait_for()
    page.locator("#picture").set_input_files(file(b"%PDF"))
    expect(page.get_by_role("alert")).to_contain_text("could not be opened")
    page.locator("#picture").set_input_files(file(large.getvalue()))
    page.locator(".user .sent-picture").wait_for()
    expect(page.locator(".user .sent-picture")).to_have_js_property("naturalWidth", 1600)

    window = console_window(staff_member)
    window.goto(reverse("console:chat", args=[Conversation.objects.get().pk]))
    window.get_by_label("Saved reply").select_option(label="Sorry")
    window.get_by_role("button", name="Send", exact=True).click()
    window.locator(".c-turn.staff").wait_for()
    window.wait_for_load_state()
    window.locator("[name=photo]").set_input_files(file(photo()))
    window.locator(".c-turn.staff img").wait_for()
    window.locator(".c-tools a").click()
    window.get_by_label("Name or SKU").fill("linen")
    window.keyboard.press("Enter")
    window.get_by_role("button", name="Send", exact=True).click()

    page.locator(".staff").get_by_role("button", name="Add").wait_for()
    expect(chat.log).to_contain_text("We will send a new one.")
    expect(page.locator(".staff .sent-picture")).to_have_js_property("naturalWidth", 640)
