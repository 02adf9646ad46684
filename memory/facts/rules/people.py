"""Whom each clause is about, so that a brother's size stays the brother's."""

from collections.abc import Sequence
from dataclasses import replace

from language.lexicon import Token, glossary
from language.lexicon.clauses import VERBS, Clause
from language.lexicon.sizes import NOWHERE
from language.words import fold
from memory.facts.nodes import entity_of, find_node
from memory.facts.statement import Entity
from memory.models import Node

LONGEST_NAME = 30
NAME_ENDS = (
    "stop",
    "pause",
    "particle",
    "break",
    "question",
    "asks",
    "and",
    "uses",
    "likes",
    "allergy",
    "aged",
    "be",
    "has",
)
SOMEONE = Entity(Node.Type.PERSON)


def species_of(concept: str) -> str:
    book = glossary()
    animals = [each for each in book.lineage(concept) if book.facets.get(each) == "animal"]
    return min(animals, key=lambda each: len(book.ancestors(each)), default="")


def is_dependant(node: Node) -> bool:
    return node.type == Node.Type.PET or "offspring" in glossary().lineage(node.relation)


class Cast:
    """`subject[clause]` is None for the shopper herself, and SOMEONE for a "she" who cannot be placed."""

    def __init__(
        self, text: str, clauses: Sequence[Clause], nodes: Sequence[Node], in_focus: Entity | None, *, serves: str
    ) -> None:
        self._serves = serves
        self._text, self._nodes, self._last_other = text, nodes, in_focus
        self.subject: dict[Clause, Entity | None] = {}
        # The clauses that say whom they are about.
        self.explicit: set[Clause] = set()
        self.recipient: Entity | None = None
        self.for_herself = False
        self.mentioned: list[Entity] = []
        # Words that stand for someone, and so are not things being asked for.
        self.tokens: set[Token] = set()
        self.names: dict[Clause, list[Token]] = {}
        words = [token for clause in clauses for token in clause.tokens]
        self._has_several = any(
            token.facet in ("kin", "animal", "audience")
            and any((each.number or 0) > 1 for each in words[max(n - 1, 0) : n + 2])
            for n, token in enumerate(words)
        )
        # In a baby shop, a bare "L now" is the baby's.
        current = entity_of(nodes[0]) if serves and len(nodes) == 1 and is_dependant(nodes[0]) else None
        for clause in clauses:
            current = self._read(clause, current)

    def _read(self, clause: Clause, carried: Entity | None) -> Entity | None:
        tokens, subject, onward, past_verb = [NOWHERE, NOWHERE, *clause.tokens, NOWHERE, NOWHERE], carried, None, False
        for place in range(2, len(tokens) - 2 if clause.words else 0):
            token = tokens[place]
            if token in self.tokens:
                continue
            entity = self._someone_else(tokens, place, clause)
            lead = tokens[place - 2] if tokens[place - 1].has("my", "title", "size-lead") else tokens[place - 1]
            if entity:
                onward = self._note(entity)
                if lead.has("for") or (past_verb and clause.is_request) or tokens[place - 2].has("request"):
                    self.recipient = self.recipient or entity
                is_pet = entity.type == Node.Type.PET and not (clause in self.explicit and subject)
                if tokens[place + 1].has("reports"):
                    continue  # "My wife says XL": she is only the witness.
                acts = token.has("they") and tokens[place + 1].has(*VERBS)
                if (
                    (clause not in self.explicit and (not past_verb or lead.has("of")))
                    or lead.has("has")
                    or is_pet
                    or acts
                ):
                    subject = entity
                    self.explicit.add(clause)
            elif token.has("self", "my") and not _is_possessive(tokens, place):
                if clause not in self.explicit and not (past_verb and onward):
                    subject = None
                    self.explicit.add(clause)
                self.for_herself = self.for_herself or token.has("myself")
            past_verb = past_verb or token.has(*VERBS, "request")
        self.subject[clause] = self._christen(clause, subject)
        return onward if onward and clause.is_request else self.subject[clause]

    def _note(self, entity: Entity) -> Entity:
        if entity is not SOMEONE:
            self._last_other = entity
            self.mentioned.append(entity)
        return entity

    def _someone_else(self, tokens: list[Token], place: int, clause: Clause) -> Entity | None:
        token, after = tokens[place], tokens[place + 1]
        if token.has("known-name"):
            self.tokens.add(token)
            return entity_of(next((n for n in self._nodes if n.name and token.word.startswith(fold(n.name))), None))
        if entity := self._by_relation(tokens, place, clause):
            self.tokens.add(token)
            if after.has("known-name"):
                return None
            titled = after.has("title") and not after.has("self")
            owns = "'" in self._text[token.start : token.end].replace("\u2019", "'")
            name = self._name_after(tokens, place + titled) if titled or not (token.is_thai or owns) else ""
            return replace(entity, name=name)
        group = self.mentioned[0] if self.mentioned else SOMEONE
        if token.has("title") and not tokens[place - 1].has("named") and (name := self._name_after(tokens, place)):
            # In "มีแมวสองตัว น้องส้มแพ้ไก่", ส้ม is one of the cats.
            return replace(group if token.has("they") else SOMEONE, name=name)
        if token is clause.words[0] and self._is_bare_name(token, after, clause):
            self.tokens.add(token)
            return replace(group, name=self._text[token.start : token.end])
        if token.has("they") and not after.has("known-name") and after.facet not in ("kin", "animal"):
            is_thing = token.has("plural-they") and not self._last_other
            return None if is_thing else self._last_other or self._likeliest()
        return None

    def _by_relation(self, tokens: list[Token], place: int, clause: Clause) -> Entity | None:
        token = tokens[place]
        # "My sister's baby" and ลูกพี่สาว count as the sister.
        owner = tokens[place + 1] if token.is_thai else tokens[place - 1]
        if (
            token.facet in ("kin", "audience")
            and not token.has("title")
            and (
                owner.facet == "kin"
                or (token.is_thai and owner.has("they") and self._last_other and not owner.has("title"))
            )
            and not (owner.spaced and token.is_thai)
        ):
            self.tokens.add(token)
            return None
        if token.facet == "kin" and not self._is_herself(token, clause):
            return Entity(Node.Type.PERSON, token.concept)
        if token.facet == "audience" and "kids" in glossary().lineage(token.concept) and _is_claimed(tokens, place):
            return Entity(Node.Type.PERSON, "offspring")
        if token.facet != "animal":
            return None
        pet = Entity(Node.Type.PET, species_of(token.concept))
        # "My sister's dog" and หมาของแม่ count as the sister and the mother.
        owners = tokens[place + 1 : place + 3] if token.is_thai else tokens[place - 1 : place]
        is_another_s = any(each.facet == "kin" for each in owners) or (
            clause in self.explicit and clause.of_facet("kin")
        )
        # In a pet shop, the animal that she tells of is hers unless she says otherwise.
        is_told_of = self._serves == "pet" and not (
            clause.is_request or clause.is_question or clause.has("someone", "for", "not")
        )
        is_told_of = is_told_of and not clause.of_facet("kind", "kin") and not tokens[place].is_plural
        if not is_another_s and (is_told_of or _is_claimed(tokens, place) or _is_actor(tokens, place, clause)):
            return pet
        if not self._last_other and not is_another_s and not clause.is_request and not clause.is_question:
            self._last_other = pet  # A later "she" may be this one.
        return None

    def _likeliest(self) -> Entity:
        """Whom a "she" with no introduction means."""
        if self._serves == "kids" and not self._nodes:
            return Entity(Node.Type.PERSON, "offspring")
        return (entity_of(self._nodes[0]) if len(self._nodes) == 1 else None) or SOMEONE

    def _is_bare_name(self, token: Token, after: Token, clause: Clause) -> bool:
        """ "We have two dogs. Coco wears XL"."""
        if token.cues or token.size or token.facet in ("kind", "colour", "topic") or not after.has(*VERBS):
            return False
        looks_like_one = token.is_thai or token.capitalised
        return looks_like_one and (
            self._has_several or (token.is_plain and not token.is_thai and (clause.has("allergy", "wears", "pick")))
        )

    def _is_herself(self, token: Token, clause: Clause) -> bool:
        """An older Thai speaker calls herself แม่ or ป้า."""
        unknown = find_node(self._nodes, Entity(Node.Type.PERSON, token.concept)) is None
        is_elder = token.is_thai and token.concept in ("mother", "father", "aunt", "uncle", "grandmother")
        # She is the mother in a baby shop, and the aunt when she opens with it and says no "my".
        is_parent = (self._serves == "kids" and token.concept in ("mother", "father")) or token.has("elder")
        return (
            is_elder
            and unknown
            and (self.for_herself or clause.has("myself") or is_parent)
            and (token.has("elder") or not clause.is_request)
            and not self._is_possessed(token, clause)
        )

    def _is_possessed(self, token: Token, clause: Clause) -> bool:
        return any(
            each.has("self", "my") and not each.has("alone") and each.start == token.end for each in clause.tokens
        )

    def _name_after(self, tokens: list[Token], place: int) -> str:
        """A name with no "called" before it: "my cat Mochi", "พี่ก้อยเป็นวีแกน"."""
        first, second = tokens[place + 1], tokens[min(place + 2, len(tokens) - 1)]
        if first.cues or first.number is not None or first.size or first.facet in ("kin", "animal"):
            return ""
        if not first.is_thai:
            is_name = first.capitalised or (first.is_plain and second.has(*VERBS) and not tokens[place].is_thai)
            run = [first] if is_name and not self._text.isupper() else []
        else:
            run = _name_run(tokens[place + 1 :])[:3]
            follower = tokens[place + 1 + len(run)]
            run = (
                run
                if not first.spaced and (follower.has(*VERBS, "not", "aged") or tokens[place - 1].has("for"))
                else []
            )
        self.tokens.update(run)
        return self._text[run[0].start : run[-1].end] if run else ""

    def _christen(self, clause: Clause, subject: Entity | None) -> Entity | None:
        """Takes in a name that the clause gives outright."""
        cue = next((place for place, token in enumerate(clause.tokens) if token.has("named")), None)
        if cue is None or clause.is_question or clause.has("forget"):
            return subject
        rest = clause.tokens[cue + 1 :]
        if clause.tokens[cue].has("name-noun") and not any(token.has("be") for token in rest[:1]):
            return subject
        if clause.tokens[cue].has("reaches") and (not clause.has("fine-by-me") or clause.has("staff")):
            return subject  # เรียก gives a name only in "เรียกนกก็ได้".
        while rest[1:] and rest[0].has("be", "title", "named", "self") and not rest[1].has("particle"):
            rest = rest[1:]
        run = _name_run(rest, announced=True)
        name = self._text[run[0].start : run[-1].end] if run else ""
        if not 1 < len(name) <= LONGEST_NAME:
            return subject
        self.tokens.update(run)
        self.names[clause] = run
        if subject and subject is not SOMEONE:
            for other, earlier in self.subject.items():
                if earlier == subject and not subject.name:
                    self.subject[other] = replace(subject, name=name)
            return self._note(replace(subject, name=name))
        return subject


