"""The embedded broker and cache. It keeps nothing on disk: all that matters is in Postgres."""

import subprocess
from typing import Any

import redis

from shop_assistant.local.daemon import Daemon
from shop_assistant.local.programs import program

PARAMETERS = {
    "port": "0",
    "unixsocketperm": "600",
    "save": "",
    "loglevel": "warning",
    "maxmemory": "96mb",
    # Cache entries expire and queues do not, so only the cache is ever evicted.
    "maxmemory-policy": "volatile-lru",
}


class Valkey(Daemon):
    name = "valkey"

    def spawn(self, **options: Any) -> subprocess.Popen[bytes]:
        command = [str(program("valkey-server")), "--unixsocket", str(self.sockets / "valkey.sock")]
        for name, value in PARAMETERS.items():
            command += [f"--{name}", value]
        return subprocess.Popen(command, cwd=self.pid_file.parent, **options)

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(f"unix://{self.sockets}/valkey.sock", socket_timeout=5) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False
