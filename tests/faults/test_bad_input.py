"""The worst that each interface can be sent, on a real shop whose processes have only so much memory to spare."""

import base64
import hmac
import io
import json
import zipfile
from pathlib import Path
from urllib.parse import urlencode

import httpx2
import openpyxl
import psutil
import pytest

from tests.faults.traffic import PRIVATE, say
from tests.processes import wait_for

MEGABYTE = 2**20
SPARE_MEMORY = 600 * MEGABYTE
NEARLY_A_WHOLE_BODY = 8 * MEGABYTE - 1000
SECRET = "hush"

TEXTS = {
    "NUL": f"{PRIVATE}\0 I wear size\0 M",
    "lone surrogates": f"{PRIVATE} \ud83d I like \udc00 ",
    "unbroken Thai": "เสื้อเชิ้ตผ้าลินินสีขาวตากลมตากลม",
    "one Thai letter": "ก",
    "Thai marks": "้ํ",
    "one long word": "".join(chr(97 + number * number % 7919 % 26) for number in range(5000)),
    "digits": "1234567890,.",
    "expanding characters": "ﷺ",
    "markup": "<a [*_`{{ %s ",
}
BODIES = {
    "deep lists": b"[" * 1_000_000,
    "deep objects": b'{"a":' * 100_000 + b"1" + b"}" * 100_000,
    "a long number": b'{"text": ' + b"9" * 1_000_000 + b"}",
    "not UTF-8": b'{"text": "\xff\xed\xa0\x80"}',
    "oversized": b" " * 9 * MEGABYTE,
}


def repeated(text, length):
    return (text * (1 + length // len(text)))[:length]


def crowded(before, item, after):
    """As many items as a body can hold: the most work and memory for the fewest bytes."""
    return before + (item + b",") * (NEARLY_A_WHOLE_BODY // (len(item) + 1)) + item + after


@pytest.fixture(scope="module", autouse=True)
def capped(shop):
    shop.python(
        "from shop_assistant.channels.webhooks.models import Source;"
        f"Source.objects.create(id=1, shopify_secret={SECRET!r}, woocommerce_secret={SECRET!r});"
        "from shop_assistant.channels.line.models import Account;"
        # With no access token, nothing can be sent to LINE.
        f"Account.objects.create(id=1, secret={SECRET!r})"
    )
    # What is loaded at its first use is loaded before the cap is set.
    say(shop.api, shop.new_shopper(), 0)
    mcp(shop, "search_products", query="เสื้อ")
    shop.settle()
    processes = shop.services()
    if psutil.LINUX:
        for process in processes.values():
            process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + SPARE_MEMORY,) * 2)
    return processes


@pytest.fixture(autouse=True)
def nothing_breaks(shop, capped):
    already_logged = len(shop.output)
    yield
    assert "Traceback" not in shop.output[already_logged:]
    assert shop.services() == capped


def send(shop, method, path, body, **headers):
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = {"Content-Type": "application/json", "Accept": "application/json", **headers}
    response = shop.api.request(method, shop.url + path, content=content, headers=headers)
    assert response.status_code < 500, path
    assert response.is_success or response.content or "webhooks" in path, f"{path} gave no reason"
    return response


def mcp(shop, tool, **arguments):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    return send(shop, "POST", "/mcp", call)


def deliver(shop, platform, body):
    signature = base64.b64encode(hmac.digest(SECRET.encode(), body, "sha256")).decode()
    headers = {
        "X-Shopify-Hmac-SHA256": signature,
        "X-Shopify-Topic": "products/update",
        "X-WC-Webhook-Signature": signature,
        "X-WC-Webhook-Topic": "product.updated",
        "X-Line-Signature": signature,
    }
    return send(shop, "POST", f"/webhooks/{platform}/", body, **headers)


@pytest.mark.parametrize("kind", TEXTS)
def test_a_shoppers_text(shop, kind):
    shopper, text = shop.new_shopper(), repeated(TEXTS[kind], 4980)
    route = f"/api/v1/shoppers/{shopper}"
    for message in (text, f"I don't like {text}", f"ชื่อ{text}"):
        assert send(shop, "POST", f"{route}/messages", {"text": message}).json()["reply"]
    history = {"turns": [{"role": "user", "text": repeated(TEXTS[kind], 50_000), "name": text[:255]}]}
    assert send(shop, "POST", f"{route}/turns", history).json() == {"stored": 1}
    assert send(shop, "POST", f"{route}/recall", {"query": text, "limit": 5}).is_success
    send(shop, "POST", f"{route}/facts", {"text": text[:400]})
    for tool in ("search_products", "search_knowledge"):
        mcp(shop, tool, query=text)
    mcp(shop, "add_memory", user_id=shopper, text=text[:400])
    assert send(shop, "POST", f"{route}/messages", {"text": text * 100}).status_code == 400

    with httpx2.Client(base_url=shop.url, timeout=120) as browser:
        browser.get("/")
        headers = {"X-CSRFToken": browser.cookies["csrftoken"], "Content-Type": "application/x-www-form-urlencoded"}
        form = urlencode({"text": text[:4000], "ref": "1"}, errors="surrogatepass")
        assert "event: answer" in browser.post("/chat/messages/?conversation=a", content=form, headers=headers).text


@pytest.mark.parametrize("kind", TEXTS)
def test_a_shops_text(shop, kind):
    short, long = repeated(TEXTS[kind], 250), repeated(TEXTS[kind], 100_000)
    variants = [{"price": "10", "sku": short, "options": {"Style": short}}]
    product = {"title": f"Odd {short}", "description": long, "brand": short, "tags": [short], "variants": variants}
    assert send(shop, "PUT", "/api/v1/products/odd", product).is_success
    send(shop, "POST", "/api/v1/knowledge", {"title": short, "body": long[:20_000], "despite_duplicates": True})
    hook = {"id": 1, "handle": "hooked", "title": short, "body_html": long * 5, "variants": [{"id": 1, "price": "1"}]}
    assert deliver(shop, "shopify", json.dumps(hook).encode()).is_success
    shopper = shop.new_shopper()
    for question in ("Do you have an Odd?", "What is the first one made of?"):
        assert send(shop, "POST", f"/api/v1/shoppers/{shopper}/messages", {"text": question}).json()["reply"]


@pytest.mark.parametrize("kind", BODIES)
def test_a_body(shop, kind):
    for path in ("/api/v1/shoppers/ann/messages", "/mcp"):
        assert send(shop, "POST", path, BODIES[kind]).is_client_error
    for platform in ("shopify", "woocommerce", "line"):
        assert deliver(shop, platform, BODIES[kind]).status_code in {200, 400, 403, 413}


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        ("/api/v1/shoppers/ann/turns", b'{"turns":[', b"]}"),
        ("/api/v1/products", b'{"products":[{"variants":[', b"]}]}"),
        ("/api/v1/orders", b'{"orders":[{"lines":[', b"]}]}"),
    ],
    ids=["turns", "products", "orders"],
)
@pytest.mark.parametrize("item", [b"{}", b"0"])
def test_a_crowded_body(shop, path, before, item, after):
    response = send(shop, "POST", path, crowded(before, item, after))
    assert response.is_client_error
    assert len(response.content) < MEGABYTE


