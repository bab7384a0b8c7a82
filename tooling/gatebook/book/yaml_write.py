"""Plain data to YAML that people can read and that every YAML reader takes the same way."""

import io
import re
from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from ..errors import UserError
from . import yaml_read

_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_./+-]*( [A-Za-z0-9_./+-]+)*")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}  # words of YAML 1.1


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, data: str) -> Any:
        lines = data.split("\n")
        if _PLAIN.fullmatch(data) and data.lower() not in _RESERVED:
            style = None
        elif (
            len(lines) > 1
            and all(s.isprintable() and s == s.rstrip() for s in lines)
            and data[0] not in " \n"
        ):
            style = '"' if data.endswith("\n\n") else "|"
        else:
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)

    def number(self, data: float) -> Any:
        digits, e, exponent = repr(data).partition("e")  # YAML 1.1 reads 1e-05 as text
        text = digits + ("" if "." in digits else ".0") + e + exponent
        return self.represent_scalar("tag:yaml.org,2002:float", text)

    def sequence(self, data: list[Any]) -> Any:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=all(map(_short, data)))

    def mapping(self, data: dict[str, Any]) -> Any:
        compact = len(data) <= 4 and all(map(_short, data.values()))
        return self.represent_mapping("tag:yaml.org,2002:map", data.items(), flow_style=compact)


def _short(value: Any) -> bool:
    return (
        len(value) < 40 and "\n" not in value
        if isinstance(value, str)
        else not isinstance(value, list | dict)
    )


_Representer.add_representer(str, _Representer.text)
_Representer.add_representer(float, _Representer.number)
_Representer.add_representer(list, _Representer.sequence)
_Representer.add_representer(dict, _Representer.mapping)


def dump(content: dict[str, Any]) -> str:
    """The text of a file, read back once to prove that it says the same."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Representer = _Representer
    yaml.width = 2**30  # one value a line, so that grep finds a whole sentence
    yaml.indent(mapping=2, sequence=4, offset=2)
    out = io.StringIO()
    yaml.dump(content, out)
    with suppress(UserError):
        if yaml_read.parse(out.getvalue(), "") == content:
            return out.getvalue()
    raise UserError("Some of the text is not valid Unicode, so it cannot be stored. Nothing was written.")
