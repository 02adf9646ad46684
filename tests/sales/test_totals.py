from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from sales.models import Bill, DiscountCode, Selling
from sales.totals import work_out_totals

money = st.decimals(0, 5000, places=2)
maybe = st.none() | money
codes = (
    st.none()
    | st.builds(DiscountCode, amount=money, minimum=money)
    | st.builds(DiscountCode, percent=st.integers(1, 100), minimum=money)
)
settings = st.builds(Selling, shipping_fee=money, free_shipping_from=maybe, cod_fee=maybe)


@given(money, settings, st.sampled_from(Bill.Payment), codes, money, maybe)
def test_the_parts_add_up_and_none_is_negative(subtotal, selling, payment, code, staff_discount, staff_shipping):
    terms = {"payment": payment, "code": code, "staff_discount": staff_discount, "staff_shipping": staff_shipping}
    totals = work_out_totals(subtotal, selling, **terms)
    assert totals.total == totals.subtotal - totals.discount + totals.shipping + totals.fee
    assert totals.discount <= totals.subtotal
    assert all(amount >= 0 and amount == round(amount, 2) for amount in vars(totals).values())
    assert payment == Bill.Payment.COD or totals.fee == 0


def test_free_shipping_counts_what_is_left_after_the_discount():
    selling = Selling(shipping_fee=Decimal(50), free_shipping_from=Decimal(1000))
    assert work_out_totals(Decimal(1000), selling).total == 1000
    assert work_out_totals(Decimal(1000), selling, code=DiscountCode(percent=10)).total == 950


def test_a_percentage_is_rounded_to_the_satang_and_needs_its_minimum():
    code = DiscountCode(percent=15, minimum=Decimal(99))
    assert work_out_totals(Decimal("99.90"), Selling(), code=code).discount == Decimal("14.99")
    assert work_out_totals(Decimal("98.99"), Selling(), code=code).discount == 0
