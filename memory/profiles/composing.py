"""Writes a profile with no model, from facts and topics."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from language.lexicon import glossary
from memory.facts.wording import describe
from memory.models import Fact

Kind = Fact.Kind
MOST_PER_LINE = 8


def compose(facts: Sequence[Fact], topics: Sequence[str], language: str) -> str:
    def own(*kinds: str) -> list[str]:
        return [describe(fact) for fact in facts if fact.kind in kinds and not fact.subject_id]

    def asked(facet: str) -> list[str]:
        return [glossary().name(topic, language) for topic in topics if glossary().facets.get(topic) == facet]

    with translation.override(language):
        lines = {
            _("Personal details"): own(Kind.IDENTITY, Kind.ATTRIBUTE, Kind.NOTE),
            _("Avoids"): own(Kind.AVOIDANCE),
            _("Preferences"): own(Kind.PREFERENCE, Kind.INSTRUCTION),
            _("For now"): own(Kind.TEMPORARY),
            _("Family, friends and pets"): [describe(fact) for fact in facts if fact.subject_id],
            _("Has bought"): [fact.label for fact in facts if fact.kind == Kind.PURCHASE and not fact.subject_id],
            _("Has been looking at"): asked("kind"),
            _("Has asked about"): asked("topic"),
        }
        written = [f"{heading}: {_listed(items)}" for heading, items in lines.items() if items]
        return "\n".join(written) or _("No preferences or personal details so far.")


def _listed(items: list[str]) -> str:
    more = len(items) - MOST_PER_LINE
    return "; ".join([*items[:MOST_PER_LINE], *([_("and %(count)d more") % {"count": more}] if more > 0 else [])])
