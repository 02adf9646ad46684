from collections.abc import Iterable
from typing import Any, Self

from django import forms
from django.core.validators import RegexValidator
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminFileFieldWidget

from catalog.models import Variant
from catalog.models.products import MAX_QUANTITY
from language.text import clean
from sales import couriers
from sales.delivery import usable_details
from sales.drafts import ways_to_pay
from sales.models import Bill

MAX_SHEET_BYTES = 5 * 2**20
LAST_COURIER = "courier"
QUANTITY = "quantity-"


class ConsoleForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.widget.attrs.setdefault("class", "c-input")


class StepForm(forms.Form):
    version = forms.IntegerField()
    note = forms.CharField(max_length=1000, required=False)


class CourierForm(ConsoleForm):
    courier = forms.ChoiceField(
        label=_("Courier"),
        choices=[
            ("", _("Choose a courier")),
            *((name, name) for name in couriers.TRACKING_PAGES),
            ("other", _("Another courier (no link)")),
        ],
    )

    @classmethod
    def for_member(cls, request: HttpRequest, **initial: str) -> Self:
        return cls(initial={"courier": request.session.get(LAST_COURIER), **initial}, auto_id=False)

    def remember_courier(self, request: HttpRequest) -> None:
        request.session[LAST_COURIER] = self.cleaned_data["courier"]


class ShipForm(CourierForm):
    tracking_number = forms.CharField(
        label=_("Tracking number"),
        max_length=40,
        required=False,
        validators=[RegexValidator(r"\A[A-Za-z0-9 -]+\Z", _("A tracking number has only Latin letters and digits."))],
        widget=forms.TextInput({"placeholder": _("Tracking number")}),
    )

    def tracking(self) -> dict[str, str]:
        number = self.cleaned_data["tracking_number"].replace(" ", "").upper()
        return {"tracking_number": number, "tracking_url": couriers.tracking_url(self.cleaned_data["courier"], number)}


class TrackingListForm(CourierForm):
    lines = forms.CharField(
        label=_("Paste the list"),
        help_text=_("One parcel a line: the tracking number, and the order number or the recipient's phone."),
        required=False,
        max_length=200_000,
        widget=forms.Textarea({"rows": 8, "placeholder": "CHAT-1001  TH01234ABCD5E\n0812345678  EF123456789TH"}),
    )
    sheet = forms.FileField(
        label=_("Or choose the courier's file"),
        help_text=_("CSV or Excel, of up to 5 MB."),
        required=False,
        widget=UnfoldAdminFileFieldWidget,
    )

    def clean(self) -> None:
        sheet = self.cleaned_data.get("sheet")
        if sheet and sheet.size > MAX_SHEET_BYTES:
            self.add_error("sheet", self.fields["sheet"].help_text)
        elif not (sheet or self.cleaned_data.get("lines") or self.errors):
            self.add_error("lines", _("Paste a list, or choose a file."))


def _money(label: Any, help_text: Any = "") -> forms.DecimalField:
    return forms.DecimalField(
        label=label, help_text=help_text, required=False, min_value=0, max_digits=9, decimal_places=2
    )


def _text(label: Any, max_length: int) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=max_length, widget=forms.Textarea({"rows": 2}))


class BillForm(ConsoleForm):
    """Once a bill is paid or packed, only its delivery details can change."""

    MONEY = ("staff_discount", "staff_shipping", "payment")

    staff_discount = _money(_("Discount"), _("An amount, on top of any code."))
    staff_shipping = _money(_("Shipping"), _("Leave empty for the usual fee."))
    payment = forms.ChoiceField(label=_("Way of paying"), choices=Bill.Payment)
    name = forms.CharField(label=_("Name"), required=False, max_length=200)
    phone = forms.CharField(label=_("Phone"), required=False, max_length=32)
    address = _text(_("Address"), 1000)
    postcode = forms.CharField(label=_("Postcode"), required=False, max_length=12)
    tax_invoice = _text(_("For a tax invoice: name, address and tax ID"), 1000)
    note = _text(_("Note for packing"), 1000)
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, bill: Bill, data: Any = None, *, offered: Iterable[Variant] = (), **typed: Any) -> None:
        super().__init__(data, initial={name: getattr(bill, name) for name in self.base_fields} | typed)
        self.bill = bill
        self.variants: dict[str, Variant] = {}
        self.may_reprice = bill.status == Bill.Status.DRAFT or (bill.shopper_may_change and bill.shopper is not None)
        if self.may_reprice:
            ways = dict.fromkeys([*ways_to_pay(bill), Bill.Payment(bill.payment)])
            self.fields["payment"].widget.choices = [(way, way.label) for way in ways]
            self._add_quantities(offered, data or typed)
        else:
            self.fields = {name: field for name, field in self.fields.items() if name not in self.MONEY}
        for name, field in self.fields.items():
            field.show_hidden_initial = name != "version"

    def _add_quantities(self, offered: Iterable[Variant], sent: Any) -> None:
        held = dict(self.bill.lines.exclude(variant=None).values_list("variant", "quantity"))
        filled = (name.removeprefix(QUANTITY) for name in sent if name.startswith(QUANTITY) and sent[name])
        ids = [*held, *(int(pk) for pk in filled if pk.isdecimal() and len(pk) < 19), *(each.pk for each in offered)]
        found = Variant.objects.priced().select_related("product").in_bulk(ids)
        for variant in (found[pk] for pk in ids if pk in found):
            self.variants[name := f"{QUANTITY}{variant.pk}"] = variant
            self.fields[name] = forms.IntegerField(
                min_value=0,
                max_value=MAX_QUANTITY,
                required=False,
                initial=held.get(variant.pk),
                widget=forms.NumberInput({"class": "c-input", "placeholder": 0, "aria-label": variant.product.title}),
            )

    def clean_phone(self) -> str:
        phone: str = self.cleaned_data["phone"]
        if phone not in ("", self.bill.phone) and not usable_details(phone=phone):
            raise forms.ValidationError(_("Enter a phone number, such as 081 234 5678."))
        return phone

    @property
    def items(self) -> list[tuple[Variant, forms.BoundField]]:
        return [(variant, self[name]) for name, variant in self.variants.items()]

    @property
    def details(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self.variants]

    def typed(self) -> dict[str, Any]:
        """Only what this member changed, to be shown again on top of a newer version of the bill."""
        return {name: self.data.get(name, "") for name in self.changed_data if name != "version"}

    def changes(self) -> dict[str, Any]:
        """As `sales.editing.edit` takes them."""
        given = {field.name: self.cleaned_data[field.name] for field in self.details}
        given |= {name: clean(text.replace("\r\n", "\n")) for name, text in given.items() if isinstance(text, str)}
        if given["tax_invoice"] != self.bill.tax_invoice:
            given["wants_tax_invoice"] = bool(given["tax_invoice"])
        if self.may_reprice:
            given["staff_discount"] = given["staff_discount"] or 0
            given["quantities"] = {variant: self.cleaned_data[name] or 0 for name, variant in self.variants.items()}
        return given
