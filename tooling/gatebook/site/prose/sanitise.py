"""The one door through which users' HTML and SVG reach a page.

What comes out must not be edited by patterns: taking out one quote mark can turn text into an attribute.
"""

import base64
import re
from collections.abc import Callable
from xml.etree import ElementTree

import nh3

from ...text.tags import ALLOWED

ID_PREFIX = "user-content-"  # so that no id of a user's takes the place of one of the page's

_CELL = {"colspan", "rowspan", "valign"}
_ATTRIBUTES = {
    "*": {"align", "id", "title"},
    "a": {"href", "name"},
    "details": {"open"},
    "ol": {"start"},
    "td": _CELL,
    "th": _CELL,
}
_ALERTS = {f"markdown-alert-{kind}" for kind in ("note", "tip", "important", "warning", "caution")}
_CLASSES = {
    "div": {"gb-scroll", "gb-footnote", "gb-embed", "markdown-alert", *_ALERTS},
    "dl": {"gb-front"},
    "li": {"task-list-item"},
    "p": {"markdown-alert-title"},
    "table": {"gb-table", "gb-prose-table"},
    "tr": {"gb-row-note"},
}
SCHEMES = {"http", "https", "mailto", "ftp"}

_SVG = "{http://www.w3.org/2000/svg}"
_DRAWING = {
    *("a", "circle", "clipPath", "defs", "desc", "ellipse", "filter", "g", "image", "line", "linearGradient"),
    *("marker", "mask", "path", "pattern", "polygon", "polyline", "radialGradient", "rect", "stop", "style"),
    *("svg", "switch", "symbol", "text", "textPath", "title", "tspan", "use"),
}
_OUTSIDE = re.compile(r"@import[^;]*;?|url\((?!\s*['\"]?(?:#|data:))[^)]*\)", re.IGNORECASE)


def cleaner(link: Callable[[str], str | None], ids: bool) -> Callable[[str], str]:
    """A function that leaves only allowed tags and attributes, well nested. `link` rewrites each URL."""

    def attribute(tag: str, name: str, value: str) -> str | None:
        if name in ("id", "name"):
            return ID_PREFIX + value if ids else None
        return link(value) if name == "href" else value

    return nh3.Cleaner(
        tags=ALLOWED,
        attributes=_ATTRIBUTES,
        attribute_filter=attribute,
        allowed_classes=_CLASSES,
        tag_attribute_values={"div": {"tabindex": {"0"}}},
        url_schemes=SCHEMES,
        link_rel=None,
    ).clean


def _drawing_only(element: ElementTree.Element) -> None:
    for key, value in list(element.attrib.items()):
        name = key.rpartition("}")[2].lower()
        if name.startswith("on") or (name == "href" and not re.match("#|data:image/(png|jpeg|gif)", value)):
            del element.attrib[key]
        else:
            element.attrib[key] = _OUTSIDE.sub("", value)
    if element.tag == f"{_SVG}style":
        element.text = _OUTSIDE.sub("", element.text or "")
    names = ((child, child.tag.removeprefix(_SVG)) for child in element)
    element[:] = [
        child for child, name in names if name in _DRAWING or re.fullmatch("fe[A-Z][A-Za-z]+", name)
    ]
    for child in element:
        _drawing_only(child)


def svg_url(data: bytes) -> str | None:
    """The drawing as a `data:` URL, which has no origin, less its scripts, handlers and outside links."""
    try:
        root = ElementTree.fromstring(data)
        _drawing_only(root)
        drawing = ElementTree.tostring(root)
    except (ElementTree.ParseError, RecursionError, LookupError, ValueError):
        return None
    return (
        f"data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}"
        if root.tag == f"{_SVG}svg"
        else None
    )
