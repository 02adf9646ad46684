import httpx2
import pytest

from shop_assistant.body_limit import MEGABYTE


@pytest.fixture(autouse=True)
def small_limits(settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = MEGABYTE
    settings.UPLOAD_MAX_SIZE = 2 * MEGABYTE


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("path", "megabytes"), [("/api/v1/products", 1), ("/mcp", 1), ("/admin/login/", 2)])
def test_an_oversized_body_is_refused(asgi_server, api_key, path, megabytes, chunked):
    body = b" " * (megabytes * MEGABYTE + 1)
    headers = {"Authorization": f"Bearer {api_key}"}
    response = httpx2.post(asgi_server + path, content=iter([body]) if chunked else body, headers=headers)
    assert (response.status_code, response.json()) == (413, {"detail": f"The request is larger than {megabytes} MB."})


def test_the_console_takes_larger_files(asgi_server):
    response = httpx2.post(f"{asgi_server}/admin/login/", files={"file": b" " * (MEGABYTE + 1)})
    assert response.status_code == 403  # It got as far as the CSRF check.
