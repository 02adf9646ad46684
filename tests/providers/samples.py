from pydantic import BaseModel

TOOL = {"type": "function", "function": {"name": "check_stock", "parameters": {"type": "object", "properties": {}}}}


class Colour(BaseModel):
    colour: str
