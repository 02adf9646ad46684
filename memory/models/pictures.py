from django.db import models

from memory.models.conversations import Turn


class Picture(models.Model):
    """An image sent in the chat. It is kept in the database, so that backups and erasure cover it."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="picture")
    content_type = models.CharField(max_length=20, default="image/jpeg")
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.content_type
