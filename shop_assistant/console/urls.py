from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

app_name = "console"
urlpatterns = [
    path("inbox/<int:conversation_id>/", admin.site.admin_view(RedirectView.as_view(url="/admin/")), name="chat"),
]
