"""What a provider's error means. Status codes differ from one provider to the next, so its words count too."""

import re

import openai

from providers.exchange import Json
from providers.models import Failure, Feature

_BY_WORDS = {
    Failure.KEY: r"api[ _]key (is )?(not valid|invalid|expired)|(invalid|incorrect|valid) api[ _]key",
    Failure.CREDIT: r"insufficient[ _](quota|credits?|balance|funds)|credit balance|out of credits?|billing_hard_limit",
    Failure.TOO_LONG: r"context[ _](length|size|window)|too (long|many tokens)|exceed_context",
}
_BY_STATUS = {
    401: Failure.KEY,
    402: Failure.CREDIT,
    403: Failure.KEY,
    404: Failure.NOT_FOUND,
    408: Failure.SLOW,
    413: Failure.TOO_LONG,
    429: Failure.BUSY,
}
# Each feature, the part of the request that uses it, and the words of a refusal.
_FEATURES = (
    (Feature.STREAM_OPTIONS, "stream_options", r"stream_options|include_usage"),
    (Feature.REASONING, "tools", r"reasoning_effort"),
    (Feature.TOOLS, "tools", r"\btool|function.call|reasoning_effort"),
    (Feature.RESPONSE_FORMAT, "response_format", r"response_format|json_schema"),
    (Feature.MAX_TOKENS, "max_tokens", r"max_completion_tokens"),
    (Feature.TEMPERATURE, "temperature", r"temperature"),
    (Feature.STREAM, "stream", r"\bstream(ing)?\b"),
)


def failure_of(error: openai.APIStatusError) -> Failure:
    message = _words_of(error)
    # OpenRouter answers 403 to a message that its moderation flags, and one shopper could send that at will.
    if error.status_code == 403 and re.search("moderation|flagged", message):
        return Failure.REJECTED
    named = (failure for failure, words in _BY_WORDS.items() if re.search(words, message))
    usual = Failure.SERVER if error.status_code >= 500 else Failure.REJECTED
    return next(named, _BY_STATUS.get(error.status_code, usual))


def refused_feature(error: openai.APIStatusError, body: Json, known: list[str]) -> str | None:
    if failure_of(error) not in (Failure.REJECTED, Failure.NOT_FOUND, Failure.SERVER):
        return None
    message = _words_of(error)
    named = (feature.value for feature, part, words in _FEATURES if part in body and re.search(words, message))
    return next((feature for feature in named if feature not in known), None)


def retry_after(error: openai.APIStatusError) -> float:
    seconds = error.response.headers.get("retry-after", "")
    return float(seconds) if seconds.isdecimal() else 0


def _words_of(error: openai.APIStatusError) -> str:
    """Gemini wraps its error in a list, and OpenRouter nests the model's own, so the message alone is not enough."""
    return f"{error.message} {error.body}".lower()
