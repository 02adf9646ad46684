import html
import re
from types import SimpleNamespace

from shop_assistant.channels.widget.customers import verified_customer
from shop_assistant.channels.widget.models import Widget
from shop_assistant.web.models import Appearance

PAGE = "/admin/widget/widget/1/change/"


def test_only_admins_see_the_secret(as_admin, as_staff, client):
    secret = Widget.current().secret
    assert as_admin.get("/admin/widget/widget/", follow=True).text.count(secret) == 3  # Once for each platform.
    for other in (as_staff, client):
        assert secret not in other.get(PAGE, follow=True).text


def test_saving_restyles_the_chat_and_keeps_the_secret(as_admin):
    secret = Widget.current().secret
    as_admin.post(PAGE, {"name": "Nong Mali", "colour": "#ffd400", "allowed_origins": "Shop.example/"})
    assert Appearance.current().title == "Nong Mali"
    assert "#ffd400" in as_admin.get("/theme.css").text
    assert (Widget.current().origins, Widget.current().secret) == (["https://shop.example"], secret)
    as_admin.post(PAGE, {"colour": "#ffd400", "replace_secret": "on"})
    assert Widget.current().secret not in (secret, "")


def test_a_colour_cannot_contain_styles(as_admin):
    Widget.current()
    assert "Enter a colour" in as_admin.post(PAGE, {"colour": "red;}"}).text


def test_the_django_code_signs_as_we_check(as_admin):
    secret = Widget.current().secret
    code = html.unescape(re.findall(r"<pre[^>]*>(.*?)</pre>", as_admin.get(PAGE).text, re.DOTALL)[-1])
    exec(code, module := {})
    tag = dict(re.findall(r'data-(\w+)="(.*?)"', module["assistant"](SimpleNamespace(pk=7, is_authenticated=True))))
    claim = {"customer": tag["customer"], "signed_at": tag["time"], "email": "", "signature": tag["signature"]}
    assert verified_customer(secret, **claim).customer == "7"


def test_it_says_what_would_keep_the_chat_off_the_shoppers_site(as_admin, settings):
    def page():
        return as_admin.get("/admin/widget/widget/", follow=True).text

    settings.PUBLIC_URL = "http://127.0.0.1:8000"
    assert "No website may show" in page()
    Widget.objects.update(allowed_origins="https://shop.example")
    assert "SHOP_PUBLIC_URL" in page()
    settings.PUBLIC_URL = "https://chat.example"
    assert "SHOP_PUBLIC_URL" not in page()
