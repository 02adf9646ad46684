"""What is asked of a model, and what comes back."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from providers import timeouts
from providers.models import Failure
from providers.reasoning import without_reasoning

Json = dict[str, Any]


@dataclass(frozen=True)
class Request:
    messages: Sequence[Mapping[str, Any]]
    purpose: str
    tools: Sequence[Json] = ()
    # The tools stay described, since earlier messages call them, but the model must now answer.
    tools_spent: bool = False
    # The messages must describe it too: a server may enforce a schema without showing it to the model, or ignore it.
    schema: type[BaseModel] | None = None
    streams: bool = True
    deadline: float = field(default_factory=lambda: time.monotonic() + timeouts.for_answer())

    @property
    def is_overdue(self) -> bool:
        return time.monotonic() >= self.deadline

    @property
    def size(self) -> int:
        """In bytes, which no tokenizer turns into more tokens than that."""
        schema = self.schema.model_json_schema() if self.schema else None
        return len(json.dumps([self.messages, self.tools, schema], ensure_ascii=False).encode())


@dataclass
class ToolCall:
    id: str
    name: str = ""
    arguments: str = ""
    # Gemini refuses the next request unless its signature comes back with the call.
    extra_content: Json | None = None

    def as_json(self) -> Json:
        call = {"id": self.id, "type": "function", "function": {"name": self.name, "arguments": self.arguments or "{}"}}
        return {**call, "extra_content": self.extra_content} if self.extra_content else call


@dataclass
class Completion:
    """Filled in as the reply arrives, so that what a broken one cost is still known."""

    written: str = ""
    tool_calls: list[ToolCall] = field(default_factory=list)
    # DeepSeek wants the first sent back with a tool's result, and OpenRouter the second.
    reasoning_content: str = ""
    reasoning_details: list[Json] = field(default_factory=list)
    finish_reason: str = ""
    # Whether the provider took the request on, and so may charge for it.
    accepted: bool = False
    received_bytes: int = 0
    prompt_tokens: int | None = None
    completion_tokens: int | None = None

    @property
    def text(self) -> str:
        return without_reasoning(self.written)

    def as_message(self) -> Json:
        """For the request that gives the results of its tool calls."""
        message = {"role": "assistant", "content": self.text, "tool_calls": [c.as_json() for c in self.tool_calls]}
        reasoning = {"reasoning_content": self.reasoning_content, "reasoning_details": self.reasoning_details}
        return message | {name: value for name, value in reasoning.items() if value}


class ProviderFailed(Exception):
    """Contains none of the provider's own words, which may repeat the key or the shopper's message."""

    def __init__(self, failure: Failure, *, retry_after: float = 0) -> None:
        super().__init__(failure.value)
        self.failure = failure
        self.retry_after = retry_after

    @property
    def is_the_models_own(self) -> bool:
        """The server works, but the model rambled or said nothing."""
        return self.failure == Failure.UNUSABLE
