"""`verify --against`, in the test's own process."""

from gatebook.book.integrity.append_only import MergeBase
from gatebook.book.integrity.verify import verify


def compared(book, revision="HEAD", *, staged=False):
    base, report = MergeBase(book, revision, staged=staged), verify(book)
    base.check(report)
    return base, report


def against(book, revision="HEAD", *, staged=False):
    return compared(book, revision, staged=staged)[1].violations
