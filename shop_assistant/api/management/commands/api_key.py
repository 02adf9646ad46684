from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from shop_assistant.api import keys
from shop_assistant.api.models import ApiKey, Scope


class Command(BaseCommand):
    help = "Creates an API key and prints it. It cannot be shown again."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="what the key is for")
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument(
            "--scope", action="append", choices=Scope.values, help="allow only this; repeat for more (default: all)"
        )
        choice.add_argument("--revoke", action="store_true", help="revoke every key of this name instead")

    def handle(self, *, name: str, scope: list[str] | None, revoke: bool, **options: Any) -> None:
        if revoke:
            if not keys.revoke(ApiKey.objects.filter(name=name)):
                raise CommandError(f"No key in use is named {name!r}.")
            return
        key = ApiKey(name=name, scopes=scope or Scope.values)
        try:
            key.clean_fields(exclude={"prefix", "digest", "last_used_at", "revoked_at"})
        except ValidationError as error:
            raise CommandError(f"The name will not do: {' '.join(error.messages)}") from error
        self.stdout.write(keys.issue(key))
