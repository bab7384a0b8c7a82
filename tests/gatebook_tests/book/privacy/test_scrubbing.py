import gzip
import io
import json
import os
import shlex
import subprocess
import zipfile

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.privacy import scrubbing
from gatebook.book.privacy.known import Known
from gatebook.book.privacy.scrubbing import came_from, scrub
from gatebook.book.storage.draft import Ending, Fields, File
from gatebook.book.storage.journal import Journal
from gatebook.record.schema import Imported, Provenance, Section, slug
from support.books import make_book, make_case, make_record
from support.made_up_secrets import ORDINARY, SECRETS, VARIABLES, made_up
from support.notes import write

TOKEN = VARIABLES["API_TOKEN"]
IMPORTED = Provenance(gatebook="0", imported=Imported(tool="t", file="f"))


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    for name, value in VARIABLES.items():
        monkeypatch.setenv(name, value)


def test_each_secret_is_masked_in_its_place():
    for words, secret in SECRETS:
        masked = scrub(text := f"It ran {words} and failed.")
        assert not any(secret[n : n + 5] in masked for n in range(len(secret) - 4)), masked
        assert (len(masked), masked[:7], masked[-12:]) == (len(text), "It ran ", " and failed.")
        assert scrub(masked) == masked


def test_each_secret_is_found_in_json_and_in_a_shells_quotes():
    for quoted in (json.dumps, shlex.quote):
        for words, secret in SECRETS:
            scrubbing.known = Known()
            assert secret[-8:] not in scrub(quoted(f"x {words}")), words


def test_ordinary_values_stay_in_text_flags_options_and_variables(monkeypatch, caplog):
    for pair in ORDINARY:
        name, _, value = pair.partition("=")
        monkeypatch.setenv(name.upper(), value)
        forms = [pair, f"--{name} {value}", f"{name}: {value}", json.dumps({name: value}), {name: value}]
        assert scrub(forms) == forms
    assert caplog.messages == []


@pytest.mark.parametrize(
    "text",
    [
        'token = decode(ids)\napi_key = os.environ["KEY"]\nf(token=hf_token, password=args.password)',
        'whoami(token=token)["name"]; key_layer = Conv1D(8); prefix_token="▁<PRE>"; api_key="hf_..."',
        'export OPENAI_API_KEY="YOUR_API_KEY"\n-password (type: string) {"hostname": "$tags"}',
        "def f(token: str, key: torch.Tensor, password: Optional[str] = None): ...",
        "The secret: tiling keeps it in cache. Time to first token: 120ms. Basic blocks pass --token to it.",
        "| key | token |\n|---|---|\n| fp16 | 12 |\nAuthorization: Bearer $TOKEN\ndocker run -u 1000:1000",
        "GOOGLE_APPLICATION_CREDENTIALS=/etc/keys/lab.json PWD=/srv/Work host = x.cpu()",
    ],
)
def test_code_and_prose_stay(text):
    assert scrub((IMPORTED, text, text.encode()))[1:] == (text, text.encode())


def test_a_stock_password_does_not_take_its_word_from_the_results(monkeypatch):
    monkeypatch.setenv("POSTGRES_PASSWORD", "postgres")
    assert (
        scrub("postgres is faster: postgres://u:postgres@db")
        == "postgres is faster: postgres://u:XXXXXXXX@db"
    )


def test_a_known_secret_is_found_escaped_and_cut_short():
    value = VARIABLES["DB_PASSWORD"]
    forms = [value.replace("/&", each) for each in ("%2F%26", "/&amp;", "\\/\\&", "-")]
    forms += [slug(f"{'a' * 66} {TOKEN}"), f"'{TOKEN[:11]}...{TOKEN[-8:]}'", TOKEN.upper()]
    for masked in scrub(forms):
        assert not any(part.lower() in masked.lower() for part in (value[:6], TOKEN[7:11], TOKEN[-6:]))


def test_a_command_names_variables_and_runs_again_with_them(caplog):
    given = Provenance(
        gatebook="0",
        command=f"printf '%s\\n' --cmd 'a=x --token={TOKEN} $y' --set 'password=a b c d' --set n=1",
        options={"password": "a b c d", "n": 1, "dsn": "db://u:hunter22@h"},
    )
    stored = scrub(given)
    assert stored.options == {"password": "${PASSWORD}", "n": 1, "dsn": "db://u:${PASSWORD_2}@h"}
    assert stored.masked == ["API_TOKEN", "PASSWORD", "PASSWORD_2"]
    assert "Masked the value of API_TOKEN." in caplog.messages
    env = os.environ | {"PASSWORD": "a b c d"}
    old, new = (subprocess.check_output(each.command, shell=True, env=env) for each in (given, stored))
    assert old == new and TOKEN not in stored.command and "a b" not in stored.command
    assert scrub(stored) == stored


