from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from catalog.models import Product, Shop
from memory.models import Conversation

# The relative luminance at which black and white text contrast equally (WCAG 2).
MID_LUMINANCE = 0.179
SAMPLE_SHOP = "Lomchoy Demo Store"


class Appearance(models.Model):
    """How the chat looks, on its own page and in the widget."""

    name = models.CharField(
        _("name"), max_length=60, blank=True, help_text=_("Shown above the chat. Leave empty to use the shop's name.")
    )
    colour = models.CharField(
        _("colour"),
        max_length=7,
        default="#1f6b57",
        validators=[RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", _("Enter a colour such as #1f6b57."))],
    )
    greeting_th = models.CharField(_("greeting in Thai"), max_length=300, blank=True)
    greeting_en = models.CharField(_("greeting in English"), max_length=300, blank=True)

    class Meta:
        default_permissions = ()
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_appearance"),)

    def __str__(self) -> str:
        return self.title

    @classmethod
    def current(cls) -> "Appearance":
        return Appearance.objects.first() or Appearance()

    @property
    def title(self) -> str:
        """The demo's name is not stored, so that it leaves with the sample products."""
        if name := self.name or Shop.current().name:
            return name
        return SAMPLE_SHOP if Product.objects.filter(is_sample=True).exists() else gettext("Shop assistant")

    @property
    def greeting(self) -> str:
        own = self.greeting_th if get_language() == "th" else self.greeting_en
        return own or gettext("Hello! What can I help you find today?")

    @property
    def text_colour(self) -> str:
        """Whichever of black and white is easier to read on `colour`."""
        red, green, blue = (((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(self.colour[1:]))
        return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > MID_LUMINANCE else "#fff"


class CheckoutClick(models.Model):
    """A conversation that led to the shop's checkout, however many times the button was pressed."""

    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="checkout_click")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"checkout {self.at:%Y-%m-%d %H:%M}"
