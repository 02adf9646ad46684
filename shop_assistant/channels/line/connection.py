"""The connection check: each thing that has to be right before a shopper gets an answer, in the order to fix them."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from shop_assistant.channels.line import client
from shop_assistant.channels.line.models import Account


class Finding(NamedTuple):
    is_fine: bool
    text: str


def webhook_url() -> str:
    return f"{settings.PUBLIC_URL}{reverse('line:webhook')}"


def check(*, register_webhook: bool = False) -> list[Finding]:
    if not Account.current().is_set_up:
        return [Finding(False, _("Enter both the channel secret and the channel access token."))]
    findings: list[Finding] = []
    try:
        for finding in _findings(register_webhook):
            findings.append(finding)  # noqa: PERF402 - those before a failure are kept
    except client.Failed as failure:
        refused = _("LINE refused the request. Is this a Messaging API channel?")
        is_refused = failure.problem == Account.Problem.REFUSED
        findings.append(Finding(False, refused if is_refused else str(failure.problem.label)))
    if all(finding.is_fine for finding in findings):
        Account.objects.update(problem="", problem_at=None)
    return findings


def _findings(register_webhook: bool) -> Iterator[Finding]:
    basic_id = client.basic_id()
    Account.objects.update(basic_id=basic_id)
    yield Finding(True, _("The access token belongs to %(account)s.") % {"account": basic_id})
    if not settings.PUBLIC_URL.startswith("https://"):
        yield Finding(False, _("LINE needs a public HTTPS address. Set SHOP_PUBLIC_URL, as “Going live” describes."))
    elif register_webhook:
        client.set_webhook(webhook_url())
    yield _webhook()
    yield _allowance()


def _webhook() -> Finding:
    url, is_in_use = client.webhook()
    if url != webhook_url():
        return Finding(False, _("LINE does not have this shop's webhook address yet."))
    if not is_in_use:
        return Finding(False, _("Turn on “Use webhook” in the LINE Developers Console."))
    status = client.try_webhook()
    if status == HTTPStatus.OK:
        return Finding(True, _("LINE reaches this shop, and the channel secret is right."))
    if status == HTTPStatus.FORBIDDEN:
        return Finding(False, _("LINE's test message was refused. Check the channel secret."))
    return Finding(False, _("LINE could not reach the webhook. Check the address and its HTTPS certificate."))


def _allowance() -> Finding:
    used, most = client.paid_messages()
    if most is not None and used >= most:
        return Finding(False, str(Account.Problem.QUOTA.label))
    return Finding(True, _("Paid messages this month: %(used)s of %(most)s.") % {"used": used, "most": most or "∞"})
