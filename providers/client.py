"""One request over HTTP, put in whatever way this provider accepts. Importing this loads `openai`, which is slow."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from functools import lru_cache

import httpx2
import openai

from providers.chunks import Reader, lines_of, payloads
from providers.exchange import Completion, Json, ProviderFailed, Request
from providers.models import Failure, Feature, Provider

OVERFLOW = re.compile(r"context[ _](length|size|window)|too (long|many tokens)|exceed_context")
FEATURE_NAMES = {
    Feature.STREAM_OPTIONS: r"stream_options|include_usage",
    Feature.TOOLS: r"\btool|function.call",
    Feature.RESPONSE_FORMAT: r"response_format|json_schema",
    Feature.MAX_TOKENS: r"max_completion_tokens",
    Feature.TEMPERATURE: r"temperature",
    Feature.STREAM: r"\bstream(ing)?\b",
}
FAILURES = {
    401: Failure.KEY,
    402: Failure.BUSY,
    403: Failure.KEY,
    404: Failure.NOT_FOUND,
    408: Failure.SLOW,
    413: Failure.TOO_LONG,
    429: Failure.BUSY,
}


def send(provider: Provider, request: Request, completion: Completion) -> Iterator[str]:
    """Yields the reply's text as it comes. What the provider turns out to refuse is added to `provider.refuses`."""
    keys, refuses = provider.keys, list(provider.refuses)
    while True:
        body = _body(provider, request, refuses)
        try:
            yield from _read(provider, keys[0], body, request.deadline, completion)
        except openai.APIStatusError as error:
            failure = _failure_of(error)
            if failure == Failure.KEY and keys[1:]:
                keys = keys[1:]
            elif feature := _refused_feature(error, failure, body):
                refuses.append(feature)
            else:
                raise ProviderFailed(failure, retry_after=_retry_after(error)) from None
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise ProviderFailed(Failure.SLOW) from None
        except (openai.APIError, httpx2.HTTPError, httpx2.InvalidURL, UnicodeError):
            raise ProviderFailed(Failure.BROKEN_OFF if completion.accepted else Failure.UNREACHABLE) from None
        else:
            provider.refuses = refuses
            return


@lru_cache(maxsize=32)
def _client(base_url: str, key: str) -> openai.OpenAI:
    # Given no key, the client would send the environment's to this address. Retrying is failover's job.
    return openai.OpenAI(base_url=base_url, api_key=key or "none", max_retries=0)


def _read(provider: Provider, key: str, body: Json, deadline: float, completion: Completion) -> Iterator[str]:
    create = _client(provider.base_url, key).chat.completions.with_streaming_response.create
    patience = min(provider.timeout, deadline - time.monotonic())
    if patience <= 0:
        raise ProviderFailed(Failure.SLOW)
    reader = Reader(completion)
    with create(**body, timeout=openai.Timeout(patience, connect=min(patience, 5))) as response:
        completion.accepted = True
        for payload in payloads(_in_time(lines_of(response.iter_text()), patience, deadline)):
            if text := reader.read(payload):
                yield text
    reader.close()


def _in_time(lines: Iterable[str], patience: float, deadline: float) -> Iterator[str]:
    """A gateway's keep-alive comments would stop the socket's own timeout from ever running out."""
    heard_at = time.monotonic()
    for line in lines:
        if time.monotonic() > min(deadline, heard_at + patience):
            raise ProviderFailed(Failure.SLOW)
        yield line
        if line and not line.startswith(":"):
            heard_at = time.monotonic()


def _body(provider: Provider, request: Request, refuses: list[str]) -> Json:
    body: Json = {"model": provider.model, "messages": list(request.messages)}
    # The older name goes first: a server that wants the newer one says so, while Ollama ignores it silently.
    body["max_completion_tokens" if Feature.MAX_TOKENS in refuses else "max_tokens"] = provider.max_tokens
    if Feature.STREAM not in refuses:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    if provider.temperature is not None:
        body["temperature"] = provider.temperature
    if request.tools and Feature.TOOLS not in refuses:
        body |= {"tools": request.tools, **({"tool_choice": "none"} if request.tools_spent else {})}
    if request.schema:
        schema = request.schema.model_json_schema()
        body["response_format"] = {"type": "json_schema", "json_schema": {"name": "result", "schema": schema}}
        body["messages"] = _asking_for_json(body["messages"], schema)
    return {name: value for name, value in body.items() if name not in refuses}


def _asking_for_json(messages: list[Json], schema: Json) -> list[Json]:
    """A server may enforce a schema without showing it to the model, or ignore it."""
    wish = f"Answer with one JSON object, and nothing else, in this schema: {json.dumps(schema, ensure_ascii=False)}"
    if messages[0]["role"] == "system":
        return [{"role": "system", "content": f"{messages[0]['content']}\n\n{wish}"}, *messages[1:]]
    return [{"role": "system", "content": wish}, *messages]


def _failure_of(error: openai.APIStatusError) -> Failure:
    if error.status_code in FAILURES:
        return FAILURES[error.status_code]
    if OVERFLOW.search(error.message.lower()):
        return Failure.TOO_LONG
    return Failure.SERVER if error.status_code >= 500 else Failure.REJECTED


def _refused_feature(error: openai.APIStatusError, failure: Failure, body: Json) -> str | None:
    if failure not in (Failure.REJECTED, Failure.NOT_FOUND, Failure.SERVER):
        return None
    message = error.message.lower()
    return next(
        (feature.value for feature, name in FEATURE_NAMES.items() if feature in body and re.search(name, message)), None
    )


def _retry_after(error: openai.APIStatusError) -> float:
    seconds = error.response.headers.get("retry-after", "")
    return float(seconds) if seconds.isdecimal() else 0
