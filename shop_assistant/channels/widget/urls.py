from django.urls import path

from shop_assistant.channels.widget import views

app_name = "widget"

urlpatterns = [
    path("widget.js", views.loader, name="loader"),
    path("widget/", views.frame, name="frame"),
    path("widget/sign-in/", views.sign_in),
]
