from django.db import models

from catalog.models.products import Product
from language.embeddings.stored import Embedded


class ProductEntry(Embedded):
    """What search knows about a product. All of it is derived from the product and its variants."""

    product = models.OneToOneField(Product, models.CASCADE, primary_key=True, related_name="entry")
    name_terms = models.TextField()
    detail_terms = models.TextField()
    embedded_text = models.TextField()
    # Rises with every change of terms or traits, in the order of commits, so that a process can fetch what is new.
    revision = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return f"entry of product {self.product_id}"
