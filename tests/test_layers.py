"""The import rules that import-linter cannot state."""

import ast
import sys
from pathlib import Path

import tictac_gui

PACKAGE = Path(tictac_gui.__file__).parent


def imports_of(layer):
    for source in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_controller_uses_only_qtcore():
    qt = {name.split(".")[1] for name in imports_of("controller") if name.startswith("PySide6.")}
    assert qt <= {"QtCore"}


def test_the_model_uses_only_the_standard_library():
    packages = {name.split(".")[0] for name in imports_of("model")}
    assert packages - sys.stdlib_module_names <= {"tictac_gui"}
