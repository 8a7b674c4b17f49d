import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SOAK = os.environ.get("EGGKEEPER_SOAK") == "1"
os.environ.setdefault("EGGKEEPER_MODEL", str(Path(__file__).parent.parent / ".cache/vosk-model"))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=1000 if SOAK else 40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("EGGKEEPER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def soak():
    """Picks a long test's count: a sample in CI, the whole under script/soak."""
    return lambda small, full: full if SOAK else small
