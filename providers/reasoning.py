"""Some servers pass on a model's notes to itself along with its reply."""

import re

_NAME = "think|thinking|thought|reasoning|analysis|scratchpad"
_OPENING = re.compile(
    rf"<(?:\w+:)?(?:{_NAME})>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|start_thinking\|>"
    r"|<\|channel\|?>(?:analysis|commentary|thought)",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    rf"</(?:\w+:)?(?:{_NAME})>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<\|end_thinking\|>"
    r"|<channel\|>|<\|channel\|>final<\|message\|>|assistantfinal",
    re.IGNORECASE,
)
_OTHER_MARKS = re.compile(r"<\|\w+\|>|</?(?:answer|final|response)>")


def without_reasoning(written: str) -> str:
    """A closing mark may come with no opening one, when the chat template wrote that. All before it is then notes."""
    reply = ""
    *closed, last = _CLOSING.split(written)
    for part in closed:
        reply = reply + part[: opening.start()] if (opening := _OPENING.search(part)) else ""
    return _OTHER_MARKS.sub("", reply + _OPENING.split(last)[0]).lstrip()
