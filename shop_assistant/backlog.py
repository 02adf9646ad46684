import catalog.backlog
import memory.backlog
import memory.knowledge.backlog
from shop_assistant.channels.webhooks import applying


def pending() -> int:
    """Background work that is due now and not done."""
    backlogs = (catalog.backlog, memory.backlog, memory.knowledge.backlog)
    return sum(backlog.pending() for backlog in backlogs) + applying.waiting().count()
