from django.urls import re_path

from shop_assistant.demo import views

urlpatterns = [
    re_path(r"^(?P<shape>[a-z]+)-(?P<print_name>[a-z]+)-(?P<colour>[0-9a-f]{6})\.svg$", views.picture),
]
