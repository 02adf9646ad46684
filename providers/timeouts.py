"""How long anything waits on a model. SHOP_MODEL_PATIENCE, for slow local servers, changes all of these."""

from datetime import timedelta

from django.conf import settings

READING_SECONDS = 4
ANSWER_SECONDS = 90
SPARE_SECONDS = 30


def for_reading() -> float:
    """For a model to read a shopper's message."""
    return float(settings.MODEL_PATIENCE or READING_SECONDS)


def for_silence(usual: float) -> float:
    """For the next word of an answer."""
    return float(settings.MODEL_PATIENCE or usual)


def for_answer() -> float:
    """For a whole answer, which may take a second call or a second provider."""
    return float(max(ANSWER_SECONDS, 2 * settings.MODEL_PATIENCE))


def claim() -> timedelta:
    """After this long, a process that was waiting for an answer is taken to have died."""
    return timedelta(seconds=for_answer() + SPARE_SECONDS)
