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


def test_a_thai_username_with_vowel_marks(as_admin, client):
    form = {"username": "มะลิ", "is_superuser": "False", "password1": PASSWORD, "password2": PASSWORD}
    as_admin.post(reverse("admin:auth_user_add"), form)

    assert client.post(reverse("admin:login"), {"username": "มะลิ", "password": PASSWORD}).status_code == 302


def test_a_new_password_ends_a_lockout(as_admin, client, staff_member):
    def sign_in(password):
        return client.post(reverse("admin:login"), {"username": "clerk", "password": password}).status_code

    assert [sign_in("wrong") for _ in range(6)][-1] == 429
    new = dict.fromkeys(["password1", "password2"], "tom yum goong 7")
    as_admin.post(reverse("admin:auth_user_password_change", args=[staff_member.pk]), new)

    assert sign_in("tom yum goong 7") == 302
