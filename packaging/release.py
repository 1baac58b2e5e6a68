"""Prepares a release: writes SHA256SUMS beside the downloads, and prints the release's notes.

Usage: python3 packaging/release.py TAG FOLDER
"""

import hashlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SYSTEMS = {"windows": "Windows", "macos": "macOS", "linux": "Linux"}


def download_for(system: str, version: str, folder: Path) -> Path:
    found = list(folder.glob(f"tictac-{version}-{system}-*"))
    if len(found) != 1:
        sys.exit(f"{folder} must hold one download of {version} for {system}, not {len(found)}.")
    return found[0]


def section(page: str, title: str) -> str:
    text = (ROOT / page).read_text("utf-8")
    found = re.search(rf"^## {re.escape(title)}\n(.*?)(?=^## |\Z)", text, re.MULTILINE | re.DOTALL)
    if not found:
        sys.exit(f"{page} has no section called {title}.")
    return found[1].strip()


def main(tag: str, folder: Path) -> None:
    version = tag.removeprefix("v")
    downloads = {name: download_for(system, version, folder) for system, name in SYSTEMS.items()}
    sums = (f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.name}\n" for f in downloads.values())
    (folder / "SHA256SUMS").write_text("".join(sums), "utf-8", newline="\n")
    print(*(f"- For {name}, download `{file.name}`." for name, file in downloads.items()), sep="\n")
    print(f"\n## First launch\n\n{section('docs/installing.md', 'First launch')}")
    print(f"\n## What is new\n\n{section('CHANGELOG.md', version)}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
