"""Every refusal is JSON with a `detail` that says why."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from catalog.records import BadInput
from memory.editing import UnusableText
from memory.facts.reconcile import ConsentNeeded
from memory.knowledge.duplicates import NearDuplicates
from sales.errors import SaleError
from shop_assistant.api.memories import CONSENT_NEEDED
from shop_assistant.chat.limits import Refused

MAX_CAUSES = 5


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case exceptions.ValidationError():
            causes = list(_causes(error.detail))[:MAX_CAUSES]
            return _refusal(400, " ".join(causes), fields=error.detail)
        case NearDuplicates():
            return _refusal(409, error.messages[0], duplicates=[article.slug for article in error.articles])
        case ConsentNeeded():
            return _refusal(409, CONSENT_NEEDED)
        case ValidationError():
            return _refusal(400, " ".join(error.messages))
        case BadInput() | UnusableText():
            return _refusal(400, str(error))
        case SaleError():
            return _refusal(409, str(error))
        case Refused():
            return _refusal(error.status, error.message)
        case ObjectDoesNotExist():
            return _refusal(404, "There is no such thing, or it has been erased.")
        case OperationalError() | InterfaceError():
            return _refusal(503, "The database is not answering. Try again shortly.")
    return exception_handler(error, context)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"detail": "No such route. Routes end without a slash: see /api/docs."}, status=404)


def _refusal(status: int, detail: str, **more: object) -> Response:
    return Response({"detail": detail, **more}, status=status)


def _causes(detail: object, place: tuple[object, ...] = ()) -> Iterator[str]:
    """Such as "turns.3.role: This field is required."."""
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _causes(inner, place if name == "non_field_errors" else (*place, name))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _causes(inner, place if isinstance(inner, str) else (*place, index))
    else:
        yield f"{'.'.join(map(str, place))}: {detail}" if place else str(detail)
