"""Says in plain words why an article was found."""

from django.utils.translation import gettext as _

from memory.knowledge.evidence import SCALE
from memory.knowledge.search import Passage

WORTH_MENTIONING = 0.15


def reasons(passage: Passage) -> list[str]:
    evidence = passage.evidence
    shares = {
        _("meaning {share:.0%} alike"): evidence.get("nearest entry", 0) / SCALE,
        _("has {share:.0%} of the question's words"): evidence["words"] / SCALE,
        _("a phrasing {share:.0%} alike"): evidence["spelling"] / SCALE,
    }
    facts = {
        _("same topic"): evidence["main topic"] > 0,
        _("related topic"): evidence["related topic"] > 0 and not evidence["main topic"],
        _("different topic"): evidence["topic missing"] > 0,
        _("written in the other language"): evidence["constant, across languages"] > 0,
        _("found by words alone, for now"): "nearest entry" not in evidence,
    }
    return [
        *(wording.format(share=min(share, 1)) for wording, share in shares.items() if share >= WORTH_MENTIONING),
        *(wording for wording, holds in facts.items() if holds),
    ]
