import argparse
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from shop_assistant.local import listening, services
from shop_assistant.local.servers import running_servers


class Command(BaseCommand):
    help = "Runs one of the processes that `up` would start, for a container or another machine."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", choices=["web", "worker", "bulk", "beat"])
        listening.add_address_arguments(parser)
        parser.add_argument("--supervised", action="store_true", help=argparse.SUPPRESS)
        parser.add_argument("--socket", type=int, dest="descriptor", help=argparse.SUPPRESS)
        parser.add_argument("--networks", type=Path, help=argparse.SUPPRESS)

    def handle(self, *, name: str, host: str, port: int, descriptor: int | None, **options: Any) -> None:
        if options["supervised"]:
            services.stop_with_parent()
        with suppress(KeyboardInterrupt), running_servers():
            if name == "web":
                listener = socket.socket(fileno=descriptor) if descriptor else listening.bind(host, port)
                services.serve_web(listener, networks=options["networks"])
            elif name == "beat":
                services.keep_schedule()
            else:
                services.work("default" if name == "worker" else name, networks=options["networks"])
