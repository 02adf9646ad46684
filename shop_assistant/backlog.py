import catalog.tasks
import memory.knowledge.tasks
import memory.tasks
import providers.tasks
from shop_assistant.channels.webhooks import applying


def pending() -> int:
    """Background work that is due now and not done."""
    apps = (providers.tasks, catalog.tasks, memory.tasks, memory.knowledge.tasks)
    return sum(tasks.pending() for tasks in apps) + applying.waiting().count()
