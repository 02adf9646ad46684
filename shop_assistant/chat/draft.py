import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from infrastructure.rates import address_key
from language.reader.meaning import Meaning
from memory.models import Turn
from providers import daily_limits
from providers.models import Call, Provider
from shop_assistant.chat.answers import Answer, Json
from shop_assistant.chat.dialogue.response import Response


@dataclass
class Stopwatch:
    """Milliseconds by step."""

    steps: dict[str, float] = field(default_factory=dict)
    started: float = field(default_factory=time.perf_counter)

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.steps[name] = round(self.steps.get(name, 0) + (time.perf_counter() - started) * 1000, 1)

    @property
    def elapsed(self) -> float:
        return round((time.perf_counter() - self.started) * 1000, 1)


@dataclass
class Draft:
    """A stored message on its way to an answer: either `answer` is set, or `providers` are to word `response`."""

    turn: Turn
    address: str = ""
    watch: Stopwatch = field(default_factory=Stopwatch)
    response: Response = field(default_factory=lambda: Response(language="en", intent=""))
    providers: list[Provider] = field(default_factory=list)
    answer: Answer | None = None
    page_product: str = ""
    # The messages to answer, with their meanings if they have been read.
    meanings: dict[Turn, Meaning | None] = field(default_factory=dict)
    # The conversation's state as this message left it.
    state: Json = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)

    @cached_property
    def may_use_model(self) -> bool:
        """Asking counts this message against today's limits, once."""
        return daily_limits.take(self.turn.shopper_id, address_key(self.address) if self.address else "")

    def count(self, call: Call) -> None:
        """A call that the budget stopped was never made."""
        if call.pk:
            self.calls.append(call)
