from django.urls import re_path

from shop_assistant.channels.webhooks.woocommerce.views import webhook

# With or without the slash, because a redirected delivery is lost.
urlpatterns = [re_path(r"^webhooks/woocommerce/?$", webhook, name="woocommerce-webhook")]
