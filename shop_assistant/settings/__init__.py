"""One set of settings for every way of running. What differs comes from the environment: see docs/running.md."""

from shop_assistant.settings.api import *
from shop_assistant.settings.base import *
from shop_assistant.settings.console import *
from shop_assistant.settings.security import *
from shop_assistant.settings.storage import *
from shop_assistant.settings.worker import *
