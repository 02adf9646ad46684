from typing import Any

from django.core.management import BaseCommand, CommandParser

from shop_assistant.api.models import Scope
from shop_assistant.local.setup import set_up_shop


class Command(BaseCommand):
    help = "Serves the shop's MCP tools on standard input and output."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--scope", action="append", choices=Scope.values, help="allow only this; repeat for more (default: all)"
        )

    def handle(self, *, scope: list[str] | None, **options: Any) -> None:
        from shop_assistant.api.mcp.server import server_for

        set_up_shop()
        server_for("mcp", frozenset(scope or Scope.values)).run("stdio")
