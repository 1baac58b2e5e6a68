"""Refreshes the translation catalogs from the source, and compiles them.

Usage: python packaging/catalogs.py [CATALOG ...]
"""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TRANSLATIONS = ROOT / "resources" / "translations"
LANGUAGES = ["zh_CN", "zh_TW"]
# Each of these folders under ui/ has its own catalog; `window` has all other text.
FEATURES = ["learn", "library", "network", "study"]
CATALOGS = ["window", *FEATURES]


def qt_tool(name: str, *arguments: str | Path) -> None:
    """Runs a tool that came with PySide6, whose scripts need not be on the PATH."""
    pyside = find_spec("PySide6")
    if pyside is None or pyside.origin is None:
        sys.exit(f"{name} comes with PySide6-Essentials, which is not installed.")
    tool = Path(pyside.origin).with_name(name)
    if subprocess.run([tool, "-silent", *arguments], cwd=ROOT).returncode:
        sys.exit(f"Qt's {name} failed, so the translations were not built.")


def sources(catalog: str) -> list[Path]:
    """Paths are relative, as a Windows command line is short."""
    owner = {ROOT / "tictac_gui" / "ui" / feature: feature for feature in FEATURES}
    return [
        source.relative_to(ROOT)
        for source in sorted((ROOT / "tictac_gui").rglob("*.py"))
        if next((owner[p] for p in source.parents if p in owner), "window") == catalog
    ]


def refresh(catalog: str, language: str, folder: Path = TRANSLATIONS) -> Path:
    """Adds new texts as unfinished and drops those that are gone."""
    target = folder / f"{catalog}_{language}.ts"
    options = ["-locations", "none", "-no-obsolete", "-target-language", language]
    qt_tool("lupdate", *options, *sources(catalog), "-ts", target)
    return target


def compile_all() -> None:
    for compiled in TRANSLATIONS.glob("*.qm"):
        if not compiled.with_suffix(".ts").exists():  # It would still be loaded.
            compiled.unlink()
    for catalog in sorted(TRANSLATIONS.glob("*.ts")):
        qt_tool("lrelease", catalog.relative_to(ROOT))


def main(catalogs: list[str]) -> None:
    if not set(catalogs) <= set(CATALOGS):
        sys.exit(f"The catalogs are: {', '.join(CATALOGS)}.")
    TRANSLATIONS.mkdir(exist_ok=True)
    for catalog in catalogs or CATALOGS:
        for language in LANGUAGES:
            target = refresh(catalog, language)
            unfinished = target.read_text("utf-8").count('type="unfinished"')
            print(f"{target.relative_to(ROOT)}: {unfinished} to translate")
    compile_all()


if __name__ == "__main__":
    main(sys.argv[1:])
