from memory import extraction, profiles, purchases, recall


def pending() -> int:
    """Background work that is due now and not done."""
    return (
        recall.pending_count()
        + extraction.pending_count()
        + profiles.due_shopper_ids().count()
        + purchases.pending_count()
    )
