import gc
import os
import shutil
import tempfile

import pytest
from hypothesis import settings

from gatebook.book.privacy import scrubbing
from gatebook.book.privacy.known import Known

HAS_GPU = shutil.which("nvidia-smi") is not None and os.environ.get("CUDA_VISIBLE_DEVICES") != ""

# Triton reads this when a kernel is defined, so it is set before any test module is imported.
if not HAS_GPU:
    os.environ.setdefault("TRITON_INTERPRET", "1")

# Some models of Transformers look for kernels on the Hub when they are built.
os.environ.setdefault("HF_HUB_OFFLINE", "1")

_cache = tempfile.TemporaryDirectory(prefix="gatebook-cache-", ignore_cleanup_errors=True)
os.environ["GATEBOOK_CACHE"] = _cache.name

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_secret_is_remembered(monkeypatch):
    monkeypatch.setattr(scrubbing, "known", Known())


@pytest.fixture(autouse=True)
def no_tuned_collector_is_left():
    """`build` and `import` tune it for their process, which here is that of later tests too."""
    before = gc.get_threshold()
    yield
    gc.set_threshold(*before)


def pytest_collection_modifyitems(items):
    # The two files that install packages are the longest, and would leave a core idle if they came last.
    items.sort(key=lambda item: item.path.name not in ("test_floors.py", "test_install.py"))
    for item in items:
        if not HAS_GPU and item.get_closest_marker("gpu"):
            item.add_marker(pytest.mark.skip(reason="needs a CUDA device"))
