"""The working tree's files that differ from its commit, also where `git status` was told not to look."""

import os
from collections.abc import Iterator
from pathlib import Path

from . import command as git


def _differing(top: Path, commit: str | None, env: git.Changes) -> Iterator[Path]:
    def listed(command: str, *arguments: str) -> list[str]:
        output = git.output(top, "--no-optional-locks", command, "-z", *arguments, env=env)
        return [os.fsdecode(entry) for entry in output.split(b"\0") if entry]

    if commit and git.ask(top, "cat-file", "-e", commit, env=env) is not None:
        status = listed("status", "--porcelain", "-uall", "--no-renames", "--ignore-submodules=dirty")
        names = {entry[3:] for entry in status}
        names.update(
            listed("diff-tree", "-r", "--name-only", "--ignore-submodules=none", commit, "HEAD", "--")
        )
        links = (e.partition("\t") for e in listed("ls-tree", "-r", commit) if e.startswith("160000"))
        modules = {name: about.split()[2] for about, _, name in links}
    else:
        names, modules = set(listed("ls-files", "--cached", "--others", "--exclude-standard")), {}
    for entry in listed("ls-files", "--stage", "-v"):
        about, _, name = entry.partition("\t")
        tag, _, blob, _ = about.split()
        # Marked assume-unchanged or skip-worktree. A sparse checkout lacks the file, which is no change.
        is_hidden = tag != "H" and (top / name).is_file() and not (top / name).is_symlink()
        if is_hidden and git.ask(top, "hash-object", "--", name, env=env) != blob:
            names.add(name)
    for name in names | modules.keys():
        if (top / name / ".git").exists():
            inner = _differing(top / name, modules.get(name), dict.fromkeys(git.HOOK_VARIABLES))
            yield from (name / part for part in inner)
        elif name in names:
            yield Path(name)


def edits(top: Path) -> list[Path]:
    """With the deleted and the untracked, in submodules too. Virtual environments are left out."""
    found = {part for part in _differing(top, "HEAD", None) if "__pycache__" not in part.parts}
    environments = [part.parent for part in found if part.name == "pyvenv.cfg"]
    if Path() in environments:  # `python -m venv .`
        environments.remove(Path())
        environments += [site.relative_to(top) for site in top.glob("lib/*/site-packages")]
    return sorted(part for part in found if not any(map(part.is_relative_to, environments)))
