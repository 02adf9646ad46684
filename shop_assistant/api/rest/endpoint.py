"""What every route shares."""

from collections.abc import Callable
from functools import cache
from typing import Any

from rest_framework.exceptions import ParseError
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from shop_assistant.api.models import ApiKey

MAX_NAME = 255

# Requests and answers are plain dictionaries, so no serializer here is bound to a type of instance.
Shape = Serializer[Any]


class Endpoint(GenericAPIView[Any]):
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]
    read_scope: str | None
    write_scope: str | None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if any(isinstance(name, str) and (len(name) > MAX_NAME or "\x00" in name) for name in kwargs.values()):
            raise ParseError(f"A name in the address may have at most {MAX_NAME} characters, and no NUL.")

    @property
    def caller(self) -> str:
        assert isinstance(self.request.auth, ApiKey)
        return self.request.auth.name

    def body(self, shape: type[Shape]) -> dict[str, Any]:
        return dict(_validator(shape).run_validation(self.request.data))

    def query(self, shape: type[Shape]) -> dict[str, Any]:
        return dict(_validator(shape).run_validation(self.request.query_params))

    def page(self, items: Any, as_json: Callable[[list[Any]], object] = list) -> Response:
        """Only the items on the page that was asked for are given to `as_json`."""
        return self.get_paginated_response(as_json(list(self.paginate_queryset(items) or [])))


@cache
def _validator(shape: type[Shape]) -> Shape:
    """It keeps nothing of a request, and making its fields takes longer than checking them."""
    return shape()
