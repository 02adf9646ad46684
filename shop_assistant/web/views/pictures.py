from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from shop_assistant.chat.pictures.links import picture_of_key
from shop_assistant.chat.pictures.receiving import answer_picture
from shop_assistant.client_address import client_address
from shop_assistant.web.forms import PictureForm
from shop_assistant.web.views.base import active_conversation, shopper_view


@shopper_view
@require_POST
def send(request: HttpRequest) -> JsonResponse:
    sent = PictureForm(request.POST, request.FILES).checked()
    content = sent["picture"].read()
    answer_picture(active_conversation(request), content, ref=sent["ref"], address=client_address(request))
    return JsonResponse({})


@require_safe
@cache_control(private=True, no_store=True)
def show(request: HttpRequest, key: str) -> HttpResponse:
    if (picture := picture_of_key(key)) is None:
        raise Http404
    return HttpResponse(bytes(picture.content), content_type=picture.content_type)
