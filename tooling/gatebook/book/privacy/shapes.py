"""What a secret looks like: by the name that it is given, by its place, or by its issuer's prefix.

Benchmarks of language models and databases are full of `token` and `key`, so the less a name says, the more
the value must look like a secret. The prefixes are listed here because detect-secrets, the usual library,
lacks those of Hugging Face, Anthropic and Google, and finds only the first line of a private key.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from .spellings import fold


@dataclass(frozen=True)
class Sighting:
    start: int
    end: int
    name: str  # what it was called there, or what kind it is


_ISSUED = (
    r"gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|gl(?:pat|dt|rt|ptt|cbt)-[\w-]{20,}"
    r"|hf_[A-Za-z0-9]{30,}|sk-[\w-]{32,}|gsk_[A-Za-z0-9]{40,}|xai-[A-Za-z0-9]{40,}|r8_[A-Za-z0-9]{30,}"
    r"|nvapi-[\w-]{40,}|wandb_v1_\w{40,}|dapi[0-9a-f]{32}|AKIA[A-Z0-9]{16}|ASIA[A-Z0-9]{16}|AIza[\w-]{35}"
    r"|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{24,}|xox[abeprs]-[\w-]{20,}|xapp-\d-[\w-]{20,}"
    r"|[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9]{24,}|pypi-AgE[\w-]{40,}|npm_[A-Za-z0-9]{36}"
    r"|dckr_pat_[\w-]{24,}|do[opr]_v1_[0-9a-f]{64}|hv[sb]\.[\w-]{24,}|SG\.[\w-]{20,}\.[\w-]{30,}"
    r"|AGE-SECRET-KEY-1[A-Z0-9]{50,}|eyJ[\w-]{8,2000}+\.eyJ[\w-]{8,}+\.[\w-]*"
)
_WORD = r"""[^\s\0'"`\\]"""
_ARGUMENT = rf"""['"]?({_WORD}+)"""
_GAP = r"""['",]*+ ++"""  # between two arguments, also in a printed list
_LATER = r"[^\n\0|;]{0,300}?[ '\"]"  # on to a later argument of the same command
# Each is matched against lower-case text, and starts with a literal, which is quick to find.
_PLACES = (
    ("password", r"""://[^\s\0/:@'"]{0,200}+:(?!\d+[,;?#])([^\s\0/"]{1,500})@[\w\[]"""),
    ("password", rf"""curl\b{_LATER}(?:-u|--user|--proxy-user)['",= ]*+[^\s\0:'"]*+:({_WORD}+)"""),
    ("password", rf"sshpass{_GAP}'?-p['\", ]*+({_WORD}+)"),
    ("password", rf"redis-(?:cli|benchmark)\b{_LATER}-a{_GAP}{_ARGUMENT}"),
    ("password", rf"docker{_GAP}'?login\b{_LATER}-p{_GAP}{_ARGUMENT}"),
    ("authorization", rf"""authorization[\\'"]*+ ?[:=][\\'" ]*+(?:bearer|basic|token|apikey) ({_WORD}+)"""),
    ("cookie", r"""cookie[\\'"]*+: ?[\\'"]*+[\w.-]++=([^\n\0'"`\\]{8,})"""),
    ("webhook", r"hooks\.slack\.com/services/([\w/]{20,})"),
    ("webhook", r"/api/webhooks/\d+/([\w-]{30,})"),
    ("private_key", r"private key(?: block)?-----(?:\s|\\n)*+((?:[\w+/=:,\s\\]|-(?!-)){40,}+)"),
)
_IF_RANDOM = (r"://([\w-]{16,}+):?@", r"bearer ([\w.~+/=-]{12,})")
_MYSQL = rf"(?:mysql|mariadb)[a-z-]*+(?=[ '\"]){_LATER}-p{_ARGUMENT}"  # -P is the port

_KEYWORD = r"(?:pass|pwd|secret|token|key|credential|auth|sig|pat|session)[\w-]{0,40}+"
_ASSIGNED = (
    rf"""{_KEYWORD}(?P<sign>\\?['"]?+ {{0,8}}+[:=](?![:=]) {{0,8}}+|{_GAP})"""
    r"""(?=\\?(?P<quote>'(?:"'"')*+|")(?P<quoted>[^\n\0]{1,2000}?)\\?(?P=quote)"""  # a shell nests quotes so
    r"""|(?P<bare>[^\s\0'"`\\]{1,2000}+))"""
)
_SURE = (
    r"(?:password|passwd|passphrase|secret|credentials?|sshpass|(?:^| )pwd|(?:db|pg|user|admin|smtp) ?pass"
    r"|(?:api|access|secret|private|account|auth|signing|encryption|license|master) ?key"
    r"|(?:api|access|auth|refresh|session|bearer) ?token)$"
)
_HARMLESS = (
    r"\b(?:per|first|last|next|new|eos|bos|eot|pad|unk|sep|cls|mask|stop|start|end|image|special) token"
    r"|\b(?:sort|cache|primary|foreign|partition|group|join|hash|lookup|shard|index|row|object|public) key"
)
_SUGGESTIVE = r"\b(?:token|key|secret|password|pass|auth|authorization|pat|sig|signature|sessionid)\b"
_NO_VALUE = (
    r"(?i:true|false|none|null|default|required|optional|enabled|disabled|string|\(hidden\))|X{3,}\d*|[\W_]+"
    r"|.*\$[{(].*|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+)|<.*>|\{.*\}|\[[A-Za-z]+\]|%\(?\w+\)?[s%]|--?[a-z][a-z-]*"
    r"|(?i:your)[_-].*|\([a-z]+:|\[\][a-z]+\{.*"
    r"|.{0,8}(?:\.\.\.|\*\*\*|…)|(?:~|\.\.?|…)/.*|/[a-z_.][\w.-]*(?:/[a-z_.\d-]+)+"
)
_CODE = (  # a call, an attribute, a variable that is passed on, or a type
    r"[A-Za-z_][A-Za-z_.]*(?:\d{1,3}[A-Za-z]?)?[(\[].*|[a-z_]+(?:\.[A-Za-z_]+)+|\{\w+"
    r"|(?i:(?:[a-z_]*_)?(?:token|key|password|secret|credential)(?:[)\]].*)?)|bool|bytes|[A-Z][A-Za-z]+Token"
)
_READABLE = (
    r"(?:[A-Z]{0,2}[a-z]{2,15}+(?![a-z])\d{0,5}+){1,5}|[A-Z]{1,15}|\d+"
    r"|[a-z]{3,9}\d{1,3}(?:[krvx]\d{1,2}){1,2}"  # secp256k1, float32x4
)
_PLAIN = r"[A-Z]?[a-z]{1,11}(?:[ _-][a-z]{1,11})?|[-+~]?[\d.,_]+(?:e-?\d+)? ?[a-zµ%/]{0,8}|\W.*[>|]"


def _is_value(value: str) -> bool:
    """Not a switch, a path, a mask or something that stands for the value."""
    return len(value) >= 4 and not re.fullmatch(_NO_VALUE, value)


def _is_random(value: str) -> bool:
    runs = re.findall(r"[A-Za-z0-9]{8,}", value)
    return " " not in value and any(not re.fullmatch(_READABLE, run) for run in runs)


@lru_cache(maxsize=4096)
def _says(name: str) -> Literal["secret", "token", "maybe"] | None:
    words = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name[-80:])).lower()
    if re.search(_HARMLESS, words) or name == "PWD":
        return None
    if re.search(_SURE, words):
        return "secret"
    return "token" if words.endswith("token") else "maybe" if re.search(_SUGGESTIVE, words) else None


