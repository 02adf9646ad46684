class SaleError(Exception):
    """A step cannot be taken, and nothing was changed. The message can be shown to whoever asked for it."""


class BillChanged(SaleError):
    """The bill is no longer the one that was on the screen."""
