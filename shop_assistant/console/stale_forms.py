"""A form that was opened before someone else's change never undoes that change.

Each field is sent back with the value that the page showed, so the two edits can be merged field by field.
"""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.db.models import Model
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext as _

NEVER_SHOWN = (forms.PasswordInput, forms.FileInput, forms.HiddenInput)


class MergingForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk is None:
            return
        for name, field in self.fields.items():
            if not field.disabled and not isinstance(field.widget, NEVER_SHOWN):
                field.show_hidden_initial = not self.is_bound or self[name].html_initial_name in self.data

    def full_clean(self) -> None:
        outdated = [field for field in self if self.is_bound and self.instance.pk and _is_outdated(field)]
        untouched = [field for field in outdated if field.name not in self.changed_data] if outdated else []
        # A disabled field takes the stored value, whatever was sent.
        for field in untouched:
            field.field.disabled = True
        super().full_clean()
        for field in outdated:
            if field in untouched:
                field.field.disabled = False
            elif field.field.has_changed(field.initial, field.data):
                self._report_conflict(field)

    def _report_conflict(self, field: forms.BoundField) -> None:
        message = _("Someone changed this to “%(value)s” while you were editing. Save again to replace their change.")
        self.add_error(field.name, message % {"value": Truncator(", ".join(_stored(field))).chars(200)})
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data.setlist(field.html_initial_name, _stored(field))


class KeepsNewerChanges:
    """For a ModelAdmin, and its inlines."""

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return _merging(super().get_form(request, obj, change=change, **kwargs))  # type: ignore[misc]

    def get_formsets_with_inlines(self, request: HttpRequest, obj: Model | None = None) -> Iterator[Any]:
        for formset, inline in super().get_formsets_with_inlines(request, obj):  # type: ignore[misc]
            formset.form = _merging(formset.form)
            yield formset, inline


def _merging(form: type[forms.ModelForm[Any]]) -> type:
    merging: Any = type(form.__name__, (MergingForm, form), {"Meta": form.Meta})  # type: ignore[attr-defined]
    return merging  # type: ignore[no-any-return]


def _is_outdated(field: forms.BoundField) -> bool:
    if not field.field.show_hidden_initial:
        return False
    shown = field.form.data.getlist(field.html_initial_name)  # type: ignore[attr-defined]
    # Browsers rewrite line endings.
    return [text.splitlines() for text in shown] != [text.splitlines() for text in _stored(field)]


def _stored(field: forms.BoundField) -> list[str]:
    """Today's value, as a page opened now would hold it."""
    value = field.field.hidden_widget().format_value(field.field.prepare_value(field.initial))
    return [str(each) for each in value] if isinstance(value, list) else [value or ""]
