import pytest
from django.urls import reverse
from django.utils import timezone

from memory.editing import add_fact
from memory.facts.reconcile import reconcile
from memory.models import Fact
from tests.memory.talking import statements


@pytest.mark.parametrize(("decision", "size"), [("accept", "L"), ("reject", "M")])
def test_a_proposal_waits_beside_the_verified_fact_until_decided(as_admin, shopper, decision, size):
    (verified,) = add_fact(shopper, "I wear size M", author="staff")
    now = timezone.now()
    reconcile(shopper, statements("I wear size L", said_at=now), author="model", said_at=now)

    ((proposal, standing),) = as_admin.get(reverse("console:review")).context["rows"]
    assert (proposal.label, standing) == ("L", [verified])

    page = as_admin.post(reverse(f"console:{decision}", args=[proposal.pk]), follow=True)
    assert page.context["rows"] == []
    assert [fact.label for fact in Fact.objects.current()] == [size]
