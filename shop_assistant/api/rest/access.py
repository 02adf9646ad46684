"""Who is calling, and whether their key allows it."""

from typing import TYPE_CHECKING

from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from shop_assistant.api.keys import KEY_NEEDED, key_for
from shop_assistant.api.models import ApiKey

if TYPE_CHECKING:
    from rest_framework.views import APIView


class KeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, ApiKey]:
        if key := key_for(request.headers.get("Authorization", "")):
            return None, key
        raise AuthenticationFailed(KEY_NEEDED)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasScope(BasePermission):
    def has_permission(self, request: Request, view: "APIView") -> bool:
        assert isinstance(request.auth, ApiKey)
        if request.method not in view.allowed_methods:
            return True  # It goes on to a 405.
        if (scope := scope_needed(view, request.method or "")) and scope not in request.auth.scopes:
            raise PermissionDenied(f"This key lacks the scope {scope}.")
        return True


def scope_needed(view: object, method: str) -> str | None:
    """A view that names no scope fails, rather than opening to every key."""
    scope: str | None = getattr(view, "read_scope" if method in SAFE_METHODS else "write_scope")
    return scope
