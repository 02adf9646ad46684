from csp.constants import UNSAFE_INLINE
from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from shop_assistant.demo.pictures import draw


@require_safe
@cache_control(public=True, max_age=86_400)
@csp_replace({"style-src": [UNSAFE_INLINE]})
def picture(request: HttpRequest, **parts: str) -> HttpResponse:
    try:
        return HttpResponse(draw(**parts), content_type="image/svg+xml")
    except KeyError:
        raise Http404 from None
