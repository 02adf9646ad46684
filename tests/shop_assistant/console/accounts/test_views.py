import re

import pytest
from django.contrib.auth import get_user
from django.test import Client

from tests.fixtures.staff import PASSWORD

NEW_PASSWORD = "green papaya salad"


def sign_in(password):
    client = Client()
    response = client.post("/admin/login/", {"username": "clerk", "password": password, "next": "/admin/"})
    return response, get_user(client).is_authenticated


def ask_for_reset(client, email="Clerk@example.com"):
    return client.post("/admin/password-reset/", {"email": email}, follow=True)


def test_after_five_wrong_passwords_even_the_right_one_waits(staff_member):
    for _ in range(5):
        sign_in("wrong")

    response, is_in = sign_in(PASSWORD)

    assert (response.status_code, is_in) == (429, False)
    assert "Wait 15 minutes" in response.text


def test_the_emailed_link_works_once_and_lifts_the_lockout(client, staff_member, mailoutbox, settings):
    settings.PUBLIC_URL = "https://chat.example.com"
    for _ in range(5):
        sign_in("wrong")

    ask_for_reset(client)
    link = re.search(r"https://chat\.example\.com(/\S+)", mailoutbox[0].body)[1]
    client.post(client.get(link).url, {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD})

    assert sign_in(NEW_PASSWORD)[1]
    assert "has been used" in Client().get(link, follow=True).text


def test_an_unknown_address_gets_the_same_answer(client, db, mailoutbox):
    assert "a link is on its way" in ask_for_reset(client, "nobody@example.com").text
    assert mailoutbox == []


def test_reset_emails_are_limited(client, staff_member, mailoutbox):
    pages = [ask_for_reset(client) for _ in range(4)]

    assert len(mailoutbox) == 3
    assert "try again in an hour" in pages[-1].text


@pytest.mark.django_db
def test_without_a_mail_server_the_page_says_what_to_do(client, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"

    assert "changepassword" in client.get("/admin/password-reset/").text
