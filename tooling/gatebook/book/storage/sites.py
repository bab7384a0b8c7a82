"""The sites that name a book in their mkdocs.yml."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...errors import UserError

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


def site_settings(config_file: Path) -> dict[str, Any]:
    from mkdocs.exceptions import MkDocsException
    from mkdocs.utils.yaml import yaml_load

    try:
        with config_file.open("rb") as file:
            found = yaml_load(file)
    except (MkDocsException, OSError) as error:
        raise UserError(f"{config_file}: {error}") from None
    return found if isinstance(found, dict) else {}


def book_named(config_file: Path) -> Path | None:
    """The folder that the plugin's `book` option names."""
    text = config_file.read_bytes()
    if b"gatebook" not in text and b"INHERIT" not in text:
        return None
    plugins = site_settings(config_file).get("plugins")
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        options = entry.get("gatebook") if isinstance(entry, dict) else None
        if isinstance(options, dict) and isinstance(options.get("book"), str):
            return (config_file.parent / options["book"]).resolve()
    return None


def sites_above(start: Path) -> Iterator[tuple[Path, Path]]:
    """Each mkdocs.yml that names a book, with that book, from here up to the top of the repository."""
    for folder in (start, *start.parents):
        for file in (place / name for place in (folder, folder / "docs") for name in CONFIG_NAMES):
            if file.is_file() and (root := book_named(file)):
                yield file, root
        if (folder / ".git").exists():
            return


def is_page(file: Path, root: Path) -> bool:
    """Whether the file is among the docs of a site that publishes the book at `root`."""
    file, root = file.resolve(), root.resolve()
    sites = [each for start in (file.parent, root) for each, named in sites_above(start) if named == root]
    sites += [root / name for name in CONFIG_NAMES if (root / name).is_file()]
    folders = (each.parent / str(site_settings(each).get("docs_dir", "docs")) for each in sites)
    return any(file.is_relative_to(folder.resolve()) for folder in folders)
