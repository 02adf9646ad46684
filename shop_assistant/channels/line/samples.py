"""The sample products' pictures are SVG, which LINE does not show."""

import re

from shop_assistant.demo.pictures import draw

NAME = r"(?P<shape>[a-z]+)-(?P<print_name>[a-z]+)-(?P<colour>[0-9a-f]{6})"
SAMPLE_PICTURE = re.compile(rf"/samples/{NAME}\.svg")


def as_png(shape: str, print_name: str, colour: str) -> bytes:
    """Raises KeyError for a picture that there is no drawing of."""
    from resvg_py import svg_to_bytes

    return bytes(svg_to_bytes(svg_string=draw(shape, print_name, colour), skip_system_fonts=True))
