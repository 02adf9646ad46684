import catalog.backlog
import memory.backlog

import memory.knowledge.backlog


def pending() -> int:
    """Background work that is due now and not done."""
    return memory.backlog.pending() + catalog.backlog.pending() + memory.knowledge.backlog.pending()
