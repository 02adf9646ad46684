from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from catalog.records import BadInput, Notice, Refused, Skipped

MAX_LISTED = 200
MAX_MISTAKES = 50


@dataclass
class Report:
    """What a write did, or in a preview would do. Everything is counted, and the first of each list is kept."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    skipped: int = 0
    retired: int = 0
    samples_removed: int = 0
    sample_articles_removed: int = 0
    sample_shoppers_removed: int = 0
    variants: int = 0
    changes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    format: str = ""
    currency: str = ""
    mistakes: list[str] = field(default_factory=list)
    # The columns whose use a person may choose, with the use that each had, and a value from each.
    columns: list[tuple[str, str]] = field(default_factory=list)
    examples: dict[str, str] = field(default_factory=dict)
    # A platform's export: the only choice is which of its other columns customers see.
    has_fixed_columns: bool = False

    def add(self, name: str, about: str) -> None:
        self.added += 1
        # Half the list is kept for changes, which deserve a closer look.
        if self.added <= MAX_LISTED // 2:
            self.describe(name, f"{_('new')}, {about}" if about else _("new"))

    def change(self, name: str, differences: list[str]) -> None:
        self.changed += 1
        self.describe(name, "; ".join(differences[:6]) + ("; …" if differences[6:] else ""))

    def describe(self, name: str, what: str) -> None:
        if len(self.changes) < MAX_LISTED:
            self.changes.append(f"{name}: {what}")

    def skip(self, skipped: Skipped) -> None:
        line = f"{skipped.place}: {skipped.reason}" if skipped.place else skipped.reason
        if isinstance(skipped, Refused):
            self.mistakes.append(line)
            if len(self.mistakes) == MAX_MISTAKES:
                self.raise_mistakes()
            return
        self.skipped += 0 if isinstance(skipped, Notice) else skipped.rows
        if len(self.warnings) < MAX_LISTED:
            self.warnings.append(line)

    def raise_mistakes(self) -> None:
        if self.mistakes:
            raise BadInput("\n".join(self.mistakes))

    def summary(self) -> list[str]:
        counts = vars(self) | {"products": self.added + self.changed + self.unchanged}
        sentences = [
            (True, _("%(added)d added, %(changed)d changed, %(unchanged)d unchanged, %(skipped)d skipped.")),
            (self.variants, _("Products in the file: %(products)d. Variants: %(variants)d.")),
            (self.currency, _("Prices are read as %(currency)s, the currency in the shop details.")),
            (self.retired, _("Products hidden because they are not in the file: %(retired)d.")),
            (self.samples_removed, _("Sample products removed: %(samples_removed)d.")),
            (self.sample_articles_removed, _("Sample articles removed: %(sample_articles_removed)d.")),
            (self.sample_shoppers_removed, _("Sample customers removed: %(sample_shoppers_removed)d.")),
        ]
        return [sentence % counts for applies, sentence in sentences if applies]
