import pytest

from gatebook.measure.machine import sensors


@pytest.fixture(autouse=True)
def quiet_machine(monkeypatch, request):
    """Other tests are load on this machine. Verdicts here must not depend on them."""
    if "sensors" not in request.module.__name__:
        monkeypatch.setattr(sensors, "SHORTEST_WATCH", float("inf"))
