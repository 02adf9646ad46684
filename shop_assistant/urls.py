from django.contrib import admin
from django.urls import include, path

from shop_assistant.api.metrics import metrics

urlpatterns = [
    path("metrics", metrics),
    path("i18n/", include("django.conf.urls.i18n")),
    path("", include("shop_assistant.web.urls")),
    path("", include("shop_assistant.channels.line.urls")),
    path("", include("shop_assistant.channels.webhooks.urls")),
    path("", include("shop_assistant.channels.widget.urls")),
    path("api/", include("shop_assistant.api.urls")),
    path("admin/", include("shop_assistant.console.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "shop_assistant.bad_requests.explain"
