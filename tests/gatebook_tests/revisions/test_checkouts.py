import subprocess
from contextlib import contextmanager

import pytest

from gatebook import UserError
from gatebook.book.git.repository import Repository
from gatebook.book.storage.store import Settings
from gatebook.measure.gate.request import Request
from gatebook.revisions import checkouts, runs
from gatebook.revisions.project import Project
from support.notes import git
from support.projects import Sample


@contextmanager
def side(sample, build=None, revision=None):
    """The checkout of a revision, or of the working tree."""
    project = Project(Request("work", sample.top), Settings(build=build), None, lambda line: None)
    version = project.version(project.repository.revision(revision)) if revision else project.working_tree()
    with project.sides.make(version) as made:
        yield made.checkout.tree


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_snapshot_holds_the_changes_and_the_repository_is_only_read(sample, monkeypatch):
    sample.commit(
        {
            "kept": "1",
            "edited": "1",
            "gone": "1",
            ".gitignore": "built/\n",
            ".gitattributes": "kept export-ignore",
        }
    )
    sample.git("tag", "v1")
    sample.write({"edited": "2", "new/file": "2", "built/old": "2", "env/pyvenv.cfg": "", "env/lib.py": ""})
    (sample.top / "gone").unlink()
    sample.git("add", "edited")
    monkeypatch.setenv("GIT_INDEX_FILE", str(sample.top / ".git/index"))  # as in a hook
    before = contents(sample.top)
    with side(sample, "git describe --tags > version; git add --all") as folder:
        found = {p.relative_to(folder).as_posix(): text for p, text in contents(folder).items()}
    own = {name: text for name, text in found.items() if not name.startswith(".git")}
    assert own == {"kept": b"1", "edited": b"2", "new/file": b"2", "version": b"v1\n"}
    assert sample.project().working_tree().revision.dirty
    assert contents(sample.top) == before


def test_the_book_and_the_gate_are_no_change_to_the_code(sample):
    sample.commit({"mylib.py": ""})
    sample.write({"gates/work.py": "", "records/x/record.yaml": "", "gatebook.yaml": "build: make"})
    assert sample.project().working_tree().changes == []


def test_a_build_runs_once_for_its_commit_and_command(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(checkouts, "KEPT", 2)
    sample.commit({"a": ""})
    folders = []
    for word in "aabca":
        with side(sample, f"printf {word} >> '{tmp_path}/builds'") as folder:
            folders.append(folder)
    assert (tmp_path / "builds").read_text() == "abca"  # the last had been pruned
    assert sum(folder.exists() for folder in set(folders)) == 2


def test_a_build_is_made_again_under_other_flags_or_another_compiler(sample, tmp_path, monkeypatch):
    sample.commit({"a": ""})
    sample.write({"../bin/cc": ""})
    (tmp_path / "bin/cc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin", prepend=":")
    steps = [
        lambda: None,
        lambda: monkeypatch.setenv("SHLVL", "9"),
        lambda: monkeypatch.setenv("CFLAGS", "-O0"),
        lambda: sample.write({"../bin/cc": "another"}),
    ]
    for number, step in enumerate(steps):
        step()
        monkeypatch.setenv("SSH_STEP", str(number))
        with side(sample, f"printf $SSH_STEP >> '{tmp_path}/builds'"):
            pass
    assert (tmp_path / "builds").read_text() == "023"


@pytest.mark.parametrize("spoil", ["echo x > left", "mkdir -p a/b; touch a/b/c", "echo 2 > built", "rm kept"])
def test_nothing_that_a_run_does_to_its_side_reaches_the_next(sample, spoil):
    sample.commit({"kept": "1"})
    seen = []
    for _ in range(2):
        with side(sample, "echo 1 > built") as folder:
            seen.append({path: data for path, data in contents(folder).items() if ".git" not in path.parts})
            subprocess.run(spoil, shell=True, cwd=folder, check=True)
    assert seen[0] == seen[1]


def test_one_commit_on_both_sides_is_two_checkouts_with_paths_of_one_length(sample):
    sample.commit({"a": ""})
    with side(sample) as one, side(sample, revision="HEAD") as other:
        assert one != other and len(str(one)) == len(str(other))


def test_a_failed_build_gives_the_end_of_its_log_and_is_not_kept(sample, tmp_path):
    sample.commit({"a": ""})
    build = f"seq 100\ntest -e '{tmp_path}/mended'\ntouch built"
    with (
        pytest.raises(UserError, match=r"(?s)The build for .* failed.*\n  99\n  100$") as error,
        side(sample, build),
    ):
        pass
    assert "\n  50\n" not in str(error.value)
    (tmp_path / "mended").touch()
    with side(sample, build) as folder:
        assert (folder / "built").exists()


def test_a_submodule_is_checked_out_at_the_commit_of_each_revision(sample):
    inner = Sample(sample.top / "vendor")
    inner.commit({"part": "old"})
    old = sample.commit({".gitmodules": '[submodule "vendor"]\npath = vendor\nurl = ./vendor\n'})
    inner.commit({"part": "new"})
    with side(sample, revision=old) as a, side(sample) as b:
        assert [(each / "vendor/part").read_text() for each in (a, b)] == ["old", "new"]


def test_edits_that_git_status_does_not_show_are_measured(sample, monkeypatch):
    outer, inner = Sample(sample.top / "vendor"), Sample(sample.top / "vendor/inner")
    modules = '[submodule "{0}"]\npath = {0}\nurl = ./{0}\nignore = all\n'
    for each, name in ((inner, None), (outer, "inner"), (sample, "vendor")):
        each.commit({"assumed": "old", "skipped": "old", "same": "old"})
        if name:
            each.commit({".gitmodules": modules.format(name)})
    sample.git("update-index", "--assume-unchanged", "assumed", "same")
    sample.git("update-index", "--skip-worktree", "skipped")
    outer.commit({"assumed": "new"})
    edited = ["assumed", "pyvenv.cfg", "skipped", "vendor/assumed", "vendor/inner/assumed"]
    sample.write(dict.fromkeys(edited, "new"))
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")  # as in a hook
    assert [*map(str, sample.project().working_tree().changes)] == edited


def test_each_problem_with_a_revision_has_its_own_message(sample, tmp_path):
    with pytest.raises(UserError, match="not in a git repository"):
        sample.project()
    first, second = sample.commit(), sample.commit()
    git(tmp_path, "clone", "--depth=1", sample.top.as_uri(), "shallow")
    whole, shallow = Repository(sample.top), Repository(tmp_path / "shallow")
    for repository, span, words in [
        (whole, "nope..HEAD", "Unknown revision 'nope'"),
        (whole, "--all..HEAD", "Unknown revision"),
        (whole, "HEAD", "not a range"),
        (whole, "HEAD..", "holds no commit"),
        (whole, f"{second}..{first}", "not an ancestor"),
        (shallow, "HEAD~1..HEAD", "shallow.*--unshallow"),
    ]:
        with pytest.raises(UserError, match=words):
            repository.ends(span)


@pytest.mark.parametrize(("steps", "chosen"), [(1, "f"), (3, "bdf"), (9, "abcdef"), (None, "abcdef")])
def test_steps_are_evenly_spaced_and_end_with_the_last_commit(steps, chosen):
    assert "".join(runs.spaced("abcdef", steps)) == chosen
