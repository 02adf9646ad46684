from django.urls import path, re_path

from shop_assistant.channels.line import views

app_name = "line"

urlpatterns = [
    re_path(r"^webhooks/line/?$", views.webhook, name="webhook"),
    path("line/link/", views.link, name="link"),
    path("line/unlink/", views.unlink, name="unlink"),
    path("line/checkout/", views.checkout, name="checkout"),
    path("line/pay/<str:key>.png", views.qr_code, name="qr"),
    path("line/products/<str:key>.jpg", views.product_picture, name="product_picture"),
]
