"""Finds the icons and translations, in a checkout, an installed package or a frozen build."""

from pathlib import Path


def resource(name: str) -> Path:
    package = Path(__file__).parents[1]
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources") / name
