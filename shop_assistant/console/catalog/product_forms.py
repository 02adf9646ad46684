"""Products as a person types them: options, tags and specifications are plain text."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.forms import PaginationInlineFormSet
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from catalog.importers.handles import handle_from
from catalog.importers.values import listed
from catalog.models import Product, Variant
from infrastructure.locks import Busy, Lock

# A comma starts the next option only if a name and a colon follow it, so "Size: 1,5 kg" is one option.
NEXT_OPTION = re.compile(r"[,;](?=[^,;:]*:)")


class OptionsField(forms.Field):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(f"{name}: {choice}" for name, choice in value.items()) if isinstance(value, dict) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return (self.prepare_value(initial) or "") != (data or "").strip()

    def to_python(self, value: Any) -> dict[str, str]:
        text = forms.CharField(required=False, max_length=500).clean(value)
        return _pairs(NEXT_OPTION.split(text), _("Write options like this: Size: M, Color: Black"))


class TagsField(forms.Field):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[str]:
        return listed(forms.CharField(required=False, max_length=20_000).clean(value)) or []


class SpecificationsField(forms.Field):
    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        # The API takes values of several lines, which would be read back as lines with no name.
        return "\n".join("; ".join(f"{name}: {text}".splitlines()) for name, text in value.items())

    def to_python(self, value: Any) -> dict[str, str]:
        lines = forms.CharField(required=False, max_length=50_000).clean(value).splitlines()
        return _pairs(lines, _("Write each name once, on its own line, like this: Material: cotton"))


class ProductForm(forms.ModelForm[Product]):
    url = forms.URLField(
        label=_("Link"),
        required=False,
        max_length=1000,
        assume_scheme="https",
        widget=UnfoldAdminTextInputWidget,
        help_text=_("Its page on your website. Shopify and WooCommerce products need none."),
    )
    specifications = SpecificationsField(
        label=_("Specifications"),
        required=False,
        widget=UnfoldAdminTextareaWidget({"rows": 4, "placeholder": _("Material: cotton")}),
        help_text=_("One on each line. Customers see them. List allergens here or in the description."),
    )
    tags = TagsField(
        label=_("Tags"),
        required=False,
        widget=UnfoldAdminTextInputWidget,
        help_text=_("Other words that customers use for it, separated by commas."),
    )

    class Meta:
        widgets = {"description": UnfoldAdminTextareaWidget({"rows": 6})}
        help_texts = {
            "handle": _("Imports know the product by this code. Leave it empty to have one made."),
            "image": _("The web address of a picture, starting with https://."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "handle" in self.fields:
            self.fields["handle"].required = False

    def clean(self) -> None:
        # Taken here, so that a refusal keeps what was typed. The admin's transaction holds it until the save.
        try:
            Lock.PRODUCTS.take_soon()
        except Busy as busy:
            raise forms.ValidationError(str(busy)) from busy
        super().clean()

    def clean_handle(self) -> str:
        return str(
            self.cleaned_data["handle"] or self.instance.handle or _free_handle(self.cleaned_data.get("title", ""))
        )

    def clean_image(self) -> str:
        image: str = self.cleaned_data["image"]
        if "image" in self.changed_data and image and not image.startswith("https://"):
            raise forms.ValidationError(self.fields["image"].help_text)
        return image


class VariantForm(forms.ModelForm[Variant]):
    options = OptionsField(
        label=_("Options"),
        required=False,
        widget=UnfoldAdminTextInputWidget({"placeholder": _("Size: M, Color: Black")}),
    )

    def clean_options(self) -> Any:
        return self.cleaned_data["options"] if "options" in self.changed_data else self.instance.options

    def clean(self) -> None:
        super().clean()
        price, sale_price = self.cleaned_data.get("price"), self.cleaned_data.get("sale_price")
        if price is not None and price < 0:
            self.add_error("price", _("A price cannot be below zero."))
        if self.has_changed() and price and sale_price is not None and not 0 < sale_price < price:
            self.add_error("sale_price", _("A sale price must be lower than the price."))

    def save(self, commit: bool = True) -> Variant:
        """Only what was edited, since an order may have taken stock while this form waited for the lock."""
        variant = super().save(commit=False)
        changes = {name: getattr(variant, name) for name in self.changed_data if name not in ("id", "product")}
        if "sale_price" in changes:
            # The dates belonged to the sale price that an import brought.
            changes |= {"sale_starts_at": None, "sale_ends_at": None}
        if "stock" in changes:
            changes["shares_stock"] = False
        if commit and not Variant.objects.filter(pk=variant.pk).update(**changes):
            variant.save()
        return variant


class VariantFormSet(PaginationInlineFormSet):  # type: ignore[misc]
    def clean(self) -> None:
        super().clean()
        if any("id" in form.errors for form in self.forms):
            raise forms.ValidationError(_("A variant was removed while you were editing. Open the product again."))
        kept = [
            form for form in self.forms if form.is_valid() and form.cleaned_data and not form.cleaned_data.get("DELETE")
        ]
        choices = [form.cleaned_data["options"] for form in kept]
        edited = (form for form in kept if "options" in form.changed_data or not form.instance.pk)
        if any(choices.count(form.cleaned_data["options"]) > 1 for form in edited):
            raise forms.ValidationError(
                _("Two variants have the same options, so a customer could not tell them apart.")
            )


def _pairs(texts: list[str], advice: StrOrPromise) -> dict[str, str]:
    """Each text is "name: value"."""
    pairs = [[side.strip() for side in text.split(":", 1)] for text in texts if text.strip()]
    if not all(len(pair) == 2 and all(pair) for pair in pairs) or len(dict(pairs)) < len(pairs):
        raise forms.ValidationError(advice)
    return dict(pairs)


def _free_handle(title: str) -> str:
    base = handle_from(title)[:240]
    taken = set(Product.objects.filter(handle__startswith=base).values_list("handle", flat=True))
    return next(handle for n in range(1, len(taken) + 2) if (handle := f"{base}-{n}" if n > 1 else base) not in taken)
