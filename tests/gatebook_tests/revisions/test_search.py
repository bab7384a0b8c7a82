import random

from gatebook.revisions import search

LINE = [f"{n:02}" for n in range(64)]


def narrowed(first_slow, silent=(), silence="skipped"):
    asked = []

    def ask(commit):
        asked.append(commit)
        return silence if commit in silent else "slow" if commit >= first_slow else "fast"

    return search.narrow(LINE, ask), asked


def test_every_place_is_found_in_six_steps():
    for commit in LINE:
        found, asked = narrowed(commit)
        assert (found, len(asked)) == ([commit], 6)


def test_commits_that_do_not_build_widen_the_answer_only_where_they_must():
    rng = random.Random(0)
    for _ in range(200):
        first_slow, broken = rng.choice(LINE), set(rng.sample(LINE[:-1], 20))
        found, asked = narrowed(first_slow, broken)
        assert first_slow in found
        assert set(found[:-1]) <= broken
        assert len(asked) == len(set(asked))


def test_a_machine_that_never_answers_ends_the_search():
    assert narrowed("40", LINE, "unclear")[0] == LINE
    assert len(narrowed("40", LINE, "unclear")[1]) == search.MOST_UNCLEAR
