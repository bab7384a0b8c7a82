import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook.text.markdown import code, escape, plain, with_figures
from support.books import make_note, make_record

PIECES = [*"ab1 *_`[]()<>&#;|~\\!$:", ":x:", "https://a.b/", "www.a.b/"]
TEXT = st.lists(st.sampled_from(PIECES), min_size=1).map(
    lambda parts: " ".join(f"x {''.join(parts)} y".split())
)


@given(TEXT)
def test_escaped_text_and_code_show_as_they_are(text):
    assert plain(escape(text)) == text
    assert plain(code(text)) == text


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("[[rule/1]] and **[[ rule/1 ]]**", "2× and **2×**"),
        ("`[[rule/1]]` ``a ` [[rule/1]]`` [[rule/1]]", "`[[rule/1]]` ``a ` [[rule/1]]`` 2×"),
        ("```\n[[rule/1]]\n\n[[rule/1]]\n```\n[[rule/1]]", "```\n[[rule/1]]\n\n[[rule/1]]\n```\n2×"),
        ("A stray `\n\n[[rule/1]] and `", "A stray `\n\n2× and `"),
        (r"\[[rule/1]] [[1, 2]] {{ 7*7 }} {0}", r"\[[rule/1]] [[1, 2]] {{ 7*7 }} {0}"),
    ],
)
def test_figures_are_filled_in_outside_code(text, filled):
    assert with_figures(make_note(make_record(), text=text, figures={"rule/1": "2×"})) == filled
