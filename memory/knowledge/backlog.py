from memory.knowledge import indexing


def pending() -> int:
    return indexing.unembedded().count() + indexing.outdated().count()
