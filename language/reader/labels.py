"""The labels of `training/labels.md`, and its format of one message a line."""

import re
from dataclasses import dataclass

from language.reader.meaning import Act, Context, Kind, Role, Topic

ACT_LABELS: tuple[str, ...] = tuple(label.value for label in (*Act, *Kind))
_TODAY = ("item", "purpose", "size", "colour", "quantity", "price", "minprice", "without", "which", "aspect", "place")
_DETAILS = ("target", "order", "code", "addressee", "address", "phone", "scope", "until")
# What a span is, whoever it is about. A trailing dot stands for ".me" or ".them".
SPAN_TYPES: tuple[str, ...] = (*_TODAY, *_DETAILS, *(role.value for role in Role), *(f"{topic}." for topic in Topic))
SPAN_LABELS = frozenset(
    name + owner for name in SPAN_TYPES for owner in (("me", "them") if name.endswith(".") else ("",))
)

_MARKED = re.compile(r"\[([^\[\]|]+)\|([a-z.]+)\]")


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    label: str
    is_sure: bool = True

    @property
    def type(self) -> str:
        name, dot, _ = self.label.partition(".")
        return name + dot

    @property
    def is_told(self) -> bool:
        return "." in self.label

    @property
    def is_about_another(self) -> bool:
        return self.label.endswith(".them")

    def words(self, text: str) -> str:
        return text[self.start : self.end]


@dataclass(frozen=True)
class Labelled:
    text: str
    acts: tuple[str, ...]
    spans: tuple[Span, ...]
    context: Context = Context.NONE


def parse_line(line: str) -> Labelled:
    """Raises ValueError for a line that is not in the format, or has an unknown label."""
    acts, marked, *context = line.split("\t")
    text, spans = parse_marks(marked)
    unknown = (set(acts.split()) - set(ACT_LABELS)) | ({span.label for span in spans} - SPAN_LABELS)
    if unknown:
        raise ValueError(f"Unknown labels: {', '.join(sorted(unknown))}")
    return Labelled(text, tuple(acts.split()), spans, Context("".join(context)))


def parse_marks(marked: str) -> tuple[str, tuple[Span, ...]]:
    """The text without its `[words|label]` marks, and where they were."""
    text, spans, done = "", [], 0
    for mark in _MARKED.finditer(marked):
        text += marked[done : mark.start()]
        spans.append(Span(len(text), len(text) + len(mark[1]), mark[2]))
        text += mark[1]
        done = mark.end()
    return text + marked[done:], tuple(spans)


def marked(text: str, spans: tuple[Span, ...]) -> str:
    for span in reversed(spans):
        text = f"{text[: span.start]}[{span.words(text)}|{span.label}]{text[span.end :]}"
    return text
