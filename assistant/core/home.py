"""The per-user folder for saves, settings, models and dungeons."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("EGGKEEPER_HOME") or user_data_path("eggkeeper", appauthor=False))
