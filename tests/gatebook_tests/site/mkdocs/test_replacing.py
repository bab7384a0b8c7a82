"""However a build ends, its folder holds one build's whole result."""

import itertools
import os
import signal
import sys

import pytest

from gatebook.errors import UserError
from gatebook.site.mkdocs import folders
from gatebook.site.mkdocs.replacing import MANIFEST, replacing
from support.sites import files_of

OLD = {"index.html": b"old", "records/a/index.html": b"old", "gone/x": b"old", ".well-known/gone": b"old"}
NEW = {"index.html": b"new", "records/b/index.html": b"new", ".nojekyll": b"", ".well-known/key": b"new"}


def build(folder, files):
    with replacing(folder, []) as scratch:
        for path, data in files.items():
            folders.write(scratch, path, data)


def published(folder):
    return {path: data for path, data in files_of(folder).items() if not path.startswith(".gatebook-")}


def stopped_build(folder, step, stop):
    """Whether the signal came. It is sent before the build's `step`th call that changes a file."""
    if not (child := os.fork()):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
        steps = itertools.count()
        changes = ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.link", "ctypes.dlsym")
        sys.addaudithook(
            lambda name, _: name in changes and next(steps) == step and os.kill(os.getpid(), stop)
        )
        try:
            build(folder, NEW)
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] != 0


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("stop", "theirs"),
    [
        (signal.SIGKILL, {".htaccess": b"a", ".git/refs/main": b"b", ".well-known/c": b"c"}),
        (signal.SIGINT, {}),
    ],
)
def test_a_build_that_is_stopped_at_any_step_leaves_a_whole_site(tmp_path, stop, theirs):
    site, outcomes = tmp_path / "site", []
    for path, data in theirs.items():
        folders.write(site, path, data)
    for step in itertools.count():
        build(site, OLD)
        assert (os.listdir(tmp_path), published(site)) == (["site"], OLD | theirs)  # noqa: PTH208
        assert [path.name for path in site.glob(".gatebook-*")] == [MANIFEST]
        stopped = stopped_build(site, step, stop)
        outcomes.append([OLD | theirs, NEW | theirs].index(published(site)))
        if not stopped:
            break
    assert outcomes == sorted(outcomes) and set(outcomes[:-1]) == {0, 1}


@pytest.mark.parametrize("swaps", [True, False])
def test_a_repository_in_the_folder_stays_the_same_one(tmp_path, monkeypatch, swaps):
    if not swaps:
        monkeypatch.setattr("gatebook.site.mkdocs.replacing.exchange", lambda *_: False)
    (tags := tmp_path / "site/.git/refs/tags").mkdir(parents=True)
    before = tags.stat()
    for files in (OLD, NEW, {"index.html": b"last"}):
        build(tmp_path / "site", files)
        assert published(tmp_path / "site") == files and os.path.samestat(before, tags.stat())


def test_a_second_build_is_refused_while_the_first_one_writes(tmp_path):
    build(tmp_path / "site", OLD)
    with replacing(tmp_path / "site", []) as scratch:
        folders.write(scratch, "index.html", b"first")
        with pytest.raises(UserError, match="Another build"):
            build(tmp_path / "site", NEW)
        assert published(tmp_path / "site") == OLD
    assert published(tmp_path / "site") == {"index.html": b"first"}
