"""From `--at`, `--quote` and `--all` to the places that a note is attached to."""

from collections.abc import Sequence

from ..errors import UserError, suggest
from ..record import address
from ..record.note import Target
from ..text import quotes
from ..text.passage import Passage
from .view import View

MAX_MATCHES = 500


def resolve(view: View, given: str, *, derived: bool = False) -> str:
    """The address that was meant: an anchor or a unique part of a note's id will do as well."""
    at, known = given.strip().removeprefix("#").strip("/"), view.targets()
    for spelling in (at, address.from_anchor(at)):
        if spelling in known or (derived and view.figure(spelling, published=True)):
            return spelling
    part = (address.note_in(at) or at).removesuffix(".yaml")
    notes = [note.address for note in view.notes if len(part) >= 4 and part in note.id]
    if len(notes) == 1:
        return notes[0]
    if view.figure(at, published=True):
        made_from = ", ".join(view.sources(at))
        raise UserError(f"{at} is a derived figure. Put the note on its arm, or on its sources: {made_from}.")
    raise UserError(
        f"{view.published.id} has no address {given!r}. {suggest(at, known[:2000])} "
        "`gatebook show` prints each address."
    )


def _labels(view: View) -> list[Passage]:
    """Text that is shown but cannot be marked word by word. Quoting it targets the thing it names."""
    record = view.published
    return [
        *(Passage(f"rule/{n}", ruling.text, False) for n, ruling in enumerate(view.original.rulings, 1)),
        *(Passage(f"check/{check.name}", check.detail, False) for check in record.checks),
    ]


def _within(passages: list[Passage], places: Sequence[str]) -> list[Passage]:
    return [p for p in passages if not places or any(address.covers(at, p.address) for at in places)]


def _no_match(view: View, quote: str, places: Sequence[str]) -> UserError:
    near = quotes.nearest(view.passages, quote)
    hint = f" The nearest sentence is in {near[0]}:\n  {near[1]}" if near else ""
    shown = quote if len(quote) < 200 else quote[:200] + "…"
    return UserError(f"The quote {shown!r} is not in {', '.join(places) or view.published.id}.{hint}")


def _several(matches: list[quotes.Match]) -> UserError:
    listed = "".join(f"\n  {match.passage.address}: {match.context[:200]}" for match in matches[:20])
    if len(matches) > MAX_MATCHES:
        remedy = f"A note can mark {MAX_MATCHES}: quote more words"
    elif len({match.passage.address for match in matches}) == 1:
        remedy = "Mark them all with --all, or quote more words"
    else:
        remedy = "Mark them all with --all, or choose with --at ADDRESS"
    more = f"\n  and {len(matches) - 20:,} more" if len(matches) > 20 else ""
    return UserError(f"The quote stands in {len(matches):,} places. {remedy}:{listed}{more}")


def _quoted(view: View, quote: str, places: Sequence[str], every: bool) -> list[Target]:
    if not quotes.spellings(quote):
        raise UserError("--quote holds no words. Copy a sentence of the record into it.")
    in_text = quotes.find(_within(view.passages, places), quote)
    if not every:  # a text that is named comes before its heading, and a note before what still stands
        in_text = [match for match in in_text if match.passage.address in places] or in_text
    matches = in_text or quotes.find(_within(_labels(view), places), quote)
    if not matches:
        raise _no_match(view, quote, places)
    chosen = places and "record" not in places and len({m.passage.address for m in matches}) == len(matches)
    if len(matches) > MAX_MATCHES or (len(matches) > 1 and not (every or chosen)):
        raise _several(matches)
    return [match.target if in_text else Target(address=match.passage.address) for match in matches]


def targets(view: View, at: Sequence[str], quoted: Sequence[str], every: bool) -> list[Target]:
    """With quotes, the addresses that hold one say where to look. Any other is a target as a whole."""
    places = list(dict.fromkeys(resolve(view, given) for given in at))
    if every and not quoted:
        raise UserError("--all marks every match of a --quote. Give one, or leave --all out.")
    found = [target for quote in quoted for target in _quoted(view, quote, _texts(view, places), every)]
    for place in places:
        if not any(address.covers(place, target.address) for target in found):
            if quoted and view.passage(place):
                raise _no_match(view, quoted[0], [place])
            found.append(Target(address=place))
    return list(dict.fromkeys(found))


def _texts(view: View, places: list[str]) -> list[str]:
    """Those of the addresses that a quote can be in. With none, it is sought everywhere."""
    return [at for at in places if at == "record" or view.passage(at)]
