"""Makes the demo shop that this process is set up for into one that an owner has taken over."""

from benchmarks.scale.channels import SECRET
from catalog.models import Product
from catalog.outdated_traits import recompute_outdated
from sales.models import Selling
from shop_assistant.channels.line.models import Account
from shop_assistant.channels.webhooks.models import Source
from shop_assistant.local.backups.automatic import back_up_if_due


def take_over() -> None:
    # Otherwise the first import or webhook would remove the sample products and articles.
    Product.objects.update(is_sample=False)
    Selling(id=1, promptpay_id="0812345678", account_name="Benchmark", shipping_fee=45, cod_fee=25).save()
    Source(id=1, shopify_secret=SECRET, woocommerce_secret=SECRET).save()
    Account(id=1, secret=SECRET, access_token=SECRET).save()


def catch_up() -> None:
    """The work that newer code or a new day brings, which would otherwise be done during a measurement."""
    while recompute_outdated():
        pass
    back_up_if_due()
