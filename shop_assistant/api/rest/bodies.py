"""Reading a request's JSON."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from language.text import UNSTORABLE

MAX_DEPTH = 20
MAX_MEMBERS = 200
TOO_DEEP = f"The JSON is nested more than {MAX_DEPTH} deep."


class TidyJsonParser(JSONParser):
    """Drops NUL and lone surrogates, which Postgres cannot store."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            # Without the context, JSON is read as UTF-8 whatever charset the caller names.
            return _tidy(super().parse(stream), depth=0)
        except RecursionError as error:
            raise ParseError(TOO_DEEP) from error


class AlwaysJson(DefaultContentNegotiation):
    """A caller that accepts only an event stream still gets its errors, as JSON."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _tidy(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise ParseError(TOO_DEEP)
    match value:
        case dict() if len(value) > MAX_MEMBERS:
            raise ParseError(f"A JSON object may have at most {MAX_MEMBERS} members.")
        case str():
            return UNSTORABLE.sub("", value)
        case list():
            return [_tidy(item, depth + 1) for item in value]
        case dict():
            return {_tidy(name, depth): _tidy(item, depth + 1) for name, item in value.items()}
    return value
