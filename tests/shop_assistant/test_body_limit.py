import httpx2
import pytest

from shop_assistant.body_limit import MEGABYTE


@pytest.fixture(autouse=True)
def small_limits(settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = MEGABYTE
    settings.UPLOAD_MAX_SIZE = 2 * MEGABYTE


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("path", "megabytes"), [("/api/v1/products", 1), ("/mcp", 1), ("/admin/login/", 1)])
def test_an_oversized_body_is_refused(asgi_server, api_key, path, megabytes, chunked):
    body = b" " * (megabytes * MEGABYTE + 1)
    headers = {"Authorization": f"Bearer {api_key}"}
    response = httpx2.post(asgi_server + path, content=iter([body]) if chunked else body, headers=headers)
    assert (response.status_code, response.json()) == (413, {"detail": f"The request is larger than {megabytes} MB."})


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("megabytes", "status"), [(1, 403), (2, 413)])  # A 403 got as far as the CSRF check.
def test_signed_in_staff_may_send_larger_files(asgi_server, admin_client, megabytes, status):
    cookies = {name: cookie.value for name, cookie in admin_client.cookies.items()}
    files = {"file": b" " * (megabytes * MEGABYTE + 1)}
    assert httpx2.post(f"{asgi_server}/admin/login/", files=files, cookies=cookies).status_code == status
