"""What the shopper's pages send."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from catalog.models import Variant
from catalog.models.products import MAX_QUANTITY
from shop_assistant.chat.limits import Refused

MAX_ID = 2**63 - 1


class RequestForm(forms.Form):
    """Filled in by the page's own script, so a mistake is refused without being explained field by field."""

    def checked(self) -> dict[str, Any]:
        if not self.is_valid():
            raise Refused(_("That did not work. Please reload the page and try again."), 400)
        return self.cleaned_data


class ConversationForm(RequestForm):
    conversation = forms.CharField(max_length=255)


class NewsForm(RequestForm):
    after = forms.IntegerField(min_value=0, max_value=MAX_ID)
    # The oldest message on the page that is not blanked.
    oldest = forms.IntegerField(min_value=0, max_value=MAX_ID, required=False)


class MessageForm(RequestForm):
    ref = forms.CharField()
    product = forms.CharField(max_length=255, required=False)


class PictureForm(RequestForm):
    ref = forms.CharField()
    picture = forms.FileField(allow_empty_file=True)


class CartForm(RequestForm):
    variant = forms.ModelChoiceField(Variant.objects.all())
    quantity = forms.IntegerField(min_value=0, max_value=MAX_QUANTITY + 1, required=False)
    change = forms.IntegerField(min_value=-MAX_QUANTITY, max_value=MAX_QUANTITY, required=False)


class BillChoiceForm(RequestForm):
    number = forms.CharField(max_length=64)


class AddressChoiceForm(RequestForm):
    address = forms.IntegerField(min_value=1, max_value=MAX_ID)


class RatingForm(RequestForm):
    rating = forms.IntegerField(min_value=-1, max_value=1)


class SwitchForm(RequestForm):
    on = forms.TypedChoiceField(choices=[("true", "true"), ("false", "false")], coerce=lambda value: value == "true")


class FactChoiceForm(RequestForm):
    fact = forms.IntegerField(min_value=1, max_value=MAX_ID)
