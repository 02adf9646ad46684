from django.urls import reverse


def test_a_test_alert_says_which_routes_work(as_admin, alert_webhook, mailoutbox):
    alert_webhook.status = 404

    page = as_admin.post(reverse("console:test_alert"), follow=True)

    assert "Email: sent." in page.text
    assert "Webhook: it did not get through" in page.text
    assert len(mailoutbox) == 1
