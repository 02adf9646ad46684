from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from shop_assistant.local import listening, supervisor
from shop_assistant.local.servers import running_servers
from shop_assistant.local.setup import create_first_admin, fill_demo_apart, set_up_shop


class Command(BaseCommand):
    help = "Starts the database, broker, web server and workers, and stays in the foreground."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        listening.add_address_arguments(parser)
        parser.add_argument("--demo", action="store_true", help="fill an empty shop with sample data")

    def handle(self, *, host: str, port: int, demo: bool, **options: Any) -> None:
        with (
            suppress(KeyboardInterrupt),
            supervisor.only_supervisor(),
            listening.bind(host, port) as listener,
            running_servers(),
        ):
            set_up_shop()
            if demo:
                fill_demo_apart()
            self.say(create_first_admin())
            with supervisor.running_children(listener) as children:
                url = listening.local_url(listener)
                supervisor.wait_until_healthy(children[0], url)
                self.say(
                    "Shop Assistant is running. Press Ctrl-C to stop it.\n"
                    f"  Chat:     {url}/\n  Staff:    {url}/admin/\n  Data:     {settings.DATA_DIR}"
                )
                supervisor.supervise(children)

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
