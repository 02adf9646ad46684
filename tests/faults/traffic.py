"""Shoppers who keep talking to a real shop while things go wrong, and what must hold afterwards."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count, cycle

import httpx2
import psycopg

from infrastructure import folders
from tests.fixtures.model_server import Reply, choice, says
from tests.processes import Shop, wait_for

# Found nowhere but in what shoppers write and in the provider's key, so a log that holds it has leaked.
PRIVATE = "zanzibarite"
SHIRT = {"title": "Linen shirt", "category": "Shirt", "variants": [{"sku": "LINEN", "price": "590"}]}
WORDING = "Here is what I found."
# The longest that a dead process's claim on work lasts, and a sweep, with room for a slow machine.
SETTLING_SECONDS = 400
_names = count(1)


class BusyShop(Shop):
    """A running `up` with one product and a key."""

    def open(self):
        self.start()
        self.key = self.run("api_key", "test").stdout.strip()
        self.api = self.client(self.url)
        self.api.put("products/linen-shirt", json=SHIRT).raise_for_status()

    def client(self, url):
        return httpx2.Client(base_url=f"{url}/api/v1/", headers={"Authorization": f"Bearer {self.key}"}, timeout=120)

    def use_model(self, server):
        server.default = usual_reply
        fields = {"name": "Scripted", "model": "m", "role": "main", "base_url": server.url, "api_key": PRIVATE}
        fields["exam"] = "passed"
        self.python(f"from providers.models import Provider; Provider.objects.create(timeout=600, **{fields})")

    def python(self, code):
        return self.run("shell", "--no-imports", "-c", code).stdout

    @contextmanager
    def console(self):
        with httpx2.Client(base_url=self.url, timeout=120) as browser:
            browser.get("/admin/login/")
            browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
            assert browser.post("/admin/login/", data={"username": "admin", "password": self.password}).is_redirect
            browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
            yield browser

    def database(self):
        return psycopg.connect(host=str(folders.socket_folder(self.folder)), port=5432, user="shop", autocommit=True)

    def rows(self, query, *values):
        with self.database() as database:
            cursor = database.execute(query, values or None)
            return cursor.fetchall() if cursor.description else None

    def new_shopper(self):
        name = f"shopper-{next(_names)}"
        until_answered(lambda: self.api.put(f"shoppers/{name}", json={"remember": True}))
        return name

    def replies_to(self, shopper):
        """For each stored message from the shopper, its text and how many replies it has."""
        return self.rows(
            "SELECT said.text, count(reply.id) FROM memory_turn said"
            " JOIN memory_shopper shopper ON shopper.id = said.shopper_id"
            " LEFT JOIN memory_turn reply ON reply.reply_to_id = said.id"
            " WHERE said.role = 'user' AND shopper.external_id = %s GROUP BY said.id ORDER BY said.id",
            shopper,
        )

    def summaries_of(self, shopper):
        """How many messages each version of the shopper's profile covers."""
        versions = self.rows(
            "SELECT turns_covered FROM memory_profile profile JOIN memory_shopper shopper ON shopper.id = shopper_id"
            " WHERE external_id = %s ORDER BY profile.id",
            shopper,
        )
        return [covered for (covered,) in versions]

    def settle(self):
        def is_settled():
            time.sleep(0.25)
            return until_answered(lambda: self.api.get("status")).json()["pending"] == 0

        wait_for(is_settled, SETTLING_SECONDS)

    def logs(self):
        return self.output + "".join(file.read_text() for file in self.folder.glob("run/*.log"))


def purpose(request):
    return "reply" if "tools" in request else "summary"


def usual_reply(request):
    return says(choice([1]) + WORDING if purpose(request) == "reply" else "Looks at shirts.")


class Gate:
    """Holds the model's first answer of one purpose, so that a fault strikes at a known point of the work."""

    def __init__(self, server, held_purpose, first_parts=()):
        self.reached, self.opened, self._first = threading.Event(), threading.Event(), threading.Lock()
        self.server, self.purpose, self.first_parts = server, held_purpose, first_parts

    def __enter__(self):
        self.server.default = self._reply
        return self

    def __exit__(self, *_):
        self.server.default = usual_reply
        self.opened.set()

    def wait(self):
        assert self.reached.wait(120), f"the model was never asked for a {self.purpose}"

    def _reply(self, request):
        reply = usual_reply(request)
        if purpose(request) == self.purpose and self._first.acquire(blocking=False):
            rest = says(WORDING).parts if self.first_parts else reply.parts
            return Reply([*self.first_parts, self.reached.set, self.opened.wait, *rest])
        return reply


def until_answered(request):
    """Asks again, as a client would, while the shop is away. Any other failure is the test's."""

    def attempt():
        with suppress(httpx2.TransportError):
            if (response := request()).status_code != 503:
                return response.raise_for_status()
        return None

    return wait_for(attempt)


def text_of(number):
    return f"Show me linen shirts for {PRIVATE} {number}"


def say(api, shopper, number):
    body = {"text": text_of(number), "ref": str(number)}
    return until_answered(lambda: api.post(f"shoppers/{shopper}/messages", json=body)).json()


def tell_history(api, shopper, messages):
    turns = [{"role": "user", "text": text_of(number), "ref": str(number)} for number in range(messages)]
    until_answered(lambda: api.post(f"shoppers/{shopper}/turns", json={"turns": turns}))


class Traffic:
    """Shoppers who talk before, during and after the `with` block. Leaving it checks every acknowledged message."""

    SHOPPERS = 3

    def __init__(self, shop, apis=None):
        self.shop, self.apis = shop, apis or [shop.api]
        self.acknowledged = Counter({shop.new_shopper(): 0 for _ in range(self.SHOPPERS)})
        self._over = threading.Event()
        self._pool = ThreadPoolExecutor(self.SHOPPERS)

    def __enter__(self):
        self._talks = [self._pool.submit(self._talk, shopper) for shopper in self.acknowledged]
        try:
            self.send_more(2)
        except BaseException:
            self._over.set()
            raise
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure:
                self.send_more(3)
        finally:
            self._over.set()
            self._pool.shutdown()
        for talk in self._talks:
            talk.result()
        for shopper, messages in self.acknowledged.items():
            assert self.shop.replies_to(shopper) == [(text_of(number), 1) for number in range(messages)]

    def send_more(self, messages):
        """Returns once each shopper has had this many more answers."""
        goals = {shopper: done + messages for shopper, done in self.acknowledged.items()}

        def have_all_been_answered():
            for talk in self._talks:
                if talk.done():
                    talk.result()
            return all(self.acknowledged[shopper] >= goal for shopper, goal in goals.items())

        wait_for(have_all_been_answered, SETTLING_SECONDS)

    def _talk(self, shopper):
        for number, api in enumerate(cycle(self.apis)):
            answer = say(api, shopper, number)
            assert "linen-shirt" in [product["handle"] for product in answer["products"]], answer
            self.acknowledged[shopper] += 1
            if self._over.wait(0.2):
                return
