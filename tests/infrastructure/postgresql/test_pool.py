from concurrent.futures import ThreadPoolExecutor

import psycopg
from django.conf import settings
from psycopg_pool import ConnectionPool

from tests.processes import wait_for


def test_a_request_that_waits_out_a_long_restart_is_served(caplog):
    server = {"host": str(settings.SOCKET_DIR), "port": 5432, "user": "shop"}
    options = settings.DATABASES["default"]["OPTIONS"]["pool"] | {"reconnect_timeout": 0.1}
    with (
        psycopg.connect(**server, autocommit=True) as admin,
        ConnectionPool(kwargs={**server, "dbname": "late"}, **options) as pool,
        ThreadPoolExecutor() as threads,
    ):
        waiting = threads.submit(pool.getconn)
        wait_for(lambda: caplog.text.count("reconnection attempt") >= 2)
        admin.execute("CREATE DATABASE late")
        try:
            pool.putconn(waiting.result())
        finally:
            admin.execute("DROP DATABASE late WITH (FORCE)")
