REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["shop_assistant.api.rest.access.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["shop_assistant.api.rest.access.HasScope"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "shop_assistant.api.rest.bodies.AlwaysJson",
    "DEFAULT_PARSER_CLASSES": ["shop_assistant.api.rest.bodies.TidyJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "shop_assistant.api.rest.paging.Pages",
    "DEFAULT_SCHEMA_CLASS": "shop_assistant.api.rest.openapi.Schema",
    "EXCEPTION_HANDLER": "shop_assistant.api.rest.errors.explain",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Shop Assistant API",
    "DESCRIPTION": "Make a key with `shop-assistant api_key NAME` or in the console, and give it to **Authorize**.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "OrderStatus": "catalog.models.Order.Status",
        "BillStatus": "sales.models.Bill.Status",
        "ArticleStatus": "memory.knowledge.models.Article.Status",
    },
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
