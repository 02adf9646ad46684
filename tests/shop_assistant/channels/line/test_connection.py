import pytest

from shop_assistant.channels.line import client
from shop_assistant.channels.line.connection import webhook_url
from shop_assistant.channels.line.models import Account
from tests.line_server import SECRET, TOKEN

PAGE = "/admin/line/account/1/change/"


@pytest.mark.parametrize(
    ("secret", "token", "finding"),
    [
        (SECRET, TOKEN, "the channel secret is right"),
        ("other", TOKEN, "Check the channel secret"),
        (SECRET, "other", "does not accept the channel access token"),
    ],
)
def test_saving_checks_the_connection(behind_nginx, line, as_admin, secret, token, finding):
    line.webhook = webhook_url()
    page = as_admin.post(PAGE, {"secret": secret, "access_token": token}, follow=True).text
    assert finding in page
    assert TOKEN not in page


def test_disconnecting_deletes_the_keys(line, as_admin):
    as_admin.post(PAGE, {"disconnect": "on"})
    assert not Account.current().access_token


def test_line_is_given_the_webhook_address(line):
    assert client.webhook() == ("", False)
    client.set_webhook("https://localhost/webhooks/line")
    assert client.webhook() == ("https://localhost/webhooks/line", True)
