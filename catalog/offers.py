from dataclasses import dataclass, field
from decimal import Decimal

from catalog.models import Product, Variant


@dataclass
class Offer:
    """A product card. Its variants come from `for_sale()`, so each has a `current_price`."""

    product: Product
    variants: list[Variant]
    reasons: list[str] = field(default_factory=list)
    # Shown for want of a match, and marked as such.
    nearest: bool = False

    @property
    def prices(self) -> list[Decimal]:
        return sorted({variant.current_price for variant in self.variants})
