from catalog.models import ImportJob
from catalog.search import pending_count
from catalog.upkeep import outdated_products


def pending() -> int:
    return pending_count() + outdated_products().count() + ImportJob.objects.filter(state__in=ImportJob.WORKING).count()
