from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

CHANNELS: dict[str, StrOrPromise] = {"web": _("Chat page"), "widget": _("Website"), "line": "LINE", "api": "API"}


def channel_name(channel: str) -> str:
    return str(CHANNELS.get(channel, channel))
