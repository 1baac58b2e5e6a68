"""What goes into the executables besides the code, and which parts of Qt stay out."""

import platform
import re
import runpy
from importlib import metadata
from pathlib import Path

import PySide6
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from catalogs import LANGUAGES, ROOT

PACKAGING = ROOT / "packaging"
VERSION: str = runpy.run_path(str(ROOT / "tictac_gui" / "__init__.py"))["__version__"]
GAME_FILES = {
    "sgf": ("com.red-bean.sgf", "SGF game record"),
    "psq": ("tictac-gui.psq", "Piskvork game record"),
}
"""What a double click opens: each ending's type on macOS, and its description."""

# Screen readers need no plug-in: their bridges are in Qt's GUI library and platform plug-ins.
WANTED_PLUGIN = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)"
    r"|platforminputcontexts/lib(compose|ibus|fcitx)"
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|wayland-shell-integration/libxdg-shell"
    r"|(platformthemes|printsupport|styles|wayland-decoration-client)/"
)
# Only the plug-ins that stay out need the Qt libraries here. Windows has the rest itself, and Qt
# does not start with another program's ICU, such as Anaconda puts on the PATH.
UNUSED_LIBRARY = re.compile(
    r"Qt6?(Egl|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|WlShell)"
    r"|libxcb-glx|opengl32sw|^api-ms-win|^ucrtbase|^icu\w*\.dll",
    re.IGNORECASE,
)


def is_wanted(destination: str) -> bool:
    path = destination.replace("\\", "/")
    if "/plugins/" in path:
        return bool(WANTED_PLUGIN.search(path))
    if path.startswith("PySide6/") and path.endswith(".qm"):
        return any(path.endswith(f"/qtbase_{language}.qm") for language in LANGUAGES)
    return not UNUSED_LIBRARY.search(path)


def modules_under(package: str) -> list[str]:
    """PyInstaller sees neither an import by name nor one that a compiled module makes in C."""
    files = ROOT.joinpath(*package.split(".")).rglob("[!_]*")
    modules = (file.relative_to(ROOT) for file in files if file.suffix in (".py", ".so", ".pyd"))
    return sorted(
        {".".join(module.parts).removesuffix("".join(module.suffixes)) for module in modules}
    )


def oldest_macos() -> str:
    """The oldest that the installed Qt runs on, as its wheel's tag says."""
    wheel = metadata.distribution("PySide6_Essentials").read_text("WHEEL") or ""
    return ".".join(re.findall(r"macosx_(\d+)_(\d+)", wheel)[0])


def info_plist(oldest_system: str) -> dict[str, object]:
    """What macOS must be told: the languages, the use of the network, and the game files."""
    return {
        "CFBundleLocalizations": ["en", "zh-Hans", "zh-Hant"],
        "LSMinimumSystemVersion": oldest_system,
        "NSLocalNetworkUsageDescription": "Tictac uses it to play a friend on another computer.",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": description,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Default",
                "LSItemContentTypes": [kind],
            }
            for kind, description in GAME_FILES.values()
        ],
        "UTImportedTypeDeclarations": [
            {
                "UTTypeIdentifier": kind,
                "UTTypeDescription": description,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {"public.filename-extension": [ending]},
            }
            for ending, (kind, description) in GAME_FILES.items()
        ],
    }


def write_icon(target: Path) -> Path:
    """Draws the icon as a PNG, from which PyInstaller makes the .ico or .icns."""
    reader = QImageReader(str(ROOT / "resources" / "icon.svg"))
    reader.setScaledSize(QSize(512, 512))
    if not reader.read().save(str(target)):
        raise OSError(f"could not draw the icon: {reader.errorString()}")
    return target


def write_notices(target: Path) -> Path:
    summary = (PACKAGING / "notices.txt").read_text("utf-8")
    parts = [
        summary.format(version=VERSION, qt=PySide6.__version__, python=platform.python_version())
    ]
    for licence in sorted((PACKAGING / "licences").glob("*.txt")):
        parts.append(f"{f' {licence.stem} ':=^78}\n\n{licence.read_text('utf-8')}")
    target.write_text("\n\n".join(parts), "utf-8")
    return target
