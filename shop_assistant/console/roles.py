"""Two roles. An admin is a superuser, and may do everything. Staff may do what is listed here."""

from typing import Any

from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

STAFF_PERMISSIONS = frozenset(
    {
        "memory.view_shopper",
        "memory.view_conversation",
        "handoff.view_handoff",
        "handoff.change_handoff",
        "console.add_note",
        "catalog.view_order",
        "catalog.change_order",
        "catalog.view_orderline",
        "orders.view_bill",
        "orders.change_bill",
        *(f"console.{action}_savedreply" for action in ("view", "add", "change", "delete")),
    }
)


class StaffRole(BaseBackend):
    """Grants permissions, and signs nobody in."""

    def get_group_permissions(self, user_obj: AbstractBaseUser | AnonymousUser, obj: Any = None) -> set[str]:
        return set(STAFF_PERMISSIONS) if user_obj.is_active and getattr(user_obj, "is_staff", False) else set()

    def has_module_perms(self, user_obj: AbstractBaseUser | AnonymousUser, app_label: str) -> bool:
        return any(name.startswith(f"{app_label}.") for name in self.get_group_permissions(user_obj))
