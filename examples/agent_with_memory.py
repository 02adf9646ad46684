"""An OpenAI Agents SDK agent that remembers a shopper through Shop Assistant. See docs/api.md.

SHOP_URL=http://127.0.0.1:8000 SHOP_API_KEY=... python agent_with_memory.py MODEL SHOPPER_ID "I wear size M"
"""

import os
import sys
from urllib.parse import quote

import httpx2
from agents import Agent, OpenAIChatCompletionsModel, RunConfig, RunContextWrapper, Runner, function_tool
from openai import AsyncOpenAI


def call_shop(shopper_id: str, route: str, **body: object) -> str:
    """A refusal, such as for want of consent, reaches the model with its reason."""
    url = f"{os.environ['SHOP_URL']}/api/v1/shoppers/{quote(shopper_id, safe='')}/{route}"
    return httpx2.post(
        url, json=body, headers={"Authorization": f"Bearer {os.environ['SHOP_API_KEY']}"}, timeout=30
    ).text


# The shopper is the run's context and no argument, so the model cannot name another.
@function_tool
def search_memory(shopper: RunContextWrapper[str], query: str) -> str:
    """Look up what the shopper has said before."""
    return call_shop(shopper.context, "recall", query=query, limit=5)


@function_tool
def save_memory(shopper: RunContextWrapper[str], text: str) -> str:
    """Remember something lasting that the shopper said about themselves, in their own words."""
    return call_shop(shopper.context, "facts", text=text)


if __name__ == "__main__":
    model, shopper_id, message = sys.argv[1:]
    agent = Agent[str](
        name="Stylist",
        instructions="Search your memory of the shopper before you give advice, and save what is worth keeping.",
        model=OpenAIChatCompletionsModel(model, AsyncOpenAI()),
        tools=[search_memory, save_memory],
    )
    print(Runner.run_sync(agent, message, context=shopper_id, run_config=RunConfig(tracing_disabled=True)).final_output)
