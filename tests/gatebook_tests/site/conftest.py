import pytest
from playwright.sync_api import expect

from gatebook.site.mkdocs import driver
from support.browser import chromium
from support.sites import sample_book

expect.set_options(timeout=30_000)  # only a failing test waits this long


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The sample book, with its site in `site`. Tests leave both as they are."""
    made = sample_book(tmp_path_factory.mktemp("sample"))
    made.site = driver.build(made.book, None)
    return made
