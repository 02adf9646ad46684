import re
from html import unescape

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from catalog.models import Shop
from memory.knowledge import articles
from shop_assistant.chat.handoff.models import AlertSettings


def untouched(page):
    """What a browser sends from a page in which nothing was typed."""
    shown = {}
    for tag in re.findall(r'<input type="hidden" name="(?:initial-[^"]+|[^"]+_FORMS|[^"]+-id)"[^>]*>', page.text):
        value = re.search(r'value="([^"]*)"', tag)
        shown[re.search(r'name="([^"]+)"', tag)[1]] = unescape(value[1] if value else "").replace("\n", "\r\n")
    return shown | {name.removeprefix("initial-"): value for name, value in shown.items()}


@pytest.fixture
def alerts_url(db):
    return reverse("admin:handoff_alertsettings_change", args=[AlertSettings.current().pk])


def test_two_changes_to_different_fields_are_both_kept(as_admin, alerts_url):
    form = untouched(as_admin.get(alerts_url))
    AlertSettings.objects.update(patience=25, by_email=False)

    as_admin.post(alerts_url, form | {"language": "th"})

    assert AlertSettings.objects.values_list("patience", "by_email", "language").get() == (25, False, "th")


def test_two_changes_to_one_field_need_a_second_save(as_admin, alerts_url):
    form = untouched(as_admin.get(alerts_url))
    AlertSettings.objects.update(patience=25)

    again = as_admin.post(alerts_url, form | {"patience": "5"})
    assert "Someone changed this to “25”" in again.text
    assert AlertSettings.current().patience == 25

    as_admin.post(alerts_url, untouched(again) | {"patience": "5"})
    assert AlertSettings.current().patience == 5


def test_a_stale_form_does_not_switch_an_account_back_on(as_admin, staff_member):
    url = reverse("admin:auth_user_change", args=[staff_member.pk])
    form = untouched(as_admin.get(url))
    User.objects.filter(pk=staff_member.pk).update(is_active=False)

    as_admin.post(url, form | {"first_name": "Noknoi"})

    assert User.objects.values_list("first_name", "is_active").get(pk=staff_member.pk) == ("Noknoi", False)


def test_rows_inside_a_form_are_merged_too(as_admin):
    hours = Shop.current().opening_hours
    hours.create(weekday=0, opens="09:00", closes="17:00")
    url = reverse("admin:catalog_shop_change", args=[1])
    form = untouched(as_admin.get(url))
    hours.update(closes="20:00")

    as_admin.post(url, form | {"opening_hours-0-opens": "08:00"})

    assert (hours.get().opens.hour, hours.get().closes.hour) == (8, 20)


def test_nobody_verifies_an_answer_that_they_have_not_seen(as_admin, make_article):
    article = make_article(status="draft", body="One\nTwo")
    url = reverse("admin:knowledge_article_change", args=[article.pk])
    form = untouched(as_admin.get(url))
    articles.edit(article, by="human:nok", body="Three")

    as_admin.post(url, form | {"phrasings": "", "tags": "", "source_lines": "", "_verify": ""})

    article.refresh_from_db()
    assert (article.body, article.is_answerable) == ("Three", False)
