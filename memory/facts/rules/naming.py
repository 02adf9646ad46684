"""Which words are a name."""

from collections.abc import Sequence

from language.lexicon import Token
from language.lexicon.clauses import ENDINGS, VERBS, Clause
from language.lexicon.concepts import BEINGS
from language.lexicon.window import Window, find

LONGEST_NAME = 30
MOST_THAI_WORDS, MOST_LATIN_WORDS = 3, 2
NAME_VERBS = ("uses", "likes", "allergy", "aged", "be", "has")
NAME_ENDS = (*ENDINGS, *NAME_VERBS, "break", "question", "asks", "and", "not", "trailing")


def given_name(clause: Clause) -> list[Token]:
    """A name that is given outright: "she's called Mochi", "ผมชื่อสมชาย"."""
    cue = find(clause.tokens, "named")
    if cue is None or not _gives_name(cue, clause):
        return []
    while cue.ahead(2)[1:] and cue[1].has("be", "title", "named", "self") and not cue[2].has("particle"):
        cue = cue.moved(1)
    run = _name_run(cue.ahead(), announced=True)
    return run if run and 1 < run[-1].end - run[0].start <= LONGEST_NAME else []


def _gives_name(cue: Window, clause: Clause) -> bool:
    if clause.is_question or clause.has("forget"):
        return False
    if cue[1].has("my") and not cue.token.is_thai:
        return False  # "I called my mum"
    if cue.token.has("name-noun") and not cue[1].has("be"):
        return False
    # เรียก gives a name only in "เรียกนกก็ได้".
    return not cue.token.has("reaches") or (clause.has("fine-by-me") and not clause.has("staff"))


def name_after(here: Window, *, in_capitals: bool) -> list[Token]:
    """A name with no "called" before it: "my cat Mochi", "พี่ก้อยเป็นวีแกน"."""
    first = here[1]
    if first.cues or first.number is not None or first.size or first.facet in BEINGS:
        return []
    if first.is_thai:
        return _thai_name_after(here)
    acts = first.is_plain and here[2].has(*VERBS) and not here.token.is_thai
    return [first] if (first.capitalised or acts) and not in_capitals else []


def _thai_name_after(here: Window) -> list[Token]:
    run = _name_run(here.ahead(MOST_THAI_WORDS), announced=False)
    acts_or_receives = here[len(run) + 1].has(*VERBS, "not", "aged") or here[-1].has("for")
    return run if acts_or_receives and not here[1].spaced else []


def _name_run(tokens: Sequence[Token], *, announced: bool) -> list[Token]:
    """An announced name may be spelled like a cue."""
    run: list[Token] = []
    for token in tokens:
        if _ends_name(token) or (token.cues and not announced) or (run and not _extends(run, token)):
            break
        run.append(token)
    return run


def _ends_name(token: Token) -> bool:
    return token.has(*NAME_ENDS) or bool(token.size) or (token.has("filler") and not token.is_thai)


def _extends(run: Sequence[Token], token: Token) -> bool:
    return not token.spaced if token.is_thai else token.is_plain and len(run) != MOST_LATIN_WORDS
