from catalog.search import pending_count
from catalog.upkeep import outdated_products
from catalog.uploads import waiting_jobs


def pending() -> int:
    return pending_count() + outdated_products().count() + waiting_jobs().count()
