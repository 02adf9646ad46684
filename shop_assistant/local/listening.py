"""The web server's socket, and the addresses by which it can be reached."""

import errno
import socket
from ipaddress import ip_address

import psutil
from django.core.management import CommandError, CommandParser


def add_address_arguments(parser: CommandParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
    parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: 8000)")


def bind(host: str, port: int) -> socket.socket:
    """Claims the port. Connections are refused until the web server listens on it."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use by another program. Choose another with --port.") from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error
    return listener


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{'127.0.0.1' if ip_address(host).is_unspecified else _bracketed(host)}:{port}"


def host_names(listener: socket.socket) -> list[str]:
    """What a browser may send as the Host header."""
    host = listener.getsockname()[0]
    if not ip_address(host).is_unspecified:
        return [_bracketed(host)]
    addresses = [address for interface in psutil.net_if_addrs().values() for address in interface]
    own = [_bracketed(each.address) for each in addresses if each.family in {socket.AF_INET, socket.AF_INET6}]
    return [_bracketed(host), socket.gethostname(), *own]


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
