import re
import tomllib
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QImage

import bundle


@pytest.mark.parametrize(
    "file",
    [
        "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
        "PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6\\plugins\\platforms\\qwindows.dll",
        "PySide6\\translations\\qtbase_zh_CN.qm",
        "PySide6/Qt/translations/qtbase_zh_TW.qm",
        "tictac_gui/resources/translations/window_zh_CN.qm",
    ],
)
def test_input_methods_screen_readers_and_translations_stay_in(file):
    assert bundle.is_wanted(file)


@pytest.mark.parametrize(
    "file",
    [
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6\\opengl32sw.dll",
        "icuuc.dll",
        "ICUDT73.DLL",
    ],
)
def test_unused_parts_of_qt_stay_out(file):
    assert not bundle.is_wanted(file)


def test_the_notices_name_every_dependency_and_hold_qts_licence(tmp_path):
    notices = bundle.write_notices(tmp_path / "notices.txt").read_text("utf-8")
    project = tomllib.loads((bundle.ROOT / "pyproject.toml").read_text("utf-8"))["project"]

    for dependency in project["dependencies"]:
        assert re.match(r"\w+", dependency)[0] in notices
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notices
    assert "GNU GENERAL PUBLIC LICENSE" in notices


def test_macos_is_told_why_the_network_is_used_and_which_release_qt_needs(monkeypatch):
    wheel = SimpleNamespace(read_text=lambda _: "Tag: cp310-abi3-macosx_14_0_universal2")
    monkeypatch.setattr(bundle.metadata, "distribution", lambda _: wheel)
    plist = bundle.info_plist(bundle.oldest_macos())
    assert plist["LSMinimumSystemVersion"] == "14.0"
    assert "friend" in plist["NSLocalNetworkUsageDescription"]


def test_the_icon_is_drawn_with_clear_corners(qapp, tmp_path):
    icon = QImage(str(bundle.write_icon(tmp_path / "icon.png")))
    assert icon.pixelColor(0, 0).alpha() == 0
    assert icon.pixelColor(icon.rect().center()).alpha() == 255
