from django.utils import timezone, translation

from shop_assistant.chat.handoff import tasks
from shop_assistant.chat.handoff.alerts import MAX_ATTEMPTS, alert_staff, send_due_alerts
from shop_assistant.chat.handoff.models import Alert, AlertSettings
from shop_assistant.chat.handoff.states import call_staff
from tests.processes import wait_for


def test_the_sweep_sends_what_no_task_was_woken_for(conversation, staff_member, alert_webhook, mailoutbox, settings):
    call_staff(conversation, reason="complaint")

    tasks.sweep()
    tasks.sweep()

    (email,), (posted,) = mailoutbox, alert_webhook.received
    assert (email.to, email.subject) == (["clerk@example.com"], "A customer is waiting: Complaint")
    assert posted["url"] == f"{settings.PUBLIC_URL}/admin/inbox/{conversation.pk}/"
    assert posted["url"] in email.body


def test_a_worker_is_woken_for_it(worker, conversation, alert_webhook):
    call_staff(conversation, reason="asked")

    wait_for(lambda: alert_webhook.received)

    assert len(alert_webhook.received) == 1


def test_a_failing_webhook_is_retried_alone_and_its_address_is_not_logged(
    staff_member, alert_webhook, mailoutbox, caplog
):
    alert_webhook.status = 500
    alert_staff("Hello", "/admin/")
    send_due_alerts()

    alert_webhook.status = 200
    send_due_alerts()
    assert alert_webhook.received == []

    Alert.objects.update(due_at=timezone.now())
    send_due_alerts()
    assert len(alert_webhook.received) == len(mailoutbox) == 1
    assert "secret-path" not in caplog.text


def test_it_is_given_up_in_the_end(alert_webhook):
    alert_webhook.status = 500
    alert_staff("Hello", "/admin/")
    Alert.objects.update(attempts=MAX_ATTEMPTS - 1)

    send_due_alerts()

    assert not Alert.objects.exists()


def test_alerts_are_in_the_staffs_language_not_the_shoppers(conversation, alert_webhook):
    AlertSettings.objects.update(language="th")
    with translation.override("en"):
        call_staff(conversation, reason="asked")

    assert "ลูกค้า" in Alert.objects.get(route="webhook").subject
