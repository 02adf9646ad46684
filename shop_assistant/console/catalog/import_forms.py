from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _
from unfold.widgets import (
    UnfoldAdminFileFieldWidget,
    UnfoldAdminRadioSelectWidget,
    UnfoldAdminSelectWidget,
    UnfoldBooleanWidget,
)

from catalog.importers.plain_products import is_detail
from catalog.importers.sheets import MAX_FILE_BYTES
from catalog.models import ImportJob

MAX_COLUMNS_OFFERED = 200
PRODUCT_FIELDS = {
    "name": _("Product name"),
    "price": _("Price"),
    "sku": _("SKU or product code"),
    "sale_price": _("Sale price"),
    "stock": _("Number in stock"),
    "available": _("In stock or sold out"),
    "description": _("Description"),
    "details": _("Ingredients or other details"),
    "category": _("Category"),
    "brand": _("Brand"),
    "tags": _("Tags"),
    "size": _("Size"),
    "colour": _("Colour"),
    "option": _("Another option"),
    "url": _("Product link"),
    "image": _("Picture link"),
    "status": _("Shown or hidden"),
}
ORDER_FIELDS = {
    "number": _("Order number"),
    "date": _("Order date"),
    "customer": _("Customer id"),
    "email": _("Email"),
    "phone": _("Phone"),
    "status": _("Order status"),
    "total": _("Order total"),
    "currency": _("Currency"),
    "tracking_number": _("Tracking number"),
    "tracking_url": _("Tracking link"),
    "item": _("Product name"),
    "sku": _("SKU or product code"),
    "quantity": _("Quantity"),
    "price": _("Price"),
}


class UploadForm(forms.ModelForm[ImportJob]):
    file = forms.FileField(
        label=_("File"),
        widget=UnfoldAdminFileFieldWidget,
        help_text=_("An export from Shopify or WooCommerce, or your own CSV or Excel sheet, just as it is."),
    )

    class Meta:
        model = ImportJob
        fields = ("kind", "file", "retire_missing")
        widgets = {"kind": UnfoldAdminRadioSelectWidget, "retire_missing": UnfoldBooleanWidget}

    def clean_file(self) -> "UploadedFile":
        file: UploadedFile = self.cleaned_data["file"]
        if (file.size or 0) > MAX_FILE_BYTES:
            limit = {"limit": MAX_FILE_BYTES // 2**20}
            raise forms.ValidationError(_("The file is larger than %(limit)d MB. Split it."), params=limit)
        return file


class ColumnsForm(forms.Form):
    """A choice for each header of a plain sheet."""

    def __init__(self, job: ImportJob, data: Any = None) -> None:
        super().__init__(data)
        is_products = job.kind == ImportJob.Kind.PRODUCTS
        choices = (PRODUCT_FIELDS if is_products else ORDER_FIELDS).items()
        for number, (header, field) in enumerate(job.report.get("columns", [])[:MAX_COLUMNS_OFFERED]):
            otherwise = _("Add to the description") if is_products and is_detail(header) else _("Leave out")
            self.fields[f"column{number}"] = forms.ChoiceField(
                label=header,
                initial=field,
                required=False,
                choices=[("", otherwise), *choices],
                widget=UnfoldAdminSelectWidget,
            )

    def clean(self) -> None:
        chosen = list(filter(None, self.cleaned_data.values()))
        if len(chosen) != len(set(chosen)):
            raise forms.ValidationError(_("Two columns are set to the same thing. Leave one of them out."))

    def columns(self) -> dict[str, str]:
        return {str(self.fields[name].label): field for name, field in self.cleaned_data.items()}
