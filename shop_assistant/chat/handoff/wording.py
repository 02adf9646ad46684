"""What the shopper is told during a handoff, in the active language."""

from datetime import datetime

from babel.dates import get_timezone_location
from django.utils.dates import WEEKDAYS
from django.utils.translation import get_language
from django.utils.translation import gettext as _


def staff_called(*, is_new: bool, opening: datetime, now: datetime) -> str:
    called = _("I've passed this on to our staff.") if is_new else _("Our staff already have your message.")
    return " ".join([called, when_staff_come(opening, now), _("Until then, I'm still here to help.")])


def nobody_came(*, opening: datetime, now: datetime) -> str:
    sorry = _("I'm sorry, our staff haven't been able to answer yet.")
    offer = _("They still have your message, and you can leave a phone number or email here for them.")
    when = [when_staff_come(opening, now)] if opening > now else []
    return " ".join([sorry, offer, *when, _("Until then, I'm still here to help.")])


def offer_of_staff() -> str:
    return _("If you'd like to talk to our staff again, just ask.")


def handed_back() -> str:
    return _("You're back with the assistant. Is there anything else I can help with?")


def closed_while_waiting() -> str:
    return _("Our staff have marked your request as done. If you still need them, just ask and I'll call them again.")


def when_staff_come(opening: datetime, now: datetime) -> str:
    if opening <= now:
        return _("Someone will answer you in this chat as soon as they can.")
    days = (opening.date() - now.astimezone(opening.tzinfo).date()).days
    if days == 0:
        sentence = _("We're closed right now, so they'll answer here from %(time)s today (%(place)s time).")
    elif days == 1:
        sentence = _("We're closed right now, so they'll answer here from %(time)s tomorrow (%(place)s time).")
    elif days < 7:
        sentence = _("We're closed right now, so they'll answer here from %(time)s on %(day)s (%(place)s time).")
    else:
        sentence = _("We're closed right now, so they'll answer here from %(time)s next %(day)s (%(place)s time).")
    return sentence % {"time": f"{opening:%H:%M}", "day": WEEKDAYS[opening.weekday()], "place": _place(opening)}


def _place(moment: datetime) -> str:
    return get_timezone_location(moment, locale=get_language(), return_city=True)
