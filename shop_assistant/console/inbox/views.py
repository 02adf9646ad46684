"""The live inbox. Its parts poll the database, so it makes no difference which web process answers."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from language.text import clean
from memory.models import Conversation, Picture, Shopper, Turn
from shop_assistant.chat.answers import evidence_of
from shop_assistant.chat.handoff import staff
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.console import audit
from shop_assistant.console.customers.search import label, name_of
from shop_assistant.console.customers.views import at_a_glance
from shop_assistant.console.models import SavedReply
from shop_assistant.console.pages import View, button, member, page, render_page
from shop_assistant.status.models import Problem

QUEUE_LENGTH = 50
TRANSCRIPT_LENGTH = 100
BILLS_SHOWN = 5
# LINE takes no more in one message.
MAX_REPLY_LENGTH = 5000


class ReplyForm(forms.Form):
    text = forms.CharField(max_length=MAX_REPLY_LENGTH)
    # Drawn when the page is made, so that a double click sends one message.
    ref = forms.UUIDField(required=False)


def _waiting_count() -> int:
    return Handoff.objects.open().filter(state=Handoff.State.WAITING).count()


@page("handoff.view_handoff")
def inbox(request: HttpRequest) -> HttpResponse:
    return render_page(request, "console/inbox/inbox.html", _("Inbox"), **_queue(request))


@page("handoff.view_handoff")
def queue(request: HttpRequest) -> HttpResponse:
    return render(request, "console/inbox/queue.html", {**_queue(request), "open_id": _number(request.GET, "open")})


@page("handoff.view_handoff")
def waiting(request: HttpRequest) -> HttpResponse:
    urgent = Handoff.objects.open().filter(state=Handoff.State.WAITING, reason=Handoff.Reason.DANGER)
    problems = Problem.objects.exclude(alerted_at=None)
    context = {"waiting": _waiting_count(), "is_urgent": urgent.exists(), "problems": problems}
    return render(request, "console/inbox/waiting.html", context)


@page("memory.view_conversation")
def chat(request: HttpRequest, conversation_id: int) -> HttpResponse:
    conversation = _conversation(conversation_id)
    audit.log(request, audit.Action.READ, conversation.shopper_id)
    return _chat_page(request, conversation)


@page("memory.view_conversation")
def transcript(request: HttpRequest, conversation_id: int) -> HttpResponse:
    conversation = _conversation(conversation_id)
    audit.log_unless_recent(request, audit.Action.READ, conversation.shopper_id)
    return render(request, "console/inbox/transcript.html", _transcript(conversation))


@page("memory.view_shopper")
def profile(request: HttpRequest, conversation_id: int) -> HttpResponse:
    shopper = _conversation(conversation_id).shopper
    audit.log_unless_recent(request, audit.Action.READ, shopper.pk)
    return render(request, "console/inbox/profile.html", _beside_chat(shopper))


@page("memory.view_conversation")
def picture(request: HttpRequest, turn_id: int) -> HttpResponse:
    sent = get_object_or_404(Picture.objects.select_related("turn"), turn=turn_id)
    audit.log_unless_recent(request, audit.Action.READ, sent.turn.shopper_id)
    return HttpResponse(bytes(sent.content), content_type=sent.content_type)


def _chat_button(act: Callable[..., object]) -> View:
    @button("handoff.change_handoff")
    def view(request: HttpRequest, conversation_id: int) -> HttpResponse:
        try:
            act(_conversation(conversation_id), staff=member(request), from_id=_number(request.POST, "from"))
        except staff.HeldByColleague as held:
            messages.warning(request, str(held))
        return redirect("console:chat", conversation_id)

    return view


take = _chat_button(staff.take)
pause = _chat_button(staff.pause_assistant)
hand_back = _chat_button(staff.hand_back)


@button("handoff.change_handoff")
def reply(request: HttpRequest, conversation_id: int) -> HttpResponse:
    conversation = _conversation(conversation_id)
    draft = clean(request.POST.get("text", "").replace("\r\n", "\n"))
    form = ReplyForm({"text": draft, "ref": request.POST.get("ref")})
    if not form.is_valid():
        messages.error(request, _("Write between 1 and %(limit)d characters.") % {"limit": MAX_REPLY_LENGTH})
        return _chat_page(request, conversation, draft=draft)
    try:
        staff.staff_reply(conversation, draft, staff=member(request), ref=str(form.cleaned_data["ref"] or ""))
    except staff.HeldByColleague as held:
        messages.warning(request, str(held))
        return _chat_page(request, conversation, draft=draft)
    audit.log(request, audit.Action.REPLY, conversation.shopper_id)
    return redirect("console:chat", conversation_id)


def _chat_page(request: HttpRequest, conversation: Conversation, draft: str = "") -> HttpResponse:
    return render_page(
        request,
        "console/inbox/inbox.html",
        label(conversation.shopper),
        **_queue(request),
        **_transcript(conversation, until=_number(request.GET, "until")),
        **_beside_chat(conversation.shopper),
        open_id=conversation.pk,
        draft=draft,
        ref=uuid4(),
        saved_replies=SavedReply.objects.all(),
        max_length=MAX_REPLY_LENGTH,
    )


def _beside_chat(shopper: Shopper) -> dict[str, Any]:
    known, bills = at_a_glance(shopper), shopper.bills.order_by("-pk")[:BILLS_SHOWN]
    billed = {bill.order_id for bill in bills}
    return known | {"bills": bills, "orders": [order for order in known["orders"] if order.pk not in billed]}


def _conversation(conversation_id: int) -> Conversation:
    return get_object_or_404(Conversation.objects.select_related("shopper"), pk=conversation_id)


def _number(fields: QueryDict, name: str) -> int | None:
    text = fields.get(name, "")[:18]
    return int(text) if text.isdecimal() else None


def _queue(request: HttpRequest) -> dict[str, Any]:
    """Urgent chats, then those that staff hold, then those that have waited longest."""
    messages_sent = Turn.objects.filter(conversation=OuterRef("conversation"), role=Turn.Role.USER)
    handoffs = (
        Handoff.objects.open()
        .select_related("conversation__shopper", "staff")
        .annotate(
            name=name_of("conversation__shopper"),
            said=Subquery(messages_sent.order_by("-pk").values("text")[:1]),
            has_news=Exists(messages_sent.filter(received_at__gt=OuterRef("since"))),
        )
    )
    in_order = handoffs.alias(is_usual=~Q(reason=Handoff.Reason.DANGER)).order_by(
        "is_usual", "state", "is_in_flood", "called_at", "pk"
    )
    shown = Paginator(in_order, QUEUE_LENGTH).get_page(request.GET.get("page"))
    return {"handoffs": shown, "waiting": _waiting_count()}


def _transcript(conversation: Conversation, until: int | None = None) -> dict[str, Any]:
    turns = conversation.turns.select_related("trace", "undelivered").annotate(
        has_picture=Exists(Picture.objects.filter(turn=OuterRef("pk")))
    )
    latest = list((turns.filter(pk__lte=until) if until else turns).order_by("-pk")[: TRANSCRIPT_LENGTH + 1])
    shown = latest[:TRANSCRIPT_LENGTH][::-1]
    traces = [turn.trace for turn in shown if hasattr(turn, "trace")]
    evidence = dict(zip((trace.pk for trace in traces), evidence_of(traces), strict=True))
    return {
        "conversation": conversation,
        "is_blocked": conversation.line_chats.exclude(blocked_at=None).exists(),
        "handoff": conversation.handoffs.filter(closed_at=None).select_related("staff").first(),
        "turns": [(turn, evidence.get(turn.pk)) for turn in shown],
        "earlier": latest[-1].pk if len(latest) > TRANSCRIPT_LENGTH else None,
        "until": until,
    }
