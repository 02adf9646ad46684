from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.html import escape
from django.utils.translation import gettext_lazy as _
from unfold.widgets import (
    UnfoldAdminFileFieldWidget,
    UnfoldAdminRadioSelectWidget,
    UnfoldAdminSelectWidget,
    UnfoldBooleanWidget,
)

from catalog.importers.other_columns import PRIVATE, VISIBLE
from catalog.importers.sheets import MAX_FILE_BYTES
from catalog.models import ImportJob
from catalog.writer import Report

MAX_COLUMNS_OFFERED = 200
PRODUCT_FIELDS = {
    "name": _("Product name"),
    "price": _("Price"),
    "sku": _("SKU or product code"),
    "group": _("Code shared by a product's variants"),
    "sale_price": _("Sale price"),
    "sale_starts": _("First day of the sale"),
    "sale_ends": _("Last day of the sale"),
    "sale_period": _("First and last day of the sale"),
    "currency": _("Currency"),
    "stock": _("Number in stock"),
    "available": _("In stock or sold out"),
    "description": _("Description"),
    "category": _("Category"),
    "brand": _("Brand"),
    "tags": _("Tags"),
    "size": _("Size"),
    "colour": _("Colour"),
    "option": _("Another option"),
    "url": _("Product link"),
    "image": _("Picture link"),
    "status": _("Shown or hidden"),
    "visibility": _("Shown or hidden (a second column)"),
}
ORDER_FIELDS = {
    "number": _("Order number"),
    "date": _("Order date"),
    "customer": _("Customer id"),
    "email": _("Email"),
    "phone": _("Phone"),
    "status": _("Order status"),
    "substatus": _("Delivery status"),
    "total": _("Order total"),
    "currency": _("Currency"),
    "tracking_number": _("Tracking number"),
    "tracking_url": _("Tracking link"),
    "item": _("Product name"),
    "sku": _("SKU or product code"),
    "option": _("Size, colour or other option"),
    "quantity": _("Quantity"),
    "price": _("Price"),
    "line_total": _("Total for the item"),
}


class UploadForm(forms.ModelForm[ImportJob]):
    file = forms.FileField(
        label=_("File"),
        widget=UnfoldAdminFileFieldWidget,
        help_text=_("An export from Shopify, WooCommerce, Shopee, Lazada or TikTok Shop, or your own sheet."),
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
    """What each column is used for, and so whether customers see it."""

    def __init__(self, job: ImportJob, data: Any = None) -> None:
        super().__init__(data)
        self.job, report = job, Report(**job.report)
        choices = {PRIVATE: _("Leave out"), **ORDER_FIELDS}
        if job.kind == ImportJob.Kind.PRODUCTS:
            choices = {PRIVATE: _("Private: leave out"), VISIBLE: _("Show to customers")}
            choices |= {} if report.has_fixed_columns else PRODUCT_FIELDS
        for number, (header, use) in enumerate(report.columns[:MAX_COLUMNS_OFFERED]):
            self.fields[f"column{number}"] = forms.ChoiceField(
                label=header,
                initial=use,
                required=False,
                choices=choices,
                widget=UnfoldAdminSelectWidget,
                help_text=escape(report.examples.get(header, "")),
            )

    def columns(self) -> dict[str, str]:
        """Only what a person has chosen. A new choice takes its field from the column that had it."""
        new = {str(self.fields[name].label): use for name in self.changed_data if (use := self.cleaned_data[name])}
        taken = set(new.values()) - {PRIVATE, VISIBLE}
        return {header: use for header, use in self.job.columns.items() if use not in taken} | new
