import pytest

from gatebook import UserError
from gatebook.revisions import checkouts, runs
from gatebook.revisions.repository import Repository
from support.notes import git
from support.projects import Sample


def cache(sample, build=None):
    return checkouts.Checkouts(Repository(sample.top), build, lambda line: None)


def head(sample):
    return Repository(sample.top).revision("HEAD")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_snapshot_holds_the_changes_and_the_repository_is_only_read(sample, monkeypatch):
    sample.commit(
        {
            "kept": "1",
            "edited": "1",
            "gone": "1",
            ".gitignore": "built\n",
            ".gitattributes": "kept export-ignore",
        }
    )
    sample.git("tag", "v1")
    sample.write({"edited": "2", "new/file": "2", "built": "2", "env/pyvenv.cfg": "", "env/lib.py": ""})
    (sample.top / "gone").unlink()
    sample.git("add", "edited")
    monkeypatch.setenv("GIT_INDEX_FILE", str(sample.top / ".git/index"))  # as in a hook
    before = contents(sample.top)
    revision, changes = sample.project().working_tree()
    with cache(sample, "git describe --tags > version; git add --all").of(revision, changes) as folder:
        found = {p.relative_to(folder).as_posix(): text for p, text in contents(folder).items()}
    own = {name: text for name, text in found.items() if not name.startswith(".git")}
    assert own == {"kept": b"1", "edited": b"2", "new/file": b"2", "version": b"v1\n"}
    assert revision.dirty
    assert contents(sample.top) == before


def test_the_book_and_the_gate_are_no_change_to_the_code(sample):
    sample.commit({"mylib.py": ""})
    sample.write({"gates/work.py": "", "records/x/record.yaml": "", "gatebook.yaml": "build: make"})
    assert sample.project().working_tree()[1] == []


def test_a_build_runs_once_for_its_commit_and_command(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(checkouts, "KEPT", 2)
    sample.commit({"a": ""})
    folders = []
    for word in "aabca":
        with cache(sample, f"printf {word} >> '{tmp_path}/builds'").of(head(sample)) as folder:
            folders.append(folder)
    assert (tmp_path / "builds").read_text() == "abca"  # the last had been pruned
    assert sum(folder.exists() for folder in set(folders)) == 2


def test_a_failed_build_gives_the_end_of_its_log_and_is_not_kept(sample, tmp_path):
    sample.commit({"a": ""})
    build = cache(sample, f"seq 100\ntest -e '{tmp_path}/mended'\ntouch built")
    with (
        pytest.raises(UserError, match=r"(?s)exited with status 1.*\n  99\n  100$") as error,
        build.of(head(sample)),
    ):
        pass
    assert "\n  50\n" not in str(error.value)
    (tmp_path / "mended").touch()
    with build.of(head(sample)) as folder:
        assert (folder / "built").exists()


def test_a_submodule_is_checked_out_at_the_commit_of_each_revision(sample):
    inner = Sample(sample.top / "vendor")
    inner.commit({"part": "old"})
    old = sample.commit({".gitmodules": '[submodule "vendor"]\npath = vendor\nurl = ./vendor\n'})
    inner.commit({"part": "new"})
    revision, changes = sample.project().working_tree()
    with (
        cache(sample).of(Repository(sample.top).revision(old)) as a,
        cache(sample).of(revision, changes) as b,
    ):
        assert [(each / "vendor/part").read_text() for each in (a, b)] == ["old", "new"]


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
