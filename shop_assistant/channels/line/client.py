"""Calls to LINE, through its SDK. That takes over a second to import, so it is imported on first use."""

import os
from functools import lru_cache
from http import HTTPStatus
from importlib import import_module
from typing import Any
from uuid import UUID

from urllib3.exceptions import HTTPError

from shop_assistant.channels.line.layout.parts import Json
from shop_assistant.channels.line.models import Account

TIMEOUT = 10
TYPING_SECONDS = 20


class Failed(Exception):
    """`status` is 0 when no answer came, in which case LINE may have done what was asked."""

    def __init__(self, status: int, body: str = "") -> None:
        # Not the body, which can quote the message and would reach the log.
        super().__init__(status)
        self.status, self.body = status, body.lower()

    @property
    def problem(self) -> Account.Problem:
        if self.status == HTTPStatus.UNAUTHORIZED:
            return Account.Problem.TOKEN
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            return Account.Problem.QUOTA if "monthly" in self.body else Account.Problem.UNREACHABLE
        return Account.Problem.REFUSED if self.is_refusal else Account.Problem.UNREACHABLE

    @property
    def is_refusal(self) -> bool:
        return 400 <= self.status < 500

    @property
    def may_pass(self) -> bool:
        return self.problem in (Account.Problem.UNREACHABLE, Account.Problem.TOKEN)

    @property
    def is_about_reply_token(self) -> bool:
        return self.status == HTTPStatus.BAD_REQUEST and "invalid reply token" in self.body


def other_host() -> str | None:
    """Where to call instead of LINE's own servers."""
    return os.environ.get("SHOP_LINE_API_URL") or None


def is_signed(body: bytes, signature: str) -> bool:
    if not (secret := Account.current().secret):
        return False
    from linebot.v3 import SignatureValidator

    return bool(SignatureValidator(secret).validate(body.decode(errors="replace"), signature))


def reply(token: str, messages: list[Json]) -> None:
    _call("reply_message", _sdk().ReplyMessageRequest.from_dict({"replyToken": token, "messages": messages}))


def push(address: str, messages: list[Json], *, retry_key: UUID) -> None:
    request = _sdk().PushMessageRequest.from_dict({"to": address, "messages": messages})
    try:
        _call("push_message", request, x_line_retry_key=str(retry_key))
    except Failed as failure:
        # A conflict means that an earlier attempt got through.
        if failure.status != HTTPStatus.CONFLICT:
            raise


def show_typing(address: str) -> None:
    request = _sdk().ShowLoadingAnimationRequest(chatId=address, loadingSeconds=TYPING_SECONDS)
    _call("show_loading_animation", request, timeout=2)


def download(message_id: str) -> bytes:
    return bytes(_call("get_message_content", message_id, api="MessagingApiBlob"))


def basic_id() -> str:
    return str(_call("get_bot_info").basic_id)


def webhook() -> tuple[str, bool]:
    """The address that LINE has, and whether it is in use."""
    try:
        found = _call("get_webhook_endpoint")
    except Failed as failure:
        if failure.status != HTTPStatus.NOT_FOUND:
            raise
        return "", False
    return found.endpoint, found.active


def set_webhook(url: str) -> None:
    _call("set_webhook_endpoint", _sdk().SetWebhookEndpointRequest(endpoint=url))


def try_webhook() -> int:
    """Has LINE call the webhook. Returns the status that it got, or at most 0 if it got none."""
    return int(_call("test_webhook_endpoint", _sdk().TestWebhookEndpointRequest()).status_code)


def paid_messages() -> tuple[int, int | None]:
    """How many were sent this month, and the most that the plan allows."""
    return _call("get_message_quota_consumption").total_usage, _call("get_message_quota").value


def _sdk() -> Any:
    return import_module("linebot.v3.messaging")


def _call(method: str, *arguments: object, api: str = "MessagingApi", timeout: int = TIMEOUT, **options: str) -> Any:
    if not (token := Account.current().access_token):
        raise Failed(HTTPStatus.UNAUTHORIZED)
    call = getattr(getattr(_sdk(), api)(_session(token, other_host())), method)
    try:
        # Despite its underscore, this is the SDK's documented way to set a timeout.
        return call(*arguments, **options, _request_timeout=timeout)
    except _sdk().ApiException as error:
        raise Failed(error.status or 0, error.body or "") from None
    except HTTPError:
        raise Failed(0) from None


@lru_cache(maxsize=1)
def _session(token: str, host: str | None) -> Any:
    """Kept, so that a reply does not wait for a new TLS connection."""
    configuration = _sdk().Configuration(host=host, access_token=token)
    configuration.retries = 1
    return _sdk().ApiClient(configuration)
