"""What the platforms' JSON has in common."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, TypeVar

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from catalog.records import BadInput

Money = Annotated[Decimal, Field(ge=0, lt=10**9), AfterValidator(lambda amount: round(amount, 2))]
# WooCommerce sends "" for no price.
MaybeMoney = Annotated[Money | None, BeforeValidator(lambda value: None if value == "" else value)]
Moment = Annotated[datetime, AfterValidator(lambda at: at if at.tzinfo else at.replace(tzinfo=UTC))]
Count = Annotated[int, Field(gt=-(10**9), lt=10**9)]
Id = Annotated[str, Field(min_length=1, max_length=64), AfterValidator(lambda text: text.removesuffix(".0"))]
Item = TypeVar("Item")
# Unbounded, a body of empty objects would become millions of models, or of errors.
Several = Annotated[list[Item], Field(max_length=10_000, fail_fast=True)]


class Payload(BaseModel):
    """Keeps only the fields it declares, so costs and addresses go no further."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    def has(self, field: str) -> bool:
        """Whether it was sent. A default must never replace what is stored."""
        return field in self.model_fields_set


def explained(error: ValidationError, place: str = "") -> BadInput:
    """Names the field but never its value, which may be personal."""
    problem = error.errors()[0]
    cause = _("%(field)s cannot be read: %(problem)s.")
    return BadInput(cause % {"field": ".".join(map(str, problem["loc"])) or "JSON", "problem": problem["msg"]}, place)
