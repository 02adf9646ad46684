import re
import signal
import socket
import stat
from contextlib import suppress
from functools import partial

import httpx2
import psutil
import pytest

from infrastructure import folders
from tests.processes import Shop, is_alive, wait_for


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    # Too long for a socket's path, and with a space and Thai in it.
    shop = Shop(tmp_path_factory.mktemp("up") / f"ร้าน {'x' * 110}")
    shop.start()
    yield shop
    shop.stop()


def is_healthy(shop):
    try:
        return httpx2.get(f"{shop.url}/healthz", timeout=60).is_success
    except httpx2.TransportError:
        return False


def everything(shop):
    return psutil.Process(shop.process.pid).children(recursive=True)


def test_the_printed_password_opens_the_console(shop):
    with httpx2.Client(base_url=shop.url, timeout=60) as browser:
        form = browser.get("/admin/login/").text
        token = browser.cookies["csrftoken"]
        signed_in = browser.post(
            "/admin/login/", data={"username": "admin", "password": shop.password, "csrfmiddlewaretoken": token}
        )
        assert signed_in.headers["Location"] == "/admin/"
        assert browser.get(re.search(r'"(/static/[^"]+)"', form)[1]).is_success
        assert "DEBUG" not in browser.get("/no-such-page").text


def test_other_users_cannot_reach_the_servers(shop):
    assert [server.net_connections("inet") for server in shop.servers().values()] == [[], []]
    assert stat.S_IMODE(folders.socket_folder(shop.folder).stat().st_mode) == 0o700


def test_the_schedule_finds_work_that_no_message_announced(shop):
    key = shop.run("api_key", "test").stdout.strip()
    unannounced = (
        "from memory.shoppers import shopper_by_id; from memory.turns import open_conversation, store_turn;"
        "store_turn(open_conversation(shopper_by_id('ann'), 'a', channel='api'), role='user', text='Hello');"
    )
    shop.run("shell", "--no-imports", "-c", unannounced)
    status = partial(httpx2.get, f"{shop.url}/api/v1/status", headers={"Authorization": f"Bearer {key}"}, timeout=60)
    assert wait_for(lambda: status().json() == {"pending": 0})


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux lists what a process has loaded.")
def test_only_the_web_server_loads_the_networks(shop):
    def has_a_network(name):
        return any("sentencepiece" in each.path for each in shop.services()[name].memory_maps())

    assert list(filter(has_a_network, ["web", "worker", "bulk"])) == ["web"]


def test_a_second_up_on_the_folder_is_explained(shop):
    assert f"already running, as process {shop.process.pid}" in shop.run("up", "--port", 0, check=False).stderr
    assert is_healthy(shop)


def test_a_command_leaves_the_servers_running(shop):
    before = shop.servers()
    shop.run("api_key", "a")
    assert shop.servers() == before


@pytest.mark.parametrize("name", ["web", "worker", "postgres", "valkey"])
def test_a_process_that_dies_is_started_again(shop, name):
    def find():
        return (shop.services() | shop.servers()).get(name)

    victim = find()
    victim.kill()
    wait_for(lambda: find() not in {None, victim})
    wait_for(lambda: is_healthy(shop))


def test_it_starts_again_after_everything_was_killed_and_keeps_its_admin(shop):
    processes = [shop.process, *everything(shop)]
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    shop.process.wait()
    shop.start()
    assert is_healthy(shop)
    assert "Password" not in shop.output


def test_killing_only_up_leaves_nothing_behind(shop):
    processes = everything(shop)
    shop.process.kill()
    shop.process.wait()
    wait_for(lambda: not any(map(is_alive, processes)))
    shop.start()
    assert is_healthy(shop)


def test_ctrl_c_stops_everything(shop):
    processes = everything(shop)
    shop.process.send_signal(signal.SIGINT)
    assert shop.process.wait(120) == 0
    wait_for(lambda: not any(map(is_alive, processes)))
    sockets = folders.socket_folder(shop.folder)
    assert not list(sockets.parent.glob(f"{sockets.name}*"))


def test_a_taken_port_is_explained(new_shop):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in new_shop.run("up", "--port", port, check=False).stderr
