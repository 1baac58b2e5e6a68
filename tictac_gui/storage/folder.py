"""Where games, settings and the log are kept. Nothing here touches the disk."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`TICTAC_HOME` when it is set, otherwise the platform's data folder."""
    if home := os.environ.get("TICTAC_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("tictac", appauthor=False)


def store_file() -> Path:
    return data_folder() / "games.sqlite"


def settings_file() -> Path:
    return data_folder() / "settings.ini"


def log_file() -> Path:
    return data_folder() / "tictac.log"
