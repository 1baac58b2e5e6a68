"""Sets up `.venv` when needed, then does one task. Needs only Python.

Usage: python3 packaging/tasks.py TASK [ARGUMENT ...]

  run        open the game (arguments go to tictac-gui)
  test       run the tests, on every core (arguments go to pytest)
  check      run ruff, mypy and import-linter
  build      write the executables to dist/
  translate  refresh the translation catalogs from the source, and compile them
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Tictac needs Python 3.11 or later; this is {sys.version.split()[0]}.")

import tomllib

import system_libraries as system

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
ENGINE = ROOT / "tictac_gui" / "engine"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"


def python(*arguments: str | Path, cwd: Path = ROOT) -> None:
    """Runs the environment's Python; a failure ends the task with the same status."""
    if status := subprocess.run([PYTHON, *arguments], cwd=cwd).returncode:
        sys.exit(status)


def stamp(step: str, *inputs: Path) -> Path:
    """A file that exists once `step` has been done here, with these very inputs."""
    digest = hashlib.sha256(bytes(ROOT))
    for path in sorted(inputs):
        digest.update(bytes(path) + path.read_bytes())
    current = VENV / f"{step}-{digest.hexdigest()[:16]}.done"
    for outdated in set(VENV.glob(f"{step}-*.done")) - {current}:
        outdated.unlink()
    return current


def make_venv() -> None:
    if PYTHON.exists() and any(SCRIPTS.glob("pip*")):
        return
    if not find_spec("ensurepip") and shutil.which("apt-get"):
        package = f"python3.{sys.version_info.minor}-venv"
        if not system.provide("Python's venv module", system.apt_command({package})):
            sys.exit(1)
    print("Making .venv", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
        sys.exit(1)


def provide_qt_libraries(needs_x11: bool) -> None:
    for pyside in VENV.glob("lib/python*/site-packages/PySide6"):
        always = system.missing(pyside / "lrelease", pyside / "Qt/lib/libQt6Widgets.so.6")
        if lacking := always | system.missing(pyside / "Qt/plugins/platforms/libqxcb.so"):
            what = f"libraries that Qt needs ({', '.join(sorted(lacking))})"
            if not system.provide(what, system.install_command(lacking)) and (always or needs_x11):
                sys.exit(1)


def compiled_modules() -> list[Path]:
    return [*ENGINE.rglob("*.so"), *ENGINE.rglob("*.pyd")]


def kernel_sources() -> list[Path]:
    modules = [path for pxd in ENGINE.rglob("*.pxd") for path in (pxd, pxd.with_suffix(".py"))]
    return [*modules, *ENGINE.rglob("*.h")]


def set_up(needs_x11: bool) -> None:
    make_venv()
    installed = stamp("install", ROOT / "pyproject.toml", CONSTRAINTS)
    if not installed.exists():
        print("Installing the dependencies", flush=True)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
        python("-m", "pip", "install", "--quiet", "--constraint", CONSTRAINTS, *wanted)
    if sys.platform == "linux":
        provide_qt_libraries(needs_x11)

    built = stamp("kernel", ROOT / "setup.py", *kernel_sources())
    if not (installed.exists() and built.exists() and compiled_modules()):
        print("Building the kernel", flush=True)
        for stale in compiled_modules():  # It would hide the edited source.
            stale.unlink()
        if installed.exists():
            python("setup.py", "--quiet", "build_ext", "--inplace")
        else:
            python("-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-deps", "-e.")
        python("-m", "compileall", "-q", "tictac_gui")  # So that the first launch is quick too.
        installed.touch()
        built.touch()
        if not compiled_modules():
            print("Without a C compiler and Python's headers, the computer is slower.", flush=True)

    translations = ROOT / "resources" / "translations"
    translated = stamp("translations", *translations.glob("*.ts"))
    if not (translated.exists() and any(translations.glob("*.qm"))):
        python("-c", "import catalogs; catalogs.compile_all()", cwd=ROOT / "packaging")
        translated.touch()


def run(arguments: list[str]) -> None:
    python("-P", "-m", "tictac_gui", *arguments, cwd=Path.cwd())


def test(arguments: list[str]) -> None:
    workers = min((os.cpu_count() or 1) + 1, 8)  # The network tests mostly wait.
    python("-m", "pytest", f"-n{workers}", "--dist=worksteal", *arguments)


def check(arguments: list[str]) -> None:
    python("-m", "ruff", "check", *arguments)
    python("-m", "ruff", "format", "--check")
    python("-m", "mypy")
    python("-c", "from importlinter.cli import lint_imports_command as lint; lint()", "--no-logo")


def build(arguments: list[str]) -> None:
    python("-m", "PyInstaller", "--noconfirm", *arguments, "packaging/tictac.spec")


def translate(arguments: list[str]) -> None:
    python("packaging/catalogs.py", *arguments)


def main(name: str = "", *arguments: str) -> None:
    tasks = {task.__name__: task for task in (run, test, check, build, translate)}
    if name not in tasks:
        print(__doc__)
        sys.exit(0 if name in ("-h", "--help") else 2)
    other_display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("QT_QPA_PLATFORM")
    set_up(needs_x11=name == "build" or (name == "run" and not other_display))
    tasks[name](list(arguments))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
