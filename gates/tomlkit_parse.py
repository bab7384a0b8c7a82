"""A regression in a public project's history, for `bisect` to find and explain.

git clone https://github.com/python-poetry/tomlkit && cd tomlkit
gatebook bisect tomlkit-parse 0.11.0..0.11.2 --book PATH/TO/GATEBOOK
"""

from collections.abc import Iterator

from gatebook import Case, gate

PACKAGE = """
[[package]]
name = "package-{0}"
version = "1.{0}"
files = ["a.whl", "a.tar.gz"]

[package.dependencies]
python = ">=3.7"
"""


@gate("Does tomlkit parse a lock file as fast as it did?")
def tomlkit_parse(packages: int = 20) -> Iterator[Case]:
    import tomlkit

    text = "".join(map(PACKAGE.format, range(packages)))
    yield Case({"packages": packages}, arms={"parse": lambda: len(tomlkit.parse(text)["package"])})
