"""Folds the chunks of a reply, as servers really send them, into a completion."""

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json, to_json

from language.text import UNSTORABLE
from providers.exchange import Completion, Json, ProviderFailed, ToolCall
from providers.models import Failure

MAX_REPLY_BYTES = 200_000
MAX_TOKENS = 10_000_000


# The openai package checks no shapes, and its own types refuse what other providers send.
class _Function(BaseModel):
    name: str | None = None
    arguments: str | Json | None = None


class _ToolCall(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _Function = _Function()
    extra_content: Json | None = None


class _Part(BaseModel):
    text: str = ""


class _Delta(BaseModel):
    content: str | list[_Part] | None = None
    tool_calls: list[_ToolCall] | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    reasoning_details: list[Json] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0, le=MAX_TOKENS)
    completion_tokens: int | None = Field(None, ge=0, le=MAX_TOKENS)
    total_tokens: int | None = Field(None, ge=0, le=MAX_TOKENS)


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Json | str | None = None


class Collector:
    def __init__(self, completion: Completion) -> None:
        self.completion = completion
        self._is_a_model = False
        self._calls_by_index: dict[int | None, ToolCall] = {}

    def add(self, data: object) -> None:
        try:
            chunk = _Chunk.model_validate(data)
        except ValidationError:
            raise ProviderFailed(Failure.RUBBISH) from None
        if chunk.error:
            raise ProviderFailed(Failure.SERVER)
        self._is_a_model |= chunk.choices is not None
        if (usage := chunk.usage) and usage.prompt_tokens:
            self.completion.prompt_tokens = usage.prompt_tokens
            # Gemini bills thinking as output, but counts it only in the total.
            unlisted = (usage.total_tokens or 0) - usage.prompt_tokens
            self.completion.completion_tokens = max(usage.completion_tokens or 0, unlisted) or None
        if chunk.choices:
            self._add_choice(chunk.choices[0])

    def close(self) -> None:
        completion = self.completion
        if not completion.finish_reason:
            raise ProviderFailed(Failure.BROKEN_OFF if self._is_a_model else Failure.RUBBISH)
        if completion.finish_reason in ("length", "content_filter") or not (completion.text or completion.tool_calls):
            raise ProviderFailed(Failure.UNUSABLE)

    def _add_choice(self, choice: _Choice) -> None:
        completion, delta = self.completion, choice.delta or choice.message or _Delta()
        completion.finish_reason = choice.finish_reason or completion.finish_reason
        for piece in delta.tool_calls or ():
            self._add_call(piece)
        content = delta.content or ""
        completion.written += self._counted(content if isinstance(content, str) else "".join(p.text for p in content))
        completion.reasoning_content += self._counted(delta.reasoning_content or "")
        completion.reasoning_details += delta.reasoning_details or ()
        self._counted(delta.reasoning or "")

    def _add_call(self, piece: _ToolCall) -> None:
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
        text = UNSTORABLE.sub("", text)
        self.completion.received_bytes += len(text.encode())
        if self.completion.received_bytes > MAX_REPLY_BYTES:
            raise ProviderFailed(Failure.UNUSABLE)
        return text


def _is_whole(arguments: str) -> bool:
    try:
        from_json(arguments)
    except ValueError:
        return False
    return True
