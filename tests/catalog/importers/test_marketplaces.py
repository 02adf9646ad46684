import openpyxl
import pytest

from catalog.importers import import_orders, import_products
from catalog.models import Order, Product, Variant

pytestmark = pytest.mark.django_db


@pytest.fixture
def workbook(tmp_path):
    def write(text):
        book = openpyxl.Workbook()
        for line in text.strip().splitlines():
            book.active.append([cell.strip() for cell in line.split("|")])
        book.create_sheet("Instruction").append(["Read this first"])
        book.save(tmp_path / "export.xlsx")
        return tmp_path / "export.xlsx"

    return write


def offers():
    return [(v.sku, v.options, v.current_price, v.stock) for v in Variant.objects.priced().order_by("pk")]


def test_shopee_prices_and_then_descriptions(exports, workbook):
    report = import_products(exports / "shopee-mass-update.xlsx")
    descriptions = """
        et_title_product_id | et_title_parent_sku | et_title_product_name | et_title_product_description
        basic_info | abc | 0 | 1
        รหัสสินค้า | Parent SKU | ชื่อสินค้า | รายละเอียดสินค้า
        9001 | SK | ถุงเท้าข้อสั้น | ผ้าฝ้าย
    """
    assert (report.format, report.skipped, import_products(workbook(descriptions)).skipped) == ("Shopee", 0, 0)
    assert Product.objects.values_list("title", "description").get() == ("ถุงเท้าข้อสั้น", "ผ้าฝ้าย")
    assert offers() == [
        ("SK-BM", {"Color": "ดำ", "Size": "M"}, 59, 0),
        ("SK-WL", {"Color": "ขาว", "Size": "L"}, 69, 12),
    ]


@pytest.mark.parametrize("stock", ["จำนวน", "Main warehouse"])
def test_lazada_products(workbook, stock):
    export = f"""
        Product ID | catId | ชื่อสินค้า | currencyCode | status | SpecialPrice | SpecialPrice End | ราคา | {stock} | SellerSKU | Variations Combo
        ไม่บังคับ | ไม่บังคับ | บังคับ | ไม่บังคับ | ไม่บังคับ | ไม่บังคับ | ไม่บังคับ | บังคับ | บังคับ | บังคับ | ไม่บังคับ
        421 | 6 | หมวก | THB | active | 99.00 | 2099-01-01 00:00:00 | 150.00 | 2 | H-R | Red
        421 | 6 | หมวก | THB | active | 99.00 | 2020-01-01 00:00:00 | 150.00 | 3 | H-B | Blue
    """  # noqa: E501
    assert import_products(workbook(export)).format == "Lazada"
    assert offers() == [("H-R", {"Color": "Red"}, 99, 2), ("H-B", {"Color": "Blue"}, 150, 3)]


def test_tiktok_products(workbook):
    export = """
        product_id | category | product_name | product_status | variation_value | brand | price | quantity | seller_sku
        V4 | All_Information | metric
        รหัสสินค้า | หมวดหมู่ | ชื่อสินค้า | สถานะสินค้า | ตัวเลือก | แบรนด์ | ราคาขายปลีก | ปริมาณ | SKU ของผู้ขาย
        บังคับ | บังคับ | บังคับ | บังคับ | บังคับ | บังคับ | บังคับ | บังคับ | บังคับ
        1736550000000000001 | เลื่อย (883720) | ใบเลื่อย | วางขายอยู่(1) | ค่าเริ่มต้น | Baan (72325) | 95 | 50 | SAW
        1736550000000000002 | เลื่อย (883720) | ด้าม | ปิดใช้งาน(2) | ค่าเริ่มต้น | No brand | 40 | 5 |
    """
    assert import_products(workbook(export)).format == "TikTok Shop"
    assert offers() == [("SAW", {}, 95, 50), ("", {}, 40, 5)]
    products = Product.objects.order_by("pk").values_list("category", "brand", "published")
    assert list(products) == [("เลื่อย", "Baan", True), ("เลื่อย", "", False)]


def test_shopee_orders(exports):
    import_orders(exports / "shopee-orders.csv")
    orders = Order.objects.order_by("number")
    assert [order.status for order in orders] == ["delivered", "paid", "shipped", "delivered", "delivered"]
    assert (orders[0].phone, orders[0].tracking_number, orders[0].lines.get().sku) == ("", "TH000", "SK")


def test_lazada_orders_have_a_row_and_a_status_for_each_piece(workbook):
    export = """
        orderItemId | sellerSku | createTime | orderNumber | shippingPhone | paidPrice | itemName | variation | status
        1 | A | 02 Jan 2026 10:12 | 9001 | 66*******78 | 90 | Cap | Color family:Red | canceled
        2 | B | 02 Jan 2026 10:12 | 9001 | 66*******78 | 50 | Sock | Color family:Red, Size:Int:M | confirmed
        3 | B | 02 Jan 2026 10:12 | 9001 | 66*******78 | 50 | Sock | Color family:Red, Size:Int:M | confirmed
        4 | A | 03 Jan 2026 10:12 | 9002 | 66*******78 | 90 | Cap | | pending
    """
    import_orders(workbook(export))
    first, second = Order.objects.order_by("number")
    assert (first.status, second.status, str(first.lines.get())) == ("delivered", "paid", "2 × Sock - Red / M")


def test_tiktok_orders(workbook):
    export = """
        Order ID | Order Status | Order Substatus | Product Name | Variation | Quantity | SKU Subtotal After Discount | Order Amount | Created Time | Tracking ID
        Platform unique order ID. | Current order status. | Sub-status. | Name. | Variation. | Sold. | Paid. | Total. | Time. | Number.
        583815738874824026 | Shipped | Delivered | Soap | Default | 2 | THB 180 | THB 209 | 25/02/2026 14:49:19 | TH1
    """  # noqa: E501
    import_orders(workbook(export))
    order = Order.objects.get()
    assert (order.number, order.status, order.total) == ("583815738874824026", "delivered", 209)
    assert order.lines.values_list("title", "price").get() == ("Soap", 90)
