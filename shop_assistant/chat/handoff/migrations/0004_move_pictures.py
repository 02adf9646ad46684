from django.db import migrations

COPY = "INSERT INTO {} (turn_id, content_type, content) SELECT turn_id, content_type, content FROM {}"


class Migration(migrations.Migration):
    dependencies = [("handoff", "0003_floods_and_unseen_replies"), ("memory", "0012_picture")]

    operations = [
        migrations.RunSQL(
            COPY.format("memory_picture", "handoff_picture"), COPY.format("handoff_picture", "memory_picture")
        ),
        # The copied rows' foreign keys are checked now, since no table can be dropped while checks are pending.
        migrations.RunSQL("SET CONSTRAINTS ALL IMMEDIATE", migrations.RunSQL.noop),
        migrations.DeleteModel(name="Picture"),
    ]
