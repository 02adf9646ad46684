"""The sample products' pictures: a shape, a print and a colour, put together when asked for."""

from shop_assistant.demo import files

PICTURE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-28 -8.5 156 117" width="624" height="468" color="#{colour}"
     stroke-linecap="round" stroke-linejoin="round">
  <style>
    .shade {{ fill: #000; opacity: .16 }}
    .paper {{ fill: #fbf7ee; stroke: #0002; stroke-width: .5 }}
    .gold {{ fill: #dcb25c }}
    .line, .dots {{ fill: none; stroke: #777; stroke-opacity: .55 }}
    .dots {{ stroke-width: 1.8; stroke-dasharray: 0 9 }}
    .lace {{ fill: none; stroke: #fbf7ee; stroke-width: 2.2 }}
    .strap {{ fill: none; stroke: currentColor; stroke-width: 3.5 }}
    .crumbs {{ stroke: #4a2c1a; stroke-width: 5; opacity: .55 }}
  </style>
  <pattern id="print" width="12" height="12" patternUnits="userSpaceOnUse">{print}</pattern>
  <path d="M-28-9h156v118H-28z" fill="#efe9df"/>
  <path d="M-28-9h156v118H-28z" fill="currentColor" opacity=".1"/>
  <circle cx="50" cy="50" r="50" fill="#fff" opacity=".4"/>
  {behind}
  <path d="{body}" fill="currentColor" stroke="#0003" stroke-width=".6"/>
  <path d="{body}" fill="url(#print)"/>
  {details}
</svg>
"""


def draw(shape: str, print_name: str, colour: str) -> str:
    """Raises KeyError for a shape or print that there is no drawing of."""
    drawings = files.read("drawings")
    parts = {"behind": "", "details": "", **drawings["shapes"][shape]}
    return PICTURE.format(**parts, print=drawings["prints"][print_name], colour=colour)
