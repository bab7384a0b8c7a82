"""The causes on a record's page."""

from collections.abc import Iterator, Sequence

from ...text.markdown import plain
from ...view import causes
from ...view.view import View
from ..charts.flames import flames
from .downloads import Download
from .margin import Margin
from .page import PageHeading, macros

OPEN, DRAWN = 2, 10  # profiles that are unfolded, and that get flame graphs


def parts(view: View, margin: Margin, attachments: Sequence[Download]) -> Iterator[PageHeading | str]:
    html, files = macros("causes.html"), {file.name: file for file in attachments}
    published = {(each.profile.case, each.profile.arm): each for each in causes.explanations(view.original)}
    if published:
        yield PageHeading("causes", "Causes")
    for number, now in enumerate(causes.explanations(view)):
        file = files.get(now.profile.stacks or "")
        drawn = flames(file.data) if file and number < DRAWN else []
        is_open = number < OPEN or any(margin.touches(line.at) for line in now.lines)
        then = published[now.profile.case, now.profile.arm]
        yield html.explanation(then, now, margin, file, drawn, is_open, causes, plain)
