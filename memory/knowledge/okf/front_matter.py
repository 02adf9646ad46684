"""The YAML at the top of a document: read within limits, and changed without disturbing the rest of it."""

import re
from typing import Any

import yaml
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

BLOCK = re.compile(r"\A---[ \t]*\n(.*?)^---[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE)
MAX_CHARACTERS = 500_000
MAX_VALUES = 20_000
MAX_DEPTH = 30


def _resolvers(*, without: tuple[str, ...]) -> dict[Any, Any]:
    return {
        first: [(tag, pattern) for tag, pattern in resolvers if not tag.endswith(without)]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


class Loader(yaml.SafeLoader):
    """Times stay as they were written, and so do "yes" and "no"."""

    yaml_implicit_resolvers = _resolvers(without=("timestamp", "value")) | {letter: [] for letter in "yYnNoO"}


class Dumper(yaml.SafeDumper):
    yaml_implicit_resolvers = _resolvers(without=("timestamp",))

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        has_odd_break = re.search("[\x85\u2028\u2029]", text)
        style = '"' if has_odd_break else "|" if "\n" in text.strip() and text == text.strip() else None
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style=style)


Dumper.add_representer(str, Dumper.represent_text)
Dumper.add_multi_representer(str, Dumper.represent_text)


def split(document: str) -> tuple[str | None, str]:
    """The YAML, or None if there is none, and the Markdown after it."""
    match = BLOCK.match(document)
    return (match[1], document[match.end() :]) if match else (None, document)


def load(text: str) -> dict[Any, Any]:
    try:
        if len(text) > MAX_CHARACTERS:
            raise RecursionError
        _compose(text)
        values = yaml.load(text, Loader) or {}  # noqa: S506
    except RecursionError:
        raise ValidationError(_("The front matter is too large or too deeply nested.")) from None
    except (yaml.YAMLError, ValueError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>", ', "").split())
        raise ValidationError(_("The front matter is not valid YAML: %(cause)s") % {"cause": cause}) from None
    if not isinstance(values, dict):
        raise ValidationError(_("The front matter must be made of “key: value” lines."))
    return values


def _compose(text: str) -> None:
    """Walks the YAML with its aliases expanded, since a few lines of them can stand for billions of values."""
    waiting = [(yaml.compose(text, Loader), 0)]
    for _step in range(MAX_VALUES):
        if not waiting:
            return
        node, depth = waiting.pop()
        if depth > MAX_DEPTH:
            break
        if isinstance(node, yaml.MappingNode):
            waiting += [(child, depth + 1) for pair in node.value for child in pair]
        elif isinstance(node, yaml.SequenceNode):
            waiting += [(child, depth + 1) for child in node.value]
    raise RecursionError


def dump(values: dict[Any, Any]) -> str:
    return yaml.dump(values, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=10**6) if values else ""


def amend(text: str, changes: dict[str, Any]) -> str:
    """Sets each key, or drops it if its value is empty. Other keys keep their lines, so that diffs stay small."""
    if not changes:
        return text
    kept = {key: value for key, value in changes.items() if value}
    root = yaml.compose(text, Loader)
    if not isinstance(root, yaml.MappingNode):
        return text + dump(kept)
    if root.flow_style or root.start_mark.column or any(isinstance(t, yaml.AnchorToken) for t in yaml.scan(text)):
        return dump({key: value for key, value in (load(text) | changes).items() if key in kept or key not in changes})
    starts = [key.start_mark.index for key, _value in root.value]
    blocks = {
        key.value: text[start:end]
        for (key, _value), start, end in zip(root.value, starts, [*starts[1:], None], strict=True)
    }
    blocks |= {key: dump({key: kept[key]}) if key in kept else "" for key in changes}
    return text[: starts[0]] + "".join(blocks.values())