def is_secret(name: str, value: str, *, in_prose: bool = False) -> bool:
    """Whether a variable, an option or a key of this name holds a secret."""
    if not ((says := _says(name)) and _is_value(value)):
        return False
    if says == "secret" and not in_prose:
        return True
    if says == "secret" or (says == "token" and not in_prose):
        return len(value) >= 6 and not re.fullmatch(_PLAIN, value)
    return _is_random(value)


def _assigned(text: str, folded: str) -> Iterator[Sighting]:
    """`name=value`, `"name": "value"`, `Name: value` and `--name value`."""
    done = 0
    for found in re.finditer(_ASSIGNED, folded):
        start, end = found.span("quoted" if found["quote"] else "bare")
        if end - start < 4 or found.start() < done:
            continue
        backwards = text[max(0, found.start() - 60) : found.start("sign")][::-1]
        name = re.split(r"[^\w-]", backwards, maxsplit=1)[0][::-1]
        sign, is_flag = found["sign"].strip("\\'\","), name.startswith("-")
        if not (sign.strip() or is_flag) or not _says(name):
            continue
        in_prose = False
        if not found["quote"]:
            # The next parameter of a URL or a connection string, or the punctuation around the value.
            value = re.split(r"[&;,][\w-]+=", text[start:end], maxsplit=1)[0].rstrip(",;.)]}")
            end = start + len(value)
            is_shell = is_flag or (name.isupper() and sign == "=" and "(" not in value)
            if re.fullmatch(_CODE, value) and not is_shell:
                continue
            ends_line = text[end : end + 1] in "\r\n\0"
            in_prose = not is_flag and sign != "=" and not (ends_line and sign.startswith(":"))
        if is_secret(name, text[start:end], in_prose=in_prose):
            yield Sighting(start, done := end, name.lstrip("-"))


def sightings(text: str) -> Iterator[Sighting]:
    folded = fold(text)
    yield from _assigned(text, folded)
    for name, pattern in _PLACES:
        for found in re.finditer(pattern, folded):
            if _is_value(text[found.start(1) : found.end(1)].strip()):
                yield Sighting(found.start(1), found.start(1) + len(found[1].rstrip()), name)
    for found in re.finditer(_MYSQL, text) if "mysql" in text or "mariadb" in text else ():
        if _is_value(found[1]):
            yield Sighting(*found.span(1), "password")
    for pattern in _IF_RANDOM:
        for found in re.finditer(pattern, folded):
            if _is_value(value := text[found.start(1) : found.end(1)]) and _is_random(value):
                yield Sighting(*found.span(1), "token")
    position = 0
    while issued := re.compile(_ISSUED, re.ASCII).search(text, position):
        start = issued.start()
        inside_a_word = text[start - 1 : start].isalnum() and text[start - 2 : start] not in ("\\n", "\\t")
        position = start + 1 if inside_a_word else issued.end()
        if not inside_a_word and (not issued[0].startswith("sk-") or _is_random(issued[0])):
            yield Sighting(*issued.span(), "token")
