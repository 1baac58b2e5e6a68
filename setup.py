"""Compiles the translations and the kernel.

Every `.py` under the engine with a `.pxd` beside it becomes an optional extension.
"""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

ENGINE = Path("tictac_gui/engine")
SEARCH = ENGINE / "search"  # The spatial network's C headers are here.
CHECKED = os.environ.get("TICTAC_BOUNDS_CHECKS") == "1"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


class BuildWithTranslations(build_py):
    def run(self):
        runpy.run_path("packaging/catalogs.py")["compile_all"]()
        super().run()


class BuildWholeKernel(build_ext):
    """All modules or none: a compiled one cannot call an interpreted or outdated one."""

    def build_extensions(self):
        self.built = []
        super().build_extensions()
        if len(self.built) < len(self.extensions):
            self.warn("the kernel was not compiled; the computer will be slower")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def build_extension(self, extension):
        super().build_extension(extension)
        self.built.append(extension)


def kernel_module(source):
    if os.name == "nt":
        flags = ["/Od", "/GL-"] if CHECKED else []
    else:
        flags = ["-O0" if CHECKED else "-O3", "-g0"]
    name = ".".join(source.with_suffix("").parts)
    return Extension(
        name,
        [source.as_posix()],
        include_dirs=[SEARCH.as_posix()],
        depends=[path.as_posix() for path in SEARCH.glob("*.h")] if source.parent == SEARCH else [],
        extra_compile_args=flags,
    )


# Cython writes this one: its support for memoryviews, which every module would otherwise repeat.
support = kernel_module(ENGINE / "kernel" / "cython_support.c")
compiled = cythonize(
    [support, *(kernel_module(pxd.with_suffix(".py")) for pxd in sorted(ENGINE.rglob("*.pxd")))],
    shared_utility_qualified_name=support.name,
    compiler_directives=DIRECTIVES,
    build_dir="build/checked" if CHECKED else "build/cython",
)
for extension in compiled:
    extension.optional = True

setup(
    packages=[*find_packages(include=["tictac_gui*"]), "tictac_gui.resources"],
    ext_modules=compiled,
    cmdclass={"build_py": BuildWithTranslations, "build_ext": BuildWholeKernel},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
