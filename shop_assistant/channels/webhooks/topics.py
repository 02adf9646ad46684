from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from catalog.importers.payloads import Payload
from infrastructure.locks import Lock

P = TypeVar("P", bound=Payload)


@dataclass
class Topic(Generic[P]):
    payload: type[P]
    # Given the payload, and when it was sent.
    apply: Callable[[P, datetime], None]
    lock: Lock = Lock.PRODUCTS


class TooEarly(Exception):
    """The delivery is about something that has not arrived yet."""