def test_a_crowded_tool_call(shop):
    response = mcp(shop, "propose_knowledge", tags=[0] * 390_000)
    assert response.json()["result"]["isError"]
    assert len(response.content) < MEGABYTE


@pytest.mark.parametrize(
    ("platform", "field"), [("shopify", b"variants"), ("woocommerce", b"attributes"), ("line", b"events")]
)
def test_a_crowded_webhook(shop, platform, field):
    before = b'{"id":1,"%s":[' % field
    for item in (b"{}", b"0"):
        assert deliver(shop, platform, crowded(before, item, b"]}")).status_code == 413
    assert deliver(shop, platform, before + b"0," * 399_000 + b"0]}").status_code in {200, 400}


def workbook(changes):
    """A small sheet, with each named part passed through its function."""
    book, plain, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["title", "price", "question", "answer"])
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as out:
        for name in source.namelist():
            with out.open(name, "w") as part:
                for piece in changes.get(Path(name).stem, lambda content: [content])(source.read(name)):
                    part.write(piece)
    return changed.getvalue()


def with_rows(rows):
    return workbook({"sheet1": lambda sheet: [sheet.replace(b"</sheetData>", rows + b"</sheetData>")]})


LAUGHS = b"".join(b'<!ENTITY e%d "%s">' % (level + 1, b"&e%d;" % level * 10) for level in range(10))
UPLOADS = {
    "zip bomb.xlsx": lambda: workbook({"sheet1": lambda sheet: [sheet, *[b" " * MEGABYTE] * 700]}),
    "entity bomb.xlsx": lambda: workbook(
        {"sheet1": lambda sheet: [b'<!DOCTYPE w [<!ENTITY e0 "ha">%s]>' % LAUGHS, sheet.replace(b"title", b"&e10;")]}
    ),
    "far corner.xlsx": lambda: with_rows(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "deep.json": lambda: b'{"products":' + b"[" * 1_000_000,
    "one line.csv": lambda: b"title,price,question,answer\n" + "ก".encode() * 5 * MEGABYTE,
    "wide.csv": lambda: b"title,price,question,answer" + b",x" * 5 * MEGABYTE,
    "aliases.md": lambda: (
        b"---\ntype: FAQ\na0: &a0 [ha]\n"
        + b"".join(b"a%d: &a%d [%s]\n" % (level + 1, level + 1, b"*a%d," % level * 10) for level in range(10))
        + b"---\nText"
    ),
    "deep.md": lambda: b"---\ntype: " + b"[" * 50_000 + b"\n---\nText",
    "noise.csv": lambda: bytes(range(256)) * 1000,
}


@pytest.mark.parametrize("name", UPLOADS)
def test_an_upload(shop, name):
    files = {"file": (name, UPLOADS[name]())}
    counts = "SELECT count(*) FROM catalog_product UNION ALL SELECT count(*) FROM knowledge_article"
    before = shop.rows(counts)
    with shop.console() as console:
        assert console.post("/admin/catalog/importjob/add/", data={"kind": "products"}, files=files).is_redirect
        assert "Nothing was changed" in console.post("/admin/knowledge/article/import/", files=files).text
    latest = "SELECT state, error FROM catalog_importjob WHERE id = (SELECT max(id) FROM catalog_importjob)"
    wait_for(lambda: shop.rows(latest)[0][0] != "checking")
    assert shop.rows(latest)[0][1]
    assert shop.rows(counts) == before


def test_the_workers_get_through_all_of_it(shop):
    shop.settle()
    assert "Traceback" not in shop.output
