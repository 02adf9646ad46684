from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0011_anonymous_orders"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="product",
            name="product_traits",
        ),
    ]
