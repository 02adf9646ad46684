"""Reading a Chat Completions reply as servers really send it."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json, to_json

from language.text import UNSTORABLE
from providers.exchange import Completion, Json, ProviderFailed, ToolCall
from providers.models import Failure

MAX_REPLY_BYTES = 200_000
THINKING, DONE_THINKING = "<think>", "</think>"


class _Function(BaseModel):
    name: str | None = None
    arguments: str | Json | None = None


class _ToolCall(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _Function = _Function()
    extra_content: Json | None = None


class _Delta(BaseModel):
    content: str | None = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0, le=10_000_000)
    completion_tokens: int | None = Field(None, ge=0, le=10_000_000)


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


def lines_of(blocks: Iterable[str]) -> Iterator[str]:
    """The HTTP client's own would also break at a line separator that a model wrote."""
    unfinished = ""
    for block in blocks:
        *lines, unfinished = (unfinished + block).split("\n")
        if len(unfinished) > MAX_REPLY_BYTES:
            raise ProviderFailed(Failure.RUBBISH)
        yield from (line.rstrip("\r") for line in lines)
    yield unfinished


def payloads(lines: Iterable[str]) -> Iterator[str]:
    """The JSON of each event, or the whole body of a server that ignored `stream`."""
    body, is_stream = "", False
    for line in lines:
        if line.startswith("data:"):
            is_stream = True
            if (data := line.removeprefix("data:").strip()) not in ("", "[DONE]"):
                yield data
        elif not is_stream and not line.startswith(":") and len(body := body + line) > MAX_REPLY_BYTES:
            raise ProviderFailed(Failure.RUBBISH)
    if not is_stream:
        yield body


class Reader:
    """Folds chunks into a completion."""

    def __init__(self, completion: Completion) -> None:
        self.completion = completion
        self._written = ""
        self._is_a_model = False
        self._calls_by_index: dict[int | None, ToolCall] = {}

    def read(self, payload: str) -> str:
        """Returns the text that this chunk adds to the reply."""
        try:
            chunk = _Chunk.model_validate_json(payload)
        except ValidationError:
            raise ProviderFailed(Failure.RUBBISH) from None
        if chunk.error:
            raise ProviderFailed(Failure.SERVER)
        self._is_a_model |= chunk.choices is not None
        if chunk.usage and chunk.usage.prompt_tokens:
            self.completion.prompt_tokens = chunk.usage.prompt_tokens
            self.completion.completion_tokens = chunk.usage.completion_tokens
        return self._read_choice(chunk.choices[0]) if chunk.choices else ""

    def close(self) -> None:
        completion = self.completion
        if not completion.finish_reason:
            raise ProviderFailed(Failure.BROKEN_OFF if self._is_a_model else Failure.RUBBISH)
        if completion.finish_reason in ("length", "content_filter") or not (completion.text or completion.tool_calls):
            raise ProviderFailed(Failure.UNUSABLE)

    def _read_choice(self, choice: _Choice) -> str:
        completion, delta = self.completion, choice.delta or choice.message or _Delta()
        completion.finish_reason = choice.finish_reason or completion.finish_reason
        for piece in delta.tool_calls or ():
            self._read_call(piece)
        self._written += self._counted(delta.content or "")
        before, completion.text = completion.text, _without_thinking(self._written)
        return completion.text[len(before) :]

    def _read_call(self, piece: _ToolCall) -> None:
        calls, function = self.completion.tool_calls, piece.function
        call = self._calls_by_index.get(piece.index) or (calls[-1] if calls and piece.index is None else None)
        # An index may be missing or the same for every call, so a new id or name also starts one.
        if call is None or (piece.id != call.id if piece.id else function.name and _is_whole(call.arguments)):
            call = ToolCall(id=piece.id or f"call_{len(calls)}")
            calls.append(call)
        self._calls_by_index[piece.index] = call
        call.name = call.name or self._counted(function.name or "")
        call.extra_content = call.extra_content or piece.extra_content
        arguments = function.arguments or ""
        call.arguments += self._counted(arguments if isinstance(arguments, str) else to_json(arguments).decode())

    def _counted(self, text: str) -> str:
        self.completion.received_bytes += len(text.encode())
        if self.completion.received_bytes > MAX_REPLY_BYTES:
            raise ProviderFailed(Failure.UNUSABLE)
        return UNSTORABLE.sub("", text)


def _without_thinking(written: str) -> str:
    """Some servers pass on a model's notes to itself ahead of its reply."""
    text = written.lstrip()
    if text.startswith(THINKING):
        return text.partition(DONE_THINKING)[2].lstrip()
    return "" if THINKING.startswith(text) else text


def _is_whole(arguments: str) -> bool:
    try:
        from_json(arguments)
    except ValueError:
        return False
    return True
