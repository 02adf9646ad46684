from typing import Self

from django.db import models


class Singleton(models.Model):
    """Settings, kept in the row with id 1. Each table has a constraint that allows no other."""

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self._meta.verbose_name)

    @classmethod
    def current(cls) -> Self:
        return cls._default_manager.get_or_create(pk=1)[0]
