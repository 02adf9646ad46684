import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from tests.fixtures.staff import PASSWORD, signed_in


@pytest.mark.parametrize(("is_admin", "status"), [(False, 403), (True, 200)])
def test_a_new_account_has_the_role_it_was_given(as_admin, is_admin, status):
    fields = {"username": "dao", "is_superuser": is_admin, "password1": PASSWORD, "password2": PASSWORD}
    as_admin.post(reverse("admin:auth_user_add"), fields)

    dao = signed_in(User.objects.get(username="dao"))
    assert dao.get(reverse("console:inbox")).status_code == 200
    assert dao.get(reverse("admin:auth_user_changelist")).status_code == status


def test_an_admin_cannot_lock_themselves_out(as_admin, admin_member):
    fields = {"username": "owner", "first_name": "Pimchanok", "is_superuser": False}
    as_admin.post(reverse("admin:auth_user_change", args=[admin_member.pk]), fields)

    admin_member.refresh_from_db()
    assert (admin_member.first_name, admin_member.is_superuser, admin_member.is_active) == ("Pimchanok", True, True)


def test_switching_an_account_off_signs_it_out(as_admin, as_staff, staff_member):
    as_admin.post(
        reverse("admin:auth_user_change", args=[staff_member.pk]), {"username": "clerk", "is_superuser": False}
    )

    assert as_staff.get(reverse("console:inbox")).url.startswith("/admin/login/")
