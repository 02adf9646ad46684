import pytest
from django.core.management import CommandError, call_command

from catalog.models import Order, Product

pytestmark = pytest.mark.django_db


def test_it_prints_what_it_did(exports, capsys):
    call_command("import_products", exports / "woocommerce.csv")
    call_command("import_orders", exports / "orders.csv")
    printed = capsys.readouterr().out
    assert "9 added, 0 changed, 0 unchanged, 2 skipped." in printed
    assert Order.objects.count() == 2


def test_a_preview(exports, capsys):
    call_command("import_products", exports / "shopify.csv", "--preview")
    assert "Linen Shirt: new" in capsys.readouterr().out
    assert not Product.objects.exists()


def test_unknown_columns_can_be_named(write_file):
    path = write_file("Ware,Preis\nTee,10")
    with pytest.raises(CommandError, match="--column"):
        call_command("import_products", path)
    call_command("import_products", path, "--column", "Ware=name", "--column", "Preis=price")
    assert Product.objects.get().title == "Tee"


def test_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match="no file"):
        call_command("import_products", tmp_path / "nothing.csv")
