import os
import shutil
import subprocess

import pytest

import bundle
from tests.fake_engines import eventually

DESKTOP_TOOLS = ("gio", "update-desktop-database", "update-mime-database")


@pytest.mark.skipif(not all(map(shutil.which, DESKTOP_TOOLS)), reason="needs a Linux desktop")
@pytest.mark.parametrize("ending", bundle.GAME_FILES)
def test_after_add_to_menu_the_desktop_opens_a_game_file_in_tictac(tmp_path, ending):
    folder = shutil.copytree(bundle.PACKAGING / "linux", tmp_path / "五子棋 & $game")
    (folder / "tictac-gui.png").touch()
    (folder / "tictac-gui").write_text('#!/bin/sh\nprintf %s "$1" >"$HOME/opened"\n')
    (folder / "tictac-gui").chmod(0o755)
    game = tmp_path / f"my game.{ending}"
    game.write_text("a game")
    user = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    user["XDG_DATA_DIRS"] = str(tmp_path / "none")

    subprocess.run([folder / "add-to-menu.sh"], env=user, check=True)
    subprocess.run(["gio", "open", game], env=user, check=True)

    opened = tmp_path / "opened"
    assert eventually(lambda: opened.exists() and opened.read_text() == str(game))


def test_macos_is_told_of_each_ending():
    plist = bundle.info_plist("14.0")
    endings = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"]
        for kind in plist["UTImportedTypeDeclarations"]
    }
    opened = [endings[kind["LSItemContentTypes"][0]] for kind in plist["CFBundleDocumentTypes"]]
    assert opened == [["sgf"], ["psq"]]
