import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("memory", "0013_remembered_turns_and_purge_guard"),
    ]

    operations = [
        migrations.AlterField(
            model_name="retention",
            name="conversation_days",
            field=models.PositiveSmallIntegerField(
                default=365,
                help_text="Facts that are still true are kept longer than the messages they came from.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(3650),
                ],
                verbose_name="days to keep messages",
            ),
        ),
    ]
