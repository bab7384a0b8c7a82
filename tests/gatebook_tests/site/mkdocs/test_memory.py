import gc

from gatebook.view.view import View
from support.books import make_book
from support.sites import add, rendered


def test_a_record_is_let_go_once_its_page_is_made(tmp_path):
    book = make_book(tmp_path)
    ids = {add(book, day) for day in range(1, 7)}
    rendered(book)
    gc.collect()
    kept = {each.published.id for each in gc.get_objects() if type(each) is View}
    assert len(kept & ids) <= 1  # the newest is remembered, for the next output that reads it
