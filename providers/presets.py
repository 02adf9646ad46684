"""The services that the console offers by name, and the models that a server says it has."""

import re
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from providers.exchange import Json
from providers.models import Provider

NOT_FOR_CHAT = re.compile(r"embed|whisper|tts|dall-e|moderation|image|audio|realtime|transcribe|ocr|asr|veo-|sora")


@dataclass(frozen=True)
class Preset:
    name: str
    base_url: str
    # Where to get a key. A server of one's own needs none, and costs nothing.
    key_page: str = ""


PRESETS = (
    Preset("OpenAI", "https://api.openai.com/v1", "https://platform.openai.com/api-keys"),
    Preset("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "https://aistudio.google.com/apikey"),
    Preset("Anthropic", "https://api.anthropic.com/v1", "https://console.anthropic.com/settings/keys"),
    Preset("OpenRouter", "https://openrouter.ai/api/v1", "https://openrouter.ai/keys"),
    Preset("Typhoon", "https://api.opentyphoon.ai/v1", "https://playground.opentyphoon.ai/"),
    Preset("Ollama", "http://localhost:11434/v1"),
)


def chat_models(provider: Provider) -> dict[str, list[Decimal]]:
    """Each model's name, with its input and output prices if the server lists them. Raises `ProviderFailed`."""
    from providers.client import list_models

    entries = list_models(provider.base_url, provider.keys[0])
    found = {entry["id"].removeprefix("models/"): _prices(entry) for entry in entries}
    return {name: found[name] for name in sorted(found) if not NOT_FOR_CHAT.search(name)}


def _prices(entry: Json) -> list[Decimal]:
    """OpenRouter gives dollars a token, and -1 where the price varies."""
    with suppress(KeyError, TypeError, ArithmeticError):
        prices = [round(Decimal(str(entry["pricing"][part])) * 1_000_000, 4) for part in ("prompt", "completion")]
        if min(prices) >= 0:
            return prices
    return []
