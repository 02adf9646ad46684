"""Which facts hold now."""

from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from memory.facts.supersession import replaces
from memory.models import Conversation, Fact, Shopper
from memory.visits import visit_over_before


def current_facts(shopper: Shopper, conversation: Conversation | None = None, at: datetime | None = None) -> list[Fact]:
    """Oldest first. Without consent, only what was said in this visit."""
    uses_memory = conversation.uses_memory if conversation else shopper.is_remembered
    visible = Q(only_in=None) if uses_memory else Q(pk__in=[])
    if conversation:
        visible |= Q(only_in=conversation.pk)
    if conversation and shopper.paused:
        # Pausing halfway through shopping does not drop an allergy that was told in this visit.
        visible |= Q(
            kind=Fact.Kind.AVOIDANCE, turn__conversation=conversation.pk, turn__received_at__gte=visit_over_before()
        )
    facts = Fact.objects.current(at or timezone.now()).filter(visible, shopper=shopper.pk)
    found = list(facts.select_related("subject").order_by("last_said_at", "pk"))
    if len({fact.only_in_id for fact in found}) < 2:
        return found
    # Facts for this visit only are reconciled apart, so that what is not kept cannot end what is.
    return [
        fact
        for place, fact in enumerate(found)
        if not any(later.only_in_id != fact.only_in_id and replaces(later, fact) for later in found[place + 1 :])
    ]
