"""What the OpenAPI schema says of every route: its key, its scope and its refusals."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema

from shop_assistant.api.rest.access import scope_needed

DETAIL = {"type": "object", "required": ["detail"], "properties": {"detail": {"type": "string"}}}
REFUSAL = {"description": "Refused. `detail` says why.", "content": {"application/json": {"schema": DETAIL}}}


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "shop_assistant.api.rest.access.KeyAuthentication"
    name = "key"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if operation := super().get_operation(*args, **kwargs):
            if scope := scope_needed(self.view, self.method):
                operation["description"] = f"{operation.get('description', '')}\n\nScope: `{scope}`".strip()
            operation["responses"]["4XX"] = REFUSAL
        return operation
