"""All that must be done before a shop can answer. Each step does nothing the second time."""

import subprocess

from django.contrib.auth.models import User
from django.core.management import CommandError
from django.utils.crypto import get_random_string

from catalog.models import Product
from language import embeddings, reader
from shop_assistant.local.backups.automatic import upgrade
from shop_assistant.local.services import OWN_COMMAND

ADMIN_NAME = "admin"


def set_up_shop() -> None:
    upgrade()
    try:
        embeddings.prepare()
        reader.prepare()
    except embeddings.EmbeddingUnavailable as error:
        raise CommandError(f"{error}\nCheck the internet connection and run this again.") from error


def fill_demo_apart() -> None:
    """In a process of its own, or `up` would keep a copy of the embedding model that it never uses again."""
    if not Product.objects.exists() and subprocess.call([*OWN_COMMAND, "set_up", "--demo"]):
        raise CommandError("The sample shop could not be made. Its error is above.")


def create_first_admin() -> str:
    """Returns the lines that tell the owner how to sign in, or nothing if the shop has an admin."""
    if User.objects.filter(is_superuser=True).exists() or User.objects.filter(username=ADMIN_NAME).exists():
        return ""
    password = get_random_string(20)
    User.objects.create_superuser(ADMIN_NAME, password=password)
    return (
        f"\nStaff sign-in, shown only this once (to set another: shop-assistant changepassword {ADMIN_NAME})\n"
        f"  Username: {ADMIN_NAME}\n"
        f"  Password: {password}\n"
    )
