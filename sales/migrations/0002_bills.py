from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("orders", "0001_initial")]

    operations = [
        migrations.RenameModel("OrderRequest", "Bill"),
        migrations.RenameModel("RequestedLine", "BillLine"),
        migrations.RenameField("BillLine", "request", "bill"),
        migrations.RenameField("Bill", "state", "status"),
        migrations.RenameField("Bill", "payment", "note"),
    ]
