"""Reading a webhook's body. Only the fields in use are required, as LINE adds others without notice."""

import logging
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from catalog.importers.payloads import Several
from shop_assistant.channels.line.codes import code_in
from shop_assistant.channels.line.layout.parts import SAY, head
from shop_assistant.channels.line.models import Event

logger = logging.getLogger(__name__)

Kind = Event.Kind
ID = r"^[\w-]{0,64}$"
KINDS = {"sticker": Kind.STICKER, "image": Kind.PICTURE, "file": Kind.FILE, "video": Kind.FILE}


class Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Source(Part):
    user_id: str = Field("", pattern=ID)
    group_id: str = Field("", pattern=ID)
    room_id: str = Field("", pattern=ID)

    @property
    def group(self) -> str:
        return self.group_id or self.room_id


class Mentionee(Part):
    index: int
    length: int
    is_self: bool = False


class Mention(Part):
    mentionees: Several[Mentionee] = []


class Message(Part):
    id: str = Field(pattern=ID)
    type: str
    text: str = ""
    keywords: Several[str] = []
    address: str = ""
    file_name: str = ""
    mention: Mention = Mention()

    @property
    def mention_of_shop(self) -> Mentionee | None:
        return next((each for each in self.mention.mentionees if each.is_self), None)

    def read(self) -> tuple[Kind, str]:
        if code := code_in(self.text):
            return Kind.CODE, code
        if self.text:
            return Kind.TEXT, self._without_mention() or self.text
        return KINDS.get(self.type, Kind.UNREADABLE), "\n".join(self.keywords) or self.address or self.file_name

    def _without_mention(self) -> str:
        if (mention := self.mention_of_shop) is None:
            return self.text
        after = len(head(self.text, mention.index + mention.length))
        return (head(self.text, mention.index) + self.text[after:]).strip()


class Postback(Part):
    data: str


class Unsend(Part):
    message_id: str = Field(pattern=ID)


class Incoming(Part):
    webhook_event_id: str = Field(pattern=ID, min_length=1)
    type: str
    mode: str = "active"
    timestamp: datetime
    source: Source
    reply_token: str = Field("", pattern=r"^[!-~]{0,255}$")
    message: Message | None = None
    postback: Postback | None = None
    unsend: Unsend | None = None

    @property
    def message_id(self) -> str:
        return self.unsend.message_id if self.unsend else self.message.id if self.message else ""

    def read(self) -> tuple[Kind, str] | None:
        """Its kind and content, or None if it is not for the assistant."""
        if self.unsend:
            return Kind.UNSEND, ""
        if self.mode != "active":  # Another of the account's tools has this chat.
            return None
        if self.type == "message" and self.message:
            kind, content = self.message.read()
            is_overheard = self.source.group and kind != Kind.CODE and not self.message.mention_of_shop
            return None if is_overheard else (kind, content)
        if self.postback:
            data = self.postback.data
            return (Kind.TEXT, data.removeprefix(SAY)) if data.startswith(SAY) else (Kind.TAP, data)
        return (Kind.WELCOME, "") if self.type in ("follow", "join") else None


class Body(Part):
    events: Several[Any]


def events_in(body: bytes) -> list[Incoming]:
    """Raises ValidationError if it is no webhook's body. One odd event does not cost the others."""
    events = []
    for fields in Body.model_validate_json(body).events:
        try:
            events.append(Incoming.model_validate(fields))
        except ValidationError:
            logger.warning("A LINE event could not be read, and was skipped.")
    return events
