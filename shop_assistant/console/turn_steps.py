"""The steps of a turn, as staff read them."""

from collections.abc import Mapping
from typing import TypeVar

from django.utils.translation import gettext_lazy as _

T = TypeVar("T")

# Replies stored by earlier releases have "embed", "understand", "reconcile" and "gather".
STEPS = {
    "embed": _("Preparing to search"),
    "store": _("Saving it"),
    "read": _("Reading the message"),
    "understand": _("Understanding it"),
    "reconcile": _("Updating memory"),
    "gather": _("Looking things up"),
    "model": _("Waiting for the AI model"),
}


def in_order(by_step: Mapping[str, T]) -> list[tuple[str, T]]:
    return [(str(STEPS.get(step, step)), by_step[step]) for step in {**STEPS, **by_step} if step in by_step]
