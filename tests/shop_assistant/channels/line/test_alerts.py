import pytest

from shop_assistant.channels.line.alerts import alert
from shop_assistant.channels.line.client import Failed
from shop_assistant.channels.line.codes import code_in
from tests.fixtures.line import Phone


def test_each_recipient_gets_each_alert_once(line, as_admin, admin_member, staff_member):
    for member in (admin_member, staff_member):
        page = as_admin.post("/admin/line/recipient/add/", {"staff": member.pk}, follow=True)
        Phone(line, f"U{member.username}").say(code_in(page.text))
    line.sent.clear()
    line.troubles = ["down"]
    with pytest.raises(Failed):
        alert("A customer is waiting")
    alert("A customer is waiting")
    staff_member.is_active = False
    staff_member.save()
    alert("A customer is waiting")
    assert sorted(address for _, address, _ in line.sent) == ["Uclerk", "Uowner", "Uowner"]
