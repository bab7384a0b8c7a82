import random
from collections import Counter

from gatebook.analysis import paired, stats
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


def test_all_looks_together_err_no_more_than_one_95_percent_interval():
    """Exactly, for a true ratio on the threshold: each pair then falls below it as a coin does."""
    going, wrong = Counter({0: 1.0}), 0.0  # by the number of pairs below the threshold
    for pairs in range(1, paired.LOOKS[-1] + 1):
        going = Counter({n: (going[n] + going[n - 1]) / 2 for n in range(pairs + 1)})
        if pairs in paired.LOOKS:
            for below in list(going):
                figure = stats.median([0] * below + [1] * (pairs - below), paired.confidence(pairs))
                if figure.low == figure.high:
                    chance = going.pop(below)
                    wrong += chance if figure.high == 0 else 0
    assert 0.02 < wrong <= 0.025
