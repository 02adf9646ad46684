from catalog import tasks
from catalog.models import Product
from tests.processes import wait_for


def test_the_sweep_has_a_worker_bring_traits_and_vectors_up_to_date(make_product, worker):
    product = make_product("Linen Shirt")
    Product.objects.update(traits=[], traits_version="older")
    tasks.sweep()
    wait_for(lambda: tasks.pending() == 0)
    assert Product.objects.get().traits == product.traits != []
