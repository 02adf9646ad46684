from pathlib import Path

from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminColorInputWidget, UnfoldAdminTextareaWidget, UnfoldBooleanSwitchWidget

from shop_assistant.channels.widget.models import Widget, new_secret
from shop_assistant.channels.widget.origins import origins_in
from shop_assistant.console.singleton import SingletonAdmin

SNIPPETS = Path(__file__).parent / "snippets"


class WidgetForm(forms.ModelForm[Widget]):
    replace_secret = forms.BooleanField(
        label=_("Make a new secret"),
        help_text=_("Customers are anonymous until your website has the new one."),
        required=False,
        widget=UnfoldBooleanSwitchWidget,
    )

    class Meta:
        widgets = {"colour": UnfoldAdminColorInputWidget, "allowed_origins": UnfoldAdminTextareaWidget({"rows": 3})}

    def clean_allowed_origins(self) -> str:
        return "\n".join(origins_in(self.cleaned_data["allowed_origins"]))

    def save(self, commit: bool = True) -> Widget:
        if self.cleaned_data["replace_secret"] or not self.instance.secret:
            self.instance.secret = new_secret()
        return super().save(commit)


@admin.register(Widget)
class WidgetAdmin(SingletonAdmin):
    form = WidgetForm
    readonly_fields = ("preview", "snippet", "login_snippets")
    fieldsets = (
        (_("Appearance"), {"fields": ("name", "colour", "greeting_th", "greeting_en", "preview")}),
        (_("On your website"), {"fields": ("allowed_origins", "snippet")}),
        (_("Logged-in customers"), {"fields": ("login_snippets", "replace_secret")}),
    )

    class Media:
        js = ("widget/console.js",)
        css = {"all": ("widget/console.css",)}

    def has_view_permission(self, request: HttpRequest, obj: Widget | None = None) -> bool:
        """The page shows the secret, with which anyone can pose as any customer."""
        return bool(self.has_change_permission(request, obj))

    @admin.display(description=_("Preview"))
    def preview(self, widget: Widget) -> str:
        return render_to_string("widget/console/preview.html")

    @admin.display(description=_("Code to copy"))
    def snippet(self, widget: Widget) -> str:
        advice = _("Paste this into every page of your website, just before </body>.")
        return _snippets(widget, advice, _obstacle(widget), HTML="plain")

    @admin.display(description=_("Code to copy"))
    def login_snippets(self, widget: Widget) -> str:
        advice = _(
            "Use one of these instead, so that a customer has one memory on all their devices. "
            "They hold your secret: paste them into your theme or server code, never into a page's text."
        )
        return _snippets(widget, advice, Shopify="shopify", WordPress="wordpress", Django="django")


def _obstacle(widget: Widget) -> str | Promise:
    if not widget.origins:
        return _("No website may show the chat yet. Enter yours above, and save.")
    if not settings.PUBLIC_URL.startswith("https://") and any(site.startswith("https://") for site in widget.origins):
        return _("Your website can load the chat only from a public HTTPS address. Set SHOP_PUBLIC_URL first.")
    return ""


def _snippets(widget: Widget, advice: str | Promise, obstacle: str | Promise = "", **files: str) -> str:
    snippets = {name: _filled_in(SNIPPETS / f"{file}.txt", widget) for name, file in files.items()}
    context = {"advice": advice, "obstacle": obstacle, "snippets": snippets}
    return render_to_string("widget/console/snippets.html", context)


def _filled_in(snippet: Path, widget: Widget) -> str:
    """Not rendered as a template, since two of them are themselves written in a template language."""
    code = snippet.read_text(encoding="utf-8").strip()
    return code.replace("WIDGET_URL", f"{settings.PUBLIC_URL}/widget.js").replace("WIDGET_SECRET", widget.secret)
