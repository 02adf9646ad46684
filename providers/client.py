"""One request over HTTP, put in whatever way this provider accepts. Importing this loads `openai`, which is slow."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import httpx2
import openai

from providers import errors, timeouts
from providers.chunks import Collector
from providers.exchange import Completion, Json, ProviderFailed, Request
from providers.models import Failure, Feature, Provider

CONNECT_SECONDS = 5
LISTING_SECONDS = 10
# A limit of so many requests a second is over after this long.
BUSY_SECONDS = 1
MAX_RESPONSE_BYTES = 20_000_000


def send(provider: Provider, request: Request, completion: Completion) -> Iterator[None]:
    """Yields whenever `completion` has grown. What the provider turns out to refuse is added to `provider.refuses`."""
    keys, refuses, has_waited = provider.keys, list(provider.refuses), False
    while True:
        body = _body(provider, request, refuses)
        with _naming_failures(completion):
            try:
                yield from _receive(provider, keys[0], body, request.deadline, completion)
            except openai.APIStatusError as error:
                failure = errors.failure_of(error)
                if failure == Failure.KEY and keys[1:]:
                    keys = keys[1:]
                elif feature := errors.refused_feature(error, body, refuses):
                    refuses.append(feature)
                elif failure == Failure.BUSY and not has_waited and errors.retry_after(error) <= BUSY_SECONDS:
                    has_waited = True
                    time.sleep(BUSY_SECONDS)
                else:
                    raise
            else:
                provider.refuses = refuses
                return


def list_models(base_url: str, key: str) -> list[Json]:
    """The server's own list, each entry with at least an `id`. Raises `ProviderFailed`."""
    # Anthropic's list is not part of its OpenAI-compatible API, and wants these.
    headers = {"x-api-key": key, "anthropic-version": "2023-06-01"} if key.startswith("sk-ant-") else {}
    with _naming_failures(Completion()):
        listing = _client(base_url, key).models.with_raw_response.list(extra_headers=headers, timeout=LISTING_SECONDS)
        data = listing.http_response.json()
    entries = data.get("data") if isinstance(data, dict) else data
    if not isinstance(entries, list):
        raise ProviderFailed(Failure.RUBBISH)
    return [entry for entry in entries if isinstance(entry, dict) and isinstance(entry.get("id"), str)]


@lru_cache(maxsize=32)
def _client(base_url: str, key: str) -> openai.OpenAI:
    # Given no key, the client would send the environment's to this address. Retrying is failover's job.
    return openai.OpenAI(base_url=base_url, api_key=key or "none", max_retries=0)


@contextmanager
def _naming_failures(completion: Completion) -> Iterator[None]:
    try:
        yield
    except openai.APIStatusError as error:
        raise ProviderFailed(errors.failure_of(error), retry_after=errors.retry_after(error)) from None
    except (openai.APITimeoutError, httpx2.TimeoutException):
        raise ProviderFailed(Failure.SLOW) from None
    except (openai.APIConnectionError, httpx2.HTTPError, httpx2.InvalidURL, UnicodeError):
        raise ProviderFailed(Failure.BROKEN_OFF if completion.accepted else Failure.UNREACHABLE) from None
    except openai.APIError:
        raise ProviderFailed(Failure.SERVER) from None
    except (ValueError, RecursionError):
        raise ProviderFailed(Failure.RUBBISH) from None


class _TimedBody(httpx2.SyncByteStream):
    """Keep-alive comments and empty chunks would stop the socket's own timeout from ever running out."""

    def __init__(self, body: httpx2.SyncByteStream, silence: float, deadline: float) -> None:
        self.body, self.silence, self.deadline = body, silence, deadline
        self.heard_at = time.monotonic()

    def __iter__(self) -> Iterator[bytes]:
        size = 0
        for block in self.body:
            if time.monotonic() > min(self.deadline, self.heard_at + self.silence):
                raise ProviderFailed(Failure.SLOW)
            if (size := size + len(block)) > MAX_RESPONSE_BYTES:
                raise ProviderFailed(Failure.RUBBISH)
            yield block

    def close(self) -> None:
        self.body.close()


def _receive(provider: Provider, key: str, body: Json, deadline: float, completion: Completion) -> Iterator[None]:
    create = _client(provider.base_url, key).chat.completions.with_streaming_response.create
    silence = min(timeouts.for_silence(provider.timeout), deadline - time.monotonic())
    if silence <= 0:
        raise ProviderFailed(Failure.SLOW)
    collector = Collector(completion)
    with create(**body, timeout=openai.Timeout(silence, connect=min(silence, CONNECT_SECONDS))) as response:
        completion.accepted = True
        assert isinstance(response.http_response.stream, httpx2.SyncByteStream)
        timed = response.http_response.stream = _TimedBody(response.http_response.stream, silence, deadline)
        # Some servers ignore `stream`.
        is_whole = "stream" not in body or response.headers.get("content-type", "").startswith("application/json")
        for chunk in [response.json()] if is_whole else response.parse(to=openai.Stream[object]):
            received = completion.received_bytes
            collector.add(chunk)
            if completion.received_bytes > received:
                yield
                timed.heard_at = time.monotonic()
    collector.close()


def _body(provider: Provider, request: Request, refuses: list[str]) -> Json:
    body: Json = {"model": provider.model, "messages": list(request.messages)}
    # The older name goes first: a server that wants the newer one says so, while Ollama ignores it silently.
    body["max_completion_tokens" if Feature.MAX_TOKENS in refuses else "max_tokens"] = provider.max_tokens
    if request.streams and Feature.STREAM not in refuses:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    if provider.temperature is not None:
        body["temperature"] = provider.temperature
    if Feature.TOOLS not in refuses:
        if Feature.REASONING in refuses:
            body["reasoning_effort"] = "none"
        if request.tools:
            body |= {"tools": request.tools, **({"tool_choice": "none"} if request.tools_spent else {})}
    if request.schema:
        schema = request.schema.model_json_schema()
        body["response_format"] = {"type": "json_schema", "json_schema": {"name": "result", "schema": schema}}
    return {name: value for name, value in body.items() if name not in refuses}
