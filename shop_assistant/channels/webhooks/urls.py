from django.urls import re_path

from shop_assistant.channels.webhooks import views

# With or without the slash, because a redirected delivery is lost.
urlpatterns = [
    re_path(r"^webhooks/shopify/?$", views.shopify, name="shopify-webhook"),
    re_path(r"^webhooks/woocommerce/?$", views.woocommerce, name="woocommerce-webhook"),
]
