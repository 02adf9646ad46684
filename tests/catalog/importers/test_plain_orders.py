import pytest

from catalog.importers import import_orders
from catalog.models import Order
from catalog.records import BadInput

pytestmark = pytest.mark.django_db


def test_a_thai_sheet(exports):
    import_orders(exports / "orders.csv")
    order = Order.objects.get(number="SO-01")
    assert (order.status, order.phone, order.tracking_number) == ("shipped", "0812345678", "TH0123456789")
    assert order.lines.count() == 2


def test_a_sheet_of_tracking_numbers_keeps_the_rest(exports, write_file):
    import_orders(exports / "orders.csv")
    import_orders(write_file("Order no.,Tracking\n#so-02,TH99\nTotal,1\n"))
    order = Order.objects.get(key="SO-02")
    assert (order.status, order.phone, order.lines.count(), Order.objects.count()) == ("shipped", "0899999999", 1, 2)


def test_a_row_with_no_number_joins_the_order_above_unless_it_is_someone_elses(write_file):
    report = import_orders(write_file("order,email,item\n1,a@example.com,Tea\n,,Milk\n,b@example.com,Rice\n"))
    assert [line.title for line in Order.objects.get().lines.all()] == ["Tea", "Milk"]
    assert report.skipped == 1


def test_an_unknown_status_is_not_guessed(write_file):
    with pytest.raises(BadInput, match="Row 3: “lost”"):
        import_orders(write_file("order,status\n1,paid\n2,lost\n"))
    assert not Order.objects.exists()


@pytest.mark.parametrize("name", ["whole-numbers-with-point", "thousands-commas", "units-row"])
def test_order_numbers_that_a_spreadsheet_has_formatted(exports, name):
    import_orders(exports / f"orders-{name}.csv")
    assert sorted(Order.objects.values_list("number", flat=True)) == ["1001", "1002", "1003"]


def test_an_empty_cell_erases_nothing(write_file):
    import_orders(write_file("order,status,email,tracking\n1,shipped,a@example.com,TH1"))
    import_orders(write_file("order,status,email,tracking\n1,delivered,,"))
    assert Order.objects.values_list("status", "email", "tracking_number").get() == (
        "delivered",
        "a@example.com",
        "TH1",
    )
