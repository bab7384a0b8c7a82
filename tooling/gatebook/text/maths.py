"""TeX as MathML, which browsers draw with no script and no font from another host."""

import html
from xml.etree.ElementTree import Element

# The converter passes on whatever \text, \href and \style hold, so its tree is written out here.
_ATTRIBUTES = {
    *("accent", "accentunder", "columnalign", "display", "displaystyle", "fence", "form", "linethickness"),
    *("lspace", "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel", "stretchy"),
    "width",
}


def _tree(tex: str, block: bool) -> Element | None:
    from latex2mathml.converter import convert_to_element

    try:
        return convert_to_element(
            tex.replace("{aligned}", "{align*}"), display="block" if block else "inline"
        )
    except Exception:  # its errors have no common base class
        return None


def _written(element: Element, tex: str = "") -> str:
    given = element.attrib.items()
    attributes = "".join(f' {key}="{html.escape(value)}"' for key, value in given if key in _ATTRIBUTES)
    if tex:  # the page's scripts read a formula by it
        attributes = f' alttext="{html.escape(tex.strip())}"{attributes}'
    parts = (_spaced(child) if element.tag == "mrow" else _written(child) for child in element)
    inside = html.escape(html.unescape(element.text or "")) + "".join(parts)
    return f"<{element.tag}{attributes}>{inside}</{element.tag}>"


def _spaced(element: Element) -> str:
    """TeX sets a function's name apart, as in `n log n`; a browser does not."""
    name = element.text or ""
    space = '<mspace width=".17em"></mspace>' * (element.tag == "mi" and len(name) > 1 and name.isalpha())
    return f"{space}{_written(element)}{space}"


def mathml(tex: str, block: bool) -> str:
    """TeX that cannot be read is shown as code."""
    tree = _tree(tex, block)
    return f"<code>{html.escape(tex)}</code>" if tree is None else _written(tree, tex)


def symbols(tex: str) -> str:
    """What copying the formula from a page gives."""
    tree = _tree(tex, False)
    return tex if tree is None else html.unescape("".join(tree.itertext()))
