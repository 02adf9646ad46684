from celery import shared_task


@shared_task
def send_alerts() -> None:
    from shop_assistant.chat.handoff.alerts import send_due_alerts

    send_due_alerts()


@shared_task
def sweep() -> None:
    from shop_assistant.chat.handoff.alerts import send_due_alerts
    from shop_assistant.chat.handoff.lapses import settle_lapses

    settle_lapses()
    send_due_alerts()