def test_cases_that_differ_only_in_a_secret_stay_apart(tmp_path):
    keys = [made_up(20) for _ in range(2)]
    cases = [make_case(id=f"api_key-{key}", params={"api_key": key}) for key in keys]
    entry = make_book(tmp_path).add_record(make_record(cases=cases, id=f"2026-01-10-{TOKEN}-aaaaaa"))
    assert [case.id[-3:] for case in entry.record.model.cases] == ["XXX", "XX2"]
    assert not any(each in entry.path.read_text() + str(entry.path) for each in (*keys, TOKEN))


def test_a_journal_holds_no_secret_and_remembers_an_option(tmp_path):
    book, value = make_book(tmp_path), made_up(12)
    with Journal.begin(book) as journal:
        journal.append([Fields({"provenance": Provenance(gatebook="0", options={"passphrase": value})})])
        journal.append([File("log.txt", value.encode()), Ending("raised", f"{value} and {TOKEN} failed")])
    text = next(book.records.glob(".run-*/journal")).read_text()
    assert value not in text and TOKEN not in text and "WFhYWFhYWFhYWFhY" in text  # twelve Xs in base64


def test_a_note_can_quote_a_secret_that_the_book_already_holds(tmp_path, monkeypatch):
    book, value = make_book(tmp_path), made_up(12)
    entry = book.add_record(make_record(sections=[Section(id="s", title="S", text=f"Use {value} here.")]))
    monkeypatch.setenv("LATE_SECRET", value)
    assert write(book, entry.folder.name, f"{value} leaked.", quotes=[value]).text == f"{'X' * 12} leaked."
    assert verify(book).violations == []


def test_files_are_opened_and_otherwise_keep_their_bytes(caplog):
    def zipped(text):
        with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"{text}.gz", gzip.compress(f"é {text}".encode("utf-16")))
        return data.getvalue()

    with zipfile.ZipFile(io.BytesIO(scrub(zipped(TOKEN)))) as archive:
        assert gzip.decompress(archive.read(f"{'X' * 19}.gz")).decode("utf-16") == f"é {'X' * 19}"
    assert scrub(b"\xff\0\xe9" + TOKEN.encode()) == b"\xff\0\xe9" + b"X" * 19
    clean = [zipped("nothing"), b"caf\xe9\r\n", b"\0\0\0\1" * 9, b"", b"\xff\xfe\0\xd8", b"PK\x03\x04cut"]
    assert scrub(clean) == clean
    assert "cannot be opened" in caplog.messages[-1]


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ('{"host_name": "zeus", "executable": "/home/ada/b"}', '{"host_name": "XXXX", "executable": "~/b"}'),
        (
            '{"machine_info": {"node": "gpu07"}, "x": "gpu07"}',
            '{"machine_info": {"node": "XXXXX"}, "x": "XXXXX"}',
        ),
        (
            "<!-- host: gpu-07.lab --> | **Hostname** | gpu07 |",
            "<!-- host: XXXXXXXXXX --> | **Hostname** | XXXXX |",
        ),
        ("ada@zeus:~$ ls `/Users/ada/models`", "ada@XXXX:~$ ls `~/models`"),
        (r"C:\Users\ada\bench.exe /mnt/c/Users/ada", r"~\bench.exe ~"),
        ("The host copies to https://example.org/home/page; write to a@example.org.", None),
        ('host: x86_64-unknown-linux-gnu\n| host | device |\n| hostname | time |\n{"node": "add_1"}', None),
    ],
)
def test_an_import_loses_host_names_and_homes(text, stored):
    assert scrub((IMPORTED, text, text.encode()))[1:] == (stored or text, (stored or text).encode())
    assert came_from(text, stored or text) and not came_from(text[:-1], f"{stored or text}.")


def test_the_users_own_home_leaves_whatever_is_written(monkeypatch):
    monkeypatch.setenv("HOME", "/nfs/u/ada")
    text = "/nfs/u/ada/a.py /nfs/u/adam /home/feed"
    assert scrub([text, text.encode()]) == [new := "~/a.py /nfs/u/adam /home/feed", new.encode()]
