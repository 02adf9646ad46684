"""Earlier imports put ingredients at the end of the description, where the next webhook erased them."""

import re
from typing import Any

from django.db import migrations
from django.db.models import Q

DETAIL = re.compile(
    "ingredient|allerg|contain|material|fabric|composition|dietary|halal|vegan|gluten|dairy|peanut|\\bnuts?\\b|"
    "ส่วนประกอบ|ส่วนผสม|วัตถุดิบ|ภูมิแพ้|แพ้อาหาร|วัสดุ|เนื้อผ้า|ฮาลาล",
    re.IGNORECASE,
)


def copy_details(apps: Any, schema_editor: Any) -> None:
    products = apps.get_model("catalog", "Product").objects
    imported = products.filter(description__contains=": ", is_sample=False).exclude(source="")
    for pk, description, stored in imported.values_list("pk", "description", "specifications").iterator():
        details = {}
        for line in reversed(description.splitlines()):
            name, _colon, value = line.partition(": ")
            if not value:
                break
            if len(name) < 60 and DETAIL.search(name):
                details[name] = value
        if details:
            products.filter(pk=pk).update(specifications=details | stored)


def forget_assumed_tracking(apps: Any, schema_editor: Any) -> None:
    """`is_tracked` used to be true until a platform said otherwise."""
    variants = apps.get_model("catalog", "Variant").objects
    variants.filter(Q(stock=None) | Q(shares_stock=True), is_tracked=True).update(is_tracked=None)


class Migration(migrations.Migration):
    dependencies = [("catalog", "0009_tax_and_tracking")]

    operations = [
        migrations.RunPython(copy_details, migrations.RunPython.noop),
        migrations.RunPython(forget_assumed_tracking, migrations.RunPython.noop),
    ]
