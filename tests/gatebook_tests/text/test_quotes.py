import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatebook.text import quotes
from gatebook.text.markdown import plain
from gatebook.text.passage import Passage
from gatebook.text.reading import read


def spans(source, quote):
    targets = [match.target for match in quotes.find([Passage("section/a", source)], quote)]
    assert all(source.startswith(target.quote, target.start) for target in targets)
    return [target.quote for target in targets]


@pytest.mark.parametrize(
    ("source", "quote", "stored"),
    [
        ("So the queue\nplans late.", "the queue plans\n   late", "the queue\nplans late"),
        ('It isn\'t "free" - at all...', "isn’t “free” – at all…", 'isn\'t "free" - at all...'),
        ("So `fused` is ***very* fast**.", "fused is very fast", "`fused` is ***very* fast**"),
        ("So `fused` is _very_ fast.", "`fused` is _very_ fast", "`fused` is _very_ fast"),
        ("A **bold claim** here", "claim here", "claim** here"),
        ("See [the run](http://a.b/now) now.", "the run now", "[the run](http://a.b/now) now"),
        ("See [it](http://a.b/c) now.", "See it (http://a.b/c) now", "See [it](http://a.b/c) now"),
        ("See [it][r] now.\n\n[r]: http://a.b", "it now", "[it][r] now"),
        (r"Then a\_b &lt; 2\*c holds", "a_b < 2*c", r"a\_b &lt; 2\*c"),
        ("It is fast.", "[finding/1] It is…", "It is"),
        ("> one\n> two\n> three", "one two", "one\n> two"),
        ("> one\n> two", "▌ one\n▌ two", "one\n> two"),
        ("1. one\n2. two", "one\ntwo", "one\n2. two"),
        ("1. one\n2. two", " 1 one\n 2 two", "one\n2. two"),
        ("- one\n- two", " • one\n • two", "one\n- two"),
        ("|a|b|\n|-|-|\n| x\\|y | **2 ms** |", "x|y\t2 ms", "x\\|y | **2 ms**"),
        ("```py\nx = 1\ny = 2\n```", "y = 2", "y = 2"),
        ("Took 3 µs, 2× less; café", "3 μs, 2x less; cafe\u0301", "3 µs, 2× less; café"),
        ("🙂 因为队列太慢。", "队列", "队列"),
        ("<!-- 8xH100 --> ran &amp; <b>won</b>", "ran & won", "ran &amp; <b>won"),
        ("|a|\n|-|\n|new<br>1.20<sub>±0.02</sub>|", "new\n1.20±0.02", "new<br>1.20<sub>±0.02"),
        ("Sort a vector<int> first", "a vector<int>", "a vector<int>"),
        (
            "> [!NOTE]\n> On battery.\n- [x] done :rocket:",
            "battery. done 🚀",
            "battery.\n- [x] done :rocket:",
        ),
        ("See https://a.b/%C3%A9 ![p](p.png) now", "https://a.b/é now", "https://a.b/%C3%A9 ![p](p.png) now"),
        (r"It is $O(n \log n)$ here", r"is $O(n \log n)$", r"is $O(n \log n)$"),
        (r"It is $O(n \log n)$ here", "is 𝑂\n(\n𝑛\nlog\n𝑛\n)", r"is $O(n \log n)$"),
        ("Low.[^w] So.\n\n[^w]: Warm.", "Low. So", "Low.[^w] So"),
        ("Low.[^w] So.\n\n[^w]: Warm.", "Low.1 So", "Low.[^w] So"),
        ("---\ngpu: 'H100'\n---\nText", "gpu H100", "gpu: 'H100"),
    ],
)
def test_a_copy_maps_back_to_the_stored_span(source, quote, stored):
    assert spans(source, quote) == [stored]


@pytest.mark.parametrize(
    ("source", "quote"),
    [
        ("It is 1.5× faster", "5× faster"),
        ("It is 12× faster", "2× faster"),
        ("It took 1.25 s", "took 1"),
        ("We find a < b", "a > b"),
        ("It gains 5%", "-5%"),
        ("[a](http://hidden.example)", "hidden"),
        ("<!-- 8xH100 --> ran", "8xH100"),
    ],
)
def test_other_words_do_not_match(source, quote):
    assert spans(source, quote) == []


def test_whole_words_are_preferred_and_case_is_ignored():
    assert spans("The stall. Install the stallion, as the stall ends.", "the stall") == [
        "The stall",
        "the stall",
    ]
    assert spans("The prefetcher", "he prefetch") == ["he prefetch"]


def test_the_nearest_sentence():
    passages = [
        Passage("finding/1", "It is fast."),
        Passage("section/a", "One. The *queue* plans late. Two."),
    ]
    assert quotes.nearest(passages, "the queu planned late") == ("section/a", "The queue plans late.")


def test_a_megabyte_on_one_line():
    source = "a-b and some more words that fill the line up to its length " * 17_000 + "the *end*"
    assert spans(source, "the end") == ["the *end*"]


PIECES = [
    *["a", "word ", "é", "1", " ", "\t", "\n", "\n\n", "*", "**", "_", "`", "``", "~~", "[", "]", "!", "\\"],
    *[
        "](http://x.y/a)",
        "<http://a.b/c>",
        "&amp;",
        "\\|",
        "|",
        "| a | b |\n|-|-|\n",
        "> ",
        "- ",
        "1. ",
        "# ",
    ],
    *["```\n", "    ", "===", "[r]", "\n\n[r]: http://z\n"],
    *["<b>", "</b>", "<br>", "<div>", "<T>", "<!--", "-->", "<img src=a>", "$", "$$", "~", "https://x.y/z"],
    *["[^1]", "\n\n[^1]: ", "> [!NOTE]\n> ", "- [x] ", "---\na: b\n---\n", "www.a.b"],
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.data())
def test_any_visible_part_maps_there_and_back(source, data):
    reading = read(source)
    assert reading.text.split() == plain(source).split()
    visible = [index for index, char in enumerate(reading.text) if not char.isspace()]
    assert all(reading.text[i] in source[reading.starts[i] : reading.ends[i]] for i in visible)
    if visible:
        first, last = sorted(data.draw(st.sampled_from(visible)) for _ in range(2))
        start, end = reading.from_source(*reading.to_source(first, last + 1))
        assert reading.text[start:end].split() == reading.text[first : last + 1].split()
