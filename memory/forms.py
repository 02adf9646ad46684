"""Editing a fact by its fields, for the shopper's page and the console."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from language.reader.meaning import Topic
from memory.editing import MAX_FACT_LENGTH, UnusableText, edit_fact, values_in
from memory.facts.sentences import TOPICS
from memory.facts.topics import topic_of
from memory.facts.wording import describe_subject, kind_name
from memory.models import Fact


class FactForm(forms.Form):
    topic = forms.ChoiceField(
        label=gettext_lazy("What it is"), choices=[(topic.value, capfirst(name)) for topic, name in TOPICS.items()]
    )
    values = forms.CharField(label=gettext_lazy("Values, separated by commas"), max_length=MAX_FACT_LENGTH)
    scope = forms.CharField(label=gettext_lazy("Only for this kind of product"), max_length=100, required=False)
    about = forms.CharField(label=gettext_lazy("Who, if someone else"), max_length=100, required=False)

    def __init__(self, fact: Fact, data: Any = None) -> None:
        initial = {
            "about": describe_subject(fact.subject) if fact.subject else "",
            "topic": topic_of(fact).value,
            "values": fact.label,
            "scope": kind_name(fact.scope),
        }
        super().__init__(data, initial=initial, auto_id=False)
        self.fact = fact

    def save(self, author: str) -> list[Fact]:
        if not self.is_valid():
            raise UnusableText(_("Write between 1 and %(limit)d characters.") % {"limit": MAX_FACT_LENGTH})
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        topic = Topic(self.cleaned_data["topic"])
        words = values_in(changed["values"], topic) if "values" in changed else None
        return edit_fact(
            self.fact, about=changed.get("about"), topic=topic, words=words, scope=changed.get("scope"), author=author
        )
