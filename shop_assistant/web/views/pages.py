"""The chat page, and what opens over it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from language.text import detect_language
from memory.knowledge.markdown import to_html
from memory.knowledge.models import Article
from shop_assistant.chat.limits import Refused
from shop_assistant.web.models import Appearance
from shop_assistant.web.views.base import render_page, shopper_view
from shop_assistant.web.visitors import keep_cookie


@shopper_view
@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    response = render(request, "web/chat/page.html", {"appearance": Appearance.current()})
    keep_cookie(request, response)
    return response


@require_safe
@cache_control(no_cache=True)
def theme(request: HttpRequest) -> HttpResponse:
    """A stylesheet of its own, because the content security policy allows no inline style."""
    appearance = Appearance.current()
    css = f":root {{ --accent: {appearance.colour}; --on-accent: {appearance.text_colour}; }}"
    return HttpResponse(css, content_type="text/css")


@shopper_view
@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    found = Article.objects.answerable().filter(slug=slug).first()
    if found is None:
        raise Refused(_("That article is no longer available."), 404)
    title, body = found.title, found.body
    if found.translated_body and detect_language(found.translated_body, "") == get_language():
        title, body = found.translated_title or title, found.translated_body
    return render_page(request, "web/article.html", title, body=to_html(body, slug=slug))
