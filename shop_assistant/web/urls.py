from django.urls import include, path, re_path

from shop_assistant.web.views import chat, checkout, memory, pages, pictures

app_name = "web"

urlpatterns = [
    path("", pages.chat, name="chat"),
    path("theme.css", pages.theme, name="theme"),
    re_path(r"^articles/(?P<slug>[^\x00]+)/$", pages.article, name="article"),
    path("chat/order/", checkout.order, name="order"),
    path("chat/promptpay/", checkout.promptpay),
    path("chat/conversation/", chat.conversation),
    path("chat/news/", chat.news),
    path("chat/messages/", chat.messages),
    path("chat/pictures/", pictures.send),
    path("chat/pictures/<str:key>.jpg", pictures.show, name="picture"),
    path("chat/consent/", chat.consent),
    path("chat/cart/", chat.cart),
    path("chat/checkout/", chat.checkout),
    path("chat/replies/<int:pk>/rating/", chat.rating),
    path("chat/facts/<int:pk>/undo/", chat.undo),
    path("memory/", memory.memory, name="memory"),
    path("memory/export/", memory.download, name="export"),
    path("samples/", include("shop_assistant.demo.urls")),
]
