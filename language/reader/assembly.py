"""Makes a Meaning of acts and spans, whichever reader found them."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from language.numbers import numbers_in
from language.reader.exact_forms import code_at, delivery_in, email_in, order_number_in
from language.reader.items import items_in
from language.reader.labels import Span
from language.reader.meaning import Act, Kind, Meaning
from language.reader.told import people_in, told_in, with_whole_people

_STAND_ALONE = (Act.YES, Act.NO, Act.CHAT)


def meaning_of(
    text: str,
    labels: Mapping[str, float],
    spans: Iterable[Span],
    *,
    guesses: tuple[Act, ...] = (),
    reader: str = "trained",
) -> Meaning:
    """`labels` are the acts and kinds that were read, with their confidence. Spans do not overlap."""
    ordered = with_whole_people(text, tuple(sorted(spans, key=lambda span: span.start)))

    def marked(label: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(span.words(text) for span in ordered if span.label == label))

    def code(label: str) -> str:
        return next((code_at(text, span) for span in ordered if span.label == label), "")

    told = told_in(text, ordered)
    acts = _acts(labels, has_told=bool(told))
    min_price, max_price = _prices(marked("minprice"), marked("price"))
    return Meaning(
        acts=acts,
        kinds=frozenset(Kind(label) for label in labels if "." in label and _is_kind_of(Kind(label), acts)),
        guesses=guesses,
        items=items_in(text, ordered),
        purpose=" ".join(marked("purpose")),
        without=marked("without"),
        min_price=min_price,
        max_price=max_price,
        aspect=" ".join(marked("aspect")),
        place=next(iter(marked("place")), ""),
        people=tuple(dict.fromkeys(people_in(text, ordered).values())),
        told=told,
        to_forget=marked("target"),
        order_number=order_number_in(text, code("order")),
        email=email_in(text),
        discount_code=code("code"),
        delivery=delivery_in(text, ordered),
        reader=reader,
    )


def _acts(labels: Mapping[str, float], *, has_told: bool) -> dict[Act, float]:
    acts: dict[Act, float] = {}
    for label, confidence in sorted(labels.items(), key=lambda pair: (-pair[1], pair[0])):
        acts.setdefault(Act(label.partition(".")[0]), confidence)
    if has_told:
        acts.setdefault(Act.TELL, min(acts.values(), default=1.0))
    elif not any(label.startswith("tell.") for label in labels):
        acts.pop(Act.TELL, None)
    if Act.REFINE in acts and (Kind.CHEAPEST in labels or Kind.ON_SALE in labels):
        acts.pop(Act.SEARCH, None)
    asking = {act: confidence for act, confidence in acts.items() if act not in _STAND_ALONE}
    return asking or dict(list(acts.items())[:1]) or {Act.CHAT: max(labels.values(), default=1.0)}


def _is_kind_of(kind: Kind, acts: Mapping[Act, float]) -> bool:
    return kind.act in acts or (kind.act is Act.SEARCH and Act.REFINE in acts)


def _prices(lowest: tuple[str, ...], highest: tuple[str, ...]) -> tuple[Decimal | None, Decimal | None]:
    """The last limits named, since "from 3,000 down to 1,200" means 1,200. One span may hold a range."""
    numbers = numbers_in(" to ".join((*lowest[-1:], *highest[-1:])))
    if len(numbers) > 1:
        return (numbers[0] if numbers[0] <= numbers[-1] else None), numbers[-1]
    only = next(iter(numbers), None)
    return (None, only) if highest else (only, None)
