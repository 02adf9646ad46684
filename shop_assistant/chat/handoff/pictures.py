from django.db import transaction

from memory.models import Turn
from shop_assistant.chat.handoff.models import Handoff, Picture
from shop_assistant.chat.handoff.states import call_staff, is_held

# Only these are shown in the console. An SVG could carry a script.
CONTENT_TYPES = ("image/jpeg", "image/png", "image/gif", "image/webp")
MAX_BYTES = 20 * 1024 * 1024


@transaction.atomic
def show_staff_picture(turn: Turn, content: bytes, content_type: str) -> str:
    """Attach a picture to the shopper's turn and call staff. Returns what to tell her: nothing, if staff are there."""
    if content_type not in CONTENT_TYPES or len(content) > MAX_BYTES:
        raise ValueError("A picture is a JPEG, PNG, GIF or WebP of at most 20 MB.")
    Picture.objects.update_or_create(turn=turn, defaults={"content": content, "content_type": content_type})
    return "" if is_held(turn.conversation) else call_staff(turn.conversation, reason=Handoff.Reason.IMAGE)
