"""`shop-assistant` and `manage.py`: Django's commands, with the database running and migrated for them."""

import signal
import sys
from contextlib import ExitStack
from io import TextIOWrapper

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands

NEED_NO_SERVERS = {"check", "compilemessages", "diffsettings", "findstatic", "makemessages", "spectacular"}
START_THEIR_OWN = {"backup", "restore", "service", "up"}
NEED_NO_TABLES = {"dbshell", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}


def main() -> None:
    # Stopping by exception lets the last command to leave stop the embedded servers.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that cannot show Thai must not make a finished import look failed.
        sys.stdout.reconfigure(errors="replace")
    try:
        _run(sys.argv[1:])
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")


def _run(arguments: list[str]) -> None:
    try:
        django.setup()
    except (PermissionError, NotADirectoryError, FileExistsError) as error:
        raise CommandError(f"Cannot use the data folder: {error}. Set SHOP_DATA_DIR to a folder of yours.") from error

    from shop_assistant.local.backups.automatic import upgrade
    from shop_assistant.local.servers import running_servers

    with ExitStack() as stack:
        if _needs_servers(arguments):
            stack.enter_context(running_servers())
            if arguments[0] not in NEED_NO_TABLES or arguments == ["migrate"]:
                upgrade()
        execute_from_command_line(["shop-assistant", *arguments])


def _needs_servers(arguments: list[str]) -> bool:
    if not arguments or {"-h", "--help"} & set(arguments):
        return False
    return arguments[0] in get_commands().keys() - NEED_NO_SERVERS - START_THEIR_OWN
