from memory.models import Fact, Profile, Shopper
from memory.profiles.composing import compose


def current_profile(shopper: Shopper) -> Profile | None:
    """The latest profile. If the facts are newer, its summary is composed again, without being saved."""
    profile = shopper.profiles.order_by("pk").last()
    if profile is None:
        return None
    facts = lasting_facts(shopper)
    if is_outdated(profile, facts) or (not profile.written_by and len(facts) != len(profile.fact_ids)):
        profile.summary, profile.written_by = compose(facts, profile.topics, profile.language), ""
    return profile


def lasting_facts(shopper: Shopper) -> list[Fact]:
    return list(shopper.facts.current().lasting().select_related("subject").order_by("-last_said_at", "pk"))


def is_outdated(profile: Profile, facts: list[Fact]) -> bool:
    """Whether it may say what no longer holds. A model also writes from turns, whose facts may be found only later."""
    current = {fact.pk for fact in facts}
    since = Fact.objects.filter(shopper=profile.shopper_id, pk__gt=profile.last_fact_id, awaits_review=False)
    return not current.issuperset(profile.fact_ids) or since.exclude(pk__in=current).exists()
