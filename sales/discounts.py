"""Whether a discount code can be used now."""

from django.utils import timezone
from django.utils.translation import gettext as _

from memory.models import Shopper
from sales import attempts
from sales.errors import SaleError
from sales.models import DiscountCode

WRONG_CODES_AN_HOUR = 10


def find_code(text: str, shopper: Shopper) -> DiscountCode:
    """Raises `SaleError`. Call it outside any transaction that the error would undo, or wrong guesses are free."""
    limits = {f"code shopper {shopper.pk}": WRONG_CODES_AN_HOUR}
    if attempts.used_up(limits):
        raise SaleError(_("That was too many tries. Please try again later, or ask for our staff."))
    if (code := DiscountCode.objects.filter(code__iexact=text.strip()).first()) is None:
        attempts.record(limits)
        raise SaleError(_("Sorry, we have no discount code “%(code)s”.") % {"code": text[:40]})
    if reason := why_not_usable(code):
        raise SaleError(reason)
    return code


def why_not_usable(code: DiscountCode) -> str:
    now = timezone.now()
    if code.starts_at and now < code.starts_at:
        return _("The code %(code)s cannot be used yet.") % {"code": code}
    if code.ends_at and code.ends_at <= now:
        return _("The code %(code)s has expired.") % {"code": code}
    if code.max_uses is not None and code.uses >= code.max_uses:
        return _("The code %(code)s has been used up.") % {"code": code}
    return ""
