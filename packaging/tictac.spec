"""Builds the game, as one file and as one folder, and the engine, on Linux, Windows or macOS."""

import platform
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from bundle import (
    PACKAGING,
    ROOT,
    VERSION,
    info_plist,
    is_wanted,
    modules_under,
    oldest_macos,
    write_icon,
    write_notices,
)

DIST = Path(DISTPATH)
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
STRIP = SYSTEM == "linux"
RESOURCES = "tictac_gui/resources"
TUNED = "tictac_gui/engine/tuned"
UNUSED_MODULES = [
    *("cython", "Cython", "numpy", "PIL", "setuptools"),
    *("_hashlib", "bz2", "lzma", "readline", "ssl", "tkinter"),
]
# Every Linux desktop has Qt's other needs, and its own copies match its drivers, fonts and theme.
LINUX_LIBRARIES = ["libxcb-*", "libxkbcommon*", "libsqlite3*", "libffi*", "libmpdec*"]

icon = write_icon(Path(workpath) / "tictac-gui.png")
notices = write_notices(DIST / "notices.txt")


def analyse(script, modules, datas=(), excludes=()):
    found = Analysis(
        [str(PACKAGING / script)],
        pathex=[str(ROOT)],
        hiddenimports=modules,
        datas=[(ROOT / TUNED / "*.*", TUNED), *datas],
        excludes=[*UNUSED_MODULES, *excludes],
    )
    if SYSTEM == "linux":
        found.exclude_system_libraries(LINUX_LIBRARIES)
    files = [entry for entry in found.binaries + found.datas if is_wanted(entry[0])]
    return PYZ(found.pure), found.scripts, files


def windows_details(name, description):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    details = {
        "ProductName": "Tictac",
        "ProductVersion": VERSION,
        "FileDescription": description,
        "FileVersion": VERSION,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
    }
    strings = [info.StringStruct(*detail) for detail in details.items()]
    english, unicode = 0x0409, 0x04B0
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def executable(name, description, *contents, **options):
    if SYSTEM == "windows":
        options.update(icon=str(icon), version=windows_details(name, description))
    return EXE(*contents, name=name, strip=STRIP, upx=False, **options)


engine = analyse("start_pbrain.py", modules_under("tictac_gui.engine"), excludes=["PySide6"])
pbrain = executable("pbrain-tictac", "Tictac's engine", *engine, console=True)

code, scripts, files = analyse(
    "start_gui.py",
    [*modules_under("tictac_gui"), "_cffi_backend"],  # miniaudio imports the last from C.
    datas=[
        (ROOT / "resources/*.*", RESOURCES),
        (ROOT / "resources/translations/*.qm", f"{RESOURCES}/translations"),
        (ROOT / "resources/faces/*.svg", f"{RESOURCES}/faces"),
        (ROOT / "resources/sounds/*.wav", f"{RESOURCES}/sounds"),
        (notices, RESOURCES),
    ],
)
executable("tictac-gui", "Tictac", code, scripts, files, console=False)

launcher = executable("tictac-gui", "Tictac", code, scripts, console=False, exclude_binaries=True)
collected = COLLECT(launcher, files, name="Tictac", strip=STRIP, upx=False)
folder = DIST / "Tictac"
if SYSTEM == "macos":
    BUNDLE(
        collected,
        name="Tictac.app",
        icon=str(icon),
        version=VERSION,
        bundle_identifier="tictac-gui",
        info_plist=info_plist(oldest_macos()),
    )
    folder = DIST / "Tictac.app"
else:
    extras = [icon] if SYSTEM == "linux" else []
    for extra in (notices, *extras, *(PACKAGING / SYSTEM).glob("*")):
        shutil.copy(extra, folder)
    (folder / "engine").mkdir()
    shutil.copy(pbrain.name, folder / "engine")

archive = DIST / f"tictac-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
shutil.make_archive(archive, "zip" if SYSTEM == "windows" else "gztar", DIST, folder.name)
