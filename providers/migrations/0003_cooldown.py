from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("providers", "0002_exam_reservations_and_daily_use")]

    operations = [migrations.RenameField("provider", "resting_until", "cooldown_until")]
