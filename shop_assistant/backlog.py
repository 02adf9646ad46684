import catalog.tasks
import memory.knowledge.tasks
import memory.tasks
from shop_assistant.channels.webhooks import applying


def pending() -> int:
    """Background work that is due now and not done."""
    return (
        catalog.tasks.pending() + memory.tasks.pending() + memory.knowledge.tasks.pending() + applying.waiting().count()
    )