def _name_run(tokens: Sequence[Token], announced: bool = False) -> list[Token]:
    run: list[Token] = []
    for token in tokens:
        ends = token.has(*NAME_ENDS, "not", "trailing", "filler" if not token.is_thai else "stop") or token.size
        if ends or (run and token.is_thai and token.spaced) or (not announced and token.cues):
            break
        if run and not token.is_thai and (len(run) == 2 or not token.is_plain):
            break
        run.append(token)
    return run


def _is_possessive(tokens: list[Token], place: int) -> bool:
    """The "my" of "my brother", and the ผม of หมาผม."""
    if tokens[place].is_thai:
        return (
            tokens[place - 1].facet in ("kin", "animal") and not tokens[place].spaced and not tokens[place].has("alone")
        )
    following = tokens[place + 1 : place + 4]
    return tokens[place].has("my") and any(token.facet in ("kin", "animal", "audience") for token in following)


def _describes_a_thing(tokens: list[Token], place: int) -> bool:
    """ "Cat food" and ลายแมว are not anyone."""
    token, before, after = tokens[place], tokens[place - 1], tokens[place + 1]
    if token.is_thai:
        return not token.spaced and (before.facet == "kind" or before.has("facet")) and not after.has("self", "my")
    is_a_name = tokens[place + 2].has(*VERBS) and after.capitalised
    ahead = () if is_a_name or after.has(*VERBS, "stop", "pause", "and") else (after, tokens[place + 2])
    return any(each.facet == "kind" for each in ahead)


def _is_claimed(tokens: list[Token], place: int) -> bool:
    """ "My cat", "we adopted a 3 month old kitten", หมาผม, เลี้ยงแมว."""
    if _describes_a_thing(tokens, place):
        return False
    if tokens[place + 1].has("named") or (tokens[place].is_thai and tokens[place + 1].has("self", "my")):
        return True
    for token in reversed(tokens[max(place - 5, 0) : place]):
        if token.has("my") or (token.has("has") and not token.has("request")):
            return not (token.is_thai and any(each.has("question") for each in tokens[place:]))
        if token.facet == "kind" or token.has("for", "stop", "request", "someone", *VERBS):
            break
    return False


def _is_actor(tokens: list[Token], place: int, clause: Clause) -> bool:
    """People leave out the "my" when they open with their pet: "แมวเพิ่งถอนฟัน", "dog won't eat"."""
    opens = all(
        token.has("stop", "title", "they", "break", "now", "for-now", "habit", "the", "filler")
        for token in tokens[:place]
    )
    is_general = tokens[place].is_plural
    return (
        opens
        and not is_general
        and not _describes_a_thing(tokens, place)
        and not clause.is_question
        and len(clause.words) > 2
    )
