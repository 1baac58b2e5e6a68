"""Runs code against the kernel's other forms: interpreted, and compiled with bounds checks."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]
ENGINE = Path("tictac_gui/engine")
HEADERS = sorted((ROOT / ENGINE).rglob("*.pxd"))
PACKAGES = sorted({header.parent.relative_to(ROOT) for header in HEADERS})

_INTERPRETED = """
from importlib.machinery import FileFinder, SourceFileLoader
for folder, _ in folders:
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
sys.modules["cython"] = None
"""
_CHECKED = """
from importlib.machinery import PathFinder
class Checked:
    def find_spec(name, path, target=None):
        built = [checked for folder, checked in folders if path and folder in path]
        return PathFinder.find_spec(name, built) if built else None
sys.meta_path.insert(0, Checked)
"""


def _call(function, prelude, build=ROOT):
    folders = [(str(ROOT / package), str(build / package)) for package in PACKAGES]
    script = (
        f"import json, runpy, sys\nfolders = {folders!r}\n{prelude}\n"
        "from tictac_gui.engine.limits import kernel_is_compiled\n"
        f"assert kernel_is_compiled() is {prelude is _CHECKED}\n"
        f"module = runpy.run_path({function.__code__.co_filename!r})\n"
        f"print(json.dumps(module[{function.__name__!r}]()))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    # An index error in a function that cannot raise is only printed.
    assert (done.returncode, done.stderr[:2000]) == (0, "")
    return json.loads(done.stdout)


def interpreted(function):
    """A module-level function's JSON result, from a process with no extensions and no Cython."""
    return _call(function, _INTERPRETED)


def bounds_checked(function):
    """The same, from a kernel built with bounds checks. Any index out of range fails."""
    return _call(function, _CHECKED, _checked_build())


@cache
def _checked_build():
    from PySide6.QtCore import QLockFile  # The processes that run the kernel need no Qt.

    sources = [*HEADERS, *(header.with_suffix(".py") for header in HEADERS)]
    sources += sorted((ROOT / ENGINE).rglob("*.h"))
    digest = hashlib.sha256(sys.version.encode() + b"".join(p.read_bytes() for p in sources))
    folder = ROOT / "build" / "checked-kernel"
    stamp = folder / digest.hexdigest()
    folder.parent.mkdir(exist_ok=True)
    lock = QLockFile(f"{folder}.lock")  # Another process of the same run may be building it.
    lock.setStaleLockTime(0)
    lock.lock()
    if not stamp.exists():
        shutil.rmtree(folder, ignore_errors=True)
        command = ["setup.py", "-q", "build_ext", "-j2", "-b", folder, "-t", folder / "temp"]
        environment = os.environ | {"TICTAC_BOUNDS_CHECKS": "1"}
        subprocess.run([sys.executable, *command], cwd=ROOT, env=environment, check=True)
        stamp.touch()
    lock.unlock()
    return folder
