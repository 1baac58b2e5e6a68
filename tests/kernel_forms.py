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
KERNEL = Path("tictac_gui/engine/kernel")

_INTERPRETED = """
from importlib.machinery import FileFinder, SourceFileLoader
sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
sys.modules["cython"] = None
"""
_CHECKED = """
import tictac_gui.engine.kernel
tictac_gui.engine.kernel.__path__.insert(0, folder)
"""


def _call(function, prelude, folder):
    script = (
        f"import json, runpy, sys\nfolder = {str(folder)!r}\n{prelude}\n"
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
    return _call(function, _INTERPRETED, ROOT / KERNEL)


def bounds_checked(function):
    """The same, from a kernel built with bounds checks. Any index out of range fails."""
    return _call(function, _CHECKED, _checked_build() / KERNEL)


@cache
def _checked_build():
    sources = sorted(p for p in (ROOT / KERNEL).iterdir() if p.suffix in (".py", ".pxd"))
    digest = hashlib.sha256(sys.version.encode() + b"".join(p.read_bytes() for p in sources))
    folder = ROOT / "build" / "checked-kernel"
    stamp = folder / digest.hexdigest()
    if not stamp.exists():
        shutil.rmtree(folder, ignore_errors=True)
        command = ["setup.py", "-q", "build_ext", "-j2", "-b", folder, "-t", folder / "temp"]
        environment = os.environ | {"TICTAC_BOUNDS_CHECKS": "1"}
        subprocess.run([sys.executable, *command], cwd=ROOT, env=environment, check=True)
        stamp.touch()
    return folder
