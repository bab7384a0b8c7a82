import pytest

from gatebook.analysis import stats
from support.projects import Sample


@pytest.fixture
def sample(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    made = Sample(tmp_path / "my project")
    monkeypatch.chdir(made.top)
    return made


@pytest.fixture
def one_pair(monkeypatch):
    monkeypatch.setattr(stats, "LOOKS", (1,))
