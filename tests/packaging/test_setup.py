"""Builds a miniature of the project with the real build files."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from catalogs import ROOT
from tictac_gui.engine.kernel.budget import COMPILED


@pytest.fixture
def project(tmp_path):
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("packaging", "resources"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.qm"))
    kernel = tmp_path / "tictac_gui" / "engine" / "kernel"
    kernel.mkdir(parents=True)
    shutil.copy(ROOT / "tictac_gui" / "__init__.py", tmp_path / "tictac_gui")
    for name in ("../__init__.py", "__init__.py", "board.py", "board.pxd"):
        (kernel / name).touch()
    return tmp_path


def wheel_of(project, **environment):
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=project, env=os.environ | environment)
    with zipfile.ZipFile(next(project.glob("dist/*.whl"))) as wheel:
        return wheel.namelist()


def test_a_wheel_needs_no_compiler_and_has_every_resource(project):
    files = wheel_of(project, CC="no-such-compiler")

    assert "tictac_gui/engine/kernel/board.py" in files
    for resource in (ROOT / "resources").glob("[!.]*.*"):
        assert f"tictac_gui/resources/{resource.name}" in files
    assert "tictac_gui/resources/translations/window_zh_CN.qm" in files


@pytest.mark.skipif(not COMPILED, reason="needs a C compiler")
def test_when_one_module_fails_to_compile_none_is_compiled(project):
    kernel = project / "tictac_gui" / "engine" / "kernel"
    (kernel / "search.py").touch()
    (kernel / "search.pxd").write_text('cdef extern from "no_such_header.h":\n    pass\n')

    files = wheel_of(project, TICTAC_BOUNDS_CHECKS="1")  # Unoptimised, it compiles sooner.

    assert list(project.glob("build/temp*/**/board.o*"))
    assert [name for name in files if name.endswith((".so", ".pyd"))] == []
