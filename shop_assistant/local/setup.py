"""All that must be done before a shop can answer. Each step does nothing the second time."""

from django.contrib.auth.models import User
from django.utils.crypto import get_random_string

from language import embeddings
from shop_assistant.local.database import migrate

ADMIN_NAME = "admin"


def set_up_shop(*, demo: bool) -> None:
    migrate()
    embeddings.prepare()
    if demo:
        from shop_assistant.demo import fill_empty_shop

        fill_empty_shop()


def create_first_admin() -> str:
    """Returns the lines that tell the owner how to sign in, or nothing if the shop has an admin."""
    if User.objects.filter(is_superuser=True).exists() or User.objects.filter(username=ADMIN_NAME).exists():
        return ""
    password = get_random_string(20)
    User.objects.create_superuser(ADMIN_NAME, password=password)
    return (
        f"\nStaff sign-in, shown only this once (to set another: shop-assistant changepassword {ADMIN_NAME})\n"
        f"  Username: {ADMIN_NAME}\n"
        f"  Password: {password}\n\n"
    )
