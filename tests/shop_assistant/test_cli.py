import stat
from concurrent.futures import ThreadPoolExecutor

from infrastructure import folders
from tests.processes import Shop


def test_commands_started_together_on_a_new_shop_share_its_servers_and_leave_none(new_shop):
    with ThreadPoolExecutor() as pool:
        printed = [result.stdout for result in pool.map(lambda name: new_shop.run("api_key", name), "ab")]
    assert [len(text.split()) for text in printed] == [1, 1]

    count = "from shop_assistant.api.models import ApiKey; print(ApiKey.objects.count())"
    assert new_shop.run("shell", "--no-imports", "-c", count).stdout == "2\n"
    assert new_shop.servers() == {}
    assert not folders.socket_folder(new_shop.folder).exists()
    assert stat.S_IMODE((new_shop.folder / "secret_key").stat().st_mode) == 0o600


def test_help_starts_no_database(new_shop):
    assert "--demo" in new_shop.run("up", "--help").stdout
    assert "Unknown command" in new_shop.run("upp", check=False).stderr
    assert not (new_shop.folder / "postgres").exists()


def test_files_in_the_current_folder_do_not_replace_our_packages(new_shop, tmp_path, monkeypatch):
    (tmp_path / "catalog.py").write_text("raise SystemExit('The wrong catalog')")
    monkeypatch.chdir(tmp_path)
    assert "no issues" in new_shop.run("check").stdout


def test_data_of_a_newer_release_is_refused(new_shop):
    new_shop.folder.mkdir()
    (new_shop.folder / "format").write_text("99")
    result = new_shop.run("api_key", "a", check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert "format 99" in result.stderr
    assert not (new_shop.folder / "postgres").exists()


def test_a_data_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    assert Shop(tmp_path / "file" / "shop").run("check", check=False).stderr.startswith("Cannot use the data folder")


def test_a_public_address_without_its_scheme_is_explained(tmp_path):
    shop = Shop(tmp_path / "shop", SHOP_PUBLIC_URL="chat.example.com")
    assert shop.run("up", check=False).stderr.startswith("SHOP_PUBLIC_URL must be like https://")


def test_an_unreachable_database_is_explained(tmp_path):
    shop = Shop(tmp_path / "shop", DATABASE_URL=f"postgres://shop@/shop?host={tmp_path}", REDIS_URL="unix:///none")
    assert shop.run("api_key", "a", check=False).stderr.startswith("Could not reach the database")


def test_a_socket_folder_that_others_can_enter_is_refused(new_shop):
    sockets = folders.socket_folder(new_shop.folder)
    sockets.mkdir()
    sockets.chmod(0o777)
    assert "is not private" in new_shop.run("api_key", "a", check=False).stderr


def test_an_import_succeeds_where_the_terminal_cannot_show_thai(tmp_path):
    (tmp_path / "products.csv").write_text("name,price\nชา Tea,50\nกาแฟ,\n")
    shop = Shop(tmp_path / "shop", PYTHONIOENCODING="ascii")
    assert "1 added" in shop.run("import_products", tmp_path / "products.csv").stdout
