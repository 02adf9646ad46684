from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_replace
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from shop_assistant.api.rest import (
    errors,
    facts,
    knowledge,
    messages,
    orders,
    pictures,
    products,
    selling,
    shoppers,
    status,
)

app_name = "api"

shopper_routes = [
    path("messages", messages.MessagesView.as_view()),
    path("pictures", pictures.PicturesView.as_view()),
    path("turns", messages.TurnsView.as_view()),
    path("recall", facts.RecallView.as_view()),
    path("facts", facts.FactsView.as_view()),
    path("facts/<int:fact_id>", facts.FactView.as_view()),
    path("profile", shoppers.ProfileView.as_view()),
    path("graph", shoppers.GraphView.as_view()),
    path("export", shoppers.ExportView.as_view()),
]

urlpatterns = [
    path("v1/status", status.StatusView.as_view()),
    path("v1/shoppers", shoppers.ShoppersView.as_view()),
    path("v1/shoppers/<str:shopper_id>", shoppers.ShopperView.as_view()),
    path("v1/shoppers/<str:shopper_id>/", include(shopper_routes)),
    path("v1/products", products.ProductsView.as_view()),
    path("v1/products/<path:handle>", products.ProductView.as_view()),
    path("v1/stock/<path:sku>", products.StockView.as_view()),
    path("v1/orders", orders.OrdersView.as_view()),
    path("v1/orders/<path:number>", orders.OrderView.as_view()),
    path("v1/selling", selling.SellingView.as_view()),
    path("v1/bills", selling.BillsView.as_view()),
    path("v1/bills/<str:number>", selling.BillView.as_view()),
    path("v1/bills/<str:number>/steps", selling.BillStepsView.as_view()),
    path("v1/bills/<str:number>/promptpay.png", selling.PromptPayView.as_view()),
    path("v1/knowledge", knowledge.ArticlesView.as_view()),
    path("v1/knowledge/<path:slug>", knowledge.ArticleView.as_view()),
    path("schema", SpectacularJSONAPIView.as_view(authentication_classes=[]), name="schema"),
    path(
        "docs",
        csp_replace({"style-src": [SELF, UNSAFE_INLINE]})(
            SpectacularSwaggerSplitView.as_view(url_name="api:schema", authentication_classes=[])
        ),
        name="docs",
    ),
    re_path("^v1/", errors.no_such_route),
]
