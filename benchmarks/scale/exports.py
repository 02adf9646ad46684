"""Export files of any size, made by varying the demo's products: other brands, model names, prices and stock."""

import csv
import random
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import cycle, groupby, product
from pathlib import Path

from benchmarks.shop import ROOT

DEMO_PRODUCTS = ROOT / "shop_assistant/demo/data/products.csv"
MOST_VARIANTS = 4
BRANDS = 400
NAMES = ["".join(parts).title() for parts in product("bdgklmnrstvz", "aeiou", "klmnrv", "aio", ["n", "x", "ra", "th"])]
VARIANT_COLUMNS = ("Option1 Value", "Option2 Value", "Variant Inventory Tracker", "Variant Inventory Policy")


def write_products(path: Path, count: int) -> None:
    """A Shopify export. Each handle is the demo product's, then "--" and a number."""
    with DEMO_PRODUCTS.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    originals = [list(group) for _, group in groupby(rows, key=lambda row: row["Handle"])]
    chance = random.Random(0)
    brands = chance.sample(NAMES, BRANDS)
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.DictWriter(file, list(rows[0]))
        sheet.writeheader()
        for number, original in zip(range(count), cycle(originals)):
            sheet.writerows(_varied(original, number, chance.choice(brands), chance))


def _varied(original: list[dict[str, str]], number: int, brand: str, chance: random.Random) -> list[dict[str, str]]:
    markup = Decimal(chance.randrange(60, 200)) / 100
    rows = [
        {
            **{column: variant[column] for column in VARIANT_COLUMNS},
            "Handle": f"{variant['Handle']}--{number}",
            "Variant SKU": f"SKU{number:05}-{place}",
            "Variant Inventory Qty": str(chance.randrange(12)),
            "Variant Price": str(round(Decimal(variant["Variant Price"]) * markup)),
        }
        for place, variant in enumerate(chance.sample(original, min(len(original), MOST_VARIANTS)))
    ]
    named = {"Title": f"{original[0]['Title']} {chance.choice(NAMES)}", "Vendor": brand, "Variant Compare At Price": ""}
    return [original[0] | rows[0] | named, *rows[1:]]


def write_orders(path: Path, count: int, *, products: int) -> None:
    """A Shopify export of one-item orders from the last 90 days."""
    chance, now = random.Random(0), datetime.now(UTC)
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        details = ["Name", "Email", "Financial Status", "Fulfillment Status", "Currency", "Total", "Created at"]
        sheet.writerow([*details, "Lineitem quantity", "Lineitem name", "Lineitem price", "Lineitem sku"])
        for number in range(count):
            at = f"{now - timedelta(days=chance.random() * 90):%Y-%m-%d %H:%M:%S %z}"
            order = [f"#{1001 + number}", f"buyer{number}@example.com", "paid", "fulfilled", "THB", 490, at]
            sheet.writerow([*order, 1, f"Item {number}", 490, f"SKU{chance.randrange(products):05}-0"])
