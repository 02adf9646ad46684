from django.urls import path, re_path

from shop_assistant.channels.line import samples, views

app_name = "line"

urlpatterns = [
    re_path(r"^webhooks/line/?$", views.webhook, name="webhook"),
    path("line/link/", views.link, name="link"),
    path("line/unlink/", views.unlink, name="unlink"),
    path("line/checkout/", views.checkout, name="checkout"),
    re_path(rf"^line/samples/{samples.NAME}\.png$", views.sample, name="sample"),
]
