"""A platform switches off a webhook that keeps failing and tells nobody, so prices and stock would freeze."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from shop_assistant.channels.webhooks.models import Delivery, Source
from shop_assistant.chat.handoff.alerts import alert_staff

PLATFORMS = {"shopify": "Shopify", "woocommerce": "WooCommerce"}
# Every sale of a counted product sends one of these. WooCommerce switches off each topic by itself.
PRODUCT_UPDATES = ("products/update", "product.updated")
LONGEST_SILENCE = timedelta(days=2)


def warn_of_silence() -> None:
    """Once for each silence."""
    for platform in PLATFORMS:
        updates = Delivery.objects.filter(platform=platform, topic__in=PRODUCT_UPDATES).defer("payload")
        latest = updates.order_by("-pk").first()
        if latest and latest.received_at < timezone.now() - LONGEST_SILENCE:
            problem = _("No product update has come from {platform} for two days. Check that its webhooks are on.")
            _warn(platform, f"silent since {latest.pk}", problem)


def warn_of_wrong_secret(platform: str) -> None:
    """Once a day, since anyone can send a wrong signature."""
    problem = _("A webhook for {platform} was refused. Check its secret, and that it is still on.")
    _warn(platform, f"refused on {timezone.now().date()}", problem)


def _warn(platform: str, occasion: str, problem: StrOrPromise) -> None:
    source = Source.current()
    if not getattr(source, f"{platform}_secret"):
        return
    subject = format_lazy(problem, platform=PLATFORMS[platform])
    listed = {"platform": platform, "state": Delivery.State.FAILED, "problem": str(subject)}
    if Delivery.objects.get_or_create(fingerprint=f"{platform} {occasion}", defaults=listed)[1]:
        alert_staff(subject, reverse("admin:webhooks_source_change", args=[source.pk]))
