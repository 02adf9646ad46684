import re
from datetime import datetime, time
from typing import Any

from django import forms
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold import widgets

from memory.knowledge.articles import WORDING, other_phrasings
from memory.knowledge.duplicates import near_duplicates
from memory.knowledge.models import Article

PLAIN_FIELDS = (*WORDING, "phrasings", "status", "tags", "type", "slug")


class ListField(forms.CharField):
    """Text that stands for a list."""

    def __init__(self, *, joiner: str, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.joiner = joiner

    def prepare_value(self, value: Any) -> Any:
        return self.joiner.join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        items = re.split(self.joiner.strip(" "), super().to_python(value) or "")
        return [item.strip() for item in items if item.strip()]

    def run_validators(self, value: Any) -> None:
        super().run_validators("".join(value))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(self.to_python(self.prepare_value(initial)) != self.to_python(data))


def _lines(rows: int) -> forms.Widget:
    widget: forms.Widget = widgets.UnfoldAdminTextareaWidget({"rows": rows})
    return widget


class ArticleForm(forms.ModelForm[Article]):
    phrasings = ListField(
        joiner="\n",
        label=_("Other phrasings"),
        help_text=_("Other ways that customers ask this, one to a line, in either language."),
        widget=_lines(3),
    )
    tags = ListField(
        joiner=", ", label=_("Tags"), help_text=_("Separated by commas."), widget=widgets.UnfoldAdminTextInputWidget
    )
    source_lines = ListField(
        joiner="\n",
        label=_("Sources"),
        help_text=_("Where this comes from: one web address or document to a line."),
        widget=_lines(2),
    )
    stale_on = forms.DateField(
        required=False,
        label=_("Stale from"),
        help_text=_("From this day it stops answering customers. Staff are told two weeks before."),
        widget=widgets.UnfoldAdminTextInputWidget({"type": "date"}),
    )
    anyway = forms.BooleanField(required=False)

    class Meta:
        model = Article
        fields = PLAIN_FIELDS
        widgets = {"body": _lines(8), "translated_body": _lines(5)}
        help_texts = {
            "body": _("In Markdown: **bold**, - lists, and [another article](/its-short-name.md)."),
            "status": _("Only a stable article answers customers."),
            "slug": _("Used in links. Leave it empty to have one made from the title."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        article = self.instance
        self.has_duplicates = False
        self.verifies = "_verify" in self.data
        self.sources = {str(source.get("resource", "")): source for source in article.sources}
        self.initial["source_lines"] = list(self.sources)
        self.initial["stale_on"] = article.stale_after and timezone.localdate(article.stale_after)
        if "slug" in self.fields:
            self.fields["slug"].required = False

    def clean(self) -> None:
        data = self.cleaned_data
        if (self.verifies or data.get("status") == Article.Status.STABLE) and data.get("body") == "":
            self.add_error("body", _("Write the answer first, or keep it as a draft."))
        if not self.instance.pk and data.get("title") and not data.get("anyway"):
            self._offer(near_duplicates(data["title"], data.get("body", "")))

    def _offer(self, similar: list[Article]) -> None:
        self.has_duplicates = bool(similar)
        if similar:
            rows = ((reverse("admin:knowledge_article_change", args=[each.pk]), each.title) for each in similar)
            links = format_html_join(", ", '<a class="underline" href="{}">{}</a>', rows)
            self.add_error(None, format_html("{} {}", gettext("You may have this already:"), links))

    def changes(self) -> dict[str, Any]:
        """Only what was touched, so that the rest stays exactly as it was imported."""
        data = self.cleaned_data
        values = {name: data[name] for name in self.changed_data if name in PLAIN_FIELDS}
        if "phrasings" in values:
            values["phrasings"] = other_phrasings(data["title"], data["phrasings"])
        if "source_lines" in self.changed_data:
            values["sources"] = [self.sources.get(line, {"resource": line}) for line in data["source_lines"]]
        if "stale_on" in self.changed_data:
            values["stale_after"] = data["stale_on"] and timezone.make_aware(datetime.combine(data["stale_on"], time()))
        return values


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text=_("A CSV or Excel sheet, a Markdown file, or a zip of an Open Knowledge Format bundle."),
        widget=widgets.UnfoldAdminFileFieldWidget,
    )


class GapForm(forms.Form):
    turn_ids = forms.RegexField(r"^[0-9]{1,18}(,[0-9]{1,18})*\Z", max_length=20_000)
    article = forms.ModelChoiceField(Article.objects.all(), required=False)

    def clean_turn_ids(self) -> list[int]:
        return [int(number) for number in self.cleaned_data["turn_ids"].split(",")]
