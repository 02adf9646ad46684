import psycopg
from django.db import connection

from memory.models import Shopper


def test_a_full_pool_of_dead_connections_fails_no_query(transactional_db):
    connection.close()
    pool = connection.pool
    pool.open()
    idle = [pool.getconn() for _ in range(10)]
    with psycopg.connect(**connection.get_connection_params()) as other:
        for each in idle:
            pool.putconn(each)
            other.execute("SELECT pg_terminate_backend(%s, 5000)", [each.info.backend_pid])
    assert Shopper.objects.count() == 0
