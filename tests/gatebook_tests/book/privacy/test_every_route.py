"""Each command is a process of its own, so none knows a secret from another."""

import io
import json
import re
import shlex
import zipfile

from support.books import ROOT, gatebook, make_book
from support.made_up_secrets import ORDINARY, SECRETS, VARIABLES

WORDS = [words for words, _ in SECRETS]
TEXT = "\n\n".join([*WORDS, *(f"`{pair}`" for pair in ORDINARY)])
GATE = """
import os
from gatebook import Attachment, Case, gate

@gate("Is it kept?")
def leaky(more: str = "", plain: str = "", api_key: str = ""):
    yield Attachment("log.txt", os.environ["TEXT"].encode())
    yield Case({"given": api_key}, values={"n": 1}, timer="none")
    raise ConnectionError(f"{api_key} was refused: {more}")
"""


def everything(folder):
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        yield path, bytes(path) + (data := path.read_bytes())
        if path.suffix == ".zip":
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                yield from ((path, archive.read(name)) for name in archive.namelist())


def test_no_secret_reaches_the_book_the_site_or_the_comment_and_ordinary_values_do(tmp_path):
    assert len(SECRETS) == len(ORDINARY) == 40
    book, option = make_book(tmp_path), "only-its-option-knows"
    results = {"results": [{"command": each, "times": [1]} for each in (*WORDS, *ORDINARY)]}
    files = {"leaky.py": GATE, "results.json": json.dumps(results), "log.txt": TEXT}
    for folder in ("old", "reports"):
        files |= {
            f"{folder}/r.md": f"# In {folder}\n\n[Code](code/)\n\n{TEXT}",
            f"{folder}/code/run.sh": TEXT,
        }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def do(*arguments, status=0, **env):
        result = gatebook(*arguments, cwd=tmp_path, env=VARIABLES | env)
        assert result.returncode == status, result.stderr
        return result

    command = shlex.join(["true", *WORDS, *ORDINARY])
    settings = [f"more={' '.join(WORDS)}", f"plain={' '.join(ORDINARY)}", f"api_key={option}"]
    for result in (
        do("run", "--cmd", command, "--prepare", command, "--set", "rounds=6"),
        do("run", "leaky.py", *(word for each in settings for word in ("--set", each)), status=4, TEXT=TEXT),
        do("import", "results.json", "old", "--attach", "log.txt"),
        do("publish", "reports/r.md"),
        do("note", "leaky@latest", "--text", TEXT, "--attach", "log.txt"),
    ):
        assert "Masked the value of API_TOKEN." in result.stderr
    assert "already published" in do("publish", "reports/r.md").stderr
    do("build")
    for record_id in book.ids():
        stored = (book.records / record_id / "record.yaml").read_text()
        assert [pair for pair in ORDINARY if pair not in stored] == []
        if book.load(record_id).record.model.provenance.command:  # what the action posts
            (tmp_path / f"site/{record_id}.md").write_text(
                do("show", record_id, "--format", "markdown").stdout
            )
    secrets = (option, *(secret.lower() for _, secret in SECRETS))
    parts = {part.encode() for each in secrets for part in (each[:9], each[-9:])}
    held = [
        (path, data.lower())
        for folder in (book.records, tmp_path / "site")
        for path, data in everything(folder)
    ]
    assert len(book.ids()) == 5
    assert [
        (path, part) for path, data in held if "assets" not in path.parts for part in parts if part in data
    ] == []


def test_nothing_else_creates_a_file_in_a_book():
    top = ROOT / "tooling/gatebook"
    writers = {path.stem for path in top.rglob("*.py") if re.search(r"files\.create_f", path.read_text())}
    # The others write only what is sealed already: masked again, or searched first.
    assert writers == {"store", "redaction", "swapping", "other_book"}


def test_ids_hold_no_secret_nor_do_messages_one_that_the_gate_loaded(tmp_path):
    book, loaded = make_book(tmp_path), "dotenvQ7wL92mZx41"
    (tmp_path / "db.py").write_text(f"""
import os
from gatebook import Case, Report, gate

@gate("Is it kept?")
def db():
    os.environ["SERVICE_TOKEN"] = {loaded!r}
    arms = {{"pg://bob:zq9w@h": lambda: Report(metrics={{"n": 1}})}}
    yield Case({{"password": "83920174", "sig": "secp256k1"}}, arms, timer="none")
    raise ConnectionError(f"{{os.environ['SERVICE_TOKEN']}} was refused")
""")
    assert gatebook("run", "db.py", cwd=tmp_path).returncode == 4
    stored = book.open("db@latest").path.read_text()
    assert [each for each in (loaded, "83920174", "zq9w") if each in stored] == []
    assert "XXX was refused" in stored and "sig-secp256k1" in stored


def test_a_host_column_is_taken_out_of_an_imported_table(tmp_path):
    book, table = make_book(tmp_path), "name,host,time_ms\r\nsort,{0},1.5\r\nscan,{0},2.5\r\n"
    (tmp_path / "times.csv").write_bytes(table.format("anna-box7").encode("utf-8-sig"))
    assert gatebook("import", "times.csv", cwd=tmp_path).returncode == 0
    held = {path.name: data for path, data in everything(book.records)}
    assert any(data.endswith(table.format("X" * 9).encode()) for data in held.values())
    assert b"anna" not in held["record.yaml"]
