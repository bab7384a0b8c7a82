import json

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from gatebook.book.storage import counting, yaml_read, yaml_write
from gatebook.errors import UserError

TRAPS = [
    *("no", "No", "12.10", "1234e56", "cuda:0", "fixed in #975", "~", "null", "TRUE", "0x1F", "1_000", "007"),
    *(
        "2026-01-10",
        "12:30:00",
        "- a",
        "a: b",
        "[x]",
        "{x}",
        "*a",
        "&a",
        "!t",
        "<<",
        "=",
        "%",
        "",
        " ",
        ".inf",
    ),
    *("é", "速度", "😀", "\u2028", "\x85", "\ufeff", "\t", "\r", "\n", "\n\n", "---", "...", "<<<<<<< HEAD"),
    " samples: [1.5, 2.5]",
    "k" * 1100,
]
texts = st.text() | st.lists(st.sampled_from(TRAPS), max_size=4).flatmap(
    lambda parts: st.sampled_from([glue.join(parts) for glue in ("", " ", "\n")])
)
numbers = st.floats(allow_nan=False, allow_infinity=False)
scalars = st.none() | st.booleans() | st.integers() | numbers | texts
keys = texts | st.just("samples")
values = st.recursive(
    scalars | st.lists(numbers), lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=8
)


@settings(max_examples=100)
@given(st.dictionaries(keys, values, max_size=4))
@example({trap: trap for trap in TRAPS} | {"list": TRAPS, "flow": [{trap: [trap]} for trap in TRAPS]})
@example({"a": {"samples": [1e-5, 2.0], "text": "Stored as\n samples: [1.5, 2.5]\nin the file."}})
def test_what_is_written_reads_back_the_same_in_three_readers(content):
    text = yaml_write.dump(content)
    for loaded in (yaml_read.parse(text, "f"), yaml.safe_load(text), YAML(typ="safe").load(text)):
        assert json.dumps(loaded) == json.dumps(content)  # tells 1 from 1.0 and from true


@given(st.dictionaries(keys, values, max_size=4))
def test_an_editor_that_trims_line_ends_changes_nothing(content):
    trimmed = "\n".join(line.rstrip() for line in yaml_write.dump(content).split("\n"))
    assert yaml_read.parse(trimmed, "f") == content


@pytest.mark.parametrize("value", [float("inf"), float("nan"), "\ud800", 10**400])
def test_what_cannot_be_stored_is_refused(value):
    with pytest.raises(UserError, match="Nothing was written"):
        yaml_write.dump({"a": value})


def test_unquoted_words_and_hashes_stay_text():
    parsed = yaml_read.parse("a: [no, 1234e56, 007, 2026-01-10, 1e-05, 1.5E3, True, ~, !!str 12]", "f")
    assert parsed == {"a": ["no", "1234e56", "007", "2026-01-10", 1e-5, 1500.0, True, None, "12"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f: is empty"),
        ("# only a comment\n", "f: is empty"),
        ("words", "f:1: expected keys and values"),
        ("a: 1\nb: 2\na: 3\n", "f:3: duplicate key 'a'"),
        ("a: 1\n<<<<<<< HEAD\nb: 2\n=======\nb: 3\n>>>>>>> other\n", "f:2: holds merge-conflict markers"),
        ("a: &x [1]\nb: [*x, *x]\n", "f:2: YAML aliases"),
        ("a: !!python/name:os.getcwd\n", "f:1: YAML tags"),
        ("a: 1\n---\nb: 2\n", "f:3: holds a second"),
        ('a: 1\nb: "cut', "f:2: not valid YAML: .*cut short"),
        ("a: 1\nb: \x07\n", "f:2: not valid YAML: a control character"),
        ("a: 1\n[b]: 2\n", "f:2: a key must be plain text"),
        ("a: 1.0e+999", "f:1: the number is too large"),
        pytest.param("a: " + "9" * 5000, "f:1: the number is too large", id="digits"),
        pytest.param("a: " + "[" * 100_000, "f:1: nested deeper", id="nesting"),
    ],
)
def test_refusals_name_the_line(text, message):
    with pytest.raises(UserError, match=message):
        yaml_read.parse(text, "f")


@pytest.mark.parametrize(
    ("limit", "make", "most"),
    [
        ("MAX_NODES", lambda n: f"a:\n  b: [{', '.join(['1'] * n)}]", 92),
        ("MAX_ENTRIES", lambda n: f"a:\n  b: [{', '.join(['1'] * n)}]", 100),
        ("MAX_ENTRIES", lambda n: "a:\n  b: {" + ", ".join(f"k{i}: 1" for i in range(n)) + "}", 50),
    ],
)
def test_each_limit_admits_what_it_states(monkeypatch, limit, make, most):
    monkeypatch.setattr(yaml_read, limit, 100)
    assert yaml_read.parse(make(most), "f") == yaml.safe_load(make(most))
    with pytest.raises(UserError, match="f:2: more than the limit of 100 "):
        yaml_read.parse(make(most + 1), "f")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_count_on_bytes_is_close_to_the_parsers_and_not_above(line_end):
    cases = [{"id": "a", "params": {"n": -1.5}, "arms": [{"id": "b", "samples": [1.5, 2.5]}]}] * 20
    text = yaml_write.dump({"text": "a, b: [c]\n\n- d: {e}\n" * 99, "traps": TRAPS, "cases": cases})
    builder = yaml_read._Builder(text, "f", shortcut=True)
    builder.document()
    data = f"# a, b, c\n{text}".replace("\n", line_end).encode()
    assert counting.past_nodes(data, builder.nodes) is None
    assert counting.past_nodes(data, int(0.9 * builder.nodes))


SYNTAX = [*"[]{}:,-?&*!|>'\"#%\\\n\t ", "a", "1", ": ", "- ", "\n  ", "---\n", "%YAML 1.3\n", "%TAG ! x\n"]
SYNTAX += [
    ' order: ["0 1", ""]\n',
    " samples: [1.0e+999]\n",
    " samples: [1.5]\n",
    '"\\ud800"',
    '"\\U99999999"',
    "!%ff ",
    "!<%ed%a0%80> ",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(SYNTAX), max_size=14).map("".join))
def test_any_text_is_read_as_without_the_shortcut_or_refused_by_name(text):
    try:
        content = yaml_read.parse(text, "f")
    except UserError as error:
        assert str(error).startswith("f:")
    else:
        assert content == yaml_read._Builder(text, "f").document()
