import subprocess
import sys
from pathlib import Path

from tests.fixtures.model_server import calls, says
from tests.processes import environment

EXAMPLE = Path(__file__).parents[2] / "examples" / "agent_with_memory.py"


def test_the_agent_saves_a_memory_and_finds_it_again(asgi_server, api, api_key, model_server):
    api.put("shoppers/ann", {"remember": True})
    model_server.script(calls("save_memory", text="I wear size M"), calls("search_memory", query="size"), says("Noted"))
    variables = environment(
        SHOP_URL=asgi_server, SHOP_API_KEY=api_key, OPENAI_BASE_URL=model_server.url, OPENAI_API_KEY="test"
    )

    printed = subprocess.check_output(
        [sys.executable, EXAMPLE, "scripted", "ann", "I'm an M"], env=variables, text=True
    )

    assert printed == "Noted\n"
    [fact] = api.get("shoppers/ann/facts").json()["results"]
    assert fact["text"] in model_server.requests[-1]["messages"][-1]["content"]
